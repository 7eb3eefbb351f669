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
          Orsolya is measuring Wren's throat with a pair of callipers, humming softly to herself,
          while Wren hums along, unaware of the gesture's purpose. Orsolya pauses, glancing up
          at you, "Brannoch, the measurements are as expected. You must be ready to help with
          the casting. The bell's resonance depends on your support, after all."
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
          goal: make Orsolya put down the callipers
      - gm: conflict.terms
        by: model
        answer:
          opponent: Orsolya
          same_as: none
          effect: nothing more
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
        answer: receptive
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
          You try to make Orsolya put down the callipers, but she's so intent on her work that
          she doesn't even notice you. "Brannoch, the measurements are crucial," she says, her
          voice firm but calm, "I've already spent hours on this. You must be ready to help with
          the casting. The bell's resonance depends on your support, after all."
