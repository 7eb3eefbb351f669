about: A model opens Bagelworld, reads two typed lines, answers a question and narrates a success.
game: bigpicture
scenario: bagelworld
seed: 1
gm: model
steps:
  - I ask the big one what is going on.
  - expect: {read_as: talk, narrator: gm}
  - I talk Zygnatz into untying the poor thing.
  - expect: {read_as: conflict}
  - {player: conflict, answer: roll}
  - roll: success
  - expect: {narrated: {conflict.success: gm}}
