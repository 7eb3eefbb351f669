"""Commands that set how this campaign is played and told."""

from itertools import count
from pathlib import Path
from typing import Literal

from solo.content import home, typed_path, write_character
from solo.core import Role, SoloError
from solo.core.text import fold, listed
from solo.seats.oracle import OracleSeat
from solo.table.base import BaseTable

LONGEST_SETTING = 300
LENGTHS = ("short", "medium", "long")


def lines(table: BaseTable, words: str) -> None:
    _limits(table, "lines", words, "Never in the story")


def veils(table: BaseTable, words: str) -> None:
    _limits(table, "veils", words, "Only off the page")


def _limits(table: BaseTable, which: Literal["lines", "veils"], words: str, title: str) -> None:
    held: list[str] = list(getattr(table.campaign.style, which))
    verb, _, rest = words.partition(" ")
    if fold(words) in ("none", "clear"):
        held = []
    elif verb.lower() == "remove":
        if fold(rest) not in map(fold, held):
            raise SoloError(f"That is not among your {which}. /{which} lists them.")
        held = [each for each in held if fold(each) != fold(rest)]
    else:
        for subject in (
            _short(rest if verb.lower() == "add" else words).replace(";", ",").split(",")
        ):
            if fold(subject) and fold(subject) not in map(fold, held):
                held.append(subject.strip())
    if words:
        _restyle(table, **{which: held})
    how = f"/{which} SUBJECT adds one, and /{which} remove SUBJECT drops it."
    table.tell(f"{title}: {listed(held) or 'nothing so far'}. {how}{_oracle_caveat(table, words)}")


def tone(table: BaseTable, words: str) -> None:
    if words:
        _restyle(table, tone="" if fold(words) in ("none", "default") else _short(words))
    now = table.campaign.style.tone or "the game's own"
    table.tell(
        f"Tone: {now}. /tone WORDS sets it, and /tone none clears it.{_oracle_caveat(table, words)}"
    )


def length(table: BaseTable, words: str) -> None:
    if words:
        if fold(words) not in LENGTHS:
            raise SoloError(f"Choose {listed(LENGTHS, 'or')}.")
        _restyle(table, length=fold(words))
    table.tell(f"Passages are {table.campaign.style.length}.{_oracle_caveat(table, words)}")


def language(table: BaseTable, words: str) -> None:
    if words:
        _restyle(table, language=_short(words[0].upper() + words[1:]))
    now = table.campaign.style.language
    limits = (
        " The rules and the oracle stay in English, and the guards that read a passage's wording "
        "work only in English."
    )
    table.tell(f"The GM writes in {now}.{'' if fold(now) == 'english' else limits}")


def dice(table: BaseTable, words: str) -> None:
    if words:
        if fold(words) not in ("manual", "auto"):
            raise SoloError("Choose manual or auto.")
        table.campaign.roll_own_dice(fold(words) == "manual")
    table.tell("You roll your own dice." if table.campaign.manual else "solo rolls the dice.")


def keep(table: BaseTable, words: str) -> None:
    campaign = table.campaign
    party = campaign.mask(campaign.rules.party(campaign.state))
    if not party:
        raise SoloError("You have no character to keep yet.")
    for character in party:
        name = fold(str(getattr(character, "name", "")))[:60] or "character"
        wanted = typed_path(words.strip("\"'")) if words else home() / "characters" / name
        try:
            if words and wanted.is_dir():
                wanted /= name
            path = _unused(wanted if wanted.suffix in (".yaml", ".yml") else Path(f"{wanted}.yaml"))
        except OSError as error:
            raise SoloError(f"Nothing can be kept there: {error.strerror}.") from None
        write_character(path, character, campaign.rules)
        table.tell(f"Kept in {path}. Give that file to `solo play --character`.")


def _unused(path: Path) -> Path:
    """The path, or a numbered variant of it, so that no file is overwritten."""
    others = (path.with_stem(f"{path.stem}-{n}") for n in count(2))
    return path if not path.exists() else next(each for each in others if not each.exists())


def _short(words: str) -> str:
    if len(words) > LONGEST_SETTING:
        raise SoloError(f"Keep it under {LONGEST_SETTING} characters.")
    return " ".join(words.split())


def _restyle(table: BaseTable, **changes: object) -> None:
    table.interrupt()
    table.campaign.restyle(**changes)


def _oracle_caveat(table: BaseTable, words: str) -> str:
    """A warning that the oracle ignores a setting that has just been changed, if it is the GM."""
    if words and isinstance(table.seats[Role.GM], OracleSeat):
        return " A model heeds this; the oracle cannot read it, though /x always works."
    return ""
