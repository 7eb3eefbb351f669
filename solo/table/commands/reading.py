"""/as: correcting the GM's reading of a line."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solo.core import Role, SoloError

if TYPE_CHECKING:
    from solo.table.table import Table


def reread(table: Table, words: str) -> None:
    campaign = table.campaign
    steps = campaign.history.lineage(campaign.history.head)
    step = next((each for each in steps if each.ask == "turn.read"), None)
    if step is None or step.parent is None:
        raise SoloError("No line has been read yet.")
    kind, _, target = words.partition(" ")
    campaign.switch(step.parent)
    table.listener.rewind()
    values = {"choice": kind} | ({"to": target} if target else {})
    table.show(campaign.answer(values, role=Role.GM))
