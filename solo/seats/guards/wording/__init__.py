"""The judge that needs no model. It knows the common English wordings of a few facts.

It is kept because, on outcomes, it measures better than the classifier or a small model alone.
"""

from solo.seats.guards.wording.judge import WordingJudge

__all__ = ["WordingJudge"]
