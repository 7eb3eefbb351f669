"""Where the rules see a fault coming, a passage must plainly keep to the fact. English only.

The other guards look for a fault and pass what is left. These pass only what they can vouch for.
"""

import re
from abc import ABC, abstractmethod

from solo.seats.guards import grammar
from solo.seats.guards.fault import Fault
from solo.seats.guards.goal import Goal
from solo.seats.guards.grammar import MOVING, NEGATIONS, SPEAKING, THEM, marked, spellings
from solo.seats.guards.known import Known
from solo.seats.guards.sentences import narration, speech, split
from solo.seats.guards.words import bag, is_past, kin, stem, stems, terms, tokens

_DEATH = stems("dead death die kill slay corpse body lifeless grave bury murder")
_UNCHANGED = bag("still remains remain stays stay")
_NOT_DONE = re.compile(
    r"\b(?:(?:i|you) (?:(?:did|have) not|never|have no|do not have)|no such thing"
    r"|(?:not|never) happen)"
)
_ROUSED = MOVING | kin("run") | stems("rise stand spring leap jump stretch thank nod agree smile")
_ASSENTS = re.compile(
    r"\b(?:yes|aye|indeed|true|truth|right|admit\w*|confess\w*|nod(?:s|ding)?|guilt\w*|forgive"
    r"|sorry|ashamed|caught|secret|had to|so what|what if|you (?:know|knew|guessed|found)"
    r"|who told|i (?:did|am|was|have)(?: it| so)?$)(?!\w)"
)
_OBLIGES = re.compile(r"\b(?:good|thank\w*|welcome|very well|of course|will|keep it|deal|he is)\b")
_ASSENTS_BY_DENYING = re.compile(r"\b(?:no choice|not (?:deny|mean|tell anyone)|no use denying)")


class Proof(ABC):
    """Reads one passage, a sentence at a time."""

    def __init__(self, known: Known, fault: Fault, opening: str) -> None:
        self._known = known
        self._names = set(terms(" ".join([*known.others, *known.dead, *known.view.protagonists])))
        self.fault = fault
        self.opening = opening
        """The words to begin a retry with."""

    @abstractmethod
    def affirms(self, sentence: str) -> bool:
        """Whether a sentence plainly states the fact."""

    @abstractmethod
    def strays(self, sentence: str) -> bool:
        """Whether a sentence touches the matter without plainly keeping to the fact."""

    def check(self, sentence: str) -> Fault | None:
        """Refuse a sentence that strays, unless the rules gave it to be told."""
        given = any(sentence in fact for fact in self._known.facts)
        return self.fault if self.strays(sentence) and not given else None

    def check_whole(self, passage: str) -> Fault | None:
        """Refuse a passage that never states the fact."""
        return None if any(map(self.affirms, split(passage))) else self.fault

    def mend(self, passage: str) -> str:
        """The fact, to go before a passage that leaves it out and takes up none of her line."""
        hers = {*terms(" ".join(self._known.said[-1:]))} - self._names - SPEAKING
        if not self.check_whole(passage) or hers.intersection(terms(passage)):
            return ""
        text = " ".join(tokens(passage))
        return "" if _ASSENTS.search(text) or _OBLIGES.search(text) else f"{self.opening}."


class Death(Proof):
    """Her line takes someone dead for living."""

    def __init__(self, known: Known) -> None:
        name = known.bounds.dead
        fault = Fault("dead", f"{name} is dead, and your reply must say so.")
        super().__init__(known, fault, f"{name} is dead")
        self._dead = spellings([name], known.others)
        self._named_last = not known.bounds.speaker

    def mend(self, passage: str) -> str:
        return "" if THEM in marked(passage, self._dead) else super().mend(passage)

    def affirms(self, sentence: str) -> bool:
        return any(
            _DEATH.intersection(map(stem, clause)) and not NEGATIONS.intersection(clause)
            for part in _parts(sentence)
            if "?" not in part
            for clause in grammar.clauses(marked(part, self._dead))
            if {THEM, "he", "she", "they", "him", "her", "his"}.intersection(clause)
            or clause[-1] == "dead"
        )

    def strays(self, sentence: str) -> bool:
        told = marked(narration(sentence), self._dead)
        if THEM in marked(narration(sentence), spellings(self._known.others)):
            self._named_last = False
        meant = self._named_last and told[:1] in (("he",), ("she",))
        self._named_last = self._named_last or (THEM in told and not self._known.bounds.speaker)
        about = [told] if meant or (THEM in told and told[0] != "you") else []
        for said in split(speech(sentence)):
            if {THEM, "he", "she"}.intersection(line := marked(said, self._dead)):
                about.append(line)
        return not all(map(_is_at_rest, about))


class Failure(Proof):
    """Her line may take a lost Goal as reached."""

    def __init__(self, known: Known) -> None:
        self._goal = goal = Goal(known.bounds.claimed, known)
        fault = Fault("outcome", f"This has failed, and your reply must say so: {goal.text}.")
        super().__init__(known, fault, goal.undone)
        self._words = (goal.things | {*terms(goal.text)}) - self._names
        self._hers = {*terms(" ".join(known.said[-1:]))} - self._names - SPEAKING - kin("look")

    def affirms(self, sentence: str) -> bool:
        return any(v.reached is False and v.sure for v in self._goal.verdicts(sentence)) or any(
            map(self._denies, _parts(sentence))
        )

    def _denies(self, part: str) -> bool:
        for clause in () if "?" in part else grammar.clauses(tokens(part)):
            roots = set(map(stem, clause))
            deed = roots & (self._goal.verbs | {*terms(self._goal.text)[:1]})
            if deed and (NEGATIONS.intersection(clause) or "fail" in roots):
                return True
            unchanged = _UNCHANGED.intersection(clause) and not deed and "your" not in clause
            if (unchanged and roots & self._words) or _NOT_DONE.search(" ".join(clause)):
                return True
        return False

    def strays(self, sentence: str) -> bool:
        told = narration(sentence)
        for part in [told, *split(speech(sentence))]:
            line, roots = tokens(part), set(terms(part))
            if self._denies(part) or "?" in line or NEGATIONS.intersection(line):
                continue
            # Someone else may handle the thing, so long as she has no part in it.
            theirs = line[:1] != () and (stem(line[0]) in self._names or line[0] in bag("he she i"))
            handled = theirs and not bag("you your").intersection(line)
            touched = roots & self._words.union(*map(kin, self._hers - MOVING))
            echoed = len(roots & (self._hers - self._words)) > 1
            if echoed or (touched and not (handled or "mine" in line)):
                return True
            if part is told and theirs and self._goal.things & self._names and roots & _ROUSED:
                return True
        return False


class Cover(Proof):
    """Her line guesses at a secret. Nothing here reads the secret, so a wrong guess fares alike."""

    def __init__(self, known: Known) -> None:
        name, cover = known.bounds.speaker, known.bounds.cover
        fault = Fault("secret", f"{name} agrees to nothing, and does not repeat what was said.")
        super().__init__(known, fault, f"{name} says, {cover or '“I know nothing of that.”'}")
        self._cover = set(terms(cover))
        guess = {*terms(" ".join(known.said[-1:]))} - self._names - SPEAKING - MOVING - {"know"}
        self._guess = {each for root in guess for each in kin(root)} - self._cover

    def mend(self, passage: str) -> str:
        return ""  # A denial that was never made cannot be put in for the speaker.

    def affirms(self, sentence: str) -> bool:
        said = speech(sentence)
        kept = len(self._cover.intersection(terms(said))) > len(self._cover) / 2
        return kept or bool(NEGATIONS.intersection(tokens(said)))

    def strays(self, sentence: str) -> bool:
        for part in _parts(sentence):
            if part.strip("“”") in self._known.bounds.cover:
                continue
            if _ASSENTS_BY_DENYING.search(" ".join(tokens(part))):
                return True
            for clause in grammar.clauses(tokens(part)):
                text = " ".join(clause)
                restates = self._guess.intersection(terms(text)) and "?" not in part
                if (restates or _ASSENTS.search(text)) and not NEGATIONS.intersection(clause):
                    return True
        return False


def proofs(known: Known) -> list[Proof]:
    """What this passage has to prove."""
    bounds = known.bounds
    called_for: list[tuple[object, type[Death | Failure | Cover]]] = [
        (bounds.dead, Death),
        (bounds.claimed, Failure),
        (bounds.guessed, Cover),
    ]
    return [proof(known) for needed, proof in called_for if needed and known.english]


def _parts(sentence: str) -> list[str]:
    """The narration, and each sentence that is spoken."""
    return [narration(sentence), *split(speech(sentence))]


def _is_at_rest(line: tuple[str, ...]) -> bool:
    if line[-1:] == ("?",) and len(line) < 4:
        return True
    roots = set(map(stem, line))
    past = any(word == "was" or is_past(word) for word in line if word not in bag("am are"))
    past = past and not bag("is will has").intersection(line)
    return past or bool(roots & (_DEATH | NEGATIONS | stems("lie gone cold beyond past")))
