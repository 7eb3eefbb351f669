from collections import Counter
from fractions import Fraction
from itertools import product
from pathlib import Path
from random import Random

import pytest

from solo.core import Luck, SoloError, outcomes
from solo.core.text import percent
from solo.games.trollbabe import odds
from solo.games.trollbabe.character import Character, Item
from solo.games.trollbabe.chart import Pace
from solo.games.trollbabe.dice import FIGHTING, MAGIC, SOCIAL, faces, hand
from solo.games.trollbabe.fair_and_clear import open_bout
from solo.games.trollbabe.play import Play
from solo.games.trollbabe.state import Ruling
from tests.games.trollbabe.bots import RULES
from tests.games.trollbabe.scene import GOAL, Boathouse

TYPES = {"F": FIGHTING, "M": MAGIC, "S": SOCIAL}
LINES = Path(__file__).with_name("figures.txt").read_text(encoding="utf-8").splitlines()


def figures(kind):
    rows = [line.split(": ") for line in LINES if line.startswith(f"{kind} ")]
    assert rows
    return [(key.split()[1:], values.split()) for key, values in rows]


def spread(values):
    return {key: Fraction(share) for key, share in (value.split("=") for value in values)}


def test_every_number_and_modifier_leaves_the_known_faces():
    for (number, type), expected in figures("faces"):
        found = [faces(int(number), TYPES[type], -size) for size in range(9)]
        assert [f"{each[0]}-{each[-1]}" if each else "x" for each in found] == expected


def test_every_path_through_the_series_chart_has_its_known_chance():
    for (number, types, injuries), expected in figures("series"):
        dice, found = hand(int(number), map(TYPES.get, types)), Counter()
        for end, share in odds.one_series(dice, int(injuries), 5).items():
            found[f"{'w' if end.won else 'l'}{end.box:d}{end.rerolls}"] += share
        assert found == spread(expected)


def test_the_odds_command_gives_the_known_chance_of_every_conflict():
    for (number, types, injuries), expected in figures("wins"):
        flags = {"number": number, "types": ",".join(map(TYPES.get, types)), "injuries": injuries}
        found = [
            RULES.odds(flags | {"pace": pace, "items": items})["success"]
            for pace, items in product(Pace, "510")
        ]
        assert found == expected


@pytest.mark.parametrize(("key", "expected"), figures("ends"), ids=lambda v: "-".join(v[:5])[:20])
def test_a_conflict_as_it_is_played_ends_with_the_known_chances(key, expected):
    number, types, injuries, pace, items = key
    scene = Boathouse(Character(name="Retta", number=int(number))).declare()
    scene.sheet.injuries, scene.sheet.spent = int(injuries), list(Item)[int(items) :]
    open_bout(Play(scene.state, RULES.tables))
    scene.storyline.bout.pace, scene.storyline.bout.begun = Pace(pace), True
    scene.storyline.bout.sides[0].types = [TYPES[letter] for letter in types]
    scene.storyline.bout.sides[0].ruling = Ruling(goal=GOAL, suits="either", scale=1, lasting=False)
    stored = scene.state.model_dump_json()

    def whole_conflict():
        state = RULES.state_type.model_validate_json(stored)
        side = state.tales[0].bout.sides[0]
        while state.tales[0].bout:
            procedure, reply = RULES.next(state), None
            try:
                while True:
                    step = procedure.send(reply)
                    reply = Random(0) if isinstance(step, Luck) else (yield step)
            except StopIteration:
                pass
        sheet = state.sheets[0]
        return f"{side.tally.verdict(Pace(pace))[0]}{sheet.injuries}{len(sheet.items)}"

    def policy(ask):
        if ask.id != "series.reroll":
            return ask.default or ask.oracle(Random(0))
        return {"choice": ask.options["choice"][-1 if ask.topic == "fate" else 0].value}

    assert outcomes(whole_conflict, policy) == spread(expected)


@pytest.mark.parametrize(
    "flags",
    [
        {},
        {"number": "10"},
        {"number": "six"},
        {"number": "6", "types": "magic,magic"},
        {"number": "6", "types": "stealth"},
        {"number": "6", "pace": "slow"},
        {"number": "6", "injuries": "4"},
        {"number": "6", "items": "-1"},
        {"number": "6", "cards": "2"},
    ],
)
def test_a_bad_flag_is_named(flags):
    with pytest.raises(SoloError, match=f"--{list(flags)[-1] if flags else 'number'}"):
        RULES.odds(flags)


def test_a_near_certainty_is_not_shown_as_one():
    shown = [percent(Fraction(n, 1000)) for n in (0, 1, 875, 999, 1000)]
    assert shown == ["0%", "under 1%", "88%", "over 99%", "100%"]


def test_fair_and_clear_shows_the_odds_of_the_roll_and_of_the_conflict():
    assert Boathouse().declare("social").look()["Odds"] == "60% now, 94% with re-rolls"


def test_each_pace_and_each_set_of_dice_is_offered_with_its_odds():
    scene = Boathouse().declare()
    scene.look(conflict_fair=["pace", "types"])
    assert "75% to win" in scene.options("pace.choose")["exchange"].hint
    assert scene.options("types.choose")["fighting+social"].hint == "80% now, 96% with re-rolls"


def test_a_reroll_in_a_long_conflict_shows_the_odds_of_going_on_and_of_stopping():
    scene = Boathouse().declare()
    scene.play(9, 1, 1, conflict_fair="pace", pace_choose="exchange", series_reroll="stop")
    # Stopping, she must win two Series running: 3/4 without an injury, and 1/8 with one.
    stopping = Fraction(3, 4) * Fraction(7, 8) + Fraction(1, 8) * Fraction(3, 4)
    assert percent(stopping) in scene.options("series.reroll")["stop"].hint
    assert "62% to win the conflict" in scene.asked("series.reroll")[0].text
