"""Trollbabe's implementation of `Rules`: which procedure comes next, and what the player sees."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from pydantic import BaseModel, JsonValue

from solo.core import (
    Brief,
    ContentError,
    Entry,
    Event,
    Figure,
    Handout,
    Newcomer,
    Panel,
    Problem,
    Procedure,
    View,
    Wishes,
)
from solo.core.text import fold
from solo.games.adventure import bring, cast, direct, now, premise, with_world
from solo.games.adventure.authoring.editing import EditableRules
from solo.games.adventure.authoring.redo import redo
from solo.games.trollbabe import between, companions, creation, fate, moves, odds, panels, prep
from solo.games.trollbabe.character import Character, Sheet
from solo.games.trollbabe.conflict import conflict
from solo.games.trollbabe.fair_and_clear import open_bout
from solo.games.trollbabe.play import Play
from solo.games.trollbabe.scenario import SCALES, Scenario
from solo.games.trollbabe.state import TrollbabeState


class Trollbabe(EditableRules[TrollbabeState, Scenario]):
    """The rules of the 2002 edition."""

    id = "trollbabe"
    title = "Trollbabe"
    credit = "Trollbabe is by Ron Edwards (Adept Press, 2002)."
    blurb = "A horned woman, neither troll nor human, walks into other people's quarrels."
    state_type = TrollbabeState
    scenario_type = Scenario
    character_type = Character
    odds_flags = odds.FLAGS

    def start(self, scenario: Scenario | None, party: Sequence[BaseModel] = ()) -> TrollbabeState:
        sheets = [Sheet(character=Character.model_validate(her.model_dump())) for her in party]
        names = [fold(sheet.name) for sheet in sheets]
        ties = [fold(tie.name) for sheet in sheets for tie in sheet.ties if not tie.trollbabe]
        if len(set(names)) < len(names):
            raise ContentError("Two of these trollbabes have the same name.")
        if len(set(ties)) < len(ties):
            raise ContentError("Someone can have a relationship with only one trollbabe at a time.")
        return TrollbabeState(
            sheets=sheets, ready=scenario, scale=scenario.scale if scenario else 1
        )

    def wish(self, state: TrollbabeState, wishes: Wishes) -> None:
        state.wishes = wishes

    def next(self, state: TrollbabeState) -> Procedure[None]:
        play = Play(state, self.tables)
        if state.draft or (state.phase == "road" and not state.living):
            return creation.make(state, self.tables)
        if state.phase == "road":
            return between.set_out(play, self.prep)
        if state.phase == "between":
            return between.step(play)
        return _beat(play)

    def view(self, state: TrollbabeState) -> View:
        storyline = state.tales[0] if state.tales else None
        playing = (
            (storyline.heroes or storyline.adventure.fallen)
            if storyline and state.phase == "play"
            else []
        )
        heroes = [state.sheet(name) for name in playing] or state.living
        sheets = [
            panel
            for sheet in [*heroes, *(each for each in state.living if each not in heroes)]
            for panel in panels.whole_sheet(sheet, among_others=len(state.living) > 1)
        ]
        facts = {"Scale": SCALES[state.scale], "Session": str(state.session)}
        sheets.append(Panel.of_values("Campaign", facts))
        if state.threads:
            threads = tuple(Entry(label=t, value=state.trails.get(t, "")) for t in state.threads)
            sheets.append(Panel(kind="list", title="Threads", entries=threads))
        names = [sheet.name for sheet in heroes]
        first = storyline.portraits if storyline else {}
        portraits = [
            first.get(s.name) or s.character.portrait() for s in state.sheets if s in heroes
        ]
        hurt = [f"{sheet.name} is {sheet.condition}." for sheet in heroes if sheet.hurt]
        if storyline is None:
            return View(self.title, names, sheets, _cast([], heroes), " ".join(portraits))
        adventure = storyline.adventure
        you = [f'"You" is {names[0]}.'] if len(names) > 1 else []
        view = View(
            title=adventure.scenario.title,
            protagonists=names,
            sheets=sheets,
            cast=_cast(cast(adventure), heroes),
            premise=" ".join([*portraits, premise(adventure)]),
            now=" ".join([*you, now(adventure, names), *hurt]).strip(),
        )
        return with_world(view, adventure)

    def bring(self, state: TrollbabeState, newcomers: Sequence[Newcomer]) -> list[Event]:
        adventure = state.tales[0].adventure if state.phase == "play" else None
        return bring(adventure, state.waiting, newcomers)

    def secrets(self, state: TrollbabeState) -> Sequence[str]:
        open_ = [storyline for storyline in state.tales if state.phase != "between"]
        return [secret for storyline in open_ for secret in storyline.adventure.secrets()]

    def scenario(self, state: TrollbabeState) -> Scenario | None:
        return state.tales[0].adventure.scenario if state.tales else state.ready

    def party(self, state: TrollbabeState) -> Sequence[BaseModel]:
        return [sheet.character for sheet in state.living]

    def prep(self, brief: Brief) -> Procedure[Scenario]:
        return prep.prep(self.tables, brief, between.sympathy(brief))

    def redo(self, scenario: Scenario, part: str, wish: str = "") -> Procedure[Scenario]:
        return redo(self.tables, scenario, part, wish)

    def sequel(self, state: TrollbabeState) -> Brief:
        return between.brief(state, state.living)

    def problems(self, scenario: Scenario) -> Sequence[Problem]:
        return prep.problems(scenario)

    def handout(self, scenario: Scenario) -> Handout:
        return prep.handout(scenario)

    def odds(self, flags: Mapping[str, str]) -> dict[str, JsonValue]:
        return odds.from_flags(flags)


def _cast(met: list[Figure], heroes: list[Sheet]) -> list[Figure]:
    """List the people whom she has met here, and her relationships wherever they are."""
    figures = {figure.name: figure for figure in met}
    for sheet in heroes:
        for tie in sheet.ties:
            bond = f"{sheet.name}'s {tie.kind}"
            if tie.trollbabe:
                continue
            if figure := figures.get(tie.name):
                standing = ", ".join(filter(None, [bond, figure.standing]))
                figures[tie.name] = replace(figure, standing=standing)
            else:
                figures[tie.name] = Figure(tie.name, tie.about, standing=bond)
    return list(figures.values())


def _beat(play: Play) -> Procedure[None]:
    """Play one step of the current storyline. When its scene closes, the next one takes over."""
    state, storyline, adventure = play.state, play.storyline, play.adventure
    scene, lead = adventure.scene, storyline.heroes[:1]
    down = [sheet for sheet in map(state.sheet, storyline.heroes) if sheet.incapacitated]
    if adventure.conflict and storyline.bout is None:
        open_bout(play)
    if storyline.bout:
        yield from conflict(play)
    elif down and scene:
        yield from fate.wake(play, down[0])
    else:
        director = play.director(storyline.heroes[0])
        own = moves.options(play) if scene else []
        on_move, on_lead = partial(moves.make, play), partial(moves.pass_to, play)
        typed_moves = moves.typed_moves(play)
        yield from direct(
            replace(director, moves=own, on_move=on_move, typed_moves=typed_moves, on_lead=on_lead)
        )
    yield from companions.keep_track(play)
    if all(each.adventure.ending for each in state.tales):
        yield from between.wrap_up(play)
    elif scene and adventure.scene is None and len(state.living) + len(state.tales) > 2:
        if not any(state.sheet(name).incapacitated for name in storyline.heroes):
            storyline.heroes = [*storyline.heroes[1:], *storyline.heroes[:1]]
        state.tales = sorted(
            [*state.tales[1:], storyline], key=lambda each: bool(each.adventure.ending)
        )
        if state.tales[0].heroes[:1] != lead:
            yield from moves.announce(state)
    elif storyline.heroes and lead and state.sheet(lead[0]).dead:
        yield from moves.announce(state)
