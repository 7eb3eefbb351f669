"""Play, the context that Trollbabe's procedures share, and their common questions."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any

from solo.core import Option, Procedure, Role, Tables, choose, narrate
from solo.core.text import sentence
from solo.games.adventure import (
    Adventure,
    Conflict,
    Director,
    Inventory,
    Line,
    Way,
    bare,
    passage,
    phrase,
)
from solo.games.adventure import Person as Anyone
from solo.games.trollbabe.character import Relationship, Sheet, Someone
from solo.games.trollbabe.scenario import ActionType, Person, Scenario
from solo.games.trollbabe.state import Bout, Side, Storyline, TrollbabeState

WAYS = (
    Way(
        "social",
        "Social",
        "persuades, bargains, lies, charms or frightens",
        "social",
        spoken=True,
    ),
    Way(
        "fighting",
        "Fighting",
        "uses force, weapons or her body",
        "fight",
        violent=True,
    ),
    Way(
        "magic",
        "Magic",
        "works a spell",
        "magic",
    ),
)
ASIDE = ("aside",)
BACK = Option("back", "back", key="0", tags=ASIDE)
_CREATURE = {"troll": "a troll", "human": "a human", "other": "neither troll nor human"}


class _Slots(dict[str, str]):
    def __missing__(self, key: str) -> str:
        return f"{{{key}}}"


def fill(wording: str, **slots: str) -> str:
    """Fill the slots of a table's wording. An unknown slot stays as it is."""
    return wording.format_map(_Slots(slots))


@dataclass
class Play:
    """The game's state and tables, with the current storyline. Make a new one per procedure."""

    state: TrollbabeState
    tables: Tables

    @cached_property
    def storyline(self) -> Storyline:
        return self.state.tales[0]

    @property
    def adventure(self) -> Adventure[Scenario]:
        return self.storyline.adventure

    @property
    def bout(self) -> Bout:
        if self.storyline.bout is None:
            raise LookupError("No conflict is open.")
        return self.storyline.bout

    @property
    def lead(self) -> Sheet:
        """The trollbabe whose turn it is."""
        return self.state.sheet(self.storyline.heroes[0])

    @property
    def in_use(self) -> list[str]:
        """The names that nobody new may take."""
        people = [name for storyline in self.state.tales for name in storyline.adventure.standings]
        return [*people, *self.state.names, *self.state.buried]

    def new_side(self, hero: str, type: ActionType) -> Side:
        return Side(hero=hero, types=[type], magic=self.state.sheet(hero).character.magic)

    def terms(self, side: Side) -> Conflict:
        """Return the terms that a side rolls for: her own, or else the declared conflict's."""
        conflict = side.own or self.adventure.conflict
        assert conflict
        return conflict

    def director(self, hero: str) -> Director:
        return Director(
            self.adventure,
            self.tables,
            hero,
            WAYS,
            attitude=self._attitude,
            trait=self._trait,
            pronoun="she",
            party=self.storyline.heroes,
            inventory=self._inventory,
            waiting=self.state.waiting,
        )

    def _inventory(self, name: str) -> Inventory:
        her = next((sheet.character for sheet in self.state.living if sheet.name == name), None)
        if her is None:
            return Inventory()

        def part_with(thing: str) -> None:
            self.storyline.portraits.setdefault(name, her.portrait())
            her.part_with(thing)

        return Inventory(her.carries, her.belongings, part_with)

    def line(self, key: str, **slots: str) -> Line:
        """Return the oracle's next wordings under `key` in the table `phrases`."""
        scene = self.adventure.scene
        place = scene.place if scene else self.adventure.scenario.setting or "this place"
        wordings, turn = self.tables["phrases"][key], self.state.told.get(key, 0)
        self.state.told[key] = turn + 1
        # Starting from her name keeps two campaigns from opening with the same sentences.
        first = sum(map(ord, self.state.sheets[0].name)) + turn
        return [
            sentence(fill(wordings[index % len(wordings)], place=place, **slots))
            for index in (first, first + len(wordings) // 2)
        ]

    def tell(self, id: str, who: str, text: str, line: Line, topic: str = "") -> Procedure[None]:
        """Have a player narrate a passage. `line` is the oracle's suggestion."""
        yield from narrate(id, Role.PLAYER, text, passage([line]), who=who, topic=topic)

    def someone(self, name: str) -> Someone:
        """Describe a person of this adventure in the form that her sheet keeps."""
        person = self.adventure.person(name)
        if not isinstance(person, Person):
            plain = Someone(name=name, about=bare(person.about), pronoun=person.pronoun)
            return self.storyline.strangers.get(name, plain)
        return Someone(
            name=name,
            about=bare(person.about),
            pronoun=person.pronoun,
            people=person.people,
            scale=person.scale,
        )

    def bring(
        self, who: Someone, wants: str, says: str, *, companion: bool = False, **slots: str
    ) -> None:
        """Put someone unprepared into the adventure, and into the scene if one is open."""
        person = Anyone(
            name=who.name,
            pronoun=who.pronoun,
            about=who.about or "an old acquaintance",
            wants=wants,
            says=[fill(line, **slots) for line in self.tables["phrases"][says]],
        )
        if self.adventure.introduce(person, companion=companion) is person:
            self.storyline.strangers[who.name] = Someone(
                **who.model_dump(include={*Someone.model_fields})
            )

    def is_here(self, tie: Relationship) -> bool:
        """Tell whether a relationship is in the scene in person."""
        standing = self.adventure.standings.get(tie.name)
        return bool(standing and standing.companion and tie.name in self.adventure.present)

    def _attitude(self, person: Anyone) -> Line:
        if not isinstance(person, Person):
            return []
        key = f"{person.people}_{person.takes_her_for}"
        return phrase(self.director(""), key, person.name)

    def _trait(self, person: Anyone) -> str:
        holder = self.state.holder_of(person.name)
        if holder and (tie := holder.tie(person.name)):
            return f"{holder.name}'s {tie.kind}"
        if isinstance(person, Person):
            return f"{_CREATURE[person.people]}, who takes a trollbabe for a {person.takes_her_for}"
        return ""


def agrees(
    id: str,
    text: str,
    oracle: Callable[[Random], bool],
    *,
    role: Role = Role.GM,
    facts: Mapping[str, Any] | None = None,
    who: str = "",
    topic: str = "",
) -> Procedure[bool]:
    """Put a yes-or-no question. A person in the seat says yes with Enter."""
    answer = yield from choose(
        id,
        role,
        text,
        [Option("yes", "yes", key="y"), Option("no", "no", key="n")],
        default="yes",
        oracle=lambda luck: "yes" if oracle(luck) else "no",
        facts=dict(facts or {}),
        who=who,
        topic=topic,
    )
    return answer == "yes"


def which(id: str, text: str, names: list[str]) -> Procedure[str]:
    """Ask which trollbabe is meant, if there is more than one."""
    options = [Option(name, name) for name in names]
    return (yield from choose(id, Role.PLAYER, text, options, default=names[0], topic="trollbabes"))
