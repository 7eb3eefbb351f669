"""An OpenAI-compatible server on loopback whose replies are scripted.

    with ScriptedServer("The door gives.", {"choice": "talk"}, Refusal(429)) as server:
        seat = server.seat()      # or: --gm model --base-url {server.url} --model scripted
        ...
        server.requests           # the JSON bodies that it was sent

A step of the script is a text, a dict (sent as JSON text), a Stream, a Refusal, a Thinker, or a
function from the request's body to one of those.
When the script runs out, `then` answers: by default
`anything`, which has a usable reply to every question, so a whole adventure can run.
"""

import json
import sys
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import cycle, islice
from random import Random


@dataclass
class Stream:
    """A streamed reply. A chunk is text, a whole delta, raw bytes, or seconds to pause."""

    chunks: list
    finish: str | None = "stop"


@dataclass
class Refusal:
    """A response that is not a stream. Text with an error status is wrapped as OpenAI would."""

    status: int
    body: object = "scripted failure"
    headers: dict = field(default_factory=dict)


_WORDS = (
    "Smoke Sleet Wind Frost Mist Dusk Rain Moonlight Dust Snow Thunder Ash",
    "drifts settles gathers creeps lingers rolls thickens spreads hangs swirls",
    "over beside behind under beyond along around above",
    "the",
    "mossy leaning tarred broken narrow grey distant crooked wet low empty",
    "wall roof gate ridge path fence ditch bridge woodpile well shed stair",
)


def scenery(luck):
    """A sentence in which nobody does anything, so no guard objects to it."""
    return " ".join(luck.choice(words.split()) for words in _WORDS) + "."


def anything(body):
    """A usable reply to any question. The same request always gets the same one."""
    luck = Random(json.dumps(body["messages"]))
    if "response_format" in body:
        return _fill(body["response_format"]["json_schema"]["schema"], luck)
    if len(body["messages"]) == 1 and "yes or no" in body["messages"][0]["content"].lower():
        return "Unsure"
    if [message["content"] for message in body["messages"][-2:-1]] == ["Ready."]:
        # A line to be read, after examples.
        return f"{luck.choice(['say', 'ask', 'look', 'do'])}: -"
    return f"{scenery(luck)} {scenery(luck)}"


def _fill(schema, luck):
    if "enum" in schema:
        return luck.choice(schema["enum"])
    match schema["type"]:
        case "object":
            return {name: _fill(each, luck) for name, each in schema["properties"].items()}
        case "array":
            return [] if schema["items"].get("enum") == [] else [_fill(schema["items"], luck)]
        case "boolean":
            return luck.random() < 0.5
        case "integer":
            return 1
    return scenery(luck)


@dataclass
class Thinker:
    """A step for a model that always thinks first, at a word a token, and keeps to the cap.

    Its thoughts come in a field of that name, in "tags", with only a "closing" tag since the chat
    template opened the block, or "hidden" but for their count.
    """

    way: str
    tokens: int = 900
    answer: object = anything
    opening: str = "Okay, the user wants"
    MARK = "zebu"

    def __call__(self, body):
        cap = body.get("max_tokens") or body["max_completion_tokens"]
        words = [f"{word} " for word in self.opening.split()]
        words += islice(cycle(["a ", f"{self.MARK} ", "is ", "here. "]), self.tokens - len(words))
        thought = "".join(words[:cap])
        reply = self.answer(body) if callable(self.answer) else self.answer
        reply = (json.dumps(reply) if isinstance(reply, dict) else reply).split(" ")
        told = " ".join(reply[: max(0, cap - self.tokens)])
        closed = "\n</think>\n\n" * (cap > self.tokens)
        chunks = {
            "tags": ["<thi", "nk>\n", thought[:40], 0.005, thought[40:], closed[:5], closed[5:]],
            "closing": [thought[:40], 0.005, thought[40:], 0.005, closed[:5], closed[5:]],
            "hidden": [],
        }.get(self.way, [{self.way: thought[:40]}, {self.way: thought[40:]}])
        return Stream([*chunks, told], "length" if cap < self.tokens + len(reply) else "stop")


class ScriptedServer(ThreadingHTTPServer):
    """Use it in a `with` block."""

    def __init__(self, *script, then=anything, models=("scripted",), base="/v1"):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.script, self.then, self.models, self.base = list(script), then, models, base
        self.requests, self.headers = [], []
        self.closing = threading.Event()
        self.url = f"http://127.0.0.1:{self.server_port}{base}"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)

    def settings(self, **changes):
        from solo.seats.settings import GMSettings

        return GMSettings(**{"gm": "model", "base_url": self.url, "model": "scripted"} | changes)

    def seat(self, **changes):
        """A model seat that reaches this server through the real client."""
        from solo.seats.gm import build_seat

        seat = build_seat(self.settings(**changes))
        # The tests give the same results on a machine that has downloaded one.
        seat.narrator.classifier = None
        return seat

    def prompt(self, index=-1):
        """All the text of one request."""
        return "\n".join(message["content"] for message in self.requests[index]["messages"])


class _Handler(BaseHTTPRequestHandler):
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def do_GET(self):
        self.server.headers.append({k.lower(): v for k, v in self.headers.items()})
        if self.path != f"{self.server.base}/models":
            return self._refuse(Refusal(404, "Not Found"))
        listed = [m if isinstance(m, dict) else {"id": m} for m in self.server.models]
        return self._refuse(Refusal(200, {"object": "list", "data": listed}))

    def do_POST(self):
        server = self.server
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        if self.path != f"{server.base}/chat/completions":
            return self._refuse(Refusal(404, "Not Found"))
        server.requests.append(body)
        server.headers.append({k.lower(): v for k, v in self.headers.items()})
        # Warming the cache takes no step from the script.
        warming = body.get("max_tokens") == 1
        step = "." if warming else server.script.pop(0) if server.script else server.then
        while callable(step):
            step = step(body)
        if isinstance(step, Refusal):
            return self._refuse(step)
        if isinstance(step, dict):
            step = json.dumps(step)
        if isinstance(step, str):
            step = Stream([step[at : at + 12] for at in range(0, len(step), 12)])
        return self._stream(step, body)

    def _refuse(self, refusal):
        body = refusal.body
        if isinstance(body, str) and refusal.status != 200:
            body = {"error": {"message": body}}
        data = (body if isinstance(body, str) else json.dumps(body)).encode()
        self.send_response(refusal.status)
        kind = "text/html" if isinstance(body, str) else "application/json"
        for name, value in ({"content-type": kind} | refusal.headers).items():
            self.send_header(name, value)
        self.send_header("content-length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def _stream(self, stream, body):
        self.send_response(200)
        self.send_header("content-type", "text/event-stream")
        self.end_headers()
        self.wfile.write(event({"role": "assistant", "content": ""}))
        for chunk in stream.chunks:
            if isinstance(chunk, int | float):
                self.server.closing.wait(chunk)
            elif isinstance(chunk, bytes):
                self.wfile.write(chunk)
            else:
                self.wfile.write(event({"content": chunk} if isinstance(chunk, str) else chunk))
        if stream.finish:
            read = sum(len(message["content"]) for message in body["messages"]) // 4
            usage = {"prompt_tokens": read, "completion_tokens": len(stream.chunks)}
            self.wfile.write(event({}, stream.finish, usage=usage) + b"data: [DONE]\n\n")


def event(delta, finish=None, **more):
    """One server-sent event, as bytes."""
    choice = {"index": 0, "delta": delta, "finish_reason": finish}
    data = {"id": "scripted", "object": "chat.completion.chunk", "choices": [choice], **more}
    return f"data: {json.dumps(data, ensure_ascii=False)}\n\n".encode()
