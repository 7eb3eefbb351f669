"""Seats, drafts, stopping, and work done while the player thinks."""

from dataclasses import replace
from threading import Event as Flag

import pytest

from solo.campaign import Campaign
from solo.core import (
    GMUnavailableError,
    Narration,
    Reply,
    Role,
    SaveError,
    Seat,
    Stopped,
    WrongRoleError,
)
from tests.campaign import real
from tests.playing import ORACLE, Watched, at_the_ferry, reopened


class Scripted(Seat):
    """A GM that does whatever `act` does, and is otherwise the oracle."""

    def __init__(self):
        self.asked, self.act = [], lambda ask, situation: None

    def answer(self, ask, situation):
        self.asked.append((ask, situation))
        if text := self.act(ask, situation):
            return Reply(Narration(text=text), "model")
        return ORACLE.answer(ask, situation)


def unreachable(ask, situation):
    raise GMUnavailableError("Nothing answers.")


def test_a_player_cannot_answer_for_a_seated_gm():
    table = at_the_ferry(dice=[6])
    table.say("/cross")
    with pytest.raises(WrongRoleError):
        table.answer({"text": "I win everything."})
    with pytest.raises(WrongRoleError):
        table.say("I win everything.")


def test_a_person_in_the_gms_seat_is_asked_and_shown_the_facts():
    table = at_the_ferry(gm=None)
    assert (table.question.role, table.question.id) == (Role.GM, "frame")
    assert "The river runs high." in table.question.panels[0].as_text()
    table.play("Fog lies on the water.")
    assert (table.shown[-1].role, table.shown[-1].source) == (Role.GM, "human")
    assert table.question.role == Role.PLAYER


def test_an_unreachable_gm_keeps_the_turn_and_the_oracle_may_stand_in_once():
    table = at_the_ferry(gm=(gm := Scripted()))
    gm.act = unreachable
    with pytest.raises(GMUnavailableError):
        table.play("Hello.")
    assert table.story()[-1] == "Hello."
    table.say("/oracle")
    table.advance()
    assert "stood in" in table.shown[-1].remark
    with pytest.raises(GMUnavailableError):
        table.play("Hello again.")
    table.seat_gm(ORACLE)
    assert table.advance().id == "turn"


def test_a_stopped_reply_is_withdrawn_and_the_question_stays_open():
    table, heard = at_the_ferry(gm=(gm := Scripted())), []
    table.listener = replace(
        table.listener,
        work=lambda work: heard.append(work.label),
        draft=lambda text: heard.append(text) or table.stop.set(),
        withdraw=lambda: heard.append(None),
    )
    gm.act = lambda ask, situation: situation.draft("Ulf") or "Ulf turns."
    with pytest.raises(Stopped):
        table.play("Hello.")
    assert heard == ["The GM is narrating", "Ulf", None]
    assert table.story()[-1] == "Hello."
    gm.act = lambda ask, situation: "Ulf nods."
    table.advance()
    assert table.story()[-2:] == ["Hello.", "Ulf nods."]


def test_enter_takes_the_default_or_offers_a_suggestion_and_then_takes_that():
    table = at_the_ferry(dice=[1])
    table.play("/cross", "0")
    position = table.question.position
    assert table.play("") == "Suggestion: I go under.\nEnter takes it."
    assert table.question.position == position
    assert table.play("") == "I go under."
    assert (table.shown[-1].role, table.shown[-1].source) == (Role.PLAYER, "oracle")
    table.campaign.force = lambda _: (6,)
    assert "The landing" in table.play("/cross", "")


def test_a_lesson_is_given_once_in_a_campaign():
    table = at_the_ferry(dice=[1, 1])
    assert "Four or more crosses." in table.play("/cross")
    assert "Four or more crosses." not in table.play("/undo", "/cross")
    again = reopened(table)
    assert (again.advance().id, again.shown) == ("coin", [])


def test_resuming_gives_a_recap_and_what_resuming_offers_and_changes_nothing():
    table = at_the_ferry()
    table.play("Is it deep?")
    again = reopened(table)
    again.welcome()
    recap, offer = again.shown
    assert "Ulf's Ferry" in recap.text
    assert "Is it deep?" in recap.text
    assert "/rest" in offer.text
    assert again.advance() == table.question


class Eager(Scripted):
    works_ahead = True

    def __init__(self):
        super().__init__()
        self.idled, self.foreseen, self.warmed, self.waits = Flag(), [], [], False

    def foresee(self, ask, situation, stop):
        self.foreseen.append((ask.id, situation.view, situation.luck.getstate()))

    def idle(self, situation, stop, like):
        self.warmed.append(like and like[0].id)
        self.idled.set()
        self.gave_way = self.waits and stop.wait(10)


def settle(table):
    table._background._thread.join(10)


def test_idle_work_gives_way_before_the_gm_is_asked():
    gm = Eager()
    gm.waits = True
    table = at_the_ferry(gm=gm)
    assert gm.idled.wait(10)
    gm.act = lambda ask, situation: f"Gave way: {gm.gave_way}."
    assert "Gave way: True." in table.play("Hello.")
    table.close()


def test_at_a_free_turn_the_gm_is_shown_the_question_that_a_line_would_bring():
    table = at_the_ferry(gm=(gm := Eager()))
    settle(table)
    assert gm.warmed[-1] == "reply"
    assert table.story() == reopened(table).story()
    assert table.question.id == "turn"
    table.close()


def test_after_a_loss_the_reply_is_warmed_and_so_is_the_question_of_a_false_claim():
    table = real.at_a_turn("trollbabe")
    table.campaign.force = lambda chance: (1,)
    table.play("/social make Ragna listen")
    while not table.question.free_text:
        table.play("")
    table.seat_gm(gm := Eager())
    table.advance()
    settle(table)
    assert gm.warmed[:3] == ["turn.reply", "turn.read", "turn.presumes"]
    table.close()


def test_a_seat_that_does_not_work_ahead_is_left_alone():
    gm = Eager()
    gm.works_ahead = False
    table = at_the_ferry(gm=gm)
    table.close()
    assert not gm.idled.is_set()


def test_the_gm_foresees_the_very_question_that_the_default_leads_to():
    table = at_the_ferry(gm=(gm := Eager()), dice=[6])
    table.play("/cross")
    position = table.question.position
    settle(table)
    assert reopened(table).question.position == position
    gm.act = lambda ask, situation: gm.foreseen.append(situation.luck.getstate())
    table.say("")
    table.step()
    assert gm.foreseen[0] == ("secret", gm.asked[-1][1].view, gm.foreseen[-1])
    table.close()


def test_a_summary_is_written_in_idle_time_stored_and_voided_by_an_amendment():
    table = at_the_ferry(gm=(gm := Eager()), dice=[6])
    gm.act = lambda ask, situation: "She got over." if ask.id == "scene.summary" else None
    table.play("/cross")
    settle(table)
    assert "I try the river." in gm.asked[-1][0].facts["passages"]
    assert reopened(table).campaign.memory.summaries(5) == ["She got over."]
    table.say("/edit You wade ashore.")
    assert "You wade ashore." in table.campaign.memory.summaries(5)[0]
    table.close()


@pytest.mark.parametrize("line", ["/edit Other words.", "/x"])
def test_amending_in_a_window_left_behind_keeps_what_the_other_has_played(line, tmp_path):
    behind = at_the_ferry(tmp_path / "a.solo")
    ahead = Watched(Campaign.open(tmp_path / "a.solo", lambda _: behind.campaign.rules))
    ahead.play("Is it deep?")
    with pytest.raises(SaveError, match="another window"):
        behind.say(line)
    assert behind.advance().position == ahead.question.position
    assert behind.story() == ahead.story()
    assert "Is it deep?" in behind.story()
