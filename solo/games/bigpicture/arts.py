"""Art, music and clowning. They are one Degree harder unskilled, and success gives a bonus."""

import re
from random import Random

from solo.core import Event, Note, Option, Procedure, Role, change, choose
from solo.core.text import listed
from solo.games.bigpicture import upkeep
from solo.games.bigpicture.being import Skill
from solo.games.bigpicture.crafts import perform
from solo.games.bigpicture.degrees import Attempt, Bonus, Degree, Verdict, roll
from solo.games.bigpicture.referee import Referee, nouns, short

_WORKS = {
    "moving": ("A picture that moves people", Skill.REPRESENTATIONAL_ART, Degree.DIFFICULT),
    "likeness": ("A plain likeness", Skill.REPRESENTATIONAL_ART, Degree.SIMPLE),
    "abstract": ("An abstract work", Skill.ABSTRACT_ART, Degree.SIMPLE),
    "story": ("A story", Skill.WRITING, Degree.SIMPLE),
}
_LEAD_IN = re.compile(
    r"^(?:(?:an?|the) (?:\w+ )?(?:song|tune|picture|story|tale)\b ?)?(?:of |about )?", re.IGNORECASE
)
_ODD = Bonus(-2, "New View")
"""The penalty on the art of a being with New View, which others find hard to follow."""


def artistry(referee: Referee, skill: Skill, degree: Degree) -> Attempt:
    being = referee.being
    bonuses = [_ODD] * being.knows(Skill.NEW_VIEW)
    if skill is Skill.PLAY:
        bonuses.append(Bonus(1, being.instrument))
    return referee.attempt(being, skill.title(), being.degree(skill, degree), *bonuses)


def _subject(referee: Referee, words: str) -> Procedure[str]:
    """Find or ask what a work is about: "a sad song about the Spike" is about "the Spike"."""
    words = _LEAD_IN.sub("", words)

    def suggest(luck: Random) -> str:
        return str(luck.choice(referee.tables["moves"]["subjects"])).format(**nouns(referee.world))

    return (yield from referee.words("art.subject", "What is it about?", words, suggest, "arts"))


def art(referee: Referee, words: str) -> Procedure[None]:
    """Make a work of art, whose kind is declared before the roll."""
    being = referee.being
    attempts = {key: artistry(referee, skill, degree) for key, (_, skill, degree) in _WORKS.items()}
    kind = yield from choose(
        "art.kind",
        Role.PLAYER,
        "What kind of work?",
        [Option(key, label, str(attempts[key])) for key, (label, _, _) in _WORKS.items()],
        default=next((key for key, work in _WORKS.items() if being.knows(work[1])), "likeness"),
        who=being.name,
        topic="arts",
    )
    subject = yield from _subject(referee, words)
    if not (yield from perform(referee, attempts[kind], kind, subject)).verdict.succeeded:
        return
    told = f"{being.name} has made {_WORKS[kind][0].lower()}: {subject}."
    yield from change(told, Note(kind="thing", subject=being.name, text=told))
    if kind in ("moving", "story") or (kind == "abstract" and (yield from _viewers(referee))):
        yield from _hearten(referee, "a moving work")


def _viewers(referee: Referee) -> Procedure[bool]:
    """Roll Simple for each viewer of an abstract work, and tell whether anyone gets it."""
    others = [b.name for b in referee.state.party if b is not referee.being]
    names = [*referee.adventure.present, *others] or [f"A passing {referee.world.one}"]
    got = False
    for name in names:
        attempt = Attempt(name, "getting it", Degree.SIMPLE, dice=referee.state.dice)
        rolled = yield from roll(attempt, referees=name not in others)
        got |= rolled.verdict.succeeded
        yield rolled.event()
    return got


def _hearten(referee: Referee, why: str) -> Procedure[None]:
    for being in referee.state.party:
        being.heartened = why
    names = listed([being.name for being in referee.state.party])
    yield Event(kind="change", text=f"Spirits rise: +2 to the next roll for {names}.")


def music(referee: Referee, skill: Skill, words: str) -> Procedure[None]:
    """Sing, or Play an instrument."""
    being = referee.being
    subject = short(_LEAD_IN.sub("", words)) or "what is on your mind"
    attempt = artistry(referee, skill, Degree.SIMPLE)
    if (yield from perform(referee, attempt, skill.value, subject)).verdict.succeeded:
        yield from _hearten(referee, "a song" if skill is Skill.SING else being.instrument)


def instrument(referee: Referee, words: str) -> Procedure[None]:
    """Try to invent an instrument, which is Tasking and takes a day."""
    being, ideas = referee.being, referee.tables["moves"]["instruments"]
    name = yield from referee.words(
        "instrument.what", "What instrument?", words, lambda luck: luck.choice(ideas), "arts"
    )
    degree = being.degree(Skill.INVENT_INSTRUMENT, Degree.TASKING)
    attempt = referee.attempt(being, "Invent Instrument", degree)
    if (yield from perform(referee, attempt, "invent", name)).verdict.succeeded:
        being.instrument = name
        yield from change(f"{being.name} has an instrument: {name}.")
    yield from upkeep.pass_days(referee)


def heyoka(referee: Referee) -> Procedure[None]:
    """Clown to raise spirits. A high success, or any with empty stores, also gives a day's food."""
    attempt = referee.attempt(referee.being, "Heyoka", Degree.DIFFICULT)
    verdict = (yield from perform(referee, attempt, "heyoka", "")).verdict
    if verdict.succeeded:
        yield from _hearten(referee, "a good laugh")
    if verdict is Verdict.HIGH or (verdict.succeeded and not referee.community.food):
        upkeep.stock(referee, 1)
        yield from change(f"Somehow everyone is fed. {upkeep.stores(referee)}")
