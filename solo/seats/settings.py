"""The saved GM settings. They hold the name of a key's environment variable, never the key."""

import json
import re
from pathlib import Path
from typing import Any, Literal

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    JsonValue,
    ValidationInfo,
    field_validator,
    model_validator,
)

from solo import content
from solo.core import Latitude, SoloError
from solo.llm import catalog
from solo.llm.endpoint import Endpoint, spellings
from solo.llm.errors import SetupError
from solo.llm.presets import PRESETS, find

FORMAT = 1
_OURS = ("model", "messages", "stream", "response_format", "max_tokens", "max_completion_tokens")
"""The fields of a request that differ from one question to the next."""


class GMSettings(BaseModel):
    """The contents of settings.yaml."""

    model_config = ConfigDict(extra="forbid", frozen=True, hide_input_in_errors=True)

    gm: Literal["oracle", "model", "local", "human"]
    preset: str = ""
    base_url: str = ""
    """An address that overrides the preset's."""
    model: str = ""
    """A name that the endpoint lists; with `local`, a name in the catalog or a GGUF file."""
    second_model: str = ""
    """A cheaper model at the same address, for readings and judgements."""
    context: int | None = Field(default=None, ge=1024, le=10_000_000)
    latitude: Latitude | None = None
    """By default, free for a hosted model, and tight for one on this machine or its network."""
    temperature: float | None = Field(default=None, ge=0, le=5)
    """The temperature for all but readings and judgements. By default, it varies by question."""
    sampler: dict[str, JsonValue] = {}
    """Further fields for every request to `model`, such as top_p."""
    key_env: str = ""
    timeout: float | None = Field(default=None, gt=0, le=86_400)
    work_ahead: bool | None = None
    """Whether to call the model while the player types. By default, on where calls are free."""

    @model_validator(mode="before")
    @classmethod
    def _implied_gm(cls, values: Any) -> Any:
        """Infer a missing `gm` from the model or the address that the file names."""
        if not isinstance(values, dict) or "gm" in values:
            return values
        name, served = str(values.get("model", "")), values.get("base_url") or values.get("preset")
        if not served and (catalog.find(name) or name.lower().endswith(".gguf")):
            return values | {"gm": "local"}
        return values | {"gm": "model"} if served or name else values

    @field_validator("preset")
    @classmethod
    def _known(cls, preset: str) -> str:
        if not (named := find(preset)) and preset:
            raise ValueError(f"it should be one of {', '.join(PRESETS)}")
        return named.id if named else ""

    @field_validator("base_url")
    @classmethod
    def _an_address(cls, address: str) -> str:
        try:
            if address and not find(address):
                spellings(address)
        except SoloError as error:
            raise ValueError(str(error)) from None
        return address

    @field_validator("context", mode="before")
    @classmethod
    def _in_tokens(cls, size: object) -> object:
        return tokens(size) if isinstance(size, str) else size

    @field_validator("sampler")
    @classmethod
    def _not_ours(cls, fields: dict[str, JsonValue]) -> dict[str, JsonValue]:
        if taken := [name for name in fields if name in _OURS]:
            raise ValueError(f"solo sets {taken[0]} itself, so leave it out")
        try:
            json.dumps(fields, allow_nan=False)
        except ValueError:
            raise ValueError("its numbers should be finite") from None
        return fields

    @field_validator("key_env")
    @classmethod
    def _a_variable(cls, name: str) -> str:
        if name and not (name.isidentifier() and name.isupper()):
            raise ValueError("it should name an environment variable, and never be the key itself")
        return name

    @field_validator("second_model")
    @classmethod
    def _at_an_address(cls, name: str, info: ValidationInfo) -> str:
        if name and info.data.get("gm") == "local":
            raise ValueError("a second model needs `gm: model`, since only one is embedded")
        return name

    def endpoint(self) -> Endpoint:
        """Build the endpoint for `gm: model`. Raises SetupError if no address is set."""
        if not (self.base_url or self.preset):
            raise SetupError(
                "No model's address is set.",
                terminal=f"Pass --base-url with a URL or one of {', '.join(PRESETS)}, "
                "or run `solo gm`.",
            )
        return Endpoint.at(self.base_url, self.preset, self.key_env)

    def describe(self) -> str:
        """The GM in a few words."""
        if self.gm == "model":
            where = self.base_url or (PRESETS[self.preset].title if self.preset else "no address")
            return f"{self.model or 'the model'} at {where}"
        if self.gm == "local":
            return "the embedded model" + (f", {Path(self.model).name}" if self.model else "")
        return "the oracle" if self.gm == "oracle" else "a person"


def tokens(typed: str) -> int:
    """Parse a context size such as "8k". Raises ValueError.

    >>> tokens("8k"), tokens("8,192")
    (8192, 8192)
    """
    plain = re.sub(r"(?<=\d)[,. _](?=\d{3}\b)", "", typed.strip().lower())
    if not (size := re.fullmatch(r"([0-9]{1,9}) ?([km]?)(?: tokens)?", plain)):
        raise ValueError("it should be a number of tokens, such as 8192 or 8k")
    return int(size[1]) * {"": 1, "k": 1024, "m": 1024**2}[size[2]]


def settings_path() -> Path:
    return content.home() / "settings.yaml"


def load_settings() -> GMSettings | None:
    """The saved settings; None before the first run."""
    path = settings_path()
    return content.read(path, GMSettings, format=FORMAT) if path.exists() else None


def save_settings(settings: GMSettings) -> None:
    content.write(settings_path(), settings, format=FORMAT)
