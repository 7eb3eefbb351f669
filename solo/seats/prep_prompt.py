"""The prompt for a question in prep that follows others: one chat, which only ever grows.

Each earlier question and its answer is a pair of turns, so a server reads only the new question.
"""

from collections.abc import Sequence

from solo.llm.request import Message, size
from solo.llm.tokens import clip

_BLOCK = 8
"""Exchanges are dropped so many at a time, since each drop makes a server read the rest again."""


def prep_messages(
    system: str, earlier: Sequence[tuple[str, str]], question: str, context: int, reply: int
) -> list[Message]:
    """The chat that ends in `question`. The first exchange is the brief, and is always kept."""
    (brief, reply_to_brief), *rest = earlier
    head = [
        Message("system", clip(system, context // 6)),
        Message("user", clip(brief, context // 3)),
        Message("assistant", reply_to_brief),
    ]
    room = context - reply - size(head)
    last = Message("user", clip(question, room - size([Message("user", "")])))
    turns = [
        turn
        for asked, said in rest
        for turn in (Message("user", asked), Message("assistant", said))
    ]
    while turns and size([*turns, last]) > room:
        del turns[: 2 * _BLOCK]
    return [*head, *turns, last]
