"""Preparing an adventure outside any campaign, and keeping it with its handouts."""

import re
import shutil
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from random import Random
from threading import Event as Flag
from typing import Any, cast

from pydantic import BaseModel

from solo.content import scenario_text, write_text
from solo.core import (
    AnyRules,
    Ask,
    Brief,
    Choice,
    ContentError,
    Form,
    Option,
    Procedure,
    RefusedAnswerError,
    Role,
    Seat,
    Situation,
    View,
    drive,
)
from solo.core.text import fold
from solo.workshop import handout

_LONGEST_NAME = 50
_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
"""File names that Windows reserves."""


@dataclass(frozen=True, slots=True)
class Prepared:
    """A scenario that passes `solo check`, with notices for the user."""

    scenario: BaseModel
    notices: Sequence[str] = ()
    pitch: str = ""
    """The value of the pitch that was built. A later brief may `avoid` it."""


class Answer(BaseModel):
    """One answer of the GM's, as it is kept until the adventure is finished."""

    ask: str
    question: str
    values: dict[str, Any]


class _Offered(Exception):
    def __init__(self, options: Sequence[Option]) -> None:
        self.options = options


def pitches(rules: AnyRules, brief: Brief, seed: int) -> Sequence[Option]:
    """List the oracle's adventures to choose from: `label` is a title and `hint` its pitch.

    It is empty where the tables leave no choice.
    """

    def answer(ask: Ask[Any]) -> object:
        if ask.role is Role.PLAYER:
            raise _Offered(ask.options["choice"])
        return ask.oracle(Random(f"{seed}/{ask.id}"))

    try:
        drive(_invent(rules, brief), Random(f"{seed}/prep"), answer)
    except _Offered as offered:
        return offered.options
    return ()


def prepare(
    rules: AnyRules,
    brief: Brief,
    gm: Seat,
    seed: int,
    *,
    pitch: str = "",
    working: Callable[[str], None] = lambda _: None,
    stop: Flag | None = None,
    given: Sequence[Answer] = (),
    answered: Callable[[list[Answer]], None] = lambda _: None,
) -> Prepared:
    """Have the GM write an adventure. The oracle builds the first of `pitches`, or else `pitch`.

    `working` is told each question as it goes to the GM. Setting `stop` raises Stopped. `answered`
    is told the answers so far, which a later call takes as `given` in order to go on from there.
    """
    job = _Job(rules, lambda: _invent(rules, brief), seed, pitch)
    return job.build(gm, working, stop or Flag(), given, answered)


def parts(rules: AnyRules, scenario: BaseModel) -> list[str]:
    """List the parts that `redo` accepts: the game's own, and then each person and place."""
    named = (text.part for text in rules.texts(scenario) if text.part == text.text)
    return list(dict.fromkeys([*rules.parts, *named]))


def redo(
    rules: AnyRules,
    scenario: BaseModel,
    part: str,
    gm: Seat,
    seed: int,
    *,
    wish: str = "",
    working: Callable[[str], None] = lambda _: None,
    stop: Flag | None = None,
) -> Prepared:
    """Make one of `parts` anew, with whatever depends on it, and keep the rest."""
    job = _Job(rules, lambda: rules.redo(scenario, part, " ".join(wish.split())), seed)
    return job.build(gm, working, stop or Flag())


def edit(
    rules: AnyRules,
    scenario: BaseModel,
    key: str,
    text: str,
    gm: Seat,
    seed: int,
    *,
    working: Callable[[str], None] = lambda _: None,
    stop: Flag | None = None,
) -> Prepared:
    """Change one of `rules.texts`. The GM is asked only if other texts depend on it."""
    job = _Job(rules, lambda: rules.edit(scenario, key, text), seed)
    return job.build(gm, working, stop or Flag())


def replace_file(
    rules: AnyRules, scenario: BaseModel, path: Path, back_up: bool = True
) -> Path | None:
    """Write a scenario over its file, with new handouts, and give the path of the old file's copy.

    The copy matters because a file is written without its author's comments.
    """
    backup = None
    if back_up:
        backups = (path.with_name(f"{path.name}.{n}.bak") for n in count(1))
        backup = next(each for each in backups if not each.exists())
        try:
            shutil.copy2(path, backup)
        except OSError as error:
            raise ContentError(f"Cannot write {backup}: {error.strerror}.") from None
    handout.write(rules, scenario, path)
    write_text(path, scenario_text(scenario, rules))
    return backup


def file_name(rules: AnyRules, scenario: BaseModel) -> str:
    """A scenario's title as the name of a file, without a suffix."""
    encoding = sys.getfilesystemencoding()
    title = rules.handout(scenario).title.encode(encoding, "ignore").decode(encoding)
    words = map(fold, re.split(r"[\s/-]+", title))
    name = "-".join(filter(None, words))[:_LONGEST_NAME].strip("-")
    if not name or _DEVICES.fullmatch(name):
        name = f"{name}-adventure".lstrip("-")
    return name


def save(rules: AnyRules, scenario: BaseModel, folder: Path) -> Path:
    """Write a scenario and its handouts under its title, replacing no other, and give its path."""
    name, text = file_name(rules, scenario), scenario_text(scenario, rules)

    def serves(path: Path) -> bool:
        if path.is_file():
            return path.read_bytes() == text.encode()
        return not any(each.exists() for each in (path, *handout.beside(path)))

    paths = (folder / f"{name}{f'-{n}' if n > 1 else ''}.yaml" for n in count(1))
    path = next(filter(serves, paths))
    write_text(path, text)
    handout.write(rules, scenario, path)
    return path


def _invent(rules: AnyRules, brief: Brief) -> Procedure[BaseModel]:
    brief.check()
    # Drawing all the pitches each time lets one seed mean one adventure, chosen or not.
    return rules.prep(replace(brief, pitches=True, whole=True))


def _recalled(ask: Ask[Any], answers: Sequence[Answer]) -> Form | None:
    """Find an earlier answer to this question that is still legal."""
    for each in answers:
        if (each.ask, each.question) == (ask.id, ask.text):
            with suppress(RefusedAnswerError):
                return cast(Form, ask.accept(each.values))
    return None


class _Job:
    """Runs a procedure that makes a scenario, dropping GM answers if the result is unsound."""

    def __init__(
        self, rules: AnyRules, start: Callable[[], Procedure[BaseModel]], seed: int, pitch: str = ""
    ) -> None:
        self._rules, self._start, self._seed, self._pitch = rules, start, seed, pitch

    def build(
        self,
        gm: Seat,
        working: Callable[[str], None],
        stop: Flag,
        given: Sequence[Answer] = (),
        answered: Callable[[list[Answer]], None] = lambda _: None,
    ) -> Prepared:
        replies: list[Answer] = []
        left: set[int] = set()

        def ask_gm(ask: Ask[Any], number: int, luck: Random) -> object:
            reply = None
            if (answer := _recalled(ask, given[number : number + 1])) is None:
                working(f"[{number + 1}] {ask.text}")
                view = View(self._rules.title)
                reply = gm.answer(ask, Situation(self._rules.id, view, luck, stop=stop))
                answer = reply.answer
            replies.append(Answer(ask=ask.id, question=ask.text, values=answer.model_dump()))
            if reply and reply.source != "oracle":
                answered(replies)
            elif reply and reply.remark:
                left.add(number)
            return answer

        made = self._run(ask_gm)
        if problems := self._rules.problems(made.scenario):
            sound = (
                (dropped, other)
                for dropped, other in self._without_some(replies)
                if not self._rules.problems(other.scenario)
            )
            if not (found := next(sound, None)):
                raise ContentError(f"That does not make a sound adventure. {problems[0].cause}")
            left, made = left | found[0], found[1]
        if not left:
            return made
        stood_in = (
            f"The oracle answered {len(left)} of the {len(replies)} questions, "
            "where the GM's reply could not be used."
        )
        return replace(made, notices=[*made.notices, stood_in])

    def _without_some(self, replies: Sequence[Answer]) -> Iterator[tuple[set[int], Prepared]]:
        """Rebuild the scenario without each answer in turn, and finally without any.

        The last is tried first, since least is built on it.
        """
        everything = set(range(len(replies)))
        for dropped in [*({n} for n in sorted(everything, reverse=True)), everything]:
            kept = [reply for n, reply in enumerate(replies) if n not in dropped]

            def recall(ask: Ask[Any], _: int, luck: Random, kept: list[Answer] = kept) -> object:
                return _recalled(ask, kept) or ask.oracle(luck)

            yield dropped, self._run(recall)

    def _run(self, gm: Callable[[Ask[Any], int, Random], object]) -> Prepared:
        asked, pitch = count(), self._pitch

        def answer(ask: Ask[Any]) -> object:
            nonlocal pitch
            luck = Random(f"{self._seed}/{ask.id}")
            if ask.role is not Role.PLAYER:
                return gm(ask, next(asked), luck)
            pitch = pitch or ask.oracle(luck).choice
            return Choice(choice=pitch)

        scenario, events = drive(self._start(), Random(f"{self._seed}/prep"), answer)
        return Prepared(scenario, [event.text for event in events if event.kind == "notice"], pitch)
