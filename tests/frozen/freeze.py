"""Make the saves and other files of this release that every later release must read.

python -m tests.frozen.freeze

Run it once for each release, and commit the new folder. A released folder is never made again.
"""

import gzip
import json
import os
import shutil
import sys
import tempfile
from dataclasses import replace
from pathlib import Path
from random import Random

from solo import content
from solo.campaign import Campaign
from solo.cli.games import GAMES, rules_for
from solo.cli.test import read_file
from solo.core import Wishes
from solo.seats.settings import GMSettings, save_settings, settings_path
from solo.workshop.playthrough import runner
from solo.workshop.playthrough.file import built_in_folder, release
from tests.campaign.real import DECLARE, READY, at_a_turn, ending, open_turn, play_until, throws
from tests.imports import samples
from tests.playing import ORACLE, Watched, wander

SETTINGS = {
    "oracle": GMSettings(gm="oracle"),
    "local": GMSettings(gm="local", model="models/small.gguf", context=2048),
    "preset": GMSettings(gm="model", preset="ollama", model="some-model", work_ahead=True),
    "address": GMSettings(
        gm="model", base_url="https://example.invalid/v1", key_env="MY_KEY", timeout=90
    ),
    "tuned": GMSettings(
        gm="model",
        preset="ollama",
        model="large",
        second_model="small",
        latitude="free",
        temperature=0.8,
        sampler={"top_p": 0.9},
    ),
}


def mid_prep(game, path):
    """A person is the GM, and is part-way through inventing the adventure."""
    wishes = Wishes(premise="a ferry town where the drowned come back to vote")
    table = Watched(Campaign.create(path, rules_for(game), seed=1, wishes=wishes), None)
    play_until(table, lambda _: table.campaign.ask.prep)
    table.answer(table.question.suggested)
    return table


def own_dice(game, path):
    """A conflict waits for the player's own roll."""
    table = at_a_turn(game, path)
    table.play("/dice manual", DECLARE[game])
    play_until(table, lambda question: question.id == "dice.manual")
    return table


def mid_conflict(game, path):
    """The dice have fallen, and the player has yet to act on them."""
    table = at_a_turn(game, path, seed=2)

    def rolled(question):
        told = [event.kind for event in table.history(limit=3) if event.kind in ("roll", "prose")]
        held = table.campaign.history.head.throws
        return held and told[:1] == ["roll"] and not question.free_text and throws(table)[2:]

    play_until(table, rolled)
    return table


def campaign(game, path):
    """In its second adventure, with a branch, amendments, a remembered fact and a style."""
    table, luck = at_a_turn(game, path, seed=3), Random(3)
    table.play("/remember Ольга keeps the key", "/tone grim", "/lines spiders", "/ask Is it late?")
    table.play("/wait", "/undo", "/look", "/edit The wind drops.")
    ending(table)
    for _ in range(25):
        wander(table, luck, wildness=0.1)
    open_turn(table)
    table.play("/look", "/x")
    open_turn(table)
    return table


def grown(game, path):
    """The World has grown, files have been brought in, and a line is waiting to be read."""
    table = at_a_turn(game, path, seed=4)
    table.reads_files = True
    for name, values in ("card.json", samples.card()), ("lore.json", samples.WORLD_INFO):
        (file := path.with_name(name)).write_text(json.dumps(values), "utf-8")
        table.play(f"/with {file}")
    (file := path.with_name("weather.md")).write_text(samples.MARKDOWN, "utf-8")
    table.play(f"/with {file}", "/table weather", "/note Ask about the bell.", "/roll 2d6+1")
    table.play("I hail a passing carter.", "I pick up a pebble.", "I give the carter the pebble.")
    open_turn(table)
    table.play("I threaten the carter with a marlinspike.", "/x")
    open_turn(table)
    table.campaign.use_oracle_instead_of("some-model")
    table.seat_gm(None)
    table.play("I go to the smithy and ask for work.")
    return table


def facts(campaign):
    """What a save must still hold in any release."""
    party = campaign.rules.party(campaign.state)
    return {
        "ask": campaign.ask.id,
        "role": campaign.ask.role,
        "story": [event.text for event in campaign.past.events()],
        "party": [plain(character) for character in party],
        "branches": len(campaign.past.branches()),
        "memory": [note.text for note in campaign.memory.latest_notes("fact", 1000).values()],
        "lines": list(campaign.style.lines),
        "manual": campaign.manual,
    }


def plain(model):
    return model.model_dump(mode="json", by_alias=True, exclude_defaults=True)


def freeze_game(game, folder, scratch):
    rules = rules_for(game)
    for make in mid_prep, own_dice, mid_conflict, grown, campaign:
        name = make.__name__.replace("_", "-")
        with make(game, save := scratch / f"{game}-{name}.solo") as table:
            table.advance()
            held = json.dumps(facts(table.campaign), ensure_ascii=False, indent=1)
            party = rules.party(table.campaign.state)
            scenario = rules.scenario(table.campaign.state)
        content.write_text(folder / f"{name}.json", held + "\n")
        (folder / f"{name}.solo.gz").write_bytes(gzip.compress(save.read_bytes(), mtime=0))
    content.write_character(folder / "character.yaml", party[0], rules)
    content.write_scenario(folder / "scenario-invented.yaml", scenario, rules)
    shutil.copy(content.find_scenario(READY[game]), folder / "scenario-written.yaml")
    heads = {
        "ready": "scenario: scenario-written.yaml\ncharacters: [character.yaml]",
        "invented": f"game: {game}",
    }
    for name, head in heads.items():
        path = folder / f"playthrough-{name}.yaml"
        content.write_text(path, f"{head}\nseed: 4\nuntil: ending\nexpect: {{ended: yes}}\n")
        runner.record_anew(read_file(path), ORACLE, lambda _: None, afresh=False)


def freeze_cassette(folder):
    """The shortest recording of a real model that is built in, if there is one."""
    taped = [f for f in map(read_file, built_in_folder().glob("*.yaml")) if f.cassette.exists()]
    if file := min(taped, key=lambda file: file.cassette.stat().st_size, default=None):
        folder /= file.rules.id
        copy = replace(file, path=folder / "playthrough-model.yaml")
        for part in "path", "recording_path", "cassette":
            shutil.copy(getattr(file, part), getattr(copy, part))


def main():
    target = Path(__file__).parent / release()
    if target.exists():
        sys.exit(f"{target} exists. If that release is out, raise the version; else delete it.")
    with tempfile.TemporaryDirectory() as name:
        os.environ["SOLO_HOME"] = name
        folder = Path(name, "frozen")
        for game in GAMES:
            freeze_game(game, folder / game, Path(name))
        freeze_cassette(folder)
        for kind, settings in SETTINGS.items():
            save_settings(settings)
            shutil.move(settings_path(), folder / f"settings-{kind}.yaml")
        shutil.move(folder, target)
    print(f"Froze {target}")


if __name__ == "__main__":
    main()
