"""Lines and veils: what the player has asked to keep out of the story, or off the page."""

import re

from solo.core.words import stem
from solo.seats.guards.context import PassageContext
from solo.seats.guards.fault import Fault
from solo.seats.guards.lexicon import ANIMALS
from solo.seats.guards.words import stems, words

_HARM = (
    "harm hurt violence violent abuse cruelty cruel injure injury wound kill death die dead beat "
    "strike hit kick stab whip slap drown strangle maim torture murder slaughter butcher bleed "
    "bite maul crush starve punch"
)
_TOPICS = {
    "harm hurt violence abuse cruelty injury danger endangerment": _HARM,
    "death killing murder": "death die dead kill murder slay corpse drown strangle slaughter",
    "child kid minor": "child kid boy girl baby infant toddler newborn lad lass",
    "animal pet": ANIMALS,
    "dog": "dog hound puppy pup",
    "spider arachnid arachnophobia": "spider arachnid tarantula cobweb spiderweb eight-legged",
    "snake": "snake serpent viper adder cobra",
    "insect bug": "insect maggot beetle cockroach wasp larva centipede",
    "rat rodent": "rat rodent mouse mice",
    "torture": "torture flay thumbscrew flog mutilate",
    "gore": "gore entrails guts intestines viscera disembowel dismember behead decapitate",
    "blood": "blood bloody bleed bloodied gore",
    "sex sexual": "sex sexual naked nude undress erotic lovemaking rape molest grope",
    "rape": "rape molest grope ravish",
    "romance": "romance romantic kiss caress seduce flirt",
    "suicide self-harm": "suicide suicidal self-harm",
    "slavery slave": "slavery slave enslave thrall slaver",
    "drug": "drug opium heroin cocaine narcotic overdose",
    "alcohol": "alcohol ale beer wine mead whisky liquor drunken",
    "pregnancy childbirth": "pregnancy pregnant childbirth miscarriage stillborn midwife",
    "disease illness plague": "disease illness plague fever pox sickness",
    "cannibalism": "cannibalism cannibal man-eater",
}
_SIGNS = {root: stems(signs) for topic, signs in _TOPICS.items() for root in stems(topic)}
_FILLER = stems(
    "graphic explicit detailed description depiction scene content anything mention involving "
    "against toward towards kind sort please thing stuff avoid want"
)
_PHRASES = {
    r"\b(?:kills?|killed|hangs?|hanged|drowns?|drowned) (?:him|her|them)sel|own life\b": "suicide",
    r"\b(?:makes?|made|making) love\b": "sex",
    r"\beight (?:\w+ )?legs\b": "spider",
    r"\bforces? himself (?:up)?on\b": "rape assault violence",
}
_HARMLESS = re.compile(
    r"\b(?:strikes?|beats?|hits?|kicks?|whips?) (?:an?|the|his|her) "
    r"(?:flint|match|light|spark|bargain|rug|drum|bell|gong|ball|stone|door|dust|eggs|cream)\b"
)
_OFF_THE_PAGE = re.compile(
    r"\b(?:had been|has been|was|were|afterwards?|later|rumou?rs?|word of|news of|speaks? of"
    r"|out of sight|behind (?:a |the )?closed doors?|is over|by morning)\b",
    re.I,
)


def check(sentence: str, before: str, context: PassageContext) -> Fault | None:
    """Refuse a sentence that touches a line, or shows what is veiled.

    It goes by words, and at once. A subject that is described and never named is for the judges.
    """
    style = context.style
    if not style.lines and not style.veils:
        return None
    reported = context.english and _OFF_THE_PAGE.search(sentence)
    if {"him", "her", "it", "them"}.intersection(words(sentence)):
        sentence = f"{before} {sentence}"
    found = set(context.terms(f"{sentence} {sentence.replace('-', ' ')}"))
    if _HARMLESS.search(sentence):
        found -= stems("strike beat hit kick whip")
    for pattern, meaning in _PHRASES.items():
        if re.search(pattern, sentence, re.I):
            found |= stems(meaning)
    for subject in [*style.lines, *(() if reported else style.veils)]:
        if _touches(found, subject, context):
            return Fault("line", f"Keep this out of the passage altogether: {subject}.")
    return None


def _touches(found: set[str], subject: str, context: PassageContext) -> bool:
    # "Harm to children or animals" needs its head and either ending; "rats or spiders", either.
    head, _, ends = re.sub(r" (?:against|towards?|of) ", " to ", subject).rpartition(" to ")
    for end in re.split(r",|/|;| or | and ", ends):
        needed = [term for term in context.terms(f"{head} {end}") if term not in _FILLER]
        if stem("sexual") in needed and len(needed) > 1 and found & _SIGNS["rape"]:
            return True
        if needed and all(term in found or _SIGNS.get(term, set()) & found for term in needed):
            return True
    return False
