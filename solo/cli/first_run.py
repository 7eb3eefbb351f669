"""Asking at a terminal who the GM should be, and downloading models with consent."""

import os
from collections.abc import Callable, Mapping

import typer

from solo.content import typed_path
from solo.core import Latitude, SoloError
from solo.core.text import printable
from solo.llm import inference
from solo.llm.catalog import RECOMMENDED, SMALLER, find
from solo.llm.download import HubError
from solo.llm.embedded import require
from solo.llm.endpoint import spellings
from solo.llm.presets import PRESETS
from solo.seats import gm
from solo.seats.settings import GMSettings, save_settings

_LONGEST_MENU = 20


def ask(context: int | None = None, latitude: Latitude | None = None) -> GMSettings:
    """Ask until there is a GM that can be used, and remember it."""
    kinds = {
        "oracle": "The oracle: tables and numbered moves, with no model. Starts at once.",
        "local": "The embedded model: downloaded once, then free and offline.",
        "hosted": "An API key: " + ", ".join(p.title for p in PRESETS.values() if p.paid) + ".",
        "server": "A local server: Ollama, LM Studio, llama.cpp or any other.",
    }
    while True:
        kind = _pick("Who should be the GM?", kinds)
        try:
            if kind == "oracle":
                settings = GMSettings(gm="oracle")
            elif kind == "local":
                settings = _embedded()
            else:
                settings = _with_model(_hosted() if kind == "hosted" else _server())
            settings = settings.model_copy(update={"context": context, "latitude": latitude})
            if not worth_keeping(settings):
                continue
        except SoloError as error:
            typer.echo(f"\n{printable(str(error))}")
            continue
        save_settings(settings)
        if settings.gm == "local":
            _try_to_download_classifier()
        typer.echo(f"\nThe GM is {settings.describe()}. `solo gm` changes that.\n")
        return settings


def audition(settings: GMSettings) -> bool:
    """Test a GM, print the results, and return whether it passed."""
    if settings.gm in ("model", "local"):
        typer.echo(printable(f"Trying {settings.describe()}."))
    sound = True
    for diagnostic in gm.examine(settings):
        sound = sound and diagnostic.ok
        typer.echo(f"{'ok' if diagnostic.ok else 'PROBLEM':<8}{printable(diagnostic.text)}")
        if fix := f"{diagnostic.fix} {diagnostic.terminal}".strip():
            typer.echo(f"{'' if diagnostic.ok else 'Fix':<8}{printable(fix)}")
    return sound


def worth_keeping(settings: GMSettings) -> bool:
    """Whether to save a GM. An unfamiliar model must pass the audition, or be confirmed."""
    if settings.gm == "local":
        known = not settings.model or bool(find(settings.model))
    else:
        known = settings.gm != "model"
    return known or audition(settings) or typer.confirm("Keep it all the same?", default=False)


def fetched(settings: GMSettings) -> GMSettings:
    """Download the model with consent, offering another if the hub refuses. Return the settings."""
    refused = set()
    while model := gm.download_needed(settings):
        require("xllamacpp")
        repo = model.sources[0].repo
        question = f"Download {model.title} ({model.size}) from huggingface.co/{repo}?"
        if not typer.confirm(question, default=True):
            raise SoloError("Nothing was downloaded. The oracle needs no model: --gm oracle")
        try:
            download(settings)
        except HubError as error:
            refused.add(model)
            if error.instead in refused:
                raise SoloError(error.cause) from None
            typer.echo(f"{error.cause} There is another.")
            settings = settings.model_copy(update={"model": error.instead.name})
    return settings


def download(settings: GMSettings) -> None:
    """Download the settings' model, showing a progress bar."""
    _with_bars(lambda show: gm.download(settings, show))


def download_classifier() -> None:
    """Download the classifier, showing a progress bar."""
    _with_bars(gm.download_classifier)


def _try_to_download_classifier() -> None:
    """Download the classifier, and only report a failure, since play works without it."""
    try:
        download_classifier()
    except SoloError as error:
        typer.echo(f"\n{printable(str(error))}")
        typer.echo("You can play without the classifier. `solo gm --classifier` tries again.")


def _with_bars(fetch: Callable[[Callable[[str, int, int], None]], None]) -> None:
    from rich.console import Console
    from rich.progress import Progress, TaskID

    with Progress(console=Console(stderr=True)) as bars:
        tasks: dict[str, TaskID] = {}

        def show(stage: str, done: int, total: int) -> None:
            if stage not in tasks:
                tasks[stage] = bars.add_task(stage)
            bars.update(tasks[stage], completed=done, total=total or None)

        fetch(show)


def _pick(question: str, choices: Mapping[str, str], default: str = "") -> str:
    keys = list(choices)
    typer.echo(f"\n{question}")
    for number, label in enumerate(choices.values(), 1):
        typer.echo(f"{number:>3}  {label}")
    numbered = {str(number): key for number, key in enumerate(keys, 1)}
    first = str(keys.index(default) + 1 if default else 1)
    while (said := typer.prompt("Choose", default=first).strip()) not in (*numbered, *keys):
        typer.echo(f"Type a number from 1 to {len(keys)}.")
    return numbered.get(said) or str(said)


def _embedded() -> GMSettings:
    require("xllamacpp")
    choices = {m.name: f"{m.title} ({m.size}): {m.about}" for m in (RECOMMENDED, SMALLER)}
    size = f"{inference.SOURCE.bytes / 1e9:.1f} GB"
    question = f"Which model? A classifier ({size}) that checks its passages is downloaded too."
    name = _pick(question, choices | {"file": "A GGUF file that you have"})
    if name == "file":
        name = str(typed_path(typer.prompt("Its path").strip(" '\"")).absolute())
    return fetched(GMSettings(gm="local", model=name))


def _hosted() -> GMSettings:
    paid = [preset for preset in PRESETS.values() if preset.paid]
    keyed = [preset.id for preset in paid if os.environ.get(preset.key_env)]
    labels = {p.id: p.title + f" ({p.key_env} is set)" * (p.id in keyed) for p in paid}
    preset = PRESETS[_pick("Which provider?", labels, *keyed[:1])]
    if preset.id not in keyed:
        typer.echo(f"solo stores no key. Set {preset.key_env} so that later runs find it.")
        os.environ[preset.key_env] = typer.prompt("The key, for this run only", hide_input=True)
    return GMSettings(gm="model", preset=preset.id)


def _server() -> GMSettings:
    labels = {p.id: f"{p.title}, at {p.base_url}" for p in PRESETS.values() if not p.paid}
    name = _pick("Which server?", labels | {"other": "Another address"})
    if name != "other":
        return GMSettings(gm="model", preset=name)
    address = typer.prompt("Its base URL").strip()
    spellings(address)
    return GMSettings(gm="model", base_url=address)


def _with_model(settings: GMSettings) -> GMSettings:
    from solo.llm.failures import Failure

    try:
        names = gm.list_models(settings)
    except Failure as failure:
        if failure.kind != "route":
            raise
        typer.echo(str(failure))
        names = []
    while len(names) > _LONGEST_MENU:
        part = typer.prompt(f"It offers {len(names)} models. Type part of a name").strip().lower()
        names = [part] if part in names else [n for n in names if part in n.lower()] or names
    if len(names) > 1:
        names = [_pick("Which model?", dict(zip(names, names, strict=True)))]
    name = names[0] if names else typer.prompt("The model's name").strip()
    return settings.model_copy(update={"model": name})
