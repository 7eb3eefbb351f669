"""The /declare move, by which the GM declares a conflict without waiting for the pacing."""

from solo.core import Option, Procedure, Role, choose, narrate
from solo.games.adventure import Result, passage
from solo.games.adventure.conflicts.aims import declared, loss_to
from solo.games.adventure.conflicts.terms import set_stakes
from solo.games.adventure.option_id import OptionId
from solo.games.adventure.pacing import planning, pressure
from solo.games.adventure.pacing.scenes import intent
from solo.games.trollbabe import goals
from solo.games.trollbabe.play import WAYS, Play

_NOBODY = "nobody"


def declare(play: Play) -> Procedure[None]:
    """Have the GM pick the opposition: a prepared deed, anyone here, or the place itself."""
    adventure, director = play.adventure, play.director(play.lead.name)
    plans = {f"deed:{plan.actor}": plan for plan in planning.plans_here(adventure)[:3]}
    options = [Option(key, f"{p.actor} {intent(director, p)}") for key, p in plans.items()]
    options += [
        Option(OptionId("other", name).value, f"{name} does something else" if plans else name)
        for name in director.others()
        if adventure.can_act(name)
    ]
    options.append(Option(_NOBODY, "the weather, a beast or the place itself"))
    answer = yield from choose(
        "threat.who",
        Role.GM,
        f"You declare a conflict. What is {director.hero} up against?",
        options,
        default=options[0].value,
        topic="conflicts",
    )
    if answer in plans:
        yield from pressure.strike(director, plans[answer])
    else:
        yield from _improvise(play, OptionId.parse(answer).name)


def _improvise(play: Play, foe: str) -> Procedure[None]:
    adventure, hero = play.adventure, play.lead.name
    director = play.director(hero)
    way = yield from choose(
        "threat.type",
        Role.GM,
        f"Which Action Type must {hero} meet it with?",
        [Option(way.value, way.label) for way in WAYS],
        default=director.way(adventure.person(foe).way).value if foe else "fighting",
        facts={"foe": foe},
        topic="conflicts",
    )
    yield from narrate(
        "threat.begins",
        Role.GM,
        f"Tell openly what {foe or 'the danger'} is doing. Stop before it is decided.",
        passage([play.line(f"{'threat' if foe else 'peril'}_{way}", name=foe)]),
        facts={"actor": director.portrait(foe) if foe else None, "way": way},
        bounds=director.bounds(foe),
    )
    ideas = [
        idea.format(foe=foe or "the danger") for idea in play.tables["phrases"]["goal_pressed"]
    ]
    text = "The GM declares a conflict. What is your Goal?"
    goal = yield from goals.ask_for(play, "threat.goal", hero, text, ideas, "conflicts")
    conflict = declared(director, goal, foe, way, Result())
    conflict.declarer = Role.GM
    yield from set_stakes(director, conflict)
    conflict.lose = loss_to(adventure, foe, conflict.win.gains)
    adventure.conflict = conflict
