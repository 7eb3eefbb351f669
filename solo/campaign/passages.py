"""Turning an answer into a passage of the story."""

import re
from typing import Any

from solo.core import Ask, Event, Form, Note, Source

LONGEST_CLAIM = 400


def passage_of(ask: Ask[Any], answer: Form, source: Source, remark: str = "") -> list[Event]:
    """The prose event that an answer makes, if it makes one."""
    if not (text := ask.passage(answer)):
        return []
    notes = (claim_of(ask.bounds.speaker, text),) if ask.bounds.speaker else ()
    return [
        Event(
            kind="prose",
            text=text,
            role=ask.role,
            source=source,
            secret=ask.prep and ask.role == "gm",
            notes=notes,
            remark=remark,
        )
    ]


def claim_of(speaker: str, text: str) -> Note:
    """A note of what a speaker says in a passage: its quoted speech, or else all of it."""
    said = " ".join(re.findall(r"[\"“«]([^\"“”«»]+)[\"”»]", text)) or text
    if len(said) > LONGEST_CLAIM:
        said = said[:LONGEST_CLAIM].rsplit(" ", 1)[0] + "…"
    return Note(kind="claim", subject=speaker, text=said)
