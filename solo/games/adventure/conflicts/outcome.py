"""What a decided conflict does to the World, and how an adventure ends."""

from collections.abc import Sequence

from pydantic import JsonValue

from solo.core import Bounds, Ending, Event, Note, Procedure, Role, change, narrate
from solo.core.text import listed, sentence
from solo.games.adventure.director import Director
from solo.games.adventure.grammar import bare, in_second_person, in_third_person, uncapitalized
from solo.games.adventure.oracle.prose import Line, passage, phrase, plain, revealing_passage
from solo.games.adventure.scenario.effects import WITH_A_THING, Effect, Verb
from solo.games.adventure.scenario.goal_keys import PryKey, StopKey
from solo.games.adventure.world import belongings
from solo.games.adventure.world.state import Conflict, Plan, Result

_TRUTH = "The truth:"
_UNDOES = {
    Verb.HELD: (Verb.FREED,),
    Verb.FREED: (Verb.HELD,),
    Verb.DIES: (Verb.HELD, Verb.FREED, Verb.WON_OVER),
    Verb.LEAVES: (Verb.HELD,),
}
_FACTS_AT_THE_END = 4


def apply(director: Director, effects: Sequence[str]) -> list[Event]:
    """Apply effects to the World, and return the events that announce them."""
    adventure = director.adventure
    events = []
    for text in effects:
        if not adventure.applies(text):
            continue
        effect = Effect.read(text)
        standing = adventure.standings[effect.who]
        if effect.verb in WITH_A_THING:
            to = director.hero if effect.verb is Verb.GIVES else effect.who
            events.append(belongings.transfer(director, effect.thing, to))
            continue
        told = sentence(text)
        undone = [sentence(f"{effect.who} {verb}") for verb in _UNDOES.get(effect.verb, ())]
        match effect.verb:
            case Verb.DIES | Verb.LEAVES:
                standing.status = "dead" if effect.verb is Verb.DIES else "gone"
            case Verb.HELD | Verb.FREED:
                standing.status = "held" if effect.verb is Verb.HELD else "free"
            case Verb.STOPPED:
                standing.stopped_in = adventure.scenes
            case Verb.WON_OVER:
                standing.won_over = True
            case Verb.REVEALS:
                standing.revealed = True
                secret = adventure.person(effect.who).secret
                told = f"{_TRUTH} {secret.truth}" if secret else f"{effect.who} hides nothing."
        adventure.hear(told)
        if (scene := adventure.scene) and not adventure.in_play(effect.who):
            scene.present = [name for name in scene.present if name != effect.who]
        dead = effect.verb is Verb.DIES
        note = Note(kind="death" if dead else "fact", subject=effect.who, text=told)
        data: dict[str, JsonValue] = {"replaces": [*undone]} if undone else {}
        events.append(Event(kind="change", text=told, notes=(note,), data=data))
    if (scene := adventure.scene) and scene.plan:
        actor = scene.plan.actor
        scene.plan = (
            scene.plan if adventure.can_act(actor) and not adventure.is_stopped(actor) else None
        )
    return events


def _gain_ground(director: Director, index: int | None) -> list[Event]:
    adventure = director.adventure
    if index is None or index not in adventure.possible():
        return []
    adventure.ground = [*(each for each in adventure.ground if each != index), index]
    return [Event(kind="change", text=sentence(f"{adventure.spokesperson(index)} gains ground"))]


def unopposed(director: Director, plan: Plan, wording: str) -> Procedure[None]:
    """Carry out a deed that nobody was there to stop. `wording` has {name} and {does} in it."""
    adventure = director.adventure
    assert plan.deed is not None
    deed = adventure.person(plan.actor).deeds[plan.deed]
    adventure.standings[plan.actor].deeds_tried.append(plan.deed)
    text = wording.format(name=plan.actor, does=bare(deed.does))
    adventure.hear(text)
    yield from change(text, Note(kind="fact", subject=plan.actor, text=text))
    yield from apply(director, _without_secrets(deed.effects))
    yield from _gain_ground(director, adventure.side(plan.actor))


def _without_secrets(effects: Sequence[str]) -> list[str]:
    """Drop the effects that reveal a secret, since only a won conflict may do that."""
    return [text for text in effects if Effect.read(text).verb is not Verb.REVEALS]


def _dying(effects: Sequence[str]) -> tuple[str, ...]:
    return tuple(e.who for e in map(Effect.read, effects) if e.verb is Verb.DIES)


def _conflict(director: Director) -> Conflict:
    if director.adventure.conflict is None:
        raise LookupError("No conflict is open.")
    return director.adventure.conflict


def _facts(director: Director, conflict: Conflict, how: str) -> dict[str, object]:
    return {
        "goal": in_second_person(conflict.goal),
        "way": director.way(conflict.way).label,
        "spoken": director.way(conflict.way).spoken,
        "opponent": director.portrait(conflict.opponent) if conflict.opponent else None,
        "obstacle": conflict.obstacle,
        "action": conflict.action,
        "line": conflict.line,
        "how": how,
    }


def _manner_line(director: Director, conflict: Conflict, key: str) -> Line:
    """Return the oracle's line on how it goes, in the game's words for this way if it has any."""
    if not conflict.opponent:
        return phrase(director, f"{key}_unopposed")
    own = f"{key}_{conflict.way}"
    if key == "success" and isinstance(conflict.aim, PryKey):
        return phrase(director, "confesses", conflict.opponent)
    if own not in director.tables.get("phrases", {}):
        own = f"{key}_violent" if director.way(conflict.way).violent else key
    return phrase(director, own, conflict.opponent)


def _is_a_clause(director: Director, conflict: Conflict) -> bool:
    """Tell whether a Goal starts with its own subject, as in "Ulf lets me pass"."""
    first = conflict.goal.partition(" ")[0]
    subject = first.casefold() in director.tables["oracle"]["subjects"]
    return not conflict.aim and (subject or bool(director.adventure.named(first)))


def _verdict_line(director: Director, conflict: Conflict, key: str) -> Line:
    """Return the oracle's line that says whether the Goal was achieved."""
    if _is_a_clause(director, conflict):
        return phrase(director, f"{key}_clause", goal=bare(conflict.goal))
    goal = in_second_person(bare(conflict.goal))
    return phrase(director, key, goal=uncapitalized(goal))


def _as_fact(director: Director, conflict: Conflict) -> str:
    """Word a won Goal as a sentence in the third person."""
    hero, clause = conflict.hero, _is_a_clause(director, conflict)
    goal = in_third_person(bare(conflict.goal), hero, director.pronoun, by_name=clause)
    return sentence(goal) if clause else f"{hero} managed to {uncapitalized(goal)}."


def _record_fact(director: Director, conflict: Conflict) -> Event:
    """Make a won Goal one of the World's facts, in place of any that it undoes."""
    adventure, fact = director.adventure, _as_fact(director, conflict)
    adventure.facts = [
        *(each for each in adventure.facts if each not in (conflict.undoes, fact)),
        fact,
    ]
    if (
        conflict.opponent
        and director.way(conflict.way).spoken
        and not isinstance(conflict.aim, PryKey)
    ):
        adventure.standings[conflict.opponent].yielded = True
    return Event(
        kind="change",
        text=f"Settled: {fact}",
        notes=(Note(kind="fact", subject=conflict.opponent, text=fact),),
        data={"replaces": [conflict.undoes]} if conflict.undoes else {},
    )


def progress(director: Director, by: Role = Role.GM, how: str = "") -> Procedure[None]:
    """Have `by` narrate a success that brings the Goal nearer without achieving it."""
    conflict = _conflict(director)
    yield from narrate(
        "conflict.progress",
        by,
        f"Tell how {conflict.hero} gains the upper hand. The Goal is not achieved yet.",
        passage([plain(how), _manner_line(director, conflict, "progress")]),
        facts=_facts(director, conflict, how),
        bounds=Bounds(may_act=True, failed=director.failed_goals()),
        who=conflict.hero,
    )


def win(director: Director, by: Role | None = Role.GM, how: str = "") -> Procedure[None]:
    """Close the conflict as won: apply its effects, have `by` narrate, and end it if it settles.

    `how` is a sentence on what turned it, such as the item that bought the re-roll.
    """
    adventure, conflict = director.adventure, _conflict(director)
    effects = list(filter(adventure.applies, conflict.win.effects))
    changes = apply(director, effects)
    if conflict.prize and adventure.holders[conflict.prize] != conflict.hero:
        changes.append(belongings.transfer(director, conflict.prize, conflict.hero))
    if conflict.price:
        to = conflict.opponent or (adventure.scene.place if adventure.scene else "")
        changes.append(belongings.transfer(director, conflict.price, to))
    if by:
        happened = [event.text.replace(_TRUTH, "This comes out:") for event in changes]
        lines = [plain(how), plain(conflict.told)]
        if not conflict.told:
            goal = _verdict_line(director, conflict, "achieved")
            lines.append(_manner_line(director, conflict, "success"))
            # The truth itself is the next line of the story.
            lines += [] if isinstance(conflict.aim, PryKey) else [goal]
        yield from narrate(
            "conflict.success",
            by,
            f"Tell how {conflict.hero} achieves the Goal: {conflict.goal}.",
            revealing_passage(director, lines),
            facts=_facts(director, conflict, how) | {"effects": happened, "told": conflict.told},
            bounds=Bounds(
                achieved=conflict.goal,
                may_act=True,
                dying=_dying(effects),
                yields=conflict.opponent if director.way(conflict.way).spoken else "",
            ),
            who=conflict.hero,
        )
    if conflict.aim:
        adventure.achieved.append(conflict.aim)
    marks = [] if conflict.settles else [_record_fact(director, conflict)]
    yield from _conclude(director, conflict, conflict.win, [*marks, *changes])


def lose(director: Director, by: Role | None = None, how: str = "") -> Procedure[None]:
    """Close the conflict as lost. Pass `by` if the failure has yet to be narrated."""
    adventure, conflict = director.adventure, _conflict(director)
    if adventure.scene:
        adventure.scene.failed.append((conflict.hero, conflict.goal, conflict.aim))
        if director.way(conflict.way).violent:
            adventure.scene.beaten.append((conflict.hero, conflict.opponent))
    effects = list(filter(adventure.applies, _without_secrets(conflict.lose.effects)))
    changes = apply(director, effects)
    if by:
        goal = _verdict_line(director, conflict, "failed")
        yield from narrate(
            "conflict.failure",
            by,
            f"Tell how {conflict.hero} fails at the Goal: {conflict.goal}.",
            passage([plain(how), _manner_line(director, conflict, "failure"), goal]),
            facts=_facts(director, conflict, how) | {"effects": [e.text for e in changes]},
            bounds=Bounds(failed=director.failed_goals(), may_act=True, dying=_dying(effects)),
            who=conflict.hero,
        )
    if isinstance(conflict.aim, StopKey):
        done = f"{conflict.opponent} {conflict.action}."
        yield from change(done, Note(kind="fact", subject=conflict.opponent, text=done))
    yield from _conclude(director, conflict, conflict.lose, changes)


def _conclude(
    director: Director, conflict: Conflict, result: Result, changes: list[Event]
) -> Procedure[None]:
    """Update the counts, show the changes, and end the adventure if the conflict settles it."""
    adventure = director.adventure
    won = result is conflict.win
    if conflict.opponent and director.way(conflict.way).violent:
        standing = adventure.standings[conflict.opponent]
        standing.won_over &= won and f"{conflict.opponent} {Verb.WON_OVER}" in result.effects
    adventure.conflict = None
    adventure.conflicts += 1
    adventure.declared_by_gm += conflict.declarer is Role.GM
    if conflict.win.gains is not None and not isinstance(conflict.aim, StopKey):
        adventure.backs = conflict.win.gains
    if scene := adventure.scene:
        scene.conflicts += 1
        scene.quiet = 0
    if isinstance(conflict.aim, StopKey):
        adventure.standings[conflict.opponent].deeds_tried.append(conflict.aim.deed)
        if scene and scene.plan and scene.plan.actor == conflict.opponent:
            scene.plan = None
    yield from changes
    if not conflict.settles:
        yield from _gain_ground(director, result.gains)
    elif result.gains is not None and result.gains in adventure.possible():
        yield from end(director, result.gains)
    elif won:
        yield from end(director, text=_as_fact(director, conflict))
    else:
        others = [index for index in adventure.possible() if index != conflict.win.gains]
        yield from end(director, adventure.upper_hand(others))


def _nobody_wins(dead: list[str]) -> str:
    if dead:
        return f"With {listed(dead)} dead, nobody gets what they wanted."
    return "Nobody gets what they wanted."


def move_on(director: Director) -> Procedure[None]:
    """End the adventure because she left or died. Whoever has the upper hand gets their way."""
    director.adventure.conflict = None
    yield from end(director, director.adventure.upper_hand(), left=True)


def end(
    director: Director, index: int | None = None, *, text: str = "", left: bool = False
) -> Procedure[None]:
    """End the adventure with the Consequence at `index`, or else with an unprepared `text`."""
    adventure = director.adventure
    standings = adventure.standings
    winners: list[str] = []
    effects: list[str] = []
    if index is not None:
        consequence = adventure.scenario.consequences[index]
        text, winners = consequence.text, adventure.supporters(index)
        effects = list(filter(adventure.applies, _without_secrets(consequence.effects)))
    dead = [name for name in standings if standings[name].status == "dead"]
    text = text or _nobody_wins(dead)
    losers = [n for n in standings if adventure.side(n) is not None and n not in winners]
    changes = apply(director, effects)
    winners, losers = (
        [name for name in names if standings[name].met and standings[name].status == "free"]
        for names in (winners, losers)
    )
    marks = adventure.facts[-_FACTS_AT_THE_END:]
    allies = [n for n in standings if standings[n].won_over and standings[n].status == "free"]
    losers = [name for name in losers if name not in allies]
    lines = [phrase(director, "left")] if left else []
    lines += [phrase(director, "mourned", name) for name in dead[:2]]
    lines += [phrase(director, "winner", name) for name in winners[:1]]
    lines += [phrase(director, "loser", name) for name in losers[:2]]
    lines += [phrase(director, "stood_by", name) for name in allies[:2] if name not in winners[:1]]
    lines += [phrase(director, "marked", mark=mark) for mark in marks[-1:]]
    adventure.scene = adventure.cue = None
    adventure.ending = text
    yield from narrate(
        "adventure.end",
        Role.GM,
        f"Tell how it ends. {text}",
        passage(lines or [plain(text)]),
        facts={
            "consequence": text,
            "effects": [event.text for event in changes],
            "winners": listed(winners),
            "losers": listed(losers),
            "left": left,
            "marks": marks,
            "allies": listed(allies),
        },
        bounds=Bounds(may_act=True, dying=_dying(effects)),
    )
    yield from changes
    record = Ending(
        ending=text,
        scenes=adventure.scenes,
        conflicts=adventure.conflicts,
        declared_by_gm=adventure.declared_by_gm,
        injuries=adventure.injuries,
        deaths=[name for name in standings if standings[name].status == "dead"] + adventure.fallen,
        unmet=[name for name in standings if not standings[name].met],
        unrevealed=[
            p.name for p in adventure.people if p.secret and not standings[p.name].revealed
        ],
    )
    note = Note(kind="fact", subject=adventure.scenario.title, text=text)
    yield Event(kind="ending", text=text, data=record.model_dump(), notes=(note,))
