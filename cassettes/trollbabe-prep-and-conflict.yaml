version: 1
interactions:
- request:
    body:
      model: SmolLM2-1.7B-Instruct
      messages:
      - &id001
        system: >-
          You are a game master, preparing an adventure for a story game.

          The game is Trollbabe. The land is cold and Nordic: fjords, pine valleys, farmsteads. Humans
          and shaggy, horned trolls fear each other, and each people is divided.

          A trollbabe is a huge horned woman, neither troll nor human; everyone takes her for friend or
          foe on sight. You never play one or invent another.

          Trouble comes from kin, property and love, never from an outside evil. Leave the gods in doubt.
          Write plainly and concretely, like a saga.


          Build on what you are given, and keep its names. Be brief, concrete and personal.
      - user: >-
          Prepare an adventure at Green Goo Swamp. A child has found the egg that holds a troll's heart,
          and will not give up the only protector he ever had.

          Illugi, a goose boy, wants to keep the egg, and Rimla with it.

          Rimla, a mountain troll, wants to have her heart back.

          Orm, the boy's stepfather, wants to get the egg and put Rimla to honest work.

          Saldis, the miller's daughter, wants to see the heart given back before Illugi turns into something.

          Invent why it cannot wait, from the words "outlaw" and "lamp". Use only these people, by name.
          Leave the ending open.

          Answer in JSON:

          "quarrel": One whole sentence with "wants" in it: who wants what, and who does not

          "urgency": One sentence: what will happen soon if nobody acts

          "title": A title of two to five words
      schema: >-
        {"type": "object", "properties": {"quarrel": {"type": "string", "description": "One whole sentence
        with \"wants\" in it: who wants what, and who does not"}, "urgency": {"type": "string", "description":
        "One sentence: what will happen soon if nobody acts"}, "title": {"type": "string", "description":
        "A title of two to five words"}}, "required": ["quarrel", "urgency", "title"], "additionalProperties":
        false}
  response:
    status: 200
    body:
      content: >-
        {

        "quarrel": "Rimla wants the egg to get her heart back, Illugi wants to keep the egg to protect
        her, Orm wants the egg to give back the heart and make Rimla honest, Saldis wants the egg to see
        the heart given back and be reassured everything will be fine",

        "urgency": "If nothing is done soon, Orm will have the egg and give Rimla a life of hard labor,
        or worse, and Saldis will be left with no hope of seeing the heart given back",

        "title": "Heart of Illugi"

        }
      finish_reason: stop
- request:
    body:
      model: SmolLM2-1.7B-Instruct
      messages:
      - *id001
      - user: >-
          Rimla wants the egg to get her heart back, Illugi wants to keep the egg to protect her, Orm
          wants the egg to give back the heart and make Rimla honest, Saldis wants the egg to see the
          heart given back and be reassured everything will be fine. If nothing is done soon, Orm will
          have the egg and give Rimla a life of hard labor, or worse, and Saldis will be left with no
          hope of seeing the heart given back.

          Illugi (he, human) is a goose boy, and wants to keep the egg, and Rimla with it. Illugi's talk
          is lordly, until he forgets.

          Invent three small things about Illugi. Let the word "dowry" suggest one.

          Answer in JSON:

          "carries": One odd thing that they carry, in three to six words

          "voice": Two adjectives for how they talk

          "says": Their plea to a stranger: one short sentence with "I" in it
      schema: >-
        {"type": "object", "properties": {"carries": {"type": "string", "description": "One odd thing
        that they carry, in three to six words"}, "voice": {"type": "string", "description": "Two adjectives
        for how they talk"}, "says": {"type": "string", "description": "Their plea to a stranger: one
        short sentence with \"I\" in it"}}, "required": ["carries", "voice", "says"], "additionalProperties":
        false}
  response:
    status: 200
    body:
      content: |-
        {
          "carries": "a golden necklace",
          "voice": "loud, rough",
          "says": "Please, stranger, I beg you, take the egg and the heart, and give it back to Rimla. I am her father, and I would do anything to protect her."
        }
      finish_reason: stop
- request:
    body:
      model: SmolLM2-1.7B-Instruct
      messages:
      - *id001
      - user: >-
          Rimla wants the egg to get her heart back, Illugi wants to keep the egg to protect her, Orm
          wants the egg to give back the heart and make Rimla honest, Saldis wants the egg to see the
          heart given back and be reassured everything will be fine. If nothing is done soon, Orm will
          have the egg and give Rimla a life of hard labor, or worse, and Saldis will be left with no
          hope of seeing the heart given back.

          Rimla (she, troll) is a mountain troll, and wants to have her heart back. Rimla's talk is through
          her teeth.

          Invent three small things about Rimla. Let the word "harvest" suggest one.

          Answer in JSON:

          "carries": One odd thing that they carry, in three to six words

          "voice": Two adjectives for how they talk

          "says": Their plea to a stranger: one short sentence with "I" in it
      schema: >-
        {"type": "object", "properties": {"carries": {"type": "string", "description": "One odd thing
        that they carry, in three to six words"}, "voice": {"type": "string", "description": "Two adjectives
        for how they talk"}, "says": {"type": "string", "description": "Their plea to a stranger: one
        short sentence with \"I\" in it"}}, "required": ["carries", "voice", "says"], "additionalProperties":
        false}
  response:
    status: 200
    body:
      content: |-
        {
          "carries": "a massive wooden spoon",
          "voice": "sour and husky",
          "says": "I'm a mountain troll, and I want my heart back. If the egg isn't returned, I'll be forced to work in the harvest fields forever. Please, please, return the egg!"
        }
      finish_reason: stop
- request:
    body:
      model: SmolLM2-1.7B-Instruct
      messages:
      - *id001
      - user: >-
          Rimla wants the egg to get her heart back, Illugi wants to keep the egg to protect her, Orm
          wants the egg to give back the heart and make Rimla honest, Saldis wants the egg to see the
          heart given back and be reassured everything will be fine. If nothing is done soon, Orm will
          have the egg and give Rimla a life of hard labor, or worse, and Saldis will be left with no
          hope of seeing the heart given back.

          Orm (he, human) is the boy's stepfather, and wants to get the egg and put Rimla to honest work.
          Orm's talk is aggrieved.

          Invent three small things about Orm. Let the word "milk" suggest one.

          Answer in JSON:

          "carries": One odd thing that they carry, in three to six words

          "voice": Two adjectives for how they talk

          "says": Their plea to a stranger: one short sentence with "I" in it
      schema: >-
        {"type": "object", "properties": {"carries": {"type": "string", "description": "One odd thing
        that they carry, in three to six words"}, "voice": {"type": "string", "description": "Two adjectives
        for how they talk"}, "says": {"type": "string", "description": "Their plea to a stranger: one
        short sentence with \"I\" in it"}}, "required": ["carries", "voice", "says"], "additionalProperties":
        false}
  response:
    status: 200
    body:
      content: |-
        {
          "carries": "a worn leather satchel",
          "voice": "low and gruff, with a hint of a growl",
          "says": "I beg you, stranger, take this egg and give it to Rimla, that she may have her heart back, and I may find peace knowing my stepdaughter is not kept in servitude."
        }
      finish_reason: stop
- request:
    body:
      model: SmolLM2-1.7B-Instruct
      messages:
      - *id001
      - user: >-
          Rimla wants the egg to get her heart back, Illugi wants to keep the egg to protect her, Orm
          wants the egg to give back the heart and make Rimla honest, Saldis wants the egg to see the
          heart given back and be reassured everything will be fine. If nothing is done soon, Orm will
          have the egg and give Rimla a life of hard labor, or worse, and Saldis will be left with no
          hope of seeing the heart given back.

          Saldis (she, human) is the miller's daughter, and wants to see the heart given back before Illugi
          turns into something. Saldis's talk is solemn and exact.

          Invent three small things about Saldis. Let the word "raven" suggest one.

          Answer in JSON:

          "carries": One odd thing that they carry, in three to six words

          "voice": Two adjectives for how they talk

          "says": Their plea to a stranger: one short sentence with "I" in it
      schema: >-
        {"type": "object", "properties": {"carries": {"type": "string", "description": "One odd thing
        that they carry, in three to six words"}, "voice": {"type": "string", "description": "Two adjectives
        for how they talk"}, "says": {"type": "string", "description": "Their plea to a stranger: one
        short sentence with \"I\" in it"}}, "required": ["carries", "voice", "says"], "additionalProperties":
        false}
  response:
    status: 200
    body:
      content: |-
        {
          "carries": "a small wooden spoon",
          "voice": "loud and clear",
          "says": "I beg of you, stranger, to take the egg and return it to the trollbabe, for its heart is lost and its heart is what makes it a trollbabe. Without its heart, it is a shadow of its former self."
        }
      finish_reason: stop
- request:
    body:
      model: SmolLM2-1.7B-Instruct
      messages:
      - &id002
        system: >-
          You are the game master of a story game for one player.

          The game is Trollbabe. The land is cold and Nordic: fjords, pine valleys, farmsteads. Humans
          and shaggy, horned trolls fear each other, and each people is divided.

          A trollbabe is a huge horned woman, neither troll nor human; everyone takes her for friend or
          foe on sight. You never play one or invent another.

          Trouble comes from kin, property and love, never from an outside evil. Leave the gods in doubt.
          Write plainly and concretely, like a saga.


          Tell the story to the player in the second person and the present tense: "you" is Jarna. You
          play everyone else. Never decide what the player says, does or feels.

          Use plain, concrete words. Let people speak aloud, each in their own way. Stop as soon as the
          player has something to answer. Text in [brackets] is settled fact. Write only the story.


          Jarna is a trollbabe with blue-black hair down to her belt and ridged horns capped with tin.
          She wears a smith's apron and wolf-fur leggings. She carries a grapnel and line, a cracked drinking
          horn won in a bet and a raven's skull on a sinew. The place: Green Goo Swamp. The Stakes: Rimla
          wants the egg to get her heart back, Illugi wants to keep the egg to protect her, Orm wants
          the egg to give back the heart and make Rimla honest, Saldis wants the egg to see the heart
          given back and be reassured everything will be fine. If nothing is done soon, Orm will have
          the egg and give Rimla a life of hard labor, or worse, and Saldis will be left with no hope
          of seeing the heart given back.
      - user: >-
          Begin.


          [Now: At the goose green with Illugi and Rimla.]


          [Scene 1 · The goose green]


          Open a new scene at the goose green. The geese have it to themselves, since the other children
          stopped coming.

          Illugi (he) is a goose boy, eleven years old, with a fading black eye and a new swagger, carrying
          a golden necklace.

          Rimla (she) is a mountain troll, with a goose under each arm and murder in her eyes, carrying
          a massive wooden spoon.

          This is happening: Rimla is holding a large youth upside down over the pond. Illugi is eating
          an apple and thinking about it.

          Tell it in two or three sentences. Begin with what is happening, and end with something that
          Illugi says to you.
  response:
    status: 200
    body:
      content: >-
        Rimla is holding a large youth upside down over the pond, threatening to drown him if he doesn't
        tell her everything he knows about Illugi's magic, while Illugi is eating an apple and thinking
        about it.
      finish_reason: stop
- request:
    body:
      model: SmolLM2-1.7B-Instruct
      messages:
      - - *id002
        - &id003
          user: >-
            Begin.


            [Scene 1 · The goose green]
        - &id004
          assistant: >-
            Rimla is holding a large youth upside down over the pond, threatening to drown him if he doesn't
            tell her everything he knows about Illugi's magic, while Illugi is eating an apple and thinking
            about it.
        - user: >-
            [Now: At the goose green with Illugi and Rimla.]


            Sort what the player does next.

            Answer in JSON:

            "choice": ask | say | greet | look | handle | rest | attack | seize | persuade | bargain |
            threaten | trick | cast a spell | walk away
        - assistant: Ready.
      - user: I ask what is going on here.
      schema: >-
        {"type": "object", "properties": {"choice": {"type": "string", "enum": ["ask", "say", "greet",
        "look", "handle", "rest", "attack", "seize", "persuade", "bargain", "threaten", "trick", "cast
        a spell", "walk away"], "description": "Choice"}}, "required": ["choice"], "additionalProperties":
        false}
  response:
    status: 200
    body:
      content: |-
        {
          "choice": "ask"
        }
      finish_reason: stop
- request:
    body:
      model: SmolLM2-1.7B-Instruct
      messages:
      - &id005
        - *id002
        - *id003
        - *id004
      - user: >-
          [Now: At the goose green with Illugi and Rimla.]


          Player: I ask what is going on here.


          [Illugi wants to keep the egg, and Rimla with it.]

          What does Illugi say to that? Write Illugi's short answer in quotation marks, loud, rough, and
          one thing that Illugi does. If it fits, Illugi adds: “I found it in a heron's nest, fair and
          square. I hardly ever squeeze it.”
  response:
    status: 200
    body:
      content: >-
        “It's mine, and I'll keep it, fair and square. I hardly ever squeeze it.” Illugi winks at Rimla.
        “I found it in a heron's nest, fair and square. I hardly ever squeeze it.” She takes a bite of
        the apple.
      finish_reason: stop
- request:
    body:
      model: SmolLM2-1.7B-Instruct
      messages:
      - &id006
        - *id005
        - user: 'Player: I ask what is going on here.'
        - assistant: >-
            “It's mine, and I'll keep it, fair and square. I hardly ever squeeze it.” Illugi winks at
            Rimla. “I found it in a heron's nest, fair and square. I hardly ever squeeze it.” She takes
            a bite of the apple.
      - user: >-
          [Now: At the goose green with Illugi and Rimla.]


          Player: I try to make them tell me what they want.


          The player tries to make them tell me what they want.

          Answer in JSON:

          "opponent": Who stands in the way? Illugi | Rimla | nobody

          "effect": What does success do? nothing more | Illugi gives the egg | Illugi reveals a secret
          | Illugi is held | Illugi leaves | Rimla reveals a secret | Rimla is held | Rimla leaves

          "helps": Who would be glad of it?

          - nobody

          - Rimla: wants to have her heart back

          - Illugi: wants to keep the egg, and Rimla with it
      schema: >-
        {"type": "object", "properties": {"opponent": {"type": "string", "enum": ["Illugi", "Rimla", "nobody"],
        "description": "Who stands in the way?"}, "effect": {"type": "string", "enum": ["nothing more",
        "Illugi gives the egg", "Illugi reveals a secret", "Illugi is held", "Illugi leaves", "Rimla reveals
        a secret", "Rimla is held", "Rimla leaves"], "description": "What does success do?"}, "helps":
        {"type": "string", "enum": ["nobody", "Rimla", "Illugi"], "description": "Who would be glad of
        it?"}}, "required": ["opponent", "effect", "helps"], "additionalProperties": false}
  response:
    status: 200
    body:
      content: |-
        {
          "opponent": "Illugi",
          "effect": "Illugi gives the egg",
          "helps": "Rimla"
        }
      finish_reason: stop
- request:
    body:
      model: SmolLM2-1.7B-Instruct
      messages:
      - *id006
      - user: >-
          [Now: At the goose green with Illugi and Rimla. Jarna has the egg.]


          Player: I try to make them tell me what they want.


          This has happened: you make them tell you what they want. Jarna has the egg.

          Illugi has given in. Show Illugi doing it. Start with "Illugi", and write two or three sentences.
  response:
    status: 200
    body:
      content: >-
        Illugi's face goes white. "I'll tell you, but only to make you promise to keep this secret between
        us." She looks at Rimla. "If you ever betray me, I'll never speak of this again."
      finish_reason: stop
- request:
    body:
      model: SmolLM2-1.7B-Instruct
      messages:
      - user: >-
          Passage: Illugi's face goes white. "I'll tell you, but only to make you promise to keep this
          secret between us." She looks at Rimla. "If you ever betray me, I'll never speak of this again."


          Did you manage to make them tell you what they want? Answer yes or no.
  response:
    status: 200
    body:
      content: 'No'
      finish_reason: stop
- request:
    body:
      model: SmolLM2-1.7B-Instruct
      messages:
      - *id006
      - &id007
        user: >-
          [Now: At the goose green with Illugi and Rimla. Jarna has the egg.]


          Player: I try to make them tell me what they want.


          This has happened: you make them tell you what they want. Jarna has the egg.

          Illugi has given in. Show Illugi doing it. Nobody speaks. Start with "Illugi", and write two
          sentences.

          Your last reply could not be used. This has succeeded, and you must show it done: make them
          tell me what they want. Start with "Illugi".
  response:
    status: 200
    body:
      content: >-
        Illugi: “I want the egg to give back my heart, so I can be human again. I'll marry Rimla, and
        we'll have children, and be happy.”
      finish_reason: stop
- request:
    body:
      model: SmolLM2-1.7B-Instruct
      messages:
      - user: >-
          Passage: Illugi says, “I want the egg to give back my heart, so I can be human again. I'll marry
          Rimla, and we'll have children, and be happy.”


          Did you manage to make them tell you what they want? Answer yes or no.
  response:
    status: 200
    body:
      content: No, I couldn
      finish_reason: length
- request:
    body:
      model: SmolLM2-1.7B-Instruct
      messages:
      - *id006
      - *id007
  response:
    status: 200
    body:
      content: >-
        “Illugi, you're going to give me that egg. I'll give you a new life, a happy life.” Illugi's voice
        cracks, and she tries to hold it in, but she's laughing and crying at the same time. She starts
        to cry.
      finish_reason: stop
