"""Files that each release wrote. When one of these fails, mend the code, never the file."""

import gzip
import json
import shutil
from pathlib import Path

import pytest
import yaml

from solo import content
from solo.campaign import Campaign
from solo.campaign.campaign import RULES_CHANGED
from solo.cli.games import GAMES, rules_for
from solo.cli.test import read_file, replay_file
from solo.llm.cassette import cassette
from solo.seats.settings import load_settings, settings_path
from solo.workshop.export import FORMATS, export
from solo.workshop.playthrough.file import CASSETTE, RECORDING
from tests.campaign.real import at_a_turn, ending
from tests.frozen.freeze import facts
from tests.playing import Watched

HERE = Path(__file__).parent


def each(pattern):
    paths = sorted(
        path for path in HERE.glob(pattern) if not path.name.endswith((RECORDING, CASSETTE))
    )
    ids = [path.relative_to(HERE).as_posix() for path in paths]
    return pytest.mark.parametrize("path", paths, ids=ids)


@pytest.fixture(autouse=True)
def no_settings(tmp_path, monkeypatch):
    monkeypatch.setenv("SOLO_HOME", str(tmp_path))


def kept(old, new):
    """Whether every old value is still there. A later release may add keys."""
    if isinstance(old, dict):
        return all(key in new and kept(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(kept, old, new))
    return old == new


def written(path):
    values = yaml.safe_load(path.read_text("utf-8"))
    return {key: value for key, value in values.items() if key not in ("format", "game")}


def test_every_game_has_frozen_files():
    assert {path.parent.name for path in HERE.glob("*/*/mid-conflict.solo.gz")} == set(GAMES)


@each("*/*/*.solo.gz")
def test_a_save_opens_whole_and_plays_on_to_an_ending(path, tmp_path):
    (save := tmp_path / "a.solo").write_bytes(gzip.decompress(path.read_bytes()))
    then = json.loads(path.with_name(path.name.replace("solo.gz", "json")).read_text("utf-8"))
    with Watched(Campaign.open(save, rules_for)) as table:
        campaign = table.campaign
        campaign.file.rows("PRAGMA synchronous = OFF")
        assert RULES_CHANGED not in [event.text for event in campaign.proceed()]
        now = facts(campaign)
        now["party"] = [
            each.model_dump(mode="json", by_alias=True)
            for each in campaign.rules.party(campaign.state)
        ]
        assert [key for key in then if not kept(then[key], now[key])] == []
        assert all(export(campaign, format, spoilers=True) for format in FORMATS)
        table.play("/undo")
        ending(table)


@each("*/*/scenario-*.yaml")
def test_a_scenario_and_a_character_are_read_whole_and_play_to_an_ending(path):
    rules, hero = rules_for(path.parent.name), path.with_name("character.yaml")
    scenario, party = content.read_scenario(path, rules), content.read_characters([hero], rules)
    assert not rules.problems(scenario)
    assert kept(written(hero), party[0].model_dump(mode="json", by_alias=True))
    if path.stem != "scenario-written":
        assert kept(written(path), scenario.model_dump(mode="json", by_alias=True))
    ending(at_a_turn(rules.id, scenario=path, party=party))


@each("*/*/playthrough-*.yaml")
def test_a_playthrough_tells_the_story_that_was_recorded(path):
    report, file = replay_file(path), read_file(path)
    assert report.passes(strict=False), report.details()
    told = [event.text for event in report.story]
    steps = [entry.step for entry in file.entries]
    steps += [
        s for stretch in (file.recording.stretches if file.recording else ()) for s in stretch.came
    ]
    scenes = [step.answer for step in steps if step.gm in ("scene.frame", "conflict.success")]
    assert scenes and [text for text in told if text in scenes] == scenes
    if file.cassette.exists():
        with cassette(file.cassette) as tape:
            assert len(tape) >= sum(step.by == "model" for step in steps if step.answer in scenes)


@each("*/settings-*.yaml")
def test_settings_are_read_whole(path):
    shutil.copy(path, settings_path())
    assert kept(written(path), load_settings().model_dump())
