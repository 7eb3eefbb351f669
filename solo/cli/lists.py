"""`solo scenarios` and `solo campaigns`."""

import json as jsonlib
import shutil
import textwrap
from typing import Annotated

import typer

from solo.cli import saves
from solo.cli.games import GAMES, game_id, rules_for
from solo.content import built_in, read_scenario
from solo.core.text import listed, printable

Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def scenarios(
    game: Annotated[str | None, typer.Option(metavar="|".join(GAMES), help="One game's.")] = None,
    json: Json = False,
) -> None:
    """List the ready adventures."""
    games = [game_id(game)] if game else list(GAMES)
    found = [each for id in games for each in built_in() if each.game == id]
    if json:
        print(jsonlib.dumps([{"name": s.name, "game": s.game, "path": str(s.path)} for s in found]))
        return
    width = min(shutil.get_terminal_size().columns, 100) - 1
    for rules in map(rules_for, games):
        print(f"{rules.title} (--game {rules.id})")
        for each in (each for each in found if each.game == rules.id):
            handout = rules.handout(read_scenario(each.path, rules))
            print(f"  {each.name}: {handout.title}")
            print(textwrap.indent(textwrap.fill(handout.pitch, max(width - 6, 20)), " " * 6))
        print()
    print("Play one with `solo play NAME`.")


def campaigns(json: Json = False) -> None:
    """List your campaigns, latest first."""
    found = saves.saved()
    if json:
        rows = [
            {"name": s.name, "game": s.game, "title": s.title, "path": str(s.path)}
            | {"played": s.played.isoformat(timespec="seconds"), "problem": s.problem}
            for s in found
        ]
        print(jsonlib.dumps(rows))
        return
    for each in found:
        about = " · ".join(filter(None, [each.game, listed(each.protagonists), each.title]))
        print(printable(f"{each.name}  ({each.played:%Y-%m-%d %H:%M})  {each.problem or about}"))
        print(printable(f"    {each.path}"))
    print("Go on with one by `solo resume NAME`." if found else "None yet. `solo play` starts one.")
    if saves.deleted_files():
        print("`solo restore` lists those that you have deleted.")
