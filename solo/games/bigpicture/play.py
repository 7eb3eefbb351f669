"""The order of play: what comes next, from making a being to the adventure after this one."""

from dataclasses import replace
from functools import partial

from solo.core import Option, Pick, Procedure, Role, Wishes, change, choose, notice
from solo.core.text import sentence
from solo.games.adventure import Adventure, close, direct, move_on
from solo.games.bigpicture import combat, creation, growth, hunt, moves, supernatural, upkeep
from solo.games.bigpicture.being import Trait
from solo.games.bigpicture.conflict import conflict
from solo.games.bigpicture.prep import Sequel, prep
from solo.games.bigpicture.referee import Referee, days
from solo.games.bigpicture.scenario import Scenario
from solo.games.bigpicture.state import AdventureRecord, BigPictureState, Community, Hunting
from solo.games.bigpicture.wounds import Wound

DAYS_BETWEEN = 3
_REMEMBERED = 6


def step(referee: Referee) -> Procedure[None]:
    """Play the next procedure: a stage of the Hunt, a round, a conflict, free time or a turn."""
    state = referee.state
    if state.adventure is None or not state.introduced:
        yield from _begin(referee)
        return
    adventure = state.adventure
    if state.hunt:
        yield from hunt.hunt(referee)
    elif state.fight:
        yield from combat.fight_round(referee)
    elif adventure.conflict:
        yield from conflict(referee)
    elif adventure.ending:
        yield from _between_adventures(referee)
    elif not state.party:
        yield from move_on(referee.director)
    elif referee.being.down:
        yield from _laid_up(referee)
    elif state.leisure is not None:
        yield from moves.free_time(referee)
    elif adventure.scene is None and hunt.is_due(referee):
        state.hunt = Hunting()
    elif adventure.scene is None and supernatural.joiks_are_due(referee):
        yield from supernatural.joiks(referee)
    else:
        own = moves.in_a_scene(referee) if adventure.scene else []
        make, typed_moves = partial(moves.make, referee), moves.typed_moves(referee)
        yield from direct(
            replace(referee.director, moves=own, on_move=make, typed_moves=typed_moves)
        )
    yield from upkeep.sync_community(referee)


def open_adventure(state: BigPictureState, scenario: Scenario) -> None:
    state.adventure, state.doings = Adventure[Scenario].of(scenario), AdventureRecord()
    state.community = state.community or Community.of(scenario.world)
    state.adventures, state.wishes = state.adventures + 1, Wishes()


def brief(state: BigPictureState) -> Sequel:
    """Make the brief for the next adventure, which keeps the world and may follow from this one."""
    adventure = state.adventure
    if adventure is None:
        return state.wishes.added_to(Sequel(premise=state.wish, party=state.party))
    scenario = adventure.scenario
    return Sequel(
        place=scenario.world.name,
        party=state.party,
        past=list(filter(None, [adventure.ending])),
        avoid=[*state.troubles, scenario.trouble],
        taken=[*state.departed, *adventure.standings],
        world=scenario.world,
    )


def _begin(referee: Referee) -> Procedure[None]:
    """Make the first being and the world. The being comes first, so that nobody waits to answer."""
    state = referee.state
    pick: Pick | None = None
    if not state.party:
        taken = creation.names_in_use(referee) if state.adventure else []
        if state.adventure:
            yield from _show_the_world(referee)
        pick = yield from creation.who_are_you(state, list(Trait), taken)
        if pick.choice == "wish":
            state.wish = pick.text
            yield from notice("The Referee will build the world with that in mind.")
            return
    if state.adventure is None:
        wanted = replace(brief(state), taken=[pick.text] if pick else [])
        scenario = yield from prep(referee.tables, wanted)
        if pick and pick.choice == Trait.HERO:
            scenario.world.hero = ""
        open_adventure(state, scenario)
        yield from _show_the_world(referee)
    elif not pick:
        yield from _show_the_world(referee)
    if pick:
        yield from creation.make(referee, pick)
    state.introduced = True


def _show_the_world(referee: Referee) -> Procedure[None]:
    yield from notice(sentence(referee.world.about))


def _laid_up(referee: Referee) -> Procedure[None]:
    """Pass the turn on from a Krump'led being, or ask what happens while they mend."""
    state, being = referee.state, referee.being
    state.leisure = None
    if fit := [each for each in state.party if not each.down]:
        state.acting = fit[0].name
        yield from change(f"{being.name} is laid up. It is {state.acting}'s turn.")
        return
    wait = upkeep.time_to_mend(referee, being, Wound.KRUMPL)
    options = [Option("mend", "Lie up until mended", days(wait), tags=("cautious",))]
    if len(state.party) < creation.MOST_BEINGS:
        options.append(Option("another", "Play another being meanwhile", tags=("bold",)))
    options.append(Option("leave", "Let it end without you", tags=("leave",)))
    choice = yield from choose(
        "being.down",
        Role.PLAYER,
        f"{being.name} is Krump'led, and out of the action.",
        options,
        default="mend",
        who=being.name,
        topic="wounds",
    )
    if choice == "another":
        yield from creation.recruit(referee)
    elif choice == "leave":
        yield from move_on(referee.director)
    else:
        yield from close(referee.director)
        yield from upkeep.pass_days(referee, wait)


def _between_adventures(referee: Referee) -> Procedure[None]:
    state = referee.state
    if not state.party:
        yield from creation.recruit(referee)
    elif not state.doings.wound_up:
        state.doings.wound_up, state.doings.taught, state.leisure = True, [], 0
        yield from upkeep.births(referee)
        longest = max(upkeep.time_to_mend(referee, being, Wound.KRUMPL) for being in state.party)
        yield from upkeep.pass_days(referee, max(DAYS_BETWEEN, longest))
    elif state.leisure is not None and not referee.being.down:
        yield from moves.free_time(referee)
    else:
        state.leisure = None
        yield from growth.call_a_shaman(referee)
        wanted = brief(state)
        scenario = yield from prep(referee.tables, wanted)
        state.troubles = list(filter(None, wanted.avoid))[-_REMEMBERED:]
        open_adventure(state, scenario)
