"""Setting the terms of a conflict: its Goal, its opponent, and what a win or a loss does."""

import re
from collections.abc import Sequence

from pydantic import Field

from solo.core import Ask, Choice, Form, Option, Procedure, Role, SomeText, Words, notice
from solo.core.text import fold, sentence
from solo.games.adventure.conflicts.aims import can_settle, declared, loss_to, offers, within_reach
from solo.games.adventure.director import Director
from solo.games.adventure.grammar import bare
from solo.games.adventure.oracle import goals as oracle
from solo.games.adventure.scenario.effects import ON_A_PERSON, Effect, Verb
from solo.games.adventure.world import introductions
from solo.games.adventure.world.state import Conflict, Result

NOBODY = "nobody"
NOTHING = "nothing more"
NEITHER = "none"
SOMEONE_NEW = "someone new"
LONGEST_GOAL = 200
STAYS_FAILED = "That Goal has failed, and stays failed in this scene. Try for something else."
_LEAD_IN = re.compile(
    r"^(?:(?:can |could )?I(?:['’]d| would|['’]m| am)? (?:want|try|mean|like|trying|going) to"
    r"|I will|I['’]ll|can I|(?:try )?to)(?: try to)? ",
    re.I,
)


class Terms(Form):
    """The GM's reading of what a Goal puts at stake."""

    opponent: str = Field(description="Who stands in the way?")
    same_as: str = Field(NEITHER, description="Is it one of these Goals, in other words?")
    effect: str = Field(description="What does success do?")
    helps: str = Field(NOBODY, description="Who would be glad of it?")
    settles: str = Field(description="Would it decide the Stakes for good?")
    undoes: str = Field(NEITHER, description="Would it undo one of these?")
    sure: bool = Field(True, description="False to have the player confirm the effect.")


class Proposal(Form):
    """The conflict that the GM reads in a typed line."""

    way: str = Field(description="By what means?")
    goal: SomeText = Field(description="The Goal: a verb, and all that it is done to.")


def as_goal(words: str) -> str:
    """Turn a typed line into a Goal: drop "I try to", and shorten it to fit a panel.

    >>> as_goal("I try to take the hat"), as_goal("try to take the hat")
    ('take the hat', 'take the hat')
    """
    goal = bare(_LEAD_IN.sub("", " ".join(words.split())))
    goal = re.sub(r"^I (?!am |was )", "", goal)
    return goal if len(goal) <= LONGEST_GOAL else goal[: LONGEST_GOAL - 1] + "…"


def effects_on_offer(director: Director, also: Sequence[str] = ()) -> list[str]:
    """List what a win could do here. Revealing a secret is listed for all, so it spoils nothing."""
    adventure = director.adventure
    found = []
    for name in dict.fromkeys([*director.others(), *filter(adventure.in_play, also)]):
        found += [Effect(name, Verb.GIVES, thing) for thing in adventure.holders]
        found += [Effect(name, verb) for verb in ON_A_PERSON]
    return list(filter(adventure.applies, map(str, found)))


def sides(director: Director) -> list[Option]:
    """List options for whom a win helps: nobody, or one met supporter of each Consequence."""
    adventure = director.adventure
    options = {NOBODY: Option(NOBODY, NOBODY)}
    for index in adventure.possible():
        for name in adventure.supporters(index):
            if adventure.standings[name].met and adventure.side(name) == index:
                options[name] = Option(name, name, f"wants to {bare(adventure.person(name).wants)}")
                break
    return list(options.values())


def as_options(values: Sequence[str]) -> list[Option]:
    """Make options whose labels are their values, without repeats."""
    return [Option(value, value) for value in dict.fromkeys(values)]


def propose(
    director: Director, line: str, opponent: str, obstacle: str, prize: str, price: str
) -> Procedure[None]:
    """Have the GM word the Goal and pick the way of the conflict that it read in her line."""
    cued = oracle.way(director, line, obstacle)
    ways = sorted(director.ways, key=lambda way: way is not cued)
    own = as_goal(oracle.deed_of(director, line)) or line
    proposal = yield from Ask(
        "conflict.propose",
        Role.GM,
        Proposal,
        f"What is {director.hero} after, and by what means?",
        lambda _: Proposal(goal=own, way=cued.value),
        options={"way": [Option(way.value, way.label, way.hint) for way in ways]},
        facts={
            "line": line,
            "against": opponent or obstacle,
            "failed": list(director.failed_goals()),
        },
    )
    goal = as_goal(proposal.goal)
    # A bare verb is no Goal, and her own words are to hand.
    conflict = declared(director, goal if " " in goal else own, opponent, proposal.way, Result())
    conflict.inferred, conflict.line = True, line
    conflict.obstacle, conflict.prize, conflict.price = obstacle, prize, price
    yield from _open(director, conflict)


def declare(director: Director, way: str, words: str) -> Procedure[None]:
    """Open a conflict that she declares by command. She is asked for a Goal if she gave none."""
    if not fold(words):
        ready = [offer.conflict.goal for offer in offers(director)]
        facing = next(iter(director.others()), "whatever stands in the way")
        answer = yield from Ask(
            "conflict.declare",
            Role.PLAYER,
            Words,
            "What is your Goal? Say what you want to come of it, not only what you do.",
            lambda luck: Words(text=luck.choice(ready or [f"get the better of {facing}"])),
            who=director.hero,
            topic="conflicts",
        )
        words = answer.text
    yield from _open(director, declared(director, as_goal(words) or words, "", way, Result()))


def _open(director: Director, conflict: Conflict) -> Procedure[None]:
    adventure = director.adventure
    if adventure.has_failed(director.hero, conflict.goal):
        yield from notice(STAYS_FAILED)
        return
    yield from set_stakes(director, conflict)
    if (yield from is_a_rewording(director, conflict)):
        yield from notice(STAYS_FAILED)
        return
    adventure.conflict = conflict


def is_a_rewording(
    director: Director, conflict: Conflict, assumed: Choice | None = None
) -> Procedure[bool]:
    """Tell whether a Goal has already failed in this scene. The GM judges other wordings."""
    failed = director.failed_goals()
    if not failed:
        return False
    if director.adventure.has_failed(director.hero, conflict.goal, conflict.aim):
        return True
    alike = any(oracle.is_reworded(conflict.goal, goal) for goal in failed)
    guess = Choice(choice="same" if alike else "different")
    verdict = yield from Ask(
        "conflict.retry",
        Role.GM,
        Choice,
        f"Is “{conflict.goal}” a Goal that has already failed in this scene?",
        lambda _: guess,
        options={
            "choice": [Option("different", "a different Goal"), Option("same", "the same Goal")]
        },
        default=guess,
        facts={"goal": conflict.goal, "failed": list(failed)},
        assumed=assumed,
    )
    return verdict.choice == "same"


def set_stakes(director: Director, conflict: Conflict) -> Procedure[None]:
    """Have the GM say whom a Goal in her own words is against, and what a win would do."""
    adventure, forced = director.adventure, conflict.declarer is Role.GM
    prepared = {} if forced else within_reach(director, conflict.opponent * bool(conflict.line))
    terms = yield from _ask_terms(director, conflict, prepared)
    conflict.undoes = "" if terms.undoes == NEITHER else terms.undoes
    if same := prepared.get(terms.same_as):
        for name in ("opponent", "win", "lose", "settles", "aim", "action"):
            setattr(conflict, name, getattr(same, name))
        conflict.obstacle = ""
        conflict.told = same.told if same.way == conflict.way else ""
        return
    if terms.opponent == SOMEONE_NEW:
        words = f"whoever would stop {director.hero}"
        conflict.opponent = yield from introductions.introduce(director, words, conflict.goal)
        yield introductions.joins(adventure.person(conflict.opponent))
    else:
        conflict.opponent = "" if terms.opponent == NOBODY else terms.opponent
    conflict.obstacle *= not conflict.opponent
    conflict.settles, conflict.told = terms.settles == "yes", ""
    # A Goal of her own that settles the Stakes ends the story her way, and not as anyone planned.
    aimless = conflict.settles or terms.helps in (NOBODY, terms.opponent)
    effects = yield from _confirmed(director, conflict, terms)
    conflict.win = Result(gains=None if aimless else adventure.side(terms.helps), effects=effects)
    if (served := _served_by(director, effects)) is not None and not conflict.settles:
        conflict.win.gains = served
    if forced and conflict.win.gains == conflict.lose.gains:
        conflict.win.gains = None
    if not forced:
        conflict.lose, conflict.aim = (
            loss_to(adventure, conflict.opponent, conflict.win.gains),
            None,
        )


def _ask_terms(
    director: Director, conflict: Conflict, prepared: dict[str, Conflict]
) -> Procedure[Terms]:
    adventure, forced = director.adventure, conflict.declarer is Role.GM
    named = adventure.named(conflict.goal)
    opponents = [*director.others(), NOBODY, SOMEONE_NEW]
    if forced or (conflict.line and (conflict.opponent or conflict.obstacle)):
        opponents = [conflict.opponent or NOBODY]
    effects = anyones = effects_on_offer(director, list(filter(adventure.knows_of, named)))
    if conflict.line and conflict.opponent:
        # The GM has just worded this Goal, and has named whoever it touches.
        effects = [each for each in anyones if Effect.read(each).who in (conflict.opponent, *named)]
    settles = ["yes"] if forced and conflict.settles else ["no", *["yes"] * can_settle(adventure)]
    opponent = oracle.opponent(director, conflict, opponents) or NOBODY
    effect = oracle.effect(director, conflict.goal, effects, opponent) or NOTHING
    guess = Terms(
        opponent=opponent,
        same_as=oracle.same_as(director, conflict.goal, prepared) or NEITHER,
        effect=effect,
        helps=NOBODY,
        settles=settles[0],
        sure=effect == NOTHING or Effect.read(effect).verb is not Verb.DIES,
    )
    involved = {conflict.opponent, *named}
    facts = [fact for fact in adventure.facts if involved & {*adventure.named(fact)}]
    # A model that cannot tell takes the first option, so the oracle's guess goes there.
    return (
        yield from Ask(
            "conflict.terms",
            Role.GM,
            Terms,
            f"{director.hero}'s Goal is to {conflict.goal}. What is at stake?",
            lambda _: guess,
            options={
                "opponent": as_options([guess.opponent, *opponents]),
                "same_as": as_options([guess.same_as, NEITHER, *prepared]),
                "effect": as_options([guess.effect, NOTHING, *effects]),
                "helps": sides(director),
                "settles": as_options(settles),
                "undoes": as_options([NEITHER, *facts[-4:]]),
            },
            facts={"goal": conflict.goal, "line": conflict.line},
            assumed=guess if guess.same_as != NEITHER else None,
            unoffered=as_options([*director.others(), NOBODY, *anyones]),
        )
    )


def _confirmed(director: Director, conflict: Conflict, terms: Terms) -> Procedure[list[str]]:
    """Return the effects of a win. She must confirm one that the GM may have misread."""
    if terms.effect == NOTHING:
        return []
    effect = Effect.read(terms.effect)
    if terms.sure and (effect.verb is not Verb.DIES or director.way(conflict.way).violent):
        return [terms.effect]
    milder = Option("milder", f"Only get the better of {effect.who}.")
    options, first = [milder, Option(terms.effect, sentence(terms.effect))], Choice(choice="milder")
    answer = yield from Ask(
        "conflict.grave",
        Role.PLAYER,
        Choice,
        "What should a win do?",
        lambda _: first,
        options={"choice": options},
        default=first,
        who=director.hero,
        assumed=Choice(choice=terms.effect),
    )
    if answer.choice == terms.effect:
        return [terms.effect]
    # The Goal becomes a fact, so it must not say more than the effect does.
    conflict.goal = f"get the better of {effect.who}"
    return list(filter(director.adventure.applies, [str(Effect(effect.who, Verb.STOPPED))]))


def _served_by(director: Director, effects: list[str]) -> int | None:
    """Return the Consequence that the scenario links these effects to, if there is just one."""
    adventure = director.adventure
    found = [
        index
        for index in adventure.possible()
        for part in [adventure.scenario.consequences[index]]
        if {*effects} & {*part.effects, *(e for step in part.steps for e in step.effects)}
    ]
    return found[0] if len(found) == 1 else None
