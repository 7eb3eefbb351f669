"""The mechanics guard: the story must not mention dice or rules."""

import re

from solo.seats.guards.context import PassageContext
from solo.seats.guards.fault import Fault

_NUMBER = r"(?:\d+|one|two|three|four|five|six|seven|eight|nine|ten|twelve|fifteen|twenty)"
_ABILITY = (
    r"(?:strength|dexterity|constitution|intelligence|wisdom|charisma|perception|stealth|insight"
    r"|persuasion|athletics|skill|ability|attack|damage|fighting|magic|social|luck|sanity|agility"
    r"|investigation|intimidation|initiative|dice|die)"
)
_NOTATION = re.compile(
    r"\b\d*d(?:4|6|8|10|12|20|100)\b|\b\d+ ?(?:HP|XP|hp|xp)\b|\b(?:HP|XP|DC|AC)\b:? ?[+-]?\d"
)
_TERMS = re.compile(r"\b(?:HP|XP|NPCs?|GM|DM)\b|(?<=[a-z] )(?:Goal|Stakes|Consequences?)\b")
_TALK = re.compile(
    rf"""\b(?:
    roll(?:s|ed|ing)?[ ](?:an?[ ])?(?:natural[ ]|nat[ ])?\d+(?![ ]?\w)
    | roll(?:s|ed|ing)?[ ]an?[ ]\d+[ ](?:and|on|for|to|against|so|but|which)
    | (?:you|you've|you[ ]have)[ ]roll(?:ed)?[ ]
      (?:an?[ ]{_NUMBER}\b(?!-)|\d+|high|low|well|poorly|badly)
    | (?:natural|nat)[ ](?:1|20|twenty)
    | roll[ ](?:for|to[ ](?:hit|see|determine)|initiative|again[ ]to|an?[ ]die)
    | (?:^|please[ ]|you[ ](?:must[ ]|need[ ]to[ ])?)roll[ ](?:the[ ]|your[ ])?dice
    | re-?rolls? | (?:your|failed|successful)[ ](?:\w+[ ])?roll(?![ ]of[ ](?!\d))
    | (?:the|a)[ ](?:roll|check)[ ](?:is[ ]a|succeed|fail|was[ ]a|comes[ ]up)\w*
    | the[ ](?:dice|die)[ ](?:shows?|comes?[ ]up|came[ ]up|lands?[ ]on)[ ](?:an?[ ])?\d+
    | {_ABILITY}[ ](?:check|roll|save|score|modifier|bonus)s?(?![ ](?:across|off|over|on[ ]the))
    | (?:(?:^|(?:and|so|please|now|to|can|,)[ ])(?:make|roll)|give[ ]me)[ ](?:me[ ])?
      (?:an?|another|your)[ ](?:[\w'’]+[ ]){{0,3}}(?:check|roll|save|test)(?![ ](?:of|on)\b)
    | (?:^|go[ ]ahead[ ]and[ ])roll[ ](?:an?[ ])?{_ABILITY} | proficiency[ ]bonus
    | with[ ](?:dis)?advantage(?=[.,!])
    | saving[ ]throws? | (?:hit|health|experience|stamina|mana|skill|life)[ ]points?
    | (?:{_NUMBER}|points?[ ]of)[ ](?:\w+[ ])?damage | damage:[ ]?\d+
    | (?:lose|loses|lost|gain|gains|gained|regain|regains)[ ]{_NUMBER}[ ]
      (?:health|points?|experience|stamina|mana|sanity|levels?)
    | health[ ](?:drops|falls|is[ ](?:now|down))[ ](?:to[ ]|by[ ]|at[ ])?\d+
    | armou?r[ ]class | difficulty[ ](?:class|of[ ]\d+|\d+) | spell[ ]slots? | level(?:s|ed)?[ ]up
    | critical[ ](?:hit|success|fail|failure|miss) | (?:with|have|gain)[ ](?:dis)?advantage[ ]on
    | character[ ]sheet | game[ ]?master | dungeon[ ]master | player[ ]character
    | the[ ]player(?![ ](?:of|by|at|with)\b) | game[ ]over | (?:added[ ]to|in)[ ]your[ ]inventory
    | the[ ]dice[ ](?:favou?r|are[ ](?:with|against|kind|cruel)|say|decide|have[ ]spoken)\w*
    | rolls?[ ]an?[ ]{_NUMBER}(?=[.,!]) | target[ ](?:number|of[ ]\d+)
    | at[ ](?:half|full|low)[ ]health | absorbs[ ]\d+
    | your[ ]\w+[ ]skill[ ](?:increases|improves|goes[ ]up)
    | roll[ ](?:of[ ]{_NUMBER}\b(?![ ](?:coins|drums))|\w+[ ]to[ ]see)
    | your[ ](?:check|save)[ ](?:fail|succeed)\w*
    | (?:need|needed|got|score|scored)[ ]an?[ ]\d+(?=[.,!]|[ ](?:and|or|but|to)\b)
    | \d+[ ](?:wounds?|injur(?:y|ies)|stamina|mana|harm|stress|health|sanity|experience|dmg)
    | takes?[ ]{_NUMBER}[ ](?:harm|stress) | gains?[ ]a[ ]level | scores?[ ]\d+
    | (?:pass|fail)(?:es|s|ed)?[ ](?:the|your)[ ]{_ABILITY}[ ]test
    | deals?[ ]\d+ | (?:are|is|now|reach|reaches)[ ]level[ ]\d+ | on[ ]your[ ]sheet
    | your[ ](?:{_ABILITY}|number|health|stamina|score|level|degree)[ ](?:\w+[ ]){{1,3}}\d+
    | (?:health|stamina|mana|wounds|level|roll|dice|result):[ ]?\d+
    | (?:is[ ]an?|it's[ ]an?|^)[ ]?(?:partial|mixed|full)[ ]success
    | \d+[ ]?%[ ]chance[ ](?:of[ ]success|to) | (?:luck|fate|action|hero)[ ]points?
    | goal[ ](?:is[ ]|has[ ]been[ ])?(?:achieved|failed) | (?:win|won|lose|lost)[ ]the[ ]conflict
    )\b
    | (?<!\w)[+-]\d+[ ](?:to|bonus|penalty|modifier|on|{_ABILITY})\b
    | \ba[ ][+-]\d+\b
    | [\[(](?:success|failure|roll)\b""",
    re.IGNORECASE | re.VERBOSE,
)


def check(sentence: str, context: PassageContext) -> Fault | None:
    """Refuse talk of rolls, points and checks. Outside English, only dice notation is found."""
    worded = context.english and (_TERMS.search(sentence) or _TALK.search(sentence))
    if worded or _NOTATION.search(sentence):
        return Fault("mechanics", "Tell only what happens in the story, with no game terms.")
    return None
