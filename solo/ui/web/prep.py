"""Preparing an adventure for another table, and its handout."""

import re
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from hashlib import sha256

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse

from solo import content
from solo.core import AnyRules, Brief, Seat, SoloError
from solo.imports.characters import with_cards
from solo.imports.lore import SeatWithLore
from solo.seats.gm import build_seat
from solo.seats.oracle import OracleSeat
from solo.ui.web import library
from solo.ui.web.forms import Posted, Uploads, imported, seed_in, wishes_in
from solo.ui.web.pages import download, go_to, page
from solo.ui.web.server import Job, Server, TheServer, key_of
from solo.workshop import handout, prep
from solo.workshop.batch import Batch, any_seed

router = APIRouter(prefix="/prep")
SCALES = range(1, 8)


def _form(server: Server, shown: dict[str, str], error: str = "") -> HTMLResponse:
    games = server.backend.games.values()
    own = library.own_scenario_files()
    return page(
        "prep",
        400 if error else 200,
        games=[(game, library.scenarios_of(game, server, own)) for game in games],
        campaigns=[(key_of(each.path), each) for each in server.backend.library.saved()],
        characters=[library.Listed(key_of(path), path.stem) for path in library.character_files()],
        scales=SCALES,
        shown=shown,
        error=error,
        writes=_model_writes(server),
        gm=server.gm,
    )


@router.get("")
def show(server: TheServer) -> HTMLResponse:
    return _form(server, server.unfinished_prep)


@router.post("")
def choose(form: Posted, uploads: Uploads, server: TheServer) -> Response:
    """Have a model write the adventure. The oracle first offers pitches to pick among."""
    try:
        files = imported(uploads)
        rules, brief = _brief(form, server)
        brief = with_cards(wishes_in(form), files).added_to(brief)
        brief.check()
        seed, pitch = seed_in(form), "" if "more" in form else form.get("pitch", "")
        # A page cannot carry files on to the next, so with files the first pitch is built.
        if not (pitch or files or _model_writes(server)):
            seed = any_seed() if seed is None else seed + ("more" in form)
            if pitches := prep.pitches(rules, brief, seed):
                kept = {name: text for name, text in form.items() if name not in ("pitch", "more")}
                return page("pitches", pitches=pitches, wishes=kept | {"seed": seed}, gm=server.gm)
    except SoloError as error:
        return _form(server, form, str(error))

    def build(job: Job) -> None:
        job.links = {"Back to prep": "/prep"}
        folder = library.own_scenario_folder()
        with seated(server) as gm:
            gm = SeatWithLore(gm, files) if files and _model_writes(server) else gm
            if pitch:
                made = prep.prepare(
                    rules, brief, gm, seed or 0, pitch=pitch, working=job.report, stop=job.stop
                )
                path = prep.save(rules, made.scenario, folder)
            else:
                path, made = Batch(rules, brief, 1, folder, seed).one_more(gm, job.report, job.stop)
        reports = [file.report_for_prep(_model_writes(server)) for file in files]
        server.first_notices[key_of(path)] = [*reports, *made.notices]
        server.unfinished_prep = {}
        job.leads_to = f"/prep/{key_of(path)}"

    server.unfinished_prep = form
    return go_to(server.run("Preparing the adventure", build, repeatable=True))


@router.get("/{key}")
def adventure(key: str, server: TheServer) -> HTMLResponse:
    rules, scenario = library.scenario_named(key, server)
    return page(
        "adventure",
        key=key,
        game=rules,
        handout=rules.handout(scenario),
        notices=server.first_notices.pop(key, ()),
        gm=server.gm,
    )


@router.get("/{key}/handout")
def printable_handout(key: str, server: TheServer) -> HTMLResponse:
    """Serve the handout, with a content security policy that allows its inline style and script."""
    html = handout.page(*library.scenario_named(key, server), back=f"/prep/{key}")
    policy = "default-src 'none'; form-action 'none'; base-uri 'none'; frame-ancestors 'none'"
    for tag in "style", "script":
        [inside] = re.findall(rf"<{tag}>(.*?)</{tag}>", html, re.DOTALL)
        policy += f"; {tag}-src 'sha256-{b64encode(sha256(inside.encode()).digest()).decode()}'"
    return HTMLResponse(html, headers={"content-security-policy": policy})


@router.get("/{key}/notes")
def notes(key: str, server: TheServer) -> Response:
    read = library.scenario_named(key, server)
    return download(handout.markdown(*read), "text/markdown", f"{prep.file_name(*read)}.md")


@router.get("/{key}/scenario")
def scenario_file(key: str, server: TheServer) -> Response:
    rules, scenario = library.scenario_named(key, server)
    name = f"{prep.file_name(rules, scenario)}.yaml"
    return download(content.scenario_text(scenario, rules), "application/yaml", name)


@contextmanager
def seated(server: Server) -> Iterator[Seat]:
    """Open the GM's seat for one prep job. If the GM is a person, the oracle drafts instead."""
    gm = build_seat(server.gm) or OracleSeat()
    try:
        yield gm
    finally:
        gm.close()


def _model_writes(server: Server) -> bool:
    return server.gm.gm in ("model", "local")


def _brief(form: dict[str, str], server: Server) -> tuple[AnyRules, Brief]:
    rules, brief = library.game_named(server, form.get("game", "")), Brief()
    if "sequel" in form:
        with server.backend.open(server.path(form["sequel"])) as campaign:
            rules, brief = campaign.rules, campaign.mask(campaign.rules.sequel(campaign.state))
    if (scale := form.get("scale", str(brief.scale))) not in map(str, SCALES):
        raise SoloError(f"The scale is a number from {SCALES[0]} to {SCALES[-1]}.")
    return rules, replace(
        brief,
        scale=int(scale),
        place=" ".join(form.get("place", brief.place).split()),
        party=content.read_characters(library.party_in(form), rules) or brief.party,
    )
