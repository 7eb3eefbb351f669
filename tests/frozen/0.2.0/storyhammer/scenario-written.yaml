format: 1
game: storyhammer
title: The Bell of Low Mercy
genre: fantasy
setting: Low Mercy
pitch: Every dusk for two hundred years a bell has rung the river back from Low Mercy. Last night it
  cracked, and this morning there are eels in the high street.
stakes: Dame Orsolya means to recast the bell with a living voice in the metal, as the first was cast.
  Her apprentice Wren has the voice. The river has sent someone to ask for its valley back.
overrides: [mercy]

protagonists:
  - {name: Brannoch, about: a ferryman who used to be a soldier, labor: 4, will: 3, move: 3,
     correl: 2, focal: 1, natural: 1, marvel: 1}
  - {name: Ysolde, about: a hedge scholar with ink on her cuffs, communicate: 4, think: 3, sense: 3,
     natural: 2, marvel: 1, focal: 1, correl: 1}
  - {name: Pipit, about: a retired burglar of nineteen, operate: 4, move: 3, sense: 3,
     focal: 2, correl: 2, natural: 1}

people:
  - name: Orsolya
    pronoun: she
    about: the bellfounder, with burn scars to the elbow and the town's keys at her belt
    wants: pour a new bell with Wren's voice in it
    voice: a hoarse whisper that everyone leans in to obey
    at: the foundry
    says:
      - Nine hundred people and one voice. The girl will not die. She will only be quiet.
      - I have tried bronze alone. Eleven times. You can see them in the yard, and the river laughed at each.
      - Hate me from somewhere dry.
    ties:
      - {to: Wren, how: took Wren off the parish and taught her everything but this}
      - {to: Fenn, how: has not let Fenn in the foundry since he asked questions}
    secret:
      truth: Orsolya mended the bell with her own voice forty years ago, and it is her patch that failed.
      cover: It was furnace smoke that took my throat.
      tell: When the cracked bell hums, her lips move with it.
    deeds:
      - does: locks Wren in the moulding pit
        stop: get the lock off the pit before she can wedge it
        way: operate
        effects: [Wren is held]
        rating: {trait: focal, difficulty: 8}
      - does: swings the full crucible out over the floor to clear the room
        stop: haul the crucible back on its chain
        way: labor
        rating: {trait: correl, difficulty: 5, factor: weight, rows: [very heavy], risk: blast}
  - name: Wren
    pronoun: she
    about: the foundry's apprentice, fifteen, who hums without knowing it
    wants: sing the river a new bargain instead
    voice: blunt and breathless
    at: the bell tower
    says:
      - Two hundred years we've shouted at it every night. Has anybody tried asking?
      - If it comes to it I'll go in the pit. I'd just like it not to come to it.
      - There's a second verse. It's cast round the inside of the bell, where nobody ever looks.
    ties:
      - {to: Orsolya, how: loves Orsolya and has started sleeping with her boots on}
    secret:
      truth: Wren cracked the bell herself, by singing its own note back at it for a dare.
      cover: I was in bed when it broke.
      tell: There is green bronze dust in the parting of her hair.
  - name: Sallow
    pronoun: it
    about: the river's envoy, a heron-shaped patch of standing water in a drowned man's coat
    wants: have the town move uphill and give the valley back
    voice: slow, with no word for "soon"
    at: the drowned market
    says:
      - You were lent this valley for one summer. I have been patient about the word summer.
      - Do you know what that bell is like, from underneath?
      - I will carry anything they want to take. I am good at carrying.
    ties:
      - {to: Wren, how: has listened to Wren at the washing steps since she was four}
    deeds:
      - does: sends the water up the street at the height of a man's knee
        stop: reach the children on the steps before the water does
        way: move
        rating: {trait: correl, difficulty: 4, factor: terrain, rows: [knee-deep water], risk: hurt}
      - does: shows you the face of everyone it has ever drowned
        stop: meet its eye and stand your ground
        way: will
        rating: {trait: focal, difficulty: 6, factor: urgency, rows: [harm ahead], risk: shock}
  - name: Fenn
    pronoun: he
    about: the town clerk, wading about with the parish chest on his head
    wants: get everyone up the hill while there is still a road
    voice: apologetic, citing page numbers
    at: the drowned market
    says:
      - I have found the original lease, and I am afraid that the river is right.
      - Houses can be built again. I have costed it. Nobody will look at the costing.
    ties:
      - {to: Orsolya, how: has been afraid of Orsolya since he was six}
    secret:
      truth: Fenn bought the whole hilltop last spring, at the price of sheep pasture.
      cover: I have no interest in the matter at all.
      tell: His boots have chalk on them, and there is no chalk below the ridge.
    deeds:
      - does: tries to open the sluice and settle the argument
        stop: order the sluice crew to stand down
        way: communicate
        rating: {trait: correl, difficulty: 7, factor: instructions, rows: [simple]}

places:
  - name: the foundry
    about: The furnace has been lit since midnight, and steam stands off the wet floor.
    details:
      - Eleven new bells sit in the yard, each with a wet ring round it.
      - The new mould has a mouthpiece, set at the height of a girl of fifteen.
  - name: the bell tower
    about: The old bell hangs split from lip to shoulder, humming to itself.
    details:
      - The crack runs through an old patch of paler metal, about the size of a throat.
    hazard:
      sign: The stair is two hundred years old, and the river has been at its feet all night.
      strikes: A flight of the stair tears out of the wall.
      way: move
      rating: {trait: correl, difficulty: 7, factor: foothold, rows: [good holds], risk: grave}
  - name: the drowned market
    about: The stalls stand in two feet of perfectly clear water, and trout are going through the cabbages.
    across: 5
    details:
      - The water has gone round the lying-in house, leaving it a dry yard on every side.
    hazard:
      sign: The water here is sliding backward, up the street, as if it were drawing breath.
      strikes: A wave with a cart in it comes round the corner of the corn hall.
      way: labor
      rating: {trait: correl, difficulty: 7, risk: blast}

things:
  - {name: the clapper, held_by: Orsolya}
  - {name: the lease, held_by: Fenn}

openings:
  - place: the foundry
    people: [Orsolya, Wren]
    happening: Orsolya is measuring Wren's throat with a pair of callipers, and both are pretending
      that it is for a scarf.
  - place: the drowned market
    people: [Sallow, Fenn]
    happening: Fenn is reading a lease aloud to the water, and the water is correcting him.
  - place: the bell tower
    people: [Wren, Sallow]
    happening: Wren is inside the broken bell with a candle. Sallow has come up all ninety steps,
      one drip at a time, to listen.

consequences:
  - text: The new bell is the sweetest ever cast, and the river goes back behind its wall. Wren becomes
      a fine founder, and writes what she wants on a slate.
    wanted_by: [Orsolya]
    needs: [Wren]
    goal: pour the new bell true
    won: Wren sings one long note into the mould, and you pour until the note stops.
    way: operate
    rating: {trait: marvel, difficulty: 5, factor: quality, rows: [good], risk: hurt}
    steps:
      - goal: bring Wren to agree to the casting
        against: Wren
        way: communicate
        rating: {trait: natural, difficulty: 9, factor: vibe, rows: [somewhat receptive]}
        won: You name the people on the low streets, house by house. At the eleventh house she says that you can stop.
      - goal: sandbag the foundry lane against Sallow
        against: Sallow
        way: labor
        rating: {trait: correl, difficulty: 7, factor: weight, rows: [medium], risk: strain}
        won: The last bag goes down with the water leaning on it. The furnace will stay lit.
  - text: The river takes a song each dusk and the low meadows each spring, and calls it fair. The
      tower stands empty, and nobody in Low Mercy sleeps quite as soundly.
    wanted_by: [Wren]
    goal: lead the town in the second verse
    won: It is ragged, and half of them are flat. Then the river comes in on the harmony.
    way: communicate
    rating: {trait: natural, difficulty: 6, factor: act, rows: [somewhat complicated]}
    steps:
      - goal: lift the clapper, where the verse ends, from Orsolya's belt
        against: Orsolya
        way: move
        effects: [Orsolya gives the clapper]
        rating: {trait: natural, difficulty: 10, factor: camouflage, rows: [dim, one object, a few distractions]}
        won: She turns to shout for more charcoal, and turns back lighter. Round the iron run four lines that nobody living has sung.
      - goal: catch the tune that Sallow is murmuring
        against: Sallow
        way: sense
        rating: {trait: focal, difficulty: 6, factor: hearing, rows: [somewhat louder]}
        won: Under the noise of the flood there are five notes, over and over. It has been singing its half all along.
  - text: Low Mercy goes up the hill on carts, and the river carries the heavy things. On still days you
      can row over the market and read the signs.
    wanted_by: [Fenn, Sallow]
    goal: get the last of the town up the hill road
    won: You come up last, with somebody's grandmother on your back and the water at your heels like a dog.
    way: move
    rating: {trait: correl, difficulty: 6, factor: terrain, rows: [slippery or steep], risk: strain}
    steps:
      - goal: prove to Orsolya that the lease has run out
        against: Orsolya
        way: think
        rating: {trait: marvel, difficulty: 5, factor: concentration, rows: [noisy or bright, unfamiliar]}
        won: You take her through it clause by clause. She looks a long time at the founders' marks, and at the wet one beside them.

spare_names: [Hester, Anselm, Marit, Ivo, Dorcas, Ulric]
