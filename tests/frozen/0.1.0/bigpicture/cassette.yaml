version: 1
interactions:
- request:
    body:
      model: SmolLM2-1.7B-Instruct
      messages:
      - &id001
        system: >-
          You are the game master of a story game for one player.

          The game is The Big Big Picture, and you are its Referee. Its people are small, odd beings in
          a small, odd world. There are no humans, towns or swords.

          Write like a wry picture book: short words, comic details, real feelings. Nobody is wicked,
          and everyone takes small things very seriously.


          Tell the story to the player in the second person and the present tense: "you" is Schmear. You
          play everyone else. Never decide what the player says, does or feels.

          Use plain, concrete words. Let people speak aloud, each in their own way. Stop as soon as the
          player has something to answer. Text in [brackets] is settled fact. Write only the story.


          Schmear is one of the Bagels. Bagelworld is a flat square mile, and whoever walks off one edge
          walks on at the other. In the middle stands the Spike. Trees drift by at the height of its tip,
          full of Berries and Snakebirds. Below live the Bagels, who have arms, legs, two eyes, and a
          hole to talk with. The place: Bagelworld. The Stakes: The Spike is drooping. Zygnatz blames
          the Snakebirds and wants them thinned out, Twine wants the trees tied down for good, and little
          Poppy wants every rope cut.
      - user: >-
          Begin.


          [Now: At the foot of the Spike with Zygnatz, Noodle (held) and Poppy. Schmear: Latent.]


          [Scene 1 · The foot of the Spike]


          Open a new scene at the foot of the Spike. The Spike goes up, and up, and then rather sideways.
          It creaks.

          Zygnatz (he) is the Hero, twice the size of anyone and worried in proportion.

          Noodle (he) is an elderly Snakebird, tied in a bow so that he cannot get away.

          Poppy (she) is the newest Bagel, who was a Snakebird until last week and still tries to perch.

          This is happening: Zygnatz has arrested Noodle for bending it. Poppy is hanging from his arm
          and shouting, and he has not yet noticed.

          Tell it in two or three sentences. Begin with what is happening, and end with something that
          Zygnatz says to you.
  response:
    status: 200
    body:
      content: >-
        Zygnatz (he) has arrested Noodle for bending it, the Spike that stands at the edge of Bagelworld.
        Noodle (he) is tied in a bow so that he cannot get away, and Poppy (she) is clinging to his arm,
        still trying to perch. Zygnatz (he) has not yet noticed the commotion.
      finish_reason: stop
- request:
    body:
      model: SmolLM2-1.7B-Instruct
      messages:
      - &id002
        - *id001
        - user: >-
            Begin.


            [Scene 1 · The foot of the Spike]
        - assistant: >-
            Zygnatz (he) has arrested Noodle for bending it, the Spike that stands at the edge of Bagelworld.
            Noodle (he) is tied in a bow so that he cannot get away, and Poppy (she) is clinging to his
            arm, still trying to perch. Zygnatz (he) has not yet noticed the commotion.
      - user: >-
          [Now: At the foot of the Spike with Zygnatz, Noodle (held) and Poppy. Schmear: Latent.]


          Player: I ask Zygnatz what is going on.


          [Zygnatz wants to thin out the Snakebirds before they bend the Spike flat.]

          What does Zygnatz say to that? Write Zygnatz's short answer in quotation marks, booming, in
          short heroic announcements, and one thing that Zygnatz does. If it fits, Zygnatz adds: “They
          perch on it. Things that are perched on, bend. I have thought about this for nearly a minute.”
  response:
    status: 200
    body:
      content: >-
        “They perch on it. Things that are perched on, bend. I have thought about this for nearly a minute.
        And I have decided that they must be thinned out.”


        Zygnatz (he) gives a booming, heroic announcement, his voice echoing down the length of the Spike.
      finish_reason: stop
- request:
    body:
      model: SmolLM2-1.7B-Instruct
      messages:
      - &id003
        - *id002
        - user: 'Player: I ask Zygnatz what is going on.'
        - assistant: >-
            “They perch on it. Things that are perched on, bend. I have thought about this for nearly
            a minute. And I have decided that they must be thinned out.”


            Zygnatz (he) gives a booming, heroic announcement, his voice echoing down the length of the
            Spike.
      - user: >-
          [Now: At the foot of the Spike with Zygnatz, Noodle (held) and Poppy. Schmear: Latent.]


          Player: I try to get Zygnatz to untie Noodle.


          The player tries to get Zygnatz to untie Noodle.

          Answer in JSON:

          "opponent": Who stands in the way? Zygnatz | Noodle | Poppy | nobody

          "effect": What does success do? nothing more | Zygnatz reveals a secret | Zygnatz is held |
          Zygnatz leaves | Noodle reveals a secret | Noodle is freed | Noodle leaves | Poppy gives the
          sharp stone | Poppy reveals a secret | Poppy is held | Poppy leaves

          "helps": Who would be glad of it?

          - nobody

          - Zygnatz: wants to thin out the Snakebirds before they bend the Spike flat

          - Poppy: wants to cut every rope and let the sky sort itself out
      schema: >-
        {"type": "object", "properties": {"opponent": {"type": "string", "enum": ["Zygnatz", "Noodle",
        "Poppy", "nobody"], "description": "Who stands in the way?"}, "effect": {"type": "string", "enum":
        ["nothing more", "Zygnatz reveals a secret", "Zygnatz is held", "Zygnatz leaves", "Noodle reveals
        a secret", "Noodle is freed", "Noodle leaves", "Poppy gives the sharp stone", "Poppy reveals a
        secret", "Poppy is held", "Poppy leaves"], "description": "What does success do?"}, "helps": {"type":
        "string", "enum": ["nobody", "Zygnatz", "Poppy"], "description": "Who would be glad of it?"}},
        "required": ["opponent", "effect", "helps"], "additionalProperties": false}
  response:
    status: 200
    body:
      content: |-
        {
          "opponent": "Zygnatz",
          "effect": "Zygnatz reveals a secret",
          "helps": "Zygnatz"
        }
      finish_reason: stop
- request:
    body:
      model: SmolLM2-1.7B-Instruct
      messages:
      - *id003
      - user: >-
          [Now: At the foot of the Spike with Zygnatz, Noodle (held) and Poppy. Schmear: Latent.]


          Player: I try to get Zygnatz to untie Noodle.


          The player tries to get Zygnatz to untie Noodle. Such a thing is usually simple; change that
          only for a plain reason. Most ideas are plain.

          Answer in JSON:

          "degree": How hard is it?

          - simple: most could do it

          - difficult: an even chance

          - tasking: few could do it

          - limit: next to impossible

          "idea": How good is the idea?

          - plain: no bonus

          - clever: +1

          - rash: -1
      schema: >-
        {"type": "object", "properties": {"degree": {"type": "string", "enum": ["simple", "difficult",
        "tasking", "limit"], "description": "How hard is it?"}, "idea": {"type": "string", "enum": ["plain",
        "clever", "rash"], "description": "How good is the idea?"}}, "required": ["degree", "idea"], "additionalProperties":
        false}
  response:
    status: 200
    body:
      content: |-
        {
          "degree": "tasking",
          "idea": "clever"
        }
      finish_reason: stop
- request:
    body:
      model: SmolLM2-1.7B-Instruct
      messages:
      - *id003
      - user: >-
          [Now: At the foot of the Spike with Zygnatz, Noodle (held) and Poppy. Schmear: Latent.]


          Player: I try to get Zygnatz to untie Noodle.


          This has happened: you get Zygnatz to untie Noodle. This comes out: Zygnatz has become afraid
          of heights, and jumps at every Hunt with his eyes shut.

          Zygnatz has given in. Show Zygnatz doing it. Start with "Zygnatz", and write two or three sentences.
  response:
    status: 200
    body:
      content: >-
        Zygnatz has given in. He has untied Noodle and released him from his bow. Noodle (he) is now free
        to run, and Poppy (she) is still clinging to his arm, still trying to perch. Zygnatz (he) has
        looked up at the Spike and seen the commotion.


        Zygnatz (he) has looked at Poppy (she) and seen the desperation in her eyes. He has looked up
        at the Spike and seen the drooping tip. Zygnatz (he) has seen the weight of the world on his shoulders.


        Zygnatz (
      finish_reason: length
