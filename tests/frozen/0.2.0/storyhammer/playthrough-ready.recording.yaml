# Written by solo. Do not edit it.
format: 1
release: 0.2.0
rules: 2
gm: oracle
stretches:
  - came:
      - gm: scene.choose
        by: oracle
        answer: the foundry, with Orsolya and Wren
      - gm: scene.frame
        by: oracle
        answer: |-
          The furnace has been lit since midnight, and steam stands off the wet floor. Orsolya is measuring Wren's throat with a pair of callipers, and both are pretending that it is for a scarf.

          Orsolya is the bellfounder, with burn scars to the elbow and the town's keys at her belt. Wren turns out to be the foundry's apprentice, fifteen, who hums without knowing it.
      - player: turn
        by: oracle
        answer: talk:Orsolya
      - gm: turn.reply
        by: oracle
        answer: >-
          Orsolya starts twice before it comes out. “Nine hundred people and one voice. The girl
          will not die. She will only be quiet.” Every road in her talk leads back to the wish
          to pour a new bell with Wren's voice in it.
      - player: turn
        by: oracle
        answer: talk:Wren
      - gm: turn.reply
        by: oracle
        answer: >-
          Wren weighs you up, and risks it. “Two hundred years we've shouted at it every night.
          Has anybody tried asking?” Wren means to sing the river a new bargain instead, with
          your help or without it.
      - player: turn
        by: oracle
        answer: step:1.0
      - player: draw.ready
        by: oracle
        answer: draw
      - roll: [2, 4, 10]
        for: the action
      - gm: conflict.success
        by: oracle
        answer: >-
          She turns to shout for more charcoal, and turns back lighter. Round the iron run four
          lines that nobody living has sung.
      - player: turn
        by: oracle
        answer: look
      - gm: turn.look
        by: oracle
        answer: >-
          Eleven new bells sit in the yard, each with a wet ring round it. You watch Orsolya.
          When the cracked bell hums, her lips move with it.
      - player: scene.cut
        by: oracle
        answer: cut
      - gm: scene.choose
        by: oracle
        answer: the drowned market, with Fenn and Sallow
      - gm: scene.frame
        by: oracle
        answer: >-
          The stalls stand in two feet of perfectly clear water, and trout are going through the
          cabbages. Here is Sallow, the river's envoy, a heron-shaped patch of standing water
          in a drowned man's coat. You find Fenn, the town clerk, wading about with the parish
          chest on his head. Sallow has not come to talk. You have about one breath to use.
      - player: turn
        by: oracle
        answer: talk:Fenn
      - gm: turn.reply
        by: oracle
        answer: >-
          Fenn watches to see how you take it. “I have found the original lease, and I am afraid
          that the river is right.” All of his hope is to get everyone up the hill while there
          is still a road.
      - player: hazard.ready
        by: oracle
        answer: draw
      - roll: [4, 6, 9, 5]
        for: the action
      - gm: hazard.strike
        by: oracle
        answer: It passes close enough to feel. It leaves you untouched.
      - gm: pressure.act
        by: oracle
        answer: >-
          Sallow looks straight at you, and sends the water up the street at the height of a man's
          knee.
      - player: conflict.goal
        by: oracle
        answer: stop
      - player: draw.ready
        by: oracle
        answer: draw
      - roll: [5, 4, 6]
        for: the action
      - gm: conflict.success
        by: oracle
        answer: >-
          Sallow grabs at the place where you were. You reach the children on the steps before
          the water does, and nobody can say otherwise.
      - player: turn
        by: oracle
        answer: talk:Sallow
      - gm: turn.reply
        by: oracle
        answer: >-
          Sallow does not wait to be asked. “You were lent this valley for one summer. I have
          been patient about the word summer.” It is no secret that Sallow is out to have the
          town move uphill and give the valley back.
      - player: scene.cut
        by: oracle
        answer: cut
      - gm: scene.choose
        by: oracle
        answer: the foundry, with Orsolya and Wren
      - gm: scene.frame
        by: oracle
        answer: >-
          Word of you has reached the foundry before you. You are not surprised to see Wren. Orsolya
          is very calm, and it is not a good calm.
      - player: turn
        by: oracle
        answer: talk:Orsolya
      - gm: turn.reply
        by: oracle
        answer: Orsolya wants one thing understood. “It was furnace smoke that took my throat.”
      - gm: pressure.act
        by: oracle
        answer: Orsolya has heard enough, and locks Wren in the moulding pit.
      - player: conflict.goal
        by: oracle
        answer: stop
      - player: draw.ready
        by: oracle
        answer: draw
      - roll: [1, 6]
        for: the action
      - roll: 13
        for: a Perk
      - gm: conflict.failure
        by: oracle
        answer: >-
          Something that should turn does not. Orsolya had seen to that. You had meant to get
          the lock off the pit before she can wedge it. It is not to be.
      - player: turn
        by: oracle
        answer: look
      - gm: turn.look
        by: oracle
        answer: >-
          The new mould has a mouthpiece, set at the height of a girl of fifteen. You watch Wren.
          There is green bronze dust in the parting of her hair.
      - player: scene.cut
        by: oracle
        answer: cut
      - gm: scene.choose
        by: oracle
        answer: the drowned market, with Fenn and Sallow
      - gm: scene.frame
        by: oracle
        answer: >-
          You hear voices at the drowned market well before you get there. So this is where you
          find Sallow. Fenn is reading a lease aloud to the water, and the water is correcting
          him.
      - player: turn
        by: oracle
        answer: look
      - gm: turn.look
        by: oracle
        answer: >-
          The water has gone round the lying-in house, leaving it a dry yard on every side. You
          watch Fenn. His boots have chalk on them, and there is no chalk below the ridge.
      - player: turn
        by: oracle
        answer: step:1.1
      - player: draw.ready
        by: oracle
        answer: draw
      - roll: [8, 7]
        for: the action
      - gm: conflict.success
        by: oracle
        answer: >-
          Under the noise of the flood there are five notes, over and over. It has been singing
          its half all along.
      - player: turn
        by: oracle
        answer: end:0
      - player: draw.ready
        by: oracle
        answer: draw
      - roll: [2, 4]
        for: the action
      - roll: 12
        for: a Perk
      - roll: [1, 1, 6, 5]
        for: Resistance
      - gm: conflict.failure
        by: oracle
        answer: >-
          The attempt leaves you hurt. Your fingers slip at the last step, in full view of Fenn.
          That is the end of it, for here and now: you do not pour the new bell true.
      - gm: adventure.end
        by: oracle
        answer: >-
          So Fenn has his way, and does not yet know what to do with his hands. Orsolya had hoped
          to pour a new bell with Wren's voice in it, and must find something else to hope for.
          One thing stands, whatever else is said: Brannoch managed to catch the tune that Sallow
          is murmuring.
