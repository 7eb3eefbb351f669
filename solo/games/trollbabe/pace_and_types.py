"""Choosing Pace and Action Types. The declarer sets them, and the other party has a say."""

from itertools import combinations
from random import Random

from solo.core import Option, Procedure, Role, choose, notice
from solo.core.text import percent
from solo.games.trollbabe import modifiers, odds, panels
from solo.games.trollbabe.chart import Pace
from solo.games.trollbabe.dice import FIGHTING, MAGIC
from solo.games.trollbabe.play import Play, agrees
from solo.games.trollbabe.scenario import ActionType
from solo.games.trollbabe.state import Side

_COMBINATIONS = [list(types) for count in (1, 2, 3) for types in combinations(ActionType, count)]
_COVERS = {
    Pace.ENTIRE: "one Series decides",
    Pace.EXCHANGE: "first to two Series",
    Pace.ACTION: "first to three Series",
}


def chance(
    play: Play, side: Side, types: list[ActionType] | None = None, pace: Pace | None = None
) -> str:
    """Write out her exact odds of the next roll, and of the conflict if she keeps re-rolling."""
    sheet, dice = play.state.sheet(side.hero), modifiers.hand(play, side, types or ())
    pace, items = pace or play.bout.pace, len(sheet.items)
    if side.front:
        whole = odds.with_someone_in_front(dice, pace, sheet.injuries, items)
    else:
        whole = odds.chance_of(odds.conflict(dice, pace, sheet.injuries, items, side.tally), "won")
    now = odds.one_roll(dice)
    if whole == now:
        return percent(now)
    how = "with re-rolls" if pace is Pace.ENTIRE and not side.front else "to win the conflict"
    return f"{percent(now)} now, {percent(whole)} {how}"


def _paces(play: Play, paces: list[Pace]) -> list[Option]:
    side = play.bout.sides[0]
    return [
        Option(pace.value, pace.label, f"{_COVERS[pace]}; {chance(play, side, pace=pace)}")
        for pace in paces
    ]


def _gm_paces(play: Play, id: str, text: str, paces: list[Pace], usual: Pace) -> Procedure[Pace]:
    conflict = play.terms(play.bout.sides[0])

    def oracle(luck: Random) -> str:
        weights = dict(zip(Pace, (6, 4, 1) if conflict.settles else (16, 3, 1), strict=True))
        if usual is not Pace.ENTIRE:
            weights = {pace: 6 if pace is usual else 1 for pace in Pace}
        return luck.choices(paces, [weights[pace] for pace in paces])[0].value

    answer = yield from choose(
        id,
        Role.GM,
        text,
        [Option(pace.value, pace.label, _COVERS[pace]) for pace in paces],
        default=usual.value,
        oracle=oracle,
        facts={"goal": conflict.goal, "settles": conflict.settles, "declared": usual.label},
        topic="pace",
    )
    return Pace(answer)


def settle_pace(play: Play) -> Procedure[None]:
    """Have the GM set the Pace of its own conflict, or shift hers.

    The GM is not asked about a conflict of hers that has the default Pace and does not settle the
    Stakes.
    """
    bout = play.bout
    conflict = play.terms(bout.sides[0])
    if bout.challenge:
        return
    if conflict.declarer is Role.GM:
        if bout.declared_pace is None:
            text = "You declared this conflict. At what Pace?"
            bout.pace = yield from _gm_paces(play, "pace.set", text, list(Pace), Pace.ENTIRE)
            bout.declared_pace = bout.pace
        return
    declared = bout.declared_pace or Pace.ENTIRE
    if declared not in bout.shifts and (conflict.settles or bout.declared_pace):
        text = f"{conflict.hero}'s Pace is {declared.label}. Keep it, or move it one step?"
        paces = declared.within_a_step()
        bout.shifts[declared] = yield from _gm_paces(play, "pace.shift", text, paces, declared)
        if bout.shifts[declared] is not declared:
            yield from notice(f"The GM moves the Pace to {bout.shifts[declared].label}.")
    bout.pace = bout.shifts.get(declared, declared)


def ask_pace(play: Play, who: str, paces: list[Pace], text: str) -> Procedure[Pace]:
    answer = yield from choose(
        "pace.choose",
        Role.PLAYER,
        text,
        _paces(play, paces),
        default=(play.bout.pace if play.bout.pace in paces else paces[0]).value,
        who=who,
        topic="pace",
    )
    return Pace(answer)


def change_pace(play: Play) -> Procedure[None]:
    """Let her set the Pace of her own conflict, or move another's by one step."""
    bout = play.bout
    hero = bout.sides[0].hero
    if bout.challenge or play.terms(bout.sides[0]).declarer is Role.GM:
        assert bout.declared_pace
        text = f"The declared Pace is {bout.declared_pace.label}. You may move it one step."
        bout.pace = yield from ask_pace(play, hero, bout.declared_pace.within_a_step(), text)
    else:
        text = "At what Pace? The GM may move it one step."
        bout.declared_pace = yield from ask_pace(play, hero, list(Pace), text)


def _key(types: list[ActionType]) -> str:
    return "+".join(types)


def change_types(play: Play, side: Side) -> Procedure[None]:
    """Let her ask for other Action Types. The GM may veto all but a declarer's single Type."""
    bout, conflict = play.bout, play.terms(side)
    injuries = play.state.sheet(side.hero).injuries
    offered = {_key(types): types for types in _COMBINATIONS if side.allowed.get(_key(types), True)}
    if bout.challenge and not bout.begun:
        offered = {key: types for key, types in offered.items() if bout.declared_type in types}
    options = [
        Option(k, panels.named(each), chance(play, side, each)) for k, each in offered.items()
    ]
    text = (
        f"Which Action Types? Failing with one die: {panels.failure_path(injuries, 1)}. "
        f"With several: {panels.failure_path(injuries, 2)}."
    )
    key = yield from choose(
        "types.choose",
        Role.PLAYER,
        text if side.ruling else f"{text} Magic may yet take a Modifier.",
        options,
        default=_key(side.types),
        who=side.hero,
        topic="types",
    )
    types = offered[key]
    hers = conflict.declarer is Role.PLAYER and side is bout.sides[0] and not bout.begun
    if hers and len(types) == 1:
        bout.declared_type = types[0]
    free = types in (side.types, [bout.declared_type]) or bout.challenge or key in side.allowed
    if not free:
        side.allowed[key] = yield from _allows(play, side, types)
    if free or side.allowed[key]:
        side.types = types
        if conflict.way not in types:
            conflict.way, conflict.told = types[0].value, ""
    else:
        yield from notice(f"The GM vetoes {panels.named(types)}.")


def _allows(play: Play, side: Side, types: list[ActionType]) -> Procedure[bool]:
    bout, conflict = play.bout, play.terms(side)
    adds_magic = (
        MAGIC in types and len(types) > 1 and MAGIC not in (bout.declared_type, *side.types)
    )
    # A fight that she picks leaves her time for a spell, until the blows have begun.
    emergency = conflict.declarer is Role.GM or (bout.begun and FIGHTING in side.types)
    replaces = bout.declared_type not in types and conflict.declarer is Role.GM and not bout.begun
    return (
        yield from agrees(
            "types.allow",
            f"{side.hero} asks to roll {panels.named(types)}. Do you allow it?"
            + (" Magic cannot be added in an emergency." if adds_magic else ""),
            lambda luck: not (adds_magic and emergency) and (not replaces or luck.random() < 0.3),
            facts={
                "goal": conflict.goal,
                "types": [type.title() for type in types],
                "declared": bout.declared_type.title(),
                "adds_magic": adds_magic,
                "emergency": emergency,
                "replaces": replaces,
            },
            topic="types",
        )
    )
