"""The oracle's prose: sentences drawn from tables and filled in from the scenario.

A passage is planned while the procedure runs, as a list of lines that each have a few wordings.
The oracle only picks among them, so asking it for a suggestion or a retelling changes nothing.
"""

import re
from collections.abc import Callable, Sequence
from random import Random

from solo.core.text import sentence
from solo.games.adventure.director import Director
from solo.games.adventure.grammar import PRONOUNS, bare

Line = Sequence[str]
"""Alternative wordings of one thing to say."""

BREAK: Line = ("\n\n",)
"""The end of a paragraph."""

_SLOT = re.compile(r"\{(\w+)\}")
_CHOICES = 2


def phrase(director: Director, key: str, who: str = "", **slots: str) -> Line:
    """Return the next unused wordings under `key` in the table `phrases`, or else in `oracle`.

    `who` fills {name}, {about}, {wants}, {them} and {their}.
    """
    adventure = director.adventure
    wordings = director.tables.get("phrases", {}).get(key) or director.tables["oracle"][key]
    if who:
        person = adventure.person(who)
        them, their = PRONOUNS[person.pronoun]
        slots |= {"name": who, "them": them, "their": their}
        slots |= {"about": bare(person.about), "wants": bare(person.wants)}
    # Starting from the title keeps two adventures from opening with the same sentences.
    start = sum(map(ord, adventure.scenario.title)) + adventure.count(key) * _CHOICES
    return [
        sentence(_SLOT.sub(lambda slot: slots.get(slot[1], slot[0]), wordings[i % len(wordings)]))
        for i in range(start, start + _CHOICES)
    ]


def plain(text: str) -> Line:
    """Make a Line of a fixed sentence. An empty text gives an empty Line."""
    return [sentence(text)] if text else []


def revealing_passage(director: Director, lines: Sequence[Line]) -> Callable[[Random], str]:
    """Make a `passage`, and record that she has heard of whatever its lines name."""
    director.adventure.hear(*(line[0] for line in lines if line))
    return passage(lines)


def passage(lines: Sequence[Line]) -> Callable[[Random], str]:
    """Make the oracle's answer for a narration: a function that picks one wording of each line."""

    def tell(luck: Random) -> str:
        text = " ".join(luck.choice(line) for line in lines if line)
        return text.replace(" \n\n ", "\n\n").strip()

    return tell
