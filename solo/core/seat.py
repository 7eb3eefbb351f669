"""A seat answers the questions put to a role. A person is a role with no seat."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from threading import Event as Flag
from typing import Any, Literal

from solo.core.ask import Ask
from solo.core.event import Source
from solo.core.forms import Form
from solo.core.panel import Panel
from solo.core.view import Recall, View

Latitude = Literal["tight", "free"]
"""How much a model is left to write. It changes wording and length, and never a rule."""


class Stopped(Exception):
    """The player stopped a reply. The draft is withdrawn and the question stays open."""


@dataclass(frozen=True, slots=True)
class Style:
    """How this campaign's story is to be told."""

    tone: str = ""
    length: str = "short"
    """short, medium or long."""
    language: str = "English"
    lines: Sequence[str] = ()
    """What never enters the story."""
    veils: Sequence[str] = ()
    """What happens only off the page."""


@dataclass(frozen=True, slots=True)
class Lore:
    """Entries of the player's cards and lorebooks, the most important first."""

    constant: Sequence[str] = ()
    current: Sequence[str] = ()
    """Those that bear on this moment."""


@dataclass(frozen=True, slots=True)
class Situation:
    """The context that a seat is given with a question."""

    game: str
    view: View
    luck: Random
    """Derived from the seed, the position and the retell count."""
    recall: Recall | None = None
    """None in prep outside a campaign."""
    style: Style = Style()
    hidden: Sequence[str] = ()
    """Unrevealed secrets, for guards to watch for. They must reach no prompt for prose."""
    steer: str = ""
    """An instruction for this one passage, from /retell or /x."""
    draft: Callable[[str], None] = lambda _: None
    """Called with each sentence as it passes the guards, before the passage is final."""
    stop: Flag = field(default_factory=Flag)
    """Set from another thread to make the seat raise Stopped."""
    latitude: Latitude = "tight"
    """Set by the model's seat, for its templates and guards."""
    lore: Lore | None = None
    """None unless the player has brought a card or a lorebook."""
    withdraw: Callable[[], None] = lambda: None
    """Takes back the sentences given to `draft`, when a judge has refused them."""


@dataclass(frozen=True, slots=True)
class Reply:
    """A seat's answer, and its source: a model's seat may have fallen back on the oracle."""

    answer: Form
    source: Source
    remark: str = ""


class Seat(ABC):
    """What answers for a role: a model, the oracle, a script or a bot. Only `answer` is needed."""

    @abstractmethod
    def answer(self, ask: Ask[Any], situation: Situation) -> Reply:
        """Answer one question. May raise GMUnavailableError or Stopped."""

    @property
    def works_ahead(self) -> bool:
        """Whether to call `foresee` and `idle`, and ask for scene summaries, as a person types."""
        return False

    def foresee(self, ask: Ask[Any], situation: Situation, stop: Flag) -> Form | None:
        """Prepare an answer to a question that may come next, and return it if there is one."""
        return None

    def idle(
        self, situation: Situation, stop: Flag, like: tuple[Ask[Any], Situation] | None = None
    ) -> None:
        """Use idle time, such as to warm a cache. `like` resembles the next question."""
        return

    def why(self) -> str:
        """The last prompt and its replies, for /why. Empty for a seat that has no model."""
        return ""

    def last_refusal(self) -> str:
        """Why the model's last reply was refused, in words that reveal none of it."""
        return ""

    def usage(self) -> Panel | None:
        """Calls and tokens so far, for /usage. None for a seat that has no model."""
        return None

    def forget(self) -> None:
        """Drop anything kept that may quote a passage removed with /x."""
        return

    def close(self) -> None:
        """Release the model or connection, if there is one."""
        return
