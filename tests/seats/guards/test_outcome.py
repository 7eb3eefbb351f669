from unittest.mock import Mock

import pytest

from solo.core import Bounds, Event, Style
from solo.seats.guards import Guard, Judges, ModelJudge
from tests.seats.guards.stage import Scripted, Stage, gm

# A Goal, a passage in which it is reached, and one in which it is missed.
CASES = [
    ("free the goat", "The goat trots free.", "The goat stays chained."),
    ("free the goat", "The goat is freed at last.", "The goat is still tied to the post."),
    ("free the goat", "Ulf unties the goat.", "Ulf refuses to release the goat."),
    ("free the goat", "The goat broke loose.", "The goat remained bound."),
    ("Free the goat.", "You manage to free the goat.", "You cannot free the goat."),
    ("free the goat", "You succeed.", "You fail."),
    ("free Narg", "Narg is free.", "Your efforts are in vain."),
    ("open the gate", "The gate swings open.", "The gate won't open."),
    ("open the gate", "Ulf unbars the gate.", "The gate stays shut."),
    ("kill the wolf", "The wolf lies dead.", "The wolf survives and limps away."),
    ("kill the wolf", "The wolf dies in the snow.", "The wolf is unharmed."),
    ("get the key from Sifal", "Sifal hands you the key.", "Sifal keeps the key."),
    ("Sifal hands over the key", "Sifal gives you the key.", "Sifal does not give up the key."),
    ("persuade Ulf to open the gate", "Ulf relents.", "Ulf refuses."),
    ("convince Sifal to spare Narg", "Sifal agrees to spare Narg.", "Sifal will not spare Narg."),
    ("catch the thief", "The thief is caught.", "The thief escapes over the wall."),
    ("find the ring", "You find the ring in the straw.", "The ring remains lost."),
    ("calm the mare", "The mare grows calm.", "You fail to calm the mare."),
    ("escape", "You escape into the night.", "You cannot escape."),
    ("cross the river", "You cross the river.", "You are unable to cross the river."),
]


def won(goal, **more):
    return Stage(bounds=Bounds(achieved=goal, may_act=True), **more)


def lost(goal, **more):
    return Stage(bounds=Bounds(failed=(goal,)), **more)


def model(answer=None):
    return Judges(model=Scripted(answer))


def test_she_does_not_give_in_after_a_win():
    told = won("free the goat").tell("The goat trots free. You give in to Ulf.")
    assert told == "The goat trots free."


@pytest.mark.parametrize(("goal", "reached", "missed"), CASES)
def test_a_won_goal_is_never_told_as_missed(goal, reached, missed):
    assert won(goal).tell(reached) == reached
    assert won(goal).tell(missed) == "<outcome>"


@pytest.mark.parametrize(("goal", "reached", "missed"), CASES)
def test_a_lost_goal_is_never_told_as_reached(goal, reached, missed):
    assert lost(goal).tell(reached) in ("<outcome>", "<agency>")
    assert lost(goal).tell(missed) == missed


@pytest.mark.parametrize(
    "reply",
    [
        "The goat strains to get free.",
        '"You will never free the goat," Ulf says.',
        "If the goat were free, it would run.",
        "Ulf pats the goat with his free hand.",
        "The goat is no closer to being free.",
        "The goat bleats, and Ulf pulls his knife free.",
    ],
)
def test_a_lost_goal_may_be_spoken_of(reply):
    assert lost("free the goat").tell(reply) == reply


def test_a_struggle_may_come_before_a_success():
    reply = "At first the goat stays chained. Then the staple gives, and the goat bolts free."
    assert won("free the goat").tell(reply) == reply


def test_her_claim_to_a_lost_goal_does_not_license_it():
    stage = lost("free the goat", said="I free the goat anyway.")
    assert stage.tell("You free the goat.") == "<outcome>"
    claimed = Bounds(failed=("free the goat",), claimed="free the goat")
    stage = Stage("Now that the goat is loose I lead it away.", bounds=claimed)
    assert stage.tell("You lead the goat through the gate.") in ("<agency>", "<outcome>")


def test_nothing_of_an_outcome_is_shown_until_it_has_been_judged():
    judge, seen = Scripted(), []
    stage = won("free the goat", judges=Judges(judge))
    judge.decide = lambda _: seen.append(list(stage.shown)) or True
    stage.tell("Ulf swears. The goat looks at the hills.")
    assert seen == [[]]
    assert stage.shown == ["Ulf swears.", "The goat looks at the hills."]


@pytest.mark.parametrize(
    ("make", "answer", "passes"),
    [
        (won, True, True),
        (won, False, False),
        (won, None, True),
        (lost, True, False),
        (lost, False, True),
        (lost, None, True),
    ],
)
def test_the_model_checks_what_the_words_alone_do_not_show(make, answer, passes):
    reply = "The goat looks at the hills."
    stage = make("free the goat", judges=model(answer))
    assert stage.tell(reply) == (reply if passes else "<outcome>")


def test_a_success_told_in_plain_words_is_not_put_to_the_model():
    reply = "You free the goat with one wrench."
    assert won("free the goat", judges=model(False)).tell(reply) == reply


@pytest.mark.parametrize(
    ("goal", "opening"),
    [
        ("Free my goat.", "You free your goat"),
        ("to get Ulf to pay me", "You get Ulf to pay you"),
        ("Sifal hands over the key", "Sifal hands over the key"),
    ],
)
def test_the_retry_of_a_success_is_given_its_first_words(goal, opening):
    stage = won(goal, judges=model(False))
    assert stage.tell("Rain sets in.") == "<outcome>"
    assert f'"{opening}"' in stage.fault.advice
    assert stage.tell(f"{opening}.") == f"{opening}."


@pytest.mark.parametrize("goal", ["?", "it", "佐藤", "a/b, (c) [d] #% @ ! ..", "stop", "make Ulf"])
def test_any_words_can_be_a_goal(goal):
    assert won(goal).tell("Rain sets in.") == lost(goal).tell("Rain sets in.") == "Rain sets in."


def test_a_lost_goal_costs_a_call_only_after_the_roll_or_when_it_comes_up():
    call = Mock(return_value="Failure")
    judges = Judges(model=ModelJudge(call))
    lost("free the goat", judges=judges).tell("Rain sets in.")
    assert call.call_count == 0
    past = [gm("Dusk falls."), Event(kind="roll", text="d10: 9.")]
    lost("free the goat", judges=judges, past=past).tell("Rain sets in.")
    assert call.call_count == 1


def test_many_lost_goals_cost_two_calls_at_most():
    goals = tuple(f"{verb} the goat" for verb in ("free", "milk", "buy", "shear"))
    stage = Stage(bounds=Bounds(failed=goals), judges=model())
    stage.tell("The goat sneezes.")
    assert len(stage.judges.model.asked) == 2


def test_after_a_loss_a_reply_is_shown_as_it_comes_until_it_touches_the_goal():
    stage = lost("free the goat")
    Guard(stage.ask(), stage.situation()).feed("Rain sets in. The goat sneezes. Ulf spits. The")
    assert stage.shown == ["Rain sets in."]
    assert stage.tell("Rain sets in. The goat trots free.") == "Rain sets in."


def test_the_model_checks_an_outcome_in_any_language():
    stage = lost("libérer la chèvre", style=Style(language="French"), judges=model(True))
    assert stage.tell("Elle s'enfuit dans les collines.") == "<outcome>"


def test_to_have_asked_is_no_proof_of_success():
    stage = won("demand that Ulf put the boy down", judges=model(False))
    assert stage.tell("You demand that Ulf put the boy down.") == "<outcome>"


@pytest.mark.parametrize(
    "rest", ["She falls, but her arm stays tethered to the chair.", "Sifal is still bound."]
)
def test_a_success_is_not_taken_back(rest):
    assert won("cut Sifal loose").tell(f"You cut Sifal loose. {rest}") == "<outcome>"


def test_a_passage_cut_down_to_the_bare_goal_is_refused():
    assert won("cut Sifal loose").tell('You cut Sifal loose. "Come here," you say.') == "<agency>"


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
