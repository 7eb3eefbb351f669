"""The contract between a game and everything else."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from pydantic import BaseModel, JsonValue

from solo.core.errors import SoloError
from solo.core.event import Event
from solo.core.prep import Brief, Editable, Handout, Newcomer, Problem, Wishes
from solo.core.procedure import Procedure
from solo.core.view import View

State = TypeVar("State", bound=BaseModel)
Scenario = TypeVar("Scenario", bound=BaseModel)

Tables: TypeAlias = Mapping[str, Any]
"""A game's YAML tables by file name: `prompts/GAME/NAME.yaml`, or else `prompts/shared/`."""


@dataclass(frozen=True, slots=True)
class Topic:
    """One rule, in our own words."""

    title: str
    lesson: str
    """A sentence or two, shown the first time that the rule comes up. May be empty."""
    text: str
    """The whole rule, for /rules."""


class Rules(ABC, Generic[State, Scenario]):
    """One game. It does no I/O and has no clock or random source."""

    id: ClassVar[str]
    title: ClassVar[str]
    credit: ClassVar[str]
    blurb: ClassVar[str]
    """One line for someone choosing a game."""
    state_type: type[State]
    state_version: ClassVar[int] = 1
    """Raise it, and extend `migrate`, whenever a stored state would no longer validate."""
    scenario_type: type[Scenario]
    character_type: type[BaseModel]
    odds_flags: ClassVar[Mapping[str, str]] = {}
    """The flags of `solo odds`, without dashes, and the help for each."""
    parts: ClassVar[Sequence[str]] = ()
    """The parts of a scenario that `redo` can make anew."""

    def __init__(self, tables: Tables) -> None:
        self.tables = tables

    @abstractmethod
    def start(self, scenario: Scenario | None, party: Sequence[BaseModel] = ()) -> State:
        """A new campaign. Without a scenario the GM will invent one."""

    @abstractmethod
    def next(self, state: State) -> Procedure[None]:
        """The next procedure. It changes `state` in place, and must end.

        The point between two procedures is a *rest*: the only time at which state is saved.
        """

    @abstractmethod
    def view(self, state: State) -> View:
        """What the player may see. Called in the middle of procedures too."""

    @abstractmethod
    def secrets(self, state: State) -> Sequence[str]:
        """The adventure's secrets that have not been revealed yet."""

    @abstractmethod
    def scenario(self, state: State) -> Scenario | None:
        """What the GM has prepared for the current adventure."""

    @abstractmethod
    def party(self, state: State) -> Sequence[BaseModel]:
        """The player's characters, as `start` would take them."""

    @abstractmethod
    def prep(self, brief: Brief) -> Procedure[Scenario]:
        """Invent an adventure."""

    @abstractmethod
    def redo(self, scenario: Scenario, part: str, wish: str = "") -> Procedure[Scenario]:
        """Regenerate one of `parts`, or a person or place by name, and what depends on it."""

    @abstractmethod
    def sequel(self, state: State) -> Brief:
        """The brief for the adventure that would follow in this campaign."""

    @abstractmethod
    def problems(self, scenario: Scenario) -> Sequence[Problem]:
        """Everything that would keep a scenario from being played as its author meant."""

    @abstractmethod
    def handout(self, scenario: Scenario) -> Handout:
        """A scenario laid out for a GM."""

    @abstractmethod
    def odds(self, flags: Mapping[str, str]) -> dict[str, JsonValue]:
        """Exact odds, with at least `success` as a fraction. A bad flag raises SoloError."""

    @property
    def topics(self) -> Mapping[str, Topic]:
        """The rules as we explain them, from the table `rules`. The first is the overview."""
        return {
            key: Topic(topic["title"], topic.get("lesson", ""), topic["text"])
            for key, topic in self.tables["rules"].items()
        }

    def wish(self, state: State, wishes: Wishes) -> None:
        """Store the player's wishes in a new campaign, for its first adventure."""
        raise SoloError(f"{self.title} takes no premise, notes or people.")

    def bring(self, state: State, newcomers: Sequence[Newcomer]) -> list[Event]:
        """Put the user's own people in the World, at a rest, and give the events that say so.

        If no adventure is open they wait in `state` for the next one.
        """
        return []

    def warnings(self, scenario: Scenario) -> Sequence[Problem]:
        """Weaknesses of a valid scenario, which do not keep it from being played."""
        return ()

    def texts(self, scenario: Scenario) -> Sequence[Editable]:
        """The texts that `edit` can change."""
        return ()

    def edit(self, scenario: Scenario, key: str, text: str) -> Procedure[Scenario]:
        """A copy of a scenario with one of `texts` changed, and what depends on it updated."""
        raise SoloError(f"Edit a scenario for {self.title} in its file.")

    def migrate(self, state: dict[str, Any], version: int) -> dict[str, Any]:
        """Bring a state stored at an older `state_version` up to date."""
        return state

    def keep_old_rules(self, state: State, version: int) -> State:
        """Put a new campaign under the rules of an older `state_version`, to replay a recording."""
        return state


AnyRules: TypeAlias = Rules[Any, Any]
