"""Taking a passage out with /x, together with the words that the rules have taken from it."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from solo.campaign.amend import amend
from solo.campaign.campaign import Campaign
from solo.campaign.elsewhen import asked_at
from solo.core import Role
from solo.store import Passage
from solo.store.mask import LONGEST_RUN, runs, texts_in

COMPARED = 2000
"""How many events on either side of a passage are searched for other uses of its words."""
ENDED = "The adventure is over."
"""What stands for a removed ending, which must still close its adventure."""


def remove(campaign: Campaign, passage: Passage) -> None:
    """Take a passage out of every branch, and hide its words wherever else they have gone."""
    event, history = passage.event, campaign.history
    own = _own_words(campaign, passage)
    with campaign.writing():
        if event.kind == "ending":
            data = event.data | {"ending": ENDED}
            ended = event.model_copy(update={"text": ENDED, "data": data, "panels": ()})
            history.amend("x", ended, "")
        else:
            amend(campaign, passage, "x", "", event.source)
        history.hide(own, since=int(event.id) - COMPARED)


def _own_words(campaign: Campaign, passage: Passage) -> set[str]:
    """The runs of words that came into the story with a passage.

    The rules keep what a player types, so even one word of hers is followed. They keep nothing of
    the GM's prose, of which only whole phrases are.
    """
    event = passage.event
    tellings = campaign.past.tellings(passage)
    own = runs(tellings, [LONGEST_RUN])
    if event.role == Role.PLAYER:
        tellings |= {*_goals_read_in(campaign, passage)}
        rules = campaign.rules
        prepared = [*texts_in(rules.tables), *texts_in(rules.scenario(campaign.state))]
        own = runs(tellings) - runs(prepared, range(1, LONGEST_RUN))
    else:
        view = campaign.view()
        named = [view.title, *view.protagonists, *(figure.name for figure in view.cast)]
        own -= runs([*named, *getattr(view, "places", ())])
    return own - runs(_said_elsewhere(campaign, passage))


def _said_elsewhere(campaign: Campaign, passage: Passage) -> Iterator[str]:
    """What was told before a passage or offered for it, and what a person has written since."""
    id, history = int(passage.event.id), campaign.history
    where = "live AND NOT secret AND id != ? AND id BETWEEN ? AND ?"
    for event in history.events(where, id, id - COMPARED, id + COMPARED):
        if int(event.id) < id or (event.kind == "prose" and event.source == "human"):
            yield event.text
    ask = asked_at(campaign, history.step(passage.step)) if passage.answered else None
    if ask and ask.role == Role.PLAYER:
        yield from (option.label for each in ask.options.values() for option in each)


def _goals_read_in(campaign: Campaign, passage: Passage) -> Iterator[str]:
    """The Goal that the GM made of a line, which may be in other words than hers."""
    later = campaign.history.following(passage.step, 12)
    for step in takewhile(lambda each: each.role != Role.PLAYER, later):
        values: dict[str, Any] = campaign.past.values(step)
        if isinstance(goal := values.get("goal"), str):
            yield goal
