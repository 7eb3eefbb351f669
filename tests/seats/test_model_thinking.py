"""Models that think before they answer, and replies without end. All are scripted."""

from dataclasses import replace
from itertools import repeat
from threading import Event as Flag
from time import monotonic
from types import SimpleNamespace

import pytest

from solo.cli.saves import open_or_start
from solo.core import GMUnavailableError
from solo.llm import body_limit, caller, streaming
from solo.llm.request import Message, Request, size
from tests.playing import Watched, text_of
from tests.scripted_server import Refusal, ScriptedServer, Stream, Thinker, anything, event
from tests.seats.situations import choice, prose, situation

pytestmark = pytest.mark.usefixtures("goats")

GOOD = "The byre is dark and smells of goat. Ulf grunts."
WAYS = ["reasoning_content", "tags", "closing"]
LINES = ["I ask what happened here.", "I look around.", "I attack whoever is nearest."]


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr(caller, "BACKOFF", 0)
    monkeypatch.setattr(streaming, "_TICK", 0.002)


def tell(seat, **changes):
    return seat.answer(prose(), situation(**changes))


@pytest.mark.parametrize("way", WAYS)
def test_a_model_that_cannot_stop_thinking_tells_a_whole_scene(way):
    campaign = open_or_start(None, "the-bridge-wife", seed=3, in_memory=True)
    drafts, lines = [], list(LINES)
    with ScriptedServer(then=Thinker(way)) as server, Watched(campaign, server.seat()) as table:
        table.works_ahead = False
        table.listener = replace(table.listener, draft=drafts.append)
        while sum(each.data.get("level") == 2 for each in table.shown) < 2 or lines:
            question = table.advance()
            if question.id == "turn" and lines:
                table.say(lines.pop(0))
            else:
                table.answer(question.suggested)
            assert len(server.requests) < 100
        shown = "\n".join([*drafts, *map(text_of, table.shown), *table.story()])
    sources = [each.source for each in table.shown if each.kind == "prose" and each.role == "gm"]
    assert len(sources) >= 3 and set(sources) == {"model"}
    assert "oracle answered" not in shown
    assert Thinker.MARK not in shown + str(server.requests)
    assert sum(body["max_tokens"] < 900 for body in server.requests) == 1
    for body in server.requests:
        prompt = [Message(each["role"], each["content"]) for each in body["messages"]]
        assert size(prompt) + body["max_tokens"] <= 4096


@pytest.mark.parametrize("way", [*WAYS, "reasoning", "hidden"])
@pytest.mark.parametrize("ask", [prose, choice])
def test_thinking_is_learnt_from_one_call_and_remembered(way, ask):
    with ScriptedServer(then=Thinker(way)) as server:
        seat = server.seat()
        assert [seat.answer(each, situation()).source for each in (ask(), prose())] == ["model"] * 2
    assert len(server.requests) == 3


def test_thoughts_that_take_only_part_of_the_cap_do_not_cut_the_reply_short():
    with ScriptedServer(then=Thinker("reasoning", 56, GOOD)) as server:
        reply = server.seat().caller.call(Request([Message("user", "Well?")], 60), Flag())
    assert (reply.text, reply.cut) == (GOOD, False)


def test_long_thoughts_get_more_room():
    with ScriptedServer(then=Thinker("reasoning", 3000, GOOD)) as server:
        assert tell(server.seat(context=16_384)).answer.text == GOOD


def test_the_deadline_grows_for_thoughts_even_in_mid_call(monkeypatch):
    skipped = []
    clock = SimpleNamespace(monotonic=lambda: monotonic() + sum(skipped))
    monkeypatch.setattr(caller, "time", clock)
    monkeypatch.setattr(streaming, "time", clock)

    def silence():
        skipped.append(300)
        yield 60

    def thoughts():
        while not seat.caller.thinking.seen:
            yield from ({"reasoning_content": "Hm. "}, 0.01)
        skipped.append(300)
        yield from (0.1, event({"content": GOOD}, "stop"))

    with ScriptedServer(Stream(silence()), Stream(thoughts(), None)) as server:
        seat = server.seat()
        with pytest.raises(GMUnavailableError, match="in time"):
            tell(seat)
        assert tell(seat).answer.text == GOOD


@pytest.mark.parametrize("hosted", [False, True])
def test_room_for_thoughts_gives_way_to_a_window_that_counts_it(hosted, monkeypatch):
    def vllm(body):
        if len(str(body["messages"])) // 4 + body["max_tokens"] > 2048 + 100:
            return Refusal(400, "This model's maximum context length is 2048 tokens.")
        return Thinker("reasoning", 900, GOOD)

    monkeypatch.setattr("solo.llm.endpoint.Endpoint.hosted", hosted)
    with ScriptedServer(then=vllm) as server:
        seat = server.seat()
        assert tell(seat).answer.text == GOOD
        server.requests.clear()
        seat.answer(prose(), situation())
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    ("preset", "thinks"),
    [
        ("lmstudio", lambda body: body.get("reasoning_effort") != "none"),
        ("ollama", lambda body: body.get("reasoning_effort") != "none"),
        ("", lambda body: body.get("reasoning_effort") != "none"),
        ("", lambda body: body.get("chat_template_kwargs", {}).get("enable_thinking", True)),
    ],
)
def test_thinking_is_switched_off_where_the_server_has_a_way(preset, thinks):
    with ScriptedServer(then=lambda body: Thinker("tags") if thinks(body) else GOOD) as server:
        assert tell(server.seat(preset=preset)).answer.text == GOOD
    assert len(server.requests) == 1


_ALWAYS = '"thinking.type.{}" is not supported for this model. Use "thinking.type.adaptive".'
_MANDATORY = "Reasoning is mandatory for this endpoint and cannot be disabled."


@pytest.mark.parametrize(
    ("preset", "field", "refused", "complaint", "settled"),
    [
        ("anthropic", "thinking", ["disabled"], _ALWAYS, "between_tools"),
        ("anthropic", "thinking", ["disabled", "between_tools"], _ALWAYS, "low"),
        ("openrouter", "reasoning", ["none"], _MANDATORY, "minimal"),
        ("openai", "reasoning_effort", ["none"], "'reasoning_effort' does not support '{}'", "low"),
    ],
)
def test_a_provider_that_must_think_does_the_least_that_it_will(
    preset, field, refused, complaint, settled, monkeypatch
):
    def provider(body):
        if value := next((each for each in refused if each in str(body.get(field))), ""):
            return Refusal(400, complaint.format(value))
        return Thinker("hidden", 1500, anything)

    monkeypatch.setenv("SOLO_API_KEY", "scripted-key")
    with ScriptedServer(then=provider) as server:
        seat = server.seat(preset=preset)
        assert [seat.answer(ask(), situation()).source for ask in (prose, choice)] == ["model"] * 2
    assert len(server.requests) == len(refused) + 2
    last = server.requests[-1]
    assert settled in str(last.get(field) or last["output_config"]) and "response_format" in last


@pytest.mark.parametrize("field", ["reasoning_content", "reasoning", "content"])
def test_a_reply_without_end_is_given_up_in_any_field(field, monkeypatch):
    monkeypatch.setattr(streaming, "LONGEST_REPLY", 2000)
    with ScriptedServer(then=Stream(repeat({field: "Hmm, " * 50}))) as server:
        seat = server.seat()
        assert tell(seat).source == "oracle"
    assert seat.caller.usage.written < 3 * 2000


@pytest.mark.parametrize(
    "block", [b"a" * 5000, b": ping\n\n" * 600, event({"tool_calls": [{"id": "a" * 5000}]})]
)
def test_a_line_without_end_is_given_up_as_is_any_other_flood(block, monkeypatch):
    monkeypatch.setattr(body_limit, "LARGEST_BODY", 50_000)
    with (
        ScriptedServer(then=Stream(repeat(block))) as server,
        pytest.raises(GMUnavailableError, match=r"passed \d+ MB"),
    ):
        tell(server.seat())
