# Written by solo. Do not edit it.
format: 1
release: 0.2.0
rules: 2
model: SmolLM3-3B
gm: model
stretches:
  - came:
      - player: party.start
        answer: quick
      - gm: scene.choose
        by: model
        answer: the foundry, with Orsolya and Wren
      - gm: scene.frame
        by: model
        answer: >-
          Orsolya is measuring Wren's throat with a pair of callipers, pretending it's for a scarf,
          her voice a low, steady tone. "Brannoch, the water is rising," she says, glancing up
          at the steam-laden air, "and I have to keep the bell steady."
  - after: I persuade Orsolya to put down the callipers.
    came:
      - gm: turn.read
        by: model
        answer:
          choice: conflict
          to: Orsolya
          accuses: 'false'
          sure: 'true'
      - gm: conflict.propose
        by: model
        answer:
          way: communicate
          goal: get Orsolya to stop using the callipers
      - gm: conflict.terms
        by: model
        answer:
          opponent: Orsolya
          same_as: none
          effect: Orsolya is stopped
          helps: nobody
          settles: 'no'
          undoes: none
          sure: 'true'
      - gm: draw.rate
        by: model
        answer:
          factor: vibe
          difficulty: somewhat difficult
          risk: failure
          trait: correl
      - gm: draw.row
        by: model
        answer: indifferent
  - after:
      player: draw.ready
      answer: draw
    came: []
  - after:
      roll: 2 short
    came:
      - roll: 13
        for: a Perk
      - gm: conflict.failure
        by: model
        answer: >-
          You try to get Orsolya to stop using the callipers, but she's already in the middle
          of adjusting the last detail. She doesn't even look up when you speak, her focus on
          the metal. "Brannoch, you're distracting me," she says, her tone firm but not unkind,
          "I need to get this right."
