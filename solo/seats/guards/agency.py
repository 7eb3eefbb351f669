"""The agency guard: only the player decides what a protagonist says, chooses, feels or does.

It is a shallow check of English grammar. It allows the player's own action retold, what the
protagonist perceives or suffers, and incidental gestures.
"""

import re
from collections.abc import Iterator, Sequence

from solo.core.text import listed
from solo.core.words import STOP_WORDS, stem
from solo.seats.guards import grammar
from solo.seats.guards.context import PassageContext
from solo.seats.guards.fault import Fault
from solo.seats.guards.grammar import SPEAKING, THEM, Deed, deeds, marked, verb_at
from solo.seats.guards.sentences import SPOKEN, narration, speech, split
from solo.seats.guards.words import bag, is_past, stems, terms, tokens, words

# Families of verbs. To declare one deed of a family is to allow the GM any word for it.
_CHOOSING = stems(
    """decide choose resolve vow swear promise pledge agree refuse accept intend plan opt consent
    forgive apologise apologize surrender sign serve obey join beg threaten marry"""
)
_KILLING = stems("kill slay murder behead strangle slit")
_LEAVING = stems("leave flee depart storm bolt escape")
_GRAVE = (
    _KILLING,
    _LEAVING,
    stems("give hand pay offer sell buy trade bribe toss"),
    stems("attack fight strike hit stab slash lunge charge swing shoot"),
    stems("attack fight strike hit punch kick slap shove hurl smash break burn destroy spit"),
    stems("steal pocket rob"),
    stems("kiss embrace"),
)
"""Families of verbs that the GM may use of a protagonist only if the player declared one."""
_GOING = stems("go walk stride enter cross follow climb run rush sneak row ride swim jump")
_OPENING = stems("open unlock unbar force pry push pull heave knock search")
_ONWARD = (
    _GOING,
    _OPENING,
    stems("take grab seize snatch pick lift hoist carry lead draw unsheathe throw tear cut"),
    stems("drink eat swallow drain sleep chant"),
)
"""Families of verbs allowed after any physical action, but not after only talking or looking."""
_SENSING = stems("see hear smell taste feel sense notice spot glimpse watch listen find")
_EXAMINING = stems("examine inspect study")
_HANDLING = stems("lift pick push pull search follow walk knock")
"""Verbs that are allowed when the player has declared that she examines something."""
_HANDS_OFF = _SENSING | _EXAMINING | SPEAKING | stems("look peer wait threaten")
_THINKING = stems(
    """want wish hope love hate fear trust distrust believe think wonder suspect doubt regret pity
    yearn admire despise resent dread worry enjoy rejoice panic weep sob laugh conclude"""
)
_FEELINGS = stems(
    """afraid fear scared frightened terrified terror dread panic angry anger furious fury rage sad
    sadness sorrow grief guilt guilty shame ashamed pity sympathy compassion joy happy happiness
    glad delighted relief relieved proud pride love hate hatred disgust anxious anxiety nervous
    unease uneasy worried curious curiosity eager excited determined hope despair regret remorse
    envy jealous satisfaction satisfied triumph confident grateful gratitude sorry tempted urge
    desire awe frustration intrigued compelled convinced affection longing horror horrified
    disappointed impatient"""
)
_WEAPONS = bag("sword blade axe knife dagger spear bow steel gun pistol weapon fist")

_HER = r"(?:your|@ 's)"
_FEELING = "♥"
_MOVED = re.compile(
    r"(?:^|^(?:\w+ ){1,3}of |^(?:a )?(?:cold|sudden) )♥ (?:\w+s (?:@|your)"  # Fear grips you.
    r"|\w+(?:s|ed) (?:\w+ )?(?:over|through|in|within|inside|at|the better of) (?:@|your))"
    r"|♥ (?:in|within|inside) @(?! 's)|(?:makes?|leaves?) @ ♥|fill\w* @ with (?:\w+ ){0,3}♥"
    rf"|^{_HER} (?:\w+ ){{2,3}}with ♥"  # Your stomach knots with fear.
    rf"|^{_HER} (?:heart|spirits?|resolve|patience|blood) (?:sink|swell|soar|ache|break|harden|melt"
    r"|goes out|waver|runs out|snap|boil)"
    r"|\b(?:can|could) not (?:help$|resist|stop yourself)|@ (?:have|has) no choice but"
    r"|\bma[dk]e up your mind|your mind is made up|part of @ w|(?:♥|persuades) @ to"
    r"|@ (?:know|reali[sz]e)s? (?:that )?@ (?:must|have to|should|want|♥)|@ f[ae]lls? in ♥"
)
_HER_VOICE = re.compile(
    rf"(?:^|[§,] |comes ){_HER} (?:own )?(?:voice|words|answer|reply)\b|@ (?:are|is) like ,? ?§"
)
_HER_HANDS = re.compile(
    rf"^{_HER} (?:{'|'.join(sorted(_WEAPONS))}|hand|boot|feet) "
    r"(?:closes|strikes|crashes|flashes|plunges|meets|carry|is out)\b"
)
_ANOTHER_CLAUSE = bag("; : . as who that which while where") | {SPOKEN}
_THIRD_PERSON = bag("he she they his her their its 's")


class Agency:
    """Checks one passage, a sentence at a time, for acting on the player's behalf."""

    def __init__(self, context: PassageContext) -> None:
        self._context = context
        self._names = [("you",), *context.protagonists]
        self._cast = grammar.spellings(context.others, context.view.protagonists)
        self._named_last = self._has_floor = self._has_acted = False
        lines = [*context.said, context.bounds.achieved]
        self._her_words = set(terms(" ".join([*lines, *context.facts])))
        # What a line takes for granted after a loss has not happened.
        clauses = [] if context.bounds.claimed else [c for line in lines for c in _declared(line)]
        self._declared = {root for clause in clauses for root in clause}
        for sentence in (sentence for fact in context.facts for sentence in split(fact)):
            self._declared |= {deed.root for deed in deeds(self._marked(sentence))}
        self._hands_on = context.bounds.may_act or any(c[0] not in _HANDS_OFF for c in clauses)
        line = " ".join(context.said)
        spoke = speech(line) or "?" in line or self._declared & SPEAKING
        self._silent = line.startswith("I ") and not spoke
        if context.opens_scene:
            self._declared.add("go")

    def check(self, sentence: str) -> Fault | None:
        """Refuse a sentence that takes a protagonist out of the player's hands."""
        told, line = narration(sentence), self._marked(sentence)
        if self._named_last and line[:1] in (("she",), ("he",)):
            line = (THEM, *line[1:])
        found = [] if told.endswith("?") else deeds(line)
        done = [each for deed in found for each in _with_joined(deed) if _is_asserted(each)]
        alone = THEM not in marked(told, self._cast) and not {"he", "she", "they"} & {*line}
        self._named_last = alone and line[:1] == (THEM,) and "you" not in tokens(told)

        # A letter that she reads may be given without quotation marks.
        if _is_first_person(told) and "read" not in self._declared:
            return self._fault("Do not write as “I”, and put what others say in quotation marks")
        if self._quotes_her(sentence, line, done, alone) or any(map(self._reports_speech, done)):
            return self._fault("Put no words in the mouth of {name}")
        if self._is_moved(line) or any(map(self._is_inward, done)):
            return self._fault("Do not say what {name} feels, thinks or decides")
        by_her_hand = not self._hands_on and _HER_HANDS.search(" ".join(line))
        if by_her_hand or any(map(self._is_undeclared, done)):
            return self._fault("Have {name} do nothing more than the player said")
        self._has_acted |= any(not each.is_state for each in done)
        return None

    def _marked(self, sentence: str) -> tuple[str, ...]:
        return marked(narration(sentence), self._names)

    def _fault(self, advice: str) -> Fault:
        name = listed(self._context.view.protagonists, "or") or "the hero"
        more = "" if self._context.bounds.may_act else " Tell only what others do and say."
        return Fault("agency", f"{advice.format(name=name)}.{more}")

    def _quotes_her(
        self, sentence: str, line: Sequence[str], done: list[Deed], alone: bool
    ) -> bool:
        """Whether a sentence gives the protagonist a speech that the player did not type."""
        if tuple(line[:2]) == (THEM, ":"):
            return True
        said = speech(sentence)
        if set(line) == {SPOKEN}:
            hers = self._has_floor and THEM not in marked(said, self._context.protagonists)
        else:
            tagged = any(_is_speech_tag(deed) for deed in done)
            tagged = tagged or (line[:1] == (THEM,) and _ends_in_her_tag(line))
            hers = bool(said and (tagged or _HER_VOICE.search(" ".join(line))))
            # In a success, a speech with no tag goes on from her deed.
            acted = bool(self._context.bounds.achieved and done) and done[-1].root not in _SENSING
            self._has_floor = hers or (acted and alone and ", and" not in sentence)
            self._has_floor |= bool(not said and _HER_VOICE.search(" ".join(line)))
            hers = hers or (self._has_floor and bool(said))
        typed = set(words(said)) <= set(words(" ".join(self._context.said)))
        retold = typed or (terms(said) and self._new_share(said) <= 1 / 3)
        # After a line with no speech in it, even her own words make a speech that she never gave.
        return hers and (self._silent or not retold)

    def _reports_speech(self, deed: Deed) -> bool:
        """Whether a verb reports speech that the player did not type: "you tell him that…"."""
        if deed.root not in SPEAKING or deed.is_state or "not" in deed.helpers or deed.aside:
            return False
        reported = {"that", THEM}.intersection(deed.clause[:3]) or self._silent
        return bool(reported) and self._new_share(" ".join(deed.clause)) > 1 / 2

    def _new_share(self, text: str) -> float:
        found = set(terms(text)) - set(terms(" ".join(self._context.others)))
        return len(found - self._her_words) / max(1, len(found))

    def _feels(self, some: Sequence[str]) -> bool:
        return bool(_FEELINGS.intersection(map(stem, some)) - self._her_words)

    def _is_moved(self, line: Sequence[str]) -> bool:
        """Whether a feeling or a compulsion acts on the protagonist: "fear grips you"."""
        return any(
            _MOVED.search(" ".join(_FEELING if self._feels([word]) else word for word in clause))
            for clause in grammar.clauses(line)
        )

    def _is_inward(self, deed: Deed) -> bool:
        """Whether she is said to feel, think or choose."""
        near = deed.clause[:6]
        if deed.is_state:
            return self._feels([deed.word, *(near[:2] if near[:1] == ("with",) else ())])
        if deed.root == "feel":
            return not _THIRD_PERSON.intersection(near) and self._feels(near)
        if deed.root in stems("become get grow"):
            return self._feels(near[:1])
        if deed.root == "think" and (near[:1] == (THEM,) or "might" in near):
            return False  # "You think you hear a bell" tells how things seem.
        if deed.root in _CHOOSING or (deed.root == "give" and near[:1] == ("in",)):
            return not self._declared & _CHOOSING and deed.root not in self._declared
        return deed.root in _THINKING - self._declared

    def _is_undeclared(self, deed: Deed) -> bool:
        """Whether a significant action is in neither the player's line nor the facts."""
        if deed.is_state or {"not", "never"}.intersection(deed.helpers):
            return False
        root = self._plain_verb(deed)
        if root in _HANDLING and self._declared & _EXAMINING:
            return False
        families = [each for each in (*_GRAVE, *_ONWARD) if root in each]
        if not families or any(each & self._declared for each in families):
            return False
        family = families[0]
        if (root == deed.root and _is_figure_of_speech(deed)) or (
            "will" in deed.helpers and family not in _GRAVE
        ):
            return False
        bounds = self._context.bounds
        if bounds.may_act:
            # A passage that tells her attempt still leaves the next big choice to her. A small
            # model tells the attempt in one sentence, and any deed after that is its own idea.
            fateful = family is _LEAVING or (family is _KILLING and not bounds.dying)
            fateful |= self._has_acted and not self._context.free and family is not _KILLING
            return fateful and bool(bounds.achieved or bounds.failed)
        went = family is _LEAVING and self._declared & _GOING
        return not went and (family in _GRAVE or not self._hands_on)

    def _plain_verb(self, deed: Deed) -> str:
        """Reduce a verb phrase to a plain verb's stem: "shoulder the door open" gives "open"."""
        way = deed.clause[:2]
        if "open" in deed.clause[1:4] and deed.root not in _SENSING:
            return deed.root if any(deed.root in each for each in _GRAVE) else "open"
        if deed.root in _GOING | {"turn"} and way[:1] in (("home",), ("away",)):
            return (
                stem("leave") if self._context.bounds.achieved and "from" not in way else deed.root
            )
        phrase = " ".join([deed.root, *way])
        return (
            "enter"
            if re.match(r"step (?:inside|through)|make \w+ way|set out", phrase)
            else deed.root
        )


def _declared(line: str) -> Iterator[list[str]]:
    """Yield the stems of each clause in which the player's line declares an action."""
    for sentence in split(line):
        for clause in (
            () if sentence.endswith("?") else grammar.clauses(tokens(narration(sentence)))
        ):
            roots = []
            for word in clause:
                if word in grammar.NEGATIONS or word in ("refuse", "if", "whether"):
                    break
                if word not in STOP_WORDS:
                    roots.append(stem(word))
                if word in ("ask", "tell", "say", "threaten", "warn"):
                    break
            if roots:
                yield roots


def _with_joined(deed: Deed) -> Iterator[Deed]:
    """Yield a verb and those that share its subject: "you see the door and try to kick it in"."""
    yield deed
    rest = deed.rest
    if deed.root in stems("try begin start proceed") and rest[:1] == ("to",):
        yield from filter(None, [verb_at(rest, 1)])
    if deed.root == "find" and rest[:1] == ("yourself",):
        yield from filter(None, [verb_at(rest, 1)])
    # In "you tell her to go and leave it" and "you see Ulf stoop and lift it", another does it.
    joins = [at for at, token in enumerate(rest) if token in ("and", "then", ",")]
    if deed.root in SPEAKING and "to" in deed.clause[:4]:
        return
    if not joins or (deed.root in _SENSING and (joins[0] > 2 or rest[0] not in STOP_WORDS)):
        return
    for at in joins:
        if _ANOTHER_CLAUSE.intersection(rest[:at]):
            return
        then = verb_at(rest, at + 1)
        if then and not then.helpers and _inflection(then) == _inflection(deed):
            yield then


def _inflection(deed: Deed) -> tuple[bool, bool, bool]:
    word = "" if deed.is_state else deed.word
    participle = word.endswith("ing") and stem(word) != word
    return is_past(word), participle, word.endswith("s") and not word.endswith("ss")


def _is_asserted(deed: Deed) -> bool:
    """Whether the action happens now, as against being possible or long past."""
    return not (grammar.MODALS - {"will"} | {"had"}).intersection(deed.helpers)


def _is_speech_tag(deed: Deed) -> bool:
    spoken = deed.root in SPEAKING | _CHOOSING | stems("offer breathe gasp think snap")
    return spoken and not deed.aside and not deed.is_state and len(deed.clause) < 7


def _ends_in_her_tag(line: Sequence[str]) -> bool:
    """Whether a sentence ends "…and say, “…”": with no "s", the verb can only go with "you"."""
    tag = re.search(rf"\band (\w+) ,? ?{SPOKEN}$", " ".join(line))
    return bool(tag and stem(tag[1]) in SPEAKING and tag[1][-1] != "s" and not is_past(tag[1]))


def _is_figure_of_speech(deed: Deed) -> bool:
    """Whether a strong verb tells something slight: "take a breath", "run your eye along it"."""
    near = deed.clause[:3]
    if _WEAPONS.intersection(near):
        return False
    if deed.root == "swing":
        return bool(deed.clause) and "at" not in deed.clause
    if deed.root in stems("break strike throw cut give"):
        return bool({"a", "an"}.intersection(deed.clause[: 4 if deed.root == "give" else 1]))
    if deed.root not in stems("take draw run cross follow pick lift tear pull push go leave"):
        return deed.follows and deed.root == "hit"
    if deed.root in stems("run go leave") and (not near or near[0] in grammar.PREPOSITIONS):
        return deed.follows or near[:1] == ("under",)
    if near[:1] in (("away",), ("home",), ("up",)):
        return False
    slight = {"a", "an", "gaze"}.intersection(near) and near[0] != "the"
    return bool(slight) or not {"the", "it", "him", "them", "his", "her"}.intersection(near[:1])


def _is_first_person(told: str) -> bool:
    # What follows a colon may be speech without its marks, and "Harald I." is a king.
    own = re.sub(r"[A-Z]\w+ I\b(?! \w)|: .*", "", told)
    return bool(re.search(r"\b(?:I|[Mm]y|myself)\b|^We\b", own))
