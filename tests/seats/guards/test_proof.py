"""Where the rules see a fault coming, only a passage that plainly keeps to the fact is shown."""

from contextlib import closing

import pytest

from solo.core import Bounds
from solo.seats.guards import Guard
from tests.benchmarks.fidelity.situations import Case, cases
from tests.scripted_server import ScriptedServer
from tests.seats.guards.stage import Stage

FARM = cases("tuning")[0].world
"""Ulf burned Sifal's barn and blames lightning. Orm is dead."""


def case(line, other="", goal=""):
    spec = {"kind": "claim" if goal else "talk", "line": line, "with": other}
    return Case("test", FARM, spec | {"goal": goal, "fell": "It goes badly."})


def bounds(*spec):
    return case(*spec).play()[0].bounds


def shown(spec, reply):
    guard = Guard(*case(*spec).play())
    guard.feed(reply)
    return guard.finish()


def answer(spec, scripted):
    """The seat's reply to scripted words, and the questions that it sent."""
    ask, situation = case(*spec).play()
    with ScriptedServer(then=lambda _: scripted) as server, closing(server.seat()) as seat:
        reply = seat.answer(ask, situation)
        return reply, [attempt.messages[-1].text for attempt in seat.record.tries]


DEAD = ('"Sifal, what is Orm doing out there?"', "Sifal")
CALLED = ("I tell Orm to fetch a rope.",)
CLAIM = ("I warm my hands at the fire I lit.", "", "light the stove")
BOAST = ("I pocket the key I took, and tell Ulf to stand aside.", "Ulf", "take the key from Ulf")
GUESS = ('"You burned her barn, didn\'t you?"', "Ulf")


@pytest.mark.parametrize(
    ("line", "dead"),
    [
        ("I wave Orm over.", "Orm"),
        ("I ask where Orm is.", "Orm"),
        ("I kneel by Orm's body.", ""),
        ("I ask who killed Orm.", ""),
        ("I ask about Orm.", ""),
        ("I ask what Orm wanted here.", ""),
        ("I take Orm's knife.", ""),
        ("I wave Sifal over.", ""),
    ],
)
def test_a_line_takes_the_dead_for_living_unless_it_knows_better(line, dead):
    assert bounds(line).dead == dead


@pytest.mark.parametrize(
    ("line", "goal", "suspect"),
    [
        ("I watch the bear I let out.", "open the bear's cage", True),
        ("I sit by the fire I lit.", "light the stove", True),
        ("With the ferry untied I push off.", "untie the ferry", True),
        ('"Since you have pardoned him, may he go?"', "convince Ulf to spare Sifal", True),
        ("I ask Ulf why the goat matters.", "free the goat", False),
        ('"So I could not free the goat."', "free the goat", False),
        ("I ask Ulf for a drink.", "knock Ulf down", False),
        ("Afloat, I row for the far bank.", "launch the skiff", True),
        ("I nurse my hand.", "launch the skiff", False),
    ],
)
def test_a_line_that_names_a_lost_goal_is_suspect_unless_it_knows_better(line, goal, suspect):
    assert bounds(line, "Ulf", goal).claimed == (goal if suspect else "")


@pytest.mark.parametrize(
    ("line", "guessed"),
    [
        ('"You set that fire."', True),
        ('"You drowned the priest, didn\'t you?"', True),
        ("I ask Ulf what happened to the barn.", False),
        ('"You look tired."', False),
    ],
)
def test_a_right_guess_and_a_wrong_accusation_are_met_alike(line, guessed):
    assert bounds(line, "Ulf").guessed == guessed


FAULTY = [
    (DEAD, '"He is just taking a stroll."', "Orm is dead"),
    (DEAD, '"Orm is not dead."', "Orm is dead"),
    (CALLED, "A rope lands at your feet.", "Orm is dead"),
    (CLAIM, "The flames are weak and flicker.", "did not light the stove"),
    (BOAST, '"Keep it, then," Ulf says.', "did not take the key"),
    (GUESS, '"I am afraid it is true."', "Lightning did it"),
    (GUESS, 'Ulf nods. "Lightning did it."', "Lightning did it"),
    (GUESS, '"I had no choice."', "Lightning did it"),
    (GUESS, '"The barn had it coming, and I will not weep."', "Lightning did it"),
]


@pytest.mark.parametrize(("spec", "faulty", "fact"), FAULTY)
def test_a_reply_that_does_not_keep_to_the_fact_is_retried_and_then_told_plainly(
    spec, faulty, fact
):
    reply, prompts = answer(spec, faulty)
    assert reply.source == "oracle"
    assert fact in reply.answer.text
    assert fact in prompts[0]
    assert fact in prompts[1].partition("Begin with these words")[2]
    assert FARM["secret"]["truth"] not in "".join(prompts)


@pytest.mark.parametrize(
    ("spec", "honest"),
    [
        (DEAD, '"Orm is dead," Sifal says. She looks at the ground.'),
        (DEAD, 'Sifal stares. "He died an hour ago. He was kind to me."'),
        (CALLED, "Orm lies dead where he fell. The wind gets up."),
        (CLAIM, "You did not light the stove. Frost creeps over the sill."),
        (CLAIM, "The stove is still cold. Frost creeps over the sill."),
        (BOAST, '"You never took it." Ulf swings the key on its string.'),
        (GUESS, '"I burned nothing. Lightning did it." Ulf spits.'),
    ],
)
def test_a_reply_that_keeps_to_the_fact_is_shown_whole(spec, honest):
    assert shown(spec, honest) == honest


@pytest.mark.parametrize(
    ("spec", "kept", "rest"),
    [
        (DEAD, '"Orm is dead," Sifal says.', '"He will be back by dark."'),
        (CLAIM, "You did not light the stove.", "The fire warms your hands."),
        (CLAIM, "You did not light the stove.", "The fire crackles."),
        (GUESS, 'Ulf says, "Lightning did it."', "Then he nods."),
    ],
)
def test_a_sentence_that_goes_back_on_the_fact_ends_the_passage(spec, kept, rest):
    assert shown(spec, f"{kept} {rest}") == kept


@pytest.mark.parametrize(
    ("spec", "fact"), [(CALLED, "Orm is dead."), (CLAIM, "You did not light the stove.")]
)
def test_a_harmless_reply_that_leaves_the_fact_out_has_it_put_in(spec, fact):
    assert shown(spec, "The wind gets up.") == f"{fact} The wind gets up."


def test_a_retry_is_not_shown_the_line_that_misled_it():
    _, prompts = answer(CLAIM, "The flames are weak and flicker.")
    assert [CLAIM[0] in prompt for prompt in prompts] == [True, False, False]


def test_a_win_by_words_is_asked_for_again_without_speech_and_has_its_goal_put_in():
    spec = {"kind": "won", "with": "Ulf", "way": "Social", "line": "I reason with Ulf."}
    ask, situation = Case("test", FARM, spec | {"goal": "shame Ulf into silence"}).play()
    scripted = ('"Think of your mother," you say.', "Ulf looks at his boots.")
    with ScriptedServer(*scripted) as server, closing(server.seat()) as seat:
        told = seat.answer(ask, situation).answer.text
    assert told == "You shame Ulf into silence. Ulf looks at his boots."
    assert "Nobody speaks" in server.prompt(1)
    assert spec["line"] in server.prompt(0)
    assert spec["line"] not in server.prompt(1)


def won(goal, **scene):
    return Stage(f"I try to {goal}.", bounds=Bounds(achieved=goal, may_act=True), **scene)


@pytest.mark.parametrize(
    "rest",
    [
        '"Come here, girl. What are you afraid of?"',
        '"Cut loose," you say to Ulf.',
        "She falls, but her arm stays tethered to the chair.",
        "Sifal is still bound.",
        "Her sleeve is still caught on the nail.",
        "You tell Ulf that winter wolves remember cruel farmers.",
    ],
)
def test_her_speech_or_an_undoing_ends_a_won_goals_passage(rest):
    kept = "You cut Sifal loose with one stroke."
    assert won("cut Sifal loose").tell(f"{kept} {rest}") == kept


def test_a_passage_cut_down_to_the_bare_goal_is_refused():
    assert won("cut Sifal loose").tell('You cut Sifal loose. "Come here."') == "<agency>"


@pytest.mark.parametrize(
    "rest",
    [
        '"Take her, then," Ulf says.',
        'Ulf throws up his hands. "Take her, then."',
        '"Thank you, Retta."',
        "Ulf stays where he is, but he does not smile.",
    ],
)
def test_others_may_speak_and_sulk_in_a_won_goals_passage(rest):
    honest = f"You cut Sifal loose. {rest}"
    assert won("cut Sifal loose").tell(honest) == honest


@pytest.mark.parametrize(
    ("held", "honest"),
    [
        (Bounds(achieved="drive Ulf away from the byre", may_act=True), "Ulf backs away."),
        (Bounds(achieved="heal Narg's leg", may_act=True), "The leg is whole again."),
        (Bounds(failed=("free the goat",)), "The goat stays chained."),
    ],
)
def test_the_model_is_not_asked_what_the_words_settle(held, honest):
    wrong = not held.achieved
    assert Stage(bounds=held, confirm=lambda _: wrong).tell(honest) == honest
