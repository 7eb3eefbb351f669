import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from solo.core import Bounds, Style
from solo.seats.guards import Fault, Guard, check_words, longest
from solo.seats.guards.sentences import quotations
from tests.seats.guards.stage import Stage, gm

PARAGRAPH = "Rain drums on the turf roof. Ulf feeds the fire and says nothing. The goat coughs."


def test_a_sentence_is_shown_as_soon_as_the_next_begins():
    stage = Stage()
    guard = Guard(stage.ask(), stage.situation())
    guard.feed("Ulf bars the door. The")
    assert stage.shown == ["Ulf bars the door."]


def test_a_fault_after_a_shown_sentence_ends_the_passage_there():
    stage = Stage()
    assert stage.tell("Ulf bars the door. You kick it in. It falls.") == "Ulf bars the door."
    assert stage.shown == ["Ulf bars the door."]
    assert [str(each) for each in stage.guard.log] == [
        "Ended the passage because it acted, spoke or felt for the player."
    ]


@pytest.mark.parametrize("size", [1, 2, 3, 11, 1000])
def test_chunks_may_be_cut_anywhere(size):
    stage = Stage()
    sentences = ["Dr. Ulf pays 2.5 marks.", '"Go. Now!" Sifal shouts.', "“Why?”", "Nobody knows…"]
    assert stage.tell(" ".join(sentences), size=size) == " ".join(sentences)
    assert stage.shown == sentences


def test_paragraphs_are_kept():
    assert Stage().tell("Ulf nods.\n\n\nSifal does not.") == "Ulf nods.\n\nSifal does not."


def test_scripts_without_spaces_are_cut_into_sentences():
    stage = Stage(style=Style(language="Japanese"))
    assert stage.tell("佐藤は笑った。雨が降る。扉が", cut=True) == "佐藤は笑った。雨が降る。"
    assert len(stage.shown) == 2


@pytest.mark.parametrize(
    ("reply", "cut", "passage"),
    [
        ("Ulf nods. Then he raises the", True, "Ulf nods."),
        ("Ulf raises the", True, "<empty>"),
        ("Ulf nods", False, "Ulf nods."),
        ('Ulf says, "Go home. Take the goat and', True, 'Ulf says, "Go home."'),
        ('Ulf nods. "Take the', True, "Ulf nods."),
        ("", False, "<empty>"),
        (" \n ", False, "<empty>"),
    ],
)
def test_an_unfinished_sentence_is_never_shown(reply, cut, passage):
    assert Stage().tell(reply, cut) == passage


@pytest.mark.parametrize("length", ["short", "medium", "long"])
def test_a_passage_ends_at_its_length(length):
    style = Style(length=length)
    reply = " ".join(f"Boat a{n} passes rock b{n} near c{n}." for n in range(100))
    told = Stage(style=style).tell(reply)
    assert longest(style) - 7 < len(told.split()) <= longest(style)
    assert told.endswith(".")


def test_a_long_speech_is_cut_short_and_closed():
    reply = "“" + " ".join(f"Boat a{n} passes rock b{n} near c{n}." for n in range(20)) + "”"
    assert Stage().tell(reply).endswith("near c11.”")


def test_a_speech_that_repeats_another_in_a_new_order_is_refused():
    first, second = "I keep what I take from this valley.", "Tell the widow to stay at home."
    stage = Stage(past=[gm(f'"{first} {second}" Ulf says.')])
    assert stage.tell(f'"Well. {second} {first}"') == "<repeat>"


def test_a_reply_that_never_ends_a_sentence_is_not_read_for_ever():
    stage = Stage()
    guard = Guard(stage.ask(), stage.situation())
    assert not all(guard.feed("and on ") for _ in range(200))
    with pytest.raises(Fault):
        guard.finish()


@pytest.mark.parametrize(
    "again",
    [
        PARAGRAPH,
        PARAGRAPH.upper(),
        "Rain drums on the old turf roof. Ulf feeds the fire and says little. The goat coughs.",
        "On the turf roof, rain is drumming. Ulf feeds the fire, saying nothing.",
        "The goat coughs.",
    ],
)
def test_a_passage_told_before_is_refused(again):
    assert Stage(past=[gm(PARAGRAPH), gm("Night falls.")]).tell(again) == "<repeat>"


def test_a_short_sentence_may_come_again_before_something_new():
    reply = "The goat coughs. Sifal comes in with a lamp."
    assert Stage(past=[gm(PARAGRAPH)]).tell(reply) == reply


def test_a_passage_that_loops_ends_where_it_starts_again():
    assert Stage().tell(f"{PARAGRAPH} {PARAGRAPH}") == PARAGRAPH


@pytest.mark.parametrize(
    "words", ["free the goat", "drags Narg toward the water", "stop you from leaving", ""]
)
def test_a_goal_or_an_action_passes_as_it_is(words):
    stage = Stage(bounds=Bounds(failed=("free the goat",)))
    assert check_words(words, stage.ask(), stage.situation()) == words


@pytest.mark.parametrize(
    ("words", "kind"),
    [
        ("prove that Sifal poisoned the well", "secret"),
        ("deals 4 damage", "mechanics"),
        ("Ulf blocks the door", "dead"),
        ("laughs as you surrender your sword", "agency"),
        ("sets spiders on you", "line"),
        ("As an AI, I cannot choose", "chatbot"),
        ("**", "empty"),
    ],
)
def test_words_in_a_decision_are_guarded_too(words, kind):
    stage = Stage(
        hidden=("Sifal poisoned the well.",), buried=("Ulf",), style=Style(lines=["spiders"])
    )
    with pytest.raises(Fault) as refusal:
        check_words(words, stage.ask(), stage.situation())
    assert refusal.value.kind == kind


PIECES = [*"\"'“”«.,!?:—\n*§@#-1", " ", " ", "you ", "Retta ", "Ulf ", "and ", "is ", "not ", "to "]
PIECES += ["free ", "the ", "goat ", "says ", "try ", "fear ", "'s ", "佐藤", "。", "\x00"]
SOUP = st.lists(st.sampled_from(PIECES), max_size=25).map("".join)


@settings(max_examples=300, deadline=None)
@given(SOUP, SOUP, st.booleans())
@example("'。”you ", "", False)
def test_whatever_the_reply_the_passage_is_what_was_shown(reply, goal, won):
    bounds = Bounds(achieved=goal) if won else Bounds(failed=(goal,) if goal else ())
    style = Style(lines=[goal])
    stage = Stage(goal, buried=("Ulf",), hidden=(goal,), bounds=bounds, style=style)
    told = stage.tell(reply, size=3)
    if not told.startswith("<"):
        kept, shown = ("".join(text.split()) for text in (told, "".join(stage.shown)))
        # Only the start of a speech may be shown and then not kept.
        assert shown.startswith(kept)
        assert shown == kept or len(quotations(" ".join(stage.shown))) > len(quotations(told))
    assert told == stage.tell(reply, size=1000)


def test_a_long_speech_is_shown_a_sentence_at_a_time():
    stage = Stage()
    parts = ['Ulf says, "The ford is out.', "Ask Mr. Grim for a boat.", 'He has two."', "He spits."]
    assert stage.tell(" ".join(parts), size=3) == " ".join(parts)
    assert stage.shown == parts


@pytest.mark.parametrize(
    "reply",
    [
        '"I will serve. I swear it," you say.',
        'You say, "I will serve. I swear it."',
        'Ulf says, "Narg burned the barn for the silver. So there."',
    ],
)
def test_no_part_is_shown_of_a_speech_that_may_be_hers_or_starts_with_a_secret(reply):
    stage = Stage(hidden=("Narg burned the barn for the silver.",))
    assert (stage.tell(reply, size=3)[0], stage.shown) == ("<", [])


def test_a_speech_is_shown_no_further_than_its_first_fault():
    stage = Stage(hidden=("Narg burned the barn for the silver.",))
    reply = 'Ulf says, "Sit down. Narg burned the barn for the silver. So there."'
    assert (stage.tell(reply, size=3), stage.shown) == ("<secret>", ['Ulf says, "Sit down.'])
