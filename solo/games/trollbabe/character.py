"""A trollbabe: what a character file keeps of her, and what play marks on her sheet."""

import re
from enum import StrEnum
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from solo.core import SomeText, Text
from solo.core.text import fold, listed
from solo.games.trollbabe.chart import MOST_INJURIES, Box
from solo.games.trollbabe.dice import HIGHEST, LOWEST
from solo.games.trollbabe.scenario import People

MagicKind = Literal["troll", "human"]
FightingSpecialty = Literal["unarmed", "hand-held weapons", "missile weapons", "athletics"]
SocialSpecialty = Literal["scary", "sexy", "fun", "insightful", "feisty", "perky"]
LONGEST_NAME = 60


class Item(StrEnum):
    """The five things that each buy one re-roll until they refresh."""

    CARRIED = "carried"
    ALLY = "ally"
    FOUND = "found"
    SPELL = "spell"
    GEOGRAPHY = "geography"

    @property
    def label(self) -> str:
        return _ITEMS[self]


_ITEMS = {
    Item.CARRIED: "carried object",
    Item.ALLY: "sudden ally",
    Item.FOUND: "found item",
    Item.SPELL: "remembered spell",
    Item.GEOGRAPHY: "handy geography",
}


class Kind(StrEnum):
    """What someone can be to her."""

    COMRADE = "comrade"
    SIDEKICK = "sidekick"
    FOLLOWER = "follower"
    MENTOR = "mentor"
    LOVER = "lover"
    FAMILY = "family"
    RIVAL = "rival"
    ENEMY = "enemy"

    @property
    def hostile(self) -> bool:
        return self in (Kind.RIVAL, Kind.ENEMY)


class Someone(BaseModel):
    """A person or group as she remembers them, after their adventure is over."""

    model_config = ConfigDict(extra="forbid")

    name: SomeText
    about: Text = ""
    pronoun: Literal["she", "he", "they", "it"] = "they"
    people: People = "human"
    scale: int = Field(1, ge=1, le=7, description="Above 1 for a group.")
    trollbabe: bool = Field(False, description="Another player character, living or dead.")


class Relationship(Someone):
    """An emotional tie, which buys a re-roll where it bears on the conflict."""

    kind: Kind
    along: bool = Field(False, description="Whether they travel with her.")


class Character(BaseModel):
    """A trollbabe. Only her name and number are needed; the rest is colour."""

    model_config = ConfigDict(extra="forbid")

    name: SomeText = Field(max_length=LONGEST_NAME)
    number: int = Field(ge=LOWEST, le=HIGHEST, description="Fighting is under it, Magic over it.")
    fighting: FightingSpecialty = "unarmed"
    magic: MagicKind = "troll"
    social: SocialSpecialty = "insightful"
    hair: Text = ""
    horns: Text = ""
    clothes: Text = ""
    gear: Text = ""
    human_keepsake: Text = ""
    troll_keepsake: Text = ""
    origin: Text = ""
    carries: list[SomeText] = Field([], description="What she has come by in play.")
    relationships: list[Relationship] = []

    @model_validator(mode="after")
    def _one_relationship_each(self) -> Self:
        names = [fold(tie.name) for tie in self.relationships]
        if len(set(names)) < len(names):
            raise ValueError("she can have only one relationship with each person")
        return self

    @property
    def keepsakes(self) -> list[str]:
        return [thing for thing in (self.human_keepsake, self.troll_keepsake) if thing]

    @property
    def belongings(self) -> list[str]:
        """Her gear, piece by piece, her keepsakes and her clothes."""
        return [*_pieces(self.gear), *self.keepsakes, *_pieces(self.clothes)]

    def part_with(self, thing: str) -> None:
        """Take one of `belongings` off the sheet."""
        for field in ("human_keepsake", "troll_keepsake"):
            if getattr(self, field) == thing:
                setattr(self, field, "")
        for field in ("gear", "clothes"):
            if thing in (pieces := _pieces(getattr(self, field))):
                setattr(self, field, listed([each for each in pieces if each != thing]))

    def portrait(self) -> str:
        """Describe her looks and gear in a few sentences."""
        looks = listed([part for part in (self.hair, self.horns) if part])
        parts = [f"{self.name} is a trollbabe" + (f" with {looks}." if looks else ".")]
        if self.clothes:
            parts.append(f"She wears {self.clothes}.")
        if carried := listed([thing for thing in (self.gear, *self.keepsakes) if thing]):
            parts.append(f"She carries {carried}.")
        if self.origin:
            parts.append(f"Her origin: {self.origin.rstrip('.')}.")
        return " ".join(parts)


def _pieces(things: str) -> list[str]:
    return [*filter(None, re.split(r",? and |, (?=an? )", things))]


class Acquaintance(Someone):
    """Someone who was there when she rolled, and so could become a relationship."""

    named: bool
    """True if the GM named them, and so may veto a relationship with them."""
    vetoed: bool = False
    """True from a veto until she next rolls in their presence, or the adventure ends."""

    def as_a(self, kind: Kind) -> Relationship:
        who = self.model_dump(include=set(Someone.model_fields))
        return Relationship(**who, kind=kind, along=not (kind.hostile or self.trollbabe))


class Sheet(BaseModel):
    """A trollbabe in play."""

    character: Character
    injuries: int = 0
    box: Box = Field(Box.UNHURT, exclude=True)
    """Where the open Series has taken her. It adds to `injuries` only when the Series ends."""
    incapacitated: bool = False
    dead: bool = False
    spent: list[Item] = []
    away: dict[str, Literal["spent", "incapacitated"]] = {}
    """Relationships that are out until a refresh, by name."""
    shifted: bool = False
    """Her number has moved in this session."""
    met: list[Acquaintance] = []
    knows: list[str] = []
    """The other trollbabes with whom she has shared an adventure."""
    destination: str = ""

    @property
    def name(self) -> str:
        return self.character.name

    @property
    def number(self) -> int:
        return self.character.number

    @property
    def ties(self) -> list[Relationship]:
        return self.character.relationships

    @property
    def items(self) -> list[Item]:
        """The re-roll items that she has left."""
        return [item for item in Item if item not in self.spent]

    @property
    def worn(self) -> bool:
        """Whether a refresh would give anything back."""
        return bool(self.injuries or self.spent or self.away)

    @property
    def condition(self) -> str:
        if self.dead or self.incapacitated or self.box >= Box.INCAPACITATED:
            return "dead" if self.dead else "incapacitated"
        injuries = min(self.injuries + (self.box is Box.INJURED), MOST_INJURIES)
        return (self.box.label, "injured", "injured twice", "injured three times")[injuries]

    @property
    def hurt(self) -> bool:
        return bool(self.injuries) or self.box >= Box.INJURED

    def tie(self, name: str) -> Relationship | None:
        return next((tie for tie in self.ties if fold(tie.name) == fold(name)), None)

    def untie(self, name: str) -> None:
        self.character.relationships = [tie for tie in self.ties if tie.name != name]
        self.away.pop(name, None)

    def refresh(self) -> None:
        """Restore her items and relationships, and heal her injuries."""
        self.injuries, self.spent, self.away = 0, [], {}
