"""What the shared procedures need from the game that is being played."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from solo.core import Bounds, Move, Newcomer, Option, Procedure, Tables
from solo.core.text import fold
from solo.games.adventure.scenario.model import Person
from solo.games.adventure.world.state import Adventure, AnyScenario, Scene


@dataclass(frozen=True, slots=True)
class Way:
    """A kind of conflict: an Action Type, a skill, an ability."""

    value: str
    label: str
    hint: str
    """What it covers, in a few words. A model sorts typed lines by this."""
    command: str = ""
    violent: bool = False
    """Only a violent way is taken to kill, unless the player says so herself."""
    personal: bool = True
    """False if it is seldom against a person, as climbing is not."""
    spoken: bool = False
    """True if it is won with words. They are hers to say, so the GM tells only the answer."""


@dataclass(frozen=True, slots=True)
class Inventory:
    """The things on a protagonist's sheet."""

    carries: list[str] = field(default_factory=list)
    """The sheet's own list of what she has come by in play."""
    gear: Sequence[str] = ()
    """Things in the sheet's other fields."""
    part_with: Callable[[str], None] = lambda _: None
    """Takes one of `gear` off the sheet."""


@dataclass(frozen=True, slots=True)
class Director:
    """An adventure, together with its game's side of it. Make one anew for each procedure."""

    adventure: Adventure[AnyScenario]
    tables: Tables
    hero: str
    """The protagonist whose turn it is."""
    ways: Sequence[Way]
    """The first is the usual one, taken where a scenario names none."""
    moves: Sequence[Option] = ()
    """The game's own moves at the open turn."""
    on_move: Callable[[Move], Procedure[None]] | None = None
    typed_moves: Sequence[Option] = ()
    """The moves that a typed line may be read as. `on_move` is given its target as their words."""
    attitude: Callable[[Any], Sequence[str]] = lambda _: ()
    """Sentences, any one of which shows how a person takes the protagonist at first sight."""
    trait: Callable[[Any], str] = lambda _: ""
    """What else a model should know to play a person: "a troll who takes her for a foe"."""
    pronoun: str = "they"
    """The protagonist's."""
    party: Sequence[str] = ()
    """The protagonists who could act now."""
    on_lead: Callable[[str], Procedure[None]] | None = None
    """Makes it another protagonist's turn."""
    inventory: Callable[[str], Inventory] = lambda _: Inventory()
    """By name. It is empty for anyone who is no protagonist."""
    waiting: list[Newcomer] = field(default_factory=list)
    """The campaign's own list of those whom the user has brought and who are not yet in."""

    @property
    def scene(self) -> Scene:
        if self.adventure.scene is None:
            raise LookupError("No scene is open.")
        return self.adventure.scene

    def way(self, *names: str) -> Way:
        """The first of these that is one of the game's ways, or else its usual one."""
        known = {fold(way.value): way for way in self.ways}
        return next((known[fold(name)] for name in names if fold(name) in known), self.ways[0])

    def others(self) -> list[str]:
        """Those present whom she could be in conflict with."""
        standings = self.adventure.standings
        return [name for name in self.adventure.present if not standings[name].companion]

    def portrait(self, name: str) -> dict[str, str]:
        """What a prompt may know of someone."""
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
        """Portraits of the others who are here."""
        return [self.portrait(name) for name in self.others() if name not in but]

    def failed_goals(self) -> tuple[str, ...]:
        failed = self.adventure.scene.failed if self.adventure.scene else []
        return tuple(goal for who, goal, _ in failed if who == self.hero)

    def bounds(self, speaker: str = "") -> Bounds:
        """What any passage by the GM in this scene is held to."""
        return Bounds(failed=self.failed_goals(), speaker=speaker)
