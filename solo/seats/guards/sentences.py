"""Cutting a stream into sentences, and telling speech from narration."""

import re
from dataclasses import dataclass

from solo.core.text import UNSPACED_LETTER

SPOKEN = "§"
"""Stands for a quotation in `narration`."""

_CLOSERS = {'"': '"”', "“": '”"', "„": '“”"', "«": "»", "»": "«", "「": "」", "『": "』"}
_SINGLE = "'’"
_STOP = re.compile(
    r"""(?:[.!?…।؟]+|[—–-]+(?=["”’']))[*_"”“’'»«)\]]*(?=\s)|[。！？]++[」』”]*+(?=.)"""
)
_FINISHED = re.compile(r"""(?:[.!?…।؟。！？—]|\w["”’»」』])[*_"”“’'»«」』)\]\s]*$""")
_NO_STOP = re.compile(r"(?:\b(?:Mr|Mrs|Ms|Dr|St|Lt|Sgt|Capt|Prof|vs)|^\W*\d+|(?<![\w'’])[A-HJ-Z])$")
_TAG = re.compile(
    r"(?:\w+ ){0,3}?(?:sa(?:ys?|id)|repl(?:y|ies|ied)|cr(?:y|ies|ied)|tells?|told|snaps?|spits?"
    r"|(?:ask|answer|shout|yell|call|whisper|mutter|murmur|growl|roar|scream|demand|add|insist"
    r"|exclaim|bellow|hiss|plead|vow|snarl|respond|declare|promise|offer|swear)(?:e?s|e?d)?)\b"
    r"(?![^.!?\n]*[\"“])"
)


@dataclass(frozen=True, slots=True)
class Sentence:
    """A sentence, or a whole speech with its tag."""

    text: str
    gap: str = " "
    """The whitespace between it and the sentence before."""
    starts_line: bool = False
    ends_line: bool = False


def quotations(text: str) -> list[tuple[int, int, str]]:
    """Where each quotation starts and ends, and the mark that would close one left open."""
    found = []
    start, closers = 0, ""
    for at, mark in enumerate(text):
        before, after = text[at - 1 : at], text[at + 1 : at + 2]
        if closers:
            inside_word = mark in _SINGLE and (after.isalnum() or before.isspace())
            plural = mark in _SINGLE and before == "s" and re.search(r"\W['’]", text[at + 1 :])
            if mark in closers and not inside_word and not plural:
                found.append((start, at + 1, ""))
                closers = ""
        elif mark in _CLOSERS and not before.isdigit():
            start, closers = at, _CLOSERS[mark]
        elif mark in "'‘" and not before.strip(" *(—:") and after.isupper():
            start, closers = at, _SINGLE if mark == "'" else _SINGLE[::-1]
    return [*found, (start, len(text), closers[0])] if closers else found


def narration(text: str) -> str:
    """The text with each quotation replaced by SPOKEN."""
    for start, end, _ in reversed(quotations(text)):
        text = f"{text[:start]} {SPOKEN} {text[end:]}"
    return text.strip()


def speech(text: str) -> str:
    """The text inside quotation marks."""
    return " ".join(text[start + 1 : end - (not mark)] for start, end, mark in quotations(text))


def length(text: str) -> int:
    """The number of words, counting two characters as one in scripts without spaces."""
    return len(text.split()) + len(UNSPACED_LETTER.findall(text)) // 2


def shorten(text: str, room: int) -> str:
    """As many whole sentences of a speech as fit in `room` words, with its quotation closed."""
    ends = [stop.end() for stop in _STOP.finditer(text) if length(text[: stop.end()]) <= room]
    kept = text[: max(ends, default=0)]
    return kept + "".join(mark for _, _, mark in quotations(kept))


class Splitter:
    """Splits streamed text into sentences. The result does not depend on the chunks' boundaries."""

    def __init__(self) -> None:
        self.rest = ""
        self._first = True

    def feed(self, chunk: str) -> list[Sentence]:
        """The sentences that this chunk completes."""
        self.rest += chunk
        found = []
        while sentence := self._next(more=True):
            found.append(sentence)
        return found

    def finish(self, cut: bool = False) -> tuple[list[Sentence], Sentence | None]:
        """The remaining sentences, and any unfinished one after them.

        If the reply was `cut` off, only a full stop or the like finishes a sentence.
        """
        found = []
        while sentence := self._next(more=False):
            found.append(sentence)
        tail = self.rest.strip()
        if not tail:
            return found, None
        marks = quotations(tail)
        if marks and marks[-1][2] and (stops := list(_STOP.finditer(f"{tail} ", marks[-1][0]))):
            # A speech that breaks off keeps its whole sentences.
            found.append(self._take(self.rest.index(tail) + stops[-1].end(), ends_line=True))
            return found, None
        finished = _FINISHED.search(tail) and not (cut and tail.endswith(("—", "…", "...")))
        ends = [stop.end() for stop in _STOP.finditer(tail) if _is_outside(stop.end(), marks)]
        if cut and not finished and ends and not _NO_STOP.search(tail[: ends[-1] - 1]):
            found.append(self._take(self.rest.index(tail) + ends[-1], ends_line=False))
        last = self._take(len(self.rest), ends_line=True)
        return ([*found, last], None) if finished else (found, last)

    def speech_so_far(self) -> str:
        """The whole sentences of a speech that is still coming, if words before it lead it in."""
        line = self.rest.lstrip()
        marks = quotations(line)
        if not (marks and any(map(str.isalpha, line[: marks[0][0]]))):
            return ""
        stops = _STOP.finditer(line, marks[0][0])
        ends = [stop.end() for stop in stops if not _NO_STOP.search(line[: stop.start()])]
        return line[: max(ends, default=0)]

    def _next(self, more: bool) -> Sentence | None:
        start = len(self.rest) - len(self.rest.lstrip())
        line, newline, _ = self.rest[start:].partition("\n")
        marks = quotations(line)
        for stop in _STOP.finditer(line):
            after = line[stop.end() :].lstrip()
            if not _is_outside(stop.end(), marks):
                continue
            if not after or after[0].islower() or _NO_STOP.search(line[: stop.start()]):
                continue
            if any(stop.end() == b for _, b, _ in marks):
                # The next words may name the speaker, and the guards must see both together.
                if more and not newline and not _STOP.search(after):
                    return None
                end = _STOP.search(after)
                if _TAG.match(after[: end.end()] if end else after):
                    continue
            return self._take(start + stop.end(), ends_line=False)
        return self._take(start + len(line), ends_line=True) if newline else None

    def _take(self, end: int, ends_line: bool) -> Sentence:
        raw, self.rest = self.rest[:end], self.rest[end:]
        space = raw[: len(raw) - len(raw.lstrip())]
        text = raw.strip()
        if marks := quotations(text):
            text += marks[-1][2]
        starts_line, self._first = self._first or "\n" in space, False
        return Sentence(text, "\n\n" if starts_line else space[:1] and " ", starts_line, ends_line)


def _is_outside(at: int, marks: list[tuple[int, int, str]]) -> bool:
    return not any(start < at and (at < end or left_open) for start, end, left_open in marks)


def split(text: str) -> list[str]:
    """The sentences of a finished text."""
    return [sentence.text for sentence in Splitter().feed(text + "\n")]
