"""Making sure that a Goal says what she wants to achieve, and not only what she does."""

from solo.core import Ask, Pick, Procedure, Role, Words, notice
from solo.core.text import fold
from solo.games.adventure.conflicts.amending import amend
from solo.games.adventure.conflicts.terms import STAYS_FAILED, as_goal
from solo.games.trollbabe.play import Play
from solo.games.trollbabe.state import Side


def clarify(play: Play, side: Side) -> Procedure[bool]:
    """Turn a bare action into a Goal. False if it is a fight that she has already lost here."""
    conflict, director = play.terms(side), play.director(side.hero)
    if play.bout.challenge or side.pinned == conflict.goal:
        return True
    words = play.tables["judgement"]
    idle = {fold(word) for word in [*words["filler"], *" ".join(play.adventure.standings).split()]}
    said = {fold(word) for word in conflict.goal.split()} - idle
    if said and said <= {*words["blows"]} and conflict.opponent:
        if (side.hero, conflict.opponent) not in director.scene.beaten:
            conflict.goal = f"beat {conflict.opponent}"
        elif conflict.declarer is Role.PLAYER and side is play.bout.sides[0]:
            yield from notice(STAYS_FAILED)
            return False
    elif said and said <= {*words["means"]}:
        idea = f"get the better of {conflict.opponent or 'what stands in the way'}"
        answer = yield from Ask(
            "goal.outcome",
            Role.PLAYER,
            Words,
            f"To {conflict.goal} is how she goes about it. What does she want to come of it?",
            lambda _: Words(text=idea),
            who=side.hero,
            topic="conflicts",
        )
        yield from amend(director, conflict, Pick(choice="goal", text=answer.text))
    side.pinned = conflict.goal
    return True


def ask_for(
    play: Play, id: str, hero: str, text: str, ideas: list[str], topic: str
) -> Procedure[str]:
    """Have her player state a Goal that has not already failed in this scene."""
    adventure = play.adventure
    fresh = [idea for idea in ideas if not adventure.has_failed(hero, idea)]
    last = f"come out ahead, at try {len(play.director(hero).failed_goals()) + 1}"
    answer = yield from Ask(
        id,
        Role.PLAYER,
        Words,
        text,
        lambda luck: Words(text=luck.choice(fresh or [last])),
        check=lambda w: STAYS_FAILED if adventure.has_failed(hero, as_goal(w.text)) else None,
        who=hero,
        topic=topic,
    )
    return as_goal(answer.text) or answer.text
