"""`--with` on play and prep, and `solo check` on such files."""

import io
import json
from pathlib import Path

import pytest

from solo.campaign import Campaign
from solo.cli import main
from solo.cli.games import rules_for
from tests.imports.samples import CSV, WORLD_INFO, card, encoded, png, text_chunk
from tests.scripted_server import ScriptedServer


@pytest.fixture
def solo(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SOLO_HOME", str(tmp_path / "home"))
    Path("card.png").write_bytes(png(text_chunk(b"chara", card())))
    Path("sea.json").write_bytes(encoded(WORLD_INFO))
    Path("weather.csv").write_text(CSV, "utf-8")
    Path("gap.csv").write_text("1-2,Fog\n4-6,Rain")

    def run(command):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO()))
        with pytest.raises(SystemExit) as stop:
            main(command.split())
        return stop.value.code, "".join(capsys.readouterr())

    return run


def test_check_says_what_a_file_holds_or_where_it_is_wrong(solo):
    status, said = solo("check card.png sea.json weather.csv")
    assert status == 0 and "Weather: d6, 3 rows" in said and "Ignored: system_prompt" in said
    status, said = solo("check --json gap.csv")
    assert status == 1 and json.loads(said)[0]["problems"][0]["line"] == 2


def test_play_keeps_what_is_brought_and_a_faulty_file_starts_nothing(solo):
    status, said = solo("play --gm oracle --save a.solo --with card.png --with gap.csv")
    assert status == 1 and "gap.csv" in said and not Path("a.solo").exists()
    assert solo("play --gm oracle --save a.solo --with card.png --with weather.csv")[0] == 0
    with Campaign.open(Path("a.solo"), rules_for) as campaign:
        assert [each.file for each in campaign.imports.files()] == ["card.png", "weather.csv"]


def test_prep_writes_the_character_in_and_gives_a_model_the_lore(solo):
    with ScriptedServer() as server:
        gm = f"--gm model --base-url {server.url} --model scripted"
        assert solo(f"prep {gm} --seed 1 --with card.png --with sea.json")[0] == 0
    [opening] = {body["messages"][1]["content"] for body in server.requests[:4]}
    assert all(words in opening for words in ("She limps", "moon is green", "Old Margit"))
    [scenario] = Path().glob("*.yaml")
    assert "name: Ингрид" in scenario.read_text("utf-8")
