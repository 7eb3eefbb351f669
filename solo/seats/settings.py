"""Who the GM is, as remembered between runs. It names a key's variable and never holds a key."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, field_validator

from solo import content
from solo.core import Latitude, SoloError
from solo.llm.endpoint import Endpoint, spellings
from solo.llm.presets import PRESETS, find

FORMAT = 1


class GMSettings(BaseModel):
    """The contents of settings.yaml."""

    model_config = ConfigDict(extra="forbid", frozen=True, hide_input_in_errors=True)

    gm: Literal["oracle", "model", "local", "human"]
    preset: str = ""
    base_url: str = ""
    """It takes the place of the preset's address."""
    model: str = ""
    """A name that the endpoint lists; with `local`, a name in the catalog or a GGUF file."""
    context: int | None = Field(default=None, ge=1024, le=10_000_000)
    latitude: Latitude | None = None
    """By default, free for a hosted model, and tight for one on this machine or its network."""
    key_env: str = ""
    timeout: float | None = Field(default=None, gt=0, le=86_400)
    work_ahead: bool | None = None
    """By default, on where calls cost nothing."""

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

    @field_validator("key_env")
    @classmethod
    def _a_variable(cls, name: str) -> str:
        if name and not (name.isidentifier() and name.isupper()):
            raise ValueError("it should name an environment variable, and never be the key itself")
        return name

    def endpoint(self) -> Endpoint:
        """Where `gm: model` is to be found."""
        if not (self.base_url or self.preset):
            raise SoloError(
                "No model's address is set. Pass --base-url with a URL or one of "
                f"{', '.join(PRESETS)}, or run `solo gm`."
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


def settings_path() -> Path:
    return content.home() / "settings.yaml"


def load_settings() -> GMSettings | None:
    """The saved settings; None before the first run."""
    path = settings_path()
    return content.read(path, GMSettings, format=FORMAT) if path.exists() else None


def save_settings(settings: GMSettings) -> None:
    content.write(settings_path(), settings, format=FORMAT)
