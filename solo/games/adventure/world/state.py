"""The state of an adventure: its World, the open scene and conflict, and who is winning."""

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
    """The index of the Consequence that gains ground by it."""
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
    """What the opponent is doing, in words that follow their name."""
    win: Result = Result()
    lose: Result = Result()
    prize: str = ""
    """A thing that a win gets her."""
    price: str = ""
    """A thing of hers that a win hands to the opponent, as a bribe or a trade does."""
    undoes: str = ""
    """One of the World's facts that a win makes false."""
    settles: bool = False
    """True if it settles the Stakes, so that the adventure ends whether she wins or loses."""
    inferred: bool = False
    """True if the GM read it in her line, so she may say that she was just talking."""
    line: str = ""
    aim: StoredKey = None
    """The key of the prepared Goal that it was made from, if any."""
    told: str = ""
    """The scenario's own narration of its success, if it has one."""


class Plan(BaseModel):
    """A deed that someone is about to do, by index. With none, they force the final conflict."""

    actor: str
    deed: int | None = None


class Cue(BaseModel):
    """The plan for the next scene: its place, who is there and what is happening."""

    place: str = ""
    people: list[str] = []
    situation: str = ""
    """A sentence on how she comes to be there."""
    plan: Plan | None = None
    opening: int | None = None
    """The index of the prepared opening that it starts with, if any."""
    sheltered: bool = False
    """True if no rival may be added to the scene as it opens."""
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
    """The Goals failed here: the protagonist, the Goal, and its key if it was prepared."""
    beaten: list[tuple[str, str]] = []
    """The violent conflicts lost here: the protagonist and the opponent."""


class Adventure(World[S], BaseModel, Generic[S]):
    """One adventure, from its first scene to its Consequences."""

    scenes: int = 0
    """The open scene's number. Between scenes, while the next is planned, the last one's."""
    scene: Scene | None = None
    cue: Cue | None = None
    conflict: Conflict | None = None
    conflicts: int = 0
    declared_by_gm: int = 0
    injuries: int = 0
    """The count of injuries, for the ending's record. The game adds to it."""
    fallen: list[str] = []
    """The protagonists who died, for the ending's record. The game adds to it."""
    ground: list[int] = []
    """The indexes of the Consequences that have gained ground, the latest last."""
    backs: int | None = None
    """The index of the Consequence that she last fought for."""
    achieved: list[StoredKey] = []
    """The keys of the prepared Goals that have been won."""
    used: dict[str, int] = {}
    """How often each phrase, detail and opening has been used, so that none repeats soon."""
    ending: str = ""
    """The text of the ending. Empty until the adventure is over."""

    @classmethod
    def of(cls, scenario: Scenario[Any]) -> Self:
        """Set up an adventure from its scenario, before the first scene."""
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
        """Tell whether the GM may have a person act: they are free and not on her side.

        All planning asks this, and so do `upper_hand` and Trollbabe's hooks for a sequel.
        """
        standing = self.standings[name]
        return standing.status == "free" and not (standing.companion or standing.won_over)

    def is_stopped(self, name: str) -> bool:
        """Tell whether they are stopped in this scene. Anything longer belongs in `can_act`."""
        return self.scene is not None and self.standings[name].stopped_in == self.scenes

    def applies(self, text: str) -> bool:
        """Tell whether an effect would change anything now."""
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
        """List by index the Consequences that someone still wants and that can still happen."""
        return [
            index
            for index, each in enumerate(self.scenario.consequences)
            if any(map(self.in_play, each.wanted_by))
            and all(map(self.in_play, each.needs))
            and all(self.in_play(Effect.read(effect).who) for effect in each.effects)
        ]

    def side(self, name: str) -> int | None:
        """Return the index of the Consequence that a person is working for, if any."""
        consequences = self.scenario.consequences
        return next((i for i in self.possible() if name in consequences[i].wanted_by), None)

    def supporters(self, index: int) -> list[str]:
        """List the people still in play who want a Consequence."""
        return list(filter(self.in_play, self.scenario.consequences[index].wanted_by))

    def spokesperson(self, index: int) -> str:
        """Name one supporter of a Consequence whom she knows of, to stand for it in text."""
        known = filter(self.knows_of, self.supporters(index))
        return min(
            known, key=lambda n: self.standings[n].won_over, default="someone you have not met"
        )

    def upper_hand(self, among: Iterable[int] | None = None) -> int | None:
        """Return the Consequence that gained ground last, or else one whose supporter can act."""
        open_ = self.possible() if among is None else list(among)
        given_up = [i for i in open_ if all(self.standings[n].won_over for n in self.supporters(i))]
        open_ = [index for index in open_ if index == self.backs or index not in given_up]
        latest = (index for index in reversed(self.ground) if index in open_)
        unopposed = (i for i in open_ if any(map(self.can_act, self.supporters(i))))
        return next(latest, next(unopposed, None))

    def has_failed(self, hero: str, goal: str, aim: GoalKey | None = None) -> bool:
        """Tell whether a protagonist has failed at this Goal in the open scene."""
        return any(
            who == hero and (fold(lost) == fold(goal) or bool(aim and key == aim))
            for who, lost, key in (self.scene.failed if self.scene else ())
        )

    def count(self, key: str) -> int:
        """Count one more use of `key`, and return how many there were before it."""
        self.used[key] = self.used.get(key, 0) + 1
        return self.used[key] - 1
