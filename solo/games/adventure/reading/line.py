"""The way of a typed line: read it, decide on it, tell the result."""

from dataclasses import replace

from solo.core import Move, Procedure
from solo.core.text import fold
from solo.games.adventure.conflicts import terms
from solo.games.adventure.director import Director
from solo.games.adventure.pacing import scenes
from solo.games.adventure.reading.decide import decide
from solo.games.adventure.reading.decisions import ChangeScene, StartConflict, Unopposed
from solo.games.adventure.reading.read import READ, READ_ON, read, reading_notice
from solo.games.adventure.reading.tell import tell
from solo.games.adventure.world.registry import look_up

MOST_PARTS = 3


def play(director: Director, line: str, id: str = READ) -> Procedure[None]:
    """Play a line part by part, until one needs dice or a new scene, or cannot be done."""
    for part in range(MOST_PARTS):
        reading = yield from read(director, line, READ_ON if part else id)
        if reading.choice == "aside":
            return
        director = yield from _pass_lead(director, reading.who)
        if any(reading.choice == move.value for move in director.typed_moves):
            assert director.on_move
            yield from director.on_move(Move(choice=reading.choice, text=reading.to))
            return
        if not part:
            director.scene.turns += 1
            director.scene.quiet += 1
        first, rest = _split(line, reading.then)

        decision = yield from decide(director, reading, first, rest)

        if isinstance(decision, StartConflict):
            yield from _start_conflict(director, decision)
        elif isinstance(decision, ChangeScene):
            yield from scenes.request(director, decision.cue)
        elif decision:
            yield from tell(director, decision)

        done_as_typed = isinstance(decision, Unopposed) and not decision.claimed
        if not (done_as_typed and fold(rest)):
            return
        line = rest


def _pass_lead(director: Director, who: str) -> Procedure[Director]:
    """Give the turn to the protagonist whom the line names as acting, if that is another one."""
    hero = look_up(who, director.party) if who else ""
    if hero and hero != director.hero and director.on_lead:
        yield from director.on_lead(hero)
        return replace(director, hero=hero)
    return director


def _split(line: str, rest: str) -> tuple[str, str]:
    """Split a line into its first part and the rest, which the Reading quotes or rewords."""
    # A rest that is the whole line again would be read for ever.
    rest = rest if len(fold(rest)) < len(fold(line)) else ""
    first = line[: line.rfind(rest)] if rest and rest in line else line
    first = first.rstrip().removesuffix("then").rstrip().removesuffix(" and").rstrip(" ,")
    return first or line, rest


def _start_conflict(director: Director, start: StartConflict) -> Procedure[None]:
    yield from terms.propose(
        director, start.line, start.opponent, start.obstacle, start.prize, start.price
    )
    if not start.has_target:
        conflict = director.adventure.conflict
        yield reading_notice("conflict", conflict.opponent if conflict else "")
