"""Guessing by word matching which option a sentence means.

This is the oracle's answer. A model in the GM's seat is asked as well, except about a single word
or a plain yes or no. If the guess is `unclear`, the player is asked what she meant.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from solo.campaign.past import MEANT
from solo.core import Option
from solo.core.text import fold
from solo.core.words import stem
from solo.table.question import Question
from solo.table.question_grammar import is_open
from solo.table.words import (
    ASKS,
    DEICTICS,
    FILLER,
    LONGEST_READ,
    NEGATORS,
    Assent,
    after_assent,
    content,
    stems,
    words_in,
)

_SYNONYMS = {
    "stop": r"give (up|in)|accept (the )?(failure|defeat|loss|it)|let it (go|stand|fail)|enough",
    "carried": r"\b(use|pull out|take out|draw|reach for) (my|her)\b|\b(pack|pocket|belt|bag)\b",
    "found": r"\b(finds?|spots?|picks? up|snatch(es)? up|lying)\b",
    "spell": r"\b(cast|chant|incantation|charm|rune)s?\b",
    "ally": r"\b(someone|somebody|friend|stranger|arrives|turns up|shows up|rescue)\b",
    "geography": r"\b(terrain|ground|landscape)\b",
    "conflict": r"\b(attack|fight|threaten)\w*",
    "talking": r"\b(ask|say|speak|chat)\w*",
    "draw": r"\broll\b",
    "another": r"\b(someone|somebody|something) else\b",
}
"""Other ways to say a word that menus use."""
_WEAK_SYNONYMS = {"carried": r"\buses?\b"}
"""These count only where nothing else matches."""
_DECLINES = re.compile(r"(no|not|never|nobody|nothing|none|back|stop|keep)\b", re.IGNORECASE)
_ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"]
_NUMBERS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_REQUESTS = re.compile(r"\W*((can|could|may|shall) (i|we|you)|(how|what) about)\b", re.IGNORECASE)
_DOING = re.compile(
    r"\s*[\"“*]|\W*((instead|actually|wait|then|first)\W+)*"
    r"((i|we|she)\b|\w+ (to|at|into|towards|around|away|for|with|about)\b)",
    re.IGNORECASE,
)
_RETRACTS = re.compile(
    r"\b((did|do) ?n['’o]?t (mean|want|intend)|(only|just) (meant|wanted)|was (only|just|not)|"
    r"wasn['’]?t)\b",
    re.IGNORECASE,
)
_ABOUT_THE_CHOICE = re.compile(
    r"\b(want|like|prefer|rather|mean|meant|think|guess|suppose|wish|was|were|goal|odds)\b", re.I
)
"""Words that show a line to be about the choice on offer, and not a deed."""
_FURTHER_CLAUSE = re.compile(r"(?<=[\s,;])(and|but|then|also|plus|while)\b.+", re.I | re.S)
_NAMING = re.compile(
    r"\b(?:called|named|(?:call|name) (?:her|him|them|it|me)|name(?:['’]s| is| to| will be))"
    r"\s+[\"“]?([^,.!?\"”]+)",
    re.IGNORECASE,
)
_LEAD_IN = {
    "goal": r"((my|her|the) (new )?goal is|((change|make|set) (my|her|the) goal))( to\b|:)?",
    "where": r"((let['’]?s|i(['’]ll| want to|['’]d like to)?|she|we) )?"
    r"(go(es)?|heads?|travels?|make|sets? off|take (me|her)|(is |am )?going) (to|for)\b",
}
"""Phrases to strip from the start of an answer, keyed by a word in the option's `words`."""


@dataclass(frozen=True, slots=True)
class Guess:
    """What a sentence at a prompt means."""

    kind: Literal["option", "words", "deed", "aside", "back", "no", "unclear"]
    """`words` is the player's own answer, `deed` an action in place of an answer, and `no` a
    refusal where no option declines."""
    options: Sequence[Option] = ()
    """The options chosen or, if it is unclear, the likely ones."""


def guess_assent(question: Question, said: Assent) -> Guess:
    """The option that a plain yes or no picks."""
    menu = [option for option in question.options if option.listed]
    declining = [option for option in menu if _DECLINES.match(option.label) or option.key == "0"]
    others = [option for option in menu if option not in declining]
    usual = [option for option in others if option.value in (question.default or {}).values()]
    # "Does she die?" and "Spend Perk Cards?" name the option that a yes picks.
    clause = next(iter(re.findall(r"[^.?!]*\?", question.text)), "")
    asked = set() if is_open(clause) else stems(clause)
    named = [o for o in others if asked & {*content(o.label)[:1]} or o.key == "y"]
    if "anyth" in asked and usual:
        # "Is there anything to settle?": it is a no that goes on.
        declining, named, usual = usual, [o for o in others if o not in usual], []
    if said == "yes":
        picked = [o for o in named if o in usual] or named or usual or others
        commits = question.typed and picked and picked[0].words == "how" and not named
        sure = len(picked) == 1 and not (commits and picked[0].value != question.typed)
        return Guess("option" if sure else "unclear", picked)
    if not declining and said == "no" and len(menu) == 2 and len(named) == 1:
        declining = [option for option in menu if option not in named]
    if len(declining) == 1:
        return Guess("option", declining)
    if said == "back" or not menu:
        return Guess("back")
    return Guess("unclear", declining) if declining else Guess("no")


def guess(question: Question, line: str, *, deeds: bool, sheet: str = "") -> Guess:
    """Guess what a sentence typed at a question means.

    `deeds` says that free words at this question are actions in the story. `sheet` is the text of
    the character sheet.
    """
    line = line[:LONGEST_READ]
    own = takes_words(question)
    asks = line.rstrip().endswith("?")
    if ASKS.match(line) and (asks or not deeds):
        return Guess("aside")
    said, rest = after_assent(line)
    found = _by_words(question, rest, deeds, sheet)
    if asks and not (_REQUESTS.match(line) and found.kind == "option"):
        return Guess("words" if deeds and not _REQUESTS.match(line) else "aside")
    if found.kind == "option":
        return found
    if deeds:
        return Guess("words")
    if _RETRACTS.search(line) and said != "yes" and (said or takes_a_deed(question)):
        return guess_assent(question, "back")
    if said != "yes" and takes_a_deed(question) and _is_a_deed(rest, question):
        return Guess("deed", found.options)
    if wants_name(question) and name_in(line):
        return Guess("words")
    answers_in_words = own and not wants_name(question)
    if said and not answers_in_words and not (said == "yes" and {"but", "if"} & {*words_in(rest)}):
        meant = guess_assent(question, said)
        clash = [o for o in found.options if o not in meant.options]
        return Guess("unclear", [*meant.options, *clash]) if said == "yes" and clash else meant
    if NEGATORS & {*words_in(line)} and not own:
        declined = guess_assent(question, "no")
        wanted = {*content(line)} - stems(" ".join(NEGATORS))
        plain = wanted and wanted <= stems(question.text) | stems("fight conflict mean that")
        return declined if plain else Guess("unclear", [*declined.options, *found.options])
    if answers_in_words and not said:
        return Guess("words")
    return found


def declining_option(question: Question) -> Option | None:
    """The option that cancels the question and returns to the open turn, if there is one."""
    if takes_words(question) or sum(bool(o.words) for o in question.options if o.listed) > 2:
        return None
    yes_or_no = [option.key for option in question.options] == ["y", "n"]
    leaving = (o for o in question.options if yes_or_no or "aside" in o.tags)
    return next((option for option in leaving if _DECLINES.match(option.label)), None)


def takes_a_deed(question: Question) -> bool:
    """Whether the player may type an action in place of answering."""
    return question.id == MEANT or declining_option(question) is not None


def _is_a_deed(line: str, question: Question) -> bool:
    """Whether a line is speech, or a deed that the question does not name."""
    shown = [question.text, *(f"{option.label} {option.hint}" for option in question.options)]
    own = {*content(line)} - stems(" ".join(shown))
    if NEGATORS & {*words_in(line)} or not own:
        return False
    return bool(_DOING.match(line)) and not _ABOUT_THE_CHOICE.search(line)


def further_words(question: Question, line: str, chosen: Sequence[Option]) -> str:
    """The end of a line that goes on past its answer, as in "do it, but also I shout"."""
    said, rest = after_assent(line)
    if said == "yes" and _is_a_deed(rest, question):
        return rest
    if not (clause := _FURTHER_CLAUSE.search(line)):
        return ""
    answer = " ".join(f"{option.label} {option.value} {option.hint}" for option in chosen)
    return clause[0] if {*content(clause[0])} - stems(f"{answer} {question.text} also") else ""


def guess_several(question: Question, line: str) -> Guess:
    """As `guess`, where any number of options may be chosen."""
    if ASKS.match(line) or line.rstrip().endswith("?"):
        return Guess("aside")
    parts = [part for part in re.split(r"[,;+]|\band\b", line[:LONGEST_READ]) if content(part)]
    found = [_by_words(question, part, False, "") for part in parts]
    options = list(dict.fromkeys(option for each in found for option in each.options))
    sure = found and all(each.kind == "option" for each in found)
    return Guess("option" if sure else "unclear", options)


def _by_words(question: Question, line: str, deeds: bool, sheet: str) -> Guess:
    """The option whose words a line uses. Unclear if the line says more than it can take."""
    menu = [option for option in question.options if option.listed]
    if option := _by_position(menu, line):
        return Guess("option", [option])
    said = {*content(_NAMING.sub(" ", line))} | (stems(line) & DEICTICS if deeds else set())
    cues: dict[str, set[str]] = {}
    if not takes_words(question):
        cues = _synonyms_in(_SYNONYMS, line)
        if things := said & stems(sheet) - stems(" ".join(o.label for o in menu)):
            cues.setdefault(stem("carried"), things)
    labels = {o: stems(f"{o.label} {o.value.rpartition(':')[2]}") for o in menu}
    hints = {o: stems(o.hint) if o.words or not takes_words(question) else set() for o in menu}
    shared = set.intersection(*labels.values()) if len(menu) > 1 else set()

    def matched(option: Option) -> set[str]:
        by_cue = (words for cue, words in cues.items() if cue in labels[option])
        return (said & (labels[option] | hints[option]) - shared).union(*by_cue)

    if not any(map(matched, menu)) and not takes_words(question):
        cues = _synonyms_in(_WEAK_SYNONYMS, line)
    hits = {option: words for option in menu if (words := matched(option))}
    best = [o for o in hits if not any(hits[o] < words for words in hits.values())]
    if len(best) > 1 and all(hits[o] == hits[best[0]] for o in best):
        # Of "Magic" and "Fighting + Magic", the word "magic" means the one that it says in full.
        whole = [o for o in best if {*content(o.label)} <= said | cues.keys()]
        best = whole or [o for o in best if hits[o] & labels[o]] or best
    if len(best) != 1 or NEGATORS & {*words_in(line)} - {*words_in(best[0].label)}:
        return Guess("unclear", best)
    [option] = best
    left = said - hits[option] - labels[option] - (set() if deeds else stems(question.text))
    if "name" in option.words:
        fits = not left or (option.value != question.typed and left <= stems(name_in(line)))
    else:
        only_hinted = hits[option] <= hints[option] - labels[option] and len(hits[option]) == 1
        fits = not left or bool(option.words and not takes_words(question) and not only_hinted)
    return Guess("option" if fits else "unclear", best)


def _synonyms_in(synonyms: Mapping[str, str], line: str) -> dict[str, set[str]]:
    found = {word: re.search(pattern, line, re.IGNORECASE) for word, pattern in synonyms.items()}
    return {stem(word): stems(match[0]) for word, match in found.items() if match}


def _by_position(menu: Sequence[Option], line: str) -> Option | None:
    """The option that "the second one" or "number 3, please" picks."""
    words = [w for w in words_in(line) if w == "first" or (stem(w) not in FILLER and w != "number")]
    if len(words) != 1 or any(words[0] in words_in(option.label) for option in menu):
        return None
    places = dict(zip(_ORDINALS, menu, strict=False)) | {"last": menu[-1]} if menu else {}
    keys = {option.key: option for option in menu if option.key.isdecimal()}
    return places.get(words[0]) or keys.get(str(number_in(words[0])))


def number_in(line: str) -> int | None:
    """The one whole number that a line holds, in figures or in a word."""
    figures = [int(found) for found in re.findall(r"(?<![\w.])-?\d{1,9}(?!\w|\.\d)", line)]
    numbers = figures or [_NUMBERS.index(word) for word in words_in(line) if word in _NUMBERS]
    return numbers[0] if len(numbers) == 1 else None


def takes_words(question: Question) -> bool:
    """Whether the player's own words can be the answer."""
    return bool(question.typed) or [field.kind for field in question.fields] == ["text"]


def wants_name(question: Question) -> bool:
    """Whether free words at this question would become somebody's name."""
    typed = (option.words for option in question.options if option.value == question.typed)
    return "name" in next(typed, "") or question.id.rpartition(".")[2] == "name"


def name_in(line: str) -> str:
    """The name that a line gives, or nothing if it is some other sentence."""
    if found := _NAMING.search(line):
        return re.sub(r"\s+(please|then|instead)$", "", found[1].strip())
    words = line.strip(" .!").split()
    plain = [word for word in words if fold(word) not in ("the", "of") and word[0].islower()]
    common = {*map(stem, words_in(line))} & (FILLER | DEICTICS | NEGATORS) - {"the", "of"}
    if len(words) <= 4 and "," not in line and not (common and plain):
        return line if len(plain) < 3 else ""
    capitals = [word.strip(",.!") for word in words if word[0].isupper() and content(word)]
    if not capitals or (line.startswith(capitals[0]) and "," not in words[0]):
        return ""
    return " ".join(capitals) if " ".join(capitals) in line else ""


def words_for(option: Option | None, question: Question, line: str, *, story: bool) -> str:
    """The part of a sentence to pass as an option's text, or with no option as the answer.

    `story` says that the text becomes a passage, and is not kept by the rules.
    """
    typed = option is None or option.value == question.typed
    wanted = (option.words if option else question.text).casefold()
    if wants_name(question) if option is None else "name" in wanted:
        name = name_in(line)
        if option and not _NAMING.search(line):
            name = " ".join(w for w in name.split() if stem(fold(w)) not in stems(option.label))
            return name if content(name) and (typed or name[0].isupper()) else ""
        return name
    for cue, pattern in _LEAD_IN.items():
        if cue in wanted and (found := re.search(rf"\b{pattern}\s+(.+)", line, re.I | re.S)):
            return found.groups()[-1] if found.start() == 0 or not typed else line
    if option is None or (typed and not option.listed):
        return line
    says_more = {*content(line)} - stems(f"{option.label} {option.value}")
    told = story and not _by_position(question.options, line)
    return line if option.words and says_more and (told or typed) else ""
