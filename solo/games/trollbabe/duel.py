"""Conflicts between two trollbabes. The challenged one rolls, and the GM narrates all of it."""

from solo.core import Bounds, Option, Procedure, Role, change, choose, narrate
from solo.games.adventure import Conflict, passage
from solo.games.adventure.conflicts.terms import as_goal
from solo.games.trollbabe import dice, goals, pace_and_types
from solo.games.trollbabe.character import Relationship
from solo.games.trollbabe.chart import Box, Outcome, Pace
from solo.games.trollbabe.play import Play, agrees, which
from solo.games.trollbabe.scenario import ActionType
from solo.games.trollbabe.state import Bout, Challenge, Side


def challenge(play: Play, words: str) -> Procedure[None]:
    """Start a conflict between the trollbabe whose turn it is and another."""
    hero, *others = play.storyline.heroes
    rival = yield from which("duel.whom", "Against whom?", others)
    goal = as_goal(words)
    if not goal or play.adventure.has_failed(hero, goal):
        goal = yield from _goal(play, hero, rival, "duel_goal")
    counter = yield from _goal(play, rival, hero, "duel_counter")
    clash = f"{hero} would {goal}; {rival} would {counter}. Do these really clash?"
    if (yield from agrees("duel.clash", clash, lambda _: True, role=Role.PLAYER, topic="duel")):
        yield from begin(play, Challenge(hero=hero, goal=goal), rival, counter)


def contest(play: Play, hero: str, holder: str, prize: Relationship) -> Procedure[None]:
    """Start a conflict between two trollbabes over a relationship."""
    claim = Challenge(hero=hero, goal=f"win {prize.name} over", prize=prize)
    yield from begin(play, claim, holder, f"keep {prize.name}")


def _goal(play: Play, hero: str, other: str, key: str) -> Procedure[str]:
    ideas = [idea.replace("{name}", other) for idea in play.tables["phrases"][key]]
    text = f"What is {hero}'s Goal?"
    return (yield from goals.ask_for(play, "duel.goal", hero, text, ideas, "duel"))


def begin(play: Play, claim: Challenge, rival: str, counter: str) -> Procedure[None]:
    """Open the conflict: the challenged picks the Action Type, and the challenger sets the Pace."""
    sheet = play.state.sheet(rival)
    against = dice.outmatched(sheet.number, claim.hero, play.state.sheet(claim.hero).number)
    hand = dice.hand(sheet.number, ActionType, against)
    picked = yield from choose(
        "duel.type",
        Role.PLAYER,
        f"{rival} is challenged, so she picks the Action Type and rolls.",
        [Option(die.type.value, die.type.title(), dice.span(die.first)) for die in hand],
        default=max(hand, key=lambda die: len(die.first)).type.value,
        who=rival,
        topic="duel",
    )
    type = ActionType(picked)
    terms = Conflict(declarer=Role.PLAYER, hero=rival, goal=counter, way=picked)
    side = play.new_side(rival, type)
    side.own = terms
    bout = play.storyline.bout = Bout(sides=[side], declared_type=type, challenge=claim)
    text = f"{claim.hero} sets the Pace. The odds are {rival}'s."
    bout.pace = bout.declared_pace = yield from pace_and_types.ask_pace(
        play, claim.hero, [*Pace], text
    )


def _narrate(
    play: Play, id: str, text: str, key: str, winner: str, loser: str, **facts: str | bool
) -> Procedure[None]:
    line = play.line(key, winner=winner, loser=loser, goal=str(facts.get("goal", "")))
    yield from narrate(
        id,
        Role.GM,
        text,
        passage([line]),
        facts={"winner": winner, "loser": loser, **facts},
        bounds=Bounds(achieved=str(facts.get("goal", "")), may_act=True),
        topic="duel",
    )


def setback(play: Play, side: Side, box: Box) -> Procedure[None]:
    assert play.bout.challenge
    rival = play.bout.challenge.hero
    text = f"Tell how {rival} leaves {side.hero} {box.label}."
    key = f"duel_{box.label}"
    yield from _narrate(play, "duel.setback", text, key, rival, side.hero, harm=box.label)


def after_series(play: Play, side: Side, outcome: Outcome, dice_rolled: int) -> Procedure[None]:
    """Have a Series told, and the conflict if it is over. A failed die moderates a success."""
    claim, scene = play.bout.challenge, play.director(side.hero).scene
    assert claim
    if not side.done:
        if outcome.won:
            text = f"Tell how {side.hero} gains on {claim.hero}. It is not over."
            yield from _narrate(play, "duel.progress", text, "duel_ahead", side.hero, claim.hero)
        return
    parties = [(side.hero, play.terms(side).goal), (claim.hero, claim.goal)]
    (winner, goal), (loser, lost) = parties if outcome.won else reversed(parties)
    moderated = outcome.won and outcome.successes < dice_rolled
    text = f"Tell how {winner} gets to {goal}."
    text += f" {loser} must get something out of it too." if moderated else ""
    key = "duel_moderated" if moderated else "duel_won"
    yield from _narrate(play, "duel.end", text, key, winner, loser, goal=goal, moderated=moderated)
    scene.failed.append((loser, lost, None))
    scene.conflicts, scene.quiet = scene.conflicts + 1, 0
    if claim.prize and not outcome.won and play.state.sheet(side.hero).tie(claim.prize.name):
        play.state.sheet(side.hero).untie(claim.prize.name)
        play.state.sheet(claim.hero).ties.append(claim.prize)
        yield from change(f"{claim.prize.name} is now {claim.hero}'s {claim.prize.kind}.")
