"""/back: playing on from an earlier passage."""

from collections.abc import Iterator, Sequence
from itertools import islice
from textwrap import shorten

from solo.core import Entry, Panel, Role, SoloError
from solo.core.text import fold
from solo.store import Passage
from solo.store.history import NEWEST
from solo.table.base import BaseTable

LISTED = 12


def back(table: BaseTable, words: str) -> None:
    """List the latest passages, or go back to one by its number or by words in it."""
    numbered = enumerate(_passages(table), 1)
    if not words:
        how = "/back NUMBER plays on from one of these, and /back WORDS finds an older one."
        _list(table, list(islice(numbered, LISTED)), how)
        return
    if words.isdecimal():
        found = list(islice((each for each in numbered if str(each[0]) == words), 1))
    else:
        wanted = fold(words) or words
        found = list(islice((e for e in numbered if wanted in fold(e[1].event.text)), LISTED))
    if not found:
        raise SoloError("No passage has that number or those words. /back lists the latest.")
    if len(found) > 1:
        _list(table, found, "Several passages have those words. /back NUMBER plays on from one.")
    else:
        play_from(table, found[0][1].event.id)


def numbered(table: BaseTable, number: str) -> Passage:
    """The passage that /back lists under a number."""
    for place, passage in enumerate(_passages(table), 1):
        if str(place) == number:
            return passage
    raise SoloError("No passage has that number. /back lists the latest.")


def play_from(table: BaseTable, id: str) -> None:
    """Go back to just after a passage. What followed it is kept as a branch."""
    campaign = table.campaign
    if (passage := campaign.past.passage(id)) is None:
        raise SoloError("That passage is not in the story.")
    if passage.step == campaign.history.head.id:
        raise SoloError("The story stands there now. /undo goes back before it.")
    table.interrupt()
    campaign.switch(passage.step)
    table.listener.rewind()
    table.tell(f"Back at: {_short(passage)}\nWhat followed is kept: /branches returns to it.")


def _passages(table: BaseTable) -> Iterator[Passage]:
    """The passages of this branch, newest first."""
    before = NEWEST
    while passages := table.campaign.history.passages(before, 200):
        yield from (passage for passage in passages if not passage.removed)
        before = int(passages[-1].event.id)


def _list(table: BaseTable, numbered: Sequence[tuple[int, Passage]], how: str) -> None:
    if not numbered:
        raise SoloError("There is no passage to go back to yet.")
    entries = tuple(
        Entry(label=f"{n} {'You' if p.event.role == Role.PLAYER else 'GM'}", value=_short(p))
        for n, p in reversed(numbered)
    )
    table.tell(how, [Panel(kind="values", title="Passages", entries=entries)])


def _short(passage: Passage) -> str:
    text = passage.event.text
    short = shorten(text, 90, placeholder="…")
    return short if short != "…" else f"{text[:45]}…"
