import pytest

from tests.games.adventure.mill import Game

LOOK = {"turn.read": {"choice": "look"}}


def lost():
    return Game().move("way:words", "shame Orla").decide(won=False)


def bereaved():
    game = Game().beat()
    game.adventure.standings["Orla"].status = "dead"
    return game


def asked(game):
    return [ask.id for ask in game.asks]


@pytest.mark.parametrize(
    ("line", "answer", "claimed"),
    [
        ("I enjoy how red her ears have gone.", "yes", "shame Orla"),
        ("Now that I have shamed Orla, I relax.", "no", ""),
    ],
)
def test_the_gm_and_not_the_wording_says_whether_a_line_claims_a_lost_goal(line, answer, claimed):
    game = lost().move("say", line, LOOK | {"turn.presumes": {"choice": answer}})
    assert game.last("turn.presumes").facts == {"line": line, "goal": "shame Orla"}
    assert game.last("turn.look").facts["claimed"] == claimed


@pytest.mark.parametrize("line", ["I wait for Orla to come down.", "I wave to the miller."])
@pytest.mark.parametrize(("answer", "told"), [("yes", "turn.dead"), ("no", "turn.look")])
def test_the_gm_says_whether_the_dead_are_taken_for_living_by_name_or_trade(line, answer, told):
    game = bereaved().move("say", line, LOOK | {"turn.alive": {"choice": answer}})
    assert game.last("turn.alive").facts["name"] == "Orla"
    assert {"turn.dead", "turn.look"}.intersection(asked(game)) == {told}


def test_a_line_costs_no_question_when_nothing_is_lost_and_no_dead_are_spoken_of():
    game = bereaved().move("say", "I look at the wheel.", LOOK)
    assert "turn.look" in asked(game)
    assert {"turn.alive", "turn.presumes"}.isdisjoint(asked(game))


def test_a_false_claim_finds_nothing_and_leaves_the_clue_for_a_true_look():
    game = lost().move("say", "I watch Orla blush.", LOOK | {"turn.presumes": {"choice": "yes"}})
    assert game.last("turn.look").facts["found"] == []
    game.move("say", "I look about.", LOOK | {"turn.presumes": {"choice": "no"}})
    assert "Flour lies on everything." in game.last("turn.look").facts["found"]
