"""Recording and replaying. These cassettes hold scripted replies, and live only for a test."""

import json
from pathlib import Path

import openai
import pytest
import vcr
import yaml

from solo.core import ContentError
from solo.llm.cassette import CassetteMissError, cassette, remembered
from solo.llm.cassette_file import HOST
from tests.scripted_server import Refusal, ScriptedServer, Stream
from tests.seats.situations import choice, prose, said, situation

pytestmark = pytest.mark.usefixtures("goats")


def play(seat, line="I look at Þóra."):
    return [seat.answer(ask, situation(said(line))) for ask in (prose(), choice())]


@pytest.fixture
def recorded(tmp_path, monkeypatch):
    monkeypatch.setenv("SOLO_API_KEY", "scripted-key")
    path = tmp_path / "tapes" / "play.yaml"
    refusal = Refusal(400, "scripted-key may not set temperature")
    with ScriptedServer(refusal) as server, cassette(path, record=True):
        return path, play(server.seat(preset="ollama")), server


def test_a_recording_replays_with_no_server_under_any_name(recorded):
    path, replies, server = recorded
    with cassette(path):
        seat = server.seat(model="another", work_ahead=True)
        assert not seat.works_ahead
        assert play(seat) == replies


def test_a_recording_holds_no_key_and_no_address(recorded):
    text = recorded[0].read_text("utf-8")
    assert "scripted-key" not in text and "127.0.0.1" not in text


def test_a_streamed_reply_is_stored_as_one_event(recorded):
    path, replies, _ = recorded
    stored = yaml.safe_load(path.read_text("ascii"))["interactions"][0]["response"]["body"]
    event, done, _ = stored["string"].split("\n\n")
    assert replies[0].answer.text in event and done == "data: [DONE]"


def test_a_value_that_is_worked_out_here_is_replayed_without_being_worked_out(tmp_path):
    with cassette(tmp_path / "cassette.yaml", record=True):
        assert remembered("is Ulf dead?", lambda: 0.25) == 0.25
    with cassette(tmp_path / "cassette.yaml"):
        assert remembered("is Ulf dead?", pytest.fail) == 0.25
        with pytest.raises(CassetteMissError, match="is Una dead"):
            remembered("is Una dead?", pytest.fail)
    assert remembered("is Ulf dead?", lambda: 1) == 1


@pytest.mark.parametrize(
    "reply",
    [
        Refusal(400, "scripted-key: the maximum context length is 2048 tokens"),
        Refusal(400, "scripted-key was flagged by moderation"),
        Refusal(503),
        Stream(["The door"], finish=None),
        Stream([{"reasoning_content": "Hm."}, "<think>So.</think> Þóra's door\n\n  gives.  "]),
        Stream([{"content": [{"type": "text", "text": "The door gives."}]}]),
        Stream([{"refusal": "No."}]),
        Stream(["The door gives. The wind"], finish="length"),
    ],
)
def test_an_odd_reply_replays_as_it_played(tmp_path, monkeypatch, reply):
    monkeypatch.setattr("solo.llm.caller.BACKOFF", 0)
    monkeypatch.setenv("SOLO_API_KEY", "scripted-key")
    path = tmp_path / "play.yaml"
    with ScriptedServer(reply) as server, cassette(path, record=True):
        replies = play(seat := server.seat())
    with cassette(path) as opened:
        assert play(again := server.seat()) == replies
    assert not opened.unplayed() and again.context == seat.context
    assert "scripted-key" not in path.read_text("utf-8")


def test_a_changed_prompt_is_a_miss_and_not_a_fallback(recorded):
    path, _, server = recorded
    with cassette(path), pytest.raises(CassetteMissError, match="I run"):
        play(server.seat(), "I run.")


def test_a_recording_that_fails_leaves_the_old_one(recorded):
    path, before = recorded[0], recorded[0].read_bytes()
    with ScriptedServer() as server, pytest.raises(KeyError), cassette(path, record=True):
        play(server.seat(), "I run.")
        raise KeyError
    assert path.read_bytes() == before


@pytest.mark.parametrize("content", [None, "", "just: words", "{", "version: 1\ninteractions: [3]"])
def test_what_is_no_cassette_is_refused(tmp_path, content):
    path = tmp_path / "cassette.yaml"
    if content is not None:
        path.write_text(content)
    with pytest.raises(ContentError, match="--record"), cassette(path):
        pass


def test_stock_vcrpy_plays_a_recording_to_another_client(recorded):
    path, replies, server = recorded
    with vcr.use_cassette(str(path), record_mode="none", match_on=["method", "uri", "body"]):
        client = openai.OpenAI(base_url=HOST, api_key="none")
        sent = next(body for body in server.requests if "temperature" not in body)
        chunks = client.post("/chat/completions", body=sent, cast_to=str)
    assert json.dumps(replies[0].answer.text) in chunks


@pytest.fixture
def default_cassette_name(goats, recorded):
    return str(recorded[0])


@pytest.mark.vcr(record_mode="none")
def test_pytest_recording_plays_a_recording(recorded, vcr):
    _, replies, server = recorded
    assert play(server.seat(base_url=HOST)) == replies and vcr.all_played


FORMAT_1 = Path(__file__).parents[1] / "frozen" / "0.1.0" / "bigpicture" / "cassette.yaml"


def test_a_cassette_of_the_first_format_still_plays():
    with cassette(FORMAT_1) as opened:
        first = opened.unplayed()[0]
        chunks = openai.OpenAI(base_url=HOST, api_key="none").chat.completions.create(
            **first, stream=True
        )
        assert "Zygnatz" in "".join(chunk.choices[0].delta.content for chunk in chunks)
