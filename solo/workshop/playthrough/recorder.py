"""Writing down what happens at a table, as the steps of a playthrough."""

from collections.abc import Sequence
from typing import Any

from solo.campaign import Settled
from solo.core import Event, Faces, Role, Seat
from solo.seats.script import written
from solo.table import Table
from solo.workshop.playthrough.file import Entry, PlaythroughFile, release
from solo.workshop.playthrough.schema import COMMANDS, By, Recorded, Step

OWN_DICE = "dice.manual"


class Recorder:
    """Keeps all that was done, in order: an undo is a step, and takes no step away."""

    def __init__(self, table: Table, gm: Seat | None, *, invents: bool) -> None:
        self.table = table
        self.entries: list[Entry] = []
        self.prepared: dict[str, Any] | None = None
        self.forced: list[tuple[Faces, Entry]] = []
        """Rolls that an author has forced, to be written down as they were when they fall."""
        self._gm: Any = gm
        # A seat narrows its window after an overflow, which a replay must do too.
        self._context: int = getattr(gm, "context", 0)
        self._invents = invents
        self._tried: object = None
        table.campaign.watchers.append(self._settled)
        table.watchers.append(self._commanded)

    def fill(self, file: PlaythroughFile) -> None:
        """Put the recording in place of a file's steps. Call `write` next."""
        rules = file.head.recorded.rules if file.head.recorded else file.rules.state_version
        recorded = Recorded(release=release(), rules=rules)
        if is_model(self._gm) and any(e.step.by in ("model", "fallback") for e in self.entries):
            recorded.cassette = file.relative(file.cassette)
            recorded.model = getattr(self._gm.caller.model, "model", "")
            recorded.context = self._context
        file.entries, file.head.prepared = self.entries, self.prepared
        file.head.gm = "model" if is_model(self._gm) else "oracle" if self._gm else "human"
        file.head.recorded = recorded

    def _settled(self, settled: Settled) -> None:
        throws = list(settled.throws)
        if settled.ask and settled.answer:
            ask, by = settled.ask, self._by(settled.source)
            usual = ask.role == Role.PLAYER and by == "human"
            values = {"by": None if usual else by, "answer": written(settled.answer)}
            self._add({ask.role.value: ask.id} | values)
        elif self.table.campaign.history.head.kind == "throw":
            own = throws.pop(0).faces if throws[0].manual else ()
            self._add({"player": OWN_DICE, "answer": " ".join(map(str, own))})
        for throw in throws:
            if self.forced and self.forced[0][0] == throw.faces:
                self.entries.append(self.forced.pop(0)[1])
            else:
                self._add({"roll": list(map(str, throw.faces)), "for": throw.label})
        if self._invents and self.prepared is None and opens_adventure(settled.events):
            self.prepared = invented(self.table)

    def _by(self, source: Any) -> By:
        """Who gave the answer just given. The oracle's is a fallback if a model was tried first."""
        record = getattr(self._gm, "record", None)
        by: By = source
        if record is not None and record is not self._tried:
            self._tried = record
            by = "fallback" if record.fell_back and source == "oracle" else by
        return by

    def _commanded(self, name: str, words: str) -> None:
        if name not in COMMANDS:
            return
        values: dict[str, Any] = {"command": f"/{name} {words}".strip()}
        if name == "retell":
            passages = self.table.campaign.past.passages()
            told = next(p.event for p in passages if p.event.role == Role.GM and p.answered)
            values |= {"by": self._by(told.source), "answer": told.text}
        self._add(values)

    def _add(self, values: dict[str, Any]) -> None:
        self.entries.append(Entry(Step.model_validate(values)))


def is_model(seat: object) -> bool:
    """Asked without importing the model's seat, which oracle play never loads."""
    return hasattr(seat, "caller")


def opens_adventure(events: Sequence[Event]) -> bool:
    return any(event.kind == "heading" and event.data.get("level") == 1 for event in events)


def invented(table: Table) -> dict[str, Any] | None:
    """The adventure in play, as plain data."""
    scenario = table.campaign.rules.scenario(table.campaign.state)
    return scenario and scenario.model_dump(mode="json", by_alias=True, exclude_defaults=True)
