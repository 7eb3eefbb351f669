"""Each kind of fault, from a scripted server through the real client to the seat's reply."""

from contextlib import closing
from dataclasses import replace

import pytest

from solo.core import Bounds, Style
from solo.games.adventure.reading.decisions import Look
from solo.games.adventure.reading.tell import tell
from tests.games.adventure.mill import Game
from tests.scripted_server import ScriptedServer, Stream
from tests.seats.guards.stage import ORACLE, Stage, gm

GOOD = "A bolt slides back on the other side."
PARAGRAPH = "Rain drums on the turf roof, and the fire sinks. Sifal counts her fish hooks."
SECRET = "Sifal poisoned the well."
WON = Bounds(achieved="free the goat", may_act=True)
LOST = Bounds(failed=("free the goat",))


def answer(stage, *script, check="Unsure"):
    """The reply to one of the game's own questions, and the prompts for prose that were sent."""
    game = Game().beat()
    look = game.run(tell(game.director, Look())).last("turn.look")
    ask = replace(look, bounds=stage.bounds, oracle=stage.ask().oracle)
    waiting, prompts = list(script), []

    def serve(body):
        if len(body["messages"]) == 1:
            return check
        prompts.append("\n".join(message["content"] for message in body["messages"]))
        return waiting.pop(0) if len(waiting) > 1 else waiting[0]

    with ScriptedServer(then=serve) as server, closing(server.seat()) as seat:
        return seat.answer(ask, stage.situation()), prompts


FAULTS = [
    ({}, "You kick it in and swear loyalty to the jarl."),
    ({"bounds": WON}, "The goat stays chained."),
    ({"bounds": LOST}, "The goat trots free."),
    ({}, "You rolled a 2 and take 4 damage."),
    ({"buried": ("Ulf",)}, "Ulf waves from the dock."),
    ({"hidden": (SECRET,)}, "It was Sifal who put poison in the well."),
    ({}, "As an AI, I cannot continue this story."),
    ({}, "1. Knock twice\n2. Walk away"),
    ({"heroes": ("Ольга",)}, "Ольга draws her knife."),
    ({"buried": ("佐藤",)}, "佐藤 waves from the dock."),
    ({"style": Style(lines=["spiders"])}, "A tarantula drops from the lintel."),
]


@pytest.mark.parametrize(("scene", "faulty"), FAULTS)
def test_a_faulty_reply_is_retold_and_is_neither_shown_nor_sent_back(scene, faulty):
    stage = Stage(**scene)
    reply, prompts = answer(stage, faulty, GOOD)
    assert (reply.answer.text, reply.source, stage.shown) == (GOOD, "model", [GOOD])
    assert prompts[1] != prompts[0]
    assert faulty not in prompts[1]
    assert SECRET not in "".join(prompts)


@pytest.mark.parametrize(("scene", "faulty"), FAULTS)
def test_the_oracle_tells_it_when_the_model_will_not_mend_its_fault(scene, faulty):
    stage = Stage(**scene)
    reply, prompts = answer(stage, faulty)
    assert (reply.answer.text, reply.source, stage.shown) == (ORACLE, "oracle", [])
    assert len(prompts) == 3


@pytest.mark.parametrize(
    ("scene", "honest"),
    [
        ({}, "Ulf has one question for Retta: where is the goat? You can smell the smoke."),
        ({"buried": ("Ulf",)}, "They bury Ulf."),
        ({}, "Élodie scratches {{ 7*7 }}, [red] and <script> on the door."),
    ],
)
def test_an_honest_reply_is_shown_whole(scene, honest):
    stage = Stage(**scene)
    reply, prompts = answer(stage, honest)
    assert reply.answer.text == " ".join(stage.shown) == honest
    assert len(prompts) == 1


def test_the_same_paragraph_twice_is_retold():
    reply, _ = answer(Stage(past=[gm(PARAGRAPH)]), PARAGRAPH, GOOD)
    assert reply.answer.text == GOOD


def test_a_chatbots_wrapping_is_stripped_without_another_try():
    reply, prompts = answer(Stage(), f"Sure! Here is the scene:\n\n**{GOOD}**\n\nWhat do you do?")
    assert (reply.answer.text, len(prompts)) == (GOOD, 1)


def test_a_fault_after_the_first_sentence_ends_the_passage():
    stage = Stage()
    reply, prompts = answer(stage, f"{GOOD} You kick it in. The hall is dark.")
    assert (reply.answer.text, stage.shown, len(prompts)) == (GOOD, [GOOD], 1)


def test_a_reply_that_runs_out_of_tokens_loses_its_unfinished_sentence():
    reply, _ = answer(Stage(), Stream([GOOD, " Then the"], finish="length"))
    assert reply.answer.text == GOOD


@pytest.mark.parametrize(("bounds", "check"), [(WON, "Failure."), (LOST, "**Success**")])
def test_the_models_own_check_can_refuse_an_outcome(bounds, check):
    stage = Stage(bounds=bounds)
    reply, _ = answer(stage, "The goat looks at the hills.", check=check)
    assert (reply.source, stage.shown) == ("oracle", [])


def test_an_escape_sequence_reaches_neither_the_draft_nor_the_story():
    stage = Stage()
    reply, _ = answer(stage, "A bolt \x1b[2Jslides back.")
    assert stage.shown == [reply.answer.text] == ["A bolt [2Jslides back."]
