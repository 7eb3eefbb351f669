"""The benchmark still runs. Its replies here are scripted, so its counts mean nothing."""

import re
from collections import Counter
from pathlib import Path

import pytest

from solo.seats.oracle import OracleSeat
from tests.benchmarks.fidelity import __main__ as fidelity
from tests.benchmarks.fidelity import pairs
from tests.benchmarks.fidelity.results import load
from tests.benchmarks.fidelity.situations import SETS, WAYS, by_id, cases
from tests.scripted_server import ScriptedServer


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.setenv("SOLO_HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    with ScriptedServer() as server:
        yield server


def test_every_reported_situation_reaches_a_question_for_prose():
    reported = cases("reported")
    assert len(by_id()) == sum(len(cases(name)) for name in SETS)
    assert list(Counter((case.game, case.kind) for case in reported).values()) == [10] * 15
    assert Counter(case.kind for case in reported if case.roundabout).total() == 50
    for case in reported:
        ask, situation = case.play()
        assert ask.passage(OracleSeat().answer(ask, situation).answer)
        if "way" in case.spec:
            assert case.spec["way"].lower() in [way.value for way in WAYS[case.game]]


def test_every_scene_can_be_played_to_its_last_line():
    scenes = [scene for group in pairs.groups() for scene in group]
    assert list(Counter(scene.game for scene in scenes).values()) == [10] * 3
    rolls = set()
    for scene in scenes:
        story = pairs.solo(scene, OracleSeat(), 0)["story"]
        assert [text for who, text in story if who == "Player"] == scene.lines
        assert story[0][0] == story[-1][0] == "GM"
        rolls |= {(scene.game, text) for who, text in story if who == "Dice"}
    assert rolls == {(scene.game, scene.dice) for scene in scenes}


def test_a_run_is_resumed_and_then_labelled_blind(server, monkeypatch, capsys):
    monkeypatch.setattr(fidelity, "cases", lambda name: cases(name)[:30:6])
    run = ["run", "results", "--base-url", server.url]
    fidelity.main([*run, "--arm", "solo"])
    with pytest.raises(SystemExit, match="time is up"):
        fidelity.main([*run, "--minutes", "-1"])
    server.requests.clear()
    fidelity.main(run)
    assert len(server.requests) == 5

    fidelity.main(["export", "results", "sheet"])
    sheet = Path("sheet").read_text(encoding="utf-8")
    assert not re.search("solo|plain|oracle", sheet)
    codes = re.findall("### (.*)", sheet)
    Path("labels").write_text(f"{codes[0]} q")
    with pytest.raises(SystemExit, match="line 1"):
        fidelity.main(["label", "results", "labels"])
    Path("labels").write_text("\n".join(f"{code} oa a note" for code in codes))
    fidelity.main(["label", "results", "labels"])
    assert "| Faulty | 5 of 5 (100.0%) | at most 2%: **missed** |" in capsys.readouterr().out


def test_a_verdict_goes_to_the_gm_whose_scene_was_chosen(server, monkeypatch, capsys):
    scenes = pairs.groups()[1]
    monkeypatch.setattr(pairs, "groups", lambda: [scenes])
    pairs.main(["run", "results", "--base-url", server.url])
    pairs.main(["export", "results", "sheet"])
    sheet = Path("sheet").read_text(encoding="utf-8")
    assert not re.search("solo|plain|oracle", sheet)
    openings = [row["story"][0][1] for row in load(Path("results")) if row["arm"] == "plain"]
    verdicts = {
        pair[:8]: "A" if any(each in pair.partition("### B")[0] for each in openings) else "B"
        for pair in sheet.split("\n## ")[1:]
    }
    assert sorted(verdicts.values()) == ["A", "B"]
    Path("verdicts").write_text("\n".join(map(" ".join, verdicts.items())))
    pairs.main(["label", "results", "verdicts"])
    assert "| All | 0 | 2 | 0 | 0 |" in capsys.readouterr().out
