"""The classifier: a small natural language inference (NLI) model, run through ONNX."""

import json
import shutil
from collections.abc import Callable
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from solo.core import SoloError
from solo.llm.catalog import Source
from solo.llm.download import Progress, TransferError, get

SOURCE = Source(
    "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli",
    ("config.json", "tokenizer.json", "model.safetensors"),
    380_000_000,
)
_RUNTIME = ("numpy", "onnxruntime", "tokenizers")
_LONGEST = 512
"""The most tokens that it reads. A longer text loses its start."""


class Chances(NamedTuple):
    """The probabilities that a text entails a statement, and that it contradicts it."""

    entailment: float
    contradiction: float


Infer: TypeAlias = Callable[[str, str], Chances]


class Classifier:
    """The NLI model in solo's folder of models. It is loaded on first use."""

    def __init__(self, models: Path) -> None:
        self.folder = models / "classifier"

    @property
    def ready(self) -> bool:
        """Whether it has been downloaded, and the `local` extra is there to run it."""
        return self.folder.is_dir() and all(map(find_spec, _RUNTIME))

    def fetch(self, progress: Progress) -> None:
        """Download the weights and convert them to ONNX. The folder appears only when complete."""
        if missing := [name for name in (*_RUNTIME, "onnx", "safetensors") if not find_spec(name)]:
            raise SoloError(
                f"The classifier needs {', '.join(missing)}, from solo's `local` extra. "
                'In solo\'s folder, run: pip install ".[local]"'
            )
        from solo.llm.deberta import convert

        work = self.folder.with_suffix(".part")
        try:
            get(SOURCE, work, progress)
            convert(work, work / "model.onnx")
            (work / "model.safetensors").unlink()
            shutil.rmtree(self.folder, ignore_errors=True)
            work.replace(self.folder)
        except TransferError as error:
            raise SoloError(f"The classifier could not be downloaded: {error}.") from None
        except (ValueError, LookupError):
            # Small files have no checksum, so a proxy's page in place of one is first noticed here.
            raise SoloError("The classifier was downloaded, but could not be converted.") from None
        except OSError as error:
            raise SoloError(f"Cannot write to {work.parent}: {error.strerror}.") from None

    def infer(self, text: str, statement: str) -> Chances:
        """Score whether a text entails or contradicts a statement."""
        import numpy as np

        tokenizer, session, labels = self._loaded
        tokens = np.array(tokenizer.encode((text, statement)).ids, dtype=np.int64)
        chances = dict(zip(labels, session.run(None, {"tokens": tokens})[0][0], strict=True))
        return Chances(float(chances["entailment"]), float(chances["contradiction"]))

    @cached_property
    def _loaded(self) -> tuple[Any, Any, list[str]]:
        import onnxruntime
        from tokenizers import Tokenizer, Truncation

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        # The GM's model may want the other cores.
        options.intra_op_num_threads = 1
        try:
            tokenizer = Tokenizer.from_file(str(self.folder / "tokenizer.json"))
            session = onnxruntime.InferenceSession(self.folder / "model.onnx", options)
        except Exception:  # Neither library has a common class for its errors.
            fix = "Delete that folder to play without it."
            raise SoloError(f"The classifier in {self.folder} is damaged. {fix}") from None
        tokenizer.truncation = Truncation(_LONGEST, direction="left")
        labels = json.loads(session.get_modelmeta().custom_metadata_map["labels"])
        return tokenizer.compile(), session, [labels[key] for key in sorted(labels)]
