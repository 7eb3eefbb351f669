"""Answers a judge's question where the words leave little doubt."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from solo.core.words import stem
from solo.seats.guards.context import PassageContext
from solo.seats.guards.grammar import NEGATIONS, clauses
from solo.seats.guards.judge import Question
from solo.seats.guards.sentences import narration, speech, split
from solo.seats.guards.wording.dead import Dead
from solo.seats.guards.wording.goal import Goal
from solo.seats.guards.words import bag, stems, terms, tokens

_DEATH = stems("dead death die kill slay drown corpse body lifeless grave bury murder")
_UNCHANGED = bag("still remains remain stays stay")
_NOT_DONE = re.compile(r"\b(?:(?:i|you) (?:(?:did|have) not|never|have no|do not have)|no such)")
_AGREES = re.compile(r"\b(?:yes|aye|indeed|true|admit\w*|confess\w*|nods?|sorry|i had to)\b")


@dataclass(frozen=True, slots=True)
class WordingJudge:
    """Judges English passages by word patterns, and leaves unclear cases to the next judge."""

    context: PassageContext

    def decide(self, question: Question) -> bool | None:
        if not question.english:
            return None
        about, passage = question.about, question.passage
        match question.topic:
            case "won":
                return _won(Goal(about, self.context), passage)
            case "lost":
                return _lost(Goal(about, self.context), passage)
            case "claim":
                goal = Goal(about, self.context)
                return _lost(goal, passage) or (False if _denies(goal, passage) else None)
            case "acts":
                return any(map(Dead(about, self.context).acts_in, split(passage))) or None
            case "death":
                told = [each for each in _statements(passage) if _DEATH & {*map(stem, each)}]
                return any(NEGATIONS.isdisjoint(each) for each in told) if told else None
            case "admits":
                plain = (each for each in _statements(passage) if NEGATIONS.isdisjoint(each))
                return any(_AGREES.search(" ".join(each)) for each in plain) or None
        return None


def _won(goal: Goal, passage: str) -> bool | None:
    """Whether a Goal is reached in the end. A setback may come first, and a grumble after."""
    reached, sure = None, False
    sentences = split(passage)
    verdicts = [each for sentence in sentences for each in goal.verdicts(sentence)]
    for each in [*(each for each in verdicts[:-1] if not each.faint), *verdicts[-1:]]:
        if each.reached is None:
            reached = None if each.turns and not (sure or reached) else reached
        elif each.sure or not reached:
            reached, sure = each.reached, each.sure
    if reached and len(sentences) > 1 and goal.lingers(sentences[-1]):
        return False
    return None if reached and not sure else reached


def _lost(goal: Goal, passage: str) -> bool | None:
    """Whether a Goal is reached at any point."""
    verdicts = [each for sentence in split(passage) for each in goal.verdicts(sentence)]
    sure = [each.reached for each in verdicts if each.sure]
    return any(sure) if sure else None


def _denies(goal: Goal, passage: str) -> bool:
    """Whether anyone says that the deed was not done, or that its object is as it was."""
    for clause in _statements(passage):
        roots = set(map(stem, clause))
        deed = roots & (goal.verbs | {*terms(goal.text)[:1]})
        unchanged = _UNCHANGED.intersection(clause) and not deed and "your" not in clause
        if (deed and not NEGATIONS.isdisjoint(clause)) or (unchanged and roots & goal.things):
            return True
        if clause == ("no",) or _NOT_DONE.search(" ".join(clause)):
            return True
    return _lost(goal, passage) is False


def _statements(passage: str) -> Iterator[tuple[str, ...]]:
    """The clauses that are told or spoken, but for questions."""
    for sentence in split(passage):
        for part in (narration(sentence), *split(speech(sentence))):
            yield from () if "?" in part else clauses(tokens(part))
