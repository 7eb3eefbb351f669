"""The Hunt: the Gift, the Trek, the Encounter and the Harvest."""

from dataclasses import replace
from math import ceil

from solo.core import Ask, Move, Option, Panel, Procedure, Role, change, choose, heading
from solo.core.text import listed, sentence
from solo.games.adventure import plain
from solo.games.adventure.reading import read
from solo.games.bigpicture import actions, combat, rulings, upkeep, whoops
from solo.games.bigpicture.being import Being, Skill
from solo.games.bigpicture.degrees import Bonus, Degree, Verdict
from solo.games.bigpicture.referee import Referee, days
from solo.games.bigpicture.state import FULL_STORES, LOW_STORES, Fight, Hunting
from solo.games.bigpicture.wounds import Wound

HUNT_AFTER = 2
"""The scenes that an adventure gets before the Leader calls a Hunt."""
HARVEST = {Verdict.WHOOPS: 3, Verdict.FAILURE: 4, Verdict.SUCCESS: 6, Verdict.HIGH: 7}
"""The days of food that a Harvest gives, by the verdict of the Gather roll."""
_GIFTS = {
    Verdict.WHOOPS: (-2, "gift_spoilt", "A damaged Gift: 2 days less food."),
    Verdict.FAILURE: (0, "gift_late", ""),
    Verdict.SUCCESS: (0, "gift_omen", "A good omen: +1 to the Trek and to Gather."),
    Verdict.HIGH: (2, "gift_great", "A big Gift: +1 to the Trek and to Gather, and more food."),
}


def is_due(referee: Referee) -> bool:
    """Tell whether the Leader calls a Hunt before the next scene."""
    adventure = referee.adventure
    hungry = referee.community.food <= LOW_STORES and not referee.state.doings.hunt
    return hungry and is_possible(referee) and adventure.scenes >= HUNT_AFTER and not adventure.cue


def is_possible(referee: Referee) -> bool:
    adventure = referee.adventure
    return adventure.scenario.hunting and not adventure.ending


def why_not(referee: Referee) -> str:
    """Say why the player cannot call a Hunt now. Empty if she can."""
    if not referee.adventure.scenario.hunting:
        return "There can be no Hunt until this trouble is settled."
    if referee.adventure.ending:
        return "Nobody hunts between adventures."
    if referee.community.food >= FULL_STORES:
        return f"There is no Hunt while the stores are full of {referee.world.hunt.food}."
    return ""


def hunt(referee: Referee) -> Procedure[None]:
    """Play the next stage, or the next round of the Encounter."""
    hunting = referee.state.hunt
    assert hunting
    if hunting.stage == "gift":
        yield from _gift(referee, hunting)
    elif hunting.stage == "trek":
        yield from _trek(referee, hunting)
    else:
        fight = referee.state.fight
        assert fight
        outcome = (yield from combat.one_round(referee, fight)) if fight.foes else "won"
        if outcome:
            yield from _harvest(referee, hunting, fight, won=outcome == "won")


def _own_hero(referee: Referee) -> Being | None:
    """Return the community's Hero, unless wounds or the story keep them at home."""
    hero, standings = referee.community.hero, referee.adventure.standings
    if not hero or hero.down or (hero.name in standings and standings[hero.name].status != "free"):
        return None
    return hero


def _gift(referee: Referee, hunting: Hunting) -> Procedure[None]:
    plan = referee.world.hunt
    hunting.stage = "trek"
    yield from heading(f"The Hunt · Day {referee.community.day}")
    heroes = [being for being in referee.state.party if being.heroic and not being.down]
    taker = next(iter(heroes), None) or _own_hero(referee) or referee.being
    verdict = Verdict.SUCCESS
    if plan.gift.degree:
        knack = [Bonus(1, "Tactics")] * taker.knows(Skill.TACTICS)
        roll = yield from referee.roll(referee.attempt(taker, "the Gift", plan.gift.degree, *knack))
        verdict = roll.verdict
        hunting.gift, hunting.omen = _GIFTS[verdict][0], verdict.succeeded
        yield roll.event()
    who = "you" if taker is referee.being else taker.name
    how = referee.line(_GIFTS[verdict][1], being=who)
    lines = [referee.line("hunt_day"), plain(plan.gift.about), how]
    yield from referee.tell("hunt.gift", *lines)
    if plan.gift.degree and _GIFTS[verdict][2]:
        yield from change(_GIFTS[verdict][2])


def _join(referee: Referee) -> Procedure[Move]:
    being, plan = referee.being, referee.world.hunt
    foe = referee.world.guard
    options = [Option("go", "Go on the Hunt", words="how", story="I go with them.", tags=("bold",))]
    usual = "go"
    if being.knows(Skill.TACTICS):
        story = "I gather the hunters and lay out an ambush."
        usual = "plan"
        options.insert(
            0, Option("plan", "Lead it, with a plan", "Tactics", words="the plan", story=story)
        )
    if combat.soldiers(referee, 1):
        label = "Stay home, and play one of the rank and file"
        options.append(Option("soldier", label, story="I stay behind.", tags=("cautious",)))
        usual = "soldier" if being.hampered else usual
    options.append(Option("skip", "Call it off", "no food", story="I talk them out of going."))
    say = Option("say", "anything else", listed=False, words="what you do")
    rows = {
        "Stores": f"{plan.food} for {days(referee.community.food)}",
        "Trek": plan.trek.degree.title() if plan.trek.degree else "easy",
        "On guard": f"{_guards(referee)} {foe.name}, {foe.about}",
        "Each": combat.habits(foe),
    }
    move = yield from Ask(
        "hunt.join",
        Role.PLAYER,
        Move,
        f"The hunters are setting out for {plan.site}.",
        lambda _: Move(choice=usual),
        options={"choice": [*options, rulings.OPTION, say]},
        default=Move(choice=usual),
        typed="say",
        panels=[Panel.of_values("The Hunt", rows)],
        who=being.name,
        topic="hunt",
    )
    if move.choice != "say":
        return move
    choice = yield from read.pick(referee.director, "hunt.read", move.text, options)
    return Move(choice=choice, text=move.text)


def _guards(referee: Referee) -> int:
    guards = referee.world.hunt.guards
    return min(guards, referee.community.foes.get(referee.world.guard.name, guards))


def _trek(referee: Referee, hunting: Hunting) -> Procedure[None]:
    state, world = referee.state, referee.world
    move = yield from _join(referee)
    if not move.choice:
        return
    if move.choice == rulings.OPTION.value:
        yield from rulings.rule(referee, move.text)
        return
    if move.choice == "skip":
        state.hunt, state.doings.hunt = None, "skipped"
        yield from change(f"There is no Hunt today. {upkeep.stores(referee)}")
        return
    hero = _own_hero(referee)
    troops = combat.soldiers(referee, combat.SOLDIERS + (not hero) + (move.choice == "soldier"))
    going = troops[:1] if move.choice == "soldier" else [b for b in state.party if not b.down]
    played = [being.name for being in going]
    allies = [being.name for being in (hero, *troops) if being and being.name not in played]
    foes = combat.creatures(world.guard, _guards(referee))
    fight = state.fight = Fight(played=played, allies=allies, troops=troops, foes=foes)
    hunting.stage = "encounter"
    yield from change(f"The hunters: {listed(played + allies)}.")
    if move.choice == "plan":
        yield from _ambush(referee, fight, move.text)
    verdicts = []
    for being in going:
        verdicts.append((yield from _travel(referee, hunting, fight, being)))
    fight.surprised = combat.is_surprise(referee, Verdict.WHOOPS in verdicts)
    key = "trek_" + ("well" if verdicts[0].succeeded else "badly")
    met = world.hunt.encounter if foes else f"Not one of the {world.guard.name} is left."
    how = referee.line(key + "_soldier" * (move.choice == "soldier"), being=played[0])
    lines = [plain(world.hunt.trek.about), how, plain(met)]
    yield from referee.tell("hunt.trek", *lines)


def _ambush(referee: Referee, fight: Fight, plan: str) -> Procedure[None]:
    degree = Degree.DIFFICULT
    if plan:
        options = [
            Option(Degree.SIMPLE, "Simple", "a sound and clever plan"),
            Option(Degree.DIFFICULT, "Difficult", "an ordinary plan"),
            Option(Degree.TASKING, "Tasking", "a foolish plan"),
        ]
        text = "How hard is that plan to bring off?"
        facts = {"plan": plan, "foes": referee.world.guard.name}
        degree = Degree(
            (yield from choose("hunt.plan", Role.GM, text, options, default=degree, facts=facts))
        )
    attempt = referee.attempt(referee.being, "Tactics", degree)
    roll = yield from referee.roll(attempt)
    fight.planned, fight.ordered = True, roll.verdict.succeeded
    referee.state.doings.lulled |= roll.verdict is Verdict.WHOOPS
    yield roll.event("Everyone will attack one target, at +1." if fight.ordered else "")


def _travel(referee: Referee, hunting: Hunting, fight: Fight, being: Being) -> Procedure[Verdict]:
    degree = referee.world.hunt.trek.degree
    if degree is None or being.knows(Skill.MOVEMENT):
        return Verdict.SUCCESS
    bonuses = referee.tool_for("feat") + [Bonus(1, "a good omen")] * hunting.omen
    roll = yield from referee.roll(referee.attempt(being, "the Trek", degree, *bonuses))
    upshot = "" if roll.verdict.succeeded else f"{being.name} is late, and misses the first round."
    if not roll.verdict.succeeded:
        fight.stunned[being.name] = 1
    if roll.verdict is Verdict.WHOOPS:
        upshot += " " + combat.wound(referee, fight, being.name, Wound.SCRATCH)
    yield roll.event(upshot)
    return roll.verdict


def _harvest(referee: Referee, hunting: Hunting, fight: Fight, *, won: bool) -> Procedure[None]:
    state, community, plan = referee.state, referee.community, referee.world.hunt
    pickers = [referee.find(n) for n in fight.played + fight.allies if n not in fight.out]
    food, kept = hunting.grabbed, False
    if won and pickers:
        picker = max(pickers, key=lambda b: (b.name in fight.played, b.knows(Skill.GATHER)))
        kept = yield from _keeps_the_gift(referee, picker)
        roll = yield from referee.roll(actions.gathering(referee, picker))
        yield roll.event()
        if roll.verdict is Verdict.WHOOPS:
            yield from whoops.suffer(referee, picker, f"gather {plan.food}")
        food += _yield(referee, HARVEST[roll.verdict] + hunting.gift)
    fight.played, fight.allies = (
        [name for name in names if name not in state.doings.counted]
        for names in (fight.played, fight.allies)
    )
    cost = yield from combat.aftermath(referee, fight)
    if won:
        ends = referee.line("gift_kept")[0] if kept else plan.passing
        lines = [referee.line("hunt_won"), plain(cost), plain(plan.harvest.about), plain(ends)]
        community.gift_kept = kept
    else:
        lines = [referee.line("hunt_grabbed" if food else "hunt_lost"), plain(cost)]
    state.hunt, state.doings.hunt = None, "won" if won else "lost"
    yield from referee.tell("hunt.harvest", *lines)
    upkeep.stock(referee, food)
    if food:
        yield from change(f"The Hunt brings in {plan.food} for {days(food)}.")
    yield from upkeep.pass_days(referee)
    if not referee.adventure.ending:
        state.leisure = 0


def _yield(referee: Referee, food: int) -> int:
    """Reduce a Harvest for foes that the food depends on, and for a Gift that was kept."""
    community, foe = referee.community, referee.world.guard
    if referee.world.ecology.feeds and foe.population:
        food = ceil(food * community.foes[foe.name] / foe.population)
    return food // 2 if community.gift_kept else food


def _keeps_the_gift(referee: Referee, picker: Being) -> Procedure[bool]:
    token = referee.world.hunt.token
    owner = next((being for being in referee.state.party if being.heroic), None)
    use = f"{owner.name}'s Special Weapon" if owner and not owner.weapon else "+2 to this Gather"
    choice = yield from choose(
        "hunt.pass",
        Role.PLAYER,
        f"The way is clear for the Harvest. Gather: {actions.gathering(referee, picker)}.",
        [
            Option("pass", f"Gather, and pass {token} on", "as is always done", tags=("kind",)),
            Option("keep", f"Gather, and keep {token}", f"{use}, but the next Harvest is halved"),
            *[replace(rulings.OPTION, words="")] * referee.is_played(picker.name),
        ],
        default="pass",
        who=picker.name,
    )
    if choice == rulings.OPTION.value:
        yield from rulings.rule(referee, "")
        return (yield from _keeps_the_gift(referee, picker))
    if choice == "keep" and owner and not owner.weapon:
        owner.weapon = token
        yield from change(sentence(f"{token} is now {use}"))
    elif choice == "keep":
        picker.heartened = f"digging with {token}"
    return choice == "keep"
