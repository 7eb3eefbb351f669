"""The playthroughs and cassettes that ship with solo. None may be stale."""

from pathlib import Path

import pytest

from solo import content
from solo.cli.games import GAMES
from solo.cli.test import read_file
from solo.workshop.playthrough.file import built_in_folder

OURS = sorted(built_in_folder().glob("*.yaml"))


@pytest.mark.parametrize("path", OURS, ids=lambda path: path.stem)
def test_a_built_in_playthrough_replays(solo, path):
    ran = solo("test", path, "--strict")
    assert ran.status == 0, ran.out


def test_every_game_has_one_and_every_cassette_is_played():
    files = list(map(read_file, OURS))
    assert {file.rules.id for file in files} == set(GAMES) - {"ferry"}
    assert set(content.data("cassettes").glob("*.yaml")) <= {
        path for file in files for path in (file.cassette, file.recording_path)
    }


def test_the_example_in_the_docs_is_the_recorded_story(solo):
    solo("test", built_in_folder() / "trollbabe-adventure.yaml", "--save", "example.solo")
    story = solo("export", "example.solo").out.partition("## Scene 1")[2].partition("## People")[0]
    told = [line for line in story.splitlines() if not line.startswith(("#", "> [!"))]
    page = (Path(__file__).parents[2] / "docs" / "example.md").read_text("utf-8")
    assert len(told) > 50
    assert [line for line in told if line.rstrip() not in page] == []
