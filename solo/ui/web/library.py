"""The front page: listing and managing saved campaigns, and starting a new one."""

from dataclasses import dataclass
from pathlib import Path

from fastapi import APIRouter, HTTPException, Response
from fastapi.responses import HTMLResponse
from pydantic import BaseModel

from solo import content
from solo.core import AnyRules, SoloError, Wishes
from solo.imports.characters import with_cards
from solo.ui.web.forms import Posted, Uploads, imported, seed_in, wishes_in
from solo.ui.web.pages import go_to, page
from solo.ui.web.server import Server, TheServer, by_key, key_of

router = APIRouter()


@dataclass(frozen=True, slots=True)
class Listed:
    """A scenario or character file, as a page lists it."""

    key: str
    title: str
    about: str = ""


def own_scenario_folder() -> Path:
    """Where adventures prepared in the browser go, and where the player may put her own."""
    return content.home() / "scenarios"


def own_scenario_files() -> list[Path]:
    return sorted(p for p in own_scenario_folder().glob("*") if p.suffix in (".yaml", ".yml"))


def scenario_files() -> list[Path]:
    return [*own_scenario_files(), *(each.path for each in content.built_in())]


def character_files() -> list[Path]:
    return sorted((content.home() / "characters").glob("*.yaml"))


def game_named(server: Server, id: str) -> AnyRules:
    if id not in server.backend.games:
        raise HTTPException(404, "There is no such game.")
    return server.backend.games[id]


def _for(rules: AnyRules, server: Server, paths: list[Path]) -> list[Path]:
    found = []
    for path in paths:
        try:
            if content.game_of(path, server.backend.games) == rules.id:
                found.append(path)
        except SoloError:
            continue
    return found


def read_scenario(path: Path, rules: AnyRules) -> BaseModel:
    try:
        return content.read_scenario(path, rules)
    except SoloError:
        # The reader's report quotes the file, secrets and all.
        raise SoloError(f"This file has problems. `solo check {path}` lists them.") from None


def scenario_named(key: str, server: Server) -> tuple[AnyRules, BaseModel]:
    """Load the scenario with this key, along with its game's rules."""
    path = by_key(key, scenario_files())
    rules = server.backend.games[content.game_of(path, server.backend.games)]
    return rules, read_scenario(path, rules)


def party_in(form: dict[str, str]) -> list[Path]:
    return [path for path in character_files() if f"character-{key_of(path)}" in form]


def scenarios_of(rules: AnyRules, server: Server, paths: list[Path]) -> list[Listed]:
    """List the scenarios among `paths` that are for one game. A faulty one shows its error."""
    found = []
    for path in _for(rules, server, paths):
        try:
            handout = rules.handout(read_scenario(path, rules))
            found.append(Listed(key_of(path), handout.title, handout.pitch))
        except SoloError as error:
            found.append(Listed(key_of(path), path.stem, str(error)))
    return found


@router.get("/")
def front(server: TheServer, deleted: str = "", changed: str = "") -> HTMLResponse:
    return _front(server, just_deleted=deleted, changed=changed)


@router.post("/library/{key}/rename")
def rename(key: str, form: Posted, server: TheServer) -> Response:
    try:
        server.backend.library.rename(server.path(key), form.get("name", ""))
    except SoloError as error:
        return _front(server, changed=key, error=str(error), typed=form.get("name", ""))
    return _go_to_campaign(key)


@router.post("/library/{key}/duplicate")
def duplicate(key: str, server: TheServer) -> Response:
    return _go_to_campaign(key_of(server.backend.library.duplicate(server.path(key))))


@router.post("/library/{key}/delete")
def delete(key: str, server: TheServer) -> Response:
    return go_to(f"/?deleted={key_of(server.delete(key))}")


@router.post("/library/{key}/restore")
def restore(key: str, server: TheServer) -> Response:
    library = server.backend.library
    return _go_to_campaign(key_of(library.restore(by_key(key, library.deleted_files()))))


def _go_to_campaign(key: str) -> Response:
    """Redirect to the front page, with one campaign highlighted."""
    return go_to(f"/?changed={key}#c{key}")


def _front(
    server: Server, *, just_deleted: str = "", changed: str = "", error: str = "", typed: str = ""
) -> HTMLResponse:
    library = server.backend.library
    return page(
        "front",
        400 if error else 200,
        campaigns=[(key_of(each.path), each) for each in library.saved()],
        deleted=[(key_of(each.path), each) for each in library.deleted()],
        deleted_folder=library.deleted_folder(),
        just_deleted=just_deleted,
        changed=changed,
        error=error,
        typed=typed,
        games=server.backend.games,
        gm=server.gm,
        chosen=server.settings,
    )


@router.get("/games/{game}")
def new(game: str, server: TheServer) -> HTMLResponse:
    return _new(game_named(server, game), server, {})


@router.post("/games/{game}")
def start(game: str, form: Posted, uploads: Uploads, server: TheServer) -> Response:
    rules = game_named(server, game)
    scenario = by_key(form["scenario"], scenario_files()) if form.get("scenario") else None
    try:
        files, wishes = imported(uploads), Wishes()
        if scenario:
            read_scenario(scenario, rules)
        else:
            wishes = with_cards(wishes_in(form), files)
        campaign = server.backend.start(rules.id, scenario, seed_in(form), party_in(form), wishes)
    except SoloError as error:
        return _new(rules, server, form, str(error))
    with campaign:
        if form.get("dice") == "manual":
            campaign.roll_own_dice(True)
        assert campaign.file.path
        key = key_of(campaign.file.path)
        reports = [file.report(campaign.imports.add(file)) for file in files]
    server.first_notices[key] = reports
    return go_to(f"/campaigns/{key}")


def _new(rules: AnyRules, server: Server, shown: dict[str, str], error: str = "") -> HTMLResponse:
    return page(
        "new",
        400 if error else 200,
        game=rules,
        scenarios=scenarios_of(rules, server, scenario_files()),
        characters=[Listed(key_of(p), p.stem) for p in _for(rules, server, character_files())],
        folder=own_scenario_folder(),
        shown=shown,
        error=error,
        gm=server.gm,
    )
