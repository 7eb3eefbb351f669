"""The community's upkeep: days, food, healing, deaths, births and the count of foes."""

from solo.core import Event, Note, Procedure, change
from solo.core.text import listed
from solo.games.adventure import apply
from solo.games.bigpicture.being import Being
from solo.games.bigpicture.referee import Referee, days
from solo.games.bigpicture.state import FULL_STORES
from solo.games.bigpicture.world import Foe
from solo.games.bigpicture.wounds import LONG_TIME, PENALTY, Body, Hurt, Wound

_NAMES_REMEMBERED = 8


def pass_days(referee: Referee, count: int = 1) -> Procedure[None]:
    """Let days go by: the stores shrink, and wounds mend."""
    community, world = referee.community, referee.world
    before = {being.name: being.injuries for being in referee.state.party}
    healer = world.healer if world.healer not in referee.state.departed else ""
    if healer and (tended := [being.name for being in referee.beings if being.tend()]):
        yield from change(f"{healer} uses Heal on {listed(tended)}.")
    for _ in range(count):
        for being in referee.beings:
            being.rest(fed=community.food > 0)
        community.food = max(community.food - 1, 0)
    community.day += count
    referee.state.doings.tried = []
    told = ["A day passes." if count == 1 else f"{count} days pass.", stores(referee)]
    for being in referee.state.party:
        if being.injuries != before[being.name]:
            left = f"is down to {being.injuries}" if being.wounds else "is whole again"
            told.append(f"{being.name} {left}.")
    yield from change(" ".join(told))


def stores(referee: Referee) -> str:
    food, left = referee.world.hunt.food, referee.community.food
    if not left:
        return f"No {food} are left: -1 to every roll."
    return f"There are {food} for {days(left)}."


def stock(referee: Referee, food: int) -> None:
    """Add to the stores, or take from them."""
    referee.community.food = min(max(referee.community.food + food, 0), FULL_STORES)


def time_to_mend(referee: Referee, being: Being, *wounds: Wound) -> int:
    """Return the days until these wounds are gone, allowing for the world's healer."""
    patient = being.model_copy(deep=True)
    if referee.world.healer and referee.world.healer not in referee.state.departed:
        patient.tend()
    return max((hurt.days for hurt in patient.wounds if hurt.wound in wounds), default=0)


def heal(referee: Referee) -> Procedure[None]:
    """Use Heal on every wounded being. It needs no roll, and shortens the time to mend."""
    tended = [being for being in referee.beings if being.tend()]
    waits = [f"{b.name} in {days(max(hurt.days for hurt in b.wounds))}" for b in tended]
    yield from change(f"{referee.being.name} uses Heal. Mended: {listed(waits)}.")


def inflict(referee: Referee, body: Body, name: str, wound: Wound) -> tuple[Wound | None, str]:
    """Wound someone. Returns what the wound came to (None for death), and a sentence on it."""
    landed = body.take(wound)
    if any(body is being for being in referee.state.party):
        referee.adventure.injuries += landed is not Wound.SCRATCH
    if landed is None and referee.world.mortal:
        return None, f"{name} is killed."
    if landed is None:
        body.wounds.append(Hurt(wound=Wound.KRUMPL, days=LONG_TIME))
        return Wound.KRUMPL, f"{name} is undone, and will be a long time coming back."
    told = f"{name} takes a {landed.label}"
    if landed is not wound:
        told = f"{name} takes one {wound.label} too many, and is {landed.label}ed"
    if body.down:
        told += ": out of the action"
    elif landed is body.hampering and isinstance(body, Being):
        told += f" ({PENALTY} to rolls)"
    return landed, told + "."


def mishap(referee: Referee, being: Being, wound: Wound) -> Procedure[None]:
    """Wound a being outside a fight, where help is always near."""
    landed, told = inflict(referee, being, being.name, wound)
    yield from change(told)
    if landed is None:
        yield from bury(referee, being)


def bury(referee: Referee, being: Being) -> Procedure[None]:
    """Record the death of one of the community."""
    state, community = referee.state, referee.community
    if any(being is each for each in state.party):
        state.acting = being.name if len(state.party) == 1 else state.acting
        state.party = [each for each in state.party if each is not being]
        referee.adventure.fallen.append(being.name)
    community.lost_hero |= being.heroic
    if referee.adventure.in_play(being.name):
        yield from apply(referee.director, [f"{being.name} dies"])
    else:
        told = f"{being.name} is dead."
        yield from change(told, Note(kind="death", subject=being.name, text=told))
    yield from _folk_died(referee, being.name, 1)


def _folk_died(referee: Referee, name: str, count: int) -> Procedure[None]:
    state, community, world = referee.state, referee.community, referee.world
    state.doings.counted.append(name)
    state.departed = [*state.departed, name][-_NAMES_REMEMBERED:]
    community.folk = max(community.folk - count, 0)
    if community.hero and community.hero.name == name:
        community.hero, community.lost_hero = None, True
    if community.artificer == name:
        community.artificer = ""
    if world.ecology.cycle and world.guard.name in community.foes:
        community.foes[world.guard.name] += count
        community.uncurled += count
        yield from change(f"What was {name} goes to join the {world.guard.name}.")


def foes_died(referee: Referee, foe: Foe, count: int) -> Procedure[None]:
    """Lower the count of a foe whose population is tracked. Nothing replaces them."""
    left = referee.community.foes
    if foe.name in left:
        left[foe.name] = max(left[foe.name] - count, 0)
        told = f"{foe.name} left in all the world: {left[foe.name]}."
        yield from change(told, Note(kind="fact", subject=foe.name, text=told))


def sync_community(referee: Referee) -> Procedure[None]:
    """Update the community's counts for deaths and revelations in the story."""
    adventure, world = referee.adventure, referee.world
    referee.community.enlightened = referee.knows_mystery
    for person in adventure.scenario.people:
        standing = adventure.standings[person.name]
        if standing.status == "dead" and person.name not in referee.state.doings.counted:
            if foe := world.foe(person.foe):
                referee.state.doings.counted.append(person.name)
                yield from foes_died(referee, foe, person.number)
            elif not person.outsider:
                yield from _folk_died(referee, person.name, person.number)


def births(referee: Referee) -> Procedure[None]:
    """In a world with a closed cycle, turn one foe into one of the folk, to make up for a death."""
    community, world = referee.community, referee.world
    if community.uncurled and community.foes[world.guard.name] > 1:
        community.uncurled -= 1
        community.foes[world.guard.name] -= 1
        community.folk += 1
        yield from change(f"One of the {world.guard.name} becomes a new {world.one}.")


def reveal_mystery(referee: Referee) -> Procedure[None]:
    """Reveal the world's mystery, and with it any person's secret that is the same."""
    assert referee.world.mystery
    truth = referee.world.mystery.truth
    referee.community.enlightened = True
    for person in referee.adventure.scenario.people:
        if person.secret and person.secret.truth == truth:
            referee.adventure.standings[person.name].revealed = True
    note = Note(kind="fact", subject=referee.world.name, text=truth)
    yield Event(kind="change", text=f"The truth about {referee.world.name}: {truth}", notes=(note,))
