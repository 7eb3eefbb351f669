"""Recording a real model's replies, and replaying them with no network."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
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
    """An open cassette. While it records, a call waits to be kept or discarded."""

    def __init__(self, path: Path, *, record: bool, append: bool) -> None:
        self.path, self.records = path, record
        self.interactions: list[Interaction] = []
        self.values: dict[str, Any] = {}
        """What `remembered` has stored."""
        if append or not record:
            self.interactions, self.values = cassette_file.read(path)
        self.vcr: Any = None

    def __len__(self) -> int:
        return len(self.interactions)

    def unplayed(self) -> list[dict[str, Any]]:
        """The bodies of the requests whose replies have not been played."""
        return [
            json.loads(each["request"]["body"])
            for number, each in enumerate(self.interactions)
            if not self.vcr.play_counts.get(number)
        ]

    def keep(self) -> None:
        """Add the calls that wait to the recording."""
        calls = (cassette_file.interaction(*pair) for pair in self.vcr.data)
        self.interactions += filter(None, calls)
        self.discard()

    def discard(self) -> None:
        """Forget the calls that wait: those for an answer that was never given."""
        self.vcr.data.clear()

    def save(self) -> None:
        """Write what has been kept."""
        cassette_file.write(self.path, self.interactions, self.values)


class _Persister:
    """Gives vcrpy the interactions that it may play, and keeps it from writing any file."""

    def __init__(self, interactions: list[Interaction]) -> None:
        self._interactions = interactions

    def load_cassette(self, *_: object, **__: object) -> tuple[list[Any], list[Any]]:
        from vcr.request import Request  # type: ignore[import-untyped]

        requests, responses = [], []
        for each in self._interactions:
            requests.append(Request(**each["request"]))
            body = each["response"]["body"]["string"].encode()
            responses.append(each["response"] | {"body": {"string": body}})
        return requests, responses

    def save_cassette(self, *_: object, **__: object) -> None:
        pass


_open: list[Cassette] = []


def playing() -> bool:
    """Whether a cassette is open. vcrpy patches every thread, so background work must wait."""
    return bool(_open)


@contextmanager
def cassette(path: Path, *, record: bool = False, append: bool = False) -> Iterator[Cassette]:
    """Replay the calls made inside from `path`, or record them there: anew, or after the rest.

    A recording is saved at the end, unless an exception ends it.
    """
    import vcr  # type: ignore[import-untyped]

    opened = Cassette(path, record=record, append=append)
    player = vcr.VCR(decode_compressed_response=True, before_record_request=_scrubbed)
    player.register_persister(_Persister([] if record else opened.interactions))
    player.register_matcher("prompt", _same_prompt)
    mode = "all" if record else "none"
    with player.use_cassette(str(path), record_mode=mode, match_on=["method", "prompt"]) as tape:
        opened.vcr = tape
        _open.append(opened)
        try:
            yield opened
        finally:
            _open.pop()
    if record:
        opened.keep()
        opened.save()


def remembered(key: str, compute: Callable[[], T]) -> T:
    """A plain value that does not come over HTTP, such as a local classifier's verdict.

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
    """Raise CassetteMissError if that is what an error amounts to."""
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


def _same_prompt(one: Any, other: Any) -> bool:
    """Whether two bodies ask the same thing, whatever the dialect of the endpoint."""
    first, second = _asked(one.body), _asked(other.body)
    return first[0] == second[0] and (first[1] == second[1] or None in (first[1], second[1]))


@lru_cache(maxsize=1024)
def _asked(body: bytes | None) -> tuple[object, object]:
    fields = json.loads(body or "{}")
    return without_system(fields.get("messages", ())), schema_of(fields)
