"""Keeping a model's reasoning out of its reply, wherever the chunks happen to break."""

import re

_THINKING = r"think(?:ing)?|thoughts?|reason(?:ing)?|reflection|analysis|scratchpad|monologue|cot"
_ANSWER = r"answer|response|solution|final"
_END = r"/|(?i:end|stop)[_▁ ]"


def _tag(names: str, start: str) -> str:
    """A tag with one of some names as a word in it: <think>, <|START_THINKING|>, [THINK]."""
    word = rf"(?:[A-Za-z]+[_▁: -]){{0,3}}(?:{names})(?:[_▁: -][A-Za-z]+){{0,2}}"
    return rf"(?i:[<◁][|｜]?{start}{word}[|｜]?[>▷])|\[{start}{word.upper()}\]"


# A server that drops special tokens leaves only the words between them, as in "assistantfinal".
_OPEN = re.compile(
    _tag(_THINKING, f"(?!{_END})") + r"|<\|channel\|?>(?:analysis|thought)|<unused\d+>thought"
    r"|\A\s*(?:(?:assistant)?(?:analysis|thought)(?=[A-Z\n])|Thinking\.\.\.\n"
    r"|Here (?:is|are) my (?:thought process|reasoning steps):"
    rf"|(?i:(?:#+ |\*\*)(?:{_THINKING})(?: process)?[:*]*\n))"
)
_CLOSE = re.compile(
    _tag(_THINKING, f"(?:{_END})") + r"|<channel\|>|<unused\d+>(?!thought)|\.\.\.done thinking\."
)
_ANSWER_STARTS = re.compile(
    r"<\|channel\|>final<\|message\|>|assistantfinal|\A\s*final(?=[A-Z{])|Here is my response:"
    rf"|(?im:^(?:#+ |\*\*)(?:final )?(?:{_ANSWER})[:*]*\n)|" + _tag(_ANSWER, f"(?!{_END})")
)
_ANSWER_ENDS = re.compile(_tag(_ANSWER, f"(?:{_END})"))
_UNFINISHED_TAG = re.compile(
    r"(?:[<◁][\w/|｜▁:-]*(?:>final[<|\w]*|>\w{0,8})?|\[/?[A-Z_ ]{0,24}|assistant\w{0,5})\Z"
)
_REASONING_START = re.compile(
    r"\s*(?:(?:okay|ok|alright|hmm+|so|well|first|wait),|let me\b|let['’]s\b|thinking\b"
    r"|the (?:user|player|prompt|task|instruction)|(?:i|we) (?:need|should|must|have to|will|am))",
    re.I,
)
_OPENING = 28
"""Characters needed to tell unmarked reasoning from a reply."""


def starts_like_reasoning(text: str) -> bool:
    """Whether a text starts as a model's thoughts do."""
    return bool(_REASONING_START.match(text))


class ReasoningFilter:
    """Removes reasoning blocks from streamed text, leaving the reply.

    Some chat templates open the block themselves, so only its closing tag arrives. Text that starts
    like reasoning is therefore held to the end, as is all text when `wary`.
    """

    def __init__(self, *, wary: bool = False) -> None:
        self._wary = wary
        self._raw = ""
        self.thought = False
        """Whether any reasoning has been seen."""
        self.unopened = False
        """Whether a block closed that never opened."""

    def feed(self, chunk: str) -> str:
        """Add a chunk, and return the reply so far. It shrinks only if an unopened block closes."""
        self._raw += chunk
        reply = self._reply(_UNFINISHED_TAG.sub("", self._raw))
        undecided = self._wary or len(reply) < _OPENING or starts_like_reasoning(reply)
        return "" if undecided and not self.thought else reply

    def finish(self) -> str:
        """Return the whole reply, once the stream has ended."""
        return self._reply(self._raw)

    def _reply(self, raw: str) -> str:
        *before, rest = _ANSWER_STARTS.split(raw)
        if "".join(before).strip():
            self.thought = True
            self.unopened = self.unopened or not _OPEN.search(before[0])
        reply, rest = "", _ANSWER_ENDS.split(rest)[0]
        while True:
            opening, closing = _OPEN.search(rest), _CLOSE.search(rest)
            if not opening and not closing:
                return (reply + rest).lstrip()
            self.thought = True
            if opening and (not closing or opening.start() < closing.start()):
                reply += rest[: opening.start()]
            else:
                self.unopened, reply = True, ""
            rest = rest[closing.end() :] if closing else ""
