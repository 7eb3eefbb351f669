"""A campaign written out for readers and for programs. See docs/export.md."""

from dataclasses import dataclass
from importlib import import_module

from solo.campaign import Campaign
from solo.core import SoloError
from solo.core.text import listed, printable
from solo.workshop.export.story import Story, read_story


@dataclass(frozen=True, slots=True)
class Format:
    """One kind of export. Its module has `write(story) -> str`."""

    title: str
    suffix: str
    media_type: str
    module: str


FORMATS = {
    "md": Format("Markdown", ".md", "text/markdown", "markdown"),
    "html": Format("HTML book", ".html", "text/html", "book"),
    "lonelog": Format("Lonelog", ".lonelog.md", "text/markdown", "lonelog"),
    "json": Format("JSON", ".json", "application/json", "data"),
}


def export(
    campaign: Campaign, format: str, *, mechanics: bool = True, spoilers: bool = False
) -> str:
    """Export the current branch. It holds only what the player has seen, unless `spoilers`."""
    if format not in FORMATS:
        names = listed(list(FORMATS), "or")
        raise SoloError(f"There is no format {format[:60]!r}. Choose {names}.")
    story: Story = read_story(campaign, mechanics=mechanics, spoilers=spoilers)
    return printable(import_module(f"{__name__}.{FORMATS[format].module}").write(story))
