"""Playing a conflict: one Series after another, who narrates each, and the harm that it does."""

from dataclasses import dataclass, field

from solo.core import Ask, Bounds, Event, Note, Pick, Procedure, Role, change, narrate, notice
from solo.core.text import listed
from solo.games.adventure import apply, close, lose, move_on, passage, progress, win
from solo.games.adventure.scenario.goal_keys import StopKey
from solo.games.trollbabe import (
    aid,
    duel,
    fate,
    modifiers,
    pace_and_types,
    panels,
    relationships,
    rerolls,
)
from solo.games.trollbabe.chart import Box, Outcome, Pace, series
from solo.games.trollbabe.dice import Hand, Roll, roll, told
from solo.games.trollbabe.fair_and_clear import ROLL, TYPES, dice_of, fair_and_clear, whose
from solo.games.trollbabe.play import Play
from solo.games.trollbabe.state import Side

_ASKS = {
    Box.DISCOMMODED: ("series", "You narrate. How does it go wrong? She is not really hurt."),
    Box.INJURED: ("injury", "You narrate. How is she injured, in body, spirit or good name?"),
    Box.INCAPACITATED: ("series", "You narrate. How does she go down?"),
}


def conflict(play: Play) -> Procedure[None]:
    """Play one step of the conflict: a question of fair and clear, or a round of Series."""
    bout = play.bout
    if not bout.begun:
        yield from fair_and_clear(play)
    elif bout.rounds == 0 or (yield from _goes_on(play)):
        yield from _round(play)


def _goes_on(play: Play) -> Procedure[bool]:
    """Ask whether to roll the next Series. False if she changes Action Types instead."""
    sides = [side for side in play.bout.sides if not side.done]
    for side in sides:
        yield from modifiers.assess(play, side)
    owners = {side.hero: f"{side.hero}: " if len(sides) > 1 else "" for side in sides}
    rolls = [
        f"{owners[s.hero]}{dice_of(play, s)}, {pace_and_types.chance(play, s)}." for s in sides
    ]
    pick = yield from Ask(
        "conflict.next",
        Role.PLAYER,
        Pick,
        " ".join(["The next Series.", *rolls]),
        lambda _: Pick(choice="roll"),
        options={"choice": [ROLL, TYPES]},
        default=Pick(choice="roll"),
        panels=[m for s in sides for m in panels.tally(s.tally, play.bout.pace, owners[s.hero])],
        who=sides[0].hero,
        topic="pace",
    )
    if pick.choice == TYPES.value:
        yield from pace_and_types.change_types(play, (yield from whose(sides)))
    return pick.choice == ROLL.value


def _round(play: Play) -> Procedure[None]:
    bout, adventure = play.bout, play.adventure
    sides = sorted((s for s in bout.sides if not s.done), key=lambda side: side.hero != bout.first)
    thrown: dict[str, Roll] = {}
    if bout.by_dice and len(sides) > 1:
        yield from notice(
            f"The dice fix the order: {listed([s.hero for s in sides])} roll in turn."
        )
        for side in sides:
            thrown[side.hero] = yield from roll(modifiers.hand(play, side), first=True)
        sides.sort(key=lambda side: thrown[side.hero].lowest)
        yield from notice(f"Lowest roll first: {', then '.join(side.hero for side in sides)}.")
    relationships.acquaint(play)
    bout.rounds += 1
    for side in sides:
        if not side.done and not adventure.ending:
            play.storyline.spotlight(side.hero)
            yield from _series(play, side, thrown.get(side.hero))
    if adventure.ending or all(side.done for side in bout.sides):
        play.storyline.bout = None
        # The turn goes back to whoever had it, unless the next scene belongs to one who is down.
        down = [name for name in play.storyline.heroes if play.state.sheet(name).incapacitated]
        play.storyline.spotlight(down[0] if down else (bout.challenge or bout.sides[0]).hero)
        if not play.storyline.heroes and not adventure.ending:
            yield from move_on(play.director(bout.sides[0].hero))
        elif bout.cue and not adventure.ending:
            yield from close(play.director(play.storyline.heroes[0]), bout.cue)


def _roll_event(who: str, dice: Hand, fallen: Roll, result: str, *, first: bool) -> Event:
    """Make the event that shows a roll and its result."""
    text = f"{who} {'rolls' if first else 're-rolls'}: {told(dice, fallen, first=first)}. {result}"
    return Event(kind="roll", text=text, throws=fallen.throws)


@dataclass
class _LivePlayer:
    """The chart's `Player` in real play: it shows each roll and asks for each choice."""

    play: Play
    side: Side
    dice: Hand
    paid: aid.Payment | None = None
    exposed: list[str] = field(default_factory=list)
    """The companions who took part in a failed roll, and so will be harmed."""

    def rolled(self, roll: Roll, box: Box) -> Procedure[None]:
        sheet = self.play.state.sheet(self.side.hero)
        before, sheet.box = sheet.box, box
        if roll.successes:
            result = "You have the say over her fate." if box is Box.INCAPACITATED else "Success."
        elif before is Box.INCAPACITATED:
            result = "Failed."
        else:
            result = f"Failed: she is {min(box, Box.INCAPACITATED).label}."
        yield _roll_event(self.side.hero, self.dice, roll, result, first=before is Box.UNHURT)
        if roll.successes:
            return
        if self.paid and self.paid.exposed:
            self.exposed.append(self.paid.exposed)
        if before is not Box.INCAPACITATED:
            yield from self._tell_failure(min(box, Box.INCAPACITATED))

    def _tell_failure(self, box: Box) -> Procedure[None]:
        play, side = self.play, self.side
        if play.bout.challenge:
            yield from duel.setback(play, side, box)
            return
        topic, text = _ASKS[box]
        line = play.line(f"{box.label}_{play.terms(side).way}", foe=aid.foe_of(play, side))
        yield from narrate(
            f"series.{box.label}",
            Role.PLAYER,
            text,
            passage([line]),
            bounds=Bounds(failed=(play.terms(side).goal,), may_act=True),
            who=side.hero,
            topic=topic,
        )

    def pays_for_reroll(self, box: Box) -> Procedure[bool]:
        self.paid = yield from rerolls.pay(self.play, self.side, box, self.exposed)
        relationships.acquaint(self.play)
        return self.paid is not None

    def goes_in_front(self) -> Procedure[Outcome | None]:
        """Roll for a companion who goes in front. None if it fails, which costs her nothing."""
        play, side = self.play, self.side
        name, side.front = side.front, ""
        play.state.sheet(side.hero).away[name] = "spent"
        line = play.line("in_front", name=name, foe=aid.foe_of(play, side))
        text = f"{name} goes in front. What do they do?"
        yield from play.tell("front.deed", side.hero, text, line, "companions")
        fallen = yield from roll(self.dice, first=True)
        result = "Success." if fallen.successes else "Failed, at no cost to her."
        yield _roll_event(
            f"With {name} in front, {side.hero}", self.dice, fallen, result, first=True
        )
        if not fallen.successes:
            self.exposed.append(name)
            return None
        self.paid = aid.Payment(name)
        return Outcome(True, Box.UNHURT, successes=fallen.successes)


def _series(play: Play, side: Side, thrown: Roll | None) -> Procedure[None]:
    sheet, pace = play.state.sheet(side.hero), play.bout.pace
    terms = play.terms(side)
    if terms.opponent and not play.adventure.in_play(terms.opponent):
        # Another trollbabe has got there first.
        if isinstance(terms.aim, StopKey):
            terms.aim, terms.lose.effects = None, []
        terms.opponent = terms.action = terms.told = ""
    table = _LivePlayer(play, side, modifiers.hand(play, side))
    outcome = (yield from table.goes_in_front()) if side.front else None
    outcome = outcome or (yield from series(table.dice, sheet.injuries, table, thrown=thrown))
    side.tally = side.tally.after(outcome)
    sheet.box = Box.UNHURT
    sheet.incapacitated |= outcome.incapacitated
    if outcome.box >= Box.INJURED:
        sheet.injuries = outcome.injuries_after(sheet.injuries)
        play.adventure.injuries += 1
        if not outcome.incapacitated:
            yield from change(f"{side.hero} is {sheet.condition}.")
    side.done = side.tally.verdict(pace) is not None
    if pace is not Pace.ENTIRE and not outcome.incapacitated:
        count = f"{side.tally.won} won, {side.tally.lost} lost, of {pace.needs} needed"
        yield from change(f"{side.hero} {'wins' if outcome.won else 'loses'} the Series: {count}.")
    if side.done and not outcome.won:
        yield from change(f"{side.hero} fails to {terms.goal}.")
    for name in table.exposed:
        yield from _harm(play, name, outcome.box)
    if outcome.incapacitated:
        means = table.paid.what if table.paid else ""
        cue = yield from fate.decide(play, sheet, outcome, terms.opponent, means)
        play.bout.cue = cue or play.bout.cue
    if play.bout.challenge:
        yield from duel.after_series(play, side, outcome, len(table.dice))
    else:
        how = play.line("turned", what=table.paid.what)[0] if table.paid and outcome.won else ""
        yield from _tell(play, side, outcome, how)


def _harm(play: Play, name: str, box: Box) -> Procedure[None]:
    """Harm a companion whose roll failed: they end one box worse than she does."""
    holder = play.state.holder_of(name)
    assert holder
    if box >= Box.INCAPACITATED:
        yield from narrate(
            "companion.dies",
            Role.PLAYER,
            f"{name} took the risk for her, and dies of it. You narrate. How?",
            passage([play.line("companion_dies", name=name)]),
            bounds=Bounds(dying=(name,), may_act=True),
            who=holder.name,
            topic="companions",
        )
        if play.adventure.in_play(name):
            yield from apply(play.director(holder.name), [f"{name} dies"])
        else:
            play.state.buried.append(name)
            yield from change(
                f"{name} dies.", Note(kind="death", subject=name, text=f"{name} died.")
            )
        holder.untie(name)
    elif box is Box.INJURED:
        holder.away[name] = "incapacitated"
        yield from change(f"{name} is incapacitated, until a refresh or until you tell otherwise.")
    else:
        yield from change(f"{name} is {Box(box + 1).label}.")


def _tell(play: Play, side: Side, outcome: Outcome, how: str) -> Procedure[None]:
    """Have a won Series narrated, by the GM unless all three dice won, and close a decided Goal."""
    adventure, director = play.adventure, play.director(side.hero)
    by = Role.PLAYER if outcome.successes == 3 else Role.GM
    if outcome.won and by is Role.PLAYER:
        yield from notice("Three successes: this one is yours to tell.")
    sharing = [s for s in play.bout.sides if s.own is None and not s.done and side.own is None]
    declared, counts = adventure.conflict, (adventure.conflicts, adventure.declared_by_gm)
    adventure.conflict = terms = play.terms(side)
    terms.hero = side.hero
    if outcome.won and not side.done:
        yield from progress(director, by, how)
    elif outcome.won:
        for other in sharing:
            other.done = True
        yield from win(director, by, how)
    elif side.done:
        if not sharing:
            yield from lose(director)
        elif adventure.scene:
            adventure.scene.failed.append((side.hero, terms.goal, terms.aim))
    if side.own:
        # Her own Goal is part of the declared conflict, not another one.
        adventure.conflict = declared
        adventure.conflicts, adventure.declared_by_gm = counts
