"""What the seat makes of replies, through the real client and a scripted server."""

import threading
from dataclasses import replace

import pytest
from langchain_core.language_models import FakeListChatModel
from pydantic import Field

from solo.core import Bounds, Form, Option, SomeText, Words
from solo.llm.caller import Caller
from solo.llm.request import Message
from solo.seats.model import ModelSeat
from solo.seats.warming import STEP, Cached
from tests.scripted_server import Refusal, ScriptedServer, Stream
from tests.seats.situations import ORACLE, choice, prose, said, situation

pytestmark = pytest.mark.usefixtures("goats")

GOOD = "The byre is dark and smells of goat. Ulf grunts."


def narrated(*script, ask=None):
    drafts = []
    with ScriptedServer(*script) as server:
        reply = server.seat().answer(
            ask or prose(), situation(said("I look."), draft=drafts.append)
        )
    return reply, " ".join(drafts), server


def test_prose_is_asked_for_as_plain_text():
    reply, drafted, server = narrated(GOOD)
    assert (reply.answer.text, reply.source, drafted) == (GOOD, "model", GOOD)
    assert "response_format" not in server.requests[0]


def test_a_sentence_is_shown_before_the_reply_is_over():
    stream = Stream(["The byre is dark and smells of goat. Ulf ", 30, "grunts."])
    with ScriptedServer(stream) as server:
        shown = situation(draft=lambda _: server.closing.set())
        assert server.seat(timeout=10).answer(prose(), shown).answer.text == GOOD


@pytest.mark.parametrize(
    "chunks",
    [
        ["<thi", "nk>PLAN it all.</th", 0.1, "ink>", GOOD],
        ["Let me see. PLAN it all out. More. ", 0.1, "</think>", GOOD],
        ["Wolves would suit this PLAN. So would rain. ", "</think>\n", GOOD],
        [{"reasoning_content": "PLAN."}, {"reasoning": "PLAN."}, GOOD],
        [{"content": [{"type": "thinking", "thinking": "PLAN."}, {"type": "text", "text": GOOD}]}],
    ],
)
def test_reasoning_is_neither_shown_nor_stored(chunks):
    reply, drafted, _ = narrated(Stream(chunks))
    assert reply.answer.text == drafted == GOOD


def test_a_model_seen_to_close_reasoning_that_it_never_opened_is_not_streamed_again():
    late = Stream(["Wolves would suit this PLAN. So would rain. ", 0.15, "</think>", GOOD])
    drafts = []
    with ScriptedServer(then=late) as server:
        seat = server.seat()
        assert seat.answer(prose(), situation()).answer.text == GOOD
        seat.answer(prose(), situation(draft=drafts.append))
    assert " ".join(drafts) == GOOD


def test_a_model_that_thinks_its_reply_away_is_given_more_room():
    reply, drafted, server = narrated(Stream(["<think>PLAN and PLAN"], "length"), GOOD)
    assert reply.answer.text == drafted == GOOD
    assert server.requests[1]["max_tokens"] > 5 * server.requests[0]["max_tokens"]


def test_a_refused_passage_is_retold_with_its_fault_named_and_its_words_left_out():
    reply, drafted, server = narrated("You rolled a 2 and take 4 damage.", GOOD)
    assert reply.answer.text == drafted == GOOD
    assert "could not be used" in server.prompt(1) and "4 damage" not in server.prompt(1)


@pytest.mark.parametrize(
    "withheld",
    [
        Stream(["The knife"], "content_filter"),
        Stream([{"refusal": "No."}]),
        Refusal(400, "Your input was flagged by moderation"),
    ],
)
def test_a_withheld_reply_does_not_block_play(withheld):
    reply, _, server = narrated(withheld, withheld, withheld)
    assert (reply.answer.text, reply.source, len(server.requests)) == (ORACLE, "oracle", 3)


@pytest.mark.parametrize(
    "text",
    [
        '```json\n{"choice": "fight"}\n```',
        '{"choice": "fight",}',
        "Sure! {'Choice': 'Fight'} Hope that helps.",
        '{"answer": {"choice": "fight"}}',
        '{"choice": "fight", "because": "he is angry"}',
        '<think>{"choice": "talk"}</think>{"choice": "fight"}',
        "Fight.",
        Stream([{"reasoning_content": '{"choice": "fight"}'}]),
    ],
)
def test_a_slip_of_form_is_repaired_without_asking_again(text):
    with ScriptedServer(text) as server:
        reply = server.seat().answer(choice(), situation())
    assert (reply.answer.choice, reply.source, len(server.requests)) == ("fight", "model", 1)


@pytest.mark.parametrize(
    "text",
    ["", '{"verdict": "fight"}', '{"choice": "flee"}', '{"choice": "fight', "[]", '{"a":' * 3000],
    ids=lambda text: text[:20],
)
def test_after_three_unusable_replies_the_oracle_answers_and_says_so(text):
    with ScriptedServer(then=text) as server:
        reply = server.seat().answer(choice(), situation())
    assert (reply.answer.choice, reply.source, len(server.requests)) == ("talk", "oracle", 3)
    assert "oracle" in reply.remark


def test_the_retry_says_what_was_wrong():
    with ScriptedServer({"choice": "flee"}, {"choice": "fight"}) as server:
        assert server.seat().answer(choice(), situation()).answer.choice == "fight"
    assert "Choose talk or fight" in server.prompt(1)


class Plan(Form):
    goal: SomeText = Field(description="The Goal")
    way: str
    helpers: list[str]
    loud: bool = False


def plan():
    options = {"way": [Option("magic", "Magic")], "helpers": []}
    oracle = Plan(goal="wait", way="magic", helpers=[])
    return choice(form=Plan, options=options, oracle=lambda _: oracle)


def test_the_schema_is_closed_and_leaves_out_what_is_forced():
    with ScriptedServer({"goal": "free the goat", "loud": "yes"}) as server:
        answer = server.seat().answer(plan(), situation()).answer
    schema = server.requests[0]["response_format"]["json_schema"]["schema"]
    assert (schema["required"], schema["additionalProperties"]) == (["goal", "loud"], False)
    assert answer == Plan(goal="free the goat", way="magic", helpers=[], loud=True)


def test_half_a_form_is_not_repaired_into_a_whole_one():
    with ScriptedServer(then=Stream(['{"goal": "free the go'], "length")) as server:
        assert server.seat().answer(plan(), situation()).source == "oracle"


def test_words_in_a_form_pass_the_guards():
    with ScriptedServer({"goal": "Roll a d10 and take 4 damage."}, {"goal": "run"}) as server:
        assert server.seat().answer(plan(), situation()).answer.goal == "run"


def test_a_few_words_lose_their_wrapping():
    with ScriptedServer('Here is a name:\n"Old Hob"\n\nIt suits a goat.') as server:
        assert server.seat().answer(prose(form=Words), situation()).answer.text == "Old Hob"


def test_usage_and_why_tell_what_was_done():
    with ScriptedServer("You rolled a 2 and take 4 damage.", GOOD) as server:
        seat = server.seat()
        seat.answer(prose(), situation(said("I look.")))
    usage = {entry.label: entry.value for entry in seat.usage().entries}
    assert (usage["Questions"], usage["Calls"], usage["Asked again"]) == ("1", "2", "1")
    assert all(part in seat.why() for part in ("I look.", "rules or dice", GOOD))
    seat.forget()
    assert GOOD not in seat.why()


def test_any_langchain_model_can_sit_in_the_seat():
    seat = ModelSeat(FakeListChatModel(responses=[GOOD, 'I pick {"choice": "fight"}']))
    assert seat.answer(prose(), situation()).answer.text == GOOD
    assert seat.answer(choice(), situation()).answer.choice == "fight"


def test_idle_has_the_server_read_what_the_next_prompt_starts_with():
    with ScriptedServer() as server:
        seat, before = server.seat(), situation()
        seat.idle(before, threading.Event())
        warmed = len(server.requests)
        seat.idle(before, threading.Event())
        seat.answer(choice(), situation(said("I look.")))
    assert [request["max_tokens"] == 1 for request in server.requests] == [True] * warmed + [False]
    assert server.prompt(-1).startswith(server.prompt(-2))


def test_a_prompt_is_warmed_in_small_steps_from_where_it_is_new():
    old = [Message("system", "a" * 900), Message("user", "Begin.")]
    new = [*old, Message("assistant", "b" * 400), Message("user", "c" * 400)]
    cached = Cached()
    assert all(start[-1].role == "user" for start in cached.steps(new))
    cached.note(old)
    ends = [sum(len(m.text) for m in start if m.text != ".") for start in cached.steps(new)]
    assert ends == [906 + STEP, 906 + 2 * STEP, 906 + 3 * STEP]
    cached.note(new)
    assert not list(cached.steps(new))


def test_a_cached_prompt_is_not_warmed_from_its_start_which_would_make_the_server_drop_it():
    cached, story = Cached(), [Message("system", "a" * 900), Message("user", "Begin.")]
    for prompt in story, *([Message("system", letter * 900)] for letter in "bcde"):
        cached.note(prompt)
    assert not list(cached.steps(story))
    summed_up = [Message("system", "a" * 900 + "b" * 300), Message("user", "Begin.")]
    assert [len(start[0].text) for start in cached.steps(summed_up)] == [900 + STEP]


def test_warming_stops_at_the_next_step_when_she_moves():
    stop = threading.Event()
    with ScriptedServer() as server:
        seat, call = server.seat(), Caller.call

        def moved(request, flag):
            done = call(seat.caller, request, flag)
            stop.set()
            return done

        seat.caller.call = moved
        seat.idle(situation(), stop)
    assert len(server.requests) == 1
    assert len(server.prompt()) < STEP + 10


def test_a_move_in_the_midst_of_work_ahead_keeps_the_tries_that_were_made():
    ask, now, stop = prose(), situation(said("I look.")), threading.Event()

    def moved(_):
        stop.set()
        return Stream([5.0, GOOD])

    with ScriptedServer("As an AI, I cannot.", moved, GOOD) as server:
        seat = server.seat()
        seat.foresee(ask, now, stop)
        assert seat.answer(ask, now).answer.text == GOOD
    assert len(seat.last_log.attempts) == 2
    assert "Your last reply could not be used" in server.prompt()


def test_tries_that_failed_ahead_of_time_are_not_waited_for_again():
    ask, now = prose(), situation(said("I look."))
    with ScriptedServer(then=lambda _: "As an AI, I cannot.") as server:
        seat = server.seat()
        seat.foresee(ask, now, threading.Event())
        sent = len(server.requests)
        assert seat.answer(ask, now).source == "oracle"
        assert len(server.requests) == sent


def test_an_endpoint_that_takes_a_key_is_not_worked_ahead_of(monkeypatch):
    monkeypatch.setenv("SOLO_API_KEY", "scripted-key")
    with ScriptedServer() as server:
        server.seat().idle(situation(), threading.Event())
        assert not server.requests
        assert server.seat(work_ahead=True).works_ahead


def test_a_foreseen_reply_serves_its_exact_prompt_once():
    ask, drafts = prose(bounds=Bounds(may_act=True)), []
    now = situation(said("I look."), draft=drafts.append)
    with ScriptedServer(GOOD) as server:
        seat = server.seat()
        seat.foresee(ask, now, threading.Event())
        assert not drafts
        assert seat.answer(ask, replace(now, steer="colder")).answer.text != GOOD
        assert seat.answer(ask, now).answer.text == GOOD
        assert sum(request["max_tokens"] > 1 for request in server.requests) == 2
        assert seat.answer(ask, now).answer.text != GOOD
