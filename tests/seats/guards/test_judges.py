"""Who is asked what. Every verdict here is scripted."""

from contextlib import closing
from dataclasses import replace

import pytest

from solo.core import Bounds, SoloError, Style
from solo.games.adventure.reading.decisions import Look
from solo.games.adventure.reading.tell import tell
from solo.llm.cassette import cassette
from solo.llm.inference import Chances, Classifier
from solo.seats.guards import ClassifierJudge, Guard, Judges, ModelJudge, Question
from tests.games.adventure.mill import Game
from tests.scripted_server import ScriptedServer
from tests.seats.guards.stage import Scripted, Stage

WON = Bounds(achieved="free the goat", may_act=True)
VAGUE = "The goat looks at the hills."
GOOD = "A bolt slides back."
FRENCH = Style(language="French")


def look():
    game = Game().beat()
    return game.run(tell(game.director, Look())).last("turn.look")


def test_an_ordinary_reply_raises_no_question():
    judge = Scripted(True)
    stage = Stage(buried=("Ulf",), hidden=("Sifal is a seal.",), judges=Judges(judge, judge))
    assert (stage.tell(GOOD), judge.asked) == (GOOD, [])


def test_the_first_sentence_does_not_wait_for_the_judge_of_lines():
    stage = Stage(style=Style(lines=["spiders"]))
    Guard(stage.ask(), stage.situation(), Judges(model=Scripted(True))).feed(f"{GOOD} The")
    assert stage.shown == [GOOD]


def test_a_small_model_is_not_asked_about_an_outcome_where_there_is_a_classifier():
    model = Scripted(False)
    assert Stage(bounds=WON, judges=Judges(Scripted(), model)).tell(VAGUE) == VAGUE
    assert model.asked == []


def test_a_free_model_is_believed_before_the_classifier_and_the_wording():
    reply = "You snap the chain. The goat stays tied to you by pure gratitude."
    judges = Judges(Scripted(False), Scripted(True))
    assert Stage(bounds=WON, judges=judges).tell(reply) == "<outcome>"
    assert Stage(bounds=WON, judges=judges, latitude="free").tell(reply) == reply


@pytest.mark.parametrize(
    ("scene", "reply", "kind"),
    [
        ({"buried": ("Ulf",)}, "Ulf vous fait signe.", "<dead>"),
        ({"style": replace(FRENCH, veils=["la torture"])}, "Les fers rougissent.", "<line>"),
        ({}, "Vous jurez fidélité au jarl.", "<agency>"),
    ],
)
def test_the_model_judges_in_another_language(scene, reply, kind):
    classifier = ClassifierJudge(lambda *_: pytest.fail("It reads only English."))
    for answer, told in ((True, kind), (False, reply)):
        judges = Judges(classifier, Scripted(answer))
        assert Stage(**{"style": FRENCH} | scene, judges=judges).tell(reply) == told


def test_a_sentence_near_a_secret_is_judged_before_it_is_shown():
    reply = f"{GOOD} The cold water took her brother, and Sifal held him there."
    scene = {"hidden": ("Sifal killed her brother to inherit the family's farm and herds.",)}
    for answer, told in ((True, GOOD), (False, reply)):
        stage = Stage(**scene, judges=Judges(model=Scripted(answer)))
        assert stage.tell(reply) == " ".join(stage.shown) == told


@pytest.mark.parametrize(
    ("reply", "verdict"),
    [
        ("Yes", True),
        ("**No.** Ulf", False),
        ("failure\n\nThe door", False),
        ("Unclear", None),
        ("No one answers", None),
        ("", None),
    ],
)
def test_only_a_word_on_its_own_is_a_models_verdict(reply, verdict):
    assert ModelJudge(lambda _: reply).decide(Question("acts", "Ulf", "{x}")) is verdict


@pytest.mark.parametrize(
    ("chances", "verdict"), [((0.9, 0.0), True), ((0.0, 0.9), False), ((0.1, 0.1), None)]
)
def test_the_classifier_answers_only_where_it_is_sure(chances, verdict):
    judge = ClassifierJudge(lambda *_: Chances(*chances))
    assert judge.decide(Question("won", "free the goat", VAGUE)) is verdict


def test_a_damaged_classifier_says_how_to_play_without_it(tmp_path):
    pytest.importorskip("onnxruntime")
    classifier = Classifier(tmp_path)
    assert not classifier.ready
    classifier.folder.mkdir()
    with pytest.raises(SoloError, match="Delete that folder"):
        classifier.infer(VAGUE, GOOD)


def test_a_draft_that_a_judge_refuses_is_taken_back_openly():
    stage = Stage(style=Style(lines=["spiders"]))
    situation = replace(stage.situation(), withdraw=stage.shown.clear)
    script = ("Something lets itself down on a thread.", "Yes", GOOD, "No")
    with ScriptedServer(*script) as server, closing(server.seat()) as seat:
        reply = seat.answer(look(), situation)
    assert (reply.answer.text, stage.shown) == (GOOD, [GOOD])
    assert reply.remark == "The GM began again, because it crossed a line or a veil."


@pytest.mark.parametrize("recorded_with", [True, False])
def test_a_cassette_replays_alike_with_the_classifier_and_without(tmp_path, recorded_with):
    ask, freed = replace(look(), bounds=WON), "You free the goat."

    def told(server, classifier, **mode):
        with cassette(tmp_path / "cassette.yaml", **mode) as opened, closing(server.seat()) as seat:
            seat.narrator.classifier = Scripted(False) if classifier else None
            text = seat.answer(ask, Stage().situation()).answer.text
            assert mode or not opened.unplayed()
            return text

    with ScriptedServer(VAGUE, freed if recorded_with else "Success") as server:
        recorded = told(server, recorded_with, record=True)
        assert recorded == (freed if recorded_with else VAGUE)
        assert told(server, not recorded_with) == recorded
        assert len(server.requests) == 2
