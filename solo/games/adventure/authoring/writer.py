"""The conversation in which the GM writes a scenario. Each question carries those before it."""

import re
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, Self, TypeVar, get_args

from pydantic import BaseModel

from solo.core import (
    Ask,
    Brief,
    Choice,
    Form,
    IllegalAnswerError,
    Option,
    Procedure,
    Role,
    Tables,
    Text,
    Words,
)
from solo.games.adventure.authoring.notes import Notes
from solo.games.adventure.authoring.shapes import Shape
from solo.games.adventure.scenario.check import alike, spoiled
from solo.games.adventure.scenario.model import Scenario

F = TypeVar("F", bound=Form)


class Line(Words):
    """A few words for a scenario. The oracle gives none, since it cannot write."""

    text: Text = ""


_FIRST_PERSON = re.compile(r"\b(?:i|im|me|my)\b(?!(?:'d| would)? (?:like|want))", re.IGNORECASE)
_NOTHING = Line()
_LONG, _LONG_WITH_NOTES = 40, 20


@dataclass(slots=True)
class Writer:
    """A scenario that is being written in place, and the conversation about it so far."""

    tables: Tables
    scenario: Scenario[Any]
    luck: Random
    notes: Notes = field(default_factory=Notes)
    taken: list[str] = field(default_factory=list)
    """Names that nobody new may have."""
    doing: str = "preparing the adventure"
    """The progress message that the player sees."""
    stale: list[str] = field(default_factory=list)
    """Texts that are being replaced, and may not come back."""
    given: dict[str, Any] = field(default_factory=dict)
    """Facts from the brief that the scenario does not hold."""
    earlier: list[tuple[Ask[Any], Form]] = field(default_factory=list)

    @classmethod
    def for_brief(
        cls, tables: Tables, brief: Brief, scenario: Scenario[Any], luck: Random, world: str = ""
    ) -> Self:
        """Begin on an empty scenario. `world` is what a game has to say of its world or genre.

        `luck` is left as it is, for the ready-made trouble that may be drawn instead.
        """
        luck = copy(luck)
        heroes = [hero.model_dump() for hero in brief.party]
        names = [hero["name"] for hero in heroes if hero.get("name")]
        notes = Notes.read(brief.notes, tables["notes"])
        writer = cls(tables, scenario, luck, notes, [*names, *filter(None, brief.taken)])
        scenario.premise, scenario.setting = brief.premise, " ".join(brief.place.split())
        sparks = [luck.choice(tables["sparks"][key]) for key in ("actions", "themes", "themes")]
        writer.open(
            heroes=names,
            world=world,
            scale=brief.scale,
            past=[text for text in brief.past if text.strip()],
            sparks=[] if brief.premise or notes.text else sparks,
            guests=[f"{person.name}, {person.about}" for person in brief.people],
        )
        return writer

    def open(self, **facts: Any) -> None:
        """Restart the conversation from a summary of the scenario, without its secrets."""
        scenario = self.scenario
        self.given |= facts
        known = {
            "premise": scenario.premise,
            "own": self._is_own,
            "notes": self.notes.text,
            "setting": scenario.setting,
            "stakes": scenario.stakes,
            "people": [
                p.model_dump(include={"name", "pronoun", "about", "wants"}) for p in scenario.people
            ],
            "places": [place.name for place in scenario.places],
            "things": [thing.model_dump() for thing in scenario.things],
            "endings": [
                e.model_dump(include={"text", "wanted_by"})
                for e in scenario.consequences
                if scenario.places
            ],
        }
        blank = dict.fromkeys(("heroes", "world", "past", "sparks", "guests", "wish"), "")
        brief = self._ask("brief", "", _NOTHING, blank | {"scale": 1} | known | self.given)
        self.earlier = [(brief, Line(text="Ready."))]

    @property
    def long(self) -> bool:
        """Whether the conversation may outgrow a small model's context, and lose its start."""
        return len(self.earlier) > (_LONG_WITH_NOTES if self.notes.text else _LONG)

    def write(
        self,
        id: str,
        question: str,
        shape: Shape,
        *,
        check: Callable[[str], str | None] = lambda _: None,
        secret: bool = False,
        of: str = "",
        afterwards: Mapping[str, Any] | None = None,
        **facts: Any,
    ) -> Procedure[str]:
        """Ask the GM for a text, and return it as `shape` reads it. The oracle's is empty.

        A `secret` is left out of later questions, so that no answer can give it away. `of` is
        whom or what it is about, if the question should recall what the notes say of that.
        `afterwards` replaces some facts where later questions repeat this one.
        """

        def fault(answer: Line) -> str | None:
            if not answer.text:
                return None
            try:
                kept = shape.read(answer.text)
            except IllegalAnswerError as error:
                return str(error)
            if not secret and spoiled(self.scenario, kept):
                return "Leave out anything that someone is hiding."
            if any(alike(kept, old) for old in self.stale):
                return "That is what it said before. Give something new."
            return check(kept)

        noted = self.scenario.unwritten.get(of) or (self.notes.about(of) if of else "")
        facts |= {"words": shape.words, "lead": shape.lead, "noted": noted}
        facts |= {"premise": self.scenario.premise, "own": self._is_own}
        ask = replace(self._ask(id, question, _NOTHING, facts), check=fault, assumed=_NOTHING)
        shown = f'{question} Start with "{shape.lead}".' if shape.lead else question
        answer = yield from replace(ask, text=shown)
        kept = shape.read(answer.text) if answer.text else ""
        if kept and not secret:
            ask = replace(ask, facts={**ask.facts, **(afterwards or {})})
            self.earlier.append((ask, Line(text=shape.whole(kept))))
        return kept

    def choose(
        self, id: str, question: str, values: Sequence[str], usual: str = ""
    ) -> Procedure[str]:
        """Have the GM pick one of `values`. The oracle takes `usual`, or else the first."""
        options = [Option(value, value) for value in values]
        own = Choice(choice=usual or values[0])
        return (yield from self.decide(id, question, own, choice=options)).choice

    def decide(self, id: str, question: str, own: F, **options: Sequence[Option]) -> Procedure[F]:
        """Have the GM fill in a form of closed choices. `own` is the oracle's answer."""
        ask = replace(self._ask(id, question, own, {}), options=options)
        answer = yield from ask
        self.earlier.append((ask, answer))
        return answer

    def way(self, kind: str) -> str:
        """Return this game's kind of conflict for `talk` or for `force`."""
        return str(self.tables["authoring"][kind])

    @property
    def _is_own(self) -> bool:
        """Whether the premise gives the player a part in it."""
        return bool(_FIRST_PERSON.search(self.scenario.premise))

    def _ask(self, id: str, question: str, own: F, facts: dict[str, Any]) -> Ask[F]:
        return Ask(
            f"author.{id}",
            Role.GM,
            type(own),
            question,
            lambda _: own,
            facts={"asked": question, **facts},
            prep=True,
            earlier=tuple(self.earlier),
            doing=self.doing,
        )


def add(owner: BaseModel, key: str, **values: Any) -> Any:
    """Append a part to the list `key` of `owner`, in this game's class for it, and return it."""
    [kind] = get_args(type(owner).model_fields[key].annotation)
    getattr(owner, key).append(part := kind(**values))
    return part
