"""`solo check`."""

import json as jsonlib
import re
import textwrap
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

import typer

from solo import content, imports
from solo.cli.games import DEFAULT_GAME, GAMES, game_id, rules_for
from solo.content import Document, FaultyFileError, FileProblem
from solo.content.scenarios import CHARACTER_FORMAT
from solo.core import SoloError
from solo.core.text import printable

_SUFFIXES = (".yaml", ".yml", ".json")
_TELLING_KEYS = {
    "schema": ("properties",),
    "scenario": ("people", "consequences", "stakes", "pitch", "places", "title"),
    "playthrough": ("steps", "until", "recorded", "scenario"),
    "cassette": ("interactions",),
    "recording": ("stretches",),
    "settings": ("gm", "base_url", "preset", "model"),
    "character": ("name",),
}
"""Top-level keys that identify each kind of file. The first match wins; the default is scenario."""


def check(
    files: Annotated[
        list[str] | None,
        typer.Argument(metavar="FILE...", help="Files, folders of them, or built-in names."),
    ] = None,
    game: Annotated[
        str | None,
        typer.Option(metavar="|".join(GAMES), help="For --schema, or files that do not say."),
    ] = None,
    schema: Annotated[
        Literal["scenario", "character"] | None,
        typer.Option(case_sensitive=False, help="Print a JSON Schema for editors instead."),
    ] = None,
    json: Annotated[bool, typer.Option("--json", help="Report as JSON.")] = False,
) -> None:
    """Find every problem in solo's own files, and say what a file for --with holds."""
    game = game_id(game) if game else ""
    if bool(schema) == bool(files):
        raise SoloError("Name the files to check, or else pass --schema scenario.")
    if schema:
        rules = rules_for(game or DEFAULT_GAME)
        model = rules.scenario_type if schema == "scenario" else rules.character_type
        print(jsonlib.dumps(content.json_schema(model, rules.id), indent=2))
        return
    held: dict[Path, str] = {}
    results = {path: _findings(path, game, held) for path in dict.fromkeys(_paths(files or ()))}
    found = [
        finding for findings in results.values() for finding in findings if not finding.warning
    ]
    if json:
        rows = [
            {
                "file": str(path),
                "problems": [_row(each) for each in findings if not each.warning],
                "warnings": [_row(each) for each in findings if each.warning],
                **({"holds": held[path]} if path in held else {}),
            }
            for path, findings in results.items()
        ]
        print(jsonlib.dumps(rows, indent=2))
    else:
        for path, findings in results.items():
            valid = all(each.warning for each in findings)
            print("\n".join([*map(str, findings), *[printable(f"{path}: ok")] * valid]))
            if path in held:
                print(textwrap.indent(held[path], "  "))
        if found:
            faulty = len({finding.file for finding in found})
            print(f"{_some(len(found), 'problem')} in {_some(faulty, 'file')}.")
    raise typer.Exit(bool(found))


def _row(finding: FileProblem) -> dict[str, object]:
    return {"line": finding.line, "cause": finding.cause, "fix": finding.fix}


def _some(count: int, thing: str) -> str:
    return f"{count} {thing}{'s' * (count != 1)}"


def _paths(names: Sequence[str]) -> Iterator[Path]:
    for name in names:
        path = content.typed_path(name)
        if path.is_dir():
            inside = [
                each
                for each in sorted(path.rglob("*"))
                if each.suffix.lower() in _SUFFIXES
                and each.is_file()
                and not any(part.startswith(".") for part in each.relative_to(path).parts)
            ]
            if not inside:
                raise SoloError(f"There are no YAML or JSON files in {path}.")
            yield from inside
        else:
            try:
                yield path if path.exists() else content.find_scenario(name)
            except SoloError:
                yield path


def _findings(path: Path, game: str, held: dict[Path, str]) -> Sequence[FileProblem]:
    """List a file's problems. For a valid --with file, put a summary of its contents in `held`."""
    try:
        if imports.is_import(path):
            held[path] = imports.read_path(path).contents()
        else:
            return _read(path, game)
    except FaultyFileError as error:
        return error.findings
    except SoloError as error:
        cause = str(error).removeprefix(f"{path.name}: ")
        line = re.match(r"Line (\d+)", cause)
        return [FileProblem(path, int(line[1]) if line else 1, cause)]
    return ()


def _read(path: Path, game: str) -> Sequence[FileProblem]:
    """Load a file as its kind and return its warnings. Raises if it has errors."""
    document = Document(path)
    kinds = (kind for kind, keys in _TELLING_KEYS.items() if any(map(document.top, keys)))
    match kind := next(kinds, "scenario"):
        case "playthrough":
            from solo.workshop.playthrough.file import read_playthrough

            games = {each: partial(rules_for, each) for each in GAMES}
            return read_playthrough(path, games).warnings
        case "cassette":
            from solo.llm import cassette_file

            cassette_file.read(path)
        case "recording":
            from solo.workshop.playthrough.schema import RECORDING_FORMAT, Recording

            content.load(document, Recording, format=RECORDING_FORMAT)
        case "settings":
            from solo.seats.settings import FORMAT, GMSettings

            content.load(document, GMSettings, format=FORMAT)
        case "scenario" | "character":
            rules = rules_for(content.game_of(document, [game] if game else GAMES, game))
            if kind == "scenario":
                return content.scenario_warnings(document, rules)
            character = content.load(document, rules.character_type, format=CHARACTER_FORMAT)
            rules.start(None, [character])
    return document.warnings
