"""Drawing and filling in troubles, which are scenarios with slots in a game's tables."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import permutations, product
from random import Random
from typing import Any

from pydantic import ValidationError

from solo.core import Brief, ContentError, Tables
from solo.core.text import fold
from solo.games.adventure.grammar import capitalized
from solo.games.adventure.keywords import keywords
from solo.games.adventure.scenario.model import Part

_SLOT = re.compile(r"\$([A-Za-z][a-z_]*)(?:\.([a-z_]+))?")
_LEAN = 4
_SPARE_NAMES = 6
_LARGEST_CAST = 6


class Trouble(Part):
    """An entry of the table `troubles`. The scenario itself is the table `troubles/ID`."""

    id: str
    gist: str
    keywords: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    scales: tuple[int, ...] = ()
    """The Scales that it suits. Empty if it suits any."""

    def matches(self, text: str) -> set[str]:
        """Return the keywords that `text` shares with this trouble."""
        own = keywords(" ".join([self.id, self.gist, *self.keywords]))
        return own.keys() & keywords(text).keys()


def index(tables: Tables) -> list[Trouble]:
    """List all of a game's troubles."""
    try:
        return [Trouble(id=id, **entry) for id, entry in tables["troubles"].items()]
    except (ValidationError, TypeError, AttributeError) as error:
        raise ContentError(f"troubles.yaml cannot be used: {error}") from None


def draw(
    tables: Tables, brief: Brief, luck: Random, *, tag: str = "", lean: str = ""
) -> list[Trouble]:
    """List the troubles that fit a brief, in the order in which to offer them.

    Unplayed ones come first, or else the one played longest ago; then those nearest the premise;
    then chance, which favours the `lean` tag and troubles that share keywords with the past.
    """
    fit = [
        trouble
        for trouble in index(tables)
        if (not trouble.scales or brief.scale in trouble.scales)
        and (not tag or tag in trouble.tags)
    ]
    if not fit:
        kind = f" of the kind {tag!r}" if tag else ""
        raise ContentError(f"There is no trouble{kind} for Scale {brief.scale}.")
    played = {id: number for number, id in enumerate(brief.avoid, 1)}
    past = " ".join(brief.past)

    def rank(trouble: Trouble) -> tuple[int, int, float]:
        weight = (_LEAN if lean in trouble.tags else 1) * (2 if trouble.matches(past) else 1)
        nearness = len(trouble.matches(brief.premise))
        return played.get(trouble.id, 0), -nearness, luck.expovariate(weight)

    return sorted(fit, key=rank)


def draw_name(tables: Tables, group: str, pronoun: str, taken: Iterable[str], luck: Random) -> str:
    """Draw an unused name, with an unused initial while there are any left."""
    lists = tables["names"].get(group) or next(iter(tables["names"].values()))
    names = lists.get(pronoun) or [name for each in lists.values() for name in each]
    used = {fold(name) for name in taken}
    initials = {name[:1] for name in used}
    free = [name for name in names if fold(name) not in used]
    if not free:
        # A long campaign uses up any list. Halves of its names make more of the same sound.
        pairs = (luck.choices(names, k=2) for _ in range(min(len(names) ** 2, 100)))
        halves = (one[: len(one) // 2 + 1] + two[len(two) // 2 :] for one, two in pairs)
        free = [name for name in halves if fold(name) not in used]
    if not free:
        raise ContentError(f"names.yaml has run out of names for {group or 'people'}.")
    return str(luck.choice([name for name in free if fold(name)[:1] not in initials] or free))


def spare_names(tables: Tables, taken: Sequence[str], luck: Random) -> list[str]:
    """Draw names for people whom nobody prepared, from each group in turn."""
    groups = list(tables["names"])
    spare: list[str] = []
    for number in range(_SPARE_NAMES):
        group = groups[number // 2 % len(groups)]
        spare.append(draw_name(tables, group, ("she", "he")[number % 2], [*taken, *spare], luck))
    return spare


def fill(
    tables: Tables,
    id: str,
    *,
    scale: int,
    place: str,
    taken: Sequence[str],
    luck: Random,
    meddling: bool = False,
) -> dict[str, Any]:
    """Fill a trouble's slots, and return the data of a scenario. No one gets a name in `taken`.

    With `meddling`, someone from the table `meddlers` joins it, if there is room.
    """
    try:
        data: dict[str, Any] = _choose(tables[f"troubles/{id}"], scale, luck)
        slots: dict[str, Any] = {"place": place}
        names = list(taken)
        for person in data["people"]:
            group = person.pop("names", person.get("people", ""))
            if slot := _SLOT.fullmatch(person["name"]):
                names.append(draw_name(tables, group, person.get("pronoun", ""), names, luck))
                slots[slot[1]] = names[-1]
        for name, value in data.pop("slots", {}).items():
            slots[name] = _put(value, slots)
        data = _put(data, slots)
        if meddling:
            names += _add_meddler(tables, data, scale, names, luck)
        return {"spare_names": spare_names(tables, names, luck), **data}
    except KeyError as error:
        raise ContentError(f"The trouble {id!r} needs {error}, which is missing.") from None
    except (TypeError, ValueError, IndexError, AttributeError) as error:
        raise ContentError(f"The trouble {id!r} is not laid out as one: {error}.") from None


def _add_meddler(
    tables: Tables, data: dict[str, Any], scale: int, taken: Sequence[str], luck: Random
) -> list[str]:
    """Add an outsider who backs one side for reasons of their own, and return their name."""
    # A meddler's lines suit one free person with a proper name: no captive, crowd or thing.
    fit = {
        person["name"]: person
        for person in data["people"]
        if person["name"][:1].isupper()
        and not (person.get("held") or person.get("scale", 1) > 1 or person.get("number", 1) > 1)
    }
    quarrels = [
        (backed, ally, opposed, rival)
        for backed, opposed in permutations(data["consequences"], 2)
        for ally, rival in product(backed["wanted_by"][:1], opposed["wanted_by"][:1])
        if {ally, rival} <= fit.keys()
        and rival not in backed["wanted_by"]
        and ally not in opposed["wanted_by"]
    ]
    if not (quarrels and tables.get("meddlers")) or len(data["people"]) >= _LARGEST_CAST:
        return []
    backed, ally, opposed, rival = luck.choice(quarrels)
    drawn = _choose(luck.choice(tables["meddlers"]), scale, luck)
    group, pronoun = (drawn["person"].get(key, "") for key in ("people", "pronoun"))
    name = draw_name(tables, group, pronoun, [*taken, *fit], luck)
    meddler = _put(drawn, {"meddler": name, "ally": ally, "rival": rival})
    data["stakes"] += f" {meddler['stakes']}"
    data["people"].append({"name": name, "at": fit[ally].get("at", ""), **meddler["person"]})
    backed["wanted_by"].append(name)
    opposed.setdefault("steps", []).append({"against": name, **meddler["step"]})
    return [name]


def _choose(node: Any, scale: int, luck: Random) -> Any:
    """Copy `node` with each `one_of` and `by_scale` decided, and each null left out."""
    if isinstance(node, Mapping):
        if "one_of" in node:
            return _choose(luck.choice(node["one_of"]), scale, luck)
        if "by_scale" in node:
            reached = [key for key in node["by_scale"] if int(key) <= scale]
            chosen = node["by_scale"][max(reached, key=int)] if reached else None
            return _choose(chosen, scale, luck)
        pairs = ((key, _choose(value, scale, luck)) for key, value in node.items())
        return {key: value for key, value in pairs if value is not None}
    if isinstance(node, list | tuple):
        items = (_choose(item, scale, luck) for item in node)
        return [item for item in items if item is not None]
    return node


def _put(node: Any, slots: Mapping[str, Any]) -> Any:
    """Put in the slots' values. They are not searched again, so a user's `$` stays text."""

    def value(slot: re.Match[str]) -> Any:
        found = slots[slot[1].lower()]
        found = found[slot[2]] if slot[2] else found
        return capitalized(found) if slot[1][0].isupper() else found

    if isinstance(node, dict):
        return {key: _put(each, slots) for key, each in node.items()}
    if isinstance(node, list):
        return [_put(item, slots) for item in node]
    if not isinstance(node, str):
        return node
    whole = _SLOT.fullmatch(node)
    return value(whole) if whole else _SLOT.sub(lambda slot: str(value(slot)), node)
