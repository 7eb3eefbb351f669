"""/roll and /table: dice and oracle tables that the rules have not asked for."""

import re
from collections import Counter
from collections.abc import Sequence
from difflib import get_close_matches
from itertools import groupby

from solo.core import Entry, Event, Panel, SoloError, Throw
from solo.core.text import sentence
from solo.imports import dice
from solo.imports.model import OracleTable, counted
from solo.imports.prose import clipped
from solo.imports.rolling import find, roll_on
from solo.table.base import BaseTable
from solo.table.commands.memory import LONGEST_FACT, fact

LISTED = 30
LONGEST_REASON = 200


def roll(table: BaseTable, words: str) -> None:
    if not words:
        raise SoloError(f"Say what to roll, such as /roll {dice.EXAMPLES}.")
    found = dice.NOTATION.match(words)
    notation, reason = (found[0], words[found.end() :]) if found else (words, "")
    # Words may say what the roll is for. Anything else is notation that was not understood.
    if reason and (not re.match(r"[:,]?\s+[^\W\d]", reason) or dice.NOTATION.match(reason.strip())):
        notation, reason = words, ""
    campaign = table.campaign
    rolled = dice.roll(notation, campaign.luck(f"roll/{campaign.asides()}"))
    notation, reason = notation.replace(" ", ""), clipped(reason.lstrip(":,"), LONGEST_REASON)
    faces = ", ".join(str(face) for _, face in rolled.dice)
    shown = f" ({faces})" if faces != str(rolled.total) else ""
    throws = tuple(
        Throw(
            label=notation,
            kind="dice",
            faces=tuple(face for _, face in same),
            outcome=str(rolled.total),
            sides=sides,
        )
        for sides, same in groupby(rolled.dice, lambda die: die[0])
    )
    event = Event(
        kind="roll",
        text=f"{notation} {reason}".strip() + f": {rolled.total}{shown}.",
        source="oracle",
        throws=throws,
        data={"dice": notation, "total": rolled.total, "reason": reason},
    )
    table.show(campaign.aside([event]))


def roll_table(table: BaseTable, words: str) -> None:
    campaign = table.campaign
    tables = campaign.imports.tables()
    if not tables:
        how = "/with FILE brings" if table.reads_files else "Upload"
        raise SoloError(f"There are no tables yet. {how} Datasworn JSON, Markdown, CSV or a list.")
    found = find(tables, words[:200]) if words else tables
    if not found:
        raise SoloError(f"There is no table {words[:60]!r}. {_nearest(tables, words[:60])}")
    if len(found) > 1 or not words:
        table.tell("/table and a name, or enough of one, rolls on it.", [_listing(found)])
        return
    [chosen] = found
    result = roll_on(chosen, tables, campaign.luck(f"table/{campaign.asides()}"))
    text = f"{chosen.name}: {sentence(result.text)}"
    event = Event(
        kind="change",
        text=f"{text} ({chosen.dice}: {result.roll})",
        source="oracle",
        notes=(fact(table, clipped(text, LONGEST_FACT)),),
        data={
            "table": chosen.name,
            "dice": chosen.dice,
            "roll": result.roll,
            "result": result.text,
        },
    )
    table.show(campaign.aside([event]))


def table_names(table: BaseTable) -> list[str]:
    return [each.name for each in table.campaign.imports.tables()]


def _nearest(tables: Sequence[OracleTable], words: str) -> str:
    names = {each.name.rpartition(" / ")[2].casefold() for each in tables}
    close = get_close_matches(words.casefold(), sorted(names), 1, 0.7)
    return f"Did you mean /table {close[0]}?" if close else "/table lists them."


def _listing(tables: Sequence[OracleTable]) -> Panel:
    """The tables by name, or if they are too many, the collections that hold them."""
    rows = [(each.name, each.dice) for each in tables]
    for depth in (2, 1):
        held = Counter(" / ".join(each.name.split(" / ")[:depth]) for each in tables)
        if len(rows) > LISTED and len(held) > 1:
            rows = [(name, counted(count, "table")) for name, count in held.items()]
    more = [(f"and {len(rows) - LISTED:,} more", "")] * (len(rows) > LISTED)
    entries = tuple(Entry(label=name, value=about) for name, about in rows[:LISTED] + more)
    return Panel(kind="list", title="Tables", entries=entries)
