"""Forms: the pydantic models that answers must fit, whether from a person or a model."""

from typing import Annotated, ClassVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints

from solo.core.text import printable

LONGEST_TEXT = 100_000


def _tidy(text: str) -> str:
    return printable(text.replace("\r\n", "\n")).strip()


def _filled(text: str) -> str:
    if not text:
        raise ValueError("it cannot be empty")
    return text


Text = Annotated[str, StringConstraints(max_length=LONGEST_TEXT), AfterValidator(_tidy)]
SomeText = Annotated[Text, AfterValidator(_filled)]
SENTENCES = "sentences"
"""Marks a list whose items may hold commas, so the YAML reader can warn of a split item."""
Sentences = Annotated[list[SomeText], SENTENCES]


class Form(BaseModel):
    """An answer. Fields are text, whole numbers, booleans or lists of text.

    A text field for which the Ask has options is "one of"; a list with options is "some of".
    A field's `description` is its question, for people and for models.
    """

    model_config = ConfigDict(extra="forbid", frozen=True)

    story_field: ClassVar[str | None] = None
    """The field whose text, if any, enters the story as a passage by whoever answered."""


class Narration(Form):
    """A passage of the story. It has no field for the outcome, which is already settled."""

    story_field = "text"

    text: SomeText


class Words(Form):
    """A few words that the rules keep, such as a name or a Goal."""

    text: SomeText


class Choice(Form):
    """One of the options."""

    choice: str


class Choices(Form):
    """Some of the options."""

    choices: list[str]


class Number(Form):
    """A whole number."""

    number: int


class Pick(Form):
    """One of the options, with words that the rules keep: `g free the goat`."""

    choice: str
    text: Text = ""


class Reading(Form):
    """What a line typed at an open turn means. It answers `turn.read`, in every game."""

    choice: str = Field(description="What kind of thing does the player do first?")
    to: Text = Field("", description="Whom or what is it aimed at, or where to?")
    gives: Text = Field("", description="A thing that the player hands over, pays or drops.")
    takes: Text = Field("", description="A thing that the player takes, accepts or tries to get.")
    then: Text = Field("", description="The rest of the line, if it goes on to a second deed.")
    along: Text = Field("", description="Who comes along, if the player goes somewhere.")
    who: Text = Field("", description="Which protagonist acts, if it is not the one in the lead.")
    accuses: bool = Field(False, description="Does it accuse someone, or guess at their secret?")
    sure: bool = Field(True, description="False to have the player asked what was meant.")


class Move(Pick):
    """One of the options, with words that enter the story: `3 the mitten in her net`."""

    story_field = "text"
