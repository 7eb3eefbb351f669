import pytest

from solo.core import Pick, Role
from solo.games import adventure as shared
from solo.games.adventure.conflicts.terms import STAYS_FAILED
from tests.games.adventure.mill import Game

TRUTH = "The debt was paid at midsummer."


def terms(**changes):
    plain = {"opponent": "Orla", "effect": "nothing more", "helps": "nobody", "settles": "no"}
    return {"conflict.terms": plain | changes}


def test_the_gm_frames_the_first_scene_on_the_first_opening():
    game = Game().beat()
    assert game.last("scene.frame").role is Role.GM
    assert "The wheel jams." in game.text
    assert game.adventure.present == ["Orla", "Pell"]


@pytest.mark.parametrize(("effect", "captive"), [("is won over", False), ("is held", True)])
def test_only_someone_held_is_framed_as_a_captive(effect, captive):
    game = Game().beat()
    shared.apply(game.director, [f"Wren {effect}", f"Orla {effect}"])
    game.run(shared.close(game.director, shared.Cue(place="the ford", people=["Wren"]))).beat()
    happening = game.last("scene.frame").facts["happening"]
    lines = game.director.tables["oracle"]["captive"]
    assert (happening in [line.format(name="Wren", their="their") for line in lines]) is captive


def test_a_side_is_offered_once_she_has_heard_it():
    game = Game().move("look")
    assert "step:0.0" not in game.offered("turn")
    game.move("talk:Pell").move("step:0.0").decide(won=True)
    assert game.adventure.holders["the key"] == "Retta"
    assert game.adventure.backs == 0


def test_a_lost_conflict_applies_none_of_the_win_and_advances_the_opponent():
    game = Game().move("talk:Pell").move("step:0.0").decide(won=False)
    assert game.adventure.holders["the key"] == "Orla"
    assert game.adventure.upper_hand() == 1


@pytest.mark.parametrize("again", ["get the key", "Get the key!", "I try to get the key"])
def test_a_failed_goal_stays_failed_in_its_scene(again):
    game = Game().move("talk:Pell").move("step:0.0").decide(won=False)
    game.move("way:blows", again)
    assert game.adventure.conflict is None
    assert game.events[-1].text == STAYS_FAILED
    assert "step:0.0" not in game.offered("turn")
    game.move("talk:Orla")
    assert game.last("turn.reply").bounds.failed == ("get the key",)


def test_the_gm_judges_a_reworded_goal():
    game = Game().move("way:words", "shame Orla").decide(won=False)
    game.move("way:words", "make her blush", {"conflict.retry": {"choice": "same"}})
    assert game.adventure.conflict is None
    game.move("way:words", "buy some flour", {"conflict.retry": {"choice": "different"}})
    assert game.adventure.conflict.goal == "buy some flour"


def test_a_failed_goal_may_be_tried_in_another_scene():
    game = Game().move("way:words", "shame Orla").decide(won=False)
    game.move("scene", "Orla, at the chapel").beat().move("way:words", "shame Orla")
    assert game.adventure.scene.place == "the chapel"
    assert game.adventure.conflict.goal == "shame Orla"


def test_talk_brings_out_the_cover_and_only_a_won_conflict_the_secret():
    game = Game().move("talk:Orla").move("talk:Orla").move("talk:Orla")
    assert "Not a penny has come." in game.text
    game.move("pry:Orla")
    assert TRUTH not in str(shared.describe(game.director, game.adventure.conflict))
    assert TRUTH not in game.text + str([ask.facts for ask in game.asks])
    game.decide(won=True)
    assert TRUTH in game.text
    assert game.adventure.secrets() == []


def test_an_inferred_conflict_can_be_taken_back_as_talk():
    game = Game().move("say", "Give me the key, Orla.", {"turn.read": {"choice": "conflict"}})
    conflict = game.adventure.conflict
    assert conflict.declarer is Role.PLAYER
    assert shared.corrections(conflict)[0].label == "no, just talking"
    game.run(shared.correct(game.director, Pick(choice="withdraw")))
    assert game.adventure.conflict is None
    assert game.last("turn.reply").facts["line"] == "Give me the key, Orla."


def test_the_player_can_correct_what_a_win_does():
    game = Game().move("way:words", "reason with Orla")
    answers = {
        "conflict.stake": {"choice": "effects"},
        "conflict.effects": {"choices": ["Pell is freed"]},
    }
    game.run(shared.correct(game.director, Pick(choice="stake")), answers).decide(won=True)
    assert game.adventure.standings["Pell"].status == "free"


def test_a_death_by_talk_stands_only_if_she_chooses_it():
    game = Game().move("way:words", "reason with Orla", terms(effect="Orla dies"))
    assert game.last("conflict.grave").role is Role.PLAYER
    assert game.adventure.conflict.win.effects == ["Orla is stopped"]


def test_speech_is_not_action():
    game = Game().move("say", 'I tell him "I\'m leaving for the ford," and wait.')
    assert game.asks[-1].id == "turn.reply"
    assert game.adventure.scene.place == "the mill"


def test_a_scene_may_be_asked_for_anywhere():
    game = Game().move("scene", "the horse fair").beat()
    assert game.adventure.scene.place == "the horse fair"


def test_her_first_objection_to_a_cut_stands_and_the_gm_decides_the_next():
    game = Game().move("way:words", "shame Orla").decide(won=True).move("look")
    stay = {"scene.cut": {"choice": "stay"}, "scene.request": {"choice": "no"}}
    game.beat(stay)
    assert game.adventure.scene
    game.adventure.scene.quiet = 3
    game.beat(stay)
    assert game.adventure.scene is None


def test_a_line_typed_at_a_cut_is_answered_in_the_scene():
    game = Game().move("way:words", "shame Orla").decide(won=True).move("look")
    game.beat({"scene.cut": {"choice": "say", "text": "I ask Pell why he stays."}})
    assert game.adventure.scene.place == "the mill"
    assert game.last("turn.reply").facts["line"] == "I ask Pell why he stays."


def test_a_bare_verb_is_no_goal():
    sorted_so = {"turn.read": {"choice": "conflict"}}
    bare_verb = {"conflict.propose": {"goal": "take", "way": "words"}}
    game = Game().move("say", "Give me the key, Orla.", sorted_so | bare_verb)
    assert game.adventure.conflict.goal == "Give me the key, Orla"


def test_a_quiet_scene_gets_a_conflict_that_cannot_be_refused_and_asks_for_her_goal():
    game = Game().beat()
    while not game.adventure.conflict:
        game.beat({"turn": {"choice": "wait"}})
    assert game.adventure.conflict.declarer is Role.GM
    assert game.last("conflict.goal").role is Role.PLAYER
    assert "withdraw" not in [o.value for o in shared.corrections(game.adventure.conflict)]


def test_the_dead_leave_the_story_and_take_their_wants_with_them():
    game = Game().move("way:blows", "kill Orla", {"conflict.grave": {"choice": "Orla dies"}})
    game.decide(won=True)
    assert game.adventure.standings["Orla"].status == "dead"
    assert game.adventure.possible() == [0]
    game.asks.clear()
    game.finish()
    assert "Orla" not in str([ask.facts for ask in game.asks[:-1]])
    assert game.events[-1].data["deaths"] == ["Orla"]


def test_with_every_want_gone_nobody_wins():
    game = Game().move("way:blows", "kill Pell", terms(effect="Pell dies")).decide(won=True)
    assert game.move("leave").adventure.ending == "With Pell dead, nobody gets what they wanted."


@pytest.mark.parametrize(
    ("won", "ending"), [(True, "Pell goes home."), (False, "Pell serves seven years.")]
)
def test_when_she_moves_on_the_ending_follows_from_what_happened(won, ending):
    game = Game().move("talk:Pell").move("step:0.0").decide(won).move("leave")
    assert (game.events[-1].kind, game.events[-1].text) == ("ending", ending)


def test_a_goal_may_create_a_consequence_that_nobody_listed():
    game = Game().move("way:words", "buy the mill myself")
    game.run(
        shared.correct(game.director, Pick(choice="stake")),
        {"conflict.stake": {"choice": "settles"}},
    )
    assert game.decide(won=True).adventure.ending == "Retta managed to buy the mill themself."


@pytest.mark.parametrize(
    ("friend", "ending"), [("Wren", "Pell goes home."), ("Orla", "Pell serves seven years.")]
)
def test_the_ending_follows_the_side_she_wins_for(friend, ending):
    def loyal(ask):
        options = ask.options.get("choice", ())
        for option in options:
            if f"side:{friend}" in option.tags:
                return {"choice": option.value}
        neutral = [o for o in options if o.value.startswith("talk:")]
        return {"choice": neutral[len(game.asks) % len(neutral)].value} if neutral else None

    for seed in range(10):
        game = Game(seed)
        assert game.finish(loyal, won=True).adventure.ending == ending


def test_adventures_take_four_to_eight_scenes_and_the_gm_declares_about_a_third():
    adventures = [Game(seed).finish().adventure for seed in range(60)]
    assert sum(4 <= each.scenes <= 8 for each in adventures) >= 55
    share = sum(each.declared_by_gm for each in adventures) / sum(a.conflicts for a in adventures)
    assert 0.25 < share < 0.45
