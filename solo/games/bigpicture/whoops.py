"""A Whoops is a failure and a complication. The Referee picks which, and may let it half work."""

from dataclasses import dataclass

from solo.core import Option, Procedure, Role, change, choose
from solo.games.bigpicture import upkeep
from solo.games.bigpicture.being import Being
from solo.games.bigpicture.referee import Referee
from solo.games.bigpicture.world import Tool
from solo.games.bigpicture.wounds import Wound

_WOUNDS = {"hurt": Wound.SCRATCH, "works": Wound.KRINKL}


@dataclass(frozen=True, slots=True)
class Complication:
    """What went Horribly Wrong."""

    told: str
    wound: Wound | None = None
    works: bool = False


def complicate(
    referee: Referee, being: Being, doing: str, *, may_work: bool
) -> Procedure[Complication]:
    """Settle a Whoops. The caller deals its wound, which in a fight costs more than outside."""
    name, food = being.name, referee.world.hunt.food
    tool = next((tool for tool in reversed(referee.community.tools) if tool.working), None)
    options = [Option("hurt", f"it fails, and {name} takes a Scratch")]
    if tool:
        options.append(Option("broken", f"it fails, and {tool.name} breaks"))
    if referee.community.food:
        options.append(Option("spoilt", f"it fails, and a day's {food} are ruined"))
    if may_work:
        options.append(Option("works", f"it works after a fashion, and {name} takes a Krink'l"))
    choice = yield from choose(
        "whoops.choose",
        Role.GM,
        f"Whoops! {name} was trying to {doing}. What goes wrong?",
        options,
        facts={"who": name, "doing": doing},
        topic="whoops",
    )
    if choice == "broken" and tool:
        yield from damage(tool)
    elif choice == "spoilt":
        upkeep.stock(referee, -1)
        yield from change(f"A day's {food} are ruined. {upkeep.stores(referee)}")
    told = referee.line(f"whoops_{choice}", tool=tool.name if tool else "")[0]
    return Complication(told, _WOUNDS.get(choice), works=choice == "works")


def damage(tool: Tool) -> Procedure[None]:
    tool.working -= 1
    tool.broken = min(tool.broken + 1, 99)
    left = f"{tool.working} left" if tool.working else "none left, unless someone can Repair it"
    yield from change(f"Broken: {tool.name} ({left}).")


def suffer(referee: Referee, being: Being, doing: str) -> Procedure[str]:
    """Settle a Whoops outside a fight or a conflict, and return a sentence on what went wrong."""
    complication = yield from complicate(referee, being, doing, may_work=False)
    if complication.wound:
        yield from upkeep.mishap(referee, being, complication.wound)
    return complication.told
