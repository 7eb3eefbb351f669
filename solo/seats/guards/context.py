"""What a passage is checked against, gathered once from the question and the story."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import takewhile
from typing import Any

from solo.core import Ask, Event, Role, Situation
from solo.core.text import fold
from solo.seats.guards.grammar import DETERMINERS, spellings
from solo.seats.guards.words import terms, tokens, words

RECENT = 60
"""How many events back a repeat is looked for."""
_NOUN_ENDS = r"(?=[,.;:]| (?:with|who|of|in|from) )"


class PassageContext:
    """The bounds, facts, cast and recent story that the guards check a passage against."""

    def __init__(self, ask: Ask[Any], situation: Situation) -> None:
        self.bounds = ask.bounds
        self.view = situation.view
        self.style = situation.style
        self.free = situation.latitude == "free"
        self.hidden = situation.hidden
        self._facts = ask.facts
        self._recall = situation.recall
        language = self.style.language.casefold().strip()
        named = language.replace("_", "-").split("-")[0]
        self.english = "english" in language or named in ("", "en")
        self.language = "english" if self.english else language

    @cached_property
    def story(self) -> list[Event]:
        return list(self._recall.story(RECENT)) if self._recall else []

    @cached_property
    def told(self) -> list[str]:
        """The GM's recent passages."""
        return [each.text for each in self.story if each.kind == "prose" and each.role is Role.GM]

    @cached_property
    def _since_gm(self) -> list[Event]:
        def after_gm(event: Event) -> bool:
            return not (event.kind == "prose" and event.role is Role.GM)

        return list(takewhile(after_gm, reversed(self.story)))[::-1]

    @cached_property
    def said(self) -> list[str]:
        """The player's lines since the GM last spoke, including the one being answered."""
        typed = [e.text for e in self._since_gm if e.kind == "prose" and e.role is Role.PLAYER]
        line = self._facts.get("line")
        return [*typed, line] if isinstance(line, str) and line not in ("", *typed) else typed

    @property
    def line(self) -> str:
        """The player's latest line, if the GM has yet to answer it."""
        return "".join(self.said[-1:])

    def gave(self, sentence: str) -> bool:
        """Whether a sentence is one that the rules gave the GM to tell."""
        return any(sentence in fact for fact in self.facts)

    @property
    def opens_scene(self) -> bool:
        """Whether this passage opens a scene, in which case the GM may move the protagonists."""
        return not self.story or any(event.kind == "heading" for event in self._since_gm)

    @property
    def after_roll(self) -> bool:
        """Whether this is the GM's first passage since a roll."""
        return any(event.kind == "roll" for event in self._since_gm)

    @cached_property
    def facts(self) -> list[str]:
        """The words that the rules gave the GM to tell."""
        not_so = {*self.said, *self.bounds.failed}
        return [text for text in _strings(self._facts) if text not in not_so]

    @cached_property
    def public(self) -> list[str]:
        """What the player has been told, or is about to be. Her own guesses are not among it."""
        people = [f"{each.name} {each.about} {each.standing}" for each in self.view.cast]
        rules = [each.text for each in self.story if each.role is Role.ENGINE]
        return [self.view.premise, self.view.now, *people, *self.facts, *rules]

    @cached_property
    def others(self) -> list[str]:
        """The names of the living cast."""
        return [each.name for each in self.view.cast if not each.dead]

    @cached_property
    def protagonists(self) -> list[tuple[str, ...]]:
        """The protagonists' names as tokens, with any unique epithet, like "the trollbabe"."""
        found = spellings(self.view.protagonists, self.others)
        found.append(("our", "hero"))
        cast = " ".join(each.about for each in self.view.cast)
        for name in self.view.protagonists:
            called = re.search(
                rf"{re.escape(name)}(?:,| is) an? (\w+){_NOUN_ENDS}", self.view.premise
            )
            if called and called[1] not in cast:
                found.append(("the", *tokens(called[1])))
        return found

    @cached_property
    def dead(self) -> list[str]:
        """The names of the dead, except those dying now and any that a living person shares."""
        names = [each.name for each in self.view.cast if each.dead]
        names += self._recall.dead() if self._recall else ()
        exempt = {*map(fold, [*self.bounds.dying, *self.others, *self.view.protagonists])}
        return [name for name in dict.fromkeys(names) if fold(name) not in exempt]

    def as_told(self, goal: str) -> str:
        """Reword a Goal as achieved: "You free your goat", or "Sifal hands over the key"."""
        text = re.sub(r"(?i)^(?:I )?(?:want |try )?to |^I ", "", goal.rstrip("."))
        text = re.sub(r"\bme\b", "you", re.sub(r"\bmy(self)?\b", r"your\1", text))
        people = words(" ".join([*self.others, *self.view.protagonists]))
        if "".join(words(text)[:1]) in (*people, *DETERMINERS, "he", "she", "they", "it", "you"):
            return text[:1].upper() + text[1:]
        return f"You {text[:1].lower()}{text[1:]}"

    def terms(self, text: str) -> list[str]:
        """The meaningful stems of a text in the story's language."""
        return terms(text, self.language)


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping):
        yield from _strings(list(value.values()))
    elif isinstance(value, list | tuple):
        for each in value:
            yield from _strings(each)
