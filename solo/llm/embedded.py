"""llama.cpp inside this process. It speaks HTTP on loopback, so the one client serves it too."""

import os
import secrets
from importlib.util import find_spec
from pathlib import Path

from solo.core import SoloError
from solo.llm.endpoint import Endpoint
from solo.llm.presets import PRESETS

BATCH = 32
"""The tokens read between two chances to stop. More is a little faster, and slow to give way."""

SMOLLM3_TEMPLATE = (
    "{% for message in messages %}{{ '<|im_start|>' + message.role + '\\n' }}"
    "{% if message.role == 'assistant' %}{{ '<think>\\n\\n</think>\\n' }}{% endif %}"
    "{{ message.content + '<|im_end|>\\n' }}{% endfor %}"
    "{% if add_generation_prompt %}{{ '<|im_start|>assistant\\n<think>\\n\\n</think>\\n' }}"
    "{% endif %}"
)
"""What SmolLM3's own template writes under `/system_override` and `/no_think`.

Left to itself, it puts today's date first, which costs the prompt cache at midnight.
"""


def require(*modules: str) -> None:
    """Raise unless these parts of the `local` extra are installed."""
    if not all(map(find_spec, modules)):
        raise SoloError(
            "The embedded model needs solo's `local` extra. In solo's folder, run: "
            'pip install ".[local]"'
        )


class Embedded:
    """A running model. It stops when it is closed or collected."""

    def __init__(self, path: Path, context: int) -> None:
        require("xllamacpp")
        try:
            with path.open("rb") as file:
                head = file.read(128)
        except OSError as error:
            raise SoloError(f"Cannot read {path}: {error.strerror}.") from None
        if not head.startswith(b"GGUF"):
            raise SoloError(f"{path} is not a GGUF file.")

        # Threads that spin while they wait all but stop when another program wants a core.
        os.environ.setdefault("OMP_WAIT_POLICY", "passive")
        import xllamacpp  # type: ignore[import-untyped]

        # Other programs on this machine, web pages included, can reach a loopback port.
        key = secrets.token_urlsafe()
        params = xllamacpp.CommonParams()
        params.model.path = str(path)
        params.model_alias = {"embedded"}
        params.hostnames, params.port, params.api_keys = ["127.0.0.1"], 0, [key]
        # A GGUF file begins with the name of its architecture.
        if b"smollm3" in head:
            params.chat_template = SMOLLM3_TEMPLATE
        params.ui = params.endpoint_slots = False
        params.verbosity = 0
        params.n_ctx, params.n_parallel = context, 1
        params.n_batch = params.n_ubatch = BATCH
        # A prompt that differs this much from the last has the last one put by in the cache.
        params.cache_ram_mib = 2048
        params.slot_prompt_similarity = 0.8
        try:
            self._server = xllamacpp.Server(params)
        except RuntimeError:
            raise SoloError(
                f"{path} could not be loaded. It may be damaged, of a kind that llama.cpp does "
                "not know, or too large for this machine's memory at this --context."
            ) from None
        url = f"{self._server.listening_address}/v1"
        self.endpoint = Endpoint((url,), PRESETS["llamacpp"], key=key)

    def close(self) -> None:
        self._server = None
