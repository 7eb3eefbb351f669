"""Finding the request fields that an endpoint accepts, by dropping those that it refuses."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

_SCHEMA = re.compile(r"response_format|schema|grammar|structured output", re.I)
_ROLES = re.compile(r"\brole|alternate|system|template|developer instruction", re.I)
_THINKING = re.compile(r"think|reason|effort", re.I)
_LENGTHS = ("max_tokens", "max_completion_tokens")
_LEAST_THINKING: dict[str, list[object]] = {
    "reasoning_effort": ["none", "low"],
    "reasoning": [{"effort": "none"}, {"effort": "minimal"}, {"effort": "low"}],
    "thinking": [{"type": "disabled"}, {"type": "between_tools"}],
}
"""By field, the values to try in turn for a model that refuses the one before."""
_INSTEAD: dict[str, dict[str, object]] = {"thinking": {"output_config": {"effort": "low"}}}
"""By field, what to send once all its values are refused. Some Claude models always think."""


@dataclass(frozen=True, slots=True)
class Dialect:
    """The request fields to send to one endpoint."""

    length_field: str
    extras: Mapping[str, object]
    """The fields that ask for no thinking."""
    dropped: frozenset[str] = frozenset()
    """The fields that were refused, and "system" if that role was."""
    guesses: tuple[frozenset[str], ...] = ()
    """Sets of fields suspected after refusals that named none. The last set is being omitted."""
    given: Mapping[str, object] = field(default_factory=dict)
    """The user's own fields, which are never changed or left out."""

    @property
    def left_out(self) -> frozenset[str]:
        return self.dropped.union(*self.guesses[-1:])

    def accepted(self) -> "Dialect":
        """Make the current guess permanent, after the endpoint has accepted a request."""
        return replace(self, dropped=self.left_out, guesses=())

    def body(
        self,
        messages: Sequence[Mapping[str, Any]],
        max_tokens: int | None,
        temperature: float | None,
        schema: Mapping[str, Any] | None,
    ) -> dict[str, Any]:
        """Build a request's body, except for `model` and `stream`."""
        left_out = self.left_out
        fields = {
            "messages": without_system(messages) if "system" in left_out else list(messages),
            self.length_field: max_tokens,
            "temperature": temperature,
            "stream_options": {"include_usage": True},
            "response_format": schema
            and {
                "type": "json_schema",
                "json_schema": {"name": "answer", "strict": True, "schema": schema},
            },
            **self.extras,
        }
        ours = {k: v for k, v in fields.items() if v is not None and k not in left_out}
        return ours | dict(self.given)

    def plainer(self, body: Mapping[str, Any], complaint: str) -> "Dialect | None":
        """The next dialect to try after `body` was refused; None if there is none."""
        if self.blamed(complaint):
            return None
        return self.without_named(body, complaint) or self._next_guess(body)

    def blamed(self, complaint: str) -> list[str]:
        """The user's own fields that an error message names."""
        return [name for name in self.given if _names(complaint, name)]

    def without_named(self, body: Mapping[str, Any], complaint: str) -> "Dialect | None":
        """Return a dialect without the field that an error names, or None if it names none."""
        sent = [name for name in body if name not in self.given]
        if self.length_field in sent and _names(complaint, self.length_field):
            plainer = self._without(self.length_field)
            others = [name for name in _LENGTHS if name not in plainer.dropped]
            return replace(plainer, length_field=others[0]) if others else plainer
        extras = [name for name in self.extras if name in sent]
        optional = [name for name in ("temperature", *extras, "stream_options") if name in sent]
        named = [name for name in optional if _names(complaint, name)]
        if _THINKING.search(complaint):
            named += extras
        if named:
            values = _LEAST_THINKING.get(name := named[0], [])
            if body[name] in values[:-1]:
                more = values[values.index(body[name]) + 1]
                return replace(self, extras={**self.extras, name: more})
            return replace(self._without(name), extras={**self.extras, **_INSTEAD.get(name, {})})
        if _SCHEMA.search(complaint):
            return self._without("response_format") if "response_format" in sent else None
        system = body["messages"][0]["role"] == "system" and "system" not in self.left_out
        return self._without("system") if system and _ROLES.search(complaint) else None

    def _next_guess(self, body: Mapping[str, Any]) -> "Dialect | None":
        """Omit the next set of suspect fields, likeliest first, so that as few as possible go."""
        sent = {*body, body["messages"][0]["role"]}.union(*self.guesses) - {*self.given}
        optional = {"response_format", *self.extras, "temperature", "stream_options"}
        for names in ({"response_format"}, {*self.extras}, optional, {*optional, "system"}):
            guess = frozenset(names & sent) - self.dropped
            if guess and guess not in self.guesses:
                return replace(self, guesses=(*self.guesses, guess))
        return None

    def _without(self, name: str) -> "Dialect":
        return replace(self, dropped=self.dropped | {name})


def without_system(messages: Sequence[Mapping[str, Any]]) -> list[Mapping[str, Any]]:
    """The messages with a leading system message folded into the first turn."""
    if len(messages) < 2 or messages[0]["role"] != "system":
        return list(messages)
    system, first, *rest = messages
    return [{**first, "content": f"{system['content']}\n\n{first['content']}"}, *rest]


def _names(complaint: str, name: str) -> bool:
    return bool(re.search(rf"\b{re.escape(name)}\b", complaint))
