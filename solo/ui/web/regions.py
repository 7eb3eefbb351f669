"""The parts of a campaign's page as HTML, by the ids of the elements that they fill."""

from collections.abc import Sequence
from html import escape
from itertools import islice

from solo.campaign import Campaign
from solo.core import Event, Role, SaveError, SoloError, View
from solo.table import Table
from solo.ui.web.pages import render

PAGE = 60
"""How many events a page starts with, and how many more it fetches at a time."""
_NOT_AMONG_THE_TOOLS = ("quit", "moves", "edit", "help", "branches", "odds", "sheet", "as", "back")
_AIMED_AT_SOMEONE = ("talk", "conflict")


def at_rest(table: Table, *, secrets: bool) -> dict[str, str]:
    """Render the regions that depend only on the campaign: title, story, sheets and tools."""
    campaign, view, commands = table.campaign, table.view(), table.commands()
    title = view.title if view.title != campaign.rules.title else "A new story"
    tools = [c for c in commands if c.group != "Now" and c.name not in _NOT_AMONG_THE_TOOLS]
    return sheets(view) | {
        "title": escape(str(campaign.file.get("name") or title)),
        "story": story(campaign, secrets=secrets, table=table),
        "tools": render("parts/tools", tools=tools),
        "completions": render("parts/completions", commands=commands),
        "branches": render("parts/branches", branches=campaign.past.branches()),
    }


def sheets(view: View) -> dict[str, str]:
    """The sheets in full, and the line of figures that stands for them in a narrow window."""
    return {"sheet": render("parts/sheet", view=view), "glance": render("parts/glance", view=view)}


def story(
    campaign: Campaign, before: str = "", *, secrets: bool, table: Table | None = None
) -> str:
    """Render a page of the story. With `table`, offer corrections to the last reading."""
    events = campaign.past.page(before, PAGE + 1, secrets=secrets)
    read = next((event for event in events if "reading" in event.data), None)
    others = {read.id: _corrections(table, read)} if table and read else {}
    if campaign.aside_move:
        # The last line was an aside, and its corrections are among the notices.
        others = {}
    return render(
        "parts/story", events=events[:PAGE][::-1], more=len(events) > PAGE, corrections=others
    )


def notices(table: Table, shown: Sequence[Event]) -> str:
    """Render the notices that are not stored. An aside gets buttons to correct its reading."""
    answers = [each for each in shown if each.data.get("answered")]
    others = _corrections(table, answers[-1]) if answers and table.campaign.aside_move else {}
    shown = [each for each in shown if "reading" not in each.data]
    return render("parts/notices", notices=shown, corrections=others)


def ask(table: Table, held: SoloError | None) -> str:
    """Render the open question or, if the GM has yet to answer, the ways to go on."""
    question = table.question
    return render(
        "parts/ask",
        question=question,
        position=table.campaign.position,
        trouble=str(held or ""),
        gm_at_fault=not isinstance(held, SaveError),
        words="" if question else untold_words(table.campaign),
        named=table.sees_secrets or len(table.view().protagonists) > 1,
    )


def untold_words(campaign: Campaign) -> str:
    """The player's last words, such as a Goal, if the story does not show them yet."""
    history = campaign.history
    for step in islice(history.lineage(history.head), 10):
        if any(event.kind != "notice" for event in campaign.past.told_in([step])):
            break
        if step.role == Role.PLAYER:
            return str(campaign.past.values(step).get("text", ""))
    return ""


def _corrections(table: Table, shown: Event) -> dict[str, tuple[str, str]]:
    """The other ways to read the last line: a label and a hint, by the command for each."""
    kinds = table.readings()
    found = {}
    reading = shown.data.get("reading")
    if kinds and isinstance(reading, dict) and reading.get("kind") in _AIMED_AT_SOMEONE:
        for figure in table.view().cast:
            if figure.present and not figure.dead and figure.name != reading.get("to"):
                found[f"/as {reading['kind']} {figure.name}"] = figure.name, figure.about
    for kind in kinds:
        found[f"/as {kind.value}"] = kind.value.replace("_", " "), kind.hint or kind.label
    return found
