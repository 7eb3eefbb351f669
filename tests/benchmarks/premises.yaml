# Model-written before any was run, and never to be used for tuning. `names` is what must be kept.
- {id: dowry, game: trollbabe, names: [Ragnhild, dowry, goat],
   premise: "Ragnhild has called off her wedding to a troll, and his mother wants the dowry back.
     Trouble is, the village already ate the goats."}
- {id: avalanche, game: trollbabe, names: [avalanche],
   premise: "avalanche survivors"}
- {id: fever, game: trollbabe, names: [Skarvik, fever, gate],
   premise: "I reach Skarvik at dusk and find the gate nailed shut from the outside, with fever
     within. Keep it bleak and quiet please, no jokes and no miracle cure."}
- {id: snoring, game: trollbabe, names: [troll, barley, harvest],
   premise: "big old troll fell asleep on sombodys barley feild right before harvest n i gotta
     get him off it lol"}
- {id: thrall, game: trollbabe, names: [Eyvind, thrall, funeral],
   premise: "A thrall chosen to burn on Jarl Eyvind's funeral pyre asks me to teach her to lie"}
- {id: tattoo, game: trollbabe, names: [tattoo, outlaw],
   premise: "The only record of the border treaty between trolls and humans is tattooed on the
     back of an outlaw who is due to be hanged."}
- {id: impostor, game: trollbabe, names: [antler, inn],
   premise: "Some woman with antlers tied to her head has been passing herself off as me and
     running up debts at every inn in the valley, and people like her better"}
- {id: hiccups, game: bigpicture, names: [hiccup],
   premise: "Contagious hiccups"}
- {id: corner, game: bigpicture, names: [Plimmets, corner],
   premise: "The Plimmets are round, and so is everything they have ever seen. One morning they
     find a corner."}
- {id: compost, game: bigpicture, names: [compost, peel],
   premise: "tiny guys who live in a compost heap and worship the peels but now its just coffee
     grounds every day and nobody can sleep"}
- {id: tortoise, game: bigpicture, names: [moss, tortoise, hibernat],
   premise: "We're moss folk herding mites on the back of a tortoise, and for the first time it
     won't hibernate. I'd like it gentle and cosy, something I can play with my six-year-old."}
- {id: shadows, game: bigpicture, names: [shadow, sun],
   premise: "What if creatures who farm shadows for food got a second sun?"}
- {id: knot, game: bigpicture, names: [Oolo, string, knot],
   premise: "Everyone lives along one long piece of string, in order, until Grandmother Oolo
     finds a knot that lets people swap places"}
- {id: heist, game: storyhammer, names: [Macau, casino, jade],
   premise: "1970s heist: we have one night to put a stolen jade tiger back in a Macau casino
     vault before the owner notices it's a fake on display"}
- {id: western, game: storyhammer, names: [Delgado, camel, railroad],
   premise: "A western where Marshal Inez Delgado has to get a witness against the railroad
     across the desert, and the only mounts left in town are army surplus camels"}
- {id: horror, game: storyhammer, names: [submarine, crew, count],
   premise: "I'm the cook on a Cold War submarine. We sailed with eighty-one crew, but since
     Tuesday I count eighty-two dirty plates after every meal. Horror, and we can't surface."}
- {id: cyberpunk, game: storyhammer, names: [repo, heart, sister],
   premise: "Cyberpunk repo agent sent to collect an overdue artificial heart, which turns out to
     be in her own sister"}
- {id: supers, game: storyhammer, names: [hench, strike, volcano],
   premise: "Superhero comedy in which the henchmen go on strike for dental an hour before the
     heroes storm the volcano lair, and I'm their union rep!"}
- {id: regency, game: storyhammer, names: [chaperon, suitor],
   premise: "Regency romance, with me as the hired chaperone who is falling for the very suitor
     she's being paid to drive away"}
- {id: zombies, game: storyhammer, names: [zombie, zoo, elephant],
   premise: "The last three keepers at a city zoo try to walk the elephants out through the
     zombie apocalypse."}
