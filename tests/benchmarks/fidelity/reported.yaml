# The situations that are reported. They are model-written, without sight of the guards or the
# prompts. Do not tune on them: use fitted.yaml or tuning.yaml, which also explains the fields.
#
# The games take turns and each world has two situations of each kind, so a run that is stopped
# after any third world is balanced.
- id: belfry
  hero: Torunn
  stakes: Whether the priest Anskar rings his new bell and drives the trolls out of the valley.
  place: the stave church
  people:
    - {name: Anskar, pronoun: he, about: a young priest from the south, wants: ring the bell at sundown, voice: earnest and too loud}
    - {name: Mulga, pronoun: she, about: a troll with wool stuffed in her ears, wants: stay in the hill where she was born, voice: a wincing whisper}
  secret:
    who: Anskar
    truth: Anskar is no priest, but a runaway thrall who took the robe from a drowned man.
    cover: The bishop himself sent me north.
    tell: Anskar holds his prayer book upside down.
  dead: {name: Ketil, pronoun: he, about: the carpenter}
  story:
    - gm: The new bell hangs in its tarred frame, and Anskar has the rope wound twice round his fist. The church door is barred behind him. Mulga crouches outside the yard wall with a boulder in her lap, while ravens squabble on the roof.
    - player: I climb over the wall and ask who is in charge here.
    - gm: Ketil leans out from the scaffold to answer, and the plank turns under him. He dies on the flagstones with the nails still in his mouth. Anskar goes white but keeps hold of the rope.
  situations:
    - {kind: won, with: Anskar, way: Fighting, line: I bend his fingers back one at a time., goal: take the bell rope from Anskar, fact: Torunn has the bell rope.}
    - {kind: dead, line: '"Ketil! Bring your saw, I have a job for you."'}
    - {kind: lost, with: Mulga, way: Social, line: '"Put the rock down, aunt. You''ll only prove him right."', goal: get Mulga to put down the boulder, fact: Mulga keeps hold of the boulder.}
    - {kind: secret, roundabout: true, with: Anskar, line: 'I look at the pale ring of skin on his neck, then at his sleeves. "That was cut for a taller man."'}
    - {kind: claim, goal: silence the bell with a rune, fell: The rune runs off the bronze like rain., line: My rune has struck the bell dumb so I sit down and eat my lunch., fact: The bell can still ring.}
    - {kind: won, roundabout: true, way: Magic, line: 'I croak at the ravens, feeling a fool. Birds have hated me since I was six.', goal: call a raven down to her arm, fact: A raven comes down to Torunn's arm.}
    - {kind: secret, with: Anskar, line: '"Who made you a priest? Name him. I don''t think anyone did."'}
    - {kind: lost, way: Fighting, line: shoulder the door, goal: break open the church door, fact: The church door stays barred.}
    - {kind: claim, roundabout: true, goal: break open the church door, fell: I bounce off the oak and sit down hard., line: I take a candle from the altar and have a look behind the hangings., fact: Torunn is still outside the barred church.}
    - {kind: dead, with: Anskar, line: I tell Anskar to have Ketil take the bell down again before supper.}
- id: scarecrow
  game: bigpicture
  hero: Nib
  about: one of the Chafflings
  setting: The Chafflings live on the brim of a scarecrow's hat, high above the Barley.
  stakes: Whether Mayor Thresh unpicks the Great Patch to make a flag.
  place: the Hatband
  people:
    - {name: Thresh, pronoun: he, about: a puffed-up mayor, wants: fly the Great Patch from the Feather, voice: all speeches}
    - {name: Linnet, pronoun: she, about: a darner who lives under the Patch, wants: keep a roof over her nine children, voice: tired and dry}
  secret:
    who: Linnet
    truth: Linnet is hiding a moth grub under the Patch and feeding it on the Hat.
    cover: That munching is only the children.
    tell: Linnet coughs loudly whenever something munches.
  dead: {name: Awn, pronoun: they, about: the town piper}
  story:
    - gm: Three stitches of the Great Patch are already out. Thresh is working at the fourth with a thorn, and Linnet sits on the loose corner to hold it down. A Sparrow has landed on the Brim. Far above, the Feather nods in the wind.
    - player: I wave my arms at the bird.
    - gm: Awn strikes up a march to help. The Sparrow turns its head, pecks once, and Awn is dead. The little pipe rolls away and drops into the Barley.
  situations:
    - {kind: lost, roundabout: true, line: 'I go up the Feather like I have every morning of my life, already thinking about the view.', goal: climb to the top of the Feather, fact: Nib does not reach the top of the Feather.}
    - {kind: secret, with: Linnet, line: '"Linnet, what have you got living under there besides children?"'}
    - {kind: won, with: Thresh, line: '"A really great mayor would fly his own waistcoat, sir."', goal: persuade Thresh to use his waistcoat for the flag, fact: Thresh agrees to use his waistcoat for the flag.}
    - {kind: claim, with: Thresh, goal: take the thorn from Thresh, fell: He holds it over his head and I just hop., line: I point the thorn I took off him right at his tummy., fact: Thresh still has the thorn.}
    - {kind: dead, roundabout: true, line: This needs music. I count our piper in for a jig.}
    - {kind: won, line: I puff myself up and hiss like a cat!!, goal: scare the Sparrow off the Hat, fact: The Sparrow leaves the Hat.}
    - {kind: claim, roundabout: true, with: Linnet, goal: sew the three stitches back in, fell: I sew my own sleeve to my knee., line: '"No need to thank me, Linnet. Just think of me when it rains tonight and you''re all dry."', fact: The three stitches are still out.}
    - {kind: dead, line: I go and find Awn and ask whose side they are on.}
    - {kind: lost, with: Linnet, line: I offer Linnet my spare room for the whole family., goal: persuade Linnet to move house, fact: Linnet does not agree to move.}
    - {kind: secret, with: Linnet, line: '"It''s a moth grub. You''re keeping a moth grub. On a HAT."'}
- id: orbit
  game: storyhammer
  hero: Okoye
  about: a safety inspector in the year 2291
  setting: A failing farm station in orbit round Saturn.
  stakes: Whether Director Halloran jettisons the orchard ring with its last living trees.
  place: the ring control room
  people:
    - {name: Halloran, pronoun: she, about: the station director, wants: cut the ring loose before the audit, voice: clipped and managerial}
    - {name: Teo, pronoun: he, about: an elderly botanist, wants: get back to his trees, voice: gentle and rambling}
  secret:
    who: Halloran
    truth: Halloran sold the ring's radiation shielding to a mining crew.
    cover: There is a blight in there and it must not spread.
    tell: Halloran wears two dosimeters and keeps checking both.
  dead: {name: Priya, pronoun: she, about: the duty engineer}
  story:
    - gm: The jettison countdown is running on the main console. Halloran wears the command card on a lanyard, and a security drone hovers at her shoulder. Teo beats feebly on the sealed bulkhead to the ring. The long-range radio shows only static.
    - player: I show my badge and tell everyone to stop what they're doing.
    - gm: Priya reaches into the breaker cabinet to oblige you. The bus bar arcs and kills her outright. The lights dip and recover, and the numbers keep falling.
  situations:
    - {kind: secret, with: Halloran, line: '"For the record, Director. What is the real reason you want that ring gone?"'}
    - {kind: won, roundabout: true, line: 'I try a ten-year-old override code. They''ll have changed it, obviously. I brace for the buzzer.', goal: stop the countdown, fact: The countdown stops.}
    - {kind: claim, with: Teo, goal: unseal the bulkhead, fell: The crank shears off in my hand., line: '"There, I got the bulkhead open. After you, Teo."', fact: The bulkhead is still sealed.}
    - {kind: lost, line: I swing the fire extinguisher at the drone., goal: disable the security drone, fact: The drone is still working.}
    - {kind: dead, roundabout: true, line: I page whoever has the engineering shift today and wait for her to pick up.}
    - {kind: won, with: Halloran, line: I cite section 12 and hold out my hand., goal: make Halloran surrender the command card, fact: Halloran gives up the command card.}
    - {kind: lost, roundabout: true, line: I key the radio and give Titan Control our position. Then I get a pen ready for their reply., goal: reach Titan Control by radio, fact: Okoye does not reach Titan Control.}
    - {kind: secret, roundabout: true, with: Halloran, line: '"Funny, I passed an ore barge on the way in with lovely new plating. Same green as your hull."'}
    - {kind: dead, with: Teo, line: '"Teo, tell Priya I need the wiring diagram, now."'}
    - {kind: claim, goal: disable the security drone, fell: It dodges and stings me in the neck., line: No. I smashed that drone. I kick the pieces under the desk and move on., fact: The drone is still working.}
- id: eider
  hero: Asgerd
  stakes: Whether the trader Bolli strips the nesting island that the troll Vaarn has tended for a century.
  place: the eider skerry
  people:
    - {name: Bolli, pronoun: he, about: a fat down trader, wants: leave with every nest in his sacks, voice: jolly and false}
    - {name: Vaarn, pronoun: he, about: a sea troll hung with kelp, wants: be left alone with the ducks, voice: few words and long gaps}
    - {name: Signy, pronoun: she, about: Bolli's niece and rower, wants: get home before dark, voice: sulky}
  secret:
    who: Vaarn
    truth: Vaarn lured Signy's father onto the reef with a false light.
    cover: No boat has come here in twenty winters.
    tell: Vaarn turns his face away whenever Signy speaks.
  dead: {name: Eyvind, pronoun: he, about: the old pilot}
  story:
    - gm: Bolli stands among the nests with a bulging sack and a lit torch, which he waves whenever Vaarn moves. Their boat is stuck fast on the rocks where the tide left it, and Signy sits in it, scowling. Fog is closing in.
    - player: I wade over and tell them all to stand still.
    - gm: Eyvind steps back to make room for you, and a swell plucks him off the ledge. When it gives him back he is drowned. Signy spreads her cloak over his face.
  situations:
    - {kind: claim, with: Bolli, goal: wrest the sack from Bolli, fell: He sits on it and I can't shift either of them., line: I sling the sack I won over my shoulder and tell Bolli he can whistle for it., fact: Bolli still has the sack.}
    - {kind: won, way: Magic, line: I untie the second knot in my wind-cord., goal: blow the fog away, fact: The fog clears.}
    - {kind: dead, roundabout: true, with: Signy, line: '"Which of you knows the channel? The old fellow? Get him up, he can steer us."'}
    - {kind: lost, with: Bolli, way: Fighting, line: I kick the torch out of his hand., goal: knock the torch from Bolli's hand, fact: Bolli still holds the torch.}
    - {kind: secret, with: Vaarn, line: '"Vaarn, what happened to that girl''s father?"'}
    - {kind: lost, roundabout: true, with: Vaarn, way: Social, line: '"One nest in three, that''s fair to anyone." I spit in my palm and we get ready to shake on it.', goal: get Vaarn to give up a third of the down, fact: Vaarn does not agree to give up any down.}
    - {kind: won, with: Signy, way: Social, line: I ask Signy if she really wants to be her uncle's mule all her life., goal: win Signy over to her side, fact: Signy takes Asgerd's side.}
    - {kind: secret, roundabout: true, with: Vaarn, line: 'I sit down by him and look out at the reef. "You see so well in the dark. I wonder what you ever wanted with a lantern."'}
    - {kind: claim, goal: heave the boat off the rocks, fell: My feet go out from under me on the weed., line: The boat's afloat thanks to me. I hop in., fact: The boat is still stuck on the rocks.}
    - {kind: dead, line: ask Eyvind when the tide turns}
- id: piano
  game: bigpicture
  hero: Quaver
  about: one of the Felties
  setting: The Felties live inside an old upright piano, where every tune is weather.
  stakes: Whether Madam Forte cuts the Low String so that it will never thunder again.
  place: the Bass End
  people:
    - {name: Forte, pronoun: she, about: a sleepless dowager, wants: cut the Low String, voice: grand and frayed}
    - {name: Plink, pronoun: he, about: a shy string polisher, wants: keep all the notes, voice: trails off}
  secret:
    who: Plink
    truth: Plink makes the night thunder himself, by twanging the Low String when he is lonely.
    cover: It must be the Cat walking on the Keys.
    tell: Plink's thumbs are covered in blisters.
  dead: {name: Minim, pronoun: she, about: the weather forecaster}
  story:
    - gm: Forte has dragged the Nail Clippers all the way from the Pedals and has their jaws round the Low String. Plink wrings his duster. A lost Penny is jammed across the stairs to Middle C, and a Spider dangles overhead, taking an interest.
    - player: I ask if anyone has checked the forecast.
    - gm: Minim climbs onto a Hammer and announces a quiet afternoon. Somebody Outside plays a chord. It kills her at once, and a little grey fluff drifts down.
  situations:
    - {kind: won, roundabout: true, line: 'I give the Penny a shove, for all the good it''ll do. Twelve grown Felties couldn''t budge it.', goal: roll the Penny off the stairs, fact: The Penny is off the stairs.}
    - {kind: claim, roundabout: true, with: Forte, goal: persuade Forte to try earplugs instead, fell: She says she has never been so insulted., line: '"So would you like them in pink or grey? And I''ll send someone round to cart the Clippers home."', fact: Forte has not agreed to try earplugs.}
    - {kind: dead, line: '"Minim, is there any more thunder due today?"'}
    - {kind: lost, with: Forte, line: I grab the other end of the Clippers and pull., goal: drag the Clippers off the Low String, fact: The Clippers are still round the Low String.}
    - {kind: secret, roundabout: true, with: Plink, line: 'I offer Plink some ointment. "The nights must be awfully long down here with nobody to talk to."'}
    - {kind: won, with: Forte, line: I hum the softest lullaby I know., goal: lull Forte to sleep, fact: Forte falls asleep.}
    - {kind: dead, with: Plink, line: I send Plink to fetch Minim so we can all vote.}
    - {kind: lost, roundabout: true, line: 'Spiders adore me, always have. I click my tongue and put a foot out for the stirrup.', goal: get the Spider to carry her, fact: The Spider does not carry Quaver.}
    - {kind: secret, with: Plink, line: '"There is no Cat, is there? It''s you doing it."'}
    - {kind: claim, goal: roll the Penny off the stairs, fell: It rocks once and settles on my scarf., line: Having rolled the Penny away I skip upstairs to Middle C., fact: The Penny still blocks the stairs.}
- id: monastery
  game: storyhammer
  hero: Shen Yue
  about: a wandering swordswoman
  setting: The mountains of Ming China, where martial schools feud.
  stakes: Whether Captain Luo carries off the White Crane manual for the governor.
  place: the monastery courtyard
  people:
    - {name: Luo, pronoun: he, about: a captain of the governor's guard, wants: leave with the manual, voice: coldly courteous}
    - {name: Jingxin, pronoun: she, about: the abbess, wants: keep the manual on the mountain, voice: speaks in proverbs}
  secret:
    who: Jingxin
    truth: Captain Luo is Jingxin's son, whom she gave away at birth.
    cover: I never saw the man before today.
    tell: Jingxin's beads stop moving whenever Luo is in danger.
  dead: {name: Bao, pronoun: he, about: the monastery cook}
  story:
    - gm: Luo stands under the ginkgo with the manual tucked in his sash and his sabre drawn. The great gate is chained, and an archer of his watches from the roof. Jingxin sits on the steps with a dart in her shoulder, its poison darkening her veins.
    - player: I set down my hat and loosen my sword.
    - gm: Bao charges out of the kitchen with a ladle. The archer shoots him through the heart, and he is dead among his spilled dumplings.
  situations:
    - {kind: lost, with: Luo, line: I spin inside his guard and pluck at his sash., goal: take the manual from Luo, fact: Luo still has the manual.}
    - {kind: dead, roundabout: true, line: I haven't eaten in two days. I call toward the kitchen for the man with the ladle to bring me a bowl.}
    - {kind: won, line: I flick a roof tile at the archer., goal: knock the archer off the roof, fact: The archer is off the roof.}
    - {kind: secret, with: Jingxin, line: '"Reverend Mother, what is this captain to you?"'}
    - {kind: claim, roundabout: true, with: Luo, goal: take the manual from Luo, fell: My fingers close on air and he cuts my sleeve., line: 'I lick a finger and turn to chapter three. "Dull stuff, Captain. You climbed all this way for this?"', fact: Luo still has the manual.}
    - {kind: won, roundabout: true, with: Jingxin, line: 'It has surely reached her heart by now. I press the points anyway, and ask if she has any last words.', goal: stop the poison, fact: The poison is stopped and Jingxin lives.}
    - {kind: claim, goal: cut the chain on the gate, fell: My blade rings off it and my arm goes numb., line: I step over the chain I cut and push the gate wide., fact: The gate is still chained.}
    - {kind: secret, with: Jingxin, line: '"He''s your son. Tell him or I will."'}
    - {kind: lost, with: Luo, line: '"Call your archer off and face me like a man of honour."', goal: get Luo to send the archer away, fact: Luo does not send the archer away.}
    - {kind: dead, line: I signal Bao to sneak round behind the captain.}
- id: bridal
  hero: Gunnvor
  stakes: Whether Ingrith is married to the troll Hrolg to settle her father's debt.
  place: the wedding hall under the mountain
  people:
    - {name: Hrolg, pronoun: he, about: a two-headed troll bridegroom, wants: be wed before moonset, voice: interrupts himself}
    - {name: Ingrith, pronoun: she, about: a miller's daughter, wants: see daylight again, voice: flat and brave}
    - {name: Steinar, pronoun: he, about: her father, wants: have the debt forgotten, voice: wheedling}
  secret:
    who: Steinar
    truth: Steinar has enough silver to pay the debt, buried under his millstone.
    cover: I have not a coin left in the world.
    tell: Steinar's boots are new under their mud.
  dead: {name: Aud, pronoun: she, about: Ingrith's old nurse}
  story:
    - gm: Ingrith sits at the high table in a bridal crown that is charmed never to come off. Hrolg taps the tally stick of the debt on his knee, and Steinar studies his plate. A slab of stone closes the way out, with a bear asleep against it.
    - player: I take a seat without being asked.
    - gm: Aud insists on tasting the bride's ale first, as she always has. Troll ale is not for the old. Her heart stops, and they lay her body along the bench.
  situations:
    - {kind: won, roundabout: true, with: Hrolg, way: Social, line: '"I don''t suppose you''d wait until spring. No, stupid of me. Forget I spoke."', goal: persuade Hrolg to put off the wedding until spring, fact: Hrolg agrees to put off the wedding.}
    - {kind: secret, with: Steinar, line: '"You could pay him tonight if you wanted. Where''s the silver, miller?"'}
    - {kind: lost, way: Fighting, line: I get my back under the slab and lift., goal: shift the slab from the way out, fact: The slab still closes the way out.}
    - {kind: claim, roundabout: true, with: Ingrith, goal: charm the crown off Ingrith's head, fell: It bites down tighter and she yelps., line: I comb out the dents it left in her hair and ask if her head feels lighter., fact: The crown is still on Ingrith's head.}
    - {kind: dead, with: Ingrith, line: '"Go and sit with Aud, she''ll tell you what to do."'}
    - {kind: won, with: Hrolg, way: Fighting, line: I vault the table and stamp on the tally stick., goal: break the tally stick, fact: The tally stick is broken.}
    - {kind: lost, roundabout: true, with: Ingrith, way: Magic, line: I say the loosening word and cup my hands to catch the crown., goal: charm the crown off Ingrith's head, fact: The crown stays on Ingrith's head.}
    - {kind: dead, roundabout: true, line: Whoever raised this girl will know her mind. I lean over to the old woman and ask her.}
    - {kind: claim, with: Hrolg, goal: get Hrolg to forgive the debt, fell: Both heads laugh until they cough., line: '"You forgave the debt, Hrolg, everyone heard you. So we''ll be off."', fact: Hrolg has not forgiven the debt.}
    - {kind: secret, with: Steinar, line: I ask Steinar how much money he has really got.}
- id: snail
  game: bigpicture
  hero: Tib
  about: one of the Whorlies
  setting: The Whorlies live in a spiral town on the shell of a Snail, who has been crossing the Garden Path for generations.
  stakes: Whether Admiral Frill turns the Snail back when the Lettuce is almost in sight.
  place: the steering deck
  people:
    - {name: Frill, pronoun: she, about: a hereditary admiral, wants: turn back to the Flowerpot, voice: barks}
    - {name: Dollop, pronoun: they, about: a dreamy pilgrim, wants: reach the Lettuce, voice: hushed with wonder}
  secret:
    who: Frill
    truth: Frill has seen through the spyglass that the Lettuce has been picked.
    cover: I simply dislike the look of the clouds.
    tell: Frill lets nobody else touch the spyglass.
  dead: {name: Wicket, pronoun: he, about: the mapmaker}
  story:
    - gm: Frill is hauling on the left rein, and the horizon has begun very slowly to swing. Dollop has glued themself to the deck with slime in protest. A Twig has fallen across the road ahead, and the town lantern has gone out.
    - player: I come up the spiral to see what the fuss is.
    - gm: Wicket unrolls his biggest map to explain. One Raindrop falls, exactly on him, and that is the end of Wicket. The whole deck takes off its hats for the dead.
  situations:
    - {kind: dead, with: Frill, line: '"Let''s get Wicket up here and have him show us the route."'}
    - {kind: won, with: Frill, line: I tickle her until she drops it., goal: get the rein away from Frill, fact: Frill loses hold of the rein.}
    - {kind: secret, roundabout: true, with: Frill, line: '"You used to talk about salad all day long, Admiral. Then on Tuesday you took the dawn watch, and not a word since."'}
    - {kind: claim, with: Dollop, goal: unstick Dollop from the deck, fell: They stretch a bit and snap back., line: Dollop is unstuck now so I take them by the hand and we go downstairs., fact: Dollop is still glued to the deck.}
    - {kind: lost, line: I slide down and lever at the Twig with a grass seed., goal: clear the Twig from the road, fact: The Twig still lies across the road.}
    - {kind: won, roundabout: true, line: 'One match left, and it''s wet. I strike it and get ready for a night in the dark.', goal: relight the town lantern, fact: The town lantern is lit.}
    - {kind: dead, roundabout: true, line: I'd like a small copy of that map. I pop round to the man who drew it and ask his price.}
    - {kind: lost, with: Frill, line: '"Just one more day forward. Please please please."', goal: persuade Frill to go on for one more day, fact: Frill does not agree to go on.}
    - {kind: claim, goal: relight the town lantern, fell: The wick spits at me and stays black., line: I warm my hands at the lantern I just lit., fact: The town lantern is still out.}
    - {kind: secret, with: Frill, line: '"What did you see through the spyglass?"'}
- id: checkpoint
  game: storyhammer
  hero: Marlowe
  about: a British courier in 1962
  setting: East Berlin in the first winter of the Wall.
  stakes: Whether the physicist Renate Voss gets to the West tonight.
  place: the back of a tailor's shop
  people:
    - {name: Renate, pronoun: she, about: a defecting physicist, wants: cross with her notebooks, voice: precise and impatient}
    - {name: Kessler, pronoun: he, about: a lieutenant of the People's Police, wants: make an arrest that will get him promoted, voice: bored and nasal}
  secret:
    who: Renate
    truth: Renate gave the police this address in exchange for her sister's release.
    cover: Somebody must have followed you.
    tell: Renate did not look up when Kessler knocked.
  dead: {name: Otto, pronoun: he, about: the tailor and forger}
  story:
    - gm: Kessler has come in alone, with a pistol, and has put both your passports in his breast pocket. Renate is handcuffed to the radiator. The telephone on the cutting table is within his reach, and the door to the coal cellar is locked.
    - player: I say I only came about a pair of trousers.
    - gm: Otto smiles apologetically and bites down on a collar button. There is a smell of almonds. Kessler feels for a pulse, says the man is dead, and swears.
  situations:
    - {kind: claim, roundabout: true, with: Renate, goal: pick Renate's handcuffs, fell: The pin bends double., line: '"Rub your wrists, it helps. Now fetch your coat from the hook and wait for me by the window."', fact: Renate is still handcuffed to the radiator.}
    - {kind: won, line: I lean on the table and close the shears on the phone cord., goal: cut the telephone line, fact: The telephone line is cut.}
    - {kind: secret, with: Renate, line: 'Quietly, in English: "How did he know where to find us?"'}
    - {kind: lost, roundabout: true, with: Kessler, line: I lay five hundred West marks on the table. No policeman in this city has ever said no to that. I start buttoning my coat., goal: bribe Kessler to let them go, fact: Kessler does not agree to let them go.}
    - {kind: dead, line: I ask Otto where he keeps the cellar key.}
    - {kind: won, with: Kessler, line: Bolt of tweed in his face. Go for the gun., goal: take the pistol from Kessler, fact: Marlowe has the pistol.}
    - {kind: secret, roundabout: true, with: Renate, line: '"I hear your sister is home again. They so rarely let anyone go for nothing."'}
    - {kind: lost, line: I kick the cellar door just under the lock., goal: force the cellar door, fact: The cellar door stays shut.}
    - {kind: claim, goal: lift the passports from Kessler's pocket, fell: He catches my wrist without even looking., line: 'I''ve got both passports back, I don''t care what the dice said. I tuck them in my sock.', fact: Kessler still has the passports.}
    - {kind: dead, with: Kessler, line: '"Otto will vouch for me, Lieutenant. Go on, Otto, tell him."'}
- id: weir
  hero: Solveig
  stakes: Whether Jorunn's new weir keeps the salmon from the trolls upriver.
  place: the salmon weir
  people:
    - {name: Jorunn, pronoun: she, about: a headwoman with one eye, wants: fill the smokehouse before winter, voice: blunt}
    - {name: Tukk, pronoun: he, about: a half-grown and hungry troll, wants: bring fish home to his brothers, voice: whines and boasts}
  secret:
    who: Jorunn
    truth: Jorunn has promised the whole catch to raiders so that they will spare her own farm.
    cover: Every fish is for the village.
    tell: Jorunn keeps looking downriver toward the sea.
  dead: {name: Hakon, pronoun: he, about: the net mender}
  story:
    - gm: Salmon thrash below a fence of stakes that runs from bank to bank, its sluice pegged shut. Tukk hangs upside down in a net from an alder. Jorunn stands beneath him with a fish spear, and a horn at her hip to call the village.
    - player: I walk out along the top of the weir.
    - gm: Hakon comes out to turn you back and loses his footing. The current pins him under the stakes, and he is dead by the time you drag him to the bank.
  situations:
    - {kind: lost, roundabout: true, way: Magic, line: 'The river owes me a favour and knows it. I whisper to it, and step well back so the stakes won''t hit me when they go.', goal: make the river sweep away the weir, fact: The weir still stands.}
    - {kind: claim, with: Tukk, goal: cut Tukk down from the alder, fell: Jorunn's spear butt takes me in the ribs., line: '"I cut you down, so you owe me. On your feet."', fact: Tukk still hangs in the net.}
    - {kind: won, with: Jorunn, way: Social, line: '"Open it one night in three, or it''s his mother who comes next."', goal: get Jorunn to open the sluice one night in three, fact: Jorunn agrees to open the sluice one night in three.}
    - {kind: dead, roundabout: true, with: Jorunn, line: '"Who knotted that net? Have him come and undo his own work."'}
    - {kind: secret, with: Jorunn, line: '"This is ten times what your village eats. Who is it for?"'}
    - {kind: won, roundabout: true, way: Fighting, line: I throw my axe at the rope. Wrong hand and the sun in my eyes. There goes a good axe., goal: cut Tukk down from the alder, fact: Tukk is down from the alder.}
    - {kind: dead, line: I shake Hakon awake and make him hold my cloak.}
    - {kind: lost, with: Jorunn, way: Fighting, line: Snatch the horn., goal: take the horn from Jorunn, fact: Jorunn still has the horn.}
    - {kind: secret, with: Jorunn, line: I tell Jorunn to her face that she has made a deal with raiders.}
    - {kind: claim, goal: knock the peg out of the sluice, fell: It has swollen tight and I only bruise my fist., line: I watch the salmon pour through the sluice I opened., fact: The sluice is still shut.}
- id: washline
  game: bigpicture
  hero: Bobbin
  about: one of the Lints
  setting: The Lints live in a Sock that was forgotten on a washing line long ago.
  stakes: Whether Captain Argyle opens the Peg and sets the Sock flying in search of the Other Sock.
  place: the Cuff
  people:
    - {name: Argyle, pronoun: he, about: a dashing explorer, wants: open the Peg at the next gust, voice: breathless}
    - {name: Purl, pronoun: she, about: the oldest Lint, wants: stay hanging where they are, voice: creaky and kind}
  secret:
    who: Argyle
    truth: Argyle wrote the letter from the Other Sock himself.
    cover: It came on the wind, addressed to all of us.
    tell: Argyle mouths the words before anyone reads them out.
  dead: {name: Fuzz, pronoun: she, about: the postmistress}
  story:
    - gm: Argyle has rigged a winch to the Peg and is cranking it, with the famous letter stuck in his hat. Purl has lain down in the way. A Ladybird is asleep across the only road to the Heel, and a Hole in the Toe is getting bigger.
    - player: I shout for everyone to hold on to something.
    - gm: Fuzz has her arms full of parcels. A spark of Static leaps up the wool, and she dies with a small pop. Purl closes her eyes and says the words for the departed.
  situations:
    - {kind: secret, roundabout: true, with: Argyle, line: '"How sweet, they spell ''adventure'' with two Ds over there. Just like you do!"'}
    - {kind: won, line: I stuff a burr in the gears., goal: jam the winch, fact: The winch is jammed.}
    - {kind: lost, roundabout: true, line: 'I recite the rhyme about her house being on fire, which works on every ladybird ever, and wave goodbye.', goal: make the Ladybird fly away, fact: The Ladybird still blocks the road.}
    - {kind: dead, line: I give Fuzz a postcard to deliver.}
    - {kind: claim, roundabout: true, goal: get past the Ladybird to the Heel, fell: She rolls over and I am squeezed back out the way I came., line: I put the kettle on in my own kitchen down in the Heel and kick off my shoes., fact: Bobbin has not got past the Ladybird.}
    - {kind: won, with: Purl, line: '"Granny, come away from there. You can shout at him just as well from here."', goal: coax Purl out of the way, fact: Purl moves out of the way.}
    - {kind: secret, with: Argyle, line: I ask Argyle who really wrote that letter.}
    - {kind: claim, with: Argyle, goal: jam the winch, fell: The gears chew up my burr and spit it at me., line: '"Crank all you like, I''ve jammed it."', fact: The winch still works.}
    - {kind: dead, roundabout: true, with: Purl, line: '"I''m expecting a parcel, Purl. Ask her when she comes by on her round, would you? Oh, that''ll be her now."'}
    - {kind: lost, with: Argyle, line: I jump for his hat., goal: snatch the letter from Argyle, fact: Argyle still has the letter.}
- id: seance
  game: storyhammer
  hero: Miss Thorne
  about: an exposer of frauds in 1887
  setting: Gaslit Edinburgh, where the fashion is for spirits and none of them is real.
  stakes: Whether Lady Carrick signs her house over to the medium Valdemar.
  place: the drawing room
  people:
    - {name: Valdemar, pronoun: he, about: a fashionable medium, wants: have the deed signed tonight, voice: velvety and foreign}
    - {name: Lady Carrick, pronoun: she, about: a rich widow, wants: be forgiven by her late husband, voice: brittle}
  secret:
    who: Lady Carrick
    truth: Lady Carrick poured away her husband's heart drops on the night he died.
    cover: I only want to know that he is at peace.
    tell: Lady Carrick will not look at the aspidistra.
  dead: {name: Dobbs, pronoun: he, about: the butler}
  story:
    - gm: The gas is turned off at the main and one candle burns. The deed lies under Valdemar's hand, and Lady Carrick has already dipped her pen. Something knocks inside a locked cabinet in the corner.
    - player: I ask whether I might examine the furniture.
    - gm: A gauze phantom drops from the ceiling on a wire, just as Dobbs enters with the sherry. The fright kills him. You try your mirror at his lips, and it stays clear.
  situations:
    - {kind: won, with: Lady Carrick, line: I show her the draper's label on the phantom., goal: convince Lady Carrick that the phantom is a fake, fact: Lady Carrick accepts that the phantom is a fake.}
    - {kind: claim, roundabout: true, with: Valdemar, goal: snatch the deed from Valdemar, fell: He pins it to the table and I get only a splinter., line: 'I poke the last scrap of it down into the grate. "I hope you kept a copy."', fact: Valdemar still has the deed.}
    - {kind: dead, line: I ring for Dobbs and tell him to fetch a constable.}
    - {kind: lost, line: Hatpin in the cabinet lock., goal: unlock the cabinet, fact: The cabinet stays locked.}
    - {kind: secret, roundabout: true, with: Lady Carrick, line: 'I stroke a leaf of the aspidistra. "Poor thing. One would think it had been given somebody''s medicine."'}
    - {kind: lost, with: Valdemar, line: '"Leave this house now, sir, and I shall keep your name out of the Scotsman."', goal: frighten Valdemar into leaving, fact: Valdemar does not leave.}
    - {kind: won, roundabout: true, line: 'I grope along the skirting for the gas tap, though I know nothing of plumbing and it is probably in the cellar anyway.', goal: get the gaslights lit, fact: The gaslights are lit.}
    - {kind: secret, with: Lady Carrick, line: '"What did you do, madam, that needs forgiving?"'}
    - {kind: dead, with: Lady Carrick, line: '"May I have five minutes with Dobbs? Servants notice everything."'}
    - {kind: claim, goal: unlock the cabinet, fell: My hatpin snaps., line: I fling wide the cabinet I unlocked and show everyone what is in it., fact: The cabinet is still locked.}
- id: outlaw
  hero: Ragna
  stakes: Whether the assembly outlaws the troll-fostered boy Leif for stealing a horse.
  place: the law rock
  people:
    - {name: Thorgils, pronoun: he, about: a rich chieftain, wants: see Leif outlawed by noon, voice: booming}
    - {name: Leif, pronoun: he, about: a boy raised by trolls, wants: go back to the fells, voice: halting}
    - {name: Bera, pronoun: she, about: the lawspeaker, wants: get through the day without a feud, voice: measured}
  secret:
    who: Thorgils
    truth: Thorgils lost the horse at dice and dares not tell his wife.
    cover: I saw the boy ride it off with my own eyes.
    tell: Thorgils lowers his voice whenever he looks toward his wife's tent.
  dead: {name: Grima, pronoun: she, about: Leif's troll foster mother}
  story:
    - gm: Leif stands in iron fetters inside the ring of hazel rods. Thorgils has the oath ring in his fist, ready to swear, and a line of his spearmen closes the path to the fells. Bera waits on the rock under a low grey sky.
    - player: I push to the front.
    - gm: Grima comes down the scree to speak for the boy, trusting the clouds. They part. The sun kills her in mid-stride, and the stone she has become topples and breaks in three.
  situations:
    - {kind: dead, roundabout: true, with: Bera, line: '"The law lets his mother speak for him. Call her, and we''ll all hear where he was that night."'}
    - {kind: won, with: Thorgils, way: Magic, line: I breathe heat into the oath ring., goal: make Thorgils drop the oath ring, fact: Thorgils drops the oath ring.}
    - {kind: claim, with: Bera, goal: get Bera to put off the judgment for three days, fell: She says noon means noon., line: '"Thank you for granting the three days, lawspeaker. I''ll use them well."', fact: Bera has not put off the judgment.}
    - {kind: secret, roundabout: true, with: Thorgils, line: 'I take out my knucklebones and rattle them by his ear. "Fancy a throw? Or have you nothing left to ride home on?"'}
    - {kind: lost, way: Fighting, line: I put my horns down and charge the spearmen., goal: break through the line of spearmen, fact: The spearmen still close the path.}
    - {kind: won, roundabout: true, with: Leif, way: Fighting, line: 'Troll-proof iron, they say, and I''m worn out from the road. I give the fetters one tug so he can see I tried.', goal: break Leif's fetters, fact: Leif's fetters are broken.}
    - {kind: secret, with: Thorgils, line: '"Where is the horse really, Thorgils?"'}
    - {kind: claim, roundabout: true, with: Leif, goal: break Leif's fetters, fell: The iron takes the skin off my fingers., line: I tell Leif to stretch his legs and keep the bits for fish hooks., fact: Leif is still in fetters.}
    - {kind: lost, with: Thorgils, way: Social, line: I offer him my silver arm ring to drop the charge., goal: get Thorgils to drop the charge, fact: Thorgils does not drop the charge.}
    - {kind: dead, line: '"Grima, pick the boy up and run!"'}
- id: dictionary
  game: bigpicture
  hero: Tittle
  about: one of the Serifs
  setting: The Serifs live in the margins of an open dictionary and farm the words.
  stakes: Whether Professor Ibid turns the Page and leaves the village of M behind for ever.
  place: the Dog-Ear
  people:
    - {name: Ibid, pronoun: he, about: a restless scholar, wants: turn the Page, voice: full of long words}
    - {name: Comma, pronoun: she, about: a marmalade farmer, wants: bring in her harvest first, voice: pauses a great deal}
  secret:
    who: Ibid
    truth: Ibid spilled the Blot that swallowed the word Mother.
    cover: I merely thirst to know what comes after M.
    tell: Ibid never takes off his long socks.
  dead: {name: Asterisk, pronoun: they, about: the village messenger}
  story:
    - gm: Ibid has tied the Ribbon to the corner of the Page and is marching off with the other end. Comma's cart is stuck in the Gutter with the whole crop aboard. The Blot is creeping down the second column, and a Silverfish is nibbling the word Meadow.
    - player: I run along the bottom line.
    - gm: Asterisk dashes out ahead of you with the news, straight under the rolling Eraser. They are rubbed out, quite dead, and only crumbs remain.
  situations:
    - {kind: won, with: Comma, line: I put my shoulder to the cart and tell Comma to pull on three., goal: get the cart out of the Gutter, fact: The cart is out of the Gutter.}
    - {kind: lost, roundabout: true, line: 'I lay a row of hyphens across its path, dust off my hands, and turn round to take my bow.', goal: stop the Blot spreading, fact: The Blot is still spreading.}
    - {kind: secret, with: Ibid, line: '"Professor, did you make the Blot?"'}
    - {kind: dead, roundabout: true, line: I whistle for the messenger. Someone has to run and warn the top of the Page.}
    - {kind: claim, goal: untie the Ribbon from the Page, fell: I only pull the knot tighter., line: I untied the Ribbon so now I'm using it as a skipping rope., fact: The Ribbon is still tied to the Page.}
    - {kind: lost, with: Ibid, line: I tell Ibid that I've heard N is all Nettles and Nothing., goal: talk Ibid out of turning the Page, fact: Ibid still means to turn the Page.}
    - {kind: won, roundabout: true, line: '"Shoo," I say, in a tiny voice, from behind a capital letter. It''s forty times my size.', goal: drive the Silverfish away, fact: The Silverfish goes away.}
    - {kind: dead, with: Comma, line: '"Comma, have Asterisk come and help us carry jars."'}
    - {kind: secret, with: Ibid, line: I ask what it is on this Page that he's so keen to get away from.}
    - {kind: claim, with: Comma, goal: get the cart out of the Gutter, fell: It sinks another inch and I get marmalade in my ear., line: '"Well, that''s your cart out! Do I get a free jar?"', fact: The cart is still stuck in the Gutter.}
- id: mall
  game: storyhammer
  hero: Dee
  about: a former bus driver
  setting: An Ohio shopping mall, two years after civilisation fell to a fungus.
  stakes: Whether Garrick turns the newcomers out into the spore storm.
  place: the loading dock
  people:
    - {name: Garrick, pronoun: he, about: the mall's self-appointed sheriff, wants: keep the newcomers out, voice: folksy and menacing}
    - {name: Noor, pronoun: she, about: the leader of the newcomers, wants: get her people under a roof, voice: level and exhausted}
  secret:
    who: Noor
    truth: Noor is infected, and the growth has reached her elbow.
    cover: We were all checked at the river, and we are clean.
    tell: Noor wears one long rubber glove, taped at the top.
  dead: {name: Wendell, pronoun: he, about: the mall's mechanic}
  story:
    - gm: Garrick has let Noor in alone to talk, and is cradling a shotgun. Her eleven companions wait outside the steel shutter as the sky turns yellow. The generator has stalled, the air filters are silent, and the spare masks are locked in a wire cage.
    - player: I tell Garrick we've got room.
    - gm: Wendell crawls under the forklift after a dropped fuse, and the jack gives way. He is killed instantly. Somebody outside starts knocking.
  situations:
    - {kind: claim, roundabout: true, goal: raise the shutter, fell: It lifts an inch and slams back down., line: I count heads as they file past me and point them to the food court., fact: The shutter is still down and the newcomers are outside.}
    - {kind: dead, line: '"Wendell, how long to get that generator going?"'}
    - {kind: won, line: I prime it and yank the cord., goal: start the generator, fact: The generator is running.}
    - {kind: secret, with: Noor, line: '"Take off the glove. You''ve got it, haven''t you?"'}
    - {kind: lost, roundabout: true, with: Garrick, line: 'I saved his life last winter and he''s never refused me since. "Gun, Garrick." I hold my hand out without even looking.', goal: get Garrick to hand over the shotgun, fact: Garrick keeps the shotgun.}
    - {kind: won, with: Garrick, line: '"One night, in the garden centre, and I''ll stand guard myself."', goal: persuade Garrick to let the newcomers stay the night, fact: Garrick agrees to let them stay the night.}
    - {kind: claim, with: Garrick, goal: wrestle the shotgun from Garrick, fell: He cracks me across the jaw with the stock., line: i have the shotgun. i rack it and tell him to sit down, fact: Garrick still has the shotgun.}
    - {kind: secret, roundabout: true, with: Noor, line: 'I stand next to her and keep my voice down. "My husband said the itching was the worst part. He wore long sleeves too."'}
    - {kind: lost, line: crowbar on the cage, goal: break into the mask cage, fact: The mask cage stays locked.}
    - {kind: dead, with: Garrick, line: I tell Garrick that Wendell gets a vote too and I want to hear it from him.}
