"""Whether a lorebook's key comes up in some text."""

import re
from functools import lru_cache
from math import prod
from unicodedata import normalize

from pydantic_core import SchemaError, SchemaValidator, core_schema

from solo.core.text import UNSPACED_LETTER

_SLASHED = re.compile(r"/(.+)/([gimsuy]*)", re.DOTALL)
_MOST_REPEATS = 1000
_MOST_CLASSES = 50


def is_pattern(key: str) -> bool:
    """Whether a key is a regular expression, written as in JavaScript: /wolf|wolves/i."""
    return bool(_SLASHED.fullmatch(key))


@lru_cache(maxsize=4096)
def pattern(key: str) -> SchemaValidator | None:
    """A key's regular expression, or None if it is invalid, huge or needs backtracking.

    Pydantic's engine takes linear time, so no lorebook can stall a turn.
    """
    found = _SLASHED.fullmatch(key)
    assert found is not None
    # Each repeat is compiled anew, and a class of all letters is large.
    repeats = prod(int(count) or 1 for count in re.findall(r"(\d{1,9})[,\s]*\}", key))
    if repeats > _MOST_REPEATS or repeats * len(re.findall(r"(?i)\\[wp]", key)) > _MOST_CLASSES:
        return None
    flags = "".join(flag for flag in "ims" if flag in found[2])
    source = f"(?{flags}){found[1]}" if flags else found[1]
    try:
        return SchemaValidator(core_schema.str_schema(pattern=source, regex_engine="rust-regex"))
    except SchemaError:
        return None


class Haystack:
    """A text in which many keys are looked for."""

    def __init__(self, text: str) -> None:
        self._text = _plain(text)
        self._folded = self._text.casefold()

    def has(self, key: str, *, case_sensitive: bool = False, whole_words: bool = True) -> bool:
        if is_pattern(key):
            compiled = pattern(key)
            return compiled is not None and compiled.isinstance_python(self._text)
        key = _plain(key)
        text, key = (self._text, key) if case_sensitive else (self._folded, key.casefold())
        if not key or key not in text:
            return False
        if not whole_words or UNSPACED_LETTER.search(key):
            return True
        return bool(re.search(rf"(?<!\w){re.escape(key)}(?!\w)", text))


def _plain(text: str) -> str:
    return text if text.isascii() else normalize("NFKC", text).replace("’", "'")
