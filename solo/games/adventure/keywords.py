"""The words that carry a text's meaning, for matching a premise and for spotting a spoiler."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache

from solo.core.text import fold

_COMMON = """
a about after again against all also am an and any are as at be because been before being between
both but by can could did do does down each ever every for from had has have he her here hers
herself him himself his how i if in into is it its itself just me more most must my never no nor
not now of off on once one only or other our out over own really s shall she should since so some
someone something still such than that the their them then there these they this those through to
too under until up us very was we were what when where which while who whom whose why will with
without would yet you your
"""
_ASKING = "adventure story tale scenario please want like make give involving featuring set play"
"""Words with which a premise asks, which are no part of what it asks for."""
_SKIPPED = frozenset(_COMMON.split())
_ENDING = re.compile(r"(?<=\w{3})(ing|ed|es|e|(?<!s)s)$")
_SHARE_THAT_SPOILS = 0.75


@lru_cache(maxsize=4096)
def keywords(text: str) -> dict[str, str]:
    """The telling words of an English text, by their stems. The result must not be changed.

    >>> keywords("She drowned the goats")
    {'drown': 'drowned', 'goat': 'goats'}
    """
    words = (word for word in re.findall(r"\w+", text) if fold(word) not in _SKIPPED)
    return {_ENDING.sub("", fold(word)): word for word in words}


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
