"""A campaign's events, gathered into adventures and scenes. Every format is written from this."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from pydantic import BaseModel

from solo.campaign import Campaign
from solo.campaign.replay import prepared_for
from solo.core import Entry, Event, Panel, Role
from solo.core.text import listed
from solo.store.history import NEWEST


@dataclass(slots=True)
class ExportedScene:
    """A scene's events. One with no title holds events outside any scene."""

    label: str = ""
    """Such as "Scene 2"."""
    title: str = ""
    events: list[Event] = field(default_factory=list)


@dataclass(slots=True)
class ExportedAdventure:
    """An adventure's scenes. One with no title holds what comes before the first adventure."""

    title: str = ""
    pitch: str = ""
    scenes: list[ExportedScene] = field(default_factory=lambda: [ExportedScene()])
    scenario: BaseModel | None = None
    """What the GM prepared, if spoilers were asked for."""


@dataclass(slots=True)
class Story:
    """The content of an export. Without `spoilers`, no field but `campaign` holds a secret."""

    campaign: Campaign
    mechanics: bool
    spoilers: bool
    events: list[Event]
    opening: ExportedScene
    adventures: list[ExportedAdventure]
    protagonists: Sequence[str]
    sheets: Sequence[Panel]
    people: Sequence[Entry]
    """Everyone met, with the dead marked."""

    @property
    def title(self) -> str:
        if len(self.adventures) == 1:
            return self.adventures[0].title
        if self.protagonists:
            return f"The Adventures of {listed(self.protagonists)}"
        return self.campaign.rules.title

    @property
    def told_by(self) -> str:
        """Who wrote the GM's passages, in words."""
        sources = {e.source for e in self.events if e.kind == "prose" and e.role == Role.GM}
        names = {"model": "a language model", "oracle": "the oracle", "human": "a person"}
        return listed([name for source, name in names.items() if source in sources])

    def prepared(self, adventure: ExportedAdventure) -> list[Panel]:
        """The GM's handout for an adventure; nothing unless spoilers were asked for."""
        if adventure.scenario is None:
            return []
        handout = self.campaign.rules.handout(adventure.scenario)
        lists = {
            "Stakes": [Entry(label=handout.stakes)],
            "How it might end": [Entry(label=ending) for ending in handout.endings],
        }
        panels = [Panel(kind="list", title=t, entries=tuple(each)) for t, each in lists.items()]
        return [each for each in [*panels, *handout.people, *handout.sections] if each.entries]


def read_story(campaign: Campaign, *, mechanics: bool, spoilers: bool) -> Story:
    adventures, events = [ExportedAdventure()], []
    opens = False
    for event in campaign.past.events(secrets=spoilers):
        adventure = adventures[-1]
        is_pitch = opens and event.kind == "notice" and is_mechanics(event)
        opens = event.kind == "heading" and event.data.get("level") == 1
        if not (mechanics or is_pitch or not is_mechanics(event)):
            continue
        events.append(event)
        if opens:
            scenario = prepared_for(campaign, event) if spoilers else None
            adventures.append(ExportedAdventure(event.text, scenario=scenario))
        elif is_pitch:
            adventure.pitch = event.text
        elif event.kind == "heading":
            label, _, title = event.text.partition(" · ")
            adventure.scenes.append(
                ExportedScene(label, title) if title else ExportedScene("", label)
            )
        else:
            adventure.scenes[-1].events.append(event)
    before = ExportedScene(
        events=[event for scene in adventures[0].scenes for event in scene.events]
    )
    view = campaign.view()
    dead = set(campaign.memory.dead())
    about: dict[str, str] = {}
    for note in campaign.memory.latest_notes("person", NEWEST).values():
        if note.subject and note.subject not in view.protagonists:
            about.setdefault(note.subject, note.text.removeprefix(f"{note.subject}: "))
    people = [Entry(label=name, value=text, marked=name in dead) for name, text in about.items()]
    sheets = [each for each in view.sheets if mechanics and (each.entries or each.size)]
    return Story(
        campaign,
        mechanics,
        spoilers,
        events,
        before,
        adventures[1:],
        view.protagonists,
        sheets,
        people,
    )


def is_mechanics(event: Event) -> bool:
    """Whether --no-mechanics omits an event. The player's notes, deaths and facts are kept."""
    if "note" in event.data:
        return False
    if event.kind == "change" and event.source == "engine":
        return not any(note.kind in ("fact", "death") for note in event.notes)
    return event.kind in ("change", "roll", "notice") and not event.secret


def runs(events: Sequence[Event]) -> Iterator[list[Event]]:
    """Group consecutive mechanics events. Every other event is a group of one."""
    for together, run in groupby(events, lambda event: is_mechanics(event) and not event.secret):
        if together:
            yield list(run)
        else:
            yield from ([event] for event in run)


def paragraphs(text: str) -> list[list[str]]:
    """The lines of each paragraph."""
    lines = (line.strip() for line in text.splitlines())
    return [list(paragraph) for filled, paragraph in groupby(lines, bool) if filled]
