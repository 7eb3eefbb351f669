"""The party: making it, adding to it, and who is in the lead."""

from collections.abc import Sequence
from random import Random

from pydantic import Field

from solo.core import (
    Ask,
    Choices,
    Form,
    Luck,
    Note,
    Option,
    Procedure,
    Role,
    SomeText,
    Tables,
    Text,
    Words,
    change,
    choose,
    notice,
)
from solo.core.prep import LONGEST_PREMISE
from solo.core.text import fold, listed
from solo.games.adventure import Inventory
from solo.games.storyhammer.character import (
    ABILITIES,
    LARGEST_PARTY,
    TRAITS,
    Character,
    Protagonist,
)
from solo.games.storyhammer.state import StoryHammerState

_PAIR = 2
_LONGEST_NAME = 40


class Build(Form):
    """A protagonist in a few answers. A character file can set every score."""

    name: SomeText = Field(description="Name")
    about: Text = Field("", description="Who are they, in a few words?")
    best: str = Field(description="Best ability (4 cards)")
    trait: str = Field(description="Strongest trait (2; the rest are 1)")


def genres(tables: Tables) -> list[Option]:
    return [Option(key, key.capitalize(), g["about"]) for key, g in tables["genres"].items()]


def _taken(state: StoryHammerState) -> set[str]:
    names = [each.name for each in state.party] + state.fallen
    return set(map(fold, [*names, *(state.adventure.standings if state.adventure else ())]))


def _ready_made(state: StoryHammerState, tables: Tables) -> list[Character]:
    """List the ready characters who could join: the scenario's, then the genre's, then the rest."""
    own = state.adventure.scenario.protagonists if state.adventure else []
    stock = sorted(tables["genres"].items(), key=lambda genre: genre[0] != fold(state.genre))
    taken = _taken(state)
    sheets = [*own, *(Character(**each) for _, genre in stock for each in genre["protagonists"])]
    return list({s.name: s for s in sheets if fold(s.name) not in taken}.values())


def gather(state: StoryHammerState, tables: Tables) -> Procedure[None]:
    """Begin a party. Enter takes a ready one, and without a scenario a genre as well."""
    own = state.adventure.scenario.protagonists if state.adventure else []
    ready = _ready_made(state, tables)[: len(own) or _PAIR]
    options = [Option("own", "Make a protagonist of your own")]
    if not state.genre and not state.adventure:
        options = [
            Option("quick", "Quick start", "a ready pair, any genre"),
            *genres(tables),
            *options,
            Option("premise", "Another genre, or a premise of your own"),
        ]
    elif ready:
        who = "; ".join(each.introduction() for each in ready)
        alone = Option("alone", f"{ready[0].name} alone")
        options = [Option("quick", "Quick start", who), *[alone] * (len(ready) > 1), *options]
    choice = yield from choose(
        "party.start",
        Role.PLAYER,
        "Who are the protagonists?",
        options,
        default=options[0].value,
        topic="overview",
    )
    if choice == "premise":
        yield from _ask_premise(state)
        return
    if not state.genre and not state.adventure:
        state.genre = yield from _genre(tables, choice)
        ready = _ready_made(state, tables)[:_PAIR]
    if choice == "own":
        ready = [(yield from _build(state, tables))]
    yield from _enlist(state, ready[:1] if choice == "alone" else ready)
    state.lead = state.party[0].name
    if len(state.party) > 1:
        yield from notice(
            f"The story calls {state.lead} “you”. To have another act, start with their name."
        )
    else:
        yield from notice("/join adds another protagonist whenever you like.")


def _ask_premise(state: StoryHammerState) -> Procedure[None]:
    """Let the player say what the first adventure is to be, in any genre."""

    def check(answer: Words) -> str | None:
        fits = fold(answer.text) and len(answer.text) <= LONGEST_PREMISE
        return None if fits else f"Give some words, in at most {LONGEST_PREMISE:,} characters."

    answer = yield from Ask(
        "party.premise",
        Role.PLAYER,
        Words,
        "What would you like to play? Give a genre, a premise or both.",
        lambda _: Words(text="a mystery"),
        check=check,
    )
    state.wishes.premise = " ".join(answer.text.split())


def _genre(tables: Tables, choice: str) -> Procedure[str]:
    options = genres(tables)
    if choice == "quick":
        return (yield from Luck("genre")).choice(options).value
    if choice == "own":
        first = options[0].value
        return (yield from choose("party.genre", Role.PLAYER, "Genre?", options, default=first))
    return choice


def _enlist(state: StoryHammerState, sheets: Sequence[Character]) -> Procedure[None]:
    state.party += [Protagonist(sheet=sheet) for sheet in sheets]
    notes = [Note(kind="person", subject=each.name, text=each.introduction()) for each in sheets]
    *most, last = (each.introduction() for each in sheets)
    yield from change(f"You play {'; '.join([*most, f'and {last}']) if most else last}.", *notes)


def _build(state: StoryHammerState, tables: Tables) -> Procedure[Character]:
    abilities = [Option(each.value, each.title(), use) for each, use in ABILITIES.items()]
    traits = [Option(each.value, each.title(), use) for each, use in TRAITS.items()]
    taken = _taken(state)

    def suggest(luck: Random) -> Build:
        names = [n for group in tables["names"].values() for each in group.values() for n in each]
        name = luck.choice([name for name in names if fold(name) not in taken])
        return Build(name=name, best=luck.choice(abilities).value, trait=luck.choice(traits).value)

    def check(build: Build) -> str | None:
        if not fold(build.name) or len(build.name) > _LONGEST_NAME:
            return f"A name needs a letter, and at most {_LONGEST_NAME} characters."
        if fold(build.name) in taken:
            return f"Someone in this story is already called {build.name}."
        return None

    build = yield from Ask(
        "party.build",
        Role.PLAYER,
        Build,
        "Make a protagonist.",
        suggest,
        options={"best": abilities, "trait": traits},
        check=check,
        topic="abilities",
    )
    rest = [option for option in abilities if option.value != build.best]
    good = yield from Ask(
        "party.abilities",
        Role.PLAYER,
        Choices,
        "Choose two good abilities, which draw 3 cards. The rest draw 2.",
        lambda luck: Choices(choices=[option.value for option in luck.sample(rest, 2)]),
        options={"choices": rest},
        check=lambda answer: None if len(answer.choices) == 2 else "Choose exactly two.",
        topic="abilities",
    )
    scores = dict.fromkeys(TRAITS, 1) | dict.fromkeys(good.choices, 3)
    scores |= {build.best: 4, build.trait: 2}
    return Character(name=" ".join(build.name.split()), about=build.about, **scores)


def join(state: StoryHammerState, tables: Tables) -> Procedure[None]:
    """Add a protagonist, ready-made or the player's own."""
    if sum(not each.dead for each in state.party) >= LARGEST_PARTY:
        yield from notice(f"A party has {LARGEST_PARTY} protagonists at most.")
        return
    ready = {f"ready:{each.name}": each for each in _ready_made(state, tables)[:3]}
    options = [Option(key, each.name, each.about) for key, each in ready.items()]
    options += [Option("own", "Make your own"), Option("back", "Nobody", key="0")]
    choice = yield from choose("party.join", Role.PLAYER, "Who joins?", options, default="back")
    if choice != "back":
        yield from _enlist(state, [ready.get(choice) or (yield from _build(state, tables))])


def choose_lead(state: StoryHammerState, words: str) -> Procedure[None]:
    """Pass the lead to the protagonist whom the player names or picks."""
    others = [each for each in state.able if each is not state.hero]
    named = [each for each in others if fold(each.name).startswith(fold(words))]
    if not named:
        who = listed([each.name for each in others], "or")
        yield from notice(f"The lead can pass to {who}." if who else "Nobody else can act now.")
        return
    options = [Option(each.name, each.name, each.sheet.about) for each in named]
    name = yield from choose(
        "party.lead", Role.PLAYER, "Who takes the lead?", options, default=named[0].name
    )
    yield from take_lead(state, name)


def inventory(state: StoryHammerState, name: str) -> Inventory:
    return next(
        (Inventory(each.sheet.carries) for each in state.party if each.name == name), Inventory()
    )


def take_lead(state: StoryHammerState, name: str) -> Procedure[None]:
    state.lead = name
    yield from change(f"{name} takes the lead.")
