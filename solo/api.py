"""The Python API, which `solo` exports. docs/api.md describes it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Literal, Self

from solo.cli.saves import open_or_start
from solo.core import Event, Seat, SoloError
from solo.seats.oracle import OracleSeat
from solo.table import Listener, Question, Table

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel


class Game:
    """A campaign being played. `open_campaign` makes one; close it, or use it in `with`.

    Each call that plays gives the events up to the next question for a person. If it raises
    instead, the events so far are given by the next call.
    """

    def __init__(self, table: Table) -> None:
        self._table = table
        self._events: list[Event] = []
        table.works_ahead, table.reads_files = False, True
        table.listener = Listener(event=lambda event: self._events.append(event))

    @property
    def question(self) -> Question:
        """The open question for a person. Reading it first lets the GM finish its turn."""
        return self._table.advance()

    def advance(self) -> list[Event]:
        """Play up to the next question: at the start, and again after GMUnavailableError."""
        self._table.advance()
        events, self._events = self._events, []
        return events

    def answer(self, values: Mapping[str, object], position: str | None = None) -> list[Event]:
        """Answer with values that fit `question.schema`. A stale `position` is refused."""
        self._table.advance()
        self._table.answer(values, position)
        return self.advance()

    def say(self, line: str) -> list[Event]:
        """Take a line as typed in the terminal, slash commands included."""
        if not line.lstrip().startswith("/"):
            self._table.advance()
        self._table.say(line)
        return self.advance()

    def history(self, before: str = "", limit: int = 50) -> list[Event]:
        """Stored events, newest first. For the next page, pass the last one's id as `before`."""
        return self._table.history(before, limit)

    def close(self) -> None:
        """Close the campaign's file. Every step was saved as it was made."""
        self._table.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def open_campaign(
    save: str | PathLike[str] | None = None,
    *,
    scenario: str | PathLike[str] | None = None,
    game: str | None = None,
    seed: int | None = None,
    characters: Sequence[str | PathLike[str]] = (),
    gm: Literal["oracle", "human"] | BaseChatModel = "oracle",
    context: int = 4096,
) -> Game:
    """Open the campaign in a file, or start one there. Without a file it lives in memory.

    `scenario`, `seed` and `characters` count only for a new campaign. `gm` may be any LangChain
    chat model, and `context` is then the most tokens that a prompt and its reply may take.
    """
    seat: Seat | None
    if gm in ("oracle", "human"):
        seat = OracleSeat() if gm == "oracle" else None
    else:
        from langchain_core.runnables import Runnable

        from solo.seats.model import ModelSeat

        # `bind` and `with_config` wrap a chat model in a Runnable of another class.
        if not isinstance(gm, Runnable):
            raise SoloError(f'The GM is "oracle", "human" or a LangChain chat model, not {gm!r}.')
        seat = ModelSeat(gm, context=context)
    campaign = open_or_start(
        None if save is None else Path(save),
        None if scenario is None else str(scenario),
        game=game,
        seed=seed,
        characters=[Path(each) for each in characters],
        in_memory=save is None,
    )
    return Game(Table(campaign, seat))
