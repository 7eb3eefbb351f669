"""/back plays on from an earlier passage."""

import pytest

from solo.campaign import Campaign
from solo.core import SoloError
from solo.seats.oracle import OracleSeat
from solo.table import Listener, Table
from tests.toy import Crossing, Traveller, ferry

LINES = ["I ring the bell.", "I feed the heron.", "I ring the anvil."]


@pytest.fixture
def table():
    crossing = Crossing(title="The Crossing", keeper="Ulf", secret="Ulf lies")
    party = [Traveller(name="Retta")]
    campaign = Campaign.create(None, ferry(), seed=1, scenario=crossing, party=party)
    with Table(campaign, OracleSeat()) as table:
        table.advance()
        play(table, *LINES)
        yield table


def play(table, *lines):
    shown = []
    table.listener = Listener(event=shown.append)
    for line in lines:
        table.say(line)
        table.advance()
    return shown


def said(table):
    return [event.text for event in table.campaign.past.events() if event.role == "player"]


def test_a_listed_number_goes_back_to_that_passage_and_the_rest_is_a_branch(table):
    whole, tip = list(table.campaign.past.events()), table.campaign.history.head.id
    entries = play(table, "/back")[0].panels[0].entries
    assert [(each.label, each.value) for each in entries[1:3]] == [
        ("6 You", LINES[0]),
        ("5 GM", whole[-5].text),
    ]
    play(table, "/back 5")
    assert list(table.campaign.past.events()) == whole[:-4]
    play(table, "I swim.", f"/branches {tip}")
    assert list(table.campaign.past.events()) == whole


def test_words_find_a_passage_and_several_matches_are_listed(table):
    entries = play(table, "/back i RING")[0].panels[0].entries
    assert [each.value for each in entries] == [LINES[0], LINES[2]]
    assert said(table) == LINES
    play(table, "/back feed the heron")
    assert said(table) == LINES[:2]


@pytest.mark.parametrize("words", ["0", "99", "9" * 5000, "the moon", "?", "1"])
def test_nowhere_to_go_back_to_changes_nothing(table, words):
    position = table.campaign.position
    with pytest.raises(SoloError):
        table.say(f"/back {words}")
    assert table.campaign.position == position
