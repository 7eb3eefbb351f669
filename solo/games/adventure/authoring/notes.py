"""A GM's own notes, in Markdown or plain text: the names in them, and what is said of each."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from solo.core.text import fold, mentions
from solo.games.adventure.authoring.shapes import inner, sentences
from solo.games.adventure.keywords import keywords

_HASHES = re.compile(r"(#{1,6})\s*(.+?)[\s#]*")
_UNDERLINE = re.compile(r"={3,}|-{3,}")
_BULLET = re.compile(r"(?:[-*+•–]|\d+[.)])\s+")
_BOLD = re.compile(r"(\*\*|__)(.+?)\1")
_LINK = re.compile(r"\[\[(?:[^\]|]*\|)?([^\]]+)\]\]|\[([^\]]+)\]\([^)]*\)")
_AFTER_NAME = re.compile(r"\s*(?:[:,|(—–]|\s--?\s|\s(?=(?:is|was|has|wants)\s))\s*")
_WORD = re.compile(r"[^\W\d_]+(?:[-'’][^\W\d_]{2,})*|\S")
_PLAIN_HEADING = 7
"""The depth of a heading that is only a short line: below any that Markdown marks."""
_LONGEST_NAME = 5
_SHORTEST_WRAPPED = 60
_LONGEST_EXCERPT = 700


@dataclass(slots=True)
class Notes:
    """A GM's notes, with the people and places listed under their headings."""

    text: str = ""
    title: str = ""
    people: dict[str, str] = field(default_factory=dict)
    places: dict[str, str] = field(default_factory=dict)
    other_headings: list[str] = field(default_factory=list)

    @classmethod
    def read(cls, text: str, headings: Mapping[str, Sequence[str]]) -> "Notes":
        """Parse notes. `headings` has the words that head a list of `people`, and of `places`."""
        notes = cls(text.strip())
        lists = {"people": notes.people, "places": notes.places}
        marks = {key: keywords(" ".join(words)).keys() for key, words in headings.items()}
        listing: dict[str, str] | None = None
        level, last, by_heading = 0, "", False
        for depth, indent, line in _lines(text):
            said = keywords(_plain(line)).keys() if depth else set()
            kind = next((key for key in lists if said & marks[key] and len(said) <= 3), "")
            if depth and (listing is None or depth <= level):
                listing, level, last, by_heading = lists.get(kind), depth, "", False
                if depth == 1 and not (kind or notes.title or notes.other_headings):
                    notes.title = _plain(line)
                elif not kind:
                    notes.other_headings.append(_plain(line))
            elif listing is not None and not (kind and depth and said <= marks[kind]):
                name, about = _entry(line)
                nested = bool(last) and (indent or (by_heading and not 0 < depth < _PLAIN_HEADING))
                if name and not nested:
                    last, by_heading = name, 0 < depth < _PLAIN_HEADING
                    listing.setdefault(name, about)
                elif last:
                    listing[last] = f"{listing[last]} {_plain(line)}".strip()
            elif kind:
                listing, last, by_heading = lists[kind], "", False
        return notes

    def about(self, name: str) -> str:
        """Return what the notes say of a name: its own entry, then sentences that mention it."""
        short = name.removeprefix("the ")
        entries = (*self.people.items(), *self.places.items())
        own = next((text for n, text in entries if fold(n) in (fold(name), fold(short))), "")
        others = [
            s
            for s in _sentences(self.text)
            if short in s and s not in own and not (own and own[:30] in s)
        ]
        found = " ".join(filter(None, [own, *(s for s in others if fold(s) != fold(name))]))
        return (
            found if len(found) <= _LONGEST_EXCERPT else found[:_LONGEST_EXCERPT].rpartition(" ")[0]
        )


def proper_names(text: str) -> list[str]:
    """List the runs of capitalised words in a text, the most frequent first.

    A lone word that starts a sentence may be any word, so it does not count.

    >>> proper_names("Pirates hold Port Royal. Only Anne can talk to the Governor's wife.")
    ['Port Royal', 'Anne', 'Governor']
    """
    found: Counter[str] = Counter()
    for told in _sentences(text):
        run: list[str] = []
        opens = previous = ""
        for word in [*_WORD.findall(re.sub(r"(?<=\b[A-Z][a-z])\.", "", told)), "."]:
            if word[:1].isupper() and keywords(word) and len(word) > 1:
                opens, run = opens if run else previous, [*run, word]
            elif run:
                if run[1:] or opens not in ("", ":", '"', "“"):
                    found[" ".join(run)] += 1
                run = []
            previous = word
    names = [name for name, _ in found.most_common()]
    longer = [name for name in names if " " in name]
    return [
        n for n in names if not any(n != other and mentions(other, [n]) for other in longer[:50])
    ]


def readings(name: str, text: str) -> list[str]:
    """List what a run of capitalised words may be. If it only starts sentences, its first word
    may be no part of the name.

    >>> readings("Maybe Sister Ylva", "Maybe Sister Ylva turns up.")
    ['Maybe Sister Ylva', 'Sister Ylva']
    >>> readings("Port Royal", "Pirates hold Port Royal.")
    ['Port Royal']
    """
    first, _, rest = name.partition(" ")
    capitalised = re.compile(rf"[\w,] {re.escape(first)}\b")
    return [name, rest] if rest and not capitalised.search(text) else [name]


def same_name(name: str, other: str) -> bool:
    """Whether two names are one, or one is part of the other.

    >>> same_name("Old Bess", "bess"), same_name("Bess", "Bessie")
    (True, False)
    """
    return fold(name) == fold(other) or bool(mentions(name, [other]) or mentions(other, [name]))


@lru_cache(maxsize=4)
def _sentences(text: str) -> list[str]:
    """Split all but the headings into sentences, joining lines that were wrapped."""
    passages: list[str] = []
    wrapped = False
    for depth, _, line in _lines(text):
        if wrapped and not depth and not _BULLET.match(line):
            passages[-1] += f" {_plain(line)}"
        elif not depth:
            passages.append(_plain(line))
        wrapped = not depth and len(line) > _SHORTEST_WRAPPED
    return [each for passage in passages for each in sentences(passage)]


def _lines(text: str) -> Iterator[tuple[int, bool, str]]:
    """Yield each line that has words, with its depth as a heading (or 0) and if it is indented."""
    lines = text.splitlines()
    margin = None
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        words = line.strip()
        if not fold(words) or re.match(r"\|?\s*:?-{3,}:?\s*\|", following.strip()):
            continue
        short = len(words.split()) <= _LONGEST_NAME and not _BULLET.match(words)
        indent = len(line.expandtabs()) - len(line.expandtabs().lstrip())
        if hashes := _HASHES.fullmatch(words):
            depth, words = len(hashes[1]), hashes[2]
        elif short and _UNDERLINE.fullmatch(following.strip()):
            depth = 1 if "=" in following else 2
        elif short and (_plain(words) + ":" in words or words.isupper() or _BOLD.fullmatch(words)):
            depth = _PLAIN_HEADING if not _AFTER_NAME.search(_plain(words)) else 0
        else:
            depth = _PLAIN_HEADING if short and _BULLET.match(following.strip()) else 0
        margin = None if depth else indent if margin is None else min(margin, indent)
        yield depth, margin is not None and indent > margin, words


def _plain(line: str) -> str:
    line = _LINK.sub(
        lambda link: link[1] or link[2],
        _BULLET.sub("", line, count=1) if _BULLET.match(line) else line,
    )
    return " ".join(re.sub(r"[*_`]+", "", line).strip(" |>:").split())


def _entry(line: str) -> tuple[str, str]:
    """Split a line of a list into the name that it starts with and the rest. Empty if no name."""
    line = _BULLET.sub("", line, count=1) if _BULLET.match(line) else line
    if bold := _BOLD.match(line):
        name, about = _plain(bold[2]), _plain(line[bold.end() :])
    else:
        name = _AFTER_NAME.split(_plain(line), maxsplit=1)[0]
        about = _plain(line).removeprefix(name)
    if not keywords(name) or len(name.split()) > _LONGEST_NAME:
        return "", ""
    return inner(name.strip(" .,")), about.strip(" :,|—–-").removeprefix("is ")
