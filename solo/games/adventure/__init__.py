"""What all three games share: people who want things, scenes, terms and endings.

A game keeps an `Adventure[ItsScenario]` in its state, and its `Rules.next` goes like this:

    director = Director(adventure, self.tables, hero, WAYS, moves, on_move)
    if adventure.ending:   the game's steps between adventures
    if adventure.conflict: the game's own conflict procedure
    otherwise:             direct(director)

Its conflict procedure shows `describe`, offers `corrections` beside its own options and hands
them to `correct`, rolls, may have `progress` told, and finishes with `win` or `lose`. It may rest
on the way. `apply` changes the world, `close` ends a scene (with a `Cue` for the next),
`move_on` and `end` end the adventure, and `phrase` and `passage` give the oracle its words.
The table `rules` must explain the topics `scenes` and `conflicts`.
"""

from solo.games.adventure.conflicts.amending import corrections, describe
from solo.games.adventure.conflicts.outcome import apply, end, lose, move_on, progress, win
from solo.games.adventure.director import Director, Inventory, Way
from solo.games.adventure.grammar import bare
from solo.games.adventure.oracle.prose import Line, passage, phrase, plain
from solo.games.adventure.pacing.scenes import close
from solo.games.adventure.play import cast, correct, direct, now, premise, with_world
from solo.games.adventure.scenario.effects import Effect, Verb
from solo.games.adventure.scenario.model import Part, Person, Place, Scenario
from solo.games.adventure.world.introductions import bring
from solo.games.adventure.world.state import Adventure, Conflict, Cue, Result

__all__ = [
    "Adventure",
    "Conflict",
    "Cue",
    "Director",
    "Effect",
    "Inventory",
    "Line",
    "Part",
    "Person",
    "Place",
    "Result",
    "Scenario",
    "Verb",
    "Way",
    "apply",
    "bare",
    "bring",
    "cast",
    "close",
    "correct",
    "corrections",
    "describe",
    "direct",
    "end",
    "lose",
    "move_on",
    "now",
    "passage",
    "phrase",
    "plain",
    "premise",
    "progress",
    "win",
    "with_world",
]
