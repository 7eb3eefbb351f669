"""Which questions a passage raises for the judges, and which answers are faults."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from solo.core.text import listed
from solo.seats.guards.context import PassageContext
from solo.seats.guards.fault import Fault
from solo.seats.guards.grammar import THEM, marked, spellings
from solo.seats.guards.judge import Question, Topic
from solo.seats.guards.secrets import Secrets
from solo.seats.guards.words import kin

_LOST_GOALS = 2
"""The most lost Goals that one passage is judged against."""


@dataclass(frozen=True, slots=True)
class Check:
    """A question, and the answers that refuse the passage."""

    question: Question
    wrong: tuple[bool | None, ...]
    fault: Fault
    start: int = 0
    """How many sentences come before the first that it asks about."""


class Meaning:
    """Builds the questions that test a passage against what the rules have settled."""

    def __init__(self, context: PassageContext, secrets: Secrets) -> None:
        self._context, self._secrets = context, secrets
        bounds = context.bounds
        self._names = set(context.terms(" ".join([*context.others, *context.dead])))
        self._lost = [g for g in bounds.failed[::-1] if g not in (bounds.achieved, bounds.claimed)]
        living = [*context.others, *context.view.protagonists]
        self._dead = {name: spellings([name], living) for name in context.dead}
        self._just_lost = bool(self._lost) and context.after_roll and not bounds.achieved
        presumed = bounds.claimed or bounds.dead or bounds.guessed
        self.holds_all = bool(bounds.achieved or self._just_lost or presumed)
        """Whether to show nothing until the judges pass it: after an outcome or a false claim."""

    def holds(self, sentence: str) -> bool:
        """Whether a sentence must be judged first: it touches a lost Goal, the dead or a secret."""
        return not self._context.gave(sentence) and (
            any(self._touches(goal, sentence) for goal in self._lost)
            or any(THEM in marked(sentence, names) for names in self._dead.values())
            or bool(self._secrets.near(sentence))
        )

    def checks(self, sentences: Sequence[str]) -> Iterator[Check]:
        """The checks that a passage must pass."""
        yield from self._outcomes(sentences)
        yield from self._people(sentences)
        context, passage = self._context, " ".join(sentences)
        subjects: dict[Topic, Sequence[str]] = {
            "line": context.style.lines,
            "veil": context.style.veils,
        }
        for topic, unwanted in subjects.items():
            if about := "; ".join(unwanted):
                fault = Fault("line", f"Keep this out of the passage altogether: {about}.")
                yield Check(self._question(topic, about, passage), (True,), fault)
        # In English her agency is checked by grammar, a sentence at a time.
        if not context.english and not context.bounds.may_act:
            her = listed(context.view.protagonists, "or")
            fault = Fault("agency", f"Say and decide nothing for {her}. Tell only what others do.")
            yield Check(self._question("agency", her, passage), (True,), fault)

    @property
    def opening(self) -> str:
        """Advice on how to begin the retry of a success. A model seldom strays from its opening."""
        bounds = self._context.bounds
        if not (bounds.achieved and self._context.english):
            return ""
        if bounds.yields:
            return f'Start with "{bounds.yields}".'
        done = self._context.as_told(bounds.achieved)
        return f'Begin with the words "{done}", and then show how.'

    def _outcomes(self, sentences: Sequence[str]) -> Iterator[Check]:
        context, passage = self._context, " ".join(sentences)
        if won := self._worded(context.bounds.achieved):
            fault = Fault("outcome", f"This has succeeded, and you must show it done: {won}.")
            yield Check(self._question("won", won, passage), (False,), fault)
        if claimed := self._worded(context.bounds.claimed):
            fault = Fault("outcome", f"This failed: {claimed}. Show how things really stand.")
            # A retry is not shown her line, so if it leaves the matter out it is not playing along.
            harmless = context.bounds.again and not self._touches(claimed, passage)
            wrong = (True,) if harmless else (True, None)
            yield Check(self._question("claim", claimed, passage), wrong, fault)
        lost = []
        for at, goal in enumerate(self._lost):
            worded = self._worded(goal)
            fault = Fault("outcome", f"This has failed, and must not come about: {worded}.")
            touching = [n for n, each in enumerate(sentences) if self._touches(goal, each)]
            # A Goal may be in English when the story is not, and then shares no word with it.
            whole = not at and (self._just_lost or not context.english)
            start = 0 if whole else min(touching, default=0)
            likely = whole or bool(touching) or self._touches(goal, context.line)
            told = " ".join(sentences[start:])
            question = self._question("lost", worded, told, worth_a_call=likely)
            lost.append(Check(question, (True,), fault, start))
        yield from sorted(lost, key=lambda check: not check.question.worth_a_call)[:_LOST_GOALS]

    def _people(self, sentences: Sequence[str]) -> Iterator[Check]:
        context, bounds, passage = self._context, self._context.bounds, " ".join(sentences)
        own = [(at, each) for at, each in enumerate(sentences) if not context.gave(each)]
        if bounds.dead:
            fault = Fault("dead", f"{bounds.dead} is dead, and your reply must say so.")
            yield Check(self._question("death", bounds.dead, passage), (False, None), fault)
        for name, names in self._dead.items():
            if named := [at for at, each in own if THEM in marked(each, names)]:
                # The sentence after a name may go on with "he" or "she".
                told = " ".join(each for at, each in own if at in named or at - 1 in named)
                fault = Fault("dead", f"{name} is dead, and can neither act nor speak.")
                yield Check(self._question("acts", name, told), (True,), fault, named[0])
        if bounds.guessed and bounds.speaker:
            # The secret is no part of this question, so a wrong guess fares as a right one does.
            fault = Fault("secret", f"{bounds.speaker} admits nothing, and denies what was said.")
            yield Check(self._question("admits", bounds.speaker, passage), (True,), fault)
        for secret in context.hidden:
            if near := [(at, each) for at, each in own if secret in self._secrets.near(each)]:
                question = self._question("secret", secret, " ".join(each for _, each in near))
                yield Check(question, (True,), self._secrets.fault, near[0][0])

    def _question(self, topic: Topic, about: str, passage: str, **more: Any) -> Question:
        return Question(topic, about, passage, self._context.line, self._context.english, **more)

    def _touches(self, goal: str, text: str) -> bool:
        """Whether a text shares a word or synonym with a Goal. Names count as a last resort."""
        _, *aim = found = self._context.terms(goal) or [""]
        words = set(found) - (self._names if set(aim) - self._names else set())
        return any(kin(each) & words for each in self._context.terms(text))

    def _worded(self, goal: str) -> str:
        """A Goal as the GM would say it: "free your goat", or "Sifal hands over the key"."""
        return self._context.as_told(goal).removeprefix("You ") if goal else ""
