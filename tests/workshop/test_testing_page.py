"""Follows docs/testing.md from an empty folder, with a scripted model for the author's own."""

import re
import shlex
from pathlib import Path

import pytest

from tests.scripted_server import ScriptedServer

PAGE = Path(__file__).parents[2] / "docs" / "testing.md"
BLOCK = re.compile(r"(?:as `(\S+)`[^`]*?)?```(yaml|sh)\n(.*?)```", re.DOTALL)


def test_the_page_leads_to_a_passing_recorded_test(solo, capsys):
    said = []
    for name, kind, text in BLOCK.findall(PAGE.read_text("utf-8")):
        if kind == "yaml":
            Path(name).write_text(text, "utf-8")
            continue
        for line in text.splitlines():
            with ScriptedServer() as server:
                program, *words = shlex.split(line.replace("http://localhost:8080/v1", server.url))
                if program == "pytest":
                    status, out = pytest.main(words), capsys.readouterr().out
                else:
                    ran = solo(*words)
                    status, out = ran.status, ran.out + ran.err
            assert status == 0, f"{line}\n{out}"
            assert bool(server.requests) == ("--record" in words)
            said.append(out)
    assert "from the cassette" in said[-2] and "1 passed" in said[-1]
    assert len(list(Path().glob("*.yaml"))) == 5
