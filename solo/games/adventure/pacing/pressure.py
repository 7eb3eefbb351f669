"""Conflicts that the GM declares when someone acts on a want. She cannot refuse them."""

from random import Random

from solo.core import Ask, Narration, Note, Option, Pick, Procedure, Role, change, choose, narrate
from solo.core.text import fold, sentence
from solo.games.adventure.conflicts.aims import declared, is_open, settling, stopping
from solo.games.adventure.conflicts.terms import STAYS_FAILED, as_goal, set_stakes
from solo.games.adventure.director import Director
from solo.games.adventure.oracle.prose import passage, phrase, revealing_passage
from solo.games.adventure.pacing.scenes import intent, meet
from solo.games.adventure.scenario.goal_keys import EndKey
from solo.games.adventure.world.state import Conflict, Plan, Result


def still_stands(director: Director, plan: Plan) -> bool:
    """Tell whether a planned deed can still be done."""
    adventure = director.adventure
    if not adventure.can_act(plan.actor) or adventure.is_stopped(plan.actor):
        return False
    if plan.deed is None:
        return adventure.side(plan.actor) is not None
    return is_open(adventure, adventure.person(plan.actor).deeds[plan.deed])


def turn_against(director: Director, name: str) -> Procedure[None]:
    """If someone who gave in to her now opposes her, have the GM narrate why."""
    standing = director.adventure.standings[name]
    if not (standing.yielded or standing.won_over):
        return
    standing.yielded = standing.won_over = False
    tell = passage([phrase(director, "turns", name)])
    yield Ask(
        "pressure.turn",
        Role.GM,
        Narration,
        f"{name} gave in before. Tell what makes {name} stand against {director.hero} now.",
        lambda luck: Narration(text=tell(luck)),
        facts={"actor": director.portrait(name)},
        bounds=director.bounds(name),
        assumed=Narration(text=tell(Random(0))),
    )
    text = f"{name} turns against {director.hero}."
    yield from change(text, Note(kind="fact", subject=name, text=text))


def choose_plan(director: Director, plans: list[Plan]) -> Procedure[Plan]:
    """Have the GM's seat pick who acts in a scene that has gone quiet."""
    by_actor = {plan.actor: plan for plan in plans[:3]}
    options = [Option(name, name, intent(director, plan)) for name, plan in by_actor.items()]
    actor = yield from choose(
        "pressure.who", Role.GM, "Who acts now?", options, default=plans[0].actor
    )
    return by_actor[actor]


def strike(director: Director, plan: Plan) -> Procedure[None]:
    """Have someone start their deed, declare the conflict, and ask her for her Goal."""
    adventure, scene = director.adventure, director.scene
    standing = adventure.standings[plan.actor]
    arrives, stranger = plan.actor not in scene.present, not standing.met
    if arrives:
        scene.present.append(plan.actor)
    standing.at, standing.met, standing.heard = scene.place, True, True
    scene.plan = None
    if plan.deed is None:
        yield from turn_against(director, plan.actor)
    action = intent(director, plan)
    lines = (
        [phrase(director, "enters_new" if stranger else "enters", plan.actor)] if arrives else []
    )
    lines.append(
        phrase(director, "acts" if plan.deed is not None else "forces", plan.actor, does=action)
    )
    yield from narrate(
        "pressure.act",
        Role.GM,
        f"Tell how it begins: {plan.actor} {action}. Stop before it is decided.",
        revealing_passage(director, lines),
        facts={"actor": director.portrait(plan.actor), "action": action, "arrives": arrives},
        bounds=director.bounds(plan.actor),
    )
    if stranger:
        yield from meet(director, [plan.actor])

    ready = _answers(director, plan)
    options = [
        Option(key, sentence(conflict.goal), tags=_backing(director, conflict))
        for key, conflict in ready.items()
    ]
    options.append(Option("own", "a Goal in your own words", listed=False, words="your Goal"))
    first = Pick(choice=options[0].value)

    def check(pick: Pick) -> str | None:
        if pick.choice == "own" and not fold(pick.text):
            return "Say what your Goal is."
        if pick.choice == "own" and adventure.has_failed(director.hero, as_goal(pick.text)):
            return STAYS_FAILED
        return None

    pick = yield from Ask(
        "conflict.goal",
        Role.PLAYER,
        Pick,
        f"The GM declares a conflict with {plan.actor}. What is your Goal? Pick one, or type it.",
        lambda _: first,
        options={"choice": options},
        default=first,
        typed="own",
        check=check,
        who=director.hero,
        topic="conflicts",
    )
    conflict = ready.get(pick.choice) or ready[first.choice]
    conflict.declarer, conflict.action = Role.GM, action
    if pick.choice == "own":
        conflict.goal = as_goal(pick.text) or pick.text
        yield from set_stakes(director, conflict)
    adventure.conflict = conflict


def _backing(director: Director, conflict: Conflict) -> tuple[str, ...]:
    if conflict.win.gains is None:
        return ()
    return tuple(f"side:{name}" for name in director.adventure.supporters(conflict.win.gains))


def _answers(director: Director, plan: Plan) -> dict[str, Conflict]:
    """Return the conflicts that she could answer a plan with, by option, her own side's first."""
    adventure = director.adventure
    if plan.deed is not None:
        return {"stop": stopping(director, plan)}
    side = adventure.side(plan.actor)
    others = sorted(
        (i for i in adventure.possible() if i != side), key=lambda i: i != adventure.backs
    )
    found = {str(EndKey(index)): settling(director, index, plan.actor) for index in others}
    if not found:
        goal = f"make {plan.actor} give it up"
        found["stop"] = declared(director, goal, plan.actor, "", Result())
    for conflict in found.values():
        conflict.settles = True
        conflict.way = director.way(adventure.person(plan.actor).way, conflict.way).value
    return found
