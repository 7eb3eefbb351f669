"""The exception with which a guard refuses a reply, and the entries in its log."""

from dataclasses import dataclass
from typing import Literal

Kind = Literal[
    "agency",
    "outcome",
    "mechanics",
    "dead",
    "secret",
    "repeat",
    "chatbot",
    "echo",
    "template",
    "stock",
    "line",
    "length",
    "empty",
]

_REASONS: dict[Kind, str] = {
    "agency": "it acted, spoke or felt for the player",
    "outcome": "it went against the outcome",
    "mechanics": "it talked of rules or dice",
    "dead": "it raised the dead",
    "secret": "it came too near something that the player does not know",
    "repeat": "it repeated the story",
    "chatbot": "it spoke as a chatbot",
    "echo": "it repeated its instructions",
    "template": "it ran into a chat template or program code",
    "stock": "it used a stock phrase",
    "line": "it crossed a line or a veil",
    "length": "it ran too long",
    "empty": "it held no finished sentence",
}


class Fault(Exception):
    """A reply that cannot be shown. Its message and its advice never hold a secret."""

    def __init__(self, kind: Kind, advice: str) -> None:
        super().__init__(_REASONS[kind])
        self.kind = kind
        self.advice = advice
        """What to tell the model when it tries again."""


@dataclass(frozen=True, slots=True)
class LogEntry:
    """One thing that a guard did. `text` is what it refused, which no player may be shown."""

    kind: Kind
    action: Literal["refused", "ended", "dropped", "confirmed", "unsure"]
    text: str

    @property
    def passed(self) -> bool:
        """Whether the guard left the reply unchanged."""
        return self.action in ("confirmed", "unsure")

    def __str__(self) -> str:
        if self.action == "confirmed":
            return "A judge found no fault in it."
        if self.action == "unsure":
            return "A judge was asked about it, and gave no clear answer."
        did = {"refused": "Refused", "ended": "Ended the passage", "dropped": "Left some words out"}
        return f"{did[self.action]} because {_REASONS[self.kind]}."
