"""What `solo check` finds in a new scenario goes back to the GM as a question."""

from functools import reduce
from typing import Any

from solo.core import Problem, Procedure
from solo.games.adventure import check
from solo.games.adventure.authoring.shapes import Phrase, Sentences, Shape, Speech
from solo.games.adventure.authoring.writer import Writer
from solo.games.adventure.scenario import Scenario


def repair(writer: Writer) -> Procedure[None]:
    """Have each text that is at fault written anew, once."""
    scenario = writer.scenario
    for problem in [*check.problems(scenario, ()), *check.warnings(scenario)]:
        if shape := _shape(scenario, problem):
            *path, key = problem.path
            owner = reduce(_child, path, scenario)
            question = (
                f"“{shape.whole(_child(owner, key))}” {problem.cause} What should it say instead?"
            )
            if text := (yield from writer.write("repair", question, shape)):
                if isinstance(key, int):
                    owner[key] = text
                else:
                    setattr(owner, key, text)


def _child(node: Any, key: str | int) -> Any:
    return node[key] if isinstance(key, int) else getattr(node, key)


def _shape(scenario: Scenario[Any], problem: Problem) -> Shape | None:
    """The shape of the text that a finding points to. None if new words would not mend it."""
    key = [each for each in problem.path if isinstance(each, str)][-1]
    if key in ("goal", "stop"):
        return Phrase(10, "You must")
    if key in ("does", "how"):
        name = reduce(_child, problem.path[:2], scenario).name
        return Phrase(14, name, name)
    if key in ("says", "cover"):
        return Speech(20, 3)
    whole = ("pitch", "stakes", "text", "tell", "details", "happening")
    return Sentences(30, 3) if key in whole else None
