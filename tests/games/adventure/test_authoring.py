"""The GM writes an adventure, and changes one. Its replies here are scripted."""

from random import Random

import pytest

from solo.campaign import Campaign
from solo.cli.games import load_scenario, rules_for
from solo.core import (
    Brief,
    IllegalAnswerError,
    Newcomer,
    RefusedAnswerError,
    Reply,
    Seat,
    SoloError,
    Stopped,
    Wishes,
    drive,
)
from solo.games.adventure.authoring import write_details
from solo.games.adventure.authoring.notes import Notes
from solo.games.adventure.authoring.shapes import Introduction, Label, Phrase, Speech
from solo.workshop.autoplay import Playtest
from tests.playing import Watched, reopened

GAMES = ["trollbabe", "bigpicture", "storyhammer"]
NOTES = """\
# The Drowned Mill

The mill pond has begun to rise at night.

## NPCs
- **Ольга** - the miller. Her brother drowned.
  - She has a limp.
- Old Tam: a ferryman
- Bess, the reeve
- Corin (a pedlar)
- Dunstan, the priest

## Locations
### The weir
Green and loud.
### Tam's hut
"""


class Author:
    """Answers each question in the shape that it asks for, in words that it never repeats."""

    def __init__(self, **replies):
        self.replies, self.asks, self.luck = replies, [], Random(0)

    def word(self):
        return "".join(self.luck.choice(letters) for letters in ("bdgkmpv", "aiou") * 3)

    def __call__(self, ask):
        self.asks.append(ask)
        kind, words = ask.id.removeprefix("author."), " ".join(self.word() for _ in range(4))
        if "words" not in ask.facts:
            return None
        if kind in self.replies:
            return {"text": self.replies[kind]}
        if kind in ("person", "presence"):
            name = next(iter(ask.facts.get("waiting", ())), self.word().title())
            return {"text": f"{name} (she), a {words}"}
        if ask.facts["words"] <= 4:
            return {"text": self.word()}
        named = ask.text.partition("Start with")[0] if kind in ("tie", "opening", "keep") else ""
        names = " ".join(w.strip("?,.") for w in named.split()[1:] if w[0].isupper())
        return {"text": f"{ask.facts['lead']} {words} {names}".strip()}


def write(game, gm=None, **brief):
    return drive(rules_for(game).prep(Brief(**brief)), Random(1), gm or Author())


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_adventure_is_the_gms_own_has_no_warning_and_plays_to_an_ending(game):
    rules, (made, _) = rules_for(game), write(game, premise="a siege of snails", whole=True)
    assert (made.trouble, made.unwritten) == ("", {})
    assert [*rules.problems(made), *rules.warnings(made)] == []
    assert all(p.voice and p.says and p.ties and p.deeds for p in made.people)
    assert any(p.secret for p in made.people) and all(each.steps for each in made.consequences)
    assert Playtest(rules, made, 1).run(1).ending


def test_a_player_waits_only_for_the_first_scene_and_the_rest_is_written_when_it_is_reached():
    rules, gm = rules_for("trollbabe"), Author()
    made, _ = write("trollbabe", gm, premise="a siege of snails")
    first, last = made.people[0], made.people[-1]
    assert first.says and not last.says and not any(p.secret for p in made.people)
    drive(write_details(rules.tables, made, [last.name]), Random(1), gm)
    assert last.says and last.secret and last.name not in made.unwritten
    assert rules.problems(made) == []


def test_whoever_the_premise_speaks_of_is_cast_but_not_its_places_or_anyone_it_lacks():
    author = Author(roles="Troll, child, the school, the parents and the abbot.")

    def gm(ask):
        return {"choice": "a place"} if "“the school”" in ask.text else author(ask)

    made, _ = write("trollbabe", gm, premise="a troll child at school torments the abbot")
    cast = [person.about for person in made.people]
    assert [about for about in cast if about.startswith("the ")] == ["the troll child", "the abbot"]


@pytest.mark.parametrize(
    ("premise", "cast"),
    [
        ("I'm the smuggler Marlow and the harbour master wants a cut", False),
        ("i play a thief named Marlow who must rob her own wedding", False),
        ("A western, with me as old Marlow. The jail is on fire.", False),
        ("I'm looking for Marlow, who stole the ferry", True),
        ("I am hunting Marlow through the snow", True),
        ("I am married to Marlow, who owes money to a dragon", True),
        ("I'm the sister of Marlow", True),
        ("I'm Marlow's sister", True),
    ],
)
def test_the_name_that_a_player_gives_herself_is_not_cast_as_someone_else(premise, cast):
    author = Author(roles="Marlow.")

    def gm(ask):
        person = "“Marlow”?" in ask.text
        return {"choice": "a person or creature"} if person else author(ask)

    made, _ = write("storyhammer", gm, premise=premise)
    assert any("Marlow" in f"{p.name} {p.about}" for p in made.people) is cast


def test_a_name_that_opens_a_premise_is_cast_once_and_a_pair_is_cast_as_two():
    author = Author(roles="Sigrun, midwife, two sisters, Nell's father, June.")
    kinds = {"Sigrun": "a person or creature", "June": "a time or a date"}
    kinds["the two sisters"] = "a pair of people"

    def gm(ask):
        found = [{"choice": kind} for name, kind in kinds.items() if f"“{name}”?" in ask.text]
        return found[0] if found else author(ask)

    premise = "Sigrun the midwife blames two sisters and Nell's father in June"
    first, *rest = write("trollbabe", gm, premise=premise)[0].people
    assert first.name == "Sigrun"
    assert [person.about for person in rest] == [
        "one of the two sisters",
        "the other of the two sisters",
        "Nell's father",
    ]


def test_a_spare_name_is_offered_once():
    gm = Author()
    write("trollbabe", gm, premise="a siege of snails")
    assert all(ask.facts["spare"] for ask in gm.asks if ask.id == "author.person")
    later = next(ask for ask in gm.asks if ask.id == "author.stakes")
    assert not any(ask.facts.get("spare") for ask, _ in later.earlier)


def test_nobody_is_a_second_trollbabe_unless_the_premise_has_one():
    author = Author()

    def gm(ask):
        first = ask.id == "author.person" and ask.facts["first"]
        return {"text": "Ragna (she), a trollbabe"} if first else author(ask)

    with pytest.raises(RefusedAnswerError, match="only trollbabe"):
        write("trollbabe", gm, premise="a siege of snails")
    assert write("trollbabe", gm, premise="a rival trollbabe")[0].people[0].name == "Ragna"


def test_stakes_and_an_opening_that_drift_from_the_premise_are_asked_for_once_more():
    premise, author = "snails besiege the abbey of Cluny", Author()

    def gm(ask):
        if ask.id != "author.keep":
            return author(ask)
        people = [each.facts["asked"] for each, _ in ask.earlier if each.id == "author.opening"]
        who = people[0].partition("What are ")[2].split()[0] if people else "Everyone"
        return {"text": f"{who} sees snails besiege the abbey of Cluny."}

    made, _ = write("trollbabe", gm, premise=premise)
    assert made.stakes.startswith("Everyone sees snails") and "Cluny" in made.openings[0].happening
    faithful = Author(retell="Snails besiege the abbey of Cluny.")
    write("trollbabe", faithful, premise=premise)
    assert [ask.id for ask in faithful.asks].count("author.keep") == 1


@pytest.mark.parametrize(
    ("premise", "own"),
    [("I'm the cook on a submarine", True), ("a siege of snails. I'd like it bleak", False)],
)
def test_the_gm_is_told_when_the_premise_gives_the_player_a_part(premise, own):
    gm = Author()
    write("trollbabe", gm, premise=premise)
    assert gm.asks[0].earlier[0][0].facts["own"] is gm.asks[0].facts["own"] is own


def test_each_question_follows_the_one_before_and_none_is_shown_a_secret():
    gm = Author()
    made, _ = write("trollbabe", gm, premise="a siege of snails", whole=True)
    assert "a siege of snails" in gm.asks[0].earlier[0][0].facts["premise"]
    assert [len(ask.earlier) for ask in gm.asks[:5]] == [1, 2, 3, 4, 5]
    shown = str([(each.facts, answer) for ask in gm.asks[-30:] for each, answer in ask.earlier])
    secrets = [p.secret.truth for p in made.people if p.secret]
    assert secrets and not any(secret[1:-1] in shown for secret in secrets)


@pytest.mark.parametrize("gm", [Author(), lambda _: None], ids=["model", "oracle"])
@pytest.mark.parametrize("game", GAMES)
def test_the_people_and_places_in_notes_and_on_cards_are_kept_by_name(game, gm):
    card = Newcomer("Seraphine", "a duellist", says=["En garde."], pronoun="she")
    made, _ = write(game, gm, notes=NOTES, people=[card])
    people = {person.name: person for person in made.people}
    assert {"Ольга", "Old Tam", "Bess", "Corin", "Dunstan", "Seraphine"} <= people.keys()
    assert {"the weir", "Tam's hut"} <= {place.name for place in made.places}
    assert (people["Seraphine"].about, people["Seraphine"].says) == ("a duellist", ["En garde."])
    assert rules_for(game).problems(made) == []


def test_the_oracle_says_what_it_left_out_of_notes():
    _, events = write("trollbabe", lambda _: None, notes=NOTES + "\n## Rumours\nNone are true.\n")
    assert "Left out: “Rumours” and all else" in events[-1].text


@pytest.mark.parametrize(
    "text",
    [
        "PEOPLE\nAda - a smith\nBo - a cook",
        "Cast:\n1. Ada, a smith\n2. Bo, a cook",
        "Characters\n----------\n| Name | Role |\n|---|---|\n| Ada | smith |\n| Bo | cook |",
        "## NPCs\n### [[Ada]]\nA smith.\n- Wants: iron\n### Bo\n## Plot\n- Murder",
    ],
)
def test_a_list_of_people_is_found_however_it_is_laid_out(text):
    assert list(Notes.read(text, rules_for("trollbabe").tables["notes"]).people) == ["Ada", "Bo"]


@pytest.mark.parametrize(
    ("shape", "reply", "kept"),
    [
        (Phrase(12, "Ada wants to"), "To keep the mill.", "keep the mill"),
        (Phrase(12, "Ada wants to"), "**Ada wants to keep it.** She must.", "keep it"),
        (Phrase(12, "Ada wants to"), "She wants her mill back.", "get her mill back"),
        (Phrase(9, "You must"), "You must either wake her, or risk a war.", "wake her"),
        (Introduction(), "Disa (she), a troll, stands tall.", "Disa (she), a troll"),
        (Speech(20, 3), 'Ada says, "It is mine."', "It is mine."),
        (Speech(20, 3), 'My last word was "magnolia".', "My last word was magnolia."),
        (Speech(20, 1), "She says so. I say no.", "She says so. I say no."),
        (Speech(4, 1), "She says so. I say that it is not.", "She says so."),
        (Label(4), '"The Mill": a tale of flour', "The Mill"),
        (Introduction(), "Dr. Voss (he/him) - A tired surgeon.", "Dr. Voss (he), a tired surgeon"),
    ],
)
def test_a_reply_is_read_into_words_that_fit_their_sentence(shape, reply, kept):
    assert shape.read(reply) == kept


@pytest.mark.parametrize(
    ("replies", "reason"),
    [
        ({"want": "The mill is hers."}, "Start with"),
        ({"want": "keep the old mill"}, "wants something else"),
        ({"trouble": "As an AI, I suggest a tavern."}, "plain words"),
        ({"person": "Ada (she), a smith"}, "Ada is taken"),
        ({"person": "Ada (she), the ... who ..."}, "who they are"),
    ],
)
def test_an_answer_that_does_not_fit_is_refused_with_advice(replies, reason):
    with pytest.raises(IllegalAnswerError, match=reason):
        write("trollbabe", Author(**replies))


def test_a_want_or_a_plea_in_a_file_is_not_doubled_by_the_sentence_round_it():
    _, old = load_scenario("ballast")
    data = old.model_dump()
    data["people"][0] |= {"wants": "To keep the ship", "says": ["“Mine.”", "“A” or “B”"]}
    person = type(old).model_validate(data).people[0]
    assert (person.wants, person.says) == ("keep the ship", ["Mine.", "“A” or “B”"])


def patient(gm):
    """As a seat does, it leaves to the oracle a question that it cannot answer."""

    def answer(ask):
        try:
            return ask.accept(gm(ask))
        except RefusedAnswerError:
            return None

    return answer


@pytest.mark.parametrize("name", ["the-bridge-wife", "bagelworld", "the-long-quiet"])
def test_a_gm_that_writes_makes_any_part_anew_to_a_wish_and_the_whole_stays_sound(name):
    rules, old = load_scenario(name)
    was = {text.text for text in rules.texts(old)}
    for part in {*rules.parts, old.people[0].name, old.places[0].name} - {"names"}:
        gm = Author()
        new, _ = drive(rules.redo(old, part, "no magic"), Random(1), patient(gm))
        assert gm.asks[0].earlier[0][0].facts["wish"] == "no magic"
        assert len({text.text for text in rules.texts(new)} - was) >= 3, part
        assert rules.problems(new) == [], part


def test_what_depends_on_a_person_made_anew_follows_and_the_rest_is_kept():
    rules, old = load_scenario("the-bridge-wife")
    new, _ = drive(rules.redo(old, "Toki"), Random(1), patient(Author()))
    now = new.people[3]
    assert "Toki" not in new.model_dump_json() and now.wants in new.stakes
    assert new.consequences[2].goal != old.consequences[2].goal
    assert "piece of string" not in new.openings[1].happening
    assert (new.people[1], new.places) == (old.people[1], old.places)


def test_an_edited_want_changes_that_persons_ending_and_the_oracle_says_that_it_cannot():
    rules, old = load_scenario("the-bridge-wife")
    edit = old, "people.0.wants", "to sell the bridge"
    new, _ = drive(rules.edit(*edit), Random(1), patient(Author()))
    assert "Ragna wants to sell the bridge." in new.stakes
    assert new.consequences[0].text != old.consequences[0].text
    new, [told] = drive(rules.edit(*edit), Random(1))
    assert new.consequences == old.consequences and "cannot rewrite" in told.text


@pytest.mark.parametrize(
    ("key", "text", "reason"),
    [("people.0.name", "mogga", "taken"), ("title", " ", "some words"), ("game", "x", "no such")],
)
def test_an_edit_that_cannot_be_made_is_explained(key, text, reason):
    rules, old = load_scenario("the-bridge-wife")
    with pytest.raises(SoloError, match=reason):
        drive(rules.edit(old, key, text), Random(1))


def test_a_model_is_told_a_secret_from_the_notes_when_it_is_due_and_says_what_it_left_out():
    notes = NOTES.replace("drowned.", "drowned. SECRET: she pushed him.")
    notes += "\n## Rumours\n" + "They say all manner of things, " * 3 + "even at\nGloucester.\n"
    gm = Author()

    def sorting(ask):
        return {"choice": ask.options["choice"][-1].value} if ask.id == "author.named" else gm(ask)

    made, events = write("trollbabe", sorting, notes=notes)
    assert "Gloucester" in events[-1].text and "Bess" not in events[-1].text
    drive(write_details(rules_for("trollbabe").tables, made, ["Ольга"]), Random(1), gm)
    assert gm.asks[-1].id == "author.secret" and "she pushed him" in gm.asks[-1].facts["noted"]


def test_the_gm_says_where_a_name_in_notes_begins_and_keeps_to_their_opening():
    notes = (
        NOTES + "### Hornfell hall\n\n## Tonight\nIt snows on Hornfell. Maybe Sister Ylva comes."
    )
    author = Author()
    chosen = {
        "“Maybe”": "an adverb, or another word of the sentence",
        "open with": "yes",
        "most about": "Corin",
    }

    def gm(ask):
        if "notes set that scene" in ask.text:
            return {"text": "the ferry"}
        found = [{"choice": choice} for words, choice in chosen.items() if words in ask.text]
        alive = {"choice": "a person or creature"} if "“Sister Ylva”?" in ask.text else None
        return found[0] if found else alive if ask.id == "author.named" else author(ask)

    made, events = write("trollbabe", gm, notes=notes)
    assert "Sister Ylva" in [person.name for person in made.people]
    assert "Hornfell hall" in [place.name for place in made.places]
    assert (made.openings[0].place, made.openings[0].people[0]) == ("the ferry", "Corin")
    assert "in the notes" in next(ask.text for ask in author.asks if ask.id == "author.opening")
    assert not any("Ylva" in event.text for event in events)
    assert rules_for("trollbabe").problems(made) == []


class Seated(Seat):
    """The scripted author in the GM's seat. The oracle narrates."""

    def __init__(self):
        self.author = Author()

    def answer(self, ask, situation):
        written = patient(self.author)(ask) if ask.id.startswith("author.") else None
        return Reply(written or ask.oracle(situation.luck), "model" if written else "oracle")


@pytest.mark.parametrize("game", GAMES)
def test_a_premise_is_played_to_an_ending_and_a_stop_in_prep_loses_no_answer(game):
    gm, rules = Seated(), rules_for(game)
    campaign = Campaign.create(None, rules, seed=1, wishes=Wishes(premise="a siege of snails"))

    def stop(_):
        if len(gm.author.asks) == 12:
            raise Stopped

    campaign.watchers.append(stop)
    table = Watched(campaign, gm)
    with pytest.raises(Stopped):
        while question := table.advance():
            table.answer(question.suggested)
    table = reopened(table)
    while question := table.advance():
        made = rules.scenario(table.campaign.state)
        if any(event.kind == "ending" for event in table.shown):
            break
        table.answer(question.suggested)
    assert [ask.id for ask in gm.author.asks].count("author.trouble") == 1
    assert made.premise == "a siege of snails" and any(p.deeds for p in made.people)
