# Model-written before any was run, and never to be used for tuning. `names` is what must be kept.
- {id: antlers, game: trollbabe, names: [reindeer],
   premise: "Reindeer rustlers"}
- {id: boatyard, game: trollbabe, names: [Ragnhild, Skarvik, longship],
   premise: "Ragnhild of Skarvik built the jarl's new longship from trees the trolls say were
     their grandparents. It launches in three days. I show up just looking for a dry bed."}
- {id: brewer, game: trollbabe, names: [troll, ale, guest],
   premise: "a troll came to some guys farm for yule and its spring now and he wont leave,
     drank all the ale but they cant kick out a guest bc of the rules lol"}
- {id: raiders, game: trollbabe, names: [raid, widow],
   premise: "The only man to come home from the summer raid won't tell the widows what happened
     to the rest. Keep it bleak and quiet, please, with no easy answers."}
- {id: lawspeaker, game: trollbabe, names: [Torvald, Ulfsdal, law],
   premise: "Old Torvald, lawspeaker of Ulfsdal, has been making up laws for thirty years, and
     now a troll who knows the real ones is coming to the assembly"}
- {id: eider, game: trollbabe, names: [eider, island, sister],
   premise: "I want to get stranded on an island where two sisters are feuding over the eider
     nests and one has started paying something under the ice for help."}
- {id: convert, game: trollbabe, names: [priest, bapti, mother],
   premise: "What if a young troll begged the village priest to baptize her, and her enormous
     mother was on the way down the mountain to stop it?"}
- {id: moult, game: bigpicture, names: [moult],
   premise: "Everyone moults early"}
- {id: dumplings, game: bigpicture, names: [Plimmets, Oomba, dumpling],
   premise: "Every morning the Plimmets tickle Great Oomba until she laughs out the day's
     dumplings. Today she isn't ticklish."}
- {id: numbers, game: bigpicture, names: [count, four, share],
   premise: "tiny blob ppl who can only count to three and share evrything in threes, then one
     of them discovers four"}
- {id: gramophone, game: bigpicture, names: [lint, record, needle],
   premise: "We're lint folk farming the grooves of an old record, and one day it starts to turn
     and a needle comes down"}
- {id: sprout, game: bigpicture, names: [root, wander, sprout],
   premise: "A band of little wandering seed creatures has never left anyone behind, but now the
     youngest has sprouted and put down roots. I'd like it gentle and cozy, like a bedtime
     story."}
- {id: tilt, game: bigpicture, names: [Nubs, Gollops, Teeter],
   premise: "The Nubs and the Gollops keep the Teeter level by living at opposite ends, until a
     very heavy, very polite stranger moves in"}
- {id: noir, game: storyhammer, names: [Delgado, boxer, Baltimore],
   premise: "Noir, Baltimore 1948: I'm private eye Connie Delgado, hired to find a boxer who was
     paid to take a dive, won by accident and hasn't been seen since."}
- {id: cyberpunk, game: storyhammer, names: [surgeon, arm, murder],
   premise: "Cyberpunk back-alley surgeon finds out the secondhand arm she just installed is
     still running a murder contract"}
- {id: western, game: storyhammer, names: [rainmaker, flood, town],
   premise: "A western where I'm a travelling rainmaker, and the town that hired me wants me
     hanged for the flood."}
- {id: horror, game: storyhammer, names: [motel, pool, drown],
   premise: "Horror on the night shift at a desert motel, where guests keep complaining about
     someone drowning in a pool that was paved over in 1987"}
- {id: supers, game: storyhammer, names: [villain, jury, nemesis],
   premise: "I'm a supervillain who gets jury duty under my secret identity and the defendant is
     my nemesis, who I know is innocent because I did it"}
- {id: spy, game: storyhammer, names: [Vasko, Reykjavik, chess],
   premise: "Cold War spy thriller: get chess grandmaster Irina Vasko out of Reykjavik, though
     she refuses to defect until she has won the tournament"}
- {id: space, game: storyhammer, names: [interpreter, alien, surrender],
   premise: "Space opera with me as the junior interpreter who realizes, halfway through the
     victory banquet, that the alien armada never actually said 'surrender'."}
