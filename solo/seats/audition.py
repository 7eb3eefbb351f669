"""A short test of a model, with the prompts used in play: a passage, readings and a judgement."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random
from threading import Event as Flag
from typing import TYPE_CHECKING, Any

from solo.core import Ask, Figure, Narration, Option, Reading, Reply, Role, Situation, View
from solo.core.text import printable
from solo.llm.request import Message, Request

if TYPE_CHECKING:
    from solo.llm.caller import Caller
    from solo.seats.model import ModelSeat

QUICK = 20
"""The tokens a second below which the longer passages of `free` latitude take too long."""

_VIEW = View(
    "The Quay",
    protagonists=["Retta"],
    cast=[Figure("Ulf", "a ferryman", present=True)],
    premise="The Stakes: whether Ulf keeps his ferry.",
    now="On the quay with Ulf.",
)
_PASSAGE = Ask(
    "audition.passage",
    Role.GM,
    Narration,
    "Open a scene on the quay at dusk, where Ulf the ferryman is mending a net.",
    lambda _: Narration(text="Ulf is mending a net."),
)
_KINDS = [Option(kind, kind) for kind in ("talk", "look", "do", "go", "conflict", "aside")]
_LINES = {
    "I ask Ulf who owns the boat.": "talk",
    "Nice net. It would be a pity if it burned before you gave me that key.": "conflict",
}
_SURROUNDINGS = {
    "place": "the quay",
    "here": [{"name": "Ulf", "pronoun": "he", "about": "a ferryman"}],
    "elsewhere": [],
    "places": ["the quay"],
    "belongings": [],
    "speaker": "Ulf",
    "actor": "Retta",
    "party": [],
    "moves": [],
}
_JUDGEMENT = (
    'Passage: "The chain holds, and the goat stays where it is."\n'
    "Is the goat freed in this passage? Answer yes or no."
)


@dataclass(frozen=True, slots=True)
class Diagnostic:
    """One result of testing a GM, with advice on how to fix any problem."""

    ok: bool
    text: str
    fix: str = ""
    terminal: str = ""
    """The commands or flags that carry out the fix. A web page leaves them out."""


class Audition:
    """Tests a model's seat. It fails if, in play, the oracle would have to answer instead."""

    def __init__(self, seat: "ModelSeat", stop: Flag) -> None:
        self._seat = seat
        self._situation = Situation("shared", _VIEW, Random(0), stop=stop)
        self._faultless = True
        """Whether every answer so far was right, at the first try."""
        self._speed = 0.0

    def diagnostics(self) -> Iterator[Diagnostic]:
        """Run the tests, yielding each result as it is found. Raises Failure or Stopped."""
        yield (passage := self._passage())
        if not passage.ok:
            return
        yield (readings := self._readings())
        yield self._judgement()
        caller = self._seat.caller
        yield _thinking("It", caller)
        if caller.second:
            yield _thinking("The second model", caller.second)
        if refused := sorted(caller.refused):
            yield Diagnostic(True, f"It refuses {', '.join(refused)}, which solo does without.")
        if readings.ok:
            yield self._latitude()

    def _passage(self) -> Diagnostic:
        began, usage = time.monotonic(), self._seat.caller.usage
        drafted: list[float] = []
        situation = replace(self._situation, draft=lambda _: drafted.append(time.monotonic()))
        reply = self._answer(_PASSAGE, situation)
        if reply.source != "model" or not isinstance(reply.answer, Narration):
            return self._unusable("passage")
        wait = min(drafted, default=time.monotonic()) - began
        self._speed = usage.written / max(usage.writing, 0.001)
        sample = " ".join(printable(reply.answer.text).split())[:200]
        speed = f"about {self._speed:,.0f} tokens a second"
        return Diagnostic(True, f"It wrote a first sentence in {wait:.1f} s, at {speed}: {sample}")

    def _readings(self) -> Diagnostic:
        right, seconds = 0, 0.0
        for line, kind in _LINES.items():
            began = time.monotonic()
            reply = self._answer(_reading(line), self._situation)
            if reply.source != "model":
                return self._unusable("reading of a player's line")
            right += isinstance(reply.answer, Reading) and reply.answer.choice == kind
            seconds = time.monotonic() - began
        self._faultless &= right == len(_LINES)
        text = f"It read {right} of {len(_LINES)} lines as they were meant"
        fix = "In play, /as corrects a reading." * (right < len(_LINES))
        return Diagnostic(True, f"{text}, the last in {seconds:.1f} s.", fix)

    def _judgement(self) -> Diagnostic:
        from solo.seats.decisions import yes_or_no

        request = Request([Message("user", _JUDGEMENT)], 4, question="judge audition")
        verdict = yes_or_no(self._seat.caller.call(request, self._situation.stop).text)
        self._faultless &= verdict is False
        if verdict is False:
            return Diagnostic(True, "It judged a passage rightly.")
        did = "judged a passage wrongly" if verdict else "gave no verdict on a passage"
        return Diagnostic(
            True, f"It {did}.", "In play, /retell mends a passage that slips through."
        )

    def _latitude(self) -> Diagnostic:
        suits = "free" if self._faultless and self._speed >= QUICK else "tight"
        why = "made no slip, and is quick" if suits == "free" else "writes slowly"
        text = f"The latitude that suits it is {suits}: it {why if self._faultless else 'slipped'}."
        if suits == self._seat.latitude:
            return Diagnostic(True, text)
        fix = f"It is set to {self._seat.latitude}."
        return Diagnostic(True, text, fix, f"To change that, run: solo gm --latitude {suits}")

    def _answer(self, ask: Ask[Any], situation: Situation) -> Reply:
        reply = self._seat.answer(ask, situation)
        log = self._seat.last_log
        self._faultless &= not (log and any(each.fault for each in log.attempts))
        return reply

    def _unusable(self, what: str) -> Diagnostic:
        attempts = self._seat.last_log.attempts if self._seat.last_log else []
        fault = attempts[-1].fault.rstrip(".") if attempts else ""
        text = f"It gave no usable {what} ({fault}), so in play the oracle would answer."
        fix = "Choose a stronger model."
        if not any(each.reply for each in attempts):
            fix = "Turn its thinking off in the server, give it more context, or choose another."
        return Diagnostic(False, printable(text), fix)


def _reading(line: str) -> Ask[Reading]:
    return Ask(
        "turn.read",
        Role.GM,
        Reading,
        "What is Retta doing?",
        lambda _: Reading(choice="talk"),
        options={"choice": _KINDS},
        facts={"line": line, **_SURROUNDINGS},
    )


def _thinking(who: str, caller: "Caller") -> Diagnostic:
    if not caller.thinking.seen:
        return Diagnostic(True, f"{who} showed no sign of thinking before it answers.")
    text = f"{who} thinks before it answers, though asked not to. solo leaves room for that."
    return Diagnostic(True, text, "It will answer sooner if you can turn that off in the server.")
