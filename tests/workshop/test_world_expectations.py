"""Expectations about the World, the sheets and readings, and patterns for prose."""

from pathlib import Path

import pytest

from tests.workshop.test_check import toll

PLAY = """\
scenario: toll.yaml
characters: [retta.yaml]
steps:
  - I ask Krink'l about the goat.
  - expect: {AT_FIRST}
  - /social find out why the goat is not eaten yet
  - roll: success
  - /fight knock Krink'l down
  - roll: failure
  - {player: series.reroll, answer: {choice: geography, text: I brace against the arch.}}
  - roll: failure
  - {player: series.reroll, answer: stop}
  - /fight kill the troll
  - roll: success
  - expect: {AT_LAST}
"""
AT_FIRST = (
    "read_as: {kind: talk, to: krinkl}, dead: [], revealed: [], present: [Krink'l], injuries: 0, "
    "holds: {Krink'l: goat, Retta: []}, places: the bridge, sheet: {Number: 5, Condition: unhurt}"
)
AT_LAST = (
    "dead: Krink'l, alive: No, absent: Krink'l, revealed: Krink'l, unrevealed: No, injuries: 1, "
    "standing: {Krink'l: dead}, sheet: {Condition: injured, handy geography: marked}, "
    "matches: 'rolls.*\\d', never_matches: '\\bnarwhals?\\b', facts: kill"
)


def run(solo, first=AT_FIRST, last=AT_LAST):
    killing = "      - {goal: kill the troll, against: Krink'l, effects: [Krink'l dies]}\n"
    toll("  - text: Krink'l keeps", f"{killing}  - text: Krink'l keeps")
    Path("retta.yaml").write_text("name: Retta\nnumber: 5\n", "utf-8")
    Path("play.yaml").write_text(PLAY.replace("AT_FIRST", first).replace("AT_LAST", last), "utf-8")
    return solo("test", "play.yaml", "--strict")


def test_what_is_so_passes(solo):
    ran = run(solo)
    assert ran.status == 0, ran.out


def test_each_failure_sets_what_was_expected_beside_what_happened(solo):
    first = (
        "read_as: {kind: talk, to: No}, dead: Krink'l, revealed: Krink'l, absent: Krink'l, "
        "alive: Krinkle, holds: {Retta: the goat, Krink'l: []}, places: the moon, facts: flood, "
        "sheet: {Condition: injured, Mood: grim}, says: narwhal"
    )
    last = (
        "dead: [], unrevealed: Krink'l, injuries: 0, standing: {No: held}, read_as: talk, "
        "matches: 'narwhals?', never_matches: 'R.tta rolls'"
    )
    ran = run(solo, first, last)
    wanted = [
        "5: Expected the line to be read as talk (No), but it was read as talk (Krink'l).",
        "5: Expected Krink'l to be dead, but the dead are: none.",
        "5: Expected Krink'l to be revealed, but revealed are: none.",
        "5: Expected Krink'l to be absent, but those present are: Krink'l",
        "5: There is nobody called Krinkle. The names are: Retta, ",
        "5: Expected Retta to hold the goat, but the things are: the goat (Krink'l).",
        "5: Expected Krink'l to hold nothing, but the things are: the goat (Krink'l).",
        "5: Expected the moon to be a known place, but those are: the bridge.",
        '5: Expected a fact with "flood", but the facts are: none.',
        '5: Expected Condition to be "injured", but it is "unhurt".',
        "5: Expected Mood on a sheet, but the sheets have: Number, ",
        '5: Expected the story to say "narwhal", but it says:',
        "15: Expected nobody to be dead, but the dead are: Krink'l.",
        "15: Expected Krink'l to be unrevealed, but revealed are: Krink'l.",
        "15: Expected injuries to number 0, but they number 1.",
        '15: Expected the standing of No to be "held", but it is "".',
        "15: Expected the line to be read as talk, but no line was read.",
        "15: Expected the story to match /narwhals?/, but ",
        '15: Expected the story never to match /R.tta rolls/, but it says "Retta rolls',
    ]
    assert ran.status == 1 and [each for each in wanted if each not in ran.out] == [], ran.out


@pytest.mark.parametrize(
    ("pattern", "words"), [("(", "not a regular expression"), ("(a{999}){999}", "10,000 repeats")]
)
def test_a_pattern_that_cannot_be_used_is_refused(solo, pattern, words):
    assert words in run(solo, f"matches: '{pattern}'").out
