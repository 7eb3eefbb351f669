"""Prep and playtests at full size: python -m tests.benchmarks.workshop preps|scenarios|print

It exits with status 1 where a target is missed. `print` needs Chromium and Playwright.
"""

import re
import shutil
import sys
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from solo.cli.games import GAMES, load_scenario, rules_for
from solo.content import built_in, read_scenario
from solo.core import Brief
from solo.seats.oracle import OracleSeat
from solo.workshop import handout
from solo.workshop.autoplay import Playtest
from solo.workshop.batch import Batch
from solo.workshop.charts import LOPSIDED
from solo.workshop.tally import tally
from tests.workshop.substance import crowded, substance

PREPS, RUNS_EACH, RUNS = 100, 6, 300


def prepared(rules, count):
    """What `solo prep --count N --seed 1` makes, as `solo check` reads it back."""
    with TemporaryDirectory() as folder:
        batch = Batch(rules, Brief(), count, Path(folder), 1)
        return [read_scenario(batch.one_more(OracleSeat())[0], rules) for _ in range(count)]


def preps():
    print("| Game | Pass `solo check` | Runs that end | Troubles | Differ with names masked |")
    print("|---|---|---|---|---|")
    for rules in map(rules_for, GAMES):
        made = prepared(rules, PREPS)
        runs = [
            run for n, each in enumerate(made) for run in Playtest(rules, each, n).runs(RUNS_EACH)
        ]
        faults = Counter(run.fault for run in runs if run.fault)
        troubles, stories = {each.trouble for each in made}, set(map(substance, made))
        ended = f"{len(runs) - faults.total()} of {len(runs)}"
        print(f"| {rules.title} | {len(made)} | {ended} | {len(troubles)} | {len(stories)} |")
        yield from faults


def scenarios():
    print("| Scenario | Finished | Listed endings reached | Commonest | Scenes | CPU ms a run |")
    print("|---|---|---|---|---|---|")
    for each in built_in():
        playtest, began = Playtest(*load_scenario(each.path), 0), time.process_time()
        found = tally(playtest, list(playtest.runs(RUNS)))
        seconds, share = time.process_time() - began, max(found.endings.values()) / RUNS
        listed = len(playtest.scenario.consequences)
        print(
            f"| {each.name} | {found.finished} | {listed - len(found.unreached)} of {listed} "
            f"| {share:.0%} | {found.scenes.mean:.1f} | {1000 * seconds / RUNS:.0f} |",
            flush=True,
        )
        yield from (f"{each.name}, run {n}: {fault}" for n, fault in found.unfinished.items())
        if len(found.endings) < 2 or share > LOPSIDED:
            yield f"{each.name} is lopsided."


def printed():
    from playwright.sync_api import sync_playwright

    ready = [load_scenario(each.path) for each in built_in()]
    ready += [(rules, each) for rules in map(rules_for, GAMES) for each in prepared(rules, 4)]
    ready += [
        (rules, crowded(each, 8)) for rules, each in {r.id: (r, s) for r, s in ready}.values()
    ]
    sheets = Counter()
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for rules, scenario in ready:
            page.set_content(handout.page(rules, scenario))
            for paper in "A4", "Letter":
                count = len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))
                sheets[f"{count} sheets of {paper}"] += 1
                if count > 3:
                    yield f"{scenario.title} takes {count} sheets of {paper}."
    print(dict(sheets))


if __name__ == "__main__":
    misses = list({"preps": preps, "scenarios": scenarios, "print": printed}[sys.argv[1]]())
    sys.exit("\n".join(misses) or 0)
