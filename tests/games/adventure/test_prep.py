"""Inventing an adventure, redoing a part of one, and what a sound one is."""

from random import Random

import pytest

from solo.cli.games import load_scenario, rules_for
from solo.core import Brief, IllegalAnswerError, drive
from solo.core.text import mentions
from solo.games.adventure.authoring.ready_made import troubles

GAMES = ["trollbabe", "bigpicture", "storyhammer"]


def invent(rules, seed=1, answer=None, **brief):
    return drive(rules.prep(Brief(**brief)), Random(seed), answer)[0]


@pytest.mark.parametrize("game", GAMES)
def test_every_trouble_makes_a_sound_adventure_with_all_its_parts(game):
    rules = rules_for(game)
    index = troubles.index(rules.tables)
    for seed, trouble in enumerate(index):
        for scale in {min(trouble.scales or [1]), max(trouble.scales or [7])}:
            others = [each.id for each in index if each is not trouble]
            made = invent(rules, seed, scale=scale, avoid=others)
            assert made.trouble == trouble.id
            assert rules.problems(made) == [] and "$" not in made.model_dump_json()
            assert made.openings and made.spare_names and all(p.voice for p in made.people)
            assert all(
                any(getattr(p, part) for p in made.people) for part in ("ties", "secret", "deeds")
            )


@pytest.mark.parametrize("game", GAMES)
def test_a_trouble_that_comes_again_has_a_meddler_who_backs_one_side_against_another(game):
    rules = rules_for(game)
    tables, played = rules.tables, list(rules.tables["troubles"])
    for seed, meddler in enumerate(tables["meddlers"]):
        rules.tables = {f"troubles/{id}": tables[f"troubles/{id}"] for id in played}
        rules.tables |= dict(tables) | {"meddlers": [meddler]}
        made = invent(rules, seed, avoid=played[seed:] + played[:seed])
        person = made.people[-1]
        assert person.about == meddler["person"]["about"] and person.name in made.stakes
        [backed] = [each for each in made.consequences if person.name in each.wanted_by]
        [opposed] = [e for e in made.consequences if any(s.against == person.name for s in e.steps)]
        assert backed is not opposed and rules.problems(made) == []


def test_nobody_new_is_given_a_name_that_is_taken():
    rules = rules_for("trollbabe")
    names = [person.name for person in invent(rules).people]
    again = invent(rules, taken=names)
    assert not {*names} & {*again.spare_names, *(person.name for person in again.people)}


@pytest.mark.parametrize(
    ("field", "text", "reason"),
    [
        ("quarrel", "Somebody wants something.", "must name the people"),
        ("quarrel", "{name}.", "a whole sentence"),
        ("urgency", "{secret}", "someone is hiding"),
        ("urgency", "{name} is dead.", "is alive"),
        ("urgency", "As an AI, I suggest a tavern.", "plain words"),
        ("title", "word " * 10, "under 9 words"),
    ],
)
def test_the_gm_may_not_write_what_would_spoil_the_adventure(field, text, reason):
    rules = rules_for("trollbabe")
    person = next(each for each in invent(rules).people if each.secret)
    text = text.format(name=person.name, secret=person.secret.truth)

    def answer(ask):
        if ask.id == "prep.stakes":
            return ask.oracle(Random(0)).model_dump() | {field: text}
        return None

    with pytest.raises(IllegalAnswerError, match=reason):
        invent(rules, answer=answer)


@pytest.mark.parametrize("name", ["ballast", "bagelworld", "the-long-quiet"])
def test_redoing_a_part_changes_that_part_and_leaves_the_adventure_sound(name):
    rules, old = load_scenario(name)
    allowed = {"stakes": {"stakes", "title"}, "people": {"people"}}
    for part in rules.parts:
        new, _ = drive(rules.redo(old, part), Random(1))
        changed = {key for key, value in new if value != getattr(old, key)}
        assert rules.problems(new) == []
        if part == "names":
            assert not {p.name for p in old.people} & {p.name for p in new.people}
        else:
            assert changed == allowed.get(part, {part})


def test_a_person_made_anew_keeps_their_place_in_the_story():
    rules, old = load_scenario("ballast")
    was = old.people[0]
    new, _ = drive(rules.redo(old, was.name.upper()), Random(1))
    now = new.people[0]
    assert now.about != was.about and was.name not in new.model_dump_json()
    new.people[0].about = was.about
    assert new.model_dump_json().replace(now.name, was.name) == old.model_dump_json()


def test_a_name_is_found_and_changed_with_either_apostrophe():
    rules, old = load_scenario("ballast")
    old = type(old).model_validate_json(old.model_dump_json().replace(old.people[0].name, "Kr'l"))
    old.stakes = "Kr’l is seasick."
    assert mentions(old.stakes, ["Kr'l"]) == ["Kr'l"]
    new, _ = drive(rules.redo(old, "krl"), Random(1))
    assert new.stakes == f"{new.people[0].name} is seasick."


def first_secret(scenario):
    return next(person.secret.truth for person in scenario.people if person.secret)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda s: setattr(s, "pitch", first_secret(s)), "gives away"),
        (lambda s: s.spare_names.append(s.people[0].name.upper()), "used twice"),
        (lambda s: setattr(s.people[0], "way", "dancing"), "no way called"),
        (lambda s: setattr(s.people[0].ties[0], "to", s.people[0].name), "is tied to"),
        (lambda s: s.consequences.append(s.consequences[0]), "end the same way"),
        (lambda s: s.consequences[0].wanted_by.extend(p.name for p in s.people), "Everyone wants"),
        (
            lambda s: s.consequences[0].effects.insert(0, f"{s.people[0].name} is freed"),
            "never held",
        ),
        (
            lambda s: s.people[0].deeds[0].effects.extend([f"{s.people[1].name} dies"] * 2),
            "has died",
        ),
    ],
)
def test_what_would_spoil_play_is_a_problem(spoil, cause):
    rules, scenario = load_scenario("the-long-quiet")
    spoil(scenario)
    [problem] = rules.problems(scenario)
    assert cause in problem.cause and problem.fix
