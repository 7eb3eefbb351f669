"""One try at a passage: the model's stream goes through the guards as it comes."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from solo.core import Ask, Situation
from solo.llm.caller import Caller
from solo.llm.cassette import CassetteMissError, remembered
from solo.llm.request import Request
from solo.seats.guards import Fault, Guard, Judge, Judges, ModelJudge, Question
from solo.seats.record import Try


@dataclass(slots=True)
class Narrator:
    """Has a model write passages."""

    caller: Caller
    classifier: Judge | None = None

    def tell(
        self, ask: Ask[Any], situation: Situation, request: Request, attempt: Try, instructions: str
    ) -> str:
        """The part of the reply that passes the guards. Raises Fault if none does."""
        model = ModelJudge(lambda question: self.caller.call(question, situation.stop).text)
        classifier = _Recorded(self.classifier)
        judges = Judges(classifier if classifier.is_there() else None, model)
        watch = _Watch(situation, lambda told: Guard(ask, told, judges, instructions))
        try:
            completion = attempt.take(self.caller.call(request, situation.stop, watch.hear))
            return watch.guard.finish(cut=completion.cut)
        except Fault:
            attempt.withdrawn = watch.withdraw()
            raise
        finally:
            attempt.reply = attempt.reply or watch.heard
            attempt.log += watch.guard.log


@dataclass(frozen=True, slots=True)
class _Recorded:
    """The classifier. A cassette keeps its verdicts, and whether there was one at all."""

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


class _Watch:
    """Feeds a guard from a stream that may start again."""

    def __init__(self, situation: Situation, new_guard: Callable[[Situation], Guard]) -> None:
        self._situation, self._new_guard = situation, new_guard
        self._shown = False
        self.heard = ""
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

    def hear(self, reply: str) -> bool:
        if not reply.startswith(self.heard):
            # A second draft would run on from the first, so the settled passage replaces both.
            draft = (lambda _: None) if self._shown else self._draft
            self.guard, self.heard = self._new_guard(replace(self._situation, draft=draft)), ""
        news, self.heard = reply[len(self.heard) :], reply
        return self.guard.feed(news) if news else True
