"""Matching a playthrough's steps to the rules' questions, allowing for extra or missing ones."""

from collections.abc import Callable, Sequence
from typing import Any

from solo.core import Ask, Chance
from solo.workshop.playthrough.file import Entry


class Script:
    """The steps still to come. An answer is found by its Ask's id, up to the next open turn."""

    def __init__(self, entries: Sequence[Entry], passed: Callable[[Entry], None]) -> None:
        """`passed` is told of each expectation on the way, and each step that goes unused."""
        self._entries = list(entries)
        self._passed = passed
        self._forced: list[Entry] = []
        self._turns: set[str] = set()

    def extend(self, entries: Sequence[Entry]) -> None:
        self._entries += entries

    def drop(self) -> list[Entry]:
        """Give up the steps still to come, and return them."""
        entries, self._entries = self._entries, []
        return entries

    @property
    def next(self) -> Entry | None:
        """The next answer, line or command."""
        return next((e for e in self._entries if not (e.step.roll or e.step.expect)), None)

    def find(self, ask: Ask[Any]) -> Entry | None:
        """Find the step for a question: its answer, or at an open turn a line or a command."""
        if ask.free_text:
            self._turns.add(ask.id)
        for entry in self._entries:
            step = entry.step
            if step.ask == ask.id and step.role == ask.role:
                return entry
            if (step.line and not step.player) or step.command or step.player in self._turns:
                return entry if ask.free_text and not step.player else None
            if step.ask and ask.assumed is not None:
                return None
        return None

    def take(self, wanted: Entry | None) -> None:
        """Move past a step, or with None to the end."""
        while self._entries and (entry := self._entries.pop(0)) is not wanted:
            if entry.step.roll and not entry.step.label:
                self._forced.append(entry)
            else:
                self._passed(entry)
        while wanted is None and self._forced:
            self._passed(self._forced.pop(0))

    def reach_expectations(self) -> None:
        """Move past the expectations that come next."""
        while self._entries and self._entries[0].step.expect:
            self._passed(self._entries.pop(0))

    def roll(self, chance: Chance) -> Entry | None:
        """Take the roll for a Chance: one forced earlier, or one that precedes the next answer."""
        if self._forced:
            return self._forced.pop(0)
        for number, entry in enumerate(self._entries):
            if entry.step.roll and entry.step.label in ("", chance.label):
                return self._entries.pop(number)
            if not (entry.step.roll or entry.step.expect):
                break
        return None
