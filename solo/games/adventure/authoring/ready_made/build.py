"""Building a ready-made adventure: draw a trouble from the tables, and fill it in."""

from dataclasses import replace
from random import Random
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from solo.core import Brief, ContentError, Option, Procedure, Role, Tables, choose, notice
from solo.core.prep import LONGEST_PREMISE
from solo.core.text import listed, mentions, sentence
from solo.games.adventure.authoring.ready_made import troubles
from solo.games.adventure.authoring.ready_made.fitting import fitted
from solo.games.adventure.authoring.ready_made.questions import (
    Sparks,
    outcome,
    write_person,
    write_stakes,
)
from solo.games.adventure.authoring.ready_made.troubles import Trouble
from solo.games.adventure.keywords import left_out
from solo.games.adventure.scenario.model import Scenario

M = TypeVar("M", bound=BaseModel)
S = TypeVar("S", bound=Scenario[Any])

_PITCHES = 3
_MOST_WORDS_LISTED = 12
_MEDDLING = 1 / 3
_PEOPLE_WRITTEN = 4
"""How many people the GM is asked about. More would be too slow with a small model."""


def ready_made(
    tables: Tables,
    brief: Brief,
    kind: type[S],
    luck: Random,
    *,
    game: str,
    tag: str = "",
    lean: str = "",
) -> Procedure[S]:
    """Build a scenario of the class `kind` from the trouble that is nearest to the brief.

    Only troubles tagged `tag` are drawn, and those tagged `lean` are drawn more often. Saves of
    0.1.0 may stop at any question here, so none can be dropped.
    """
    wanted = replace(brief, premise=brief.premise or brief.notes[:LONGEST_PREMISE])
    drawn = troubles.draw(tables, wanted, luck, tag=tag, lean=lean)
    offered = {
        trouble.id: (trouble, _draft(tables, trouble, brief, kind, game, luck))
        for trouble in drawn[: _PITCHES if brief.pitches else 1]
    }
    chosen = yield from choose(
        "prep.pitch",
        Role.PLAYER,
        "Which of these adventures shall be built?",
        [Option(id, draft.title, draft.pitch) for id, (_, draft) in offered.items()],
        default=drawn[0].id,
    )
    trouble, scenario = offered[chosen]
    past = _related_past(trouble, brief, luck)
    sparks = Sparks.draw(tables, luck, gist=trouble.gist, premise=brief.premise, past=past)

    drafted = scenario.stakes
    yield from write_stakes(scenario, sparks)
    if scenario.stakes == drafted and brief.premise:
        yield from notice(_cannot_write(brief.premise, trouble, scenario))
    for person in scenario.people[:_PEOPLE_WRITTEN]:
        yield from write_person(scenario, person, Sparks.draw(tables, luck, premise=brief.premise))
    _mention_party(scenario, past, _heroes(brief), luck)
    return (yield from fitted(tables, brief, kind.model_validate(scenario.model_dump())))


def _heroes(brief: Brief) -> list[str]:
    return [name for hero in brief.party if (name := getattr(hero, "name", ""))]


def _draft(
    tables: Tables, trouble: Trouble, brief: Brief, kind: type[S], game: str, luck: Random
) -> S:
    """Fill a trouble in from the tables, with names that this campaign has not used."""
    place = " ".join(brief.place.split()) or luck.choice(tables["gazetteer"])["name"]
    names = {name for group in tables["names"].values() for each in group.values() for name in each}
    known = " ".join([place, *brief.past, *(hero.model_dump_json() for hero in brief.party)])
    taken = [*_heroes(brief), *brief.taken, *mentions(known, sorted(names))]
    # A trouble that comes round again must not be the same story with other names.
    meddling = trouble.id in brief.avoid or luck.random() < _MEDDLING
    data = troubles.fill(
        tables,
        trouble.id,
        scale=brief.scale,
        place=place,
        taken=taken,
        luck=luck,
        meddling=meddling,
    )
    data |= {"game": game, "setting": place, "trouble": trouble.id}
    if "scale" in kind.model_fields:
        data["scale"] = brief.scale
    return built(kind, data, f"The trouble {trouble.id!r} does not make a scenario")


def built(kind: type[M], data: object, complaint: str) -> M:
    """Validate data from the tables, which users may edit. A fault raises a ContentError."""
    try:
        return kind.model_validate(data)
    except ValidationError as error:
        fault = error.errors()[0]
        where = ".".join(map(str, fault["loc"]))
        raise ContentError(f"{complaint} ({where}: {fault['msg']}).") from None


def _related_past(trouble: Trouble, brief: Brief, luck: Random) -> str:
    """Pick the earlier event that shares most keywords with this trouble, if there is any."""
    past = [text for text in brief.past if text.strip()]
    return sentence(max(past, key=lambda p: (len(trouble.matches(p)), luck.random()), default=""))


def _cannot_write(premise: str, trouble: Trouble, scenario: Scenario[Any]) -> str:
    told = [scenario.setting, scenario.pitch, scenario.stakes, trouble.id, trouble.gist]
    unused = left_out(premise, " ".join([*told, *trouble.keywords]))[:_MOST_WORDS_LISTED]
    lacks = f", which has nothing of: {', '.join(unused)}" if unused else ""
    return (
        "The oracle cannot write to a premise: that takes a model, which `solo gm` sets up. "
        f"The nearest that it has is “{scenario.title}”{lacks}."
    )


def _mention_party(scenario: Scenario[Any], past: str, heroes: list[str], luck: Random) -> None:
    """Add lines in which someone here has heard of the protagonists and of their past."""
    listener = luck.choice(scenario.people)
    if past:
        # What a Consequence costs may lie years ahead, so only what it settled is news.
        news = outcome(past)
        scenario.pitch += f" An older matter has followed you here. {news}"
        listener.says.insert(1, f"I have heard the talk that follows you about. {news}")
    if past and heroes:
        listener.says.insert(1, f"So you are {listed(heroes)}. Word of you got here first.")
    elif heroes:
        listener.says.append(f"{listed(heroes)}, is it? I will remember that, however this ends.")
