"""The Series chart and Pace: the mechanics that both play and the exact odds run through."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum
from typing import Literal, Protocol

from solo.core import Procedure
from solo.games.trollbabe.dice import Hand, Roll, roll

MOST_INJURIES = 3


class Box(IntEnum):
    """How far down the chart she has gone."""

    UNHURT = 0
    DISCOMMODED = 1
    INJURED = 2
    INCAPACITATED = 3
    FINAL = 4
    """The chart's last box: the GM tells her fate, or the player her death. No roll is left."""

    @property
    def label(self) -> str:
        return "at their mercy" if self is Box.FINAL else self.name.lower()

    def after_failure(self, injuries: int, dice: int) -> "Box":
        """Where a failed roll takes her. Old injuries and failing with several dice skip boxes."""
        if self is Box.UNHURT:
            return Box(max(1 + injuries, Box.INJURED if dice > 1 else Box.DISCOMMODED))
        return Box.FINAL if dice > 1 else Box(self + 1)


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a Series ended."""

    won: bool
    box: Box
    rerolls: int = 0
    successes: int = 0
    """How many dice of the last roll succeeded."""

    @property
    def incapacitated(self) -> bool:
        return self.box >= Box.INCAPACITATED

    @property
    def chooses_her_fate(self) -> bool:
        """The last re-roll cannot win the Goal. It wins the say over what becomes of her."""
        return self.incapacitated and self.successes > 0

    def injuries_after(self, before: int) -> int:
        """An injury counts once its Series is over, whether that was won or lost."""
        return min(before + (self.box >= Box.INJURED), MOST_INJURIES)


class Player(Protocol):
    """Whoever takes a trollbabe through the chart: the table, or a fixed policy for the odds."""

    def rolled(self, roll: Roll, box: Box) -> Procedure[None]:
        """The dice have fallen, and leave her in `box`."""

    def pays_for_reroll(self, box: Box) -> Procedure[bool]:
        """Check something off to roll again, or stop here."""


def while_helpless(fallen: Roll) -> Outcome:
    """A conflict that finds her incapacitated is the chart's last re-roll, and nothing more."""
    box = Box.INCAPACITATED if fallen.successes else Box.FINAL
    return Outcome(False, box, successes=fallen.successes)


def series(
    dice: Hand, injuries: int, player: Player, box: Box = Box.UNHURT, thrown: Roll | None = None
) -> Procedure[Outcome]:
    """An initial roll and up to three re-rolls.

    From a later `box` it starts with a re-roll that is already paid for. `thrown` is an initial
    roll that was made early, to fix the order of action.
    """
    rerolls = 0
    while True:
        fallen = thrown or (yield from roll(dice, first=box is Box.UNHURT))
        thrown = None
        if fallen.successes:
            yield from player.rolled(fallen, box)
            return Outcome(box < Box.INCAPACITATED, box, rerolls, fallen.successes)
        box = box.after_failure(injuries, len(dice))
        yield from player.rolled(fallen, box)
        if box is Box.FINAL or not (yield from player.pays_for_reroll(box)):
            return Outcome(False, box, rerolls)
        rerolls += 1


class Pace(StrEnum):
    """How much of a conflict one Series covers, from fastest to slowest."""

    ENTIRE = "entire"
    EXCHANGE = "exchange"
    ACTION = "action"

    @property
    def needs(self) -> int:
        """The Series that she must win, or lose, to end the conflict."""
        return _NEEDS[self]

    @property
    def label(self) -> str:
        return "entire conflict" if self is Pace.ENTIRE else f"{self} by {self}"

    def within_a_step(self) -> list["Pace"]:
        """What the other party may make of a declared Pace."""
        return [pace for pace in Pace if abs(pace.needs - self.needs) <= 1]


_NEEDS = {Pace.ENTIRE: 1, Pace.EXCHANGE: 2, Pace.ACTION: 3}

Verdict = Literal["won", "lost", "incapacitated", "final box"]


@dataclass(frozen=True, slots=True)
class Tally:
    """The Series won and lost so far in a conflict."""

    won: int = 0
    lost: int = 0
    box: Box = Box.UNHURT
    """Where the latest Series left her."""

    def after(self, outcome: Outcome) -> "Tally":
        return Tally(self.won + outcome.won, self.lost + (not outcome.won), outcome.box)

    def verdict(self, pace: Pace) -> Verdict | None:
        """How the conflict ended, if it has. Incapacitation ends it whatever the count."""
        if self.box >= Box.INCAPACITATED:
            return "final box" if self.box is Box.FINAL else "incapacitated"
        if self.won >= pace.needs:
            return "won"
        return "lost" if self.lost >= pace.needs else None
