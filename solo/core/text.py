"""Text helpers: comparing names, removing control characters, and joining words."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import groupby, islice

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
MOST_MARKS = 30
"""Combining marks kept on one letter, as in Unicode's stream-safe format.

Normalising more takes quadratic time.
"""
_SIGNS = re.compile(rf"[^\s\x00-\x7f\w](?:[^\s\x00-\x7f\w]|[\uff9e\uff9f]){{{MOST_MARKS},}}")
_ACCENT = re.compile(r"[\u0300-\u036f]")
UNSPACED = r"\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
"""For a character class: the scripts written without spaces, which have no word boundaries."""
UNSPACED_LETTER = re.compile(f"[{UNSPACED}]")


def printable(text: str) -> str:
    """Remove terminal control characters, and combining marks beyond `MOST_MARKS`.

    Newlines and tabs stay.
    """
    return _SIGNS.sub(_fewer_marks, _CONTROL.sub("", text))


def _fewer_marks(signs: re.Match[str]) -> str:
    runs = groupby(signs[0], lambda sign: unicodedata.category(sign) in ("Mn", "Mc", "Me", "Lm"))
    return "".join("".join(islice(run, MOST_MARKS if marks else None)) for marks, run in runs)


def _plain(text: str) -> str:
    text = _SIGNS.sub(_fewer_marks, text)
    return _ACCENT.sub("", unicodedata.normalize("NFKD", text)).casefold().replace("’", "'")


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """Normalise a name for comparison: no case, accents, spaces or punctuation.

    >>> fold("Krink'l") == fold("KRINKL") and fold("Élodie") == fold("elodie")
    True
    """
    return "".join(letter for letter in _plain(name) if letter.isalnum())


def mentions(text: str, names: Iterable[str]) -> list[str]:
    """The `names` that occur in `text` as whole words, in order of appearance."""
    plain = _plain(text)
    found = []
    for name in names:
        pattern = re.escape(_plain(name))
        if not UNSPACED_LETTER.search(name):
            pattern = rf"(?<!\w){pattern}(?!\w)"
        if name and (match := re.search(pattern, plain)):
            found.append((match.start(), name))
    return [name for _, name in sorted(found)]


def listed(items: Sequence[str], last: str = "and") -> str:
    """Join words as a sentence would: "a, b and c"."""
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {last} {items[-1]}"


def sentence(text: str) -> str:
    """Capitalise a phrase and end it with a full stop."""
    text = text.strip()
    if not text:
        return text
    return text[0].upper() + text[1:] + ("" if text[-1] in ".!?…\"”’'。" else ".")


def percent(chance: Fraction) -> str:
    """A chance in whole percent. Only a certainty is shown as 0% or 100%."""
    whole = round(chance * 100)
    if whole == 100 and chance < 1:
        return "over 99%"
    return "under 1%" if whole == 0 and chance > 0 else f"{whole}%"
