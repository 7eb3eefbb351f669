"""What is kept of an imported file. Campaigns store these, so raise FORMAT to change them."""

from typing import Literal

from pydantic import BaseModel

from solo.core.text import listed

FORMAT = 1
_LISTED = 10

Logic = Literal["any", "not all", "none", "all"]


class Card(BaseModel):
    """A character card, without its prompts. Its texts still hold {{char}} and {{user}}."""

    name: str
    nickname: str = ""
    description: str = ""
    personality: str = ""
    scenario: str = ""
    greetings: list[str] = []
    examples: str = ""


class LoreEntry(BaseModel):
    """An entry of a lorebook that is switched on."""

    text: str
    keys: list[str] = []
    """Words, or regular expressions between slashes."""
    secondary_keys: list[str] = []
    logic: Logic = "any"
    """How many of the secondary keys must come up too."""
    constant: bool = False
    case_sensitive: bool = False
    whole_words: bool = True
    scan_depth: int = 0
    """How many passages are searched for a key, or 0 for the default."""
    priority: float = 0


class FurtherRoll(BaseModel):
    """Rolls that a row calls for."""

    table: str = ""
    """Its id, or empty for the row's own table."""
    times: int = 1
    repeats: bool = False
    """Whether the same row may come up twice."""


class Row(BaseModel):
    """One result of a table."""

    low: int
    high: int
    text: str
    further: list[FurtherRoll] = []
    template: str = ""
    """Used in place of `text`, with each {{id}} replaced by a roll on that table."""


class OracleTable(BaseModel):
    """A table to roll on."""

    name: str
    """Prefixed with the names of its collections, as in "Core / Action"."""
    dice: str
    """Such as d100, 2d6 or d10-1. In d66 the two dice are read as digits."""
    rows: list[Row]
    id: str = ""


class Imported(BaseModel):
    """All that solo takes from one file."""

    file: str
    """The file's name, without its folder."""
    card: Card | None = None
    lore: list[LoreEntry] = []
    tables: list[OracleTable] = []
    ignored: list[str] = []
    """What the file holds that has no effect in solo."""

    def summary(self) -> str:
        """What was found, as a phrase."""
        found = [f"the character {self.card.name}"] if self.card else []
        if self.lore:
            constant = sum(entry.constant for entry in self.lore)
            entries = counted(len(self.lore), "lorebook entry", "lorebook entries")
            found.append(entries + f" ({constant:,} constant)" * bool(constant))
        if len(self.tables) == 1:
            found.append(f"the table {self.tables[0].name}")
        elif self.tables:
            found.append(f"{len(self.tables):,} tables")
        return listed(found)

    def contents(self) -> str:
        """The description that `solo check` prints."""
        lines = [f"It holds {self.summary()}."]
        for table in self.tables[:_LISTED]:
            lines.append(f"{table.name}: {table.dice}, {counted(len(table.rows), 'row')}")
        lines += [f"and {len(self.tables) - _LISTED:,} more"] * (len(self.tables) > _LISTED)
        lines += [f"Ignored: {', '.join(self.ignored)}."] * bool(self.ignored)
        return "\n".join(lines)

    def report(self, replaced: bool = False) -> str:
        """The message shown when a player imports the file."""
        parts = [f"From {self.file}: {self.summary()}."]
        parts += ["It replaces the earlier file."] * replaced
        if self.tables:
            parts.append("/table lists them." if self.tables[1:] else "/table NAME rolls on it.")
        if self.ignored:
            parts.append(f"Ignored: {', '.join(self.ignored)}.")
        return " ".join(parts)

    def report_for_prep(self, reads_lore: bool) -> str:
        """The message shown when the file is used to prepare an adventure."""
        parts = [f"From {self.file}: {self.summary()}."]
        parts += ["Tables are rolled on in play, not in prep."] * bool(self.tables)
        parts += ["Only a model writes from lore."] * bool(self.lore and not reads_lore)
        parts += [f"Ignored: {', '.join(self.ignored)}."] * bool(self.ignored)
        return " ".join(parts)


def counted(count: int, one: str, many: str = "") -> str:
    """A number with its noun: "1 row", "2 rows"."""
    return f"{count:,} {one if count == 1 else many or one + 's'}"
