"""A log of the model's attempts at one question, for /why and for benchmarks."""

from dataclasses import dataclass, field

from solo.core import MalformedAnswerError
from solo.core.text import printable
from solo.llm.request import Completion, Message
from solo.seats.guards import LogEntry


@dataclass(slots=True)
class Attempt:
    """One prompt, its reply, and what the guards made of it."""

    messages: list[Message]
    reply: str = ""
    kind: str = ""
    """The kind of fault that it was refused for; empty if it was taken."""
    fault: str = ""
    advice: str = ""
    """The correction that is added to the next attempt's prompt."""
    log: list[LogEntry] = field(default_factory=list)
    """What the guards did."""
    withdrawn: bool = False
    """Whether it was refused after its first words had been shown."""

    def take(self, completion: Completion) -> Completion:
        """Note a reply, and refuse one that the provider withheld."""
        self.reply = completion.text
        if completion.withheld:
            raise MalformedAnswerError("The reply was withheld. Keep it mild.")
        return completion

    def told(self) -> list[str]:
        """Describe the result for /why, leaving out any words that a guard refused."""
        if self.kind:
            return [f"Refused: {self.fault}"]
        whole = all(each.passed for each in self.log)
        return [self.reply if whole else "Taken in part.", *(f"  {each}" for each in self.log)]


@dataclass(slots=True)
class AttemptLog:
    """All the attempts at one question."""

    ask: str
    attempts: list[Attempt] = field(default_factory=list)
    fell_back: bool = False

    def cause(self) -> str:
        """Why the last reply was refused, in words that give away nothing of it."""
        if not self.attempts:
            return "it gave no reply"
        last = self.attempts[-1]
        if not last.reply.strip() and last.kind in ("form", "empty"):
            return "it was empty, as when a model spends its whole reply on thinking"
        return "it did not fit the question's form" if last.kind == "form" else last.fault

    def __str__(self) -> str:
        lines = [f"The question was {self.ask}."]
        for role, text in self.attempts[-1].messages if self.attempts else ():
            lines += ["", f"--- {role} ---", text]
        for number, each in enumerate(self.attempts, 1):
            lines += ["", f"--- reply {number} ---", *each.told()]
        if self.fell_back:
            lines += ["", "The oracle answered instead."]
        return printable("\n".join(lines))
