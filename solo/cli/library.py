"""`solo rename`, `solo duplicate`, `solo delete` and `solo restore`."""

import shlex
from typing import Annotated

import typer

from solo.cli import saves
from solo.core import SoloError
from solo.core.text import listed, printable

Which = Annotated[str, typer.Argument(help="A name from `solo campaigns`, or a file.")]


def rename(
    campaign: Which, name: Annotated[list[str], typer.Argument(help="Its new name.")]
) -> None:
    """Give a campaign a name, to be listed and resumed under. Its file stays where it is."""
    new = saves.rename(saves.find(campaign), " ".join(name))
    print(f"It is now called {new}. Go on with it by: solo resume {shlex.quote(new)}")


def duplicate(
    campaign: Which,
    name: Annotated[list[str] | None, typer.Argument(help="A name for the copy.")] = None,
) -> None:
    """Copy a campaign, with all its branches. The two are then played apart."""
    new = saves.name_of(saves.duplicate(saves.find(campaign), " ".join(name or ())))
    print(printable(f"The copy is called {new}. Play it by: solo resume {shlex.quote(new)}"))


def delete(campaign: Which) -> None:
    """Move a campaign to the folder of deleted ones, from which `solo restore` brings it back."""
    kept = saves.delete(saves.find(campaign))
    name = saves.name_of(kept)
    print(printable(f"Deleted {name}. Bring it back by: solo restore {shlex.quote(name)}"))
    print(printable(f"To be rid of it for good, remove {kept}"))


def restore(
    campaign: Annotated[
        str | None, typer.Argument(help="A deleted campaign's name. Without one, list them.")
    ] = None,
) -> None:
    """Bring back a deleted campaign, or list those that can be."""
    if campaign is None:
        found = saves.deleted()
        for each in found:
            about = " · ".join(filter(None, [each.game, listed(each.protagonists), each.title]))
            print(printable(f"{each.name}  ({each.played:%Y-%m-%d %H:%M})  {about}"))
        print("Bring one back by `solo restore NAME`." if found else "Nothing has been deleted.")
        return
    if (kept := saves.find_among(campaign, saves.deleted_files())) is None:
        raise SoloError(f"No deleted campaign is called {campaign[:200]!r}. See `solo restore`.")
    path = saves.restore(kept)
    print(printable(f"{saves.name_of(path)} is back, in {path}"))
