"""Rendering a handout as Markdown and as HTML. A scenario's text is always escaped."""

from functools import cache
from math import ceil, floor

from jinja2 import Environment, PackageLoader, StrictUndefined
from pydantic import BaseModel

from solo.core import AnyRules, Handout
from solo.workshop.escaping import escape_markdown
from solo.workshop.handout import drawing
from solo.workshop.handout.geometry import ems

MARK = "Made by solo from the scenario file. Edit that, and run: solo handout"
"""Marks a file as a generated handout, which may be overwritten. Never change it."""


_POINTS = (7.0, 10.0)
_SHEET = 735 * 540
"""The printable area in square points that fits both A4 and US Letter."""


def markdown(rules: AnyRules, scenario: BaseModel) -> str:
    """The handout as Markdown."""
    template = _templates().get_template("handout.md")
    return template.render(rules=rules, handout=rules.handout(scenario), mark=MARK)


def page(rules: AnyRules, scenario: BaseModel, back: str = "") -> str:
    """The handout as a page that needs no other file. `back` is an address to link back to."""
    handout = rules.handout(scenario)
    map_ = drawing.lay_out(handout)
    template = _templates().get_template("handout.html")
    return template.render(
        rules=rules,
        handout=handout,
        mark=MARK,
        map=map_,
        sizes=drawing,
        points=_fit(handout, map_),
        back=back,
    )


def _fit(handout: Handout, map_: drawing.Map) -> float:
    """The largest type at which the text should fit on two sheets, or on as few as it can."""
    panels = [*handout.people, *handout.sections]
    paragraphs = [f"{entry.label} {entry.value}" for panel in panels for entry in panel.entries]
    paragraphs += [text for _, text in map_.notes]
    # In square ems: the words, the unfilled last line of each paragraph, and the headings.
    needed = sum(1.2 * ems(text) + 17 for text in paragraphs) + 75 * len(panels)
    # Nobody is split between two columns, which leaves gaps.
    needed += 190 * len(handout.people) + 2.2 * ems(handout.pitch + handout.stakes)
    top = 540 * (130 + map_.height * 540 / drawing.WIDTH * bool(map_.cards))
    smallest, largest = _POINTS
    sheets = max(2, ceil((top + needed * smallest**2) / _SHEET))
    return min(largest, floor(10 * ((sheets * _SHEET - top) / needed) ** 0.5) / 10)


@cache
def _templates() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__, "."),
        autoescape=lambda name: str(name).endswith(".html"),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["md"] = escape_markdown
    environment.filters["n"] = lambda number: f"{number:.1f}".removesuffix(".0")
    return environment
