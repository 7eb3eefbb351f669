"""A prepared adventure: people who want things, and what may come of it. It holds no plot.

Each game adds its own fields by subclassing Person and Scenario. The oracle sets these texts
into sentences, so each description says which part of speech it wants.
"""

import re
from collections.abc import Iterable
from typing import Annotated, Generic, Literal, Self, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from solo.core import SomeText, Text
from solo.core.forms import SENTENCES, Sentences
from solo.core.text import fold
from solo.games.adventure.scenario.effects import Effect, EffectText

_WAY = "The kind of conflict that suits it, in the game's own terms."
_TO = re.compile(r"\A(?:wants )?to (?=\S)", re.IGNORECASE)
_QUOTED = re.compile(r'\A["“]([^"“”]*\w[^"“”]*)["”]\Z')

Infinitive = Annotated[SomeText, AfterValidator(lambda text: _TO.sub("", text))]
"""Words that follow "to". One that its writer put in front is dropped."""
Spoken = Annotated[SomeText, AfterValidator(lambda text: _QUOTED.sub(r"\1", text))]
"""Someone's own words. Quotation marks round the whole are dropped."""


class Part(BaseModel):
    """Any part of a scenario. An unknown key is a mistake."""

    model_config = ConfigDict(extra="forbid")


class Secret(Part):
    """Something hidden. Only a won conflict brings it out."""

    truth: SomeText = Field(description="A sentence: what is really so.")
    cover: Spoken = Field(description="What they say instead, as their own words, unquoted.")
    tell: SomeText = Field(description="A sentence: what an observer might notice. No spoiler.")


class Bond(Part):
    """What one person is to another."""

    to: SomeText
    how: SomeText = Field(description="Follows their name: 'blames Narg for the drowning'.")


class Deed(Part):
    """Something a person will do if nobody stops them."""

    does: SomeText = Field(description="Follows their name: 'drags Narg toward the water'.")
    stop: Infinitive = Field(description="The Goal that stops it: 'get Narg out of her hands'.")
    way: Text = Field("", description=_WAY)
    effects: list[EffectText] = Field([], description="What comes of it if it is not stopped.")


class Person(Part):
    """Someone the GM plays."""

    name: SomeText
    pronoun: Literal["she", "he", "they", "it"] = "they"
    about: SomeText = Field(description="Follows their name and a comma: 'a net-maker in black'.")
    wants: Infinitive = Field(description="Follows 'wants to': 'see Narg drowned'. No spoiler.")
    voice: Text = Field("", description="How they talk: 'short, flat sentences'.")
    says: Annotated[list[Spoken], SENTENCES] = Field(
        [], description="Things they say, unquoted; their case first."
    )
    at: Text = Field("", description="The place where they are found.")
    held: bool = Field(False, description="Whether they start as a captive.")
    way: Text = Field("", description="The kind of conflict that they start.")
    ties: list[Bond] = []
    secret: Secret | None = None
    deeds: list[Deed] = Field([], description="What they will do if nobody stops them, in order.")


class Place(Part):
    """Somewhere a scene can be set."""

    name: SomeText = Field(description="As it stands in a sentence: 'the boathouse'.")
    about: Text = Field("", description="A sentence: what one meets on arriving.")
    details: Sentences = Field([], description="Sentences: what a closer look finds.")


class Thing(Part):
    """Something that can change hands."""

    name: SomeText = Field(description="As it stands in a sentence: 'the key'.")
    held_by: Text = ""


class Opening(Part):
    """A way for a scene to start with something already happening."""

    place: SomeText
    people: list[SomeText] = Field(min_length=1)
    happening: SomeText = Field(description="A sentence or two in the present tense.")


class Aim(Part):
    """A Goal that would bring a Consequence nearer."""

    goal: Infinitive = Field(description="Follows 'you try to': 'get the key from Sifal'.")
    against: SomeText
    way: Text = Field("", description=_WAY)
    effects: list[EffectText] = []
    won: Text = Field("", description="A sentence or two for the oracle to tell a success with.")


class Consequence(Part):
    """One way that the Stakes could turn out."""

    text: SomeText = Field(description="A sentence in the present tense: how things end.")
    wanted_by: list[SomeText] = Field(min_length=1)
    goal: Infinitive = Field(description="The Goal that brings it about: 'get Narg over the pass'.")
    way: Text = Field("", description=_WAY)
    effects: list[EffectText] = []
    needs: list[SomeText] = Field([], description="It drops out if one of these dies or leaves.")
    steps: list[Aim] = []


P = TypeVar("P", bound=Person, covariant=True)


class Scenario(Part, Generic[P]):
    """An adventure, ready to play."""

    format: int = Field(1, description="The version of this file's format.")
    game: SomeText
    title: SomeText
    pitch: SomeText = Field(description="What the players hear before they start. No spoiler.")
    setting: Text = Field("", description="The name of the region: 'Gravenford'.")
    stakes: SomeText = Field(description="A sentence or two: what is wanted. No spoiler.")
    trouble: Text = Field("", description="The trouble that it grew from, if it was invented.")
    people: list[P] = Field(min_length=2, max_length=100)
    places: list[Place] = Field(min_length=1, max_length=1000)
    things: list[Thing] = Field([], max_length=1000)
    openings: list[Opening] = Field(
        [], max_length=1000, description="The first one opens the adventure."
    )
    consequences: list[Consequence] = Field(min_length=1, max_length=100)
    spare_names: list[SomeText] = []
    premise: Text = Field("", description="The premise that it was invented from, if any.")
    unwritten: dict[str, Text] = Field(
        {},
        description="The people and places whose details a model is to write when they are "
        "reached in play, each with any notes on them.",
    )

    @model_validator(mode="after")
    def _spell_names_one_way(self) -> Self:
        """Let `sifal` refer to Sifal. A name that matches nothing is left for `problems`."""
        parts: Iterable[Person | Place | Thing] = (*self.things, *self.places, *self.people)
        known = {fold(part.name): part.name for part in parts}

        def one(name: str) -> str:
            return known.get(fold(name), name)

        def effects(texts: list[str]) -> list[str]:
            return [str(Effect(one(e.who), e.verb, one(e.thing))) for e in map(Effect.read, texts)]

        for person in self.people:
            person.at = one(person.at)
            for bond in person.ties:
                bond.to = one(bond.to)
            for deed in person.deeds:
                deed.effects = effects(deed.effects)
        for thing in self.things:
            thing.held_by = one(thing.held_by)
        for opening in self.openings:
            opening.place = one(opening.place)
            opening.people = list(map(one, opening.people))
        for consequence in self.consequences:
            consequence.wanted_by = list(map(one, consequence.wanted_by))
            consequence.needs = list(map(one, consequence.needs))
            consequence.effects = effects(consequence.effects)
            for step in consequence.steps:
                step.against = one(step.against)
                step.effects = effects(step.effects)
        return self
