"""What The Big Big Picture adds to the shared scenario: a world, and who belongs to what."""

from typing import Literal

from pydantic import Field

from solo.core import Text
from solo.games.adventure.scenario import model as shared
from solo.games.bigpicture.being import Trait
from solo.games.bigpicture.degrees import Degree
from solo.games.bigpicture.world import World


class Person(shared.Person):
    """Someone the Referee plays, or a group that acts as one."""

    traits: list[Trait] = Field([], max_length=2)
    degree: Degree = Field(Degree.SIMPLE, description="How hard it is to get the better of them.")
    foe: Text = Field("", description="Which of the world's foes they are, if they are not folk.")
    number: int = Field(1, ge=1, le=8, description="Above 1 for a group.")
    outsider: bool = Field(False, description="Neither folk nor foe, as a Joik is.")


class Disruption(shared.Scenario[Person]):
    """An adventure that could befall any world."""

    game: Literal["bigpicture"]
    hunting: bool = Field(True, description="False if there can be no Hunt while it lasts.")


class Scenario(Disruption):
    """A world, and the disruption that gives it a story."""

    world: World
