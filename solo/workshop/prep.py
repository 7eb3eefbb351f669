"""Preparing an adventure outside any campaign, and keeping it with its handouts."""

import re
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from random import Random
from threading import Event as Flag
from typing import Any

from pydantic import BaseModel

from solo.content import scenario_text, write_text
from solo.core import (
    AnyRules,
    Ask,
    Brief,
    Choice,
    ContentError,
    Option,
    Procedure,
    Reply,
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
"""Names that Windows gives no file."""


@dataclass(frozen=True, slots=True)
class Prepared:
    """An adventure that passes `solo check`, and what to tell whoever asked for it."""

    scenario: BaseModel
    notices: Sequence[str] = ()
    pitch: str = ""
    """The value of the pitch that was built. A later brief may `avoid` it."""


class _Offered(Exception):
    def __init__(self, options: Sequence[Option]) -> None:
        self.options = options


def pitches(rules: AnyRules, brief: Brief, seed: int) -> Sequence[Option]:
    """The adventures to choose among, without a model: `label` is a title and `hint` its pitch.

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
) -> Prepared:
    """Build the first of `pitches`, or the one whose value is `pitch`.

    `working` is told each question as it goes to the GM. Setting `stop` raises Stopped.
    """
    job = _Job(rules, lambda: _invent(rules, brief), seed, pitch)
    return job.build(gm, working, stop or Flag())


def redo(
    rules: AnyRules,
    scenario: BaseModel,
    part: str,
    gm: Seat,
    seed: int,
    *,
    working: Callable[[str], None] = lambda _: None,
) -> Prepared:
    """Make one of `rules.parts`, or one person, anew and keep the rest."""
    return _Job(rules, lambda: rules.redo(scenario, part), seed).build(gm, working, Flag())


def save(rules: AnyRules, scenario: BaseModel, folder: Path) -> Path:
    """Write a scenario and its handouts under its title, replacing no other, and give its path."""
    encoding = sys.getfilesystemencoding()
    title = rules.handout(scenario).title.encode(encoding, "ignore").decode(encoding)
    words = map(fold, re.split(r"[\s/-]+", title))
    name = "-".join(filter(None, words))[:_LONGEST_NAME].strip("-")
    if not name or _DEVICES.fullmatch(name):
        name = f"{name}-adventure".lstrip("-")
    text = scenario_text(scenario, rules)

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


class _Job:
    """A procedure that makes a scenario. It can be run again on fewer of the GM's answers."""

    def __init__(
        self, rules: AnyRules, start: Callable[[], Procedure[BaseModel]], seed: int, pitch: str = ""
    ) -> None:
        self._rules, self._start, self._seed, self._pitch = rules, start, seed, pitch

    def build(self, gm: Seat, working: Callable[[str], None], stop: Flag) -> Prepared:
        replies: list[Reply] = []

        def ask_gm(ask: Ask[Any], _: int, luck: Random) -> object:
            working(ask.text)
            view = View(self._rules.title)
            replies.append(gm.answer(ask, Situation(self._rules.id, view, luck, stop=stop)))
            return replies[-1].answer

        made = self._run(ask_gm)
        left = {n for n, reply in enumerate(replies) if reply.source == "oracle" and reply.remark}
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

    def _without_some(self, replies: Sequence[Reply]) -> Iterator[tuple[set[int], Prepared]]:
        """Answers that each passed may yet spoil a secret together. Drop one, or else all."""
        everything = set(range(len(replies)))
        for dropped in [*({n} for n in sorted(everything)), everything]:

            def recall(ask: Ask[Any], n: int, luck: Random, dropped: set[int] = dropped) -> object:
                if n in everything - dropped and not (ask.check and ask.check(replies[n].answer)):
                    return replies[n].answer
                return ask.oracle(luck)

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
