"""/ask, /spark and /oracle: consulting the oracle, whoever the GM is."""

import re
from collections.abc import Sequence
from random import Random

from solo.core import Event, SoloError
from solo.core.text import listed, sentence
from solo.table.base import BaseTable
from solo.table.commands.memory import LONGEST_FACT, fact
from solo.table.question_grammar import alternatives, is_open

LIKELIHOODS = {
    "almost certain": 90,
    "very likely": 90,
    "certain": 90,
    "likely": 75,
    "even": 50,
    "50/50": 50,
    "very unlikely": 10,
    "unlikely": 25,
    "remote": 10,
}
"""The percent chance of a yes."""

_LIKELIHOOD = "|".join(LIKELIHOODS) + r"|[1-9]\d?%"
_BEFORE = re.compile(rf"\(?({_LIKELIHOOD})\)?[:,]?\s+(.+)", re.IGNORECASE | re.DOTALL)
_AFTER = re.compile(
    rf"(.+?)(?:(?<=\?)\s*\(?|\s*[(,]\s*)({_LIKELIHOOD})\)?", re.IGNORECASE | re.DOTALL
)


def verdict(roll: int, chance: int) -> str:
    """The yes or no for a d100 roll.

    In each answer's range, the fifth nearest the threshold adds "but", and the farthest "and".
    """
    yes = roll <= chance
    depth, band = (chance - roll, chance) if yes else (roll - chance - 1, 100 - chance)
    shade = ", but" if depth < band // 5 else ", and" if depth >= band - band // 5 else ""
    return ("Yes" if yes else "No") + shade


def ask(table: BaseTable, words: str) -> None:
    likelihood, question = "", words
    if found := _BEFORE.fullmatch(words):
        likelihood, question = found.groups()
    elif found := _AFTER.fullmatch(words):
        question, likelihood = found.groups()
    if not question or question.lower() in LIKELIHOODS or len(question) > LONGEST_FACT:
        names = listed(["certain", "likely", "even", "unlikely", "remote"], "or")
        raise SoloError(f"Ask a short question: /ask likely Is the door barred? Use {names}.")
    luck = table.campaign.luck(f"ask/{table.campaign.asides()}")
    if not likelihood and (parts := alternatives(question)):
        _choose(table, _as_question(question), parts, luck)
    elif is_open(question):
        _spark(table, _as_question(question), luck)
    else:
        chance = LIKELIHOODS.get(likelihood.lower() or "even") or int(likelihood[:-1])
        _yes_or_no(table, _as_question(question), chance, luck)


def _as_question(words: str) -> str:
    return sentence(words.rstrip("?？. ") + "?")


def _choose(table: BaseTable, question: str, parts: Sequence[str], luck: Random) -> None:
    roll = luck.randint(1, len(parts))
    answer = "The first" if roll == 1 else sentence(parts[roll - 1]).rstrip(".")
    event = Event(
        kind="change",
        text=f"{question} {answer}. (d{len(parts)}: {roll})",
        source="oracle",
        notes=(fact(table, f"{question} {answer}."),),
        data={"question": question, "answer": answer, "roll": roll, "dice": f"d{len(parts)}"},
    )
    table.show(table.campaign.aside([event]))


def _yes_or_no(table: BaseTable, question: str, chance: int, luck: Random) -> None:
    roll = luck.randint(1, 100)
    answer = verdict(roll, chance)
    sparks = table.campaign.rules.tables["sparks"]
    if "," in answer:
        shade = "more so than you thought" if answer.endswith("and") else "only just"
        answer = f"{answer} {shade} (think: {_words(table, luck)})"
    twist = f" A twist: {sentence(luck.choice(sparks['twists']))}" if roll % 11 == 0 else ""
    text, told = f"{question} {answer}.{twist}", f"{answer}.{twist}".rstrip(".")
    event = Event(
        kind="change",
        text=f"{text} (d100: {roll}, yes on {chance} or under)",
        source="oracle",
        notes=(fact(table, text),),
        data={"question": question, "answer": told, "roll": roll},
    )
    table.show(table.campaign.aside([event]))


def spark(table: BaseTable, words: str) -> None:
    if len(words) > LONGEST_FACT:
        raise SoloError(f"Keep a question under {LONGEST_FACT:,} characters.")
    luck = table.campaign.luck(f"spark/{table.campaign.asides()}")
    _spark(table, words and _as_question(words), luck)


def _spark(table: BaseTable, question: str, luck: Random) -> None:
    drawn = _words(table, luck)
    hint = f"{question} The answer has" if question else "What comes next has"
    event = Event(
        kind="change",
        text=f"{question} Spark: {drawn}.".strip(),
        source="oracle",
        notes=(fact(table, f"{hint} to do with: {drawn}."),),
        data={"spark": drawn, **({"question": question} if question else {})},
    )
    table.show(table.campaign.aside([event]))


def answer_next(table: BaseTable, words: str) -> None:
    if table.sees_secrets:
        raise SoloError("You are the GM. /suggest gives the oracle's answer.")
    table.oracle_once()
    table.tell("The oracle will answer the GM's next question.")


def _words(table: BaseTable, luck: Random) -> str:
    sparks = table.campaign.rules.tables["sparks"]
    return f"{luck.choice(sparks['actions'])}, {luck.choice(sparks['themes'])}"
