"""The GM invents an adventure, one small question at a time.

The engine supplies the skeleton: how many people there are, who opposes whom, and which parts
each needs. The GM's seat writes every word. A game's `prep` goes like this:

    writer = Writer.for_brief(tables, brief, empty(Scenario, game=...), luck)
    if not (yield from trouble(writer)):   the GM leaves it to the tables: use a ready-made one
    yield from cast(writer, brief)         then the game's own questions about those people
    return (yield from finish(writer, brief))
"""

from solo.games.adventure.authoring.create import cast, empty, finish, trouble
from solo.games.adventure.authoring.details import write_details
from solo.games.adventure.authoring.shapes import Label, Phrase, Sentences
from solo.games.adventure.authoring.writer import Writer

__all__ = [
    "Label",
    "Phrase",
    "Sentences",
    "Writer",
    "cast",
    "empty",
    "finish",
    "trouble",
    "write_details",
]
