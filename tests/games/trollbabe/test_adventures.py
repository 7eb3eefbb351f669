"""Whole adventures, played by bots."""

from random import Random
from statistics import mean

import pytest

from solo.core import Brief, drive
from solo.core.text import mentions
from tests.games.trollbabe.bots import RULES, play
from tests.games.trollbabe.scene import RETTA


@pytest.fixture(scope="module")
def adventures():
    return [play(RULES.start(None), Random(seed))[0] for seed in range(60)]


def endings(adventures):
    return [event.data for events in adventures for event in events if event.kind == "ending"]


def test_an_adventure_typically_takes_four_to_eight_scenes(adventures):
    assert mean(4 <= ending["scenes"] <= 8 for ending in endings(adventures)) >= 0.85


def test_the_gm_declares_about_a_third_of_the_conflicts(adventures):
    declared = sum(ending["declared_by_gm"] for ending in endings(adventures))
    assert 0.23 <= declared / sum(ending["conflicts"] for ending in endings(adventures)) <= 0.43


def test_she_sometimes_loses(adventures):
    lost = sum(
        " fails to " in e.text for events in adventures for e in events if e.kind == "change"
    )
    assert 0.05 <= lost / sum(ending["conflicts"] for ending in endings(adventures)) <= 0.4


def test_the_oracle_leaves_no_slot_unfilled(adventures):
    assert not [e.text for events in adventures for e in events if "{" in e.text or "$" in e.text]


def test_someone_who_died_never_acts_again():
    deaths = 0
    for seed in range(25):
        state, dead = RULES.start(None, [RETTA]), set()

        def killer(ask, state=state, dead=dead):
            adventure = state.tales[0].adventure if state.tales else None
            if adventure and ask.id in (
                "turn.reply",
                "pressure.act",
                "scene.frame",
                "conflict.fair",
            ):
                dead |= {n for n, s in adventure.standings.items() if s.status == "dead"}
                opponent = adventure.conflict.opponent if adventure.conflict else ""
                assert not dead & {*adventure.present, ask.bounds.speaker, opponent}
            if ask.id == "turn" and adventure.present and not (dead or adventure.scene.conflicts):
                return {"choice": "way:fighting", "text": f"kill {adventure.present[0]}"}
            return (
                {"choice": f"{adventure.present[0]} dies"} if ask.id == "conflict.grave" else None
            )

        events, _ = play(state, Random(seed), killer)
        deaths += len(dead)
        for name in dead:
            at = next(n for n, event in enumerate(events) if event.text == f"{name} dies.")
            deeds = [
                e.text for e in events[at + 1 :] if e.text.startswith(("Meanwhile", "With no"))
            ]
            assert not mentions(" ".join(deeds), [name])
    assert deaths >= 10


def backing(name, luck):
    """A bot that takes every Goal on someone's side, and otherwise only talks."""

    def answer(ask):
        options = ask.options.get("choice", ())
        mine = [option for option in options if f"side:{name}" in option.tags]
        if not mine and ask.id == "turn":
            mine = [luck.choice([o for o in options if o.value.startswith(("talk:", "wait"))])]
        return {"choice": mine[0].value} if mine else None

    return answer


@pytest.mark.parametrize("seed", range(6))
def test_bots_that_back_opposite_people_get_opposite_endings(seed):
    scenario, luck = drive(RULES.prep(Brief()), Random(seed))[0], Random(seed)
    for consequence in scenario.consequences:
        state = RULES.start(scenario.model_copy(deep=True), [RETTA])
        bot = backing(consequence.wanted_by[0], luck)
        play(state, luck, bot, throw=lambda chance: chance.winning[:1])
        assert state.tales[0].adventure.ending == consequence.text
