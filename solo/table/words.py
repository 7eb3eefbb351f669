"""English word lists for matching typed lines: filler, negation, and ways to say yes and no."""

import re
from typing import Literal

from solo.core.text import fold
from solo.core.words import stem

LONGEST_READ = 1000
"""Only this many characters of a line are matched."""


def words_in(text: str) -> list[str]:
    return [word for part in re.split(r"[^\w'’-]+", text[:4000]) if (word := fold(part))]


def stems(text: str) -> set[str]:
    return set(map(stem, words_in(text)))


_YES = (
    "y|yes|yeah|yea|yep|yup|aye|ok|okay|sure|alright|all right|right|fine|good|great|perfect|"
    "absolutely|definitely|certainly|indeed|of course|why not|agreed|deal|ready|go|go on|go ahead|"
    "go for it|do it|do|carry on|move on|continue|proceed|onwards?|bring it on|works|will do|"
    "i agree|i accept|i am ready|im ready|i like (?:it|her|him|that)|no problem|sure thing|"
    "(?:take|risk|chance|try) (?:it|the risk|my chances|my luck)"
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
    "looks|seems|shes|hes|its|very|to me|for me|by me|for now|now|i think|i guess|i suppose|"
    "i|ill"
)
_PLAIN = re.compile(
    "(?:(?P<back>{})|(?P<yes>{})|(?P<no>{})|{}) ".format(
        *(
            "|".join(sorted(re.split(r"\|(?![^(]*\))", phrases), key=len, reverse=True))
            for phrases in (_BACK, _YES, _NO, _POLITE)
        )
    )
)
FILLER = stems(
    """i id ill im ive me my we us our you your a an the this that it its to of for in on with and
    or but so is am are be was will would shall should can could may might do does let lets like
    want wanna prefer rather choose pick take have try go make set give get one option some just
    only please thanks think guess maybe instead actually then now first here there as ok okay yes
    meant no change switch different new use well about way time dice cards what more bit"""
)
DEICTICS = stems("him her his she he them they their at into towards after up down off out over")
"""Pronouns and directions. They matter in a deed, but do not help to pick an option."""
NEGATORS = {"not", "dont", "wont", "never", "without", "doesnt", "didnt", "cant", "cannot"}
ASKS = re.compile(
    r"\W*((wait|sorry|so|and|but|ok|okay|um|hm+|hang on|hold on)\W+)*"
    r"((what|how|why|who|whom|where|when|which)(['’]?s| (is|are|was|were|do|does|did|can|should|"
    r"would|will|happens|many|much))\b|(explain|remind me)\b|"
    r"i (don['’]?t|do not) (know|understand|get it)|i(['’]m| am) (confused|stuck|lost|not sure))",
    re.IGNORECASE,
)
Assent = Literal["yes", "no", "back"]


def assent(line: str) -> Assent | None:
    """Whether a line is no more than a yes, a no or a "never mind", however politely put."""
    rest, kinds = "".join(f"{word} " for word in words_in(line[:LONGEST_READ])), set()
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


def after_assent(line: str) -> tuple[Assent | None, str]:
    """Split a line into its leading yes or no, if it has one, and the rest."""
    first, _, rest = re.sub(r"[,.;:!—]| - ", "\n", line, count=1).partition("\n")
    said = assent(first) if fold(rest) else None
    return said, rest.strip() if said else line


def content(text: str) -> list[str]:
    """The stems of a text's words, without filler, pronouns and directions."""
    return [s for s in map(stem, words_in(text)) if s not in FILLER and s not in DEICTICS]
