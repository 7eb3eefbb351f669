format: 1
game: bigpicture
about: A model opens Bagelworld, answers a question and narrates a success.
scenario: scenario-model.yaml
seed: 1
gm: model
recorded:
  release: 0.1.0
  cassette: cassette.yaml
  model: SmolLM2-1.7B-Instruct
steps:
  - player: being.trait
    answer: latent
  - gm: scene.frame
    by: model
    answer: >-
      Zygnatz (he) has arrested Noodle for bending it, the Spike that stands at the edge of Bagelworld.
      Noodle (he) is tied in a bow so that he cannot get away, and Poppy (she) is clinging to
      his arm, still trying to perch. Zygnatz (he) has not yet noticed the commotion.
  - player: turn
    answer:
      choice: say
      text: I ask Zygnatz what is going on.
  - gm: turn.reply
    by: model
    answer: |-
      “They perch on it. Things that are perched on, bend. I have thought about this for nearly a minute. And I have decided that they must be thinned out.”

      Zygnatz (he) gives a booming, heroic announcement, his voice echoing down the length of the Spike.
  - player: turn
    answer:
      choice: way:talk
      text: get Zygnatz to untie Noodle
  - gm: conflict.terms
    by: model
    answer:
      opponent: Zygnatz
      effect: Zygnatz reveals a secret
      helps: Zygnatz
      settles: 'no'
  - gm: conflict.rating
    by: model
    answer:
      degree: tasking
      idea: clever
  - player: conflict
    answer: roll
  - roll: success
  - gm: conflict.success
    by: model
    answer: |-
      Zygnatz has given in. He has untied Noodle and released him from his bow. Noodle (he) is now free to run, and Poppy (she) is still clinging to his arm, still trying to perch. Zygnatz (he) has looked up at the Spike and seen the commotion.

      Zygnatz (he) has looked at Poppy (she) and seen the desperation in her eyes.
  - expect:
      narrated:
        conflict.success: gm
