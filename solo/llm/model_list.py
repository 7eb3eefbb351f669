"""Reading an endpoint's list of models."""

import json
import re
from typing import Any

from solo.core.text import printable
from solo.llm.failures import not_an_api

_NOT_CHAT = re.compile(
    r"embed|rerank|whisper|dall-e|moderation|transcribe|realtime|minilm|computer-use|turbo-instruct"
    r"|(?<![a-z\d])(?:tts|audio|image|imagen|sora|veo|lyria|live|aqa|bge|e5|gte|davinci|babbage)"
    r"(?![a-z])",
    re.I,
)
"""Names of models that cannot chat, for lists like OpenAI's and Ollama's that give only names."""


def chat_models(text: str, url: str) -> dict[str, int]:
    """The chat models in the reply from `url`, each with the size of its context, or 0."""
    try:
        listed = json.loads(text)
        return {
            printable(entry["id"]).removeprefix("models/"): _context(entry)
            for entry in (listed if isinstance(listed, list) else listed["data"] or ())
            if _chats(entry)
        }
    except (ValueError, LookupError, TypeError, AttributeError):
        raise not_an_api(f"{url} answered with something other than a list of models.") from None


def _chats(entry: dict[str, Any]) -> bool:
    if outputs := _inner(entry, "architecture", "output_modalities"):
        return bool(outputs == ["text"])
    if (chats := _inner(entry, "capabilities", "completion_chat")) is not None:
        return bool(chats)
    return not _NOT_CHAT.search(f"{entry['id']} {entry.get('type', '')}")


def _context(entry: dict[str, Any]) -> int:
    size = entry.get("max_model_len") or entry.get("context_length")
    size = size or _inner(entry, "meta", "n_ctx")
    return size if isinstance(size, int) else 0


def _inner(entry: dict[str, Any], outer: str, name: str) -> Any:
    return entry[outer].get(name) if isinstance(entry.get(outer), dict) else None
