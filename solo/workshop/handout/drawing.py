"""Lays out the map of who wants what from whom: people round the edge, arrows between them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations, product
from math import ceil

from solo.core import Handout, Want
from solo.core.text import mentions
from solo.workshop.handout.geometry import Box, Curve, Point, ems, wrap

WIDTH = 760
NAME, TEXT = 13.0, 9.5
"""The font sizes of names and of other text."""
LEADING = 11
MOST_PEOPLE = 12
MOST_ARROWS = 40
"""The most that a map can show legibly. The ties that are left out are listed below it."""

_BOX_WIDTH = 172
_BADGE = 16
_SIDES_SHOWN = 3
_BENDS = (0, 22, -22, 50, -50, 90, -90, 140, -140, 200, -200)
_ALONG = (0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82)


@dataclass(frozen=True, slots=True)
class Card:
    """One person on the map."""

    box: Box
    name: str
    lines: Sequence[str]
    sides: Sequence[str]


@dataclass(slots=True)
class Arrow:
    """A tie, a want that falls on someone, or both."""

    source: str
    target: str
    label: str = ""
    wanted: bool = False
    curve: Curve | None = None
    tag: Box | None = None
    lines: Sequence[str] = ()
    """What the tag says: the label, or where that has no room, its number among the notes."""


@dataclass(slots=True)
class Map:
    """A laid-out relationship map, ready for the template to draw."""

    height: float
    cards: dict[str, Card]
    arrows: list[Arrow]
    notes: list[tuple[str, str]] = field(default_factory=list)
    """The ties that are told below the map, each with its number on it, if it is drawn."""


def lay_out(handout: Handout) -> Map:
    """Lay out the map so that no text overlaps."""
    wants = {want.name: want for want in handout.wants[:MOST_PEOPLE]}
    every = _arrows(handout)
    drawn = [each for each in every if {each.source, each.target} <= wants.keys()][:MOST_ARROWS]
    height, positions = _positions(len(wants))
    order = _untangled(list(wants), drawn)
    cards = {
        name: _card(wants[name], position, height)
        for name, position in zip(order, positions, strict=True)
    }
    map_ = Map(height, cards, drawn)
    drawn.sort(key=lambda each: abs(cards[each.source].box.centre - cards[each.target].box.centre))
    trails: list[list[Point]] = []
    for arrow in drawn:
        arrow.curve = min(_curves(arrow, map_), key=lambda each: _clutter(each, map_, trails))
        trails.append(arrow.curve.points(24))
    for arrow in drawn:
        others = [
            p for each, trail in zip(drawn, trails, strict=True) if each is not arrow for p in trail
        ]
        if arrow.label and not _tag(arrow, arrow.label, map_, others):
            number = str(sum(bool(number) for number, _ in map_.notes) + 1)
            map_.notes.append((number * _tag(arrow, number, map_, others), _told(arrow)))
    map_.notes += [("", _told(each)) for each in every if each.label and not each.curve]
    return map_


def _told(arrow: Arrow) -> str:
    return f"{arrow.source} {arrow.label}"


def _arrows(handout: Handout) -> list[Arrow]:
    found: dict[tuple[str, str], Arrow] = {}
    for tie in handout.ties:
        arrow = found.setdefault((tie.source, tie.target), Arrow(tie.source, tie.target))
        arrow.label = "; ".join(filter(None, [arrow.label, tie.label.removesuffix(".")]))
    shown = handout.wants[:MOST_PEOPLE]
    for want in shown:
        for name in mentions(want.text, [each.name for each in shown if each is not want]):
            found.setdefault((want.name, name), Arrow(want.name, name)).wanted = True
    return list(found.values())


def _positions(count: int) -> tuple[float, list[Point]]:
    """The height of the map, and a place for each person, clockwise round a square of side 1."""
    if count <= 2:
        return 90, [0.5j, 1 + 0.5j][:count]
    if count == 3:
        return 190, [0, 1, 0.5 + 1j]
    if count == 4:
        return 215, [0.04, 0.96, 0.96 + 1j, 0.04 + 1j]
    flank = 1 if count <= 8 else 2
    upper = ceil((count - 2 * flank) / 2)

    def row(positions: int) -> list[float]:
        reach = (0, 0.29, 0.5, 0.5)[positions - 1]
        return [0.5 - reach + 2 * reach * n / max(positions - 1, 1) for n in range(positions)]

    side = [(n + 1) / (flank + 1) * 1j for n in range(flank)]
    lower = [x + 1j for x in reversed(row(count - 2 * flank - upper))]
    return 150 + 25 * count, [*row(upper), *(1 + y for y in side), *lower, *reversed(side)]


def _untangled(names: list[str], arrows: Sequence[Arrow]) -> list[str]:
    """Order people round the map so that few arrows cross, and those with ties are adjacent."""

    def tangle(order: list[str]) -> int:
        position = {name: n for n, name in enumerate(order)}
        chords = [sorted((position[each.source], position[each.target])) for each in arrows]
        crossings = sum(a < c < b < d for (a, b), (c, d) in product(chords, chords))
        return 3 * crossings + sum(min(b - a, len(order) - b + a) for a, b in chords)

    def swaps(order: list[str]) -> Iterator[list[str]]:
        yield order
        for a, b in combinations(order, 2):
            yield [{a: b, b: a}.get(name, name) for name in order]

    while (better := min(swaps(names), key=tangle)) != names:
        names = better
    return names


def _card(want: Want, position: Point, height: float) -> Card:
    sides = want.sides[:_SIDES_SHOWN]
    name = wrap(want.name, (_BOX_WIDTH - 24 - _BADGE * len(sides)) / NAME, 1)[0]
    lines = wrap(want.text, (_BOX_WIDTH - 14) / TEXT, 4)
    tall = 26 + LEADING * len(lines)
    x = 1 + _BOX_WIDTH / 2 + position.real * (WIDTH - _BOX_WIDTH - 2)
    y = 1 + tall / 2 + position.imag * (height - tall - 2)
    return Card(Box(Point(x, y), _BOX_WIDTH, tall), name, lines, sides)


def _curves(arrow: Arrow, map_: Map) -> Iterator[Curve]:
    """Yield the candidate curves for an arrow, straightest first."""
    source, target = (map_.cards[name].box for name in (arrow.source, arrow.target))
    along = target.centre - source.centre
    left = along / abs(along) * -1j
    mutual = any((each.target, each.source) == (arrow.source, arrow.target) for each in map_.arrows)
    aside = 12 * left * mutual
    for bend in _BENDS:
        control = source.centre + along / 2 + aside + left * (bend + 26 * mutual)
        yield Curve(source.centre + aside, control, target.centre + aside).between(source, target)


def _clutter(curve: Curve, map_: Map, trails: Sequence[Sequence[Point]]) -> float:
    page = Box(Point(WIDTH, map_.height) / 2, WIDTH, map_.height)
    points = curve.points(24)
    boxes = [card.box for card in map_.cards.values()]
    ends = [box for box in boxes if box.holds(curve.start, 4) or box.holds(curve.end, 4)]
    blocked = sum(box.holds(p, 0 if box in ends else 8) for p in points for box in boxes)
    astray = sum(not page.holds(point, -6) for point in points)
    near = sum(
        any(abs(point - other) < 12 for other in trail) for trail in trails for point in points[::2]
    )
    bend = abs(curve.control - (curve.start + curve.end) / 2)
    return 20 * (blocked + astray) + near + bend / 20


def _tag(arrow: Arrow, text: str, map_: Map, others: Sequence[Point]) -> bool:
    """Put a text on an arrow where it hides the least, and say whether there was room."""
    assert arrow.curve
    taken = [card.box for card in map_.cards.values()] + [a.tag for a in map_.arrows if a.tag]
    heads = [each.curve.end for each in map_.arrows if each.curve]
    found = []
    for width in (12, 16, 9, 22):
        lines = wrap(text, width, 4)
        if " ".join(lines) != " ".join(text.split()):
            continue
        wide, tall = max(map(ems, lines)) * TEXT + 5, LEADING * len(lines) + 2
        page = Box(Point(WIDTH, map_.height) / 2, WIDTH - wide, map_.height - tall)
        # On the arrow, or else beside it and just touching.
        shifts = (0, 0.55j * tall, -0.55j * tall, 0.52 * wide, -0.52 * wide)
        for t, shift in product(_ALONG, shifts):
            box = Box(arrow.curve.at(t) + shift, wide, tall)
            clear = not any(box.touches(each, 3) for each in taken)
            if clear and page.holds(box.centre) and not any(box.holds(p, 9) for p in heads):
                hidden = sum(box.holds(point, 3) for point in others)
                found.append((hidden, 4 * abs(t - 0.5) + len(lines) / 3 + bool(shift), box, lines))
    # Words that lie across two arrows could belong to either. A number is too small to.
    if found := [each for each in found if not each[0] or text.isdigit()]:
        _, _, arrow.tag, arrow.lines = min(found, key=lambda each: each[:2])
    return bool(found)
