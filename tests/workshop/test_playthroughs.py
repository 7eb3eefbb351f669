"""Playthroughs that need no model, mostly of the toy game."""

from pathlib import Path
from textwrap import dedent

import pytest
import yaml

from solo.core import Ask, Role, Words
from tests.toy import Ferry

CROSSING = "game: ferry\ntitle: Ulf's Ferry\nkeeper: Ulf\nsecret: Ulf keeps a drowned crown\n"


def written(text, name="play.yaml"):
    Path("crossing.yaml").write_text(CROSSING, "utf-8")
    Path(name).write_text("scenario: crossing.yaml\n" + dedent(text), "utf-8")
    return name


def recorded(solo, *lines, flags=("--gm", "oracle"), seed=1):
    Path("crossing.yaml").write_text(CROSSING, "utf-8")
    play = "play", "crossing.yaml", "--json", "--seed", seed, "--save", "game.solo"
    ran = solo(*play, "--record", "play.yaml", *flags, says=["Retta", *lines])
    assert ran.status == 0, ran.err
    return Path("play.yaml")


def edit(path, old, new):
    text = Path(path).read_text("utf-8")
    assert old in text
    Path(path).write_text(text.replace(old, new), "utf-8")


def steps(path="play.yaml"):
    return yaml.safe_load(Path(path).read_text("utf-8"))["steps"]


RECORDING = "play.recording.yaml"


def came():
    """The answers and rolls that were recorded."""
    stretches = yaml.safe_load(Path(RECORDING).read_text("utf-8"))["stretches"]
    return [step for each in stretches for step in each["came"]]


def story(solo):
    shown = solo("test", "play.yaml", "--strict", "--show")
    assert shown.status == 0, shown.out
    return [line[4:] for line in shown.out.splitlines() if line.startswith("  | ")]


def saved_story(solo):
    return [
        event["text"] for event in solo("export", "game.solo", "--format", "json").json["events"]
    ]


FAILS_THEN_CROSSES = """
    steps:
      - /cross
      - roll: 1
      - {player: coin, answer: stop}
      - expect: {narrator: player, narrated: {failure: player}, rolled: [miss], ended: no}
      - /cross
      - roll: 6
      - expect: {narrator: gm, rolled: [6], written_by: oracle}
    expect:
      rolled: [1, hit]
      ending: is over
      says: [far bank]
      never_says: [drowned crown]
"""


def test_lines_and_forced_dice_are_enough_for_a_test(solo):
    ran = solo("test", written(FAILS_THEN_CROSSES), "--strict")
    assert (ran.status, ran.out.splitlines()[-1]) == (0, "1 passed")


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("narrator: player", "narrator: gm", 7, "the GM to narrate last, but the player did"),
        ("failure: player", "failure: gm", 7, "the GM to narrate failure, but the player did"),
        ("failure: player", "success: gm", 7, "it never came up"),
        ("rolled: [miss]", "rolled: [hit]", 7, "but 1 (miss) was"),
        ("rolled: [6]", "rolled: []", 10, "Expected nothing to be rolled"),
        ("ended: no", "ended: yes", 7, "the adventure has not ended"),
        ("by: oracle", "by: model", 10, "but the oracle wrote"),
        ("ending: is over", "ending: drowns", 11, 'but it is "Retta is over."'),
        ("[far bank]", "[far ban]", 11, 'to say "far ban"'),
        ("[drowned crown]", "[FAR  bank]", 11, 'but it says "You reach the far bank."'),
        ("roll: 6", "roll: 7", 9, "cannot be rolled on d6"),
        ("roll: 6", "roll: graze", 9, "one of its outcomes: miss or hit"),
        ("answer: stop", "answer: swim", 6, "'swim' is not an option"),
        ("roll: 1", "roll: 5", 6, "The question coin for this step never came"),
        ("- /cross\n  - roll: 6", "- /keep out.yaml\n  - roll: 6", 8, "cannot use /keep"),
        ("narrator: gm", "narator: gm", 10, "Did you mean 'narrator'?"),
    ],
)
def test_what_is_not_as_expected_fails_at_its_line(solo, old, new, line, message):
    edit(written(FAILS_THEN_CROSSES), old, new)
    ran = solo("test", "play.yaml")
    assert ran.status == 1
    assert any(f"play.yaml:{line}:" in each and message in each for each in ran.out.splitlines())
    assert not Path("out.yaml").exists()


def test_a_roll_can_be_forced_by_its_outcome_and_stays_so_when_recorded(solo):
    edit(written(FAILS_THEN_CROSSES), "roll: 6", "roll: Hit")
    edit("play.yaml", "rolled: [6]", "rolled: [hit]")
    assert solo("test", "play.yaml", "--record", "--strict").status == 0
    assert "hit" in story(solo)[-3] and len([step for step in came() if "roll" in step]) == 0


def test_the_last_expectation_is_checked_before_the_oracle_plays_on(solo):
    name = written("until: ending\nsteps: [I wave., expect: {ended: no}]\nexpect: {ended: yes}")
    assert solo("test", name, "--strict").status == 0
    assert solo("test", name, "--strict", "--record").status == 0


def test_a_replay_can_be_kept_as_a_campaign_but_never_over_a_file(solo):
    assert solo("test", written(FAILS_THEN_CROSSES), "--save", "game.solo").status == 0
    assert saved_story(solo) == story(solo)
    assert solo("play", "--save", "game.solo", "--gm", "oracle", "--json", says=[""]).status == 0
    before = Path("game.solo").read_bytes()
    assert "new file" in solo("test", "play.yaml", "--save", "game.solo").err
    assert Path("game.solo").read_bytes() == before


def test_a_recording_of_nothing_does_not_pass(solo):
    solo("play", "--game", "ferry", "--gm", "oracle", "--json", "--record", "play.yaml")
    assert "Nothing is played" in solo("test", "play.yaml").out


def test_only_stale_leaves_alone_what_passes(solo):
    fresh = Path(written("until: ending", "fresh.yaml")).read_bytes()
    recorded(solo, "I wave.")
    edit(RECORDING, "gm: reply", "gm: retort")
    assert solo("test", ".", "--strict").status == 1
    assert solo("test", ".", "--strict", "--record", "--only-stale").status == 0
    assert Path("fresh.yaml").read_bytes() == fresh


def test_the_players_own_words_satisfy_no_expectation(solo):
    name = written("steps: [I whistle a hornpipe.]\nexpect: {says: [hornpipe]}")
    assert solo("test", name).status == 1


def test_a_gm_can_be_scripted_and_stays_so_when_recorded(solo):
    name = written("""
        steps:
          - I hail the ferry.
          - {gm: reply, answer: The rope sings.}
        expect: {says: [The rope sings]}
    """)
    assert solo("test", name, "--strict").status == 0
    assert solo("test", name, "--record", "--afresh").status == 0
    assert "The rope sings." in story(solo) and "reply" not in [s.get("gm") for s in came()]


@pytest.mark.parametrize(("until", "turns"), [("2 turns", 2), ("1 turn", 1)])
def test_the_oracle_plays_the_player_as_far_as_it_is_told(solo, until, turns):
    assert solo("test", written(f"steps: [I wave.]\nuntil: {until}"), "--record").status == 0
    assert sum(step.get("player") == "turn" for step in came()) == turns - 1


def test_a_recording_replays_the_story_that_was_played(solo):
    lines = ["I wave.", "/ask likely Is it deep?", "I shout.", "/undo", "I sing.", "/retell"]
    lines += ["/remember Ulf limps", "/sheet", "Ольга: No", "/edit It rains: hard.", "/cross"]
    path = recorded(solo, *lines)
    assert story(solo) == saved_story(solo)
    assert "I wave." in steps()
    assert [
        step["command"] for step in steps() if isinstance(step, dict) and "command" in step
    ] == [line for line in lines if line[0] == "/" and line not in ("/sheet", "/cross")]
    assert "gm: reply" not in path.read_text("utf-8")


def test_a_persons_dice_and_a_person_as_gm_are_recorded(solo):
    lines = ["The landing is empty.", "/cross", "2", "/undo", "6", "You land."]
    recorded(solo, *lines, flags=("--gm", "human", "--dice", "manual"))
    assert story(solo) == saved_story(solo)
    assert "d6: 6, a hit." in story(solo)
    assert solo("test", ".", "--record").status == 0
    assert story(solo) == saved_story(solo)


def test_recorded_dice_do_not_depend_on_the_seed(solo):
    path = recorded(solo, "/cross")
    before = story(solo)
    for seed in range(2, 6):
        edit(path, f"seed: {seed - 1}", f"seed: {seed}")
        assert story(solo) == before and "d6" in before[-1] + before[-3]


def test_a_recording_is_never_made_over_a_file(solo):
    before = recorded(solo).read_bytes()
    ran = solo("play", "crossing.yaml", "--json", "--gm", "oracle", "--record", "play.yaml")
    assert (ran.status, Path("play.yaml").read_bytes()) == (1, before)
    assert not list(Path("../home").glob("campaigns/*"))


def asking_first(monkeypatch, role, assumed):
    """A later release, in which every turn starts with one more question."""
    turn = Ferry.turn

    def later(self, state):
        calm = Words(text="calm")
        yield from Ask("weather", role, Words, "?", lambda _: calm, assumed=assumed and calm)
        yield from turn(self, state)

    monkeypatch.setattr(Ferry, "turn", later)


@pytest.mark.parametrize("role", [Role.GM, Role.PLAYER])
def test_a_question_added_later_takes_its_assumed_answer(solo, monkeypatch, role):
    recorded(solo, "I wave.", "I shout.")
    before = story(solo)
    asking_first(monkeypatch, role, True)
    assert story(solo) == before


def test_a_gms_question_with_no_recorded_answer_is_stale_and_play_goes_on(solo, monkeypatch):
    recorded(solo, "I wave.", "I shout.")
    asking_first(monkeypatch, Role.GM, None)
    ran = solo("test", "play.yaml", "--show")
    assert ran.status == 0
    assert "No answer to weather" in ran.out and "I shout." in ran.out
    assert solo("test", "play.yaml", "--strict").status == 1
    assert solo("test", "play.yaml", "--record", "--strict").status == 0


def test_an_answer_that_a_later_release_refuses_is_stale_and_an_edit_fails(solo):
    path = recorded(solo, "/rest", "I wave.")
    edit(path, "answer: rest", "answer: nap")
    assert solo("test", path, "--json").json[0]["verdict"] == "failed"
    before = path.read_bytes()
    assert solo("test", path, "--record").status == 1
    assert path.read_bytes() == before
    edit(RECORDING, "release: ", "release: 0.0.")
    assert solo("test", path, "--json").json[0]["verdict"] == "stale"


def test_an_invented_adventure_is_kept_for_when_the_tables_change(solo):
    Path("play.yaml").write_text("game: ferry\nseed: 2\nuntil: ending\n", "utf-8")
    assert solo("test", "play.yaml", "--record", "--strict").status == 0
    before = story(solo)
    # Another seed draws as other tables would.
    edit("play.yaml", "seed: 2", "seed: 4")
    ran = solo("test", "play.yaml", "--show")
    assert ran.status == 0 and "now invents another adventure" in ran.out
    assert [line[4:] for line in ran.out.splitlines() if line.startswith("  | ")] == before


def test_recording_never_changes_what_the_author_wrote(solo):
    edit(written(FAILS_THEN_CROSSES), "- roll: 6", "- roll: 6  # The lucky one.")
    before = Path("play.yaml").read_bytes()
    for flags in (), ("--afresh",), ("--resume",), ():
        assert solo("test", "play.yaml", "--record", "--strict", *flags).status == 0
        assert Path("play.yaml").read_bytes() == before and came()
    edit("play.yaml", "narrator: player", "narrator: gm")
    assert solo("test", "play.yaml").status == 1


def test_an_expectation_may_be_added_to_a_recording_but_a_step_makes_it_stale(solo):
    solo("test", written("steps:\n  - I wave.\n  - I shout.\n"), "--record")
    edit("play.yaml", "  - I shout.", "  - expect: {rolled: []}\n  - I shout.")
    assert solo("test", "play.yaml", "--strict").status == 0
    edit("play.yaml", "I shout.", "I sing.")
    assert "play.yaml:5: Stale. This step was added or changed" in solo("test", "play.yaml").out
    edit("play.yaml", "  - I sing.\n", "")
    assert "steps that have been removed" in solo("test", "play.yaml").out


HOLDS_ITS_RECORDING = """
    # Mine.
    recorded: {release: 0.1.0}
    gm: oracle
    steps:
      - {player: name, answer: Retta}
      # The first passage.
      - {gm: frame, by: oracle, answer: The landing is wet.}
      - {player: turn, answer: cross}
      - {roll: 6, for: crossing}
      - expect: {rolled: [6]}
"""


def test_a_file_that_holds_its_own_recording_replays_and_is_taken_apart_on_recording(solo):
    written(HOLDS_ITS_RECORDING)
    assert "The landing is wet." in solo("test", "play.yaml", "--show").out
    assert solo("test", "play.yaml", "--record", "--strict").status == 0
    assert [next(iter(step)) for step in steps()] == ["player", "player", "expect"]
    text = Path("play.yaml").read_text("utf-8")
    assert "# Mine." in text and "# The first passage." in text
    assert {"roll": 6, "for": "crossing"} in came()


def test_a_playthrough_with_a_misspelt_key_is_not_passed_over(solo):
    written("until: ending", "good.yaml")
    written("stepps: [I wave.]", "misspelt.yaml")
    assert "Did you mean 'steps'?" in solo("test", ".").out


@pytest.mark.parametrize("key", ["ended", "says"])
def test_an_expectation_with_no_value_gets_a_warning(solo, key):
    ran = solo("test", written(f"until: ending\nexpect:\n  {key}:\n"))
    assert f"play.yaml:4: warning: '{key}' has no value, so it checks nothing." in ran.out


def test_a_folder_is_searched_and_one_bad_file_hides_no_other(solo):
    written("until: ending", "good.yaml")
    written("steps: [", "broken.yaml")
    ran = solo("test", ".")
    assert (ran.status, ran.out.splitlines()[-1]) == (1, "1 passed, 1 failed")
    Path("empty").mkdir()
    assert "no playthrough" in solo("test", "empty").err


@pytest.mark.parametrize("name", ["mine.cassette.yaml", "mine.recording.yaml"])
def test_a_recording_is_not_taken_for_a_playthrough(solo, name):
    Path(name).write_text("format: 1\n")
    assert "Name the playthrough that uses it" in solo("test", name).err


def test_a_newer_format_is_refused(solo):
    assert "Upgrade solo" in solo("test", written("format: 9\nuntil: ending")).out


def test_the_same_files_run_under_pytest(solo, capsys):
    written("until: ending\nexpect: {ended: yes}", "good.yaml")
    written("until: ending\nexpect: {ending: drowns}", "bad.yaml")
    status = pytest.main(["-q", "-p", "solo.testing", "-p", "no:cacheprovider", "."])
    out = capsys.readouterr().out
    assert status == 1 and "1 failed, 1 passed" in out and 'an ending with "drowns"' in out
