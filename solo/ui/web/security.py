"""What a request must pass before any route sees it, and the headers on every reply."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from solo.imports import LARGEST_FILE

LARGEST_BODY = 1_000_000
LOOPBACK = ("127.0.0.1", "localhost", "::1")
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "content-security-policy": POLICY,
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
}


def refusal(method: str, headers: Headers) -> tuple[int, str] | None:
    """Return the status and message with which to refuse a request, or None to allow it."""
    host = headers.get("host", "")
    try:
        name = urlsplit(f"//{host}").hostname
    except ValueError:
        name = None
    # Another name that resolves to this machine would let that site's pages read ours.
    if name not in LOOPBACK or "@" in host:
        return 400, "solo answers only at 127.0.0.1 or localhost."
    origin, site = headers.get("origin"), headers.get("sec-fetch-site", "none")
    following_a_link = method == "GET" and headers.get("sec-fetch-dest") == "document"
    foreign = site not in ("same-origin", "none") and not following_a_link
    if foreign or origin not in (None, f"http://{host}"):
        return 403, "solo takes requests only from its own pages."
    if "transfer-encoding" in headers:
        return 411, "A request must state its length."
    length = headers.get("content-length", "0")
    has_files = headers.get("content-type", "").startswith("multipart/form-data")
    largest = LARGEST_BODY + LARGEST_FILE * has_files
    if not length.isdecimal() or len(length) > 9 or int(length) > largest:
        return 413, f"That is over the limit of {largest:,} bytes. Nothing has changed."
    return None


class SecurityMiddleware:
    """Refuse foreign and oversized requests, and add the security headers to every reply."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def stamped(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
                # Only static files have a tag. A story is never left in the browser's cache.
                headers["cache-control"] = "no-cache" if "etag" in headers else "no-store"
            await send(message)

        app = self.app
        if scope["type"] == "http" and (no := refusal(scope["method"], Headers(scope=scope))):
            app = PlainTextResponse(no[1], no[0])
        await app(scope, receive, stamped)
