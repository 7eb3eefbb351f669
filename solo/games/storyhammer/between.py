"""Between scenes and between adventures: time passes, wounds mend, a new trouble is found."""

from solo.core import Ask, Brief, Option, Pick, Procedure, Role, Tables, Wishes, change, notice
from solo.core.text import fold, listed
from solo.games.adventure import Adventure, Director, close
from solo.games.adventure.conflicts.outcome import unopposed
from solo.games.adventure.option_id import OptionId
from solo.games.adventure.pacing.planning import plans
from solo.games.storyhammer import harm, narrator, rulings
from solo.games.storyhammer.character import Protagonist
from solo.games.storyhammer.party import genres
from solo.games.storyhammer.prep import prep
from solo.games.storyhammer.scenario import Scenario
from solo.games.storyhammer.state import REMEMBERED, StoryHammerState

SCENES_TO_TIRE = 3
_ENDINGS_ECHOED = 3


def sequel(state: StoryHammerState, premise: str = "") -> Brief:
    """Make the brief for this party's next adventure."""
    troubles, endings = state.troubles, state.endings
    if adventure := state.adventure:
        troubles = [*troubles, adventure.scenario.trouble]
        endings = [*endings, adventure.ending]
    return Brief(
        premise=premise,
        party=[each.sheet for each in state.party if not each.dead],
        past=list(filter(None, endings))[-_ENDINGS_ECHOED:],
        avoid=list(filter(None, troubles))[-REMEMBERED:],
    )


def invent(state: StoryHammerState, tables: Tables, premise: str = "") -> Procedure[None]:
    """Have the Narrator prepare an adventure in the party's genre."""
    brief = state.wishes.added_to(sequel(state, premise))
    scenario = yield from prep(tables, brief, state.genre)
    state.wishes = Wishes()
    state.adventure, state.genre = Adventure[Scenario].of(scenario), scenario.genre


def begin(state: StoryHammerState, tables: Tables) -> Procedure[None]:
    """Announce the adventure's overrides, before its first scene."""
    state.begun = True
    if not state.generic_humans:
        yield from narrator.pick_generic_humans(state, tables)
    wanted = dict.fromkeys(state.story.scenario.overrides)
    state.passing = [override for override in wanted if override not in rulings.in_force(state)]
    for override in state.passing:
        yield from rulings.toggle(state, override)


def travel(state: StoryHammerState) -> Procedure[None]:
    """Before a scene, clear the zones, wake the unconscious, and every third scene add Fatigue."""
    state.placed = False
    for each in state.party:
        yield from harm.come_round(each)
    scenes = state.story.scenes
    tired = [each for each in state.party if each.able and each.vim > harm.AWAKE]
    if tired and scenes and scenes % SCENES_TO_TIRE == 0:
        for each in tired:
            each.fatigue += 1
        names = listed([each.name for each in tired])
        yield from change(f"The hours tell: 1 Fatigue for {names}. /rest clears it.")


def rest(state: StoryHammerState, director: Director) -> Procedure[None]:
    """Have the party sleep. The scene ends, and someone does a deed unopposed."""
    living = [each for each in state.party if not each.dead]
    if director.scene.plan:
        yield from notice("There is no resting now: something is about to happen.")
    elif not any(each.fatigue or each.clot for each in living):
        yield from notice("Nobody needs rest.")
    else:
        for each in living:
            harm.sleep(each)
        yield from change("The party rests. Fatigue clears, and each mends 1 Clot.")
        yield from close(director)
        for plan in plans(state.story)[:1]:
            yield from unopposed(director, plan, "While you sleep, {name} {does}.")


def onward(state: StoryHammerState, tables: Tables) -> Procedure[None]:
    """After an ending, heal the living and ask what kind of story is next."""
    options = [Option("same", "Another adventure", words="what it is about", tags=("bold",))]
    options += [
        Option(OptionId("genre", each.value).value, f"Change to {each.value}", each.hint)
        for each in genres(tables)
        if each.value != fold(state.genre)
    ]
    same = Pick(choice="same")
    pick = yield from Ask(
        "adventure.next",
        Role.PLAYER,
        Pick,
        "What next? Type a premise if you have one.",
        lambda _: same,
        options={"choice": options},
        default=same,
        typed="same",
    )
    if pick.choice != "same":
        state.genre = OptionId.parse(pick.choice).name
    for override in state.passing:
        if override in rulings.in_force(state):
            yield from rulings.toggle(state, override)
    brief = sequel(state)
    state.troubles, state.endings = list(brief.avoid), list(brief.past)
    state.fallen = [*state.fallen, *state.story.fallen][-REMEMBERED:]
    if any((each.clot or each.fatigue) and not each.dead for each in state.party):
        yield from change("Weeks pass, and all Clot and Fatigue mend.")
    state.party = [Protagonist(sheet=each.sheet) for each in state.party if not each.dead]
    if all(each.name != state.lead for each in state.party):
        state.lead = state.party[0].name if state.party else ""
    state.adventure, state.begun, state.placed = None, False, False
    state.sprung, state.misses, state.reconsidered = [], 0, False
    yield from invent(state, tables, pick.text)
