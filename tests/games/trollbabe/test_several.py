from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from solo.core import ContentError, Role
from solo.games.trollbabe import modifiers, odds
from solo.games.trollbabe.character import Character, Item
from solo.games.trollbabe.play import Play
from tests.games.trollbabe.bots import RULES, play
from tests.games.trollbabe.scene import RETTA, THA, Boathouse

S, F = 1, 10
DUEL = {"turn": "challenge keep the crown", "duel_goal": "take the crown", "duel_type": "magic"}


def both():
    return Boathouse(RETTA, THA)


def paired():
    scene = both().declare().play(S)
    return scene.play(turn="bond", relationship_who="new:Tha", relationship_kind="comrade")


def rollers(scene):
    return [event.text.split()[0] for event in scene.events if event.kind == "roll"]


def test_either_trollbabe_can_win_a_goal_that_they_share():
    scene = both().declare()
    scene.play(F, S, conflict_fair="join", conflict_join="same", series_reroll="stop")
    assert (rollers(scene), scene.won, scene.adventure.conflicts) == (["Retta", "Tha"], True, 1)
    assert scene.ranges == ["Fighting 1-5", "Fighting 1-2"]


@pytest.mark.parametrize(("involved", "rolls"), [("yes", ["Retta", "Tha"]), ("no", ["Retta"])])
def test_a_declaring_gm_names_the_trollbabes_who_must_take_part(involved, rolls):
    scene = both().declare(by=Role.GM)
    scene.play(*[F, S][: len(rolls)], conflict_involves=involved, series_reroll="stop")
    assert (rollers(scene), scene.storyline.heroes[0]) == (rolls, "Retta")
    assert involved == "no" or "back" not in scene.options("conflict.join")


def test_a_line_that_starts_with_her_name_and_a_colon_is_hers():
    scene = both().play(S, turn="say tha: I attack Sifal")
    assert (rollers(scene), scene.storyline.heroes[0]) == (["Tha"], "Tha")


def test_a_trollbabe_who_joins_may_have_a_goal_of_her_own():
    scene = both().declare()
    scene.play(F, S, conflict_fair="join", conflict_join="own save the oar", series_reroll="stop")
    assert [ask.facts["goal"] for ask in scene.asked("conflict.success")] == ["save the oar"]
    assert (scene.won, scene.adventure.conflicts) == (False, 1)


@pytest.mark.parametrize(
    ("order", "faces", "first"),
    [("first:Tha", [2, 1], "Tha"), ("dice", [5, 3], "Tha"), ("dice", [1, 2], "Retta")],
)
def test_the_order_is_agreed_or_goes_from_the_lowest_roll_won_or_lost(order, faces, first):
    scene = both().declare()
    scene.state.sheet("Tha").spent = list(Item)
    answers = {"conflict_join": "own save the oar", "conflict_order": order}
    assert rollers(scene.play(*faces, conflict_fair=["join", "order"], **answers))[0] == first


def test_a_deed_lapses_when_another_trollbabe_has_killed_the_doer():
    scene = both().declare(aim="stop:Sifal.0", action="sinks the boat")
    answers = {"conflict_join": "own kill Sifal", "conflict_order": "first:Tha"}
    answers["conflict_grave"] = {"choice": "Sifal dies"}
    scene.play(S, F, conflict_fair=["join", "order"], series_reroll="stop", **answers)
    assert (scene.said("Sifal dies"), scene.said("sinks the boat")) == (True, False)


def test_a_relationship_between_trollbabes_needs_both_and_either_may_end_it():
    scene = both().declare().play(S)
    scene.play(turn="bond", relationship_who="new:Tha", relationship_mutual="no")
    assert not scene.sheet.ties
    scene = paired()
    assert scene.state.sheet("Tha").tie("Retta")
    scene.play(turn=["as", "bond"], relationship_who="tie:Retta", relationship_do="break")
    assert [sheet.ties for sheet in scene.state.sheets] == [[], []]


@pytest.mark.parametrize("gift", ["spell", "tie:Huurch"])
def test_a_trollbabe_can_give_another_her_item_or_her_relationship(gift):
    scene = paired()
    tha = scene.state.sheet("Tha")
    scene.tie("Huurch", here=False, sheet=tha).declare(goal="get the oar")
    scene.play(F, S, series_reroll="gift:Tha", series_gift=gift)
    assert scene.asked("series.gift")[0].who == "Tha"
    assert (scene.sheet.worn, tha.worn) == (False, True)


def test_nothing_is_given_without_a_relationship():
    scene = both().declare().play(F, series_reroll="stop")
    assert "gift:Tha" not in scene.options("series.reroll")


def test_the_challenged_rolls_at_minus_one_where_the_other_is_better():
    scene = both()
    scene.play(until=lambda _: scene.storyline.bout, **DUEL)
    rows = scene.look(conflict_fair=["types"], types_choose="fighting+magic")
    assert rows["Roll"].startswith("Fighting 1 + Human Magic 4-10 on")
    assert [ask.who for ask in scene.asked("duel.type") + scene.asked("pace.choose")] == [
        "Tha",
        "Retta",
    ]
    assert not scene.asked("types.allow")
    dice = modifiers.hand(Play(scene.state, RULES.tables), scene.storyline.bout.sides[0])
    shares = Counter()
    for outcome, share in odds.one_series(dice, 0, 0).items():
        shares[outcome.successes] += share
    assert shares == {2: Fraction(7, 100), 1: Fraction(66, 100), 0: Fraction(27, 100)}


@pytest.mark.parametrize(
    ("faces", "winner", "moderated"),
    [([1, 4], "Tha", False), ([2, 4], "Tha", True), ([2, 3], "Retta", False)],
)
def test_the_gm_tells_all_of_a_duel_and_a_failed_die_leaves_the_loser_something(
    faces, winner, moderated
):
    scene = both()
    scene.state.sheet("Tha").spent = list(Item)
    scene.play(*faces, conflict_fair="types", types_choose="fighting+magic", **DUEL)
    facts = scene.asked("duel.end")[0].facts
    assert (facts["winner"], facts["moderated"]) == (winner, moderated)
    assert {role for _, role in scene.narrators} == {Role.GM}
    assert scene.sheet.injuries == 0


@pytest.mark.parametrize(
    ("answer", "faces", "holder"),
    [
        ("keep", [], "Tha"),
        ("yield", [], "Retta"),
        ("contest", [10], "Tha"),
        ("contest", [1], "Retta"),
    ],
)
def test_someone_is_tied_to_one_trollbabe_at_a_time(answer, faces, holder):
    scene = both().declare().play(S)
    scene.tie("Oskel", sheet=scene.state.sheet("Tha")).state.sheet("Tha").spent = list(Item)
    scene.state.sheet("Tha").away["Oskel"] = "spent"
    bond = {"relationship_who": "new:Oskel", "relationship_kind": "lover"}
    scene.play(*faces, turn="bond", relationship_claim=answer, **bond)
    assert [sheet.name for sheet in scene.state.sheets if sheet.tie("Oskel")] == [holder]


def test_a_dead_trollbabes_relationships_live_on():
    scene = both().tie("Huurch", here=False).tie("Ulf", here=False).declare()
    scene.sheet.injuries = 3
    scene.play(F, fate_death="die", fate_sure="die")
    tha = scene.state.sheet("Tha")
    assert (scene.storyline.heroes, scene.adventure.ending) == (["Tha"], "")
    scene.declare(goal="get the oar").play(
        F, S, series_reroll="gift:Retta", series_gift="tie:Huurch"
    )
    assert list(scene.options("series.gift")) == ["tie:Huurch", "tie:Ulf", "back"]
    scene.play(turn="bond", relationship_who="heir:Ulf")
    scene.play(turn="bond", relationship_who="tie:Retta", relationship_do="break")
    assert [tie.name for tie in tha.ties] == ["Ulf"]


@pytest.mark.parametrize(("second", "adventures"), [("gravenford", 1), ("the moon", 2)])
def test_trollbabes_share_an_adventure_or_play_cuts_between_theirs(second, adventures):
    state, places = RULES.start(None, [RETTA, THA]), ["Gravenford", second]

    def answer(ask):
        return {"choice": "own", "text": places.pop(0)} if ask.id == "road.destination" else None

    events, _ = play(state, Random(3), answer)
    assert sum(event.kind == "ending" for event in events) == adventures
    turns = [
        event.text.split()[4][:3] for event in events if event.text.startswith("The story turns")
    ]
    assert turns[:3] == ["Ret", "Tha", "Ret"]


def test_two_trollbabes_cannot_share_a_name():
    with pytest.raises(ContentError, match="same name"):
        RULES.start(None, [RETTA, RETTA])


def test_with_three_trollbabes_she_is_asked_which_is_meant():
    scene = Boathouse(RETTA, THA, Character(name="Gerd", number=9)).declare()
    scene.play(F, S, conflict_fair="join", conflict_joiner="Gerd", series_reroll="stop")
    assert rollers(scene) == ["Retta", "Gerd"]
    assert scene.play(turn="as", spotlight_whom="Gerd").storyline.heroes[0] == "Gerd"
