"""What every game must do. Registering a game enrols it; SOLO_EXAMPLES=50 searches harder."""

import json
import os
from dataclasses import asdict
from random import Random

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from solo import content
from solo.campaign import Campaign
from solo.cli.games import GAMES, rules_for
from solo.core import Ending, Role, Seat, SoloError, StaleAnswerError, WrongRoleError
from solo.seats.conversation import messages
from solo.seats.prompts import Prompts
from solo.table.commands import table_commands
from solo.table.lines import read_command, read_line, write_line
from tests.playing import ORACLE, Watched, reopened, text_of, wander
from tests.toy import ferry

searched = settings(
    max_examples=int(os.environ.get("SOLO_EXAMPLES", "3")),
    derandomize=True,
    deadline=None,
    database=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)
seeds = given(seed=st.integers(0, 10**6))


@pytest.fixture(params=[*GAMES, "ferry"], scope="module")
def rules(request):
    return ferry() if request.param == "ferry" else rules_for(request.param)


def start(rules, seed, gm=ORACLE, path=None):
    """A new campaign: on an even seed the GM invents the adventure, on an odd one it is ready."""
    ready = [each.path for each in content.built_in() if each.game == rules.id]
    scenario = None
    if ready and seed % 2:
        scenario = content.read_scenario(ready[seed // 2 % len(ready)], rules)
    return Watched(Campaign.create(path, rules, seed=seed, scenario=scenario), gm)


def screen(table):
    return table.advance(), table.view(), table.history(limit=5), table.campaign.state


@searched
@seeds
@pytest.mark.parametrize("gm", [ORACLE, None], ids=["oracle", "human"])
def test_legal_play_never_sticks(rules, gm, seed):
    table, luck = start(rules, seed, gm), Random(seed)
    positions = set()
    for _ in range(120):
        positions.add(table.advance().position)
        wander(table, luck)
    assert len(positions) == 120


@searched
@seeds
def test_only_the_role_that_is_asked_may_answer_and_only_now(rules, seed):
    table, luck = start(rules, seed, gm=None), Random(seed)
    earlier = "none"
    for _ in range(40):
        question = table.advance()
        for role in set(Role) - {question.role}:
            with pytest.raises(WrongRoleError):
                table.answer(question.suggested, role=role)
        with pytest.raises(StaleAnswerError):
            table.answer(question.suggested, earlier)
        assert table.advance() == question
        earlier = question.position
        wander(table, luck)


@searched
@seeds
def test_reopening_at_any_step_gives_the_same_screen(rules, seed):
    table, luck = start(rules, seed, gm=None), Random(seed)
    table.campaign.roll_own_dice(seed % 3 == 1)
    for _ in range(80):
        wander(table, luck, wildness=0.25)
        assert screen(table) == screen(reopened(table))


@searched
@seeds
def test_undo_returns_to_the_same_screen_and_the_same_answer_to_the_same_story(rules, seed):
    table, luck = start(rules, seed), Random(seed)
    for _ in range(30):
        question, view = table.advance(), table.view()
        values = wander(table, luck, wildness=0.25)
        table.advance()
        story = table.story()
        table.say("/undo")
        assert (table.advance(), table.view()) == (question, view)
        table.answer(values)
        table.advance()
        assert table.story() == story


@searched
@seeds
def test_the_same_seed_and_answers_give_the_same_story(rules, seed):
    first, luck = start(rules, seed), Random(seed)
    answers = [wander(first, luck, wildness=0.25) for _ in range(40)]
    second = start(rules, seed)
    for values in answers:
        second.play("/sheet", "/suggest")
        second.answer(values)
    assert screen(second) == screen(first)
    assert second.story() == first.story()


@searched
@seeds
def test_every_ask_is_well_made(rules, seed):
    table, luck, prompts = start(rules, seed, gm=None), Random(seed), Prompts()
    for _ in range(120):
        question, ask = table.advance(), table.campaign.ask
        ask.accept(ask.oracle(Random(luck.random())))
        if ask.default is not None:
            ask.accept(ask.default)
        assert ask.text
        assert not ask.topic or ask.topic in rules.topics
        closed = all(f.kind in ("one_of", "some_of", "yes_no") for f in question.fields)
        assert not ask.secrets or (ask.role == Role.GM and (ask.prep or closed)), ask.id
        for field in question.fields:
            for names in zip(*((o.value, o.key, o.command) for o in field.options), strict=True):
                assert len(set(filter(None, names))) == len(list(filter(None, names))), ask.id
            assert not {option.command for option in field.options} & set(table_commands())
        if ask.role == Role.GM and rules.id in GAMES:
            assert prompts.question(ask, table.campaign.situation()).strip(), ask.id
        line = write_line(question, question.suggested)
        name, _, words = line[1:].partition(" ")
        typed = (
            read_command(question, name, words) if line[:1] == "/" else read_line(question, line)
        )
        assert ask.accept(typed) == ask.accept(question.suggested), ask.id
        wander(table, luck, wildness=0.3)


class Listening(Seat):
    """The oracle, keeping what a model in its place would have been shown for prose."""

    def __init__(self):
        self.prompts, self.seen = Prompts(), []

    def answer(self, ask, situation):
        if not ask.prep and any(field.kind in ("text", "texts") for field in ask.fields()):
            shown = repr((ask.text, ask.facts, ask.options, situation.view))
            if situation.game in GAMES:
                shown += repr(messages(self.prompts, ask, situation))
            self.seen.append((ask.id, shown, list(situation.hidden)))
        return ORACLE.answer(ask, situation)


def gist(text):
    return "".join(filter(str.isalnum, text.casefold()))


@searched
@seeds
def test_no_unrevealed_secret_reaches_the_player_or_a_prompt_for_prose(rules, seed):
    gm = Listening()
    table, luck = start(rules, seed, gm), Random(seed)
    for turn in range(40):
        question = table.advance()
        if turn % 8 == 7:
            table.play("/sheet", "/cast", "/recap", "/remember", "/moves", "/odds")
        shown = json.dumps(
            [asdict(question), asdict(table.view())], default=repr, ensure_ascii=False
        )
        shown = gist(shown + "".join(text_of(e) + repr((e.notes, e.data)) for e in table.shown))
        for secret in rules.secrets(table.campaign.state):
            assert gist(secret) not in shown, (question.id, secret)
        table.shown.clear()
        wander(table, luck, wildness=0.2)
        if any(event.kind == "ending" for event in table.history(limit=10)):
            break
    for id, prompt, hidden in gm.seen:
        assert not [secret for secret in hidden if gist(secret) in gist(prompt)], id
    assert gm.seen


@searched
@seeds
def test_always_taking_the_suggestion_ends_an_adventure_and_then_another(rules, seed):
    table = start(rules, seed)
    for adventure in (1, 2):
        for _ in range(500):
            table.answer(table.advance().suggested)
            endings = [event for event in table.shown if event.kind == "ending"]
            if len(endings) == adventure:
                break
        assert len(endings) == adventure
        assert Ending.model_validate(endings[-1].data).ending


def test_an_adventure_and_its_party_can_be_kept_in_files_and_played_again(rules, tmp_path):
    table = start(rules, 2, path=tmp_path / "first.solo")
    while not table.advance().free_text:
        table.answer(table.question.suggested)
    table.close()
    with Campaign.open(tmp_path / "first.solo", lambda _: rules) as campaign:
        scenario, party = rules.scenario(campaign.state), list(rules.party(campaign.state))
    content.write_scenario(tmp_path / "scenario.yaml", scenario, rules)
    content.write_character(tmp_path / "hero.yaml", party[0], rules)
    assert content.read_scenario(tmp_path / "scenario.yaml", rules) == scenario
    assert content.read_characters([tmp_path / "hero.yaml"], rules) == party[:1]
    again = Watched(Campaign.create(None, rules, seed=3, scenario=scenario, party=party[:1]))
    while not again.advance().free_text:
        again.answer(again.question.suggested)
    assert again.view().protagonists[0] == table.view().protagonists[0]


def test_what_was_prepared_is_behind_a_warning_until_the_ending(rules):
    table = start(rules, 4)
    while not table.advance().free_text:
        table.answer(table.question.suggested)
    stakes = rules.handout(rules.scenario(table.campaign.state)).stakes
    assert table.play("/prepared").startswith("Spoilers")
    while not any(event.kind == "ending" for event in table.shown):
        table.answer(table.question.suggested)
        table.advance()
    assert stakes in table.play("/prepared")


def test_a_bad_flag_for_odds_is_a_clear_error(rules):
    for flag in rules.odds_flags:
        with pytest.raises(SoloError):
            rules.odds(dict.fromkeys(rules.odds_flags, "1") | {flag: "many"})
