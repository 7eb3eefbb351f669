"""What an endpoint's refusal means, and what a person can do about it."""

import json
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Any, Literal

from solo.core import GMUnavailableError
from solo.core.text import printable
from solo.llm.endpoint import Endpoint
from solo.llm.errors import SetupError

Kind = Literal["transient", "refused", "overflow", "route", "filtered", "final"]

_SPENT = re.compile(
    r"insufficient_quota|credit.balance|spend.limit|usage_limit|out of credits|PerDay", re.I
)
_OVERFLOW = re.compile(
    r"context.(length|size|window)|maximum context|max_model_len|prompt is too long"
    r"|too many tokens|input token count|tokens to keep",
    re.I,
)
_WINDOW = re.compile(
    r"(?:n_ctx|maximum context length is|context (?:size|length|window)(?: of| is)?(?: only)?"
    r"|tokens >)\W{1,4}(\d{3,7})",
    re.I,
)
_BAD_KEY = re.compile(r"api.key (is )?(not valid|invalid)|invalid.api.key|valid api key", re.I)
_FILTERED = re.compile(r"content.(filter|policy)|moderation|flagged", re.I)
_UNSUPPORTED = re.compile(
    r"alternate|\brole|template|system (message|prompt)|grammar|json_schema|response_format", re.I
)
_DELAY = re.compile(r"retryDelay\W+([\d.]+)s")


class Failure(SetupError, GMUnavailableError):
    """A failed call. `kind` tells the caller what to do next.

    transient: try again. refused: send fewer fields. overflow: send a shorter prompt. route: try
    another form of the URL. filtered: the provider withheld this one reply. final: give up.
    """

    def __init__(
        self,
        kind: Kind,
        cause: str,
        fix: str = "",
        terminal: str = "",
        *,
        said: str = "",
        wait: float = 0,
        window: int = 0,
    ) -> None:
        super().__init__(cause, fix, terminal)
        self.kind = kind
        self.said = said
        """The endpoint's full error text, without the key."""
        self.wait = wait
        """The seconds that the endpoint asked us to wait."""
        self.window = window
        """The model's context size, if the error gave it."""


def overflowed(said: str) -> bool:
    """Whether an error message says that the prompt was too long."""
    return bool(_OVERFLOW.search(said))


def window_in(said: str) -> int:
    """The context size that an error message gives, or 0."""
    return int(match[1]) if (match := _WINDOW.search(said)) else 0


def filtered(said: str) -> bool:
    """Whether an error message says that a content filter withheld the reply."""
    return bool(_FILTERED.search(said))


def explain(
    endpoint: Endpoint, url: str, status: int, body: object, headers: Mapping[str, str]
) -> Failure:
    """Classify an HTTP error response as a Failure, with advice for the user."""
    said, message = (_without_key(text, endpoint.key) for text in (str(body), _message(body)))
    message = " ".join(printable(message).split())[:300].rstrip(".")
    cause = f"{url} answered {status}" + (f": {message}." if message else ".")
    wait = _wait(headers, said)

    if status == 401 or _BAD_KEY.search(said):
        state = "refused the key in" if endpoint.key else "wants a key, and there is none in"
        return Failure("final", f"{cause} It {state} {endpoint.key_env}.", "Set it to a valid key.")
    if _SPENT.search(said) or (status == 402 and not wait):
        return Failure("final", cause, "The account's quota or credit is spent: top it up.")
    if status != 429 and overflowed(said):
        fix = "Give the model a larger context, or tell solo its real size."
        return Failure("overflow", cause, fix, "The flag is --context.", window=window_in(said))
    if status in (400, 403) and filtered(said):
        return Failure("filtered", cause)
    if status == 403:
        return Failure("final", cause, f"Check that the key in {endpoint.key_env} may use it.")
    if status == 404 and re.search(r"\bmodel\b", message, re.I):
        advice = "`solo doctor` lists them; pass one as --model."
        return Failure("final", cause, "Choose one of its models.", advice)
    if status in (404, 405) or 300 <= status < 400:
        return not_an_api(cause)
    if status in (400, 415, 422, 501) or (status == 500 and _UNSUPPORTED.search(said)):
        return Failure("refused", cause, "", "`solo doctor` may tell more.", said=said)
    if status in (402, 408, 409, 429) or status >= 500:
        fix = f"It asks for a wait of {wait:.0f} seconds." if wait else "Try again in a while."
        return Failure("transient", cause, fix, wait=wait)
    return Failure("final", cause)


def not_an_api(cause: str) -> Failure:
    """Build the Failure for a URL that answers, but not as a chat API."""
    return Failure(
        "route", cause, "Check the address: it usually ends in /v1.", "The flag is --base-url."
    )


def _message(body: Any) -> str:
    """Extract the message from an error body, in any server's layout."""
    if isinstance(body, str):
        if not body.lstrip().startswith("<"):
            return body
        return title[1] if (title := re.search(r"<title>([^<]*)", body, re.I)) else ""
    if isinstance(body, list):
        return "; ".join(map(_message, body[:3]))
    if not isinstance(body, dict) or not body:
        return ""
    parts = [body.get(name) for name in ("loc", "error", "message", "detail", "msg")]
    if isinstance(parts[0], list):
        parts[0] = ".".join(map(str, parts[0]))
    # OpenRouter's message is its own, and the provider's is beside it.
    if isinstance(body.get("metadata"), dict):
        parts.append(body["metadata"].get("raw"))
    return ": ".join(filter(None, map(_message, parts))) or json.dumps(body, ensure_ascii=False)


def _without_key(text: str, key: str) -> str:
    """Redact the key from a text, including a masked quotation of its ends."""
    if not key:
        return text
    masked = r"(?<![\w-])[\w-]*(?:\*{3,}|\.{3,}|…)[\w-]*"

    def hidden(match: re.Match[str]) -> str:
        start, *_, end = re.split(r"[*.…]+", match[0])
        quoted = (start and key.startswith(start)) or (end and key.endswith(end))
        return "[key]" if quoted else match[0]

    return re.sub(masked, hidden, text.replace(key, "[key]"))


def _wait(headers: Mapping[str, str], said: str) -> float:
    with suppress(ValueError):
        return max(0, float(headers.get("retry-after-ms", "")) / 1000)
    after = headers.get("retry-after") or (match[1] if (match := _DELAY.search(said)) else "")
    with suppress(ValueError):
        return max(0, float(after))
    with suppress(ValueError):
        return max(0, parsedate_to_datetime(after).timestamp() - time.time())
    return 0
