"""StoryHammer's saved state."""

from pydantic import BaseModel

from solo.core import Newcomer, Wishes
from solo.core.text import fold
from solo.games.adventure import Adventure, Conflict
from solo.games.adventure.option_id import OptionId
from solo.games.storyhammer.cards import Perks
from solo.games.storyhammer.character import Ability, Protagonist
from solo.games.storyhammer.scenario import Override, Place, Rating, Scenario

REMEMBERED = 30
"""How many ratings, troubles and endings are kept, so that a saved state stays small."""


class Precedent(BaseModel):
    """A rating that the Narrator has given."""

    goal: str
    ability: Ability
    place: str
    opponent: str = ""
    rating: Rating
    reviewed: bool = False
    """The Narrator has been asked to think again about it, which can be asked once."""

    def is_of(self, conflict: Conflict, place: str) -> bool:
        """Tell whether it rates this same Goal, ability and opponent in this place."""
        theirs = (fold(conflict.goal), conflict.way, conflict.opponent, place)
        return (fold(self.goal), self.ability, self.opponent, self.place) == theirs


class HouseRule(BaseModel):
    """A rule in the player's words, and what it does to a draw."""

    text: str
    covers: str
    """The draws that it changes: `all`, an ability, or `who:NAME` for one protagonist's."""
    target: int = 0
    cards: int = 0

    def applies(self, who: str, ability: Ability) -> bool:
        return self.covers in ("all", ability, OptionId("who", who).value)

    def __str__(self) -> str:
        changes = [f"target {self.target:+}"] * bool(self.target)
        changes += [f"cards {self.cards:+}"] * bool(self.cards)
        whose = OptionId.parse(self.covers).name or self.covers.title()
        draws = "every draw" if self.covers == "all" else whose
        numbers = f" ({', '.join(changes)} for {draws})" if changes else ""
        return f"{self.text.removesuffix('.')}{numbers}."


class StoryHammerState(BaseModel):
    """The party, the Narrator's rulings, and the adventure in play."""

    party: list[Protagonist] = []
    lead: str = ""
    """The protagonist who acts now, and whom the story calls "you"."""
    genre: str = ""
    wishes: Wishes = Wishes()
    """What the player has asked of the first adventure."""
    perks: Perks = Perks()
    adventure: Adventure[Scenario] | None = None
    begun: bool = False
    """Whether the adventure's overrides have been announced."""
    precedents: list[Precedent] = []
    overrides: list[Override] = []
    passing: list[Override] = []
    """The overrides that this adventure brought, and that end with it."""
    house_rules: list[HouseRule] = []
    waiting: list[Newcomer] = []
    """Imported characters who have not yet entered a scene."""
    generic_humans: dict[Ability, str] = {}
    """Whom the Narrator pictures for each ability. The player never sees them."""
    placed: bool = False
    """Whether zones count in this scene. Otherwise everyone shares one."""
    aimed: bool = False
    """Whether the Narrator has said on whom the open conflict's attack falls."""
    sprung: list[str] = []
    """The places whose hazards are spent."""
    misses: int = 0
    """Goals failed in a row."""
    reconsidered: bool = False
    """Whether the Narrator has been asked, in this adventure, about changing a rule."""
    fallen: list[str] = []
    """Protagonists who died in earlier adventures."""
    troubles: list[str] = []
    endings: list[str] = []

    @property
    def story(self) -> Adventure[Scenario]:
        if self.adventure is None:
            raise LookupError("No adventure is open.")
        return self.adventure

    @property
    def graded(self) -> bool:
        """Whether a near miss is a partial success. By the book it is not."""
        return Override.AT_A_PRICE in self.overrides and Override.PASS_FAIL not in self.overrides

    @property
    def hero(self) -> Protagonist:
        return self.member(self.lead)

    @property
    def able(self) -> list[Protagonist]:
        return [each for each in self.party if each.able]

    @property
    def place(self) -> Place:
        scene = self.story.scene
        return self.story.scenario.place(scene.place if scene else "nowhere")

    def member(self, name: str) -> Protagonist:
        return next(each for each in self.party if each.name == name)

    def called(self, name: str) -> str:
        """Return what the story calls a protagonist: "you" for the Lead, or else their name."""
        return "you" if name == self.lead else name

    def zone(self, protagonist: Protagonist) -> int:
        return protagonist.zone if self.placed else 0

    def within(self, zones: int, of: Protagonist) -> list[Protagonist]:
        """List the conscious protagonists who are at most `zones` away from someone."""
        return [each for each in self.able if abs(self.zone(each) - self.zone(of)) <= zones]
