"""The providers and servers that are known by name, and the dialect that each one speaks."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Preset:
    """A provider's address and defaults. It lists no models, since those go out of date."""

    id: str
    title: str
    base_url: str
    key_env: str = ""
    """The environment variable whose key may be sent to this address, and to no other."""
    length_field: str = "max_tokens"
    extras: Mapping[str, object] = field(default_factory=dict)
    """Request fields that turn thinking off or down. They are dropped if refused."""
    hint: str = ""
    """Advice to show when the server cannot be reached."""

    @property
    def paid(self) -> bool:
        return bool(self.key_env)


_NO_THINKING = {"reasoning_effort": "none"}
_NO_THINKING_IN_TEMPLATE = _NO_THINKING | {"chat_template_kwargs": {"enable_thinking": False}}
"""For servers that run the model's own chat template. Older builds read only the second field."""

PRESETS = {
    preset.id: preset
    for preset in (
        Preset(
            "openai",
            "OpenAI",
            "https://api.openai.com/v1",
            "OPENAI_API_KEY",
            length_field="max_completion_tokens",
            extras=_NO_THINKING,
        ),
        Preset(
            "anthropic",
            "Anthropic",
            "https://api.anthropic.com/v1",
            "ANTHROPIC_API_KEY",
            extras={"thinking": {"type": "disabled"}},
        ),
        Preset(
            "gemini",
            "Gemini",
            "https://generativelanguage.googleapis.com/v1beta/openai",
            "GEMINI_API_KEY",
            extras={"reasoning_effort": "low"},
        ),
        Preset(
            "openrouter",
            "OpenRouter",
            "https://openrouter.ai/api/v1",
            "OPENROUTER_API_KEY",
            extras={"reasoning": {"effort": "none"}},
        ),
        Preset(
            "ollama",
            "Ollama",
            "http://127.0.0.1:11434/v1",
            extras=_NO_THINKING,
            hint="Start Ollama.",
        ),
        Preset(
            "lmstudio",
            "LM Studio",
            "http://127.0.0.1:1234/v1",
            extras=_NO_THINKING_IN_TEMPLATE,
            hint="Start the server in LM Studio's Developer tab.",
        ),
        Preset(
            "llamacpp",
            "llama.cpp",
            "http://127.0.0.1:9931/v1",
            extras=_NO_THINKING_IN_TEMPLATE,
            hint="Start llama.cpp's server. Older builds listen on port 8080.",
        ),
        Preset(
            "vllm",
            "vLLM",
            "http://127.0.0.1:8000/v1",
            extras=_NO_THINKING_IN_TEMPLATE,
            hint="Start vLLM's server.",
        ),
        Preset(
            "koboldcpp",
            "KoboldCpp",
            "http://127.0.0.1:5001/v1",
            extras=_NO_THINKING_IN_TEMPLATE,
            hint="Start KoboldCpp and load a model.",
        ),
    )
}


def find(name: str) -> Preset | None:
    """The preset with this name, however it is spelt: "llama.cpp", "LM Studio", "lm-studio"."""
    return PRESETS.get(re.sub(r"[\s._-]", "", name.lower()))


OTHER = Preset(
    "",
    "The server",
    "",
    extras=_NO_THINKING_IN_TEMPLATE,
    hint="Check that the server is running at that address.",
)
"""Any other OpenAI-compatible endpoint."""
