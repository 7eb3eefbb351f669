"""Whom a premise or a GM's notes speak of, so that they are cast before anyone is invented."""

import re

from solo.core import Procedure
from solo.core.text import fold, mentions
from solo.games.adventure.authoring.notes import proper_names, readings, same_name
from solo.games.adventure.authoring.shapes import Sentences, definite, what_they_are
from solo.games.adventure.authoring.writer import Writer
from solo.games.adventure.grammar import uncapitalized
from solo.games.adventure.keywords import keywords, left_out

_MOST_ROLES = 4
_LONGEST_ROLE = 4
_MOST_SORTED = 10
_LIST = re.compile(r"[,;:]\s*(?:and )?| and ")
_REMARK = re.compile(r" ?\([^)]*\)")
_LINKS = (" ", " the ", " a ", " called ", " named ")
_APPOSED = re.compile(" (?:the|an?) ")
_PLURAL = re.compile(r"(?!.* (?:of|with|who|in) ).*[^su]s")
_OWNER = re.compile(r"\S+['’]s\b")
_SELF = r"(?i:\b(?:I['’]?m|I am|I play|(?:me|play) as|my name is),? (?:an? |the )?)"
_STARTS = ("a title, or part of the name", "an adverb, or another word of the sentence")
# All start with "a": held to a list, a model writes that word first, and could then reach no other.
_ONE, _TWO, _MANY = "a person or creature", "a pair of people", "a group of people"
_PLACE, _OBJECT = "a place", "a lifeless object"
_NAME_KINDS = (_ONE, _PLACE, "a time or a date", _MANY, _OBJECT, "a dead person")
"""A model that cannot tell takes the first, and to lose a named person is the worst mistake."""
_ROLE_KINDS = (_ONE, _TWO, _MANY, "a herd of animals", _PLACE, _OBJECT, "a dead person")


def spoken_of(writer: Writer) -> Procedure[list[str]]:
    """Ask for the premise's own words for the living in it, such as "a blind witch", in order.

    Left to itself, a small model casts those around such a person and leaves her out.
    """
    premise = writer.scenario.premise
    if not premise or writer.notes.text:
        return []
    question = f"“{premise}” Which living people or creatures does that speak of?"
    text = yield from writer.write("roles", question, Sentences(15))
    parts: list[str] = []
    for part in _LIST.split(_REMARK.sub("", text).rstrip(".")):
        # "Troll, child" is one role if the premise says "troll child", as is "Sigrun, midwife".
        joined = (f"{last}{link}{part}" for last in parts[-1:] for link in _LINKS)
        if one := next((each for each in joined if fold(each) in fold(premise)), ""):
            parts[-1] = one
        elif _is_from(premise, part):
            parts.append(part)
    order = list(keywords(premise))
    return sorted(parts, key=lambda part: min(order.index(k) for k in keywords(part) if k in order))


def sort_names(writer: Writer, living: list[str]) -> Procedure[list[str]]:
    """Ask which of the names under no heading are people, and which places. Return all but groups.

    A lone word that starts a sentence may be a name only if it is one of the `living`.
    """
    notes, scenario = writer.notes, writer.scenario
    known = [*notes.people, *notes.places, *writer.taken, scenario.setting]
    text = f"{scenario.premise}\n\n{notes.text}"
    names = proper_names(text)[: 10 * _MOST_SORTED]
    firsts = (_APPOSED.split(part)[0].capitalize() for part in living)
    free = set(re.findall(r"[\w-]+", text)) - {word for name in names for word in name.split()}
    names += [word for word in dict.fromkeys(firsts) if keywords(word) and word in free]
    new = [name for name in names if not any(same_name(name, each) for each in known)]
    found = []
    for name in new[:_MOST_SORTED]:
        if (both := readings(name, text))[1:]:
            question = f"In “{name}”, what is “{name.split()[0]}”?"
            name = both[_STARTS.index((yield from writer.choose("named", question, _STARTS)))]
        if _is_the_player(name, scenario.premise):
            writer.taken.append(name)
            found.append(name)
            continue
        source = "In this story" if notes.text else f"“{scenario.premise}” In that"
        question = f"{source}, what is “{name}”?"
        kind = yield from writer.choose("named", question, _NAME_KINDS, _OBJECT)
        # A model takes "the Blibs" for one creature.
        if kind == _MANY or (kind == _ONE and _PLURAL.fullmatch(name) and f"he {name}" in text):
            continue
        {_ONE: notes.people, _PLACE: notes.places}.get(kind, {})[name] = ""
        found.append(name)
    return found


def roles(writer: Writer, living: list[str], names: list[str]) -> Procedure[list[str]]:
    """List those of the `living` who have no name, as they read in a sentence, one for each."""
    named = {word for name in names for word in name.split() if keywords(word)}
    unnamed = [part for part in living if not mentions(_OWNER.sub("", part), named)]
    inner = (_in_a_sentence(part, writer.scenario.premise, named) for part in unnamed)
    # A piece such as "with opinions" is the tail of another.
    whole = [role for role in inner if keywords(role.removeprefix("the ").split()[0])]
    found = []
    for role in list(dict.fromkeys(whole))[:_MOST_ROLES]:
        kind = yield from writer.choose("named", f"In this story, what is “{role}”?", _ROLE_KINDS)
        if kind in (_ONE, _TWO, _MANY) and _PLURAL.fullmatch(role):
            found += [f"one of {role}", f"the other of {role}"][: 2 if kind == _TWO else 1]
        elif kind in (_ONE, _TWO, _MANY):
            found.append(role)
    return found


def fills(role: str, about: str) -> bool:
    """Whether a person's description makes them the one whom a role means.

    >>> fills("the jarl", "the old jarl, who limps"), fills("the jarl", "the jarl's wife")
    (True, False)
    """
    what = what_they_are(about)
    return not left_out(role, what if _OWNER.search(role) else _OWNER.sub("", what))


def _in_a_sentence(role: str, premise: str, names: set[str]) -> str:
    """Word a role as it stands inside a sentence: "the Blibs", "Nell's father"."""
    first = role.split()[0]
    if mentions(first, names):
        return role
    if first in proper_names(premise):
        return f"the {role}"
    role = uncapitalized(role)
    return definite(f"the {role}" if _OWNER.match(role) else role)


def _is_from(premise: str, part: str) -> bool:
    """Whether words are mostly the premise's, and few enough to be a role and not a clause."""
    own = keywords(part).keys()
    short = len(definite(part).removeprefix("the ").split()) <= _LONGEST_ROLE
    return short and 2 * len(own & keywords(premise).keys()) > len(own)


def _is_the_player(name: str, premise: str) -> bool:
    """Whether a premise gives the player this name. Asked that, a small model always says no."""
    said = re.search(rf"{_SELF}((?:[\w-]+,? ){{0,4}}){re.escape(name)}\b(?!['’]s)", premise)
    trade = re.sub(r"(?:named|called) $", "", said[1]).split() if said else []
    return bool(said) and all(keywords(word) and not word.endswith("ing") for word in trade)
