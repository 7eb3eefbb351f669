"""The sudden ally: a new person, or one of the GM's people if the GM agrees."""

import re
from typing import Any

from solo.core import Ask, Option, Pick, Procedure, Role, notice
from solo.core.text import fold
from solo.games.trollbabe.character import LONGEST_NAME, Someone
from solo.games.trollbabe.play import Play, agrees
from solo.games.trollbabe.state import Side

_MID_SENTENCE_NAME = re.compile(r"(?<=[\w,] )(?!I\b)[A-Z][\w-]+(?: [A-Z][\w-]+)*")
_ALLIES: dict[str, tuple[str, dict[str, Any]]] = {
    "human": ("a human", {"people": "human"}),
    "troll": ("a troll", {"people": "troll"}),
    "other": ("a beast or spirit", {"people": "other", "pronoun": "it"}),
    "band": ("a band or pack", {"people": "other", "scale": 2}),
}


def sudden_ally(
    play: Play, side: Side, words: str, idea: dict[str, Any], refused: list[str]
) -> Procedure[str]:
    """Bring the ally into the scene, and return their name. Empty if the GM vetoes them."""
    adventure, opponent = play.adventure, play.terms(side).opponent
    others = [name for name in adventure.named(words) if name != opponent]
    known = [name for name in others if not adventure.standings[name].companion]
    if known and (
        yield from agrees(
            "ally.meant",
            f"Is {known[0]} the ally?",
            lambda _: True,
            role=Role.PLAYER,
            who=side.hero,
        )
    ):
        return known[0] if (yield from _may_help(play, side, known[0], refused)) else ""
    ally = Someone(about=idea["idea"], **{k: idea[k] for k in Someone.model_fields if k in idea})
    if words:
        taken = {fold(name) for name in play.in_use}
        names = [name for name in _MID_SENTENCE_NAME.findall(words) if fold(name) not in taken]
        spare = (names or [idea["name"]])[0][:LONGEST_NAME]
        ally = yield from newcomer(play, "ally.who", side.hero, spare, f"came to {side.hero}'s aid")
    play.bring(ally, f"see {side.hero} through this", "ally_says")
    return ally.name


def _may_help(play: Play, side: Side, name: str, refused: list[str]) -> Procedure[bool]:
    """Ask the GM whether a known person may be the ally, and if so bring them into the scene."""
    adventure, conflict = play.adventure, play.terms(side)
    willing = adventure.side(name) != conflict.lose.gains or conflict.lose.gains is None
    allowed = adventure.standings[name].status == "free" and (
        name in play.storyline.strangers
        or (
            yield from agrees(
                "ally.allow",
                f"May {name} be {side.hero}'s sudden ally, to {conflict.goal}?",
                lambda _: willing,
                facts={"person": play.director(side.hero).portrait(name), "goal": conflict.goal},
                topic="reroll",
            )
        )
    )
    if not allowed:
        refused.append(name)
        yield from notice(f"{name} cannot be the ally. Choose again; nothing is spent.")
    elif (scene := adventure.scene) and name not in scene.present:
        scene.present.append(name)
        adventure.standings[name].at, adventure.standings[name].met = scene.place, True
    return allowed


def newcomer(play: Play, id: str, hero: str, spare: str, deed: str) -> Procedure[Someone]:
    """Ask the player to describe a new person, who is called `spare` unless she names them."""
    taken = {fold(name) for name in play.in_use}
    guess = Pick(choice="human", text=spare)

    def check(pick: Pick) -> str | None:
        if pick.text and not (fold(pick.text) and len(pick.text) <= LONGEST_NAME):
            return f"A name needs a letter, and at most {LONGEST_NAME} characters."
        return f"{pick.text} is already in the story." if fold(pick.text) in taken else None

    pick = yield from Ask(
        id,
        Role.PLAYER,
        Pick,
        f"They join the story as {guess.text}, unless you add a name. What are they?",
        lambda _: guess,
        options={"choice": [Option(k, label, words="a name") for k, (label, _) in _ALLIES.items()]},
        default=guess,
        typed="human",
        check=check,
        who=hero,
    )
    label, traits = _ALLIES[pick.choice]
    name = " ".join((pick.text or guess.text).split())
    return Someone(name=name, about=f"{label} who {deed}", **traits)
