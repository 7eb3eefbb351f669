"""How often a GM reads a typed line as its player meant it.

    python -m tests.benchmarks.reading LINES.jsonl [--rows all|even|odd] [GM flags of solo play]

Each row has `typed`, `kinds` (every acceptable kind) and `to` (the acceptable targets, or none if
any will do). Each line is typed at the first turn of The Bridge Wife, with Ragna and Mogga there.
The GM under test answers the questions that read it, and the oracle tells the story around them.
A reading is right if the one that the player is shown first has an acceptable kind and target.
"""

import argparse
import json
import sys
import time
from collections import Counter
from pathlib import Path

from solo.cli.saves import open_or_start
from solo.core import Seat
from solo.seats.gm import build_seat
from solo.seats.oracle import OracleSeat
from solo.seats.settings import GMSettings
from solo.table import Listener, Table

READS = ("turn.read", "world.find")


class Reader(Seat):
    """Leaves everything but the reading of a line to the oracle."""

    def __init__(self, seat):
        self.seat, self.oracle, self.answers = seat, OracleSeat(), []

    def answer(self, ask, situation):
        names_the_opponent = ask.id == "conflict.terms" and len(ask.options["opponent"]) > 1
        if not (ask.id in READS or names_the_opponent):
            return self.oracle.answer(ask, situation)
        self.answers.append(self.seat.answer(ask, situation))
        return self.answers[-1]


def read(seat, line):
    """The reading that a line is shown with, whether she is asked about it, and the answers."""
    reader, shown = Reader(seat), []
    with Table(open_or_start(None, "the-bridge-wife", seed=11, in_memory=True), reader) as table:
        while not (question := table.advance()).free_text:
            table.answer(question.suggested)
        table.listener = Listener(event=shown.append)
        table.say(line)
        asked = table.advance().id == "turn.meant"
    readings = [event.data["reading"] for event in shown if "reading" in event.data]
    return next(iter(readings), {"kind": None, "to": None}), asked, reader.answers


def measure(seat, rows, report=lambda _: None):
    count = Counter()
    for row in rows:
        reading, asked, answers = read(seat, row["typed"])
        kind = reading["kind"] in row["kinds"]
        right = kind and (not row["to"] or reading["to"] in row["to"])
        count.update(lines=1, right=right, kind=kind, asked=asked, guessed=not (right or asked))
        count.update(left_to_the_oracle=any(each.remark for each in answers))
        said = [each.answer.model_dump(exclude_defaults=True) for each in answers]
        report(
            f"{'ok ' if right else 'ask' if asked else 'BAD'} {row['kinds']} {said} {row['typed']}"
        )
    return count


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("lines", type=Path)
    parser.add_argument("--rows", choices=("all", "even", "odd"), default="all")
    parser.add_argument("--quiet", action="store_true", help="Show the counts and not the lines.")
    for flag in ("gm", "base-url", "model", "latitude"):
        parser.add_argument(f"--{flag}")
    options = parser.parse_args()
    rows = [json.loads(row) for row in options.lines.read_text("utf-8-sig").splitlines() if row]
    rows = {"all": rows, "even": rows[::2], "odd": rows[1::2]}[options.rows]
    given = {name: getattr(options, name) for name in ("gm", "base_url", "model", "latitude")}
    seat = build_seat(GMSettings(**{"gm": "oracle"} | {k: v for k, v in given.items() if v}))
    began = time.monotonic()
    count = measure(seat, rows, lambda text: options.quiet or print(text, file=sys.stderr))
    for name in ("right", "kind", "asked", "guessed", "left_to_the_oracle"):
        print(f"{name.replace('_', ' ')}: {count[name]} of {count['lines']}")
    print(f"{(time.monotonic() - began) / len(rows):.1f} s a line")


if __name__ == "__main__":
    main()
