"""Finds and reads tables, scenarios and the other files that people write."""

from solo.content.document import Document, FaultyFileError, FileProblem, read_text
from solo.content.paths import data, home, prompt_folders, typed_path
from solo.content.reader import load, read
from solo.content.scenarios import (
    BuiltIn,
    built_in,
    find_scenario,
    game_of,
    read_characters,
    read_scenario,
    scenario_text,
    scenario_warnings,
    write_character,
    write_scenario,
)
from solo.content.schema import json_schema
from solo.content.tables import tables
from solo.content.writer import dump, write, write_text

__all__ = [
    "BuiltIn",
    "Document",
    "FaultyFileError",
    "FileProblem",
    "built_in",
    "data",
    "dump",
    "find_scenario",
    "game_of",
    "home",
    "json_schema",
    "load",
    "prompt_folders",
    "read",
    "read_characters",
    "read_scenario",
    "read_text",
    "scenario_text",
    "scenario_warnings",
    "tables",
    "typed_path",
    "write",
    "write_character",
    "write_scenario",
    "write_text",
]
