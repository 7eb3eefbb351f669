"""Commands that read and correct what the GM remembers."""

from solo.core import Entry, Event, Note, Panel, SoloError
from solo.core.text import fold, mentions, sentence
from solo.table.base import BaseTable
from solo.table.contradictions import contradicted

LONGEST_FACT = 1000
SHOWN = 12
_KINDS = {
    "fact": "Facts",
    "person": "People",
    "place": "Places",
    "thing": "Things",
    "death": "The dead",
    "claim": "Said, and perhaps not true",
}


def cast(table: BaseTable, words: str) -> None:
    view = table.view()
    figures = view.cast
    entries = []
    for each in figures:
        state = ["dead" if each.dead else "here" if each.present else "", each.standing]
        label = ", ".join(dict.fromkeys(filter(None, state)))
        entries.append(Entry(label=each.name + (f" ({label})" if label else ""), value=each.about))
    names = {fold(name) for name in [*view.protagonists, *(each.name for each in figures)]}
    notes = table.campaign.memory.latest_notes("person", 40).values()
    others = {n.subject: n.text for n in notes if n.subject and fold(n.subject) not in names}
    panels = (
        Panel(kind="list", title="Cast", entries=tuple(entries)),
        Panel.of_values("Others", others),
        _list("Places", dict.fromkeys(view.places, "")),
        _list("Things", {thing.name: thing.holder for thing in view.things}),
        _list("Settled", dict.fromkeys(view.facts, "")),
    )
    shown = [panel for panel in panels if panel.entries]
    table.tell("What you know of:" if shown else "You have met nobody yet.", shown)


def _list(title: str, rows: dict[str, str]) -> Panel:
    entries = tuple(Entry(label=label, value=value) for label, value in rows.items())
    return Panel(kind="list", title=title, entries=entries)


def remember(table: BaseTable, words: str) -> None:
    if not words:
        ledgers = (
            (title, table.campaign.memory.latest_notes(k, SHOWN)) for k, title in _KINDS.items()
        )
        panels = [_panel(title, notes) for title, notes in ledgers if notes]
        text = "The latest things remembered. /forget NUMBER drops one."
        table.tell(
            text if panels else "Nothing is remembered yet. Try /remember and a fact.", panels
        )
        return
    if len(words) > LONGEST_FACT:
        raise SoloError(f"Keep a fact under {LONGEST_FACT:,} characters.")
    note = fact(table, sentence(words))
    old = contradicted(table, note.text)
    instead = f" It replaces: {sentence(old.text)} /undo takes both back." if old else ""
    event = Event(
        kind="notice",
        text=f"Remembered: {note.text}{instead}",
        notes=(note,),
        data={"replaces": [old.text]} if old else {},
    )
    table.show(table.campaign.aside([event]))


def forget(table: BaseTable, words: str) -> None:
    memory = table.campaign.memory
    if not words:
        raise SoloError("Say what to forget, in words or by its number. /remember lists them.")
    if words.isdecimal():
        found = memory.note(int(words[:15]))
    else:
        near = memory.numbered_notes(words, 50)
        holding = {id: n for id, n in near.items() if fold(words) in fold(n.subject + n.text)}
        found = {id: n for id, n in holding.items() if fold(words) == fold(n.text)} or holding
        if len(found) != 1 and near:
            choices = dict(list((found or near).items())[:SHOWN])
            table.tell("Which one? Type /forget and its number.", [_panel("Remembered", choices)])
            return
    if not found:
        raise SoloError("Nothing like that is remembered. /remember lists what is.")
    [note] = found.values()
    event = Event(kind="notice", text="Forgotten. /undo brings it back.")
    table.show(table.campaign.aside([event], forget=memory.copies(note)))


def fact(table: BaseTable, text: str) -> Note:
    """A fact as a Note, whose subject is the first person that it names."""
    named = mentions(text, [figure.name for figure in table.view().cast])
    return Note(kind="fact", text=text, subject=named[0] if named else "")


def _panel(title: str, notes: dict[int, Note]) -> Panel:
    entries = tuple(
        Entry(
            label=str(id),
            value=n.text if n.subject in n.text and n.kind != "claim" else f"{n.subject}: {n.text}",
        )
        for id, n in notes.items()
    )
    return Panel(kind="values", title=title, entries=entries)
