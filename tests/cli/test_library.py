"""Renaming, copying, deleting and restoring campaigns on the command line."""

import json

import pytest

from solo.campaign import Campaign
from solo.cli import main, saves
from solo.cli.games import rules_for
from solo.seats.oracle import OracleSeat
from solo.table import Table


@pytest.fixture
def solo(capsys, monkeypatch, tmp_path):
    """Run a command, and give what it printed. A failure's message starts with "failed: "."""
    monkeypatch.setenv("SOLO_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)

    def run(*words):
        with pytest.raises(SystemExit) as exit:
            main(words)
        printed = capsys.readouterr()
        return f"failed: {printed.err}" if exit.value.code else printed.out

    return run


def played(path=None, moves=3):
    with Table(saves.open_or_start(path, "the-bridge-wife", seed=1), OracleSeat()) as table:
        for _ in range(moves):
            table.answer(table.advance().suggested)
        saves.note_played(table.campaign.file)
        return table.campaign.file.path


def story(path):
    with Campaign.open(path, rules_for) as campaign:
        return [event.text for event in campaign.past.events()]


def names(solo):
    return [each["name"] for each in json.loads(solo("campaigns", "--json"))]


def test_a_renamed_campaign_is_listed_and_found_under_its_new_name(solo):
    path = played()
    solo("rename", "the-bridge-wife", "Þóra's", " saga/1")
    assert names(solo) == ["Þóra's saga/1"]
    assert saves.find("þóra's SAGA 1") == path


@pytest.mark.parametrize(
    ("name", "complaint"),
    [("The Bridge Wife", "Another campaign"), (" ? ", "a letter"), ("x" * 81, "80 characters")],
)
def test_a_name_that_is_taken_empty_or_too_long_is_refused(solo, name, complaint):
    played(moves=0), played(moves=0)
    assert complaint in solo("rename", "the-bridge-wife-2", name)
    assert names(solo) == ["the-bridge-wife-2", "the-bridge-wife"]


def test_a_name_that_one_campaign_gave_up_finds_the_one_that_took_it(solo):
    played(moves=0)
    second = played(moves=0)
    solo("rename", "the-bridge-wife", "Old")
    solo("rename", "the-bridge-wife-2", "The Bridge Wife")
    assert saves.find("the bridge wife") == second


def test_a_copy_holds_the_story_and_is_played_apart(solo):
    path = played()
    before = story(path)
    solo("duplicate", "the-bridge-wife")
    solo("duplicate", "The Bridge Wife (copy)")
    assert names(solo) == ["the-bridge-wife", "The Bridge Wife (copy 2)", "The Bridge Wife (copy)"]
    copy = saves.find("The Bridge Wife (copy)")
    assert story(copy) == before
    assert len(story(played(copy))) > len(before)
    assert story(path) == before


def test_a_deleted_campaign_comes_back_whole_to_where_it_was(solo, tmp_path):
    path = played(tmp_path / "mine" / "saga.solo")
    before = path.read_bytes()
    assert "solo restore saga" in solo("delete", "saga")
    assert names(solo) == [] and not path.exists()
    assert "The Bridge Wife" in solo("restore")
    solo("restore", "saga")
    assert path.read_bytes() == before
    assert names(solo) == ["saga"]
    assert "Nothing has been deleted" in solo("restore")


def test_restoring_writes_over_no_campaign_that_has_taken_its_place(solo):
    old = story(played())
    solo("delete", "the-bridge-wife")
    new = played(moves=0)
    solo("restore", "the-bridge-wife")
    assert [story(path) for path in saves.known()] == [[], old]
    assert saves.known()[0] == new


def test_a_damaged_campaign_can_be_deleted_and_a_foreign_file_cannot(solo, tmp_path):
    played(moves=0).write_bytes(b"damaged")
    assert "Deleted" in solo("delete", "the-bridge-wife")
    (letter := tmp_path / "letter.txt").write_text("Dear Ulf")
    assert "not a solo campaign" in solo("delete", "letter.txt")
    assert letter.exists()
