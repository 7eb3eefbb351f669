"""Hiding the words removed with /x in an Ask, and mapping its answer back."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

from pydantic import BaseModel

from solo.core import Ask, Form, Option
from solo.store.mask import Mask

_ORACLE_TRIES = 8


def masked(ask: Ask[Any], mask: Mask) -> Ask[Any]:
    """The same question, with the hidden words blanked in all that it shows or suggests."""
    if not mask:
        return ask
    options = {name: _options(each, mask) for name, each in ask.options.items()}
    shown = {
        name: {real.value: seen.value for real, seen in zip(each, options[name], strict=True)}
        for name, each in ask.options.items()
    }

    def blanked(answer: Form) -> Form:
        return mask(answer).model_copy(update=_renamed(vars(answer), shown))

    def oracle(luck: Random) -> Form:
        for _ in range(_ORACLE_TRIES):
            answer = ask.oracle(luck)
            if mask(text := ask.passage(answer)) == text:
                break
        return blanked(answer)

    def check(answer: Form) -> str | None:
        real = ask.form.model_validate(unmasked(ask, seen, answer))
        return mask(ask.check(real)) if ask.check else None

    seen = replace(
        ask,
        text=mask(ask.text),
        oracle=oracle,
        options=options,
        facts=mask(ask.facts),
        secrets=mask(ask.secrets),
        panels=mask(ask.panels),
        default=ask.default and blanked(ask.default),
        typed=shown.get("choice", {}).get(ask.typed, ask.typed),
        check=check,
        bounds=mask(ask.bounds),
        who=mask(ask.who),
    )
    return seen


def unmasked(ask: Ask[Any], seen: Ask[Any], values: object) -> object:
    """An answer to the masked Ask `seen`, with its option values changed back to the real ones."""
    given = vars(values) if isinstance(values, BaseModel) else values
    if seen is ask or not isinstance(given, dict):
        return values
    real = {
        name: {shown.value: own.value for own, shown in zip(each, seen.options[name], strict=True)}
        for name, each in ask.options.items()
    }
    return given | _renamed(given, real)


def _options(options: Sequence[Option], mask: Mask) -> list[Option]:
    """Masked options. A value that changes gets its position appended, to stay unique."""
    return [
        seen if seen.value == option.value else replace(seen, value=f"{seen.value} {place}")
        for place, option in enumerate(options, 1)
        for seen in [mask(option)]
    ]


def _renamed(values: dict[str, Any], names: dict[str, dict[str, str]]) -> dict[str, Any]:
    """The fields of an answer that hold options, with each value mapped through `names`."""

    def renamed(field: str, value: object) -> object:
        if isinstance(value, list):
            return [renamed(field, each) for each in value]
        return names[field].get(value, value) if isinstance(value, str) else value

    return {field: renamed(field, values[field]) for field in names if field in values}
