"""Reads the cards, lorebooks and oracle tables that players own. See docs/importing.md."""

from solo.imports.files import is_import, read, read_path
from solo.imports.limits import LARGEST_FILE
from solo.imports.model import Card, Imported, LoreEntry, OracleTable

__all__ = [
    "LARGEST_FILE",
    "Card",
    "Imported",
    "LoreEntry",
    "OracleTable",
    "is_import",
    "read",
    "read_path",
]
