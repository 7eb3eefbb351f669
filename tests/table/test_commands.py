"""Slash commands."""

from collections import Counter
from dataclasses import replace

import pytest

from solo import content
from solo.core import Option, Panel, SoloError
from solo.table.commands import without_slash
from solo.table.commands.oracle import verdict
from tests.playing import CROSSING, at_the_ferry, reopened
from tests.table.test_table import Scripted
from tests.toy import Ferry, Traveller, ferry


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("/help", "/cross how: Try to cross"),
        ("/SHEET", "Coin: yes"),
        ("/rules", "4-6 crosses"),
        ("?", "4-6 crosses"),
        ("/rules crosing", "4-6 crosses"),
        ("/odds", "No roll"),
        ("/moves", "2: Wait"),
        ("/suggest", "Suggestion"),
        ("/cast", "Ulf (here): keeps the ferry"),
        ("/recap", "The river runs high."),
        ("/ask Is it deep?", "d100"),
        ("/spark", "Spark: "),
        ("/remember Ulf limps", "Remembered: Ulf limps."),
        ("/branches", "one branch"),
        ("/usage", "no model"),
        ("/why", "no model"),
        ("/prepared", "Spoilers"),
        ("/tone grim", "grim"),
    ],
)
def test_a_command_costs_no_model_call_and_no_time(line, reply):
    table = at_the_ferry(gm=(gm := Scripted()))
    question, calls = table.question, len(gm.asked)
    shown = table.play(line)
    assert reply in shown
    assert CROSSING.secret not in shown
    assert (table.question, len(gm.asked)) == (question, calls)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("/shet", "Did you mean /sheet"),
        ("/rules taxes", "Try crossing"),
        ("/ask", "Is the door barred"),
        ("/ask likely", "Is the door barred"),
        ("/forget", "Say what"),
        ("/forget eels", "Nothing like that"),
        ("/forget 99999999999999999999999", "Nothing like that"),
        ("/branches 999", "no such branch"),
        ("/length epic", "short, medium or long"),
        ("/lines remove spiders", "not among"),
        ("x" * 100_001, "limit"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistaken_command_is_told_the_way(line, message):
    with pytest.raises(SoloError, match=message):
        at_the_ferry().say(line)


def test_odds_are_those_of_the_open_question():
    assert "Again: 50%" in at_the_ferry(dice=[1]).play("/cross", "/odds")


def test_a_retelling_sees_the_story_as_it_was_and_keeps_the_dice_and_later_play():
    table = at_the_ferry(gm=(gm := Scripted()), dice=[1])
    table.play("Is it deep?", "/cross")
    before, question = table.story(), table.question
    gm.act = lambda ask, situation: '"Very."'
    table.play("/retell shorter")
    ask, situation = gm.asked[-1]
    assert (ask.id, situation.steer) == ("reply", "shorter")
    assert situation.recall.story(1)[0].text == "Is it deep?"
    assert table.story() == [*before[:4], '"Very."', *before[5:]]
    assert [note.text for note in table.campaign.memory.notes("Ulf", 5)] == ["Very."]
    assert reopened(table).advance() == question


def test_the_oracle_retells_in_other_words():
    table = at_the_ferry()
    first = table.story()[-1]
    assert len({first, table.play("/retell"), table.play("/retell")}) == 3


def test_an_edit_replaces_a_passage_in_the_story_and_the_memory():
    table = at_the_ferry()
    table.play("/edit")
    assert table.shown[-1].data["prefill"] == f"/edit {table.story()[-1]}"
    table.play("/edit Otters play.")
    assert table.shown[-1].data["amends"] == table.history()[0].id
    assert [event.source for event in table.campaign.memory.passages("otter", 5)] == ["human"]
    assert not table.campaign.memory.passages("river", 5)


def test_what_x_removes_reaches_no_screen_prompt_recall_or_export():
    class Quoting(Ferry):
        def tell(self, state, id, fact, **bounds):
            return super().tell(state, id, "Spiders!" if id == "reply" else fact, **bounds)

    table = at_the_ferry(gm=(gm := Scripted()), rules=Quoting(ferry().tables))
    gm.act = lambda ask, situation: '"Spiders everywhere."'
    table.play("Spiders!")
    gm.act = lambda ask, situation: "The sun comes out."
    shown = table.play("/x", "/x", "/recap", "/remember", "/branches", "/retell")
    ask, situation = gm.asked[-1]
    assert "something else" in situation.steer
    shown += table.play("/undo", "/branches", f"/branches {table.campaign.history.head.id}")
    memory, past = table.campaign.memory, table.campaign.past
    everything = [shown, ask.facts, memory.story(99), list(past.events(secrets=True))]
    everything += [memory.passages("spiders", 9), memory.notes("spiders", 9), past.answers()]
    assert "spiders" not in repr(everything).lower()


def test_after_x_the_gm_steers_away_once():
    table = at_the_ferry(gm=(gm := Scripted()))
    table.play("/x", "Hello.", "Hello again.")
    assert [bool(situation.steer) for _, situation in gm.asked] == [False, True, False]


def test_the_oracle_does_not_tell_a_removed_passage_again_after_an_undo():
    table = at_the_ferry()
    removed = table.play("Hello.").splitlines()[-1]
    assert removed not in table.play("/x", "/undo", "Hello.")


def test_a_fact_can_be_remembered_forgotten_and_brought_back():
    table = at_the_ferry()
    notes = table.campaign.memory.notes
    table.play("/remember Ulf limps", "/remember Ulf limps", "/remember Ulf sings")
    assert "Which one?" in table.play("/forget ulf")
    table.play("/forget limps")
    assert [(note.subject, note.text) for note in notes("Ulf", 5)] == [("Ulf", "Ulf sings.")]
    assert "limps" not in repr(table.campaign.memory.story(9))
    table.play("/undo")
    assert len(notes("Ulf", 5)) == 2


def test_the_oracles_answer_is_a_fact_that_undo_does_not_roll_again():
    table = at_the_ferry()
    answer = table.play("/ask Is the ice thin? unlikely")
    assert "yes on 25" in answer
    assert table.campaign.memory.notes("ice", 1)[0].text in answer
    table.play("/undo")
    assert table.play("/ask unlikely Is the ice thin") == answer
    assert len({table.play("/ask Is it?") for _ in range(6)}) > 1


@pytest.mark.parametrize("chance", [10, 25, 50, 75, 90])
def test_a_likelihood_is_the_chance_of_a_yes(chance):
    counts = Counter(verdict(roll, chance) for roll in range(1, 101))
    assert sum(n for answer, n in counts.items() if answer.startswith("Yes")) == chance
    assert counts["Yes, and"] == counts["Yes, but"] == chance // 5
    assert counts["No, and"] == counts["No, but"] == (100 - chance) // 5


def test_the_style_is_kept_with_the_campaign_and_outlasts_an_undo():
    table = at_the_ferry()
    table.play("Hello.", "/lines spiders, torture", "/lines remove Torture", "/veils sex")
    assert "only in English" in table.play("/tone wry", "/length LONG", "/language norsk", "/undo")
    style = reopened(table).campaign.situation().style
    assert (style.lines, style.veils) == (["spiders"], ["sex"])
    assert (style.tone, style.length, style.language) == ("wry", "long", "Norsk")


def test_spoilers_need_a_yes_but_not_after_the_ending():
    gm = Scripted()
    gm.why, gm.usage = lambda: "the prompt", lambda: Panel.of_values("Usage", {"Calls": "2"})
    table = at_the_ferry(gm=gm, dice=[6])
    assert table.play("/why").startswith("Spoilers")
    assert table.play("/why yes") == "the prompt"
    assert "Calls: 2" in table.play("/usage")
    assert CROSSING.secret in table.play("/prepared yes")
    assert "/prepared" in table.play("/cross")
    assert CROSSING.secret in table.play("/prepared")


def test_the_next_adventure_is_not_given_away_before_its_heading():
    table = at_the_ferry(dice=[6], seed=2)
    table.play("/cross")
    table.say("")
    table.step()
    table.say("/prepared")
    assert table.shown[-1].text.startswith("Spoilers")


def test_a_kept_character_is_read_back_and_no_file_is_written_over(tmp_path):
    table = at_the_ferry(dice=[1])
    table.play(f"/keep {tmp_path}", "/cross", "0", "Ouch.", f"/keep {tmp_path}")
    files = [tmp_path / "retta.yaml", tmp_path / "retta-2.yaml"]
    party = [Traveller(name="Retta"), Traveller(name="Retta", hurt=True)]
    assert content.read_characters(files, ferry()) == party


@pytest.mark.parametrize(
    ("word", "reply"), [("help", "/undo"), ("Sheet", "You play Retta"), ("inventory", "Coin: yes")]
)
def test_a_command_that_newcomers_type_without_its_slash_costs_no_turn(word, reply):
    table = at_the_ferry()
    question = table.question
    assert reply in table.play(word)
    assert table.question == question


def test_quit_and_undo_need_no_slash_but_a_sentence_with_them_is_story():
    table = at_the_ferry()
    table.play("quit stalling, Ulf")
    assert "quit stalling, Ulf" in table.story()
    table.play("undo", "quit")
    assert "quit stalling, Ulf" not in table.story()
    assert table.over


def test_keeping_a_character_under_an_odd_name_never_ends_the_game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    table = at_the_ferry()
    table.play("/keep ~not-a-user")
    assert (tmp_path / "~not-a-user.yaml").is_file()
    with pytest.raises(SoloError):
        table.play("/keep " + "a" * 300)


def test_an_option_called_help_is_not_the_command():
    question = replace(at_the_ferry().question, options=[Option("aid", "help")])
    assert without_slash("help", question) is None
