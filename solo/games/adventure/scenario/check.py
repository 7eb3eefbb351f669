"""The checks behind `solo check`, for a scenario that has already passed validation."""

from collections.abc import Callable, Iterator, Sequence
from difflib import get_close_matches
from itertools import chain, islice
from typing import Any

from solo.core import Problem
from solo.core.text import fold, listed
from solo.games.adventure.keywords import keywords, spoils
from solo.games.adventure.scenario.effects import Effect, Verb
from solo.games.adventure.scenario.model import Aim, Consequence, Scenario
from solo.games.adventure.scenario.texts import Path

_SHARE_OF_THE_SAME = 0.7
_MOST_PROBLEMS = 100
_MOST_LISTED = 12


def problems(scenario: Scenario[Any], ways: Sequence[str]) -> list[Problem]:
    """List what would break play, in any game. `ways` are that game's kinds of conflict."""
    found = chain(
        _names(scenario),
        _references(scenario, ways),
        _effects(scenario),
        _endings(scenario),
        _spoilers(scenario),
    )
    return list(islice(found, _MOST_PROBLEMS))


def warnings(scenario: Scenario[Any]) -> list[Problem]:
    """List what makes a valid scenario play worse than it could."""
    return [*_idle_people(scenario), *_weak_endings(scenario), *_unreached_secrets(scenario)]


def alike(one: str, other: str) -> bool:
    """Tell whether two texts have nearly the same keywords."""
    ours, theirs = keywords(one).keys(), keywords(other).keys()
    if not ours | theirs:
        return fold(one) == fold(other)
    return len(ours & theirs) >= _SHARE_OF_THE_SAME * len(ours | theirs)


def _idle_people(scenario: Scenario[Any]) -> Iterator[Problem]:
    tied = {name for p in scenario.people for bond in p.ties for name in (p.name, bond.to)}
    sided = {name for ending in scenario.consequences for name in ending.wanted_by}
    for n, person in enumerate(scenario.people):
        if person.name not in sided and not person.deeds:
            yield Problem(
                ("people", n, "wants"),
                f"{person.name} wants no Consequence and does nothing, so their want never tells.",
                "Add them to a Consequence's `wanted_by`, or give them a deed.",
            )
        if person.name not in tied:
            cause = f"{person.name} has no tie to anyone, and nobody has one to them."
            yield Problem(("people", n, "name"), cause, "Add one under `ties`.")


def _weak_endings(scenario: Scenario[Any]) -> Iterator[Problem]:
    for n, ending in enumerate(scenario.consequences):
        for other in scenario.consequences[:n]:
            if alike(ending.text, other.text) or fold(ending.goal) == fold(other.goal):
                cause = f"This ends much as the Consequence for {listed(other.wanted_by)} does."
                yield Problem(("consequences", n, "text"), cause, "Give it a result of its own.")
        for m, step in enumerate(ending.steps):
            if lost := _ruled_out_by(ending, ending.steps[: m + 1]):
                yield Problem(
                    ("consequences", n, "steps", m, "effects"),
                    f"Nobody can reach this Consequence by its steps: it needs {listed(lost)}, "
                    f"whom “{step.goal}” takes out of the story.",
                    "Move that effect to the Consequence itself.",
                )
                break


def _ruled_out_by(ending: Consequence, steps: Sequence[Aim]) -> list[str]:
    """List the people whom these steps remove although the ending needs them."""
    effects = (Effect.read(text) for step in steps for text in step.effects)
    gone = {effect.who for effect in effects if effect.verb in (Verb.DIES, Verb.LEAVES)}
    needed = {*ending.needs, *(Effect.read(text).who for text in ending.effects)}
    return sorted(gone & needed) or (ending.wanted_by if gone >= {*ending.wanted_by} else [])


def _unreached_secrets(scenario: Scenario[Any]) -> Iterator[Problem]:
    effects = {text for _, texts in effect_lists(scenario) for text in texts}
    for n, person in enumerate(scenario.people):
        if person.secret and (reveals := str(Effect(person.name, Verb.REVEALS))) not in effects:
            yield Problem(
                ("people", n, "secret"),
                f"No Goal reveals {person.name}'s secret, so only a player who pries learns it.",
                f"Give a step the effect '{reveals}'.",
            )


def spoiled(scenario: Scenario[Any], text: str) -> list[str]:
    """List the people whose secrets `text` gives away."""
    return [name for name, gives_away in _secrets(scenario) if gives_away(text)]


def _secrets(scenario: Scenario[Any]) -> list[tuple[str, Callable[[str], bool]]]:
    names = [person.name for person in scenario.people]
    return [(p.name, spoils(p.secret.truth, names)) for p in scenario.people if p.secret]


def _names(scenario: Scenario[Any]) -> Iterator[Problem]:
    named: list[tuple[Path, str]] = [
        ((key, number, "name"), part.name)
        for key in ("people", "places", "things")
        for number, part in enumerate(getattr(scenario, key))
    ]
    named += [(("spare_names", n), name) for n, name in enumerate(scenario.spare_names)]
    seen: dict[str, str] = {}
    for path, name in named:
        if not fold(name):
            yield Problem(path, f"The name {name!r} has no letters.", "Give it a name to type.")
        elif fold(name) in seen:
            yield Problem(path, f"The name {seen[fold(name)]!r} is used twice.", "Change one.")
        seen.setdefault(fold(name), name)


def _unknown(path: Path, name: str, kind: str, known: Sequence[str]) -> Iterator[Problem]:
    """Yield a problem if `name` is given and is none of `known`."""
    spelt = {fold(each): each for each in known}
    if not name or fold(name) in spelt:
        return
    near = get_close_matches(fold(name), spelt, 1) or [each for each in spelt if fold(name) in each]
    fix = f"Use {listed(known, 'or')}." if 0 < len(known) <= _MOST_LISTED else ""
    fix = f"{fix} Did you mean {spelt[near[0]]!r}?".strip() if near else fix
    fix = fix or f"Add it to the {kind}s."
    yield Problem(path, f"There is no {kind} called {name[:60]!r}.", fix)


def _references(scenario: Scenario[Any], ways: Sequence[str]) -> Iterator[Problem]:
    people = [person.name for person in scenario.people]
    places = [place.name for place in scenario.places]
    for n, person in enumerate(scenario.people):
        yield from _unknown(("people", n, "at"), person.at, "place", places)
        yield from _unknown(("people", n, "way"), person.way, "way", ways)
        for m, bond in enumerate(person.ties):
            path: Path = ("people", n, "ties", m, "to")
            yield from _unknown(path, bond.to, "person", people)
            if bond.to == person.name:
                yield Problem(path, f"{person.name} is tied to {bond.to}.", "Name someone else.")
        for m, deed in enumerate(person.deeds):
            yield from _unknown(("people", n, "deeds", m, "way"), deed.way, "way", ways)
    for n, thing in enumerate(scenario.things):
        yield from _unknown(("things", n, "held_by"), thing.held_by, "person", people)
    for n, opening in enumerate(scenario.openings):
        yield from _unknown(("openings", n, "place"), opening.place, "place", places)
        for m, name in enumerate(opening.people):
            yield from _unknown(("openings", n, "people", m), name, "person", people)
    for n, ending in enumerate(scenario.consequences):
        yield from _unknown(("consequences", n, "way"), ending.way, "way", ways)
        for key in ("wanted_by", "needs"):
            for m, name in enumerate(getattr(ending, key)):
                yield from _unknown(("consequences", n, key, m), name, "person", people)
        for m, step in enumerate(ending.steps):
            path = ("consequences", n, "steps", m)
            yield from _unknown((*path, "against"), step.against, "person", people)
            yield from _unknown((*path, "way"), step.way, "way", ways)


def effect_lists(scenario: Scenario[Any]) -> Iterator[tuple[Path, list[str]]]:
    """Yield every list of effects in a scenario, with its path."""
    for n, person in enumerate(scenario.people):
        for m, deed in enumerate(person.deeds):
            yield ("people", n, "deeds", m, "effects"), deed.effects
    for n, ending in enumerate(scenario.consequences):
        yield ("consequences", n, "effects"), ending.effects
        for m, step in enumerate(ending.steps):
            yield ("consequences", n, "steps", m, "effects"), step.effects


def _effects(scenario: Scenario[Any]) -> Iterator[Problem]:
    people = {person.name: person for person in scenario.people}
    holders = {thing.name: thing.held_by for thing in scenario.things}
    every = {Effect.read(text) for _, texts in effect_lists(scenario) for text in texts}

    def cannot(effect: Effect) -> tuple[str, str] | None:
        who, thing = effect.who, effect.thing
        if effect.verb is Verb.REVEALS and not people[who].secret:
            return f"{who} has no secret to reveal.", f"Give {who} a secret, or drop the effect."
        if effect.verb is Verb.FREED and not (people[who].held or Effect(who, Verb.HELD) in every):
            return f"{who} is never held, so cannot be freed.", f"Give {who} `held: true`."
        holds = holders.get(thing, who) == who or Effect(who, Verb.TAKES, thing) in every
        if effect.verb is Verb.GIVES and not holds:
            return f"{who} never has {thing} to give.", f"Give {thing} `held_by: {who}`."
        return None

    for path, texts in effect_lists(scenario):
        out: set[str] = set()
        for n, effect in enumerate(map(Effect.read, texts)):
            yield from _unknown((*path, n), effect.who, "person", list(people))
            yield from _unknown((*path, n), effect.thing, "thing", list(holders))
            if effect.who in out:
                cause = f"{effect.who} has died or left before '{effect}'."
                yield Problem((*path, n), cause, "Put this effect first, or drop it.")
            elif effect.who in people and (fault := cannot(effect)):
                yield Problem((*path, n), *fault)
            if effect.verb in (Verb.DIES, Verb.LEAVES):
                out.add(effect.who)


def _endings(scenario: Scenario[Any]) -> Iterator[Problem]:
    if len(scenario.consequences) < 2:
        fix = "Add a Consequence that someone else wants."
        yield Problem(("consequences",), "There is only one possible ending.", fix)
        return
    everyone = {person.name for person in scenario.people}
    texts = [fold(ending.text) for ending in scenario.consequences]
    for n, ending in enumerate(scenario.consequences):
        if texts[n] in texts[:n]:
            cause = "Two Consequences end the same way."
            yield Problem(("consequences", n, "text"), cause, "Say how this one differs.")
        if everyone <= set(ending.wanted_by):
            cause = "Everyone wants this Consequence, so nobody stands in its way."
            yield Problem(("consequences", n, "wanted_by"), cause, "Take someone off the list.")


def _public(scenario: Scenario[Any]) -> Iterator[tuple[Path, str, list[str]]]:
    """Yield each text that a player can see, with its path and the effects that accompany it."""

    def texts(path: Path, part: object, *keys: str) -> Iterator[tuple[Path, str, list[str]]]:
        for key in keys:
            value = getattr(part, key)
            if isinstance(value, list):
                yield from (((*path, key, n), text, []) for n, text in enumerate(value))
            else:
                yield (*path, key), value, []

    yield from texts((), scenario, "title", "pitch", "stakes")
    for n, person in enumerate(scenario.people):
        yield from texts(("people", n), person, "about", "wants", "says")
        if person.secret:
            yield from texts(("people", n, "secret"), person.secret, "cover", "tell")
        for m, bond in enumerate(person.ties):
            yield from texts(("people", n, "ties", m), bond, "how")
        for m, deed in enumerate(person.deeds):
            yield from texts(("people", n, "deeds", m), deed, "does", "stop")
    for n, place in enumerate(scenario.places):
        yield from texts(("places", n), place, "about", "details")
    for n, opening in enumerate(scenario.openings):
        yield from texts(("openings", n), opening, "happening")
    for n, ending in enumerate(scenario.consequences):
        yield from texts(("consequences", n), ending, "goal")
        for m, step in enumerate(ending.steps):
            yield from texts(("consequences", n, "steps", m), step, "goal")
            yield ("consequences", n, "steps", m, "won"), step.won, step.effects


def _spoilers(scenario: Scenario[Any]) -> Iterator[Problem]:
    secrets = _secrets(scenario)
    for path, text, effects in _public(scenario):
        for name, gives_away in secrets:
            if gives_away(text) and str(Effect(name, Verb.REVEALS)) not in effects:
                fix = "Hint at it instead: the player sees this before the secret is out."
                yield Problem(path, f"This gives away {name}'s secret.", fix)
