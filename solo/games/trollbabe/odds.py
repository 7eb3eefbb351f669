"""Exact odds, found by walking the real Series through every way that its dice can fall.

The policy: re-roll while the Goal can still be won and an item is left.
"""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from pydantic import JsonValue

from solo.core import Procedure, SoloError, outcomes
from solo.core.text import listed
from solo.games.trollbabe.chart import MOST_INJURIES, Box, Outcome, Pace, Tally, Verdict, series
from solo.games.trollbabe.dice import HIGHEST, LOWEST, Hand, Penalty, Roll, hand, roll, span
from solo.games.trollbabe.scenario import ActionType

ITEMS = 5

FLAGS = {
    "number": "Her number, 2 to 9.",
    "types": "One or more of fighting, magic and social, with commas between. Default: fighting.",
    "pace": "entire, exchange or action. Default: entire.",
    "injuries": "The injuries that she starts with, 0 to 3. Default: 0.",
    "items": "The re-roll items that she has left, 0 to 5. Default: 5.",
    "modifier": "A Modifier on every die of each initial roll, 0 to -8. Default: 0.",
}

End = tuple[Verdict, int, int]
"""How a conflict ended, her injuries then, and the items that she has left."""


@dataclass(slots=True)
class _Policy:
    items: int

    def rolled(self, roll: Roll, box: Box) -> Procedure[None]:
        yield from ()

    def pays_for_reroll(self, box: Box) -> Procedure[bool]:
        yield from ()
        self.items -= 1
        return self.items >= 0 and box < Box.INCAPACITATED


@lru_cache(maxsize=1024)
def one_roll(dice: Hand, *, first: bool = True) -> Fraction:
    """Return the chance that one throw of a hand succeeds."""
    rolls = outcomes(lambda: roll(dice, first=first), lambda _: None)
    return sum((share for fallen, share in rolls.items() if fallen.successes), Fraction(0))


@lru_cache(maxsize=8192)
def one_series(
    dice: Hand, injuries: int, items: int, box: Box = Box.UNHURT
) -> Mapping[Outcome, Fraction]:
    """Return the chance of each way that a Series can end."""
    return outcomes(lambda: series(dice, injuries, _Policy(items), box), lambda _: None)


@lru_cache(maxsize=32768)
def conflict(
    dice: Hand, pace: Pace, injuries: int, items: int, tally: Tally, box: Box = Box.UNHURT
) -> Mapping[End, Fraction]:
    """Return the chance of each way that a conflict can end. A later `box` starts at a re-roll."""
    if verdict := tally.verdict(pace):
        return {(verdict, injuries, items): Fraction(1)}
    ends: defaultdict[End, Fraction] = defaultdict(Fraction)
    # No Series under the policy takes more than two re-rolls, so more items share one walk.
    for outcome, share in one_series(dice, injuries, min(items, 2), box).items():
        hurt, left = outcome.injuries_after(injuries), items - outcome.rerolls
        for end, part in conflict(dice, pace, hurt, left, tally.after(outcome)).items():
            ends[end] += share * part
    return ends


def with_someone_in_front(dice: Hand, pace: Pace, injuries: int, items: int) -> Fraction:
    """Return the chance of winning a conflict whose first Series opens with a free roll."""
    ahead, level = (
        chance_of(conflict(dice, pace, injuries, items, Tally(won)), "won") for won in (1, 0)
    )
    return one_roll(dice) * ahead + (1 - one_roll(dice)) * level


def chance_of(ends: Mapping[End, Fraction], *verdicts: Verdict) -> Fraction:
    return sum((share for end, share in ends.items() if end[0] in verdicts), Fraction(0))


def from_flags(flags: Mapping[str, str]) -> dict[str, JsonValue]:
    """Work out the answer to `solo odds trollbabe`."""
    if unknown := [f"--{flag}" for flag in flags if flag not in FLAGS]:
        raise SoloError(f"Trollbabe's odds take no {listed(unknown, 'or')}.")
    number = _whole(flags, "number", LOWEST, HIGHEST, None)
    injuries = _whole(flags, "injuries", 0, MOST_INJURIES, 0)
    items = _whole(flags, "items", 0, ITEMS, ITEMS)
    modifier = Penalty(_whole(flags, "modifier", -8, 0, 0), tuple(ActionType), "")
    named = [word.strip().lower() for word in flags.get("types", "fighting").split(",")]
    if not set(named) <= set(ActionType) or len(set(named)) < len(named):
        raise SoloError("--types takes fighting, magic or social, once each, with commas between.")
    if (pace := flags.get("pace", Pace.ENTIRE).strip().lower()) not in list(Pace):
        raise SoloError("--pace takes entire, exchange or action.")
    dice = hand(number, map(ActionType, named), [modifier])
    ends = conflict(dice, Pace(pace), injuries, items, Tally())
    return {
        "success": str(chance_of(ends, "won")),
        "first_roll": str(one_roll(dice)),
        "incapacitated": str(chance_of(ends, "incapacitated", "final box")),
        "faces": ", ".join(f"{die.type.title()} {span(die.first)}" for die in dice),
    }


def _whole(flags: Mapping[str, str], flag: str, least: int, most: int, default: int | None) -> int:
    try:
        value = int(flags[flag]) if flag in flags else default
    except ValueError:
        value = None
    if value is None or not least <= value <= most:
        raise SoloError(f"Give --{flag} as a whole number from {least} to {most}.")
    return value
