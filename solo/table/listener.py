"""The callbacks by which interfaces and recorders follow what happens at the table."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from typing import Any

from solo.core import Ask, Event, Reply


@dataclass(frozen=True, slots=True)
class Work:
    """A question that a seat has begun on. It holds no secret."""

    id: str
    label: str
    """Progress text, such as "The GM is narrating"."""
    prose: bool
    """True if the answer is a passage, so that drafts may follow."""


def _ignore(*_: object) -> None:
    pass


@dataclass(frozen=True, slots=True)
class Listener:
    """Callbacks, all made on the thread that called the table."""

    event: Callable[[Event], None] = _ignore
    """Something to show. With an `id` it is stored, and takes the place of any draft. Without one
    it is a passing notice, such as a command's reply. These keys of `data` say more:

    amends: this passage replaces the one with the same id. removes: the id of a passage to take
    off the screen. prefill: a line to put in the input for editing. lesson: the topic taught.
    """
    draft: Callable[[str], None] = _ignore
    """The next sentence of a passage that is still being written."""
    withdraw: Callable[[], None] = _ignore
    """Discard the draft shown so far."""
    work: Callable[[Work], None] = _ignore
    """A seat has started on a question."""
    rewind: Callable[[], None] = _ignore
    """The history has changed, as by an undo, and must be read again."""


@dataclass(frozen=True, slots=True)
class Observer:
    """Callbacks for a recorder, about things that the campaign does not store."""

    typing: Callable[[str], AbstractContextManager[object]] = nullcontext
    """A context manager that is entered while a typed line is handled."""
    asking: Callable[[], None] = _ignore
    """A seat is about to be asked something."""
    consulted: Callable[[Ask[Any], Reply], None] = _ignore
    """The GM has answered one of the table's own questions."""
