"""Choosing and trying the GM. No key passes through a page: keys are in the environment."""

import os
import re
from functools import partial

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse
from pydantic import ValidationError

from solo.core import SoloError
from solo.llm.catalog import LOCAL_MODELS
from solo.llm.presets import PRESETS
from solo.seats import gm
from solo.seats.settings import GMSettings, save_settings
from solo.ui.web.library import Posted
from solo.ui.web.pages import go_to, page
from solo.ui.web.server import Job, Server, TheServer

router = APIRouter(prefix="/gm")


def _form(
    server: Server, shown: dict[str, str], error: str = "", models: list[str] | None = None
) -> HTMLResponse:
    presets = [(each, bool(os.environ.get(each.key_env))) for each in PRESETS.values()]
    local = [
        (model, not gm.download_needed(GMSettings(gm="local", model=name)))
        for name, model in LOCAL_MODELS.items()
    ]
    values = {"presets": presets, "local": local, "error": error, "models": models}
    return page("gm", 400 if error else 200, gm=server.gm, shown=shown, **values)


@router.get("")
def show(server: TheServer) -> HTMLResponse:
    now = server.gm
    shown = {name: str(value or "") for name, value in now.model_dump().items()}
    if now.gm == "local":
        shown |= {"local": now.model, "model": ""}
    return _form(server, shown)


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
        return _form(server, form, str(error))
    if settings.gm in ("oracle", "human"):
        _keep(server, settings)
        return go_to("/")
    return go_to(server.run("Trying the GM", partial(_try, server, settings)))


def _settings(form: dict[str, str], now: GMSettings) -> GMSettings:
    values: dict[str, object] = {"gm": form.get("gm", "")}
    if values["gm"] == "model":
        values |= {name: form.get(name, "") for name in ("preset", "base_url", "model")}
        # A key's variable, set in the settings file, goes only with the address it was set for.
        if (values["preset"], values["base_url"]) == (now.preset, now.base_url):
            values["key_env"] = now.key_env
    elif values["gm"] == "local":
        if form.get("local") not in LOCAL_MODELS:
            raise SoloError("Pick a model. For a file of your own, run `solo gm` in a terminal.")
        values["model"] = form["local"]
    if values["gm"] in ("model", "local"):
        values |= {"context": form.get("context") or None}
        values |= {"timeout": now.timeout, "work_ahead": now.work_ahead, "latitude": now.latitude}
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


def _try(server: Server, settings: GMSettings, job: Job) -> None:
    job.links = {"Change the GM": "/gm"}
    gm.download(settings, lambda stage, done, total: job.report(stage, done / (total or 1)))
    _keep(server, settings)
    job.findings.append(gm.Finding(True, f"The GM is now {settings.describe()}."))
    job.links = {"To your campaigns": "/"} | job.links
    job.report("Asking the model")
    for finding in gm.examine(settings):
        job.findings.append(finding)
        job.report("Asking the model")
