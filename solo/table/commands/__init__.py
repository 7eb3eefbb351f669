"""Slash commands. None costs a model call or game time, unless that is its job."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import TYPE_CHECKING

from solo.core import Entry, Panel, SoloError
from solo.table.commands import (
    back,
    fortune,
    imported,
    journal,
    looking,
    memory,
    reading,
    rolls,
    settings,
    story,
)

if TYPE_CHECKING:
    from solo.table.question import Question
    from solo.table.table import Table


@dataclass(frozen=True, slots=True)
class Command:
    """A slash command, for help and completion."""

    name: str
    """Without the slash."""
    words: str
    """What may follow it."""
    help: str
    group: str
    choices: tuple[str, ...] = ()
    """The names that may follow it, for completion."""


def _help(table: Table, words: str) -> None:
    groups: dict[str, list[Entry]] = {}
    for each in available(table):
        entry = Entry(label=f"/{each.name} {each.words}".strip(), value=each.help)
        groups.setdefault(each.group, []).append(entry)
    table.tell(
        "Type what you do or say, or pick an option by its key. Enter takes the default, or offers "
        "a suggestion. Every step is saved.",
        [Panel(kind="values", title=title, entries=tuple(each)) for title, each in groups.items()],
    )


def _quit(table: Table, words: str) -> None:
    table.interrupt()
    table.over = True


_GROUPS: dict[str, list[tuple[str, str, str, Callable[[Table, str], None]]]] = {
    "Looking": [
        ("sheet", "", "Your character", looking.sheet),
        ("moves", "", "What you can do now", looking.moves),
        ("suggest", "", "An idea, for when you are stuck", lambda table, _: table.suggest()),
        ("odds", "", "What is at stake in this choice", looking.odds),
        ("rules", "[topic]", "The rule in force, or another (also ?)", looking.rules),
        ("cast", "", "The people, places and things you know of", memory.cast),
        ("recap", "", "The story so far", story.recap),
    ],
    "Changing the story": [
        ("undo", "", "Take back your last decision; dice stay as they fell", story.undo),
        ("as", "kind [target]", "Have your last line read another way", reading.reread),
        ("retell", "[wish]", "Have the GM tell the last passage again", story.retell),
        ("edit", "[text]", "Rewrite the last passage", story.edit),
        ("x", "[number]", "Remove the last passage, or one that /back lists", story.remove),
        ("back", "[number or words]", "Play on from an earlier passage", back.back),
        ("branches", "[number]", "List the paths you undid, or go back to one", story.branches),
        ("remember", "[fact]", "Add to the GM's memory, or read it", memory.remember),
        ("forget", "words", "Take something out of the GM's memory", memory.forget),
    ],
    "The oracle": [
        ("ask", "[likely|unlikely] question", "An answer that becomes a fact", fortune.ask),
        ("spark", "[question]", "Two words to set you thinking", fortune.spark),
        ("table", "[name]", "Roll on a table that you brought", rolls.roll_table),
        ("roll", "dice", "Roll loose dice, such as 2d6+1", rolls.roll),
        ("oracle", "", "Have the oracle answer the GM's next question", fortune.stand_in),
    ],
    "Your own": [
        ("note", "[text]", "Write in your journal, which the GM never sees", journal.note),
        ("with", "[file]", "Bring a character card, a lorebook or tables", imported.with_file),
        ("without", "name", "Stop using a file that you brought", imported.without),
    ],
    "Settings": [
        ("lines", "[subject]", "What never enters the story", settings.lines),
        ("veils", "[subject]", "What happens only off the page", settings.veils),
        ("tone", "[words]", "The mood of the telling", settings.tone),
        ("length", "[short|medium|long]", "How much the GM writes", settings.length),
        ("language", "[name]", "The language of the story", settings.language),
        ("dice", "[manual|auto]", "Roll your own dice, or let solo", settings.dice),
    ],
    "The table": [
        ("prepared", "", "What the GM prepared (spoilers)", looking.prepared),
        ("why", "", "The GM's last prompt and what the guards did (spoilers)", looking.why),
        ("usage", "", "Model calls and tokens", looking.usage),
        ("keep", "[file]", "Keep your character in a file, for another campaign", settings.keep),
        ("help", "", "This list", _help),
        ("quit", "", "Leave; everything is saved", _quit),
    ],
}
_ACTIONS = {name: action for group in _GROUPS.values() for name, _, _, action in group}
_ALIASES = {
    "exit": "quit",
    "q": "quit",
    "h": "help",
    "?": "help",
    "line": "lines",
    "veil": "veils",
    "inventory": "sheet",
    "places": "cast",
    "things": "cast",
}
_WITHOUT_A_SLASH = {"help", "quit", "exit", "undo", "sheet", "inventory"}


def available(table: Table) -> list[Command]:
    """The open question's commands, then the table's."""
    question = table.question
    found = {
        option.command: Command(option.command, option.words, option.label, "Now")
        for field in (question.fields if question else ())
        for option in field.options
        if option.command
    }
    imports = table.campaign.imports
    choices = {
        "table": tuple(each.name for each in imports.tables()),
        "without": tuple(each.file for each in imports.files()),
    }
    for group, members in _GROUPS.items():
        for name, words, help, _ in members:
            found.setdefault(name, Command(name, words, help, group, choices.get(name, ())))
    return list(found.values())


def split(line: str) -> tuple[str, str] | None:
    """A command's name and the words after it, if a line is a command."""
    if line == "?" or (line.startswith("? ") and len(line.split()) == 2):
        return "rules", line[1:].strip()
    found = re.fullmatch(r"/(?!/)(\S*)\s*(.*)", line, re.DOTALL)
    return (found[1].casefold() or "help", found[2]) if found else None


def bare(line: str, question: Question | None) -> tuple[str, str] | None:
    """The command that a newcomer means by one word with no slash, unless an option has it."""
    word = line.casefold()
    taken = question is not None and any(word == o.label.casefold() for o in question.options)
    return (word, "") if word in _WITHOUT_A_SLASH and not taken else None


def run(table: Table, name: str, words: str) -> None:
    """Do one of the table's own commands."""
    name = _ALIASES.get(name, name)
    if action := _ACTIONS.get(name):
        action(table, words)
        for watcher in table.watchers:
            watcher(name, words)
        return
    close = get_close_matches(name[:40], [each.name for each in available(table)], 1, 0.7)
    hint = f"Did you mean /{close[0]}?" if close else "/help lists the commands that work now."
    raise SoloError(f"There is no /{name[:40]} at this question. {hint}")


def table_commands() -> list[str]:
    """The names that no game's option should take, since they would hide the table's own.

    /as may be shared, since what follows it tells the two apart.
    """
    return [name for name in [*_ACTIONS, *_ALIASES] if name != "as"]
