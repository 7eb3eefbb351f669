from random import Random

import pytest

from solo.core import Brief, IllegalAnswerError, Role, drive
from solo.games.adventure.world.state import Plan
from solo.games.trollbabe.between import sympathy
from solo.games.trollbabe.character import Character, Item, Relationship
from tests.games.trollbabe.bots import RULES, campaign, play
from tests.games.trollbabe.scene import RETTA, Boathouse


def worn():
    scene = Boathouse().tie("Huurch", here=False)
    scene.sheet.injuries, scene.sheet.spent, scene.sheet.away = 2, [Item.ALLY], {"Huurch": "spent"}
    return scene


def next_adventure(scene, **answers):
    scene.play(turn="leave")
    scene.play(until=lambda _: scene.state.phase == "play", **answers)
    return scene.state.tales[0].adventure.scenario


def made(*answers):
    state, script = RULES.start(None), list(answers)
    play(state, Random(0), lambda _: script.pop(0), until=lambda _: not script)
    return state


def test_one_key_makes_a_trollbabe_with_a_middling_number():
    numbers = set()
    for seed in range(40):
        state, asks = RULES.start(None), []
        drive(RULES.next(state), Random(seed), lambda a, asks=asks: asks.append(a) or a.default)
        assert len(asks) == 1
        numbers.add(state.sheets[0].number)
    assert numbers == {4, 5, 6, 7}


def test_the_player_may_choose_everything_about_her():
    her = (
        made(
            {"choice": "name", "text": "Ольга"},
            *({"choice": "number"}, {"choice": "9"}),
            *(
                {"choice": "specialties"},
                {"fighting": "unarmed", "magic": "human", "social": "perky"},
            ),
            *({"choice": "looks"}, {"horns": "one horn", "origin": "a shipwreck"}),
            {"choice": "play"},
        )
        .sheets[0]
        .character
    )
    expected = {"magic": "human", "social": "perky", "horns": "one horn", "origin": "a shipwreck"}
    assert her == Character(name="Ольга", number=9, **expected)


def test_a_second_trollbabe_needs_a_name_of_her_own():
    tha = {"choice": "name", "text": "Tha"}
    assert len(made(tha, {"choice": "more"}, {"choice": "play"}).sheets) == 2
    with pytest.raises(IllegalAnswerError, match="already called"):
        made(tha, {"choice": "more"}, {"choice": "name", "text": "THA"})


def test_a_new_session_heals_her_and_refreshes_everything():
    scene = worn().play(turn="session")
    assert "resume" in scene.options("turn")["session"].tags
    assert (scene.sheet.worn, scene.state.session) == (False, 2)


@pytest.mark.parametrize("granted", ["yes", "no"])
def test_a_rest_is_the_gms_to_grant_and_ends_the_scene(granted):
    scene = worn().play(turn="rest", rest_allow=granted)
    assert scene.asked("rest.allow")[0].role is Role.GM
    assert scene.sheet.worn is (scene.adventure.scene is not None) is (granted == "no")


def test_the_oracle_grants_no_rest_while_someone_is_about_to_act():
    scene = worn()
    scene.adventure.scene.plan = Plan(actor="Sifal", deed=0)
    assert scene.play(turn="rest").asked("rest.allow")[0].oracle(Random(0)).choice == "no"


def test_her_number_moves_by_one_once_a_session():
    scene = Boathouse().play(turn=["number", "number"], number_shift="7")
    assert list(scene.options("number.shift")) == ["5", "6", "7"]
    assert scene.said("already moved")
    assert scene.play(turn=["session", "number"], number_shift="8").sheet.number == 8


def test_her_number_stays_within_two_and_nine():
    scene = Boathouse(Character(name="Gerd", number=9)).play(turn="number")
    assert list(scene.options("number.shift")) == ["8", "9"]


@pytest.mark.parametrize("answer", ["yes", "no"])
def test_finishing_an_adventure_offers_a_new_session(answer):
    scene = worn()
    next_adventure(scene, session_new=answer)
    assert scene.sheet.worn is (answer == "no")


@pytest.mark.parametrize(("answer", "scale"), [("keep", 3), ("raise", 4)])
def test_the_scale_may_rise_one_step_and_never_falls(answer, scale):
    scene = Boathouse(scale=3)
    assert next_adventure(scene, scale_raise=answer).scale == scale
    assert list(scene.options("scale.raise")) == ["keep", "raise"]


@pytest.mark.parametrize(
    ("answer", "setting"),
    [("to:Gravenford", "Gravenford"), ("own silent forest", "the Silent Forest"), ("own Ys", "Ys")],
)
def test_the_player_names_the_destination_and_may_stay(answer, setting):
    assert next_adventure(Boathouse(), road_destination=answer).setting == setting


def test_she_may_see_what_the_gm_had_prepared_once_it_is_over():
    secret = {"truth": "Sifal cut the rope.", "cover": "It frayed.", "tell": "She hides a hand."}
    scene = Boathouse(secret=secret)
    assert RULES.secrets(scene.state) == ["Sifal cut the rope."]
    scene.play(turn="leave").play(between="prep")
    assert "Sifal cut the rope." in scene.events[-1].panels[0].as_text()


def echoing(state):
    return state.phase == "play" and state.tales[0].echo


@pytest.mark.parametrize("side", [True, False])
def test_a_thread_follows_her_and_leads_on_if_she_helps_whoever_knows_of_it(side):
    state, thread = RULES.start(None, [RETTA]), "She owes the ferryman a horse."
    state.threads.append(thread)
    play(state, Random(2), until=echoing)
    storyline = state.tales[0]
    adventure = storyline.adventure
    assert thread in adventure.scenario.pitch
    assert thread in adventure.extras[0].says[0]
    adventure.ground = [
        index
        for index, each in enumerate(adventure.scenario.consequences)
        if (storyline.informant in each.wanted_by) is side
    ]
    play(state, Random(2), leaving, until=lambda state: state.phase == "between")
    assert (thread in state.trails) is side
    if side:
        place = state.trails[thread]
        going = {"road.destination": {"choice": f"to:{place}"}}
        play(state, Random(2), lambda ask: going.get(ask.id), until=lambda s: s.phase == "play")
        assert (state.tales[0].echo.text, state.trails) == (thread, {})


def leaving(ask):
    return {"choice": "leave"} if ask.id == "turn" else None


def test_new_stakes_may_grow_from_old_consequences_and_bring_an_old_face():
    state = RULES.start(None, [RETTA])
    play(state, Random(2), until=echoing)
    storyline = state.tales[0]
    assert storyline.echo in state.past
    assert storyline.echo.text.partition(". ")[0] in storyline.adventure.scenario.pitch
    assert storyline.echo.place in storyline.adventure.person(storyline.echo.witness.name).wants


def test_the_people_of_the_last_adventures_do_not_lend_their_names_to_the_next():
    state, names = RULES.start(None, [RETTA]), []
    for number in range(6):
        play(state, Random(0), leaving, until=lambda s, number=number: s.adventures > number)
        names += [person.name for person in RULES.scenario(state).people]
    assert len(set(names)) == len(names)


def test_threads_are_added_and_dropped():
    scene = Boathouse().play(turn=["thread she owes a horse", "thread find her mother"])
    assert scene.play(turn="thread", thread_edit="drop:0").state.threads == ["Find her mother."]


@pytest.mark.parametrize(
    ("ties", "favoured"), [([], ""), (["human"], "troll"), (["troll"], "human")]
)
def test_sympathy_leans_to_the_people_she_has_fewer_ties_with(ties, favoured):
    ties = [Relationship(name="Ulf", kind="lover", people=people) for people in ties]
    her = Character(name="Gerd", number=5, relationships=ties)
    assert sympathy(Brief(party=[her])) == favoured


def test_a_companion_who_travels_with_her_is_in_the_next_adventure():
    scene = Boathouse().tie("Skalgar", "sidekick").tie("Huurch", "mentor", here=False)
    next_adventure(scene)
    adventure = scene.state.tales[0].adventure
    scene.play(until=lambda _: adventure.scene)
    assert "Skalgar" in adventure.present
    assert "Huurch" not in adventure.standings


@pytest.mark.parametrize("scale", range(1, 8))
def test_every_scale_has_troubles_enough_for_ten_adventures(scale):
    played = []
    for _ in range(10):
        played.append(drive(RULES.prep(Brief(scale, avoid=played)), Random(0))[0].trouble)
    assert len(set(played)) == 10


def test_no_trouble_repeats_within_ten_adventures():
    state = RULES.start(None, [RETTA])

    def stay_small(ask):
        return {"choice": "keep"} if ask.id == "scale.raise" else None

    play(state, Random(4), stay_small, until=lambda state: state.adventures == 10)
    assert len(set(state.troubles)) == 10


@pytest.mark.parametrize(("seed", "trollbabes"), [(0, 1), (1, 1), (2, 2), (3, 2)])
def test_a_meddling_bot_gets_from_one_life_to_the_land(seed, trollbabes):
    state, events, _ = campaign(seed, trollbabes, reopen=seed == 2)
    assert state.scale == 7
    assert sum(event.kind == "ending" for event in events) >= 7
