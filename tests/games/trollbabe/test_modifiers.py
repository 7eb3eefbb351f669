import pytest

from solo.games.trollbabe.character import Character
from solo.games.trollbabe.dice import FIGHTING, MAGIC, faces, span
from tests.games.trollbabe.bots import RULES
from tests.games.trollbabe.scene import RETTA, THA, Boathouse, scenario

ALL = ["fighting", "magic", "social"]


def judged(suits="either", scale="personal", lasting="no"):
    return {"magic_goal": {"suits": suits, "scale": scale, "lasting": lasting}}


def needs(scene, **answers):
    return scene.look(**answers)["Roll"].split(" on a d10")[0]


def test_each_minus_one_takes_the_face_nearest_her_number():
    assert (span(faces(6, MAGIC, -2)), span(faces(6, FIGHTING, -2))) == ("9-10", "1-3")


def test_scale_is_judged_on_the_goal_and_not_on_the_show():
    scene = Boathouse().declare("magic", "put out one campfire", line="I call down the winter")
    assert needs(scene) == "Troll Magic 7-10"
    assert scene.asked("magic.goal")[0].facts == {"goal": "put out one campfire"}


def test_the_wrong_kind_of_magic_takes_two_from_the_first_roll_only():
    scene = Boathouse(scale=2).declare("magic", "calm the storm")
    rows = scene.look(conflict_fair=["magic"], **judged("troll", "small group"))
    assert rows["Modifier"] == "-2 to Magic: human magic does not suit the Goal."
    scene.play(8, 8, series_reroll="found")
    assert (scene.ranges, scene.won) == (["Magic 9-10", "Magic 7-10"], True)
    assert len(scene.asked("magic.goal")) == 1


@pytest.mark.parametrize(
    ("scale", "lasting", "expected"),
    [
        ("organized group", "no", "Human Magic 5-10 (re-rolls 4-10)"),
        ("substantial community", "no", "Human Magic 7-10 (re-rolls 4-10)"),
        ("substantial community", "yes", "Human Magic 7-10 (re-rolls 5-10)"),
        ("personal", "yes", "Human Magic 4-10"),
    ],
)
def test_magic_takes_one_for_each_step_above_the_adventures_scale(scale, lasting, expected):
    scene = Boathouse(THA, scale=2).declare("magic", "daze the town")
    assert needs(scene, **judged("human", scale, lasting)) == expected


def test_the_oracle_judges_a_magic_goal_by_its_words():
    scene = Boathouse(THA).declare("magic", "bury the village in snow for ever")
    assert needs(scene) == "Human Magic 9-10 (re-rolls 5-10)"


def test_a_die_with_no_face_left_fails_unthrown_and_can_be_rerolled():
    scene = Boathouse().declare("magic", "end the war")
    scene.play(10, series_reroll="found", **judged(scale="land"))
    assert scene.said("Magic cannot succeed")
    assert (scene.ranges, scene.won) == (["Magic 7-10"], True)


@pytest.mark.parametrize(
    ("her", "modifier", "way", "expected"),
    [
        (RETTA, {"types": ["fighting"]}, "fighting", "Fighting 1-4 (re-rolls 1-5)"),
        (RETTA, {"types": ["fighting"], "rerolls": True}, "fighting", "Fighting 1-4"),
        (RETTA, {"types": ["fighting"]}, "social", "Social 1-5 (re-rolls 1-6)"),
        (RETTA, {"types": ["magic"]}, "social", "Social 1-6"),
        (THA, {"types": ["magic"]}, "social", "Social 4-10 (re-rolls 3-10)"),
        (RETTA, {"types": ["social"], "rerolls": True}, "social", "Social 1-5"),
        (RETTA, {"types": ["social"]}, "fighting", "Fighting 1-5"),
        (RETTA, {"types": ALL, "size": -2, "rerolls": True}, "social", "Social 1-4 (re-rolls 1-5)"),
    ],
)
def test_an_opponents_modifier_spills_onto_social_and_is_never_worse_than_one_on_rerolls(
    her, modifier, way, expected
):
    assert needs(Boathouse(her, scale=6, modifier=modifier).declare(way)) == expected


def test_an_opponents_modifier_holds_only_against_them():
    scene = Boathouse(scale=3, modifier={"types": ALL}).declare(opponent="Oskel")
    assert needs(scene) == "Fighting 1-5"


@pytest.mark.parametrize(
    ("way", "opponent", "first"),
    [("fighting", "Sifal", "1-5"), ("fighting", "Oskel", "1-4"), ("social", "Sifal", "1-5")],
)
def test_a_swarm_hinders_everything_but_fighting_it(way, opponent, first):
    scene = Boathouse(scale=3, modifier={"types": ALL, "nearby": True})
    assert needs(scene.declare(way, opponent=opponent)).split()[1] == first


def test_magics_own_modifiers_add_to_the_opponents():
    scene = Boathouse(Character(name="Gerd", number=2), scale=3, modifier={"types": ["magic"]})
    scene.declare("magic")
    assert needs(scene, **judged("human", "village")) == "Troll Magic 7-10 (re-rolls 3-10)"


def test_an_absurd_goal_takes_no_modifier_and_is_shrunk_before_the_roll():
    scene = Boathouse().declare(goal="kill the army")
    rows = scene.look(goal_shrink="kill its leader")
    assert (rows["Goal"], rows["Roll"][:12]) == ("Kill its leader.", "Fighting 1-5")
    assert "Modifier" not in rows


def test_an_army_of_her_own_makes_the_goal_possible():
    scene = Boathouse().tie("the Red Host", here=False, scale=5).declare(goal="kill the army")
    assert scene.look()["Goal"] == "Kill the army."


@pytest.mark.parametrize(
    ("scale", "size", "fine"),
    [(1, -1, False), (2, -1, False), (3, -1, True), (5, -1, True), (5, -2, False), (6, -2, True)],
)
def test_scale_caps_an_opponents_modifier(scale, size, fine):
    problems = RULES.problems(scenario(scale, modifier={"types": ALL, "size": size}))
    assert (("people", 0, "modifier") not in [problem.path for problem in problems]) is fine


def test_a_modifier_names_magic_fighting_both_social_alone_or_all():
    problems = RULES.problems(scenario(3, modifier={"types": ["magic", "social"]}))
    assert ("people", 0, "modifier", "types") in [problem.path for problem in problems]


def test_the_handout_gives_each_persons_people_and_modifier():
    modifier = {"types": ["social"], "rerolls": True, "why": "has sworn"}
    text = RULES.handout(scenario(3, modifier=modifier)).people[0].as_text()
    assert "Human; takes her for a foe" in text
    assert "-1 to Social, and -1 to re-rolls: Sifal has sworn." in text


@pytest.mark.parametrize(
    ("suits", "roll"),
    [("human", "Troll Magic 9-10 (re-rolls 7-10)"), ("troll", "Troll Magic 7-10")],
)
def test_a_prepared_goal_takes_minus_two_for_the_wrong_kind_of_magic(suits, roll):
    assert needs(Boathouse().declare("magic", "free Narg"), magic_kind=suits) == roll


@pytest.mark.parametrize(("way", "suits"), [("magic", "troll"), ("social", "either")])
def test_the_oracle_lets_either_magic_suit_a_goal_that_was_prepared_as_talk(way, suits):
    scene = Boathouse().declare("magic", "settle for a stone")
    prepared = scene.adventure.scenario.consequences[0]
    prepared.goal, prepared.way = "settle for a stone", way
    needs(scene)
    assert scene.asked("magic.kind")[0].oracle(None).choice == suits
