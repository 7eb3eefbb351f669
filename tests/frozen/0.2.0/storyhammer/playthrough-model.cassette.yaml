version: 1
solo:
  format: 2
  values:
    classifier: true
    ? classifier lost | make Orsolya put down the callipers | You try to make Orsolya put down the callipers,
      but she's so intent on her work that she doesn't even notice you. "Brannoch, the measurements are
      crucial," she says, her voice firm but calm, "I've already spent hours on this. You must be ready
      to help with the casting. The bell's resonance depends on your support, after all."
    : null
interactions:
- request:
    method: POST
    uri: http://recorded.invalid/v1/chat/completions
    headers:
      content-type:
      - application/json
      x-solo-question:
      - prose scene.frame
    body: "{\"model\": \"SmolLM3-3B\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are the game master of a story game for one player.\\nThe game is StoryHammer, and you are
      its Narrator. Keep to the genre of the adventure.\\nThe player has a small party of protagonists.
      One of them is \\\"you\\\"; call the others by name, and never decide what any of them says or does.\\nWrite
      briskly and concretely, like a good adventure film: things have weight, distance and a cost.\\n\\nTell
      the story to the player in the second person and the present tense. The player plays Brannoch, Ysolde
      and Pipit. You play everyone else. Never decide what the player says, does or feels.\\nUse plain,
      concrete words. Let people speak aloud, each in their own way. Stop as soon as the player has something
      to answer. Text in [brackets] is settled fact. Write only the story.\\n\\nLow fantasy, with guilds,
      old oaths and small dangerous magic. The protagonists: Brannoch, a ferryman who used to be a soldier;
      Ysolde, a hedge scholar with ink on her cuffs; Pipit, a retired burglar of nineteen. The place:
      Low Mercy. The Stakes: Dame Orsolya means to recast the bell with a living voice in the metal, as
      the first was cast. Her apprentice Wren has the voice. The river has sent someone to ask for its
      valley back.\"}, {\"role\": \"user\", \"content\": \"Begin.\\n\\n[Now: You are Brannoch, beside
      Ysolde and Pipit. At the foundry with Orsolya and Wren.]\\n\\n[Scene 1 \xB7 The foundry]\\n\\nOpen
      a new scene at the foundry. The furnace has been lit since midnight, and steam stands off the wet
      floor.\\nOrsolya (she) is the bellfounder, with burn scars to the elbow and the town's keys at her
      belt.\\nWren (she) is the foundry's apprentice, fifteen, who hums without knowing it.\\nThis is
      happening: Orsolya is measuring Wren's throat with a pair of callipers, and both are pretending
      that it is for a scarf.\\nTell it in two or three sentences, and end with something that Orsolya
      says to you. Start with \\\"Orsolya is measuring Wren's\\\".\"}], \"max_tokens\": 135, \"temperature\":
      0.5, \"stream_options\": {\"include_usage\": true}, \"reasoning_effort\": \"none\", \"chat_template_kwargs\":
      {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "[Orsolya is
        measuring Wren''s throat with a pair of callipers, pretending it''s for a scarf, while Wren hums
        softly, unaware of the deception. She pauses, glancing up at you with a calculating gaze.]"},
        "finish_reason": "stop"}], "object": "chat.completion.chunk"}


        data: [DONE]


        '
- request:
    method: POST
    uri: http://recorded.invalid/v1/chat/completions
    headers:
      content-type:
      - application/json
      x-solo-question:
      - prose scene.frame
    body: "{\"model\": \"SmolLM3-3B\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are the game master of a story game for one player.\\nThe game is StoryHammer, and you are
      its Narrator. Keep to the genre of the adventure.\\nThe player has a small party of protagonists.
      One of them is \\\"you\\\"; call the others by name, and never decide what any of them says or does.\\nWrite
      briskly and concretely, like a good adventure film: things have weight, distance and a cost.\\n\\nTell
      the story to the player in the second person and the present tense. The player plays Brannoch, Ysolde
      and Pipit. You play everyone else. Never decide what the player says, does or feels.\\nUse plain,
      concrete words. Let people speak aloud, each in their own way. Stop as soon as the player has something
      to answer. Text in [brackets] is settled fact. Write only the story.\\n\\nLow fantasy, with guilds,
      old oaths and small dangerous magic. The protagonists: Brannoch, a ferryman who used to be a soldier;
      Ysolde, a hedge scholar with ink on her cuffs; Pipit, a retired burglar of nineteen. The place:
      Low Mercy. The Stakes: Dame Orsolya means to recast the bell with a living voice in the metal, as
      the first was cast. Her apprentice Wren has the voice. The river has sent someone to ask for its
      valley back.\"}, {\"role\": \"user\", \"content\": \"Begin.\\n\\n[Now: You are Brannoch, beside
      Ysolde and Pipit. At the foundry with Orsolya and Wren.]\\n\\n[Scene 1 \xB7 The foundry]\\n\\nOpen
      a new scene at the foundry. The furnace has been lit since midnight, and steam stands off the wet
      floor.\\nOrsolya (she) is the bellfounder, with burn scars to the elbow and the town's keys at her
      belt.\\nWren (she) is the foundry's apprentice, fifteen, who hums without knowing it.\\nThis is
      happening: Orsolya is measuring Wren's throat with a pair of callipers, and both are pretending
      that it is for a scarf.\\nTell it in two or three sentences, and end with something that Orsolya
      says to you. Start with \\\"Orsolya is measuring Wren's\\\".\\nYour last reply could not be used.
      Write only the story itself, in plain sentences, with no remarks, lists or questions.\"}], \"max_tokens\":
      135, \"temperature\": 0.7, \"stream_options\": {\"include_usage\": true}, \"reasoning_effort\":
      \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Orsolya is measuring
        Wren''s throat with a pair of callipers, humming softly to herself, while Wren hums along, unaware
        of the gesture''s purpose. Orsolya pauses, glancing up at you, \"Brannoch, the measurements are
        as expected. You must be ready to help with the casting. The bell''s resonance depends on your
        support, after all.\""}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


        data: [DONE]


        '
- request:
    method: POST
    uri: http://recorded.invalid/v1/chat/completions
    headers:
      content-type:
      - application/json
      x-solo-question:
      - decision turn.read
    body: '{"model": "SmolLM3-3B", "stream": true, "messages": [{"role": "system", "content": "Sort each
      line that a player types in a story game. Answer with one word, a colon, and whom or what it is
      aimed at.\nsay, ask, accuse: speaks to someone in the story\nlook: looks, listens, searches, or
      asks what can be seen\ndo, give, take: something easy that nobody resists\ngo: leaves for another
      place\npersuade: tries to move someone, by begging, bribing, soothing, shaming or any other means\nattack,
      threaten, steal, trick, risk: something resisted or dangerous\nrules: a question about dice, rules
      or the game itself"}, {"role": "user", "content": "Here: Bram (he, the old miller); Isa (she, a
      witch); Wyn (she, a maid)."}, {"role": "assistant", "content": "Ready."}, {"role": "user", "content":
      "I ask the witch what she wants."}, {"role": "assistant", "content": "ask: Isa"}, {"role": "user",
      "content": "I''m going to sit on the bench and eat."}, {"role": "assistant", "content": "do: -"},
      {"role": "user", "content": "Is there anything behind the sacks?"}, {"role": "assistant", "content":
      "look: the sacks"}, {"role": "user", "content": "Bram, how long have you lived here?"}, {"role":
      "assistant", "content": "ask: Bram"}, {"role": "user", "content": "Okay, I''ll kick her in the shin."},
      {"role": "assistant", "content": "attack: Isa"}, {"role": "user", "content": "Do I get to roll again
      for that?"}, {"role": "assistant", "content": "rules: -"}, {"role": "user", "content": "Let''s head
      to the inn and order supper."}, {"role": "assistant", "content": "go: the inn | then: order supper."},
      {"role": "user", "content": "I hand the old man my knife."}, {"role": "assistant", "content": "give:
      Bram | gives: my knife"}, {"role": "user", "content": "What does a room cost around here?"}, {"role":
      "assistant", "content": "ask: -"}, {"role": "user", "content": "It would be a shame if your mill
      burned. Open the door."}, {"role": "assistant", "content": "threaten: Bram"}, {"role": "user", "content":
      "pick up the lantern"}, {"role": "assistant", "content": "take: - | takes: the lantern"}, {"role":
      "user", "content": "I shoot the maid a grin."}, {"role": "assistant", "content": "say: Wyn"}, {"role":
      "user", "content": "I''m going to try to slip an ace up my sleeve."}, {"role": "assistant", "content":
      "trick: -"}, {"role": "user", "content": "I wave down a passing shepherd."}, {"role": "assistant",
      "content": "say: a passing shepherd"}, {"role": "user", "content": "I step back over there and check
      the hinges."}, {"role": "assistant", "content": "look: the hinges"}, {"role": "user", "content":
      "I talk Isa into lifting the curse."}, {"role": "assistant", "content": "persuade: Isa"}, {"role":
      "user", "content": "How many points did I lose? What''s my bonus?"}, {"role": "assistant", "content":
      "rules: -"}, {"role": "user", "content": "You poisoned the well, didn''t you?"}, {"role": "assistant",
      "content": "accuse: -"}, {"role": "user", "content": "I try to get the miller to own up."}, {"role":
      "assistant", "content": "persuade: Bram"}, {"role": "user", "content": "I slip out the back."},
      {"role": "assistant", "content": "go: -"}, {"role": "user", "content": "I tug the key out of Isa''s
      hand."}, {"role": "assistant", "content": "steal: Isa | takes: the key"}, {"role": "user", "content":
      "I grab him and pin him to the wall."}, {"role": "assistant", "content": "attack: Bram"}, {"role":
      "user", "content": "Wyn, could you lend us your rope?"}, {"role": "assistant", "content": "ask:
      Wyn"}, {"role": "user", "content": "\"Where did she go, Bram? Quickly.\""}, {"role": "assistant",
      "content": "ask: Bram"}, {"role": "user", "content": "I climb onto the roof."}, {"role": "assistant",
      "content": "risk: the roof"}, {"role": "user", "content": "(who was Bram again?)"}, {"role": "assistant",
      "content": "rules: -"}, {"role": "user", "content": "I say, nice try. And I headbutt her."}, {"role":
      "assistant", "content": "attack: Wyn"}, {"role": "user", "content": "I try to guilt Wyn into staying."},
      {"role": "assistant", "content": "persuade: Wyn"}, {"role": "user", "content": "I wash my face and
      go to bed."}, {"role": "assistant", "content": "do: -"}, {"role": "user", "content": "The last man
      who lied to me is in the river. So think again."}, {"role": "assistant", "content": "threaten: -"},
      {"role": "user", "content": "\"Were you never afraid?\""}, {"role": "assistant", "content": "ask:
      -"}, {"role": "user", "content": "Thanks, that''s kind of you. We won''t stay long."}, {"role":
      "assistant", "content": "say: -"}, {"role": "user", "content": "Here: Orsolya (she, the bellfounder);
      Wren (she, the foundry''s apprentice). If Ysolde or Pipit acts, end with \"| who:\" and the name."},
      {"role": "assistant", "content": "Ready."}, {"role": "user", "content": "I persuade Orsolya to put
      down the callipers."}], "max_tokens": 60, "temperature": 0.0, "stream_options": {"include_usage":
      true}, "reasoning_effort": "none", "chat_template_kwargs": {"enable_thinking": false}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "persuade: Orsolya"},
        "finish_reason": "stop"}], "object": "chat.completion.chunk"}


        data: [DONE]


        '
- request:
    method: POST
    uri: http://recorded.invalid/v1/chat/completions
    headers:
      content-type:
      - application/json
      x-solo-question:
      - decision conflict.propose
    body: '{"model": "SmolLM3-3B", "stream": true, "messages": [{"role": "system", "content": "Say what
      a player in a story game tries to achieve. Answer with one of these, a colon, and the Goal in the
      player''s own words: persuade, attack, dare, tinker, think, sense, will.\nUse persuade for all that
      is done with words, kind or cruel, and dare only for a feat of the body."}, {"role": "user", "content":
      "(Bram) I lean on him until he opens the gate."}, {"role": "assistant", "content": "persuade: make
      Bram open the gate"}, {"role": "user", "content": "(Isa) I draw my knife and go for the witch."},
      {"role": "assistant", "content": "attack: beat Isa"}, {"role": "user", "content": "(Bram) I talk
      the miller into backing me, whatever comes."}, {"role": "assistant", "content": "persuade: win Bram
      over to my side"}, {"role": "user", "content": "(Wyn) I try to grab the key off her."}, {"role":
      "assistant", "content": "dare: take the key from Wyn"}, {"role": "user", "content": "(Wyn) I try
      to guilt her into staying."}, {"role": "assistant", "content": "persuade: make Wyn stay"}, {"role":
      "user", "content": "(the roof) Can I get up there?"}, {"role": "assistant", "content": "dare: climb
      onto the roof"}, {"role": "user", "content": "(Isa) I beg her to tell me what she did with the child."},
      {"role": "assistant", "content": "persuade: get Isa to tell what she did with the child"}, {"role":
      "user", "content": "(Orsolya) I persuade Orsolya to put down the callipers."}], "max_tokens": 60,
      "temperature": 0.0, "stream_options": {"include_usage": true}, "reasoning_effort": "none", "chat_template_kwargs":
      {"enable_thinking": false}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "persuade: make
        Orsolya put down the callipers"}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


        data: [DONE]


        '
- request:
    method: POST
    uri: http://recorded.invalid/v1/chat/completions
    headers:
      content-type:
      - application/json
      x-solo-question:
      - decision conflict.terms
    body: "{\"model\": \"SmolLM3-3B\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are the game master of a story game for one player.\\nThe game is StoryHammer, and you are
      its Narrator. Keep to the genre of the adventure.\\nThe player has a small party of protagonists.
      One of them is \\\"you\\\"; call the others by name, and never decide what any of them says or does.\\nWrite
      briskly and concretely, like a good adventure film: things have weight, distance and a cost.\\n\\nTell
      the story to the player in the second person and the present tense. The player plays Brannoch, Ysolde
      and Pipit. You play everyone else. Never decide what the player says, does or feels.\\nUse plain,
      concrete words. Let people speak aloud, each in their own way. Stop as soon as the player has something
      to answer. Text in [brackets] is settled fact. Write only the story.\\n\\nLow fantasy, with guilds,
      old oaths and small dangerous magic. The protagonists: Brannoch, a ferryman who used to be a soldier;
      Ysolde, a hedge scholar with ink on her cuffs; Pipit, a retired burglar of nineteen. The place:
      Low Mercy. The Stakes: Dame Orsolya means to recast the bell with a living voice in the metal, as
      the first was cast. Her apprentice Wren has the voice. The river has sent someone to ask for its
      valley back.\"}, {\"role\": \"user\", \"content\": \"Begin.\\n\\n[Scene 1 \xB7 The foundry]\"},
      {\"role\": \"assistant\", \"content\": \"Orsolya is measuring Wren's throat with a pair of callipers,
      humming softly to herself, while Wren hums along, unaware of the gesture's purpose. Orsolya pauses,
      glancing up at you, \\\"Brannoch, the measurements are as expected. You must be ready to help with
      the casting. The bell's resonance depends on your support, after all.\\\"\"}, {\"role\": \"user\",
      \"content\": \"[Now: You are Brannoch, beside Ysolde and Pipit. At the foundry with Orsolya and
      Wren.]\\n\\nPlayer: I persuade Orsolya to put down the callipers.\\n\\nSay what comes of the player's
      next Goal if it succeeds. Choose only what the Goal itself says.\\nAnswer in JSON:\\n\\\"same_as\\\":
      Is it one of these Goals, in other words? none | make Orsolya put down the callipers | lift the
      clapper, where the verse ends, from Orsolya's belt | prove to Orsolya that the lease has run out\\n\\\"effect\\\":
      What does success do? Orsolya does as I ask | nothing more | Orsolya gives the clapper | Orsolya
      dies | Orsolya is taken prisoner | Orsolya is stopped | Orsolya joins my side | Orsolya leaves |
      Orsolya reveals a secret\"}, {\"role\": \"assistant\", \"content\": \"Ready.\"}, {\"role\": \"user\",
      \"content\": \"My Goal is to make Orsolya put down the callipers.\"}], \"max_tokens\": 130, \"temperature\":
      0.0, \"stream_options\": {\"include_usage\": true}, \"response_format\": {\"type\": \"json_schema\",
      \"json_schema\": {\"name\": \"answer\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\":
      {\"same_as\": {\"type\": \"string\", \"enum\": [\"none\", \"make Orsolya put down the callipers\",
      \"lift the clapper, where the verse ends, from Orsolya's belt\", \"prove to Orsolya that the lease
      has run out\"], \"description\": \"Is it one of these Goals, in other words?\"}, \"effect\": {\"type\":
      \"string\", \"enum\": [\"Orsolya does as I ask\", \"nothing more\", \"Orsolya gives the clapper\",
      \"Orsolya dies\", \"Orsolya is taken prisoner\", \"Orsolya is stopped\", \"Orsolya joins my side\",
      \"Orsolya leaves\", \"Orsolya reveals a secret\"], \"description\": \"What does success do?\"}},
      \"required\": [\"same_as\", \"effect\"], \"additionalProperties\": false}}}, \"reasoning_effort\":
      \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "{ \"same_as\":
        \"make Orsolya put down the callipers\", \"effect\": \"Orsolya does as I ask\" }"}, "finish_reason":
        "stop"}], "object": "chat.completion.chunk"}


        data: [DONE]


        '
- request:
    method: POST
    uri: http://recorded.invalid/v1/chat/completions
    headers:
      content-type:
      - application/json
      x-solo-question:
      - decision draw.rate
    body: "{\"model\": \"SmolLM3-3B\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are the game master of a story game for one player.\\nThe game is StoryHammer, and you are
      its Narrator. Keep to the genre of the adventure.\\nThe player has a small party of protagonists.
      One of them is \\\"you\\\"; call the others by name, and never decide what any of them says or does.\\nWrite
      briskly and concretely, like a good adventure film: things have weight, distance and a cost.\\n\\nTell
      the story to the player in the second person and the present tense. The player plays Brannoch, Ysolde
      and Pipit. You play everyone else. Never decide what the player says, does or feels.\\nUse plain,
      concrete words. Let people speak aloud, each in their own way. Stop as soon as the player has something
      to answer. Text in [brackets] is settled fact. Write only the story.\\n\\nLow fantasy, with guilds,
      old oaths and small dangerous magic. The protagonists: Brannoch, a ferryman who used to be a soldier;
      Ysolde, a hedge scholar with ink on her cuffs; Pipit, a retired burglar of nineteen. The place:
      Low Mercy. The Stakes: Dame Orsolya means to recast the bell with a living voice in the metal, as
      the first was cast. Her apprentice Wren has the voice. The river has sent someone to ask for its
      valley back.\"}, {\"role\": \"user\", \"content\": \"Begin.\\n\\n[Scene 1 \xB7 The foundry]\"},
      {\"role\": \"assistant\", \"content\": \"Orsolya is measuring Wren's throat with a pair of callipers,
      humming softly to herself, while Wren hums along, unaware of the gesture's purpose. Orsolya pauses,
      glancing up at you, \\\"Brannoch, the measurements are as expected. You must be ready to help with
      the casting. The bell's resonance depends on your support, after all.\\\"\"}, {\"role\": \"user\",
      \"content\": \"[Now: You are Brannoch, beside Ysolde and Pipit. At the foundry with Orsolya and
      Wren.]\\n\\nPlayer: I persuade Orsolya to put down the callipers.\\n\\nRate the next action for
      an ordinary person with no training.\\nAnswer in JSON:\\n\\\"factor\\\": What kind of action is
      it? fighting | other | listening | giving orders | performing | sneaking | puzzling | rehearsing
      | climbing | jumping | crafting | persuading | conjuring | running | keeping calm | lifting | throwing
      | shooting\\n\\\"difficulty\\\": How hard is it for an untrained person?\\n- easy\\n- somewhat easy\\n-
      medium\\n- somewhat difficult\\n- difficult\\n- extremely difficult\\n- nearly impossible\\n- impossible
      for an average human\\n- impossible for most\\n- impossible for all but a few\\n- impossible without
      magic or technology\\n- waived: no draw; the Goal is granted\\n\\\"risk\\\": What does a miss risk?
      nothing | tiredness | injury | terror | an explosion | death\\n\\\"trait\\\": What does it call
      for most? coordination | precision | invention | instinct\"}, {\"role\": \"assistant\", \"content\":
      \"Ready.\"}, {\"role\": \"user\", \"content\": \"A tourist with a phrase book tries to make Orsolya
      put down the callipers, against Orsolya.\"}], \"max_tokens\": 130, \"temperature\": 0.0, \"stream_options\":
      {\"include_usage\": true}, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\":
      \"answer\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"factor\": {\"type\":
      \"string\", \"enum\": [\"fighting\", \"other\", \"listening\", \"giving orders\", \"performing\",
      \"sneaking\", \"puzzling\", \"rehearsing\", \"climbing\", \"jumping\", \"crafting\", \"persuading\",
      \"conjuring\", \"running\", \"keeping calm\", \"lifting\", \"throwing\", \"shooting\"], \"description\":
      \"What kind of action is it?\"}, \"difficulty\": {\"type\": \"string\", \"enum\": [\"easy\", \"somewhat
      easy\", \"medium\", \"somewhat difficult\", \"difficult\", \"extremely difficult\", \"nearly impossible\",
      \"impossible for an average human\", \"impossible for most\", \"impossible for all but a few\",
      \"impossible without magic or technology\", \"waived\"], \"description\": \"How hard is it for an
      untrained person?\"}, \"risk\": {\"type\": \"string\", \"enum\": [\"nothing\", \"tiredness\", \"injury\",
      \"terror\", \"an explosion\", \"death\"], \"description\": \"What does a miss risk?\"}, \"trait\":
      {\"type\": \"string\", \"enum\": [\"coordination\", \"precision\", \"invention\", \"instinct\"],
      \"description\": \"What does it call for most?\"}}, \"required\": [\"factor\", \"difficulty\", \"risk\",
      \"trait\"], \"additionalProperties\": false}}}, \"reasoning_effort\": \"none\", \"chat_template_kwargs\":
      {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "{ \"factor\":
        \"persuading\", \"difficulty\": \"somewhat difficult\", \"risk\": \"nothing\", \"trait\": \"coordination\"
        }"}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


        data: [DONE]


        '
- request:
    method: POST
    uri: http://recorded.invalid/v1/chat/completions
    headers:
      content-type:
      - application/json
      x-solo-question:
      - decision draw.row
    body: "{\"model\": \"SmolLM3-3B\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are the game master of a story game for one player.\\nThe game is StoryHammer, and you are
      its Narrator. Keep to the genre of the adventure.\\nThe player has a small party of protagonists.
      One of them is \\\"you\\\"; call the others by name, and never decide what any of them says or does.\\nWrite
      briskly and concretely, like a good adventure film: things have weight, distance and a cost.\\n\\nTell
      the story to the player in the second person and the present tense. The player plays Brannoch, Ysolde
      and Pipit. You play everyone else. Never decide what the player says, does or feels.\\nUse plain,
      concrete words. Let people speak aloud, each in their own way. Stop as soon as the player has something
      to answer. Text in [brackets] is settled fact. Write only the story.\\n\\nLow fantasy, with guilds,
      old oaths and small dangerous magic. The protagonists: Brannoch, a ferryman who used to be a soldier;
      Ysolde, a hedge scholar with ink on her cuffs; Pipit, a retired burglar of nineteen. The place:
      Low Mercy. The Stakes: Dame Orsolya means to recast the bell with a living voice in the metal, as
      the first was cast. Her apprentice Wren has the voice. The river has sent someone to ask for its
      valley back.\"}, {\"role\": \"user\", \"content\": \"Begin.\\n\\n[Scene 1 \xB7 The foundry]\"},
      {\"role\": \"assistant\", \"content\": \"Orsolya is measuring Wren's throat with a pair of callipers,
      humming softly to herself, while Wren hums along, unaware of the gesture's purpose. Orsolya pauses,
      glancing up at you, \\\"Brannoch, the measurements are as expected. You must be ready to help with
      the casting. The bell's resonance depends on your support, after all.\\\"\"}, {\"role\": \"user\",
      \"content\": \"[Now: You are Brannoch, beside Ysolde and Pipit. At the foundry with Orsolya and
      Wren.]\\n\\nPlayer: I persuade Orsolya to put down the callipers.\\n\\nWhich row of the table \\\"Scene
      Vibe\\\" fits the next action best?\\nAnswer in JSON:\\n\\\"choice\\\": indifferent | somewhat receptive
      | receptive | extremely receptive | somewhat hostile | hostile | extremely hostile\"}, {\"role\":
      \"assistant\", \"content\": \"Ready.\"}, {\"role\": \"user\", \"content\": \"The action: make Orsolya
      put down the callipers, at the foundry.\"}], \"max_tokens\": 55, \"temperature\": 0.0, \"stream_options\":
      {\"include_usage\": true}, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\":
      \"answer\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"choice\": {\"type\":
      \"string\", \"enum\": [\"indifferent\", \"somewhat receptive\", \"receptive\", \"extremely receptive\",
      \"somewhat hostile\", \"hostile\", \"extremely hostile\"], \"description\": \"Choice\"}}, \"required\":
      [\"choice\"], \"additionalProperties\": false}}}, \"reasoning_effort\": \"none\", \"chat_template_kwargs\":
      {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "{ \"choice\":
        \"receptive\" }"}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


        data: [DONE]


        '
- request:
    method: POST
    uri: http://recorded.invalid/v1/chat/completions
    headers:
      content-type:
      - application/json
      x-solo-question:
      - prose conflict.failure
    body: "{\"model\": \"SmolLM3-3B\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are the game master of a story game for one player.\\nThe game is StoryHammer, and you are
      its Narrator. Keep to the genre of the adventure.\\nThe player has a small party of protagonists.
      One of them is \\\"you\\\"; call the others by name, and never decide what any of them says or does.\\nWrite
      briskly and concretely, like a good adventure film: things have weight, distance and a cost.\\n\\nTell
      the story to the player in the second person and the present tense. The player plays Brannoch, Ysolde
      and Pipit. You play everyone else. Never decide what the player says, does or feels.\\nUse plain,
      concrete words. Let people speak aloud, each in their own way. Stop as soon as the player has something
      to answer. Text in [brackets] is settled fact. Write only the story.\\n\\nLow fantasy, with guilds,
      old oaths and small dangerous magic. The protagonists: Brannoch, a ferryman who used to be a soldier;
      Ysolde, a hedge scholar with ink on her cuffs; Pipit, a retired burglar of nineteen. The place:
      Low Mercy. The Stakes: Dame Orsolya means to recast the bell with a living voice in the metal, as
      the first was cast. Her apprentice Wren has the voice. The river has sent someone to ask for its
      valley back.\"}, {\"role\": \"user\", \"content\": \"Begin.\\n\\n[Scene 1 \xB7 The foundry]\"},
      {\"role\": \"assistant\", \"content\": \"Orsolya is measuring Wren's throat with a pair of callipers,
      humming softly to herself, while Wren hums along, unaware of the gesture's purpose. Orsolya pauses,
      glancing up at you, \\\"Brannoch, the measurements are as expected. You must be ready to help with
      the casting. The bell's resonance depends on your support, after all.\\\"\"}, {\"role\": \"user\",
      \"content\": \"[Now: You are Brannoch, beside Ysolde and Pipit. At the foundry with Orsolya and
      Wren.]\\n\\nPlayer: I persuade Orsolya to put down the callipers.\\n\\nThis has happened: you fail
      to make Orsolya put down the callipers. \\nShow the moment when it goes wrong, and what Orsolya
      says, in two or three sentences. Start with \\\"You try to make Orsolya put down the callipers,
      but\\\".\"}], \"max_tokens\": 135, \"temperature\": 0.5, \"stream_options\": {\"include_usage\":
      true}, \"reasoning_effort\": \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "You try to make
        Orsolya put down the callipers, but she''s so intent on her work that she doesn''t even notice
        you. \"Brannoch, the measurements are crucial,\" she says, her voice firm but calm, \"I''ve already
        spent hours on this. You must be ready to help with the casting. The bell''s resonance depends
        on your support, after all.\""}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


        data: [DONE]


        '
