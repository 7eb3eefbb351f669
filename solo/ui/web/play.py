"""The routes of a campaign's page."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Body, Response
from fastapi.responses import HTMLResponse, JSONResponse
from pydantic import BaseModel, ConfigDict

from solo.core import MalformedAnswerError, SoloError
from solo.core.text import printable
from solo.table import Table, commands
from solo.table.commands import back
from solo.table.lines import read_field
from solo.ui.web.forms import Uploads, imported
from solo.ui.web.open_campaign import OpenCampaign, StoppedError
from solo.ui.web.pages import download, file_name, page
from solo.ui.web.server import TheServer
from solo.workshop.export import FORMATS, export
from solo.workshop.export.story import read_story

router = APIRouter(prefix="/campaigns/{key}")


class MoveRequest(BaseModel):
    """The JSON body that a page posts to /moves."""

    model_config = ConfigDict(extra="forbid")

    do: Literal[
        "say",
        "answer",
        "retell",
        "edit",
        "remove",
        "back",
        "retry",
        "oracle_once",
        "oracle",
        "model",
    ]
    position: str | None = None
    text: str = ""
    passage: str = ""
    values: dict[str, str | list[str]] = {}


@router.get("")
def show(key: str, server: TheServer) -> HTMLResponse:
    opened = server.campaign(key, retry=True)
    opened.arrive()
    game = opened.table.campaign.rules
    return page("table", key=key, regions=opened.feed.regions, game=game, formats=FORMATS)


@router.get("/feed")
def feed(key: str, server: TheServer) -> Response:
    opened = server.campaign(key)
    return opened.feed.stream(server.closing, opened.closed, look=opened.look)


@router.get("/story")
def earlier(key: str, before: str, server: TheServer) -> HTMLResponse:
    return HTMLResponse(server.campaign(key).story(before))


@router.get("/export/{format}")
def exported(key: str, format: str, server: TheServer) -> Response:
    path = server.path(key)
    # The open campaign belongs to its thread, which may be waiting for the GM.
    with server.backend.open(path) as campaign:
        text = export(campaign, format)
        name = (
            campaign.file.get("name") or read_story(campaign, mechanics=False, spoilers=False).title
        )
    return download(text, FORMATS[format].media_type, file_name(str(name)) + FORMATS[format].suffix)


@router.post("/stop")
def stop(key: str, server: TheServer) -> Response:
    server.campaign(key).table.stop.set()
    return Response(status_code=204)


@router.post("/moves")
def play(key: str, move: Annotated[MoveRequest, Body()], server: TheServer) -> Response:
    opened = server.campaign(key)
    words = move.text if move.do == "say" and not commands.split(move.text.strip()) else ""
    return _made(opened, partial(_make, opened, move), words)


@router.post("/files")
def upload(key: str, uploads: Uploads, server: TheServer) -> Response:
    def bring(table: Table) -> None:
        for file in imported(uploads):
            table.bring(file)

    return _made(server.campaign(key), bring)


def _made(opened: OpenCampaign, act: Callable[[Table], None], words: str = "") -> Response:
    try:
        opened.move(act, words).result()
    except StoppedError:
        return JSONResponse({"error": "Stopped. Nothing has changed."}, 409)
    except SoloError as error:
        return JSONResponse({"error": printable(str(error))}, 409)
    return Response(status_code=204)


def _make(opened: OpenCampaign, move: MoveRequest, table: Table) -> None:
    match move.do:
        case "say":
            _say(table, move)
        case "answer":
            table.answer(_values(table, move), move.position or "")
        case "retell":
            table.retell(move.text, move.passage)
        case "edit" if not printable(move.text).strip():
            raise SoloError("A passage cannot be empty. To be rid of it, press Take it out.")
        case "edit":
            table.edit(move.text, move.passage)
        case "remove":
            table.remove(move.passage)
        case "back":
            back.play_from(table, move.passage)
        case "oracle_once":
            table.oracle_once()
            table.step()
        case "oracle" | "model":
            opened.use_oracle(move.do == "oracle")


def _say(table: Table, move: MoveRequest) -> None:
    command = commands.split(printable(move.text).strip())
    if command and command[0] == "keep" and command[1]:
        raise SoloError("A page cannot name a file. /keep alone keeps it in solo's own folder.")
    table.say(move.text, move.position or "")
    if table.over:
        table.over = False
        table.tell("Every step is saved, so you can simply close this page.")


def _values(table: Table, move: MoveRequest) -> dict[str, Any]:
    """Convert a page's text fields to the values of the open question's form."""
    question = table.question
    values: dict[str, Any] = dict(move.values)
    if question is None or question.position != move.position:
        return values
    for field in question.fields:
        given = values.get(field.name)
        if field.kind == "some_of":
            values[field.name] = given or []
        elif isinstance(given, str) and field.kind != "one_of":
            try:
                values[field.name] = read_field(field, given)
            except MalformedAnswerError as error:
                raise MalformedAnswerError(f"{field.label}: {error}") from None
    return values
