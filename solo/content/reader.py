"""The one reader for every file that people write."""

import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from solo.content.document import Document, FaultyFileError
from solo.content.placeholders import Placeholders
from solo.content.shape import shaped
from solo.core import Problem
from solo.core.text import sentence

M = TypeVar("M", bound=BaseModel)

_BRANCH = re.compile(r"(str|int|bool|float|constrained-\w+|(?:[A-Z][a-z]+){2,})$|[a-z-]+\[")
_MESSAGES = {
    "string_type": ("should be text.", 'Put text that holds ": ", { or [ in double quotes.'),
    "int_parsing": ("should be a whole number.", "Write it in digits."),
    "int_from_float": ("should be a whole number.", "Round it."),
    "int_type": ("should be a whole number.", "Write it in digits."),
    "bool_parsing": ("should be yes or no.", ""),
    "list_type": ("should be a list.", 'Start each item with "- ".'),
    "tuple_type": ("should be a list.", 'Start each item with "- ".'),
    "dict_type": ("should hold keys and values.", "Write `key: value` on indented lines."),
    "model_type": ("should hold keys and values.", "Write `key: value` on indented lines."),
}


def read(
    path: Path,
    model: type[M],
    *,
    format: int = 1,
    problems: Callable[[M], Sequence[Problem]] | None = None,
) -> M:
    """Read a YAML file into a model, or raise FaultyFileError with every problem found.

    `format` is the newest version that the caller knows; a file without one is version 1.
    The top-level keys `format` and `game` are allowed whether or not the model has them.
    """
    return load(Document(path), model, format=format, problems=problems)


def load(
    document: Document,
    model: type[M],
    *,
    format: int = 1,
    problems: Callable[[M], Sequence[Problem]] | None = None,
) -> M:
    """As `read`, for a file that is already open. Its `line_of` works afterwards."""
    check_format(document, format)
    values = shaped(document.root, model, document)
    try:
        found = model.model_validate(values)
    except ValidationError as error:
        for each in _without_other_branches(error.errors()):
            document.report(document.line_of(each["loc"]), *_explain(each))
        if problems and (patched := Placeholders(values, model, document)).found:
            _report(document, filter(patched.is_real, problems(patched.found)))
        raise FaultyFileError([*document.warnings, *document.findings]) from None
    _report(document, problems(found) if problems else ())
    document.raise_if_faulty()
    return found


def _without_other_branches(errors: list[Any]) -> list[Any]:
    """Keep one error for a value that fits no member of a union; pydantic gives one for each."""
    inside = {each["loc"][:n] for each in errors for n in range(len(each["loc"]) - 1)}
    told = inside | {each["loc"][:-1] for each in errors if each["type"] not in _MESSAGES}
    kept = []
    for each in errors:
        if each["type"] in _MESSAGES and _is_branch(each["loc"][-1:]):
            if each["loc"][:-1] in told:
                continue
            told.add(each["loc"][:-1])
        kept.append(each)
    return kept


def _is_branch(parts: Sequence[object]) -> bool:
    """Whether part of an error's location is the name of a union member, and not a key."""
    return any(isinstance(part, str) and _BRANCH.match(part) for part in parts)


def _report(document: Document, problems: Iterable[Problem]) -> None:
    for problem in problems:
        document.report(document.line_of(problem.path), sentence(problem.cause), problem.fix)


def check_format(document: Document, newest: int) -> None:
    """Refuse a file that is not keys and values, or that a later release wrote."""
    if document.root.pairs is None:
        document.refuse(document.root.line, "The file should be `key: value` lines.")
    if (node := document.top("format")) is None:
        return
    text = (node.text or "").removesuffix(".0")
    if not (text.isascii() and text.isdigit() and len(text) < 10 and int(text) >= 1):
        document.report(node.line, "The format is not a version.", f"Write `format: {newest}`.")
    elif int(text) > newest:
        cause = f"This file has format {text}, and this release of solo reads up to {newest}."
        document.refuse(node.line, cause, "Upgrade solo.")


def _explain(error: Any) -> tuple[str, str]:
    """A pydantic error as a cause and a fix, in an author's words."""
    keys = [part for part in error["loc"] if isinstance(part, str) and not _is_branch([part])]
    name = repr(keys[-1][:60]) if keys else "The file"
    if keys and isinstance(error["loc"][-1], int):
        name = f"Item {error['loc'][-1] + 1} of {name}"
    if error["type"] == "missing":
        return f"{name} is missing or empty.", "Add it, with a value."
    if error["type"] in _MESSAGES:
        cause, fix = _MESSAGES[error["type"]]
        return f"{name} {cause}", fix
    message = error["msg"].removeprefix("Value error, ").replace(" after validation", "")
    kind, _, rest = message.partition(" should ")
    if rest and " " not in kind:
        return sentence(f"{name} should {rest}"), ""
    return sentence(f"{name}: {message}" if keys else message), ""
