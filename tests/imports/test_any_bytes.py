"""Any bytes give a result that can be used, or a clear error. SOLO_EXAMPLES multiplies the runs."""

import json
import os
from contextlib import suppress
from copy import deepcopy
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solo.core import ContentError, SoloError
from solo.core.text import printable
from solo.imports import Imported, dice, read
from solo.imports.characters import newcomer
from solo.imports.lore import chosen
from solo.imports.rolling import find, roll_on
from tests.imports.samples import (
    CSV,
    DATASWORN,
    MARKDOWN,
    WORLD_INFO,
    card,
    encoded,
    png,
    text_chunk,
)

seeded = settings(
    max_examples=15 * int(os.environ.get("SOLO_EXAMPLES", "3")),
    derandomize=True,
    deadline=None,
    database=None,
)
MARKS = [
    *'\n\n\n|,;\t"#*-–.:+()[]\\ \x00\x1b\u202e\ufeff²٣佐',
    *("1", "2", "6", "00", "1-3", "4-6", "999999", "d6", "2d6", "d66", "99d999999", "d%", "Fog"),
    *("---", "- ", "1. ", "**", "weight", "Roll twice", " or less", "{{char}}", "/(/", "@@a"),
]
soup = st.lists(st.sampled_from(MARKS), max_size=30).map("".join)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | soup,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(soup, inner, max_size=2),
    max_leaves=3,
)


def use(name, data):
    """Read a file, and do with it all that play would."""
    try:
        file = read(name, data)
    except ContentError as error:
        message = str(error)
        assert message.startswith(name) and len(message) < 500 and message == printable(message)
        return
    assert file.card or file.lore or file.tables
    assert Imported.model_validate_json(file.model_dump_json()) == file
    assert file.contents() == printable(file.contents())
    if file.card:
        assert newcomer(file.card).name
    assert all(chosen([file], ["The kraken is at the foundry."], "Retta").current)
    for table in file.tables:
        assert table in find(file.tables, table.name)
        assert roll_on(table, file.tables, Random(1)).text


def places(value):
    """Each container in some JSON, with each of its keys."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


@pytest.mark.parametrize("name", ["a.md", "a.csv"])
@seeded
@given(soup)
def test_any_typing(name, text):
    use(name, text.encode())


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.md", MARKDOWN.encode()),
        ("a.csv", CSV.encode()),
        ("a.json", encoded(WORLD_INFO)),
        ("a.png", png(text_chunk(b"chara", card()))),
    ],
    ids=["markdown", "csv", "json", "png"],
)
@seeded
@given(st.integers(0, 999), st.integers(0, 6), st.binary(max_size=6) | soup.map(str.encode))
def test_any_damage(name, data, at, cut, put):
    at %= len(data)
    use(name, data[:at] + put + data[at + cut :])


@seeded
@given(st.sampled_from([b"tEXt", b"zTXt", b"iTXt"]), st.binary(max_size=20))
def test_any_text_chunk(kind, body):
    use("a.png", png((kind, b"chara\0" + body)))


@pytest.mark.parametrize("sound", [card(), WORLD_INFO, DATASWORN], ids=["card", "book", "tables"])
@seeded
@given(st.integers(0, 99), values)
def test_any_value_in_any_field(sound, at, value):
    found = list(places(changed := deepcopy(sound)))
    holder, key = found[at % len(found)]
    holder[key] = value
    use("a.json", json.dumps(changed).encode())


@seeded
@given(st.lists(st.sampled_from([*"d0126+-x()%fkhl ", "2d6", "d20"]), max_size=6).map("".join))
def test_any_notation(notation):
    with suppress(SoloError):
        rolled = dice.roll(notation, Random(1))
        assert rolled.dice and all(-1 <= face <= (sides or 1) for sides, face in rolled.dice)
