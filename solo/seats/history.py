"""Choosing the part of the story that fits in a prompt.

A server's cache is lost from the first changed token, so old turns are dropped rarely, and in large
blocks. The cut depends on the story alone: reopening a campaign gives the same prompt.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from solo.core import Event, Recall, Role
from solo.llm.request import FRAME, Message, size
from solo.llm.tokens import clip, estimate

_TOKENS_AN_EVENT = 32
"""A rough mean of the tokens in an event, used only to size the blocks that are dropped."""


@dataclass(frozen=True, slots=True)
class History:
    """The story so far, as it goes into a prompt."""

    summaries: Sequence[str] = ()
    """Summaries of the scenes that are not in `turns`."""
    turns: Sequence[Message] = ()
    whole: bool = True
    """Whether `turns` goes back to the campaign's start."""


def history(recall: Recall | None, budget: int, spare: int = 0) -> History:
    """The latest story and the summaries before it, in at most `budget` tokens.

    What has followed the GM's last passage may take up to `spare` more.
    """
    if recall is None or budget <= 0:
        return History(whole=recall is None)
    for_summaries = budget // 5
    room = budget - for_summaries
    events = list(recall.story(room // 4))
    first = recall.length() - len(events)
    turns = [_turn(event, room // 4) for event in events]

    opened = max((i for i, event in enumerate(events) if _level(event) == 1), default=0)
    # What follows the GM's last passage moves no cut, since the player would wait for the re-read.
    told = (i + 1 for i, turn in enumerate(turns) if turn and turn.role == "assistant")
    start = end = max(told, default=0)
    if start <= opened or size([turn for turn in turns[end:] if turn]) > spare:
        start = end = len(events)
    used = 0
    while start > opened:
        turn = turns[start - 1]
        used += estimate(turn.text) + FRAME if turn else 0
        if used > room:
            break
        start -= 1
    if start > opened or (first and not opened):
        start = _aligned(first + start, first + end, room) - first

    kept = [turn for turn in turns[start:] if turn]
    if not first and not any(event.kind == "prose" for event in events[:start]):
        return History(turns=kept)
    # Each heading after the first that is kept closes a scene that is here in full.
    whole = max(0, sum(_level(event) == 2 for event in events[start:]) - 1)
    summaries = list(recall.summaries(whole + 12))
    return History(_latest(summaries[: max(0, len(summaries) - whole)], for_summaries), kept, False)


def _aligned(start: int, end: int, room: int) -> int:
    """Round `start` up to a block boundary, using smaller blocks if too little would be left."""
    block = 1 << max(0, (room // _TOKENS_AN_EVENT).bit_length() - 1)
    while (aligned := start + -start % block) > end - (end - start) // 3:
        block //= 2
    return aligned


def _latest(summaries: Sequence[str], budget: int) -> list[str]:
    kept: list[str] = []
    for summary in (clip(each, budget // 2) for each in reversed(summaries)):
        budget -= estimate(summary) + 1
        if budget < 0:
            break
        kept.insert(0, summary)
    return kept


def _level(event: Event) -> object:
    return event.data.get("level") if event.kind == "heading" else None


def _turn(event: Event, longest: int) -> Message | None:
    """Convert an event to a chat turn. Dice and sheets are omitted, so the model ignores them."""
    if event.secret:
        return None
    if event.kind == "prose":
        text = clip(event.text, longest)
        if event.role == Role.GM:
            return Message("assistant", text)
        return Message("user", f"Player: {text}" if event.role == Role.PLAYER else text)
    if _level(event) == 2:
        return Message("user", f"[{clip(event.text, longest)}]")
    if facts := [note.text for note in event.notes if note.kind in ("fact", "thing", "death")]:
        return Message("user", f"[{clip(' '.join(facts), longest)}]")
    return None
