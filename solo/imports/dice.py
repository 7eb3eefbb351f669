"""Dice notation, for /roll and for tables, rolled by the `dice` library with a seeded Random."""

import re
import warnings
from dataclasses import dataclass
from random import Random

from solo.core import SoloError

MOST_DICE = 100
MOST_SIDES = 1_000_000
LONGEST_NOTATION = 60

# The library's further operators are left out: some of them draw on a source that has no seed.
_TERM = r"(?:\d{0,9}d(?:\d{1,9}|%|f)(?:(?:k?[hl]|k)\d{0,3})?|\d{1,9})"
_OPERAND = rf"(?:\( *){{0,2}}{_TERM}(?: *\)){{0,2}}"
NOTATION = re.compile(rf"{_OPERAND}(?: *[-+*x×−] *{_OPERAND})*", re.IGNORECASE | re.ASCII)
EXAMPLES = "2d6+1, d20, d%, 4dF, 4d6kh3 (keep the highest 3) or 2d20kl1"


@dataclass(frozen=True, slots=True)
class Rolled:
    """A total, and the dice behind it."""

    total: int
    dice: list[tuple[int, int]]
    """The sides and the face of each. A Fate die has 0 for its sides."""


class _Recorder:
    """Wraps a Random for the `dice` library, and records each die rolled."""

    def __init__(self, luck: Random) -> None:
        self.luck = luck
        self.dice: list[tuple[int, int]] = []

    def randint(self, low: int, high: int) -> int:
        face = self.luck.randint(low, high)
        self.dice.append((int(high) if low == 1 else 0, face))
        return face


def roll(notation: str, luck: Random) -> Rolled:
    """Roll some dice. Notation that is unknown or over a limit raises SoloError."""
    unknown = SoloError(f"{notation[:40]!r} is not dice that solo can roll. Try {EXAMPLES}.")
    if len(notation) > LONGEST_NOTATION:
        raise SoloError(f"Keep the dice to {LONGEST_NOTATION} characters.")
    groups = re.findall(r"(\d*)d(\d*)", notation.lower())
    if not (NOTATION.fullmatch(notation) and groups):
        raise unknown
    if not 0 < sum(int(count or 1) for count, _ in groups) <= MOST_DICE:
        raise SoloError(f"Roll from 1 to {MOST_DICE} dice at a time.")
    if not all(0 < int(sides or 1) <= MOST_SIDES for _, sides in groups):
        raise SoloError(f"A die has from 1 to {MOST_SIDES:,} sides.")
    text = re.sub(r"(?:k?([hl])|k)(\d*)", _keep, notation.lower())
    recorder = _Recorder(luck)
    with warnings.catch_warnings(action="ignore"):
        import dice

        try:
            total = dice.roll(text.translate(str.maketrans("x×−", "**-")), random=recorder)
        except (dice.DiceBaseException, RecursionError):
            raise unknown from None
    return Rolled(int(total), recorder.dice)


def _keep(found: re.Match[str]) -> str:
    """Translate kh3 to the library's h3. A bare kh becomes h1, since a bare h drops one die."""
    return f"{found[1] or 'h'}{found[2] or 1}"
