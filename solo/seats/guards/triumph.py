"""A won Goal's passage tells what she does, so a model is apt to speak for her in it as well."""

import re

from solo.seats.guards.fault import Fault
from solo.seats.guards.goal import Goal
from solo.seats.guards.grammar import SPEAKING, THEM, deeds, marked
from solo.seats.guards.known import Known
from solo.seats.guards.sentences import SPOKEN, narration, speech
from solo.seats.guards.words import terms, words

_ANOTHER = re.compile(r", (?:and|but|as|while) (?:[A-Z]\w+|he|she|they) (?!you)")
_REPORTED = re.compile(
    r"(?:(?:^|, |and )you|\bby|^you [^,]*(?:,| and)) (?:\w+ly )?(?:tell|say|explain|promis|swear"
    r"|assur|warn|remind|offer|argu|point(?:ing)? out|insist)(?:e|ing)? (.*)"
)
_EXCEPT = re.compile(r"\b(?:but|yet|however|only for)\b,? (?!you)(.*)")
_STILL = re.compile(
    r"\b(?:still|remains?|stays?) (?:\w+ly )?(?:poised|embedded|tangled|entangled|stuck|caught"
    r"|trapped|wrapped|held|clutch\w*|grip\w*|burn\w*|refus\w+|block\w*)\b"
)


class Triumph:
    """Reads one passage, a sentence at a time. English only."""

    def __init__(self, known: Known) -> None:
        self._known = known
        self._goal = Goal(known.bounds.achieved, known)
        self._told = False
        self._floor = False
        """Someone else did the last thing that was told, so a bare speech is theirs."""

    def check(self, sentence: str) -> Fault | None:
        """Refuse a speech that is not plainly someone else's, or the undoing of a told success."""
        if self._speaks_for_her(sentence):
            return Fault("agency", "Only others speak, and you must say who does.")
        told = narration(sentence).casefold()
        if (report := _REPORTED.search(told)) and self._is_new(report[1]):
            return Fault("agency", "Do not tell what you say, or by what words you win.")
        verdicts = [each for each in self._goal.verdicts(sentence) if each.sure]
        missed = verdicts[-1].reached is False if verdicts else self._goal.lingers(sentence)
        hedged = (self._told or any(each.reached for each in verdicts)) and self._hedges(told)
        if hedged or (self._told and missed):
            return Fault("outcome", f"This has succeeded, and it stays so: {self._goal.text}.")
        self._told = bool(verdicts[-1].reached) if verdicts else self._told
        return None

    def is_bare(self, passage: str) -> bool:
        """Whether it only says the Goal over again, which is too little to be left after a cut."""
        return {*terms(passage)} <= {*terms(self._goal.text)}

    def _is_new(self, reported: str) -> bool:
        hers = {*terms(" ".join([*self._known.said, *self._known.facts, *self._known.others]))}
        said = {*terms(reported)}
        return len(said - hers) > max(1, len(said) / 2)

    def _hedges(self, told: str) -> bool:
        """Whether a "but" or a "still" takes back some of what has just been won."""
        things = self._goal.things - {*terms(" ".join(self._known.others))}
        but = _EXCEPT.search(told)
        undone = but and things.intersection(terms(but[1])) and "you" not in words(but[1])
        return bool(undone or _STILL.search(told))

    def _speaks_for_her(self, sentence: str) -> bool:
        known, told, said = self._known, narration(sentence), speech(sentence)
        line = marked(told, [("you",), *known.protagonists])
        if subject := next((word for word in line if word not in (SPOKEN, ",", ".")), ""):
            others = subject not in (THEM, "your") or bool(_ANOTHER.search(told))
            self._floor = others and not any(deed.root in SPEAKING for deed in deeds(line))
        elif self._is_called(marked(said, known.protagonists)):
            return False
        typed = " ".join(words(speech(" ".join(known.said))))
        return not self._floor and " ".join(words(said)) not in typed

    def _is_called(self, said: tuple[str, ...]) -> bool:
        """Whether a speech calls her by name, and so is not her own."""
        return bool(re.search(f", {THEM}|{THEM} [,.!?]", " ".join(said)))
