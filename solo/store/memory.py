"""The past of the branch being played: the `Recall` that seats are given."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from solo.core import Event, Note
from solo.store import search
from solo.store.history import NEWEST, History

LONGEST_SCENE = 200
"""How many of a scene's last events are read to summarise it, beside its first few."""
LONGEST_SUMMARY = 480
_SCENE_BREAKS = (
    "live AND story AND kind IN ('heading', 'ending') AND id < ? ORDER BY id DESC LIMIT ?"
)


@dataclass(frozen=True, slots=True)
class FinishedScene:
    """A finished scene, between the ids of the events that opened and closed it."""

    opened: int
    closed: int
    summary: str | None
    """What the GM wrote of it, if anything."""


@dataclass(frozen=True, slots=True)
class Memory:
    """The story before the event id `before`, followed by the unstored events in `coming`."""

    history: History
    before: int = NEWEST
    coming: Sequence[Event] = ()

    def story(self, limit: int) -> Sequence[Event]:
        where = "live AND story AND id < ? ORDER BY id DESC LIMIT ?"
        stored = self.history.events(where, self.before, max(limit, 0))
        events = [*map(self._still_noted, reversed(stored)), *self.coming]
        return events[max(len(events) - limit, 0) :]

    def length(self) -> int:
        removed = "SELECT count(*) FROM events WHERE live AND removed AND story AND id < ?"
        gone: int = self.history.file.value(removed, (self.before,))
        return self.history.story_length(self.before) - gone + len(self.coming)

    def summaries(self, limit: int) -> Sequence[str]:
        found = [
            each.summary or extractive_summary(self.scene(each)) for each in self.scenes(limit)
        ]
        if closing := self._closing():
            found.append(extractive_summary(closing))
        return [summary for summary in found[max(len(found) - limit, 0) :] if summary]

    def notes(self, about: str, limit: int) -> Sequence[Note]:
        return list(self.numbered_notes(about, limit).values())

    def pinned(self, limit: int) -> Sequence[Note]:
        sql = """SELECT notes.kind, subject, text FROM notes JOIN events ON events.id = event
            WHERE notes.live AND notes.kind = 'fact' AND NOT story AND NOT secret AND event < ?
            ORDER BY notes.id DESC LIMIT ?"""
        return [self._note(*row) for row in self.history.file.rows(sql, (self.before, limit))]

    def passages(self, about: str, limit: int) -> Sequence[Event]:
        ids = search.ranked(self.history.file, "passage_search", about, self.history.story_length())
        best = [id for id in ids if id < self.before][:limit]
        return [event for id in best for event in self.history.events("id = ?", id)]

    def dead(self) -> Sequence[str]:
        sql = """SELECT subject FROM notes
            WHERE live AND kind = 'death' AND event < ? AND subject != '' ORDER BY id"""
        names = [name for (name,) in self.history.file.rows(sql, (self.before,))]
        names += [n.subject for event in self.coming for n in event.notes if n.kind == "death"]
        return list(dict.fromkeys(names))

    def numbered_notes(self, about: str, limit: int) -> dict[int, Note]:
        """As `notes`, by id."""
        found: dict[int, Note] = {}
        sql = "SELECT kind, subject, text FROM notes WHERE id = ? AND event < ?"
        for id in search.ranked(
            self.history.file, "note_search", about, self.history.story_length()
        ):
            if len(found) >= limit:
                break
            for kind, subject, text in self.history.file.rows(sql, (id, self.before)):
                if (note := self._note(kind, subject, text)) not in found.values():
                    found[id] = note
        return found

    def note(self, id: int) -> dict[int, Note]:
        """The note with some id, keyed by that id. Empty if it is not remembered."""
        rows = self.history.file.rows(
            "SELECT kind, subject, text FROM notes WHERE live AND id = ?", (id,)
        )
        return {id: self._note(*rows[0])} if rows else {}

    def copies(self, note: Note) -> list[int]:
        """The ids of all remembered notes that are equal to this one."""
        sql = "SELECT id FROM notes WHERE live AND kind = ? AND subject = ? AND text = ?"
        return [id for (id,) in self.history.file.rows(sql, (note.kind, note.subject, note.text))]

    def latest_notes(self, kind: str, limit: int) -> dict[int, Note]:
        """The latest notes of one kind by id, oldest first."""
        sql = "SELECT id, subject, text FROM notes WHERE live AND kind = ? ORDER BY id DESC LIMIT ?"
        return {
            id: self._note(kind, subject, text)
            for id, subject, text in reversed(self.history.file.rows(sql, (kind, limit)))
        }

    def scenes(self, limit: int) -> list[FinishedScene]:
        """The latest finished scenes, oldest first. The next heading or ending finishes one."""
        breaks = self.history.events(_SCENE_BREAKS, self.before, 3 * limit + 3)
        written = "SELECT text FROM summaries WHERE closed = ?"
        scenes = [
            FinishedScene(
                int(start.id), int(end.id), self.history.file.value(written, (int(end.id),))
            )
            for start, end in pairwise(reversed(breaks))
            if _opens_scene(start)
        ]
        return scenes[max(len(scenes) - limit, 0) :]

    def scene(self, scene: FinishedScene) -> list[Event]:
        """A scene's events, from its heading on, with the ending if one closed it."""
        where = "live AND story AND id BETWEEN ? AND ? ORDER BY id"
        first = self.history.events(f"{where} LIMIT 4", scene.opened, scene.closed)
        after = int(first[-1].id) + 1 if first else scene.closed
        rest = self.history.events(f"{where} DESC LIMIT ?", after, scene.closed, LONGEST_SCENE)
        events = [*first, *reversed(rest)]
        return events[:-1] if events and events[-1].kind == "heading" else events

    def sum_up(self, scene: FinishedScene, events: Sequence[Event], summary: str) -> None:
        """Keep the GM's summary of a scene, unless the scene has changed since it was read."""
        with self.history.file.transaction():
            if self.scene(scene) == list(events):
                values = scene.closed, scene.opened, summary
                self.history.file.rows("REPLACE INTO summaries VALUES (?, ?, ?)", values)

    def _closing(self) -> list[Event]:
        """The events of the current scene if `coming` finishes it, and otherwise none."""
        ends = [at for at, each in enumerate(self.coming) if each.kind in ("heading", "ending")]
        if not ends:
            return []
        start = next(iter(self.history.events(_SCENE_BREAKS, self.before, 1)), None)
        if start is None or not _opens_scene(start):
            return []
        last = self.coming[: ends[0] + (self.coming[ends[0]].kind == "ending")]
        coming = [each.model_copy(update={"id": f"+{at}"}) for at, each in enumerate(last)]
        stored = self.scene(FinishedScene(int(start.id), self.before - 1, None))
        return [*(stored or [start]), *coming]

    def _still_noted(self, event: Event) -> Event:
        """An event without the facts that have been forgotten since."""
        if event.kind == "prose" or not event.notes:
            return event
        sql = "SELECT text FROM notes WHERE event = ? AND live"
        kept = {text for (text,) in self.history.file.rows(sql, (int(event.id),))}
        return event.model_copy(update={"notes": tuple(n for n in event.notes if n.text in kept)})

    def _note(self, kind: str, subject: str, text: str) -> Note:
        with self.history.file.decoding():
            return Note.model_validate({"kind": kind, "subject": subject, "text": text})


def extractive_summary(events: Sequence[Event]) -> str:
    """Summarise a scene with its own sentences: its opening, its changes and its close."""
    prose = [event for event in events if event.kind == "prose" and event.role == "gm"]
    if not prose:
        return ""
    settled = [e for e in events if e.kind == "ending" or (e.kind == "change" and e.notes)]
    chosen: dict[str, str] = {}
    for event in [events[0], prose[0], *reversed(settled), prose[-1]]:
        text = _first_sentence(event.text)
        if sum(map(len, chosen.values())) + len(text) <= LONGEST_SUMMARY:
            chosen[event.id] = f"{text}:" if event.kind == "heading" else text
    return " ".join(chosen[event.id] for event in events if event.id in chosen)


def _opens_scene(event: Event) -> bool:
    return event.kind == "heading" and event.data.get("level") != 1


def _first_sentence(text: str) -> str:
    text = " ".join(text[:400].split())
    first = re.match(r".{20,}?[.!?。][\"”’]?(?= |$)", text)
    text = first[0] if first else text
    return text if len(text) <= 200 else text[:200].rsplit(" ", 1)[0] + "…"
