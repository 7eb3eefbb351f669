format: 1
game: storyhammer
about: A model opens Low Mercy, answers a question, rates an action and narrates it.
scenario: the-bell-of-low-mercy
seed: 1
gm: model
recorded:
  release: 0.1.0
  cassette: ../../cassettes/storyhammer-scene.yaml
  model: SmolLM2-1.7B-Instruct
steps:
  - player: party.start
    answer: quick
  - gm: scene.frame
    by: model
    answer: >-
      The air is thick with the smell of molten metal, and the sound of the bell's clangor echoes
      off the walls as Orsolya and Wren work in silence, their faces obscured by the hoods of
      their cloaks. Orsolya's hands move with a practiced ease, her callipers tracing a line along
      Wren's throat, and her voice is low and husky as she speaks to you. "You'll have to hold
      still, lad, I need to make sure this scarf will fit."
  - player: turn
    answer:
      choice: say
      text: I ask Orsolya what is going on.
  - gm: turn.reply
    by: model
    answer: >-
      "I want the bell to sing with Wren's voice, Brannoch," Orsolya's voice is low and husky
      as she speaks, her eyes fixed on you. "It's the only way to make it sing like the first
      one." She pauses, her hand on the bell, and adds, "Nine hundred people and one voice. The
      girl will not die. She will only be quiet."
  - player: turn
    answer:
      choice: way:communicate
      text: get Orsolya to put down the callipers
  - gm: conflict.terms
    by: model
    answer:
      opponent: Orsolya
      effect: Orsolya gives the clapper
      helps: Orsolya
      settles: 'no'
  - gm: draw.rate
    by: model
    answer:
      factor: act
      difficulty: extremely difficult
      risk: failure
      trait: marvel
  - gm: draw.row
    by: model
    answer: simple
  - player: draw.ready
    answer: draw
  - roll: [2, 3]
    for: the action
  - roll: 13
    for: a Perk
  - gm: conflict.failure
    by: model
    answer: >-
      You try to get Orsolya to put down the callipers, but she raises them higher, her eyes flashing
      with a fierce intensity as she speaks to you. "You want the bell to sing with Wren's voice,
      Brannoch? You want to hear the song of the valley? Then you'll have to listen to it, too."
  - expect:
      narrator: gm
