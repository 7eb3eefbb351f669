"""The terminal with its input and output piped."""

import io
import os
import signal
import sys
from functools import partial
from unittest.mock import Mock

import pytest
from rich.console import Console

from solo.ui import terminal
from solo.ui.terminal.keyboard import completions
from tests.playing import at_the_ferry, reopened
from tests.scripted_server import Refusal, ScriptedServer

MARKUP = "{{ 7*7 }} [red]loud[/red] :smile: <b>"


@pytest.fixture
def sit(monkeypatch, capsys):
    """Types some lines at a table, and gives the exit status and all that was printed."""

    def play(table, *lines):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        return terminal.play(table), capsys.readouterr().out

    return play


def test_a_pipe_gets_the_story_with_no_escape_codes(sit):
    status, out = sit(at_the_ferry(dice=[6]), "/cross")
    assert status == 0
    assert out.index("[6] d6: 6, a hit.") < out.index("You reach the far") < out.index("The end")
    assert "\x1b" not in out


def test_a_secret_is_not_printed(sit):
    assert "crown" not in sit(at_the_ferry(), "2", "/sheet", "/recap", "/cast")[1]


def test_markup_and_escape_codes_stay_text(sit):
    _, out = sit(at_the_ferry(), f"{MARKUP} \x1b[2J\x1b]0;title\x07")
    assert MARKUP in out
    assert "\x1b" not in out


def test_a_bad_line_gets_a_message_and_the_same_question(sit):
    table = at_the_ferry(dice=[1])
    _, out = sit(table, "/cross", "7", "/nonsense")
    assert out.count("Roll again?") == 3
    assert "/nonsense" in out
    assert table.question.id == "coin"


def test_a_rule_is_taught_the_first_time_only(sit):
    _, out = sit(at_the_ferry(dice=[1, 1]), "/cross", "/undo", "/cross")
    assert out.count("Roll again?") == 2
    assert out.count("Roll a d6") + out.count("Four or more") == 1


def test_enter_offers_a_suggestion_and_takes_it_the_second_time(sit):
    table = at_the_ferry(dice=[1])
    sit(table, "/cross", "0", "")
    assert "I go under." not in table.story()
    sit(table, "")
    assert "I go under." in table.story()


def test_a_terminal_that_knows_only_ascii_gets_the_nearest_marks(monkeypatch):
    out = io.TextIOWrapper(io.BytesIO(), encoding="ascii")
    monkeypatch.setattr(sys, "stdout", out)
    monkeypatch.setattr(sys, "stdin", io.StringIO("“Ольга” — here\n"))
    assert terminal.play(at_the_ferry()) == 0
    assert b'"?????" - here' in out.buffer.getvalue()


@pytest.mark.parametrize(
    ("choice", "teller", "status"),
    [
        ("r", "model", 0),
        ("", "model", 0),
        ("o", "oracle", 0),
        ("a", "oracle", 0),
        ("q", "human", 1),
    ],
)
def test_a_gm_that_fails_gives_a_choice_and_the_turn_is_kept(sit, choice, teller, status):
    table = at_the_ferry()
    with ScriptedServer(Refusal(403, "no such luck")) as server:
        table.seat_gm(server.seat(work_ahead=False))
        ended, out = sit(table, "Is it deep?", "what?", choice)
    assert "no such luck" in out
    assert "Your turn is kept." in out
    assert "Is it deep?" in table.story()
    assert (ended, table.history(limit=1)[0].source) == (status, teller)


def test_commands_and_names_are_completed():
    commands = at_the_ferry().commands()
    assert [word for word, *_ in completions("/UN", commands, [])] == ["/undo"]
    assert completions("I ask ul", commands, ["Ulf", "Retta"]) == [("Ulf", 2, "")]


def test_what_a_person_tells_as_gm_is_printed_once(sit):
    _, out = sit(at_the_ferry(gm=None), "Fog lies on the water.")
    assert out.count("Fog lies on the water.") == 1


def test_resuming_in_mid_conflict_shows_the_roll_that_is_still_to_be_told(sit):
    table = at_the_ferry(dice=[1])
    sit(table, "/cross")
    assert "d6: 1" in sit(reopened(table))[1]


@pytest.mark.parametrize("moment", ["saving", "showing"])
def test_ctrl_c_just_after_enter_keeps_the_move_says_so_and_stops_the_gm(sit, monkeypatch, moment):
    table = at_the_ferry()
    owner, name = (table.campaign.history, "append") if moment == "saving" else (table, "show")
    act = getattr(owner, name)

    def interrupted(*values):
        monkeypatch.setattr(owner, name, act)
        signal.raise_signal(signal.SIGINT)
        return act(*values)

    monkeypatch.setattr(owner, name, interrupted)
    out = sit(table, "Is it deep?", "q")[1]
    assert table.story()[-1] == "Is it deep?"
    assert "> Is it deep?\n\nStopped. Your turn is kept." in out
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler


def test_a_legacy_windows_console_is_given_colours_by_its_own_calls(sit, monkeypatch):
    windows = Mock()
    monkeypatch.setitem(sys.modules, "rich._win32_console", windows)
    monkeypatch.setitem(sys.modules, "rich._windows_renderer", windows)
    monkeypatch.setattr("rich.console.WINDOWS", True)
    monkeypatch.setattr("rich.console.get_fileno", lambda _: 1)
    legacy = partial(Console, legacy_windows=True, force_terminal=True, color_system="windows")
    monkeypatch.setattr("solo.ui.terminal.screen.Console", legacy)
    drawn = []
    windows.legacy_windows_render = lambda segments, _: drawn.extend(segments)
    assert sit(at_the_ferry(), "Is it deep?") == (0, "")
    assert any(each.text == "Is it deep?" and each.style.color for each in drawn)
    assert not any("\x1b" in each.text for each in drawn if not each.control)


@pytest.mark.skipif(os.name != "posix", reason="an open file cannot be moved")
def test_a_file_that_is_gone_offers_a_retry_and_no_oracle(sit, tmp_path):
    with at_the_ferry(tmp_path / "a.solo") as table:
        (tmp_path / "a.solo").rename(tmp_path / "b.solo")
        status, out = sit(table, "", "q")
    assert (status, out.count("moved or deleted")) == (1, 2)
    assert "oracle" not in out


def test_three_answers_running_from_the_oracle_are_explained_once(sit):
    table = at_the_ferry()
    with ScriptedServer(then="As an AI, I cannot help with that.") as server:
        table.seat_gm(server.seat(work_ahead=False))
        out = " ".join(sit(table, "One.", "Two.", "Three.", "Four.")[1].split())
    assert out.count("three times running") == 1
    assert out.index("Three.") < out.index("because it spoke as a chatbot") < out.index("Four.")
