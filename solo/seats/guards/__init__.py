"""The checks between a model's words and the story. docs/guards.md says what each one does."""

from solo.seats.guards.classifier import ClassifierJudge
from solo.seats.guards.fault import Fault, LogEntry
from solo.seats.guards.guard import Guard, check_words, longest
from solo.seats.guards.judge import Judge, ModelJudge, Question
from solo.seats.guards.judges import Judges

__all__ = [
    "ClassifierJudge",
    "Fault",
    "Guard",
    "Judge",
    "Judges",
    "LogEntry",
    "ModelJudge",
    "Question",
    "check_words",
    "longest",
]
