"""`solo doctor`."""

import typer

from solo.cli.gm import GM, NO_SETTINGS, BaseURL, Context, Latitude, Model, at_terminal, flagged


def doctor(
    gm: GM = None,
    base_url: BaseURL = None,
    model: Model = None,
    context: Context = None,
    latitude: Latitude = None,
) -> None:
    """Try the GM, and say what to fix."""
    from solo.cli.first_run import audition, fetched

    settings = flagged(gm, base_url, model, context, latitude)
    if settings is None:
        typer.echo(NO_SETTINGS)
    elif not audition(fetched(settings) if at_terminal() else settings):
        raise typer.Exit(1)
