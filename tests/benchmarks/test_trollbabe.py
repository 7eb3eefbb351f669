"""Long runs of Trollbabe: `pytest tests/benchmarks/test_trollbabe.py -s`."""

import re
import time
from collections import Counter
from pathlib import Path
from random import Random

import solo.games.adventure
import solo.games.trollbabe
from solo.core import drive
from tests.games.trollbabe.bots import RULES, campaign

CAMPAIGNS = 200
WITH_THREE = 20
"""Some questions, such as "Against whom?", are put only when there are three trollbabes."""
ADVENTURES = 1000
NOT_IN_PLAY = {"conflict.failure", "prep.consequences", "prep.pitch", "prep.place"}
"""The GM never tells a trollbabe's failure, and the others belong to `solo prep`."""


def every_ask():
    """The ids of the questions of Trollbabe and of the director, as the source spells them."""
    packages = solo.games.trollbabe, solo.games.adventure
    files = [path for each in packages for path in Path(each.__file__).parent.rglob("*.py")]
    source = "".join(path.read_text(encoding="utf-8") for path in files)
    built = {f"series.{box}" for box in ("discommoded", "injured", "incapacitated")}
    return {"between", "turn", *built, *re.findall(r'"([a-z]+\.[a-z_]+)"', source)} - NOT_IN_PLAY


def test_no_campaign_sticks_and_together_they_reach_every_ask():
    asked, endings = Counter(), 0
    for seed in range(CAMPAIGNS):
        _, events, more = campaign(seed, trollbabes=1 + seed // 2 % 2)
        asked += more
        endings += sum(event.kind == "ending" for event in events)
    print(f"\n{CAMPAIGNS} campaigns, {endings} adventures, {asked.total()} answers.")
    print(f"{len(asked)} different Asks. The rarest: {asked.most_common()[:-6:-1]}")
    print(f"Never put with one or two trollbabes: {sorted(every_ask() - set(asked))}")
    for seed in range(WITH_THREE):
        asked += campaign(seed, trollbabes=3)[2]
    assert every_ask() - set(asked) == set()


def test_the_shape_and_speed_of_adventures_played_by_the_oracle():
    endings, lost, start = [], 0, time.process_time()
    for seed in range(ADVENTURES):
        state, luck = RULES.start(None), Random(seed)
        while not state.adventures:
            for event in drive(RULES.next(state), luck)[1]:
                endings += [event.data] if event.kind == "ending" else []
                lost += event.kind == "change" and " fails to " in event.text
    seconds = time.process_time() - start
    conflicts = sum(ending["conflicts"] for ending in endings)
    usual = sum(4 <= ending["scenes"] <= 8 for ending in endings) / ADVENTURES
    declared = sum(ending["declared_by_gm"] for ending in endings) / conflicts
    print(f"\n{ADVENTURES} adventures in {seconds:.0f} s of one core, with no save file.")
    print(f"{usual:.0%} took 4 to 8 scenes. Of {conflicts} conflicts, the GM declared")
    print(f"{declared:.0%} and she lost {lost / conflicts:.0%}.")
    assert usual >= 0.9
    assert 0.25 <= declared <= 0.4
