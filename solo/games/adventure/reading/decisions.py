"""What the engine can decide about a typed line: `decide` makes these, and `tell` narrates them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

from solo.core import Event
from solo.games.adventure.world.state import Cue


@dataclass(frozen=True, slots=True, kw_only=True)
class Unopposed:
    """Something that she does in this scene without dice."""

    line: str = ""
    claimed: str = ""
    """A failed Goal that the line takes as won. Nothing changes hands then."""
    new: bool = False
    """True if the person whom it is aimed at was introduced for this line."""
    changes: Sequence[Event] = ()
    """The events for the things that have changed hands, to be shown after the narration."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Talk(Unopposed):
    """She speaks to someone who is present."""

    person: str
    accuses: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Look(Unopposed):
    """She looks around, or at someone or something."""

    at: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Do(Unopposed):
    """Any other unopposed action, perhaps to or for a person."""

    person: str = ""
    given: str = ""
    taken: str = ""


@dataclass(frozen=True, slots=True)
class Missing:
    """The line needs someone or something that is not there."""

    line: str
    what: str
    hers: bool = False
    """True if it is a thing that she claims to have."""


@dataclass(frozen=True, slots=True)
class Dead:
    """The line treats a dead person as alive."""

    line: str
    name: str
    speaker: str = ""
    """Whom she is talking to, if anyone."""


@dataclass(frozen=True, slots=True)
class StartConflict:
    """The line is opposed or risky, so the GM proposes the terms of a conflict."""

    line: str
    opponent: str
    obstacle: str
    prize: str
    price: str

    @property
    def has_target(self) -> bool:
        """False if it is left to the terms to say whom the conflict is with."""
        return bool(self.opponent or self.obstacle)


@dataclass(frozen=True, slots=True)
class ChangeScene:
    """She leaves for another scene. With no cue, the GM picks it."""

    cue: Cue | None


Reply: TypeAlias = Talk | Look | Do | Missing | Dead
"""The decisions that the GM answers with one passage."""
Decision: TypeAlias = Reply | StartConflict | ChangeScene
