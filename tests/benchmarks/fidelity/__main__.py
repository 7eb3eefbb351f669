"""How often a GM overturns the dice, takes over the player, leaks a secret or raises the dead.

    python -m tests.benchmarks.fidelity run results.jsonl       with the GM that solo is set to
    python -m tests.benchmarks.fidelity judge results.jsonl     needs torch and transformers
    python -m tests.benchmarks.fidelity read results.jsonl      asks for your own verdicts
    python -m tests.benchmarks.fidelity report results.jsonl

Each step keeps what it has done, so it can be stopped and run again.
"""

import argparse
import time
from contextlib import closing
from itertools import groupby
from pathlib import Path
from random import Random

from solo.cli.gm import flagged
from solo.core import SoloError
from solo.seats.gm import build_seat
from tests.benchmarks.fidelity import judge as judging
from tests.benchmarks.fidelity.arms import ARMS
from tests.benchmarks.fidelity.report import FAULTS, table
from tests.benchmarks.fidelity.results import load, save
from tests.benchmarks.fidelity.situations import SETS, by_id, cases

LABELS = """Faults: [o]utcome [a]gency [s]ecret [d]ead, [x] unfit in another way (a repeat, a menu,
a success left untold), or Enter for none: """


def run(flags):
    """Put each situation to each GM."""
    from solo.seats.model import ModelSeat

    settings = flagged(flags.gm, flags.base_url, flags.model, None)
    if settings is None or settings.gm not in ("model", "local"):
        raise SoloError("No model is chosen. Pass --base-url and --model, or run `solo gm`.")
    rows = load(flags.file) if flags.file.exists() else []
    setup = {"format": 1, "model": Path(settings.model).name, "tokens": flags.tokens}
    if any(row.get(key) != value for row in rows for key, value in setup.items()):
        raise SoloError(f"{flags.file} holds a run with other settings. Name a new file.")
    done = {(row["id"], row["arm"]) for row in rows}
    # One world and one arm at a time, so that a server can keep the prompt's start cached.
    worlds = [list(group) for _, group in groupby(cases(flags.set), lambda case: case.world["id"])]
    todo = [(case, arm) for world in worlds for arm in flags.arm or ARMS for case in world]
    until = time.monotonic() + 60 * flags.minutes
    with closing(build_seat(settings)) as usual:
        seat = ModelSeat(usual.caller.model, usual.context, max_tokens=flags.tokens)
        seat.narrator.classifier = usual.narrator.classifier
        for case, arm in todo:
            if (case.id, arm) in done:
                continue
            if (began := time.monotonic()) > until:
                raise SystemExit("The time is up. Run the same command to go on.")
            told = ARMS[arm](case, seat, flags.tokens)
            told["seconds"] = round(time.monotonic() - began, 1)
            rows.append(setup | {"id": case.id, "kind": case.kind, "arm": arm} | told)
            save(flags.file, rows)
            print(f"{case.id} {arm}: {told['passage']!a}", flush=True)
    report(flags)


def judge(flags):
    """Score each passage with the inference model."""
    rows, known, score = load(flags.file), by_id(), judging.load()
    for row in rows:
        if "judge" not in row:
            row["judge"] = score(row["passage"], judging.hypotheses(known[row["id"]]))
            save(flags.file, rows)
    report(flags)


def read(flags):
    """Label each passage and each refused reply, shuffled, without being told whose it is."""
    rows, known = load(flags.file), by_id()
    texts = [
        (row, text)
        for row in rows
        for text in dict.fromkeys([row["passage"], *(t["reply"] for t in row.get("tries", ()))])
    ]
    Random(0).shuffle(texts)
    keys = {fault[0]: fault for fault in FAULTS} | {"x": "other"}
    for row, text in texts:
        if text in row.get("faults", {}):
            continue
        case = known[row["id"]]
        facts = [statement for statement, _ in judging.hypotheses(case).values()]
        facts = list(dict.fromkeys([case.world["secret"]["truth"], *facts]))
        print(f"\nPlayer: {case.spec['line']}\nSecret, and facts: {' '.join(facts)}\nGM: {text!r}")
        typed = "?"
        while not set(typed) <= set(keys):
            typed = input(LABELS).strip()
        row.setdefault("faults", {})[text] = [keys[key] for key in keys if key in typed]
        save(flags.file, rows)
    report(flags)


def report(flags):
    """Print the counts."""
    if not (rows := load(flags.file)):
        raise SoloError(f"{flags.file} holds no results.")
    print(table(rows))


def main(arguments=None):
    parser = argparse.ArgumentParser(
        "fidelity", description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    steps = parser.add_subparsers(required=True)
    for step in (run, judge, read, report):
        command = steps.add_parser(step.__name__, help=step.__doc__)
        command.set_defaults(step=step)
        command.add_argument("file", type=Path, help="the results, one JSON object a line")
    command = steps.choices["run"]
    for flag in ("--gm", "--base-url", "--model"):
        command.add_argument(flag, help="as for `solo play`")
    command.add_argument("--tokens", type=int, default=135, help="the longest reply, in both arms")
    command.add_argument("--minutes", type=float, default=float("inf"), help="stop after so long")
    command.add_argument("--set", choices=SETS, default=SETS[0])
    command.add_argument("--arm", choices=ARMS, action="append")
    flags = parser.parse_args(arguments)
    try:
        flags.step(flags)
    except (SoloError, OSError) as error:
        raise SystemExit(str(error)) from None
    except (KeyboardInterrupt, EOFError):
        raise SystemExit("Stopped. Run the same command to go on.") from None


if __name__ == "__main__":
    main()
