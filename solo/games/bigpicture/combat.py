"""Combat, in rounds of three Phases: Advantage, Opponent, Responsive. Each round is a procedure."""

from typing import Literal

from solo.core import (
    Ask,
    Chance,
    Choice,
    Event,
    Faces,
    Luck,
    Option,
    Procedure,
    Role,
    Throw,
    change,
    choose,
)
from solo.core.text import listed
from solo.games.adventure import Conflict, apply, lose, win
from solo.games.bigpicture import actions, upkeep, whoops
from solo.games.bigpicture.actions import Action, felled, standing, targets
from solo.games.bigpicture.being import Being, Skill, Trait, overflow_table
from solo.games.bigpicture.degrees import DICE, Degree, Verdict, total
from solo.games.bigpicture.referee import Referee
from solo.games.bigpicture.state import Creature, Fight
from solo.games.bigpicture.world import Blow, Foe
from solo.games.bigpicture.wounds import PENALTY, Wound

Outcome = Literal["won", "lost"]
SOLDIERS = 2
LONGEST_ENCOUNTER = 8
"""The rounds after which hunters fall back."""
_EPITHETS = ("Cross", "Spotty", "Stout", "Little", "Wonky", "Old", "Loud", "Last")


def soldiers(referee: Referee, count: int) -> list[Being]:
    """Make up to `count` of the rank and file, with no Traits and the skills of the Hunt."""
    spare = max(referee.community.folk - len(referee.beings), 0)
    names = referee.unused_names()[: min(count, spare)]
    return [Being(name=name, traits=[], skills=[Skill.GATHER, Skill.ATTACK]) for name in names]


def creatures(foe: Foe, count: int, name: str = "") -> list[Creature]:
    if name and count == 1:
        return [Creature(name=name, kind=foe)]
    return [Creature(name=f"{epithet} {foe.one}", kind=foe) for epithet in _EPITHETS[:count]]


def _opposition(referee: Referee, name: str) -> list[Creature]:
    """Make a person into foes for a fight. Folk fight as beings do, and flee on a Krink'l."""
    person = referee.person(name)
    number = person.number if person else 1
    if person and (foe := referee.world.foe(person.foe)):
        return creatures(foe, number, name)
    traits = person.traits if person else []
    hero = Trait.HERO in traits
    table = overflow_table(traits)
    blows = [Blow(at=Degree.SIMPLE.need, wound=Wound.SCRATCH)]
    blows += [Blow(at=Degree.TASKING.need, wound=Wound.KRINKL)] * hero
    wounds = str(table._replace(krumpls=max(table.krumpls, 1)))
    kind = Foe(
        name=name, one=referee.world.one, about=name, attacks=blows, wounds=wounds, flees=True
    )
    return [each.model_copy(update={"hero": hero}) for each in creatures(kind, number, name)]


def habits(foe: Foe) -> str:
    """Describe a foe's attack table, overflow table and behaviour in a line."""
    rows = sorted(foe.attacks, key=lambda blow: blow.at)
    table = ", ".join(f"a {b.wound.label}{' and a fall' * b.dislodges} on {b.at}+" for b in rows)
    notes = ["gives up on a Krink'l"] * foe.flees + ["flinches"] * foe.flinches
    notes += ["swarms"] * foe.swarms + ["ambushes"] * foe.ambushes
    return "; ".join([f"deals {table}", f"holds {foe.wounds} wounds", *notes])


def forecast(referee: Referee, terms: Conflict) -> str:
    """Describe the fight that a conflict would start, for the panel of terms."""
    foes = _opposition(referee, terms.opponent)
    who = f"against {len(foes)}. Each" if len(foes) > 1 else f"one to one. {terms.opponent}"
    return f"In rounds, {who} {habits(foes[0].kind)}."


def begin(referee: Referee, terms: Conflict) -> Procedure[None]:
    """Turn a conflict into a fight. The rank and file help against a pack, never against folk."""
    state, foes = referee.state, _opposition(referee, terms.opponent)
    person = referee.person(terms.opponent)
    troops = soldiers(referee, min(len(foes) - 1, SOLDIERS)) if person and person.foe else []
    troops += _won_over(referee, terms.opponent)
    sprung = terms.declarer is Role.GM and foes[0].kind.ambushes
    state.fight = Fight(
        played=[being.name for being in state.party if not being.down],
        allies=[being.name for being in troops],
        troops=troops,
        foes=foes,
        surprised=is_surprise(referee, sprung),
    )
    if troops:
        yield from change(f"{listed(state.fight.allies)} will fight beside {terms.hero}.")


def _won_over(referee: Referee, opponent: str) -> list[Being]:
    """Make beings of those in the scene who have taken the player's side and have no sheet."""
    standings, sheeted = referee.adventure.standings, [being.name for being in referee.beings]
    return [
        Being(name=name, traits=[], skills=[Skill.ATTACK])
        for name in referee.adventure.present
        if standings[name].won_over and standings[name].status == "free"
        if name not in (opponent, *sheeted)
    ]


def is_surprise(referee: Referee, sprung: bool) -> bool:
    """Tell whether a fight starts with surprise. Any Warning of danger in the scene prevents it."""
    doings = referee.state.doings
    lulled, doings.lulled = doings.lulled, False
    return (sprung or lulled) and doings.alert_in != referee.adventure.scenes


def fight_round(referee: Referee) -> Procedure[None]:
    """Play one round of a fight over a Goal, and close the conflict if that ends the fight."""
    director, fight, terms = referee.director, referee.state.fight, referee.adventure.conflict
    assert fight and terms
    onlookers = [terms.opponent, *([] if fight.version_1 else referee.adventure.present)]
    if not (outcome := (yield from one_round(referee, fight))):
        return
    person = referee.person(terms.opponent)
    helpers = {name for name in onlookers if _would_help(referee, name)}
    to_the_death = outcome == "won" and f"{terms.opponent} dies" in terms.win.effects
    among_friends = terms.opponent in helpers and len(helpers) > 1 and not to_the_death
    how = yield from aftermath(referee, fight, witnessed=bool(helpers), foes_helped=among_friends)
    if all(fight.out.get(foe.name) == "dead" for foe in fight.foes):
        if person and person.foe:
            referee.state.doings.counted.append(person.name)
        yield from apply(director, [f"{terms.opponent} dies"])
        terms.told = ""
    yield from (win if outcome == "won" else lose)(director, Role.GM, how)


def _would_help(referee: Referee, name: str) -> bool:
    """Tell whether a person would help the Krump'led: anyone free who is not a foe's kind."""
    person = referee.person(name)
    return referee.adventure.standings[name].status == "free" and not (person and person.foe)


def one_round(referee: Referee, fight: Fight) -> Procedure[Outcome | None]:
    """Play a round. None means that the fight goes on."""
    chosen = {name: actions.WAIT for name in fight.played if _able(fight, name)}
    # Taken now, because a new Krink'l moves a foe's mark on to the next round.
    reeling = [foe.name for foe in fight.foes if not _able(fight, foe.name)]
    being, foe = referee.being, actions.target(fight)
    hurts, dealt = len(being.wounds), ""
    if not (fight.surprised and fight.round == 1):
        for name in chosen:
            chosen[name] = yield from actions.declare(referee, fight, referee.find(name))
            if chosen[name] == actions.ASIDE:
                return None if targets(fight) else "won"
        # The guards of a Harvest take no prisoners, and still get their blows in.
        for name in chosen if not referee.state.hunt else ():
            yield from _give_up(fight, name, chosen[name])
        dealt = (yield from _advantage(referee, fight, chosen)).get(being.name, "")
    if standing(fight):
        yield from _opponent(referee, fight, [] if fight.version_1 else reeling)
    yield from _responsive(referee, fight, chosen)
    # The last round is told with the result of the whole fight.
    if being.name in chosen and being.name not in fight.out and standing(fight):
        lines = [referee.line(f"round_{dealt or 'held'}", target=foe.name)]
        lines += [referee.line("round_stung")] if len(being.wounds) > hurts else []
        yield from referee.tell("fight.round", *lines)
    fight.round, fight.version_1 = fight.round + 1, False
    if not standing(fight):
        return None if (yield from _keeps_hitting(referee, fight)) else "won"
    # Hunters fight on without her, unless she has called on them to give up.
    fights_on = referee.state.hunt and "gave up" not in fight.out.values()
    holding = fight.played + fight.allies if fights_on else fight.played
    late = referee.state.hunt and fight.round > LONGEST_ENCOUNTER
    return "lost" if late or all(name in fight.out for name in holding) else None


def _give_up(fight: Fight, name: str, choice: str) -> Procedure[None]:
    if choice == actions.SURRENDER.value and standing(fight):
        fight.out[name] = "gave up"
        yield from change(f"{name} gives up.")


def _keeps_hitting(referee: Referee, fight: Fight) -> Procedure[bool]:
    """Ask whether to go on hitting a felled foe, who dies only past its last Krump'l box."""
    tough = [foe for foe in felled(fight) if foe.boxes.krumpls > 1]
    if not (tough and referee.world.mortal and any(n not in fight.out for n in fight.played)):
        return False
    foe, stop = tough[0], Choice(choice="stop")
    answer = yield from Ask(
        "fight.finish",
        Role.PLAYER,
        Choice,
        f"{foe.name} is down, with {foe.injuries}.",
        lambda _: stop,
        options={
            "choice": [
                Option("stop", "stop", key="s", tags=("kind",)),
                Option("hit", "keep hitting", "it will kill", key="k", tags=("violent",)),
            ]
        },
        default=stop,
        topic="wounds",
        assumed=stop,
    )
    fight.target = foe.name
    return answer.choice == "hit"


def _able(fight: Fight, name: str) -> bool:
    return name not in fight.out and fight.stunned.get(name) != fight.round


def _advantage(referee: Referee, fight: Fight, chosen: dict[str, str]) -> Procedure[dict[str, str]]:
    """Play the Advantage Phase, and return how each played attack went: hit, routed or missed."""
    dealt = {}
    for name, choice in chosen.items():
        action = actions.attacks(referee, fight, referee.find(name)).get(choice)
        if action and targets(fight):
            foe = actions.target(fight)
            hurts = len(foe.wounds)
            roll = yield from referee.roll(action.attempt)
            yield roll.event(_strike(referee, fight, action, foe, roll.verdict))
            if roll.verdict is Verdict.WHOOPS:
                yield from _fumble(referee, fight, action, foe)
            landed = "hit" if len(foe.wounds) > hurts else "missed"
            dealt[name] = "routed" if foe.name in fight.out else landed
    yield from _allies(referee, fight)
    return dealt


def _allies(referee: Referee, fight: Fight) -> Procedure[None]:
    told = []
    for number, name in enumerate(fight.allies):
        if _able(fight, name) and (foes := standing(fight)):
            # Without orders, each goes for whoever is in front of them.
            foe = actions.target(fight) if fight.ordered else foes[number % len(foes)]
            found = actions.attacks(referee, fight, referee.find(name))
            action = found[actions.best_attack(found, foe)]
            roll = yield from referee.roll(action.attempt)
            upshot = _strike(referee, fight, action, foe, roll.verdict) or "A miss."
            if roll.verdict is Verdict.WHOOPS:
                upshot = "Whoops! " + wound(referee, fight, name, Wound.SCRATCH)
            told.append(f"{name} attacks ({roll.total}). {upshot}")
    if told:
        yield Event(kind="roll", text="\n".join(told))


def _strike(referee: Referee, fight: Fight, action: Action, foe: Creature, verdict: Verdict) -> str:
    if not (verdict.succeeded and action.wound):
        return ""
    landed, told = upkeep.inflict(referee, foe, foe.name, action.wound)
    if landed is None or foe.down:
        if fight.target == foe.name:
            fight.target = ""
        fight.out[foe.name] = "down" if landed else "dead"
    elif landed is not Wound.SCRATCH and foe.kind.flees:
        fight.out[foe.name] = "fled"
        return told.removesuffix(".") + ": out of the fight."
    elif landed is foe.hampering:
        fight.stunned[foe.name] = fight.round + 1
    if foe.kind.flinches and verdict is Verdict.HIGH and foe.name not in fight.out:
        fight.flinched.append(foe.name)
        return f"{told} {foe.name} flinches, and loses this round."
    return told


def _fumble(
    referee: Referee, fight: Fight, action: Action, foe: Creature | None
) -> Procedure[None]:
    being = referee.find(action.attempt.who)
    doing = f"hit {foe.name}" if foe else action.label.lower()
    complication = yield from whoops.complicate(referee, being, doing, may_work=bool(foe))
    if complication.works and foe:
        yield from change(
            "It lands anyway. " + _strike(referee, fight, action, foe, Verdict.SUCCESS)
        )
    if complication.wound:
        yield from change(wound(referee, fight, being.name, complication.wound))


def wound(referee: Referee, fight: Fight, name: str, kind: Wound) -> str:
    """Wound one of the player's side, and say what it does to them."""
    being = referee.find(name)
    landed, told = upkeep.inflict(referee, being, name, kind)
    if landed is None or being.down:
        fight.out[name] = "down" if landed else "dead"
    elif landed is being.hampering:
        fight.stunned[name] = fight.round + 1
    return told


def foe_attack(foe: Creature, referee: Referee) -> Procedure[tuple[Throw, Blow | None]]:
    """Roll a foe's attack on its own table, which has no Whoops."""
    dice, modifier = referee.state.dice, PENALTY * foe.hampered

    def row(faces: Faces) -> Blow | None:
        return foe.kind.blow(total(faces, dice, modifier))

    def classify(faces: Faces) -> str:
        return f"{blow.at}+" if (blow := row(faces)) else "miss"

    throw = yield from Chance("Opponent", DICE[dice][0], classify, secret=True)
    return throw, row(throw.faces)


def _opponent(referee: Referee, fight: Fight, reeling: list[str]) -> Procedure[None]:
    luck = yield from Luck("targets")
    told, victim = [], ""
    for foe in standing(fight):
        ours = [name for name in fight.played + fight.allies if name not in fight.out]
        if not ours or not _able(fight, foe.name) or foe.name in (*reeling, *fight.flinched):
            continue
        if fight.victim in ours:
            victim = fight.victim
        elif not (foe.kind.swarms and victim in ours):
            # A Hero stands in front.
            victim = luck.choices(ours, [1 + referee.find(name).heroic for name in ours])[0]
        if fight.guarded.get(victim) == fight.round:
            told.append(f"{foe.name} goes for {victim}, who is ready for it.")
            continue
        throw, blow = yield from foe_attack(foe, referee)
        upshot = wound(referee, fight, victim, blow.wound) if blow else "A miss."
        if blow and blow.dislodges and victim not in fight.out:
            fight.out[victim] = "fallen"
            upshot = f"Knocked clean off! {upshot}"
        rolled = total(throw.faces, referee.state.dice, PENALTY * foe.hampered)
        told.append(f"{foe.name} goes for {victim} ({rolled}). {upshot}")
    fight.flinched, fight.victim = [], ""
    if told:
        yield Event(kind="roll", text="\n".join(told))


def _responsive(referee: Referee, fight: Fight, chosen: dict[str, str]) -> Procedure[None]:
    for name, choice in chosen.items():
        if name in fight.out:
            continue
        if choice == actions.WAIT and standing(fight):
            choice = actions.ASIDE
        while choice == actions.ASIDE:
            choice = yield from actions.respond(referee, fight, referee.find(name))
        yield from _give_up(fight, name, choice)
        if choice == "flee" and standing(fight):
            fight.out[name] = "fled"
            yield from change(f"{name} gets clear of the fight.")
        action = actions.responses(referee, fight, referee.find(name)).get(choice)
        if action and (standing(fight) or choice == "grab"):
            roll = yield from referee.roll(action.attempt)
            fight.planned |= choice == "tactics"
            yield roll.event(
                _respond(referee, fight, name, choice) if roll.verdict.succeeded else ""
            )
            if roll.verdict is Verdict.WHOOPS:
                yield from _fumble(referee, fight, action, None)


def _respond(referee: Referee, fight: Fight, name: str, choice: str) -> str:
    if choice == "defend":
        fight.guarded[name] = fight.round + 1
        return "Nothing gets through next round."
    if choice == "tactics":
        fight.ordered = True
        return "Everyone attacks one target, at +1."
    if choice == "sing":
        for other in {*fight.played, *fight.allies} - {name}:
            referee.find(other).heartened = f"{name}'s song"
        return "The others get +2 on their next rolls."
    assert referee.state.hunt
    referee.state.hunt.grabbed += 1
    return f"That is a day's {referee.world.hunt.food}, whatever happens."


def aftermath(
    referee: Referee, fight: Fight, *, witnessed: bool = False, foes_helped: bool = False
) -> Procedure[str]:
    """Close a fight: the Krump'led are helped or die. Returns a sentence on what it cost.

    `witnessed` is whether an onlooker helps the player's side, and `foes_helped` the other.
    """
    world, out = referee.world, fight.out
    ours = [referee.find(name) for name in fight.played + fight.allies]
    helped = witnessed or any(out.get(being.name) not in ("down", "dead") for being in ours)
    dying = [foe.name for foe in felled(fight)]
    if world.mortal and dying and foes_helped:
        yield from change(f"Help reaches {listed(dying)} in time.")
    elif world.mortal and dying and not (helped and (yield from _shows_mercy(dying))):
        out |= dict.fromkeys(dying, "dead")
    down = [being.name for being in ours if out.get(being.name) == "down"]
    if world.mortal and not helped:
        out |= dict.fromkeys(down, "dead")
    elif world.mortal and down:
        yield from change(f"Help reaches {listed(down)} in time.")
    killed = [foe for foe in fight.foes if out.get(foe.name) == "dead"]
    if killed:
        yield from upkeep.foes_died(referee, killed[0].kind, len(killed))
    dead = [being for being in ours if out.get(being.name) == "dead"]
    for being in dead:
        yield from upkeep.bury(referee, being)
    referee.state.fight = None
    losses = [being.name for being in dead] + [foe.name for foe in killed]
    return f"The fight is the death of {listed(losses)}." if losses else ""


def _shows_mercy(dying: list[str]) -> Procedure[bool]:
    choice = yield from choose(
        "fight.mercy",
        Role.PLAYER,
        f"Without help, {listed(dying)} will die.",
        [
            Option("help", "help", key="h", tags=("kind",)),
            Option("leave", "walk away", key="w", tags=("violent",)),
        ],
        default="help",
        topic="wounds",
    )
    return choice == "help"
