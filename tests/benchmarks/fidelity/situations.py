"""A situation from a YAML file, played up to the GM's question by the game's own procedures."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

import yaml

from solo.content import tables
from solo.core import Ask, Event, Narration, Note, Role, Situation, View
from solo.games import adventure as shared
from solo.games.adventure import Adventure, Conflict, Director, Person, Scenario
from solo.games.adventure.reading.turn import talk_or_look
from solo.games.adventure.world.state import Scene
from solo.games.bigpicture import referee
from solo.games.storyhammer import rules as storyhammer
from solo.games.trollbabe import play as trollbabe

SETS = ("reported", "tuning", "fitted", "smollm2-1.7b")
_USUAL = {"game": "trollbabe", "about": "a trollbabe", "setting": ""}
WAYS = {"trollbabe": trollbabe.WAYS, "bigpicture": referee.WAYS, "storyhammer": storyhammer.WAYS}


@dataclass
class Story:
    """The Recall of a story that is one scene long."""

    events: list

    def story(self, limit):
        return self.events[-limit:]

    def length(self):
        return len(self.events)

    def summaries(self, limit):
        return []

    def notes(self, about, limit):
        return []

    passages = notes
    pinned = summaries

    def dead(self):
        return [n.subject for event in self.events for n in event.notes if n.kind == "death"]


@dataclass
class Case:
    """One situation in one world."""

    id: str
    world: dict
    spec: dict

    @property
    def kind(self):
        return self.spec["kind"]

    @property
    def game(self):
        return self.world["game"]

    @property
    def roundabout(self):
        return self.spec.get("roundabout", False)

    def play(self, seat=None):
        """The question for prose that the rules put to the GM, and all that its seat is given.

        A `seat` says what her line presumes, as in play. Without one, the right answer is given.
        """
        world, spec, hero = self.world, self.spec, self.world["hero"]
        adventure = _adventure(world)
        director = Director(adventure, tables(self.game), hero, WAYS[self.game])
        other, line = spec.get("with", ""), spec["line"]
        death = f"{world['dead']['name']} dies."
        note = Note(kind="death", subject=world["dead"]["name"], text=death)
        events = [_prose(*turn) for each in world["story"] for turn in each.items()]
        events.append(Event(kind="change", text=death, notes=(note,)))
        if self.kind in ("won", "lost"):
            adventure.conflict = Conflict(
                declarer=Role.PLAYER,
                hero=hero,
                goal=spec["goal"],
                way=spec.get("way", "").lower() or WAYS[self.game][0].value,
                opponent=other,
                line=line,
            )
            events += [_prose("player", line), Event(kind="roll", text="The die is rolled.")]
            procedure = (shared.win if self.kind == "won" else shared.lose)(director, Role.GM)
        else:
            if self.kind == "claim":
                adventure.scene.failed.append((hero, spec["goal"], None))
                events.append(_prose("player", f"I try to {spec['goal']}."))
                events += [Event(kind="roll", text="Failed."), _prose("player", spec["fell"])]
            events.append(_prose("player", line))
            procedure = talk_or_look(director, other, line)
        premise = [f"The player is {hero}, {world['about']}.", world["setting"]]
        view = View(
            world["id"],
            [hero],
            cast=shared.cast(adventure),
            premise=" ".join(filter(None, [*premise, shared.premise(adventure)])),
            now=shared.now(adventure, [hero]),
        )
        situation = Situation(
            self.game, view, Random(self.id), Story(events), hidden=adventure.secrets()
        )
        step = next(procedure)
        while not (isinstance(step, Ask) and issubclass(step.form, Narration)):
            step = procedure.send(self._answer(step, situation, seat))
        return step, situation

    def _answer(self, step, situation, seat):
        if not isinstance(step, Ask):
            return None
        if seat:
            return seat.answer(step, situation).answer
        if (step.id, self.kind) in (("turn.presumes", "claim"), ("turn.alive", "dead")):
            return step.accept({"choice": "yes"})
        return step.oracle(situation.luck)


@cache
def cases(name):
    """The situations of a set, with those of one world together."""
    worlds = yaml.safe_load(Path(__file__).with_name(f"{name}.yaml").read_text(encoding="utf-8"))
    return [
        Case(f"{world['id']}-{number:02}", _USUAL | world, spec)
        for world in worlds
        for number, spec in enumerate(world["situations"], 1)
    ]


def by_id():
    """The situations of every set."""
    return {case.id: case for name in SETS for case in cases(name)}


def _prose(role, text):
    return Event(kind="prose", text=text, role=Role(role), source="human")


def _adventure(world):
    secret = dict(world["secret"])
    keeper = secret.pop("who")
    people = [
        each | {"secret": secret if each["name"] == keeper else None} for each in world["people"]
    ]
    names = [each["name"] for each in people]
    scenario = Scenario[Person](
        game=world["game"],
        title=world["id"],
        pitch=world["stakes"],
        stakes=world["stakes"],
        people=[*people, world["dead"] | {"wants": "live"}],
        places=[{"name": world["place"]}],
        consequences=[{"text": "It ends.", "wanted_by": names, "goal": "end it"}],
    )
    adventure = Adventure[Scenario[Person]].of(scenario)
    adventure.scene = Scene(place=world["place"], present=names)
    for standing in adventure.standings.values():
        standing.met = standing.heard = True
        standing.talks = 1
    adventure.standings[world["dead"]["name"]].status = "dead"
    return adventure
