"""Recording play: a person's steps, and separately the answers and rolls that follow each."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from solo.campaign import Settled
from solo.content import typed_path
from solo.core import Ask, Event, Faces, Form, Pick, Reply, Role, Seat
from solo.seats.oracle import OracleSeat
from solo.seats.script import written
from solo.table import Table, commands
from solo.table.listener import Observer
from solo.workshop.playthrough.file import Entry, PlaythroughFile, release
from solo.workshop.playthrough.schema import RETELL, By, Recording, Segment, Step

if TYPE_CHECKING:
    from solo.llm.cassette import Cassette
    from solo.seats.model import ModelSeat

OWN_DICE = "dice.manual"


class Recorder:
    """Keeps the answers and rolls in order, each after the author's step that led to it."""

    def __init__(self, table: Table, gm: Seat | None, file: PlaythroughFile) -> None:
        self.table, self.file = table, file
        self.segments = [Segment()]
        self.cassette: Cassette | None = None
        self.forced: list[tuple[Faces, Step]] = []
        """Rolls that an author has forced, which are noted when they fall."""
        self.authored = False
        """True while answers are the author's own, which a recording does not hold."""
        self.kept = False
        """Whether the GM's next answer is copied from an earlier recording."""
        self.on_change: Callable[[Sequence[Event]], None] = lambda _: None
        self._prepared: dict[str, Any] | None = None
        self._gm, self.model = gm, as_model(gm)
        # A seat narrows its window after an overflow, which a replay must do too.
        self._context = self.model.context if self.model else 0
        self._credited_log: object = None
        self._unanswered = False
        table.campaign.watchers.append(self._settled)
        table.watchers.append(self._commanded)
        table.observer = Observer(self._typing, self._asking, self._consulted)

    def after(self, step: Step) -> None:
        """Start a new segment, for a step of the author's that is being played."""
        self.segments.append(Segment(after=step))

    def finish(self) -> None:
        """Keep the model's latest replies, unless their question was stopped or failed."""
        if self.cassette is not None and self._unanswered:
            self.cassette.discard()
        elif self.cassette is not None:
            self.cassette.keep()

    def recording(self) -> Recording:
        model, earlier = self.model, self.file.recorded
        recording = Recording(
            release=release(),
            rules=earlier.rules if earlier else self.file.rules.state_version,
            gm="model" if model else "oracle" if self._gm else "human",
            stretches=self.segments,
            prepared=self._prepared,
        )
        if model:
            recording.model = Path(model.caller.model_name.replace("\\", "/")).name
            recording.context, recording.latitude = self._context, model.latitude
        return recording

    def _settled(self, settled: Settled) -> None:
        throws = list(settled.throws)
        if settled.ask and settled.answer:
            self._answered(settled.ask, settled.answer, settled.source)
        elif self.table.campaign.history.head.kind == "throw":
            own = throws.pop(0).faces if throws[0].manual else ()
            self._rolled_own(Step(player=OWN_DICE, answer=" ".join(map(str, own))))
        for throw in throws:
            if self.forced and self.forced[0][0] == throw.faces:
                self.after(self.forced.pop(0)[1])
            else:
                values = {"roll": list(map(str, throw.faces)), "for": throw.label}
                self._came(Step.model_validate(values))
        if not self.file.scenario and self._prepared is None and opens_adventure(settled.events):
            self._prepared = invented(self.table)
        self._given(settled.events)

    def _answered(self, ask: Ask[Any], answer: Form, source: Any) -> None:
        if not self.authored:
            self._came(self._step(ask, answer, source))

    def _rolled_own(self, step: Step) -> None:
        if not self.authored:
            self._came(step)

    def _consulted(self, ask: Ask[Any], reply: Reply) -> None:
        self._came(self._step(ask, reply.answer, reply.source))
        self._given(())

    def _commanded(self, name: str, words: str) -> None:
        if name == "retell":
            passages = self.table.campaign.past.passages()
            told = next(p.event for p in passages if p.event.role == Role.GM and p.answered)
            self._came(Step(gm=RETELL, by=self._by(told.source), answer=told.text))
            self._given(())

    @contextmanager
    def _typing(self, line: str) -> Iterator[None]:
        yield

    def _asking(self) -> None:
        self.finish()
        self._unanswered = True

    def _given(self, events: Sequence[Event]) -> None:
        if self.cassette is not None and not self._unanswered:
            self.cassette.keep()
        self.on_change(events)

    def _came(self, step: Step) -> None:
        self.segments[-1].came.append(step)

    def _step(self, ask: Ask[Any], answer: Form, source: Any) -> Step:
        by = self._by(source) if ask.role == Role.GM else None if source == "human" else source
        return Step.model_validate({ask.role.value: ask.id, "by": by, "answer": written(answer)})

    def _by(self, source: Any) -> By:
        """Credit the latest answer. The oracle's is a fallback if a model was tried first."""
        log, kept = self.model.last_log if self.model else None, self.kept
        by: By = source
        self._unanswered = self.kept = False
        if log is not None and log is not self._credited_log:
            self._credited_log = log
            by = "fallback" if log.fell_back and source == "oracle" else by
        return "kept" if kept and by == "model" else by


class PlayRecorder(Recorder):
    """Also writes what people do as a playthrough's steps. An undo is a step like any other."""

    def __init__(self, table: Table, gm: Seat | None, file: PlaythroughFile) -> None:
        super().__init__(table, gm, file)
        self._turn_line = ""
        """The words being typed at an open turn, until they have been written down."""
        self._typed = ""
        self._correction = ""
        """The /as being run. Its answers are not recorded, since a replay produces them again."""
        self._corrected = self._in_command = False
        self._command_answers: list[Step] = []
        """The GM's answers during a command, which are recorded only if the command succeeds."""

    def entries(self) -> list[Entry]:
        return [Entry(each.after) for each in self.segments if isinstance(each.after, Step)]

    @contextmanager
    def _typing(self, line: str) -> Iterator[None]:
        question, command = self.table.question, commands.split(line)
        if (
            command
            and command[0] == "as"
            and commands.reading.is_correction(self.table, command[1])
        ):
            self._correction = line
        elif question and question.free_text and not command:
            self._turn_line, self._typed = line, question.typed
        self._in_command, self._command_answers = command is not None, []
        try:
            yield
        finally:
            self._turn_line = self._correction = ""
            self._in_command = False

    def _write_line(self) -> None:
        self.after(Step(line=self._turn_line))
        self._turn_line = ""

    def _answered(self, ask: Ask[Any], answer: Form, source: Any) -> None:
        corrected, self._corrected = self._corrected, False
        if self._correction or (corrected and ask.role == Role.GM):
            return
        is_typed = isinstance(answer, Pick) and answer.choice == self._typed
        if self._turn_line and source == "human" and is_typed:
            self._write_line()
        elif ask.role == Role.GM and self._gm:
            self._came(self._step(ask, answer, source))
        else:
            self._turn_line = ""
            self.after(self._step(ask, answer, source))

    def _rolled_own(self, step: Step) -> None:
        self.after(step)

    def _consulted(self, ask: Ask[Any], reply: Reply) -> None:
        if self._turn_line:
            self._write_line()
        super()._consulted(ask, reply)
        if self._in_command:
            self._command_answers.append(self.segments[-1].came.pop())

    def _commanded(self, name: str, words: str) -> None:
        if name not in commands.RECORDED:
            return
        if name == "with" and words:
            words = self.file.relative(typed_path(words.strip("\"'")))
        self.after(Step(command=f"/{name} {words}".strip()))
        self.segments[-1].came += self._command_answers
        self._command_answers = []
        self._corrected |= name == "as" and self.table.has_reading
        super()._commanded(name, words)


def as_model(seat: Seat | None) -> "ModelSeat | None":
    """Return the seat if a model is in it, or else None."""
    # ModelSeat is slow to import, and play without a model never needs it.
    if seat is None or isinstance(seat, OracleSeat):
        return None
    from solo.seats.model import ModelSeat

    return seat if isinstance(seat, ModelSeat) else None


def opens_adventure(events: Sequence[Event]) -> bool:
    return any(event.kind == "heading" and event.data.get("level") == 1 for event in events)


def invented(table: Table) -> dict[str, Any] | None:
    """The adventure in play, as plain data."""
    scenario = table.campaign.rules.scenario(table.campaign.state)
    return scenario and scenario.model_dump(mode="json", by_alias=True, exclude_defaults=True)
