"""The open question as plain data, for interfaces."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count
from random import Random
from typing import Any

from solo.core import Ask, Field, Option, Panel, Role


@dataclass(frozen=True, slots=True)
class Question:
    """What a person is asked. It is plain data, and holds only what their role may see."""

    id: str
    position: str
    """Send it back with the answer, and a late or doubled answer is refused."""
    role: Role
    who: str
    text: str
    fields: Sequence[Field]
    """Every listed option in them has a `key`: its own, or else its number."""
    options: Sequence[Option]
    """The menu, where a line picks from one list. Draw those that are `listed`."""
    panels: Sequence[Panel]
    default: dict[str, Any] | None
    """What Enter takes. Without one, Enter offers `suggested`, and a second Enter takes it."""
    free_text: bool
    """True at the player's open turn in a scene."""
    typed: str
    """The option that a line of plain words stands for, if any."""
    topic: str
    schema: dict[str, Any]
    suggested: dict[str, Any]
    """The oracle's answer, which is always legal."""


def question_of(ask: Ask[Any], position: str, luck: Random, more: Sequence[Panel] = ()) -> Question:
    """Make a Question from an Ask: number its options, and get the oracle's suggestion."""
    fields = [replace(each, options=_numbered(each.options)) for each in ask.fields()]
    menus = [each.options for each in fields if each.options]
    return Question(
        id=ask.id,
        position=position,
        role=ask.role,
        who=ask.who,
        text=ask.text,
        fields=fields,
        options=menus[0] if len(menus) == 1 and len(fields) <= 2 else (),
        panels=[*ask.panels, *more],
        default=None if ask.default is None else ask.default.model_dump(mode="json"),
        free_text=ask.free_text,
        typed=ask.typed,
        topic=ask.topic,
        schema=ask.schema(),
        suggested=ask.oracle(luck).model_dump(mode="json"),
    )


def gm_notes(ask: Ask[Any]) -> list[Panel]:
    """What a model would be told with a question, for a person in the GM's seat."""
    panels = (
        Panel.of_values("Settled", _rows(ask.facts)),
        Panel.of_values("For the GM's eyes", _rows(ask.secrets)),
    )
    return [panel for panel in panels if panel.entries]


def _rows(facts: Mapping[str, Any]) -> dict[str, str]:
    """Format facts as panel rows: one for each fact, or for each named item in it."""
    rows = {}
    for key, value in facts.items():
        many = value if isinstance(value, list | tuple) else [value]
        if many and all(isinstance(each, dict) and "name" in each for each in many):
            for each in many:
                said = {k: v for k, v in each.items() if k not in ("name", "pronoun")}
                rows[each["name"]] = " · ".join(filter(None, (_words({k: said[k]}) for k in said)))
        else:
            rows[key.replace("_", " ").capitalize()] = _words(value)
    return rows


def _words(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key}: {text}" for key, each in value.items() if (text := _words(each)))
    if isinstance(value, list | tuple):
        return "; ".join(filter(None, map(_words, value)))
    if value is None or isinstance(value, bool):
        return "yes" if value else ""
    return str(value)


def _numbered(options: Sequence[Option]) -> list[Option]:
    taken = {option.key for option in options}
    numbers = (str(n) for n in count(1) if str(n) not in taken)
    return [o if o.key or not o.listed else replace(o, key=next(numbers)) for o in options]
