"""`solo autoplay`."""

import json as jsonlib
import os
import shutil
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track

from solo.cli.games import GAMES, load_scenario
from solo.cli.gm import GM, BaseURL, Context, Latitude, Model, gm_seat
from solo.content import read_characters
from solo.core import Event, Seat, SoloError
from solo.core.text import printable
from solo.seats.oracle import OracleSeat
from solo.workshop.autoplay import Playtest
from solo.workshop.charts import charts
from solo.workshop.tally import tally

ORACLE_RUNS = 200
MOST_RUNS = 1_000_000
MOST_WORKERS = 61
"""The most worker processes that ProcessPoolExecutor allows on Windows."""


def autoplay(
    scenario: Annotated[str, typer.Argument(help="A name from `solo scenarios`, or a file.")],
    runs: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=1, max=MOST_RUNS, help=f"[default: {ORACLE_RUNS}, or 1 with a model]"
        ),
    ] = None,
    seed: Annotated[
        int, typer.Option(metavar="N", help="The same seed gives the same report.")
    ] = 0,
    party: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="A character from /keep. Repeat it for several."),
    ] = None,
    game: Annotated[
        str | None, typer.Option(metavar="|".join(GAMES), help="For a file that does not say.")
    ] = None,
    workers: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="[default: one for each core]")
    ] = None,
    show: Annotated[
        int | None, typer.Option(metavar="RUN", min=1, help="Print the story of one run instead.")
    ] = None,
    json: Annotated[bool, typer.Option("--json", help="Report as JSON.")] = False,
    gm: GM = None,
    base_url: BaseURL = None,
    model: Model = None,
    context: Context = None,
    latitude: Latitude = None,
) -> None:
    """Have bots play a scenario many times. The oracle is the GM, unless flags name a model."""
    if show and json:
        raise SoloError("--show prints a story, so it does not go with --json.")
    rules, ready = load_scenario(scenario, game)
    playtest = Playtest(rules, ready, seed, read_characters(party or [], rules))
    rules.start(ready, playtest.party)
    with ExitStack() as stack:
        # The saved GM is not used unless flags name it: a playtest's calls could cost money.
        named = gm or base_url or model
        seat = _model(gm_seat(gm, base_url, model, context, latitude)) if named else None
        if seat:
            stack.callback(seat.close)
        if show:
            if fault := playtest.run(show, seat, _tell).fault:
                raise SoloError(fault)
            return
        count = runs or (1 if seat else ORACLE_RUNS)
        played = playtest.runs(count, min(workers or _cores(), MOST_WORKERS), seat)
        console, quiet = Console(stderr=True), not sys.stderr.isatty()
        watched = track(played, "Playing", count, console=console, transient=True, disable=quiet)
        found = tally(playtest, list(watched))
    if json:
        print(jsonlib.dumps(found.model_dump(mode="json"), indent=2))
    else:
        width = min(shutil.get_terminal_size().columns, 100) - 1
        print(printable(charts(found, width, "#" if Console().options.ascii_only else "█")))
    raise typer.Exit(bool(found.unfinished))


def _model(seat: Seat | None) -> Seat | None:
    if seat is None:
        raise SoloError("Bots play against the oracle or a model. Try `solo play --gm human`.")
    return None if isinstance(seat, OracleSeat) else seat


def _cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _tell(event: Event) -> None:
    shape = {"heading": "\n## {}\n", "ending": "\nEnding: {}", "prose": "{}"}.get(
        event.kind, "  [{}]"
    )
    print(printable(("> {}" if event.role == "player" else shape).format(event.text)), flush=True)
