"""Reading a model's stream from another thread: bounded, within a deadline, and stoppable."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Generator
from concurrent.futures import Future
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Event as Flag
from typing import TypeAlias

import langsmith
from langchain_core.exceptions import ContextOverflowError, ModelError, ModelRefusalError
from langchain_core.messages import AIMessage, AIMessageChunk

from solo.core import SoloError, Stopped
from solo.llm import cassette, loop
from solo.llm.failures import Failure

LONGEST_SILENCE = 30
"""Seconds between two chunks of text after which a stream has stalled."""
LONGEST_REPLY = 60_000
"""Characters in all of a reply's fields, thoughts included, for models that ignore the cap."""
MOST_CHUNKS = 15_000
ENDLESS = "endless"
"""The finish reason of a reply that passed either limit."""
_TICK = 0.05

_Queue: TypeAlias = "SimpleQueue[AIMessage | None]"


def batches(
    stream: Callable[[], AsyncIterator[AIMessage]], stop: Flag, deadline: Callable[[], float]
) -> Generator[list[AIMessage], None, None]:
    """Yield a reply's chunks in batches as they arrive. Raises Failure or Stopped."""
    arrived: _Queue = SimpleQueue()
    if stop.is_set():
        raise Stopped
    work = loop.start(_pump(stream, arrived))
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
            if now > deadline():
                fix = "Try again, or allow it longer with `timeout` in the settings."
                raise Failure("final", "The model did not answer in time.", fix)
    finally:
        work.cancel()


def finish_reason(chunk: AIMessage) -> str:
    """Why a reply ended, under whichever name its provider gives that; "" if it has not."""
    told = chunk.response_metadata
    names = ("finish_reason", "stop_reason", "stopReason", "done_reason")
    reasons = [*map(told.get, names), (told.get("incomplete_details") or {}).get("reason")]
    return str(next(filter(None, reasons), "")).lower()


def thoughts(chunk: AIMessage) -> str:
    """The reasoning that a chunk holds apart from its text."""
    found = str(chunk.additional_kwargs.get("reasoning_content") or "")
    for part in chunk.content if isinstance(chunk.content, list) else ():
        if isinstance(part, dict) and part.get("type") in ("thinking", "reasoning"):
            found += str(part.get(part["type"]) or "…")
    return found


async def _pump(stream: Callable[[], AsyncIterator[AIMessage]], arrived: _Queue) -> None:
    size = count = 0
    with langsmith.tracing_context(enabled=False):
        async for chunk in stream():
            size, count = size + _size(chunk), count + 1
            if size > LONGEST_REPLY or count > MOST_CHUNKS:
                rest = chunk.text[: max(0, len(chunk.text) - (size - LONGEST_REPLY))]
                arrived.put(AIMessage(rest, response_metadata={"finish_reason": ENDLESS}))
                return
            arrived.put(chunk)
            # A stream that always has more ready would otherwise never see its cancellation.
            await asyncio.sleep(0)


def _size(chunk: AIMessage) -> int:
    tool_calls = chunk.tool_call_chunks if isinstance(chunk, AIMessageChunk) else []
    return _length([chunk.content, chunk.additional_kwargs, tool_calls])


def _length(value: object) -> int:
    if isinstance(value, dict):
        return sum(_length(each) for name, each in value.items() if name != "type")
    if isinstance(value, list):
        return sum(map(_length, value))
    return len(value) if isinstance(value, str | bytes) else 0


def _drain(arrived: _Queue) -> list[AIMessage | None]:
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
    """Re-raise the exception that ended a call, if any, as a SoloError."""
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
    if isinstance(error, ModelError):
        transient = error.is_retryable
    else:
        transient = isinstance(error, ConnectionError | TimeoutError)
    raise Failure("transient" if transient else "final", cause) from error
