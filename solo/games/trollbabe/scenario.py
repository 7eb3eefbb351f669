"""What a Trollbabe adventure adds to the shared scenario: peoples, Scale and Modifiers."""

from enum import StrEnum
from typing import Literal

from pydantic import Field

from solo.core import Text
from solo.games.adventure.scenario import model as shared

People = Literal["troll", "human", "other"]

SCALES = {
    1: "personal",
    2: "small group",
    3: "organized group",
    4: "village",
    5: "substantial community",
    6: "demesne",
    7: "land",
}
WORST_MODIFIER = {1: 0, 2: 0, 3: -1, 4: -1, 5: -1, 6: -2, 7: -2}
"""The heaviest opposition Modifier that each Scale allows."""


class ActionType(StrEnum):
    """The three ways of going after a Goal."""

    FIGHTING = "fighting"
    MAGIC = "magic"
    SOCIAL = "social"


class Modifier(shared.Part):
    """A penalty that someone carries into conflicts, fixed before play."""

    size: int = Field(-1, ge=-2, le=-1, description="-1 from Scale 3, or -2 from Scale 6.")
    types: list[ActionType] = Field(min_length=1, description="The Action Types that it hits.")
    rerolls: bool = Field(False, description="Whether re-rolls take -1 too.")
    why: Text = Field("", description="Follows their name: 'has sworn to die first'. No spoiler.")
    nearby: bool = Field(
        False,
        description="It hinders every conflict in their presence, except a fight against them.",
    )


class Person(shared.Person):
    """Someone the GM plays, or a group that acts as one."""

    people: People = Field(description="Troll, human or other.")
    takes_her_for: Literal["friend", "foe"] = Field(description="On sight, for what she is.")
    modifier: Modifier | None = None
    scale: int = Field(1, ge=1, le=7, description="Above 1 for a group: 2 a band, 4 a village.")


class Scenario(shared.Scenario[Person]):
    """A Trollbabe adventure, ready to play."""

    game: Literal["trollbabe"]
    scale: int = Field(1, ge=1, le=7, description="From 1, personal, to 7, a whole land.")
