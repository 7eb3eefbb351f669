"""Paying for a re-roll: with an item, a relationship, or another trollbabe's gift."""

import re
from dataclasses import dataclass, field
from fractions import Fraction
from random import Random
from typing import Any

from solo.core import Ask, Luck, Move, Note, Option, Procedure, Role, change
from solo.core.text import listed, percent, sentence
from solo.games.adventure.authoring.ready_made.troubles import draw_name
from solo.games.adventure.option_id import OptionId
from solo.games.trollbabe import aid, allies, modifiers, odds, panels
from solo.games.trollbabe.aid import Payment
from solo.games.trollbabe.character import Item, Sheet
from solo.games.trollbabe.chart import Box, Outcome, Pace
from solo.games.trollbabe.play import BACK, Play, fill
from solo.games.trollbabe.state import Side

_FRESH = 30
"""How many of the oracle's ideas must be used before one may be offered again."""
_KEYS = {item: str(number) for number, item in enumerate(Item, 1)}
"""The key for each item. It stays the same when other items are used up."""
_UNNAMED = {
    Item.CARRIED: "what you were carrying",
    Item.FOUND: "what you found",
    Item.SPELL: "the spell that you remembered",
    Item.GEOGRAPHY: "the lie of the land",
}


@dataclass(slots=True)
class _Menu:
    options: list[Option] = field(default_factory=list)
    ideas: dict[str, dict[str, Any]] = field(default_factory=dict)
    exposed: list[str] = field(default_factory=list)
    """The options that put a companion at risk."""

    def add(self, value: str, label: str, hint: str = "", words: str = "") -> None:
        """Offer something that is not an item, numbered after all five of those."""
        key = len(Item) + 1 + sum(option.value not in self.ideas for option in self.options)
        self.options.append(Option(value, label, hint, str(key), words=words))


def _donors(play: Play, side: Side) -> list[Sheet]:
    """List the trollbabes tied to her who could give a re-roll. Dead ones give no items."""
    state, challenge = play.state, play.bout.challenge
    names = [tie.name for tie in state.sheet(side.hero).ties if tie.trollbabe]
    return [
        sheet
        for sheet in state.sheets
        if sheet.name in names
        and not (challenge and sheet.name == challenge.hero)
        and (aid.ready(play, side, sheet) or (sheet.items and not sheet.dead))
    ]


def _menu(play: Play, side: Side, owner: Sheet, box: Box, luck: Random) -> _Menu:
    """List what `owner` could spend on a re-roll, with the oracle's idea for each item."""
    menu, foe, scene = _Menu(), aid.foe_of(play, side), play.adventure.scene
    slots = {"foe": foe, "place": scene.place if scene else "this place"}
    slots["keepsake"] = luck.choice(owner.character.keepsakes or ["a lucky stone"])
    for item in [] if owner.dead else owner.items:
        idea = _idea(play, side, item, luck)
        if item is Item.ALLY:
            taken = [*play.in_use, *play.state.faces]
            name = draw_name(play.tables, idea["people"], idea["pronoun"], taken, luck)
            slots["name"], idea["name"] = name, fill(idea.get("band", "{name}"), name=name)
        idea["idea"] = fill(idea["idea"], **slots)
        menu.ideas[item.value] = idea
        story = fill(idea["story"], **slots)
        if box is Box.INCAPACITATED and item is not Item.ALLY:
            story = fill(luck.choice(play.tables["phrases"][f"last_{item}"]), what=idea["idea"])
        menu.options.append(
            Option(
                item.value, item.label, idea["idea"], _KEYS[item], words="what it is", story=story
            )
        )
    for tie in aid.ready(play, side, owner):
        value, hint = OptionId("tie", tie.name).value, "from afar: safe, but spent for the session"
        if aid.is_exposed(play, tie):
            risk = "dies" if _is_last_chance(side, box) else "is incapacitated, or worse,"
            hint = f"{'here' if play.is_here(tie) else 'involved'}: {risk} if it fails"
            menu.exposed.append(value)
        menu.add(value, f"{tie.name}, {tie.kind}", hint, "what they do")
    return menu


def _idea(play: Play, side: Side, item: Item, luck: Random) -> dict[str, Any]:
    """Draw an idea for an item that suits these Action Types and has not been used lately."""
    table = play.tables["inventions"][item.value]
    apt = [idea for idea in table if {*idea.get("suits", side.types)} & {*side.types}] or table
    idea = luck.choice([idea for idea in apt if idea["idea"] not in play.state.invented] or apt)
    return {**idea, "key": idea["idea"]}


def _winning_odds(play: Play, side: Side, box: Box) -> tuple[Fraction, Fraction]:
    """Return her exact odds of winning the conflict if she re-rolls now, and if she stops."""
    sheet, dice, pace = play.state.sheet(side.hero), modifiers.hand(play, side), play.bout.pace
    stopped, items = Outcome(False, box), len(sheet.items)
    hurt, after = stopped.injuries_after(sheet.injuries), side.tally.after(stopped)
    on = odds.conflict(dice, pace, sheet.injuries, max(items - 1, 0), side.tally, box)
    off = odds.conflict(dice, pace, hurt, items, after)
    return odds.chance_of(on, "won"), odds.chance_of(off, "won")


def _question(play: Play, side: Side, box: Box) -> tuple[str, str]:
    """Word the offer of a re-roll, and the hint for stopping instead."""
    dice = modifiers.hand(play, side)
    again = percent(odds.one_roll(dice, first=False))
    if box is Box.INCAPACITATED:
        text = f"The Goal is lost. A last re-roll, at {again}, wins you the say over her fate."
        return text, "the GM has her fate"
    cost = "incapacitation" if _is_last_chance(side, box) else "an injury"
    text = f"Re-roll, at {again}? Failing again means {cost}."
    if play.bout.pace is Pace.ENTIRE:
        return text, "the Goal fails"
    going, stopping = _winning_odds(play, side, box)
    text += f" Going on, she is {percent(going)} to win the conflict."
    left = f"lose this Series, and be {percent(stopping)} to win"
    return text, left if side.tally.lost + 1 < play.bout.pace.needs else "the Goal fails"


def _is_last_chance(side: Side, box: Box) -> bool:
    """Tell whether one more failure would leave her incapacitated."""
    return box.after_failure(0, len(side.types)) >= Box.INCAPACITATED


def pay(play: Play, side: Side, box: Box, sharing: list[str]) -> Procedure[Payment | None]:
    """Offer a re-roll until she pays for one or stops. A veto costs her nothing.

    `sharing` are the companions whose roll has failed, and who will end one box worse than she.
    """
    sheet = play.state.sheet(side.hero)
    refused: list[str] = []
    while True:
        menu = _menu(play, side, sheet, box, (yield from Luck("re-roll")))
        for donor in _donors(play, side):
            if donor.name not in refused:
                menu.add(OptionId("gift", donor.name).value, f"a gift from {donor.name}")
        if not menu.options:
            return None
        move = yield from _offer(play, side, box, menu, refused, sharing)
        if move.choice == "stop":
            return None
        picked, owner = OptionId.parse(move.choice), sheet
        if picked.kind == "gift":
            owner = play.state.sheet(picked.name)
            menu = _menu(play, side, owner, box, (yield from Luck("re-roll")))
            move = yield from _gift(play, side, owner, menu, refused)
            if move.choice == BACK.value:
                refused.append(picked.name)
                continue
        if payment := (yield from _spend(play, side, owner, box, move, menu, refused)):
            return payment


def _vetoed(play: Play, refused: list[str], move: Move) -> str | None:
    named = [name for name in play.adventure.named(move.text) if name in refused]
    if move.choice == Item.ALLY and named:
        return f"The GM has vetoed {named[0]}. Choose or invent someone else."
    return None


def _offer(
    play: Play, side: Side, box: Box, menu: _Menu, refused: list[str], sharing: list[str]
) -> Procedure[Move]:
    text, stopping = _question(play, side, box)
    going, giving_up = _winning_odds(play, side, box)
    last = _is_last_chance(side, box)
    nerve = 1 if play.terms(side).settles else 0.5 if last else 0.9
    if sharing and box < Box.INCAPACITATED:
        text += f" {listed(sharing)} would {'die' if last else 'be incapacitated'}."
        nerve = 0 if last else nerve

    def suggest(luck: Random) -> Move:
        # The oracle exposes a companion only when there is nothing else, and never to death.
        safe = [option for option in menu.options if option.value not in menu.exposed]
        choices = safe or ([] if last else menu.options)
        if not choices or giving_up > going or luck.random() >= nerve:
            return Move(choice="stop")
        return Move(choice=luck.choice(choices).value)

    count = [] if play.bout.pace is Pace.ENTIRE else panels.tally(side.tally, play.bout.pace)
    stop = Option("stop", "stop", stopping, key="0", tags=("cautious",))
    return (
        yield from Ask(
            "series.reroll",
            Role.PLAYER,
            Move,
            text,
            suggest,
            options={"choice": [*menu.options, stop]},
            check=lambda move: _vetoed(play, refused, move),
            panels=[panels.chart(box, len(side.types)), *count],
            who=side.hero,
            topic="fate"
            if box is Box.INCAPACITATED
            else "companions"
            if menu.exposed
            else "reroll",
        )
    )


def _gift(play: Play, side: Side, donor: Sheet, menu: _Menu, refused: list[str]) -> Procedure[Move]:
    return (
        yield from Ask(
            "series.gift",
            Role.PLAYER,
            Move,
            f"What does {donor.name} give {side.hero}, across any distance?",
            lambda luck: Move(choice=luck.choice(menu.options).value),
            options={"choice": [*menu.options, Option(BACK.value, "nothing", key="0")]},
            check=lambda move: _vetoed(play, refused, move),
            who=donor.name,
            topic="trollbabes",
        )
    )


def _spend(
    play: Play, side: Side, owner: Sheet, box: Box, move: Move, menu: _Menu, refused: list[str]
) -> Procedure[Payment | None]:
    if tie := owner.tie(OptionId.parse(move.choice).name):
        if (yield from aid.is_drawn_in(play, side, tie)):
            return None
        if not (yield from aid.is_relevant(play, side, tie, box)):
            return None
        return (yield from aid.call_on(play, side, owner, tie, box, told=bool(move.text)))
    item, idea = Item(move.choice), menu.ideas[move.choice]
    # Her own words stay in her passage alone, so that striking it out removes them everywhere.
    what, notes = _UNNAMED.get(item, "") if move.text else idea["idea"], []
    if item is Item.ALLY:
        what = yield from allies.sudden_ally(play, side, move.text, idea, refused)
        if not what:
            return None
        about = f"{what}: {play.someone(what).about}"
        notes = [Note(kind="person", subject=what, text=about)]
    elif not move.text and item is not Item.SPELL:
        where = play.adventure.scene.place if play.adventure.scene else ""
        if item is Item.GEOGRAPHY:
            notes = [Note(kind="place", subject=where, text=sentence(f"at {where} is {what}"))]
        else:
            play.adventure.holders.setdefault(what, side.hero)
            notes = [Note(kind="thing", subject=what, text=f"{side.hero} has {what}.")]
    if not move.text:
        play.state.invented = [*play.state.invented, idea["key"]][-_FRESH:]
    owner.spent.append(item)
    yield from change(f"{owner.name} checks off {item.label}: {len(owner.items)} left.", *notes)
    return Payment(what if item is Item.ALLY else re.sub(r"^an? ", "the ", what))
