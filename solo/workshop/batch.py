"""Preparing one or more adventures, so that interrupted work can be taken up again."""

import hashlib
import json
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from random import SystemRandom
from threading import Event as Flag

from pydantic import BaseModel, ValidationError

from solo.content import write_text
from solo.core import AnyRules, Brief, Seat
from solo.workshop import prep


def any_seed() -> int:
    return SystemRandom().randrange(10**9)


class _Progress(BaseModel):
    """A batch's progress, saved in the output folder until the batch is complete."""

    format: int = 1
    seed: int
    done: list[str] = []
    """The pitch of each adventure so far."""
    answers: list[prep.Answer] = []
    """The GM's answers so far for the adventure in progress."""


class Batch:
    """Prepares several adventures from one brief. No trouble repeats until all have been used."""

    def __init__(
        self, rules: AnyRules, brief: Brief, count: int, folder: Path, seed: int | None
    ) -> None:
        self._rules, self._brief, self._count, self._folder = rules, brief, count, folder
        more = [brief.notes, repr(brief.people)] if brief.notes or brief.people else []
        order = hashlib.sha256(json.dumps([rules.id, repr(brief), count, seed, *more]).encode())
        self._file = folder / f".solo-prep-{order.hexdigest()[:12]}.json"
        try:
            self._progress = _Progress.model_validate_json(self._file.read_bytes())
        except (OSError, ValidationError):
            self._progress = _Progress(seed=any_seed() if seed is None else seed)

    @property
    def done(self) -> int:
        return len(self._progress.done)

    @property
    def answers(self) -> int:
        """How many answers are kept for the adventure that is under way."""
        return len(self._progress.answers)

    def one_more(
        self, gm: Seat, working: Callable[[str], None] = lambda _: None, stop: Flag | None = None
    ) -> tuple[Path, prep.Prepared]:
        """Prepare and save the next adventure."""
        progress = self._progress
        brief = replace(self._brief, avoid=[*self._brief.avoid, *progress.done])
        # The first adventure uses the seed itself. Later ones use seeds that no other batch does.
        seed = progress.seed + self.done * 2**64

        def keep(answers: list[prep.Answer]) -> None:
            progress.answers = list(answers)
            self._note()

        made = prep.prepare(
            self._rules,
            brief,
            gm,
            seed,
            working=working,
            stop=stop,
            given=progress.answers,
            answered=keep,
        )
        path = prep.save(self._rules, made.scenario, self._folder)
        progress.done.append(made.pitch)
        progress.answers = []
        self._note()
        return path, made

    def _note(self) -> None:
        if self.done < self._count:
            write_text(self._file, self._progress.model_dump_json())
        else:
            self._file.unlink(missing_ok=True)
