version: 1
solo:
  format: 2
  values:
    classifier: true
    ? classifier won | get them to take you to the lighthouse | Atli nods and hands the silver key to
      Jarna. "Lead the way," he says, his voice calm and even, as he turns away from the shelves and heads
      towards the door. Jarna takes the key, fingers brushing against it in a moment of habit, and follows
      Atli. The door creaks as they pass through, and Jarna pauses to check the surroundings, feeling
      the weight of the key in her hand.
    : true
interactions:
- request:
    method: POST
    uri: http://recorded.invalid/v1/chat/completions
    headers:
      content-type:
      - application/json
      x-solo-question:
      - prep author.trouble
    body: '{"model": "SmolLM3-3B", "stream": true, "messages": [{"role": "system", "content": "You are
      a game master, preparing an adventure for a story game.\nThe game is Trollbabe. The land is cold
      and Nordic: fjords, pine valleys, farmsteads. Humans and shaggy, horned trolls fear each other,
      and each people is divided.\nA trollbabe is a huge horned woman, neither troll nor human; everyone
      takes her for friend or foe on sight. You never play one or invent another.\nTrouble comes from
      kin, property and love, never from an outside evil. Leave the gods in doubt. Write plainly and concretely,
      like a saga.\n\nBuild on what you are given, and keep its names. Be brief, concrete and personal."},
      {"role": "user", "content": "We will make an adventure, one small question at a time. Answer only
      what is asked, in short plain words and the present tense.\nIt is a quarrel among people who know
      each other well, and each has a good reason. Jarna will walk in from outside, and is none of them.\nThe
      premise, which it must be plainly about: A whaling village where a troll secretly keeps the lighthouse."},
      {"role": "assistant", "content": "Ready."}, {"role": "user", "content": "What is the trouble here,
      today? Say who or what is being fought over, and why. Invent no names yet.\nUnder 45 words."}],
      "max_tokens": 155, "temperature": 0.7, "stream_options": {"include_usage": true}, "reasoning_effort":
      "none", "chat_template_kwargs": {"enable_thinking": false}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "A 90-year-old
        lighthouse, a symbol of community, its light failing, and tension rising as neighbors argue over
        who''ll fix it."}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


        data: [DONE]


        '
- request:
    method: POST
    uri: http://recorded.invalid/v1/chat/completions
    headers:
      content-type:
      - application/json
      x-solo-question:
      - prep author.keep
    body: "{\"model\": \"SmolLM3-3B\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are a game master, preparing an adventure for a story game.\\nThe game is Trollbabe. The land
      is cold and Nordic: fjords, pine valleys, farmsteads. Humans and shaggy, horned trolls fear each
      other, and each people is divided.\\nA trollbabe is a huge horned woman, neither troll nor human;
      everyone takes her for friend or foe on sight. You never play one or invent another.\\nTrouble comes
      from kin, property and love, never from an outside evil. Leave the gods in doubt. Write plainly
      and concretely, like a saga.\\n\\nBuild on what you are given, and keep its names. Be brief, concrete
      and personal.\"}, {\"role\": \"user\", \"content\": \"We will make an adventure, one small question
      at a time. Answer only what is asked, in short plain words and the present tense.\\nIt is a quarrel
      among people who know each other well, and each has a good reason. Jarna will walk in from outside,
      and is none of them.\\nThe premise, which it must be plainly about: A whaling village where a troll
      secretly keeps the lighthouse.\"}, {\"role\": \"assistant\", \"content\": \"Ready.\"}, {\"role\":
      \"user\", \"content\": \"What is the trouble here, today? Say who or what is being fought over,
      and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"A 90-year-old
      lighthouse, a symbol of community, its light failing, and tension rising as neighbors argue over
      who'll fix it.\"}, {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where
      a troll secretly keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder
      25 words.\"}], \"max_tokens\": 95, \"temperature\": 0.7, \"stream_options\": {\"include_usage\":
      true}, \"reasoning_effort\": \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "The whaling
        village knows of the lighthouse, but not its keeper. The troll remains hidden."}, "finish_reason":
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
      - prep author.setting
    body: "{\"model\": \"SmolLM3-3B\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are a game master, preparing an adventure for a story game.\\nThe game is Trollbabe. The land
      is cold and Nordic: fjords, pine valleys, farmsteads. Humans and shaggy, horned trolls fear each
      other, and each people is divided.\\nA trollbabe is a huge horned woman, neither troll nor human;
      everyone takes her for friend or foe on sight. You never play one or invent another.\\nTrouble comes
      from kin, property and love, never from an outside evil. Leave the gods in doubt. Write plainly
      and concretely, like a saga.\\n\\nBuild on what you are given, and keep its names. Be brief, concrete
      and personal.\"}, {\"role\": \"user\", \"content\": \"We will make an adventure, one small question
      at a time. Answer only what is asked, in short plain words and the present tense.\\nIt is a quarrel
      among people who know each other well, and each has a good reason. Jarna will walk in from outside,
      and is none of them.\\nThe premise, which it must be plainly about: A whaling village where a troll
      secretly keeps the lighthouse.\"}, {\"role\": \"assistant\", \"content\": \"Ready.\"}, {\"role\":
      \"user\", \"content\": \"What is the trouble here, today? Say who or what is being fought over,
      and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"A 90-year-old
      lighthouse, a symbol of community, its light failing, and tension rising as neighbors argue over
      who'll fix it.\"}, {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where
      a troll secretly keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder
      25 words.\"}, {\"role\": \"assistant\", \"content\": \"The whaling village knows of the lighthouse,
      but not its keeper.\"}, {\"role\": \"user\", \"content\": \"What is the name of the town, ship or
      region where this happens? Give only the name.\\nUnder 3 words.\"}], \"max_tokens\": 29, \"temperature\":
      0.7, \"stream_options\": {\"include_usage\": true}, \"reasoning_effort\": \"none\", \"chat_template_kwargs\":
      {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Fjordview"},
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
      - prep author.person
    body: "{\"model\": \"SmolLM3-3B\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are a game master, preparing an adventure for a story game.\\nThe game is Trollbabe. The land
      is cold and Nordic: fjords, pine valleys, farmsteads. Humans and shaggy, horned trolls fear each
      other, and each people is divided.\\nA trollbabe is a huge horned woman, neither troll nor human;
      everyone takes her for friend or foe on sight. You never play one or invent another.\\nTrouble comes
      from kin, property and love, never from an outside evil. Leave the gods in doubt. Write plainly
      and concretely, like a saga.\\n\\nBuild on what you are given, and keep its names. Be brief, concrete
      and personal.\"}, {\"role\": \"user\", \"content\": \"We will make an adventure, one small question
      at a time. Answer only what is asked, in short plain words and the present tense.\\nIt is a quarrel
      among people who know each other well, and each has a good reason. Jarna will walk in from outside,
      and is none of them.\\nThe premise, which it must be plainly about: A whaling village where a troll
      secretly keeps the lighthouse.\"}, {\"role\": \"assistant\", \"content\": \"Ready.\"}, {\"role\":
      \"user\", \"content\": \"What is the trouble here, today? Say who or what is being fought over,
      and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"A 90-year-old
      lighthouse, a symbol of community, its light failing, and tension rising as neighbors argue over
      who'll fix it.\"}, {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where
      a troll secretly keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder
      25 words.\"}, {\"role\": \"assistant\", \"content\": \"The whaling village knows of the lighthouse,
      but not its keeper.\"}, {\"role\": \"user\", \"content\": \"What is the name of the town, ship or
      region where this happens? Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Fjordview\"}, {\"role\": \"user\", \"content\": \"Who is at the heart of it? They could be called
      Idunn or Atli.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}], \"max_tokens\": 62, \"temperature\": 0.7, \"stream_options\":
      {\"include_usage\": true}, \"reasoning_effort\": \"none\", \"chat_template_kwargs\": {\"enable_thinking\":
      false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Atli, the village
        elder, who holds sway over decisions."}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


        data: [DONE]


        '
- request:
    method: POST
    uri: http://recorded.invalid/v1/chat/completions
    headers:
      content-type:
      - application/json
      x-solo-question:
      - prep author.want
    body: "{\"model\": \"SmolLM3-3B\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are a game master, preparing an adventure for a story game.\\nThe game is Trollbabe. The land
      is cold and Nordic: fjords, pine valleys, farmsteads. Humans and shaggy, horned trolls fear each
      other, and each people is divided.\\nA trollbabe is a huge horned woman, neither troll nor human;
      everyone takes her for friend or foe on sight. You never play one or invent another.\\nTrouble comes
      from kin, property and love, never from an outside evil. Leave the gods in doubt. Write plainly
      and concretely, like a saga.\\n\\nBuild on what you are given, and keep its names. Be brief, concrete
      and personal.\"}, {\"role\": \"user\", \"content\": \"We will make an adventure, one small question
      at a time. Answer only what is asked, in short plain words and the present tense.\\nIt is a quarrel
      among people who know each other well, and each has a good reason. Jarna will walk in from outside,
      and is none of them.\\nThe premise, which it must be plainly about: A whaling village where a troll
      secretly keeps the lighthouse.\"}, {\"role\": \"assistant\", \"content\": \"Ready.\"}, {\"role\":
      \"user\", \"content\": \"What is the trouble here, today? Say who or what is being fought over,
      and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"A 90-year-old
      lighthouse, a symbol of community, its light failing, and tension rising as neighbors argue over
      who'll fix it.\"}, {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where
      a troll secretly keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder
      25 words.\"}, {\"role\": \"assistant\", \"content\": \"The whaling village knows of the lighthouse,
      but not its keeper.\"}, {\"role\": \"user\", \"content\": \"What is the name of the town, ship or
      region where this happens? Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Fjordview\"}, {\"role\": \"user\", \"content\": \"Who is at the heart of it? They could be called
      Idunn or Atli.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the village
      elder, who holds sway over decisions\"}, {\"role\": \"user\", \"content\": \"What does Atli want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants
      to\\\".\"}], \"max_tokens\": 56, \"temperature\": 0.7, \"stream_options\": {\"include_usage\": true},
      \"reasoning_effort\": \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Atli wants the
        lighthouse rebuilt to show strength and unity"}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


        data: [DONE]


        '
- request:
    method: POST
    uri: http://recorded.invalid/v1/chat/completions
    headers:
      content-type:
      - application/json
      x-solo-question:
      - prep author.person
    body: "{\"model\": \"SmolLM3-3B\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are a game master, preparing an adventure for a story game.\\nThe game is Trollbabe. The land
      is cold and Nordic: fjords, pine valleys, farmsteads. Humans and shaggy, horned trolls fear each
      other, and each people is divided.\\nA trollbabe is a huge horned woman, neither troll nor human;
      everyone takes her for friend or foe on sight. You never play one or invent another.\\nTrouble comes
      from kin, property and love, never from an outside evil. Leave the gods in doubt. Write plainly
      and concretely, like a saga.\\n\\nBuild on what you are given, and keep its names. Be brief, concrete
      and personal.\"}, {\"role\": \"user\", \"content\": \"We will make an adventure, one small question
      at a time. Answer only what is asked, in short plain words and the present tense.\\nIt is a quarrel
      among people who know each other well, and each has a good reason. Jarna will walk in from outside,
      and is none of them.\\nThe premise, which it must be plainly about: A whaling village where a troll
      secretly keeps the lighthouse.\"}, {\"role\": \"assistant\", \"content\": \"Ready.\"}, {\"role\":
      \"user\", \"content\": \"What is the trouble here, today? Say who or what is being fought over,
      and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"A 90-year-old
      lighthouse, a symbol of community, its light failing, and tension rising as neighbors argue over
      who'll fix it.\"}, {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where
      a troll secretly keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder
      25 words.\"}, {\"role\": \"assistant\", \"content\": \"The whaling village knows of the lighthouse,
      but not its keeper.\"}, {\"role\": \"user\", \"content\": \"What is the name of the town, ship or
      region where this happens? Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Fjordview\"}, {\"role\": \"user\", \"content\": \"Who is at the heart of it? They could be called
      Idunn or Atli.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the village
      elder, who holds sway over decisions\"}, {\"role\": \"user\", \"content\": \"What does Atli want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Atli wants to get the lighthouse rebuilt to
      show strength and unity.\"}, {\"role\": \"user\", \"content\": \"Who stands most against Atli, and
      has good reason? They could be called Hedda or Leif.\\nAnswer like this: Name (she or he), the ...
      who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"}], \"max_tokens\":
      62, \"temperature\": 0.7, \"stream_options\": {\"include_usage\": true}, \"reasoning_effort\": \"none\",
      \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Leif, the whaling
        captain, who believes the lighthouse is a waste of resources."}, "finish_reason": "stop"}], "object":
        "chat.completion.chunk"}


        data: [DONE]


        '
- request:
    method: POST
    uri: http://recorded.invalid/v1/chat/completions
    headers:
      content-type:
      - application/json
      x-solo-question:
      - prep author.want
    body: "{\"model\": \"SmolLM3-3B\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are a game master, preparing an adventure for a story game.\\nThe game is Trollbabe. The land
      is cold and Nordic: fjords, pine valleys, farmsteads. Humans and shaggy, horned trolls fear each
      other, and each people is divided.\\nA trollbabe is a huge horned woman, neither troll nor human;
      everyone takes her for friend or foe on sight. You never play one or invent another.\\nTrouble comes
      from kin, property and love, never from an outside evil. Leave the gods in doubt. Write plainly
      and concretely, like a saga.\\n\\nBuild on what you are given, and keep its names. Be brief, concrete
      and personal.\"}, {\"role\": \"user\", \"content\": \"We will make an adventure, one small question
      at a time. Answer only what is asked, in short plain words and the present tense.\\nIt is a quarrel
      among people who know each other well, and each has a good reason. Jarna will walk in from outside,
      and is none of them.\\nThe premise, which it must be plainly about: A whaling village where a troll
      secretly keeps the lighthouse.\"}, {\"role\": \"assistant\", \"content\": \"Ready.\"}, {\"role\":
      \"user\", \"content\": \"What is the trouble here, today? Say who or what is being fought over,
      and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"A 90-year-old
      lighthouse, a symbol of community, its light failing, and tension rising as neighbors argue over
      who'll fix it.\"}, {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where
      a troll secretly keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder
      25 words.\"}, {\"role\": \"assistant\", \"content\": \"The whaling village knows of the lighthouse,
      but not its keeper.\"}, {\"role\": \"user\", \"content\": \"What is the name of the town, ship or
      region where this happens? Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Fjordview\"}, {\"role\": \"user\", \"content\": \"Who is at the heart of it? They could be called
      Idunn or Atli.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the village
      elder, who holds sway over decisions\"}, {\"role\": \"user\", \"content\": \"What does Atli want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Atli wants to get the lighthouse rebuilt to
      show strength and unity.\"}, {\"role\": \"user\", \"content\": \"Who stands most against Atli, and
      has good reason? They could be called Hedda or Leif.\\nAnswer like this: Name (she or he), the ...
      who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\",
      \"content\": \"Leif, the whaling captain, who believes the lighthouse is a waste of resources\"},
      {\"role\": \"user\", \"content\": \"What does Leif want done instead? Give one thing that could
      be seen to happen.\\nUnder 12 words, starting \\\"Leif wants to\\\".\"}], \"max_tokens\": 56, \"temperature\":
      0.7, \"stream_options\": {\"include_usage\": true}, \"reasoning_effort\": \"none\", \"chat_template_kwargs\":
      {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Leif wants to
        focus on expanding the whaling fleet."}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


        data: [DONE]


        '
- request:
    method: POST
    uri: http://recorded.invalid/v1/chat/completions
    headers:
      content-type:
      - application/json
      x-solo-question:
      - prep author.person
    body: "{\"model\": \"SmolLM3-3B\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are a game master, preparing an adventure for a story game.\\nThe game is Trollbabe. The land
      is cold and Nordic: fjords, pine valleys, farmsteads. Humans and shaggy, horned trolls fear each
      other, and each people is divided.\\nA trollbabe is a huge horned woman, neither troll nor human;
      everyone takes her for friend or foe on sight. You never play one or invent another.\\nTrouble comes
      from kin, property and love, never from an outside evil. Leave the gods in doubt. Write plainly
      and concretely, like a saga.\\n\\nBuild on what you are given, and keep its names. Be brief, concrete
      and personal.\"}, {\"role\": \"user\", \"content\": \"We will make an adventure, one small question
      at a time. Answer only what is asked, in short plain words and the present tense.\\nIt is a quarrel
      among people who know each other well, and each has a good reason. Jarna will walk in from outside,
      and is none of them.\\nThe premise, which it must be plainly about: A whaling village where a troll
      secretly keeps the lighthouse.\"}, {\"role\": \"assistant\", \"content\": \"Ready.\"}, {\"role\":
      \"user\", \"content\": \"What is the trouble here, today? Say who or what is being fought over,
      and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"A 90-year-old
      lighthouse, a symbol of community, its light failing, and tension rising as neighbors argue over
      who'll fix it.\"}, {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where
      a troll secretly keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder
      25 words.\"}, {\"role\": \"assistant\", \"content\": \"The whaling village knows of the lighthouse,
      but not its keeper.\"}, {\"role\": \"user\", \"content\": \"What is the name of the town, ship or
      region where this happens? Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Fjordview\"}, {\"role\": \"user\", \"content\": \"Who is at the heart of it? They could be called
      Idunn or Atli.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the village
      elder, who holds sway over decisions\"}, {\"role\": \"user\", \"content\": \"What does Atli want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Atli wants to get the lighthouse rebuilt to
      show strength and unity.\"}, {\"role\": \"user\", \"content\": \"Who stands most against Atli, and
      has good reason? They could be called Hedda or Leif.\\nAnswer like this: Name (she or he), the ...
      who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\",
      \"content\": \"Leif, the whaling captain, who believes the lighthouse is a waste of resources\"},
      {\"role\": \"user\", \"content\": \"What does Leif want done instead? Give one thing that could
      be seen to happen.\\nUnder 12 words, starting \\\"Leif wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Leif wants to focus on expanding the whaling fleet.\"}, {\"role\": \"user\", \"content\":
      \"Who is close to both, and has a third answer? They could be called Idunn or Hrafn.\\nAnswer like
      this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}], \"max_tokens\": 62, \"temperature\": 0.7, \"stream_options\": {\"include_usage\":
      true}, \"reasoning_effort\": \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Idunn, the young
        daughter of the village elder, who seeks to maintain the balance"}, "finish_reason": "stop"}],
        "object": "chat.completion.chunk"}


        data: [DONE]


        '
- request:
    method: POST
    uri: http://recorded.invalid/v1/chat/completions
    headers:
      content-type:
      - application/json
      x-solo-question:
      - prep author.want
    body: "{\"model\": \"SmolLM3-3B\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are a game master, preparing an adventure for a story game.\\nThe game is Trollbabe. The land
      is cold and Nordic: fjords, pine valleys, farmsteads. Humans and shaggy, horned trolls fear each
      other, and each people is divided.\\nA trollbabe is a huge horned woman, neither troll nor human;
      everyone takes her for friend or foe on sight. You never play one or invent another.\\nTrouble comes
      from kin, property and love, never from an outside evil. Leave the gods in doubt. Write plainly
      and concretely, like a saga.\\n\\nBuild on what you are given, and keep its names. Be brief, concrete
      and personal.\"}, {\"role\": \"user\", \"content\": \"We will make an adventure, one small question
      at a time. Answer only what is asked, in short plain words and the present tense.\\nIt is a quarrel
      among people who know each other well, and each has a good reason. Jarna will walk in from outside,
      and is none of them.\\nThe premise, which it must be plainly about: A whaling village where a troll
      secretly keeps the lighthouse.\"}, {\"role\": \"assistant\", \"content\": \"Ready.\"}, {\"role\":
      \"user\", \"content\": \"What is the trouble here, today? Say who or what is being fought over,
      and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"A 90-year-old
      lighthouse, a symbol of community, its light failing, and tension rising as neighbors argue over
      who'll fix it.\"}, {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where
      a troll secretly keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder
      25 words.\"}, {\"role\": \"assistant\", \"content\": \"The whaling village knows of the lighthouse,
      but not its keeper.\"}, {\"role\": \"user\", \"content\": \"What is the name of the town, ship or
      region where this happens? Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Fjordview\"}, {\"role\": \"user\", \"content\": \"Who is at the heart of it? They could be called
      Idunn or Atli.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the village
      elder, who holds sway over decisions\"}, {\"role\": \"user\", \"content\": \"What does Atli want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Atli wants to get the lighthouse rebuilt to
      show strength and unity.\"}, {\"role\": \"user\", \"content\": \"Who stands most against Atli, and
      has good reason? They could be called Hedda or Leif.\\nAnswer like this: Name (she or he), the ...
      who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\",
      \"content\": \"Leif, the whaling captain, who believes the lighthouse is a waste of resources\"},
      {\"role\": \"user\", \"content\": \"What does Leif want done instead? Give one thing that could
      be seen to happen.\\nUnder 12 words, starting \\\"Leif wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Leif wants to focus on expanding the whaling fleet.\"}, {\"role\": \"user\", \"content\":
      \"Who is close to both, and has a third answer? They could be called Idunn or Hrafn.\\nAnswer like
      this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the young daughter of the village
      elder, who seeks to maintain the balance\"}, {\"role\": \"user\", \"content\": \"What odd third
      thing does Idunn want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn
      wants to\\\".\"}], \"max_tokens\": 56, \"temperature\": 0.7, \"stream_options\": {\"include_usage\":
      true}, \"reasoning_effort\": \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Idunn wants
        to host a feast to unite the village"}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


        data: [DONE]


        '
- request:
    method: POST
    uri: http://recorded.invalid/v1/chat/completions
    headers:
      content-type:
      - application/json
      x-solo-question:
      - prep author.person
    body: "{\"model\": \"SmolLM3-3B\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are a game master, preparing an adventure for a story game.\\nThe game is Trollbabe. The land
      is cold and Nordic: fjords, pine valleys, farmsteads. Humans and shaggy, horned trolls fear each
      other, and each people is divided.\\nA trollbabe is a huge horned woman, neither troll nor human;
      everyone takes her for friend or foe on sight. You never play one or invent another.\\nTrouble comes
      from kin, property and love, never from an outside evil. Leave the gods in doubt. Write plainly
      and concretely, like a saga.\\n\\nBuild on what you are given, and keep its names. Be brief, concrete
      and personal.\"}, {\"role\": \"user\", \"content\": \"We will make an adventure, one small question
      at a time. Answer only what is asked, in short plain words and the present tense.\\nIt is a quarrel
      among people who know each other well, and each has a good reason. Jarna will walk in from outside,
      and is none of them.\\nThe premise, which it must be plainly about: A whaling village where a troll
      secretly keeps the lighthouse.\"}, {\"role\": \"assistant\", \"content\": \"Ready.\"}, {\"role\":
      \"user\", \"content\": \"What is the trouble here, today? Say who or what is being fought over,
      and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"A 90-year-old
      lighthouse, a symbol of community, its light failing, and tension rising as neighbors argue over
      who'll fix it.\"}, {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where
      a troll secretly keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder
      25 words.\"}, {\"role\": \"assistant\", \"content\": \"The whaling village knows of the lighthouse,
      but not its keeper.\"}, {\"role\": \"user\", \"content\": \"What is the name of the town, ship or
      region where this happens? Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Fjordview\"}, {\"role\": \"user\", \"content\": \"Who is at the heart of it? They could be called
      Idunn or Atli.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the village
      elder, who holds sway over decisions\"}, {\"role\": \"user\", \"content\": \"What does Atli want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Atli wants to get the lighthouse rebuilt to
      show strength and unity.\"}, {\"role\": \"user\", \"content\": \"Who stands most against Atli, and
      has good reason? They could be called Hedda or Leif.\\nAnswer like this: Name (she or he), the ...
      who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\",
      \"content\": \"Leif, the whaling captain, who believes the lighthouse is a waste of resources\"},
      {\"role\": \"user\", \"content\": \"What does Leif want done instead? Give one thing that could
      be seen to happen.\\nUnder 12 words, starting \\\"Leif wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Leif wants to focus on expanding the whaling fleet.\"}, {\"role\": \"user\", \"content\":
      \"Who is close to both, and has a third answer? They could be called Idunn or Hrafn.\\nAnswer like
      this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the young daughter of the village
      elder, who seeks to maintain the balance\"}, {\"role\": \"user\", \"content\": \"What odd third
      thing does Idunn want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to host a feast to unite
      the village.\"}, {\"role\": \"user\", \"content\": \"Who is caught between them, with most to lose?
      They could be called Saldis or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}], \"max_tokens\": 62, \"temperature\":
      0.7, \"stream_options\": {\"include_usage\": true}, \"reasoning_effort\": \"none\", \"chat_template_kwargs\":
      {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Saldis, the
        fisherman, who relies on the lighthouse for his safety"}, "finish_reason": "stop"}], "object":
        "chat.completion.chunk"}


        data: [DONE]


        '
- request:
    method: POST
    uri: http://recorded.invalid/v1/chat/completions
    headers:
      content-type:
      - application/json
      x-solo-question:
      - prep author.want
    body: "{\"model\": \"SmolLM3-3B\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are a game master, preparing an adventure for a story game.\\nThe game is Trollbabe. The land
      is cold and Nordic: fjords, pine valleys, farmsteads. Humans and shaggy, horned trolls fear each
      other, and each people is divided.\\nA trollbabe is a huge horned woman, neither troll nor human;
      everyone takes her for friend or foe on sight. You never play one or invent another.\\nTrouble comes
      from kin, property and love, never from an outside evil. Leave the gods in doubt. Write plainly
      and concretely, like a saga.\\n\\nBuild on what you are given, and keep its names. Be brief, concrete
      and personal.\"}, {\"role\": \"user\", \"content\": \"We will make an adventure, one small question
      at a time. Answer only what is asked, in short plain words and the present tense.\\nIt is a quarrel
      among people who know each other well, and each has a good reason. Jarna will walk in from outside,
      and is none of them.\\nThe premise, which it must be plainly about: A whaling village where a troll
      secretly keeps the lighthouse.\"}, {\"role\": \"assistant\", \"content\": \"Ready.\"}, {\"role\":
      \"user\", \"content\": \"What is the trouble here, today? Say who or what is being fought over,
      and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"A 90-year-old
      lighthouse, a symbol of community, its light failing, and tension rising as neighbors argue over
      who'll fix it.\"}, {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where
      a troll secretly keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder
      25 words.\"}, {\"role\": \"assistant\", \"content\": \"The whaling village knows of the lighthouse,
      but not its keeper.\"}, {\"role\": \"user\", \"content\": \"What is the name of the town, ship or
      region where this happens? Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Fjordview\"}, {\"role\": \"user\", \"content\": \"Who is at the heart of it? They could be called
      Idunn or Atli.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the village
      elder, who holds sway over decisions\"}, {\"role\": \"user\", \"content\": \"What does Atli want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Atli wants to get the lighthouse rebuilt to
      show strength and unity.\"}, {\"role\": \"user\", \"content\": \"Who stands most against Atli, and
      has good reason? They could be called Hedda or Leif.\\nAnswer like this: Name (she or he), the ...
      who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\",
      \"content\": \"Leif, the whaling captain, who believes the lighthouse is a waste of resources\"},
      {\"role\": \"user\", \"content\": \"What does Leif want done instead? Give one thing that could
      be seen to happen.\\nUnder 12 words, starting \\\"Leif wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Leif wants to focus on expanding the whaling fleet.\"}, {\"role\": \"user\", \"content\":
      \"Who is close to both, and has a third answer? They could be called Idunn or Hrafn.\\nAnswer like
      this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the young daughter of the village
      elder, who seeks to maintain the balance\"}, {\"role\": \"user\", \"content\": \"What odd third
      thing does Idunn want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to host a feast to unite
      the village.\"}, {\"role\": \"user\", \"content\": \"Who is caught between them, with most to lose?
      They could be called Saldis or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Saldis, the fisherman, who relies on the lighthouse for his safety\"}, {\"role\": \"user\", \"content\":
      \"What does Saldis want? Give one thing that could be seen to happen.\\nUnder 12 words, starting
      \\\"Saldis wants to\\\".\"}], \"max_tokens\": 56, \"temperature\": 0.7, \"stream_options\": {\"include_usage\":
      true}, \"reasoning_effort\": \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Saldis wants
        to keep the lighthouse running, hoping to keep his way of life"}, "finish_reason": "stop"}], "object":
        "chat.completion.chunk"}


        data: [DONE]


        '
- request:
    method: POST
    uri: http://recorded.invalid/v1/chat/completions
    headers:
      content-type:
      - application/json
      x-solo-question:
      - prep author.peoples
    body: "{\"model\": \"SmolLM3-3B\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are a game master, preparing an adventure for a story game.\\nThe game is Trollbabe. The land
      is cold and Nordic: fjords, pine valleys, farmsteads. Humans and shaggy, horned trolls fear each
      other, and each people is divided.\\nA trollbabe is a huge horned woman, neither troll nor human;
      everyone takes her for friend or foe on sight. You never play one or invent another.\\nTrouble comes
      from kin, property and love, never from an outside evil. Leave the gods in doubt. Write plainly
      and concretely, like a saga.\\n\\nBuild on what you are given, and keep its names. Be brief, concrete
      and personal.\"}, {\"role\": \"user\", \"content\": \"We will make an adventure, one small question
      at a time. Answer only what is asked, in short plain words and the present tense.\\nIt is a quarrel
      among people who know each other well, and each has a good reason. Jarna will walk in from outside,
      and is none of them.\\nThe premise, which it must be plainly about: A whaling village where a troll
      secretly keeps the lighthouse.\"}, {\"role\": \"assistant\", \"content\": \"Ready.\"}, {\"role\":
      \"user\", \"content\": \"What is the trouble here, today? Say who or what is being fought over,
      and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"A 90-year-old
      lighthouse, a symbol of community, its light failing, and tension rising as neighbors argue over
      who'll fix it.\"}, {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where
      a troll secretly keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder
      25 words.\"}, {\"role\": \"assistant\", \"content\": \"The whaling village knows of the lighthouse,
      but not its keeper.\"}, {\"role\": \"user\", \"content\": \"What is the name of the town, ship or
      region where this happens? Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Fjordview\"}, {\"role\": \"user\", \"content\": \"Who is at the heart of it? They could be called
      Idunn or Atli.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the village
      elder, who holds sway over decisions\"}, {\"role\": \"user\", \"content\": \"What does Atli want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Atli wants to get the lighthouse rebuilt to
      show strength and unity.\"}, {\"role\": \"user\", \"content\": \"Who stands most against Atli, and
      has good reason? They could be called Hedda or Leif.\\nAnswer like this: Name (she or he), the ...
      who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\",
      \"content\": \"Leif, the whaling captain, who believes the lighthouse is a waste of resources\"},
      {\"role\": \"user\", \"content\": \"What does Leif want done instead? Give one thing that could
      be seen to happen.\\nUnder 12 words, starting \\\"Leif wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Leif wants to focus on expanding the whaling fleet.\"}, {\"role\": \"user\", \"content\":
      \"Who is close to both, and has a third answer? They could be called Idunn or Hrafn.\\nAnswer like
      this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the young daughter of the village
      elder, who seeks to maintain the balance\"}, {\"role\": \"user\", \"content\": \"What odd third
      thing does Idunn want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to host a feast to unite
      the village.\"}, {\"role\": \"user\", \"content\": \"Who is caught between them, with most to lose?
      They could be called Saldis or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Saldis, the fisherman, who relies on the lighthouse for his safety\"}, {\"role\": \"user\", \"content\":
      \"What does Saldis want? Give one thing that could be seen to happen.\\nUnder 12 words, starting
      \\\"Saldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Saldis wants to keep the lighthouse
      running.\"}, {\"role\": \"user\", \"content\": \"Who is not human?\\nAnswer in JSON:\\n\\\"trolls\\\":
      Which of them are trolls? (a list of any of) Atli | Leif | Idunn | Saldis\\n\\\"others\\\": Which
      are beasts, ghosts or spirits? (a list of any of) Atli | Leif | Idunn | Saldis\"}], \"max_tokens\":
      150, \"temperature\": 0.7, \"stream_options\": {\"include_usage\": true}, \"response_format\": {\"type\":
      \"json_schema\", \"json_schema\": {\"name\": \"answer\", \"strict\": true, \"schema\": {\"type\":
      \"object\", \"properties\": {\"trolls\": {\"type\": \"array\", \"items\": {\"type\": \"string\",
      \"enum\": [\"Atli\", \"Leif\", \"Idunn\", \"Saldis\"]}, \"description\": \"Which of them are trolls?\"},
      \"others\": {\"type\": \"array\", \"items\": {\"type\": \"string\", \"enum\": [\"Atli\", \"Leif\",
      \"Idunn\", \"Saldis\"]}, \"description\": \"Which are beasts, ghosts or spirits?\"}}, \"required\":
      [\"trolls\", \"others\"], \"additionalProperties\": false}}}, \"reasoning_effort\": \"none\", \"chat_template_kwargs\":
      {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "{\"trolls\":
        [\"Atli\"], \"others\": []}"}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


        data: [DONE]


        '
- request:
    method: POST
    uri: http://recorded.invalid/v1/chat/completions
    headers:
      content-type:
      - application/json
      x-solo-question:
      - prep author.side
    body: "{\"model\": \"SmolLM3-3B\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are a game master, preparing an adventure for a story game.\\nThe game is Trollbabe. The land
      is cold and Nordic: fjords, pine valleys, farmsteads. Humans and shaggy, horned trolls fear each
      other, and each people is divided.\\nA trollbabe is a huge horned woman, neither troll nor human;
      everyone takes her for friend or foe on sight. You never play one or invent another.\\nTrouble comes
      from kin, property and love, never from an outside evil. Leave the gods in doubt. Write plainly
      and concretely, like a saga.\\n\\nBuild on what you are given, and keep its names. Be brief, concrete
      and personal.\"}, {\"role\": \"user\", \"content\": \"We will make an adventure, one small question
      at a time. Answer only what is asked, in short plain words and the present tense.\\nIt is a quarrel
      among people who know each other well, and each has a good reason. Jarna will walk in from outside,
      and is none of them.\\nThe premise, which it must be plainly about: A whaling village where a troll
      secretly keeps the lighthouse.\"}, {\"role\": \"assistant\", \"content\": \"Ready.\"}, {\"role\":
      \"user\", \"content\": \"What is the trouble here, today? Say who or what is being fought over,
      and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"A 90-year-old
      lighthouse, a symbol of community, its light failing, and tension rising as neighbors argue over
      who'll fix it.\"}, {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where
      a troll secretly keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder
      25 words.\"}, {\"role\": \"assistant\", \"content\": \"The whaling village knows of the lighthouse,
      but not its keeper.\"}, {\"role\": \"user\", \"content\": \"What is the name of the town, ship or
      region where this happens? Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Fjordview\"}, {\"role\": \"user\", \"content\": \"Who is at the heart of it? They could be called
      Idunn or Atli.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the village
      elder, who holds sway over decisions\"}, {\"role\": \"user\", \"content\": \"What does Atli want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Atli wants to get the lighthouse rebuilt to
      show strength and unity.\"}, {\"role\": \"user\", \"content\": \"Who stands most against Atli, and
      has good reason? They could be called Hedda or Leif.\\nAnswer like this: Name (she or he), the ...
      who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\",
      \"content\": \"Leif, the whaling captain, who believes the lighthouse is a waste of resources\"},
      {\"role\": \"user\", \"content\": \"What does Leif want done instead? Give one thing that could
      be seen to happen.\\nUnder 12 words, starting \\\"Leif wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Leif wants to focus on expanding the whaling fleet.\"}, {\"role\": \"user\", \"content\":
      \"Who is close to both, and has a third answer? They could be called Idunn or Hrafn.\\nAnswer like
      this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the young daughter of the village
      elder, who seeks to maintain the balance\"}, {\"role\": \"user\", \"content\": \"What odd third
      thing does Idunn want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to host a feast to unite
      the village.\"}, {\"role\": \"user\", \"content\": \"Who is caught between them, with most to lose?
      They could be called Saldis or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Saldis, the fisherman, who relies on the lighthouse for his safety\"}, {\"role\": \"user\", \"content\":
      \"What does Saldis want? Give one thing that could be seen to happen.\\nUnder 12 words, starting
      \\\"Saldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Saldis wants to keep the lighthouse
      running.\"}, {\"role\": \"user\", \"content\": \"Who is not human?\\nAnswer in JSON:\\n\\\"trolls\\\":
      Which of them are trolls? (a list of any of) Atli | Leif | Idunn | Saldis\\n\\\"others\\\": Which
      are beasts, ghosts or spirits? (a list of any of) Atli | Leif | Idunn | Saldis\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"trolls\\\":[\\\"Atli\\\"],\\\"others\\\":[]}\"}, {\"role\": \"user\", \"content\":
      \"Whose side is Saldis on?\\nAnswer in JSON:\\n\\\"choice\\\": Atli | Leif | Idunn\"}], \"max_tokens\":
      55, \"temperature\": 0.7, \"stream_options\": {\"include_usage\": true}, \"response_format\": {\"type\":
      \"json_schema\", \"json_schema\": {\"name\": \"answer\", \"strict\": true, \"schema\": {\"type\":
      \"object\", \"properties\": {\"choice\": {\"type\": \"string\", \"enum\": [\"Atli\", \"Leif\", \"Idunn\"],
      \"description\": \"Choice\"}}, \"required\": [\"choice\"], \"additionalProperties\": false}}}, \"reasoning_effort\":
      \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "{\"choice\":
        \"Atli\"}"}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


        data: [DONE]


        '
- request:
    method: POST
    uri: http://recorded.invalid/v1/chat/completions
    headers:
      content-type:
      - application/json
      x-solo-question:
      - prep author.stakes
    body: "{\"model\": \"SmolLM3-3B\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are a game master, preparing an adventure for a story game.\\nThe game is Trollbabe. The land
      is cold and Nordic: fjords, pine valleys, farmsteads. Humans and shaggy, horned trolls fear each
      other, and each people is divided.\\nA trollbabe is a huge horned woman, neither troll nor human;
      everyone takes her for friend or foe on sight. You never play one or invent another.\\nTrouble comes
      from kin, property and love, never from an outside evil. Leave the gods in doubt. Write plainly
      and concretely, like a saga.\\n\\nBuild on what you are given, and keep its names. Be brief, concrete
      and personal.\"}, {\"role\": \"user\", \"content\": \"We will make an adventure, one small question
      at a time. Answer only what is asked, in short plain words and the present tense.\\nIt is a quarrel
      among people who know each other well, and each has a good reason. Jarna will walk in from outside,
      and is none of them.\\nThe premise, which it must be plainly about: A whaling village where a troll
      secretly keeps the lighthouse.\"}, {\"role\": \"assistant\", \"content\": \"Ready.\"}, {\"role\":
      \"user\", \"content\": \"What is the trouble here, today? Say who or what is being fought over,
      and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"A 90-year-old
      lighthouse, a symbol of community, its light failing, and tension rising as neighbors argue over
      who'll fix it.\"}, {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where
      a troll secretly keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder
      25 words.\"}, {\"role\": \"assistant\", \"content\": \"The whaling village knows of the lighthouse,
      but not its keeper.\"}, {\"role\": \"user\", \"content\": \"What is the name of the town, ship or
      region where this happens? Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Fjordview\"}, {\"role\": \"user\", \"content\": \"Who is at the heart of it? They could be called
      Idunn or Atli.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the village
      elder, who holds sway over decisions\"}, {\"role\": \"user\", \"content\": \"What does Atli want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Atli wants to get the lighthouse rebuilt to
      show strength and unity.\"}, {\"role\": \"user\", \"content\": \"Who stands most against Atli, and
      has good reason? They could be called Hedda or Leif.\\nAnswer like this: Name (she or he), the ...
      who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\",
      \"content\": \"Leif, the whaling captain, who believes the lighthouse is a waste of resources\"},
      {\"role\": \"user\", \"content\": \"What does Leif want done instead? Give one thing that could
      be seen to happen.\\nUnder 12 words, starting \\\"Leif wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Leif wants to focus on expanding the whaling fleet.\"}, {\"role\": \"user\", \"content\":
      \"Who is close to both, and has a third answer? They could be called Idunn or Hrafn.\\nAnswer like
      this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the young daughter of the village
      elder, who seeks to maintain the balance\"}, {\"role\": \"user\", \"content\": \"What odd third
      thing does Idunn want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to host a feast to unite
      the village.\"}, {\"role\": \"user\", \"content\": \"Who is caught between them, with most to lose?
      They could be called Saldis or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Saldis, the fisherman, who relies on the lighthouse for his safety\"}, {\"role\": \"user\", \"content\":
      \"What does Saldis want? Give one thing that could be seen to happen.\\nUnder 12 words, starting
      \\\"Saldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Saldis wants to keep the lighthouse
      running.\"}, {\"role\": \"user\", \"content\": \"Who is not human?\\nAnswer in JSON:\\n\\\"trolls\\\":
      Which of them are trolls? (a list of any of) Atli | Leif | Idunn | Saldis\\n\\\"others\\\": Which
      are beasts, ghosts or spirits? (a list of any of) Atli | Leif | Idunn | Saldis\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"trolls\\\":[\\\"Atli\\\"],\\\"others\\\":[]}\"}, {\"role\": \"user\", \"content\":
      \"Whose side is Saldis on?\\nAnswer in JSON:\\n\\\"choice\\\": Atli | Leif | Idunn\"}, {\"role\":
      \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Atli\\\"}\"}, {\"role\": \"user\", \"content\":
      \"What will happen by tomorrow if nobody acts, and to whom?\\nUnder 28 words.\"}], \"max_tokens\":
      104, \"temperature\": 0.7, \"stream_options\": {\"include_usage\": true}, \"reasoning_effort\":
      \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "The lighthouse
        will fail tomorrow, cutting off the village from the sea, putting everyone at risk."}, "finish_reason":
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
      - prep author.goal
    body: "{\"model\": \"SmolLM3-3B\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are a game master, preparing an adventure for a story game.\\nThe game is Trollbabe. The land
      is cold and Nordic: fjords, pine valleys, farmsteads. Humans and shaggy, horned trolls fear each
      other, and each people is divided.\\nA trollbabe is a huge horned woman, neither troll nor human;
      everyone takes her for friend or foe on sight. You never play one or invent another.\\nTrouble comes
      from kin, property and love, never from an outside evil. Leave the gods in doubt. Write plainly
      and concretely, like a saga.\\n\\nBuild on what you are given, and keep its names. Be brief, concrete
      and personal.\"}, {\"role\": \"user\", \"content\": \"We will make an adventure, one small question
      at a time. Answer only what is asked, in short plain words and the present tense.\\nIt is a quarrel
      among people who know each other well, and each has a good reason. Jarna will walk in from outside,
      and is none of them.\\nThe premise, which it must be plainly about: A whaling village where a troll
      secretly keeps the lighthouse.\"}, {\"role\": \"assistant\", \"content\": \"Ready.\"}, {\"role\":
      \"user\", \"content\": \"What is the trouble here, today? Say who or what is being fought over,
      and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"A 90-year-old
      lighthouse, a symbol of community, its light failing, and tension rising as neighbors argue over
      who'll fix it.\"}, {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where
      a troll secretly keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder
      25 words.\"}, {\"role\": \"assistant\", \"content\": \"The whaling village knows of the lighthouse,
      but not its keeper.\"}, {\"role\": \"user\", \"content\": \"What is the name of the town, ship or
      region where this happens? Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Fjordview\"}, {\"role\": \"user\", \"content\": \"Who is at the heart of it? They could be called
      Idunn or Atli.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the village
      elder, who holds sway over decisions\"}, {\"role\": \"user\", \"content\": \"What does Atli want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Atli wants to get the lighthouse rebuilt to
      show strength and unity.\"}, {\"role\": \"user\", \"content\": \"Who stands most against Atli, and
      has good reason? They could be called Hedda or Leif.\\nAnswer like this: Name (she or he), the ...
      who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\",
      \"content\": \"Leif, the whaling captain, who believes the lighthouse is a waste of resources\"},
      {\"role\": \"user\", \"content\": \"What does Leif want done instead? Give one thing that could
      be seen to happen.\\nUnder 12 words, starting \\\"Leif wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Leif wants to focus on expanding the whaling fleet.\"}, {\"role\": \"user\", \"content\":
      \"Who is close to both, and has a third answer? They could be called Idunn or Hrafn.\\nAnswer like
      this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the young daughter of the village
      elder, who seeks to maintain the balance\"}, {\"role\": \"user\", \"content\": \"What odd third
      thing does Idunn want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to host a feast to unite
      the village.\"}, {\"role\": \"user\", \"content\": \"Who is caught between them, with most to lose?
      They could be called Saldis or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Saldis, the fisherman, who relies on the lighthouse for his safety\"}, {\"role\": \"user\", \"content\":
      \"What does Saldis want? Give one thing that could be seen to happen.\\nUnder 12 words, starting
      \\\"Saldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Saldis wants to keep the lighthouse
      running.\"}, {\"role\": \"user\", \"content\": \"Who is not human?\\nAnswer in JSON:\\n\\\"trolls\\\":
      Which of them are trolls? (a list of any of) Atli | Leif | Idunn | Saldis\\n\\\"others\\\": Which
      are beasts, ghosts or spirits? (a list of any of) Atli | Leif | Idunn | Saldis\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"trolls\\\":[\\\"Atli\\\"],\\\"others\\\":[]}\"}, {\"role\": \"user\", \"content\":
      \"Whose side is Saldis on?\\nAnswer in JSON:\\n\\\"choice\\\": Atli | Leif | Idunn\"}, {\"role\":
      \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Atli\\\"}\"}, {\"role\": \"user\", \"content\":
      \"What will happen by tomorrow if nobody acts, and to whom?\\nUnder 28 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse will fail tomorrow, cutting off the village from the sea, putting
      everyone at risk.\"}, {\"role\": \"user\", \"content\": \"You help Atli to get the lighthouse rebuilt
      to show strength and unity. What one deed of yours wins it for Atli?\\nUnder 10 words, starting
      \\\"You must\\\".\"}], \"max_tokens\": 50, \"temperature\": 0.7, \"stream_options\": {\"include_usage\":
      true}, \"reasoning_effort\": \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "You must host
        a feast to unite the villagers and show solidarity."}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


        data: [DONE]


        '
- request:
    method: POST
    uri: http://recorded.invalid/v1/chat/completions
    headers:
      content-type:
      - application/json
      x-solo-question:
      - prep author.ending
    body: "{\"model\": \"SmolLM3-3B\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are a game master, preparing an adventure for a story game.\\nThe game is Trollbabe. The land
      is cold and Nordic: fjords, pine valleys, farmsteads. Humans and shaggy, horned trolls fear each
      other, and each people is divided.\\nA trollbabe is a huge horned woman, neither troll nor human;
      everyone takes her for friend or foe on sight. You never play one or invent another.\\nTrouble comes
      from kin, property and love, never from an outside evil. Leave the gods in doubt. Write plainly
      and concretely, like a saga.\\n\\nBuild on what you are given, and keep its names. Be brief, concrete
      and personal.\"}, {\"role\": \"user\", \"content\": \"We will make an adventure, one small question
      at a time. Answer only what is asked, in short plain words and the present tense.\\nIt is a quarrel
      among people who know each other well, and each has a good reason. Jarna will walk in from outside,
      and is none of them.\\nThe premise, which it must be plainly about: A whaling village where a troll
      secretly keeps the lighthouse.\"}, {\"role\": \"assistant\", \"content\": \"Ready.\"}, {\"role\":
      \"user\", \"content\": \"What is the trouble here, today? Say who or what is being fought over,
      and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"A 90-year-old
      lighthouse, a symbol of community, its light failing, and tension rising as neighbors argue over
      who'll fix it.\"}, {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where
      a troll secretly keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder
      25 words.\"}, {\"role\": \"assistant\", \"content\": \"The whaling village knows of the lighthouse,
      but not its keeper.\"}, {\"role\": \"user\", \"content\": \"What is the name of the town, ship or
      region where this happens? Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Fjordview\"}, {\"role\": \"user\", \"content\": \"Who is at the heart of it? They could be called
      Idunn or Atli.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the village
      elder, who holds sway over decisions\"}, {\"role\": \"user\", \"content\": \"What does Atli want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Atli wants to get the lighthouse rebuilt to
      show strength and unity.\"}, {\"role\": \"user\", \"content\": \"Who stands most against Atli, and
      has good reason? They could be called Hedda or Leif.\\nAnswer like this: Name (she or he), the ...
      who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\",
      \"content\": \"Leif, the whaling captain, who believes the lighthouse is a waste of resources\"},
      {\"role\": \"user\", \"content\": \"What does Leif want done instead? Give one thing that could
      be seen to happen.\\nUnder 12 words, starting \\\"Leif wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Leif wants to focus on expanding the whaling fleet.\"}, {\"role\": \"user\", \"content\":
      \"Who is close to both, and has a third answer? They could be called Idunn or Hrafn.\\nAnswer like
      this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the young daughter of the village
      elder, who seeks to maintain the balance\"}, {\"role\": \"user\", \"content\": \"What odd third
      thing does Idunn want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to host a feast to unite
      the village.\"}, {\"role\": \"user\", \"content\": \"Who is caught between them, with most to lose?
      They could be called Saldis or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Saldis, the fisherman, who relies on the lighthouse for his safety\"}, {\"role\": \"user\", \"content\":
      \"What does Saldis want? Give one thing that could be seen to happen.\\nUnder 12 words, starting
      \\\"Saldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Saldis wants to keep the lighthouse
      running.\"}, {\"role\": \"user\", \"content\": \"Who is not human?\\nAnswer in JSON:\\n\\\"trolls\\\":
      Which of them are trolls? (a list of any of) Atli | Leif | Idunn | Saldis\\n\\\"others\\\": Which
      are beasts, ghosts or spirits? (a list of any of) Atli | Leif | Idunn | Saldis\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"trolls\\\":[\\\"Atli\\\"],\\\"others\\\":[]}\"}, {\"role\": \"user\", \"content\":
      \"Whose side is Saldis on?\\nAnswer in JSON:\\n\\\"choice\\\": Atli | Leif | Idunn\"}, {\"role\":
      \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Atli\\\"}\"}, {\"role\": \"user\", \"content\":
      \"What will happen by tomorrow if nobody acts, and to whom?\\nUnder 28 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse will fail tomorrow, cutting off the village from the sea, putting
      everyone at risk.\"}, {\"role\": \"user\", \"content\": \"You help Atli to get the lighthouse rebuilt
      to show strength and unity. What one deed of yours wins it for Atli?\\nUnder 10 words, starting
      \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must host a feast to unite the
      villagers and show solidarity.\"}, {\"role\": \"user\", \"content\": \"It is done, and Atli has
      won. How do things stand, and who pays for it?\\nUnder 30 words.\"}], \"max_tokens\": 110, \"temperature\":
      0.7, \"stream_options\": {\"include_usage\": true}, \"reasoning_effort\": \"none\", \"chat_template_kwargs\":
      {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "The feast has
        united the villagers, but the cost falls on Leif, who begrudges the expense."}, "finish_reason":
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
      - prep author.step
    body: "{\"model\": \"SmolLM3-3B\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are a game master, preparing an adventure for a story game.\\nThe game is Trollbabe. The land
      is cold and Nordic: fjords, pine valleys, farmsteads. Humans and shaggy, horned trolls fear each
      other, and each people is divided.\\nA trollbabe is a huge horned woman, neither troll nor human;
      everyone takes her for friend or foe on sight. You never play one or invent another.\\nTrouble comes
      from kin, property and love, never from an outside evil. Leave the gods in doubt. Write plainly
      and concretely, like a saga.\\n\\nBuild on what you are given, and keep its names. Be brief, concrete
      and personal.\"}, {\"role\": \"user\", \"content\": \"We will make an adventure, one small question
      at a time. Answer only what is asked, in short plain words and the present tense.\\nIt is a quarrel
      among people who know each other well, and each has a good reason. Jarna will walk in from outside,
      and is none of them.\\nThe premise, which it must be plainly about: A whaling village where a troll
      secretly keeps the lighthouse.\"}, {\"role\": \"assistant\", \"content\": \"Ready.\"}, {\"role\":
      \"user\", \"content\": \"What is the trouble here, today? Say who or what is being fought over,
      and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"A 90-year-old
      lighthouse, a symbol of community, its light failing, and tension rising as neighbors argue over
      who'll fix it.\"}, {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where
      a troll secretly keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder
      25 words.\"}, {\"role\": \"assistant\", \"content\": \"The whaling village knows of the lighthouse,
      but not its keeper.\"}, {\"role\": \"user\", \"content\": \"What is the name of the town, ship or
      region where this happens? Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Fjordview\"}, {\"role\": \"user\", \"content\": \"Who is at the heart of it? They could be called
      Idunn or Atli.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the village
      elder, who holds sway over decisions\"}, {\"role\": \"user\", \"content\": \"What does Atli want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Atli wants to get the lighthouse rebuilt to
      show strength and unity.\"}, {\"role\": \"user\", \"content\": \"Who stands most against Atli, and
      has good reason? They could be called Hedda or Leif.\\nAnswer like this: Name (she or he), the ...
      who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\",
      \"content\": \"Leif, the whaling captain, who believes the lighthouse is a waste of resources\"},
      {\"role\": \"user\", \"content\": \"What does Leif want done instead? Give one thing that could
      be seen to happen.\\nUnder 12 words, starting \\\"Leif wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Leif wants to focus on expanding the whaling fleet.\"}, {\"role\": \"user\", \"content\":
      \"Who is close to both, and has a third answer? They could be called Idunn or Hrafn.\\nAnswer like
      this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the young daughter of the village
      elder, who seeks to maintain the balance\"}, {\"role\": \"user\", \"content\": \"What odd third
      thing does Idunn want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to host a feast to unite
      the village.\"}, {\"role\": \"user\", \"content\": \"Who is caught between them, with most to lose?
      They could be called Saldis or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Saldis, the fisherman, who relies on the lighthouse for his safety\"}, {\"role\": \"user\", \"content\":
      \"What does Saldis want? Give one thing that could be seen to happen.\\nUnder 12 words, starting
      \\\"Saldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Saldis wants to keep the lighthouse
      running.\"}, {\"role\": \"user\", \"content\": \"Who is not human?\\nAnswer in JSON:\\n\\\"trolls\\\":
      Which of them are trolls? (a list of any of) Atli | Leif | Idunn | Saldis\\n\\\"others\\\": Which
      are beasts, ghosts or spirits? (a list of any of) Atli | Leif | Idunn | Saldis\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"trolls\\\":[\\\"Atli\\\"],\\\"others\\\":[]}\"}, {\"role\": \"user\", \"content\":
      \"Whose side is Saldis on?\\nAnswer in JSON:\\n\\\"choice\\\": Atli | Leif | Idunn\"}, {\"role\":
      \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Atli\\\"}\"}, {\"role\": \"user\", \"content\":
      \"What will happen by tomorrow if nobody acts, and to whom?\\nUnder 28 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse will fail tomorrow, cutting off the village from the sea, putting
      everyone at risk.\"}, {\"role\": \"user\", \"content\": \"You help Atli to get the lighthouse rebuilt
      to show strength and unity. What one deed of yours wins it for Atli?\\nUnder 10 words, starting
      \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must host a feast to unite the
      villagers and show solidarity.\"}, {\"role\": \"user\", \"content\": \"It is done, and Atli has
      won. How do things stand, and who pays for it?\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\":
      \"The feast has united the villagers, but the cost falls on Leif, who begrudges the expense.\"},
      {\"role\": \"user\", \"content\": \"To help Atli, what small thing must you first talk Leif into?
      Name Leif.\\nUnder 10 words, starting \\\"You must\\\".\"}], \"max_tokens\": 50, \"temperature\":
      0.7, \"stream_options\": {\"include_usage\": true}, \"reasoning_effort\": \"none\", \"chat_template_kwargs\":
      {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "You must convince
        Leif to lend a boat to transport the feast supplies."}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


        data: [DONE]


        '
- request:
    method: POST
    uri: http://recorded.invalid/v1/chat/completions
    headers:
      content-type:
      - application/json
      x-solo-question:
      - prep author.goal
    body: "{\"model\": \"SmolLM3-3B\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are a game master, preparing an adventure for a story game.\\nThe game is Trollbabe. The land
      is cold and Nordic: fjords, pine valleys, farmsteads. Humans and shaggy, horned trolls fear each
      other, and each people is divided.\\nA trollbabe is a huge horned woman, neither troll nor human;
      everyone takes her for friend or foe on sight. You never play one or invent another.\\nTrouble comes
      from kin, property and love, never from an outside evil. Leave the gods in doubt. Write plainly
      and concretely, like a saga.\\n\\nBuild on what you are given, and keep its names. Be brief, concrete
      and personal.\"}, {\"role\": \"user\", \"content\": \"We will make an adventure, one small question
      at a time. Answer only what is asked, in short plain words and the present tense.\\nIt is a quarrel
      among people who know each other well, and each has a good reason. Jarna will walk in from outside,
      and is none of them.\\nThe premise, which it must be plainly about: A whaling village where a troll
      secretly keeps the lighthouse.\"}, {\"role\": \"assistant\", \"content\": \"Ready.\"}, {\"role\":
      \"user\", \"content\": \"What is the trouble here, today? Say who or what is being fought over,
      and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"A 90-year-old
      lighthouse, a symbol of community, its light failing, and tension rising as neighbors argue over
      who'll fix it.\"}, {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where
      a troll secretly keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder
      25 words.\"}, {\"role\": \"assistant\", \"content\": \"The whaling village knows of the lighthouse,
      but not its keeper.\"}, {\"role\": \"user\", \"content\": \"What is the name of the town, ship or
      region where this happens? Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Fjordview\"}, {\"role\": \"user\", \"content\": \"Who is at the heart of it? They could be called
      Idunn or Atli.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the village
      elder, who holds sway over decisions\"}, {\"role\": \"user\", \"content\": \"What does Atli want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Atli wants to get the lighthouse rebuilt to
      show strength and unity.\"}, {\"role\": \"user\", \"content\": \"Who stands most against Atli, and
      has good reason? They could be called Hedda or Leif.\\nAnswer like this: Name (she or he), the ...
      who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\",
      \"content\": \"Leif, the whaling captain, who believes the lighthouse is a waste of resources\"},
      {\"role\": \"user\", \"content\": \"What does Leif want done instead? Give one thing that could
      be seen to happen.\\nUnder 12 words, starting \\\"Leif wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Leif wants to focus on expanding the whaling fleet.\"}, {\"role\": \"user\", \"content\":
      \"Who is close to both, and has a third answer? They could be called Idunn or Hrafn.\\nAnswer like
      this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the young daughter of the village
      elder, who seeks to maintain the balance\"}, {\"role\": \"user\", \"content\": \"What odd third
      thing does Idunn want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to host a feast to unite
      the village.\"}, {\"role\": \"user\", \"content\": \"Who is caught between them, with most to lose?
      They could be called Saldis or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Saldis, the fisherman, who relies on the lighthouse for his safety\"}, {\"role\": \"user\", \"content\":
      \"What does Saldis want? Give one thing that could be seen to happen.\\nUnder 12 words, starting
      \\\"Saldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Saldis wants to keep the lighthouse
      running.\"}, {\"role\": \"user\", \"content\": \"Who is not human?\\nAnswer in JSON:\\n\\\"trolls\\\":
      Which of them are trolls? (a list of any of) Atli | Leif | Idunn | Saldis\\n\\\"others\\\": Which
      are beasts, ghosts or spirits? (a list of any of) Atli | Leif | Idunn | Saldis\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"trolls\\\":[\\\"Atli\\\"],\\\"others\\\":[]}\"}, {\"role\": \"user\", \"content\":
      \"Whose side is Saldis on?\\nAnswer in JSON:\\n\\\"choice\\\": Atli | Leif | Idunn\"}, {\"role\":
      \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Atli\\\"}\"}, {\"role\": \"user\", \"content\":
      \"What will happen by tomorrow if nobody acts, and to whom?\\nUnder 28 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse will fail tomorrow, cutting off the village from the sea, putting
      everyone at risk.\"}, {\"role\": \"user\", \"content\": \"You help Atli to get the lighthouse rebuilt
      to show strength and unity. What one deed of yours wins it for Atli?\\nUnder 10 words, starting
      \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must host a feast to unite the
      villagers and show solidarity.\"}, {\"role\": \"user\", \"content\": \"It is done, and Atli has
      won. How do things stand, and who pays for it?\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\":
      \"The feast has united the villagers, but the cost falls on Leif, who begrudges the expense.\"},
      {\"role\": \"user\", \"content\": \"To help Atli, what small thing must you first talk Leif into?
      Name Leif.\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must convince Leif to lend a boat to transport the feast supplies.\"}, {\"role\": \"user\",
      \"content\": \"You help Leif to focus on expanding the whaling fleet. What one deed of yours wins
      it for Leif?\\nUnder 10 words, starting \\\"You must\\\".\"}], \"max_tokens\": 50, \"temperature\":
      0.7, \"stream_options\": {\"include_usage\": true}, \"reasoning_effort\": \"none\", \"chat_template_kwargs\":
      {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "You must let
        Leif sell some of his valuable whalebone to fund the expansion."}, "finish_reason": "stop"}],
        "object": "chat.completion.chunk"}


        data: [DONE]


        '
- request:
    method: POST
    uri: http://recorded.invalid/v1/chat/completions
    headers:
      content-type:
      - application/json
      x-solo-question:
      - prep author.ending
    body: "{\"model\": \"SmolLM3-3B\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are a game master, preparing an adventure for a story game.\\nThe game is Trollbabe. The land
      is cold and Nordic: fjords, pine valleys, farmsteads. Humans and shaggy, horned trolls fear each
      other, and each people is divided.\\nA trollbabe is a huge horned woman, neither troll nor human;
      everyone takes her for friend or foe on sight. You never play one or invent another.\\nTrouble comes
      from kin, property and love, never from an outside evil. Leave the gods in doubt. Write plainly
      and concretely, like a saga.\\n\\nBuild on what you are given, and keep its names. Be brief, concrete
      and personal.\"}, {\"role\": \"user\", \"content\": \"We will make an adventure, one small question
      at a time. Answer only what is asked, in short plain words and the present tense.\\nIt is a quarrel
      among people who know each other well, and each has a good reason. Jarna will walk in from outside,
      and is none of them.\\nThe premise, which it must be plainly about: A whaling village where a troll
      secretly keeps the lighthouse.\"}, {\"role\": \"assistant\", \"content\": \"Ready.\"}, {\"role\":
      \"user\", \"content\": \"What is the trouble here, today? Say who or what is being fought over,
      and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"A 90-year-old
      lighthouse, a symbol of community, its light failing, and tension rising as neighbors argue over
      who'll fix it.\"}, {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where
      a troll secretly keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder
      25 words.\"}, {\"role\": \"assistant\", \"content\": \"The whaling village knows of the lighthouse,
      but not its keeper.\"}, {\"role\": \"user\", \"content\": \"What is the name of the town, ship or
      region where this happens? Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Fjordview\"}, {\"role\": \"user\", \"content\": \"Who is at the heart of it? They could be called
      Idunn or Atli.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the village
      elder, who holds sway over decisions\"}, {\"role\": \"user\", \"content\": \"What does Atli want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Atli wants to get the lighthouse rebuilt to
      show strength and unity.\"}, {\"role\": \"user\", \"content\": \"Who stands most against Atli, and
      has good reason? They could be called Hedda or Leif.\\nAnswer like this: Name (she or he), the ...
      who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\",
      \"content\": \"Leif, the whaling captain, who believes the lighthouse is a waste of resources\"},
      {\"role\": \"user\", \"content\": \"What does Leif want done instead? Give one thing that could
      be seen to happen.\\nUnder 12 words, starting \\\"Leif wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Leif wants to focus on expanding the whaling fleet.\"}, {\"role\": \"user\", \"content\":
      \"Who is close to both, and has a third answer? They could be called Idunn or Hrafn.\\nAnswer like
      this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the young daughter of the village
      elder, who seeks to maintain the balance\"}, {\"role\": \"user\", \"content\": \"What odd third
      thing does Idunn want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to host a feast to unite
      the village.\"}, {\"role\": \"user\", \"content\": \"Who is caught between them, with most to lose?
      They could be called Saldis or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Saldis, the fisherman, who relies on the lighthouse for his safety\"}, {\"role\": \"user\", \"content\":
      \"What does Saldis want? Give one thing that could be seen to happen.\\nUnder 12 words, starting
      \\\"Saldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Saldis wants to keep the lighthouse
      running.\"}, {\"role\": \"user\", \"content\": \"Who is not human?\\nAnswer in JSON:\\n\\\"trolls\\\":
      Which of them are trolls? (a list of any of) Atli | Leif | Idunn | Saldis\\n\\\"others\\\": Which
      are beasts, ghosts or spirits? (a list of any of) Atli | Leif | Idunn | Saldis\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"trolls\\\":[\\\"Atli\\\"],\\\"others\\\":[]}\"}, {\"role\": \"user\", \"content\":
      \"Whose side is Saldis on?\\nAnswer in JSON:\\n\\\"choice\\\": Atli | Leif | Idunn\"}, {\"role\":
      \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Atli\\\"}\"}, {\"role\": \"user\", \"content\":
      \"What will happen by tomorrow if nobody acts, and to whom?\\nUnder 28 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse will fail tomorrow, cutting off the village from the sea, putting
      everyone at risk.\"}, {\"role\": \"user\", \"content\": \"You help Atli to get the lighthouse rebuilt
      to show strength and unity. What one deed of yours wins it for Atli?\\nUnder 10 words, starting
      \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must host a feast to unite the
      villagers and show solidarity.\"}, {\"role\": \"user\", \"content\": \"It is done, and Atli has
      won. How do things stand, and who pays for it?\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\":
      \"The feast has united the villagers, but the cost falls on Leif, who begrudges the expense.\"},
      {\"role\": \"user\", \"content\": \"To help Atli, what small thing must you first talk Leif into?
      Name Leif.\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must convince Leif to lend a boat to transport the feast supplies.\"}, {\"role\": \"user\",
      \"content\": \"You help Leif to focus on expanding the whaling fleet. What one deed of yours wins
      it for Leif?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must let Leif sell some of his valuable whalebone to fund the expansion.\"}, {\"role\": \"user\",
      \"content\": \"It is done, and Leif has won. How do things stand, and who pays for it?\\nUnder 30
      words.\"}], \"max_tokens\": 110, \"temperature\": 0.7, \"stream_options\": {\"include_usage\": true},
      \"reasoning_effort\": \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Leif now leads
        the whaling fleet expansion, but the cost of the lighthouse rebuilding remains a burden on the
        village."}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


        data: [DONE]


        '
- request:
    method: POST
    uri: http://recorded.invalid/v1/chat/completions
    headers:
      content-type:
      - application/json
      x-solo-question:
      - prep author.step
    body: "{\"model\": \"SmolLM3-3B\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are a game master, preparing an adventure for a story game.\\nThe game is Trollbabe. The land
      is cold and Nordic: fjords, pine valleys, farmsteads. Humans and shaggy, horned trolls fear each
      other, and each people is divided.\\nA trollbabe is a huge horned woman, neither troll nor human;
      everyone takes her for friend or foe on sight. You never play one or invent another.\\nTrouble comes
      from kin, property and love, never from an outside evil. Leave the gods in doubt. Write plainly
      and concretely, like a saga.\\n\\nBuild on what you are given, and keep its names. Be brief, concrete
      and personal.\"}, {\"role\": \"user\", \"content\": \"We will make an adventure, one small question
      at a time. Answer only what is asked, in short plain words and the present tense.\\nIt is a quarrel
      among people who know each other well, and each has a good reason. Jarna will walk in from outside,
      and is none of them.\\nThe premise, which it must be plainly about: A whaling village where a troll
      secretly keeps the lighthouse.\"}, {\"role\": \"assistant\", \"content\": \"Ready.\"}, {\"role\":
      \"user\", \"content\": \"What is the trouble here, today? Say who or what is being fought over,
      and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"A 90-year-old
      lighthouse, a symbol of community, its light failing, and tension rising as neighbors argue over
      who'll fix it.\"}, {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where
      a troll secretly keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder
      25 words.\"}, {\"role\": \"assistant\", \"content\": \"The whaling village knows of the lighthouse,
      but not its keeper.\"}, {\"role\": \"user\", \"content\": \"What is the name of the town, ship or
      region where this happens? Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Fjordview\"}, {\"role\": \"user\", \"content\": \"Who is at the heart of it? They could be called
      Idunn or Atli.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the village
      elder, who holds sway over decisions\"}, {\"role\": \"user\", \"content\": \"What does Atli want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Atli wants to get the lighthouse rebuilt to
      show strength and unity.\"}, {\"role\": \"user\", \"content\": \"Who stands most against Atli, and
      has good reason? They could be called Hedda or Leif.\\nAnswer like this: Name (she or he), the ...
      who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\",
      \"content\": \"Leif, the whaling captain, who believes the lighthouse is a waste of resources\"},
      {\"role\": \"user\", \"content\": \"What does Leif want done instead? Give one thing that could
      be seen to happen.\\nUnder 12 words, starting \\\"Leif wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Leif wants to focus on expanding the whaling fleet.\"}, {\"role\": \"user\", \"content\":
      \"Who is close to both, and has a third answer? They could be called Idunn or Hrafn.\\nAnswer like
      this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the young daughter of the village
      elder, who seeks to maintain the balance\"}, {\"role\": \"user\", \"content\": \"What odd third
      thing does Idunn want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to host a feast to unite
      the village.\"}, {\"role\": \"user\", \"content\": \"Who is caught between them, with most to lose?
      They could be called Saldis or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Saldis, the fisherman, who relies on the lighthouse for his safety\"}, {\"role\": \"user\", \"content\":
      \"What does Saldis want? Give one thing that could be seen to happen.\\nUnder 12 words, starting
      \\\"Saldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Saldis wants to keep the lighthouse
      running.\"}, {\"role\": \"user\", \"content\": \"Who is not human?\\nAnswer in JSON:\\n\\\"trolls\\\":
      Which of them are trolls? (a list of any of) Atli | Leif | Idunn | Saldis\\n\\\"others\\\": Which
      are beasts, ghosts or spirits? (a list of any of) Atli | Leif | Idunn | Saldis\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"trolls\\\":[\\\"Atli\\\"],\\\"others\\\":[]}\"}, {\"role\": \"user\", \"content\":
      \"Whose side is Saldis on?\\nAnswer in JSON:\\n\\\"choice\\\": Atli | Leif | Idunn\"}, {\"role\":
      \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Atli\\\"}\"}, {\"role\": \"user\", \"content\":
      \"What will happen by tomorrow if nobody acts, and to whom?\\nUnder 28 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse will fail tomorrow, cutting off the village from the sea, putting
      everyone at risk.\"}, {\"role\": \"user\", \"content\": \"You help Atli to get the lighthouse rebuilt
      to show strength and unity. What one deed of yours wins it for Atli?\\nUnder 10 words, starting
      \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must host a feast to unite the
      villagers and show solidarity.\"}, {\"role\": \"user\", \"content\": \"It is done, and Atli has
      won. How do things stand, and who pays for it?\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\":
      \"The feast has united the villagers, but the cost falls on Leif, who begrudges the expense.\"},
      {\"role\": \"user\", \"content\": \"To help Atli, what small thing must you first talk Leif into?
      Name Leif.\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must convince Leif to lend a boat to transport the feast supplies.\"}, {\"role\": \"user\",
      \"content\": \"You help Leif to focus on expanding the whaling fleet. What one deed of yours wins
      it for Leif?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must let Leif sell some of his valuable whalebone to fund the expansion.\"}, {\"role\": \"user\",
      \"content\": \"It is done, and Leif has won. How do things stand, and who pays for it?\\nUnder 30
      words.\"}, {\"role\": \"assistant\", \"content\": \"Leif now leads the whaling fleet expansion,
      but the cost of the lighthouse rebuilding remains a burden on the village.\"}, {\"role\": \"user\",
      \"content\": \"To help Leif, what small thing must you first talk Atli into? Name Atli.\\nUnder
      10 words, starting \\\"You must\\\".\"}], \"max_tokens\": 50, \"temperature\": 0.7, \"stream_options\":
      {\"include_usage\": true}, \"reasoning_effort\": \"none\", \"chat_template_kwargs\": {\"enable_thinking\":
      false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "You must ask
        Atli to accept a loan from Leif for the lighthouse repairs."}, "finish_reason": "stop"}], "object":
        "chat.completion.chunk"}


        data: [DONE]


        '
- request:
    method: POST
    uri: http://recorded.invalid/v1/chat/completions
    headers:
      content-type:
      - application/json
      x-solo-question:
      - prep author.goal
    body: "{\"model\": \"SmolLM3-3B\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are a game master, preparing an adventure for a story game.\\nThe game is Trollbabe. The land
      is cold and Nordic: fjords, pine valleys, farmsteads. Humans and shaggy, horned trolls fear each
      other, and each people is divided.\\nA trollbabe is a huge horned woman, neither troll nor human;
      everyone takes her for friend or foe on sight. You never play one or invent another.\\nTrouble comes
      from kin, property and love, never from an outside evil. Leave the gods in doubt. Write plainly
      and concretely, like a saga.\\n\\nBuild on what you are given, and keep its names. Be brief, concrete
      and personal.\"}, {\"role\": \"user\", \"content\": \"We will make an adventure, one small question
      at a time. Answer only what is asked, in short plain words and the present tense.\\nIt is a quarrel
      among people who know each other well, and each has a good reason. Jarna will walk in from outside,
      and is none of them.\\nThe premise, which it must be plainly about: A whaling village where a troll
      secretly keeps the lighthouse.\"}, {\"role\": \"assistant\", \"content\": \"Ready.\"}, {\"role\":
      \"user\", \"content\": \"What is the trouble here, today? Say who or what is being fought over,
      and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"A 90-year-old
      lighthouse, a symbol of community, its light failing, and tension rising as neighbors argue over
      who'll fix it.\"}, {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where
      a troll secretly keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder
      25 words.\"}, {\"role\": \"assistant\", \"content\": \"The whaling village knows of the lighthouse,
      but not its keeper.\"}, {\"role\": \"user\", \"content\": \"What is the name of the town, ship or
      region where this happens? Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Fjordview\"}, {\"role\": \"user\", \"content\": \"Who is at the heart of it? They could be called
      Idunn or Atli.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the village
      elder, who holds sway over decisions\"}, {\"role\": \"user\", \"content\": \"What does Atli want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Atli wants to get the lighthouse rebuilt to
      show strength and unity.\"}, {\"role\": \"user\", \"content\": \"Who stands most against Atli, and
      has good reason? They could be called Hedda or Leif.\\nAnswer like this: Name (she or he), the ...
      who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\",
      \"content\": \"Leif, the whaling captain, who believes the lighthouse is a waste of resources\"},
      {\"role\": \"user\", \"content\": \"What does Leif want done instead? Give one thing that could
      be seen to happen.\\nUnder 12 words, starting \\\"Leif wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Leif wants to focus on expanding the whaling fleet.\"}, {\"role\": \"user\", \"content\":
      \"Who is close to both, and has a third answer? They could be called Idunn or Hrafn.\\nAnswer like
      this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the young daughter of the village
      elder, who seeks to maintain the balance\"}, {\"role\": \"user\", \"content\": \"What odd third
      thing does Idunn want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to host a feast to unite
      the village.\"}, {\"role\": \"user\", \"content\": \"Who is caught between them, with most to lose?
      They could be called Saldis or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Saldis, the fisherman, who relies on the lighthouse for his safety\"}, {\"role\": \"user\", \"content\":
      \"What does Saldis want? Give one thing that could be seen to happen.\\nUnder 12 words, starting
      \\\"Saldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Saldis wants to keep the lighthouse
      running.\"}, {\"role\": \"user\", \"content\": \"Who is not human?\\nAnswer in JSON:\\n\\\"trolls\\\":
      Which of them are trolls? (a list of any of) Atli | Leif | Idunn | Saldis\\n\\\"others\\\": Which
      are beasts, ghosts or spirits? (a list of any of) Atli | Leif | Idunn | Saldis\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"trolls\\\":[\\\"Atli\\\"],\\\"others\\\":[]}\"}, {\"role\": \"user\", \"content\":
      \"Whose side is Saldis on?\\nAnswer in JSON:\\n\\\"choice\\\": Atli | Leif | Idunn\"}, {\"role\":
      \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Atli\\\"}\"}, {\"role\": \"user\", \"content\":
      \"What will happen by tomorrow if nobody acts, and to whom?\\nUnder 28 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse will fail tomorrow, cutting off the village from the sea, putting
      everyone at risk.\"}, {\"role\": \"user\", \"content\": \"You help Atli to get the lighthouse rebuilt
      to show strength and unity. What one deed of yours wins it for Atli?\\nUnder 10 words, starting
      \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must host a feast to unite the
      villagers and show solidarity.\"}, {\"role\": \"user\", \"content\": \"It is done, and Atli has
      won. How do things stand, and who pays for it?\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\":
      \"The feast has united the villagers, but the cost falls on Leif, who begrudges the expense.\"},
      {\"role\": \"user\", \"content\": \"To help Atli, what small thing must you first talk Leif into?
      Name Leif.\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must convince Leif to lend a boat to transport the feast supplies.\"}, {\"role\": \"user\",
      \"content\": \"You help Leif to focus on expanding the whaling fleet. What one deed of yours wins
      it for Leif?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must let Leif sell some of his valuable whalebone to fund the expansion.\"}, {\"role\": \"user\",
      \"content\": \"It is done, and Leif has won. How do things stand, and who pays for it?\\nUnder 30
      words.\"}, {\"role\": \"assistant\", \"content\": \"Leif now leads the whaling fleet expansion,
      but the cost of the lighthouse rebuilding remains a burden on the village.\"}, {\"role\": \"user\",
      \"content\": \"To help Leif, what small thing must you first talk Atli into? Name Atli.\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must ask Atli
      to accept a loan from Leif for the lighthouse repairs.\"}, {\"role\": \"user\", \"content\": \"You
      help Idunn to host a feast to unite the village. What one deed of yours wins it for Idunn?\\nUnder
      10 words, starting \\\"You must\\\".\"}], \"max_tokens\": 50, \"temperature\": 0.7, \"stream_options\":
      {\"include_usage\": true}, \"reasoning_effort\": \"none\", \"chat_template_kwargs\": {\"enable_thinking\":
      false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "You must arrange
        for the village''s finest craftspeople to create a new lighthouse symbol."}, "finish_reason":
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
      - prep author.ending
    body: "{\"model\": \"SmolLM3-3B\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are a game master, preparing an adventure for a story game.\\nThe game is Trollbabe. The land
      is cold and Nordic: fjords, pine valleys, farmsteads. Humans and shaggy, horned trolls fear each
      other, and each people is divided.\\nA trollbabe is a huge horned woman, neither troll nor human;
      everyone takes her for friend or foe on sight. You never play one or invent another.\\nTrouble comes
      from kin, property and love, never from an outside evil. Leave the gods in doubt. Write plainly
      and concretely, like a saga.\\n\\nBuild on what you are given, and keep its names. Be brief, concrete
      and personal.\"}, {\"role\": \"user\", \"content\": \"We will make an adventure, one small question
      at a time. Answer only what is asked, in short plain words and the present tense.\\nIt is a quarrel
      among people who know each other well, and each has a good reason. Jarna will walk in from outside,
      and is none of them.\\nThe premise, which it must be plainly about: A whaling village where a troll
      secretly keeps the lighthouse.\"}, {\"role\": \"assistant\", \"content\": \"Ready.\"}, {\"role\":
      \"user\", \"content\": \"What is the trouble here, today? Say who or what is being fought over,
      and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"A 90-year-old
      lighthouse, a symbol of community, its light failing, and tension rising as neighbors argue over
      who'll fix it.\"}, {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where
      a troll secretly keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder
      25 words.\"}, {\"role\": \"assistant\", \"content\": \"The whaling village knows of the lighthouse,
      but not its keeper.\"}, {\"role\": \"user\", \"content\": \"What is the name of the town, ship or
      region where this happens? Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Fjordview\"}, {\"role\": \"user\", \"content\": \"Who is at the heart of it? They could be called
      Idunn or Atli.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the village
      elder, who holds sway over decisions\"}, {\"role\": \"user\", \"content\": \"What does Atli want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Atli wants to get the lighthouse rebuilt to
      show strength and unity.\"}, {\"role\": \"user\", \"content\": \"Who stands most against Atli, and
      has good reason? They could be called Hedda or Leif.\\nAnswer like this: Name (she or he), the ...
      who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\",
      \"content\": \"Leif, the whaling captain, who believes the lighthouse is a waste of resources\"},
      {\"role\": \"user\", \"content\": \"What does Leif want done instead? Give one thing that could
      be seen to happen.\\nUnder 12 words, starting \\\"Leif wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Leif wants to focus on expanding the whaling fleet.\"}, {\"role\": \"user\", \"content\":
      \"Who is close to both, and has a third answer? They could be called Idunn or Hrafn.\\nAnswer like
      this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the young daughter of the village
      elder, who seeks to maintain the balance\"}, {\"role\": \"user\", \"content\": \"What odd third
      thing does Idunn want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to host a feast to unite
      the village.\"}, {\"role\": \"user\", \"content\": \"Who is caught between them, with most to lose?
      They could be called Saldis or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Saldis, the fisherman, who relies on the lighthouse for his safety\"}, {\"role\": \"user\", \"content\":
      \"What does Saldis want? Give one thing that could be seen to happen.\\nUnder 12 words, starting
      \\\"Saldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Saldis wants to keep the lighthouse
      running.\"}, {\"role\": \"user\", \"content\": \"Who is not human?\\nAnswer in JSON:\\n\\\"trolls\\\":
      Which of them are trolls? (a list of any of) Atli | Leif | Idunn | Saldis\\n\\\"others\\\": Which
      are beasts, ghosts or spirits? (a list of any of) Atli | Leif | Idunn | Saldis\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"trolls\\\":[\\\"Atli\\\"],\\\"others\\\":[]}\"}, {\"role\": \"user\", \"content\":
      \"Whose side is Saldis on?\\nAnswer in JSON:\\n\\\"choice\\\": Atli | Leif | Idunn\"}, {\"role\":
      \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Atli\\\"}\"}, {\"role\": \"user\", \"content\":
      \"What will happen by tomorrow if nobody acts, and to whom?\\nUnder 28 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse will fail tomorrow, cutting off the village from the sea, putting
      everyone at risk.\"}, {\"role\": \"user\", \"content\": \"You help Atli to get the lighthouse rebuilt
      to show strength and unity. What one deed of yours wins it for Atli?\\nUnder 10 words, starting
      \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must host a feast to unite the
      villagers and show solidarity.\"}, {\"role\": \"user\", \"content\": \"It is done, and Atli has
      won. How do things stand, and who pays for it?\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\":
      \"The feast has united the villagers, but the cost falls on Leif, who begrudges the expense.\"},
      {\"role\": \"user\", \"content\": \"To help Atli, what small thing must you first talk Leif into?
      Name Leif.\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must convince Leif to lend a boat to transport the feast supplies.\"}, {\"role\": \"user\",
      \"content\": \"You help Leif to focus on expanding the whaling fleet. What one deed of yours wins
      it for Leif?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must let Leif sell some of his valuable whalebone to fund the expansion.\"}, {\"role\": \"user\",
      \"content\": \"It is done, and Leif has won. How do things stand, and who pays for it?\\nUnder 30
      words.\"}, {\"role\": \"assistant\", \"content\": \"Leif now leads the whaling fleet expansion,
      but the cost of the lighthouse rebuilding remains a burden on the village.\"}, {\"role\": \"user\",
      \"content\": \"To help Leif, what small thing must you first talk Atli into? Name Atli.\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must ask Atli
      to accept a loan from Leif for the lighthouse repairs.\"}, {\"role\": \"user\", \"content\": \"You
      help Idunn to host a feast to unite the village. What one deed of yours wins it for Idunn?\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must arrange
      for the village's finest craftspeople to create a new lighthouse symbol.\"}, {\"role\": \"user\",
      \"content\": \"It is done, and Idunn has won. How do things stand, and who pays for it?\\nUnder
      30 words.\"}], \"max_tokens\": 110, \"temperature\": 0.7, \"stream_options\": {\"include_usage\":
      true}, \"reasoning_effort\": \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "The new lighthouse
        symbol shows the village''s unity, but the cost is shared, easing the burden on the community."},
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
      - prep author.thing
    body: "{\"model\": \"SmolLM3-3B\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are a game master, preparing an adventure for a story game.\\nThe game is Trollbabe. The land
      is cold and Nordic: fjords, pine valleys, farmsteads. Humans and shaggy, horned trolls fear each
      other, and each people is divided.\\nA trollbabe is a huge horned woman, neither troll nor human;
      everyone takes her for friend or foe on sight. You never play one or invent another.\\nTrouble comes
      from kin, property and love, never from an outside evil. Leave the gods in doubt. Write plainly
      and concretely, like a saga.\\n\\nBuild on what you are given, and keep its names. Be brief, concrete
      and personal.\"}, {\"role\": \"user\", \"content\": \"We will make an adventure, one small question
      at a time. Answer only what is asked, in short plain words and the present tense.\\nIt is a quarrel
      among people who know each other well, and each has a good reason. Jarna will walk in from outside,
      and is none of them.\\nThe premise, which it must be plainly about: A whaling village where a troll
      secretly keeps the lighthouse.\"}, {\"role\": \"assistant\", \"content\": \"Ready.\"}, {\"role\":
      \"user\", \"content\": \"What is the trouble here, today? Say who or what is being fought over,
      and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"A 90-year-old
      lighthouse, a symbol of community, its light failing, and tension rising as neighbors argue over
      who'll fix it.\"}, {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where
      a troll secretly keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder
      25 words.\"}, {\"role\": \"assistant\", \"content\": \"The whaling village knows of the lighthouse,
      but not its keeper.\"}, {\"role\": \"user\", \"content\": \"What is the name of the town, ship or
      region where this happens? Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Fjordview\"}, {\"role\": \"user\", \"content\": \"Who is at the heart of it? They could be called
      Idunn or Atli.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the village
      elder, who holds sway over decisions\"}, {\"role\": \"user\", \"content\": \"What does Atli want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Atli wants to get the lighthouse rebuilt to
      show strength and unity.\"}, {\"role\": \"user\", \"content\": \"Who stands most against Atli, and
      has good reason? They could be called Hedda or Leif.\\nAnswer like this: Name (she or he), the ...
      who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\",
      \"content\": \"Leif, the whaling captain, who believes the lighthouse is a waste of resources\"},
      {\"role\": \"user\", \"content\": \"What does Leif want done instead? Give one thing that could
      be seen to happen.\\nUnder 12 words, starting \\\"Leif wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Leif wants to focus on expanding the whaling fleet.\"}, {\"role\": \"user\", \"content\":
      \"Who is close to both, and has a third answer? They could be called Idunn or Hrafn.\\nAnswer like
      this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the young daughter of the village
      elder, who seeks to maintain the balance\"}, {\"role\": \"user\", \"content\": \"What odd third
      thing does Idunn want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to host a feast to unite
      the village.\"}, {\"role\": \"user\", \"content\": \"Who is caught between them, with most to lose?
      They could be called Saldis or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Saldis, the fisherman, who relies on the lighthouse for his safety\"}, {\"role\": \"user\", \"content\":
      \"What does Saldis want? Give one thing that could be seen to happen.\\nUnder 12 words, starting
      \\\"Saldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Saldis wants to keep the lighthouse
      running.\"}, {\"role\": \"user\", \"content\": \"Who is not human?\\nAnswer in JSON:\\n\\\"trolls\\\":
      Which of them are trolls? (a list of any of) Atli | Leif | Idunn | Saldis\\n\\\"others\\\": Which
      are beasts, ghosts or spirits? (a list of any of) Atli | Leif | Idunn | Saldis\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"trolls\\\":[\\\"Atli\\\"],\\\"others\\\":[]}\"}, {\"role\": \"user\", \"content\":
      \"Whose side is Saldis on?\\nAnswer in JSON:\\n\\\"choice\\\": Atli | Leif | Idunn\"}, {\"role\":
      \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Atli\\\"}\"}, {\"role\": \"user\", \"content\":
      \"What will happen by tomorrow if nobody acts, and to whom?\\nUnder 28 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse will fail tomorrow, cutting off the village from the sea, putting
      everyone at risk.\"}, {\"role\": \"user\", \"content\": \"You help Atli to get the lighthouse rebuilt
      to show strength and unity. What one deed of yours wins it for Atli?\\nUnder 10 words, starting
      \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must host a feast to unite the
      villagers and show solidarity.\"}, {\"role\": \"user\", \"content\": \"It is done, and Atli has
      won. How do things stand, and who pays for it?\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\":
      \"The feast has united the villagers, but the cost falls on Leif, who begrudges the expense.\"},
      {\"role\": \"user\", \"content\": \"To help Atli, what small thing must you first talk Leif into?
      Name Leif.\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must convince Leif to lend a boat to transport the feast supplies.\"}, {\"role\": \"user\",
      \"content\": \"You help Leif to focus on expanding the whaling fleet. What one deed of yours wins
      it for Leif?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must let Leif sell some of his valuable whalebone to fund the expansion.\"}, {\"role\": \"user\",
      \"content\": \"It is done, and Leif has won. How do things stand, and who pays for it?\\nUnder 30
      words.\"}, {\"role\": \"assistant\", \"content\": \"Leif now leads the whaling fleet expansion,
      but the cost of the lighthouse rebuilding remains a burden on the village.\"}, {\"role\": \"user\",
      \"content\": \"To help Leif, what small thing must you first talk Atli into? Name Atli.\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must ask Atli
      to accept a loan from Leif for the lighthouse repairs.\"}, {\"role\": \"user\", \"content\": \"You
      help Idunn to host a feast to unite the village. What one deed of yours wins it for Idunn?\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must arrange
      for the village's finest craftspeople to create a new lighthouse symbol.\"}, {\"role\": \"user\",
      \"content\": \"It is done, and Idunn has won. How do things stand, and who pays for it?\\nUnder
      30 words.\"}, {\"role\": \"assistant\", \"content\": \"The new lighthouse symbol shows the village's
      unity, but the cost is shared, easing the burden on the community.\"}, {\"role\": \"user\", \"content\":
      \"What object does Atli carry that Idunn needs? Give only its name.\\nUnder 4 words.\"}], \"max_tokens\":
      32, \"temperature\": 0.7, \"stream_options\": {\"include_usage\": true}, \"reasoning_effort\": \"none\",
      \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "A silver key"},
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
      - prep author.place
    body: "{\"model\": \"SmolLM3-3B\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are a game master, preparing an adventure for a story game.\\nThe game is Trollbabe. The land
      is cold and Nordic: fjords, pine valleys, farmsteads. Humans and shaggy, horned trolls fear each
      other, and each people is divided.\\nA trollbabe is a huge horned woman, neither troll nor human;
      everyone takes her for friend or foe on sight. You never play one or invent another.\\nTrouble comes
      from kin, property and love, never from an outside evil. Leave the gods in doubt. Write plainly
      and concretely, like a saga.\\n\\nBuild on what you are given, and keep its names. Be brief, concrete
      and personal.\"}, {\"role\": \"user\", \"content\": \"We will make an adventure, one small question
      at a time. Answer only what is asked, in short plain words and the present tense.\\nIt is a quarrel
      among people who know each other well, and each has a good reason. Jarna will walk in from outside,
      and is none of them.\\nThe premise, which it must be plainly about: A whaling village where a troll
      secretly keeps the lighthouse.\"}, {\"role\": \"assistant\", \"content\": \"Ready.\"}, {\"role\":
      \"user\", \"content\": \"What is the trouble here, today? Say who or what is being fought over,
      and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"A 90-year-old
      lighthouse, a symbol of community, its light failing, and tension rising as neighbors argue over
      who'll fix it.\"}, {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where
      a troll secretly keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder
      25 words.\"}, {\"role\": \"assistant\", \"content\": \"The whaling village knows of the lighthouse,
      but not its keeper.\"}, {\"role\": \"user\", \"content\": \"What is the name of the town, ship or
      region where this happens? Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Fjordview\"}, {\"role\": \"user\", \"content\": \"Who is at the heart of it? They could be called
      Idunn or Atli.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the village
      elder, who holds sway over decisions\"}, {\"role\": \"user\", \"content\": \"What does Atli want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Atli wants to get the lighthouse rebuilt to
      show strength and unity.\"}, {\"role\": \"user\", \"content\": \"Who stands most against Atli, and
      has good reason? They could be called Hedda or Leif.\\nAnswer like this: Name (she or he), the ...
      who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\",
      \"content\": \"Leif, the whaling captain, who believes the lighthouse is a waste of resources\"},
      {\"role\": \"user\", \"content\": \"What does Leif want done instead? Give one thing that could
      be seen to happen.\\nUnder 12 words, starting \\\"Leif wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Leif wants to focus on expanding the whaling fleet.\"}, {\"role\": \"user\", \"content\":
      \"Who is close to both, and has a third answer? They could be called Idunn or Hrafn.\\nAnswer like
      this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the young daughter of the village
      elder, who seeks to maintain the balance\"}, {\"role\": \"user\", \"content\": \"What odd third
      thing does Idunn want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to host a feast to unite
      the village.\"}, {\"role\": \"user\", \"content\": \"Who is caught between them, with most to lose?
      They could be called Saldis or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Saldis, the fisherman, who relies on the lighthouse for his safety\"}, {\"role\": \"user\", \"content\":
      \"What does Saldis want? Give one thing that could be seen to happen.\\nUnder 12 words, starting
      \\\"Saldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Saldis wants to keep the lighthouse
      running.\"}, {\"role\": \"user\", \"content\": \"Who is not human?\\nAnswer in JSON:\\n\\\"trolls\\\":
      Which of them are trolls? (a list of any of) Atli | Leif | Idunn | Saldis\\n\\\"others\\\": Which
      are beasts, ghosts or spirits? (a list of any of) Atli | Leif | Idunn | Saldis\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"trolls\\\":[\\\"Atli\\\"],\\\"others\\\":[]}\"}, {\"role\": \"user\", \"content\":
      \"Whose side is Saldis on?\\nAnswer in JSON:\\n\\\"choice\\\": Atli | Leif | Idunn\"}, {\"role\":
      \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Atli\\\"}\"}, {\"role\": \"user\", \"content\":
      \"What will happen by tomorrow if nobody acts, and to whom?\\nUnder 28 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse will fail tomorrow, cutting off the village from the sea, putting
      everyone at risk.\"}, {\"role\": \"user\", \"content\": \"You help Atli to get the lighthouse rebuilt
      to show strength and unity. What one deed of yours wins it for Atli?\\nUnder 10 words, starting
      \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must host a feast to unite the
      villagers and show solidarity.\"}, {\"role\": \"user\", \"content\": \"It is done, and Atli has
      won. How do things stand, and who pays for it?\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\":
      \"The feast has united the villagers, but the cost falls on Leif, who begrudges the expense.\"},
      {\"role\": \"user\", \"content\": \"To help Atli, what small thing must you first talk Leif into?
      Name Leif.\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must convince Leif to lend a boat to transport the feast supplies.\"}, {\"role\": \"user\",
      \"content\": \"You help Leif to focus on expanding the whaling fleet. What one deed of yours wins
      it for Leif?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must let Leif sell some of his valuable whalebone to fund the expansion.\"}, {\"role\": \"user\",
      \"content\": \"It is done, and Leif has won. How do things stand, and who pays for it?\\nUnder 30
      words.\"}, {\"role\": \"assistant\", \"content\": \"Leif now leads the whaling fleet expansion,
      but the cost of the lighthouse rebuilding remains a burden on the village.\"}, {\"role\": \"user\",
      \"content\": \"To help Leif, what small thing must you first talk Atli into? Name Atli.\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must ask Atli
      to accept a loan from Leif for the lighthouse repairs.\"}, {\"role\": \"user\", \"content\": \"You
      help Idunn to host a feast to unite the village. What one deed of yours wins it for Idunn?\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must arrange
      for the village's finest craftspeople to create a new lighthouse symbol.\"}, {\"role\": \"user\",
      \"content\": \"It is done, and Idunn has won. How do things stand, and who pays for it?\\nUnder
      30 words.\"}, {\"role\": \"assistant\", \"content\": \"The new lighthouse symbol shows the village's
      unity, but the cost is shared, easing the burden on the community.\"}, {\"role\": \"user\", \"content\":
      \"What object does Atli carry that Idunn needs? Give only its name.\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"a silver key\"}, {\"role\": \"user\", \"content\": \"At what spot
      is Atli found? Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}], \"max_tokens\": 32,
      \"temperature\": 0.7, \"stream_options\": {\"include_usage\": true}, \"reasoning_effort\": \"none\",
      \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "the village''s
        oldest storeroom"}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


        data: [DONE]


        '
- request:
    method: POST
    uri: http://recorded.invalid/v1/chat/completions
    headers:
      content-type:
      - application/json
      x-solo-question:
      - prep author.place
    body: "{\"model\": \"SmolLM3-3B\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are a game master, preparing an adventure for a story game.\\nThe game is Trollbabe. The land
      is cold and Nordic: fjords, pine valleys, farmsteads. Humans and shaggy, horned trolls fear each
      other, and each people is divided.\\nA trollbabe is a huge horned woman, neither troll nor human;
      everyone takes her for friend or foe on sight. You never play one or invent another.\\nTrouble comes
      from kin, property and love, never from an outside evil. Leave the gods in doubt. Write plainly
      and concretely, like a saga.\\n\\nBuild on what you are given, and keep its names. Be brief, concrete
      and personal.\"}, {\"role\": \"user\", \"content\": \"We will make an adventure, one small question
      at a time. Answer only what is asked, in short plain words and the present tense.\\nIt is a quarrel
      among people who know each other well, and each has a good reason. Jarna will walk in from outside,
      and is none of them.\\nThe premise, which it must be plainly about: A whaling village where a troll
      secretly keeps the lighthouse.\"}, {\"role\": \"assistant\", \"content\": \"Ready.\"}, {\"role\":
      \"user\", \"content\": \"What is the trouble here, today? Say who or what is being fought over,
      and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"A 90-year-old
      lighthouse, a symbol of community, its light failing, and tension rising as neighbors argue over
      who'll fix it.\"}, {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where
      a troll secretly keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder
      25 words.\"}, {\"role\": \"assistant\", \"content\": \"The whaling village knows of the lighthouse,
      but not its keeper.\"}, {\"role\": \"user\", \"content\": \"What is the name of the town, ship or
      region where this happens? Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Fjordview\"}, {\"role\": \"user\", \"content\": \"Who is at the heart of it? They could be called
      Idunn or Atli.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the village
      elder, who holds sway over decisions\"}, {\"role\": \"user\", \"content\": \"What does Atli want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Atli wants to get the lighthouse rebuilt to
      show strength and unity.\"}, {\"role\": \"user\", \"content\": \"Who stands most against Atli, and
      has good reason? They could be called Hedda or Leif.\\nAnswer like this: Name (she or he), the ...
      who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\",
      \"content\": \"Leif, the whaling captain, who believes the lighthouse is a waste of resources\"},
      {\"role\": \"user\", \"content\": \"What does Leif want done instead? Give one thing that could
      be seen to happen.\\nUnder 12 words, starting \\\"Leif wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Leif wants to focus on expanding the whaling fleet.\"}, {\"role\": \"user\", \"content\":
      \"Who is close to both, and has a third answer? They could be called Idunn or Hrafn.\\nAnswer like
      this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the young daughter of the village
      elder, who seeks to maintain the balance\"}, {\"role\": \"user\", \"content\": \"What odd third
      thing does Idunn want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to host a feast to unite
      the village.\"}, {\"role\": \"user\", \"content\": \"Who is caught between them, with most to lose?
      They could be called Saldis or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Saldis, the fisherman, who relies on the lighthouse for his safety\"}, {\"role\": \"user\", \"content\":
      \"What does Saldis want? Give one thing that could be seen to happen.\\nUnder 12 words, starting
      \\\"Saldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Saldis wants to keep the lighthouse
      running.\"}, {\"role\": \"user\", \"content\": \"Who is not human?\\nAnswer in JSON:\\n\\\"trolls\\\":
      Which of them are trolls? (a list of any of) Atli | Leif | Idunn | Saldis\\n\\\"others\\\": Which
      are beasts, ghosts or spirits? (a list of any of) Atli | Leif | Idunn | Saldis\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"trolls\\\":[\\\"Atli\\\"],\\\"others\\\":[]}\"}, {\"role\": \"user\", \"content\":
      \"Whose side is Saldis on?\\nAnswer in JSON:\\n\\\"choice\\\": Atli | Leif | Idunn\"}, {\"role\":
      \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Atli\\\"}\"}, {\"role\": \"user\", \"content\":
      \"What will happen by tomorrow if nobody acts, and to whom?\\nUnder 28 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse will fail tomorrow, cutting off the village from the sea, putting
      everyone at risk.\"}, {\"role\": \"user\", \"content\": \"You help Atli to get the lighthouse rebuilt
      to show strength and unity. What one deed of yours wins it for Atli?\\nUnder 10 words, starting
      \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must host a feast to unite the
      villagers and show solidarity.\"}, {\"role\": \"user\", \"content\": \"It is done, and Atli has
      won. How do things stand, and who pays for it?\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\":
      \"The feast has united the villagers, but the cost falls on Leif, who begrudges the expense.\"},
      {\"role\": \"user\", \"content\": \"To help Atli, what small thing must you first talk Leif into?
      Name Leif.\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must convince Leif to lend a boat to transport the feast supplies.\"}, {\"role\": \"user\",
      \"content\": \"You help Leif to focus on expanding the whaling fleet. What one deed of yours wins
      it for Leif?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must let Leif sell some of his valuable whalebone to fund the expansion.\"}, {\"role\": \"user\",
      \"content\": \"It is done, and Leif has won. How do things stand, and who pays for it?\\nUnder 30
      words.\"}, {\"role\": \"assistant\", \"content\": \"Leif now leads the whaling fleet expansion,
      but the cost of the lighthouse rebuilding remains a burden on the village.\"}, {\"role\": \"user\",
      \"content\": \"To help Leif, what small thing must you first talk Atli into? Name Atli.\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must ask Atli
      to accept a loan from Leif for the lighthouse repairs.\"}, {\"role\": \"user\", \"content\": \"You
      help Idunn to host a feast to unite the village. What one deed of yours wins it for Idunn?\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must arrange
      for the village's finest craftspeople to create a new lighthouse symbol.\"}, {\"role\": \"user\",
      \"content\": \"It is done, and Idunn has won. How do things stand, and who pays for it?\\nUnder
      30 words.\"}, {\"role\": \"assistant\", \"content\": \"The new lighthouse symbol shows the village's
      unity, but the cost is shared, easing the burden on the community.\"}, {\"role\": \"user\", \"content\":
      \"What object does Atli carry that Idunn needs? Give only its name.\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"a silver key\"}, {\"role\": \"user\", \"content\": \"At what spot
      is Atli found? Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\": \"assistant\",
      \"content\": \"the village's oldest storeroom\"}, {\"role\": \"user\", \"content\": \"At what spot
      is Leif found? Not the village's oldest storeroom. Give only its name, starting \\\"the\\\".\\nUnder
      4 words.\"}], \"max_tokens\": 32, \"temperature\": 0.7, \"stream_options\": {\"include_usage\":
      true}, \"reasoning_effort\": \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "the ship''s
        main cabin"}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


        data: [DONE]


        '
- request:
    method: POST
    uri: http://recorded.invalid/v1/chat/completions
    headers:
      content-type:
      - application/json
      x-solo-question:
      - prep author.place
    body: "{\"model\": \"SmolLM3-3B\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are a game master, preparing an adventure for a story game.\\nThe game is Trollbabe. The land
      is cold and Nordic: fjords, pine valleys, farmsteads. Humans and shaggy, horned trolls fear each
      other, and each people is divided.\\nA trollbabe is a huge horned woman, neither troll nor human;
      everyone takes her for friend or foe on sight. You never play one or invent another.\\nTrouble comes
      from kin, property and love, never from an outside evil. Leave the gods in doubt. Write plainly
      and concretely, like a saga.\\n\\nBuild on what you are given, and keep its names. Be brief, concrete
      and personal.\"}, {\"role\": \"user\", \"content\": \"We will make an adventure, one small question
      at a time. Answer only what is asked, in short plain words and the present tense.\\nIt is a quarrel
      among people who know each other well, and each has a good reason. Jarna will walk in from outside,
      and is none of them.\\nThe premise, which it must be plainly about: A whaling village where a troll
      secretly keeps the lighthouse.\"}, {\"role\": \"assistant\", \"content\": \"Ready.\"}, {\"role\":
      \"user\", \"content\": \"What is the trouble here, today? Say who or what is being fought over,
      and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"A 90-year-old
      lighthouse, a symbol of community, its light failing, and tension rising as neighbors argue over
      who'll fix it.\"}, {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where
      a troll secretly keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder
      25 words.\"}, {\"role\": \"assistant\", \"content\": \"The whaling village knows of the lighthouse,
      but not its keeper.\"}, {\"role\": \"user\", \"content\": \"What is the name of the town, ship or
      region where this happens? Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Fjordview\"}, {\"role\": \"user\", \"content\": \"Who is at the heart of it? They could be called
      Idunn or Atli.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the village
      elder, who holds sway over decisions\"}, {\"role\": \"user\", \"content\": \"What does Atli want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Atli wants to get the lighthouse rebuilt to
      show strength and unity.\"}, {\"role\": \"user\", \"content\": \"Who stands most against Atli, and
      has good reason? They could be called Hedda or Leif.\\nAnswer like this: Name (she or he), the ...
      who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\",
      \"content\": \"Leif, the whaling captain, who believes the lighthouse is a waste of resources\"},
      {\"role\": \"user\", \"content\": \"What does Leif want done instead? Give one thing that could
      be seen to happen.\\nUnder 12 words, starting \\\"Leif wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Leif wants to focus on expanding the whaling fleet.\"}, {\"role\": \"user\", \"content\":
      \"Who is close to both, and has a third answer? They could be called Idunn or Hrafn.\\nAnswer like
      this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the young daughter of the village
      elder, who seeks to maintain the balance\"}, {\"role\": \"user\", \"content\": \"What odd third
      thing does Idunn want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to host a feast to unite
      the village.\"}, {\"role\": \"user\", \"content\": \"Who is caught between them, with most to lose?
      They could be called Saldis or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Saldis, the fisherman, who relies on the lighthouse for his safety\"}, {\"role\": \"user\", \"content\":
      \"What does Saldis want? Give one thing that could be seen to happen.\\nUnder 12 words, starting
      \\\"Saldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Saldis wants to keep the lighthouse
      running.\"}, {\"role\": \"user\", \"content\": \"Who is not human?\\nAnswer in JSON:\\n\\\"trolls\\\":
      Which of them are trolls? (a list of any of) Atli | Leif | Idunn | Saldis\\n\\\"others\\\": Which
      are beasts, ghosts or spirits? (a list of any of) Atli | Leif | Idunn | Saldis\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"trolls\\\":[\\\"Atli\\\"],\\\"others\\\":[]}\"}, {\"role\": \"user\", \"content\":
      \"Whose side is Saldis on?\\nAnswer in JSON:\\n\\\"choice\\\": Atli | Leif | Idunn\"}, {\"role\":
      \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Atli\\\"}\"}, {\"role\": \"user\", \"content\":
      \"What will happen by tomorrow if nobody acts, and to whom?\\nUnder 28 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse will fail tomorrow, cutting off the village from the sea, putting
      everyone at risk.\"}, {\"role\": \"user\", \"content\": \"You help Atli to get the lighthouse rebuilt
      to show strength and unity. What one deed of yours wins it for Atli?\\nUnder 10 words, starting
      \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must host a feast to unite the
      villagers and show solidarity.\"}, {\"role\": \"user\", \"content\": \"It is done, and Atli has
      won. How do things stand, and who pays for it?\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\":
      \"The feast has united the villagers, but the cost falls on Leif, who begrudges the expense.\"},
      {\"role\": \"user\", \"content\": \"To help Atli, what small thing must you first talk Leif into?
      Name Leif.\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must convince Leif to lend a boat to transport the feast supplies.\"}, {\"role\": \"user\",
      \"content\": \"You help Leif to focus on expanding the whaling fleet. What one deed of yours wins
      it for Leif?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must let Leif sell some of his valuable whalebone to fund the expansion.\"}, {\"role\": \"user\",
      \"content\": \"It is done, and Leif has won. How do things stand, and who pays for it?\\nUnder 30
      words.\"}, {\"role\": \"assistant\", \"content\": \"Leif now leads the whaling fleet expansion,
      but the cost of the lighthouse rebuilding remains a burden on the village.\"}, {\"role\": \"user\",
      \"content\": \"To help Leif, what small thing must you first talk Atli into? Name Atli.\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must ask Atli
      to accept a loan from Leif for the lighthouse repairs.\"}, {\"role\": \"user\", \"content\": \"You
      help Idunn to host a feast to unite the village. What one deed of yours wins it for Idunn?\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must arrange
      for the village's finest craftspeople to create a new lighthouse symbol.\"}, {\"role\": \"user\",
      \"content\": \"It is done, and Idunn has won. How do things stand, and who pays for it?\\nUnder
      30 words.\"}, {\"role\": \"assistant\", \"content\": \"The new lighthouse symbol shows the village's
      unity, but the cost is shared, easing the burden on the community.\"}, {\"role\": \"user\", \"content\":
      \"What object does Atli carry that Idunn needs? Give only its name.\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"a silver key\"}, {\"role\": \"user\", \"content\": \"At what spot
      is Atli found? Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\": \"assistant\",
      \"content\": \"the village's oldest storeroom\"}, {\"role\": \"user\", \"content\": \"At what spot
      is Leif found? Not the village's oldest storeroom. Give only its name, starting \\\"the\\\".\\nUnder
      4 words.\"}, {\"role\": \"assistant\", \"content\": \"the ship's main cabin\"}, {\"role\": \"user\",
      \"content\": \"At what spot is Idunn found? Not the village's oldest storeroom or the ship's main
      cabin. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}], \"max_tokens\": 32, \"temperature\":
      0.7, \"stream_options\": {\"include_usage\": true}, \"reasoning_effort\": \"none\", \"chat_template_kwargs\":
      {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "the village''s
        central hearth"}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


        data: [DONE]


        '
- request:
    method: POST
    uri: http://recorded.invalid/v1/chat/completions
    headers:
      content-type:
      - application/json
      x-solo-question:
      - prep author.place
    body: "{\"model\": \"SmolLM3-3B\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are a game master, preparing an adventure for a story game.\\nThe game is Trollbabe. The land
      is cold and Nordic: fjords, pine valleys, farmsteads. Humans and shaggy, horned trolls fear each
      other, and each people is divided.\\nA trollbabe is a huge horned woman, neither troll nor human;
      everyone takes her for friend or foe on sight. You never play one or invent another.\\nTrouble comes
      from kin, property and love, never from an outside evil. Leave the gods in doubt. Write plainly
      and concretely, like a saga.\\n\\nBuild on what you are given, and keep its names. Be brief, concrete
      and personal.\"}, {\"role\": \"user\", \"content\": \"We will make an adventure, one small question
      at a time. Answer only what is asked, in short plain words and the present tense.\\nIt is a quarrel
      among people who know each other well, and each has a good reason. Jarna will walk in from outside,
      and is none of them.\\nThe premise, which it must be plainly about: A whaling village where a troll
      secretly keeps the lighthouse.\"}, {\"role\": \"assistant\", \"content\": \"Ready.\"}, {\"role\":
      \"user\", \"content\": \"What is the trouble here, today? Say who or what is being fought over,
      and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"A 90-year-old
      lighthouse, a symbol of community, its light failing, and tension rising as neighbors argue over
      who'll fix it.\"}, {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where
      a troll secretly keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder
      25 words.\"}, {\"role\": \"assistant\", \"content\": \"The whaling village knows of the lighthouse,
      but not its keeper.\"}, {\"role\": \"user\", \"content\": \"What is the name of the town, ship or
      region where this happens? Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Fjordview\"}, {\"role\": \"user\", \"content\": \"Who is at the heart of it? They could be called
      Idunn or Atli.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the village
      elder, who holds sway over decisions\"}, {\"role\": \"user\", \"content\": \"What does Atli want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Atli wants to get the lighthouse rebuilt to
      show strength and unity.\"}, {\"role\": \"user\", \"content\": \"Who stands most against Atli, and
      has good reason? They could be called Hedda or Leif.\\nAnswer like this: Name (she or he), the ...
      who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\",
      \"content\": \"Leif, the whaling captain, who believes the lighthouse is a waste of resources\"},
      {\"role\": \"user\", \"content\": \"What does Leif want done instead? Give one thing that could
      be seen to happen.\\nUnder 12 words, starting \\\"Leif wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Leif wants to focus on expanding the whaling fleet.\"}, {\"role\": \"user\", \"content\":
      \"Who is close to both, and has a third answer? They could be called Idunn or Hrafn.\\nAnswer like
      this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the young daughter of the village
      elder, who seeks to maintain the balance\"}, {\"role\": \"user\", \"content\": \"What odd third
      thing does Idunn want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to host a feast to unite
      the village.\"}, {\"role\": \"user\", \"content\": \"Who is caught between them, with most to lose?
      They could be called Saldis or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Saldis, the fisherman, who relies on the lighthouse for his safety\"}, {\"role\": \"user\", \"content\":
      \"What does Saldis want? Give one thing that could be seen to happen.\\nUnder 12 words, starting
      \\\"Saldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Saldis wants to keep the lighthouse
      running.\"}, {\"role\": \"user\", \"content\": \"Who is not human?\\nAnswer in JSON:\\n\\\"trolls\\\":
      Which of them are trolls? (a list of any of) Atli | Leif | Idunn | Saldis\\n\\\"others\\\": Which
      are beasts, ghosts or spirits? (a list of any of) Atli | Leif | Idunn | Saldis\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"trolls\\\":[\\\"Atli\\\"],\\\"others\\\":[]}\"}, {\"role\": \"user\", \"content\":
      \"Whose side is Saldis on?\\nAnswer in JSON:\\n\\\"choice\\\": Atli | Leif | Idunn\"}, {\"role\":
      \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Atli\\\"}\"}, {\"role\": \"user\", \"content\":
      \"What will happen by tomorrow if nobody acts, and to whom?\\nUnder 28 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse will fail tomorrow, cutting off the village from the sea, putting
      everyone at risk.\"}, {\"role\": \"user\", \"content\": \"You help Atli to get the lighthouse rebuilt
      to show strength and unity. What one deed of yours wins it for Atli?\\nUnder 10 words, starting
      \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must host a feast to unite the
      villagers and show solidarity.\"}, {\"role\": \"user\", \"content\": \"It is done, and Atli has
      won. How do things stand, and who pays for it?\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\":
      \"The feast has united the villagers, but the cost falls on Leif, who begrudges the expense.\"},
      {\"role\": \"user\", \"content\": \"To help Atli, what small thing must you first talk Leif into?
      Name Leif.\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must convince Leif to lend a boat to transport the feast supplies.\"}, {\"role\": \"user\",
      \"content\": \"You help Leif to focus on expanding the whaling fleet. What one deed of yours wins
      it for Leif?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must let Leif sell some of his valuable whalebone to fund the expansion.\"}, {\"role\": \"user\",
      \"content\": \"It is done, and Leif has won. How do things stand, and who pays for it?\\nUnder 30
      words.\"}, {\"role\": \"assistant\", \"content\": \"Leif now leads the whaling fleet expansion,
      but the cost of the lighthouse rebuilding remains a burden on the village.\"}, {\"role\": \"user\",
      \"content\": \"To help Leif, what small thing must you first talk Atli into? Name Atli.\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must ask Atli
      to accept a loan from Leif for the lighthouse repairs.\"}, {\"role\": \"user\", \"content\": \"You
      help Idunn to host a feast to unite the village. What one deed of yours wins it for Idunn?\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must arrange
      for the village's finest craftspeople to create a new lighthouse symbol.\"}, {\"role\": \"user\",
      \"content\": \"It is done, and Idunn has won. How do things stand, and who pays for it?\\nUnder
      30 words.\"}, {\"role\": \"assistant\", \"content\": \"The new lighthouse symbol shows the village's
      unity, but the cost is shared, easing the burden on the community.\"}, {\"role\": \"user\", \"content\":
      \"What object does Atli carry that Idunn needs? Give only its name.\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"a silver key\"}, {\"role\": \"user\", \"content\": \"At what spot
      is Atli found? Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\": \"assistant\",
      \"content\": \"the village's oldest storeroom\"}, {\"role\": \"user\", \"content\": \"At what spot
      is Leif found? Not the village's oldest storeroom. Give only its name, starting \\\"the\\\".\\nUnder
      4 words.\"}, {\"role\": \"assistant\", \"content\": \"the ship's main cabin\"}, {\"role\": \"user\",
      \"content\": \"At what spot is Idunn found? Not the village's oldest storeroom or the ship's main
      cabin. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\": \"assistant\",
      \"content\": \"the village's central hearth\"}, {\"role\": \"user\", \"content\": \"At what spot
      is Saldis found? Not the village's oldest storeroom, the ship's main cabin or the village's central
      hearth. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}], \"max_tokens\": 32, \"temperature\":
      0.7, \"stream_options\": {\"include_usage\": true}, \"reasoning_effort\": \"none\", \"chat_template_kwargs\":
      {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "the fisherman''s
        lookout"}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


        data: [DONE]


        '
- request:
    method: POST
    uri: http://recorded.invalid/v1/chat/completions
    headers:
      content-type:
      - application/json
      x-solo-question:
      - prep author.sight
    body: "{\"model\": \"SmolLM3-3B\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are a game master, preparing an adventure for a story game.\\nThe game is Trollbabe. The land
      is cold and Nordic: fjords, pine valleys, farmsteads. Humans and shaggy, horned trolls fear each
      other, and each people is divided.\\nA trollbabe is a huge horned woman, neither troll nor human;
      everyone takes her for friend or foe on sight. You never play one or invent another.\\nTrouble comes
      from kin, property and love, never from an outside evil. Leave the gods in doubt. Write plainly
      and concretely, like a saga.\\n\\nBuild on what you are given, and keep its names. Be brief, concrete
      and personal.\"}, {\"role\": \"user\", \"content\": \"We will make an adventure, one small question
      at a time. Answer only what is asked, in short plain words and the present tense.\\nIt is a quarrel
      among people who know each other well, and each has a good reason. Jarna will walk in from outside,
      and is none of them.\\nThe premise, which it must be plainly about: A whaling village where a troll
      secretly keeps the lighthouse.\"}, {\"role\": \"assistant\", \"content\": \"Ready.\"}, {\"role\":
      \"user\", \"content\": \"What is the trouble here, today? Say who or what is being fought over,
      and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"A 90-year-old
      lighthouse, a symbol of community, its light failing, and tension rising as neighbors argue over
      who'll fix it.\"}, {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where
      a troll secretly keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder
      25 words.\"}, {\"role\": \"assistant\", \"content\": \"The whaling village knows of the lighthouse,
      but not its keeper.\"}, {\"role\": \"user\", \"content\": \"What is the name of the town, ship or
      region where this happens? Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Fjordview\"}, {\"role\": \"user\", \"content\": \"Who is at the heart of it? They could be called
      Idunn or Atli.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the village
      elder, who holds sway over decisions\"}, {\"role\": \"user\", \"content\": \"What does Atli want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Atli wants to get the lighthouse rebuilt to
      show strength and unity.\"}, {\"role\": \"user\", \"content\": \"Who stands most against Atli, and
      has good reason? They could be called Hedda or Leif.\\nAnswer like this: Name (she or he), the ...
      who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\",
      \"content\": \"Leif, the whaling captain, who believes the lighthouse is a waste of resources\"},
      {\"role\": \"user\", \"content\": \"What does Leif want done instead? Give one thing that could
      be seen to happen.\\nUnder 12 words, starting \\\"Leif wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Leif wants to focus on expanding the whaling fleet.\"}, {\"role\": \"user\", \"content\":
      \"Who is close to both, and has a third answer? They could be called Idunn or Hrafn.\\nAnswer like
      this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the young daughter of the village
      elder, who seeks to maintain the balance\"}, {\"role\": \"user\", \"content\": \"What odd third
      thing does Idunn want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to host a feast to unite
      the village.\"}, {\"role\": \"user\", \"content\": \"Who is caught between them, with most to lose?
      They could be called Saldis or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Saldis, the fisherman, who relies on the lighthouse for his safety\"}, {\"role\": \"user\", \"content\":
      \"What does Saldis want? Give one thing that could be seen to happen.\\nUnder 12 words, starting
      \\\"Saldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Saldis wants to keep the lighthouse
      running.\"}, {\"role\": \"user\", \"content\": \"Who is not human?\\nAnswer in JSON:\\n\\\"trolls\\\":
      Which of them are trolls? (a list of any of) Atli | Leif | Idunn | Saldis\\n\\\"others\\\": Which
      are beasts, ghosts or spirits? (a list of any of) Atli | Leif | Idunn | Saldis\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"trolls\\\":[\\\"Atli\\\"],\\\"others\\\":[]}\"}, {\"role\": \"user\", \"content\":
      \"Whose side is Saldis on?\\nAnswer in JSON:\\n\\\"choice\\\": Atli | Leif | Idunn\"}, {\"role\":
      \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Atli\\\"}\"}, {\"role\": \"user\", \"content\":
      \"What will happen by tomorrow if nobody acts, and to whom?\\nUnder 28 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse will fail tomorrow, cutting off the village from the sea, putting
      everyone at risk.\"}, {\"role\": \"user\", \"content\": \"You help Atli to get the lighthouse rebuilt
      to show strength and unity. What one deed of yours wins it for Atli?\\nUnder 10 words, starting
      \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must host a feast to unite the
      villagers and show solidarity.\"}, {\"role\": \"user\", \"content\": \"It is done, and Atli has
      won. How do things stand, and who pays for it?\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\":
      \"The feast has united the villagers, but the cost falls on Leif, who begrudges the expense.\"},
      {\"role\": \"user\", \"content\": \"To help Atli, what small thing must you first talk Leif into?
      Name Leif.\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must convince Leif to lend a boat to transport the feast supplies.\"}, {\"role\": \"user\",
      \"content\": \"You help Leif to focus on expanding the whaling fleet. What one deed of yours wins
      it for Leif?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must let Leif sell some of his valuable whalebone to fund the expansion.\"}, {\"role\": \"user\",
      \"content\": \"It is done, and Leif has won. How do things stand, and who pays for it?\\nUnder 30
      words.\"}, {\"role\": \"assistant\", \"content\": \"Leif now leads the whaling fleet expansion,
      but the cost of the lighthouse rebuilding remains a burden on the village.\"}, {\"role\": \"user\",
      \"content\": \"To help Leif, what small thing must you first talk Atli into? Name Atli.\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must ask Atli
      to accept a loan from Leif for the lighthouse repairs.\"}, {\"role\": \"user\", \"content\": \"You
      help Idunn to host a feast to unite the village. What one deed of yours wins it for Idunn?\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must arrange
      for the village's finest craftspeople to create a new lighthouse symbol.\"}, {\"role\": \"user\",
      \"content\": \"It is done, and Idunn has won. How do things stand, and who pays for it?\\nUnder
      30 words.\"}, {\"role\": \"assistant\", \"content\": \"The new lighthouse symbol shows the village's
      unity, but the cost is shared, easing the burden on the community.\"}, {\"role\": \"user\", \"content\":
      \"What object does Atli carry that Idunn needs? Give only its name.\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"a silver key\"}, {\"role\": \"user\", \"content\": \"At what spot
      is Atli found? Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\": \"assistant\",
      \"content\": \"the village's oldest storeroom\"}, {\"role\": \"user\", \"content\": \"At what spot
      is Leif found? Not the village's oldest storeroom. Give only its name, starting \\\"the\\\".\\nUnder
      4 words.\"}, {\"role\": \"assistant\", \"content\": \"the ship's main cabin\"}, {\"role\": \"user\",
      \"content\": \"At what spot is Idunn found? Not the village's oldest storeroom or the ship's main
      cabin. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\": \"assistant\",
      \"content\": \"the village's central hearth\"}, {\"role\": \"user\", \"content\": \"At what spot
      is Saldis found? Not the village's oldest storeroom, the ship's main cabin or the village's central
      hearth. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\": \"assistant\",
      \"content\": \"the fisherman's lookout\"}, {\"role\": \"user\", \"content\": \"Describe the village's
      oldest storeroom in a sentence, with a sound or a smell. Put nobody in it.\\nUnder 18 words.\"}],
      \"max_tokens\": 74, \"temperature\": 0.7, \"stream_options\": {\"include_usage\": true}, \"reasoning_effort\":
      \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "The room''s
        wooden shelves, stacked with old gear, echo with the scent of pine and salt."}, "finish_reason":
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
      - prep author.detail
    body: "{\"model\": \"SmolLM3-3B\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are a game master, preparing an adventure for a story game.\\nThe game is Trollbabe. The land
      is cold and Nordic: fjords, pine valleys, farmsteads. Humans and shaggy, horned trolls fear each
      other, and each people is divided.\\nA trollbabe is a huge horned woman, neither troll nor human;
      everyone takes her for friend or foe on sight. You never play one or invent another.\\nTrouble comes
      from kin, property and love, never from an outside evil. Leave the gods in doubt. Write plainly
      and concretely, like a saga.\\n\\nBuild on what you are given, and keep its names. Be brief, concrete
      and personal.\"}, {\"role\": \"user\", \"content\": \"We will make an adventure, one small question
      at a time. Answer only what is asked, in short plain words and the present tense.\\nIt is a quarrel
      among people who know each other well, and each has a good reason. Jarna will walk in from outside,
      and is none of them.\\nThe premise, which it must be plainly about: A whaling village where a troll
      secretly keeps the lighthouse.\"}, {\"role\": \"assistant\", \"content\": \"Ready.\"}, {\"role\":
      \"user\", \"content\": \"What is the trouble here, today? Say who or what is being fought over,
      and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"A 90-year-old
      lighthouse, a symbol of community, its light failing, and tension rising as neighbors argue over
      who'll fix it.\"}, {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where
      a troll secretly keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder
      25 words.\"}, {\"role\": \"assistant\", \"content\": \"The whaling village knows of the lighthouse,
      but not its keeper.\"}, {\"role\": \"user\", \"content\": \"What is the name of the town, ship or
      region where this happens? Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Fjordview\"}, {\"role\": \"user\", \"content\": \"Who is at the heart of it? They could be called
      Idunn or Atli.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the village
      elder, who holds sway over decisions\"}, {\"role\": \"user\", \"content\": \"What does Atli want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Atli wants to get the lighthouse rebuilt to
      show strength and unity.\"}, {\"role\": \"user\", \"content\": \"Who stands most against Atli, and
      has good reason? They could be called Hedda or Leif.\\nAnswer like this: Name (she or he), the ...
      who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\",
      \"content\": \"Leif, the whaling captain, who believes the lighthouse is a waste of resources\"},
      {\"role\": \"user\", \"content\": \"What does Leif want done instead? Give one thing that could
      be seen to happen.\\nUnder 12 words, starting \\\"Leif wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Leif wants to focus on expanding the whaling fleet.\"}, {\"role\": \"user\", \"content\":
      \"Who is close to both, and has a third answer? They could be called Idunn or Hrafn.\\nAnswer like
      this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the young daughter of the village
      elder, who seeks to maintain the balance\"}, {\"role\": \"user\", \"content\": \"What odd third
      thing does Idunn want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to host a feast to unite
      the village.\"}, {\"role\": \"user\", \"content\": \"Who is caught between them, with most to lose?
      They could be called Saldis or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Saldis, the fisherman, who relies on the lighthouse for his safety\"}, {\"role\": \"user\", \"content\":
      \"What does Saldis want? Give one thing that could be seen to happen.\\nUnder 12 words, starting
      \\\"Saldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Saldis wants to keep the lighthouse
      running.\"}, {\"role\": \"user\", \"content\": \"Who is not human?\\nAnswer in JSON:\\n\\\"trolls\\\":
      Which of them are trolls? (a list of any of) Atli | Leif | Idunn | Saldis\\n\\\"others\\\": Which
      are beasts, ghosts or spirits? (a list of any of) Atli | Leif | Idunn | Saldis\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"trolls\\\":[\\\"Atli\\\"],\\\"others\\\":[]}\"}, {\"role\": \"user\", \"content\":
      \"Whose side is Saldis on?\\nAnswer in JSON:\\n\\\"choice\\\": Atli | Leif | Idunn\"}, {\"role\":
      \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Atli\\\"}\"}, {\"role\": \"user\", \"content\":
      \"What will happen by tomorrow if nobody acts, and to whom?\\nUnder 28 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse will fail tomorrow, cutting off the village from the sea, putting
      everyone at risk.\"}, {\"role\": \"user\", \"content\": \"You help Atli to get the lighthouse rebuilt
      to show strength and unity. What one deed of yours wins it for Atli?\\nUnder 10 words, starting
      \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must host a feast to unite the
      villagers and show solidarity.\"}, {\"role\": \"user\", \"content\": \"It is done, and Atli has
      won. How do things stand, and who pays for it?\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\":
      \"The feast has united the villagers, but the cost falls on Leif, who begrudges the expense.\"},
      {\"role\": \"user\", \"content\": \"To help Atli, what small thing must you first talk Leif into?
      Name Leif.\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must convince Leif to lend a boat to transport the feast supplies.\"}, {\"role\": \"user\",
      \"content\": \"You help Leif to focus on expanding the whaling fleet. What one deed of yours wins
      it for Leif?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must let Leif sell some of his valuable whalebone to fund the expansion.\"}, {\"role\": \"user\",
      \"content\": \"It is done, and Leif has won. How do things stand, and who pays for it?\\nUnder 30
      words.\"}, {\"role\": \"assistant\", \"content\": \"Leif now leads the whaling fleet expansion,
      but the cost of the lighthouse rebuilding remains a burden on the village.\"}, {\"role\": \"user\",
      \"content\": \"To help Leif, what small thing must you first talk Atli into? Name Atli.\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must ask Atli
      to accept a loan from Leif for the lighthouse repairs.\"}, {\"role\": \"user\", \"content\": \"You
      help Idunn to host a feast to unite the village. What one deed of yours wins it for Idunn?\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must arrange
      for the village's finest craftspeople to create a new lighthouse symbol.\"}, {\"role\": \"user\",
      \"content\": \"It is done, and Idunn has won. How do things stand, and who pays for it?\\nUnder
      30 words.\"}, {\"role\": \"assistant\", \"content\": \"The new lighthouse symbol shows the village's
      unity, but the cost is shared, easing the burden on the community.\"}, {\"role\": \"user\", \"content\":
      \"What object does Atli carry that Idunn needs? Give only its name.\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"a silver key\"}, {\"role\": \"user\", \"content\": \"At what spot
      is Atli found? Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\": \"assistant\",
      \"content\": \"the village's oldest storeroom\"}, {\"role\": \"user\", \"content\": \"At what spot
      is Leif found? Not the village's oldest storeroom. Give only its name, starting \\\"the\\\".\\nUnder
      4 words.\"}, {\"role\": \"assistant\", \"content\": \"the ship's main cabin\"}, {\"role\": \"user\",
      \"content\": \"At what spot is Idunn found? Not the village's oldest storeroom or the ship's main
      cabin. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\": \"assistant\",
      \"content\": \"the village's central hearth\"}, {\"role\": \"user\", \"content\": \"At what spot
      is Saldis found? Not the village's oldest storeroom, the ship's main cabin or the village's central
      hearth. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\": \"assistant\",
      \"content\": \"the fisherman's lookout\"}, {\"role\": \"user\", \"content\": \"Describe the village's
      oldest storeroom in a sentence, with a sound or a smell. Put nobody in it.\\nUnder 18 words.\"},
      {\"role\": \"assistant\", \"content\": \"The room's wooden shelves, stacked with old gear, echo
      with the scent of pine and salt.\"}, {\"role\": \"user\", \"content\": \"What small thing has someone
      left at the village's oldest storeroom? Say where it lies, in a sentence.Under 18 words.\"}], \"max_tokens\":
      74, \"temperature\": 0.7, \"stream_options\": {\"include_usage\": true}, \"reasoning_effort\": \"none\",
      \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "A half-opened
        map of the fjords lies on a shelf, untouched for years."}, "finish_reason": "stop"}], "object":
        "chat.completion.chunk"}


        data: [DONE]


        '
- request:
    method: POST
    uri: http://recorded.invalid/v1/chat/completions
    headers:
      content-type:
      - application/json
      x-solo-question:
      - prep author.opening
    body: "{\"model\": \"SmolLM3-3B\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are a game master, preparing an adventure for a story game.\\nThe game is Trollbabe. The land
      is cold and Nordic: fjords, pine valleys, farmsteads. Humans and shaggy, horned trolls fear each
      other, and each people is divided.\\nA trollbabe is a huge horned woman, neither troll nor human;
      everyone takes her for friend or foe on sight. You never play one or invent another.\\nTrouble comes
      from kin, property and love, never from an outside evil. Leave the gods in doubt. Write plainly
      and concretely, like a saga.\\n\\nBuild on what you are given, and keep its names. Be brief, concrete
      and personal.\"}, {\"role\": \"user\", \"content\": \"We will make an adventure, one small question
      at a time. Answer only what is asked, in short plain words and the present tense.\\nIt is a quarrel
      among people who know each other well, and each has a good reason. Jarna will walk in from outside,
      and is none of them.\\nThe premise, which it must be plainly about: A whaling village where a troll
      secretly keeps the lighthouse.\"}, {\"role\": \"assistant\", \"content\": \"Ready.\"}, {\"role\":
      \"user\", \"content\": \"What is the trouble here, today? Say who or what is being fought over,
      and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"A 90-year-old
      lighthouse, a symbol of community, its light failing, and tension rising as neighbors argue over
      who'll fix it.\"}, {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where
      a troll secretly keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder
      25 words.\"}, {\"role\": \"assistant\", \"content\": \"The whaling village knows of the lighthouse,
      but not its keeper.\"}, {\"role\": \"user\", \"content\": \"What is the name of the town, ship or
      region where this happens? Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Fjordview\"}, {\"role\": \"user\", \"content\": \"Who is at the heart of it? They could be called
      Idunn or Atli.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the village
      elder, who holds sway over decisions\"}, {\"role\": \"user\", \"content\": \"What does Atli want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Atli wants to get the lighthouse rebuilt to
      show strength and unity.\"}, {\"role\": \"user\", \"content\": \"Who stands most against Atli, and
      has good reason? They could be called Hedda or Leif.\\nAnswer like this: Name (she or he), the ...
      who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\",
      \"content\": \"Leif, the whaling captain, who believes the lighthouse is a waste of resources\"},
      {\"role\": \"user\", \"content\": \"What does Leif want done instead? Give one thing that could
      be seen to happen.\\nUnder 12 words, starting \\\"Leif wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Leif wants to focus on expanding the whaling fleet.\"}, {\"role\": \"user\", \"content\":
      \"Who is close to both, and has a third answer? They could be called Idunn or Hrafn.\\nAnswer like
      this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the young daughter of the village
      elder, who seeks to maintain the balance\"}, {\"role\": \"user\", \"content\": \"What odd third
      thing does Idunn want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to host a feast to unite
      the village.\"}, {\"role\": \"user\", \"content\": \"Who is caught between them, with most to lose?
      They could be called Saldis or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Saldis, the fisherman, who relies on the lighthouse for his safety\"}, {\"role\": \"user\", \"content\":
      \"What does Saldis want? Give one thing that could be seen to happen.\\nUnder 12 words, starting
      \\\"Saldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Saldis wants to keep the lighthouse
      running.\"}, {\"role\": \"user\", \"content\": \"Who is not human?\\nAnswer in JSON:\\n\\\"trolls\\\":
      Which of them are trolls? (a list of any of) Atli | Leif | Idunn | Saldis\\n\\\"others\\\": Which
      are beasts, ghosts or spirits? (a list of any of) Atli | Leif | Idunn | Saldis\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"trolls\\\":[\\\"Atli\\\"],\\\"others\\\":[]}\"}, {\"role\": \"user\", \"content\":
      \"Whose side is Saldis on?\\nAnswer in JSON:\\n\\\"choice\\\": Atli | Leif | Idunn\"}, {\"role\":
      \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Atli\\\"}\"}, {\"role\": \"user\", \"content\":
      \"What will happen by tomorrow if nobody acts, and to whom?\\nUnder 28 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse will fail tomorrow, cutting off the village from the sea, putting
      everyone at risk.\"}, {\"role\": \"user\", \"content\": \"You help Atli to get the lighthouse rebuilt
      to show strength and unity. What one deed of yours wins it for Atli?\\nUnder 10 words, starting
      \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must host a feast to unite the
      villagers and show solidarity.\"}, {\"role\": \"user\", \"content\": \"It is done, and Atli has
      won. How do things stand, and who pays for it?\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\":
      \"The feast has united the villagers, but the cost falls on Leif, who begrudges the expense.\"},
      {\"role\": \"user\", \"content\": \"To help Atli, what small thing must you first talk Leif into?
      Name Leif.\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must convince Leif to lend a boat to transport the feast supplies.\"}, {\"role\": \"user\",
      \"content\": \"You help Leif to focus on expanding the whaling fleet. What one deed of yours wins
      it for Leif?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must let Leif sell some of his valuable whalebone to fund the expansion.\"}, {\"role\": \"user\",
      \"content\": \"It is done, and Leif has won. How do things stand, and who pays for it?\\nUnder 30
      words.\"}, {\"role\": \"assistant\", \"content\": \"Leif now leads the whaling fleet expansion,
      but the cost of the lighthouse rebuilding remains a burden on the village.\"}, {\"role\": \"user\",
      \"content\": \"To help Leif, what small thing must you first talk Atli into? Name Atli.\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must ask Atli
      to accept a loan from Leif for the lighthouse repairs.\"}, {\"role\": \"user\", \"content\": \"You
      help Idunn to host a feast to unite the village. What one deed of yours wins it for Idunn?\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must arrange
      for the village's finest craftspeople to create a new lighthouse symbol.\"}, {\"role\": \"user\",
      \"content\": \"It is done, and Idunn has won. How do things stand, and who pays for it?\\nUnder
      30 words.\"}, {\"role\": \"assistant\", \"content\": \"The new lighthouse symbol shows the village's
      unity, but the cost is shared, easing the burden on the community.\"}, {\"role\": \"user\", \"content\":
      \"What object does Atli carry that Idunn needs? Give only its name.\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"a silver key\"}, {\"role\": \"user\", \"content\": \"At what spot
      is Atli found? Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\": \"assistant\",
      \"content\": \"the village's oldest storeroom\"}, {\"role\": \"user\", \"content\": \"At what spot
      is Leif found? Not the village's oldest storeroom. Give only its name, starting \\\"the\\\".\\nUnder
      4 words.\"}, {\"role\": \"assistant\", \"content\": \"the ship's main cabin\"}, {\"role\": \"user\",
      \"content\": \"At what spot is Idunn found? Not the village's oldest storeroom or the ship's main
      cabin. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\": \"assistant\",
      \"content\": \"the village's central hearth\"}, {\"role\": \"user\", \"content\": \"At what spot
      is Saldis found? Not the village's oldest storeroom, the ship's main cabin or the village's central
      hearth. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\": \"assistant\",
      \"content\": \"the fisherman's lookout\"}, {\"role\": \"user\", \"content\": \"Describe the village's
      oldest storeroom in a sentence, with a sound or a smell. Put nobody in it.\\nUnder 18 words.\"},
      {\"role\": \"assistant\", \"content\": \"The room's wooden shelves, stacked with old gear, echo
      with the scent of pine and salt.\"}, {\"role\": \"user\", \"content\": \"What small thing has someone
      left at the village's oldest storeroom? Say where it lies, in a sentence.Under 18 words.\"}, {\"role\":
      \"assistant\", \"content\": \"A half-opened map of the fjords lies on a shelf, untouched for years.\"},
      {\"role\": \"user\", \"content\": \"A stranger comes to the village's oldest storeroom. What are
      Atli and Leif in the middle of doing? Show a struggle over something, not talk.\\nUnder 28 words.\"}],
      \"max_tokens\": 104, \"temperature\": 0.7, \"stream_options\": {\"include_usage\": true}, \"reasoning_effort\":
      \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Atli and Leif
        argue over the map, Atli insisting it''s useless, Leif claiming it''s a treasure map."}, "finish_reason":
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
      - prep author.voice
    body: "{\"model\": \"SmolLM3-3B\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are a game master, preparing an adventure for a story game.\\nThe game is Trollbabe. The land
      is cold and Nordic: fjords, pine valleys, farmsteads. Humans and shaggy, horned trolls fear each
      other, and each people is divided.\\nA trollbabe is a huge horned woman, neither troll nor human;
      everyone takes her for friend or foe on sight. You never play one or invent another.\\nTrouble comes
      from kin, property and love, never from an outside evil. Leave the gods in doubt. Write plainly
      and concretely, like a saga.\\n\\nBuild on what you are given, and keep its names. Be brief, concrete
      and personal.\"}, {\"role\": \"user\", \"content\": \"We will make an adventure, one small question
      at a time. Answer only what is asked, in short plain words and the present tense.\\nIt is a quarrel
      among people who know each other well, and each has a good reason. Jarna will walk in from outside,
      and is none of them.\\nThe premise, which it must be plainly about: A whaling village where a troll
      secretly keeps the lighthouse.\"}, {\"role\": \"assistant\", \"content\": \"Ready.\"}, {\"role\":
      \"user\", \"content\": \"What is the trouble here, today? Say who or what is being fought over,
      and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"A 90-year-old
      lighthouse, a symbol of community, its light failing, and tension rising as neighbors argue over
      who'll fix it.\"}, {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where
      a troll secretly keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder
      25 words.\"}, {\"role\": \"assistant\", \"content\": \"The whaling village knows of the lighthouse,
      but not its keeper.\"}, {\"role\": \"user\", \"content\": \"What is the name of the town, ship or
      region where this happens? Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Fjordview\"}, {\"role\": \"user\", \"content\": \"Who is at the heart of it? They could be called
      Idunn or Atli.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the village
      elder, who holds sway over decisions\"}, {\"role\": \"user\", \"content\": \"What does Atli want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Atli wants to get the lighthouse rebuilt to
      show strength and unity.\"}, {\"role\": \"user\", \"content\": \"Who stands most against Atli, and
      has good reason? They could be called Hedda or Leif.\\nAnswer like this: Name (she or he), the ...
      who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\",
      \"content\": \"Leif, the whaling captain, who believes the lighthouse is a waste of resources\"},
      {\"role\": \"user\", \"content\": \"What does Leif want done instead? Give one thing that could
      be seen to happen.\\nUnder 12 words, starting \\\"Leif wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Leif wants to focus on expanding the whaling fleet.\"}, {\"role\": \"user\", \"content\":
      \"Who is close to both, and has a third answer? They could be called Idunn or Hrafn.\\nAnswer like
      this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the young daughter of the village
      elder, who seeks to maintain the balance\"}, {\"role\": \"user\", \"content\": \"What odd third
      thing does Idunn want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to host a feast to unite
      the village.\"}, {\"role\": \"user\", \"content\": \"Who is caught between them, with most to lose?
      They could be called Saldis or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Saldis, the fisherman, who relies on the lighthouse for his safety\"}, {\"role\": \"user\", \"content\":
      \"What does Saldis want? Give one thing that could be seen to happen.\\nUnder 12 words, starting
      \\\"Saldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Saldis wants to keep the lighthouse
      running.\"}, {\"role\": \"user\", \"content\": \"Who is not human?\\nAnswer in JSON:\\n\\\"trolls\\\":
      Which of them are trolls? (a list of any of) Atli | Leif | Idunn | Saldis\\n\\\"others\\\": Which
      are beasts, ghosts or spirits? (a list of any of) Atli | Leif | Idunn | Saldis\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"trolls\\\":[\\\"Atli\\\"],\\\"others\\\":[]}\"}, {\"role\": \"user\", \"content\":
      \"Whose side is Saldis on?\\nAnswer in JSON:\\n\\\"choice\\\": Atli | Leif | Idunn\"}, {\"role\":
      \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Atli\\\"}\"}, {\"role\": \"user\", \"content\":
      \"What will happen by tomorrow if nobody acts, and to whom?\\nUnder 28 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse will fail tomorrow, cutting off the village from the sea, putting
      everyone at risk.\"}, {\"role\": \"user\", \"content\": \"You help Atli to get the lighthouse rebuilt
      to show strength and unity. What one deed of yours wins it for Atli?\\nUnder 10 words, starting
      \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must host a feast to unite the
      villagers and show solidarity.\"}, {\"role\": \"user\", \"content\": \"It is done, and Atli has
      won. How do things stand, and who pays for it?\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\":
      \"The feast has united the villagers, but the cost falls on Leif, who begrudges the expense.\"},
      {\"role\": \"user\", \"content\": \"To help Atli, what small thing must you first talk Leif into?
      Name Leif.\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must convince Leif to lend a boat to transport the feast supplies.\"}, {\"role\": \"user\",
      \"content\": \"You help Leif to focus on expanding the whaling fleet. What one deed of yours wins
      it for Leif?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must let Leif sell some of his valuable whalebone to fund the expansion.\"}, {\"role\": \"user\",
      \"content\": \"It is done, and Leif has won. How do things stand, and who pays for it?\\nUnder 30
      words.\"}, {\"role\": \"assistant\", \"content\": \"Leif now leads the whaling fleet expansion,
      but the cost of the lighthouse rebuilding remains a burden on the village.\"}, {\"role\": \"user\",
      \"content\": \"To help Leif, what small thing must you first talk Atli into? Name Atli.\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must ask Atli
      to accept a loan from Leif for the lighthouse repairs.\"}, {\"role\": \"user\", \"content\": \"You
      help Idunn to host a feast to unite the village. What one deed of yours wins it for Idunn?\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must arrange
      for the village's finest craftspeople to create a new lighthouse symbol.\"}, {\"role\": \"user\",
      \"content\": \"It is done, and Idunn has won. How do things stand, and who pays for it?\\nUnder
      30 words.\"}, {\"role\": \"assistant\", \"content\": \"The new lighthouse symbol shows the village's
      unity, but the cost is shared, easing the burden on the community.\"}, {\"role\": \"user\", \"content\":
      \"What object does Atli carry that Idunn needs? Give only its name.\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"a silver key\"}, {\"role\": \"user\", \"content\": \"At what spot
      is Atli found? Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\": \"assistant\",
      \"content\": \"the village's oldest storeroom\"}, {\"role\": \"user\", \"content\": \"At what spot
      is Leif found? Not the village's oldest storeroom. Give only its name, starting \\\"the\\\".\\nUnder
      4 words.\"}, {\"role\": \"assistant\", \"content\": \"the ship's main cabin\"}, {\"role\": \"user\",
      \"content\": \"At what spot is Idunn found? Not the village's oldest storeroom or the ship's main
      cabin. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\": \"assistant\",
      \"content\": \"the village's central hearth\"}, {\"role\": \"user\", \"content\": \"At what spot
      is Saldis found? Not the village's oldest storeroom, the ship's main cabin or the village's central
      hearth. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\": \"assistant\",
      \"content\": \"the fisherman's lookout\"}, {\"role\": \"user\", \"content\": \"Describe the village's
      oldest storeroom in a sentence, with a sound or a smell. Put nobody in it.\\nUnder 18 words.\"},
      {\"role\": \"assistant\", \"content\": \"The room's wooden shelves, stacked with old gear, echo
      with the scent of pine and salt.\"}, {\"role\": \"user\", \"content\": \"What small thing has someone
      left at the village's oldest storeroom? Say where it lies, in a sentence.Under 18 words.\"}, {\"role\":
      \"assistant\", \"content\": \"A half-opened map of the fjords lies on a shelf, untouched for years.\"},
      {\"role\": \"user\", \"content\": \"A stranger comes to the village's oldest storeroom. What are
      Atli and Leif in the middle of doing? Show a struggle over something, not talk.\\nUnder 28 words.\"},
      {\"role\": \"assistant\", \"content\": \"Atli and Leif argue over the map, Atli insisting it's useless,
      Leif claiming it's a treasure map.\"}, {\"role\": \"user\", \"content\": \"How does Atli talk?\\nUnder
      7 words, starting \\\"Atli sounds\\\".\"}], \"max_tokens\": 41, \"temperature\": 0.7, \"stream_options\":
      {\"include_usage\": true}, \"reasoning_effort\": \"none\", \"chat_template_kwargs\": {\"enable_thinking\":
      false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Atli sounds
        commanding and sure, with a voice that commands respect."}, "finish_reason": "stop"}], "object":
        "chat.completion.chunk"}


        data: [DONE]


        '
- request:
    method: POST
    uri: http://recorded.invalid/v1/chat/completions
    headers:
      content-type:
      - application/json
      x-solo-question:
      - prep author.plea
    body: "{\"model\": \"SmolLM3-3B\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are a game master, preparing an adventure for a story game.\\nThe game is Trollbabe. The land
      is cold and Nordic: fjords, pine valleys, farmsteads. Humans and shaggy, horned trolls fear each
      other, and each people is divided.\\nA trollbabe is a huge horned woman, neither troll nor human;
      everyone takes her for friend or foe on sight. You never play one or invent another.\\nTrouble comes
      from kin, property and love, never from an outside evil. Leave the gods in doubt. Write plainly
      and concretely, like a saga.\\n\\nBuild on what you are given, and keep its names. Be brief, concrete
      and personal.\"}, {\"role\": \"user\", \"content\": \"We will make an adventure, one small question
      at a time. Answer only what is asked, in short plain words and the present tense.\\nIt is a quarrel
      among people who know each other well, and each has a good reason. Jarna will walk in from outside,
      and is none of them.\\nThe premise, which it must be plainly about: A whaling village where a troll
      secretly keeps the lighthouse.\"}, {\"role\": \"assistant\", \"content\": \"Ready.\"}, {\"role\":
      \"user\", \"content\": \"What is the trouble here, today? Say who or what is being fought over,
      and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"A 90-year-old
      lighthouse, a symbol of community, its light failing, and tension rising as neighbors argue over
      who'll fix it.\"}, {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where
      a troll secretly keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder
      25 words.\"}, {\"role\": \"assistant\", \"content\": \"The whaling village knows of the lighthouse,
      but not its keeper.\"}, {\"role\": \"user\", \"content\": \"What is the name of the town, ship or
      region where this happens? Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Fjordview\"}, {\"role\": \"user\", \"content\": \"Who is at the heart of it? They could be called
      Idunn or Atli.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the village
      elder, who holds sway over decisions\"}, {\"role\": \"user\", \"content\": \"What does Atli want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Atli wants to get the lighthouse rebuilt to
      show strength and unity.\"}, {\"role\": \"user\", \"content\": \"Who stands most against Atli, and
      has good reason? They could be called Hedda or Leif.\\nAnswer like this: Name (she or he), the ...
      who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\",
      \"content\": \"Leif, the whaling captain, who believes the lighthouse is a waste of resources\"},
      {\"role\": \"user\", \"content\": \"What does Leif want done instead? Give one thing that could
      be seen to happen.\\nUnder 12 words, starting \\\"Leif wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Leif wants to focus on expanding the whaling fleet.\"}, {\"role\": \"user\", \"content\":
      \"Who is close to both, and has a third answer? They could be called Idunn or Hrafn.\\nAnswer like
      this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the young daughter of the village
      elder, who seeks to maintain the balance\"}, {\"role\": \"user\", \"content\": \"What odd third
      thing does Idunn want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to host a feast to unite
      the village.\"}, {\"role\": \"user\", \"content\": \"Who is caught between them, with most to lose?
      They could be called Saldis or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Saldis, the fisherman, who relies on the lighthouse for his safety\"}, {\"role\": \"user\", \"content\":
      \"What does Saldis want? Give one thing that could be seen to happen.\\nUnder 12 words, starting
      \\\"Saldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Saldis wants to keep the lighthouse
      running.\"}, {\"role\": \"user\", \"content\": \"Who is not human?\\nAnswer in JSON:\\n\\\"trolls\\\":
      Which of them are trolls? (a list of any of) Atli | Leif | Idunn | Saldis\\n\\\"others\\\": Which
      are beasts, ghosts or spirits? (a list of any of) Atli | Leif | Idunn | Saldis\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"trolls\\\":[\\\"Atli\\\"],\\\"others\\\":[]}\"}, {\"role\": \"user\", \"content\":
      \"Whose side is Saldis on?\\nAnswer in JSON:\\n\\\"choice\\\": Atli | Leif | Idunn\"}, {\"role\":
      \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Atli\\\"}\"}, {\"role\": \"user\", \"content\":
      \"What will happen by tomorrow if nobody acts, and to whom?\\nUnder 28 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse will fail tomorrow, cutting off the village from the sea, putting
      everyone at risk.\"}, {\"role\": \"user\", \"content\": \"You help Atli to get the lighthouse rebuilt
      to show strength and unity. What one deed of yours wins it for Atli?\\nUnder 10 words, starting
      \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must host a feast to unite the
      villagers and show solidarity.\"}, {\"role\": \"user\", \"content\": \"It is done, and Atli has
      won. How do things stand, and who pays for it?\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\":
      \"The feast has united the villagers, but the cost falls on Leif, who begrudges the expense.\"},
      {\"role\": \"user\", \"content\": \"To help Atli, what small thing must you first talk Leif into?
      Name Leif.\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must convince Leif to lend a boat to transport the feast supplies.\"}, {\"role\": \"user\",
      \"content\": \"You help Leif to focus on expanding the whaling fleet. What one deed of yours wins
      it for Leif?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must let Leif sell some of his valuable whalebone to fund the expansion.\"}, {\"role\": \"user\",
      \"content\": \"It is done, and Leif has won. How do things stand, and who pays for it?\\nUnder 30
      words.\"}, {\"role\": \"assistant\", \"content\": \"Leif now leads the whaling fleet expansion,
      but the cost of the lighthouse rebuilding remains a burden on the village.\"}, {\"role\": \"user\",
      \"content\": \"To help Leif, what small thing must you first talk Atli into? Name Atli.\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must ask Atli
      to accept a loan from Leif for the lighthouse repairs.\"}, {\"role\": \"user\", \"content\": \"You
      help Idunn to host a feast to unite the village. What one deed of yours wins it for Idunn?\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must arrange
      for the village's finest craftspeople to create a new lighthouse symbol.\"}, {\"role\": \"user\",
      \"content\": \"It is done, and Idunn has won. How do things stand, and who pays for it?\\nUnder
      30 words.\"}, {\"role\": \"assistant\", \"content\": \"The new lighthouse symbol shows the village's
      unity, but the cost is shared, easing the burden on the community.\"}, {\"role\": \"user\", \"content\":
      \"What object does Atli carry that Idunn needs? Give only its name.\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"a silver key\"}, {\"role\": \"user\", \"content\": \"At what spot
      is Atli found? Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\": \"assistant\",
      \"content\": \"the village's oldest storeroom\"}, {\"role\": \"user\", \"content\": \"At what spot
      is Leif found? Not the village's oldest storeroom. Give only its name, starting \\\"the\\\".\\nUnder
      4 words.\"}, {\"role\": \"assistant\", \"content\": \"the ship's main cabin\"}, {\"role\": \"user\",
      \"content\": \"At what spot is Idunn found? Not the village's oldest storeroom or the ship's main
      cabin. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\": \"assistant\",
      \"content\": \"the village's central hearth\"}, {\"role\": \"user\", \"content\": \"At what spot
      is Saldis found? Not the village's oldest storeroom, the ship's main cabin or the village's central
      hearth. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\": \"assistant\",
      \"content\": \"the fisherman's lookout\"}, {\"role\": \"user\", \"content\": \"Describe the village's
      oldest storeroom in a sentence, with a sound or a smell. Put nobody in it.\\nUnder 18 words.\"},
      {\"role\": \"assistant\", \"content\": \"The room's wooden shelves, stacked with old gear, echo
      with the scent of pine and salt.\"}, {\"role\": \"user\", \"content\": \"What small thing has someone
      left at the village's oldest storeroom? Say where it lies, in a sentence.Under 18 words.\"}, {\"role\":
      \"assistant\", \"content\": \"A half-opened map of the fjords lies on a shelf, untouched for years.\"},
      {\"role\": \"user\", \"content\": \"A stranger comes to the village's oldest storeroom. What are
      Atli and Leif in the middle of doing? Show a struggle over something, not talk.\\nUnder 28 words.\"},
      {\"role\": \"assistant\", \"content\": \"Atli and Leif argue over the map, Atli insisting it's useless,
      Leif claiming it's a treasure map.\"}, {\"role\": \"user\", \"content\": \"How does Atli talk?\\nUnder
      7 words, starting \\\"Atli sounds\\\".\"}, {\"role\": \"assistant\", \"content\": \"Atli sounds
      commanding and sure, with a voice that commands respect.\"}, {\"role\": \"user\", \"content\": \"What
      does Atli say to win a stranger over? Give only the spoken words.\\nUnder 20 words.\"}], \"max_tokens\":
      80, \"temperature\": 0.7, \"stream_options\": {\"include_usage\": true}, \"reasoning_effort\": \"none\",
      \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Atli says, \"Listen,
        friend, this map holds a secret that can help all of us.\""}, "finish_reason": "stop"}], "object":
        "chat.completion.chunk"}


        data: [DONE]


        '
- request:
    method: POST
    uri: http://recorded.invalid/v1/chat/completions
    headers:
      content-type:
      - application/json
      x-solo-question:
      - prep author.voice
    body: "{\"model\": \"SmolLM3-3B\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are a game master, preparing an adventure for a story game.\\nThe game is Trollbabe. The land
      is cold and Nordic: fjords, pine valleys, farmsteads. Humans and shaggy, horned trolls fear each
      other, and each people is divided.\\nA trollbabe is a huge horned woman, neither troll nor human;
      everyone takes her for friend or foe on sight. You never play one or invent another.\\nTrouble comes
      from kin, property and love, never from an outside evil. Leave the gods in doubt. Write plainly
      and concretely, like a saga.\\n\\nBuild on what you are given, and keep its names. Be brief, concrete
      and personal.\"}, {\"role\": \"user\", \"content\": \"We will make an adventure, one small question
      at a time. Answer only what is asked, in short plain words and the present tense.\\nIt is a quarrel
      among people who know each other well, and each has a good reason. Jarna will walk in from outside,
      and is none of them.\\nThe premise, which it must be plainly about: A whaling village where a troll
      secretly keeps the lighthouse.\"}, {\"role\": \"assistant\", \"content\": \"Ready.\"}, {\"role\":
      \"user\", \"content\": \"What is the trouble here, today? Say who or what is being fought over,
      and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"A 90-year-old
      lighthouse, a symbol of community, its light failing, and tension rising as neighbors argue over
      who'll fix it.\"}, {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where
      a troll secretly keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder
      25 words.\"}, {\"role\": \"assistant\", \"content\": \"The whaling village knows of the lighthouse,
      but not its keeper.\"}, {\"role\": \"user\", \"content\": \"What is the name of the town, ship or
      region where this happens? Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Fjordview\"}, {\"role\": \"user\", \"content\": \"Who is at the heart of it? They could be called
      Idunn or Atli.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the village
      elder, who holds sway over decisions\"}, {\"role\": \"user\", \"content\": \"What does Atli want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Atli wants to get the lighthouse rebuilt to
      show strength and unity.\"}, {\"role\": \"user\", \"content\": \"Who stands most against Atli, and
      has good reason? They could be called Hedda or Leif.\\nAnswer like this: Name (she or he), the ...
      who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\",
      \"content\": \"Leif, the whaling captain, who believes the lighthouse is a waste of resources\"},
      {\"role\": \"user\", \"content\": \"What does Leif want done instead? Give one thing that could
      be seen to happen.\\nUnder 12 words, starting \\\"Leif wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Leif wants to focus on expanding the whaling fleet.\"}, {\"role\": \"user\", \"content\":
      \"Who is close to both, and has a third answer? They could be called Idunn or Hrafn.\\nAnswer like
      this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the young daughter of the village
      elder, who seeks to maintain the balance\"}, {\"role\": \"user\", \"content\": \"What odd third
      thing does Idunn want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to host a feast to unite
      the village.\"}, {\"role\": \"user\", \"content\": \"Who is caught between them, with most to lose?
      They could be called Saldis or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Saldis, the fisherman, who relies on the lighthouse for his safety\"}, {\"role\": \"user\", \"content\":
      \"What does Saldis want? Give one thing that could be seen to happen.\\nUnder 12 words, starting
      \\\"Saldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Saldis wants to keep the lighthouse
      running.\"}, {\"role\": \"user\", \"content\": \"Who is not human?\\nAnswer in JSON:\\n\\\"trolls\\\":
      Which of them are trolls? (a list of any of) Atli | Leif | Idunn | Saldis\\n\\\"others\\\": Which
      are beasts, ghosts or spirits? (a list of any of) Atli | Leif | Idunn | Saldis\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"trolls\\\":[\\\"Atli\\\"],\\\"others\\\":[]}\"}, {\"role\": \"user\", \"content\":
      \"Whose side is Saldis on?\\nAnswer in JSON:\\n\\\"choice\\\": Atli | Leif | Idunn\"}, {\"role\":
      \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Atli\\\"}\"}, {\"role\": \"user\", \"content\":
      \"What will happen by tomorrow if nobody acts, and to whom?\\nUnder 28 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse will fail tomorrow, cutting off the village from the sea, putting
      everyone at risk.\"}, {\"role\": \"user\", \"content\": \"You help Atli to get the lighthouse rebuilt
      to show strength and unity. What one deed of yours wins it for Atli?\\nUnder 10 words, starting
      \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must host a feast to unite the
      villagers and show solidarity.\"}, {\"role\": \"user\", \"content\": \"It is done, and Atli has
      won. How do things stand, and who pays for it?\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\":
      \"The feast has united the villagers, but the cost falls on Leif, who begrudges the expense.\"},
      {\"role\": \"user\", \"content\": \"To help Atli, what small thing must you first talk Leif into?
      Name Leif.\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must convince Leif to lend a boat to transport the feast supplies.\"}, {\"role\": \"user\",
      \"content\": \"You help Leif to focus on expanding the whaling fleet. What one deed of yours wins
      it for Leif?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must let Leif sell some of his valuable whalebone to fund the expansion.\"}, {\"role\": \"user\",
      \"content\": \"It is done, and Leif has won. How do things stand, and who pays for it?\\nUnder 30
      words.\"}, {\"role\": \"assistant\", \"content\": \"Leif now leads the whaling fleet expansion,
      but the cost of the lighthouse rebuilding remains a burden on the village.\"}, {\"role\": \"user\",
      \"content\": \"To help Leif, what small thing must you first talk Atli into? Name Atli.\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must ask Atli
      to accept a loan from Leif for the lighthouse repairs.\"}, {\"role\": \"user\", \"content\": \"You
      help Idunn to host a feast to unite the village. What one deed of yours wins it for Idunn?\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must arrange
      for the village's finest craftspeople to create a new lighthouse symbol.\"}, {\"role\": \"user\",
      \"content\": \"It is done, and Idunn has won. How do things stand, and who pays for it?\\nUnder
      30 words.\"}, {\"role\": \"assistant\", \"content\": \"The new lighthouse symbol shows the village's
      unity, but the cost is shared, easing the burden on the community.\"}, {\"role\": \"user\", \"content\":
      \"What object does Atli carry that Idunn needs? Give only its name.\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"a silver key\"}, {\"role\": \"user\", \"content\": \"At what spot
      is Atli found? Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\": \"assistant\",
      \"content\": \"the village's oldest storeroom\"}, {\"role\": \"user\", \"content\": \"At what spot
      is Leif found? Not the village's oldest storeroom. Give only its name, starting \\\"the\\\".\\nUnder
      4 words.\"}, {\"role\": \"assistant\", \"content\": \"the ship's main cabin\"}, {\"role\": \"user\",
      \"content\": \"At what spot is Idunn found? Not the village's oldest storeroom or the ship's main
      cabin. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\": \"assistant\",
      \"content\": \"the village's central hearth\"}, {\"role\": \"user\", \"content\": \"At what spot
      is Saldis found? Not the village's oldest storeroom, the ship's main cabin or the village's central
      hearth. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\": \"assistant\",
      \"content\": \"the fisherman's lookout\"}, {\"role\": \"user\", \"content\": \"Describe the village's
      oldest storeroom in a sentence, with a sound or a smell. Put nobody in it.\\nUnder 18 words.\"},
      {\"role\": \"assistant\", \"content\": \"The room's wooden shelves, stacked with old gear, echo
      with the scent of pine and salt.\"}, {\"role\": \"user\", \"content\": \"What small thing has someone
      left at the village's oldest storeroom? Say where it lies, in a sentence.Under 18 words.\"}, {\"role\":
      \"assistant\", \"content\": \"A half-opened map of the fjords lies on a shelf, untouched for years.\"},
      {\"role\": \"user\", \"content\": \"A stranger comes to the village's oldest storeroom. What are
      Atli and Leif in the middle of doing? Show a struggle over something, not talk.\\nUnder 28 words.\"},
      {\"role\": \"assistant\", \"content\": \"Atli and Leif argue over the map, Atli insisting it's useless,
      Leif claiming it's a treasure map.\"}, {\"role\": \"user\", \"content\": \"How does Atli talk?\\nUnder
      7 words, starting \\\"Atli sounds\\\".\"}, {\"role\": \"assistant\", \"content\": \"Atli sounds
      commanding and sure, with a voice that commands respect.\"}, {\"role\": \"user\", \"content\": \"What
      does Atli say to win a stranger over? Give only the spoken words.\\nUnder 20 words.\"}, {\"role\":
      \"assistant\", \"content\": \"Listen, friend, this map holds a secret that can help all of us.\"},
      {\"role\": \"user\", \"content\": \"How does Leif talk?\\nUnder 7 words, starting \\\"Leif sounds\\\".\"}],
      \"max_tokens\": 41, \"temperature\": 0.7, \"stream_options\": {\"include_usage\": true}, \"reasoning_effort\":
      \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Leif sounds
        stubborn, with a voice that carries doubt and hesitation."}, "finish_reason": "stop"}], "object":
        "chat.completion.chunk"}


        data: [DONE]


        '
- request:
    method: POST
    uri: http://recorded.invalid/v1/chat/completions
    headers:
      content-type:
      - application/json
      x-solo-question:
      - prep author.plea
    body: "{\"model\": \"SmolLM3-3B\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are a game master, preparing an adventure for a story game.\\nThe game is Trollbabe. The land
      is cold and Nordic: fjords, pine valleys, farmsteads. Humans and shaggy, horned trolls fear each
      other, and each people is divided.\\nA trollbabe is a huge horned woman, neither troll nor human;
      everyone takes her for friend or foe on sight. You never play one or invent another.\\nTrouble comes
      from kin, property and love, never from an outside evil. Leave the gods in doubt. Write plainly
      and concretely, like a saga.\\n\\nBuild on what you are given, and keep its names. Be brief, concrete
      and personal.\"}, {\"role\": \"user\", \"content\": \"We will make an adventure, one small question
      at a time. Answer only what is asked, in short plain words and the present tense.\\nIt is a quarrel
      among people who know each other well, and each has a good reason. Jarna will walk in from outside,
      and is none of them.\\nThe premise, which it must be plainly about: A whaling village where a troll
      secretly keeps the lighthouse.\"}, {\"role\": \"assistant\", \"content\": \"Ready.\"}, {\"role\":
      \"user\", \"content\": \"What is the trouble here, today? Say who or what is being fought over,
      and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"A 90-year-old
      lighthouse, a symbol of community, its light failing, and tension rising as neighbors argue over
      who'll fix it.\"}, {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where
      a troll secretly keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder
      25 words.\"}, {\"role\": \"assistant\", \"content\": \"The whaling village knows of the lighthouse,
      but not its keeper.\"}, {\"role\": \"user\", \"content\": \"What is the name of the town, ship or
      region where this happens? Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Fjordview\"}, {\"role\": \"user\", \"content\": \"Who is at the heart of it? They could be called
      Idunn or Atli.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the village
      elder, who holds sway over decisions\"}, {\"role\": \"user\", \"content\": \"What does Atli want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Atli wants to get the lighthouse rebuilt to
      show strength and unity.\"}, {\"role\": \"user\", \"content\": \"Who stands most against Atli, and
      has good reason? They could be called Hedda or Leif.\\nAnswer like this: Name (she or he), the ...
      who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\",
      \"content\": \"Leif, the whaling captain, who believes the lighthouse is a waste of resources\"},
      {\"role\": \"user\", \"content\": \"What does Leif want done instead? Give one thing that could
      be seen to happen.\\nUnder 12 words, starting \\\"Leif wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Leif wants to focus on expanding the whaling fleet.\"}, {\"role\": \"user\", \"content\":
      \"Who is close to both, and has a third answer? They could be called Idunn or Hrafn.\\nAnswer like
      this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the young daughter of the village
      elder, who seeks to maintain the balance\"}, {\"role\": \"user\", \"content\": \"What odd third
      thing does Idunn want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to host a feast to unite
      the village.\"}, {\"role\": \"user\", \"content\": \"Who is caught between them, with most to lose?
      They could be called Saldis or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Saldis, the fisherman, who relies on the lighthouse for his safety\"}, {\"role\": \"user\", \"content\":
      \"What does Saldis want? Give one thing that could be seen to happen.\\nUnder 12 words, starting
      \\\"Saldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Saldis wants to keep the lighthouse
      running.\"}, {\"role\": \"user\", \"content\": \"Who is not human?\\nAnswer in JSON:\\n\\\"trolls\\\":
      Which of them are trolls? (a list of any of) Atli | Leif | Idunn | Saldis\\n\\\"others\\\": Which
      are beasts, ghosts or spirits? (a list of any of) Atli | Leif | Idunn | Saldis\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"trolls\\\":[\\\"Atli\\\"],\\\"others\\\":[]}\"}, {\"role\": \"user\", \"content\":
      \"Whose side is Saldis on?\\nAnswer in JSON:\\n\\\"choice\\\": Atli | Leif | Idunn\"}, {\"role\":
      \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Atli\\\"}\"}, {\"role\": \"user\", \"content\":
      \"What will happen by tomorrow if nobody acts, and to whom?\\nUnder 28 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse will fail tomorrow, cutting off the village from the sea, putting
      everyone at risk.\"}, {\"role\": \"user\", \"content\": \"You help Atli to get the lighthouse rebuilt
      to show strength and unity. What one deed of yours wins it for Atli?\\nUnder 10 words, starting
      \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must host a feast to unite the
      villagers and show solidarity.\"}, {\"role\": \"user\", \"content\": \"It is done, and Atli has
      won. How do things stand, and who pays for it?\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\":
      \"The feast has united the villagers, but the cost falls on Leif, who begrudges the expense.\"},
      {\"role\": \"user\", \"content\": \"To help Atli, what small thing must you first talk Leif into?
      Name Leif.\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must convince Leif to lend a boat to transport the feast supplies.\"}, {\"role\": \"user\",
      \"content\": \"You help Leif to focus on expanding the whaling fleet. What one deed of yours wins
      it for Leif?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must let Leif sell some of his valuable whalebone to fund the expansion.\"}, {\"role\": \"user\",
      \"content\": \"It is done, and Leif has won. How do things stand, and who pays for it?\\nUnder 30
      words.\"}, {\"role\": \"assistant\", \"content\": \"Leif now leads the whaling fleet expansion,
      but the cost of the lighthouse rebuilding remains a burden on the village.\"}, {\"role\": \"user\",
      \"content\": \"To help Leif, what small thing must you first talk Atli into? Name Atli.\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must ask Atli
      to accept a loan from Leif for the lighthouse repairs.\"}, {\"role\": \"user\", \"content\": \"You
      help Idunn to host a feast to unite the village. What one deed of yours wins it for Idunn?\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must arrange
      for the village's finest craftspeople to create a new lighthouse symbol.\"}, {\"role\": \"user\",
      \"content\": \"It is done, and Idunn has won. How do things stand, and who pays for it?\\nUnder
      30 words.\"}, {\"role\": \"assistant\", \"content\": \"The new lighthouse symbol shows the village's
      unity, but the cost is shared, easing the burden on the community.\"}, {\"role\": \"user\", \"content\":
      \"What object does Atli carry that Idunn needs? Give only its name.\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"a silver key\"}, {\"role\": \"user\", \"content\": \"At what spot
      is Atli found? Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\": \"assistant\",
      \"content\": \"the village's oldest storeroom\"}, {\"role\": \"user\", \"content\": \"At what spot
      is Leif found? Not the village's oldest storeroom. Give only its name, starting \\\"the\\\".\\nUnder
      4 words.\"}, {\"role\": \"assistant\", \"content\": \"the ship's main cabin\"}, {\"role\": \"user\",
      \"content\": \"At what spot is Idunn found? Not the village's oldest storeroom or the ship's main
      cabin. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\": \"assistant\",
      \"content\": \"the village's central hearth\"}, {\"role\": \"user\", \"content\": \"At what spot
      is Saldis found? Not the village's oldest storeroom, the ship's main cabin or the village's central
      hearth. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\": \"assistant\",
      \"content\": \"the fisherman's lookout\"}, {\"role\": \"user\", \"content\": \"Describe the village's
      oldest storeroom in a sentence, with a sound or a smell. Put nobody in it.\\nUnder 18 words.\"},
      {\"role\": \"assistant\", \"content\": \"The room's wooden shelves, stacked with old gear, echo
      with the scent of pine and salt.\"}, {\"role\": \"user\", \"content\": \"What small thing has someone
      left at the village's oldest storeroom? Say where it lies, in a sentence.Under 18 words.\"}, {\"role\":
      \"assistant\", \"content\": \"A half-opened map of the fjords lies on a shelf, untouched for years.\"},
      {\"role\": \"user\", \"content\": \"A stranger comes to the village's oldest storeroom. What are
      Atli and Leif in the middle of doing? Show a struggle over something, not talk.\\nUnder 28 words.\"},
      {\"role\": \"assistant\", \"content\": \"Atli and Leif argue over the map, Atli insisting it's useless,
      Leif claiming it's a treasure map.\"}, {\"role\": \"user\", \"content\": \"How does Atli talk?\\nUnder
      7 words, starting \\\"Atli sounds\\\".\"}, {\"role\": \"assistant\", \"content\": \"Atli sounds
      commanding and sure, with a voice that commands respect.\"}, {\"role\": \"user\", \"content\": \"What
      does Atli say to win a stranger over? Give only the spoken words.\\nUnder 20 words.\"}, {\"role\":
      \"assistant\", \"content\": \"Listen, friend, this map holds a secret that can help all of us.\"},
      {\"role\": \"user\", \"content\": \"How does Leif talk?\\nUnder 7 words, starting \\\"Leif sounds\\\".\"},
      {\"role\": \"assistant\", \"content\": \"Leif sounds stubborn, with a voice that carries doubt and
      hesitation.\"}, {\"role\": \"user\", \"content\": \"What does Leif say to win a stranger over? Give
      only the spoken words.\\nUnder 20 words.\"}], \"max_tokens\": 80, \"temperature\": 0.7, \"stream_options\":
      {\"include_usage\": true}, \"reasoning_effort\": \"none\", \"chat_template_kwargs\": {\"enable_thinking\":
      false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Come, stranger,
        lend a hand, and together we''ll see the map''s true worth."}, "finish_reason": "stop"}], "object":
        "chat.completion.chunk"}


        data: [DONE]


        '
- request:
    method: POST
    uri: http://recorded.invalid/v1/chat/completions
    headers:
      content-type:
      - application/json
      x-solo-question:
      - prep author.pitch
    body: "{\"model\": \"SmolLM3-3B\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are a game master, preparing an adventure for a story game.\\nThe game is Trollbabe. The land
      is cold and Nordic: fjords, pine valleys, farmsteads. Humans and shaggy, horned trolls fear each
      other, and each people is divided.\\nA trollbabe is a huge horned woman, neither troll nor human;
      everyone takes her for friend or foe on sight. You never play one or invent another.\\nTrouble comes
      from kin, property and love, never from an outside evil. Leave the gods in doubt. Write plainly
      and concretely, like a saga.\\n\\nBuild on what you are given, and keep its names. Be brief, concrete
      and personal.\"}, {\"role\": \"user\", \"content\": \"We will make an adventure, one small question
      at a time. Answer only what is asked, in short plain words and the present tense.\\nIt is a quarrel
      among people who know each other well, and each has a good reason. Jarna will walk in from outside,
      and is none of them.\\nThe premise, which it must be plainly about: A whaling village where a troll
      secretly keeps the lighthouse.\"}, {\"role\": \"assistant\", \"content\": \"Ready.\"}, {\"role\":
      \"user\", \"content\": \"What is the trouble here, today? Say who or what is being fought over,
      and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"A 90-year-old
      lighthouse, a symbol of community, its light failing, and tension rising as neighbors argue over
      who'll fix it.\"}, {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where
      a troll secretly keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder
      25 words.\"}, {\"role\": \"assistant\", \"content\": \"The whaling village knows of the lighthouse,
      but not its keeper.\"}, {\"role\": \"user\", \"content\": \"What is the name of the town, ship or
      region where this happens? Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Fjordview\"}, {\"role\": \"user\", \"content\": \"Who is at the heart of it? They could be called
      Idunn or Atli.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the village
      elder, who holds sway over decisions\"}, {\"role\": \"user\", \"content\": \"What does Atli want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Atli wants to get the lighthouse rebuilt to
      show strength and unity.\"}, {\"role\": \"user\", \"content\": \"Who stands most against Atli, and
      has good reason? They could be called Hedda or Leif.\\nAnswer like this: Name (she or he), the ...
      who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\",
      \"content\": \"Leif, the whaling captain, who believes the lighthouse is a waste of resources\"},
      {\"role\": \"user\", \"content\": \"What does Leif want done instead? Give one thing that could
      be seen to happen.\\nUnder 12 words, starting \\\"Leif wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Leif wants to focus on expanding the whaling fleet.\"}, {\"role\": \"user\", \"content\":
      \"Who is close to both, and has a third answer? They could be called Idunn or Hrafn.\\nAnswer like
      this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the young daughter of the village
      elder, who seeks to maintain the balance\"}, {\"role\": \"user\", \"content\": \"What odd third
      thing does Idunn want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to host a feast to unite
      the village.\"}, {\"role\": \"user\", \"content\": \"Who is caught between them, with most to lose?
      They could be called Saldis or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Saldis, the fisherman, who relies on the lighthouse for his safety\"}, {\"role\": \"user\", \"content\":
      \"What does Saldis want? Give one thing that could be seen to happen.\\nUnder 12 words, starting
      \\\"Saldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Saldis wants to keep the lighthouse
      running.\"}, {\"role\": \"user\", \"content\": \"Who is not human?\\nAnswer in JSON:\\n\\\"trolls\\\":
      Which of them are trolls? (a list of any of) Atli | Leif | Idunn | Saldis\\n\\\"others\\\": Which
      are beasts, ghosts or spirits? (a list of any of) Atli | Leif | Idunn | Saldis\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"trolls\\\":[\\\"Atli\\\"],\\\"others\\\":[]}\"}, {\"role\": \"user\", \"content\":
      \"Whose side is Saldis on?\\nAnswer in JSON:\\n\\\"choice\\\": Atli | Leif | Idunn\"}, {\"role\":
      \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Atli\\\"}\"}, {\"role\": \"user\", \"content\":
      \"What will happen by tomorrow if nobody acts, and to whom?\\nUnder 28 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse will fail tomorrow, cutting off the village from the sea, putting
      everyone at risk.\"}, {\"role\": \"user\", \"content\": \"You help Atli to get the lighthouse rebuilt
      to show strength and unity. What one deed of yours wins it for Atli?\\nUnder 10 words, starting
      \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must host a feast to unite the
      villagers and show solidarity.\"}, {\"role\": \"user\", \"content\": \"It is done, and Atli has
      won. How do things stand, and who pays for it?\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\":
      \"The feast has united the villagers, but the cost falls on Leif, who begrudges the expense.\"},
      {\"role\": \"user\", \"content\": \"To help Atli, what small thing must you first talk Leif into?
      Name Leif.\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must convince Leif to lend a boat to transport the feast supplies.\"}, {\"role\": \"user\",
      \"content\": \"You help Leif to focus on expanding the whaling fleet. What one deed of yours wins
      it for Leif?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must let Leif sell some of his valuable whalebone to fund the expansion.\"}, {\"role\": \"user\",
      \"content\": \"It is done, and Leif has won. How do things stand, and who pays for it?\\nUnder 30
      words.\"}, {\"role\": \"assistant\", \"content\": \"Leif now leads the whaling fleet expansion,
      but the cost of the lighthouse rebuilding remains a burden on the village.\"}, {\"role\": \"user\",
      \"content\": \"To help Leif, what small thing must you first talk Atli into? Name Atli.\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must ask Atli
      to accept a loan from Leif for the lighthouse repairs.\"}, {\"role\": \"user\", \"content\": \"You
      help Idunn to host a feast to unite the village. What one deed of yours wins it for Idunn?\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must arrange
      for the village's finest craftspeople to create a new lighthouse symbol.\"}, {\"role\": \"user\",
      \"content\": \"It is done, and Idunn has won. How do things stand, and who pays for it?\\nUnder
      30 words.\"}, {\"role\": \"assistant\", \"content\": \"The new lighthouse symbol shows the village's
      unity, but the cost is shared, easing the burden on the community.\"}, {\"role\": \"user\", \"content\":
      \"What object does Atli carry that Idunn needs? Give only its name.\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"a silver key\"}, {\"role\": \"user\", \"content\": \"At what spot
      is Atli found? Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\": \"assistant\",
      \"content\": \"the village's oldest storeroom\"}, {\"role\": \"user\", \"content\": \"At what spot
      is Leif found? Not the village's oldest storeroom. Give only its name, starting \\\"the\\\".\\nUnder
      4 words.\"}, {\"role\": \"assistant\", \"content\": \"the ship's main cabin\"}, {\"role\": \"user\",
      \"content\": \"At what spot is Idunn found? Not the village's oldest storeroom or the ship's main
      cabin. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\": \"assistant\",
      \"content\": \"the village's central hearth\"}, {\"role\": \"user\", \"content\": \"At what spot
      is Saldis found? Not the village's oldest storeroom, the ship's main cabin or the village's central
      hearth. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\": \"assistant\",
      \"content\": \"the fisherman's lookout\"}, {\"role\": \"user\", \"content\": \"Describe the village's
      oldest storeroom in a sentence, with a sound or a smell. Put nobody in it.\\nUnder 18 words.\"},
      {\"role\": \"assistant\", \"content\": \"The room's wooden shelves, stacked with old gear, echo
      with the scent of pine and salt.\"}, {\"role\": \"user\", \"content\": \"What small thing has someone
      left at the village's oldest storeroom? Say where it lies, in a sentence.Under 18 words.\"}, {\"role\":
      \"assistant\", \"content\": \"A half-opened map of the fjords lies on a shelf, untouched for years.\"},
      {\"role\": \"user\", \"content\": \"A stranger comes to the village's oldest storeroom. What are
      Atli and Leif in the middle of doing? Show a struggle over something, not talk.\\nUnder 28 words.\"},
      {\"role\": \"assistant\", \"content\": \"Atli and Leif argue over the map, Atli insisting it's useless,
      Leif claiming it's a treasure map.\"}, {\"role\": \"user\", \"content\": \"How does Atli talk?\\nUnder
      7 words, starting \\\"Atli sounds\\\".\"}, {\"role\": \"assistant\", \"content\": \"Atli sounds
      commanding and sure, with a voice that commands respect.\"}, {\"role\": \"user\", \"content\": \"What
      does Atli say to win a stranger over? Give only the spoken words.\\nUnder 20 words.\"}, {\"role\":
      \"assistant\", \"content\": \"Listen, friend, this map holds a secret that can help all of us.\"},
      {\"role\": \"user\", \"content\": \"How does Leif talk?\\nUnder 7 words, starting \\\"Leif sounds\\\".\"},
      {\"role\": \"assistant\", \"content\": \"Leif sounds stubborn, with a voice that carries doubt and
      hesitation.\"}, {\"role\": \"user\", \"content\": \"What does Leif say to win a stranger over? Give
      only the spoken words.\\nUnder 20 words.\"}, {\"role\": \"assistant\", \"content\": \"Come, stranger,
      lend a hand, and together we'll see the map's true worth.\"}, {\"role\": \"user\", \"content\":
      \"Sum up the trouble, as gossip. Tell nothing of how it ends.\\nUnder 28 words.\"}], \"max_tokens\":
      104, \"temperature\": 0.7, \"stream_options\": {\"include_usage\": true}, \"reasoning_effort\":
      \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "The village
        is torn by the lighthouse debate, with Atli and Leif clashing over the map, while Idunn and Saldis
        try to mediate, and everyone waits to see which side prevails."}, "finish_reason": "stop"}], "object":
        "chat.completion.chunk"}


        data: [DONE]


        '
- request:
    method: POST
    uri: http://recorded.invalid/v1/chat/completions
    headers:
      content-type:
      - application/json
      x-solo-question:
      - prep author.title
    body: "{\"model\": \"SmolLM3-3B\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are a game master, preparing an adventure for a story game.\\nThe game is Trollbabe. The land
      is cold and Nordic: fjords, pine valleys, farmsteads. Humans and shaggy, horned trolls fear each
      other, and each people is divided.\\nA trollbabe is a huge horned woman, neither troll nor human;
      everyone takes her for friend or foe on sight. You never play one or invent another.\\nTrouble comes
      from kin, property and love, never from an outside evil. Leave the gods in doubt. Write plainly
      and concretely, like a saga.\\n\\nBuild on what you are given, and keep its names. Be brief, concrete
      and personal.\"}, {\"role\": \"user\", \"content\": \"We will make an adventure, one small question
      at a time. Answer only what is asked, in short plain words and the present tense.\\nIt is a quarrel
      among people who know each other well, and each has a good reason. Jarna will walk in from outside,
      and is none of them.\\nThe premise, which it must be plainly about: A whaling village where a troll
      secretly keeps the lighthouse.\"}, {\"role\": \"assistant\", \"content\": \"Ready.\"}, {\"role\":
      \"user\", \"content\": \"What is the trouble here, today? Say who or what is being fought over,
      and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"A 90-year-old
      lighthouse, a symbol of community, its light failing, and tension rising as neighbors argue over
      who'll fix it.\"}, {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where
      a troll secretly keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder
      25 words.\"}, {\"role\": \"assistant\", \"content\": \"The whaling village knows of the lighthouse,
      but not its keeper.\"}, {\"role\": \"user\", \"content\": \"What is the name of the town, ship or
      region where this happens? Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Fjordview\"}, {\"role\": \"user\", \"content\": \"Who is at the heart of it? They could be called
      Idunn or Atli.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the village
      elder, who holds sway over decisions\"}, {\"role\": \"user\", \"content\": \"What does Atli want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Atli wants to get the lighthouse rebuilt to
      show strength and unity.\"}, {\"role\": \"user\", \"content\": \"Who stands most against Atli, and
      has good reason? They could be called Hedda or Leif.\\nAnswer like this: Name (she or he), the ...
      who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\",
      \"content\": \"Leif, the whaling captain, who believes the lighthouse is a waste of resources\"},
      {\"role\": \"user\", \"content\": \"What does Leif want done instead? Give one thing that could
      be seen to happen.\\nUnder 12 words, starting \\\"Leif wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Leif wants to focus on expanding the whaling fleet.\"}, {\"role\": \"user\", \"content\":
      \"Who is close to both, and has a third answer? They could be called Idunn or Hrafn.\\nAnswer like
      this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the young daughter of the village
      elder, who seeks to maintain the balance\"}, {\"role\": \"user\", \"content\": \"What odd third
      thing does Idunn want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to host a feast to unite
      the village.\"}, {\"role\": \"user\", \"content\": \"Who is caught between them, with most to lose?
      They could be called Saldis or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Saldis, the fisherman, who relies on the lighthouse for his safety\"}, {\"role\": \"user\", \"content\":
      \"What does Saldis want? Give one thing that could be seen to happen.\\nUnder 12 words, starting
      \\\"Saldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Saldis wants to keep the lighthouse
      running.\"}, {\"role\": \"user\", \"content\": \"Who is not human?\\nAnswer in JSON:\\n\\\"trolls\\\":
      Which of them are trolls? (a list of any of) Atli | Leif | Idunn | Saldis\\n\\\"others\\\": Which
      are beasts, ghosts or spirits? (a list of any of) Atli | Leif | Idunn | Saldis\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"trolls\\\":[\\\"Atli\\\"],\\\"others\\\":[]}\"}, {\"role\": \"user\", \"content\":
      \"Whose side is Saldis on?\\nAnswer in JSON:\\n\\\"choice\\\": Atli | Leif | Idunn\"}, {\"role\":
      \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Atli\\\"}\"}, {\"role\": \"user\", \"content\":
      \"What will happen by tomorrow if nobody acts, and to whom?\\nUnder 28 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse will fail tomorrow, cutting off the village from the sea, putting
      everyone at risk.\"}, {\"role\": \"user\", \"content\": \"You help Atli to get the lighthouse rebuilt
      to show strength and unity. What one deed of yours wins it for Atli?\\nUnder 10 words, starting
      \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must host a feast to unite the
      villagers and show solidarity.\"}, {\"role\": \"user\", \"content\": \"It is done, and Atli has
      won. How do things stand, and who pays for it?\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\":
      \"The feast has united the villagers, but the cost falls on Leif, who begrudges the expense.\"},
      {\"role\": \"user\", \"content\": \"To help Atli, what small thing must you first talk Leif into?
      Name Leif.\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must convince Leif to lend a boat to transport the feast supplies.\"}, {\"role\": \"user\",
      \"content\": \"You help Leif to focus on expanding the whaling fleet. What one deed of yours wins
      it for Leif?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must let Leif sell some of his valuable whalebone to fund the expansion.\"}, {\"role\": \"user\",
      \"content\": \"It is done, and Leif has won. How do things stand, and who pays for it?\\nUnder 30
      words.\"}, {\"role\": \"assistant\", \"content\": \"Leif now leads the whaling fleet expansion,
      but the cost of the lighthouse rebuilding remains a burden on the village.\"}, {\"role\": \"user\",
      \"content\": \"To help Leif, what small thing must you first talk Atli into? Name Atli.\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must ask Atli
      to accept a loan from Leif for the lighthouse repairs.\"}, {\"role\": \"user\", \"content\": \"You
      help Idunn to host a feast to unite the village. What one deed of yours wins it for Idunn?\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must arrange
      for the village's finest craftspeople to create a new lighthouse symbol.\"}, {\"role\": \"user\",
      \"content\": \"It is done, and Idunn has won. How do things stand, and who pays for it?\\nUnder
      30 words.\"}, {\"role\": \"assistant\", \"content\": \"The new lighthouse symbol shows the village's
      unity, but the cost is shared, easing the burden on the community.\"}, {\"role\": \"user\", \"content\":
      \"What object does Atli carry that Idunn needs? Give only its name.\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"a silver key\"}, {\"role\": \"user\", \"content\": \"At what spot
      is Atli found? Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\": \"assistant\",
      \"content\": \"the village's oldest storeroom\"}, {\"role\": \"user\", \"content\": \"At what spot
      is Leif found? Not the village's oldest storeroom. Give only its name, starting \\\"the\\\".\\nUnder
      4 words.\"}, {\"role\": \"assistant\", \"content\": \"the ship's main cabin\"}, {\"role\": \"user\",
      \"content\": \"At what spot is Idunn found? Not the village's oldest storeroom or the ship's main
      cabin. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\": \"assistant\",
      \"content\": \"the village's central hearth\"}, {\"role\": \"user\", \"content\": \"At what spot
      is Saldis found? Not the village's oldest storeroom, the ship's main cabin or the village's central
      hearth. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\": \"assistant\",
      \"content\": \"the fisherman's lookout\"}, {\"role\": \"user\", \"content\": \"Describe the village's
      oldest storeroom in a sentence, with a sound or a smell. Put nobody in it.\\nUnder 18 words.\"},
      {\"role\": \"assistant\", \"content\": \"The room's wooden shelves, stacked with old gear, echo
      with the scent of pine and salt.\"}, {\"role\": \"user\", \"content\": \"What small thing has someone
      left at the village's oldest storeroom? Say where it lies, in a sentence.Under 18 words.\"}, {\"role\":
      \"assistant\", \"content\": \"A half-opened map of the fjords lies on a shelf, untouched for years.\"},
      {\"role\": \"user\", \"content\": \"A stranger comes to the village's oldest storeroom. What are
      Atli and Leif in the middle of doing? Show a struggle over something, not talk.\\nUnder 28 words.\"},
      {\"role\": \"assistant\", \"content\": \"Atli and Leif argue over the map, Atli insisting it's useless,
      Leif claiming it's a treasure map.\"}, {\"role\": \"user\", \"content\": \"How does Atli talk?\\nUnder
      7 words, starting \\\"Atli sounds\\\".\"}, {\"role\": \"assistant\", \"content\": \"Atli sounds
      commanding and sure, with a voice that commands respect.\"}, {\"role\": \"user\", \"content\": \"What
      does Atli say to win a stranger over? Give only the spoken words.\\nUnder 20 words.\"}, {\"role\":
      \"assistant\", \"content\": \"Listen, friend, this map holds a secret that can help all of us.\"},
      {\"role\": \"user\", \"content\": \"How does Leif talk?\\nUnder 7 words, starting \\\"Leif sounds\\\".\"},
      {\"role\": \"assistant\", \"content\": \"Leif sounds stubborn, with a voice that carries doubt and
      hesitation.\"}, {\"role\": \"user\", \"content\": \"What does Leif say to win a stranger over? Give
      only the spoken words.\\nUnder 20 words.\"}, {\"role\": \"assistant\", \"content\": \"Come, stranger,
      lend a hand, and together we'll see the map's true worth.\"}, {\"role\": \"user\", \"content\":
      \"Sum up the trouble, as gossip. Tell nothing of how it ends.\\nUnder 28 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The village is torn by the lighthouse debate, with Atli and Leif clashing over the
      map, while Idunn and Saldis try to mediate, and everyone waits to see which side prevails.\"}, {\"role\":
      \"user\", \"content\": \"What is the adventure's title? Give only the title.\\nUnder 4 words.\"}],
      \"max_tokens\": 32, \"temperature\": 0.7, \"stream_options\": {\"include_usage\": true}, \"reasoning_effort\":
      \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "The Lighthouse
        Map"}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      \"You are the game master of a story game for one player.\\nThe game is Trollbabe. The land is cold
      and Nordic: fjords, pine valleys, farmsteads. Humans and shaggy, horned trolls fear each other,
      and each people is divided.\\nA trollbabe is a huge horned woman, neither troll nor human; everyone
      takes her for friend or foe on sight. You never play one or invent another.\\nTrouble comes from
      kin, property and love, never from an outside evil. Leave the gods in doubt. Write plainly and concretely,
      like a saga.\\n\\nTell the story to the player in the second person and the present tense: \\\"you\\\"
      is Jarna. You play everyone else. Never decide what the player says, does or feels.\\nUse plain,
      concrete words. Let people speak aloud, each in their own way. Stop as soon as the player has something
      to answer. Text in [brackets] is settled fact. Write only the story.\\n\\nJarna is a trollbabe with
      blue-black hair down to her belt and ridged horns capped with tin. She wears a smith's apron and
      wolf-fur leggings. She carries a grapnel and line, a cracked drinking horn won in a bet and a raven's
      skull on a sinew. The place: Fjordview. The Stakes: The lighthouse will fail tomorrow, cutting off
      the village from the sea, putting everyone at risk. Atli wants to get the lighthouse rebuilt to
      show strength and unity. Leif wants to focus on expanding the whaling fleet. Idunn wants to host
      a feast to unite the village.\"}, {\"role\": \"user\", \"content\": \"Begin.\\n\\n[Now: At the village's
      oldest storeroom with Atli and Leif.]\\n\\n[Scene 1 \xB7 The village's oldest storeroom]\\n\\nOpen
      a new scene at the village's oldest storeroom. The room's wooden shelves, stacked with old gear,
      echo with the scent of pine and salt.\\nAtli (he) is the village elder, who holds sway over decisions.\\nLeif
      (he) is the whaling captain, who believes the lighthouse is a waste of resources.\\nThis is happening:
      Atli and Leif argue over the map, Atli insisting it's useless, Leif claiming it's a treasure map.\\nTell
      it in two or three sentences, and end with something that Atli says to you. Start with \\\"Atli
      and Leif argue\\\".\"}], \"max_tokens\": 135, \"temperature\": 0.5, \"stream_options\": {\"include_usage\":
      true}, \"reasoning_effort\": \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Atli and Leif
        argue over the map, Atli insisting it''s useless, while Leif claims it''s a treasure map, pointing
        to a cryptic symbol near the edge.\n\n\"You''re wasting our time, Leif,\" Atli says, his voice
        firm and steady, as he gestures to the shelves."}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      \"You are the game master of a story game for one player.\\nThe game is Trollbabe. The land is cold
      and Nordic: fjords, pine valleys, farmsteads. Humans and shaggy, horned trolls fear each other,
      and each people is divided.\\nA trollbabe is a huge horned woman, neither troll nor human; everyone
      takes her for friend or foe on sight. You never play one or invent another.\\nTrouble comes from
      kin, property and love, never from an outside evil. Leave the gods in doubt. Write plainly and concretely,
      like a saga.\\n\\nTell the story to the player in the second person and the present tense: \\\"you\\\"
      is Jarna. You play everyone else. Never decide what the player says, does or feels.\\nUse plain,
      concrete words. Let people speak aloud, each in their own way. Stop as soon as the player has something
      to answer. Text in [brackets] is settled fact. Write only the story.\\n\\nJarna is a trollbabe with
      blue-black hair down to her belt and ridged horns capped with tin. She wears a smith's apron and
      wolf-fur leggings. She carries a grapnel and line, a cracked drinking horn won in a bet and a raven's
      skull on a sinew. The place: Fjordview. The Stakes: The lighthouse will fail tomorrow, cutting off
      the village from the sea, putting everyone at risk. Atli wants to get the lighthouse rebuilt to
      show strength and unity. Leif wants to focus on expanding the whaling fleet. Idunn wants to host
      a feast to unite the village.\"}, {\"role\": \"user\", \"content\": \"Begin.\\n\\n[Scene 1 \xB7
      The village's oldest storeroom]\"}, {\"role\": \"assistant\", \"content\": \"Atli and Leif argue
      over the map, Atli insisting it's useless, while Leif claims it's a treasure map, pointing to a
      cryptic symbol near the edge.\\n\\n\\\"You're wasting our time, Leif,\\\" Atli says, his voice firm
      and steady, as he gestures to the shelves.\"}, {\"role\": \"user\", \"content\": \"[Now: At the
      village's oldest storeroom with Atli and Leif.]\\n\\nPlayer: I try to get them to take me to the
      lighthouse.\\n\\nSay what comes of the player's next Goal if it succeeds. Choose only what the Goal
      itself says.\\nAnswer in JSON:\\n\\\"opponent\\\": Who stands in the way? Atli | Leif | nobody |
      someone new\\n\\\"same_as\\\": Is it one of these Goals, in other words? none | convince Leif to
      lend a boat to transport the feast supplies | ask Atli to accept a loan from Leif for the lighthouse
      repairs | get the silver key away from Atli\\n\\\"effect\\\": What does success do? nothing more
      | Atli gives the silver key | Atli dies | Atli is held | Atli is stopped | Atli is won over | Atli
      leaves | Atli reveals a secret | Leif dies | Leif is held | Leif is stopped | Leif is won over |
      Leif leaves | Leif reveals a secret\"}, {\"role\": \"assistant\", \"content\": \"Ready.\"}, {\"role\":
      \"user\", \"content\": \"My Goal is to get them to take me to the lighthouse.\"}], \"max_tokens\":
      155, \"temperature\": 0.0, \"stream_options\": {\"include_usage\": true}, \"response_format\": {\"type\":
      \"json_schema\", \"json_schema\": {\"name\": \"answer\", \"strict\": true, \"schema\": {\"type\":
      \"object\", \"properties\": {\"opponent\": {\"type\": \"string\", \"enum\": [\"Atli\", \"Leif\",
      \"nobody\", \"someone new\"], \"description\": \"Who stands in the way?\"}, \"same_as\": {\"type\":
      \"string\", \"enum\": [\"none\", \"convince Leif to lend a boat to transport the feast supplies\",
      \"ask Atli to accept a loan from Leif for the lighthouse repairs\", \"get the silver key away from
      Atli\"], \"description\": \"Is it one of these Goals, in other words?\"}, \"effect\": {\"type\":
      \"string\", \"enum\": [\"nothing more\", \"Atli gives the silver key\", \"Atli dies\", \"Atli is
      held\", \"Atli is stopped\", \"Atli is won over\", \"Atli leaves\", \"Atli reveals a secret\", \"Leif
      dies\", \"Leif is held\", \"Leif is stopped\", \"Leif is won over\", \"Leif leaves\", \"Leif reveals
      a secret\"], \"description\": \"What does success do?\"}}, \"required\": [\"opponent\", \"same_as\",
      \"effect\"], \"additionalProperties\": false}}}, \"reasoning_effort\": \"none\", \"chat_template_kwargs\":
      {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "{\n  \"opponent\":
        \"Atli\",\n  \"same_as\": \"none\",\n  \"effect\": \"Atli gives the silver key\"\n}"}, "finish_reason":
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
      - prose conflict.success
    body: "{\"model\": \"SmolLM3-3B\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are the game master of a story game for one player.\\nThe game is Trollbabe. The land is cold
      and Nordic: fjords, pine valleys, farmsteads. Humans and shaggy, horned trolls fear each other,
      and each people is divided.\\nA trollbabe is a huge horned woman, neither troll nor human; everyone
      takes her for friend or foe on sight. You never play one or invent another.\\nTrouble comes from
      kin, property and love, never from an outside evil. Leave the gods in doubt. Write plainly and concretely,
      like a saga.\\n\\nTell the story to the player in the second person and the present tense: \\\"you\\\"
      is Jarna. You play everyone else. Never decide what the player says, does or feels.\\nUse plain,
      concrete words. Let people speak aloud, each in their own way. Stop as soon as the player has something
      to answer. Text in [brackets] is settled fact. Write only the story.\\n\\nJarna is a trollbabe with
      blue-black hair down to her belt and ridged horns capped with tin. She wears a smith's apron and
      wolf-fur leggings. She carries a grapnel and line, a cracked drinking horn won in a bet and a raven's
      skull on a sinew. The place: Fjordview. The Stakes: The lighthouse will fail tomorrow, cutting off
      the village from the sea, putting everyone at risk. Atli wants to get the lighthouse rebuilt to
      show strength and unity. Leif wants to focus on expanding the whaling fleet. Idunn wants to host
      a feast to unite the village.\"}, {\"role\": \"user\", \"content\": \"Begin.\\n\\n[Scene 1 \xB7
      The village's oldest storeroom]\"}, {\"role\": \"assistant\", \"content\": \"Atli and Leif argue
      over the map, Atli insisting it's useless, while Leif claims it's a treasure map, pointing to a
      cryptic symbol near the edge.\\n\\n\\\"You're wasting our time, Leif,\\\" Atli says, his voice firm
      and steady, as he gestures to the shelves.\"}, {\"role\": \"user\", \"content\": \"[Now: At the
      village's oldest storeroom with Atli and Leif. Jarna has the silver key.]\\n\\nPlayer: I try to
      get them to take me to the lighthouse.\\n\\nThis has happened: you get them to take you to the lighthouse.
      Jarna has the silver key.\\nAtli has given in. Show Atli doing it. Start with \\\"Atli\\\", and
      write two or three sentences.\"}], \"max_tokens\": 135, \"temperature\": 0.5, \"stream_options\":
      {\"include_usage\": true}, \"reasoning_effort\": \"none\", \"chat_template_kwargs\": {\"enable_thinking\":
      false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Atli nods and
        hands the silver key to Jarna. \"Lead the way,\" he says, his voice calm and even, as he turns
        away from the shelves and heads towards the door.\n\nJarna takes the key, fingers brushing against
        it in a moment of habit, and follows Atli. The door creaks as they pass through, and Jarna pauses
        to check the surroundings, feeling the weight of the key in her hand."}, "finish_reason": "stop"}],
        "object": "chat.completion.chunk"}


        data: [DONE]


        '
