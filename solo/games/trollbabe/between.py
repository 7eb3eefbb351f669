"""Between adventures: settling up, the offer of a larger Scale, and the next destination."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from random import Random

from solo.core import (
    Ask,
    Brief,
    Luck,
    Option,
    Panel,
    Pick,
    Procedure,
    Role,
    Wishes,
    change,
    choose,
    notice,
)
from solo.core.text import fold, listed
from solo.games.adventure import Adventure, bare
from solo.games.adventure.option_id import OptionId
from solo.games.trollbabe import companions, creation, hooks, moves, prep, relationships
from solo.games.trollbabe.character import Sheet
from solo.games.trollbabe.play import ASIDE, Play, agrees, which
from solo.games.trollbabe.scenario import SCALES, Scenario
from solo.games.trollbabe.state import Storyline, TrollbabeState

LONGEST_PLACE = 60
_REMEMBERED = 12
"""About how many adventures back the state keeps records. Older ones are only in memory."""
_OFFERED = 4
_TAKING_TURNS = (
    "The trollbabes take the lead in turn, scene by scene. /as NAME plays another at any time, as "
    "does a line that starts with her name and a colon. /challenge sets one against another."
)


def _title(storyline: Storyline) -> str:
    return storyline.adventure.scenario.title


def wrap_up(play: Play) -> Procedure[None]:
    """Record the Consequences and the dead, once every adventure in play has ended."""
    state = play.state
    state.phase, state.adventures = "between", state.adventures + 1
    luck = yield from Luck("echo")
    for storyline in state.tales:
        state.past.append(hooks.from_ending(_in_storyline(play, storyline), luck))
        yield from hooks.reveal_trail(_in_storyline(play, storyline), luck)
        standings = storyline.adventure.standings
        state.faces += standings
        state.buried += [name for name in standings if standings[name].status == "dead"]
        state.buried += storyline.adventure.fallen
    del state.past[:-_REMEMBERED], state.buried[: -2 * _REMEMBERED], state.faces[: -3 * _REMEMBERED]
    for sheet in state.living:
        for each in sheet.met:
            each.vetoed = False
        companions.leave_at_home(sheet, _of_hero(play, sheet.name).storyline.bonds)
        if sheet.incapacitated:
            sheet.incapacitated = False
            yield from change(f"{sheet.name} comes round when it is all over.")


def step(play: Play) -> Procedure[None]:
    """Offer one thing to do between adventures, or move on to the next."""
    state = play.state
    living = [sheet.name for sheet in state.living]
    sociable = [
        name
        for name in living
        if relationships.anything_to_do(_of_hero(play, name), state.sheet(name))
    ]
    options = [Option("on", "on to the next adventure", key="o")]
    options.append(Option("prep", "see what the GM had prepared", key="p", tags=ASIDE))
    if sociable:
        options.append(Option("bond", "relationships", key="r", command="bond", tags=ASIDE))
    if living:
        options.append(Option("number", "her number", key="n", command="number", tags=ASIDE))
    options.append(
        Option("thread", "a thread", key="t", command="thread", words="the thread", tags=ASIDE)
    )
    if 0 < len(living) < creation.MOST_TROLLBABES:
        options.append(Option("add", "add a trollbabe", key="a", tags=ASIDE))
    lonely = [name for name in sociable if _is_lonely(_of_hero(play, name), state.sheet(name))]
    pick = yield from Ask(
        "between",
        Role.PLAYER,
        Pick,
        "The adventure is over. Is there anything to settle before the next?",
        lambda _: Pick(choice="bond" if lonely == sociable != [] else "on"),
        options={"choice": options},
        default=Pick(choice="on"),
        topic="relationships" if lonely else "stakes",
    )
    match pick.choice:
        case "on":
            yield from _move_on(state)
        case "prep":
            for storyline in state.tales:
                yield from _show_prep(storyline)
        case "bond":
            name = yield from which("between.whose", "For whom?", sociable)
            yield from relationships.manage(_of_hero(play, name), state.sheet(name))
        case "number":
            name = yield from which("between.whose", "For whom?", living)
            yield from moves.shift_number(state.sheet(name))
        case "thread":
            yield from moves.thread(play, pick.text)
        case "add":
            yield from creation.draft(state, play.tables)


def _is_lonely(play: Play, sheet: Sheet) -> bool:
    """Tell whether she has no relationship and has tried for none, though she could."""
    return bool(relationships.candidates(play, sheet)) and not (play.storyline.bonds or sheet.ties)


def _in_storyline(play: Play, storyline: Storyline) -> Play:
    """Return a Play whose current storyline is this one."""
    seen = Play(play.state, play.tables)
    seen.storyline = storyline
    return seen


def _of_hero(play: Play, hero: str) -> Play:
    """Return a Play whose current storyline is the one that a trollbabe is in."""
    return _in_storyline(
        play,
        next(
            (storyline for storyline in play.state.tales if hero in storyline.heroes),
            play.storyline,
        ),
    )


def _show_prep(storyline: Storyline) -> Procedure[None]:
    handout = prep.handout(storyline.adventure.scenario)
    shown: list[Panel] = [*handout.people, *handout.sections[:1]]
    yield from notice(f"Behind {_title(storyline)}. The Stakes: {handout.stakes}", *shown)


def _move_on(state: TrollbabeState) -> Procedure[None]:
    if any(sheet.worn or sheet.shifted for sheet in state.living):
        text = "Start a new session? It heals her injuries and refreshes her re-rolls."
        if (yield from agrees("session.new", text, lambda _: True, role=Role.PLAYER)):
            yield from moves.new_session(state)
    if state.scale + 1 in SCALES:
        same, larger = SCALES[state.scale], SCALES[state.scale + 1]
        answer = yield from choose(
            "scale.raise",
            Role.PLAYER,
            "The GM offers to raise the Scale. One player's yes is enough, and it is for good.",
            [Option("keep", f"keep it {same}"), Option("raise", f"raise it to {larger}")],
            default="keep",
            oracle=lambda luck: luck.choice(["keep", "raise"]),
            topic="stakes",
        )
        if answer == "raise":
            state.scale += 1
            yield from change(f"The Scale is now {larger}.")
    # The dead are kept while someone can still draw on their people.
    remembered = {tie.name for sheet in state.living for tie in sheet.ties if tie.trollbabe}
    state.sheets = [sheet for sheet in state.sheets if not sheet.dead or sheet.name in remembered]
    state.phase, state.tales = "road", []


def brief(state: TrollbabeState, party: list[Sheet], place: str = "") -> Brief:
    """Make the brief for these trollbabes' next adventure."""
    unended = [storyline.adventure for storyline in state.tales if not storyline.adventure.ending]
    elsewhere = [name for adventure in unended for name in adventure.standings]
    return Brief(
        scale=state.scale,
        place=place,
        party=[sheet.character for sheet in party],
        past=[*state.threads, *map(str, state.past[-3:])],
        avoid=list(state.troubles),
        taken=[*state.names, *state.buried, *state.faces, *elsewhere],
    )


def set_out(play: Play, invent: Callable[[Brief], Procedure[Scenario]]) -> Procedure[None]:
    """Ask each player for a destination, and have the GM prepare an adventure at each."""
    state = play.state
    if state.ready:
        _begin(play, state.ready, state.living)
        state.ready = None
    elif state.wishes.premise or state.wishes.notes:
        _begin(
            play,
            (yield from invent(state.wishes.added_to(brief(state, state.living)))),
            state.living,
        )
    else:
        luck = yield from Luck("road")
        parties: dict[str, list[Sheet]] = {}
        for sheet in state.living:
            place = yield from _destination(play, sheet, list(parties), luck)
            place = next((known for known in parties if fold(known) == fold(place)), place)
            parties.setdefault(place, []).append(sheet)
        for place, party in parties.items():
            names = [sheet.name for sheet in party]
            along = listed([tie.name for sheet in party for tie in sheet.ties if tie.along])
            leaving = f"{listed(names)} {'set' if names[1:] else 'sets'} out for {place}"
            yield from change(f"{leaving}, with {along}." if along else f"{leaving}.")
            hook = hooks.pick(state, place, luck)
            wanted = replace(brief(state, party, place), past=[str(hook)] if hook else [])
            _begin(play, (yield from invent(state.wishes.added_to(wanted))), party)
            if hook:
                hooks.bring_in(_of_hero(play, names[0]), hook, luck)
    state.phase = "play"
    if len(state.living) > 1:
        if not state.adventures:
            yield from notice(_TAKING_TURNS)
        yield from moves.announce(state)


def _destination(play: Play, sheet: Sheet, chosen: list[str], luck: Random) -> Procedure[str]:
    gazetteer: dict[str, str] = {
        place["name"]: place["about"] for place in play.tables["gazetteer"]
    }
    trails = {place: f"a thread leads there: {text}" for text, place in play.state.trails.items()}
    hints = dict.fromkeys(chosen, "with the others")
    hints |= {place: hint for place, hint in trails.items() if place not in hints}
    away = [name for name in gazetteer if name not in (sheet.destination, *hints)]
    hints |= {name: gazetteer[name] for name in luck.sample(away, min(_OFFERED, len(away)))}
    if sheet.destination:
        hints.setdefault(sheet.destination, "stay where she is")
    options = [Option(OptionId("to", name).value, name, hint) for name, hint in hints.items()]
    first = Pick(choice=options[0].value)

    def check(pick: Pick) -> str | None:
        if pick.choice == "own" and not (fold(pick.text) and len(pick.text) <= LONGEST_PLACE):
            return f"Name a place, in at most {LONGEST_PLACE} characters."
        return None

    pick = yield from Ask(
        "road.destination",
        Role.PLAYER,
        Pick,
        f"Where is {sheet.name} going? Pick a place, or type any other.",
        lambda luck: Pick(choice=luck.choice(options[:2]).value),
        options={"choice": [*options, Option("own", "elsewhere", listed=False, words="where")]},
        default=first,
        typed="own",
        check=check,
        who=sheet.name,
        topic="destination",
    )
    if pick.choice != "own":
        return OptionId.parse(pick.choice).name
    typed = bare(" ".join(pick.text.split()))
    spellings = {fold(name.removeprefix("the ")): name for name in gazetteer}
    return spellings.get(fold(typed.lower().removeprefix("the ")), typed)


def sympathy(brief: Brief) -> str:
    """Return the people, troll or human, with whom she has fewer relationships. Empty if tied."""
    ties = Counter(
        tie.people
        for her in brief.party
        for tie in getattr(her, "relationships", ())
        if not tie.trollbabe
    )
    if ties["troll"] == ties["human"]:
        return ""
    return "troll" if ties["troll"] < ties["human"] else "human"


def _begin(play: Play, scenario: Scenario, party: list[Sheet]) -> None:
    state, names = play.state, [sheet.name for sheet in party]
    state.tales.append(Storyline(adventure=Adventure[Scenario].of(scenario), heroes=names))
    state.scale, state.wishes = max(state.scale, scenario.scale), Wishes()
    if scenario.trouble:
        state.troubles = [*state.troubles, scenario.trouble][-3 * _REMEMBERED :]
    hers = _of_hero(play, names[0])
    for sheet in party:
        sheet.met, sheet.destination = [], scenario.setting
        sheet.knows = [name for name in dict.fromkeys(sheet.knows + names) if name != sheet.name]
        for tie in sheet.ties:
            # A prepared person who happens to share a name stays the GM's.
            if tie.along and fold(tie.name) not in map(fold, hers.adventure.standings):
                companions.take_on(hers, sheet, tie)
