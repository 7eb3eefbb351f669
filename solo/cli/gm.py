"""The flags that choose a GM, and the question that the first run asks."""

import os
import sys
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from solo.core import Seat, SoloError

if TYPE_CHECKING:
    from solo.seats.settings import GMSettings

_PANEL = "Who is the GM"
KINDS = ("oracle", "model", "local", "human")
NO_SETTINGS = "No GM has been chosen, so the oracle is the GM. Run `solo gm` to choose a model."


def _tokens(typed: str) -> int:
    from solo.seats.settings import tokens

    try:
        size = tokens(str(typed))
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None
    if not 1024 <= size <= 10_000_000:
        raise typer.BadParameter("it should be between 1024 and 10,000,000")
    return size


GM = Annotated[
    str | None,
    typer.Option(
        "--gm",
        metavar="|".join(KINDS),
        help="Tables, a model at an endpoint, a model run by solo itself, or a person.",
        rich_help_panel=_PANEL,
    ),
]
BaseURL = Annotated[
    str | None,
    typer.Option(
        "--base-url",
        metavar="URL",
        help="An OpenAI-compatible endpoint, or a preset such as openai or ollama.",
        rich_help_panel=_PANEL,
    ),
]
Model = Annotated[
    str | None,
    typer.Option(
        "--model",
        metavar="NAME",
        help="The model's name. With --gm local, it may be a GGUF file.",
        rich_help_panel=_PANEL,
    ),
]
Context = Annotated[
    int | None,
    typer.Option(
        "--context",
        metavar="TOKENS",
        parser=_tokens,
        help="The most that a prompt and its reply may take, such as 8192 or 8k.",
        rich_help_panel=_PANEL,
    ),
]
Latitude = Annotated[
    Literal["tight", "free"] | None,
    typer.Option(
        "--latitude",
        case_sensitive=False,
        help="Short, guided passages for a small model, or a free hand for a strong one.",
        rich_help_panel=_PANEL,
    ),
]
Flags = tuple[str | None, str | None, str | None, int | None, Literal["tight", "free"] | None]
"""The values of --gm, --base-url, --model, --context and --latitude."""


def gm_seat(
    gm: str | None = None,
    base_url: str | None = None,
    model: str | None = None,
    context: int | None = None,
    latitude: Latitude = None,
    *,
    interactive: bool = True,
) -> Seat | None:
    """Build the GM's seat from the flags and saved settings. None means that a person is the GM."""
    from solo.seats.gm import build_seat

    return build_seat(gm_settings(gm, base_url, model, context, latitude, interactive=interactive))


def gm_settings(
    gm: str | None = None,
    base_url: str | None = None,
    model: str | None = None,
    context: int | None = None,
    latitude: Latitude = None,
    *,
    interactive: bool = True,
) -> "GMSettings":
    """Merge the flags into the saved settings. At a terminal, ask for whatever is missing."""
    from solo.seats.settings import GMSettings

    settings = flagged(gm, base_url, model, context, latitude)
    if interactive and at_terminal():
        from solo.cli import first_run

        return first_run.fetched(settings) if settings else first_run.ask(context, latitude)
    if settings is None:
        typer.echo(NO_SETTINGS, err=True)
    return settings or GMSettings(gm="oracle")


def flagged(
    gm: str | None,
    base_url: str | None,
    model: str | None,
    context: int | None,
    latitude: Latitude = None,
) -> "GMSettings | None":
    """Merge the flags into the saved settings. Return None if neither names a GM."""
    from solo.content import typed_path
    from solo.llm import catalog
    from solo.seats.settings import GMSettings, load_settings

    kind = gm.strip().lower() if gm is not None else "model" if base_url else ""
    if gm is not None and kind not in KINDS:
        raise SoloError(f"--gm takes one of {', '.join(KINDS)}.")
    if kind in ("oracle", "human"):
        return GMSettings.model_validate({"gm": kind})
    if kind == "local" and base_url:
        raise SoloError("--gm local runs a model itself. For a server, use --gm model.")

    saved = load_settings()
    if not kind and model and not (saved and saved.gm in ("model", "local")):
        kind = "local" if catalog.find(model) or model.lower().endswith(".gguf") else "model"
    if not (kind := kind or (saved.gm if saved else "")):
        return None
    values: dict[str, Any] = saved.model_dump() if saved and saved.gm == kind else {"gm": kind}
    if kind == "model" and (base_url or not (values.get("base_url") or values.get("preset"))):
        values = _addressed(values, base_url or _from_environment())
    if model:
        file = typed_path(model)
        values["model"] = str(file.absolute()) if kind == "local" and file.is_file() else model
    given = {"context": context, "latitude": latitude}
    return GMSettings.model_validate(values | {name: v for name, v in given.items() if v})


def choose(
    gm: GM = None,
    base_url: BaseURL = None,
    model: Model = None,
    context: Context = None,
    latitude: Latitude = None,
    second_model: Annotated[
        str | None,
        typer.Option(
            "--second-model",
            metavar="NAME",
            help='A cheaper model at the same address, for readings and judgements; "" for none.',
            rich_help_panel=_PANEL,
        ),
    ] = None,
    download: Annotated[
        bool, typer.Option("--download", help="Download the embedded model without asking.")
    ] = False,
    classifier: Annotated[
        bool,
        typer.Option(
            "--classifier", help="Download a small model (0.4 GB) that checks the GM's passages."
        ),
    ] = False,
) -> None:
    """Choose who the GM is, and remember it."""
    from solo.cli import first_run
    from solo.seats.gm import download_needed
    from solo.seats.settings import save_settings, settings_path

    given = gm or base_url or model or context or latitude or download or second_model is not None
    if classifier:
        first_run.download_classifier()
        typer.echo("The classifier is ready, and will check any model's passages.")
        if not given:
            return
    if not given and at_terminal():
        first_run.ask()
        return
    settings = flagged(gm or ("local" if download else None), base_url, model, context, latitude)
    if settings is None:
        typer.echo("No GM has been chosen. Pass --gm, or run `solo gm` in a terminal.")
        return
    if given:
        if settings.gm == "model":
            settings.endpoint()
            if second_model is not None:
                settings = settings.model_copy(update={"second_model": second_model.strip()})
        elif second_model:
            raise SoloError("--second-model goes with a model at an address: pass --base-url.")
        if download:
            first_run.download(settings)
        elif at_terminal():
            settings = first_run.fetched(settings)
        elif missing := download_needed(settings):
            raise SoloError(f"To download {missing.title} ({missing.size}), add --download.")
        new = base_url or model or second_model
        if new and at_terminal() and not first_run.worth_keeping(settings):
            raise SoloError("The GM is as it was.")
        # A script may name a server that is not running yet.
        if new and not at_terminal():
            typer.echo("Without a terminal, the model is not tried. `solo doctor` tries it.")
        save_settings(settings)
    typer.echo(f"The GM is {settings.describe()}. This is kept in {settings_path()}.")


def _addressed(values: dict[str, Any], address: str) -> dict[str, Any]:
    """Point the settings at an address. If it is new, drop the saved key, model and context."""
    from solo.llm.endpoint import spellings
    from solo.llm.presets import PRESETS, find

    preset = named.id if (named := find(address)) else ""
    old = PRESETS.get(values.get("preset", ""))
    before = values.get("base_url") or (old.base_url if old else "")
    wanted = address and spellings(PRESETS[preset].base_url if preset else address)[0]
    if before and spellings(before)[0] == wanted:
        return values
    return {"gm": "model", "preset": preset, "base_url": "" if preset else address}


def _from_environment() -> str:
    """OPENAI_BASE_URL if it is set, or else the one provider that has a key in the environment."""
    from solo.llm.presets import PRESETS

    keyed = [preset.id for preset in PRESETS.values() if os.environ.get(preset.key_env or " ")]
    return os.environ.get("OPENAI_BASE_URL") or (keyed[0] if len(keyed) == 1 else "")


def at_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()
