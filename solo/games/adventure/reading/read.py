"""The first step for a typed line: the GM says what it means, and she is shown that."""

from collections.abc import Sequence

from solo.core import Ask, Choice, Event, Option, Procedure, Reading, Role, notice
from solo.games.adventure import oracle
from solo.games.adventure.director import Director
from solo.games.adventure.grammar import bare, uncapitalized
from solo.games.adventure.world import belongings
from solo.games.adventure.world.state import Adventure, AnyScenario

READ, READ_ON = "turn.read", "turn.read_on"
KINDS = (
    Option("talk", "talk", "says, asks or offers something, with no pressure"),
    Option("look", "look", "looks, listens or searches"),
    Option("do", "do", "a deed that nobody opposes, such as giving or picking up a thing"),
    Option("go", "go", "sets off for another place"),
    Option("conflict", "conflict", "attacks, threatens, persuades, steals, or risks something"),
    Option("aside", "aside", "speaks to the GM, outside the story"),
)
OTHER = "other"
_WORDS = {
    "talk": ("talking", "talking to {}"),
    "look": ("looking around", "looking at {}"),
    "do": ("a deed that nobody opposes", "a deed that nobody opposes"),
    "go": ("moving on", "going to {}"),
    "conflict": ("a conflict", "a conflict with {}"),
}


def read(
    director: Director, line: str, id: str = READ, kinds: Sequence[Option] = KINDS
) -> Procedure[Reading]:
    """Ask the GM what a line means, and ask her if the GM cannot tell.

    The reading is shown here for an aside or one of the game's moves. `decide` shows the others,
    once their target is known.
    """
    options = [*kinds, *director.typed_moves]
    guess = oracle.reading(director, line, [option.value for option in options])
    reading = yield from Ask(
        id,
        Role.GM,
        Reading,
        f"What is {director.hero} doing?",
        lambda _: guess,
        options={"choice": options},
        facts={"line": line, **_surroundings(director)},
        template=READ,
        assumed=guess.model_copy(update={"sure": True}),
    )
    if not reading.sure:
        reading = yield from _ask_her(director, reading, options)
    if reading.choice == "aside" and id == READ:
        event = reading_notice("aside", "", "asking the GM")
        yield event.model_copy(update={"data": event.data | {"aside": line}})
    elif any(reading.choice == move.value for move in director.typed_moves):
        yield reading_notice(reading.choice, "", _label(reading, options))
    return reading


def pick(director: Director, id: str, line: str, options: Sequence[Option]) -> Procedure[str]:
    """Read a line as one of a question's own options, as in a round of a fight.

    If it is none of them, she is told so and the result is empty.
    """
    guess = Choice(choice=oracle.option(director, id, line, options) or OTHER)
    offered = [Option(option.value, option.label) for option in options]
    answer = yield from Ask(
        id,
        Role.GM,
        Choice,
        f"Which of these is {director.hero} doing?",
        lambda _: guess,
        options={"choice": [*offered, Option(OTHER, "none of these")]},
        default=guess,
        facts={"line": line},
    )
    if answer.choice == OTHER:
        yield from notice(
            "The GM cannot tell which of these that is. Pick one, or say it another way."
        )
        return ""
    yield reading_notice(answer.choice, "", _label(Reading(choice=answer.choice), options))
    return answer.choice


def in_words(kind: str, to: str) -> str:
    """Describe one of `KINDS` as she is shown it: "talking to Ragna"."""
    return _WORDS.get(kind, ("", ""))[bool(to)].format(to)


def reading_notice(kind: str, to: str, text: str = "") -> Event:
    """Make the event that shows how a line was read. `to` is a name in the World, or empty."""
    text = text or in_words(kind, to)
    return Event(kind="notice", text=text, data={"reading": {"kind": kind, "to": to or None}})


def _surroundings(director: Director) -> dict[str, object]:
    """Collect, for the prompt, what she knows of that a line might be aimed at."""
    adventure, scene = director.adventure, director.adventure.scene
    people = [
        {"name": p.name, "pronoun": p.pronoun, "about": _about(adventure, p.name)}
        for p in adventure.people
        if adventure.knows_of(p.name)
    ]
    return {
        "place": scene.place if scene else "",
        "here": [each for each in people if each["name"] in adventure.present],
        "elsewhere": [each for each in people if each["name"] not in adventure.present],
        "places": list(filter(adventure.knows_of, adventure.place_names)),
        "belongings": belongings.of_hero(director),
        "speaker": scene.speaker if scene else "",
        "actor": director.hero,
        "party": [name for name in director.party if name != director.hero],
        "moves": [{"value": move.value, "label": move.label} for move in director.typed_moves],
    }


def _about(adventure: Adventure[AnyScenario], name: str) -> str:
    """Say who someone is, starting with her own words for them."""
    words = [adventure.standings[name].called, bare(adventure.person(name).about)]
    return ", ".join(dict.fromkeys(filter(None, words)))


def _label(reading: Reading, options: Sequence[Option]) -> str:
    label = next(option.label for option in options if option.value == reading.choice)
    return in_words(reading.choice, reading.to) or uncapitalized(label)


def _ask_her(director: Director, guess: Reading, options: Sequence[Option]) -> Procedure[Reading]:
    """Have her choose among the likely readings of a line that the GM is unsure of."""
    others = director.others()
    people = [guess.to] if guess.to in others else others[:3] or [""]
    pairs = [(guess.choice, guess.to)] if guess.to or guess.choice == "do" else []
    pairs += [(kind, name) for kind in ("talk", "conflict") for name in people]
    pairs += [("do", guess.to), ("look", guess.to)]
    legal = {option.value for option in options}
    likely = {
        f"{kind}:{to}": guess.model_copy(update={"choice": kind, "to": to, "sure": True})
        for kind, to in pairs
        if kind in legal
    }
    if len(likely) < 2:
        return guess
    yield reading_notice(guess.choice, guess.to, f"perhaps {_label(guess, options)}")
    first = Choice(choice=next(iter(likely)))
    answer = yield from Ask(
        "turn.meant",
        Role.PLAYER,
        Choice,
        "The GM is not sure what you mean. Which is it?",
        lambda _: first,
        options={"choice": [Option(key, _label(each, options)) for key, each in likely.items()]},
        default=first,
        who=director.hero,
    )
    return likely[answer.choice]
