"""`solo serve`."""

import os
import socket
import sys
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from types import FrameType
from typing import Annotated

import typer
import uvicorn

from solo.campaign import Campaign
from solo.cli import saves
from solo.cli.games import GAMES, rules_for
from solo.cli.gm import GM, BaseURL, Context, Latitude, Model, flagged
from solo.core import SoloError, Wishes
from solo.ui.web import Backend, make_app


def serve(
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="0 takes any that is free.")
    ] = 7656,
    browser: Annotated[bool, typer.Option(help="At a terminal, open the page.")] = True,
    gm: GM = None,
    base_url: BaseURL = None,
    model: Model = None,
    context: Context = None,
    latitude: Latitude = None,
) -> None:
    """Play in a browser. Only this machine can reach the page."""
    games = {game: rules_for(game) for game in GAMES}
    backend = Backend(games, saves, _open, _start)
    app = make_app(backend, flagged(gm, base_url, model, context, latitude))
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        raise SoloError(f"Port {port} cannot be used: {cause}. Give another with --port.") from None
    address = f"http://127.0.0.1:{listener.getsockname()[1]}/"
    print(f"The table is at {address} (Ctrl-C closes it)", flush=True)
    if browser and sys.stdout.isatty():
        webbrowser.open(address)

    class Uvicorn(uvicorn.Server):
        def handle_exit(self, sig: int, frame: FrameType | None) -> None:
            # The server waits for open feeds, which would otherwise never end.
            app.state.server.closing.set()
            super().handle_exit(sig, frame)

    config = uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=2, ws="none")
    with suppress(KeyboardInterrupt):
        Uvicorn(config).run([listener])


def _open(path: Path) -> Campaign:
    campaign = Campaign.open(path, rules_for)
    saves.note_played(campaign.file)
    return campaign


def _start(
    game: str, scenario: Path | None, seed: int | None, party: Sequence[Path], wishes: Wishes
) -> Campaign:
    named = str(scenario) if scenario else None
    return saves.open_or_start(None, named, game=game, seed=seed, characters=party, wishes=wishes)
