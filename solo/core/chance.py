"""Dice, cards and tables. Rules ask for them; only the campaign has a random source."""

from collections import Counter
from collections.abc import Callable, Generator
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from math import comb, factorial, prod
from random import Random
from typing import Any, cast

from solo.core.panel import Throw

Faces = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Dice:
    """Some dice of one size."""

    count: int
    sides: int

    def __str__(self) -> str:
        return f"{self.count if self.count > 1 else ''}d{self.sides}"

    def throw(self, luck: Random) -> Faces:
        return tuple(luck.randint(1, self.sides) for _ in range(self.count))

    def fault(self, faces: Faces) -> str | None:
        """Why these dice cannot show these faces, or None if they can."""
        if len(faces) == self.count and all(1 <= face <= self.sides for face in faces):
            return None
        numbers = "one number" if self.count == 1 else f"{self.count} numbers"
        return f"Give {numbers} from 1 to {self.sides}."


@dataclass(frozen=True, slots=True)
class Cards:
    """Some cards from a freshly shuffled deck of ranks."""

    count: int
    deck: Faces

    def __str__(self) -> str:
        return f"{self.count} card{'' if self.count == 1 else 's'}"

    def throw(self, luck: Random) -> Faces:
        # The whole deck is shuffled, so drawing more cards after an undo keeps the first ones.
        return tuple(luck.sample(self.deck, len(self.deck))[: self.count])

    def fault(self, faces: Faces) -> str | None:
        """Why these cards cannot be drawn from the deck, or None if they can."""
        if len(faces) != self.count:
            return f"Give {self}, as numbers."
        for rank in Counter(faces) - Counter(self.deck):
            return f"The deck holds {self.deck.count(rank)} of rank {rank}."
        return None


@cache
def _distribution(source: Dice | Cards) -> list[tuple[Faces, Fraction]]:
    """Every way that the dice or cards can fall, order aside, with its probability."""
    ranks = range(1, source.sides + 1) if isinstance(source, Dice) else sorted(set(source.deck))
    found = []
    for faces in combinations_with_replacement(ranks, source.count):
        alike = Counter(faces)
        if isinstance(source, Dice):
            ways = factorial(source.count) // prod(map(factorial, alike.values()))
            total = source.sides**source.count
        else:
            ways = prod(comb(source.deck.count(rank), n) for rank, n in alike.items())
            total = comb(len(source.deck), source.count)
        if ways:
            found.append((faces, Fraction(ways, total)))
    return found


@dataclass(frozen=True, slots=True)
class Chance:
    """A roll or a draw: `throw = yield from Chance(...)`.

    Procedures branch on `throw.outcome` alone, which lets exact odds walk classes, not faces.
    The procedure tells the result itself, in a roll event that carries the throw.
    """

    label: str
    source: Dice | Cards
    classify: Callable[[Faces], str]
    """Names the outcome class of some faces, whatever their order."""
    winning: Faces = ()
    secret: bool = False
    """Hidden from the player, so the engine rolls it even if she rolls her own dice."""

    def __iter__(self) -> Generator["Chance", Any, Throw]:
        return cast(Throw, (yield self))

    def fall(self, faces: Faces, *, manual: bool = False) -> Throw:
        """The Throw for these faces, with its outcome classified."""
        return Throw(
            label=self.label,
            kind="dice" if isinstance(self.source, Dice) else "cards",
            faces=faces,
            outcome=self.classify(faces),
            sides=self.source.sides if isinstance(self.source, Dice) else 0,
            winning=self.winning,
            manual=manual,
        )

    def classes(self) -> list[tuple[Throw, Fraction]]:
        """One throw of each outcome class, with the probability of the class."""
        found: dict[str, tuple[Faces, Fraction]] = {}
        for faces, weight in _distribution(self.source):
            outcome = self.classify(faces)
            first, so_far = found.get(outcome, (faces, Fraction(0)))
            found[outcome] = first, so_far + weight
        return [(self.fall(faces), weight) for faces, weight in found.values()]


@dataclass(frozen=True, slots=True)
class Luck:
    """A request for a random source, for tables: `luck = yield from Luck("pacing")`.

    It is counted apart from dice, so talk and pacing never change the next roll.
    """

    label: str

    def __iter__(self) -> Generator["Luck", Any, Random]:
        return cast(Random, (yield self))
