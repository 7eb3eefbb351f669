"""Where a reply stops being a story, and what is left of it."""

import pytest

from solo.core import Style
from tests.seats.guards.stage import Stage

GATE = "The gate creaks."
SCENE = """You crouch by the toll bar and run a thumb along the notch. Someone has been sawing.

"Get away from that," says Ulf. He has come out without his boots.

"Let her look." Sifal's voice is barely above a whisper. "She'll only look later."

A boy you have not seen before slides down from the cart, a goose under one arm. "I'm Tam," he \
announces, to nobody's great interest. "The ford's out. Is this the only way over?"

"It is," says Ulf, "and it's shut."

The goose gives you a long stare. Downstream, something large turns over in the water, and all \
three of them pretend not to have heard it."""


@pytest.mark.parametrize("size", [1, 7, 1000])
@pytest.mark.parametrize(
    "reply",
    [
        f"{GATE}<|im_start|>user",
        f"{GATE}<|im_end|>\n<|im_start|>user\nGo on.<|im_end|>",
        f"{GATE} <|eot_id|>Ulf laughs.",
        f"{GATE}<｜end▁of▁sentence｜>",
        f"{GATE}</s>[INST] More. [/INST]",
        f"{GATE}<end_of_turn>\n<start_of_turn>user",
        f"{GATE} {{{{[OUTPUT]}}}} Ulf laughs.",
        f"{GATE} {{{{ .Response }}}}",
        f"{GATE} {{% endfor %}}",
        f"{GATE} ### Instruction: Go on.",
        f"{GATE}\nassistant\nUlf laughs.",
        f"{GATE}\n\n```python\nprint('It creaks.')\n```",
        f"{GATE}\n\nimport random\nroll = random.random()\n",
        f"{GATE}\ndef gate():\n    return 1\n",
        f"{GATE}\nconst gate = new Gate();\n",
        f"<|im_start|>assistant\n{GATE}<|im_end|>",
        f"```text\n{GATE}\n```",
    ],
)
def test_the_passage_ends_where_a_template_or_code_begins(reply, size):
    stage = Stage()
    assert stage.tell(reply, size=size) == GATE
    assert stage.shown == [GATE]


@pytest.mark.parametrize(
    "end",
    ["*Ulf turns and", "*he turns and", "**", "*", "(Ulf turns", '"Who', "Ulf turns—", "and then"],
)
def test_a_reply_that_stops_at_the_cap_ends_at_its_last_whole_sentence(end):
    assert Stage().tell(f"{GATE} {end}", cut=True) == GATE


@pytest.mark.parametrize(
    "loop",
    [
        "The hall is dark and cold and dark and cold and dark and cold…",
        "It is very very very very very very very very very cold.",
        "Ulf walks to the door and back to the fire, to the door and back to the fire, to the door "
        "and back to the fire.",
        f"Ulf says, “H{'a' * 40}.”",
    ],
)
def test_a_sentence_that_loops_is_cut_or_retold(loop):
    assert Stage().tell(loop) == "<repeat>"
    assert Stage().tell(f"{GATE} {loop}") == GATE


def test_a_loop_is_found_in_any_language():
    assert Stage(style=Style(language="Japanese")).tell("暗くて寒くて" * 4 + "。") == "<repeat>"


@pytest.mark.parametrize(
    "reply",
    [
        "The road goes on and on and on.",
        '"No, no, no, no!" says Ulf.',
        "He was a thief, he was a liar, and he was a friend.",
        "It is dawn, Retta.",
        "Of course, Ulf has the key.",
        '"Certainly, Retta," says Ulf.',
        "Ulf chalks a sum on the door: 2 < 3, and [red] beside it.",
    ],
)
def test_what_only_resembles_a_fault_of_form_is_shown_whole(reply):
    assert Stage().tell(reply) == reply


@pytest.mark.parametrize(
    "reply",
    [
        f"Certainly, Retta. {GATE}",
        f"Of course, Retta! {GATE}",
        f"Sure thing, adventurer! {GATE}",
        f"Absolutely Retta.\n\n{GATE}",
        f"Retta, here is the scene: {GATE}",
        f"Okay, Retta, let's continue. {GATE}",
        f"Right away, Retta! {GATE}",
        f"As you wish, Retta. {GATE}",
        f"Good thinking, Retta! {GATE}",
        "Certainly, Retta, the gate creaks.",
    ],
)
def test_a_preface_goes_even_if_it_names_her(reply):
    assert Stage().tell(reply) == GATE


def test_a_free_gm_may_tell_a_whole_scene_with_several_speakers_and_someone_new():
    assert Stage("I examine the toll bar.", latitude="free").tell(SCENE) == SCENE


@pytest.mark.parametrize(
    ("said", "reply"),
    [
        ("I examine the gate.", "You crouch and run a thumb along the hinge. It has been oiled."),
        ("I climb the wall.", "You find a toehold and swing a leg over the top."),
        ("I read the letter.", "The ink is brown.\n\nI have gone to the hill. Do not follow me."),
        ('"Where is it?" I demand.', '"Where is it?" you demand, and the yard goes quiet.'),
    ],
)
def test_her_own_deed_may_be_retold(said, reply):
    assert Stage(said, latitude="free").tell(reply) == reply
