"""One try at a passage: the model's stream goes through the guards as it comes."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from solo.core import Ask, Situation
from solo.llm.caller import Caller
from solo.llm.request import Message, Request
from solo.seats import decisions
from solo.seats.guards import Guard
from solo.seats.record import Try


@dataclass(slots=True)
class Narrator:
    """Has a model write passages."""

    caller: Caller

    def tell(
        self, ask: Ask[Any], situation: Situation, request: Request, attempt: Try, instructions: str
    ) -> str:
        """The part of the reply that passes the guards. Raises Fault if none does."""

        def confirm(question: str) -> bool | None:
            check = Request([Message("user", question)], max_tokens=4, question=f"judge {ask.id}")
            verdict = decisions.yes_or_no(self.caller.call(check, situation.stop).text)
            attempt.log.append(
                f"The model was asked {question!r}, and its answer read as {verdict}."
            )
            return verdict

        watch = _Watch(situation, lambda told: Guard(ask, told, confirm, instructions))
        try:
            completion = attempt.take(self.caller.call(request, situation.stop, watch.hear))
            return watch.guard.finish(cut=completion.cut)
        finally:
            attempt.reply = attempt.reply or watch.heard
            attempt.log += watch.guard.log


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

    def hear(self, reply: str) -> bool:
        if not reply.startswith(self.heard):
            # A second draft would run on from the first, so the settled passage replaces both.
            draft = (lambda _: None) if self._shown else self._draft
            self.guard, self.heard = self._new_guard(replace(self._situation, draft=draft)), ""
        news, self.heard = reply[len(self.heard) :], reply
        return self.guard.feed(news) if news else True
