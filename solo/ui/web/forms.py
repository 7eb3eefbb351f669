"""Reading what a page's form sends: its fields, its files, and the wishes in them."""

from typing import Annotated

from fastapi import Depends, Request

from solo import imports
from solo.core import SoloError, Wishes
from solo.core.text import printable

Upload = tuple[str, bytes]
"""A file's name and its contents."""


async def _fields(request: Request) -> dict[str, str]:
    """The fields that were filled in."""
    form = await request.form()
    texts = {name: value for name, value in form.items() if isinstance(value, str)}
    tidy = {name: printable(text.replace("\r\n", "\n")).strip() for name, text in texts.items()}
    return {name: text for name, text in tidy.items() if text}


async def _uploads(request: Request) -> list[Upload]:
    files = [each for each in (await request.form()).getlist("with") if not isinstance(each, str)]
    return [(file.filename, await file.read()) for file in files if file.filename]


Posted = Annotated[dict[str, str], Depends(_fields)]
Uploads = Annotated[list[Upload], Depends(_uploads)]


def imported(uploads: list[Upload]) -> list[imports.Imported]:
    """Parse uploaded cards, lorebooks and tables. Raises if any file cannot be read."""
    return [imports.read(name, data) for name, data in uploads]


def wishes_in(form: dict[str, str]) -> Wishes:
    wishes = Wishes(premise=" ".join(form.get("premise", "").split()), notes=form.get("notes", ""))
    wishes.check()
    return wishes


def seed_in(form: dict[str, str]) -> int | None:
    seed = form.get("seed", "")
    if seed and not (seed.isdecimal() and len(seed) < 19):
        raise SoloError("A seed is a whole number. Leave it empty for a new story.")
    return int(seed) if seed else None
