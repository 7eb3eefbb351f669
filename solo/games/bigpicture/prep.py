"""The Referee invents a world, or keeps the campaign's, and then something to disrupt it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from pydantic import Field

from solo.core import Ask, Brief, Form, Luck, Procedure, Role, SomeText, Tables
from solo.core.text import fold, sentence
from solo.games.adventure import authoring
from solo.games.adventure.authoring.ready_made.build import built, ready_made
from solo.games.adventure.grammar import capitalized
from solo.games.adventure.keywords import keywords
from solo.games.bigpicture.new_world import write_world
from solo.games.bigpicture.referee import nouns
from solo.games.bigpicture.scenario import Disruption, Scenario
from solo.games.bigpicture.world import World

_PARTS = ("lands", "peoples", "leaders", "hunts", "foes")
_LONGEST_ANSWER = 300
_ENOUGH_NAMES = 16


@dataclass(frozen=True, slots=True)
class Sequel(Brief):
    """A brief for another adventure in a world that exists."""

    world: World | None = None


class Lore(Form):
    """What the Referee's seat adds to a world drawn from the tables."""

    sight: SomeText = Field(description="One odd sight seen there every day, in a sentence.")
    morality: SomeText = Field(description="How its people settle a quarrel, in a sentence.")
    physics: SomeText = Field(description="One strange law of nature there, in a sentence.")


def prep(tables: Tables, brief: Brief) -> Procedure[Scenario]:
    """Invent a world, unless the brief has one, and a disruption. This game has no Scale."""
    known = brief.world if isinstance(brief, Sequel) else None
    gone = [*brief.taken, *(getattr(being, "name", "") for being in brief.party)]
    luck = yield from Luck("prep" if known else "world")
    world, spent = (known, set()) if known else _draw_world(tables, brief, gone, luck)
    local = _WorldTables(tables, world, gone)
    own = replace(brief, scale=1, taken=[*gone, world.hero, world.artificer, world.healer])
    scenario = authoring.empty(Scenario, game="bigpicture", world=world)
    writer = authoring.Writer.for_brief(local, own, scenario, luck, known.about if known else "")
    if not known and (yield from write_world(writer, world, whole=brief.whole)):
        yield from authoring.trouble(writer)
    elif not known or not (yield from authoring.trouble(writer)):
        if not known:
            yield from _add_lore(tables, brief, world, luck)
            luck = yield from Luck("prep")
            unspent = " ".join(w for w in brief.premise.split() if not keywords(w).keys() & spent)
            brief = replace(brief, premise=unspent if keywords(unspent) else "")
        brief = replace(brief, place=world.name)
        disruption = yield from ready_made(local, brief, Disruption, luck, game="bigpicture")
        return Scenario(**dict(disruption), world=world)
    scenario.setting = world.name
    yield from authoring.cast(writer, own)
    return (yield from authoring.finish(writer, own, Scenario, world.about))


def _draw_world(
    tables: Tables, brief: Brief, gone: Sequence[str], luck: Random
) -> tuple[World, set[str]]:
    """Draw a world from the tables of parts, and return the premise's keywords that it used."""
    wish = keywords(f"{brief.place} {brief.premise}").keys()
    data: dict[str, Any] = {}
    spent: set[str] = set()
    for part in _PARTS:
        entries = list(tables["worlds"][part])
        luck.shuffle(entries)
        entry = dict(max(entries, key=lambda each: len(_cues(each) & wish)))
        spent |= _cues(entry) & wish
        entry.pop("keywords", None)
        data = _merged(data, entry)
    data["name"] = " ".join(brief.place.split()) or data["name"]
    heroes = [name for name in tables["worlds"]["heroes"] if fold(name) not in map(fold, gone)]
    if heroes and not any(getattr(being, "heroic", False) for being in brief.party):
        data["hero"] = luck.choice(heroes)
    return _world_of(data), spent


def _add_lore(tables: Tables, brief: Brief, world: World, luck: Random) -> Procedure[None]:
    drawn = Lore(
        sight=luck.choice(tables["worlds"]["sights"]),
        morality=world.morality,
        physics=world.physics,
    )
    lore = yield from Ask(
        "prep.world",
        Role.GM,
        Lore,
        f"Make this world your own. {world.about}",
        lambda _: drawn,
        facts={"world": world.about, "wish": brief.premise},
        prep=True,
        check=_too_long,
    )
    world.about += f" {sentence(lore.sight)}"
    world.morality, world.physics = sentence(lore.morality), sentence(lore.physics)


def _cues(entry: Mapping[str, Any]) -> set[str]:
    return set(keywords(" ".join(entry.get("keywords", []))))


def _too_long(lore: Lore) -> str | None:
    if max(map(len, dict(lore).values())) > _LONGEST_ANSWER:
        return "Give one short sentence for each."
    return None


def _merged(one: Mapping[str, Any], other: Mapping[str, Any]) -> dict[str, Any]:
    """Merge two parts of a world. Where both have a text for the same key, the texts are joined."""
    both = dict(one)
    for key, value in other.items():
        if isinstance(both.get(key), Mapping):
            value = _merged(both[key], value)
        elif key in both:
            value = f"{both[key]} {value}"
        both[key] = value
    return both


def _world_of(data: dict[str, Any]) -> World:
    draft = built(World, data, "worlds.yaml does not make a world")
    slots = nouns(draft)

    def filled(node: Any) -> Any:
        if isinstance(node, dict):
            return {key: filled(value) for key, value in node.items()}
        if isinstance(node, list):
            return list(map(filled, node))
        for slot, noun in slots.items() if isinstance(node, str) and "{" in node else ():
            node = node.replace(f"{{{slot}}}", noun)
            node = node.replace(f"{{{slot.title()}}}", capitalized(noun))
        return node

    return World.model_validate(filled(draft.model_dump(mode="json")))


class _WorldTables(Mapping[str, Any]):
    """The game's tables, with one world's nouns in every trouble and its names for people."""

    def __init__(self, tables: Tables, world: World, gone: Sequence[str] = ()) -> None:
        self._tables, self._world = tables, world
        self._known = set(map(fold, [world.hero, world.artificer, world.healer]))
        self._taken = self._known | set(map(fold, gone))

    def __getitem__(self, name: str) -> Any:
        table, world = self._tables[name], self._world
        if name == "names":
            own = [each for each in world.names if fold(each) not in self._taken]
            if len(own) < _ENOUGH_NAMES:
                own += [each for each in table["folk"]["they"] if fold(each) not in self._known]
            return {**table, "folk": {"they": own}}
        if name.startswith("troubles/"):
            # A dollar sign would be read as the start of a slot.
            slots = {slot: noun.replace("$", "") for slot, noun in nouns(world).items()}
            return {**table, "slots": slots | table.get("slots", {})}
        return table

    def __iter__(self) -> Iterator[str]:
        return iter(self._tables)

    def __len__(self) -> int:
        return len(self._tables)


def tables_for(tables: Tables, world: World) -> Tables:
    """Return the tables that `redo` should draw on for a scenario in this world."""
    return _WorldTables(tables, world)
