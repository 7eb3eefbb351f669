"""Recording a model, here a scripted one, and replaying it through the real seat and client."""

import json
import os
import socket
from pathlib import Path

import pytest
import yaml

from tests.scripted_server import Refusal, ScriptedServer, anything
from tests.workshop.test_playthroughs import RECORDING, came, edit, saved_story, story

LINES = """\
scenario: the-bridge-wife
steps:
  - /fight drive Mogga off the road
  - roll: success
expect: {written_by: model}
"""
KEY = "sk-scripted-0123456789"


def flags(server):
    return "--base-url", server.url, "--model", "scripted"


def refuse(*_):
    raise AssertionError("A replay opened a connection.")


@pytest.fixture
def recorded(solo, monkeypatch):
    Path("play.yaml").write_text(LINES, "utf-8")
    with ScriptedServer() as server:
        ran = solo("test", "play.yaml", "--record", "--strict", *flags(server))
    assert ran.status == 0, ran.out
    return Path("play.yaml")


def override(template, text):
    path = Path(os.environ["SOLO_HOME"], "prompts", "trollbabe", f"{template}.j2")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-16")


def test_every_answer_of_the_model_is_replayed_with_no_connection(solo, recorded, monkeypatch):
    monkeypatch.setattr(socket.socket, "connect", refuse)
    ran = solo("test", recorded, "--strict")
    by_model = sum(step.get("by") == "model" for step in came())
    assert ran.status == 0 and by_model > 1 and f"{by_model} from the cassette" in ran.out


def test_a_reply_with_long_indented_lines_is_stored_as_it_came(solo):
    reply = (
        "Gulls wheel.\n  The mist " + "drifts over the old and mossy stones, " * 4 + "and lifts."
    )
    Path("play.yaml").write_text("scenario: the-bridge-wife\nsteps: [/look]\n", "utf-8")
    with ScriptedServer(reply) as server:
        assert solo("test", "play.yaml", "--record", *flags(server)).status == 0
    stored = yaml.safe_load(Path("play.cassette.yaml").read_bytes())["interactions"]
    assert json.dumps(reply) in stored[0]["response"]["body"]["string"]


def test_a_changed_prompt_is_stale_with_its_difference_and_the_command(solo, recorded, monkeypatch):
    before = story(solo)
    override("scene.frame", "Open the scene in rhyme.")
    monkeypatch.setattr(socket.socket, "connect", refuse)
    ran = solo("test", recorded, "--show")
    assert ran.status == 0 and ran.out.startswith("STALE")
    assert "+ Open the scene in rhyme." in ran.out
    assert "solo test play.yaml --record" in ran.out
    assert [line[4:] for line in ran.out.splitlines() if line.startswith("  | ")] == before
    assert solo("test", recorded, "--strict").status == 1


def test_a_stale_playthrough_still_fails_its_expectations(solo, recorded):
    Path("play.cassette.yaml").unlink()
    assert solo("test", recorded, "--json").json[0]["verdict"] == "stale"
    edit(recorded, "written_by: model", "says: [narwhal]")
    assert solo("test", recorded, "--json").json[0]["verdict"] == "failed"


def test_a_stored_answer_that_the_cassette_does_not_give_is_stale(solo, recorded):
    told = next(step["answer"] for step in came() if step.get("gm") == "scene.frame")
    edit(RECORDING, " ".join(told.split()[:2]), "Thin smoke")
    assert "no longer gives the stored answer" in solo("test", recorded).out


def test_the_oracle_never_answers_for_a_missing_reply(solo, recorded):
    edit(recorded, "expect: {written_by: model}", "  - /look")
    ran = solo("test", recorded, "--show")
    assert ran.out.startswith("STALE") and "This passage was not recorded" in ran.out


def test_recording_anew_keeps_the_decisions_and_renews_the_prose(solo, recorded):
    def answers(kind):
        return [step["answer"] for step in came() if step.get("gm") == kind]

    decided = answers("conflict.terms")
    override("scene.frame", "Open the scene in rhyme.")
    with ScriptedServer("Gulls wheel over the ford.") as server:
        assert solo("test", recorded, "--record", "--strict", *flags(server)).status == 0
        assert not any("response_format" in body for body in server.requests)
    assert decided and answers("conflict.terms") == decided
    assert answers("scene.frame")[0] == "Gulls wheel over the ford."
    with ScriptedServer() as server:
        ran = solo("test", recorded, "--record", "--afresh", "--strict", *flags(server))
        assert ran.status == 0 and any("response_format" in body for body in server.requests)


def test_a_recording_that_cannot_be_finished_changes_nothing(solo, recorded):
    before = {path: path.read_bytes() for path in Path().iterdir()}
    assert "was played by a model" in solo("test", recorded, "--record").out
    with ScriptedServer("Gulls wheel over the ford.", then=Refusal(401)) as server:
        assert solo("test", recorded, "--record", *flags(server)).status == 1
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_play_with_a_model_is_recorded_with_its_fallbacks_and_no_key(solo, monkeypatch):
    Path("retta.yaml").write_text("name: Retta\nnumber: 5\n", "utf-8")
    monkeypatch.setenv("SOLO_API_KEY", KEY)
    play = "play", "the-bridge-wife", "--json", "--save", "game.solo", "--character", "retta.yaml"
    lines = ["/look", "/retell darker", "/undo", "/tone grim", "/oracle", "/look", "/x", "/look"]
    with ScriptedServer("", "", "") as server:
        assert solo(*play, "--record", "play.yaml", *flags(server), says=lines).status == 0
        assert KEY in server.headers[0]["authorization"]
    assert {"fallback", "model", "oracle"} <= {step.get("by") for step in came()}
    assert story(solo) == "\n".join(saved_story(solo)).splitlines()
    for path in "play.yaml", "play.cassette.yaml", RECORDING:
        text = Path(path).read_text("utf-8")
        assert KEY not in text and "127.0.0.1" not in text


def test_what_was_played_is_kept_when_the_model_goes_away(solo):
    Path("retta.yaml").write_text("name: Retta\nnumber: 5\n", "utf-8")
    play = "play", "the-bridge-wife", "--json", "--character", "retta.yaml"
    with ScriptedServer("Gulls wheel over the ford.", then=Refusal(401)) as server:
        assert solo(*play, "--record", "play.yaml", *flags(server), says=["/look"]).status == 1
    assert "Gulls wheel over the ford." in story(solo)


def record(solo, server, *more):
    return solo("test", "play.yaml", "--record", "--strict", *flags(server), *more)


def calls():
    stored = yaml.safe_load(Path("play.cassette.yaml").read_bytes())["interactions"]
    return [json.loads(each["request"]["body"])["messages"] for each in stored]


def test_resuming_asks_the_model_only_about_the_steps_that_were_added(solo, recorded):
    before, old = story(solo), calls()
    edit(recorded, "expect:", "  - /look\nexpect:")
    assert "solo test play.yaml --record --resume" in solo("test", recorded).out
    with ScriptedServer("Gulls wheel over the ford.") as server:
        assert record(solo, server, "--resume").status == 0
    assert calls() == old + [body["messages"] for body in server.requests]
    after = story(solo)
    assert after[: len(before)] == before and "Gulls wheel over the ford." in after
    with ScriptedServer() as server:
        assert record(solo, server, "--resume").status == 0 and not server.requests


@pytest.mark.parametrize("failure", [Refusal(401), KeyboardInterrupt])
def test_a_recording_that_is_cut_short_loses_no_reply(solo, monkeypatch, failure):
    Path("play.yaml").write_text(LINES, "utf-8")
    with ScriptedServer(anything, anything, then=Refusal(401)) as first, monkeypatch.context() as m:
        if failure is KeyboardInterrupt:

            def interrupt(_):
                if len(first.requests) == 2:
                    raise KeyboardInterrupt

            m.setattr("solo.cli.test._progress", interrupt)
        ran = record(solo, first)
    assert ran.status and "Add --resume" in ran.err
    with ScriptedServer() as second:
        assert record(solo, second, "--resume").status == 0
    assert calls() == [body["messages"] for body in first.requests[:2] + second.requests]
    assert not list(Path(os.environ["SOLO_HOME"]).rglob("*.yaml"))


def test_an_author_can_answer_each_question_after_reading_it(solo):
    text = "scenario: the-bridge-wife\nuntil: question\nsteps:\n  - /fight drive Mogga off\n"
    Path("play.yaml").write_text(text + "  - roll: failure\n", "utf-8")
    with ScriptedServer() as server:
        edit("play.yaml", "  - roll: failure\n", "")
        asked = record(solo, server, "--resume", "--show").out.partition("  ? ")[2].split(":")[0]
        Path("play.yaml").write_text(f"{text}  - {{player: {asked}, line: yes go on then}}\n")
        ran = record(solo, server, "--resume", "--show")
    assert ran.status == 0 and any("roll" in step for step in came())
    assert calls() == [body["messages"] for body in server.requests]


def test_an_expectation_that_the_replay_does_not_reach_fails(solo, recorded):
    edit(recorded, "expect:", "  - /fight drive Ragna off\nexpect:")
    ran = solo("test", recorded)
    assert ran.status == 1 and "not checked, because the replay stopped" in ran.out


@pytest.mark.parametrize("latitude", ["tight", "free"])
def test_an_aside_is_recorded_and_replayed_at_either_latitude(solo, latitude):
    text = "scenario: the-bridge-wife\nsteps: ['((can trolls swim?))']\nexpect: {read_as: aside}"
    Path("play.yaml").write_text(text, "utf-8")
    with ScriptedServer() as server:
        assert record(solo, server, "--latitude", latitude).status == 0
    assert came()[-1]["gm"] == "table.aside" and came()[-1]["by"] == "model"


def test_a_premise_is_recorded_with_the_play_that_came_of_it(solo):
    play = "play", "--json", "--gm", "oracle", "--premise", "a stolen bell", "--save", "game.solo"
    assert solo(*play, "--record", "play.yaml", says=["", "", "", ""]).status == 0
    assert "premise: a stolen bell" in Path("play.yaml").read_text("utf-8")
    assert story(solo) == "\n".join(saved_story(solo)).splitlines()
