"""The actions of a round of combat, and the questions in which the player picks one."""

from dataclasses import dataclass, replace

from solo.core import Ask, Choice, Entry, Move, Option, Panel, Procedure, Role, choose
from solo.core.text import mentions
from solo.games.adventure.reading import read
from solo.games.bigpicture import rulings
from solo.games.bigpicture.being import Being, Skill
from solo.games.bigpicture.degrees import Attempt, Bonus, Degree
from solo.games.bigpicture.referee import Referee
from solo.games.bigpicture.state import Creature, Fight
from solo.games.bigpicture.wounds import Body, Wound

MOST_GRABS = 2
WAIT = "wait"
ASIDE = "aside"
"""Returned when the player has picked a target or had a ruling, and has yet to act."""
_PATIENCE = 6
_FLEE = Option("flee", "Run for it", key="r", story="I run for it.", tags=("cautious",))
SURRENDER = Option(
    "surrender", "Give up", key="u", listed=False, story="I give up.", tags=("leave",)
)
_STORIES = {
    "attack": "I go for {target}.",
    "blow": "I wind up for a Mighty Blow at {target}.",
    "crush": "I swing at {target} with everything I have.",
    "grab": "I duck in and grab what I can.",
    "defend": "I cover up.",
    "tactics": "I shout orders.",
    "sing": "I strike up a song.",
}


@dataclass(frozen=True, slots=True)
class Action:
    """An action for one round. With a wound it is an attack, made in the Advantage Phase."""

    label: str
    attempt: Attempt
    wound: Wound | None = None
    promise: str = ""


def standing(fight: Fight) -> list[Creature]:
    """List the foes who are still in the fight."""
    return [foe for foe in fight.foes if foe.name not in fight.out]


def felled(fight: Fight) -> list[Creature]:
    """List the foes who are Krump'led and alive. They do nothing, but can still be hit."""
    return [foe for foe in fight.foes if fight.out.get(foe.name) == "down"]


def targets(fight: Fight) -> list[Creature]:
    return [*standing(fight), *(foe for foe in felled(fight) if foe.name == fight.target)]


def target(fight: Fight) -> Creature:
    """Return the foe that the player has picked, or else the most wounded one."""
    return max(targets(fight), key=lambda foe: (foe.name == fight.target, len(foe.wounds)))


def attacks(referee: Referee, fight: Fight, being: Being) -> dict[str, Action]:
    """Return a being's attacks: Attack, and a Hero's Mighty Blows, each with its wound."""
    bonuses = [Bonus(1, "Tactics")] * fight.ordered
    bonuses += referee.tool_for("attack", 1 if being.name in fight.played else 2)
    if knack := referee.knack_for(being, "attack"):
        bonuses.append(Bonus(1, knack))

    def strike(label: str, skill: Skill, degree: Degree, wound: Wound) -> Action:
        attempt = referee.attempt(being, skill.title(), degree, *bonuses)
        return Action(label, attempt, wound, f"a {wound.label}")

    simple = being.degree(Skill.ATTACK, Degree.SIMPLE)
    found = {"attack": strike("Attack", Skill.ATTACK, simple, Wound.SCRATCH)}
    if being.knows(Skill.MIGHTY_BLOW):
        degree = Degree.DIFFICULT if being.weapon else Degree.TASKING
        found["blow"] = strike("Mighty Blow", Skill.MIGHTY_BLOW, degree, Wound.KRINKL)
        if being.weapon:
            label = "Mightiest Blow"
            found["crush"] = strike(label, Skill.MIGHTY_BLOW, Degree.TASKING, Wound.KRUMPL)
    return found


def best_attack(found: dict[str, Action], foe: Creature) -> str:
    """Pick a Mighty Blow if it is only Difficult and a Scratch would not overflow; else Attack."""
    blow = found.get("blow")
    scratch_tells = foe.count(Wound.SCRATCH) >= foe.boxes.scratches
    if blow and blow.attempt.degree is Degree.DIFFICULT and not scratch_tells:
        return "blow"
    return "attack"


def responses(referee: Referee, fight: Fight, being: Being) -> dict[str, Action]:
    """Return the Responsive Phase's actions, for a being who did not attack."""
    found = {}
    hunt, world = referee.state.hunt, referee.world
    reeling = any(foe.count(Wound.KRINKL) or foe.name in fight.out for foe in fight.foes)
    if hunt and reeling and hunt.grabbed < MOST_GRABS:
        found["grab"] = Action(
            f"Grab {world.hunt.food}", gathering(referee, being), promise="a day's food"
        )
    knack = referee.knack_for(being, "defence")
    defence = referee.attempt(
        being, knack or "Defend", Degree.SIMPLE if knack else Degree.DIFFICULT
    )
    found["defend"] = Action(knack or "Defend", defence, promise="safe next round")
    if being.knows(Skill.TACTICS) and not fight.planned:
        tactics = referee.attempt(being, "Tactics", Degree.DIFFICULT)
        found["tactics"] = Action("Give orders", tactics, promise="+1 to all attacks")
    if being.knows(Skill.SING) and len(fight.played + fight.allies) > 1:
        song = referee.attempt(being, "Sing", Degree.SIMPLE)
        found["sing"] = Action("Sing", song, promise="+2 to everyone's next roll")
    return found


def gathering(referee: Referee, being: Being) -> Attempt:
    """Make a Gather attempt, at the Degree that this world sets."""
    degree = being.degree(Skill.GATHER, referee.world.hunt.harvest.degree or Degree.SIMPLE)
    bonuses = referee.tool_for("gather")
    if knack := referee.knack_for(being, "gather"):
        bonuses.append(Bonus(1, knack))
    if referee.state.hunt and referee.state.hunt.omen:
        bonuses.append(Bonus(1, "a good omen"))
    return referee.attempt(being, "Gather", degree, *bonuses)


def panels(referee: Referee, fight: Fight) -> list[Panel]:
    """Show both sides of a fight, with their wounds and who is out."""

    def entry(name: str, body: Body) -> Entry:
        reeling = "loses this round" if fight.stunned.get(name) == fight.round else ""
        state = [fight.out.get(name, ""), body.injuries, reeling]
        return Entry(label=name, value=", ".join(filter(None, state)), marked=name in fight.out)

    ours = [entry(name, referee.find(name)) for name in fight.played + fight.allies]
    theirs = [entry(foe.name, foe) for foe in fight.foes]
    return [
        Panel(kind="checklist", title="Your side", entries=tuple(ours)),
        Panel(kind="checklist", title="Against you", entries=tuple(theirs)),
    ]


def declare(referee: Referee, fight: Fight, being: Being) -> Procedure[str]:
    """Ask for the Advantage Phase's action. Naming a Responsive action now commits to it."""
    foe, offensive = target(fight), attacks(referee, fight, being)
    later = responses(referee, fight, being)
    hint = "see what the foes do, and then choose"
    options = [
        *_options(offensive, foe.name),
        Option(WAIT, "Hold back", hint, key="h", story="I hang back.", tags=("cautious",)),
        *(replace(option, listed=False) for option in _options(later)),
        _FLEE,
        SURRENDER,
    ]
    asides = [rulings.OPTION]
    if len(others := [*standing(fight), *felled(fight)]) > 1:
        asides.append(
            Option("target", "another target", "without acting yet", key="t", tags=("aside",))
        )
    usual = _default_action(referee, fight, being, offensive | later)
    usual = usual if usual in offensive else WAIT
    text = f"Round {fight.round}. What does {being.name} do?"
    move = yield from _question(referee, fight, being, text, [*options, *asides], usual)
    if move.choice == "target":
        names = [Option(each.name, each.name, each.injuries) for each in others]
        fight.target = yield from choose("fight.target", Role.PLAYER, "Which?", names)
    elif move.choice == rulings.OPTION.value:
        yield from rulings.in_a_fight(referee, fight, foe.name, move.text)
    else:
        choice = yield from _read(referee, being, move, options)
        if move.text and choice in offensive:
            yield from _aim(fight, move.text)
        return choice
    return ASIDE


def _aim(fight: Fight, line: str) -> Procedure[None]:
    """Have the Referee say which of several foes a typed attack is on."""
    names = [foe.name for foe in targets(fight)]
    if len(names) < 2:
        return
    epithets = {name.split()[0]: name for name in names}
    usual = Choice(choice=target(fight).name)
    guess = next((Choice(choice=epithets[word]) for word in mentions(line, epithets)), usual)
    answer = yield from Ask(
        "fight.aim",
        Role.GM,
        Choice,
        "Which of them is that aimed at?",
        lambda _: guess,
        options={"choice": [Option(name, name) for name in dict.fromkeys([guess.choice, *names])]},
        default=guess,
        facts={"line": line},
        assumed=usual,
    )
    if answer != usual:
        fight.target = answer.choice


def respond(referee: Referee, fight: Fight, being: Being) -> Procedure[str]:
    """Ask for the Responsive Phase's action, from a being who has not attacked."""
    found = responses(referee, fight, being)
    options = [*_options(found), Option(WAIT, "Do nothing", key="h", tags=("cautious",)), _FLEE]
    options.append(SURRENDER)
    usual = _default_action(referee, fight, being, found)
    surprised = fight.surprised and fight.round == 1
    when = "taken by surprise" if surprised else "after the foes"
    text = f"Round {fight.round}, {when}. What does {being.name} do?"
    ask = _question(referee, fight, being, text, [*options, rulings.OPTION], usual)
    if not surprised:
        # The first question of a round is `fight.act` in every release.
        ask = replace(ask, id="fight.respond", assumed=Move(choice=WAIT))
    move = yield from ask
    if move.choice == rulings.OPTION.value:
        yield from rulings.rule(referee, move.text)
        return ASIDE
    return (yield from _read(referee, being, move, options))


def _options(found: dict[str, Action], foe: str = "") -> list[Option]:
    return [
        Option(
            key,
            action.label + (f" {foe}" if key == "attack" else ""),
            f"{action.promise}; {action.attempt}",
            words="how",
            story=_STORIES[key].format(target=foe),
            tags=("violent",) if action.wound else ("cautious",),
        )
        for key, action in found.items()
    ]


def _question(
    referee: Referee, fight: Fight, being: Being, text: str, options: list[Option], usual: str
) -> Ask[Move]:
    say = Option("say", "anything else", listed=False, words="what you do")
    return Ask(
        "fight.act",
        Role.PLAYER,
        Move,
        text,
        lambda _: Move(choice=usual),
        options={"choice": [*options, say]},
        default=Move(choice=usual),
        typed="say",
        check=lambda m: "Say what you do." if m.choice == "say" and not m.text else None,
        panels=panels(referee, fight),
        who=being.name,
        topic="combat",
    )


def _read(referee: Referee, being: Being, move: Move, options: list[Option]) -> Procedure[str]:
    """Return the action that was picked, or the one that the Referee reads in a typed line."""
    if move.choice != "say":
        return move.choice
    director = replace(referee.director, hero=being.name)
    # The line may be aimed at another foe than the one in the menu.
    options = [
        replace(each, label="Attack") if each.value == "attack" else each for each in options
    ]
    return (yield from read.pick(director, "fight.read", move.text, options)) or ASIDE


def _default_action(referee: Referee, fight: Fight, being: Being, found: dict[str, Action]) -> str:
    """Pick what Enter takes: flee when badly hurt, and otherwise use the being's best skill."""
    hunt = referee.state.hunt
    if being.hampered or (not hunt and fight.round > _PATIENCE):
        return "flee"
    if "tactics" in found and len(fight.allies) > 1:
        return "tactics"
    if "sing" in found and fight.round == 1:
        return "sing"
    if "grab" in found and not being.knows(Skill.ATTACK):
        return "grab"
    return best_attack(found, target(fight)) if "attack" in found else "defend"
