"""The command line. A command's module is imported only when that command is run."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from pkgutil import resolve_name

COMMANDS = {
    "play": ("play:play", "Start a campaign, or go on with the one in a file."),
    "resume": ("play:resume", "Go on with a campaign: the last one, unless you name another."),
    "campaigns": ("lists:campaigns", "List your campaigns."),
    "rename": ("library:rename", "Give a campaign a name."),
    "duplicate": ("library:duplicate", "Copy a campaign."),
    "delete": ("library:delete", "Delete a campaign. It can be restored."),
    "restore": ("library:restore", "Bring back a deleted campaign, or list those."),
    "scenarios": ("lists:scenarios", "List the ready adventures."),
    "serve": ("serve:serve", "Play in a browser."),
    "gm": ("gm:choose", "Choose who the GM is."),
    "doctor": ("doctor:doctor", "Try the GM, and say what to fix."),
    "odds": ("odds:odds", "Give the exact odds of a roll."),
    "prep": ("prep:prep", "Prepare an adventure and its handout."),
    "handout": ("prep:handout", "Make a scenario's handout anew."),
    "check": ("check:check", "Find every problem in scenario files."),
    "autoplay": ("autoplay:autoplay", "Have bots play a scenario many times."),
    "test": ("test:test", "Replay playthroughs offline."),
    "export": ("export:export", "Write out a campaign's story."),
}
"""Each command's function, as `module:name` in this package, and its line in `solo --help`."""

_CONTEXT_SETTINGS = {
    "odds": {"allow_extra_args": True, "ignore_unknown_options": True, "help_option_names": []}
}
"""`solo odds` parses its own flags, since each game has different ones."""

ABOUT = """A game master for people who play tabletop story games alone.

With no command, solo goes on with your last campaign, or starts one."""


def main(arguments: Sequence[str] | None = None) -> None:
    """Run a command. A user's mistake ends in a short message and status 1."""
    # At the usual threshold, a tenth of start-up goes on looking for garbage among the imports.
    gc.set_threshold(50_000)
    given = list(sys.argv[1:] if arguments is None else arguments)
    for stream in sys.stdin, sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper) and stream.errors == "strict":
            stream.reconfigure(errors="replace")
    if isinstance(sys.stdout, io.TextIOWrapper) and sys.stdout.encoding == "ascii":
        sys.stdout.reconfigure(errors="replace")
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.encoding == "ascii":
        # An ASCII locale would drop every other letter that is typed.
        sys.stdin.reconfigure(encoding="utf-8", errors="replace")
    if given == ["--version"]:
        from importlib.metadata import version

        print("solo", version("solo-gm"))
        return
    if not given or (given[0].startswith("-") and given[0] not in ("-h", "--help")):
        given.insert(0, "resume")
    try:
        _run(given)
    except KeyboardInterrupt:
        # Ctrl-C came while the command was still being imported, before typer could catch it.
        raise SystemExit(130) from None
    except BrokenPipeError:
        # Python would report the closed pipe again as it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise SystemExit(1) from None
    except Exception as error:
        from solo.core import SoloError
        from solo.core.text import printable

        if not isinstance(error, SoloError | OSError):
            raise
        print(printable(str(error)), file=sys.stderr)
        raise SystemExit(1) from None


def _run(given: list[str]) -> None:
    import typer

    app = typer.Typer(
        help=ABOUT,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for name, (target, summary) in COMMANDS.items():
        if name == given[0]:
            command = resolve_name(f"solo.cli.{target}")
            app.command(name, context_settings=_CONTEXT_SETTINGS.get(name))(command)
        else:
            app.command(name, short_help=summary)(lambda: None)
    typer.main.get_command(app).main(given, "solo")
