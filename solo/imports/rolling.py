"""Finding an oracle table by name, and rolling on it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from solo.core.text import fold
from solo.imports import dice
from solo.imports.model import OracleTable, Row

MOST_FURTHER_ROLLS = 20
"""A limit is needed since rows may call for further rolls in a cycle."""
DIGIT_DICE = {"d44": (4, 2), "d66": (6, 2), "d88": (8, 2), "d666": (6, 3)}
"""Dice that are read as digits: their sides, and how many."""
_REROLLS = 20


@dataclass(frozen=True, slots=True)
class Result:
    """What a table gave, with the results of any further rolls in its text."""

    roll: int
    text: str


def find(tables: Sequence[OracleTable], words: str) -> list[OracleTable]:
    """The tables that some words fit best: a whole name, the end of one, or words within one."""
    wanted, parts = fold(words), [part for part in map(fold, re.split(r"[\s/_]+", words)) if part]
    if not wanted:
        return [table for table in tables if table.name == words]

    def paths(table: OracleTable) -> list[list[str]]:
        return [[fold(part) for part in name.split("/")] for name in (table.name, table.id)]

    def fit(table: OracleTable) -> int:
        endings = ["".join(path[start:]) for path in paths(table) for start in range(len(path))]
        whole = "".join(map("".join, paths(table)))
        fits = [
            words.casefold() == table.name.casefold(),
            wanted == endings[0],
            wanted in endings,
            all(part in whole for part in parts),
        ]
        return next((len(fits) - rank for rank, holds in enumerate(fits) if holds), 0)

    fits = [fit(table) for table in tables]
    best = max(fits, default=0)
    return [table for table, each in zip(tables, fits, strict=True) if best and each == best]


def roll_on(table: OracleTable, tables: Sequence[OracleTable], luck: Random) -> Result:
    """Roll on a table, and on any of `tables` that the resulting row refers to."""
    roller = _Roller(tables, luck)
    roll, row = roller.row(table, [])
    return Result(roll, roller.text(table, row))


class _Roller:
    def __init__(self, tables: Sequence[OracleTable], luck: Random) -> None:
        self.tables = {table.id: table for table in tables if table.id}
        self.luck = luck
        self.rolls_left = MOST_FURTHER_ROLLS

    def row(self, table: OracleTable, avoided: Sequence[Row]) -> tuple[int, Row]:
        """A roll and its row. One that lands on no row, or on an avoided one, is made again."""
        for _ in range(_REROLLS):
            roll = self._throw(table.dice)
            row = next((row for row in table.rows if row.low <= roll <= row.high), None)
            if row and row not in avoided:
                return roll, row
        row = self.luck.choice(table.rows)
        return row.low, row

    def text(self, table: OracleTable, row: Row) -> str:
        named = re.findall(r"\{\{([^{}]+)\}\}", row.template)
        if named and len(named) <= self.rolls_left and all(id in self.tables for id in named):
            self.rolls_left -= len(named)
            return re.sub(r"\{\{([^{}]+)\}\}", self._filled, row.template)
        results = []
        for further in row.further:
            other = self.tables.get(further.table) if further.table else table
            had = [row]
            for _ in range(further.times):
                if other is None or self.rolls_left <= 0:
                    break
                self.rolls_left -= 1
                _, rolled = self.row(other, had)
                had += [] if further.repeats else [rolled]
                results.append(self.text(other, rolled))
        if not results:
            return row.text
        is_roll_twice = all(not further.table for further in row.further)
        return "; ".join(results) if is_roll_twice else f"{row.text} ({', '.join(results)})"

    def _filled(self, slot: re.Match[str]) -> str:
        table = self.tables[slot[1]]
        return self.text(table, self.row(table, [])[1])

    def _throw(self, notation: str) -> int:
        if notation in DIGIT_DICE:
            sides, count = DIGIT_DICE[notation]
            return int("".join(str(self.luck.randint(1, sides)) for _ in range(count)))
        return dice.roll(notation, self.luck).total
