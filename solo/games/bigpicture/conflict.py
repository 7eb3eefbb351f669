"""Conflicts decided by one roll. The book has no such procedure, so the bonuses are house rules."""

from pydantic import Field

from solo.core import Ask, Form, Move, Option, Panel, Pick, Procedure, Role
from solo.core.text import percent, sentence
from solo.games.adventure import Conflict, Effect, Verb, correct, corrections, describe, lose, win
from solo.games.adventure.scenario.goal_keys import StepKey
from solo.games.bigpicture import combat, rulings, upkeep, whoops
from solo.games.bigpicture.being import Being, Skill
from solo.games.bigpicture.degrees import Attempt, Bonus, Degree, Verdict
from solo.games.bigpicture.referee import Referee
from solo.games.bigpicture.state import Ruling

SKILLED = 2
FITTING = {
    "talk": (Skill.SING, Skill.PLAY, Skill.WRITING, Skill.REPRESENTATIONAL_ART, Skill.ABSTRACT_ART),
    "feat": (Skill.MOVEMENT, Skill.TACTICS),
    "craft": (Skill.DEDUCE, Skill.BUILD, Skill.INVENT, Skill.INVENT_INSTRUMENT),
}
"""The skills that earn a bonus in each way. Gather and Attack are skills in themselves."""
_IDEA_BONUSES = {"clever": Bonus(1, "a clever idea"), "rash": Bonus(-1, "a rash idea")}


class Rating(Form):
    """The Referee's call on a Goal that nobody prepared."""

    degree: str = Field(description="How hard is it?")
    idea: str = Field(description="How good is the idea?")


def conflict(referee: Referee) -> Procedure[None]:
    """Show the terms, and then roll, fight or take a correction."""
    adventure, director = referee.adventure, referee.director
    terms = adventure.conflict
    assert terms
    if not referee.world.mortal:
        for result in (terms.win, terms.lose):
            result.effects = list(map(_survivable, result.effects))
    fighting = terms.way == "attack" and bool(terms.opponent)
    rows = describe(director, terms)
    if fighting:
        rows["Fight"] = combat.forecast(referee, terms)
        options = [Option("roll", "fight", words="how", tags=("violent",))]
    else:
        attempt = yield from _attempt(referee, terms)
        rows["Roll"] = f"{attempt.dice}, {attempt.skill}: {attempt}"
        if risk := attempt.odds[Verdict.WHOOPS]:
            rows["Whoops"] = percent(risk)
        options = [
            Option("roll", "roll", words="how"),
            Option("tell", "roll, and tell it yourself", key="t", words="how"),
        ]
    options += [Option("way", "another way", key="a", tags=("menu", "aside")), *corrections(terms)]
    options.append(rulings.OPTION)
    title = "Conflict" + (f" with {terms.opponent}" if terms.opponent else "")
    if terms.declarer is Role.GM:
        title += ", declared by the Referee"
    pick = yield from Ask(
        "conflict",
        Role.PLAYER,
        Pick,
        "Fight?" if fighting else "Roll?",
        lambda _: Pick(choice="roll"),
        options={"choice": options},
        default=Pick(choice="roll"),
        panels=[Panel.of_values(title, rows)],
        who=terms.hero,
        topic="conflicts",
    )
    if pick.choice == "way":
        yield from _change_way(referee, terms)
    elif pick.choice == rulings.OPTION.value:
        anew = [Option("degree", "name the Degree anew")] * (terms.way != "attack")
        if (yield from rulings.rule(referee, pick.text, *anew)) == "degree":
            yield from _rule(referee, terms)
    elif pick.choice not in ("roll", "tell"):
        yield from correct(director, pick)
    else:
        terms.line = pick.text or terms.line
        if fighting:
            yield from combat.begin(referee, terms)
        else:
            yield from _decide(referee, attempt, Role.PLAYER if pick.choice == "tell" else Role.GM)


def _survivable(text: str) -> str:
    """Turn a death into a departure, for a world where nobody dies."""
    effect = Effect.read(text)
    return str(Effect(effect.who, Verb.LEAVES)) if effect.verb is Verb.DIES else text


def _change_way(referee: Referee, terms: Conflict) -> Procedure[None]:
    kept = Move(choice=terms.way)
    ways = [Option(way.value, way.label, way.hint, words="how") for way in referee.director.ways]
    answer = yield from Ask(
        "conflict.way",
        Role.PLAYER,
        Move,
        "How do you go about it?",
        lambda _: kept,
        options={"choice": [*ways, Option("back", "back", key="0", tags=("aside",))]},
        default=kept,
        who=terms.hero,
    )
    if answer.choice not in (terms.way, "back"):
        terms.way, terms.told, terms.line = answer.choice, "", answer.text or terms.line
        yield from _rule(referee, terms)


def _usual_degree(referee: Referee, terms: Conflict) -> Degree:
    person = referee.person(terms.opponent)
    degree = person.degree if person else Degree.SIMPLE
    return Degree.DIFFICULT if terms.settles and degree is Degree.SIMPLE else degree


def _rule(referee: Referee, terms: Conflict) -> Procedure[None]:
    """Have the Referee name a Goal's Degree. An Attack always has the book's."""
    if terms.way == "attack":
        return
    usual = Rating(degree=_usual_degree(referee, terms), idea="plain")
    hints = ("most could do it", "an even chance", "few could do it", "next to impossible")
    rating = yield from Ask(
        "conflict.rating",
        Role.GM,
        Rating,
        f"How hard is it for {terms.hero} to {terms.goal}?",
        lambda _: usual,
        options={
            "degree": [Option(d, d.title(), hint) for d, hint in zip(Degree, hints, strict=True)],
            "idea": [
                Option("plain", "plain", "no bonus"),
                Option("clever", "clever", "+1"),
                Option("rash", "rash", "-1"),
            ],
        },
        default=usual,
        facts={"goal": terms.goal, "line": terms.line, "usual": usual.degree},
        topic="degrees",
    )
    ruling = Ruling(goal=_subject(referee, terms), degree=Degree(rating.degree), idea=rating.idea)
    referee.state.doings.ruling = ruling


def _subject(referee: Referee, terms: Conflict) -> str:
    """Make a key for these terms. A ruling holds only for the same key."""
    return (
        f"{referee.adventure.conflicts}:{terms.opponent}:{terms.way}:{terms.settles}:{terms.goal}"
    )


def _attempt(referee: Referee, terms: Conflict) -> Procedure[Attempt]:
    being, doings = referee.being, referee.state.doings
    subject = _subject(referee, terms)
    if not terms.aim and not (doings.ruling and doings.ruling.goal == subject):
        yield from _rule(referee, terms)
    degree, bonuses = _usual_degree(referee, terms), _bonuses(referee, being, terms)
    if (ruling := doings.ruling) and ruling.goal == subject:
        degree = ruling.degree
        bonuses += [_IDEA_BONUSES[ruling.idea]] if ruling.idea in _IDEA_BONUSES else []
    if terms.way == "attack":
        degree = being.degree(Skill.ATTACK, Degree.SIMPLE)
    elif terms.way == "gather":
        degree = being.degree(Skill.GATHER, degree)
    return referee.attempt(being, referee.director.way(terms.way).label, degree, *bonuses)


def _bonuses(referee: Referee, being: Being, terms: Conflict) -> list[Bonus]:
    adventure = referee.adventure
    skills = [skill.title() for skill in FITTING.get(terms.way, ()) if being.knows(skill)]
    skills += filter(None, [referee.knack_for(being, terms.way)])
    found = [Bonus(SKILLED, skill) for skill in skills[:1]] + referee.tool_for(terms.way)
    steps = (key for key in adventure.achieved if isinstance(key, StepKey))
    if terms.settles and any(step.consequence == terms.win.gains for step in steps):
        found.append(Bonus(1, "groundwork"))
    if terms.opponent and adventure.standings[terms.opponent].revealed:
        found += [Bonus(1, "knowing the truth")] * bool(adventure.person(terms.opponent).secret)
    if terms.way == "talk" and referee.state.doings.hunt == "won":
        found.append(Bonus(1, "a good Hunt"))
    return found


def _decide(referee: Referee, attempt: Attempt, teller: Role) -> Procedure[None]:
    director, being, terms = referee.director, referee.being, referee.adventure.conflict
    assert terms
    roll = yield from referee.roll(attempt)
    if roll.verdict is Verdict.HIGH:
        being.heartened = "a high success"
    yield roll.event("The next roll gets +2." if being.heartened and not terms.settles else "")
    if roll.verdict is not Verdict.WHOOPS:
        yield from (win if roll.verdict.succeeded else lose)(director, teller)
        return
    complication = yield from whoops.complicate(referee, being, terms.goal, may_work=True)
    if complication.wound:
        yield from upkeep.mishap(referee, being, complication.wound)
    finish = win if complication.works else lose
    yield from finish(director, Role.PLAYER, sentence(complication.told))
