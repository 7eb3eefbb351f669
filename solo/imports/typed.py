"""Oracle tables as people type them: Markdown tables, numbered lines and plain lists."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from typing import NamedTuple

from solo.imports.grids import Line, read_grid
from solo.imports.limits import (
    LONGEST_NAME,
    LONGEST_ROW,
    MOST_MARKS,
    MOST_ROWS,
    MOST_TABLES,
    at_most,
)
from solo.imports.model import OracleTable
from solo.imports.prose import clipped, marks_in, plain
from solo.imports.ranges import DICE, RANGE, TypedRow, listed_table, ranged_table, span_of

_FRONT_MATTER = re.compile(r"\A---\n(?:[\w-]+:.*\n(?:[ -] .*\n)*)+---\n")
_HEADING = re.compile(r"#{1,6} ?(.*?)[ #]*|\*\*([^*\d][^*]*)\*\*:?")
_RULE = re.compile(r"[-=_*|:+ ]{3,}|(```|~~~).*|\^[\w-]+|`dice:.*")
_BULLET = re.compile(r"[-*+•–◦] +(?:\[[ x]\] +)?(.*)")
_NUMBERED = re.compile(
    rf"(?P<span>{RANGE})(?:(?P<mark> ?[.):,;=](?!\d)|\t| [-–—] ) *| +)(?P<text>\S.*)", re.IGNORECASE
)


class _Text(NamedTuple):
    number: int
    words: str
    indented: bool


@dataclass(slots=True)
class _Section:
    heading: str
    lines: list[_Text] = field(default_factory=list)


def read_typed(text: str, name: str) -> tuple[list[OracleTable], list[int]]:
    """The tables in a text, and the numbers of the lines that are in none."""
    at_most(marks_in(text), MOST_MARKS, "Markdown marks")
    tables: list[OracleTable] = []
    skipped: list[int] = []
    sections = [section for section in _sections(text, name) if section.lines]
    at_most(len(sections), MOST_TABLES, "tables")
    for section in sections:
        found, unused = _read_section(section, alone=len(sections) == 1)
        tables += found
        skipped += unused
        at_most(len(tables), MOST_TABLES, "tables")
    return tables, skipped


def _sections(text: str, name: str) -> Iterator[_Section]:
    """The lines under each heading. Blank lines and rules are dropped."""
    text = _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), text)
    raws = text.split("\n")
    at_most(sum(map(bool, raws)), MOST_ROWS, "rows")
    at_most(max(map(len, raws)), LONGEST_ROW, "characters in a line")
    lines = [re.sub(r"[^\S\t]+", " ", raw).strip().removeprefix("> ") for raw in raws]
    section = _Section(name)
    for at, words in enumerate(lines):
        before, after = lines[at - 1] if at else "", "".join(lines[at + 1 : at + 2])
        heading = _HEADING.fullmatch(words)
        underlined = not before and re.fullmatch(r"={3,}|-{3,}", after) and "|" not in words
        opens_list = not before and words.endswith(":") and len(words) <= LONGEST_NAME
        if not words or _RULE.fullmatch(words):
            continue
        if heading or underlined or (opens_list and (section.lines or not at)):
            yield section
            section = _Section(plain(heading[1] or heading[2] or "" if heading else words) or name)
        else:
            section.lines.append(_Text(at + 1, words, raws[at][0].isspace()))
    yield section


def _read_section(section: _Section, *, alone: bool) -> tuple[list[OracleTable], list[int]]:
    name, lines = _name(section.heading), section.lines
    if any(_is_grid(a) and _is_grid(b) for a, b in pairwise(lines)):
        return _read_grids(section)
    bullets = [line for line in lines if _BULLET.fullmatch(line.words)]
    is_bulleted = bool(bullets) and not _numbered([line for line in lines if not line.indented])
    if is_bulleted:
        items, skipped = _items(lines, {line.number for line in bullets})
        items = [line._replace(words=_BULLET.sub(r"\1", line.words, count=1)) for line in items]
        # In a list with dashes, only a mark after the number makes it a roll: "- 1-2: Rain".
        typed = _numbered(items, marked=True)
        if len(typed) < len(items):
            return [listed_table(name, [plain(line.words) for line in items])], skipped
    elif starts := {row.line for row in _numbered(lines)}:
        items, skipped = _items(lines, starts)
        typed = _numbered(items)
    elif alone or (len(lines) > 1 and not all(len(line.words) > 200 for line in lines)):
        return [listed_table(name, [plain(line.words) for line in lines])], []
    else:
        return [], [line.number for line in lines]
    if len({row.span for row in typed}) == 1:
        # Markdown numbers a list for itself, so people write 1. on every line.
        return [listed_table(name, [row.text for row in typed])], skipped
    above = [line.words for line in lines if line.number < typed[0].line]
    return [ranged_table(name, typed, [section.heading, *_dice_named(above)])], skipped


def _name(heading: str) -> str:
    """A heading without the dice that it names, as in "Weather (d6)"."""
    bare = re.sub(r"\(\s*\)|\[\s*\]", "", DICE.sub("", heading)).strip(" :-–—,")
    return clipped(bare or heading, LONGEST_NAME)


def _dice_named(lines: Sequence[str]) -> list[str]:
    """The lines that start with dice or say to roll them, unlike "2d6 goblins live here"."""
    return [
        line for line in lines if len(line) < 30 or re.match(r"(?i)roll \w+\b(?! \w+s\b)", line)
    ]


def _is_grid(line: _Text) -> bool:
    return "|" in re.sub(r"\[\[[^][]*\]\]", "", line.words)


def _read_grids(section: _Section) -> tuple[list[OracleTable], list[int]]:
    tables: list[OracleTable] = []
    skipped: list[int] = []
    heading = section.heading
    for is_grid, run in groupby(section.lines, _is_grid):
        lines = list(run)
        if not is_grid:
            skipped += [line.number for line in lines]
            # A short line above a further table is its title.
            if tables and len(lines[-1].words) <= LONGEST_NAME:
                heading = plain(lines[-1].words)
            continue
        for grid in _grids(lines):
            found, unused = read_grid(grid, _name(heading), [heading], has_header=True)
            tables += found
            skipped += unused
    return tables, skipped


def _grids(lines: Sequence[_Text]) -> Iterator[list[Line]]:
    """Rows of cells. A new grid starts at a row that follows a gap and has no roll."""
    grid: list[Line] = []
    for line in lines:
        words = re.sub(r"\[\[(?:[^][|]*\|)?([^][|]*)\]\]", r"\1", line.words)
        cells = [plain(cell) for cell in re.split(r"(?<!\\)\|", words.removeprefix("|"))]
        follows_gap = len(grid) > 1 and line.number > grid[-1].number + 1
        if follows_gap and span_of(grid[-1].cells[0]) and not span_of(cells[0]):
            yield grid
            grid = []
        grid.append(Line(line.number, cells))
    yield grid


def _numbered(lines: Sequence[_Text], *, marked: bool = False) -> list[TypedRow]:
    """The lines that start with a roll, unless they are a list like "3 wolves" and "2 trolls"."""
    rows, marks = [], 0
    for line in lines:
        found = _NUMBERED.fullmatch(re.sub(r"^\*\*([^*]+)\*\*", r"\1", line.words))
        if found and (span := span_of(found["span"])) and (found["mark"] or not marked):
            rows.append(TypedRow(line.number, span, plain(found["text"])))
            marks += bool(found["mark"] or found["high"])
    steps = [b.span.low == a.span.high + 1 for a, b in pairwise(rows)]
    if len(rows) < 2 and len(lines) > 1:
        return []
    in_sequence = 2 * sum(steps) > len(steps)
    most = 2 * len(rows) >= len([line for line in lines if not line.indented])
    return rows if 2 * marks > len(rows) or (in_sequence and (most or len(rows) > 3)) else []


def _items(lines: Sequence[_Text], starts: set[int]) -> tuple[list[_Text], list[int]]:
    """Join wrapped lines to the item that they continue. Also returns the skipped line numbers."""
    items: list[_Text] = []
    skipped, last, end = [], 0, max(starts)
    for line in lines:
        if line.number in starts:
            items.append(line)
        elif items and line.number == last + 1 and (line.indented or line.number < end):
            items[-1] = items[-1]._replace(words=f"{items[-1].words} {line.words}")
            at_most(len(items[-1].words), LONGEST_ROW, "characters in a row")
        else:
            skipped.append(line.number)
            continue
        last = line.number
    return items, skipped
