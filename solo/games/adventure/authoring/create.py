"""The steps of writing a new adventure, from the trouble to the first scene."""

import typing
from itertools import islice
from typing import Any, TypeVar

from solo.core import Brief, Newcomer, Procedure, notice
from solo.core.text import fold, listed, sentence
from solo.games.adventure.authoring import casting, details, people, plot
from solo.games.adventure.authoring.notes import proper_names, readings
from solo.games.adventure.authoring.ready_made.troubles import spare_names
from solo.games.adventure.authoring.repair import repair
from solo.games.adventure.authoring.shapes import Label, Sentences, definite
from solo.games.adventure.authoring.writer import Writer, add
from solo.games.adventure.scenario.model import Person, Place, Scenario

S = TypeVar("S", bound=Scenario[Any])

MOST_KEPT = 12
"""How many people, and how many places, are taken from a GM's notes."""
_NO_YES = ("no", "yes")
_SIDES = 3
_PARTS = (
    ("Who is at the heart of it?", "What does {name} want done, today?"),
    ("Who stands most against {0}, and has good reason?", "What does {name} want done instead?"),
    ("Who is close to both, and has a third answer?", "What odd third thing does {name} want?"),
    ("Who is caught between them, with most to lose?", "What does {name} want?"),
)
"""The questions for each of the four roles in every adventure: who has it, and their want."""


def empty(kind: type[S], **values: Any) -> S:
    """Make a scenario with nothing in it yet. `finish` validates it."""
    blank: dict[str, Any] = {"people": [], "places": [], "consequences": []}
    return typing.cast(S, kind.model_construct(title="", pitch="", stakes="", **blank, **values))


def trouble(writer: Writer) -> Procedure[bool]:
    """Ask what the trouble is. False if the GM cannot say, as the oracle cannot."""
    writer.doing = "thinking up the trouble (1 of 5)"
    question = "What is the trouble here? Give nothing to draw a ready-made one."
    return bool((yield from writer.write("trouble", question, Sentences(45, 3))))


def cast(writer: Writer, brief: Brief, **own: Any) -> Procedure[None]:
    """Ask who is in it, and what they want. `own` are a game's own keys for a person."""
    scenario, notes = writer.scenario, writer.notes
    living = yield from casting.spoken_of(writer)
    names = yield from casting.sort_names(writer, living)
    if not notes.text:
        scenario.setting = scenario.setting or next(iter(notes.places), "")
    if not scenario.setting:
        question = "What is the name of the town, ship or region where this happens?"
        scenario.setting = yield from writer.write("setting", question, Label(3, inner=True))
    writer.doing = "casting the people (2 of 5)"
    named = [*brief.people, *(Newcomer(name, "") for name in list(notes.people)[:MOST_KEPT])]
    taken = set(map(fold, writer.taken))
    unique = {fold(each.name): each for each in reversed(named) if fold(each.name) not in taken}
    waiting = {each.name: each for each in reversed(unique.values())}
    roles = yield from casting.roles(writer, living, [*waiting, *names])
    while waiting or len(scenario.people) < len(_PARTS):
        number, choice = len(scenario.people), dict(waiting)
        if number < len(_PARTS):
            who, wants = _PARTS[number]
            who = who.format(*(person.name for person in scenario.people))
        else:
            choice = dict([next(iter(waiting.items()))])
            who, wants = f"Who is {next(iter(choice))}?", _PARTS[-1][1]
        must = len(waiting) >= (len(_PARTS) - number if number else 1)
        plain = [name for name in choice if not choice[name].about]
        if plain and ((must and len(choice) == 1) or not notes.text):
            found = yield from people.describe(writer, plain[0])
        elif roles and not must:
            found = yield from people.introduce_as(writer, roles.pop(0), list(waiting))
        else:
            found = yield from people.introduce(writer, who, choice, must=must)
        if given := waiting.pop(found["name"], None):
            roles = [role for role in roles if not casting.fills(role, found["about"])]
        usual = (given and given.wants) or "have the last word in this"
        person = add(scenario, "people", wants=usual, **own, **found)
        yield from people.want(writer, person, wants.format(name=person.name))


def finish(writer: Writer, brief: Brief, kind: type[S], world: str = "") -> Procedure[S]:
    """Write the rest: all of it if the brief is for a handout, and else up to the first scene."""
    scenario = writer.scenario
    writer.doing = "working out how it can end (3 of 5)"
    yield from _endings(writer)
    writer.doing = "laying out the places (4 of 5)"
    yield from _places(writer)
    if writer.long:
        writer.open(world=world)
    writer.doing = "setting the first scene (5 of 5)"
    yield from _first_scene(writer)
    used = [part.name for part in (*scenario.people, *scenario.places, *scenario.things)]
    scenario.spare_names = spare_names(writer.tables, [*writer.taken, *used], writer.luck)
    if brief.whole:
        writer.open(world=world)
        yield from details.write_out(writer, list(scenario.unwritten), whole=True)
    yield from repair(writer)
    if lost := _left_out(writer):
        yield from notice(f"Left out of the adventure, from your notes: {listed(lost)}.")
    return kind.model_validate(scenario.model_dump())


def _left_out(writer: Writer) -> list[str]:
    """List the names in the notes that the adventure does not have."""
    notes = writer.notes
    told = fold(writer.scenario.model_dump_json(exclude={"premise", "unwritten"}))
    names = [*notes.people, *notes.places, *proper_names(notes.text)] if notes.text else []
    lost = {fold(name.removeprefix("the ")): name for name in reversed(names)}
    missing = (name for key, name in reversed(lost.items()) if key not in told)
    sure = (name for name in missing if fold(readings(name, notes.text)[-1]) not in told)
    return list(islice(sure, 2 * MOST_KEPT))


def _endings(writer: Writer) -> Procedure[None]:
    scenario = writer.scenario
    leaders = scenario.people[:_SIDES]
    for leader in leaders:
        text, goal = sentence(f"{leader.name} has the last word"), f"win the day for {leader.name}"
        add(scenario, "consequences", text=text, wanted_by=[leader.name], goal=goal)
    sides = {ending.wanted_by[0]: ending for ending in scenario.consequences}
    for person in scenario.people[_SIDES:]:
        side = yield from writer.choose("side", f"Whose side is {person.name} on?", list(sides))
        sides[side].wanted_by.append(person.name)
    scenario.stakes = " ".join(sentence(f"{p.name} wants to {p.wants}") for p in leaders)
    yield from plot.stakes(writer)
    if writer.long:
        writer.open()
    first, second, third = scenario.consequences
    for ending, rival in (first, leaders[1]), (second, leaders[0]), (third, None):
        yield from plot.ending(writer, ending)
        if rival:
            yield from plot.add_step(writer, ending, rival)
    yield from plot.thing(writer, leaders[0], third)


def _places(writer: Writer) -> Procedure[None]:
    scenario = writer.scenario
    used = {fold(part.name) for part in (*scenario.people, *scenario.things)}
    given = {fold(name): name for name in writer.notes.places if fold(name) not in used}
    if not writer.notes.text:
        given.pop(fold(scenario.setting), None)
    proper = set(proper_names(writer.notes.text))
    spots = (name if name.split()[0] in proper else definite(name) for name in given.values())
    named = list(dict.fromkeys(spots))[:MOST_KEPT]
    for person in scenario.people:
        yield from plot.usual_place(writer, person, named)
    for name in named:
        if all(fold(place.name) != fold(name) for place in scenario.places):
            add(scenario, "places", name=name)
    parts = (*scenario.people, *scenario.places)
    scenario.unwritten = {part.name: writer.notes.about(part.name) for part in parts}


def _opening_in_notes(writer: Writer) -> Procedure[tuple[list[Person], Place]]:
    """Ask who is in the scene that the notes open with, and where it is."""
    scenario = writer.scenario
    cast = {person.name: person for person in scenario.people}
    first = yield from writer.choose("named", "Whom is that scene most about?", list(cast))
    pair = [cast.pop(first)]
    second = yield from writer.choose("named", f"Who is there with {first}?", list(cast))
    name = yield from plot.spot(writer, "At what spot do the notes set that scene?", new=False)
    return [*pair, cast[second]], next(each for each in scenario.places if each.name == name)


def _first_scene(writer: Writer) -> Procedure[None]:
    scenario = writer.scenario
    pair, place = scenario.people[:2], scenario.places[0]
    question = "Do the notes say which scene the game should open with?"
    noted = (
        bool(writer.notes.text) and (yield from writer.choose("named", question, _NO_YES)) == "yes"
    )
    if noted:
        pair, place = yield from _opening_in_notes(writer)
    names = [person.name for person in pair]
    quarrel = sentence(f"{listed(names)} are quarrelling")
    opening = add(scenario, "openings", place=place.name, people=names, happening=quarrel)
    # A small model builds the opening on whatever it was last asked for, so that is not a detail.
    yield from plot.happening(writer, opening, noted=noted)
    yield from details.look_round(writer, place)
    for person in pair:
        yield from details.first_sight(writer, person)
    scenario.title = f"Trouble at {scenario.setting or place.name}"
    yield from plot.pitch_and_title(writer)
    scenario.title = writer.notes.title[:80] or scenario.title
