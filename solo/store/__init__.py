"""One SQLite file per campaign: its history tree, its memory, and search over both."""

from solo.store.file import SaveFile
from solo.store.history import History, MovedOnError, Passage, Rest, StoredStep
from solo.store.memory import FinishedScene, Memory

__all__ = [
    "FinishedScene",
    "History",
    "Memory",
    "MovedOnError",
    "Passage",
    "Rest",
    "SaveFile",
    "StoredStep",
]
