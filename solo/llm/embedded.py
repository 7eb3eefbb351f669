"""llama.cpp inside this process. It speaks HTTP on loopback, so the one client serves it too."""

import os
import platform
import secrets
from importlib import import_module
from pathlib import Path
from typing import Any

from solo.core import SoloError
from solo.llm.catalog import PROMPT_CACHE_MIB
from solo.llm.endpoint import Endpoint
from solo.llm.errors import SetupError
from solo.llm.presets import PRESETS

CPU_BATCH = 32
"""Prompt tokens in a batch, which cannot be interrupted. More is faster, but slower to stop."""
GPU_BATCH = 512

BUILT_FOR = {
    "Linux": ("x86_64", "aarch64"),
    "Darwin": ("x86_64", "arm64"),
    "Windows": ("AMD64",),
}
"""The systems and processors that xllamacpp has wheels for. pyproject.toml has the same list."""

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
    """Raise unless these parts of the `local` extra are installed and can be loaded."""
    # Threads that spin while they wait all but stop when another program wants a core.
    os.environ.setdefault("OMP_WAIT_POLICY", "passive")
    for module in modules:
        try:
            import_module(module)
        except (ImportError, OSError) as error:
            raise _unusable(module, error) from None


def gpus() -> list[str]:
    """The GPUs that the installed build of llama.cpp can use."""
    require("xllamacpp")
    devices = import_module("xllamacpp").get_device_info()
    return [each["description"] for each in devices if each["type"].name.endswith("GPU")]


class Embedded:
    """A running model. It stops when it is closed or collected."""

    def __init__(self, path: Path, context: int) -> None:
        require("xllamacpp")
        # Other programs on this machine, web pages included, can reach a loopback port.
        key = secrets.token_urlsafe()
        try:
            self._server = import_module("xllamacpp").Server(_parameters(path, context, key))
        except RuntimeError:
            raise SoloError(
                f"{path} could not be loaded. It may be damaged, of a kind that llama.cpp does "
                "not know, or too large for this machine's memory with this context."
            ) from None
        url = f"{self._server.listening_address}/v1"
        self.endpoint = Endpoint((url,), PRESETS["llamacpp"], key=key)

    def close(self) -> None:
        self._server = None


def _parameters(path: Path, context: int, key: str) -> Any:
    try:
        with path.open("rb") as file:
            head = file.read(128)
    except OSError as error:
        raise SoloError(f"Cannot read {path}: {error.strerror}.") from None
    if not head.startswith(b"GGUF"):
        raise SoloError(f"{path} is not a GGUF file.")

    runtime = import_module("xllamacpp")
    params = runtime.CommonParams()
    params.model.path = str(path)
    params.model_alias = {"embedded"}
    params.hostnames, params.port, params.api_keys = ["127.0.0.1"], 0, [key]
    # A GGUF file begins with the name of its architecture.
    if b"smollm3" in head:
        params.chat_template = SMOLLM3_TEMPLATE
    params.ui = params.endpoint_slots = False
    params.verbosity = 0
    params.n_ctx, params.n_parallel = context, 1
    # As many layers as fit go to a GPU.
    params.n_gpu_layers, params.fit_params = -1, True
    params.n_batch = params.n_ubatch = GPU_BATCH
    if not gpus():
        params.n_batch = params.n_ubatch = CPU_BATCH
        # Weights are rearranged for the processor, so a mapped file would hold them twice.
        params.load_mode = runtime.llama_load_mode.LLAMA_LOAD_MODE_NONE
    # When more than a fifth of a prompt is new, the one before it is saved in the cache.
    params.cache_ram_mib, params.slot_prompt_similarity = PROMPT_CACHE_MIB, 0.8
    return params


def _unusable(module: str, error: Exception) -> SetupError:
    others = "Every other GM works without it."
    system, machine = platform.system(), platform.machine()
    if "libgomp" in str(error):
        return SetupError(
            "The embedded model needs the system's OpenMP library, which is missing.",
            f"Install the package libgomp1 (on Fedora, libgomp). {others}",
        )
    if not isinstance(error, ModuleNotFoundError):
        return SetupError(f"The embedded model's {module} cannot be loaded: {error}.", others)
    if machine not in BUILT_FOR.get(system, ()):
        return SetupError(f"The embedded model has no build for {system} on {machine}.", others)
    return SetupError(
        "The embedded model needs solo's `local` extra, which is not installed.",
        others,
        'In solo\'s folder, run: pip install ".[local]"',
    )
