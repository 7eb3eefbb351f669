"""Reading what has been played. Nothing here changes a campaign."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, takewhile
from typing import Any

from solo.core import Event
from solo.store import History, Passage, StoredStep
from solo.store.history import NEWEST

READ = "turn.read"
"""The Ask by which the GM says what a typed line means, in every game."""
MEANT = "turn.meant"
"""The Ask by which the player says what her line meant, when the GM is not sure."""
MOST_STEPS_BACK = 200
"""How many steps are searched for the last line or decision."""


def is_reading(ask: str) -> bool:
    """Whether an Ask reads a typed line: `turn.read`, or a game's own, such as `fight.read`."""
    return ask.endswith(".read")


@dataclass(frozen=True, slots=True)
class Branch:
    """One branch of the history tree, as /branches lists it."""

    id: int
    current: bool
    answers: int
    last: str
    """The last thing told on it."""


@dataclass(frozen=True, slots=True)
class Past:
    """The stored story. Secret events are left out unless asked for; removed text always is."""

    history: History

    def page(self, before: str = "", limit: int = 50, *, secrets: bool = False) -> list[Event]:
        """The latest events before the one with some id, newest first."""
        where = "live AND id < ? AND secret <= ? ORDER BY id DESC LIMIT ?"
        return self.history.events(where, _number(before) or NEWEST, secrets, max(limit, 0))

    def events(self, *, secrets: bool = False) -> Iterator[Event]:
        """The whole branch, oldest first."""
        where, after = "live AND id > ? AND secret <= ? ORDER BY id LIMIT 500", 0
        while events := self.history.events(where, after, secrets):
            yield from events
            after = int(events[-1].id)

    def answers(self, *, secrets: bool = False) -> list[dict[str, Any]]:
        """Every answer on the branch, oldest first: its `ask`, `role`, `source` and `answer`.

        The GM's are left out unless `secrets` is asked for, as are those whose passage was removed.
        """
        rows = self.history.file.rows(
            """SELECT ask, role, source, answer FROM steps
            WHERE live AND kind = 'answer' AND (? OR role = 'player' AND NOT secret)
            AND NOT EXISTS (SELECT 1 FROM events WHERE step = steps.id AND answered AND removed)
            ORDER BY id""",
            (secrets,),
        )
        mask = self.history.mask
        with self.history.file.decoding():
            return [
                {"ask": ask, "role": role, "source": source, "answer": mask(json.loads(answer))}
                for ask, role, source, answer in rows
            ]

    def values(self, step: StoredStep) -> dict[str, Any]:
        """The answer that a step holds."""
        with self.history.file.decoding():
            return self.history.mask(dict(json.loads(step.answer or "{}")))

    def told_in(self, steps: Sequence[StoredStep]) -> list[Event]:
        """What the player was shown in some steps, which are given latest first."""
        where = "step = ? AND NOT secret ORDER BY id"
        return [event for step in reversed(steps) for event in self.history.events(where, step.id)]

    def since_reading(self) -> list[StoredStep]:
        """The steps back to the last reading, latest first. Empty if a turn was taken since."""
        steps = []
        for step in islice(self.history.lineage(self.history.head), MOST_STEPS_BACK):
            steps.append(step)
            if is_reading(step.ask):
                return steps
            if step.ask == "turn":
                break
        return []

    def reading_in(self, steps: Sequence[StoredStep]) -> str:
        """The kind that a line was read as, such as "talk", given `since_reading()`."""
        settled = [step for step in steps if step.ask == MEANT and step.parent == steps[-1].id]
        readings = (event.data.get("reading") for event in self.told_in(settled or steps))
        return next((str(each["kind"]) for each in readings if isinstance(each, dict)), "")

    def rolled_in(self, steps: Sequence[StoredStep]) -> bool:
        """Whether a decision of the player's in some steps has led to a roll.

        A roll that followed from the GM's reading alone does not count.
        """
        hers = [n for n, step in enumerate(steps[:-1]) if step.decided and step.ask != MEANT]
        chosen = steps[: max(hers, default=-1) + 1]
        return any(event.kind == "roll" or event.throws for event in self.told_in(chosen))

    def last_decision(self) -> int | None:
        """The id of the step that /undo would take back, if it is recent."""
        steps = islice(self.history.lineage(self.history.head), MOST_STEPS_BACK)
        return next((step.id for step in steps if step.decided), None)

    def only_opened_a_question(self) -> bool:
        """Whether the player's last decision has done nothing but open the current question."""
        steps = []
        for step in islice(self.history.lineage(self.history.head), MOST_STEPS_BACK):
            steps.append(step)
            if step.decided and step.kind != "aside":
                told = self.told_in(steps)
                quiet = all(each.kind == "notice" or each.role == step.role for each in told)
                return quiet and not any(each.kind == "aside" for each in steps)
        return False

    def passage(self, id: str) -> Passage | None:
        """The passage on this branch that has some id."""
        found = self.history.passages(_number(id) + 1, 1)
        return found[0] if found and found[0].event.id == id else None

    def removable(self, id: str = "") -> Passage | None:
        """What /x would take out: the passage or ending with some id, or else the latest."""
        found = self.history.removable(_number(id) + 1 if id else NEWEST)
        return found if found and id in ("", found.event.id) else None

    def passages(self) -> list[Passage]:
        """The latest passages, newest first."""
        return self.history.passages(NEWEST, 50)

    def wordings(self, passage: Passage) -> set[str]:
        """Every wording that a passage has had, a removed one included. Never show these."""
        rows = self.history.file.rows(
            "SELECT was FROM amendments WHERE event = ?", (passage.event.id,)
        )
        with self.history.file.decoding():
            first = json.loads(self.history.step(passage.step).answer or "{}").get("text", "")
        first = first if passage.answered else ""
        return {passage.event.text, first, *(was for (was,) in rows)}

    def corrections(self) -> dict[str, str]:
        """Maps the original text of recently edited or removed passages to the current text."""
        rows = self.history.file.rows(
            """SELECT json_extract(answer, '$.text'), json_extract(body, '$.text')
            FROM (SELECT * FROM amendments ORDER BY id DESC LIMIT 50) AS amendment
            JOIN events ON events.id = event JOIN steps ON steps.id = step
            WHERE answered AND (amendment.kind = 'x' OR amendment.kind = 'edit' AND events.live)"""
        )
        return {was: now for was, now in rows if was and was != now}

    def branches(self, limit: int = 20) -> list[Branch]:
        """The latest branches, oldest first. The head is included even if it is not a tip."""
        head = self.history.head.id
        found = []
        for id in sorted({*self.history.tips()[-limit:], head}):
            steps = islice(self.history.lineage(self.history.step(id)), 30)
            where = "step = ? AND story AND kind = 'prose' ORDER BY id DESC LIMIT 1"
            told = (event for step in steps for event in self.history.events(where, step.id))
            last = next((event.text for event in told), "")
            found.append(Branch(id, id == head, self.history.step(id).number, last))
        return found

    def tail(self, branch: int, *, secrets: bool = False) -> list[Event]:
        """What another branch holds that this one does not, oldest first."""
        lineage = self.history.lineage(self.history.step(branch))
        steps = list(takewhile(lambda step: not self.history.is_live(step.id), lineage))
        where = "step = ? AND secret <= ? ORDER BY id"
        return [e for step in reversed(steps) for e in self.history.events(where, step.id, secrets)]


def _number(id: str) -> int:
    return int(id) if id.isdecimal() and len(id) < 18 else 0
