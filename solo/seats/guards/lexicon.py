"""English word lists that several guards share."""

IRREGULAR = """
be/am/is/are/was/were/been have/has/had do/does/did/done go/goes/went/gone say/said see/saw/seen
take/took/taken give/gave/given come/came get/got/gotten make/made know/knew/known think/thought
tell/told find/found leave/left feel/felt keep/kept hold/held bring/brought begin/began/begun
stand/stood hear/heard meet/met run/ran pay/paid sit/sat speak/spoke/spoken lie/lay/lain lay/laid
lead/led grow/grew/grown lose/lost fall/fell/fallen send/sent build/built draw/drew/drawn
break/broke/broken rise/rose/risen drive/drove/driven buy/bought wear/wore/worn choose/chose/chosen
seek/sought throw/threw/thrown catch/caught win/won fight/fought strike/struck swear/swore/sworn
steal/stole/stolen hide/hid/hidden flee/fled free/freed slay/slew/slain swing/swung sell/sold
shake/shook/shaken shoot/shot sing/sang/sung sink/sank/sunk sleep/slept kneel/knelt leap/leapt
creep/crept weep/wept eat/ate/eaten drink/drank/drunk ride/rode/ridden tear/tore/torn bind/bound
wake/woke/woken bite/bitten fling/flung spring/sprang/sprung stride/strode spit/spat dig/dug
forgive/forgave/forgiven forget/forgot/forgotten understand/understood bend/bent hang/hung
burn/burnt swim/swam fly/flew/flown write/wrote/written teach/taught feed/fed bleed/bled
beat/beaten freeze/froze/frozen slide/slid smell/smelt learn/learnt become/became cling/clung
withdraw/withdrew/withdrawn flee/flees child/children man/men woman/women wife/wives wolf/wolves
knife/knives thief/thieves foot/feet tooth/teeth
"""

SMALL = """
a an the this that these those some any each every all both no not nor never and or but so yet if
then than as because while when where who whom whose which what why how i me my mine we us our you
your yours he him his she her hers it its they them their himself herself itself themselves myself
yourself am is are was were be been being have has had do does did will would shall should can
could may might must of in on at to for from by with without into onto over under up down out off
about through there here now just only also too very still own really actually secretly truly
one ago after before since again ever even more most much such
"""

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
