"""Lorebooks: SillyTavern's World Info, and the list form that cards hold."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, get_args

from pydantic import AliasChoices, BeforeValidator, Field

from solo.core import ContentError
from solo.imports import macros
from solo.imports.fields import Fields, LongText, ShortText, checked
from solo.imports.keys import is_pattern, pattern
from solo.imports.limits import MOST_ENTRIES, MOST_KEYS, MOST_PATTERNS, at_most
from solo.imports.model import Imported, Logic, LoreEntry, counted

_UNUSED = {
    "position": ("position", "role", "outletName", "outlet_name"),
    "token_budget": ("token_budget",),
    "recursion": ("recursive_scanning", "delayUntilRecursion", "delay_until_recursion"),
    "inclusion groups": ("group",),
    "sticky": ("sticky",),
    "cooldown": ("cooldown",),
    "delay": ("delay",),
    "vectorized": ("vectorized",),
    "automation": ("automationId", "automation_id"),
    "triggers": ("triggers",),
}
"""The settings that have no effect here, each with the keys that set it."""
_DECORATOR = re.compile(r"^@@+(\w+).*\n?", re.MULTILINE)
_PATTERN_MARKS = re.compile(r"[\\|[*+?^$]")


def _split(keys: object) -> object:
    return keys.split(",") if isinstance(keys, str) else keys


_Keys = Annotated[list[ShortText], BeforeValidator(_split)]


def _either(default: Any, *names: str) -> Any:
    return Field(default, validation_alias=AliasChoices(*names))


class _Book(Fields):
    entries: Any
    scan_depth: int = 0


class _Entry(Fields):
    """A lorebook entry, under the card specification's field names or SillyTavern's."""

    content: LongText = ""
    keys: _Keys = _either([], "keys", "key")
    secondary_keys: _Keys = _either([], "secondary_keys", "keysecondary")
    selective: bool = False
    logic: int = Field(0, alias="selectiveLogic", ge=0, le=3)
    constant: bool = False
    enabled: bool = _either(True, "enabled", "enable")
    disable: bool = False
    use_regex: bool = False
    case_sensitive: bool = _either(False, "case_sensitive", "caseSensitive")
    whole_words: bool = _either(True, "match_whole_words", "matchWholeWords")
    scan_depth: int = _either(0, "scan_depth", "scanDepth")
    priority: float = _either(0, "priority", "insertion_order", "order")


def read_lorebook(file: str, values: object) -> Imported:
    """Read the entries that can be triggered, and list what is ignored."""
    book = checked(_Book, values, "the lorebook")
    assert isinstance(values, dict)
    if not isinstance(book.entries, dict | list):
        raise ContentError("In the lorebook, `entries` should be a list or an object.")
    at_most(len(book.entries), MOST_ENTRIES, "lorebook entries")
    raws = book.entries.values() if isinstance(book.entries, dict) else book.entries
    lore, ignored = [], dict.fromkeys(_unused(values))
    off = unreachable = 0
    for number, raw in enumerate(map(_with_extensions, raws), 1):
        entry = checked(_Entry, raw, f"lorebook entry {number}")
        decorators = dict.fromkeys(_DECORATOR.findall(entry.content))
        held_back = "dont_activate" in decorators and "activate" not in decorators
        if entry.disable or not entry.enabled or held_back:
            off += 1
            continue
        kept = _kept(entry, book, always="activate" in decorators)
        if not kept.text or not (kept.keys or kept.constant):
            unreachable += 1
            continue
        lore.append(kept)
        ignored |= dict.fromkeys(_unused(raw))
        if decorators.keys() - {"activate", "dont_activate"}:
            ignored["decorators other than @@activate and @@dont_activate"] = None
        if macros.has_others(kept.text):
            ignored["macros other than {{char}} and {{user}}"] = None
    keys = [key for entry in lore for key in (*entry.keys, *entry.secondary_keys)]
    at_most(len(keys), MOST_KEYS, "keys")
    patterns = set(filter(is_pattern, keys))
    at_most(len(patterns), MOST_PATTERNS, "regular expressions")
    unusable = sum(pattern(key) is None for key in patterns)
    counts = [
        (off, "entry that is switched off", "entries that are switched off"),
        (unreachable, "entry without keys or content", "entries without keys or content"),
        (unusable, "unusable regular expression", ""),
    ]
    left_out = [counted(*each) for each in counts if each[0]]
    return Imported(file=file, lore=lore, ignored=[*ignored, *left_out])


def _with_extensions(entry: Any) -> Any:
    """Merge in an entry's `extensions`, where SillyTavern keeps its settings in a card."""
    if not (isinstance(entry, dict) and isinstance(entry.get("extensions"), dict)):
        return entry
    return entry["extensions"] | {key: value for key, value in entry.items() if value is not None}


def _kept(entry: _Entry, book: _Book, *, always: bool) -> LoreEntry:
    return LoreEntry(
        text=_DECORATOR.sub("", entry.content).strip(),
        keys=list(_keys(entry)),
        secondary_keys=[key for key in entry.secondary_keys if key and entry.selective],
        logic=get_args(Logic)[entry.logic],
        constant=entry.constant or always,
        case_sensitive=entry.case_sensitive,
        whole_words=entry.whole_words,
        scan_depth=max(entry.scan_depth or book.scan_depth, 0),
        priority=entry.priority,
    )


def _keys(entry: _Entry) -> Iterator[str]:
    """An entry's keys. With `use_regex`, one that looks like a pattern is tried both ways.

    SillyTavern sets `use_regex` on every entry, so the flag alone proves nothing.
    """
    for key in filter(None, entry.keys):
        yield key
        if entry.use_regex and not is_pattern(key) and _PATTERN_MARKS.search(key):
            yield f"/{key}/{'' if entry.case_sensitive else 'i'}"


def _unused(settings: dict[str, Any]) -> Iterator[str]:
    yield from (name for name, keys in _UNUSED.items() if any(map(settings.get, keys)))
    if settings.get("probability") not in (None, 100) and settings.get("useProbability", True):
        yield "probability"
    only = settings.get("characterFilter") or settings.get("character_filter")
    if isinstance(only, dict) and (only.get("names") or only.get("tags")):
        yield "character filters"
