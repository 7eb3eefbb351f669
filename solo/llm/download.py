"""Fetching a model from the hub once, and making sure that it arrived whole."""

import hashlib
import logging
import os
import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeAlias

from solo.core import SoloError
from solo.llm.catalog import RECOMMENDED, SMALLER, LocalModel
from solo.llm.embedded import require

Progress: TypeAlias = Callable[[str, int, int], None]
"""Takes what is being done, and how much of how much."""

CONFIGS = ("config.json", "tokenizer.json", "tokenizer_config.json")
_BLOCK = 1 << 23


class HubError(SoloError):
    """The hub did not hand a model over. Another may yet be had."""

    def __init__(self, model: LocalModel, cause: str) -> None:
        self.instead = SMALLER if model is RECOMMENDED else RECOMMENDED
        self.cause = f"{model.title} could not be downloaded: {cause}."
        super().__init__(
            f"{self.cause} Try {self.instead.title} with `--model {self.instead.name}`, "
            "or pass a GGUF file as --model."
        )


def path_of(model: LocalModel, folder: Path) -> Path:
    """Where a model lies once it has been fetched. Nothing is there until it is whole."""
    return folder / f"{model.name}.gguf"


def fetch(model: LocalModel, folder: Path, progress: Progress) -> Path:
    """Download a model into `folder`, check it, and convert it if need be."""
    # The hub's client reads this as it is imported.
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    converted = not model.files[0].endswith(".gguf")
    require("xllamacpp", "huggingface_hub", "gguf", "ml_dtypes", "safetensors")
    target, work = path_of(model, folder), folder / f"{model.name}.part"
    try:
        work.mkdir(parents=True, exist_ok=True)
        held = sum(file.stat().st_size for file in work.rglob("*"))
        needed = model.bytes * (1.6 if converted else 1) - held
        if shutil.disk_usage(work).free < needed:
            raise SoloError(f"{model.title} needs {needed / 1e9:.1f} GB free in {folder}.")
        weights = _download(model, work, progress)
        if converted:
            from solo.llm.convert import convert

            weights = work / "converted.gguf"
            convert(work, weights, model.title, model.precision, progress)
        weights.replace(target)
    except HubError:
        # What has arrived is kept for the next try.
        with suppress(OSError):
            work.rmdir()
        raise
    except OSError as error:
        raise SoloError(f"Cannot write the model to {folder}: {error.strerror}.") from None
    shutil.rmtree(work, ignore_errors=True)
    return target


def _download(model: LocalModel, work: Path, progress: Progress) -> Path:
    import httpx2
    from huggingface_hub import errors, get_hf_file_metadata, hf_hub_download, hf_hub_url

    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    small = [] if model.files[0].endswith(".gguf") else list(CONFIGS)
    small += ["chat_template.jinja"] * (model is RECOMMENDED)
    try:
        listed = [get_hf_file_metadata(hf_hub_url(model.repo, f), token=False) for f in model.files]
        for name in (*small, *model.files):
            shown = progress if name in model.files else lambda *_: None
            hf_hub_download(
                model.repo,
                name,
                revision=listed[0].commit_hash,
                local_dir=work,
                token=False,
                tqdm_class=_bar(shown),
            )
    except errors.HfHubHTTPError as error:
        raise HubError(model, f"the hub refused it ({error.response.status_code})") from None
    except (httpx2.HTTPError, errors.LocalEntryNotFoundError, errors.OfflineModeIsEnabled):
        raise HubError(model, "the hub cannot be reached") from None
    # llama.cpp loads a damaged file without complaint, and then writes nonsense.
    if [_sha256(work / f, progress) for f in model.files] != [each.etag for each in listed]:
        shutil.rmtree(work)
        raise SoloError(f"{model.title} arrived damaged, and was deleted. Try again.")
    return work / model.files[0]


def _bar(progress: Progress) -> Any:
    from tqdm import tqdm  # type: ignore[import-untyped]

    class Bar(tqdm):  # type: ignore[misc]
        def __init__(self, *args: Any, **kwargs: Any) -> None:
            self.done = kwargs.get("initial") or 0
            super().__init__(total=kwargs.get("total"), disable=True)

        def update(self, n: float | None = 1) -> None:
            self.done += n or 0
            progress("Downloading", int(self.done), int(self.total or 0))

    return Bar


def _sha256(path: Path, progress: Progress) -> str:
    digest, total = hashlib.sha256(), path.stat().st_size
    with path.open("rb") as file:
        while block := file.read(_BLOCK):
            digest.update(block)
            progress("Checking", file.tell(), total)
    return digest.hexdigest()
