"""The Series chart and Pace. Both play and the exact odds run this code."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum
from typing import Literal, Protocol

from solo.core import Procedure
from solo.games.trollbabe.dice import Hand, Roll, roll

MOST_INJURIES = 3


class Box(IntEnum):
    """A box of the Series chart: how badly it has gone for her."""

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
        """Return the box after a failed roll. Old injuries, or several dice, skip boxes."""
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
        """Whether she won the last re-roll, which lets her player narrate her fate."""
        return self.incapacitated and self.successes > 0

    def injuries_after(self, before: int) -> int:
        """Return her injuries after this Series, which can add one whether won or lost."""
        return min(before + (self.box >= Box.INJURED), MOST_INJURIES)


class Player(Protocol):
    """Makes the choices in a Series: the person playing, or a fixed policy for the odds."""

    def rolled(self, roll: Roll, box: Box) -> Procedure[None]:
        """React to a roll, which leaves her in `box`."""

    def pays_for_reroll(self, box: Box) -> Procedure[bool]:
        """Pay for a re-roll and return True, or stop."""


def while_helpless(fallen: Roll) -> Outcome:
    """Return the outcome of a conflict that finds her incapacitated: just the last re-roll."""
    box = Box.INCAPACITATED if fallen.successes else Box.FINAL
    return Outcome(False, box, successes=fallen.successes)


def series(
    dice: Hand, injuries: int, player: Player, box: Box = Box.UNHURT, thrown: Roll | None = None
) -> Procedure[Outcome]:
    """Play a Series: an initial roll and up to three re-rolls.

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
        """List the Paces that the other party may change this one to."""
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
        """Return how the conflict ended, if it has. Incapacitation ends it whatever the count."""
        if self.box >= Box.INCAPACITATED:
            return "final box" if self.box is Box.FINAL else "incapacitated"
        if self.won >= pace.needs:
            return "won"
        return "lost" if self.lost >= pace.needs else None
