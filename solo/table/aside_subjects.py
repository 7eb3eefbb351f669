"""Finding what an aside is about by word matching, to pick the notes that the GM answers from."""

import re
from collections.abc import Iterable, Mapping
from math import log

from solo.core import Topic
from solo.core.words import stem
from solo.table.words import (
    ASKS,
    NEGATORS,
    content,
    stems,
    words_in,
)

_ABOUT = {
    "menu": r"\b(what|anything) (else )?(can|could|should|do|shall) (i|we|she) do\b|\bwhat now\b|"
    r"\b(options?|choices|moves|stuck|hint|ideas?|supposed to|what to do|don['’]?t know)\b",
    "sheet": r"\b(sheet|inventory|carrying|gear|stats)\b|\bam i (hurt|injured|wounded)|"
    r"\b(do|have) i (still )?(have|got)\b|\b(what['’]?s|what is|what are) my\b(?! odds| chance)|"
    r"\bwho am i\b",
    "now": r"\bwhere (am i|are we|is she)\b|\bwho(['’]?s| is| else is) (here|around|present)\b",
    "story": r"\b(recap|so far|going on|what happened|why am i here|the stakes)\b",
    "odds": r"\b(odds|chances?|likely|at stake|if i (win|lose|fail|succeed))\b",
}
_WISH = re.compile(
    r"\b(less|more|fewer|shorter|longer|darker|lighter|gentler|funnier|scarier|faster|slower|"
    r"tone (it )?down|keep (it|things)|too (much|many|\w+y|dark|long|short|graphic|violent|grim)|"
    r"(stop|don['’]?t|do not) (describ|us|mention|writ)\w+)\b",
    re.IGNORECASE,
)
_GENERIC_WORDS = stems(
    "how why who when where which work mean happen game rule again explain tell remind"
)


def asked_for(aside: str) -> list[str]:
    """Which of menu, sheet, now, story and odds an aside asks about."""
    return [name for name, pattern in _ABOUT.items() if re.search(pattern, aside, re.IGNORECASE)]


def person_asked_about(aside: str) -> str:
    """The name in "who was Toki again?", or nothing."""
    found = re.search(r"\b[Ww]ho(?:['’]?s| is| was) (\w+)(?: again)?\W*$", aside)
    return found[1] if found and content(found[1]) else ""


def is_wish(aside: str) -> bool:
    """Whether an aside asks for the story to be told another way."""
    asks = ASKS.match(aside) or ("?" in aside and not re.search(r"(?i)\b(you|we)\b", aside))
    about_play = re.search(r"(?i)\b(tell me|know|about|re-?rolls?|dice|rules?)\b", aside)
    return bool(_WISH.search(aside)) and not asks and not about_play


def is_vague(aside: str) -> bool:
    """Whether an aside names no subject, like "what does that mean?"."""
    return not {*content(aside)} - _GENERIC_WORDS - NEGATORS - stems("understand confused")


def topic_named(aside: str, topics: Mapping[str, Topic]) -> str | None:
    """The key of the rules topic whose whole title is in an aside, leaving out "(house rule)"."""
    asked = {*content(aside)}
    titles = {key: {*content(topic.title.partition("(")[0])} for key, topic in topics.items()}
    return next((key for key, title in titles.items() if title and title <= asked), None)


def best_topic(aside: str, topics: Mapping[str, Topic]) -> str | None:
    """The key of the rules topic that best matches an aside, by title or else by paragraph."""
    keys = list(topics)
    pages = [(f"{key} {topic.title}", topic.text) for key, topic in topics.items()]
    if not (best := ranked(aside, pages)):
        return None
    if _keywords(aside) & stems(pages[best[0]][0]):
        return keys[best[0]]
    # Of paragraphs that match equally, a short one tends to give the rule and a long one a list.
    paragraphs = [(keys[n], text) for n in best for text in pages[n][1].split("\n\n")]
    paragraphs.sort(key=lambda each: len(each[1]))
    order = ranked(aside, (("", text) for _, text in paragraphs))
    return paragraphs[order[0]][0] if order else keys[best[0]]


def _keywords(aside: str) -> set[str]:
    """The stems that say what an aside is about. In "the Sing skill", that is only Sing."""
    words = {*content(aside)} - _GENERIC_WORDS
    return words - {"skill"} or words


def ranked(aside: str, texts: Iterable[tuple[str, str]]) -> list[int]:
    """The indexes of the (title, text) pairs that are relevant to an aside, best first."""
    asked = _keywords(aside)
    pages = [(stems(title), [*map(stem, words_in(text))]) for title, text in texts]
    scores = [0.0] * len(pages)
    for word in asked:
        holders = [n for n, (title, text) in enumerate(pages) if word in title or word in text]
        for n in holders:
            title, text = pages[n]
            weight = 4 * (word in title) / len(title or "-") ** 0.3 + log(1 + text.count(word))
            scores[n] += weight * log(1 + len(pages) / len(holders))
    enough = [
        n
        for n, (title, text) in enumerate(pages)
        if scores[n] and (asked & title or 2 * len(asked & {*text}) > len(asked))
    ]
    return sorted(enough, key=lambda n: -scores[n])
