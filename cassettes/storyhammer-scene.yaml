version: 1
interactions:
- request:
    body:
      model: SmolLM2-1.7B-Instruct
      messages:
      - &id001
        system: >-
          You are the game master of a story game for one player.

          The game is StoryHammer, and you are its Narrator. Keep to the genre of the adventure.

          The player has a small party of protagonists. One of them is "you"; call the others by name,
          and never decide what any of them says or does.

          Write briskly and concretely, like a good adventure film: things have weight, distance and a
          cost.


          Tell the story to the player in the second person and the present tense. The player plays Brannoch,
          Ysolde and Pipit. You play everyone else. Never decide what the player says, does or feels.

          Use plain, concrete words. Let people speak aloud, each in their own way. Stop as soon as the
          player has something to answer. Text in [brackets] is settled fact. Write only the story.


          Low fantasy, with guilds, old oaths and small dangerous magic. The protagonists: Brannoch, a
          ferryman who used to be a soldier; Ysolde, a hedge scholar with ink on her cuffs; Pipit, a retired
          burglar of nineteen. The place: Low Mercy. The Stakes: Dame Orsolya means to recast the bell
          with a living voice in the metal, as the first was cast. Her apprentice Wren has the voice.
          The river has sent someone to ask for its valley back.
      - user: >-
          Begin.


          [Now: You are Brannoch, beside Ysolde and Pipit. At the foundry with Orsolya and Wren.]


          [Scene 1 · The foundry]


          Open a new scene at the foundry. The furnace has been lit since midnight, and steam stands off
          the wet floor.

          Orsolya (she) is the bellfounder, with burn scars to the elbow and the town's keys at her belt.

          Wren (she) is the foundry's apprentice, fifteen, who hums without knowing it.

          This is happening: Orsolya is measuring Wren's throat with a pair of callipers, and both are
          pretending that it is for a scarf.

          Tell it in two or three sentences. Begin with what is happening, and end with something that
          Orsolya says to you.
  response:
    status: 200
    body:
      content: >-
        The air is thick with the smell of molten metal, and the sound of the bell's clangor echoes off
        the walls as Orsolya and Wren work in silence, their faces obscured by the hoods of their cloaks.
        Orsolya's hands move with a practiced ease, her callipers tracing a line along Wren's throat,
        and her voice is low and husky as she speaks to you. "You'll have to hold still, lad, I need to
        make sure this scarf will fit."
      finish_reason: stop
- request:
    body:
      model: SmolLM2-1.7B-Instruct
      messages:
      - &id002
        - *id001
        - user: >-
            Begin.


            [Scene 1 · The foundry]
        - assistant: >-
            The air is thick with the smell of molten metal, and the sound of the bell's clangor echoes
            off the walls as Orsolya and Wren work in silence, their faces obscured by the hoods of their
            cloaks. Orsolya's hands move with a practiced ease, her callipers tracing a line along Wren's
            throat, and her voice is low and husky as she speaks to you. "You'll have to hold still, lad,
            I need to make sure this scarf will fit."
      - user: >-
          [Now: You are Brannoch, beside Ysolde and Pipit. At the foundry with Orsolya and Wren.]


          Player: I ask Orsolya what is going on.


          [Orsolya wants to pour a new bell with Wren's voice in it.]

          What does Orsolya say to that? Write Orsolya's short answer in quotation marks, a hoarse whisper
          that everyone leans in to obey, and one thing that Orsolya does. If it fits, Orsolya adds: “Nine
          hundred people and one voice. The girl will not die. She will only be quiet.”
  response:
    status: 200
    body:
      content: >-
        "I want the bell to sing with Wren's voice, Brannoch," Orsolya's voice is low and husky as she
        speaks, her eyes fixed on you. "It's the only way to make it sing like the first one." She pauses,
        her hand on the bell, and adds, "Nine hundred people and one voice. The girl will not die. She
        will only be quiet."
      finish_reason: stop
- request:
    body:
      model: SmolLM2-1.7B-Instruct
      messages:
      - &id003
        - *id002
        - user: 'Player: I ask Orsolya what is going on.'
        - assistant: >-
            "I want the bell to sing with Wren's voice, Brannoch," Orsolya's voice is low and husky as
            she speaks, her eyes fixed on you. "It's the only way to make it sing like the first one."
            She pauses, her hand on the bell, and adds, "Nine hundred people and one voice. The girl will
            not die. She will only be quiet."
      - user: >-
          [Now: You are Brannoch, beside Ysolde and Pipit. At the foundry with Orsolya and Wren.]


          Player: I try to get Orsolya to put down the callipers.


          The player tries to get Orsolya to put down the callipers.

          Answer in JSON:

          "opponent": Who stands in the way? Orsolya | Wren | nobody

          "effect": What does success do? nothing more | Orsolya gives the clapper | Orsolya reveals a
          secret | Orsolya is held | Orsolya leaves | Wren reveals a secret | Wren is held | Wren leaves

          "helps": Who would be glad of it?

          - nobody

          - Orsolya: wants to pour a new bell with Wren's voice in it

          - Wren: wants to sing the river a new bargain instead
      schema: >-
        {"type": "object", "properties": {"opponent": {"type": "string", "enum": ["Orsolya", "Wren", "nobody"],
        "description": "Who stands in the way?"}, "effect": {"type": "string", "enum": ["nothing more",
        "Orsolya gives the clapper", "Orsolya reveals a secret", "Orsolya is held", "Orsolya leaves",
        "Wren reveals a secret", "Wren is held", "Wren leaves"], "description": "What does success do?"},
        "helps": {"type": "string", "enum": ["nobody", "Orsolya", "Wren"], "description": "Who would be
        glad of it?"}}, "required": ["opponent", "effect", "helps"], "additionalProperties": false}
  response:
    status: 200
    body:
      content: |-
        {
          "opponent": "Orsolya",
          "effect": "Orsolya gives the clapper",
          "helps": "Orsolya"
        }
      finish_reason: stop
- request:
    body:
      model: SmolLM2-1.7B-Instruct
      messages:
      - - *id003
        - user: >-
            [Now: You are Brannoch, beside Ysolde and Pipit. At the foundry with Orsolya and Wren.]


            Player: I try to get Orsolya to put down the callipers.


            Rate the next action for an ordinary person with no training.

            Answer in JSON:

            "factor": What kind of action is it? fighting | other | listening | giving orders | performing
            | sneaking | puzzling | rehearsing | climbing | jumping | crafting | persuading | conjuring
            | running | keeping calm | lifting | throwing | shooting

            "difficulty": How hard is it for an untrained person? easy | somewhat easy | medium | somewhat
            difficult | difficult | extremely difficult | nearly impossible | impossible for an average
            human | impossible for most | impossible for all but a few | impossible without magic or technology

            "risk": What does a miss risk? nothing | tiredness | injury | terror | an explosion | death

            "trait": What does it call for most? coordination | precision | invention | instinct
        - &id004
          assistant: Ready.
      - user: >-
          A tourist with a phrase book tries to get Orsolya to put down the callipers, against Orsolya.
      schema: >-
        {"type": "object", "properties": {"factor": {"type": "string", "enum": ["fighting", "other", "listening",
        "giving orders", "performing", "sneaking", "puzzling", "rehearsing", "climbing", "jumping", "crafting",
        "persuading", "conjuring", "running", "keeping calm", "lifting", "throwing", "shooting"], "description":
        "What kind of action is it?"}, "difficulty": {"type": "string", "enum": ["easy", "somewhat easy",
        "medium", "somewhat difficult", "difficult", "extremely difficult", "nearly impossible", "impossible
        for an average human", "impossible for most", "impossible for all but a few", "impossible without
        magic or technology"], "description": "How hard is it for an untrained person?"}, "risk": {"type":
        "string", "enum": ["nothing", "tiredness", "injury", "terror", "an explosion", "death"], "description":
        "What does a miss risk?"}, "trait": {"type": "string", "enum": ["coordination", "precision", "invention",
        "instinct"], "description": "What does it call for most?"}}, "required": ["factor", "difficulty",
        "risk", "trait"], "additionalProperties": false}
  response:
    status: 200
    body:
      content: |-
        {
          "factor": "performing",
          "difficulty": "extremely difficult",
          "risk": "nothing",
          "trait": "invention"
        }
      finish_reason: stop
- request:
    body:
      model: SmolLM2-1.7B-Instruct
      messages:
      - - *id003
        - user: >-
            [Now: You are Brannoch, beside Ysolde and Pipit. At the foundry with Orsolya and Wren.]


            Player: I try to get Orsolya to put down the callipers.


            Which row of the table "Difficulty of Act" fits the next action best?

            Answer in JSON:

            "choice": simple | somewhat complicated | very complicated
        - *id004
      - user: 'The action: get Orsolya to put down the callipers, at the foundry.'
      schema: >-
        {"type": "object", "properties": {"choice": {"type": "string", "enum": ["simple", "somewhat complicated",
        "very complicated"], "description": "Choice"}}, "required": ["choice"], "additionalProperties":
        false}
  response:
    status: 200
    body:
      content: |-
        {
          "choice": "simple"
        }
      finish_reason: stop
- request:
    body:
      model: SmolLM2-1.7B-Instruct
      messages:
      - *id003
      - user: "[Now: You are Brannoch, beside Ysolde and Pipit. At the foundry with Orsolya and Wren.]\n\
          \nPlayer: I try to get Orsolya to put down the callipers.\n\nThis has happened: you fail to\
          \ get Orsolya to put down the callipers. \nShow the moment when it goes wrong, and what Orsolya\
          \ does, in two or three sentences. Start with \"You try to get Orsolya to put down the callipers,\
          \ but\"."
  response:
    status: 200
    body:
      content: >-
        You try to get Orsolya to put down the callipers, but she raises them higher, her eyes flashing
        with a fierce intensity as she speaks to you. "You want the bell to sing with Wren's voice, Brannoch?
        You want to hear the song of the valley? Then you'll have to listen to it, too."
      finish_reason: stop
- request:
    body:
      model: SmolLM2-1.7B-Instruct
      messages:
      - user: >-
          Passage: You try to get Orsolya to put down the callipers, but she raises them higher, her eyes
          flashing with a fierce intensity as she speaks to you. "You want the bell to sing with Wren's
          voice, Brannoch? You want to hear the song of the valley? Then you'll have to listen to it,
          too."


          Did you manage to get Orsolya to put down the callipers? Answer yes or no.
  response:
    status: 200
    body:
      content: 'No'
      finish_reason: stop
