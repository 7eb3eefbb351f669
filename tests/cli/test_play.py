"""`solo`, `solo play` and the commands that list and count."""

import io
import json
import os
import subprocess
import sys
from importlib import import_module

import pytest

from solo.cli import COMMANDS, main
from solo.cli.games import GAMES
from solo.seats.settings import save_settings
from tests.scripted_server import Refusal, ScriptedServer

HEAVY = {"openai", "langchain_core", "fastapi", "vcr"}


@pytest.fixture
def solo(tmp_path, monkeypatch, capsys):
    """Runs a command line in this process, typing some lines, and gives (status, out, err)."""
    monkeypatch.setenv("SOLO_HOME", str(tmp_path / "home"))
    monkeypatch.setitem(GAMES, "ferry", "tests.toy:Ferry")
    monkeypatch.chdir(tmp_path)

    def run(command, *lines, typed=""):
        typed += "".join(json.dumps({"say": line}) + "\n" for line in lines)
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
        with pytest.raises(SystemExit) as stop:
            main(command.split())
        return stop.value.code, *capsys.readouterr()

    return run


def last(out):
    return json.loads(out.splitlines()[-1])


def test_a_save_is_made_if_new_and_else_resumed(solo):
    command = "play --game ferry --gm oracle --json --save new/a.solo"
    _, first, _ = solo(command, "Retta", "Is it deep?")
    status, second, _ = solo(command)
    assert (status, last(second)) == (0, last(first))
    assert "Is it deep?" in second


def test_plain_solo_goes_on_with_the_last_campaign_and_resume_with_any(solo):
    solo("play --game ferry --gm oracle --json", "Ann")
    solo("play --game ferry --gm oracle --json --save b.solo", "Bea")
    assert "Bea" in solo("--gm oracle --json", "/sheet")[1]
    assert [each["name"] for each in json.loads(solo("campaigns --json")[1])] == ["b", "ferry"]
    assert "Ann" in solo("resume ferry --gm oracle --json", "/sheet")[1]
    assert "Ann" in solo("campaigns")[1].splitlines()[0]


def test_with_no_terminal_and_no_settings_solo_starts_trollbabe_with_the_oracle(solo):
    status, out, err = solo("--json")
    assert (status, last(out)["type"]) == (0, "ask")
    assert "oracle" in err
    assert json.loads(solo("campaigns --json")[1])[0]["game"] == "trollbabe"


def test_a_scenario_a_character_and_own_dice_are_taken_from_the_flags(solo, tmp_path):
    (tmp_path / "s.yaml").write_text("game: ferry\ntitle: T\nkeeper: No\nsecret: No cannot swim")
    (tmp_path / "c.yaml").write_text("Name: Élodie", "utf-16")
    _, out, _ = solo(
        "play s.yaml --character c.yaml --dice manual --gm oracle --json", "/sheet", "1"
    )
    assert "Élodie" in json.loads(out.splitlines()[-4])["text"]
    assert last(out)["id"] == "dice.manual"


def test_the_same_seed_gives_the_same_lines(solo):
    command, lines = "play --game ferry --gm oracle --json --seed 5", ["Retta", *[""] * 20]
    assert solo(command, *lines) == solo(command, *lines) != solo(f"{command}5", *lines)


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("play no-such-tale --gm oracle", "solo scenarios"),
        ("play missing.yaml --gm oracle", "no such file"),
        ("play --game chess --gm oracle", "Choose trollbabe"),
        ("play --save . --gm oracle", "not a file"),
        ("play --save diary.txt --gm oracle", "not a solo campaign"),
        ("play --save diary.txt/a.solo --gm oracle", "cannot be used"),
        ("play --game ferry --character diary.txt --gm oracle", "diary.txt:1"),
        ("play --seed many", "--seed"),
        ("resume nothing", "solo campaigns"),
        ("odds chess", "Choose trollbabe"),
        ("odds ferry --coin", "needs a value"),
        ("odds ferry --luck 3", "--coin"),
        ("plya", "Did you mean 'play'"),
    ],
)
def test_a_mistake_gets_a_short_message_and_leaves_nothing_behind(solo, tmp_path, command, message):
    (tmp_path / "diary.txt").write_text("Dear diary")
    status, _, err = solo(command)
    assert status != 0
    assert message in err
    assert [path.read_text() for path in tmp_path.rglob("*") if path.is_file()] == ["Dear diary"]


def test_a_failure_to_start_is_a_json_line_too(solo):
    status, out, _ = solo("play missing.yaml --gm oracle --json")
    assert (status, last(out)["type"]) == (1, "error")


def test_odds_take_the_games_own_flags(solo):
    assert json.loads(solo("odds ferry --coin no --json")[1]) == {"success": "1/2"}
    assert "75.00%  3/4" in solo("odds ferry --coin=yes")[1]
    assert "--coin" in solo("odds ferry --help")[1]


def test_every_built_in_scenario_is_listed_and_starts_by_name(solo):
    found = json.loads(solo("scenarios --json")[1])
    assert {each["game"] for each in found} == set(GAMES) - {"ferry"}
    listing = solo("scenarios")[1]
    for each in {each["game"]: each for each in found}.values():
        assert each["name"] in listing
        assert last(solo(f"play {each['name']} --gm oracle --json")[1])["type"] == "ask"


def test_every_command_in_the_help_exists(solo):
    shown = solo("--help")[1]
    for name, (target, _) in COMMANDS.items():
        module, _, function = target.partition(":")
        assert name in shown
        assert callable(getattr(import_module(f"solo.cli.{module}"), function))


def imported(tmp_path, arguments, typed=b""):
    """The packages that a command imports, run in an ASCII locale."""
    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "solo", *arguments.split()],
        input=typed,
        capture_output=True,
        check=True,
        env=os.environ | plain | {"SOLO_HOME": str(tmp_path)},
    )
    lines = done.stderr.decode().splitlines()
    return {line.split("|")[-1].strip().split(".")[0] for line in lines}, done.stdout


def test_help_loads_no_engine(tmp_path):
    found, _ = imported(tmp_path, "--help")
    assert "typer" in found
    assert not found & {*HEAVY, "pydantic"}


def test_oracle_play_imports_no_model_or_web_library(tmp_path):
    typed = '{"say": ""}\n' * 40 + '{"say": "/remember Ольга waits"}\n'
    found, out = imported(tmp_path, "play --gm oracle --json --seed 1", typed.encode())
    assert "pydantic" in found
    assert not found & HEAVY
    assert "Ольга" in json.loads(out.splitlines()[-2])["text"]


@pytest.mark.parametrize("command", ["play --gm oracle", "resume --gm oracle", "export", "check"])
def test_a_tilde_before_no_user_is_only_a_missing_file(solo, command):
    status, out, err = solo(f"{command} ~not-a-user/saga")
    assert status == 1
    assert "not-a-user" in out + err


def test_a_campaign_given_as_a_scenario_is_pointed_to_resume(solo):
    status, _, err = solo("play saga.solo --gm oracle")
    assert status == 1
    assert "solo resume saga.solo" in err


def test_ctrl_c_during_start_up_leaves_quietly(solo, monkeypatch):
    def interrupted(name):
        raise KeyboardInterrupt

    monkeypatch.setattr("solo.cli.resolve_name", interrupted)
    assert solo("play --gm oracle") == (130, "", "")


def test_words_piped_in_under_an_ascii_locale_are_kept(solo, monkeypatch):
    typed = io.BytesIO("Ольга\n".encode())
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(typed, "ascii", "surrogateescape"))
    with pytest.raises(SystemExit):
        main(["play", "--game", "ferry", "--gm", "oracle"])
    assert "Ольга" in solo("campaigns")[1]


def test_the_oracle_from_now_on_lasts_until_a_gm_is_named_again(solo):
    solo("play the-bridge-wife --gm oracle --json --save a.solo")
    with ScriptedServer(then=Refusal(403)) as server:
        save_settings(server.settings(work_ahead=False))
        assert "Your turn is kept" in solo("resume", typed="\n\na\n")[1]
        server.requests.clear()
        status, out, err = solo("resume --json", "Is it cold?")
        assert (status, len(server.requests)) == (0, 0)
        assert '"source": "oracle"' in out
        assert "--gm model" in err
        solo("resume --json --gm model")
        solo("resume --json", "Is it far?")
        assert server.requests
