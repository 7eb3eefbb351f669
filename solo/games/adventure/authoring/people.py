"""The questions about one person: who they are, and their want, voice, ties, deeds and secret."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from solo.core import Newcomer, Procedure
from solo.core.text import fold, listed, mentions
from solo.games.adventure.authoring.notes import same_name
from solo.games.adventure.authoring.ready_made.troubles import draw_name
from solo.games.adventure.authoring.shapes import (
    Introduction,
    Phrase,
    Sentences,
    Speech,
    what_they_are,
)
from solo.games.adventure.authoring.writer import Writer, add
from solo.games.adventure.grammar import PRONOUNS
from solo.games.adventure.keywords import keywords, left_out
from solo.games.adventure.scenario.check import alike, problems
from solo.games.adventure.scenario.effects import Effect, Verb
from solo.games.adventure.scenario.model import Bond, Consequence, Person, Scenario, Secret

PLEAS = 3


def describe(writer: Writer, name: str) -> Procedure[dict[str, Any]]:
    """Like `introduce`, for someone whom the user has named."""
    shape = Phrase(14, f"{name} is", name)
    about = yield from writer.write("about", f"Who is {name}?", shape, of=name)
    pronoun = yield from _she_or_he(writer, name)
    return {"name": name, "pronoun": pronoun, "about": about or "someone who lives here"}


def introduce_as(writer: Writer, role: str, named: list[str]) -> Procedure[dict[str, Any]]:
    """Like `introduce`, for someone whom the premise does not name. `named` are other people."""
    question, pronoun = f"Give {role} a name.", (yield from _she_or_he(writer, role))
    person = yield from introduce(
        writer, question, {}, usual=role, role=role, pronoun=pronoun, others=named
    )
    person["name"] = person["name"].partition(" the ")[0]
    if left_out(role, person["about"]):
        person["about"] = role
    return person | {"pronoun": pronoun}


def _she_or_he(writer: Writer, who: str) -> Procedure[str]:
    return (yield from writer.choose("named", f"Which word suits {who}?", list(PRONOUNS), "they"))


def introduce(
    writer: Writer,
    question: str,
    waiting: Mapping[str, Newcomer],
    *,
    must: bool = False,
    usual: str = "someone who lives here",
    role: str = "",
    pronoun: str = "",
    others: Sequence[str] = (),
) -> Procedure[dict[str, Any]]:
    """Ask who someone is, and return their `name`, `pronoun` and `about`.

    `waiting` are those whom the user named, who have no part yet. With `must` it is one of them.
    """
    scenario, shape = writer.scenario, Introduction()
    used = [*writer.taken, *others, *(part.name for part in (*scenario.people, *scenario.places))]
    hero = writer.tables["authoring"].get("only_the_player", "")
    # A model's own names are nearly always the same few. Offered two, a small one uses both.
    pronoun = pronoun or writer.luck.choice(("she", "he"))
    spare = "" if must else draw_name(writer.tables, "", pronoun, [*used, *waiting], writer.luck)

    def named(text: str) -> str:
        name = shape.parts(text)[0]
        same = (each for each in waiting if same_name(name, each))
        return next((each for each in waiting if fold(each) == fold(name)), next(same, name))

    def check(text: str) -> str | None:
        name = named(text)
        if name not in waiting and any(same_name(name, each) for each in used):
            return f"{name} is taken. Give someone else."
        if name not in waiting and (name[:1].islower() or not keywords(name)):
            return "Start with a proper name."
        if hero and mentions(text, [hero]) and not mentions(scenario.premise, [hero]):
            return f"The only {hero} is the player's. Give someone else."
        return (
            f"It must be {listed(list(waiting), 'or')}." if must and name not in waiting else None
        )

    only = next(iter(waiting)) if must and len(waiting) == 1 else ""
    facts: dict[str, Any] = {"waiting": list(waiting), "spare": spare, "first": not scenario.people}
    facts |= {"role": role, "pronoun": pronoun}
    # A spare name that stayed in the conversation would turn up later, as someone who is not in it.
    text = yield from writer.write(
        "person", question, shape, check=check, of=only, afterwards={"spare": ""}, **facts
    )
    name = named(text) if text else next(iter([*waiting, spare]))
    _, said, about = shape.parts(text) if text else ("", "", usual)
    person: dict[str, Any] = {
        "name": name,
        "pronoun": said or _pronoun(writer, name, about),
        "about": about,
    }
    if (given := waiting.get(name)) and given.about:
        person |= {"about": given.about, "voice": given.voice, "says": list(given.says)}
        person["pronoun"] = person["pronoun"] if given.pronoun == "they" else given.pronoun
    return person


def _pronoun(writer: Writer, name: str, about: str) -> str:
    """Guess a pronoun from words such as "with his pick", or else from the lists of names."""
    if own := re.search(r" (his|her) ", about):
        return "he" if own[1] == "his" else "she"
    lists = (each for group in writer.tables["names"].values() for each in group.items())
    return next((pronoun for pronoun, names in lists if name in names), "they")


def want(writer: Writer, person: Person, question: str) -> Procedure[None]:
    others = [each for each in writer.scenario.people if each is not person]

    def check(text: str) -> str | None:
        same = next((each.name for each in others if alike(each.wants, text)), "")
        return f"That is what {same} wants. {person.name} wants something else." if same else None

    shape = Phrase(12, f"{person.name} wants to", person.name)
    who = reminder(person)
    wants = yield from writer.write("want", question, shape, check=check, of=person.name, who=who)
    person.wants = wants or person.wants


def reminder(*people: Person) -> str:
    """Say who people are. A small model that is not told takes a name and a role for two people."""
    return " ".join(f"{each.name} is {what_they_are(each.about)}." for each in people)


def voice(writer: Writer, person: Person) -> Procedure[None]:
    shape = Phrase(7, f"{person.name} sounds", person.name)
    said = yield from writer.write("voice", f"How does {person.name} talk?", shape)
    person.voice = said or person.voice


def plea(writer: Writer, person: Person) -> Procedure[None]:
    """Add one line of speech for a person: their case first, then lines that show who they are."""
    name, other = person.name, opposite(writer.scenario, person).name
    question = [
        f"What does {name} say to win a stranger over?",
        f"What does {name} say about {other}, naming {other}, behind their back?",
        f"What does {name} say of the past, in an unguarded moment?",
    ][len(person.says) % PLEAS]

    def check(text: str) -> str | None:
        if text.startswith(f"{name} "):
            return f"Give {name}'s own words, not a sentence about {name}."
        return "That has been said." if any(alike(text, each) for each in person.says) else None

    of = "" if person.says else name
    if said := (yield from writer.write("plea", question, Speech(20, 3), check=check, of=of)):
        person.says.append(said)


def tie(writer: Writer, person: Person, other: Person) -> Procedure[None]:
    def check(text: str) -> str | None:
        named = mentions(text, [other.name, *other.name.split()])
        return None if named else f"Name {other.name} in it."

    question = f"What is between {person.name} and {other.name}, from long before this?"
    shape = Phrase(12, person.name, person.name)
    how = yield from writer.write("tie", question, shape, check=check, other=other.name)
    if bond := next((each for each in person.ties if each.to == other.name), None):
        bond.how = how or bond.how
    else:
        person.ties.append(Bond(to=other.name, how=how or f"has known {other.name} for years"))


def deed(writer: Writer, person: Person) -> Procedure[None]:
    """Add a deed for a person. Their first is stopped by talk, and later ones by force."""
    name, their, later = person.name, PRONOUNS[person.pronoun].their, bool(person.deeds)
    question = (
        f"If that fails, what desperate thing does {name} do?"
        if later
        else f"What rash thing does {name} start doing, in the open, to get {their} way?"
    )
    if not (does := (yield from writer.write("deed", question, Phrase(14, name, name)))):
        return
    question = (
        "How is that stopped by force or speed?"
        if later
        else f"To stop that, what must you talk {name} into?"
    )
    stop = yield from writer.write("stop", question, Phrase(8, "You must"))
    way = writer.way("force" if later else "talk")
    add(person, "deeds", does=does, stop=stop or f"stop {name}", way=way)


def secret(writer: Writer, person: Person) -> Procedure[None]:
    """Give them a secret, and a step that brings it out.

    The truth is asked for last, so that the tell, the cover and the Goal cannot give it away.
    """
    scenario, name = writer.scenario, person.name
    question = f"{name} is hiding something. What odd habit or object might a stranger notice?"
    if not (tell := (yield from writer.write("tell", question, Sentences(18), of=name))):
        return
    question = f"Asked about that, what excuse does {name} give?"
    cover = yield from writer.write("cover", question, Speech(14, 2))
    question = f"What must {name} be made to explain?"
    goal = yield from writer.write("pry", question, Phrase(10, "You must"), name=name)
    cover, before = cover or "There is nothing to tell.", len(problems(scenario, ()))

    def check(truth: str) -> str | None:
        if any(p.secret and alike(p.secret.truth, truth) for p in scenario.people):
            return "Someone else has that secret. Give another."
        trial = scenario.model_copy(deep=True)
        hidden = Secret(truth=truth, cover=cover, tell=tell)
        next(each for each in trial.people if each.name == name).secret = hidden
        known = len(problems(trial, ())) > before or alike(truth, goal)
        return (
            "Everyone knows that already. Give something that nobody has said." if known else None
        )

    question = f"And what is the truth that {name} hides?"
    shape = Sentences(25, 2)
    if truth := (
        yield from writer.write("secret", question, shape, check=check, secret=True, of=name)
    ):
        person.secret = Secret(truth=truth, cover=cover, tell=tell)
        reveals = str(Effect(name, Verb.REVEALS))
        goal = goal or f"get the truth out of {name}"
        steps = [s for e in scenario.consequences for s in e.steps if reveals in s.effects]
        for step in steps:
            step.goal, step.won = goal, ""
        for ending in [] if steps else opposed(scenario, person, shortest_first=True)[:1]:
            add(ending, "steps", goal=goal, against=name, way=writer.way("talk"), effects=[reveals])


def opposed(
    scenario: Scenario[Any], person: Person, *, shortest_first: bool = False
) -> list[Consequence]:
    """List the Consequences that a person does not want."""
    found = [each for each in scenario.consequences if person.name not in each.wanted_by]
    return sorted(found, key=lambda each: len(each.steps) * shortest_first)


def opposite(scenario: Scenario[Any], person: Person) -> Person:
    """Return a person's main rival."""
    rivals = [name for ending in opposed(scenario, person) for name in ending.wanted_by]
    others: list[Person] = [each for each in scenario.people if each is not person]
    return next((each for each in others if each.name in rivals[:1]), others[0])
