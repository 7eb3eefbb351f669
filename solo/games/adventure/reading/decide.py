"""Carrying out a Reading: the engine checks it against the World, and runs the rule for it."""

from solo.core import Event, Option, Procedure, Reading, Role, choose
from solo.games.adventure.conflicts import terms
from solo.games.adventure.director import Director
from solo.games.adventure.pacing import scenes
from solo.games.adventure.reading import replies
from solo.games.adventure.world import belongings, introductions
from solo.games.adventure.world.introductions import Target
from solo.games.adventure.world.registry import look_up, named_in
from solo.games.adventure.world.state import Cue

_WORDS = {
    "talk": ("talking", "talking to {}"),
    "look": ("looking around", "looking at {}"),
    "do": ("a deed that nobody opposes", "a deed that nobody opposes"),
    "go": ("moving on", "going to {}"),
    "conflict": ("a conflict", "a conflict with {}"),
}


def in_words(kind: str, to: str) -> str:
    """One of the shared kinds of reading as she is shown it."""
    return _WORDS.get(kind, ("", ""))[bool(to)].format(to)


def shown(kind: str, to: str, text: str = "") -> Event:
    """The event that shows a reading. `to` is a name in the World, or nothing."""
    reading = {"kind": kind, "to": to or None}
    return Event(kind="notice", text=text or in_words(kind, to), data={"reading": {**reading}})


def carry_out(director: Director, reading: Reading, line: str, then: str) -> Procedure[bool]:
    """Play one part of a line. True if the scene is still open to the part after it."""
    adventure, kind = director.adventure, reading.choice
    target = yield from _target(director, reading, line)
    person = target.name if target.sort == "person" else ""
    if (kind == "go" and target.name in (director.scene.place, *adventure.present)) or (
        kind == "talk" and not person and target.sort != "none"
    ):
        kind = "do"
    away = bool(person) and person not in adventure.present
    if target.sort == "none" or (away and not adventure.in_play(person) and kind != "look"):
        yield shown(kind, person, in_words(kind, target.name))
        yield from replies.absent(director, target.name, line)
        return False
    if kind == "go":
        yield shown(kind, target.name)
        yield from _go(director, target, line, reading.along, then)
        return False
    needed = away and bool(kind in ("talk", "conflict") or reading.gives)
    if needed and (yield from introductions.is_near(director, person, line)):
        away = False
    elif needed:
        yield shown(kind, person)
        if (yield from _agrees(director, f"{person} is not here. Go and find {person}?")):
            yield from scenes.request(director, Cue(people=[person], walked=True, then=line))
        return False
    return (yield from _act(director, kind, Target() if away else target, reading, line))


def _target(director: Director, reading: Reading, line: str) -> Procedure[Target]:
    adventure, scene, kind, words = director.adventure, director.scene, reading.choice, reading.to
    own = [*director.party, director.hero]
    if words and (name := look_up(words, [*adventure.standings, *own])) in own:
        # The player speaks for all of her own, who can still be handed things.
        return Target("ally", name) if reading.gives and name != director.hero else Target()
    if kind == "talk" and not words:
        here = [*adventure.named(line), scene.speaker, *director.others(), *scene.present]
        if name := next((name for name in here if name in scene.present), ""):
            return Target("person", name)
        words = f"someone at {scene.place}"
    if not words:
        return Target()
    if kind == "go":
        return (yield from introductions.somewhere(director, words, line))
    if kind in ("talk", "conflict") or reading.gives:
        return (yield from introductions.someone(director, words, line, or_a_thing=kind != "talk"))
    if name := look_up(words, adventure.standings):
        return Target("person", name)
    return Target("thing", look_up(words, [*adventure.holders, *adventure.place_names]))


def _act(
    director: Director, kind: str, target: Target, reading: Reading, line: str
) -> Procedure[bool]:
    """A deed in this scene, with whatever changes hands in it."""
    adventure, place = director.adventure, director.scene.place
    person = target.name if target.sort == "person" else ""
    receiver = target.name if target.sort == "ally" else person
    given = taken = Target()
    if reading.gives and kind != "look":
        given = yield from introductions.something(director, reading.gives, line, director.hero)
    if reading.takes and kind != "look" and not look_up(reading.takes, adventure.standings):
        taken = yield from introductions.something(director, reading.takes, line, person or place)
    holder = adventure.holders.get(taken.name, "")
    if holder in director.others() and not (taken.new or adventure.standings[holder].won_over):
        # Nobody parts with what is theirs for the asking.
        kind, person, target = "conflict", holder, Target("person", holder)
    moved = _handing(given, taken, receiver) if kind == "do" else ""
    # Whom a conflict is with may have been left for its terms to say.
    open_ = kind == "conflict" and not target.name and "none" not in (given.sort, taken.sort)
    if not open_:
        yield shown(kind, target.name, moved or in_words(kind, target.name or reading.to))
    if target.new:
        yield introductions.joins(adventure.person(person))
    if lacking := next((each for each in (given, taken) if each.sort == "none"), None):
        yield from replies.absent(director, lacking.name, line, hers=lacking is given)
        return False
    if kind == "conflict":
        obstacle = "" if person else target.name
        yield from terms.propose(director, line, person, obstacle, taken.name, given.name)
        if open_:
            yield shown(kind, adventure.conflict.opponent if adventure.conflict else "")
        return False
    if (presumed := (yield from replies.presumption(director, line, person))).dead:
        yield from replies.tell_of_death(director, presumed.dead, line, person)
        return False
    moves = [(given.name, receiver or place), (taken.name, director.hero)]
    changes = [belongings.hand(director, *move) for move in moves if move[0] and not presumed.won]
    said = replies.Said(line, presumed.won, reading.accuses, target.new, changes)
    if kind == "talk":
        yield from replies.talk(director, person, said)
    elif kind == "look":
        yield from replies.look(director, said, target.name)
    else:
        yield from replies.do(director, said, person, given.name * (receiver == person), taken.name)
    yield from changes
    return not presumed.won


def _handing(given: Target, taken: Target, person: str) -> str:
    giving = f"giving {person} {given.name}" if person else f"leaving {given.name}"
    parts = [giving] * bool(given.name) + [f"taking {taken.name}"] * bool(taken.name)
    return " and ".join(parts)


def _go(director: Director, target: Target, line: str, along: str, then: str) -> Procedure[None]:
    adventure = director.adventure
    people = [n for n in adventure.named(along, line) if adventure.standings[n].status == "free"]
    cue: Cue | None
    if target.sort == "place":
        cue = Cue(place=target.name, people=people, walked=True, then=then)
    elif target.sort == "person":
        cue = Cue(people=[target.name, *people], walked=True, then=then)
    else:
        places = [p for p in named_in(line, adventure.place_names) if p != director.scene.place]
        if not (yield from _agrees(director, f"Cut to {next(iter(places), 'a new scene')}?")):
            return
        cue = Cue(place=places[0]) if places else None
    yield from scenes.request(director, cue)


def _agrees(director: Director, question: str) -> Procedure[bool]:
    options = [Option("cut", "yes", key="y"), Option("stay", "not yet", key="n")]
    answer = yield from choose(
        "scene.leave", Role.PLAYER, question, options, default="cut", who=director.hero
    )
    return answer == "cut"
