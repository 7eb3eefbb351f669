"""Choosing and trying the GM. No key passes through a page: keys are in the environment."""

import os
import re
from functools import partial

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse
from pydantic import ValidationError

from solo.core import SoloError
from solo.llm.catalog import LOCAL_MODELS, find
from solo.llm.errors import for_page
from solo.llm.presets import PRESETS
from solo.seats import gm
from solo.seats.audition import Diagnostic
from solo.seats.settings import GMSettings, save_settings
from solo.ui.web.forms import Posted
from solo.ui.web.pages import go_to, page
from solo.ui.web.server import Job, Server, TheServer

router = APIRouter(prefix="/gm")

_OF_AN_ADDRESS = ("preset", "base_url", "model", "second_model")
_OF_ANY_MODEL = ("context", "latitude", "temperature")


def _form(
    server: Server, shown: dict[str, str], error: str = "", models: list[str] | None = None
) -> HTMLResponse:
    presets = [(each, bool(os.environ.get(each.key_env))) for each in PRESETS.values()]
    local = [
        (model, not gm.download_needed(GMSettings(gm="local", model=name)))
        for name, model in LOCAL_MODELS.items()
    ]
    own = server.gm.model if server.gm.gm == "local" and not find(server.gm.model) else ""
    values = {"own": own, "presets": presets, "local": local, "error": error, "models": models}
    return page("gm", 400 if error else 200, gm=server.gm, shown=shown, **values)


@router.get("")
def show(server: TheServer, again: bool = False) -> HTMLResponse:
    """Show the form for the current GM, or with `again` for the one that last failed its test."""
    return _form(server, _shown((again and server.failed_gm) or server.gm))


def _shown(settings: GMSettings) -> dict[str, str]:
    values = settings.model_dump(include={"gm", *_OF_AN_ADDRESS, *_OF_ANY_MODEL}, exclude_none=True)
    shown = {name: str(value) for name, value in values.items()}
    return shown | ({"local": settings.model, "model": ""} if settings.gm == "local" else {})


@router.post("")
def choose(form: Posted, server: TheServer) -> Response:
    try:
        settings = _settings(form, server.gm)
        if form.get("then") == "list":
            return _form(server, form, models=gm.list_models(settings))
        if (model := gm.download_needed(settings)) and "consent" not in form:
            raise SoloError(f"{model.title} must be downloaded ({model.size}). Tick to agree.")
    except SoloError as error:
        if re.search(r"[@?]", form.get("base_url", "")):
            # It may hold a password or a key.
            del form["base_url"]
        return _form(server, form, for_page(error))
    if settings.gm in ("oracle", "human"):
        _keep(server, settings)
        return go_to("/")
    return go_to(server.run("Trying the GM", partial(_try, server, settings, "insist" in form)))


def _settings(form: dict[str, str], now: GMSettings) -> GMSettings:
    values: dict[str, object] = {"gm": form.get("gm", "")}
    if values["gm"] == "model":
        values |= {name: form.get(name, "").strip() for name in _OF_AN_ADDRESS}
        # What was set in the settings file goes only with the address that it was set for.
        if (values["preset"], values["base_url"]) == (now.preset, now.base_url):
            values |= {"key_env": now.key_env, "sampler": now.sampler}
    elif values["gm"] == "local":
        # A page may keep the file that was chosen before, but never name another.
        own = [now.model] if now.gm == "local" and now.model else []
        if form.get("local") not in (*LOCAL_MODELS, *own):
            raise SoloError("Pick a model.")
        values |= {"model": form["local"], "sampler": now.sampler if now.gm == "local" else {}}
    if values["gm"] in ("model", "local"):
        values |= {name: form.get(name, "").strip() or None for name in _OF_ANY_MODEL}
        values |= {"timeout": now.timeout, "work_ahead": now.work_ahead}
    try:
        settings = GMSettings.model_validate(values)
    except ValidationError as error:
        first = error.errors()[0]
        cause = first["msg"].removeprefix("Value error, ")
        raise SoloError(f"{str(first['loc'][0]).replace('_', ' ')}: {cause}") from None
    if settings.gm == "model":
        settings.endpoint()
    return settings


def _keep(server: Server, settings: GMSettings) -> None:
    save_settings(settings)
    server.choose(settings)


def _try(server: Server, settings: GMSettings, insist: bool, job: Job) -> None:
    """Save a GM if it passes its audition, or if the player `insist`s."""
    job.links = {"Change the GM": "/gm"}
    gm.download(settings, lambda stage, done, total: job.report(stage, done / (total or 1)))
    job.report("Asking the model")
    for diagnostic in gm.examine(settings, job.stop):
        job.diagnostics.append(diagnostic)
        job.report("Asking the model")
    if insist or all(diagnostic.ok for diagnostic in job.diagnostics):
        _keep(server, settings)
        job.diagnostics.append(Diagnostic(True, f"The GM is now {settings.describe()}."))
        job.links = {"To your campaigns": "/"} | job.links
    else:
        job.diagnostics.append(Diagnostic(False, f"The GM is still {server.gm.describe()}."))
        server.failed_gm = settings
        job.links = {"Change the GM": "/gm?again=1"}
