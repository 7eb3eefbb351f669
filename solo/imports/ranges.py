"""The roll ranges of a typed table: parsing them, inferring the dice, and finding gaps."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from solo.core import ContentError
from solo.imports.dice import MOST_SIDES
from solo.imports.model import FurtherRoll, OracleTable, Row
from solo.imports.rolling import DIGIT_DICE

_NUMBER = r"\d{1,6}(?:\.0+)?"
_THROUGH = r"(?:[-‐‑‒–—−~]+|\.\.+|…|to)"
RANGE = (
    rf"(?:(?P<under>≤|<=)\s*)?(?P<low>{_NUMBER})(?:\s*{_THROUGH}\s*(?P<high>{_NUMBER})(?!\w)"
    r"|(?P<more>\s?\+|\s+or (?:more|higher))|(?P<less>\s+or (?:less|lower)))?"
)
"""A pattern for 7, 1-3, 96-00, 19+ and 2 or less."""
_RANGE = re.compile(rf"'?{RANGE}[.):]?", re.IGNORECASE)
DICE = re.compile(r"(?<!\w)([1-9]\d?)?[dw]([1-9]\d{0,5}|%|00)(?!\w)", re.IGNORECASE | re.ASCII)
_SUMS = {(2, 8): "2d4", (2, 12): "2d6", (3, 18): "3d6", (2, 16): "2d8", (2, 20): "2d10"}
_ROLL_AGAIN = re.compile(r"(?:re-?)?roll (again|twice|three times)(?: on this table)?\.?", re.I)


@dataclass(frozen=True, slots=True)
class Span:
    """A range of rolls. An open end, as in "19+", extends to the limit of the dice."""

    low: int
    high: int
    open_below: bool = False
    open_above: bool = False


@dataclass(frozen=True, slots=True)
class TypedRow:
    """A row as typed, and the line that it is on."""

    line: int
    span: Span
    text: str


def span_of(cell: str) -> Span | None:
    """The range that a cell holds, if it holds nothing else. 00 is a hundred."""
    if not (found := _RANGE.fullmatch(cell)):
        return None
    first, last = found["low"], found["high"] or found["low"]
    low = 100 if first == last == "00" else int(float(first))
    high = 10 ** len(last) if re.fullmatch("00+", last) else int(float(last))
    return Span(low, high, bool(found["under"] or found["less"]), bool(found["more"]))


def listed_table(name: str, texts: Sequence[str]) -> OracleTable:
    """A table of equally likely results."""
    rows = [_row(number, number, text) for number, text in enumerate(texts, 1)]
    return OracleTable(name=name, dice=_die(1, len(rows)), rows=rows)


def ranged_table(name: str, typed: Sequence[TypedRow], hints: Sequence[str]) -> OracleTable:
    """Build a table, checking that every roll has exactly one row.

    The dice come from the first of `hints` that names any, or else from the ranges.
    """
    for row in typed:
        if row.span.low > row.span.high:
            raise ContentError(f"Line {row.line}: {row.span.low}-{row.span.high} runs backwards.")
        if not row.text:
            raise ContentError(f"Line {row.line} has a roll and no result.")
    typed = sorted(typed, key=lambda row: row.span.low)
    dice, rolls = _dice(typed, hints)
    rows: list[Row] = []
    at = 0
    for row in typed:
        low = min(rolls[0], row.span.low) if row.span.open_below else row.span.low
        high = max(rolls[-1], row.span.high) if row.span.open_above else row.span.high
        if rows and low <= rows[-1].high:
            raise ContentError(
                f"Line {row.line}: {low} is in two rows of {name}. Give each roll one row, "
                "or for a plain list start each line with a dash."
            )
        if low > rolls[-1] or high < rolls[0]:
            raise ContentError(f"Line {row.line}: {dice} cannot roll {low}.")
        if at < len(rolls) and rolls[at] < low:
            raise ContentError(f"Line {row.line}: {name} has no row for {rolls[at]} on {dice}.")
        while at < len(rolls) and rolls[at] <= high:
            at += 1
        rows.append(_row(low, high, row.text))
    if at < len(rolls):
        raise ContentError(f"Line {typed[-1].line}: {name} has no row for {rolls[at]} on {dice}.")
    return OracleTable(name=name, dice=dice, rows=rows)


def _dice(typed: Sequence[TypedRow], hints: Sequence[str]) -> tuple[str, Sequence[int]]:
    """The dice, and all that they can roll, in order."""
    low, high = typed[0].span.low, max(row.span.high for row in typed)
    if named := next(filter(None, map(DICE.search, hints)), None):
        count, sides = int(named[1] or 1), 100 if named[2] in ("%", "00") else int(named[2])
        if count > 1:
            return f"{count}d{sides}", range(count, count * sides + 1)
        if f"d{sides}" in DIGIT_DICE and low > sides // 10:
            return f"d{sides}", _digit_rolls(f"d{sides}")
        first = min(low, 1)
        return _die(first, first + sides - 1), range(first, first + sides)
    for dice in DIGIT_DICE:
        if (rolls := _digit_rolls(dice))[0] == low and rolls[-1] == high:
            return dice, rolls
    if (low, high) in _SUMS:
        return _SUMS[low, high], range(low, high + 1)
    first = min(low, 1)
    high = min(high, MOST_SIDES - 1)
    return _die(first, high), range(first, high + 1)


def _digit_rolls(dice: str) -> list[int]:
    sides, count = DIGIT_DICE[dice]
    return [int("".join(digits)) for digits in product("12345678"[:sides], repeat=count)]


def _die(first: int, last: int) -> str:
    """The notation for one die that rolls from `first`, which is 0 or 1, to `last`."""
    die = f"d{last}" if first else f"d{last + 1}-1"
    return f"1{die}" if die in DIGIT_DICE else die


def _row(low: int, high: int, text: str) -> Row:
    further = []
    if again := _ROLL_AGAIN.fullmatch(text):
        further = [FurtherRoll(times={"again": 1, "twice": 2}.get(again[1].lower(), 3))]
    return Row(low=low, high=high, text=text, further=further)
