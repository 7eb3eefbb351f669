"""Effects: the closed list of things that a conflict can do to the world.

To add one that happens to a person:

1. Name it in `Verb`. Scenario files then accept it, and the GM is offered it for every Goal.
2. Say when it would change something in `Adventure.applies` (`world/state.py`), and make the change
   in `apply` (`conflicts/outcome.py`). A new field of `PersonState` needs a default, for old saves.
3. Make the rules heed it: `Adventure.can_act` decides who may act against her. Show it in `cast`
   (`play.py`) for /cast, and in `now` there and `Director.portrait` for the model.
4. Give the oracle its words in `prompts/shared/oracle.yaml`: under `effect_words`, and under
   `way_words` so that such a line is read as a conflict.
5. List it in `docs/scenarios.md`, and test it in `tests/games/adventure`, on the game in `mill.py`.
6. The GM's options have changed, so record the cassettes anew with a model (`docs/testing.md`).
"""

import re
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import Annotated

from pydantic import AfterValidator

from solo.core.text import listed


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


WITH_A_THING = (Verb.GIVES, Verb.TAKES)
ON_A_PERSON = [verb for verb in Verb if verb not in WITH_A_THING]
_EFFECT = re.compile(
    rf"(?P<who>.+?) (?:(?P<verb>{'|'.join(ON_A_PERSON)})"
    rf"|(?P<handing>{'|'.join(WITH_A_THING)}) (?P<thing>.+?))\.?",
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
            forms = [*ON_A_PERSON, *(f"{verb} THING" for verb in WITH_A_THING)]
            raise ValueError(f"an effect is a name followed by {listed(forms, 'or')}")
        verb = Verb((match["verb"] or match["handing"]).lower())
        return Effect(match["who"], verb, match["thing"] or "")


EffectText = Annotated[str, AfterValidator(lambda text: str(Effect.read(text)))]
