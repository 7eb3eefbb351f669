"""Supernatural help and meddling: Commune, the Hero's Warning, New View, and the Joiks."""

from random import Random

from solo.core import (
    Ask,
    Bounds,
    Choice,
    Luck,
    Move,
    Note,
    Option,
    Procedure,
    Role,
    change,
    choose,
    narrate,
    notice,
)
from solo.core.text import fold, mentions, sentence
from solo.games.adventure import bare, passage, plain
from solo.games.adventure.pacing.planning import plans
from solo.games.bigpicture import upkeep, whoops
from solo.games.bigpicture.being import Skill, Trait
from solo.games.bigpicture.degrees import Degree, Verdict
from solo.games.bigpicture.referee import Referee
from solo.games.bigpicture.wounds import Wound

JOIKS_AFTER = 3
EXCHANGES = 3
"""How many more things a Shaman may say, once a plea has been answered."""
_JOIK_ODDS = {"never": 0, "rarely": 0.3, "often": 0.8}


def clue(referee: Referee) -> tuple[str, str]:
    """Return the next clue and whose secret it points at. The world's mystery has no name."""
    adventure, mystery = referee.adventure, referee.world.mystery
    people = [] if adventure.ending else adventure.people
    for person in sorted(people, key=lambda each: each.name not in adventure.present):
        standing = adventure.standings[person.name]
        fresh = standing.met and not (standing.suspected or standing.revealed)
        if person.secret and fresh and adventure.in_play(person.name):
            return person.secret.tell, person.name
    if mystery and not (referee.community.enlightened or referee.community.clued):
        return mystery.clue, ""
    return "", ""


def give_clue(referee: Referee) -> Procedure[None]:
    """Show the next clue word for word, and let the player pry into the secret behind it."""
    text, name = clue(referee)
    if name:
        referee.adventure.standings[name].suspected = True
        text = f"{name} is hiding something. {text}"
    else:
        referee.community.clued = True
    note = Note(kind="fact", subject=name or referee.world.name, text=text)
    yield from change(f"A clue: {sentence(text)}", note)


def commune(referee: Referee, plea: str) -> Procedure[None]:
    """Commune with a power. There is no roll: the Referee decides whether and how it answers."""
    being, world = referee.being, referee.world
    shaman = Trait.SHAMAN in being.traits
    power = being.style if shaman and being.style else world.leader.name
    options = [Option("silence", "no answer")]
    options += [Option("advice", "advice", "in the Referee's own words")] * bool(plea)
    options.append(Option("aid", "aid", "+2 to their next roll"))
    if clue(referee)[0]:
        options.append(Option("sign", "a sign", "a clue to something hidden"))
    if shaman and _to_be_learned(referee) is not None:
        options.append(Option("terms", "a bargain", "a secret is offered, at a price"))
    values = [option.value for option in options]

    def inclination(luck: Random) -> str:
        heard = (0.8 if world.leader.talkative else 0.5) * (
            1 if being.knows(Skill.COMMUNE) else 0.5
        )
        return values[-1] if shaman or luck.random() < heard else "silence"

    facts: dict[str, object] = {"plea": plea, "power": power, "shaman": shaman}
    answer = yield from choose(
        "commune.answer",
        Role.GM,
        f"{being.name} Communes with {power}. How is it answered?",
        options,
        oracle=inclination,
        facts=facts | {"talkative": world.leader.talkative, "skilled": being.knows(Skill.COMMUNE)},
    )
    if answer == "terms":
        yield from _bargain(referee, power)
    elif answer == "advice":
        yield from _reply(referee, power, plea)
    else:
        yield from _wordless(referee, answer, power, facts)
    if shaman and answer != "silence" and any(being is each for each in referee.state.party):
        yield from _converse(referee, power)


def _wordless(
    referee: Referee, answer: str, power: str, facts: dict[str, object]
) -> Procedure[None]:
    """Narrate an answer that has no words: silence, aid or a sign."""
    being, world = referee.being, referee.world
    signs = world.leader.signs if power == world.leader.name and answer != "silence" else []
    sign = signs[referee.adventure.count("leader:sign") % len(signs)] if signs else ""
    lines = [plain(sign), referee.line(f"commune_{answer}", power=power)]
    yield from referee.tell("commune.tell", *lines, facts=facts)
    if answer == "sign":
        yield from give_clue(referee)
    elif answer == "aid":
        being.heartened = f"the aid of {power}"
        yield from change(f"{being.name}'s next roll gets +2.")


def _converse(referee: Referee, power: str) -> Procedure[None]:
    """Let a Shaman go on talking with the power, for up to `EXCHANGES` lines."""
    enough = Move(choice="end")
    options = [
        Option("say", "say more", listed=False, words="what you say", tags=("speech",)),
        Option("end", "take your leave", key="0", tags=("aside",)),
    ]
    for _ in range(EXCHANGES):
        move = yield from Ask(
            "commune.say",
            Role.PLAYER,
            Move,
            f"{sentence(power)[:-1]} is listening. Type what you say, or take your leave.",
            lambda _: enough,
            options={"choice": options},
            default=enough,
            typed="say",
            check=lambda m: "Type what you say." if m.choice == "say" and not m.text else None,
            who=referee.being.name,
            topic="commune",
            assumed=enough,
        )
        if move.choice == "end":
            return
        yield from _reply(referee, power, move.text)
    yield from notice(f"{sentence(power)[:-1]} has said enough, and is gone.")


def _reply(referee: Referee, power: str, line: str) -> Procedure[None]:
    """Have the power answer. Asked about someone whom the being has met, it tells their want."""
    adventure, point = referee.adventure, ""
    if name := next((n for n in adventure.named(line) if adventure.standings[n].met), ""):
        adventure.standings[name].heard = True
        point = f"{name} wants to {bare(adventure.person(name).wants)}."
    said = referee.line("commune_about" if point else "commune_advice", power=power, point=point)
    yield from narrate(
        "commune.reply",
        Role.GM,
        f"Answer as {power}. {point}".strip(),
        passage([said]),
        facts={"power": power, "line": line, "point": point},
        bounds=Bounds(failed=referee.director.failed_goals(), speaker=power),
    )


def _to_be_learned(referee: Referee) -> str | None:
    """Return what a bargain could reveal: "" for the world's mystery, a suspect's name, or None."""
    if referee.world.mystery and not referee.community.enlightened:
        return ""
    return clue(referee)[1] or None


def _bargain(referee: Referee, power: str) -> Procedure[None]:
    """Offer a Shaman a secret, for a day's food or else a Scratch."""
    being, food = referee.being, referee.world.hunt.food
    fed = referee.community.food > 0
    price = f"a day's {food}" if fed else "a Scratch"
    lines = [referee.line("commune_terms", power=power, price=price)]
    facts = {"plea": "", "power": power, "shaman": True}
    yield from referee.tell("commune.tell", *lines, facts=facts)
    choice = yield from choose(
        "commune.terms",
        Role.PLAYER,
        f"Pay {price} for what {power} knows?",
        [Option("pay", "yes", key="y", tags=("curious",)), Option("refuse", "no", key="n")],
        default="pay",
        who=being.name,
    )
    if choice == "refuse":
        return
    if _to_be_learned(referee):
        yield from give_clue(referee)
    else:
        yield from upkeep.reveal_mystery(referee)
    if fed:
        upkeep.stock(referee, -1)
        yield from change(upkeep.stores(referee))
    else:
        yield from upkeep.mishap(referee, being, Wound.SCRATCH)


def threats(referee: Referee) -> list[str]:
    """List the people with a deed to come who are here, or whose deed is violent."""
    adventure = referee.adventure
    if adventure.ending:
        return []
    found = [adventure.scene.plan.actor] if adventure.scene and adventure.scene.plan else []
    for plan in plans(adventure):
        person = adventure.person(plan.actor)
        way = referee.director.way(person.deeds[plan.deed or 0].way, person.way)
        if way.violent or plan.actor in adventure.present:
            found.append(plan.actor)
    return list(dict.fromkeys(found))


def _is_dangerous(referee: Referee, subject: str) -> Procedure[bool]:
    """Ask the Referee whether there truly is danger in what the Hero has in mind."""
    adventure, known = referee.adventure, threats(referee)

    def oracle(_: Random) -> Choice:
        """Judge the person, foe or place that is named, or else any threat at all."""
        foes = [name for foe in referee.world.foes for name in (foe.name, foe.one)]
        places = mentions(subject, [place.name for place in adventure.places])
        meant = adventure.named(subject)
        there = [name for name, each in adventure.standings.items() if each.at in places]
        suspects = {*(meant or there)} if meant or places else {*known}
        beasts = any(person.foe for name in suspects if (person := referee.person(name)))
        danger = beasts or suspects & {*known} or mentions(subject, foes)
        return Choice(choice="yes" if danger else "no")

    answer = yield from Ask(
        "warning.truth",
        Role.GM,
        Choice,
        f"Is there truly danger {f'in {subject}' if subject else 'here'}, now or later?",
        oracle,
        options={"choice": [Option("yes", "yes", key="y"), Option("no", "no", key="n")]},
        facts={"about": subject},
        secrets={"threats": known},
        topic="commune",
        assumed=Choice(choice="yes" if known else "no"),
    )
    return answer.choice == "yes"


def warning_of(referee: Referee, subject: str) -> str:
    """Make the key under which a Warning is counted. Each subject has one try in a scene."""
    named = sorted(referee.adventure.named(subject))
    return ":".join(["warning", *filter(None, named or [fold(bare(subject))])])


def warning(referee: Referee, subject: str = "") -> Procedure[None]:
    """Roll Warning in secret. On a miss the Hero is told the opposite of the truth."""
    being, doings = referee.being, referee.state.doings
    dangerous = yield from _is_dangerous(referee, bare(subject))
    attempt = referee.attempt(being, "Warning", Degree.DIFFICULT)
    rolled = yield from referee.roll(attempt, secret=True)
    yield rolled.event(secret=True)
    danger = dangerous == rolled.verdict.succeeded
    doings.lulled |= rolled.verdict is Verdict.WHOOPS
    if danger:
        # Between scenes it is the next one that she is braced for.
        doings.alert_in = referee.adventure.scenes + (referee.adventure.scene is None)
    where = " in that" * bool(subject)
    sense = f"danger{where}, near or far" if danger else f"no danger{where}"
    told = f"The Referee rolls out of sight. {being.name} senses {sense}, and may be wrong."
    yield from change(told, Note(kind="claim", subject=being.name, text=told))


def new_view(referee: Referee) -> Procedure[None]:
    """Use New View to get a clue, with no roll. Its penalty on art is in `arts`."""
    if not clue(referee)[0]:
        yield from notice("Even seen your way, nothing here is other than it seems.")
        return
    lines = [referee.line("new_view")]
    yield from referee.tell("skill.tell", *lines)
    yield from give_clue(referee)


def joiks_are_due(referee: Referee) -> bool:
    return referee.state.doings.joiks_due and referee.adventure.scenes >= JOIKS_AFTER


def joiks(referee: Referee) -> Procedure[None]:
    """Decide by chance, once an adventure, whether Joiks drop in."""
    referee.state.doings.joiks_due = False
    luck = yield from Luck("joiks")
    if luck.random() < _JOIK_ODDS[referee.world.accessibility]:
        yield from joiks_drop_in(referee)


def joiks_drop_in(referee: Referee) -> Procedure[None]:
    """Have the Referee pick what the Joiks do, and apply it."""
    community, food = referee.community, referee.world.hunt.food
    tool = next((tool for tool in reversed(community.tools) if tool.working), None)
    options = [Option("cheer", "they leave something baffling and cheering behind")]
    options += [Option("eat", f"they help themselves to a day's {food}")] * (community.food > 0)
    options += [Option("break", f"they fiddle with {tool.name} and break it")] if tool else []
    options += [Option("blab", "they let slip a clue")] * bool(clue(referee)[0])
    prank = yield from choose("joiks.choose", Role.GM, "Joiks drop in. What do they do?", options)
    lines = [referee.line("joiks"), referee.line(f"joiks_{prank}", tool=tool.name if tool else "")]
    yield from referee.tell("joiks.tell", *lines)
    if prank == "break" and tool:
        yield from whoops.damage(tool)
    elif prank == "blab":
        yield from give_clue(referee)
    elif prank == "eat":
        upkeep.stock(referee, -1)
        yield from change(upkeep.stores(referee))
    else:
        referee.being.heartened = "the Joiks' keepsake"
        yield from change(f"{referee.being.name}'s next roll gets +2.")
