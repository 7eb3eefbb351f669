"""StoryHammer's additions to inventing a scenario, checking it and making its handout."""

from collections.abc import Iterator

from solo.core import Brief, Entry, Handout, Luck, Panel, Problem, Procedure, Tables
from solo.core.text import fold, sentence
from solo.games.adventure import authoring
from solo.games.adventure.authoring import Label
from solo.games.adventure.authoring.people import introduce
from solo.games.adventure.authoring.ready_made.build import ready_made
from solo.games.adventure.scenario import check
from solo.games.adventure.scenario import handout as layout
from solo.games.storyhammer.character import Ability, Character, Trait
from solo.games.storyhammer.factors import CHART, TABLES
from solo.games.storyhammer.harm import RISKS
from solo.games.storyhammer.rulings import OVERRIDES
from solo.games.storyhammer.scenario import Rating, Risk, Scenario
from solo.games.storyhammer.target import summary

SCALES_TO_A_POINT = 3
_READY_PARTY = 2


def prep(tables: Tables, brief: Brief, genre: str = "") -> Procedure[Scenario]:
    """Invent an adventure. The game has no Scale, so a larger one only makes it harder."""
    luck = yield from Luck("prep")
    tag = fold(genre) if fold(genre) in tables["genres"] else ""
    tone = tables["genres"][tag]["tone"] if tag else genre and f"The genre is {genre}."
    scenario = authoring.empty(Scenario, game="storyhammer", genre=genre)
    writer = authoring.Writer.for_brief(tables, brief, scenario, luck, tone)
    if (yield from authoring.trouble(writer)):
        if not genre:
            scenario.genre = yield from writer.write("genre", "What genre is this?", Label(3))
        yield from authoring.cast(writer, brief)
        for _ in range(0 if brief.party else _READY_PARTY):
            yield from _protagonist(writer, scenario)
        return (yield from authoring.finish(writer, brief, Scenario, tone))
    scenario = yield from ready_made(tables, brief, Scenario, luck, game="storyhammer", tag=tag)
    for rating in _ratings(scenario):
        harder = rating.difficulty + (brief.scale - 1) // SCALES_TO_A_POINT
        rating.difficulty = min(harder, max(CHART))
    return scenario


def _protagonist(writer: authoring.Writer, scenario: Scenario) -> Procedure[None]:
    """Add to the ready party someone who belongs in this story, whatever its genre."""
    party = scenario.protagonists
    question = (
        f"And who comes with {party[0].name}, with quite other skills?"
        if party
        else "Now the player's own character, who is none of these. Who comes in from outside?"
    )
    found = yield from introduce(writer, question, {})
    ways = writer.tables["authoring"]["ways"]
    best = ways[(yield from writer.choose("best", f"What is {found['name']} best at?", list(ways)))]
    good = writer.luck.sample([each.value for each in Ability if each != best], 2)
    scores = dict.fromkeys(good, 3) | {best: 4} | {trait.value: 1 for trait in Trait}
    scores[writer.luck.choice(list(Trait)).value] = 2
    party.append(Character(name=found["name"], about=found["about"], **scores))
    writer.taken.append(found["name"])


def _ratings(scenario: Scenario) -> Iterator[Rating]:
    yield from (part.rating for _, part in scenario.prepared().values() if part.rating)
    yield from (place.hazard.rating for place in scenario.places if place.hazard)


def problems(scenario: Scenario) -> list[Problem]:
    found = check.problems(scenario, ways=[ability.value for ability in Ability])
    names = [fold(person.name) for person in scenario.people]
    for n, each in enumerate(scenario.protagonists):
        if fold(each.name) in names:
            cause = f"The name {each.name!r} is used twice."
            found.append(Problem(("protagonists", n, "name"), cause, "Change one."))
        names.append(fold(each.name))
    for n, place in enumerate(scenario.places):
        if place.hazard and place.hazard.rating.risk is Risk.FAILURE:
            path = ("places", n, "hazard", "rating")
            fix = "Give it a risk: strain, hurt, shock, blast or grave."
            found.append(Problem(path, "This hazard can harm nobody.", fix))
        for key in ("sign", "strikes") if place.hazard else ():
            for name in check.spoiled(scenario, getattr(place.hazard, key)):
                cause = f"This gives away {name}'s secret."
                found.append(Problem(("places", n, "hazard", key), cause, "Hint at it instead."))
    return found


def handout(scenario: Scenario) -> Handout:
    draws = [
        Entry(label=sentence(goal)[:-1], value=_rated(part.way, part.rating))
        for goal, part in scenario.prepared().values()
        if part.rating
    ]
    hazards = [
        Entry(
            label=sentence(place.name)[:-1],
            value=f"{hazard.sign} {hazard.strikes} {_rated(hazard.way, hazard.rating)}",
        )
        for place in scenario.places
        if (hazard := place.hazard)
    ]
    return layout.handout(
        scenario,
        rows={
            "Genre": scenario.genre,
            "Protagonists": "; ".join(each.introduction() for each in scenario.protagonists),
            "Overrides": sentence("; ".join(OVERRIDES[each] for each in scenario.overrides)),
        },
        sections=[
            Panel(kind="list", title="Draws", entries=tuple(draws)),
            Panel(kind="list", title="Hazards", entries=tuple(hazards)),
        ],
    )


def _rated(way: str, rating: Rating) -> str:
    ability = next((each for each in Ability if each == fold(way)), Ability.COMMUNICATE)
    text = summary(ability, rating)
    if rating.rows and rating.factor != "concentration":
        table = TABLES[rating.factor]
        text += f" {table.modifier(table.points(rating.rows)):+}"
    return text + ("." if rating.risk is Risk.FAILURE else f"; risks {RISKS[rating.risk]}.")
