"""A playtest's statistics. Their JSON is a released format: add keys, and change none."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Self

from pydantic import BaseModel

from solo.workshop.autoplay import Playtest, Run

PROTAGONIST = "a protagonist"
UNPREPARED = "someone unprepared"


class Spread(BaseModel):
    """The distribution of a number over the finished runs."""

    mean: float
    least: int
    most: int
    counts: dict[int, int]

    @classmethod
    def of(cls, numbers: Iterable[int]) -> Self:
        counts = Counter(numbers)
        return cls(
            mean=round(sum(counts.elements()) / max(counts.total(), 1), 2),
            least=min(counts, default=0),
            most=max(counts, default=0),
            counts=dict(sorted(counts.items())),
        )


class Tally(BaseModel):
    """A playtest's report. Every count is a number of runs. docs/prep.md explains the fields."""

    format: int = 1
    game: str
    title: str
    seed: int
    runs: int
    finished: int
    endings: dict[str, int]
    unreached: list[str]
    examples: dict[str, int]
    temperaments: dict[str, dict[str, int]]
    scenes: Spread
    conflicts: Spread
    inputs: Spread
    injuries: Spread
    deaths: dict[str, int]
    unmet: dict[str, int]
    unrevealed: dict[str, int]
    never_met: list[str]
    never_revealed: list[str]
    unfinished: dict[int, str]


def tally(playtest: Playtest, runs: Sequence[Run]) -> Tally:
    """Compute the statistics of a playtest's runs."""
    handout = playtest.rules.handout(playtest.scenario)
    people = [panel.title for panel in handout.people]
    ended = [(run, run.ending) for run in runs if run.ending]
    endings = _counted(end.ending for _, end in ended)

    def who(name: str, run: Run) -> str:
        return name if name in people else PROTAGONIST if name in run.protagonists else UNPREPARED

    unmet = _counted(name for _, end in ended for name in end.unmet if name in people)
    unrevealed = _counted(name for _, end in ended for name in end.unrevealed if name in people)
    return Tally(
        game=playtest.rules.id,
        title=handout.title,
        seed=playtest.seed,
        runs=len(runs),
        finished=len(ended),
        endings=endings,
        unreached=[text for text in handout.endings if text not in endings],
        examples={t: next(run.number for run, end in ended if end.ending == t) for t in endings},
        temperaments={
            name: _counted(end.ending for run, end in ended if run.temperament == name)
            for name in dict.fromkeys(run.temperament for run in runs)
        },
        scenes=Spread.of(end.scenes for _, end in ended),
        conflicts=Spread.of(end.conflicts for _, end in ended),
        inputs=Spread.of(run.inputs for run, _ in ended),
        injuries=Spread.of(end.injuries for _, end in ended),
        deaths=_counted(each for run, end in ended for each in {who(n, run) for n in end.deaths}),
        unmet=unmet,
        unrevealed=unrevealed,
        never_met=[name for name in unmet if unmet[name] == len(ended)],
        never_revealed=[name for name in unrevealed if unrevealed[name] == len(ended)],
        unfinished={run.number: run.fault for run in runs if not run.ending},
    )


def _counted(texts: Iterable[str]) -> dict[str, int]:
    """Count texts, commonest first."""
    return dict(sorted(Counter(texts).items(), key=lambda pair: (-pair[1], pair[0])))
