"""The seat that answers from tables, with no model."""

from dataclasses import dataclass
from typing import Any

from solo.core import Ask, Reply, Seat, Situation


@dataclass(frozen=True, slots=True)
class OracleSeat(Seat):
    """Gives every Ask the answer that the rules wrote for it."""

    remark: str = ""
    """Put on each of its passages."""

    def answer(self, ask: Ask[Any], situation: Situation) -> Reply:
        return Reply(ask.oracle(situation.luck), "oracle", self.remark)
