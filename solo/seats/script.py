"""The seat that gives answers from a playthrough file."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

from solo.core import Ask, Form, Reply, Seat, Situation, Source

Written: TypeAlias = str | list[str] | dict[str, str | list[str]]
"""An answer as a file holds it: by field, or else the value of the form's first field."""


def values(ask: Ask[Any], answer: Written) -> dict[str, Any]:
    """Convert a written answer to a form's values, without validating them."""
    fields = {field.name: field for field in ask.fields()}
    given = answer if isinstance(answer, dict) else {next(iter(fields)): answer}
    lists = {name for name, field in fields.items() if field.kind in ("some_of", "texts")}
    return {
        name: [value] * bool(value) if name in lists and isinstance(value, str) else value
        for name, value in given.items()
    }


def written(answer: Form) -> Written:
    """Convert a form to its written shape. Only empty text is omitted, as defaults may change."""
    fields = type(answer).model_fields
    given = {
        name: value if isinstance(value, list | str) else str(value).lower()
        for name, value in answer.model_dump(mode="json").items()
        if not value == fields[name].default == ""
    }
    return given[next(iter(fields))] if list(given) == list(fields)[:1] else given


@dataclass(frozen=True, slots=True)
class ScriptedAnswer:
    """An answer for a ScriptSeat to give, and whom to credit with it."""

    answer: Written
    source: Source = "human"
    remark: str = ""
    on_accepted: Callable[[Ask[Any], Situation, Form], None] | None = None
    """Called with the question and the validated answer, before the seat returns it."""


class ScriptSeat(Seat):
    """Answers with `next_answer` if set, or else with what `find` gives. Either may be a Seat."""

    def __init__(self, find: Callable[[Ask[Any]], ScriptedAnswer | Seat]) -> None:
        self.next_answer: ScriptedAnswer | Seat | None = None
        self._find = find

    def answer(self, ask: Ask[Any], situation: Situation) -> Reply:
        scripted = self.next_answer or self._find(ask)
        if not isinstance(scripted, ScriptedAnswer):
            return scripted.answer(ask, situation)
        answer = ask.accept(values(ask, scripted.answer))
        if scripted.on_accepted:
            scripted.on_accepted(ask, situation, answer)
        return Reply(answer, scripted.source, scripted.remark)
