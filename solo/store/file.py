"""The SQLite connection to a campaign file: transactions, backups and readable errors."""

import json
import shutil
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from itertools import chain
from os import stat_result
from os.path import samestat
from pathlib import Path
from threading import RLock
from typing import Any

from solo.core import SaveError
from solo.store.schema import APPLICATION_ID, MIGRATIONS

FULL_CHECK_LIMIT = 4_000_000
"""A file of up to this many bytes gets SQLite's integrity check when it is opened."""
BUSY_TIMEOUT = 5.0
"""Seconds to wait while another process writes."""

# Closing any handle on a file drops this process's locks on it, so no header is read while
# another thread is in a transaction.
_FILE_LOCK = RLock()
_NOT_WRITABLE = "cannot be written: it or its folder is read-only. Copy it somewhere else to play."
_DAMAGED = "is damaged, and has been left as it is. Restore it from a copy."
_GONE = "has been moved or deleted. Put it back to play on."
_ERROR_MESSAGES = {
    "FULL": "cannot be saved: the disk is full. Free some space. Nothing shown is lost.",
    "IOERR": "cannot be used: the disk failed or is full. Nothing shown is lost.",
    "READONLY": _NOT_WRITABLE,
    "CANTOPEN": _NOT_WRITABLE,
    "PERM": _NOT_WRITABLE,
    "BUSY": "is held by another program. Close that and try again.",
    "LOCKED": "is held by another program. Close that and try again.",
}


class SaveFile:
    """A connection to one campaign, which threads may share. Without a path it is in memory."""

    def __init__(self, path: Path | None, *, create: bool = False) -> None:
        self.path = path
        self._lock = _FILE_LOCK if path else RLock()
        self._connections = 0
        self._found: stat_result | None = None
        """The file's status on connecting, or None once it has been found damaged."""
        self._connect(create)

    def _connect(self, create: bool) -> None:
        path = self.path
        with self._explained():
            size = _inspect(path, create) if path else 0
            self._db = sqlite3.connect(
                path or ":memory:", BUSY_TIMEOUT, isolation_level=None, check_same_thread=False
            )
        self._connections += 1
        try:
            # The default journal, unlike a write-ahead log, leaves one file that is safe to copy.
            self.rows("PRAGMA synchronous = FULL")
            self.rows("PRAGMA secure_delete = ON")
            self.rows("PRAGMA trusted_schema = OFF")
            if 0 < size <= FULL_CHECK_LIMIT and self.value("PRAGMA quick_check(1)") != "ok":
                raise self.damaged()
            version = self.value("PRAGMA user_version")
            self.blank = version == 0
            if self.blank and not create:
                raise SaveError(f"{path} is empty: it holds no campaign.")
            self._found = _status(path) if path else None
            if 0 < version < len(MIGRATIONS):
                with self.transaction():
                    self.back_up(f"format-{version}")
                    self.migrate()
        except BaseException:
            self._db.close()
            raise

    def data_version(self) -> tuple[int, int]:
        """A value that changes when another process writes or replaces the file."""
        with self._explained():
            self._reconnect_if_replaced()
            return self._connections, self.value("PRAGMA data_version")

    def _reconnect_if_replaced(self) -> None:
        """Reconnect if another file now has the path, or if this one was found damaged."""
        if self.path is None or self._db.in_transaction:
            return
        now, old = _status(self.path), self._db
        if self._found and samestat(now, self._found):
            return
        try:
            self._connect(create=False)
        except BaseException:
            self._db, self._found = old, None
            raise
        old.close()

    def migrate(self) -> None:
        """Bring the layout up to date, inside the caller's transaction."""
        for migration in MIGRATIONS[self.value("PRAGMA user_version") :]:
            migration(self._db)
        self.rows(f"PRAGMA user_version = {len(MIGRATIONS)}")
        self.blank = False

    def back_up(self, reason: str) -> None:
        """Copy the file to NAME.REASON.bak, unless that exists. Call it before any write."""
        if self.path is None:
            return
        copy = self.path.with_name(f"{self.path.name}.{reason}.bak")
        draft = copy.with_suffix(".part")
        if copy.exists():
            return
        try:
            # Closing a second handle on the file itself would drop SQLite's lock on it.
            with (
                closing(sqlite3.connect(self.path)) as source,
                closing(sqlite3.connect(draft)) as target,
            ):
                source.backup(target)
            shutil.move(draft, copy)
        except (OSError, sqlite3.Error) as error:
            with suppress(OSError):
                draft.unlink()
            raise SaveError(f"{self.path} needs a backup before it is upgraded: {error}.") from None

    def copy_to(self, path: Path) -> None:
        """Write a campaign that is in memory to a new file."""
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(exist_ok=False)
            with self._lock, closing(sqlite3.connect(path)) as target:
                self._db.backup(target)
        except OSError as error:
            raise SaveError(f"{path} cannot be made: {error.strerror}.") from None
        except sqlite3.Error as error:
            raise SaveError(f"{path} cannot be made: {error}.") from None

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Commit everything inside, or roll it all back. A nested call joins the outer one."""
        with self._explained():
            if self._db.in_transaction:
                yield
                return
            self._reconnect_if_replaced()
            try:
                self._db.execute("BEGIN IMMEDIATE")
                yield
                self._db.execute("COMMIT")
            finally:
                self._db.rollback()

    def rows(self, sql: str, values: Sequence[object] = (), *, binary: bool = False) -> list[Any]:
        """Run one statement and give its rows. Pass `binary` if they may hold bytes."""
        with self._lock:
            try:
                rows = self._db.execute(sql, values).fetchall()
            except sqlite3.Error as error:
                raise self._explain(error) from error
            except UnicodeDecodeError as error:
                # SQLite's complaint quotes the damaged bytes.
                raise self.damaged() from error
        # One flipped bit turns a text into a blob, and SQLite's own check does not notice.
        if not binary and bytes in map(type, chain.from_iterable(rows)):
            raise self.damaged()
        return rows

    def value(self, sql: str, values: Sequence[object] = ()) -> Any:
        """The first column of the first row, or None."""
        rows = self.rows(sql, values)
        return rows[0][0] if rows else None

    def insert(self, table: str, *values: object) -> int:
        """Add a row, given all its columns after the id, and give its id."""
        with self._lock:
            self.rows(f"INSERT INTO {table} VALUES (NULL{', ?' * len(values)})", values)
            return int(self.value("SELECT last_insert_rowid()"))

    def get(self, key: str, default: Any = None) -> Any:
        """Read a setting. Settings belong to the whole campaign, not to a branch."""
        text = self.value("SELECT value FROM settings WHERE key = ?", (key,))
        with self.decoding():
            return default if text is None else json.loads(text)

    def put(self, key: str, value: object) -> None:
        """Change a setting of the whole campaign."""
        with self.transaction():
            self.rows("REPLACE INTO settings VALUES (?, ?)", (key, json.dumps(value)))

    def damaged(self) -> SaveError:
        """Mark the file as damaged, and return the error to raise."""
        self._found = None
        return SaveError(f"{self.path or 'The campaign'} {_DAMAGED}")

    @contextmanager
    def decoding(self) -> Iterator[None]:
        """Report stored text that does not parse as damage."""
        try:
            yield
        except (ValueError, TypeError) as error:
            raise self.damaged() from error

    def close(self) -> None:
        with self._lock:
            self._db.close()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        with self._lock:
            try:
                yield
            except sqlite3.Error as error:
                raise self._explain(error) from error

    def _explain(self, error: sqlite3.Error) -> SaveError:
        # Errors raised by Python's wrapper, and not by SQLite, have no name.
        code = f"{getattr(error, 'sqlite_errorname', '')}_".split("_")[1]
        if code in ("CORRUPT", "NOTADB") or "decode to UTF-8" in str(error):
            return self.damaged()
        trouble = _ERROR_MESSAGES.get(code, f"cannot be used ({error}). It has been left as it is.")
        return SaveError(f"{self.path or 'The campaign'} {trouble}")


def _status(path: Path) -> stat_result:
    try:
        return path.stat()
    except FileNotFoundError:
        raise SaveError(f"{path} {_GONE}") from None
    except OSError as error:
        raise SaveError(f"{path} cannot be used: {error.strerror}.") from None


def _inspect(path: Path, create: bool) -> int:
    """Check a file's header before SQLite can change it, and return the file's size."""
    try:
        if create and not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            return 0
        size = path.stat().st_size
        if not path.is_file():
            raise SaveError(f"{path} is not a file. Name a file for the campaign.")
        with path.open("rb") as file:
            header = file.read(100)
    except FileNotFoundError:
        raise SaveError(f"There is no campaign at {path}.") from None
    except OSError as error:
        raise SaveError(f"{path} cannot be used: {error.strerror}.") from None
    if size == 0:
        return 0
    ours = int.from_bytes(header[68:72]) == APPLICATION_ID
    if not (header.startswith(b"SQLite format 3\0") and ours):
        raise SaveError(f"{path} is not a solo campaign. It has been left as it is.")
    if int.from_bytes(header[60:64]) > len(MIGRATIONS):
        raise SaveError(f"{path} was saved by a newer release. Upgrade solo to open it.")
    # SQLite reads a last page that is cut short as if the rest were zeros.
    if size % 512 and not path.with_name(f"{path.name}-journal").exists():
        raise SaveError(f"{path} {_DAMAGED}")
    return size
