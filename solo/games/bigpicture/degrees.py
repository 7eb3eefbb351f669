"""The roll behind every action: 2d8 plus bonuses, read against a Degree."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache
from typing import Literal

from solo.core import Chance, Dice, Event, Faces, Procedure, Throw, outcomes
from solo.core.text import percent

DiceName = Literal["2d8", "3d6-1"]
DICE: dict[DiceName, tuple[Dice, int]] = {"2d8": (Dice(2, 8), 0), "3d6-1": (Dice(3, 6), -1)}
HIGH_MARGIN = 3
MOST_BONUS = 3
"""Bonuses add up to this and no further. Penalties have no limit."""


class Degree(StrEnum):
    """How hard something is, the easiest first."""

    SIMPLE = "simple"
    DIFFICULT = "difficult"
    TASKING = "tasking"
    LIMIT = "limit"

    @property
    def need(self) -> int:
        return _BANDS[self][0]

    @property
    def harder(self) -> "Degree":
        return next((each for each in Degree if each.need > self.need), self)


_BANDS = {
    Degree.SIMPLE: (8, 1),
    Degree.DIFFICULT: (10, 2),
    Degree.TASKING: (12, 4),
    Degree.LIMIT: (15, 7),
}
"""For each Degree, the lowest total that succeeds and the highest that is a Whoops."""


class Verdict(StrEnum):
    """How a roll came out."""

    WHOOPS = "whoops"
    FAILURE = "failure"
    SUCCESS = "success"
    HIGH = "high success"

    @property
    def succeeded(self) -> bool:
        return self in (Verdict.SUCCESS, Verdict.HIGH)


def judge(total: int, degree: Degree) -> Verdict:
    """Read a total, with its bonuses and penalties already in it.

    >>> judge(7, Degree.SIMPLE).value, judge(7, Degree.LIMIT).value
    ('failure', 'whoops')
    """
    need, whoops = _BANDS[degree]
    if total >= need:
        return Verdict.HIGH if total >= need + HIGH_MARGIN else Verdict.SUCCESS
    return Verdict.WHOOPS if total <= whoops else Verdict.FAILURE


@dataclass(frozen=True, slots=True)
class Bonus:
    """A bonus or a penalty, with the reason that is announced before the roll."""

    size: int
    why: str

    def __str__(self) -> str:
        return f"{self.size:+} {self.why}"


@dataclass(frozen=True, slots=True)
class Attempt:
    """A roll about to be made."""

    who: str
    skill: str
    degree: Degree
    bonuses: tuple[Bonus, ...] = ()
    dice: DiceName = "2d8"

    @property
    def modifier(self) -> int:
        help_ = sum(each.size for each in self.bonuses if each.size > 0)
        return min(help_, MOST_BONUS) + sum(each.size for each in self.bonuses if each.size < 0)

    @property
    def odds(self) -> Mapping[Verdict, Fraction]:
        return odds(self.degree, self.modifier, self.dice)

    @property
    def reasons(self) -> str:
        capped = sum(each.size for each in self.bonuses) > self.modifier
        return ", ".join(map(str, self.bonuses)) + f" (bonuses stop at +{MOST_BONUS})" * capped

    def __str__(self) -> str:
        """The terms, as the player sees them before she commits."""
        terms = f"{self.degree.title()} {self.degree.need}+, {percent(success(self.odds))}"
        return f"{terms} with {self.reasons}" if self.bonuses else terms

    def plus(self, *bonuses: Bonus) -> "Attempt":
        return replace(self, bonuses=(*self.bonuses, *bonuses))


@dataclass(frozen=True, slots=True)
class Roll:
    """An attempt, with the dice as they fell."""

    attempt: Attempt
    throw: Throw

    @property
    def verdict(self) -> Verdict:
        return Verdict(self.throw.outcome)

    @property
    def total(self) -> int:
        return total(self.throw.faces, self.attempt.dice, self.attempt.modifier)

    def event(self, upshot: str = "", *, secret: bool = False) -> Event:
        attempt, verdict = self.attempt, self.verdict
        told = "Whoops!" if verdict is Verdict.WHOOPS else f"{verdict.capitalize()}."
        text = (
            f"{attempt.who}, {attempt.skill} ({attempt.degree.title()} {attempt.degree.need}+): "
            f"{working(self.throw.faces, attempt.dice, attempt.modifier)}. {told} {upshot}"
        )
        return Event(kind="roll", text=text.strip(), throws=(self.throw,), secret=secret)


def total(faces: Faces, dice: DiceName, modifier: int) -> int:
    return sum(faces) + DICE[dice][1] + modifier


def working(faces: Faces, dice: DiceName, modifier: int) -> str:
    """Write a roll's sum out.

    >>> working((5, 4), "2d8", -3)
    '5+4 -3 = 6'
    """
    extras = "".join(f" {each:+}" for each in (DICE[dice][1], modifier) if each)
    return f"{'+'.join(map(str, faces))}{extras} = {total(faces, dice, modifier)}"


def _throw(
    label: str, degree: Degree, modifier: int, dice: DiceName, *, referees: bool = False
) -> Procedure[Throw]:
    def classify(faces: Faces) -> str:
        return judge(total(faces, dice, modifier), degree).value

    return (yield from Chance(label, DICE[dice][0], classify, secret=referees))


def roll(attempt: Attempt, *, referees: bool = False) -> Procedure[Roll]:
    """Throw the dice. The Referee's own rolls are never handed to a player with real dice."""
    throw = yield from _throw(
        attempt.skill, attempt.degree, attempt.modifier, attempt.dice, referees=referees
    )
    return Roll(attempt, throw)


@lru_cache(maxsize=1024)
def odds(degree: Degree, modifier: int, dice: DiceName) -> Mapping[Verdict, Fraction]:
    """Return the exact chance of each verdict, by enumerating the real roll's outcomes."""
    throws = outcomes(lambda: _throw("", degree, modifier, dice), lambda _: None)
    found = {Verdict(throw.outcome): share for throw, share in throws.items()}
    return dict.fromkeys(Verdict, Fraction(0)) | found


def success(chances: Mapping[Verdict, Fraction]) -> Fraction:
    return chances[Verdict.SUCCESS] + chances[Verdict.HIGH]
