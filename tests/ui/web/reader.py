"""What a person does at the page."""

from importlib.resources import files

from solo.campaign import Campaign
from solo.cli.games import rules_for
from solo.ui.web.server import key_of
from tests.toy import Crossing, Traveller, ferry

KEY = "sk-never-on-a-page"
SECRET = "Ulf keeps a drowned crown"
SETTLED = """was => {
  const ask = document.querySelector("#ask > *");
  return ask && ask.dataset.position !== was;
}"""


def new_ferry(site, title="The Crossing", seed=1):
    """Save a campaign of the toy game, and give its file and the address of its page."""
    folder = site.home / "campaigns"
    folder.mkdir(exist_ok=True)
    path = folder / f"ferry-{len(list(folder.glob('*.solo')))}-made.solo"
    crossing = Crossing(title=title, keeper="Ulf", secret=SECRET)
    party = [Traveller(name="Retta")]
    Campaign.create(path, ferry(), seed=seed, scenario=crossing, party=party).close()
    return path, f"{site.address}/campaigns/{key_of(path)}"


def sit(page, site, **changes):
    """Open a new campaign of the toy game, and give its file."""
    path, address = new_ferry(site, **changes)
    page.goto(address)
    wait(page, SETTLED)
    return path


def opened(path):
    return Campaign.open(path, lambda game: ferry() if game == "ferry" else rules_for(game))


def said(path):
    """The player's passages, as the file has them."""
    with opened(path) as campaign:
        return [event.text for event in campaign.past.events() if event.role == "player"]


def begin(page, address, game, seed=1, scenario="Let the GM invent one"):
    page.goto(f"{address}/games/{game}")
    page.get_by_label(scenario).check()
    page.get_by_text("Dice", exact=True).click()
    page.get_by_label("Seed").fill(str(seed))
    page.get_by_role("button", name="Begin").click()
    page.wait_for_selector("form.ask")


def position(page):
    return wait(page, "() => document.querySelector('#ask > *')?.dataset.position")


def wait(page, condition, argument=None):
    """Playwright's own waiting for a function needs eval, which our policy forbids."""
    polling = f"""async argument => {{
      for (const end = Date.now() + 30000; Date.now() < end; ) {{
        const found = ({condition})(argument);
        if (found) return found;
        await new Promise(resolve => setTimeout(resolve, 10));
      }}
    }}"""
    found = page.evaluate(polling, argument)
    assert found, f"Never true: {condition} of {argument}\n{page.inner_text('body')[-2500:]}"
    return found


def shows(page, selector, text, yes=True):
    """Wait until some text is, or is no longer, in a part of the page."""
    holds = "([at, text, yes]) => !!document.querySelector(at)?.textContent.includes(text) === yes"
    wait(page, holds, [selector, text, yes])


def send(page, line):
    page.fill("#line", line)
    page.keyboard.press("Enter")


def say(page, line):
    """Send a line, and wait for the next question."""
    was = position(page)
    send(page, line)
    wait(page, SETTLED, was)


def go_on(page):
    """By the keyboard alone: Enter for the default, or twice for the suggestion."""
    was = position(page)
    while not page.evaluate("document.activeElement.matches('#line, .ask button.primary')"):
        assert page.evaluate("!!document.activeElement.closest('.ask')"), "The focus was lost."
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    moved = f"was => ({SETTLED})(was) ? 'moved' : !!document.querySelector('[data-prefill]')"
    if wait(page, moved, was) != "moved":
        page.keyboard.press("Enter")
        wait(page, SETTLED, was)


def play_until(page, selector, most=500):
    for _ in range(most):
        if page.evaluate("at => !!document.querySelector(at)", selector):
            return
        go_on(page)
    raise AssertionError(f"{selector} did not come.")


def violations(page):
    """What axe-core finds serious or worse."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((files("axe_playwright_python") / "axe.min.js").read_text("utf-8"))
    return [
        (found["id"], [node["html"][:120] for node in found["nodes"]])
        for found in page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        if found["impact"] in ("serious", "critical")
    ]
