"""Typed lines in the three games, read by the oracle, as a player meets them at the table."""

import pytest

from solo.cli.saves import open_or_start
from tests.campaign.real import play_until
from tests.playing import Watched, reopened


def at_a_turn(scenario="the-bridge-wife"):
    table = Watched(open_or_start(None, scenario, seed=11, in_memory=True))
    play_until(table, lambda question: question.free_text)
    return table


def readings(table, *lines):
    start = len(table.shown)
    table.play(*lines)
    found = [event.data["reading"] for event in table.shown[start:] if "reading" in event.data]
    return [(each["kind"], each["to"]) for each in found]


def terms(table):
    return "\n".join(panel.as_text() for panel in table.question.panels)


def sheets(table):
    return "\n".join(panel.as_text() for panel in table.view().sheets)


@pytest.mark.parametrize(
    ("line", "kind", "to"),
    [
        ("I throw Mogga a friendly smile.", "talk", "Mogga"),
        ("I shoot the daughter a wink", "talk", "Ragna"),
        ("I ask the troll why she is here.", "talk", "Mogga"),
        ("I punch the troll.", "conflict", "Mogga"),
        ("I draw my sword and swing it at the troll.", "conflict", "Mogga"),
        ("I hurl a rock at the human.", "conflict", "Ragna"),
        ("I walk to the hut.", "go", "the toll hut"),
        ("let's wander over to the cart", "go", "the cart"),
        ("I don't hit Ragna. I ask her name.", "talk", "Ragna"),
        ("OOC: how do re-rolls work?", "aside", None),
        ("(who was Toki again?)", "aside", None),
        ("what can I do?", "aside", None),
    ],
)
def test_a_line_is_read_as_it_was_meant(line, kind, to):
    assert readings(at_a_turn(), line)[0] == (kind, to)


@pytest.mark.parametrize(
    "line", ["I grab Ragna before she can kill the troll.", "I stop Ragna from killing Mogga."]
)
def test_stopping_someone_from_killing_kills_nobody(line):
    table = at_a_turn()
    table.play(line)
    assert "Ragna is stopped" in terms(table) and "dies" not in terms(table)


@pytest.mark.parametrize(
    "line",
    [
        "I convince Eyvind to tell me why he left his family.",
        "I beg him to say what he is afraid of.",
    ],
)
def test_a_secret_that_she_asks_for_in_her_own_words_comes_out(line):
    table = at_a_turn()
    table.play("I walk to the hut.", line)
    table.campaign.force = lambda _: (3,)
    assert "The truth: Eyvind ran away" in table.play("")


def test_what_she_gives_leaves_her_sheet():
    table = at_a_turn()
    premise = table.view().premise
    assert "whistle" in sheets(table)
    table.play("I give Ragna my whistle.")
    assert "whistle" not in sheets(table)
    assert [thing.holder for thing in table.view().things if "whistle" in thing.name] == ["Ragna"]
    assert table.view().premise == premise


@pytest.mark.parametrize("scenario", ["the-bridge-wife", "bagelworld", "the-long-quiet"])
def test_what_she_picks_up_is_on_her_sheet_until_she_drops_it(scenario):
    table = at_a_turn(scenario)
    table.play("I pick up a pebble.")
    assert "pebble" in sheets(table)
    table.play("I drop the pebble.")
    assert "pebble" not in sheets(table)


@pytest.mark.parametrize("scenario", ["the-bridge-wife", "bagelworld", "the-long-quiet"])
def test_someone_she_hails_is_in_the_cast_after_a_restart(scenario):
    table = at_a_turn(scenario)
    [(kind, name)] = readings(table, "I hail a passing carter and ask the way.")
    assert kind == "talk"
    assert f"{name} (here): a passing carter" in reopened(table).play("/cast")


def test_a_place_is_found_then_the_scene_is_framed_then_her_question_is_answered():
    table = at_a_turn()
    first, second = readings(table, "I go down to the mill and ask for work.")
    assert (first, second[0]) == (("go", "the mill"), "talk")
    assert [figure.name for figure in table.view().cast if figure.present] == [second[1]]


def in_a_fight():
    table = at_a_turn("bagelworld")
    table.play(f"/attack flatten {table.view().cast[0].name}")
    play_until(table, lambda question: question.id == "fight.act")
    return table


@pytest.mark.parametrize("line", ["I give up.", "Enough! I put my hands up."])
def test_giving_up_in_a_fight_is_a_surrender_and_rolls_nothing(line):
    table = in_a_fight()
    start = len(table.shown)
    assert "gives up" in table.play(line)
    assert not [event for event in table.shown[start:] if event.kind == "roll"]
    assert table.campaign.state.fight is None


def test_a_line_in_a_fight_that_cannot_be_read_costs_no_die():
    table = in_a_fight()
    assert "cannot tell" in table.play("I contemplate the void.")
    assert (table.question.id, table.campaign.state.fight.round) == ("fight.act", 1)


@pytest.mark.parametrize(
    "line", ["Call off the hunt.", "I call the hunt off", "We won't hunt today."]
)
def test_a_hunt_is_called_and_called_off_in_sentences(line):
    table = at_a_turn("bagelworld")
    table.play("I hunt for Berries.")
    assert table.question.id == "hunt.join"
    assert "There is no Hunt today" in table.play(line)


def test_she_is_told_why_there_can_be_no_hunt():
    table = at_a_turn("bagelworld")
    table.campaign.state.community.food = 10
    assert "stores are full" in table.play("I hunt for Berries.")


def test_picking_a_lock_is_a_draw_against_the_lock():
    table = at_a_turn("the-long-quiet")
    table.play("I work a hairpin into the lock.")
    assert table.question.id == "draw.ready"
    assert "The lock." in terms(table) and "Operate" in terms(table)


def test_someone_won_over_fights_beside_her():
    table = at_a_turn("bagelworld")
    foe, *_, friend = table.campaign.state.adventure.present
    table.play(f"I befriend {friend}.")
    table.campaign.force = lambda _: (7, 7)
    table.play("")
    table.campaign.force = lambda _: None
    table.play(f"/attack flatten {foe}")
    assert f"{friend} will fight beside" in table.play("")


def test_a_typed_attack_falls_on_the_foe_that_it_names():
    table = at_a_turn("bagelworld")
    table.play("I go hunting.")
    play_until(
        table, lambda question: question.id == "fight.act" and "Attack" in question.options[0].label
    )
    last = table.campaign.state.fight.foes[-1].name
    table.play(f"I hit the {last.split()[0].lower()} one.")
    aimed = [
        each for each in table.campaign.past.answers(secrets=True) if each["ask"] == "fight.aim"
    ]
    assert [each["answer"] for each in aimed] == [{"choice": last}]


def test_a_thing_passes_from_one_protagonists_sheet_to_anothers():
    table = at_a_turn("the-long-quiet")
    first, second = table.campaign.state.party[:2]
    table.play("I pick up a pebble.", f"I give {second.name} the pebble.")
    first, second = table.campaign.state.party[:2]
    assert (first.sheet.carries, second.sheet.carries) == ([], ["the pebble"])
