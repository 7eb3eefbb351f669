"""What the player may see: her beings' sheets, and how the community stands."""

from solo.core import Entry, Panel, View
from solo.core.text import sentence
from solo.games.adventure import cast, now, premise, with_world
from solo.games.bigpicture.being import Being, overflow_table
from solo.games.bigpicture.referee import HEARTENED, Referee, days
from solo.games.bigpicture.state import FULL_STORES
from solo.games.bigpicture.world import Tool, World
from solo.games.bigpicture.wounds import PENALTY, Wound


def view(referee: Referee) -> View:
    adventure, world, party = referee.adventure, referee.world, referee.state.party
    acting = sorted(party, key=lambda being: being.name != referee.state.acting)
    names = [being.name for being in acting]
    who = [sentence(f"{being.name} is one of the {world.folk}") for being in party]
    changing = [
        sentence(", ".join(filter(None, [f"{b.name}: {b.calling}", b.about, b.injuries])))
        for b in acting
    ]
    changing += [f"“You” is {names[0]}."] if len(names) > 1 else []
    changing += [f"The Hunt is on, at {world.hunt.site}."] if referee.state.hunt else []
    view = View(
        title=adventure.scenario.title,
        protagonists=names,
        sheets=[*(panel for being in acting for panel in _sheet(being)), *_community(referee)],
        cast=cast(adventure),
        premise=" ".join([*who, sentence(world.about), premise(adventure)]),
        now=" ".join(filter(None, [now(adventure, names), *changing])),
    )
    return with_world(view, adventure)


def _sheet(being: Being) -> list[Panel]:
    rows = {
        "Trait": being.calling + (f" ({being.style})" if being.style else ""),
        "Is": being.about,
        "Skills": ", ".join([*(skill.title() for skill in being.skills), *being.knacks]),
        "Special Weapon": being.weapon,
        "Instrument": being.instrument,
        "Carries": ", ".join(being.carries),
        "Invented": ", ".join(being.inventions),
        "Next roll": f"+{HEARTENED} for {being.heartened}" if being.heartened else "",
        "All rolls": f"{PENALTY} for the {being.hampering.label}" if being.hampered else "",
    }
    boxes = []
    for wound, room in zip(Wound, being.boxes, strict=True):
        hurts = [hurt for hurt in being.wounds if hurt.wound is wound]
        boxes += [Entry(label=wound.label, value=days(hurt.days), marked=True) for hurt in hurts]
        boxes += [Entry(label=wound.label)] * (room - len(hurts))
    title = f"Wounds {overflow_table(being.traits)}"
    return [
        Panel.of_values(being.name, rows),
        Panel(kind="checklist", title=title, entries=tuple(boxes)),
    ]


def _community(referee: Referee) -> list[Panel]:
    community, world, modifier = referee.community, referee.world, referee.state.doings.modifier
    rows = {
        "Day": str(community.day),
        world.folk: str(community.folk),
        **{name: str(count) for name, count in community.foes.items()},
        "Tools": ", ".join(map(_tool, community.tools)),
        "Ruling": f"{modifier:+} to your next roll" if modifier else "",
    }
    title = f"{sentence(world.hunt.food)[:-1]}, in days"
    return [
        Panel(kind="meter", title=title, filled=community.food, size=FULL_STORES),
        Panel.of_values(world.name, rows),
    ]


def _tool(tool: Tool) -> str:
    lacking = "broken" if tool.broken else "none left"
    return f"{tool.name} ({f'+1 {tool.helps.title()}' if tool.working else lacking})"


def nine_answers(world: World) -> Panel:
    """Show the world as answers to the book's nine questions."""
    visitors = {"never": "never", "rarely": "now and then", "often": "all the time"}
    return Panel.of_values(
        world.name,
        {
            "Mortality": "Beings can die." if world.mortal else "Nobody dies for good.",
            "Spiritual Leader": sentence(f"{world.leader.name}, {world.leader.about}"),
            "Reproduction": world.reproduction,
            "Morality": world.morality,
            "Accessibility": f"Joiks drop in {visitors[world.accessibility]}.",
            "Movement": world.movement,
            "Dimensions": world.dimensions,
            "Physical laws": world.physics,
            "Resources": world.resources,
        },
    )
