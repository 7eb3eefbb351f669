"""Running a game's procedures: live, or replayed from stored steps."""

import json
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from pydantic import TypeAdapter

from solo.core import (
    AnyRules,
    Ask,
    Chance,
    Event,
    Faces,
    Luck,
    Recall,
    SaveError,
    Situation,
    Step,
    Style,
    Throw,
)
from solo.store import History, Rest, StoredStep
from solo.store.mask import Mask

MOST_STEPS_WITHOUT_ASKING = 20_000
"""Rules that take this many steps without a question are assumed to be in a loop."""

THROWS = TypeAdapter(list[tuple[int, Throw]])
"""Throws as stored: each with how many of its label came before it in the procedure."""


class ReplayMismatchError(Exception):
    """The stored answers or throws do not replay under this release's rules."""


@dataclass(slots=True)
class Played:
    """The events, throws and rest that followed from one reply."""

    events: list[Event] = field(default_factory=list)
    throws: list[Throw] = field(default_factory=list)
    rest: Rest | None = None
    """The last rest that was passed."""
    open_throws: list[tuple[int, Throw]] = field(default_factory=list)
    """The throws since then."""


class Run:
    """A game's state and its open procedure, started from a rest."""

    def __init__(self, rules: AnyRules, seed: int, rest: Rest) -> None:
        self.rules, self.seed = rules, seed
        self.state = restore(rules, rest)
        self.chances, self.lucks = rest.chances, rest.lucks
        self.pending: Ask[Any] | Chance | None = None
        """What the procedure waits for. None before it has begun, and once it has ended."""
        self._begin()

    def nth(self) -> int:
        """How often the pending question or roll has come before in this procedure."""
        return self._seen[self._key()]

    def roll(self, chance: Chance) -> Faces:
        """Roll a Chance. The result depends only on the seed, its label and the count so far."""
        return chance.source.throw(Random(f"{self.seed}/chance/{self.chances}/{chance.label}"))

    def play(self, reply: object, dice: Callable[[Chance], Faces | None]) -> Played:
        """Send a reply, and run to the next Ask, or to a Chance for which `dice` gives None."""
        played = Played()
        for _ in range(MOST_STEPS_WITHOUT_ASKING):
            if isinstance(reply, Throw):
                played.throws.append(reply)
                played.open_throws.append((self.nth(), reply))
            if reply is not None or self.pending is None:
                played.events += self.send(reply)
            reply = None
            if self.pending is None:
                state = self.state.model_dump_json().encode()
                played.rest = Rest(state, self.rules.state_version, self.chances, self.lucks)
                played.open_throws = []
                self._begin()
            elif isinstance(self.pending, Chance) and (faces := dice(self.pending)) is not None:
                reply = self.pending.fall(faces)
            else:
                return played
        raise RuntimeError(f"The rules of {self.rules.id} go on without ever asking anything.")

    def send(self, reply: object) -> list[Event]:
        """Go on to the next question or roll, or to the end of the procedure."""
        if self.pending is not None:
            self._seen[self._key()] += 1
            self.chances += isinstance(self.pending, Chance)
        events: list[Event] = []
        while True:
            step: Step | None
            try:
                step = self._procedure.send(reply)
            except StopIteration:
                step = None
            reply = None
            if isinstance(step, Event):
                events.append(step)
            elif isinstance(step, Luck):
                reply = Random(f"{self.seed}/luck/{self.lucks}/{step.label}")
                self.lucks += 1
            else:
                self.pending = step
                return events

    def replay(
        self, steps: Sequence[StoredStep], throws: Sequence[list[tuple[int, Throw]]]
    ) -> None:
        """Feed stored answers and throws to the open procedure. `steps[0]` holds its rest.

        The events are discarded, since they are already stored.
        """
        stored: dict[tuple[bool, str, int], tuple[int, Any]] = {}
        for step, thrown in zip(steps, throws, strict=True):
            if step.kind == "answer" and step is not steps[0]:
                stored[True, step.ask, step.nth] = len(stored), json.loads(step.answer)
            for nth, throw in thrown:
                stored[False, throw.label, nth] = len(stored), throw
        if not steps[-1].opens:
            return
        self.send(None)
        reached = -1
        while pending := self.pending:
            unfinished = reached < len(stored) - 1
            if found := stored.get((*self._key(), self.nth())):
                reached = max(reached, found[0])
                if isinstance(pending, Chance) and pending.source.fault(found[1].faces):
                    raise ReplayMismatchError(pending.label)
                self.send(pending.accept(found[1]) if isinstance(pending, Ask) else found[1])
            elif (
                isinstance(pending, Ask)
                and pending.assumed is not None
                and (unfinished or pending.id != steps[-1].opens)
            ):
                self.send(pending.assumed)
            else:
                break
        if reached < len(stored) - 1:
            raise ReplayMismatchError(steps[-1].ask)

    def situation(
        self, luck: Random, recall: Recall, style: Style, mask: Mask, **more: Any
    ) -> Situation:
        """What a seat is given with the pending question."""
        view, hidden = mask(self.rules.view(self.state)), self.rules.secrets(self.state)
        return Situation(self.rules.id, view, luck, recall, style, hidden, **more)

    def opens(self) -> str:
        """The id of the pending Ask, or the label of the pending Chance."""
        return self._key()[1] or "chance"

    def _key(self) -> tuple[bool, str]:
        assert self.pending is not None
        if isinstance(self.pending, Ask):
            return True, self.pending.id
        return False, self.pending.label

    def _begin(self) -> None:
        self._procedure = self.rules.next(self.state)
        self._seen: Counter[tuple[bool, str]] = Counter()


def resume(
    rules: AnyRules, seed: int, history: History, head: StoredStep
) -> tuple[Run, StoredStep | None]:
    """Rebuild the Run as it stood after `head`, and return it with the step that it reached.

    If the rules have changed, that is the last step that still replays, or None if none does.
    """
    steps = []
    for step in history.lineage(head):
        steps.append(step)
        if step.rest is not None:
            break
    else:
        raise history.file.damaged()
    rest = history.rest(step.rest)
    steps.reverse()
    with history.file.decoding():
        throws = [THROWS.validate_json(step.throws or "[]") for step in steps]
    for count in range(len(steps), 0, -1):
        run = Run(rules, seed, rest)
        try:
            run.replay(steps[:count], throws[:count])
        except Exception:
            # Rules that have changed may meet an old answer or outcome in any way at all.
            continue
        return run, steps[count - 1]
    return Run(rules, seed, rest), None


def restore(rules: AnyRules, rest: Rest) -> Any:
    """Load the state in a rest, migrating it if it is of an older version."""
    if rest.version > rules.state_version:
        raise SaveError("This campaign was saved by a newer release. Upgrade solo to open it.")
    try:
        state = rest.state
        if rest.version < rules.state_version:
            state = json.dumps(rules.migrate(json.loads(state), rest.version)).encode()
        return rules.state_type.model_validate_json(state)
    except ValueError as error:
        cause = f"The {rules.title} game in this campaign cannot be read by this release."
        raise SaveError(f"{cause} The file has been left as it is.") from error
