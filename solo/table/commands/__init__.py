"""Slash commands. To add one, write its function and list it in `COMMANDS` below.

The function goes in whichever module of this package fits. It is given the table and the words
typed after the name. It reads what the player may see from `table.view()`, replies with
`table.tell`, and refuses by raising `SoloError`:

    def seed(table: BaseTable, words: str) -> None:
        table.tell(f"The seed is {table.campaign.seed}.")

Its entry in `COMMANDS` is all that /help, completion and every interface need:

    Definition("seed", "", "The seed of the dice", looking.seed),

If it changes the story or the prompts, give it `recorded=True`. List it in `docs/playing.md`, and
test it in `tests/table`.

A move of one game, such as /fight, is not listed here: it is an `Option` with a `command`.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from difflib import get_close_matches

from solo.core import Entry, Panel, SoloError
from solo.table.base import BaseTable
from solo.table.commands import (
    back,
    imported,
    journal,
    looking,
    memory,
    oracle,
    reading,
    rolls,
    settings,
    story,
)
from solo.table.question import Question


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


@dataclass(frozen=True, slots=True)
class Definition:
    """One of the table's own commands: its name, its help text and its function."""

    name: str
    """Without the slash."""
    words: str
    """What may follow the name, as /help shows it: "[topic]"."""
    help: str
    action: Callable[[BaseTable, str], None]
    aliases: tuple[str, ...] = ()
    slash_optional: tuple[str, ...] = ()
    """Those of its names that also work without the slash, when typed alone."""
    choices: Callable[[BaseTable], Iterable[str]] = lambda _: ()
    """Gives the words that may follow it, for completion."""
    recorded: bool = False
    """Whether it changes the story or the prompts. A playthrough holds only those that do."""


def _help(table: BaseTable, words: str) -> None:
    groups: dict[str, list[Entry]] = {}
    for each in available(table):
        entry = Entry(label=f"/{each.name} {each.words}".strip(), value=each.help)
        groups.setdefault(each.group, []).append(entry)
    table.tell(
        "Type what you do or say, or pick an option by its key. Enter takes the default, or offers "
        "a suggestion. Every step is saved.",
        [Panel(kind="values", title=title, entries=tuple(each)) for title, each in groups.items()],
    )


def _quit(table: BaseTable, words: str) -> None:
    table.interrupt()
    table.over = True


COMMANDS: dict[str, list[Definition]] = {
    "Looking": [
        Definition(
            "sheet",
            "",
            "Your character",
            looking.sheet,
            aliases=("inventory",),
            slash_optional=("sheet", "inventory"),
        ),
        Definition("moves", "", "What you can do now", looking.moves),
        Definition(
            "suggest", "", "An idea, for when you are stuck", lambda table, _: table.suggest()
        ),
        Definition("odds", "", "What is at stake in this choice", looking.odds),
        Definition("rules", "[topic]", "The rule in force, or another (also ?)", looking.rules),
        Definition(
            "cast",
            "",
            "The people, places and things you know of",
            memory.cast,
            aliases=("places", "things"),
        ),
        Definition("recap", "", "The story so far", story.recap),
    ],
    "Changing the story": [
        Definition(
            "undo",
            "",
            "Take back your last decision; dice stay as they fell",
            story.undo,
            slash_optional=("undo",),
            recorded=True,
        ),
        Definition(
            "as",
            "kind [target]",
            "Have your last line read another way",
            reading.reread,
            recorded=True,
        ),
        Definition(
            "retell",
            "[wish]",
            "Have the GM tell the last passage again",
            story.retell,
            recorded=True,
        ),
        Definition("edit", "[text]", "Rewrite the last passage", story.edit, recorded=True),
        Definition(
            "x",
            "[number]",
            "Remove the last passage, or one that /back lists",
            story.remove,
            recorded=True,
        ),
        Definition(
            "back", "[number or words]", "Play on from an earlier passage", back.back, recorded=True
        ),
        Definition(
            "branches",
            "[number]",
            "List the paths you undid, or go back to one",
            story.branches,
            recorded=True,
        ),
        Definition(
            "remember",
            "[fact]",
            "Add to the GM's memory, or read it",
            memory.remember,
            recorded=True,
        ),
        Definition(
            "forget", "words", "Take something out of the GM's memory", memory.forget, recorded=True
        ),
    ],
    "The oracle": [
        Definition(
            "ask",
            "[likely|unlikely] question",
            "An answer that becomes a fact",
            oracle.ask,
            recorded=True,
        ),
        Definition(
            "spark", "[question]", "Two words to set you thinking", oracle.spark, recorded=True
        ),
        Definition(
            "table",
            "[name]",
            "Roll on a table that you brought",
            rolls.roll_table,
            choices=rolls.table_names,
            recorded=True,
        ),
        Definition("roll", "dice", "Roll loose dice, such as 2d6+1", rolls.roll, recorded=True),
        Definition(
            "oracle", "", "Have the oracle answer the GM's next question", oracle.answer_next
        ),
    ],
    "Your own": [
        Definition(
            "note",
            "[text]",
            "Write in your journal, which the GM never sees",
            journal.note,
            recorded=True,
        ),
        Definition(
            "with",
            "[file]",
            "Bring a character card, a lorebook or tables",
            imported.with_file,
            recorded=True,
        ),
        Definition(
            "without",
            "name",
            "Stop using a file that you brought",
            imported.without,
            choices=imported.file_names,
            recorded=True,
        ),
    ],
    "Settings": [
        Definition(
            "lines",
            "[subject]",
            "What never enters the story",
            settings.lines,
            aliases=("line",),
            recorded=True,
        ),
        Definition(
            "veils",
            "[subject]",
            "What happens only off the page",
            settings.veils,
            aliases=("veil",),
            recorded=True,
        ),
        Definition("tone", "[words]", "The mood of the telling", settings.tone, recorded=True),
        Definition(
            "length",
            "[short|medium|long]",
            "How much the GM writes",
            settings.length,
            recorded=True,
        ),
        Definition(
            "language", "[name]", "The language of the story", settings.language, recorded=True
        ),
        Definition(
            "dice", "[manual|auto]", "Roll your own dice, or let solo", settings.dice, recorded=True
        ),
    ],
    "The table": [
        Definition("prepared", "", "What the GM prepared (spoilers)", looking.prepared),
        Definition(
            "why", "", "The GM's last prompt and what the guards did (spoilers)", looking.why
        ),
        Definition("usage", "", "Model calls and tokens", looking.usage),
        Definition(
            "keep", "[file]", "Keep your character in a file, for another campaign", settings.keep
        ),
        Definition("help", "", "This list", _help, aliases=("h", "?"), slash_optional=("help",)),
        Definition(
            "quit",
            "",
            "Leave; everything is saved",
            _quit,
            aliases=("exit", "q"),
            slash_optional=("quit", "exit"),
        ),
    ],
}
"""Every command of the table, under its heading and in its order in /help."""

_BY_NAME = {
    name: each
    for group in COMMANDS.values()
    for each in group
    for name in (each.name, *each.aliases)
}
RECORDED = {each.name for each in _BY_NAME.values() if each.recorded}
_WITHOUT_A_SLASH = {word for each in _BY_NAME.values() for word in each.slash_optional}


def available(table: BaseTable) -> list[Command]:
    """The open question's commands, then the table's."""
    question = table.question
    found = {
        option.command: Command(option.command, option.words, option.label, "Now")
        for field in (question.fields if question else ())
        for option in field.options
        if option.command
    }
    for group, members in COMMANDS.items():
        for each in members:
            choices = tuple(each.choices(table))
            found.setdefault(each.name, Command(each.name, each.words, each.help, group, choices))
    return list(found.values())


def split(line: str) -> tuple[str, str] | None:
    """A command's name and the words after it, if a line is a command."""
    if line == "?" or (line.startswith("? ") and len(line.split()) == 2):
        return "rules", line[1:].strip()
    found = re.fullmatch(r"/(?!/)(\S*)\s*(.*)", line, re.DOTALL)
    return (found[1].casefold() or "help", found[2]) if found else None


def without_slash(line: str, question: Question | None) -> tuple[str, str] | None:
    """The command meant by a single word such as `help`, unless an option has that label."""
    word = line.casefold()
    taken = question is not None and any(word == o.label.casefold() for o in question.options)
    return (word, "") if word in _WITHOUT_A_SLASH and not taken else None


def run(table: BaseTable, name: str, words: str) -> None:
    """Run one of the table's own commands, or raise SoloError with a hint."""
    if command := _BY_NAME.get(name):
        command.action(table, words)
        for watcher in table.watchers:
            watcher(command.name, words)
        return
    close = get_close_matches(name[:40], [each.name for each in available(table)], 1, 0.7)
    hint = f"Did you mean /{close[0]}?" if close else "/help lists the commands that work now."
    raise SoloError(f"There is no /{name[:40]} at this question. {hint}")


def table_commands() -> list[str]:
    """The names that no game's option should take, since they would hide the table's own.

    /as may be shared, since what follows it tells the two apart.
    """
    return [name for name in _BY_NAME if name != "as"]
