# Written by solo. Do not edit it.
format: 1
release: 0.2.0
rules: 2
model: smollm3-3b.gguf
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
          Zygnatz has arrested Noodle for bending the Spike. Poppy hangs from his arm, shouting,
          "It's not fair! It's just old, not broken!" Zygnatz grunts, "Old? It's been drooping
          for weeks. It's not just old, it's sick, and we need to fix it!"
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
        answer: |-
          Zygnatz booms, "The Spike is sagging under the weight of the Snakebirds! They perch on it. Things that are perched on, bend. I have thought about this for nearly a minute. We must thin them out, or the Spike will break, and we'll all fall into the void!"

          Zygnatz then grunts, "Let's get Noodle down. We'll need him to hold the ropes."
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
          same_as: none
          effect: nothing more
          helps: nobody
          settles: 'no'
          undoes: none
          sure: 'true'
      - gm: conflict.rating
        by: model
        answer:
          degree: simple
          idea: plain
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
          Zygnatz sighs, "Fine. But if this happens again, I'll have to... well, I'll have to
          do something." Zygnatz unties the rope from Noodle's ankle, letting the Bagel drop to
          the ground with a thud. Poppy gasps, "He's not going to hurt us, right? He's just being
          a bit... intense."
