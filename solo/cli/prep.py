"""`solo prep` and `solo handout`."""

import os
import shutil
import sys
import textwrap
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer
from pydantic import BaseModel
from rich.console import Console
from rich.text import Text

from solo.campaign import Campaign
from solo.cli import saves, wishes
from solo.cli.games import DEFAULT_GAME, GAMES, game_id, load_scenario, rules_for
from solo.cli.gm import GM, BaseURL, Context, Flags, Latitude, Model, at_terminal, gm_seat
from solo.content import data, find_scenario, game_of, read_characters
from solo.core import AnyRules, Ask, Brief, RefusedAnswerError, Reply, Seat, Situation, SoloError
from solo.core.text import printable
from solo.imports import read_path
from solo.imports.characters import with_cards
from solo.imports.lore import SeatWithLore
from solo.seats.oracle import OracleSeat
from solo.workshop import handout as handouts
from solo.workshop import prep as workshop
from solo.workshop.batch import Batch, any_seed

MOST_AT_ONCE = 10_000
_Saved = tuple[Path, workshop.Prepared]


def prep(
    scenario: Annotated[
        str | None, typer.Argument(metavar="FILE", help="A scenario to change.")
    ] = None,
    game: Annotated[
        str | None, typer.Option(metavar="|".join(GAMES), help=f"[default: {DEFAULT_GAME}]")
    ] = None,
    scale: Annotated[
        int | None,
        typer.Option(metavar="1..7", min=1, max=7, help="From 1, personal, to 7, a whole land."),
    ] = None,
    place: Annotated[str, typer.Option(metavar="NAME", help="Where it happens.")] = "",
    premise: wishes.Premise = "",
    notes: wishes.Notes = None,
    files: wishes.With = None,
    party: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="A character from /keep. Repeat it for several."),
    ] = None,
    sequel: Annotated[
        str | None, typer.Option(metavar="SAVE", help="A campaign that it is to follow on from.")
    ] = None,
    redo: Annotated[
        str | None,
        typer.Option(
            metavar="PART",
            help="Make anew: stakes, people, names, places, openings, consequences or a name.",
        ),
    ] = None,
    wish: Annotated[str, typer.Option(metavar="WORDS", help="What --redo is to go by.")] = "",
    count: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, max=MOST_AT_ONCE, help="Make so many, asking nothing."),
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same seed gives the same adventures.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where the files go. [default: here]")
    ] = None,
    gm: GM = None,
    base_url: BaseURL = None,
    model: Model = None,
    context: Context = None,
    latitude: Latitude = None,
) -> None:
    """Prepare an adventure: a scenario file, with its handout as Markdown and as a page."""
    if out or not redo:
        _require_folder(out or Path())
    flags = gm, base_url, model, context, latitude
    if (redo and not scenario) or (scenario and not redo and not at_terminal()):
        raise SoloError("To change a scenario, give both: solo prep FILE --redo PART")
    if wish and not redo:
        raise SoloError("--wish goes with --redo. For a new adventure, use --premise.")
    if scenario:
        if any((scale, place, premise, notes, party, sequel, count)):
            raise SoloError(
                "A change keeps the rest, so it takes only --wish, --seed, --out and a GM."
            )
        rules, old = load_scenario(scenario, game)
        path = find_scenario(scenario)
        with _seated(flags) as seat:
            if redo:
                with _waiting(seat) as working:
                    seed = any_seed() if seed is None else seed
                    made = workshop.redo(
                        rules, old, redo, seat, seed, wish=wishes.line(wish), working=working
                    )
                _report(made, _redone(rules, made.scenario, old, path, out))
            else:
                copied = out or _ours(path)
                _talk(
                    rules, old, workshop.save(rules, old, out or Path()) if copied else path, seat
                )
        return
    rules, brief = _brief(game, sequel, party or [])
    brief = replace(brief, scale=scale or brief.scale, place=wishes.line(place) or brief.place)
    brought = [read_path(each) for each in files or ()]
    brief = with_cards(wishes.read(premise, notes), brought).added_to(brief)
    with _seated(flags) as seat:
        reads_lore = not isinstance(seat, OracleSeat | _Person)
        for each in brought:
            _say(each.report_for_prep(reads_lore), aside=True)
        if brought and reads_lore:
            seat = SeatWithLore(seat, brought)
        talking = count is None and at_terminal()
        if talking and isinstance(seat, OracleSeat):
            seed = any_seed() if seed is None else seed
            path, made = _chosen(rules, brief, seat, seed, out or Path())
        else:
            batch = Batch(rules, brief, count or 1, out or Path(), seed)
            path, made = _batch(rules, batch, count or 1, seat)
        if talking:
            _talk(rules, made.scenario, path, seat)


def handout(
    scenarios: Annotated[
        list[str], typer.Argument(metavar="SCENARIO...", help="Files, or built-in names.")
    ],
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where they go. [default: beside the file]")
    ] = None,
) -> None:
    """Make a scenario's handout anew, as Markdown and as a page to print."""
    for name in scenarios:
        rules, scenario = load_scenario(name)
        path = find_scenario(name)
        folder = out or (Path() if _ours(path) else path.parent)
        for each in handouts.write(rules, scenario, folder / path.name):
            _say(str(each))


def _require_folder(folder: Path) -> None:
    """Check that the output folder is writable, before a model spends minutes on prep."""
    nearest = next(
        each for each in (folder.absolute(), *folder.absolute().parents) if each.exists()
    )
    if not nearest.is_dir():
        raise SoloError(f"--out takes a folder, and {nearest} is a file.")
    if not os.access(nearest, os.W_OK):
        raise SoloError(f"Nothing can be written in {nearest}. Give --out another folder.")


def _ours(path: Path) -> bool:
    return path.resolve().is_relative_to(data("scenarios"))


def _say(text: str, *, aside: bool = False) -> None:
    """Print to standard output, which is for paths, or with `aside` to standard error."""
    print(printable(text), file=sys.stderr if aside else sys.stdout, flush=True)


def _brief(game: str | None, sequel: str | None, party: list[Path]) -> tuple[AnyRules, Brief]:
    if sequel:
        with Campaign.open(saves.find(sequel), rules_for) as campaign:
            rules, brief = campaign.rules, campaign.rules.sequel(campaign.state)
        if game and game_id(game) != rules.id:
            raise SoloError(f"{sequel} is a campaign of {rules.title}. Leave out --game.")
    else:
        theirs = game_of(party[0], GAMES, DEFAULT_GAME) if party else DEFAULT_GAME
        rules, brief = rules_for(game or theirs), Brief()
    return rules, replace(brief, party=read_characters(party, rules) or brief.party)


class _Person(Seat):
    """A seat that asks the GM's questions at the terminal. Enter accepts the oracle's answer."""

    def answer(self, ask: Ask[Any], situation: Situation) -> Reply:
        values = ask.oracle(situation.luck).model_dump()
        _say(f"\n{ask.text}", aside=True)
        while True:
            for field in ask.fields():
                offered = printable(values[field.name])
                values[field.name] = typer.prompt(f"  {field.label}", offered, err=True)
            try:
                return Reply(ask.accept(values), "human")
            except RefusedAnswerError as error:
                _say(str(error), aside=True)


@contextmanager
def _seated(flags: Flags) -> Iterator[Seat]:
    seat = gm_seat(*flags) or _Person()
    try:
        yield seat
    finally:
        seat.close()


@contextmanager
def _waiting(seat: Seat, label: str = "") -> Iterator[Callable[[str], None]]:
    """Show at a terminal which question the GM is working on."""
    if isinstance(seat, _Person) or not sys.stderr.isatty():
        yield lambda _: None
        return
    console = Console(stderr=True)

    def show(question: str) -> None:
        line = Text(printable(label + question))
        line.truncate(console.width - 3, overflow="ellipsis")
        status.update(line)

    with console.status("", spinner="line") as status:
        yield show


def _chosen(rules: AnyRules, brief: Brief, seat: Seat, seed: int, folder: Path) -> _Saved:
    """Offer the oracle's pitches until one is liked, and build it."""
    if brief.premise or brief.notes:
        _say("The oracle cannot write to your words. These are the nearest that it has.")
    width = max(min(shutil.get_terminal_size().columns, 100) - 6, 20)
    pitch = ""
    while not pitch and (offered := workshop.pitches(rules, brief, seed)):
        picks = {str(n): each.value for n, each in enumerate(offered, 1)}
        for n, each in zip(picks, offered, strict=True):
            _say(
                f"\n  {n}  {each.label}\n"
                + textwrap.indent(textwrap.fill(each.hint, width), " " * 5)
            )
        _say("")
        question = f"Which shall be built? 1-{len(picks)}, or m for more"
        while (pick := typer.prompt(question, "1").strip().lower()) not in (*picks, "m", "more"):
            pass
        if not (pitch := picks.get(pick, "")):
            brief, seed = replace(brief, avoid=[*brief.avoid, *picks.values()]), seed + 1
    with _waiting(seat) as working:
        made = workshop.prepare(rules, brief, seat, seed, pitch=pitch, working=working)
    path = workshop.save(rules, made.scenario, folder)
    _report(made, path)
    return path, made


def _talk(rules: AnyRules, scenario: BaseModel, path: Path, seat: Seat) -> None:
    from solo.cli.revising import Revising

    Revising(rules, scenario, path, seat, lambda: _waiting(seat)).talk()
    notes, page = handouts.beside(path)
    if page.exists():
        _say(f"Print {page}, or read {notes}.", aside=True)
    _say(f"Play it with: solo play {path}", aside=True)


def _batch(rules: AnyRules, batch: Batch, count: int, seat: Seat) -> _Saved:
    if batch.done:
        _say(f"Going on after {batch.done} of {count}.", aside=True)
    if batch.answers:
        _say(f"Going on from the {batch.answers} answers that the GM had given.", aside=True)
    try:
        while True:
            label = f"[{batch.done + 1}/{count}] " * (count > 1)
            with _waiting(seat, label) as working:
                path, made = batch.one_more(seat, working)
            if label:
                _say(label + rules.handout(made.scenario).title, aside=True)
            _report(made, path)
            if batch.done >= count:
                return path, made
    except (KeyboardInterrupt, SoloError):
        if batch.done:
            _say(f"\n{batch.done} of {count} are saved. The same command goes on.", aside=True)
        elif batch.answers:
            _say("\nThe GM's answers so far are kept. The same command goes on.", aside=True)
        raise


def _redone(rules: AnyRules, new: BaseModel, old: BaseModel, path: Path, out: Path | None) -> Path:
    if out or _ours(path):
        return workshop.save(rules, new, out or Path())
    if new != old:
        _say(f"The old file is kept as {workshop.replace_file(rules, new, path)}.", aside=True)
    return path


def _report(made: workshop.Prepared, path: Path) -> None:
    _say(str(path))
    for notice in made.notices:
        _say(notice, aside=True)
