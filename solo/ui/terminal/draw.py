"""Events, panels and menus as things that rich can print.

Everything goes through `words`, never through markup, so that text stays text.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.padding import Padding
from rich.rule import Rule
from rich.table import Table as Grid
from rich.text import Text

from solo.core import Entry, Event, Option, Panel, Role, Throw
from solo.core.text import printable

ACCENT = "yellow"
PLAYER = "cyan"
_GAP = "   "
_RANKS = {1: "A", 11: "J", 12: "Q", 13: "K"}
_INLINE_LABEL = 26
_LONGEST_LABEL = 28


def words(text: str, style: str = "") -> Text:
    return Text(printable(text), style=style)


def indented(body: RenderableType, by: int = 2) -> RenderableType:
    return Padding(body, (0, 0, 0, by), expand=False)


def _columns(rows: Sequence[tuple[Text, Text]], gap: int = 2) -> Grid:
    grid = Grid.grid(padding=(0, gap))
    grid.add_column(max_width=_LONGEST_LABEL, overflow="fold")
    grid.add_column(overflow="fold")
    for row in rows:
        grid.add_row(*row)
    return grid


def hanging(mark: str, text: Text, style: str = "") -> RenderableType:
    """A paragraph with a mark in its margin."""
    return _columns([(Text(mark, style=style), text)], gap=1)


@dataclass(frozen=True, slots=True)
class Flow:
    """Short items side by side, with lines broken only between them."""

    items: Sequence[Text]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        line = Text()
        for item in self.items:
            if line and line.cell_len + len(_GAP) + item.cell_len > options.max_width:
                yield line
                line = Text()
            line = Text.assemble(line, _GAP if line else "", item)
        yield line


def _boxes(entries: Sequence[Entry], marks: tuple[str, str], on: str) -> Flow:
    labels = (f"{e.label} ({e.value})" if e.value else e.label for e in entries)
    return Flow(
        [
            words(f"{marks[entry.marked]} {label}", on if entry.marked else "")
            for entry, label in zip(entries, labels, strict=True)
        ]
    )


def panel(shown: Panel) -> RenderableType:
    """Render a panel in the layout for its kind."""
    title = words(shown.title, f"bold {ACCENT}")
    entries = shown.entries
    if shown.kind == "meter":
        bar = "●" * shown.filled + "○" * (shown.size - shown.filled) if shown.size <= 24 else ""
        remarks = "; ".join(f"{e.label} {e.value}".strip() for e in entries)
        return Text.assemble(title, f"  {bar} {shown.filled}/{shown.size}  ", words(remarks, "dim"))
    if shown.kind in ("checklist", "track"):
        marks, on = (("□", "■"), "dim") if shown.kind == "checklist" else (("·", "▶"), "bold")
        if all(len(entry.label + entry.value) <= _INLINE_LABEL for entry in entries):
            return Group(title, indented(_boxes(entries, marks, on)))
        rows = [
            (words(f"{marks[e.marked]} {e.label}", on if e.marked else ""), words(e.value, "dim"))
            for e in entries
        ]
        return Group(title, indented(_columns(rows)))
    if shown.kind == "values":
        pairs = [(words(entry.label, "bold"), words(entry.value)) for entry in entries]
        return Group(title, indented(_columns(pairs)))
    lines = [
        hanging("-", Text.assemble(words(e.label), words(f"  {e.value}" if e.value else "", "dim")))
        for e in entries
    ]
    return Group(title, *map(indented, lines))


def _throws(throws: Sequence[Throw]) -> Text:
    line = Text()
    for throw in throws:
        for face in throw.faces:
            colour = "green" if face in throw.winning else "red" if throw.winning else ACCENT
            rank = _RANKS.get(face, face) if throw.kind == "cards" else face
            line.append(f"[{rank}]", style=f"bold {colour}").append(" ")
    return line


def event(told: Event) -> RenderableType:
    """One event, with its panels."""
    parts: list[RenderableType] = []
    text = f"(GM only) {told.text}" if told.secret else told.text
    if told.kind == "heading":
        major = told.data.get("level") == 1
        title = words(text, "bold" if major else f"bold {ACCENT}")
        parts.append(Rule(title, characters="═" if major else "─", style="dim", align="left"))
    elif told.kind == "prose" and told.role is Role.PLAYER:
        parts.append(hanging(">", words(text, PLAYER), PLAYER))
    elif told.kind == "prose":
        parts.append(words(text))
    elif told.kind == "roll":
        parts.append(_throws(told.throws).append_text(words(text, "bold")))
    elif told.kind == "change":
        parts.append(hanging("•", words(text, "green"), "green"))
    elif told.kind == "ending":
        parts += [Rule(Text("The end", "bold"), characters="═", style="dim"), words(text, "bold")]
    elif "reading" in told.data:
        parts.append(indented(hanging("·", words(text, "dim"), "dim")))
    elif "answered" in told.data:
        parts.append(indented(hanging("GM:", words(text, "italic"), ACCENT)))
    elif "lesson" in told.data:
        parts.append(hanging("?", words(text, "italic dim"), "dim"))
    elif text:
        parts.append(words(text, "italic"))
    if told.remark:
        parts.append(words(f"({told.remark})", "dim"))
    return Group(*parts, *map(panel, told.panels))


def menu(options: Sequence[Option], defaults: Sequence[object]) -> RenderableType:
    """The listed options: on one line if they are brief, or else one a line."""
    shown = [option for option in options if option.listed]

    def key(option: Option) -> str:
        return "Enter" if len(defaults) == 1 and option.value in defaults else option.key

    if all(len(o.label) + len(o.hint) <= _INLINE_LABEL for o in shown):
        return Flow(
            [
                Text.assemble(
                    words(f"[{key(option)}] ", f"bold {ACCENT}"),
                    words(option.label),
                    words(f" ({option.hint})" if option.hint else "", "dim"),
                )
                for option in shown
            ]
        )
    rows = [
        (
            words(option.key, f"bold {ACCENT}"),
            Text.assemble(
                words(option.label),
                words(f" · {option.hint}" if option.hint else "", "dim"),
                ("  [Enter]" if option.value in defaults else "", ACCENT),
            ),
        )
        for option in shown
    ]
    return indented(_columns(rows))
