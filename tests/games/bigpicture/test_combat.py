"""Rounds, foes' tables, and what is left when a fight is over."""

import pytest

from solo.games.bigpicture import actions, combat
from solo.games.bigpicture.wounds import Wound
from tests.games.bigpicture.stage import HOI_POLLOI, POPPER, SNAKEBIRD, Stage, being


def fighter(trait="artist", **sheet):
    return Stage(being(trait, skills=["attack"], **sheet))


def armed_hero():
    return Stage(being("hero", skills=["attack", "mighty blow"], weapon="the fork"))


def dealt(kind, totals):
    return [blow.wound if (blow := kind.blow(total)) else None for total in totals]


def test_bv7_a_hoi_polloi_attacks_by_its_table():
    wounds = [None, "scratch", "scratch", "krinkl", "krinkl", "krumpl"]
    assert dealt(HOI_POLLOI, (5, 6, 9, 10, 14, 15)) == wounds


@pytest.mark.parametrize(("total", "foes_roll"), [(11, []), (10, [2])])
def test_bv8_a_hoi_polloi_hit_by_three_more_than_needed_flinches(total, foes_roll):
    stage = fighter()
    foe = stage.against(HOI_POLLOI)
    stage.round("attack", total, *foes_roll)
    assert foe.injuries == "1 Scratch"
    stage.round("wait", 6)
    assert stage.being.injuries == "1 Scratch"


def test_bv9_a_popper_scratches_on_seven_and_is_killed_at_once_by_a_krumple():
    assert dealt(POPPER, (6, 7)) == [None, "scratch"]
    stage = armed_hero()
    stage.against(POPPER)
    assert "Popper 1 is killed" in stage.round("crush", 12)


def test_bv10_a_snakebird_knocks_a_bagel_off_on_fifteen():
    assert dealt(SNAKEBIRD, (9, 10, 14, 15)) == [None, "scratch", "scratch", "krinkl"]
    stage = fighter()
    stage.against(SNAKEBIRD)
    stage.round("wait", 15)
    assert (stage.fight.out, stage.being.injuries) == ({"Bun": "fallen"}, "1 Krink'l")


def test_bv11_a_snakebird_flees_from_a_krinkle_or_a_second_scratch():
    stage = armed_hero()
    stage.against(SNAKEBIRD)
    stage.round("blow", 10)
    assert (stage.result, stage.fight.out) == ("won", {"Snakebird 1": "fled"})
    stage.against(SNAKEBIRD)
    stage.round("attack", 8, 2)
    assert stage.result is None
    stage.round("attack", 8)
    assert stage.fight.out == {"Snakebird 1": "fled"}


@pytest.mark.parametrize(
    ("weapon", "blows"),
    [
        ("", {"blow": ("tasking", "krinkl")}),
        ("the fork", {"blow": ("difficult", "krinkl"), "crush": ("tasking", "krumpl")}),
    ],
)
def test_a_special_weapon_improves_the_mighty_blow(weapon, blows):
    stage = Stage(being("hero", skills=["attack", "mighty blow"], weapon=weapon))
    stage.against(SNAKEBIRD)
    found = actions.attacks(stage.referee, stage.fight, stage.being)
    terms = {key: (action.attempt.degree, action.wound) for key, action in found.items()}
    assert terms == {"attack": ("simple", "scratch"), **blows}


def test_a_blow_declared_for_a_krumple_misses_on_eleven():
    stage = armed_hero()
    foe = stage.against(SNAKEBIRD)
    stage.round("crush", 11, 2)
    assert not foe.wounds


def test_attacks_come_before_the_foes_and_everything_else_after():
    stage = Stage(being("artist", skills=["attack"]), being("musician", name="Bap"))
    stage.state.acting = "Bap"
    stage.against(SNAKEBIRD)
    stage.fight.played.reverse()
    stage.round("defend", 3, 3, 10)
    assert [chance.label for chance in stage.chances] == ["Attack", "Opponent", "Defend"]


def test_the_responsive_action_is_chosen_after_the_foes_have_acted():
    stage = fighter()
    stage.against(SNAKEBIRD)
    stage.round("wait", 10, fight_respond="flee")
    first, second = stage.asked("fight.act"), stage.asked("fight.respond")
    assert [o.value for o in first.options["choice"] if o.listed] == ["attack", "wait", "flee"]
    assert second.panels[0].entries[0].value == "1 Scratch"
    assert stage.fight.out == {"Bun": "fled"}


def test_one_who_attacks_has_no_responsive_action():
    stage = fighter()
    stage.against(SNAKEBIRD)
    stage.round("attack", 3, 2)
    assert [ask.id for ask in stage.asks if ask.role == "player"] == ["fight.act"]


def test_a_defence_covers_the_next_opponent_phase():
    stage = fighter()
    stage.against(SNAKEBIRD)
    stage.round("defend", 2, 10)
    assert "ready for it" in stage.round("wait")


def test_surprise_costs_the_first_advantage_phase():
    stage = fighter()
    stage.against(SNAKEBIRD, surprised=True)
    stage.round("wait", 10)
    assert "attack" not in stage.options("fight.act")
    assert stage.asked("fight.act").panels[0].entries[0].value == "1 Scratch"
    stage.round("attack", 3, 2)


def test_a_krinkle_costs_the_next_round_and_only_that():
    stage = fighter()
    stage.against(HOI_POLLOI)
    stage.round("wait", 10)
    stage.round(None, 2)
    assert not stage.asks
    assert "5+5 -3 = 7. Failure" in stage.round("attack", 10, 2)


def test_a_krinkled_foe_acts_this_round_at_minus_three_and_loses_the_next():
    stage = armed_hero()
    stage.against(HOI_POLLOI)
    assert "(5). A miss." in stage.round("blow", 10, 8)
    stage.round("wait")
    assert not stage.chances


def test_a_second_krinkle_costs_another_round_and_does_not_give_back_the_first():
    stage = armed_hero()
    stage.against(HOI_POLLOI)
    stage.round("blow", 10, 2)
    stage.round("blow", 10)
    stage.round("wait")
    stage.round("wait", 2)
    assert [chance.label for chance in stage.chances] == ["Opponent"]


def test_a_round_saved_by_version_one_replays_as_it_was_rolled():
    stage = armed_hero()
    stage.against(HOI_POLLOI)
    stage.round("blow", 10, 2)
    old = stage.state.model_dump(mode="json", exclude={"fight": {"version_1"}})
    stage.fight = type(stage.fight)(**stage.rules.migrate(old, 1)["fight"])
    stage.round("blow", 10, 2)
    assert [chance.label for chance in stage.chances] == ["Mighty Blow", "Opponent"]
    assert not stage.fight.version_1


def test_bv6_a_hoi_polloi_is_out_at_five_scratches_and_killed_by_seven():
    stage = fighter()
    foe = stage.against(HOI_POLLOI)
    for foes_roll in [2], [2], [2], []:
        stage.round("attack", 8, *foes_roll)
    for _ in range(2):
        stage.round("attack", 8, fight_finish="hit")
        assert (stage.result, stage.fight.out) == (None, {foe.name: "down"})
    assert "is killed" in stage.round("attack", 8)
    assert stage.result == "won"


def test_nobody_hits_a_fallen_foe_unless_the_player_says_so():
    stage = armed_hero()
    first = stage.against(HOI_POLLOI, SNAKEBIRD, target="Hoi Polloi 1")
    stage.round("crush", 12, 2)
    stage.round("blow", 10)
    assert (stage.result, first.injuries) == ("won", "1 Krump'l")


def test_a_typed_line_is_sorted_into_an_action():
    stage = fighter()
    stage.against(SNAKEBIRD)
    stage.round({"choice": "say", "text": "I run away!"}, 2)
    assert (stage.result, stage.fight.out) == ("lost", {"Bun": "fled"})


@pytest.mark.parametrize(("mercy", "left"), [("help", 12), ("leave", 11)])
def test_a_krumpled_snakebird_dies_unless_it_is_helped(mercy, left):
    stage = armed_hero()
    stage.against(SNAKEBIRD)
    stage.round("crush", 12)
    stage.run(combat.aftermath(stage.referee, stage.fight), answers={"fight.mercy": mercy})
    assert stage.community.foes["Snakebirds"] == left


@pytest.mark.parametrize(("world", "alive"), [("bagelworld", False), ("the-short-end", True)])
def test_a_being_krumpled_with_nobody_to_help_dies_in_a_mortal_world(world, alive):
    stage = Stage(world=world)
    stage.against(HOI_POLLOI)
    stage.round("wait", 15)
    stage.run(combat.aftermath(stage.referee, stage.fight))
    assert bool(stage.state.party) is alive


def test_an_ally_left_standing_saves_the_krumpled():
    stage = Stage(being("latent"), being("hero", name="Bap"))
    stage.against(HOI_POLLOI)
    combat.wound(stage.referee, stage.fight, "Bun", Wound.KRUMPL)
    assert "Help reaches Bun" in stage.run(combat.aftermath(stage.referee, stage.fight))
    assert len(stage.state.party) == 2


@pytest.mark.parametrize(("present", "status"), [(["Twine"], "free"), ([], "dead")])
def test_folk_whom_she_has_krumpled_die_only_if_nobody_else_is_there_to_help(present, status):
    stage = armed_hero()
    stage.adventure.scene.present = ["Poppy", *present]
    stage.goal("attack", "Poppy")
    stage.step([], {"conflict": "roll"})
    stage.step([12], {"fight.act": "crush"} | ({} if present else {"fight.mercy": "leave"}))
    assert stage.adventure.standings["Poppy"].status == status
    assert ("fight.mercy" in [ask.id for ask in stage.asks]) is not bool(present)


@pytest.mark.parametrize(("present", "alive"), [(["Twine"], True), ([], False)])
def test_someone_who_is_in_the_scene_saves_the_krumpled(present, alive):
    stage = Stage()
    stage.adventure.scene.present = ["Tangle", *present]
    stage.goal("attack", "Tangle")
    stage.against(HOI_POLLOI)
    shown = stage.step([15], {"fight.act": "wait"})
    assert ("Help reaches Bun" in shown) is bool(stage.state.party) is alive


def test_an_attack_on_a_pack_is_a_fight_with_the_rank_and_file_beside_you():
    stage = fighter()
    stage.goal("attack", "Tangle")
    stage.step()
    fight = stage.state.fight
    assert ([foe.kind.name for foe in fight.foes], len(fight.allies)) == (["Snakebirds"] * 3, 2)
