"""The seat that answers from tables, with no model."""

from dataclasses import dataclass
from typing import Any

from solo.core import Ask, Reply, Seat, Situation


@dataclass(frozen=True, slots=True)
class OracleSeat(Seat):
    """Answers each Ask with the Ask's own `oracle` function."""

    remark: str = ""
    """A remark to show with each of its passages."""

    def answer(self, ask: Ask[Any], situation: Situation) -> Reply:
        return Reply(ask.oracle(situation.luck), "oracle", self.remark)
