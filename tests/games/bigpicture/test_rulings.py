"""What the Referee may decide on the spot."""

import pytest

from solo.games.adventure.scenario.goal_keys import StepKey
from tests.games.bigpicture.stage import SNAKEBIRD, Stage, being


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
    stage.adventure.conflict.aim = StepKey(0, 0)
    rating = {"degree": "limit", "idea": "plain"}
    stage.step([], {"conflict": "ruling", "referee.ruling": "degree", "conflict.rating": rating})
    assert "(Limit 15+)" in stage.step([12])


def test_the_referee_may_have_a_foe_give_up():
    stage = Stage()
    stage.against(SNAKEBIRD)
    stage.round("ruling", referee_ruling="rout")
    assert (stage.result, stage.fight.out) == ("won", {"Snakebird 1": "fled"})


def test_the_referee_may_have_a_foe_hold_off_for_one_round():
    stage = Stage()
    stage.against(SNAKEBIRD)
    stage.round("ruling", referee_ruling="flinch")
    assert "goes for" not in stage.round("wait")
    assert "goes for" in stage.round("wait", 2)


@pytest.mark.parametrize("name", ["Bun", "Bap"])
def test_the_referee_may_say_whom_the_foes_go_for(name):
    stage = Stage(being("latent"), being("latent", name="Bap"))
    stage.against(SNAKEBIRD, SNAKEBIRD, SNAKEBIRD, stunned={"Bap": 1})
    stage.round("ruling", referee_ruling=f"at:{name}")
    assert stage.round("wait", 2, 2, 2).count(f"goes for {name}") == 3
    assert not stage.fight.victim


def test_the_referee_may_rule_on_a_responsive_action():
    stage = Stage()
    stage.against(SNAKEBIRD, surprised=True)
    stage.round("ruling", 2, 8, referee_ruling="great help")
    assert [ask.id for ask in stage.asks].count("fight.act") == 2
    assert [event for event in stage.events if "4+4 +2 = 10" in event.text]


def test_the_referee_may_rule_on_the_trek_and_on_the_harvest():
    stage = Stage()
    stage.move("hunt")
    stage.step([2])
    stage.step([], {"hunt.join": "ruling", "referee.ruling": "help"})
    stage.community.tools = []
    assert "4+4 +1 = 9" in stage.step([8], {"hunt.join": "go"})
    stage.state.fight.foes = []
    assert "4+4 -1 = 7" in stage.step([8], {"hunt.pass": "ruling", "referee.ruling": "hindrance"})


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
