"""The questions in which the GM's seat rewords parts of a ready-made adventure.

A seat writes what the players will hear, and is told what it must fit: who is who, what they
want and how things can end. Deeds, steps, effects and secrets are not its to change, so any
answer that passes leaves a scenario that plays. The oracle answers with the text as it stands.
"""

import re
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from random import Random
from typing import Any, Self, TypeVar

from pydantic import Field

from solo.core import Ask, Form, Option, Procedure, Role, SomeText, Tables, Text
from solo.core.text import fold, listed, mentions, sentence
from solo.games.adventure.grammar import uncapitalized
from solo.games.adventure.scenario.check import spoiled
from solo.games.adventure.scenario.effects import Effect, Verb
from solo.games.adventure.scenario.model import Person, Place, Scenario

F = TypeVar("F", bound=Form)

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")
_NOT_STORY = re.compile(
    r"[{}<>\[\]*#`$]|\b(as an ai|language model|json|npcs?|the players?|i'm sorry)\b", re.IGNORECASE
)
_DEATH = r"(dies|died|is dead|is killed|is slain|is executed|is murdered)\b"
_FIRST_PERSON = re.compile(r"\b(I|my|me)\b", re.IGNORECASE)
_SHORTEST_QUARREL = 24
"""Characters, besides the names."""
_CARRYING = ", carrying "


@dataclass(frozen=True, slots=True)
class Sparks:
    """Random cues and context for a prompt, so that no two tellings of a trouble are alike."""

    action: str
    theme: str
    gist: str = ""
    premise: str = ""
    past: str = ""

    @classmethod
    def draw(cls, tables: Tables, luck: Random, **given: str) -> Self:
        table = tables["sparks"]
        return cls(luck.choice(table["actions"]), luck.choice(table["themes"]), **given)


class Stakes(Form):
    """What the adventure is about."""

    quarrel: SomeText = Field(
        description='One whole sentence with "wants" in it: who wants what, and who does not'
    )
    urgency: Text = Field(description="One sentence: what will happen soon if nobody acts")
    title: SomeText = Field(description="A title of two to five words")
    pitch: SomeText = Field(description="One short sentence of local gossip about it")


class Portrait(Form):
    """One person, as they are met."""

    carries: Text = Field(description="One odd thing that they carry, in three to six words")
    voice: Text = Field(description="Two adjectives for how they talk")
    says: Text = Field(description='Their plea to a stranger: one short sentence with "I" in it')


class TwoPrices(Form):
    """What follows from each of two endings."""

    first: Text = Field(description="What ending 1 costs")
    second: Text = Field(description="What ending 2 costs")


class ThreePrices(TwoPrices):
    """What follows from each of three endings."""

    third: Text = Field(description="What ending 3 costs")


class Sight(Form):
    """One place, as it is found."""

    about: Text = Field(description="One sentence: what one sees, hears or smells on arriving")
    detail: Text = Field(description="One sentence: a small thing that a closer look finds")


def role(person: Person) -> str:
    """Return a person's description up to its first comma, which gives their role."""
    return person.about.partition(",")[0]


def outcome(text: str) -> str:
    """Return a Consequence's first sentence, which says how it ends. The rest is its cost."""
    return _SENTENCE_END.split(text, maxsplit=1)[0]


def write_stakes(
    scenario: Scenario[Any], sparks: Sparks, own: Stakes | None = None
) -> Procedure[None]:
    """Have the GM write the Stakes, the title and the pitch. `own` is the oracle's answer."""
    names = [person.name for person in scenario.people]

    def check(answer: Stakes) -> str | None:
        if not mentions(answer.quarrel, names):
            return f"The quarrel must name the people in it: {listed(names)}."
        if len(answer.quarrel) < _SHORTEST_QUARREL + sum(map(len, mentions(answer.quarrel, names))):
            return "The quarrel must be a whole sentence, which says what they want."
        return _killed(scenario, f"{answer.quarrel} {answer.urgency} {answer.pitch}", [])

    ask = _ask(
        "prep.stakes",
        "What is at stake, and what do the players hear of it?",
        scenario,
        own
        or Stakes(quarrel=scenario.stakes, urgency="", title=scenario.title, pitch=scenario.pitch),
        {"quarrel": 70, "urgency": 45, "title": 9, "pitch": 70},
        {"people": list(map(_outline, scenario.people)), **asdict(sparks)},
        check,
    )
    if own is None and not sparks.premise:
        # A trouble's own pitch still fits, and says less of how things will go than a model's.
        ask = replace(ask, options={"pitch": [Option(scenario.pitch, scenario.pitch)]})
    answer = yield from ask
    scenario.title = _line(answer.title).rstrip(".") or scenario.title
    told = map(_line, (answer.quarrel, answer.urgency))
    scenario.stakes = " ".join(sentence(text) for text in told if text)
    scenario.pitch = sentence(_line(answer.pitch))


def write_person(
    scenario: Scenario[Any], person: Person, sparks: Sparks, look: str = ""
) -> Procedure[None]:
    """Have the GM give someone a belonging, a voice and a plea. `look` replaces how they look."""

    def check(answer: Portrait) -> str | None:
        if mentions(answer.says, [person.name]) and not _FIRST_PERSON.search(answer.says):
            return f"Give {person.name}'s own words, not a sentence about {person.name}."
        return _killed(scenario, answer.says, [])

    answer = yield from _ask(
        "prep.person",
        f"{person.name} is {role(person)}, and wants to {person.wants}. What are they like?",
        scenario,
        Portrait(carries="", voice=person.voice, says=""),
        {"carries": 25, "voice": 25, "says": 50},
        {"person": _outline(person), **asdict(sparks)},
        check,
    )
    if look:
        person.about = f"{role(person)}, {look}"
    if carries := _phrase(answer.carries, person, scenario):
        person.about = f"{person.about.partition(_CARRYING)[0]}{_CARRYING}{carries}"
    if answer.voice != person.voice:
        person.voice = _phrase(answer.voice, person, scenario) or person.voice
    if plea := _line(answer.says):
        person.says.append(sentence(plea))


def write_consequences(
    scenario: Scenario[Any], sparks: Sparks, prices: list[str] | None = None
) -> Procedure[None]:
    """Have the GM say what the first three endings would cost. `prices` are the oracle's."""
    endings = scenario.consequences[:3]
    if len(endings) < 2:
        return
    form = ThreePrices if len(endings) == 3 else TwoPrices
    prices = prices or [each.text.removeprefix(outcome(each.text)) for each in endings]

    def check(answer: TwoPrices) -> str | None:
        given = list(answer.model_dump().values())
        filled = [fold(text) for text in given if text]
        if len(set(filled)) < len(filled):
            return "Each ending needs a sentence of its own."
        faults = (_killed(scenario, t, e.effects) for t, e in zip(given, endings, strict=True))
        return next(filter(None, faults), None)

    answer = yield from _ask(
        "prep.consequences",
        "What would each ending cost? "
        + " ".join(f"({n}) {outcome(each.text)}" for n, each in enumerate(endings, 1)),
        scenario,
        form(**dict(zip(form.model_fields, prices, strict=False))),
        dict.fromkeys(form.model_fields, 45),
        {"endings": [outcome(each.text) for each in endings], **asdict(sparks)},
        check,
    )
    for ending, price in zip(endings, answer.model_dump().values(), strict=True):
        settled = outcome(ending.text)
        if price := _line(price).removeprefix(settled).strip():
            ending.text = f"{sentence(settled)} {sentence(price)}"


def write_place(
    scenario: Scenario[Any], place: Place, sparks: Sparks, detail: str
) -> Procedure[None]:
    """Have the GM describe a place, and add something to find there. `detail` is the oracle's."""
    answer = yield from _ask(
        "prep.place",
        f"What is {place.name} like?",
        scenario,
        Sight(about=place.about, detail=detail),
        {"about": 45, "detail": 45},
        {"place": place.name, **asdict(sparks)},
        lambda answer: _killed(scenario, f"{answer.about} {answer.detail}", []),
    )
    place.about = sentence(_line(answer.about)) or place.about
    if (found := sentence(_line(answer.detail))) and found not in place.details:
        place.details.insert(0, found)


def _ask(
    id: str,
    question: str,
    scenario: Scenario[Any],
    own: F,
    longest: dict[str, int],
    facts: dict[str, Any],
    check: Callable[[F], str | None],
) -> Ask[F]:
    """Make a question whose answer must be short, plain story text, and free of spoilers."""

    def fault(answer: F) -> str | None:
        if answer == own:
            return None
        for name, words in longest.items():
            text = getattr(answer, name)
            if not text or text == getattr(own, name):
                continue
            if len(text.split()) > words or len(text) > 12 * words:
                return f"Keep {name} under {words} words."
            if not fold(text) or _NOT_STORY.search(text):
                return f"Write {name} as plain words of the story, with no marks or remarks."
            if spoiled(scenario, text):
                return f"Leave out of {name} anything that someone is hiding."
        return check(answer)

    known = {"setting": scenario.setting, "stakes": scenario.stakes}
    return Ask(
        id, Role.GM, type(own), question, lambda _: own, facts=known | facts, prep=True, check=fault
    )


def _outline(person: Person) -> dict[str, str]:
    return {
        "name": person.name,
        "pronoun": person.pronoun,
        "people": str(getattr(person, "people", "")),
        "role": role(person),
        "wants": person.wants,
        "voice": person.voice,
    }


def _killed(scenario: Scenario[Any], text: str, effects: list[str]) -> str | None:
    """Refuse a death that no effect brings about."""
    dead = [effect.who for effect in map(Effect.read, effects) if effect.verb is Verb.DIES]
    for person in scenario.people:
        if person.name not in dead and re.search(rf"{re.escape(person.name)} {_DEATH}", text):
            return f"{person.name} is alive."
    return None


def _line(text: str) -> str:
    """Reduce an answer to one line, without the quotation marks that models put round it."""
    text = " ".join(text.split())
    wrapped = re.fullmatch(r"""["“']([^"“”]+)["”']""", text)
    return wrapped[1].strip() if wrapped else text


def _phrase(text: str, person: Person, scenario: Scenario[Any]) -> str:
    """Make words that can stand inside a sentence: "She has a bent nail." gives "a bent nail"."""
    text = outcome(_line(text)).rstrip(".!")
    subject = rf"(?:{re.escape(person.name)}|she|he|they|it) \w+ (.+)"
    if match := re.fullmatch(subject, text, re.IGNORECASE):
        return match[1]
    if any(text.startswith(each.name) for each in scenario.people):
        return text
    return uncapitalized(text)
