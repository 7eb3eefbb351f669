"""Protagonists: seven abilities, four traits, and Vim."""

from enum import StrEnum
from typing import Annotated, Self

from pydantic import BaseModel, Field, model_validator

from solo.core import Entry, Panel, SomeText, Text
from solo.games.adventure import Part

TRAIT_POINTS = 5
LARGEST_PARTY = 4


class Ability(StrEnum):
    """What an action is done with. Its score is the number of cards drawn."""

    WILL = "will"
    COMMUNICATE = "communicate"
    THINK = "think"
    LABOR = "labor"
    MOVE = "move"
    OPERATE = "operate"
    SENSE = "sense"


class Trait(StrEnum):
    """The turn of mind that an action calls on. Its score lowers the target."""

    CORREL = "correl"
    FOCAL = "focal"
    MARVEL = "marvel"
    NATURAL = "natural"


ABILITIES = {
    Ability.COMMUNICATE: "persuade, deceive, perform, command",
    Ability.MOVE: "run, climb, jump, dodge, sneak",
    Ability.LABOR: "fight, lift, break, hold, throw",
    Ability.OPERATE: "use tools, shoot, steer, pick locks",
    Ability.THINK: "reason, calculate, recall, plan",
    Ability.SENSE: "search, listen, track, research",
    Ability.WILL: "endure, resist fear or temptation",
}
TRAITS = {
    Trait.CORREL: "coordination, reading a situation",
    Trait.FOCAL: "focus, precision",
    Trait.MARVEL: "invention, craft",
    Trait.NATURAL: "instinct, performance",
}

_Ability = Annotated[int, Field(ge=1, le=5)]
_Trait = Annotated[int, Field(ge=0, le=3)]


class Character(Part):
    """A protagonist as a file holds one. A score that is left out is the Generic Human's."""

    name: SomeText
    about: Text = Field("", description="Follows their name and a comma: 'a salvage pilot'.")
    will: _Ability = 2
    communicate: _Ability = 2
    think: _Ability = 2
    labor: _Ability = 2
    move: _Ability = 2
    operate: _Ability = 2
    sense: _Ability = 2
    correl: _Trait = 0
    focal: _Trait = 0
    marvel: _Trait = 0
    natural: _Trait = 0
    carries: list[SomeText] = Field([], description="What they have come by in play.")

    @model_validator(mode="after")
    def _keep_to_the_trait_points(self) -> Self:
        if (points := sum(map(self.score, Trait))) > TRAIT_POINTS:
            raise ValueError(f"the four traits share {TRAIT_POINTS} points, not {points}")
        return self

    def score(self, of: Ability | Trait) -> int:
        return int(getattr(self, of.value))

    @property
    def max_vim(self) -> int:
        return self.move + self.think + self.will + self.labor

    def introduction(self) -> str:
        return f"{self.name}, {self.about.removesuffix('.')}" if self.about else self.name

    def scores(self, kind: type[Ability] | type[Trait]) -> str:
        return ", ".join(f"{each.title()} {self.score(each)}" for each in kind)


class Protagonist(BaseModel):
    """A character in play."""

    sheet: Character
    clot: int = 0
    fatigue: int = 0
    dead: bool = False
    zone: int = 0
    """How many zones ahead of the rear they stand, once the party has been placed."""

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def vim(self) -> int:
        return max(0, self.sheet.max_vim - self.clot - self.fatigue)

    @property
    def able(self) -> bool:
        """Whether they can act. With one Vim left, a protagonist is unconscious."""
        return not self.dead and self.vim > 1

    @property
    def condition(self) -> str:
        """Their condition in a word without numbers, for a prompt. Empty if they are well."""
        if not self.able:
            return "dead" if self.dead else "unconscious"
        return "hurt" if self.clot else "exhausted" if self.fatigue > 3 else ""

    def panels(self, *, leads: bool) -> list[Panel]:
        sheet = self.sheet
        rows = {
            "Is": sheet.about,
            "Abilities": sheet.scores(Ability),
            "Traits": sheet.scores(Trait),
            "Carries": ", ".join(sheet.carries),
        }
        spent = {"Clot": self.clot, "Fatigue": self.fatigue}
        remarks = [Entry(label=label, value=str(vim)) for label, vim in spent.items() if vim]
        if not self.able:
            remarks.append(Entry(label=self.condition.capitalize()))
        return [
            Panel.of_values(self.name + (" (in the lead)" if leads else ""), rows),
            Panel(
                kind="meter",
                title=f"{self.name}'s Vim",
                filled=self.vim,
                size=sheet.max_vim,
                entries=tuple(remarks),
            ),
        ]


def action_name(ability: Ability, trait: Trait) -> str:
    """Name an action as the book does: Move(Correl)."""
    return f"{ability.title()}({trait.title()})"
