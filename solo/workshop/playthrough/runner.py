"""The three things done with a playthrough: record it in play, test it, and record it anew."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from solo.campaign import Settled
from solo.core import Ask, ContentError, Faces, Role, Seat, SoloError
from solo.seats.script import Cue
from solo.table import Table
from solo.workshop.playthrough.file import Entry, PlaythroughFile
from solo.workshop.playthrough.recorder import Recorder, invented, is_model, opens_adventure
from solo.workshop.playthrough.replay import Replay
from solo.workshop.playthrough.report import Remark, Report
from solo.workshop.playthrough.schema import Playthrough, Step


class _ReinventedError(Exception):
    """The tables no longer invent the adventure that was recorded."""


@contextmanager
def recording(file: PlaythroughFile, table: Table) -> Iterator[None]:
    """Record what is played inside. However play ends, what was played is kept."""
    gm = table.seats[Role.GM]
    recorder = Recorder(table, gm, invents=not file.head.scenario)

    def keep() -> None:
        recorder.fill(file)
        file.write()

    def keep_at_a_scene(settled: Settled) -> None:
        # A process that is killed gets no chance to write.
        if any(event.kind in ("heading", "ending") for event in settled.events):
            with suppress(ContentError):
                keep()

    keep()
    table.campaign.watchers.append(keep_at_a_scene)
    with ExitStack() as stack:
        stack.enter_context(_taping(file, gm))
        try:
            yield
        finally:
            # Closed with no exception passed in, which would make it discard the replies.
            stack.close()
            keep()


def replay(file: PlaythroughFile, save: Path | None = None) -> Report:
    """Test a playthrough, offline. The campaign that it makes is kept in `save`, if given."""
    head = file.head
    if head.gm == "model" and not head.recorded:
        cause = f"It has not been recorded yet. Run: solo test {file.path} --record"
        return Report(file.path, [Remark(file.lines.get("gm", 0), cause)])
    if not (file.entries or head.until):
        cause = "Nothing was played before the recording stopped. Delete it, or add `steps`."
        return Report(file.path, [Remark(file.lines["recorded"], cause)])
    try:
        report = _with_cassette(file, save)
    except _ReinventedError:
        report = _as_prepared(file, save)
    if head.gm == "model" and head.recorded and head.recorded.model == "embedded":
        report.renewal += " --gm local"
    return report


def record_anew(
    file: PlaythroughFile, gm: Seat, watcher: Callable[[Settled], None], *, afresh: bool
) -> Report:
    """Play a playthrough with a GM, and rewrite it. Until that is done, nothing is changed.

    A person's answers are kept. Any other GM tells every passage again, and with `afresh` makes
    every decision again too, under today's rules.
    """
    if afresh:
        kept = [entry for entry in file.entries if not _renewed(entry.step, file.head)]
        head = file.head.model_copy(update={"prepared": None}, deep=True)
        if head.recorded:
            head.recorded.rules = file.rules.state_version
        file = replace(file, entries=kept, head=head)
    renewal = _Renewal(file, gm, afresh)
    renewal.campaign.watchers.append(watcher)
    with _taping(file, gm):
        report = renewal.run()
    renewal.recorder.fill(file)
    file.write()
    return report


def _with_cassette(file: PlaythroughFile, save: Path | None) -> Report:
    recorded, lacking = file.head.recorded, []
    with ExitStack() as stack:
        tape = None
        if recorded and recorded.cassette:
            from solo.workshop.playthrough.tape import playing

            try:
                tape = stack.enter_context(playing(file.cassette, recorded.context))
            except ContentError as error:
                lacking.append(Remark(file.lines["recorded"], str(error)))
        run = Replay(file, tape)

        def compare(settled: Settled) -> None:
            if opens_adventure(settled.events):
                run.campaign.watchers[:] = [w for w in run.campaign.watchers if w is not compare]
                if invented(run.table) != file.head.prepared:
                    raise _ReinventedError

        if file.head.prepared and not file.scenario:
            run.campaign.watchers.append(compare)
        report = run.run(save)
    report.stale[:0] = lacking
    return report


def _as_prepared(file: PlaythroughFile, save: Path | None) -> Report:
    """Replay the stored adventure, as though it had been a ready one."""
    line = file.lines["prepared"]
    try:
        scenario = file.rules.scenario_type.model_validate(file.head.prepared)
    except ValidationError:
        return Report(file.path, [Remark(line, "This is not a scenario. Remove `prepared`.")])
    run = Replay(replace(file, scenario=scenario))
    run.forgiving = True
    run.aged(line, "The GM now invents another adventure, so the stored one was played.")
    report = run.run(save)
    report.renewal += " --afresh"
    return report


def _taping(file: PlaythroughFile, gm: Seat | None) -> AbstractContextManager[object]:
    if not is_model(gm):
        return nullcontext()
    from solo.llm.cassette import cassette

    return cassette(file.cassette, record=True)


def _renewed(step: Step, head: Playthrough) -> bool:
    """Whether a step is the recording's own, and not its author's."""
    seated = head.gm != "human" if step.gm else step.player and head.until
    return bool(step.label or (step.by and seated))


class _Renewal(Replay):
    """A replay with a GM in the seat, written down as it goes."""

    def __init__(self, file: PlaythroughFile, gm: Seat, afresh: bool) -> None:
        person = file.head.gm == "human"
        head = file.head if person else file.head.model_copy(update={"gm": None})
        super().__init__(replace(file, head=head))
        self.gm = gm
        self.forgiving |= afresh
        self.finishes |= afresh
        self.recorder = Recorder(self.table, None if person else gm, invents=file.scenario is None)

    def misfit(self, entry: Entry, cause: str) -> None:
        if not self.forgiving:
            raise SoloError(
                f"{self.file.path}:{entry.line}: {cause} Nothing was recorded. Mend the step, or "
                "add --afresh to drop whatever does not fit."
            )
        super().misfit(entry, f"{cause} It has been dropped.")

    def aged(self, line: int, cause: str) -> None:
        """What has aged is being replaced."""

    def passed(self, entry: Entry) -> None:
        if entry.step.expect:
            self.recorder.entries.append(entry)
        super().passed(entry)

    def cue(self, entry: Entry, prose: bool) -> Cue | Seat:
        renewed = entry.step.answer is None or (prose and entry.step.by)
        return self.gm if renewed else super().cue(entry, prose)

    def stand_in(self, ask: Ask[Any] | None) -> Cue | Seat:
        return self.gm

    def rolled(self, entry: Entry, faces: Faces) -> None:
        if not entry.step.label:
            self.recorder.forced.append((faces, entry))

    def play(self, entry: Entry, ask: Ask[Any]) -> None:
        entries = self.recorder.entries
        at = len(entries)
        super().play(entry, ask)
        if len(entries) == at:
            return
        step = entries[at].step
        if (step.gm or step.command) and isinstance(self.seat.cue, Cue):
            by = {"model": "kept", "fallback": "oracle"}.get(entry.step.by or "", entry.step.by)
            step = step.model_copy(update={"by": by})
        entries[at] = Entry(step, comments=entry.comments)
