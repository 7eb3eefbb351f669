"""The questions about the whole: the Stakes, the Consequences, the places and the opening."""

import re
from collections.abc import Callable, Sequence

from solo.core import Procedure
from solo.core.text import fold, listed, mentions, sentence
from solo.games.adventure.authoring.notes import proper_names
from solo.games.adventure.authoring.people import reminder
from solo.games.adventure.authoring.shapes import Label, Phrase, Sentences, definite
from solo.games.adventure.authoring.writer import Writer, add
from solo.games.adventure.grammar import capitalized
from solo.games.adventure.keywords import left_out
from solo.games.adventure.scenario.check import alike
from solo.games.adventure.scenario.effects import Effect, Verb
from solo.games.adventure.scenario.model import Aim, Consequence, Opening, Person, Place

_RETOLD, _SHOWN = 0.7, 0.1
"""The share of a premise's keywords that the Stakes should have, and that the opening should."""
_MOST_LACKING = 8
_DETAILS = (
    "What small thing has someone left at {}?",
    "What mark or damage at {} shows what has happened there?",
    "What thing at {} could be put to use in a tight spot?",
)
"""The questions for what a closer look finds. They take turns, so that places differ."""


def stakes(writer: Writer) -> Procedure[None]:
    """Write the Stakes: the trouble, what happens if nobody acts, and what each side wants."""
    scenario = writer.scenario
    if scenario.premise and not writer.stale:
        question = f"“{scenario.premise}” Retell that as what is happening here now."
        names = proper_names(scenario.premise)
        told = yield from _faithful(writer, "retell", question, Sentences(35, 3), _RETOLD, names)
    else:
        told = yield from writer.write("retell", "What has happened?", Sentences(25, 2))
    question = "What will happen by tomorrow if nobody acts?"
    threat = yield from writer.write("stakes", question, Sentences(20))
    if balance := f"{told} {threat}".strip():
        leaders = dict.fromkeys(ending.wanted_by[0] for ending in scenario.consequences)
        wants = (f"{p.name} wants to {p.wants}" for p in scenario.people if p.name in leaders)
        scenario.stakes = " ".join([balance, *map(sentence, wants)])


def _faithful(
    writer: Writer,
    id: str,
    question: str,
    shape: Sentences,
    share: float,
    names: Sequence[str] = (),
    check: Callable[[str], str | None] = lambda _: None,
    who: str = "",
) -> Procedure[str]:
    """Ask for a text, and once more if it lacks one of `names` or `share` of the premise's words.

    A check would not do: after three refusals there would be no text at all.
    """
    premise = writer.scenario.premise
    text = yield from writer.write(id, question, shape, check=check, who=who)
    lost, whole = left_out(premise, text), len(left_out(premise, ""))
    if not text or (len(lost) <= whole * (1 - share) and not left_out(" ".join(names), text)):
        return text
    question = f"That lacks {listed(lost[:_MOST_LACKING])}, from the premise. {question}"
    again = yield from writer.write("keep", question, shape, check=check)
    return again if again and len(left_out(premise, again)) < len(lost) else text


def ending(writer: Writer, consequence: Consequence) -> Procedure[None]:
    """Write the Goal that brings a Consequence about, and how things then stand."""
    name = consequence.wanted_by[0]
    others = [each for each in writer.scenario.consequences if each is not consequence]

    def new_goal(goal: str) -> str | None:
        same = any(alike(goal, each.goal) for each in others)
        return f"That is another side's Goal. Give one for {name}." if same else None

    def new_text(text: str) -> str | None:
        same = any(alike(text, each.text) for each in others)
        return f"That is another side's ending. Say how it ends if {name} wins." if same else None

    wants = next(each.wants for each in writer.scenario.people if each.name == name)
    question = f"You help {name} to {wants}. What one deed of yours wins it for {name}?"
    goal = yield from writer.write("goal", question, Phrase(10, "You must"), check=new_goal)
    consequence.goal = goal or consequence.goal
    question = f"It is done, and {name} has won. How do things stand, and who pays for it?"
    text = yield from writer.write("ending", question, Sentences(30, 2), check=new_text)
    consequence.text = text or consequence.text


def way(writer: Writer, aim: Aim | Consequence) -> Procedure[None]:
    """Ask which kind of conflict suits a Goal."""
    ways = writer.tables["authoring"]["ways"]
    question = f"What does it mostly take to {aim.goal}?"
    aim.way = ways[(yield from writer.choose("way", question, list(ways)))]


def fate(writer: Writer, consequence: Consequence) -> Procedure[None]:
    """Ask whether someone named in an ending dies or leaves in it, and add that effect."""
    named = mentions(consequence.text, [person.name for person in writer.scenario.people])
    fates = [f"{name} {verb}" for name in named for verb in writer.tables["authoring"]["fates"]]
    if fates:
        question = f"“{consequence.text}” Is anyone gone for good in that ending?"
        if (chosen := (yield from writer.choose("fate", question, ["no", *fates]))) in fates:
            consequence.effects.append(chosen)


def step(
    writer: Writer, consequence: Consequence, against: Person, *, talk: bool = True
) -> Procedure[str]:
    """Ask for a Goal on the way to a Consequence. With `talk` it is one that is won with words."""
    endings = writer.scenario.consequences
    goals = [e.goal for e in endings] + [s.goal for e in endings for s in e.steps]

    def check(goal: str) -> str | None:
        same = any(alike(goal, each) for each in goals)
        return "That is a Goal already. Give a smaller one." if same else None

    question = f"To help {consequence.wanted_by[0]}, " + (
        f"what small thing must you first talk {against.name} into?"
        if talk
        else f"what daring thing must you do, which {against.name} will try to prevent?"
    )
    shape = Phrase(10, "You must")
    return (yield from writer.write("step", question, shape, check=check, name=against.name))


def add_step(
    writer: Writer, consequence: Consequence, against: Person, *, talk: bool = True
) -> Procedure[None]:
    if goal := (yield from step(writer, consequence, against, talk=talk)):
        aim = add(consequence, "steps", goal=goal, against=against.name, way=writer.way("talk"))
        if not talk:
            yield from way(writer, aim)


def won(writer: Writer, aim: Aim) -> Procedure[None]:
    """Write the words with which the oracle tells that a step is won."""
    question = f"You manage to {aim.goal}. What does {aim.against} do in that moment?"
    aim.won = yield from writer.write("won", question, Sentences(20, 2))


def thing(writer: Writer, holder: Person, consequence: Consequence) -> Procedure[None]:
    """Add something that one side holds and another needs, and the step that takes it."""
    scenario = writer.scenario
    question = f"What object does {holder.name} carry that {consequence.wanted_by[0]} needs?"
    name = yield from writer.write("thing", question, Label(4, inner=True), check=_unused(writer))
    if name := definite(name):
        add(scenario, "things", name=name, held_by=holder.name)
        gives = str(Effect(holder.name, Verb.GIVES, name))
        goal, force = f"get {name} away from {holder.name}", writer.way("force")
        add(consequence, "steps", goal=goal, against=holder.name, way=force, effects=[gives])


def usual_place(writer: Writer, person: Person, waiting: list[str]) -> Procedure[None]:
    """Ask where someone is found. `waiting` are places that the user named."""
    person.at = yield from spot(writer, f"At what spot is {person.name} found?", waiting)


def spot(
    writer: Writer, question: str, waiting: Sequence[str] = (), *, new: bool = True
) -> Procedure[str]:
    """Ask for a place's name, and add the place if need be. With `new`, no old one is offered."""
    scenario = writer.scenario
    known = [place.name for place in scenario.places]

    def same(name: str) -> str:
        short = {fold(each.removeprefix("the ")): each for each in (*waiting, *known)}
        return short.get(fold(name.removeprefix("the ")), "")

    name = yield from writer.write(
        "place",
        question,
        Label(4, inner=True),
        check=lambda name: None if same(_spot(name)) else _unused(writer)(_spot(name)),
        waiting=[each for each in waiting if each not in known] if new else known,
        known=known,
    )
    name = _spot(name) or next(iter([*waiting, *known]), "the crossroads")
    if (name := same(name) or name) not in known:
        add(scenario, "places", name=name)
    return name


def other_place(writer: Writer, old: str) -> Procedure[str]:
    """Ask for the name of a place to replace `old`. Empty if the GM gives none."""
    name = yield from writer.write(
        "place",
        f"What spot takes the place of {old}?",
        Label(4, inner=True),
        check=lambda name: None if _spot(name) == old else _unused(writer)(_spot(name)),
        waiting=[],
        known=[],
    )
    return _spot(name)


def sight(writer: Writer, place: Place) -> Procedure[None]:
    question = f"Describe {place.name} in a sentence, with a sound or a smell."
    about = yield from writer.write("sight", question, Sentences(18), of=place.name)
    place.about = about or place.about


def detail(writer: Writer, place: Place) -> Procedure[None]:
    found = [text for each in writer.scenario.places for text in each.details]
    text = yield from writer.write(
        "detail",
        _DETAILS[len(found) % len(_DETAILS)].format(place.name),
        Sentences(18, 2),
        check=lambda text: "Give another." if any(alike(text, f) for f in found) else None,
    )
    place.details += filter(None, [text])


def happening(writer: Writer, opening: Opening, *, noted: bool = False) -> Procedure[None]:
    """Write what is going on in an opening. With `noted`, the GM's notes say what it is."""

    def check(text: str) -> str | None:
        words = [word for name in opening.people for word in (name, *name.split())]
        return None if mentions(text, words) else f"Name {listed(opening.people)} in it."

    doing = "are" if opening.people[1:] else "is"
    question = f"A stranger comes to {opening.place}. "
    question += f"What {doing} {listed(opening.people)} in the middle of doing?"
    first, shape = opening is writer.scenario.openings[0], Sentences(28, 2)
    if noted:
        question += " Keep to the opening scene in the notes."
    elif first:
        question += " Show the trouble itself coming to a head, in deeds and not talk."
    else:
        question += " Show something urgent or odd, which no other scene has."
    who = reminder(*(each for each in writer.scenario.people if each.name in opening.people))
    share = _SHOWN * first
    text = yield from _faithful(writer, "opening", question, shape, share, check=check, who=who)
    opening.happening = text or opening.happening


def pitch_and_title(writer: Writer) -> Procedure[None]:
    """Write the pitch and the title, which are all that the players hear beforehand."""
    scenario = writer.scenario
    pitch = yield from writer.write("pitch", "Sum up the trouble, as gossip.", Sentences(28, 2))
    scenario.pitch = pitch or scenario.pitch or scenario.stakes
    title = yield from writer.write("title", "What is the adventure's title?", Label(4))
    scenario.title = capitalized(title) or scenario.title


def _unused(writer: Writer) -> Callable[[str], str | None]:
    scenario = writer.scenario
    used = {fold(part.name) for part in (*scenario.people, *scenario.places, *scenario.things)}
    return lambda name: (
        f"{name} is taken. Give another." if {fold(name), fold(definite(name))} & used else None
    )


def _spot(name: str) -> str:
    """Strip from a place's name the "at" or "in" that answers "where"."""
    return definite(re.sub(r"^(?:at|in|inside|on|by|near) ", "", name, flags=re.IGNORECASE))
