"""Asides: out-of-character talk with the GM, answered only from what the player may see."""

import re
from contextlib import suppress
from textwrap import shorten

from pydantic import JsonValue

from solo.core import Ask, Event, Panel, Role, SaveError, Topic, View, Words
from solo.core.text import fold, listed, mentions, sentence
from solo.imports.characters import UNNAMED
from solo.imports.lore import chosen
from solo.imports.prose import clipped
from solo.table import aside_subjects, commands
from solo.table.base import Aside, BaseTable
from solo.table.commands.settings import LONGEST_SETTING
from solo.table.question import Question
from solo.table.words import LONGEST_READ, content

ASIDE = "table.aside"
LONGEST_RULE = 600
"""The most characters of a rule to quote. A small model reads them in about eight seconds."""
NO_ANSWER = (
    "The oracle has no answer to that. It knows the rules (/rules), the people you have met "
    "(/cast), your sheet and your moves; /ask settles a yes or no about the world."
)

_OOC = r"(?:ooc|out of character)\b[\s:,-]*"
_MARKED = re.compile(
    r'"[^"]{0,2000}"|“[^”]{0,2000}”'
    rf"|\(\(\s*(?:{_OOC})?(?P<doubled>[^()]{{1,1000}})\)\)"
    rf"|[(\[]\s*{_OOC}(?P<labelled>[^()\[\]]{{1,1000}})[)\]]"
    r"|[(\[](?P<bracketed>[^()\[\]]{1,1000})[)\]]"
    rf"|(?:^(?://|gm\s*[:,])\s*|^[(\[]?{_OOC}[)\]]?[\s:]*|\booc\s*:\s*)(?P<rest>.+)",
    re.IGNORECASE | re.DOTALL,
)


def split(line: str) -> tuple[str, str]:
    """Split a line into its in-story part and the part marked as out of character.

    >>> split("I toss him the onions. (can trolls swim?)")
    ('I toss him the onions.', 'can trolls swim?')
    >>> split("(sighs) Fine.")
    ('(sighs) Fine.', '')
    """
    found = []

    def cut(match: re.Match[str]) -> str:
        words = match[match.lastgroup].strip() if match.lastgroup else ""
        if match.lastgroup == "bracketed":
            asks = "?" in words and (len(words.split()) > 1 or match[0] == line)
            words = (
                words
                if asks or (aside_subjects.is_wish(words) and "please" in words.lower())
                else ""
            )
        if not fold(words):
            return match[0]
        found.append(words)
        return "\0"

    rest = re.sub(r" ?\0 ?(?=[.,;!?])|( ?\0 ?)", lambda m: " " * bool(m[1]), _MARKED.sub(cut, line))
    return (rest.strip() if fold(rest) else "", " ".join(found)) if found else (line, "")


def take(table: BaseTable, words: str) -> None:
    """Answer a whole line as an aside. It is kept, so that /as can still put it in the story."""
    question = table.question
    if question and question.typed == "say":
        with suppress(SaveError):
            table.campaign.keep_aside_move({"choice": question.typed, "text": words})
    answer(table, Aside(words, question))


def answer(table: BaseTable, aside: Aside) -> None:
    """Have the GM answer an aside. A wish such as "less gore" is added to /tone instead."""
    words = aside.words[:LONGEST_READ]
    data: dict[str, JsonValue] = {"aside": aside.words, "answered": True}
    if aside.passage:
        data["removes"] = aside.passage
    if aside_subjects.is_wish(words):
        table.listener.event(Event(kind="notice", text="Noted.", role=Role.GM, data=data))
        tone = "; ".join(filter(None, [table.campaign.style.tone, words.rstrip(".!?")]))
        commands.run(table, "tone", tone[-LONGEST_SETTING:])
        return
    known = _known(table, words, aside.question)
    by_oracle = Words(text="\n\n".join(known) or _not_known(table, words))
    ask = Ask(
        ASIDE,
        Role.GM,
        Words,
        "Answer the player, outside the story.",
        lambda _: by_oracle,
        facts={"asked": words, "known": known or _general_help(table, aside.question)},
    )
    reply = table.consult_gm(ask)
    text = ask.accept(reply.answer).text
    table.after_aside = True
    table.listener.event(
        Event(
            kind="notice",
            text=text,
            role=Role.GM,
            source=reply.source,
            remark=reply.remark,
            data=data,
        )
    )


def _known(table: BaseTable, words: str, question: Question | None) -> list[str]:
    """The texts that may answer an aside. They hold no secrets, and can be shown as they are."""
    view = table.view()
    by_subject = {
        "menu": _menu(question),
        "sheet": "\n".join(map(_as_one_line, view.sheets)),
        "now": view.now,
        "story": f"{view.premise} {view.now}".strip(),
        "odds": "\n".join(map(_as_one_line, question.panels if question else ())),
    }
    found = [
        by_subject[subject] for subject in aside_subjects.asked_for(words) if by_subject[subject]
    ]
    named = _people(table, words) + _things(view, words)
    topics = table.campaign.rules.topics
    # "Why does Ragna gain ground?" names a person, but asks about a rule.
    if named and (key := aside_subjects.topic_named(words, topics)):
        named.append(_quoted(key, topics[key], words))
    found += named
    if not found:
        found = _lore(table, words) or _rule(table, words, question) or _remembered(table, words)
    return found


def _not_known(table: BaseTable, words: str) -> str:
    """The oracle's answer when `_known` finds nothing."""
    if not (name := aside_subjects.person_asked_about(words)):
        return NO_ANSWER
    met = listed([figure.name for figure in table.view().cast]) or "nobody"
    return f"You have not heard of {name}. So far you have met {met}."


def _general_help(table: BaseTable, question: Question | None) -> list[str]:
    """Notes for a model when `_known` finds nothing: the game's overview and the menu."""
    overview = next(iter(table.campaign.rules.topics.values()))
    return list(filter(None, [overview.lesson, _menu(question)]))


def _menu(question: Question | None) -> str:
    if question is None:
        return ""
    menu = [f"{option.key} ({option.label})" for option in question.options if option.listed]
    own = "Type anything that you do or say" if question.free_text else "Answer in your own words"
    if not menu:
        return f"{question.text} {own}, or press Enter for a suggestion."
    start = f"{own}, or pick" if question.typed else "Pick"
    more = " /moves lists the rest." if any(o.command for o in question.options) else ""
    return f"{start} {listed(menu, 'or')}.{more}"


def _as_one_line(panel: Panel) -> str:
    title, *entries = (line.strip() for line in panel.as_text().splitlines())
    return f"{title}: {'; '.join(entries)}" if entries else title


def _people(table: BaseTable, words: str) -> list[str]:
    found = []
    for figure in table.view().cast:
        parts = [part for part in figure.name.split() if part[0].isupper() and len(part) > 3]
        if mentions(words, [figure.name, *parts]):
            where = "dead" if figure.dead else "here" if figure.present else "elsewhere"
            state = ", ".join(dict.fromkeys(filter(None, [where, figure.standing])))
            found.append(sentence(f"{figure.name} ({state}): {figure.about}".rstrip(": ")))
    return found


def _things(view: View, words: str) -> list[str]:
    asked = {*content(words)}
    return [
        sentence(f"{thing.name}: {'at' if thing.holder in view.places else 'with'} {thing.holder}")
        for thing in view.things
        if thing.holder and asked & {*content(thing.name)[:3]}
    ]


def _lore(table: BaseTable, words: str) -> list[str]:
    """The matching entries of the imported cards and lorebooks."""
    user = next(iter(table.view().protagonists), UNNAMED)
    entries = chosen(table.campaign.imports.files(), [words], user).current[:2]
    return table.campaign.mask([clipped(entry, LONGEST_RULE) for entry in entries])


def _rule(table: BaseTable, words: str, question: Question | None) -> list[str]:
    """The rules topic that best matches an aside."""
    topics = table.campaign.rules.topics
    if not aside_subjects.is_vague(words):
        key = aside_subjects.best_topic(words, topics)
        return [_quoted(key, topics[key], words)] if key else []
    if question and question.options and not (question.topic or question.free_text):
        return [f"{question.text} {_menu(question)}"]
    key = question.topic if question and question.topic in topics else next(iter(topics))
    return [_quoted(key, topics[key], words)]


def _quoted(key: str, topic: Topic, words: str) -> str:
    """A topic's title and text or, if that is too long, the paragraphs that match some words."""
    paragraphs = topic.text.strip().split("\n\n")
    order = aside_subjects.ranked(words, (("", each) for each in paragraphs))
    is_named = aside_subjects.ranked(words, [(f"{key} {topic.title}", "")])
    if is_named or len(topic.text) <= LONGEST_RULE:
        order = []
    kept: list[int] = []
    for n in order or range(len(paragraphs)):
        if kept and sum(len(paragraphs[each]) for each in [*kept, n]) > LONGEST_RULE:
            break
        kept.append(n)
    more = f" (/rules {key} has the rest.)" if len(kept) < len(paragraphs) else ""
    return f"{topic.title}. {' '.join(paragraphs[n] for n in sorted(kept))}{more}"


def _remembered(table: BaseTable, words: str) -> list[str]:
    """The two sentences of the story or the memory that best match an aside."""
    memory = table.campaign.memory
    texts = [note.text for note in memory.notes(words, 6) if note.kind != "claim"]
    for passage in memory.passages(words, 4):
        if passage.role == Role.GM:
            texts += re.findall(r"[^.!?]+[.!?]+[\"”]?", passage.text)
    best = aside_subjects.ranked(words, (("", text) for text in texts))[:2]
    told = " ".join(shorten(texts[n], 300, placeholder="…") for n in best)
    return [f"From the story so far: {told}"] if told else []
