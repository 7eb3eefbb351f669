"""Resolving a line's words to people, places and things, and adding new ones to the World.

For words that match no name, the GM says whether they mean something known, something new, or
nothing that could be there.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Literal, cast

from pydantic import Field

from solo.core import (
    Ask,
    Choice,
    Event,
    Form,
    Newcomer,
    Note,
    Option,
    Procedure,
    Role,
    SomeText,
    Text,
)
from solo.core.text import fold
from solo.games.adventure.director import Director
from solo.games.adventure.grammar import PRONOUNS, bare, capitalized, uncapitalized
from solo.games.adventure.oracle import people as oracle
from solo.games.adventure.scenario.model import Person
from solo.games.adventure.world import belongings
from solo.games.adventure.world.registry import LONGEST_NAME, as_name, look_up
from solo.games.adventure.world.state import Adventure, AnyScenario

NEW, THING, HERE, NONE = "new", "thing", "here", "none"
_MOST_PEOPLE = 12
_LONGEST_PHRASE = 160


@dataclass(frozen=True, slots=True)
class Target:
    """What a line is aimed at. An "ally" is a protagonist, and "none" is what does not exist."""

    sort: Literal["person", "ally", "place", "thing", "none", ""] = ""
    name: str = ""
    new: bool = False


class Introduction(Form):
    """Someone whom the GM brings into the World in play."""

    name: SomeText = Field(description="Their name; for a beast or a group, what they are called.")
    pronoun: str = Field(description="Their pronoun.")
    about: SomeText = Field(description="Who they are, in a few words that begin with a or the.")
    wants: SomeText = Field(description="What they want, in a few words that follow 'wants to'.")
    voice: Text = Field("", description="How they talk, in a few words.")


def someone(director: Director, words: str, line: str, *, or_a_thing: bool) -> Procedure[Target]:
    """Find the person whom `words` mean, introducing them if they are new."""
    adventure = director.adventure
    if name := look_up(words, adventure.standings):
        return Target("person", name)
    called = {each.called: name for name, each in adventure.standings.items() if each.called}
    if not words.lower().startswith(("a ", "an ", "another ")) and (old := look_up(words, called)):
        return Target("person", called[old])
    if or_a_thing and (name := look_up(words, [*adventure.holders, *adventure.place_names])):
        return Target("thing", name)
    # She may well describe someone who was prepared before she has heard their name.
    known = [n for n in adventure.standings if adventure.knows_of(n) or adventure.in_play(n)]
    known.sort(key=lambda name: (name not in adventure.present, not adventure.knows_of(name)))
    del known[_MOST_PEOPLE:]
    options = [Option(name, name, bare(adventure.person(name).about)) for name in known]
    options.append(Option(NEW, "someone new", "a person, a group or a beast that could be here"))
    options += [Option(THING, "a thing", "an object, or the land")] * or_a_thing
    guess = oracle.described(director, words, known)
    guess = guess or (THING if or_a_thing and not oracle.is_alive(director, words) else NEW)
    found = yield from _find(director, "person", words, line, options, guess)
    if found == NEW:
        name = yield from introduce(director, words, line)
        adventure.standings[name].called = words[:LONGEST_NAME]
        return Target("person", name, new=True)
    if found == THING:
        return Target("thing", as_name(words))
    return Target("none", words) if found == NONE else Target("person", found)


def somewhere(director: Director, words: str, line: str) -> Procedure[Target]:
    """Find or add the place that `words` mean, or find the person whom she is going to."""
    adventure = director.adventure
    if name := look_up(words, adventure.place_names):
        return Target("place", name)
    if name := look_up(words, adventure.standings):
        return Target("person", name)
    options = [Option(name, name) for name in adventure.place_names if name != director.scene.place]
    options += [
        Option(NEW, "a new place", "there could be one within reach"),
        Option(HERE, "a spot in this scene", "a few steps away"),
    ]
    guess = HERE if oracle.is_at_hand(director, words) else NEW
    found = yield from _find(director, "place", words, line, options, guess)
    if found == NEW:
        return Target("place", adventure.add_place(as_name(words), "introduced"), new=True)
    if found == HERE:
        return Target("place", director.scene.place)
    return Target("none", words) if found == NONE else Target("place", found)


def something(director: Director, words: str, line: str, holder: str) -> Procedure[Target]:
    """Find or add the thing that `words` mean. A new one is held by `holder`."""
    adventure, own = director.adventure, holder == director.hero
    hers = belongings.of_hero(director)
    within_reach = (*adventure.present, director.scene.place, "")
    near = [thing for thing, has in adventure.holders.items() if has in within_reach]
    known = hers if own else near
    if name := look_up(words, known):
        return Target("thing", name)
    if not own and (name := look_up(words, hers)):
        return Target()
    if look_up(words, adventure.holders):
        return Target("none", words)
    options = [Option(name, name) for name in known if own or adventure.knows_of(name)]
    plausible = "one that she could well have on her" if own else "one that could well be here"
    options.append(Option(NEW, "an everyday thing", plausible))
    found = yield from _find(director, "belonging" if own else "thing", words, line, options, NEW)
    if found == NEW:
        return Target("thing", adventure.add_thing(words, holder), new=True)
    return Target("none", words) if found == NONE else Target("thing", found)


def _find(
    director: Director, sort: str, words: str, line: str, options: list[Option], guess: str
) -> Procedure[str]:
    """Ask the GM which of `options` some words mean. `guess` is the oracle's answer."""
    guessed = Choice(choice=guess)
    options = sorted(options, key=lambda option: option.value != guess)
    answer = yield from Ask(
        "world.find",
        Role.GM,
        Choice,
        f"{director.hero} reaches for “{words}”. What is that?",
        lambda _: guessed,
        options={"choice": [*options, Option(NONE, "there is no such", "it has no place here")]},
        default=guessed,
        facts={"sort": sort, "sought": words, "line": line},
        assumed=guessed,
    )
    return answer.choice


def is_near(director: Director, name: str, line: str) -> Procedure[bool]:
    """Ask the GM whether someone who is not in the scene is within reach. If so they enter it."""
    adventure, far = director.adventure, Choice(choice="elsewhere")
    standing = adventure.standings[name]
    if standing.status != "free":
        return False
    options = [Option("elsewhere", "elsewhere"), Option("near", "near", "in sight or earshot")]
    answer = yield from Ask(
        "world.near",
        Role.GM,
        Choice,
        f"{director.hero} turns to {name}, who is not in this scene. Where is {name}?",
        lambda _: far,
        options={"choice": options},
        default=far,
        facts={"name": name, "line": line},
        assumed=far,
    )
    if answer == far:
        return False
    director.scene.present.append(name)
    stranger, standing.met, standing.at = not standing.met, True, director.scene.place
    if stranger:
        yield joins(adventure.person(name))
    return True


def introduce(director: Director, words: str, line: str) -> Procedure[str]:
    """Have the GM give someone new a name, a want and a voice, and put them in the scene."""
    adventure = director.adventure
    taken = set(map(fold, [*adventure.standings, *director.party, director.hero]))
    spare = next(oracle.spare_names(director, words, taken))

    def invent(luck: Random) -> Introduction:
        return Introduction(**oracle.newcomer(director, words, spare, taken, luck))

    def check(new: Introduction) -> str | None:
        if fold(new.name) in taken:
            return f"{new.name} is someone else. Give a new name."
        if not fold(new.name) or len(new.name) > LONGEST_NAME:
            return "Give a short name."
        return None

    new = yield from Ask(
        "world.introduce",
        Role.GM,
        Introduction,
        f"Introduce “{words}”.",
        invent,
        options={"pronoun": [Option(each, each) for each in PRONOUNS]},
        facts={"words": words, "line": line, "spare": spare},
        check=check,
        assumed=invent(Random(0)),
    )
    person = Person(
        name=bare(new.name),
        pronoun=cast(Any, new.pronoun),
        about=_phrase(new.about),
        wants=_phrase(new.wants).removeprefix("wants ").removeprefix("to "),
        voice=_phrase(new.voice),
    )
    return adventure.introduce(person, origin="introduced").name


def _phrase(words: str) -> str:
    """Shorten an answer and reshape it to stand in the middle of a sentence."""
    words = bare(" ".join(words.split())) or words
    if len(words) > _LONGEST_PHRASE:
        words = words[:_LONGEST_PHRASE].rpartition(" ")[0] or words[:_LONGEST_PHRASE]
    return uncapitalized(words)


def joins(person: Person) -> Event:
    """Make the event that announces an unprepared person and notes them in memory."""
    note = Note(kind="person", subject=person.name, text=f"{person.name}: {person.about}")
    text = f"{person.name}, {bare(person.about)}, joins the cast."
    return Event(kind="change", text=capitalized(text), notes=(note,))


def admit(adventure: Adventure[AnyScenario], waiting: list[Newcomer]) -> list[Event]:
    """Move imported characters from `waiting` into the scene, if one is open."""
    events = []
    while waiting and (scene := adventure.scene):
        new = waiting.pop(0)
        person = Person(
            name=new.name,
            pronoun=new.pronoun,
            about=new.about or "a stranger",
            wants=new.wants or "find out what is going on here",
            voice=new.voice,
            says=list(filter(None, new.says)),
        )
        known = adventure.introduce(person, origin="imported")
        standing = adventure.standings[known.name]
        if known is not person:
            # They were written into the adventure, and she has yet to come across them.
            if standing.met or standing.status != "free":
                continue
            standing.met, standing.at = True, scene.place
            adventure.present.append(known.name)
        events.append(joins(known))
    return events


def bring(
    adventure: Adventure[AnyScenario] | None, waiting: list[Newcomer], newcomers: Sequence[Newcomer]
) -> list[Event]:
    """Queue imported characters, and admit them if a scene is open. Implements `Rules.bring`."""
    waiting += [new for new in newcomers if new not in waiting]
    return admit(adventure, waiting) if adventure and not adventure.ending else []
