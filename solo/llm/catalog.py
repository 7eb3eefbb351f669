"""The models that can be downloaded to run in this process."""

from dataclasses import dataclass

from solo.core.text import fold


@dataclass(frozen=True, slots=True)
class LocalModel:
    """A model on the Hugging Face hub."""

    name: str
    title: str
    about: str
    repo: str
    files: tuple[str, ...]
    """A GGUF file, or the publisher's own weights, which are converted once."""
    bytes: int
    """About how much there is to download."""
    context: int = 4096
    precision: str = "Q8_0"
    """What weights are converted to."""

    @property
    def size(self) -> str:
        return f"{self.bytes / 1e9:.1f} GB"


def _smollm2(size: str, about: str, download: int) -> LocalModel:
    title = f"SmolLM2-{size}-Instruct"
    repo = f"HuggingFaceTB/{title}"
    return LocalModel(
        f"smollm2-{size.lower()}", title, about, repo, ("model.safetensors",), download
    )


RECOMMENDED = LocalModel(
    "smollm3-3b",
    "SmolLM3-3B",
    "recommended; six European languages; needs about 5 GB of memory",
    "HuggingFaceTB/SmolLM3-3B",
    ("model-00001-of-00002.safetensors", "model-00002-of-00002.safetensors"),
    6_170_000_000,
    precision="Q4_0",
)
_QWEN = LocalModel(
    "qwen3-4b",
    "Qwen3-4B-Instruct-2507",
    "many languages; untried by us; needs about 6 GB of memory",
    "unsloth/Qwen3-4B-Instruct-2507-GGUF",
    ("Qwen3-4B-Instruct-2507-Q4_K_M.gguf",),
    2_500_000_000,
    context=8192,
)
SMALLER = _smollm2("1.7B", "plainer prose; English; needs about 3 GB of memory", 3_420_000_000)

LOCAL_MODELS = {
    model.name: model
    for model in (
        RECOMMENDED,
        _QWEN,
        SMALLER,
        _smollm2("360M", "for tests; too small to tell a good story", 720_000_000),
        _smollm2("135M", "for tests; too small to tell a story", 270_000_000),
    )
}


def find(name: str) -> LocalModel | None:
    """The model with this name, title or repository."""
    known = ((m, (fold(m.name), fold(m.title), fold(m.repo))) for m in LOCAL_MODELS.values())
    return next((model for model, names in known if fold(name) in names), None)
