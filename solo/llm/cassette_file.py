"""The cassette file, in vcrpy's own layout, so that vcrpy and pytest-recording can play it.

It holds no key, address or provider's id. A reply that was streamed in many events is one event.
"""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, TypeAlias

import yaml
from yaml import CSafeDumper, CSafeLoader

from solo.core import ContentError
from solo.llm.failures import filtered, overflowed, window_in

HOST = "http://recorded.invalid/v1"
FORMAT = 2
"""The version of this layout. Format 1 is not vcrpy's, and is converted as it is read.

It is stored under `solo`: `version` is vcrpy's, and pytest-recording cannot read `metadata`.
"""

Interaction: TypeAlias = dict[str, Any]
"""A request and its response, as the file holds them."""

_VCR_VERSION = 1
QUESTION = "x-solo-question"
_DELTAS = ("content", "reasoning_content", "reasoning", "refusal")


def read(path: Path) -> tuple[list[Interaction], dict[str, Any]]:
    """Read a cassette of any format, and return its interactions and stored values."""
    if not (path.is_file() and path.stat().st_size):
        raise ContentError(f"There is no cassette at {path}. Record it with --record.")
    try:
        stored = yaml.load(path.read_bytes(), CSafeLoader)
        ours = stored.get("solo", {})
        if stored["version"] != _VCR_VERSION or ours.get("format", FORMAT) > FORMAT:
            raise ContentError(f"{path} was recorded by a later release. Upgrade solo.")
        interactions = [
            _checked(each) if "uri" in each["request"] else _from_format_1(each)
            for each in stored["interactions"]
        ]
        return interactions, dict(ours.get("values", {}))
    except OSError as error:
        raise ContentError(f"Cannot read {path}: {error.strerror}.") from None
    except (yaml.YAMLError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise ContentError(f"{path} is not a cassette. Record it again with --record.") from None


def write(path: Path, interactions: Sequence[Interaction], values: Mapping[str, Any]) -> None:
    """Write a cassette atomically. It is ASCII, since vcrpy reads it in the locale's encoding."""
    ours = {"format": FORMAT} | ({"values": dict(values)} if values else {})
    whole = {"version": _VCR_VERSION, "solo": ours, "interactions": list(interactions)}
    draft = path.with_name(f".{path.name}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(yaml.dump(whole, Dumper=CSafeDumper, sort_keys=False, width=100).encode())
        draft.replace(path)
    except OSError as error:
        raise ContentError(f"Cannot write {path}: {error.strerror}.") from None


def interaction(request: Any, response: Mapping[str, Any]) -> Interaction | None:
    """Convert a call that vcrpy intercepted to its stored form.

    None for one that failed and was simply made again, as that changes no later prompt.
    """
    if request.method != "POST":
        return None
    status, raw = response["status"]["code"], response["body"]["string"]
    text = raw.decode(errors="replace") if isinstance(raw, bytes) else raw
    # A provider's own words may quote a key or an account, so only their sense is kept.
    if status == 200 and (reply := _merged(text)):
        kept = _reply(reply)
    elif status != 429 and overflowed(text):
        kept = _refusal(f"Over the context length ({window_in(text) or '?'}).")
    elif status in (400, 403) and filtered(text):
        kept = _refusal("Withheld by a content filter.")
    else:
        return None
    body = json.loads(request.body)
    # A server may call its model by the path of its file.
    if body["model"].endswith(".gguf"):
        body["model"] = body["model"].replace("\\", "/").rpartition("/")[2]
    return {"request": _request(body, request.headers.get(QUESTION, "")), "response": kept}


def schema_of(body: Mapping[str, Any]) -> Any:
    """The JSON Schema in a request's `response_format`, if any."""
    return body.get("response_format", {}).get("json_schema", {}).get("schema")


def _request(body: Mapping[str, Any], question: str = "") -> dict[str, Any]:
    headers = {"content-type": ["application/json"]} | ({QUESTION: [question]} if question else {})
    return {
        "method": "POST",
        "uri": f"{HOST}/chat/completions",
        "headers": headers,
        "body": json.dumps(body, ensure_ascii=False),
    }


def _reply(reply: Mapping[str, Any]) -> dict[str, Any]:
    delta = {"role": "assistant"} | {name: _words(reply[name]) for name in _DELTAS if name in reply}
    choice = {"index": 0, "delta": delta, "finish_reason": _words(reply.get("finish_reason", ""))}
    event = json.dumps({"choices": [choice], "object": "chat.completion.chunk"})
    return _response(200, "text/event-stream", f"data: {event}\n\ndata: [DONE]\n\n")


def _refusal(message: str) -> dict[str, Any]:
    return _response(400, "application/json", json.dumps({"error": {"message": message}}))


def _response(status: int, kind: str, text: str) -> dict[str, Any]:
    return {
        "status": {"code": status, "message": "OK" if status == 200 else "Bad Request"},
        "headers": {"content-type": [kind]},
        "body": {"string": text},
    }


def _merged(text: str) -> dict[str, Any] | None:
    lines = [line[5:].strip() for line in text.split("\n") if line.startswith("data:")] or [text]
    reply = dict.fromkeys((*_DELTAS, "finish_reason"), "")
    try:
        for event in (json.loads(line) for line in lines if line != "[DONE]"):
            for choice in event.get("choices") or ():
                delta = choice.get("delta") or choice.get("message") or {}
                for name in _DELTAS:
                    if isinstance(part := delta.get(name) or "", list):
                        part = "".join(p.get("text", "") for p in part if p.get("type") == "text")
                    reply[name] += part
                reply["finish_reason"] = reply["finish_reason"] or choice.get("finish_reason") or ""
    except (ValueError, AttributeError, TypeError):
        return None
    if reply["finish_reason"] in ("", "error", "abort") and not reply["refusal"]:
        return None
    return {name: value for name, value in reply.items() if value}


def _checked(stored: Interaction) -> Interaction:
    """Validate a stored interaction, and copy only the parts that a replay uses."""
    request, response = stored["request"], stored["response"]
    body = json.loads(request["body"])
    body["messages"] = [
        {"role": _words(each["role"]), "content": _words(each["content"])}
        for each in body["messages"]
    ]
    schema_of(body)
    [kind] = {name.lower(): value for name, value in response["headers"].items()}["content-type"]
    return {
        "request": _request(body, _words(request["headers"].get(QUESTION, [""])[0])),
        "response": _response(
            int(response["status"]["code"]), _words(kind), _words(response["body"]["string"])
        ),
    }


def _from_format_1(stored: Interaction) -> Interaction:
    """Convert a format 1 interaction, whose messages could start with an earlier request's list."""
    old, response = stored["request"]["body"], stored["response"]
    body: dict[str, Any] = {"model": _words(old["model"]), "messages": _unfolded(old["messages"])}
    if schema := old.get("schema"):
        body["response_format"] = {"json_schema": {"schema": json.loads(_words(schema))}}
    said = response["body"]
    answer = _reply(said) if int(response["status"]) == 200 else _refusal(_words(said))
    return {"request": _request(body), "response": answer}


def _unfolded(messages: Sequence[Any]) -> list[dict[str, str]]:
    backwards, seen = [], set()
    while isinstance(messages[0], list) and id(messages) not in seen:
        seen.add(id(messages))
        backwards += reversed(messages[1:])
        messages = messages[0]
    return [
        {"role": _words(role), "content": _words(text)}
        for message in [*messages, *reversed(backwards)]
        for role, text in message.items()
    ]


def _words(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError("A cassette holds text here.")
    return value
