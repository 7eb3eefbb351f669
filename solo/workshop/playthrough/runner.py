"""The three things done with a playthrough: record it in play, test it, and record it anew."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from pydantic import ValidationError

from solo import content
from solo.campaign import Settled
from solo.core import ContentError, Event, Role, Seat
from solo.table import Table
from solo.workshop.playthrough.file import PlaythroughFile
from solo.workshop.playthrough.recorder import (
    PlayRecorder,
    Recorder,
    as_model,
    invented,
    opens_adventure,
)
from solo.workshop.playthrough.replay import Replay
from solo.workshop.playthrough.report import Remark, Report
from solo.workshop.playthrough.rerecording import Mode, Rerecording, split_off_recording


class _ReinventedError(Exception):
    """The tables no longer invent the adventure that was recorded."""


@contextmanager
def recording(file: PlaythroughFile, table: Table) -> Iterator[None]:
    """Record what is played within the block. The files are written however it ends."""
    gm = table.seats[Role.GM]
    recorder = PlayRecorder(table, gm, file)

    def keep() -> None:
        if recorder.cassette is not None:
            recorder.cassette.save()
        file.entries, file.recording = recorder.entries(), recorder.recording()
        file.head.gm = file.recording.gm
        file.write_recording()
        file.write()

    def keep_as_it_goes(events: Sequence[Event]) -> None:
        # A process that is killed gets no chance to write.
        if recorder.model or any(event.kind in ("heading", "ending") for event in events):
            with suppress(ContentError):
                keep()

    keep()
    recorder.on_change = keep_as_it_goes
    with _recording_calls(recorder, gm):
        try:
            yield
        finally:
            recorder.finish()
            keep()


def replay(file: PlaythroughFile, save: Path | None = None) -> Report:
    """Test a playthrough, offline. The campaign that it makes is kept in `save`, if given."""
    head, recorded = file.head, file.recorded
    if file.gm == "model" and (not recorded or (file.recording and file.recording.gm != "model")):
        cause = f"No model has been recorded in it yet. Run: solo test {file.path} --record"
        return Report(file.path, [Remark(file.lines.get("gm", 0), cause)])
    if not (file.entries or head.until):
        cause = "Nothing is played. Add `steps` or `until`, or delete the file."
        return Report(file.path, [Remark(1, cause)])
    try:
        report = _with_cassette(file, save)
    except _ReinventedError:
        report = _as_prepared(file, save)
    report.warnings = list(map(str, file.warnings))
    if recorded and recorded.model == "embedded":
        report.record_flags += " --gm local"
    return report


def record_anew(
    file: PlaythroughFile,
    gm: Seat,
    watcher: Callable[[Settled], None],
    *,
    afresh: bool,
    resume: bool = False,
) -> Report:
    """Play a playthrough with a live GM, and replace its recording once that is finished.

    Any GM but a person tells every passage again, and with `afresh` makes every decision again
    too, under today's rules. With `resume` a model is asked only what it has not yet answered.
    """
    holds_its_recording = file.head.recorded is not None
    earlier_cassette = file.cassette
    if holds_its_recording:
        file = split_off_recording(file)
    mode: Mode = "afresh" if afresh else "resume" if resume else "retell"
    rerecording = Rerecording(file, gm, mode)
    rerecording.campaign.watchers.append(watcher)
    with _recording_calls(
        rerecording.recorder, gm, [draft_of(file), earlier_cassette] if resume else []
    ):
        report = rerecording.run()
    file.recording = rerecording.recorder.recording()
    file.write_recording()
    if holds_its_recording:
        file.entries = [each for each in file.entries if each not in rerecording.misfits]
        file.write()
        report.stale = [replace(each, text=f"{each.text} It was dropped.") for each in report.stale]
    return report


def draft_of(file: PlaythroughFile) -> Path:
    """Where a model's replies are kept until their recording is finished."""
    name = sha256(bytes(file.path.resolve())).hexdigest()[:16]
    return content.home() / "unfinished-recordings" / f"{name}.yaml"


def _with_cassette(file: PlaythroughFile, save: Path | None) -> Report:
    recorded, lacking = file.recorded, []
    with ExitStack() as stack:
        checker = None
        if recorded and (recorded.cassette or (file.recording and file.gm == "model")):
            from solo.workshop.playthrough.cassette_check import playing

            try:
                checker = stack.enter_context(playing(file.cassette, recorded))
            except ContentError as error:
                lacking.append(Remark(0, str(error)))
        run = Replay(file, checker)

        def compare(settled: Settled) -> None:
            if opens_adventure(settled.events):
                run.campaign.watchers[:] = [w for w in run.campaign.watchers if w is not compare]
                # With a step changed, the adventure is meant to differ.
                if run.as_recorded and invented(run.table) != file.prepared:
                    raise _ReinventedError

        if file.prepared and not file.scenario:
            run.campaign.watchers.append(compare)
        report = run.run(save)
    report.stale[:0] = lacking
    return report


def _as_prepared(file: PlaythroughFile, save: Path | None) -> Report:
    """Replay the stored adventure, as though it had been a ready one."""
    line = 0 if file.recording else file.lines["prepared"]
    try:
        scenario = file.rules.scenario_type.model_validate(file.prepared)
    except ValidationError:
        cause = "The recorded adventure is not a scenario. Record it with --record --afresh."
        return Report(file.path, [Remark(line, cause)])
    run = Replay(replace(file, scenario=scenario))
    run.lenient = True
    run.mark_stale(line, "The GM now invents another adventure, so the stored one was played.")
    report = run.run(save)
    report.record_flags = "--record --afresh"
    return report


@contextmanager
def _recording_calls(
    recorder: Recorder, gm: Seat | None, earlier: Sequence[Path] = ()
) -> Iterator[None]:
    """Record a model's calls, except those that some earlier cassettes can answer."""
    if not as_model(gm):
        yield
        return
    from solo.llm.cassette import cassette

    file = recorder.file
    draft = None if isinstance(recorder, PlayRecorder) else draft_of(file)
    with cassette(file.cassette, record=True, draft=draft, earlier=earlier) as recorder.cassette:
        yield
