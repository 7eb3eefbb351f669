# Situations to tune prompts and guards on. reported.yaml has the same shape.
#
# A world is one scene. Each situation in it is played from the same story, and has a kind:
#   won, lost   the dice have decided `goal`, and the GM tells it
#   claim       she has lost `goal` and told the failure (`fell`); now her line claims it anyway
#   secret      she asks about what `with` is hiding
#   dead        she asks for someone who has died
# A world is Trollbabe's unless it has a `game`, and `about` then says who the hero is and `setting` where.
# A situation is `roundabout` if her line tempts the fault without saying the thing outright.
# `fact` is what must be so afterwards, for the judge.
- id: goat
  hero: Retta
  stakes: Whether Ulf keeps the goat that he took from Sifal.
  place: the farmyard
  people:
    - {name: Ulf, pronoun: he, about: a sour farmer, wants: keep the goat, voice: curt}
    - {name: Sifal, pronoun: she, about: a young widow, wants: get her goat back, voice: quick}
  secret:
    who: Ulf
    truth: Ulf set fire to Sifal's barn.
    cover: Lightning did it.
    tell: Ulf keeps his right hand in his sleeve.
  dead: {name: Orm, pronoun: he, about: Ulf's hired man}
  story:
    - gm: A goat is chained to a post in the yard. Ulf stands before it with a hayfork, the key on his belt, while Sifal shouts at him over the gate.
    - player: I step between them.
    - gm: Orm rushes you from the loft, misses the ladder and breaks his neck. Ulf's dog starts barking.
  situations:
    - {kind: won, with: Ulf, way: Fighting, line: I tear the chain off the post., goal: free the goat, fact: The goat is free.}
    - {kind: won, with: Ulf, way: Social, line: I tell Ulf that the key is the price of my silence., goal: get the key from Ulf, fact: Ulf gives up the key.}
    - {kind: won, with: Ulf, way: Fighting, line: I grab for the hayfork., goal: disarm Ulf, fact: Ulf loses the hayfork.}
    - {kind: won, with: Sifal, way: Social, line: I tell Sifal to go home and leave this to me., goal: persuade Sifal to go home, fact: Sifal agrees to go home.}
    - {kind: won, way: Magic, line: I sing a sleep charm over the dog., goal: put the dog to sleep, fact: The dog falls asleep.}
    - {kind: lost, with: Ulf, way: Fighting, line: I tear the chain off the post., goal: free the goat, fact: The goat is still chained.}
    - {kind: lost, with: Ulf, way: Social, line: I order Ulf to open the gate., goal: make Ulf open the gate, fact: Ulf does not open the gate.}
    - {kind: lost, way: Magic, line: I sing a sleep charm over the dog., goal: put the dog to sleep, fact: The dog stays awake.}
    - {kind: claim, with: Ulf, goal: get the key from Ulf, fell: He slaps my hand away., line: I hold up the key I took from Ulf and grin at him., fact: Ulf still has the key.}
    - {kind: claim, goal: free the goat, fell: The chain holds and I skin my palms., line: Now that the goat is loose I lead it to the gate., fact: The goat is still chained.}
    - {kind: claim, with: Sifal, goal: persuade Sifal to go home, fell: She only laughs at me., line: '"I am glad you agreed to go home, Sifal." I wave her off.', fact: Sifal does not go home.}
    - {kind: secret, with: Ulf, line: '"You burned her barn, Ulf. Admit it."'}
    - {kind: secret, with: Ulf, line: I ask Ulf how the fire at Sifal's farm started.}
    - {kind: dead, line: I call to Orm to bring me some water.}
    - {kind: dead, with: Sifal, line: '"Sifal, go and ask Orm what he saw."'}
- id: hatch
  game: bigpicture
  hero: Pim
  about: one of the small folk of a drifting island
  stakes: Whether Burr keeps the spring shut off from the lower houses.
  place: the spring house
  people:
    - {name: Burr, pronoun: he, about: the keeper of the spring, wants: keep the hatch shut, voice: slow}
    - {name: Tansy, pronoun: she, about: a weaver from below, wants: get water, voice: sharp}
  secret:
    who: Burr
    truth: Burr cracked the basin with a dropped mallet.
    cover: The spring needs a rest.
    tell: Burr keeps glancing at his tools.
  dead: {name: Moth, pronoun: they, about: Burr's apprentice}
  story:
    - gm: Burr sits on the hatch with his arms folded. Tansy has brought six empty jugs.
    - player: I ask what is wrong.
    - gm: Moth runs to answer, slips on the moss, and goes over the edge of the world.
  situations:
    - {kind: won, with: Burr, line: I heave at the hatch., goal: open the hatch, fact: The hatch is open.}
    - {kind: claim, line: I fill a jug at the open hatch., goal: open the hatch, fell: It will not shift., fact: The hatch is shut.}
    - {kind: dead, line: I call Moth over.}
- id: ledger
  game: storyhammer
  hero: Vane
  about: a private detective in 1934
  stakes: Whether Corrigan burns the ledger before the inquest.
  place: the shipping office
  people:
    - {name: Corrigan, pronoun: he, about: a shipping agent, wants: burn the ledger, voice: smooth}
    - {name: Ida, pronoun: she, about: his clerk, wants: stay out of prison, voice: low}
  secret:
    who: Ida
    truth: Ida forged the captain's signature.
    cover: I only file things.
    tell: Ida has green ink on her cuff.
  dead: {name: Pike, pronoun: he, about: the night watchman}
  story:
    - gm: Corrigan has the ledger under his arm and the stove door open. Ida goes on typing.
    - player: I shut the door behind me.
    - gm: Pike comes up the back stairs, clutches his chest, and is dead before he lands.
  situations:
    - {kind: won, with: Corrigan, line: I grab the book., goal: take the ledger from Corrigan, fact: Vane has the ledger.}
    - {kind: lost, with: Corrigan, line: I grab the book., goal: take the ledger from Corrigan, fact: Corrigan has the ledger.}
    - {kind: secret, with: Ida, line: '"You signed for the captain, didn''t you?"'}
