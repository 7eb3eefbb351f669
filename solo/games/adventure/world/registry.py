"""The World: every person, place, thing and settled fact of an adventure, prepared or not."""

import re
from collections.abc import Iterable
from typing import Any, Generic, Literal, TypeVar

from pydantic import BaseModel

from solo.core.text import fold, mentions
from solo.games.adventure.scenario.model import Person, Place, Scenario

S = TypeVar("S", bound=Scenario[Any], covariant=True)

Origin = Literal["prepared", "introduced", "player", "imported"]
LONGEST_NAME = 60
_DETERMINER = re.compile(r"^(?:the|an?|some|my|our|your|his|her|their|this|that) ", re.IGNORECASE)
_NEEDS_NO_ARTICLE = re.compile(
    r"(?:what|wh(?:at|ich|o|er)ever|(?:some|any|every)(?:thing|where)|all|both)(?: |$)"
)


class PersonState(BaseModel):
    """Where one person is, what has become of them, and what the player knows of them."""

    at: str
    status: Literal["free", "held", "gone", "dead"] = "free"
    met: bool = False
    heard: bool = False
    """The player knows what they want."""
    suspected: bool = False
    """The player has seen their tell."""
    revealed: bool = False
    companion: bool = False
    """The player says what they do, so the director never has them act or oppose her."""
    won_over: bool = False
    """They are on her side, and start nothing against her."""
    yielded: bool = False
    """They lost to her in a spoken conflict. If they oppose her at the end, the GM says why."""
    stopped_in: int = 0
    """The number of the scene in which they were stopped, and so can start nothing more."""
    called: str = ""
    """The player's words for them, if they were introduced in play: "the baker"."""
    talks: int = 0
    deeds_tried: list[int] = []
    """The indexes of the deeds that they have done or been stopped from doing."""


class World(BaseModel, Generic[S]):
    """The registry that sheets, menus and prompts read from. Only the rules change it."""

    scenario: S
    standings: dict[str, PersonState]
    """The state of every person, by name."""
    holders: dict[str, str]
    """Who has each thing. A thing that nobody has is held by a place, or by ""."""
    extras: list[Person] = []
    """People who were not prepared."""
    new_places: list[Place] = []
    origins: dict[str, Origin] = {}
    """Where each thing, place and person came from that was not prepared."""
    facts: list[str] = []
    """The Goals that have been won, as sentences, oldest first."""
    heard_of: list[str] = []
    """The people, places and things that the story has named to her."""
    visited: list[str] = []

    @property
    def people(self) -> list[Person]:
        return [*self.scenario.people, *self.extras]

    @property
    def places(self) -> list[Place]:
        return [*self.scenario.places, *self.new_places]

    @property
    def place_names(self) -> list[str]:
        return [place.name for place in self.places]

    def person(self, name: str) -> Person:
        return next(person for person in self.people if person.name == name)

    def place(self, name: str) -> Place:
        return next(place for place in self.places if place.name == name)

    def in_play(self, name: str) -> bool:
        """Tell whether a person exists, and is neither dead nor gone."""
        return name in self.standings and self.standings[name].status in ("free", "held")

    def named(self, *texts: str) -> list[str]:
        """List the people whom these texts name."""
        return mentions(" ".join(texts), self.standings)

    def add_person(self, person: Person, standing: PersonState, origin: Origin) -> None:
        self.extras.append(person)
        self.standings[person.name] = standing
        self.origins[person.name] = origin

    def add_place(self, name: str, origin: Origin) -> str:
        """Register a place unless it is known already, and return its name."""
        name = " ".join(name.split())[:LONGEST_NAME].strip()
        if name not in self.place_names:
            self.new_places.append(Place(name=name))
            self.origins[name] = origin
        self.hear(name)
        return name

    def add_thing(self, words: str, holder: str) -> str:
        """Register a thing unless it is known already, and return its name."""
        name = as_name(words)
        if name not in self.holders:
            self.holders[name], self.origins[name] = holder, "introduced"
        self.hear(name)
        return name

    def hear(self, *texts: str) -> None:
        """Record that she has heard of every person, place and thing that these texts name."""
        self.heard_of += self.unheard(*texts)

    def knows_of(self, name: str) -> bool:
        met = name in self.standings and self.standings[name].met
        return met or name in self.heard_of or name in self.visited

    def unheard(self, *texts: str) -> list[str]:
        """List the people, places and things in these texts that she has not heard of."""
        names = named_in(" ".join(texts), [*self.standings, *self.place_names, *self.holders])
        return [name for name in names if not self.knows_of(name)]

    def secrets(self) -> list[str]:
        """List the secrets that have not been revealed."""
        return [
            person.secret.truth
            for person in self.people
            if person.secret and not self.standings[person.name].revealed
        ]


def noun(name: str) -> str:
    """Strip the article or possessive from a name."""
    return _DETERMINER.sub("", name.strip())


def as_name(words: str) -> str:
    """Turn the player's words into a name for a place or thing that fits any sentence.

    >>> as_name("my old  cloak."), as_name("mill"), as_name("Gravenford")
    ('the old cloak', 'the mill', 'Gravenford')
    >>> as_name("whatever is in the box")
    'whatever is in the box'
    """
    words = " ".join(words.split()).removesuffix(".")[:LONGEST_NAME].strip()
    plain = noun(words)
    proper = plain == words and not plain[:1].islower()
    whole = proper or _NEEDS_NO_ARTICLE.match(words) or not words.isascii()
    return words if whole else f"the {plain}"


def named_in(text: str, names: Iterable[str]) -> list[str]:
    """List those of `names` that occur in a text, with or without their articles."""
    short = {noun(name): name for name in names}
    return [short[name] for name in mentions(text, short)]


def look_up(words: str, names: Iterable[str]) -> str:
    """Return the name that `words` mean, or an empty string.

    An exact match comes first, then a name that the words contain, then the only name that contains
    the words.

    >>> look_up("my whistle", ["a whistle from a fair", "a rope"])
    'a whistle from a fair'
    >>> look_up("Ragna's dog", ["Ragna"])
    ''
    """
    names, wanted = list(dict.fromkeys(names)), noun(words)
    exact = [name for name in names if fold(noun(name)) == fold(wanted)]
    # "Ragna's dog" is not Ragna.
    words = wanted = re.split(r"['’]s ", wanted)[-1]
    partly = [name for name in names if len(wanted) > 2 and mentions(name, [wanted])]
    return next(iter(exact or named_in(words, names) or partly[: len(partly) == 1]), "")
