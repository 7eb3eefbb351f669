format: 1
game: trollbabe
about: >-
  A model prepares an adventure, opens it, and narrates the conflict that she wins.
seed: 1
gm: model
recorded:
  release: 0.1.0
  cassette: ../../cassettes/trollbabe-prep-and-conflict.yaml
  model: SmolLM2-1.7B-Instruct
steps:
  - player: trollbabe.make
    answer: play
  - player: road.destination
    answer: to:Green Goo Swamp
  - gm: prep.stakes
    by: model
    answer:
      quarrel: >-
        Rimla wants the egg to get her heart back, Illugi wants to keep the egg to protect her,
        Orm wants the egg to give back the heart and make Rimla honest, Saldis wants the egg to
        see the heart given back and be reassured everything will be fine
      urgency: >-
        If nothing is done soon, Orm will have the egg and give Rimla a life of hard labor, or
        worse, and Saldis will be left with no hope of seeing the heart given back
      title: Heart of Illugi
      pitch: >-
        A goose boy at Green Goo Swamp goes about with a troll at his heel, and nobody calls him
        names any more. He keeps one hand inside his shirt.
  - gm: prep.person
    by: model
    answer:
      carries: a golden necklace
      voice: loud, rough
      says: >-
        Please, stranger, I beg you, take the egg and the heart, and give it back to Rimla. I
        am her father, and I would do anything to protect her.
  - gm: prep.person
    by: model
    answer:
      carries: a massive wooden spoon
      voice: sour and husky
      says: >-
        I'm a mountain troll, and I want my heart back. If the egg isn't returned, I'll be forced
        to work in the harvest fields forever. Please, please, return the egg!
  - gm: prep.person
    by: model
    answer:
      carries: a worn leather satchel
      voice: low and gruff, with a hint of a growl
      says: >-
        I beg you, stranger, take this egg and give it to Rimla, that she may have her heart back,
        and I may find peace knowing my stepdaughter is not kept in servitude.
  - gm: prep.person
    by: model
    answer:
      carries: a small wooden spoon
      voice: loud and clear
      says: >-
        I beg of you, stranger, to take the egg and return it to the trollbabe, for its heart
        is lost and its heart is what makes it a trollbabe. Without its heart, it is a shadow
        of its former self.
  - gm: scene.frame
    by: model
    answer: >-
      Rimla is holding a large youth upside down over the pond, threatening to drown him if he
      doesn't tell her everything he knows about Illugi's magic, while Illugi is eating an apple
      and thinking about it.
  - player: turn
    answer:
      choice: say
      text: I ask what is going on here.
  - gm: turn.read
    by: model
    answer: talk
  - gm: turn.reply
    by: model
    answer: >-
      “It's mine, and I'll keep it, fair and square. I hardly ever squeeze it.” Illugi winks at
      Rimla. “I found it in a heron's nest, fair and square. I hardly ever squeeze it.” She takes
      a bite of the apple.
  - player: turn
    answer:
      choice: way:social
      text: make them tell me what they want
  - gm: conflict.terms
    by: model
    answer:
      opponent: Illugi
      effect: Illugi gives the egg
      helps: Rimla
      settles: 'no'
  - player: conflict.fair
    answer: roll
  - roll: success
  - gm: conflict.success
    by: fallback
    answer: >-
      Illugi is the first to look away. In the end you make them tell you what they want.
  - expect:
      narrated:
        conflict.success: gm
      rolled: [success]
prepared:
  game: trollbabe
  title: Heart of Illugi
  pitch: >-
    A goose boy at Green Goo Swamp goes about with a troll at his heel, and nobody calls him names
    any more. He keeps one hand inside his shirt.
  setting: Green Goo Swamp
  stakes: >-
    Rimla wants the egg to get her heart back, Illugi wants to keep the egg to protect her, Orm
    wants the egg to give back the heart and make Rimla honest, Saldis wants the egg to see the
    heart given back and be reassured everything will be fine. If nothing is done soon, Orm will
    have the egg and give Rimla a life of hard labor, or worse, and Saldis will be left with no
    hope of seeing the heart given back.
  trouble: heart-in-the-egg
  people:
    - name: Illugi
      pronoun: he
      about: >-
        a goose boy, eleven years old, with a fading black eye and a new swagger, carrying a golden
        necklace
      wants: keep the egg, and Rimla with it
      voice: loud, rough
      says:
        - I found it in a heron's nest, fair and square. I hardly ever squeeze it.
        - >-
          Nobody has hit me for nineteen days. I did not know that you could get so much done.
        - I could have her throw you in the pond. I am just saying. I probably will not.
        - >-
          Please, stranger, I beg you, take the egg and the heart, and give it back to Rimla.
          I am her father, and I would do anything to protect her.
      at: the goose green
      way: social
      ties:
        - to: Rimla
          how: orders Rimla to say goodnight to him
        - to: Orm
          how: still flinches when Orm lifts a cup
      deeds:
        - does: squeezes the egg until Rimla screams, to show you that he can
          stop: make him ease his grip
          way: social
        - does: orders Rimla to pull the roof off the house where he was beaten
          stop: countermand him
          way: social
      people: human
      takes_her_for: foe
    - name: Rimla
      pronoun: she
      about: >-
        a mountain troll, with a goose under each arm and murder in her eyes, carrying a massive
        wooden spoon
      wants: have her heart back
      voice: sour and husky
      says:
        - I have wrestled glaciers. Yesterday I was a horse for four hours.
        - He runs with it. He climbs trees with it. I feel every step.
        - Get it for me, cousin, and I will owe you. I will not say what I shall do next.
        - >-
          I'm a mountain troll, and I want my heart back. If the egg isn't returned, I'll be forced
          to work in the harvest fields forever. Please, please, return the egg!
      at: the goose green
      way: fighting
      ties:
        - to: Illugi
          how: has noticed how thin Illugi is, and is furious at noticing
      secret:
        truth: >-
          The egg has had no power over Rimla since it cracked a week ago, and she has not been
          able to make herself leave.
        cover: I must obey every word. It is agony.
        tell: She sometimes does what he wants a moment before he thinks of it.
      deeds:
        - does: comes for you on the boy's orders, apologising
          stop: hold her off
          way: fighting
      people: troll
      takes_her_for: friend
    - name: Orm
      pronoun: he
      about: >-
        the boy's stepfather, a charcoal burner with one arm newly in a sling, carrying a worn
        leather satchel
      wants: get the egg and put Rimla to honest work
      voice: low and gruff, with a hint of a growl
      says:
        - >-
          She could clear a hillside in a day. We could all eat. And he has her minding geese.
        - I was brought up with a strap and it did me no harm. Ask anyone. Not him.
        - >-
          A child with a thing like that is a child with a lit torch in a barn. You know that
          I am right.
        - >-
          I beg you, stranger, take this egg and give it to Rimla, that she may have her heart
          back, and I may find peace knowing my stepdaughter is not kept in servitude.
      at: the charcoal kilns
      way: fighting
      ties:
        - to: Illugi
          how: has fed Illugi for six years, and mentions it
      secret:
        truth: >-
          Orm took the blame and the branding for a theft that the boy's dead mother committed,
          and has never told him.
        cover: I got this mark in a fight.
        tell: He keeps his cap pulled low, and a woman's comb in his pouch.
      deeds:
        - does: grabs Illugi by the shirt and goes for the egg
          stop: get between them
          way: fighting
          effects: [Orm takes the egg]
      people: human
      takes_her_for: foe
    - name: Saldis
      pronoun: she
      about: >-
        the miller's daughter, who used to be the boy's only friend, carrying a small wooden spoon
      wants: see the heart given back before Illugi turns into something
      voice: loud and clear
      says:
        - >-
          He made my brother eat a frog. My brother deserved it. Then he made him eat another.
        - He has started to stand the way his stepfather stands.
        - Does anybody have your heart? Is that rude?
        - >-
          I beg of you, stranger, to take the egg and return it to the trollbabe, for its heart
          is lost and its heart is what makes it a trollbabe. Without its heart, it is a shadow
          of its former self.
        - Jarna, is it? I will remember that, however this ends.
      at: the mill
      way: magic
      ties:
        - to: Illugi
          how: misses Illugi
      deeds:
        - does: tries to swap the egg for a goose's while Illugi dozes, with shaking hands
          stop: catch the egg before it falls
          way: fighting
      people: human
      takes_her_for: friend
  places:
    - name: the goose green
      about: The geese have it to themselves, since the other children stopped coming.
      details:
        - >-
          A throne has been built out of turf, by someone with huge hands and no enthusiasm.
        - A blanket lies under the hedge. He has not slept at home for nineteen days.
    - name: the charcoal kilns
      about: Smoke leaks from the mounds, and everything you touch is black.
      details:
        - >-
          A strap hangs on a nail. It has been cut into very small pieces and hung up again.
        - There is one bed and one heap of sacks, and the sacks are the man's.
    - name: the mill
      about: The wheel thumps, and a row of children watch you from the loft.
      details:
        - They have been collecting stones, and have a plan drawn in flour.
        - Two sets of initials are cut in the beam, low down.
  things:
    - name: the egg
      held_by: Illugi
  openings:
    - place: the goose green
      people: [Illugi, Rimla]
      happening: >-
        Rimla is holding a large youth upside down over the pond. Illugi is eating an apple and
        thinking about it.
    - place: the charcoal kilns
      people: [Orm]
      happening: Orm is pacing out the forest with his good arm, and muttering sums.
  consequences:
    - text: >-
        Rimla swallows her heart and howls for a night and a day. She goes back to the mountain,
        and the boy must manage as other boys do.
      wanted_by: [Rimla, Saldis]
      goal: put the heart back in Rimla's chest
      way: magic
      needs: [Rimla]
      steps:
        - goal: get Illugi to hand over the egg
          against: Illugi
          way: social
          effects: [Illugi gives the egg]
          won: >-
            He asks who is going to stop them, then. You have no good answer, and he gives it
            to you anyway.
        - goal: find out what Rimla will do when she is whole
          against: Rimla
          way: social
          effects: [Rimla reveals a secret]
          won: She begins with a list of whom she will eat, and runs down.
    - text: >-
        Illugi keeps the egg, and nobody ever hits him again. By twenty he is lord of the valley,
        and people lower their voices.
      wanted_by: [Illugi]
      goal: make everyone leave Illugi and his troll alone
      way: fighting
      needs: [Rimla]
      steps:
        - goal: frighten Orm off for good
          against: Orm
          way: fighting
          won: You do very little. He knows the look, from the other side.
        - goal: charm the egg against breaking, though Rimla begs you not to
          against: Rimla
          way: magic
          won: The shell goes hard as flint. She had been hoping, a little, that he would trip.
    - text: >-
        Rimla hauls timber from dark to dark, and the family has meat and shoes. Orm is much gentler
        with money in the house, and the egg is kept in a vice.
      wanted_by: [Orm]
      goal: put Rimla to work for the whole household
      way: social
      needs: [Rimla]
      steps:
        - goal: learn how Orm came by his mark
          against: Orm
          way: social
          effects: [Orm reveals a secret]
          won: He pushes back his cap and lets you look, and tells it to the kiln.
        - goal: get Illugi to sit down to a meal with Orm
          against: Illugi
          way: social
          won: >-
            Neither speaks. The man pushes the bigger piece across, and the boy checks it, and
            eats.
  spare_names: [Dagny, Egil, Nettu, Urk, Varga, Ylva]
