"""A real `solo serve` on a free loopback port, and Chromium to look at it with."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest

from tests.scripted_server import ScriptedServer, anything
from tests.ui.web.reader import KEY

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
FLAGS = [
    "--disable-gpu",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@contextmanager
def serving(home, *flags):
    command = [sys.executable, "-m", "tests.toy", "serve", "--port", "0", *flags]
    keys = {"SOLO_HOME": str(home), "SOLO_API_KEY": KEY, "OPENAI_API_KEY": KEY}
    with subprocess.Popen(
        command,
        cwd=Path(__file__).parents[3],
        env=os.environ | keys,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            address = re.search(r"http://\S+(?=/)", process.stdout.readline())[0]
            with httpx.Client(base_url=address, trust_env=False, timeout=60) as http:
                yield SimpleNamespace(address=address, home=home, http=http, process=process)
        finally:
            process.terminate()


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A server whose GM is the oracle."""
    with serving(tmp_path_factory.mktemp("oracle"), "--gm", "oracle") as site:
        yield site


@pytest.fixture(scope="session")
def _model_site(tmp_path_factory):
    home = tmp_path_factory.mktemp("model")
    (templates := home / "prompts" / "ferry").mkdir(parents=True)
    for name in "frame", "reply", "success":
        (templates / f"{name}.j2").write_text("Tell this: {{ fact }}")
    with ScriptedServer() as model, serving(home, "--gm", "oracle") as site:
        site.model = model
        yield site


@pytest.fixture
def model_site(_model_site):
    """A server whose GM is the scripted server in its `model`."""
    site, model = _model_site, _model_site.model
    model.script, model.then = [], anything
    choice = {"gm": "model", "base_url": model.url, "model": "scripted"}
    job = site.http.post("/gm", data=choice).headers["location"]
    with site.http.stream("GET", f"{job}/feed") as feed:
        assert "To your campaigns" in next(line for line in feed.iter_lines() if "buttons" in line)
    return site


# Playwright holds this thread's event loop while it runs, so it is not kept for the whole session.
@pytest.fixture(scope="module")
def _tab():
    """One tab serves a module, since a new one costs more than most tests."""
    missing = pytest.fail if os.environ.get("SOLO_REQUIRE_BROWSER") else pytest.skip
    path = os.environ.get("SOLO_BROWSER") or next(filter(None, map(shutil.which, BROWSERS)), None)
    if not path:
        missing("Chromium is not on the PATH, and SOLO_BROWSER does not name a browser.")
    if not (find_spec("playwright") and find_spec("axe_playwright_python")):
        missing("playwright and axe-playwright-python, of the `test` extra, are not installed.")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        context = browser.new_context(reduced_motion="reduce")
        context.set_default_timeout(30_000)
        yield context.new_page()


@pytest.fixture
def page(_tab):
    """A tab that fails its test on a script error, a breach of our policy or a call elsewhere."""
    faults, context = [], _tab.context
    watches = {
        "weberror": lambda error: faults.append(str(error.error)),
        "console": lambda m: "Content Security" in m.text and faults.append(m.text),
        "request": lambda r: r.url.startswith("http://127.0.0.1:") or faults.append(r.url),
    }
    for name, watch in watches.items():
        context.on(name, watch)
    _tab.set_viewport_size({"width": 1280, "height": 860})
    _tab.emulate_media(color_scheme="light")
    yield _tab
    _tab.unroute_all()
    _tab.evaluate("localStorage.clear()")
    for other in context.pages[1:]:
        other.close()
    for name, watch in watches.items():
        context.remove_listener(name, watch)
    assert not faults
