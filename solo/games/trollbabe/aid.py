"""Calling on a relationship in a conflict: whether it is relevant, and who is put at risk."""

from dataclasses import dataclass

from solo.core import Procedure, change, notice
from solo.core.text import mentions
from solo.games.trollbabe.character import Relationship, Sheet
from solo.games.trollbabe.chart import Box
from solo.games.trollbabe.dice import SOCIAL
from solo.games.trollbabe.play import Play, agrees
from solo.games.trollbabe.state import Side


@dataclass(frozen=True, slots=True)
class Payment:
    """What bought a re-roll."""

    what: str
    """The item or person, in words that fit a sentence on what turned the roll."""
    exposed: str = ""
    """The companion who is there in person, and so shares a failure."""


def _roll_in_hand(play: Play, side: Side) -> str:
    """Make a key for the coming roll. A ruling on relevance holds only for the same key."""
    box = play.state.sheet(side.hero).box
    return f"{side.hero}:{play.bout.rounds}:{box}:{'+'.join(side.types)}:{play.terms(side).goal}"


def ready(play: Play, side: Side, sheet: Sheet) -> list[Relationship]:
    """List the relationships on `sheet` that could help `side` with the next roll."""
    bout, roll = play.bout, _roll_in_hand(play, side)
    out = [
        *sheet.away,
        *bout.used,
        *(name for name, ruled_on in bout.ruled_out.items() if ruled_on == roll),
        *(each.front for each in bout.sides if bout.begun),
    ]
    return [tie for tie in sheet.ties if not tie.trollbabe and tie.name not in out]


def foe_of(play: Play, side: Side) -> str:
    challenge = play.bout.challenge
    return challenge.hero if challenge else play.terms(side).opponent or "the trouble"


def _is_concerned(play: Play, side: Side, tie: Relationship) -> bool:
    conflict = play.terms(side)
    return bool(mentions(" ".join([conflict.goal, *conflict.win.effects]), [tie.name]))


def is_exposed(play: Play, tie: Relationship) -> bool:
    return play.is_here(tie) or tie.name in play.bout.involved


def is_drawn_in(play: Play, side: Side, tie: Relationship) -> Procedure[bool]:
    """Ask the GM whether an absent relationship would share the risk. If so, warn her."""
    if is_exposed(play, tie) or not _is_concerned(play, side, tie):
        return False
    goal = play.terms(side).goal
    involved = yield from agrees(
        "relationship.involved",
        f"{tie.name} is not here. Are they so directly involved that a failure could harm them?",
        lambda _: side.types != [SOCIAL],
        facts={"name": tie.name, "goal": goal},
        topic="companions",
    )
    if involved:
        play.bout.involved.append(tie.name)
        yield from notice(f"{tie.name} would share the risk. Choose again; nothing is spent.")
    return involved


def is_relevant(
    play: Play, side: Side, tie: Relationship, box: Box = Box.UNHURT
) -> Procedure[bool]:
    """Ask the GM whether a relationship bears on the conflict."""
    conflict, guide = play.terms(side), play.tables["judgement"]["relevance"][tie.kind]
    concerned = _is_concerned(play, side, tie)
    usual = bool({*side.types} & {*guide["types"]}) or box is Box.INCAPACITATED
    relevant = yield from agrees(
        "relationship.relevant",
        f"Does {tie.name} bear on the Goal, to {conflict.goal}? A {tie.kind} {guide['guide']}.",
        lambda luck: concerned or (usual and luck.random() < guide["share"]),
        facts={
            "name": tie.name,
            "about": tie.about,
            "kind": tie.kind.value,
            "guide": guide["guide"],
            "goal": conflict.goal,
            "types": [type.title() for type in side.types],
        },
        topic="relationships",
    )
    if not relevant:
        play.bout.ruled_out[tie.name] = _roll_in_hand(play, side)
        yield from notice(
            f"The GM finds that {tie.name} makes no difference to this roll. Nothing is spent."
        )
    return relevant


def call_on(
    play: Play, side: Side, owner: Sheet, tie: Relationship, box: Box, *, told: bool
) -> Procedure[Payment]:
    """Use a relationship for a re-roll. `told` is whether she has narrated their help already."""
    play.bout.used.append(tie.name)
    here = play.is_here(tie)
    if not here:
        owner.away[tie.name] = "spent"
    yield from change(f"{owner.name} calls on {tie.name}{'' if here else ', from afar'}.")
    if not told:
        mood = "last" if box is Box.INCAPACITATED else "hostile" if tie.kind.hostile else "kind"
        key = f"{'in_person' if here else 'from_afar'}_{mood}"
        text = f"You narrate. Does {tie.name} deal with it, or buy her another chance?"
        line = play.line(key, name=tie.name, foe=foe_of(play, side))
        yield from play.tell("relationship.helps", owner.name, text, line, "relationships")
    return Payment(tie.name, tie.name if is_exposed(play, tie) else "")
