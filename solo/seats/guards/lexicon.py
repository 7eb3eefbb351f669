"""English word lists that several guards share."""

DETERMINERS = "a an the this that these those some his her their its your my our another each"

PREPOSITIONS = """
about above across against along among around at before behind below beneath beside between beyond
by down for from in inside into near of off on onto out outside over past through to toward
towards under up upon with within without like after during despite
"""

SPEAKING = """
say tell ask answer reply respond speak talk call shout yell cry whisper mutter murmur explain
inquire question greet demand declare announce exclaim add state insist growl snarl roar hiss
scream bellow retort remark mention repeat utter address warn urge plead blurt stammer
"""

MOVING = """
go walk come step move head approach enter arrive reach cross climb descend follow pass travel
stride wander near return continue proceed venture hike trudge ride emerge round crest set
"""

ANIMALS = """
animal pet dog hound puppy pup cat kitten horse mare pony goat sheep lamb cow calf ox pig wolf bear
"""

KIN = (
    SPEAKING,
    MOVING,
    "look examine inspect study peer search scan check gaze stare glance investigate survey read",
    "search rummage rifle ransack poke turn sift probe comb lift",
    "enter step duck slip squeeze",
    "climb haul scramble clamber",
    "sneak creep slip edge crawl",
    "listen strain lean",
    "give hold extend",
    "take grab seize snatch pick lift grip grasp clutch hold collect",
    "give hand offer pass surrender yield relinquish",
    "get take obtain gain recover retrieve seize win",
    "attack strike hit swing slash stab punch fight charge lunge smash",
    "open push pull unlock unbar unlatch",
    "shut close bar bolt lock",
    "knock rap bang pound tap",
    "touch stroke pat brush",
    "put place lay set drop",
    "draw unsheathe",
    "throw hurl toss fling",
    "run rush dash sprint race hurry",
    "kneel crouch squat stoop bend",
    "sit settle",
    "drink sip swallow gulp",
    "eat chew bite",
    "swear vow promise pledge oath",
    "free release loose unchain untie liberate unbind unshackle rescue",
    "save rescue",
    "kill murder slay slaughter butcher strangle stab drown poison dead die death",
    "defeat beat overpower best subdue vanquish overcome",
    "catch capture seize trap snare",
    "escape flee",
    "leave depart withdraw retreat",
    "persuade convince agree relent consent",
    "calm soothe quiet pacify",
    "stop halt prevent",
    "heal cure mend",
    "break smash shatter snap destroy wreck sever",
    "find discover locate uncover",
    "confess admit reveal",
    "steal theft thief rob pilfer take filch pocket embezzle",
    "hide conceal stash bury",
    "burn fire blaze torch arson flame",
    "poison venom taint foul",
    "betray traitor treachery",
    "lie fake false forge pretend sham feign",
    "owe debt",
    "pay bribe hire",
    "sell trade barter",
    "love lover affair sweetheart beloved",
    "marry wed wife husband",
    "father sire",
    "mother bear birth",
    "child boy girl son daughter lad lass baby infant kid toddler",
    "brother sibling",
    "sister sibling",
    "silver gold coin money treasure hoard",
    "boat ship skiff vessel",
    "knife dagger blade",
    "sword blade",
    "house home hut cottage",
    "floor floorboard",
    "barn byre stable",
    "grain barley wheat corn",
    "body corpse",
    "sick ill disease plague fever",
    "spy informer informant",
    "curse hex",
    "door gate",
    "chain fetter shackle",
)
"""Each line is a family of words that can stand in for one another."""
