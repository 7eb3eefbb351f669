# How the oracle rates an action, and whom any Narrator may picture as the Generic Human.

generic_humans:
  will: [a dieter at a wedding, a night porter near the end of a shift, a nervous best man]
  communicate: [a shy filing clerk, a tourist with a phrase book, a teenager asked about school]
  think: [a cheerful removals man, someone who skips the instructions, a sleepy uncle at a quiz]
  labor: [a piano tuner, a retired librarian, a student carrying the shopping]
  move: [a bank manager late for a train, a chess coach in new shoes, a parent at sports day]
  operate: [a poet changing a tyre, a dentist's receptionist, someone assembling a wardrobe]
  sense: [a commuter reading the paper, a daydreaming shepherd, a guest looking for the bathroom]

# An action that starts with one of these words, and that nobody opposes, needs no draw.
riskless: [peer, glance, look, gaze, sit, stand up, walk, stroll, read, count, smell, wave, drink, eat,
  pick up, put down]

# The draws that the oracle calls for, by ability.
calls:
  sense: notice what is amiss here
  will: keep a steady nerve
  move: stay upright as the footing gives
  think: work out what does not add up

abilities:
  communicate: {trait: natural, difficulty: 7, risk: failure, factor: vibe}
  move: {trait: correl, difficulty: 6, risk: strain, factor: terrain}
  labor: {trait: correl, difficulty: 7, risk: hurt}
  operate: {trait: focal, difficulty: 7, risk: failure}
  think: {trait: marvel, difficulty: 6, risk: failure, factor: concentration}
  sense: {trait: focal, difficulty: 7, risk: failure}
  will: {trait: focal, difficulty: 5, risk: shock, factor: urgency}

# The first of these cue words in a Goal picks its table. The difficulty leaves the factor out.
factors:
  hearing: {cues: listen overhear eavesdrop, trait: focal, difficulty: 7, risk: failure}
  instructions: {cues: order command instruct teach, trait: correl, difficulty: 5, risk: failure}
  act: {cues: sing perform dance recite juggle, trait: natural, difficulty: 5, risk: failure}
  camouflage: {cues: hide sneak slip creep lurk steal, trait: natural, difficulty: 7, risk: failure}
  concentration:
    {cues: concentrate decipher calculate decode defuse, trait: focal, difficulty: 6, risk: strain}
  practice: {cues: rehearse impersonate pose drill, trait: natural, difficulty: 8, risk: failure}
  foothold: {cues: climb scale clamber descend, trait: correl, difficulty: 6, risk: hurt}
  jump: {cues: jump leap vault hurdle, trait: correl, difficulty: 6, risk: hurt}
  quality: {cues: craft forge paint build sketch, trait: marvel, difficulty: 7, risk: failure}
  vibe: {cues: calm charm rouse soothe frighten, trait: natural, difficulty: 7, risk: failure}
  size: {cues: conjure disguise summon enchant, trait: marvel, difficulty: 7, risk: strain}
  terrain: {cues: run chase outrun flee wade, trait: correl, difficulty: 6, risk: strain}
  urgency: {cues: panic endure resist withstand, trait: focal, difficulty: 5, risk: shock}
  weight: {cues: throw lift carry haul drag, trait: correl, difficulty: 6, risk: strain}
  range: {cues: shoot snipe aim, trait: focal, difficulty: 6, risk: hurt}
