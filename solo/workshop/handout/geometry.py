"""Boxes, curves and the width of text, for drawing without a browser to measure in."""

import unicodedata
from dataclasses import dataclass

Point = complex
"""A position: the real part is x, and the imaginary part is y, downward."""

_NARROW = "iljtfr.,;:'’!| I"


@dataclass(frozen=True, slots=True)
class Box:
    """An upright rectangle."""

    centre: Point
    width: float
    height: float

    @property
    def left(self) -> float:
        return self.centre.real - self.width / 2

    @property
    def top(self) -> float:
        return self.centre.imag - self.height / 2

    def holds(self, point: Point, margin: float = 0) -> bool:
        apart = point - self.centre
        return (
            abs(apart.real) < self.width / 2 + margin and abs(apart.imag) < self.height / 2 + margin
        )

    def touches(self, other: "Box", margin: float = 0) -> bool:
        both = Box(self.centre, self.width + other.width, self.height + other.height)
        return both.holds(other.centre, margin)


@dataclass(frozen=True, slots=True)
class Curve:
    """A quadratic Bézier curve."""

    start: Point
    control: Point
    end: Point

    def at(self, t: float) -> Point:
        return self._blossom(t, t)

    def points(self, count: int) -> list[Point]:
        return [self.at(n / (count - 1)) for n in range(count)]

    def between(self, first: Box, second: Box) -> "Curve":
        """The part that runs from the edge of one box to the edge of the other."""
        a, b = self._edge(first, 0), self._edge(second, 1)
        return Curve(self.at(a), self._blossom(a, b), self.at(b))

    def _edge(self, box: Box, inside: float) -> float:
        outside = 0.5
        for _ in range(9):
            middle = (inside + outside) / 2
            inside, outside = (
                (middle, outside) if box.holds(self.at(middle), 2) else (inside, middle)
            )
        return outside

    def _blossom(self, a: float, b: float) -> Point:
        near = (1 - a) * self.start + a * self.control
        far = (1 - a) * self.control + a * self.end
        return (1 - b) * near + b * far


def ems(text: str) -> float:
    """About how wide a text is in an upright sans-serif face, erring on the wide side."""
    return sum(map(_em, text))


def _em(letter: str) -> float:
    if unicodedata.east_asian_width(letter) in "WF":
        return 1
    if letter in _NARROW:
        return 0.29
    return 0.88 if letter in "mwMW" else 0.72 if letter.isupper() else 0.56


def wrap(text: str, width: float, most: int) -> list[str]:
    """Wrap a text to `most` lines of `width` ems, ending in an ellipsis if it does not fit."""
    lines = [""]
    for word in text.split():
        if lines[-1] and ems(f"{lines[-1]} {word}") > width:
            lines.append("")
        for letter in f" {word}" if lines[-1] else word:
            if ems(lines[-1] + letter) > width:
                lines.append("")
            lines[-1] += letter
        if len(lines) > most:
            return [*lines[: most - 1], lines[most - 1][:-1].rstrip() + "…"]
    return lines
