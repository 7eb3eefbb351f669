"""The checks between a model's words and the story. docs/guards.md says what each one does."""

from solo.seats.guards.classifier import ClassifierJudge
from solo.seats.guards.fault import Fault, Finding
from solo.seats.guards.guard import Guard, check_words, longest
from solo.seats.guards.judge import Judge, ModelJudge, Question
from solo.seats.guards.judges import Judges

__all__ = [
    "ClassifierJudge",
    "Fault",
    "Finding",
    "Guard",
    "Judge",
    "Judges",
    "ModelJudge",
    "Question",
    "check_words",
    "longest",
]
