"""The history tree: its steps, the events of each step, and the states saved at rests."""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from solo.core import Event, Note, SaveError
from solo.store import search
from solo.store.delta import Base
from solo.store.file import SaveFile
from solo.store.mask import Mask, runs

NEWEST = 2**62
"""An id above every real one, for "before" arguments that should exclude nothing."""


class MovedOnError(SaveError):
    """A write was refused since another process played on. The head is now up to date."""


class StoredStep(NamedTuple):
    """One step: an answer, and all that followed from it up to the next question."""

    id: int = 0
    parent: int | None = None
    kind: Literal["play", "answer", "throw", "aside"] = "play"
    number: int = 0
    """How many answers the branch holds, this one included."""
    turn: int = 0
    """The latest step that was not an aside, or 0 if that is this one."""
    decided: bool = False
    """True if a person did this, which makes it the step that /undo takes back."""
    ask: str = ""
    nth: int = 0
    role: str = ""
    source: str = ""
    answer: str = ""
    secret: bool = False
    throws: str = ""
    """The step's throws since the last rest, as JSON."""
    opens: str = ""
    """The id of the question left open; empty at a rest whose procedure has not begun."""
    rest: int | None = None


@dataclass(frozen=True, slots=True)
class Rest:
    """The saved state between two procedures, and how many Chances and Lucks came before it."""

    state: bytes
    version: int
    chances: int = 0
    lucks: int = 0


@dataclass(frozen=True, slots=True)
class Passage:
    """A prose event, with what an amendment needs to know of it."""

    event: Event
    step: int
    answered: bool
    """True if the text is a role's answer, and False if the rules wrote it."""
    removed: bool
    amendments: int


_STEP = f"SELECT {', '.join(StoredStep._fields)} FROM steps"


class History:
    """Appends to the tree, moves along it, and reads the branch being played."""

    def __init__(self, file: SaveFile) -> None:
        self.file = file
        self.head = StoredStep()
        self.mask = Mask()
        """The words of removed passages. No stored event holds them, but a game's state may."""
        self._base: tuple[int, Base, int] | None = None
        self._data_version: tuple[int, int] | None = None
        self._campaign: tuple[str, int] | None = None
        if not file.blank:
            self.catch_up()

    def catch_up(self) -> bool:
        """Reload after any change by another process, and return whether the head moved."""
        file, head = self.file, self.head
        version, latest = file.data_version(), self._latest()
        if version == self._data_version and latest == head.id:
            return False
        if latest is None:
            raise file.damaged()
        campaign = file.get("game"), file.get("seed")
        if self._campaign not in (None, campaign):
            raise SaveError(
                f"{file.path} now holds another campaign. Put this one back, or open that one."
            )
        with file.decoding():
            mask = Mask(file.get("hidden", ()))
        self.head, self.mask, self._base = self.step(latest), mask, None
        self._data_version, self._campaign = version, campaign
        return self.head != head

    @contextmanager
    def writing(self) -> Iterator[None]:
        """A transaction that raises MovedOnError if another process has moved the head."""
        head, mask = self.head, self.mask
        try:
            with self.file.transaction():
                moved = self.catch_up()
                head, mask = self.head, self.mask
                if moved:
                    raise MovedOnError(
                        "This campaign was played on in another window, so that was not taken. "
                        "Here is where it stands now."
                    )
                yield
        except BaseException:
            self.head, self.mask, self._base = head, mask, None
            raise

    def step(self, id: int) -> StoredStep:
        if not (rows := self.file.rows(f"{_STEP} WHERE id = ?", (id,))):
            raise self.file.damaged()
        return StoredStep(*rows[0])

    def lineage(self, record: StoredStep) -> Iterator[StoredStep]:
        """A step and its ancestors, latest first."""
        yield record
        while record.parent is not None:
            if record.parent >= record.id:
                raise self.file.damaged()
            record = self.step(record.parent)
            yield record

    def following(self, step: int, limit: int) -> list[StoredStep]:
        """The steps after one on the branch being played, oldest first."""
        rows = self.file.rows(f"{_STEP} WHERE live AND id > ? ORDER BY id LIMIT ?", (step, limit))
        return [StoredStep(*row) for row in rows]

    def tips(self) -> list[int]:
        """The last step of every branch, oldest first."""
        return [id for (id,) in self.file.rows("SELECT step FROM tips ORDER BY step")]

    def is_live(self, step: int) -> bool:
        """Whether a step is on the branch being played."""
        return bool(self.file.value("SELECT live FROM steps WHERE id = ?", (step,)))

    def append(
        self,
        record: StoredStep,
        events: Sequence[Event],
        rest: Rest | None = None,
        answered: bool = False,
    ) -> list[Event]:
        """Add a step after the head, and give its events their ids. Call it inside `writing`.

        With `answered`, the first event is the answer's own passage.
        """
        file = self.file
        kept = self._store_rest(rest) if rest else None
        record = record._replace(parent=self.head.id or None, rest=kept)
        step = file.insert("steps", *record[1:], True)
        file.rows("DELETE FROM tips WHERE step = ?", (self.head.id,))
        file.rows("INSERT INTO tips VALUES (?)", (step,))
        self.head = record._replace(id=step)
        told = self.story_length() if events else 0
        stored = []
        for n, event in enumerate(map(self.mask, events)):
            story = not event.secret and event.kind != "notice"
            told += story
            body = event.model_dump_json(exclude_defaults=True)
            own = answered and n == 0
            id = file.insert("events", step, event.kind, event.secret, story, told, own, 0, body, 1)
            if story and event.kind == "prose":
                search.add(file, "passage_search", id, event.text)
            if "replaces" in event.data:
                self.forget(self._replaced_by(event))
            for note in () if event.secret else event.notes:
                noted = file.insert("notes", id, note.kind, note.subject, note.text, True)
                search.add(file, "note_search", noted, f"{note.subject} {note.text}")
            stored.append(event.model_copy(update={"id": str(id)}))
        return stored

    def move(self, target: int) -> None:
        """Make another step the head. Call it inside `writing`."""
        arriving = []
        for fork in self.lineage(self.step(target)):
            if self.is_live(fork.id):
                break
            arriving.append(fork.id)
        leaving = "SELECT id FROM steps WHERE live AND id > ? ORDER BY id DESC"
        for (step,) in self.file.rows(leaving, (fork.id,)):
            self._set_live(step, False)
        for step in reversed(arriving):
            self._set_live(step, True)
        self.head = self.step(target)

    def retract(self, target: int) -> None:
        """Go back to a step, and hide what followed from /branches. Call it inside `writing`."""
        self.file.rows("UPDATE OR REPLACE tips SET step = ? WHERE step = ?", (target, self.head.id))
        self.move(target)

    def forgotten(self, step: int) -> list[int]:
        """The ids of the notes that were forgotten in a step."""
        return [
            id for (id,) in self.file.rows("SELECT note FROM forgotten WHERE step = ?", (step,))
        ]

    def forget(self, notes: Sequence[int]) -> None:
        """Drop notes from the head onwards. Call it inside `writing`."""
        for note in notes:
            self.file.rows("INSERT INTO forgotten VALUES (?, ?)", (self.head.id, note))
        self._set_notes([(note,) for note in notes], False)

    def story_length(self, before: int = NEWEST) -> int:
        """How many story events, removed ones included, the branch holds before an event."""
        sql = "SELECT told FROM events WHERE live AND id < ? ORDER BY id DESC LIMIT 1"
        return self.file.value(sql, (before,)) or 0

    def events(self, where: str, *values: object) -> list[Event]:
        """The events that match an SQL condition, which may end in ORDER BY or LIMIT.

        Removed events are never returned.
        """
        rows = self.file.rows(f"SELECT id, body FROM events WHERE NOT removed AND {where}", values)
        return [self._event(id, body) for id, body in rows]

    def passages(self, before: int, limit: int) -> list[Passage]:
        """The latest passages of the story before an event, latest first."""
        return self._passages("story AND kind = 'prose'", before, limit)

    def removable(self, before: int) -> Passage | None:
        """The latest thing before an event that /x can remove.

        That is a passage, an ending, an oracle's answer, a remembered fact or a journal note.
        """
        told = """NOT removed AND NOT secret AND (kind = 'prose'
            OR kind = 'notice' AND (json_type(body, '$.data.note') = 'text'
                OR json_type(body, '$.notes') = 'array'
                AND (SELECT kind FROM steps WHERE id = step) = 'aside')
            OR kind = 'ending' AND id NOT IN (SELECT event FROM amendments)
            OR kind = 'change' AND json_extract(body, '$.source') = 'oracle')"""
        return next(iter(self._passages(told, before, 1)), None)

    def _passages(self, where: str, before: int, limit: int) -> list[Passage]:
        rows = self.file.rows(
            f"""SELECT id, body, step, answered, removed,
                (SELECT count(*) FROM amendments WHERE event = events.id)
            FROM events WHERE live AND {where} AND id < ? ORDER BY id DESC LIMIT ?""",
            (before, limit),
        )
        return [Passage(self._event(id, body), *more) for id, body, *more in rows]

    def amend(self, kind: str, event: Event, was: str) -> None:
        """Replace the stored event that has the same id, on every branch. Empty text removes it."""
        file, id = self.file, int(event.id)
        body = event.model_copy(update={"id": ""}).model_dump_json(exclude_defaults=True)
        file.insert("amendments", id, kind, was)
        file.rows(
            "UPDATE events SET body = ?, removed = ? WHERE id = ?", (body, not event.text, id)
        )
        file.rows("DELETE FROM summaries WHERE closed >= ? AND opened <= ?", (id, id))
        search.drop(file, "passage_search", id)
        claims = "SELECT id FROM notes WHERE event = ? AND (kind = 'claim' OR ?)"
        notes = file.rows(claims, (id, not event.text))
        claim = next(
            (note for note in event.notes if note.kind == "claim"), Note(kind="claim", text="")
        )
        self._set_notes(notes, False)
        for (note,) in notes:
            file.rows("UPDATE notes SET text = ? WHERE id = ?", (claim.text, note))
        self._set_notes(notes, True)
        if kind == "x":
            file.rows("UPDATE amendments SET was = '' WHERE event = ?", (id,))
        else:
            search.add(file, "passage_search", id, event.text)

    def hide(self, hidden: set[str], since: int) -> None:
        """Mask some runs of words in events from the id `since` on, and in all future ones."""
        file, mask = self.file, Mask(hidden)
        self._keep_hidden(self.mask.hidden | hidden)
        for event in self.events("id >= ?", since):
            if (blanked := mask(event)) == event:
                continue
            id = int(event.id)
            body = blanked.model_copy(update={"id": ""}).model_dump_json(exclude_defaults=True)
            file.rows("UPDATE events SET body = ? WHERE id = ?", (body, id))
            if file.value("SELECT 1 FROM passage_search WHERE rowid = ?", (id,)):
                search.drop(file, "passage_search", id)
                search.add(file, "passage_search", id, blanked.text)
        notes = file.rows("SELECT id, live, subject, text FROM notes WHERE event >= ?", (since,))
        for id, live, *words in notes:
            if mask(words) != words:
                file.rows("UPDATE notes SET subject = ?, text = ? WHERE id = ?", (*mask(words), id))
                self._set_notes([(id,)], live)
        for id, text in file.rows("SELECT closed, text FROM summaries WHERE closed >= ?", (since,)):
            if mask(text) != text:
                file.rows("DELETE FROM summaries WHERE closed = ?", (id,))

    def allow(self, texts: Iterable[str]) -> None:
        """Stop masking words that someone has written again. Call it inside `writing`."""
        if self.mask and (again := runs(texts) & self.mask.hidden):
            self._keep_hidden(self.mask.hidden - again)

    def _keep_hidden(self, hidden: frozenset[str]) -> None:
        self.file.put("hidden", sorted(hidden))
        self.mask = Mask(hidden)

    def rest(self, id: int) -> Rest:
        """A stored rest, unpacked."""
        sql = "SELECT base, state, version, chances, lucks FROM rests WHERE id = ?"
        try:
            base, packed, *more = self.file.rows(sql, (id,), binary=True)[0]
            if not base:
                return Rest(zlib.decompress(packed), *more)
            whole = zlib.decompress(self.file.rows(sql, (base,), binary=True)[0][1])
            return Rest(Base(whole).unpack(packed), *more)
        except (IndexError, TypeError, ValueError, zlib.error) as error:
            raise self.file.damaged() from error

    def _store_rest(self, rest: Rest) -> int:
        """Store a state, as a delta against an earlier one where that is smaller."""
        counts = rest.version, rest.chances, rest.lucks
        if self.file.path is None:
            return self.file.insert("rests", None, *counts, zlib.compress(rest.state, 0))
        if self._base:
            id, base, budget = self._base
            packed = base.pack(rest.state)
            # Deltas grow, so start a new base once they add up to twice the size of this one.
            if len(packed) < budget:
                self._base = id, base, budget - len(packed)
                return self.file.insert("rests", id, *counts, packed)
        packed = zlib.compress(rest.state)
        id = self.file.insert("rests", None, *counts, packed)
        self._base = id, Base(rest.state), 2 * len(packed)
        return id

    def _replaced_by(self, event: Event) -> list[int]:
        """The remembered notes whose texts an event lists under `replaces`."""
        texts = event.data.get("replaces")
        if event.secret or not isinstance(texts, list):
            return []
        sql = "SELECT id FROM notes WHERE live AND text = ?"
        return list({id for text in texts for (id,) in self.file.rows(sql, (text,))})

    def _latest(self) -> int | None:
        id: int | None = self.file.value("SELECT id FROM steps WHERE live ORDER BY id DESC LIMIT 1")
        return id

    def _event(self, id: int, body: str) -> Event:
        with self.file.decoding():
            return Event.model_validate_json(f'{body[:-1]},"id":"{id}"}}')

    def _set_live(self, step: int, live: bool) -> None:
        file = self.file
        file.rows("UPDATE steps SET live = ? WHERE id = ?", (live, step))
        file.rows("UPDATE events SET live = ? WHERE step = ?", (live, step))
        for event in self.events("step = ? AND story AND kind = 'prose'", step):
            search.drop(file, "passage_search", int(event.id))
            if live:
                search.add(file, "passage_search", int(event.id), event.text)
        made = "SELECT id FROM notes WHERE event IN (SELECT id FROM events WHERE step = ?)"
        self._set_notes(file.rows(made, (step,)), live)
        self._set_notes(file.rows("SELECT note FROM forgotten WHERE step = ?", (step,)), not live)

    def _set_notes(self, rows: Sequence[Any], live: bool) -> None:
        forgotten = "SELECT 1 FROM forgotten JOIN steps ON steps.id = step WHERE note = ? AND live"
        for (id,) in rows:
            [(subject, text)] = self.file.rows(
                "SELECT subject, text FROM notes WHERE id = ?", (id,)
            )
            kept = bool(live and text and not self.file.value(forgotten, (id,)))
            self.file.rows("UPDATE notes SET live = ? WHERE id = ?", (kept, id))
            search.drop(self.file, "note_search", id)
            if kept:
                search.add(self.file, "note_search", id, f"{subject} {text}")
