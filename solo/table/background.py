"""Work for the GM's seat while the player reads and types. None of it writes history."""

import logging
from dataclasses import replace
from threading import Event as Flag
from threading import Thread
from typing import Any

from solo.campaign import Campaign
from solo.campaign.replay import foresee
from solo.core import Ask, Narration, Reading, Role, Seat, Situation, SoloError, Stopped
from solo.store import StoredStep
from solo.store.memory import extractive_summary

SCENES_TO_SUM_UP = 3
QUESTIONS_AHEAD = 3


class BackgroundWork:
    """A thread that has a seat prepare likely replies and scene summaries at one question."""

    def __init__(self, campaign: Campaign, seat: Seat) -> None:
        self.stop = Flag()
        self._campaign, self._seat = campaign, seat
        now = campaign.history.head, campaign.ask, campaign.situation(stop=self.stop)
        self._thread = Thread(target=self._work, args=now, name="solo-ahead", daemon=True)
        self._thread.start()

    def finish(self, timeout: float | None = None) -> None:
        """Stop it, and wait until the seat is free."""
        self.stop.set()
        self._thread.join(timeout)

    def _work(self, head: StoredStep, ask: Ask[Any], situation: Situation) -> None:
        try:
            self._prefetch(head, ask, situation)
            if self._sum_up(situation):
                # A summary may stand at the start of the next prompt.
                self._prefetch(head, ask, situation)
        except (Stopped, SoloError):
            # Whatever is wrong with the GM will be said when the GM is next needed.
            pass
        except Exception:
            logging.getLogger("solo").debug("Background work failed", exc_info=True)

    def _prefetch(self, head: StoredStep, ask: Ask[Any], situation: Situation) -> None:
        """Have the seat answer what the default answer leads to, then warm its prompt cache."""
        seat = self._seat
        answers = [] if ask.default is None else [ask.default]
        while 0 < len(answers) <= QUESTIONS_AHEAD and (coming := self._coming(head, *answers)):
            answer = seat.foresee(*coming, self.stop)
            answers = [] if answer is None or answer.story_field else [*answers, answer]
        typed = {"choice": ask.typed, "text": "Hm."}
        reading = self._coming(head, typed) if ask.free_text else None
        # Most lines are said to whoever spoke last.
        is_read = reading and reading[0].form is Reading
        reply = self._up_to_prose(head, typed, {"choice": "talk"}) if is_read else []
        fight = self._coming(head, typed, {"choice": "conflict"}) if reply else None
        for like in filter(None, [reply[-1], reading, *reply[:-1], fight]) if reply else [reading]:
            if not self.stop.is_set():
                seat.idle(situation, self.stop, like)

    def _up_to_prose(self, head: StoredStep, *answers: object) -> list[tuple[Ask[Any], Situation]]:
        """The GM's questions after some answers, up to the first that has no default."""
        found: list[tuple[Ask[Any], Situation]] = []
        while len(found) < QUESTIONS_AHEAD and (coming := self._coming(head, *answers)):
            found.append(coming)
            if coming[0].default is None:
                break
            answers = (*answers, coming[0].default)
        return found

    def _coming(self, head: StoredStep, *answers: object) -> tuple[Ask[Any], Situation] | None:
        """The question for the GM that some answers would bring."""
        coming = foresee(self._campaign, head, *answers)
        if coming is None or coming[0].role != Role.GM or self.stop.is_set():
            return None
        return coming[0], replace(coming[1], stop=self.stop)

    def _sum_up(self, situation: Situation) -> bool:
        memory, written = self._campaign.memory, False
        for scene in memory.scenes(SCENES_TO_SUM_UP):
            if scene.summary is not None or self.stop.is_set():
                continue
            events = memory.scene(scene)
            if not (extract := extractive_summary(events)):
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
