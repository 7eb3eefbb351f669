"""Fitting the people and places from a user's notes or cards into a ready-made adventure."""

import re
from typing import Any, TypeVar

from solo.core import Brief, Newcomer, Procedure, Tables, notice
from solo.core.text import fold, listed, sentence
from solo.games.adventure.authoring.create import MOST_KEPT
from solo.games.adventure.authoring.notes import Notes
from solo.games.adventure.authoring.shapes import definite, inner, sentences
from solo.games.adventure.keywords import keywords
from solo.games.adventure.scenario.check import spoiled
from solo.games.adventure.scenario.model import Person, Scenario
from solo.games.adventure.scenario.rename import renamed

S = TypeVar("S", bound=Scenario[Any])

_PRONOUNS = {"she": "she", "her": "she", "he": "he", "his": "he", "him": "he"}


def fitted(tables: Tables, brief: Brief, scenario: S) -> Procedure[S]:
    """Return the scenario with the people and places that the user named in it."""
    notes = Notes.read(brief.notes, tables["notes"])
    heroes = {fold(getattr(hero, "name", "")) for hero in brief.party}
    noted = [_newcomer(name, about) for name, about in list(notes.people.items())[:MOST_KEPT]]
    people = {fold(p.name): p for p in (*noted, *brief.people) if fold(p.name) not in heroes}
    for newcomer in people.values():
        part = None if newcomer in brief.people else _part_for(newcomer, scenario, set(people))
        if part and fold(newcomer.name) not in _names(scenario):
            scenario = renamed(scenario, {part.name: newcomer.name})
        elif fold(newcomer.name) not in _names(scenario):
            scenario = _joined(scenario, newcomer)
    data = scenario.model_dump()
    data["places"] += [
        {
            "name": definite(name),
            "about": "" if spoiled(scenario, about) else sentence(sentences(about)[0]),
        }
        for name, about in list(notes.places.items())[:MOST_KEPT]
        if fold(definite(name)) not in _names(scenario)
    ]
    used = {fold(part["name"]) for part in (*data["people"], *data["places"])}
    data["spare_names"] = [name for name in data["spare_names"] if fold(name) not in used]
    if notes.text:
        yield from notice(_report(notes, used))
    return type(scenario).model_validate(data)


def _names(scenario: Scenario[Any]) -> set[str]:
    return {fold(part.name) for part in (*scenario.people, *scenario.places, *scenario.things)}


def _newcomer(name: str, about: str) -> Newcomer:
    words = re.findall(r"\w+", about.lower())
    pronoun: Any = next((_PRONOUNS[word] for word in words if word in _PRONOUNS), "they")
    # Only the first clause is taken, since a GM's notes go on to what players must not know.
    first = re.split(r"[,;]", sentences(about)[0])[0]
    return Newcomer(name, inner(first.rstrip(".")), pronoun=pronoun)


def _part_for(newcomer: Newcomer, scenario: Scenario[Any], cast: set[str]) -> Person | None:
    """Pick the named person in the trouble whose role suits a newcomer best, if any."""
    free: list[Person] = [
        person
        for person in scenario.people
        if fold(person.name) not in cast
        and person.name[:1].isupper()
        and (newcomer.pronoun == "they" or person.pronoun in (newcomer.pronoun, "they"))
    ]
    about = keywords(newcomer.about).keys()
    return max(free, key=lambda person: len(about & keywords(person.about).keys()), default=None)


def _joined(scenario: S, newcomer: Newcomer) -> S:
    """Copy the scenario with one more person, who backs the side that has fewest."""
    data = scenario.model_dump()
    side = min(data["consequences"], key=lambda ending: len(ending["wanted_by"]))["wanted_by"]
    ally = next(person for person in data["people"] if person["name"] == side[0])
    required = [
        key for key, info in type(scenario.people[0]).model_fields.items() if info.is_required()
    ]
    about = "" if spoiled(scenario, newcomer.about) else newcomer.about
    data["people"].append(
        {key: ally[key] for key in required}
        | {
            "name": newcomer.name,
            "pronoun": newcomer.pronoun,
            "about": about or f"a friend of {ally['name']}",
            "wants": newcomer.wants or f"see {ally['name']} through this",
            "voice": newcomer.voice,
            "says": list(newcomer.says),
            "at": ally["at"],
            "ties": [{"to": ally["name"], "how": f"stands by {ally['name']}"}],
        }
    )
    side.append(newcomer.name)
    return type(scenario).model_validate(data)


def _report(notes: Notes, used: set[str]) -> str:
    named = [*notes.people, *notes.places]
    kept = [name for name in named if {fold(name), fold(definite(name))} & used]
    lost = [name for name in named if name not in kept]
    lost += [f"“{heading}”" for heading in notes.other_headings[:MOST_KEPT]]
    found = (
        f"It has put these names in a ready-made adventure: {listed(kept)}."
        if kept
        else "It found no list under a heading such as “People” or “Places”."
    )
    rest = listed([*lost, "all else that the notes say"])
    return f"The oracle cannot write from notes. {found} Left out: {rest}."
