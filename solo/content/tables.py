"""A game's YAML tables, each read when it is first wanted."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from solo.content.document import Document
from solo.content.paths import data, prompt_folders
from solo.content.shape import plain
from solo.core import Tables

_SHAPES: dict[type, str] = {list: "a list, with something in it", dict: "`key: value` lines"}


def tables(game: str) -> Tables:
    """The tables of a game, by file name without `.yaml`. They are shared: never change one."""
    return _tables(tuple(prompt_folders(game)))


class _Tables(Mapping[str, Any]):
    def __init__(self, folders: tuple[Path, ...]) -> None:
        self._folders = folders
        self._read: dict[str, Any] = {}

    def __getitem__(self, name: str) -> Any:
        if name not in self._read:
            paths = [path for each in self._folders if (path := each / f"{name}.yaml").is_file()]
            ours = next((path for path in paths if path.is_relative_to(data("prompts"))), None)
            table = _built_in(ours) if ours else None
            if paths:
                self._read[name] = table if paths[0] == ours else _users_table(paths[0], table)
        return self._read[name]

    def __iter__(self) -> Iterator[str]:
        return iter(sorted({path.stem for each in self._folders for path in each.glob("*.yaml")}))

    def __len__(self) -> int:
        return sum(1 for _ in self)


_tables = cache(_Tables)


@cache
def _built_in(path: Path) -> Any:
    return yaml.load(path.read_bytes(), yaml.CSafeLoader)


def _users_table(path: Path, ours: Any) -> Any:
    """Read a user's table, taking the keys that it leaves out from the built-in one."""
    document = Document(path)
    table = plain(document.root, document)
    pairs: dict[tuple[str, ...], tuple[Any, Any]] = {(): (table, ours)}
    if isinstance(table, dict) and isinstance(ours, dict):
        pairs = {(key,): (value, ours.get(key)) for key, value in table.items()}
        table = ours | table
    for key_path, (given, known) in pairs.items():
        if known and type(known) in _SHAPES and not (given and type(given) is type(known)):
            document.report(document.line_of(key_path), f"This should be {_SHAPES[type(known)]}.")
    document.raise_if_faulty()
    return table
