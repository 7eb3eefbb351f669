"""Interpreting a sentence typed at a question other than the open turn, such as a menu."""

from collections.abc import Sequence
from textwrap import shorten
from typing import Any

from solo.campaign.past import MEANT
from solo.core import Ask, Choice, Choices, MalformedAnswerError, Narration, Option, Role, Words
from solo.core.text import listed
from solo.table import asides, commands, matching
from solo.table.base import BaseTable, Unclear
from solo.table.lines import exact_option, picks_by_key, read_line
from solo.table.matching import Guess
from solo.table.question import Question
from solo.table.words import Assent, after_assent, assent

ANSWER = "table.answer"
_OTHER_MEANINGS = {
    "deed": "does something else instead",
    "aside": "asks about the game",
    "back": "cancels",
    "unclear": "unclear",
}
_LONGEST_HINT = 30
_MOST_LIKELY = 9


def take(table: BaseTable, question: Question, line: str) -> None:
    """Answer the open question with a line, answer the line as an aside, or ask what it meant."""
    before, table.unclear = table.unclear, None
    if before and before.position != question.position:
        before = None
    form = table.campaign.ask.form
    kinds = [field.kind for field in question.fields]
    if option := exact_option(question, line):
        if before and option in before.likely and option.words and not assent(before.line):
            _carry_out(table, question, before.line, Guess("option", [option]))
        else:
            table.answer(read_line(question, line))
    elif before and before.line == line and _may_be_own_answer(question, line):
        table.answer(read_line(question, line))
    elif before and before.line == line and matching.takes_a_deed(question):
        _carry_out(table, question, line, Guess("deed"))
    elif question.id == MEANT and assent(line) and _names_a_reading(question, line):
        _carry_out(table, question, line, matching.guess(question, line, deeds=False))
    elif kinds != ["yes_no"] and (said := assent(line)):
        _assent(table, question, line, said)
    elif picks_by_key(question, line):
        _answer(table, question, line, read_line(question, line))
    elif question.options or issubclass(form, Words):
        _carry_out(table, question, line, _read(table, question, line))
    elif line.endswith("?") and (
        not issubclass(form, Narration) or _read(table, question, line).kind == "aside"
    ):
        asides.take(table, line)
    elif kinds == ["yes_no"] and (said := assent(line)):
        table.answer({question.fields[0].name: said == "yes"})
    elif kinds == ["number"] and (number := matching.number_in(line)) is not None:
        _answer(table, question, line, {question.fields[0].name: number})
    else:
        table.answer(read_line(question, line))


def play_queued(table: BaseTable) -> bool:
    """Play `menu_line` or `queued_deed` if the open question takes it. True if one was played."""
    question = table.question
    if question is None or question.role != Role.PLAYER:
        return False
    line, table.menu_line = table.menu_line, ""
    if line and question.options and question.fields[0].kind == "one_of":
        guess = _read(table, question, line)
        if guess.kind == "option" and (values := _values(table, question, "yes", guess)):
            table.answer(values)
            return True
    if not table.queued_deed:
        return False
    line, table.queued_deed = table.queued_deed, ""
    if question.typed and table.campaign.ask.form.story_field:
        table.answer({"choice": question.typed, "text": line})
        return True
    table.tell(f"This comes first. Your line has not been played yet: {line}")
    return False


def _names_a_reading(question: Question, line: str) -> bool:
    """Whether a line that looks like a no, such as "just talking", names one of the options."""
    return bool(matching.guess(question, line, deeds=False).options)


def _may_be_own_answer(question: Question, line: str) -> bool:
    """Whether a line could be a free-text answer. A yes or no can be speech, but not a name."""
    return matching.takes_words(question) and (question.typed == "say" or not assent(line))


def _assent(table: BaseTable, question: Question, line: str, said: Assent) -> None:
    """Handle a line that is only a yes, a no or a "never mind"."""
    several = any(field.kind == "some_of" for field in question.fields)
    if said == "yes" and table.offered:
        table.press_enter()
    elif said == "yes" and _is_conversation(question):
        table.answer({"choice": question.typed, "text": line})
    elif question.options and not several:
        _carry_out(table, question, line, matching.guess_assent(question, said))
    elif said == "yes":
        table.press_enter()
    else:
        _carry_out(table, question, line, Guess("back"))


def _read(table: BaseTable, question: Question, line: str) -> Guess:
    """Have the GM's seat say which of the question's options a sentence means."""
    several = question.fields[0].kind == "some_of"
    deeds = table.campaign.ask.form.story_field is not None and matching.takes_words(question)
    if several:
        guess = matching.guess_several(question, line)
    else:
        sheet = " ".join(e.value or e.label for p in table.view().sheets for e in p.entries)
        guess = matching.guess(question, line, deeds=deeds, sheet=sheet)
    if len(line.split()) == 1 and line.isascii():
        return guess

    meanings: dict[str, Guess] = {}
    if matching.takes_words(question):
        typed = next((o.words for o in question.options if o.value == question.typed), "")
        own = "a name" if matching.wants_name(question) else typed or "their own answer"
        meanings["does something" if deeds else f"gives {own}"] = Guess("words")
    for option in question.options:
        # A line that can be played as it stands is better read than taken for a command.
        if option.listed and not (deeds and option.command and option.words):
            brief = "%" not in option.hint and 0 < len(option.hint) <= _LONGEST_HINT
            name = f"{option.label} ({option.hint})" if brief else option.label
            meanings[f"{name} [{option.key}]" if name in meanings else name] = Guess(
                "option", [option]
            )
    if matching.takes_a_deed(question):
        meanings[_OTHER_MEANINGS["deed"]] = Guess("deed")
    meanings[_OTHER_MEANINGS["aside"]] = Guess("aside")
    if not question.options and not deeds:
        meanings[_OTHER_MEANINGS["back"]] = Guess("back")
    meanings[_OTHER_MEANINGS["unclear"]] = Guess("unclear", guess.options)

    names = [
        name
        for name, each in meanings.items()
        if each.kind == guess.kind and {*each.options} <= {*guess.options}
    ] or [_OTHER_MEANINGS["unclear"]]
    ordered = dict.fromkeys([*names * (guess.kind != "unclear"), *meanings])
    by_oracle = Choices(choices=names) if several else Choice(choice=names[0])
    ask: Ask[Any] = Ask(
        ANSWER,
        Role.GM,
        type(by_oracle),
        "What does the player's reply mean?",
        lambda _: by_oracle,
        # A model that cannot tell takes the first option, so the oracle's guess goes there.
        options={"choices" if several else "choice": [Option(name, name) for name in ordered]},
        facts={"asked": question.text, "line": line},
    )
    reply = table.consult_gm(ask)
    if reply.source == "oracle":
        return guess
    answer = ask.accept(reply.answer)
    read = [meanings[name] for name in (answer.choices if several else [answer.choice])]
    if read and all(each.kind == "option" for each in read):
        return Guess("option", [option for each in read for option in each.options])
    return next((each for each in read if each.kind != "option"), Guess("unclear"))


def _is_conversation(question: Question) -> bool:
    """Whether free words here are speech in the story, so that a question is not an aside."""
    return any(each.value == question.typed and "speech" in each.tags for each in question.options)


def _carry_out(table: BaseTable, question: Question, line: str, guess: Guess) -> None:
    """Do what a line was taken to mean, or ask the player to clarify it."""
    if guess.kind == "aside" and _is_conversation(question):
        guess = Guess("words")
    if guess.kind == "aside":
        asides.take(table, line)
    elif guess.kind == "back":
        _back_out(table, question, line)
    elif guess.kind == "no":
        _decline(table, question, line)
    elif guess.kind == "deed" and (declining_option := matching.declining_option(question)):
        table.answer(_values(table, question, "no", Guess("option", [declining_option])))
        table.tell("That question is set aside for what you do instead.")
        table.queued_deed = after_assent(line)[1]
    elif guess.kind == "deed" and table.campaign.past.only_opened_a_question():
        commands.run(table, "undo", "")
        table.queued_deed = after_assent(line)[1]
    elif guess.kind not in ("unclear", "deed") and (
        values := _values(table, question, line, guess)
    ):
        _answer(table, question, line, values)
        opens_a_menu = any("menu" in each.tags for each in guess.options)
        table.menu_line = line if opens_a_menu and not assent(line) else ""
    else:
        _ask_again(table, question, line, guess.options)


def _answer(table: BaseTable, question: Question, line: str, values: dict[str, Any]) -> None:
    """Answer with what a line was taken to mean, and tell the player if part of it went unused."""
    given = [each for v in values.values() for each in (v if isinstance(v, list) else [v])]
    chosen = [option for option in question.options if option.value in given]
    is_story = table.campaign.ask.form.story_field is not None
    reads_text = is_story or not chosen or any(o.words or o.value == question.typed for o in chosen)
    further = matching.further_words(question, line, chosen)
    is_used = reads_text and any(further in str(each) for each in given)
    table.answer(values)
    # If a menu opens, the same line is read again there.
    if further and not is_used and not any("menu" in option.tags for option in chosen):
        rest = shorten(further, 200, placeholder="…")
        table.tell(f"Only your answer was taken. The rest of your line has not been played: {rest}")


def _values(table: BaseTable, question: Question, line: str, guess: Guess) -> dict[str, Any] | None:
    """The form values for a sentence, or None if words are required and it gives none."""
    values: dict[str, Any] = {}
    option = guess.options[0] if guess.options else None
    typed = next((each for each in question.options if each.value == question.typed), None)
    story = table.campaign.ask.form.story_field is not None
    for field in question.fields:
        if field.kind == "some_of":
            values[field.name] = [each.value for each in guess.options]
        elif field.kind == "one_of":
            values[field.name] = option.value if option else question.typed
        elif option:
            plain = assent(line) is not None
            values[field.name] = (
                "" if plain else matching.words_for(option, question, line, story=story)
            )
        else:
            listed_typed = typed if typed and not typed.listed else None
            words = matching.words_for(listed_typed, question, line, story=story)
            if not words:
                return None
            values[field.name] = words
    return values


def _back_out(table: BaseTable, question: Question, line: str) -> None:
    """Handle "never mind": undo the move that opened this question, or else take the default."""
    keeps = question.default is not None and not question.typed and len(question.fields) == 1
    if table.campaign.past.only_opened_a_question() and not (keeps and not question.options):
        commands.run(table, "undo", "")
    elif keeps and question.id != MEANT:
        table.answer(question.default)
    else:
        table.unclear = Unclear(question.position, line, ())
        raise MalformedAnswerError(
            "This question needs an answer. /suggest offers one, and /undo takes back your last "
            "decision."
        )


def _decline(table: BaseTable, question: Question, line: str) -> None:
    """Handle a no that matches no option: cancel the question if possible, or else refuse."""
    if table.campaign.past.only_opened_a_question():
        _back_out(table, question, line)
        return
    menu = [option for option in question.options if option.listed]
    table.unclear = Unclear(question.position, line, menu)
    own = ["type your own"] if matching.takes_words(question) else []
    choices = listed([*(f"{option.key} ({option.label})" for option in menu), *own], "or")
    raise MalformedAnswerError(
        f"This cannot be declined. Choose {choices}. /undo takes back your last decision."
    )


def _ask_again(table: BaseTable, question: Question, line: str, likely: Sequence[Option]) -> None:
    """Ask the player what a sentence meant, naming the likely options."""
    menu = [option for option in question.options if option.listed]
    likely = [option for option in menu if option in likely][:_MOST_LIKELY]
    table.unclear = Unclear(question.position, line, likely or menu)
    quoted = f"“{shorten(line[:200], 60, placeholder='…')}”"
    again = ""
    if _may_be_own_answer(question, line):
        what = "the name" if matching.wants_name(question) else "your own answer"
        again = f" If {quoted} is {what}, send it again."
    elif matching.takes_a_deed(question):
        again = f" If {quoted} is what you do instead, send it again."
    choices = listed([f"{option.key} ({option.label})" for option in likely or menu], "or")
    if likely:
        table.tell(f"Did you mean {choices}?{again}", likely=[option.key for option in likely])
    elif len(line.split()) > 2 and sum(bool(option.words) for option in menu) > 1 and not again:
        table.tell(f"Which is {quoted}: {choices}?", likely=[option.key for option in menu])
    elif menu:
        raise MalformedAnswerError(f"{quoted} is not one of the options. Choose {choices}.{again}")
    else:
        raise MalformedAnswerError(f"That does not seem to answer the question.{again}")
