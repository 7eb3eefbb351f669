"""Planning what the GM does next: who acts on which want, and which scene follows.

The numbers here aim at adventures of four to eight scenes in which the GM declares about a third of
the conflicts. tests/games/adventure checks both.
"""

from random import Random

from solo.core.text import mentions
from solo.games.adventure.conflicts.aims import (
    can_settle,
    is_open,
    needs_hero,
    open_steps,
    people_in,
    place_of,
    place_of_ending,
    rivals,
)
from solo.games.adventure.scenario.effects import Effect, Verb
from solo.games.adventure.world.state import Adventure, AnyScenario, Cue, Plan

FORCING_SCENE = 6
QUIET_TURNS = 5
"""Turns without a conflict before a scene gets pressure, or else a cut."""
MOST_PRESENT = 3


def gm_is_behind(adventure: Adventure[AnyScenario]) -> bool:
    """Tell whether the GM would have declared under a third of the conflicts after two of hers."""
    return adventure.declared_by_gm * 3 < adventure.conflicts + 2 * (adventure.scenes > 1)


def plans(adventure: Adventure[AnyScenario]) -> list[Plan]:
    """List the next deed of each person free to act, her rivals first and never her own side."""
    friends = [] if adventure.backs is None else adventure.supporters(adventure.backs)
    names = [*rivals(adventure, adventure.backs), *adventure.standings]
    found = []
    for name in dict.fromkeys(names):
        if not adventure.can_act(name) or name in friends:
            continue
        for number, deed in enumerate(adventure.person(name).deeds):
            if number not in adventure.standings[name].deeds_tried and is_open(adventure, deed):
                found.append(Plan(actor=name, deed=number))
                break
    return found


def plans_here(adventure: Adventure[AnyScenario]) -> list[Plan]:
    """List the deeds that could be done in this scene, by someone present or walking in."""
    assert adventure.scene
    found = []
    for plan in plans(adventure):
        assert plan.deed is not None
        deed = adventure.person(plan.actor).deeds[plan.deed]
        others = set(people_in(adventure, deed)) - {plan.actor}
        here = place_of(adventure, deed) in ("", adventure.scene.place)
        if here and others <= set(adventure.present) and not adventure.is_stopped(plan.actor):
            found.append(plan)
    return sorted(found, key=lambda plan: plan.actor not in adventure.present)


def offstage(adventure: Adventure[AnyScenario], cue: Cue, luck: Random) -> Plan | None:
    """Perhaps pick a deed to happen between scenes, but none in which someone dies or leaves."""
    if adventure.scenes < 2 or luck.random() > 0.4:
        return None
    for plan in plans(adventure):
        assert plan.deed is not None
        deed = adventure.person(plan.actor).deeds[plan.deed]
        cast = {plan.actor, *people_in(adventure, deed)}
        final = any(Effect.read(e).verb in (Verb.DIES, Verb.LEAVES) for e in deed.effects)
        with_her = needs_hero(deed) or any(adventure.standings[name].companion for name in cast)
        if adventure.standings[plan.actor].met and not (final or with_her or cast & {*cue.people}):
            return plan
    return None


def cues(adventure: Adventure[AnyScenario], luck: Random) -> list[Cue]:
    """List up to three scenes that would move the story on. The GM's seat picks one."""
    if adventure.scenes == 0:
        return _openings(adventure)[:1] or _meetings(adventure, luck)[:1]
    if can_settle(adventure) and (against := rivals(adventure, adventure.backs)):
        forced = adventure.scenes + 1 >= FORCING_SCENE or (
            gm_is_behind(adventure) and adventure.scenes >= FORCING_SCENE - 2
        )
        return [_showdown(adventure, against[0], forced)]
    if can_settle(adventure) and adventure.backs in adventure.possible():
        # Nobody is left to oppose her, so all that remains is to do it.
        assert adventure.backs is not None
        people = adventure.named(adventure.scenario.consequences[adventure.backs].goal)
        people += [*adventure.supporters(adventure.backs)[:1], *_allies(adventure)]
        return [Cue(place=place_of_ending(adventure, adventure.backs), people=people)]
    trouble = _brewing_deeds(adventure) if gm_is_behind(adventure) else []
    strangers = [cue for cue in _openings(adventure) if _strangers(adventure, cue)]
    strangers = strangers or [c for c in _meetings(adventure, luck) if _strangers(adventure, c)]
    found = (
        trouble
        or strangers
        or [*_next_steps(adventure), *_openings(adventure)]
        or _brewing_deeds(adventure)
        or _meetings(adventure, luck)
    )
    elsewhere = [cue for cue in found if cue.place not in adventure.visited[-1:]]
    return (elsewhere or found)[:3] or [Cue(place=luck.choice(adventure.places).name)]


def complete(adventure: Adventure[AnyScenario], cue: Cue) -> Cue:
    """Fill a cue in: its place, whoever is there already, a rival for a lone person, companions."""
    standings = adventure.standings
    people = [name for name in dict.fromkeys(cue.people) if adventure.in_play(name)]
    captives = [name for name in people if standings[name].status == "held"]
    place = cue.place or next((standings[n].at for n in captives + people if standings[n].at), "")
    place = place or adventure.places[0].name
    for name, standing in standings.items():
        staying = standing.at == place and adventure.in_play(name) and name not in people
        room = len(people) < MOST_PRESENT and not cue.sheltered and cue.opening is None
        if staying and not standing.companion and (standing.status == "held" or room):
            people.append(name)
    if cue.walked and cue.place:
        # The scene opens on those whom she finds there, and not on those who came with her.
        people.sort(key=lambda name: name in cue.people)
    if len(people) < 2 and not (cue.sheltered or cue.walked) and cue.opening is None:
        side = adventure.side(people[0]) if people else adventure.backs
        people += [name for name in rivals(adventure, side) if name not in people][:1]
    if len(people) <= MOST_PRESENT and cue.opening is None:
        # Whoever the player invented turns up again, until she has had a word with them.
        allies = [extra.name for extra in adventure.extras if not standings[extra.name].talks]
        people += [name for name in allies if adventure.can_act(name) and name not in people][:1]
    people += [
        name
        for name, standing in standings.items()
        if standing.companion and standing.status == "free" and standing.at and name not in people
    ]
    return cue.model_copy(update={"place": place, "people": people})


def _strangers(adventure: Adventure[AnyScenario], cue: Cue) -> bool:
    return any(not adventure.standings[name].met for name in cue.people)


def _openings(adventure: Adventure[AnyScenario]) -> list[Cue]:
    """List the prepared openings that are unused and still fit the state of the World."""

    def as_prepared(name: str) -> bool:
        first = "held" if adventure.person(name).held else "free"
        return adventure.standings[name].status == first and not adventure.standings[name].companion

    moved = [t.name for t in adventure.scenario.things if adventure.holders[t.name] != t.held_by]
    return [
        Cue(place=opening.place, people=opening.people, opening=number)
        for number, opening in enumerate(adventure.scenario.openings)
        if f"opening:{number}" not in adventure.used
        and all(map(as_prepared, [*opening.people, *adventure.named(opening.happening)]))
        and not mentions(opening.happening, moved)
    ]


def _meetings(adventure: Adventure[AnyScenario], luck: Random) -> list[Cue]:
    """List a scene with each person, starting with those whom she has talked to least."""
    standings = adventure.standings
    names = [n for n in standings if adventure.in_play(n) and not standings[n].companion]
    luck.shuffle(names)
    names.sort(key=lambda name: standings[name].talks)
    return [Cue(place=standings[name].at, people=[name]) for name in names]


def _next_steps(adventure: Adventure[AnyScenario]) -> list[Cue]:
    """List scenes for the next step of her side, or of every side if she has none."""
    possible = adventure.possible()
    sides = [index for index in possible if index == adventure.backs] or possible
    return [
        Cue(
            place=place_of(adventure, step) or adventure.standings[step.against].at,
            people=people_in(adventure, step),
        )
        for index in sides
        for _, step in open_steps(adventure, index)[:1]
    ]


def _brewing_deeds(adventure: Adventure[AnyScenario]) -> list[Cue]:
    """List scenes that open as someone is about to do a deed."""
    found = []
    for plan in plans(adventure):
        assert plan.deed is not None
        deed = adventure.person(plan.actor).deeds[plan.deed]
        people = [plan.actor, *people_in(adventure, deed)]
        place = place_of(adventure, deed) or adventure.standings[people[-1]].at
        found.append(Cue(place=place, people=people, plan=plan))
    return found


def _allies(adventure: Adventure[AnyScenario]) -> list[str]:
    """List the last two free people in the cast whom she has won over."""
    standings = adventure.standings
    return [n for n in standings if standings[n].won_over and standings[n].status == "free"][-2:]


def _showdown(adventure: Adventure[AnyScenario], rival: str, forced: bool) -> Cue:
    """Plan the scene in which the Stakes can be settled, with the people whom they concern."""
    people = [rival]
    for index in (adventure.backs, adventure.side(rival)):
        if index is not None:
            consequence = adventure.scenario.consequences[index]
            people += adventure.named(consequence.goal, *consequence.effects)
            people += adventure.supporters(index)[:1]
    people += [*rivals(adventure, adventure.side(rival))[:1], *_allies(adventure)]
    aim = adventure.side(rival) if adventure.backs is None else adventure.backs
    place = "" if aim is None else place_of_ending(adventure, aim)
    return Cue(place=place, people=people, plan=Plan(actor=rival) if forced else None)
