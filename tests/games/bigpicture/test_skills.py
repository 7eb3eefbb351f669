"""What each Trait can do."""

import pytest

from solo.core import Role
from solo.games.adventure import oracle
from solo.games.adventure.world.state import Plan
from solo.games.bigpicture import moves, supernatural
from tests.campaign.real import at_a_turn
from tests.games.bigpicture.stage import Stage, being

GUARDED = {"warning", "invent", "build", "repair", "deduce", "heal", "heyoka", "view", "play"}


def test_anyone_may_dabble_in_art_but_not_in_another_traits_skills():
    stage = Stage()
    assert not GUARDED & stage.on_offer()
    assert "Sing (Difficult 10+)" in stage.move("sing", rolls=[9])
    assert "Sing (Simple 8+)" in Stage(being("musician")).move("sing", rolls=[9])


def test_a_skill_has_one_try_in_a_scene():
    stage = Stage(being("musician"))
    stage.move("sing", rolls=[3])
    assert "had its try" in stage.move("sing")


@pytest.mark.parametrize(
    ("line", "move"),
    [
        ("I sing about the Spike.", ("sing", "about the Spike")),
        ("pray", ("commune", "")),
        ("I try to invent a net", ("invent", "a net")),
        ("I single out Zygnatz", None),
        ("I ask Poppy to sing", None),
        ("I heal Noodle", None),
    ],
)
def test_a_typed_line_that_starts_with_a_skill_uses_it(line, move):
    referee = Stage(being("artificer")).referee
    skills = [option.value for option in moves.typed_moves(referee)]
    found = oracle.reading(referee.director, line, ["do", *skills])
    assert ((found.choice, found.to) if found.choice in skills else None) == move


@pytest.mark.parametrize("dangerous", [True, False])
@pytest.mark.parametrize(("total", "truthful"), [(10, True), (9, False)])
def test_warning_is_rolled_in_secret_and_a_miss_gives_a_false_answer(dangerous, total, truthful):
    stage = Stage(being("hero"))
    for person in stage.adventure.scenario.people[1:]:
        person.deeds = []
    stage.adventure.scene.present = []
    stage.adventure.scene.plan = Plan(actor="Zygnatz", deed=0) if dangerous else None
    shown = stage.run(supernatural.warning(stage.referee), [total])
    assert ("senses danger" in shown) is (dangerous == truthful)
    assert stage.chances[0].secret
    assert str(total) not in shown
    assert not any(event.throws for event in stage.events if not event.secret)


@pytest.mark.parametrize(("subject", "danger"), [("Zygnatz", True), ("Twine", False), ("", True)])
def test_a_warning_gauges_what_it_is_asked_about(subject, danger):
    stage = Stage(being("hero"))
    stage.adventure.person("Twine").deeds = []
    stage.adventure.scene.plan = Plan(actor="Zygnatz", deed=0)
    assert ("senses danger" in stage.move("warning", subject, [10])) is danger


def test_each_subject_has_one_warning_in_a_scene():
    stage = Stage(being("hero"))
    for subject in ("Zygnatz", "Poppy", "the rope", ""):
        assert "senses" in stage.move("warning", subject, [10])
    for subject in ("that fool Zygnatz", "The rope.", ""):
        assert "has had its try" in stage.move("warning", subject)


def test_the_referee_says_what_is_truly_dangerous():
    stage = Stage(being("hero"))
    stage.adventure.scene.plan = Plan(actor="Zygnatz", deed=0)
    assert "senses no danger" in stage.move("warning", "the rope", [10], {"warning.truth": "no"})
    assert stage.asked("warning.truth").facts["about"] == "the rope"


@pytest.mark.parametrize(("trait", "replies"), [("shaman", 1), ("artist", 0)])
def test_only_a_shaman_holds_a_conversation(trait, replies):
    stage = Stage(being(trait))
    answers = {"commune.say": {"choice": "say", "text": "What ails Zygnatz?"}} if replies else {}
    shown = stage.move("commune", "Help!", answers={"commune.answer": "aid", **answers})
    assert sum(ask.id == "commune.reply" for ask in stage.asks) == replies
    assert sum(ask.id == "commune.say" for ask in stage.asks) == 2 * replies
    assert ("Zygnatz wants to" in shown) is bool(replies)


def test_a_question_in_a_commune_is_put_to_the_power_unless_it_is_marked_as_an_aside():
    table = at_a_turn("bigpicture", party=[being("shaman")])
    table.play("/commune why does it lean?", "n")
    assert "Poppy wants to" in table.play("What does Poppy want?")
    told = table.story()
    assert "Commune has no roll" in table.play("(how does Commune work?)")
    assert (table.question.id, table.story()) == ("commune.say", told)


def test_the_referee_may_answer_a_plea_in_their_own_words():
    answers = {"commune.answer": "advice", "commune.reply": {"text": "“MIND THE EDGE.”"}}
    assert "MIND THE EDGE" in Stage().move("commune", "Which way?", answers=answers)


def test_commune_has_no_roll_and_the_referee_decides_the_answer():
    stage = Stage()
    stage.move("commune", "Help!", answers={"commune.answer": "aid"})
    assert stage.asked("commune.answer").role is Role.GM
    assert "terms" not in stage.options("commune.answer")
    assert stage.being.heartened == "the aid of the Spike"


@pytest.mark.parametrize(("reply", "food"), [("pay", 2), ("refuse", 3)])
def test_a_shaman_may_buy_the_worlds_mystery_on_the_others_terms(reply, food):
    stage = Stage(being("shaman"))
    truth = stage.referee.world.mystery.truth
    shown = stage.move("commune", answers={"commune.terms": reply})
    assert stage.community.food == food
    assert (truth in shown) is (reply == "pay") is (truth not in stage.rules.secrets(stage.state))


def test_inventing_takes_a_day_a_try_and_a_success_brings_build_and_repair():
    stage = Stage(being("artificer"))
    stage.move("invent", "a net", [11])
    assert (stage.community.day, stage.being.inventions) == (2, [])
    assert "build" not in stage.on_offer()
    stage.move("invent", rolls=[12])
    assert (stage.community.day, stage.being.inventions) == (3, ["a net"])
    assert stage.being.skills[-2:] == ["build", "repair"]
    assert [str(bonus) for bonus in stage.referee.tool_for("gather")] == ["+1 a net"]


def test_the_referee_may_rule_an_invention_impossible():
    stage = Stage(being("artificer"))
    design = {"helps": "impossible", "making": "easy"}
    assert "cannot be made" in stage.move("invent", "a laser", answers={"invent.design": design})
    assert stage.community.day == 1


def test_anothers_invention_must_be_invented_before_it_is_built():
    stage = Stage(being("artificer", skills=["invent", "build", "repair"]))
    assert "build" not in stage.on_offer()
    stage.move("invent", "rope", [12])
    stage.move("build")
    assert (stage.community.tools[0].working, stage.community.day) == (4, 3)


def test_a_complex_thing_takes_a_roll_to_build():
    stage = Stage(being("artificer"))
    stage.move("invent", "a loom", [12], {"invent.design": {"helps": "talk", "making": "simple"}})
    stage.move("build", rolls=[7])
    assert stage.community.tools[-1].working == 1


@pytest.mark.parametrize(("total", "working"), [(10, 4), (9, 3)])
def test_repair_is_quick_and_difficult_and_has_one_try(total, working):
    stage = Stage(being("artificer", skills=["repair"], inventions=["rope"]))
    rope = stage.community.tools[0]
    rope.broken = 1
    stage.move("repair", rolls=[total])
    assert (rope.working, rope.broken, stage.community.day) == (working, 0, 1)


@pytest.mark.parametrize(
    ("skill", "move", "rolls"), [("deduce",) * 2 + ([10],), ("new view", "view", [])]
)
def test_deduce_and_new_view_give_a_clue_and_not_the_secret(skill, move, rolls):
    stage = Stage(being("artificer", skills=[skill]))
    secret = stage.adventure.person("Zygnatz").secret
    shown = stage.move(move, rolls=rolls)
    assert secret.tell in shown
    assert secret.truth not in shown


@pytest.mark.parametrize(
    ("kind", "rolls", "moved"),
    [
        ("likeness", [8], False),
        ("moving", [9], False),
        ("moving", [10], True),
        ("abstract", [8, 7, 7, 7], False),
        ("abstract", [8, 7, 8, 7], True),
        ("story", [8], True),
    ],
)
def test_art_moves_people_by_its_kind_and_each_viewer_rolls_for_an_abstract(kind, rolls, moved):
    stage = Stage(being("artist", skills=["representational art", "abstract art", "writing"]))
    stage.move("art", "the Spike", rolls, {"art.kind": kind})
    assert bool(stage.being.heartened) is moved


def test_a_musician_needs_an_instrument_to_play():
    stage = Stage(being("musician", skills=["sing", "invent instrument", "play"]))
    assert "play" not in stage.on_offer()
    stage.move("instrument", "a honk", [12])
    assert "Play (Simple 8+): 3+4 +1 = 8. Success" in stage.move("play", rolls=[7])


def test_a_heyoka_can_feed_the_hungry_with_nothing():
    stage = Stage(being("latent", skills=["heyoka"]))
    stage.community.food = 0
    stage.move("heyoka", rolls=[11])
    assert stage.community.food == 1


@pytest.mark.parametrize(("accessibility", "visited"), [("never", False), ("often", True)])
def test_joiks_call_as_the_world_allows(accessibility, visited):
    stage = Stage()
    stage.referee.world.accessibility = accessibility
    stage.run(supernatural.joiks(stage.referee), answers={"joiks.choose": "eat"} if visited else {})
    assert stage.community.food == 3 - visited
