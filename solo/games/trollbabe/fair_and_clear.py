"""Fair and clear: the terms are shown, and she may change them until she says to roll."""

from solo.core import Ask, Option, Panel, Pick, Procedure, Role, change, choose
from solo.games.adventure import bare, correct, corrections, describe
from solo.games.trollbabe import aid, goals, joining, modifiers, pace_and_types, panels
from solo.games.trollbabe.chart import Pace
from solo.games.trollbabe.dice import MAGIC, span
from solo.games.trollbabe.play import ASIDE, BACK, Play, which
from solo.games.trollbabe.scenario import ActionType
from solo.games.trollbabe.state import Bout, Side

ROLL = Option("roll", "roll", key="r")
TYPES = Option("types", "type", "Fighting, Magic or Social", key="t", tags=("menu", *ASIDE))
OTHER_MAGIC = {"troll": "human", "human": "troll"}


def open_bout(play: Play) -> None:
    """Set up Trollbabe's record of the conflict that has just been declared."""
    conflict = play.adventure.conflict
    assert conflict
    type = ActionType(conflict.way)
    play.storyline.bout = Bout(sides=[play.new_side(conflict.hero, type)], declared_type=type)


def dice_of(play: Play, side: Side) -> str:
    """Write out what she needs to roll: "Social 1-6 + Troll Magic 9-10 (re-rolls 7-10)"."""
    return " + ".join(
        (f"{side.magic.title()} " if die.type is MAGIC else "")
        + f"{die.type.title()} {span(die.first)}"
        + (f" (re-rolls {span(die.again)})" if die.again != die.first else "")
        for die in modifiers.hand(play, side)
    )


def roll_rows(play: Play, side: Side) -> dict[str, str]:
    """Return the panel's rows for her dice, her odds, and what failing would cost."""
    sheet = play.state.sheet(side.hero)
    return {
        "Roll": f"{dice_of(play, side)} on a d10 · {play.bout.pace.label}",
        "Modifier": modifiers.reasons(play, side),
        "In front": side.front,
        "Order": "She goes first." * (play.bout.first == side.hero),
        "Odds": pace_and_types.chance(play, side),
        "Failing": panels.failure_path(sheet.injuries, len(side.types)),
    }


def _panel(play: Play, side: Side) -> Panel:
    conflict, challenge = play.terms(side), play.bout.challenge
    if challenge:
        title = f"{challenge.hero} against {side.hero}"
        rows = {
            "Win": f"{side.hero} gets to {conflict.goal}; but if any die fails, "
            f"{challenge.hero} gets something too.",
            "Lose": f"{challenge.hero} gets to {challenge.goal}. Only {side.hero} can be hurt.",
        }
    elif side.own is None and side is not play.bout.sides[0]:
        title, rows = f"{side.hero}, with the same Goal", {}
    else:
        title = f"Conflict with {conflict.opponent}" if conflict.opponent else "Conflict"
        title += ", declared by the GM" if conflict.declarer is Role.GM else ""
        title = f"{side.hero}: {title}" if len(play.state.living) > 1 else title
        rows = {"Goal": "", "Against": ""} | describe(play.director(side.hero), conflict)
        if conflict.opponent and not conflict.action:
            wants = bare(play.adventure.person(conflict.opponent).wants)
            rows["Against"] = f"{conflict.opponent}, who is out to {wants}."
    return Panel.of_values(title, rows | roll_rows(play, side))


def _options(play: Play) -> list[Option]:
    """List the options at fair and clear. The rare ones appear only when they can be used."""
    bout = play.bout
    options = [ROLL]
    if bout.challenge:
        options.append(Option("withdraw", "no, call it off", key="n", tags=ASIDE))
    else:
        options += corrections(play.terms(bout.sides[0]))
    options += [TYPES, Option("pace", "pace", key="p", tags=ASIDE)]
    if casters := [side for side in bout.sides if MAGIC in side.types]:
        label = f"make it {OTHER_MAGIC[casters[0].magic]} magic" if len(casters) == 1 else "magic"
        options.append(Option("magic", label, key="m", tags=ASIDE))
    if not bout.challenge:
        if any(_could_lead(play, side) for side in bout.sides):
            options.append(Option("front", "send someone in front", key="f", tags=ASIDE))
        if joining.bystanders(play):
            options.append(Option("join", "another trollbabe joins", key="j", tags=ASIDE))
    if len(bout.sides) > 1:
        options.append(Option("order", "order of action", key="o", tags=ASIDE))
    return options


def fair_and_clear(play: Play) -> Procedure[None]:
    """Lay the terms out, and either change one thing or go to the dice."""
    bout = play.bout
    first = bout.sides[0]
    yield from joining.summon(play)
    for side in bout.sides:
        if not (yield from goals.clarify(play, side)):
            play.storyline.bout = play.adventure.conflict = None
            return
        yield from modifiers.assess(play, side)
    yield from pace_and_types.settle_pace(play)
    pick = yield from Ask(
        "conflict.fair",
        Role.PLAYER,
        Pick,
        "Fair and clear. Roll, or change something first?",
        lambda _: Pick(choice="roll"),
        options={"choice": _options(play)},
        default=Pick(choice="roll"),
        panels=[_panel(play, side) for side in bout.sides],
        who=first.hero,
        topic=_topic(play, first),
    )
    match pick.choice:
        case "roll":
            yield from _begin(play)
        case "types":
            yield from pace_and_types.change_types(play, (yield from whose(bout.sides)))
        case "pace":
            yield from pace_and_types.change_pace(play)
        case "magic":
            side = yield from whose([side for side in bout.sides if MAGIC in side.types])
            side.magic = "troll" if side.magic == "human" else "human"
        case "front":
            able = [side for side in bout.sides if _could_lead(play, side)]
            yield from _send_in_front(play, (yield from whose(able)))
        case "join":
            yield from joining.join(play)
        case "order":
            yield from joining.order(play)
        case _ if bout.challenge:
            play.storyline.bout = None
        case _:
            yield from correct(play.director(first.hero), pick)
            if play.adventure.conflict is None:
                play.storyline.bout = None


def _topic(play: Play, side: Side) -> str:
    if play.bout.challenge:
        return "duel"
    if play.state.adventures + play.adventure.conflicts == 0:
        return "conflicts"
    if modifiers.reasons(play, side):
        return "modifiers"
    if MAGIC in side.types:
        return "magic"
    return "conflicts" if play.bout.pace is Pace.ENTIRE else "pace"


def whose(sides: list[Side]) -> Procedure[Side]:
    name = yield from which("conflict.whose", "For whom?", [side.hero for side in sides])
    return next(side for side in sides if side.hero == name)


def _begin(play: Play) -> Procedure[None]:
    play.bout.begun = True
    challenge = play.bout.challenge
    for side in play.bout.sides:
        conflict = play.terms(side)
        foe = challenge.hero if challenge else conflict.opponent
        yield from change(f"{side.hero}{f' against {foe}' if foe else ''}. Goal: {conflict.goal}.")


def _could_lead(play: Play, side: Side) -> list[str]:
    sheet = play.state.sheet(side.hero)
    return [tie.name for tie in aid.ready(play, side, sheet) if play.is_here(tie)]


def _send_in_front(play: Play, side: Side) -> Procedure[None]:
    sheet, before = play.state.sheet(side.hero), side.front
    options = []
    for name in _could_lead(play, side):
        side.front = name
        options.append(Option(name, name, pace_and_types.chance(play, side)))
    side.front = before
    name = yield from choose(
        "front.who",
        Role.PLAYER,
        "Who goes in front? It is one free roll, and spends them for the session. If it fails, "
        f"they end one step worse than {side.hero} does, and may die.",
        [*options, Option(BACK.value, "nobody", key="0")],
        default=options[0].value,
        who=side.hero,
        topic="companions",
    )
    tie = sheet.tie(name) if name != BACK.value else None
    if tie is None or name != before:
        side.front = name if tie and (yield from aid.is_relevant(play, side, tie)) else ""
