"""What Trollbabe adds to checking a scenario, and to laying one out for a GM."""

from collections.abc import Iterator

from solo.core import Brief, Handout, Problem, Procedure, Tables
from solo.core.text import listed
from solo.games.adventure import check
from solo.games.adventure.handout import handout as shared_handout
from solo.games.adventure.prep import invent
from solo.games.adventure.redo import redo as shared_redo
from solo.games.trollbabe.dice import FIGHTING, MAGIC, SOCIAL
from solo.games.trollbabe.scenario import SCALES, WORST_MODIFIER, ActionType, Person, Scenario

_TYPES = [{FIGHTING}, {MAGIC}, {FIGHTING, MAGIC}, {SOCIAL}, {*ActionType}]


def prep(tables: Tables, brief: Brief, lean: str = "") -> Procedure[Scenario]:
    """A new adventure. The oracle favours troubles that are kind to the people `lean`."""
    return invent(tables, brief, Scenario, game="trollbabe", lean=lean)


def redo(tables: Tables, scenario: Scenario, part: str) -> Procedure[Scenario]:
    return shared_redo(tables, scenario, part)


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
