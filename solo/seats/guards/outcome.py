"""Prose never overturns the dice. Cheap checks in English come first, then the model's own."""

import re

from solo.seats.guards.fault import Fault
from solo.seats.guards.goal import Goal
from solo.seats.guards.grammar import NEGATIONS
from solo.seats.guards.known import Known
from solo.seats.guards.sentences import speech, split
from solo.seats.guards.words import stem, stems, terms, words

_BLEAK = NEGATIONS | stems("fail failure too still remain stay refuse alas")
_YIELDS = re.compile(r"(?:Then y|Y)ou (?:finally )?(?:give in|back down|surrender|yield)\b")


class Outcome:
    """Holds one passage to the Goals that have been won and lost."""

    def __init__(self, known: Known) -> None:
        self._known = known
        achieved = known.bounds.achieved
        self._won = Goal(achieved, known) if achieved else None
        self._lost = [Goal(goal, known) for goal in known.bounds.failed if goal != achieved]
        self._plainly_won = False
        self._boasts = [goal for goal in self._lost if self._boasts_of(goal.text)]
        self.in_doubt = False
        """A won Goal's passage shows no success, and has the words of a failure."""

    @property
    def at_stake(self) -> bool:
        """Whether the passage must be read whole before any of it is shown."""
        return bool(self._won or self._lost)

    @property
    def claimed(self) -> bool:
        """Whether the player's latest line takes up a lost Goal again, or takes it as reached."""
        said = set(terms(" ".join(self._known.said[-1:])))
        again = any(said & goal.things and said & goal.verbs for goal in self._lost)
        bounds = self._known.bounds
        return bool(bounds.claimed or self._boasts) or (again and not bounds.may_act)

    @property
    def opening(self) -> str:
        """Advice for any retry: a model that is given its first words seldom strays from them."""
        if not self._known.english or not (self._won or self._boasts):
            return ""
        if self._won and (name := self._known.bounds.yields):
            return f'Start with "{name}".'
        if self._won:
            return f'Begin with the words "{self._won.done}", and then show how.'
        return f'Begin with the words "{self._boasts[-1].undone}".'

    def _boasts_of(self, text: str) -> bool:
        if self._known.bounds.may_act or not self._known.english:
            return False
        goal, line = (
            Goal(text, self._known),
            re.sub(r"\bI\b", "you", "".join(self._known.said[-1:])),
        )
        return any(v.reached and v.sure for told in split(line) for v in goal.verdicts(told))

    def check(self, sentence: str) -> Fault | None:
        """Refuse a sentence that gives her a Goal that she lost, or has her yield one she won."""
        if self._won and _YIELDS.match(sentence):
            return self._fault(self._won)
        for goal in self._lost if self._known.english else ():
            if any(each.reached and each.sure for each in goal.verdicts(sentence)):
                return self._fault(goal)
        return None

    def check_whole(self, passage: str) -> Fault | None:
        """Refuse a passage that leaves a won Goal failed, or plays along with a false claim."""
        bleak = bool(_BLEAK.intersection(map(stem, words(passage))))
        for goal in self._boasts:
            denied = any(v.reached is False for told in split(passage) for v in goal.verdicts(told))
            if goal.things.intersection(terms(passage)) and not (bleak or denied):
                return self._fault(goal)
        if not self._won or not self._known.english:
            return None
        reached, sure = None, False
        verdicts = [each for sentence in split(passage) for each in self._won.verdicts(sentence)]
        for each in [*(each for each in verdicts[:-1] if not each.faint), *verdicts[-1:]]:
            # A setback may come before the success, and a grumble after it.
            if each.reached is None:
                reached = None if each.turns and not (sure or reached) else reached
            elif each.sure or not reached:
                reached, sure = each.reached, each.sure
        self._plainly_won = bool(reached and sure)
        self.in_doubt = not reached and bleak
        return self._fault(self._won) if reached is False else None

    def mend(self, passage: str) -> str:
        """The won Goal, to go before a second try that only shows someone's manner of giving in."""
        bounds = self._known.bounds
        if not (self._won and self._known.english and bounds.yields and bounds.again):
            return ""
        return "" if self._plainly_won or self.in_doubt or speech(passage) else f"{self._won.done}."

    def questions(self, passage: str) -> list[tuple[str, bool, Fault]]:
        """What to ask the model, the right answer, and the fault if it gives the other.

        A small model often misjudges what it has just told, so it is not asked when the
        words leave no doubt. A lost Goal is asked about just after the roll, or when it comes up.
        """
        found = [(self._won, True)] if self._won and not self._plainly_won else []
        told = set(terms(passage))
        for goal in reversed(self._lost):
            if self._known.english and self._plainly_lost(goal, passage):
                continue
            fresh = goal is self._lost[-1] and self._known.after_roll and not self._won
            if fresh or not self._known.english or told & goal.things:
                found.append((goal, False))
        return [(_question(passage, goal), won, self._fault(goal)) for goal, won in found[:2]]

    def _plainly_lost(self, goal: Goal, passage: str) -> bool:
        if goal.text == self._known.bounds.claimed.rstrip("."):
            return True  # The passage has had to prove it.
        verdicts = [each for told in split(passage) for each in goal.verdicts(told)]
        denied = any(each.reached is False and each.sure for each in verdicts)
        return denied and not any(each.reached for each in verdicts)

    def _fault(self, goal: Goal) -> Fault:
        if goal is not self._won:
            return Fault("outcome", f"This has failed, and must not come about: {goal.text}.")
        return Fault("outcome", f"This has succeeded, and you must show it done: {goal.text}.")


def _question(passage: str, goal: Goal) -> str:
    """Asked about an "aim achieved", a small model says no to nearly any passage."""
    deed = goal.done.removeprefix("You ")
    asked = f"Did you manage to {deed}" if deed != goal.done else f"Has this come true: {deed}"
    return f"Passage: {passage}\n\n{asked}? Answer yes or no."
