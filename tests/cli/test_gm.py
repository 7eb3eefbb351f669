"""Choosing a GM: flags, settings, the first run and the doctor. All servers here are scripted."""

import io
import os
from importlib import import_module
from types import SimpleNamespace

import pytest

from solo.cli import gm, main
from solo.core import SoloError
from solo.llm.catalog import RECOMMENDED, SMALLER
from solo.llm.download import HubError, path_of
from solo.llm.inference import SOURCE, Classifier
from solo.llm.presets import PRESETS
from solo.seats.gm import list_models
from solo.seats.oracle import OracleSeat
from solo.seats.settings import GMSettings, load_settings, save_settings, settings_path
from tests.scripted_hub import scripted_hub
from tests.scripted_server import Refusal, ScriptedServer, Stream, Thinker, anything


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    unwanted = {"SOLO_API_KEY", "OPENAI_BASE_URL", *(p.key_env for p in PRESETS.values())}
    kept = {name: value for name, value in os.environ.items() if name not in unwanted}
    monkeypatch.setattr(os, "environ", kept | {"SOLO_HOME": str(tmp_path)})


@pytest.fixture
def types(monkeypatch):
    def at_terminal(*lines):
        for module in gm, import_module("solo.cli.doctor"):
            monkeypatch.setattr(module, "at_terminal", lambda: True)
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))

    return at_terminal


@pytest.fixture
def hub(monkeypatch):
    """A stand-in for the hub that refuses the recommended model."""
    asked = []

    def fetch(model, folder, progress):
        asked.append(model)
        if model is RECOMMENDED:
            raise HubError(model, "the hub refused it (403)")
        folder.mkdir(exist_ok=True)
        path_of(model, folder).touch()

    monkeypatch.setattr("solo.seats.gm.fetch", fetch)
    monkeypatch.setattr("solo.seats.gm.download_classifier", lambda _: None)
    monkeypatch.setattr("solo.cli.first_run.require", lambda *_: None)
    return asked


@pytest.fixture
def downloads(monkeypatch):
    """The real downloader against a scripted hub, whose files are tiny."""
    for module in "xllamacpp", "onnx", "onnxruntime":
        pytest.importorskip(module, reason="needs the `local` extra")
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=10**12))
    with scripted_hub(monkeypatch) as server:
        yield server


def solo(capsys, *arguments):
    with pytest.raises(SystemExit) as left:
        main(arguments)
    return left.value.code, "".join(capsys.readouterr())


def test_with_no_terminal_and_no_settings_the_oracle_is_the_gm_and_says_so(capsys):
    assert isinstance(gm.gm_seat(), OracleSeat)
    out, err = capsys.readouterr()
    assert (out, "oracle" in err, load_settings()) == ("", True, None)


def test_the_first_run_asks_once_and_remembers(types):
    types("9", "")
    assert gm.gm_settings().gm == "oracle"
    types()
    assert gm.gm_settings() == load_settings() == GMSettings(gm="oracle")


def test_the_first_run_offers_a_servers_own_models(types):
    with ScriptedServer(models=["big", "small"]) as server:
        types("4", "other", "not a url", "4", "other", server.url, "2")
        assert gm.gm_settings() == GMSettings(gm="model", base_url=server.url, model="small")


def test_a_pasted_key_is_not_stored(types, monkeypatch):
    monkeypatch.setattr("solo.seats.gm.list_models", lambda _: ["only"])
    monkeypatch.setattr("solo.seats.gm.examine", lambda _: [])
    answers = iter(["3", "1", "pasted-key"])
    monkeypatch.setattr("typer.prompt", lambda *a, **k: next(answers))
    types()
    assert gm.gm_settings().endpoint().key == "pasted-key"
    assert "pasted-key" not in settings_path().read_text()


def test_a_model_that_the_hub_refuses_leads_to_the_other(types, hub, capsys):
    types("2", "1", "y", "y")
    assert gm.gm_settings() == load_settings() == GMSettings(gm="local", model=SMALLER.name)
    assert "refused" in capsys.readouterr().out


def test_the_first_run_downloads_the_classifier_after_an_embedded_model(
    types, downloads, tmp_path, monkeypatch, capsys
):
    monkeypatch.setattr("solo.llm.deberta.convert", lambda _, target: target.touch())
    types("2", "1", "y")
    assert gm.gm_settings().gm == "local"
    assert [name for name, _ in downloads.gets] == [*RECOMMENDED.sources[0].files, *SOURCE.files]
    assert Classifier(tmp_path / "models").ready
    assert "classifier (0.4 GB)" in capsys.readouterr().out.partition("Download Smol")[0]


@pytest.mark.parametrize(
    ("status", "cause"), [(403, "refused"), (503, "answered 503"), (200, "could not be converted")]
)
def test_play_goes_on_when_the_classifier_cannot_be_had(
    status, cause, types, downloads, tmp_path, capsys
):
    downloads.statuses[SOURCE.repo] = status
    types("2", "1", "y")
    assert gm.gm_settings() == load_settings() == GMSettings(gm="local", model=RECOMMENDED.name)
    assert not Classifier(tmp_path / "models").ready
    out = capsys.readouterr().out
    assert cause in out and "solo gm --classifier" in out


def test_declining_the_embedded_model_downloads_no_classifier(types, downloads):
    types("2", "1", "n", "1")
    assert gm.gm_settings().gm == "oracle"
    assert not downloads.gets


def test_nothing_is_downloaded_without_consent(types, hub):
    with pytest.raises(SoloError, match="--download"):
        gm.gm_seat("local")
    types("n")
    with pytest.raises(SoloError, match="Nothing was downloaded"):
        gm.gm_seat("local")
    assert not hub


def test_consent_can_be_given_without_a_terminal(hub, capsys):
    status, text = solo(capsys, "gm", "--download")
    assert (status, f"--model {SMALLER.name}" in text, load_settings()) == (1, True, None)
    assert solo(capsys, "gm", "--download", "--model", SMALLER.title)[0] == 0
    assert hub == [RECOMMENDED, SMALLER] and load_settings().gm == "local"


def test_flags_win_and_a_saved_key_stays_with_its_address():
    saved = GMSettings(gm="model", base_url="gm.example", model="a", key_env="MY_KEY", context=9000)
    save_settings(saved)
    assert gm.gm_settings(model="b") == saved.model_copy(update={"model": "b"})
    assert gm.gm_settings(base_url="https://gm.example/v1/") == saved
    assert gm.gm_settings(base_url="b.example") == GMSettings(gm="model", base_url="b.example")
    assert gm.gm_seat("human") is None
    assert load_settings() == saved


def test_a_hosted_model_is_free_and_a_nearby_one_tight_unless_told(capsys):
    assert gm.gm_seat(base_url="https://gm.example").latitude == "free"
    assert gm.gm_seat(base_url="https://gm.example", latitude="tight").latitude == "tight"
    with ScriptedServer() as server:
        assert gm.gm_seat(base_url=server.url).latitude == "tight"
        assert solo(capsys, "gm", "--base-url", server.url, "--latitude", "FREE")[0] == 0
    assert gm.gm_seat().latitude == "free"


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (("wizard",), "--gm takes one of"),
        (("model",), "--base-url"),
        (("model", "two words"), "not a web address"),
        (("model", "openai"), "OPENAI_API_KEY"),
        (("local", None, "missing.gguf"), "neither a GGUF file nor"),
        (("local", "gm.example"), "--gm model"),
    ],
)
def test_a_mistake_in_the_flags_is_explained(flags, words):
    with pytest.raises(SoloError, match=words):
        gm.gm_seat(*flags)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("gm: model\nkey_env: sk-private", "line 2|:2"),
        ("gm: model\npreset: acme", "one of openai"),
        ("gm: model\nsampler: {max_tokens: 9}", "solo sets max_tokens itself"),
        ("format: 2\ngm: oracle", "Upgrade"),
    ],
)
def test_faulty_settings_are_explained_and_do_not_bar_the_oracle(text, words):
    settings_path().write_text(text)
    with pytest.raises(SoloError, match=words) as caught:
        gm.gm_seat()
    assert "sk-private" not in str(caught.value)
    assert isinstance(gm.gm_seat("oracle"), OracleSeat)


def test_the_doctor_passes_a_sound_endpoint(capsys):
    with ScriptedServer("Gulls wheel over the quay.") as server:
        status, text = solo(capsys, "doctor", "--base-url", server.url)
    assert (status, "Gulls wheel" in text, "PROBLEM" in text) == (0, True, False)


@pytest.mark.parametrize(
    ("scripted", "fix"),
    [
        ({"then": Refusal(401)}, "SOLO_API_KEY"),
        ({"then": ""}, "thinking off"),
        ({"then": "Gulls."}, "stronger model"),
        ({"models": [{"id": "scripted", "max_model_len": 2048}]}, "--context 2048"),
        ({"models": ["a", "b"]}, "--model"),
        ({"then": Thinker("tags", 9000)}, "thinking off"),
        ({"then": Thinker("closing", 9000)}, "thinking off"),
        ({"then": "As an AI, I cannot play."}, "the oracle would answer"),
        ({"then": Refusal(404, "Not Found"), "base": "/elsewhere"}, "Check the address"),
    ],
)
def test_the_doctor_names_the_fix(scripted, fix, capsys):
    with ScriptedServer(**scripted) as server:
        status, text = solo(capsys, "doctor", "--base-url", server.url)
    assert (status, fix in text) == (1, True)


def test_the_doctor_fails_an_address_where_nothing_answers(capsys):
    with ScriptedServer() as server:
        pass
    status, text = solo(capsys, "doctor", "--base-url", server.url, "--model", "scripted")
    assert (status, "Nothing answers" in text) == (1, True)


def test_the_doctor_reports_speed_thinking_and_latitude(capsys):
    with ScriptedServer(then=Thinker("closing")) as server:
        status, text = solo(capsys, "doctor", "--base-url", server.url, "--latitude", "free")
    assert status == 0 and Thinker.MARK not in text
    for words in "tokens a second", "thinks before it answers", "solo gm --latitude tight":
        assert words in text
    purposes = {each.get("x-solo-question", " ").split(" ")[0] for each in server.headers}
    assert {"prose", "decision", "judge"} <= purposes


def test_a_quick_model_that_makes_no_slip_suits_a_free_hand(capsys):
    def able(body):
        question = server.headers[-1]["x-solo-question"]
        if question.startswith("judge"):
            return "No."
        reply = anything(body)
        if question.startswith("decision"):
            kind = "conflict" if "pity" in body["messages"][-1]["content"] else "talk"
            return reply | {"choice": kind} if isinstance(reply, dict) else f"{kind}: Ulf"
        return Stream(list(reply))

    with ScriptedServer(then=able) as server:
        assert "solo gm --latitude free" in solo(capsys, "doctor", "--base-url", server.url)[1]


def test_only_chat_models_are_listed():
    others = [
        "nomic-embed-text:latest",
        "gpt-4o-mini-tts",
        "whisper-1",
        {"id": "painter", "architecture": {"output_modalities": ["image"]}},
        {"id": "sorter", "capabilities": {"completion_chat": False}},
    ]
    with ScriptedServer(models=["qwen3:4b", "models/gemini-flash", *others]) as server:
        assert list_models(server.settings()) == ["gemini-flash", "qwen3:4b"]


def test_a_model_that_fails_its_audition_is_saved_only_if_the_player_insists(types, capsys):
    with ScriptedServer(then="") as server:
        types("n", "y")
        assert solo(capsys, "gm", "--base-url", server.url)[0] == 1
        assert load_settings() is None
        solo(capsys, "gm", "--base-url", server.url, "--context", "8k", "--second-model", "cheap")
    assert load_settings() == server.settings(model="", context=8192, second_model="cheap")


def test_the_doctor_offers_the_download_at_a_terminal(types, hub, capsys):
    types("y", "n")
    assert "Download SmolLM3-3B" in solo(capsys, "doctor", "--gm", "local")[1]
    assert hub == [RECOMMENDED]
