"""Where campaigns are kept, which was played last, and renaming, copying and deleting them."""

import os
import re
import shutil
from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path

from solo.campaign import Campaign
from solo.cli.games import DEFAULT_GAME, game_id, load_scenario, rules_for
from solo.content import home, read_characters, typed_path, write_text
from solo.core import SaveError, SoloError, Wishes
from solo.core.text import fold, printable
from solo.store import SaveFile

RECENT = 50
LONGEST_NAME = 80


@dataclass(frozen=True, slots=True)
class Saved:
    """A campaign in a list. If it cannot be opened, `problem` says why."""

    name: str
    """The name that the player gave it, or else its file's."""
    path: Path
    played: datetime
    game: str = ""
    title: str = ""
    protagonists: Sequence[str] = ()
    problem: str = ""
    renamed: bool = False


def folder() -> Path:
    return home() / "campaigns"


def known() -> list[Path]:
    """List the campaigns in solo's folder and those recently played elsewhere, latest first."""
    paths = [*_recent(), *sorted(folder().glob("*.solo"), key=lambda p: -p.lstat().st_mtime)]
    return [path for path in dict.fromkeys(each.resolve() for each in paths) if path.is_file()]


def saved() -> list[Saved]:
    """Every known campaign, latest first."""
    return _described(known())


def deleted() -> list[Saved]:
    """The campaigns that can be restored, the last one deleted first."""
    return _described(deleted_files())


def deleted_files() -> list[Path]:
    return sorted(deleted_folder().glob("*.solo"), key=lambda path: -path.lstat().st_ctime_ns)


def deleted_folder() -> Path:
    return home() / "deleted"


def find(name: str) -> Path:
    """Resolve a path, or a name from `solo campaigns`, to a campaign's file."""
    if (path := typed_path(name)).is_file():
        return path
    if named := find_among(name, known()):
        return named
    if path.exists():
        return path
    raise SaveError(f"There is no campaign {name[:200]!r}. `solo campaigns` lists them.")


def find_among(name: str, paths: Sequence[Path]) -> Path | None:
    """Find a campaign among `paths` by its listed name, or else by its file name."""
    # The exact file name comes first, since "saga-2" and "saga2" fold alike.
    files = [path for path in paths if fold(name) in (fold(path.stem), fold(path.name))]
    files.sort(key=lambda path: name not in (path.stem, path.name))
    for path in [*files, *paths]:
        if fold(name) in (fold(name_of(path)), fold(path.name)):
            return path
    return next(iter(files), None)


def name_of(path: Path) -> str:
    """The name that a campaign is listed under."""
    with suppress(SoloError), closing(SaveFile(path)) as file:
        return str(file.get("name") or path.stem)
    return path.stem


def rename(path: Path, name: str) -> str:
    """Give a campaign a name, and return it tidied. Its file stays where it is."""
    name = _checked(name, [other for other in known() if other != path.resolve()])
    with closing(SaveFile(path)) as file:
        file.put("name", name)
    return name


def duplicate(path: Path, name: str = "") -> Path:
    """Copy a campaign, with all its branches, to a new file in solo's folder."""
    with Campaign.open(path, rules_for) as campaign:
        title = str(campaign.file.get("name") or campaign.view().title)
        name = _checked(name, known()) if name else _copy_name(title)
        copy = _claim(name)
        copy.unlink()
        try:
            campaign.file.copy_to(copy)
            with closing(SaveFile(copy)) as file:
                file.put("name", name)
        except BaseException:
            copy.unlink(missing_ok=True)
            raise
    _list_second(copy)
    return copy


def delete(path: Path) -> Path:
    """Move a campaign to the folder of deleted ones, and give its path there."""
    path = path.resolve()
    if path.parent == deleted_folder().resolve():
        raise SaveError(f"{path} has been deleted already.")
    if path not in known() and not Campaign.exists(path):
        raise SaveError(f"{path} holds no campaign. It has been left as it is.")
    kept = _claim(path.stem, deleted_folder())
    _move(path, kept)
    with suppress(OSError):
        kept.with_suffix(".from").write_bytes(bytes(path))
    return kept


def restore(path: Path) -> Path:
    """Move a deleted campaign back: to where it was or, if that is taken, to solo's folder."""
    note = path.with_suffix(".from")
    try:
        target = Path(os.fsdecode(note.read_bytes()))
        target.touch(exist_ok=False)
    except OSError:
        target = _claim(path.stem)
    _move(path, target)
    note.unlink(missing_ok=True)
    if target.resolve() not in _recent():
        _list_second(target)
    return target


def open_or_start(
    path: Path | None = None,
    scenario: str | None = None,
    *,
    game: str | None = None,
    seed: int | None = None,
    characters: Sequence[Path] = (),
    in_memory: bool = False,
    wishes: Wishes | None = None,
) -> Campaign:
    """Open the campaign at `path`, or start a new one if there is none."""
    if path and Campaign.exists(path):
        campaign = Campaign.open(path, rules_for)
        if game and game_id(game) != campaign.rules.id:
            campaign.close()
            raise SaveError(f"{path} is a campaign of {campaign.rules.title}. Name another file.")
        return campaign
    if scenario and scenario.lower().endswith(".solo"):
        raise SoloError(f"That is a campaign, not a scenario. Run: solo resume {scenario}")
    rules, ready = (
        load_scenario(scenario, game) if scenario else (rules_for(game or DEFAULT_GAME), None)
    )
    party = read_characters(characters, rules)
    # A party that the rules refuse must leave no empty file behind.
    rules.start(ready, party)
    if wishes:
        wishes.check()
        if ready and (wishes.premise or wishes.notes):
            raise SoloError("A premise or notes are for a new adventure. Leave out the scenario.")
    if not (path or in_memory):
        path = _claim(Path(scenario).stem if scenario else rules.id)
    return Campaign.create(
        path, rules, seed=seed, scenario=ready, party=party, wishes=None if ready else wishes
    )


def note_played(file: SaveFile) -> None:
    """Mark a campaign as the last played, which `solo` resumes. A failure to write is ignored."""
    if file.path:
        _write_recent([file.path.resolve(), *_recent()])


def _described(paths: Sequence[Path]) -> list[Saved]:
    found = []
    for path in paths:
        played = datetime.fromtimestamp(path.stat().st_mtime)
        try:
            with Campaign.open(path, rules_for) as campaign:
                view, game, name = campaign.view(), campaign.rules.id, campaign.file.get("name")
            about = game, view.title, view.protagonists
            found.append(Saved(str(name or path.stem), path, played, *about, renamed=bool(name)))
        except SoloError as error:
            found.append(Saved(path.stem, path, played, problem=str(error)))
    return found


def _checked(name: str, others: Sequence[Path]) -> str:
    name = " ".join(printable(name).split())
    if len(name) > LONGEST_NAME:
        raise SoloError(f"Keep the name to {LONGEST_NAME} characters.")
    if not fold(name):
        raise SoloError("A name needs a letter or a number in it.")
    if any(fold(name_of(path)) == fold(name) for path in others):
        raise SoloError(f"Another campaign is called {name}. Choose another name.")
    return name


def _copy_name(title: str) -> str:
    title = re.sub(r" \(copy(?: \d+)?\)$", "", title)[: LONGEST_NAME - 12]
    taken = {fold(name_of(path)) for path in known()}
    names = (f"{title} (copy)" if n == 1 else f"{title} (copy {n})" for n in count(1))
    return next(name for name in names if fold(name) not in taken)


def _move(source: Path, claimed: Path) -> None:
    """Move a campaign onto a reserved path, with any SQLite journal that a crash left."""
    journal = Path(f"{source}-journal")
    try:
        shutil.move(source, claimed)
        if journal.exists():
            shutil.move(journal, f"{claimed}-journal")
    except OSError as error:
        if source.exists():
            claimed.unlink(missing_ok=True)
        raise SaveError(f"{source} cannot be moved: {error.strerror}.") from None


def _list_second(path: Path) -> None:
    """Put a campaign second in the recent list, so that `solo` still resumes the same one."""
    others = [each for each in known() if each != path.resolve()]
    _write_recent([*others[:1], path.resolve(), *_recent()])


def _write_recent(paths: Sequence[Path]) -> None:
    lines = [f"{path}\n" for path in dict.fromkeys(paths)]
    with suppress(SoloError, UnicodeError):
        write_text(home() / "recent.txt", "".join(lines[:RECENT]))


def _recent() -> list[Path]:
    try:
        return [Path(line) for line in (home() / "recent.txt").read_text("utf-8").splitlines()]
    except (OSError, UnicodeError):
        return []


def _claim(name: str, within: Path | None = None) -> Path:
    """Reserve an unused file name by creating an empty file, safely among several processes."""
    name = re.sub(r"[^\w-]+", "-", name)[:60].strip("-") or "campaign"
    within = within or folder()
    try:
        within.mkdir(parents=True, exist_ok=True)
        for n in count(1):
            path = within / (f"{name}.solo" if n == 1 else f"{name}-{n}.solo")
            if not os.path.lexists(path):
                with suppress(FileExistsError):
                    path.touch(exist_ok=False)
                    break
    except OSError as error:
        fix = "Give --save FILE, or set SOLO_HOME."
        raise SaveError(f"No campaign can be made in {within}: {error.strerror}. {fix}") from None
    return path
