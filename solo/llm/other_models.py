"""Passing a token limit, a temperature and a schema to a user's own LangChain chat model."""

from collections.abc import AsyncIterator, Mapping
from typing import Any

import openai
from langchain_core.exceptions import ModelError
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, AIMessageChunk

from solo.llm.dialect import Dialect
from solo.llm.failures import overflowed

_CAPS = ("num_predict", "max_output_tokens", "max_new_tokens", "max_tokens")
_THINKING_FIELDS = ("reasoning", "reasoning_effort", "thinking", "thinking_budget", "effort")
_OLLAMA_OPTIONS = ("num_predict", "temperature")
"""ChatOllama takes these only as fields of the model, and not with a call."""


class OtherModel:
    """Adapts our settings to a LangChain model's argument names, dropping any that it refuses.

    A temperature or a way of thinking that the model's owner has set is left alone.
    """

    def __init__(self, model: BaseChatModel) -> None:
        self._model = model
        fields = type(model).model_fields
        cap = next((name for name in _CAPS if name in fields), "max_tokens")
        chosen = model.model_fields_set & {name for name, value in model if value is not None}
        extras = {} if chosen.intersection(_THINKING_FIELDS) else _no_thinking(fields)
        unsent = {"stream_options"} | chosen.intersection({"temperature"})
        self._dialect = Dialect(cap, extras, frozenset(unsent))

    async def astream(
        self,
        messages: list[dict[str, Any]],
        *,
        max_tokens: int,
        temperature: float,
        schema: Mapping[str, Any] | None,
        question: str,
    ) -> AsyncIterator[AIMessage]:
        """Stream the reply. `question` is ignored: LangChain has no common way to send a header."""
        dialect, begun = self._dialect, False
        while True:
            body = dialect.body(messages, max_tokens, temperature, schema)
            try:
                async for chunk in self._stream(dict(body)):
                    begun, self._dialect = True, dialect.accepted()
                    yield chunk
            except openai.LengthFinishReasonError:
                yield AIMessageChunk(content="", response_metadata={"finish_reason": "length"})
            except Exception as error:
                if not begun and (plainer := _plainer(dialect, body, error)):
                    dialect = plainer
                    continue
                raise
            return

    def _stream(self, body: dict[str, Any]) -> AsyncIterator[AIMessage]:
        model = self._model
        if "num_predict" in type(model).model_fields:
            options = {name: body.pop(name) for name in _OLLAMA_OPTIONS if name in body}
            model = model.model_copy(update=options)
        return model.astream(body.pop("messages"), **body)


def _no_thinking(fields: Mapping[str, object]) -> dict[str, object]:
    """The argument that minimises thinking in ChatOllama, ChatAnthropic, Gemini or ChatOpenAI."""
    if "num_predict" in fields:
        return {"reasoning": False} if "reasoning" in fields else {}
    if "thinking" in fields:
        return {"thinking": {"type": "disabled"}}
    if "thinking_budget" in fields:
        return {"reasoning_effort": "low"}
    return {"reasoning_effort": "none"} if "reasoning_effort" in fields else {}


def _plainer(dialect: Dialect, body: Mapping[str, Any], error: Exception) -> Dialect | None:
    # Each provider's library has its own error classes, which share only this attribute.
    status, complaint = getattr(error, "status_code", None), str(error)
    if overflowed(complaint) or (isinstance(error, ModelError) and error.is_retryable):
        return None
    if status is None:
        return dialect.without_named(body, complaint)
    return dialect.plainer(body, complaint) if status in (400, 422) else None
