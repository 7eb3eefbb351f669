"""Whether a typed line takes a dead person for alive, or a failed Goal for won."""

from dataclasses import dataclass

from solo.core import Ask, Choice, Option, Procedure, Role
from solo.core.text import mentions
from solo.games.adventure.director import Director
from solo.games.adventure.grammar import bare
from solo.games.adventure.oracle import presumes
from solo.games.adventure.oracle.clauses import head

_MOST_ASKED = 2
"""How many of the dead, and how many failed Goals, one line is held against. Each is a question."""


@dataclass(frozen=True, slots=True)
class Presumed:
    """What a line wrongly assumes: that the person `dead` is alive, or that a Goal was `won`."""

    dead: str = ""
    won: str = ""


def presumed(director: Director, line: str, speaker: str) -> Procedure[Presumed]:
    """Ask the GM about each dead person whom the line speaks of, and each Goal lately failed."""
    if not line:
        return Presumed()
    for name in _dead_in(director, line)[:_MOST_ASKED]:
        question = f"Does the line take {name} to be alive?"
        guess = presumes.dead_taken_for_living(director, line) == name
        about = bare(director.adventure.person(name).about)
        if (yield from _does("turn.alive", question, guess, line=line, name=name, about=about)):
            return Presumed(dead=name)
    guessed = presumes.goal_taken_as_won(director, line, speaker)
    goals = dict.fromkeys(filter(None, [guessed, *reversed(director.failed_goals())]))
    for goal in list(goals)[:_MOST_ASKED]:
        question = f"Does the line take it that {director.hero} did {goal}?"
        if (yield from _does("turn.presumes", question, goal == guessed, line=line, goal=goal)):
            return Presumed(won=goal)
    return Presumed()


def _dead_in(director: Director, line: str) -> list[str]:
    """List the dead whom a line names, and then those whose trade or kind it names."""
    adventure = director.adventure
    described = (p.name for p in adventure.people if mentions(line, [head(p.about)]))
    spoken_of = dict.fromkeys([*adventure.named(line), *described])
    return [name for name in spoken_of if adventure.standings[name].status == "dead"]


def _does(id: str, question: str, guess: bool, **facts: str) -> Procedure[bool]:
    own = Choice(choice="yes" if guess else "no")
    answer = yield from Ask(
        id,
        Role.GM,
        Choice,
        question,
        lambda _: own,
        options={"choice": [Option("no", "no"), Option("yes", "yes")]},
        default=own,
        facts=facts,
        assumed=own,
    )
    return answer.choice == "yes"
