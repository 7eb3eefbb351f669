"""Rendering templates, and building responses: pages, downloads and redirects."""

import re
from functools import cache
from typing import Any
from urllib.parse import quote

from fastapi import Response
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, PackageLoader, StrictUndefined

from solo.core.text import printable
from solo.imports import LARGEST_FILE
from solo.table.lines import in_words
from solo.ui.web import typeset


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("solo.ui.web"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {"in_words": in_words, "typeset": typeset, "largest": LARGEST_FILE}
    return environment


def render(template: str, **values: Any) -> str:
    return printable(_environment().get_template(f"{template}.html").render(values))


def page(template: str, status: int = 200, **values: Any) -> HTMLResponse:
    return HTMLResponse(render(template, **values), status)


def download(text: str, media_type: str, name: str) -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(name, errors='replace')}"
    return Response(text, media_type=media_type, headers={"content-disposition": disposition})


def file_name(title: str) -> str:
    """A title without the characters that some file system refuses."""
    return (
        " ".join(re.sub(r'[\\/:*?"<>|]', " ", printable(title)).split())[:80].strip(". ") or "story"
    )


def go_to(path: str) -> RedirectResponse:
    """Redirect with a 303 after a form, so that a reload does not send it again."""
    return RedirectResponse(path, 303)
