"""The prompt for a question in prep that follows others: one chat, which only ever grows.

Each earlier question and its answer is a pair of turns, so a server reads only the new question.
"""

from typing import Any

from solo.core import Ask, Form, Situation
from solo.llm.request import Message, size
from solo.llm.tokens import clip
from solo.seats import decisions, lore
from solo.seats.prompts import Prompts

_KEPT = 4
"""The exchanges kept when the chat overflows. They are few, as the server must read them again."""
_QUESTION = 400
"""Tokens reserved for a question and its reply. A fixed number keeps the chat's start stable."""


def prep_messages(
    prompts: Prompts,
    ask: Ask[Any],
    situation: Situation,
    system: str,
    *,
    context: int,
    reply: int,
    advice: str,
) -> list[Message]:
    """Build the chat that ends in `ask`. The first of `ask.earlier` is the brief, always kept."""

    def asked(ask: Ask[Any], advice: str = "") -> Message:
        wording = prompts.wording(ask, situation, context // 10)
        text = prompts.render(
            situation.game,
            "seat.question",
            question=wording.text,
            fields=decisions.described(ask, wording),
            steer="",
            language=situation.style.language if decisions.has_words(ask) else "English",
            advice=advice,
        )
        return Message("user", text)

    (brief, ready), *rest = ask.earlier
    briefed = clip(prompts.wording(brief, situation, context // 4).text, context * 9 // 20)
    head = [
        Message("system", clip(system, context // 6)),
        Message("user", f"{lore.for_prep(prompts, situation, context)}\n\n{briefed}".strip()),
        _said(brief, ready),
    ]
    room = context - reply - size(head)
    last = Message("user", clip(asked(ask, advice).text, room - size([Message("user", "")])))
    turns: list[Message] = []
    used = size(head)
    for each, answer in rest:
        turns += [asked(each), _said(each, answer)]
        if (used := used + size(turns[-2:])) > context - _QUESTION:
            del turns[: -2 * _KEPT]
            used = size([*head, *turns])
    while turns and size([*turns, last]) > room:
        del turns[:2]
    return [*head, *turns, last]


def _said(ask: Ask[Any], answer: Form) -> Message:
    plain = decisions.is_plain(ask)
    return Message("assistant", answer.model_dump()["text"] if plain else answer.model_dump_json())
