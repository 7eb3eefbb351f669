"""A campaign: it runs the rules to a question, validates the answer and stores the step."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from itertools import takewhile
from pathlib import Path
from random import Random, SystemRandom
from typing import Any, Self

from pydantic import BaseModel

from solo.campaign.imports import Imports
from solo.campaign.joining import join
from solo.campaign.manual_dice import faces, own_roll
from solo.campaign.masked import masked, unmasked
from solo.campaign.passages import passage_of
from solo.campaign.past import MEANT, READ, Past
from solo.campaign.run import THROWS, Played, Run, resume
from solo.core import (
    AnyRules,
    Ask,
    Chance,
    Event,
    Faces,
    Form,
    RefusedAnswerError,
    Role,
    SaveError,
    Situation,
    SoloError,
    Source,
    StaleAnswerError,
    Style,
    Throw,
    View,
    Wishes,
    WrongRoleError,
)
from solo.store import History, Memory, Rest, SaveFile, StoredStep
from solo.store.mask import Mask, texts_in

ORACLE_INSTEAD_OF = "oracle_instead_of"
"""The key of the setting that names the GM whom the player replaced with the oracle."""
RULES_CHANGED = (
    "The rules have changed since this was saved, and its last steps no longer fit them. Play goes "
    "on from the last step that does. Nothing is lost: /branches shows the rest."
)


@dataclass(frozen=True, slots=True)
class Settled:
    """A step that has just been stored, as `Campaign.watchers` get it. It may hold secrets."""

    number: int
    """How many answers the branch now holds. After an undo, the next one repeats a number."""
    ask: Ask[Any] | None
    """None at the start of play, and for a roll of the player's own dice."""
    answer: Form | None
    source: Source
    throws: Sequence[Throw]
    events: Sequence[Event]


class Campaign:
    """One game being played. Make one with `create` or `open`."""

    def __init__(self, history: History, rules: AnyRules) -> None:
        self.history, self.file, self.rules = history, history.file, rules
        self.past, self.memory = Past(history), Memory(history)
        self.imports = Imports(history)
        self.seed: int = self.file.get("seed")
        with self.file.decoding():
            self.style = Style(**self.file.get("style", {}))
        self.manual: bool = self.file.get("manual", False)
        self.watchers: list[Callable[[Settled], None]] = []
        """Called with every step once it is stored."""
        self.force: Callable[[Chance], Faces | None] = lambda _: None
        """For tests and replays: gives the faces for a Chance, or None to have it rolled."""
        self._resumed: tuple[Run, StoredStep | None] | None = None
        self._shown: tuple[object, Mask, Ask[Any]] | None = None

    @classmethod
    def create(
        cls,
        path: Path | None,
        rules: AnyRules,
        *,
        seed: int | None = None,
        scenario: BaseModel | None = None,
        party: Sequence[BaseModel] = (),
        rules_version: int | None = None,
        wishes: Wishes | None = None,
    ) -> Self:
        """A new campaign in a file that is missing or empty. Without a path it is in memory."""
        start = rules.keep_old_rules(
            rules.start(scenario, party), rules_version or rules.state_version
        )
        if wishes:
            wishes.check()
            rules.wish(start, wishes)
        state = start.model_dump_json().encode()
        file = SaveFile(path, create=True)
        try:
            history = History(file)
            with file.transaction():
                if file.value("PRAGMA user_version"):
                    raise SaveError(f"{path} already holds a campaign.")
                file.migrate()
                file.put("game", rules.id)
                file.put("seed", SystemRandom().randrange(10**9) if seed is None else seed)
                history.append(StoredStep(), [], Rest(state, rules.state_version))
        except BaseException:
            file.close()
            raise
        return cls(History(file), rules)

    @classmethod
    def open(cls, path: Path, rules_for: Callable[[str], AnyRules]) -> Self:
        """A saved campaign. `rules_for` gives the rules for a game's id."""
        file = SaveFile(path)
        try:
            campaign = cls(history := History(file), rules_for(file.get("game", "")))
            campaign._resumed = resume(campaign.rules, campaign.seed, history, history.head)
        except BaseException:
            file.close()
            raise
        return campaign

    @staticmethod
    def exists(path: Path) -> bool:
        """Whether a file holds a campaign. One that holds anything else raises SaveError."""
        if not path.exists():
            return False
        file = SaveFile(path, create=True)
        file.close()
        return not file.blank

    def close(self) -> None:
        self.file.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def state(self) -> Any:
        """The game's own state, secrets and all. Never change it."""
        return self._run.state

    @property
    def position(self) -> str:
        """An id for the open question, unique among all steps of all branches."""
        head = self.history.head
        return f"{head.number}.{head.turn or head.id}"

    @property
    def ask(self) -> Ask[Any]:
        """The open question, once `proceed` has been called."""
        pending = self._run.pending
        assert pending is not None, "proceed() comes first"
        shown = self._shown
        if shown is None or shown[0] is not pending or shown[1] is not self.mask:
            ask = pending if isinstance(pending, Ask) else own_roll(pending)
            shown = self._shown = pending, self.mask, masked(ask, self.mask)
        return shown[2]

    @property
    def mask(self) -> Mask:
        """Blanks the words of removed passages. Whatever is shown of `state` goes through it."""
        return self.history.mask

    def view(self) -> View:
        return self.mask(self.rules.view(self.state))

    def luck(self, purpose: str = "answer", ahead: int = 0) -> Random:
        """A random source that depends only on the seed, the purpose and the number of answers."""
        return Random(f"{self.seed}/{purpose}/{self.history.head.number + ahead}")

    def asides(self) -> int:
        """How many aside steps have been stored since the open question was asked."""
        steps = self.history.lineage(self.history.head)
        return sum(1 for _ in takewhile(lambda step: step.kind == "aside", steps))

    def situation(self, **more: Any) -> Situation:
        """The context for a seat at the open question. `more` sets further fields of it."""
        run = self._run
        situation = run.situation(self.luck(), self.memory, self.style, self.mask, **more)
        return self.imports.add_lore(run.pending, situation, self.mask)

    def proceed(self) -> list[Event]:
        """Run the rules up to a question, if none is open, and give the events on the way."""
        run, events = self._run, []
        assert self._resumed is not None
        if (fits := self._resumed[1]) != self.history.head:
            events = self._rewind_to_valid_step(fits)
        if (joined := self._join_waiting_cards()) is not None:
            self._resumed = None
            run, events = self._run, events + joined
        if run.pending is None or (isinstance(run.pending, Chance) and not self.manual):
            events += self._play(StoredStep(number=self.history.head.number), None)
        return events

    def answer(
        self,
        values: object,
        *,
        role: Role,
        position: str | None = None,
        source: Source = "human",
        remark: str = "",
        decided: bool = True,
    ) -> list[Event]:
        """Validate an answer, run the rules on to the next question, and store the step.

        Every answer comes through here. `decided` says that a person gave it, so that /undo goes
        back to before it.
        """
        ask, run = self.ask, self._run
        if position is not None and position != self.position:
            raise StaleAnswerError("That answer was for an earlier question.")
        if role != ask.role:
            raise WrongRoleError(f"It is the {'GM' if ask.role == 'gm' else ask.role}'s say now.")
        real = run.pending if isinstance(run.pending, Ask) else ask
        try:
            answer = real.accept(unmasked(real, ask, values))
        except RefusedAnswerError as error:
            raise type(error)(self.mask(str(error))) from None
        number = self.history.head.number
        record = StoredStep(number=number, decided=decided, role=role, source=source)
        if isinstance(chance := run.pending, Chance):
            own = faces(chance, answer)
            throw = chance.fall(own or self._forced(chance) or run.roll(chance), manual=bool(own))
            return self._play(record._replace(kind="throw"), throw)
        record = record._replace(
            kind="answer",
            number=number + 1,
            ask=ask.id,
            nth=run.nth(),
            answer=answer.model_dump_json(),
            secret=ask.prep and role == Role.GM,
        )
        return self._play(record, answer, real, source, remark)

    def aside(self, events: Sequence[Event], *, forget: Sequence[int] = ()) -> list[Event]:
        """Store events or forget notes outside the rules. The open question stays the same."""
        with self.writing():
            self.history.allow(event.text for event in events)
            stored = self._aside(events, decided=True)
            self.history.forget(forget)
        return stored

    def undo(self) -> StoredStep:
        """Go back to before the last thing that a person decided, and give that step."""
        last = next((s for s in self.history.lineage(self.history.head) if s.decided), None)
        if last is None or last.parent is None:
            raise SoloError("There is nothing to undo.")
        self.switch(last.parent)
        return last

    def take_back(self, steps: Sequence[StoredStep]) -> None:
        """Undo some steps, given latest first, but keep the player's asides among them."""
        assert steps[-1].parent is not None
        with self.writing():
            self.switch(steps[-1].parent)
            for step in reversed(steps):
                if step.kind == "aside" and step.decided:
                    told = [e.model_copy(update={"id": ""}) for e in self.past.told_in([step])]
                    forgotten = filter(self.memory.note, self.history.forgotten(step.id))
                    self.aside(told, forget=list(forgotten))

    @property
    def aside_move(self) -> dict[str, Any] | None:
        """If the last line was read as an aside, the answer that would play it as a move."""
        position, move = self.file.get("aside", ("", None))
        return move if position == self.position else None

    def keep_aside_move(self, move: dict[str, Any] | None) -> None:
        """Store `aside_move`, so that /as can play the line after all. None clears it."""
        self.file.put("aside", (self.position, move))

    def switch(self, step: int) -> None:
        """Play on from another step, such as the `id` of a branch. Call `proceed` next."""
        with self.writing():
            self.history.move(step)
            self._resumed = None

    def catch_up(self) -> bool:
        """Load what another process has played, and return whether there was any."""
        if moved := self.history.catch_up():
            self._resumed = None
        return moved

    def restyle(self, **changes: Any) -> None:
        """Change some fields of this campaign's Style."""
        style = replace(self.style, **changes)
        self.file.put("style", asdict(style))
        self.style = style

    def use_oracle_instead_of(self, gm: str) -> None:
        """Record that the oracle replaces some GM from now on. An empty name clears that."""
        if gm != self.file.get(ORACLE_INSTEAD_OF, ""):
            self.file.put(ORACLE_INSTEAD_OF, gm)

    def roll_own_dice(self, manual: bool) -> None:
        """Set whether the player is asked to roll each Chance that is not secret."""
        if manual != self.manual:
            self.file.put("manual", manual)
            self.manual = manual

    @property
    def _run(self) -> Run:
        if self._resumed is None:
            self.history.catch_up()
            self._resumed = resume(self.rules, self.seed, self.history, self.history.head)
        return self._resumed[0]

    @contextmanager
    def writing(self) -> Iterator[None]:
        """A transaction. If it fails, the run is dropped, to be rebuilt from the file."""
        try:
            with self.history.writing():
                if self._outdated():
                    self.file.back_up(f"{self.rules.id}-{self.rules.state_version - 1}")
                yield
        except BaseException:
            self._resumed = None
            raise
        if self._resumed:
            self._resumed = self._resumed[0], self.history.head

    def _join_waiting_cards(self) -> list[Event] | None:
        """Store a step that adds the waiting cards' characters. None if none can be added now."""
        cards = self.imports.waiting()
        if not (cards and (joined := join(cards, self.rules, self.seed, self.history))):
            return None
        head = self.history.head
        with self.writing():
            stored = self.history.append(StoredStep(number=head.number, opens=head.opens), *joined)
            self.imports.mark_joined()
        return stored

    def _outdated(self) -> bool:
        """Whether the last saved state has an older version than the rules."""
        latest: int = self.file.value("SELECT version FROM rests ORDER BY id DESC LIMIT 1")
        return latest < self.rules.state_version

    def _forced(self, chance: Chance) -> Faces | None:
        forced = self.force(chance)
        if forced is not None and (fault := chance.source.fault(forced)):
            raise SoloError(f"The roll for {chance.label} cannot be {list(forced)}. {fault}")
        return forced

    def _dice(self, chance: Chance) -> Faces | None:
        if (forced := self._forced(chance)) is not None:
            return forced
        return None if self.manual and not chance.secret else self._run.roll(chance)

    def _play(
        self,
        record: StoredStep,
        reply: Form | Throw | None,
        ask: Ask[Any] | None = None,
        source: Source = "engine",
        remark: str = "",
    ) -> list[Event]:
        run = self._run
        answer = reply if isinstance(reply, Form) else None
        passage = passage_of(ask, answer, source, remark) if ask and answer else []
        with self.writing():
            if ask and answer and source in ("human", "model") and ask.id != READ:
                fresh = [each for name, each in answer if name not in ask.options]
                self.history.allow(texts_in(fresh))
            played: Played = run.play(reply, self._dice)
            throws = THROWS.dump_json(played.open_throws).decode() if played.open_throws else ""
            record = record._replace(throws=throws, opens=run.opens())
            if line := self._only_an_aside(record, played.events, run):
                events = self._retract(line, played.events)
            else:
                if record.decided and self.aside_move:
                    self.keep_aside_move(None)
                events = self.history.append(
                    record, passage + played.events, played.rest, bool(passage)
                )
        for watcher in self.watchers:
            watcher(Settled(record.number, ask, answer, source, played.throws, events))
        return events

    def _only_an_aside(
        self, record: StoredStep, events: Sequence[Event], run: Run
    ) -> StoredStep | None:
        """The step that holds the typed line, if the GM has read all of that line as an aside."""
        if record.ask not in (READ, MEANT) or not any("aside" in each.data for each in events):
            return None
        if not isinstance(run.pending, Ask) or run.pending.role != Role.PLAYER:
            return None
        if run.pending.id == MEANT or any(each.kind != "notice" for each in events):
            return None
        steps = (s for s in self.history.lineage(self.history.head) if s.kind != "aside")
        line = next(step for step in steps if step.ask != READ)
        return line if line.role == Role.PLAYER and line.ask != MEANT else None

    def _retract(self, line: StoredStep, events: Sequence[Event]) -> list[Event]:
        """Take back a line that was only an aside, since an aside takes no game time."""
        assert line.parent is not None
        passage = next((each.id for each in self.past.told_in([line]) if each.kind == "prose"), "")
        self.history.retract(line.parent)
        self._resumed = None
        self.keep_aside_move(self.past.values(line))
        return [
            each.model_copy(update={"data": each.data | {"line": passage}})
            for each in events
            if "aside" in each.data
        ]

    def _aside(self, events: Sequence[Event], *, decided: bool) -> list[Event]:
        head = self.history.head
        turn = head.turn or head.id
        record = StoredStep(
            kind="aside", number=head.number, turn=turn, decided=decided, opens=head.opens
        )
        return self.history.append(record, events)

    def _rewind_to_valid_step(self, fits: StoredStep | None) -> list[Event]:
        """Go back to the last step that replays under the present rules, or else the last rest."""
        said = [Event(kind="notice", text=RULES_CHANGED)]
        with self.writing():
            if fits is not None:
                self.history.move(fits.id)
                return self._aside(said, decided=False)
            step = next(step for step in self.history.lineage(self.history.head) if step.rest)
            assert step.rest is not None
            self.history.move(step.id)
            return self.history.append(
                StoredStep(number=step.number), said, self.history.rest(step.rest)
            )
