"""Does a model write the adventure that was asked for? It takes hours on a small one.

    python -m tests.benchmarks.premises run FOLDER --base-url URL --model NAME [--only ID ...]
    python -m tests.benchmarks.premises report FOLDER

`run` writes FOLDER/ID.json for each premise in premises.yaml and skips those that are there, so
it can be stopped and run in parts. Each adventure is written as in play: up to the first scene,
which is timed, and with `--whole` then everyone's details too. The bots play it with the oracle.

Whether an adventure is about its premise is for a reader who did not write the prompts. `report`
prints each for that reader, and counts the verdicts in FOLDER/labels.json: {"ID": true, ...}.
"""

import argparse
import json
import sys
import time
from contextlib import closing
from pathlib import Path
from random import Random

import yaml

from solo.cli.games import rules_for
from solo.content import write_text
from solo.core import Brief, Situation, View, drive
from solo.games.adventure.authoring import write_details
from solo.seats.gm import build_seat
from solo.seats.settings import GMSettings
from solo.workshop.autoplay import Playtest

PREMISES = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))
RUNS = 6
ABOUT_THE_PREMISE = 18


def measure(case, seat, whole):
    rules, sources = rules_for(case["game"]), []

    def answer(ask):
        reply = seat.answer(ask, Situation(rules.id, View(rules.title), Random(1)))
        sources.append(reply.source)
        return reply.answer

    began = time.monotonic()
    scenario, _ = drive(rules.prep(Brief(premise=case["premise"])), Random(case["id"]), answer)
    first = {"seconds": round(time.monotonic() - began), "questions": len(sources)}
    first |= {entry.label: entry.value for entry in seat.usage().entries}
    if whole:
        drive(write_details(rules.tables, scenario, list(scenario.unwritten)), Random(1), answer)
    runs = list(Playtest(rules, scenario, 1).runs(RUNS))
    told = scenario.model_dump_json(exclude={"premise"}).casefold()
    return case | {
        "to_the_first_scene": first,
        "left_to_the_oracle": sources.count("oracle"),
        "written": not scenario.trouble,
        "problems": [problem.cause for problem in rules.problems(scenario)],
        "runs_that_end": sum(run.ending is not None for run in runs),
        "names_lost": [name for name in case["names"] if name.casefold() not in told],
        "scenario": scenario.model_dump(mode="json", exclude_defaults=True),
    }


def run(folder, settings, only=(), whole=False):
    for case in PREMISES:
        path = folder / f"{case['id']}.json"
        if not path.exists() and (not only or case["id"] in only):
            with closing(build_seat(settings)) as seat:
                result = measure(case, seat, whole)
            write_text(path, json.dumps(result, indent=1, ensure_ascii=False))
            print(f"{case['id']}: {result['to_the_first_scene']['seconds']} s", flush=True)


def report(folder):
    """Print the adventures and the counts. True if every target is met."""
    paths = (folder / f"{case['id']}.json" for case in PREMISES)
    results = [json.loads(path.read_text("utf-8")) for path in paths if path.exists()]
    for result in results:
        made = result["scenario"]
        print(f"## {result['id']}\n\nPremise: {result['premise']}\n\n{made['title']}")
        print(made["stakes"], *(f"- {p['name']}, {p['about']}" for p in made["people"]), sep="\n")
        print(made["openings"][0]["happening"], end="\n\n")
    file = folder / "labels.json"
    labels = json.loads(file.read_text("utf-8")) if file.exists() else {}
    valid = sum(not each["problems"] for each in results)
    ended = sum(each["runs_that_end"] == RUNS for each in results)
    about = sum(labels.get(each["id"]) is True for each in results)
    print(f"Run: {len(results)} of {len(PREMISES)}. Valid: {valid}. Played to an ending: {ended}.")
    print(f"Written by the model: {sum(each['written'] for each in results)}.")
    print(f"Kept every word looked for: {sum(not each['names_lost'] for each in results)}.")
    print(f"About the premise: {about}, of {len(labels)} labelled.")
    if seconds := sorted(each["to_the_first_scene"]["seconds"] for each in results):
        middle = seconds[len(seconds) // 2]
        print(f"To the first scene: {middle} s in the middle, {seconds[0]} to {seconds[-1]}.")
    return valid == ended == len(PREMISES) and about >= ABOUT_THE_PREMISE


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("command", choices=["run", "report"])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--base-url")
    parser.add_argument("--model")
    parser.add_argument("--latitude", choices=["tight", "free"], default="tight")
    parser.add_argument("--only", nargs="+", choices=[case["id"] for case in PREMISES], default=())
    parser.add_argument("--whole", action="store_true")
    given = parser.parse_args()
    if given.command == "report":
        sys.exit(not report(given.folder))
    gm = GMSettings(gm="model", base_url=given.base_url, model=given.model, latitude=given.latitude)
    run(given.folder, gm, given.only, given.whole)
