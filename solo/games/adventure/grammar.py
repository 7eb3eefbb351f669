"""English grammar for assembling sentences: pronouns, grammatical person, capitals and quotes."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from solo.core.text import sentence


class Forms(NamedTuple):
    """The other forms of a subject pronoun."""

    them: str
    their: str


PRONOUNS = {
    "she": Forms("her", "her"),
    "he": Forms("him", "his"),
    "they": Forms("them", "their"),
    "it": Forms("it", "its"),
}

_WORD = re.compile(r"\w+(?:['’]\w+)?")
_I_TO_YOU = {
    **{"I": "you", "me": "you", "my": "your", "myself": "yourself"},
    **{"I'm": "you're", "I've": "you've", "I'll": "you'll", "I'd": "you'd"},
}
# In a Goal the protagonist is the unspoken subject, so a "you" in it is an object: "me".
_YOU_TO_I = {you: i for i, you in _I_TO_YOU.items()} | {"you": "me"}
_IRREGULAR_VERBS = {"is": "am", "has": "have", "was": "was", "unties": "untie"}


def in_first_person(words: str) -> str:
    """Reword a Goal from the GM's mouth for the player's.

    >>> in_first_person("make Ulf give you your knife")
    'make Ulf give me my knife'
    """
    return _rewrite(words, _YOU_TO_I)


def in_second_person(words: str) -> str:
    """Reword the player's words for the GM to say to her.

    >>> in_second_person("show Ulf that I'm true to my word")
    "show Ulf that you're true to your word"
    """
    return _rewrite(words, _I_TO_YOU)


def in_third_person(words: str, name: str, pronoun: str, *, by_name: bool = False) -> str:
    """Reword a Goal in the first or second person to be about `name`.

    With `by_name` no pronoun stands for the name, for a sentence that has another subject.

    >>> in_third_person("make Ulf give me my knife", "Retta", "she")
    'make Ulf give her her knife'
    """
    forms = PRONOUNS[pronoun]
    # "Them" would be taken for the others in the sentence.
    them, their = (name, f"{name}'s") if by_name or pronoun == "they" else forms
    themself = name if by_name else f"{forms.them}self"
    swaps = {"I": name, "me": them, "you": them, "my": their, "your": their}
    return _rewrite(words, swaps | {"myself": themself, "yourself": themself})


def _rewrite(words: str, swaps: Mapping[str, str]) -> str:
    return _WORD.sub(lambda word: swaps.get(word[0].replace("’", "'"), word[0]), words)


def first_person_verb(verb: str) -> str:
    """Turn a verb that follows "she" into the form that follows "I".

    >>> first_person_verb("tries"), first_person_verb("pushes")
    ('try', 'push')
    """
    if verb in _IRREGULAR_VERBS:
        return _IRREGULAR_VERBS[verb]
    if verb.endswith("ies") and len(verb) > len("ties"):
        return verb.removesuffix("ies") + "y"
    return re.sub(r"(sh|ch|ss|x|zz|o)es$|s$", r"\1", verb)


def capitalized(text: str) -> str:
    """Put the first letter in upper case and, unlike `str.capitalize`, leave the rest alone."""
    return text[:1].upper() + text[1:]


def uncapitalized(text: str) -> str:
    return text[:1].lower() + text[1:]


def bare(text: str) -> str:
    """Drop the full stop from a phrase, so that it can stand inside a sentence."""
    return text.strip().removesuffix(".")


def quoted(speech: str) -> str:
    """Punctuate someone's words as a sentence in curly quotation marks."""
    return "“" + sentence(speech.strip().strip('"“”')) + "”"
