"""Checking the story and the rolls against a playthrough's `expect`."""

import re
import time
from collections.abc import Iterator, Sequence
from textwrap import shorten

import regex

from solo.campaign import Settled
from solo.core import Event, Role, Throw
from solo.core.text import fold, listed, mentions
from solo.workshop.playthrough.schema import Expect, faces_in

PATTERN_SECONDS = 1
SHOWN = 5


def unmet(expect: Expect, steps: Sequence[Settled], events: Sequence[Event]) -> Iterator[str]:
    """Yield a message for each expectation that the steps and their events fail."""
    passages = [event for event in events if event.kind == "prose" and event.role != Role.ENGINE]
    if expect.narrator and (told := passages[-1].role if passages else "") != expect.narrator:
        found = f"{_who(told)} did" if told else "nobody did"
        yield f"Expected {_who(expect.narrator)} to narrate last, but {found}."
    for id, role in expect.narrated.items():
        roles = {step.ask.role for step in steps if step.ask and step.ask.id == id}
        if roles != {role}:
            found = f"{_who(min(roles - {role}))} did" if roles else "it never came up"
            yield f"Expected {_who(role)} to narrate {id}, but {found}."
    if expect.written_by:
        theirs = [event for event in passages if event.role == Role.GM]
        other = next((event for event in theirs if event.source != expect.written_by), None)
        if other or not theirs:
            found = f"the {other.source} wrote {_quoted(other.text)}" if other else "there is none"
            yield f"Expected the {expect.written_by} to write every GM's passage, but {found}."
    throws = [throw for step in steps for throw in step.throws]
    if expect.rolled is not None and (
        len(throws) != len(expect.rolled) or not all(map(_is, throws, expect.rolled))
    ):
        fell = listed([f"{' '.join(map(str, t.faces))} ({t.outcome})" for t in throws])
        wanted = listed(expect.rolled) or "nothing"
        yield f"Expected {wanted} to be rolled, but {fell or 'nothing'} was."
    yield from _ending(expect, [event.text for event in events if event.kind == "ending"])
    # What the player types is the author's own, so it proves nothing.
    texts = [
        event.text
        for event in events
        if (event.role != Role.PLAYER or event.source != "human") and "reading" not in event.data
    ]
    for words in expect.says:
        if not any(holds(text, words) for text in texts):
            yield f"Expected the story to say {_quoted(words)}, but {_told(texts)}"
    for words in expect.never_says:
        sentences = (each for text in texts for each in [*re.split(r"(?<=[.!?])\s", text), text])
        if said := next((each for each in sentences if holds(each, words)), ""):
            yield f"Expected the story never to say {_quoted(words)}, but it says {_quoted(said)}"
    yield from _patterns(expect, texts)


def _patterns(expect: Expect, texts: Sequence[str]) -> Iterator[str]:
    wanted = [(p, True) for p in expect.matches] + [(p, False) for p in expect.never_matches]
    for pattern, is_wanted in wanted:
        deadline, found = time.monotonic() + PATTERN_SECONDS, None
        try:
            for text in texts:
                left = max(deadline - time.monotonic(), 0.001)
                if found := regex.search(pattern, text, regex.IGNORECASE, timeout=left):
                    break
        except TimeoutError:
            yield f"The pattern /{pattern}/ took over {PATTERN_SECONDS} s. Make it simpler."
            continue
        if is_wanted and not found:
            yield f"Expected the story to match /{pattern}/, but {_told(texts)}"
        elif found and not is_wanted:
            near = found.string[max(found.start() - 60, 0) : found.end() + 60]
            yield f"Expected the story never to match /{pattern}/, but it says {_quoted(near)}"


def _told(texts: Sequence[str]) -> str:
    """Quote the last few texts, for a failure's message."""
    if not texts:
        return "nothing was told."
    which = "it says" if len(texts) <= SHOWN else f"the last {SHOWN} of its {len(texts)} parts say"
    return "\n".join([f"{which}:", *map(_quoted, texts[-SHOWN:])])


def _ending(expect: Expect, endings: Sequence[str]) -> Iterator[str]:
    found = f"it is {_quoted(endings[-1])}" if endings else "the adventure has not ended."
    if expect.ending and not (endings and holds(endings[-1], expect.ending)):
        yield f"Expected an ending with {_quoted(expect.ending)}, but {found}"
    if expect.ended is not None and expect.ended != bool(endings):
        yield f"Expected {'an' if expect.ended else 'no'} ending, but {found}"


def _is(throw: Throw, wanted: str) -> bool:
    if faces := faces_in(wanted):
        return sorted(faces) == sorted(throw.faces)
    return fold(wanted) == fold(throw.outcome)


def holds(text: str, words: str) -> bool:
    """Whether a text contains some whole words, ignoring case."""
    text, words = (" ".join(each.replace("’", "'").split()) for each in (text, words))
    return bool(mentions(text, [words]))


def _who(role: str) -> str:
    return "the GM" if role == Role.GM else "the player"


def _quoted(text: str) -> str:
    return f'"{shorten(text, 200, placeholder="…")}"'
