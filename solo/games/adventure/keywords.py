"""Keywords of a text, for matching a premise and for detecting spoilers."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache

from solo.core.text import fold
from solo.core.words import STOP_WORDS, stem

_ASKING = "adventure story tale scenario please want like make give involving featuring set play"
"""Words that phrase a request ("I want a story"), and say nothing of its subject."""
_SHARE_THAT_SPOILS = 0.75


@lru_cache(maxsize=4096)
def keywords(text: str) -> dict[str, str]:
    """Map the stem of each keyword to the word. The result is cached, so do not change it.

    >>> keywords("She drowned the goats")
    {'drown': 'drowned', 'goat': 'goats'}
    """
    words = (word for word in re.findall(r"\w+", text) if fold(word) not in STOP_WORDS)
    return {stem(fold(word)): word for word in words}


def left_out(premise: str, text: str) -> list[str]:
    """List the keywords of a premise that a text lacks."""
    told = keywords(f"{text} {_ASKING}")
    return [word for stem, word in keywords(premise).items() if stem not in told]


def spoils(truth: str, names: Iterable[str]) -> Callable[[str], bool]:
    """Return a test of whether a text gives a secret away, by having most of its keywords."""
    telling = keywords(truth).keys() - keywords(" ".join(names)).keys()
    if len(telling) < 3:
        return lambda text: bool(fold(truth)) and fold(truth) in fold(text)
    enough = _SHARE_THAT_SPOILS * len(telling)
    return lambda text: len(telling.intersection(keywords(text))) >= enough
