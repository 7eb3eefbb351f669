"""What the Referee may decide on the spot."""

from tests.games.bigpicture.stage import SNAKEBIRD, Stage


def rule(stage, choice, **answers):
    return stage.move("ruling", answers={"referee.ruling": choice, **answers})


def test_the_referees_bonus_or_penalty_holds_for_one_roll():
    stage = Stage()
    rule(stage, "great hindrance")
    for working in ("5+5 -2 = 8", "5+5 = 10"):
        stage.goal()
        assert working in stage.step([10])


def test_the_referee_may_name_the_degree_of_a_prepared_goal():
    stage = Stage()
    stage.goal()
    stage.adventure.conflict.aim = "step:0.0"
    rating = {"degree": "limit", "idea": "plain"}
    stage.step([], {"conflict": "ruling", "referee.ruling": "degree", "conflict.rating": rating})
    assert "(Limit 15+)" in stage.step([12])


def test_the_referee_may_have_a_foe_give_up():
    stage = Stage()
    stage.against(SNAKEBIRD)
    stage.round("ruling", referee_ruling="rout")
    assert (stage.result, stage.fight.out) == ("won", {"Snakebird 1": "fled"})


def test_the_referee_may_start_an_event_or_send_joiks_or_change_the_stores():
    stage = Stage()
    assert "It rains up." in rule(stage, "event", **{"referee.event": {"text": "It rains up."}})
    rule(stage, "joiks", **{"joiks.choose": "eat"})
    assert stage.community.food == 2
    rule(stage, "feed")
    assert stage.community.food == 3


def test_asking_the_oracle_again_in_a_scene_changes_nothing():
    stage = Stage()
    assert "to your next roll" in stage.move("ruling")
    assert "leaves things as they are" in stage.move("ruling")
