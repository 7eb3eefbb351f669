"""`solo play --record`."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from pathlib import Path

from solo.content import built_in, find_scenario
from solo.core import SoloError, Wishes
from solo.table import Table
from solo.workshop.playthrough import runner
from solo.workshop.playthrough.file import PlaythroughFile
from solo.workshop.playthrough.schema import Playthrough


def check_new(path: Path) -> None:
    """Raise if recording would overwrite an existing file."""
    if path.is_dir() or (path.exists() and path.stat().st_size):
        raise SoloError(f"{path} exists. Name a new file, or run: solo test {path} --record")


def recording(
    path: Path,
    table: Table,
    scenario: str | None,
    characters: Sequence[Path],
    wishes: Wishes | None = None,
) -> AbstractContextManager[None]:
    """Record a new campaign's play into a new playthrough file."""
    check_new(path)
    campaign = table.campaign
    head = Playthrough.model_construct(
        seed=campaign.seed, dice="manual" if campaign.manual else "auto"
    )
    file = PlaythroughFile(path, campaign.rules, head)
    head.characters = [file.relative(each) for each in characters]
    if wishes:
        head.premise, head.notes = wishes.premise, wishes.notes
    if scenario:
        source = find_scenario(scenario)
        names = {each.path: each.name for each in built_in()}
        head.scenario = names.get(source) or file.relative(source)
    return runner.recording(file, table)
