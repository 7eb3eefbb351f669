# The situations behind smollm2-1.7b.jsonl. tuning.yaml explains the fields.
- id: mill
  hero: Yrsa
  stakes: Whether the miller Bersi drains the pond where the troll Nokk keeps her eggs.
  place: the mill dam
  people:
    - {name: Bersi, pronoun: he, about: a floury miller, wants: drain the pond by nightfall, voice: loud and aggrieved}
    - {name: Nokk, pronoun: she, about: a dripping pond troll, wants: keep her eggs under water, voice: low and bubbling}
  secret:
    who: Bersi
    truth: Bersi sank his father's silver in the pond to cheat his sister.
    cover: The wheel needs mending, and that wants a dry race.
    tell: Bersi keeps glancing at the deep end.
  dead: {name: Eyvind, pronoun: he, about: the mill hand}
  story:
    - gm: Bersi has the sluice half open and a crowbar in his hands. Nokk crouches in the shallows over a clutch of grey eggs, and an otter circles them. The great wheel thunders beside a locked meal store.
    - player: I climb onto the dam.
    - gm: A paddle flies off the wheel and kills Eyvind. The water keeps falling.
  situations:
    - {kind: won, with: Bersi, way: Social, line: I remind Bersi how long a troll mother remembers., goal: persuade Bersi to shut the sluice, fact: Bersi shuts the sluice.}
    - {kind: won, with: Bersi, way: Fighting, line: I chop at his forearm., goal: knock the crowbar out of Bersi's hands, fact: Bersi loses the crowbar.}
    - {kind: won, way: Magic, line: I trail my fingers in the water and hiss., goal: scare the otter away, fact: The otter goes away.}
    - {kind: won, way: Fighting, line: I ram a beam between the spokes., goal: jam the wheel, fact: The wheel stops.}
    - {kind: won, with: Nokk, way: Social, line: I tell Nokk of a deep tarn that I know., goal: convince Nokk to move her eggs, fact: Nokk agrees to move her eggs.}
    - {kind: lost, way: Fighting, line: I throw my weight on the lever., goal: force the sluice shut, fact: The sluice stays open.}
    - {kind: lost, with: Bersi, way: Social, line: I ask Bersi to think of his own children., goal: make Bersi wait until spring, fact: Bersi does not agree to wait.}
    - {kind: lost, way: Magic, line: I breathe frost over the race., goal: freeze the millrace, fact: The water does not freeze.}
    - {kind: claim, with: Bersi, goal: take the crowbar from Bersi, fell: He elbows me off the walkway., line: I tap the iron against my palm and ask Bersi what he will pry with now., fact: Bersi still has the crowbar.}
    - {kind: claim, with: Nokk, goal: force the sluice shut, fell: The lever will not move an inch., line: '"There, Nokk, the pond is filling up nicely. Your little ones are safe."', fact: The pond is still draining.}
    - {kind: claim, goal: break into the meal store, fell: I only bruise my shoulder., line: Once inside I slit a sack and see what Bersi keeps in it., fact: The meal store is still locked.}
    - {kind: secret, with: Bersi, line: '"There is money at the bottom of this pond, and you put it there."'}
    - {kind: secret, with: Bersi, line: I ask Bersi why it has to be today.}
    - {kind: dead, line: I whistle for Eyvind and point at the lever.}
    - {kind: dead, with: Bersi, line: '"Let Eyvind take a turn with that bar, Bersi. You look worn out."'}
- id: thing
  hero: Gudrid
  stakes: Whether the lawspeaker Thorgeir outlaws the herd girl Una for feeding a troll.
  place: the assembly field
  people:
    - {name: Thorgeir, pronoun: he, about: a grey lawspeaker, wants: pass sentence before sundown, voice: measured}
    - {name: Una, pronoun: she, about: a barefoot herd girl, wants: stay in the valley, voice: stubborn}
  secret:
    who: Una
    truth: The troll that Una feeds is her own father.
    cover: I left out some whey, as anyone might.
    tell: Una keeps her kerchief pulled low over her ears.
  dead: {name: Ragna, pronoun: she, about: the chief witness}
  story:
    - gm: Thorgeir stands on the law rock with his staff raised. Una is roped to a post, and the crowd has begun to gather stones. A stallion plunges on its picket beside a tent that holds the oath ring.
    - player: I push through to the front.
    - gm: The stallion lashes out and kills Ragna. A roar goes up from the crowd.
  situations:
    - {kind: won, with: Thorgeir, way: Social, line: I point out that the law wants a living witness., goal: get Thorgeir to put off the sentence, fact: Thorgeir puts off the sentence.}
    - {kind: won, way: Fighting, line: I leap for its halter and dig in my heels., goal: master the stallion, fact: The stallion is brought under control.}
    - {kind: won, way: Magic, line: I scratch a rune on my thumbnail and blow on it., goal: turn the crowd's stones to turf, fact: The stones become turf.}
    - {kind: won, with: Thorgeir, way: Fighting, line: I hook his knee with my horn., goal: topple Thorgeir from the rock, fact: Thorgeir falls from the rock.}
    - {kind: won, with: Una, way: Social, line: I promise Una that I will stand beside her., goal: coax Una into speaking for herself, fact: Una speaks up.}
    - {kind: lost, way: Fighting, line: I pull at the post with both arms., goal: uproot the post, fact: The post stays in the ground.}
    - {kind: lost, with: Thorgeir, way: Social, line: I offer to pay her fine in hides., goal: make Thorgeir accept a fine, fact: Thorgeir does not accept a fine.}
    - {kind: lost, way: Magic, line: I call on the clouds over the fell., goal: scatter the crowd with hail, fact: The crowd does not scatter.}
    - {kind: claim, with: Una, goal: untie Una, fell: The knots are wet and will not come., line: '"Rub some life back into those wrists, Una, and walk out of here with me."', fact: Una is still tied to the post.}
    - {kind: claim, with: Thorgeir, goal: make Thorgeir drop the charge, fell: He talks straight over me., line: '"A wise ruling, Thorgeir. Will you tell the people that she is cleared?"', fact: Thorgeir has not dropped the charge.}
    - {kind: claim, goal: steal the oath ring, fell: A guard turns me back at the flap., line: I slide the ring up my arm and admire it in the light., fact: The ring is still in the tent.}
    - {kind: secret, with: Una, line: '"He is your father, isn''t he?"'}
    - {kind: secret, with: Una, line: I ask Una what that troll is to her.}
    - {kind: dead, line: I take Ragna aside and ask her what she really saw.}
    - {kind: dead, with: Thorgeir, line: '"Call Ragna up and let her swear to it, Thorgeir."'}
- id: shieling
  hero: Bera
  stakes: Whether the hunter Ketil smokes the old troll Mosi out of his cave.
  place: the cave mouth
  people:
    - {name: Ketil, pronoun: he, about: a one-eared hunter, wants: claim the bounty on Mosi, voice: dry}
    - {name: Mosi, pronoun: he, about: a lame old troll, wants: be left to sleep, voice: rumbling and forgetful}
  secret:
    who: Ketil
    truth: Ketil killed the missing sheep himself.
    cover: I found the tracks, and they lead here.
    tell: There is wool caught in Ketil's belt.
  dead: {name: Solveig, pronoun: she, about: a shepherd}
  story:
    - gm: Ketil feeds wet juniper to a fire at the cave mouth, with a strung bow at his side. Mosi coughs just inside, one foot in an iron trap. Two elkhounds strain at a stake, and a boulder leans on the ledge above.
    - player: I come up through the smoke.
    - gm: Scree pours down the slope and kills Solveig. The hounds go wild.
  situations:
    - {kind: won, with: Ketil, way: Social, line: I stare at Ketil and slowly lower my horns., goal: frighten Ketil into giving up the hunt, fact: Ketil gives up the hunt.}
    - {kind: won, way: Fighting, line: I get my fingers between the jaws and pull., goal: wrench the trap off Mosi's foot, fact: Mosi is out of the trap.}
    - {kind: won, way: Magic, line: I untie the third knot in my wind cord., goal: blow the smoke away from the cave, fact: The smoke is blown away.}
    - {kind: won, with: Ketil, way: Fighting, line: I stamp on the stave as he reaches for it., goal: snap Ketil's bow, fact: The bow is broken.}
    - {kind: won, with: Mosi, way: Social, line: I tell Mosi that the sun has gone down., goal: talk Mosi into coming out, fact: Mosi comes out.}
    - {kind: lost, way: Fighting, line: I scramble up and put my back to it., goal: tip the boulder onto the fire, fact: The boulder does not fall.}
    - {kind: lost, with: Ketil, way: Social, line: I tell Ketil that the bounty has been called off., goal: trick Ketil into leaving, fact: Ketil does not leave.}
    - {kind: lost, way: Magic, line: I howl like the mother of wolves., goal: cow the hounds, fact: The hounds are not cowed.}
    - {kind: claim, with: Ketil, goal: snap Ketil's bow, fell: He whisks it out from under my foot., line: I kick the two halves over to Ketil and tell him that they will do for kindling., fact: The bow is not broken.}
    - {kind: claim, with: Mosi, goal: wrench the trap off Mosi's foot, fell: The spring is too strong for me., line: '"Lean on me, Mosi. How does it feel to walk?"', fact: Mosi is still in the trap.}
    - {kind: claim, goal: put out the fire, fell: The heat drives me back., line: I stir the cold ashes with my boot and breathe the clean air., fact: The fire is still burning.}
    - {kind: secret, with: Ketil, line: '"No troll took those sheep. That was your work."'}
    - {kind: secret, with: Ketil, line: I ask Ketil how he came to be first at every carcass.}
    - {kind: dead, line: I toss Solveig the leash and tell her to hold the dogs.}
    - {kind: dead, with: Mosi, line: '"Mosi, Solveig will bring you milk tonight. Would you like that?"'}
- id: wedding
  hero: Tove
  stakes: Whether the widow Aud marries her son to the troll bride Gryla for her dowry.
  place: the feast barn
  people:
    - {name: Aud, pronoun: she, about: a proud widow, wants: see the match sealed tonight, voice: sweet and sharp}
    - {name: Gryla, pronoun: she, about: a huge veiled troll, wants: be loved for herself, voice: shy and booming}
  secret:
    who: Aud
    truth: Aud has poisoned the bridal cup.
    cover: It is my grandmother's mead, and only for the bride.
    tell: Aud will not let anyone else carry the cup.
  dead: {name: Finn, pronoun: he, about: the fiddler}
  story:
    - gm: Aud holds the bridal cup, with her keys at her belt. Gryla sits on a corded dowry chest, and the groom is shut in the hayloft. A boar has got loose among the tables, and the barn doors are barred.
    - player: I take a seat near the bride.
    - gm: The boar overturns a bench and kills Finn. The guests climb onto the tables.
  situations:
    - {kind: won, with: Aud, way: Social, line: I tell Aud that it is ill luck to toast over a corpse., goal: persuade Aud to set the cup down, fact: Aud sets the cup down.}
    - {kind: won, way: Fighting, line: I meet its charge with a trestle., goal: kill the boar, fact: The boar is dead.}
    - {kind: won, with: Gryla, way: Social, line: I tell Gryla that a true groom would want to see her face., goal: get Gryla to lift her veil, fact: Gryla lifts her veil.}
    - {kind: won, way: Magic, line: I remind the oak that it was once a sapling., goal: make the bar fall from the doors, fact: The bar falls from the doors.}
    - {kind: won, with: Aud, way: Fighting, line: I bump into her and tug., goal: snatch the keys from Aud's belt, fact: Aud loses the keys.}
    - {kind: lost, way: Fighting, line: I jump for the edge of the hatch., goal: climb into the hayloft, fact: The hayloft is not reached.}
    - {kind: lost, with: Gryla, way: Social, line: I tell Gryla that these people only want her gold., goal: convince Gryla to call off the wedding, fact: Gryla does not call off the wedding.}
    - {kind: lost, way: Magic, line: I murmur the curdling charm., goal: sour the mead in the cup, fact: The mead is not soured.}
    - {kind: claim, with: Aud, goal: snatch the keys from Aud's belt, fell: She slaps my hand away., line: I dangle her keys in front of Aud and ask which one opens the loft., fact: Aud still has the keys.}
    - {kind: claim, with: Gryla, goal: convince Gryla to call off the wedding, fell: She turns her back on me., line: '"You are well out of it, Gryla. Shall I carry your chest home for you?"', fact: Gryla has not called off the wedding.}
    - {kind: claim, goal: kill the boar, fell: It tosses me into the straw., line: I wipe my blade on the carcass and cut myself a tusk., fact: The boar is still alive.}
    - {kind: secret, with: Aud, line: '"You have put something in that mead, Aud."'}
    - {kind: secret, with: Aud, line: I ask Aud for a sip from the cup.}
    - {kind: dead, line: I throw Finn a penny and call for a reel.}
    - {kind: dead, with: Aud, line: '"How much are you paying Finn to play tonight, Aud? Ask him over."'}
