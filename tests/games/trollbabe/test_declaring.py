"""Who opens scenes and declares conflicts, and what counts as a Goal."""

import pytest

from solo.core import Role
from solo.games.adventure.world.state import Plan
from tests.games.trollbabe.scene import Boathouse

S, F = 1, 10


@pytest.mark.parametrize(("verdict", "cut"), [("yes", True), ("no", False)])
def test_she_may_ask_for_a_cut_and_the_gm_decides(verdict, cut):
    scene = Boathouse()
    scene.adventure.scene.plan = Plan(actor="Sifal", deed=0)
    scene.play(turn="cut", scene_request=verdict)
    assert scene.asked("scene.request")[0].role is Role.GM
    assert (scene.adventure.scene is None) is cut


def test_she_may_object_to_a_cut_and_the_gm_has_the_last_word():
    scene = Boathouse().declare().play(S)
    scene.play(turn=["look"] * 4, scene_cut=["stay"] * 2, scene_request="no")
    assert (len(scene.asked("scene.request")), scene.adventure.scene) == (1, None)


def test_a_scene_that_she_asks_for_opens_only_when_the_gm_frames_it():
    scene = Boathouse().play(turn="scene the marketplace")
    assert scene.adventure.scene is None
    scene.play(until=lambda _: scene.adventure.scene)
    assert scene.narrators[-1] == ("scene.frame", "gm")
    assert scene.adventure.scene.place == "the marketplace"


@pytest.mark.parametrize(
    "goal", ["be sure that no thugs are there", "spot the thugs", "give the thugs the slip"]
)
def test_a_goal_may_call_up_its_own_opposition_and_its_wording_fixes_success(goal):
    terms = {"opponent": "nobody", "effect": "nothing more", "helps": "nobody", "settles": "no"}
    scene = Boathouse().play(S, turn=f"way:fighting {goal}", conflict_terms=terms)
    assert scene.asked("conflict.success")[0].bounds.achieved == goal


def test_a_bare_blow_is_taken_for_the_goal_of_beating_them():
    scene = Boathouse().play(S, turn="say I attack Sifal with my axe")
    assert scene.asked("conflict.success")[0].facts["goal"] == "beat Sifal"
    assert [ask.id for ask in scene.asks if ask.role is Role.PLAYER] == ["turn", "conflict.fair"]


@pytest.mark.parametrize("first", ["attack Sifal", "kill Sifal"])
def test_having_lost_a_fight_she_cannot_simply_attack_again(first):
    scene = Boathouse().play(F, turn=f"way:fighting {first}", series_reroll="stop")
    scene.adventure.scene.quiet = 0
    scene.play(turn="way:fighting hit Sifal again")
    assert (scene.said("stays failed"), len(scene.chances)) == (True, 1)


@pytest.mark.parametrize("action", ["cast a spell", "magically charm Sifal"])
def test_casting_a_spell_is_no_goal_and_she_is_asked_for_one(action):
    scene = Boathouse().declare("magic", action)
    assert scene.look(goal_outcome="make Sifal forget the key")["Goal"] == (
        "Make Sifal forget the key."
    )


def test_fair_and_clear_says_what_her_opponent_is_after():
    assert Boathouse().declare().look()["Against"] == "Sifal, who is out to see Narg drowned."


@pytest.mark.parametrize(("who", "opponent"), [("other:Oskel", "Oskel"), ("nobody", None)])
def test_the_gm_may_declare_a_conflict_at_any_time_and_names_the_type(who, opponent):
    scene = Boathouse()
    scene.play(F, turn="declare", threat_who=who, threat_type="magic", threat_goal="ward it off")
    assert {ask.role for ask in scene.asked("threat.who") + scene.asked("threat.type")} == {Role.GM}
    assert "withdraw" not in scene.options("conflict.fair")
    facts = scene.asked("conflict.success")[0].facts
    assert (facts["goal"], (facts["opponent"] or {}).get("name")) == ("ward it off", opponent)
    assert (scene.ranges, scene.adventure.declared_by_gm) == (["Magic 7-10"], 1)


def test_the_gm_may_declare_a_prepared_deed():
    scene = Boathouse().play(S, turn="declare", threat_who="deed:Sifal")
    assert scene.asked("conflict.success")[0].facts["goal"] == "save the boat"
