"""What the player may see of a campaign."""

from solo.core import Entry, Panel, Tables, View
from solo.core.text import fold, listed, sentence
from solo.games.adventure import cast, now, premise, with_world
from solo.games.storyhammer import zones
from solo.games.storyhammer.cards import card_name, card_use
from solo.games.storyhammer.rulings import OVERRIDES, in_force
from solo.games.storyhammer.state import StoryHammerState
from solo.games.storyhammer.target import summary


def view(state: StoryHammerState, tables: Tables) -> View:
    names = [each.name for each in state.party]
    adventure = state.adventure
    if adventure is None:
        return View("StoryHammer", names, _sheets(state))
    genre = tables["genres"].get(fold(state.genre), {}).get("tone") or state.genre
    party = "; ".join(each.sheet.introduction() for each in state.party)
    seen = View(
        title=adventure.scenario.title,
        protagonists=names,
        sheets=_sheets(state),
        cast=cast(adventure),
        premise=f"{sentence(genre)} The protagonists: {party}. {premise(adventure)}".strip(),
        now=" ".join(filter(None, [*_party_now(state), now(adventure, names)])),
    )
    return with_world(seen, adventure)


def _party_now(state: StoryHammerState) -> list[str]:
    others = [each.name for each in state.party if each.name != state.lead and not each.dead]
    parts = [f"You are {state.lead}, beside {listed(others)}."] if others and state.lead else []
    parts += [f"A house rule: {rule.text}" for rule in state.house_rules]
    return parts + [f"{each.name} is {each.condition}." for each in state.party if each.condition]


def _sheets(state: StoryHammerState) -> list[Panel]:
    several = len(state.party) > 1
    panels = [
        panel
        for each in state.party
        for panel in each.panels(leads=several and each.name == state.lead)
    ]
    if state.placed and state.able:
        panels.append(zones.panel(state))
    lists = {
        "Perk Cards": [Entry(label=card_name(c), value=card_use(c)) for c in state.perks.hand],
        "Overrides": [Entry(label=sentence(OVERRIDES[each])) for each in in_force(state)],
        "House rules": [Entry(label=str(rule)) for rule in state.house_rules],
    }
    return panels + [
        Panel(kind="list", title=title, entries=tuple(entries))
        for title, entries in lists.items()
        if entries
    ]


def ratings(state: StoryHammerState) -> Panel:
    """Show the Narrator's ratings so far, the latest last."""
    entries = [
        Entry(label=sentence(old.goal)[:-1], value=summary(old.ability, old.rating))
        for old in state.precedents
    ]
    return Panel(kind="list", title="Earlier ratings", entries=tuple(entries))
