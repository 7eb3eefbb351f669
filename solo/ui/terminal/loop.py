"""The loop: let the seats answer, show the question, take a line."""

import sys
from typing import Any

from rich.console import Group

from solo.core import Event, Option, Role, SaveError, SoloError, Stopped
from solo.seats.oracle import OracleSeat
from solo.store import MovedOnError
from solo.table import Listener, Question, Table, Work
from solo.ui.terminal import draw
from solo.ui.terminal.asking import fill_in, is_a_form, prompt_for
from solo.ui.terminal.interrupts import Interrupt, on_ctrl_c
from solo.ui.terminal.keyboard import Editor, Keyboard, Pipe
from solo.ui.terminal.screen import Screen

_REDRAWN = 8
_WAYS_ON = (
    Option("retry", "retry", key="r"),
    Option("once", "oracle, this once", key="o"),
    Option("oracle", "oracle from now on", key="a"),
    Option("quit", "quit", key="q"),
)


def play(table: Table, gm: str = "") -> int:
    """Play until /quit or the end of input, and give the exit status. `gm` describes the GM."""
    return Terminal(table, gm).play()


class Terminal:
    """Plays a Table in the terminal, connecting it to a Screen and a Keyboard."""

    def __init__(self, table: Table, gm: str) -> None:
        self.table, self._gm = table, gm
        self._interrupt = Interrupt(table.stop)
        self.screen = screen = Screen()
        self.keyboard: Keyboard = Pipe(screen)
        if (
            sys.stdin.isatty()
            and screen.console.is_terminal
            and not screen.console.is_dumb_terminal
        ):
            self.keyboard = Editor(screen, table.commands, self._names, table.readings)
        self.status = 0
        self._drawn = ""
        self._form: dict[str, Any] = {}
        table.listener = Listener(
            event=self._event,
            draft=screen.draft,
            withdraw=screen.rest,
            work=self._work,
            rewind=self._rewind,
        )

    def play(self) -> int:
        try:
            with on_ctrl_c(self._interrupt.hear):
                self.table.welcome()
                while not self.table.over:
                    self._round()
        except (EOFError, KeyboardInterrupt):
            pass
        finally:
            self.screen.rest()
        self.screen.print(draw.words("Every step is saved. `solo` goes on from here.", "dim"))
        return self.status

    def _round(self) -> None:
        try:
            question = self.table.advance()
        except Stopped:
            self._interrupt.forget()
            if self.table.question is None:
                self._held_up("Stopped. Your turn is kept.")
            else:
                self.screen.print(draw.words("Stopped.", "dim"))
        except MovedOnError as error:
            self.screen.error(str(error))
        except SaveError as error:
            self.status = 1
            self._wait_for_the_file(str(error))
        except SoloError as error:
            self.status = 1
            self._held_up(f"{error}\nYour turn is kept.")
        else:
            self.status = 0
            self._ask(question)

    def _ask(self, question: Question) -> None:
        if self._drawn != question.position:
            self._drawn, self._form = question.position, {}
            if question.panels:
                self.screen.print(Group(*map(draw.panel, question.panels)))
        self._interrupt.forget()
        if is_a_form(question):
            line = fill_in(self.table, question, self.screen, self.keyboard, self._form)
        else:
            line = self.keyboard.read(prompt_for(self.table, question))
        self._say(line, question.position)

    def _say(self, line: str | None, position: str | None = None) -> None:
        """Send the table a line, or with None the form that was just filled in."""
        try:
            if line is None:
                self.table.answer(self._form, position)
            else:
                self.screen.typed(line)
                self.table.say(line, position)
        except Stopped:
            self._interrupt.forget()
            self.screen.print(draw.words("Stopped. Nothing has changed.", "dim"))
        except MovedOnError as error:
            self.screen.error(str(error))
            self._rewind()
        except SoloError as error:
            self.screen.error(str(error))

    def _held_up(self, why: str) -> None:
        """After the GM fails or is stopped, offer to retry, use the oracle or quit."""
        self.screen.error(why)
        self._interrupt.forget()
        ways = {word: o.value for o in _WAYS_ON for word in (o.key, o.label)}
        ways |= {"": "retry", "oracle": "once"}
        prompt = Group(draw.menu(_WAYS_ON, ["retry"]), draw.words("/undo also works.", "dim"))
        while (line := self.keyboard.read(prompt)).casefold() not in ways:
            if line.startswith("/"):
                self._say(line)
                return
            self.screen.error("Press Enter to retry, or type o, a or q.")
        match ways[line.casefold()]:
            case "once":
                self.table.oracle_once()
            case "oracle":
                self._oracle_from_now_on()
            case "quit":
                self.table.over = True

    def _oracle_from_now_on(self) -> None:
        old = self.table.seats[Role.GM]
        self.table.seat_gm(OracleSeat())
        if old:
            old.close()
        try:
            self.table.campaign.use_oracle_instead_of(self._gm)
        except SaveError as error:
            self.screen.error(str(error))

    def _wait_for_the_file(self, why: str) -> None:
        """After an error in reading or writing the campaign, offer to retry or quit."""
        self.screen.error(why)
        self._interrupt.forget()
        line = self.keyboard.read(draw.menu([_WAYS_ON[0], _WAYS_ON[-1]], ["retry"]))
        self.table.over = line.casefold().removeprefix("/") in ("q", "quit", "exit")

    def _work(self, work: Work) -> None:
        self._interrupt.renew()
        self.screen.work(work)

    def _event(self, event: Event) -> None:
        if (
            "removes" in event.data
            and "aside" not in event.data
            and self.screen.console.is_terminal
        ):
            # Words that a player asked to be rid of should not stay in sight.
            self.screen.rest()
            self.screen.console.clear()
            self.keyboard.forget()
            self._rewind()
        self.screen.event(event)

    def _rewind(self) -> None:
        """Reprint the story from its latest passage, as after an undo."""
        self._drawn = ""
        latest = self.table.history(limit=_REDRAWN)
        told = [number for number, event in enumerate(latest) if event.kind == "prose"]
        for event in reversed(latest[: told[0] + 1 if told else 0]):
            self.screen.print(draw.event(event))

    def _names(self) -> list[str]:
        view = self.table.view()
        return [*(figure.name for figure in view.cast), *view.protagonists, *view.places]
