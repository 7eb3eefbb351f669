"""Commands that look back over the story, or change how it was told."""

from collections.abc import Sequence
from dataclasses import replace
from textwrap import shorten

from solo.campaign import removal
from solo.campaign.amend import amend
from solo.campaign.replay import revisit
from solo.core import Entry, Event, Narration, Panel, Role, SoloError
from solo.core.forms import LONGEST_TEXT
from solo.core.text import printable
from solo.store import Passage
from solo.table.base import ORACLE_TRIES, BaseTable
from solo.table.commands import back

STEER_AWAY = "Turn the story to something else, and gentler. Do not go back to what just happened."


def welcome(table: BaseTable, latest: bool) -> None:
    if not table.campaign.history.head.number:
        return
    _recap(table, 2, latest)
    question = table.question
    for option in question.options if question else ():
        if "resume" in option.tags:
            how = f"/{option.command}" if option.command else option.key or option.value
            hint = f" ({option.hint})" if option.hint else ""
            table.tell(f"Now that you are back, {how} is open to you: {option.label}{hint}")


def recap(table: BaseTable, words: str) -> None:
    _recap(table, 8, True)


def _recap(table: BaseTable, scenes: int, latest: bool) -> None:
    view, memory = table.view(), table.campaign.memory
    parts = [f"The story so far: {view.title}", *memory.summaries(scenes)]
    if latest:
        parts += _latest(memory.story(12))
    table.tell("\n\n".join(filter(None, [*parts, view.now])))


def _latest(events: Sequence[Event]) -> list[str]:
    """The last two passages, and any rolls that have not been narrated yet."""
    told = [n for n, event in enumerate(events) if event.kind == "prose"]
    untold = events[told[-1] + 1 :] if told else events
    passages = [events[n].text for n in told[-2:]]
    return passages + [event.text for event in untold if event.kind == "roll"]


def undo(table: BaseTable, words: str) -> None:
    table.interrupt()
    campaign = table.campaign
    undone = campaign.undo()
    table.listener.rewind()
    said = campaign.history.events("step = ? AND story ORDER BY id LIMIT 1", undone.id)
    own = said and said[0].role == undone.role
    table.tell(f"Undone: {shorten(said[0].text, 70, placeholder='…')}" if own else "Undone.")


def branches(table: BaseTable, words: str) -> None:
    found = table.campaign.past.branches()
    verb, _, number = words.rpartition(" ")
    if not words:
        entries = tuple(
            Entry(
                label=f"{each.id}{' (here)' if each.current else ''}",
                value=f"{each.answers} steps. {shorten(each.last, 90, placeholder='…')}",
                marked=each.current,
            )
            for each in found
        )
        how = "/branches NUMBER plays on from one, and /branches read NUMBER only shows it."
        text = how if len(found) > 1 else "The story has one branch. /undo makes another."
        table.tell(text, [Panel(kind="values", title="Branches", entries=entries)])
        return
    known = [*table.campaign.history.tips(), table.campaign.history.head.id]
    if verb not in ("", "read") or number not in map(str, known):
        raise SoloError("There is no such branch. /branches lists them.")
    if verb:
        tail = table.campaign.past.tail(int(number), secrets=table.sees_secrets)
        table.tell("\n\n".join(event.text for event in tail) or "It holds nothing more than this.")
        return
    table.interrupt()
    table.campaign.switch(int(number))
    table.listener.rewind()
    _recap(table, 0, True)


def retell(table: BaseTable, wish: str, id: str = "") -> None:
    campaign = table.campaign
    if (gm := table.seats[Role.GM]) is None:
        raise SoloError("You are the GM. /edit rewrites a passage.")
    theirs = (p for p in campaign.past.passages() if p.event.role == Role.GM and p.answered)
    passage = _named(table, id) if id else next(theirs, None)
    if passage is None:
        raise SoloError("The GM has told nothing yet.")
    if passage.event.role != Role.GM:
        raise SoloError("Only the GM's passages can be retold. /edit rewrites your own.")
    table.stop.clear()
    for tries in range(ORACLE_TRIES):
        then = revisit(campaign, passage, tries)
        if then is None or not issubclass(then[0].form, Narration):
            raise SoloError("That passage cannot be retold. /edit rewrites it.")
        ask, situation = then
        steer = printable(wish) or (STEER_AWAY if passage.removed else "")
        reply = table.consult(gm, ask, replace(situation, steer=steer))
        text = ask.passage(ask.accept(reply.answer))
        if reply.source != "oracle" or reply.remark or text not in campaign.past.wordings(passage):
            break
    else:
        raise SoloError("The oracle has no other way to tell that. /edit rewrites it.")
    caveat = "The oracle cannot read a wish." if wish and reply.source == "oracle" else ""
    retold = amend(campaign, passage, "retell", text, reply.source, reply.remark or caveat)
    _show(table, retold)


def edit(table: BaseTable, text: str, id: str = "") -> None:
    passage = _named(table, id) if id else _last(table)
    if not (text := printable(text).strip()):
        old = passage.event.text
        table.tell("Type /edit and the new words.", prefill=f"/edit {old}")
        return
    if len(text) > LONGEST_TEXT:
        raise SoloError(f"That is over the limit of {LONGEST_TEXT:,} characters.")
    _show(table, amend(table.campaign, passage, "edit", text, "human"))


def remove(table: BaseTable, words: str, id: str = "") -> None:
    campaign = table.campaign
    if words.isdecimal():
        id = back.numbered(table, words).event.id
    if table.after_aside and not id:
        campaign.keep_aside_move(None)
        table.forget()
        table.tell("That aside is dropped. /x again takes out the passage before it.", removes="")
        return
    passage = campaign.past.removable(id)
    table.interrupt()
    if not id and removal.remove_typed(campaign, passage):
        table.forget()
        table.tell("The words that you last typed are out. /undo takes back the move.", removes="")
        return
    if passage is None:
        raise SoloError(
            "That passage is not in the story." if id else "There is nothing to remove."
        )
    with campaign.writing():
        removal.remove(campaign, passage)
        campaign.file.put("steer", STEER_AWAY)
        campaign.keep_aside_move(None)
    table.forget()
    more = ""
    if passage.event.role == Role.GM and passage.answered and not table.sees_secrets:
        more = " /retell tells that moment another way."
    elif passage.event.role == Role.PLAYER and campaign.past.last_decision() == passage.step:
        more = " /undo takes back the move as well."
    text = f"That is out of the story and the memory, and the GM will steer away.{more}"
    table.tell(text, removes=passage.event.id)


def _show(table: BaseTable, event: Event) -> None:
    table.show([event.model_copy(update={"data": event.data | {"amends": event.id}})])


def _last(table: BaseTable) -> Passage:
    for passage in table.campaign.past.passages():
        if not passage.removed:
            return passage
    raise SoloError("There is no passage to change yet.")


def _named(table: BaseTable, id: str) -> Passage:
    if (passage := table.campaign.past.passage(id)) is None:
        raise SoloError("That passage is not in the story.")
    return passage
