import pytest

from solo.core import Role
from tests.games.trollbabe.scene import RETTA, THA, Boathouse

S, F = 1, 10


def with_types(scene, types, *faces, **answers):
    return scene.play(*faces, conflict_fair="types", types_choose=types, **answers)


def at_pace(scene, pace, *faces, **answers):
    return scene.play(*faces, conflict_fair="pace", pace_choose=pace, **answers)


@pytest.mark.parametrize(
    ("declared", "allowed"),
    [("exchange", ["entire", "exchange", "action"]), ("action", ["exchange", "action"])],
)
def test_the_other_party_may_move_the_pace_one_step(declared, allowed):
    hers = Boathouse().declare()
    hers.look(conflict_fair=["pace"], pace_choose=declared)
    assert list(hers.options("pace.shift")) == allowed
    assert hers.asked("pace.shift")[0].role is Role.GM
    theirs = Boathouse().declare(by=Role.GM)
    theirs.look(conflict_fair=["pace", "pace"], pace_set=declared, pace_choose=allowed[0])
    assert list(theirs.options("pace.choose")) == allowed


def test_she_cannot_undo_the_gms_shift_by_declaring_the_same_pace_again():
    scene = Boathouse().declare(settles=True)
    rows = scene.look(conflict_fair=["pace"], pace_shift="exchange", pace_choose="entire")
    assert rows["Roll"].endswith("exchange by exchange")
    assert len(scene.asked("pace.shift")) == 1


@pytest.mark.parametrize(("pace", "needs"), [("entire", 1), ("exchange", 2), ("action", 3)])
def test_pace_is_the_series_that_win_or_lose_a_conflict(pace, needs):
    even = [S, F] * (needs - 1)
    won = at_pace(Boathouse().declare(), pace, *even, S, series_reroll=["stop"] * (needs - 1))
    lost = at_pace(Boathouse().declare(), pace, *even, F, series_reroll=["stop"] * needs)
    assert (won.won, lost.won) == (True, False)
    assert won.narrators.count(("conflict.progress", "gm")) == needs - 1


def test_incapacitation_ends_a_conflict_whatever_the_count():
    rerolls = ["found", "spell", "stop"]
    assert not at_pace(Boathouse().declare(), "action", S, S, F, F, F, series_reroll=rerolls).won


def test_an_injury_counts_in_the_next_series_of_the_same_conflict():
    rerolls = ["found", "spell", "carried"]
    scene = at_pace(Boathouse().declare(), "exchange", F, F, S, F, S, series_reroll=rerolls)
    failures = [id for id, _ in scene.narrators if id.startswith("series.")]
    assert failures == ["series.discommoded", "series.injured", "series.injured"]
    assert scene.sheet.injuries == 2


def test_she_may_change_action_type_between_series():
    scene = Boathouse().declare()
    at_pace(scene, "exchange", S, S, conflict_next="types", types_choose="social")
    assert scene.ranges == ["Fighting 1-5", "Social 1-6"]
    assert scene.asked("types.allow")


def test_nothing_binds_until_she_says_to_roll():
    scene = Boathouse().declare()
    rows = scene.look(conflict_fair=["goal leave peaceably", "types"], types_choose="social")
    assert (rows["Goal"], rows["Roll"][:10]) == ("Leave peaceably.", "Social 1-6")
    assert not scene.asked("types.allow")
    scene.play(conflict_fair="withdraw")
    assert (scene.chances, scene.adventure.conflicts) == ([], 0)


def test_a_conflict_that_the_gm_declares_cannot_be_refused_and_keeps_its_type():
    scene = Boathouse().declare(by=Role.GM)
    rows = scene.look(conflict_fair=["types"], types_choose="social", types_allow="no")
    assert "withdraw" not in scene.options("conflict.fair")
    assert rows["Roll"].startswith("Fighting 1-5")


def test_the_gm_may_veto_an_added_type_and_is_not_asked_twice():
    scene = Boathouse().declare()
    scene.look(conflict_fair=["types"] * 2, types_choose="fighting+social", types_allow="no")
    assert scene.storyline.bout.sides[0].types == ["fighting"]
    assert "fighting+social" not in scene.options("types.choose")


def test_magic_is_not_added_by_the_oracle_once_the_blows_have_begun():
    scene = Boathouse().declare()
    at_pace(scene, "exchange", S, S, 7, conflict_next="types", types_choose="fighting+magic")
    assert scene.asked("types.allow")[0].oracle(None).choice == "no"


@pytest.mark.parametrize(
    ("way", "types"), [("social", "magic+social"), ("fighting", "fighting+magic")]
)
@pytest.mark.parametrize(("by", "allowed"), [(Role.PLAYER, "yes"), (Role.GM, "no")])
def test_the_oracle_lets_magic_be_added_only_outside_an_emergency(way, types, by, allowed):
    scene = Boathouse().declare(way, by=by)
    scene.look(conflict_fair=["types"], types_choose=types)
    assert scene.asked("types.allow")[0].oracle(None).choice == allowed


@pytest.mark.parametrize(
    ("her", "way", "types", "faces", "item", "needs"),
    [
        (THA, "social", "magic+social", [1, 1, 4, 1], "geography", ["Magic 4-10", "Social 3-10"]),
        (
            RETTA,
            "fighting",
            "fighting+social",
            [F, F, S, F],
            "spell",
            ["Fighting 1-5", "Social 1-6"],
        ),
    ],
)
def test_failing_with_two_dice_injures_her_and_both_are_rerolled(
    her, way, types, faces, item, needs
):
    scene = with_types(Boathouse(her).declare(way), types, *faces, series_reroll=item)
    assert scene.narrators[0] == ("series.injured", "player")
    assert (scene.ranges, scene.sheet.injuries, scene.won) == (needs * 2, 1, True)


def test_a_failed_reroll_with_several_dice_goes_to_the_end_of_the_chart():
    scene = with_types(Boathouse().declare(), "fighting+social", F, F, F, F, series_reroll="found")
    assert len(scene.asked("series.reroll")) == 1
    assert scene.asked("fate.death")


@pytest.mark.parametrize(
    ("faces", "narrator"), [([S, S, F], "gm"), ([S, S, S], "gm"), ([S, F, S], "player")]
)
def test_the_player_narrates_three_successes(faces, narrator):
    scene = with_types(Boathouse().declare(), "fighting+magic+social", *faces)
    assert scene.narrators == [("conflict.success", narrator)]


def test_rare_rules_are_not_offered_where_they_cannot_be_used():
    scene = Boathouse().declare()
    scene.look()
    assert set(scene.options("conflict.fair")) == {
        "roll",
        "withdraw",
        "goal",
        "stake",
        "types",
        "pace",
    }
    assert [ask.id for ask in scene.asks] == ["conflict.fair"]
