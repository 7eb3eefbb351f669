"""Editing one text of a scenario, for every game whose scenarios extend the shared one."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from solo.core import Editable, IllegalAnswerError, Problem, Procedure, Rules, SoloError, notice
from solo.core.text import fold, printable, sentence
from solo.games.adventure.authoring.redo import PARTS
from solo.games.adventure.authoring.repair import shape_of
from solo.games.adventure.authoring.revise import follow_want
from solo.games.adventure.authoring.shapes import Phrase
from solo.games.adventure.authoring.writer import Writer
from solo.games.adventure.scenario import check, texts
from solo.games.adventure.scenario.model import Scenario
from solo.games.adventure.scenario.rename import renamed

State = TypeVar("State", bound=BaseModel)
S = TypeVar("S", bound=Scenario[Any])

_LONGEST_NAME = 60
_LONGEST_TEXT = 1000


class EditableRules(Rules[State, S]):
    """Base class that gives a game's Rules the shared `warnings`, `texts` and `edit`."""

    parts = PARTS

    def warnings(self, scenario: S) -> Sequence[Problem]:
        return check.warnings(scenario)

    def texts(self, scenario: S) -> Sequence[Editable]:
        return texts.texts(scenario)

    def edit(self, scenario: S, key: str, text: str) -> Procedure[S]:
        old = next((each for each in texts.texts(scenario) if each.key == key), None)
        if old is None:
            raise SoloError("The adventure has no such text.")
        path, text = texts.path_of(old), " ".join(printable(text).split())
        longest = _LONGEST_NAME if path[-1] == "name" else _LONGEST_TEXT
        if not fold(text) or len(text) > longest:
            raise SoloError(f"Give some words, in at most {longest:,} characters.")
        if path[-1] == "name":
            return _renamed(scenario, old.text, text)
        new = scenario.model_copy(deep=True)
        if isinstance(shape := shape_of(new, path), Phrase) and text.startswith(f"{shape.lead} "):
            with suppress(IllegalAnswerError):
                text = Phrase(longest, shape.lead, shape.subject).read(text)
        texts.put(new, path, text)
        new = type(new).model_validate(new.model_dump())
        if path[-1] == "wants" and texts.get(new, path) != old.text:
            person = texts.get(new, path[:-1])
            new.stakes = new.stakes.replace(old.text, person.wants)
            writer = Writer(self.tables, new, Random(text))
            if not (yield from follow_want(writer, person, old.text)):
                rest = (
                    f"read the Stakes, and {person.name}'s deeds and ending, and edit them to fit"
                )
                yield from notice(f"The oracle cannot rewrite what follows. {sentence(rest)}")
        return type(new).model_validate(new.model_dump())


def _renamed(scenario: S, old: str, new: str) -> S:
    others = (part.name for part in (*scenario.people, *scenario.places, *scenario.things))
    if fold(new) != fold(old) and fold(new) in map(fold, others):
        raise SoloError(f"The name {new} is taken.")
    spare = [name for name in scenario.spare_names if fold(name) != fold(new)]
    try:
        return renamed(scenario.model_copy(update={"spare_names": spare}), {old: new})
    except ValidationError:
        raise SoloError(f"{old} cannot be called {new}. Try a plainer name.") from None
