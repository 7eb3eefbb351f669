"""Short English patterns, and whether a clause affirms one, denies it or only supposes it.

A cue is a row of words in any of their forms, with `/` between alternatives. It leaves out
adverbs, negations and auxiliaries, so `@ it` finds "you cannot do it".

    the     any article or possessive but "your"
    ..      up to four words
    ~       up to two words that bring in nobody and nothing new
    ^  $    the clause's start and end
    !       no object follows
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from solo.core.words import stem
from solo.seats.guards import grammar
from solo.seats.guards.grammar import NEGATIONS, SUPPOSING, THEM
from solo.seats.guards.words import bag, is_past, stems

THING, FOE, OTHER = "#", "%", "&"
_MARKS = frozenset([THEM, THING, FOE, OTHER])
_NEW = "(?:the|your|[@#%&]) "
_SIGNS = {
    "..": r"(?:\S+ ){0,4}?",
    "~": rf"(?:(?!{_NEW})\S+ ){{0,2}}?",
    "^": "^",
    "$": "$",
    "!": f"(?!{_NEW})",
}
_NOUNS_FOLLOW = grammar.DETERMINERS | _MARKS | bag("him them it me")
_SUBJECTS = _NOUNS_FOLLOW | grammar.PREPOSITIONS | bag("they there i we nothing nobody no")
_DENIES = NEGATIONS | bag("unable without")
_BALKS = stems("fail refuse decline")
_DOES = stems("manage agree begin start force proceed")
_SUPPOSES = (grammar.MODALS - {"can"}) | bag("almost nearly how than")
_TURNS = bag("but then so until yet finally eventually last end")
_ENDS = grammar.BREAKS | bag("and but while though although so as because")


@dataclass(frozen=True, slots=True)
class Clause:
    """A clause as stems, without its adverbs and auxiliaries."""

    text: str
    moods: tuple[bool | None, ...]
    """For each stem: True if it is affirmed, False if denied and None if only supposed."""
    turns: bool
    """Whether it begins with "but", "then" or the like, and so may reverse what came before."""
    ends_it: bool
    """Whether it says "no longer"."""

    def echoes(self, other: "Clause") -> bool | None:
        """True if it affirms the words of another clause, False if it denies them, or else None."""
        subject, _, words = other.text.partition(" ")
        at = self.text.find(f" {words}") if words and self.text.startswith(subject) else -1
        return None if at < 0 else self.moods[self.text.count(" ", 0, at + 1)]

    def says(self, cue: re.Pattern[str]) -> bool | None:
        """True if it affirms a cue and False if it denies it."""
        found = cue.search(self.text)
        return self.moods[self.text.count(" ", 0, found.end()) - 1] if found else None


@lru_cache(maxsize=512)
def cues(rows: str) -> re.Pattern[str]:
    """Compile comma-separated cues into one pattern."""
    return re.compile("|".join(_cue(row.split()) for row in rows.split(",") if row.strip()) or "$.")


def _cue(row: list[str]) -> str:
    # After an article, "hand" and "lock" are no verbs.
    start = "" if row[0] in ("the", "your", "^") else r"(?<!\S)(?<!the )(?<!your )"
    return start + "".join(_SIGNS.get(word) or _any_form(word.split("/")) for word in row)


def _any_form(words: list[str]) -> str:
    # A word may be a stem already, and the stem of a stem can be shorter still.
    return f"(?:{'|'.join(map(re.escape, sorted({*words, *map(stem, words)})))}) "


def clauses(line: list[str]) -> Iterator[Clause]:
    """The clauses of a marked sentence. One that has no subject takes the last one's."""
    start, subject = 0, ""
    hedges: list[str] = []
    for at, token in enumerate([*line, "."]):
        if token not in _ENDS:
            continue
        words = list(line[start:at])
        turns = bool(_TURNS.intersection(line[max(start - 1, 0) : start + 3]))
        joined, start = line[start - 1 : start] == ["and"], at + 1
        if first := next((word for word in words if not grammar.is_adverb(word)), ""):
            if first not in _SUBJECTS and subject:
                # In "you cannot climb it and ring the bell", neither is done.
                bare = joined and not first.endswith("s") and not is_past(first)
                words[:0] = [subject, *(hedges if bare else ())]
            hedges = [word for word in words if word == "not" or word in _SUPPOSES]
            roots, moods = zip(*_moods(words), ("", None), strict=True)
            subject = roots[0] if roots[0] in _MARKS else ""
            yield Clause(" ".join(roots), moods, turns, "longer" in words)


def _moods(words: list[str]) -> Iterator[tuple[str, bool | None]]:
    denied = supposed = iffy = False
    for before, word, after in zip(["", *words], words, [*words[1:], ""], strict=False):
        infinitive = word == "to" and after not in _NOUNS_FOLLOW
        iffy = iffy or word in SUPPOSING - {"until"}
        if word == "no" and not after:
            yield word, None if iffy or supposed else not denied
        elif word in _DENIES or (stem(word) in _BALKS and after == "to"):
            denied, supposed = True, supposed and before not in grammar.MODALS
            if word == "nothing":
                yield stem(word), None if iffy else False
        elif word in _SUPPOSES or infinitive:
            supposed = supposed or not (denied or stem(before) in _DOES)
        elif not _is_filler(word, after):
            article = word == "'s" or (word in grammar.DETERMINERS - {"your"} and after)
            if not (article and after in _MARKS) and not (word in _MARKS and after == "'s"):
                root = ("your" if before == THEM else "the") if article else stem(word)
                yield root, None if iffy or supposed else not denied


def _is_filler(word: str, after: str) -> bool:
    if word in grammar.BE:
        return after.endswith("ing") and stem(after) != after and after != "nothing"
    auxiliary = word in grammar.HAVE and after not in _NOUNS_FOLLOW | {"no"}
    return auxiliary or grammar.is_adverb(word) or word in bag("do does did can longer")
