# What the oracle knows about this game's own moves. It matches words; it does not read.
fight_words:
  attack: [attack, hit, poke, kick, bite, jab, bonk, thump, punch, throw, scratch]
  blow: [mighty, wallop, clobber]
  crush: [mightiest, kill, crush, flatten]
  grab: [grab, gather, pick, snatch, harvest]
  defend: [defend, dodge, duck, block, hide, parry]
  tactics: [order, orders, tactics, command, rally]
  sing: [sing, song, hum]
  wait: [wait, watch]
  flee: [flee, run, escape, retreat, scarper, bolt, get away]
  surrender: [surrender, yield, submit, concede, give up, give in, hands up, stop fighting, mercy]
hunt_words:
  go: [go, join, come, follow, march, set out, set off]
  plan: [lead, plan, ambush, surround, circle]
  soldier: [stay, remain, not go]
  skip: [cancel, postpone, abandon, call off, put off, no hunt, not hunt, turn back, talk out]
way_words:
  feat: [climb, haul, chase, sneak, snatch, grab, steal, catch, jump, untie, free, rescue, cut, push,
    pull]
  craft: [rig, fix, tie, construct, dismantle, sabotage]
  gather: [forage, harvest, scavenge]
  attack: [bonk, wallop, squash]

# A typed line that starts with one of these, after "I", uses that skill.
openings:
  commune: [commune, pray]
  warning: [sense danger, check for danger, test the air]
  invent: [invent]
  repair: [repair]
  deduce: [deduce]
  art: [paint, sketch, draw a picture, make a picture, tell a story]
  sing: [sing]
  heal: [heal]
  heyoka: [clown]
  hunt: [call a hunt, call for a hunt, go hunting, go on a hunt, hunt, lead a hunt]
  rest: [rest, sleep, go to sleep]

subjects: ["{leader} at dawn", the last Hunt, "{home} from above", "a lonely {foe}",
  "the best {food} there ever were"]
inventions:
  - {name: a long poking stick, helps: attack}
  - {name: a twanger, helps: attack}
  - {name: a basket, helps: gather}
  - {name: a grabber on a pole, helps: gather}
  - {name: a ladder, helps: feat}
  - {name: a pair of stilts, helps: feat}
  - {name: a shouting cone, helps: talk}
  - {name: an important hat, helps: talk}
  - {name: a third hand, helps: craft}
  - {name: a measuring string, helps: craft}
tool_words:
  attack: [spear, sword, club, sling, bow, whip, hammer, catapult, weapon, lasso, swatter, stick]
  gather: [basket, net, bag, sack, scoop, rake, bucket, picker, cart, barrow]
  feat: [ladder, wings, glider, bridge, pulley, boat, stilts, parachute, wheel, hook, swing]
  talk: [hat, horn, mask, flag, sign, puppet, megaphone, trumpet]
instruments: [a twang-string, a honk, a two-note flute, a bongle, a rattle-on-a-stick]

styles:
  shaman: [the Draught, the Thing Under Everything, Next Week, the Other Echo, the Great Aunt]
  artist: [very large dots, things seen from underneath, scratching, heaps, tall stories]
  musician: [low humming, hoots, counting songs, laments with a chorus, clicks]

# Role-play that the oracle suggests, in the player's voice.
acted:
  learn:
    - I practise behind {home} with a dummy made of {material}, until I beat the dummy.
    - I trade my share of {food} for lessons, and get it wrong in every way there is, in order.
    - I watch the others all day, then try it with {material} and {food} when nobody is looking.
  hero:
    - Somebody has to stand in front, and I notice that everyone else has taken a step back.
  artificer:
    - I look at a bit of {material}, and for the first time see what else it could be.
  shaman:
    - I say good morning to nobody in particular, and it says good morning back.
    - I sit so still for so long that something mistakes me for a good listener.
  artist:
    - I drop some {food}, and the splat looks so like me that I do another on purpose.
    - I make a mark, and then a second mark to keep it company, and cannot stop.
  musician:
    - I stub my foot, and the noise I make has a tune in it.
    - I have been humming for days without noticing. Now I open my mouth.
