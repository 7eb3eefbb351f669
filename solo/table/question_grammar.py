"""Telling yes-or-no, either-or and open questions apart by their English grammar, for /ask."""

import re

_OPEN = re.compile(
    r"(?:(?:and|but|so|then|now|ok|okay|well|just|exactly|i wonder|in|on|at|to|for|from|with|by"
    r"|of|about|under|behind|since|until|whereabouts)\s+)*"
    r"(?:(?:who|what|where|when|why|how)(?:['’]?(?:s|re|d|ll)|ever|abouts)?|whom|whose|which"
    r"|describe|name|tell me(?! (?:if|whether))|give me)\b",
    re.IGNORECASE,
)
_OPEN_AT_THE_END = re.compile(r"\b(?:who|whom|what|where|how (?:many|much|far|long))$", re.I)
_AUXILIARY = re.compile(
    r"(?:(?:and|but|so)\s+)?(?:(?:is|are|was|were|do|does|did|has|have|had|could|would|should|must"
    r"|might)(?:n['’]?t)?|am|can|can['’]?t|will|won['’]?t|shall|may)\b",
    re.IGNORECASE,
)
_CLAUSES = re.compile(r"(?<=[,;:.!?—])\s+")


def is_open(question: str) -> bool:
    """Whether it asks who, what, where, when, why or how, so that yes or no would not do.

    >>> is_open("In the cellar, what do I find?"), is_open("When I knock, does he answer?")
    (True, False)
    """
    question = question.strip(" \"“”'?.!")
    main = _main_clause(question)
    if _AUXILIARY.match(main):
        return False
    return bool(_OPEN.match(main) or _OPEN_AT_THE_END.search(question))


def alternatives(question: str) -> list[str]:
    """The alternatives of an either-or question. The first includes the question's start.

    >>> alternatives("Is it a wolf, a dog or a fox?")
    ['Is it a wolf', 'a dog', 'a fox']
    """
    main = _main_clause(question.strip(" ?.!"))
    if not re.search(r"\bor\b", main) or re.search(r"\bor (?:not|no|so|more|less|any)", main):
        return []
    return [part for part in re.split(r",? or |, ", main) if part]


def _main_clause(question: str) -> str:
    """The question without its leading clauses, such as "When I knock,"."""
    clauses = _CLAUSES.split(question)
    asking = [at for at, each in enumerate(clauses) if _AUXILIARY.match(each) or _OPEN.match(each)]
    if len(asking) > 1 and re.match(r"(?i)whe(n|re)(ever)? ", clauses[asking[0]]):
        rest = clauses[asking[0]].partition(" ")[2]
        asking = asking if _AUXILIARY.match(rest) else asking[1:]
    return " ".join(clauses[asking[0] :]) if asking else question
