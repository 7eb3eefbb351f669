"""A LangChain chat model over the openai client, for any compatible endpoint."""

import json
import re
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import contextmanager
from typing import Any
from urllib.parse import quote

import httpx2
import openai
from langchain_core.language_models import BaseChatModel
from langchain_core.language_models.chat_models import agenerate_from_stream
from langchain_core.messages import AIMessageChunk, BaseMessage, convert_to_openai_messages
from langchain_core.messages.ai import UsageMetadata
from langchain_core.outputs import ChatGenerationChunk, ChatResult
from pydantic import InstanceOf, PrivateAttr

from solo.llm import body_limit, loop
from solo.llm.dialect import Dialect
from solo.llm.endpoint import Endpoint
from solo.llm.failures import Failure, explain, not_an_api
from solo.llm.model_list import chat_models

_QUESTION = "x-solo-question"
_HEADERS = {
    _QUESTION,
    "host",
    "accept",
    "connection",
    "content-type",
    "content-length",
}
_ERROR_LINE = re.compile(rb"^error: ?(.+)", re.M)
"""How older builds of llama.cpp end a stream. The openai client skips such a line."""


class EndpointChat(BaseChatModel):
    """A streaming chat model. A call takes `max_tokens`, `temperature`, `schema` and `question`.

    It retries only to find a URL and request fields that the endpoint accepts. Any other error is
    raised as Failure.
    """

    endpoint: InstanceOf[Endpoint]
    model: str = ""
    """The model's name. If it is empty, the endpoint's only model is used."""
    sampler: Mapping[str, Any] = {}
    """Further fields for every request, sent as they are."""

    _dialect: Dialect = PrivateAttr()
    _urls: list[str] = PrivateAttr()
    _client: openai.AsyncOpenAI = PrivateAttr()

    def model_post_init(self, context: Any) -> None:
        preset = self.endpoint.preset
        self._dialect = Dialect(preset.length_field, preset.extras, given=self.sampler)
        self._urls = list(self.endpoint.urls)
        self._client = openai.AsyncOpenAI(
            base_url=self.url,
            api_key="unused",
            max_retries=0,
            timeout=httpx2.Timeout(None, connect=10),
            http_client=httpx2.AsyncClient(
                event_hooks={"request": [self._sign], "response": [body_limit.limit]},
                trust_env=not self.endpoint.nearby,
            ),
        )

    @property
    def _llm_type(self) -> str:
        return "openai-compatible"

    @property
    def url(self) -> str:
        """The spelling of the base URL that is in use."""
        return self._urls[0]

    @property
    def refused(self) -> frozenset[str]:
        """The request fields that the endpoint has refused, and that are no longer sent."""
        return self._dialect.dropped

    def models(self) -> dict[str, int]:
        """List the endpoint's chat models, each with its context size, or 0 if that is unknown."""
        return loop.start(self._models()).result()

    def close(self) -> None:
        loop.start(self._client.close()).result()

    async def _sign(self, request: httpx2.Request) -> None:
        # The client adds headers from OPENAI_* variables, which are meant for OpenAI alone.
        own = self.endpoint.key_env == "OPENAI_API_KEY"
        for name in list(request.headers):
            if name not in _HEADERS and not (own and name.startswith("openai-")):
                del request.headers[name]
        request.headers["user-agent"] = "solo"
        # The limit on a reply's size counts its bytes as they are sent.
        request.headers["accept-encoding"] = "identity"
        if self.endpoint.key:
            request.headers["authorization"] = f"Bearer {self.endpoint.key}"
            if self.endpoint.preset.id == "anthropic":
                # Its list of models belongs to its native API.
                request.headers["x-api-key"] = self.endpoint.key
                request.headers["anthropic-version"] = "2023-06-01"

    @contextmanager
    def _explained(self, route: str) -> Iterator[None]:
        url = f"{self.url}/{route}"
        try:
            yield
        except openai.APIStatusError as error:
            response = error.response
            raise explain(
                self.endpoint, url, error.status_code, error.body, response.headers
            ) from None
        except openai.APIConnectionError as error:
            reason = error.__cause__
            if isinstance(reason, Failure):
                raise reason from None
            why = f" ({reason})" if reason and str(reason) else ""
            if isinstance(reason, httpx2.ConnectError | httpx2.ConnectTimeout):
                fix = self.endpoint.preset.hint or "Check the network connection."
                raise Failure("transient", f"Nothing answers at {url}{why}.", fix) from None
            raise Failure(
                "transient", f"The connection to {url} broke{why}.", "Try again."
            ) from None
        except openai.APIError as error:
            raise self._complaint(url, error.body) from None
        except (ValueError, httpx2.HTTPError):
            raise Failure("transient", f"The reply from {url} was garbled.", "Try again.") from None

    def _complaint(self, url: str, error: object) -> Failure:
        """Build the Failure for an error in the body of a 200 response."""
        code = str(error.get("code")) if isinstance(error, dict) else ""
        return explain(self.endpoint, url, int(code) if code.isdecimal() else 502, error, {})

    def _respell(self, failure: Failure, tried: list[Failure]) -> None:
        """Move on to the next spelling of the URL, or raise if that cannot help."""
        if failure.kind != "route":
            raise failure
        tried.append(failure)
        self._urls.append(self._urls.pop(0))
        self._client.base_url = httpx2.URL(self.url)
        if len(tried) == len(self._urls):
            raise tried[0]

    async def _models(self) -> dict[str, int]:
        tried: list[Failure] = []
        while True:
            try:
                with self._explained("models"):
                    raw = await self._client.get(
                        "/models", cast_to=httpx2.Response, options={"timeout": 20}
                    )
                return chat_models(raw.text, f"{self.url}/models")
            except Failure as failure:
                self._respell(failure, tried)

    async def _only_model(self) -> str:
        try:
            names = list(await self._models())
        except Failure as failure:
            if failure.kind != "route":
                raise
            return "default"
        if len(names) != 1:
            some = f" It offers {', '.join(names[:8])}{', …' * (len(names) > 8)}." * bool(names)
            cause = f"No model is chosen at {self.url}.{some}"
            raise Failure("final", cause, "Choose one.", "Pass it as --model, or run `solo gm`.")
        return names[0]

    def _generate(
        self,
        messages: list[BaseMessage],
        stop: list[str] | None = None,
        run_manager: Any = None,
        **kwargs: Any,
    ) -> ChatResult:
        return loop.start(agenerate_from_stream(self._astream(messages, **kwargs))).result()

    async def _astream(
        self,
        messages: list[BaseMessage],
        stop: list[str] | None = None,
        run_manager: Any = None,
        **kwargs: Any,
    ) -> AsyncIterator[ChatGenerationChunk]:
        self.model = self.model or await self._only_model()
        stream = await self._open(convert_to_openai_messages(messages), kwargs)
        url = f"{self.url}/chat/completions"
        finish = ""
        usage: Mapping[str, Any] = {}
        with self._explained("chat/completions"):
            async with stream:
                async for event in self._events(stream, url):
                    # Some providers repeat a running total, and LangChain would add them up.
                    usage = _object(event.get("usage")) or usage
                    choice = _object(next(iter(event.get("choices") or ()), None))
                    if error := choice.get("error") or (not choice and _bare_error(event)):
                        raise self._complaint(url, error)
                    delta = _object(choice.get("delta") or choice.get("message"))
                    finish = "refusal" if delta.get("refusal") else finish
                    finish = finish or str(choice.get("finish_reason") or "")
                    yield ChatGenerationChunk(message=_chunk(delta))
        if finish in ("", "error", "abort"):
            body = stream.response.stream
            tail = body.tail if isinstance(body, body_limit.LimitedStream) else b""
            if line := _ERROR_LINE.search(tail):
                raise self._complaint(url, _json_or_text(line[1].decode(errors="replace")))
            raise Failure("transient", f"The reply from {url} was cut off.", "Try again.")
        yield ChatGenerationChunk(
            message=AIMessageChunk(content="", usage_metadata=_usage(usage)),
            generation_info={"finish_reason": finish, "model_name": self.model},
        )

    async def _open(
        self, messages: list[dict[str, Any]], asked: Mapping[str, Any]
    ) -> openai.AsyncStream[Any]:
        """Open a reply stream, dropping optional fields until the endpoint accepts the request."""
        dialect = self._dialect
        headers = {_QUESTION: quote(asked["question"], " ")} if asked.get("question") else {}
        tried: list[Failure] = []
        while True:
            body = dialect.body(
                messages, asked.get("max_tokens"), asked.get("temperature"), asked.get("schema")
            )
            try:
                with self._explained("chat/completions"):
                    stream = await self._client.chat.completions.create(
                        model=self.model,
                        messages=body["messages"],
                        stream=True,
                        extra_body=body,
                        extra_headers=headers,
                    )
                if "html" in stream.response.headers.get("content-type", ""):
                    await stream.close()
                    raise not_an_api(f"{self.url}/chat/completions answered with a web page.")
            except Failure as failure:
                if failure.kind == "refused" and (plainer := dialect.plainer(body, failure.said)):
                    dialect = plainer
                elif blamed := dialect.blamed(failure.said):
                    fix = f"Change {blamed[0]} under `sampler` in the settings."
                    raise Failure("final", failure.cause, fix) from None
                else:
                    self._respell(failure, tried)
            else:
                # Kept only now: a request that fails in every dialect says nothing about any.
                self._dialect = dialect.accepted()
                return stream

    async def _events(
        self, stream: openai.AsyncStream[Any], url: str
    ) -> AsyncIterator[Mapping[str, Any]]:
        if stream.response.headers.get("content-type", "").startswith("application/json"):
            whole = _object(json.loads(await stream.response.aread()))
            if whole.get("error"):
                raise self._complaint(url, whole["error"])
            yield whole
            return
        async for event in stream:
            if isinstance(event, openai.BaseModel):
                yield event.to_dict(warnings=False)


def _object(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _bare_error(event: Mapping[str, Any]) -> Mapping[str, Any] | None:
    """The event, if it is an error that is not wrapped in an `error` field."""
    return event if isinstance(event.get("message") or event.get("detail"), str) else None


def _json_or_text(text: str) -> object:
    try:
        return json.loads(text)
    except ValueError:
        return text


def _chunk(delta: Mapping[str, Any]) -> AIMessageChunk:
    content = delta.get("content")
    thought = delta.get("reasoning_content") or delta.get("reasoning")
    if isinstance(content, list):
        parts = list(map(_object, content))
        content = "".join(str(p.get("text", "")) for p in parts if p.get("type") == "text")
        thought = thought or "".join(str(p.get("thinking", "")) for p in parts)
    return AIMessageChunk(
        content=content if isinstance(content, str) else "",
        additional_kwargs={"reasoning_content": str(thought)} if thought else {},
    )


def _count(value: object) -> int:
    return value if isinstance(value, int) else 0


def _usage(usage: Mapping[str, Any]) -> UsageMetadata | None:
    read, written = _count(usage.get("prompt_tokens")), _count(usage.get("completion_tokens"))
    if not read:
        return None
    cached = _count(_object(usage.get("prompt_tokens_details")).get("cached_tokens"))
    thought = _count(_object(usage.get("completion_tokens_details")).get("reasoning_tokens"))
    return UsageMetadata(
        input_tokens=read,
        output_tokens=written,
        total_tokens=read + written,
        input_token_details={"cache_read": cached},
        output_token_details={"reasoning": thought},
    )
