"""`--premise`, `--notes` and `--with`, which `solo play` and `solo prep` share."""

from pathlib import Path
from typing import Annotated

import typer

from solo.content import read_text, typed_path
from solo.core import SoloError, Wishes
from solo.core.text import fold, printable

Premise = Annotated[
    str, typer.Option(metavar="WORDS", help="What the adventure is to be about, in any genre.")
]
Notes = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Your own notes to build on: Markdown or text.")
]
With = Annotated[
    list[Path] | None,
    typer.Option(
        "--with", metavar="FILE", help="A character card, a lorebook or tables. Repeat it for more."
    ),
]


def read(premise: str, notes: Path | None) -> Wishes:
    """Build and check the Wishes that --premise and --notes give."""
    if premise and _names_a_file(premise.strip()):
        raise SoloError(f"--premise takes words. For a file, use: --notes {premise.strip()}")
    wishes = Wishes(premise=line(premise), notes=_notes(notes) if notes else "")
    wishes.check()
    return wishes


def ask() -> str:
    """Ask at a terminal for a premise. Enter gives none."""
    print("What should the adventure be about? Enter leaves it to the GM.")
    while True:
        try:
            return read(typer.prompt("Premise", default="", show_default=False), None).premise
        except SoloError as error:
            print(printable(str(error)))


def line(text: str) -> str:
    """Normalise a flag's value to one printable line."""
    # Under an ASCII locale the rest of a word arrives as escaped bytes, which would be dropped.
    text = text.encode("utf-8", "surrogateescape").decode("utf-8", "replace")
    return " ".join(printable(text).split())


def _names_a_file(words: str) -> bool:
    try:
        return typed_path(words).is_file()
    except OSError:
        return False


def _notes(path: Path) -> str:
    text = read_text(path)
    if "\0" in text or text.startswith(("%PDF", "{\\rtf")):
        raise SoloError(f"{path} is not plain text. Save the notes as Markdown or text.")
    if not fold(text):
        raise SoloError(f"There are no words in {path}.")
    return printable(text)
