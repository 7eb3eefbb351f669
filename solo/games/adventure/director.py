"""The Director: what a game hands to the shared procedures, so that they can run its adventure."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from solo.core import Bounds, Move, Newcomer, Option, Procedure, Tables
from solo.core.text import fold
from solo.games.adventure.scenario.model import Person
from solo.games.adventure.world.state import Adventure, AnyScenario, Scene


@dataclass(frozen=True, slots=True)
class Way:
    """A kind of conflict in a game's own terms: an Action Type, a skill or an ability."""

    value: str
    label: str
    hint: str
    """What it covers, in a few words. A model picks the way of a typed line by this."""
    command: str = ""
    violent: bool = False
    """True if it can kill. A death by any other way needs the player's confirmation."""
    personal: bool = True
    """False if it is seldom against a person, as climbing is not."""
    spoken: bool = False
    """True if it is won with words. They are hers to say, so the GM tells only the answer."""


@dataclass(frozen=True, slots=True)
class Inventory:
    """The things on a protagonist's sheet."""

    carries: list[str] = field(default_factory=list)
    """The sheet's own list of things gained in play. The shared procedures change it in place."""
    gear: Sequence[str] = ()
    """Things in the sheet's other fields."""
    part_with: Callable[[str], None] = lambda _: None
    """Removes one of `gear` from the sheet."""


@dataclass(frozen=True, slots=True)
class Director:
    """An adventure, with its game's tables, moves and callbacks. Make a new one per procedure."""

    adventure: Adventure[AnyScenario]
    tables: Tables
    hero: str
    """The protagonist whose turn it is."""
    ways: Sequence[Way]
    """The game's kinds of conflict. The first is the default where a scenario names none."""
    moves: Sequence[Option] = ()
    """The game's own moves at the open turn."""
    on_move: Callable[[Move], Procedure[None]] | None = None
    """Carries out one of `moves` or `typed_moves`."""
    typed_moves: Sequence[Option] = ()
    """The moves that a typed line may be read as. `on_move` gets the line's target as `text`."""
    attitude: Callable[[Any], Sequence[str]] = lambda _: ()
    """Sentences, any one of which shows how a person takes the protagonist at first sight."""
    trait: Callable[[Any], str] = lambda _: ""
    """What else a model should know to play a person: "a troll who takes her for a foe"."""
    pronoun: str = "they"
    """The protagonist's pronoun."""
    party: Sequence[str] = ()
    """The protagonists who could act now."""
    on_lead: Callable[[str], Procedure[None]] | None = None
    """Passes the turn to the protagonist with this name."""
    inventory: Callable[[str], Inventory] = lambda _: Inventory()
    """Gives a protagonist's things by name, and an empty Inventory for any other name."""
    waiting: list[Newcomer] = field(default_factory=list)
    """The game state's own list of imported characters who have not yet entered a scene."""

    @property
    def scene(self) -> Scene:
        if self.adventure.scene is None:
            raise LookupError("No scene is open.")
        return self.adventure.scene

    def way(self, *names: str) -> Way:
        """Return the first of `names` that is one of the game's ways, or else its default way."""
        known = {fold(way.value): way for way in self.ways}
        return next((known[fold(name)] for name in names if fold(name) in known), self.ways[0])

    def others(self) -> list[str]:
        """List the people present whom she could be in conflict with: all but her companions."""
        standings = self.adventure.standings
        return [name for name in self.adventure.present if not standings[name].companion]

    def portrait(self, name: str) -> dict[str, str]:
        """Describe a person for a prompt, leaving out their secret."""
        person: Person = self.adventure.person(name)
        standing = self.adventure.standings[name]
        return {
            "name": person.name,
            "pronoun": person.pronoun,
            "about": person.about,
            "wants": person.wants,
            "voice": person.voice,
            "trait": self.trait(person),
            "status": standing.status,
            "freed": "since set free" if person.held and standing.status == "free" else "",
            "side": "on your side" if standing.won_over or standing.companion else "",
        }

    def bystanders(self, *but: str) -> list[dict[str, str]]:
        """List the portraits of `others`, except those named in `but`."""
        return [self.portrait(name) for name in self.others() if name not in but]

    def failed_goals(self) -> tuple[str, ...]:
        """List the Goals that this protagonist has failed at in the open scene."""
        failed = self.adventure.scene.failed if self.adventure.scene else []
        return tuple(goal for who, goal, _ in failed if who == self.hero)

    def bounds(self, speaker: str = "") -> Bounds:
        """Return the limits that the guards hold any of the GM's passages to in this scene."""
        return Bounds(failed=self.failed_goals(), speaker=speaker)
