"""/note: the player's journal. Exports include it, and no GM sees it."""

from solo.core import Entry, Event, Panel, Role
from solo.table.base import BaseTable

SHOWN = 20


def note(table: BaseTable, words: str) -> None:
    if not words:
        _list(table)
        return
    # A notice is no part of the story, so it is in no prompt, search or summary.
    event = Event(
        kind="notice", text=f"Note: {words}", role=Role.PLAYER, source="human", data={"note": words}
    )
    table.show(table.campaign.aside([event]))


def _list(table: BaseTable) -> None:
    where = "live AND kind = 'notice' AND json_type(body, '$.data.note') = 'text'"
    notes = table.campaign.history.events(f"{where} ORDER BY id DESC LIMIT ?", SHOWN)
    if not notes:
        table.tell("/note and your own words keeps them for you. The GM never sees a note.")
        return
    entries = tuple(Entry(label=str(each.data["note"])) for each in reversed(notes))
    panel = Panel(kind="list", title="Notes", entries=entries)
    table.tell("Your latest notes. An export has them all.", [panel])
