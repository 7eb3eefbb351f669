about: A model opens Low Mercy, reads a typed line, rates the action and narrates its failure.
game: storyhammer
scenario: the-bell-of-low-mercy
seed: 1
gm: model
steps:
  - I persuade Orsolya to put down the callipers.
  - expect: {read_as: conflict}
  - {player: draw.ready, answer: draw}
  - roll: 2 short
  - expect: {narrated: {conflict.failure: gm}}
