from random import Random

import pytest

from solo.campaign import Campaign
from solo.core import Role, SoloError, drive
from solo.games.adventure import Conflict
from solo.games.storyhammer.character import Character
from tests.games.storyhammer.stage import IMRE, OSK, RULES, TEVHRA, Stage, hazard, scenario
from tests.playing import Watched


def test_the_ablest_only_advises_and_the_player_decides():
    stage = Stage(OSK, TEVHRA).rates()
    stage.play("/move jump the barrier")
    assert stage.rows()["Advice"] == "Tevhra offers to try instead, at 76%."
    assert stage.question.default["choice"] == "draw"
    assert stage.question.options[1].hint == "4 cards, seeking 6, 76%"
    assert "Tevhra draws Move(Correl) for 6 or better" in stage.play("h")
    assert (stage.state.lead, stage.gm.count("draw.rate")) == ("Tevhra", 1)


def test_nobody_steps_into_a_draw_that_could_kill_them_unwarned():
    stage = Stage(TEVHRA, OSK).rates(risk="grave")
    stage.play("/move jump the barrier")
    stage.draws((3, 2, 2, 1), (6,), (2, 1))
    stage.turn().play("Osk swims the river", "h")
    assert (stage.question.id, stage.question.who) == ("draw.ready", "Tevhra")
    assert stage.rows()["At risk"].endswith("It could kill.")


def test_another_may_try_what_one_has_failed():
    stage = Stage(OSK, TEVHRA).rates()
    stage.play("/move jump the barrier")
    stage.draws((2, 1), (8,))
    assert "stays failed" in stage.turn().play("/move jump the barrier")
    stage.turn().play("/lead tev", "/move jump the barrier")
    assert stage.question.id == "draw.ready"
    assert "hand:Osk" not in stage.choices()


@pytest.mark.parametrize(
    ("line", "who", "goal"),
    [
        ("Osk climbs the cliff", "Osk", "Climb the cliff."),
        ("osk tries to lift the cart", "Osk", "Lift the cart."),
        ("Osk quietly smashes the gate", "Osk", "Quietly smash the gate."),
        ("Tevhra dodges the rocks", "Tevhra", "Dodge the rocks."),
        ("I lift Osk over the wall", "Tevhra", "Lift Osk over the wall."),
    ],
)
def test_a_line_that_starts_with_a_name_is_that_protagonists_action(line, who, goal):
    stage = Stage(TEVHRA, OSK)
    stage.play(line)
    assert (stage.question.who, stage.state.lead, stage.rows()["Goal"]) == (who, who, goal)


def test_speaking_to_a_protagonist_does_not_pass_the_lead():
    stage = Stage(TEVHRA, OSK)
    stage.play("Osk, is this wise?", "Osk's pack is heavy")
    assert stage.state.lead == "Tevhra"


def test_the_player_places_the_party_when_danger_is_near():
    stage = Stage(TEVHRA, OSK, IMRE, place=hazard("hurt"))
    assert (stage.question.id, stage.question.role) == ("zones.place", "player")
    stage.play("own", "2")
    with pytest.raises(SoloError, match="from 0 to 15"):
        stage.say("16")
    assert "Osk and Imre in zone 0; Tevhra in zone 2" in stage.play("0", "0")


@pytest.mark.parametrize(("where", "who"), [("front", "Tevhra"), ("rear", "Osk")])
def test_a_surprise_finds_the_front_or_the_rear_and_never_the_middle(where, who):
    stage = Stage(TEVHRA, OSK, IMRE, place=hazard("hurt"))
    stage.gm.says["hazard.aim"] = {"choice": where}
    stage.play("file", "/look")
    assert [option.hint for option in stage.gm.asked[-1].options["choice"]] == ["Tevhra", "Osk"]
    assert [panel.title for panel in stage.question.panels] == [f"Surprised at the {where}: {who}"]


def test_a_whole_zone_attack_takes_everyone_in_the_zone_and_nobody_else():
    stage = Stage(TEVHRA, OSK, IMRE, place=hazard("blast"))
    stage.gm.says["hazard.aim"] = {"choice": "zone 0"}
    stage.play("own", "1", "0", "0", "/look")
    shown = stage.draws((7, 1), (2, 1), (6,), (2, 1))
    assert "It leaves Osk untouched, and Imre hurt." in shown
    assert [each.clot for each in stage.state.party] == [0, 0, 2]


def test_a_missed_draw_that_risks_a_blast_harms_the_whole_zone():
    stage = Stage(TEVHRA, OSK, IMRE).rates(risk="blast")
    stage.play("/move stamp out the fuse", "z", "own", "0", "0", "1")
    shown = stage.draws((3, 2, 2, 1), (6,), (2, 1), (3, 2, 2, 1))
    assert "leaves you and Osk hurt." in shown
    assert [each.clot for each in stage.state.party] == [3, 3, 0]


def test_a_scout_who_sees_it_coming_spares_everyone_and_it_strikes_only_once():
    stage = Stage(TEVHRA, OSK, place=hazard("grave"))
    stage.play("scout:Osk", "/look")
    assert stage.rows()["Draw"] == "Sense(Focal): 4 cards, seeking 7 or better"
    stage.draws((7, 2, 2, 1))
    stage.play("/look")
    assert [ask.id for ask in stage.gm.asked if "hazard" in ask.id] == ["hazard.strike"]
    assert not any(each.clot for each in stage.state.party)


def test_a_scout_who_misses_it_is_open_to_the_surprise():
    stage = Stage(TEVHRA, OSK, place=hazard("grave"))
    stage.gm.says["hazard.aim"] = {"choice": "front"}
    stage.play("scout:Osk", "/look")
    stage.draws((6, 2, 2, 1), (6,))
    assert stage.question.panels[0].title == "Surprised at the front: Osk"


@pytest.mark.parametrize(("formation", "helpers"), [("file", ["hand:Osk"]), ("scout:Osk", [])])
def test_only_someone_within_a_zone_can_step_in(formation, helpers):
    stage = Stage(TEVHRA, OSK).rates()
    stage.play("/zones", formation, "/labor lift the cart")
    assert [choice for choice in stage.choices() if choice.startswith("hand:")] == helpers


def test_range_is_counted_from_the_shooters_zone():
    stage = Stage(place={"across": 7}).rates("medium", factor="range")
    stage.play("/operate shoot the rope")
    assert "+ 2 Zone Range (long, 7 zones)" in stage.rows()["Target"]
    stage.play("z", "4")
    assert "+ 1 Zone Range (mid, 3 zones)" in stage.rows()["Target"]
    assert "zones" not in stage.choices()


def test_zones_lapse_with_the_scene():
    stage = Stage(TEVHRA, OSK)
    assert "Zone 1" in stage.play("/zones", "file", "/sheet")
    assert "Zone 1" not in stage.play("/scene the hut", "/sheet")


def test_a_protagonist_of_ones_own_has_a_best_ability_two_good_ones_and_a_trait():
    table = Watched(Campaign.create(None, RULES, seed=1, scenario=scenario()))
    table.play("own")
    build = {"name": "Ольга", "best": "will", "trait": "focal"}
    with pytest.raises(SoloError, match="already called"):
        table.answer(build | {"name": "ulf"})
    table.answer(build)
    for wrong in ("move", "will, move"):
        with pytest.raises(SoloError):
            table.play(wrong)
    table.play("move, sense")
    traits = {"correl": 1, "focal": 2, "marvel": 1, "natural": 1}
    assert RULES.party(table.campaign.state) == [
        Character(name="Ольга", will=4, move=3, sense=3, **traits)
    ]


def test_a_party_grows_to_four():
    stage = Stage(TEVHRA, OSK, IMRE)
    stage.play("/join", "1")
    assert "4 protagonists at most" in stage.play("/join")
    assert len(stage.view().protagonists) == 4


def test_a_protagonist_cannot_share_a_name_with_anyone():
    with pytest.raises(SoloError, match="called ULF"):
        Stage(Character(name="ULF"))


@pytest.mark.parametrize(("end", "hero"), [("front", "Tevhra"), ("rear", "Osk")])
def test_a_surprise_attack_takes_the_front_or_the_rear_and_never_the_middle(end, hero):
    stage = Stage(TEVHRA, OSK, IMRE).rates(risk="hurt")
    stage.play("/zones", "file", "/lead Imre")
    stage.gm.says["attack.aim"] = {"choice": end}
    state = stage.state.model_copy(deep=True)
    state.story.conflict = Conflict(
        declarer=Role.GM, hero="Imre", goal="fend off Ulf", way="labor", opponent="Ulf"
    )
    asked = []

    def answer(ask):
        asked.append(ask)
        return stage.gm.says.get(ask.id)

    drive(RULES.next(state), Random(0), answer)
    assert next(ask.who for ask in asked if ask.id == "draw.ready") == hero
