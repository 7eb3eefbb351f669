"""Just enough English grammar to find the deeds in a typed line, and what each is done to."""

import re
from collections.abc import Container
from dataclasses import dataclass

from solo.games.adventure.grammar import PRONOUNS

LONGEST_LINE = 2000
"""How many characters of a line the oracle reads."""

_SPEECH = re.compile(
    r'"[^"]*"?|“[^”]*”?|„[^“”]*[“”]?|«[^»]*»?|「[^」]*」?'
    # A single mark inside a word is an apostrophe.
    r"|(?<!\w)['‘](?=\w).{1,1000}?['’](?!\w)|\([^)]*\)"
)
_JOINT = re.compile(r"[.!?;:]+|--|—|,|\b(?:and|then|but)\b", re.I)
_FILLER = r"(?:okay|ok|well|so|now|first|next|also|just|hey|oh|um+|alright|all right|\w+ly) "
_SUBJECT = (
    r"(?:(?:can|could|may|shall) (?:i|we)|let'?s|let (?:me|us)|(?:i|we)(?:'?(?:m|re|ll|d))?) "
)
_HELPER = (
    r"(?:am|are|will|would|shall|gonna|wanna|(?:going|want|like|decide|mean|need|have|proceed) to"
    r"|(?:start|begin)(?: to)?(?= \w+ing| to)|(?P<tries>(?:try|trying|attempt) (?:to|and)))"
)
_LEAD = re.compile(
    rf"(?:{_FILLER})*(?P<subject>{_SUBJECT})?(?:{_HELPER} |(?!fly |reply |rally ){_FILLER})*"
    r"(?P<never>(?:do not|don'?t|won'?t|not|never|refuse to|cannot|can'?t) )?",
    re.I,
)
_SUBORDINATE = re.compile(
    r" (?:before|after|because|while|until|unless|when|if|so that|so|without|as)\b.*", re.I | re.S
)
_DETERMINERS = frozenset(
    "the a an my our your his her their its some this that these those any another".split()  # noqa: SIM905
)
PREPOSITIONS = frozenset(
    """about across against along around at away back behind beside between by down for from in
    inside into near of off on onto out outside over past through to toward towards under up upon
    with""".split()  # noqa: SIM905
)
_ENDS_A_PHRASE = frozenset(
    """what why who whom where when how whether which that if is are was were has have i we he she
    they you it him them me us here there now again hard too instead""".split()  # noqa: SIM905
)
SUBJECT_OF = {forms.them: subject for subject, forms in PRONOUNS.items()}
"""The subject pronoun for each object pronoun: "him" gives "he"."""
_LONGEST_PHRASE = 5


@dataclass(frozen=True, slots=True)
class Clause:
    """A part of a line between punctuation marks or conjunctions."""

    start: int
    """Where in the line it begins."""
    words: str
    """The clause from its verb on."""
    own: bool
    """True if its subject is the player, or it continues a clause whose subject is."""
    tries: bool = False
    negated: bool = False

    @property
    def verb(self) -> str:
        return self.words.partition(" ")[0].lower()

    @property
    def rest(self) -> str:
        """What follows the verb, without any clause that only says when or why."""
        return _SUBORDINATE.sub("", " " + self.words.partition(" ")[2]).strip()


def speaks(line: str) -> bool:
    """Tell whether a line has quoted speech in it."""
    return any(found[0] != "(" for found in _SPEECH.findall(line))


def clauses(line: str) -> list[Clause]:
    """Split a line into clauses, ignoring what is in quotation marks and brackets.

    >>> [each.words for each in clauses("Okay, I'm going to draw my sword and swing it.")]
    ['Okay', 'draw my sword', 'swing it']
    """
    text = _SPEECH.sub(lambda speech: " " * len(speech[0]), line[:LONGEST_LINE]).replace("’", "'")
    text = re.sub(r"\b(try) and\b", r"\1  to", text)
    found: list[Clause] = []
    start, own = 0, False
    for joint in [*_JOINT.finditer(text), None]:
        piece = text[start : joint.start() if joint else None]
        plain = " ".join(piece.split())
        lead = _LEAD.match(plain)
        assert lead
        own = own or bool(lead["subject"])
        if words := plain[lead.end() :]:
            begins = start + len(piece) - len(piece.lstrip())
            found.append(Clause(begins, words, own, bool(lead["tries"]), bool(lead["never"])))
        if joint:
            start, own = joint.end(), own and joint[0][0] not in ".!?"
    return found


def base(word: str, known: Container[str]) -> str:
    """Return the uninflected form of a word if it is among `known`, or else an empty string.

    >>> base("grabbing", ["grab"]), base("tries", ["try"]), base("seized", ["seize"])
    ('grab', 'try', 'seize')
    """
    word = word.lower()
    root = re.sub(r"(?<=\w\w)(?:ing|ed|es|s)$", "", word)
    forms = [word, root + "e", root, re.sub(r"(.)\1$", r"\1", root), re.sub(r"i$", "y", root)]
    return next((form for form in forms[: 1 if root == word else None] if form in known), "")


def phrases(rest: str) -> list[tuple[str, str]]:
    """List the noun phrases that follow a verb, each with the preposition before it.

    >>> phrases("Mogga a friendly smile"), phrases("down to the old mill for work")
    ([('', 'Mogga'), ('', 'a friendly smile')], [('to', 'the old mill'), ('for', 'work')])
    """
    words = re.findall(r"[\w'-]+", rest)
    found: list[tuple[str, list[str]]] = []
    link, is_open = "", False
    for word, following in zip(words, [*words[1:], ""], strict=False):
        low, after = word.lower(), following.lower()
        alone = not after or after in _DETERMINERS | PREPOSITIONS | _ENDS_A_PHRASE
        if low in PREPOSITIONS and not (low == "of" and is_open):
            link, is_open = low, False
        elif low in SUBJECT_OF and (low != "her" or alone or after.endswith("ly")):
            found.append((link, [low]))
            link, is_open = "", False
        elif low in _ENDS_A_PHRASE and (is_open or low != "that" or alone):
            break
        elif low.endswith("ly") and alone:
            is_open = False
        elif is_open and (low not in _DETERMINERS or found[-1][1][-1] == "of"):
            found[-1][1].append(word)
        else:
            found.append((link, [word]))
            link, is_open = "", True
    return [(link, " ".join(phrase[:_LONGEST_PHRASE])) for link, phrase in found]


def is_definite(phrase: str) -> bool:
    """Tell whether a phrase starts with a determiner or a capital, as a name does."""
    return phrase.partition(" ")[0].lower() in _DETERMINERS or phrase[:1].isupper()


def head(phrase: str) -> str:
    """Return the head noun of a phrase.

    >>> head("the old toll-keeper of the bridge, who is dying")
    'toll-keeper'
    """
    words = re.findall(r"[\w'-]+", re.split(r"[,;(]", phrase.lower())[0])
    ends = PREPOSITIONS | _ENDS_A_PHRASE
    last = next((at for at, word in enumerate(words) if at and word in ends), len(words))
    return words[last - 1] if words else ""
