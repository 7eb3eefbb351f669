"""Which judge is asked first. docs/figures.md has the measurements behind the order."""

from dataclasses import dataclass

from solo.seats.guards.context import PassageContext
from solo.seats.guards.judge import Judge, Question
from solo.seats.guards.wording import WordingJudge

_CLASSIFIED = ("won", "lost", "claim", "acts", "death")
"""Topics kept from a small model when there is a classifier, since the model refuses too much."""


@dataclass(frozen=True, slots=True)
class Judges:
    """A seat's optional judges. WordingJudge is always consulted as well."""

    classifier: Judge | None = None
    model: Judge | None = None

    def decide(self, question: Question, context: PassageContext) -> bool | None:
        """Ask the judges in order, and return the first answer.

        A model with free latitude is taken to be strong, and goes first. A small one goes last.
        """
        order = [WordingJudge(context), self.classifier]
        if context.free:
            order.insert(0, self.model)
        elif not (self.classifier and question.english and question.topic in _CLASSIFIED):
            order.append(self.model)
        answers = (judge.decide(question) for judge in order if judge)
        return next((answer for answer in answers if answer is not None), None)
