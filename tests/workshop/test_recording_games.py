"""Whatever is done at a table of a real game is recorded, and replays as the same story."""

import os
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from solo.campaign import Campaign
from solo.cli.games import GAMES, rules_for
from solo.cli.record import recording
from solo.cli.test import read_file, replay_file
from solo.core import SoloError
from solo.workshop.playthrough.runner import record_anew
from tests.playing import ORACLE, Watched, wander

COMMANDS = [
    *("/undo", "/undo", "/retell", "/x", "/edit No: 7", "/ask Is it late?", "/spark", "/forget"),
    *("/remember yes", "/tone grim", "/dice manual", "/dice auto", "/branches 9", "/sheet"),
    *("/as look", "/as conflict", "/back 2", "/roll 2d6", "/note Mine.", "((who is here?))"),
    *("I wait. (can trolls swim?)", "I ask about the weather.", "yes, go on"),
]


@pytest.mark.parametrize("seed", range(int(os.environ.get("SOLO_EXAMPLES", "2"))))
@pytest.mark.parametrize("game", list(GAMES))
def test_wild_play_replays_and_can_be_recorded_anew(game, seed):
    path, luck = Path("play.yaml"), Random(seed)
    table = Watched(Campaign.create(None, rules_for(game), seed=seed), None if seed % 2 else ORACLE)
    with recording(path, table, None, []):
        for _ in range(50):
            wander(table, luck, wildness=0.3)
            table.advance()
            if luck.random() < 0.25:
                with suppress(SoloError):
                    table.say(luck.choice(COMMANDS))
        table.advance()
    report = replay_file(path)
    assert report.verdict == "passed", report.details()
    assert [event.text for event in report.story] == table.story()
    record_anew(read_file(path), ORACLE, lambda _: None, afresh=False)
    again = replay_file(path)
    assert again.verdict == "passed", again.details()
    assert [e.throws for e in again.story if e.throws] == [
        e.throws for e in report.story if e.throws
    ]
