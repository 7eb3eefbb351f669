"""solo as a user gets it: installed in a new environment, and run outside the checkout."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen

import pytest

pytestmark = pytest.mark.installed
CHECKOUT = Path(__file__).parents[1]


@pytest.fixture(scope="module", params=["wheel", "git"])
def solo(request, tmp_path_factory):
    """Gives the arguments that start a command of the installed program, in a bare locale."""
    folder = tmp_path_factory.mktemp(request.param)
    scripts = folder / "env" / ("Scripts" if os.name == "nt" else "bin")
    subprocess.run([sys.executable, "-m", "venv", folder / "env"], check=True)
    pip = [scripts / "python", "-m", "pip", "-q"]
    source = f"git+{CHECKOUT.as_uri()}"
    if request.param == "wheel":
        subprocess.run([*pip, "wheel", "--no-deps", "-w", folder, CHECKOUT], check=True)
        [source] = folder.glob("*.whl")
    subprocess.run([*pip, "install", "--no-compile", source], check=True)
    bare = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONPATH": ""}
    environment = os.environ | bare | {"SOLO_HOME": str(folder / "home")}

    def command(line):
        return {"args": [scripts / "solo", *line.split()], "cwd": folder, "env": environment}

    return command


def run(command, typed=""):
    done = subprocess.run(**command, input=typed.encode(), capture_output=True, check=False)
    assert done.returncode == 0, done.stderr.decode() + done.stdout.decode()
    return done.stdout.decode()


@pytest.mark.parametrize("game", ["trollbabe", "bigpicture", "storyhammer"])
def test_it_plays_to_an_ending_and_exports(solo, game):
    play = solo(f"play --game {game} --gm oracle --seed 1 --save {game}.solo")
    assert "The end" in run(play, "\n" * 200)
    assert "<h1" in run(solo(f"export {game}.solo --format html"))


def test_it_preps_what_it_can_check_and_playtest(solo):
    run(prep := solo("prep --gm oracle --seed 1 --out prepped"))
    [scenario] = (prep["cwd"] / "prepped").glob("*.yaml")
    assert scenario.with_suffix(".html").exists()
    run(solo(f"check prepped/{scenario.name}"))
    report = run(solo(f"autoplay prepped/{scenario.name} --runs 4 --json"))
    assert json.loads(report)["finished"] == 4


def test_it_replays_its_own_playthroughs_and_cassettes(solo):
    said = run(solo("test --strict"))
    names = {path.name.partition(".")[0] for path in (CHECKOUT / "cassettes").glob("*.yaml")}
    assert names and all(f"passed {name}.yaml" in said for name in names)


def test_it_serves_the_page_and_its_styles(solo):
    with subprocess.Popen(**solo("serve --gm oracle --port 0"), stdout=subprocess.PIPE) as server:
        try:
            address = re.search(r"http://[\w.]+:\d+", server.stdout.readline().decode())[0]
            with urlopen(address) as page:
                [style, *_] = re.findall(r'href="(/[^"]+\.css[^"]*)"', page.read().decode())
            with urlopen(address + style) as sheet:
                assert sheet.headers.get_content_type() == "text/css"
        finally:
            server.terminate()
