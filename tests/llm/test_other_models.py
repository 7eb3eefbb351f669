"""LangChain chat models that are not ours. The stand-ins have the fields of the real classes."""

from threading import Event as Flag
from typing import Any

import pytest
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessageChunk
from langchain_core.outputs import ChatGenerationChunk

from solo.core import GMUnavailableError
from solo.llm.caller import Caller
from solo.llm.request import Message, Request

SCHEMA = {"type": "object", "properties": {}}
REQUEST = Request([Message("user", "Well?")], 50, 0.4, SCHEMA, "decision pick")


class Scripted(BaseChatModel):
    """`reply` takes the settings of a call, and gives a chunk or raises."""

    reply: Any = lambda _: AIMessageChunk("Rain.")
    calls: Any
    temperature: float | None = None

    @property
    def _llm_type(self):
        return "scripted"

    def _generate(self, *_, **__):
        raise NotImplementedError

    def settings(self, given):
        return given

    async def _astream(self, messages, stop=None, run_manager=None, **given):
        self.calls.append(self.settings(given))
        yield ChatGenerationChunk(message=self.reply(self.calls[-1]))


class LikeOpenAI(Scripted):
    max_tokens: int | None = None
    reasoning_effort: str | None = None


class LikeAnthropic(LikeOpenAI):
    thinking: dict | None = None


class LikeOllama(Scripted):
    num_predict: int | None = None
    reasoning: bool | None = None

    def settings(self, given):
        assert given.keys() <= {"reasoning", "response_format"}
        return given | {"num_predict": self.num_predict, "temperature": self.temperature}


def call(kind, **fields):
    model = kind(calls=[], **fields)
    return Caller(model, 4096).call(REQUEST, Flag()), model.calls


@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        (LikeOpenAI, {"max_tokens": 50, "reasoning_effort": "none"}),
        (LikeAnthropic, {"max_tokens": 50, "thinking": {"type": "disabled"}}),
        (LikeOllama, {"num_predict": 50, "reasoning": False}),
    ],
)
def test_a_model_is_given_the_cap_the_temperature_the_schema_and_no_thinking(kind, expected):
    _, [sent] = call(kind)
    assert sent.pop("response_format")["json_schema"]["schema"] == SCHEMA
    assert sent == expected | {"temperature": 0.4}


def test_what_the_models_owner_has_set_is_left_alone():
    _, [sent] = call(LikeOpenAI, temperature=1, reasoning_effort="high")
    assert sent.keys() == {"max_tokens", "response_format"}


def test_an_argument_that_a_model_does_not_take_is_left_out():
    def strict(sent):
        if "response_format" in sent:
            raise TypeError("create() got an unexpected keyword argument 'response_format'")
        return AIMessageChunk("Rain.")

    completion, calls = call(LikeOpenAI, reply=strict)
    assert (completion.text, calls[-1]["max_tokens"]) == ("Rain.", 50)


@pytest.mark.parametrize(
    "ending",
    [{"done_reason": "length"}, {"stop_reason": "max_tokens"}, {"finish_reason": "MAX_TOKENS"}],
)
def test_a_reply_that_met_the_cap_is_known_to_be_cut(ending):
    chunk = AIMessageChunk("Rain falls and", response_metadata=ending)
    assert call(LikeOllama, reply=lambda _: chunk)[0].cut


def test_a_model_that_thinks_all_the_same_is_given_room():
    def thinker(sent):
        if sent["num_predict"] < 900:
            return AIMessageChunk("<think>Okay, so", response_metadata={"done_reason": "length"})
        return AIMessageChunk("<think>Okay, so.</think>Rain.")

    assert call(LikeOllama, reply=thinker)[0].text == "Rain."


def test_a_models_error_keeps_its_words():
    def broken(_):
        raise RuntimeError("the shed is locked")

    with pytest.raises(GMUnavailableError, match="the shed is locked"):
        call(LikeOpenAI, reply=broken)
