"""The oracle's guesses at what a line wrongly takes for granted, and at whether it accuses."""

import re
from collections.abc import Iterable

from solo.games.adventure.director import Director
from solo.games.adventure.keywords import keywords

_ANY_GOAL = "make get ask tell persuade convince away back across past"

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
    """Return a dead person whom her line treats as alive, if any."""
    adventure, text = director.adventure, _plain(line)
    for name in () if _OF_DEATH.search(text) else adventure.named(line):
        at_rest = re.search(r"\b" + _AT_REST.format(re.escape(_plain(name))), text)
        if adventure.standings[name].status == "dead" and not at_rest:
            return name
    return ""


def goal_taken_as_won(director: Director, line: str, speaker: str = "") -> str:
    """Return a Goal lost in this scene that her line treats as won, if any."""
    adventure, text = director.adventure, _plain(line)
    said, done = _roots(line, adventure.standings), _TAKEN_AS_DONE.search(text)
    asks = _INQUIRY.match(text)
    if not done and (_KNOWS_OF_FAILURE.search(text) or (asks and _ASKS_AFTER.search(text))):
        return ""
    for goal in reversed(director.failed_goals()):
        involved = {speaker, *adventure.named(line)}.intersection(adventure.named(goal))
        if (said & _roots(goal, adventure.standings) and not asks) or (done and involved):
            return goal
    return next(reversed(director.failed_goals()), "") if done else ""


def guesses(director: Director, line: str, speaker: str) -> bool:
    """Tell whether her line accuses someone, or guesses at a secret.

    A wrong accusation counts as a right one does, or the answer's form would give the secret away.
    """
    adventure, text = director.adventure, _plain(line)
    known = speaker in adventure.standings
    keeps = known and adventure.person(speaker).secret and not adventure.standings[speaker].revealed
    if _ACCUSES.search(text):
        return True
    if _INQUIRY.match(text):
        return False
    said = _roots(line, adventure.standings)
    enough = 1 if keeps and _PUTS_IT.search(text) else 2
    return any(len(said & _roots(s, adventure.standings)) >= enough for s in adventure.secrets())


def _plain(text: str) -> str:
    return text.casefold().replace("’", "'")


def _roots(text: str, names: Iterable[str]) -> set[str]:
    """Return the stems of a text's keywords, without people's names."""
    words = " ".join(re.findall(r"\w{3,}", _plain(text)))
    return keywords(words).keys() - keywords(f"{' '.join(names)} {_ANY_GOAL}").keys()
