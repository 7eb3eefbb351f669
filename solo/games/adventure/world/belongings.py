"""Moving things between holders, so that the World and the character sheets agree."""

from solo.core import Event, Note
from solo.core.text import sentence
from solo.games.adventure.director import Director


def of_hero(director: Director) -> list[str]:
    """List everything that the protagonist has, on her sheet or in the World."""
    inventory, holders = director.inventory(director.hero), director.adventure.holders
    held = [thing for thing, holder in holders.items() if holder == director.hero]
    return list(dict.fromkeys([*inventory.gear, *inventory.carries, *held]))


def sync_inventories(director: Director) -> None:
    """Add to the sheets whatever the World says that a protagonist holds."""
    for thing, holder in director.adventure.holders.items():
        if thing not in (carries := director.inventory(holder).carries):
            carries.append(thing)


def transfer(director: Director, thing: str, to: str) -> Event:
    """Move a thing to a person, a protagonist or a place, and return the event that says so."""
    adventure = director.adventure
    before = adventure.holders.get(thing, director.hero)
    old, new = director.inventory(before), director.inventory(to)
    if thing in old.carries:
        old.carries.remove(thing)
    elif thing in old.gear:
        old.part_with(thing)
    if thing not in new.carries:
        new.carries.append(thing)
    if thing not in adventure.holders:
        adventure.origins[thing] = "player"
    adventure.holders[thing] = to
    adventure.hear(thing)
    text = whereabouts(director, thing, to)
    return Event(
        kind="change",
        text=text,
        notes=(Note(kind="fact", subject=to, text=text),),
        data={"replaces": [whereabouts(director, thing, before)]},
    )


def whereabouts(director: Director, thing: str, holder: str) -> str:
    """Say in a sentence who has a thing, or where it lies."""
    if holder in director.adventure.place_names:
        return sentence(f"{thing} is left at {holder}")
    return sentence(f"{holder} has {thing}")
