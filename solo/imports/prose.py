"""Cleaning imported text: line ends, length and Markdown."""

import re
from functools import cache
from typing import TYPE_CHECKING

from solo.core.text import printable

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_MARKUP = re.compile(r"[*_`\[<&\\]")


def cleaned(text: str) -> str:
    """Printable text with plain line ends."""
    return printable(re.sub(r"\r+\n?", "\n", text))


def clipped(text: str, longest: int, mark: str = "…") -> str:
    """Text on one line, cut after a whole word if it is too long."""
    text = " ".join(text.split())
    if len(text) <= longest:
        return text
    return text[: longest - len(mark)].rsplit(" ", 1)[0].rstrip(",;:") + mark


def marks_in(markdown: str) -> int:
    """How many of its characters may be markup."""
    return len(_MARKUP.findall(markdown))


def plain(markdown: str) -> str:
    """Strip Markdown to one line of text. A link is replaced by its label."""
    text = " ".join(markdown.split())
    if not _MARKUP.search(text):
        return text
    text = re.sub(r"<br ?/?>", " ", text, flags=re.IGNORECASE)
    text = re.sub(r"\[\[(?:[^][|]*\|)?([^][|]*)\]\]", r"\1", text)
    tokens = _parser().parseInline(text)[0].children or []
    return " ".join(printable("".join(token.content for token in tokens)).split())


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark", {"html": False})
