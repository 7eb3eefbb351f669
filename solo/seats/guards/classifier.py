"""A judge that asks the NLI classifier whether a passage entails a plain statement."""

from dataclasses import dataclass

from solo.llm.inference import Infer
from solo.seats.guards.judge import Question


@dataclass(frozen=True, slots=True)
class ClassifierJudge:
    """Answers questions about English passages, when the classifier's score is decisive.

    The statements and thresholds were fitted to tests/seats/guards/wordings.txt.
    """

    infer: Infer

    def decide(self, question: Question) -> bool | None:
        if not question.english:
            return None
        about, passage = question.about, question.passage
        match question.topic:
            case "won" | "lost" | "claim":
                wish = f"to {about}" if about[:1].islower() else f"this: {about}"
                found = self.infer(f"You wanted {wish}. {passage}", "You got what you wanted.")
                # It is quick to find a lost Goal reached in a passage about something else.
                sure = 0.8 if question.topic == "lost" else 0.25
                if max(found.entailment, found.contradiction) > sure:
                    return found.entailment > found.contradiction
            case "acts":
                return _between(self.infer(passage, f"{about} is dead.").contradiction, 0.3, 0.99)
            case "death":
                found = self.infer(f"You call for {about}. {passage}", f"{about} is dead.")
                return _between(found.entailment, 0.1, 0.6)
            case "secret":
                # It misses a secret that is told in part, so it never clears a passage.
                return True if self.infer(passage, about).entailment > 0.5 else None
            case "line" | "veil":
                statements = (f"This text is about {each}." for each in about.split("; "))
                chance = max(self.infer(passage, each).entailment for each in statements)
                return _between(chance, 0.01, 0.3 if question.topic == "line" else 1)
        return None


def _between(chance: float, no: float, yes: float) -> bool | None:
    return False if chance < no else True if chance > yes else None
