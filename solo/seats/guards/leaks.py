"""Detecting where a reply stops being a story: chat template tokens, program code, or a loop."""

import re
from itertools import pairwise

from solo.seats.guards.words import words

_TOKEN = (
    r"<[|｜][^<>\n]{0,40}>|<[^<>\s]{1,40}[|｜]>"  # <|im_start|>
    r"|</?(?:s|eos|bos|pad|[a-z]+(?:[_:][a-z]+)+)>|<</?SYS>>"  # </s>, <end_of_turn>
    r"|\{\{-? ?(?:[\[.#/]|[A-Za-z_]+ ?\}\})|\{%"  # {{[OUTPUT]}}, {{ .Response }}, {{char}}
    r"|\[/?[A-Z][A-Z_]{2,}\]"  # [INST]
)
_OPENING = re.compile(rf"(?:(?:{_TOKEN})(?:assistant|model)?|```[a-z]*|\s)+")
_UNSURE = re.compile(r"[<{\[#`~].{0,48}\Z")
_LEAK = re.compile(rf"{_TOKEN}|```|~~~|#+ ?(?:Instruction|Input|Response|Human|User)\b")
_CODE = re.compile(
    r"(?:def|class|function|fn|func) \w+ ?[(:{]|(?:import|package|using) [\w.]+(?:;|$| as )"
    r"|from [\w.]+ import |#include|#!|//|/\*|<\?|(?:\w+ )?[\w.\[\]]+ ?[-+:]?= ?\S"
    r"|[\w.]+\(.*\);?$|.*\) ?\{$|[{}]$|(?:user|assistant|system|model)$"
)
_LOOP_WORDS = 9
"""The fewest words in which a phrase repeated two and a half times counts as a loop."""


class StoryPart:
    """Cuts a stream off at its first template token or code fence, even one split across chunks."""

    def __init__(self) -> None:
        self.ended = False
        self._reply = ""
        self._passed = 0

    def feed(self, chunk: str, last: bool = False) -> str:
        """Add a chunk, and return the new story text. A possible start of a token is held back."""
        self._reply += chunk
        opening = _OPENING.match(self._reply)
        story = self._reply[opening.end() if opening else 0 :]
        leak = _LEAK.search(story, self._passed)
        unsure = None if last else _UNSURE.search(self._reply)
        end = len(story) - (len(unsure[0]) if unsure else 0)
        if leak and (leak.start() < end or self._passed):
            self.ended, end = True, leak.start()
        news, self._passed = story[self._passed : max(end, 0)], max(self._passed, end)
        return news


def is_code(line: str) -> bool:
    """Whether a line looks like program code, or is only the name of a chat role."""
    return bool(_CODE.match(line))


def loops(sentence: str) -> bool:
    """Whether a sentence repeats the same words or characters over and over."""
    said = words(sentence)
    for period in range(1, len(said) // 2):
        run = 0
        for word, earlier in zip(said[period:], said, strict=False):
            run = run + 1 if word == earlier else 0
            if run + period >= max(_LOOP_WORDS, 2.5 * period):
                return True
    pairs = list(pairwise(said))
    wanders = len(pairs) >= 2 * _LOOP_WORDS and len(set(pairs)) <= len(pairs) / 2
    return wanders or bool(re.search(r"(\S{1,4}?)\1{19}", sentence))
