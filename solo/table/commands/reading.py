"""/as: correcting the GM's reading of a line."""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from solo.campaign.past import is_reading
from solo.campaign.replay import asked_at, foresee
from solo.core import Ask, Option, Panel, SoloError, View
from solo.core.text import fold, listed, mentions
from solo.store import StoredStep
from solo.table.base import BaseTable

_OTHER_NAMES = {
    "talk": "say speak speech ask talking",
    "look": "see search examine listen looking",
    "do": "deed act action give take doing",
    "go": "move travel walk leave going",
    "conflict": "fight attack contest roll",
    "aside": "ooc question meta",
}
_LINKS = ("to", "with", "at", "against", "for", "on")


@dataclass(frozen=True, slots=True)
class LastLine:
    """The last line that the GM read, or is about to."""

    ask: Ask[Any]
    """The Ask by which the GM reads it."""
    reading: dict[str, Any]
    """The GM's answer to that; empty if there is none yet."""
    since: Sequence[StoredStep] = ()
    """The steps from that answer on, latest first."""
    move: dict[str, Any] | None = None
    """If it was taken for an aside, the answer that would put it in the story."""


def last_line(table: BaseTable) -> LastLine:
    """The last typed line. Raises SoloError, with the reason, if it cannot be read again."""
    campaign = table.campaign
    if is_reading(campaign.ask.id):
        return LastLine(campaign.ask, {})
    if move := campaign.aside_move:
        coming = foresee(campaign, campaign.history.head, move)
        if coming and is_reading(coming[0].id):
            return LastLine(coming[0], {"choice": "aside"}, move=move)
    since = campaign.past.since_reading()
    if not since or (ask := asked_at(campaign, since[-1])) is None:
        raise SoloError("There is no typed line to read anew. /undo takes back your last move.")
    if campaign.past.rolled_in(since):
        raise SoloError("It is too late: there has been a roll since that line. /undo goes back.")
    return LastLine(ask, campaign.past.values(since[-1]), since)


def other_readings(table: BaseTable) -> list[Option]:
    """The kinds that the last line was not read as; none if it cannot be read anew."""
    try:
        line = last_line(table)
    except SoloError:
        return []
    shown = table.campaign.past.reading_in(line.since) or line.reading.get("choice")
    return [option for option in line.ask.options["choice"] if option.value != shown]


def is_correction(table: BaseTable, words: str) -> bool:
    """Whether `/as WORDS` corrects a reading, and is not a game's own `/as PROTAGONIST`."""
    names = (fold(name) for name in table.view().protagonists)
    return bool(fold(words)) and not any(name.startswith(fold(words)) for name in names)


def reread(table: BaseTable, words: str) -> None:
    line, campaign = last_line(table), table.campaign
    kinds = line.ask.options["choice"]
    if not fold(words):
        rows = {f"/as {each.value}": each.hint or each.label for each in kinds}
        text = "Say what your last line was. A name or a place may follow."
        table.tell(text, [Panel.of_values("Readings", rows)])
        return
    kind, target = _parse(words, kinds, line.reading, table.view())
    values: dict[str, Any] = {"choice": kind}
    if "to" in line.ask.form.model_fields:
        values["to"] = target or _same_target(line.reading, kind, table.view())
        if kind == line.reading.get("choice"):
            values = line.reading | values | {"sure": True}
        elif kind != "aside":
            values |= {name: line.reading.get(name, "") for name in ("who", "then")}
    reading = line.ask.accept(values)
    table.interrupt()
    if line.move:
        table.answer(line.move)
    elif line.since:
        told = any(each.kind != "notice" for each in campaign.past.told_in(line.since))
        campaign.take_back(line.since)
        if told:
            table.tell("What followed your line is taken back.")
        table.listener.rewind()
    table.read_as(reading)


def _parse(words: str, kinds: Sequence[Option], old: dict[str, Any], view: View) -> tuple[str, str]:
    """The kind and the target in what follows /as."""
    values = [each.value for each in kinds]
    names = {n: kind for kind in values for n in _OTHER_NAMES.get(kind, "").split()}
    names |= {fold(name): each.value for each in kinds for name in (each.label, each.value)}
    cast = {fold(figure.name): figure.name for figure in view.cast}
    parts = words[:300].split()
    if len(parts) > 1 and parts[0].lower() in ("a", "an"):
        del parts[0]
    count = next((n for n in range(len(parts), 0, -1) if fold("".join(parts[:n])) in names), 1)
    name, rest = fold("".join(parts[:count])), parts[count:]
    if name not in names:
        if old and fold(words) in cast:
            # `/as Mogga` keeps the kind.
            return old["choice"], cast[fold(words)]
        begun = [fold(value) for value in values if name and fold(value).startswith(name)]
        close = begun if len(begun) == 1 else get_close_matches(name, names, 1, 0.7)
        if not close:
            raise SoloError(f"A line cannot be read as {parts[0]!r}. Try {listed(values, 'or')}.")
        name = close[0]
    target = " ".join(rest[1:] if rest[1:] and rest[0].lower() in _LINKS else rest).strip("\"' .")
    meant = get_close_matches(fold(target), cast, 1, 0.8)
    return names[name], cast[meant[0]] if meant else target


def _same_target(old: dict[str, Any], kind: str, view: View) -> str:
    """The earlier reading's target, unless it makes no sense for the new kind."""
    target: str = old.get("to", "") if old.get("choice") in _OTHER_NAMES else ""
    here = bool(mentions(target, [figure.name for figure in view.cast if figure.present]))
    unfit = old.get("choice") in ("go", "look", "do") and not here if kind == "talk" else False
    return "" if unfit or (kind == "go" and here) else target
