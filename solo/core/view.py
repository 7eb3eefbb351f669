"""What may be seen of a game at one moment, and what may be recalled of its past."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from solo.core.event import Event, Note
from solo.core.panel import Panel


@dataclass(frozen=True, slots=True)
class Figure:
    """Someone in the story, as the player knows them."""

    name: str
    about: str = ""
    present: bool = False
    dead: bool = False
    standing: str = ""
    """Their status under the rules, such as held, gone or a relationship."""
    revealed: bool = False
    """Whether their secret, if they had one, has been revealed."""


@dataclass(frozen=True, slots=True)
class Holding:
    """A thing, and the person or place that has it."""

    name: str
    holder: str = ""


@dataclass(frozen=True, slots=True)
class View:
    """The game as the player may see it. It holds no secret, so it is safe in any prompt."""

    title: str
    protagonists: Sequence[str] = ()
    sheets: Sequence[Panel] = ()
    cast: Sequence[Figure] = ()
    """Those whom the player has met in this adventure."""
    premise: str = ""
    """The protagonists and the adventure in a paragraph. It opens every prompt, so it should
    stay the same from an adventure's start to its end."""
    now: str = ""
    """How things stand, worded for prompts: the place, who is there, who holds what, injuries,
    deaths, and whatever a game adds of its own."""
    things: Sequence[Holding] = ()
    places: Sequence[str] = ()
    """The places that the player has heard of. `things` is limited in the same way."""
    facts: Sequence[str] = ()
    """What won Goals have settled in this adventure."""
    injuries: int = 0
    """How many times a protagonist has been injured in this adventure."""


class Recall(Protocol):
    """Read access to the current branch of the story, with edits applied and no secrets."""

    def story(self, limit: int) -> Sequence[Event]:
        """The latest events, oldest first."""

    def length(self) -> int:
        """How many events `story` could give, so that a prompt can be trimmed in fixed blocks."""

    def summaries(self, limit: int) -> Sequence[str]:
        """The latest summaries of finished scenes, oldest first."""

    def notes(self, about: str, limit: int) -> Sequence[Note]:
        """The notes most relevant to some words, best first."""

    def pinned(self, limit: int) -> Sequence[Note]:
        """The latest facts that the player has asked to be remembered, newest first."""

    def passages(self, about: str, limit: int) -> Sequence[Event]:
        """The earlier passages most relevant to some words, best first."""

    def dead(self) -> Sequence[str]:
        """Everyone who has died on this branch, in any adventure."""
