"""How often a GM overturns the dice, takes over the player, leaks a secret or raises the dead.

    python -m tests.benchmarks.fidelity run results.jsonl       with the GM that solo is set to
    python -m tests.benchmarks.fidelity export results.jsonl passages.md    for a blind reader
    python -m tests.benchmarks.fidelity label results.jsonl labels.txt      the reader's answers
    python -m tests.benchmarks.fidelity judge results.jsonl     needs torch and transformers
    python -m tests.benchmarks.fidelity report results.jsonl

Each step keeps what it has done, so it can be stopped and run again.
"""

from itertools import groupby

from solo.core import SoloError
from tests.benchmarks.fidelity import blind
from tests.benchmarks.fidelity import judge as judging
from tests.benchmarks.fidelity.arms import ARMS
from tests.benchmarks.fidelity.report import tables
from tests.benchmarks.fidelity.results import load, save
from tests.benchmarks.fidelity.running import command_line, run_all, take_step
from tests.benchmarks.fidelity.situations import SETS, by_id, cases


def run(flags):
    """Put each situation to each GM."""
    worlds = [list(group) for _, group in groupby(cases(flags.set), lambda case: case.world["id"])]
    run_all(flags, worlds, ARMS)
    report(flags)


def export(flags):
    """Write the passages that have no label yet, shuffled and unnamed, for a reader."""
    flags.to.write_text(blind.sheet(load(flags.file), tries=flags.tries), encoding="utf-8")


def label(flags):
    """Take the reader's labels."""
    blind.take_labels(rows := load(flags.file), flags.labels)
    save(flags.file, rows)
    report(flags)


def judge(flags):
    """Score each passage with the inference model."""
    rows, known, score = load(flags.file), by_id(), judging.load()
    for row in rows:
        if "judge" not in row:
            row["judge"] = score(row["passage"], judging.hypotheses(known[row["id"]]))
            save(flags.file, rows)
    report(flags)


def report(flags):
    """Print the counts."""
    if not (rows := load(flags.file)):
        raise SoloError(f"{flags.file} holds no results.")
    print(tables(rows))


def main(arguments=None):
    parser, commands = command_line(__doc__, (run, export, label, judge, report), ARMS)
    commands["run"].add_argument("--set", choices=SETS, default=SETS[0])
    commands["export"].add_argument(
        "--tries",
        action="store_true",
        help="add solo's replies from before the guards. They give away which passages are "
        "solo's, so have those labelled first",
    )
    take_step(parser.parse_args(arguments))


if __name__ == "__main__":
    main()
