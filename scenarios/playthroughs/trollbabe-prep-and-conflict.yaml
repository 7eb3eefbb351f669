about: A model writes an adventure from a premise, opens it, and narrates the conflict that she wins.
game: trollbabe
premise: a whaling village where a troll secretly keeps the lighthouse
seed: 1
gm: model
steps:
  - /social get them to take me to the lighthouse
  - roll: success
  - expect: {narrated: {conflict.success: gm}}
