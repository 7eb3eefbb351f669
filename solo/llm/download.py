"""Fetching a model from the hub once, and making sure that it arrived whole."""

import hashlib
import logging
import os
import re
import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from solo.core import SoloError
from solo.llm.catalog import RECOMMENDED, SMALLER, LocalModel, Source
from solo.llm.embedded import require
from solo.llm.errors import SetupError

if TYPE_CHECKING:
    from huggingface_hub import HfFileMetadata

Progress: TypeAlias = Callable[[str, int, int], None]
"""A progress callback, given the stage's name, the amount done and the total."""
_Count: TypeAlias = Callable[[str, int], None]
"""A progress callback for one file, given the stage's name and the bytes done."""

_BLOCK = 1 << 23
_CONVERTING_ROOM = 1.6
"""The disk space that weights and their conversion take, as a multiple of the weights'."""


class TransferError(SoloError):
    """A download failed. `refused` means that trying again will not help."""

    def __init__(self, cause: str, *, refused: bool = False) -> None:
        super().__init__(cause)
        self.refused = refused


class HubError(SetupError):
    """The hub refused a model. `instead` is another to offer."""

    def __init__(self, model: LocalModel, cause: str) -> None:
        self.instead = SMALLER if model is RECOMMENDED else RECOMMENDED
        super().__init__(
            f"{model.title} could not be downloaded: {cause}.",
            f"Try {self.instead.title}.",
            f"Pass `--model {self.instead.name}`, or a GGUF file as --model.",
        )


def path_of(model: LocalModel, folder: Path) -> Path:
    """The path of a downloaded model. The file exists only once it is complete."""
    return folder / f"{model.name}.gguf"


def fetch(model: LocalModel, folder: Path, progress: Progress) -> Path:
    """Download a model into `folder`, check it, and convert it if need be."""
    require("xllamacpp")
    target, work = path_of(model, folder), folder / f"{model.name}.part"
    try:
        _first_offered(model, work, progress).replace(target)
    except TransferError as error:
        with suppress(OSError):
            work.rmdir()
        if error.refused:
            raise HubError(model, str(error)) from None
        kept = " What has arrived is kept." * work.exists()
        cause = f"{model.title} could not be downloaded: {error}."
        raise SetupError(cause, f"Try again.{kept}") from None
    except OSError as error:
        raise SoloError(f"Cannot write the model to {folder}: {error.strerror}.") from None
    shutil.rmtree(work, ignore_errors=True)
    return target


def get(source: Source, folder: Path, progress: Progress) -> None:
    """Download a source's files into `folder`, resuming any partial download."""
    # The hub's client reads this as it is imported.
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    require("huggingface_hub")
    import httpx2
    from huggingface_hub import errors, get_hf_file_metadata, hf_hub_url

    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    try:
        listed = {
            name: get_hf_file_metadata(hf_hub_url(source.repo, name), token=False)
            for name in source.files
        }
        before, total = 0, sum(file.size or 0 for file in listed.values())
        for name, file in listed.items():

            def tell(stage: str, done: int, before: int = before) -> None:
                progress(stage, before + done, total)

            url = hf_hub_url(source.repo, name, revision=file.commit_hash)
            _get_file(url, file, folder / name, tell)
            before += file.size or 0
    except (errors.HfHubHTTPError, httpx2.HTTPStatusError) as error:
        status = error.response.status_code
        refused = status < 500 and status not in (408, 429)
        cause = f"the hub refused it ({status})" if refused else f"the hub answered {status}"
        raise TransferError(cause, refused=refused) from None
    except (httpx2.HTTPError, errors.OfflineModeIsEnabled) as error:
        detail = str(error).rstrip(".") or type(error).__name__
        raise TransferError(f"the connection to the hub failed ({detail})") from None


def _first_offered(model: LocalModel, work: Path, progress: Progress) -> Path:
    """Download the GGUF file from the first source that the hub does not refuse."""
    *preferred, last = model.sources
    for source in preferred:
        try:
            return _gguf_from(source, model, work, progress)
        except TransferError as error:
            if not error.refused:
                raise
    return _gguf_from(last, model, work, progress)


def _gguf_from(source: Source, model: LocalModel, work: Path, progress: Progress) -> Path:
    work.mkdir(parents=True, exist_ok=True)
    held = sum(file.stat().st_size for file in work.rglob("*"))
    needed = source.bytes * (1 if source.is_gguf else _CONVERTING_ROOM) - held
    if shutil.disk_usage(work).free < needed:
        raise SoloError(f"{model.title} needs {needed / 1e9:.1f} GB free in {work.parent}.")
    if source.is_gguf:
        get(source, work, progress)
        return work / source.files[0]
    require("gguf", "ml_dtypes", "safetensors")
    from solo.llm.convert import convert

    get(source, work, progress)
    convert(work, work / "converted.gguf", model.title, model.precision, progress)
    return work / "converted.gguf"


def _get_file(url: str, listed: "HfFileMetadata", path: Path, progress: _Count) -> None:
    """Fetch one file by plain HTTP: the hub's own downloader deletes an interrupted file."""
    import httpx2

    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch()
    # Only large files are listed with their SHA-256. The others are cheap to fetch again.
    hashed = re.fullmatch(r"[0-9a-f]{64}", listed.etag or "")
    if not hashed:
        _append(url, path, 0, progress)
    while hashed and (held := path.stat().st_size) < (listed.size or 0):
        try:
            _append(url, path, held, progress)
        except httpx2.TransportError:
            if path.stat().st_size <= held:
                raise
        if path.stat().st_size <= held:
            break
    # llama.cpp loads a damaged file without complaint, and then writes nonsense.
    if hashed and _sha256(path, progress) != listed.etag:
        path.unlink()
        raise TransferError(f"{path.name} arrived damaged, and was deleted")


def _append(url: str, path: Path, held: int, progress: _Count) -> None:
    """Resume a download after `held` bytes, or restart it if the server ignores the range."""
    from huggingface_hub import constants, get_session

    headers = {"accept-encoding": "identity"} | ({"range": f"bytes={held}-"} if held else {})
    timeout = constants.HF_HUB_DOWNLOAD_TIMEOUT
    with get_session().stream("GET", url, headers=headers, timeout=timeout) as response:
        response.raise_for_status()
        with path.open("ab" if response.status_code == 206 else "wb") as file:
            shown = 0
            for block in response.iter_bytes():
                file.write(block)
                if file.tell() - shown > _BLOCK:
                    progress("Downloading", shown := file.tell())
            progress("Downloading", file.tell())


def _sha256(path: Path, progress: _Count) -> str:
    digest = hashlib.sha256()
    with path.open("rb") as file:
        while block := file.read(_BLOCK):
            digest.update(block)
            progress("Checking", file.tell())
    return digest.hexdigest()
