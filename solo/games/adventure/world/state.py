"""An adventure in play: its World, its scene, and how near each Consequence is."""

from collections.abc import Iterable
from typing import Any, Generic, Self, TypeAlias

from pydantic import BaseModel

from solo.core import Role
from solo.core.text import fold
from solo.games.adventure.scenario.effects import Effect, Verb
from solo.games.adventure.scenario.goal_keys import GoalKey, StoredKey
from solo.games.adventure.scenario.model import Person, Scenario
from solo.games.adventure.world.registry import Origin, PersonState, S, World

AnyScenario: TypeAlias = Scenario[Person]
"""Any game's scenario, as the shared procedures see it."""


class Result(BaseModel):
    """What one outcome of a conflict does, fixed before the roll."""

    gains: int | None = None
    """The Consequence that it brings nearer, by its index."""
    effects: list[str] = []


class Conflict(BaseModel):
    """The terms of a conflict. The game's own rules decide it."""

    declarer: Role
    hero: str
    goal: str
    way: str
    opponent: str = ""
    """Empty when it is against no person."""
    obstacle: str = ""
    """The thing or the place that it is against, if it is against no person."""
    action: str = ""
    """What the opponent is doing, to follow their name."""
    win: Result = Result()
    lose: Result = Result()
    prize: str = ""
    """A thing that a win gets her."""
    price: str = ""
    """A thing of hers that a win hands to the opponent, as a bribe or a trade does."""
    undoes: str = ""
    """One of the World's facts that a win makes false."""
    settles: bool = False
    inferred: bool = False
    """Read from her line by the GM, so she may say that she was just talking."""
    line: str = ""
    aim: StoredKey = None
    """The key of the prepared Goal that it was made from, if any."""
    told: str = ""
    """How the scenario would tell its success."""


class Plan(BaseModel):
    """A deed that someone is about to do. Without an index it is forcing the Stakes."""

    actor: str
    deed: int | None = None


class Cue(BaseModel):
    """Where the next scene should be, and why."""

    place: str = ""
    people: list[str] = []
    situation: str = ""
    """A sentence on how she comes to be there."""
    plan: Plan | None = None
    opening: int | None = None
    sheltered: bool = False
    """Nobody is brought in to make trouble as it opens."""
    walked: bool = False
    """She went there in her own words, so no time is skipped and no rival is sent after her."""
    then: str = ""
    """The rest of the line that took her there."""


class Scene(BaseModel):
    """The scene in play."""

    place: str
    present: list[str]
    plan: Plan | None = None
    turns: int = 0
    quiet: int = 0
    """Turns since the scene opened, a conflict ended or a cut was put off."""
    conflicts: int = 0
    looks: int = 0
    objections: int = 0
    speaker: str = ""
    then: str = ""
    """The rest of the line that took her here, until it has been read."""
    failed: list[tuple[str, str, StoredKey]] = []
    """Who failed, at which Goal, and the key of its prepared aim."""
    beaten: list[tuple[str, str]] = []
    """Who has lost a violent conflict, and to whom."""


class Adventure(World[S], BaseModel, Generic[S]):
    """One adventure, from its first scene to its Consequences."""

    scenes: int = 0
    scene: Scene | None = None
    cue: Cue | None = None
    conflict: Conflict | None = None
    conflicts: int = 0
    declared_by_gm: int = 0
    injuries: int = 0
    """The game adds to this, for the ending's record."""
    fallen: list[str] = []
    """The protagonists who died. The game adds to this too."""
    ground: list[int] = []
    """The Consequences that have gained ground, the latest last."""
    backs: int | None = None
    """The Consequence that she last fought for."""
    achieved: list[StoredKey] = []
    used: dict[str, int] = {}
    """How often each phrase, detail and opening has served, so that none repeats soon."""
    ending: str = ""
    """Its Consequences, once it is over."""

    @classmethod
    def of(cls, scenario: Scenario[Any]) -> Self:
        """The adventure before its first scene."""
        places = [place.name for place in scenario.places]
        standings = {
            person.name: PersonState(
                at=person.at or places[number % len(places)],
                status="held" if person.held else "free",
            )
            for number, person in enumerate(scenario.people)
        }
        holders = {thing.name: thing.held_by for thing in scenario.things}
        return cls(scenario=scenario, standings=standings, holders=holders)

    @property
    def present(self) -> list[str]:
        return self.scene.present if self.scene else []

    def introduce(
        self, person: Person, *, companion: bool = False, origin: Origin = "player"
    ) -> Person:
        """Bring someone unprepared into the world, and into the scene if there is one.

        A name that is already known gives the person who has it.
        """
        for known in self.people:
            if fold(known.name) == fold(person.name):
                return known
        at = self.scene.place if self.scene else ""
        self.add_person(person, PersonState(at=at, met=True, companion=companion), origin)
        self.present.append(person.name)
        return person

    def can_act(self, name: str) -> bool:
        """Whether the director may have them start something."""
        standing = self.standings[name]
        return standing.status == "free" and not (standing.companion or standing.won_over)

    def is_stopped(self, name: str) -> bool:
        return self.scene is not None and self.standings[name].stopped_in == self.scenes

    def applies(self, text: str) -> bool:
        """Whether an effect would change anything now."""
        effect = Effect.read(text)
        if not self.in_play(effect.who):
            return False
        standing = self.standings[effect.who]
        match effect.verb:
            case Verb.HELD:
                return standing.status == "free"
            case Verb.FREED:
                return standing.status == "held"
            case Verb.STOPPED:
                return standing.status == "free" and not self.is_stopped(effect.who)
            case Verb.WON_OVER:
                return not standing.won_over
            case Verb.REVEALS:
                return not standing.revealed
            case Verb.GIVES:
                return self.holders.get(effect.thing) == effect.who
            case Verb.TAKES:
                return self.holders.get(effect.thing) != effect.who
        return True

    def possible(self) -> list[int]:
        """The Consequences that someone still wants and that can still come about."""
        return [
            index
            for index, each in enumerate(self.scenario.consequences)
            if any(map(self.in_play, each.wanted_by))
            and all(map(self.in_play, each.needs))
            and all(self.in_play(Effect.read(effect).who) for effect in each.effects)
        ]

    def side(self, name: str) -> int | None:
        """The Consequence that someone is working for."""
        consequences = self.scenario.consequences
        return next((i for i in self.possible() if name in consequences[i].wanted_by), None)

    def supporters(self, index: int) -> list[str]:
        """Those still in play who want a Consequence."""
        return list(filter(self.in_play, self.scenario.consequences[index].wanted_by))

    def spokesperson(self, index: int) -> str:
        """Who stands for a Consequence in what she is shown: someone she knows of, if any does."""
        known = filter(self.knows_of, self.supporters(index))
        return min(
            known, key=lambda n: self.standings[n].won_over, default="someone you have not met"
        )

    def upper_hand(self, among: Iterable[int] | None = None) -> int | None:
        """The Consequence that things are heading for: the one that gained ground last."""
        open_ = self.possible() if among is None else list(among)
        given_up = [i for i in open_ if all(self.standings[n].won_over for n in self.supporters(i))]
        open_ = [index for index in open_ if index == self.backs or index not in given_up]
        latest = (index for index in reversed(self.ground) if index in open_)
        unopposed = (i for i in open_ if any(map(self.can_act, self.supporters(i))))
        return next(latest, next(unopposed, None))

    def has_failed(self, hero: str, goal: str, aim: GoalKey | None = None) -> bool:
        """A failed Goal stays failed for that character until the scene ends."""
        return any(
            who == hero and (fold(lost) == fold(goal) or bool(aim and key == aim))
            for who, lost, key in (self.scene.failed if self.scene else ())
        )

    def count(self, key: str) -> int:
        """How often `key` has served before this time."""
        self.used[key] = self.used.get(key, 0) + 1
        return self.used[key] - 1
