"""A world: the book's nine questions, its Hunt, its foes and the balance between them."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field, StringConstraints

from solo.core import SomeText, Text
from solo.core.text import fold
from solo.games.adventure import Part
from solo.games.bigpicture.degrees import Degree
from solo.games.bigpicture.wounds import Boxes, Wound

Use = Literal["talk", "feat", "craft", "gather", "attack"]
"""The five ways of going after a Goal, which are also what a tool or a knack can be good for."""


def _an_overflow_table(text: str) -> str:
    parts = [part.strip() for part in text.strip("() ").split("/")]
    if len(parts) != 3 or not all(len(part) == 1 and part in "0123456789" for part in parts):
        raise ValueError("write Scratches, Krink'ls and Krump'ls as three digits, such as 1/1/0")
    return "/".join(parts)


OverflowTable = Annotated[str, StringConstraints(max_length=20), AfterValidator(_an_overflow_table)]


class Blow(Part):
    """One row of a foe's attack table."""

    at: int = Field(ge=2, le=16, description="The lowest total of 2d8 that deals it.")
    wound: Wound
    dislodges: bool = Field(
        False, description="Whether it also knocks the victim out of the fight."
    )


class Foe(Part):
    """A kind of opposition."""

    name: SomeText = Field(description="Several of them: 'Snakebirds'.")
    one: SomeText = Field(description="One of them: 'Snakebird'.")
    about: SomeText = Field(description="Follows their name and a comma: 'tubes with eyes'.")
    attacks: list[Blow] = Field(min_length=1, description="A total under every row misses.")
    wounds: OverflowTable = Field("1/1/0", description="With a last 0, a Krump'l kills at once.")
    flees: bool = Field(False, description="Whether a Krink'l sends one packing.")
    flinches: bool = Field(False, description="Whether an Attack made by 3 costs it that round.")
    swarms: bool = Field(False, description="Whether they all go for one victim.")
    ambushes: bool = Field(False, description="Whether a fight that they start is a surprise.")
    population: int | None = Field(
        None, ge=1, le=9999, description="If given, the engine counts them and replaces none."
    )

    @property
    def boxes(self) -> Boxes:
        return Boxes(*map(int, self.wounds.split("/")))

    def blow(self, total: int) -> Blow | None:
        """Return the row of the attack table that a total lands on, or None for a miss."""
        return max((b for b in self.attacks if b.at <= total), key=lambda b: b.at, default=None)


class Leader(Part):
    """The Spiritual Leader."""

    name: SomeText = Field(description="As it stands in a sentence: 'the Spike'.")
    about: SomeText = Field(description="Follows its name and a comma: 'a tall, silent spire'.")
    talkative: bool = False
    signs: list[SomeText] = Field([], description="Sentences: how it makes itself felt.")


class Stage(Part):
    """One stage of the Hunt."""

    about: SomeText = Field(description="A sentence or two in the present tense: what is done.")
    degree: Degree | None = Field(None, description="Left out, the stage needs no roll.")


class Hunt(Part):
    """How the community is fed."""

    food: SomeText = Field(description="A plural: 'Berries'.")
    token: SomeText = Field(description="The Gift, as it stands in a sentence: 'the spur'.")
    site: SomeText = Field(description="Where the food is: 'the drifting trees'.")
    foe: SomeText = Field(description="Which of the world's foes guards it.")
    guards: int = Field(3, ge=1, le=8, description="How many of them meet the hunters.")
    gift: Stage
    trek: Stage
    encounter: SomeText = Field(description="A sentence or two: how the foes are met.")
    harvest: Stage
    passing: SomeText = Field(description="A sentence or two: how the Gift is passed on.")


class Tool(Part):
    """Something that has been invented."""

    name: SomeText = Field(description="As it stands in a sentence: 'rope', 'a pulley'.")
    helps: Use
    degree: Degree | None = Field(None, description="For building one. Left out, it needs no roll.")
    working: int = Field(1, ge=0, le=99)
    broken: int = Field(0, ge=0, le=99)


class Knack(Part):
    """An Everybody skill of this world's own."""

    name: SomeText
    helps: Use | Literal["defence"]


class Mystery(Part):
    """What the Referee keeps from the players about the world itself."""

    truth: SomeText
    clue: SomeText = Field(description="A sentence that points toward it. No spoiler.")


class Ecology(Part):
    """What ties the folk and the Hunt's foes together. The foes need a population."""

    feeds: bool = Field(False, description="Whether the Harvest shrinks with their number.")
    cycle: bool = Field(
        False, description="Whether the dead of the folk become foes, and new folk come from foes."
    )


class World(Part):
    """One corner of the Big Big Picture."""

    name: SomeText
    about: SomeText = Field(description="Two or three sentences: the world and who lives there.")
    folk: SomeText = Field(description="Its people: 'Bagels'.")
    one: SomeText = Field(description="One of them: 'Bagel'.")
    home: SomeText = Field(description="Where they live: 'the Ring'.")
    material: SomeText = Field(description="What things are made of, with no article: 'rope'.")
    mortality: Literal["mortal", "non-mortal"]
    leader: Leader
    reproduction: SomeText
    morality: SomeText
    accessibility: Literal["never", "rarely", "often"] = Field(description="How often Joiks call.")
    movement: SomeText
    dimensions: SomeText
    physics: SomeText
    resources: SomeText
    hunt: Hunt
    foes: list[Foe] = Field(min_length=1)
    population: int = Field(24, ge=6, le=9999)
    ecology: Ecology = Ecology()
    hero: Text = Field("", description="The community's own Hero, who leads the Hunt.")
    artificer: Text = Field("", description="The community's own Artificer.")
    healer: Text = Field("", description="Whoever has Heal, and tends the wounded unasked.")
    tools: list[Tool] = Field([], description="What has been invented so far.")
    knacks: list[Knack] = Field([], description="Everybody skills of this world's own.")
    mystery: Mystery | None = None
    names: list[SomeText] = Field([], description="Names that suit its people.")

    @property
    def mortal(self) -> bool:
        return self.mortality == "mortal"

    @property
    def guard(self) -> Foe:
        """The foe that the Hunt must overcome."""
        return self.foe(self.hunt.foe) or self.foes[0]

    def foe(self, name: str) -> Foe | None:
        return next((f for f in self.foes if fold(name) in (fold(f.name), fold(f.one))), None)
