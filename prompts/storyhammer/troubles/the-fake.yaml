genre: noir
slots:
  art:
    one_of: [a small Dutch painting, a jade horse, a violin with a famous name in it]
  event:
    one_of: [a charity ball, the reading of the will, an auction]
title:
  one_of: [The Genuine Article, Provenance, Two of a Kind]
pitch: There is $art in $place that is the only one in the world, and so is the
  other. One goes on show tonight at $event.
stakes: $widow means to have hers stolen and claim the insurance. $forger wants to swap his copy
  for it, and $exile says that it was taken off her family's wall.

people:
  - name: $widow
    pronoun: she
    about: a shipping widow, in diamonds that are mostly glass by now
    wants: have it burgled and collect on the policy
    voice: bored, italicising
    at: the mansion
    says:
      - I have left that window unlocked for three weeks. What is the matter with this town?
      - My husband collected. One did not ask from whom.
    ties:
      - to: $sleuth
        how: keeps refilling $sleuth's glass
    secret:
      one_of:
        - truth: $widow's husband got it for the price of two exit visas that he never delivered.
          cover: It has been in the family for ever.
          tell: A foreign label has been half scraped off its case.
        - truth: $widow sold the real one years ago so that both of them are fakes.
          cover: It is the one thing I could never part with.
          tell: She stands her cocktail on it.
    deeds:
      - does: drops a lit cigarette into the curtains to hurry things along
        stop: tear the curtains down
        way: labor
        rating: {trait: correl, difficulty: 7, risk: blast}
  - name: $forger
    pronoun: he
    about: a restorer, with wonderful hands and no overcoat
    wants: swap his copy in and have it admired for ever
    voice: vain and wistful
    at: the studio
    says:
      - Mine is better. He was rushed and I was not.
      - I do not want money. I want to stand behind a professor while he explains it.
    ties:
      - to: $exile
        how: worked from a photograph that he borrowed from $exile
    secret:
      truth: $forger has hidden his own signature in the copy where any lamp will show it.
      cover: Nobody could ever tell them apart.
      tell: He flinches when anyone picks up a torch.
  - name: $exile
    pronoun: she
    about: a seamstress with an accent, who was once somebody's youngest daughter
    wants: have it handed back to her in public
    voice: careful, translating as she goes
    at: the pawnshop
    says:
      - There is a chip on the back. I did that with a hoop when I was six.
      - I could steal it. But then it would be stolen twice and mine never.
    ties:
      - to: $widow
        how: takes up $widow's hems and has never been recognised
    deeds:
      - does: takes a very small pistol out of her sewing bag
        stop: talk the pistol back into the bag
        way: communicate
        rating: {trait: natural, difficulty: 7, factor: vibe, rows: [somewhat hostile], risk: grave}
  - name: $sleuth
    pronoun: he
    about: the insurance company's man, who looks like a wet umbrella
    wants: see somebody's story stand up in writing
    voice: mournful questions
    at: the mansion
    says:
      - In thirty years I have met two honest claims. Both were cows.
      - If it was never hers then we never insured it. I do like that.
    ties:
      - to: $forger
        how: put $forger away once and still has the sketch he did in court
    deeds:
      - does: gets out his handcuffs for $forger
        stop: get $forger out by the back stairs
        way: move
        effects: [$forger is held]
        rating: {trait: correl, difficulty: 7}

places:
  - name: the mansion
    about: Pale oblongs on the wallpaper show where the rest of the collection was.
    details:
      - The alarm wire has been cut from the inside with nail scissors.
    hazard:
      sign: A chain lies on the lawn with nothing on the end of it.
      strikes: A mastiff comes out of the laurels without barking.
      way: move
      rating: {trait: natural, difficulty: 7, risk: hurt}
  - name: the studio
    about: An attic reeks of varnish and something is baking in the oven that is not bread.
    details:
      - There is a jar labelled DUST with a date three centuries back.
  - name: the pawnshop
    about: A whole country's wedding presents are for sale behind wire.
    details:
      - One photograph in the window shows a family at dinner with something familiar behind them.
things:
  - {name: the bill of sale, held_by: $widow}
  - {name: the copy, held_by: $forger}

openings:
  - place: the studio
    people: [$forger, $exile]
    happening: $forger has just pulled off the dust sheet and $exile has had to sit down.
  - place: the mansion
    people: [$widow, $sleuth]
    happening: $widow is showing $sleuth where the burglars will probably come in.

consequences:
  - text: The burglary makes the front page and the company pays. $widow goes south, and the thing
      itself sits in a left-luggage locker to this day.
    wanted_by: [$widow]
    goal: pull off a burglary good enough for the insurers
    won: You go up the drainpipe and remember to break the glass inward.
    way: move
    rating: {trait: correl, difficulty: 7, factor: foothold, rows: [good holds], risk: hurt}
    steps:
      - goal: send $sleuth after a false lead
        against: $sleuth
        way: communicate
        rating: {trait: marvel, difficulty: 8}
        won: He writes it down sadly and goes to look up trains.
  - text: The copy ends up in a museum, where $forger visits it on Sundays. The other one turns
      up on $exile's doorstep, and she can never tell a soul.
    wanted_by: [$forger]
    goal: make the swap in a room full of people
    won: A waiter drops a tray, as arranged. It takes four seconds.
    way: operate
    rating: {trait: focal, difficulty: 11, factor: camouflage, rows: [crowd]}
    steps:
      - goal: learn the chip on the back from $exile
        against: $exile
        way: sense
        rating: {trait: focal, difficulty: 7}
        won: She will not say. But her thumb draws it on the table while she refuses.
  - text: It is handed back in front of everyone who matters. $exile hangs on to it for a week,
      and then sells it to bring over two cousins.
    wanted_by: [$exile, $sleuth]
    goal: tell the whole story to the assembled guests
    won: You ask somebody to turn it round. There is the chip.
    way: communicate
    rating: {trait: natural, difficulty: 5, factor: act, rows: [somewhat complicated]}
    steps:
      - goal: find the bill of sale among $widow's papers
        against: $widow
        way: sense
        effects: [$widow gives the bill of sale]
        rating: {trait: correl, difficulty: 8}
        won: It is filed under Bargains.
