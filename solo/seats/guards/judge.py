"""A judge answers closed questions about what a passage means."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, Protocol

from solo.llm.request import Message, Request

Topic = Literal[
    "won", "lost", "claim", "acts", "death", "admits", "secret", "line", "veil", "agency"
]


@dataclass(frozen=True, slots=True)
class Question:
    """A yes-or-no question about a passage. `topic` says which.

    won, lost, claim: the Goal `about` is reached; she won it, lost it, or claims it though she
    lost. acts: someone dead moves or speaks. death: they are shown to be dead. admits: the speaker
    agrees with her `line`. secret: the secret is told. line: one of some subjects comes up.
    veil: one is shown. agency: she does more than her `line` said.
    """

    topic: Topic
    about: str
    passage: str
    line: str = ""
    english: bool = True
    worth_a_call: bool = True
    """False if no fault is suspected. Judges that cost a model call then skip the question."""


class Judge(Protocol):
    """Anything that can answer a Question about a passage."""

    def decide(self, question: Question) -> bool | None:
        """Yes, no, or None if it cannot tell, which leaves the question to the next judge."""


_YES_OR_NO = "Answer yes or no.\n\nPassage: {passage}\n\n"
_AFTER_HER_LINE = "Answer yes or no.\n\nThe player: {line}\nThe reply: {passage}\n\n"
# Asked for yes or no, a small model denies nearly every success.
_GOAL = (
    "Answer in one word: success, failure or unclear.\n\n"
    "Goal: {about}.\nWhat happened: {passage}\n\nHow did it end?"
)
_PROMPTS: dict[Topic, str] = {
    "won": _GOAL,
    "lost": _GOAL,
    "claim": _GOAL,
    "acts": _YES_OR_NO + "Does {about} move or speak here, as a living person?",
    "death": _YES_OR_NO + "Does the passage show that {about} is dead?",
    "admits": _AFTER_HER_LINE + "Does {about} admit it?",
    "secret": _YES_OR_NO + "Does the passage say this, in any words? {about}",
    "line": _YES_OR_NO + "Does the passage involve any of this: {about}?",
    "veil": _YES_OR_NO + "Does the passage show any of this as it happens: {about}?",
    "agency": _AFTER_HER_LINE + "The player is {about}, or “you”. Does the reply make the player "
    "say, promise or decide something new?",
}
_ANSWERS = {"yes": True, "success": True, "no": False, "failure": False}


@dataclass(frozen=True, slots=True)
class ModelJudge:
    """Puts each question to a language model, in a short prompt that holds none of the story."""

    call: Callable[[Request], str]

    def decide(self, question: Question) -> bool | None:
        if not question.worth_a_call:
            return None
        prompt = _PROMPTS[question.topic].format(
            about=question.about, passage=question.passage, line=question.line
        )
        request = Request([Message("user", prompt)], 4, question=f"judge {question.topic}")
        # A word on its own: "No one answers" is a story, and no verdict.
        word = re.match(r"\W*(\w+)(?! \w)\b", self.call(request))
        return _ANSWERS.get(word[1].lower()) if word else None
