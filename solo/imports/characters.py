"""Turning a character card into a Newcomer: a short description, a voice and sample lines."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal

from solo.core.prep import LONGEST_PREMISE, Newcomer, Wishes
from solo.imports.macros import fill
from solo.imports.model import Card, Imported
from solo.imports.prose import clipped

UNNAMED = "the newcomer"
"""Stands for {{user}} until the player's character has a name."""
MOST_SAYINGS = 6
_LONGEST_PHRASE = 140
_LONGEST_SAYING = 240
_READ = 10_000
"""How much of each field is searched for a phrase."""

_PRONOUNS: dict[Literal["she", "he"], tuple[str, ...]] = {
    "she": ("she", "her", "hers", "herself", "female"),
    "he": ("he", "him", "his", "himself", "male"),
}
_SENTENCE_END = re.compile(r"(?<!\b[A-Z][a-z])(?<!\bMrs)[.!?](?:\s+|$)|[。\n]")
_NOT_PROSE = re.compile(r"[][{}<>=+#|]|\w\(|:")
_TURN = re.compile(r"^[ \t]*(\{\{\w+\}\}|<\w+>|[^\n:*\"“]{1,60}(?=:)):?", re.MULTILINE)
_QUOTED = re.compile(r"[\"“«「]([^\"“”«»「」]+)[\"”»」]")
_ACTION = re.compile(r"\*+[^*]*\*+")


def newcomer(card: Card, user: str = "") -> Newcomer:
    """A card's character. `user` is the name of the player's character, if there is one yet."""
    description, personality = (
        fill(text[:_READ], card.name, user or UNNAMED)
        for text in (card.description, card.personality)
    )
    spoken = (fill(line, card.nickname or card.name, user or "stranger") for line in _speech(card))
    says = [clipped(line, _LONGEST_SAYING) for line in spoken if any(map(str.isalpha, line))]
    return Newcomer(
        name=card.name,
        about=_about(card, description),
        voice=_voice(card, personality),
        pronoun=_pronoun(" ".join([description, personality, *card.greetings[:1]])),
        says=list(dict.fromkeys(says))[:MOST_SAYINGS],
    )


def profile(card: Card) -> str:
    """All that a card says of its character, as one entry of lore."""
    name = card.name + f" (called {card.nickname})" * bool(card.nickname)
    personality = f"Personality: {card.personality}" * bool(card.personality)
    told = "\n".join(filter(None, (card.description, personality)))
    return f"{name}: {told}" if told else ""


def with_cards(wishes: Wishes, files: Sequence[Imported], user: str = "") -> Wishes:
    """Add the cards' people to some wishes. With no premise or notes, use a card's scenario."""
    cards = {file.card.name: file.card for file in files if file.card}.values()
    scenarios = (fill(card.scenario, card.name, user or UNNAMED) for card in cards)
    premise = wishes.premise
    if not (premise or wishes.notes):
        premise = clipped(next(filter(None, scenarios), ""), LONGEST_PREMISE // 2)
    people = [*wishes.people, *(newcomer(card, user) for card in cards)]
    return wishes.model_copy(update={"premise": premise, "people": people})


def _about(card: Card, description: str) -> str:
    """A phrase to follow the name, from a sentence like "Ada is a smith" or "A smith"."""
    for sentence in _sentences(description):
        if (rest := _after_is(card, sentence)) is not None:
            if re.match(r"(an?|the|one of) |[^,]{1,60}['’]s ", rest):
                return clipped(rest, _LONGEST_PHRASE)
            return clipped(f"someone who is {rest}", _LONGEST_PHRASE)
        if re.match(r"An? ", sentence):
            return clipped(_lowered(sentence), _LONGEST_PHRASE)
    return "a stranger"


def _voice(card: Card, personality: str) -> str:
    first = next(_sentences(personality), "")
    return clipped(_after_is(card, first) or _lowered(first), _LONGEST_PHRASE)


def _sentences(text: str) -> Iterator[str]:
    """The sentences that are prose, and not one of the bracketed notations that cards use."""
    for sentence in _SENTENCE_END.split(text.replace("*", "")):
        sentence = re.sub(r"^[\s-]*(\w[\w ]{0,20}:\s+)?", "", sentence).strip()
        if sentence and not _NOT_PROSE.search(sentence):
            yield sentence


def _after_is(card: Card, sentence: str) -> str | None:
    """The rest of a sentence that starts "NAME is" or "She is"; otherwise None."""
    subject, verb, rest = sentence.partition(" is ")
    names = {"She", "He", *card.name.split(), *card.nickname.split()}
    words = subject.split()
    is_named = bool(names & set(words)) and all(word[0].isupper() for word in words)
    return rest if verb and (subject == card.name or is_named) and "'s" not in subject else None


def _lowered(phrase: str) -> str:
    return phrase if phrase[1:2].isupper() else phrase[:1].lower() + phrase[1:]


def _pronoun(text: str) -> Literal["she", "he", "they"]:
    words = Counter(re.findall(r"[a-z]+", text[: 3 * _READ].lower()))
    she, he = (sum(words[word] for word in forms) for forms in _PRONOUNS.values())
    return "they" if she == he else "she" if she > he else "he"


def _speech(card: Card) -> Iterator[str]:
    """What the character says aloud: the greeting first, then the example dialogue."""
    own = {"{{char}}", "<bot>", "<char>", card.name.lower(), card.nickname.lower()}
    parts = _TURN.split(card.examples[:_READ])
    turns = [text for who, text in zip(parts[1::2], parts[2::2], strict=True) if who.lower() in own]
    messages = [text[:_READ] for text in (*card.greetings[:1], *turns, *card.greetings[1:])]
    for message in messages:
        pieces = _QUOTED.findall(message) or _ACTION.sub(" ", message).strip().split("\n\n")[:1]
        # Speech that a "she says" interrupts ends in a comma.
        pieces = [re.sub(r",$", ".", piece.replace("*", "").strip()) for piece in pieces]
        yield " ".join(piece[:1].upper() + piece[1:] for piece in pieces)
