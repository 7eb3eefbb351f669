"""Putting a form to a model as a shallow closed schema, and reading what comes back."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from typing import Any

from json_repair import repair_json

from solo.core import Ask, Field, MalformedAnswerError, Narration, Option, Pick, Words
from solo.core.text import fold
from solo.llm.request import Completion
from solo.seats.prompts import Wording

_YES_NO = {"yes": True, "true": True, "no": False, "false": False}
_DEEPEST = 40
_TOKENS = {"text": 90, "texts": 200, "some_of": 60}


def is_plain(ask: Ask[Any]) -> bool:
    """Whether the answer is asked for as plain text, with no JSON around it."""
    return issubclass(ask.form, Narration | Words) and len(ask.form.model_fields) == 1


def has_words(ask: Ask[Any]) -> bool:
    return any(field.kind in ("text", "texts") for field in ask.fields())


def for_a_model(ask: Ask[Any]) -> Ask[Any]:
    """The question without the options that only a person in the GM's seat is offered."""
    options = {
        name: [option for option in each if "human" not in option.tags]
        for name, each in ask.options.items()
    }
    return replace(ask, options=options)


def open_fields(ask: Ask[Any], wording: Wording | None = None) -> list[Field]:
    """The fields to ask for: all but those with one legal value, and those the template skips."""
    skipped = [*wording.skip] if wording else []
    if issubclass(ask.form, Pick) and not any(each.words for each in ask.options["choice"]):
        skipped.append("text")
    return [
        field
        for field in ask.fields()
        if _forced(field) is None and (field.required or field.name not in skipped)
    ]


def described(ask: Ask[Any], wording: Wording) -> list[dict[str, Any]]:
    """Describe the form for the prompt, since some servers never show a model its schema."""
    return [
        {
            "name": field.name,
            "kind": field.kind,
            "label": ask.form.model_fields[field.name].description or "",
            "options": [
                {
                    "value": word,
                    "label": option.label if plain and fold(option.label) != fold(word) else "",
                    "hint": option.hint if plain else "",
                }
                for word, option in _offered(field, wording).items()
                for plain in [option.value not in wording.words.get(field.name, {}).values()]
            ],
        }
        for field in ([] if is_plain(ask) else open_fields(ask, wording))
    ]


def schema(ask: Ask[Any], wording: Wording) -> dict[str, Any]:
    """Build the JSON Schema in the shape that every provider takes: closed, all fields required."""
    whole = ask.schema()
    properties = {}
    for field in open_fields(ask, wording):
        properties[field.name] = shape = whole["properties"][field.name]
        if field.options:
            shape.get("items", shape)["enum"] = list(_offered(field, wording))
    return whole | {"properties": properties, "required": list(properties)}


def _offered(field: Field, wording: Wording) -> dict[str, Option]:
    """Map the words offered to the model to their options. A template may supply the words."""
    words = wording.words.get(field.name, {})
    return {
        word: option
        for option in field.options
        for word in [w for w, value in words.items() if value == option.value] or [option.value]
    }


def reply_tokens(ask: Ask[Any]) -> int:
    """The token limit for a reply: enough to fill in every field, and little more."""
    return 30 + sum(_TOKENS.get(field.kind, 25) for field in open_fields(ask))


def read(ask: Ask[Any], wording: Wording, completion: Completion) -> dict[str, Any]:
    """Parse a reply into the form's values, tolerating small slips. `Ask.accept` validates them."""
    fields = open_fields(ask, wording)
    given = _object(completion)
    if given is None and wording.examples:
        given = _line(fields, wording, completion)
    if given is None and len(fields) == 1 and fields[0].kind != "text" and not completion.cut:
        given = {fields[0].name: completion.text}
    if given is None:
        fault = "was cut off: keep it short" if completion.cut else "was not a JSON object"
        raise MalformedAnswerError(f"The reply {fault}.")
    if len(given) == 1 and isinstance(inner := next(iter(given.values())), dict):
        given = inner
    by_name = {fold(str(name)): value for name, value in given.items()}
    if not any(fold(field.name) in by_name for field in fields):
        raise MalformedAnswerError(f"The keys must be {', '.join(f.name for f in fields)}.")
    return forced(ask) | {
        field.name: _value(field, wording, value)
        for field in fields
        if (value := by_name.get(fold(field.name))) is not None
    }


def forced(ask: Ask[Any]) -> dict[str, Any]:
    """The values of the fields that have only one legal value."""
    return {f.name: value for f in ask.fields() if (value := _forced(f)) is not None}


def yes_or_no(text: str) -> bool | None:
    """Read a reply's first word as yes or no, or return None if it is neither."""
    word = re.search(r"[^\W\d_]+", text)
    return _YES_NO.get(word[0].lower()) if word else None


def _forced(field: Field) -> object:
    if field.kind == "one_of" and len(field.options) == 1:
        return field.options[0].value
    return [] if field.kind == "some_of" and not field.options else None


def _object(completion: Completion) -> dict[str, Any] | None:
    _, brace, rest = completion.text.partition("{")
    if not brace or rest.count("{") + rest.count("[") > _DEEPEST:
        return None
    found = None
    try:
        found, _ = json.JSONDecoder().raw_decode(brace + rest)
    except ValueError:
        # Repair would also close an object that broke off, and pass half a value as whole.
        if "}" in rest:
            with suppress(ValueError):
                found = repair_json(brace + rest[: rest.rindex("}") + 1], return_objects=True)
    return found if isinstance(found, dict) else None


def _line(fields: list[Field], wording: Wording, completion: Completion) -> dict[str, Any]:
    """Parse a one-line reply, in the format that a template's examples show."""
    line, whole, _ = completion.text.strip().partition("\n")
    if _example_names(wording) & set(re.findall(r"\w+", line)):
        raise MalformedAnswerError("(Name only someone who is here now.)")
    first, *more = ([each.strip(' *`"') for each in part.split(":", 1)] for part in line.split("|"))
    given = dict(zip((field.name for field in fields), first, strict=False))
    # The last value of a reply that broke off is only half of one.
    given |= {pair[0]: pair[-1] for pair in (more[:-1] if completion.cut and not whole else more)}
    word = given[fields[0].name].lower()
    given |= {name: values[word] for name, values in wording.words.items() if word in values}
    return {name: value for name, value in given.items() if fold(value)} or {fields[0].name: ""}


def _example_names(wording: Wording) -> set[str]:
    """The names that only a template's examples have. A small model sometimes copies one."""
    answers = " ".join(answer for _, answer in wording.examples)
    asked = fold(f"{wording.text} {wording.scene} {wording.subject}")
    return {name for name in re.findall(r"\b[A-Z][a-z]+", answers) if fold(name) not in asked}


def _value(field: Field, wording: Wording, value: object) -> object:
    match field.kind:
        case "yes_no" if isinstance(value, str):
            return _YES_NO.get(fold(value), value)
        case "one_of":
            return _option(field, wording, value)
        case "some_of":
            many = value if isinstance(value, list) else [value] if value else []
            return list(dict.fromkeys(_option(field, wording, each) for each in many))
        case "texts" if isinstance(value, str):
            return [value]
    return value


def _option(field: Field, wording: Wording, value: object) -> str:
    said, offered = str(value), _offered(field, wording)
    if said in offered:
        return offered[said].value
    alike = (o for w, o in offered.items() if fold(said) in map(fold, (w, o.value, o.label)))
    return next((option.value for option in alike), said)
