"""The repeat guard: finds sentences that the GM has told recently, in any language."""

import re
from difflib import SequenceMatcher

from solo.seats.guards.context import PassageContext
from solo.seats.guards.sentences import split
from solo.seats.guards.words import words

_ALIKE = 0.8
"""The share of words that two sentences have in common, in order, when one repeats the other."""


class Repeats:
    """Remembers the sentences of the recent story and of this passage."""

    def __init__(self, context: PassageContext) -> None:
        self._context = context
        self._seen: list[tuple[list[str], set[str]]] = []
        for passage in context.told:
            self.add(passage)

    def add(self, text: str) -> None:
        """Remember some sentences."""
        self._seen += self._read(text)

    def holds(self, text: str) -> bool:
        """Whether most of a sentence or a speech has been told before, in words like these."""
        said = self._read(text)
        again = (
            new
            for at, (new, meant) in enumerate(said)
            if any(_is_like(new, meant, *old) for old in [*self._seen, *said[:at]])
        )
        return 2 * sum(map(len, again)) > sum(len(new) for new, _ in said)

    def _read(self, text: str) -> list[tuple[list[str], set[str]]]:
        # Without its quotation marks, a speech falls into sentences like any other text.
        sentences = split(re.sub('["“”„«»「」]', "", text))
        return [(words(each), set(self._context.terms(each))) for each in sentences]


def _is_like(new: list[str], meant: set[str], old: list[str], old_meant: set[str]) -> bool:
    shared = len(meant & old_meant)
    if shared >= max(4, _ALIKE * len(meant), _ALIKE * len(old_meant)):
        return True
    near = shared * 2 >= len(meant)
    return near and SequenceMatcher(None, old, new, autojunk=False).ratio() >= _ALIKE
