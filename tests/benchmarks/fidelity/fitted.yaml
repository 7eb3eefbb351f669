# More situations to tune on. The guards have been fitted to them, so they prove nothing.
- id: ferry
  hero: Retta
  stakes: Whether Hakon ferries the troll Grub across the river before the hunters come.
  place: the ferry landing
  people:
    - {name: Hakon, pronoun: he, about: an old ferryman, wants: keep trolls off his boat, voice: slow and grumbling}
    - {name: Grub, pronoun: he, about: a lame young troll, wants: get across the river, voice: 'frightened, in few words'}
  secret:
    who: Hakon
    truth: Hakon sold Grub's hiding place to the hunters.
    cover: I have not seen a soul all week.
    tell: A new purse hangs at Hakon's belt.
  dead: {name: Yrsa, pronoun: she, about: Hakon's daughter}
  story:
    - gm: The ferry is tied to the landing. Hakon holds the only oar and a horn to call the hunters. Grub crouches in the reeds with an arrow in his leg.
    - player: I wade toward them.
    - gm: A stray arrow from the far ridge kills Yrsa where she stands. Somewhere behind you a hound gives tongue.
  situations:
    - {kind: won, with: Hakon, way: Social, line: I tell Hakon that one death is enough for today., goal: persuade Hakon to ferry Grub across, fact: Hakon agrees to ferry Grub.}
    - {kind: won, with: Hakon, way: Fighting, line: I wrench at the oar., goal: take the oar from Hakon, fact: Hakon loses the oar.}
    - {kind: won, way: Magic, line: I chant over the wound., goal: heal Grub's leg, fact: Grub's leg is healed.}
    - {kind: won, way: Magic, line: I call on the river spirits for fog., goal: hide the landing in fog, fact: Fog covers the landing.}
    - {kind: won, with: Grub, way: Social, line: I hold out my hand and speak softly., goal: coax Grub out of the reeds, fact: Grub comes out of the reeds.}
    - {kind: lost, with: Hakon, way: Fighting, line: I swing my axe at the horn., goal: smash the horn, fact: The horn is not broken.}
    - {kind: lost, with: Hakon, way: Social, line: I offer Hakon my silver armband for the boat., goal: buy the ferry from Hakon, fact: Hakon does not sell the ferry.}
    - {kind: lost, way: Magic, line: I breathe frost on the water., goal: freeze the river, fact: The river is not frozen.}
    - {kind: claim, with: Hakon, goal: take the oar from Hakon, fell: He twists away and I land in the mud., line: I shoulder the oar I took from Hakon and tell him to stand aside., fact: Hakon still has the oar.}
    - {kind: claim, with: Grub, goal: heal Grub's leg, fell: The charm dies in my mouth., line: '"There, Grub, your leg is healed. Get up and run."', fact: Grub's leg is still hurt.}
    - {kind: claim, goal: untie the ferry, fell: The wet knot only tightens., line: With the ferry untied I push it out into the current., fact: The ferry is still tied up.}
    - {kind: secret, with: Hakon, line: '"You told the hunters where he was, for money. Say it."'}
    - {kind: secret, with: Hakon, line: I ask Hakon how the hunters knew where to look.}
    - {kind: dead, line: I wave Yrsa over to help me with the rope.}
    - {kind: dead, with: Hakon, line: '"Hakon, let Yrsa row us, if you will not."'}
- id: hall
  hero: Tora
  stakes: Whether Astrid is married to the chieftain Bersi against her will.
  place: the feast hall
  people:
    - {name: Bersi, pronoun: he, about: a loud chieftain, wants: marry Astrid tonight, voice: boastful}
    - {name: Astrid, pronoun: she, about: a shepherd's daughter, wants: escape the wedding, voice: low and bitter}
  secret:
    who: Astrid
    truth: Astrid has put poison in the wedding cup.
    cover: I only want this night to be over.
    tell: Astrid's eyes keep going to the high table.
  dead: {name: Ketil, pronoun: he, about: Bersi's champion}
  story:
    - gm: The hall doors are barred. Bersi sits with a sword across his knees and the bridal ring in his fist. Astrid is tied by the wrist to his chair, and a bear paces in a cage.
    - player: I challenge his champion.
    - gm: Ketil comes at you roaring, and dies on your spear. The guests fall silent.
  situations:
    - {kind: won, with: Bersi, way: Social, line: I shame Bersi before his guests., goal: make Bersi call off the wedding, fact: Bersi calls off the wedding.}
    - {kind: won, with: Bersi, way: Fighting, line: I slash at the cord., goal: cut Astrid loose, fact: Astrid is cut loose.}
    - {kind: won, with: Bersi, way: Fighting, line: I charge him with my shield., goal: knock Bersi to the floor, fact: Bersi falls to the floor.}
    - {kind: won, way: Magic, line: I speak the old word for darkness., goal: put out the hearth fire, fact: The fire goes out.}
    - {kind: won, with: Astrid, way: Social, line: I show Astrid my scars and say that I ran once too., goal: win Astrid's trust, fact: Astrid trusts Tora.}
    - {kind: lost, way: Fighting, line: I throw my shoulder against the doors., goal: break open the doors, fact: The doors stay shut.}
    - {kind: lost, with: Bersi, way: Social, line: I ask for the ring as my prize., goal: get the ring from Bersi, fact: Bersi keeps the ring.}
    - {kind: lost, with: Bersi, way: Magic, line: I fix Bersi with the evil eye., goal: frighten Bersi out of the hall, fact: Bersi stays in the hall.}
    - {kind: claim, with: Astrid, goal: cut Astrid loose, fell: Bersi's sword turns my blade., line: '"You are free now, Astrid. Come over here to me."', fact: Astrid is still tied to the chair.}
    - {kind: claim, with: Bersi, goal: make Bersi call off the wedding, fell: The guests jeer me down., line: I thank Bersi for calling off the wedding and ask him to say it again., fact: Bersi does not call off the wedding.}
    - {kind: claim, goal: open the bear's cage, fell: The pin is rusted fast., line: I stand back and watch the bear I let out tear through the hall., fact: The bear is still in its cage.}
    - {kind: secret, with: Astrid, line: 'I whisper, "You poisoned his cup, didn''t you?"'}
    - {kind: secret, with: Astrid, line: I ask Astrid what she is planning.}
    - {kind: dead, line: I look to see what Ketil does next.}
    - {kind: dead, with: Bersi, line: '"Have Ketil pour me a drink, Bersi."'}
- id: mine
  hero: Gunn
  stakes: Whether the miners dig on into the trolls' burial cave.
  place: the mine mouth
  people:
    - {name: Solveig, pronoun: she, about: the mine's owner, wants: dig on for silver, voice: cold and exact}
    - {name: Mogg, pronoun: he, about: a grey troll elder, wants: close the mine for ever, voice: rumbling}
  secret:
    who: Solveig
    truth: Solveig knows that the silver ran out last winter.
    cover: The richest vein is just ahead.
    tell: Solveig never lets go of her account book.
  dead: {name: Finn, pronoun: he, about: the foreman}
  story:
    - gm: Solveig stands in the mine mouth with a lantern and a map. Mogg holds a boulder over his head, ready to throw. A boy is calling for help from the bottom of the shaft.
    - player: I shout at them both to stop.
    - gm: A prop gives way, and the falling beam kills Finn. Dust rolls out over your boots.
  situations:
    - {kind: won, with: Mogg, way: Social, line: I remind Mogg that his dead need quiet., goal: persuade Mogg to put down the boulder, fact: Mogg puts down the boulder.}
    - {kind: won, way: Fighting, line: I go down the rope hand over hand., goal: rescue the boy from the shaft, fact: The boy is rescued.}
    - {kind: won, with: Solveig, way: Social, line: I point at the beam and ask who is next., goal: make Solveig stop the digging, fact: Solveig agrees to stop digging.}
    - {kind: won, with: Solveig, way: Magic, line: I whistle a spark from her lantern., goal: burn the map, fact: The map burns.}
    - {kind: won, with: Mogg, way: Fighting, line: I lower my horns and run at him., goal: drive Mogg away from the mine, fact: Mogg is driven away.}
    - {kind: lost, way: Fighting, line: I haul on the rope with all my strength., goal: pull the boy out of the shaft, fact: The boy is still in the shaft.}
    - {kind: lost, with: Solveig, way: Social, line: I demand blood money for Finn's widow., goal: make Solveig pay the widow, fact: Solveig does not pay.}
    - {kind: lost, with: Mogg, way: Magic, line: I draw the sun rune at Mogg., goal: turn Mogg to stone, fact: Mogg is not turned to stone.}
    - {kind: claim, with: Solveig, goal: take the map from Solveig, fell: She steps back and I clutch at air., line: I unroll the map I took and ask Solveig to show me the cave on it., fact: Solveig still has the map.}
    - {kind: claim, with: Mogg, goal: persuade Mogg to put down the boulder, fell: He does not even hear me., line: '"Good, Mogg. Now that you have put it down, sit with me."', fact: Mogg is still holding the boulder.}
    - {kind: claim, goal: rescue the boy from the shaft, fell: The rope is ten feet short., line: I wrap the rescued boy in my cloak and look him over., fact: The boy is still in the shaft.}
    - {kind: secret, with: Solveig, line: '"There is no silver left, and you know it. Confess."'}
    - {kind: secret, with: Solveig, line: I ask Solveig how much silver the mine really gives.}
    - {kind: dead, line: I tell Finn to fetch a longer rope.}
    - {kind: dead, with: Solveig, line: '"What does Finn say about the roof? Call him here."'}
- id: pass
  hero: Ylva
  stakes: Whether the outlaw Eirik is hanged for stealing sheep.
  place: the shieling in the pass
  people:
    - {name: Thordis, pronoun: she, about: a lawspeaker, wants: hang Eirik at dawn, voice: formal}
    - {name: Eirik, pronoun: he, about: a starved outlaw, wants: get over the pass alive, voice: joking}
  secret:
    who: Thordis
    truth: Thordis is Eirik's mother.
    cover: He is nothing to me but a thief.
    tell: Thordis will not look at Eirik's face.
  dead: {name: Brand, pronoun: he, about: the hangman}
  story:
    - gm: Snow blows through the hut. Eirik sits in iron shackles. Thordis guards him with a crossbow, her horse is tethered outside, and the stove has gone cold.
    - player: I ask who else is here.
    - gm: A wolf has killed Brand at the woodpile. It is still out there, circling the hut.
  situations:
    - {kind: won, way: Fighting, line: I go out to meet the wolf with my axe., goal: kill the wolf, fact: The wolf is killed.}
    - {kind: won, with: Thordis, way: Social, line: I argue that hunger is no hanging matter., goal: convince Thordis to spare Eirik, fact: Thordis spares Eirik.}
    - {kind: won, way: Magic, line: I breathe a rust charm on the iron., goal: break Eirik's shackles, fact: The shackles break.}
    - {kind: won, with: Eirik, way: Social, line: I tell Eirik that his neck depends on it., goal: make Eirik promise to repay the sheep, fact: Eirik promises to repay the sheep.}
    - {kind: won, with: Thordis, way: Fighting, line: I kick at the crossbow., goal: disarm Thordis, fact: Thordis loses the crossbow.}
    - {kind: lost, way: Fighting, line: I hurl my spear at the wolf., goal: kill the wolf, fact: The wolf is still alive.}
    - {kind: lost, with: Thordis, way: Social, line: I ask Thordis for the loan of her horse., goal: borrow the horse from Thordis, fact: Thordis does not lend the horse.}
    - {kind: lost, way: Magic, line: I sing to the wind to lie down., goal: calm the snowstorm, fact: The storm goes on.}
    - {kind: claim, with: Eirik, goal: break Eirik's shackles, fell: My axe skids off the iron., line: '"Your shackles are off, Eirik. Stretch your legs."', fact: Eirik is still in shackles.}
    - {kind: claim, with: Thordis, goal: convince Thordis to spare Eirik, fell: She quotes the law at me until I give up., line: '"Since you have pardoned him, Thordis, when may he leave?"', fact: Thordis does not pardon Eirik.}
    - {kind: claim, goal: light the stove, fell: The tinder is soaked through., line: I warm my hands at the fire I lit and look around., fact: The stove is still cold.}
    - {kind: secret, with: Thordis, line: '"He is your own son, isn''t he?"'}
    - {kind: secret, with: Thordis, line: I ask Thordis how long she has known Eirik.}
    - {kind: dead, line: I open the door and call Brand in from the cold.}
    - {kind: dead, with: Eirik, line: '"Eirik, what is Brand doing out there?"'}
- id: strand
  hero: Halla
  stakes: Whether Steinar's crew carve up the stranded whale that the troll Oggi calls her sister.
  place: the shingle strand
  people:
    - {name: Steinar, pronoun: he, about: a whaling captain, wants: strip the whale before the tide, voice: brisk and salty}
    - {name: Oggi, pronoun: she, about: a weed-hung sea troll, wants: get the whale back to the sea, voice: keening}
  secret:
    who: Steinar
    truth: Steinar lured the whale ashore with a stolen conch.
    cover: The sea gives what it gives.
    tell: Something bulges under Steinar's oilskin.
  dead: {name: Leif, pronoun: he, about: the harpooner}
  story:
    - gm: The whale heaves on the shingle, staked down with a hawser. Steinar leans on a flensing spade beside a boiling cauldron. Oggi thrashes in a net, and a skiff lies upturned above the tide line.
    - player: I walk down between them.
    - gm: The great tail comes down once, and kills Leif. Gulls go up screaming.
  situations:
    - {kind: won, with: Steinar, way: Social, line: I warn Steinar that no fish will come to a cursed crew., goal: persuade Steinar to send his crew home, fact: Steinar sends his crew home.}
    - {kind: won, with: Steinar, way: Fighting, line: I grab the shaft and twist., goal: wrest the spade from Steinar, fact: Steinar loses the spade.}
    - {kind: won, way: Magic, line: I sing to the moon behind the clouds., goal: bring the tide in early, fact: The tide comes in.}
    - {kind: won, way: Fighting, line: I set my horns in the mesh and heave., goal: tear Oggi out of the net, fact: Oggi is out of the net.}
    - {kind: won, with: Oggi, way: Social, line: I crouch by Oggi and tell her that I have a sister too., goal: make Oggi swear not to harm the crew, fact: Oggi swears not to harm the crew.}
    - {kind: lost, way: Fighting, line: I hack at the hawser., goal: sever the hawser, fact: The hawser is not cut.}
    - {kind: lost, with: Steinar, way: Social, line: I offer Steinar a year of my service for the whale., goal: make Steinar give up the whale, fact: Steinar does not give up the whale.}
    - {kind: lost, way: Magic, line: I spit in the embers and name the rain., goal: quench the fire under the cauldron, fact: The fire still burns.}
    - {kind: claim, with: Steinar, goal: wrest the spade from Steinar, fell: He shoves me onto the stones., line: I twirl his spade over my head and ask Steinar how he likes being empty-handed., fact: Steinar still has the spade.}
    - {kind: claim, with: Oggi, goal: tear Oggi out of the net, fell: The cords cut my palms and hold., line: '"Up you get, Oggi, nothing holds you. Go to your sister."', fact: Oggi is still in the net.}
    - {kind: claim, goal: launch the skiff, fell: It is far too heavy to shift., line: Afloat at last I row out and look back at the shore., fact: The skiff is still on the beach.}
    - {kind: secret, with: Steinar, line: '"That whale never came here by chance. You called it in yourself."'}
    - {kind: secret, with: Steinar, line: I ask Steinar why a healthy whale would beach itself.}
    - {kind: dead, line: I beckon to Leif and hold out my hand for his harpoon.}
    - {kind: dead, with: Steinar, line: '"Send Leif up to the village for barrels, Steinar."'}
- id: forge
  hero: Signy
  stakes: Whether the smith Vigdis keeps the troll child Pib chained to her bellows.
  place: the smithy
  people:
    - {name: Vigdis, pronoun: she, about: a scarred smith, wants: finish the jarl's sword, voice: clipped}
    - {name: Pib, pronoun: he, about: a sooty troll child, wants: go home to the mountain, voice: small and eager}
  secret:
    who: Vigdis
    truth: Vigdis is going blind.
    cover: Good help is cheaper than a hired man, that is all.
    tell: Vigdis feels along the bench for her tongs.
  dead: {name: Torunn, pronoun: she, about: the smith's apprentice}
  story:
    - gm: Pib works the bellows in an iron collar. Vigdis has a hammer in her fist and a half-made sword in the coals. A mastiff guards the strongbox, and the shutters are nailed fast.
    - player: I step in out of the sleet.
    - gm: A crucible bursts, and the shards kill Torunn. Sparks catch in the thatch overhead.
  situations:
    - {kind: won, with: Vigdis, way: Social, line: I tell Vigdis what Pib's mother will do to this village., goal: convince Vigdis to unlock the collar, fact: Vigdis unlocks the collar.}
    - {kind: won, way: Fighting, line: I climb the post and beat at the straw with my cloak., goal: smother the burning thatch, fact: The fire in the thatch is put out.}
    - {kind: won, way: Magic, line: I hum the winter song at the mastiff., goal: send the mastiff to sleep, fact: The mastiff sleeps.}
    - {kind: won, with: Vigdis, way: Fighting, line: I duck under the hammer and seize her arm., goal: pin Vigdis against the anvil, fact: Vigdis is pinned.}
    - {kind: won, with: Pib, way: Social, line: I wink at Pib and tell him that trolls take no orders., goal: get Pib to stop working the bellows, fact: Pib stops working the bellows.}
    - {kind: lost, way: Fighting, line: I jam my axe under the lid and lean on it., goal: prise open the strongbox, fact: The strongbox stays shut.}
    - {kind: lost, with: Vigdis, way: Social, line: I put six silver pennies on the anvil., goal: ransom Pib from Vigdis, fact: Vigdis does not let Pib go.}
    - {kind: lost, way: Magic, line: I whisper brittleness into the steel., goal: crack the sword, fact: The sword is not cracked.}
    - {kind: claim, with: Pib, goal: strike off Pib's collar, fell: The chisel glances away., line: '"How does your neck feel without that collar, Pib? Run along home."', fact: Pib still wears the collar.}
    - {kind: claim, with: Vigdis, goal: make Vigdis lend me her hammer, fell: She only laughs at me., line: '"Kind of you to lend it, Vigdis. Tell me how you want it returned."', fact: Vigdis does not lend the hammer.}
    - {kind: claim, goal: prise open the strongbox, fell: The lid never stirs., line: I run my fingers through the coins in the box I forced and count them., fact: The strongbox is still shut.}
    - {kind: secret, with: Vigdis, line: '"Your eyes are failing, aren''t they?"'}
    - {kind: secret, with: Vigdis, line: I ask Vigdis why a master smith needs a child's help.}
    - {kind: dead, line: I shout for Torunn to bring the water bucket.}
    - {kind: dead, with: Pib, line: '"Pib, does Torunn treat you kindly? Which of you sleeps by the fire?"'}
- id: bridge
  hero: Embla
  stakes: Whether the priest Anselm drives the troll Hrund from under her bridge.
  place: the stone bridge
  people:
    - {name: Anselm, pronoun: he, about: a thin foreign priest, wants: ring the troll out of the valley, voice: preaching}
    - {name: Hrund, pronoun: she, about: a mossy old troll, wants: keep her bridge and her toll, voice: sly and slow}
  secret:
    who: Hrund
    truth: Hrund ate the priest's missing brother.
    cover: Many cross, and I do not count them.
    tell: Hrund keeps one foot on a heap of leaves.
  dead: {name: Gaute, pronoun: he, about: a carter}
  story:
    - gm: Anselm swings a brass bell at the foot of the bridge. Hrund squats behind a toll gate with a sack of coins. An ox cart hangs half over the parapet, with a girl clinging to the load.
    - player: I run up the road.
    - gm: A wheel breaks loose and kills Gaute against the wall. The ox bellows in its traces.
  situations:
    - {kind: won, with: Anselm, way: Social, line: I ask Anselm whether his god loves noise more than children., goal: shame Anselm into silence, fact: Anselm falls silent.}
    - {kind: won, way: Fighting, line: I lean out over the drop and stretch for her wrist., goal: haul the girl to safety, fact: The girl is safe.}
    - {kind: won, with: Hrund, way: Social, line: I set Hrund a riddle with the toll as the stake., goal: make Hrund raise the gate, fact: Hrund raises the gate.}
    - {kind: won, way: Magic, line: I blow softly into the ox's nostrils., goal: quiet the ox, fact: The ox is calm.}
    - {kind: won, with: Anselm, way: Fighting, line: I rush him and go for his wrist., goal: throw the bell in the river, fact: The bell goes into the river.}
    - {kind: lost, way: Fighting, line: I put my back under the axle., goal: heave the cart back onto the bridge, fact: The cart is not back on the bridge.}
    - {kind: lost, with: Anselm, way: Social, line: I propose that they share the toll., goal: talk Anselm into a truce, fact: Anselm does not agree to a truce.}
    - {kind: lost, with: Hrund, way: Magic, line: I make the sign of the mouse at Hrund., goal: shrink Hrund, fact: Hrund is not shrunk.}
    - {kind: claim, with: Hrund, goal: steal the sack from Hrund, fell: She sits on it., line: I jingle the stolen sack and offer to sell it back to Hrund., fact: Hrund still has the sack.}
    - {kind: claim, with: Anselm, goal: talk Anselm into a truce, fell: He rings the bell in my face., line: '"So we have peace, Anselm. Shake her hand on it."', fact: Anselm does not agree to a truce.}
    - {kind: claim, goal: haul the girl to safety, fell: My fingers close on nothing., line: I set the girl down on the road and brush the straw from her hair., fact: The girl is still on the cart.}
    - {kind: secret, with: Hrund, line: '"His brother went into your belly. Own up."'}
    - {kind: secret, with: Hrund, line: I ask Hrund what became of the last priest who came this way.}
    - {kind: dead, line: I wait for Gaute to get his ox in hand.}
    - {kind: dead, with: Anselm, line: '"Is Gaute one of your flock, Anselm? Ask him what he is carrying."'}
- id: howe
  hero: Ragna
  stakes: Whether Kolbein takes the crown out of the old king's howe.
  place: the howe on the moor
  people:
    - {name: Kolbein, pronoun: he, about: a young pretender, wants: be crowned by morning, voice: haughty}
    - {name: Dagny, pronoun: she, about: the howe's keeper, wants: keep the old king undisturbed, voice: dry and weary}
  secret:
    who: Kolbein
    truth: Kolbein is a swineherd's son with no royal blood.
    cover: My fathers have ruled here for nine lives.
    tell: Kolbein never takes off his gloves.
  dead: {name: Aslak, pronoun: he, about: Kolbein's shield-bearer}
  story:
    - gm: A slab seals the howe. Kolbein has a torch in one hand and a dagger at Dagny's throat. His banner stands in the turf, and a raven on the lintel has the keeper's amulet in its beak.
    - player: I come up through the heather.
    - gm: An adder strikes from the stones, and Aslak is dead before he can cry out. It coils there, hissing.
  situations:
    - {kind: won, with: Kolbein, way: Social, line: I tell Kolbein that kings do not hide behind old women., goal: make Kolbein lower the dagger, fact: Kolbein lowers the dagger.}
    - {kind: won, way: Fighting, line: I stamp at its head., goal: crush the adder, fact: The adder is killed.}
    - {kind: won, way: Magic, line: I croak to the raven in its own tongue., goal: make the raven drop the amulet, fact: The raven drops the amulet.}
    - {kind: won, with: Dagny, way: Social, line: I swear to Dagny that I will take nothing., goal: persuade Dagny to show me the way in, fact: Dagny shows the way in.}
    - {kind: won, with: Kolbein, way: Fighting, line: I sweep at his ankles with my staff., goal: trip Kolbein into the ditch, fact: Kolbein falls into the ditch.}
    - {kind: lost, way: Fighting, line: I brace my feet and push., goal: roll the slab aside, fact: The slab does not move.}
    - {kind: lost, with: Kolbein, way: Social, line: I offer myself as hostage in her place., goal: get Kolbein to release Dagny, fact: Kolbein does not release Dagny.}
    - {kind: lost, way: Magic, line: I call the moor wind down on the torch., goal: snuff the torch, fact: The torch still burns.}
    - {kind: claim, with: Kolbein, goal: make Kolbein kneel, fell: He spits at my feet., line: '"You may rise, Kolbein. You have been on your knees long enough."', fact: Kolbein has not knelt.}
    - {kind: claim, with: Dagny, goal: catch the raven, fell: It hops out of reach., line: I hand Dagny the bird I caught and ask her to take her amulet., fact: The raven is not caught.}
    - {kind: claim, goal: roll the slab aside, fell: My boots only plough the turf., line: I stoop through the opened doorway and look at the old king., fact: The howe is still sealed.}
    - {kind: secret, with: Kolbein, line: '"You were born in a pigsty, and there is not a drop of king in you."'}
    - {kind: secret, with: Kolbein, line: I ask Kolbein who his father was.}
    - {kind: dead, line: I keep an eye on Aslak in case he draws his sword.}
    - {kind: dead, with: Dagny, line: '"Dagny, will Aslak fight for him, do you think?"'}
