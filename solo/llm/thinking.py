"""What has been learnt of a model's thinking, and the room that it is given for it."""

from dataclasses import dataclass

FIRST_ROOM = 2048
MOST_ROOM = 8192
"""Tokens for thoughts, on top of those for the reply."""
_SMALLEST_PROMPT = 1024


@dataclass(slots=True)
class Thinking:
    """One model's habit of thinking before it answers, though it was asked not to."""

    seen: bool = False
    unopened: bool = False
    """Its thoughts arrive as text with only a closing mark, so a reply is held until that."""
    absent: bool = False
    """It has finished a reply in its own words without any."""
    room: int = FIRST_ROOM
    unfinished: tuple[str, ...] = ()
    """The questions of the latest replies in a row that were cut off or given up."""

    def suspected(self, question: str) -> bool:
        """Whether both tries at a question may have been the start of unmarked thoughts."""
        known = self.seen or self.absent
        tries = self.unfinished.count(question)
        twice = tries == 2 and self.unfinished[-2:] == (question, question)
        return bool(question) and twice and not known

    def reserve(self, window: int) -> int:
        """The part of a context window that prompts must leave for thoughts."""
        return max(0, min(self.room, window * 3 // 8, window - _SMALLEST_PROMPT)) * self.seen

    def ran_out(self) -> None:
        """Note that thoughts took all the room that they were given."""
        self.room = min(2 * self.room, MOST_ROOM)
