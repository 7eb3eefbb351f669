"""The page that chooses and tries a GM. The model is scripted."""

import re
from html import unescape

import pytest

from tests.scripted_server import Refusal, Thinker

TERMINAL_ADVICE = re.compile(r"(?<![\w-])--[a-z]|solo (gm|doctor)|pip install")


def tried(site, **form):
    """The findings, once a GM has been tried."""
    choice = {"gm": "model", "base_url": site.model.url, "model": "scripted"} | form
    job = site.http.post("/gm", data=choice).headers["location"]
    with site.http.stream("GET", f"{job}/feed") as feed:
        return unescape(next(line for line in feed.iter_lines() if "Change the GM" in line))


def saved(site):
    return (site.home / "settings.yaml").read_text("utf-8")


def test_a_model_that_passes_is_reported_on_and_saved(model_site):
    model_site.model.then = Thinker("tags")
    findings = tried(model_site, context="8k", latitude="free", second_model="cheap")
    for words in "tokens a second", "thinks before it answers", "latitude that suits it is tight":
        assert words in findings
    assert not TERMINAL_ADVICE.search(findings)
    assert "context: 8192" in saved(model_site) and "second_model: cheap" in saved(model_site)


@pytest.mark.parametrize(
    ("step", "words"),
    [("", "the oracle would answer"), (Refusal(404, 'model "other" not found'), "not found")],
)
def test_a_model_that_fails_is_not_saved_and_the_form_keeps_it(model_site, step, words):
    before, model_site.model.then = saved(model_site), step
    findings = tried(model_site, model="other")
    assert words in findings and not TERMINAL_ADVICE.search(findings)
    assert saved(model_site) == before
    assert 'value="other"' in model_site.http.get("/gm?again=1").text


@pytest.mark.parametrize(
    ("form", "words"),
    [
        ({}, "No model's address"),
        ({"base_url": "ollama", "context": "lots"}, "such as 8192 or 8k"),
    ],
)
def test_a_mistake_in_the_form_gets_no_advice_for_a_terminal(site, form, words):
    page = unescape(site.http.post("/gm", data={"gm": "model"} | form).text)
    assert words in page and not TERMINAL_ADVICE.search(page)
