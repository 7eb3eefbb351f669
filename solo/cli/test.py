"""`solo test`."""

import json as jsonlib
from collections import Counter
from functools import partial
from pathlib import Path
from textwrap import indent, shorten
from typing import Annotated

import typer

from solo.campaign import Settled
from solo.cli.games import GAMES, rules_for
from solo.cli.gm import GM, BaseURL, Context, Flags, Latitude, Model, flagged, gm_seat
from solo.core import Seat, SoloError
from solo.core.text import printable
from solo.seats.oracle import OracleSeat
from solo.seats.script import written
from solo.workshop.playthrough import runner
from solo.workshop.playthrough.file import (
    PlaythroughFile,
    built_in_folder,
    find_playthroughs,
    read_playthrough,
)
from solo.workshop.playthrough.report import Remark, Report


def test(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[PATH]...", help="Files or folders. Else the built-in ones."),
    ] = None,
    strict: Annotated[bool, typer.Option("--strict", help="Fail what is stale, too.")] = False,
    record: Annotated[
        bool, typer.Option("--record", help="Have the GM tell them anew, and record that.")
    ] = False,
    afresh: Annotated[
        bool, typer.Option("--afresh", help="With --record, have the GM decide anew as well.")
    ] = False,
    resume: Annotated[
        bool, typer.Option("--resume", help="With --record, ask a model only for what is new.")
    ] = False,
    only_stale: Annotated[
        bool, typer.Option("--only-stale", help="With --record, leave alone those that pass.")
    ] = False,
    show: Annotated[bool, typer.Option("--show", help="Print each story.")] = False,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Keep one replay as a campaign, to export or play on."),
    ] = None,
    json: Annotated[bool, typer.Option("--json", help="Report as JSON.")] = False,
    gm: GM = None,
    base_url: BaseURL = None,
    model: Model = None,
    context: Context = None,
    latitude: Latitude = None,
) -> None:
    """Replay playthroughs offline, and check what they expect."""
    for flag, given in ("--afresh", afresh), ("--resume", resume), ("--only-stale", only_stale):
        if given and not record:
            raise SoloError(f"{flag} goes with --record.")
    found = dict.fromkeys(find_playthroughs(paths or [built_in_folder()]))
    if save and (record or len(found) > 1 or save.exists()):
        raise SoloError("--save takes a new file, for one playthrough, and without --record.")
    reports = []
    for path in found:
        report = replay_file(path, save) if only_stale or not record else None
        if report is None or (record and not report.passes(strict=True)):
            flags = gm, base_url, model, context, latitude
            report = _record(path, flags, path in (paths or ()), afresh, resume)
        reports.append(report)
        if not json:
            _tell(report, show)
    if json:
        print(jsonlib.dumps([_data(report) for report in reports], indent=2))
    else:
        counts = Counter(report.verdict for report in reports)
        print(", ".join(f"{counts[v]} {v}" for v in ("passed", "stale", "failed") if counts[v]))
    raise typer.Exit(not all(report.passes(strict=strict) for report in reports))


def replay_file(path: Path, save: Path | None = None) -> Report:
    """Replay one playthrough. A file that cannot be read or played gives a failed report."""
    try:
        return runner.replay(read_file(path), save)
    except SoloError as error:
        return _failed(path, error)


def read_file(path: Path) -> PlaythroughFile:
    return read_playthrough(path, {game: partial(rules_for, game) for game in GAMES})


def _failed(path: Path, error: SoloError) -> Report:
    return Report(path, [Remark(0, line) for line in str(error).splitlines()])


def _record(path: Path, flags: Flags, named: bool, afresh: bool, resume: bool) -> Report:
    try:
        file = read_file(path)
        seat = _gm_for(file, flags, named)
        typer.echo(printable(f"Recording {path}"), err=True)
        try:
            report = runner.record_anew(file, seat, _progress, afresh=afresh, resume=resume)
        except (SoloError, KeyboardInterrupt):
            if runner.draft_of(file).exists():
                typer.echo("The model's replies so far are kept. Add --resume to go on.", err=True)
            raise
        finally:
            if seat:
                seat.close()
    except SoloError as error:
        return _failed(path, error)
    for dropped in report.stale:
        typer.echo(printable(f"{path}:{dropped.line}: {dropped.text}"), err=True)
    return replay_file(path)


def _progress(settled: Settled) -> None:
    """Print each answer of the model as it comes, since a recording can take minutes."""
    if settled.ask and settled.answer and settled.source == "model":
        answer = shorten(str(written(settled.answer)), 72, placeholder="…")
        typer.echo(printable(f"  {settled.ask.id}: {answer}"), err=True)


def _gm_for(file: PlaythroughFile, flags: Flags, named: bool) -> Seat:
    """Choose the GM to record with. Its kind changes only with GM flags and a file named itself."""
    was, settings = file.gm, flagged(*flags)
    may_change = named and any(flags[:3])
    if was == "human" and may_change and settings and settings.gm not in ("oracle", "human"):
        raise SoloError(f"{file.path} was told by a person, whose words a model will not replace.")
    if was == "human" or (was == "oracle" and not may_change):
        return OracleSeat()
    is_model = settings is not None and settings.gm in ("model", "local")
    if was == "model" and not is_model and not may_change:
        raise SoloError(f"{file.path} was played by a model. Pass --gm local, or --base-url.")
    seat = gm_seat(*flags) if settings else OracleSeat()
    if seat is None:
        raise SoloError("A person is recorded in play: solo play --gm human --record FILE")
    return seat


def _tell(report: Report, show: bool) -> None:
    counts = {"answer": report.answers, "expectation": report.expectations}
    sums = [f"{n} {word}{'s' * (n != 1)}" for word, n in counts.items() if n]
    sums[1:1] = [f"{report.replies} from the cassette"] * bool(report.replies)
    ours = report.path.parent == built_in_folder()
    verdict = report.verdict if report.verdict == "passed" else report.verdict.upper()
    told = f"{verdict:7}{report.path.name if ours else report.path}"
    lines = [f"{told} ({', '.join(sums)})" if sums else told]
    lines += [indent(event.text, "  | ", lambda _: True) for event in report.story if show]
    lines += [f"  ? {report.question}"] * bool(show and report.question)
    lines.append(indent(report.details(), "  "))
    print(printable("\n".join(lines).rstrip()), flush=True)


def _data(report: Report) -> dict[str, object]:
    return {
        "path": str(report.path),
        "verdict": report.verdict,
        "failures": [{"line": each.line, "text": each.text} for each in report.failures],
        "warnings": report.warnings,
        "stale": [{"line": each.line, "text": each.text} for each in report.stale],
    }
