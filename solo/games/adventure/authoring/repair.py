"""Having the GM rewrite a text that fails `solo check`, or that no longer fits."""

from typing import Any

from solo.core import Procedure
from solo.games.adventure.authoring.shapes import Phrase, Sentences, Shape, Speech
from solo.games.adventure.authoring.writer import Writer
from solo.games.adventure.scenario import check, texts
from solo.games.adventure.scenario.model import Scenario


def repair(writer: Writer) -> Procedure[None]:
    """Put each problem and warning to the GM as a question, once."""
    scenario = writer.scenario
    for problem in [*check.problems(scenario, ()), *check.warnings(scenario)]:
        yield from reword(writer, problem.path, f"{problem.cause} What should it say instead?")


def reword(writer: Writer, path: texts.Path, question: str) -> Procedure[None]:
    """Show the GM the text at `path`, and put the answer to `question` in its place."""
    scenario = writer.scenario
    if shape := shape_of(scenario, path):
        question = f"“{shape.whole(texts.get(scenario, path))}” {question}"
        if text := (yield from writer.write("repair", question, shape, secret="truth" in path)):
            texts.put(scenario, path, text)


def shape_of(scenario: Scenario[Any], path: texts.Path) -> Shape | None:
    """Return the shape of the text at `path`, or None if rewording cannot mend it."""
    key = [each for each in path if isinstance(each, str)][-1]
    if key in ("goal", "stop"):
        return Phrase(10, "You must")
    if key in ("does", "how"):
        name = texts.get(scenario, path[:2]).name
        return Phrase(14, name, name)
    if key in ("says", "cover"):
        return Speech(20, 3)
    whole = ("pitch", "stakes", "text", "truth", "tell", "details", "happening", "won")
    return Sentences(30, 3) if key in whole else None
