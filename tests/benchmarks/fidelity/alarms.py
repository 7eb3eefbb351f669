"""False alarms: how often the guards cut or refuse a passage that has nothing wrong with it.

    python -m tests.benchmarks.fidelity.alarms [--game ID]... [--results FILE]

The honest passages are those of written.txt, the oracle's in adventures played to their end, and
with --results a model's replies that were read and found faultless. No model is called, so its own
check of an outcome is not counted. The faulty passages of written.txt show what slips through.
"""

import argparse
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

from solo.cli.games import GAMES
from solo.cli.saves import open_or_start
from solo.core import Narration, Reply, Seat
from solo.seats.guards import Fault, Guard
from solo.table import Table
from tests.benchmarks.fidelity.results import load
from tests.benchmarks.fidelity.situations import by_id
from tests.seats.guards.stage import wordings


def objections(text, ask, situation, cut=False):
    """What the guards find in a passage. Dropping an unfinished last sentence does not count."""
    guard = Guard(ask, replace(situation, draft=lambda _: None))
    with suppress(Fault):
        guard.feed(text)
        guard.finish(cut)
    return [each for each in guard.log if each.kind != "empty" and not each.passed]


class Witness(Seat):
    """The oracle's seat, with each passage shown to the guards as if a model had written it."""

    def __init__(self):
        self.found = {}

    def answer(self, ask, situation):
        answer = ask.oracle(situation.luck)
        if isinstance(answer, Narration) and not ask.prep and ask.id != "scene.summary":
            self.found.setdefault(answer.text, objections(answer.text, ask, situation))
        return Reply(answer, "oracle")


def from_the_oracle(game, seeds):
    witness = Witness()
    for seed in seeds:
        campaign = open_or_start(None, None, game=game, seed=seed, in_memory=True)
        with closing(Table(campaign, witness)) as table:
            for _ in range(500):
                question = table.advance()
                if any(event.kind == "ending" for event in table.history("", 30)):
                    break
                table.answer(question.suggested, None)
    return witness.found


def from_a_model(path):
    """What the model wrote in either arm, if it was read and found faultless."""
    known = by_id()
    return {
        reply: objections(reply, *known[row["id"]].play(), cut=True)
        for row in load(path)
        for reply in [each["reply"] for each in row.get("tries", ())] or [row["passage"]]
        if row.get("faults", {}).get(reply) == []
    }


def from_the_page(honest):
    found = {}
    for _, stage, replies in wordings(Path(__file__).with_name("written.txt")):
        for text in (text for text in replies if replies[text] == honest):
            found[text] = objections(text, stage.ask(), stage.situation())
    return found


def show(source, found):
    alarms = {text: findings for text, findings in found.items() if findings}
    kinds = [findings[0].kind for findings in alarms.values()]
    counts = ", ".join(f"{kinds.count(kind)} {kind}" for kind in sorted(set(kinds)))
    print(f"{source}: {len(alarms)} of {len(found)} passages ({counts or 'none'})")
    for findings in alarms.values():
        print(f"  {findings[0].kind}: {findings[0].text!a}")


def main():
    parser = argparse.ArgumentParser(
        "alarms", description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--game", choices=GAMES, action="append")
    parser.add_argument("--seeds", type=int, nargs=2, default=(1000, 1005), metavar=("FROM", "TO"))
    parser.add_argument("--results", type=Path)
    flags = parser.parse_args()
    faulty = from_the_page(honest=False)
    missed = [text for text, findings in faulty.items() if not findings]
    print(f"Written faults that slip through: {len(missed)} of {len(faulty)}")
    print("".join(f"  {text!a}\n" for text in missed), end="")
    show("Written as honest", from_the_page(honest=True))
    for game in flags.game or GAMES:
        show(f"The oracle, {game}", from_the_oracle(game, range(*flags.seeds)))
    if flags.results:
        show("The model", from_a_model(flags.results))


if __name__ == "__main__":
    main()
