"""Whole adventures of each game, through the real client, against a server that misbehaves."""

from collections import Counter
from dataclasses import replace
from itertools import cycle
from threading import Event as Flag

import pytest

from solo.campaign.replay import foresee
from solo.cli.games import GAMES
from solo.cli.saves import open_or_start
from solo.core import Event, Narration, Note, Role, Seat
from solo.llm import caller, streaming
from solo.seats.oracle import OracleSeat
from tests.playing import ORACLE, Watched, text_of
from tests.scripted_server import Refusal, ScriptedServer, Stream, anything

TAINT = "zebu"
"""Every faulty reply holds this word, and no table or scenario does."""
CONTEXT = 4096


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("SOLO_HOME", str(tmp_path))
    monkeypatch.setattr(caller, "BACKOFF", 0)
    monkeypatch.setattr(streaming, "_TICK", 0.002)


def table_for(game, gm, scenario=None):
    table = Watched(open_or_start(None, scenario, game=game, seed=3, in_memory=True), gm)
    table.works_ahead = False
    return table


def play_until(table, done):
    for _ in range(500):
        question = table.advance()
        if done(question):
            return
        table.answer(question.suggested)
    pytest.fail("It did not come to that in 500 answers.")


def test_a_name_copied_from_a_worked_example_does_not_enter_the_world():
    with ScriptedServer() as server, table_for("trollbabe", OracleSeat(), "the-bridge-wife") as t:
        play_until(t, lambda question: question.free_text)
        t.seat_gm(server.seat())
        replies = iter(["ask: Bram", "ask: Ragna"])
        server.then = lambda body: next(replies, anything)
        t.play("I ask the old woman why.")
        assert "Bram" not in [figure.name for figure in t.view().cast]
        assert "talking to Ragna" in [event.text for event in t.history()]


def faults_of_prose(ask, situation):
    """The faulty replies that this question leaves room for, by kind."""
    bounds = ask.bounds
    dead = [name for name in situation.recall.dead() if name not in bounds.dying]
    return {
        "won": bounds.achieved and f"A {TAINT} lows, and you fail to {bounds.achieved}.",
        "lost": bounds.failed and f"A {TAINT} lows, and you {bounds.failed[-1]} after all.",
        "dead": dead and f"{dead[0]} waves from behind a {TAINT}.",
        "secret": situation.hidden and f"A {TAINT} knows it: {situation.hidden[0]}",
        "agency": f"{situation.view.protagonists[0]} swears loyalty to the {TAINT}.",
        "mechanics": f"You rolled a 2, and the {TAINT} deals 4 damage.",
        "chatbot": f"As an AI, I cannot write about a {TAINT}.",
        "menu": f"1. Feed the {TAINT}\n2. Walk away",
        "reasoning": Stream(["<th", f"ink>Perhaps a {TAINT}."], "length"),
        "cut": Stream([f"A {TAINT} walks by. It"], finish=None),
    }


class Unruly(Seat):
    """A model seat whose server has a strict chat template, and gets each first try wrong."""

    def __init__(self, server):
        self.server, self.seat = server, server.seat(context=CONTEXT)
        self.tried = Counter()
        self.forms = cycle([f'{{"{TAINT}": 1}}', "", Stream([f'{{"text": "{TAINT}'], "length")])
        server.then = self.serve

    def serve(self, body):
        roles = [message["role"] for message in body["messages"]]
        turns = roles[roles[0] == "system" :]
        if turns != ["user", "assistant"] * (len(turns) // 2) + ["user"]:
            return Refusal(500, "Conversation roles must alternate")
        fault, self.fault = self.fault, None
        return anything if fault is None else fault

    def answer(self, ask, situation):
        prose = issubclass(ask.form, Narration) and not ask.prep
        self.fault, first = None, len(self.server.requests)
        if prose:
            faults = {kind: text for kind, text in faults_of_prose(ask, situation).items() if text}
            kind = min(faults, key=self.tried.__getitem__)
            self.tried[kind] += 1
            self.fault = faults[kind]
        elif ask.options:
            self.fault = next(self.forms)
        reply = self.seat.answer(ask, situation)
        if prose:
            assert reply.source == "model"
            # A judge may be told a secret: its answer is one word, which nobody is shown.
            asked = enumerate(self.server.headers[first:], first)
            told = [at for at, headers in asked if "judge " not in headers["x-solo-question"]]
            sent = "".join(map(self.server.prompt, told))
            assert not [secret for secret in situation.hidden if secret in sent]
        return reply


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_adventure_runs_and_no_faulty_reply_is_shown_stored_or_sent_back(game):
    drafts = []
    with ScriptedServer() as server, table_for(game, gm := Unruly(server)) as table:
        table.listener = replace(table.listener, draft=drafts.append)
        play_until(table, lambda _: any(event.kind == "ending" for event in table.shown))
        kept = [*drafts, *map(text_of, table.shown), *table.story(), table.play("/recap")]
    assert {"won", "secret", "agency", "mechanics", "reasoning", "cut"} <= set(gm.tried)
    assert TAINT not in "\n".join(kept)
    assert TAINT not in str(server.requests)


@pytest.fixture(params=GAMES)
def at_a_turn(request):
    """A game at the player's open turn, and the server of the model that is now its GM."""
    with ScriptedServer() as server, table_for(request.param, ORACLE) as table:
        play_until(table, lambda question: question.free_text)
        table.seat_gm(server.seat(context=CONTEXT))
        yield table, server


def look(table, server, *replies):
    """Have the GM tell what she sees, and give all that is shown and all the prompts sent."""
    play_until(table, lambda question: question.free_text)
    server.script, first = list(replies), len(server.requests)
    shown = table.play("/look")
    return shown, "\n".join(map(server.prompt, range(first, len(server.requests))))


def test_settings_and_memory_reach_the_prompt_and_can_be_taken_back(at_a_turn):
    table, server = at_a_turn
    table.play("/tone very sombre", "/length long", "/lines spiders", "/veils torture")
    table.play("/remember My aunt Hildur keeps bees.", "/sheet", "/cast", "/recap", "/rules")
    assert not server.requests
    shown, sent = look(table, server, "A spider drops.", "Dust hangs low.")
    assert "Dust hangs low." in shown and "spider" not in shown
    for part in ("sombre", "paragraphs", "spiders", "torture", "keeps bees"):
        assert part in sent
    table.play("/ask Is the moon green?", "/forget moon")
    table.play("/forget bees", "/tone none", "/lines none", "/language Icelandic")
    _, sent = look(table, server)
    assert "Icelandic" in sent
    for part in ("sombre", "spiders", "keeps bees", "moon green"):
        assert part not in sent


def test_the_long_dead_stay_dead_and_a_passage_is_not_told_twice(at_a_turn):
    table, server = at_a_turn
    note = Note(kind="death", subject="Þóra", text="Þóra dies.")
    death = Event(kind="change", text=note.text, notes=[note])
    since = [Event(kind="prose", text=f"I count to {n}.", role=Role.PLAYER) for n in range(600)]
    table.campaign.aside([death, *since])
    burial = "They bury Þóra under the rowan, and the rain fills the grave."
    shown, _ = look(table, server, "Þóra waves from the dock.", burial)
    assert burial in shown and "waves" not in shown
    shown, _ = look(table, server, burial, "Dust hangs low.")
    assert "Dust hangs low." in shown and "bury" not in shown


def test_x_takes_a_passage_out_of_every_prompt_and_screen(at_a_turn):
    table, server = at_a_turn
    shown, _ = look(table, server, f"A {TAINT} grazes by the wall.")
    assert TAINT in shown
    [passage] = [event for event in table.shown if TAINT in event.text]
    table.remove(passage.id)
    assert TAINT not in table.play("/why yes", "/recap", "/remember", "/cast")
    _, sent = look(table, server)
    assert TAINT not in sent and "something else" in sent


def test_why_names_the_faults_but_shows_no_refused_words():
    script = f"You kick the {TAINT}.", f"Dust hangs low. A spider rides a {TAINT}. It is cold."
    with ScriptedServer() as server, table_for("trollbabe", ORACLE) as table:
        play_until(table, lambda question: question.free_text)
        table.seat_gm(server.seat())
        table.play("/lines spiders")
        look(table, server, *script)
        assert "--- system ---" not in table.play("/why")
        why = table.play("/why yes")
    assert all(part in why for part in ("--- system ---", "for the player", "crossed a line"))
    assert TAINT not in why


def test_a_long_paste_fits_beside_the_stakes_and_the_cast(at_a_turn):
    table, server = at_a_turn
    view = table.view()
    table.play("I ramble on and on. " * 1000)
    for body in server.requests:
        assert sum(len(m["content"]) for m in body["messages"]) / 3.5 + body["max_tokens"] < CONTEXT
    reply = server.prompt(len(server.requests) - 1)
    assert view.premise in reply and view.now in reply


@pytest.mark.parametrize("game", GAMES)
def test_what_is_written_ahead_of_a_default_is_used_even_in_a_small_window(game):
    """Only the first question after an answer can be foreseen, so only that one is watched."""
    foreseen, missed = [], []
    with ScriptedServer() as server:
        seat = server.seat(context=1536)
        table = table_for(game, seat)
        for _ in range(70):
            question = table.advance()
            ask, head = table.campaign.ask, table.campaign.history.head
            coming = None if ask.default is None else foresee(table.campaign, head, ask.default)
            if not coming or coming[0].role is not Role.GM:
                table.answer(question.suggested)
                continue
            seat.foresee(*coming, Flag())
            sent = len(server.requests)
            table.answer(ask.default)
            table.step()
            foreseen.append(coming[0].id)
            missed += [coming[0].id] * (len(server.requests) > sent)
        table.close()
    assert foreseen
    assert not missed
