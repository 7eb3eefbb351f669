"""What a prompt holds, and what it never does."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from solo.core import ContentError, Event, Note, Style
from solo.llm.request import size
from solo.seats.conversation import messages, prefix
from solo.seats.prompts import Prompts
from tests.scripted_server import scenery
from tests.seats.situations import VIEW, Past, choice, prose, said, situation, told

pytestmark = pytest.mark.usefixtures("goats")


def text_of(ask, now, **budget):
    return "\n".join(text for _, text in messages(Prompts(), ask, now, **budget))


def long_story(turns):
    luck = Random(0)
    for turn in range(turns):
        if turn % 10 == 0:
            yield Event(kind="heading", text=f"Scene {turn // 10}", data={"level": 2})
        yield said(f"I ask about thing {turn}.")
        yield told(" ".join(scenery(luck) for _ in range(luck.randint(2, 6))))


@pytest.mark.parametrize("context", [1024, 4096])
@pytest.mark.parametrize("paste", ["I ramble on. " * 1600, "佐藤" * 10_000], ids=["en", "ja"])
def test_a_long_story_and_a_long_paste_fit_beside_the_stakes_and_the_cast(context, paste, goats):
    (goats / "tell.j2").write_text("{{ line }} Tell it.")
    now = situation(*long_story(300), said(paste), steer=paste)
    now.recall.summed += ["They argued about the goat for a long while."] * 29
    prompt = messages(Prompts(), prose(facts={"line": paste}), now, context=context, reply=200)
    assert size(prompt) + 200 <= context
    assert VIEW.premise in prompt[0].text and VIEW.now in prompt[-1].text
    assert "Tell it." in prompt[-1].text


def test_one_system_message_leads_and_then_roles_alternate():
    events = [told("One."), told("Two."), said("Three."), said("Four."), told("Five.")]
    for end in range(len(events) + 1):
        roles = [role for role, _ in messages(Prompts(), choice(), situation(*events[:end]))]
        assert roles == ["system", *["user", "assistant"] * (len(roles) // 2 - 1), "user"]


def test_the_start_of_the_prompt_seldom_moves_in_a_long_story():
    story, prompts, seen = list(long_story(300)), Prompts(), []
    for end, event in enumerate(story, 1):
        if event.role == "gm":
            summed = [f"Summary {n}." for n in range(end // 21 - (end % 21 == 0))]
            seen.append(prefix(prompts, situation(recall=Past(story[:end], summed)))[:-1])
    moves = sum(after[: len(before)] != before for before, after in pairwise(seen))
    assert 0 < moves <= 300 // 12
    assert min(map(len, seen[50:])) > 16


def test_her_line_never_moves_the_start_of_the_prompt_that_was_read_while_she_typed():
    story, prompts = list(long_story(60)), Prompts()
    for end in (at for at, event in enumerate(story) if event.role == "player" and at > 1):
        warmed = prefix(prompts, situation(*story[:end]), 2048)[:-1]
        sent = messages(prompts, prose(), situation(*story[: end + 1]), context=2048)
        assert sent[: len(warmed)] == warmed


def test_summaries_stand_in_for_the_scenes_that_no_longer_fit():
    summed = [f"Summary {n}." for n in range(9)]
    text = text_of(prose(), situation(recall=Past(list(long_story(100)), summed)))
    for n in range(9):
        assert (f"Summary {n}." in text) != (f"[Scene {n}]" in text)


def test_an_old_note_is_recalled_only_when_it_bears_on_her_line():
    now = situation(*long_story(100), said("I ask after Hob."))
    now.recall.noted += [
        Note(kind="fact", subject="Hob", text="Hob lost an ear."),
        Note(kind="fact", subject="Signy", text="Signy keeps bees."),
    ]
    text = text_of(prose(), now)
    assert "Hob lost an ear." in text and "bees" not in text


def test_dice_and_secret_events_are_no_part_of_a_prompt():
    roll = Event(kind="roll", text="d10: 4")
    hidden = Event(kind="prose", text="Ulf did it.", secret=True)
    text = text_of(prose(), situation(roll, hidden, hidden=["Ulf did it."]))
    assert "d10" not in text and "did it" not in text


def test_a_secret_reaches_only_prep_and_the_end_of_a_closed_question(goats):
    for name in ("tell", "pick"):
        (goats / f"{name}.j2").write_text("{{ truth }}")
    secrets, now = {"truth": "Ulf did it."}, situation(told("Rain."))
    *shared, last = messages(Prompts(), choice(secrets=secrets), now)
    assert "did it" in last.text and shared == prefix(Prompts(), now)[:-1]
    in_prep = text_of(prose(secrets=secrets, prep=True), now)
    assert "did it" in in_prep and "Rain." not in in_prep
    with pytest.raises(ContentError, match="'truth' is undefined"):
        text_of(prose(secrets=secrets), now)


def test_style_and_steer_reach_the_prompt(goats):
    (goats / "tell.j2").write_text("{{ length }}")
    style = Style("wry", "long", "Icelandic", lines=["spiders"], veils=["torture"])
    text = text_of(prose(), replace(situation(), style=style, steer="more rain")).lower()
    for part in ("wry", "paragraphs", "icelandic", "spiders", "torture", "more rain"):
        assert part in text


def test_text_is_never_read_as_a_template(goats):
    (goats / "tell.j2").write_text("{{ line }}")
    text = text_of(prose(facts={"line": "{{ 7*7 }}"}), situation(said("{{ 7*7 }}")))
    assert text.count("{{ 7*7 }}") == 2 and "49" not in text


def test_a_users_template_overrides_the_built_in_one(goats):
    (goats / "seat.play.j2").write_text("\ufeffBe Þór.\r\n", encoding="utf-8")
    assert messages(Prompts(), prose(), situation())[0].text.startswith("Be Þór.")


@pytest.mark.parametrize(
    "template",
    [
        "{{ nonesuch }}",
        "{% if %}",
        "{{ question.__class__ }}",
        "{{ items.append(1) }}",
        "{{ 1/0 }}",
    ],
)
def test_a_faulty_template_is_named_with_its_line(template, goats):
    (goats / "tell.j2").write_text(f"Fine.\n{template}")
    with pytest.raises(ContentError, match=r"tell\.j2, line 2"):
        text_of(prose(facts={"items": []}), situation())
