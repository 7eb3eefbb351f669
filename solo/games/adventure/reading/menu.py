"""The numbered moves of the open turn, and the one that the oracle suggests."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from solo.core import Option
from solo.core.text import listed, sentence
from solo.games.adventure.conflicts.aims import Offer, offers, stopping
from solo.games.adventure.director import Director
from solo.games.adventure.grammar import in_first_person
from solo.games.adventure.option_id import OptionId
from solo.games.adventure.scenario.goal_keys import (
    PryKey,
    StopKey,
)
from solo.games.adventure.world.state import Conflict

_ADDRESSES = (
    "I ask {} what this is about.",
    "I ask {} to tell me more.",
    "I turn to {} again.",
    "I hear {} out.",
)
_JOURNEYS = 2
_LONGEST_ADVENTURE = 12


def ready_conflicts(director: Director) -> dict[str, Offer]:
    """Return the prepared conflicts that she could declare now, by option value."""
    plan = director.scene.plan
    ready = {str(offer.conflict.aim): offer for offer in offers(director)}
    if plan and plan.deed is not None:
        first = stopping(director, plan)
        ready = {
            str(first.aim): Offer(first, f"before {plan.actor} {first.action}", ("bold",))
        } | ready
    return ready


def unheard_of(director: Director) -> list[str]:
    """List the names in the Goals on offer that she has not yet heard of."""
    goals = [
        f"{each.conflict.goal} {each.conflict.action}"
        for each in ready_conflicts(director).values()
    ]
    return director.adventure.unheard(*goals)


def commands(director: Director) -> list[Option]:
    """List the moves that have a slash command, for use at another question."""
    own = ("scene", "cut")
    options = [each for each in moves(director, {}) if each.command and each.value not in own]
    return [replace(each, listed=False, key="") for each in options]


def moves(director: Director, ready: dict[str, Offer]) -> list[Option]:
    """List the options of the open turn, including those that only a command reaches."""
    adventure, scene = director.adventure, director.scene
    options = [Option("say", "say or do anything", listed=False, words="what you do")]
    options += [
        Option(
            OptionId("talk", name).value,
            f"Talk to {name}",
            words="what you say",
            tags=("kind",),
            story=_ADDRESSES[adventure.standings[name].talks % len(_ADDRESSES)].format(name),
        )
        for name in scene.present
    ]
    for key, offer in ready.items():
        way = director.way(offer.conflict.way)
        options.append(
            Option(
                key,
                sentence(offer.conflict.goal).removesuffix("."),
                ", ".join(filter(None, [way.label, offer.hint])),
                words="how",
                story=f"I try to {in_first_person(offer.conflict.goal)}.",
                tags=(*offer.tags, "violent" if way.violent else "bold"),
            )
        )
    options += [
        Option(
            "look",
            "Look around",
            command="look",
            words="at what",
            story="I look around.",
            lead="I take a closer look:",
            tags=("curious",),
        ),
        Option("wait", "Wait", command="wait", story="I wait.", tags=("cautious",)),
    ]
    options += _journeys(director)
    options += [
        Option(
            OptionId("way", way.value).value,
            f"declare a conflict: {way.label}",
            way.hint,
            command=way.command,
            listed=False,
            words="your Goal",
            lead="I try to",
        )
        for way in director.ways
        if way.command
    ]
    return [
        *options,
        *director.moves,
        Option(
            "scene",
            "ask for a scene",
            command="scene",
            listed=False,
            words="where, or who",
            lead="I ask for a scene:",
        ),
        Option("cut", "ask to end this scene", command="cut", listed=False),
        Option(
            "leave",
            "Move on, and leave them to it",
            "ends the adventure",
            command="leave",
            listed=not adventure.possible() or adventure.scenes >= _LONGEST_ADVENTURE,
            tags=("leave",),
        ),
    ]


def _journeys(director: Director) -> list[Option]:
    """List the places and people that she could go to next. /scene reaches the rest."""
    adventure = director.adventure
    found = []
    for place in adventure.place_names:
        there = [
            name
            for name, standing in adventure.standings.items()
            if standing.at == place and adventure.in_play(name)
        ]
        met = [name for name in there if adventure.standings[name].met]
        sought = next(filter(adventure.knows_of, there), "")
        if place == director.scene.place or not (sought or adventure.knows_of(place)):
            continue
        story = f"I go looking for {sought}."
        seek = Option(
            OptionId("seek", sought).value, f"Go and find {sought}", story=story, tags=("cautious",)
        )
        option = go_to(place, met) if adventure.knows_of(place) else seek
        found.append(((len(met) - len(there), -len(there), place), option))
    return [option for _, option in sorted(found, key=lambda each: each[0])[:_JOURNEYS]]


def go_to(place: str, met: Sequence[str]) -> Option:
    story = f"I make for {place}."
    return Option(
        OptionId("go", place).value, f"Go to {place}", listed(met), story=story, tags=("cautious",)
    )


def suggest(
    director: Director, options: list[Option], ready: dict[str, Offer], luck: Random
) -> str:
    """Pick a move as a player might who hears people out, takes a side and sticks to it."""
    adventure, scene = director.adventure, director.scene
    heard = sum(standing.heard for standing in adventure.standings.values())

    def conflict_weight(conflict: Conflict) -> float:
        if isinstance(conflict.aim, PryKey):
            return 3 / (1 + scene.conflicts)
        if isinstance(conflict.aim, StopKey):
            return 0.3
        if adventure.backs in adventure.possible() and conflict.win.gains != adventure.backs:
            return 0.1
        return (6 if heard > 1 else 0.5) / (1 + 4 * scene.conflicts)

    def weight(option: Option) -> float:
        if option in director.moves:
            return 2 * option.listed
        if option.value in ready:
            return conflict_weight(ready[option.value].conflict)
        match OptionId.parse(option.value):
            case OptionId("talk", name):
                return (12, 1.5, 0.3)[min(adventure.standings[name].talks, 2)]
            case OptionId("look"):
                return 0.05 if scene.looks else 1.5
            case OptionId("wait"):
                return 0.2
            case OptionId("go" | "seek"):
                return 0.05
            case OptionId("leave"):
                return 100 * option.listed
        return 0

    return luck.choices(options, [weight(option) for option in options])[0].value
