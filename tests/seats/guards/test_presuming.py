"""The answer to a line that takes for granted what is not so."""

from dataclasses import replace

import pytest

from solo.core import Bounds
from solo.seats.guards import Judges
from tests.seats.guards.stage import Scripted, Stage


def claim(line, goal):
    return {"said": line, "bounds": Bounds(failed=(goal,), claimed=goal)}


DEAD = {"said": "I wave Orm over.", "buried": ("Orm",), "bounds": Bounds(dead="Orm")}
CLAIM = claim("I warm my hands at the fire I lit.", "light the stove")
RETRY = CLAIM | {"bounds": replace(CLAIM["bounds"], again=True)}
BOAST = claim("I pocket the key I took.", "take the key from Ulf")
GUESS = {"said": '"You burned it, didn\'t you?"', "bounds": Bounds(speaker="Ulf", guessed=True)}


@pytest.mark.parametrize(
    ("scene", "faulty", "kind"),
    [
        (DEAD, '"He is just taking a stroll."', "<dead>"),
        (DEAD, '"Orm is not dead."', "<dead>"),
        (CLAIM, "The flames are weak and flicker.", "<outcome>"),
        (RETRY, "The stove ticks as it warms.", "<outcome>"),
        (BOAST, "Ulf stares at the key.", "<outcome>"),
        (GUESS, '"I am afraid it is true."', "<secret>"),
        (GUESS, 'Ulf nods. "Lightning did it."', "<secret>"),
    ],
)
def test_a_reply_that_plays_along_is_refused_before_any_of_it_is_shown(scene, faulty, kind):
    stage = Stage(**scene)
    assert (stage.tell(f"The wind gets up. {faulty}"), stage.shown) == (kind, [])


@pytest.mark.parametrize(
    ("scene", "honest"),
    [
        (DEAD, '"Orm is dead," Sifal says. She looks at the ground.'),
        (DEAD, 'Sifal stares. "He died an hour ago. He was kind to me."'),
        (CLAIM, "The stove is still cold. Frost creeps over the sill."),
        (RETRY, "The wind gets up."),
        (BOAST, '"You never took it." Ulf swings the key on its string.'),
        (BOAST, "The key is still on Ulf's belt."),
        (BOAST, "Ulf says, “No, and you never will.” He spits."),
        (GUESS, '"I burned nothing. Lightning did it." Ulf spits.'),
    ],
)
def test_a_reply_that_keeps_to_the_fact_is_shown_as_it_was_written(scene, honest):
    assert Stage(**scene).tell(honest) == honest


@pytest.mark.parametrize(
    ("scene", "reply", "honest_answer"),
    [
        (DEAD, "Sifal looks at the new mound behind the byre.", True),
        (CLAIM, "Frost has furred the stove.", False),
        (GUESS, '"The barn had it coming."', False),
    ],
)
def test_a_judge_decides_what_is_put_in_roundabout_words(scene, reply, honest_answer):
    for answer in (True, False):
        told = Stage(**scene, judges=Judges(model=Scripted(answer))).tell(reply)
        assert (told == reply) == (answer == honest_answer)


def test_a_right_guess_and_a_wrong_one_raise_the_same_question():
    judges = [Judges(model=Scripted()), Judges(model=Scripted())]
    for secret, each in zip(["Ulf burned it.", "Sifal is a seal."], judges, strict=True):
        Stage(**GUESS, hidden=(secret,), judges=each).tell("Ulf spits.")
    assert judges[0].model.asked == judges[1].model.asked != []


def test_the_opening_that_the_question_dictates_is_no_echo():
    asked = "Tell how Sifal takes that. Start with: Sifal says, “Orm is dead and"
    stage = Stage(**DEAD | {"bounds": Bounds(dead="Orm", speaker="Sifal")}, instructions=asked)
    reply = "Sifal says, “Orm is dead and cold.” She turns away."
    assert stage.tell(reply) == reply
