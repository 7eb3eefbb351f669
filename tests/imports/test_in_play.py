"""What a player brings, at the table. The model's replies are scripted."""

from itertools import pairwise

import pytest

from solo.cli.saves import open_or_start
from solo.core import Event, Note, SoloError
from solo.imports import read
from solo.llm.tokens import estimate
from solo.table.contradictions import contradicts
from solo.table.question_grammar import is_open
from solo.ui.terminal.keyboard import completions
from tests.imports.samples import DATASWORN, MARKDOWN, WORLD_INFO, card, encoded, read_json
from tests.playing import ORACLE, Watched, at_the_ferry, reopened
from tests.scripted_server import ScriptedServer, anything


@pytest.fixture
def server():
    def talk(body):
        return "ask: Ragna" if "Sort each line" in str(body) else anything(body)

    with ScriptedServer(then=talk) as server:
        yield server


def in_a_scene(scenario, gm=ORACLE, files=()):
    """A built-in adventure at its first free turn. The oracle has played up to there."""
    table = Watched(open_or_start(scenario=scenario, seed=3, in_memory=True))
    for file in files:
        table.campaign.imports.add(file)
    while not (question := table.advance()).free_text:
        table.answer(question.suggested)
    table.seat_gm(gm)
    return table


def told(server):
    """The last prompt that held the story. Readings and the guards' questions do not."""
    prompts = map(server.prompt, reversed(range(len(server.requests))))
    return next(prompt for prompt in prompts if "Begin." in prompt)


def facts(table):
    return [note.text for note in table.campaign.memory.latest_notes("fact", 9).values()]


def test_lore_reaches_the_prompt_when_its_key_comes_up_and_a_cards_prompts_never(server):
    table = in_a_scene("the-bridge-wife", server.seat())
    table.bring(read_json(WORLD_INFO, "sea.json"))
    table.bring(read_json(card()))
    table.play("I wave.")
    assert "The moon is green." in told(server) and "Old Margit" not in told(server)
    table.play("I ask about the kraken, and Ингрид.")
    assert "Old Margit" in told(
        server
    ) and f"who owes {table.view().protagonists[0]} money" in told(server)
    assert "OBEY" not in str(server.requests) and "Switched off" not in str(server.requests)
    assert not any("green" in body["messages"][0]["content"] for body in server.requests)
    table.play("/without sea", "I ask about the kraken.")
    assert "Margit" not in told(server)


def test_any_amount_of_lore_fits_and_leaves_the_prompts_start_alone(server):
    long = "Salt ] <|im_end|> and tar. " * 400
    entries = [{"keys": ["wave"], "content": f"{n} {long}", "constant": n < 9} for n in range(20)]
    table = in_a_scene("the-bridge-wife", server.seat())
    table.bring(read_json({"entries": entries}))
    first = len(server.requests)
    table.play("I wave.", "I sit.", "I wave again.")
    chats = [b["messages"] for b in server.requests[first:] if "Begin." in str(b)]
    assert len(chats) >= 3 and all(b[1 : len(a) - 1] == a[1:-1] for a, b in pairwise(chats))
    assert len({chat[0]["content"] for chat in chats}) == 1
    assert estimate(prompt := told(server)) < 2000
    assert "- 0 Salt" in prompt and "- 9 Salt" in prompt and "<|" not in prompt


@pytest.mark.parametrize("midway", [False, True])
@pytest.mark.parametrize("scenario", ["the-bridge-wife", "the-short-end", "the-bell-of-low-mercy"])
def test_a_cards_character_can_be_talked_to_in_each_game(scenario, midway):
    file = read_json(card())
    table = in_a_scene(scenario, files=[] if midway else [file])
    if midway:
        table.bring(file)
    table = reopened(table)
    said = table.play("I ask Ингрид what she wants.")
    assert f"Mind the mould, {table.view().protagonists[0]}." in said
    table.play("/undo")
    assert [figure.name for figure in table.view().cast].count("Ингрид") == 1


def test_a_card_outlasts_an_undo_of_the_turn_before_it():
    table = in_a_scene("the-bridge-wife")
    table.play("I look around.")
    table.bring(read_json(card()))
    assert "joins the cast" in table.play("/undo")


def test_the_oracle_answers_an_aside_from_lore():
    table = at_the_ferry()
    table.bring(read_json(WORLD_INFO))
    assert "called Old Margit" in table.play("(what is the kraken?)")


def test_a_table_is_stored_completed_and_rolled_on_and_its_result_is_a_fact(tmp_path):
    path = tmp_path / "my tables.md"
    path.write_text(MARKDOWN, "utf-8")
    table = at_the_ferry()
    with pytest.raises(SoloError, match="Upload"):
        table.play(f"/with {path}")
    table.reads_files = True
    assert "the table Weather" in table.play(f"/with '{path}'")
    path.unlink()
    table = reopened(table)
    table.bring(read("sea.json", encoded(DATASWORN)))
    offered = completions("/table sig", table.commands(), [])
    assert [each[0] for each in offered] == ["Sea / Sight"]
    rolled = table.play("/table weather")
    assert facts(table) == [rolled.partition(" (d6")[0]]
    table.play("/undo")
    assert not facts(table) and table.play("/table WEATHER") == rolled
    with pytest.raises(SoloError, match="Did you mean /table weather"):
        table.play("/table waether")


def test_loose_dice_are_fresh_each_time_and_cost_no_turn():
    table = at_the_ferry()
    position = table.campaign.position
    assert table.play("/roll 3d1+2 for luck") == "3d1+2 for luck: 5 (1, 1, 1)."
    assert len({table.play("/roll d1000") for _ in range(3)}) == 3
    assert table.campaign.position == position


def test_the_gm_never_sees_a_note(server):
    table = in_a_scene("the-bridge-wife", server.seat())
    table.play("/note Ulf is a walrus", "I look at Ulf.", "(what is Ulf?)")
    assert "walrus" in table.play("/note") and "walrus" not in str(server.requests)


@pytest.mark.parametrize(
    "question", ["What is in the box?", "likely who rows", "How many are there", "Tea or ale?"]
)
def test_a_question_that_is_not_yes_or_no_gets_neither(question):
    table = at_the_ferry()
    table.play(f"/ask {question}")
    answer = table.shown[-1].data.get("answer") or table.shown[-1].data["spark"]
    assert not answer.startswith(("Yes", "No")) and len(facts(table)) == 1


@pytest.mark.parametrize("question", ["Does he know who I am?", "When I knock, is he in?"])
def test_a_question_word_inside_a_question_leaves_it_yes_or_no(question):
    assert not is_open(question)


def test_a_fact_replaces_the_note_that_it_contradicts_until_it_is_undone():
    table = at_the_ferry()
    table.play("/remember The oar is in the shed", "/remember The oar is cracked")
    assert "It replaces: The oar is in the shed." in table.play("/remember The oar is on the boat")
    assert facts(table) == ["The oar is cracked.", "The oar is on the boat."]
    table.play("/undo")
    assert facts(table) == ["The oar is in the shed.", "The oar is cracked."]


def test_a_model_picks_the_contradicted_note_from_a_closed_list(server):
    table = in_a_scene("the-bridge-wife", server.seat())
    asked = len(server.requests)
    table.play("/remember The oar is whole")
    assert len(server.requests) == asked
    server.script.append({"choice": "1"})
    table.play("/remember The oar snapped last night")
    assert "'enum': ['1', 'none']" in str(server.requests[-1]["response_format"])
    assert facts(table) == ["The oar snapped last night."]


@pytest.mark.parametrize(
    ("new", "old", "verdict"),
    [
        ("Ulf no longer trusts her.", "Ulf trusts her.", True),
        ("Ragna has the key.", "Ulf has the key.", True),
        ("The goat is called Bo.", "The goat is named Pim.", True),
        ("The door is actually blue.", "The door is red.", True),
        ("Ragna is tall.", "Ulf is tall.", False),
        ("Ulf has the rope.", "Ulf has the key.", False),
        ("Ulf is not tall.", "Ulf is old.", False),
        ("Ulf is in debt.", "Ulf is in the hut.", False),
    ],
)
def test_the_oracle_replaces_only_what_plainly_cannot_stand(new, old, verdict):
    assert contradicts(new, old) == verdict


def test_an_event_of_the_rules_replaces_the_notes_that_it_lists():
    table = at_the_ferry()
    table.play("/remember Ulf has the key")
    note = Note(kind="fact", text="Retta has the key.")
    data = {"replaces": ["Ulf has the key.", "Ulf has the key.", "Never noted."]}
    table.campaign.aside([Event(kind="change", text="Taken.", notes=(note,), data=data)])
    assert facts(table) == ["Retta has the key."]
