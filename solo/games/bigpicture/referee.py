"""Referee, the context that this game's procedures share: the world, the party and the dice."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any

from solo.core import Ask, Bounds, Procedure, Role, Tables, Words, change, narrate
from solo.core.text import fold
from solo.games.adventure import Adventure, Director, Inventory, Line, Way, passage, phrase
from solo.games.bigpicture.being import Being, Trait
from solo.games.bigpicture.degrees import Attempt, Bonus, Degree, Roll, roll
from solo.games.bigpicture.scenario import Person, Scenario
from solo.games.bigpicture.state import BigPictureState, Community
from solo.games.bigpicture.world import World
from solo.games.bigpicture.wounds import PENALTY


def _way(value: str, hint: str, command: str = "") -> Way:
    personal = value not in ("craft", "gather")
    violent, spoken = value == "attack", value == "talk"
    return Way(value, value.title(), hint, command or value, violent, personal, spoken)


WAYS = (
    _way("talk", "persuading, coaxing, shaming or fooling someone", "persuade"),
    _way("feat", "climbing, hauling, chasing, sneaking or snatching"),
    _way("craft", "rigging, mending or working something out"),
    _way("gather", "finding or bringing in food and materials"),
    _way("attack", "hitting someone, or driving them off by force"),
)
HEARTENED = 2
LONGEST_NAME = 60


@dataclass(frozen=True, slots=True)
class Referee:
    """The game's state and tables, with shortcuts for a state that has an adventure open."""

    state: BigPictureState
    tables: Tables

    @property
    def adventure(self) -> Adventure[Scenario]:
        assert self.state.adventure
        return self.state.adventure

    @property
    def community(self) -> Community:
        assert self.state.community
        return self.state.community

    @property
    def world(self) -> World:
        return self.adventure.scenario.world

    @property
    def being(self) -> Being:
        """The player's being whose turn it is."""
        party = self.state.party
        return next((each for each in party if each.name == self.state.acting), party[0])

    @property
    def director(self) -> Director:
        hero = self.being.name if self.state.party else self.state.acting
        return Director(
            self.adventure,
            self.tables,
            hero,
            WAYS,
            trait=self.nature,
            party=[being.name for being in self.state.party if not being.down],
            on_lead=self._pass_to,
            inventory=self._inventory,
            waiting=self.state.waiting,
        )

    def _pass_to(self, name: str) -> Procedure[None]:
        self.state.acting = name
        yield from change(f"It is {name}'s turn.")

    def _inventory(self, name: str) -> Inventory:
        being = next((each for each in self.state.party if each.name == name), None)
        if being is None:
            return Inventory()

        def part_with(thing: str) -> None:
            setattr(being, "weapon" if thing == being.weapon else "instrument", "")

        return Inventory(
            being.carries, [*filter(None, [being.weapon, being.instrument])], part_with
        )

    @property
    def beings(self) -> list[Being]:
        """Everyone of the community who has a sheet just now."""
        hero, fight = self.community.hero, self.state.fight
        return [*self.state.party, *([hero] if hero else []), *(fight.troops if fight else [])]

    @property
    def knows_mystery(self) -> bool:
        """Whether the world's mystery has been worked out, or revealed as someone's secret."""
        mystery, standings = self.world.mystery, self.adventure.standings
        return self.community.enlightened or any(
            mystery and p.secret and p.secret.truth == mystery.truth and standings[p.name].revealed
            for p in self.adventure.scenario.people
        )

    def find(self, name: str) -> Being:
        return next(being for being in self.beings if being.name == name)

    def person(self, name: str) -> Person | None:
        return next((each for each in self.adventure.scenario.people if each.name == name), None)

    def nature(self, person: Any) -> str:
        """Say what sort of creature someone is, for a prompt."""
        if not isinstance(person, Person):
            return ""
        if person.outsider:
            return f"not one of the {self.world.folk}"
        if foe := self.world.foe(person.foe):
            return f"one of the {foe.name}" if person.number == 1 else foe.name
        traits = "".join(f", {trait.title()}" for trait in person.traits)
        return f"one of the {self.world.folk}{traits}"

    def holders(self, trait: Trait) -> list[str]:
        """List the living who have a Trait, whether the player's or the Referee's."""
        names = [being.name for being in self.beings if trait in being.traits]
        names += [self.community.artificer] * (trait is Trait.ARTIFICER)
        names += [
            person.name
            for person in self.adventure.scenario.people
            if trait in person.traits and self.adventure.in_play(person.name)
        ]
        return list(filter(None, dict.fromkeys(names)))

    def unused_names(self) -> list[str]:
        """List names for new beings, the world's own first."""
        taken = [*self.adventure.standings, *(b.name for b in self.beings), *self.state.departed]
        used = set(map(fold, [*taken, self.community.artificer, self.world.healer]))
        names = [*self.world.names, *self.tables["names"]["folk"]["they"]]
        return [name for name in dict.fromkeys(names) if fold(name) not in used]

    def attempt(self, being: Being, skill: str, degree: Degree, *bonuses: Bonus) -> Attempt:
        """Make an Attempt, with the bonuses and penalties that apply to all a being's rolls."""
        standing = [Bonus(HEARTENED, being.heartened)] if being.heartened else []
        standing += [Bonus(PENALTY, being.hampering.label)] * being.hampered
        standing += [Bonus(-1, "hunger")] * (self.community.food == 0)
        if (modifier := self.state.doings.modifier) and self.is_played(being.name):
            standing.append(Bonus(modifier, "the Referee's ruling"))
        return Attempt(being.name, skill, degree, (*bonuses, *standing), self.state.dice)

    def roll(self, attempt: Attempt, *, secret: bool = False) -> Procedure[Roll]:
        """Roll an attempt, using up any bonus for the next roll. The caller shows the result."""
        played = self.is_played(attempt.who)
        self.find(attempt.who).heartened = ""
        if played:
            self.state.doings.modifier = 0
        return (yield from roll(attempt, referees=secret or not played))

    def is_played(self, name: str) -> bool:
        """Tell whether the player says what this being does."""
        fight = self.state.fight
        return name in [*(each.name for each in self.state.party), *(fight.played if fight else [])]

    def tool_for(self, use: str, copies: int = 1) -> list[Bonus]:
        """Return the bonus for a fitting tool, if the community has enough working copies."""
        fit = [t for t in self.community.tools if t.helps == use and t.working >= copies]
        return [Bonus(1, tool.name) for tool in fit[-1:]]

    def knack_for(self, being: Being, use: str) -> str:
        known = set(map(fold, being.knacks))
        fit = (k.name for k in self.world.knacks if k.helps == use and fold(k.name) in known)
        return next(fit, "")

    def is_fresh(self, deed: str) -> bool:
        """Tell whether the acting being has yet to try this today in this scene."""
        return self._stamp(deed) not in self.state.doings.tried

    def spend(self, deed: str) -> None:
        self.state.doings.tried.append(self._stamp(deed))

    def _stamp(self, deed: str) -> str:
        return f"{self.adventure.scenes}:{self.being.name}:{deed}"

    def line(self, key: str, **slots: str) -> Line:
        """Return the oracle's next wordings under `key`, with the world's own nouns in them."""
        return phrase(self.director, key, **(nouns(self.world) | slots))

    def tell(
        self, id: str, *lines: Line, facts: Mapping[str, Any] | None = None, missed: str = ""
    ) -> Procedure[None]:
        """Have the Referee narrate what the rules have settled. A model rewords `lines`.

        `missed` is what a failed roll did not do.
        """
        failed = (*self.director.failed_goals(), *filter(None, [missed]))
        settled = " ".join(line[0] for line in lines if line)
        yield from narrate(
            id,
            Role.GM,
            f"Tell this: {settled}",
            passage(lines),
            facts={"happened": settled, "missed": missed, **(facts or {})},
            bounds=Bounds(may_act=True, failed=failed),
        )

    def words(
        self, id: str, text: str, given: str, oracle: Callable[[Random], str], topic: str
    ) -> Procedure[str]:
        """Return the words that came with a move, or else ask the player for some."""
        if not fold(given):
            answer = yield from Ask(
                id,
                Role.PLAYER,
                Words,
                text,
                lambda luck: Words(text=oracle(luck)),
                who=self.being.name,
                topic=topic,
            )
            given = answer.text
        return short(given)


def short(words: str) -> str:
    """Cut words to fit on a sheet."""
    words = " ".join(words.split())
    words = words.removesuffix(".") or words
    return words if len(words) <= LONGEST_NAME else words[: LONGEST_NAME - 1] + "…"


def nouns(world: World) -> dict[str, str]:
    """Return a world's nouns, by the names of the slots that the tables use."""
    return {
        "folk": world.folk,
        "one": world.one,
        "home": world.home,
        "material": world.material,
        "leader": world.leader.name,
        "food": world.hunt.food,
        "gift": world.hunt.token,
        "site": world.hunt.site,
        "foes": world.guard.name,
        "foe": world.guard.one,
    }


def days(count: int) -> str:
    return f"{count} day{'s' * (count != 1)}"
