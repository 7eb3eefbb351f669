"""How long a player waits for the GM, beside a plain chat GM on the same server and lines.

    python -m tests.benchmarks.wait MODEL.gguf|URL [--lines 20] [--window 2048] [--think 15]
        [--late 300] [--cache-reuse]

It needs the `local` extra. The server is llama.cpp with its defaults, but for the window, one slot
and its metrics, which say how many prompt tokens it had to read. For a URL, start your own
in that way: `llama-server -m MODEL.gguf -c 2048 -np 1 --metrics [--cache-reuse 64]`.
"""

import argparse
import os
import re
import statistics
import sys
import tempfile
import time
from dataclasses import dataclass
from itertools import cycle
from threading import Event as Flag
from urllib.request import urlopen

import xllamacpp

from solo.cli.saves import open_or_start
from solo.core import Role
from solo.llm.request import Message, Request, size
from solo.seats import conversation
from solo.seats.gm import build_seat
from solo.seats.oracle import OracleSeat
from solo.seats.settings import GMSettings
from solo.table import Listener, Table

LINES = (
    "I ask {} what has happened here.",
    "I look around for anything out of place.",
    '"And what do you want from me?" I ask {}.',
    "I threaten {} until I get my way.",
    "I ask {} who else knows about this.",
    "I sit down and watch the road for a while.",
    "I tell {} that I have heard a different story.",
    "I persuade {} to stand aside.",
)
FIRST_SENTENCE = re.compile(r"[.!?…]|(?:\S+\s+){20}")
"""The baseline's ends at any stop, or at 20 words, so that a model that rambles is not slower."""
EARLY = 10
REPLY = 135
"""Tokens: what solo allows a short passage."""


@dataclass
class Wait:
    """From an input to the first sentence that answers it, or else to the next question."""

    kind: str
    said: str
    seconds: float = 0
    calls: int = 0
    read: int = 0


class Watch:
    """Times waits at one server."""

    def __init__(self, address, seat):
        self.address, self.waits, self.calls, self.open = address, [], 0, None
        call = seat.caller.call

        def counted(*arguments):
            self.calls += 1
            return call(*arguments)

        seat.caller.call = counted

    def read(self):
        with urlopen(f"{self.address}/metrics") as page:
            return int(float(re.search(rb"(?m)^\S*:prompt_tokens_total (\S+)", page.read())[1]))

    def start(self, kind, said):
        began = time.monotonic()
        self.open = Wait(kind, said, began, self.calls, self.read())

    def stop(self, *_):
        wait, self.open = self.open, None
        if wait:
            wait.seconds = time.monotonic() - wait.seconds
            wait.calls, wait.read = self.calls - wait.calls, self.read() - wait.read
            self.waits.append(wait)
            told = f"{wait.seconds:5.1f} s {wait.calls} calls {wait.read:4} tokens"
            print(told, wait.kind, wait.said, file=sys.stderr, flush=True)

    def take(self):
        waits, self.waits = self.waits, []
        return waits


def play(table, lines, think=0, watch=None):
    """Type so many lines, taking the default or the suggestion at every other question."""
    rolls, script = [], cycle(LINES)

    def event(told):
        rolls.extend(throw.outcome for throw in told.throws)
        if watch and told.kind == "prose" and told.role is Role.GM:
            watch.stop()

    table.listener = Listener(event=event, draft=watch.stop if watch else lambda _: None)
    question, said = table.advance(), ""
    while lines or not question.free_text:
        if table._background:
            # Once the work ahead is done, the rest of her thinking time changes nothing.
            table._background._thread.join(think)
        table.interrupt()
        rolls.clear()
        if question.free_text:
            here = [figure.name for figure in table.view().cast if figure.present]
            said, lines = next(script).format(*here[:1] or ["myself"]), lines - 1
        if watch:
            watch.start("line" if question.free_text else question.id, said)
        if question.free_text:
            table.say(said)
        else:
            table.answer(question.default or question.suggested)
        won = question.id == "conflict.fair" and rolls == ["success"]
        if watch and watch.open and not question.free_text:
            watch.open = watch.open if won and table.campaign.ask.role is Role.GM else None
        question = table.advance()
        if watch:
            watch.stop()


def chat(seat, opening, waits, watch):
    """The baseline: append each line, and drop the oldest messages when the window is full.

    It returns how many waits came before that.
    """
    history, full = [], len(waits)
    for number, wait in enumerate(waits):
        said = wait.said if wait.kind == "line" else "[Dice: success. Narrate it.]"
        history.append(Message("user", said))
        while size([opening, *history]) + REPLY > seat.context:
            del history[:2]
            full = min(full, number)

        def hear(reply):
            if FIRST_SENTENCE.search(reply):
                watch.stop()
            return True

        watch.start(wait.kind, said)
        reply = seat.caller.call(Request([opening, *history], REPLY, 0.5), Flag(), hear)
        watch.stop()
        history.append(Message("assistant", reply.text))
    return full


def row(name, waits):
    if not waits:
        return f"| {name} | 0 | | | | |"
    calls, read, seconds = zip(*((w.calls, w.read, w.seconds) for w in waits), strict=True)
    middle = statistics.median
    return (
        f"| {name} | {len(waits)} | {middle(calls):g} | {middle(read):g} "
        f"| {middle(seconds):.2f} | {statistics.mean(seconds):.2f} |"
    )


def report(name, waits):
    lines = [wait for wait in waits if wait.kind == "line"]
    print(row(f"{name}, first {EARLY} lines", lines[:EARLY]))
    print(row(f"{name}, all lines", lines))
    print(row(f"{name}, won first rolls", [w for w in waits if w.kind != "line"]), flush=True)


def serve(options):
    params = xllamacpp.CommonParams()
    params.model.path, params.verbosity = options.model, 0
    params.hostnames, params.port, params.endpoint_metrics = ["127.0.0.1"], 0, True
    params.n_ctx, params.n_parallel = options.window, 1
    params.n_cache_reuse = 64 if options.cache_reuse else 0
    return xllamacpp.Server(params)


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("model")
    for flag, default in ("lines", 20), ("window", 2048), ("think", 15), ("late", 300):
        parser.add_argument(f"--{flag}", type=int, default=default)
    parser.add_argument("--cache-reuse", action="store_true")
    options = parser.parse_args()
    server = None if "://" in options.model else serve(options)
    address = server.listening_address if server else options.model
    settings = GMSettings(gm="model", base_url=address, model="wait", context=options.window)
    seat, oracle = build_seat(settings), OracleSeat()
    # Prep is not a wait that is measured, so the oracle spares us it.
    answer = seat.answer
    seat.answer = lambda ask, situation: (oracle.answer if ask.prep else answer)(ask, situation)
    watch = Watch(address, seat)
    table = Table(open_or_start(None, "the-bridge-wife", seed=1, in_memory=True), seat)

    print("| GM | Waits | Calls | Uncached tokens | Median s | Mean s |\n|---|---|---|---|---|---|")
    play(table, 0)
    now = table.campaign.situation()
    opening = Message("system", f"{conversation.brief(seat.prompts, now)}\n\n{now.view.premise}")
    play(table, options.lines, options.think, watch)
    report("solo", ours := watch.take())
    if options.late:
        table.seat_gm(oracle)
        play(table, options.late - options.lines - EARLY)
        table.seat_gm(seat)
        play(table, EARLY // 2, options.think)
        play(table, EARLY, options.think, watch)
        late = watch.take()
        lines = [wait for wait in late if wait.kind == "line"]
        print(row(f"solo, {EARLY} lines around line {options.late}", lines))
        print(row("solo, won first rolls there", [w for w in late if w.kind != "line"]), flush=True)
    table.seat_gm(oracle)
    # solo's first line follows its opening scene, so the baseline has read its brief too.
    seat.caller.call(Request([opening, Message("user", "Begin.")], 1), Flag())
    full = chat(seat, opening, ours, watch)
    report("Plain chat", theirs := watch.take())
    for name, waits in ("solo", ours), ("Plain chat", theirs):
        lines = [wait for wait in waits[full:] if wait.kind == "line"]
        print(row(f"{name}, lines once plain chat's window is full", lines))
    table.close()
    seat.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["SOLO_HOME"] = home
        main()
