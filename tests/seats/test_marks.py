"""The words in which a small model is offered the effects of a win. Its replies are scripted."""

import pytest

from solo.cli.saves import open_or_start
from solo.llm.request import Completion
from solo.seats import decisions
from solo.seats.oracle import OracleSeat
from solo.seats.prompts import Prompts
from solo.table import Table


@pytest.mark.parametrize(
    ("said", "effect"),
    [
        ("Ragna does as I ask", "nothing more"),
        ("nothing more", "nothing more"),
        ("Ragna is taken prisoner", "Ragna is held"),
        ("Ragna joins my side", "Ragna is won over"),
        ("Ragna dies", "Ragna dies"),
    ],
)
def test_a_favour_can_be_told_by_name_without_marking_anyone(said, effect):
    with Table(
        open_or_start(None, "the-bridge-wife", seed=11, in_memory=True), OracleSeat()
    ) as table:
        while not (question := table.advance()).free_text:
            table.answer(question.suggested)
        table.say("/social get Ragna to carry my pack")
        ask, situation = table.campaign.ask, table.campaign.situation()
        wording = Prompts().wording(ask, situation)
    own = Completion('{"same_as": "get Ragna to carry my pack"}')
    assert decisions.read(ask, wording, own)["same_as"] == "none"
    assert said in decisions.schema(ask, wording)["properties"]["effect"]["enum"]
    assert decisions.read(ask, wording, Completion(f'{{"effect": "{said}"}}'))["effect"] == effect
