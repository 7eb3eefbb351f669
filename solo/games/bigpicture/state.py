"""A campaign at rest: the party, its community, and whatever is under way."""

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
    """What lasts of a world from one adventure to the next."""

    day: int = 1
    food: int = LOW_STORES
    folk: int
    foes: dict[str, int]
    """How many are left of each kind that the world counts."""
    uncurled: int = 0
    """Foes who were folk, each of whom makes room for a birth."""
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
    """A combat between two rounds."""

    played: list[str]
    """The beings whose actions the player chooses."""
    allies: list[str]
    """Those who fight beside them unbidden."""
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
    """What has gone on in this adventure, beside its story."""

    hunt: Literal["", "won", "lost", "skipped"] = ""
    joiks_due: bool = True
    taught: list[str] = []
    counted: list[str] = []
    """The dead whom the community's numbers already allow for."""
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


class BigPictureState(BaseModel):
    """The whole state of play."""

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
    """In free time, how many things have been done with it."""
    adventures: int = 0
    introduced: bool = False
    troubles: list[str] = []
    departed: list[str] = []
    """The latest of the dead, whose names are not given out again."""
    waiting: list[Newcomer] = []
    """Those whom the user has brought, until an adventure is open for them."""
