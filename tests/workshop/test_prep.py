"""`solo prep`, with the oracle and with scripted replies."""

import sys
from itertools import pairwise
from pathlib import Path

import pytest

from solo.cli.games import load_scenario, rules_for
from solo.content import find_scenario, write_character
from solo.core import Brief, Problem, SoloError
from solo.seats.oracle import OracleSeat
from solo.workshop import prep
from solo.workshop.autoplay import Playtest
from tests.scripted_server import Refusal, ScriptedServer, anything
from tests.workshop.substance import substance

GAMES = ["trollbabe", "bigpicture", "storyhammer"]
ORACLE = ("prep", "--gm", "oracle")


def made(ran):
    assert ran.status == 0, ran.err
    return [load_scenario(path)[1] for path in ran.out.splitlines()]


def files(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def model(server):
    return "prep", "--gm", "model", "--base-url", server.url, "--model", "scripted"


@pytest.mark.parametrize("game", GAMES)
def test_a_batch_differs_in_substance_passes_check_and_plays_to_an_ending(solo, game):
    scenarios = made(solo(*ORACLE, "--game", game, "--count", 3, "--seed", 1, "--out", "new"))
    assert sorted(Path(name).suffix for name in files("new")) == sorted(
        [".html", ".md", ".yaml"] * 3
    )
    assert len(set(map(substance, scenarios))) == 3
    assert solo("check", "new").status == 0
    assert all(Playtest(rules_for(game), each, 1).run(1).ending for each in scenarios)


def test_the_same_seed_gives_the_same_files_and_an_edited_one_is_never_replaced(solo):
    for folder in "a", "a", "b":
        path = solo(*ORACLE, "--seed", 7, "--out", folder).out.strip()
    assert files("a") == files("b")
    with Path(path).open("a", encoding="utf-8") as file:
        file.write("# my note\n")
    before = files("b")
    assert solo(*ORACLE, "--seed", 7, "--out", "b").out.strip() == path.replace(".yaml", "-2.yaml")
    assert before.items() < files("b").items()


def test_scale_place_and_premise_are_used_and_the_oracle_says_what_it_could_not_use(solo):
    place = "Þórs $place {{ 7*7 }}"
    ran = solo(
        *ORACLE,
        "--scale",
        2,
        "--place",
        place,
        "--premise",
        "a story about a changeling baby and lasers",
    )
    [scenario] = made(ran)
    assert (scenario.scale, scenario.setting, scenario.trouble) == (2, place, "changeling")
    assert ran.err.startswith("The oracle cannot write to a premise")
    assert ran.err.endswith(f"“{scenario.title}”, which has nothing of: lasers.\n")


def test_a_place_typed_under_an_ascii_locale_is_kept(solo):
    [scenario] = made(solo(*ORACLE, "--place", "Ольга".encode().decode("ascii", "surrogateescape")))
    assert scenario.setting == "Ольга"


def test_a_sequel_is_for_that_campaigns_game_and_party_and_has_a_new_trouble(solo):
    from solo import open_campaign

    with open_campaign("old.solo", game="storyhammer", seed=2) as game:
        while not (ends := [e for e in game.answer(game.question.suggested) if e.kind == "ending"]):
            pass
        campaign = game._table.campaign
        rules, old = campaign.rules, campaign.rules.scenario(campaign.state)
        hero = rules.party(campaign.state)[0]
    [scenario] = made(solo(*ORACLE, "--sequel", "old.solo"))
    assert scenario.trouble != old.trouble
    assert ends[0].text.partition(". ")[0] in scenario.pitch
    assert hero.name in scenario.model_dump_json()
    assert "StoryHammer" in solo(*ORACLE, "--sequel", "old.solo", "--game", "trollbabe").err

    write_character(Path("hero.yaml"), hero, rules)
    [scenario] = made(solo(*ORACLE, "--party", "hero.yaml"))
    assert scenario.game == "storyhammer" and hero.name in scenario.model_dump_json()


def test_a_terminal_is_offered_three_pitches_and_then_more(solo, monkeypatch):
    monkeypatch.setattr("solo.cli.prep.at_terminal", lambda: True)
    ran = solo(*ORACLE, "--seed", 3, stdin="9\nm\n2\n")
    offers = ran.out.partition("Title:")[0].splitlines()[:-1]
    titles = [line[5:] for line in offers if line[:3].strip().isdigit()]
    assert len(set(titles)) == 6
    [path] = Path().glob("*.yaml")
    assert load_scenario(path)[1].title == titles[4]


def test_a_person_may_write_the_parts_and_enter_keeps_the_oracles_words(solo):
    ran = solo("prep", "--gm", "human", "--seed", 1, stdin="\n\n\nMy Own Title\n" + "\n" * 30)
    assert ran.status == 0
    assert load_scenario("my-own-title.yaml")[1].title == "My Own Title"


@pytest.mark.parametrize("seed", [("--seed", 5), ()])
def test_an_interrupted_batch_goes_on_where_it_stopped(solo, monkeypatch, seed):
    command, real, calls = (*ORACLE, "--count", 4, *seed, "--out"), prep.prepare, []

    def interrupted(*arguments, **more):
        calls.append(arguments)
        if len(calls) == 3:
            raise KeyboardInterrupt
        return real(*arguments, **more)

    monkeypatch.setattr(prep, "prepare", interrupted)
    stopped = solo(*command, "new")
    assert stopped.status and "2 of 4 are saved" in stopped.err
    assert len(made(solo(*command, "new"))) == 2
    assert len(files("new")) == 12 and len(calls) == 5
    if seed:
        solo(*command, "whole")
        assert files("new") == files("whole")


def test_one_part_is_redone_in_place_and_the_old_file_is_kept(solo):
    text = "# my note\n" + find_scenario("ballast").read_text("utf-8")
    Path("mine.yaml").write_text(text, "utf-8")
    _, old = load_scenario("mine.yaml")
    [new] = made(solo(*ORACLE, "mine.yaml", "--redo", "Places", "--seed", 1))
    assert new.places != old.places and new.model_copy(update={"places": old.places}) == old
    assert Path("mine.yaml.1.bak").read_text("utf-8") == text
    assert new.places[0].details[0] in Path("mine.md").read_text("utf-8")


def test_redoing_a_built_in_scenario_writes_a_copy(solo):
    before = find_scenario("ballast").read_bytes()
    assert solo(*ORACLE, "ballast", "--redo", "names").out == "ballast.yaml\n"
    assert find_scenario("ballast").read_bytes() == before


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--scale", 8], "--scale"),
        (["--count", 0], "--count"),
        (["--game", "chess"], "no game 'chess'"),
        (["--place", "x" * 61], "Keep the place"),
        (["--party", "nobody.yaml"], "no such file"),
        (["--sequel", "nothing"], "no campaign"),
        (["--redo", "stakes"], "give both"),
        (["ballast", "--redo", "plot"], "no part 'plot'"),
        (["ballast", "--redo", "stakes", "--scale", 2], "keeps the rest"),
        (["--out", sys.executable], "is a file"),
    ],
)
def test_a_mistake_is_explained_and_nothing_is_written(solo, flags, message):
    ran = solo(*ORACLE, *flags)
    assert ran.status and message in ran.err and not files(".")


@pytest.mark.parametrize("game", GAMES)
def test_whatever_a_model_replies_the_adventure_is_valid(solo, game):
    with ScriptedServer(then='{"stakes": "<b>As an AI') as server:
        ran = solo(*model(server), "--game", game, "--seed", 1)
    assert "The oracle answered" in ran.err
    assert made(ran) == made(solo(*ORACLE, "--game", game, "--seed", 1, "--out", "oracle"))


def test_an_answer_that_spoils_the_whole_is_dropped_and_the_others_are_kept(monkeypatch):
    rules = rules_for("trollbabe")
    usual = rules.problems

    def problems(scenario):
        spoilt = [Problem(("people", 1), "Spoilt.")] * ("hisses" in scenario.people[1].voice)
        return [*usual(scenario), *spoilt]

    monkeypatch.setattr(rules, "problems", problems)
    with ScriptedServer(then={"carries": "", "voice": "hisses", "says": ""}) as server:
        found = prep.prepare(rules, Brief(), server.seat(), 1)
    assert [p.voice == "hisses" for p in found.scenario.people[:4]] == [True, False, True, True]


def test_a_batch_survives_a_model_that_goes_away(solo):
    def until_there_is_one(body):
        return Refusal(401) if list(Path().glob("*.yaml")) else anything(body)

    with ScriptedServer("{", "{", "{", then=until_there_is_one) as server:
        stopped = solo(*model(server), "--count", 2)
    assert stopped.status == 1 and "1 of 2 are saved" in stopped.err
    assert len(made(solo(*ORACLE, "--count", 2))) == 1


@pytest.mark.parametrize(
    ("title", "name"),
    [("../Ольга's  Élan", "ольгаs-elan"), ("CON", "con-adventure"), ("?", "adventure")],
)
def test_any_title_makes_a_file_in_the_folder(title, name):
    rules = rules_for("trollbabe")
    scenario = prep.prepare(rules, Brief(), OracleSeat(), 1).scenario
    scenario.title = title
    assert prep.save(rules, scenario, Path("new")) == Path("new", f"{name}.yaml")


def test_a_stop_loses_no_answer_and_the_same_command_goes_on(solo):
    replies = "Snails besiege the mill.", "Nobody.", "Slimeford"
    with ScriptedServer(*replies, then=Refusal(401)) as server:
        stopped = solo(*model(server), "--premise", "snails")
    assert stopped.status == 1 and "answers so far are kept" in stopped.err
    [scenario] = made(solo(*ORACLE, "--premise", "snails"))
    assert scenario.setting == "Slimeford" and len(files(".")) == 3


@pytest.mark.parametrize("command", ["prep", "play"])
def test_notes_are_read_as_people_save_them_and_are_no_premise(solo, command):
    Path("notes.md").write_text("# Cast\r\n- Ольга, a miller\r\n", "utf-16")
    Path("empty.md").write_text("\n", "utf-8")
    start = command, "--gm", "oracle", *["--json", "--game", "storyhammer"] * (command == "play")
    ran = solo(*start, "--notes", "notes.md")
    assert ran.status == 0 and "cannot write from notes" in ran.out + ran.err
    assert "--notes notes.md" in solo(*start, "--premise", "notes.md").err
    assert "no words" in solo(*start, "--notes", "empty.md").err


def test_a_terminal_goes_on_changing_the_adventure_and_can_take_a_change_back(solo, monkeypatch):
    monkeypatch.setattr("solo.cli.prep.at_terminal", lambda: True)
    lines = ["rename Ragna to Old Astrid", "edit 1 The Toll", "redo mogga younger", "undo"]
    lines += ["edit 999", "rename Toki to Eyvind", "show old astrid", ""]
    ran = solo(*ORACLE, "the-bridge-wife", stdin="\n".join(lines) + "\n")
    _, new = load_scenario("the-bridge-wife.yaml")
    assert [person.name for person in new.people] == ["Old Astrid", "Mogga", "Eyvind", "Toki"]
    assert "<h1>The Toll</h1>" in Path("the-bridge-wife.html").read_text("utf-8")
    assert "cannot follow a wish" in ran.out and ran.out.count("Nothing has changed") == 2


def test_a_models_prompts_share_one_growing_start_and_fit_its_context():
    asked = []

    def sixty_and_no_more(body):
        asked.append(body["messages"])
        return Refusal(401) if len(asked) > 60 else anything(body)

    with ScriptedServer(then=sixty_and_no_more) as server, pytest.raises(SoloError):
        prep.prepare(rules_for("trollbabe"), Brief(premise="snails"), server.seat(context=2048), 1)
    grown = [new[: len(old) - 1] == old[:-1] for old, new in pairwise(asked)]
    assert grown.count(False) <= 3 and all("Snails" in each[1]["content"] for each in asked)
    assert max(len(str([turn["content"] for turn in each])) for each in asked) < 4 * 2048
