"""A pytest plugin that runs playthrough files as tests: `pytest -p solo.testing FOLDER`."""

import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from solo.cli.test import replay_file
from solo.workshop.playthrough.file import is_playthrough


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--solo-strict", action="store_true", help="fail stale playthroughs too")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.File | None:
    return _File.from_parent(parent, path=file_path) if is_playthrough(file_path) else None


class _File(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        yield _Playthrough.from_parent(self, name=self.path.stem)


class _Playthrough(pytest.Item):
    def runtest(self) -> None:
        report = replay_file(self.path)
        if not report.passes(strict=self.config.getoption("solo_strict")):
            pytest.fail(report.details(), pytrace=False)
        if report.stale or report.warnings:
            warnings.warn(report.details(), stacklevel=1)

    def reportinfo(self) -> tuple[Any, int, str]:
        return self.path, 0, self.name
