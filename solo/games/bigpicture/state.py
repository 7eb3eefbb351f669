"""The Big Big Picture's saved state: the party, its community, and any Hunt or fight."""

from typing import Literal, Self

from pydantic import BaseModel

from solo.core import Newcomer, Wishes
from solo.games.adventure import Adventure
from solo.games.bigpicture.being import Being, Skill, Trait
from solo.games.bigpicture.degrees import Degree, DiceName
from solo.games.bigpicture.scenario import Scenario
from solo.games.bigpicture.world import Foe, Tool, World
from solo.games.bigpicture.wounds import Body, Boxes

FULL_STORES = 10
LOW_STORES = 3
"""With this many days of food or fewer, the Leader calls a Hunt."""


class Community(BaseModel):
    """The state of the world's folk, which lasts from one adventure to the next."""

    day: int = 1
    food: int = LOW_STORES
    folk: int
    foes: dict[str, int]
    """How many are left of each kind that the world counts."""
    uncurled: int = 0
    """How many of the folk have died and become foes. Each allows one birth."""
    hero: Being | None = None
    artificer: str = ""
    tools: list[Tool] = []
    projects: dict[str, Tool] = {}
    """What each Artificer is trying to invent."""
    gift_kept: bool = False
    clued: bool = False
    enlightened: bool = False
    """The world's mystery is known."""
    lost_hero: bool = False
    """A Hero has died, so the next one starts with a single Hero skill."""

    @classmethod
    def of(cls, world: World) -> Self:
        hero = Being(name=world.hero, traits=[Trait.HERO]) if world.hero else None
        if hero:
            hero.learn(Skill.ATTACK)
        return cls(
            folk=world.population,
            foes={foe.name: foe.population for foe in world.foes if foe.population},
            hero=hero,
            artificer=world.artificer,
            tools=[tool.model_copy() for tool in world.tools],
        )


class Creature(Body):
    """One of the opposition in a fight."""

    name: str
    kind: Foe
    hero: bool = False

    @property
    def boxes(self) -> Boxes:
        return self.kind.boxes

    @property
    def heroic(self) -> bool:
        return self.hero


class Fight(BaseModel):
    """The state of a combat between rounds."""

    played: list[str]
    """The beings whose actions the player chooses."""
    allies: list[str]
    """The beings on their side whose actions the rules choose."""
    troops: list[Being] = []
    """The rank and file among them, who have no sheet outside this fight."""
    foes: list[Creature]
    round: int = 1
    surprised: bool = False
    ordered: bool = False
    """Tactics have succeeded."""
    planned: bool = False
    """Tactics have been tried."""
    target: str = ""
    """The foe whom the player has picked. One who is down is hit only if picked since falling."""
    out: dict[str, Literal["fled", "gave up", "fallen", "down", "dead"]] = {}
    stunned: dict[str, int] = {}
    """The round in which each loses their action."""
    guarded: dict[str, int] = {}
    """The round whose Opponent phase each has defended against."""
    flinched: list[str] = []
    victim: str = ""
    """Whom the Referee has ruled that the foes go for in this round."""
    version_1: bool = False
    """Saved by version 1 of the state, whose open round must replay as it was rolled."""


class Hunting(BaseModel):
    """A Hunt under way."""

    stage: Literal["gift", "trek", "encounter"] = "gift"
    gift: int = 0
    """The days of food that the Gift adds or costs."""
    omen: bool = False
    grabbed: int = 0


class Ruling(BaseModel):
    """What the Referee has said of a Goal in the player's own words."""

    goal: str
    degree: Degree
    idea: str


class AdventureRecord(BaseModel):
    """What this game tracks about the current adventure, beside the shared Adventure."""

    hunt: Literal["", "won", "lost", "skipped"] = ""
    joiks_due: bool = True
    taught: list[str] = []
    counted: list[str] = []
    """The dead who have already been taken off the community's counts."""
    tried: list[str] = []
    """What has been attempted today in this scene, and cannot be again."""
    alert_in: int = -1
    """The scene in which a Warning has the party on its guard."""
    lulled: bool = False
    """A Warning went badly wrong, and the next fight is a surprise."""
    ruling: Ruling | None = None
    modifier: int = 0
    """The Referee's bonus or penalty on the player's next roll."""
    wound_up: bool = False
    """The days between this adventure and the next have passed."""


class BigPictureState(BaseModel):
    """Everything that The Big Big Picture keeps between procedures."""

    party: list[Being] = []
    acting: str = ""
    dice: DiceName = "2d8"
    wish: str = ""
    """The player's ideas for a world that is still to be invented."""
    wishes: Wishes = Wishes()
    """What the player has asked of the first adventure."""
    adventure: Adventure[Scenario] | None = None
    community: Community | None = None
    doings: AdventureRecord = AdventureRecord()
    hunt: Hunting | None = None
    fight: Fight | None = None
    leisure: int | None = None
    """How many things have been done in this spell of free time. None outside one."""
    adventures: int = 0
    introduced: bool = False
    troubles: list[str] = []
    departed: list[str] = []
    """The latest of the dead, whose names are not given out again."""
    waiting: list[Newcomer] = []
    """Imported characters who have not yet entered a scene."""
