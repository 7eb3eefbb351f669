"""Kills, full disks, other processes, and files that cannot be read."""

import json
import os
import sqlite3
import subprocess
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from solo.campaign import Campaign
from solo.core import SaveError
from solo.store import MovedOnError, file, schema
from solo.workshop.export import export
from tests.playing import Watched, at_the_ferry
from tests.store.killing import command, kill_once, lost
from tests.toy import ferry

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits and permissions")


@pytest.fixture
def save(tmp_path):
    with at_the_ferry(tmp_path / "a.solo") as table:
        table.play("Hello.", "Is it deep?")
    return tmp_path / "a.solo"


def run(path, sql):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(sql)


def test_all_that_was_shown_survives_a_kill(tmp_path):
    shown = {}
    for delay in (0.02, 0.11, 0.23):
        shown |= kill_once(tmp_path / "a.solo", delay)[0]
        assert not lost(tmp_path / "a.solo", shown)
    assert shown


def test_a_full_disk_refuses_the_move_shows_nothing_and_play_goes_on_afterwards(save):
    with Watched(Campaign.open(save, ferry)) as table:
        question, story = table.advance(), table.story()
        table.campaign.file.rows("PRAGMA max_page_count = 1")
        with pytest.raises(SaveError, match="disk is full"):
            table.say("I talk and talk. " * 2000)
        assert (table.advance(), table.story(), table.shown) == (question, story, [])
        table.campaign.file.rows("PRAGMA max_page_count = 100000")
        assert "I am back." in table.play("I am back.")


@posix
def test_a_file_that_cannot_grow_gives_a_message_and_keeps_what_was_shown(save):
    import resource

    size = save.stat().st_size + 10_000
    lines = "".join(json.dumps({"say": f"Line {n}. " * 200}) + "\n" for n in range(12))
    done = subprocess.run(
        **command(save),
        input=lines,
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size)),
    )
    said = [json.loads(line) for line in done.stdout.splitlines()]
    assert "Traceback" not in done.stderr
    assert any("full" in each.get("message", "") for each in said)
    assert not lost(save, {e["id"]: e["text"] for e in said if e["type"] == "event" and "id" in e})


@contextmanager
def as_an_ordinary_user():
    """Permissions do not bind root."""
    me = os.geteuid()
    os.seteuid(me or 65534)
    try:
        yield
    finally:
        os.seteuid(me)


@posix
def test_a_campaign_in_a_read_only_folder_can_be_read_and_says_why_it_cannot_be_played(save):
    rules = ferry()
    with tempfile.TemporaryDirectory() as name:
        copy = Path(name) / "a.solo"
        copy.write_bytes(save.read_bytes())
        copy.chmod(0o666)
        copy.parent.chmod(0o555)
        with as_an_ordinary_user():
            with Watched(Campaign.open(copy, lambda _: rules)) as table:
                assert "Is it deep?" in table.story()
                with pytest.raises(SaveError, match="read-only"):
                    table.play("Hello again.")
            with pytest.raises(SaveError, match="read-only"):
                Campaign.create(copy.with_name("b.solo"), rules)
        assert copy.read_bytes() == save.read_bytes()


def test_a_second_window_cannot_write_over_the_first(save):
    with Watched(Campaign.open(save, ferry)) as one, Watched(Campaign.open(save, ferry)) as two:
        two.advance()
        one.play("I go first.")
        with pytest.raises(MovedOnError, match="another window"):
            two.say("No, I do.")
        two.play("I go second.")
        one.advance()
        assert "another window" in one.shown[-1].text
        assert one.story() == two.story()
        assert {"I go first.", "I go second."} <= set(one.story())
        assert "No, I do." not in one.story()


def test_two_processes_at_once_lose_nothing_that_either_showed(save, tmp_path):
    (tmp_path / "in").write_text('{"say": "Hello."}\n' * 30)
    with (tmp_path / "in").open() as a, (tmp_path / "in").open() as b:
        games = [subprocess.Popen(**command(save), stdin=i, stdout=subprocess.PIPE) for i in (a, b)]
        said = [json.loads(line) for game in games for line in game.communicate()[0].splitlines()]
    assert [game.returncode for game in games] == [0, 0]
    assert not lost(save, {e["id"]: e["text"] for e in said if e["type"] == "event" and "id" in e})


def test_a_file_held_by_another_program_says_so(save, monkeypatch):
    monkeypatch.setattr(file, "BUSY_TIMEOUT", 0.01)
    with Watched(Campaign.open(save, ferry)) as table, closing(sqlite3.connect(save)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(SaveError, match="held by another program"):
            table.play("Hello?")


def foreign(path):
    path.unlink()
    run(path, "CREATE TABLE recipes (name)")


def swap(path, old, new):
    path.write_bytes(path.read_bytes().replace(old, new))


def zeroed(path):
    raw = path.read_bytes()
    path.write_bytes(raw[:20480] + bytes(8192) + raw[28672:])


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: path.write_text("Dear diary"), "not a solo campaign"),
        (foreign, "not a solo campaign"),
        (lambda path: path.write_bytes(path.read_bytes()[:40960]), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:-100]), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:-512]), "damaged"),
        (zeroed, "damaged"),
        (lambda path: run(path, "UPDATE rests SET state = x'00'"), "damaged"),
        (lambda path: swap(path, b"CREATE TABLE tips", b"CREATE \xffABLE tips"), "damaged"),
        (lambda path: swap(path, b'"ferry"', b'"f\xffrry"'), "damaged"),
        (lambda path: run(path, "DELETE FROM steps"), "damaged"),
        (lambda path: run(path, "PRAGMA user_version = 99"), "newer release"),
    ],
)
def test_a_file_that_cannot_be_read_is_refused_and_left_untouched(save, spoil, message):
    spoil(save)
    before = save.read_bytes()
    with pytest.raises(SaveError, match=message):
        Campaign.open(save, ferry)
    with pytest.raises(SaveError):
        Campaign.create(save, ferry())
    assert save.read_bytes() == before
    assert list(save.parent.iterdir()) == [save]


def test_a_migration_backs_up_first_and_a_failed_one_changes_nothing(save, monkeypatch):
    def fails(db):
        db.execute("DELETE FROM events")
        db.execute("SELECT * FROM nowhere")

    before, later = save.read_bytes(), [*schema.MIGRATIONS, fails]
    with monkeypatch.context() as patch:
        patch.setattr(file, "MIGRATIONS", later)
        with pytest.raises(SaveError):
            Campaign.open(save, ferry)
        assert save.read_bytes() == before
        later[-1] = lambda db: db.execute("CREATE TABLE maps (name)")
        with Watched(Campaign.open(save, ferry)) as table:
            assert table.campaign.file.value("PRAGMA user_version") == len(later)
            table.play("Upgraded.")
    [backup] = save.parent.glob("*.bak")
    with Watched(Campaign.open(backup, ferry)) as table:
        assert table.story()[-2] == "Is it deep?"


@posix
def test_a_deleted_file_says_so_and_play_goes_on_when_it_is_put_back(save):
    with Watched(Campaign.open(save, ferry)) as table:
        table.advance()
        kept = save.read_bytes()
        save.unlink()
        for line in ("Hello?", "/tone grim"):
            with pytest.raises(SaveError, match="moved or deleted"):
                table.say(line)
        assert not save.exists()
        save.write_bytes(kept)
        table.say("I am back.")
    with Watched(Campaign.open(save, ferry)) as table:
        assert table.story()[-1] == "I am back."


@posix
@pytest.mark.parametrize("in_place", [False, True])
def test_play_goes_on_from_an_older_copy_that_is_put_in_the_files_place(save, in_place):
    with Watched(Campaign.open(save, ferry)) as table:
        older = save.read_bytes()
        table.play("This is lost with the file.")
        if not in_place:
            save.unlink()
        save.write_bytes(older)
        table.play("I go on.")
        assert "This is lost with the file." not in table.story()
    with Watched(Campaign.open(save, ferry)) as table:
        assert "I go on." in table.story()


@posix
@pytest.mark.parametrize(
    ("other", "message"), [(b"Dear diary", "not a solo|damaged"), (None, "another campaign")]
)
def test_another_file_in_its_place_is_left_alone_until_the_campaign_is_back(save, other, message):
    at_the_ferry(second := save.with_stem("b"), seed=2).close()
    with Watched(Campaign.open(save, ferry)) as table:
        table.advance()
        kept, other = save.read_bytes(), other or second.read_bytes()
        save.write_bytes(other)
        for _ in range(2):
            with pytest.raises(SaveError, match=message):
                table.say("Hello?")
        assert save.read_bytes() == other
        save.write_bytes(kept)
        assert "I am back." in table.play("I am back.")


@pytest.mark.parametrize(
    "column", ["steps.ask", "steps.role", "steps.answer", "events.body", "settings.value"]
)
def test_a_text_that_a_flipped_bit_has_made_bytes_is_reported_as_damage(save, column):
    table, name = column.split(".")
    run(save, f"UPDATE {table} SET {name} = CAST({name} AS BLOB)")
    with pytest.raises(SaveError, match="damaged"), Campaign.open(save, ferry) as campaign:
        export(campaign, "json")
