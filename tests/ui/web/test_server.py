"""What the server refuses, what it never sends, and whatever else needs no browser."""

import json
import re
import signal
import socket
from urllib.parse import unquote, urlsplit

import pytest

from solo.cli import main
from solo.content import built_in
from solo.ui.web.security import LARGEST_BODY
from solo.ui.web.server import key_of
from solo.workshop.export import FORMATS
from tests.scripted_server import Refusal, Stream
from tests.ui.web.conftest import serving
from tests.ui.web.reader import KEY, SECRET, new_ferry, said


def settled(site, address):
    """The regions of a campaign's page, once a question is open or the GM is held up."""
    regions = {}
    with site.http.stream("GET", f"{address}/feed") as feed:
        for line in feed.iter_lines():
            if line.startswith("data:"):
                regions |= json.loads(line[5:])
            if regions.get("ask"):
                break
    return regions


def move(site, address, text, **more):
    position = settled(site, address)["ask"].split('data-position="')[1].split('"')[0]
    values = {"do": "say", "text": text, "position": position}
    return site.http.post(f"{address}/moves", json=values, **more)


@pytest.mark.parametrize("host", ["evil.test", "127.0.0.1.evil.test", "evil.test@localhost", "["])
def test_another_host_name_is_refused(site, host):
    reply = site.http.get("/", headers={"host": host})
    assert (reply.status_code, "only at 127.0.0.1" in reply.text) == (400, True)


def test_localhost_is_answered(site):
    assert site.http.get("/gm", headers={"host": "localhost:1"}).status_code == 200


@pytest.mark.parametrize(
    "headers",
    [
        {"origin": "http://evil.test"},
        {"origin": "null"},
        {"origin": "http://127.0.0.1:1"},
        {"sec-fetch-site": "cross-site"},
        {"sec-fetch-site": "same-site", "sec-fetch-dest": "document"},
    ],
)
def test_a_move_from_another_site_is_refused(site, headers):
    path, address = new_ferry(site)
    assert move(site, address, "I pay.", headers=headers).status_code == 403
    assert move(site, address, "I haggle.", headers={"origin": site.address}).status_code == 204
    assert said(path) == ["I haggle."]


@pytest.mark.parametrize("path", ["/", "/gm", "/prep", "/nowhere", "/static/table.js"])
def test_every_reply_has_a_strict_policy(site, path):
    policy = site.http.get(path).headers["content-security-policy"]
    sources = {word for directive in policy.split("; ") for word in directive.split()[1:]}
    assert policy.startswith("default-src 'none'")
    assert sources == {"'none'", "'self'"}


def test_an_oversized_request_is_refused_before_it_is_sent(site):
    parts = urlsplit(site.address)
    head = (
        f"POST /gm HTTP/1.1\r\nHost: {parts.netloc}\r\nContent-Length: {LARGEST_BODY + 1}\r\n\r\n"
    )
    with socket.create_connection((parts.hostname, parts.port), timeout=30) as connection:
        connection.sendall(head.encode())
        assert connection.recv(100).startswith(b"HTTP/1.1 413")


def test_a_request_of_unknown_length_is_refused(site):
    assert site.http.post("/gm", content=iter([b"gm=oracle"])).status_code == 411


def test_an_overlong_line_changes_nothing(site):
    path, address = new_ferry(site)
    assert "over the limit" in move(site, address, "a" * 200_000).json()["error"]
    assert said(path) == []


def test_no_path_that_a_request_names_is_read_or_written(site, tmp_path):
    stranger = tmp_path / "stranger.yaml"
    stranger.write_text("format: 1\ngame: ferry\ntitle: T\nkeeper: Ulf\nsecret: Ulf lies\n")
    for name in str(stranger), key_of(stranger):
        assert site.http.post("/games/ferry", data={"scenario": name}).status_code == 404
        assert site.http.get(f"/prep/{name}/handout").status_code == 404
        assert site.http.get(f"/campaigns/{name}").status_code == 404
    assert site.http.get("/static/%2e%2e/app.py").status_code == 404
    assert (
        "Pick a model" in site.http.post("/gm", data={"gm": "local", "local": str(stranger)}).text
    )
    assert "cannot name a file" in move(site, new_ferry(site)[1], f"/KEEP {tmp_path}").text
    assert list(tmp_path.iterdir()) == [stranger]


@pytest.mark.parametrize(
    ("path", "form", "complaint"),
    [
        ("/games/ferry", {"seed": "x"}, "A seed is a whole number"),
        ("/games/chess", {}, "no such game"),
        ("/gm", {"gm": "model"}, "address"),
        ("/gm", {"gm": "model", "base_url": "not an address"}, "not a web address"),
        ("/prep", {"game": "trollbabe", "scale": "8"}, "from 1 to 7"),
        ("/prep", {"game": "trollbabe", "place": "x" * 500}, "Keep the place"),
    ],
)
def test_a_bad_form_says_what_is_wrong(site, path, form, complaint):
    reply = site.http.post(path, data=form)
    assert reply.is_client_error
    assert complaint in reply.text


def test_a_secret_is_in_no_page_feed_or_export(site):
    _, address = new_ferry(site)
    seen = [json.dumps(settled(site, address))]
    for line in "/prepared", "/recap", "/remember", "I look.":
        move(site, address, line).raise_for_status()
        seen.append(json.dumps(settled(site, address)))
    pages = [address, f"{address}/story?before=999", *(f"{address}/export/{f}" for f in FORMATS)]
    for page in pages:
        seen.append(site.http.get(page).text)
        assert "The river runs high" in seen[-1]
    seen += [site.http.get(page).text for page in ("/", "/prep", "/games/ferry")]
    assert not [text for text in seen if SECRET in text]


def test_a_broken_scenario_is_listed_without_its_words(site):
    path = site.home / "scenarios" / "broken.yaml"
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"format: 1\ngame: ferry\ntitle: T\nkeeper: Sifal\nsecret: {SECRET}\n")
    listed = site.http.get("/games/ferry")
    started = site.http.post("/games/ferry", data={"scenario": key_of(path)})
    for reply in listed, started:
        assert "solo check" in reply.text
        assert SECRET not in reply.text


def test_a_damaged_campaign_is_listed_and_left_alone(site):
    path, address = new_ferry(site)
    path.write_bytes(b"not a campaign")
    assert path.stem in site.http.get("/").text
    assert site.http.get(address).status_code == 400
    assert path.read_bytes() == b"not a campaign"


def test_ctrl_c_ends_the_server_after_a_move_on_a_damaged_file(tmp_path):
    with serving(tmp_path, "--gm", "oracle") as site:
        path, address = new_ferry(site)
        settled(site, address)
        path.write_bytes(b"\xff" * path.stat().st_size)
        reply = site.http.post(f"{address}/moves", json={"do": "say", "text": "I wave."})
        assert str(path) in reply.json()["error"]
        with site.http.stream("GET", f"{address}/feed"):
            site.process.send_signal(signal.SIGINT)
            assert site.process.wait(60) == 0


def test_a_campaign_is_renamed_copied_deleted_and_brought_back(site):
    path, address = new_ferry(site)
    move(site, address, "I wave.").raise_for_status()
    library = f"/library/{key_of(path)}"
    assert "needs a letter" in site.http.post(f"{library}/rename", data={"name": "?"}).text
    site.http.post(f"{library}/rename", data={"name": "Þóra: a saga"})
    saved_as = site.http.get(f"{address}/export/md").headers["content-disposition"]
    assert unquote(saved_as).endswith("'Þóra a saga.md")
    site.http.post(f"{library}/duplicate")
    [copy] = site.home.glob("campaigns/*saga-copy.solo")
    front = site.http.post(f"{library}/delete", follow_redirects=True).text
    assert "Þóra: a saga is deleted." in front
    assert (path.exists(), site.http.get(address).status_code) == (False, 404)
    site.http.post(re.search(r"/library/\w+/restore", front)[0])
    move(site, address, "I wave again.").raise_for_status()
    assert (said(path), said(copy)) == (["I wave.", "I wave again."], ["I wave."])


def test_a_key_is_in_no_page_even_if_the_endpoint_repeats_it(model_site):
    model_site.model.then = Refusal(401, f"Incorrect API key: {KEY}")
    held = settled(model_site, new_ferry(model_site)[1])
    assert KEY in model_site.model.headers[-1]["authorization"]
    assert "Try again" in held["ask"]
    mistaken = model_site.http.post(
        "/gm", data={"gm": "model", "base_url": f"http://me:{KEY}@localhost"}
    )
    assert "takes no password" in mistaken.text
    assert KEY not in json.dumps(held) + model_site.http.get("/gm").text + mistaken.text


def test_a_campaign_begins_with_a_card_that_is_larger_than_any_other_request(site):
    card = {"name": "Hesper", "description": "Hesper is a lamplighter.", "first_mes": "Evening."}
    data = json.dumps({"spec": "chara_card_v2", "data": card}) + " " * LARGEST_BODY
    begun = site.http.post("/games/trollbabe", files={"with": ("hesper.json", data)})
    assert "From hesper.json" in settled(site, begun.headers["location"])["notices"]


def test_a_refused_beginning_keeps_the_premise_and_makes_no_campaign(site):
    before = set(site.home.glob("campaigns/*"))
    form = {"premise": "a troll keeps the lighthouse", "notes": "Sif owes her a net."}
    reply = site.http.post("/games/trollbabe", data=form, files={"with": ("card.png", b"no")})
    assert all(words in reply.text for words in ("card.png: This is not a PNG", *form.values()))
    assert set(site.home.glob("campaigns/*")) == before


def test_a_kept_character_begins_another_campaign(site):
    _, address = new_ferry(site)
    move(site, address, "/keep").raise_for_status()
    box = re.search(r'name="(character-\w+)"', site.http.get("/games/ferry").text)[1]
    begun = site.http.post("/games/ferry", data={box: "on"}).headers["location"]
    regions = settled(site, begun)
    assert "Retta" in regions["sheet"]
    assert 'data-ask="turn"' in regions["ask"]


def finished(site, job):
    """What a job's page shows when the job has ended."""
    with site.http.stream("GET", f"{job}/feed") as feed:
        return next(line for line in feed.iter_lines() if "buttons" in line)


def test_stopped_prep_keeps_its_premise_and_is_tried_again(model_site):
    model_site.model.then = Stream([600])
    form = {"game": "trollbabe", "premise": "a troll keeps the lighthouse"}
    job = model_site.http.post("/prep", data=form).headers["location"]
    model_site.http.post(job)
    assert "Stopped." in finished(model_site, job)
    assert not list(model_site.home.glob("scenarios/*.yaml"))
    assert form["premise"] in model_site.http.get("/prep").text
    model_site.http.post("/gm", data={"gm": "oracle"})
    again = model_site.http.post(job, data={"again": "yes"}).headers["location"]
    assert "Open it" in finished(model_site, again)
    assert len(list(model_site.home.glob("scenarios/*.yaml"))) == 1


def test_prep_builds_on_an_uploaded_card(site):
    card = {"name": "Hesper", "description": "Hesper is a lamplighter.", "first_mes": "Evening."}
    files = {"with": ("hesper.json", json.dumps({"spec": "chara_card_v2", "data": card}))}
    form = {"game": "trollbabe", "seed": "1"}
    job = site.http.post("/prep", data=form, files=files).headers["location"]
    finished(site, job)
    adventure = site.http.get(job, follow_redirects=True)
    assert "From hesper.json" in adventure.text
    assert "Hesper" in site.http.get(f"{adventure.url}/scenario").text


def test_a_changed_built_in_scenario_is_a_new_file_and_a_refused_text_is_shown_again(site):
    [path] = [each.path for each in built_in() if each.path.stem == "the-bridge-wife"]
    before, address = path.read_bytes(), f"/prep/{key_of(path)}"
    job = site.http.post(address, data={"key": "title", "text": "The Weir"}).headers["location"]
    finished(site, job)
    assert "<h1>The Weir</h1>" in site.http.get(job, follow_redirects=True).text
    assert (site.home / "scenarios" / "the-weir.yaml").exists()
    assert path.read_bytes() == before
    job = site.http.post(address, data={"key": "gone", "text": "My words"}).headers["location"]
    assert "You wrote: My words" in finished(site, job)


def test_a_port_that_is_taken_gets_a_short_message(site, capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("SOLO_HOME", str(tmp_path))
    with pytest.raises(SystemExit, match="1"):
        main(["serve", "--gm", "oracle", "--port", str(urlsplit(site.address).port)])
    assert "Give another with --port" in capsys.readouterr().err
