"""Playing a playthrough at a real table."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from solo.campaign import Campaign, Settled
from solo.core import (
    Ask,
    Chance,
    Faces,
    Form,
    Narration,
    RefusedAnswerError,
    Role,
    Seat,
    Situation,
    SoloError,
    Source,
)
from solo.core.text import fold, listed
from solo.seats.oracle import OracleSeat
from solo.seats.script import Cue, ScriptSeat, values
from solo.table import Table, commands
from solo.workshop.playthrough.expectations import unmet
from solo.workshop.playthrough.file import Entry, PlaythroughFile, release
from solo.workshop.playthrough.report import Remark, Report
from solo.workshop.playthrough.schema import COMMANDS, By, Expect, Step, faces_in
from solo.workshop.playthrough.script import Script

if TYPE_CHECKING:
    from solo.workshop.playthrough.tape import Tape

LONGEST_GAP = 2000
"""The most answers that are made up in a row before play is taken to be stuck."""
UNRECORDED = "(This passage was not recorded.)"

_SOURCES: dict[By | None, Source] = {
    "oracle": "oracle",
    "fallback": "oracle",
    "model": "model",
    "kept": "model",
}


class CannotGoOnError(SoloError):
    """The GM is a model, and neither the cassette nor the file has its decision."""


class Replay:
    """Where a playthrough has no answer the GM's is the oracle's, and the player presses Enter."""

    def __init__(self, file: PlaythroughFile, tape: "Tape | None" = None) -> None:
        self.file, self.tape = file, tape
        head = file.head
        self.report = Report(file.path)
        self.forgiving = bool(head.recorded and head.recorded.release != release())
        """Whether a step that does not fit is merely stale: within a release, an edit broke it."""
        self.campaign = Campaign.create(
            None,
            file.rules,
            seed=head.seed,
            scenario=file.scenario,
            party=file.party,
            rules_version=head.recorded.rules if head.recorded else None,
        )
        self.campaign.roll_own_dice(head.dice == "manual")
        self.campaign.force = self._roll
        self.campaign.watchers.append(self._settled)
        self.seat = ScriptSeat()
        self.table = Table(self.campaign, self.seat)
        self.table.reads_files = True
        self.table.works_ahead = False
        self.script = Script(file.entries, self.passed)
        self._log: list[tuple[int, Settled]] = []
        self._line = 0
        self.finishes = head.recorded is None
        """Whether play goes on after the last step, up to the player's next open turn."""
        self._unfinished = False
        self._gap = 0

    def run(self, save: Path | None = None) -> Report:
        """Play to the end of the steps, or on to `until`, and check what was expected."""
        with self.table:
            try:
                while self._step():
                    pass
            except CannotGoOnError as error:
                self.report.stale.append(Remark(self._line, str(error)))
                self.forgiving = True
            self.script.take(None)
            if expect := self.file.head.expect:
                self._check(expect, self.file.lines.get("expect", 0), self._live())
            self.report.story = list(self.campaign.past.events())
            if save:
                self.campaign.file.copy_to(save)
        return self.report

    def misfit(self, entry: Entry, cause: str) -> None:
        """Note a step that cannot be played as it is written."""
        (self.report.stale if self.forgiving else self.report.failures).append(
            Remark(entry.line, cause)
        )

    def passed(self, entry: Entry) -> None:
        """Check an expectation that has been reached, or note a step that has gone unused."""
        step = entry.step
        if step.expect:
            live = self._live()
            turns = [n for n, each in enumerate(live) if each.ask and each.ask.free_text]
            self._check(step.expect, entry.line, live[max(turns, default=0) :])
        elif (step.gm and step.by) or step.label:
            self.aged(entry.line, f"The rules no longer ask for {step.gm or 'this roll'} here.")
        else:
            what = f"The question {step.ask}" if step.ask else "A roll" if step.roll else "A turn"
            self.misfit(entry, f"{what} for this step never came.")

    def aged(self, line: int, cause: str) -> None:
        """Note that the GM's part is no longer what was recorded."""
        self.report.stale.append(Remark(line, cause))

    def rolled(self, entry: Entry, faces: Faces) -> None:
        """Hear of a roll that is taken from the file."""

    def cue(self, entry: Entry, prose: bool) -> Cue | Seat:
        """Who gives a GM's answer that the file holds."""
        step, tape = entry.step, self.tape
        if step.answer is None:
            return self.stand_in(None)
        cue = Cue(step.answer, _source(step))
        if tape is None or step.by not in ("model", "fallback"):
            return cue

        def witness(ask: Ask[Any], situation: Situation, answer: Form) -> None:
            if difference := tape.differs(ask, situation, answer):
                self.aged(entry.line, difference)
            else:
                self.report.replies += 1

        return replace(cue, witness=witness)

    def stand_in(self, ask: Ask[Any] | None) -> Cue | Seat:
        """Who gives a GM's answer that the file lacks. Without an Ask, it is a retelling."""
        head = self.file.head
        cause = f"No answer to {ask.id if ask else 'this retelling'} was recorded here"
        prose = ask is None or is_prose(ask)
        if head.gm == "model" and not prose:
            raise CannotGoOnError(f"{cause}, so the replay stops.")
        if head.recorded or head.gm == "model":
            self.aged(self._line, f"{cause}.")
        return Cue(UNRECORDED, "engine") if head.gm == "model" else OracleSeat()

    def play(self, entry: Entry, ask: Ask[Any]) -> None:
        """Give a step's answer, line or command."""
        step = entry.step
        if step.line or step.command:
            self._say(entry, ask)
        elif step.answer is not None and (step.player or self.file.head.gm == "human"):
            # A person's answers are places that /undo returns to, and a seat's are not.
            self.campaign.answer(values(ask, step.answer), role=ask.role, source=_source(step))
        else:
            self.seat.cue = self.cue(entry, is_prose(ask))
            self.table.step()

    def _roll(self, chance: Chance) -> Faces | None:
        if (entry := self.script.roll(chance)) is None:
            return None
        if faces := faces_in(words := " ".join(entry.step.roll)):
            fault = chance.source.fault(faces)
        else:
            throws = [throw for throw, _ in chance.classes()]
            faces = next((t.faces for t in throws if fold(t.outcome) == fold(words)), ())
            outcomes = listed([throw.outcome for throw in throws], "or")
            fault = None if faces else f"Give its faces, or one of its outcomes: {outcomes}."
        if fault:
            self.misfit(entry, f"That cannot be rolled on {chance.source}. {fault}")
            return None
        self.rolled(entry, faces)
        return faces

    def _step(self) -> bool:
        self.campaign.proceed()
        ask, coming = self.campaign.ask, self.script.next
        self._line = coming.line if coming else self._line
        recorded = self.file.head.recorded is not None
        if coming and coming.step.command and (ask.role == Role.PLAYER or recorded):
            entry: Entry | None = coming
        else:
            entry = self.script.find(ask)
        if entry is not None:
            self.script.take(entry)
            self._line, self._gap = entry.line, 0
            self._unfinished = bool(entry.step.line)
            try:
                self.play(entry, ask)
            except RefusedAnswerError as error:
                self.misfit(entry, f"This does not answer {ask.id}. {error}")
            return True
        if coming and ask.free_text:
            self.script.take(coming)
            self.passed(coming)
            return True
        if ask.free_text:
            self.script.reach_expectations()
        if coming is None and self._over(ask):
            return False
        self._gap += 1
        if self._gap > LONGEST_GAP:
            cause = f"Play went on for {LONGEST_GAP:,} answers without getting to what comes next."
            self.report.failures.append(Remark(self._line, cause))
            return False
        self._fill(ask, by_oracle=coming is None and bool(self.file.head.until))
        return True

    def _fill(self, ask: Ask[Any], *, by_oracle: bool) -> None:
        if ask.assumed is not None and self.file.head.recorded:
            self.campaign.answer(ask.assumed, role=ask.role, decided=False)
        elif ask.role == Role.GM:
            self.seat.cue = self.stand_in(ask)
            self.table.step()
        elif ask.default is not None and not by_oracle:
            self.campaign.answer(ask.default, role=ask.role)
        else:
            self.campaign.answer(ask.oracle(self.campaign.luck()), role=ask.role, source="oracle")

    def _say(self, entry: Entry, ask: Ask[Any]) -> None:
        line = entry.step.line or entry.step.command
        name, _ = commands.split(line) or ("", "")
        offered = [option.command for options in ask.options.values() for option in options]
        if name and name not in (*COMMANDS, *offered):
            self.misfit(entry, f"A playthrough cannot use /{name[:40]} at this question.")
            return
        try:
            if name == "retell":
                self.seat.cue = self.cue(entry, True)
            self.table.say(line)
        except SoloError as error:
            if isinstance(error, RefusedAnswerError) or type(error) is not SoloError:
                raise
            self.misfit(entry, str(error))

    def _over(self, ask: Ask[Any]) -> bool:
        """Whether to stop, now that the steps have run out."""
        live = self._live()
        events = [event for step in live for event in step.events]
        count, _, unit = self.file.head.until.partition(" ")
        ended = any(event.kind == "ending" for event in events)
        if not count:
            at_an_ending = bool(live) and any(e.kind == "ending" for e in live[-1].events)
            return ask.free_text or at_an_ending or not (self.finishes or self._unfinished)
        if ended or not unit:
            return ended
        if unit.startswith("turn"):
            turns = sum(bool(step.ask and step.ask.free_text) for step in live)
            return ask.free_text and turns >= int(count)
        return sum(e.kind == "heading" and e.data.get("level") == 2 for e in events) > int(count)

    def _settled(self, settled: Settled) -> None:
        self._log.append((self.campaign.history.head.id, settled))
        self.report.answers += settled.ask is not None

    def _live(self) -> list[Settled]:
        """The steps that have not been undone."""
        live = {step.id for step in self.campaign.history.lineage(self.campaign.history.head)}
        return [settled for id, settled in self._log if id in live]

    def _check(self, expect: Expect, line: int, steps: Sequence[Settled]) -> None:
        first = min((int(event.id) for step in steps for event in step.events), default=None)
        shown = [e for e in self.campaign.past.events() if first and int(e.id) >= first]
        self.report.expectations += len(expect.model_fields_set)
        self.report.failures += [Remark(line, text) for text in unmet(expect, steps, shown)]


def is_prose(ask: Ask[Any]) -> bool:
    """Whether an answer is only told, and decides nothing."""
    return issubclass(ask.form, Narration) and not ask.prep


def _source(step: Step) -> Source:
    return _SOURCES.get(step.by, "human")
