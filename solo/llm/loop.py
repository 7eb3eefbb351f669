"""One background event loop for all calls, since only an async request can be cancelled."""

import asyncio
import contextvars
import threading
from collections.abc import Coroutine
from concurrent.futures import Future
from typing import Any, TypeVar

T = TypeVar("T")

_lock = threading.Lock()
_loop: asyncio.AbstractEventLoop | None = None


def start(work: Coroutine[Any, Any, T]) -> Future[T]:
    """Run a coroutine in the background. Cancelling the future cancels it."""
    global _loop
    with _lock:
        if _loop is None:
            _loop = asyncio.new_event_loop()
            # An abandoned stream logs errors as it is collected, which a player should not see.
            _loop.set_exception_handler(lambda loop, context: None)
            threading.Thread(target=_loop.run_forever, name="solo-llm", daemon=True).start()
    # An empty context keeps a host program's LangChain tracers away from the story.
    return contextvars.Context().run(asyncio.run_coroutine_threadsafe, work, _loop)
