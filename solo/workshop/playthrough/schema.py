"""What a playthrough file holds. Files of every earlier FORMAT must keep replaying."""

import re
from typing import Annotated, Any, ClassVar, Literal, Self

import regex
from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    field_validator,
    model_validator,
)

from solo.core import Faces, Latitude, Role, SomeText
from solo.core.forms import SENTENCES, Sentences
from solo.seats.script import Written

FORMAT = 1
RECORDING_FORMAT = 1
LONGEST_PATTERN = 500


By = Literal["human", "oracle", "model", "fallback", "kept"]
"""Who gave a recorded answer.

fallback: the oracle, after the model gave nothing usable. kept: the model, in an earlier recording,
so the cassette does not hold it.
"""

RETELL = "table.retell"
"""The id under which a recording holds a passage that /retell gave."""

_UNTIL = re.compile(r"ending|question|[1-9][0-9]{0,2} (scene|turn)s?")


def faces_in(words: str) -> Faces:
    """Parse a written roll as faces. The name of an outcome gives none."""
    if re.fullmatch(r"[0-9]{1,4}([\s,+]+[0-9]{1,4})*", words):
        return tuple(map(int, re.findall(r"[0-9]+", words)))
    return ()


def _a_pattern(pattern: str) -> str:
    # Compiling writes out every counted repeat, so a few of them could fill the memory.
    repeats = 1
    for count in re.findall(r"\{\s*([0-9]+)", pattern[:LONGEST_PATTERN]):
        repeats *= max(int(count), 1)
    if len(pattern) > LONGEST_PATTERN or repeats > 10_000:
        raise ValueError(f"a pattern may have {LONGEST_PATTERN} characters, and 10,000 repeats")
    try:
        regex.compile(pattern)
    except (regex.error, RecursionError) as error:
        raise ValueError(f"this is not a regular expression ({error})") from None
    return pattern


Pattern = Annotated[SomeText, AfterValidator(_a_pattern)]


class Part(BaseModel):
    """The base of every part of the file. It rejects unknown keys."""

    model_config = ConfigDict(extra="forbid")


class ReadAs(Part):
    """How a typed line was read."""

    kind: SomeText
    to: SomeText | None = None


class Expect(Part):
    """Assertions about some steps of play, and about the World and the sheets after them."""

    if_blank: ClassVar[str] = "it checks nothing"
    """For the reader's warning about a key that has no value."""

    narrator: Literal["player", "gm"] | None = None
    narrated: dict[str, Literal["player", "gm"]] = {}
    written_by: Literal["model", "oracle", "human"] | None = None
    rolled: list[str] | None = None
    ended: bool | None = None
    ending: SomeText | None = None
    says: Sentences = []
    never_says: Sentences = []
    matches: list[Pattern] = []
    never_matches: list[Pattern] = []
    read_as: SomeText | ReadAs | None = None
    dead: list[SomeText] | None = None
    alive: list[SomeText] = []
    present: list[SomeText] = []
    absent: list[SomeText] = []
    standing: dict[str, str] = {}
    revealed: list[SomeText] | None = None
    unrevealed: list[SomeText] = []
    holds: dict[str, list[SomeText]] = {}
    places: list[SomeText] = []
    facts: Sentences = []
    injuries: int | None = Field(None, ge=0)
    sheet: dict[str, SomeText] = {}


class Step(Part):
    """One answer, typed line, command, roll or expectation."""

    player: str = ""
    gm: str = ""
    line: str = ""
    command: str = ""
    roll: list[SomeText] = []
    """The faces, or the name of an outcome."""
    expect: Expect | None = None
    label: str = Field("", alias="for")
    by: By | None = None
    answer: Written | None = None

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        kinds = self.player or self.line, self.gm, self.command, self.roll, self.expect
        if sum(map(bool, kinds)) != 1:
            raise ValueError("a step has exactly one of player, gm, line, command, roll and expect")
        if self.ask and (self.answer is None) != bool(self.line):
            raise ValueError("this step needs an `answer`, or a `line` for the player to type")
        if self.answer is not None and not (self.ask or self.command):
            raise ValueError("an `answer` goes with `player` or `gm`, which name its question")
        return self

    @property
    def ask(self) -> str:
        return self.player or self.gm

    @property
    def role(self) -> Role:
        return Role.GM if self.gm else Role.PLAYER


class Recorded(Part):
    """A recording's metadata: the release, rules and model that it was made with."""

    release: str
    rules: int = Field(1, ge=1)
    """The game's `state_version`. A replay keeps the rules that a campaign of that age keeps."""
    cassette: str = ""
    model: str = ""
    context: int = Field(4096, ge=1024, le=10_000_000)
    latitude: Latitude = "tight"


class Segment(Part):
    """One of the author's steps as it was played, and what was answered and rolled after it."""

    after: SomeText | Step | None = None
    """The author's step, or None for the segment at the start of play."""
    came: list[Step] = []


class Recording(Recorded):
    """The file that solo writes beside a playthrough: all that its author did not write."""

    gm: Literal["oracle", "model", "human"]
    stretches: list[Segment] = Field(min_length=1)
    """The segments in order. The name is a stored key, so it cannot change."""
    prepared: dict[str, Any] | None = None
    """The first adventure as it was invented, for a release whose tables would invent another."""


class Playthrough(Part):
    """The whole file. Its paths are relative to its folder."""

    about: str = ""
    scenario: str = ""
    premise: str = ""
    notes: str = ""
    characters: list[str] = []
    seed: int = 0
    dice: Literal["auto", "manual"] = "auto"
    gm: Literal["oracle", "model", "human"] | None = None
    until: str = ""
    recorded: Recorded | None = None
    """This and `prepared` are found only in files of 0.1.0, which hold their own recording."""
    expect: Expect | None = None
    steps: Annotated[list[SomeText | Step], SENTENCES] = []
    prepared: dict[str, Any] | None = None

    @field_validator("until")
    @classmethod
    def _a_place_to_stop(cls, until: str) -> str:
        until = " ".join(until.lower().split())
        if until and not _UNTIL.fullmatch(until):
            raise ValueError(
                "write `ending`, `question`, or a count such as `2 scenes` or `5 turns`"
            )
        return until

    @model_validator(mode="after")
    def _plays_something(self) -> Self:
        if not (self.steps or self.until or self.recorded or self.gm):
            raise ValueError("a playthrough needs `steps`, or `until: ending`")
        if self.scenario and (self.premise or self.notes):
            raise ValueError("`premise` and `notes` are for an adventure with no `scenario`")
        return self
