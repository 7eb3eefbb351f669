"""Showing the terms of a conflict, and the player's corrections to them before the dice."""

from solo.core import Ask, Choice, Choices, Option, Pick, Procedure, Role, Words, choose, notice
from solo.core.text import fold, listed, sentence
from solo.games.adventure.conflicts.aims import loss_to
from solo.games.adventure.conflicts.terms import (
    NOBODY,
    STAYS_FAILED,
    as_goal,
    as_options,
    effects_on_offer,
    is_a_rewording,
    set_stakes,
    sides,
)
from solo.games.adventure.director import Director
from solo.games.adventure.scenario.effects import Effect, Verb
from solo.games.adventure.scenario.goal_keys import StopKey
from solo.games.adventure.world.state import Conflict, Result


def describe(director: Director, conflict: Conflict) -> dict[str, str]:
    """Return the terms as rows for the game's panel, without spoilers."""
    adventure = director.adventure

    def result(outcome: Result, otherwise: str) -> str:
        parts = [_foretold(Effect.read(text), conflict.hero) for text in outcome.effects]
        if outcome is conflict.win:
            parts += [f"{conflict.hero} gets {conflict.prize}."] * bool(
                conflict.prize and conflict.prize not in " ".join(outcome.effects)
            )
            parts += [f"{conflict.hero} parts with {conflict.price}."] * bool(conflict.price)
            parts += [f"This is undone: {conflict.undoes}"] * bool(conflict.undoes)
        if outcome.gains is not None and (names := adventure.supporters(outcome.gains)):
            leader = adventure.spokesperson(outcome.gains)
            who = listed(list(filter(adventure.knows_of, names)), "or") or leader
            ends = f"It ends as {who} would have it."
            parts.append(ends if conflict.settles else sentence(f"{leader} gains ground"))
        return " ".join(parts) or otherwise

    rows = {"Goal": sentence(conflict.goal)}
    if conflict.action:
        rows["Against"] = f"{conflict.opponent} {conflict.action}."
    elif conflict.obstacle:
        rows["Against"] = sentence(conflict.obstacle)
    won = "It ends your way." if conflict.settles else "The Goal is yours, and it stands."
    rows["Win"] = result(conflict.win, won)
    rows["Lose"] = result(conflict.lose, "The Goal fails.")
    if conflict.settles:
        rows["Stakes"] = "This settles them: the adventure ends, win or lose."
    return rows


def _foretold(effect: Effect, hero: str) -> str:
    """Word an effect to fit any Goal: a thing may be stolen, and there may be no secret."""
    if effect.verb is Verb.GIVES:
        return sentence(f"{hero} gets {effect.thing} from {effect.who}")
    if effect.verb is Verb.REVEALS:
        return sentence(f"{effect.who} gives up any secret")
    return sentence(str(effect))


def corrections(conflict: Conflict) -> list[Option]:
    """List the options that every game offers before the dice. `correct` carries them out."""
    aside = ("aside",)
    options = [
        Option("goal", "goal", key="g", words="the new Goal", tags=aside),
        Option("stake", "what is at stake", key="w", tags=aside),
    ]
    if conflict.declarer is Role.PLAYER:
        label = "no, just talking" if conflict.inferred and conflict.opponent else "no, never mind"
        options.insert(0, Option("withdraw", label, key="n", tags=aside))
    return options


def amend(director: Director, conflict: Conflict, pick: Pick) -> Procedure[None]:
    """Change the Goal, or what is at stake."""
    if pick.choice == "stake":
        yield from _restake(director, conflict)
        return
    words = pick.text
    if not fold(words):
        kept = Words(text=conflict.goal)
        ask = Ask("conflict.reword", Role.PLAYER, Words, "Your Goal?", lambda _: kept, default=kept)
        words = (yield from ask).text
    goal = as_goal(words) or words
    if director.adventure.has_failed(conflict.hero, goal):
        yield from notice(STAYS_FAILED)
    elif goal != conflict.goal:
        new = conflict.model_copy(
            update={"goal": goal, "line": "", "prize": "", "price": ""}, deep=True
        )
        yield from set_stakes(director, new)
        if (yield from is_a_rewording(director, new, assumed=Choice(choice="different"))):
            yield from notice(STAYS_FAILED)
            return
        for name in Conflict.model_fields:
            setattr(conflict, name, getattr(new, name))


def _restake(director: Director, conflict: Conflict) -> Procedure[None]:
    adventure = director.adventure
    hers = conflict.declarer is Role.PLAYER
    parts = [Option("effects", "what a win does"), Option("side", "whom a win helps")]
    if hers:
        parts.append(Option("opponent", "who opposes you"))
        settles = "it does not settle the Stakes" if conflict.settles else "it settles the Stakes"
        parts.append(Option("settles", settles))
    parts.append(Option("back", "back", key="0"))
    part = yield from choose("conflict.stake", Role.PLAYER, "Change what?", parts, default="back")
    if part == "effects":
        kept = Choices(choices=conflict.win.effects)
        answer = yield from Ask(
            "conflict.effects",
            Role.PLAYER,
            Choices,
            "What does a win do? Choose any number.",
            lambda _: kept,
            options={"choices": as_options(effects_on_offer(director) + kept.choices)},
            default=kept,
        )
        conflict.win.effects, conflict.told, conflict.undoes = answer.choices, "", ""
    elif part == "side":
        name = yield from choose("conflict.side", Role.PLAYER, "Whom?", sides(director))
        conflict.win.gains = None if name == NOBODY else adventure.side(name)
    elif part == "opponent":
        options = as_options([*director.others(), NOBODY])
        name = yield from choose("conflict.opponent", Role.PLAYER, "Who?", options)
        conflict.opponent = "" if name == NOBODY else name
        conflict.action = conflict.told = conflict.obstacle = ""
        conflict.aim = None
    elif part == "settles":
        conflict.settles = not conflict.settles
    if hers and part in ("side", "opponent") and not isinstance(conflict.aim, StopKey):
        conflict.lose = loss_to(adventure, conflict.opponent, conflict.win.gains)
