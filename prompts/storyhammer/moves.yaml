# The words by which the oracle takes a typed line for one of this game's own ways or moves.
way_words:
  communicate: [rally]
  move: [climb, jump, leap, vault, sneak, hide, chase, outrun, dodge, swim, creep, crawl, dive, flee,
    escape, sprint, clamber, steal, snatch, scale]
  labor: [lift, haul, barricade, pry]
  operate: [shoot, repair, fix, rig, sabotage, steer, hack, defuse, forge, pick, unlock, disable,
    rewire, hotwire, mend, build, weld, bandage, override, lock, padlock, alarm, safe, firewall]
  think: [calculate, decipher, decode, deduce, outwit, concentrate, solve, translate, diagnose]
  sense: [eavesdrop, overhear, track, spy]
  will: [endure, resist, withstand]
openings:
  rest: [rest, sleep, make camp, camp, go to sleep]
