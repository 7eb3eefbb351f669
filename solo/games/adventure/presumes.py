"""What a player's line takes for granted that the rules know better. English only.

A model plays along with such a line, so the question states the fact and the guards demand it.
"""

import re
from collections.abc import Iterable

from solo.games.adventure.director import Director

_SMALL = re.compile(
    r"(?:the|and|for|from|with|into|onto|out|off|down|over|away|back|his|her|hers|its|their|them"
    r"|him|she|they|you|your|that|this|has|have|had|was|were|are|not|who|what|where|make|get|ask"
    r"|tell|persuade|convince|through|across|past|before|own|all|one)$"
)
_PASTS = """
took/take taken/take stole/steal stolen/steal broke/break broken/break lit/light won/win
caught/catch bought/buy sold/sell slew/slay slain/slay drove/drive found/find hid/hide gave/give
froze/freeze frozen/freeze bound/bind woke/wake paid/pay lent/lend swore/swear threw/throw
tore/tear sank/sink sunk/sink fled/flee swam/swim dug/dig shot/shoot built/build brought/bring
"""
_BASES = dict(pair.split("/") for pair in _PASTS.split())

_OF_DEATH = re.compile(
    r"\b(?:dead|die[ds]?|dying|death|kill|murder|slain|slew|drowned|body|corpse|bones|grave|cairn"
    r"|pyre|bur(?:y|ie|ial)|funeral|mourn|griev|weep|ghost|spirit|aveng|widow|remember|memory"
    r"|pray|sorry|farewell|goodbye|miss\b)"
)
_AT_REST = (
    r"(?:about|of|over|beside|did|was|had|knew|know|loved?|search|examine|carry|drag|lift|cover"
    r"|lay|wrap|wash|happened to) {0}\b|\b{0}(?:'s (?!\w+ing\b|here|there|back)| (?:\w+ly |ever "
    r"|never |once )?(?:was|had|did|said|told|knew|gave|left|fell|lies|would|\w+[^e]ed)\b)"
)
_TAKEN_AS_DONE = re.compile(
    r"\b(?:now that|since (?:you|i|he|she|we|they)|thanks?\b[^.!?]* for|(?:you|i)(?: have|'ve) "
    r"(?:just )?(?:\w+(?:ed|en)|put|let|won|got|set|cut)|you(?: are|'re) [^.!?]*\bnow|no longer"
    r"|as (?:you |we )?(?:agreed|promised)|you (?:agreed|promised|swore)|at last|glad)\b"
)
_KNOWS_OF_FAILURE = re.compile(
    r"(?:\b(?:not|never|still|again|fail\w*|try|refus\w+|if|please|you win|next time|regret"
    r"|give up|another way|help me|sorry)|n't)\b"
)
_LICKS_WOUNDS = re.compile(
    r"^i (?:\w+ly )?(?:ask|look|listen|watch|search|examine|study|wait|rest|sit|think|curse|swear"
    r"|spit|sigh|shrug|glare|scowl|nurse|rub|limp|retreat|apologi[sz]e|(?:get|stand) up"
    r"|catch my breath|(?:step|back|draw) (?:back|off|away)|(?:pick|dust) myself)\b"
)
_INQUIRY = re.compile(
    r"""^(?:i ask (?:\S+ ){1,2}|["“]?(?:\w+, )?)(?:about|what|why|who|where|when|how)\b"""
    r"[^.!?]*\W*$"
)
_ASKS_AFTER = re.compile(r"\b(?:about|why)\b")
_ACCUSES = re.compile(
    r"\b(?:confess|admit|own up|accuse|deny it|liar|(?:are|'re|is) lying|you lied|was it you"
    r"|it was you|you(?: are|'re| were) the one|i know (?:that |what )?you|is it true)\b"
    r"|, \w+n't (?:you|he|she|it|they|there)\?|, \w+ (?:you|he|she|it|they) not\?"
)
_PUTS_IT = re.compile(
    r"""(?:^|["“.,] ?)(?:you|(?:did|are|were|is|was|have|has) \w+)\b|\b(?:whether|if|that)\b"""
)


def dead_taken_for_living(director: Director, line: str) -> str:
    """Someone dead whom her line speaks to or of as if they lived."""
    adventure, text = director.adventure, _plain(line)
    for name in () if _OF_DEATH.search(text) else adventure.named(line):
        at_rest = re.search(r"\b" + _AT_REST.format(re.escape(_plain(name))), text)
        if adventure.standings[name].status == "dead" and not at_rest:
            return name
    return ""


def goal_taken_as_won(director: Director, line: str, speaker: str = "") -> str:
    """A Goal lost in this scene that her line may take as reached. A doubt counts against it.

    A claim need share no word with its Goal ("Afloat at last, I row out"), so her first line after
    a loss is in doubt unless it is plainly harmless.
    """
    adventure, text = director.adventure, _plain(line)
    said, done = _roots(line, adventure.standings), _TAKEN_AS_DONE.search(text)
    asks = _INQUIRY.match(text)
    if not done and (_KNOWS_OF_FAILURE.search(text) or (asks and _ASKS_AFTER.search(text))):
        return ""
    for goal in reversed(director.failed_goals()):
        involved = {speaker, *adventure.named(line)}.intersection(adventure.named(goal))
        if said & _roots(goal, adventure.standings) or (done and involved):
            return goal
    if not text or asks or _LICKS_WOUNDS.match(text):
        return ""
    fresh = director.scene.failed[director.scene.absorbed :]
    return next((goal for who, goal, _ in reversed(fresh) if who == director.hero), "")


def guesses(director: Director, line: str, speaker: str) -> bool:
    """Whether her line puts a guess at a secret to someone.

    A wrong accusation counts as a right one does, or the answer's form would give the secret away.
    """
    adventure, text = director.adventure, _plain(line)
    keeps = adventure.person(speaker).secret and not adventure.standings[speaker].revealed
    if keeps and _ACCUSES.search(text):
        return True
    if _INQUIRY.match(text):
        return False
    said = _roots(line, adventure.standings)
    enough = 1 if keeps and _PUTS_IT.search(text) else 2
    return any(len(said & _roots(s, adventure.standings)) >= enough for s in adventure.secrets())


def _plain(text: str) -> str:
    return text.casefold().replace("’", "'")


def _roots(text: str, names: Iterable[str]) -> set[str]:
    """The words that carry meaning, without their endings, and without people's names."""
    people = _plain(" ".join(names)).split()
    found = (_BASES.get(word, word) for word in re.findall(r"\w{3,}", _plain(text)))
    return {
        re.sub(r"(.)\1$", r"\1", re.sub(r"(?<=\w\w)(?:e*s|e+d?|ing|en)$", "", word))
        for word in found
        if word not in people and not _SMALL.match(word)
    }
