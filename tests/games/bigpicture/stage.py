"""Bagelworld in mid-adventure, played straight through the rules with chosen dice and answers."""

from functools import cache
from random import Random

from solo.cli.games import load_scenario
from solo.core import Role, drive
from solo.games.adventure import Conflict
from solo.games.adventure.world.state import Scene
from solo.games.bigpicture import combat, moves
from solo.games.bigpicture.being import Being
from solo.games.bigpicture.referee import Referee
from solo.games.bigpicture.state import Creature, Fight
from solo.games.bigpicture.world import Foe

ready = cache(load_scenario)


def foe(name, wounds, table, **habits):
    attacks = [{"at": at, "wound": wound} for at, wound in table.items()]
    return Foe(name=name, one=name, about="a foe", wounds=wounds, attacks=attacks, **habits)


HOI_POLLOI = foe("Hoi Polloi", "2/2/2", {6: "scratch", 10: "krinkl", 15: "krumpl"}, flinches=True)
POPPER = foe("Popper", "1/1/0", {7: "scratch"}, swarms=True)
SNAKEBIRD = ready("bagelworld")[1].world.guard


def being(*traits, name="Bun", **sheet):
    return Being(name=name, traits=list(traits), **sheet)


class Stage:
    """`rolls` are the totals that 2d8 will show, and `answers` are by Ask id, each used once.

    A being who holds back in a fight does nothing, unless `fight.respond` is answered.
    """

    def __init__(self, *party, world="bagelworld"):
        self.rules, scenario = ready(world)
        self.state = self.rules.start(scenario.model_copy(deep=True), party or [being("latent")])
        self.state.introduced = True
        self.referee = Referee(self.state, self.rules.tables)
        self.being, self.community = self.referee.being, self.referee.community
        self.adventure = self.referee.adventure
        opening = scenario.openings[0]
        self.adventure.scene = Scene(place=opening.place, present=list(opening.people))
        for name in opening.people:
            self.adventure.standings[name].met = True

    def run(self, procedure, rolls=(), answers=None):
        """Play a procedure, and give the text that the player sees. Every roll must be used."""
        rolls, answers = list(rolls), dict(answers or {})
        self.asks, self.chances = [], []

        def answer(ask):
            self.asks.append(ask)
            given = answers.pop(ask.id, "wait" if ask.id == "fight.respond" else None)
            return {"choice": given} if isinstance(given, str) else given

        def throw(chance):
            self.chances.append(chance)
            total = rolls.pop(0)
            return total // 2, total - total // 2

        self.result, self.events = drive(procedure, Random(0), answer, throw)
        assert (rolls, answers) == ([], {})
        return "\n".join(event.text for event in self.events if not event.secret)

    def step(self, rolls=(), answers=None):
        return self.run(self.rules.next(self.state), rolls, answers)

    def move(self, choice, words="", rolls=(), answers=None):
        """Make one of the game's moves, from a scene if one is open and else from free time."""
        ask = "turn" if self.adventure.scene else "free_time"
        self.state.leisure = None if self.adventure.scene else 0
        return self.step(rolls, {ask: {"choice": choice, "text": words}, **(answers or {})})

    def on_offer(self):
        return {option.value for option in moves.on_offer(self.referee)}

    def asked(self, id):
        return next(ask for ask in self.asks if ask.id == id)

    def options(self, id):
        return [option.value for option in self.asked(id).options["choice"]]

    def against(self, *kinds, **fight):
        """Open a fight, and give the first foe."""
        foes = [Creature(name=f"{kind.one} {n}", kind=kind) for n, kind in enumerate(kinds, 1)]
        played = [each.name for each in self.state.party]
        self.fight = self.state.fight = Fight(played=played, allies=[], foes=foes, **fight)
        return self.fight.foes[0]

    def round(self, action, *rolls, **answers):
        """One round. `action` is None for a being who should not be asked."""
        given = {key.replace("_", "."): value for key, value in answers.items()}
        given |= {"fight.act": action} if action else {}
        return self.run(combat.one_round(self.referee, self.fight), rolls, given)

    def goal(self, way="talk", opponent="Zygnatz"):
        self.adventure.conflict = Conflict(
            declarer=Role.PLAYER,
            hero=self.being.name,
            goal="get the last word",
            way=way,
            opponent=opponent,
        )
