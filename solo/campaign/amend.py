"""Changing a stored passage: /retell, /edit and /x."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Literal

from solo.campaign.campaign import Campaign
from solo.campaign.passages import claim_of
from solo.core import Ask, Event, Source, View
from solo.store import Passage


def amend(
    campaign: Campaign,
    passage: Passage,
    kind: Literal["retell", "edit", "x"],
    text: str,
    source: Source,
    remark: str = "",
) -> Event:
    """Replace a passage's text; empty text removes it. Dice, state and later steps are kept."""
    old = passage.event
    notes = tuple(claim_of(n.subject, text) if n.kind == "claim" else n for n in old.notes)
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
    """An Ask with edits applied to the passages quoted in its facts.

    The game's state keeps each line as it was first typed, so the facts may be out of date.
    """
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
