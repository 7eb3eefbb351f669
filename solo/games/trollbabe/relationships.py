"""Making, keeping and breaking relationships. What they do in a Series is in `rerolls`."""

from random import Random

from solo.core import Ask, Luck, Move, Note, Option, Procedure, Role, change, choose, notice
from solo.games.adventure.authoring.ready_made.troubles import draw_name
from solo.games.adventure.option_id import OptionId
from solo.games.trollbabe import allies, companions, duel
from solo.games.trollbabe.character import Acquaintance, Kind, Relationship, Sheet
from solo.games.trollbabe.play import BACK, Play, agrees
from solo.games.trollbabe.scenario import SCALES

_GROUPS = {2: "household", 3: "company", 4: "village", 5: "town", 6: "demesne", 7: "nation"}


def acquaint(play: Play) -> None:
    """Record everyone present at a roll as a possible relationship, and lift vetoes on them."""
    prepared = {person.name for person in play.adventure.scenario.people}
    met = [
        Acquaintance(**play.someone(name).model_dump(), named=name in prepared)
        for name in play.adventure.present
    ]
    met += [
        Acquaintance(name=name, about="a trollbabe", pronoun="she", trollbabe=True, named=False)
        for name in play.storyline.heroes
    ]
    rolling = [side.hero for side in play.bout.sides]
    for hero in rolling + ([play.bout.challenge.hero] if play.bout.challenge else []):
        sheet = play.state.sheet(hero)
        known = [hero, *(each.name for each in sheet.met)]
        sheet.met += [each.model_copy() for each in met if each.name not in known]
        for each in sheet.met:
            each.vetoed &= each.name not in play.adventure.present


def candidates(play: Play, sheet: Sheet) -> list[Acquaintance]:
    """List those with whom she could make a relationship now. In a scene they must be present."""
    adventure, state = play.adventure, play.state

    def within_reach(who: Acquaintance) -> bool:
        if who.trollbabe:
            return who.name in [each.name for each in state.living]
        if adventure.ending:
            standing = adventure.standings.get(who.name)
            return standing is not None and standing.status != "dead"
        return who.name in adventure.present

    return [
        who for who in sheet.met if not (who.vetoed or sheet.tie(who.name)) and within_reach(who)
    ]


def _inheritable(play: Play, sheet: Sheet) -> dict[str, Sheet]:
    """Map each relationship of a dead trollbabe whom she knew to that trollbabe's sheet."""
    dead = [each for each in play.state.sheets if each.dead and sheet.tie(each.name)]
    return {tie.name: each for each in dead for tie in each.ties if not tie.trollbabe}


def anything_to_do(play: Play, sheet: Sheet) -> bool:
    return bool(sheet.ties or candidates(play, sheet) or _has_rolled(play, sheet))


def _has_rolled(play: Play, sheet: Sheet) -> bool:
    """Tell whether she has had a conflict in this scene, or in an adventure that is now over."""
    record = play.adventure if play.adventure.ending else play.adventure.scene
    return bool(record and record.conflicts) and sheet.name in play.storyline.heroes


def manage(play: Play, sheet: Sheet) -> Procedure[None]:
    """Let her make a relationship, inherit one, or do something with one that she has."""
    new, inheritable = {who.name: who for who in candidates(play, sheet)}, _inheritable(play, sheet)
    options = [
        Option(OptionId("new", name).value, f"make one with {name}", new[name].about)
        for name in new
    ]
    options += [
        Option(
            OptionId("tie", tie.name).value,
            f"{tie.name}, her {tie.kind}",
            sheet.away.get(tie.name, ""),
        )
        for tie in sheet.ties
    ]
    options += [
        Option(OptionId("heir", name).value, f"take over {name} from {dead.name}")
        for name, dead in inheritable.items()
    ]
    if _has_rolled(play, sheet):
        options.append(Option("unnamed", "make one with someone unnamed", "any face in the crowd"))
    if not options:
        yield from notice("She can make a relationship with someone here once she has rolled.")
        return

    def oracle(luck: Random) -> str:
        weights = [0.01 if is_needed(play, name) else 1 for name in new]
        return OptionId("new", luck.choices(list(new), weights)[0]).value if new else BACK.value

    answer = yield from choose(
        "relationship.who",
        Role.PLAYER,
        f"{sheet.name}'s relationships.",
        [*options, BACK],
        oracle=oracle,
        who=sheet.name,
        topic="relationships",
    )
    match OptionId.parse(answer):
        case OptionId("new", name):
            play.storyline.bonds.append(name)
            yield from _form(play, sheet, new[name])
        case OptionId("unnamed"):
            yield from _form(play, sheet, (yield from _name_a_bystander(play, sheet)))
        case OptionId("tie", name) if tie := sheet.tie(name):
            yield from _see_to(play, sheet, tie)
        case OptionId("heir", name) if tie := inheritable[name].tie(name):
            inheritable[name].untie(name)
            yield from _record(play, sheet, tie)


def _name_a_bystander(play: Play, sheet: Sheet) -> Procedure[Acquaintance]:
    """Let the player name someone from the crowd, over whom the GM has no veto."""
    spare = draw_name(play.tables, "human", "", play.in_use, (yield from Luck("face")))
    deed = f"saw what {sheet.name} did"
    who = yield from allies.newcomer(play, "relationship.unnamed", sheet.name, spare, deed)
    play.bring(who, f"see more of {sheet.name}", "friend_says")
    play.storyline.bonds.append(who.name)
    sheet.met.append(Acquaintance(**who.model_dump(), named=False))
    return sheet.met[-1]


def _form(play: Play, sheet: Sheet, met: Acquaintance) -> Procedure[None]:
    who = met if met.trollbabe else (yield from _how_many(play, sheet, met))
    if sheet.tie(who.name):
        yield from notice(f"{sheet.name} already has a relationship with {who.name}.")
        return
    if not (yield from _consents(play, sheet, who)):
        met.vetoed = not met.trollbabe
        lapses = ", for now. Ask again after another conflict, or when the adventure is over"
        again = lapses * (met.vetoed and not play.adventure.ending)
        yield from notice(f"There will be no relationship with {who.name}{again}.")
        return
    kind = yield from _ask_kind(play, sheet, who.name, foe=_is_foe(play, met.name))
    if kind is None:
        return
    tie = who.as_a(kind)
    tie.along = tie.along and who.scale <= 2
    holder = None if who.trollbabe else play.state.holder_of(who.name)
    if holder is None or (yield from _gives_up(play, holder, sheet, tie)):
        yield from _record(play, sheet, tie)


def _is_foe(play: Play, name: str) -> bool:
    adventure = play.adventure
    consequences = adventure.scenario.consequences
    wants = [index for index, each in enumerate(consequences) if name in each.wanted_by]
    return bool(wants) and adventure.backs is not None and adventure.backs not in wants


def is_needed(play: Play, name: str) -> bool:
    """Tell whether the GM still needs a person: they work against her, or an ending needs them."""
    adventure = play.adventure
    if adventure.ending or name not in adventure.standings:
        return False
    at_stake = any(name in each.needs for each in adventure.scenario.consequences)
    against = adventure.side(name) not in (None, adventure.backs)
    return (at_stake or against) and adventure.can_act(name)


def _how_many(play: Play, sheet: Sheet, who: Acquaintance) -> Procedure[Acquaintance]:
    """Ask whether the relationship is with one person or a group, up to the adventure's Scale."""
    most = play.adventure.scenario.scale
    one = {"name": f"one of {who.name}", "pronoun": "they", "scale": 1}
    sizes = {who.scale: who} if who.scale <= most else {1: who.model_copy(update=one)}
    for scale in range(who.scale + 1, most + 1):
        group = {"name": f"{who.name}'s {_GROUPS[scale]}", "about": f"a {_GROUPS[scale]}"}
        sizes[scale] = who.model_copy(update=group | {"pronoun": "they", "scale": scale})
    answer = yield from choose(
        "relationship.size",
        Role.PLAYER,
        "With how many? Size changes no roll.",
        [Option(SCALES[scale], each.name, SCALES[scale]) for scale, each in sizes.items()],
        default=SCALES[min(sizes)],
        who=sheet.name,
        topic="relationships",
    )
    return next(each for size, each in sizes.items() if SCALES[size] == answer)


def _consents(play: Play, sheet: Sheet, who: Acquaintance) -> Procedure[bool]:
    """Ask for consent: another trollbabe's player's, or the GM's for someone whom the GM named."""
    adventure = play.adventure
    if who.trollbabe:
        text = f"Does {who.name} want a relationship with {sheet.name}?"
        return (
            yield from agrees(
                "relationship.mutual", text, lambda _: True, role=Role.PLAYER, who=who.name
            )
        )
    if not who.named or who.name not in adventure.standings or play.state.holder_of(who.name):
        return True
    needed = is_needed(play, who.name)
    return (
        yield from agrees(
            "relationship.allow",
            f"May {sheet.name} have a relationship with {who.name}? "
            "Her player would then say what they do.",
            lambda _: not needed,
            facts={"person": play.director(sheet.name).portrait(who.name), "needed": needed},
            topic="relationships",
        )
    )


def _ask_kind(play: Play, sheet: Sheet, name: str, *, foe: bool) -> Procedure[Kind | None]:
    guides = play.tables["judgement"]["relevance"]
    options = [
        Option(
            kind.value,
            kind.value,
            guides[kind]["guide"],
            words="how she shows it",
            story=play.line(f"bond_{kind}", name=name)[0],
        )
        for kind in Kind
    ]
    # The oracle cannot tell who would suit the closer kinds, unless they came to help her.
    friends = [Kind.SIDEKICK, Kind.FOLLOWER] if name in play.storyline.strangers else [Kind.FAMILY]
    likely = [Kind.RIVAL, Kind.ENEMY] if foe else [Kind.COMRADE, Kind.COMRADE, *friends]
    move = yield from Ask(
        "relationship.kind",
        Role.PLAYER,
        Move,
        f"What is {name} to {sheet.name}? Pick one, and add how she shows it if you like.",
        lambda luck: Move(choice=luck.choice(likely).value),
        options={"choice": [*options, BACK]},
        who=sheet.name,
        topic="relationships",
    )
    return None if move.choice == BACK.value else Kind(move.choice)


def _gives_up(play: Play, holder: Sheet, sheet: Sheet, tie: Relationship) -> Procedure[bool]:
    """Ask whether `holder` gives a relationship up, since only one trollbabe may have it."""
    options = [Option("keep", "she keeps them"), Option("yield", "she lets them go")]
    together = holder.name in play.storyline.heroes and play.adventure.scene
    if together and not play.adventure.has_failed(sheet.name, f"win {tie.name} over"):
        options.append(Option("contest", "they settle it by a conflict"))
    answer = yield from choose(
        "relationship.claim",
        Role.PLAYER,
        f"{tie.name} already has a relationship with {holder.name}. What does she say?",
        options,
        default="keep",
        who=holder.name,
        topic="trollbabes",
    )
    if answer == "contest":
        yield from duel.contest(play, sheet.name, holder.name, tie)
    elif answer == "yield":
        holder.untie(tie.name)
    return answer == "yield"


def _record(play: Play, sheet: Sheet, tie: Relationship) -> Procedure[None]:
    sheet.ties.append(tie)
    if tie.trollbabe and not (other := play.state.sheet(tie.name)).tie(sheet.name):
        other.ties.append(tie.model_copy(update={"name": sheet.name}))
    elif not tie.trollbabe:
        companions.take_on(play, sheet, tie)
        if play.adventure.ending:
            companions.leave_at_home(sheet, [tie.name])
    text = f"{tie.name} is now {sheet.name}'s {tie.kind}."
    yield from change(text, Note(kind="fact", subject=tie.name, text=text))


def _see_to(play: Play, sheet: Sheet, tie: Relationship) -> Procedure[None]:
    options = companions.options(play, sheet, tie)
    if play.adventure.ending:
        options.append(Option("change", "change what they are to her"))
    answer = yield from choose(
        "relationship.do",
        Role.PLAYER,
        f"{tie.name}, {sheet.name}'s {tie.kind}.",
        [*options, Option("break", "end the relationship"), BACK],
        default=BACK.value,
        who=sheet.name,
        topic="relationships",
    )
    if answer == "break":
        yield from _break(play, sheet, tie)
    elif answer == "change":
        if kind := (yield from _ask_kind(play, sheet, tie.name, foe=tie.kind.hostile)):
            tie.kind = kind
            yield from change(f"{tie.name} is now {sheet.name}'s {kind}.")
    elif answer != BACK.value:
        yield from companions.do(play, sheet, tie, answer)


def _break(play: Play, sheet: Sheet, tie: Relationship) -> Procedure[None]:
    text = f"You narrate. How does {sheet.name} show that it is over?"
    yield from play.tell(
        "relationship.break", sheet.name, text, play.line("parting", name=tie.name)
    )
    sheet.untie(tie.name)
    if tie.trollbabe:
        for other in play.state.sheets:
            if other.name == tie.name:
                other.untie(sheet.name)
    elif standing := play.adventure.standings.get(tie.name):
        standing.companion = False
    text = f"{tie.name} is no longer {sheet.name}'s {tie.kind}."
    yield from change(text, Note(kind="fact", subject=tie.name, text=text))
