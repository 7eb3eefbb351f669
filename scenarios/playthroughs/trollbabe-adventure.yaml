format: 1
about: A whole adventure in typed sentences, with the embedded model. It is the example in the docs.
game: trollbabe
scenario: the-bridge-wife
seed: 11
gm: model
steps:
  - player: trollbabe.make
    answer: play
  - I ask the troll why she is holding up the cart.
  - I hail a passing ferryman on the river and ask what he charges.
  - expect: {read_as: {kind: talk, to: Vemund}, present: [Vemund]}
  - I have no silver, so I hand the ferryman my whistle.
  - I talk the ferryman into standing by me, whatever I decide about the old man.
  - {player: conflict.fair, line: "yes, go on then"}
  - expect: {holds: {Vemund: [a whistle from a midsummer fair]}, standing: {Vemund: on your side}}
  - I go to the toll hut with Vemund.
  - I ask the old man where he wants to die.
  - I persuade Eyvind to tell me why he really left.
  - {player: conflict.fair, line: "roll it"}
  - expect: {revealed: [Eyvind]}
  - I go back to the bridge.
  - {player: scene.leave, line: "yes"}
  - I go to find Vemund at his ferry.
  - I convince Vemund to carry the old man home by boat, with Mogga swimming alongside.
  - {player: conflict.fair, line: "roll"}
  - I go to the bridge with Vemund.
  - I persuade Ragna to let Eyvind die on Vemund's boat, between both banks, and so end the quarrel for good.
  - {player: conflict.fair, line: "roll"}
  - expect: {ended: yes, ending: "Vemund's boat"}
