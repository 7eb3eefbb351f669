"""The campaign's page, with the toy game: no move is lost or doubled, and the tools work."""

import json
import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from solo.seats.oracle import OracleSeat
from solo.table import Table
from solo.ui.web.regions import PAGE
from tests.scripted_server import Refusal, Stream
from tests.ui.web.reader import (
    SECRET,
    SETTLED,
    new_ferry,
    opened,
    position,
    said,
    say,
    send,
    shows,
    sit,
    violations,
    wait,
)

pytestmark = pytest.mark.browser
MARKUP = '<img src=x onerror=alert(1)> {{ 7*7 }} <script>alert(1)</script> &amp; "Þóra"'
STALLED = Stream(["Fog lies on the water. ", "A heron stands in it. ", "The", 600])


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def tool(page, group):
    if not page.is_visible("#kit"):
        press(page, "Tools")
    page.locator("summary", has_text=group).click()


def test_a_double_click_a_reload_and_a_late_move_neither_lose_nor_double(page, site):
    path = sit(page, site)
    was = position(page)
    page.get_by_role("button", name="Wait").dblclick(delay=60)
    wait(page, SETTLED, was)
    page.fill("#line", "I count my")
    page.reload()
    page.keyboard.press("End")
    page.keyboard.type(" coins.")
    page.keyboard.press("Enter")
    shows(page, "#story", "I count my coins.")
    late = page.request.post(
        f"{page.url}/moves", data={"do": "say", "text": "Late.", "position": was}
    )
    assert "earlier question" in late.json()["error"]
    page.reload()
    assert page.input_value("#line") == ""
    assert said(path) == ["I wait.", "I count my coins."]


def test_a_second_tab_and_a_terminal_share_the_campaign(page, site):
    path = sit(page, site)
    other = page.context.new_page()
    other.goto(page.url)
    other.fill("#line", "From the second tab.")
    say(page, "From the first tab.")
    shows(other, "#story", "From the first tab.")
    subprocess.run(
        [sys.executable, "-m", "tests.toy", "play", "--gm", "oracle", "--save", path],
        input=b"From the terminal.\n",
        cwd=Path(__file__).parents[3],
        env=os.environ | {"SOLO_HOME": str(site.home)},
        capture_output=True,
        check=True,
    )
    with opened(path) as campaign:
        wait(other, "at => document.querySelector(`[data-position='${at}']`)", campaign.position)
    other.press("#line", "Enter")
    shows(page, "#story", "From the second tab.")
    assert said(path) == ["From the first tab.", "From the terminal.", "From the second tab."]


def test_words_that_are_refused_or_never_arrive_stay_on_the_line(page, site):
    path = sit(page, site)
    send(page, "/corss by the weir")
    shows(page, "#error", "Did you mean /cross?")
    assert page.input_value("#line") == "/corss by the weir"
    page.route("**/moves", lambda route: route.abort())
    send(page, "I hail the ferry.")
    shows(page, "#error", "cannot be reached")
    page.unroute("**/moves")
    page.keyboard.press("Enter")
    shows(page, "#story", "I hail the ferry.")
    assert said(path) == ["I hail the ferry."]


def test_a_slow_model_streams_and_is_stopped_and_retried(page, model_site):
    path = sit(page, model_site)
    model_site.model.script = [STALLED, "Rain dimples the river."]
    send(page, "I ring the bell.")
    shows(page, "#draft", "Fog lies on the water.")
    assert "The GM's say" in page.text_content("#work")
    send(page, "I ring again.")
    shows(page, "#error", "still answering")
    page.reload()
    shows(page, "#draft", "Fog lies on the water.")
    press(page, "Stop")
    shows(page, "#ask", "Your turn is kept.")
    assert "Fog" not in page.text_content("main")
    press(page, "Try again")
    shows(page, "#story", "Rain dimples the river.")
    assert page.input_value("#line") == "I ring again."
    assert said(path) == ["I ring the bell."]


def test_a_failed_model_gives_way_to_the_oracle(page, model_site):
    path = sit(page, model_site)
    model_site.model.then = Refusal(401)
    say(page, "I ring the bell.")
    assert "Your turn is kept." in page.text_content("#ask")
    assert violations(page) == []
    press(page, "The oracle, this once")
    shows(page, "#story", "The oracle stood in")
    shows(page, "#ask", "Your say")
    say(page, "I ring again.")
    press(page, "The oracle from now on")
    shows(page, "#ask", "Your say")
    assert page.text_content("#seat") == "the oracle"
    assert said(path) == ["I ring the bell.", "I ring again."]
    model_site.model.then = "The bell is answered at last."
    press(page, "Try that again")
    shows(page, "#seat", "scripted")
    say(page, "I ring a third time.")
    shows(page, "#story", "answered at last")


def test_escape_stops_a_retelling_and_the_old_passage_stays(page, model_site):
    sit(page, model_site)
    told, asked = page.text_content(".by-gm .words"), threading.Event()
    model_site.model.script = [lambda _: asked.set() or STALLED]
    press(page, "Retell")
    assert asked.wait(30)
    shows(page, "#draft", "Fog")
    page.keyboard.press("Escape")
    shows(page, "#error", "Nothing has changed.")
    shows(page, "#ask", "Your say")
    assert page.text_content(".by-gm .words") == told


def test_markup_from_a_scenario_a_player_and_a_model_stays_text(page, model_site):
    sit(page, model_site, title=MARKUP)
    model_site.model.script = ["The sign reads <img src=x onerror=alert(1)> in tar."]
    say(page, MARKUP)
    send(page, f"/tone {MARKUP}")
    shows(page, "#notices", MARKUP)
    for _ in "live", "reloaded":
        assert page.title() == f"{MARKUP} · solo"
        assert page.text_content(".adventure") == page.text_content(".by-player p") == MARKUP
        assert "<img src=x onerror=alert(1)> in tar" in page.text_content("#story")
        assert not page.query_selector("body img, body script")
        page.reload()
    page.goto(model_site.address)
    assert page.locator(".contents a").first.text_content() == MARKUP


def test_a_long_campaign_opens_at_its_end_and_pages_back(page, site):
    path, address = new_ferry(site)
    with Table(opened(path), OracleSeat()) as table:
        for n in range(PAGE + 5):
            table.advance()
            table.say(f"I skip stone {n}.")
        table.advance()
        whole = [f"e{event.id}" for event in table.campaign.past.events()]
    shown = "() => [...document.querySelectorAll('.event')].map(each => each.id)"
    page.goto(address)
    wait(page, SETTLED)
    assert page.evaluate(shown) == whole[-PAGE:]
    in_sight = "() => document.getElementById('foot').getBoundingClientRect().bottom <= innerHeight"
    wait(page, in_sight)
    say(page, "/undo")
    assert page.evaluate(shown) == whole[-PAGE - 2 : -2]
    assert page.evaluate(in_sight)
    press(page, "Earlier pages")
    shows(page, "#older", "stone 10.")
    press(page, "Earlier pages")
    shows(page, "#older", "The Crossing")
    assert page.evaluate(shown) == whole[:-2]
    assert not page.is_visible("#earlier")


def test_the_story_is_undone_branched_edited_retold_and_cut(page, site):
    path = sit(page, site)
    say(page, "I take the left path.")
    press(page, "Undo")
    shows(page, "#story", "left path", False)
    say(page, "I take the right path.")
    tool(page, "Branches")
    press(page, "Play on from here")
    shows(page, "#story", "left path")
    assert "right path" not in page.text_content("#story")

    page.locator(".by-player .amend").press("Enter")
    assert violations(page) == []
    page.get_by_label("Its words").fill("I take the muddy path.")
    press(page, "Keep my words")
    shows(page, "#story", "muddy path")
    first = page.locator(".prose.by-gm").first
    told = first.locator(".words").text_content()
    first.locator(".amend").press("Enter")
    press(page, "Have it retold")
    shows(page, "#story", told, False)
    press(page, "× Not this")
    shows(page, "#story", "Not today", False)
    assert said(path) == ["I take the muddy path."]


def test_an_emptied_edit_changes_no_passage(page, site):
    path = sit(page, site)
    say(page, "I take the left path.")
    story = page.locator(".words").all_text_contents()
    page.locator(".by-player .amend").press("Enter")
    page.get_by_label("Its words").fill("  ")
    press(page, "Keep my words")
    shows(page, "#amend .error", "cannot be empty")
    press(page, "Leave it")
    page.reload()
    assert page.locator(".words").all_text_contents() == story
    assert said(path) == ["I take the left path."]


def test_any_passage_is_taken_out_or_played_on_from_by_pointing_at_it(page, site):
    path = sit(page, site)
    for line in "I count herons.", "I gut a pike.", "I mend my boot.":
        say(page, line)
    page.locator(".by-player", has_text="herons").locator(".amend").press("Enter")
    press(page, "Take it out")
    shows(page, "#story", "herons", False)
    page.locator(".by-player", has_text="pike").locator(".amend").press("Enter")
    press(page, "Play on from this passage")
    shows(page, "#story", "boot", False)
    shows(page, "#ask", "Your say")
    assert said(path) == ["I gut a pike."]


def test_a_deleted_file_is_said_to_be_so_and_play_goes_on_when_it_is_back(page, site):
    path = sit(page, site)
    saved = path.read_bytes()
    path.unlink()
    shows(page, "#problem", "moved or deleted")
    page.fill("#line", "I hail the ferry.")
    path.with_suffix(".part").write_bytes(saved)
    path.with_suffix(".part").rename(path)
    shows(page, "#problem", "moved or deleted", False)
    page.keyboard.press("Enter")
    shows(page, "#story", "I hail the ferry.")
    assert said(path) == ["I hail the ferry."]
    new_ferry(site, "Another Shore", seed=2)[0].replace(path)
    shows(page, "#problem", "another campaign")
    page.get_by_role("link", name="Open the file anew").click()
    page.get_by_role("heading", name="Another Shore", level=2).wait_for()


def test_memory_safety_own_dice_and_export_are_among_the_tools(page, site):
    sit(page, site)
    tool(page, "Changing the story")
    page.get_by_label("/remember").fill("Ulf owes me a herring")
    page.keyboard.press("Enter")
    shows(page, "#story", "Remembered: Ulf owes me a herring")
    tool(page, "Settings")
    page.get_by_label("/lines").fill("spiders")
    page.keyboard.press("Enter")
    shows(page, "#notices", "Never in the story: spiders")
    press(page, "Manual")
    shows(page, "#notices", "your own dice")
    say(page, "/cross")
    say(page, "6")
    assert page.text_content(".die text") == "6"
    assert page.is_visible(".ending")
    tool(page, "Export")
    with page.expect_download() as download:
        page.get_by_role("link", name="JSON").click()
    assert download.value.suggested_filename == "The Crossing.json"
    assert "herring" in json.dumps(json.loads(Path(download.value.path()).read_bytes()))


def test_a_table_is_uploaded_and_rolled_on_and_a_note_is_kept(page, site):
    path = sit(page, site)
    tool(page, "Bring a file")
    file = {"name": "weather.md", "mimeType": "text/plain"}
    page.set_input_files("#upload", file | {"buffer": b"%PDF-1.7"})
    shows(page, "#error", "weather.md: This is a PDF.")
    dragged = page.evaluate_handle("new DataTransfer()")
    dragged.evaluate(
        "(dragged, text) => dragged.items.add(new File([text], 'weather.md'))",
        "# Foul weather\n- Sleet\n- Sleet again\n",
    )
    page.dispatch_event("#story", "drop", {"dataTransfer": dragged})
    shows(page, "#notices", "From weather.md")
    page.fill("#line", "/table wea")
    page.press("#line", "Tab")
    assert page.input_value("#line") == "/table Foul weather"
    page.keyboard.press("Enter")
    shows(page, "#story", "Foul weather: Sleet")
    send(page, "/roll 2d6+1")
    shows(page, "#story", "2d6+1:")
    assert page.locator(".die").count() == 2
    send(page, f"/note {MARKUP}")
    shows(page, "#story", "Your note")
    assert page.locator(".journal p").last.text_content() == MARKUP
    page.locator(".journal .amend").press("Enter")
    press(page, "Take it out")
    shows(page, "#story", "Your note", False)
    send(page, f"/with {path}")
    shows(page, "#error", "Upload the file instead")


def test_a_person_takes_the_gms_seat_and_leaves_it(page, model_site):
    sit(page, model_site)
    address = page.url
    model_site.http.post("/gm", data={"gm": "human"})
    page.goto(address)
    shows(page, ".secret", SECRET)
    say(page, "I wave.")
    assert page.text_content("#ask .whose") == "The GM's say"
    say(page, "Ulf waves back.")
    assert "Ulf waves back." in page.locator(".prose.by-gm").last.text_content()
    model_site.http.post("/gm", data={"gm": "oracle"})
    assert SECRET not in model_site.http.get(address).text


def test_the_chosen_theme_is_kept(page, site):
    page.goto(f"{site.address}/gm")
    colour = "getComputedStyle(document.body).backgroundColor"
    light = page.evaluate(colour)
    press(page, "Switch between light and dark")
    page.reload()
    assert page.evaluate(colour) != light
    assert violations(page) == []
