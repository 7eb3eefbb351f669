"""The Referee's rulings on request: a bonus, a penalty, or an event that needs no roll."""

from random import Random

from solo.core import Bounds, Option, Procedure, Role, change, choose, narrate, notice
from solo.games.adventure import passage
from solo.games.adventure.option_id import OptionId
from solo.games.bigpicture import supernatural, upkeep
from solo.games.bigpicture.referee import Referee
from solo.games.bigpicture.state import Fight
from solo.games.bigpicture.wounds import Wound

OPTION = Option(
    "ruling",
    "ask the Referee for a ruling",
    command="ruling",
    listed=False,
    words="why",
    tags=("aside",),
)
_MODIFIERS = {"help": 1, "great help": 2, "hindrance": -1, "great hindrance": -2}


def rule(referee: Referee, plea: str, *others: Option) -> Procedure[str]:
    """Have the Referee rule, and apply a bonus or a penalty. The caller acts on `others`."""
    options = [Option("none", "no change", key="0"), *others]
    options += [Option(key, key, f"{size:+} to the next roll") for key, size in _MODIFIERS.items()]
    fresh = referee.is_fresh(OPTION.value)
    if fresh:
        referee.spend(OPTION.value)

    def oracle(luck: Random) -> str:
        """Help or hinder at even odds, once a scene, since the oracle cannot judge a plea."""
        return luck.choice(["help", "hindrance"]) if fresh else "none"

    choice = yield from choose(
        "referee.ruling",
        Role.GM,
        f"{referee.being.name} asks for a ruling{f': {plea}' if plea else '.'}",
        options,
        oracle=oracle,
        facts={"plea": plea},
        topic="rulings",
    )
    if choice in _MODIFIERS:
        referee.state.doings.modifier = _MODIFIERS[choice]
        yield from change(f"The Referee rules: {_MODIFIERS[choice]:+} to your next roll.")
    elif choice == "none":
        yield from notice("The Referee leaves things as they are.")
    return choice


def in_a_fight(referee: Referee, fight: Fight, foe: str, plea: str) -> Procedure[None]:
    """Ask for a ruling at the start of a round, where the Referee may also direct the foes."""
    ours = [name for name in fight.played + fight.allies if name not in fight.out]
    options = []
    if foe not in fight.out:
        options.append(Option("rout", f"{foe} gives up the fight"))
        options.append(Option("flinch", f"{foe} does nothing this round"))
        if len(ours) > 1:
            options += [
                Option(OptionId("at", name).value, f"the foes go for {name}") for name in ours
            ]
    choice = yield from rule(referee, plea, *options)
    match OptionId.parse(choice):
        case OptionId("rout"):
            fight.out[foe] = "fled"
        case OptionId("flinch"):
            fight.flinched.append(foe)
        case OptionId("at", victim):
            fight.victim = victim
    if ruled := next((option.label for option in options if option.value == choice), ""):
        yield from change(f"The Referee rules that {ruled}.")


def on_the_spot(referee: Referee, plea: str) -> Procedure[None]:
    """Ask for a ruling with no roll pending, where the Referee may also make something happen."""
    being, world = referee.being, referee.world
    food, leader = world.hunt.food, world.leader.name
    options = [Option("event", f"{leader} starts something", "the Referee tells what")]
    options += [Option("joiks", "Joiks drop in")] * (world.accessibility != "never")
    options += [Option("clue", "a clue comes to light")] * bool(supernatural.clue(referee)[0])
    options.append(Option("feed", f"a day's {food} turn up"))
    options += [Option("spoil", f"a day's {food} are lost")] * (referee.community.food > 0)
    options.append(Option("scratch", f"{being.name} takes a Scratch"))
    match (yield from rule(referee, plea, *options)):
        case "event":
            yield from narrate(
                "referee.event",
                Role.GM,
                f"Tell what {leader} sets going. It leaves everyone free to choose.",
                passage([referee.line("leader_stirs")]),
                facts={"leader": leader},
                bounds=Bounds(failed=referee.director.failed_goals()),
            )
        case "joiks":
            yield from supernatural.joiks_drop_in(referee)
        case "clue":
            yield from supernatural.give_clue(referee)
        case "feed" | "spoil" as choice:
            upkeep.stock(referee, 1 if choice == "feed" else -1)
            yield from change(upkeep.stores(referee))
        case "scratch":
            yield from upkeep.mishap(referee, being, Wound.SCRATCH)
