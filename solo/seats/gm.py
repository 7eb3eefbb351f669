"""From settings to a GM: what any interface needs to offer, fetch, try and seat one."""

import re
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from threading import Event as Flag
from typing import TYPE_CHECKING

from solo.content import home, typed_path
from solo.core import Seat, SoloError
from solo.core.text import printable
from solo.llm import catalog
from solo.llm.catalog import LOCAL_MODELS, LocalModel
from solo.llm.download import Progress, fetch, path_of
from solo.llm.embedded import Embedded
from solo.llm.endpoint import Endpoint
from solo.llm.request import Message, Request
from solo.seats.oracle import OracleSeat
from solo.seats.settings import GMSettings

if TYPE_CHECKING:
    from solo.seats.model import ModelSeat

SMALL_CONTEXT = 4096
"""What a server is taken to have until we are told more: some cut a long prompt in silence."""
HOSTED_CONTEXT = 16_384
"""Far less than hosted models take, since every token of every prompt is paid for."""


@dataclass(frozen=True, slots=True)
class Finding:
    """One result of trying a GM."""

    ok: bool
    text: str
    fix: str = ""


def build_seat(settings: GMSettings) -> Seat | None:
    """The GM's seat, or None for a person. It downloads nothing and calls no endpoint."""
    if settings.gm == "human":
        return None
    return OracleSeat() if settings.gm == "oracle" else _model_seat(settings)


def list_models(settings: GMSettings) -> list[str]:
    """The names that `model` may take, from the endpoint itself or from the catalog."""
    if settings.gm != "model":
        return list(LOCAL_MODELS) if settings.gm == "local" else []
    return sorted(_offered(settings.endpoint()))


def download_needed(settings: GMSettings) -> LocalModel | None:
    """The model that must be downloaded before these settings can be used, if any."""
    model = _local_model(settings) if settings.gm == "local" else None
    return model if model and not path_of(model, _models()).exists() else None


def download(settings: GMSettings, progress: Progress) -> None:
    """Fetch the model that the settings need. Have the player's consent first."""
    if model := download_needed(settings):
        fetch(model, _models(), progress)


def examine(settings: GMSettings) -> Iterator[Finding]:
    """Try a GM with two short calls, telling each result as it is found."""
    if settings.gm in ("oracle", "human"):
        yield Finding(True, f"The GM is {settings.describe()}, which needs no model.")
        return
    try:
        if settings.gm == "model":
            yield from _examine_endpoint(settings)
        with closing(_model_seat(settings)) as seat:
            yield from _examine_model(seat)
    except SoloError as error:
        yield Finding(False, getattr(error, "cause", str(error)), getattr(error, "fix", ""))


def _models() -> Path:
    return home() / "models"


def _local_model(settings: GMSettings) -> LocalModel | None:
    """The catalog's model that the settings name; None if they name a file."""
    if not settings.model:
        fetched = (m for m in LOCAL_MODELS.values() if path_of(m, _models()).exists())
        return next(fetched, catalog.RECOMMENDED)
    if model := catalog.find(settings.model):
        return model
    if not typed_path(settings.model).is_file():
        names = ", ".join(LOCAL_MODELS)
        raise SoloError(f"{settings.model} is neither a GGUF file nor one of {names}.")
    return None


def _context(settings: GMSettings, endpoint: Endpoint) -> int:
    return settings.context or (HOSTED_CONTEXT if endpoint.preset.paid else SMALL_CONTEXT)


def _model_seat(settings: GMSettings) -> "ModelSeat":
    embedded = None
    if settings.gm == "local":
        if missing := download_needed(settings):
            raise SoloError(
                f"{missing.title} has not been downloaded. To fetch it ({missing.size}), run: "
                f"solo gm --gm local --model {missing.name} --download"
            )
        model = _local_model(settings)
        path = path_of(model, _models()) if model else typed_path(settings.model)
        context = settings.context or (model.context if model else SMALL_CONTEXT)
        embedded = Embedded(path, context)
        endpoint, name = embedded.endpoint, "embedded"
    else:
        endpoint, name = settings.endpoint(), settings.model
        context = _context(settings, endpoint)
        _require_key(endpoint)

    from solo.llm.chat import EndpointChat
    from solo.seats.model import ModelSeat

    chat = EndpointChat(endpoint=endpoint, model=name)

    def close() -> None:
        chat.close()
        if embedded:
            embedded.close()

    free = endpoint.nearby and not endpoint.preset.paid and not (endpoint.key and not embedded)
    ahead = free if settings.work_ahead is None else settings.work_ahead
    hosted = endpoint.preset.paid or not endpoint.nearby
    return ModelSeat(
        chat,
        context,
        timeout=settings.timeout,
        work_ahead=ahead,
        latitude=settings.latitude or ("free" if hosted else "tight"),
        on_close=close,
    )


def _require_key(endpoint: Endpoint) -> None:
    if endpoint.preset.paid and not endpoint.key:
        raise SoloError(
            f"{endpoint.preset.title} needs a key. Put it in the environment variable "
            f"{endpoint.key_env}, or play without a model: --gm oracle"
        )


def _offered(endpoint: Endpoint) -> dict[str, int]:
    _require_key(endpoint)
    from solo.llm.chat import EndpointChat

    with closing(EndpointChat(endpoint=endpoint)) as chat:
        return chat.models()


def _examine_endpoint(settings: GMSettings) -> Iterator[Finding]:
    from solo.llm.failures import Failure

    endpoint = settings.endpoint()
    if endpoint.key:
        yield Finding(True, f"The key comes from {endpoint.key_env}.")
    try:
        offered = _offered(endpoint)
    except Failure as failure:
        if failure.kind != "route":
            raise
        yield Finding(True, "The endpoint lists no models; it may still answer.")
        return
    names = ", ".join(sorted(offered)[:40]) + ", …" * (len(offered) > 40)
    yield Finding(True, f"The endpoint answers, and offers: {names or 'no models'}.")
    only = next(iter(offered.values())) if len(offered) == 1 else 0
    window, context = offered.get(settings.model, only), _context(settings, endpoint)
    if 0 < window < context:
        text = f"Its context is {window:,} tokens, and prompts may take {context:,}."
        yield Finding(False, text, f"Pass --context {window}, or give the server a larger one.")
    elif endpoint.preset.id == "ollama" and context > SMALL_CONTEXT:
        text = "Ollama drops old messages in silence when its own context is smaller than ours."
        yield Finding(True, text, f"Start it with OLLAMA_CONTEXT_LENGTH={context}.")
    else:
        more = f"It has room for up to --context {window}." if window > context else ""
        yield Finding(True, f"Prompts are kept within {context:,} tokens.", more)


def _examine_model(seat: "ModelSeat") -> Iterator[Finding]:
    began = time.monotonic()
    system = Message("system", "You tell stories.")
    prose = Request(
        [system, Message("user", "Describe a harbour in one short sentence.")],
        40,
        question="prose doctor",
    )
    # A model that thinks first is given room for it from the second call on.
    text = seat.caller.call(prose, Flag()).text or seat.caller.call(prose, Flag()).text
    if not text:
        fix = "Choose another model, or turn its thinking off in the server."
        yield Finding(False, "The model wrote nothing that could be shown.", fix)
        return
    sample = " ".join(printable(text).split())[:120]
    yield Finding(True, f"It wrote, in {time.monotonic() - began:.1f} s: {sample}")

    schema = {
        "type": "object",
        "properties": {"wet": {"type": "boolean"}},
        "required": ["wet"],
        "additionalProperties": False,
    }
    question = Message("user", 'Is the sea wet? Answer in JSON: {"wet": true or false}')
    answer = seat.caller.call(
        Request([system, question], 30, schema=schema, question="decision doctor"), Flag()
    ).text
    if re.search(r"wet\W+(true|false)", answer, re.I):
        yield Finding(True, "It can fill in a form.")
    else:
        fix = "Choose a stronger model, or the oracle will make most of its decisions."
        yield Finding(False, "It did not answer a simple form in JSON.", fix)
    if refused := sorted(getattr(seat.caller.model, "refused", ())):
        yield Finding(True, f"It refuses {', '.join(refused)}, which solo does without.")
