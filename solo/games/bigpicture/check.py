"""The Big Big Picture's additions to `solo check`: the world, its foes and its mystery."""

from collections.abc import Iterator
from difflib import get_close_matches

from solo.core import Problem
from solo.core.text import fold, listed
from solo.games.adventure import Effect, Verb
from solo.games.adventure.keywords import spoils
from solo.games.adventure.scenario import check
from solo.games.adventure.scenario.texts import Path
from solo.games.bigpicture.being import ONE_OF_A_KIND
from solo.games.bigpicture.degrees import Degree
from solo.games.bigpicture.referee import WAYS
from solo.games.bigpicture.scenario import Scenario
from solo.games.bigpicture.world import World


def problems(scenario: Scenario) -> list[Problem]:
    return [
        *check.problems(scenario, [way.value for way in WAYS]),
        *_world(scenario.world),
        *_people(scenario),
        *_deaths(scenario),
        *_spoilers(scenario),
    ]


def _unknown_foe(path: Path, name: str, world: World) -> Iterator[Problem]:
    if name and not world.foe(name):
        names = [foe.name for foe in world.foes]
        near = get_close_matches(name, names, 1)
        fix = f"Did you mean {near[0]!r}?" if near else f"Use {listed(names, 'or')}."
        yield Problem(path, f"The world has no foe called {name!r}.", fix)


def _world(world: World) -> Iterator[Problem]:
    yield from _unknown_foe(("world", "hunt", "foe"), world.hunt.foe, world)
    for n, foe in enumerate(world.foes):
        if world.foe(foe.name) is not foe:
            cause = f"The name {foe.name!r} is used for two foes."
            yield Problem(("world", "foes", n, "name"), cause, "Change one.")
        for m, blow in enumerate(foe.attacks):
            if blow.at in [each.at for each in foe.attacks[:m]]:
                cause = f"Two rows of this attack table start at {blow.at}."
                yield Problem(("world", "foes", n, "attacks", m, "at"), cause, "Keep one.")
    if (world.ecology.feeds or world.ecology.cycle) and not world.guard.population:
        cause = f"The ecology depends on how many {world.guard.name} there are."
        yield Problem(("world", "ecology"), cause, "Give that foe a `population`.")
    if world.ecology.cycle and not world.mortal:
        cause = "The cycle turns on deaths, and nobody dies in this world."
        yield Problem(("world", "ecology", "cycle"), cause, "Drop it, or make the world mortal.")
    if world.hero and fold(world.hero) == fold(world.artificer):
        cause = f"{world.hero} is both the Hero and the Artificer."
        yield Problem(("world", "artificer"), cause, "Name someone else.")


def _people(scenario: Scenario) -> Iterator[Problem]:
    world = scenario.world
    holders = dict(zip(ONE_OF_A_KIND, (world.hero, world.artificer), strict=True))
    for n, person in enumerate(scenario.people):
        yield from _unknown_foe(("people", n, "foe"), person.foe, world)
        if person.degree is Degree.LIMIT:
            cause = "A Limit roll should be very rare, and every Goal against them would be one."
            yield Problem(("people", n, "degree"), cause, "Use tasking at most.")
        for trait in set(person.traits) & set(holders):
            holders[trait] = holders[trait] or person.name
            if holders[trait] != person.name and not person.outsider:
                cause = f"{holders[trait]} is already this world's one {trait.title()}."
                yield Problem(("people", n, "traits"), cause, "Drop it, or use that name exactly.")


def _deaths(scenario: Scenario) -> Iterator[Problem]:
    if scenario.world.mortal:
        return
    for path, texts in check.effect_lists(scenario):
        for n, effect in enumerate(map(Effect.read, texts)):
            if effect.verb is Verb.DIES:
                fix = f"Write '{effect.who} leaves', or make the world mortal."
                yield Problem((*path, n), "Nobody dies in a non-mortal world.", fix)


def _spoilers(scenario: Scenario) -> Iterator[Problem]:
    world = scenario.world
    if not world.mystery:
        return
    public: dict[Path, str] = {
        ("pitch",): scenario.pitch,
        ("stakes",): scenario.stakes,
        ("world", "mystery", "clue"): world.mystery.clue,
    }
    keys = ("about", "reproduction", "morality", "physics", "resources")
    public |= {("world", key): getattr(world, key) for key in keys}
    for path, text in public.items():
        if spoils(world.mystery.truth, [])(text):
            yield Problem(path, "This gives away the world's mystery.", "Hint at it instead.")
