"""The game's own moves, offered as commands in a scene and as a menu in free time."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from solo.core import Ask, Move, Option, Procedure, Role, change, narrate, notice
from solo.core.text import fold, listed
from solo.games.adventure import close, passage
from solo.games.adventure.pacing.scenes import cue_for
from solo.games.adventure.reading import read
from solo.games.bigpicture import (
    arts,
    crafts,
    creation,
    growth,
    hunt,
    rulings,
    supernatural,
    upkeep,
)
from solo.games.bigpicture.being import FUNKY_POWERS, Skill, Trait
from solo.games.bigpicture.degrees import Degree
from solo.games.bigpicture.referee import Referee, days
from solo.games.bigpicture.sheets import nine_answers
from solo.games.bigpicture.state import Hunting

_ONCE_A_SCENE = {"commune", "warning", "deduce", "art", "sing", "play", "heyoka", "view"}
_TYPED_MOVES = {
    *_ONCE_A_SCENE,
    *("invent", "build", "repair", "instrument", "heal", "rest", "learn", "breakout"),
}
_MOST_SUGGESTED = 3
"""How many things the oracle suggests doing in one spell of free time."""


def _move(
    value: str,
    label: str,
    hint: object = "",
    *,
    words: str = "",
    story: str = "",
    apt: bool = False,
) -> Option:
    """Make a move's option. An `apt` one suits this being, and is listed in free time."""
    lead = f"{story.removesuffix('.') or label}:"
    return Option(
        value, label, str(hint), command=value, listed=apt, words=words, story=story, lead=lead
    )


def _aside(value: str, label: str, words: str = "") -> Option:
    """Make the option for a move outside the story, whose words are not shown in it."""
    return replace(_move(value, label, words=words), tags=("aside",))


def _skills(referee: Referee) -> Iterator[Option]:
    being, leader = referee.being, referee.world.leader.name
    shaman = Trait.SHAMAN in being.traits
    power = being.style if shaman and being.style else leader
    yield _move(
        "commune",
        f"Commune with {power}",
        "no roll",
        words="your plea",
        story=f"I go quiet, and listen for {power}.",
        apt=shaman or being.knows(Skill.COMMUNE),
    )
    if being.knows(Skill.WARNING):
        hint, story = "rolled in secret", "I test the air."
        yield _move("warning", "Sense danger", hint, words="in whom or what", story=story)
    if being.knows(Skill.INVENT):
        project = referee.community.projects.get(being.name)
        odds = crafts.attempt(referee, Skill.INVENT, Degree.TASKING)
        label = f"Keep working on {project.name}" if project else "Invent something"
        yield _move("invent", label, f"a day; {odds}", words="what", apt=True)
    if being.knows(Skill.BUILD) and crafts.buildable(referee):
        yield _move("build", "Build another", "a day", words="what", apt=True)
    if being.knows(Skill.REPAIR) and crafts.repairable(referee):
        odds = crafts.attempt(referee, Skill.REPAIR, Degree.DIFFICULT)
        yield _move("repair", "Repair", odds, words="what", apt=True)
    if being.knows(Skill.DEDUCE) and crafts.can_deduce(referee):
        odds = referee.attempt(being, "Deduce", Degree.DIFFICULT)
        yield _move("deduce", "Deduce", odds, story="I think it through.", apt=True)
    yield _move("art", "Make a work of art", words="of what", apt=Trait.ARTIST in being.traits)
    odds = arts.artistry(referee, Skill.SING, Degree.SIMPLE)
    yield _move("sing", "Sing", odds, words="of what", apt=being.knows(Skill.SING))
    if being.instrument:
        odds = arts.artistry(referee, Skill.PLAY, Degree.SIMPLE)
        label = f"Play {being.instrument}"
        yield _move("play", label, odds, words="of what", apt=being.knows(Skill.PLAY))
    if being.knows(Skill.INVENT_INSTRUMENT):
        label = "Invent an instrument"
        yield _move("instrument", label, "a day; Tasking", words="what", apt=not being.instrument)
    patients = (
        [each.name for each in referee.beings if each.model_copy(deep=True).tend()]
        if being.knows(Skill.HEAL)
        else []
    )
    if patients:
        yield _move("heal", f"Heal {listed(patients)}", "no roll", apt=True)
    if being.knows(Skill.HEYOKA):
        yield _move("heyoka", "Clown", "Heyoka; Difficult", story="I start clowning.", apt=True)
    if being.knows(Skill.NEW_VIEW):
        yield _move("view", "See it your own way", "New View", story="I squint.", apt=True)


def _others(referee: Referee) -> Iterator[Option]:
    state, being = referee.state, referee.being
    if Trait.LATENT in being.traits:
        yield _move("breakout", "Break Out", "become what you were going to be", apt=True)
    knacks = len(being.knacks) < len(referee.world.knacks)
    if being.teachable() or knacks:
        fresh = being.name not in state.doings.taught
        yield _move("learn", "Learn a skill", "role-play it; a day", apt=fresh)
    hurt = any(each.wounds for each in state.party)
    yield _move("rest", "Rest", "a day", story="I rest for a day.", apt=hurt)
    if (wait := upkeep.time_to_mend(referee, being, being.hampering)) > 1:
        story = f"I rest for {days(wait)}."
        yield _move("mend", "Rest until mended", days(wait), story=story, apt=True)
    if not hunt.why_not(referee):
        yield _move("hunt", "Call a Hunt", story="I call for a Hunt.")
    yield _aside("world", f"what everyone knows about {referee.world.name}")
    yield rulings.OPTION
    yield _aside("personality", "say who you are becoming", "a few words")
    if len(state.party) < creation.MOST_BEINGS:
        yield _move("being", "play one more being")
    if any(each is not being and not each.down for each in state.party):
        yield _aside("switch", "hand the turn to another of your beings", "who")
    yield _aside("sixes", f"roll {'3d6-1' if state.dice == '2d8' else '2d8'} from now on")


def on_offer(referee: Referee) -> list[Option]:
    """List every move that is legal now. One already tried is unlisted, and refused if picked."""
    return [
        move
        if move.value not in _ONCE_A_SCENE or referee.is_fresh(move.value)
        else replace(move, listed=False)
        for move in (*_skills(referee), *_others(referee))
    ]


def in_a_scene(referee: Referee) -> list[Option]:
    """List the moves for a scene, where the menu shows only healing and rest."""
    being = referee.being
    urgent = {"heal", "rest", "mend"} if being.hampered else {"heal"}
    return [
        replace(move, listed=move.listed and move.value in urgent) for move in on_offer(referee)
    ]


def typed_moves(referee: Referee) -> list[Option]:
    """List the moves that a typed line may be read as. A Hunt always is, so it can be refused."""
    offered = [move for move in on_offer(referee) if move.value in _TYPED_MOVES]
    return [*offered, Option("hunt", "Call a Hunt", "goes hunting or harvesting for food")]


def make(referee: Referee, move: Move) -> Procedure[None]:
    """Carry out a move."""
    state, choice, words = referee.state, move.choice, move.text
    if choice in _ONCE_A_SCENE:
        deed = supernatural.warning_of(referee, words) if choice == "warning" else choice
        if not referee.is_fresh(deed):
            yield from notice("That has had its try. It can have another in a new scene or day.")
            return
        referee.spend(deed)
    day = referee.community.day
    match choice:
        case "commune":
            yield from supernatural.commune(referee, words)
        case "warning":
            yield from supernatural.warning(referee, words)
        case "view":
            yield from supernatural.new_view(referee)
        case "invent":
            yield from crafts.invent(referee, words)
        case "build":
            yield from crafts.build(referee, words)
        case "repair":
            yield from crafts.repair(referee, words)
        case "deduce":
            yield from crafts.deduce(referee)
        case "art":
            yield from arts.art(referee, words)
        case "sing" | "play":
            yield from arts.music(referee, Skill(choice), words)
        case "instrument":
            yield from arts.instrument(referee, words)
        case "heyoka":
            yield from arts.heyoka(referee)
        case "heal":
            yield from upkeep.heal(referee)
        case "rest":
            yield from upkeep.pass_days(referee)
        case "mend":
            being = referee.being
            yield from upkeep.pass_days(
                referee, upkeep.time_to_mend(referee, being, being.hampering)
            )
        case "ruling":
            yield from rulings.on_the_spot(referee, words)
        case "hunt" if reason := hunt.why_not(referee):
            yield from notice(reason)
        case "hunt":
            state.hunt, state.leisure = Hunting(), None
        case "breakout":
            yield from growth.break_out(referee)
        case "learn":
            yield from growth.learn(referee)
        case "world":
            yield from notice(referee.world.about, nine_answers(referee.world))
        case "personality":
            yield from growth.describe_self(referee, words)
        case "being":
            yield from creation.recruit(referee)
        case "switch":
            yield from creation.switch(referee, words)
        case "sixes":
            state.dice = "3d6-1" if state.dice == "2d8" else "2d8"
            yield from change(f"The dice are now {state.dice}.")
    # No scene outlasts a day, and whoever was about to act does not wait.
    if referee.adventure.scene and (state.hunt or referee.community.day > day):
        yield from close(referee.director)


def free_time(referee: Referee) -> Procedure[None]:
    """Offer one thing to do after a Hunt or between adventures, or go on with the story."""
    state = referee.state
    done = state.leisure or 0
    onward = "On to the next adventure" if referee.adventure.ending else "On with the story"
    options = [Option("on", onward, tags=("resume",)), *on_offer(referee)]
    options.append(Option("say", "anything else", listed=False, words="what you do"))
    move = yield from Ask(
        "free_time",
        Role.PLAYER,
        Move,
        "There is time to spare. How do you spend it?",
        lambda luck: Move(choice=_suggest_free_time(referee, options, done, luck)),
        options={"choice": options},
        default=Move(choice="on"),
        typed="say",
        check=lambda m: "Say what you do." if m.choice == "say" and not m.text else None,
        who=referee.being.name,
        topic="days",
    )
    state.leisure = None if move.choice == "on" else done + 1
    if move.choice == "say":
        director = replace(referee.director, typed_moves=typed_moves(referee))
        values = ("do", "aside") if referee.adventure.ending else ("do", "go", "aside")
        kinds = [kind for kind in read.KINDS if kind.value in values]
        reading = yield from read.read(director, move.text, kinds=kinds)
        if reading.choice == "aside":
            state.leisure = done
            return
        if reading.choice == "go":
            cue = cue_for(director, reading.to) if fold(reading.to) else None
            referee.adventure.cue = cue and cue.model_copy(
                update={"walked": True, "then": reading.then}
            )
            state.leisure = None
            return
        move = move if reading.choice == "do" else Move(choice=reading.choice, text=reading.to)
    if move.choice == "say":
        yield from narrate(
            "free_time.tell",
            Role.GM,
            "Tell what comes of it. It changes nothing.",
            passage([referee.line("idle")]),
            facts={"line": move.text},
        )
    elif move.choice != "on":
        yield from make(referee, move)


def _suggest_free_time(referee: Referee, options: list[Option], done: int, luck: Random) -> str:
    """Suggest a move: mend if hampered, else use the being's Trait, and soon go on."""
    apt = [option.value for option in options if option.listed and option.value != "on"]
    over, being = bool(referee.adventure.ending), referee.being
    if done >= _MOST_SUGGESTED:
        return "on"
    if being.hampered and not over:
        return next((value for value in ("heal", "mend") if value in apt), "rest")
    if "invent" in apt and being.name in referee.community.projects and referee.community.food > 2:
        return "invent"
    if "breakout" in apt:
        return "breakout"
    own = [value for value in apt if value not in ("rest", "mend", "learn")]
    if over and "learn" in apt and set(being.teachable()) - set(FUNKY_POWERS):
        return "learn"
    return luck.choice(own) if own and not done else "on"
