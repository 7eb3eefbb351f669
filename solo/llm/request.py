"""What is sent to a model and what comes back, as plain data."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, TypeAlias

from solo.llm.tokens import estimate

FRAME = 6
"""The tokens that a chat template puts around one message."""
_CHECK = re.compile(r"judge .*|decision (?:\w+\.read(?:_on)?|table\.answer)")


class Message(NamedTuple):
    """One turn of a chat."""

    role: Literal["system", "user", "assistant"]
    text: str


def size(messages: Sequence[Message]) -> int:
    """About how many tokens some messages take."""
    return sum(estimate(message.text) + FRAME for message in messages)


@dataclass(frozen=True, slots=True)
class Request:
    """The prompt and settings for one call to a model."""

    messages: Sequence[Message]
    max_tokens: int
    temperature: float = 0
    schema: Mapping[str, Any] | None = None
    """A JSON Schema for the reply. Not all endpoints enforce it, so the prompt describes it too."""
    question: str = ""
    """Its purpose and the Ask's id, such as "prose turn.reply", for the X-Solo-Question header."""

    @property
    def is_check(self) -> bool:
        """Whether it reads a player's line or judges a passage, and so invents nothing."""
        return bool(_CHECK.fullmatch(self.question))


@dataclass(frozen=True, slots=True)
class Completion:
    """A reply, with its reasoning taken out."""

    text: str
    cut: bool = False
    """Whether it was cut off at `max_tokens`."""
    withheld: bool = False
    """The provider refused or filtered it."""
    all_thought: bool = False
    """The model was still thinking when it ran into `max_tokens`."""


@dataclass(slots=True)
class Usage:
    """Running totals of calls, tokens and time."""

    calls: int = 0
    read: int = 0
    cached: int = 0
    written: int = 0
    estimated: int = 0
    """The number of calls whose tokens were estimated, since the endpoint gave no count."""
    seconds: float = 0
    writing: float = 0
    """The part of `seconds` spent generating replies, as against reading prompts."""


Listener: TypeAlias = Callable[[str], bool]
"""Takes the whole reply so far each time it changes, and returns whether it wants more.

It is given "" when a reply starts again, after a broken stream or late news of reasoning.
"""
