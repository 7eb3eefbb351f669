"""Panels for a trollbabe's sheet, the Series chart and the tally of a conflict."""

from collections.abc import Sequence

from solo.core import Entry, Panel
from solo.core.text import listed, sentence
from solo.games.trollbabe.character import Character, Item, Sheet
from solo.games.trollbabe.chart import Box, Pace, Tally
from solo.games.trollbabe.dice import FIGHTING, MAGIC, SOCIAL, faces, span
from solo.games.trollbabe.scenario import ActionType


def ranges(number: int) -> str:
    """Write out a number's winning faces: "Fighting 1-5, Magic 7-10, Social 1-6"."""
    return ", ".join(f"{type.title()} {span(faces(number, type))}" for type in ActionType)


def named(types: Sequence[ActionType]) -> str:
    return " + ".join(type.title() for type in types)


def character(her: Character, condition: str = "") -> Panel:
    return Panel.of_values(
        her.name,
        {
            "Number": str(her.number),
            "Fighting": f"{span(faces(her.number, FIGHTING))} ({her.fighting})",
            "Magic": f"{span(faces(her.number, MAGIC))} ({her.magic} magic)",
            "Social": f"{span(faces(her.number, SOCIAL))} ({her.social})",
            "Condition": condition,
            "Looks": sentence("; ".join(filter(None, [her.hair, her.horns, her.clothes]))),
            "Gear": sentence(her.gear),
            "Keepsakes": sentence(listed(her.keepsakes)),
            "Carries": sentence(listed(her.carries)),
            "Origin": sentence(her.origin),
        },
    )


def items(sheet: Sheet, title: str = "Re-roll items") -> Panel:
    entries = tuple(Entry(label=item.label, marked=item in sheet.spent) for item in Item)
    return Panel(kind="checklist", title=title, entries=entries)


def relationships(sheet: Sheet, title: str = "Relationships") -> Panel:
    entries = tuple(
        Entry(
            label=tie.name,
            value=", ".join(
                filter(None, [tie.kind, "with her" * tie.along, sheet.away.get(tie.name, "")])
            ),
            marked=tie.name in sheet.away,
        )
        for tie in sheet.ties
    )
    return Panel(kind="checklist", title=title, entries=entries)


def whole_sheet(sheet: Sheet, *, among_others: bool) -> list[Panel]:
    owner = f"{sheet.name}: " if among_others else ""
    panels = [character(sheet.character, sheet.condition), items(sheet, f"{owner}Re-roll items")]
    return [*panels, relationships(sheet, f"{owner}Relationships")] if sheet.ties else panels


def chart(box: Box, dice: int) -> Panel:
    """Show her box on the Series chart, and where one more failure would put her."""
    worse = box.after_failure(0, dice)
    entries = tuple(
        Entry(label=each.label, value="next failure" * (each is worse), marked=each is box)
        for each in Box
    )
    return Panel(kind="track", title="The Series", entries=entries)


def failure_path(injuries: int, dice: int) -> str:
    """List in words the boxes that successive failures would take her through."""
    boxes = [Box.UNHURT.after_failure(injuries, dice)]
    while boxes[-1] < Box.INCAPACITATED:
        boxes.append(boxes[-1].after_failure(injuries, dice))
    return ", then ".join(
        "incapacitated, with no last roll" if box is Box.FINAL else box.label for box in boxes
    )


def tally(count: Tally, pace: Pace, owner: str = "") -> list[Panel]:
    """Show the Series won and lost as two meters. The first to fill ends the conflict."""
    return [
        Panel(kind="meter", title=f"{owner}Series {word}", filled=filled, size=pace.needs)
        for word, filled in (("won", count.won), ("lost", count.lost))
    ]
