"""The second step for a typed line: the engine checks its Reading against the World.

Whoever or whatever the line brings into the World, and any thing that changes hands without a
conflict, is recorded here, before anything is narrated.
"""

from solo.core import Option, Procedure, Reading, Role, choose
from solo.games.adventure.director import Director
from solo.games.adventure.oracle import presumes
from solo.games.adventure.reading import presumption
from solo.games.adventure.reading.decisions import (
    ChangeScene,
    Dead,
    Decision,
    Do,
    Look,
    Missing,
    Reply,
    StartConflict,
    Talk,
)
from solo.games.adventure.reading.read import in_words, reading_notice
from solo.games.adventure.world import belongings, introductions
from solo.games.adventure.world.introductions import Target
from solo.games.adventure.world.registry import look_up, named_in
from solo.games.adventure.world.state import Cue


def decide(
    director: Director, reading: Reading, line: str, rest: str
) -> Procedure[Decision | None]:
    """Decide what one part of a line does. None if it would end the scene and she stays."""
    adventure, kind = director.adventure, reading.choice
    target = yield from _target(director, reading, line)
    person = target.name if target.sort == "person" else ""
    if (kind == "go" and target.name in (director.scene.place, *adventure.present)) or (
        kind == "talk" and not person and target.sort != "none"
    ):
        kind = "do"
    away = bool(person) and person not in adventure.present
    if target.sort == "none" or (away and not adventure.in_play(person) and kind != "look"):
        yield reading_notice(kind, person, in_words(kind, target.name))
        return _missing(director, target.name, line)
    if kind == "go":
        yield reading_notice(kind, target.name)
        return (yield from _go(director, target, line, reading.along, rest))
    needed = away and bool(kind in ("talk", "conflict") or reading.gives)
    if needed and (yield from introductions.is_near(director, person, line)):
        away = False
    elif needed:
        yield reading_notice(kind, person)
        if (yield from _agrees(director, f"{person} is not here. Go and find {person}?")):
            return ChangeScene(Cue(people=[person], walked=True, then=line))
        return None
    return (yield from _in_scene(director, kind, Target() if away else target, reading, line))


def talk_or_look(director: Director, person: str, line: str) -> Procedure[Reply]:
    """Decide on words that need no Reading: she has said that they are to `person`, or a look."""
    presumed = yield from presumption.presumed(director, line, person)
    if presumed.dead:
        return Dead(line, presumed.dead, person)
    if not person:
        return Look(line=line, claimed=presumed.won)
    accuses = presumes.guesses(director, line, person)
    return Talk(line=line, claimed=presumed.won, person=person, accuses=accuses)


def _missing(director: Director, what: str, line: str, *, hers: bool = False) -> Dead | Missing:
    standing = director.adventure.standings.get(what)
    return Dead(line, what) if standing and standing.status == "dead" else Missing(line, what, hers)


def _target(director: Director, reading: Reading, line: str) -> Procedure[Target]:
    """Find what a Reading is aimed at, adding it to the World if the GM says that it is new."""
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


def _in_scene(
    director: Director, kind: str, target: Target, reading: Reading, line: str
) -> Procedure[Decision]:
    """Decide on an action in this scene, and move whatever changes hands in it."""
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
    lacking = next((each for each in (given, taken) if each.sort == "none"), None)
    # A conflict with no target is shown once its terms have named the opponent.
    if kind != "conflict" or target.name or lacking:
        moved = _handing(given, taken, receiver) if kind == "do" else ""
        yield reading_notice(kind, target.name, moved or in_words(kind, target.name or reading.to))
    if target.new:
        yield introductions.joins(adventure.person(person))
    if lacking:
        return _missing(director, lacking.name, line, hers=lacking is given)
    if kind == "conflict":
        obstacle = "" if person else target.name
        return StartConflict(line, person, obstacle, prize=taken.name, price=given.name)
    presumed = yield from presumption.presumed(director, line, person)
    if presumed.dead:
        return Dead(line, presumed.dead, person)
    claimed, new = presumed.won, target.new
    moves = [(given.name, receiver or place), (taken.name, director.hero)]
    changes = [
        belongings.transfer(director, thing, to) for thing, to in moves if thing and not claimed
    ]
    if kind == "talk":
        return Talk(
            line=line,
            claimed=claimed,
            new=new,
            changes=changes,
            person=person,
            accuses=reading.accuses,
        )
    if kind == "look":
        return Look(line=line, claimed=claimed, at=target.name)
    return Do(
        line=line,
        claimed=claimed,
        new=new,
        changes=changes,
        person=person,
        given=given.name if receiver == person else "",
        taken=taken.name,
    )


def _handing(given: Target, taken: Target, person: str) -> str:
    """Describe what changes hands: "giving Ulf the key and taking the rope"."""
    giving = f"giving {person} {given.name}" if person else f"leaving {given.name}"
    parts = [giving] * bool(given.name) + [f"taking {taken.name}"] * bool(taken.name)
    return " and ".join(parts)


def _go(
    director: Director, target: Target, line: str, along: str, rest: str
) -> Procedure[ChangeScene | None]:
    adventure = director.adventure
    people = [n for n in adventure.named(along, line) if adventure.standings[n].status == "free"]
    cue: Cue | None
    if target.sort == "place":
        cue = Cue(place=target.name, people=people, walked=True, then=rest)
    elif target.sort == "person":
        cue = Cue(people=[target.name, *people], walked=True, then=rest)
    else:
        places = [p for p in named_in(line, adventure.place_names) if p != director.scene.place]
        if not (yield from _agrees(director, f"Cut to {next(iter(places), 'a new scene')}?")):
            return None
        cue = Cue(place=places[0]) if places else None
    return ChangeScene(cue)


def _agrees(director: Director, question: str) -> Procedure[bool]:
    options = [Option("cut", "yes", key="y"), Option("stay", "not yet", key="n")]
    answer = yield from choose(
        "scene.leave", Role.PLAYER, question, options, default="cut", who=director.hero
    )
    return answer == "cut"
