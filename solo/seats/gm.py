"""Building, downloading and testing the GM that some settings describe, for any interface."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from threading import Event as Flag
from typing import TYPE_CHECKING

from solo.content import home, typed_path
from solo.core import Seat, SoloError
from solo.core.text import listed
from solo.llm import catalog
from solo.llm.catalog import LOCAL_MODELS, LocalModel
from solo.llm.download import Progress, fetch, path_of
from solo.llm.embedded import Embedded, gpus
from solo.llm.endpoint import Endpoint
from solo.llm.errors import SetupError
from solo.llm.inference import Classifier
from solo.seats.audition import Audition, Diagnostic
from solo.seats.oracle import OracleSeat
from solo.seats.settings import GMSettings

if TYPE_CHECKING:
    from solo.seats.model import ModelSeat

SMALL_CONTEXT = 4096
"""The context assumed for a local server. It is small, as some silently truncate a long prompt."""
HOSTED_CONTEXT = 16_384
"""The default context for a paid model. It is kept small, since every prompt token costs money."""


def build_seat(settings: GMSettings) -> Seat | None:
    """Build the GM's seat, or None for a person. It downloads nothing and calls no endpoint."""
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
    """Download the model that the settings need. The caller must have the player's consent."""
    if model := download_needed(settings):
        fetch(model, _models(), progress)


def download_classifier(progress: Progress) -> None:
    """Fetch the classifier, which from then on judges any model's passages."""
    if not (classifier := Classifier(_models())).ready:
        classifier.fetch(progress)


def examine(settings: GMSettings, stop: Flag | None = None) -> Iterator[Diagnostic]:
    """Test a GM's endpoint and model, yielding each result as it is found."""
    if settings.gm in ("oracle", "human"):
        yield Diagnostic(True, f"The GM is {settings.describe()}, which needs no model.")
        return
    try:
        if settings.gm == "model":
            yield from _examine_endpoint(settings)
        with closing(_model_seat(settings)) as seat:
            if settings.gm == "local":
                yield Diagnostic(True, f"It runs on {listed(gpus()) or 'the processor'}.")
            yield from Audition(seat, stop or Flag()).diagnostics()
    except SetupError as error:
        yield Diagnostic(False, error.cause, error.fix, error.terminal)
    except SoloError as error:
        yield Diagnostic(False, str(error))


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
            raise SetupError(
                f"{missing.title} has not been downloaded ({missing.size}).",
                terminal=f"To fetch it, run: solo gm --gm local --model {missing.name} --download",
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
    from solo.seats.guards import ClassifierJudge
    from solo.seats.model import ModelSeat

    chat = EndpointChat(endpoint=endpoint, model=name, sampler=settings.sampler)
    second = None
    if settings.second_model:
        second = EndpointChat(endpoint=endpoint, model=settings.second_model)

    def close() -> None:
        for each in filter(None, (chat, second)):
            each.close()
        if embedded:
            embedded.close()

    free = endpoint.nearby and not endpoint.preset.paid and not (endpoint.key and not embedded)
    ahead = free if settings.work_ahead is None else settings.work_ahead
    seat = ModelSeat(
        chat,
        context,
        timeout=settings.timeout,
        work_ahead=ahead,
        latitude=settings.latitude or ("free" if endpoint.hosted else "tight"),
        on_close=close,
    )
    seat.caller.temperature = settings.temperature
    if (classifier := Classifier(_models())).ready:
        seat.narrator.classifier = ClassifierJudge(classifier.infer)
    if second:
        seat.caller.use_second(second)
    return seat


def _require_key(endpoint: Endpoint) -> None:
    if endpoint.preset.paid and not endpoint.key:
        raise SetupError(
            f"{endpoint.preset.title} needs a key.",
            f"Put it in the environment variable {endpoint.key_env}, and start solo again.",
            "The oracle needs none: --gm oracle",
        )


def _offered(endpoint: Endpoint) -> dict[str, int]:
    _require_key(endpoint)
    from solo.llm.chat import EndpointChat

    with closing(EndpointChat(endpoint=endpoint)) as chat:
        return chat.models()


def _examine_endpoint(settings: GMSettings) -> Iterator[Diagnostic]:
    from solo.llm.failures import Failure

    endpoint = settings.endpoint()
    if endpoint.key:
        yield Diagnostic(True, f"The key comes from {endpoint.key_env}.")
    try:
        offered = _offered(endpoint)
    except Failure as failure:
        if failure.kind != "route":
            raise
        # Some endpoints list no models, and the audition will show whether this is one at all.
        return
    names = ", ".join(sorted(offered)[:40]) + ", …" * (len(offered) > 40)
    yield Diagnostic(True, f"The endpoint answers, and offers: {names or 'no models'}.")
    only = next(iter(offered.values())) if len(offered) == 1 else 0
    window, context = offered.get(settings.model, only), _context(settings, endpoint)
    if 0 < window < context:
        text = f"Its context is {window:,} tokens, and prompts may take {context:,}."
        fix = f"Set the context to {window}, or give the server a larger one."
        yield Diagnostic(False, text, fix, f"The flag is --context {window}.")
    elif endpoint.preset.id == "ollama" and context > SMALL_CONTEXT:
        text = "Ollama drops old messages in silence when its own context is smaller than ours."
        fix = f"Set Ollama's context length to {context}."
        yield Diagnostic(True, text, fix, f"Start it with OLLAMA_CONTEXT_LENGTH={context}.")
    else:
        more = f"It has room for a context of up to {window}." if window > context else ""
        yield Diagnostic(True, f"Prompts are kept within {context:,} tokens.", more)
