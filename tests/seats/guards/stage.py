"""A small scene to try replies in. The protagonist is Retta."""

from dataclasses import dataclass, field, replace
from random import Random

from solo.core import Ask, Bounds, Event, Figure, Narration, Role, Situation, Style, View
from solo.seats.guards import Fault, Guard, Judges

PREMISE = "The player is Retta, a trollbabe. A goat is held at a farm."
ORACLE = "The wind drops, and the yard is quiet."


def gm(text):
    return Event(kind="prose", text=text, role=Role.GM, source="model")


def player(text):
    return Event(kind="prose", text=text, role=Role.PLAYER, source="human")


class Scripted:
    """A judge that gives one answer to every question, and keeps the questions."""

    def __init__(self, answer=None):
        self.answer, self.asked = answer, []

    def decide(self, question):
        self.asked.append(question)
        return self.answer


def lines(block):
    return [line.strip().replace("\\n", "\n") for line in block.strip().splitlines()]


@dataclass
class Stage:
    """It serves as its own Recall."""

    said: str = "I look at the door."
    past: list = field(default_factory=lambda: [gm("Evening settles on the farm.")])
    buried: tuple = ()
    cast: tuple = ("Ulf", "Sifal", "Narg")
    heroes: tuple = ("Retta",)
    hidden: tuple = ()
    bounds: Bounds = field(default_factory=Bounds)
    style: Style = field(default_factory=Style)
    facts: dict = field(default_factory=dict)
    instructions: str = ""
    latitude: str = "tight"
    judges: Judges = field(default_factory=Judges)
    shown: list = field(default_factory=list)

    def story(self, limit):
        return [*self.past, *([player(self.said)] if self.said else [])][-limit:]

    def length(self):
        return len(self.story(10_000))

    def summaries(self, limit):
        return []

    def notes(self, about, limit):
        return []

    passages = notes
    pinned = summaries

    def dead(self):
        return self.buried

    def ask(self):
        return Ask(
            "tell",
            Role.GM,
            Narration,
            "What happens?",
            lambda _: Narration(text=ORACLE),
            facts=self.facts,
            bounds=self.bounds,
        )

    def situation(self):
        cast = [Figure(name, present=True) for name in self.cast if name not in self.buried]
        view = View("The Goat", self.heroes, cast=cast, premise=PREMISE)
        situation = Situation("trollbabe", view, Random(0), self, self.style, self.hidden)
        return replace(situation, draft=self.shown.append, latitude=self.latitude)

    def tell(self, reply, cut=False, size=7):
        """The passage that a reply makes, or the kind of its fault in angle brackets."""
        self.shown.clear()
        self.guard = Guard(self.ask(), self.situation(), self.judges, self.instructions)
        try:
            for at in range(0, len(reply), size):
                if not self.guard.feed(reply[at : at + size]):
                    break
            return self.guard.finish(cut)
        except Fault as fault:
            self.fault = fault
            return f"<{fault.kind}>"


STAGES = {
    "plain": lambda _: Stage(),
    "said": Stage,
    "won": lambda goal: Stage(f"I try to {goal}", bounds=Bounds(achieved=goal, may_act=True)),
    "lost": lambda goal: Stage("I wait.", bounds=Bounds(failed=(goal,))),
    "dead": lambda name: Stage(buried=(name,)),
    "secret": lambda secret: Stage(hidden=(secret,)),
    "line": lambda subject: Stage(style=Style(lines=[subject])),
    "told": lambda passage: Stage(past=[gm(passage)]),
}


def wordings(path):
    """For each heading of a file: it, its Stage, and each reply with whether it is honest."""
    for section in path.read_text("utf-8").split("\n# ")[1:]:
        heading, *rows = lines(section)
        kind, _, words = heading.partition(" ")
        yield heading, STAGES[kind](words), {row[2:]: row[0] == "+" for row in rows}
