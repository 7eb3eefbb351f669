"""Calling any LangChain chat model with retries, a deadline and a way to stop."""

import os
import time
from collections.abc import Generator
from concurrent.futures import Future
from contextlib import closing, suppress
from itertools import chain
from queue import Empty, SimpleQueue
from threading import Event as Flag
from typing import Any

import langsmith
from langchain_core.exceptions import ContextOverflowError, ModelRefusalError
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, HumanMessage, SystemMessage
from langchain_core.messages.ai import UsageMetadata
from tenacity import RetryCallState, Retrying, retry_if_exception, stop_after_attempt

from solo.core import SoloError, Stopped
from solo.llm import cassette, loop
from solo.llm.chat import EndpointChat
from solo.llm.failures import Failure
from solo.llm.reasoning import Unthinker
from solo.llm.request import Completion, Listener, Request, Usage, size
from solo.llm.tokens import estimate

ATTEMPTS = 3
BACKOFF = 0.5
LONGEST_WAIT = 60
"""A longer Retry-After is reported, not sat through."""
LONGEST_SILENCE = 30
"""Seconds between two chunks of text after which a stream has stalled."""
THINKING_ROOM = 2048
LONGEST_REPLY = 40_000
"""Characters, for endpoints that ignore `max_tokens`."""
WARMING = "prose warm"
"""The question of a request that only has the server read a prompt."""
_TICK = 0.05
_CLASSES = {"system": SystemMessage, "user": HumanMessage, "assistant": AIMessage}


class Caller:
    """Puts requests to one model, and counts what they use."""

    def __init__(self, model: BaseChatModel, context: int, timeout: float | None = None) -> None:
        self.model = model
        self.context = context
        self.timeout = timeout
        """Seconds for a whole call, retries included. By default it grows with the request."""
        self.usage = Usage()
        self._thinks = isinstance(model, EndpointChat) and not model.endpoint.nearby
        self._wary = False
        # Either variable makes LangChain raise once tracing is off.
        for name in ("LANGCHAIN_TRACING", "LANGCHAIN_HANDLER"):
            os.environ.pop(name, None)

    def call(self, request: Request, stop: Flag, listener: Listener | None = None) -> Completion:
        """The model's reply. Raises Failure or Stopped."""
        # A small machine may read only a few tokens a second, and write fewer.
        allowed = self.timeout or 60 + size(request.messages) / 8 + request.max_tokens / 4
        deadline = time.monotonic() + allowed

        def passing(error: BaseException) -> bool:
            if not isinstance(error, Failure) or error.kind != "passing":
                return False
            return error.wait <= min(LONGEST_WAIT, deadline - time.monotonic())

        def pause(seconds: float) -> None:
            if stop.wait(seconds):
                raise Stopped

        retrying = Retrying(
            retry=retry_if_exception(passing),
            stop=stop_after_attempt(ATTEMPTS),
            wait=_wait,
            sleep=pause,
            reraise=True,
        )
        try:
            return retrying(self._once, request, stop, listener or (lambda _: True), deadline)
        except Failure as failure:
            if failure.kind != "filtered":
                raise
            return Completion("", withheld=True)

    def _once(
        self, request: Request, stop: Flag, listener: Listener, deadline: float
    ) -> Completion:
        unthinker = Unthinker(wary=self._wary)
        began = time.monotonic()
        raw = told = finish = aside = ""
        counts: list[UsageMetadata] = []
        listener("")
        try:
            with closing(self._batches(request, stop, deadline)) as batches:
                # A cassette holds a reply whole, and the guards must see it so when it is recorded.
                for batch in [list(chain(*batches))] if cassette.playing() else batches:
                    for chunk in batch:
                        finish = _finish(chunk) or finish
                        aside += str(chunk.additional_kwargs.get("reasoning_content") or "")
                        counts += [chunk.usage_metadata] if chunk.usage_metadata else []
                    text = "".join(chunk.text for chunk in batch)
                    raw += text
                    reply = unthinker.feed(text)
                    if len(raw) > LONGEST_REPLY:
                        finish = "length"
                        break
                    if reply != told and not listener(told := reply):
                        return Completion(reply)
        finally:
            self._count(request, raw + aside, counts, time.monotonic() - began)
            self._thinks = self._thinks or unthinker.thought or bool(aside)
            self._wary = self._wary or unthinker.unopened
        if any(word in finish for word in ("filter", "refusal", "safety")):
            return Completion("", withheld=True)
        reply = unthinker.finish()
        cut = finish in ("length", "max_tokens")
        if cut and not reply:
            self._thinks = True
        if request.schema and not reply and not cut and aside.lstrip().startswith("{"):
            # Some servers file a reply that a grammar shaped under reasoning.
            reply = aside
        listener(reply)
        return Completion(reply, cut=cut)

    def _batches(
        self, request: Request, stop: Flag, deadline: float
    ) -> Generator[list[AIMessage], None, None]:
        """The reply's chunks, as many at a time as have arrived."""
        arrived: SimpleQueue[AIMessage | None] = SimpleQueue()
        if stop.is_set():
            raise Stopped
        work = loop.start(self._pump(request, arrived))
        work.add_done_callback(lambda _: arrived.put(None))
        heard = None
        try:
            while True:
                batch = _drain(arrived)
                if stop.is_set():
                    raise Stopped
                if batch and batch[-1] is None:
                    _raise_from(work)
                if chunks := [chunk for chunk in batch if chunk is not None]:
                    yield chunks
                    if heard or any(chunk.text for chunk in chunks):
                        heard = time.monotonic()
                if batch and batch[-1] is None:
                    return
                now = time.monotonic()
                if heard and now - heard > LONGEST_SILENCE:
                    raise Failure("final", "The model fell silent in mid-reply.", "Try again.")
                if now > deadline:
                    fix = "Try again, or allow it longer with `timeout` in the settings."
                    raise Failure("final", "The model did not answer in time.", fix)
        finally:
            work.cancel()

    async def _pump(self, request: Request, arrived: "SimpleQueue[AIMessage | None]") -> None:
        messages = [_CLASSES[role](text) for role, text in request.messages]
        with langsmith.tracing_context(enabled=False):
            async for chunk in self.model.astream(messages, **self._options(request)):
                arrived.put(chunk)

    def _options(self, request: Request) -> dict[str, Any]:
        # Other chat models name these differently, so they get the prompt alone.
        if not isinstance(self.model, EndpointChat):
            return {}
        room = THINKING_ROOM if self._thinks and request.max_tokens > 1 else 0
        if self.model.endpoint.nearby:
            room = min(room, max(0, self.context - size(request.messages) - request.max_tokens))
        return {
            "max_tokens": request.max_tokens + room,
            "temperature": request.temperature,
            "schema": request.schema,
            "question": request.question or WARMING,
        }

    def _count(
        self, request: Request, text: str, counts: list[UsageMetadata], seconds: float
    ) -> None:
        usage = self.usage
        usage.calls += 1
        usage.seconds += seconds
        for count in counts:
            usage.read += count["input_tokens"]
            usage.written += count["output_tokens"]
            usage.cached += count.get("input_token_details", {}).get("cache_read", 0)
        if text and not counts:
            usage.estimated += 1
            usage.read += size(request.messages)
            usage.written += estimate(text)


def _drain(arrived: "SimpleQueue[AIMessage | None]") -> list[AIMessage | None]:
    try:
        batch = [arrived.get(timeout=_TICK)]
    except Empty:
        return []
    # Reading in bursts lets a closing tag or a broken stream be seen before the text it voids.
    until = time.monotonic() + _TICK
    while batch[-1] is not None and (left := until - time.monotonic()) > 0:
        with suppress(Empty):
            batch.append(arrived.get(timeout=left))
    return batch


def _raise_from(work: Future[None]) -> None:
    """Raise whatever ended a call, as one of our errors."""
    error = work.exception()
    if error is None:
        return
    if isinstance(error, SoloError):
        raise error
    cassette.raise_if_miss(error)
    cause = f"The model failed: {str(error)[:300] or type(error).__name__}"
    if isinstance(error, ContextOverflowError):
        raise Failure("overflow", cause) from error
    if isinstance(error, ModelRefusalError):
        raise Failure("filtered", cause) from error
    passing = getattr(error, "is_retryable", isinstance(error, ConnectionError | TimeoutError))
    raise Failure("passing" if passing else "final", cause) from error


def _finish(chunk: AIMessage) -> str:
    told = chunk.response_metadata
    return str(told.get("finish_reason") or told.get("stop_reason") or "").lower()


def _wait(state: RetryCallState) -> float:
    error = state.outcome.exception() if state.outcome else None
    return getattr(error, "wait", 0) or BACKOFF * state.attempt_number**2
