"""A playtest's tally as bar charts in plain text."""

import textwrap
from collections import Counter
from collections.abc import Iterator, Mapping

from rich.cells import set_cell_size

from solo.core.text import listed
from solo.workshop.tally import Spread, Tally

LOPSIDED = 0.85
"""The share of runs above which the report flags an ending as too likely."""
_BAR = 20
_LABEL = 18
_MOST_ROWS = 10


def charts(tally: Tally, width: int, block: str = "█") -> str:
    """The whole report, in lines of at most `width`, with bars made of `block`."""
    return "\n".join(_Charts(tally, max(width, 50), block).lines())


class _Charts:
    def __init__(self, tally: Tally, width: int, block: str) -> None:
        self.tally, self.width, self.block = tally, width, block

    def lines(self) -> Iterator[str]:
        tally = self.tally
        runs = f"{tally.runs:,} run{'s' * (tally.runs != 1)}"
        yield from self.told(
            f"{tally.title}: {runs}, {tally.finished:,} finished, seed {tally.seed}"
        )
        if tally.finished:
            yield from self.endings()
            yield from self.spread("Scenes", tally.scenes)
            yield from self.told(
                f"  {tally.conflicts.mean:.1f} conflicts and {tally.inputs.mean:.0f} inputs a run"
            )
            yield from self.spread("Injuries", tally.injuries)
            yield from self.chart("Deaths", tally.deaths)
            yield from self.chart("People not met", tally.unmet)
            yield from self.chart("Secrets that stayed hidden", tally.unrevealed)
        if remarks := list(self.remarks()):
            yield "\nWorth a look"
            for remark in remarks:
                yield from self.told(f"  - {remark}", 4)

    def told(self, text: str, indent: int = 2) -> list[str]:
        return textwrap.wrap(text, self.width, subsequent_indent=" " * indent)

    def bar(self, count: int) -> str:
        share = count / self.tally.finished
        percent = "<1%" if 0 < share < 0.01 else ">99%" if 0.99 < share < 1 else f"{share:.0%}"
        return f"{percent:>4} {self.block * max(round(share * _BAR), bool(count))}".rstrip()

    def endings(self) -> Iterator[str]:
        tally = self.tally
        shown = list(tally.endings)[:_MOST_ROWS]
        yield "\nEndings"
        for n, text in enumerate(shown, 1):
            yield f"{n:>3} {self.bar(tally.endings[text])}  (as in run {tally.examples[text]})"
            yield from self.told(" " * 9 + text, 9)
        if rest := len(tally.endings) - len(shown):
            yield f"    and {rest} rarer ones, which --json lists"
        numbers = "".join(f"{n:>5}" for n in range(1, min(len(shown), 6) + 1))
        yield f"\n{'Endings by player':<{_LABEL + 1}}{numbers}"
        for name, counts in tally.temperaments.items():
            total = max(sum(counts.values()), 1)
            shares = "".join(f"{counts.get(text, 0) / total:>5.0%}" for text in shown[:6])
            yield f"  {name:<{_LABEL - 1}}{shares}"

    def chart(self, title: str, counts: Mapping[str, int]) -> Iterator[str]:
        yield f"\n{title}" + ("" if counts else ": none")
        for label, count in counts.items():
            yield f"  {set_cell_size(label, _LABEL)}{self.bar(count)}"

    def spread(self, title: str, spread: Spread) -> Iterator[str]:
        step = (spread.most - spread.least) // _MOST_ROWS + 1
        rows: Counter[str] = Counter()
        for number in range(spread.least, spread.most + 1):
            low = number - (number - spread.least) % step
            rows[f"{low}-{low + step - 1}" if step > 1 else str(low)] += spread.counts.get(
                number, 0
            )
        yield from self.chart(f"{title}, {spread.mean:.1f} on average", rows)

    def remarks(self) -> Iterator[str]:
        tally = self.tally
        for number, fault in list(tally.unfinished.items())[:3]:
            yield f"Run {number} did not finish. {fault}"
        if tally.finished > 1 and max(tally.endings.values()) > LOPSIDED * tally.finished:
            yield f"Ending 1 comes in more than {LOPSIDED:.0%} of runs."
        for text in tally.unreached:
            yield f"No run ended so: {text}"
        if tally.never_met:
            yield f"Nobody met {listed(tally.never_met, 'or')}."
        if tally.never_revealed:
            yield f"Nobody learned the secret of {listed(tally.never_revealed, 'or')}."
