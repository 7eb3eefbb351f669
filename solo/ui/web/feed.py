"""Server-sent events. A feed is the latest state of some named regions of a page.

A page is sent whatever differs from what it was last sent, so one that reconnects, or falls
behind, is right again at once and needs no replay.
"""

import asyncio
import json
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from functools import partial
from threading import Event as Flag

from fastapi.responses import StreamingResponse

_SECONDS_BETWEEN_LOOKS = 0.5


class Feed:
    """The current HTML of a page's regions. One thread writes it, and the event loop streams it."""

    def __init__(self) -> None:
        self.regions: dict[str, str] = {}
        self.watchers: list[Callable[[], object]] = []

    def put(self, **regions: str) -> None:
        self.regions = self.regions | regions
        for wake in list(self.watchers):
            wake()

    def stream(self, *ends: Flag, look: Callable[[], None] = lambda: None) -> StreamingResponse:
        """Stream changes until one of `ends` is set. `look` is polled while nothing changes."""

        async def messages() -> AsyncIterator[str]:
            sent: dict[str, str] = {}
            changed = asyncio.Event()
            wake = partial(asyncio.get_running_loop().call_soon_threadsafe, changed.set)
            self.watchers.append(wake)
            try:
                yield "retry: 1000\n\n"
                while not any(flag.is_set() for flag in ends):
                    changed.clear()
                    now = self.regions
                    if news := {name: html for name, html in now.items() if sent.get(name) != html}:
                        sent = now
                        yield f"data: {json.dumps(news)}\n\n"
                    else:
                        look()
                    with suppress(TimeoutError):
                        await asyncio.wait_for(changed.wait(), _SECONDS_BETWEEN_LOOKS)
            finally:
                self.watchers.remove(wake)

        return StreamingResponse(messages(), media_type="text/event-stream")
