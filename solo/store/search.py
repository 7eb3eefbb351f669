"""Full-text search whose ranking and cost depend only on the branch being played.

FTS5's own ranking reads every match of every word, so it slows as a campaign grows. Here each word
gives its latest few matches, and how far back those reach tells how rare the word is.
"""

import re
from collections import Counter
from math import log
from typing import Literal

from solo.core.text import UNSPACED, fold
from solo.core.words import STOP_WORDS
from solo.store.file import SaveFile

Index = Literal["passage_search", "note_search"]

MOST_WORDS = 16
LATEST = 40

_WORD = re.compile(rf"[{UNSPACED}]|[^\W_{UNSPACED}]+")
_TERM = re.compile(rf"(?=([{UNSPACED}]{{2}}))|([^\W_{UNSPACED}]{{2,}})")
_PLACE = {
    "passage_search": "SELECT told FROM events WHERE id = ?",
    "note_search": "SELECT told FROM events WHERE id = (SELECT event FROM notes WHERE id = ?)",
}


def add(file: SaveFile, index: Index, id: int, text: str) -> None:
    """Make a row findable. Scripts without spaces are indexed letter by letter."""
    words = text if text.isascii() else " ".join(map(fold, _WORD.findall(text)))
    file.rows(f"INSERT INTO {index} (rowid, text) VALUES (?, ?)", (id, words))


def drop(file: SaveFile, index: Index, id: int) -> None:
    file.rows(f"DELETE FROM {index} WHERE rowid = ?", (id,))


def ranked(file: SaveFile, index: Index, about: str, told: int) -> list[int]:
    """The ids of the rows relevant to some words, best first. `told` is the story's length."""
    found = (" ".join(pair) or fold(word) for pair, word in _TERM.findall(about[:4000]))
    terms = [term for term in dict.fromkeys(found) if term and term not in STOP_WORDS][:MOST_WORDS]
    latest = f"SELECT rowid FROM {index} WHERE {index} MATCH ? ORDER BY rowid DESC LIMIT {LATEST}"
    weights: dict[str, float] = {}
    matches: dict[str, set[int]] = {}
    for term in terms:
        if ids := [id for (id,) in file.rows(latest, (f'"{term}"',))]:
            reach = told if len(ids) < LATEST else told - file.value(_PLACE[index], ids[-1:]) + 1
            weights[term], matches[term] = log(1 + max(reach, 1) / len(ids)), set(ids)
    # An old row found by a rare word also scores for the common words in it.
    rarest = max(weights, key=weights.__getitem__, default="")
    for term, known in matches.items():
        if len(known) == LATEST > len(matches[rarest]):
            known.update(id for (id,) in file.rows(latest, (f'"{rarest}" AND "{term}"',)))
    scores: Counter[int] = Counter()
    for term, known in matches.items():
        scores.update(dict.fromkeys(known, weights[term]))
    return sorted(scores, key=lambda id: (-scores[id], -id))
