"""A scene to test rules in, played with scripted answers and loaded dice."""

from random import Random

from solo.core import Role, drive
from solo.games.adventure import Conflict, Result
from solo.games.adventure.world.state import Scene
from solo.games.trollbabe.character import Character, Relationship
from solo.games.trollbabe.companions import take_on
from solo.games.trollbabe.play import Play
from solo.games.trollbabe.scenario import Scenario
from tests.games.trollbabe.bots import RULES, put_to_a_model

RETTA = Character(name="Retta", number=6, magic="troll", fighting="athletics", social="fun")
THA = Character(name="Tha", number=3, magic="human", fighting="unarmed", social="scary")
GOAL = "get the key"


def scenario(scale=1, **sifal):
    def person(name, people, wants, **more):
        about = {"about": f"a {people}", "takes_her_for": "foe", "at": "the boathouse"}
        return {"name": name, "people": people, "wants": wants, **about, **more}

    deed = {"does": "sinks the boat", "stop": "save the boat"}
    return Scenario.model_validate(
        {
            "game": "trollbabe",
            "title": "The Chain",
            "pitch": "A troll hangs in a boathouse.",
            "stakes": "Whether Narg lives.",
            "setting": "Gravenford",
            "scale": scale,
            "people": [
                person("Sifal", "human", "see Narg drowned", deeds=[deed], **sifal),
                person("Narg", "troll", "go home"),
                person("Oskel", "human", "keep the peace"),
            ],
            "places": [{"name": "the boathouse"}, {"name": "the pass"}],
            "consequences": [
                {"text": "Narg drowns.", "wanted_by": ["Sifal"], "goal": "drown Narg"},
                {"text": "Narg goes home.", "wanted_by": ["Narg", "Oskel"], "goal": "free Narg"},
            ],
        }
    )


class Boathouse:
    """Trollbabes in a scene with Sifal, Narg and Oskel."""

    def __init__(self, *party, scale=1, **sifal):
        self.state = RULES.start(scenario(scale, **sifal), party or [RETTA])
        drive(RULES.next(self.state), Random(0))
        self.storyline = self.state.tales[0]
        self.adventure = self.storyline.adventure
        self.adventure.scenes = 1
        self.adventure.scene = Scene(place="the boathouse", present=["Sifal", "Narg", "Oskel"])
        for standing in self.adventure.standings.values():
            standing.met = True
        self.sheet = self.state.sheets[0]
        self.asks, self.events, self.chances = [], [], []
        self.conditions = {}
        """What her sheet said when each Ask was last put."""

    def tie(self, name, kind="comrade", *, here=True, sheet=None, **more):
        sheet = sheet or self.sheet
        sheet.ties.append(Relationship(name=name, kind=kind, along=here, **more))
        take_on(Play(self.state, RULES.tables), sheet, sheet.ties[-1])
        return self

    def declare(self, way="fighting", goal=GOAL, by=Role.PLAYER, opponent="Sifal", **terms):
        self.adventure.conflict = Conflict(
            declarer=by,
            hero=self.storyline.heroes[0],
            goal=goal,
            way=way,
            opponent=opponent,
            win=Result(gains=1),
            lose=Result(gains=0),
            **terms,
        )
        return self

    def play(self, *faces, until=None, **answers):
        """Play until the script is used up and no conflict is open.

        Answers go by Ask id, with underscores for dots; text stands for "CHOICE WORDS". Any other
        Ask takes its default, or else the oracle's answer. Every die must be in `faces`.
        """
        faces = list(faces)
        script = {id: list(a) if isinstance(a, list) else [a] for id, a in answers.items()}

        def answer(ask):
            self.asks.append(ask)
            self.conditions[ask.id] = self.sheet.condition
            put_to_a_model(ask, self.state)
            if not (queue := script.get(ask.id.replace(".", "_"))):
                return ask.default
            if not isinstance(given := queue.pop(0), str):
                return given
            if "choice" not in ask.options:
                return {"text": given}
            values = sorted((o.value for o in ask.options["choice"]), key=len, reverse=True)
            choice = next((v for v in values if given.startswith(v)), given)
            return {"choice": choice} | ({"text": given[len(choice) :]} if given != choice else {})

        def throw(chance):
            self.chances.append(chance)
            return (faces.pop(0),)

        for _ in range(60):
            self.events += drive(RULES.next(self.state), Random(1), answer, throw)[1]
            open_ = self.adventure.conflict or self.storyline.bout
            if until(self) if until else not (open_ or any(script.values())):
                assert not faces, "Some dice were not rolled."
                return self
        raise AssertionError(f"The script was not used up: {script}")

    def look(self, **answers):
        """The rows of fair and clear, after these answers and before any roll."""
        steps = answers.pop("conflict_fair", [])
        before = len(self.asked("conflict.fair"))
        self.play(
            conflict_fair=[*steps, "roll"], until=lambda _: self.storyline.bout.begun, **answers
        )
        self.storyline.bout.begun = False
        assert len(self.asked("conflict.fair")) == before + len(steps) + 1
        return {e.label: e.value for e in self.asked("conflict.fair")[-1].panels[0].entries}

    def asked(self, id):
        return [ask for ask in self.asks if ask.id == id]

    def options(self, id, nth=-1):
        return {option.value: option for option in self.asked(id)[nth].options["choice"]}

    @property
    def narrators(self):
        """Who was given the say over each passage."""
        return [(ask.id, ask.role.value) for ask in self.asks if ask.form.__name__ == "Narration"]

    @property
    def ranges(self):
        """The faces that each die needed."""
        return [f"{c.label} {c.winning[0]}-{c.winning[-1]}" for c in self.chances]

    @property
    def won(self):
        return self.adventure.ground[-1] == 1

    def said(self, words):
        return any(words in event.text for event in self.events)
