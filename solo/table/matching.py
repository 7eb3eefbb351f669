"""The oracle's word matching at the table: what a sentence at a prompt or an aside is about.

A model in the GM's seat reads for itself. Where the words do not settle it, the guess is
`unclear`, and the player is asked.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import log
from typing import Literal

from solo.core import Option
from solo.core.text import fold
from solo.table.question import Question

LONGEST_READ = 1000
"""Only this many characters of a line are matched."""


def _words(text: str) -> list[str]:
    return [word for part in re.split(r"[^\w'’-]+", text[:4000]) if (word := fold(part))]


def _stem(word: str) -> str:
    short = re.sub(r"(?<=\w{3})(ing|ed|ies|y)$|(?<=\w\w[^s])s$", "", word)
    return re.sub(r"(?<=\w{3})e$", "", short)


def _stems(text: str) -> set[str]:
    return set(map(_stem, _words(text)))


_YES = (
    "y|yes|yeah|yea|yep|yup|aye|ok|okay|sure|alright|all right|right|fine|good|great|perfect|"
    "absolutely|definitely|certainly|indeed|of course|why not|agreed|deal|ready|go|go on|go ahead|"
    "go for it|do it|do|carry on|move on|continue|proceed|onwards?|bring it on|works|will do|"
    "i agree|i accept|i am ready|im ready|i like (?:it|her|him|that)|no problem"
)
_BACK = (
    "never mind|nevermind|nvm|cancel|back|go back|back out|forget (?:about )?it|forget that|"
    "scratch that|oops|my mistake|i take (?:it|that) back|(?:ive|i have|i) changed my mind|"
    "on second thoughts?|i didnt mean (?:it|that|to)|thats not what i meant"
)
_NO = (
    "n|no|nope|nah|nay|never|not now|not yet|not really|not this time|no way|(?:id |i would )?"
    "(?:rather|better) not|(?:lets|i think|absolutely|definitely|certainly|of course) not|"
    "dont|i dont want to|i dont think so|i refuse|pass|(?:i was |im )?(?:only|just) \\w+ing"
)
_POLITE = (
    "please|thanks|thank you|then|lets|oh|well|um|hmm?|sorry|actually|wait|thats|that|sounds|"
    "looks|seems|shes|hes|its|very|to me|for me|by me|for now|now|i think|i guess|i suppose"
)
_PLAIN = re.compile(
    "(?:(?P<back>{})|(?P<yes>{})|(?P<no>{})|{}) ".format(
        *(
            "|".join(sorted(re.split(r"\|(?![^(]*\))", phrases), key=len, reverse=True))
            for phrases in (_BACK, _YES, _NO, _POLITE)
        )
    )
)
_FILLER = _stems(
    """i id ill im ive me my we us our you your a an the this that it its to of for in on with and
    or but so is am are be was will would shall should can could may might do does let lets like
    want wanna prefer rather choose pick take have try go make set give get one option some just
    only please thanks think guess maybe instead actually then now first here there as ok okay yes
    no change switch different new use well about way time dice what more bit"""
)
_POINTERS = _stems("him her his she he them they their at into towards after up down off out over")
"""Words that tell one deed from another, and say nothing about a menu."""
_NEGATORS = {"not", "dont", "wont", "never", "without", "doesnt", "didnt", "cant", "cannot"}
_SYNONYMS = {
    "stop": r"give (up|in)|accept (the )?(failure|defeat|loss|it)|let it (go|stand|fail)|enough",
    "carried": r"\b(use|pull out|take out|draw|reach for) (my|her)\b|\b(pack|pocket|belt|bag)\b",
    "found": r"\b(finds?|spots?|picks? up|snatch(es)? up|lying)\b",
    "spell": r"\b(cast|chant|incantation|charm|rune)s?\b",
    "ally": r"\b(someone|somebody|friend|stranger|arrives|turns up|shows up|rescue)\b",
    "geography": r"\b(terrain|ground|landscape)\b",
    "another": r"\b(someone|somebody|something) else\b",
}
"""Other ways to say a word that menus use."""
_WEAK_SYNONYMS = {"carried": r"\buses?\b"}
"""These count only where nothing else matches."""
_DECLINES = re.compile(r"(no|not|never|nobody|nothing|none|back|stop)\b", re.IGNORECASE)
_ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"]
_NUMBERS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_ASKS = re.compile(
    r"\W*((wait|sorry|so|and|but|ok|okay|um|hm+|hang on|hold on)\W+)*"
    r"((what|how|why|who|whom|where|when|which)(['’]?s| (is|are|was|were|do|does|did|can|should|"
    r"would|will|happens|many|much))\b|(explain|remind me)\b|"
    r"i (don['’]?t|do not) (know|understand|get it)|i(['’]m| am) (confused|stuck|lost|not sure))",
    re.IGNORECASE,
)
_REQUESTS = re.compile(r"\W*((can|could|may|shall) (i|we|you)|(how|what) about)\b", re.IGNORECASE)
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
"""What comes before the words that were asked for, by a word of the option's `words`."""

Assent = Literal["yes", "no", "back"]


@dataclass(frozen=True, slots=True)
class Guess:
    """What a sentence at a prompt means."""

    kind: Literal["option", "words", "aside", "back", "unclear"]
    options: Sequence[Option] = ()
    """The options chosen or, if it is unclear, the likely ones."""


def assent(line: str) -> Assent | None:
    """Whether a line is no more than a yes, a no or a "never mind", however politely put."""
    rest, kinds = "".join(f"{word} " for word in _words(line[:LONGEST_READ])), set()
    while found := _PLAIN.match(rest):
        kinds.add(found.lastgroup)
        rest = rest[found.end() :]
    if rest:
        return None
    if "back" in kinds:
        return "back"
    if ("yes" in kinds) == ("no" in kinds):
        return None
    return "yes" if "yes" in kinds else "no"


def guess_assent(question: Question, said: Assent) -> Guess:
    """The option that a plain yes or no picks."""
    menu = [option for option in question.options if option.listed]
    declining = [option for option in menu if _DECLINES.match(option.label) or option.key == "0"]
    others = [option for option in menu if option not in declining]
    usual = [option for option in others if option.value in (question.default or {}).values()]
    # "Does she die?" and "Spend Perk Cards?" name the option that a yes picks.
    asked = _stems(next(iter(re.findall(r"[^.?!]*\?", question.text)), question.text))
    named = [o for o in others if asked & {*_content(o.label)[:1]} or o.key == "y"]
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
    return Guess("unclear", declining or [option for option in menu if option not in usual])


def guess(question: Question, line: str, *, deeds: bool, sheet: str = "") -> Guess:
    """What a sentence at a prompt means. With `deeds`, her own words there are something she does.

    `sheet` is the text of her character sheet.
    """
    line = line[:LONGEST_READ]
    own = takes_words(question)
    asks = line.rstrip().endswith("?")
    if _ASKS.match(line) and (asks or not deeds):
        return Guess("aside")
    first, _, rest = re.sub(r"[,.;:!—]| - ", "\n", line, count=1).partition("\n")
    said = assent(first) if fold(rest) else None
    found = _by_words(question, rest if said else line, deeds, sheet)
    if asks and not (_REQUESTS.match(line) and found.kind == "option"):
        return Guess("words" if deeds and not _REQUESTS.match(line) else "aside")
    if found.kind == "option":
        return found
    if deeds:
        return Guess("words")
    if wants_name(question) and name_in(line):
        return Guess("words")
    if said and not own and not (said == "yes" and {"but", "if"} & {*_words(rest)}):
        meant = guess_assent(question, said)
        clash = [o for o in found.options if o not in meant.options]
        return Guess("unclear", [*meant.options, *clash]) if said == "yes" and clash else meant
    if _NEGATORS & {*_words(line)} and not own:
        declined = guess_assent(question, "no")
        wanted = {*_content(line)} - _stems(" ".join(_NEGATORS))
        plain = wanted and wanted <= _stems(question.text) | _stems("fight conflict mean that")
        return declined if plain else Guess("unclear", [*declined.options, *found.options])
    if own and not said and not wants_name(question):
        return Guess("words")
    return found


def guess_several(question: Question, line: str) -> Guess:
    """As `guess`, where any number of options may be chosen."""
    if _ASKS.match(line) or line.rstrip().endswith("?"):
        return Guess("aside")
    parts = [part for part in re.split(r"[,;+]|\band\b", line[:LONGEST_READ]) if _content(part)]
    found = [_by_words(question, part, False, "") for part in parts]
    options = list(dict.fromkeys(option for each in found for option in each.options))
    sure = found and all(each.kind == "option" for each in found)
    return Guess("option" if sure else "unclear", options)


def _content(text: str) -> list[str]:
    return [s for s in map(_stem, _words(text)) if s not in _FILLER and s not in _POINTERS]


def _by_words(question: Question, line: str, deeds: bool, sheet: str) -> Guess:
    """The option whose words a line uses, if the line says nothing that the option would lose."""
    menu = [option for option in question.options if option.listed]
    if option := _by_place(menu, line):
        return Guess("option", [option])
    said = {*_content(_NAMING.sub(" ", line))} | (_stems(line) & _POINTERS if deeds else set())
    cues: dict[str, set[str]] = {}
    if not takes_words(question):
        cues = _cued(_SYNONYMS, line)
        if things := said & _stems(sheet) - _stems(" ".join(o.label for o in menu)):
            cues.setdefault(_stem("carried"), things)
    labels = {o: _stems(f"{o.label} {o.value.rpartition(':')[2]}") for o in menu}
    hints = {o: _stems(o.hint) if o.words or not takes_words(question) else set() for o in menu}
    shared = set.intersection(*labels.values()) if len(menu) > 1 else set()

    def matched(option: Option) -> set[str]:
        by_cue = (words for cue, words in cues.items() if cue in labels[option])
        return (said & (labels[option] | hints[option]) - shared).union(*by_cue)

    if not any(map(matched, menu)) and not takes_words(question):
        cues = _cued(_WEAK_SYNONYMS, line)
    hits = {option: words for option in menu if (words := matched(option))}
    best = [o for o in hits if not any(hits[o] < words for words in hits.values())]
    if len(best) > 1 and all(hits[o] == hits[best[0]] for o in best):
        # Of "Magic" and "Fighting + Magic", the word "magic" means the one that it says in full.
        whole = [o for o in best if {*_content(o.label)} <= said]
        best = whole or [o for o in best if hits[o] & labels[o]] or best
    if len(best) != 1 or _NEGATORS & {*_words(line)} - {*_words(best[0].label)}:
        return Guess("unclear", best)
    [option] = best
    left = said - hits[option] - labels[option] - (set() if deeds else _stems(question.text))
    if "name" in option.words:
        fits = not left or (option.value != question.typed and left <= _stems(name_in(line)))
    else:
        fits = not left or bool(option.words and not takes_words(question))
    return Guess("option" if fits else "unclear", best)


def _cued(synonyms: Mapping[str, str], line: str) -> dict[str, set[str]]:
    found = {word: re.search(pattern, line, re.IGNORECASE) for word, pattern in synonyms.items()}
    return {_stem(word): _stems(match[0]) for word, match in found.items() if match}


def _by_place(menu: Sequence[Option], line: str) -> Option | None:
    """The option that "the second one" or "number 3, please" picks."""
    words = [w for w in _words(line) if w == "first" or (_stem(w) not in _FILLER and w != "number")]
    if len(words) != 1 or any(words[0] in _words(option.label) for option in menu):
        return None
    places = dict(zip(_ORDINALS, menu, strict=False)) | {"last": menu[-1]} if menu else {}
    keys = {option.key: option for option in menu if option.key.isdecimal()}
    return places.get(words[0]) or keys.get(str(number_in(words[0])))


def number_in(line: str) -> int | None:
    """The one whole number that a line holds, in figures or in a word."""
    figures = [int(found) for found in re.findall(r"(?<![\w.])-?\d{1,9}(?!\w|\.\d)", line)]
    numbers = figures or [_NUMBERS.index(word) for word in _words(line) if word in _NUMBERS]
    return numbers[0] if len(numbers) == 1 else None


def takes_words(question: Question) -> bool:
    """Whether the player's own words can be the answer."""
    return bool(question.typed) or [field.kind for field in question.fields] == ["text"]


def wants_name(question: Question) -> bool:
    """Whether her own words at this question would become somebody's name."""
    typed = (option.words for option in question.options if option.value == question.typed)
    return "name" in next(typed, "") or question.id.rpartition(".")[2] == "name"


def name_in(line: str) -> str:
    """The name that a line gives, or nothing if it is some other sentence."""
    if found := _NAMING.search(line):
        return re.sub(r"\s+(please|then|instead)$", "", found[1].strip())
    words = line.strip(" .!").split()
    plain = [word for word in words if fold(word) not in ("the", "of") and word[0].islower()]
    common = {*map(_stem, _words(line))} & (_FILLER | _POINTERS | _NEGATORS) - {"the", "of"}
    if len(words) <= 4 and "," not in line and not (common and plain):
        return line if len(plain) < 3 else ""
    capitals = [word.strip(",.!") for word in words if word[0].isupper() and _content(word)]
    if not capitals or (line.startswith(capitals[0]) and "," not in words[0]):
        return ""
    return " ".join(capitals) if " ".join(capitals) in line else ""


def words_for(option: Option | None, question: Question, line: str, *, story: bool) -> str:
    """The part of a sentence that goes with the option it picked, or with none as her own words.

    With `story` the words are told, and not kept by the rules.
    """
    typed = option is None or option.value == question.typed
    wanted = (option.words if option else question.text).casefold()
    if wants_name(question) if option is None else "name" in wanted:
        name = name_in(line)
        if option and not _NAMING.search(line):
            name = " ".join(w for w in name.split() if _stem(fold(w)) not in _stems(option.label))
            return name if _content(name) and (typed or name[0].isupper()) else ""
        return name
    for cue, pattern in _LEAD_IN.items():
        if cue in wanted and (found := re.search(rf"\b{pattern}\s+(.+)", line, re.I | re.S)):
            return found.groups()[-1] if found.start() == 0 or not typed else line
    if option is None or (typed and not option.listed):
        return line
    says_more = {*_content(line)} - _stems(f"{option.label} {option.value}")
    told = story and not _by_place(question.options, line)
    return line if option.words and says_more and (told or typed) else ""


_ABOUT = {
    "menu": r"\b(what|anything) (else )?(can|could|should|do|shall) (i|we|she) do\b|\bwhat now\b|"
    r"\b(options?|choices|moves|stuck|hint|ideas?|supposed to|what to do|don['’]?t know)\b",
    "sheet": r"\b(sheet|inventory|carrying|gear|stats)\b|\bam i (hurt|injured|wounded)|"
    r"\b(do|have) i (still )?(have|got)\b|\b(what['’]?s|what is|what are) my\b|\bwho am i\b",
    "now": r"\bwhere (am i|are we|is she)\b|\bwho(['’]?s| is| else is) (here|around|present)\b",
    "story": r"\b(recap|so far|going on|what happened|why am i here|the stakes)\b",
    "odds": r"\b(odds|chances?|likely|at stake|if i (win|lose|fail|succeed))\b",
}
_WISH = re.compile(
    r"\b(less|more|fewer|shorter|longer|darker|lighter|gentler|funnier|scarier|faster|slower|"
    r"tone (it )?down|keep (it|things)|too (much|many|\w+y|dark|long|short|graphic|violent|grim)|"
    r"(stop|don['’]?t|do not) (describ|us|mention|writ)\w+)\b",
    re.IGNORECASE,
)
_IDLE = _stems("how why who when where which work mean happen game rule again explain tell remind")


def subjects(aside: str) -> list[str]:
    """Which of menu, sheet, now, story and odds an aside asks about."""
    return [name for name, pattern in _ABOUT.items() if re.search(pattern, aside, re.IGNORECASE)]


def is_wish(aside: str) -> bool:
    """Whether an aside asks for the story to be told another way."""
    asks = _ASKS.match(aside) or ("?" in aside and not re.search(r"(?i)\b(you|we)\b", aside))
    about_play = re.search(r"(?i)\b(tell me|know|about|re-?rolls?|dice|rules?)\b", aside)
    return bool(_WISH.search(aside)) and not asks and not about_play


def is_vague(aside: str) -> bool:
    """Whether an aside names no subject, as "what does that mean?" does not."""
    return not {*_content(aside)} - _IDLE - _NEGATORS - _stems("understand confused")


def ranked(aside: str, texts: Iterable[tuple[str, str]]) -> list[int]:
    """The indexes of those titled texts that bear on an aside, best first."""
    asked = {*_content(aside)} - _IDLE
    pages = [(_stems(title), [*map(_stem, _words(text))]) for title, text in texts]
    scores = [0.0] * len(pages)
    for word in asked:
        holders = [n for n, (title, text) in enumerate(pages) if word in title or word in text]
        for n in holders:
            title, text = pages[n]
            weight = 4 * (word in title) / len(title or "-") ** 0.3 + log(1 + text.count(word))
            scores[n] += weight * log(1 + len(pages) / len(holders))
    enough = [
        n
        for n, (title, text) in enumerate(pages)
        if scores[n] and (asked & title or 2 * len(asked & {*text}) > len(asked))
    ]
    return sorted(enough, key=lambda n: -scores[n])
