"""Players of several temperaments, for playtests. They know a game only by its options' tags."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from solo.core import Ask, Form, Option, RefusedAnswerError

_SIDE = "side:"


@dataclass(frozen=True, slots=True)
class Temperament:
    """How a bot departs from the oracle's suggestion."""

    name: str
    urges: Mapping[str, float] = field(default_factory=dict)
    """For each tag, the chance that it takes such an option when there is one."""
    shuns: Sequence[str] = ()
    partisan: bool = False
    """Whether it picks one person's side before play, and avoids options that help another."""


TEMPERAMENTS = (
    Temperament("steady"),
    Temperament("bold", {"settle": 0.7, "violent": 0.5, "bold": 0.3}, shuns=("cautious",)),
    Temperament("cautious", {"cautious": 0.3, "kind": 0.3}, shuns=("violent",)),
    Temperament("curious", {"curious": 0.5, "kind": 0.4}),
    Temperament("loyal", partisan=True),
    Temperament("restless", {"leave": 0.05, "bold": 0.3}),
)


class Bot:
    """One player for one adventure. Like a person, it sees only the question."""

    def __init__(self, temperament: Temperament, people: Sequence[str], luck: Random) -> None:
        self._temperament, self._luck = temperament, luck
        self._side = _SIDE + luck.choice(people) if temperament.partisan and people else ""
        self._urges = {self._side: 0.7} if self._side else temperament.urges

    def answer(self, ask: Ask[Any]) -> Form:
        suggested: Form = ask.oracle(self._luck)
        options = [each for each in ask.options.get("choice", ()) if "aside" not in each.tags]
        if options and (option := self._rather(options, dict(suggested)["choice"])):
            try:
                own: Form = ask.accept({"choice": option.value})
            except RefusedAnswerError:
                # The option needs words, and a bot has none of its own.
                return suggested
            return own
        return suggested

    def _rather(self, options: Sequence[Option], suggested: str) -> Option | None:
        willing = [option for option in options if not self._shuns(option)]
        for tag, chance in self._urges.items():
            tempting = [option for option in willing if tag in option.tags]
            if tempting and self._luck.random() < chance:
                return self._luck.choice(tempting)
        if any(option.value == suggested and self._shuns(option) for option in options):
            others = [each for each in willing if each.listed and "leave" not in each.tags]
            return self._luck.choice(others) if others else None
        return None

    def _shuns(self, option: Option) -> bool:
        if self._side and self._side not in option.tags:
            return any(tag.startswith(_SIDE) for tag in option.tags)
        return any(tag in self._temperament.shuns for tag in option.tags)
