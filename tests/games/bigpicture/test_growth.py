"""Making beings, learning skills and Breaking Out."""

import pytest
from pydantic import ValidationError

from solo.core import IllegalAnswerError
from solo.games.bigpicture import growth
from tests.games.bigpicture.stage import Stage, being

LESSON = "I bind the wound with rope and pack it with mashed Berries."


def newcomer(answers):
    stage = Stage()
    stage.state.party, stage.state.introduced = [], False
    stage.step(answers=answers)
    return stage.referee.being


def learn(stage, skill, line=LESSON, **answers):
    answers = {key.replace("_", "."): value for key, value in answers.items()}
    return stage.move("learn", answers={"learn.what": {"choice": skill, "text": line}, **answers})


@pytest.mark.parametrize(
    ("trait", "skills"),
    [
        ("latent", ["gather"]),
        ("hero", ["attack", "mighty blow", "tactics", "warning"]),
        ("artificer", ["gather", "invent"]),
        ("shaman", ["commune"]),
        ("artist", ["gather", "representational art"]),
        ("musician", ["gather", "sing"]),
    ],
)
def test_one_answer_makes_a_being(trait, skills):
    made = newcomer({"being.trait": {"choice": trait, "text": "Ольга"}})
    assert (made.name, made.traits, made.skills) == ("Ольга", [trait], skills)


@pytest.mark.parametrize(("verdict", "traits"), [("yes", ["hero", "shaman"]), ("no", ["hero"])])
def test_a_second_trait_needs_the_referees_permission(verdict, traits):
    answers = {"being.trait": "detail", "being.calling": "hero", "being.second": "shaman"}
    assert newcomer(answers | {"being.permit": verdict}).traits == traits


def test_a_being_cannot_take_a_name_that_is_in_use():
    with pytest.raises(IllegalAnswerError, match="already someone"):
        newcomer({"being.trait": {"choice": "hero", "text": "twine"}})


def test_a_traits_skills_need_the_trait():
    with pytest.raises(ValidationError, match="Trait Hero"):
        being("artist", skills=["warning"])


def test_no_skill_comes_with_the_shaman_trait():
    answers = {"being.trait": "detail", "being.calling": "shaman", "being.skill": "attack"}
    assert newcomer(answers).skills == ["attack"]
    stage = Stage()
    stage.move("breakout", answers={"breakout.trait": "shaman"})
    assert (stage.being.traits, stage.being.skills) == (["shaman"], ["gather"])


def test_everybody_skills_are_learned_in_any_order():
    stage = Stage()
    learn(stage, "commune")
    assert stage.being.skills == ["gather", "commune"]


def test_a_musicians_skills_are_learned_in_order():
    musician, learned = being("musician"), []
    while ordinary := musician.teachable()[:-4]:
        learned.append(ordinary)
        musician.learn(*ordinary)
    assert learned == [["attack", "commune", "invent instrument"], ["play"]]
    assert being("artificer").teachable()[:-4] == ["attack", "commune", "deduce"]


def test_the_referees_own_hero_does_not_bar_a_break_out():
    stage = Stage()
    shown = stage.move("breakout", answers={"breakout.trait": "hero"})
    assert stage.being.traits == ["hero"]
    assert "Zygnatz is the Hero that everyone knows" in shown


def test_bv13_a_break_out_duplicates_no_players_hero_artificer_or_style():
    others = [being("hero", name="Rye"), being("artificer", name="Pip")]
    stage = Stage(being("latent"), being("artist", name="Bap", style="dots"), *others)
    for trait in ("hero", "artificer"):
        with pytest.raises(IllegalAnswerError):
            stage.move("breakout", answers={"breakout.trait": trait})
    stage.move("breakout", answers={"breakout.trait": "artist", "being.style": {"text": "heaps"}})
    assert (stage.being.traits, stage.being.style) == (["artist"], "heaps")
    with pytest.raises(IllegalAnswerError, match="has that already"):
        stage.asked("being.style").accept({"text": "Dots"})


def test_only_a_latent_breaks_out():
    assert "breakout" in Stage().on_offer()
    assert "breakout" not in Stage(being("artist")).on_offer()


def test_bv14_heal_is_granted_only_on_role_play_and_agreement():
    stage = Stage(being("artist"))
    with pytest.raises(IllegalAnswerError, match="role-played"):
        learn(stage, "heal", "")
    assert "work in rope or Berries" in learn(stage, "heal", "I think about it very hard all day.")
    learn(stage, "heal", learn_verdict="no")
    assert "heal" not in stage.being.skills
    learn(stage, "heal")
    assert "heal" in stage.being.skills


def test_a_world_may_add_everybody_skills():
    stage = Stage()
    learn(stage, "knack:Rolling")
    assert stage.referee.knack_for(stage.being, "feat") == "Rolling"


@pytest.mark.parametrize(("adventures", "traits"), [(1, ["hero"]), (2, ["hero", "shaman"])])
def test_with_no_shaman_the_referee_in_time_calls_one(adventures, traits):
    stage = Stage(being("hero"))
    stage.state.adventures = adventures
    stage.run(growth.call_a_shaman(stage.referee))
    assert stage.being.traits == traits


def test_the_player_may_run_several_beings_and_pass_the_turn():
    stage = Stage()
    stage.move("being", answers={"being.trait": {"choice": "musician", "text": "Bap"}})
    assert stage.referee.being.name == "Bap"
    stage.move("switch")
    assert stage.referee.being.name == "Bun"
