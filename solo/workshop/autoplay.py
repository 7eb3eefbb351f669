"""Bots play a scenario many times. A run depends on the seed and its number alone."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing import get_context, parent_process
from random import Random
from threading import Thread
from typing import Any

from pydantic import BaseModel

from solo.campaign import Campaign
from solo.core import AnyRules, Ask, Ending, Event, Role, Seat, SoloError, drive
from solo.workshop.bots import TEMPERAMENTS, Bot

MOST_INPUTS = 1000
"""A run in which the player has answered this often without an ending is given up."""
_CHUNK = 5
_WORTH_A_WORKER = 10


@dataclass(frozen=True, slots=True)
class Run:
    """How one run went. Without an ending, `fault` says why."""

    number: int
    temperament: str
    inputs: int
    protagonists: frozenset[str]
    ending: Ending | None
    fault: str = ""


class _Endless(Exception):
    pass


@dataclass(frozen=True, slots=True)
class Playtest:
    """A scenario for bots to play. Without a party, each run makes its own characters."""

    rules: AnyRules
    scenario: BaseModel
    seed: int
    party: Sequence[BaseModel] = ()

    def runs(self, count: int, workers: int = 1, gm: Seat | None = None) -> Iterator[Run]:
        """Play runs 1 to `count`, yielding them in order. With a `gm`, only one plays at a time."""
        numbers = range(1, count + 1)
        workers = min(workers, count // _WORTH_A_WORKER)
        if gm or workers < 2:
            yield from (self.run(number, gm) for number in numbers)
            return
        pool = ProcessPoolExecutor(workers, get_context("spawn"), _begin_worker)
        try:
            yield from pool.map(self.run, numbers, chunksize=_CHUNK)
        finally:
            pool.shutdown(cancel_futures=True)

    def run(
        self, number: int, gm: Seat | None = None, tell: Callable[[Event], None] = lambda _: None
    ) -> Run:
        """Play up to the first ending, telling each event."""
        temperament = TEMPERAMENTS[(number - 1) % len(TEMPERAMENTS)]
        luck = Random(f"{self.seed}/autoplay/{number}")
        people = [panel.title for panel in self.rules.handout(self.scenario).people]
        bot = Bot(temperament, people, luck)
        inputs = 0
        protagonists: set[str] = set()

        def player(ask: Ask[Any], state: BaseModel) -> object:
            nonlocal inputs
            if (inputs := inputs + 1) > MOST_INPUTS:
                raise _Endless
            if ask.who and ask.who not in protagonists:
                protagonists.update(self.rules.view(state).protagonists)
            return bot.answer(ask)

        ending, fault = None, ""
        try:
            for event in self._at_a_table(luck, player, gm) if gm else self._bare(luck, player):
                tell(event)
                if event.kind == "ending":
                    ending = Ending.model_validate(event.data)
                    break
        except _Endless:
            fault = f"There was no ending after {MOST_INPUTS:,} inputs."
        except (ArithmeticError, AssertionError, LookupError, RuntimeError, ValueError) as error:
            # One run that trips the rules should not cost the author the other 999.
            fault = f"The rules failed, which is a fault in solo: {error!r}"
        except SoloError as error:
            if gm:
                raise
            fault = str(error)
        return Run(number, temperament.name, inputs, frozenset(protagonists), ending, fault)

    def _bare(self, luck: Random, player: Callable[[Ask[Any], Any], object]) -> Iterator[Event]:
        """Drive the rules directly with the oracle as the GM, storing nothing."""
        state = self.rules.start(self.scenario.model_copy(deep=True), self.party)

        def answer(ask: Ask[Any]) -> object:
            return player(ask, state) if ask.role is Role.PLAYER else None

        for _ in range(20 * MOST_INPUTS):
            yield from drive(self.rules.next(state), luck, answer)[1]
        raise _Endless

    def _at_a_table(
        self, luck: Random, player: Callable[[Ask[Any], Any], object], gm: Seat
    ) -> Iterator[Event]:
        with Campaign.create(
            None, self.rules, seed=luck.getrandbits(32), scenario=self.scenario, party=self.party
        ) as campaign:
            yield from campaign.proceed()
            while True:
                if (ask := campaign.ask).role is Role.PLAYER:
                    yield from campaign.answer(player(ask, campaign.state), role=ask.role)
                else:
                    reply = gm.answer(ask, campaign.situation())
                    yield from campaign.answer(reply.answer, role=ask.role, source=reply.source)


def _begin_worker() -> None:
    """Make a worker process ignore Ctrl-C, and exit if its parent dies."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = parent_process()
    assert parent

    def follow() -> None:
        parent.join()
        os._exit(1)

    Thread(target=follow, daemon=True).start()
