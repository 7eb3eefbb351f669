"""Words as the guards compare them: by stem, and by rough meaning."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from solo.core.text import UNSPACED
from solo.core.words import BASE_FORMS, STOP_WORDS, stem
from solo.seats.guards import lexicon

_TOKEN = re.compile(rf"[{UNSPACED}]|'s\b|[^\W{UNSPACED}]+(?:-[^\W{UNSPACED}]+)*|[^\w\s'-]")
_SHORTENED = [
    (re.compile(pattern), whole)
    for pattern, whole in [
        (r"[\u0300-\u036f]", ""),
        (r"’", "'"),
        (r"\s-+\s|--+|–", " — "),
        (r"\b(?:can't|cannot)", "can not"),
        (r"\bwon't", "will not"),
        (r"n't\b", " not"),
        (r"'re\b", " are"),
        (r"'ve\b", " have"),
        (r"'ll\b", " will"),
        (r"'d\b", " would"),
        (r"\bi'm\b", "i am"),
        (r"\b(he|she|it|that|there|here|what)'s\b", r"\1 is"),
    ]
]


@lru_cache(maxsize=2048)
def tokens(text: str) -> tuple[str, ...]:
    """Lower-case words and marks, without accents, and with contractions spelt out."""
    plain = unicodedata.normalize("NFKD", text).casefold()
    for pattern, whole in _SHORTENED:
        plain = pattern.sub(whole, plain)
    return tuple(_TOKEN.findall(plain))


def words(text: str) -> list[str]:
    """The tokens that are words."""
    return [token for token in tokens(text) if token[0].isalnum()]


def bag(text: str) -> frozenset[str]:
    """Split a text at whitespace into a set of words."""
    return frozenset(text.split())


@lru_cache(maxsize=256)
def stems(text: str) -> frozenset[str]:
    """The stems of a list of English words."""
    return frozenset(stem(word) for word in text.split())


def is_past(word: str) -> bool:
    """Whether an English verb looks like a past tense or a past participle."""
    regular = word.endswith("ed") and not word.endswith("eed") and len(word) > 3
    return regular or (word in BASE_FORMS and not word.endswith("s"))


def _families(groups: Iterable[str]) -> dict[str, frozenset[str]]:
    found: dict[str, frozenset[str]] = {}
    for family in map(stems, groups):
        for member in family:
            found[member] = found.get(member, frozenset()) | family
    return found


_KIN = _families(lexicon.KIN)


def kin(root: str) -> frozenset[str]:
    """A stem, with the stems of the English words that can stand in for it."""
    return _KIN.get(root) or frozenset([root])


def terms(text: str, language: str = "english") -> list[str]:
    """The stems of the words that carry meaning, in order, each once."""
    if language == "english":
        kept = [word for word in words(text) if word not in STOP_WORDS]
    else:
        kept = [word for word in words(text) if len(word) > 3 or not word.isascii()]
    return list(dict.fromkeys(stem(word, language) for word in kept))
