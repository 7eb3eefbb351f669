"""Downloads, from a stand-in for the hub on loopback."""

from dataclasses import replace

import pytest

from solo.core import SoloError, Stopped
from solo.llm.catalog import RECOMMENDED, Source
from solo.llm.download import HubError, fetch
from tests.scripted_hub import WEIGHTS, scripted_hub

pytest.importorskip("xllamacpp", reason="needs the `local` extra")

READY = Source("maker/ready", ("model.gguf",), len(WEIGHTS))
RAW = Source("maker/raw", ("model.safetensors",), len(WEIGHTS))
MODEL = replace(RECOMMENDED, sources=(READY, RAW))


@pytest.fixture
def hub(monkeypatch):
    with scripted_hub(monkeypatch) as server:
        yield server


def quietly(folder):
    return fetch(MODEL, folder, lambda *_: None)


def test_the_ready_file_is_downloaded_by_plain_http_and_leaves_nothing_else(hub, tmp_path):
    seen = []
    path = fetch(MODEL, tmp_path, lambda *step: seen.append(step))
    assert path.read_bytes() == WEIGHTS and list(tmp_path.iterdir()) == [path]
    assert ("Downloading", len(WEIGHTS), len(WEIGHTS)) in seen
    assert hub.gets == [("model.gguf", 0)]


def test_the_weights_are_converted_where_the_ready_file_is_refused(hub, tmp_path, monkeypatch):
    def convert(folder, target, *_):
        target.write_bytes((folder / "model.safetensors").read_bytes()[::-1])

    monkeypatch.setattr("solo.llm.convert.convert", convert)
    hub.statuses = {READY.repo: 403}
    assert quietly(tmp_path).read_bytes() == WEIGHTS[::-1]


def test_a_hub_in_trouble_does_not_start_the_larger_download(hub, tmp_path):
    hub.statuses = {READY.repo: 503}
    with pytest.raises(SoloError, match=r"answered 503\. Try again"):
        quietly(tmp_path)
    assert not hub.gets


def test_a_broken_transfer_goes_on_by_itself_while_it_gains_ground(hub, tmp_path):
    hub.limits = [300, 300]
    assert quietly(tmp_path).read_bytes() == WEIGHTS
    assert [start for _, start in hub.gets] == [0, 300, 600]


@pytest.mark.parametrize("skips", [True, False])
def test_an_interrupted_download_is_kept_and_resumed(hub, tmp_path, skips):
    hub.limits = [400, 0]
    with pytest.raises(SoloError, match=r"connection to the hub failed.*is kept"):
        quietly(tmp_path)
    hub.skips = skips
    assert quietly(tmp_path).read_bytes() == WEIGHTS
    assert hub.gets[-1] == ("model.gguf", 400 * skips)


def test_a_download_that_the_player_stops_is_kept(hub, tmp_path):
    def stop(*_):
        raise Stopped

    with pytest.raises(Stopped):
        fetch(MODEL, tmp_path, stop)
    assert quietly(tmp_path).read_bytes() == WEIGHTS and len(hub.gets) == 1


def test_a_damaged_download_is_not_kept(hub, tmp_path):
    hub.sends = WEIGHTS[:-1] + b"!"
    with pytest.raises(SoloError, match="damaged"):
        quietly(tmp_path)
    assert not list(tmp_path.iterdir())


def test_a_refusal_is_told_as_one(hub, tmp_path):
    hub.statuses = {READY.repo: 404, RAW.repo: 403}
    with pytest.raises(HubError, match=r"refused it \(403\)"):
        quietly(tmp_path)
    assert not list(tmp_path.iterdir())
