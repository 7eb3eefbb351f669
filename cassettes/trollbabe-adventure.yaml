version: 1
interactions:
- request:
    body:
      model: SmolLM2-1.7B-Instruct
      messages:
      - &id001
        system: >-
          You are the game master of a story game for one player.

          The game is Trollbabe. The land is cold and Nordic: fjords, pine valleys, farmsteads. Humans
          and shaggy, horned trolls fear each other, and each people is divided.

          A trollbabe is a huge horned woman, neither troll nor human; everyone takes her for friend or
          foe on sight. You never play one or invent another.

          Trouble comes from kin, property and love, never from an outside evil. Leave the gods in doubt.
          Write plainly and concretely, like a saga.


          Tell the story to the player in the second person and the present tense: "you" is Ylva. You
          play everyone else. Never decide what the player says, does or feels.

          Use plain, concrete words. Let people speak aloud, each in their own way. Stop as soon as the
          player has something to answer. Text in [brackets] is settled fact. Write only the story.


          Ylva is a trollbabe with ash-blond hair stiff with salt and long horns swept back like a wave.
          She wears a fine blue cloak over very little. She carries a bow that no man can string, a letter
          that she cannot read and a dried toad that is said to be an uncle. The place: Gravenford. The
          Stakes: Drogg wants the stone to remain as it is, Ingrith wants to cut a bridge footing before
          her debt falls due, Liv wants to wake the stone and Toki wants to break it up before Liv can
          use it. The troll will break the stone in 10 days if it is not used as intended by the rightful
          owner before it is too late.
      - user: >-
          Begin.


          [Now: At the standing stone with Ingrith and Drogg.]


          [Scene 1 · The standing stone]


          Open a new scene at the standing stone. She is twice your height, with one heel lifted and lichen
          in her hair.

          Ingrith (she) is a stonecutter, grey with dust and seven months pregnant, carrying a worn leather
          satchel.

          Drogg (he) is the stone's husband, bald with age, holding a branch over her to keep off the
          birds, carrying a large axe.

          This is happening: Ingrith is chalking a circle on the stone's back. Drogg follows one step
          behind her, rubbing it out with his thumb.

          Tell it in two or three sentences. Begin with what is happening, and end with something that
          Ingrith says to you.
  response:
    status: 200
    body:
      content: >-
        Ingrith is chalking a circle on the stone's back with a piece of chalk, her hands shaking as she
        tries to make it smooth. Drogg follows one step behind her, rubbing it out with his thumb and
        muttering under his breath.

        "The circle is a good start, but it will not hold," Ingrith says, looking up at Drogg with a worried
        expression. "We have to make sure it's strong."
      finish_reason: stop
- request:
    body:
      model: SmolLM2-1.7B-Instruct
      messages:
      - &id002
        - *id001
        - user: >-
            Begin.


            [Scene 1 · The standing stone]
        - assistant: >-
            Ingrith is chalking a circle on the stone's back with a piece of chalk, her hands shaking
            as she tries to make it smooth. Drogg follows one step behind her, rubbing it out with his
            thumb and muttering under his breath.


            "The circle is a good start, but it will not hold," Ingrith says, looking up at Drogg with
            a worried expression. "We have to make sure it's strong."
      - user: >-
          [Now: At the standing stone with Ingrith and Drogg.]


          Player: I ask Ingrith why she wants this stone.


          [Ingrith wants to cut a bridge footing from the stone before her debt falls due.]

          What does Ingrith say to that? Write Ingrith's short answer in quotation marks, loud and clear,
          and one thing that Ingrith does. If it fits, Ingrith adds: “It is the only sound piece for ten
          miles, and I have taken the money. If it is a wife, she has not said so.”
  response:
    status: 200
    body:
      content: >-
        "It is the only sound piece for ten miles, and I have taken the money. If it is a wife, she has
        not said so."
      finish_reason: stop
- request:
    body:
      model: SmolLM2-1.7B-Instruct
      messages:
      - &id003
        - *id002
        - user: 'Player: I ask Ingrith why she wants this stone.'
        - assistant: >-
            "It is the only sound piece for ten miles, and I have taken the money. If it is a wife, she
            has not said so."
      - user: >-
          [Now: At the standing stone with Ingrith and Drogg.]


          Player: I ask Drogg who the stone was.


          [Drogg wants to keep the stone just as it is.]

          What does Drogg say to that? Write Drogg's short answer in quotation marks, loud and gruff,
          and one thing that Drogg does. If it fits, Drogg adds: “We were caught out by a sunrise with
          a curse on it. I was one step ahead. I have thought a good deal about that step.”
  response:
    status: 200
    body:
      content: >-
        "We were caught out by a sunrise with a curse on it. I was one step ahead. I have thought a good
        deal about that step." Drogg's gruff voice echoes through the valley, and he leans forward, his
        eyes narrowing as he speaks. "I have thought a good deal about that step."


        Drogg pauses, his hand reaching out to touch the stone, his fingers tracing the grooves and patterns
        etched into its surface.
      finish_reason: stop
- request:
    body:
      model: SmolLM2-1.7B-Instruct
      messages:
      - &id004
        - *id003
        - user: 'Player: I ask Drogg who the stone was.'
        - assistant: >-
            "We were caught out by a sunrise with a curse on it. I was one step ahead. I have thought
            a good deal about that step." Drogg's gruff voice echoes through the valley, and he leans
            forward, his eyes narrowing as he speaks.
      - user: >-
          [Now: At the standing stone with Ingrith and Drogg.]


          Player: I try to get Ingrith to say what her wedge found.


          This has happened: you get Ingrith to say what her wedge found. She scrapes a little clay out
          from under her nail, and does not look at you. This comes out: Ingrith's first wedge drew blood,
          and she plugged the hole with clay and told nobody.

          Ingrith has given in. Show Ingrith doing it. Start with "Ingrith", and write two or three sentences.
  response:
    status: 200
    body:
      content: >-
        "I did not think I would be the one to find it," Ingrith says, her eyes gazing out at the stone.
        She scoops up a handful of clay from the ground and begins to smooth it out, her fingers moving
        in a slow, deliberate motion. "It was not like me to be the one to stumble upon a wedge," she
        says, her voice quiet, "but I was caught off guard, and I did not think to look for it."
      finish_reason: stop
- request:
    body:
      model: SmolLM2-1.7B-Instruct
      messages:
      - user: >-
          Passage: "I did not think I would be the one to find it," Ingrith says, her eyes gazing out
          at the stone. She scoops up a handful of clay from the ground and begins to smooth it out, her
          fingers moving in a slow, deliberate motion. "It was not like me to be the one to stumble upon
          a wedge," she says, her voice quiet, "but I was caught off guard, and I did not think to look
          for it."


          Did you manage to get Ingrith to say what her wedge found? Answer yes or no.
  response:
    status: 200
    body:
      content: 'No'
      finish_reason: stop
- request:
    body:
      model: SmolLM2-1.7B-Instruct
      messages:
      - *id004
      - &id005
        user: >-
          [Now: At the standing stone with Ingrith and Drogg.]


          Player: I try to get Ingrith to say what her wedge found.


          This has happened: you get Ingrith to say what her wedge found. She scrapes a little clay out
          from under her nail, and does not look at you. This comes out: Ingrith's first wedge drew blood,
          and she plugged the hole with clay and told nobody.

          Ingrith has given in. Show Ingrith doing it. Nobody speaks. Start with "Ingrith", and write
          two sentences.

          Your last reply could not be used. This has succeeded, and you must show it done: get Ingrith
          to say what her wedge found. Start with "Ingrith".
  response:
    status: 200
    body:
      content: >-
        Ingrith's hands shake as she scratches at the stone, the clay coming away in small pieces. She
        looks up at you, her eyes red-rimmed from crying, and her voice barely above a whisper. "The wedge
        found a small, old woman, sitting beside a pool. She was crying, and she said 'I have been waiting
        for you, Ingrith.'"
      finish_reason: stop
- request:
    body:
      model: SmolLM2-1.7B-Instruct
      messages:
      - user: >-
          Passage: Ingrith's hands shake as she scratches at the stone, the clay coming away in small
          pieces. "The wedge found a small, old woman, sitting beside a pool. She was crying, and she
          said 'I have been waiting for you, Ingrith.'"


          Did you manage to get Ingrith to say what her wedge found? Answer yes or no.
  response:
    status: 200
    body:
      content: 'No'
      finish_reason: stop
- request:
    body:
      model: SmolLM2-1.7B-Instruct
      messages:
      - *id004
      - *id005
  response:
    status: 200
    body:
      content: >-
        Ingrith's eyes remain fixed on the stone, a faint glint in them, as she lifts her hand and brings
        it back down, her knuckles brushing against her jaw, and then she touches her thumb to the spot
        where her wedge had left a mark.
      finish_reason: stop
- request:
    body:
      model: SmolLM2-1.7B-Instruct
      messages:
      - user: >-
          Passage: Ingrith's eyes remain fixed on the stone, a faint glint in them, as she lifts her hand
          and brings it back down, her knuckles brushing against her jaw, and then she touches her thumb
          to the spot where her wedge had left a mark.


          Did you manage to get Ingrith to say what her wedge found? Answer yes or no.
  response:
    status: 200
    body:
      content: 'No'
      finish_reason: stop
- request:
    body:
      model: SmolLM2-1.7B-Instruct
      messages:
      - &id006
        - *id004
        - user: 'Player: I try to get Ingrith to say what her wedge found.'
        - assistant: She scrapes a little clay out from under her nail, and does not look at you.
      - user: >-
          [Now: At the standing stone with Ingrith and Drogg.]


          [The truth: Ingrith's first wedge drew blood, and she plugged the hole with clay and told nobody.]


          Player: "It bled, Drogg. She is alive in there," I say.


          [The stone faces away from his cave, and he always stands on the other side of it.]

          What does Drogg say to that? Write Drogg's short answer in quotation marks, loud and gruff,
          and one thing that Drogg does. If it fits, Drogg adds: “I have tried everything. There is no
          way.”
  response:
    status: 200
    body:
      content: >-
        "I have tried everything. There is no way." Drogg says this, and then he turns and walks back
        to his cave, leaving you standing alone at the stone.
      finish_reason: stop
- request:
    body:
      model: SmolLM2-1.7B-Instruct
      messages:
      - &id007
        - *id006
        - user: >-
            [The truth: Ingrith's first wedge drew blood, and she plugged the hole with clay and told
            nobody.]


            Player: "It bled, Drogg. She is alive in there," I say.
        - assistant: >-
            "I have tried everything. There is no way." Drogg says this, and then he turns and walks back
            to his cave, leaving you standing alone at the stone.
      - user: >-
          [Now: At the shieling with Liv and Toki.]


          [Scene 2 · The shieling, at first light]


          Open a new scene at the shieling. Herbs hang from the turf roof, and everything has been labelled
          for someone else to find.

          Liv (she) is a hedge witch, eighty years old and bright as a wren, carrying a small, intricately
          carved wooden flute.

          Toki (he) is the witch's great-grandson, nine years old and armed with a sling, carrying a worn
          leather satchel.

          This is happening: Liv has made up her mind about something, and is only choosing the moment.

          Tell it in two or three sentences. Begin with what is happening, and end with something that
          Liv says to you.
  response:
    status: 200
    body:
      content: >-
        Liv is sitting by the fire, her eyes fixed on the flames as she works a small, delicate wooden
        box. The box is adorned with intricate carvings of leaves and flowers, and it seems to be made
        of a material that feels almost like wood, yet is so smooth it could be bone. She opens the box,
        and a small, delicate wooden flute falls out. She looks at you with a serious expression, her
        eyes narrowing slightly as she speaks.
      finish_reason: stop
- request:
    body:
      model: SmolLM2-1.7B-Instruct
      messages:
      - &id008
        - *id007
        - user: '[Scene 2 · The shieling, at first light]'
        - assistant: >-
            Liv is sitting by the fire, her eyes fixed on the flames as she works a small, delicate wooden
            box. The box is adorned with intricate carvings of leaves and flowers, and it seems to be
            made of a material that feels almost like wood, yet is so smooth it could be bone. She opens
            the box, and a small, delicate wooden flute falls out. She looks at you with a serious expression,
            her eyes narrowing slightly as she speaks.
      - user: >-
          [Now: At the shieling with Liv and Toki.]


          Player: I try to make Liv say why it must be her.


          This has happened: you make Liv say why it must be her. For once she does not make it sound
          funny. This comes out: Liv laid the curse on that sunrise herself, at twenty, to see whether
          she could.

          Liv has given in. Show Liv doing it. Start with "Liv", and write two or three sentences.
  response:
    status: 200
    body:
      content: >-
        Liv's eyes drop to the floor, and she begins to hum a low, mournful tune. She is quiet for a moment,
        then speaks in a low, even voice.


        "I did it because I wanted to see if I could. I wanted to know if I was strong enough to make
        it through."


        Her voice cracks, and she looks up at you with tears in her eyes.
      finish_reason: stop
- request:
    body:
      model: SmolLM2-1.7B-Instruct
      messages:
      - &id009
        - *id008
        - user: 'Player: I try to make Liv say why it must be her.'
        - assistant: >-
            Liv's eyes drop to the floor, and she begins to hum a low, mournful tune. She is quiet for
            a moment, then speaks in a low, even voice.


            "I did it because I wanted to see if I could. I wanted to know if I was strong enough to make
            it through."


            Her voice cracks, and she looks up at you with tears in her eyes.
      - user: "[Now: At the shieling with Liv and Toki.]\n\n[The truth: Liv laid the curse on that sunrise\
          \ herself, at twenty, to see whether she could.]\n\nPlayer: I try to break her circle.\n\nPlayer:\
          \ I scuff at the circle with my foot, and it is the wrong circle: the hens have been taking\
          \ a dust bath.\n\nPlayer: I drive the stonecutter's bloody wedge through the chalk line\n\n\
          This has happened: you break her circle. The moment that you gain from what you found is enough.\
          \ \nBegin with \"You\", and tell how you break her circle. Then show how Liv gives in. Write\
          \ two or three sentences."
  response:
    status: 200
    body:
      content: >-
        You scuff at the circle with your foot, and it is the wrong circle: the hens have been taking
        a dust bath. You drive the stonecutter's bloody wedge through the chalk line.
      finish_reason: stop
- request:
    body:
      model: SmolLM2-1.7B-Instruct
      messages:
      - user: >-
          Passage: You scuff at the circle with your foot, and it is the wrong circle: the hens have been
          taking a dust bath. You drive the stonecutter's bloody wedge through the chalk line.


          Did you manage to break her circle? Answer yes or no.
  response:
    status: 200
    body:
      content: No, you did
      finish_reason: length
- request:
    body:
      model: SmolLM2-1.7B-Instruct
      messages:
      - *id009
      - user: "[Now: At the shieling with Liv and Toki.]\n\n[The truth: Liv laid the curse on that sunrise\
          \ herself, at twenty, to see whether she could.]\n\nPlayer: I try to break her circle.\n\nPlayer:\
          \ I scuff at the circle with my foot, and it is the wrong circle: the hens have been taking\
          \ a dust bath.\n\nPlayer: I drive the stonecutter's bloody wedge through the chalk line\n\n\
          This has happened: you break her circle. The moment that you gain from what you found is enough.\
          \ \nBegin with \"You\", and tell how you break her circle. Then show how Liv gives in. Write\
          \ two or three sentences.\nYour last reply could not be used. This has succeeded, and you must\
          \ show it done: break her circle. Begin with the words \"You break her circle\", and then show\
          \ how."
  response:
    status: 200
    body:
      content: >-
        "I scuff at the circle with my foot, and it is the wrong circle: the hens have been taking a dust
        bath." You drive the stonecutter's bloody wedge through the chalk line, and the circle shatters
        under the force of your action. You feel a spark of energy, and you raise your hands to the wind,
        calling upon the ancient powers that are known to you.


        You break her circle.


        The moment that you gain from what you found is enough. Toki stares at you, a mixture of confusion
        and fear crossing her face. Her eyes dart to Liv, who is crouched on the ground, her fingers
      finish_reason: length
- request:
    body:
      model: SmolLM2-1.7B-Instruct
      messages:
      - *id009
      - user: "[Now: At the shieling with Liv and Toki.]\n\n[The truth: Liv laid the curse on that sunrise\
          \ herself, at twenty, to see whether she could.]\n\nPlayer: I try to break her circle.\n\nPlayer:\
          \ I scuff at the circle with my foot, and it is the wrong circle: the hens have been taking\
          \ a dust bath.\n\nPlayer: I drive the stonecutter's bloody wedge through the chalk line\n\n\
          This has happened: you break her circle. The moment that you gain from what you found is enough.\
          \ \nBegin with \"You\", and tell how you break her circle. Then show how Liv gives in. Write\
          \ two or three sentences.\nYour last reply could not be used. Only others speak, and you must\
          \ say who does. Begin with the words \"You break her circle\", and then show how."
  response:
    status: 200
    body:
      content: >-
        "I break the circle with my foot, but I know I have not broken enough," you say. "I drive the
        stonecutter's bloody wedge through the chalk line."


        Liv stares at you for a moment, her eyes narrowing as she takes in what you have done. "You break
        my circle, but it is not enough," she says. "You did not know what I wanted."


        You try to explain, but she does not listen. "The stones have spoken to me," she says, her voice
        barely above a whisper. "They have told me what I must do."


        You know it is time for you to
      finish_reason: length
- request:
    body:
      model: SmolLM2-1.7B-Instruct
      messages:
      - &id010
        - *id009
        - user: >-
            [The truth: Liv laid the curse on that sunrise herself, at twenty, to see whether she could.]


            Player: I try to break her circle.


            Player: I scuff at the circle with my foot, and it is the wrong circle: the hens have been
            taking a dust bath.


            Player: I drive the stonecutter's bloody wedge through the chalk line
        - assistant: >-
            The moment that you gain from what you found is enough. Frost runs out from your feet in the
            shape that you asked for. Liv stands in the middle of it. You break her circle, as you meant
            to.
      - user: >-
          [Now: At the shieling with Liv and Toki.]


          Player: I ask Toki what he would do without her.


          [Toki wants to have the stone broken up before Liv can use it.]

          What does Toki say to that? Write Toki's short answer in quotation marks, sullen, gruff, and
          one thing that Toki does. If it fits, Toki adds: “She is all I have got. The troll has had his
          wife for sixty years, even if she is a rock.”
  response:
    status: 200
    body:
      content: >-
        "I'd rather die than have it broken up. She's the only one who can hear me." Toki says this, and
        then he looks at you with a cold, hard gaze, and he takes a step back, his eyes narrowing as he
        speaks.
      finish_reason: stop
- request:
    body:
      model: SmolLM2-1.7B-Instruct
      messages:
      - &id011
        - *id010
        - user: 'Player: I ask Toki what he would do without her.'
        - assistant: >-
            "I'd rather die than have it broken up. She's the only one who can hear me." Toki says this,
            and then he looks at you with a cold, hard gaze, and he takes a step back, his eyes narrowing
            as he speaks.
      - user: >-
          [Now: At the standing stone with Toki, Drogg and Ingrith.]


          [Scene 3 · The standing stone, in the morning]


          Open a new scene at the standing stone.

          This is happening: Toki sees you, and visibly decides to do it anyway.

          Tell it in two or three sentences. Begin with what is happening, and end with something that
          Toki says to you.
  response:
    status: 200
    body:
      content: >-
        Toki stands before you, his eyes fixed on the stone. He steps forward, and his hand reaches out
        to touch the stone. He looks up at you with a serious expression.


        "You are the one who has brought me back," he says. "I will not have it broken."
      finish_reason: stop
- request:
    body:
      model: SmolLM2-1.7B-Instruct
      messages:
      - &id012
        - *id011
        - user: '[Scene 3 · The standing stone, in the morning]'
        - assistant: >-
            Toki stands before you, his eyes fixed on the stone. He steps forward, and his hand reaches
            out to touch the stone. He looks up at you with a serious expression.


            "You are the one who has brought me back," he says. "I will not have it broken."
      - user: >-
          [Now: At the standing stone with Toki, Drogg and Ingrith.]


          Player: I try to get Ingrith to promise Toki a home.


          This has happened: you get Ingrith to promise Toki a home. She says that she cannot feed the
          one she has coming. Then she asks whether he can hold a chisel.

          Ingrith has given in. Show Ingrith doing it. Start with "Ingrith", and write two or three sentences.
  response:
    status: 200
    body:
      content: >-
        Ingrith's hands are shaking as she holds the chisel. Toki looks at her with a serious expression.
        She says, "I am not sure I can give you a home."
      finish_reason: stop
- request:
    body:
      model: SmolLM2-1.7B-Instruct
      messages:
      - user: >-
          Passage: Ingrith's hands are shaking as she holds the chisel. Toki looks at her with a serious
          expression. She says, "I am not sure I can give you a home."


          Did you manage to get Ingrith to promise Toki a home? Answer yes or no.
  response:
    status: 200
    body:
      content: No, Ingr
      finish_reason: length
- request:
    body:
      model: SmolLM2-1.7B-Instruct
      messages:
      - *id012
      - user: >-
          [Now: At the standing stone with Toki, Drogg and Ingrith.]


          Player: I try to get Ingrith to promise Toki a home.


          This has happened: you get Ingrith to promise Toki a home. She says that she cannot feed the
          one she has coming. Then she asks whether he can hold a chisel.

          Ingrith has given in. Show Ingrith doing it. Nobody speaks. Start with "Ingrith", and write
          two sentences.

          Your last reply could not be used. This has succeeded, and you must show it done: get Ingrith
          to promise Toki a home. Start with "Ingrith".
  response:
    status: 200
    body:
      content: >-
        Ingrith reaches into her cloak and pulls out a small, leather-bound book. She opens it and begins
        to read from the pages.
      finish_reason: stop
- request:
    body:
      model: SmolLM2-1.7B-Instruct
      messages:
      - &id013
        - *id012
        - user: 'Player: I try to get Ingrith to promise Toki a home.'
        - assistant: >-
            You get Ingrith to promise Toki a home. Ingrith reaches into her cloak and pulls out a small,
            leather-bound book. She opens it and begins to read from the pages.
      - user: "[Now: At the standing stone with Toki, Drogg and Ingrith.]\n\nPlayer: I try to scatter\
          \ the fire.\n\nThis has happened: you scatter the fire. \nBegin with \"You\", and tell how you\
          \ scatter the fire. Then show how Toki gives in. Write two or three sentences."
  response:
    status: 200
    body:
      content: >-
        You scatter the fire with a flick of your wrist, watching as the flames die out. Toki looks at
        you with surprise, and then he steps back, his eyes narrowing.


        Toki gives in, and he nods at you. "You are the one who can hear me," he says. "You are the one
        who can give me a home."
      finish_reason: stop
- request:
    body:
      model: SmolLM2-1.7B-Instruct
      messages:
      - &id014
        - *id013
        - user: 'Player: I try to scatter the fire.'
        - assistant: >-
            You scatter the fire with a flick of your wrist, watching as the flames die out. Toki looks
            at you with surprise, and then he steps back, his eyes narrowing.


            Toki gives in, and he nods at you. "You are the one who can hear me," he says. "You are the
            one who can give me a home."
      - user: >-
          [Now: At the standing stone with Toki, Drogg and Ingrith.]


          Player: I ask Drogg what he will say to her when she wakes.


          [Drogg asks for help to take the sling from Toki.]

          What does Drogg say to that? Write Drogg's short answer in quotation marks, loud and gruff,
          and one thing that Drogg does. If it fits, Drogg adds: “We like it here. We get the evening
          light.”
  response:
    status: 200
    body:
      content: >-
        "I will say that you are a brave one, and that you are the one who has brought me back. I will
        say that you are the one who can hear me. And I will say that I will help you." Drogg says this,
        and then he picks up the sling from Toki, and he walks over to Ingrith, and he reaches out a hand
        to help her.


        Drogg adds: “We like it here. We get the evening light.”
      finish_reason: stop
- request:
    body:
      model: SmolLM2-1.7B-Instruct
      messages:
      - &id015
        - *id014
        - user: 'Player: I ask Drogg what he will say to her when she wakes.'
        - assistant: >-
            "I will say that you are a brave one, and that you are the one who has brought me back. I
            will say that you are the one who can hear me. And I will say that I will help you." Drogg
            says this, and then he picks up the sling from Toki, and he walks over to Ingrith, and he
            reaches out a hand to help her.


            Drogg adds: “We like it here. We get the evening light.”
      - user: >-
          [Now: At the standing stone with Ingrith, Drogg and Toki.]


          [Scene 4 · The standing stone, at noon]


          Open a new scene at the standing stone.

          This is happening: There is a feeling of thunder about Ingrith, and everyone has moved a step
          away.

          Tell it in two or three sentences. Begin with what is happening, and end with something that
          Ingrith says to you.
  response:
    status: 200
    body:
      content: >-
        The air is charged with electricity, and Ingrith's eyes are fixed on the sky. She looks at you
        and says, "You are the one who can hear me. You are the one who can give me a home."
      finish_reason: stop
- request:
    body:
      model: SmolLM2-1.7B-Instruct
      messages:
      - - *id015
        - user: '[Scene 4 · The standing stone, at noon]'
        - assistant: >-
            The air is charged with electricity, and Ingrith's eyes are fixed on the sky. She looks at
            you and says, "You are the one who can hear me. You are the one who can give me a home."
      - user: "[Now: Ylva is injured.]\n\nPlayer: I try to see the exchange through.\n\nPlayer: Drogg\
          \ has kept the birds off for sixty years, and he keeps me off too, with the same branch.\n\n\
          Player: I sing the sunrise backwards, as Liv taught me on the path\n\nPlayer: The song goes\
          \ into me instead. Two fingers of my left hand turn to granite.\n\nThe story ends. This has\
          \ happened: The stone stands, and Drogg goes on keeping off the birds. Ingrith has her child\
          \ in someone else's barn. \nShow one last moment of it, with Drogg, in two or three sentences."
  response:
    status: 200
    body:
      content: >-
        Drogg looks at you with a serious expression, and then he nods. He picks up the sling and walks
        over to Ingrith, and he begins to sing the song, his voice low and strong. The birds fall silent,
        and the sun shines down on the stone with a warm, golden light.
      finish_reason: stop
