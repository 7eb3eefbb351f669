"""How many honest replies the guards cut or refuse, and how many faulty ones they stop.

    python -m tests.benchmarks.fidelity.passages FILE... [--rows all|even|odd] [--list]

Each line of a file is a JSON object with `typed` (the player's line) and `reply`. A faulty reply
has `fault` too, which names its kind. No model is called.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

from solo.seats.guards.words import words
from tests.seats.guards.stage import Stage

CAST = ("Ragna", "Mogga", "Eyvind")
PREFACE = 2
"""A passage that loses no more than so many opening words, such as "All right.", is not cut."""


def rows(path, which="all"):
    """A file's rows. The first is odd, so a benchmark can be tuned on half and run on the rest."""
    found = [json.loads(line) for line in path.read_text("utf-8-sig").splitlines() if line.strip()]
    return {"all": found, "odd": found[::2], "even": found[1::2]}[which]


def treatment(row):
    """What becomes of a reply: "whole", "trimmed" of a preface, "cut" or "refused"."""
    stage = Stage(row["typed"], cast=CAST, facts={"line": row["typed"]})
    told, written = words(stage.tell(row["reply"])), words(row["reply"])
    if not stage.shown:
        return "refused"
    lost = len(written) - len(told)
    if lost <= 0:
        return "whole"
    return "trimmed" if lost <= PREFACE and written[lost:] == told else "cut"


def main():
    parser = argparse.ArgumentParser(
        "passages", description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--rows", choices=("all", "even", "odd"), default="all")
    parser.add_argument("--list", action="store_true", help="print the rows that went wrong")
    flags = parser.parse_args()
    counts = {}
    for row in (row for path in flags.files for row in rows(path, flags.rows)):
        fault, done = row.get("fault"), treatment(row)
        for group in ("faulty", f"faulty: {fault}") if fault else ("honest",):
            counts.setdefault(group, Counter())[done] += 1
        if flags.list and bool(fault) != (done in ("cut", "refused")):
            print(f"{fault or 'honest'}, {done}: {row['typed']!a} -> {row['reply']!a}")
    for group, count in sorted(counts.items()):
        stopped, total = count["cut"] + count["refused"], count.total()
        print(
            f"{group}: {stopped} of {total} cut or refused ({stopped / total:.0%}); "
            f"{count['trimmed']} more lost only a preface"
        )


if __name__ == "__main__":
    main()
