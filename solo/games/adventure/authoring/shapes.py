"""The shapes of a written answer, and how each is read into the text that a scenario keeps.

The GM always writes a whole sentence. Where a scenario keeps only its end, as for a want, the
question gives the first words and the shape takes them off again.
"""

import re
from dataclasses import dataclass
from typing import Protocol

from solo.core import IllegalAnswerError
from solo.core.text import fold, sentence
from solo.games.adventure.grammar import PRONOUNS, uncapitalized

_TITLES = ("Dr", "Mr", "Mrs", "Ms", "St", "Lt", "Sgt", "Capt", "Prof", "[A-Z]")
_SENTENCE_END = re.compile(
    "".join(rf"(?<!\b{title}\.)" for title in _TITLES)
    + r"""(?:(?<=[.!?])|(?<=[.!?]["”]))\s+(?![a-z])"""
)
_CLAUSE_END = re.compile(r"[,;:]\s|\s?[—–]\s?|\s-\s|\s\(")
_COMMENT = re.compile(r",\s(?:or|not|but|\w{3,}ing)\s.*")
"""Matches what a small model adds to a want or Goal: ", ensuring peace" or ", or risk a war"."""
_SECOND_VERB = re.compile(r",\s[a-z]+[^\W\dsuy]s\s.*")
"""Matches a clause tacked on to a description: ", stands tall"."""
_BLANKS = re.compile(r"the \.\.\. who \.\.\. (?:\((?:s?he is )?(\w+ [^)]+)\))?(?=\.?$)")
"""Matches the question's blanks, where a small model copies them and answers in brackets."""
_MARKUP = re.compile(r"[*`#]+|^(?:[-•>]|\d+[.)])\s+")
_NOT_STORY = re.compile(r"[{}<>\[\]]|\b(as an ai|language model|json|npcs?)\b", re.IGNORECASE)
_QUOTED = re.compile(r'["“]([^"“”]+)["”]')
_DIRECT_SPEECH = re.compile(r'(?:^\W*|[,:.]\s+)["“]')
"""Matches a quotation mark that opens speech, and not one round a word inside a sentence."""
_SUBJECT = re.compile(r"(the|an?|he|she|they|it|i|we|you|his|her|their|this|that|to)\b", re.I)
_PERSON = re.compile(
    r"(?P<name>[^,:(—–]+?)\s*(?:\((?P<pronoun>[^)]*)\))?"
    r"\s*(?:[,:—–]| - |\bis\b|(?<=\)))\s*(?P<about>.+)"
)
_SLACK = 3
"""An answer is refused only at this many times the length that was asked for."""
_LONGEST_WORD = 15
_SHORTEST_CLAUSE = 4


class Shape(Protocol):
    """What a question asks for. `read` raises IllegalAnswerError with advice for another try."""

    @property
    def words(self) -> int: ...
    @property
    def lead(self) -> str: ...
    def read(self, text: str) -> str: ...
    def whole(self, kept: str) -> str:
        """Turn a kept text back into the answer that the GM should have written."""


@dataclass(frozen=True, slots=True)
class Sentences:
    """Whole sentences: all of an answer of about the length asked for, else the first `count`."""

    words: int
    count: int = 1
    lead: str = ""

    def read(self, text: str) -> str:
        found = sentences(text := _line(text))
        if len(text.split()) > self.words * 3 // 2 or not text.rstrip('"”').endswith(tuple(".!?")):
            del found[self.count :]
        while found[1:] and len(" ".join(found).split()) > 2 * self.words:
            found.pop()
        return sentence(_within(" ".join(found), self.words))

    def whole(self, kept: str) -> str:
        return kept


@dataclass(frozen=True, slots=True)
class Speech(Sentences):
    """Someone's own words, without quotation marks or "she says"."""

    def read(self, text: str) -> str:
        spoken = " ".join(_QUOTED.findall(text)) if _DIRECT_SPEECH.search(text) else ""
        spoken = spoken or text
        return Sentences.read(self, re.sub(r'["“”]', "", spoken).rstrip(" ,"))


@dataclass(frozen=True, slots=True)
class Phrase:
    """The end of a sentence that starts with `lead`.

    >>> Phrase(12, "Ragna wants to").read("She wants to bury him at home.")
    'bury him at home'
    """

    words: int
    lead: str
    subject: str = ""
    """Whoever the sentence is about, if `lead` starts with their name."""

    def read(self, text: str) -> str:
        text = sentences(_line(text))[0].rstrip(".!")
        subject = self.subject or self.lead.split()[0]
        verb = self.lead.removeprefix(subject).strip()
        parts = sorted({subject, *subject.split()}, key=len, reverse=True)
        named = (part for part in parts if part == subject or not _SUBJECT.fullmatch(part))
        who = "|".join([*map(re.escape, named), *PRONOUNS])
        rest = re.sub(rf"^(?:{who})(?:, [^,]+,)? ", "", text, flags=re.IGNORECASE)
        if verb and (found := re.match(rf"(?:\w+ly )?{_loosely(verb)}:? (.+)", rest, re.I)):
            rest = found[1]
        elif verb == "wants to" and (found := re.match(r"wants? (?!that )(.+)", rest)):
            rest = f"get {found[1]}"
        elif rest == text and text.lower().startswith("to "):
            rest = text[3:]
        elif (rest != text and verb) or (rest == text and self._starts_a_sentence(text, parts)):
            raise IllegalAnswerError(f'Start with "{self.lead}".')
        if text.endswith(rest) and len(text) - len(rest) <= len("to "):
            rest = uncapitalized(rest)
        if verb in ("wants to", "must"):
            rest = _COMMENT.sub("", rest).removeprefix("either ")
        return _within(_shortened(rest, self.words), self.words)

    def whole(self, kept: str) -> str:
        return sentence(f"{self.lead} {kept}")

    def _starts_a_sentence(self, text: str, names: list[str]) -> bool:
        first = text.split()[0]
        return (
            bool(_SUBJECT.fullmatch(first)) or first.endswith((",", "'s", "’s")) or first in names
        )


@dataclass(frozen=True, slots=True)
class Label:
    """A name or a title of a few words. `inner` is for one that stands inside sentences."""

    words: int
    inner: bool = False
    lead: str = ""

    def read(self, text: str) -> str:
        text = _line(text)
        named = next(iter(_QUOTED.findall(text)), sentences(text)[0])
        label = _CLAUSE_END.split(named)[0].strip(" .,!'‘’")
        if len(label.split()) > 2 * self.words:
            raise IllegalAnswerError(f"Give only the name, in at most {self.words} words.")
        return _within(inner(label) if self.inner else label, self.words)

    def whole(self, kept: str) -> str:
        return kept


@dataclass(frozen=True, slots=True)
class Introduction:
    """A name, a pronoun and a few words: "Mogga (she), the troll under the bridge"."""

    words: int = 14
    lead: str = ""

    def read(self, text: str) -> str:
        name, pronoun, about = self.parts(text)
        return f"{name} ({pronoun}), {about}" if pronoun else f"{name}, {about}"

    def whole(self, kept: str) -> str:
        return kept

    def parts(self, text: str) -> tuple[str, str, str]:
        """The name, the pronoun if there is one, and the words that follow a name and a comma."""
        text = _BLANKS.sub(lambda blanks: blanks[1] or "", text)
        found = _PERSON.fullmatch(sentences(_line(text))[0].rstrip("."))
        name = found["name"].strip(' "“”') if found else ""
        copied = fold(name) == "name" or "..." in text.replace("…", "...")
        if not found or not fold(name) or len(name.split()) > 4 or copied:
            raise IllegalAnswerError(
                "Give a proper name, (she) or (he), a comma, and who they are."
            )
        pronoun = re.split(r"\W", (found["pronoun"] or "").lower())[0]
        about = inner(re.sub(r"^(?:[,:—–-]\s*)?(?:is )?", "", found["about"]))
        about = re.sub(r"^(?=who )", "someone ", about)
        about = _within(_shortened(_SECOND_VERB.sub("", about), self.words), self.words)
        return inner(name), pronoun if pronoun in PRONOUNS else "", about


def sentences(text: str) -> list[str]:
    """Split a text into sentences.

    >>> sentences("Dr. Voss is out. Wait here.")
    ['Dr. Voss is out.', 'Wait here.']
    """
    return _SENTENCE_END.split(text)


def what_they_are(about: str) -> str:
    """Cut a description down to its start: "the old jarl, who limps" gives "the old jarl"."""
    return re.split(r",| who ", about)[0]


def inner(text: str) -> str:
    """Put a leading article in lower case, so that the words can stand inside a sentence."""
    return re.sub(r"^(?:The|An?)\b(?= )", lambda article: article[0].lower(), text)


def definite(name: str) -> str:
    """Give a name the article that it needs: "a key" and "key" become "the key"."""
    name = re.sub(r"^(?:an?|the|his|her|their|its|one(?! of)) ", "the ", name, flags=re.IGNORECASE)
    first, *rest = name.split() or [""]
    if not name or first == "the" or re.search("['’]s$", first):
        return name
    proper = first[:1].isupper() and all(word[:1].isupper() for word in rest[-1:])
    return name if proper else f"the {uncapitalized(name)}"


def _line(text: str) -> str:
    """Reduce an answer to one line, without Markdown or quotation marks round the whole."""
    text = " ".join(_MARKUP.sub("", text.strip()).split())
    text = found[1].strip() if (found := _QUOTED.fullmatch(text.removesuffix("."))) else text
    if not fold(text) or _NOT_STORY.search(text):
        raise IllegalAnswerError("Answer in plain words of the story, with no marks or remarks.")
    return text


def _loosely(verb: str) -> str:
    """Make a pattern for a verb phrase that matches it in the singular or the plural."""
    return " ".join(re.escape(word.removesuffix("s")) + "s?" for word in verb.split())


def _shortened(text: str, words: int) -> str:
    """Drop the last clauses of a long phrase, which are seldom more than comment."""
    for end in reversed(list(_CLAUSE_END.finditer(text))):
        if (
            len(text.split()) > words * 3 // 2
            and len(text[: end.start()].split()) >= _SHORTEST_CLAUSE
        ):
            text = text[: end.start()]
    return text


def _within(text: str, words: int) -> str:
    if not fold(text):
        raise IllegalAnswerError("Answer in plain words of the story.")
    if len(text.split()) > _SLACK * words or len(text) > _SLACK * words * _LONGEST_WORD:
        raise IllegalAnswerError(f"Keep it under {words} words.")
    return text
