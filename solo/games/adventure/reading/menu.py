"""The numbered moves of the open turn, and the one that the oracle suggests."""

import re
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from solo.core import Option
from solo.core.text import listed, sentence
from solo.games.adventure.conflicts.aims import Offer, offers, stopping
from solo.games.adventure.director import Director

_ADDRESSES = (
    "I ask {} what this is about.",
    "I ask {} to tell me more.",
    "I turn to {} again.",
    "I hear {} out.",
)
_JOURNEYS = 2
_LONGEST_ADVENTURE = 12


def ready_conflicts(director: Director) -> dict[str, Offer]:
    """The conflicts that one key declares."""
    plan = director.scene.plan
    ready = {offer.conflict.aim: offer for offer in offers(director)}
    if plan and plan.deed is not None:
        first = stopping(director, plan)
        ready = {first.aim: Offer(first, f"before {plan.actor} {first.action}", ("bold",))} | ready
    return ready


def unheard_of(director: Director) -> list[str]:
    """Whatever the Goals on offer name that the story has not yet named to her."""
    goals = [
        f"{each.conflict.goal} {each.conflict.action}"
        for each in ready_conflicts(director).values()
    ]
    return director.adventure.unheard(*goals)


def commands(director: Director) -> list[Option]:
    """The moves of the open turn that have a slash command, for use at another question."""
    own = ("scene", "cut")
    options = [each for each in moves(director, {}) if each.command and each.value not in own]
    return [replace(each, listed=False, key="") for each in options]


def moves(director: Director, ready: dict[str, Offer]) -> list[Option]:
    adventure, scene = director.adventure, director.scene
    options = [Option("say", "say or do anything", listed=False, words="what you do")]
    options += [
        Option(
            f"talk:{name}",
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
                story=f"I try to {_in_first_person(offer.conflict.goal)}.",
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
            f"way:{way.value}",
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


def _in_first_person(goal: str) -> str:
    return re.sub(r"\byou\b", "me", re.sub(r"\byour(self)?\b", r"my\1", goal))


def _journeys(director: Director) -> list[Option]:
    """Where she has heard of and could go, by who is there. The rest are reached by /scene."""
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
        seek = Option(f"seek:{sought}", f"Go and find {sought}", story=story, tags=("cautious",))
        option = go_to(place, met) if adventure.knows_of(place) else seek
        found.append(((len(met) - len(there), -len(there), place), option))
    return [option for _, option in sorted(found, key=lambda each: each[0])[:_JOURNEYS]]


def go_to(place: str, met: Sequence[str]) -> Option:
    story = f"I make for {place}."
    return Option(f"go:{place}", f"Go to {place}", listed(met), story=story, tags=("cautious",))


def suggest(
    director: Director, options: list[Option], ready: dict[str, Offer], luck: Random
) -> str:
    """What a player might do who hears people out, takes a side and sticks to it."""
    adventure, scene = director.adventure, director.scene
    heard = sum(standing.heard for standing in adventure.standings.values())

    def appeal(option: Option) -> float:
        kind, _, name = option.value.partition(":")
        if option in director.moves:
            return 2 * option.listed
        if kind == "talk":
            return (12, 1.5, 0.3)[min(adventure.standings[name].talks, 2)]
        if kind in ("step", "end"):
            gains = ready[option.value].conflict.win.gains
            if adventure.backs in adventure.possible() and gains != adventure.backs:
                return 0.1
            return (6 if heard > 1 else 0.5) / (1 + 4 * scene.conflicts)
        if kind == "look":
            return 0.05 if scene.looks else 1.5
        if kind == "leave":
            return 100 * option.listed
        if kind in ("go", "seek"):
            return 0.05
        return {"pry": 3 / (1 + scene.conflicts), "stop": 0.3, "wait": 0.2}.get(kind, 0)

    return luck.choices(options, [appeal(option) for option in options])[0].value
