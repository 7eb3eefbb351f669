"""Bots that play whole campaigns through the rules alone."""

from collections import Counter
from random import Random

from solo.content import tables
from solo.core import RefusedAnswerError, Role, Situation, drive
from solo.games.trollbabe import Trollbabe
from solo.games.trollbabe.character import Character
from solo.games.trollbabe.state import TrollbabeState
from solo.seats.prompts import Prompts

RULES = Trollbabe(tables("trollbabe"))
PROMPTS, TOPICS = Prompts(), RULES.topics
WORDS = [
    "kill the whole army",
    "calm the storm",
    "make the town forget her for ever",
    "get the truth",
    "cast a spell",
    "attack",
    "An old friend, Ольга, turns up",
    "the high pasture",
]
KEEN = {
    "tie": 4,
    "recover": 8,
    "contact": 8,
    "front": 4,
    "bond": 6,
    "challenge": 2,
    "declare": 2,
    "rest": 1,
    "as": 1,
    "session": 0.5,
    "number": 0.5,
}


def put_to_a_model(ask, state):
    """Fail unless the question could be shown, and a GM's could be put to a model."""
    view = RULES.view(state)
    assert not ask.topic or ask.topic in TOPICS
    if ask.role is Role.GM:
        assert PROMPTS.question(ask, Situation(RULES.id, view, Random(0)))


def meddler(luck, state):
    """Answers like the oracle, but often tries something else that is legal."""

    def words():
        names = [*state.tales[0].adventure.standings, *state.names] if state.tales else []
        return luck.choice([*WORDS, *(f"I call on {name}" for name in names)])

    def wild(ask):
        answer = ask.oracle(luck).model_dump()
        for name, options in ask.options.items():
            if isinstance(answer[name], list):
                continue
            legal = [o for o in options if "leave" not in o.tags and o.value not in ("more", "add")]
            option = luck.choices(legal, [KEEN.get(o.value.partition(":")[0], 1) for o in legal])[0]
            answer[name] = option.value
            if "text" in answer:
                answer["text"] = words() if option.words and luck.random() < 0.6 else ""
        return answer

    def answer(ask):
        if ask.id == "scale.raise":
            return {"choice": "raise"}
        meddles = 0.8 if ask.id in ("trollbabe.make", "relationship.do") else 0.35
        if not ask.options or ask.prep or luck.random() > meddles:
            return None
        try:
            return ask.accept(wild(ask))
        except RefusedAnswerError:
            return None

    return answer


def play(
    state, luck, answer=None, until=lambda state: state.adventures >= 1, reopen=False, throw=None
):
    """Run procedures until something holds, and return the events and a count of the Asks."""
    events, asked = [], Counter()

    def counted(ask):
        asked[ask.id] += 1
        if asked[ask.id] == 1:
            put_to_a_model(ask, state)
        return answer(ask) if answer else None

    for _ in range(20_000):
        if until(state):
            return events, asked
        events += drive(RULES.next(state), luck, counted, throw)[1]
        if reopen:
            assert TrollbabeState.model_validate_json(state.model_dump_json()) == state
    raise AssertionError("Play has stuck.")


def campaign(seed, trollbabes, reopen=False):
    """From the personal Scale until an adventure at the Scale of the land has ended."""
    luck = Random(seed)
    party = [Character(name=name, number=luck.randint(2, 9)) for name in ("Retta", "Tha", "Gerd")]
    state = RULES.start(None, party[:trollbabes] if seed % 2 or trollbabes > 1 else [])

    def done(state):
        return state.phase == "between" and state.scale == 7

    return state, *play(state, luck, meddler(luck, state), done, reopen)
