# Model-written before any was run, and never to be used for tuning. `names` is what must be kept.
- {id: salt, game: trollbabe, names: [salt],
   premise: "Poisoned salt"}
- {id: duel, game: trollbabe, names: [Ragnhild, Skarvoy, duel],
   premise: "Ragnhild Ormsdottir has to fight a duel at Skarvoy in three days for her dead
     husband's farm, and she's never held a sword"}
- {id: silver, game: trollbabe, names: [Hallvard, Grumma, silver],
   premise: "Jarl Hallvard's men dug too far into the silver mine under Blaafjell and the troll
     matriarch Grumma won't give them back."}
- {id: weaver, game: trollbabe, names: [weav, shroud],
   premise: "Something quiet and sad please, not much fighting. An old troll who is going blind
     wants to finish weaving a shroud for the human she loved."}
- {id: wolves, game: trollbabe, names: [snow, wol, cellar],
   premise: "im snowed in at some inn w a bunch of wolf hunters and theres somthing in the cellar
     they dont want me to see idk u pick the rest"}
- {id: spring, game: trollbabe, names: [spring, reindeer, herder],
   premise: "Reindeer herders and trolls have shared a hot spring every winter for generations.
     This year it has gone cold and each side blames the other. I arrive just as someone finds
     a body in the water."}
- {id: poet, game: trollbabe, names: [poe, cheese],
   premise: "A troll who thinks he's a great poet is sitting on the village's entire cheese
     supply and won't get up until someone gives him an honest review (he ate the last critic)"}
- {id: piano, game: bigpicture, names: [piano, tun],
   premise: "we live inside a piano, and someone has come to tune it"}
- {id: fridge, game: bigpicture, names: [fridge, light],
   premise: a world at the back of a fridge where the light has stopped coming on}
- {id: socks, game: bigpicture, names: [sock, pair],
   premise: "Lost socks have built a happy society, until one of them finds its pair."}
- {id: tidepool, game: bigpicture, names: [Blibs, rock pool, tide],
   premise: the Blibs of the rock pool hold an election to decide whether the tide is real}
- {id: library, game: bigpicture, names: [comma, book],
   premise: commas living in a library book that is about to be pulped}
- {id: cloud, game: bigpicture, names: [cloud, rain], premise: a cloud that doesn't want to rain}
- {id: cyberpunk, game: storyhammer, names: [memor, Kowloon],
   premise: "cyberpunk: a courier in New Kowloon is carrying her own stolen memories"}
- {id: regency, game: storyhammer, names: [Bath, letter],
   premise: a Regency comedy of manners in Bath about a love letter delivered to the wrong house}
- {id: antarctic, game: storyhammer, names: [station, radio],
   premise: "Horror at an Antarctic station in 1958. The radio keeps answering before they call."}
- {id: bakeoff, game: storyhammer, names: [baking, judge],
   premise: "cosy mystery, village baking contest, the judge has been poisoned (not fatally)"}
- {id: wuxia, game: storyhammer, names: [Master Liang, manual, school],
   premise: "Wuxia. Master Liang has died, and three schools claim his sword manual."}
- {id: capes, game: storyhammer, names: [superhero, retire],
   premise: superheroes in a retirement home plan one last job}
- {id: ship, game: storyhammer, names: [Perpetua, Captain Okafor, planet],
   premise: "The generation ship Perpetua has arrived, and Captain Okafor is hiding the planet
     from the crew."}
