"""The oracle's guesses about a Goal in the player's own words: its way, opponent and effect."""

import re
from collections.abc import Iterable, Sequence

from solo.core.text import fold
from solo.games.adventure.director import Director, Way
from solo.games.adventure.keywords import keywords
from solo.games.adventure.oracle import people
from solo.games.adventure.oracle.clauses import base, clauses, head, phrases
from solo.games.adventure.scenario.effects import Effect, Verb
from solo.games.adventure.world.state import Conflict

_ALIKE = 0.7
_TO_TELL = re.compile(
    r"\b(?:tell|say|explain|reveal|show|find out|learn)\b(?: \w+){0,2} "
    r"(?:why|what|who|where|how|everything|about)\b",
    re.I,
)
_TO_STOP = re.compile(
    r"\bbefore [\w' ]+ (?:can|could)\b|\bfrom \w+ing\b|\bnot to\b|\bout of it\b", re.I
)


def way_of_verb(director: Director, verb: str) -> Way | None:
    """Return the kind of conflict that the tables list a verb under, if any."""
    own = director.tables.get("moves", {}).get("way_words", {})
    shared = director.tables["oracle"]["way_words"]
    for way in director.ways:
        if base(verb, own.get(way.value, ())):
            return way
    ways = director.ways
    fitting = {
        "spoken": [way for way in ways if way.spoken] or ways,
        "violent": [way for way in ways if way.violent],
        "risky": [way for way in ways if not way.personal] or [way for way in ways if way.violent],
    }
    return next(
        (some[0] for kind, some in fitting.items() if some and base(verb, shared[kind])), None
    )


def deed_of(director: Director, line: str) -> str:
    """Cut a line down to the sentence from its first verb of conflict on, if it has one."""
    _, line = people.actor(director, line)
    for clause in clauses(line):
        if clause.own and way_of_verb(director, clause.verb):
            return re.split(r"[.!?]", line[clause.start :])[0]
    return line


def way(director: Director, line: str, obstacle: str) -> Way:
    """Guess a conflict's way from the first word of the line that the tables list."""
    said = [clause.verb for clause in clauses(line)] + re.findall(r"\w+", f"{line} {obstacle}")[
        :200
    ]
    usual = way_of_verb(director, "climb") if obstacle else None
    return next(filter(None, (way_of_verb(director, w) for w in said)), usual or director.ways[0])


def is_reworded(goal: str, other: str) -> bool:
    """Tell whether two Goals have most of their longer words in common."""
    first, second = (
        {fold(w) for w in text.split() if len(fold(w)) > 3 or w.istitle()} for text in (goal, other)
    )
    return len(first & second) > _ALIKE * len(first | second)


def same_as(director: Director, goal: str, prepared: Iterable[str]) -> str:
    """Return the prepared Goal whose keywords, but for its first verb, are all in hers."""
    hers = keywords(goal).keys()
    names = keywords(" ".join(director.adventure.standings)).keys()
    negated = bool(_TO_STOP.search(goal))
    for theirs in prepared:
        telling = keywords(theirs.partition(" ")[2]).keys()
        covered = len(telling - names) > 1 and telling <= hers
        if negated == bool(_TO_STOP.search(theirs)) and (covered or is_reworded(goal, theirs)):
            return theirs
    return ""


def opponent(director: Director, conflict: Conflict, among: Sequence[str]) -> str:
    """Guess which of `among` a Goal is against. Empty if nobody."""
    adventure = director.adventure
    known = [name for name in among if name in adventure.standings]
    main = clauses(conflict.goal)[:1]
    objects = [phrase for each in main for _, phrase in phrases(each.rest)]
    named = [
        *adventure.named(conflict.goal),
        *(people.described(director, o, known) for o in objects),
    ]
    named = [name for name in [*named, conflict.opponent] if name in known]
    if not (named or director.way(conflict.way).personal):
        return ""
    able = [name for name in [*named, director.scene.speaker, *known] if name in known]
    return next(filter(adventure.can_act, able), next(iter(able), ""))


def effect(director: Director, goal: str, effects: Iterable[str], opponent: str) -> str:
    """Guess which of `effects` a Goal's main clause asks for. Empty if none."""
    main = next(iter(clauses(goal)), None)
    if main is None:
        return ""
    words = re.findall(r"\w+", f"{main.verb} {main.rest}")
    objects = [phrase for _, phrase in phrases(main.rest)]
    present = director.adventure.present
    whom = next(filter(None, (people.described(director, o, present) for o in objects)), opponent)
    cues = director.tables["oracle"]["effect_words"]
    on_offer = list(map(Effect.read, effects))
    # What follows "to" is the other's deed: "persuade Ragna to kill it" kills nobody.
    hers = words[: words.index("to")] if "to" in words else words
    for each in on_offer:
        if each.verb is Verb.GIVES:
            found = head(each.thing) in map(head, objects)
        elif each.verb is Verb.REVEALS and _TO_TELL.search(goal):
            found = each.who == opponent
        else:
            said = hers if each.verb in (Verb.DIES, Verb.HELD, Verb.FREED) else words
            found = each.who == whom and any(base(w, cues.get(each.verb.value, ())) for w in said)
            found = found and not (each.verb is not Verb.STOPPED and _TO_STOP.search(main.rest))
        if found:
            return str(each)
    stopped = Effect(opponent, Verb.STOPPED)
    way = way_of_verb(director, main.verb)
    stops = _TO_STOP.search(goal) or (way and way.violent)
    return str(stopped) if stops and stopped in on_offer else ""
