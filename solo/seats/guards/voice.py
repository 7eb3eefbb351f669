"""The voice guards: they remove or refuse chatbot talk, menus, markup, clichés and echoes."""

import re

from solo.core.text import fold, printable
from solo.seats.guards.context import PassageContext
from solo.seats.guards.fault import Fault
from solo.seats.guards.sentences import SPOKEN, Sentence, narration, quotations
from solo.seats.guards.words import words


def _any_of(pattern: str) -> re.Pattern[str]:
    """Compile a regex with one alternative a line. A line indented further continues the last."""
    return re.compile(re.sub(r"\n +", "|", re.sub(r"\n {8}", "", pattern.strip())), re.I)


_MARKUP = re.compile(
    r"`+|^>+ ?|\s+[*_(\[“«]+$"
    r"|(?<![\w*])[*_]{1,3}(?=[^\s*_])|(?<=[^\s*_])[*_]{1,3}(?![\w*])"
)
_LABEL = re.compile(
    r"^\W{0,2}(?:the )?(?:gm|dm|game ?master|dungeon master|narrator|narration|assistant|ai|story"
    r"|storyteller|response|answer|reply|output|passage|description|scene(?: \d+)?|outcome|result)"
    r"(?: \(\w+\))?(?:\]:?|:)\s*",
    re.I,
)
_OTHER_TURN = re.compile(r"^\W{0,2}(?:player|user|human|you|system)(?: \(\w+\))?\]?:", re.I)
_SPEAKER = re.compile(
    r"^([^\s:]+?(?: [^\s:]+?){0,2}?)(?:['’]s (?:short )?(?:answer|reply|denial))?: +(.+)"
)
_HEADING = re.compile(
    r"#{1,6} .*|\*\*[^*.!?\"“]+\*\*:?|[-*_=─—\s]{3,}|(?:Scene|Chapter) \d+\b[^.]*"
)
_ITEM = re.compile(r"(?:\[\d\]|\(?\d{1,2}[.):]|\(?[A-Da-d]\)|[A-D]\.|[-*•+]|Option \w+[:.]) ")
_ASSENT = (
    r"(?:sure(?: thing)?|certainly|of course|absolutely|okay|ok|alright|all right|got it|understood"
    r"|great(?: choice| question| idea)?|no problem|very well|gladly|excellent(?: choice)?)"
)
_PREFACE = _any_of(
    rf"""
    ^(?:(?:ah|oh),? )?{_ASSENT}(?:,? \w+(?=[.!]+$)|, \w+(?=[,!] (?:here|let|i\b)))?(?:[.!]+$
        |[,!] (?=here|let|i\b))
    ^here(?:['’]s| is| are| goes)\b[^:.!]*\b(?:scene|passage|story|narration|description|response
        |continuation|version|attempt|happens|sentences|paragraph|opening|reply)\b[^:.!]*[:.!]
    ^(?:the following|below) is\b[^:.!]*[:.!]|^what an? \w+ (?:idea|choice|question)[.!]
    ^(?:let['’]s|let us|let me) (?:begin|continue|start|dive|set the|get started|describe|narrate
        |try|pick up)[^:.!]*[:.!]
    ^i(?:['’]d| would|['’]ll| will| can|['’]m| am) (?:be )?(?:happy|glad|love|now |describe
        |narrate|continue|rewrite|try again)[^:.!]*[:.!]
    ^(?:i apologi[sz]e|my apologies|sorry) (?:for|about)[^:.!]*[:.!]
    ^(?:the (?:story|scene) (?:continues|begins|opens)|continuing the story|welcome,? (?:back
        |adventurer))[:.!…]+
    """
)
_ASSISTANT = _any_of(
    r"""
    \bas an? (?:ai|artificial intelligence|(?:large )?language model|assistant)\b(?! to)
    \bi(?:['’]m| am) (?:just |only )?an? (?:ai|(?:large )?language model|text-based)
    \bi(?: can(?:['’]t|not| not)| won['’]t| will not|(?:['’]m| am) (?:unable
        |not able) to) (?:help with|assist|continue|comply|fulfil|provide|generate|create|write
        |engage|produce|participate|roleplay)
    \bi(?:['’]m| am) (?:sorry|afraid|not comfortable)|\bi apologi[sz]e|\bi must decline
    \b(?:content|usage|safety) (?:polic|guideline)|\b(?:this|that|your) (?:request
        |prompt) (?:violates|goes against|is inappropriate)
    ^sorry, (?:but|i|that)\b|\b(?:this|that|such) content\b|\bfictional (?:story|scenario|world)
    ^it(?:['’]s| is) important to (?:remember|note)|^it (?:seems|looks|sounds) like you(?: want
        |['’]re (?:asking|trying))
    ^please (?:tell|provide|describe|specify|clarify|type|enter|note)\b|^type your\b
    ^(?:thanks|thank you) for (?:playing|the|your)\b|^hope (?:this|that|you)\b
    ^happy (?:adventuring|gaming|playing)|^(?:thinking|thought|reasoning|analysis):
    """
)
_NO_ONES_LINE = re.compile(r"\bas an ai\b(?: language model|,)|\b(?:large )?language model\b", re.I)
_HANDOFF = _any_of(
    r"""
    \b(?:what|how|where|which \w+) (?:do|will|would|shall|should) you\b[^.!]*\?
    ^(?:\w+,? )?(?:what|how) (?:does|will|would|should) \w+ (?:do|say|respond|react|choose
        |proceed)\b[^.!]*\?
    ^(?:do|will|would) you\b[^.!]*(?:\?|:$)|^what(?:['’]s| happens)? (?:next|now)\b[^.!]*\?
    ^(?:want me to|ready to (?:continue|go on|begin))\b.*\?
    ^(?:choose|decide):|^your (?:options|choices) (?:are|include)\b|^\[[^\]]*\]$
    \bwhat(?:['’]s| is| will be) your (?:next )?(?:move|choice|action|decision|response|plan)
    \bthe (?:choice|decision) is yours|^(?:it['’]s |it is )?your (?:move|turn|call)\W*$
    ^(?:your |the |some |possible )?(?:options|choices)(?: are)?:|\bhere are (?:your|some
        |a few) (?:options|choices)
    ^you (?:can|could|may|might)(?: either\b|(?: now| choose to)?:)|^you (?:could
        |can choose to) [^.]*, or\b
    ^you have (?:\w+ |a few )(?:options|choices)|^(?:please )?(?:choose|select|pick) (?:one
        |an option|your|from|wisely)
    \blet me know\b|\bfeel free to\b|\bi hope (?:this|that|you)\b|\bwould you like (?:me|to)\b
        |^shall (?:i|we)\b
    ^\W*(?:note|ooc|(?:author|narrator)['’]s note
        |word count|hint|tip)\b ?[:)]|^\W*(?:to be continued|the end
        |end of (?:scene|passage))\W*$
    """
)
_STOCK = _any_of(
    r"""
    \b(?:shivers?|chills?) (?:\w+ ){0,2}(?:down|up) (?:\w+['’]?s? )spines?
    \ba testament to\b|\b(?:rich )?tapestry of (?:life|fate|sounds?|colou?rs|emotions?)
        |\ba symphony of\b
    \bbarely (?:above|more than) a whisper|\blittle (?:do|does|did) \w+ know|\bonly time will tell
    \bbreath \w+ (?:did not|didn['’]t|do not|don['’]t|doesn['’]t) (?:know|reali[sz]e)
    \b(?:air|atmosphere) (?:is|was|hangs|hung|grows|grew) (?:thick|heavy) with (?:tension
        |anticipation|unspoken|dread|mystery)
    \btension (?:\w+ ){0,3}(?:is|was) palpable|\bpalpable (?:tension|sense)|\bcut the tension with
    \b(?:adventure|journey|story|quest) (?:has|is) (?:only )?(?:just (?:begun|beginning)
        |far from over)
    \beyes (?:sparkl|twinkl|glint|gleam)\w+ with mischief|\btime (?:seems to
        |seemed to) (?:stand still|slow)
    \bwhat (?:feels|felt|seems|seemed) like an eternity|\bwhatever (?:challenges? )?(?:lies?|lay
        |may lie) ahead
    \bsilence is deafening|\bnothing will ever be the same|\bone thing is (?:certain|clear)\b
    """
)
_EYES = re.compile(r"(\w+)['’]s eyes (?:narrow|flash|widen|flicker|blaze|glint|dart|gleam)\w*")
_EYES_AND = re.compile(rf"^{_EYES.pattern}[\w ]*?,? (?:and|as) s?he ")
_EYES_ONLY = re.compile(rf"{_EYES.pattern}(?:,? \w+){{0,6}}\.")
_INSTRUCTION = _any_of(
    r"""
    \b(?:second|third)[- ]person(?:,| and| present| narrat| point| perspective)|\bpresent tense\b
    \b(?:in|write|use|at most|under) (?:\w+ (?:or|to) )?(?:\d+|one|two|three|four
        |five) (?:short )?(?:sentences|paragraphs?)\b
    ^(?:describe|narrate|continue the story|stay in character)\b|\bthe user\b|\bsystem prompt\b
    ^(?:then |you )?show (?:how \w+ gives in|what has changed)\b
    ^(?:do not|don['’]t|never) (?:speak|act|decide|write|mention|reveal|narrate|describe)\b
    ^(?:this has happened|instructions?|task|question|facts?|context|setting|premise|goal|stakes):
    """
)
_PLAIN = "Write only the story itself, in plain sentences, with no remarks, lists or questions."
_RUN = 6
"""This many words in a row from the instructions count as an echo."""


def tidy(sentence: Sentence, context: PassageContext) -> str:
    """The sentence without markup, labels or a chatbot's preface. Empty if nothing else is left."""
    text = printable(sentence.text)
    if sentence.starts_line and sentence.ends_line and _HEADING.fullmatch(text):
        return ""
    text = _LABEL.sub("", _MARKUP.sub("", text).strip())
    if sentence.starts_line and _only_hails_her(text, context):
        return ""
    if context.english:
        text = _without_preface(text, context)
    if any(_EYES.match(passage) for passage in context.told[-4:]):
        text = _EYES_AND.sub(r"\1 ", text)
    spoken = _SPEAKER.match(text)
    if (
        context.english
        and spoken
        and fold(spoken[1]) in map(fold, [*context.others, *context.dead])
    ):
        words_said = spoken[2] if quotations(spoken[2]) else f'"{spoken[2]}"'
        text = f"{spoken[1]} says, {words_said}"
    return text if any(letter.isalnum() for letter in text) else ""


def _only_hails_her(text: str, context: PassageContext) -> bool:
    """Whether a short sentence of narration only addresses a protagonist: "Right away, Retta!"."""
    names = "|".join(re.escape(part) for name in context.view.protagonists for part in name.split())
    call = re.fullmatch(rf"(?:((?:[\w'’]+ ){{0,2}}[\w'’]+), )?(?:{names})[.!]", text)
    told = words(call[1] or "") if call else []
    return bool(call) and not {"the", "is", "are", *words(" ".join(context.others))} & {*told}


def _without_preface(text: str, context: PassageContext) -> str:
    """Strip a chatbot's preface, even one with a name in it: "Certainly, Retta"."""
    names = {part for name in context.view.protagonists for part in (name, *name.split())}
    name = "|".join(map(re.escape, sorted(names, key=len, reverse=True))) or "adventurer"
    if assent := re.match(rf"(?i:{_ASSENT}),? (?:{name}) ?[,:—–] ?(?=\w)", text):
        text = text[assent.end()].upper() + text[assent.end() + 1 :]
    while preface := _PREFACE.match(
        bare := re.sub(rf"^(?:{name}), |, (?:{name})(?=[,.!:])", "", text)
    ):
        text = bare[preface.end() :].strip()
    return text


def check(text: str, starts_line: bool, context: PassageContext) -> Fault | None:
    """Refuse a menu, a refusal, a question to the player, or a turn written for her."""
    if _OTHER_TURN.match(text):
        return Fault("agency", "Write the GM's part alone, and nothing for the player.")
    if (starts_line and _ITEM.match(text)) or re.search(r"(?:^|\s)1[.)] .* 2[.)]|: 1[.)]", text):
        return Fault("chatbot", _PLAIN)
    # JSON, a stage direction on a line of its own, or a copy of the prompt's brackets.
    if re.match(r'\{\s*"|\[\s*[{"]|\[[A-Z]', text) or (starts_line and text[0] == "("):
        return Fault("chatbot", _PLAIN)
    if re.search(r"(?i)\[(?:insert [^]]*|(?:[\w']+ )?name|player)\]", text):  # A blank to fill.
        return Fault("chatbot", _PLAIN)
    if not context.english:
        return None
    told = narration(text)
    # A speech without quotation marks may follow a colon.
    own = told if told.endswith(":") else re.sub(r"(?<=\w{3}): .*", ":", told)
    if (
        _ASSISTANT.search(own)
        or _HANDOFF.search(own)
        or (told == SPOKEN and _NO_ONES_LINE.search(text))
    ):
        return Fault("chatbot", _PLAIN)
    return None


def stock(text: str, context: PassageContext) -> Fault | None:
    """Refuse a cliché, or a description of eyes that recent passages have already used.

    A sentence with speech in it is kept, since the rest may depend on it. So is any sentence under
    free latitude.
    """
    if context.free or quotations(text):
        return None
    again = _EYES_ONLY.fullmatch(text) and any(map(_EYES.match, context.told[-4:]))
    if context.english and (again or _STOCK.search(text)):
        return Fault("stock", "Use plain, particular words, and no stock phrases.")
    return None


class Echoes:
    """Finds the prompt's instructions in a reply. The facts in a prompt are there to be told."""

    def __init__(self, instructions: str, context: PassageContext) -> None:
        self._english = context.english
        self._runs = _runs(instructions)
        bounds = context.bounds
        openings = [f"you {bounds.achieved}", f"{bounds.speaker} says {bounds.dead} is dead and"]
        for goal in bounds.failed:
            openings += [f"you did not {goal}", f"you try to {goal} but"]
        for text in [*context.public, *context.said, *context.told, *openings]:
            self._runs -= _runs(text)

    def check(self, text: str) -> Fault | None:
        """Refuse a sentence that is mostly instruction."""
        runs = _runs(text)
        copied = len(runs & self._runs) > len(runs) / 2
        if copied or (self._english and _INSTRUCTION.search(narration(text))):
            return Fault("echo", "Do not repeat the instructions. Tell what happens.")
        return None


def _runs(text: str) -> set[tuple[str, ...]]:
    all_words = words(text)
    return {tuple(all_words[at : at + _RUN]) for at in range(len(all_words) - _RUN + 1)}
