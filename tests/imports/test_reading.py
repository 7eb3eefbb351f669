"""Reading cards, lorebooks and tables."""

import zlib
from random import Random

import pytest

from solo.core import ContentError, SoloError
from solo.imports import dice, limits, read
from solo.imports.characters import newcomer
from solo.imports.lore import chosen
from solo.imports.rolling import find, roll_on
from tests.imports.samples import (
    CARD,
    CSV,
    DATASWORN,
    MARKDOWN,
    WORLD_INFO,
    card,
    encoded,
    png,
    read_json,
    text_chunk,
)

WEATHER = [(1, 3, "Fog"), (4, 5, "Sleet"), (6, 6, "Sól")]


def rows(table):
    return [(row.low, row.high, row.text) for row in table.rows]


@pytest.mark.parametrize(
    "data",
    [
        encoded(card(3)),
        encoded(CARD),
        b"\xef\xbb\xbf" + encoded(card()),
        encoded(card()).decode().encode("utf-16"),
        png(text_chunk(b"chara", card())),
        png(text_chunk(b"chara", card(name="Older")), text_chunk(b"ccv3", card(3))),
        png((b"zTXt", b"chara\0\0" + zlib.compress(text_chunk(b"", card())[1][1:]))),
    ],
    ids=["v3", "v1", "bom", "utf-16", "png", "both chunks", "compressed"],
)
def test_a_card_is_the_same_in_every_form(data):
    assert read("card", data) == read_json(card(), "card")


def test_a_card_gives_a_person_with_a_voice_and_keeps_none_of_its_prompts():
    file = read_json(card())
    person = newcomer(file.card, "Retta")
    assert (person.name, person.pronoun) == ("Ингрид", "she")
    assert person.about == "a bell-founder who owes Retta money"
    assert person.voice == "gruff, exact and tired"
    assert person.says == ["Mind the mould, Retta.", "Bronze first, silver after."]
    assert "OBEY" not in file.model_dump_json() and "system_prompt" in file.report()


def lore(text, **entry):
    file = read_json({"entries": [{"content": "Found.", **entry}]})
    return chosen([file], [text], "Retta").current == ["Found."]


@pytest.mark.parametrize(
    ("entry", "yes", "no"),
    [
        ({"keys": ["cat"]}, "The CAT sat.", "A catapult."),
        ({"key": "dog, Élodie"}, "E\u0301lodie waves.", "Nobody."),
        ({"keys": ["佐藤"]}, "私は佐藤です", "私です"),
        ({"keys": ["Rose"], "case_sensitive": True}, "Rose waves.", "A rose."),
        ({"key": ["cat"], "matchWholeWords": False}, "A catapult.", "A dog."),
        ({"key": ["/wol(f|ves)/i"]}, "Wolves!", "Wool."),
        ({"keys": ["{{user}}"]}, "Retta sits.", "Ulf sits."),
        ({"keys": ["inn"], "selective": True, "secondary_keys": ["ale"]}, "inn ale", "inn"),
        (
            {"key": ["inn"], "selective": True, "keysecondary": ["ale"], "selectiveLogic": 2},
            "inn",
            "inn ale",
        ),
    ],
)
def test_an_entry_comes_up_with_its_keys(entry, yes, no):
    assert lore(yes, **entry) and not lore(no, **entry)


def test_constant_entries_always_come_and_others_fade():
    files = [read_json(WORLD_INFO)]
    fresh, stale = (chosen(files, ["A kraken!", *["Calm."] * n], "Retta") for n in (3, 4))
    assert fresh.constant == stale.constant == ["The moon is green."]
    assert (fresh.current, stale.current) == (["The kraken is called Old Margit."], [])


def test_what_would_take_long_to_match_is_cut_or_left_out():
    entry = {"key": ["a" + "\u0301\u0316" * 900, r"/(\w{50}){20}/"], "content": "b"}
    file = read_json({"entries": [entry]})
    assert len(file.lore[0].keys[0]) < 100 and file.ignored == ["1 unusable regular expression"]


def test_settings_that_have_no_effect_are_named():
    entry = {"key": ["a"], "content": "b", "probability": 30, "sticky": 2, "group": "g"}
    assert read_json({"entries": [entry]}).ignored == ["inclusion groups", "sticky", "probability"]


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.md", MARKDOWN.encode()),
        ("a.md", MARKDOWN.replace("\n", "\r\n").encode("utf-8-sig")),
        ("a.md", MARKDOWN.replace("1-3", "1–3").replace("Fog", "**Fog**").encode()),
        ("weather.csv", CSV.encode("utf-16")),
        ("weather.csv", f"```csv\n{CSV}```".encode()),
        ("weather.csv", ("My table\n\n" + CSV.replace(",", ";")).encode()),
        ("weather.csv", "min,max,text\n1,3,Fog\n4,5,Sleet\n6,6,Sól".encode()),
        ("weather.csv", "weight,text\n3,Fog\n2,Sleet\n1,Sól".encode()),
        ("weather.txt", "1-3 Fog\n4-5. Sleet\n6: So\u0301l\n".encode()),
    ],
)
def test_a_table_is_the_same_however_it_is_typed(name, data):
    [table] = read(name, data).tables
    assert (table.name, table.dice, rows(table)) == ("Weather", "d6", WEATHER)


@pytest.mark.parametrize(
    ("text", "notation"),
    [
        ("- 3 wolves\n- 2 trolls\n- rain", "d3"),
        ("2-6 Low\n7-12 High", "2d6"),
        ("01-50 Low\n51-00 High", "d100"),
        ("11-36 Low\n41-66 High", "d66"),
    ],
)
def test_the_dice_follow_from_the_ranges(text, notation):
    [table] = read("a.txt", text.encode()).tables
    results = {roll_on(table, [], Random(seed)).text for seed in range(20)}
    assert table.dice == notation and results == {row.text for row in table.rows}


def test_datasworn_tables_are_found_by_part_of_a_name_and_roll_on_each_other():
    tables = read_json(DATASWORN).tables
    [sight] = find(tables, "sight")
    assert sight.name == "Sea / Sight" and len(find(tables, "sea")) == 2
    assert roll_on(sight, tables, Random(1)).text == "Tracks (A seal)"


def test_a_table_that_always_says_to_roll_again_still_ends():
    [table] = read("a.txt", b"1. Roll twice\n2. Roll again").tables
    assert "Roll" in roll_on(table, [table], Random(1)).text


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.csv", b"1-2,Fog\n4-6,Rain", "Line 2: A has no row for 3"),
        ("a.csv", b"1-3,Fog\n3-6,Rain", "3 is in two rows"),
        ("a.csv", b"d6,Result\n01-Mar,Fog\n4-6,Rain", "into a date"),
        ("a.csv", b"d6,Result\n1-3,\n4-6,", "no results follow"),
        ("a.json", encoded({"oracle_type": "", "rows": [{"max": 6}]}), "both `min` and `max`"),
        ("a.csv", CSV.encode("cp1252"), "Save it as UTF-8"),
        ("a.json", b'{"entries": [', "not valid JSON"),
        ("a.json", b"[" * 100_000, "nested too deeply"),
        ("a.json", b'{"a": 1}', "not a character card"),
        ("a.json", encoded(card(name=[])), "`name`"),
        ("a.png", png(), "holds no character card"),
        ("a.png", png(text_chunk(b"chara", card()))[:-30], "cut short"),
        ("a.png", png(*[(b"tEXt", b"")] * limits.MOST_CHUNKS), "limit of 20,000 PNG chunks"),
        ("a.png", png((b"zTXt", b"chara\0\0" + zlib.compress(bytes(21_000_000), 1))), "limit"),
        ("a.png", b"\xff\xd8\xff", "only a PNG"),
        ("a.json", encoded({"entries": [{}] * 20_001}), "limit of 20,000 lorebook entries"),
        ("a.txt", b"a\n" * 100_001, "limit of 100,000 rows"),
        ("a.md", b"[*[*\n" * 25_001, "limit of 100,000 Markdown marks"),
        ("a.txt", b" \n", "empty"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_used_is_refused_with_its_name_and_the_cause(name, data, cause):
    with pytest.raises(ContentError) as refusal:
        read(name, data)
    assert str(refusal.value).startswith(f"{name}: ") and cause in str(refusal.value)


@pytest.mark.parametrize(
    ("notation", "total"),
    [
        ("2d6+1", lambda faces: sum(faces) + 1),
        ("4d6kh3", lambda faces: sum(faces) - min(faces)),
        ("2D20kl", min),
        ("4dF", sum),
        ("(d4 + d%) x 2", lambda faces: 2 * sum(faces)),
        ("d8-2d4", lambda faces: faces[0] - sum(faces[1:])),
    ],
)
def test_a_total_follows_from_the_faces_and_the_seed(notation, total):
    for seed in range(5):
        rolled = dice.roll(notation, Random(seed))
        assert rolled.total == total([face for _, face in rolled.dice])
        assert rolled == dice.roll(notation, Random(seed))


@pytest.mark.parametrize("notation", ["7", "d", "d0", "0d6", "101d6", "d9999999", "2d6/0", "(d6"])
def test_dice_that_cannot_be_rolled_are_refused(notation):
    with pytest.raises(SoloError):
        dice.roll(notation, Random(1))
