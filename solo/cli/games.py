"""The registry of games, each imported on first use. A new game is a folder and one line here."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pathlib import Path

    from pydantic import BaseModel

    from solo.core import AnyRules

GAMES = {
    "trollbabe": "solo.games.trollbabe:Trollbabe",
    "bigpicture": "solo.games.bigpicture:BigPicture",
    "storyhammer": "solo.games.storyhammer:StoryHammer",
}
DEFAULT_GAME = "trollbabe"


def game_id(name: str) -> str:
    """The id of a game, however it is spelt."""
    from solo.core import SoloError
    from solo.core.text import fold, listed

    if fold(name) not in GAMES:
        raise SoloError(f"There is no game {name[:60]!r}. Choose {listed(list(GAMES), 'or')}.")
    return fold(name)


def rules_for(game: str) -> "AnyRules":
    """A game's rules, with its tables."""
    from solo.content import tables

    game = game_id(game)
    rules: AnyRules = resolve_name(GAMES[game])(tables(game))
    return rules


def load_scenario(name: "str | Path", game: str | None = None) -> "tuple[AnyRules, BaseModel]":
    """Load a scenario by built-in name or path, along with its game's rules."""
    from solo.content import find_scenario, game_of, read_scenario

    path = find_scenario(str(name))
    wanted = game_id(game) if game else ""
    rules = rules_for(game_of(path, [wanted] if wanted else GAMES, wanted))
    return rules, read_scenario(path, rules)
