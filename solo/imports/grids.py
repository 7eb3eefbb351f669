"""Oracle tables in rows and columns: CSV, and the tables of Markdown."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solo.core import ContentError
from solo.core.text import fold
from solo.imports.limits import LONGEST_NAME, LONGEST_ROW, MOST_ROWS, MOST_TABLES, at_most
from solo.imports.model import OracleTable
from solo.imports.prose import clipped
from solo.imports.ranges import DICE, Span, TypedRow, listed_table, ranged_table, span_of

_DELIMITERS = ",;\t|"
_DATE = re.compile(r"\d+[-/.]\d+[-/.]\d+.*|\d+[-. ]+[^\W\d]{3,4}\.?|[^\W\d]{3,4}[-.]\d+|\d+/\d+")
_WEIGHTS = ("weight", "weights", "chance")
_LABELS = ("result", "results", "name", "names", "entry", "entries", "item", "items", "text")


class Line(NamedTuple):
    """The cells of one row, and where it is in the file."""

    number: int
    cells: Sequence[str]


def read_csv(text: str, name: str) -> tuple[list[OracleTable], list[int]]:
    """The tables in delimited text, and the numbers of the lines that are in none."""
    text = re.sub(r"(?m)\Asep=.$|^```\w*$", "", text)
    delimiter = max(_DELIMITERS, key=lambda each: _splits(text, each))
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=False)
    lines, start = [], 1
    try:
        for cells in reader:
            if reader.line_num > start and text.count('"') % 2:
                raise ContentError(f"Line {start} opens a quotation mark that is never closed.")
            lines.append(Line(start, cells))
            start = reader.line_num + 1
    except csv.Error:
        raise ContentError(f"Line {start} opens a quotation mark that is never closed.") from None
    return read_grid(lines, name, [name], has_header=False, delimiter=delimiter)


def _splits(text: str, delimiter: str) -> tuple[int, int]:
    """Score a delimiter: how many lines it splits off a range from, and how many it splits."""
    rows = [line.split(delimiter) for line in text[:20_000].split("\n") if delimiter in line]
    return sum(any(span_of(cell.strip(' "')) for cell in row) for row in rows), len(rows)


def read_grid(
    lines: Sequence[Line], name: str, hints: Sequence[str], *, has_header: bool, delimiter: str = ""
) -> tuple[list[OracleTable], list[int]]:
    """The tables in some rows of cells, and the numbers of the lines that are in none."""
    at_most(len(lines), MOST_ROWS, "rows")
    lines = [Line(line.number, [" ".join(cell.split()) for cell in line.cells]) for line in lines]
    lines = [line for line in lines if any(line.cells)]
    for line in lines:
        at_most(sum(map(len, line.cells)) + len(line.cells), LONGEST_ROW, "characters in a row")
    if not lines:
        return [], []
    column = _roll_column(lines)
    if column is None:
        top, *rest = (line.cells[0] for line in lines)
        if DICE.fullmatch(top) and all(map(span_of, rest)):
            raise ContentError(f"Line {lines[0].number} names dice, and no results follow.")
        return list(_lists(lines, name, has_header, delimiter)), []
    first = next(at for at, line in enumerate(lines) if _is_row(line, column))
    header = lines[first - 1].cells if first and _filled(lines[first - 1]) > 1 else []
    # What has one cell and no roll is a title, a comment or a footnote.
    body = [line for line in lines[first:] if line.cells != header]
    rows = [line for line in body if _filled(line) > 1 or span_of(_cell(line, column))]
    skipped = [line.number for line in lines[: first - bool(header)]]
    skipped += sorted({line.number for line in body} - {line.number for line in rows})
    hints = [*header[column : column + 1], *hints]
    return [ranged_table(name, list(_typed(rows, header, column, delimiter)), hints)], skipped


def _cell(line: Line, column: int) -> str:
    return line.cells[column] if column < len(line.cells) else ""


def _filled(line: Line) -> int:
    return sum(map(bool, line.cells))


def _is_row(line: Line, column: int) -> bool:
    cell = _cell(line, column)
    return _filled(line) > 1 and bool(span_of(cell) or _DATE.fullmatch(cell))


def _roll_column(lines: Sequence[Line]) -> int | None:
    """The column that is headed by dice, or else the first that is mostly rolls."""
    sample = [line for line in lines[:200] if _filled(line) > 1]
    columns = range(max((len(line.cells) for line in sample), default=0))
    rolls = [c for c in columns if 2 * sum(_is_row(line, c) for line in sample) >= len(sample)]
    headed = [c for c in rolls if DICE.fullmatch(_cell(sample[0], c))]
    return next(iter(headed or rolls), None)


def _typed(
    rows: Sequence[Line], header: Sequence[str], column: int, delimiter: str
) -> Iterator[TypedRow]:
    """The range and result of each row, from ranges, min and max columns, or weights."""
    label = fold(header[column]) if column < len(header) else ""
    # A long table is often set in two halves, side by side.
    starts = [at for at, cell in enumerate(header) if label and fold(cell) == label] or [column]
    in_two_columns = all(
        (span_of(_cell(row, column + 1)) and _cell(row, column + 2)) for row in rows
    ) and fold(_cell(Line(0, header), column + 1)) in ("max", "to", "high", "end", "ceiling", "")
    weight = 0
    for row in rows:
        for start, end in zip(starts, [*starts[1:], len(row.cells)], strict=True):
            others = [at for at in range(start if len(starts) > 1 else 0, end) if at != start]
            if not any(_cell(row, at) for at in (start, *others)):
                continue
            span = _span(row, start)
            if label in _WEIGHTS:
                if not span.low:
                    continue
                span, weight = Span(weight + 1, weight + span.low), weight + span.low
            elif in_two_columns:
                span = Span(span.low, _span(row, start + 1).high)
                others = [at for at in others if at != start + 1]
            yield TypedRow(row.number, span, _result(row, header, others, delimiter))


def _span(row: Line, column: int) -> Span:
    cell = _cell(row, column)
    if span := span_of(cell):
        return span
    if _DATE.fullmatch(cell):
        raise ContentError(
            f"Line {row.number}: {cell[:40]!r} looks like a range that a spreadsheet has turned "
            "into a date. Format the column as text, and type the range again."
        )
    raise ContentError(f"Line {row.number}: {cell[:40]!r} is not a roll, such as 4 or 1-3.")


def _result(row: Line, header: Sequence[str], columns: Sequence[int], delimiter: str) -> str:
    """A row's words. Where there are several columns of them, each follows its heading."""
    labels = {at: header[at] for at in columns if at < len(header) and header[at]}
    cells = [(at, _cell(row, at)) for at in columns if _cell(row, at)]
    if len(labels) > 1:
        return "; ".join(f"{labels[at]}: {cell}" if at in labels else cell for at, cell in cells)
    # More cells than headings means a comma that was typed without quotation marks.
    return (", " if delimiter == "," else "; ").join(cell for _, cell in cells)


def _lists(
    lines: Sequence[Line], name: str, has_header: bool, delimiter: str
) -> Iterator[OracleTable]:
    """Read a grid that has no roll column: each column is a table, named by its heading."""
    headed = [at for at, cell in enumerate(lines[0].cells) if cell]
    if len(lines) == 1 and not has_header:
        yield listed_table(name, [lines[0].cells[at] for at in headed])
        return
    if len(headed) == 1:
        if not has_header and 2 * sum(_filled(line) > 1 for line in lines) > len(lines):
            # The first line is a title above several columns.
            yield from _lists(lines[1:], name, has_header, delimiter)
            return
        texts = [f"{delimiter} ".join(filter(None, line.cells)).strip() for line in lines]
        is_header = has_header or fold(texts[0]) in (fold(name), *_LABELS)
        if texts[is_header:]:
            yield listed_table(name, texts[is_header:])
        return
    at_most(len(headed), MOST_TABLES, "tables")
    for line in lines[1:]:
        if any(cell and at not in headed for at, cell in enumerate(line.cells)):
            raise ContentError(f"Line {line.number} has a cell under no heading.")
    for at in headed:
        if texts := [line.cells[at] for line in lines[1:] if _cell(line, at)]:
            yield listed_table(f"{name} / {clipped(lines[0].cells[at], LONGEST_NAME)}", texts)
