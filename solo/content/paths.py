"""The folders that solo uses. None depends on the working directory."""

import os
from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).resolve().parent.parent


def data(kind: Literal["prompts", "scenarios", "cassettes"]) -> Path:
    """A folder that ships with solo: inside the wheel, or at the top of a checkout."""
    packed = _PACKAGE / "_data"
    return (packed if packed.is_dir() else _PACKAGE.parent) / kind


def typed_path(words: str) -> Path:
    """A path as a person typed it, with ~ expanded if that user exists."""
    try:
        return Path(words).expanduser()
    except RuntimeError:
        return Path(words)


def home() -> Path:
    """The folder for settings, saves and caches. It may not exist yet."""
    if chosen := os.environ.get("SOLO_HOME"):
        return typed_path(chosen).absolute()
    from platformdirs import user_data_path

    return user_data_path("solo", appauthor=False)


def prompt_folders(game: str) -> list[Path]:
    """Where a game's templates and tables are looked for, in order: the user's own come first."""
    return [
        root / name for name in (game, "shared") for root in (home() / "prompts", data("prompts"))
    ]
