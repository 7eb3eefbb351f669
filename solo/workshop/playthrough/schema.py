"""What a playthrough file holds. Files of every earlier FORMAT must keep replaying."""

import re
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator

from solo.core import Faces, Role, SomeText
from solo.seats.script import Written

FORMAT = 1

COMMANDS = (
    *("undo", "retell", "edit", "x", "branches", "remember", "forget", "ask", "spark"),
    *("lines", "veils", "tone", "length", "language", "dice"),
)
"""The table's commands that change the story or its prompts. No other is recorded or replayed."""

By = Literal["human", "oracle", "model", "fallback", "kept"]
"""fallback: the oracle, after the model gave nothing usable. kept: the model, in an earlier
recording, so the cassette does not hold it."""

_UNTIL = re.compile(r"ending|[1-9][0-9]{0,2} (scene|turn)s?")


def faces_in(words: str) -> Faces:
    """The faces that a roll is written as; none if it is the name of an outcome."""
    if re.fullmatch(r"[0-9]{1,4}([\s,+]+[0-9]{1,4})*", words):
        return tuple(map(int, re.findall(r"[0-9]+", words)))
    return ()


class Part(BaseModel):
    """An unknown key is a mistake."""

    model_config = ConfigDict(extra="forbid")


class Expect(Part):
    """What must be so of a stretch of play."""

    narrator: Literal["player", "gm"] | None = None
    narrated: dict[str, Literal["player", "gm"]] = {}
    written_by: Literal["model", "oracle", "human"] | None = None
    rolled: list[str] | None = None
    ended: bool | None = None
    ending: SomeText | None = None
    says: list[SomeText] = []
    never_says: list[SomeText] = []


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
        kinds = self.player, self.gm, self.line, self.command, self.roll, self.expect
        if sum(map(bool, kinds)) != 1:
            raise ValueError("a step has exactly one of player, gm, line, command, roll and expect")
        if self.ask and self.answer is None:
            raise ValueError("this step needs an `answer`")
        return self

    @property
    def ask(self) -> str:
        return self.player or self.gm

    @property
    def role(self) -> Role:
        return Role.GM if self.gm else Role.PLAYER


class Recorded(Part):
    """What a recording notes about itself."""

    release: str
    rules: int = Field(1, ge=1)
    """The game's `state_version`. A replay keeps the rules that a campaign of that age keeps."""
    cassette: str = ""
    model: str = ""
    context: int = Field(4096, ge=1024, le=10_000_000)


class Playthrough(Part):
    """The whole file. Its paths are relative to its folder."""

    about: str = ""
    scenario: str = ""
    characters: list[str] = []
    seed: int = 0
    dice: Literal["auto", "manual"] = "auto"
    gm: Literal["oracle", "model", "human"] | None = None
    until: str = ""
    recorded: Recorded | None = None
    expect: Expect | None = None
    steps: list[SomeText | Step] = []
    prepared: dict[str, Any] | None = None
    """The first adventure as it was invented, for a release whose tables would invent another."""

    @field_validator("until")
    @classmethod
    def _a_place_to_stop(cls, until: str) -> str:
        until = " ".join(until.lower().split())
        if until and not _UNTIL.fullmatch(until):
            raise ValueError("write `ending`, or a count such as `2 scenes` or `5 turns`")
        return until

    @model_validator(mode="after")
    def _plays_something(self) -> Self:
        if not (self.steps or self.until or self.recorded):
            raise ValueError("a playthrough needs `steps`, or `until: ending`")
        return self
