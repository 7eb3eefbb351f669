"""Reading and writing playthrough files."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from importlib.metadata import version
from itertools import islice
from pathlib import Path
from textwrap import indent
from typing import Any

from pydantic import BaseModel

from solo import content
from solo.content import Document, FileProblem
from solo.content.shape import nearest
from solo.core import AnyRules, ContentError, SoloError
from solo.core.text import fold
from solo.workshop.playthrough.schema import (
    FORMAT,
    RECORDING_FORMAT,
    Playthrough,
    Recorded,
    Recording,
    Step,
    faces_in,
)

CASSETTE = ".cassette.yaml"
RECORDING = ".recording.yaml"


@dataclass(frozen=True, slots=True)
class Entry:
    """A step, with its place in the file and the comment lines above it."""

    step: Step
    line: int = 0
    comments: Sequence[str] = ()
    recorded: bool = False
    """Whether it comes from the recording, and not from the author's file."""


@dataclass(slots=True)
class PlaythroughFile:
    """A loaded playthrough, with its scenario, party and recording."""

    path: Path
    rules: AnyRules
    head: Playthrough
    entries: Sequence[Entry] = ()
    """The steps with their lines and comments. Use these, and not `head.steps`."""
    scenario: BaseModel | None = None
    party: Sequence[BaseModel] = ()
    comments: Sequence[str] = ()
    lines: Mapping[str, int] = field(default_factory=dict)
    """The line number of each top-level key."""
    warnings: Sequence[FileProblem] = ()
    recording: Recording | None = None

    @property
    def recorded(self) -> Recorded | None:
        """The recording's metadata, from the recording file or from a 0.1.0 playthrough itself."""
        return self.head.recorded or self.recording

    @property
    def gm(self) -> str | None:
        """The kind of GM: the one recorded, unless the author asks for a model."""
        return self.recording.gm if self.recording and self.head.gm != "model" else self.head.gm

    @property
    def prepared(self) -> dict[str, Any] | None:
        return self.recording.prepared if self.recording else self.head.prepared

    @property
    def recording_path(self) -> Path:
        """Where its recording is, or would be."""
        if self.path.resolve().parent == built_in_folder():
            return content.data("cassettes") / (self.path.stem + RECORDING)
        return self.path.with_name(self.path.stem + RECORDING)

    @property
    def cassette(self) -> Path:
        """Where the model's replies are, or would be."""
        named = self.head.recorded.cassette if self.head.recorded else ""
        if named:
            return Path(os.path.normpath(self.path.resolve().parent / named))
        if self.path.resolve().parent == built_in_folder():
            return content.data("cassettes") / f"{self.path.stem}.yaml"
        return self.path.with_name(self.path.stem + CASSETTE)

    def relative(self, target: Path) -> str:
        """Make a path relative to this file's folder."""
        try:
            return Path(os.path.relpath(target.resolve(), self.path.resolve().parent)).as_posix()
        except ValueError:
            # Windows has no relative path between two drives.
            return target.resolve().as_posix()

    def write(self) -> None:
        """Write the playthrough atomically."""
        head = _plain(self.head, exclude={"steps", "prepared"})
        parts = [*self.comments, content.dump(head, format=FORMAT, game=self.rules.id).rstrip()]
        if self.entries:
            parts.append("steps:")
        for entry in self.entries:
            parts += [f"  {comment}" for comment in entry.comments]
            if isinstance(step := _short(entry.step), str):
                parts.append(indent(_bare({"line": step}).replace("line:", "-", 1), "  "))
            else:
                parts.append(_bare({"steps": [step]}).partition("\n")[2])
        if self.head.prepared:
            parts.append(_bare({"prepared": self.head.prepared}))
        content.write_text(self.path, "\n".join(parts) + "\n")

    def write_recording(self) -> None:
        """Write the recording atomically."""
        assert self.recording is not None
        segments = [
            ({"after": _short(as_step(each.after))} if each.after else {})
            | {"came": list(map(_short, each.came))}
            for each in self.recording.stretches
        ]
        values = _plain(self.recording, exclude={"stretches", "prepared"})
        values |= {"stretches": segments} | ({"prepared": self.prepared} if self.prepared else {})
        text = content.dump(values, format=RECORDING_FORMAT)
        content.write_text(self.recording_path, f"# Written by solo. Do not edit it.\n{text}")


def as_step(step: str | Step) -> Step:
    return Step(line=step) if isinstance(step, str) else step


def release() -> str:
    return version("solo-gm")


def built_in_folder() -> Path:
    return content.data("scenarios") / "playthroughs"


def read_playthrough(path: Path, games: Mapping[str, Callable[[], AnyRules]]) -> PlaythroughFile:
    """Load a playthrough with its scenario and party. `games` makes the rules for each id."""
    document = Document(path)
    head = content.load(document, Playthrough, format=FORMAT)
    lines = {key: document.line_of([key]) for key in Playthrough.model_fields}
    source = None
    if head.scenario:
        beside = path.parent / head.scenario
        try:
            named = beside.is_file() or beside.suffix or len(Path(head.scenario).parts) > 1
            source = beside if named else content.find_scenario(head.scenario)
        except ContentError as error:
            document.refuse(lines["scenario"], str(error))
    usual = content.game_of(source, games) if source and not document.top("game") else ""
    rules = games[content.game_of(document, games, usual)]()
    starts = [document.line_of(["steps", n]) for n in range(len(head.steps))]
    # Inside a step, a line that starts with # may be part of a passage.
    remarks = [
        (number, text.strip())
        for number, text in enumerate(_text(path).split("\n"), 1)
        if text.lstrip().startswith("#") and len(text) - len(text.lstrip()) < 5
    ]
    entries = []
    after = document.line_of(["steps"]) if starts else 0
    for step, start in zip(head.steps, starts, strict=True):
        above = [text for number, text in remarks if after < number < start]
        remarks = [each for each in remarks if not after < each[0] < start]
        entries.append(Entry(as_step(step), start, above))
    file = PlaythroughFile(
        path,
        rules,
        head,
        entries,
        content.read_scenario(source, rules) if source else None,
        content.read_characters([path.parent / name for name in head.characters], rules),
        [text for _, text in remarks],
        lines,
        document.warnings,
    )
    if not head.recorded and file.recording_path.exists():
        try:
            file.recording = content.read(file.recording_path, Recording, format=RECORDING_FORMAT)
        except ContentError as error:
            raise ContentError(f"{error}\nTo do without this recording, delete it.") from None
    return file


def find_playthroughs(paths: Iterable[Path]) -> Iterator[Path]:
    """The files named, and the playthroughs anywhere in the folders named."""
    for path in paths:
        if path.name.endswith((CASSETTE, RECORDING)):
            raise SoloError(f"{path} holds a GM's answers. Name the playthrough that uses it.")
        if not path.is_dir():
            yield path
        elif found := [each for each in sorted(path.rglob("*")) if is_playthrough(each, path)]:
            yield from found
        else:
            raise SoloError(f"There is no playthrough in {path}.")


def is_playthrough(path: Path, folder: Path | None = None) -> bool:
    """Whether a file has a playthrough's top-level keys. It may still be broken."""
    hidden = any(part.startswith(".") for part in path.relative_to(folder or path.parent).parts)
    if hidden or path.suffix.lower() not in (".yaml", ".yml", ".json") or not path.is_file():
        return False
    if path.name.endswith((CASSETTE, RECORDING)):
        return False
    try:
        keys = {fold(key.text or "") for key, _ in Document(path).root.pairs or ()}
    except ContentError:
        keys = {fold(line.partition(":")[0]) for line in _text(path).split("\n")}
    if keys & {"title", "people"}:
        return False
    # One with a misspelt key must fail, and not be passed over.
    meant = {nearest(key, Playthrough.model_fields) for key in islice(keys, 100)} | keys
    return bool(meant & {"steps", "until", "recorded", "gm"} and meant & {"game", "scenario"})


def _text(path: Path) -> str:
    with path.open("rb") as file:
        raw = file.read(content.document.LARGEST_FILE)
    text = raw.decode("utf-16" if 0 in raw[:4] else "utf-8-sig", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _short(step: Step) -> object:
    """Convert a step to its shortest YAML value."""
    values = _plain(step)
    if words := " ".join(step.roll):
        roll: list[object] = [*faces_in(words)] or [words]
        values["roll"] = roll if roll[1:] else roll[0]
    return step.line if list(values) == ["line"] else values


def _plain(part: BaseModel, exclude: set[str] | None = None) -> dict[str, Any]:
    return part.model_dump(mode="json", by_alias=True, exclude_defaults=True, exclude=exclude)


def _bare(values: Mapping[str, Any]) -> str:
    """YAML without the line that gives the format."""
    return content.dump(values).partition("\n")[2].rstrip("\n")
