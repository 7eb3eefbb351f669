"""The data that the workshop and a game exchange to prepare, check and print an adventure."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, TypeVar

from pydantic import BaseModel

from solo.core.errors import SoloError
from solo.core.panel import Panel

LONGEST_PLACE = 60
LONGEST_PREMISE = 1000
LONGEST_NOTES = 100_000


@dataclass(frozen=True, slots=True)
class Newcomer:
    """Someone whom the user brings into the World, as from a character card."""

    name: str
    about: str
    """A phrase that fits "NAME, ..."."""
    wants: str = ""
    """A phrase that fits "NAME wants to ..."."""
    voice: str = ""
    pronoun: Literal["she", "he", "they", "it"] = "they"
    says: Sequence[str] = ()


@dataclass(frozen=True, slots=True)
class Brief:
    """The request for a new adventure. Its `repr` identifies a batch, to resume one."""

    scale: int = 1
    place: str = ""
    premise: str = ""
    party: Sequence[BaseModel] = ()
    past: Sequence[str] = ()
    """Old Consequences and threads that the new trouble may grow from."""
    avoid: Sequence[str] = ()
    """The ids of troubles played lately."""
    taken: Sequence[str] = ()
    """Names that nobody new may have: the dead, and those in other adventures."""
    pitches: bool = False
    """Have the player choose among three pitches before one is built."""
    people: Sequence[Newcomer] = field(default=(), repr=False)
    """People who must be in the adventure."""
    notes: str = field(default="", repr=False)
    """A GM's own notes, as Markdown or plain text."""
    whole: bool = field(default=False, repr=False)
    """Write every detail now, as a handout needs. In play, details are written when needed."""

    def check(self) -> None:
        """Refuse a place, a premise or notes that are too long."""
        limits = {"place": LONGEST_PLACE, "premise": LONGEST_PREMISE, "notes": LONGEST_NOTES}
        for name, longest in limits.items():
            if len(getattr(self, name)) > longest:
                raise SoloError(f"Keep the {name} to {longest:,} characters.")


B = TypeVar("B", bound=Brief)


class Wishes(BaseModel):
    """What the player asks for in a campaign's first adventure. Falsy if empty."""

    premise: str = ""
    notes: str = ""
    people: list[Newcomer] = []

    def __bool__(self) -> bool:
        return bool(self.premise or self.notes or self.people)

    def added_to(self, brief: B) -> B:
        """The brief with these wishes in it."""
        premise = " ".join(f"{self.premise} {brief.premise}".split())
        return replace(brief, premise=premise, notes=self.notes, people=self.people)

    def check(self) -> None:
        """Refuse a premise or notes that are too long."""
        self.added_to(Brief()).check()


@dataclass(frozen=True, slots=True)
class Problem:
    """A fault in a scenario that passed schema validation, such as an unknown name."""

    path: tuple[str | int, ...]
    """The keys and indexes that lead to it, from which the reader finds the line."""
    cause: str
    fix: str = ""


@dataclass(frozen=True, slots=True)
class Editable:
    """One editable text of a scenario. `key` identifies it, and `part` is its section."""

    key: str
    part: str
    label: str
    text: str


@dataclass(frozen=True, slots=True)
class Tie:
    """An edge of the relationship map: who wants what from whom."""

    source: str
    target: str
    label: str


@dataclass(frozen=True, slots=True)
class Want:
    """A node of the relationship map: a person, their want, and the endings that they back."""

    name: str
    text: str
    sides: Sequence[str] = ()


@dataclass(frozen=True, slots=True)
class Handout:
    """An adventure laid out for a GM to read. Only `title` and `pitch` are free of spoilers."""

    title: str
    pitch: str
    stakes: str
    people: Sequence[Panel]
    ties: Sequence[Tie]
    sections: Sequence[Panel]
    endings: Sequence[str]
    """The listed Consequences, worded as ending events will count them."""
    wants: Sequence[Want] = ()
