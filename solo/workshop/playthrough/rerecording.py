"""Recording a playthrough again with a live GM, for `solo test --record`."""

from dataclasses import replace
from typing import Any, Literal

from solo.core import Ask, Faces, Seat, SoloError
from solo.seats.script import ScriptedAnswer
from solo.workshop.playthrough.file import Entry, PlaythroughFile
from solo.workshop.playthrough.recorder import Recorder
from solo.workshop.playthrough.replay import Replay
from solo.workshop.playthrough.schema import RETELL, Recording, Segment, Step

Mode = Literal["retell", "afresh", "resume"]
"""What is kept of an earlier recording: its decisions and dice, nothing, or all that still fits."""


class Rerecording(Replay):
    """A replay in which a live GM gives the answers that `mode` does not keep."""

    def __init__(self, file: PlaythroughFile, gm: Seat, mode: Mode) -> None:
        person = file.gm == "human"
        if mode == "afresh":
            file = replace(file, recording=None)
        super().__init__(file)
        self.gm, self.mode = gm, mode
        self.lenient |= mode == "afresh"
        self.misfits: list[Entry] = []
        self.recorder = Recorder(self.table, None if person else gm, file)

    def misfit(self, entry: Entry, cause: str) -> None:
        if not self.lenient:
            raise SoloError(
                f"{self.file.path}:{entry.line}: {cause} Mend the step, or add --afresh to record "
                "past it."
            )
        self.misfits.append(entry)
        super().misfit(entry, cause)

    def mark_stale(self, line: int, cause: str) -> None:
        """Ignore a stale step, since it is being recorded again."""

    def answer_for(self, entry: Entry, prose: bool) -> ScriptedAnswer | Seat:
        step = entry.step
        if step.answer is None:
            return self.unrecorded_answer(None)
        # On resuming, the cassette gives the model's reply again, unless the prompt has changed.
        ask_again = step.by in ("model", "fallback") if self.mode == "resume" else prose
        if entry.recorded and ask_again:
            return self.unrecorded_answer(None)
        self.recorder.kept = True
        return super().answer_for(entry, prose)

    def unrecorded_answer(self, ask: Ask[Any] | None) -> ScriptedAnswer | Seat:
        self.recorder.kept = False
        return self.gm

    def assumes(self) -> bool:
        return self.mode == "retell" and self.playback.script.next is not None

    def stops_short(self) -> bool:
        return self.mode == "retell" and super().stops_short()

    def rolled(self, entry: Entry, faces: Faces) -> None:
        if not entry.recorded:
            self.recorder.forced.append((faces, entry.step))

    def follow_up(self) -> bool:
        self.recorder.authored = True
        try:
            return super().follow_up()
        finally:
            self.recorder.authored = False

    def play(self, entry: Entry, ask: Ask[Any]) -> None:
        if not entry.recorded:
            self.recorder.after(entry.step)
        self.recorder.authored = not entry.recorded
        try:
            super().play(entry, ask)
        finally:
            self.recorder.authored = False


def split_off_recording(file: PlaythroughFile) -> PlaythroughFile:
    """Split a 0.1.0 file, which holds its own recording, into steps and a separate recording."""
    head, entries, segments = file.head, [], [Segment()]
    assert head.recorded is not None
    comments: list[str] = []
    for entry in file.entries:
        step = entry.step
        comments += entry.comments
        seated = head.gm != "human" if step.gm else step.player and head.until
        if step.label or (step.by and seated):
            segments[-1].came.append(step)
            continue
        came = []
        if step.command and step.answer is not None:
            came = [Step(gm=RETELL, by=step.by, answer=step.answer)]
            step = Step(command=step.command)
        entries.append(Entry(step, entry.line, comments))
        comments = []
        if not step.expect:
            segments.append(Segment(after=step, came=came))
    recording = Recording(
        **head.recorded.model_dump(exclude={"cassette"}),
        gm=head.gm or "oracle",
        stretches=segments,
        prepared=head.prepared,
    )
    head = head.model_copy(update={"recorded": None, "prepared": None})
    return replace(
        file, head=head, entries=entries, recording=recording, comments=[*file.comments, *comments]
    )
