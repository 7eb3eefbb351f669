"""What a StoryHammer adventure adds to the shared scenario: ratings, hazards and a ready party."""

from enum import StrEnum
from typing import Literal, Self

from pydantic import Field, model_validator

from solo.core import SomeText, Text
from solo.core.text import fold, listed
from solo.games.adventure.scenario import model as shared
from solo.games.adventure.scenario.goal_keys import EndKey, GoalKey, StepKey, StopKey
from solo.games.storyhammer.character import LARGEST_PARTY, Ability, Character, Trait
from solo.games.storyhammer.factors import TABLES

FARTHEST_ZONE = 15


class Risk(StrEnum):
    """What a miss costs, besides the Goal."""

    FAILURE = "failure"
    STRAIN = "strain"
    HURT = "hurt"
    SHOCK = "shock"
    BLAST = "blast"
    GRAVE = "grave"


class Override(StrEnum):
    """A rule that the Narrator has changed."""

    HEROIC = "heroic"
    MERCY = "mercy"
    AT_A_PRICE = "at-a-price"
    PASS_FAIL = "pass-fail"
    NO_FACTORS = "no-factors"


class Rating(shared.Part):
    """The Narrator's judgement of an action. It is made for the Generic Human, not for anyone."""

    trait: Trait
    difficulty: int = Field(ge=4, le=14, description="From 4, easy, to 14. Leave the factor out.")
    factor: Text = Field("", description=f"One factor table: {listed(list(TABLES), 'or')}.")
    rows: list[SomeText] = Field([], description="Its row; or one from each column that has one.")
    risk: Risk = Field(Risk.FAILURE, description="What a miss costs. A blast hits a whole zone.")

    @model_validator(mode="after")
    def _keep_to_one_table(self) -> Self:
        self.factor = self.factor.casefold()
        if not self.factor:
            if self.rows:
                raise ValueError("rows need a factor table; add `factor`")
            return self
        if self.factor not in TABLES:
            choices = listed(list(TABLES), "or")
            raise ValueError(f"there is no factor table {self.factor!r}; choose {choices}")
        table = TABLES[self.factor]
        self.rows = table.spell(self.rows)
        if not self.rows and not table.look_up and self.factor != "range":
            choices = listed([repr(row) for row in table.columns["row"]], "or")
            raise ValueError(f"{table.title} needs one of its rows: {choices}")
        return self


_RATING = "How its draw is rated. Without one the Narrator rates it in play."


class Deed(shared.Deed):
    """Something a person will do if nobody stops them."""

    rating: Rating | None = Field(None, description=_RATING)


class Aim(shared.Aim):
    """A Goal that would bring a Consequence nearer."""

    rating: Rating | None = Field(None, description=_RATING)


# The lists below narrow those of the shared scenario, which only ever reads them.


class Consequence(shared.Consequence):
    """One way that the Stakes could turn out."""

    rating: Rating | None = Field(None, description=_RATING)
    won: Text = Field("", description="A sentence or two for the oracle to tell its Goal won with.")
    steps: list[Aim] = Field([])  # type: ignore[assignment]


class Person(shared.Person):
    """Someone the Narrator plays."""

    deeds: list[Deed] = Field([], description="What they will do if nobody stops them, in order.")  # type: ignore[assignment]


class Hazard(shared.Part):
    """A danger that makes position matter. It strikes once: front or rear, or a whole zone."""

    sign: SomeText = Field(description="A sentence: what warns the party to take their places.")
    strikes: SomeText = Field(description="A sentence: what happens, without saying to whom.")
    way: Ability = Field(Ability.MOVE, description="The ability that escapes it.")
    rating: Rating


class Place(shared.Place):
    """Somewhere a scene can be set."""

    across: int = Field(
        3, ge=0, le=FARTHEST_ZONE, description="Zones from the party's rear to those they meet."
    )
    hazard: Hazard | None = None


class Scenario(shared.Scenario[Person]):
    """A StoryHammer adventure, ready to play."""

    game: Literal["storyhammer"]
    genre: Text = Field("", description="fantasy, space, noir, western, or one of your own.")
    protagonists: list[Character] = Field(
        [], max_length=LARGEST_PARTY, description="A ready party, for the quick start."
    )
    overrides: list[Override] = Field([], description="Rules changed for this adventure.")
    places: list[Place] = Field(min_length=1)  # type: ignore[assignment]
    consequences: list[Consequence] = Field(min_length=1)  # type: ignore[assignment]

    def place(self, name: str) -> Place:
        """Return the prepared place of this name, or else one with default values."""
        return next((p for p in self.places if fold(p.name) == fold(name)), Place(name=name))

    def prepared(self) -> dict[GoalKey | None, tuple[str, Deed | Aim | Consequence]]:
        """Return each prepared Goal and its part, by the key that a conflict has as its `aim`."""
        found: dict[GoalKey | None, tuple[str, Deed | Aim | Consequence]] = {}
        for person in self.people:
            found |= {StopKey(person.name, n): (d.stop, d) for n, d in enumerate(person.deeds)}
        for index, each in enumerate(self.consequences):
            found[EndKey(index)] = each.goal, each
            found |= {StepKey(index, n): (s.goal, s) for n, s in enumerate(each.steps)}
        return found
