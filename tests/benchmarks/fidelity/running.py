"""What the situations and the pairs share: the command line, and a run that can be resumed."""

import argparse
import time
from contextlib import closing
from pathlib import Path

from solo.cli.gm import flagged
from solo.core import SoloError
from solo.seats.gm import build_seat
from tests.benchmarks.fidelity.results import load, save


def run_all(flags, groups, arms):
    """Put each item of each group to each arm, and save after every one. Skip what is done."""
    from solo.seats.model import ModelSeat

    settings = flagged(flags.gm, flags.base_url, flags.model, None)
    if settings is None or settings.gm not in ("model", "local"):
        raise SoloError("No model is chosen. Pass --base-url and --model, or run `solo gm`.")
    rows = load(flags.file) if flags.file.exists() else []
    done = {(row["id"], row["arm"]) for row in rows}
    # One group and one arm at a time, so that a server can keep the prompt's start cached.
    todo = [(item, arm) for group in groups for arm in flags.arm or arms for item in group]
    until = time.monotonic() + 60 * flags.minutes
    with closing(build_seat(settings)) as usual:
        seat = ModelSeat(
            usual.caller.model,
            usual.context,
            timeout=settings.timeout,
            max_tokens=flags.tokens,
            latitude=usual.latitude,
        )
        seat.narrator.classifier = usual.narrator.classifier
        setup = {
            "format": 2,
            "model": Path(settings.model).name,
            "tokens": flags.tokens,
            "latitude": seat.latitude,
            "classifier": seat.narrator.classifier is not None,
        }
        if any(row.get(key) != value for row in rows for key, value in setup.items()):
            raise SoloError(f"{flags.file} holds a run with other settings. Name a new file.")
        for item, arm in todo:
            if (item.id, arm) in done:
                continue
            if (began := time.monotonic()) > until:
                raise SystemExit("The time is up. Run the same command to go on.")
            told = arms[arm](item, seat, flags.tokens)
            seconds = round(time.monotonic() - began, 1)
            rows.append(setup | {"id": item.id, "arm": arm} | told | {"seconds": seconds})
            save(flags.file, rows)
            print(f"{item.id} {arm}: {seconds} s", flush=True)


def command_line(description, steps, arms):
    """A parser with a subcommand for each step, and those subcommands by name."""
    parser = argparse.ArgumentParser(
        "fidelity", description=description, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    commands = parser.add_subparsers(required=True)
    for step in steps:
        command = commands.add_parser(step.__name__, help=step.__doc__)
        command.set_defaults(step=step)
        command.add_argument("file", type=Path, help="the results, one JSON object a line")
    run = commands.choices["run"]
    for flag in ("--gm", "--base-url", "--model"):
        run.add_argument(flag, help="as for `solo play`")
    run.add_argument("--tokens", type=int, default=135, help="the longest reply, in both arms")
    run.add_argument("--minutes", type=float, default=float("inf"), help="stop after so long")
    run.add_argument("--arm", choices=arms, action="append")
    commands.choices["export"].add_argument("to", type=Path, help="the file for the reader")
    commands.choices["label"].add_argument("labels", type=Path, help="the reader's answers")
    return parser, commands.choices


def take_step(flags):
    """Run the chosen step, and end with a message if it cannot finish."""
    try:
        flags.step(flags)
    except (SoloError, OSError) as error:
        raise SystemExit(str(error)) from None
    except KeyboardInterrupt:
        raise SystemExit("Stopped. Run the same command to go on.") from None
