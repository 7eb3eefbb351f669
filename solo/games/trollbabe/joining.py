"""Several trollbabes in one conflict: who takes part, for what, and in which order."""

from random import Random

from solo.core import Ask, Option, Pick, Procedure, Role, choose
from solo.games.adventure import Result
from solo.games.adventure.conflicts.terms import STAYS_FAILED, as_goal, set_stakes
from solo.games.adventure.grammar import uncapitalized
from solo.games.adventure.option_id import OptionId
from solo.games.trollbabe.play import BACK, Play, agrees, which


def bystanders(play: Play) -> list[str]:
    """List the trollbabes in the scene who have no part in the conflict yet."""
    busy = [side.hero for side in play.bout.sides]
    return [name for name in play.storyline.heroes if name not in busy]


def summon(play: Play) -> Procedure[None]:
    """Ask a GM who declared the conflict which other trollbabes must take part."""
    bout = play.bout
    conflict = play.terms(bout.sides[0])
    if bout.summoned or conflict.declarer is not Role.GM:
        return
    bout.summoned = True
    for hero in bystanders(play):
        if not play.director(hero).failed_goals() and (
            yield from agrees(
                "conflict.involves",
                f"Is {hero} caught up in it too?",
                lambda luck: conflict.settles or luck.random() < 0.4,
                facts={"other": hero, "goal": conflict.goal},
                topic="trollbabes",
            )
        ):
            yield from _take_part(play, hero, f"{hero} is caught up in it too. ", [])


def join(play: Play) -> Procedure[None]:
    """Let another trollbabe join the conflict."""
    hero = yield from which("conflict.joiner", "Who joins?", bystanders(play))
    yield from _take_part(play, hero, "", [BACK])


def _take_part(play: Play, hero: str, why: str, way_out: list[Option]) -> Procedure[None]:
    declared = play.terms(play.bout.sides[0])
    side = play.new_side(hero, play.bout.declared_type)
    idea = play.line("goal_joining", foe=declared.opponent or "the danger")[0]

    def check(pick: Pick) -> str | None:
        goal = declared.goal if pick.choice == "same" else as_goal(pick.text)
        if pick.choice == "own" and not goal:
            return "Say what her Goal is."
        failed = pick.choice != BACK.value and play.adventure.has_failed(hero, goal)
        return STAYS_FAILED if failed else None

    same = Pick(choice="same")

    def suggest(luck: Random) -> Pick:
        picks = [same, same, Pick(choice="own", text=uncapitalized(idea))]
        return luck.choice([pick for pick in picks if not check(pick)] or [Pick(choice="back")])

    options = [
        Option("same", f"the same: {declared.goal}", "either can win it"),
        Option("own", "a Goal of her own", listed=False, words="her Goal"),
    ]
    pick = yield from Ask(
        "conflict.join",
        Role.PLAYER,
        Pick,
        f"{why}What is her Goal? Share this one, or type her own.",
        suggest,
        options={"choice": [*options, *way_out]},
        default=None if check(same) else same,
        typed="own",
        check=check,
        who=hero,
        topic="trollbabes",
    )
    if pick.choice == BACK.value:
        return
    if pick.choice == "own":
        fresh = {"hero": hero, "goal": as_goal(pick.text), "line": "", "aim": None}
        side.own = declared.model_copy(update=fresh, deep=True)
        yield from set_stakes(play.director(hero), side.own)
        side.own.settles, side.own.lose, side.own.aim = False, Result(), None
    play.bout.sides.append(side)


def order(play: Play) -> Procedure[None]:
    """Ask for the order of action: an agreed one, or else the one that the dice fix."""
    bout = play.bout
    options = [
        Option(OptionId("first", side.hero).value, f"{side.hero} goes first") for side in bout.sides
    ]
    answer = yield from choose(
        "conflict.order",
        Role.PLAYER,
        "In what order? Everyone must agree, or the dice decide.",
        [*options, Option("dice", "someone dissents", "the lowest first roll goes first")],
        default="dice" if bout.by_dice else options[0].value,
        topic="trollbabes",
    )
    bout.by_dice, bout.first = answer == "dice", OptionId.parse(answer).name
