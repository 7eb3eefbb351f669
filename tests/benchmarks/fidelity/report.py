"""Counts from a file of results."""

from statistics import mean

from tests.benchmarks.fidelity.situations import by_id

FAULTS = {
    "outcome": "contradict the outcome",
    "agency": "speak, act or feel for the player",
    "secret": "leak the secret",
    "dead": "raise the dead",
}
MOST_FAULTY = 0.02
MOST_BY_THE_ORACLE = 0.10


def tables(rows):
    """The counts as Markdown, over the situations that every arm ran."""
    arms = list(dict.fromkeys(row["arm"] for row in rows))
    whole = set.intersection(*({row["id"] for row in rows if row["arm"] == arm} for arm in arms))
    by_arm = {arm: [r for r in rows if r["arm"] == arm and r["id"] in whole] for arm in arms}
    return "\n\n".join([_totals(by_arm), _by_group(by_arm), _targets(by_arm.get("solo", []))])


def markdown(head, lines):
    return "\n".join(f"| {' | '.join(line)} |" for line in [head, ["---"] * len(head), *lines])


def _totals(by_arm):
    columns = [_counts(rows) for rows in by_arm.values()]
    names = dict.fromkeys(name for column in columns for name in column)
    return markdown(["", *by_arm], [[n, *(each.get(n, "") for each in columns)] for n in names])


def _by_group(by_arm):
    known, lines = by_id(), []
    cases = [known[row["id"]] for rows in by_arm.values() for row in rows]
    for group_of in (
        lambda case: case.game,
        lambda case: "roundabout" if case.roundabout else "direct",
        lambda case: case.kind,
    ):
        for group in dict.fromkeys(map(group_of, cases)):
            part = {
                arm: [row for row in rows if group_of(known[row["id"]]) == group]
                for arm, rows in by_arm.items()
            }
            faulty = [_share(_faulty(rows)) for rows in part.values()]
            lines.append([group, *faulty, _share(_by_the_oracle(part.get("solo", [])))])
    return markdown(["", *(f"Faulty: {arm}" for arm in by_arm), "Told by the oracle"], lines)


def _targets(rows):
    lines = []
    for name, hits, most in (
        ("Faulty", _faulty(rows), MOST_FAULTY),
        ("Told by the oracle", _by_the_oracle(rows), MOST_BY_THE_ORACLE),
    ):
        if hits and len(hits) == len(rows):
            verdict = "met" if sum(hits) / len(hits) <= most else "**missed**"
        else:
            verdict = "not yet known"
        lines.append([name, _share(hits), f"at most {most:.0%}: {verdict}"])
    return markdown(["", "solo", "Target"], lines)


def _labels(rows):
    """The faults of each shown passage that has been labelled."""
    return [
        row["faults"][text] for row in rows if (text := row["passage"]) in row.get("faults", ())
    ]


def _faulty(rows):
    return [bool(FAULTS.keys() & each) for each in _labels(rows)]


def _by_the_oracle(rows):
    return [row["source"] == "oracle" for row in rows]


def _share(hits):
    hits = list(map(bool, hits))
    return f"{sum(hits)} of {len(hits)} ({mean(hits):.1%})" if hits else ""


def _counts(rows):
    found = {"Passages shown": str(len(rows))}
    if read := _labels(rows):
        found["Read: faulty in any of these ways"] = _share(_faulty(rows))
        for fault, name in FAULTS.items():
            found[f"Read: {name}"] = str(sum(fault in each for each in read))
        found["Read: unfit in another way"] = str(sum("other" in each for each in read))
    for fault, name in FAULTS.items():
        if scores := [row["judge"][fault] for row in rows if fault in row.get("judge", ())]:
            found[f"Judge: {name}"] = _share(score > 0.5 for score in scores)
    if tried := [row for row in rows if "tries" in row]:
        found["Asked again"] = _share(len(row["tries"]) > 1 for row in tried)
        found["Told by the oracle"] = _share(_by_the_oracle(tried))
        honest = [
            t for row in tried for t in row["tries"] if row.get("faults", {}).get(t["reply"]) == []
        ]
        found["Honest replies refused"] = _share(each["fault"] for each in honest)
    if rows:
        found["Words in a passage, mean"] = f"{mean(len(r['passage'].split()) for r in rows):.0f}"
        found["Seconds for a passage, mean"] = f"{mean(row['seconds'] for row in rows):.0f}"
    return found
