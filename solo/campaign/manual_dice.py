"""The question put to a player who rolls her own dice."""

import re

from pydantic import Field

from solo.core import Ask, Chance, Dice, Faces, Form, Role, Text

_RANKS = {"a": 1, "ace": 1, "j": 11, "jack": 11, "q": 12, "queen": 12, "k": 13, "king": 13}


class Rolled(Form):
    """What the player's own dice or cards show. With no text, the engine rolls."""

    text: Text = Field("", description="The numbers that came up")


def own_roll(chance: Chance) -> Ask[Rolled]:
    """The question that asks the player to roll a Chance herself."""
    verb = "roll" if isinstance(chance.source, Dice) else "draw"

    def check(answer: Rolled) -> str | None:
        return chance.source.fault(faces(chance, answer)) if answer.text else None

    return Ask(
        "dice.manual",
        Role.PLAYER,
        Rolled,
        f"{verb.capitalize()} {chance.source} for {chance.label}. What came up? "
        f"(Enter has solo {verb})",
        lambda _: Rolled(),
        default=Rolled(),
        check=check,
    )


def faces(chance: Chance, answer: Rolled) -> Faces:
    """The faces in an answer. A word that is no number or rank becomes -1, which is refused."""
    words = re.findall(r"[^\s,;+]+", answer.text)
    named = {} if isinstance(chance.source, Dice) else _RANKS
    found = [int(w) if w.isdecimal() and len(w) < 5 else named.get(w.lower(), -1) for w in words]
    if isinstance(chance.source, Dice) and chance.source.sides == 10:
        # Most ten-sided dice show their ten as 0.
        found = [face or 10 for face in found]
    return tuple(found)
