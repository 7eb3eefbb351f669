"""Commands that show something and change nothing."""

from solo.campaign.replay import has_ended
from solo.content.shape import nearest
from solo.core import Entry, Panel, Role, SoloError
from solo.core.text import fold, listed
from solo.table.base import BaseTable


def sheet(table: BaseTable, words: str) -> None:
    view = table.view()
    names = listed(view.protagonists)
    table.tell(f"You play {names}." if names else "You have no character yet.", view.sheets)


def moves(table: BaseTable, words: str) -> None:
    if (question := table.question) is None:
        raise SoloError("It is the GM's say now.")
    panels = [
        Panel(kind="values", title=field.label if len(question.fields) > 2 else "Moves", entries=e)
        for field in question.fields
        if (
            e := tuple(
                Entry(
                    label=f"{o.key or '/' + o.command} {f'[{o.words}]' if o.words else ''}".strip(),
                    value=o.label + (f" ({o.hint})" if o.hint else ""),
                )
                for o in field.options
                if o.key or o.command
            )
        )
    ]
    own = "Type your own words" + (", or pick one of these." if panels else ".")
    table.tell(own if question.typed or not panels else question.text, panels)


def odds(table: BaseTable, words: str) -> None:
    question = table.question
    hints = {o.label: o.hint for o in question.options if "%" in o.hint} if question else {}
    panels = [*(question.panels if question else ()), Panel.of_values("By option", hints)]
    panels = [panel for panel in panels if panel.entries or panel.size]
    table.tell("As things stand:" if panels else "No roll hangs on this question.", panels)


def rules(table: BaseTable, words: str) -> None:
    topics, question = table.campaign.rules.topics, table.question
    names = {fold(topic.title): key for key, topic in topics.items()} | {fold(k): k for k in topics}
    key = question.topic if question and question.topic in topics else next(iter(topics))
    if words:
        inside = (name for name in names if fold(words) and fold(words) in name)
        name = fold(words) if fold(words) in names else next(inside, None) or nearest(words, names)
        if name is None:
            raise SoloError(f"No rule is called that. Try {listed(list(topics), 'or')}.")
        key = names[name]
    others = ", ".join(each for each in topics if each != key)
    more = f"\n\nMore, with /rules TOPIC: {others}." if others else ""
    table.tell(f"{topics[key].title}\n{topics[key].text.strip()}{more}")


def prepared(table: BaseTable, words: str) -> None:
    campaign = table.campaign
    if (scenario := campaign.rules.scenario(campaign.state)) is None:
        raise SoloError("The GM has prepared nothing yet.")
    handout = campaign.mask(campaign.rules.handout(scenario))
    ended = has_ended(campaign)
    if not (
        ended or _spoilers_confirmed(table, "prepared", words, "everything the GM has prepared")
    ):
        return
    ties = tuple(Entry(label=f"{t.source} → {t.target}", value=t.label) for t in handout.ties)
    endings = tuple(Entry(label=ending) for ending in handout.endings)
    panels = [
        *handout.people,
        Panel(kind="list", title="Ties", entries=ties),
        *handout.sections,
        Panel(kind="list", title="How it might end", entries=endings),
    ]
    table.tell(f"{handout.title}\n{handout.stakes}", [each for each in panels if each.entries])


def why(table: BaseTable, words: str) -> None:
    gm = table.seats[Role.GM]
    if not (gm and (prompt := gm.why())):
        table.tell("This GM uses no model, so there is no prompt to show.")
    elif _spoilers_confirmed(table, "why", words, "the GM's last prompt, which may hold secrets"):
        table.tell(prompt)


def usage(table: BaseTable, words: str) -> None:
    gm = table.seats[Role.GM]
    if not (gm and (used := gm.usage())):
        table.tell("This GM uses no model: no calls, no tokens.")
    else:
        table.tell("Since solo was started:", [used])


def _spoilers_confirmed(table: BaseTable, command: str, words: str, what: str) -> bool:
    """Whether spoilers may be shown. If not, tell the player how to confirm."""
    if table.sees_secrets or fold(words) in ("yes", "y"):
        return True
    table.tell(f"Spoilers: this shows {what}. To see it, type /{command} yes")
    return False
