"""The editable texts of a scenario, and the paths by which to get and set them."""

from collections.abc import Iterator
from functools import reduce
from typing import Any

from solo.core import Editable
from solo.games.adventure.scenario.model import Person, Scenario

Path = tuple[str | int, ...]
_Rows = Iterator[tuple[Path, str]]


def texts(scenario: Scenario[Any]) -> list[Editable]:
    """List the editable texts, part by part in the order of the file."""
    parts: list[tuple[str, Path, _Rows]] = [("stakes", (), _fields("title", "pitch", "stakes"))]
    parts += [(p.name, ("people", n), _person(p)) for n, p in enumerate(scenario.people)]
    for n, place in enumerate(scenario.places):
        details = ((("details", m), "Detail") for m in range(len(place.details)))
        parts += [(place.name, ("places", n), rows) for rows in (_fields("name", "about"), details)]
    parts += [("things", ("things", n), _fields("name")) for n in range(len(scenario.things))]
    parts += [("openings", (), _openings(scenario)), ("consequences", (), _endings(scenario))]
    return [
        Editable(".".join(map(str, (*start, *path))), part, label, get(scenario, (*start, *path)))
        for part, start, rows in parts
        for path, label in rows
    ]


def path_of(text: Editable) -> Path:
    return tuple(int(key) if key.isdigit() else key for key in text.key.split("."))


def get(scenario: Scenario[Any], path: Path) -> Any:
    """Follow a path of field names and indexes into a scenario."""
    start: Any = scenario
    return reduce(
        lambda at, key: at[key] if isinstance(key, int) else getattr(at, key), path, start
    )


def put(scenario: Scenario[Any], path: Path, text: str) -> None:
    owner, key = get(scenario, path[:-1]), path[-1]
    if isinstance(key, int):
        owner[key] = text
    else:
        setattr(owner, key, text)


def _fields(*keys: str) -> _Rows:
    return (((key,), key.capitalize()) for key in keys)


def _person(person: Person) -> _Rows:
    yield from [(("name",), "Name"), (("about",), "Is"), (("wants",), "Wants to")]
    yield ("voice",), "Voice"
    yield from ((("says", n), "Says") for n in range(len(person.says)))
    yield from ((("ties", n, "how"), f"Tie to {b.to}") for n, b in enumerate(person.ties))
    for n in range(len(person.deeds)):
        yield ("deeds", n, "does"), "Unless stopped"
        yield ("deeds", n, "stop"), "Goal that stops it"
    if person.secret:
        yield ("secret", "truth"), "Secret"
        yield from ((("secret", key), key.capitalize()) for key in ("cover", "tell"))


def _openings(scenario: Scenario[Any]) -> _Rows:
    for n, opening in enumerate(scenario.openings):
        yield ("openings", n, "happening"), f"At {opening.place}"


def _endings(scenario: Scenario[Any]) -> _Rows:
    for n, ending in enumerate(scenario.consequences):
        yield ("consequences", n, "text"), f"Ending for {ending.wanted_by[0]}"
        yield ("consequences", n, "goal"), "Its Goal"
        for m, step in enumerate(ending.steps):
            yield ("consequences", n, "steps", m, "goal"), f"Step against {step.against}"
            if step.won:
                yield ("consequences", n, "steps", m, "won"), "When it is won"
