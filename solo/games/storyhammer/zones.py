"""Zones: placing the party, and deciding whom a hazard or a surprise attack strikes."""

from solo.core import (
    Ask,
    Bounds,
    Choice,
    Entry,
    Number,
    Option,
    Panel,
    Pick,
    Procedure,
    Role,
    change,
    choose,
    narrate,
    notice,
)
from solo.core.text import listed, sentence
from solo.games.adventure import Conflict, Director, passage, phrase, plain
from solo.games.storyhammer import harm
from solo.games.storyhammer.cards import chance, draw, earn
from solo.games.storyhammer.character import Ability, Protagonist, Trait
from solo.games.storyhammer.party import take_lead
from solo.games.storyhammer.scenario import FARTHEST_ZONE, Hazard, Rating, Risk
from solo.games.storyhammer.state import Precedent, StoryHammerState
from solo.games.storyhammer.target import ExplainedDraw, draw_for

SCOUTING = 2
"""Whoever is alone this many zones ahead of the rest is a scout."""
_SCOUT_ZONES = 3


def groups(state: StoryHammerState) -> list[list[Protagonist]]:
    """Group the conscious protagonists by zone, from the rear to the front."""
    zones = sorted({state.zone(each) for each in state.able})
    return [[each for each in state.able if state.zone(each) == zone] for zone in zones]


def scout(state: StoryHammerState) -> Protagonist | None:
    *rest, front = groups(state)
    apart = rest and len(front) == 1 and front[0].zone - rest[-1][0].zone >= SCOUTING
    return front[0] if apart else None


def _names(group: list[Protagonist]) -> str:
    return listed([each.name for each in group])


def panel(state: StoryHammerState) -> Panel:
    """Show the party's zones, from the rear to the front."""
    entries = [
        Entry(label=f"Zone {group[0].zone}", value=_names(group), marked=state.hero in group)
        for group in groups(state)
    ]
    return Panel(kind="track", title="Zones, rear to front", entries=tuple(entries))


def place(state: StoryHammerState) -> Procedure[None]:
    """Ask the player for a formation, or for each protagonist's zone."""
    party = state.able
    behind = [each for each in party if each is not state.hero]
    formations = {"together": dict.fromkeys((each.name for each in party), 0)}
    formations["file"] = {each.name: n for n, each in enumerate([*behind, state.hero])}
    options = [
        Option("together", "All in one zone", "the ablest meets a surprise; a blast hits all"),
        Option("file", f"In file, {state.lead} first", "a zone each, within reach"),
    ]
    for each in party:
        formations[f"scout:{each.name}"] = formations["together"] | {each.name: _SCOUT_ZONES}
        hint = f"Sense {each.sheet.sense}; may spot danger first, but is out of reach"
        label = f"{each.name} scouts {_SCOUT_ZONES} zones ahead"
        options.append(Option(f"scout:{each.name}", label, hint, tags=("curious",)))
    standing = {each.name: each.zone for each in party}
    usual = next((key for key, zones in formations.items() if zones == standing), "own")
    choice = yield from choose(
        "zones.place",
        Role.PLAYER,
        "Position matters here. Where is everyone?",
        [*(options if behind else []), Option("own", "Place each one", "by number of zones")],
        default=usual,
        oracle=lambda luck: luck.choice(options).value,
        topic="zones",
    )
    for each in party:
        own = choice == "own"
        each.zone = (yield from _zone(state, each)) if own else formations[choice][each.name]
    state.placed = True
    where = [f"{_names(group)} in zone {group[0].zone}" for group in groups(state)]
    yield from change(f"Positions, rear to front: {'; '.join(where)}.")


def _zone(state: StoryHammerState, who: Protagonist) -> Procedure[int]:
    kept = Number(number=who.zone)
    limits = f"Give a number from 0 to {FARTHEST_ZONE}."
    answer = yield from Ask(
        "zones.number",
        Role.PLAYER,
        Number,
        f"Which zone is {who.name} in? The rear is 0, and those you face are in "
        f"{state.place.across}. A zone is about three metres.",
        lambda _: kept,
        default=kept,
        check=lambda answer: None if 0 <= answer.number <= FARTHEST_ZONE else limits,
        who=who.name,
        topic="zones",
    )
    return answer.number


def threat(state: StoryHammerState) -> Hazard | None:
    """Return this place's hazard, unless it has struck already."""
    return None if state.place.name in state.sprung else state.place.hazard


def warn(state: StoryHammerState, hazard: Hazard) -> Procedure[None]:
    """Give the sign of danger, and have the party placed."""
    yield from notice(sentence(hazard.sign))
    if len(state.able) > 1:
        yield from place(state)
    state.placed = True


def spring(state: StoryHammerState, director: Director, hazard: Hazard) -> Procedure[None]:
    """Have a hazard strike, unless a scout sees it first."""
    state.sprung.append(state.place.name)
    if (ahead := scout(state)) and (yield from _spots(state, ahead, hazard)):
        spotted = "you_spot" if ahead is state.hero else "spotted"
        told = [phrase(director, spotted, hero=ahead.name), plain(hazard.strikes)]
        told.append(phrase(director, "spared"))
        outcome = f"Thanks to {state.called(ahead.name)}, the party is warned. Nobody is touched."
    else:
        where, targets = yield from _aim(state, hazard)
        yield from change(sentence(hazard.strikes))
        draws = [draw_for(state, each, hazard.way, hazard.rating, graded=False) for each in targets]
        yield from _confirm_draws(state, where, "Draw to get clear?", draws, hazard.rating.risk)
        fates = {}
        for each, explained in zip(targets, draws, strict=True):
            fates[each.name] = "untouched"
            if not (yield from _passes(state, explained)):
                fates[each.name] = yield from harm.suffer(state, each, hazard.rating.risk)
        outcome = harm.aftermath(state, "It", fates)
        struck = "struck" if set(fates.values()) != {"untouched"} else "dodged"
        told = [phrase(director, struck), plain(outcome)]
    yield from narrate(
        "hazard.strike",
        Role.GM,
        f"Tell it. {sentence(hazard.strikes)} {outcome}",
        passage(told),
        facts={"strikes": hazard.strikes, "outcome": outcome},
        bounds=Bounds(may_act=True, dying=tuple(each.name for each in state.party if each.dead)),
    )


def _spots(state: StoryHammerState, ahead: Protagonist, hazard: Hazard) -> Procedure[bool]:
    rating = Rating(trait=Trait.FOCAL, difficulty=hazard.rating.difficulty)
    looking = draw_for(state, ahead, Ability.SENSE, rating, graded=False)
    yield from _confirm_draws(state, "Scouting", "Draw to see it coming?", [looking], Risk.FAILURE)
    return (yield from _passes(state, looking))


def _aim(state: StoryHammerState, hazard: Hazard) -> Procedure[tuple[str, list[Protagonist]]]:
    """Ask whom a hazard strikes: the ablest at the front or rear, or for a blast a whole zone."""
    zones = groups(state)
    blast = hazard.rating.risk is Risk.BLAST
    if blast:
        open_to = {f"zone {state.zone(group[0])}": group for group in zones}
    else:
        open_to = {"front": zones[-1]} | ({"rear": zones[0]} if len(zones) > 1 else {})
    where = yield from choose(
        "hazard.aim",
        Role.GM,
        f"{sentence(hazard.strikes)} Where does it strike?",
        [Option(key, key, _names(group)) for key, group in open_to.items()],
        oracle=lambda luck: luck.choices(list(open_to), list(map(len, open_to.values())))[0],
        facts={"strikes": hazard.strikes},
        topic="zones",
    )
    if blast:
        return f"Caught in {where}" if len(zones) > 1 else "Caught in it", open_to[where]
    ablest = _ablest(state, open_to[where], hazard.way, hazard.rating)
    return "Surprised" + f" at the {where}" * (len(zones) > 1), [ablest]


def _ablest(
    state: StoryHammerState, group: list[Protagonist], way: Ability, rating: Rating
) -> Protagonist:
    return max(
        group, key=lambda each: chance(draw_for(state, each, way, rating, graded=False).draw)
    )


def meet_attack(state: StoryHammerState, conflict: Conflict, rated: Precedent) -> Procedure[None]:
    """If the party is spread over zones, ask whether an attack falls on its front or its rear."""
    zones = groups(state)
    if state.aimed or conflict.declarer is not Role.GM or not conflict.opponent or len(zones) < 2:
        return
    state.aimed = True
    ends = {"front": zones[-1], "rear": zones[0]}
    in_the_open, harmful = Choice(choice="open"), rated.rating.risk in harm.TRAUMAS
    options = [Option(key, key, _names(group)) for key, group in ends.items()]
    answer = yield from Ask(
        "attack.aim",
        Role.GM,
        Choice,
        f"{conflict.opponent} moves against the party. Where does it fall?",
        lambda luck: Choice(choice=luck.choice(list(ends))) if harmful else in_the_open,
        options={"choice": [*options, Option("open", "in the open", f"{state.lead} meets it")]},
        facts={"opponent": conflict.opponent, "action": conflict.action},
        topic="zones",
        assumed=in_the_open,
    )
    if group := ends.get(answer.choice):
        conflict.hero = _ablest(state, group, rated.ability, rated.rating).name
        yield from change(
            f"{conflict.opponent} comes at the {answer.choice}, where {conflict.hero} is."
        )
        if conflict.hero != state.lead:
            yield from take_lead(state, conflict.hero)


def _confirm_draws(
    state: StoryHammerState, title: str, question: str, draws: list[ExplainedDraw], risk: Risk
) -> Procedure[None]:
    """Show each sum and its odds, and wait for the word to draw."""
    panels = [
        Panel.of_values(
            f"{title}: {each.draw.who}",
            each.rows(state.perks.hand)
            | {"At risk": sentence(harm.at_risk(state, state.member(each.draw.who), risk))},
        )
        for each in draws
    ]
    go = Pick(choice="draw")
    yield from Ask(
        "hazard.ready",
        Role.PLAYER,
        Pick,
        question,
        lambda _: go,
        options={"choice": [Option("draw", "draw")]},
        default=go,
        panels=panels,
        topic="harm" if risk in harm.TRAUMAS else "zones",
    )


def _passes(state: StoryHammerState, explained: ExplainedDraw) -> Procedure[bool]:
    if (yield from draw(explained.draw, state.perks)).achieved:
        return True
    yield from earn(state.perks)
    return False
