"""Putting the open question to a person."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rich.console import Group, RenderableType
from rich.text import Text

from solo.core import Field, MalformedAnswerError, Option, Role
from solo.core.text import listed
from solo.table import Question, Table, asides, matching
from solo.table.lines import exact_option, in_words, read_field
from solo.table.words import assent
from solo.ui.terminal import draw
from solo.ui.terminal.keyboard import Keyboard
from solo.ui.terminal.screen import Screen


def prompt_for(table: Table, question: Question) -> RenderableType:
    """Build the prompt: who is asked, the question, its menu and hints on how to answer."""
    parts: list[RenderableType] = [_headline(table, question)]
    defaults = _chosen(question.default or {}, question.fields)
    if any(option.listed for option in question.options):
        parts.append(draw.menu(question.options, defaults))
    hints = []
    if question.free_text:
        hints.append("Type it, or pick a number")
        hints.append(" ".join(f"/{o.command}" for o in _unlisted(question)[:4]))
    elif taking := [o for o in question.options if o.listed and o.words]:
        hints.append(f"Words may follow: {taking[0].key} {taking[0].words}")
    if any(field.kind == "some_of" for field in question.fields):
        hints.append("Several with commas, or none")
    if question.default is None:
        hints.append("Enter suggests")
    elif not any(option.listed and option.value in defaults for option in question.options):
        hints.append(f"Enter: {in_words(question, question.default)}")
    hints.append("/help" if question.free_text or not question.topic else "? rules")
    return Group(*parts, draw.words(" · ".join(filter(None, hints)), "dim"))


def _unlisted(question: Question) -> list[Option]:
    return [option for option in question.options if option.command and not option.listed]


def _headline(table: Table, question: Question) -> Text:
    whose = ""
    if question.role is Role.GM:
        whose = "GM: "
    elif question.who and (table.sees_secrets or len(table.view().protagonists) > 1):
        whose = f"{question.who}: "
    return Text.assemble(
        draw.words(whose, f"bold {draw.PLAYER}"), draw.words(question.text, "bold")
    )


def _chosen(values: dict[str, Any], fields: Sequence[Field]) -> list[object]:
    chosen = [values.get(field.name) for field in fields if field.options]
    return [each for value in chosen for each in (value if isinstance(value, list) else [value])]


def is_a_form(question: Question) -> bool:
    """Whether a question has too many fields to answer on one line."""
    kinds = sorted(field.kind for field in question.fields)
    return len(kinds) > 1 and kinds != ["one_of", "text"]


def fill_in(
    table: Table, question: Question, screen: Screen, keyboard: Keyboard, kept: dict[str, Any]
) -> str | None:
    """Ask a form field by field, into `kept`. A command or an aside breaks off, and is returned.

    What `kept` already holds is offered again, so that a refused form loses nothing.
    """
    screen.print(_headline(table, question))
    for field in question.fields:
        offered = (question.suggested | (question.default or {}) | kept)[field.name]
        if field.kind == "one_of" and len(field.options) == 1:
            kept[field.name] = field.options[0].value
            continue
        while True:
            line = keyboard.read(_field_prompt(field, offered))
            if line.startswith("/") or line.endswith("?") or asides.split(line)[1]:
                return line if line.startswith("/") or line == "?" else f"OOC: {_aside(line)}"
            try:
                kept[field.name] = _field_value(question, field, line, offered)
                break
            except MalformedAnswerError as error:
                screen.error(str(error))
        told = Text.assemble(draw.words(f"{field.label} → ", "dim"), _said(field, kept[field.name]))
        screen.print(draw.indented(told), "field")
    return None


def _aside(line: str) -> str:
    return asides.split(line)[1] or line


def _field_value(question: Question, field: Field, line: str, offered: Any) -> Any:
    """Parse a line as the value of one field. Enter or a yes takes the offered value."""
    said = assent(line)
    if field.kind == "yes_no" and said:
        return said == "yes"
    alone = replace(question, fields=[field], options=field.options, typed="")
    if said and not exact_option(alone, line):
        if said != "yes":
            raise MalformedAnswerError("Type another, or /undo to go back.")
        return offered
    try:
        return read_field(field, line) if line else offered
    except MalformedAnswerError:
        guess = matching.guess(alone, line, deeds=False)
        if field.kind != "one_of" or guess.kind != "option":
            raise
        return guess.options[0].value


def _field_prompt(field: Field, offered: Any) -> RenderableType:
    label = draw.words(field.label, "bold")
    if field.options:
        return Group(label, draw.menu(field.options, _chosen({field.name: offered}, [field])))
    return Group(label, Text.assemble(("Enter: ", "dim"), _said(field, offered)))


def _said(field: Field, value: Any) -> Text:
    labels = {option.value: option.label for option in field.options}
    if isinstance(value, bool):
        return Text("yes" if value else "no")
    values = value if isinstance(value, list) else [value]
    return draw.words(listed([labels.get(each) or str(each) for each in values]) or "nothing")
