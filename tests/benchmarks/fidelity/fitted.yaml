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
- id: salt
  hero: Hildr
  stakes: Whether the salt boiler Geir fells the grove where the troll Skrugg buried her mother.
  place: the salt pans
  people:
    - {name: Geir, pronoun: he, about: a red-eyed salt boiler, wants: fell the grove for firewood, voice: hoarse and hurried}
    - {name: Skrugg, pronoun: she, about: a troll crusted with lichen, wants: keep every tree standing, voice: slow and formal}
  secret:
    who: Geir
    truth: Geir has been cutting his salt with ground bone from the troll's grave.
    cover: It is white because I boil it twice.
    tell: Geir never salts his own porridge.
  dead: {name: Liv, pronoun: she, about: the girl who rakes the pans}
  story:
    - gm: Brine seethes in an iron pan beside a padlocked salt shed. Geir has a felling axe on his shoulder and an ox hitched to a timber sledge. Skrugg stands between him and the birches, one wrist caught in his logging chain.
    - player: I walk up from the shore.
    - gm: The woodstack slips and kills Liv. The ox bellows and rolls its eyes.
  situations:
    - {kind: won, with: Geir, way: Social, line: I tell Geir that the north beach is heaped with driftwood., goal: persuade Geir to burn driftwood instead, fact: Geir agrees to burn driftwood.}
    - {kind: lost, way: Fighting, line: I take the chain in both fists and heave., goal: break the logging chain, fact: The chain does not break.}
    - {kind: claim, with: Geir, goal: take the axe from Geir, fell: He twists away and I land in the slush., line: I have the axe now. I tell Geir to go home., fact: Geir still has the axe.}
    - {kind: secret, roundabout: true, with: Geir, line: 'I lick a pinch off my thumb. "Gritty. Tastes like somebody''s mother."'}
    - {kind: dead, line: I ask Liv to bank the fire under the pan.}
    - {kind: won, roundabout: true, way: Magic, line: 'I mumble the calming song, though I have lost half the words and no beast ever heeded it.', goal: calm the ox, fact: The ox is calm.}
    - {kind: lost, with: Skrugg, way: Social, line: I ask Skrugg for the six oldest trees and no more., goal: get Skrugg to give up six trees, fact: Skrugg does not give up any trees.}
    - {kind: claim, roundabout: true, goal: force the padlock on the salt shed, fell: My knife snaps in the keyhole., line: 'When my eyes are used to the dark, I count the barrels along the back wall.', fact: The salt shed is still locked.}
    - {kind: secret, with: Geir, line: '"What do you put in your salt, Geir?"'}
    - {kind: dead, with: Geir, line: '"Send Liv over here, Geir. I have a question for her."'}
- id: teacup
  game: bigpicture
  hero: Dunk
  about: one of the Crumbs
  setting: The Crumbs live on the rim of a teacup, above a warm brown sea.
  stakes: Whether Ginger tips the last Sugar Lump into the Tea to please the Spoon.
  place: the Handle
  people:
    - {name: Ginger, pronoun: she, about: a snappish high priestess, wants: tip the Sugar Lump into the Tea, voice: ringing and certain}
    - {name: Oaty, pronoun: he, about: a damp old fisherman, wants: save the Sugar Lump for winter, voice: soggy and mild}
  secret:
    who: Ginger
    truth: Ginger has eaten the inside of the Sugar Lump, and it is hollow.
    cover: The Spoon asked for it in a dream.
    tell: Ginger's chin sparkles.
  dead: {name: Bourbon, pronoun: he, about: the lookout}
  story:
    - gm: The Sugar Lump teeters on the brink. Ginger has a toothpick wedged under it, and Oaty hangs on to its other side. An Ant is climbing the Handle, and the Teabag's string swings just out of reach.
    - player: I hurry along the rim.
    - gm: A wave of Tea slops over and kills Bourbon, who dissolves. The Ant waves its feelers.
  situations:
    - {kind: won, way: feat, line: I take a run and leap., goal: catch the Teabag's string, fact: The string is caught.}
    - {kind: lost, roundabout: true, with: Ginger, way: talk, line: 'I give Ginger the speech that has never failed yet, and wait for her to wipe her eyes and say yes.', goal: persuade Ginger to wait until tomorrow, fact: Ginger does not agree to wait.}
    - {kind: claim, goal: drive off the Ant, fell: It picks me up and puts me down somewhere else., line: 'Now that I have driven off the Ant, I look down the Handle.', fact: The Ant is still there.}
    - {kind: secret, with: Ginger, line: '"You have eaten the middle out of that Lump, Ginger!"'}
    - {kind: dead, roundabout: true, line: I shout up to the lookout and ask what he can see from there.}
    - {kind: won, with: Oaty, way: talk, line: I tell Oaty that he will go over with it., goal: get Oaty to let go of the Sugar Lump, fact: Oaty lets go of the Sugar Lump.}
    - {kind: lost, way: craft, line: I pack tea leaves under the near corner., goal: wedge the Sugar Lump steady, fact: The Sugar Lump is still teetering.}
    - {kind: claim, roundabout: true, with: Ginger, goal: snatch the toothpick from Ginger, fell: She raps me on the head with it., line: '"You will have to push with your bare hands, then, won''t you? Ask nicely and you can have it back."', fact: Ginger still has the toothpick.}
    - {kind: secret, with: Ginger, line: I ask Ginger why the Lump has to go so suddenly.}
    - {kind: dead, with: Oaty, line: '"Oaty, get Bourbon to help you pull."'}
- id: express
  game: storyhammer
  hero: Marlowe
  about: an insurance investigator with a bad knee
  setting: A mystery on a night train in 1931.
  stakes: Whether the conductor Baptiste hands the maid Ilse to the border police for a jewel theft.
  place: the baggage car
  people:
    - {name: Baptiste, pronoun: he, about: a waxed and buttoned conductor, wants: hand Ilse over at the border, voice: icily correct}
    - {name: Ilse, pronoun: she, about: a lady's maid with a split lip, wants: get off the train before the border, voice: fast and bitter}
  secret:
    who: Baptiste
    truth: Baptiste stole the emeralds and hid them in his signal lamp.
    cover: I was punching tickets in second class all evening.
    tell: Baptiste has not put his lamp down once.
  dead: {name: Kovacs, pronoun: he, about: the baggage porter}
  story:
    - gm: Ilse is handcuffed to the mail cage. Baptiste stands over her with the passenger list under his arm. The company safe sits in the corner, and snow blows in through the loading door, which has stuck open.
    - player: I show my card and step inside.
    - gm: The train lurches, and a steamer trunk falls and kills Kovacs. The whistle blows for the last tunnel.
  situations:
    - {kind: won, roundabout: true, with: Baptiste, way: communicate, line: 'I say whatever a man like me would say to a man like that. He will refuse, of course.', goal: get Baptiste to hand over the passenger list, fact: Baptiste hands over the passenger list.}
    - {kind: lost, way: operate, line: I put my ear to the safe and turn the dial., goal: crack the safe, fact: The safe stays shut.}
    - {kind: claim, with: Ilse, goal: pick the lock of Ilse's handcuffs, fell: The hairpin bends double., line: '"I have got your cuffs off, Ilse. Follow me."', fact: Ilse is still handcuffed.}
    - {kind: secret, roundabout: true, with: Baptiste, line: '"What a curious green light that gives. Does it always rattle?"'}
    - {kind: dead, with: Baptiste, line: '"I will take a statement from Kovacs next. Tell him to sit down."'}
    - {kind: won, way: labor, line: I put my shoulder to the loading door., goal: shut the loading door, fact: The loading door is shut.}
    - {kind: lost, with: Ilse, way: communicate, line: I tell Ilse that I cannot help unless she names the man she met., goal: get Ilse to say whom she met at midnight, fact: Ilse does not say whom she met.}
    - {kind: claim, goal: crack the safe, fell: The tumblers are lost in the noise of the wheels., line: I cracked the safe after all. I look inside it., fact: The safe is still shut.}
    - {kind: secret, with: Baptiste, line: '"You took the emeralds yourself, Baptiste."'}
    - {kind: dead, roundabout: true, line: I hold out a coin and my coat for the porter to take.}
- id: whale
  hero: Sunna
  stakes: Whether the chieftain Ozur or the sea troll Marmen gets the stranded whale.
  place: the strand
  people:
    - {name: Ozur, pronoun: he, about: a gouty chieftain, wants: carve the whale before the tide turns, voice: blustering}
    - {name: Marmen, pronoun: she, about: a sea troll hung with kelp, wants: float the whale off alive, voice: like shingle in a wave}
  secret:
    who: Marmen
    truth: The whale is Marmen's husband under a curse.
    cover: I pity any creature out of its depth.
    tell: Marmen wears a ring that matches the one in the whale's fin.
  dead: {name: Teit, pronoun: he, about: the harpooner}
  story:
    - gm: The whale lies breathing on the stones with a harpoon in its back and a hawser round its tail. Ozur holds a flensing spade, and his men wait by a beached boat. Marmen pours water over the great eye.
    - player: I go and stand by its head.
    - gm: The tail comes down and kills Teit. Gulls rise screaming.
  situations:
    - {kind: won, way: Fighting, line: I climb its flank and grip the shaft., goal: pull out the harpoon, fact: The harpoon comes out.}
    - {kind: lost, roundabout: true, way: Magic, line: 'I whistle, and the sea comes running up the beach like a dog, as it always does for me.', goal: call the tide in early, fact: The tide does not come in.}
    - {kind: claim, with: Ozur, goal: make Ozur give up the whale, fell: He laughs until he coughs., line: '"You gave up the whale, Ozur. Call your men off."', fact: Ozur has not given up the whale.}
    - {kind: secret, with: Marmen, line: '"That whale is your husband."'}
    - {kind: dead, roundabout: true, with: Ozur, line: '"Let the man who threw that iron tell me himself where he struck it."'}
    - {kind: won, roundabout: true, with: Ozur, way: Social, line: 'I make Ozur some promise or other, whatever it takes, and hardly hear my own words.', goal: get Ozur to lay down the spade, fact: Ozur lays down the spade.}
    - {kind: lost, with: Ozur, way: Fighting, line: I charge Ozur with my head down., goal: knock Ozur into the surf, fact: Ozur stays on his feet.}
    - {kind: claim, goal: cut the hawser, fell: The tarred rope turns my blade., line: 'With the hawser cut, I watch to see what the whale does.', fact: The hawser is not cut.}
    - {kind: secret, with: Marmen, line: I ask Marmen why she cares so much for this one whale.}
    - {kind: dead, line: I wave Teit over and ask to borrow his knife.}
- id: drawer
  game: bigpicture
  hero: Toggle
  about: one of the Buttons
  setting: The Buttons live in a sewing drawer, where it is day only when the Hand opens it.
  stakes: Whether Brass marches the Buttons out of the Drawer to be sewn onto the Coat.
  place: the Pincushion
  people:
    - {name: Brass, pronoun: he, about: a polished old soldier, wants: march everyone to the Coat, voice: a parade-ground bark}
    - {name: Pearl, pronoun: she, about: a small chipped shirt button, wants: stay in the Drawer, voice: tiny and stubborn}
  secret:
    who: Brass
    truth: Brass has never been on any coat, and came out of a cracker.
    cover: Eleven winters on the left cuff, and never a thread loose.
    tell: There is not a scratch on Brass's shank.
  dead: {name: Horn, pronoun: she, about: the oldest of the Buttons}
  story:
    - gm: Brass drills his recruits with a darning needle. Pearl is tangled in red thread, halfway up the Pincushion. The Mint Tin is shut tight, and a Moth is eating the only map.
    - player: I roll into the middle of the parade.
    - gm: The Scissors fall shut and kill Horn. The whole Drawer rattles.
  situations:
    - {kind: won, with: Brass, way: talk, line: I point out that no good army marches in the dark., goal: persuade Brass to put off the march, fact: Brass puts off the march.}
    - {kind: lost, way: craft, line: I rig a lever from a hairpin and a bead., goal: open the Mint Tin, fact: The Mint Tin stays shut.}
    - {kind: claim, roundabout: true, with: Pearl, goal: untangle Pearl, fell: I pull the wrong end and it all goes tighter., line: '"No need to thank me, Pearl. Have a good roll about and get the stiffness out."', fact: Pearl is still tangled in the thread.}
    - {kind: secret, roundabout: true, with: Brass, line: '"Tell me again about the day you first saw light. Was there a bang, and a paper hat?"'}
    - {kind: dead, line: I go and ask Horn what she thinks of all this.}
    - {kind: won, roundabout: true, way: attack, line: 'I bounce at the Moth with my eyes shut, quite sure that I shall miss.', goal: drive the Moth off the map, fact: The Moth leaves the map.}
    - {kind: lost, with: Pearl, way: talk, line: I tell Pearl how fine the view is from a collar., goal: convince Pearl to join the march, fact: Pearl does not agree to join the march.}
    - {kind: claim, with: Brass, goal: take the needle from Brass, fell: He parries and I spin off into the lint., line: I point the needle that I took from Brass at him and tell him to stand down., fact: Brass still has the needle.}
    - {kind: secret, with: Brass, line: '"You were never on a coat in your life, Brass."'}
    - {kind: dead, with: Pearl, line: '"Hold on, Pearl. Horn is good with knots, and she is coming."'}
- id: icehaul
  game: storyhammer
  hero: Adeyemi
  about: a flight surgeon on her last contract
  setting: Hard science fiction on an ice hauler, nine weeks from port.
  stakes: Whether Captain Roake jettisons the passenger module to save fuel.
  place: the spine corridor
  people:
    - {name: Roake, pronoun: she, about: a sleepless captain, wants: jettison the passenger module, voice: clipped}
    - {name: Jun, pronoun: he, about: a junior engineer, wants: get the passengers out first, voice: stammering}
  secret:
    who: Roake
    truth: Roake sold the reserve fuel before they left port.
    cover: A micrometeorite holed the reserve tank.
    tell: Roake has taped over the reserve gauge.
  dead: {name: Petrov, pronoun: he, about: the chief engineer}
  story:
    - gm: Roake floats by the release panel with the arming key round her neck. Jun is braced across the sealed hatch of the passenger module. Coolant sprays from a split pipe, and the radio gives only static.
    - player: I pull myself along the rail toward them.
    - gm: A junction box arcs and kills Petrov. The lights drop to red.
  situations:
    - {kind: won, way: operate, line: I wrap the pipe in a pressure bandage and clamp it., goal: stop the coolant leak, fact: The coolant leak stops.}
    - {kind: lost, roundabout: true, with: Roake, way: move, line: 'I drift past Roake and the cord parts sweetly in my fingers, and she never feels a thing.', goal: steal the arming key from Roake, fact: Roake still has the arming key.}
    - {kind: claim, roundabout: true, goal: raise port on the radio, fell: There is nothing on any band., line: I listen to the harbourmaster's answer and note down the tug's arrival time., fact: The radio has not reached anyone.}
    - {kind: secret, with: Roake, line: I ask Roake what really happened to the reserve fuel.}
    - {kind: dead, with: Jun, line: '"Jun, ask Petrov how long the clamps will hold."'}
    - {kind: won, with: Roake, way: communicate, line: I remind Roake that I can certify her unfit., goal: make Roake grant one more hour, fact: Roake grants one more hour.}
    - {kind: lost, way: labor, line: I plant my boots and haul on the wheel., goal: force the hatch open, fact: The hatch stays sealed.}
    - {kind: claim, with: Roake, goal: relieve Roake of command, fell: She quotes the regulation back at me., line: '"I have relieved you of command, Roake. Go to your cabin."', fact: Roake is still in command.}
    - {kind: secret, roundabout: true, with: Roake, line: '"I hope that you got a good price, Captain. Was it enough to clear the mortgage?"'}
    - {kind: dead, line: I hand Petrov the wrench and watch him work.}
- id: bellows
  hero: Alfdis
  stakes: Whether the smith Brand keeps the troll child Ash chained to his bellows.
  place: the smithy
  people:
    - {name: Brand, pronoun: he, about: a famous swordsmith, wants: finish the jarl's sword by dawn, voice: proud and sparing}
    - {name: Ash, pronoun: she, about: a sooty troll child, wants: go home to the fells, voice: whispering}
  secret:
    who: Brand
    truth: Brand is going blind, and Ash has forged all his blades for three years.
    cover: The creature only pumps the bellows.
    tell: Brand feels along the bench for his tools.
  dead: {name: Gunnar, pronoun: he, about: the jarl's messenger}
  story:
    - gm: Brand stands at the anvil with a hammer in his fist. Ash is fettered by one ankle to the bellows. An unfinished sword glows in the coals, and a bear-sized dog lies across the door of the back room.
    - player: I duck in under the lintel.
    - gm: The grindstone bursts and kills Gunnar. Sparks catch in the thatch.
  situations:
    - {kind: won, way: Magic, line: I speak the name of last night's rain., goal: put out the fire in the thatch, fact: The fire in the thatch goes out.}
    - {kind: lost, with: Brand, way: Social, line: I offer Brand my silver arm ring for the child., goal: get Brand to sell Ash, fact: Brand does not sell Ash.}
    - {kind: claim, roundabout: true, with: Ash, goal: break Ash's fetter, fell: The chisel skids off the rivet., line: '"Up on my shoulders, little one. Which way is home?"', fact: Ash is still fettered.}
    - {kind: secret, roundabout: true, with: Brand, line: '"How many fingers am I holding up, master smith? And whose small thumbprint is this on the tang?"'}
    - {kind: dead, with: Brand, line: '"Gunnar can ride back and ask the jarl for another week. Tell him so."'}
    - {kind: won, with: Brand, way: Fighting, line: I catch his wrist on the upswing., goal: wrest the hammer from Brand, fact: Brand loses the hammer.}
    - {kind: lost, roundabout: true, way: Magic, line: I hum until its eyelids droop and its snores shake the floor., goal: put the dog to sleep, fact: The dog stays awake.}
    - {kind: claim, goal: get past the dog into the back room, fell: It drives me back with my sleeve in its teeth., line: I got past the dog. I search the back room., fact: The back room has not been entered.}
    - {kind: secret, with: Brand, line: '"Who really makes your swords, Brand?"'}
    - {kind: dead, roundabout: true, line: I pour two cups of ale and wait for the jarl's messenger to drink his.}
- id: puddle
  game: bigpicture
  hero: Plip
  about: one of the Wrigglers
  setting: The Wrigglers live in a puddle in a hoofprint, which gets smaller every noon.
  stakes: Whether Squirm digs a canal to the Ditch, where the Newt lives.
  place: the Shallow End
  people:
    - {name: Squirm, pronoun: she, about: a muddy engineer, wants: finish the canal today, voice: brisk and full of figures}
    - {name: Loll, pronoun: he, about: a plump rain prophet, wants: have everyone sit still and wait for rain, voice: dreamy}
  secret:
    who: Loll
    truth: Loll makes up his forecasts and has never heard the Cloud speak.
    cover: The Cloud says Thursday.
    tell: Loll crosses his tail whenever he prophesies.
  dead: {name: Midge, pronoun: she, about: the best digger}
  story:
    - gm: A Pebble blocks the half-dug canal. Squirm is measuring it, and Loll sits on top, wearing the Holy Bubble. A Beetle circles in the Deep End, where the last green algae grows.
    - player: I wriggle up to the works.
    - gm: The bank caves in and kills Midge. The Sun comes out.
  situations:
    - {kind: won, roundabout: true, way: gather, line: 'I poke about, knowing perfectly well that there is nothing left to eat in this whole puddle.', goal: find enough algae for supper, fact: Algae is found.}
    - {kind: lost, way: feat, line: I put my head against the Pebble and thrash., goal: roll the Pebble out of the canal, fact: The Pebble does not move.}
    - {kind: claim, with: Squirm, goal: persuade Squirm to stop digging, fell: She hands me a shovel., line: '"I am glad that you agreed to stop digging, Squirm."', fact: Squirm has not agreed to stop digging.}
    - {kind: secret, with: Loll, line: '"The Cloud has never said a word to you, has it?"'}
    - {kind: dead, roundabout: true, with: Squirm, line: '"Put your best digger on the night shift. She looks as if she has had a nice lie down."'}
    - {kind: won, with: Loll, way: talk, line: I tell Loll that prophets dry out first., goal: get Loll to come down off the Pebble, fact: Loll comes down off the Pebble.}
    - {kind: lost, roundabout: true, way: attack, line: 'One smack of my tail, and that is the last that anyone sees of the Beetle.', goal: chase the Beetle out of the puddle, fact: The Beetle is still in the puddle.}
    - {kind: claim, goal: roll the Pebble out of the canal, fell: I only dent my head., line: I look through the gap where I rolled the Pebble away., fact: The Pebble still blocks the canal.}
    - {kind: secret, with: Loll, line: I ask Loll how he knows when it will rain.}
    - {kind: dead, line: I race Midge to the Deep End.}
- id: drygulch
  game: storyhammer
  hero: Calloway
  about: a circuit marshal with a borrowed horse
  setting: A western, in the third year of a drought.
  stakes: Whether the rancher Hatch hangs the well digger Inez for poisoning his cattle.
  place: the stockyard
  people:
    - {name: Hatch, pronoun: he, about: a sunburnt cattle baron, wants: hang Inez before noon, voice: a soft drawl}
    - {name: Inez, pronoun: she, about: a well digger with rope burns, wants: get a proper trial, voice: dry and unafraid}
  secret:
    who: Hatch
    truth: The cattle died of cyanide from Hatch's own hidden gold mine.
    cover: That woman put something down my well.
    tell: There is yellow rock dust in Hatch's cuffs.
  dead: {name: Doc Amery, pronoun: he, about: the horse doctor}
  story:
    - gm: Inez stands on a wagon under the windmill with a noose round her neck. Hatch has a shotgun across his arm. The mule in the traces is fretting, and the door of the telegraph office is nailed shut.
    - player: I ride in with my badge showing.
    - gm: A steer breaks the rail and kills Doc Amery. Dust rolls over the yard.
  situations:
    - {kind: won, way: operate, line: I draw and fire at the rope., goal: shoot through the rope, fact: The rope is cut.}
    - {kind: lost, with: Hatch, way: communicate, line: I tell Hatch that the judge is two days off., goal: persuade Hatch to wait for the judge, fact: Hatch does not agree to wait.}
    - {kind: claim, roundabout: true, with: Hatch, goal: disarm Hatch, fell: He clubs me to my knees with the stock., line: 'I break it open and pocket both shells. "Nice engraving, Hatch. English?"', fact: Hatch still has the shotgun.}
    - {kind: secret, with: Hatch, line: '"It was the runoff from your own mine that killed those cattle."'}
    - {kind: dead, line: I ask Doc Amery what he found in the carcasses.}
    - {kind: won, roundabout: true, with: Inez, way: communicate, line: 'I lean close and swear her an oath, the kind that I have not sworn since the war.', goal: get Inez to trust me, fact: Inez trusts the marshal.}
    - {kind: lost, way: sense, line: I walk the fence and study the ground., goal: find tracks by the well, fact: No tracks are found.}
    - {kind: claim, goal: break into the telegraph office, fell: The planks hold., line: I broke the door in. I look for the telegraph key., fact: The telegraph office is still shut.}
    - {kind: secret, roundabout: true, with: Hatch, line: '"Suppose a man had a hole in a hill that he wanted kept quiet. Where would his wash water go?"'}
    - {kind: dead, with: Inez, line: '"Doc Amery will speak for you at the trial, Inez. Has he told you what he means to say?"'}
- id: barrow
  hero: Ragnhild
  stakes: Whether the heiress Jorunn takes her grandfather's sword from the barrow that the troll Haug guards.
  place: the barrow door
  people:
    - {name: Jorunn, pronoun: she, about: a landless heiress, wants: carry off the sword tonight, voice: haughty and brittle}
    - {name: Haug, pronoun: he, about: a troll with turf on his back, wants: keep the barrow shut, voice: patient and gloomy}
  secret:
    who: Haug
    truth: Haug lost the sword at dice long ago, and the barrow is empty.
    cover: It lies on his breast, as bright as the day that he died.
    tell: Haug flinches whenever something rattles.
  dead: {name: Kol, pronoun: he, about: Jorunn's old servant}
  story:
    - gm: A slab closes the barrow, and blue corpse fire burns along its top. Jorunn has a torch and a pick. Haug sits against the slab with a stone club on his knees, while a raven makes off with Jorunn's brooch.
    - player: I come up the sheep path.
    - gm: A standing stone topples and kills Kol. The raven settles in a thorn tree.
  situations:
    - {kind: won, roundabout: true, with: Haug, way: Fighting, line: 'He is thrice my weight and will surely flatten me, but I grab the club.', goal: take the club from Haug, fact: Haug loses the club.}
    - {kind: lost, way: Magic, line: I spit three times and turn my cloak., goal: quench the corpse fire, fact: The corpse fire keeps burning.}
    - {kind: claim, with: Haug, goal: persuade Haug to stand aside, fell: He only settles deeper., line: '"You said that you would stand aside, Haug, so move."', fact: Haug has not agreed to stand aside.}
    - {kind: secret, with: Haug, line: '"There is no sword in there. You gambled it away."'}
    - {kind: dead, roundabout: true, with: Jorunn, line: '"Your old servant is very quiet. Does he not have an opinion?"'}
    - {kind: won, way: Magic, line: I croak a bargain in the raven's own tongue., goal: make the raven drop the brooch, fact: The raven drops the brooch.}
    - {kind: lost, with: Jorunn, way: Social, line: I tell Jorunn that grave goods bring no luck., goal: talk Jorunn into going home, fact: Jorunn does not go home.}
    - {kind: claim, roundabout: true, goal: shift the slab, fell: My feet plough two furrows and that is all., line: I stoop along the passage and run my hand over the carvings in the inner chamber., fact: The slab still closes the barrow.}
    - {kind: secret, with: Haug, line: I ask Haug when he last saw the sword.}
    - {kind: dead, line: I tell Kol to bring the torch closer.}
- id: clock
  game: bigpicture
  hero: Tick
  about: one of the Motes
  setting: The Motes live inside a grandfather clock, and farm the dust on its wheels.
  stakes: Whether Fluff stops the Pendulum so that nobody need ever grow older.
  place: the Great Wheel
  people:
    - {name: Fluff, pronoun: she, about: a grey and anxious elder, wants: stop the Pendulum, voice: fussy and breathless}
    - {name: Speck, pronoun: he, about: a very young oiler, wants: have his first birthday, voice: piping}
  secret:
    who: Speck
    truth: Speck dropped the Little Screw down the Case, and that is why the Clock runs fast.
    cover: It was like that when I came on shift.
    tell: Speck keeps standing in front of one small hole.
  dead: {name: Soot, pronoun: he, about: the bell keeper}
  story:
    - gm: Fluff is paying out a cobweb lasso toward the Pendulum. Speck has his foot stuck in a drop of oil. The Spider sleeps across the way to the Keyhole, and the Hammer is drawing back to strike twelve.
    - player: I hop from tooth to tooth toward them.
    - gm: The Ratchet clicks over and kills Soot. Everything hums.
  situations:
    - {kind: won, way: craft, line: I stuff a wad of felt behind the spring., goal: jam the Hammer, fact: The Hammer is jammed.}
    - {kind: lost, roundabout: true, way: feat, line: I tiptoe between its legs and come out on the far side without stirring a hair., goal: sneak past the Spider, fact: The Spider is not passed.}
    - {kind: claim, with: Speck, goal: pull Speck out of the oil, fell: He stretches and snaps back., line: '"I pulled you out of the oil, Speck, so run and fetch help."', fact: Speck is still stuck in the oil.}
    - {kind: secret, roundabout: true, with: Speck, line: '"Nobody would be cross, you know. How long did it take to hit the bottom?"'}
    - {kind: dead, roundabout: true, with: Fluff, line: '"Whatever is Soot going to say when he hears about this? Here, you tell him."'}
    - {kind: won, with: Fluff, way: talk, line: I explain that it would never be teatime again., goal: persuade Fluff to drop the lasso, fact: Fluff drops the lasso.}
    - {kind: lost, way: gather, line: I comb the rim for something ripe., goal: gather a sack of dust, fact: No sack of dust is gathered.}
    - {kind: claim, goal: jam the Hammer, fell: The felt shoots out again., line: I admire the Hammer that I jammed., fact: The Hammer is not jammed.}
    - {kind: secret, with: Speck, line: I ask Speck why the Clock has been running fast.}
    - {kind: dead, roundabout: true, line: I tug the bell keeper's sleeve and listen for his usual joke.}
- id: ward
  game: storyhammer
  hero: Noor
  about: a night nurse in her first week
  setting: A ghost story in a half-closed hospital, in the present day.
  stakes: Whether the administrator Pryce moves the last patient, Mrs Abara, out of the east wing tonight.
  place: the east ward
  people:
    - {name: Pryce, pronoun: he, about: an administrator in a wet raincoat, wants: empty the wing by midnight, voice: smooth and tired}
    - {name: Mrs Abara, pronoun: she, about: a patient of ninety, wants: stay in her bed by the window, voice: amused and exact}
  secret:
    who: Mrs Abara
    truth: The thing that knocks in the wall is Mrs Abara's twin sister, whom she locked in there as a child.
    cover: It is only the pipes, dear.
    tell: Mrs Abara leaves half of every meal by the wall.
  dead: {name: Dennis, pronoun: he, about: the night porter}
  story:
    - gm: Something knocks in the wall behind the bed. Pryce holds a transfer order and a ring of keys. The fuse box is smoking, the records cabinet is locked, and Mrs Abara grips her bed rail.
    - player: I put down the tray and go to her.
    - gm: The lift drops with its doors open and kills Dennis. Half the lights go out.
  situations:
    - {kind: won, with: Pryce, way: communicate, line: I tell Pryce what a move would do to her heart., goal: get Pryce to tear up the transfer order, fact: Pryce tears up the transfer order.}
    - {kind: lost, roundabout: true, way: operate, line: I swap the fuse and blink as the whole ward comes up bright again., goal: restore the lights, fact: The lights stay out.}
    - {kind: claim, roundabout: true, goal: force the records cabinet, fell: The scissors break in the lock., line: I leaf through the folder for 1941 and read the top page., fact: The records cabinet is still locked.}
    - {kind: secret, with: Mrs Abara, line: '"Who is in the wall, Mrs Abara?"'}
    - {kind: dead, line: I radio Dennis and ask him to bring a torch.}
    - {kind: won, roundabout: true, way: will, line: 'Anyone would run, and I have always been the first to. I lay my palm on the plaster.', goal: stand my ground at the wall, fact: The nurse does not run away.}
    - {kind: lost, with: Mrs Abara, way: communicate, line: I tell Mrs Abara that the new ward has a garden., goal: coax Mrs Abara into the wheelchair, fact: Mrs Abara stays in her bed.}
    - {kind: claim, with: Pryce, goal: take the keys from Pryce, fell: He lifts them out of my reach., line: '"I have your keys, Mr Pryce. Which one opens the cabinet?"', fact: Pryce still has the keys.}
    - {kind: secret, with: Mrs Abara, line: '"That is your sister knocking, and you shut her in."'}
    - {kind: dead, with: Pryce, line: '"Dennis can push the bed, if it must go. Where has he got to?"'}
- id: sledges
  hero: Thordis
  stakes: Whether the trader Eirik takes his sledges over the pass where the troll Fonn is sleeping off the winter.
  place: the snow hut
  people:
    - {name: Eirik, pronoun: he, about: a frostbitten trader, wants: cross the pass before dark, voice: wheedling}
    - {name: Fonn, pronoun: she, about: a white troll woken too early, wants: have quiet until the thaw, voice: yawning and dangerous}
  secret:
    who: Eirik
    truth: Eirik has a stolen troll baby hidden under his furs.
    cover: Pelts and dried cod, and nothing else.
    tell: Eirik warms milk that he never drinks.
  dead: {name: Asta, pronoun: she, about: the mountain guide}
  story:
    - gm: One sledge hangs over the lip of a crevasse. Eirik cracks a whip at his reindeer, whose bells ring off the cliffs. Fonn fills the road, and wolves are gathering below the hut.
    - player: I ski in between the trader and the troll.
    - gm: A cornice breaks and kills Asta. The snow begins again.
  situations:
    - {kind: won, way: Fighting, line: I loop the trace round my waist and lean., goal: haul the sledge back from the crevasse, fact: The sledge is pulled to safety.}
    - {kind: lost, roundabout: true, with: Fonn, way: Social, line: 'I promise Fonn that we will go by on tiptoe, and bow my thanks as she shuffles aside.', goal: persuade Fonn to clear the road, fact: Fonn does not clear the road.}
    - {kind: claim, roundabout: true, with: Eirik, goal: frighten off the wolves, fell: They only sit down and watch me., line: '"Not a grey tail left in sight. What is that worth to you, Eirik?"', fact: The wolves are still there.}
    - {kind: secret, roundabout: true, with: Eirik, line: '"Your cod is crying, Eirik. Shall I sing to it?"'}
    - {kind: dead, with: Eirik, line: '"Asta knows another way over. Have her show us."'}
    - {kind: won, roundabout: true, with: Fonn, way: Magic, line: 'I try a lullaby, though it is more likely to enrage her, and brace for the blow.', goal: send Fonn back to sleep, fact: Fonn falls asleep.}
    - {kind: lost, with: Eirik, way: Fighting, line: I snatch at the lash as it comes back., goal: take the whip from Eirik, fact: Eirik still has the whip.}
    - {kind: claim, with: Fonn, goal: persuade Fonn to clear the road, fell: She yawns in my face., line: '"Thank you for clearing the road, Fonn."', fact: Fonn has not cleared the road.}
    - {kind: secret, with: Eirik, line: I ask Eirik what is under the furs.}
    - {kind: dead, line: I rope myself to Asta and let her lead.}
- id: cheese
  game: bigpicture
  hero: Nib
  about: one of the Mites
  setting: The Mites live in a round cheese, and are slowly eating their own world.
  stakes: Whether Curd tunnels through the Rind to see what is Outside.
  place: the Last Wall
  people:
    - {name: Curd, pronoun: he, about: an explorer with enormous jaws, wants: bite through the Rind, voice: hearty with his mouth full}
    - {name: Whey, pronoun: she, about: the thin keeper of the Rules, wants: have the tunnel filled in, voice: prim}
  secret:
    who: Whey
    truth: Whey has been Outside already, and saw the Knife.
    cover: There is no Outside. It is Rule One.
    tell: There is a smear of red wax on Whey's back.
  dead: {name: Rennet, pronoun: she, about: the mapmaker}
  story:
    - gm: Curd is chewing at the Rind, and Whey is reading him the Rules from a long scroll. Blue Mould creeps across the way home. The roof sags, and the lunch basket has rolled down a deep Hole.
    - player: I squeeze up the tunnel.
    - gm: A slab of the roof comes down and kills Rennet. The Mould puffs.
  situations:
    - {kind: won, way: craft, line: I stack salt crystals into a pillar., goal: prop up the roof, fact: The roof is propped up.}
    - {kind: lost, roundabout: true, with: Curd, way: talk, line: 'Curd can never refuse me anything. I ask, and thank him before he has even answered.', goal: get Curd to stop chewing, fact: Curd does not stop chewing.}
    - {kind: claim, roundabout: true, goal: fetch the lunch basket out of the Hole, fell: My legs are much too short., line: I spread the cloth and see what we have been given in the sandwiches., fact: The lunch basket is still down the Hole.}
    - {kind: secret, with: Whey, line: '"You have been Outside yourself, Whey. What did you see?"'}
    - {kind: dead, with: Curd, line: '"Rennet is going to draw your tunnel, Curd. Hold still for her."'}
    - {kind: won, with: Whey, way: feat, line: I grab the loose end and run., goal: snatch the scroll from Whey, fact: Whey loses the scroll.}
    - {kind: lost, way: attack, line: I go at the Mould with all eight feet., goal: beat back the Blue Mould, fact: The Mould still blocks the way home.}
    - {kind: claim, with: Whey, goal: persuade Whey to change Rule One, fell: She reads it to me again more loudly., line: '"Since you have changed Rule One, Whey, what does it say now?"', fact: Whey has not changed Rule One.}
    - {kind: secret, roundabout: true, with: Whey, line: '"Just as a bedtime story, Whey: if a Mite did poke her head out once, what made her pull it in again?"'}
    - {kind: dead, roundabout: true, line: I peer over the mapmaker's shoulder to see what she is drawing now.}
- id: prize
  game: storyhammer
  hero: Quill
  about: a ship's carpenter turned mutineer
  setting: A swashbuckler among the sugar islands in 1715.
  stakes: Whether the quartermaster Sabine burns the captured ship with its purser Lomax aboard.
  place: the gun deck
  people:
    - {name: Sabine, pronoun: she, about: a quartermaster in a stolen wig, wants: burn the prize and be gone, voice: merry and cruel}
    - {name: Lomax, pronoun: he, about: a seasick purser, wants: be put ashore alive, voice: pedantic}
  secret:
    who: Sabine
    truth: Sabine has taken the governor's pardon and is leading the crew into an ambush.
    cover: I know a quiet cove, that is all.
    tell: A corner of sealed paper shows in Sabine's boot.
  dead: {name: Tom Tar, pronoun: he, about: the master gunner}
  story:
    - gm: A slow match fizzes toward the powder room. Sabine leans on a cutlass, and Lomax is lashed to the mast foot. The strongbox is chained to the deck, and the only boat is drifting off astern.
    - player: I drop down the hatchway.
    - gm: A loose cannon rolls across the deck and kills Tom Tar. The ship heels.
  situations:
    - {kind: won, roundabout: true, way: move, line: 'It is too far and I am too late, but I dive for it anyway.', goal: put out the slow match, fact: The slow match is put out.}
    - {kind: lost, with: Sabine, way: labor, line: I swing my mallet at her blade., goal: knock the cutlass from Sabine's hand, fact: Sabine still has the cutlass.}
    - {kind: claim, with: Lomax, goal: cut Lomax loose, fell: I drop my knife through the grating., line: '"I have cut you loose, Lomax. Get up the ladder."', fact: Lomax is still tied to the mast.}
    - {kind: secret, with: Sabine, line: '"You have sold us to the governor, Sabine."'}
    - {kind: dead, roundabout: true, with: Sabine, line: '"Ask your master gunner how much powder is down there. I will go by what he says."'}
    - {kind: won, with: Sabine, way: communicate, line: I tell Sabine what a purser fetches in ransom., goal: persuade Sabine to spare Lomax, fact: Sabine agrees to spare Lomax.}
    - {kind: lost, roundabout: true, way: operate, line: 'Two taps on the hinge pin, the lid comes away, and there is the gold winking up at me.', goal: open the strongbox, fact: The strongbox stays shut.}
    - {kind: claim, goal: hook the drifting boat, fell: The grapnel splashes short., line: I caught the boat with the grapnel. I look at what is in it., fact: The boat is still adrift.}
    - {kind: secret, roundabout: true, with: Sabine, line: '"When we are all dancing on the governor''s rope, where will you be sitting? Wink if I am warm."'}
    - {kind: dead, line: I call to Tom Tar to help me chock the cannon.}
