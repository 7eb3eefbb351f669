"""Downloads, from a stand-in for the hub on loopback."""

import hashlib
import threading
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from solo.core import SoloError
from solo.llm.catalog import RECOMMENDED
from solo.llm.download import HubError, fetch
from solo.llm.embedded import Embedded

pytest.importorskip("xllamacpp", reason="needs the `local` extra")

WEIGHTS = b"GGUF" + bytes(999)
MODEL = replace(RECOMMENDED, files=("model.gguf",), bytes=len(WEIGHTS))


class Hub(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_HEAD(self):
        self.send_response(self.server.status)
        self.send_header("x-repo-commit", "0" * 40)
        self.send_header("etag", hashlib.sha256(WEIGHTS).hexdigest())
        self.send_header("content-length", str(len(WEIGHTS)))
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        self.wfile.write(self.server.sends)


@pytest.fixture
def hub(monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Hub) as server:
        server.status, server.sends = 200, WEIGHTS
        url = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setattr("huggingface_hub.constants.ENDPOINT", url)
        template = url + "/{repo_id}/resolve/{revision}/{filename}"
        monkeypatch.setattr("huggingface_hub.constants.HUGGINGFACE_CO_URL_TEMPLATE", template)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def test_a_model_is_downloaded_with_progress_and_leaves_nothing_else(hub, tmp_path):
    seen = []
    path = fetch(MODEL, tmp_path, lambda *step: seen.append(step))
    assert path.read_bytes() == WEIGHTS and list(tmp_path.iterdir()) == [path]
    assert ("Downloading", len(WEIGHTS), len(WEIGHTS)) in seen


def test_a_damaged_download_is_not_kept(hub, tmp_path):
    hub.sends = WEIGHTS[:-1] + b"!"
    with pytest.raises(SoloError, match="damaged"):
        fetch(MODEL, tmp_path, lambda *_: None)
    assert not list(tmp_path.iterdir())


def test_a_refusal_is_told_as_one(hub, tmp_path):
    hub.status = 403
    with pytest.raises(HubError, match=r"refused it \(403\)"):
        fetch(MODEL, tmp_path, lambda *_: None)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("data", "words"), [(b"text", "not a GGUF"), (WEIGHTS, "damaged")], ids=[1, 2]
)
def test_a_file_that_is_no_model_is_refused(tmp_path, data, words):
    (tmp_path / "bad.gguf").write_bytes(data)
    with pytest.raises(SoloError, match=words):
        Embedded(tmp_path / "bad.gguf", 1024)
