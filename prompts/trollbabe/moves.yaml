# The words by which the oracle takes a typed line for one of this game's own ways or moves.
way_words:
  magic: [cast, conjure, enchant, bewitch, curse, summon, hex, spell, magic]
openings:
  rest: [rest, sleep, make camp, camp, go to sleep]
