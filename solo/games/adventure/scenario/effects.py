"""Effects: the closed list of things that a conflict can do to the world."""

import re
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import Annotated

from pydantic import AfterValidator


class Verb(StrEnum):
    """What happens to someone. A thing is given to the protagonist, or taken from anyone."""

    DIES = "dies"
    HELD = "is held"
    FREED = "is freed"
    STOPPED = "is stopped"
    WON_OVER = "is won over"
    LEAVES = "leaves"
    REVEALS = "reveals a secret"
    GIVES = "gives"
    TAKES = "takes"


_EFFECT = re.compile(
    r"(?P<who>.+?) (?:(?P<verb>dies|is held|is freed|is stopped|is won over|leaves"
    r"|reveals a secret)|(?P<handing>gives|takes) (?P<thing>.+?))\.?",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Effect:
    """One effect, written as a short sentence.

    >>> Effect.read("Sifal gives the key").thing
    'the key'
    """

    who: str
    verb: Verb
    thing: str = ""

    def __str__(self) -> str:
        return f"{self.who} {self.verb} {self.thing}".strip()

    @staticmethod
    @lru_cache(maxsize=1024)
    def read(text: str) -> "Effect":
        match = _EFFECT.fullmatch(" ".join(text.split()))
        if not match:
            raise ValueError(
                "an effect is a name followed by dies, is held, is freed, is stopped, "
                "is won over, leaves, reveals a secret, gives THING or takes THING"
            )
        verb = Verb((match["verb"] or match["handing"]).lower())
        return Effect(match["who"], verb, match["thing"] or "")


EffectText = Annotated[str, AfterValidator(lambda text: str(Effect.read(text)))]
