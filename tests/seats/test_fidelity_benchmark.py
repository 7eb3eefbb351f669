"""The benchmark still runs. Its replies here are scripted, so its counts mean nothing."""

import pytest

from tests.benchmarks.fidelity.__main__ import main
from tests.benchmarks.fidelity.results import load
from tests.scripted_server import ScriptedServer


def test_a_run_stops_when_its_time_is_up_and_goes_on_from_there(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("SOLO_HOME", str(tmp_path))
    results = tmp_path / "results.jsonl"
    with ScriptedServer() as server:
        run = ["run", str(results), "--set", "tuning", "--base-url", server.url]
        main([*run, "--arm", "solo"])
        with pytest.raises(SystemExit, match="time is up"):
            main([*run, "--minutes", "-1"])
        server.requests.clear()
        main(run)
    assert (len(server.requests), len(load(results))) == (21, 42)
    assert "| Passages shown | 21 | 21 |" in capsys.readouterr().out
