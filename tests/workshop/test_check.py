"""`solo check`."""

import json
import re
from pathlib import Path

import pytest
import yaml

from solo.cli.games import load_scenario
from solo.content import find_scenario
from solo.seats.settings import load_settings, settings_path

FAULTY = """\
Game: Trollbabe
title: The Goat
pitch: A goat is missing.
stakes: No wants her goat.
people:
  - name: Krink'l
    people: trol
    takes_her_for: foe
    abuot: a troll
    ties:
      - to: Nobody
        how: hates them
    modifier: {size: -2, types: [magic]}
    deeds:
      - does: eats
        stop: stop him
        effects:
          - krinkl explodes
          - Noo dies
  - name: No
    about: a girl
    wants: find the goat
    people: human
    takes_her_for: friend
    at: the brige
    held: maybe
places:
  - name: the bridge
consequences:
  - text: The goat is eaten.
    wanted_by: KRINKL
    goal: eat it
"""
FOUND = [
    (6, "'wants' is missing"),
    (7, "Did you mean 'troll'?"),
    (9, "Did you mean 'about'?"),
    (11, "no person called 'Nobody'. Use Krink'l or No."),
    (13, "Remove it, or raise the scale to 6."),
    (18, "an effect is a name followed by"),
    (19, "Did you mean 'No'?"),
    (25, "Did you mean 'the bridge'?"),
    (26, "should be yes or no"),
    (29, "only one possible ending"),
]
READY = ["ballast", "bagelworld", "the-long-quiet"]


def test_every_problem_is_given_at_once_with_file_line_cause_and_fix(solo):
    Path("goat.yaml").write_text(FAULTY, "utf-16")
    ran = solo("check", "goat.yaml", "ballast", "missing.yaml")
    *lines, sound, missing, total = ran.out.splitlines()
    for line, (number, words) in zip(lines, FOUND, strict=True):
        assert line.startswith(f"goat.yaml:{number}: ") and words in line
    assert sound.endswith("ballast.yaml: ok") and "no such file" in missing
    assert (ran.status, total) == (1, "11 problems in 2 files.")
    [file] = solo("check", "goat.yaml", "--json").json
    assert [each["line"] for each in file["problems"]] == [number for number, _ in FOUND]


@pytest.mark.parametrize("name", READY)
def test_no_spoilt_value_gives_a_traceback_or_shows_a_stand_in(solo, name):
    lines = find_scenario(name).read_text("utf-8").splitlines()
    firsts = {
        line.partition(":")[0]: n
        for n, line in reversed(list(enumerate(lines)))
        if re.match(r"[ -]*\w+:", line)
    }
    for turn, (key, n) in enumerate(firsts.items()):
        spoilt = f"{key}: " + ("", "[{a: b}]", "-99")[turn % 3]
        Path(f"{n}.yaml").write_text("\n".join([*lines[:n], spoilt, *lines[n + 1 :]]), "utf-8")
    ran = solo("check", ".")
    assert ran.status == 1 and "(missing " not in ran.out


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("gm: orakle\n", "Did you mean 'oracle'?"),
        ("game: trollbabe\nname: Retta\nnumber: 11\n", "'number' should be"),
        ("game: trollbabe\nscenario: ballast\nuntil: dawn\n", "write `ending`"),
        ("game: trollbabe\npeople: [" + "{}, " * 101 + "]\n", "at most 100"),
        ("title: Untitled\n", "does not name its game"),
        ("game: trollbabe\n", "'consequences' is missing"),
    ],
)
def test_each_kind_of_file_is_checked_as_that_kind(solo, text, words):
    Path("some.yaml").write_text(text, "utf-8")
    ran = solo("check", "some.yaml")
    assert ran.status == 1 and words in ran.out


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("```yaml\ngm: oracle\n```\n", "Delete the code fence on line 1."),
        ("format: 1\ngm:\xa0oracle\nmodel: x\n", "Line 2 has a no-break space."),
        ("game: trollbabe\npeople:\n\xa0\xa0- name: Ulf\n", "Line 3 has a no-break space."),
        ("game: trollbabe\ntitle: “Ulf: a life”\n", "Line 2 has curly quotation marks."),
    ],
)
def test_what_pasting_leaves_behind_is_named(solo, text, words):
    Path("pasted.yaml").write_text(text, "utf-8")
    assert words in solo("check", "pasted.yaml").out


def test_nothing_to_check_is_not_a_pass(solo):
    assert solo("check").status == solo("check", ".").status == 1


@pytest.mark.parametrize("name", READY)
def test_the_schema_names_every_key_of_a_real_scenario(solo, name):
    rules, _ = load_scenario(name)
    schema = solo("check", "--schema", "scenario", "--game", rules.id).json
    known = {
        key for each in [schema, *schema["$defs"].values()] for key in each.get("properties", ())
    }

    def keys(node):
        inside = node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
        return {*(node if isinstance(node, dict) else ())}.union(*map(keys, inside))

    assert keys(yaml.safe_load(find_scenario(name).read_bytes())) <= known
    assert schema["properties"]["game"]["const"] == rules.id and not schema["additionalProperties"]
    character = solo("check", "--schema", "character", "--game", rules.id).json
    assert {"format", "game", "name"} <= character["properties"].keys()


def test_a_valid_scenario_that_would_play_badly_gets_warnings_and_status_0(solo):
    data = yaml.safe_load(find_scenario("the-bridge-wife").read_text("utf-8"))
    first, second, third = data["consequences"]
    data["people"].append({"name": "Idle", "about": "a carter", "wants": "nap", "people": "human"})
    data["people"][-1]["takes_her_for"] = "friend"
    second["text"] = first["text"] + " Alas."
    third["steps"][1]["effects"] = ["Eyvind dies"]
    Path("weak.yaml").write_text(yaml.safe_dump(data), "utf-8")
    ran = solo("check", "weak.yaml")
    assert ran.status == 0 and ran.out.endswith("weak.yaml: ok\n")
    for words in "Idle wants no", "Idle has no tie", "ends much as", "Nobody can reach", "No Goal":
        assert re.search(rf"weak.yaml:\d+: warning: .*{words}", ran.out)


TOLL = re.search(
    r"```yaml\n(.*?)```",
    (Path(__file__).parents[2] / "docs" / "scenarios.md").read_text("utf-8"),
    re.DOTALL,
)[1]
SAYS = "[Forty years I have held this bridge up. It is one goat.]"
BRIDGE = "\n  - name: the bridge\n    about: It sags in the middle, and snores."


def toll(old="", new="", name="toll.yaml"):
    assert old in TOLL
    Path(name).write_text(TOLL.replace(old, new, 1), "utf-8")
    return name


@pytest.mark.parametrize(
    ("old", "new", "warning"),
    [
        ("north side", "side of gate #2", "'#2' is read as a comment"),
        ("north side", "side of gate # 2", "'# 2' is read as a comment"),
        ("north side", "side of gate\n      #2", "'#2' is read as a comment"),
        ("    wants: be", "    voice: #1 bore\n    wants: be", "'#1 bore' is read as a comment"),
        ("be paid", "&once be paid", "&once is read as an anchor"),
        (SAYS, "[Well, I never]", "'Well' and 'I never' are read as two"),
        (BRIDGE, " {the bridge: dusty, and cold}", "'and cold' is read as a name"),
        ("north side", "north side  # Too dull?", None),
        ("pronoun: he", "pronoun: he # or it", None),
        ("    ties:", "    ties: # One is enough.", None),
        (SAYS, '["Well, I never", Go away., Pay up.]', None),
        ("a bridge troll, mossy on the north side", '"keeper of gate #2"', None),
    ],
)
def test_words_that_yaml_would_drop_or_split_get_a_warning(solo, old, new, warning):
    ran = solo("check", toll(old, new), "--json")
    causes = [each["cause"] for each in ran.json[0]["warnings"]]
    assert ran.status == 0 and len(causes) == bool(warning) and (warning or "") in "".join(causes)


def test_a_playthrough_and_a_character_get_the_same_warnings(solo):
    Path("play.yaml").write_text("scenario: ballast\nsteps: [I wave, then open gate 2]", "utf-8")
    Path("retta.yaml").write_text("game: trollbabe\nnumber: 5\nname: Retta #2\n", "utf-8")
    assert [len(each["warnings"]) for each in solo("check", ".", "--json").json] == [1, 1]


@pytest.mark.parametrize(
    "places",
    [
        " {the bridge: dusty}",
        "\n  the bridge: {about: dusty}",
        "\n  - the bridge: dusty",
        " {name: the bridge, about: dusty}",
    ],
)
def test_places_may_be_given_by_their_names(places):
    [place] = load_scenario(toll(BRIDGE, places))[1].places
    assert (place.name, place.about) == ("the bridge", "dusty")


def test_a_folders_json_files_are_checked_but_not_an_editors_schema(solo):
    values = yaml.load(TOLL.replace("The Toll", "The Toll 🐐"), yaml.BaseLoader)
    Path("toll.json").write_text(json.dumps(values, indent="\t"), "utf-8")
    Path("schema.json").write_text(solo("check", "--schema", "scenario").out, "utf-8")
    assert solo("check", ".").status == 0 and load_scenario("toll.json")[1].title.endswith("🐐")
    Path("toll.json").write_text(json.dumps(values | {"colour": "red"}), "utf-8")
    assert "toll.json:1: 'colour' is not a known key" in solo("check", ".").out


@pytest.mark.parametrize(
    ("text", "gm"),
    [
        ("model: smollm3-3b", "local"),
        ("model: mine.gguf", "local"),
        ("model: smollm3-3b\npreset: ollama", "model"),
        ("model: another", "model"),
    ],
)
def test_settings_that_name_a_model_need_no_gm(solo, text, gm):
    settings_path().parent.mkdir()
    settings_path().write_text(text, "utf-8")
    assert load_settings().gm == gm and solo("check", settings_path()).status == 0


@pytest.mark.parametrize(("keys", "words"), [(200, "more problems than"), (10_001, "the limit")])
def test_a_file_of_very_many_faults_gets_a_short_answer(solo, keys, words):
    Path("keys.yaml").write_text(TOLL + "".join(f"k{n}: x\n" for n in range(keys)), "utf-8")
    ran = solo("check", "keys.yaml")
    assert ran.status == 1 and words in ran.out and len(ran.out.splitlines()) <= 52


def test_a_letter_keeps_thirty_combining_marks():
    title = load_scenario(toll("The Toll", "Toll" + "\u0301\u0316" * 49_500 + "!" * 40))[1].title
    assert title == "Toll" + "\u0301\u0316" * 15 + "!" * 40
