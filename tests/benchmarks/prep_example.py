"""The model-made adventure in docs/prep-example, with its handouts and its cassette.

python -m tests.benchmarks.prep_example record BASE_URL MODEL    goes on if it was stopped
python -m tests.benchmarks.prep_example replay                   offline: are they unedited?
"""

import sys
from contextlib import closing
from pathlib import Path
from tempfile import gettempdir

from solo.cli.games import rules_for
from solo.content import scenario_text, write_text
from solo.core import Brief
from solo.llm.cassette import cassette
from solo.seats.gm import build_seat
from solo.seats.settings import GMSettings
from solo.workshop import handout, prep

FOLDER = Path(__file__).parents[2] / "docs" / "prep-example"
PREMISE = "a ferry town where the drowned come back once a year to vote"
DRAFT = Path(gettempdir()) / "solo-prep-example.yaml"


def files(base_url="http://127.0.0.1:1/v1", model="recorded", record=False):
    """The text of each file, by its path."""
    rules = rules_for("trollbabe")
    gm = GMSettings(gm="model", base_url=base_url, model=model, context=4096, latitude="tight")
    resuming = {"draft": DRAFT, "earlier": [DRAFT]} if record else {}
    with (
        cassette(FOLDER / "cassette.yaml", record=record, **resuming),
        closing(build_seat(gm)) as seat,
    ):
        made = prep.prepare(rules, Brief(premise=PREMISE), seat, 1, working=print)
    print(*made.notices)
    return {
        FOLDER / "adventure.yaml": scenario_text(made.scenario, rules),
        FOLDER / "adventure.md": handout.markdown(rules, made.scenario),
        FOLDER / "adventure.html": handout.page(rules, made.scenario),
    }


def edited():
    """The files that are not what the cassette gives."""
    return [path.name for path, text in files().items() if path.read_text("utf-8") != text]


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["record", base_url, model]:
            for path, text in files(base_url, model, record=True).items():
                write_text(path, text)
        case ["replay"]:
            sys.exit(", ".join(edited()) or 0)
        case _:
            sys.exit(__doc__)
