"""Redoing one part of a scenario and keeping the rest."""

from collections.abc import Iterable
from copy import copy
from random import Random
from typing import Any, TypeVar

from solo.core import Luck, Procedure, SoloError, Tables, notice
from solo.core.prep import LONGEST_PREMISE
from solo.core.text import fold, listed
from solo.games.adventure.authoring.ready_made.questions import (
    Sparks,
    Stakes,
    write_consequences,
    write_person,
    write_place,
    write_stakes,
)
from solo.games.adventure.authoring.ready_made.troubles import draw_name, spare_names
from solo.games.adventure.authoring.revise import revise
from solo.games.adventure.authoring.writer import Writer
from solo.games.adventure.scenario.model import Scenario
from solo.games.adventure.scenario.rename import renamed

S = TypeVar("S", bound=Scenario[Any])

PARTS = ("stakes", "people", "names", "places", "openings", "consequences")


def redo(tables: Tables, scenario: S, part: str, wish: str = "") -> Procedure[S]:
    """Copy a scenario with one of `PARTS`, a person or a place redone, following any `wish`."""
    parts = [*PARTS, *(each.name for each in (*scenario.people, *scenario.places))]
    chosen = next((each for each in parts if fold(each) == fold(part)), None)
    if chosen is None:
        raise SoloError(f"There is no part {part[:60]!r}. Choose {listed(parts, 'or')}.")
    if len(wish) > LONGEST_PREMISE:
        raise SoloError(f"Keep the wish to {LONGEST_PREMISE:,} characters.")
    luck = yield from Luck("prep")
    writer = Writer(tables, scenario.model_copy(deep=True), copy(luck))
    if chosen != "names" and (yield from revise(writer, chosen, wish)):
        return type(scenario).model_validate(writer.scenario.model_dump())
    if wish and chosen == "names":
        yield from notice(
            "Names come from the tables, and follow no wish. Rename one to choose it."
        )
    elif wish:
        yield from notice("The oracle cannot follow a wish: that takes a model.")
    return (yield from _from_tables(tables, scenario, chosen, luck))


def _from_tables(tables: Tables, scenario: S, chosen: str, luck: Random) -> Procedure[S]:
    """Redo a part without a model, from the optional lists of the table `sparks`.

    A person gets a new name and look, and keeps the wants, deeds and secret.
    """
    names = [person.name for person in scenario.people]
    new = _renamed(tables, scenario, names if chosen == "names" else {chosen} & {*names}, luck)
    told = scenario.model_dump_json()

    def fresh(table: str, count: int) -> list[str]:
        """Draw `count` entries that the scenario does not hold yet, padded with empty ones."""
        unused = [text for text in tables["sparks"].get(table, []) if text not in told]
        return [*luck.sample(unused, len(unused)), *[""] * count][:count]

    if chosen == "stakes":
        stakes = new.stakes
        for pressure in tables["sparks"].get("pressures", []):
            stakes = stakes.removesuffix(f" {pressure}")
        own = Stakes(
            quarrel=stakes,
            urgency=fresh("pressures", 1)[0],
            title=fresh("titles", 1)[0] or new.title,
            pitch=new.pitch,
        )
        yield from write_stakes(new, Sparks.draw(tables, luck, gist=stakes), own)
    elif places := [place for place in new.places if chosen in ("places", place.name)]:
        for place, detail in zip(places, fresh("details", len(places)), strict=True):
            yield from write_place(new, place, Sparks.draw(tables, luck), detail)
    elif chosen == "consequences":
        yield from write_consequences(new, Sparks.draw(tables, luck), fresh("aftermaths", 3))
    elif chosen == "openings":
        new.openings = [*new.openings[1:], *new.openings[:1]]
    elif chosen == "names":
        new.spare_names = spare_names(tables, [*names, *(p.name for p in new.people)], luck)
    else:
        for name, person, look in zip(names, new.people, fresh("looks", len(names)), strict=True):
            if chosen in ("people", name):
                yield from write_person(new, person, Sparks.draw(tables, luck), look)
    if new == scenario:
        yield from notice(f"The oracle has no other {chosen} to offer. A model can write some.")
    return type(scenario).model_validate(new.model_dump())


def _renamed(tables: Tables, scenario: S, names: Iterable[str], luck: Random) -> S:
    """Copy a scenario with newly drawn names for these people."""
    taken = [*(person.name for person in scenario.people), *scenario.spare_names]
    swaps = {}
    for person in scenario.people:
        if person.name in names:
            group = str(getattr(person, "people", ""))
            taken.append(draw_name(tables, group, person.pronoun, taken, luck))
            swaps[person.name] = taken[-1]
    return renamed(scenario, swaps)
