"""Scratches, Krink'ls and Krump'ls: how they overflow, what they cost and how they heal."""

from enum import StrEnum
from typing import NamedTuple

from pydantic import Field

from solo.games.adventure import Part

PENALTY = -3


class Wound(StrEnum):
    """The three kinds of wound, the lightest first."""

    SCRATCH = "scratch"
    KRINKL = "krinkl"
    KRUMPL = "krumpl"

    @property
    def label(self) -> str:
        return {"scratch": "Scratch", "krinkl": "Krink'l", "krumpl": "Krump'l"}[self]


NATURAL_DAYS = {Wound.SCRATCH: 1, Wound.KRINKL: 3, Wound.KRUMPL: 14}
HEALED_DAYS = {Wound.SCRATCH: 1, Wound.KRINKL: 1, Wound.KRUMPL: 3}
LONG_TIME = 28
"""The days that it takes to come back from what would be death in a Mortal world."""


class Boxes(NamedTuple):
    """An overflow table: how many wounds of each kind a being holds."""

    scratches: int
    krinkls: int
    krumpls: int

    def __str__(self) -> str:
        return "/".join(map(str, self))


class Hurt(Part):
    """One filled box."""

    wound: Wound
    days: int = Field(ge=1, description="The days until it heals.")


class Body(Part):
    """Anyone who can be wounded."""

    wounds: list[Hurt] = Field([], description="The boxes that are filled.")

    @property
    def boxes(self) -> Boxes:
        raise NotImplementedError

    @property
    def heroic(self) -> bool:
        """A Hero shrugs off Krink'ls, and takes a Krump'l as others take a Krink'l."""
        return False

    @property
    def hampering(self) -> Wound:
        """The wound that costs the next round's action and brings the penalty."""
        return Wound.KRUMPL if self.heroic else Wound.KRINKL

    @property
    def hampered(self) -> bool:
        return bool(self.count(self.hampering) or self.count(Wound.KRUMPL))

    @property
    def down(self) -> bool:
        """Whether they are out of the action."""
        return self.count(Wound.KRUMPL) > (self.boxes.krumpls if self.heroic else 0)

    @property
    def injuries(self) -> str:
        """The wounds in words; empty if there are none."""
        counts = [(self.count(wound), wound) for wound in Wound]
        plural = {Wound.SCRATCH: "es"}
        return ", ".join(f"{n} {w.label}{plural.get(w, 's') * (n > 1)}" for n, w in counts if n)

    def count(self, wound: Wound) -> int:
        return sum(hurt.wound is wound for hurt in self.wounds)

    def take(self, wound: Wound) -> Wound | None:
        """Fill the first free box at the wound's level or above. None means that none was left."""
        levels = list(zip(Wound, self.boxes, strict=True))
        for level, room in levels[list(Wound).index(wound) :]:
            if self.count(level) < room:
                self.wounds.append(Hurt(wound=level, days=NATURAL_DAYS[level]))
                return level
        return None

    def tend(self) -> bool:
        """Apply Heal, which shortens every wound's time. Returns whether it made a difference."""
        slow = [hurt for hurt in self.wounds if hurt.days > HEALED_DAYS[hurt.wound]]
        for hurt in slow:
            hurt.days = HEALED_DAYS[hurt.wound]
        return bool(slow)

    def rest(self, *, fed: bool) -> None:
        """Mend wounds by a day. Scratches need food as well as rest."""
        for hurt in self.wounds:
            hurt.days -= fed or hurt.wound is not Wound.SCRATCH
        self.wounds = [hurt for hurt in self.wounds if hurt.days]
