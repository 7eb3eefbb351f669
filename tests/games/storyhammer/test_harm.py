from random import Random

import pytest

from solo.core import drive
from solo.games.storyhammer import harm
from solo.games.storyhammer.scenario import Override
from tests.games.storyhammer.stage import OSK, TEVHRA, Stage

MISS, PERK = (3, 2, 2, 1), (6,)


def jump(risk, *party, **more):
    """Tevhra, with 10 Vim, about to draw four cards for a 6."""
    stage = Stage(*party, **more).rates(risk=risk)
    stage.play("/move jump the barrier")
    return stage


def test_max_vim_is_move_think_will_and_labor():
    assert (TEVHRA.max_vim, OSK.model_copy(update={"will": 5, "operate": 5}).max_vim) == (10, 13)


@pytest.mark.parametrize(("highest", "clot"), [(9, 0), (8, 4), (7, 5), (5, 6)])
def test_the_resistance_draw_decides_how_much_harm_lands(highest, clot):
    stage = jump("grave")
    assert stage.rows()["At risk"] == "A grave wound, costing up to 6 of Tevhra's 10 Vim."
    stage.draws(MISS, PERK, (highest, 1))
    assert stage.state.hero.clot == clot


def test_a_shock_is_resisted_with_the_mind():
    assert "Resistance, Think(Natural), for 10" in jump("shock").draws(MISS, PERK, (2, 1))


def test_by_the_book_one_short_is_a_failure():
    stage = jump("failure")
    assert "1 short: failure" in stage.draws((5, 2, 2, 1), PERK)
    assert (stage.gm.count("conflict.failure"), stage.state.hero.fatigue) == (1, 0)


def test_at_a_price_one_short_wins_the_goal_and_the_harm_lands():
    stage = jump("hurt", overrides=["at-a-price"])
    assert "leaves you hurt." in stage.draws((5, 2, 2, 1), PERK, (2, 1))
    assert (stage.gm.count("conflict.success"), stage.state.hero.clot) == (1, 3)


@pytest.mark.parametrize(("risk", "fatigue"), [("failure", 1), ("strain", 2)])
def test_the_price_of_a_safer_action_is_fatigue(risk, fatigue):
    stage = jump(risk, overrides=["at-a-price"])
    stage.draws((5, 2, 2, 1), PERK)
    assert stage.state.hero.fatigue == fatigue


@pytest.mark.parametrize(("highest", "clot", "ground"), [(4, 0, []), (3, 3, [0])])
def test_at_a_price_two_short_loses_the_goal_but_no_vim_and_no_ground(highest, clot, ground):
    stage = Stage(overrides=["at-a-price"]).rates(risk="hurt")
    stage.play("/move outrun Ulf")
    stage.draws((highest, 2, 2, 1), PERK, *[(2, 1)] * bool(clot))
    assert stage.state.story.has_failed("Tevhra", "outrun Ulf")
    assert (stage.state.hero.clot, stage.state.story.ground) == (clot, ground)


@pytest.mark.parametrize(
    ("clot", "will", "mercy", "condition"),
    [
        (2, None, False, "hurt"),
        (3, None, False, "unconscious"),
        (4, (7, 1), False, "unconscious"),
        (4, (6, 1), False, "dead"),
        (12, None, False, "dead"),
        (12, None, True, "unconscious"),
    ],
)
def test_what_clot_does_to_someone_with_four_vim_left(clot, will, mercy, condition):
    state = Stage().state
    state.hero.clot, state.overrides = 6, [Override.MERCY] * mercy
    _, events = drive(harm.wound(state, state.hero, clot), Random(0), throw=lambda _: will)
    assert state.hero.condition == condition
    assert any(event.throws for event in events) == bool(will)


def test_fatigue_alone_never_puts_anyone_down():
    hero = Stage().state.hero
    drive(harm.tire(hero, 20), Random(0))
    assert (hero.vim, hero.able) == (2, True)


def fatal(stage):
    """Two grave wounds, the second of which kills."""
    stage.draws(MISS, PERK, (2, 1))
    stage.turn().rates("nearly impossible", "grave").play("/move swim the rapids")
    assert stage.rows()["At risk"].endswith("It could kill.")
    stage.cards += [MISS, (7,), (2, 1)]
    stage.play("")
    while stage.question.id == "draw.perks":
        stage.play("0")
    return stage


def test_the_lead_passes_when_a_protagonist_dies():
    stage = fatal(jump("grave", TEVHRA, OSK))
    assert stage.state.lead == "Osk"
    assert stage.campaign.situation().recall.dead() == ["Tevhra"]


def test_the_last_death_ends_the_adventure_and_a_new_party_goes_on():
    stage = fatal(jump("grave"))
    [ending] = [event for event in stage.shown if event.kind == "ending"]
    assert ending.data["deaths"] == ["Tevhra"]
    stage.play("", "")
    assert stage.state.able
    assert "Tevhra" not in stage.view().protagonists


def test_rest_clears_fatigue_and_one_clot_and_ends_the_scene():
    stage = jump("strain")
    stage.draws(MISS, PERK)
    stage.turn().rates("nearly impossible", "hurt").play("/move swim the rapids")
    stage.draws(MISS, (7,), (2, 1))
    assert (stage.state.hero.fatigue, stage.state.hero.clot) == (2, 3)
    stage.turn().play("/rest")
    assert (stage.state.hero.fatigue, stage.state.hero.clot, stage.state.story.scenes) == (0, 2, 2)
