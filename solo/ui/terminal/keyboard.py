"""Reading a line: with editing and completion from a person, plainly from a pipe."""

import signal
import sys
from collections.abc import Callable, Iterable, Sequence
from typing import Protocol

from rich.console import Group, RenderableType

from solo.core import Option, SaveError
from solo.table.commands import Command
from solo.ui.terminal import draw
from solo.ui.terminal.interrupts import on_ctrl_c
from solo.ui.terminal.screen import Screen

_KEY = 3


class Keyboard(Protocol):
    """A source of typed lines."""

    def read(self, prompt: RenderableType) -> str:
        """Show a question and give the line typed. Raises EOFError at the end of input."""

    def forget(self) -> None:
        """Drop the earlier lines that the up arrow would bring back."""


class Pipe:
    """Lines from a file or another program."""

    def __init__(self, screen: Screen) -> None:
        self.screen = screen

    def read(self, prompt: RenderableType) -> str:
        offer, self.screen.offer = self.screen.offer, None
        self.screen.print(draw.words(offer[0]) if offer else prompt)
        with on_ctrl_c(signal.default_int_handler):
            line = sys.stdin.readline()
        if not line:
            raise EOFError
        return line.strip().removeprefix("\N{ZERO WIDTH NO-BREAK SPACE}")

    def forget(self) -> None:
        pass


class Editor:
    """A line editor with completion. It erases each menu once answered, leaving only the story."""

    def __init__(
        self,
        screen: Screen,
        commands: Callable[[], Sequence[Command]],
        names: Callable[[], Sequence[str]],
        readings: Callable[[], Sequence[Option]],
    ) -> None:
        # Imported here: it is slow to load, and a pipe has no use for it.
        from prompt_toolkit import PromptSession
        from prompt_toolkit.completion import CompleteEvent, Completer, Completion
        from prompt_toolkit.document import Document

        class Words(Completer):
            def get_completions(
                self, document: Document, complete_event: CompleteEvent
            ) -> Iterable[Completion]:
                asked = complete_event.completion_requested
                line = document.text_before_cursor
                try:
                    kinds = readings() if line.casefold().startswith("/as ") else ()
                    found = completions(line, commands(), names() if asked else (), kinds)
                except SaveError:
                    # The error is reported when the line is sent.
                    return []
                return [Completion(word, -typed, display_meta=help) for word, typed, help in found]

        self.screen = screen
        self._new_session: Callable[[], PromptSession[str]] = lambda: PromptSession(
            completer=Words(), erase_when_done=True, reserve_space_for_menu=3
        )
        self.session = self._new_session()

    def forget(self) -> None:
        self.session = self._new_session()

    def read(self, prompt: RenderableType) -> str:
        from prompt_toolkit.formatted_text import ANSI

        screen = self.screen
        screen.rest()
        screen.echo()
        offer, screen.offer = screen.offer, None
        # A bare key is kept off the line, where a sentence typed instead would run on from it.
        start = offer[1] if offer and len(offer[1]) > _KEY else ""
        if offer:
            # A suggestion that is all on the input line need not be shown twice.
            brief = start and start in offer[0]
            note = "A suggestion. Enter takes it, or change it first." if brief else offer[0]
            prompt = Group(prompt, draw.words(note, "italic"))
        above = "\n" + screen.rendered(prompt)
        if above.count("\n") > screen.console.height - 6:
            screen.print(prompt)
            above = ""
        while True:
            try:
                line = self.session.prompt(ANSI(f"{above}> "), default=start, handle_sigint=False)
                return line.strip()
            except KeyboardInterrupt:
                # Ctrl-C clears a line that has words on it, and on an empty one it leaves.
                if not self.session.default_buffer.text:
                    raise EOFError from None
                start = ""


def completions(
    line: str, commands: Sequence[Command], names: Sequence[str], kinds: Sequence[Option] = ()
) -> list[tuple[str, int, str]]:
    """List completions: each word, how many typed letters it replaces, and its help."""
    if line.startswith("/") and " " not in line:
        return [
            (f"/{command.name}", len(line), f"{command.words}  {command.help}".strip())
            for command in commands
            if command.name.startswith(line[1:].casefold())
        ]
    typed, _, words = line.partition(" ")
    for command in commands:
        if command.choices and typed.casefold() == f"/{command.name}":
            wanted = words.casefold().split()
            fitting = (c for c in command.choices if all(w in c.casefold() for w in wanted))
            return [(choice, len(words), "") for choice in fitting]
    last = line.rpartition(" ")[2]
    if kinds and line.count(" ") == 1:
        begun = [kind for kind in kinds if kind.value.startswith(last.casefold())]
        return [(kind.value, len(last), kind.hint or kind.label) for kind in begun]
    return [(name, len(last), "") for name in names if name.casefold().startswith(last.casefold())]
