"""A stand-in for the Hugging Face hub, on loopback."""

import hashlib
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

WEIGHTS = b"GGUF" + bytes(range(250)) * 4


class Hub(BaseHTTPRequestHandler):
    """Each GET sends at most the next of the server's `limits`, and then hangs up."""

    def log_message(self, *_):
        pass

    def do_HEAD(self, start=0):
        repo = "/".join(self.path.split("/")[1:3])
        self.send_response(self.server.statuses.get(repo, 206 if start else 200))
        self.send_header("x-repo-commit", "0" * 40)
        self.send_header("etag", hashlib.sha256(WEIGHTS).hexdigest())
        self.send_header("content-length", str(len(WEIGHTS) - start))
        self.send_header("x-xet-hash", "0" * 64)
        self.send_header("x-xet-refresh-route", f"{self.server.url}/xet")
        self.end_headers()

    def do_GET(self):
        server = self.server
        if "/resolve/" not in self.path:
            self.send_error(404)
            return
        start = int(self.headers.get("range", "bytes=0-")[6:-1]) if server.skips else 0
        server.gets.append((self.path.split("/")[-1], start))
        self.do_HEAD(start)
        self.wfile.write(server.sends[start:][: server.limits.pop(0) if server.limits else None])


@contextmanager
def scripted_hub(monkeypatch):
    """Send all downloads to a server that gives WEIGHTS for any file of any repository."""
    with HTTPServer(("127.0.0.1", 0), Hub) as server:
        server.statuses, server.sends, server.skips = {}, WEIGHTS, True
        server.gets, server.limits = [], []
        server.url = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setattr("huggingface_hub.constants.ENDPOINT", server.url)
        template = server.url + "/{repo_id}/resolve/{revision}/{filename}"
        monkeypatch.setattr("huggingface_hub.constants.HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr("huggingface_hub.constants.HF_HUB_DISABLE_XET", False)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()
