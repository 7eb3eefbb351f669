"""The story as a book: one HTML file, with no script and nothing fetched."""

from math import cos, pi, sin
from random import Random

from jinja2 import Environment, PackageLoader, StrictUndefined

from solo.workshop.export.story import Story, is_mechanics, paragraphs, runs

_NUMERALS = dict(
    zip(
        (1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1),
        ("M", "CM", "D", "CD", "C", "XC", "L", "XL", "X", "IX", "V", "IV", "I"),
        strict=True,
    )
)


def write(story: Story) -> str:
    pages = Environment(
        loader=PackageLoader(__package__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    helpers = emblem, is_mechanics, paragraphs, roman, runs
    pages.globals.update({helper.__name__: helper for helper in helpers})
    return pages.get_template("book.html").render(story=story, rules=story.campaign.rules) + "\n"


def roman(number: int) -> str:
    found = ""
    for value, letters in _NUMERALS.items():
        times, number = divmod(number, value)
        found += letters * times
    return found


def emblem(title: str) -> list[str]:
    """Draw a knotwork rosette as SVG paths within a radius of 100, seeded by the title."""
    luck = Random(title)
    lobes = luck.choice((7, 8, 9, 10, 11))
    paths = []
    for radius, depth in (76, luck.randint(12, 16)), (38, luck.randint(12, 20)):
        laps = luck.choice([n for n in (2, 3) if lobes % n])
        turns = [2 * pi * laps * n / (lobes * 24) for n in range(lobes * 24)]
        points = [(radius + depth * cos(turn * lobes / laps), turn) for turn in turns]
        paths.append(f"M{' '.join(f'{r * sin(t):.1f},{-r * cos(t):.1f}' for r, t in points)}Z")
    return paths
