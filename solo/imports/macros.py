"""The macros in cards and lorebooks, such as {{char}} and {{user}}."""

import re

_MACRO = re.compile(r"\{\{([^{}]*)\}\}|<(bot|char|user)>", re.IGNORECASE)
_CHOICE = re.compile(r"(?:random|pick)\s*:+\s*((?:\\,|[^,:])*)", re.IGNORECASE)
_NESTING = 3


def fill(text: str, char: str, user: str) -> str:
    """Fill in {{char}} and {{user}}. {{random}} gives its first option; others are removed."""

    def value(macro: re.Match[str]) -> str:
        name = (macro[1] or macro[2] or "").strip()
        if choice := _CHOICE.match(name):
            return choice[1].replace("\\,", ",")
        return {"char": char, "bot": char, "user": user}.get(name.lower(), "")

    for _ in range(_NESTING):
        text = _MACRO.sub(value, text)
    return text.strip()


def has_others(text: str) -> bool:
    """Whether there is any macro but the two names."""
    names = ((found[1] or "char").strip().lower() for found in _MACRO.finditer(text))
    return any(name not in ("char", "bot", "user") for name in names)
