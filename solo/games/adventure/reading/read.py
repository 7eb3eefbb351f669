"""A typed line: the GM says what it means, she is shown that, and the rules carry it out."""

from collections.abc import Sequence
from dataclasses import replace

from solo.core import Ask, Choice, Move, Option, Procedure, Reading, Role, notice
from solo.core.text import fold
from solo.games.adventure import oracle
from solo.games.adventure.director import Director
from solo.games.adventure.oracle.prose import bare
from solo.games.adventure.reading import decide
from solo.games.adventure.world import belongings
from solo.games.adventure.world.registry import look_up
from solo.games.adventure.world.state import Adventure, Scenery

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
MOST_PARTS = 3


def play(director: Director, line: str, id: str = READ) -> Procedure[None]:
    """Do what a line says, part by part, as far as the first that needs dice or a new scene."""
    for part in range(MOST_PARTS):
        reading = yield from read(director, line, READ_ON if part else id)
        if reading.choice == "aside":
            return
        hero = look_up(reading.who, director.party) if reading.who else ""
        if hero and hero != director.hero and director.on_lead:
            yield from director.on_lead(hero)
            director = replace(director, hero=hero)
        if any(reading.choice == move.value for move in director.deeds):
            assert director.on_move
            yield from director.on_move(Move(choice=reading.choice, text=reading.to))
            return
        director.scene.turns += not part
        director.scene.quiet += not part
        # A part that is the whole line again would be read for ever.
        then = reading.then if len(fold(reading.then)) < len(fold(line)) else ""
        if not (yield from decide.carry_out(director, reading, _first(line, then), then)):
            return
        if not fold(line := then):
            return


def _first(line: str, then: str) -> str:
    """The line without its later part, if that was copied from it."""
    head = line[: line.rfind(then)] if then and then in line else line
    return head.rstrip().removesuffix("then").rstrip().removesuffix(" and").rstrip(" ,") or line


def read(
    director: Director, line: str, id: str = READ, kinds: Sequence[Option] = KINDS
) -> Procedure[Reading]:
    """Ask the GM what a line means, and ask her if the GM cannot tell.

    An aside or one of the game's moves is shown here. The others are, once their target is known.
    """
    options = [*kinds, *director.deeds]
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
        event = decide.shown("aside", "", "asking the GM")
        yield event.model_copy(update={"data": event.data | {"aside": line}})
    elif any(reading.choice == move.value for move in director.deeds):
        yield decide.shown(reading.choice, "", _label(reading, options))
    return reading


def pick(director: Director, id: str, line: str, options: Sequence[Option]) -> Procedure[str]:
    """Read a line as one of a question's own options, as in a round of a fight.

    If it is none of them she is told so, and nothing is given back.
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
    yield decide.shown(answer.choice, "", _label(Reading(choice=answer.choice), options))
    return answer.choice


def _surroundings(director: Director) -> dict[str, object]:
    """What she knows of that a line might be aimed at."""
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
        "belongings": belongings.hers(director),
        "speaker": scene.speaker if scene else "",
        "actor": director.hero,
        "party": [name for name in director.party if name != director.hero],
        "moves": [{"value": move.value, "label": move.label} for move in director.deeds],
    }


def _about(adventure: Adventure[Scenery], name: str) -> str:
    """Who someone is, starting with her own words for them."""
    words = [adventure.standings[name].called, bare(adventure.person(name).about)]
    return ", ".join(dict.fromkeys(filter(None, words)))


def _label(reading: Reading, options: Sequence[Option]) -> str:
    label = next(option.label for option in options if option.value == reading.choice)
    return decide.in_words(reading.choice, reading.to) or label[:1].lower() + label[1:]


def _ask_her(director: Director, guess: Reading, options: Sequence[Option]) -> Procedure[Reading]:
    """The likely readings, numbered."""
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
    yield decide.shown(guess.choice, guess.to, f"perhaps {_label(guess, options)}")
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
