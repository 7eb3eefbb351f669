"""What a long campaign must not run out of, or pile up."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solo.campaign import Campaign
from solo.cli.games import GAMES, rules_for
from solo.core import Brief, drive
from solo.store import Rest, StoredStep
from solo.store.delta import Base
from tests.toy import ferry

pieces = st.lists(st.sampled_from([',"', "a", "佐", "}", '"', "\\", "1"]), max_size=30).map("".join)


@settings(derandomize=True, database=None, deadline=None)
@given(pieces, pieces)
def test_any_state_comes_back_from_its_difference_to_any_other(old, new):
    assert Base(old.encode()).unpack(Base(old.encode()).pack(new.encode())) == new.encode()


def test_a_small_change_to_a_large_state_takes_little_room(tmp_path):
    luck = Random(0)
    state = {f"friend {n}": luck.randbytes(40).hex() for n in range(1000)}
    with Campaign.create(tmp_path / "a.solo", ferry()) as campaign:
        history, stored = campaign.history, {}
        with history.writing():
            for turn in range(100):
                rest = Rest(json.dumps(state | {"friend 500": turn}, separators=",:").encode(), 1)
                history.append(StoredStep(), [], rest)
                stored[history.head.rest] = rest
        assert all(history.rest(id) == rest for id, rest in stored.items())
        assert campaign.file.value("SELECT sum(length(state)) FROM rests") < len(rest.state)


@pytest.mark.parametrize("game", GAMES)
def test_an_adventure_can_be_prepared_when_every_listed_name_is_taken(game):
    rules = rules_for(game)
    groups = rules.tables["names"].values()
    taken = [name for group in groups for names in group.values() for name in names]
    scenario, _ = drive(rules.prep(Brief(taken=taken)), Random(1))
    assert not rules.problems(scenario)
    assert not {person.name for person in scenario.people} & set(taken)
