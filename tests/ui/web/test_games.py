"""Each game played to an ending by the keyboard alone, and the pages that lead to play."""

import re
from queue import Queue

import pytest

from tests.scripted_server import Stream
from tests.ui.web.reader import (
    begin,
    opened,
    play_until,
    position,
    say,
    send,
    shows,
    violations,
    wait,
)

pytestmark = pytest.mark.browser
PHONE = {"width": 360, "height": 740}
FITS = "document.documentElement.scrollWidth <= innerWidth"
IN_SIGHT = """at => {
  const element = [...document.querySelectorAll(at)].at(-1);
  const { x, y, width, height } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


def latest(site):
    return opened(site.home / (site.home / "recent.txt").read_text("utf-8").splitlines()[0])


def ends_as_saved(page, site):
    """Play to the ending. The page must then hold the saved story, in order, and no secret."""
    play_until(page, ".event.ending")
    with latest(site) as campaign:
        events = list(campaign.past.events())
        secrets = campaign.rules.secrets(campaign.state)
    shown = page.eval_on_selector_all(".event", "all => all.map(each => each.id)")
    assert shown == [f"e{event.id}" for event in events]
    text = page.text_content("body")
    assert not [secret for secret in secrets if secret in text]
    return events


def test_trollbabe_ends_with_a_streaming_model(page, model_site):
    begin(page, model_site.address, "trollbabe")
    play_until(page, "[data-ask='series.reroll']")
    assert page.locator(".track [aria-current=step]").count() == 1
    assert page.locator(".die.miss").count() and page.locator(".faces .hit").count()
    assert violations(page) == []
    box = page.locator("#sheet .tickable").first
    item = box.text_content().strip()
    box.click()
    shows(page, "#sheet .checklist .marked", item)
    wait(page, "() => document.querySelector('form.ask')")
    page.focus("#line")
    events = ends_as_saved(page, model_site)
    assert "model" in {event.source for event in events if event.role == "gm"}


def test_the_big_big_picture_ends_in_the_dark(page, site):
    page.emulate_media(color_scheme="dark")
    begin(page, site.address, "bigpicture")
    play_until(page, ".die")
    assert page.locator("#sheet .checklist li").count()
    assert violations(page) == []
    ends_as_saved(page, site)


def test_storyhammer_ends_at_the_width_of_a_phone(page, site):
    page.set_viewport_size(PHONE)
    begin(page, site.address, "storyhammer")
    play_until(page, ".card")
    assert violations(page) == []
    ends_as_saved(page, site)
    assert page.evaluate(FITS)
    assert not page.is_visible("#sheet")
    page.get_by_role("button", name="Sheet").click()
    assert page.locator("#sheet .pips").first.is_visible()
    assert violations(page) == []
    page.keyboard.press("Escape")
    assert page.is_visible("#line") and not page.is_visible("#sheet")


def test_a_character_is_made_in_a_form_that_outlasts_a_reload(page, site):
    begin(page, site.address, "trollbabe")
    page.get_by_role("button", name="Looks and gear").click()
    field = page.locator(".ask .field :is(input, textarea)").first
    field.fill("a braid like a ship's cable")
    page.reload()
    assert field.input_value() == "a braid like a ship's cable"
    page.get_by_role("button", name="Go on").click()
    shows(page, "#ask .panel", "braid like a ship's cable")


def test_notes_are_loaded_from_a_file_as_windows_saves_it_and_a_pdf_is_refused(page, site):
    page.goto(f"{site.address}/games/trollbabe")
    page.get_by_text("Notes to build on").click()
    file = {"name": "notes.txt", "mimeType": "text/plain"}
    page.set_input_files("[data-into]", file | {"buffer": "Þóra\r\nsmith".encode("utf-16")})
    wait(page, "() => document.querySelector('[name=notes]').value")
    page.set_input_files("[data-into]", file | {"buffer": b"%PDF-1.7"})
    shows(page, ".if-invented .error", "not plain text")
    assert page.input_value("[name=notes]") == "Þóra\nsmith"


def test_a_double_click_begins_one_campaign_which_the_library_lists(page, site):
    page.goto(site.address)
    assert violations(page) == []
    page.locator(".covers").get_by_role("link", name="Trollbabe").click()
    page.get_by_label("The Bridge Wife").check()
    assert violations(page) == []
    page.get_by_role("button", name="Begin").dblclick()
    page.wait_for_selector("form.ask")
    play_until(page, "[data-ask=turn]")
    was = position(page)
    assert len(list(site.home.glob("campaigns/the-bridge-wife*.solo"))) == 1
    page.get_by_role("link", name="solo").click()
    page.get_by_role("link", name="The Bridge Wife").click()
    assert position(page) == was


def test_a_reading_is_corrected_with_one_tap_and_an_aside_stands_apart(page, site):
    page.set_viewport_size(PHONE)
    begin(page, site.address, "trollbabe", 11, "The Bridge Wife")
    play_until(page, "[data-ask=turn]")
    say(page, "I tell Mogga that the bridge is mine.")
    assert "talking to Mogga" in page.text_content("#story .reading")
    assert violations(page) == []
    page.locator(".reading").get_by_role("button", name="conflict").click()
    shows(page, "#ask .panel", "Goal")
    assert "talking to Mogga" not in page.text_content("#story")
    say(page, "no, I was only asking")
    was = position(page)
    send(page, "OOC: how do re-rolls work?")
    shows(page, "#notices .answered", "Outside the story")
    assert position(page) == was
    assert "re-rolls work" not in page.text_content("#story")
    assert "Places" in page.text_content("#sheet")
    assert page.evaluate(FITS)


def test_the_question_her_numbers_and_the_last_roll_are_in_sight(page, site):
    page.set_viewport_size({"width": 1280, "height": 800})
    begin(page, site.address, "trollbabe")
    assert page.evaluate(IN_SIGHT, "#question")
    page.set_viewport_size(PHONE)
    play_until(page, "[data-ask='series.reroll']")
    assert page.evaluate(IN_SIGHT, "#question") or page.evaluate(IN_SIGHT, "#below")
    assert page.evaluate(IN_SIGHT, "#glance") and "Fighting" in page.text_content("#glance")
    page.get_by_role("button", name="Sheet").click()
    assert page.evaluate(IN_SIGHT, "#sheet .scores") and page.evaluate(IN_SIGHT, ".die")


def test_a_premise_on_the_front_page_is_put_to_the_gm_with_progress(page, model_site):
    asked = Queue()
    model_site.model.then = lambda request: asked.put(request) or Stream([600])
    page.goto(model_site.address)
    page.get_by_label("What do you want to play?").fill("a troll keeps the lighthouse")
    page.get_by_role("button", name="Trollbabe").click()
    page.locator(".option.primary").click()
    shows(page, "#work", "The GM is")
    assert "a troll keeps the lighthouse" in str(asked.get(timeout=30)).lower()
    page.get_by_role("button", name="Stop").click()
    shows(page, "#ask", "Try again")


def test_an_adventure_is_prepared_changed_printed_and_played(page, site):
    page.goto(f"{site.address}/prep")
    page.get_by_text("More", exact=True).click()
    page.get_by_label("Seed").fill("1")
    page.get_by_label("Where it happens").fill("<b>Mudby</b>")
    assert violations(page) == []
    page.get_by_role("button", name="Show me some pitches").click()
    second = page.locator(".choice").nth(1)
    title = second.locator("b").text_content()
    second.click()
    page.get_by_role("button", name="Build it").click()
    page.get_by_role("link", name="Read it, and change it").click()
    name = page.locator(".text", has=page.locator("[name=key][value='people.0.name']"))
    old = name.locator("textarea").text_content()
    name.locator("summary").click()
    name.locator("textarea").fill("Quillfeather")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Take back the last change").wait_for()
    renamed = page.locator(".text textarea").all_text_contents()
    assert not [text for text in renamed if re.search(rf"\b{old}\b", text)]
    assert violations(page) == []
    page.get_by_role("button", name="Make anew names").click()
    page.get_by_role("heading", name="Quillfeather").wait_for(state="detached")
    page.get_by_role("button", name="Take back the last change").click()
    page.get_by_text("The last change is taken back.").wait_for()
    assert page.locator(".text textarea").all_text_contents() == renamed
    page.get_by_role("link", name="Done").click()
    page.get_by_role("link", name="Open the handout").click()
    page.wait_for_selector("svg")
    assert title in page.text_content("h1")
    assert "<b>Mudby</b>" in page.text_content("body")
    assert page.evaluate("document.styleSheets[0].cssRules.length")
    page.evaluate("() => { window.print = () => { document.title = 'printed' } }")
    page.get_by_role("button", name="Print").click()
    assert page.title() == "printed"
    page.get_by_role("link", name="Back to the adventure").click()
    page.get_by_role("button", name="Begin a campaign").click()
    page.wait_for_selector("form.ask")
    play_until(page, ".adventure")
    assert page.text_content(".adventure") == title


def test_the_gm_is_chosen_from_the_endpoints_list_and_tried(page, model_site):
    model_site.model.script = ["Gulls quarrel on the quay."]
    page.goto(f"{model_site.address}/gm")
    page.get_by_role("button", name="List its models").click()
    page.locator("select[name=model]").select_option("scripted")
    assert violations(page) == []
    page.get_by_role("button", name="Choose").click()
    page.get_by_role("link", name="To your campaigns").wait_for()
    assert "Gulls quarrel on the quay." in page.text_content("#job")
    assert model_site.model.url in (model_site.home / "settings.yaml").read_text("utf-8")
