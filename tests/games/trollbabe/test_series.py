"""The Series chart in play, with the book's worked examples."""

import pytest

from solo.core import IllegalAnswerError, Role
from solo.games.trollbabe.character import Item
from solo.games.trollbabe.dice import FIGHTING, Roll, hand, roll, told
from solo.games.trollbabe.panels import ranges
from tests.games.trollbabe.scene import GOAL, RETTA, THA, Boathouse

S, F = 1, 10
"""Faces on which Retta's Fighting and Social succeed and fail."""
THREE = ["carried", "found", "spell"]


@pytest.mark.parametrize(
    ("number", "expected"),
    [
        (7, "Fighting 1-6, Magic 8-10, Social 1-7"),
        (2, "Fighting 1, Magic 3-10, Social 2-10"),
        (RETTA.number, "Fighting 1-5, Magic 7-10, Social 1-6"),
        (THA.number, "Fighting 1-2, Magic 4-10, Social 3-10"),
    ],
)
def test_one_number_gives_all_three_action_types(number, expected):
    assert ranges(number) == expected


@pytest.mark.parametrize("manual", [True, False])
def test_a_roll_says_when_it_was_made_on_the_players_own_dice(manual):
    dice = hand(6, [FIGHTING])
    fallen = Roll((next(roll(dice, first=True)).fall((4,), manual=manual),))
    assert told(dice, fallen, first=True) == "4 (Fighting 1-5)" + ", on your own dice" * manual


def test_a_conflict_won_on_the_first_roll_costs_two_inputs():
    scene = Boathouse().play(S, turn="way:social get the key from Sifal")
    assert [ask.id for ask in scene.asks if ask.role is Role.PLAYER] == ["turn", "conflict.fair"]
    assert scene.asked("conflict.fair")[0].default.choice == "roll"
    assert scene.narrators == [("conflict.success", "gm")]


@pytest.mark.parametrize(("faces", "injuries"), [([S], 0), ([F, S], 0), ([F, F, S], 1)])
def test_a_success_wins_and_an_injury_already_taken_stays(faces, injuries):
    scene = Boathouse().declare().play(*faces, series_reroll=THREE[: len(faces) - 1])
    assert (scene.won, scene.sheet.injuries) == (True, injuries)
    assert len(scene.sheet.spent) == len(faces) - 1
    assert [role for _, role in scene.narrators] == ["player"] * (len(faces) - 1) + ["gm"]


@pytest.mark.parametrize("failures", [1, 2])
def test_the_player_narrates_a_failed_series(failures):
    scene = Boathouse().declare()
    scene.play(*[F] * failures, series_reroll=[*THREE[: failures - 1], "stop"])
    assert (scene.won, scene.sheet.injuries) == (False, failures - 1)
    hers = [("series.discommoded", "player"), ("series.injured", "player")]
    assert scene.narrators == hers[:failures]


def test_the_gm_has_her_fate_if_she_stops_incapacitated():
    scene = Boathouse().declare().play(F, F, F, series_reroll=[*THREE[:2], "stop"])
    assert scene.narrators[-2:] == [("series.incapacitated", "player"), ("fate.gm", "gm")]
    assert not scene.asked("fate.death")
    assert (scene.won, scene.sheet.condition) == (False, "incapacitated")


def test_the_last_reroll_wins_the_say_over_her_fate_and_never_the_goal():
    scene = Boathouse().declare().play(F, F, F, S, series_reroll=THREE, fate_refuge="own a cave")
    assert scene.narrators[-1] == ("fate.escape", "player")
    assert (scene.won, scene.sheet.condition, len(scene.sheet.spent)) == (False, "incapacitated", 3)
    assert scene.adventure.scene is None
    scene.play(until=lambda _: not scene.sheet.incapacitated)
    assert scene.asked("scene.frame")[0].role is Role.GM
    assert (scene.adventure.scene.place, scene.sheet.condition) == ("a cave", "injured")


@pytest.mark.parametrize("answers", [{}, {"fate_death": "die"}])
def test_she_lives_unless_her_player_twice_says_otherwise(answers):
    scene = Boathouse().declare().play(F, F, F, F, series_reroll=THREE, **answers)
    assert scene.narrators[-1] == ("fate.gm", "gm")
    assert not scene.sheet.dead


def test_only_her_player_can_kill_her_and_the_campaign_goes_on():
    scene = Boathouse().declare()
    scene.play(F, F, F, F, series_reroll=THREE, fate_death="die", fate_sure="die")
    assert {ask.role for ask in scene.asks if ask.id.startswith("fate.")} == {Role.PLAYER}
    assert scene.events[-1].kind == "ending"
    assert scene.events[-1].data["deaths"] == ["Retta"]
    scene.play(until=lambda _: scene.state.phase == "play")
    assert [sheet.name for sheet in scene.state.sheets] != ["Retta"]
    assert len(scene.state.living) == 1


@pytest.mark.parametrize(
    ("injuries", "first", "rerolls"),
    [(1, "series.injured", 2), (2, "series.incapacitated", 1), (3, "series.incapacitated", 0)],
)
def test_injuries_start_her_further_down_the_chart(injuries, first, rerolls):
    scene = Boathouse().declare()
    scene.sheet.injuries = injuries
    scene.play(*[F] * (rerolls + 1), series_reroll=THREE[:rerolls])
    assert scene.narrators[0] == (first, "player")
    assert len(scene.asked("series.reroll")) == rerolls
    assert scene.asked("fate.death")


def test_with_nothing_to_check_off_there_is_no_reroll():
    scene = Boathouse().declare()
    scene.sheet.spent = list(Item)
    assert not scene.play(F).asked("series.reroll")
    assert not scene.won


@pytest.mark.parametrize(
    ("her", "way", "faces", "items", "needs", "injuries"),
    [
        (THA, "social", [1, 3], ["carried a dagger"], "Social 3-10", 0),
        (THA, "magic", [1, 1, 4], ["ally wolves", "found the crown"], "Magic 4-10", 1),
        (RETTA, "fighting", [F, S], ["geography a branch"], "Fighting 1-5", 0),
        (
            RETTA,
            "fighting",
            [F, F, S],
            ["spell against beer", "carried a knife"],
            "Fighting 1-5",
            1,
        ),
    ],
)
def test_an_item_is_checked_off_and_never_changes_the_dice(her, way, faces, items, needs, injuries):
    scene = Boathouse(her).declare(way).play(*faces, series_reroll=items)
    assert scene.sheet.spent == [item.split()[0] for item in items]
    assert scene.ranges == [needs] * len(faces)
    assert scene.sheet.injuries == injuries


def test_a_spent_item_is_not_offered_again():
    scene = Boathouse().declare().play(F, S, series_reroll="found")
    with pytest.raises(IllegalAnswerError):
        scene.declare(goal="get the oar").play(F, series_reroll="found")


def test_a_failed_goal_stays_failed_in_its_scene():
    scene = Boathouse().declare().play(F, series_reroll="stop")
    scene.play(turn=f"way:fighting {GOAL}")
    assert scene.said("stays failed")
    assert len(scene.chances) == 1


def test_a_sudden_ally_becomes_part_of_the_world():
    scene = Boathouse().declare()
    scene.play(F, S, series_reroll="ally A monk called Brother Odd runs up", ally_who="troll")
    assert "Brother Odd" in scene.adventure.present
    assert scene.storyline.strangers["Brother Odd"].people == "troll"
    assert any(note.subject == "Brother Odd" for event in scene.events for note in event.notes)


def test_a_vetoed_ally_costs_her_nothing():
    scene = Boathouse().declare()
    scene.play(F, S, series_reroll=["ally Oskel steps in", "ally"], ally_allow="no")
    assert scene.asked("ally.allow")[0].role is Role.GM
    assert (scene.won, scene.sheet.spent) == (True, [Item.ALLY])
    with pytest.raises(IllegalAnswerError, match="vetoed Oskel"):
        scene.asked("series.reroll")[1].accept({"choice": "ally", "text": "Oskel, again"})


def test_her_own_inventions_are_kept_in_her_passage_alone():
    scene = Boathouse().declare().play(F, S, series_reroll="found a spider's nest")
    assert [event.kind for event in scene.events if "spider" in event.model_dump_json()] == [
        "prose"
    ]


def test_a_helpless_trollbabe_rolls_only_for_the_say_over_her_fate():
    scene = Boathouse().declare().play(F, F, F, series_reroll=[*THREE[:2], "stop"])
    scene.play(S, fate_wakes="no")
    assert scene.said("Sifal sinks the boat")
    assert scene.narrators[-1] == ("fate.escape", "player")
    assert len(scene.sheet.spent) == 2
    scene.play(until=lambda _: not scene.sheet.incapacitated)
    assert scene.sheet.injuries == 1


def test_a_helpless_trollbabe_who_fails_her_roll_is_in_the_final_box():
    scene = Boathouse().declare().play(F, F, F, series_reroll=[*THREE[:2], "stop"])
    assert not scene.asked("fate.death")
    scene.play(F, fate_wakes="no")
    assert len(scene.asked("fate.death")) == 1
    assert scene.narrators[-1] == ("fate.gm", "gm")


def test_a_failed_reroll_with_several_dice_is_in_the_same_final_box():
    scene = Boathouse().declare()
    both = {"conflict_fair": ["types", "roll"], "types_choose": "fighting+social"}
    scene.play(F, F, F, F, series_reroll=THREE[:1], **both)
    assert (len(scene.asked("series.reroll")), len(scene.asked("fate.death"))) == (1, 1)
    assert scene.narrators[-1] == ("fate.gm", "gm")


def test_being_discommoded_leaves_the_sheet_when_the_series_ends():
    scene = Boathouse().declare().play(F, series_reroll="stop")
    assert (scene.conditions["series.reroll"], scene.sheet.condition) == ("discommoded", "unhurt")


def test_the_sheet_shows_an_injury_at_once_and_the_chart_counts_it_when_the_series_ends():
    scene = Boathouse().declare().play(F, F, F, series_reroll=[*THREE[:2], "stop"])
    shown = [
        scene.conditions[f"series.{box}"] for box in ("discommoded", "injured", "incapacitated")
    ]
    assert shown == ["discommoded", "injured", "incapacitated"]
    assert scene.sheet.injuries == 1


def test_an_injury_in_a_series_that_she_wins_is_shown_once():
    scene = Boathouse().declare().play(F, F, S, series_reroll=THREE[:2])
    assert [scene.conditions[id] for id in ("series.injured", "conflict.success")] == [
        "injured"
    ] * 2
