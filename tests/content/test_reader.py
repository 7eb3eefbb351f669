"""Files as people really save them, and every problem in one at once."""

from enum import StrEnum
from typing import Literal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import BaseModel, Field

from solo import content
from solo.core import ContentError, Problem
from solo.core.text import printable
from tests.toy import ferry


class People(StrEnum):
    TROLL = "troll"
    HUMAN = "human"


class Person(BaseModel):
    name: str
    people: People = People.HUMAN
    takes_her_for: Literal["friend", "foe"] | None = None
    modifier: Literal[0, -1, -2] = 0
    dead: bool = False
    wants: list[str] = []


class Tale(BaseModel):
    title: str
    scale: int = Field(1, le=7)
    cast: list[Person] = []
    ties: dict[str, str] = {}


TEXT = """\
format: 1
title: Élodie's 佐藤
cast:
  - name: No
    people: troll
    takes_her_for: foe
    modifier: -1
    dead: no
    wants: [1:30, 007, yes, 2024-01-01]
"""
NO = Person(
    name="No",
    people="troll",
    takes_her_for="foe",
    modifier=-1,
    wants=["1:30", "007", "yes", "2024-01-01"],
)


@pytest.fixture
def read(tmp_path):
    def read(text, **more):
        path = tmp_path / "tale.yaml"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return content.read(path, Tale, **more)

    return read


@pytest.fixture
def faults(read):
    def faults(text, **more):
        with pytest.raises(content.FaultyFileError) as error:
            read(text, **more)
        return [f"{each.line}: {each.cause} {each.fix}".strip() for each in error.value.findings]

    return faults


@pytest.mark.parametrize(
    "saved",
    [
        TEXT,
        *(
            TEXT.encode(name)
            for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
        ),
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\r"),
        f"---\n{TEXT}---\n",
        TEXT.replace("takes_her_for: foe", "Takes her for: FOE").replace("troll", "Tróll"),
        TEXT.replace("format: 1", "GAME: any"),
    ],
    ids=range(11),
)
def test_a_file_reads_the_same_however_it_was_saved(read, saved):
    assert read(saved) == Tale(title="Élodie's 佐藤", cast=[NO])


def test_every_problem_is_given_at_once_with_its_line_and_fix(faults):
    text = """\
titel: A tale
scale: 9
cast:
  - name: Ulf
    people: trol
    modifier: 1
    Name: Oskel
  - dead: perhaps
    colour: red
ties: {Krink'l: a, krinkl: b}
"""
    assert faults(text) == [
        "1: 'titel' is not a known key. Did you mean 'title'?",
        "2: 'scale' should be less than or equal to 7.",
        "5: 'trol' is not a choice for 'people'. Choose troll or human. Did you mean 'troll'?",
        "6: '1' is not a choice for 'modifier'. Choose 0, -1 or -2.",
        "7: The key 'Name' is given twice; it is also on line 4. Keep one of them.",
        "8: 'name' is missing or empty. Add it, with a value.",
        "8: 'dead' should be yes or no.",
        "9: 'colour' is not a known key. The keys here are name, people, takes_her_for, modifier, "
        "dead and wants.",
        "10: The key 'krinkl' is given twice; it is also on line 10. Keep one of them.",
    ]


def test_a_games_own_problems_are_given_lines_beside_the_readers(faults):
    problems = [Problem(("cast", 0, "modifier"), "It is over the cap.", "Lower it.")]
    found = faults(TEXT.replace("title", "titl"), problems=lambda _: problems)
    assert found[1:] == ["7: It is over the cap. Lower it."]


def bomb():
    levels = (f"k{n}: &a{n} [{f'*a{n - 1},' * 10}]\n" for n in range(1, 12))
    return "k0: &a0 x\n" + "".join(levels)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("format: 2\nheadline: x", "1: This file has format 2"),
        ("title: a\nformat: new", "2: The format is not a version"),
        ("", "1: 'title' is missing"),
        ("Once upon a time", "1: The file should be"),
        ("scale: 1\ntitle: Ulf: a life", "2: This is not valid YAML"),
        ('title: "open\nscale: 1\n', "1: This is not valid YAML"),
        ("cast:\n\t- name: Ulf", "not tabs"),
        ("title: a\n---\ntitle: b", "3: A second document"),
        ("title: {{ 7*7 }}", "1: A key must be text"),
        ("title: *bold*", "double quotes"),
        ("title: !!python/name:os.getcwd ''", "1: Tags (!) are not read"),
        ("scale: 1\ntitle: \x1b[31m", "2: There is a control character"),
        ("scale: 1\ntitle: Þóra".encode("cp1252"), "2: This is not UTF-8"),
        ("title: " + "[" * 5000, "nested more than 30"),
        ("title: &a [*a]", "refers to nothing finished"),
        (bomb(), "aliases written out"),
        ("#" * 4_000_001, "larger than the limit"),
    ],
    ids=range(17),
)
def test_a_file_that_cannot_be_read_says_why(faults, text, fault):
    assert fault in "\n".join(faults(text))


def test_aliases_and_merges_are_read(read):
    tale = read("title: a\ncast:\n- &ulf {name: Ulf, dead: yes}\n- {<<: *ulf, name: Una}")
    assert [(each.name, each.dead) for each in tale.cast] == [("Ulf", True), ("Una", True)]


@settings(max_examples=30, derandomize=True, deadline=None, database=None)
@given(
    st.lists(
        st.text("ab \n\t:#-'\"\\{é佐\u2028\xa0")
        | st.sampled_from(["null", "~", "no", "a: b", "#", "word " * 40])
    )
)
def test_what_is_written_is_read_back(tmp_path_factory, texts):
    tale = Tale(title="t", cast=[Person(name=t, wants=[t]) for t in map(printable, texts)])
    path = tmp_path_factory.getbasetemp() / "written.yaml"
    content.write(path, tale, game="any")
    assert content.read(path, Tale) == tale


def test_a_scenario_for_another_game_is_refused(tmp_path):
    (path := tmp_path / "a.yaml").write_text("title: a\ngame: Trolbabe")
    with pytest.raises(ContentError, match=r"a.yaml:2: .*Did you mean 'trollbabe'"):
        content.game_of(path, ["trollbabe", "ferry"])
    with pytest.raises(ContentError, match="must be for ferry"):
        content.read_scenario(path, ferry())


def test_a_users_table_comes_first_and_the_working_directory_is_never_read(tmp_path, monkeypatch):
    for root in ("home", "here"):
        (tmp_path / root / "prompts" / "ferry").mkdir(parents=True)
    (tmp_path / "home/prompts/ferry/names.yaml").write_text("men: [No]", "utf-16")
    (tmp_path / "here/prompts/ferry/sparks.yaml").write_text("actions: [sneak]")
    monkeypatch.setenv("SOLO_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path / "here")
    tables = content.tables("ferry")
    assert tables["names"] == {"men": ["No"]}
    assert "abandon" in tables["sparks"]["actions"]
    assert "nothing" not in tables


def users_sparks(text, tmp_path, monkeypatch):
    (tmp_path / "prompts/shared").mkdir(parents=True)
    (tmp_path / "prompts/shared/sparks.yaml").write_text(text)
    monkeypatch.setenv("SOLO_HOME", str(tmp_path))
    return content.tables("ferry")["sparks"]


def test_a_users_table_need_hold_only_the_keys_that_it_changes(tmp_path, monkeypatch):
    sparks = users_sparks("actions: [sneak]", tmp_path, monkeypatch)
    assert sparks["actions"] == ["sneak"]
    assert sparks["themes"]


@pytest.mark.parametrize("text", ["- sneak", "actions: []", "actions: sneak"])
def test_a_users_table_of_the_wrong_shape_is_named(text, tmp_path, monkeypatch):
    with pytest.raises(ContentError, match=r"sparks.yaml:1: This should be"):
        users_sparks(text, tmp_path, monkeypatch)
