"""Detecting, in English, a dead person who acts. Burial, mourning and memories are allowed."""

import re
from collections.abc import Sequence

from solo.core.words import stem
from solo.seats.guards.context import PassageContext
from solo.seats.guards.grammar import THEM, Deed, deeds, marked, spellings
from solo.seats.guards.sentences import SPOKEN, narration, speech
from solo.seats.guards.words import bag, is_past, stems

_AT_REST = stems(
    """lie rest die rot hang float drift sprawl slump burn sink remain stay bleed stiffen decay
    haunt deserve leave weigh fall perish drown"""
)
_DEATH = stems(
    """dead death die corpse body grave cairn pyre barrow tomb shroud bier coffin funeral bury
    lifeless ghost spirit shade bones ashes sightless unseeing"""
)
_LAID_OUT = _DEATH | stems(
    "peace rest bottom ground floor everyone lips father ancestors widow world"
)
_MEMORY = re.compile(
    r"\b(?:remember\w*|recall\w*|memor\w+|dream\w*|imagin\w+|vision|(?<!at )once|used to|ago|always"
    r"|never"
    r"|last (?:night|winter|spring|summer|autumn|year|week|time)|yesterday|in life|back then"
    r"|before (?:he|she|they|the end)|when (?:he|she) (?:was|lived)|portrait|recording|letter)\b"
)
_LIVELY = bag(
    "alive here back there well awake angry furious glad happy ready busy at beside behind on "
    "drunk pleased delighted impatient hungry asleep outside inside"
)
_STIRRING = re.compile(
    r"(?:lie|hang|rest|stay|remain|fall) (?:in wait|into step|behind|back|for|with|silent|asleep"
    r"|awake|his|her|a|up)\b|leav (?:the|for|with|in)\b|(?:burn|sink|weigh) (?:the|his|her|a)\b"
)
"""Uses of the _AT_REST verbs that imply life, such as "lies in wait"."""
_THEMSELVES = re.compile(r"^(?:you (?:\w+ ){1,3})?@(?! 's (?!body|corpse))")
_SENT_FOR = re.compile(
    r"(?:^|\b(?:will|go|and|us|i have) )(?:ask|asked|fetch|call|tell|wake|see|find|get) @(?! 's)"
)
_SIGNS_OF_LIFE = [
    re.compile(pattern)
    for pattern in (
        r"\b(?:see|sees|saw|spot|spots|hear|hears|watch|watches|find|finds|notice|notices|is|with"
        r"|by) @ ,? ?(?!l?ying|floating|hanging|rotting|burning|being|nothing|missing)\w{2,}ing\b",
        r"\b(?:hear|hears|see|sees|watch|watches) @ (?:say|call|shout|laugh|wave|walk|come|sing)\b",
        r"\b(?:comes|stands|sits|walks|steps|strides|waits|appears|enters) @(?! 's)",
        r"\b(?:meets?|greets?|joins?|asks?|tells?|(?:greeted|joined|met|followed) by) @(?! 's)",
        r"\b(?:talks?|talking|speaks?|chats?|argues?|arguing|drinks?|arrives?) with @(?! 's)",
        r"@ 's (?:\w+ )?(?:voice|eyes|hand|laugh|laughter|face|footsteps) (?:lands|echo"
        r"|echoes|approach|carries|calls|booms|rings|says|narrow|widen|grips"
        r"|grabs|closes|lights|breaks|cuts|comes|meet|flash|twinkle|sparkle|rises|claps|darkens)\b",
        r"@ , (?:who is \w+ing|who \w+s |alive)|@ can be (?:seen|heard)",
        r"(?:^|§ )(?:it|there|here) is @(?! 's)|(?:approaches|appears|enters|arrives) [:—] @",
        r"\b(?:is|are) \w+(?:ed|en) (?:\w+ly )?by @(?! 's)",
        r"so does @|\bspots? @ (?:in|at|on|among) the (?:crowd|door|window)",
        r"with @ (?:close|at|in tow|beside|behind)",
        r"\b(?:hands|gives|passes|offers|shows|pours) @ (?:a|an|the|some)\b",
        r"^@ .*(?:but|and) (?:then )?(?:he|she) (?!is|was|has|does|lies|rests)\w+s\b",
        r"^@ does not [^.]*, but (?!is|lies|rests|stares|remains|stays)\w+s\b",
        r"^(?:the|his|her|their) \w+ @ \w+s\b(?! is| was)",
        r"^@ 's (?:there|here|back|\w+ing) (?!is)",
        r"\b(?:find|finds|see|sees) @ (?:at|in|on|by) [^,]*, (?!l?ying)\w+ing\b",
    )
]


class Dead:
    """Checks one passage, a sentence at a time, for signs of life in one dead person."""

    def __init__(self, name: str, context: PassageContext) -> None:
        self._names = spellings([name], [*context.others, *context.view.protagonists])
        self._living = spellings(context.others)
        self._alone = not context.bounds.speaker
        """True until a living person is named. Until then, "he" or "she" means the dead one."""
        self._named = False

    def acts_in(self, sentence: str) -> bool:
        """Whether they do something in the next sentence, or are said to."""
        told, said = (marked(part(sentence), self._names) for part in (narration, speech))
        if self._alone and self._named:
            told = tuple(re.sub(r"(^|[§,] )s?he\b", r"\1@", " ".join(told)).split())
        self._named = self._named or bool(_THEMSELVES.search(" ".join(told)))
        self._alone = self._alone and THEM not in marked(sentence, self._living)
        return (THEM in told and _lives(told)) or (THEM in said and _is_said_to_live(said))


def _lives(line: Sequence[str]) -> bool:
    text = " ".join(line)
    remembered = bool(_MEMORY.search(text))
    if line[:3] == (THEM, ":", SPOKEN):
        return True
    if re.search(r"\b(?:ghost|dream\w*|vision|memory|imagin\w+|recording|almost)\b", text):
        return False
    for deed in deeds(line):
        over = is_past(deed.word) or bool({"was", "were", "did"}.intersection(deed.helpers))
        if _is_alive(deed) and not (over and (remembered or deed.aside or _is_habit(deed))):
            return True
    if re.search(r"@ is not (?:really )?dead", text):
        return True
    laid_out = _DEATH.intersection(map(stem, line)) or "face down" in text
    return not remembered and not laid_out and any(sign.search(text) for sign in _SIGNS_OF_LIFE)


def _is_said_to_live(line: Sequence[str]) -> bool:
    """Whether speech treats them as alive. Only the present tense counts."""
    if _SENT_FOR.search(" ".join(line)) and not _DEATH.intersection(map(stem, line)):
        return True
    return "?" not in line and any(
        _is_alive(deed)
        and not is_past(deed.word)
        and not {"was", "were", "did"}.intersection(deed.helpers)
        and (deed.word.endswith("s") or bool(deed.helpers))
        for deed in deeds(line)
    )


def _is_habit(deed: Deed) -> bool:
    return deed.root in stems(
        """love hate own owe build keep know teach like want live make trust give carve plant write
        promise sell buy save forge marry father hide leave"""
    )


def _is_alive(deed: Deed) -> bool:
    if deed.root == "stop" and deed.helpers == ("never",):
        return True
    if {"not", "never", "would", "could", "had", "might", "should"}.intersection(deed.helpers):
        return False
    about = [deed.word, *deed.clause]
    if "no" in about[:2] or "nothing" in about[:2]:
        return False
    if deed.is_state:
        return deed.word in _LIVELY and not _LAID_OUT & {*map(stem, about)}
    if deed.root in _AT_REST or deed.word == "lay":
        stirs = _STIRRING.match(" ".join([deed.root, *deed.clause]))
        return bool(stirs) and not _LAID_OUT & {*map(stem, deed.rest)}
    posed = deed.root in stems("stare sit look sleep go watch")
    return not (
        posed and (_DEATH | stems("sky peace blind still under over")) & {*map(stem, deed.rest)}
    )
