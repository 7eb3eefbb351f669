"""The Hunt, and the closed ecology that it draws on."""

import pytest

from solo.games.bigpicture import hunt, upkeep
from tests.games.bigpicture.stage import SNAKEBIRD, Stage, being


def to_the_encounter(stage, gift=8, join="go", rolls=(8,)):
    stage.move("hunt")
    stage.step([gift])
    stage.step(rolls, {"hunt.join": join})
    return stage.state.fight


def harvest(stage, gather=8, gift=8, token="pass"):
    """The days of food that a won Hunt brings in."""
    stage.community.food = 1
    to_the_encounter(stage, gift).foes = []
    stage.step([gather], {"hunt.pass": token})
    return stage.community.food


def test_low_stores_bring_a_hunt_unless_the_trouble_forbids_one():
    stage = Stage()
    stage.adventure.scenes = 2
    assert hunt.is_due(stage.referee)
    stage.adventure.scenario.hunting = False
    assert not hunt.is_due(stage.referee)
    assert "hunt" not in stage.on_offer()


def test_the_communitys_hero_takes_the_gift_behind_the_screen_and_comes_along():
    stage = Stage()
    stage.move("hunt")
    assert "Zygnatz, the Gift (Difficult 10+)" in stage.step([9])
    assert stage.chances[0].secret
    assert stage.state.hunt.omen
    stage.step([8])
    assert stage.state.fight.allies == ["Zygnatz", "Sesame", "Bialy"]


def test_a_bigger_gift_and_a_better_gather_bring_more_food():
    assert [harvest(Stage(), *rolls) for rolls in ((7, 8), (8, 8), (8, 12))] == [4, 6, 8]


def test_a_failed_trek_misses_the_first_round():
    stage = Stage()
    assert to_the_encounter(stage, rolls=[5]).stunned == {"Bun": 1}


def test_movement_needs_no_roll_for_the_trek():
    assert not to_the_encounter(Stage(being("latent", skills=["movement"])), rolls=[]).stunned


def test_an_ambush_explained_to_the_troops_helps_them_all():
    stage = Stage(being("hero"))
    stage.move("hunt")
    stage.step([8])
    plan = {"choice": "plan", "text": "We come from underneath."}
    stage.step([8, 8], {"hunt.join": plan, "hunt.plan": "simple"})
    shown = stage.step([3, 7, 7, 3, 2, 2], {"fight.act": "attack"})
    assert "Zygnatz attacks (8). Cross Snakebird takes a Scratch" in shown


def test_a_player_who_stays_home_runs_one_of_the_rank_and_file():
    fight = to_the_encounter(Stage(being("artist")), join="soldier")
    assert fight.played == ["Sesame"]
    assert "Bun" not in fight.allies


def test_food_can_be_grabbed_once_a_foe_is_reeling_and_is_kept_in_defeat():
    stage = Stage()
    fight = stage.fight = to_the_encounter(stage)
    fight.allies, fight.foes = [], fight.foes[:2]
    stage.round("wait", 2, 2)
    assert "grab" not in stage.options("fight.act")
    fight.out[fight.foes[0].name] = "fled"
    stage.round("grab", 2, 8)
    assert "Berries for 1 day." in stage.step([2], {"fight.act": "flee"})
    assert stage.state.doings.hunt == "lost"


def test_a_gift_that_is_kept_arms_the_hero_and_halves_the_next_harvest():
    stage = Stage(being("hero", skills=["gather"]))
    assert harvest(stage, token="keep") == 6
    assert stage.being.weapon == "the spur"
    assert harvest(stage) == 3


def test_a_killed_snakebird_is_never_replaced_and_the_berries_dwindle():
    stage = Stage()
    stage.run(upkeep.foes_died(stage.referee, SNAKEBIRD, 6))
    stage.adventure.scene, stage.adventure.ending = None, "It is over."
    stage.step()
    stage.step(answers={"free_time": "on"})
    stage.step()
    assert (stage.state.adventures, stage.community.foes) == (2, {"Snakebirds": 6})
    stage.referee.adventure.scenario.hunting = True
    assert harvest(stage) == 3


def test_with_no_snakebirds_left_nothing_guards_the_trees_and_nothing_grows():
    stage = Stage()
    stage.run(upkeep.foes_died(stage.referee, SNAKEBIRD, 12))
    assert harvest(stage) == 0


def test_a_death_in_the_story_counts_against_the_snakebirds_once():
    stage = Stage()
    stage.adventure.standings["Tangle"].status = "dead"
    for _ in range(2):
        stage.run(upkeep.sync_community(stage.referee))
    assert stage.community.foes == {"Snakebirds": 9}


@pytest.mark.parametrize("killed", [0, 2])
def test_a_dead_bagel_becomes_a_snakebird_and_a_snakebird_a_new_bagel(killed):
    stage = Stage()
    stage.run(upkeep.foes_died(stage.referee, SNAKEBIRD, killed))
    stage.run(upkeep.bury(stage.referee, stage.community.hero))
    assert (stage.community.folk, stage.community.foes["Snakebirds"]) == (23, 13 - killed)
    for _ in range(2):
        stage.run(upkeep.births(stage.referee))
    assert (stage.community.folk, stage.community.foes["Snakebirds"]) == (24, 12 - killed)
