"""Ctrl-C asks the GM to stop, and never breaks into the saving or the drawing of a move."""

import signal
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event as Flag
from threading import Thread, current_thread, main_thread
from typing import Any

PATIENCE = 1.0
"""If the GM has not stopped this many seconds after a Ctrl-C, another one ends the program."""


@contextmanager
def on_ctrl_c(handler: Callable[[int, Any], object]) -> Iterator[None]:
    """Install a SIGINT handler for the block. Off the main thread, do nothing."""
    if current_thread() is not main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


class Interrupt:
    """Tracks whether Ctrl-C was pressed since the last prompt, and sets the table's stop flag."""

    def __init__(self, stop: Flag) -> None:
        self._stop = stop
        self._pressed: float | None = None

    def hear(self, *_: object) -> None:
        if self._pressed is None:
            self._pressed = time.monotonic()
            # Setting a flag takes a lock, which the interrupted thread may be holding.
            Thread(target=self._stop.set).start()
        elif time.monotonic() - self._pressed > PATIENCE:
            raise KeyboardInterrupt

    def renew(self) -> None:
        """Stop the GM's new work too, if Ctrl-C came before it began."""
        if self._pressed is not None:
            self._stop.set()

    def forget(self) -> None:
        self._pressed = None
