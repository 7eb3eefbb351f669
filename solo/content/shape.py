"""Converting a YAML tree to the types that a model expects, so a name `No` is not False."""

import re
from collections import abc
from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches
from enum import Enum
from itertools import pairwise
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel

from solo.content.document import Document, Node
from solo.core.forms import SENTENCES
from solo.core.text import fold, listed

KeyPath = tuple[str | int, ...]

_LISTS = (list, tuple, set, frozenset, abc.Sequence)
_MAPS = (dict, abc.Mapping)
_YES_NO = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}
_WHOLE = re.compile(r"[-+]?(0|[1-9][0-9]{0,17})")
_ENDED = re.compile(r"[.!?…。！？][\"'”’)]*$")
_QUOTE_COMMAS = "In brackets, put each text in double quotes."
_FRACTION = re.compile(r"[-+]?[0-9]{1,18}\.[0-9]+")


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that is closest to a misspelt one, or None if none is close."""
    folded = {fold(each): each for each in known}
    return next((folded[each] for each in get_close_matches(fold(word[:80]), folded, 1, 0.7)), None)


def plain(node: Node, document: Document, key_path: KeyPath = ()) -> Any:
    """Convert a node of no declared type. All is text but true, false, null and plain numbers."""
    if node.pairs is not None:
        return {
            key: plain(value, document, (*key_path, key))
            for key, value in _entries(node, document, key_path)
        }
    if node.items is not None:
        return [
            shaped(item, Any, document, _record_line(document, key_path, n, item))
            for n, item in enumerate(node.items)
        ]
    text = node.text or ""
    if node.quoted:
        return text
    if node.empty:
        return None
    if _WHOLE.fullmatch(text):
        return int(text)
    if _FRACTION.fullmatch(text):
        return float(text)
    if text.lower() in ("true", "false"):
        return text.lower() == "true"
    _warn_of_comment(node, document)
    return text


def shaped(node: Node, wanted: Any, document: Document, key_path: KeyPath = ()) -> Any:
    """Data for pydantic to validate as `wanted`, with keys and choices in their proper spelling."""
    choices = list(_alternatives(wanted))
    if node.empty and NoneType in choices:
        return None
    wanted = max(choices, key=lambda choice: _fit(node, choice))
    origin, inside = get_origin(wanted) or wanted, get_args(wanted)
    if _is(wanted, BaseModel) and key_path and isinstance(key_path[-1], int):
        node = _with_its_name(node, wanted)
    if origin in _LISTS and node.pairs is not None and inside and _is(inside[0], BaseModel):
        node = _as_items(node, inside[0], document, key_path)
    if _is(wanted, BaseModel) and (node.pairs is not None or node.empty):
        return _fields(node, wanted, document, key_path)
    if origin in _MAPS and (node.pairs is not None or node.empty):
        keys, values = inside or (str, Any)
        return {
            shaped(Node(document.lines[*key_path, key], key), keys, document): shaped(
                value, values, document, (*key_path, key)
            )
            for key, value in _entries(node, document, key_path)
        }
    if origin in _LISTS and node.pairs is None:
        items = node.items if node.items is not None else [] if node.empty else [node]
        fixed = origin is tuple and len(inside) == len(items) and ... not in inside
        kinds = inside if fixed else [inside[0] if inside else Any] * len(items)
        return [
            shaped(item, kind, document, _record_line(document, key_path, n, item))
            for n, (item, kind) in enumerate(zip(items, kinds, strict=True))
        ]
    if node.text is not None:
        if legal := _legal(wanted):
            return _choice(node, legal, document, key_path)
        if wanted is bool:
            return _YES_NO.get(fold(node.text), node.text)
        if wanted is str or _is(wanted, BaseModel):
            _warn_of_comment(node, document)
            return node.text
    return plain(node, document, key_path)


def _with_its_name(node: Node, model: type[BaseModel]) -> Node:
    """Expand the shorthand `the mill` or `the mill: dusty` in a list of named things."""
    if "name" not in model.model_fields or node.empty:
        return node
    if node.text is not None:
        return _named(node, Node(node.line, ""), model)
    if (
        node.pairs
        and len(node.pairs) == 1
        and not nearest(node.pairs[0][0].text or "", _keys(model))
    ):
        return _named(*node.pairs[0], model)
    return node


def _as_items(node: Node, model: type[BaseModel], document: Document, key_path: KeyPath) -> Node:
    """Convert a mapping where a list is expected: it is one item, or items keyed by name."""
    pairs = node.pairs or []
    own = {fold(key) for key in _keys(model)}
    if "name" not in own or any(fold(key.text or "") in own for key, _ in pairs):
        return Node(node.line, items=[node] if pairs else [])
    for key, value in pairs[1:] if node.bracketed else ():
        if value.empty and not key.quoted:
            cause = f"{(key.text or '')[:60]!r} is read as a name, since a comma comes before it."
            document.warn(key.line, cause, _QUOTE_COMMAS)
    return Node(node.line, items=[_named(key, value, model) for key, value in pairs])


def _named(name: Node, value: Node, model: type[BaseModel]) -> Node:
    pairs = [(Node(name.line, "name"), name)]
    if value.pairs is not None:
        pairs += value.pairs
    elif not value.empty or value.comment:
        others = [key for key in _keys(model) if key != "name"]
        pairs.append((Node(value.line, others[0] if len(others) == 1 else "about"), value))
    return Node(name.line, pairs=pairs)


def _warn_of_comment(node: Node, document: Document) -> None:
    # After a key alone, a comment with a space is about the lines below.
    if node.comment and not (node.empty and node.comment[1:2].isspace()):
        cause = f"{node.comment!r} is read as a comment, and is left out of the text."
        fix = "Put the text in double quotes, or write a comment as two spaces, # and a space."
        document.warn(node.line, cause, fix)


def _warn_of_commas(node: Node, document: Document) -> None:
    """Warn where a comma has split a sentence into two items of a [bracketed] list."""
    items = node.items if node.bracketed and node.items else []
    for one, other in pairwise(items):
        if one.text and other.text and not (one.quoted or other.quoted or _ENDED.search(one.text)):
            cause = (
                f"{one.text[:60]!r} and {other.text[:60]!r} are read as two, because of the comma."
            )
            document.warn(one.line, cause, _QUOTE_COMMAS)
            return


def _record_line(document: Document, key_path: KeyPath, part: str | int, node: Node) -> KeyPath:
    document.lines[*key_path, part] = node.line
    return (*key_path, part)


def _is(kind: Any, base: type) -> bool:
    return isinstance(kind, type) and get_origin(kind) is None and issubclass(kind, base)


def _alternatives(wanted: Any) -> Iterator[Any]:
    if get_origin(wanted) is Annotated:
        yield from _alternatives(get_args(wanted)[0])
    elif get_origin(wanted) in (Union, UnionType):
        for each in get_args(wanted):
            yield from _alternatives(each)
    else:
        yield wanted


def _legal(wanted: Any) -> dict[str, Any]:
    if get_origin(wanted) is Literal:
        return {str(value): value for value in get_args(wanted)}
    if _is(wanted, Enum):
        return {m.value if isinstance(m.value, str) else m.name.lower(): m.value for m in wanted}
    return {}


def _fit(node: Node, wanted: Any) -> float:
    """How well one member of a union suits a node."""
    origin = get_origin(wanted) or wanted
    if wanted is NoneType:
        return -1
    if node.pairs is not None:
        if _is(wanted, BaseModel):
            known = set(map(fold, _keys(wanted)))
            return 0.5 + sum(fold(key.text or "") in known for key, _ in node.pairs)
        return origin in _MAPS
    if node.items is not None:
        return origin in _LISTS
    text = node.text or ""
    if wanted in (int, float):
        return 2 * bool(not node.quoted and (_WHOLE.fullmatch(text) or _FRACTION.fullmatch(text)))
    if wanted is bool:
        return 2 * (not node.quoted and text.lower() in ("true", "false"))
    return 3 if fold(text) in map(fold, _legal(wanted)) else wanted is str


def _choice(node: Node, legal: Mapping[str, Any], document: Document, key_path: KeyPath) -> Any:
    text = node.text or ""
    for spelling, value in legal.items():
        if text in (spelling, str(value)):
            return value
    # Folding drops a sign, so numbers are matched only as they are written.
    words = [each for each in legal if not _WHOLE.fullmatch(each)]
    if _WHOLE.fullmatch(text) and int(text) in legal.values():
        return int(text)
    alike = [each for each in words if fold(each) == fold(text)]
    if len(alike) == 1:
        return legal[alike[0]]
    meant = nearest(text, words)
    key = next((f" for {part[:60]!r}" for part in key_path[::-1] if isinstance(part, str)), "")
    fix = f"Choose {listed(list(legal), 'or')}." + f" Did you mean {meant!r}?" * bool(meant)
    document.report(node.line, f"{text[:60]!r} is not a choice{key}.", fix)
    # Going on with a legal value lets the problems further down be found too.
    return legal[meant or next(iter(legal))]


def _keys(model: type[BaseModel]) -> dict[str, str]:
    return {field.alias or name: name for name, field in model.model_fields.items()}


def _entries(node: Node, document: Document, key_path: KeyPath) -> Iterator[tuple[str, Node]]:
    seen: dict[str, Node] = {}
    merged: list[Node] = []
    for key, value in node.pairs or ():
        if key.text is None:
            document.report(
                key.line, "A key must be text.", "Put text with { or [ in double quotes."
            )
        elif key.text == "<<" and not key.quoted:
            merged += value.items or [value]
        elif (first := seen.setdefault(_same(key.text), key)) is not key:
            cause = f"The key {key.text[:60]!r} is given twice; it is also on line {first.line}."
            document.report(key.line, cause, "Keep one of them.")
        else:
            _record_line(document, key_path, key.text, key)
            yield key.text, value
    for source in merged:
        if source.pairs is None:
            document.report(source.line, "Only keys and values can be merged with <<.")
        for name, value in _entries(source, document, (*key_path, "<<")):
            if seen.setdefault(_same(name), value) is value:
                _record_line(document, key_path, name, value)
                yield name, value


def _same(key: str) -> str:
    return key if _WHOLE.fullmatch(key) else fold(key) or key


def _fields(
    node: Node, model: type[BaseModel], document: Document, key_path: KeyPath
) -> dict[str, Any]:
    keys = _keys(model)
    spellings = {fold(key): key for key in keys}
    entries = list(_entries(node, document, key_path))
    written = {fold(given) for given, _ in entries}
    unused = [key for key in keys if fold(key) not in written]
    found: dict[str, Any] = {}
    for given, value in entries:
        key, line = spellings.get(fold(given)), document.lines[*key_path, given]
        if key is None and not key_path and fold(given) in ("format", "game"):
            continue
        if key is None and model.model_config.get("extra") == "allow":
            found[given] = plain(value, document, (*key_path, given))
            continue
        if key is None:
            key = nearest(given, unused)
            fix = f"Did you mean {key!r}?" if key else f"The keys here are {listed(list(keys))}."
            if key is None and " " in given and not value.empty:
                fix = f'If it is text, put text that holds ": " in double quotes. {fix}'
            if key is None and node.bracketed and value.empty:
                fix = f"A comma comes before it. {_QUOTE_COMMAS}"
            document.report(line, f"{given[:60]!r} is not a known key.", fix)
            if key is None:
                continue
            unused.remove(key)
        document.lines[*key_path, key] = document.lines[*key_path, keys[key]] = line
        field = model.model_fields[keys[key]]
        if SENTENCES in field.metadata:
            _warn_of_commas(value, document)
        if value.empty:
            _warn_of_comment(value, document)
        if value.empty and (cost := getattr(model, "if_blank", "")):
            document.warn(line, f"{key!r} has no value, so {cost}.", "Give it one, or delete it.")
        if value.empty and NoneType not in _alternatives(field.annotation):
            continue
        found[key] = shaped(value, field.annotation, document, (*key_path, key))
    return found
