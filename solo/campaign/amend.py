"""Passages: how an answer becomes one, and how one is retold, edited or removed."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Literal

from solo.core import Ask, Event, Form, Note, Source, View
from solo.store import Passage

if TYPE_CHECKING:
    from solo.campaign.campaign import Campaign

LONGEST_CLAIM = 400


def passage_of(ask: Ask[Any], answer: Form, source: Source, remark: str = "") -> list[Event]:
    """The prose event that an answer makes, if it makes one."""
    if not (text := ask.passage(answer)):
        return []
    notes = (_claim(ask.bounds.speaker, text),) if ask.bounds.speaker else ()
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


def amend(
    campaign: "Campaign",
    passage: Passage,
    kind: Literal["retell", "edit", "x"],
    text: str,
    source: Source,
    remark: str = "",
) -> Event:
    """Give a passage new text, or none. No die, state or later step changes."""
    old = passage.event
    notes = tuple(_claim(n.subject, text) if n.kind == "claim" else n for n in old.notes)
    if not text:
        # The speaker is kept, so that a retelling is again remembered as their claim.
        notes = tuple(note for note in notes if note.kind == "claim")
    new = old.model_copy(update={"text": text, "source": source, "remark": remark, "notes": notes})
    if not text:
        new = new.model_copy(update={"data": {}, "panels": ()})
    with campaign.writing():
        if source != "oracle":
            campaign.history.allow([text])
        campaign.history.amend(kind, new, old.text)
    return new


def corrected(ask: Ask[Any], corrections: Mapping[str, str], view: View) -> Ask[Any]:
    """An Ask whose facts quote passages as they now stand. Rules keep a line as it was typed."""
    if not corrections:
        return ask
    names = {*view.protagonists, *(figure.name for figure in view.cast)}

    def correct(value: Any) -> Any:
        if isinstance(value, str):
            return value if value in names else corrections.get(value, value)
        if isinstance(value, Mapping):
            return {key: correct(each) for key, each in value.items()}
        return list(map(correct, value)) if isinstance(value, list | tuple) else value

    return replace(ask, facts=correct(ask.facts))


def _claim(speaker: str, text: str) -> Note:
    said = " ".join(re.findall(r"[\"“«]([^\"“”«»]+)[\"”»]", text)) or text
    if len(said) > LONGEST_CLAIM:
        said = said[:LONGEST_CLAIM].rsplit(" ", 1)[0] + "…"
    return Note(kind="claim", subject=speaker, text=said)
