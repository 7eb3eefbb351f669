"""Tracking whether a model reasons before it answers, and how many tokens to allow for that."""

from dataclasses import dataclass

FIRST_ROOM = 2048
MOST_ROOM = 8192
"""Tokens for thoughts, on top of those for the reply."""
_SMALLEST_PROMPT = 1024


@dataclass(slots=True)
class Thinking:
    """What has been observed of one model's reasoning, which it was asked to turn off."""

    seen: bool = False
    unopened: bool = False
    """Whether its reasoning has only a closing tag, so that a reply must be held until then."""
    absent: bool = False
    """Whether it has completed a free-text reply with no reasoning."""
    room: int = FIRST_ROOM
    unfinished: tuple[str, ...] = ()
    """The questions of the latest replies in a row that were cut off or given up."""

    def suspected(self, question: str) -> bool:
        """Whether this question was cut off twice running, which suggests unmarked reasoning."""
        known = self.seen or self.absent
        tries = self.unfinished.count(question)
        twice = tries == 2 and self.unfinished[-2:] == (question, question)
        return bool(question) and twice and not known

    def reserve(self, window: int) -> int:
        """The part of a context window that prompts must leave for thoughts."""
        return max(0, min(self.room, window * 3 // 8, window - _SMALLEST_PROMPT)) * self.seen

    def ran_out(self) -> None:
        """Double the allowance, after reasoning has used all of it."""
        self.room = min(2 * self.room, MOST_ROOM)
