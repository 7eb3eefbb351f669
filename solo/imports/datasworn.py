"""The oracle tables of a Datasworn file, in the layouts of versions 0.0.10 and 0.1."""

import re
from collections.abc import Iterator
from typing import Any

from pydantic import Field

from solo.core import ContentError
from solo.imports.fields import Fields, ShortText, checked
from solo.imports.limits import LONGEST_NAME, MOST_MARKS, MOST_ROWS, MOST_TABLES, at_most
from solo.imports.model import FurtherRoll, Imported, OracleTable, Row, counted
from solo.imports.prose import clipped, marks_in, plain

_PARTS = ("oracles", "moves", "contents", "collections")
"""The keys under which tables, and whatever holds tables, are kept by name."""
_UNUSED = ("moves", "assets", "npcs", "atlas", "truths", "rarities", "delve_sites")
_DEEPEST = 20
_DICE = re.compile(r"([1-9]\d?)?d([1-9]\d{0,5})([-+]\d{1,6})?", re.ASCII)
_SLOT = re.compile(r"\{\{(?:text\d?|result)[:>]([^{}]+)\}\}")


class _Range(Fields):
    min: int | None = None
    max: int | None = None


class _FurtherRoll(Fields):
    oracle: ShortText = ""
    auto: bool = False
    duplicates: str = "reroll"
    number_of_rolls: int = 1


class _Template(Fields):
    text: ShortText = ""


class _Row(_Range):
    roll: _Range | None = None
    text: ShortText = ""
    text2: ShortText = ""
    text3: ShortText = ""
    oracle_rolls: tuple[_FurtherRoll, ...] = ()
    template: _Template = _Template()


class _Table(Fields):
    id: ShortText = Field("", alias="_id")
    dice: ShortText = "1d100"
    rows: list[_Row]


def is_datasworn(values: dict[str, Any]) -> bool:
    """Whether a JSON object is a Datasworn package, or a collection or a table taken from one."""
    return any(key in values for key in ("datasworn_version", "oracles", "oracle_type"))


def read_datasworn(file: str, values: dict[str, Any]) -> Imported:
    tables: list[OracleTable] = []
    rows = marks = unrollable = 0
    top = [_name(values, "Table")] if "oracle_type" in values else []
    for names, raw in _tables(values, top, 0):
        name = " / ".join(names) or _name(raw, "Table")
        rows += len(raw["rows"]) if isinstance(raw["rows"], list) else 0
        at_most(rows, MOST_ROWS, "rows")
        at_most(len(tables) + unrollable + 1, MOST_TABLES, "tables")
        fields = checked(_Table, raw, f"the table {name}")
        marks += sum(marks_in(row.text + row.text2 + row.text3) for row in fields.rows)
        at_most(marks, MOST_MARKS, "Markdown marks")
        table = _table(name, fields)
        tables += [table] if table.rows else []
        unrollable += not table.rows
    if not tables:
        raise ContentError("This Datasworn file has no oracle table with rows to roll on.")
    _fix_template_ids(tables)
    ignored = [key.replace("_", " ") for key in _UNUSED if values.get(key)]
    if unrollable:
        ignored.append(counted(unrollable, "table") + " without ranges")
    return Imported(file=file, tables=tables, ignored=ignored)


def _tables(
    node: dict[str, Any], names: list[str], depth: int
) -> Iterator[tuple[list[str], dict[str, Any]]]:
    at_most(depth, _DEEPEST, "collections inside each other")
    if "rows" in node:
        yield names, node
    for part in _PARTS:
        members = node.get(part)
        for key, member in members.items() if isinstance(members, dict) else ():
            if isinstance(member, dict):
                yield from _tables(member, [*names, _name(member, key)], depth + 1)


def _fix_template_ids(tables: list[OracleTable]) -> None:
    """Point an unknown id in a template at the sibling table of that name.

    Starforged's own templates name tables by outdated ids.
    """
    ids = {table.id for table in tables}
    for table in tables:
        for row in table.rows:
            for named in set(re.findall(r"\{\{([^{}]+)\}\}", row.template)) - ids:
                beside = f"{table.id.rpartition('/')[0]}/{named.rpartition('/')[2]}"
                if beside in ids:
                    row.template = row.template.replace(f"{{{{{named}}}}}", f"{{{{{beside}}}}}")


def _name(node: dict[str, Any], key: str) -> str:
    name = node.get("name")
    words = name if isinstance(name, str) and name.strip() else key.replace("_", " ")
    return clipped(plain(words[:1000]), LONGEST_NAME)


def _table(name: str, table: _Table) -> OracleTable:
    dice = _DICE.fullmatch(table.dice.lower().replace(" ", ""))
    if dice is None:
        raise ContentError(f"In the table {name}, `dice` should be like 1d100 or 2d6+1.")
    rows = []
    for number, row in enumerate(table.rows, 1):
        span = row.roll or row
        # A row without a range is only there to be read.
        if span.min is None and span.max is None:
            continue
        if span.min is None or span.max is None:
            raise ContentError(f"In the table {name}, row {number} needs both `min` and `max`.")
        if span.min > span.max:
            raise ContentError(f"In the table {name}, row {number} has `min` above `max`.")
        if not row.text:
            raise ContentError(f"In the table {name}, row {number} has no `text`.")
        further = [
            FurtherRoll(table=r.oracle, times=r.number_of_rolls, repeats=r.duplicates != "reroll")
            for r in row.oracle_rolls
            if r.auto
        ]
        first, *more = [plain(text) for text in (row.text, row.text2, row.text3) if text]
        text = f"{first}: {'; '.join(more)}" if more else first
        text = " ".join(re.sub(r"\{\{[^{}]*\}\}", "", text).split())
        template = _SLOT.sub(r"{{\1}}", row.template.text)
        rows.append(Row(low=span.min, high=span.max, text=text, further=further, template=template))
    # A plain d66 would be read as two digits.
    notation = dice[0] if dice[1] != "1" or dice[2] in ("44", "66", "88", "666") else dice[0][1:]
    return OracleTable(name=name, dice=notation, rows=rows, id=table.id)
