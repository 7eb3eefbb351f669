"""The details of people and places, which are written only when a scene needs them."""

from collections.abc import Sequence
from random import Random
from typing import Any

from solo.core import Procedure, Tables
from solo.games.adventure.authoring import people, plot
from solo.games.adventure.authoring.writer import Writer, add
from solo.games.adventure.scenario.effects import Effect, Verb
from solo.games.adventure.scenario.model import Person, Place, Scenario

_STEPS = 3
_THIRD_SIDE = 2
"""The index of the person who gets no secret, so that not everyone has one."""


def write_details(tables: Tables, scenario: Scenario[Any], names: Sequence[str]) -> Procedure[None]:
    """Have the GM write what is still unwritten about these people and places."""
    if due := [name for name in names if name in scenario.unwritten]:
        writer = Writer(tables, scenario, Random(scenario.title))
        writer.open()
        yield from write_out(writer, due)


def write_out(writer: Writer, names: Sequence[str], *, whole: bool = False) -> Procedure[None]:
    """Write the details of these people and places. `whole` adds what only a handout needs."""
    scenario = writer.scenario
    for person in (each for each in scenario.people if each.name in names):
        writer.doing = f"thinking about {person.name}"
        yield from first_sight(writer, person)
        yield from in_depth(writer, person, whole=whole)
    for place in (each for each in scenario.places if each.name in names):
        writer.doing = f"picturing {place.name}"
        yield from look_round(writer, place, whole=whole)
    for step in (s for ending in scenario.consequences for s in ending.steps if whole):
        if not any(Effect.read(each).verb is Verb.REVEALS for each in step.effects):
            yield from plot.won(writer, step)
    for name in names:
        scenario.unwritten.pop(name, None)


def first_sight(writer: Writer, person: Person) -> Procedure[None]:
    """Write a person's voice and first line, which are enough to play them for a scene."""
    if not person.voice:
        yield from people.voice(writer, person)
    if not person.says:
        yield from people.plea(writer, person)


def in_depth(writer: Writer, person: Person, *, whole: bool) -> Procedure[None]:
    """Write a person's ties, deeds and secret, and a step against them."""
    scenario = writer.scenario
    rival = people.opposite(scenario, person)
    yield from people.tie(writer, person, rival)
    if whole:
        others = [p for p in reversed(scenario.people[:4]) if p not in (person, rival)]
        for other in others[:1]:
            yield from people.tie(writer, person, other)
        for _ in range(2):
            yield from people.plea(writer, person)
    leads = [each for each in scenario.consequences if each.wanted_by[0] == person.name]
    for _ in range(2 if leads else 1):
        yield from people.deed(writer, person)
    for ending in leads:
        yield from plot.way(writer, ending)
        yield from plot.fate(writer, ending)
    for ending in people.opposed(scenario, person, shortest_first=True):
        if len(ending.steps) < _STEPS and all(s.against != person.name for s in ending.steps):
            yield from plot.add_step(writer, ending, person, talk=False)
            break
    if scenario.people.index(person) != _THIRD_SIDE or scenario.unwritten.get(person.name):
        yield from people.secret(writer, person)
    if whole and all(person.at != opening.place for opening in scenario.openings):
        # Whoever is caught between the sides is the one whom the others seek out.
        names = list(dict.fromkeys([person.name, *(p.name for p in scenario.people[3:4])]))
        busy = f"{person.name} is here."
        opening = add(scenario, "openings", place=person.at, people=names, happening=busy)
        yield from plot.happening(writer, opening)


def look_round(writer: Writer, place: Place, *, whole: bool = False) -> Procedure[None]:
    """Write a place's description and what a closer look finds."""
    if not place.about:
        yield from plot.sight(writer, place)
    for _ in range((2 if whole else 1) - len(place.details)):
        yield from plot.detail(writer, place)
