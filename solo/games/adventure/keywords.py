"""The words that carry a text's meaning, for matching a premise and for spotting a spoiler."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache

from solo.core.text import fold
from solo.core.words import STOP_WORDS, stem

_ASKING = "adventure story tale scenario please want like make give involving featuring set play"
"""Words with which a premise asks, which are no part of what it asks for."""
_SHARE_THAT_SPOILS = 0.75


@lru_cache(maxsize=4096)
def keywords(text: str) -> dict[str, str]:
    """The telling words of an English text, by their stems. The result must not be changed.

    >>> keywords("She drowned the goats")
    {'drown': 'drowned', 'goat': 'goats'}
    """
    words = (word for word in re.findall(r"\w+", text) if fold(word) not in STOP_WORDS)
    return {stem(fold(word)): word for word in words}


def left_out(premise: str, text: str) -> list[str]:
    """The telling words of a premise that a text does not have."""
    told = keywords(f"{text} {_ASKING}")
    return [word for stem, word in keywords(premise).items() if stem not in told]


def spoils(truth: str, names: Iterable[str]) -> Callable[[str], bool]:
    """A test of whether a text holds a secret's sentence, or most of its words other than names."""
    telling = keywords(truth).keys() - keywords(" ".join(names)).keys()
    if len(telling) < 3:
        return lambda text: bool(fold(truth)) and fold(truth) in fold(text)
    enough = _SHARE_THAT_SPOILS * len(telling)
    return lambda text: len(telling.intersection(keywords(text))) >= enough
