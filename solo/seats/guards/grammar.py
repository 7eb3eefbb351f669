"""Just enough English to find what a sentence says that someone does."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from solo.core.words import STOP_WORDS, stem
from solo.seats.guards import lexicon
from solo.seats.guards.sentences import SPOKEN
from solo.seats.guards.words import bag, is_past, stems, tokens

THEM = "@"
"""The token that `marked` puts in place of the name being looked for."""

DETERMINERS = frozenset(lexicon.DETERMINERS.split())
PREPOSITIONS = frozenset(lexicon.PREPOSITIONS.split())
SPEAKING = stems(lexicon.SPEAKING)
MOVING = stems(lexicon.MOVING)
BE = frozenset(["am", "is", "are", "was", "were", "be", "been", "being"])
HAVE = frozenset(["have", "has", "had"])
MODALS = frozenset(["can", "could", "may", "might", "must", "shall", "should", "will", "would"])
NEGATIONS = frozenset(["not", "never", "no", "nor", "neither", "nobody", "nothing", "none"])
BREAKS = frozenset([*",;:.!?—(", SPOKEN])
SUPPOSING = frozenset(["if", "unless", "whether", "until", "before", "should", "lest", "whatever"])
_JOINS = frozenset(["and", "but", "then", "so", "yet", "or"])
_WHILES = frozenset(["as", "when", "while", "once", "after"])
_ADVERBS = bag(
    "then now also just still even already soon again both all too almost always first yourself "
    "himself herself somehow instead thus later meanwhile tonight today next together"
)
_NOT_ADVERBS = frozenset(["reply", "fly", "rally", "apply", "comply", "rely", "supply", "bully"])
_OPENERS = PREPOSITIONS | {"that", "this"}
_TOGETHER = (["of"], ["the", "two", "of"])
_TIMES = bag("morning evening night day days hour hours week weeks moment moments instant")
_STOCK_OPENERS = [each.split() for each in ("in the end", "at last", "at once", "without a word")]
_TITLES = bag(
    "the of von van de old young little big lord lady sir king queen jarl captain doctor dr mother "
    "father brother sister master widow elder"
)


@dataclass(frozen=True, slots=True)
class Deed:
    """A verb whose subject is THEM, with the words around it."""

    word: str
    helpers: tuple[str, ...]
    """The auxiliaries and negations before it."""
    rest: tuple[str, ...]
    """The tokens after the verb, to the end of the sentence."""
    aside: bool = False
    """It stands in a clause that begins with "as", "when" or the like."""
    follows: bool = False
    """Something else happens earlier in the sentence, joined to it by "and"."""

    @property
    def root(self) -> str:
        return stem(self.word)

    @property
    def clause(self) -> tuple[str, ...]:
        """The tokens after the verb, up to the next punctuation mark."""
        return tuple(takewhile(lambda token: token not in BREAKS, self.rest))

    @property
    def is_state(self) -> bool:
        """True of "is wet" and "is seized", but not of "is running"."""
        return bool(BE.intersection(self.helpers)) and not self.word.endswith("ing")


def spellings(names: Iterable[str], others: Iterable[str] = ()) -> list[tuple[str, ...]]:
    """List the ways to refer to some people: the whole name, and its first word if unambiguous."""
    taken = {token for other in others for token in tokens(other)} | _TITLES | STOP_WORDS
    found = set()
    for name in names:
        whole = tokens(name)
        found.add(whole[1:] if whole[:1] == ("the",) else whole)
        proper = [tokens(part) for part in name.split() if part[0].isupper()]
        first = next((part for part in proper if part[0] not in _TITLES), None)
        if first and first[0] not in taken and "'s" not in whole:
            found.add(first)
    return sorted(filter(None, found), key=lambda spelling: (-len(spelling), spelling))


def marked(text: str, names: Sequence[tuple[str, ...]]) -> tuple[str, ...]:
    """Tokenise a text, replacing each of `names` with THEM."""
    line, found, at = tokens(text.replace(THEM, " ")), list[str](), 0
    # A name that is also a word, like Hope or Ash, is the person only with its capital.
    names = [name for name in names if not _only_in_lower_case(name, text)]
    while at < len(line):
        size = next((len(name) for name in names if line[at : at + len(name)] == name), 0)
        while size and found and found[-1] in _TITLES - {"of"}:
            found.pop()
        found.append(THEM if size else line[at])
        at += size or 1
    return tuple(found)


def _only_in_lower_case(name: tuple[str, ...], text: str) -> bool:
    word = name[0]
    return word != "you" and len(name) == 1 and 0 < text.count(word) == text.lower().count(word)


def is_adverb(word: str) -> bool:
    """Whether a word can stand between a subject and its verb."""
    return word in _ADVERBS or (word.endswith("ly") and word not in _NOT_ADVERBS)


def verb_at(line: Sequence[str], at: int, aside: bool = False) -> Deed | None:
    """Find the verb at index `at`, skipping adverbs and auxiliaries."""
    helpers: list[str] = []
    for place in range(at, len(line)):
        word = line[place]
        if word in BE | HAVE | MODALS or word in ("do", "does", "did", "not", "never"):
            helpers.append(word)
        elif not is_adverb(word):
            if not helpers and (word in STOP_WORDS or word in PREPOSITIONS or not word.isalpha()):
                return None
            return Deed(word, tuple(helpers), tuple(line[place + 1 :]), aside)
    return None


def deeds(line: Sequence[str]) -> Iterator[Deed]:
    """Yield each verb that a `marked` sentence asserts of THEM."""
    for at, token in enumerate(line):
        if token != THEM:
            continue
        after = tuple(line[at + 1 :])
        if at > 1 and line[at - 2] in (SPOKEN, ",") and stem(line[at - 1]) in SPEAKING:
            if SPOKEN in line[max(at - 3, 0) : at] and not line[at - 1].endswith("ing"):
                yield Deed(line[at - 1], (), after)
            continue
        start = max((i + 1 for i in range(at) if line[i] in BREAKS), default=0)
        lead = [word for word in line[start:at] if not is_adverb(word) or word == "then"]
        if lead == ["it", "is"] and after[:1] == ("who",):
            lead, at = [], at + 1
        elif (lead == ["which"] and line[start - 1] == ",") or lead in _TOGETHER:
            lead = []
        if (SUPPOSING - {"before"}).intersection(lead) or lead[-1:] in (["before"], ["though"]):
            continue
        deed = verb_at(line, _past_asides(line, at + 1, not lead), bool(_WHILES & {*lead[-1:]}))
        if deed is None or (_is_participle(deed.word) and not deed.helpers):
            continue
        if not lead or lead[-1] in _JOINS | _WHILES:
            if not _is_second_object(lead):
                yield replace(deed, follows=at > 1 and lead[-1:] == ["and"])
        elif _is_opener(lead) and (not is_past(deed.word) or lead in _STOCK_OPENERS):
            yield deed


def _is_participle(word: str) -> bool:
    return word.endswith("ing") and stem(word) != word


def _past_asides(line: Sequence[str], at: int, opens_clause: bool) -> int:
    """Step over ", grinning," or "and Sifal" between a subject and its verb."""
    after = list(line[at : at + 10])
    if not opens_clause or not after:
        return at
    if after[0] in ",—" and after[0] in after[1:]:
        return at + after.index(after[0], 1) + 1
    if after[0] == "and" and len(after) > 2:
        return at + (3 if after[1] in DETERMINERS else 2)
    if after[0] == "the" and len(after) > 2:
        return at + 2
    return at


def _is_second_object(lead: Sequence[str]) -> bool:
    return len(lead) > 2 and lead[-1] in ("and", "or") and lead[-3] in PREPOSITIONS - {"up", "out"}


def _is_opener(lead: Sequence[str]) -> bool:
    """Whether some words are a phrase like "without a word", after which a subject comes."""
    if not 0 < len(lead) <= 9 or lead[-1] in PREPOSITIONS:
        return False
    has_verb = any(
        word in BE - {"being"} or stem(word) in ("let", "make", "help", "watch") for word in lead
    )
    when = len(lead) < 4 and lead[-1] in _TIMES
    return not has_verb and (when or lead[0] in _OPENERS or lead[0].endswith("ing"))


def clauses(line: Sequence[str]) -> Iterator[tuple[str, ...]]:
    """Split a sentence's tokens into clauses, at punctuation and at words like "but"."""
    start = 0
    for at, token in enumerate([*line, "."]):
        if token in BREAKS or token in ("but", "while", "though", "although"):
            if at > start:
                yield tuple(line[start:at])
            start = at + 1
