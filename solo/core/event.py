"""Events: everything that is shown to have happened, whether prose or mechanics."""

from collections.abc import Generator
from enum import StrEnum
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, JsonValue

from solo.core.panel import Panel, Throw

Source = Literal["model", "oracle", "human", "engine"]
EventKind = Literal["prose", "roll", "change", "heading", "notice", "ending"]


class Role(StrEnum):
    """Who answers a question, or who told an event."""

    PLAYER = "player"
    GM = "gm"
    ENGINE = "engine"


class Note(BaseModel):
    """A line for the campaign's memory. A claim is something said, which may be false."""

    model_config = ConfigDict(frozen=True)

    kind: Literal["person", "place", "thing", "fact", "claim", "death"]
    text: str
    subject: str = ""


class Event(BaseModel):
    """One thing that happened. `text` is complete on its own; the rest is for richer display."""

    model_config = ConfigDict(frozen=True)

    kind: EventKind
    text: str
    role: Role = Role.ENGINE
    source: Source = "engine"
    secret: bool = False
    """Seen by the GM's seat alone, and never put in a prompt for prose."""
    panels: tuple[Panel, ...] = ()
    throws: tuple[Throw, ...] = ()
    notes: tuple[Note, ...] = ()
    data: dict[str, JsonValue] = {}
    """A heading has `level` (1 an adventure, 2 a scene). An ending has the fields of `Ending`."""
    remark: str = ""
    """A note on how the passage was made, such as that the oracle stood in for the model."""
    id: str = ""
    """Set once the event is stored. An amendment names a passage by it."""

    def tell(self) -> Generator["Event", Any, None]:
        """Put this event in the story: `yield from Event(...).tell()`."""
        yield self


class Ending(BaseModel):
    """How an adventure went: the `data` of its ending event, which playtests count."""

    ending: str
    scenes: int
    conflicts: int
    declared_by_gm: int = 0
    injuries: int = 0
    deaths: list[str] = []
    unmet: list[str] = []
    unrevealed: list[str] = []
    """The people whose secrets stayed hidden; never the secrets themselves."""


def heading(text: str, level: int = 2) -> Generator[Event, Any, None]:
    """Open an adventure (level 1) or a scene (level 2)."""
    yield Event(kind="heading", text=text, data={"level": level})


def notice(text: str, *panels: Panel) -> Generator[Event, Any, None]:
    """Tell the table something that is no part of the story."""
    yield Event(kind="notice", text=text, panels=panels)


def change(text: str, *notes: Note) -> Generator[Event, Any, None]:
    """Record a change to the world or to a sheet, and what memory should keep of it."""
    yield Event(kind="change", text=text, notes=notes)
