"""Vim, Clot and Fatigue: what a miss costs, and how it mends."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from solo.core import Note, Procedure, change
from solo.core.text import listed
from solo.games.storyhammer.cards import Draw, Grade, draw
from solo.games.storyhammer.character import Ability, Protagonist, Trait, action_name
from solo.games.storyhammer.scenario import Override, Risk
from solo.games.storyhammer.state import StoryHammerState

RESISTANCE_TARGET = 10
WILL_TO_LIVE_TARGET = 7
STRAIN = 2
AWAKE = 2
"""The least Vim on which a protagonist stays conscious."""
_TAKEN = {Grade.SUCCESS: 10, Grade.NEAR: 75, Grade.SLIM: 90, Grade.FAILURE: 100}


@dataclass(frozen=True, slots=True)
class Trauma:
    """Harm as a percentage of Max Vim, and the action that resists it."""

    percent: int
    ability: Ability = Ability.LABOR
    trait: Trait = Trait.CORREL

    def of(self, who: Protagonist) -> int:
        return who.sheet.max_vim * self.percent // 100


TRAUMAS = {
    Risk.HURT: Trauma(30),
    Risk.BLAST: Trauma(30),
    Risk.GRAVE: Trauma(60),
    Risk.SHOCK: Trauma(30, Ability.THINK, Trait.NATURAL),
}
RISKS = {
    Risk.FAILURE: "only the failure",
    Risk.STRAIN: "exhaustion",
    Risk.HURT: "a wound",
    Risk.SHOCK: "terror or grief",
    Risk.BLAST: "a wound for everyone in the zone",
    Risk.GRAVE: "a grave wound",
}
_LEFT = {Risk.SHOCK: "badly shaken", Risk.GRAVE: "badly hurt"}


def exposed(state: StoryHammerState, who: Protagonist, risk: Risk) -> list[Protagonist]:
    """List the protagonists who are harmed if a draw misses."""
    return state.within(0, who) if risk is Risk.BLAST else [who]


def at_risk(state: StoryHammerState, who: Protagonist, risk: Risk) -> str:
    """Describe the harm at risk, for the panel before the draw."""
    if risk not in TRAUMAS:
        return f"{STRAIN} Fatigue" if risk is Risk.STRAIN else ""
    alone = risk is Risk.BLAST and len(exposed(state, who, risk)) == 1
    text = RISKS[Risk.HURT if alone else risk]
    text += f", costing up to {TRAUMAS[risk].of(who)} of {who.name}'s {who.vim} Vim"
    return text + ". It could kill" * could_kill(state, who, risk)


def could_kill(state: StoryHammerState, who: Protagonist, risk: Risk) -> bool:
    if risk not in TRAUMAS or Override.MERCY in state.overrides:
        return False
    return any(TRAUMAS[risk].of(each) >= each.vim for each in exposed(state, who, risk))


def tire(who: Protagonist, fatigue: int) -> Procedure[None]:
    """Move Vim to Fatigue, but never so much that it leaves someone unconscious."""
    if (fatigue := min(fatigue, who.vim - AWAKE)) > 0:
        who.fatigue += fatigue
        yield from change(f"{who.name} takes {fatigue} Fatigue, and has {who.vim} Vim.")


def suffer(state: StoryHammerState, who: Protagonist, risk: Risk) -> Procedure[str]:
    """Harm one protagonist, after their Resistance draw. Returns words for how it leaves them."""
    if risk is Risk.STRAIN:
        yield from tire(who, STRAIN)
        return "worn out"
    if risk not in TRAUMAS:
        return ""
    trauma = TRAUMAS[risk]
    resistance = _plain_draw(who, trauma.ability, trauma.trait, RESISTANCE_TARGET, "Resistance")
    felling = who.vim - trauma.of(who) < AWAKE
    grade = yield from draw(
        replace(resistance, graded=True),
        state.perks if felling else None,
        verdicts={grade: f"{share}% of the harm lands" for grade, share in _TAKEN.items()},
    )
    yield from wound(state, who, clot := trauma.of(who) * _TAKEN[grade] // 100)
    if not who.able:
        return "dead" if who.dead else "senseless"
    return _LEFT.get(risk, "hurt") if clot else "rattled but whole"


def aftermath(state: StoryHammerState, cause: str, fates: Mapping[str, str]) -> str:
    """Say in a sentence how something leaves each protagonist: "It leaves you hurt"."""
    alike: dict[str, list[str]] = {}
    for name, fate in fates.items():
        alike.setdefault(fate, []).append(state.called(name))
    parts = [f"{listed(names)} {fate}" for fate, names in alike.items() if fate]
    return f"{cause} leaves {', and '.join(parts)}." if parts else ""


def wound(state: StoryHammerState, who: Protagonist, clot: int) -> Procedure[None]:
    """Move Vim to Clot. More than is left kills; exactly that leaves a Will-to-Live draw."""
    if not clot:
        return
    left = who.vim
    if Override.MERCY in state.overrides:
        clot = min(clot, left - 1)
    who.clot += min(clot, left)
    state.story.injuries += 1
    yield from change(f"{who.name} takes {clot} Clot, and has {who.vim} Vim.")
    who.dead = clot > left
    if clot == left:
        terms = _plain_draw(who, Ability.WILL, Trait.FOCAL, WILL_TO_LIVE_TARGET, "Will-to-Live")
        who.dead = not (yield from draw(terms, state.perks)).achieved
        who.clot -= not who.dead
    if who.dead:
        state.story.fallen.append(who.name)
        text = f"{who.name} dies."
        yield from change(text, Note(kind="death", subject=who.name, text=text))
    elif not who.able:
        yield from change(f"{who.name} is unconscious until the scene ends.")


def _plain_draw(who: Protagonist, ability: Ability, trait: Trait, target: int, why: str) -> Draw:
    cards, target = who.sheet.score(ability), target - who.sheet.score(trait)
    name = f"{why}, {action_name(ability, trait)},"
    return Draw(cards, target, who=who.name, name=name, purpose=why)


def come_round(who: Protagonist) -> Procedure[None]:
    """Wake an unconscious protagonist between scenes, with just enough Vim to stand."""
    if not who.dead and not who.able:
        who.clot -= AWAKE - who.vim
        yield from change(f"{who.name} comes round, with {who.vim} Vim.")


def sleep(who: Protagonist) -> None:
    """Clear a protagonist's Fatigue and mend one Clot."""
    who.fatigue, who.clot = 0, max(0, who.clot - 1)
