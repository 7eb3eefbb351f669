"""A limit on the bytes of a response, since the openai client reads a line of any length."""

from collections.abc import AsyncIterator

import httpx2

from solo.llm.failures import Failure

LARGEST_BODY = 8_000_000
_TAIL = 2000


class LimitedStream(httpx2.AsyncByteStream):
    """A response body that raises Failure once it passes LARGEST_BODY."""

    def __init__(self, stream: httpx2.AsyncByteStream, url: str) -> None:
        self._stream, self._url = stream, url
        self.tail = b""
        """The last bytes read, which may say why a reply broke off."""

    async def __aiter__(self) -> AsyncIterator[bytes]:
        size = 0
        async for block in self._stream:
            size, self.tail = size + len(block), (self.tail + block)[-_TAIL:]
            if size > LARGEST_BODY:
                cause = f"The reply from {self._url} passed {LARGEST_BODY // 10**6} MB."
                raise Failure("final", cause, "Check the server.")
            yield block

    async def aclose(self) -> None:
        await self._stream.aclose()


async def limit(response: httpx2.Response) -> None:
    """Wrap a response's body in LimitedStream. It is an httpx2 response hook."""
    if isinstance(response.stream, httpx2.AsyncByteStream):
        response.stream = LimitedStream(response.stream, str(response.url))
