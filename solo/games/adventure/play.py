"""The order of play between conflicts, and the adventure's parts of a game's View."""

from collections.abc import Sequence
from dataclasses import replace

from solo.core import Figure, Holding, Pick, Procedure, View, notice
from solo.core.text import listed, sentence
from solo.games.adventure.conflicts import amending
from solo.games.adventure.director import Director
from solo.games.adventure.grammar import bare
from solo.games.adventure.pacing import planning, pressure, scenes
from solo.games.adventure.reading import line, menu, read, turn
from solo.games.adventure.world import belongings, introductions
from solo.games.adventure.world.state import Adventure, AnyScenario

_MOST_THINGS = 6


def direct(director: Director) -> Procedure[None]:
    """Play one step: open a scene, have someone act, offer a cut, or give her a turn.

    Call it while `adventure.conflict` and `adventure.ending` are both unset.
    """
    adventure = director.adventure
    yield from introductions.admit(adventure, director.waiting)
    belongings.sync_inventories(director)
    yield from _beat(director)
    if (conflict := adventure.conflict) and conflict.settles and conflict.opponent:
        yield from pressure.turn_against(director, conflict.opponent)


def _beat(director: Director) -> Procedure[None]:
    adventure, scene = director.adventure, director.adventure.scene
    if scene is None:
        yield from scenes.frame(director)
        return
    if rest := scene.then:
        scene.then = ""
        yield from line.play(director, rest, read.READ_ON)
        return
    if scene.plan and not pressure.still_stands(director, scene.plan):
        scene.plan = None
    # She always gets a turn between a warning and the blow, so that she can declare first.
    if scene.plan and scene.quiet >= (1 if scene.plan.deed is not None else 2):
        yield from pressure.strike(director, scene.plan)
    elif scene.conflicts and scene.quiet >= (3 if scene.objections else 1):
        yield from _cut(director)
    elif scene.quiet >= planning.QUIET_TURNS:
        if plans := planning.plans_here(adventure):
            yield from pressure.strike(director, (yield from pressure.choose_plan(director, plans)))
        else:
            yield from _cut(director)
    else:
        if names := menu.unheard_of(director):
            adventure.hear(*names)
            yield from notice(" ".join(_news_of(adventure, name) for name in names))
        yield from turn.turn(director)


def _news_of(adventure: Adventure[AnyScenario], name: str) -> str:
    """Introduce a name that the menu is about to use, saying who it is or who has it."""
    if name in adventure.standings:
        return f"You hear of {name}, {bare(adventure.person(name).about)}."
    holder = adventure.holders.get(name, "")
    if holder in adventure.standings and adventure.knows_of(holder):
        return f"You hear of {name}, in the hands of {holder}."
    return f"You hear of {name}."


def _cut(director: Director) -> Procedure[None]:
    if move := (yield from scenes.offer_cut(director, menu.commands(director))):
        yield from turn.make(director, move, {})


def correct(director: Director, pick: Pick) -> Procedure[None]:
    """Carry out one of `corrections`. If she withdraws, `adventure.conflict` becomes None."""
    conflict = director.adventure.conflict
    assert conflict
    if pick.choice == "withdraw":
        yield from turn.just_talking(director, conflict)
    else:
        yield from amending.amend(director, conflict, pick)


def cast(adventure: Adventure[AnyScenario]) -> list[Figure]:
    """List the people whom she has met, for `View.cast`."""
    figures = []
    for person in adventure.people:
        standing = adventure.standings[person.name]
        if standing.met:
            wants = f"; wants to {bare(person.wants)}" if standing.heard else ""
            friendly = "on your side" * standing.won_over
            figures.append(
                Figure(
                    person.name,
                    bare(person.about) + wants,
                    present=person.name in adventure.present,
                    dead=standing.status == "dead",
                    standing=friendly if standing.status == "free" else standing.status,
                    revealed=standing.revealed,
                )
            )
    return figures


def with_world(view: View, adventure: Adventure[AnyScenario]) -> View:
    """Add to a game's View the things, places and facts of the World that she knows of."""
    known, heroes = adventure.knows_of, view.protagonists
    return replace(
        view,
        things=[
            Holding(thing, holder if holder in heroes or known(holder) else "")
            for thing, holder in adventure.holders.items()
            if known(thing) or holder in heroes
        ],
        places=list(filter(known, adventure.place_names)),
        facts=list(adventure.facts),
        injuries=adventure.injuries,
    )


def premise(adventure: Adventure[AnyScenario]) -> str:
    """Describe the setting and the Stakes, for `View.premise`."""
    scenario = adventure.scenario
    where = f"The place: {bare(scenario.setting)}. " if scenario.setting else ""
    return f"{where}The Stakes: {sentence(scenario.stakes)}"


def now(adventure: Adventure[AnyScenario], heroes: Sequence[str] = ()) -> str:
    """Describe the scene, the dead, her allies and who has what, for `View.now`."""
    standings = adventure.standings
    parts = []
    if scene := adventure.scene:
        here = [n + (" (held)" if standings[n].status == "held" else "") for n in scene.present]
        parts.append(f"At {scene.place}" + (f" with {listed(here)}." if here else "."))
    if dead := [name for name in standings if standings[name].status == "dead"]:
        parts.append(f"Dead: {listed(dead)}.")
    if allies := [n for n in standings if standings[n].won_over and adventure.in_play(n)]:
        parts.append(f"On your side: {listed(allies)}.")
    prepared = {thing.name: thing.held_by for thing in adventure.scenario.things}
    for holder in [*heroes, *adventure.present]:
        things = [t for t, has in adventure.holders.items() if has == holder != prepared.get(t)]
        if things:
            parts.append(f"{holder} has {listed(things[-_MOST_THINGS:])}.")
    return " ".join(parts)
