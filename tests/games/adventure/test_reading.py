"""What a typed line does to the World, whoever reads it. The GM's answers here are scripted."""

import pytest

from solo.core import Newcomer, Pick, Role
from solo.games import adventure as shared
from solo.games.adventure import oracle
from solo.games.adventure.conflicts.aims import rivals
from solo.games.adventure.conflicts.terms import STAYS_FAILED
from tests.games.adventure.mill import Game

HROLF = {"name": "Hrolf", "pronoun": "he", "about": "a ferryman", "wants": "be paid"}


def read(choice, **values):
    return {"turn.read": {"choice": choice, **values}}


def terms(**changes):
    plain = {"opponent": "Orla", "effect": "nothing more", "helps": "nobody", "settles": "no"}
    return {"conflict.terms": plain | changes}


def ids(game):
    return [ask.id for ask in game.asks]


@pytest.mark.parametrize(
    ("kind", "answer"), [("talk", "turn.reply"), ("look", "turn.look"), ("do", "turn.do")]
)
@pytest.mark.parametrize("line", ["I attack Orla.", "I look around.", "Ich gehe zur Furt."])
def test_no_word_of_a_line_overrules_the_gms_reading(line, kind, answer):
    game = Game().move("say", line, read(kind, to="Orla"))
    assert game.offered("turn.read") == ["talk", "look", "do", "go", "conflict", "aside"]
    assert ids(game)[-1] == answer


def test_an_aside_takes_no_game_time():
    game = Game().beat()
    before = game.adventure.model_dump()
    game.move("say", "(who was Pell again?)")
    assert game.adventure.model_dump() == before
    assert game.events[-1].data["reading"]["kind"] == "aside"


@pytest.mark.parametrize("line", ["I flummox Orla.", "Ich schlage die Müllerin."])
def test_the_oracle_asks_where_it_cannot_tell(line):
    game = Game().move("say", line, {"turn.meant": {"choice": "conflict:Orla"}})
    assert game.last("turn.meant").role is Role.PLAYER
    assert game.adventure.conflict.opponent == "Orla"


def test_someone_she_reaches_for_is_introduced_and_is_then_as_real_as_anyone():
    game = Game().move(
        "say", "I hail a boat.", read("talk", to="a boatman") | {"world.introduce": HROLF}
    )
    assert game.adventure.origins["Hrolf"] == "introduced"
    assert game.last("turn.reply").facts["speaker"]["name"] == "Hrolf"
    game.move("way:blows", "sink him", terms(opponent="Hrolf", effect="Hrolf dies")).decide(
        won=True
    )
    assert [figure.name for figure in shared.cast(game.adventure) if figure.dead] == ["Hrolf"]


@pytest.mark.parametrize("kind", ["talk", "go", "conflict"])
def test_the_gm_may_say_that_there_is_no_such(kind):
    game = Game().move(
        "say", "A dragon!", read(kind, to="the dragon") | {"world.find": {"choice": "none"}}
    )
    assert ids(game)[-1] == "turn.none"
    assert not game.adventure.origins and game.adventure.scene.place == "the mill"


def test_a_line_that_does_two_things_does_both_in_order():
    game = Game().move("say", "I go to the ford and ask Wren about the debt.").beat().beat()
    assert game.adventure.scene.place == "the ford"
    assert game.last("turn.reply").facts["line"] == "ask Wren about the debt."


def test_a_line_stops_at_the_first_part_that_needs_dice():
    game = Game().move(
        "say", "I hit Orla, then I go home.", read("conflict", to="Orla", then="I go home.")
    )
    assert game.adventure.conflict.line == "I hit Orla"
    assert "turn.read_on" not in ids(game)


def test_what_she_picks_up_and_hands_on_moves_and_the_old_note_goes():
    game = Game().move("say", "I pick up the lantern.")
    assert game.adventure.holders["the lantern"] == "Retta"
    game.move("say", "I hand Pell the lantern.")
    assert game.adventure.holders["the lantern"] == "Pell"
    assert game.events[-1].data["replaces"] == ["Retta has the lantern."]


def test_what_someone_holds_is_not_hers_for_the_taking():
    game = Game().move("say", "I take the key.", read("do", takes="the key"))
    assert (game.adventure.conflict.opponent, game.adventure.holders["the key"]) == ("Orla", "Orla")
    assert game.decide(won=True).adventure.holders["the key"] == "Retta"


def test_she_cannot_give_what_someone_else_has():
    game = Game().move("say", "I give Pell the key.")
    assert (ids(game)[-1], game.adventure.holders["the key"]) == ("turn.none", "Orla")


def test_opposition_may_be_a_thing():
    conflict = (game := Game().move("say", "I climb onto the roof.")).adventure.conflict
    assert (conflict.opponent, shared.describe(game.director, conflict)["Against"]) == (
        "",
        "The roof.",
    )


def test_a_goal_may_bring_its_own_opposition_into_being():
    answers = terms(opponent="someone new") | {"world.introduce": HROLF}
    assert Game().move("way:words", "get a boat", answers).adventure.conflict.opponent == "Hrolf"


def test_every_won_goal_becomes_a_fact_that_the_ending_is_told():
    game = (
        Game().move("way:words", "make the mill stand idle", terms()).decide(won=True).move("leave")
    )
    assert game.last("adventure.end").facts["marks"] == [
        "Retta managed to make the mill stand idle."
    ]


def test_a_lost_goal_leaves_no_fact():
    assert not Game().move("way:words", "shame Orla").decide(won=False).adventure.facts


def test_a_new_fact_replaces_the_one_that_it_undoes():
    old = "Retta managed to make Orla stay."
    game = Game().move("way:words", "make Orla stay", terms()).decide(won=True)
    game.adventure.scene.conflicts = 0
    game.move("way:words", "send Orla to market", terms(undoes=old)).decide(won=True)
    assert game.adventure.facts == ["Retta managed to send Orla to market."]


def test_the_gm_may_take_her_own_words_for_a_prepared_goal():
    game = Game().move("way:words", "charm it off her belt", terms(same_as="get the key"))
    assert game.decide(won=True).adventure.holders["the key"] == "Retta"


def test_the_oracle_never_guesses_a_death():
    game = Game().move("say", "I kill Orla.")
    assert "Orla dies" in game.offered("conflict.grave")
    assert game.adventure.conflict.win.effects == ["Orla is stopped"]


def test_someone_won_over_starts_nothing_and_is_not_the_last_opponent():
    game = Game().move("way:words", "befriend Orla").decide(won=True)
    assert "Orla" not in rivals(game.adventure, 0)
    game.asks.clear()
    game.finish(won=True)
    assert "Orla" not in [
        ask.facts["actor"]["name"]
        for ask in game.asks
        if "actor" in ask.facts and ask.id.startswith("pressure")
    ]
    assert game.last("adventure.end").facts["allies"] == "Orla"


def test_someone_who_gave_in_opposes_the_ending_only_after_a_turn_in_the_story():
    game = Game().move("talk:Pell").move("step:0.0").decide(won=True)
    game.adventure.standings["Orla"].yielded = True
    game.adventure.scenes, game.adventure.scene.conflicts = 9, 0
    game.move("end:0")
    assert game.last("pressure.turn").facts["actor"]["name"] == game.adventure.conflict.opponent


def test_the_menu_names_no_place_that_she_has_not_heard_of():
    game = Game().move("look")
    assert not [value for value in game.offered("turn") if value.startswith("go:")]
    game.adventure.hear("They say that the chapel is haunted.")
    assert "go:the chapel" in game.move("look").offered("turn")


@pytest.mark.parametrize(
    ("line", "claimed"),
    [("I look at the wheel.", ""), ("Now that I have shamed Orla, I relax.", "shame Orla")],
)
def test_only_a_line_that_presumes_is_reminded_of_a_loss(line, claimed):
    game = Game().move("way:words", "shame Orla").decide(won=False).move("say", line, read("look"))
    assert game.last("turn.look").facts["claimed"] == claimed


def test_a_failed_goal_cannot_be_tried_again_by_rewording_another():
    game = Game().move("way:words", "shame Orla").decide(won=False).move("way:words", "calm Pell")
    same = {"conflict.retry": {"choice": "same"}}
    game.run(shared.correct(game.director, Pick(choice="goal", text="embarrass her")), same)
    assert (game.events[-1].text, game.adventure.conflict.goal) == (STAYS_FAILED, "calm Pell")


def test_she_may_declare_a_conflict_when_a_cut_is_offered():
    game = Game().move("way:words", "shame Orla").decide(won=True).move("look")
    game.beat({"scene.cut": {"choice": "way:blows", "text": "bar the door"}})
    assert game.adventure.conflict.goal == "bar the door"


def test_a_person_as_gm_chooses_each_scene_and_may_name_one():
    game = Game().beat({"scene.choose": {"choice": "another", "text": "the chapel"}})
    assert game.adventure.scene.place == "the chapel"


def test_someone_whom_the_user_brings_waits_for_an_adventure_and_then_answers():
    game = Game()
    assert shared.bring(None, game.director.waiting, [Newcomer("Sera", "a healer")]) == []
    game.move("say", "I greet Sera.")
    assert game.last("turn.reply").facts["speaker"]["name"] == "Sera"


@pytest.mark.parametrize(("where", "last"), [("near", "turn.reply"), ("elsewhere", "scene.leave")])
def test_the_gm_says_whether_someone_outside_the_scene_is_within_reach(where, last):
    game = Game().move("say", "I call to Wren.", {"world.near": {"choice": where}})
    assert ids(game)[-1] == last


def test_a_goal_to_kill_that_she_softens_leaves_no_fact_of_a_killing():
    game = Game().move("say", "I kill Orla.").decide(won=True)
    assert game.adventure.facts == ["Retta managed to get the better of Orla."]


def test_a_thing_that_is_called_after_its_owner_is_not_its_owner():
    game = Game().move(
        "say", "A swap.", read("talk", to="Pell", gives="a coin", takes="Pell's cap")
    )
    assert (game.adventure.holders["the coin"], game.adventure.holders["Pell's cap"]) == (
        "Pell",
        "Retta",
    )


def test_someone_introduced_still_answers_to_her_first_words_for_them():
    bearded = {"world.introduce": HROLF | {"about": "a bearded man"}}
    game = Game().move("say", "Ahoy!", read("talk", to="a passing boatman") | bearded)
    game.move("say", "Wait!", read("talk", to="the boatman"))
    assert game.last("turn.read").facts["here"][-1]["about"] == "a passing boatman, a bearded man"
    assert game.last("turn.reply").facts["speaker"]["name"] == "Hrolf"


def test_a_deed_against_a_thing_that_she_takes_back_is_not_told_as_done():
    game = Game().move("say", "I climb onto the roof.")
    told = len(game.events)
    game.run(shared.correct(game.director, Pick(choice="withdraw")))
    assert (game.adventure.conflict, game.events[told:]) == (None, [])


def test_a_scene_that_she_walks_to_opens_on_whoever_is_there_and_not_on_her_company():
    game = Game().beat()
    adventure = game.adventure
    friend = adventure.present[0]
    stranger, there = next(
        (name, each.at)
        for name, each in adventure.standings.items()
        if each.at not in ("", adventure.scene.place)
    )
    adventure.scene.plan = None
    game.move("say", "We go.", read("go", to=there, along=friend)).beat()
    assert [each["name"] for each in game.last("scene.frame").facts["people"]] == [stranger, friend]


def test_words_that_take_no_article_name_a_thing_as_they_are():
    answers = read("do", takes="whatever is in the sack") | {"world.find": {"choice": "new"}}
    game = Game().move("say", "I take whatever is in the sack.", answers)
    assert "Retta has whatever is in the sack." in game.text


def test_the_terms_of_a_theft_do_not_say_that_its_victim_gives():
    answers = read("conflict", to="Orla", takes="the key") | terms(effect="Orla gives the key")
    game = Game().move("say", "I steal the key.", answers)
    win = shared.describe(game.director, game.adventure.conflict)["Win"]
    assert win.startswith("Retta gets the key from Orla.") and win.count("the key") == 1


def test_a_thing_that_the_menu_first_names_is_introduced_with_its_holder():
    game = Game().beat()
    game.adventure.standings["Pell"].heard = True
    assert "You hear of the key, in the hands of Orla." in game.move("look").text


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("I try to snatch the callipers from Orla.", {"to": "Orla", "takes": "the callipers"}),
        ("I hand my tweezers to Orla.", {"to": "Orla", "gives": "my tweezers"}),
        (
            "I give the carter my rope to mend his harness.",
            {"to": "the carter", "gives": "my rope"},
        ),
    ],
)
def test_the_oracle_takes_what_changes_hands_for_a_thing_though_it_ends_like_a_job(line, meant):
    read = oracle.reading(Game().beat().director, line, ["talk", "do", "conflict"])
    assert read.model_dump(include=set(meant)) == meant
