"""The dice: how her number and Modifiers decide the faces on which each Action Type succeeds."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, partial

from solo.core import Chance, Dice, Faces, Procedure, Throw
from solo.core.text import listed
from solo.games.trollbabe.scenario import ActionType, Modifier

FIGHTING, MAGIC, SOCIAL = ActionType
D10 = Dice(1, 10)
LOWEST, HIGHEST = 2, 9


def social_base(number: int) -> ActionType:
    """Return the better of Fighting and Magic, which her Social follows. They never tie."""
    return FIGHTING if number >= 6 else MAGIC


@cache
def faces(number: int, type: ActionType, modifier: int = 0) -> Faces:
    """Return the winning faces of a d10. There are none if a Modifier moves her number off 1-9.

    >>> faces(6, MAGIC), faces(6, MAGIC, -2)
    ((7, 8, 9, 10), (9, 10))
    """
    under = (social_base(number) if type is SOCIAL else type) is FIGHTING
    shoved = number + modifier if under else number - modifier
    if not 1 <= shoved <= 9:
        return ()
    return tuple(
        face
        for face in range(1, 11)
        if (face < shoved if under else face > shoved) or (type is SOCIAL and face == shoved)
    )


def span(winning: Faces) -> str:
    """Write faces as a range: "1-6"."""
    if len(winning) < 2:
        return str(winning[0]) if winning else "impossible"
    return f"{winning[0]}-{winning[-1]}"


@dataclass(frozen=True, slots=True)
class Penalty:
    """A Modifier in force, with the reason that the player is shown."""

    size: int
    types: tuple[ActionType, ...]
    why: str
    continuing: bool = False
    spills: bool = True

    def hits(self, number: int, type: ActionType) -> bool:
        """Tell whether it applies to a Type. One on the base of her Social hits Social too."""
        spilt = self.spills and type is SOCIAL and social_base(number) in self.types
        return type in self.types or spilt


def off_type(kind: str) -> Penalty:
    return Penalty(-2, (MAGIC,), f"{kind} magic does not suit the Goal")


def over_scale(steps: int, *, lasting: bool) -> Penalty:
    above = "one step" if steps == 1 else f"{steps} steps"
    return Penalty(-steps, (MAGIC,), f"the Goal is {above} above the adventure's Scale", lasting)


def opposition(name: str, modifier: Modifier) -> Penalty:
    why = f"{name} {modifier.why or 'is a hard opponent'}"
    return Penalty(modifier.size, tuple(modifier.types), why, modifier.rerolls)


def outmatched(number: int, rival: str, rivals_number: int) -> list[Penalty]:
    """List the continuing -1 for each Type in which a rival trollbabe is better."""
    return [
        Penalty(-1, (type,), f"{rival} is better at {type.title()}", continuing=True, spills=False)
        for type in ActionType
        if len(faces(rivals_number, type)) > len(faces(number, type))
    ]


@dataclass(frozen=True, slots=True)
class Die:
    """One Action Type's die, with the faces that succeed at first and on re-rolls."""

    type: ActionType
    first: Faces
    again: Faces


Hand = tuple[Die, ...]
"""The dice of a Series: one for each Action Type."""


def hand(
    number: int,
    types: Iterable[ActionType],
    own: Sequence[Penalty] = (),
    opposed: Sequence[Penalty] = (),
) -> Hand:
    """Make her dice. The action's Modifiers add up; of the opposition's, only the worst counts.

    A re-roll is never worse than -1, and is that only where some Modifier continues.
    """
    dice = []
    for type in types:
        mine = [each for each in own if each.hits(number, type)]
        theirs = [each for each in opposed if each.hits(number, type)]
        first = sum(each.size for each in mine) + min((each.size for each in theirs), default=0)
        again = -1 if any(each.continuing for each in (*mine, *theirs)) else 0
        dice.append(Die(type, faces(number, type, first), faces(number, type, again)))
    return tuple(dice)


@dataclass(frozen=True, slots=True)
class Roll:
    """The result of throwing a Hand. One success is enough."""

    throws: tuple[Throw, ...]

    @property
    def successes(self) -> int:
        return sum(throw.outcome == "success" for throw in self.throws)

    @property
    def lowest(self) -> int:
        """The lowest face, which fixes the order of action. With no die thrown she goes last."""
        return min((throw.faces[0] for throw in self.throws), default=D10.sides + 1)


def _classify(winning: Faces, fallen: Faces) -> str:
    return "success" if fallen[0] in winning else "failure"


def roll(dice: Hand, *, first: bool) -> Procedure[Roll]:
    """Throw a hand. A die with no face left fails without being thrown."""
    throws = []
    for die in dice:
        if winning := die.first if first else die.again:
            chance = Chance(die.type.title(), D10, partial(_classify, winning), winning)
            throws.append((yield from chance))
    return Roll(tuple(throws))


def told(dice: Hand, fallen: Roll, *, first: bool) -> str:
    """Write a roll out: "9 (Social 1-6)"."""
    thrown = {throw.label: throw.faces[0] for throw in fallen.throws}
    parts = []
    for die in dice:
        label, winning = die.type.title(), die.first if first else die.again
        parts.append(
            f"{thrown[label]} ({label} {span(winning)})" if winning else f"{label} cannot succeed"
        )
    own = any(throw.manual for throw in fallen.throws)
    return listed(parts) + ", on your own dice" * own
