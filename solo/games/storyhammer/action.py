"""A risky action: the Narrator rates it, the Lead sees the target and odds, and cards are drawn."""

from dataclasses import replace

from solo.core import Ask, Option, Panel, Pick, Procedure, Role, choose, notice
from solo.core.text import sentence
from solo.games.adventure import (
    Conflict,
    Director,
    bare,
    correct,
    corrections,
    describe,
    lose,
    phrase,
    win,
)
from solo.games.adventure.option_id import OptionId
from solo.games.adventure.reading.decisions import Do
from solo.games.adventure.reading.tell import tell
from solo.games.storyhammer import harm, narrator, rulings, zones
from solo.games.storyhammer.cards import Draw, Grade, chance, draw, earn, percent
from solo.games.storyhammer.character import ABILITIES, Ability, Protagonist
from solo.games.storyhammer.party import take_lead
from solo.games.storyhammer.scenario import Consequence, Rating, Risk
from solo.games.storyhammer.state import Precedent, StoryHammerState
from solo.games.storyhammer.target import ExplainedDraw, draw_for, summary

REACH = 1
"""A protagonist this many zones away can step in and make the attempt instead."""
_WORTH_ADVISING = 0.1
_ASIDE = ("aside",)


def attempt(state: StoryHammerState, director: Director) -> Procedure[None]:
    """Play one step of the open conflict: the draw, or a change to its terms."""
    conflict = state.story.conflict
    assert conflict
    yield from rulings.reconsider(state)
    rated = yield from narrator.rate(state, director.tables, conflict)
    if rated is None:
        yield from _without_a_draw(state, director, conflict)
        return
    yield from zones.meet_attack(state, conflict, rated)
    director = replace(director, hero=state.lead)

    def explained(who: Protagonist) -> ExplainedDraw:
        return draw_for(state, who, rated.ability, rated.rating, graded=not conflict.settles)

    hero, own, risk = state.hero, explained(state.hero), rated.rating.risk
    others = {
        each.name: explained(each)
        for each in state.within(REACH, hero)
        if each is not hero and not state.story.has_failed(each.name, conflict.goal, conflict.aim)
    }
    odds = {name: chance(each.draw) for name, each in others.items()}
    best = max(odds, key=odds.__getitem__, default="")
    advised = bool(best) and odds[best] - chance(own.draw) >= _WORTH_ADVISING
    hopeless = not chance(own.draw, state.perks.hand)

    rows = _rows(state, director, conflict, rated, own)
    if advised:
        rows["Advice"] = f"{best} offers to try instead, at {percent(odds[best])}."
    options = [Option("draw", "accept failure" if hopeless else "draw", tags=("bold",))]
    options += [
        Option(
            OptionId("hand", name).value,
            f"{name} draws",
            f"{each.seeking}, {percent(odds[name])}",
            key="h" * (name == best),
            listed=risk in harm.TRAUMAS or odds[name] > chance(own.draw),
            tags=("kind",),
        )
        for name, each in others.items()
    ]
    options += [
        *corrections(conflict),
        Option("ability", "another ability", key="a", tags=("menu", *_ASIDE)),
        Option(
            "ruling",
            "ask for a ruling",
            command="ruling",
            listed=False,
            words="a rule of your own",
            tags=_ASIDE,
        ),
    ]
    if not state.placed and _position_matters(state, conflict, rated.rating):
        options.append(Option("zones", "take positions", key="z", tags=_ASIDE))
    against = f" against {conflict.opponent}" if conflict.opponent else ""
    pick = yield from Ask(
        "draw.ready",
        Role.PLAYER,
        Pick,
        "No card can do it." if hopeless else "Draw?",
        lambda _: Pick(choice=OptionId("hand", best).value if advised else "draw"),
        options={"choice": options},
        default=Pick(choice="draw"),
        panels=[Panel.of_values(f"{hero.name}{against}", rows)],
        who=hero.name,
        topic="conflicts",
    )
    if pick.choice == "draw":
        yield from _resolve(state, director, conflict, own.draw, risk)
    elif (picked := OptionId.parse(pick.choice)).kind == "hand":
        conflict.hero = picked.name
        yield from take_lead(state, conflict.hero)
        # Nobody's life is staked on one key: the terms come back first, with their warning.
        if odds[state.lead] and not harm.could_kill(state, state.hero, risk):
            theirs = others[state.lead]
            yield from notice(f"{state.lead}'s target: {theirs.sum}.")
            yield from _resolve(
                state, replace(director, hero=state.lead), conflict, theirs.draw, risk
            )
    elif pick.choice == "ability":
        conflict.way = yield from _another_ability(hero, conflict)
    elif pick.choice == "zones":
        yield from zones.place(state)
    elif pick.choice == "ruling":
        if (yield from rulings.petition(state, director.tables, pick.text, (conflict, rated))):
            yield from _without_a_draw(state, director, conflict)
    else:
        yield from correct(director, pick)


def _without_a_draw(
    state: StoryHammerState, director: Director, conflict: Conflict
) -> Procedure[None]:
    """Let an action succeed with no draw. If anything is at stake, she sees the terms first."""
    if narrator.is_unopposed(conflict):
        state.story.conflict = None
        yield from notice(f"No risk, so no draw: {conflict.hero} can {conflict.goal}.")
        yield from tell(director, Do(line=conflict.line or f"I {conflict.goal}."))
        return
    rows = describe(director, conflict) | {"Lose": ""}
    go = Pick(choice="go")
    pick = yield from Ask(
        "draw.waived",
        Role.PLAYER,
        Pick,
        "The Narrator waives the draw. Go ahead?",
        lambda _: go,
        options={"choice": [Option("go", "go ahead", tags=("bold",)), *corrections(conflict)]},
        default=go,
        panels=[Panel.of_values(conflict.hero, rows)],
        who=conflict.hero,
        topic="conflicts",
    )
    if pick.choice == go.choice:
        yield from _conclude(state, director, conflict, achieved=True)
    else:
        yield from correct(director, pick)


def _position_matters(state: StoryHammerState, conflict: Conflict, rating: Rating) -> bool:
    ranged = rating.factor == "range" and not rating.rows
    combat = bool(conflict.opponent) and rating.risk in harm.TRAUMAS
    return ranged or ((combat or rating.risk is Risk.BLAST) and len(state.able) > 1)


def _rows(
    state: StoryHammerState,
    director: Director,
    conflict: Conflict,
    rated: Precedent,
    own: ExplainedDraw,
) -> dict[str, str]:
    rows = describe(director, conflict) | own.rows(state.perks.hand)
    rows["At risk"] = sentence(harm.at_risk(state, state.hero, rated.rating.risk))
    if old := narrator.alike(state, conflict):
        was = "the same" if old.rating == rated.rating else summary(old.ability, old.rating)
        what = (
            f"At {old.place} it" if old.goal == conflict.goal else f"“{bare(sentence(old.goal))}”"
        )
        rows["Earlier"] = f"{what} was rated {was}."
    return rows


def _another_ability(hero: Protagonist, conflict: Conflict) -> Procedure[str]:
    options = [
        Option(each.value, f"{each.title()} {hero.sheet.score(each)}", use)
        for each, use in ABILITIES.items()
    ]
    return choose(
        "draw.ability",
        Role.PLAYER,
        "Go about it how? The Narrator rates each approach on its merits.",
        options,
        default=Ability(conflict.way).value,
        who=hero.name,
        topic="abilities",
    )


def _resolve(
    state: StoryHammerState, director: Director, conflict: Conflict, terms: Draw, risk: Risk
) -> Procedure[None]:
    """Draw, settle Perks and harm, and only then have the Narrator tell the result."""
    hero = state.hero
    grade = Grade.FAILURE
    # A hopeless attempt draws nothing, so that it cannot be used to gather Perks.
    if chance(terms, state.perks.hand):
        grade = yield from draw(terms, state.perks, pressing=risk in harm.TRAUMAS)
        if grade is not Grade.SUCCESS:
            yield from earn(state.perks)
    how = ""
    if grade is Grade.SLIM:
        conflict.lose.gains = None
        if risk in harm.TRAUMAS:
            how = phrase(director, "unharmed")[0]
    elif grade is Grade.NEAR and risk is Risk.FAILURE:
        yield from harm.tire(hero, 1)
        how = phrase(director, "near")[0]
    elif grade is not Grade.SUCCESS:
        fates = {}
        for each in harm.exposed(state, hero, risk):
            fates[each.name] = yield from harm.suffer(state, each, risk)
        how = harm.aftermath(state, phrase(director, "attempt")[0].removesuffix("."), fates)
    yield from _conclude(state, director, conflict, how, achieved=grade.achieved)


def _conclude(
    state: StoryHammerState,
    director: Director,
    conflict: Conflict,
    how: str = "",
    *,
    achieved: bool,
) -> Procedure[None]:
    state.misses = 0 if achieved else state.misses + 1
    goal, part = state.story.scenario.prepared().get(conflict.aim, ("", None))
    if isinstance(part, Consequence) and bare(goal) == conflict.goal:
        conflict.told = part.won
    yield from win(director, Role.GM, how) if achieved else lose(director, Role.GM, how)
