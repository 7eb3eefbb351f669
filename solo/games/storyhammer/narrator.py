"""The Narrator rates an action: whether it needs a draw, how hard it is, and which factor bears."""

from collections.abc import Mapping
from random import Random
from typing import Any

from pydantic import Field

from solo.core import (
    Ask,
    Choice,
    Event,
    Form,
    Luck,
    Option,
    Procedure,
    Role,
    SomeText,
    Tables,
    choose,
    notice,
)
from solo.core.text import fold
from solo.games.adventure import Conflict, Director, bare
from solo.games.adventure.grammar import uncapitalized
from solo.games.adventure.keywords import keywords
from solo.games.storyhammer.character import ABILITIES, TRAITS, Ability, Trait
from solo.games.storyhammer.factors import CHART, REMARKS, TABLES, range_of
from solo.games.storyhammer.harm import RISKS
from solo.games.storyhammer.scenario import Override, Rating, Risk
from solo.games.storyhammer.state import REMEMBERED, Precedent, StoryHammerState
from solo.games.storyhammer.target import summary

NONE = "none"
WAIVED = "waived"
_NUMBERS = {word: number for number, word in CHART.items()}


class Judgement(Form):
    """What the Narrator makes of an action."""

    factor: str = Field(description="What kind of action is it?")
    difficulty: str = Field(description="How hard is it for an untrained person?")
    risk: str = Field(description="What does a miss risk?")
    trait: str = Field(description="What does it call for most?")


class Call(Form):
    """A draw that the Narrator calls for."""

    ability: str = Field(description="Which ability does it test?")
    goal: SomeText = Field(description="What must they do? A few words, starting with a verb.")


class Cover(Form):
    """The columns of Environmental Camouflage."""

    darkness: str = Field(description="How dark is it?")
    clutter: str = Field(description="What is there to hide behind?")
    exits: str = Field(description="How many ways out, besides the way in?")
    distractions: str = Field(description="What else draws the eye or the ear?")


class Surroundings(Form):
    """The columns of Environmental Noise that the engine cannot count."""

    sensory: str = Field(description="What presses on the senses?")
    place: str = Field(description="What kind of place is it?")


_COLUMNS: dict[str, tuple[str, type[Form]]] = {
    "camouflage": ("draw.cover", Cover),
    "concentration": ("draw.surroundings", Surroundings),
}


def pick_generic_humans(state: StoryHammerState, tables: Tables) -> Procedure[None]:
    """Pick in secret, once a campaign, the Generic Human to picture for each ability."""
    luck = yield from Luck("generic humans")
    people = tables["narrator"]["generic_humans"]
    state.generic_humans = {ability: luck.choice(people[ability.value]) for ability in Ability}
    text = "; ".join(f"{each.title()}, {who}" for each, who in state.generic_humans.items())
    yield Event(kind="notice", text=f"The Narrator's Generic Humans: {text}.", secret=True)


def call_for_a_draw(state: StoryHammerState, director: Director) -> Procedure[None]:
    """Have the Narrator declare a conflict for the Lead, whatever they were doing."""
    calls = [
        Call(ability=way, goal=goal) for way, goal in director.tables["narrator"]["calls"].items()
    ]
    fresh = [call for call in calls if not state.story.has_failed(state.lead, call.goal)]
    call = yield from Ask(
        "draw.call",
        Role.GM,
        Call,
        f"Call for a draw from {state.lead}.",
        lambda luck: luck.choice(fresh or calls),
        options={
            "ability": [Option(each.value, each.title(), use) for each, use in ABILITIES.items()]
        },
        facts={"place": state.place.name},
        topic="conflicts",
    )
    goal = bare(" ".join(call.goal.split()))
    goal = uncapitalized(goal)
    if not fold(goal) or state.story.has_failed(state.lead, goal):
        yield from notice(f"The Narrator has nothing new to ask of {state.lead} in this scene.")
        return
    state.story.conflict = Conflict(declarer=Role.GM, hero=state.lead, goal=goal, way=call.ability)
    yield from notice(f"The Narrator calls for a draw: {state.lead} must {goal}.")


def is_unopposed(conflict: Conflict) -> bool:
    """Tell whether it is the player's own action, with no opponent and nothing at stake."""
    at_stake = (conflict.opponent, conflict.settles, conflict.win.effects, conflict.aim)
    return conflict.declarer is Role.PLAYER and not any(
        (*at_stake, conflict.obstacle, conflict.prize)
    )


def rate(
    state: StoryHammerState, tables: Tables, conflict: Conflict
) -> Procedure[Precedent | None]:
    """Return the rating of a conflict's action, or None if it needs no draw.

    The same action in the same place keeps its rating, and a prepared one has its own, so the
    Narrator is asked only about what is new.
    """
    for old in state.precedents:
        if old.is_of(conflict, state.place.name):
            return old
    goal, prepared = _prepared(state, conflict)
    rating = prepared if goal == conflict.goal and not conflict.line else None
    if rating is None and prepared is None and (old_one := alike(state, conflict)):
        rating = yield from _follow(old_one, conflict)
    rating = rating or (yield from judge(state, tables, conflict, prepared))
    return remember(state, conflict, rating) if rating else None


def remember(state: StoryHammerState, conflict: Conflict, rating: Rating) -> Precedent:
    """Keep a rating, in place of any other of the same action here."""
    new = Precedent(
        goal=conflict.goal,
        ability=Ability(conflict.way),
        place=state.place.name,
        opponent=conflict.opponent,
        rating=rating,
    )
    kept = [old for old in state.precedents if not old.is_of(conflict, new.place)]
    state.precedents = [*kept, new][-REMEMBERED:]
    return new


def alike(state: StoryHammerState, conflict: Conflict) -> Precedent | None:
    """Return the latest rating of a similar action: the same ability, and half the same words."""
    names = keywords(" ".join(state.story.standings)).keys()
    words = keywords(conflict.goal).keys() - names
    for old in reversed(state.precedents):
        if old.ability == conflict.way and not old.is_of(conflict, state.place.name):
            theirs = keywords(old.goal).keys() - names
            if words & theirs and 2 * len(words & theirs) >= max(len(words), len(theirs)):
                return old
    return None


def _prepared(state: StoryHammerState, conflict: Conflict) -> tuple[str, Rating | None]:
    goal, part = state.story.scenario.prepared().get(conflict.aim, ("", None))
    if part is None or fold(part.way) not in ("", conflict.way):
        return "", None
    return bare(goal), part.rating


def _follow(old: Precedent, conflict: Conflict) -> Procedure[Rating | None]:
    earlier = f"“{old.goal}” at {old.place} was {summary(old.ability, old.rating)}"
    verdict = yield from choose(
        "draw.precedent",
        Role.GM,
        f"Earlier, {earlier}. Does that hold for “{conflict.goal}”?",
        [Option("same", "rate it as before"), Option("anew", "things are different this time")],
        default="same" if old.opponent == conflict.opponent else "anew",
        facts={"goal": conflict.goal, "earlier": old.goal, "was": CHART[old.rating.difficulty]},
        topic="consistency",
    )
    return old.rating if verdict == "same" else None


def judge(
    state: StoryHammerState, tables: Tables, conflict: Conflict, usual: Rating | None
) -> Procedure[Rating | None]:
    """Ask the Narrator for a rating. The oracle keeps `usual`, or goes by the Goal's words."""
    ability = Ability(conflict.way)
    difficulties = [Option(word, word, key=str(number)) for number, word in CHART.items()]
    if free := is_unopposed(conflict):
        difficulties.insert(0, Option(NONE, "no draw", "it cannot fail", key="0"))
    else:
        difficulties.append(Option(WAIVED, "no draw", "the Goal is granted", key="0"))
    factors = [Option(NONE, "no factor table", key="0")]
    if Override.NO_FACTORS not in state.overrides:
        factors += [Option(key, table.use, table.title) for key, table in TABLES.items()]

    def guess(luck: Random) -> Judgement:
        kind = _kind(tables, conflict)
        if usual:
            kind = usual.model_dump(mode="json")
        safe = free and not usual and _is_safe(tables, conflict.goal)
        harder = 0 if usual else conflict.settles + luck.choice((0, 0, 1))
        return Judgement(
            difficulty=NONE if safe else CHART[kind["difficulty"] + harder],
            risk=kind["risk"],
            trait=kind["trait"],
            factor=(kind["factor"] if len(factors) > 1 else "") or NONE,
        )

    judgement = yield from Ask(
        "draw.rate",
        Role.GM,
        Judgement,
        f"{conflict.hero} tries to {conflict.goal}, with {ability.title()}. Rate it.",
        guess,
        options={
            "difficulty": difficulties,
            "risk": [Option(risk.value, cost) for risk, cost in RISKS.items()],
            "trait": [Option(trait.value, trait.title(), use) for trait, use in TRAITS.items()],
            "factor": factors,
        },
        facts={"goal": conflict.goal, "opponent": conflict.opponent},
        secrets={"generic_human": state.generic_humans[ability]},
        topic="difficulty",
    )
    if judgement.difficulty in (NONE, WAIVED):
        return None
    factor = "" if judgement.factor == NONE else judgement.factor
    return Rating(
        trait=Trait(judgement.trait),
        difficulty=_NUMBERS[judgement.difficulty],
        factor=factor,
        rows=(yield from _rows(state, conflict, factor, usual)),
        risk=Risk(judgement.risk),
    )


def _kind(tables: Tables, conflict: Conflict) -> dict[str, Any]:
    """Return the oracle's rating for the first cue word in a Goal, or else for its ability."""
    usual: Mapping[str, Any] = tables["narrator"]["abilities"][conflict.way]
    for stem in keywords(f"{conflict.goal} {conflict.line}"):
        for factor, kind in tables["narrator"]["factors"].items():
            if stem in keywords(kind["cues"]):
                return {**usual, **kind, "factor": factor}
    return {"factor": "", **usual}


def _is_safe(tables: Tables, goal: str) -> bool:
    return any(f"{goal.casefold()} ".startswith(f"{s} ") for s in tables["narrator"]["riskless"])


def _mood(state: StoryHammerState, opponent: str) -> str:
    """Return the row of Scene Vibe that follows from whose side the party has taken."""
    side, backs = state.story.side(opponent), state.story.backs
    if None in (side, backs):
        return "indifferent"
    return "somewhat receptive" if side == backs else "somewhat hostile"


def _range(
    state: StoryHammerState, conflict: Conflict, usual: Rating | None
) -> Procedure[list[str]]:
    """Have the Narrator name the Zone Range, or leave it to where each shooter stands."""
    counted = range_of(abs(state.place.across - state.zone(state.hero)))
    by_zones = Choice(choice="zones")
    kept = (
        Choice(choice=usual.rows[0])
        if usual and usual.factor == "range" and usual.rows
        else by_zones
    )
    rows = TABLES["range"].columns["row"]
    options = [Option("zones", "as the party stands", f"{counted}, from where {state.lead} is")]
    options += [Option(row, row, f"+{size}") for row, size in rows.items()]
    answer = yield from Ask(
        "draw.range",
        Role.GM,
        Choice,
        "Zone Range: how far off is the mark?",
        lambda _: kept,
        options={"choice": options},
        default=kept,
        facts={"goal": conflict.goal, "counted": counted},
        topic="factors",
        assumed=by_zones,
    )
    return [] if answer == by_zones else [answer.choice]


def _rows(
    state: StoryHammerState, conflict: Conflict, factor: str, usual: Rating | None
) -> Procedure[list[str]]:
    """Have the Narrator pick a row from each column of a factor table."""
    if factor in ("", "range"):
        return (yield from _range(state, conflict, usual)) if factor else []
    table = TABLES[factor]
    id, form = _COLUMNS.get(factor, ("draw.row", Choice))
    columns = {"choice" if form is Choice else name: rows for name, rows in table.columns.items()}
    earlier = [old.rating for old in reversed(state.precedents) if old.place == state.place.name]
    known = [row for r in [usual, *earlier] if r and r.factor == factor for row in r.rows]
    words = keywords(conflict.goal).keys()
    if factor == "vibe" and conflict.opponent and not usual:
        known = [_mood(state, conflict.opponent)]

    def guess(luck: Random) -> Form:
        """Pick a row that the Goal names, or that held here before, or else a mild one."""
        picks = {}
        for name, rows in columns.items():
            named = [row for row in rows if keywords(row) and keywords(row).keys() <= words]
            mild = luck.choices(list(rows), [3.0 ** -abs(size) for size in rows.values()])
            picks[name] = next(row for row in [*named, *known, *mild] if row in rows)
        return form(**picks)

    answer = yield from Ask(
        id,
        Role.GM,
        form,
        f"{table.title}: which fits this scene?",
        guess,
        options={
            name: [Option(row, row, REMARKS.get(row, "")) for row in rows]
            for name, rows in columns.items()
        },
        facts={"goal": conflict.goal, "table": table.title, "place": state.place.name},
        topic="factors",
    )
    return list(answer.model_dump().values())
