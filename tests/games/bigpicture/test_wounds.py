"""Overflow, penalties and healing."""

import pytest

from solo.games.bigpicture import upkeep
from solo.games.bigpicture.being import overflow_table
from solo.games.bigpicture.degrees import Degree
from solo.games.bigpicture.state import Creature
from solo.games.bigpicture.wounds import Wound
from tests.games.bigpicture.stage import HOI_POLLOI, Stage, being

SCRATCH, KRINKL, KRUMPL = Wound
KILLED = None


def scratched(body, times):
    return [body.take(SCRATCH) for _ in range(times)]


def test_bv3_three_scratches_krumple_a_being_with_no_trait():
    plain = being()
    assert scratched(plain, 3) == [SCRATCH, KRINKL, KRUMPL]
    assert plain.down


def test_bv4_four_scratches_krumple_an_artificer():
    assert scratched(being("artificer"), 4) == [SCRATCH, SCRATCH, KRINKL, KRUMPL]


def test_bv5_the_third_spear_krinkles_a_hoi_polloi():
    assert scratched(Creature(name="It", kind=HOI_POLLOI), 3) == [SCRATCH, SCRATCH, KRINKL]


def test_bv6_seven_scratches_kill_a_hoi_polloi():
    wounds = scratched(Creature(name="It", kind=HOI_POLLOI), 7)
    assert wounds == [SCRATCH] * 2 + [KRINKL] * 2 + [KRUMPL] * 2 + [KILLED]


def test_bv12_the_eighth_scratch_kills_a_hero():
    assert scratched(being("hero"), 8) == [SCRATCH] * 3 + [KRINKL] * 2 + [KRUMPL] * 2 + [KILLED]


def test_a_heavy_wound_leaves_the_lighter_boxes_empty():
    artist = being("artist")
    assert [artist.take(wound) for wound in (KRINKL, SCRATCH, KRINKL)] == [KRINKL, SCRATCH, KRUMPL]


def test_two_traits_take_the_better_table():
    assert str(overflow_table(being("shaman", "hero").traits)) == "3/2/2"


@pytest.mark.parametrize(
    ("trait", "wounds", "modifier"),
    [
        ("artist", [SCRATCH], 0),
        ("artist", [KRINKL], -3),
        ("hero", [KRINKL, KRINKL], 0),
        ("hero", [KRUMPL, KRUMPL], -3),
    ],
)
def test_the_penalty_comes_a_wound_later_for_a_hero_and_never_stacks(trait, wounds, modifier):
    stage = Stage(being(trait))
    for wound in wounds:
        stage.being.take(wound)
    assert stage.referee.attempt(stage.being, "Gather", Degree.SIMPLE).modifier == modifier
    assert not stage.being.down


@pytest.mark.parametrize(
    ("wound", "natural", "healed"), [(SCRATCH, 1, 1), (KRINKL, 3, 1), (KRUMPL, 14, 3)]
)
def test_wounds_mend_in_days_and_faster_with_a_healer(wound, natural, healed):
    for world, days in (("bagelworld", natural), ("the-short-end", healed)):
        stage = Stage(being("hero"), world=world)
        stage.being.take(wound)
        for _ in range(days):
            assert stage.being.wounds
            stage.run(upkeep.pass_days(stage.referee))
        assert not stage.being.wounds


def test_a_scratch_needs_food_as_well_as_rest():
    stage = Stage()
    stage.being.take(SCRATCH)
    stage.community.food = 0
    stage.move("rest")
    assert stage.being.injuries == "1 Scratch"


@pytest.mark.parametrize(
    ("move", "said", "passed"), [("rest", "a day", 1), ("mend", "14 days", 14)]
)
def test_a_rest_takes_as_long_as_it_says(move, said, passed):
    stage = Stage(being("hero"))
    stage.being.take(KRUMPL)
    stage.move(move)
    assert next(o.hint for o in stage.asked("turn").options["choice"] if o.value == move) == said
    assert stage.community.day == 1 + passed


def test_heal_needs_no_roll():
    stage = Stage(being("artist", skills=["heal"]))
    stage.being.take(KRINKL)
    assert "Bun in 1 day" in stage.move("heal")


@pytest.mark.parametrize(("world", "alive"), [("bagelworld", False), ("the-short-end", True)])
def test_a_third_krumple_kills_a_hero_only_in_a_mortal_world(world, alive):
    stage = Stage(being("hero"), world=world)
    for _ in range(3):
        stage.run(upkeep.mishap(stage.referee, stage.being, KRUMPL))
    assert bool(stage.state.party) is alive
    assert stage.being.down is alive


def test_the_hero_who_follows_a_dead_one_starts_with_one_skill():
    stage = Stage(being("hero"))
    stage.run(upkeep.bury(stage.referee, stage.community.hero))
    stage.run(upkeep.bury(stage.referee, stage.being))
    stage.step()
    stage.step(answers={"being.trait": "hero", "being.first": "warning"})
    assert stage.referee.being.skills == ["attack", "warning"]
