import pytest

from solo.core import Role, SoloError
from solo.games.storyhammer.state import REMEMBERED, StoryHammerState
from tests.games.storyhammer.stage import RULES, Stage
from tests.playing import reopened

MISS, HIT = (3, 2, 2, 1), (10, 2, 2, 1)


def test_a_simple_action_costs_two_inputs_and_the_narrator_tells_the_result():
    stage = Stage().rates()
    stage.play("I jump the barrier")
    assert "Success." in stage.draws(HIT)
    told = [event for event in stage.shown if event.kind == "prose"][-1]
    assert told.role is Role.GM
    assert stage.state.story.conflict is None


def test_the_narrator_tells_a_failure_too_and_it_earns_a_perk():
    stage = Stage().rates()
    stage.play("/move jump the barrier")
    stage.draws(MISS, (8,))
    assert stage.gm.count("conflict.failure") == 1
    assert stage.state.perks.hand == [8]


def test_the_narrator_may_waive_an_opposed_draw_and_she_sees_the_terms_first():
    stage = Stage().rates("waived")
    stage.play("/communicate borrow from Ulf")
    assert (stage.question.id, stage.gm.count("conflict.success")) == ("draw.waived", 0)
    stage.play("")
    assert stage.gm.count("conflict.success") == 1
    assert not [event for event in stage.shown if event.throws]


def test_the_narrator_may_waive_a_draw_that_was_rated_before():
    stage = Stage().rates()
    stage.play("/move outrun Ulf")
    stage.rates("waived").play("/ruling", "review", "")
    assert (stage.gm.count("conflict.success"), stage.state.story.conflict) == (1, None)


def test_the_narrator_may_call_for_a_draw():
    stage = Stage().rates()
    stage.gm.says["draw.call"] = {"ability": "will", "goal": "Ignore the cold."}
    assert "Tevhra must ignore the cold." in stage.play("/call")
    assert stage.rows()["Draw"].startswith("Will(Correl): 2 cards")
    stage.draws((2, 1), (8,))
    assert "nothing new to ask" in stage.turn().play("/call")


@pytest.mark.parametrize(
    ("row", "factor"),
    [("extreme", "+ 3 Zone Range (extreme)"), ("zones", "+ 1 Zone Range (mid, 3")],
)
def test_the_narrator_sets_the_zone_range_or_leaves_it_to_the_zones(row, factor):
    stage = Stage().rates(factor="range")
    stage.gm.says["draw.range"] = {"choice": row}
    stage.play("/operate shoot the rope")
    assert factor in stage.rows()["Target"]


def test_a_house_rule_changes_the_draws_that_it_covers_until_it_is_lifted():
    stage = Stage().rates()
    stage.play("/ruling the gravity is low here", "")
    stage.answer({"covers": "move", "target": -2, "cards": 1})
    stage.play("/will ignore the cold")
    assert stage.rows()["Draw"] == "Will(Correl): 2 cards, seeking 6 or better"
    stage.play("n", "/move jump the barrier")
    assert stage.rows()["Draw"] == "Move(Correl): 5 cards, seeking 4 or better"
    assert "The gravity is low here." in reopened(stage).view().now
    stage.play("/ruling", "lift:0")
    assert stage.rows()["Draw"] == "Move(Correl): 4 cards, seeking 6 or better"


def test_the_narrator_may_refuse_a_house_rule():
    stage = Stage()
    stage.gm.says["rules.request"] = {"choice": "no"}
    stage.play("/ruling we always win", "")
    stage.answer({"covers": "all", "target": -5})
    stage.advance()
    assert (stage.gm.count("rules.request"), stage.state.house_rules) == (1, [])


@pytest.mark.parametrize(("overrides", "graded"), [([], True), (["pass-fail"], False)])
def test_a_campaign_from_version_one_keeps_its_rule_for_near_misses(overrides, graded):
    stage = Stage(overrides=overrides)
    old = stage.state.model_dump(mode="json")
    assert not stage.state.graded
    assert StoryHammerState(**RULES.migrate(old, 1)).graded is graded


def test_success_at_a_price_can_be_asked_for_even_where_a_scenario_is_pass_or_fail():
    stage = Stage(overrides=["pass-fail"]).rates()
    stage.play("/move jump the barrier", "/ruling", "at-a-price")
    assert stage.rows()["Odds"] == "91% (76% outright, the rest at a price)"


def test_the_same_action_in_the_same_place_keeps_its_rating():
    stage = Stage().rates("difficult")
    stage.play("/move jump the barrier", "n")
    stage.rates("easy").play("/move Jump the barrier!")
    assert stage.rows()["Target"].startswith("8 difficult")
    assert stage.gm.count("draw.rate") == 1


@pytest.mark.parametrize(
    ("verdict", "target", "earlier"),
    [("same", "8 difficult", "the same"), ("anew", "4 easy", "Move(Correl) at 8")],
)
def test_the_rating_of_a_like_action_is_offered_and_shown(verdict, target, earlier):
    stage = Stage().rates("difficult")
    stage.gm.says["draw.precedent"] = {"choice": verdict}
    stage.play("/move jump the barrier", "n")
    stage.rates("easy").play("/move jump the second barrier")
    assert stage.rows()["Target"].startswith(target)
    assert stage.rows()["Earlier"] == f"“Jump the barrier” was rated {earlier}."


def test_an_unlike_action_is_rated_afresh():
    stage = Stage().rates()
    stage.play("/move jump the barrier", "n", "/move swim the river")
    assert (stage.gm.count("draw.precedent"), stage.gm.count("draw.rate")) == (0, 2)


def test_only_the_latest_ratings_are_kept():
    stage = Stage().rates()
    stage.play("/move jump the barrier")
    for number in range(REMEMBERED):
        stage.play(f"g swim{number}")
    assert len(stage.state.precedents) == REMEMBERED
    listing = stage.play("n", "/ratings")
    assert "Swim0" in listing
    assert "barrier" not in listing


def test_a_rating_may_be_questioned_once():
    stage = Stage().rates("difficult")
    stage.play("/move jump the barrier")
    stage.rates("medium").play("/ruling", "review")
    assert stage.rows()["Target"].startswith("6 medium")
    stage.play("/ruling")
    assert "review" not in stage.choices()


def test_an_override_is_announced_and_logged_before_the_draw_and_persists():
    stage = Stage().rates()
    shown = stage.play("/move jump the barrier", "/ruling", "heroic")
    assert "The Narrator overrides the rules" in shown
    assert stage.shown[-1].notes[0].subject == "Overrides"
    assert stage.rows()["Target"] == "7 somewhat difficult - 1 heroic override - 1 Correl = 5"
    stage.draws(HIT)
    assert "1 lower" in reopened(stage).play("/sheet")


def test_nothing_can_be_overridden_once_cards_are_seen():
    stage = Stage().rates()
    stage.play("/move jump the barrier")
    stage.draws(MISS, (8,))
    stage.turn().play("/move swim the river")
    asked = len(stage.gm.asked)
    stage.draws(MISS)
    assert stage.question.id == "draw.perks"
    with pytest.raises(SoloError):
        stage.say("/ruling")
    stage.play("0")
    assert [ask.id for ask in stage.gm.asked[asked:]] == ["conflict.failure"]


def test_the_narrator_may_refuse_an_override():
    stage = Stage()
    stage.gm.says["rules.request"] = {"choice": "no"}
    assert "keeps the rules" in stage.play("/ruling", "mercy")
    assert not stage.state.overrides


def test_a_losing_streak_lets_the_narrator_override_before_the_next_draw():
    stage = Stage().rates("impossible without magic or technology")
    stage.gm.says["rules.override"] = {"choice": "heroic"}
    for goal in ("fly", "vanish", "shrink"):
        stage.play(f"/move {goal}", "")
        if stage.question.id == "scene.cut":
            stage.play("n")
    assert not stage.state.overrides
    assert "overrides the rules" in stage.play("/move grow")
    assert "heroic" in stage.rows()["Target"]


def test_overrides_can_drop_partial_success_and_the_factor_tables():
    stage = Stage(overrides=["at-a-price", "pass-fail", "no-factors"])
    stage.play("/move jump the barrier")
    assert "Jump Class" not in stage.rows()["Target"]
    assert "price" not in stage.rows()["Odds"]


def test_an_adventures_own_override_is_lifted_when_it_ends():
    stage = Stage(overrides=["mercy"])
    assert "lifts the override" in stage.play("/leave", "y", "")


def test_the_generic_human_is_the_narrators_secret_and_stays_the_same():
    stage = Stage()
    stage.play("/move jump the barrier", "n", "/move swim the river")
    pictures = {ask.secrets["generic_human"] for ask in stage.gm.asked if ask.id == "draw.rate"}
    [picture] = pictures
    assert picture not in repr((stage.shown, stage.question, stage.view()))


def test_a_person_in_the_narrators_seat_rates_the_action_and_picks_the_row():
    stage = Stage(human_gm=True)

    def until(id):
        while stage.advance().id != id:
            stage.answer(stage.question.suggested)
        return stage.question

    until("turn")
    stage.say("/move jump the barrier")
    assert until("draw.rate").role is Role.GM
    stage.answer({"difficulty": "medium", "risk": "hurt", "trait": "focal", "factor": "jump"})
    stage.play("head high")
    assert stage.question.role is Role.PLAYER
    assert stage.rows()["Target"] == "6 medium + 3 Jump Class (head high) = 9"
