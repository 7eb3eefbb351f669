"""Which Modifiers are in force. The GM judges a Goal's kind and Scale, and this adds them up."""

from collections.abc import Sequence

from pydantic import Field

from solo.core import Ask, Choice, Form, Option, Procedure, Role, Tables, Words, notice
from solo.core.text import fold, mentions
from solo.games.adventure.conflicts.terms import as_goal
from solo.games.trollbabe import dice
from solo.games.trollbabe.dice import FIGHTING, MAGIC, SOCIAL, Hand, Penalty
from solo.games.trollbabe.play import Play, agrees
from solo.games.trollbabe.scenario import SCALES, ActionType
from solo.games.trollbabe.state import Ruling, Side

_MULTITUDE = 3
"""The Scale from which a mundane Goal may be more than one woman can do."""
_SIZES = {
    1: "one or a few people",
    2: "a family or a band",
    3: "a crew or a hamlet",
    4: "a village",
    5: "a town or a fortress",
    6: "a county",
    7: "a whole country",
}
_SUITS = [
    Option("either", "either kind"),
    Option("troll", "troll magic only", "weather, water, stone, forests, herds"),
    Option("human", "human magic only", "one body or mind, by potion or chant"),
]


class MagicGoal(Form):
    """The GM's view of a Magic Goal."""

    suits: str = Field(description="Which kind of magic could do it?")
    scale: str = Field(description="How many people does the Goal itself affect?")
    lasting: str = Field(description="Does it reach far away, or outlast this scene?")


def penalties(play: Play, side: Side, types: Sequence[ActionType]) -> list[list[Penalty]]:
    """Return two lists: the Modifiers of the action itself, and those of the opposition."""
    state, scenario = play.state, play.adventure.scenario
    own, opposed = [], []
    if MAGIC in types and (ruling := side.ruling):
        if ruling.suits not in ("either", side.magic):
            own.append(dice.off_type(side.magic))
        if ruling.scale > scenario.scale:
            own.append(dice.over_scale(ruling.scale - scenario.scale, lasting=ruling.lasting))
    if challenge := play.bout.challenge:
        numbers = state.sheet(side.hero).number, state.sheet(challenge.hero).number
        own += dice.outmatched(numbers[0], challenge.hero, numbers[1])
    opponent = play.terms(side).opponent
    for person in scenario.people:
        if (modifier := person.modifier) is None:
            continue
        if modifier.nearby and person.name == opponent:
            unfought = [type for type in modifier.types if type is not FIGHTING]
            modifier = modifier.model_copy(update={"types": unfought})
        around = person.name in play.adventure.present and play.adventure.can_act(person.name)
        if person.name == opponent or (modifier.nearby and around):
            opposed.append(dice.opposition(person.name, modifier))
    return [own, opposed]


def hand(play: Play, side: Side, types: Sequence[ActionType] = ()) -> Hand:
    """Return the dice that she would roll with these Action Types, or with her present ones."""
    types = types or side.types
    return dice.hand(play.state.sheet(side.hero).number, types, *penalties(play, side, types))


def reasons(play: Play, side: Side) -> str:
    """Explain the Modifiers on her dice. Empty if there are none."""
    number = play.state.sheet(side.hero).number
    own, opposed = penalties(play, side, side.types)
    found = []
    for penalty in (*own, *opposed):
        if hit := [type.title() for type in side.types if penalty.hits(number, type)]:
            rerolls = ", and -1 to re-rolls" if penalty.continuing else ""
            found.append(f"{penalty.size} to {' and '.join(hit)}{rerolls}: {penalty.why}.")
    if len(opposed) > 1:
        found.append("Of the opponents' Modifiers, only the worst counts.")
    return " ".join(found)


def _scale_of(tables: Tables, goal: str) -> int:
    sizes = tables["judgement"]["scale"].items()
    return max((int(scale) for scale, words in sizes if mentions(goal, words)), default=1)


def assess(play: Play, side: Side) -> Procedure[None]:
    """Have the GM judge a Goal once: for Modifiers if it is Magic, and otherwise for its size."""
    goal = play.terms(side).goal
    if MAGIC in side.types:
        if side.ruling is None or side.ruling.goal != goal:
            side.ruling = yield from _judge_magic(play, side)
    elif side.measured != goal and not play.bout.begun:
        yield from _shrink_if_too_big(play, side)
        side.measured = play.terms(side).goal


def _judge_magic(play: Play, side: Side) -> Procedure[Ruling]:
    goal, words = play.terms(side).goal, play.tables["judgement"]
    kinds = [kind for kind in ("troll", "human") if mentions(goal, words[f"{kind}_magic"])]
    guess = MagicGoal(
        suits=kinds[0] if len(kinds) == 1 else "either",
        scale=SCALES[_scale_of(play.tables, goal)],
        lasting="yes" if mentions(goal, words["lasting"]) else "no",
    )
    if goal in (prepared := _prepared_goals(play)):
        # A Goal that was written as talk may name a stone, and do nothing to one.
        suits = "either" if fold(prepared[goal]) == SOCIAL else guess.suits
        return (yield from _judge_prepared(play, side, Choice(choice=suits)))
    answer = yield from Ask(
        "magic.goal",
        Role.GM,
        MagicGoal,
        f"{side.hero} works magic to {goal}. Judge the Goal, not the show.",
        lambda _: guess,
        options={
            "suits": _SUITS,
            "scale": [Option(name, name, _SIZES[scale]) for scale, name in SCALES.items()],
            "lasting": [Option(word, word) for word in ("no", "yes")],
        },
        facts={"goal": goal},
        default=guess,
        topic="magic",
    )
    scale = next(scale for scale, name in SCALES.items() if name == answer.scale)
    judged = {"goal": goal, "suits": answer.suits, "scale": scale, "lasting": answer.lasting}
    return Ruling.model_validate(judged)


def _judge_prepared(play: Play, side: Side, guess: Choice) -> Procedure[Ruling]:
    """Ask which magic suits a prepared Goal. Its Scale is the adventure's."""
    goal = play.terms(side).goal
    answer = yield from Ask(
        "magic.kind",
        Role.GM,
        Choice,
        f"{side.hero} works magic to {goal}. Which kind of magic could do it?",
        lambda _: guess,
        options={"choice": _SUITS},
        facts={"goal": goal},
        default=guess,
        topic="magic",
        assumed=Choice(choice="either"),
    )
    scale = play.adventure.scenario.scale
    judged = {"goal": goal, "suits": answer.choice, "scale": scale, "lasting": False}
    return Ruling.model_validate(judged)


def _prepared_goals(play: Play) -> dict[str, str]:
    """Map each Goal in the scenario to the Action Type that it was written for."""
    scenario = play.adventure.scenario
    ways = {d.stop: d.way or person.way for person in scenario.people for d in person.deeds}
    for consequence in scenario.consequences:
        ways[consequence.goal] = consequence.way
        ways |= {step.goal: step.way for step in consequence.steps}
    return {goal.removesuffix("."): way for goal, way in ways.items()}


def _shrink_if_too_big(play: Play, side: Side) -> Procedure[None]:
    """Have the GM reduce a Fighting Goal that is beyond one woman. It takes no Modifier."""
    conflict = play.terms(side)
    if FIGHTING not in side.types or conflict.goal in _prepared_goals(play):
        return
    facing = play.someone(conflict.opponent).scale if conflict.opponent else 1
    size = max(facing, _scale_of(play.tables, conflict.goal))
    if size < _MULTITUDE or any(tie.scale >= size for tie in play.state.sheet(side.hero).ties):
        return
    question = f"Is it more than one woman could do, to {conflict.goal}?"
    facts = {"goal": conflict.goal}
    if not (yield from agrees("goal.too_big", question, lambda _: True, facts=facts)):
        return
    answer = yield from Ask(
        "goal.shrink",
        Role.GM,
        Words,
        "What would a success really achieve? A few words, starting with a verb.",
        lambda luck: Words(text=luck.choice(play.tables["phrases"]["shrunk"])),
        facts=facts,
        topic="modifiers",
    )
    asked, conflict.goal = conflict.goal, as_goal(answer.text) or answer.text
    conflict.win.effects, conflict.told = [], ""
    yield from notice(f"No one woman can {asked}. A success will mean this: {conflict.goal}.")
