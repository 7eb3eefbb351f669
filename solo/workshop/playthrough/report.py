"""The result of replaying a playthrough."""

from dataclasses import dataclass, field
from pathlib import Path
from textwrap import indent

from solo.core import Event
from solo.core.text import printable


@dataclass(frozen=True, slots=True)
class Remark:
    """A message about one line of a playthrough."""

    line: int
    text: str


@dataclass(slots=True)
class Report:
    """A replay's result. Failures are unmet expectations; stale means the recording is outdated."""

    path: Path
    failures: list[Remark] = field(default_factory=list)
    stale: list[Remark] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    """Warnings about the file's YAML. They do not affect the verdict."""
    answers: int = 0
    replies: int = 0
    """How many answers came back the same from the cassette."""
    expectations: int = 0
    story: list[Event] = field(default_factory=list)
    question: str = ""
    """The question that was open to the player at the end, with its id and its options."""
    record_flags: str = "--record"
    """The flags of `solo test` that would bring the recording up to date."""

    @property
    def verdict(self) -> str:
        return "failed" if self.failures else "stale" if self.stale else "passed"

    def passes(self, *, strict: bool) -> bool:
        return not self.failures and not (strict and self.stale)

    def details(self) -> str:
        """Every failure, the first thing that is stale, and the command to record it anew."""
        lines = [*self.warnings, *(self._told(each) for each in self.failures)]
        if self.stale:
            lines.append(self._told(self.stale[0], "Stale. "))
            if more := len(self.stale) - 1:
                lines.append(f"{more} later step{'s are' if more > 1 else ' is'} stale too.")
            what = "what is new" if "--resume" in self.record_flags else "it anew"
            path = f'"{self.path}"' if " " in str(self.path) else self.path
            lines.append(f"To record {what}: solo test {path} {self.record_flags}")
        return printable("\n".join(lines))

    def _told(self, remark: Remark, label: str = "") -> str:
        first, _, rest = remark.text.partition("\n")
        where = f"{self.path}:{remark.line}: " if remark.line else ""
        return f"{where}{label}{first}\n{indent(rest, '  ')}".rstrip()
