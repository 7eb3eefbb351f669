"""The commands on the pages about scenarios and prep do what the pages say."""

import re
import shlex
from pathlib import Path

import pytest

from tests.benchmarks import prep_example

DOCS = Path(__file__).parents[2] / "docs"


def blocks(page, kind):
    return re.findall(rf"```{kind}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.S)


@pytest.mark.parametrize("page", ["scenarios.md", "prep.md"])
def test_every_command_on_the_page_works(solo, page):
    Path("toll.yaml").write_text(blocks("scenarios.md", "yaml")[0], "utf-8")
    commands = "".join(blocks(page, "console")).splitlines()
    assert commands
    for command in commands:
        ran = solo(*shlex.split(command.partition(">")[0])[2:])
        assert ran.status == 0, (command, ran)


def test_the_model_made_example_is_what_its_cassette_gives():
    assert prep_example.edited() == []


def test_the_problems_shown_are_what_check_says(solo):
    text = blocks("scenarios.md", "yaml")[0].replace("about: a bridge", "abuot: a bridge")
    text = text.replace("pronoun: he", "pronoun: him").partition("  - text: Krink'l keeps")[0]
    Path("toll.yaml").write_text(text, "utf-8")
    assert solo("check", "toll.yaml").out.startswith(blocks("scenarios.md", "text")[0])
