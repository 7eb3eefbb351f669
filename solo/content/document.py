"""Parsing a YAML file into a tree with line numbers, and collecting its problems."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn

import yaml

from solo.core import ContentError
from solo.core.text import fold, printable

LARGEST_FILE = 4_000_000
DEEPEST_NESTING = 30
MOST_VALUES = 200_000
"""Counted with every alias expanded, as the size is."""
MOST_KEYS = 10_000
"""The most keys in one mapping."""
MOST_FINDINGS = 50

_UNREADABLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_LINE_END = re.compile("[\n\x85\u2028\u2029]")
_COMMENT = re.compile(r"(?![ \t]{2,}#+(?:\s|$))[ \t]+(#.{0,40})")
"""A comment that may be a cut-off text. Two spaces, # and a space mark a deliberate one."""
_WRAPPED = re.compile(r" +(#[0-9].{0,40})")
_JSON_PAIR = re.compile(r"(?i)\\\\|\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}")
_TOO_DEEP = f"This is nested more than {DEEPEST_NESTING} deep."
_QUOTE_IT = 'Check the indentation, and put text that holds ": " or " #" in double quotes.'
_PASTING_MISTAKES = {
    r" *\t": "Indent with spaces, not tabs.",
    r"```|~~~": "Delete the code fence on line {}.",
    r"[ -]*(\w+:)?\xa0": "Line {} has a no-break space. Type an ordinary one.",
    r"[ -]*(\w+: +)?[“‘].*: ": "Line {} has curly quotation marks. YAML takes only straight ones.",
}


@dataclass(frozen=True, slots=True)
class FileProblem:
    """One problem in a file. `line` counts from 1."""

    file: Path
    line: int
    cause: str
    fix: str = ""
    warning: bool = False
    """The file can be used all the same."""

    def __str__(self) -> str:
        mark = "warning: " * self.warning
        return printable(f"{self.file}:{self.line}: {mark}{self.cause} {self.fix}".rstrip())


class FaultyFileError(ContentError):
    """A file has problems: all that could be found, in the order of their lines."""

    def __init__(self, findings: Sequence[FileProblem]) -> None:
        self.findings = sorted(dict.fromkeys(findings), key=lambda finding: finding.line)
        super().__init__(self.findings)

    def __str__(self) -> str:
        return "\n".join(map(str, self.findings))


def read_text(path: Path, largest: int = LARGEST_FILE) -> str:
    """A UTF-8, UTF-16 or UTF-32 file as text with \\n line ends, or FaultyFileError."""

    def refusal(cause: str, fix: str = "", line: int = 1) -> FaultyFileError:
        return FaultyFileError([FileProblem(path, line, cause, fix)])

    try:
        if path.is_dir():
            raise refusal("This is a folder.", "Name a file in it.")
        with path.open("rb") as file:
            raw = file.read(largest + 1)
    except FileNotFoundError:
        raise refusal("There is no such file.", "Check the path.") from None
    except OSError as error:
        raise refusal(f"The file cannot be read ({error.strerror}).") from None
    if len(raw) > largest:
        raise refusal(f"The file is larger than the limit of {largest:,} bytes.")
    try:
        text = raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise refusal(
            "This is not UTF-8 or UTF-16 text.", "Save the file as UTF-8.", line
        ) from None
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


@dataclass(slots=True)
class Node:
    """A scalar, a list or a mapping. Scalars stay text: YAML's implicit types are not applied."""

    line: int
    text: str | None = None
    items: "list[Node] | None" = None
    pairs: "list[tuple[Node, Node]] | None" = None
    quoted: bool = False
    comment: str = ""
    """A comment that may have been meant as part of the text."""
    bracketed: bool = False
    """Whether it is written in [ ] or { }, where a comma ends a text."""

    @property
    def empty(self) -> bool:
        return not self.quoted and self.text in ("", "~", "null", "Null", "NULL")


class Document:
    """One file, and the problems found in it so far."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.findings: list[FileProblem] = []
        self.warnings: list[FileProblem] = []
        """What is valid, but is not read as its author may have meant."""
        self.lines: dict[tuple[str | int, ...], int] = {}
        self._source: list[str] = []
        text = self._text()
        self._source = _LINE_END.split(text)
        self._top: dict[str, Node] | None = None
        try:
            self.root = self._tree(text)
        except yaml.MarkedYAMLError as error:
            mark = error.problem_mark
            if error.context_mark and re.search("quoted|flow|simple key", error.context or ""):
                mark = error.context_mark
            line = mark.line + 1 if mark else 1
            # libyaml scans ahead, so it can reach its own limit on depth before we reach ours.
            if "nesting" in (error.problem or ""):
                self.refuse(line, _TOO_DEEP)
            fix = self._pasting_fix(line - 1) or _QUOTE_IT
            self.refuse(line, f"This is not valid YAML ({error.problem}).", fix)

    def report(self, line: int, cause: str, fix: str = "") -> None:
        """Record a problem. Reading goes on, up to `MOST_FINDINGS` problems."""
        if len(self.findings) == MOST_FINDINGS:
            last = max(each.line for each in self.findings)
            more = f"There are more problems than these {MOST_FINDINGS}."
            self.findings.append(FileProblem(self.path, last, more, "Is this the right file?"))
            self.raise_if_faulty()
        self.findings.append(FileProblem(self.path, line, cause, self._pasting_fix(line) or fix))

    def warn(self, line: int, cause: str, fix: str) -> None:
        """Record a warning, which leaves the file valid."""
        found = FileProblem(self.path, line, cause, fix, warning=True)
        if len(self.warnings) < MOST_FINDINGS and found not in self.warnings:
            self.warnings.append(found)

    def refuse(self, line: int, cause: str, fix: str = "") -> NoReturn:
        """Record a problem that makes the rest unreadable, and raise FaultyFileError."""
        self.report(line, cause, fix)
        raise FaultyFileError(self.findings) from None

    def raise_if_faulty(self) -> None:
        """Raise FaultyFileError if anything was reported."""
        if self.findings:
            raise FaultyFileError([*self.warnings, *self.findings]) from None

    def top(self, key: str) -> Node | None:
        """The value of a key at the top level, however the key is spelt."""
        if self._top is None:
            self._top = {fold(k.text or ""): v for k, v in reversed(self.root.pairs or ())}
        return self._top.get(fold(key))

    def line_of(self, path: Sequence[str | int]) -> int:
        """The line of the value at a path of keys and indexes, or of its nearest parent."""
        here: tuple[str | int, ...] = ()
        for part in path:
            if (*here, part) in self.lines:
                here = (*here, part)
        return self.lines.get(here, self.root.line)

    def _pasting_fix(self, line: int) -> str:
        """Advice if a line has a tab, a code fence, a no-break space or curly quotation marks."""
        source = "".join(self._source[max(line - 1, 0) : line])[:200]
        return next(
            (f.format(line) for start, f in _PASTING_MISTAKES.items() if re.match(start, source)),
            "",
        )

    def _text(self) -> str:
        text = read_text(self.path)
        if found := _UNREADABLE.search(text):
            line = text.count("\n", 0, found.start()) + 1
            self.refuse(
                line, f"There is a control character (U+{ord(found[0]):04X}).", "Delete it."
            )
        if self.path.suffix.lower() == ".json":
            # JSON escapes an emoji as two halves, which YAML does not take.
            text = _JSON_PAIR.sub(lambda m: json.loads(f'"{m[0]}"') if m[0][2:] else m[0], text)
        return text

    def _comment_after(self, end: Any) -> str:
        line, below = [*self._source[end.line : end.line + 2], "", ""][:2]
        found = _COMMENT.match(line, end.column)
        if not found and end.column == len(line):
            found = _WRAPPED.match(below)
        return found[1] if found else ""

    def _tree(self, text: str) -> Node:
        top = Node(1, items=[])
        # Each open collection, with its anchor and the counts of values and letters before it.
        stack: list[tuple[Node, str | None, int, int]] = [(top, None, 0, 0)]
        anchors: dict[str | None, tuple[Node, int, int]] = {}
        unused: dict[str, int] = {}
        values = letters = 0
        for event in yaml.parse(text, yaml.CSafeLoader):
            line = event.start_mark.line + 1 if event.start_mark else 1
            if getattr(event, "tag", None) not in (None, "tag:yaml.org,2002:str"):
                self.report(line, "Tags (!) are not read.", "Put the text in double quotes.")
            if isinstance(event, yaml.ScalarEvent) and event.anchor:
                unused[event.anchor] = line
            if isinstance(event, yaml.CollectionStartEvent):
                if len(stack) > DEEPEST_NESTING:
                    self.refuse(line, _TOO_DEEP)
                pairs = isinstance(event, yaml.MappingStartEvent)
                node = Node(line, items=[], pairs=[] if pairs else None)
                node.bracketed = bool(event.flow_style)
                stack.append((node, event.anchor, values, letters))
                continue
            if isinstance(event, yaml.CollectionEndEvent):
                node, anchor, values_before, letters_before = stack.pop()
                if node.pairs is not None and node.items is not None:
                    node.pairs = list(zip(node.items[::2], node.items[1::2], strict=True))
                    node.items = None
                anchors[anchor] = node, values - values_before, letters - letters_before
            elif isinstance(event, yaml.ScalarEvent):
                node = Node(line, printable(event.value), quoted=bool(event.style or event.tag))
                node.comment = "" if node.quoted else self._comment_after(event.end_mark)
                anchors[event.anchor] = node, 0, len(event.value)
                letters += len(event.value)
            elif isinstance(event, yaml.AliasEvent):
                if event.anchor not in anchors:
                    cause = f"*{event.anchor} refers to nothing finished above it."
                    self.refuse(line, cause, "Put text that starts with * in double quotes.")
                unused.pop(event.anchor or "", None)
                node, more_values, more_letters = anchors[event.anchor]
                values, letters = values + more_values, letters + more_letters
                if len(stack) + _depth(node) > DEEPEST_NESTING + 1:
                    self.refuse(line, _TOO_DEEP)
            else:
                continue
            values += 1
            if values > MOST_VALUES or letters > LARGEST_FILE:
                cause = (
                    f"With its aliases written out, the file passes the limit of {MOST_VALUES:,}"
                )
                self.refuse(line, f"{cause} values or {LARGEST_FILE:,} characters.")
            siblings = stack[-1][0].items
            assert siblings is not None
            siblings.append(node)
            if (parent := stack[-1][0]).pairs is not None and len(siblings) > 2 * MOST_KEYS:
                self.refuse(
                    parent.line, f"There are more keys here than the limit of {MOST_KEYS:,}."
                )
        for name, line in unused.items():
            cause = f"&{name[:40]} is read as an anchor, and is left out of the text."
            self.warn(line, cause, "Put text that starts with & in double quotes.")
        documents = [node for node in top.items or () if not node.empty]
        if len(documents) > 1:
            self.refuse(documents[1].line, "A second document starts here.", "Remove the `---`.")
        return documents[0] if documents else Node(1, pairs=[])


def _depth(node: Node) -> int:
    if node.text is not None:
        return 0
    inside = node.items or [each for pair in node.pairs or () for each in pair]
    return 1 + max(map(_depth, inside), default=0)
