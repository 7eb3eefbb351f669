"""The cards, lorebooks and tables that a player has brought, as a campaign keeps them.

They belong to the whole campaign, like its style. Only a card's person is on a branch.
"""

import json
from collections import Counter
from dataclasses import replace
from hashlib import sha256

from pydantic import BaseModel

from solo.core import Ask, SaveError, Situation, SoloError
from solo.imports.lore import with_lore
from solo.imports.model import FORMAT, Card, Imported, OracleTable
from solo.store import History
from solo.store.mask import Mask

MOST_FILES = 200
_INDEX = "imports"


class _IndexEntry(BaseModel):
    """A file in the index."""

    name: str
    """The file's name, or for a card the character's. A later file of that name replaces it."""
    key: str
    """The setting that holds it."""
    is_card: bool = False
    joined: list[int] = []
    """The steps, on any branch, at which its character was put in the World."""


class Imports:
    """One campaign's imported files."""

    def __init__(self, history: History) -> None:
        self._history, self._file = history, history.file
        self._loaded: dict[str, Imported] = {}

    def files(self) -> list[Imported]:
        """All of them, oldest first."""
        return [self._load(each.key) for each in self._index()]

    def tables(self) -> list[OracleTable]:
        """Every imported table. Names that clash are prefixed with the file's name."""
        found = [(file.file, table) for file in self.files() for table in file.tables]
        uses = Counter(table.name.casefold() for _, table in found)
        return [
            table.model_copy(update={"name": f"{file} / {table.name}"})
            if uses[table.name.casefold()] > 1
            else table
            for file, table in found
        ]

    def add(self, imported: Imported, *, joined: bool = False) -> bool:
        """Store a file, and return whether it replaced another.

        Pass `joined` for a card whose character is already in the prepared adventure.
        """
        values = imported.model_dump(mode="json", exclude_defaults=True)
        new = _IndexEntry(
            name=imported.card.name if imported.card else imported.file,
            key=f"import/{sha256(json.dumps(values).encode()).hexdigest()}",
            is_card=imported.card is not None,
            joined=[self._history.head.id] * joined,
        )
        with self._file.transaction():
            index = self._index()
            old = next((each for each in index if each.name == new.name), None)
            if old is None and len(index) >= MOST_FILES:
                raise SoloError(f"A campaign holds {MOST_FILES} files at most. /without drops one.")
            if old:
                self._drop(old.key)
            self._file.put(new.key, values)
            self._put([*(each for each in index if each is not old), new])
        return old is not None and old.key != new.key

    def remove(self, imported: Imported) -> None:
        """Drop a file. A character who has joined the story stays in it."""
        with self._file.transaction():
            index = self._index()
            gone = [each for each in index if self._load(each.key) == imported]
            self._put([each for each in index if each not in gone])
            for each in gone:
                self._drop(each.key)

    def waiting(self) -> list[Card]:
        """The cards whose characters are not yet in this branch's World."""
        return [
            card
            for each in self._index()
            if self._waits(each) and (card := self._load(each.key).card)
        ]

    def mark_joined(self) -> None:
        """Note that those who were waiting have joined, at the latest step."""
        index = self._index()
        for each in filter(self._waits, index):
            each.joined.append(self._history.head.id)
        self._put(index)

    def add_lore(self, pending: object, situation: Situation, mask: Mask) -> Situation:
        """A copy of a situation with the relevant lore filled in."""
        situation = with_lore(
            self.files(), pending if isinstance(pending, Ask) else None, situation
        )
        return replace(situation, lore=mask(situation.lore))

    def _waits(self, listed: _IndexEntry) -> bool:
        return listed.is_card and not any(map(self._history.is_live, listed.joined))

    def _index(self) -> list[_IndexEntry]:
        if (index := self._file.get(_INDEX)) is None:
            return []
        with self._file.decoding():
            if dict(index).get("format", FORMAT) > FORMAT:
                raise SaveError(
                    "This campaign was saved by a newer release. Upgrade solo to open it."
                )
            return [_IndexEntry.model_validate(each) for each in dict(index).get("files", ())]

    def _put(self, index: list[_IndexEntry]) -> None:
        self._file.put(_INDEX, {"format": FORMAT, "files": [each.model_dump() for each in index]})

    def _drop(self, key: str) -> None:
        self._file.rows("DELETE FROM settings WHERE key = ?", (key,))

    def _load(self, key: str) -> Imported:
        if key not in self._loaded:
            with self._file.decoding():
                self._loaded[key] = Imported.model_validate(self._file.get(key))
        return self._loaded[key]
