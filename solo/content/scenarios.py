"""Scenario and character files, and the scenarios that ship with solo."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel

from solo.content.document import Document, FileProblem
from solo.content.paths import data, typed_path
from solo.content.reader import check_format, load
from solo.content.shape import nearest
from solo.content.writer import dump, write, write_text
from solo.core import AnyRules, ContentError
from solo.core.text import fold, listed

SCENARIO_FORMAT = 1
CHARACTER_FORMAT = 1


@dataclass(frozen=True, slots=True)
class BuiltIn:
    """A scenario that ships with solo."""

    name: str
    game: str
    path: Path


def built_in() -> list[BuiltIn]:
    """Every `scenarios/GAME/NAME.yaml`."""
    return [
        BuiltIn(path.stem, path.parent.name, path)
        for path in sorted(data("scenarios").glob("*/*.yaml"))
        if path.parent.name != "playthroughs"
    ]


def find_scenario(name: str) -> Path:
    """The file that a path or a built-in name stands for."""
    path = typed_path(name)
    if len(path.parts) > 1 or path.suffix:
        return path
    ours = {each.name: each.path for each in built_in()}
    for each, found in ours.items():
        if fold(each) == fold(name):
            return found
    if path.is_file():
        return path
    hint = f"Did you mean {meant}?" if (meant := nearest(name, ours)) else "See `solo scenarios`."
    raise ContentError(f"There is no scenario called {name[:60]!r}. {hint}")


def game_of(file: Path | Document, games: Collection[str], default: str = "") -> str:
    """Which of some games a file is for. `default` serves for a file that does not say."""
    return _game(file if isinstance(file, Document) else Document(file), games, default)


def _game(document: Document, games: Collection[str], default: str) -> str:
    check_format(document, SCENARIO_FORMAT)
    choices = listed(list(games), "or")
    if (node := document.top("game")) is None or node.empty:
        if not default:
            document.refuse(1, "The file does not name its game.", f"Add `game:` with {choices}.")
        return default
    given = node.text or ""
    if fold(given) not in games:
        meant = nearest(given, games)
        fix = f"Did you mean {meant!r}?" if meant else f"It must be for {choices}."
        document.refuse(node.line, f"The file is for the game {given[:60]!r}.", fix)
    return fold(given)


def read_scenario(path: Path, rules: AnyRules) -> BaseModel:
    """A scenario that is fit to play, or FaultyFileError with all its problems."""
    return _scenario(Document(path), rules)


def _scenario(document: Document, rules: AnyRules) -> BaseModel:
    _game(document, [rules.id], rules.id)
    scenario: BaseModel = load(
        document, rules.scenario_type, format=SCENARIO_FORMAT, problems=rules.problems
    )
    return scenario


def scenario_warnings(document: Document, rules: AnyRules) -> list[FileProblem]:
    """What makes a scenario play worse than it could. Problems raise, as in `read_scenario`."""
    for each in rules.warnings(_scenario(document, rules)):
        document.warn(document.line_of(each.path), each.cause, each.fix)
    return sorted(document.warnings, key=lambda finding: finding.line)


def scenario_text(scenario: BaseModel, rules: AnyRules) -> str:
    """A scenario as its file holds it, with its format and game."""
    return dump(scenario, format=SCENARIO_FORMAT, game=rules.id)


def write_scenario(path: Path, scenario: BaseModel, rules: AnyRules) -> None:
    """Write a scenario's file."""
    write_text(path, scenario_text(scenario, rules))


def read_characters(paths: Sequence[Path], rules: AnyRules) -> list[BaseModel]:
    """The party that some character files make: one character a file."""
    party = []
    for path in paths:
        document = Document(path)
        _game(document, [rules.id], rules.id)
        party.append(load(document, rules.character_type, format=CHARACTER_FORMAT))
    return party


def write_character(path: Path, character: BaseModel, rules: AnyRules) -> None:
    """Write one of `Rules.party`, with its format and game."""
    write(path, character, format=CHARACTER_FORMAT, game=rules.id)
