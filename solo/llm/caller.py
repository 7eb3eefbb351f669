"""Calling any LangChain chat model with retries, a deadline and room for its thinking."""

import os
import time
from collections.abc import AsyncIterator, Callable
from contextlib import closing
from dataclasses import dataclass, field, replace
from itertools import chain
from threading import Event as Flag

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.messages.ai import UsageMetadata
from tenacity import RetryCallState, Retrying, retry_if_exception, stop_after_attempt

from solo.core import Stopped
from solo.llm import cassette, streaming
from solo.llm.chat import EndpointChat
from solo.llm.failures import Failure
from solo.llm.other_models import OtherModel
from solo.llm.reasoning import ReasoningFilter, starts_like_reasoning
from solo.llm.request import Completion, Listener, Request, Usage, size
from solo.llm.thinking import Thinking
from solo.llm.tokens import estimate

ATTEMPTS = 3
BACKOFF = 0.5
LONGEST_WAIT = 60
"""The longest Retry-After, in seconds, that is waited out. A longer one is reported."""
PATIENCE = 60
"""The base timeout of a call in seconds. Time for its prompt and reply is added."""
WARMING = "prose warm"
"""The `question` label of a request that only warms the server's prompt cache."""
_CUT = ("length", "max_tokens", "max_output_tokens", streaming.ENDLESS)
_WITHHELD = ("filter", "refusal", "safety", "prohibited")
_EMPTY_BLOCK = 30
"""Characters that an empty reasoning block may take. Some models write one with thinking off."""
_LEAST_ROOM = 256


@dataclass(slots=True)
class _Received:
    """The chunks of one reply received so far, with their timing and token counts."""

    reasoning_filter: ReasoningFilter
    raw: str = ""
    thoughts: str = ""
    finish: str = ""
    first: float = 0
    last: float = 0
    """When the first and the last text or thought came."""
    counts: list[UsageMetadata] = field(default_factory=list)

    def add(self, batch: list[AIMessage]) -> str:
        """Take more chunks, and give the reply so far."""
        for chunk in batch:
            self.finish = streaming.finish_reason(chunk) or self.finish
            self.thoughts += streaming.thoughts(chunk)
            self.counts += [chunk.usage_metadata] if chunk.usage_metadata else []
        text = "".join(chunk.text for chunk in batch)
        self.raw += text
        if text or any(map(streaming.thoughts, batch)):
            self.last = time.monotonic()
            self.first = self.first or self.last
        return self.reasoning_filter.feed(text)

    @property
    def thought(self) -> bool:
        """Whether the model reasoned: in a separate field, in the text, or by its token count."""
        hidden = any(each.get("output_token_details", {}).get("reasoning") for each in self.counts)
        if hidden or self.thoughts.strip():
            return True
        marked = self.reasoning_filter.thought
        return marked and len(self.raw) - len(self.reasoning_filter.finish()) > _EMPTY_BLOCK


class Caller:
    """Sends requests to one model, and totals their tokens and time."""

    def __init__(self, model: BaseChatModel, context: int, timeout: float | None = None) -> None:
        self.model = model
        self.timeout = timeout
        """Seconds for a whole call, retries included. By default it grows with the request."""
        self.temperature: float | None = None
        """The user's temperature. It applies to every request but readings and judgements."""
        self.usage = Usage()
        self.thinking = Thinking()
        self.second: Caller | None = None
        """Takes the readings and judgements, if there is a cheaper model for them."""
        self._window = context
        self._streamer = model if isinstance(model, EndpointChat) else OtherModel(model)
        self._hosted = isinstance(model, EndpointChat) and model.endpoint.hosted
        self._paid = isinstance(model, EndpointChat) and model.endpoint.preset.paid
        self._spacious = self._hosted
        """Whether the model's real context is assumed to be far larger than `_window`."""
        # Either variable makes LangChain raise once tracing is off.
        for name in ("LANGCHAIN_TRACING", "LANGCHAIN_HANDLER"):
            os.environ.pop(name, None)

    @property
    def context(self) -> int:
        """The tokens for a prompt and its reply: the window, less what thoughts need."""
        own = self._window - self.thinking.reserve(self._window)
        return min(own, self.second.context) if self.second else own

    @context.setter
    def context(self, window: int) -> None:
        self._window = window

    @property
    def model_name(self) -> str:
        """The name that the endpoint knows the model by. Empty for a user's own LangChain model."""
        return self.model.model if isinstance(self.model, EndpointChat) else ""

    @property
    def refused(self) -> frozenset[str]:
        """The request fields that the endpoint has refused. Empty for a user's own model."""
        return self.model.refused if isinstance(self.model, EndpointChat) else frozenset()

    def use_second(self, model: BaseChatModel) -> None:
        """Send readings and judgements to another model. Its use is counted with this one's."""
        self.second = Caller(model, self._window, self.timeout)
        self.second.usage = self.usage

    def call(self, request: Request, stop: Flag, listener: Listener | None = None) -> Completion:
        """Send a request, with retries, and return the reply. Raises Failure or Stopped."""
        if self.second and request.is_check:
            return self.second.call(request, stop, listener)
        if self.temperature is not None and not request.is_check:
            request = replace(request, temperature=self.temperature)
        listener = listener or (lambda _: True)
        # Most paid models reason invisibly and bill a cut-off call, so they get room at once.
        thinks = self._paid or self.thinking.seen or self.thinking.suspected(request.question)
        if not thinks:
            completion = self._retried(request, 0, stop, listener)
            cramped = completion.all_thought or (completion.cut and self.thinking.seen)
            if not cramped or self._room(request) < _LEAST_ROOM:
                return completion
        room = self._room(request)
        try:
            return self._retried(request, room, stop, listener)
        except Failure as failure:
            if failure.kind != "overflow" or not room:
                raise
            # Some servers count the cap against the window, so the room may be what overflowed.
            self._window = min(self._window, failure.window or self._window)
            self._spacious = self._paid
            if not _LEAST_ROOM <= self._room(request) < room:
                raise
        return self._retried(request, self._room(request), stop, listener)

    def _room(self, request: Request) -> int:
        """The tokens to allow for thoughts."""
        if request.max_tokens <= 1:
            return 0
        spare = self._window - size(request.messages) - request.max_tokens
        return self.thinking.room if self._spacious else max(0, min(self.thinking.room, spare))

    def _retried(self, request: Request, room: int, stop: Flag, listener: Listener) -> Completion:
        began = time.monotonic()

        def deadline() -> float:
            # Thoughts may show in mid-call, from a server that does not count them in the cap.
            thoughts = self.thinking.room if self.thinking.seen else room
            # A small machine may read only a few tokens a second, and write fewer.
            writing = request.max_tokens / 4 + thoughts / (20 if self._hosted else 4)
            return began + (self.timeout or PATIENCE + size(request.messages) / 8 + writing)

        def transient(error: BaseException) -> bool:
            if not isinstance(error, Failure) or error.kind != "transient":
                return False
            return error.wait <= min(LONGEST_WAIT, deadline() - time.monotonic())

        def pause(seconds: float) -> None:
            if stop.wait(seconds):
                raise Stopped

        retrying = Retrying(
            retry=retry_if_exception(transient),
            stop=stop_after_attempt(ATTEMPTS),
            wait=_wait,
            sleep=pause,
            reraise=True,
        )
        try:
            return retrying(self._once, request, room, stop, listener, deadline)
        except Failure as failure:
            if failure.kind != "filtered":
                raise
            return Completion("", withheld=True)

    def _once(
        self,
        request: Request,
        room: int,
        stop: Flag,
        listener: Listener,
        deadline: Callable[[], float],
    ) -> Completion:
        def stream() -> AsyncIterator[AIMessage]:
            return self._streamer.astream(
                [{"role": role, "content": text} for role, text in request.messages],
                max_tokens=request.max_tokens + room,
                temperature=request.temperature,
                schema=request.schema,
                question=request.question or WARMING,
            )

        thinking, began, told = self.thinking, time.monotonic(), ""
        received = _Received(
            ReasoningFilter(wary=thinking.unopened or thinking.suspected(request.question))
        )
        listener("")
        try:
            with closing(streaming.batches(stream, stop, deadline)) as batches:
                # A cassette holds a reply whole, and the guards must see it so when it is recorded.
                for batch in [list(chain(*batches))] if cassette.playing() else batches:
                    reply = received.add(batch)
                    if received.thought:
                        thinking.seen = True
                        thinking.unopened = thinking.unopened or received.reasoning_filter.unopened
                    if reply != told and not listener(told := reply):
                        self._note_ending(request, received)
                        return Completion(reply)
        finally:
            self._count(request, received, time.monotonic() - began)
        completion = self._completed(request, room, received)
        listener(completion.text)
        return completion

    def _completed(self, request: Request, room: int, received: _Received) -> Completion:
        """Turn a finished stream into a Completion, noting any signs of reasoning."""
        if any(word in received.finish for word in _WITHHELD):
            return Completion("", withheld=True)
        thinking, reply, cut = (
            self.thinking,
            received.reasoning_filter.finish(),
            received.finish in _CUT,
        )
        if request.max_tokens <= 1:
            return Completion(reply, cut=cut)
        self._note_ending(request, received)
        if not cut:
            # Some servers file a reply that a grammar shaped under reasoning.
            misfiled = request.schema and received.thoughts.lstrip().startswith("{")
            return Completion(reply or (received.thoughts if misfiled else ""))
        unclosed = not received.reasoning_filter.thought and not received.thoughts
        if (
            reply
            and unclosed
            and (thinking.unopened or (starts_like_reasoning(reply) and not thinking.absent))
        ):
            reply = ""
        elif not reply:
            thinking.seen = True
        if not reply and room:
            thinking.ran_out()
        wants_room = not reply and received.finish != streaming.ENDLESS
        return Completion(reply, cut=True, all_thought=wants_room)

    def _note_ending(self, request: Request, received: _Received) -> None:
        thinking, finished = self.thinking, bool(received.finish) and received.finish not in _CUT
        if not request.question.startswith("judge"):
            thinking.unfinished = () if finished else (*thinking.unfinished[-2:], request.question)
        # A schema's grammar leaves a model no way to think, so that tells nothing.
        if finished and received.raw and not request.schema and not thinking.seen:
            thinking.absent = True

    def _count(self, request: Request, received: _Received, seconds: float) -> None:
        usage = self.usage
        usage.calls += 1
        usage.seconds += seconds
        # A reply that came all at once was written during the wait for it.
        usage.writing += received.last - received.first or seconds
        for count in received.counts:
            usage.read += count["input_tokens"]
            usage.written += count["output_tokens"]
            usage.cached += count.get("input_token_details", {}).get("cache_read", 0)
        if (text := received.raw + received.thoughts) and not received.counts:
            usage.estimated += 1
            usage.read += size(request.messages)
            usage.written += estimate(text)


def _wait(state: RetryCallState) -> float:
    error = state.outcome.exception() if state.outcome else None
    asked = error.wait if isinstance(error, Failure) else 0
    return asked or BACKOFF * state.attempt_number**2
