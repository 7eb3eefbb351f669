"""The player's open turn: a line in her own words, or one of the numbered moves."""

from solo.core import Ask, Move, Option, Procedure, Role, choose
from solo.games.adventure.conflicts import outcome, terms
from solo.games.adventure.conflicts.aims import Offer
from solo.games.adventure.director import Director
from solo.games.adventure.option_id import OptionId
from solo.games.adventure.pacing import scenes
from solo.games.adventure.reading import decide, line, menu
from solo.games.adventure.reading.decisions import Look, Talk
from solo.games.adventure.reading.tell import tell
from solo.games.adventure.world.state import Conflict, Cue


def turn(director: Director) -> Procedure[None]:
    """Ask what she does, and answer it."""
    ready = menu.ready_conflicts(director)
    options = menu.moves(director, ready)
    move = yield from Ask(
        "turn",
        Role.PLAYER,
        Move,
        "What do you do?",
        lambda luck: Move(choice=menu.suggest(director, options, ready, luck)),
        options={"choice": options},
        typed="say",
        free_text=True,
        check=_check,
        who=director.hero,
        topic="scenes",
        unoffered=[menu.go_to(name, ()) for name in director.adventure.place_names],
    )
    yield from make(director, move, ready)


def _check(move: Move) -> str | None:
    if move.choice == "say" and not move.text:
        return "Say what you do, or pick a move."
    return scenes.unnamed_scene(move.choice, move.text)


def make(director: Director, move: Move, ready: dict[str, Offer]) -> Procedure[None]:
    """Carry out a move of the open turn."""
    scene = director.scene
    if move.choice == "say":
        yield from line.play(director, move.text)
        return
    if director.on_move and any(move.choice == option.value for option in director.moves):
        yield from director.on_move(move)
        return
    scene.turns += 1
    scene.quiet += 1
    if move.choice in ready:
        director.adventure.conflict = ready[move.choice].conflict
        director.adventure.conflict.line = move.text
        return
    match OptionId.parse(move.choice):
        case OptionId("talk" | "look", person):
            yield from talk_or_look(director, person, move.text)
        case OptionId("wait"):
            yield from _wait(director)
        case OptionId("way", way):
            yield from terms.declare(director, way, move.text)
        case OptionId("go", place):
            yield from scenes.request(director, Cue(place=place))
        case OptionId("seek", person):
            yield from scenes.request(director, Cue(people=[person]))
        case OptionId("scene"):
            yield from scenes.request(director, scenes.cue_for(director, move.text))
        case OptionId("cut"):
            yield from scenes.request(director, None)
        case OptionId("leave"):
            yield from _leave(director)


def just_talking(director: Director, conflict: Conflict) -> Procedure[None]:
    """Withdraw a conflict. If it was read in a line aimed at someone, they answer that line."""
    director.adventure.conflict = None
    if conflict.inferred and conflict.opponent:
        yield from talk_or_look(director, conflict.opponent, conflict.line)


def talk_or_look(director: Director, person: str, words: str) -> Procedure[None]:
    """Answer words that she has marked as said to `person`, or with no person as a look."""
    yield from tell(director, (yield from decide.talk_or_look(director, person, words)))


def _wait(director: Director) -> Procedure[None]:
    """Let whoever has spoken least speak. Waiting counts double toward the GM's next move."""
    standings = director.adventure.standings
    director.scene.quiet += 1
    speaker = min(director.others(), key=lambda name: standings[name].talks, default="")
    yield from tell(director, Talk(person=speaker) if speaker else Look())


def _leave(director: Director) -> Procedure[None]:
    answer = yield from choose(
        "adventure.leave",
        Role.PLAYER,
        "Move on? The adventure ends, and whoever has the upper hand gets their way.",
        [Option("leave", "yes", key="y", tags=("leave",)), Option("stay", "no, stay", key="n")],
        default="leave",
        who=director.hero,
    )
    if answer == "leave":
        yield from outcome.move_on(director)
