"""The Big Big Picture's implementation of `Rules`."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from pydantic import BaseModel, JsonValue

from solo.core import Brief, Event, Handout, Newcomer, Problem, Procedure, SoloError, View, Wishes
from solo.core.text import fold, listed
from solo.games.adventure import bring
from solo.games.adventure.authoring.editing import EditableRules
from solo.games.adventure.authoring.redo import redo
from solo.games.bigpicture import check, handout, play, prep, sheets
from solo.games.bigpicture.being import Being
from solo.games.bigpicture.degrees import DICE, Degree, Verdict, odds, success
from solo.games.bigpicture.referee import Referee
from solo.games.bigpicture.scenario import Scenario
from solo.games.bigpicture.state import BigPictureState

_WIDEST_MODIFIER = 20


class BigPicture(EditableRules[BigPictureState, Scenario]):
    """Small beings in a strange little world, with a Hunt to keep them fed."""

    id = "bigpicture"
    title = "The Big Big Picture"
    credit = "A game by Dave Van Domelen, with Jeremy York, after Larry Marder's Beanworld."
    blurb = "Be a small being in a strange little world: hunt, invent, sing and Break Out."
    state_type = BigPictureState
    state_version = 2
    scenario_type = Scenario
    character_type = Being
    odds_flags: ClassVar[Mapping[str, str]] = {
        "degree": "simple, difficult, tasking or limit. Default: simple.",
        "modifier": "The sum of the bonuses and penalties, such as -3. Default: 0.",
        "dice": "2d8 or 3d6-1. Default: 2d8.",
    }

    def start(self, scenario: Scenario | None, party: Sequence[BaseModel] = ()) -> BigPictureState:
        beings = [Being.model_validate(being.model_dump()) for being in party]
        names = [fold(being.name) for being in beings]
        others = [*(p.name for p in scenario.people), scenario.world.hero] if scenario else []
        for number, being in enumerate(beings):
            if names[number] in [*names[:number], *map(fold, others)]:
                raise SoloError(f"There would be two called {being.name}. Rename one of them.")
        state = BigPictureState(party=beings, acting=beings[0].name if beings else "")
        if scenario:
            play.open_adventure(state, scenario)
        return state

    def wish(self, state: BigPictureState, wishes: Wishes) -> None:
        state.wishes = wishes

    def next(self, state: BigPictureState) -> Procedure[None]:
        return play.step(Referee(state, self.tables))

    def migrate(self, state: dict[str, Any], version: int) -> dict[str, Any]:
        if version < 2 and (fight := state.get("fight")):
            fight["version_1"] = True
            if fight["target"] in fight["out"]:
                fight["target"] = ""
        return state

    def view(self, state: BigPictureState) -> View:
        if state.adventure is None:
            return View(self.title, [being.name for being in state.party])
        return sheets.view(Referee(state, self.tables))

    def bring(self, state: BigPictureState, newcomers: Sequence[Newcomer]) -> list[Event]:
        return bring(state.adventure if state.introduced else None, state.waiting, newcomers)

    def secrets(self, state: BigPictureState) -> Sequence[str]:
        if not (state.adventure and state.community):
            return []
        mystery = state.adventure.scenario.world.mystery
        hidden = state.adventure.secrets()
        if mystery is None:
            return hidden
        others = [truth for truth in hidden if truth != mystery.truth]
        return others if Referee(state, self.tables).knows_mystery else [*others, mystery.truth]

    def scenario(self, state: BigPictureState) -> Scenario | None:
        return state.adventure.scenario if state.adventure else None

    def party(self, state: BigPictureState) -> Sequence[BaseModel]:
        return state.party

    def prep(self, brief: Brief) -> Procedure[Scenario]:
        return prep.prep(self.tables, brief)

    def redo(self, scenario: Scenario, part: str, wish: str = "") -> Procedure[Scenario]:
        return redo(prep.tables_for(self.tables, scenario.world), scenario, part, wish)

    def sequel(self, state: BigPictureState) -> Brief:
        return play.brief(state)

    def problems(self, scenario: Scenario) -> Sequence[Problem]:
        return check.problems(scenario)

    def handout(self, scenario: Scenario) -> Handout:
        return handout.handout(scenario)

    def odds(self, flags: Mapping[str, str]) -> dict[str, JsonValue]:
        if unknown := [f"--{flag}" for flag in flags if flag not in self.odds_flags]:
            raise SoloError(f"The Big Big Picture's odds take no {listed(unknown, 'or')}.")
        if (degree := flags.get("degree", "simple").strip().lower()) not in list(Degree):
            raise SoloError(f"--degree takes {listed(list(Degree), 'or')}.")
        if (dice := flags.get("dice", "2d8").strip().lower()) not in DICE:
            raise SoloError("--dice takes 2d8 or 3d6-1.")
        chances = odds(Degree(degree), _modifier(flags), dice)
        return {
            "success": str(success(chances)),
            "failure": str(chances[Verdict.FAILURE]),
            "whoops": str(chances[Verdict.WHOOPS]),
        }


def _modifier(flags: Mapping[str, str]) -> int:
    try:
        if abs(modifier := int(flags.get("modifier", "0"))) <= _WIDEST_MODIFIER:
            return modifier
    except ValueError:
        pass
    raise SoloError(
        f"Give --modifier as a whole number from -{_WIDEST_MODIFIER} to {_WIDEST_MODIFIER}."
    )
