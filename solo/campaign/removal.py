"""/x: removing a passage, and masking its words wherever the game has copied them."""

from collections.abc import Iterator
from itertools import islice, takewhile
from typing import Any

from solo.campaign.amend import amend
from solo.campaign.campaign import Campaign
from solo.campaign.past import MOST_STEPS_BACK
from solo.campaign.replay import asked_at
from solo.core import Role
from solo.store import Passage, StoredStep
from solo.store.history import NEWEST
from solo.store.mask import LONGEST_RUN, runs, texts_in

EVENTS_SEARCHED = 2000
"""How many events on either side of a passage are searched for other uses of its words."""
ENDED = "The adventure is over."
"""Replaces the text of a removed ending, since the event must still close its adventure."""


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
        history.hide(own, since=int(event.id) - EVENTS_SEARCHED)


def remove_typed(campaign: Campaign, after: Passage | None) -> bool:
    """Hide the last words typed since a passage, such as a new Goal. False if there are none."""
    history = campaign.history
    for step, words in _typed(campaign, history.head):
        if after and step.id <= after.step:
            break
        if own := _new_in(campaign, step, words, NEWEST):
            newest = history.file.value("SELECT max(id) FROM events") or 0
            with campaign.writing():
                history.hide(own, since=newest - EVENTS_SEARCHED)
            return True
    return False


def _own_words(campaign: Campaign, passage: Passage) -> set[str]:
    """The runs of words that first entered the story with a passage, and so must be masked.

    The rules copy what a player types, so for her passage even single words count. They copy none
    of the GM's prose, so for that only three-word runs count, and any typed words of the player's
    that it was the first passage to repeat.
    """
    event = passage.event
    wordings = campaign.past.wordings(passage)
    elsewhere = runs(_said_elsewhere(campaign, passage))
    if event.role == Role.PLAYER:
        wordings |= {*_goals_read_in(campaign, passage)}
        return runs(wordings) - _prepared(campaign) - elsewhere
    view, used = campaign.view(), runs(wordings)
    named = [view.title, *view.protagonists, *(figure.name for figure in view.cast), *view.places]
    own = runs(wordings, [LONGEST_RUN]) - runs(named) - elsewhere
    for step, words in _typed(campaign, campaign.history.step(passage.step)):
        if repeated := words & used:
            own |= _new_in(campaign, step, repeated, int(event.id))
    return own


def _typed(campaign: Campaign, last: StoredStep) -> Iterator[tuple[StoredStep, set[str]]]:
    """The player's answers that made no passage, latest first, each with its runs of words."""
    history = campaign.history
    for step in islice(history.lineage(last), MOST_STEPS_BACK):
        if (step.kind, step.role, step.source) != ("answer", Role.PLAYER, "human"):
            continue
        if history.file.value("SELECT 1 FROM events WHERE step = ? AND answered", (step.id,)):
            continue
        values = campaign.past.values(step)
        if words := runs(
            texts_in([values[name] for name in values.keys() - {"choice", "choices"}])
        ):
            yield step, words


def _new_in(campaign: Campaign, step: StoredStep, words: set[str], before: int) -> set[str]:
    """The `words` that occur in no event before a step, and in no passage before an event id."""
    where = "live AND NOT secret AND (step < ? OR kind = 'prose' AND id < ?)"
    told = campaign.history.events(
        f"{where} ORDER BY id DESC LIMIT ?", step.id, before, EVENTS_SEARCHED
    )
    known = [*(event.text for event in told), *campaign.view().protagonists]
    return words - runs(known) - _prepared(campaign)


def _prepared(campaign: Campaign) -> set[str]:
    """The single words and pairs that the game and its scenario use."""
    rules = campaign.rules
    texts = [*texts_in(rules.tables), *texts_in(rules.scenario(campaign.state))]
    return runs(texts, range(1, LONGEST_RUN))


def _said_elsewhere(campaign: Campaign, passage: Passage) -> Iterator[str]:
    """Texts whose words stay: earlier events, options offered, and later human passages."""
    id, history = int(passage.event.id), campaign.history
    where = "live AND NOT secret AND id != ? AND id BETWEEN ? AND ?"
    for event in history.events(where, id, id - EVENTS_SEARCHED, id + EVENTS_SEARCHED):
        if int(event.id) < id or (event.kind == "prose" and event.source == "human"):
            yield event.text
    ask = asked_at(campaign, history.step(passage.step)) if passage.answered else None
    if ask and ask.role == Role.PLAYER:
        yield from (option.label for each in ask.options.values() for option in each)


def _goals_read_in(campaign: Campaign, passage: Passage) -> Iterator[str]:
    """The Goals that the GM wrote from a player's line, which may paraphrase it."""
    later = campaign.history.following(passage.step, 12)
    for step in takewhile(lambda each: each.role != Role.PLAYER, later):
        values: dict[str, Any] = campaign.past.values(step)
        if isinstance(goal := values.get("goal"), str):
            yield goal
