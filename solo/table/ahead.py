"""What the GM's seat may do while a person reads and types. None of it writes history.

A seat takes part by having a true `works_ahead`, and any of these:

- `foresee(ask, situation, stop)`: the question that will come next if the person takes the default.
- `idle(situation, stop, like)`: time to spare, as for warming a cache. `like` is the question that
  a typed line would bring, with other words in the line's place, or None.
- `wants_summaries`: it will be asked `scene.summary` for each scene that has finished.
"""

import logging
from dataclasses import replace
from threading import Event as Flag
from threading import Thread
from typing import Any

from solo.campaign import Campaign
from solo.campaign.elsewhen import foresee
from solo.core import Ask, Narration, Role, Seat, Situation, SoloError, Stopped
from solo.store import Record
from solo.store.memory import gist

SCENES_LOOKED_BACK = 3


class Ahead:
    """One spell of background work, begun at an open question."""

    def __init__(self, campaign: Campaign, seat: Seat) -> None:
        self.stop = Flag()
        self._campaign, self._seat = campaign, seat
        now = campaign.history.head, campaign.ask, campaign.situation(stop=self.stop)
        self._thread = Thread(target=self._work, args=now, name="solo-ahead", daemon=True)
        self._thread.start()

    def finish(self, patience: float | None = None) -> None:
        """Stop it, and wait until the seat is free."""
        self.stop.set()
        self._thread.join(patience)

    def _work(self, head: Record, ask: Ask[Any], situation: Situation) -> None:
        try:
            self._get_ready(head, ask, situation)
            if getattr(self._seat, "wants_summaries", False) and self._sum_up(situation):
                # A summary may stand at the start of the next prompt.
                self._get_ready(head, ask, situation)
        except (Stopped, SoloError):
            # Whatever is wrong with the GM will be said when the GM is next needed.
            pass
        except Exception:
            logging.getLogger("solo").debug("Background work failed", exc_info=True)

    def _get_ready(self, head: Record, ask: Ask[Any], situation: Situation) -> None:
        seat = self._seat
        coming = None if ask.default is None else self._coming(head, ask.default)
        if coming and hasattr(seat, "foresee"):
            seat.foresee(*coming, self.stop)
        typed = {"choice": ask.typed, "text": "Hm."}
        coming = self._coming(head, typed) if ask.free_text else None
        if hasattr(seat, "idle") and not self.stop.is_set():
            seat.idle(situation, self.stop, coming)

    def _coming(self, head: Record, answer: object) -> tuple[Ask[Any], Situation] | None:
        """The question for the GM that an answer would bring."""
        coming = foresee(self._campaign, head, answer)
        if coming is None or coming[0].role != Role.GM or self.stop.is_set():
            return None
        return coming[0], replace(coming[1], stop=self.stop)

    def _sum_up(self, situation: Situation) -> bool:
        memory, written = self._campaign.memory, False
        for scene in memory.scenes(SCENES_LOOKED_BACK):
            if scene.summary is not None or self.stop.is_set():
                continue
            events = memory.scene(scene)
            if not (extract := gist(events)):
                continue
            ask = summary_ask([event.text for event in events if event.kind != "roll"], extract)
            reply = self._seat.answer(ask, situation)
            memory.sum_up(scene, events, ask.accept(reply.answer).text)
            written = True
        return written


def summary_ask(passages: list[str], extract: str) -> Ask[Any]:
    """The question that has the GM sum up a finished scene."""
    return Ask(
        "scene.summary",
        Role.GM,
        Narration,
        "Sum up this scene in two sentences.",
        lambda _: Narration(text=extract),
        facts={"passages": passages},
    )
