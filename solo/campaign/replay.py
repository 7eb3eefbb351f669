"""Running the rules at a past or future step, without storing anything."""

from random import Random
from typing import Any

from pydantic import BaseModel

from solo.campaign.campaign import Campaign
from solo.campaign.masked import masked, unmasked
from solo.campaign.passages import passage_of
from solo.campaign.run import Run, restore, resume
from solo.core import Ask, Event, Situation
from solo.store import Memory, Passage, StoredStep


def revisit(campaign: Campaign, passage: Passage, tries: int) -> tuple[Ask[Any], Situation] | None:
    """The Ask that a passage answered and its Situation then, for /retell. None if no Ask did."""
    step = campaign.history.step(passage.step)
    run = _run_after(campaign, step.parent) if passage.answered else None
    if run is None or not isinstance(run.pending, Ask) or run.pending.id != step.ask:
        return None
    luck = Random(f"{campaign.seed}/retell/{step.number}/{passage.amendments}/{tries}")
    memory = Memory(campaign.history, int(passage.event.id))
    mask = campaign.mask
    situation = run.situation(luck, memory, campaign.style, mask)
    return masked(run.pending, mask), campaign.imports.add_lore(run.pending, situation, mask)


def asked_at(campaign: Campaign, step: StoredStep) -> Ask[Any] | None:
    """The question that a step answered, unless the rules have changed since."""
    run = _run_after(campaign, step.parent)
    if run is None or not isinstance(run.pending, Ask) or run.pending.id != step.ask:
        return None
    return masked(run.pending, campaign.mask)


def foresee(
    campaign: Campaign, head: StoredStep, *answers: object
) -> tuple[Ask[Any], Situation] | None:
    """The question that would follow one answer, or several in turn, given after some step."""
    if (run := _run_after(campaign, head.id)) is None:
        return None
    mask, events = campaign.mask, list[Event]()
    for values in answers:
        if not isinstance(ask := run.pending, Ask):
            return None
        answer = ask.accept(unmasked(ask, masked(ask, mask), values))
        played = run.play(answer, lambda chance: None if campaign.manual else run.roll(chance))
        events += [*passage_of(ask, answer, "human"), *played.events]
    if not isinstance(run.pending, Ask):
        return None
    coming = [mask(event) for event in events if not event.secret and event.kind != "notice"]
    memory = Memory(campaign.history, coming=coming)
    situation = run.situation(campaign.luck(ahead=len(answers)), memory, campaign.style, mask)
    return masked(run.pending, mask), campaign.imports.add_lore(run.pending, situation, mask)


def has_ended(campaign: Campaign) -> bool:
    """Whether the currently prepared adventure has been played to its ending."""
    rules, history = campaign.rules, campaign.history
    last = history.file.rows(
        """SELECT kind, (SELECT parent FROM steps WHERE id = step) FROM events
        WHERE live AND story AND kind IN ('heading', 'ending') ORDER BY id DESC LIMIT 1"""
    )
    if not last or last[0][0] != "ending" or (run := _run_after(campaign, last[0][1])) is None:
        return False
    # The next adventure is prepared before its heading is told, so compare with the one played.
    then, now = rules.scenario(run.state), rules.scenario(campaign.state)
    if then is None or now is None:
        return False
    return rules.handout(then).pitch == rules.handout(now).pitch


def prepared_for(campaign: Campaign, heading: Event) -> BaseModel | None:
    """What the GM had prepared for the adventure that a heading opened."""
    rest = campaign.file.value(
        """SELECT rest FROM steps WHERE live AND rest IS NOT NULL
        AND id >= (SELECT step FROM events WHERE id = ?) ORDER BY id LIMIT 1""",
        (int(heading.id),),
    )
    state = restore(campaign.rules, campaign.history.rest(rest)) if rest else campaign.state
    scenario: BaseModel | None = campaign.rules.scenario(state)
    return campaign.mask(scenario)


def _run_after(campaign: Campaign, id: int | None) -> Run | None:
    """The Run as it stood after a step, or None if that step no longer replays."""
    if id is None:
        return None
    step = campaign.history.step(id)
    run, fits = resume(campaign.rules, campaign.seed, campaign.history, step)
    return run if fits == step else None
