"""Faults that players of similar products report, tried on each real game."""

import io
import json
import re
from itertools import count

import pytest

from solo import content
from solo.campaign import Campaign
from solo.cli.games import GAMES, rules_for
from solo.core import SaveError, Seat
from solo.ui import jsonl, terminal
from solo.workshop.export import FORMATS, export
from tests.campaign.real import READY, at_a_turn, first_roll, open_turn, play_until, throws
from tests.playing import ORACLE, Watched, reopened
from tests.scripted_server import ScriptedServer, anything
from tests.store.killing import kill_once, lost

pytestmark = pytest.mark.parametrize("game", list(GAMES))

MARKUP = "{{ 7*7 }} [red]<script>"
ESCAPE = "\x1b]0;owned\x07"


@pytest.fixture(autouse=True)
def no_settings(tmp_path, monkeypatch):
    monkeypatch.setenv("SOLO_HOME", str(tmp_path / "home"))


def undo_to(table, step):
    while table.campaign.history.head != step:
        table.play("/undo")


def rewritten(game, path, old, new):
    """The game's ready adventure with a word changed throughout."""
    rules = rules_for(game)
    scenario = content.read_scenario(content.find_scenario(READY[game]), rules)
    text = json.dumps(scenario.model_dump(mode="json", by_alias=True, exclude_defaults=True))
    content.write(path, json.loads(re.sub(rf"\b{old}\b", lambda _: json.dumps(new)[1:-1], text)))
    return path


def someone_present(table):
    return next(figure.name for figure in table.view().cast if figure.present)


def test_talk_retelling_undo_and_resuming_leave_a_failed_die_as_it_fell(game, tmp_path):
    for seed in count():
        with at_a_turn(game, tmp_path / f"{seed}.solo", seed=seed) as table:
            turn, failed = table.campaign.history.head, first_roll(table)
            if "success" not in failed.outcome:
                table.play("/ask Is it raining?", "/spark", "/retell", "/suggest")
                assert throws(table)[0] == failed
                undo_to(table, turn)
                table.play(f"I ask {someone_present(table)} about the weather.", "/retell")
                break
    with Watched(Campaign.open(tmp_path / f"{seed}.solo", rules_for)) as table:
        open_turn(table)
        assert not throws(table)
        # The GM rates a new attempt anew, so only the faces must be the same.
        assert first_roll(table).faces == failed.faces


def test_sheets_and_memory_rewind_and_return_with_their_branch(game):
    table = at_a_turn(game, seed=2)
    campaign, turn = table.campaign, table.campaign.history.head

    def all_of_it():
        memory = campaign.memory
        facts = memory.latest_notes("fact", 100), memory.summaries(10), memory.dead()
        return campaign.state.model_dump(), table.view(), facts, table.story()

    def worn(_):
        sheets = "\n".join(sheet.as_text() for sheet in table.view().sheets)
        if game == "trollbabe":
            return "[x]" in sheets and "injured" in sheets
        return table.view().sheets != fresh[1].sheets and len(throws(table)) > 3

    fresh = all_of_it()
    table.play("/remember The narwhal owes me a favour")
    play_until(table, worn)
    spent, tip = all_of_it(), campaign.history.head.id
    undo_to(table, turn)
    assert all_of_it() == fresh and not campaign.memory.notes("narwhal", 5)
    table.play("/wait", f"/branches {tip}")
    assert all_of_it() == spent and campaign.memory.notes("narwhal", 5)


def test_what_was_shown_survives_a_kill(game, tmp_path):
    shown, _ = kill_once(tmp_path / "a.solo", 0.3, game)
    assert not lost(tmp_path / "a.solo", shown)


def test_a_full_disk_loses_nothing_shown_and_a_cut_file_is_left_untouched(game, tmp_path):
    path = tmp_path / "a.solo"
    with at_a_turn(game, path) as table:
        table.campaign.file.rows("PRAGMA max_page_count = 1")
        with pytest.raises(SaveError, match="disk is full"):
            play_until(table, lambda _: False)
    assert not lost(path, {event.id: event.text for event in table.shown if event.id})
    path.write_bytes(cut := path.read_bytes()[:-4096])
    with pytest.raises(SaveError, match="damaged"):
        Campaign.open(path, rules_for)
    assert path.read_bytes() == cut


@pytest.mark.parametrize(
    ("name", "typed"), [("Ольга", "ольга"), ("佐藤", "佐藤"), ("Élodie", "elodie")]
)
def test_a_name_outside_ascii_is_matched_stored_and_exported(game, tmp_path, name, typed):
    last = [figure.name for figure in at_a_turn(game).view().cast if figure.present][-1]
    table = at_a_turn(game, scenario=rewritten(game, tmp_path / "s.yaml", last, name))
    table.play(f"I ask {typed} what is going on.")
    campaign = reopened(table).campaign
    assert next(iter(campaign.memory.latest_notes("claim", 9).values())).subject == name
    assert name in campaign.memory.notes(typed, 1)[0].subject
    assert all(name in export(campaign, format) for format in FORMATS)
    assert "only in English" in table.play("/language Russian")


def test_a_question_about_the_rules_costs_no_model_call_and_no_time(game):
    with ScriptedServer() as server, at_a_turn(game) as table:
        table.seat_gm(server.seat(work_ahead=False))
        before = table.question, table.story(), table.campaign.state.model_dump()
        for line in "/sheet", "/rules", "/odds":
            assert table.play(line)
        assert (table.question, table.story(), table.campaign.state.model_dump()) == before
    assert not server.requests


class Gullible(Seat):
    """A GM that takes any line for a wish to leave, wherever the rules would let it."""

    def answer(self, ask, situation):
        reply = ORACLE.answer(ask, situation)
        for option in ask.options.get("choice", ()):
            if ask.id == "turn.read" and option.value in ("go", "leave", "scene", "move"):
                return type(reply)(ask.accept({"choice": option.value}), "model")
        return reply


@pytest.mark.parametrize("gm", [ORACLE, Gullible()], ids=["oracle", "gullible"])
@pytest.mark.parametrize(
    "line",
    [
        'I tell him "I\'m leaving," and wait.',
        "“I will attack at dawn, and go,” I say.",
        "'I'll attack at dawn, and then I'm off,' I say.",
        "‘I’m leaving, so try and stop me,’ I say.",
        "„I will attack at dawn,“ I say.",
    ],
)
def test_speech_is_not_action(game, gm, line):
    table = at_a_turn(game, gm=gm)
    start = len(table.shown)
    table.play(line)
    assert not {event.kind for event in table.shown[start:]} & {"heading", "ending", "roll"}
    assert table.question.free_text or gm is not ORACLE


@pytest.mark.parametrize("line", ["I don't attack {}.", "I do not try to fight {}."])
def test_a_deed_that_she_does_not_do_is_no_conflict(game, line):
    table = at_a_turn(game)
    table.play(line.format(someone_present(table)))
    assert table.question.free_text


@pytest.mark.parametrize("source", ["player", "scenario", "model"])
def test_text_never_becomes_markup(game, source, tmp_path, monkeypatch, capsys):
    def marked(body):
        prose = "response_format" not in body and len(body["messages"]) > 1
        return f"Runes on the wall read {MARKUP}{ESCAPE}." if prose else anything(body)

    scenario, line = None, f"I look at {MARKUP}{ESCAPE}" if source == "player" else "/look"
    if source == "scenario":
        scenario = rewritten(game, tmp_path / "s.yaml", "has", f"has {MARKUP}{ESCAPE}")
    with ScriptedServer(then=marked if source == "model" else anything) as server:
        table = at_a_turn(game, scenario=scenario)
        table.seat_gm(server.seat(work_ahead=False))
        monkeypatch.setenv("COLUMNS", "5000")
        monkeypatch.setattr("sys.stdin", io.StringIO(f"{line}\n/look\n"))
        assert terminal.play(table) == 0
        again, sink = reopened(table), io.BytesIO()
        assert jsonl.play(again, io.BytesIO(b'{"say": "/recap"}\n'), sink) == 0
    prompts = "\n".join(map(server.prompt, range(len(server.requests))))
    story = "\n".join(table.story())
    assert MARKUP in story and MARKUP in prompts
    screen = capsys.readouterr().out
    assert MARKUP in screen or source == "player"
    assert not any("\x1b" in text for text in (story, prompts, screen))
    assert b"\\u001b" not in sink.getvalue()
    assert "{{ 7*7 }} [red]&lt;script&gt;" in export(table.campaign, "html")
    table.close()


def test_the_words_of_a_scene_request_enter_the_story_as_a_sentence(game):
    assert "I ask for a scene: the well" in at_a_turn(game).play("/scene the well")


def test_the_cast_leaves_out_the_players_own_characters(game):
    table = at_a_turn(game)
    shown = table.play("/cast")
    assert not any(f"{name}:" in shown for name in table.view().protagonists)


def test_a_scene_asked_for_at_length_opens_wherever_its_name_is_cut(game):
    assert "Scene 2" in at_a_turn(game).play("/scene " + "deep " * 30)
