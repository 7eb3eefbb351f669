"""Making a trollbabe. One is drawn ready to play, and any part of her can be changed."""

from random import Random
from typing import get_args

from pydantic import Field

from solo.core import (
    Ask,
    Form,
    Luck,
    Note,
    Option,
    Pick,
    Procedure,
    Role,
    Tables,
    Text,
    Words,
    change,
    choose,
)
from solo.core.text import fold
from solo.games.adventure.authoring.ready_made.troubles import draw_name
from solo.games.trollbabe import panels
from solo.games.trollbabe.character import (
    LONGEST_NAME,
    Character,
    FightingSpecialty,
    MagicKind,
    Sheet,
    SocialSpecialty,
)
from solo.games.trollbabe.dice import HIGHEST, LOWEST
from solo.games.trollbabe.play import ASIDE
from solo.games.trollbabe.state import TrollbabeState

QUICK_NUMBERS = (4, 5, 6, 7)
MOST_TROLLBABES = 6
_SPECIALTIES = {"fighting": FightingSpecialty, "magic": MagicKind, "social": SocialSpecialty}


class Specialties(Form):
    """Colour for each Action Type. None changes a roll."""

    fighting: str = Field(description="How does she fight?")
    magic: str = Field(description="Which magic does she favour?")
    social: str = Field(description="What is she like with people?")


class Looks(Form):
    """What can be seen of her."""

    hair: Text = Field("", description="Her hair")
    horns: Text = Field("", description="Her horns")
    clothes: Text = Field("", description="Her clothes")
    gear: Text = Field("", description="A weapon or simple gear")
    human_keepsake: Text = Field("", description="A human keepsake, worth nothing")
    troll_keepsake: Text = Field("", description="A troll keepsake, worth nothing")
    origin: Text = Field("", description="Where she came from, if she knows")


def _taken(state: TrollbabeState) -> list[str]:
    prepared = state.ready.people if state.ready else []
    return [*state.names, *state.buried, *(person.name for person in prepared)]


def drawn(tables: Tables, taken: list[str], luck: Random) -> Character:
    """Draw a trollbabe from the tables, with a number that leaves her no hopeless Action Type."""
    table = tables["trollbabes"]
    her = {name: luck.choice(get_args(kind)) for name, kind in _SPECIALTIES.items()}
    for part in ("hair", "horns", "clothes", "human_keepsake", "troll_keepsake"):
        her[part] = luck.choice(table[part])
    return Character(
        name=draw_name(tables, "trollbabe", "she", taken, luck),
        number=luck.choice(QUICK_NUMBERS),
        gear=luck.choice(table["gear"][her["fighting"]]),
        **her,
    )


def draft(state: TrollbabeState, tables: Tables) -> Procedure[None]:
    """Draw a new trollbabe as the draft."""
    state.draft = drawn(tables, _taken(state), (yield from Luck("trollbabe")))


def make(state: TrollbabeState, tables: Tables) -> Procedure[None]:
    """Show the draft, and have the player accept her or change one thing."""
    if state.draft is None:
        yield from draft(state, tables)
    her = state.draft
    assert her
    options = [
        Option("play", f"play {her.name}", key="p"),
        Option("name", "name", key="n", words="her name", tags=ASIDE),
        Option("number", "number", key="u", tags=ASIDE),
        Option("specialties", "specialties", key="s", tags=ASIDE),
        Option("looks", "looks and gear", key="l", tags=ASIDE),
        Option("redraw", "draw another", key="d", tags=ASIDE),
    ]
    if len(state.living) + 1 < MOST_TROLLBABES:
        options.append(
            Option(
                "more",
                "add a second trollbabe" if not state.living else "add another",
                key="a",
                tags=ASIDE,
            )
        )
    if state.living:
        options.append(Option("discard", "do without her", key="0", tags=ASIDE))
    pick = yield from Ask(
        "trollbabe.make",
        Role.PLAYER,
        Pick,
        "Here is a trollbabe. Play her as she is, type a name for her, or change anything.",
        lambda _: Pick(choice="play"),
        options={"choice": options},
        default=Pick(choice="play"),
        typed="name",
        check=lambda pick: _misnamed(state, pick.text) if pick.choice == "name" else None,
        panels=[panels.character(her)],
        topic="overview",
    )
    match pick.choice:
        case "name":
            her.name = " ".join((pick.text or (yield from _name(state, her))).split())
        case "number":
            her.number = yield from _number(her)
        case "specialties":
            state.draft = her.model_copy(update=(yield from _specialties(her)).model_dump())
        case "looks":
            state.draft = her.model_copy(update=(yield from _looks(her)).model_dump())
        case "discard":
            state.draft = None
        case "play" | "more":
            state.sheets.append(Sheet(character=her))
            state.draft = None
            note = Note(kind="person", subject=her.name, text=her.portrait())
            yield from change(f"{her.name} takes to the road: {panels.ranges(her.number)}.", note)
    if pick.choice in ("redraw", "more"):
        yield from draft(state, tables)


def _misnamed(state: TrollbabeState, name: str) -> str | None:
    if name and not (fold(name) and len(name) <= LONGEST_NAME):
        return f"A name needs a letter, and at most {LONGEST_NAME} characters."
    if fold(name) in map(fold, _taken(state)):
        return f"Someone in this story is already called {name}."
    return None


def _name(state: TrollbabeState, her: Character) -> Procedure[str]:
    kept = Words(text=her.name)
    answer = yield from Ask(
        "trollbabe.name",
        Role.PLAYER,
        Words,
        "What is she called?",
        lambda _: kept,
        default=kept,
        check=lambda words: _misnamed(state, words.text),
    )
    return answer.text


def number_option(number: int) -> Option:
    return Option(str(number), f"number {number}", panels.ranges(number), key=str(number))


def _number(her: Character) -> Procedure[int]:
    options = [number_option(number) for number in range(LOWEST, HIGHEST + 1)]
    answer = yield from choose(
        "trollbabe.number",
        Role.PLAYER,
        "Her number? These are the faces of a d10 on which she succeeds.",
        options,
        default=str(her.number),
        topic="number",
    )
    return int(answer)


def _specialties(her: Character) -> Procedure[Specialties]:
    kept = Specialties(fighting=her.fighting, magic=her.magic, social=her.social)
    return (
        yield from Ask(
            "trollbabe.specialties",
            Role.PLAYER,
            Specialties,
            "Her specialties. They add colour, and change no roll.",
            lambda _: kept,
            options={
                name: [Option(value, value) for value in get_args(kind)]
                for name, kind in _SPECIALTIES.items()
            },
            default=kept,
        )
    )


def _looks(her: Character) -> Procedure[Looks]:
    kept = Looks(**her.model_dump(include={*Looks.model_fields}))
    return (
        yield from Ask(
            "trollbabe.looks",
            Role.PLAYER,
            Looks,
            "What does she look like, and what does she carry?",
            lambda _: kept,
            default=kept,
        )
    )
