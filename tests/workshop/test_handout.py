"""Handouts. How they print is measured by tests/benchmarks/workshop.py."""

import html
import re
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

from solo.cli.games import load_scenario
from solo.content import find_scenario
from solo.workshop import handout
from solo.workshop.handout import drawing
from tests.workshop.substance import crowded

READY = ["the-good-war", "bagelworld", "the-long-quiet"]
MARKUP = "1. {{ 7*7 }} <script>x</script> [a](b) ![c](d) *e* `f` &amp; ==g== $h$ </style>"


def shown(page):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", page)).split())


def both(rules, scenario):
    return handout.page(rules, scenario), MarkdownIt().render(handout.markdown(rules, scenario))


@pytest.mark.parametrize("name", READY)
def test_both_forms_hold_what_a_gm_needs_and_the_players_part_holds_no_secret(name):
    rules, scenario = load_scenario(name)
    secrets = [person.secret.truth for person in scenario.people if person.secret]
    needed = [scenario.stakes, *secrets, *scenario.spare_names]
    needed += [each.text for each in scenario.consequences]
    needed += [each.happening for each in scenario.openings]
    needed += [
        text for each in scenario.people for text in (each.wants, *(t.how for t in each.ties))
    ]
    needed += [text for each in scenario.people for text in each.says]
    needed += [deed.stop for each in scenario.people for deed in each.deeds]
    for page in both(rules, scenario):
        players, _, gm = shown(page).partition("rest is for the GM alone")
        assert scenario.pitch in players and not any(secret in players for secret in secrets)
        assert [text for text in needed if text not in gm] == []


def test_a_scenarios_words_stay_words_and_the_page_needs_no_other_file():
    rules, scenario = load_scenario("ballast")
    person = scenario.people[0]
    scenario.title = scenario.pitch = scenario.stakes = person.wants = person.ties[0].how = MARKUP
    scenario.people[1].name = "<i>佐藤"
    page, notes = both(rules, scenario)
    for each in page, notes:
        assert shown(each).count(MARKUP) >= 4 and "<i>佐藤" in shown(each)
        assert not re.search(r"<(a|img|link|code|ol)\b|<script>x|@import|url\([^#]", each)
    ElementTree.fromstring(re.search(r"<svg.*</svg>", page, re.S)[0])


@pytest.mark.parametrize("size", [2, 3, 4, 5, 8, 14])
def test_on_the_map_nothing_covers_anything_else_and_no_tie_is_lost(size):
    rules, scenario = load_scenario("the-good-war")
    scenario = crowded(scenario, size)
    del scenario.people[size:]
    sheet = rules.handout(scenario)
    map_ = drawing.lay_out(sheet)
    boxes = [card.box for card in map_.cards.values()] + [a.tag for a in map_.arrows if a.tag]
    assert len(map_.cards) == min(size, drawing.MOST_PEOPLE)
    assert not any(one.touches(other) for one, other in combinations(boxes, 2))
    assert all(0 <= box.left <= drawing.WIDTH - box.width for box in boxes)
    assert all(0 <= box.top <= map_.height - box.height for box in boxes)
    told = [f"{a.source} {' '.join(a.lines)}" for a in map_.arrows] + [t for _, t in map_.notes]
    assert {f"{tie.source} {tie.label}" for tie in sheet.ties} <= set(told)
    for arrow in map_.arrows:
        assert map_.cards[arrow.source].box.holds(arrow.curve.start, 5)
        assert map_.cards[arrow.target].box.holds(arrow.curve.end, 5)


def test_a_want_that_names_someone_is_drawn_to_them():
    rules, scenario = load_scenario("ballast")
    one, other = scenario.people[0], scenario.people[-1]
    one.wants, one.ties = f"see {other.name} drowned", []
    arrows = drawing.lay_out(rules.handout(scenario)).arrows
    assert [(a.target, a.wanted) for a in arrows if a.source == one.name] == [(other.name, True)]


def test_the_handout_follows_an_edit_but_never_replaces_a_gms_own_notes(solo):
    text = find_scenario("ballast").read_text("utf-8")
    for title in "First", "Second":
        Path("mine.yaml").write_text(text.replace("title: Ballast", f"title: {title}"), "utf-8")
        assert solo("handout", "mine.yaml").out.split() == ["mine.md", "mine.html"]
        assert f"<h1>{title}</h1>" in Path("mine.html").read_text("utf-8")
    Path("mine.md").write_text("my notes", "utf-8")
    ran = solo("handout", "mine.yaml")
    assert ran.status == 1 and "left alone" in ran.err
    assert Path("mine.md").read_text("utf-8") == "my notes"


def test_a_built_in_scenarios_handout_is_written_here(solo):
    assert solo("handout", "ballast").out.split() == ["ballast.md", "ballast.html"]
