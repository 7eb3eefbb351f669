"""The prepared Goals of a scenario: when each is available, and the conflict that it makes."""

from dataclasses import dataclass

from solo.core import Role
from solo.core.text import mentions
from solo.games.adventure.director import Director
from solo.games.adventure.grammar import bare
from solo.games.adventure.scenario.effects import Effect, Verb
from solo.games.adventure.scenario.goal_keys import (
    EndKey,
    GoalKey,
    PryKey,
    StepKey,
    StopKey,
)
from solo.games.adventure.scenario.model import Aim, Deed
from solo.games.adventure.world.state import Adventure, AnyScenario, Conflict, Plan, Result

SCENES_TO_SETTLE = 4
CONFLICTS_TO_SETTLE = 3


@dataclass(frozen=True, slots=True)
class Offer:
    """A prepared conflict in the menu of the open turn."""

    conflict: Conflict
    hint: str
    tags: tuple[str, ...]


def can_settle(adventure: Adventure[AnyScenario]) -> bool:
    """Tell whether the adventure has gone on long enough for the Stakes to be settled."""
    if len(adventure.possible()) < 2:
        return True
    busy = adventure.conflicts >= CONFLICTS_TO_SETTLE
    return adventure.scenes >= (SCENES_TO_SETTLE if busy else SCENES_TO_SETTLE + 1)


def people_in(adventure: Adventure[AnyScenario], part: Aim | Deed) -> list[str]:
    """List everyone who must be present for a step or a deed."""
    words = [part.against, part.goal] if isinstance(part, Aim) else [part.does]
    return adventure.named(*words, *part.effects)


def place_of(adventure: Adventure[AnyScenario], part: Aim | Deed) -> str:
    """Return where a step or deed must happen: by its captive, or at the place that it names."""
    words = part.goal if isinstance(part, Aim) else part.does
    return _place(adventure, people_in(adventure, part), words)


def place_of_ending(adventure: Adventure[AnyScenario], index: int) -> str:
    """Return where the Goal of a Consequence must be tried. Empty if anywhere will do."""
    goal = adventure.scenario.consequences[index].goal
    return _place(adventure, adventure.named(goal), goal)


def _place(adventure: Adventure[AnyScenario], cast: list[str], words: str) -> str:
    for name in cast:
        if adventure.standings[name].status == "held":
            return adventure.standings[name].at
    return next(iter(mentions(words, [place.name for place in adventure.places])), "")


def is_open(adventure: Adventure[AnyScenario], part: Aim | Deed) -> bool:
    """Tell whether a step or a deed is still possible and would still change something."""
    effects = [e for e in part.effects if Effect.read(e).verb is not Verb.REVEALS] or part.effects
    moved = [t.name for t in adventure.scenario.things if adventure.holders[t.name] != t.held_by]
    handled = {Effect.read(effect).thing for effect in part.effects}
    # A step may use what she has won. Nobody else can act with a thing that has changed hands.
    words = part.does if isinstance(part, Deed) else ""
    if named := adventure.named(words):
        # Nor can it be taken from someone who no longer has it.
        handled &= {thing for thing in moved if adventure.holders[thing] in named}
    return (
        all(map(adventure.in_play, people_in(adventure, part)))
        and all(map(adventure.applies, effects))
        and set(mentions(words, moved)) <= handled
    )


def needs_hero(deed: Deed) -> bool:
    """Tell whether a deed is done to the protagonist, and so cannot happen without her."""
    return bool(mentions(deed.does, ("you", "your")))


def open_steps(adventure: Adventure[AnyScenario], index: int) -> list[tuple[StepKey, Aim]]:
    """List the steps still to be taken toward a Consequence, in order, with their keys."""
    steps = adventure.scenario.consequences[index].steps
    keyed = [(StepKey(index, number), step) for number, step in enumerate(steps)]
    return [
        (key, step)
        for key, step in keyed
        if key not in adventure.achieved
        and is_open(adventure, step)
        and adventure.in_play(step.against)
        and not adventure.standings[step.against].companion
    ]


def rivals(adventure: Adventure[AnyScenario], index: int | None) -> list[str]:
    """List the people who could act against a Consequence, the leading side's first."""
    others = [each for each in adventure.possible() if each != index]
    lead = adventure.upper_hand(others)
    others.sort(key=lambda each: each != lead)
    friends = [] if index is None else adventure.supporters(index)
    names = dict.fromkeys(name for each in others for name in adventure.supporters(each))
    return [name for name in names if adventure.can_act(name) and name not in friends]


def loss_to(adventure: Adventure[AnyScenario], opponent: str, gains: int | None) -> Result:
    """Return the result of losing: the opponent's side gains ground, unless it is hers too."""
    side = adventure.side(opponent) if opponent else None
    hers = adventure.backs if gains is None else gains
    return Result(gains=None if side == hers else side)


def declared(
    director: Director, goal: str, opponent: str, way: str, win: Result, aim: GoalKey | None = None
) -> Conflict:
    """Make a conflict that the protagonist declares."""
    return Conflict(
        declarer=Role.PLAYER,
        hero=director.hero,
        goal=bare(goal),
        way=director.way(way).value,
        opponent=opponent,
        win=win,
        lose=loss_to(director.adventure, opponent, win.gains),
        aim=aim,
    )


def settling(director: Director, index: int, opponent: str) -> Conflict:
    """Make the conflict that would bring a Consequence about."""
    consequence = director.adventure.scenario.consequences[index]
    win = Result(gains=index)
    conflict = declared(director, consequence.goal, opponent, consequence.way, win, EndKey(index))
    conflict.settles = True
    return conflict


def stopping(director: Director, plan: Plan) -> Conflict:
    """Make the conflict whose Goal is to stop a planned deed."""
    adventure = director.adventure
    assert plan.deed is not None
    person = adventure.person(plan.actor)
    deed = person.deeds[plan.deed]
    way = director.way(deed.way, person.way).value
    side = adventure.side(plan.actor)
    win = Result(gains=None if adventure.backs == side else adventure.backs)
    conflict = declared(director, deed.stop, plan.actor, way, win, StopKey(plan.actor, plan.deed))
    conflict.action = bare(deed.does)
    conflict.lose = Result(gains=side, effects=deed.effects)
    return conflict


def _stepping(director: Director, index: int, key: StepKey, step: Aim) -> Conflict:
    win = Result(gains=index, effects=list(filter(director.adventure.applies, step.effects)))
    conflict = declared(director, step.goal, step.against, step.way, win, key)
    conflict.told = step.won
    return conflict


def within_reach(director: Director, opponent: str) -> dict[str, Conflict]:
    """Return the prepared conflicts that her own words might mean, by Goal.

    These include Goals that are not in the menu yet. With an `opponent`, only those that are
    against that person are returned.
    """
    adventure, plan = director.adventure, director.scene.plan
    found = [stopping(director, plan)] if plan and plan.deed is not None else []
    found += [offer.conflict for offer in offers(director)]
    for index in adventure.possible():
        steps = open_steps(adventure, index)
        found += [
            _stepping(director, index, *each)
            for each in steps
            if each[1].against in adventure.present
        ]
        if can_settle(adventure):
            facing = [name for name in rivals(adventure, index) if name in adventure.present]
            found.append(settling(director, index, opponent or next(iter(facing), "")))
    return {each.goal: each for each in found if opponent in ("", each.opponent)}


def offers(director: Director) -> list[Offer]:
    """List the prepared Goals that she knows of and could try here."""
    adventure = director.adventure
    found = []
    for index in adventure.possible():
        supporters = adventure.supporters(index)
        if not any(adventure.standings[name].heard for name in supporters):
            continue
        sides = tuple(f"side:{name}" for name in supporters)
        for key, step in open_steps(adventure, index):
            here = place_of(adventure, step) in ("", director.scene.place)
            if here and set(people_in(adventure, step)) <= set(adventure.present):
                conflict = _stepping(director, index, key, step)
                found.append(Offer(conflict, f"for {adventure.spokesperson(index)}", sides))
                break
        against = rivals(adventure, index)
        facing = [name for name in against if name in adventure.present]
        needed = filter(
            adventure.in_play, adventure.named(adventure.scenario.consequences[index].goal)
        )
        ready = set(needed) <= set(adventure.present)
        if can_settle(adventure) and ready and (facing or not against):
            conflict = settling(director, index, facing[0] if facing else "")
            hint = f"for {adventure.spokesperson(index)}; settles the Stakes"
            found.append(Offer(conflict, hint, ("settle", *sides)))
    for name in director.others():
        standing = adventure.standings[name]
        if standing.suspected and not standing.revealed:
            win = Result(effects=[str(Effect(name, Verb.REVEALS))])
            goal = f"get the truth out of {name}"
            conflict = declared(director, goal, name, "", win, PryKey(name))
            found.append(Offer(conflict, "", ("curious",)))
    return [
        offer
        for offer in found
        if not adventure.has_failed(director.hero, offer.conflict.goal, offer.conflict.aim)
    ]
