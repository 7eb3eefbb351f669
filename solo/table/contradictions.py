"""Finding the remembered note that a new fact contradicts."""

import re

from solo.core import Ask, Choice, Note, Option, Role
from solo.core.words import stem
from solo.table.base import BaseTable

REPLACES = "memory.replaces"
NONE = "none"
MOST_OFFERED = 5
_KINDS = ("fact", "thing", "place")
"""Only the rules may change a death or a person, and a claim need not be true anyway."""

_NEGATION = re.compile(r"n['’]t\b|\b(?:not|never|no longer|no)\b")
_CORRECTION = re.compile(r"\b(?:now|actually|really|in fact|instead|after all|any ?more)\b")
_PLAIN_VERBS = {"ca": "can", "wo": "will", "have": "has", "are": "is"}
_CLAUSE = re.compile(r"(.+?) (is|has|holds|carries|owns|lies|lives|stands) (.+)")
_ONE_VALUE = re.compile(r"(in|at|on|under|behind|inside) (?=the |\w+'s )|(called|named) |(?=\d)")
_HOLDS = ("has", "holds", "carries")


def contradicted(table: BaseTable, fact: str) -> Note | None:
    """The note that a new fact replaces, in the GM's judgement. None if no note is similar."""
    near = table.campaign.memory.notes(fact, 4 * MOST_OFFERED)
    notes = [note for note in near if note.kind in _KINDS and note.text != fact][:MOST_OFFERED]
    if not notes:
        return None
    offered = {str(number): note for number, note in enumerate(notes, 1)}
    by_oracle = next((key for key, note in offered.items() if contradicts(fact, note.text)), NONE)
    options = [Option(key, note.text) for key, note in offered.items()]
    ask = Ask(
        REPLACES,
        Role.GM,
        Choice,
        "Which note does the new fact contradict?",
        lambda _: Choice(choice=by_oracle),
        options={"choice": [*options, Option(NONE, "They can all still be true")]},
        facts={"fact": fact},
    )
    return offered.get(ask.accept(table.consult_gm(ask).answer).choice)


def contradicts(new: str, old: str) -> bool:
    """Whether two sentences contradict, by English patterns alone. False when in doubt.

    >>> contradicts("Ulf doesn't trust her.", "Ulf trusts her.")
    True
    >>> contradicts("The door is locked.", "The door is red.")
    False
    """
    new, old = new.casefold(), old.casefold()
    newer, older = _affirmed(new), _affirmed(old)
    denials = bool(_NEGATION.search(new)), bool(_NEGATION.search(old))
    if any(denials):
        return not all(denials) and [*map(stem, newer.split())] == [*map(stem, older.split())]
    if not ((this := _CLAUSE.fullmatch(newer)) and (that := _CLAUSE.fullmatch(older))):
        return False
    if this[1] != that[1]:
        # One thing has one holder.
        return {this[2], that[2]} <= {*_HOLDS} and this[3] == that[3] and this[3][:4] == "the "
    if this[3] == that[3] or this[2] != that[2] or this[2] in (*_HOLDS, "owns"):
        return False
    # One thing has one place, one name and one age.
    ours, theirs = _ONE_VALUE.match(this[3]), _ONE_VALUE.match(that[3])
    if ours and theirs:
        return ours.lastindex == theirs.lastindex
    return not (ours or theirs) and bool(_CORRECTION.search(new))


def _affirmed(text: str) -> str:
    """The words of a sentence, without those that deny or correct it."""
    words = re.findall(r"[\w']+", _CORRECTION.sub("", _NEGATION.sub("", text)).replace("’", "'"))
    return " ".join(_PLAIN_VERBS.get(w, w) for w in words if w not in ("do", "does", "did"))
