# Written down before any was run, and never to be used for tuning. `names` is what must be kept.
- {id: lighthouse, game: trollbabe, names: [whal, troll, lighthouse],
   premise: a whaling village where a troll secretly keeps the lighthouse}
- {id: beekeepers, game: trollbabe, names: [sisters, bee],
   premise: "Two sisters have inherited one swarm of bees, and the bees have opinions."}
- {id: sigrun, game: trollbabe, names: [Sigrun, Hallowmere, ice],
   premise: "Sigrun the midwife is blamed when the ice on Hallowmere will not melt in June"}
- {id: tax, game: trollbabe, names: [tax, giant],
   premise: something funny about a tax collector and a dead giant}
- {id: pilgrims, game: trollbabe, names: [pilgrim, pass, prophet],
   premise: "Pilgrims are snowed in at a mountain pass with their prophet, who has lost his faith.
     I'd like it bleak, with no magic."}
- {id: horse, game: trollbabe, names: [horse, race], premise: horse race}
- {id: foster, game: trollbabe, names: [Grukk, jarl, daughter],
   premise: "an old troll called Grukk raised the jarl's daughter and now the jarl wants her back"}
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
