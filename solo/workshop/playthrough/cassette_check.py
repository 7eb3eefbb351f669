"""Checking a cassette, by putting each recorded question through the real seat and client."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from difflib import SequenceMatcher, unified_diff
from pathlib import Path
from typing import Any

from solo.core import Ask, Form, GMUnavailableError, Situation
from solo.llm.cassette import Cassette, CassetteMissError, cassette
from solo.seats.gm import build_seat
from solo.seats.model import ModelSeat
from solo.seats.script import written
from solo.seats.settings import GMSettings
from solo.workshop.playthrough.schema import Recorded

LONGEST_DIFFERENCE = 14


class CassetteChecker:
    """Compares stored answers with those that a model's seat gets from a cassette."""

    def __init__(self, opened: Cassette, seat: ModelSeat) -> None:
        self._opened, self._seat = opened, seat

    def differs(self, ask: Ask[Any], situation: Situation, stored: Form) -> str:
        """Describe how the cassette's answer differs from the stored one; empty if it does not."""
        try:
            answer = self._seat.answer(ask, situation).answer
        except CassetteMissError:
            attempts = self._seat.last_log.attempts if self._seat.last_log else []
            change = self._nearest(_lines(attempts[-1].messages if attempts else ()))
            return f"The cassette holds no reply to this prompt for {ask.id}.\n{change}"
        except GMUnavailableError as error:
            return f"The cassette's reply to {ask.id} cannot be read. {error}"
        if answer == stored:
            return ""
        cause = f"The cassette's reply to {ask.id} no longer gives the stored answer."
        return f"{cause}\n- {written(stored)}\n+ {written(answer)}"

    def _nearest(self, sent: list[str]) -> str:
        """Diff a prompt against the most similar one that has not been played."""
        prompts = [
            _lines([(each["role"], each["content"]) for each in body["messages"]])
            for body in self._opened.unplayed()
        ]
        if not prompts:
            return "Every reply in it has been played."
        was = max(prompts, key=lambda lines: SequenceMatcher(None, lines, sent).quick_ratio())
        changed = [line for line in list(unified_diff(was, sent, n=0))[2:] if line[0] != "@"]
        shown = [f"{line[0]} {line[1:]}" for line in changed[:LONGEST_DIFFERENCE]]
        if len(changed) > len(shown):
            shown.append(f"… and {len(changed) - len(shown)} more lines")
        return "\n".join(shown) or "The words are the same, but the form or a guard's check is not."


@contextmanager
def playing(path: Path, recorded: Recorded) -> Iterator[CassetteChecker]:
    """Open a cassette. While it is open, no request leaves this process."""
    settings = GMSettings(
        gm="model",
        base_url="http://replay.invalid/v1",
        model="recorded",
        context=recorded.context,
        latitude=recorded.latitude,
    )
    seat = build_seat(settings)
    assert isinstance(seat, ModelSeat)
    with cassette(path) as opened, closing(seat):
        yield CassetteChecker(opened, seat)


def _lines(messages: Sequence[tuple[str, str]]) -> list[str]:
    return [line for _, text in messages for line in text.splitlines() if line.strip()]
