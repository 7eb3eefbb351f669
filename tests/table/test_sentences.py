"""Sentences and asides at every prompt, and /as. The GM is the oracle unless it is scripted."""

import json
from contextlib import suppress
from random import Random

import pytest

from solo.campaign import Campaign
from solo.cli.games import GAMES, load_scenario
from solo.core import SoloError
from tests.campaign.real import DECLARE, READY, at_a_turn, play_until, throws
from tests.playing import Watched, reopened, wander
from tests.scripted_server import ScriptedServer, anything
from tests.ui.test_jsonl import play as play_json

ASIDES = ["OOC: how do the rules work?", "(what can I do?)"]


def last_answer(table):
    return table.campaign.past.answers()[-1]["answer"]


def before_a_roll(game="trollbabe"):
    table = at_a_turn(game, seed=11)
    table.play(DECLARE[game])
    return table


def readings(table):
    told = reversed(table.history(limit=30))
    return [tuple(each.data["reading"].values()) for each in told if "reading" in each.data]


@pytest.mark.parametrize("game", GAMES)
def test_at_every_prompt_an_aside_changes_nothing_and_a_no_is_never_her_own_words(game):
    rules, scenario = load_scenario(READY[game], game)
    table, luck = Watched(Campaign.create(None, rules, seed=2, scenario=scenario)), Random(2)
    tried = set()
    for _ in range(60):
        question, head = table.advance(), table.campaign.history.head
        if question.id not in tried:
            tried.add(question.id)
            for line in ASIDES:
                table.play(line)
                assert table.shown[-1].data["answered"]
                assert table.campaign.history.head == head
            for line in ("n", "Yes please") if question.typed != "say" else ():
                for _ in range(2):
                    with suppress(SoloError):
                        table.say(line, question.position)
                assert line not in map(str, last_or_no_answer(table).values())
                table.campaign.switch(head.id)
        wander(table, luck, 0.3)
    assert len(tried) >= 6


def last_or_no_answer(table):
    return last_answer(table) if table.campaign.past.answers() else {}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("line", ["no, I was only asking", "n", "Never mind."])
def test_a_no_before_the_roll_withdraws(game, line):
    table = before_a_roll(game)
    table.play(line)
    assert (table.question.free_text, throws(table)) == (True, [])


def test_yes_please_rolls_and_a_thing_of_hers_is_a_carried_object():
    table = before_a_roll()
    table.campaign.force = lambda chance: (1,) * len(chance.source.throw(Random(0)))
    table.play("Yes please")
    assert throws(table)
    play_until(table, lambda question: question.id == "series.reroll")
    table.say("use the rope")
    assert last_answer(table) == {"choice": "carried", "text": "use the rope"}


def test_a_deed_typed_before_the_roll_is_played_instead():
    table = before_a_roll()
    table.play("I look at the river.")
    assert (readings(table)[-1][0], throws(table)) == ("look", [])


def test_a_no_drops_a_question_that_she_asked_for():
    table = before_a_roll()
    asked = table.question
    table.play("t", "no")
    assert (table.question.id, table.question.panels) == (asked.id, asked.panels)


def test_a_model_says_which_option_a_sentence_means():
    table = before_a_roll()
    with ScriptedServer({"choice": "roll"}) as server:
        table.seat_gm(server.seat(work_ahead=False))
        table.say("Let the bones fall where they may")
    assert throws(table)
    assert server.headers[0]["x-solo-question"] == "decision table.answer"


@pytest.mark.parametrize("game", GAMES)
def test_a_question_about_the_game_takes_no_time_and_as_puts_it_in_the_story(game):
    table = at_a_turn(game)
    story, position = table.story(), table.question.position
    assert "Type anything" in table.play("what can I do?")
    assert (table.story(), table.question.position) == (story, position)
    table = reopened(table)
    table.play("/as talk")
    assert table.story()[len(story)] == "what can I do?"
    assert readings(table)[-1][0] == "talk"


def test_as_reads_the_line_anew_and_takes_back_what_followed():
    table = at_a_turn("trollbabe", seed=11)
    table.play("I hail a passing carter and ask the way.")
    assert "carter" in table.play("/cast")
    assert "taken back" in table.play("/as talk to mogga")
    assert readings(table) == [("talk", "Mogga")]
    assert "carter" not in table.play("/cast")
    table.play("/as conflict", "")
    with pytest.raises(SoloError, match="too late"):
        table.say("/as talk")


def test_cast_lists_places_and_who_has_each_thing():
    table = at_a_turn("trollbabe", seed=11)
    shown = table.play("I give Ragna my whistle.", "/cast")
    places, things = shown.partition("Places")[2].split("Things")
    assert "bridge" in places
    assert any("whistle" in line and "Ragna" in line for line in things.splitlines())
    assert "with Ragna" in table.play("OOC: where is my whistle?")


def test_json_lines_give_the_reading_on_the_first_ask_after_a_typed_line_only():
    lines = "I smile at Mogga.", "/sheet", "/as talk Ragna", "OOC: who is Ragna?", "3", "/undo"
    said = play_json(at_a_turn("trollbabe", seed=11), *({"say": line} for line in lines))[1]
    assert [each.get("reading") for each in said if each["type"] == "ask"] == [
        None,
        {"kind": "talk", "to": "Mogga"},
        None,
        {"kind": "talk", "to": "Ragna"},
        {"kind": "aside", "to": None},
        None,
        None,
    ]


def unsure():
    table = at_a_turn("trollbabe", seed=11)
    table.play("I flumph Ragna.")
    assert table.question.id == "turn.meant"
    return table


@pytest.mark.parametrize(
    ("line", "kind"), [("just talking", "talk"), ("I meant to attack her", "conflict")]
)
def test_when_the_gm_is_unsure_she_may_say_what_she_meant(line, kind):
    (table := unsure()).play(line)
    assert readings(table)[-1] == (kind, "Ragna")


@pytest.mark.parametrize("line", ["never mind", "no", "I look at the river."])
def test_when_the_gm_is_unsure_she_may_drop_the_line_or_type_another(line):
    (table := unsure()).play(line)
    assert table.question.free_text
    assert "I flumph Ragna." not in table.story()
    assert (line in table.story()) is line.startswith("I ")


def test_as_corrects_a_line_that_was_read_against_a_games_own_question():
    table = at_a_turn("bigpicture", seed=11)
    table.play("I hunt for Berries.", "Call off the hunt.")
    assert "no Hunt today" in " ".join(table.story())
    table.play("/as go on the hunt")
    assert "Call off the hunt." in table.story()
    assert "no Hunt today" not in " ".join(table.story())


def test_a_scripted_models_aside_may_speak_of_her_and_of_the_rules():
    answer = "You carry a sword. Roll a d10, and a failure can be re-rolled."
    with ScriptedServer() as server:
        table = at_a_turn("trollbabe", seed=11)
        table.works_ahead = False
        table.seat_gm(server.seat())
        server.then = lambda _: answer
        assert answer in table.play("OOC: what do I have, and how do I roll?")


def test_a_sentence_that_opens_a_menu_and_names_one_of_its_options_picks_it():
    table = before_a_roll()
    table.works_ahead = False
    with ScriptedServer() as server:
        table.seat_gm(server.seat())
        picks = iter(["type (Fighting, Magic or Social)", "Magic"])
        server.then = lambda body: (
            json.dumps({"choice": next(picks)}) if "magic instead" in str(body) else anything
        )
        table.play("can I do it with magic instead?")
    assert table.question.id == "conflict.fair"
    assert "Magic" in table.question.panels[0].as_text()


def test_a_yes_with_more_words_takes_the_character_on_offer():
    rules, scenario = load_scenario(READY["trollbabe"], "trollbabe")
    table = Watched(Campaign.create(None, rules, seed=2, scenario=scenario))
    assert "takes to the road" in table.play("yes, she will do")


@pytest.mark.parametrize("game", GAMES)
def test_an_aside_that_names_a_person_and_a_rule_is_told_the_rule(game):
    table = at_a_turn(game, seed=11)
    name, rule = table.view().cast[0].name, "their ending is the one that things are heading for"
    assert rule in table.play(f"OOC: what does it mean that {name} gains ground?")
    assert rule not in table.play(f"OOC: is {name} on the ground?")


@pytest.mark.parametrize(
    ("aside", "rule"),
    [
        ("how does Sing work?", "songs are Simple"),
        ("what does the Sing skill do?", "songs are Simple"),
        ("how does Mighty Blow work?", "Mighty Blow is Tasking"),
        ("what is Tactics?", "Tactics is Difficult"),
        ("how do skills work?", "Traits and skills."),
    ],
)
def test_an_aside_about_a_skill_is_told_its_rule_and_not_a_list_that_names_it(aside, rule):
    assert rule in at_a_turn("bigpicture", seed=11).play(f"OOC: {aside}")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "line", ["yes, and I also wave a torch", "Yes. I wave a torch", "no, and also I wave a torch"]
)
def test_words_beyond_the_answer_are_said_not_to_have_been_played(game, line):
    table = before_a_roll(game)
    asked = table.question.position
    [said] = [each for each in table.play(line).splitlines() if "not been played" in each]
    assert said.endswith("wave a torch") and table.question.position != asked


def test_further_words_are_not_dropped_in_silence_when_a_model_reads_the_sentence():
    table = before_a_roll()
    with ScriptedServer({"choice": "roll"}) as server:
        table.seat_gm(server.seat(work_ahead=False))
        table.say("do it, but also I shout for help")
    assert throws(table)
    assert table.shown[-1].text.endswith("not been played: but also I shout for help")


@pytest.mark.parametrize(
    "line", ["Yes please", "yes, and roll", "no, I didn't mean to fight", "g free Ulf and the goat"]
)
def test_a_sentence_that_is_only_an_answer_leaves_nothing_unplayed(line):
    assert "not been played" not in before_a_roll().play(line)
