"""Having the GM rewrite one part of a scenario, and then whatever depends on it."""

from collections.abc import Collection
from typing import Any

from solo.core import Newcomer, Procedure
from solo.core.text import listed, mentions
from solo.games.adventure.authoring import details, people, plot
from solo.games.adventure.authoring.repair import repair, reword
from solo.games.adventure.authoring.shapes import Sentences
from solo.games.adventure.authoring.writer import Writer
from solo.games.adventure.scenario import texts
from solo.games.adventure.scenario.effects import Effect, Verb
from solo.games.adventure.scenario.model import Consequence, Person, Scenario
from solo.games.adventure.scenario.rename import renamed


def revise(writer: Writer, part: str, wish: str) -> Procedure[bool]:
    """Write a part anew in `writer.scenario`. False if the GM cannot write, as the oracle cannot.

    `part` is a word of `redo.PARTS` but `names`, or the name of a person or a place.
    """
    scenario = writer.scenario
    cast = [n for n, person in enumerate(scenario.people) if part in ("people", person.name)]
    spots = [n for n, place in enumerate(scenario.places) if part in ("places", place.name)]
    own = {
        part,
        *(scenario.people[n].name for n in cast),
        *(scenario.places[n].name for n in spots),
    }
    writer.stale = [t.text for t in texts.texts(scenario) if t.part in own and t.label != "Name"]
    writer.open(wish=wish)
    subject = part if mentions(part, _names(scenario)) else f"the {part}"
    question = f"We will write {subject} anew. What will be different this time?"
    if not (yield from writer.write("change", question, Sentences(25, 2))):
        return False
    if cast:
        yield from _people(writer, cast, same_names=bool(wish))
    elif spots:
        yield from _places(writer, spots, new_name=part != "places")
    elif part == "openings":
        for opening in scenario.openings:
            yield from plot.happening(writer, opening)
    else:
        if part == "stakes":
            yield from plot.stakes(writer)
            yield from plot.pitch_and_title(writer)
        for ending in scenario.consequences:
            yield from _ending(writer, ending)
    yield from repair(writer)
    return True


def follow_want(writer: Writer, person: Person, old: str) -> Procedure[bool]:
    """Rewrite what followed from someone's `old` want. False if the GM cannot write."""
    writer.open()
    question = f"{person.name} no longer wants to {old}, but to {person.wants}. Why?"
    if not (yield from writer.write("change", question, Sentences(25, 2))):
        return False
    yield from _aims(writer, [person])
    yield from _deeds(writer, person)
    if person.says:
        yield from _pleas(writer, person, 1)
    yield from repair(writer)
    return True


def _names(scenario: Scenario[Any]) -> list[str]:
    return [part.name for part in (*scenario.people, *scenario.places)]


def _people(writer: Writer, numbers: list[int], *, same_names: bool) -> Procedure[None]:
    for number in numbers:
        old = writer.scenario.people[number]
        may_be = {old.name: Newcomer(old.name, "")} if same_names else {}
        question = f"Who has {old.name}'s part now?"
        found = yield from people.introduce(writer, question, may_be, usual=old.about)
        writer.scenario = renamed(writer.scenario, {old.name: found["name"]})
        person = writer.scenario.people[number]
        person.about, person.pronoun = found["about"], found["pronoun"]
        yield from people.want(writer, person, f"What does {person.name} want done?")
    scenario = writer.scenario
    before = set(texts.texts(scenario))
    changed = [scenario.people[number] for number in numbers]
    yield from _aims(writer, changed)
    for person in changed:
        yield from people.voice(writer, person)
        yield from _pleas(writer, person, len(person.says))
        for other in (each for each in scenario.people if each.name in _tied(person)):
            yield from people.tie(writer, person, other)
        yield from _deeds(writer, person)
        if person.secret:
            yield from people.secret(writer, person)
    yield from _follow(writer, [person.name for person in changed], before)


def _tied(person: Person) -> list[str]:
    return [bond.to for bond in person.ties]


def _pleas(writer: Writer, person: Person, count: int) -> Procedure[None]:
    """Put new pleas in place of the first `count`."""
    old, person.says = person.says, []
    for _ in range(min(max(count, 1), people.PLEAS)):
        yield from people.plea(writer, person)
    person.says = [*person.says, *old[count:]] if person.says else old


def _deeds(writer: Writer, person: Person) -> Procedure[None]:
    """Rewrite a person's deeds. One with effects stays, since other parts may depend on it."""
    old, person.deeds = person.deeds, []
    for _ in (deed for deed in old if not deed.effects):
        yield from people.deed(writer, person)
    person.deeds = [*person.deeds, *(d for d in old if d.effects)] if person.deeds else old


def _aims(writer: Writer, changed: list[Person]) -> Procedure[None]:
    """Rewrite the endings that these people lead, and the Stakes, which say what they want."""
    names = [person.name for person in changed]
    if led := [each for each in writer.scenario.consequences if each.wanted_by[0] in names]:
        yield from plot.stakes(writer)
    for ending in led:
        yield from _ending(writer, ending)


def _ending(writer: Writer, ending: Consequence) -> Procedure[None]:
    scenario, goal = writer.scenario, ending.goal
    yield from plot.ending(writer, ending)
    if ending.goal == goal:
        return
    # What the old Goal did, and how a game had rated and told it, goes with it.
    for key in {"won", "rating", "needs"} & type(ending).model_fields.keys():
        setattr(ending, key, type(ending).model_fields[key].get_default())
    ending.effects = [each for each in ending.effects if Effect.read(each).verb is Verb.REVEALS]
    yield from plot.way(writer, ending)
    yield from plot.fate(writer, ending)
    for step in (each for each in ending.steps if not each.effects):
        against = next(person for person in scenario.people if person.name == step.against)
        if new := (yield from plot.step(writer, ending, against)):
            step.goal, step.way, step.won = new, writer.way("talk"), ""


def _places(writer: Writer, numbers: list[int], *, new_name: bool) -> Procedure[None]:
    for number in numbers:
        old = writer.scenario.places[number].name
        if new_name and (name := (yield from plot.other_place(writer, old))):
            writer.scenario = renamed(writer.scenario, {old: name})
        place = writer.scenario.places[number]
        found, place.details = place.details, []
        yield from plot.sight(writer, place)
        yield from details.look_round(writer, place, whole=True)
        place.details = place.details or found
        for opening in writer.scenario.openings:
            if opening.place == place.name != old:
                yield from plot.happening(writer, opening)


def _follow(writer: Writer, names: list[str], before: Collection[object]) -> Procedure[None]:
    """Have the GM reword each unchanged text that mentions these people."""
    for text in texts.texts(writer.scenario):
        if text in before and (named := mentions(f"{text.label} {text.text}", names)):
            question = f"That was written before {listed(named)} changed. Make it fit."
            yield from reword(writer, texts.path_of(text), question)
