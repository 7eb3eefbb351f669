"""Parsing a typed line into the values of a form, and formatting values as a line."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from solo.core import Field, MalformedAnswerError, Option
from solo.core.text import fold, listed
from solo.table.question import Question

_YES_NO = {"y": True, "yes": True, "true": True, "n": False, "no": False, "false": False}
# Words that no number counts: "1 where is she?" is a move, and "3 trolls come" is a sentence.
_NEVER_AFTER_A_COUNT = re.compile(
    r"(an?|the|my|his|her|their|your|i|you|we|what|where|when|who|why|how|by|with|about|at|for"
    r"|do|did|can|will|tell|ask|please|hello|hi)\b"
)
_LEAD = re.compile(r"([^\s.:)]+)([.:)]?)\s+(.+)", re.DOTALL)


def read_line(question: Question, line: str) -> dict[str, Any]:
    """Parse a line as an answer. `Campaign.answer` checks whether it is legal."""
    fields = question.fields
    if len(fields) == 1:
        return {fields[0].name: read_field(fields[0], line)}
    if pair := _pick_fields(question):
        option, words = _pick(question, line)
        return {pair[0].name: option} | ({pair[1].name: words} if words else {})
    return _read_form(question, line)


def exact_option(question: Question, line: str) -> Option | None:
    """The option whose key, value or label is the whole of a line."""
    listed_only = bool(question.typed)
    return _exact([o for o in question.options if o.listed or not listed_only], line)


def picks_by_key(question: Question, line: str) -> bool:
    """Whether a line uses the menu's syntax, such as `2` or `g: words`, and is no sentence."""
    if not question.options:
        return False
    try:
        values = read_line(question, line)
    except MalformedAnswerError:
        return line.isdecimal()
    if not (pair := _pick_fields(question)) or not (words := values.get(pair[1].name)):
        return True
    option = next(each for each in question.options if each.value == values[pair[0].name])
    start = line.removesuffix(words).strip()
    # "goal free the goat" gives the rules a Goal, but "stop him" and "roll the dice" are sentences.
    kept = bool(start and option.words and option.words != "how")
    return (
        kept or start.endswith(":") or start.rstrip(".)").casefold() == option.key.casefold() != ""
    )


def read_command(question: Question, name: str, words: str) -> dict[str, Any] | None:
    """Parse `/name words` as an answer, or give None if no option has that command."""
    for field in question.fields:
        for option in field.options:
            if option.command and option.command == name:
                values = {field.name: [option.value] if field.kind == "some_of" else option.value}
                text = next((each.name for each in question.fields if each.kind == "text"), None)
                if words and not text:
                    raise MalformedAnswerError(f"/{name} takes no words here.")
                return values | ({text: words} if text and words else {})
    return None


def read_field(field: Field, text: str) -> Any:
    """Parse typed text as the value of one field, or raise MalformedAnswerError."""
    text = text.strip()
    match field.kind:
        case "number" if re.fullmatch(r"[-+]?\d{1,9}", text):
            return int(text)
        case "number":
            raise MalformedAnswerError("Give a whole number.")
        case "yes_no" if fold(text) in _YES_NO:
            return _YES_NO[fold(text)]
        case "yes_no":
            raise MalformedAnswerError("Answer yes or no.")
        case "one_of":
            return _one(field.options, text)
        case "some_of" if whole := _exact(field.options, text):
            return [whole.value]
        case "some_of" if fold(text) in ("", "none", "nobody", "nothing"):
            return []
        case "some_of":
            parts = [part.strip() for part in re.split(r"[,+]|\band\b", text) if part.strip()]
            words = (w for p in parts for w in ([p] if _exact(field.options, p) else p.split()))
            return list(dict.fromkeys(_one(field.options, word) for word in words))
        case "texts":
            parts = re.split(r"[;\n]" if re.search(r"[;\n]", text) else ",", text)
            return [part.strip() for part in parts if part.strip()]
    return text


def write_line(question: Question, values: Mapping[str, Any]) -> str:
    """Format values as a line that a person could type to give them."""
    if len(question.fields) == 1:
        return _typed(question.fields[0], values[question.fields[0].name])
    if pair := _pick_fields(question):
        choice, words = values[pair[0].name], values.get(pair[1].name, "")
        if choice == question.typed and words and _pick(question, words) == (choice, words):
            return str(words)
        option = next(each for each in pair[0].options if each.value == choice)
        if option.command and not option.key:
            return f"/{option.command} {words}".strip()
        return f"{option.key or option.value}: {words}" if words else option.key or option.value
    return "; ".join(f"{f.name}: {_typed(f, values[f.name])}" for f in question.fields)


def in_words(question: Question, values: Mapping[str, Any]) -> str:
    """Format values for display, with each option's label."""
    parts = []
    for field in question.fields:
        value = values.get(field.name, "")
        if field.options and value == question.typed:
            continue
        labels = {option.value: option.label for option in field.options}
        chosen = value if isinstance(value, list) else [value]
        text = listed([labels.get(each) or _typed(field, each) for each in chosen])
        if text:
            many = len(question.fields) > 1 and not _pick_fields(question)
            parts.append(f"\n  {field.label}: {text}" if many else text)
    return ("" if parts and parts[0][0] == "\n" else ": ").join(parts) or "nothing"


def _typed(field: Field, value: object) -> str:
    if isinstance(value, list):
        return ("\n" if field.kind == "texts" else ", ").join(_typed(field, v) for v in value) or (
            "none" if field.options else ""
        )
    if isinstance(value, bool):
        return "yes" if value else "no"
    return next((o.key for o in field.options if o.value == value and o.key), str(value))


def _pick_fields(question: Question) -> tuple[Field, Field] | None:
    """The choice field and the text field, if the form has exactly those two."""
    kinds = {field.kind: field for field in question.fields}
    if len(question.fields) == 2 and kinds.keys() == {"one_of", "text"}:
        return kinds["one_of"], kinds["text"]
    return None


def _exact(options: Sequence[Option], text: str) -> Option | None:
    key = text.casefold().rstrip(".)")
    for option in options:
        if option.key and option.key.casefold() == key:
            return option
    for option in options:
        if text in (option.value, option.label):
            return option
    # Folding drops a sign, and "-1" must not pick "1".
    folded = fold(text) if re.search(r"[^\W\d]", text) else None
    return next((o for o in options if folded in (fold(o.value), fold(o.label))), None)


def _one(options: Sequence[Option], text: str) -> str:
    if option := _exact(options, text):
        return option.value
    start = fold(text)
    alike = [o for o in options if o.listed and len(start) > 1 and fold(o.label).startswith(start)]
    if len(alike) == 1 and not start.isdecimal():
        return alike[0].value
    menu = listed([f"{o.key} ({o.label})" for o in options if o.listed], "or")
    raise MalformedAnswerError(f"{text[:60]!r} is not one of the options. Choose {menu}.")


def _pick(question: Question, line: str) -> tuple[str, str]:
    options = question.options
    menu = [option for option in options if option.listed] if question.typed else options
    if option := _exact(menu, line):
        return option.value, ""
    if lead := _LEAD.fullmatch(line):
        first, mark, words = lead.groups()
        option = _exact(options if mark == ":" else menu, first)
        if option and _is_a_pick(question, option, first, mark, words):
            return option.value, words
    for option in sorted(menu, key=lambda each: -len(each.label)):
        label = re.match(rf"{re.escape(option.label)}(:?)\s+(.+)", line, re.IGNORECASE | re.DOTALL)
        if label and _is_a_pick(question, option, option.label, label[1], label[2]):
            return option.value, label[2]
    if question.typed and not line.isdecimal():
        return question.typed, line
    return _one(options, line), ""


def _is_a_pick(question: Question, option: Option, first: str, mark: str, words: str) -> bool:
    """Whether a line that starts like an option is that option with words, or just a sentence."""
    keyed = first.casefold() == option.key.casefold()
    if mark == ":" and (keyed or first == question.typed or not question.free_text):
        return True
    if mark and keyed and first.isdecimal():
        return True
    if not question.typed:
        # "I run" must not pick the option whose key is i.
        return first != "I" and (bool(option.words) or first.casefold() != "a")
    if question.free_text:
        counts = (
            words[0].isalpha() and not words[0].isupper() and not _NEVER_AFTER_A_COUNT.match(words)
        )
        return keyed and first.isdecimal() and bool(option.words) and not counts
    return keyed and bool(option.words or first.isdecimal()) and first.casefold() not in ("a", "i")


def _read_form(question: Question, line: str) -> dict[str, Any]:
    """Parse `a; b; c` in the order of the fields, or `name: value` pairs in any order."""
    fields = {fold(field.name): field for field in question.fields}
    parts = [part.strip() for part in line.split(";")]
    given: dict[str, str] = {}
    named, last = False, ""
    for n, part in enumerate(parts):
        name, colon, text = part.partition(":")
        if colon and fold(name) in fields:
            named, last = True, fold(name)
            given[last] = text
        elif named or n >= len(fields):
            given[last] = f"{given.get(last, '')}; {part}"
        else:
            last = list(fields)[n]
            given |= {last: part} if part else {}
    values = dict(question.default or {})
    values |= {fields[name].name: read_field(fields[name], text) for name, text in given.items()}
    for field in question.fields:
        if field.kind == "one_of" and len(field.options) == 1:
            values.setdefault(field.name, field.options[0].value)
    if missing := [f.name for f in question.fields if f.required and f.name not in values]:
        order = "; ".join(field.name for field in question.fields)
        raise MalformedAnswerError(f"That leaves out {listed(missing)}. Answer as: {order}")
    return values
