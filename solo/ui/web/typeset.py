"""Finding scores and slash commands in plain text by pattern, so that a page can style them."""

import re
from dataclasses import dataclass

from solo.core import Entry, Panel, View

_LONGEST_BRIEF = 28
_FIGURE = re.compile(r"([-+]?\d{1,4}(?:[-/]\d{1,4})?%?)(?: \((.{1,40})\))?")
_SCORE = re.compile(r"([^\W\d]{1,12}) ([-+]?\d{1,3})")
_COMMAND = re.compile(r"(?<![^\s(])(/[a-z]+(?: yes)?)(?![\w/])")
_ALTERNATIVES = re.compile(r"\[(\w+(?:\|\w+)+)\]")


@dataclass(frozen=True, slots=True)
class Score:
    """A number that gets a box on the sheet."""

    name: str
    figure: str
    remark: str = ""


def score(label: str, value: str) -> Score | None:
    """Parse an entry that is one figure, such as "1-4 (athletics)"."""
    found = _FIGURE.fullmatch(value)
    return Score(label, found[1], found[2] or "") if found else None


def scores(value: str) -> list[Score]:
    """Parse a row of figures, such as "Will 3, Think 2". Any other value gives an empty list."""
    parts = value.split(", ")
    found = [Score(each[1], each[2]) for part in parts if (each := _SCORE.fullmatch(part))]
    return found if len(found) == len(parts) > 1 else []


def around_commands(text: str) -> list[str]:
    """Split a text so that every second piece is a slash command."""
    return _COMMAND.split(text)


def alternatives(words: str) -> list[str]:
    """Parse a command's closed choice of arguments, such as "[manual|auto]"."""
    found = _ALTERNATIVES.fullmatch(words)
    return found[1].split("|") if found else []


@dataclass(frozen=True, slots=True)
class Summary:
    """What a narrow window always shows of one protagonist's sheet."""

    name: str
    figures: list[Score]
    boxes: list[Panel]


def summaries(view: View) -> list[Summary]:
    """Each protagonist's meters, figures and shortest entries, and her first checklist."""
    found: list[Summary] = []
    for panel in view.sheets:
        name = panel.title.partition(" (")[0]
        if name in view.protagonists:
            found.append(Summary(name, [s for e in panel.entries for s in _brief(e)], []))
        elif found and panel.kind == "meter":
            label = panel.title.removeprefix(f"{found[-1].name}'s ").partition(",")[0]
            found[-1].figures.insert(0, Score(label, f"{panel.filled}/{panel.size}"))
        elif found and panel.kind == "checklist" and panel.entries and not found[-1].boxes:
            found[-1].boxes.append(panel)
    return found


def _brief(entry: Entry) -> list[Score]:
    if figure := score(entry.label, entry.value):
        return [figure]
    short = len(entry.value) <= _LONGEST_BRIEF and not entry.value.endswith(".")
    return scores(entry.value) or ([Score(entry.label, entry.value)] if short else [])
