"""Detecting the format of an imported file, and reading it."""

import json
import os
import re
from collections import Counter
from pathlib import Path, PureWindowsPath
from unicodedata import normalize

from solo.core import ContentError
from solo.core.text import listed, printable
from solo.imports.cards import is_card, json_in_png, read_card
from solo.imports.datasworn import is_datasworn, read_datasworn
from solo.imports.grids import read_csv
from solo.imports.limits import (
    LARGEST_FILE,
    LARGEST_JSON,
    LARGEST_TYPED_FILE,
    LONGEST_NAME,
    LONGEST_ROW,
    MOST_ROWS,
    at_most,
)
from solo.imports.lorebooks import read_lorebook
from solo.imports.model import Imported, OracleTable, counted
from solo.imports.prose import cleaned, clipped
from solo.imports.ranges import listed_table
from solo.imports.typed import read_typed

_KINDS = "a character card (PNG or JSON), a lorebook, or oracle tables"
_OTHER_FORMATS = {
    rb"\xff\xd8\xff|RIFF....WEBP|GIF8": "Of pictures, only a PNG can hold a character card.",
    rb"PK\x03\x04": "This is a zip archive. Save a card as PNG or JSON, and a spreadsheet as CSV.",
    rb"%PDF": "This is a PDF. Copy the table into a text file.",
    rb"\{\\rtf": "This is rich text. Save it as plain text.",
    rb"(?i)\s*<(!doctype|html)": "This is a web page. Download the file that it shows.",
}
_OUR_KEY = rb"(?m)^(people|consequences|stakes|steps|interactions|game|gm|name):"
_THEIR_KEY = rb'\A\s*\[|"(spec|entries|first_mes|personality|char_persona|oracles|oracle_type)"\s*:'


def is_import(path: Path) -> bool:
    """Whether a file is for `--with`, by its name and its start, and not one of solo's own."""
    suffix = path.suffix.lower()
    if suffix in (".yaml", ".yml", ".solo") or not path.is_file():
        return False
    if suffix in (".png", ".md", ".csv", ".tsv") or not os.access(path, os.R_OK):
        return True
    with path.open("rb") as file:
        start = file.read(LARGEST_TYPED_FILE).replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe")
    if suffix == ".json" or start.lstrip().startswith(b"{"):
        return bool(re.search(_THEIR_KEY, start))
    return not re.search(_OUR_KEY, start)


def read_path(path: Path) -> Imported:
    """Read a file from the disk, as `read` does."""
    try:
        if path.exists() and not path.is_file():
            raise ContentError(printable(f"{path} is not a file. Name {_KINDS}."))
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise ContentError(
            printable(f"{str(path)[:200]} cannot be read: {error.strerror}.")
        ) from None
    return read(path.name, data)


def read(name: str, data: bytes) -> Imported:
    """Read a card, a lorebook or tables. Anything else raises ContentError, naming the file."""
    file = clipped(printable(PureWindowsPath(name).name), 200) or "The file"
    try:
        return _read(file, data)
    except ContentError as error:
        raise ContentError(printable(f"{file}: {error}")) from None


def _read(file: str, data: bytes) -> Imported:
    at_most(len(data), LARGEST_FILE, "bytes")
    suffix = PureWindowsPath(file).suffix.lower()
    if data.startswith(b"\x89PNG"):
        return read_card(file, _json(_text(json_in_png(data))))
    for signature, cause in _OTHER_FORMATS.items():
        if re.match(signature, data[:100], re.DOTALL):
            raise ContentError(cause)
    if suffix in (".yaml", ".yml", ".solo"):
        raise ContentError(f"This is one of solo's own files. Bring {_KINDS}.")
    if suffix == ".png":
        raise ContentError("This is not a PNG, whatever its name. Download it again.")
    text = _text(data)
    if not text.strip():
        raise ContentError("It is empty.")
    if suffix == ".json" or re.match(r'\s*[{[]\s*["{]', text):
        return _read_json(file, _json(text))
    at_most(len(data), LARGEST_TYPED_FILE, "bytes of typed tables")
    if re.search(r"[\x00-\x08\x0e-\x19]", text):
        raise ContentError(f"This is not text. Bring {_KINDS}.")
    text = normalize("NFC", cleaned(re.sub("[\ufeff\u200b\u2060]", "", text)))
    reader = read_csv if suffix in (".csv", ".tsv") else read_typed
    tables, skipped = reader(text, _title(file))
    if not tables:
        raise ContentError("There is no table in it. Put one result on each line.")
    return Imported(file=file, tables=_with_unique_names(tables), ignored=_lines(skipped))


def _text(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise ContentError("This is not UTF-8 or UTF-16 text. Save it as UTF-8.") from None


def _json(text: str) -> object:
    at_most(len(text), LARGEST_JSON, "characters of JSON")
    # Editors that cut an emoji in two leave half of it behind, as an escape.
    text = re.sub(r"(\\\\|\\ud[89ab]..\\ud[c-f]..)|\\ud[89a-f]..", r"\1", text, flags=re.IGNORECASE)
    try:
        return json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        raise ContentError(f"Line {error.lineno} is not valid JSON ({error.msg}).") from None
    except (RecursionError, ValueError):
        raise ContentError("The JSON is nested too deeply, or has an endless number.") from None


def _read_json(file: str, values: object) -> Imported:
    if isinstance(values, list) and values and all(isinstance(each, str) for each in values):
        at_most(len(values), MOST_ROWS, "rows")
        at_most(max(map(len, values)), LONGEST_ROW, "characters in a row")
        if texts := [text for each in values if (text := " ".join(cleaned(each).split()))]:
            return Imported(file=file, tables=[listed_table(_title(file), texts)])
    if isinstance(values, list) and values and isinstance(values[0], dict):
        values = {"entries": values} if "content" in values[0] else None
    if isinstance(values, dict):
        if is_card(values):
            return read_card(file, values)
        if is_datasworn(values):
            found = read_datasworn(file, values)
            return found.model_copy(update={"tables": _with_unique_names(found.tables)})
        book = values.get("data") if values.get("spec") == "lorebook_v3" else values
        if isinstance(book, dict) and "entries" in book:
            found = read_lorebook(file, book)
            if not found.lore:
                why = f" Ignored: {listed(found.ignored)}." * bool(found.ignored)
                raise ContentError(f"No entry of this lorebook could ever come up.{why}")
            return found
    raise ContentError(
        "This JSON is not a character card (with `spec` and `data`), a lorebook (with `entries`) "
        "or Datasworn (with `oracles`)."
    )


def _title(file: str) -> str:
    words = re.sub(r"[_-]+", " ", PureWindowsPath(file).stem).strip() or "Table"
    return clipped(words[0].upper() + words[1:], LONGEST_NAME)


def _with_unique_names(tables: list[OracleTable]) -> list[OracleTable]:
    """Number the later tables of one name, so that each can be asked for."""
    seen: Counter[str] = Counter()
    for table in tables:
        seen[name := table.name.casefold()] += 1
        table.name += f" {seen[name]}" * (seen[name] > 1)
    return tables


def _lines(numbers: list[int]) -> list[str]:
    first = ", ".join(map(str, numbers[:5])) + ", …" * (len(numbers) > 5)
    return [f"{counted(len(numbers), 'line')} outside any table ({first})"] if numbers else []
