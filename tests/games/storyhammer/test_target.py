from fractions import Fraction

import pytest
from pydantic import ValidationError

from solo.games.storyhammer.cards import Draw, chance
from solo.games.storyhammer.character import Ability, Character
from solo.games.storyhammer.factors import CHART, TABLES, range_of
from solo.games.storyhammer.scenario import Rating
from solo.games.storyhammer.target import draw_for
from tests.games.storyhammer.stage import TEVHRA, Stage

BOOK = {
    "hearing": [-3, 0, 2, 4],
    "instructions": [1, 3, 5],
    "act": [1, 3, 5],
    "camouflage": [0, 1, 3, 6] * 4,
    "concentration": [0, 1, 2] * 2,
    "practice": [0, -1, -2, -3],
    "foothold": [0, 1, 3],
    "jump": [0, 1, 2, 3],
    "quality": [-2, 0, 2, 3],
    "vibe": [0, -1, -2, -3, 1, 2, 3],
    "size": [-2, -1, 0, 1, 2, 3],
    "terrain": [-1, 0, 1, 2, 4, 6],
    "urgency": [0, 1, 2, 3],
    "weight": [0, 1, 2, 3],
    "range": [0, 1, 2, 3],
}


def target(factor="", *rows, state=None):
    """Tevhra's target for a somewhat difficult action, on a trait that she lacks."""
    state = state or Stage().state
    rating = Rating(trait="focal", difficulty=7, factor=factor, rows=rows)
    return draw_for(state, state.hero, Ability.MOVE, rating, graded=False).draw.target


def test_sv1_peering_over_a_cliff_needs_no_draw_and_climbing_down_it_does():
    stage = Stage()
    assert "No risk, so no draw" in stage.play("/sense peer over the cliff")
    stage.play("I climb down the cliff")
    assert stage.question.id == "draw.ready"
    assert not [event for event in stage.shown if event.throws]


def test_sv2_tevhra_jumps_the_barrier():
    stage = Stage().rates("somewhat difficult")
    stage.play("/move jump the barrier")
    assert stage.rows()["Draw"] == "Move(Correl): 4 cards, seeking 6 or better"
    assert stage.rows()["Target"] == "7 somewhat difficult - 1 Correl = 6"
    assert stage.rows()["Odds"] == "76%"
    assert chance(Draw(TEVHRA.move, 6)) == Fraction(1042, 1365)


def test_sv3_a_factor_moves_the_target_by_its_number():
    assert [target("quality", "poor"), target(), target("quality", "good")] == [5, 7, 9]


def test_sv4_a_relaxed_audience_is_easier_than_an_angry_mob():
    assert target("vibe", "receptive") < target() < target("vibe", "extremely hostile")


def test_sv5_one_door_besides_the_entrance_is_one_point():
    assert [TABLES["camouflage"].points([row]) for row in ("no other exit", "one exit")] == [0, 1]


def test_sv6_camouflage_points():
    found = map(TABLES["camouflage"].modifier, (3, 4, 5, 6, 7, 24))
    assert list(found) == [0, -1, -2, -3, -4, -4]


def test_sv7_environmental_noise_levels():
    found = map(TABLES["concentration"].modifier, (0, 1, 2, 3, 4, 5, 6, 12))
    assert list(found) == [-1, 0, 0, 1, 2, 3, 4, 4]


def test_the_chart_and_all_fifteen_tables_hold_the_numbers_of_the_book():
    assert list(CHART) == list(range(4, 15))
    assert {
        key: [number for rows in table.columns.values() for number in rows.values()]
        for key, table in TABLES.items()
    } == BOOK


def test_the_narrator_picks_rows_and_the_engine_shows_the_sum():
    stage = Stage().rates("difficult", factor="camouflage")
    cover = {"darkness": "dim", "clutter": "a few objects", "exits": "one exit"}
    stage.gm.says["draw.cover"] = cover | {"distractions": "still"}
    stage.play("/move hide")
    assert stage.rows()["Target"] == (
        "8 difficult - 2 Environmental Camouflage (dim 1, a few objects 3, one exit 1)"
        " - 1 Correl = 5"
    )


@pytest.mark.parametrize(
    ("fatigue", "clot", "modifier"), [(0, 0, 0), (1, 0, 1), (3, 3, 2), (4, 3, 3), (4, 4, 4)]
)
def test_fatigue_clot_and_strangers_count_toward_environmental_noise(fatigue, clot, modifier):
    state = Stage().state
    state.hero.fatigue, state.hero.clot = fatigue, clot
    assert target("concentration", "unfamiliar", state=state) == 7 + modifier


def test_a_boundary_of_range_belongs_to_the_nearer_band():
    bands = ["close", "close", "mid", "mid", "long", "long", "extreme"]
    assert list(map(range_of, (0, 1, 2, 3, 4, 7, 8))) == bands


@pytest.mark.parametrize(
    ("rating", "why"),
    [
        ({"difficulty": 3}, "greater than or equal to 4"),
        ({"difficulty": 15}, "less than or equal to 14"),
        ({"factor": "terrain", "rows": ["paved", "uneven"]}, "do not stack"),
        ({"factor": "terrain", "rows": ["heavy"]}, "has no row"),
        ({"factor": "terrain"}, "needs one of its rows"),
        ({"factor": "luck"}, "no factor table"),
        ({"rows": ["paved"]}, "need a factor table"),
    ],
)
def test_a_rating_keeps_to_the_chart_and_to_one_table(rating, why):
    with pytest.raises(ValidationError, match=why):
        Rating(**{"trait": "focal", "difficulty": 7} | rating)


@pytest.mark.parametrize(
    "scores", [{"move": 0}, {"move": 6}, {"focal": 4}, {"focal": 3, "correl": 3}]
)
def test_scores_keep_to_their_limits(scores):
    with pytest.raises(ValidationError):
        Character(name="Osk", **scores)


def test_an_attempt_that_no_card_can_win_says_so_and_earns_no_perk():
    stage = Stage().rates("impossible without magic or technology")
    stage.play("/move fly over the pass")
    assert stage.rows()["Odds"] == "0%; no card reaches 13 without face cards"
    stage.play("")
    assert stage.state.story.has_failed("Tevhra", "fly over the pass")
    assert not [event for event in stage.shown if event.throws]
