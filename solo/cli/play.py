"""`solo play`, and `solo resume`, which is also plain `solo`."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from solo.campaign import Campaign
from solo.campaign.campaign import ORACLE_INSTEAD_OF
from solo.cli import saves, wishes
from solo.cli.games import DEFAULT_GAME, GAMES, rules_for
from solo.cli.gm import GM, BaseURL, Context, Latitude, Model, gm_settings
from solo.core import SoloError
from solo.imports import read_path
from solo.imports.characters import with_cards
from solo.store import SaveFile
from solo.table import Table
from solo.ui import jsonl

if TYPE_CHECKING:
    from solo.seats.settings import GMSettings

Json = Annotated[bool, typer.Option("--json", help="Read and write one JSON object a line.")]
OwnDice = Annotated[
    Literal["manual", "auto"] | None,
    typer.Option("--dice", case_sensitive=False, help="Roll your own dice, or let solo."),
]


def play(
    scenario: Annotated[
        str | None,
        typer.Argument(help="A name from `solo scenarios`, or a file. Else the GM invents one."),
    ] = None,
    game: Annotated[
        str | None, typer.Option(metavar="|".join(GAMES), help=f"[default: {DEFAULT_GAME}]")
    ] = None,
    premise: wishes.Premise = "",
    notes: wishes.Notes = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Made if it is new, and else resumed.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same seed gives the same dice.")
    ] = None,
    character: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="A character from /keep. Repeat it for a party."),
    ] = None,
    files: wishes.With = None,
    dice: OwnDice = None,
    record: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Record a playthrough for `solo test`.")
    ] = None,
    json: Json = False,
    gm: GM = None,
    base_url: BaseURL = None,
    model: Model = None,
    context: Context = None,
    latitude: Latitude = None,
) -> None:
    """Start a campaign, or go on with the one in a file."""
    with _reported(json), ExitStack() as stack:
        resumed = save is not None and Campaign.exists(save)
        if resumed and record:
            raise SoloError(f"A recording starts at the beginning, and {save} has begun.")
        if record:
            import_module("solo.cli.record").check_new(record)
        if resumed and (scenario or character or premise or notes):
            print(f"{save} has begun: it goes on with its own story and cast.", file=sys.stderr)
        wished = wishes.read(premise, notes)
        if record and files:
            raise SoloError("A recording holds what you type. Bring each file with /with FILE.")
        brought = [read_path(each) for each in files or ()]
        wished = wished if scenario else with_cards(wished, brought)
        settings = gm_settings(gm, base_url, model, context, latitude, interactive=not json)
        if save and resumed and not (gm or base_url or model):
            settings = _unless_given_up(settings, save)
        seat = import_module("solo.seats.gm").build_seat(settings)
        campaign = saves.open_or_start(
            save, scenario, game=game, seed=seed, characters=character or (), wishes=wished
        )
        table = stack.enter_context(Table(campaign, seat))
        table.reads_files = True
        saves.note_played(campaign.file)
        for each in brought:
            print(each.report(campaign.imports.add(each)), file=sys.stderr)
        if gm or base_url or model:
            campaign.use_oracle_instead_of("")
        if dice:
            campaign.roll_own_dice(dice == "manual")
        if record:
            recording = import_module("solo.cli.record").recording
            stack.enter_context(recording(record, table, scenario, character or [], wished))
        # Background work only pays off while a person is reading.
        table.works_ahead = not (json or record) and sys.stdin.isatty()
        if json:
            status = jsonl.play(table)
        else:
            status = import_module("solo.ui.terminal").play(table, settings.describe())
    raise typer.Exit(status)


def _unless_given_up(settings: "GMSettings", save: Path) -> "GMSettings":
    """Use the oracle if the player has put it in this GM's place in this campaign."""
    with closing(SaveFile(save)) as file:
        if file.get(ORACLE_INSTEAD_OF) != settings.describe():
            return settings
    print(
        f"The oracle is this campaign's GM, as you chose. `solo resume --gm {settings.gm}` brings "
        f"back {settings.describe()}.",
        file=sys.stderr,
    )
    return type(settings)(gm="oracle")


def resume(
    campaign: Annotated[
        str | None, typer.Argument(help="A name from `solo campaigns`, or a file.")
    ] = None,
    dice: OwnDice = None,
    json: Json = False,
    gm: GM = None,
    base_url: BaseURL = None,
    model: Model = None,
    context: Context = None,
    latitude: Latitude = None,
) -> None:
    """Go on with a campaign: the last one, unless you name another. With none, start one."""
    with _reported(json):
        save = saves.find(campaign) if campaign else next(iter(saves.known()), None)
    game = _choose_game() if save is None and not json and sys.stdin.isatty() else None
    play(
        game=game,
        premise=wishes.ask() if game else "",
        save=save,
        dice=dice,
        json=json,
        gm=gm,
        base_url=base_url,
        model=model,
        context=context,
        latitude=latitude,
    )


def _choose_game() -> str:
    games = list(GAMES)
    print("Which game?")
    for n, rules in enumerate(map(rules_for, games), 1):
        print(f"  {n}  {rules.title}. {rules.blurb}")
    picks = {str(n): game for n, game in enumerate(games, 1)} | {game: game for game in games}
    while (pick := typer.prompt("Your choice", default="1").strip().lower()) not in picks:
        print(f"Give a number from 1 to {len(games)}.")
    print()
    return picks[pick]


@contextmanager
def _reported(json: bool) -> Iterator[None]:
    """With --json, also report a start-up error as a JSON line."""
    try:
        yield
    except SoloError as error:
        if json:
            jsonl.send({"type": "error", "message": str(error)})
        raise
