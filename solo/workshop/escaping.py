"""Escaping text for the Markdown of exports and handouts."""

import re

# Obsidian adds #tags, ==highlights==, %%comments%%, $maths$ and ^block ids to CommonMark's marks.
_MARKS = re.compile(r"[\\`*_\[\]<>#|~$^]|&(?=#?\w+;)|(?<==)=|=(?==)|(?<=%)%|%(?=%)")
_OPENS_BLOCK = re.compile(r"^(\d+(?=[.)](?:\s|$))|(?=[-+=:]))")


def escape_markdown(text: str) -> str:
    """Flatten a text to one line, and escape whatever Markdown would read as markup."""
    return _OPENS_BLOCK.sub(r"\1\\", _MARKS.sub(r"\\\g<0>", " ".join(text.split())))
