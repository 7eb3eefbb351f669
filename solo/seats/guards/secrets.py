"""The secrets guard. A model is not told secrets, but may guess one or confirm a player's guess."""

import re
from dataclasses import dataclass
from itertools import pairwise

from solo.core.words import stem
from solo.seats.guards.context import PassageContext
from solo.seats.guards.fault import Fault
from solo.seats.guards.grammar import BE, MOVING, NEGATIONS, SPEAKING
from solo.seats.guards.sentences import split
from solo.seats.guards.words import bag, kin, stems, tokens

_SHARE = 0.6
"""The weighted share of a claim's words that a sentence must have to reveal it."""
_ENOUGH = 4
"""This many of a secret's unknown words reveal it, whatever their share."""
_DENIALS = NEGATIONS | {"deny", "denies", "denied", "?"}
_EQUATES = BE | bag("himself herself as becomes disguise reveals true secretly really")
_PARTS = re.compile(r"[.;:!?。]\s*|,? (?:and|but|because|so|while|when) |, ")


@dataclass(frozen=True, slots=True)
class _Claim:
    """A secret, or a part that gives it away."""

    names: frozenset[str]
    familiar: frozenset[str]
    """The claim's words that the player has already seen."""
    unknown: frozenset[str]
    negative: bool
    equates: bool
    """Whether it only says what someone is, so that only a sentence like "X is Y" reveals it."""

    def is_told_by(self, found: set[str]) -> bool:
        said, unknown = found - self.names, found & self.unknown
        if len(unknown) >= _ENOUGH:
            return True
        if self.names and not found & self.names and said != self.familiar | self.unknown:
            return False
        if not unknown:
            return not self.unknown and bool(said) and found == self.names | self.familiar
        if len(found) < min(3, len(self.names | self.familiar | self.unknown)):
            return False
        return len(said) + len(unknown) >= _SHARE * (len(self.familiar) + 2 * len(self.unknown))


class Secrets:
    """Looks for each secret in a sentence, and in the one before if a pronoun points there."""

    def __init__(self, context: PassageContext) -> None:
        self._context = context
        self._last: set[str] = set()
        self._claims: list[_Claim] = []
        self._owners: set[str] = set()
        self._whole = [
            each
            for secret in context.hidden
            for each in split(secret)
            if len(context.terms(each)) > 2
        ]
        self.fault = Fault("secret", "Tell only what can be seen, and have no one confess.")
        if not context.hidden:
            return
        public = {term for text in context.public for term in context.terms(text)}
        people = set(context.terms(" ".join([*context.others, *context.dead])))
        self._guessed = {term for text in context.said for term in context.terms(text)}
        for secret in context.hidden:
            for part in dict.fromkeys([secret, *_PARTS.split(secret)]):
                terms = frozenset(context.terms(part))
                names, rest = terms & people, terms - people
                negative = bool(NEGATIONS.intersection(tokens(part)))
                if part == secret or (len(terms) >= 3 and len(rest) >= 2 and rest - public):
                    equates = len(rest) == 1 and bool(BE.intersection(tokens(part)))
                    claim = _Claim(names, rest & public, rest - public, negative, equates)
                    self._claims.append(claim)
                    self._owners |= _owners(part)

    def check(self, sentence: str) -> Fault | None:
        """Refuse a sentence that states a secret, in its own words or in others like them."""
        if not self._claims or self._context.gave(sentence):
            return None
        if any(each in sentence for each in self._whole):
            return self.fault
        here, line = set(self._context.terms(sentence)), set(tokens(sentence))
        last, self._last = self._last, here
        # "Sifal's brother drowned" does not say that Sifal did it.
        here = here - (_owners(sentence) - self._owners)
        if line & {"he", "she", "i", "they", "it", "his", "her"}:
            here = here | last | set(self._context.terms(self._context.bounds.speaker))
        denies = line & _DENIALS and not here & stems("admit confess yes")
        for claim in self._claims:
            if claim.equates and not line & _EQUATES:
                continue
            found = self._found(claim, here)
            # An NPC may deny what the player has guessed, in the words of her guess.
            hers = all(self._like(term) & self._guessed for term in found & claim.unknown)
            if claim.is_told_by(found) and not (hers and denies and not claim.negative):
                return self.fault
        return None

    def near(self, sentence: str) -> list[str]:
        """The secrets that share two words with a sentence, one of them new to the player."""
        terms = self._context.terms
        found = set(terms(f"{self._context.bounds.speaker} {sentence}"))
        unknown = {term for claim in self._claims for term in claim.unknown}
        shared = {secret: found.intersection(terms(secret)) for secret in self._context.hidden}
        return [secret for secret, words in shared.items() if len(words) > 1 and words & unknown]

    def _found(self, claim: _Claim, here: set[str]) -> set[str]:
        """The claim's words found in `here`. Each synonym stands in for at most one of them."""
        wanted = claim.names | claim.familiar | claim.unknown
        found, spare = here & wanted, here - wanted
        for term in sorted(wanted - found):
            if like := self._like(term) & spare:
                found.add(term)
                spare.remove(min(like))
        return found

    def _like(self, term: str) -> frozenset[str]:
        # Almost any sentence has a verb of going or saying.
        alike = kin(term) - MOVING - SPEAKING if self._context.english else frozenset()
        return alike | {term}


def _owners(text: str) -> set[str]:
    """The stems of the names that a text uses only in the possessive."""
    pairs = list(pairwise([*tokens(text), ""]))
    owning = {stem(word) for word, after in pairs if after == "'s"}
    return owning - {stem(word) for word, after in pairs if after != "'s"}
