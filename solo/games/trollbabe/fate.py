"""What becomes of an incapacitated trollbabe, and who says so. Only her player can kill her."""

from solo.core import (
    Ask,
    Bounds,
    Event,
    Note,
    Option,
    Pick,
    Procedure,
    Role,
    change,
    choose,
    narrate,
)
from solo.core.text import fold
from solo.games.adventure import Cue, bare, close, move_on, passage
from solo.games.adventure.conflicts.outcome import unopposed
from solo.games.adventure.option_id import OptionId
from solo.games.adventure.pacing import planning
from solo.games.adventure.pacing.scenes import cue_for, intent
from solo.games.trollbabe import dice
from solo.games.trollbabe.character import Kind, Relationship, Sheet
from solo.games.trollbabe.chart import Box, Outcome, while_helpless
from solo.games.trollbabe.play import Play, agrees
from solo.games.trollbabe.scenario import ActionType


def decide(
    play: Play, sheet: Sheet, outcome: Outcome, foe: str, means: str = ""
) -> Procedure[Cue | None]:
    """Have her fate narrated, and return the cue for her next scene, or None if she dies.

    `means` is what paid for the last re-roll, by way of which she gets clear.
    """
    sheet.incapacitated = True
    if outcome.chooses_her_fate:
        return (yield from _refuge(play, sheet, means))
    if outcome.box is Box.FINAL and (yield from _chooses_death(sheet)):
        yield from _die(play, sheet)
        return None
    return (yield from _at_their_mercy(play, sheet, foe))


def _places(play: Play) -> list[str]:
    """List where she could be taken: any other place, or this one if there is no other."""
    here = play.director("").scene.place
    return [place.name for place in play.adventure.places if place.name != here] or [here]


def _refuge(play: Play, sheet: Sheet, means: str) -> Procedure[Cue]:
    places = _places(play)
    crowd = [standing.at for standing in play.adventure.standings.values()]
    quietest = Pick(choice=OptionId("at", min(places, key=crowd.count)).value)
    options = [Option(OptionId("at", place).value, place) for place in places]
    pick = yield from Ask(
        "fate.refuge",
        Role.PLAYER,
        Pick,
        f"Where will {sheet.name} come round? Pick a place, or type one.",
        lambda _: quietest,
        options={"choice": [*options, Option("own", "elsewhere", listed=False, words="where")]},
        default=quietest,
        typed="own",
        check=lambda pick: "Say where." if pick.choice == "own" and not fold(pick.text) else None,
        who=sheet.name,
        topic="fate",
    )
    cue = Cue(place=OptionId.parse(pick.choice).name)
    if pick.choice == "own":
        cue = cue_for(play.director(sheet.name), pick.text)
    line = play.line("escape_by" if means else "escape", where=cue.place or "safety", what=means)
    yield from play.tell("fate.escape", sheet.name, "You narrate. How does she get there?", line)
    cue.sheltered, cue.situation = True, play.line("waking_safe")[0]
    return cue


def _at_their_mercy(play: Play, sheet: Sheet, foe: str) -> Procedure[Cue]:
    adventure, places = play.adventure, _places(play)
    captors = [foe] if foe in adventure.standings and adventure.can_act(foe) else []
    lairs = [adventure.person(name).at for name in captors]
    lairs += [standing.at for standing in adventure.standings.values() if standing.status == "held"]
    place = yield from choose(
        "fate.where",
        Role.GM,
        f"{sheet.name} is incapacitated. Where does the next scene find her?",
        [Option(name, name) for name in places],
        default=next((lair for lair in lairs if lair in places), places[0]),
        facts={"foe": foe},
        topic="fate",
    )
    yield from narrate(
        "fate.gm",
        Role.GM,
        f"Tell how {sheet.name}, helpless but alive, comes to be at {place}.",
        passage([play.line("fate", where=place)]),
        facts={"foe": foe, "place": place},
        bounds=Bounds(may_act=True),
        who=sheet.name,
        topic="fate",
    )
    play.storyline.at_their_mercy.append(sheet.name)
    return Cue(place=place, people=captors, situation=play.line("waking_held")[0])


def _chooses_death(sheet: Sheet) -> Procedure[bool]:
    live = Option("live", "she lives", "the GM says what becomes of her", key="l")
    die = Option("die", "she dies", "you tell how", key="d", tags=("aside",))
    for id, text in (
        ("fate.death", f"This is the end of the chart. Does {sheet.name} live? Only you can say."),
        ("fate.sure", f"{sheet.name}'s story would end here, for good. Does she die?"),
    ):
        answer = yield from choose(
            id, Role.PLAYER, text, [live, die], default="live", who=sheet.name, topic="fate"
        )
        if answer == "live":
            return False
    return True


def _die(play: Play, sheet: Sheet) -> Procedure[None]:
    name = sheet.name
    line = play.line("death", keepsake=(sheet.character.keepsakes or ["what I have"])[0])
    yield from play.tell("fate.dies", name, f"You narrate. How does {name} die?", line)
    sheet.dead = True
    play.storyline.heroes.remove(name)
    play.adventure.fallen.append(name)
    for tie in sheet.ties:
        tie.along = False
    yield from change(f"{name} is dead.", Note(kind="death", subject=name, text=f"{name} died."))
    for other in play.state.living:
        if name in other.knows and not other.tie(name):
            memory = Relationship(
                name=name,
                about="a dead trollbabe",
                pronoun="she",
                kind=Kind.COMRADE,
                trollbabe=True,
            )
            other.ties.append(memory)
            yield from change(f"{other.name} knew {name}, and now has a relationship with her.")


def wake(play: Play, sheet: Sheet) -> Procedure[None]:
    """Have her come round, still injured, unless the GM says that someone acts first."""
    storyline, director = play.storyline, play.director(sheet.name)
    if sheet.name in storyline.at_their_mercy:
        storyline.at_their_mercy.remove(sheet.name)
        plans = [
            p for p in planning.plans_here(play.adventure) if p.actor in play.adventure.present
        ]
        if plans and len(storyline.heroes) == 1:
            deed = f"{plans[0].actor} {intent(director, plans[0])}"
            in_time = yield from agrees(
                "fate.wakes",
                f"Does {sheet.name} come round before {deed}?",
                lambda luck: luck.random() < 0.75,
                facts={"deed": deed},
                topic="fate",
            )
            if not in_time:
                yield from unopposed(director, plans[0], "While she lies helpless, {name} {does}.")
                yield from _helpless(play, sheet, plans[0].actor)
                return
    sheet.incapacitated = False
    yield from change(f"{sheet.name} comes round, still {bare(sheet.condition)}.")


def _helpless(play: Play, sheet: Sheet, foe: str) -> Procedure[None]:
    """Play a conflict that she cannot win. One free roll decides who narrates her fate."""
    director = play.director(sheet.name)
    type = ActionType(director.way(play.adventure.person(foe).way).value)
    hand = dice.hand(sheet.number, [type])
    fallen = yield from dice.roll(hand, first=True)
    result = "You have the say over her fate." if fallen.successes else "Failed."
    text = f"{sheet.name}, helpless, rolls: {dice.told(hand, fallen, first=True)}. {result}"
    yield Event(kind="roll", text=text, throws=fallen.throws)
    cue = yield from decide(play, sheet, while_helpless(fallen), foe)
    # She is not kept down a second time.
    play.storyline.at_their_mercy.clear()
    yield from close(director, cue) if cue else move_on(director)
