"""The two decks, and the draw: the highest card must reach the target, and Perks may help it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from functools import lru_cache
from typing import Any

from pydantic import BaseModel

from solo.core import (
    Ask,
    Cards,
    Chance,
    Choice,
    Event,
    Faces,
    Option,
    Procedure,
    Role,
    change,
    choose,
    outcomes,
)
from solo.core.text import listed

HIGHEST = 10
JACK, QUEEN, KING = 11, 12, 13
PROBABILITY_DECK = (*(1, 2, 3, 4, 5) * 4, 6, 6, 6, 7, 7, 8, 9, 10)
PERK_DECK = (6, 7, 7, *(8, 9, 10) * 3, *(JACK, QUEEN, KING) * 4)
_NAMES = {1: "Ace", JACK: "Jack", QUEEN: "Queen", KING: "King"}
_KEEP = "keep"


class Grade(Enum):
    """How a draw went. The value is how far short it fell."""

    SUCCESS = 0
    NEAR = 1
    SLIM = 2
    FAILURE = 3

    @classmethod
    def of(cls, short: int, *, graded: bool) -> "Grade":
        return cls.FAILURE if short and not graded else cls(min(short, cls.FAILURE.value))

    @property
    def achieved(self) -> bool:
        return self in (Grade.SUCCESS, Grade.NEAR)


VERDICTS = {
    Grade.SUCCESS: "success",
    Grade.NEAR: "success, at a price",
    Grade.SLIM: "failure, at no further cost",
    Grade.FAILURE: "failure",
}


class Perks(BaseModel):
    """The player's hand of Perk Cards, and the discards. The rest are in the Perk Deck."""

    hand: list[int] = []
    discards: list[int] = []

    def deck(self) -> Faces:
        return tuple((Counter(PERK_DECK) - Counter(self.hand + self.discards)).elements())

    def spend(self, cards: Sequence[int]) -> None:
        for card in cards:
            self.hand.remove(card)
            self.discards.append(card)


@dataclass(frozen=True, slots=True)
class Draw:
    """A draw as it is declared: so many cards, seeking the target or better."""

    cards: int
    target: int
    graded: bool = False
    """Whether missing by one or two is a partial success."""
    who: str = ""
    name: str = ""
    """The action, as in Move(Correl)."""
    purpose: str = "the action"
    """Labels the Chance. It never names the ability, so that changing that finds no new cards."""


def card_name(rank: int) -> str:
    return _NAMES.get(rank, str(rank))


def card_use(rank: int) -> str:
    return "adds 1" if rank > HIGHEST else "counts as one more card"


def shortfall(cards: Sequence[int], target: int) -> int:
    """Return how far some cards, Perks included, fall short. Only the highest counts.

    >>> shortfall([4, 4, 3, 2], 5), shortfall([4, 4, 3, 2, JACK], 5)
    (1, 0)
    """
    highest = max(card for card in cards if card <= HIGHEST)
    return max(0, target - highest - sum(card > HIGHEST for card in cards))


def draw(
    terms: Draw,
    perks: Perks | None = None,
    *,
    pressing: bool = True,
    verdicts: Mapping[Grade, str] = VERDICTS,
) -> Procedure[Grade]:
    """Draw from a fresh shuffle, then let the Lead spend Perks if any would help.

    Unless it is `pressing`, Enter keeps the Perks wherever they would not rescue the Goal.
    """

    def classify(faces: Faces) -> str:
        short = shortfall(faces, terms.target)
        return f"{short} short" if short else "success"

    source = Cards(terms.cards, PROBABILITY_DECK)
    winning = tuple(range(max(terms.target, 1), HIGHEST + 1))
    throw = yield from Chance(terms.purpose, source, classify, winning)
    short = shortfall(throw.faces, terms.target)
    grade = Grade.of(short, graded=terms.graded)
    fell = ", ".join(map(card_name, sorted(throw.faces, reverse=True)))
    verdict = f"{short} short: {verdicts[grade]}" if short else verdicts[grade]
    text = f"{terms.who} draws {terms.name} for {terms.target} or better: {fell}. "
    yield Event(kind="roll", text=f"{text}{verdict.capitalize()}.", throws=(throw,))
    if perks is None or not (plays := _plays(terms, max(throw.faces), perks.hand)):
        return grade
    options = [
        Option(key, f"Spend {_the(cards)}", verdicts[better], tags=("bold",))
        for key, (cards, better) in plays.items()
    ]
    rescues = plays[options[0].value][1].achieved and not grade.achieved
    choice = yield from choose(
        "draw.perks",
        Role.PLAYER,
        f"{verdict.capitalize()}. Spend Perk Cards?",
        [*options, Option(_KEEP, "Keep them", verdicts[grade], key="0", tags=("cautious",))],
        default=options[0].value if rescues or pressing else _KEEP,
        who=terms.who,
        topic="perks",
    )
    if choice == _KEEP:
        return grade
    cards, grade = plays[choice]
    perks.spend(cards)
    yield from change(f"{terms.who} spends {_the(cards)}: {verdicts[grade]}.")
    return grade


def _the(cards: Sequence[int]) -> str:
    return "the " + listed([card_name(card) for card in cards])


def _plays(terms: Draw, highest: int, hand: Sequence[int]) -> dict[str, tuple[list[int], Grade]]:
    """List the ways to improve a draw that waste no Perk, the best and cheapest first."""
    faces = sorted(card for card in hand if card > HIGHEST)
    numbers = sorted({card for card in hand if highest < card <= HIGHEST})
    found = {}
    for wanted in (Grade.SUCCESS, Grade.NEAR, Grade.SLIM) if terms.graded else (Grade.SUCCESS,):
        if terms.target - highest <= wanted.value:
            break
        fewest = len(faces) + 1
        for number in [[], *([card] for card in numbers)]:
            needed = max(0, terms.target - wanted.value - max([highest, *number]))
            if needed < fewest:
                fewest, cards = needed, number + faces[:needed]
                grade = Grade(shortfall([highest, *cards], terms.target))
                found["+".join(map(card_name, cards)).lower()] = cards, grade
    return dict(sorted(found.items(), key=lambda play: (play[1][1].value, len(play[1][0]))))


def earn(perks: Perks) -> Procedure[None]:
    """Deal the player one Perk Card. An empty deck is made anew from the discards."""
    if not perks.deck():
        perks.discards = []
    if deck := perks.deck():
        throw = yield from Chance("a Perk", Cards(1, deck), lambda faces: card_name(faces[0]))
        perks.hand = sorted([*perks.hand, *throw.faces])
        use = card_use(throw.faces[0])
        text = f"The miss earns a Perk: the {throw.outcome}. Spent on a later draw, it {use}."
        yield Event(kind="change", text=text, throws=(throw,))


def odds(terms: Draw, hand: Sequence[int] = ()) -> dict[Grade, Fraction]:
    """Return the exact chance of each grade, if Perks from `hand` are spent whenever they help."""
    best = sorted(card for card in hand if card <= HIGHEST)[-1:]
    faces = [JACK for card in hand if card > HIGHEST]
    return _odds(Draw(terms.cards, terms.target, terms.graded), (*best, *faces))


def chance(terms: Draw, hand: Sequence[int] = ()) -> Fraction:
    """Return the exact chance of achieving the Goal, at a price or not."""
    return sum((p for grade, p in odds(terms, hand).items() if grade.achieved), Fraction(0))


@lru_cache(maxsize=4096)
def _odds(terms: Draw, hand: Faces) -> dict[Grade, Fraction]:
    def best_play(ask: Ask[Any]) -> Choice:
        return Choice(choice=ask.options["choice"][0].value)

    found = outcomes(lambda: draw(terms, Perks(hand=list(hand))), best_play)
    return {grade: found.get(grade, Fraction(0)) for grade in Grade}


def percent(chance: Fraction) -> str:
    """Write a chance in whole percent, keeping an uncertain one between 1% and 99%."""
    return f"{round(chance * 100) if chance in (0, 1) else min(99, max(1, round(chance * 100)))}%"
