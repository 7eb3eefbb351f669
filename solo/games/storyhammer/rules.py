"""StoryHammer's implementation of `Rules`, with its order of play and its own moves."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, ClassVar

from pydantic import BaseModel, JsonValue

from solo.core import (
    Brief,
    Event,
    Handout,
    Move,
    Newcomer,
    Option,
    Problem,
    Procedure,
    SoloError,
    View,
    Wishes,
    notice,
)
from solo.core.text import fold
from solo.games.adventure import Adventure, Director, Way, bring, close, direct, move_on
from solo.games.adventure.authoring.editing import EditableRules
from solo.games.adventure.authoring.redo import redo
from solo.games.storyhammer import (
    action,
    between,
    cards,
    narrator,
    party,
    prep,
    rulings,
    view,
    zones,
)
from solo.games.storyhammer.cards import Draw, Grade
from solo.games.storyhammer.character import (
    ABILITIES,
    LARGEST_PARTY,
    Ability,
    Character,
    Protagonist,
)
from solo.games.storyhammer.scenario import Override, Scenario
from solo.games.storyhammer.state import StoryHammerState

WAYS = [
    Way(
        ability.value,
        ability.title(),
        use,
        command=ability.value,
        violent=ability in (Ability.LABOR, Ability.OPERATE),
        personal=ability in (Ability.COMMUNICATE, Ability.LABOR),
        spoken=ability is Ability.COMMUNICATE,
    )
    for ability, use in ABILITIES.items()
]


def _move(command: str, label: str, words: str = "") -> Option:
    return Option(command, label, command=command, listed=False, words=words, tags=("aside",))


MOVES = [
    _move("lead", "pass the lead to another protagonist", "who"),
    _move("zones", "place the party in zones"),
    _move("rest", "sleep off Fatigue, and lose time"),
    _move("join", "add a protagonist"),
    _move("call", "have the Narrator call for a draw now"),
    _move("ruling", "ask the Narrator to change a rule", "a rule of your own"),
    _move("ratings", "the Narrator's earlier ratings"),
]


class StoryHammer(EditableRules[StoryHammerState, Scenario]):
    """A party of protagonists, a Narrator who rates what they try, and a pack of cards."""

    id = "storyhammer"
    title = "StoryHammer"
    credit = "StoryHammer is published by Cryptiquest."
    blurb = "Any genre, a party of your own, and a pack of cards in which every miss earns a Perk."
    state_type = StoryHammerState
    state_version = 2
    scenario_type = Scenario
    character_type = Character
    odds_flags: ClassVar[Mapping[str, str]] = {
        "cards": "The ability score, 1 to 5.",
        "target": "The final target, after the factor and the trait.",
    }

    def start(self, scenario: Scenario | None, party: Sequence[BaseModel] = ()) -> StoryHammerState:
        sheets = [Character.model_validate(each) for each in party]
        if len(sheets) > LARGEST_PARTY:
            raise SoloError(f"A party has {LARGEST_PARTY} protagonists at most.")
        taken = [fold(person.name) for person in scenario.people] if scenario else []
        for sheet in sheets:
            if fold(sheet.name) in taken:
                raise SoloError(f"Two people in this story are called {sheet.name}. Rename one.")
            taken.append(fold(sheet.name))
        return StoryHammerState(
            party=[Protagonist(sheet=sheet) for sheet in sheets],
            lead=sheets[0].name if sheets else "",
            genre=scenario.genre if scenario else "",
            adventure=Adventure[Scenario].of(scenario) if scenario else None,
        )

    def wish(self, state: StoryHammerState, wishes: Wishes) -> None:
        state.wishes = wishes

    def next(self, state: StoryHammerState) -> Procedure[None]:
        # With a premise the adventure comes first, so that its ready party can suit it.
        if not (state.party or state.wishes.premise or state.wishes.notes):
            return party.gather(state, self.tables)
        if state.adventure is None:
            return between.invent(state, self.tables)
        if state.adventure.ending:
            return between.onward(state, self.tables)
        if not state.begun:
            return between.begin(state, self.tables)
        return self._play(state)

    def migrate(self, state: dict[str, Any], version: int) -> dict[str, Any]:
        if version < 2:
            # Success at a price was the rule, and a campaign keeps the rules that it began with.
            state["overrides"].append(Override.AT_A_PRICE.value)
        return state

    def keep_old_rules(self, state: StoryHammerState, version: int) -> StoryHammerState:
        if version < 2:
            state.overrides.append(Override.AT_A_PRICE)
        return state

    def _play(self, state: StoryHammerState) -> Procedure[None]:
        story = state.story
        state.aimed &= story.conflict is not None
        if story.scene is None:
            yield from between.travel(state)
        if state.able and not state.hero.able:
            yield from party.take_lead(state, state.able[0].name)

        def on_move(move: Move) -> Procedure[None]:
            return self._move(state, director, move)

        tired = any(each.fatigue or each.clot for each in state.party if not each.dead)
        director = Director(
            story,
            self.tables,
            state.lead,
            WAYS,
            MOVES,
            on_move,
            typed_moves=[Option("rest", "resting", "sleeps or camps, to recover")] * tired,
            party=[each.name for each in state.able],
            on_lead=partial(party.take_lead, state),
            inventory=partial(party.inventory, state),
            waiting=state.waiting,
        )
        hazard = zones.threat(state)
        if all(each.dead for each in state.party):
            yield from move_on(director)
        elif not state.able:
            yield from close(director)
        elif story.conflict:
            yield from action.attempt(state, director)
        elif hazard and not state.placed:
            yield from zones.warn(state, hazard)
        elif hazard and director.scene.turns:
            yield from zones.spring(state, director, hazard)
        else:
            yield from direct(director)

    def _move(self, state: StoryHammerState, director: Director, move: Move) -> Procedure[None]:
        match move.choice:
            case "lead":
                yield from party.choose_lead(state, move.text)
            case "zones":
                yield from zones.place(state)
            case "rest":
                yield from between.rest(state, director)
            case "join":
                yield from party.join(state, self.tables)
            case "ruling":
                yield from rulings.petition(state, self.tables, move.text)
            case "call":
                yield from narrator.call_for_a_draw(state, director)
            case _ if state.precedents:
                yield from notice("What the Narrator has rated so far.", view.ratings(state))
            case _:
                yield from notice("The Narrator has rated nothing yet.")

    def view(self, state: StoryHammerState) -> View:
        return view.view(state, self.tables)

    def bring(self, state: StoryHammerState, newcomers: Sequence[Newcomer]) -> list[Event]:
        return bring(state.adventure if state.begun else None, state.waiting, newcomers)

    def secrets(self, state: StoryHammerState) -> Sequence[str]:
        return state.adventure.secrets() if state.adventure else []

    def scenario(self, state: StoryHammerState) -> Scenario | None:
        return state.adventure.scenario if state.adventure else None

    def party(self, state: StoryHammerState) -> Sequence[Character]:
        return [each.sheet for each in state.party if not each.dead]

    def prep(self, brief: Brief) -> Procedure[Scenario]:
        return prep.prep(self.tables, brief)

    def redo(self, scenario: Scenario, part: str, wish: str = "") -> Procedure[Scenario]:
        return redo(self.tables, scenario, part, wish)

    def sequel(self, state: StoryHammerState) -> Brief:
        return between.sequel(state)

    def problems(self, scenario: Scenario) -> Sequence[Problem]:
        return prep.problems(scenario)

    def handout(self, scenario: Scenario) -> Handout:
        return prep.handout(scenario)

    def odds(self, flags: Mapping[str, str]) -> dict[str, JsonValue]:
        terms = Draw(_flag(flags, "cards", 1, 5), _flag(flags, "target", -3, 20), graded=True)
        found = cards.odds(terms)
        return {
            "success": str(found[Grade.SUCCESS]),
            "one_short": str(found[Grade.NEAR]),
            "two_short": str(found[Grade.SLIM]),
            "failure": str(found[Grade.FAILURE]),
        }


def _flag(flags: Mapping[str, str], name: str, least: int, most: int) -> int:
    known = {str(number): number for number in range(least, most + 1)}
    if (number := known.get(flags.get(name, "").strip())) is None:
        raise SoloError(f"Give --{name} as a whole number from {least} to {most}.")
    return number
