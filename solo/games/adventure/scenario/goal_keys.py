"""Keys that identify the prepared Goals of a scenario.

Saves and the options of the open turn hold a key as its `str`, so those forms must not change.
"""

from dataclasses import dataclass
from typing import Annotated, TypeAlias

from pydantic import PlainSerializer, PlainValidator


@dataclass(frozen=True, slots=True)
class StepKey:
    """Taking a step toward a Consequence. Both are given by index."""

    consequence: int
    step: int

    def __str__(self) -> str:
        return f"step:{self.consequence}.{self.step}"


@dataclass(frozen=True, slots=True)
class EndKey:
    """Bringing a Consequence about, which settles the Stakes."""

    consequence: int

    def __str__(self) -> str:
        return f"end:{self.consequence}"


@dataclass(frozen=True, slots=True)
class StopKey:
    """Stopping one of a person's deeds, given by index."""

    actor: str
    deed: int

    def __str__(self) -> str:
        return f"stop:{self.actor}.{self.deed}"


@dataclass(frozen=True, slots=True)
class PryKey:
    """Getting a secret out of a person."""

    person: str

    def __str__(self) -> str:
        return f"pry:{self.person}"


GoalKey: TypeAlias = StepKey | EndKey | StopKey | PryKey


def parse(text: str) -> GoalKey:
    """Read a key from its stored form.

    >>> parse("stop:Dr. Voss.1")
    StopKey(actor='Dr. Voss', deed=1)
    """
    kind, _, rest = text.partition(":")
    owner, _, number = rest.rpartition(".")
    match kind:
        case "step":
            return StepKey(int(owner), int(number))
        case "end":
            return EndKey(int(rest))
        case "stop":
            return StopKey(owner, int(number))
        case "pry":
            return PryKey(rest)
    raise ValueError(f"{text!r} is not the key of a prepared Goal")


StoredKey: TypeAlias = Annotated[
    GoalKey | None,
    PlainValidator(lambda key: parse(str(key)) if key else None),
    PlainSerializer(lambda key: str(key or "")),
]
"""A key as a field of the saved state, where None is stored as an empty string."""
