"""The whole campaign as JSON. Keys may be added; raise FORMAT to change or drop one."""

import json
from dataclasses import asdict
from typing import Any

from solo.core import Event
from solo.store.history import NEWEST
from solo.workshop.export.story import Story

FORMAT = 1

_HINTS = ("unmet", "unrevealed")
"""An ending's playtest data that would be a spoiler: who was never met, and who has a secret."""


def write(story: Story) -> str:
    campaign, spoilers = story.campaign, story.spoilers
    rules, memory = campaign.rules, campaign.memory
    party = campaign.mask(rules.party(campaign.state))
    kinds = "person", "place", "thing", "fact", "claim", "death"
    notes = {id: note for kind in kinds for id, note in memory.latest_notes(kind, NEWEST).items()}
    whole: dict[str, Any] = {
        "format": FORMAT,
        "game": rules.id,
        "title": story.title,
        "spoilers": spoilers,
        "seed": campaign.seed,
        "style": asdict(campaign.style),
        "characters": [each.model_dump(mode="json", by_alias=True) for each in party],
        "sheets": [sheet.model_dump(mode="json") for sheet in campaign.view().sheets],
        "cast": [asdict(figure) for figure in campaign.view().cast],
        "events": [_event(event, spoilers) for event in story.events],
        "answers": campaign.past.answers(secrets=spoilers),
        "memory": [notes[id].model_dump() for id in sorted(notes)],
        "summaries": memory.summaries(len(story.events)),
    }
    if spoilers:
        whole["prepared"] = [
            each.scenario and each.scenario.model_dump(mode="json", by_alias=True)
            for each in story.adventures
        ]
        # A path that was undone may have revealed what this one has not.
        whole["branches"] = [
            {"id": id, "events": [_event(event, spoilers) for event in tail]}
            for id in campaign.history.tips()
            if (tail := campaign.past.tail(id, secrets=True))
        ]
    return json.dumps(whole, ensure_ascii=False, indent=2) + "\n"


def _event(event: Event, spoilers: bool) -> dict[str, Any]:
    hidden = {"data": set(_HINTS)} if event.kind == "ending" and not spoilers else None
    return event.model_dump(mode="json", exclude=hidden)
