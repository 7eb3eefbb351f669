"""Exports, read back by a Markdown parser, an HTML parser and a JSON parser."""

import os
import re
import subprocess
import sys
from html.parser import HTMLParser
from pathlib import Path
from random import Random

import pytest
import yaml
from markdown_it import MarkdownIt

from solo import imports
from solo.campaign import Campaign
from solo.cli.games import GAMES, rules_for
from solo.cli.saves import open_or_start
from solo.workshop.export import FORMATS, export
from tests.playing import Watched, at_the_ferry, wander

SECRET = "drowned crown"
MARKUP = [
    "{{ 7*7 }} [red]<script>alert(1)</script> &amp; </style>",
    "# *a* _b_ `c` ~~d~~ [e](f) ![[g]] #h ==i== %%j%% $k$ ^l \\",
    "1. one\n- two\n---\n```\n    four\n> five\n===\n| a |\n|---|",
    "Ольга, 佐藤 and Élodie",
]


class Page(HTMLParser):
    """The tags of some HTML, and its text with the spacing evened out."""

    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = set(), [], ""
        self.feed(re.sub(r"<style>.*?</style>", "", html, count=1, flags=re.DOTALL))
        self.text = flat(self.text)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes += attributes
        self.text += " " * (tag == "br")

    def handle_data(self, data):
        self.text += data


def flat(text):
    return " ".join(text.split())


def read(text, format):
    if format == "html":
        return Page(text)
    return Page(MarkdownIt().enable(["table", "strikethrough"]).render(text.split("---\n", 2)[2]))


@pytest.fixture
def crossed():
    with at_the_ferry(Path("a.solo"), dice=[1, 6]) as table:
        table.play("I wave.", "/ask likely Is it deep?", "/spark", "/cross", "stop", "I sink.")
        table.play("/cross")
        yield table


@pytest.mark.parametrize("game", GAMES)
def test_a_real_game_is_told_whole_and_in_order_with_no_secret(game):
    table, luck = Watched(Campaign.create(None, rules_for(game), seed=5)), Random(5)
    while not table.advance().free_text:
        wander(table, luck, 0)
    for _ in range(12):
        wander(table, luck, 0.2)
    campaign = table.campaign
    secrets = campaign.rules.secrets(campaign.state)
    passages = [flat(e.text) for e in campaign.past.events() if e.kind == "prose"]
    assert secrets and len(passages) > 4
    for format in "md", "html", "lonelog":
        text, at = read(export(campaign, format), format).text, 0
        for passage in passages:
            at = text.index(passage, at)
        spoilt = read(export(campaign, format, spoilers=True), format).text
        for secret in map(flat, secrets):
            assert secret not in text and secret in spoilt
    assert not any(secret in export(campaign, "json") for secret in secrets)


@pytest.mark.parametrize("format", FORMATS)
def test_secrets_come_only_when_asked_for_even_to_a_person_who_is_gm(solo, crossed, format):
    crossed.seat_gm(None)
    assert SECRET not in export(crossed.campaign, format)
    assert SECRET not in solo("export", "a.solo", "--format", format).out
    assert SECRET in solo("export", "a.solo", "--format", format, "--spoilers").out


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("spoilers", [False, True])
def test_what_x_removed_is_in_no_export(format, spoilers):
    table = at_the_ferry()
    table.play("I see a spider.", "I wave.")
    table.remove(next(e.id for e in table.campaign.past.events() if "spider" in e.text))
    text = export(table.campaign, format, spoilers=spoilers)
    assert "spider" not in text and "I wave." in text


@pytest.mark.parametrize("format", ["md", "html", "lonelog"])
def test_text_stays_text(format):
    table = at_the_ferry()
    table.play("Hello.", "/edit Plain.")
    tags = read(export(table.campaign, format), format).tags
    for line in MARKUP:
        table.play(f"So {line}", f"/edit {line}")
    text = export(table.campaign, format)
    page = read(text, format)
    assert page.tags <= tags | {"br"}
    assert all(page.text.count(flat(line)) == 2 for line in MARKUP)
    assert format != "md" or not re.search(r"\[\[g|(?<!\\)(#h|\$k|\^l)|==|%%", text)


def test_without_mechanics_the_story_keeps_its_facts(solo, crossed):
    whole, bare = (solo("export", "a.solo", *flag).out for flag in ((), ("--no-mechanics",)))
    for mechanical in "d6: 1, a miss.", "Is it deep?", "Coin":
        assert mechanical in whole and mechanical not in bare
    for told in "> I sink.", "Retta is hurt.", "Retta is over.":
        assert told in bare


def test_the_note_has_obsidians_properties_and_callouts(crossed):
    text = export(crossed.campaign, "md")
    properties = yaml.safe_load(text.split("---\n")[1])
    assert (properties["title"], properties["characters"]) == ("Ulf's Ferry", ["[[Retta]]"])
    assert "> [!example] Roll\n> d6: 1, a miss." in text


def test_the_book_stands_alone_and_its_links_lead_somewhere(crossed):
    for adventures in 1, 2:
        page = Page(export(crossed.campaign, "html"))
        links = [value for name, value in page.attributes if name in ("href", "src")]
        ids = [f"#{value}" for name, value in page.attributes if name == "id"]
        assert len(links) > adventures and set(links) <= set(ids) and len(set(ids)) == len(ids)
        assert not page.tags & {"script", "link", "img"}
        crossed.play("on")


def test_lonelog_has_actions_rolls_questions_and_consequences(crossed):
    text = export(crossed.campaign, "lonelog")
    notation = "".join(re.findall(r"```lonelog\n(.*?)```", text, re.DOTALL))
    assert "### S1 *The landing*" in text
    assert "## Session 1\n*Adventure: Ulf's Ferry | Scenes: S1*" in text
    asked = r"\? Is it deep\? \(Likely\)\nd: d100=\d+ vs 75 -> (Yes|No).*\ngen: "
    assert re.search(f"@ I wave.\n{asked}", notation)
    assert "d: d6: 1, a miss -> miss\n=> Retta is hurt.\n=> I sink.\n@ " in notation
    assert notation.endswith("=> Retta is over. [Thread:Ulf's Ferry|Closed]\n")


def test_lonelog_tells_set_up_from_consequence_and_names_others_and_places():
    table = Watched(open_or_start(scenario="the-bridge-wife", seed=3, in_memory=True))
    while not any(event.kind == "ending" for event in table.shown):
        table.answer(table.advance().suggested)
    text = export(table.campaign, "lonelog")
    before, _, played = text.partition("## Session 1")
    assert "## Session 0" in before and "[PC:" in before and "=>" not in before
    assert played.count("[L:The bridge]") == 1 and "[#L:" in played
    assert re.search(r"^@\((Ragna|Mogga|Eyvind)\) ", played, re.MULTILINE)
    assert re.search(r"^\(note: .* Goal: ", played, re.MULTILINE)
    assert not re.search(r"^=> \w+ (against|meets) ", played, re.MULTILINE)


def test_lonelog_has_tables_loose_dice_and_open_questions():
    table = at_the_ferry()
    table.bring(imports.read("weather.txt", b"Fog -> rain"))
    table.play("/table weather", "/roll 3d1+2 luck", "/ask Who rows?", "/note see (a)")
    lines = "tbl: Weather d1=1 -> Fog → rain\nd: luck 3d1+2=5\n? Who rows?\ngen: Spark -> "
    assert lines in (text := export(table.campaign, "lonelog")) and "(note: see (a))" in text


@pytest.mark.parametrize("format", FORMATS)
def test_her_notes_are_kept_even_without_mechanics(format):
    table = at_the_ferry()
    table.play("/note Ulf is lying")
    assert "Ulf is lying" in export(table.campaign, format, mechanics=False)


def test_json_is_complete_and_keeps_other_branches_for_spoilers(solo, crossed):
    crossed.play("on", "I dance.", "/undo", "/remember Ulf limps")
    plain = solo("export", "a.solo", "--format", "json").json
    assert [event["text"] for event in plain["events"]] == crossed.story()
    assert [t["faces"] for e in plain["events"] for t in e["throws"]] == [[1], [6]]
    assert {answer["role"] for answer in plain["answers"]} == {"player"}
    assert plain["characters"][0]["name"] == "Retta" and "limps" in str(plain["memory"])
    assert "I dance." not in str(plain) and "unrevealed" not in str(plain)
    whole = solo("export", "a.solo", "--format", "json", "--spoilers").json
    assert whole["branches"][0]["events"][0]["text"] == "I dance."
    first, second = (each["secret"] for each in whole["prepared"])
    assert SECRET in first and [second] == crossed.campaign.rules.secrets(crossed.campaign.state)


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("game", GAMES)
def test_a_campaign_that_has_not_begun_can_be_exported(game, format):
    campaign = Campaign.create(None, rules_for(game))
    assert campaign.rules.title in export(campaign, format, spoilers=True)


@pytest.mark.parametrize(
    ("out", "mark"),
    [("s.HTML", "<!doctype"), ("new/s.json", '"events"'), ("s.lonelog.md", "```lonelog")],
)
def test_the_format_follows_the_name_of_the_file(solo, crossed, out, mark):
    assert solo("export", "a.solo", "--out", out).status == 0
    assert mark in Path(out).read_text("utf-8")


def test_mistakes_get_a_message_and_the_campaign_is_never_written_to(solo, crossed):
    before = Path("a.solo").read_bytes()
    for arguments, message in [
        (("a.solo", "--out", "a.solo"), "is a campaign"),
        (("a.solo", "--format", "pdf"), "md, html, lonelog or json"),
        (("a.solo", "--out", "a.solo/story.md"), "Cannot write"),
        (("b.solo",), "no campaign"),
        ((), "no campaign yet"),
    ]:
        ran = solo("export", *arguments)
        assert (ran.status, ran.out) == (1, "") and message in ran.err
    assert solo("export", "a.solo", "--out", ".").status == 0 and Path("a.md").exists()
    assert Path("a.solo").read_bytes() == before


def test_standard_output_is_utf8_in_any_locale(crossed):
    crossed.play("on", "Ольга")
    done = subprocess.run(
        [sys.executable, "-m", "tests.toy", "export", Path("a.solo").resolve()],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
        capture_output=True,
        check=True,
    )
    assert "Ольга" in done.stdout.decode()
