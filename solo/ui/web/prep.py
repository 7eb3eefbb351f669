"""Preparing an adventure for another table, and its handout."""

import re
from base64 import b64encode
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from hashlib import sha256

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse
from pydantic import BaseModel

from solo import content
from solo.core import AnyRules, Brief, Seat, SoloError
from solo.seats.audition import Finding
from solo.seats.gm import build_seat
from solo.seats.oracle import OracleSeat
from solo.ui.web import library
from solo.ui.web.forms import Posted, seed_in
from solo.ui.web.pages import download, go_to, page
from solo.ui.web.server import Job, Server, TheServer, by_key, key_of
from solo.workshop import handout, prep
from solo.workshop.batch import any_seed

router = APIRouter(prefix="/prep")
SCALES = range(1, 8)


def _form(server: Server, shown: dict[str, str], error: str = "") -> HTMLResponse:
    games = server.shelf.games.values()
    own = library.own_scenario_files()
    return page(
        "prep",
        400 if error else 200,
        games=[(game, library.scenarios_of(game, server, own)) for game in games],
        campaigns=[(key_of(each.path), each) for each in server.shelf.library.saved()],
        characters=[library.Listed(key_of(path), path.stem) for path in library.character_files()],
        scales=SCALES,
        shown=shown,
        error=error,
        gm=server.gm,
    )


@router.get("")
def show(server: TheServer) -> HTMLResponse:
    return _form(server, {})


@router.post("")
def choose(form: Posted, server: TheServer) -> Response:
    """Offer pitches, and build the one that is picked."""
    try:
        rules, brief = _brief(form, server)
        seed = seed_in(form)
        seed = any_seed() if seed is None else seed + ("more" in form)
        pitches = prep.pitches(rules, brief, seed)
    except SoloError as error:
        return _form(server, form, str(error))
    pitch = "" if "more" in form else form.get("pitch", "")
    if pitches and not pitch:
        wishes = {name: value for name, value in form.items() if name not in ("pitch", "more")}
        return page("pitches", pitches=pitches, wishes=wishes | {"seed": seed}, gm=server.gm)

    def build(gm: Seat, job: Job) -> prep.Prepared:
        return prep.prepare(rules, brief, gm, seed, pitch=pitch, working=job.report, stop=job.stop)

    return go_to(server.run("Preparing the adventure", partial(_work, server, rules, build)))


@router.get("/{key}")
def adventure(key: str, server: TheServer) -> HTMLResponse:
    rules, scenario = _read(key, server)
    return page("adventure", key=key, game=rules, handout=rules.handout(scenario), gm=server.gm)


@router.post("/{key}")
def redo(key: str, form: Posted, server: TheServer) -> Response:
    rules, scenario = _read(key, server)

    def build(gm: Seat, job: Job) -> prep.Prepared:
        part = form.get("part", "")
        return prep.redo(rules, scenario, part, gm, any_seed(), working=job.report)

    return go_to(server.run("Changing the adventure", partial(_work, server, rules, build)))


@router.get("/{key}/handout")
def printable_handout(key: str, server: TheServer) -> HTMLResponse:
    """It stands alone, with its style inside it, so its policy allows just that style."""
    html = handout.page(*_read(key, server))
    [style] = re.findall(r"<style>(.*?)</style>", html, re.DOTALL)
    digest = b64encode(sha256(style.encode()).digest()).decode()
    policy = (
        f"default-src 'none'; style-src 'sha256-{digest}'; "
        "form-action 'none'; base-uri 'none'; frame-ancestors 'none'"
    )
    return HTMLResponse(html, headers={"content-security-policy": policy})


@router.get("/{key}/notes")
def notes(key: str, server: TheServer) -> Response:
    name = by_key(key, library.scenario_files()).with_suffix(".md").name
    return download(handout.markdown(*_read(key, server)), "text/markdown", name)


def _read(key: str, server: Server) -> tuple[AnyRules, BaseModel]:
    path = by_key(key, library.scenario_files())
    rules = server.shelf.games[content.game_of(path, server.shelf.games)]
    return rules, library.read_scenario(path, rules)


def _brief(form: dict[str, str], server: Server) -> tuple[AnyRules, Brief]:
    rules, brief = library.game_named(server, form.get("game", "")), Brief()
    if "sequel" in form:
        with server.shelf.open(server.path(form["sequel"])) as campaign:
            rules, brief = campaign.rules, campaign.rules.sequel(campaign.state)
    if (scale := form.get("scale", str(brief.scale))) not in map(str, SCALES):
        raise SoloError(f"The scale is a number from {SCALES[0]} to {SCALES[-1]}.")
    return rules, replace(
        brief,
        scale=int(scale),
        place=" ".join(form.get("place", brief.place).split()),
        premise=" ".join(form.get("premise", brief.premise).split()),
        party=content.read_characters(library.party_in(form), rules) or brief.party,
    )


def _work(
    server: Server, rules: AnyRules, build: Callable[[Seat, Job], prep.Prepared], job: Job
) -> None:
    job.links = {"Back to prep": "/prep"}
    # A person in the GM's seat gets the oracle's draft, to change in its file.
    gm = build_seat(server.gm) or OracleSeat()
    try:
        made = build(gm, job)
    finally:
        if close := getattr(gm, "close", None):
            close()
    path = prep.save(rules, made.scenario, library.own_scenario_folder())
    title = rules.handout(made.scenario).title
    job.findings += [Finding(True, text) for text in (f"{title} is ready.", *made.notices)]
    job.links = {"Open it": f"/prep/{key_of(path)}"} | job.links
