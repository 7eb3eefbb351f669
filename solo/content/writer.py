"""Writing readable YAML, and writing files atomically."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel

from solo.core import ContentError


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: Any) -> bool:
        return True


def _text(dumper: yaml.SafeDumper, text: str) -> yaml.Node:
    style = "|" if "\n" in text else ">" if len(text) > 80 and not text[0].isspace() else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


def _list(dumper: yaml.SafeDumper, items: list[Any]) -> yaml.Node:
    short = len(str(items)) < 70 and not any(isinstance(each, dict | list) for each in items)
    # In brackets, several phrases would look like one with commas in it.
    short = short and (len(items) < 2 or not any(" " in str(each) for each in items))
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, short)


_Dumper.add_representer(str, _text)
_Dumper.add_representer(list, _list)


def dump(values: BaseModel | Mapping[str, Any], *, format: int = 1, game: str = "") -> str:
    """A model or mapping as YAML that `read` can load. A model's defaults are left out."""
    if isinstance(values, BaseModel):
        values = values.model_dump(mode="json", by_alias=True, exclude_defaults=True)
    whole = {"format": format} | ({"game": game} if game else {}) | dict(values)
    return yaml.dump(whole, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=92)


def write(
    path: Path, values: BaseModel | Mapping[str, Any], *, format: int = 1, game: str = ""
) -> None:
    """Write `dump(values)` to a file."""
    write_text(path, dump(values, format=format, game=game))


def write_text(path: Path, text: str) -> None:
    """Write UTF-8 text atomically, making the folder if need be."""
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}.part")
    try:
        if path.exists() and not path.is_file():
            # A device or a pipe must be written to, not replaced.
            path.write_text(text, encoding="utf-8", newline="\n")
            return
        target.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("w", encoding="utf-8", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise ContentError(f"Cannot write {path}: {error.strerror}.") from None
    finally:
        with suppress(OSError):
            draft.unlink()
