"""Choosing the lorebook entries that are relevant to a moment of play."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from math import inf
from typing import Any, NamedTuple

from solo.core import Ask, Lore, Recall, Reply, Seat, Situation
from solo.imports.characters import UNNAMED, profile
from solo.imports.keys import Haystack
from solo.imports.macros import fill
from solo.imports.model import Imported, LoreEntry

SCAN_DEPTH = 4
"""How many passages are searched for a key, unless the lorebook says."""
DEEPEST_SCAN = 20
MOST_AT_ONCE = 100
_SCANNED = 20_000
"""The most characters that are searched."""


class _Found(NamedTuple):
    rank: tuple[int, float]
    text: str
    char: str


@dataclass(frozen=True, slots=True)
class SeatWithLore(Seat):
    """Wraps a seat to give it lore outside a campaign, as in `solo prep --with`."""

    seat: Seat
    files: Sequence[Imported]

    def answer(self, ask: Ask[Any], situation: Situation) -> Reply:
        return self.seat.answer(ask, with_lore(self.files, ask, situation))


def with_lore(files: Sequence[Imported], ask: Ask[Any] | None, situation: Situation) -> Situation:
    """A situation with its `lore` filled in. Prep gets all entries, the brief's own first."""
    if not any(file.card or file.lore for file in files):
        return situation
    view = situation.view
    present = [figure.name for figure in view.cast if figure.present]
    user = view.protagonists[0] if view.protagonists else UNNAMED
    if ask and ask.earlier:
        brief = "\n".join(_texts(ask.earlier[0][0].facts))
        return replace(situation, lore=chosen(files, [brief], user, everything=True))
    return replace(situation, lore=chosen(files, _passages(situation.recall), user, present))


def chosen(
    files: Sequence[Imported],
    passages: Sequence[str],
    user: str,
    present: Sequence[str] = (),
    *,
    everything: bool = False,
) -> Lore:
    """The lore for some passages, given oldest first, with its macros filled in.

    Entries that the last passage triggers come first, then the cards of whoever is present, then
    entries that earlier passages trigger. Within each group, the lorebook's priority decides.
    """

    @cache
    def latest(count: int) -> Haystack:
        return Haystack("\n".join(passages[-count:])[-_SCANNED:])

    cards = [file.card for file in files if file.card]
    constant: list[_Found] = []
    current: list[_Found] = []
    for file in files:
        card = file.card or next(iter(cards), None)
        char = (card.nickname or card.name) if card else "someone"
        if file.card:
            names = file.card.name, file.card.nickname
            if any(map(latest(1).has, names)):
                current.append(_Found((0, -inf), profile(file.card), char))
            elif everything or file.card.name in present or any(map(latest(SCAN_DEPTH).has, names)):
                current.append(_Found((1, 0), profile(file.card), char))
        for entry in file.lore:
            depth = min(entry.scan_depth or SCAN_DEPTH, DEEPEST_SCAN)
            if entry.constant:
                constant.append(_Found((0, -entry.priority), entry.text, char))
            elif _comes_up(entry, latest(depth), char, user):
                rank = 0 if _comes_up(entry, latest(1), char, user) else 2
                current.append(_Found((rank, -entry.priority), entry.text, char))
            elif everything:
                current.append(_Found((3, -entry.priority), entry.text, char))
    return Lore(_in_order(constant, user), _in_order(current, user))


def _in_order(found: list[_Found], user: str) -> list[str]:
    first = sorted(found, key=lambda each: each.rank)[:MOST_AT_ONCE]
    return list(dict.fromkeys(filter(None, (fill(each.text, each.char, user) for each in first))))


def _comes_up(entry: LoreEntry, text: Haystack, char: str, user: str) -> bool:
    def has(key: str) -> bool:
        key = fill(key, char, user) if "{{" in key else key
        return text.has(key, case_sensitive=entry.case_sensitive, whole_words=entry.whole_words)

    if not any(map(has, entry.keys)):
        return False
    also = list(map(has, entry.secondary_keys))
    met = {"any": any(also), "all": all(also), "none": not any(also), "not all": not all(also)}
    return not also or met[entry.logic]


def _passages(recall: Recall | None) -> list[str]:
    """The latest passages, each with the headings and facts that came after it."""
    passages = [""]
    for event in recall.story(4 * DEEPEST_SCAN) if recall else ():
        if event.kind == "prose":
            passages.append(event.text)
        elif event.kind == "heading" or event.notes:
            passages[-1] += f"\n{event.text}"
    return passages


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _texts(each)
