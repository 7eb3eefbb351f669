"""Adding the characters of imported cards to the World.

The state can be changed from outside only at a rest. So a card waits until the open question is
the first of its procedure, as a free turn is, and that procedure is restarted with them in it.
"""

from collections.abc import Sequence
from dataclasses import replace

from solo.campaign.run import Run, restore
from solo.core import AnyRules, Event
from solo.imports.characters import newcomer
from solo.imports.model import Card
from solo.store import History, Rest


def join(
    cards: Sequence[Card], rules: AnyRules, seed: int, history: History
) -> tuple[list[Event], Rest] | None:
    """The events and the rest that add some cards' characters. None if they must still wait."""
    head = history.head
    last = history.step(head.turn) if head.turn else head
    if last.rest is None or last.throws:
        return None
    rest = history.rest(last.rest)
    state = restore(rules, rest)
    # The protagonist's name is needed for {{user}}.
    if not (user := next(iter(rules.view(state).protagonists), "")):
        return None
    events = rules.bring(state, [newcomer(card, user) for card in cards])
    joined = replace(rest, state=state.model_dump_json().encode(), version=rules.state_version)
    if head.opens:
        before, after = Run(rules, seed, rest), Run(rules, seed, joined)
        # What the procedure has told already must stay true.
        if before.send(None) != after.send(None) or not after.pending:
            return None
        if after.opens() != head.opens:
            return None
    return events, joined
