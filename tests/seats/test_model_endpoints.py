"""How the seat meets real endpoints' habits, acted out by a scripted server."""

import threading
import time
from dataclasses import replace

import pytest
from langchain_core.callbacks import BaseCallbackManager
from langchain_core.language_models import FakeListChatModel

from solo.core import GMUnavailableError, Stopped
from solo.llm import caller, streaming
from solo.llm.chat import EndpointChat
from solo.llm.endpoint import Endpoint
from solo.llm.presets import PRESETS
from solo.llm.request import Message, Request
from solo.seats.model import ModelSeat
from tests.scripted_server import Refusal, ScriptedServer, Stream, anything, event
from tests.seats.situations import choice, prose, said, situation, told

pytestmark = pytest.mark.usefixtures("goats")

GOOD = "The byre is dark and smells of goat. Ulf grunts."
JUDGEMENT = Request([Message("user", "Yes or no?")], 4, question="judge tell")


@pytest.fixture(autouse=True)
def no_backoff(monkeypatch):
    monkeypatch.setattr(caller, "BACKOFF", 0)


def tell(server, **settings):
    return server.seat(**settings).answer(prose(), situation()).answer.text


@pytest.mark.parametrize("base", ["/v1", ""])
@pytest.mark.parametrize("spelling", ["http://{}", "{}/", "{}@", "http://{}@/chat/completions/"])
def test_a_base_url_works_however_it_is_spelled(base, spelling):
    with ScriptedServer(GOOD, base=base) as server:
        address = spelling.format(f"127.0.0.1:{server.server_port}").replace("@", base)
        assert tell(server, base_url=address) == GOOD


def test_a_wrong_base_url_is_named_with_the_fix():
    with ScriptedServer(base="/api/v1") as server, pytest.raises(GMUnavailableError) as caught:
        tell(server, base_url=f"127.0.0.1:{server.server_port}")
    assert f"{server.server_port}/v1/chat/completions" in str(caught.value)
    assert "--base-url" in str(caught.value)


def test_a_server_that_has_stopped_is_named():
    with ScriptedServer() as server:
        pass
    with pytest.raises(GMUnavailableError, match=f"Nothing answers at {server.url}"):
        tell(server)


def test_a_web_page_is_not_taken_for_a_reply():
    page = Refusal(200, "<html>Sign in</html>")
    with ScriptedServer(then=page) as server, pytest.raises(GMUnavailableError, match="web page"):
        tell(server)


def test_a_server_that_does_not_stream_is_still_heard():
    whole = {"choices": [{"message": {"content": GOOD}, "finish_reason": "stop"}]}
    with ScriptedServer(Refusal(200, whole)) as server:
        assert tell(server) == GOOD


def test_a_server_with_one_model_needs_no_name():
    with ScriptedServer(models=["only", "text-embed"]) as server:
        tell(server, model="")
    assert server.requests[0]["model"] == "only"


def test_a_server_with_several_models_lists_them():
    with (
        ScriptedServer(models=["a", "b"]) as server,
        pytest.raises(GMUnavailableError, match="a, b"),
    ):
        tell(server, model="")


@pytest.mark.parametrize(
    "trouble",
    [
        Refusal(503, "Loading model"),
        Refusal(429),
        Refusal(200, {"error": {"message": "Provider down", "code": 502}}),
        Stream(["Half a turn is told here, and then some. More"], finish=None),
        Stream(["Half a turn is told here. And ", 0.1], finish=None),
        Stream(["Half a turn."], finish="error"),
        Stream(["Half a turn. ", b'data: {"error": {"message": "overloaded"}}\n\n']),
        Stream(["Half a turn. ", b"data: {broken\n\n"]),
    ],
)
def test_passing_trouble_is_retried_and_leaves_no_half_turn(trouble):
    with ScriptedServer(trouble, GOOD) as server:
        assert tell(server) == GOOD
    with ScriptedServer(then=trouble) as server, pytest.raises(GMUnavailableError):
        tell(server)
    assert len(server.requests) == 3


def test_a_second_draft_does_not_run_on_from_a_broken_one():
    broken, drafts = Stream(["Half a turn is told here. And ", 0.15], finish=None), []
    with ScriptedServer(broken, GOOD) as server:
        server.seat().answer(prose(), situation(draft=drafts.append))
    assert drafts == ["Half a turn is told here."]


def test_a_letter_split_between_packets_arrives_whole():
    data = event({"content": "Þóra waits by the door."})
    middle = data.index("Þ".encode()) + 1
    with ScriptedServer(Stream([data[:middle], 0.05, data[middle:]])) as server:
        assert tell(server) == "Þóra waits by the door."


def test_a_stalled_stream_is_given_up(monkeypatch):
    monkeypatch.setattr(streaming, "LONGEST_SILENCE", 0.1)
    stalled = Stream(["Half", 60])
    with ScriptedServer(stalled) as server, pytest.raises(GMUnavailableError, match="silent"):
        tell(server)


def test_keep_alive_comments_do_not_outlast_the_deadline():
    stalled = Stream([b": ping\n\n", 0.05] * 600 + [GOOD])
    with ScriptedServer(stalled) as server, pytest.raises(GMUnavailableError, match="in time"):
        tell(server, timeout=0.3)


@pytest.mark.parametrize("step", [Stream([60, GOOD]), Refusal(429, "busy", {"retry-after": "50"})])
def test_the_player_can_stop_a_reply_and_a_wait(step):
    now = situation()

    def slow(_):
        threading.Timer(0.1, now.stop.set).start()
        return step

    with ScriptedServer(slow) as server, pytest.raises(Stopped):
        server.seat().answer(prose(), now)


@pytest.mark.parametrize(
    "busy",
    [
        Refusal(429, "slow down", {"retry-after": "0.2"}),
        Refusal(429, "slow down", {"retry-after-ms": "200"}),
        Refusal(429, [{"error": {"message": "slow down", "details": [{"retryDelay": "0.2s"}]}}]),
    ],
)
def test_retry_after_is_honoured(busy):
    times = []
    with ScriptedServer(
        lambda _: times.append(time.monotonic()) or busy,
        lambda _: times.append(time.monotonic()) or GOOD,
    ) as server:
        tell(server)
    assert times[1] - times[0] >= 0.2


@pytest.mark.parametrize(
    ("refusal", "words"),
    [
        (Refusal(401, "Incorrect API key provided: scripted-key"), "key in SOLO_API_KEY"),
        (Refusal(400, [{"error": {"message": "API key not valid."}}]), "key in SOLO_API_KEY"),
        (Refusal(403, "scripted-key may not"), "may use it"),
        (Refusal(429, {"error": {"message": "No", "type": "insufficient_quota"}}), "spent"),
        (Refusal(402, "Pay up"), "spent"),
        (Refusal(404, 'model "scripted" not found'), "--model"),
        (Refusal(429, "slow down", {"retry-after": "300"}), "300 seconds"),
    ],
)
def test_what_waiting_cannot_mend_is_explained_and_not_retried(refusal, words, monkeypatch):
    monkeypatch.setenv("SOLO_API_KEY", "scripted-key")
    with ScriptedServer(then=refusal) as server, pytest.raises(GMUnavailableError) as caught:
        tell(server)
    assert words in str(caught.value) and "scripted-key" not in str(caught.value)
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    "trouble",
    [
        Refusal(401, "the shed is locked"),
        Refusal(402, "the shed is locked"),
        Refusal(404, {"error": "the shed is locked"}),
        Refusal(422, {"detail": [{"loc": ["body"], "msg": "the shed is locked"}]}),
        Refusal(500, {"object": "error", "message": "the shed is locked"}),
        Refusal(502, {"error": {"message": "Failed", "metadata": {"raw": "the shed is locked"}}}),
        Refusal(200, {"error": "the shed is locked"}),
        Stream([b'data: {"error": {"message": "the shed is locked"}}\n\n']),
        Stream([b'error: {"message": "the shed is locked"}\n\n'], finish=None),
    ],
)
def test_an_error_keeps_the_servers_own_words(trouble):
    with (
        ScriptedServer(then=trouble) as server,
        pytest.raises(GMUnavailableError, match="the shed is locked"),
    ):
        tell(server)


def test_the_users_sampler_fields_and_temperature_are_sent_as_given():
    sampler = {"top_k": 40, "dry_sequence_breakers": ["\n"], "reasoning_effort": "high"}
    with ScriptedServer() as server:
        seat = server.seat(temperature=1.3, sampler=sampler)
        seat.answer(prose(), situation())
        seat.caller.call(JUDGEMENT, threading.Event())
    assert all(sampler.items() <= body.items() for body in server.requests)
    assert (server.requests[0]["temperature"], server.requests[-1]["temperature"]) == (1.3, 0)


def test_a_sampler_field_that_is_refused_is_named_and_not_dropped():
    with (
        ScriptedServer(then=Refusal(400, "Unknown name: top_k")) as server,
        pytest.raises(GMUnavailableError, match="Change top_k under `sampler`"),
    ):
        tell(server, sampler={"top_k": 40})
    assert len(server.requests) == 1


def test_a_second_model_takes_the_readings_and_judgements_and_nothing_else():
    questions = {
        "decision turn.read": "cheap",
        "decision fight.read": "cheap",
        "judge turn.reply": "cheap",
        "prose turn.reply": "scripted",
        "decision scene.choose": "scripted",
        "prep prep.stakes": "scripted",
    }
    with ScriptedServer() as server:
        seat = server.seat(second_model="cheap")
        for question in questions:
            seat.caller.call(replace(JUDGEMENT, question=question), threading.Event())
    assert [body["model"] for body in server.requests] == list(questions.values())
    assert seat.caller.usage.calls == len(questions)


@pytest.mark.parametrize("named", [True, False])
@pytest.mark.parametrize(
    "field", ["response_format", "temperature", "stream_options", "reasoning_effort"]
)
def test_a_refused_field_is_done_without_from_then_on(field, named):
    refusal = Refusal(400, f"Unsupported: {field}" if named else "Bad request")
    with ScriptedServer(then=lambda b: refusal if field in b else {"choice": "fight"}) as server:
        seat = server.seat(preset="ollama")
        assert seat.answer(choice(), situation()).source == "model"
        server.requests.clear()
        seat.answer(choice(), situation())
    assert len(server.requests) == 1
    assert not named or field == "response_format" or "response_format" in server.requests[0]


@pytest.mark.parametrize("preset", PRESETS.values(), ids=PRESETS)
def test_each_preset_speaks_its_own_dialect(preset, monkeypatch):
    monkeypatch.setenv("SOLO_API_KEY", "scripted-key")
    with ScriptedServer(GOOD) as server:
        assert tell(server, preset=preset.title) == GOOD
    [body] = server.requests
    assert {"max_tokens", "max_completion_tokens"} & {*body} == {preset.length_field}
    assert preset.extras.items() <= body.items()


def test_thinking_is_switched_off_at_a_plain_address():
    with ScriptedServer(GOOD) as server:
        tell(server)
    assert server.requests[0]["chat_template_kwargs"] == {"enable_thinking": False}


def test_every_request_names_its_question():
    with ScriptedServer() as server:
        seat = server.seat()
        seat.answer(prose(), situation())
        seat.answer(choice(), situation())
        seat.idle(situation(said("Hm.")), threading.Event())
    named = {each["x-solo-question"] for each in server.headers}
    assert {f"prose {prose().id}", f"decision {choice().id}", "prose warm"} <= named


def test_the_other_length_field_is_tried():
    refusal = Refusal(400, "'max_tokens' is not supported. Use 'max_completion_tokens' instead.")
    with ScriptedServer(refusal, GOOD) as server:
        assert tell(server) == GOOD
    assert server.requests[1]["max_completion_tokens"] == server.requests[0]["max_tokens"]


def test_a_request_refused_in_every_dialect_teaches_nothing():
    with ScriptedServer(then=Refusal(400, "No")) as server:
        seat = server.seat()
        with pytest.raises(GMUnavailableError, match="answered 400: No"):
            seat.answer(choice(), situation())
        assert len(server.requests) == 5
        server.then = anything
        seat.answer(choice(), situation())
    assert server.requests[-1] == server.requests[0]


@pytest.mark.parametrize("status", [400, 500])
def test_a_template_without_a_system_role_gets_it_in_the_first_turn(status):
    def strict(body):
        roles = [message["role"] for message in body["messages"]]
        if roles != (["user", "assistant"] * len(roles))[: len(roles)]:
            return Refusal(status, "Conversation roles must alternate user/assistant")
        return GOOD

    with ScriptedServer(then=strict) as server:
        reply = server.seat().answer(prose(), situation(told("Rain."), told("Wind."), said("Hm.")))
    assert reply.answer.text == GOOD
    assert "The Stakes" in server.requests[-1]["messages"][0]["content"]


@pytest.mark.parametrize(
    "complaint",
    [{"type": "exceed_context_size_error", "n_ctx": 2048}, {"code": "context_length_exceeded"}],
)
def test_an_overflow_shrinks_the_prompt_for_good(complaint):
    def small(body):
        too_long = len(str(body["messages"])) // 4 + body["max_tokens"] > 2048
        return Refusal(400, {"error": complaint}) if too_long else GOOD

    long_story = situation(*[said(f"I count to {n}, and I count again.") for n in range(900)])
    with ScriptedServer(then=small) as server:
        seat = server.seat(context=8192)
        assert seat.answer(prose(), long_story).answer.text == GOOD
        server.requests.clear()
        seat.answer(prose(), long_story)
    assert len(server.requests) == 1


def test_nothing_meant_for_openai_reaches_another_server(monkeypatch):
    for name in ("OPENAI_API_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(name, "private")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Team: private\nAuthorization: private")
    with ScriptedServer() as server:
        tell(server, model="")
        monkeypatch.setenv("MY_KEY", "mine")
        tell(server, key_env="MY_KEY")
    assert "private" not in str(server.headers)
    assert [each.get("authorization") for each in server.headers] == [None, None, "Bearer mine"]


def test_nothing_is_traced_whatever_the_environment_says(monkeypatch):
    from langsmith.utils import get_env_var

    handlers, configure = [], BaseCallbackManager.add_handler
    with ScriptedServer() as tracer:
        for name in ("LANGSMITH_TRACING", "LANGCHAIN_TRACING_V2", "LANGCHAIN_TRACING"):
            monkeypatch.setenv(name, "true")
        monkeypatch.setenv("LANGSMITH_ENDPOINT", tracer.url)
        monkeypatch.setattr(
            BaseCallbackManager,
            "add_handler",
            lambda self, handler, *a, **k: handlers.append(handler) or configure(self, handler),
        )
        get_env_var.cache_clear()
        try:
            ModelSeat(FakeListChatModel(responses=[GOOD])).answer(prose(), situation())
        finally:
            get_env_var.cache_clear()
    assert not handlers and not tracer.headers


def test_the_chat_model_is_an_ordinary_langchain_one():
    with ScriptedServer(GOOD) as server:
        message = EndpointChat(endpoint=Endpoint.at(server.url)).invoke("Well?")
    assert message.text == GOOD and message.usage_metadata["output_tokens"] > 0
