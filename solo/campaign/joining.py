"""Putting the characters of imported cards in the World.

The rules take people in only at a rest. So a card waits until the open question is the first of
its procedure, as a free turn is, and that procedure is begun again with them in it.
"""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from solo.campaign.run import Run, restore
from solo.core import Event
from solo.imports.characters import newcomer
from solo.store import StoredStep

if TYPE_CHECKING:
    from solo.campaign.campaign import Campaign


def join(campaign: Campaign) -> list[Event] | None:
    """Store a step in which those who are waiting join. None if nobody can, as yet."""
    if not (cards := campaign.imports.waiting()):
        return None
    history, rules, head = campaign.history, campaign.rules, campaign.history.head
    last = history.step(head.turn) if head.turn else head
    if last.rest is None or last.throws:
        return None
    rest = history.rest(last.rest)
    state = restore(rules, rest)
    # Her name is needed for {{user}}.
    if not (user := next(iter(rules.view(state).protagonists), "")):
        return None
    events = rules.bring(state, [newcomer(card, user) for card in cards])
    joined = replace(rest, state=state.model_dump_json().encode(), version=rules.state_version)
    if head.opens:
        before, after = Run(rules, campaign.seed, rest), Run(rules, campaign.seed, joined)
        # What the procedure has told already must stay true.
        if before.send(None) != after.send(None) or not after.pending:
            return None
        if after.opens() != head.opens:
            return None
    with campaign.writing():
        stored = history.append(StoredStep(number=head.number, opens=head.opens), events, joined)
        campaign.imports.mark_joined()
    return stored
