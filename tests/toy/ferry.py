"""Ferry: talk or force your way over a river, with one lucky coin."""

from fractions import Fraction

from pydantic import BaseModel

from solo.content import tables
from solo.core import (
    Ask,
    Bounds,
    Brief,
    Chance,
    Dice,
    Ending,
    Event,
    Figure,
    Handout,
    Luck,
    Move,
    Note,
    Option,
    Panel,
    Problem,
    Role,
    Rules,
    SoloError,
    Topic,
    View,
    Words,
    change,
    choose,
    heading,
    narrate,
    outcomes,
)

SECRETS = ["sank the old ferry on purpose", "has never learned to swim", "keeps a drowned crown"]
MOODS = ["spits", "shrugs", "laughs", "counts the oars", "squints upriver", "coils a rope"]
MOVES = [
    Option("say", "Say or do something", listed=False, words="what you do"),
    Option("cross", "Try to cross", command="cross", words="how", story="I try the river."),
    Option("wait", "Wait", story="I wait."),
    Option("rest", "Rest", "heals you", command="rest", listed=False, tags=("aside", "resume")),
]


class Crossing(BaseModel):
    title: str
    keeper: str
    secret: str


class Traveller(BaseModel):
    name: str
    coin: bool = True
    hurt: bool = False


class State(BaseModel):
    traveller: Traveller | None = None
    crossing: Crossing | None = None
    begun: bool = False
    over: bool = False
    tries: int = 0


class Ferry(Rules[State, Crossing]):
    id = "ferry"
    title = "Ferry"
    credit = "A toy."
    blurb = "Get over the river."
    state_type = State
    scenario_type = Crossing
    character_type = Traveller
    odds_flags = {"coin": "yes or no"}  # noqa: RUF012
    topics = {"crossing": Topic("Crossing", "Four or more crosses.", "Roll a d6: 4-6 crosses.")}  # noqa: RUF012

    def start(self, scenario, party=()):
        return State(crossing=scenario, traveller=party[0] if party else None)

    def next(self, state):
        if state.traveller is None:
            name = yield from Ask("name", Role.PLAYER, Words, "Who?", lambda _: Words(text="Retta"))
            state.traveller = Traveller(name=name.text)
        elif state.over:
            on = [Option("on", "Walk on"), Option("run", "Run on")]
            yield from choose("onward", Role.PLAYER, "And now?", on, default="on")
            state.crossing, state.begun, state.over, state.tries = None, False, False, 0
        elif state.crossing is None:
            state.crossing = yield from self.prep(Brief())
        elif not state.begun:
            state.begun = True
            yield from heading(state.crossing.title, 1)
            yield from heading("The landing")
            yield from Event(kind="notice", text=state.crossing.secret, secret=True).tell()
            yield from self.tell(state, "frame", "The river runs high.")
        else:
            yield from self.turn(state)

    def turn(self, state):
        move = yield from Ask(
            "turn",
            Role.PLAYER,
            Move,
            "What do you do?",
            lambda luck: Move(choice=luck.choice(["cross", "wait"])),
            options={"choice": MOVES},
            typed="say",
            free_text=True,
            check=lambda move: "Say what." if move.choice == "say" and not move.text else None,
        )
        if move.choice == "cross":
            yield from self.cross(state)
        elif move.choice == "rest":
            state.traveller.hurt = False
        else:
            yield from self.tell(state, "reply", '"Not today."', speaker=state.crossing.keeper)

    def cross(self, state):
        state.tries += 1
        name = state.traveller.name
        if (yield from self.attempt(state.traveller)):
            yield from self.tell(state, "success", "You reach the far bank.", may_act=True)
            state.over = True
            ending = Ending(ending=f"{name} crosses", scenes=1, conflicts=state.tries)
            yield from Event(
                kind="ending", text=f"{name} is over.", data=ending.model_dump()
            ).tell()
        else:
            state.traveller.hurt = True
            yield from change(f"{name} is hurt.", Note(kind="fact", text="The river hurt her."))
            yield from narrate("failure", Role.PLAYER, "How do you fail?", lambda _: "I go under.")

    def attempt(self, traveller):
        while True:
            throw = yield from Chance(
                "crossing", Dice(1, 6), lambda d: "hit" if d[0] > 3 else "miss"
            )
            text = f"d6: {throw.faces[0]}, a {throw.outcome}."
            yield from Event(kind="roll", text=text, throws=(throw,)).tell()
            if throw.outcome == "hit" or not traveller.coin:
                return throw.outcome == "hit"
            options = [Option("spend", "Spend the coin"), Option("stop", "Stop", key="0")]
            odds = Panel.of_values("Odds", {"Again": "50%"})
            choice = yield from choose(
                "coin", Role.PLAYER, "Roll again?", options, panels=[odds], topic="crossing"
            )
            if choice == "stop":
                return False
            traveller.coin = False

    def tell(self, state, id, fact, **bounds):
        keeper = state.crossing.keeper
        yield from narrate(
            id,
            Role.GM,
            "Tell it.",
            lambda luck: f"{fact} {keeper} {luck.choice(MOODS)}.",
            facts={"fact": fact},
            bounds=Bounds(**bounds),
        )

    def view(self, state):
        who, crossing = state.traveller, state.crossing
        sheet = {"Coin": "yes" if who.coin else "spent", "Hurt": "yes" * who.hurt} if who else {}
        return View(
            title=crossing.title if crossing else self.title,
            protagonists=[who.name] if who else [],
            sheets=[Panel.of_values(who.name, sheet)] if who else [],
            cast=[Figure(crossing.keeper, "keeps the ferry", present=True)] if crossing else [],
        )

    def secrets(self, state):
        return [state.crossing.secret] if state.crossing else []

    def scenario(self, state):
        return state.crossing

    def party(self, state):
        return [state.traveller] if state.traveller else []

    def prep(self, brief):
        luck = yield from Luck("keeper")
        keeper = luck.choice(["Ulf", "Sifal", "Oskel"])
        secret = yield from Ask(
            "secret",
            Role.GM,
            Words,
            f"What does {keeper} hide?",
            lambda luck: Words(text=f"{keeper} {luck.choice(SECRETS)}"),
            prep=True,
        )
        return Crossing(title=f"{keeper}'s Ferry", keeper=keeper, secret=secret.text)

    def redo(self, scenario, part, wish=""):
        return (yield from self.prep(Brief()))

    def sequel(self, state):
        return Brief(party=self.party(state))

    def problems(self, scenario):
        if scenario.keeper in scenario.secret:
            return []
        return [Problem(("secret",), "The secret does not name the keeper.", "Name them.")]

    def handout(self, scenario):
        keeper = Panel.of_values(scenario.keeper, {"Secret": scenario.secret})
        return Handout(scenario.title, scenario.title, "Will she cross?", [keeper], [], [], [])

    def odds(self, flags):
        if flags.get("coin", "yes") not in ("yes", "no"):
            raise SoloError("--coin is yes or no.")
        coin = flags.get("coin") != "no"
        spread = outcomes(
            lambda: self.attempt(Traveller(name="", coin=coin)), lambda _: {"choice": "spend"}
        )
        return {"success": str(spread.get(True, Fraction(0)))}


def ferry(game="ferry"):
    """The rules, in the shape that `Campaign.open` wants."""
    return Ferry(tables(game))
