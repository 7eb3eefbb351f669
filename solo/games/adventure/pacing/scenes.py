"""Opening and closing scenes. Only the GM does either; the player may ask, or object."""

from collections.abc import Sequence

from solo.core import (
    Ask,
    Bounds,
    Luck,
    Move,
    Note,
    Option,
    Pick,
    Procedure,
    Role,
    change,
    choose,
    heading,
    narrate,
    notice,
)
from solo.core.text import fold, listed, sentence
from solo.games.adventure.authoring import write_details
from solo.games.adventure.conflicts.aims import is_open, needs_hero
from solo.games.adventure.conflicts.outcome import unopposed
from solo.games.adventure.director import Director
from solo.games.adventure.grammar import bare
from solo.games.adventure.oracle.prose import BREAK, Line, phrase, plain, revealing_passage
from solo.games.adventure.pacing import planning
from solo.games.adventure.world.registry import named_in
from solo.games.adventure.world.state import Cue, Plan, Scene

OWN_SCENE = "another"


def frame(director: Director) -> Procedure[None]:
    """Pick the next scene unless it is cued already, open it, and have the GM narrate it."""
    adventure = director.adventure
    if adventure.scenes == 0:
        yield from heading(adventure.scenario.title, level=1)
        yield from notice(adventure.scenario.pitch)
        adventure.hear(adventure.scenario.pitch, adventure.scenario.stakes)
    luck = yield from Luck("scene")
    cue = adventure.cue
    if cue is None:
        cues = [planning.complete(adventure, each) for each in planning.cues(adventure, luck)]
        cue = yield from _pick(director, cues)
        if elsewhere := planning.offstage(adventure, cue, luck):
            yield from unopposed(director, elsewhere, "Meanwhile, {name} {does}.")
    cue = planning.complete(adventure, cue)
    if cue.plan and not adventure.can_act(cue.plan.actor):
        cue.plan = None
    if adventure.scenes:
        yield from write_details(director.tables, adventure.scenario, [*cue.people, cue.place])
    first_visit = cue.place not in adventure.visited
    strangers = [name for name in cue.people if not adventure.standings[name].met]
    adventure.cue = None
    adventure.scenes += 1
    adventure.visited = [*(p for p in adventure.visited if p != cue.place), cue.place]
    adventure.scene = Scene(place=cue.place, present=cue.people, plan=cue.plan, then=cue.then)
    times = director.tables.get("phrases", {}).get("times") or director.tables["oracle"]["times"]
    time = times[(len(adventure.scenario.title) + adventure.scenes) % len(times)]
    title = bare(sentence(cue.place))
    yield from heading(
        f"Scene {adventure.scenes} · {title}"
        + ("" if cue.opening is not None or cue.walked else f", {time}")
    )
    for name in cue.people:
        adventure.standings[name].met = True
        adventure.standings[name].at = cue.place

    happening = _happening(director, cue)
    place = adventure.place(cue.place)
    lines: list[Line] = [plain(cue.situation)]
    if first_visit:
        lines.append(plain(place.about) or phrase(director, "arrive", place=place.name))
    elif not cue.situation:
        lines.append(phrase(director, "return", place=place.name))
    said = adventure.named(*happening[:1])
    # A prepared opening is the better first sight of someone; who they are can follow it.
    shown = [name for name in strangers if name in said and cue.opening is not None]
    lines += [phrase(director, "introduce", name) for name in strangers if name not in shown]
    if known := [name for name in director.others() if name not in [*strangers, *said]]:
        lines.append(phrase(director, "also_here", names=listed(known)))
    lines.append(happening)
    if shown:
        lines += [BREAK, *(phrase(director, "explain", name) for name in shown)]
    if strangers:
        lines.append(director.attitude(adventure.person(strangers[0])))
    yield from narrate(
        "scene.frame",
        Role.GM,
        f"Frame the scene at {place.name}, with {listed(cue.people) or 'nobody else'}.",
        revealing_passage(director, lines),
        facts={
            "place": place.name,
            "about": place.about if first_visit else "",
            "situation": cue.situation,
            "people": [director.portrait(name) | {"new": name in strangers} for name in cue.people],
            "happening": happening[0],
        },
        bounds=Bounds(may_act=bool(cue.situation)),
    )
    if strangers:
        yield from meet(director, strangers)


def meet(director: Director, names: list[str]) -> Procedure[None]:
    """Announce people whom she has just met, and note them in memory."""
    people = [director.adventure.person(name) for name in names]
    notes = [Note(kind="person", subject=p.name, text=f"{p.name}: {p.about}") for p in people]
    yield from change(f"{director.hero} meets {listed(names)}.", *notes)


def _pick(director: Director, cues: list[Cue]) -> Procedure[Cue]:
    by_label = {f"{cue.place}, with {listed(sorted(cue.people)) or 'nobody'}": cue for cue in cues}
    options = [Option(label, label) for label in by_label]
    own = Option(OWN_SCENE, "another scene", words="where, or who", tags=("human",))
    labels = list(by_label)
    pick = yield from Ask(
        "scene.choose",
        Role.GM,
        Pick,
        "Which scene is next?",
        lambda luck: Pick(choice=luck.choice(labels)),
        options={"choice": [*options, own]},
        typed=OWN_SCENE,
        check=lambda pick: unnamed_scene("scene" * (pick.choice == OWN_SCENE), pick.text),
        assumed=Pick(choice=labels[0]) if len(labels) == 1 else None,
    )
    return by_label.get(pick.choice) or cue_for(director, pick.text)


def intent(director: Director, plan: Plan) -> str:
    """Say what someone is about to do, in words that follow their name."""
    person = director.adventure.person(plan.actor)
    if plan.deed is None:
        return f"moves to {bare(person.wants)}"
    return bare(person.deeds[plan.deed].does)


def _happening(director: Director, cue: Cue) -> Line:
    adventure = director.adventure
    if cue.opening is not None:
        adventure.count(f"opening:{cue.opening}")
        return plain(adventure.scenario.openings[cue.opening].happening)
    if cue.plan:
        adventure.standings[cue.plan.actor].heard = True
        key = "forcing" if cue.plan.deed is None else "brewing"
        return phrase(director, key, cue.plan.actor)
    others = director.others()
    for one in others:
        for other in others:
            at_odds = None is not adventure.side(one) != adventure.side(other) is not None
            if at_odds and adventure.can_act(one):
                return phrase(director, "at_odds", one, other=other)
    if not others:
        return phrase(director, "alone")
    held = adventure.standings[others[0]].status == "held"
    return phrase(director, "captive" if held else "waiting", others[0])


def close(director: Director, cue: Cue | None = None) -> Procedure[None]:
    """End the scene. A deed that she walks out on is carried out unopposed."""
    adventure = director.adventure
    plan = adventure.scene.plan if adventure.scene else None
    if plan and plan.deed is not None and adventure.can_act(plan.actor):
        deed = adventure.person(plan.actor).deeds[plan.deed]
        if is_open(adventure, deed) and not needs_hero(deed):
            yield from unopposed(director, plan, "With nobody to stop it, {name} {does}.")
    adventure.scene, adventure.cue = None, cue


def offer_cut(director: Director, moves: Sequence[Option]) -> Procedure[Move | None]:
    """Offer to cut to a new scene. Her first objection stands; after that the GM decides.

    Playing on counts as an objection. Her line, or the one of `moves` that she picked, is returned
    for the caller to carry out.
    """
    scene = director.scene
    options = [
        Option("cut", "next scene", tags=("aside",)),
        Option("stay", "not yet", key="n", tags=("aside",)),
        Option(
            "scene",
            "a scene of your choosing",
            key="s",
            command="scene",
            words="where, or who",
            tags=("aside",),
        ),
        Option("say", "play on", listed=False, words="what you do"),
        *moves,
    ]
    answer = yield from Ask(
        "scene.cut",
        Role.PLAYER,
        Move,
        "The GM is ready to cut to a new scene.",
        lambda _: Move(choice="cut"),
        options={"choice": options},
        default=Move(choice="cut"),
        typed="say",
        who=director.hero,
        topic="scenes",
        check=lambda pick: unnamed_scene(pick.choice, pick.text),
    )
    if answer.choice not in ("cut", "scene"):
        move = (
            answer if answer.choice != "stay" and (answer.text or answer.choice != "say") else None
        )
        scene.objections += 1
        if move or scene.objections == 1 or (yield from _grants(director, "to stay in this scene")):
            scene.quiet = 0
            return move
    yield from close(director, cue_for(director, answer.text) if answer.choice == "scene" else None)
    return None


def unnamed_scene(choice: str, words: str) -> str | None:
    """Return an error message if a request for a scene names neither a place nor a person."""
    if choice == "scene" and not fold(words):
        return "Say where the scene should be, or with whom."
    return None


def request(director: Director, cue: Cue | None) -> Procedure[None]:
    """Grant her request for a new scene. The GM is asked only if someone is about to act."""
    wish = f"a scene at {cue.place}" if cue and cue.place else "a new scene"
    if director.scene.plan is None or (yield from _grants(director, wish)):
        yield from close(director, cue)


def _grants(director: Director, wish: str) -> Procedure[bool]:
    plan = director.scene.plan
    verdict = yield from choose(
        "scene.request",
        Role.GM,
        f"{director.hero}'s player asks for {wish}. Do you agree?",
        [Option("yes", "agree", key="y"), Option("no", "not now", key="n")],
        default="no" if plan and plan.deed is None else "yes",
        facts={"wish": wish, "brewing": f"{plan.actor} {intent(director, plan)}" if plan else ""},
    )
    if verdict == "no":
        yield from notice("The GM has heard the request, and says: not now.")
    return verdict == "yes"


def cue_for(director: Director, words: str) -> Cue:
    """Make the cue that some words ask for. Words that name nothing known make a new place."""
    adventure = director.adventure
    people = list(filter(adventure.in_play, adventure.named(words)))
    place = next(iter(named_in(words, adventure.place_names)), "")
    if not place and not people:
        place = adventure.add_place(bare(words).removeprefix("at "), "player")
    # A captive cannot come to her.
    people = [
        name
        for name in people
        if adventure.standings[name].status != "held" or place in ("", adventure.standings[name].at)
    ]
    return Cue(place=place, people=people)
