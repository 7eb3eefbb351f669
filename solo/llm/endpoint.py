"""Parsing an endpoint's address, and choosing the API key that may be sent to it."""

import ipaddress
import os
import re
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from solo.core import SoloError
from solo.llm.presets import OTHER, PRESETS, Preset, find

OTHER_KEY_ENV = "SOLO_API_KEY"
_ROUTE = re.compile(r"/(chat/completions|completions|responses|models)$")
_VERSIONED = re.compile(r"/v\d\w*(/|$)")


@dataclass(frozen=True, slots=True)
class Endpoint:
    """An OpenAI-compatible address."""

    urls: tuple[str, ...]
    """The base URLs to try, likeliest first."""
    preset: Preset = OTHER
    key_env: str = ""
    key: str = field(default="", repr=False)

    @classmethod
    def at(cls, address: str, preset: str = "", key_env: str = "") -> "Endpoint":
        """Build an endpoint from a URL in any common form, or from a preset's name."""
        named = find(address)
        urls = spellings(named.base_url if named else address or PRESETS[preset].base_url)
        owner = next((p for p in PRESETS.values() if _site(p.base_url) == _site(urls[0])), OTHER)
        if owner.paid and urlsplit(urls[0]).path == "/v1":
            urls = (owner.base_url,)
        key_env = key_env or owner.key_env or _own_key_env(urls[0])
        key = os.environ.get(key_env, "").strip()
        if not (key.isascii() and key.isprintable()):
            raise SoloError(f"{key_env} holds characters that no key has. Set it again.")
        return cls(urls, PRESETS.get(preset, owner), key_env, key)

    @property
    def nearby(self) -> bool:
        """Whether it is on this machine or its own network, where calls cost only time."""
        return _nearby(urlsplit(self.urls[0]).hostname or "")

    @property
    def hosted(self) -> bool:
        """Whether it is a paid or remote service, whose models are assumed to be large and fast."""
        return self.preset.paid or not self.nearby


def spellings(address: str) -> tuple[str, ...]:
    """The base URLs that an address may stand for.

    >>> spellings("localhost:8080/v1/chat/completions/")
    ('http://localhost:8080/v1',)
    """
    address = address.strip()
    try:
        parts = urlsplit(address if "://" in address else f"//{address}")
        host, port = parts.hostname or "", parts.port
        scheme = parts.scheme or ("http" if _nearby(host) and port != 443 else "https")
        if (
            not host
            or scheme not in ("http", "https")
            or not re.fullmatch(r"[^\s\0-\37]+", address)
        ):
            raise ValueError(address)
    except ValueError:
        raise SoloError(
            "That base URL is not a web address. Write it like http://localhost:8080/v1, "
            f"or name one of {', '.join(PRESETS)}."
        ) from None
    if parts.username or parts.password or parts.query:
        raise SoloError(
            f"A base URL takes no password or query. Put the key in {OTHER_KEY_ENV} instead."
        )
    path = _ROUTE.sub("", parts.path.rstrip("/"))
    root = f"{scheme}://{parts.netloc}"
    if _VERSIONED.search(path):
        return (root + path,)
    return (f"{root}{path}/v1", root + path)


def _site(url: str) -> tuple[str, str, int | None]:
    parts = urlsplit(url)
    host = "127.0.0.1" if parts.hostname == "localhost" else parts.hostname or ""
    return parts.scheme, host, parts.port


def _own_key_env(url: str) -> str:
    # Whoever sets OPENAI_BASE_URL has said that OPENAI_API_KEY belongs to that server.
    try:
        if _site(spellings(os.environ.get("OPENAI_BASE_URL", ""))[0]) == _site(url):
            return "OPENAI_API_KEY"
    except SoloError:
        pass
    return OTHER_KEY_ENV


def _nearby(host: str) -> bool:
    try:
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith((".local", ".lan", ".internal", ".localhost"))
