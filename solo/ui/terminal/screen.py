"""Terminal output: finished events, and below them the GM's draft and a spinner."""

import codecs
import sys
import time
from io import TextIOWrapper

from rich.cells import cell_len
from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.segment import Segment, SegmentLines
from rich.spinner import Spinner

from solo.core import Event, Role
from solo.table import Work
from solo.ui.terminal import draw

MEASURE = 92
_PLAIN = dict(zip("“”‘’–—·•─═●○□■▶…→", "\"\"''---*-=#o_x>.>", strict=True))


def _nearest(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    lost = error.object[error.start : error.end]
    return "".join(_PLAIN.get(letter, "?") for letter in lost), error.end


codecs.register_error("solo.nearest", _nearest)


def _trimmed(line: list[Segment]) -> list[Segment]:
    width = cell_len("".join(segment.text for segment in line).rstrip(" "))
    return Segment.adjust_line_length(line, width, pad=False) if width else []


class Screen:
    """Where the story is printed."""

    def __init__(self) -> None:
        if isinstance(sys.stdout, TextIOWrapper):
            sys.stdout.reconfigure(errors="solo.nearest")
        self.console = Console(markup=False, highlight=False, emoji=False)
        self.offer: tuple[str, str] | None = None
        """A suggestion for the next prompt: its explanation, and the line to prefill."""
        self._typed: str | None = None
        self._last = ""
        self._live: Live | None = None
        self._draft: list[str] = []
        self._doing = ""
        self._since = 0.0
        self._spinner = Spinner("line" if self.console.legacy_windows else "dots", style="dim")

    @property
    def width(self) -> int:
        return min(self.console.width, MEASURE)

    def print(self, body: RenderableType, kind: str = "", *, gap: bool = True) -> None:
        """Print a block, with a blank line before it unless it continues a run of one kind."""
        self.rest()
        self.echo()
        if gap and (not kind or kind != self._last):
            self.console.print()
        self._last = kind
        options = self.console.options.update_width(self.width)
        lines = self.console.render_lines(body, options, pad=False)
        self.console.print(SegmentLines(map(_trimmed, lines), new_lines=True), crop=False)

    def rendered(self, body: RenderableType) -> str:
        """A block with its styles as escape codes, for the line editor, which reads them itself."""
        with self.console.capture() as captured:
            self.console.print(body, width=self.width)
        return captured.get()

    def typed(self, line: str) -> None:
        """Delay echoing a typed line. If it becomes a passage, that is printed instead."""
        self._typed = line

    def echo(self) -> None:
        line, self._typed = self._typed, None
        if line:
            self.print(draw.hanging(">", draw.words(line, "dim"), "dim"))

    def error(self, message: str) -> None:
        self.print(draw.words(message, "red"))

    def event(self, event: Event) -> None:
        if event.kind == "prose" and (event.role is Role.PLAYER or event.text == self._typed):
            self._typed = None
        if isinstance(prefill := event.data.get("prefill"), str):
            self.offer = event.text, prefill
            return
        if "amends" in event.data:
            self.print(draw.words("In place of the earlier passage:", "dim"))
        # A reading stands directly under the line that it reads.
        self.print(
            draw.event(event),
            "change" if event.kind == "change" else "",
            gap="reading" not in event.data,
        )

    def work(self, work: Work) -> None:
        if not self.console.is_terminal:
            return
        self.echo()
        self._doing, self._draft = work.label, []
        if self._live is None:
            self._since = time.monotonic()
            self._live = Live(console=self.console, transient=True, get_renderable=self._waiting)
            self._live.start()

    def draft(self, sentence: str) -> None:
        self._draft.append(sentence.strip())

    def rest(self) -> None:
        """Remove the draft and the spinner from the screen."""
        self._draft = []
        live, self._live = self._live, None
        if live:
            self._doing = ""
            live.stop()

    def _waiting(self) -> RenderableType:
        if not self._doing:
            return Group()
        seconds = int(time.monotonic() - self._since)
        more = f" · {seconds} s · Ctrl-C stops it" if seconds >= 2 else ""
        self._spinner.update(text=draw.words(f"{self._doing}{more}", "dim"))
        lines = draw.words(" ".join(self._draft), "dim").wrap(self.console, self.width)
        return Group("", *(lines if self._draft else ()), self._spinner)
