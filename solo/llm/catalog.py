"""The models that can be downloaded to run in this process."""

from dataclasses import dataclass
from math import ceil

from solo.core.text import fold

PROMPT_CACHE_MIB = 2048
"""The most memory that the embedded server keeps earlier prompts in."""


@dataclass(frozen=True, slots=True)
class Source:
    """Files in a repository of the Hugging Face hub."""

    repo: str
    files: tuple[str, ...]
    bytes: int
    """The approximate size of the download."""

    @property
    def is_gguf(self) -> bool:
        return self.files[0].endswith(".gguf")


@dataclass(frozen=True, slots=True)
class LocalModel:
    """A model on the hub."""

    name: str
    title: str
    remarks: str
    sources: tuple[Source, ...]
    """A ready GGUF file, and then the weights to convert if the hub refuses that."""
    loaded: float
    """Gigabytes that its weights and its default context take in memory."""
    context: int = 4096
    precision: str = "Q8_0"
    """The GGUF quantisation to use when converting weights."""

    @property
    def size(self) -> str:
        """The size of the download, worded for the user."""
        sizes = [f"{source.bytes / 1e9:.1f} GB" for source in self.sources]
        return sizes[0] + "".join(f", or {size} if it must be converted" for size in sizes[1:])

    @property
    def about(self) -> str:
        memory = ceil(self.loaded + PROMPT_CACHE_MIB * 2**20 / 1e9)
        return f"{self.remarks}; needs up to {memory} GB of memory"


_CONFIGS = ("config.json", "tokenizer.json", "tokenizer_config.json")
_SMOLLM2 = (*_CONFIGS, "model.safetensors")
_SMOLLM3 = (
    *_CONFIGS,
    "chat_template.jinja",
    "model-00001-of-00002.safetensors",
    "model-00002-of-00002.safetensors",
)

RECOMMENDED = LocalModel(
    "smollm3-3b",
    "SmolLM3-3B",
    "recommended; six European languages",
    (
        Source("ggml-org/SmolLM3-3B-GGUF", ("SmolLM3-Q4_K_M.gguf",), 1_920_000_000),
        Source("HuggingFaceTB/SmolLM3-3B", _SMOLLM3, 6_170_000_000),
    ),
    loaded=2.3,
    precision="Q4_0",
)
SMALLER = LocalModel(
    "smollm2-1.7b",
    "SmolLM2-1.7B-Instruct",
    "plainer prose; English",
    (
        Source(
            "HuggingFaceTB/SmolLM2-1.7B-Instruct-GGUF",
            ("smollm2-1.7b-instruct-q4_k_m.gguf",),
            1_060_000_000,
        ),
        Source("HuggingFaceTB/SmolLM2-1.7B-Instruct", _SMOLLM2, 3_420_000_000),
    ),
    loaded=2.7,
)
_OTHERS = (
    LocalModel(
        "qwen3-4b",
        "Qwen3-4B-Instruct-2507",
        "many languages; untried by us",
        (
            Source(
                "unsloth/Qwen3-4B-Instruct-2507-GGUF",
                ("Qwen3-4B-Instruct-2507-Q4_K_M.gguf",),
                2_500_000_000,
            ),
        ),
        loaded=3.8,
        context=8192,
    ),
    LocalModel(
        "smollm2-360m",
        "SmolLM2-360M-Instruct",
        "for tests; too small to tell a good story",
        (Source("HuggingFaceTB/SmolLM2-360M-Instruct", _SMOLLM2, 720_000_000),),
        loaded=0.6,
    ),
    LocalModel(
        "smollm2-135m",
        "SmolLM2-135M-Instruct",
        "for tests; too small to tell a story",
        (Source("HuggingFaceTB/SmolLM2-135M-Instruct", _SMOLLM2, 270_000_000),),
        loaded=0.3,
    ),
)

LOCAL_MODELS = {model.name: model for model in (RECOMMENDED, SMALLER, *_OTHERS)}


def find(name: str) -> LocalModel | None:
    """The model with this name, title or repository."""
    for model in LOCAL_MODELS.values():
        if fold(name) in map(fold, (model.name, model.title, *(s.repo for s in model.sources))):
            return model
    return None
