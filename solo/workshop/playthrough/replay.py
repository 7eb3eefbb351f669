"""Replaying a playthrough through a real Campaign and Table."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from solo.campaign import Campaign, Settled
from solo.content import typed_path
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
    Wishes,
)
from solo.core.text import fold, listed
from solo.seats.oracle import OracleSeat
from solo.seats.script import ScriptedAnswer, ScriptSeat, values
from solo.table import Listener, Table, commands
from solo.table.asides import ASIDE
from solo.table.sentences import play_queued
from solo.workshop.playthrough.expectations import unmet
from solo.workshop.playthrough.file import Entry, PlaythroughFile, release
from solo.workshop.playthrough.playback import Playback
from solo.workshop.playthrough.report import Remark, Report
from solo.workshop.playthrough.schema import RETELL, By, Expect, Step, faces_in
from solo.workshop.playthrough.script import Script
from solo.workshop.playthrough.world import Readings, unmet_in_world

if TYPE_CHECKING:
    from solo.workshop.playthrough.cassette_check import CassetteChecker

LONGEST_GAP = 2000
"""The most answers in a row without an author's step, before play is taken to be stuck."""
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
    """Plays a playthrough, taking each answer from the author's steps or else the recording.

    Where neither has one, the GM's is the oracle's and the player presses Enter.
    """

    def __init__(self, file: PlaythroughFile, checker: "CassetteChecker | None" = None) -> None:
        self.file, self.checker = file, checker
        head, recorded = file.head, file.recorded
        self.report = Report(file.path)
        self.lenient = bool(recorded and recorded.release != release())
        """Whether a step that does not fit is only stale, as it is in another release's file."""
        self.campaign = Campaign.create(
            None,
            file.rules,
            seed=head.seed,
            scenario=file.scenario,
            party=file.party,
            wishes=Wishes(premise=head.premise, notes=head.notes) if not file.scenario else None,
            rules_version=recorded.rules if recorded else None,
        )
        self.campaign.roll_own_dice(head.dice == "manual")
        self.campaign.force = self._roll
        self.campaign.watchers.append(self._settled)
        self.seat = ScriptSeat(self._consulted)
        self.table = Table(self.campaign, self.seat)
        self.table.reads_files = True
        self.table.works_ahead = False
        self._readings = Readings()
        self.table.listener = Listener(event=self._readings.hear)
        self.script = Script(file.entries, self.passed)
        self.playback = Playback(file.recording, self.passed)
        self._log: list[tuple[int, Settled]] = []
        self._line = 0
        self._unfinished = False
        self._gap = 0

    @property
    def as_recorded(self) -> bool:
        """Whether play has matched the recording so far, and so should stop where that did."""
        return self.playback.following or self.file.head.recorded is not None

    def run(self, save: Path | None = None) -> Report:
        """Play to the end of the steps, or on to `until`, and check what was expected."""
        with self.table:
            try:
                while self._step():
                    pass
            except CannotGoOnError as error:
                self.report.stale.append(Remark(self._line, str(error)))
                self._leave_unchecked()
            else:
                self._finish()
            self.report.story = list(self.campaign.past.events())
            if save:
                self.campaign.file.copy_to(save)
        return self.report

    def misfit(self, entry: Entry, cause: str) -> None:
        """Note a step that cannot be played as it is written."""
        (self.report.stale if self.lenient else self.report.failures).append(
            Remark(entry.line, cause)
        )

    def passed(self, entry: Entry) -> None:
        """Check an expectation that has been reached, or note a step that has gone unused."""
        step = entry.step
        if step.expect:
            live = self._live()
            turns = [n for n, each in enumerate(live) if each.ask and each.ask.free_text]
            self._check(step.expect, entry.line, live[max(turns, default=0) :])
        elif entry.recorded and step.gm.startswith("table."):
            # The table's reading of a sentence is not needed where its answer was written down.
            pass
        elif entry.recorded or (step.gm and step.by) or step.label:
            self.mark_stale(
                entry.line, f"The rules no longer ask for {step.ask or 'this roll'} here."
            )
        else:
            what = f"The question {step.ask}" if step.ask else "A roll" if step.roll else "A turn"
            self.misfit(entry, f"{what} for this step never came.")
            self.playback.skip(entry)

    def mark_stale(self, line: int, cause: str) -> None:
        """Report that the GM's part no longer matches the recording."""
        self.report.stale.append(Remark(line, cause))

    def rolled(self, entry: Entry, faces: Faces) -> None:
        """A hook, called for each roll that is taken from the file."""

    def answer_for(self, entry: Entry, prose: bool) -> ScriptedAnswer | Seat:
        """Choose what answers a GM's step that the file or its recording holds."""
        step, checker = entry.step, self.checker
        if step.answer is None:
            return self.unrecorded_answer(None)
        scripted = ScriptedAnswer(step.answer, _source(step))
        if checker is None or step.by not in ("model", "fallback"):
            return scripted

        def on_accepted(ask: Ask[Any], situation: Situation, answer: Form) -> None:
            if difference := checker.differs(ask, situation, answer):
                self.mark_stale(entry.line, difference)
            else:
                self.report.replies += 1

        return replace(scripted, on_accepted=on_accepted)

    def unrecorded_answer(self, ask: Ask[Any] | None) -> ScriptedAnswer | Seat:
        """Choose what answers a GM's question that has no step. `ask` is None for a retelling."""
        model = self.file.gm == "model"
        cause = f"No answer to {ask.id if ask else 'this retelling'} was recorded here"
        if model and ask and not is_prose(ask):
            raise CannotGoOnError(f"{cause}, so the replay stops.")
        if self.file.recorded or model:
            self.mark_stale(self._line, f"{cause}.")
        return ScriptedAnswer(UNRECORDED, "engine") if model else OracleSeat()

    def assumes(self) -> bool:
        """Whether a question that the recording predates takes its `assumed` answer."""
        return self.as_recorded

    def play(self, entry: Entry, ask: Ask[Any]) -> None:
        """Give a step's answer, line or command."""
        step = entry.step
        if ask.free_text and not step.command:
            self._readings.expect()
        if step.line or step.command:
            self._say(entry, ask)
        elif step.answer is not None and (step.player or self.file.gm == "human"):
            # A person's answers are places that /undo returns to, and a seat's are not.
            answer = values(ask, step.answer)
            self.table.show(self.campaign.answer(answer, role=ask.role, source=_source(step)))
        else:
            self._seated(self.answer_for(entry, is_prose(ask)))

    def follow_up(self) -> bool:
        """Finish any work that a typed line left pending, and return whether there was any."""
        table = self.table
        return table.answer_aside() or (table.has_reading and table.step()) or play_queued(table)

    def _seated(self, scripted: ScriptedAnswer | Seat) -> None:
        self.seat.next_answer = scripted
        try:
            self.table.step()
        finally:
            self.seat.next_answer = None

    def _consulted(self, ask: Ask[Any]) -> ScriptedAnswer | Seat:
        """Choose what answers one of the table's own questions, such as an aside."""
        if (entry := self.playback.script.find(ask)) is None:
            return OracleSeat() if self.file.gm == "human" else self.unrecorded_answer(ask)
        self.playback.script.take(entry)
        return self.answer_for(entry, is_prose(ask))

    def _follow(self, entry: Entry) -> None:
        if not self.playback.follow(entry):
            self._changed(entry.line, "This step was added or changed after the recording.")

    def _changed(self, line: int, cause: str) -> None:
        if not self.report.stale and self.file.gm == "model":
            self.report.record_flags += " --resume"
        self.mark_stale(line, cause)

    def _roll(self, chance: Chance) -> Faces | None:
        if entry := self.script.roll(chance):
            self._follow(entry)
        elif (entry := self.playback.script.roll(chance)) is None:
            return None
        if faces := faces_in(words := " ".join(entry.step.roll)):
            fault = chance.source.fault(faces)
        else:
            throws = [throw for throw, _ in chance.classes()]
            faces = next((t.faces for t in throws if fold(t.outcome) == fold(words)), ())
            outcomes = listed([throw.outcome for throw in throws], "or")
            fault = None if faces else f"Give its faces, or one of its outcomes: {outcomes}."
        if fault:
            self._refused(entry, f"That cannot be rolled on {chance.source}. {fault}")
            return None
        self.rolled(entry, faces)
        return faces

    def _refused(self, entry: Entry, cause: str) -> None:
        if entry.recorded:
            self.mark_stale(entry.line, f"What was recorded no longer fits. {cause}")
        else:
            self.misfit(entry, cause)

    def _step(self) -> bool:
        self.campaign.proceed()
        if self.follow_up():
            return True
        ask, coming = self.campaign.ask, self.script.next
        self._line = coming.line if coming else self._line
        if entry := self._written(ask, coming):
            self.script.take(entry)
            self._follow(entry)
            self._line, self._gap = entry.line, 0
            self._unfinished = bool(entry.step.line) and not self.playback.following
            self._try(entry, ask)
            return True
        if coming and ask.free_text:
            self.script.take(coming)
            self.passed(coming)
            return True
        if ask.free_text:
            self.script.reach_expectations()
        entry = self.playback.script.find(ask)
        owed = entry is not None and ask.role == Role.GM and not self.file.head.until
        if coming is None and not owed and self._over(ask):
            return False
        self._gap += 1
        if self._gap > LONGEST_GAP:
            cause = f"Play went on for {LONGEST_GAP:,} answers without getting to what comes next."
            self.report.failures.append(Remark(self._line, cause))
            return False
        if entry:
            self.playback.script.take(entry)
            self._try(entry, ask)
        else:
            self._fill(ask, by_oracle=coming is None and bool(self.file.head.until))
        return True

    def _written(self, ask: Ask[Any], coming: Entry | None) -> Entry | None:
        """Find the author's step for a question. A command may come at the GM's question too."""
        if coming and coming.step.command:
            left = self.playback.script.next
            if ask.role == Role.PLAYER or (self.as_recorded and left is None):
                return coming
        return self.script.find(ask)

    def _try(self, entry: Entry, ask: Ask[Any]) -> None:
        try:
            self.play(entry, ask)
        except RefusedAnswerError as error:
            self._refused(entry, f"This does not answer {ask.id}. {error}")

    def _fill(self, ask: Ask[Any], *, by_oracle: bool) -> None:
        if ask.assumed is not None and self.assumes():
            self.campaign.answer(ask.assumed, role=ask.role, decided=False)
        elif ask.role == Role.GM:
            self._seated(self.unrecorded_answer(ask))
        elif ask.default is not None and not by_oracle:
            self.table.show(self.campaign.answer(ask.default, role=ask.role))
        else:
            answer = ask.oracle(self.campaign.luck())
            self.table.show(self.campaign.answer(answer, role=ask.role, source="oracle"))

    def _say(self, entry: Entry, ask: Ask[Any]) -> None:
        line = entry.step.line or entry.step.command
        name, words = commands.split(line) or ("", "")
        offered = [option.command for options in ask.options.values() for option in options]
        if name and name not in (*commands.RECORDED, *offered):
            self.misfit(entry, f"A playthrough cannot use /{name[:40]} at this question.")
            return
        if name == "with" and words:
            line = f"/with {self.file.path.parent / typed_path(words)}"
        if name == "as":
            self._readings.expect()
        try:
            if name == "retell":
                retold = self.playback.script.next
                if retold and retold.step.gm == RETELL:
                    self.playback.script.take(entry := retold)
                self.seat.next_answer = self.answer_for(entry, True)
            self.table.say(line)
        except SoloError as error:
            if isinstance(error, RefusedAnswerError) or type(error) is not SoloError:
                raise
            self._refused(entry, str(error))
        finally:
            self.seat.next_answer = None

    def _over(self, ask: Ask[Any]) -> bool:
        """Whether to stop, now that the steps have run out."""
        live = self._live()
        events = [event for step in live for event in step.events]
        count, _, unit = self.file.head.until.partition(" ")
        ended = any(event.kind == "ending" for event in events)
        if count in ("", "question"):
            at_an_ending = bool(live) and any(e.kind == "ending" for e in live[-1].events)
            if count:
                return at_an_ending or ask.role == Role.PLAYER
            return ask.free_text or at_an_ending or self.stops_short()
        if ended or not unit:
            return ended
        if unit.startswith("turn"):
            turns = sum(bool(step.ask and step.ask.free_text) for step in live)
            return ask.free_text and turns >= int(count)
        return sum(e.kind == "heading" and e.data.get("level") == 2 for e in events) > int(count)

    def stops_short(self) -> bool:
        """Whether the recording ends here, before the player's next open turn."""
        left = self.playback.script.next or self.playback.has_later_steps
        return self.as_recorded and not (left or self._unfinished)

    def _finish(self) -> None:
        self.script.take(None)
        if self.playback.has_later_steps:
            self._changed(self._line, "The recording goes on with steps that have been removed.")
        if expect := self.file.head.expect:
            self._check(expect, self.file.lines.get("expect", 0), self._live())
        if (question := self.table.question) is not None:
            options = listed([each.value for each in question.options if each.listed], "or")
            self.report.question = f"{question.id}: {question.text} {options}".strip()

    def _leave_unchecked(self) -> None:
        """Report each expectation that the replay stopped short of."""
        left = [entry for entry in self.script.drop() if entry.step.expect]
        if expect := self.file.head.expect:
            left.append(Entry(Step(expect=expect), self.file.lines.get("expect", 0)))
        for entry in left:
            self.misfit(entry, "This was not checked, because the replay stopped before it.")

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
        self.report.expectations += sum(
            getattr(expect, key) is not None for key in expect.model_fields_set
        )
        found = [
            *unmet(expect, steps, shown),
            *unmet_in_world(expect, self.campaign, self._readings.last),
        ]
        self.report.failures += [Remark(line, text) for text in found]


def is_prose(ask: Ask[Any]) -> bool:
    """Whether a question's answer is only prose, and decides nothing."""
    return (issubclass(ask.form, Narration) and not ask.prep) or ask.id == ASIDE


def _source(step: Step) -> Source:
    return _SOURCES.get(step.by, "human")
