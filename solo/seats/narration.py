"""One attempt at a passage, with the model's stream checked by the guards as it arrives."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from solo.core import Ask, Situation
from solo.llm.caller import Caller
from solo.llm.cassette import CassetteMissError, remembered
from solo.llm.request import Request
from solo.seats.attempts import Attempt
from solo.seats.guards import Fault, Guard, Judge, Judges, ModelJudge, Question


@dataclass(slots=True)
class Narrator:
    """Has a model write passages."""

    caller: Caller
    classifier: Judge | None = None

    def tell(
        self,
        ask: Ask[Any],
        situation: Situation,
        request: Request,
        attempt: Attempt,
        instructions: str,
    ) -> str:
        """Request a passage, and return the part that passes the guards, or raise Fault."""
        model = ModelJudge(lambda question: self.caller.call(question, situation.stop).text)
        classifier = _RecordedClassifier(self.classifier)
        judges = Judges(classifier if classifier.is_there() else None, model)
        stream = _GuardedStream(situation, lambda told: Guard(ask, told, judges, instructions))
        try:
            completion = attempt.take(self.caller.call(request, situation.stop, stream.feed))
            return stream.guard.finish(cut=completion.cut)
        except Fault:
            attempt.withdrawn = stream.withdraw()
            raise
        finally:
            attempt.reply = attempt.reply or stream.reply_so_far
            attempt.log += stream.guard.log


@dataclass(frozen=True, slots=True)
class _RecordedClassifier:
    """Wraps the classifier so that a cassette records its verdicts, and whether there was one."""

    classifier: Judge | None

    def is_there(self) -> bool:
        try:
            return remembered("classifier", lambda: self.classifier is not None)
        except CassetteMissError:  # It was recorded by a release that had none.
            return False

    def decide(self, question: Question) -> bool | None:
        key = f"classifier {question.topic} | {question.about} | {question.passage}"
        return remembered(
            key, lambda: self.classifier.decide(question) if self.classifier else None
        )


class _GuardedStream:
    """Feeds a streamed reply to a Guard, and starts a new Guard if the stream restarts."""

    def __init__(self, situation: Situation, new_guard: Callable[[Situation], Guard]) -> None:
        self._situation, self._new_guard = situation, new_guard
        self._shown = False
        self.reply_so_far = ""
        self.guard = new_guard(replace(situation, draft=self._draft))

    def _draft(self, sentence: str) -> None:
        self._shown = True
        self._situation.draft(sentence)

    def withdraw(self) -> bool:
        """Take back the draft, and say whether there was one."""
        shown, self._shown = self._shown, False
        if shown:
            self._situation.withdraw()
        return shown

    def feed(self, reply: str) -> bool:
        if not reply.startswith(self.reply_so_far):
            # A second draft would run on from the first, so the settled passage replaces both.
            draft = (lambda _: None) if self._shown else self._draft
            self.guard, self.reply_so_far = (
                self._new_guard(replace(self._situation, draft=draft)),
                "",
            )
        news, self.reply_so_far = reply[len(self.reply_so_far) :], reply
        return self.guard.feed(news) if news else True
