from random import Random

import pytest

from solo.core import Role
from solo.games.trollbabe.character import Acquaintance, Item, Kind
from solo.games.trollbabe.play import Play
from solo.games.trollbabe.relationships import candidates
from tests.games.trollbabe.bots import RULES
from tests.games.trollbabe.scene import THA, Boathouse

S, F = 1, 10


def after_a_roll(**options):
    return Boathouse(**options).declare().play(S)


def bond(scene, who, kind="comrade", **answers):
    return scene.play(turn="bond", relationship_who=f"new:{who}", relationship_kind=kind, **answers)


def see_to(scene, who, what, **answers):
    return scene.play(turn="bond", relationship_who=f"tie:{who}", relationship_do=what, **answers)


def test_a_relationship_needs_a_roll_first():
    assert Boathouse().play(turn="bond").said("once she has rolled")


@pytest.mark.parametrize("kind", Kind)
def test_she_makes_a_relationship_of_any_kind_by_voicing_it(kind):
    scene = bond(after_a_roll(), "Oskel", kind.value)
    assert [(tie.name, tie.kind) for tie in scene.sheet.ties] == [("Oskel", kind)]
    assert [e.role for e in scene.events if e.kind == "prose" and "Oskel" in e.text] == [
        Role.PLAYER
    ]
    assert not scene.adventure.can_act("Oskel")


def test_the_gm_may_veto_someone_whom_the_gm_named():
    scene = after_a_roll().play(turn="bond", relationship_who="new:Sifal", relationship_allow="no")
    assert not scene.sheet.ties
    assert "new:Sifal" not in scene.play(turn="bond", relationship_who="back").options(
        "relationship.who"
    )


@pytest.mark.parametrize(
    "lapse",
    [lambda s: s.declare(goal="get the oar").play(S), lambda s: s.play(turn="leave")],
    ids=["conflict", "ending"],
)
def test_a_veto_lapses_after_another_conflict_or_with_the_adventure(lapse):
    scene = after_a_roll().play(turn="bond", relationship_who="new:Sifal", relationship_allow="no")
    lapse(scene)
    assert "Sifal" in [who.name for who in candidates(Play(scene.state, RULES.tables), scene.sheet)]


def test_the_gm_has_no_veto_over_someone_whom_she_invented():
    scene = Boathouse().declare().play(F, S, series_reroll="ally a warrior", ally_who="human Ulf")
    assert bond(scene, "Ulf").sheet.tie("Ulf")
    assert not scene.asked("relationship.allow")


def test_the_gm_has_no_veto_over_a_face_in_the_crowd():
    scene = after_a_roll()
    scene.play(turn="bond", relationship_who="unnamed", relationship_unnamed="troll Grub")
    assert [(tie.name, tie.people) for tie in scene.sheet.ties] == [("Grub", "troll")]
    assert not scene.asked("relationship.allow")


@pytest.mark.parametrize(("scale", "name"), [(1, "one of the wolves"), (2, "the wolves")])
def test_a_group_may_be_no_larger_than_the_adventures_scale(scale, name):
    scene = Boathouse(scale=scale).declare()
    scene.play(F, S, series_reroll="ally wolves", ally_who="band the wolves")
    assert [(t.name, t.scale) for t in bond(scene, "the wolves").sheet.ties] == [(name, scale)]


def test_a_village_adventure_allows_the_village_a_family_or_a_person():
    scene = bond(after_a_roll(scale=4), "Oskel", relationship_size="village")
    assert list(scene.options("relationship.size")) == [
        *("personal", "small group", "organized group", "village")
    ]
    assert scene.sheet.tie("Oskel's village").scale == 4


def test_she_ends_a_relationship_by_saying_so_and_the_gm_has_them_back():
    scene = see_to(bond(after_a_roll(), "Oskel"), "Oskel", "break")
    assert scene.narrators[-1] == ("relationship.break", "player")
    assert (scene.sheet.ties, scene.adventure.can_act("Oskel")) == ([], True)


def test_the_player_says_what_they_do_and_the_gm_how():
    scene = see_to(
        Boathouse().tie("Skalgar"), "Skalgar", "direct", companion_does="He keeps watch."
    )
    assert scene.narrators == [("companion.does", "player"), ("companion.how", "gm")]
    assert scene.asked("companion.how")[0].facts["deed"] == "He keeps watch."


def test_a_relationship_rerolls_once_a_conflict_and_leaves_the_sudden_ally():
    scene = Boathouse().tie("Skalgar").declare()
    pace = {"conflict_fair": "pace", "pace_choose": "exchange"}
    scene.play(F, S, F, S, series_reroll=["tie:Skalgar", "ally"], **pace)
    assert "tie:Skalgar" not in scene.options("series.reroll")
    scene.declare(goal="get the oar").play(F, S, series_reroll="tie:Skalgar")
    assert scene.sheet.spent == [Item.ALLY]


def test_the_gm_has_the_last_word_on_relevance_and_a_no_costs_nothing():
    scene = Boathouse().tie("Huurch", "mentor", here=False).declare()
    scene.play(F, series_reroll=["tie:Huurch", "stop"], relationship_relevant="no")
    assert scene.asked("relationship.relevant")[0].role is Role.GM
    assert "tie:Huurch" not in scene.options("series.reroll")
    assert not scene.sheet.away
    assert not [event for event in scene.events if event.kind == "prose" and "Huurch" in event.text]


def test_a_relationship_ruled_out_of_one_roll_may_be_offered_for_the_next():
    scene = Boathouse().tie("Skalgar", "sidekick").declare("social")
    tries = ["tie:Skalgar", "carried", "tie:Skalgar"]
    scene.play(F, F, S, series_reroll=tries, relationship_relevant=["no", "yes"])
    assert scene.won
    assert scene.said("calls on Skalgar")


def test_a_relationship_ruled_out_of_one_goal_may_go_in_front_for_another():
    scene = Boathouse().tie("Skalgar", "sidekick").declare()
    scene.look(conflict_fair=["front"], relationship_relevant="no")
    assert "front" not in scene.options("conflict.fair")
    scene.adventure.conflict.goal = "hold the door"
    assert scene.look(conflict_fair=["front"])["In front"] == "Skalgar"


@pytest.mark.parametrize(("words", "asked"), [("", 1), (" He throws the creep out", 0)])
def test_the_player_says_whether_they_solve_it_or_buy_her_a_chance(words, asked):
    scene = Boathouse().tie("Skalgar").declare().play(F, S, series_reroll=f"tie:Skalgar{words}")
    assert [ask.role for ask in scene.asked("relationship.helps")] == [Role.PLAYER] * asked


@pytest.mark.parametrize(("involved", "tries", "lives"), [("no", 1, True), ("yes", 2, False)])
def test_someone_absent_shares_the_risk_only_if_directly_involved(involved, tries, lives):
    scene = Boathouse().tie("Skalgar", here=False).declare("social", "lift Skalgar's outlawry")
    rerolls = [*["tie:Skalgar"] * tries, "found", "stop"]
    scene.play(F, F, F, series_reroll=rerolls, relationship_involved=involved)
    assert scene.asked("relationship.involved")[0].oracle(None).choice == "no"
    assert ("safe" in scene.options("series.reroll", tries - 1)["tie:Skalgar"].hint) is lives
    assert bool(scene.sheet.tie("Skalgar")) is lives is not scene.said("Skalgar dies")


def test_the_oracle_finds_a_sidekick_no_use_in_talk():
    scene = Boathouse().tie("Eki", "sidekick").declare("social").play(F, S, series_reroll="tie:Eki")
    oracle = scene.asked("relationship.relevant")[0].oracle
    assert {oracle(Random(seed)).choice for seed in range(20)} == {"no"}


def test_the_risk_to_a_companion_is_shown_before_the_roll():
    scene = Boathouse().tie("Skalgar").tie("Huurch", here=False).declare()
    scene.play(F, F, series_reroll=["found", "stop"])
    assert "incapacitated" in scene.options("series.reroll", 0)["tie:Skalgar"].hint
    assert "dies" in scene.options("series.reroll", 1)["tie:Skalgar"].hint
    assert "safe" in scene.options("series.reroll", 1)["tie:Huurch"].hint


@pytest.mark.parametrize(("faces", "then"), [([F, F], "stop"), ([F, F, S], "found")])
def test_a_companion_whose_reroll_fails_is_incapacitated_when_she_is_injured(faces, then):
    scene = Boathouse().tie("Skalgar").declare().play(*faces, series_reroll=["tie:Skalgar", then])
    assert (scene.sheet.injuries, scene.sheet.away) == (1, {"Skalgar": "incapacitated"})
    see_to(scene, "Skalgar", "recover")
    assert scene.narrators[-1] == ("companion.recovers", "player")
    assert not scene.sheet.away


def test_a_companion_whose_reroll_fails_dies_when_she_is_incapacitated():
    scene = Boathouse().tie("Skalgar").declare()
    scene.play(F, F, F, series_reroll=["tie:Skalgar", "found", "stop"])
    assert (scene.sheet.ties, scene.adventure.standings["Skalgar"].status) == ([], "dead")
    assert ("companion.dies", "player") in scene.narrators
    assert ("death", "Skalgar") in [(n.kind, n.subject) for e in scene.events for n in e.notes]


def test_every_later_reroll_says_what_failing_would_do_to_a_companion_who_shares_it():
    scene = Boathouse().tie("Skalgar").declare().play(F, F, series_reroll=["tie:Skalgar", "stop"])
    first, second = scene.asked("series.reroll")
    assert ("Skalgar" in first.text, "Skalgar would die" in second.text) == (False, True)
    assert {second.oracle(Random(seed)).choice for seed in range(20)} == {"stop"}


def test_a_companion_who_wins_the_roll_for_her_fate_lives():
    scene = Boathouse().tie("Eki", "sidekick").declare()
    assert scene.play(F, F, F, S, series_reroll=["found", "spell", "tie:Eki"]).sheet.tie("Eki")


@pytest.mark.parametrize("kind", ["enemy", "comrade"])
def test_someone_far_away_is_safe_but_spent_for_the_session(kind):
    scene = Boathouse(THA).tie("the baron", kind, here=False).declare("magic")
    scene.play(1, 1, 1, series_reroll=["tie:the baron", "found", "stop"])
    assert scene.sheet.tie("the baron")
    assert scene.sheet.away == {"the baron": "spent"}


@pytest.mark.parametrize(("verdict", "away"), [("yes", {}), ("no", {"Huurch": "spent"})])
def test_sending_word_refreshes_a_distant_relationship_if_the_gm_agrees(verdict, away):
    scene = Boathouse().tie("Huurch", "mentor", here=False).declare("social")
    scene.play(F, S, series_reroll="tie:Huurch")
    assert scene.ranges == ["Social 1-6"] * 2
    assert see_to(scene, "Huurch", "contact", companion_refresh=verdict).sheet.away == away


@pytest.mark.parametrize("faces", [[S], [F, S]])
def test_going_in_front_is_a_free_roll_that_spends_them_for_the_session(faces):
    scene = Boathouse().tie("Skalgar").declare().play(*faces, conflict_fair="front")
    assert scene.options("front.who")["Skalgar"].hint == "50% now, 94% to win the conflict"
    assert scene.narrators == [("front.deed", "player"), ("conflict.success", "gm")]
    assert (scene.won, scene.sheet.spent, scene.sheet.away) == (True, [], {"Skalgar": "spent"})


def test_someone_who_fails_in_front_shares_what_then_happens_to_her():
    scene = Boathouse().tie("Skalgar").declare()
    scene.play(F, F, F, conflict_fair="front", series_reroll=["found", "stop"])
    assert scene.sheet.away == {"Skalgar": "incapacitated"}


@pytest.mark.parametrize(("adventure", "size"), [(7, 1), (1, 5)])
def test_a_relationship_of_any_size_gives_one_ordinary_reroll(adventure, size):
    scene = Boathouse(scale=adventure).tie("Ulf", here=False, scale=size).declare()
    assert scene.play(F, S, series_reroll="tie:Ulf").ranges == ["Fighting 1-5"] * 2


def test_a_companion_follows_her_into_the_next_scene_and_an_enemy_does_not():
    scene = bond(bond(after_a_roll(), "Oskel"), "Narg", "enemy")
    scene.play(turn="go:the pass", until=lambda _: scene.adventure.scenes == 2)
    assert "Oskel" in scene.adventure.present
    assert "Narg" not in scene.adventure.present


def test_the_dead_cannot_become_relationships():
    scene = after_a_roll()
    scene.sheet.met.append(Acquaintance(name="Ulf", named=True))
    scene.adventure.standings["Sifal"].status = "dead"
    scene.play(turn="leave").play(between="bond", relationship_who="back")
    assert list(scene.options("relationship.who")) == ["new:Narg", "new:Oskel", "unnamed", "back"]
