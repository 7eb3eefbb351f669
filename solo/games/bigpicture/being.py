"""A being: Traits, skills in their learning order, and Funky Powers."""

from enum import StrEnum
from typing import Self

from pydantic import Field, model_validator

from solo.core import SomeText, Text
from solo.core.text import listed
from solo.games.adventure.scenario.model import Part
from solo.games.bigpicture.degrees import Degree
from solo.games.bigpicture.wounds import Body, Boxes


class Trait(StrEnum):
    """What a being does better than the others."""

    LATENT = "latent"
    HERO = "hero"
    ARTIFICER = "artificer"
    SHAMAN = "shaman"
    ARTIST = "artist"
    MUSICIAN = "musician"


class Skill(StrEnum):
    """The book's skills and Funky Powers."""

    GATHER = "gather"
    ATTACK = "attack"
    COMMUNE = "commune"
    MIGHTY_BLOW = "mighty blow"
    TACTICS = "tactics"
    WARNING = "warning"
    INVENT = "invent"
    BUILD = "build"
    REPAIR = "repair"
    DEDUCE = "deduce"
    REPRESENTATIONAL_ART = "representational art"
    ABSTRACT_ART = "abstract art"
    WRITING = "writing"
    SING = "sing"
    INVENT_INSTRUMENT = "invent instrument"
    PLAY = "play"
    HEAL = "heal"
    HEYOKA = "heyoka"
    MOVEMENT = "movement"
    NEW_VIEW = "new view"


EVERYBODY = (Skill.GATHER, Skill.ATTACK, Skill.COMMUNE)
FUNKY_POWERS = (Skill.HEAL, Skill.HEYOKA, Skill.MOVEMENT, Skill.NEW_VIEW)
TRAIT_SKILLS = {
    Trait.HERO: (Skill.MIGHTY_BLOW, Skill.TACTICS, Skill.WARNING),
    Trait.ARTIFICER: (Skill.INVENT, Skill.BUILD, Skill.REPAIR, Skill.DEDUCE),
    Trait.ARTIST: (Skill.REPRESENTATIONAL_ART, Skill.ABSTRACT_ART, Skill.WRITING),
    Trait.MUSICIAN: (Skill.SING, Skill.INVENT_INSTRUMENT, Skill.PLAY),
}
ONE_OF_A_KIND = (Trait.HERO, Trait.ARTIFICER)
STYLED = (Trait.SHAMAN, Trait.ARTIST, Trait.MUSICIAN)
"""Two beings may share these, if their styles or contacts differ."""

_BOXES = {Trait.HERO: Boxes(3, 2, 2), Trait.LATENT: Boxes(1, 1, 0)}


def overflow_table(traits: list[Trait]) -> Boxes:
    """Return the book's overflow table for these Traits. Of two Traits, the better counts."""
    return max((_BOXES.get(trait, Boxes(2, 1, 0)) for trait in traits), default=Boxes(1, 1, 0))


def first_skills(trait: Trait) -> list[Skill]:
    """List the skills that a Trait starts with, beside the one Everybody skill."""
    skills = TRAIT_SKILLS.get(trait, ())
    return list(skills if trait is Trait.HERO else skills[:1])


def usual_skill(traits: list[Trait]) -> Skill:
    """Return the Everybody skill for a being whose player has not picked one."""
    return Skill.COMMUNE if Trait.SHAMAN in traits else Skill.GATHER


class Named(Part):
    """Puts the name first in a character's file."""

    name: SomeText


class Being(Body, Named):
    """One of the community: a player's being, its Hero, or one of the rank and file."""

    about: Text = Field("", description="Their looks and personality, in a line.")
    traits: list[Trait] = Field([Trait.LATENT], max_length=2)
    skills: list[Skill] = Field([], description="Left out, they are what the Traits start with.")
    knacks: list[SomeText] = Field([], description="Skills that belong to their own world.")
    style: Text = Field("", description="An Artist's or Musician's style; a Shaman's contact.")
    weapon: Text = Field("", description="A Hero's Special Weapon.")
    instrument: Text = ""
    carries: list[SomeText] = Field([], description="What they have come by in play.")
    inventions: list[SomeText] = Field([], description="What they may Build and Repair.")
    heartened: Text = Field("", description="Why their next roll gets a bonus, if it does.")

    @model_validator(mode="after")
    def _follow_the_traits(self) -> Self:
        if len(set(self.traits)) < len(self.traits):
            raise ValueError("a being has each Trait once at most")
        if not self.skills:
            brought = [skill for trait in self.traits for skill in first_skills(trait)]
            self.skills = [usual_skill(self.traits), *brought]
        for trait, skills in TRAIT_SKILLS.items():
            if trait not in self.traits and (barred := [s for s in self.skills if s in skills]):
                names = listed([skill.title() for skill in barred])
                raise ValueError(f"only a being with the Trait {trait.title()} can have {names}")
        return self

    @property
    def boxes(self) -> Boxes:
        # Unlike a foe, a being with no Krump'l box is felled by the first one and may be saved.
        table = overflow_table(self.traits)
        return table._replace(krumpls=max(table.krumpls, 1))

    @property
    def heroic(self) -> bool:
        return Trait.HERO in self.traits

    @property
    def calling(self) -> str:
        return listed([trait.title() for trait in self.traits]) or "rank and file"

    def knows(self, skill: Skill) -> bool:
        return skill in self.skills

    def degree(self, skill: Skill, degree: Degree) -> Degree:
        """Return the Degree for this being: one harder if they lack the skill."""
        return degree if self.knows(skill) else degree.harder

    def learn(self, *skills: Skill) -> None:
        self.skills = list(dict.fromkeys([*self.skills, *skills]))

    def teachable(self) -> list[Skill]:
        """List the skills that they could learn next. Build and Repair come only from inventing."""

        def unknown(skills: tuple[Skill, ...]) -> list[Skill]:
            return [skill for skill in skills if not self.knows(skill)]

        found = unknown(EVERYBODY)
        for trait in self.traits:
            skills = unknown(TRAIT_SKILLS.get(trait, ()))
            if trait is Trait.ARTIFICER:
                skills = [skill for skill in skills if skill not in (Skill.BUILD, Skill.REPAIR)]
            found += skills[:1] if trait is Trait.MUSICIAN else skills
        return found + unknown(FUNKY_POWERS)
