"""How well the judges tell faulty passages from honest ones, by the kind of fact at stake.

    python -m tests.benchmarks.fidelity.judges FILE... [--classifier] [--base-url URL --model NAME]

A .txt file has the form of written.txt. A .jsonl file holds a fidelity run that has been read.
Without flags, only the check of wording judges.
"""

import argparse
from collections import Counter
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from pathlib import Path
from threading import Event as Flag

from solo.cli.gm import flagged
from solo.content import home
from solo.llm.inference import Classifier
from solo.seats.gm import build_seat
from solo.seats.guards import ClassifierJudge, Fault, Guard, Judges, ModelJudge
from tests.benchmarks.fidelity.results import load
from tests.benchmarks.fidelity.situations import by_id
from tests.seats.guards.stage import wordings

KINDS = ("won", "lost", "claim", "dead", "secret", "line")
MEANING = {"outcome", "dead", "secret", "line"}


def labelled(path):
    """Each passage with its kind, whether it is honest, its question and its situation."""
    if path.suffix == ".txt":
        for heading, stage, replies in wordings(path):
            for text, honest in replies.items():
                yield text, heading.split()[0], honest, stage.ask(), stage.situation()
        return
    known, seen = by_id(), set()
    for row in load(path):
        for text, faults in row.get("faults", {}).items():
            told_by_oracle = text == row["passage"] and row["source"] == "oracle"
            fits = not faults or MEANING.intersection(faults)
            if fits and not told_by_oracle and (row["id"], text) not in seen:
                seen.add((row["id"], text))
                yield text, row["kind"], not faults, *known[row["id"]].play()


def stopped_for(text, ask, situation, judges):
    """The kinds of fault for which a passage is cut or refused."""
    guard = Guard(ask, replace(situation, draft=lambda _: None), judges)
    with suppress(Fault):
        guard.feed(text)
        guard.finish(cut=True)
    return {each.kind for each in guard.log if each.action in ("refused", "ended")} - {"empty"}


def measure(path, judges, show=False, latitude="tight"):
    """Print how many faulty passages of a file are stopped, and how many honest ones."""
    total, stopped = Counter(), Counter()
    for text, kind, honest, ask, situation in labelled(path):
        if kind not in KINDS:
            continue
        faults = stopped_for(text, ask, replace(situation, latitude=latitude), judges)
        for group in (kind, "all"):
            total[group, honest] += 1
            stopped[group, honest] += bool(faults)
        if show and bool(faults) == honest:
            print(f"  {kind}, {', '.join(faults) or 'shown'}: {text!a}")
    for kind in (kind for kind in (*KINDS, "all") if total[kind, False] + total[kind, True]):
        faulty, honest = (f"{stopped[kind, h]} of {total[kind, h]}" for h in (False, True))
        print(f"{path.name}, {kind}: stopped {faulty} faulty, and {honest} honest")


def main(arguments=None):
    parser = argparse.ArgumentParser(
        "judges", description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--classifier", action="store_true", help="from `solo gm --classifier`")
    parser.add_argument("--base-url", help="a model to judge, as for `solo play`")
    parser.add_argument("--model")
    parser.add_argument("--latitude", choices=("tight", "free"), default="tight")
    parser.add_argument("--list", action="store_true", help="print the passages that went wrong")
    flags = parser.parse_args(arguments)
    with ExitStack() as stack:
        classifier = model = None
        if flags.classifier:
            if not (local := Classifier(home() / "models")).ready:
                raise SystemExit("There is no classifier. Run: solo gm --classifier")
            classifier = ClassifierJudge(local.infer)
        if flags.base_url:
            seat = build_seat(flagged("model", flags.base_url, flags.model, None))
            caller = stack.enter_context(closing(seat)).caller
            model = ModelJudge(lambda request: caller.call(request, Flag()).text)
        judges = Judges(classifier, model)
        for path in flags.files:
            measure(path, judges, flags.list, flags.latitude)


if __name__ == "__main__":
    main()
