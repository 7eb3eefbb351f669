"""`solo odds`. Its flags are the game's own."""

import json
import re
from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Annotated

import typer

from solo.cli.games import GAMES, rules_for
from solo.core import AnyRules, SoloError


def odds(
    context: typer.Context,
    game: Annotated[str | None, typer.Argument(metavar="GAME", help=", ".join(GAMES))] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    help: Annotated[bool, typer.Option("--help", "-h", help="Show this, with the flags.")] = False,
) -> None:
    """Give the exact odds of a roll, worked out from the rules that solo plays by."""
    if help or game is None:
        print(context.get_help())
        for rules in map(rules_for, [game] if game else GAMES):
            print(f"\n{_usage(rules)}")
        raise typer.Exit(0 if help else 2)
    rules = rules_for(game)
    result = rules.odds(_flags(context.args, rules))
    print(json.dumps(result) if as_json else "\n".join(_lines(result)))


def _usage(rules: AnyRules) -> str:
    flags = (f"  --{flag:<12} {text}" for flag, text in rules.odds_flags.items())
    return "\n".join([f"solo odds {rules.id} takes:", *flags])


def _flags(words: list[str], rules: AnyRules) -> dict[str, str]:
    flags: dict[str, str] = {}
    rest = iter(words)
    for word in rest:
        name, equals, value = word.removeprefix("--").partition("=")
        if not word.startswith("--") or name not in rules.odds_flags:
            raise SoloError(f"{word[:40]} is not a flag here. {_usage(rules)}")
        if not equals and (value := next(rest, "--")).startswith("--"):
            raise SoloError(f"--{name} needs a value. {_usage(rules)}")
        flags[name] = value
    return flags


def _lines(values: Mapping[str, object], indent: str = "") -> Iterator[str]:
    width = max(map(len, values), default=0)
    for key, value in values.items():
        label = key.replace("_", " ")
        if isinstance(value, dict):
            yield f"{indent}{label}"
            yield from _lines(value, indent + "  ")
        elif isinstance(value, str) and re.fullmatch(r"\d+/[1-9]\d*|[01]", value):
            yield f"{indent}{label:<{width}}  {float(Fraction(value)):7.2%}  {value}"
        else:
            text = ", ".join(map(str, value)) if isinstance(value, list) else value
            yield f"{indent}{label:<{width}}  {text}"
