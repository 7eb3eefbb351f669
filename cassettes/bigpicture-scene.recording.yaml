# Written by solo. Do not edit it.
format: 1
release: 0.2.0
rules: 2
model: smollm3-3b-q4_0.gguf
gm: model
stretches:
  - came:
      - player: being.trait
        answer: latent
      - gm: scene.choose
        by: model
        answer: the foot of the Spike, with Noodle, Poppy and Zygnatz
      - gm: scene.frame
        by: model
        answer: >-
          Zygnatz has arrested Noodle for bending the Spike, which creaks under the weight of
          his arms. Poppy, still perched on his arm, shouts, "You can't! It's just the old thing!
          We all need it!" Zygnatz stares at her, then looks down at Noodle tied in a bow. "I
          can't believe you think a few berries are worth the Spike's health," he says, his voice
          firm but a little uncertain.
  - after: I ask the big one what is going on.
    came:
      - gm: turn.read
        by: model
        answer:
          choice: talk
          to: Zygnatz
          accuses: 'false'
          sure: 'true'
      - gm: turn.reply
        by: model
        answer: >-
          Zygnatz booms, "The Spike is bending! It's a sign! The trees are leaning on it, and
          the Snakebirds are perched on it. We must thin them out. They must be thinned out! It's
          not just the Spike that needs to be straightened, it's the whole world that needs to
          be straightened!" He pauses for a moment, then adds, "They perch on it. Things that
          are perched on, bend. I have thought about this for nearly a minute."
  - after: I talk Zygnatz into untying the poor thing.
    came:
      - gm: turn.read
        by: model
        answer:
          choice: conflict
          to: Zygnatz
          accuses: 'false'
          sure: 'true'
      - gm: conflict.propose
        by: model
        answer:
          way: talk
          goal: convince Zygnatz to untie the poor thing
      - gm: conflict.terms
        by: model
        answer:
          opponent: Zygnatz
          same_as: get Zygnatz to lend his weight to the winch
          effect: Zygnatz is won over
          helps: nobody
          settles: 'no'
          undoes: none
          sure: 'true'
  - after:
      player: conflict
      answer: roll
    came: []
  - after:
      roll: success
    came:
      - gm: conflict.success
        by: model
        answer: >-
          Zygnatz sighs, his arms trembling with the weight of Noodle's tension. "Fine," he says,
          releasing Noodle's bow. Noodle drops to the ground, groaning in relief. "You know,"
          Zygnatz adds, "I've been thinking about that too. If we tie ropes to the trees, they'll
          hold them steady, and we can all just sit here. No more climbing, no more bending Spike."
          He pauses, then adds, "Though I suppose I'll have to get used to sitting again."
