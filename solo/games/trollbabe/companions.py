"""Her relationships outside conflicts. Her player says what they do, and the GM says how."""

from solo.core import Ask, Bounds, Narration, Option, Procedure, Role, change, narrate, notice
from solo.games.adventure import passage
from solo.games.trollbabe.character import Kind, Relationship, Sheet
from solo.games.trollbabe.play import Play, agrees

_TRAVELLERS = (Kind.SIDEKICK, Kind.FOLLOWER, Kind.LOVER)
_PARTY = 2


def take_on(play: Play, sheet: Sheet, tie: Relationship) -> None:
    """Make a relationship her companion, adding them to the adventure if they travel with her."""
    adventure = play.adventure
    if tie.along and tie.name not in adventure.standings:
        wants = f"{'get the better of' if tie.kind.hostile else 'stand by'} {sheet.name}"
        play.bring(tie, wants, "foe_says" if tie.kind.hostile else "friend_says", companion=True)
    if standing := adventure.standings.get(tie.name):
        standing.companion = True
        if tie.along and not standing.at:
            standing.at = adventure.places[0].name


def keep_track(play: Play) -> Procedure[None]:
    """Update the sheets for companions who have died, left or stayed behind."""
    adventure = play.adventure
    for sheet in play.state.sheets:
        for tie in list(sheet.ties):
            standing = adventure.standings.get(tie.name)
            if standing is None or not standing.companion:
                continue
            if standing.status == "dead":
                sheet.untie(tie.name)
                yield from change(f"{sheet.name} has lost her {tie.kind}.")
            elif standing.status == "gone" or (adventure.ending and standing.status == "held"):
                tie.along = False
            elif standing.status == "free" and not tie.along and adventure.scene is None:
                # A companion with a place is brought into every scene.
                standing.at = ""


def leave_at_home(sheet: Sheet, newcomers: list[str]) -> None:
    """Have new relationships stay behind, unless their kind travels and the party has room."""
    for tie in sheet.ties:
        crowded = sum(each.along for each in sheet.ties) > _PARTY
        if tie.name in newcomers and (crowded or tie.kind not in _TRAVELLERS):
            tie.along = False


def options(play: Play, sheet: Sheet, tie: Relationship) -> list[Option]:
    """List what she can do with a relationship now."""
    if tie.trollbabe:
        return []
    found = []
    away, standing = sheet.away.get(tie.name), play.adventure.standings.get(tie.name)
    if away == "incapacitated":
        return [Option("recover", "tell how they recover")]
    if away == "spent":
        found.append(Option("contact", "do something for them", "it may refresh them"))
    if play.adventure.scene:
        found.append(Option("direct", "say what they do"))
    if tie.along:
        found.append(Option("stay", "they go their own way"))
    elif standing is None or (standing.companion and standing.status == "free"):
        found.append(Option("along", "they travel with her"))
    return found


def do(play: Play, sheet: Sheet, tie: Relationship, what: str) -> Procedure[None]:
    """Carry out one of `options`."""
    name, scene = tie.name, play.adventure.scene
    if what == "direct":
        yield from _direct(play, sheet, tie)
    elif what == "recover":
        text = f"You narrate. How long is {name} down, and how do they mend?"
        yield from play.tell("companion.recovers", sheet.name, text, play.line("mends", name=name))
        del sheet.away[name]
        yield from change(f"{name} can help again.")
    elif what == "contact":
        yield from _contact(play, sheet, tie)
    else:
        tie.along = what == "along"
        take_on(play, sheet, tie)
        if scene and tie.along and name not in scene.present:
            scene.present.append(name)
        yield from change(f"{name} {'travels' if tie.along else 'will not travel'} with her.")


def _said(play: Play, id: str, sheet: Sheet, text: str, key: str, name: str) -> Procedure[str]:
    words = passage([play.line(key, name=name)])
    answer = yield from Ask(
        id,
        Role.PLAYER,
        Narration,
        text,
        lambda luck: Narration(text=words(luck)),
        who=sheet.name,
        topic="relationships",
    )
    return answer.text


def _direct(play: Play, sheet: Sheet, tie: Relationship) -> Procedure[None]:
    name = tie.name
    deed = yield from _said(play, "companion.does", sheet, f"What does {name} do?", "errand", name)
    yield from narrate(
        "companion.how",
        Role.GM,
        f"Play how {name} does it. They are not careless, and do not rebel.",
        passage([play.line(f"manner_{'hostile' if tie.kind.hostile else 'kind'}", name=name)]),
        facts={"name": name, "about": tie.about, "kind": tie.kind.value, "deed": deed},
        bounds=Bounds(speaker=name, failed=play.director(sheet.name).failed_goals()),
        topic="relationships",
    )


def _contact(play: Play, sheet: Sheet, tie: Relationship) -> Procedure[None]:
    name, scene = tie.name, play.adventure.scene
    text = f"What does {sheet.name} do for {name}?"
    deed = yield from _said(play, "companion.contact", sheet, text, "contact", name)
    at_leisure = not (scene and (scene.plan or scene.conflicts))
    enough = yield from agrees(
        "companion.refresh",
        f"Is that enough to refresh the relationship with {name}?",
        lambda _: at_leisure,
        facts={"name": name, "deed": deed},
        topic="companions",
    )
    if enough:
        del sheet.away[name]
        yield from change(f"{name} can help again.")
    else:
        yield from notice("The GM says: not yet. It may be enough in a quieter scene.")
