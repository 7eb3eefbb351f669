"""Hiding the words of a removed passage wherever other text has repeated them.

Text is compared as runs of one to three words, leaving out articles, pronouns and the like, so
that "I ask him why he left me" is still found in the Goal "ask Ulf why he left her".
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar, cast

from pydantic import BaseModel

from solo.core.text import UNSPACED, fold
from solo.core.words import STOP_WORDS

T = TypeVar("T")

BLANK = "[…]"
LONGEST_RUN = 3

_WORD = re.compile(rf"[{UNSPACED}]|[^\W_{UNSPACED}]+(?:['’][^\W_]+)*")
_NOT_TEXT = {"kind", "id", "role", "source", "tags", "key", "command", "topic", "origin"}
"""Fields that hold identifiers, which are never masked."""


def _words(text: str) -> list[tuple[str, int, int]]:
    """The words other than stop words, normalised, each with its start and end."""
    found = ((fold(each[0]), each) for each in _WORD.finditer(text))
    kept = ((word, each) for word, each in found if word and word not in STOP_WORDS)
    return [(word.removesuffix("s") or word, each.start(), each.end()) for word, each in kept]


def runs(texts: Iterable[str], lengths: Iterable[int] = range(1, LONGEST_RUN + 1)) -> set[str]:
    """Every run of consecutive words (n-gram) of the given lengths in some texts."""
    lengths = list(lengths)
    return {
        " ".join(words[start : start + length])
        for words in ([word for word, _, _ in _words(text)] for text in texts)
        for length in lengths
        for start in range(len(words) - length + 1)
    }


def texts_in(value: object) -> Iterator[str]:
    """Every text in some data, however deep."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | tuple):
        for each in value:
            yield from texts_in(each)
    elif parts := _parts(value):
        yield from texts_in(list(parts.values()))


def _parts(value: Any) -> dict[Any, Any]:
    """The fields of a model, a dataclass or a mapping that may hold text."""
    parts: Mapping[Any, Any]
    if isinstance(value, BaseModel):
        parts = vars(value)
    elif is_dataclass(value):
        parts = {each.name: getattr(value, each.name) for each in fields(value) if each.init}
    else:
        parts = value if isinstance(value, Mapping) else {}
    return {name: each for name, each in parts.items() if name not in _NOT_TEXT}


class Mask:
    """A set of hidden runs of words. Call it on any data to get a copy with those blanked."""

    def __init__(self, hidden: Iterable[str] = ()) -> None:
        self.hidden = frozenset(hidden)

    def __bool__(self) -> bool:
        return bool(self.hidden)

    def __call__(self, value: T) -> T:
        return cast(T, self._masked(value)) if self.hidden else value

    def _masked(self, value: Any) -> Any:
        if isinstance(value, str):
            return self._text(value)
        if isinstance(value, list):
            return [self._masked(each) for each in value]
        if isinstance(value, tuple):
            return getattr(value, "_make", tuple)(map(self._masked, value))
        parts = {name: self._masked(each) for name, each in _parts(value).items()}
        if isinstance(value, BaseModel):
            return value.model_copy(update=parts)
        if isinstance(value, Mapping):
            return {**value, **parts}
        return replace(value, **parts) if parts else value

    def _text(self, text: str) -> str:
        found = _words(text)
        words = [word for word, _, _ in found]
        hidden = {
            place
            for start in range(len(words))
            for end in range(start + 1, min(start + LONGEST_RUN, len(words)) + 1)
            if " ".join(words[start:end]) in self.hidden
            for place in range(start, end)
        }
        if not hidden:
            return text
        kept, reached = [], 0
        for place in sorted(hidden):
            _, start, end = found[place]
            if place - 1 not in hidden:
                kept += [text[reached:start], BLANK]
            reached = end
        return "".join(kept) + text[reached:]
