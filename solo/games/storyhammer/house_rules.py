"""House rules: the player words one, the Narrator agrees, and the engine applies its numbers."""

from pydantic import Field

from solo.core import Ask, Form, Note, Option, Procedure, Role, Words, change
from solo.core.text import fold, sentence
from solo.games.adventure.option_id import OptionId
from solo.games.storyhammer.character import Ability
from solo.games.storyhammer.state import HouseRule, StoryHammerState

MOST_RULES = 8
LONGEST_RULE = 200
_WIDEST = 5


class Terms(Form):
    """What a house rule does to the cards."""

    covers: str = Field(description="Which draws does it change?")
    target: int = Field(0, description="Add to the target (-1 is easier; 0 for no change)")
    cards: int = Field(0, description="Add to the cards drawn (0 for no change)")


def _fault(text: str) -> str | None:
    fits = fold(text) and len(text) <= LONGEST_RULE
    return None if fits else f"Put the rule in words, of at most {LONGEST_RULE} characters."


def draft(state: StoryHammerState, words: str) -> Procedure[HouseRule]:
    """Ask the player to word a rule, and to say what it does to a draw."""
    if _fault(words):
        answer = yield from Ask(
            "rules.word",
            Role.PLAYER,
            Words,
            f"What is the rule? Put it in at most {LONGEST_RULE} characters.",
            lambda _: Words(text="Fortune favours the bold."),
            check=lambda answer: _fault(answer.text),
            topic="consistency",
        )
        words = answer.text
    covers = [Option("all", "every draw"), *(Option(each.value, each.title()) for each in Ability)]
    covers += [
        Option(OptionId("who", each.name).value, f"{each.name}'s draws") for each in state.party
    ]
    story_only = Terms(covers="all")
    terms = yield from Ask(
        "rules.terms",
        Role.PLAYER,
        Terms,
        "What does it do to a draw? With no change, it binds only the Narrator's judgement.",
        lambda _: story_only,
        options={"covers": covers},
        check=lambda terms: (
            f"Keep each change from -{_WIDEST} to {_WIDEST}."
            if max(abs(terms.target), abs(terms.cards)) > _WIDEST
            else None
        ),
        topic="consistency",
    )
    return HouseRule(text=sentence(" ".join(words.split())), **terms.model_dump())


def toggle(state: StoryHammerState, rule: HouseRule) -> Procedure[None]:
    """Make a house rule, or lift it. Either way it is announced and logged."""
    if rule in state.house_rules:
        state.house_rules.remove(rule)
        text = f"The Narrator lifts a house rule: {rule}"
    else:
        state.house_rules.append(rule)
        text = f"The Narrator makes a house rule: {rule}"
    yield from change(text, Note(kind="fact", subject="Overrides", text=text))
