"""Trollbabe's saved state: the sheets, the adventures in play, and any open conflict."""

from typing import Literal

from pydantic import BaseModel

from solo.core import Newcomer, Wishes
from solo.games.adventure import Adventure, Conflict, Cue
from solo.games.trollbabe.character import Character, MagicKind, Relationship, Sheet, Someone
from solo.games.trollbabe.chart import Pace, Tally
from solo.games.trollbabe.scenario import ActionType, Scenario


class Ruling(BaseModel):
    """The GM's ruling on a Magic Goal."""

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
    """The Goal that `goals.clarify` has already accepted."""
    measured: str = ""
    """The Goal whose size the GM has already judged."""
    allowed: dict[str, bool] = {}
    """Whether the GM allowed each set of Action Types that she has asked for."""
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
    """Trollbabe's own record of a conflict, from its declaration to its last Series."""

    sides: list[Side]
    declared_type: ActionType
    declared_pace: Pace | None = None
    pace: Pace = Pace.ENTIRE
    shifts: dict[Pace, Pace] = {}
    """The Pace that the GM changed each of her declared Paces to."""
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
    """A plot hook for new Stakes: an earlier Consequence, or a thread of the player's."""

    text: str
    thread: bool = False
    place: str = ""
    witness: Someone | None = None
    grateful: bool = False
    """She took the witness's side."""

    def __str__(self) -> str:
        return f"At {self.place}: {self.text}" if self.place else self.text


class Storyline(BaseModel):
    """One adventure and the trollbabes in it. Several run at once when they go separate ways."""

    adventure: Adventure[Scenario]
    heroes: list[str]
    """The living trollbabes in it, starting with the one whose turn it is."""
    bout: Bout | None = None
    strangers: dict[str, Someone] = {}
    """The people whom the scenario did not prepare, by name."""
    at_their_mercy: list[str] = []
    """The incapacitated whose fate was the GM's to tell."""
    rest_asked: int = 0
    """The last scene in which a rest was asked for."""
    rests: int = 0
    bonds: list[str] = []
    """Those with whom a relationship has been tried for in this adventure."""
    echo: Hook | None = None
    """The hook that this adventure grew from, if any."""
    informant: str = ""
    """Who here knows something about the thread that the Stakes drew on."""
    portraits: dict[str, str] = {}
    """Each trollbabe's description before she parted with gear, to keep prompts cacheable."""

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
    """The adventures in play, starting with the current one."""
    scale: int = 1
    session: int = 1
    adventures: int = 0
    """How many adventures have been finished."""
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
    """The ids of the troubles played lately, oldest first."""
    told: dict[str, int] = {}
    """How often each of the oracle's phrases has served, so that none repeats soon."""
    invented: list[str] = []
    """The oracle's latest ideas for re-roll items that were taken up."""
    waiting: list[Newcomer] = []
    """Imported characters who have not yet entered a scene."""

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
        """Return the one trollbabe who has a relationship with an NPC, if any."""
        return next((sheet for sheet in self.sheets if sheet.tie(name)), None)
