"""Giving people, places or things other names, wherever a scenario mentions them."""

import re
from collections.abc import Mapping
from typing import Any, TypeVar

from solo.core.text import fold
from solo.games.adventure.grammar import capitalized
from solo.games.adventure.scenario.model import Scenario

S = TypeVar("S", bound=Scenario[Any])

_APOSTROPHE = "['’]"
_NOT_PROSE = ("game", "trouble", "way", "pronoun")


def renamed(scenario: S, names: Mapping[str, str]) -> S:
    """Copy a scenario with each old name in `names` replaced by its new one."""
    parts = (*scenario.people, *scenario.places, *scenario.things)
    swaps = {part.name: part.name for part in parts} | dict(names)
    swaps |= {
        capitalized(old): capitalized(new)
        for old, new in swaps.items()
        if capitalized(old) not in swaps
    }
    # The longest first, so that renaming Ulf leaves Old Ulf alone.
    either = "|".join(map(re.escape, sorted(swaps, key=len, reverse=True)))
    pattern = re.compile(rf"(?<!\w)(?:{re.sub(_APOSTROPHE, _APOSTROPHE, either)})(?!\w)")
    by_fold = {fold(old): new for old, new in swaps.items()}

    def swap(node: Any) -> Any:
        if isinstance(node, dict):
            return {key: each if key in _NOT_PROSE else swap(each) for key, each in node.items()}
        if isinstance(node, list):
            return list(map(swap, node))
        if isinstance(node, str):
            return pattern.sub(lambda name: swaps.get(name[0]) or by_fold[fold(name[0])], node)
        return node

    data = swap(scenario.model_dump(mode="json"))
    data["unwritten"] = {swap(name): noted for name, noted in data["unwritten"].items()}
    return type(scenario).model_validate(data)
