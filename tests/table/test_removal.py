"""/x: a removed passage's words reach no screen, no prompt and no export."""

import re
from itertools import count
from random import Random

import pytest

from solo.cli.games import GAMES
from solo.core import Narration, RefusedAnswerError, Reply, Role, Seat, SoloError
from solo.seats import conversation
from solo.seats.prompts import Prompts
from solo.workshop.export import FORMATS, export
from tests.campaign.real import DECLARE, at_a_turn, ending
from tests.playing import ORACLE, at_the_ferry, reopened, text_of

SEEDS = [1]
LOOKS = ["/sheet", "/cast", "/recap", "/remember", "/moves", "/odds", "/back", "/branches"]
LINES = [
    "I threaten them until they {}.",
    "I ask about the {}.",
    "I walk to the {}.",
    "I pick up the {}.",
    "I call out to a passing {}.",
]


class Prompted(Seat):
    """The oracle, which keeps the prompt that a model would have been sent."""

    def __init__(self, marks):
        self.marks, self.prompts, self._templates = marks, [], Prompts()

    def answer(self, ask, situation):
        sent = conversation.messages(self._templates, ask, situation, context=16_000, reply=100)
        self.prompts.append(str(sent))
        reply = ORACLE.answer(ask, situation)
        if ask.form is not Narration:
            return reply
        return Reply(
            Narration(text=f"{reply.answer.text} It smells of {next(self.marks)}."), "model"
        )


def marks():
    """Phrases that no table or scenario has, and no two of which share a word."""
    letters = str.maketrans("0123456789", "bcdfgklmnp")
    return (f"zu{word}a zo{word}i" for n in count() for word in [str(n).translate(letters)])


def make_a_move(table, luck, mark):
    question = table.advance()
    lines = [line.format(mark) for line in LINES]
    lines += [f"{DECLARE[table.campaign.rules.id]} and {mark}"] * 3
    if question.free_text and luck.random() < 0.8:
        try:
            return table.say(luck.choice(lines))
        except SoloError:
            pass
    words = {f.name: mark for f in question.fields if f.kind == "text" and luck.random() < 0.7}
    try:
        return table.answer(question.suggested | words)
    except RefusedAnswerError:
        return table.answer(question.suggested)


def all_that_is_shown(table, exports=True):
    shown = [repr(table.advance()), repr(table.view()), *map(repr, table.history(limit=10_000))]
    prepared = ["/prepared yes"] if table.campaign.rules.scenario(table.campaign.state) else []
    shown += [table.play(*LOOKS, *prepared, "OOC: what happened, and who is here?")]
    shown += [export(table.campaign, each, spoilers=True) for each in FORMATS if exports]
    return "\n".join(shown).casefold()


@pytest.mark.parametrize(("game", "seed"), [(game, seed) for game in GAMES for seed in SEEDS])
def test_the_words_of_passages_removed_at_random_are_found_nowhere(game, seed):
    luck, fresh = Random(seed), marks()
    table = at_a_turn(game, seed=seed, gm=(gm := Prompted(fresh)))
    gone = set()
    for move in range(1, 31):
        told, asked = len(table.shown), len(gm.prompts)
        make_a_move(table, luck, next(fresh))
        seen = [repr(table.advance()), *map(repr, table.shown[told:]), *gm.prompts[asked:]]
        assert not found(gone, "\n".join(seen).casefold())
        if move % 5 == 0:
            passages = [each.event for each in table.campaign.past.passages() if not each.removed]
            for passage in luck.sample(passages[:8], 2):
                table.remove(passage.id)
                gone |= first_told_in(passage, passages)
            assert not found(gone, all_that_is_shown(table, exports=False))
    assert len(gone) > 5
    assert not found(gone, all_that_is_shown(reopened(table)))


def first_told_in(passage, passages):
    earlier = " ".join(each.text for each in passages if int(each.id) < int(passage.id))
    return {*re.findall(r"zu\w+a zo\w+i", passage.text.casefold())} - {
        *re.findall(r"zu\w+a zo\w+i", earlier.casefold())
    }


def found(gone, text):
    """Where any word of some phrases stands in a text."""
    places = (text.find(word) for mark in gone for word in mark.split())
    return [text[max(0, at - 150) : at + 40] for at in places if at >= 0]


def test_each_x_goes_further_back_whoever_wrote_the_passage():
    table = at_the_ferry()
    table.play("Hello.", "Is it deep?")
    story = table.story()
    for _ in range(4):
        table.play("/x")
        story.pop()
        assert table.story() == story


def test_x_on_an_ending_removes_the_ending_and_nothing_else():
    ending(table := at_a_turn("trollbabe"))
    last = table.campaign.past.removable().event
    assert last.kind == "ending"
    before = table.story()
    table.play("/x")
    assert [text for text in before if text not in table.story()] == [last.text]


def test_words_that_she_types_again_are_shown_again():
    table = at_a_turn("trollbabe")
    table.play("I hum the zubba song.")
    table.remove(next(e.id for e in table.history() if e.role == Role.PLAYER))
    assert "I hum the zubba song again." in table.play("I hum the zubba song again.")
    assert "zubba" in "".join(map(text_of, table.history()))


@pytest.mark.parametrize("line", ["/note zubba", "/remember zubba", "/ask zubba?", "OOC: zubba?"])
def test_x_after_a_note_a_fact_or_an_aside_takes_that_and_leaves_the_passage_before(line):
    table = at_the_ferry()
    story, length = table.story(), table.campaign.memory.length()
    table.play(line, "/x")
    assert (table.story(), table.campaign.memory.length()) == (story, length)
    assert "zubba" not in table.play("/note", "/remember").casefold()
    table.play("/x")
    assert table.story() == story[:-1]


@pytest.mark.parametrize("told", [False, True])
def test_a_goal_typed_at_the_panel_goes_with_x_before_the_roll_or_once_it_is_told(told):
    table = at_a_turn("trollbabe", seed=11)
    table.campaign.force = lambda _: (10,)
    table.play(DECLARE["trollbabe"], "g make Ragna zubba", *[""] * told)
    assert "zubba" in all_that_is_shown(table, exports=False)
    table.forget()
    table.play("/x")
    assert "zubba" not in all_that_is_shown(table)
    assert "Ragna" in table.play("/cast")
