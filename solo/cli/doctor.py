"""`solo doctor`."""

import typer

from solo.cli.gm import GM, NO_SETTINGS, BaseURL, Context, Latitude, Model, flagged
from solo.core.text import printable


def doctor(
    gm: GM = None,
    base_url: BaseURL = None,
    model: Model = None,
    context: Context = None,
    latitude: Latitude = None,
) -> None:
    """Try the GM, and say what to fix."""
    from solo.seats.gm import examine

    settings = flagged(gm, base_url, model, context, latitude)
    if settings is None:
        typer.echo(NO_SETTINGS)
        return
    if settings.gm in ("model", "local"):
        typer.echo(printable(f"Trying {settings.describe()}."))
    sound = True
    for finding in examine(settings):
        sound = sound and finding.ok
        typer.echo(f"{'ok' if finding.ok else 'PROBLEM':<8}{printable(finding.text)}")
        if finding.fix:
            typer.echo(f"{'' if finding.ok else 'Fix':<8}{finding.fix}")
    if not sound:
        raise typer.Exit(1)
