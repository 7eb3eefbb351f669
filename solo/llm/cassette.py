"""Recording a real model's replies, and replaying them with no network."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar, cast

from solo.core import SoloError
from solo.llm import cassette_file
from solo.llm.cassette_file import HOST, QUESTION, Interaction, schema_of
from solo.llm.dialect import without_system

T = TypeVar("T")


class CassetteMissError(SoloError):
    """A prompt is not among those recorded."""


class Cassette:
    """An open cassette. In recording, each call is pending until `keep` or `discard`."""

    def __init__(
        self, path: Path, *, record: bool, draft: Path | None, earlier: Sequence[Path]
    ) -> None:
        self.path, self.records = path, record
        self.interactions: list[Interaction] = []
        self.values: dict[str, Any] = {}
        """What `remembered` has stored."""
        self.playable: list[Interaction] = []
        self.played: set[int] = set()
        self._draft = draft
        self._waiting: list[Interaction] = []
        if not record:
            self.interactions, self.values = cassette_file.read(path)
            self.playable = list(self.interactions)
        for found in (cassette_file.read(each)[0] for each in earlier if each.exists()):
            self.playable += [each for each in found if each not in self.playable]

    def __len__(self) -> int:
        return len(self.interactions)

    def unplayed(self) -> list[dict[str, Any]]:
        """The bodies of the requests whose replies have not been played."""
        return [
            json.loads(each["request"]["body"])
            for number, each in enumerate(self.playable)
            if number not in self.played
        ]

    def find(self, request: Any) -> int | None:
        """Return the index of the first unplayed call with the same prompt."""
        for number, each in enumerate(self.playable if request.method == "POST" else ()):
            if number not in self.played and _same_prompt(request.body, each["request"]["body"]):
                return number
        return None

    def play(self, request: Any) -> Interaction:
        number = self.find(request)
        assert number is not None
        self.played.add(number)
        self._waiting.append(self.playable[number])
        return self.playable[number]

    def add(self, call: Interaction) -> None:
        """Add a new call as pending, and write it to the draft at once."""
        self.played.add(len(self.playable))
        self.playable.append(call)
        self._waiting.append(call)
        if self._draft:
            cassette_file.write(self._draft, self.playable, {})

    def keep(self) -> None:
        """Add the pending calls to the recording."""
        self.interactions += self._waiting
        self.discard()

    def discard(self) -> None:
        """Drop the pending calls, whose question was stopped or failed."""
        self._waiting = []

    def save(self) -> None:
        """Write the kept calls to the cassette's file."""
        cassette_file.write(self.path, self.interactions, self.values)


def _player(opened: Cassette) -> Any:
    """Make a vcrpy cassette class that intercepts HTTP calls and stores them in `opened`."""
    from vcr.cassette import Cassette as Base  # type: ignore[import-untyped]

    class Player(Base):  # type: ignore[misc]
        @classmethod
        def load(cls, **config: Any) -> Any:
            return cls(**config)

        def can_play_response_for(self, request: Any) -> bool:
            return opened.find(request) is not None

        def play_response(self, request: Any) -> dict[str, Any]:
            response: dict[str, Any] = deepcopy(opened.play(request)["response"])
            return response | {"body": {"string": response["body"]["string"].encode()}}

        def append(self, request: Any, response: Any) -> None:
            super().append(request, response)
            self.dirty = False
            if call := cassette_file.interaction(*self.data.pop()):
                opened.add(call)

    return Player


_open: list[Cassette] = []


def playing() -> bool:
    """Whether a cassette is open. vcrpy patches every thread, so background work must wait."""
    return bool(_open)


@contextmanager
def cassette(
    path: Path, *, record: bool = False, draft: Path | None = None, earlier: Sequence[Path] = ()
) -> Iterator[Cassette]:
    """Replay the calls made inside from `path`, or record them there.

    A recording is saved at the end, unless an exception ends it. Until then each reply is kept in
    `draft`. A call that one of the `earlier` cassettes holds is not made again.
    """
    import vcr  # type: ignore[import-untyped]

    opened = Cassette(path, record=record, draft=draft, earlier=earlier)
    config = vcr.VCR(
        decode_compressed_response=True, before_record_request=_scrubbed
    ).get_merged_config(path=str(path), record_mode="new_episodes" if record else "none")
    with _player(opened).use(**config):
        _open.append(opened)
        try:
            yield opened
        finally:
            _open.pop()
    if record:
        opened.keep()
        opened.save()
        if draft:
            draft.unlink(missing_ok=True)


def remembered(key: str, compute: Callable[[], T]) -> T:
    """Record or replay a JSON value that does not come over HTTP, such as a classifier's verdict.

    A recording stores it, and a replay gives it back without `compute`, on any machine.
    """
    if not _open:
        return compute()
    opened = _open[-1]
    if key not in opened.values:
        if not opened.records:
            raise CassetteMissError(f"{opened.path.name} holds no value for {key[:200]!r}.")
        opened.values[key] = json.loads(json.dumps(compute()))
    return cast(T, opened.values[key])


def raise_if_miss(error: BaseException) -> None:
    """Convert vcrpy's error for an unrecorded request into CassetteMissError."""
    if not _open:
        return
    from vcr import errors

    if isinstance(error, errors.CannotOverwriteExistingCassetteException):
        body = json.loads(error.failed_request.body or "{}")
        asked = body["messages"][-1]["content"][-400:] if "messages" in body else "the model list"
        raise CassetteMissError(
            f"{_open[-1].path.name} holds no reply to this prompt, so the prompts or the play have "
            f"changed. Record it again with --record. The prompt ends:\n{asked}"
        ) from None


def _scrubbed(request: Any) -> Any:
    """Keep the endpoint's address and key out of vcrpy's log and messages."""
    request.headers = {QUESTION: request.headers.get(QUESTION, "")}
    request.uri = HOST + ("/models" if request.method == "GET" else "/chat/completions")
    return request


def _same_prompt(one: bytes | str, other: bytes | str) -> bool:
    """Whether two bodies ask the same thing, whatever the dialect of the endpoint."""
    first, second = _asked(one), _asked(other)
    return first[0] == second[0] and (first[1] == second[1] or None in (first[1], second[1]))


@lru_cache(maxsize=1024)
def _asked(body: bytes | str | None) -> tuple[object, object]:
    fields = json.loads(body or "{}")
    return without_system(fields.get("messages", ())), schema_of(fields)
