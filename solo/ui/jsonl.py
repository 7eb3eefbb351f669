"""Play as JSON lines: one object a line in each direction. docs/json-lines.md is the contract."""

import json
import sys
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any, BinaryIO

from solo.core import Event, GMUnavailableError, MalformedAnswerError, SoloError
from solo.store import MovedOnError
from solo.table import Listener, Question, Table

LONGEST_LINE = 2_000_000

_SHAPES = 'Send {"answer": {...}} or {"say": "..."}.'


class _FirstReading:
    """Captures how a typed line was first read, to report with the next `ask` message."""

    def __init__(self) -> None:
        self._expected = False
        self._found: dict[str, Any] = {}

    def expect(self) -> None:
        self._expected = True

    def hear(self, event: Event) -> None:
        if self._expected and "reading" in event.data:
            self._expected, self._found = False, {"reading": event.data["reading"]}

    def take(self) -> dict[str, Any]:
        found, self._found, self._expected = self._found, {}, False
        return found


def play(table: Table, source: BinaryIO | None = None, sink: BinaryIO | None = None) -> int:
    """Play until /quit or the end of input, and give the exit status."""
    reading = _FirstReading()

    def show(event: Event) -> None:
        reading.hear(event)
        send(_event(event), sink)

    table.listener = Listener(event=show, rewind=reading.expect)
    lines = _lines(source or sys.stdin.buffer)
    table.welcome()
    while not table.over:
        try:
            question = table.advance()
            send(_ask(question) | reading.take(), sink)
        except MovedOnError as error:
            send({"type": "error", "message": str(error)}, sink)
            continue
        except SoloError as error:
            send({"type": "error", "message": str(error)}, sink)
            return 1
        if (line := next(lines, None)) is None:
            break
        if question.free_text:
            reading.expect()
        try:
            _take(table, line)
        except SoloError as error:
            send({"type": "error", "message": str(error)}, sink)
            if isinstance(error, GMUnavailableError):
                return 1
    return 0


def send(message: dict[str, Any], sink: BinaryIO | None = None) -> None:
    """Write one line. It is ASCII, so that no locale or line splitter can misread it."""
    sink = sink or sys.stdout.buffer
    sink.write(json.dumps(message).encode() + b"\n")
    sink.flush()


def _lines(source: BinaryIO) -> Iterator[bytes]:
    while line := source.readline(LONGEST_LINE + 1):
        more = line
        while len(more) > LONGEST_LINE and not more.endswith(b"\n"):
            more = source.readline(LONGEST_LINE + 1)
        yield line


def _take(table: Table, line: bytes) -> None:
    if len(line) > LONGEST_LINE:
        raise MalformedAnswerError(f"That line is over the limit of {LONGEST_LINE:,} bytes.")
    try:
        message = json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError):
        raise MalformedAnswerError(f"That is not a line of JSON in UTF-8. {_SHAPES}") from None
    if not isinstance(message, dict) or ("answer" in message) == ("say" in message):
        raise MalformedAnswerError(_SHAPES)
    position = message.get("position")
    if isinstance(message.get("say"), str):
        table.say(message["say"], position)
    elif isinstance(message.get("answer"), dict):
        table.answer(message["answer"], position, message.get("role"))
    else:
        raise MalformedAnswerError(_SHAPES)


def _event(event: Event) -> dict[str, Any]:
    """Build an event's message. A notice that is not stored has its panels in `text` as well."""
    text = "\n".join([event.text, *(panel.as_text() for panel in event.panels if not event.id)])
    more = event.model_dump(mode="json", exclude_defaults=True, exclude={"notes", "text"})
    told = {"kind": event.kind, "text": text, "role": event.role, "source": event.source}
    return {"type": "event"} | told | more


def _ask(question: Question) -> dict[str, Any]:
    return {
        "type": "ask",
        "id": question.id,
        "position": question.position,
        "role": question.role,
        "text": question.text,
        "free_text": question.free_text,
        "schema": question.schema,
        "suggested": question.suggested,
        "default": question.default,
        "who": question.who,
        "options": [
            {"field": field.name}
            | {k: v for k, v in asdict(option).items() if k not in ("story", "tags") and v != ""}
            for field in question.fields
            for option in field.options
        ],
        "panels": [panel.model_dump(mode="json") for panel in question.panels],
    }
