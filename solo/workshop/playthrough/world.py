"""Checking the World and the sheets, as the player sees them, against a playthrough's `expect`."""

from collections.abc import Collection, Iterator, Sequence

from solo.campaign import Campaign
from solo.core import Event, Panel, View
from solo.core.text import fold, listed
from solo.workshop.playthrough.expectations import holds
from solo.workshop.playthrough.schema import Expect, ReadAs

MOST_LISTED = 30


class Readings:
    """Tracks how the last line was read: its first deed, or the player's correction."""

    def __init__(self) -> None:
        self.last: ReadAs | None = None

    def expect(self) -> None:
        """Note that a line is about to be read."""
        self.last = None

    def hear(self, event: Event) -> None:
        if self.last is None and isinstance(reading := event.data.get("reading"), dict):
            self.last = ReadAs.model_validate({key: reading.get(key) for key in ("kind", "to")})


def unmet_in_world(expect: Expect, campaign: Campaign, reading: ReadAs | None) -> Iterator[str]:
    """Yield a message for each expectation that the game's current state fails."""
    view = campaign.view()
    if expect.read_as:
        yield from _read_as(expect.read_as, reading)
    yield from _people(expect, campaign, view)
    yield from _things(expect, view)
    for place in expect.places:
        if not _among(place, view.places):
            yield f"Expected {place} to be a known place, but those are: {_some(view.places)}."
    for words in expect.facts:
        if not any(holds(fact, words) for fact in view.facts):
            facts = "".join(f"\n{fact}" for fact in view.facts[-MOST_LISTED:]) or " none."
            yield f'Expected a fact with "{words}", but the facts are:{facts}'
    if expect.injuries is not None and expect.injuries != view.injuries:
        yield f"Expected injuries to number {expect.injuries}, but they number {view.injuries}."
    for label, words in expect.sheet.items():
        yield from _sheet(label, words, view.sheets)


def _read_as(wanted: str | ReadAs, found: ReadAs | None) -> Iterator[str]:
    def told(reading: ReadAs) -> str:
        return f"{reading.kind} ({reading.to})" if reading.to else reading.kind

    wanted = ReadAs(kind=wanted) if isinstance(wanted, str) else wanted
    if found is None:
        yield f"Expected the line to be read as {told(wanted)}, but no line was read."
    elif fold(wanted.kind) != fold(found.kind) or not _among(
        wanted.to or found.to or "", [found.to or ""]
    ):
        yield f"Expected the line to be read as {told(wanted)}, but it was read as {told(found)}."


def _people(expect: Expect, campaign: Campaign, view: View) -> Iterator[str]:
    dead = list(dict.fromkeys([*(f.name for f in view.cast if f.dead), *campaign.memory.dead()]))
    present = [figure.name for figure in view.cast if figure.present and not figure.dead]
    revealed = [figure.name for figure in view.cast if figure.revealed]
    known = _everyone(campaign, view, dead)
    questions = (
        (expect.dead, expect.alive, dead, "dead", "alive", "the dead are"),
        (expect.present or None, expect.absent, present, "present", "absent", "those present are"),
        (expect.revealed, expect.unrevealed, revealed, "revealed", "unrevealed", "revealed are"),
    )
    for wanted, unwanted, found, yes, no, lead in questions:
        but = f"but {lead}: {_some(found)}."
        if wanted == [] and found:
            yield f"Expected nobody to be {yes}, {but}"
        for name, so in [(n, True) for n in wanted or ()] + [(n, False) for n in unwanted]:
            if not _among(name, known):
                yield _nobody(name, known)
            elif _among(name, found) != so:
                yield f"Expected {name} to be {yes if so else no}, {but}"
    for name, words in expect.standing.items():
        standing = next((f.standing for f in view.cast if fold(f.name) == fold(name)), "")
        if not _among(name, known):
            yield _nobody(name, known)
        elif not holds(standing, words) if words else standing:
            yield f'Expected the standing of {name} to be "{words}", but it is "{standing}".'


def _things(expect: Expect, view: View) -> Iterator[str]:
    where = _some([f"{thing.name} ({thing.holder or 'nobody'})" for thing in view.things])
    holders = [*view.protagonists, *(f.name for f in view.cast), *view.places]
    holders += [thing.holder for thing in view.things if thing.holder]
    for holder, things in expect.holds.items():
        held = [thing.name for thing in view.things if fold(thing.holder) == fold(holder)]
        if not _among(holder, holders):
            yield _nobody(holder, list(dict.fromkeys(holders)))
            continue
        if held and not things:
            yield f"Expected {holder} to hold nothing, but the things are: {where}."
        for thing in things:
            if not any(fold(thing) == fold(each) or holds(each, thing) for each in held):
                yield f"Expected {holder} to hold {thing}, but the things are: {where}."


def _sheet(label: str, words: str, sheets: Sequence[Panel]) -> Iterator[str]:
    rows = list(_rows(sheets))
    found = [value for names, value in rows if _among(label, names)]
    if not found:
        labels = list(dict.fromkeys(names[0] for names, _ in rows))
        yield f"Expected {label} on a sheet, but the sheets have: {_some(labels)}."
    elif not any(holds(value, words) for value in found):
        values = listed([f'"{value}"' for value in dict.fromkeys(found)])
        yield f'Expected {label} to be "{words}", but it is {values}.'


def _rows(sheets: Sequence[Panel]) -> Iterator[tuple[list[str], str]]:
    """Each line of the sheets: the names that it goes by, and what it says."""
    for panel in sheets:
        if panel.kind == "meter":
            yield [panel.title], f"{panel.filled}/{panel.size}"
        for entry in panel.entries:
            boxed = panel.kind in ("checklist", "track")
            value = ("marked" if entry.marked else "unmarked") if boxed else entry.value
            yield [entry.label, f"{panel.title} {entry.label}"], value


def _everyone(campaign: Campaign, view: View, dead: Sequence[str]) -> list[str]:
    """List every valid name, including people not yet met, so that only a typo is unknown."""
    scenario = campaign.rules.scenario(campaign.state)
    prepared = (
        [panel.title for panel in campaign.rules.handout(scenario).people] if scenario else []
    )
    names = [*view.protagonists, *(each.name for each in view.cast), *prepared, *dead]
    return list(dict.fromkeys(names))


def _nobody(name: str, known: Sequence[str]) -> str:
    return f"There is nobody called {name}. The names are: {_some(known)}."


def _among(name: str, names: Collection[str]) -> bool:
    return fold(name) in map(fold, names)


def _some(names: Sequence[str]) -> str:
    more = [f"{len(names) - MOST_LISTED} more"] if len(names) > MOST_LISTED else []
    return listed([*names[:MOST_LISTED], *more]) or "none"
