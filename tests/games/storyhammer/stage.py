"""A small adventure at a table where the cards and the Narrator's answers can be fixed."""

from solo.campaign import Campaign
from solo.cli.games import rules_for
from solo.core import Reply, Seat
from solo.games.storyhammer.character import Character
from solo.games.storyhammer.scenario import Scenario
from tests.playing import ORACLE, Watched

RULES = rules_for("storyhammer")
TEVHRA = Character(name="Tevhra", move=4, correl=1)
OSK = Character(name="Osk", labor=4, sense=4)
IMRE = Character(name="Imre", communicate=4)
SUMMIT = {"text": "The pass is opened.", "wanted_by": ["Ulf"], "goal": "open the pass"}
SNOW = {"text": "The pass stays shut.", "wanted_by": ["Sifal"], "goal": "shut the pass"}


def scenario(place=None, **more):
    return Scenario(
        game="storyhammer",
        title="The Pass",
        pitch="The pass is shut.",
        stakes="Ulf wants it open, and Sifal does not.",
        people=[
            {"name": "Ulf", "about": "a drover", "wants": "cross", "at": "the cliff"},
            {"name": "Sifal", "about": "a warden", "wants": "keep it shut", "at": "the hut"},
        ],
        places=[{"name": "the cliff"} | (place or {}), {"name": "the hut"}],
        openings=[{"place": "the cliff", "people": ["Ulf"], "happening": "Ulf is waiting."}],
        consequences=[SUMMIT, SNOW],
        **more,
    )


def hazard(risk):
    rating = {"trait": "correl", "difficulty": 7, "risk": risk}
    return {
        "hazard": {"sign": "Pebbles fall.", "strikes": "The slope gives way.", "rating": rating}
    }


class Narrator(Seat):
    """The oracle, but for the scripted answers in `says`, by Ask id. It keeps what it was asked."""

    def __init__(self):
        self.says, self.asked = {}, []

    def answer(self, ask, situation):
        self.asked.append(ask)
        reply = ORACLE.answer(ask, situation)
        if ask.id in self.says:
            return Reply(ask.accept(reply.answer.model_dump() | self.says[ask.id]), "human")
        return reply

    def count(self, id):
        return sum(ask.id == id for ask in self.asked)


class Stage(Watched):
    """The party at its first question. `cards` holds the next hands to be drawn."""

    def __init__(self, *party, place=None, human_gm=False, **more):
        adventure = scenario(place, **more)
        campaign = Campaign.create(None, RULES, seed=1, scenario=adventure, party=party or [TEVHRA])
        self.gm, self.cards = Narrator(), []
        campaign.force = lambda _: self.cards.pop(0) if self.cards else None
        super().__init__(campaign, None if human_gm else self.gm)
        self.advance()

    @property
    def state(self):
        return self.campaign.state

    def rates(self, difficulty="somewhat difficult", risk="failure", factor="none", row=None):
        answer = {"difficulty": difficulty, "risk": risk, "factor": factor, "trait": "correl"}
        self.gm.says["draw.rate"] = answer
        if row:
            self.gm.says["draw.row"] = {"choice": row}
        return self

    def draws(self, *hands):
        """Take the draw that is on offer, with these cards, and give what is shown."""
        self.cards += hands
        shown = self.play("")
        assert not self.cards, f"These were never drawn: {self.cards}"
        return shown

    def turn(self):
        """Go on to the next open turn, staying in this scene."""
        if self.question.id == "scene.cut":
            self.play("n")
        assert self.question.free_text, self.question.id
        return self

    def rows(self):
        return {entry.label: entry.value for entry in self.question.panels[0].entries}

    def choices(self):
        return [option.value for option in self.question.options]
