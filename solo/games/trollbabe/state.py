"""A campaign at rest: the sheets, the adventures in play, and any conflict that is open."""

from typing import Literal

from pydantic import BaseModel

from solo.core import Newcomer, Wishes
from solo.games.adventure import Adventure, Conflict, Cue
from solo.games.trollbabe.character import Character, MagicKind, Relationship, Sheet, Someone
from solo.games.trollbabe.chart import Pace, Tally
from solo.games.trollbabe.scenario import ActionType, Scenario


class Ruling(BaseModel):
    """What the GM made of a Magic Goal."""

    goal: str
    suits: Literal["either", "troll", "human"]
    scale: int
    lasting: bool


class Side(BaseModel):
    """One trollbabe's part in a conflict."""

    hero: str
    types: list[ActionType]
    magic: MagicKind
    own: Conflict | None = None
    """Her terms, if her Goal is not the declared one."""
    ruling: Ruling | None = None
    pinned: str = ""
    """The Goal that the GM has already found to be more than an action."""
    measured: str = ""
    """The Goal whose size the GM has already judged."""
    allowed: dict[str, bool] = {}
    """The GM's word on each set of Action Types that she has asked for."""
    front: str = ""
    """The relationship that will go in front."""
    tally: Tally = Tally()
    done: bool = False


class Challenge(BaseModel):
    """The side of the trollbabe who started a conflict with another. She does not roll."""

    hero: str
    goal: str
    prize: Relationship | None = None
    """A relationship that passes to her if she prevails."""


class Bout(BaseModel):
    """A conflict, from its declaration to its last Series."""

    sides: list[Side]
    declared_type: ActionType
    declared_pace: Pace | None = None
    pace: Pace = Pace.ENTIRE
    shifts: dict[Pace, Pace] = {}
    """What the GM made of each Pace that she declared."""
    first: str = ""
    """Who, by agreement, acts first."""
    by_dice: bool = False
    """Someone dissents, so the dice fix the order of action."""
    challenge: Challenge | None = None
    used: list[str] = []
    """Relationships that have served in this conflict."""
    ruled_out: dict[str, str] = {}
    """Relationships that the GM has found irrelevant, and the roll that this was said of."""
    involved: list[str] = []
    """Relationships that are not there, but so caught up in it that they share the risk."""
    summoned: bool = False
    """The GM has named the trollbabes who must take part."""
    rounds: int = 0
    begun: bool = False
    cue: Cue | None = None
    """Where an incapacitated trollbabe will be when the next scene opens."""


class Hook(BaseModel):
    """Something that new Stakes may grow from: a Consequence, or a thread of the player's."""

    text: str
    thread: bool = False
    place: str = ""
    witness: Someone | None = None
    grateful: bool = False
    """She took the witness's side."""

    def __str__(self) -> str:
        return f"At {self.place}: {self.text}" if self.place else self.text


class Storyline(BaseModel):
    """One adventure, and the trollbabes who are in it."""

    adventure: Adventure[Scenario]
    heroes: list[str]
    """The living, the one whose turn it is first."""
    bout: Bout | None = None
    strangers: dict[str, Someone] = {}
    """Who the people are that the scenario did not prepare."""
    at_their_mercy: list[str] = []
    """The incapacitated whose fate was the GM's to tell."""
    rest_asked: int = 0
    """The last scene in which a rest was asked for."""
    rests: int = 0
    bonds: list[str] = []
    """Those with whom a relationship has been tried for in this adventure."""
    echo: Hook | None = None
    informant: str = ""
    """Who here knows something about the thread that the Stakes drew on."""
    portraits: dict[str, str] = {}
    """A trollbabe as she was before she parted with anything, since prompts must start the same."""

    def spotlight(self, hero: str) -> None:
        """Make it her turn."""
        self.heroes.sort(key=lambda name: name != hero)


class TrollbabeState(BaseModel):
    """Everything that Trollbabe keeps between procedures."""

    phase: Literal["road", "play", "between"] = "road"
    sheets: list[Sheet] = []
    draft: Character | None = None
    """A trollbabe who is still being made."""
    ready: Scenario | None = None
    """A prepared adventure that has not begun."""
    wishes: Wishes = Wishes()
    """What the player has asked of the next adventure."""
    tales: list[Storyline] = []
    """The adventures in play, the one in the spotlight first."""
    scale: int = 1
    session: int = 1
    adventures: int = 0
    """How many have been finished."""
    past: list[Hook] = []
    """The latest Consequences."""
    threads: list[str] = []
    trails: dict[str, str] = {}
    """Where a thread is known to lead."""
    faces: list[str] = []
    """The people of the latest adventures, whose names are not given out again yet."""
    buried: list[str] = []
    """Those who died lately, whose names are not given out again."""
    troubles: list[str] = []
    """Those played lately, oldest first."""
    told: dict[str, int] = {}
    """How often each of the oracle's phrases has served, so that none repeats soon."""
    invented: list[str] = []
    """The oracle's latest ideas for re-roll items that were taken up."""
    waiting: list[Newcomer] = []
    """Those whom the user has brought, until an adventure is open for them."""

    @property
    def living(self) -> list[Sheet]:
        return [sheet for sheet in self.sheets if not sheet.dead]

    @property
    def names(self) -> list[str]:
        """The trollbabes and their relationships, whose names nobody new may take."""
        return [name for s in self.sheets for name in (s.name, *(tie.name for tie in s.ties))]

    def sheet(self, name: str) -> Sheet:
        return next(sheet for sheet in self.sheets if sheet.name == name)

    def holder_of(self, name: str) -> Sheet | None:
        """The one trollbabe who has a relationship with an NPC."""
        return next((sheet for sheet in self.sheets if sheet.tie(name)), None)
