"""An open campaign whose file or GM fails it: the page says why, and play goes on afterwards."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from solo.campaign import Campaign
from solo.cli.games import rules_for
from solo.core import SaveError
from solo.seats.settings import GMSettings
from solo.store import file
from solo.ui.web.open_campaign import OpenCampaign
from tests.scripted_server import Refusal, ScriptedServer
from tests.toy import Crossing, Traveller, ferry
from tests.ui.web.reader import opened, said

ORACLE = GMSettings(gm="oracle")


def new_ferry(path):
    crossing = Crossing(title="The Crossing", keeper="Ulf", secret="Ulf lies")
    Campaign.create(path, ferry(), seed=1, scenario=crossing, party=[Traveller(name="R")]).close()
    return path


def shown(campaign):
    """The page's regions, once the work in hand is done and the file has been looked at."""
    campaign._thread.submit(int).result()
    campaign.look()
    campaign._thread.submit(int).result()
    return campaign.feed.regions


def say(campaign, line):
    campaign.move(lambda table: table.say(line), line).result()
    return shown(campaign)


@pytest.fixture
def path(tmp_path):
    return new_ferry(tmp_path / "ferry.solo")


@pytest.fixture
def campaign(path, monkeypatch):
    monkeypatch.setattr(file, "BUSY_TIMEOUT", 0.01)
    with closing(OpenCampaign(opened(path), ORACLE)) as campaign:
        shown(campaign)
        yield campaign


@pytest.mark.parametrize("lock", ["IMMEDIATE", "EXCLUSIVE"])
def test_a_locked_file_refuses_a_move_until_it_is_let_go(campaign, path, lock):
    with closing(sqlite3.connect(path)) as other:
        other.execute(f"BEGIN {lock}")
        with pytest.raises(SaveError, match="held by another program"):
            say(campaign, "I wave.")
        shown(campaign)
    assert not say(campaign, "I wave again.")["problem"]
    assert said(path) == ["I wave again."]


def test_a_damaged_file_is_left_alone_and_played_on_once_it_is_restored(campaign, path):
    whole = path.read_bytes()
    path.write_bytes(damaged := whole[:24] + b"\xff" * (len(whole) - 24))
    with pytest.raises(SaveError, match="left as it is"):
        say(campaign, "I wave.")
    assert "left as it is" in shown(campaign)["problem"]
    assert path.read_bytes() == damaged
    path.write_bytes(whole)
    assert not shown(campaign)["problem"]
    say(campaign, "I wave again.")
    assert said(path) == ["I wave again."]


def test_a_deleted_file_refuses_a_move_and_is_not_made_anew(campaign, path):
    path.unlink()
    with pytest.raises(SaveError, match="moved or deleted"):
        say(campaign, "I wave.")
    assert "moved or deleted" in shown(campaign)["problem"]
    assert not path.exists()


def test_an_older_copy_put_in_its_place_is_shown_and_played(campaign, path):
    copy = shutil.copy(path, path.with_name("copy.solo"))
    say(campaign, "I wave.")
    copy.replace(path)
    assert "I wave." not in shown(campaign)["story"]
    say(campaign, "I sit.")
    assert said(path) == ["I sit."]


@pytest.fixture
def broken_gm():
    with ScriptedServer() as model:
        model.then = Refusal(401)
        yield GMSettings(gm="model", base_url=model.url, model="scripted")


def test_the_oracle_from_now_on_lasts_until_another_gm_is_chosen(path, broken_gm):
    with closing(OpenCampaign(opened(path), broken_gm)) as campaign:
        assert "Try again" in shown(campaign)["ask"]
        campaign.move(lambda _: campaign.use_oracle(True)).result()
        shown(campaign)
    with closing(OpenCampaign(opened(path), broken_gm)) as campaign:
        assert "Your say" in say(campaign, "I wave.")["ask"]
    with closing(OpenCampaign(opened(path), broken_gm.model_copy(update={"model": "b"}))) as other:
        assert shown(other)["seat"].startswith("b at ")


def test_a_typed_goal_stays_on_the_page_while_the_gm_is_unreachable(tmp_path, broken_gm):
    path = tmp_path / "trollbabe.solo"
    Campaign.create(path, rules_for("trollbabe"), seed=1).close()
    with closing(OpenCampaign(opened(path), ORACLE)) as campaign:
        while 'data-ask="turn"' not in shown(campaign)["ask"]:
            campaign.move(lambda table: table.answer(table.question.suggested)).result()
        campaign.reseat(broken_gm)
        page = say(campaign, "/fight wrestle the bell from its tower")
    assert "Your turn is kept" in page["ask"]
    assert "wrestle the bell from its tower" in page["story"] + page["ask"]
