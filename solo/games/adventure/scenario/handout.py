"""A scenario laid out for a GM to take to the table."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from string import ascii_uppercase
from typing import TypeVar

from solo.core import Entry, Handout, Panel, Tie, Want
from solo.core.text import listed, sentence
from solo.games.adventure.grammar import bare, capitalized, quoted
from solo.games.adventure.scenario.model import Consequence, Deed, Person, Scenario

P = TypeVar("P", bound=Person)


def handout(
    scenario: Scenario[P],
    *,
    person_rows: Callable[[P], Mapping[str, str]] = lambda _: {},
    rows: Mapping[str, str] | None = None,
    sections: Sequence[Panel] = (),
) -> Handout:
    """Lay a scenario out, adding a game's own rows and sections."""
    lettered = {_letter(n): each for n, each in enumerate(scenario.consequences)}
    facts = {
        "Setting": scenario.setting,
        **(rows or {}),
        "Things": listed(
            [f"{t.name} (with {t.held_by})" if t.held_by else t.name for t in scenario.things]
        ),
        "Spare names": ", ".join(scenario.spare_names),
    }
    panels = [
        _list("Consequences", (_consequence(*each) for each in lettered.items())),
        _list("Openings", ((capitalized(o.place), o.happening) for o in scenario.openings)),
        _list(
            "Places",
            ((capitalized(p.name), " ".join([p.about, *p.details])) for p in scenario.places),
        ),
        *sections,
        Panel.of_values("At a glance", facts),
    ]
    return Handout(
        title=scenario.title,
        pitch=scenario.pitch,
        stakes=scenario.stakes,
        people=[_person(person, person_rows(person)) for person in scenario.people],
        ties=[Tie(p.name, bond.to, bond.how) for p in scenario.people for bond in p.ties],
        sections=[panel for panel in panels if panel.entries],
        endings=[consequence.text for consequence in scenario.consequences],
        wants=[
            Want(
                person.name,
                f"wants to {bare(person.wants)}",
                [letter for letter, each in lettered.items() if person.name in each.wanted_by],
            )
            for person in scenario.people
        ],
    )


def _letter(number: int) -> str:
    return ascii_uppercase[number] if number < len(ascii_uppercase) else str(number + 1)


def _list(title: str, pairs: Iterable[tuple[str, str]]) -> Panel:
    entries = tuple(Entry(label=label, value=value.strip()) for label, value in pairs)
    return Panel(kind="list", title=title, entries=entries)


def _consequence(letter: str, consequence: Consequence) -> tuple[str, str]:
    steps = [
        _goal(step.goal, f"against {step.against}", step.way, *step.effects)
        for step in consequence.steps
    ]
    last = _goal(consequence.goal, consequence.way, *consequence.effects)
    told = [sentence(consequence.text), sentence(f"its Goal: {last}")]
    told += [sentence(f"steps toward it: {'; '.join(steps)}")] * bool(steps)
    told += [f"It needs {listed(consequence.needs)}."] * bool(consequence.needs)
    return f"{letter}. For {listed(consequence.wanted_by)}", " ".join(told)


def _goal(goal: str, *notes: str) -> str:
    noted = ", ".join(filter(None, notes))
    return bare(goal) + (f" ({noted})" if noted else "")


def _deed(deed: Deed) -> str:
    does = sentence(_goal(deed.does, *deed.effects))
    return f"{does} To stop it: {_goal(deed.stop, deed.way)}."


def _person(person: Person, rows: Mapping[str, str]) -> Panel:
    where = f" {'Held at' if person.held else 'Found at'} {person.at}." if person.at else ""
    secret = person.secret
    return Panel.of_values(
        person.name,
        {
            "Is": sentence(person.about) + where,
            "Wants": f"To {bare(person.wants)}.",
            **rows,
            "Voice": sentence(person.voice),
            "Says": " ".join(map(quoted, person.says)),
            **{
                "Unless stopped" if n == 1 else "And then" if n == 2 else f"Deed {n}": _deed(deed)
                for n, deed in enumerate(person.deeds, 1)
            },
            "Secret": secret.truth if secret else "",
            "Cover": quoted(secret.cover) if secret else "",
            "Tell": secret.tell if secret else "",
        },
    )
