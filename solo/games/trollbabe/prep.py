"""Trollbabe's additions to inventing a scenario, checking it and making its handout."""

from collections.abc import Iterator

from solo.core import Brief, Handout, Luck, Problem, Procedure, Tables
from solo.core.text import listed
from solo.games.adventure import authoring
from solo.games.adventure.authoring.ready_made.build import ready_made
from solo.games.adventure.scenario import check
from solo.games.adventure.scenario.handout import handout as shared_handout
from solo.games.trollbabe.dice import FIGHTING, MAGIC, SOCIAL
from solo.games.trollbabe.scenario import (
    SCALES,
    WORST_MODIFIER,
    ActionType,
    People,
    Person,
    Scenario,
)

_TYPES = [{FIGHTING}, {MAGIC}, {FIGHTING, MAGIC}, {SOCIAL}, {*ActionType}]
_PEOPLES: dict[str, People] = {
    "a human": "human",
    "a troll": "troll",
    "a beast, ghost or spirit": "other",
}


def prep(tables: Tables, brief: Brief, lean: str = "") -> Procedure[Scenario]:
    """Invent an adventure. The oracle favours troubles that are kind to the people `lean`."""
    luck = yield from Luck("prep")
    scenario = authoring.empty(Scenario, game="trollbabe", scale=brief.scale)
    writer = authoring.Writer.for_brief(tables, brief, scenario, luck)
    if not (yield from authoring.trouble(writer)):
        return (yield from ready_made(tables, brief, Scenario, luck, game="trollbabe", lean=lean))
    yield from authoring.cast(writer, brief, people="human", takes_her_for="friend")
    for person in scenario.people:
        question = f"What is {person.name}, {person.about}?"
        person.people = _PEOPLES[(yield from writer.choose("named", question, list(_PEOPLES)))]
    # The book wants some who welcome her on sight and some who do not, on either people's side.
    writer.luck.choice(scenario.people[:2]).takes_her_for = "foe"
    return (yield from authoring.finish(writer, brief, Scenario))


def problems(scenario: Scenario) -> list[Problem]:
    return [*check.problems(scenario, [type.value for type in ActionType]), *_modifiers(scenario)]


def _modifiers(scenario: Scenario) -> Iterator[Problem]:
    worst, scale = WORST_MODIFIER[scenario.scale], SCALES[scenario.scale]
    for number, person in enumerate(scenario.people):
        if (modifier := person.modifier) is None:
            continue
        path = ("people", number, "modifier")
        if modifier.size < worst:
            least = min(each for each, cap in WORST_MODIFIER.items() if cap <= modifier.size)
            allowed = f"at most {worst}" if worst else "none"
            yield Problem(
                path,
                f"{person.name}'s Modifier is {modifier.size}; the {scale} Scale allows {allowed}.",
                f"{f'Make it {worst}' if worst else 'Remove it'}, or raise the scale to {least}.",
            )
        if {*modifier.types} not in _TYPES:
            yield Problem(
                (*path, "types"),
                f"A Modifier cannot be on {listed(modifier.types)} alone.",
                "Use fighting, magic, both of those, social by itself, or all three.",
            )
        if check.spoiled(scenario, modifier.why):
            yield Problem(
                (*path, "why"),
                "This is shown to the player, and gives a secret away.",
                "Reword it.",
            )


def _rows(person: Person) -> dict[str, str]:
    group = f" ({SCALES[person.scale]})" if person.scale > 1 else ""
    rows = {"People": f"{person.people.title()}{group}; takes her for a {person.takes_her_for}."}
    if modifier := person.modifier:
        rows["Modifier"] = (
            f"{modifier.size} to {listed([type.title() for type in modifier.types])}"
            + (" in their presence, unless she fights them" if modifier.nearby else "")
            + (", and -1 to re-rolls" if modifier.rerolls else "")
            + (f": {person.name} {modifier.why}." if modifier.why else ".")
        )
    return rows


def handout(scenario: Scenario) -> Handout:
    scale = f"{scenario.scale}, {SCALES[scenario.scale]}"
    return shared_handout(scenario, person_rows=_rows, rows={"Scale": scale})
