"""The oracle's Reading of a typed line. Where its words do not tell, it says that it is unsure."""

import re
from collections.abc import Sequence
from dataclasses import replace

from solo.core import Option, Reading
from solo.core.text import fold, mentions
from solo.games.adventure.director import Director
from solo.games.adventure.oracle import people, presumes
from solo.games.adventure.oracle.clauses import (
    LONGEST_LINE,
    SUBJECT_OF,
    Clause,
    base,
    clauses,
    head,
    is_definite,
    phrases,
    speaks,
)
from solo.games.adventure.oracle.goals import way_of_verb
from solo.games.adventure.world import belongings
from solo.games.adventure.world.registry import look_up

_OUT_OF_CHARACTER = re.compile(
    r"\W*(?:ooc|o\.o\.c|out of character|meta|(?:hey,? )?(?:gm|dm)\b[,:])"
    r"|\s*\([^)]*\)\W*$|\s*\[[^]]*\]\W*$"
    r"|\W*(?:so,? )?what (?:else )?(?:can|could|should|do) (?:i|we) do\b|.*\bmy options\b"
    r"|\W*(?:wait,? |sorry,? )?(?:who|what|where|which) (?:is|was|are|were) .* again\W*$"
    r"|\W*(?:remind me|recap)\b",
    re.I | re.S,
)
_ASKS_WHAT_SHE_SEES = re.compile(
    r"\b(?:(?:do|can|did) (?:i|we) (?:see|hear|smell|notice|spot|recogni[sz]e|find)"
    r"|(?:does|do) (?:[\w']+ ){1,3}(?:look|seem|appear)"
    r"|what(?: is|'s) (?:in|on|under|behind|around))\b"
    r"|(?:^|[.?!] )(?:is|are) there\b",
    re.I,
)
_THREAT = re.compile(
    r"\bor (?:else|i(?:'ll| will| shall|'m going| am going)|(?:you(?:'ll| will) )?(?:die|regret))\b"
    r"|\bif you (?:don'?t|do not|ever)\b.*\bi(?:'ll| will)\b|\bi(?:'ll| will) \w+ you\b.*\bif\b",
    re.I,
)
_ENGLISH = re.compile(
    r"\b(?:i|you|we|the|is|are|it|to|of|what|who|why|how|where|yes|no|hello|thanks|please|my)\b",
    re.I,
)
_TOWARD = ("to", "toward", "towards", "into", "for", "inside")
_MOMENT = re.compile(
    r"(?:(?:take|have) a (?:\w+ )?(?=look|peek|glance)|make (?:my|our) (?=way)"
    r"|keep (?:on )?(?=\w+ing\b))",
    re.I,
)


def reading(director: Director, line: str, kinds: Sequence[str]) -> Reading:
    """Guess what a line means, as one of `kinds`."""
    who, line = people.actor(director, line[:LONGEST_LINE])
    found = _read_line(director, line, kinds)
    if found.choice not in kinds:
        found = Reading(choice=kinds[0])
    accuses = found.choice == "talk" and presumes.guesses(director, line, found.to)
    return found.model_copy(update={"who": who, "accuses": accuses})


def option(director: Director, id: str, line: str, options: Sequence[Option]) -> str:
    """Return the option whose cue words, in the game's table, come first in a line, if any."""
    cues = director.tables["moves"][f"{id.partition('.')[0]}_words"]
    for clause in clauses(line):
        words = clause.words.lower().split()
        said = " ".join(["not"] * clause.negated + words)
        for each in reversed(options):
            own = cues.get(each.value, ())
            wanted = [cue for cue in own if " " in cue and _has_in_order(said, cue)]
            if wanted or (not clause.negated and any(base(word, own) for word in words)):
                return each.value
    return ""


def _has_in_order(said: str, cue: str) -> bool:
    """Tell whether a cue's words occur close together, as "call off" in "call the hunt off"."""
    return bool(
        re.search(r"\b" + r"\b(?: \S+){0,3} ".join(map(re.escape, cue.split())) + r"\b", said)
    )


def _read_line(director: Director, line: str, kinds: Sequence[str]) -> Reading:
    words, plain = director.tables["oracle"], line.replace("’", "'")
    of_rules = not speaks(line) and any(
        base(w, words["rules_words"]) for w in re.findall(r"[\w-]+", line)
    )
    if _OUT_OF_CHARACTER.match(line) or (of_rules and "?" in line):
        return Reading(choice="aside")
    parts = [(each, deed) for each in clauses(line) if (deed := _deed(director, each, line, kinds))]
    # "I draw my sword and swing it" is one deed, and the first half is only how she sets about it.
    weighty = [(c, d) for c, d in parts if d.choice != "do" or d.gives or d.takes]
    fights = [deed for _, deed in weighty if deed.choice == "conflict"]
    if (
        fights
        and weighty[0][1].choice != "go"
        and not (weighty[0][1].choice == "do" and weighty[0][1].gives)
    ):
        aimed = [deed.to for _, deed in parts if deed.to in director.adventure.standings]
        return _against(director, fights[0], next(iter(aimed), ""))
    named = next(iter(_addressed(director, line)), "")
    if _THREAT.search(plain):
        return Reading(
            choice="conflict",
            to=named or _speaker(director),
        )
    if weighty:
        first = weighty[0][1]
        later = [(c, d) for c, d in weighty[1:] if d.choice != first.choice or d.gives or d.takes]
        later = later or [(c, d) for c, d in parts if first.takes and _hands_on(director, c)]
        if later and first.choice == "go" and not first.to and later[0][1].choice == "look":
            return later[0][1]
        to = first.to or (named if first.choice == "talk" else "")
        then = line[later[0][0].start :] if later else ""
        return first.model_copy(update={"to": to, "then": then})
    if (
        not speaks(line)
        and _ASKS_WHAT_SHE_SEES.search(plain)
        and "you" not in plain.lower().split()
    ):
        return Reading(choice="look", to=next(iter(director.adventure.named(line)), ""))
    if parts and not speaks(line) and (parts[0][1].sure or not re.search(r"\byour?\b|\?", line)):
        return next((deed for _, deed in parts if not deed.sure), parts[0][1])
    return Reading(
        choice="talk", to=named, sure=speaks(line) or bool(named or _ENGLISH.search(line))
    )


def _speaker(director: Director) -> str:
    return director.adventure.scene.speaker if director.adventure.scene else ""


def _hands_on(director: Director, clause: Clause) -> bool:
    """Tell whether a clause gives away what an earlier one has picked up."""
    gives = base(clause.verb, director.tables["oracle"]["deed_words"]["give"])
    return bool(gives) and ("", "it") in phrases(clause.rest)


def _against(director: Director, fight: Reading, earlier: str) -> Reading:
    """Resolve a conflict's "her" or "it" from another clause, or else mark the Reading unsure."""
    if fight.to.lower() not in ("", *SUBJECT_OF):
        return fight
    others = director.others()
    pronoun = SUBJECT_OF.get(fight.to.lower(), "it")
    fitting = [name for name in others if director.adventure.person(name).pronoun == pronoun]
    to = earlier or next(iter(fitting), "")
    return fight.model_copy(
        update={"to": to, "sure": fight.sure and bool(earlier or pronoun == "it")}
    )


def _addressed(director: Director, line: str) -> list[str]:
    """List the people whom a line calls by name: "Mogga, why?" or "Why, Mogga?"."""
    calls = [call.strip(' "“”') for call in re.split(r"[,.!?:]", line)]
    names = director.adventure.standings
    return [name for call in calls for name in names if fold(call) == fold(name)]


def _deed(director: Director, clause: Clause, line: str, kinds: Sequence[str]) -> Reading | None:
    """Read one clause. None if it is not an action of hers, such as speech."""
    if clause.negated:
        return None
    clause = replace(clause, words=_MOMENT.sub("", clause.words, count=1))
    # Without "I", only a line that starts with its verb, and speaks to nobody, is a deed.
    spoken = re.search(r"\b(?:please|me|us)\b|^\S+ your?\b", clause.words, re.I) or _addressed(
        director, line
    )
    if not clause.own and (spoken or line.rstrip().endswith("?")):
        return None
    for move, openings in director.tables.get("moves", {}).get("openings", {}).items():
        pattern = rf"(?:{'|'.join(map(re.escape, openings))})\b[ .!]*(.*)"
        if move in kinds and (said := re.fullmatch(pattern, clause.words, re.I)):
            return Reading(choice=move, to=said[1])
    deed = _known_deed(director, clause)
    if deed or not clause.own or base(clause.verb, director.tables["oracle"]["state_words"]):
        return deed
    aimed = next(filter(None, (_person(director, words) for _, words in phrases(clause.rest))), "")
    return Reading(choice="conflict" if clause.tries else "do", to=aimed, sure=clause.tries)


def _person(director: Director, words: str) -> str:
    adventure = director.adventure
    known = [name for name in adventure.standings if adventure.knows_of(name)]
    owner = re.sub(r"'s .*", "", words)
    return look_up(owner, [*adventure.standings, *director.party]) or people.described(
        director, words, known
    )


def _known_deed(director: Director, clause: Clause) -> Reading | None:
    """Read a clause by the tables' lists of verbs and nouns. None if they do not decide it."""
    words, adventure = director.tables["oracle"], director.adventure
    found, nouns = phrases(clause.rest), words["nouns"]

    def is_a(kind: str) -> bool:
        return bool(base(clause.verb, (words["deed_words"] | words["line_words"]).get(kind, ())))

    other_hand = ("from",) * (is_a("take") or is_a("steal")) + ("to",) * is_a("give")
    changes_hands = any(link in other_hand and _person(director, who) for link, who in found)

    def is_alive(phrase: str) -> bool:
        handled = changes_hands and ("", phrase) in found
        return people.is_alive(director, phrase, handled=handled)

    def someone(*links: str) -> str:
        """The first of the phrases after these prepositions that is a person, known or new."""
        for link, phrase in found:
            alive = is_definite(phrase) and is_alive(phrase)
            alive = alive or phrase in ("her", "him", "them", "someone", "somebody")
            if link in links and (name := _person(director, phrase) or phrase * alive):
                return name
        return ""

    def first(*links: str) -> str:
        return next((phrase for link, phrase in found if link in links), "")

    listener = someone("", "to", "at", "with", "for", "on")
    listener = "" if listener in SUBJECT_OF else listener
    if any(not link and base(head(phrase), nouns["gestures"]) for link, phrase in found):
        return Reading(choice="talk", to=listener)
    things = [p for link, p in found if link in ("", "up", "down", "over", "back")]
    things = [p for p in things if is_definite(p) and not _person(director, p)]
    things = [p for p in things if not is_alive(p)]
    if not things and ("", "it") in found and is_a("give"):
        things = (
            belongings.of_hero(director)[-1:] if director.inventory(director.hero).carries else []
        )
    taker = someone("to", "", "for")
    if things and (is_a("give") or (is_a("toss") and taker and not first("at"))):
        if taker in SUBJECT_OF or not taker:
            others = director.others()
            taker = _speaker(director) or next(iter(others), "")
            return Reading(choice="do", to=taker, gives=things[0], sure=len(others) < 2)
        return Reading(choice="do", to=taker, gives=things[0], takes=first("for") * is_a("trade"))
    victim = someone("", "at", "from", "on", "against", "with", "into", "down", "up")
    obstacle = next((p for _, p in found if base(head(p), nouns["obstacles"])), "")
    force = way_of_verb(director, clause.verb)
    rough = is_a("rough") or is_a("toss")
    if is_a("go") or (not force and look_up(first(*_TOWARD), adventure.place_names) and not things):
        if where := first(*_TOWARD) or (first("", "after") if is_a("visit") else ""):
            place = look_up(where, adventure.place_names)
            return Reading(choice="go", to=place or _person(director, where) or where)
        return Reading(choice="go") if is_a("go") and not (things and is_a("do")) else None
    if (force and not rough) or is_a("conflict") or (rough and (victim or obstacle)):
        prize = things[0] if things and (is_a("steal") or is_a("take")) else ""
        price = first("with") if is_a("bribe") else ""
        against = victim or obstacle or (first("") if not prize and is_definite(first("")) else "")
        return Reading(choice="conflict", to=against, takes=prize, gives=price)
    if is_a("talk"):
        return Reading(choice="talk", to=listener)
    if is_a("look"):
        seen = first("at", "", "in", "into", "under", "behind", "through", "inside", "to")
        return Reading(choice="look", to=_person(director, seen) or seen * is_definite(seen))
    own = bool(things) and (
        things[0].startswith("my ") or bool(look_up(things[0], belongings.of_hero(director)))
    )
    if things and is_a("drop") and own:
        return Reading(choice="do", gives=things[0])
    if (
        things
        and (is_a("take") or is_a("trade"))
        and not own
        and not base(head(things[0]), nouns["acts"])
    ):
        owner = someone("from") or next(iter(mentions(things[0], adventure.present)), "")
        thing = re.sub(r".*'s ", "the ", things[0])
        unasked = (
            bool(owner) and not is_a("trade") and adventure.standings.get(owner, None) is not None
        )
        return Reading(choice="conflict" if unasked else "do", to=owner, takes=thing)
    if obstacle and not is_a("do"):
        return Reading(choice="conflict", to=obstacle)
    if clause.tries or not any(map(is_a, ("do", "take", "drop", "give", "rough", "toss"))):
        return None
    return Reading(choice="do", to=_person(director, first("", "to", "beside", "with")))
