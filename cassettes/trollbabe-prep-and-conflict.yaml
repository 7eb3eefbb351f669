version: 1
solo:
  format: 2
  values:
    classifier: true
    ? classifier won | get them to take you to the lighthouse | Hedda sighs, "Fine, you can come. But
      you'll be in my way. Follow me." She grabs the horn from Jarna and leads her to the lighthouse,
      her massive hand wrapped tightly around the horn. Jarna follows, her eyes fixed on the glass, her
      mind racing with the task ahead.
    : null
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
      {"role": "assistant", "content": "Ready."}, {"role": "user", "content": "Remember the premise: A
      whaling village where a troll secretly keeps the lighthouse.\nWhat is the trouble here, today? Say
      who or what is being fought over, and why. Invent no names yet.\nUnder 45 words."}], "max_tokens":
      155, "temperature": 0.7, "stream_options": {"include_usage": true}, "reasoning_effort": "none",
      "chat_template_kwargs": {"enable_thinking": false}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "The village
        quarrels over the lighthouse''s upkeep. The troll claims it''s hers, while villagers demand it
        be theirs."}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the
      lighthouse.\\nWhat is the trouble here, today? Say who or what is being fought over, and why. Invent
      no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"The village quarrels
      over the lighthouse's upkeep. The troll claims it's hers, while villagers demand it be theirs.\"},
      {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where a troll secretly
      keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder 25 words.\"}],
      \"max_tokens\": 95, \"temperature\": 0.7, \"stream_options\": {\"include_usage\": true}, \"reasoning_effort\":
      \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "The troll''s
        horned disguise and secret nature remain unspoken."}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the
      lighthouse.\\nWhat is the trouble here, today? Say who or what is being fought over, and why. Invent
      no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"The village quarrels
      over the lighthouse's upkeep. The troll claims it's hers, while villagers demand it be theirs.\"},
      {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where a troll secretly
      keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder 25 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The troll's horned disguise and secret nature remain unspoken.\"},
      {\"role\": \"user\", \"content\": \"What is the name of the town, ship or region where this happens?
      Give only the name.\\nUnder 3 words.\"}], \"max_tokens\": 29, \"temperature\": 0.7, \"stream_options\":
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Fjordholm"},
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
      - prep author.roles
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
      \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the
      lighthouse.\\nWhat is the trouble here, today? Say who or what is being fought over, and why. Invent
      no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"The village quarrels
      over the lighthouse's upkeep. The troll claims it's hers, while villagers demand it be theirs.\"},
      {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where a troll secretly
      keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder 25 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The troll's horned disguise and secret nature remain unspoken.\"},
      {\"role\": \"user\", \"content\": \"What is the name of the town, ship or region where this happens?
      Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordholm\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Which living people or creatures does that speak of? Copy its own words for each, with commas between,
      and nothing else.\\nUnder 15 words.\"}], \"max_tokens\": 65, \"temperature\": 0.7, \"stream_options\":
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Whaling village,
        troll, lighthouse"}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


        data: [DONE]


        '
- request:
    method: POST
    uri: http://recorded.invalid/v1/chat/completions
    headers:
      content-type:
      - application/json
      x-solo-question:
      - prep author.named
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
      \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the
      lighthouse.\\nWhat is the trouble here, today? Say who or what is being fought over, and why. Invent
      no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"The village quarrels
      over the lighthouse's upkeep. The troll claims it's hers, while villagers demand it be theirs.\"},
      {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where a troll secretly
      keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder 25 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The troll's horned disguise and secret nature remain unspoken.\"},
      {\"role\": \"user\", \"content\": \"What is the name of the town, ship or region where this happens?
      Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordholm\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Which living people or creatures does that speak of? Copy its own words for each, with commas between,
      and nothing else.\\nUnder 15 words.\"}, {\"role\": \"assistant\", \"content\": \"Whaling village,
      troll, lighthouse.\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe whaling
      village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless object | someone
      dead\"}], \"max_tokens\": 55, \"temperature\": 0.7, \"stream_options\": {\"include_usage\": true},
      \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"answer\", \"strict\":
      true, \"schema\": {\"type\": \"object\", \"properties\": {\"choice\": {\"type\": \"string\", \"enum\":
      [\"a character\", \"a place\", \"a lifeless object\", \"someone dead\"], \"description\": \"Choice\"}},
      \"required\": [\"choice\"], \"additionalProperties\": false}}}, \"reasoning_effort\": \"none\",
      \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "{\n  \"choice\":
        \"a place\"\n}"}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


        data: [DONE]


        '
- request:
    method: POST
    uri: http://recorded.invalid/v1/chat/completions
    headers:
      content-type:
      - application/json
      x-solo-question:
      - prep author.named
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
      \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the
      lighthouse.\\nWhat is the trouble here, today? Say who or what is being fought over, and why. Invent
      no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"The village quarrels
      over the lighthouse's upkeep. The troll claims it's hers, while villagers demand it be theirs.\"},
      {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where a troll secretly
      keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder 25 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The troll's horned disguise and secret nature remain unspoken.\"},
      {\"role\": \"user\", \"content\": \"What is the name of the town, ship or region where this happens?
      Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordholm\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Which living people or creatures does that speak of? Copy its own words for each, with commas between,
      and nothing else.\\nUnder 15 words.\"}, {\"role\": \"assistant\", \"content\": \"Whaling village,
      troll, lighthouse.\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe whaling
      village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless object | someone
      dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"}, {\"role\":
      \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a character | a place | a lifeless object | someone dead\"}], \"max_tokens\": 55, \"temperature\":
      0.7, \"stream_options\": {\"include_usage\": true}, \"response_format\": {\"type\": \"json_schema\",
      \"json_schema\": {\"name\": \"answer\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\":
      {\"choice\": {\"type\": \"string\", \"enum\": [\"a character\", \"a place\", \"a lifeless object\",
      \"someone dead\"], \"description\": \"Choice\"}}, \"required\": [\"choice\"], \"additionalProperties\":
      false}}}, \"reasoning_effort\": \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "{\"choice\":
        \"a character\"}"}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


        data: [DONE]


        '
- request:
    method: POST
    uri: http://recorded.invalid/v1/chat/completions
    headers:
      content-type:
      - application/json
      x-solo-question:
      - prep author.named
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
      \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the
      lighthouse.\\nWhat is the trouble here, today? Say who or what is being fought over, and why. Invent
      no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"The village quarrels
      over the lighthouse's upkeep. The troll claims it's hers, while villagers demand it be theirs.\"},
      {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where a troll secretly
      keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder 25 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The troll's horned disguise and secret nature remain unspoken.\"},
      {\"role\": \"user\", \"content\": \"What is the name of the town, ship or region where this happens?
      Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordholm\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Which living people or creatures does that speak of? Copy its own words for each, with commas between,
      and nothing else.\\nUnder 15 words.\"}, {\"role\": \"assistant\", \"content\": \"Whaling village,
      troll, lighthouse.\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe whaling
      village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless object | someone
      dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"}, {\"role\":
      \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a character | a place | a lifeless object | someone dead\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a character\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what
      is \u201Cthe lighthouse\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless
      object | someone dead\"}], \"max_tokens\": 55, \"temperature\": 0.7, \"stream_options\": {\"include_usage\":
      true}, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"answer\",
      \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"choice\": {\"type\": \"string\",
      \"enum\": [\"a character\", \"a place\", \"a lifeless object\", \"someone dead\"], \"description\":
      \"Choice\"}}, \"required\": [\"choice\"], \"additionalProperties\": false}}}, \"reasoning_effort\":
      \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "{\"choice\":\"a
        place\"}"}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the
      lighthouse.\\nWhat is the trouble here, today? Say who or what is being fought over, and why. Invent
      no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"The village quarrels
      over the lighthouse's upkeep. The troll claims it's hers, while villagers demand it be theirs.\"},
      {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where a troll secretly
      keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder 25 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The troll's horned disguise and secret nature remain unspoken.\"},
      {\"role\": \"user\", \"content\": \"What is the name of the town, ship or region where this happens?
      Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordholm\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Which living people or creatures does that speak of? Copy its own words for each, with commas between,
      and nothing else.\\nUnder 15 words.\"}, {\"role\": \"assistant\", \"content\": \"Whaling village,
      troll, lighthouse.\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe whaling
      village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless object | someone
      dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"}, {\"role\":
      \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a character | a place | a lifeless object | someone dead\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a character\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what
      is \u201Cthe lighthouse\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless
      object | someone dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"Give the troll a name. If they are many, choose one of them.
      They could be called Idunn or Atli.\\nAnswer like this: Name (she or he), the troll, and how they
      look.\\nUnder 14 words.\"}], \"max_tokens\": 62, \"temperature\": 0.7, \"stream_options\": {\"include_usage\":
      true}, \"reasoning_effort\": \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Atli, the troll,
        with horns and a shaggy mane."}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the
      lighthouse.\\nWhat is the trouble here, today? Say who or what is being fought over, and why. Invent
      no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"The village quarrels
      over the lighthouse's upkeep. The troll claims it's hers, while villagers demand it be theirs.\"},
      {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where a troll secretly
      keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder 25 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The troll's horned disguise and secret nature remain unspoken.\"},
      {\"role\": \"user\", \"content\": \"What is the name of the town, ship or region where this happens?
      Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordholm\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Which living people or creatures does that speak of? Copy its own words for each, with commas between,
      and nothing else.\\nUnder 15 words.\"}, {\"role\": \"assistant\", \"content\": \"Whaling village,
      troll, lighthouse.\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe whaling
      village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless object | someone
      dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"}, {\"role\":
      \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a character | a place | a lifeless object | someone dead\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a character\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what
      is \u201Cthe lighthouse\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless
      object | someone dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"Give the troll a name. If they are many, choose one of them.
      They could be called Idunn or Atli.\\nAnswer like this: Name (she or he), the troll, and how they
      look.\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the troll, with horns
      and a shaggy mane\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Atli want done, today? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants to\\\".\"}], \"max_tokens\":
      56, \"temperature\": 0.7, \"stream_options\": {\"include_usage\": true}, \"reasoning_effort\": \"none\",
      \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Atli wants to
        fix the lighthouse''s broken glass"}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the
      lighthouse.\\nWhat is the trouble here, today? Say who or what is being fought over, and why. Invent
      no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"The village quarrels
      over the lighthouse's upkeep. The troll claims it's hers, while villagers demand it be theirs.\"},
      {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where a troll secretly
      keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder 25 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The troll's horned disguise and secret nature remain unspoken.\"},
      {\"role\": \"user\", \"content\": \"What is the name of the town, ship or region where this happens?
      Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordholm\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Which living people or creatures does that speak of? Copy its own words for each, with commas between,
      and nothing else.\\nUnder 15 words.\"}, {\"role\": \"assistant\", \"content\": \"Whaling village,
      troll, lighthouse.\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe whaling
      village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless object | someone
      dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"}, {\"role\":
      \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a character | a place | a lifeless object | someone dead\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a character\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what
      is \u201Cthe lighthouse\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless
      object | someone dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"Give the troll a name. If they are many, choose one of them.
      They could be called Idunn or Atli.\\nAnswer like this: Name (she or he), the troll, and how they
      look.\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the troll, with horns
      and a shaggy mane\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Atli want done, today? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Atli wants to fix the lighthouse's broken glass.\"}, {\"role\": \"user\", \"content\":
      \"Who stands most against Atli, and has good reason? They could be called Hedda or Leif.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Hedda, the woman,
        who wants to make Atli leave the lighthouse."}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the
      lighthouse.\\nWhat is the trouble here, today? Say who or what is being fought over, and why. Invent
      no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"The village quarrels
      over the lighthouse's upkeep. The troll claims it's hers, while villagers demand it be theirs.\"},
      {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where a troll secretly
      keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder 25 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The troll's horned disguise and secret nature remain unspoken.\"},
      {\"role\": \"user\", \"content\": \"What is the name of the town, ship or region where this happens?
      Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordholm\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Which living people or creatures does that speak of? Copy its own words for each, with commas between,
      and nothing else.\\nUnder 15 words.\"}, {\"role\": \"assistant\", \"content\": \"Whaling village,
      troll, lighthouse.\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe whaling
      village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless object | someone
      dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"}, {\"role\":
      \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a character | a place | a lifeless object | someone dead\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a character\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what
      is \u201Cthe lighthouse\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless
      object | someone dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"Give the troll a name. If they are many, choose one of them.
      They could be called Idunn or Atli.\\nAnswer like this: Name (she or he), the troll, and how they
      look.\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the troll, with horns
      and a shaggy mane\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Atli want done, today? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Atli wants to fix the lighthouse's broken glass.\"}, {\"role\": \"user\", \"content\":
      \"Who stands most against Atli, and has good reason? They could be called Hedda or Leif.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Hedda, the woman, who wants to make Atli
      leave the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Hedda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Hedda wants to\\\".\"}], \"max_tokens\":
      56, \"temperature\": 0.7, \"stream_options\": {\"include_usage\": true}, \"reasoning_effort\": \"none\",
      \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Hedda wants
        to make Atli sell the lighthouse."}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the
      lighthouse.\\nWhat is the trouble here, today? Say who or what is being fought over, and why. Invent
      no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"The village quarrels
      over the lighthouse's upkeep. The troll claims it's hers, while villagers demand it be theirs.\"},
      {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where a troll secretly
      keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder 25 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The troll's horned disguise and secret nature remain unspoken.\"},
      {\"role\": \"user\", \"content\": \"What is the name of the town, ship or region where this happens?
      Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordholm\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Which living people or creatures does that speak of? Copy its own words for each, with commas between,
      and nothing else.\\nUnder 15 words.\"}, {\"role\": \"assistant\", \"content\": \"Whaling village,
      troll, lighthouse.\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe whaling
      village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless object | someone
      dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"}, {\"role\":
      \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a character | a place | a lifeless object | someone dead\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a character\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what
      is \u201Cthe lighthouse\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless
      object | someone dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"Give the troll a name. If they are many, choose one of them.
      They could be called Idunn or Atli.\\nAnswer like this: Name (she or he), the troll, and how they
      look.\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the troll, with horns
      and a shaggy mane\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Atli want done, today? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Atli wants to fix the lighthouse's broken glass.\"}, {\"role\": \"user\", \"content\":
      \"Who stands most against Atli, and has good reason? They could be called Hedda or Leif.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Hedda, the woman, who wants to make Atli
      leave the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Hedda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Hedda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Hedda wants to make Atli sell the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Who is close to both, and has a third answer? They could be called Katla or Illugi.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Katla, the man,
        who wants to negotiate a middle ground"}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the
      lighthouse.\\nWhat is the trouble here, today? Say who or what is being fought over, and why. Invent
      no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"The village quarrels
      over the lighthouse's upkeep. The troll claims it's hers, while villagers demand it be theirs.\"},
      {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where a troll secretly
      keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder 25 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The troll's horned disguise and secret nature remain unspoken.\"},
      {\"role\": \"user\", \"content\": \"What is the name of the town, ship or region where this happens?
      Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordholm\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Which living people or creatures does that speak of? Copy its own words for each, with commas between,
      and nothing else.\\nUnder 15 words.\"}, {\"role\": \"assistant\", \"content\": \"Whaling village,
      troll, lighthouse.\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe whaling
      village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless object | someone
      dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"}, {\"role\":
      \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a character | a place | a lifeless object | someone dead\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a character\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what
      is \u201Cthe lighthouse\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless
      object | someone dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"Give the troll a name. If they are many, choose one of them.
      They could be called Idunn or Atli.\\nAnswer like this: Name (she or he), the troll, and how they
      look.\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the troll, with horns
      and a shaggy mane\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Atli want done, today? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Atli wants to fix the lighthouse's broken glass.\"}, {\"role\": \"user\", \"content\":
      \"Who stands most against Atli, and has good reason? They could be called Hedda or Leif.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Hedda, the woman, who wants to make Atli
      leave the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Hedda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Hedda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Hedda wants to make Atli sell the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Who is close to both, and has a third answer? They could be called Katla or Illugi.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Katla, the man, who wants to negotiate a
      middle ground\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where
      a troll secretly keeps the lighthouse.\\nWhat odd third thing does Katla want? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Katla wants to\\\".\"}], \"max_tokens\":
      56, \"temperature\": 0.7, \"stream_options\": {\"include_usage\": true}, \"reasoning_effort\": \"none\",
      \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Katla wants
        to find a way to make the lighthouse useful to everyone."}, "finish_reason": "stop"}], "object":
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
      \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the
      lighthouse.\\nWhat is the trouble here, today? Say who or what is being fought over, and why. Invent
      no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"The village quarrels
      over the lighthouse's upkeep. The troll claims it's hers, while villagers demand it be theirs.\"},
      {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where a troll secretly
      keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder 25 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The troll's horned disguise and secret nature remain unspoken.\"},
      {\"role\": \"user\", \"content\": \"What is the name of the town, ship or region where this happens?
      Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordholm\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Which living people or creatures does that speak of? Copy its own words for each, with commas between,
      and nothing else.\\nUnder 15 words.\"}, {\"role\": \"assistant\", \"content\": \"Whaling village,
      troll, lighthouse.\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe whaling
      village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless object | someone
      dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"}, {\"role\":
      \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a character | a place | a lifeless object | someone dead\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a character\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what
      is \u201Cthe lighthouse\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless
      object | someone dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"Give the troll a name. If they are many, choose one of them.
      They could be called Idunn or Atli.\\nAnswer like this: Name (she or he), the troll, and how they
      look.\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the troll, with horns
      and a shaggy mane\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Atli want done, today? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Atli wants to fix the lighthouse's broken glass.\"}, {\"role\": \"user\", \"content\":
      \"Who stands most against Atli, and has good reason? They could be called Hedda or Leif.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Hedda, the woman, who wants to make Atli
      leave the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Hedda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Hedda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Hedda wants to make Atli sell the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Who is close to both, and has a third answer? They could be called Katla or Illugi.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Katla, the man, who wants to negotiate a
      middle ground\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where
      a troll secretly keeps the lighthouse.\\nWhat odd third thing does Katla want? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Katla wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Katla wants to find a way to make the lighthouse useful to everyone.\"}, {\"role\":
      \"user\", \"content\": \"Who is caught between them, with most to lose? They could be called Thordis
      or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part in
      this trouble).\\nUnder 14 words.\"}], \"max_tokens\": 62, \"temperature\": 0.7, \"stream_options\":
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Thordis, the
        woman, who is the lighthouse keeper''s daughter"}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the
      lighthouse.\\nWhat is the trouble here, today? Say who or what is being fought over, and why. Invent
      no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"The village quarrels
      over the lighthouse's upkeep. The troll claims it's hers, while villagers demand it be theirs.\"},
      {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where a troll secretly
      keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder 25 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The troll's horned disguise and secret nature remain unspoken.\"},
      {\"role\": \"user\", \"content\": \"What is the name of the town, ship or region where this happens?
      Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordholm\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Which living people or creatures does that speak of? Copy its own words for each, with commas between,
      and nothing else.\\nUnder 15 words.\"}, {\"role\": \"assistant\", \"content\": \"Whaling village,
      troll, lighthouse.\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe whaling
      village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless object | someone
      dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"}, {\"role\":
      \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a character | a place | a lifeless object | someone dead\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a character\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what
      is \u201Cthe lighthouse\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless
      object | someone dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"Give the troll a name. If they are many, choose one of them.
      They could be called Idunn or Atli.\\nAnswer like this: Name (she or he), the troll, and how they
      look.\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the troll, with horns
      and a shaggy mane\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Atli want done, today? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Atli wants to fix the lighthouse's broken glass.\"}, {\"role\": \"user\", \"content\":
      \"Who stands most against Atli, and has good reason? They could be called Hedda or Leif.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Hedda, the woman, who wants to make Atli
      leave the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Hedda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Hedda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Hedda wants to make Atli sell the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Who is close to both, and has a third answer? They could be called Katla or Illugi.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Katla, the man, who wants to negotiate a
      middle ground\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where
      a troll secretly keeps the lighthouse.\\nWhat odd third thing does Katla want? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Katla wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Katla wants to find a way to make the lighthouse useful to everyone.\"}, {\"role\":
      \"user\", \"content\": \"Who is caught between them, with most to lose? They could be called Thordis
      or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part in
      this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Thordis, the woman,
      who is the lighthouse keeper's daughter\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWhat does Thordis want? Give one
      thing that could be seen to happen.\\nUnder 12 words, starting \\\"Thordis wants to\\\".\"}], \"max_tokens\":
      56, \"temperature\": 0.7, \"stream_options\": {\"include_usage\": true}, \"reasoning_effort\": \"none\",
      \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Thordis wants
        to sell the lighthouse to prevent it from being destroyed."}, "finish_reason": "stop"}], "object":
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
      \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the
      lighthouse.\\nWhat is the trouble here, today? Say who or what is being fought over, and why. Invent
      no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"The village quarrels
      over the lighthouse's upkeep. The troll claims it's hers, while villagers demand it be theirs.\"},
      {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where a troll secretly
      keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder 25 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The troll's horned disguise and secret nature remain unspoken.\"},
      {\"role\": \"user\", \"content\": \"What is the name of the town, ship or region where this happens?
      Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordholm\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Which living people or creatures does that speak of? Copy its own words for each, with commas between,
      and nothing else.\\nUnder 15 words.\"}, {\"role\": \"assistant\", \"content\": \"Whaling village,
      troll, lighthouse.\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe whaling
      village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless object | someone
      dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"}, {\"role\":
      \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a character | a place | a lifeless object | someone dead\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a character\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what
      is \u201Cthe lighthouse\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless
      object | someone dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"Give the troll a name. If they are many, choose one of them.
      They could be called Idunn or Atli.\\nAnswer like this: Name (she or he), the troll, and how they
      look.\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the troll, with horns
      and a shaggy mane\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Atli want done, today? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Atli wants to fix the lighthouse's broken glass.\"}, {\"role\": \"user\", \"content\":
      \"Who stands most against Atli, and has good reason? They could be called Hedda or Leif.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Hedda, the woman, who wants to make Atli
      leave the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Hedda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Hedda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Hedda wants to make Atli sell the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Who is close to both, and has a third answer? They could be called Katla or Illugi.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Katla, the man, who wants to negotiate a
      middle ground\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where
      a troll secretly keeps the lighthouse.\\nWhat odd third thing does Katla want? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Katla wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Katla wants to find a way to make the lighthouse useful to everyone.\"}, {\"role\":
      \"user\", \"content\": \"Who is caught between them, with most to lose? They could be called Thordis
      or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part in
      this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Thordis, the woman,
      who is the lighthouse keeper's daughter\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWhat does Thordis want? Give one
      thing that could be seen to happen.\\nUnder 12 words, starting \\\"Thordis wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Thordis wants to sell the lighthouse to prevent it from being destroyed.\"},
      {\"role\": \"user\", \"content\": \"Who is not human?\\nAnswer in JSON:\\n\\\"trolls\\\": Which
      of them are trolls? (a list of any of) Atli | Hedda | Katla | Thordis\\n\\\"others\\\": Which are
      beasts, ghosts or spirits? (a list of any of) Atli | Hedda | Katla | Thordis\"}], \"max_tokens\":
      150, \"temperature\": 0.7, \"stream_options\": {\"include_usage\": true}, \"response_format\": {\"type\":
      \"json_schema\", \"json_schema\": {\"name\": \"answer\", \"strict\": true, \"schema\": {\"type\":
      \"object\", \"properties\": {\"trolls\": {\"type\": \"array\", \"items\": {\"type\": \"string\",
      \"enum\": [\"Atli\", \"Hedda\", \"Katla\", \"Thordis\"]}, \"description\": \"Which of them are trolls?\"},
      \"others\": {\"type\": \"array\", \"items\": {\"type\": \"string\", \"enum\": [\"Atli\", \"Hedda\",
      \"Katla\", \"Thordis\"]}, \"description\": \"Which are beasts, ghosts or spirits?\"}}, \"required\":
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
      \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the
      lighthouse.\\nWhat is the trouble here, today? Say who or what is being fought over, and why. Invent
      no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"The village quarrels
      over the lighthouse's upkeep. The troll claims it's hers, while villagers demand it be theirs.\"},
      {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where a troll secretly
      keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder 25 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The troll's horned disguise and secret nature remain unspoken.\"},
      {\"role\": \"user\", \"content\": \"What is the name of the town, ship or region where this happens?
      Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordholm\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Which living people or creatures does that speak of? Copy its own words for each, with commas between,
      and nothing else.\\nUnder 15 words.\"}, {\"role\": \"assistant\", \"content\": \"Whaling village,
      troll, lighthouse.\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe whaling
      village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless object | someone
      dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"}, {\"role\":
      \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a character | a place | a lifeless object | someone dead\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a character\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what
      is \u201Cthe lighthouse\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless
      object | someone dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"Give the troll a name. If they are many, choose one of them.
      They could be called Idunn or Atli.\\nAnswer like this: Name (she or he), the troll, and how they
      look.\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the troll, with horns
      and a shaggy mane\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Atli want done, today? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Atli wants to fix the lighthouse's broken glass.\"}, {\"role\": \"user\", \"content\":
      \"Who stands most against Atli, and has good reason? They could be called Hedda or Leif.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Hedda, the woman, who wants to make Atli
      leave the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Hedda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Hedda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Hedda wants to make Atli sell the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Who is close to both, and has a third answer? They could be called Katla or Illugi.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Katla, the man, who wants to negotiate a
      middle ground\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where
      a troll secretly keeps the lighthouse.\\nWhat odd third thing does Katla want? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Katla wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Katla wants to find a way to make the lighthouse useful to everyone.\"}, {\"role\":
      \"user\", \"content\": \"Who is caught between them, with most to lose? They could be called Thordis
      or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part in
      this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Thordis, the woman,
      who is the lighthouse keeper's daughter\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWhat does Thordis want? Give one
      thing that could be seen to happen.\\nUnder 12 words, starting \\\"Thordis wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Thordis wants to sell the lighthouse to prevent it from being destroyed.\"},
      {\"role\": \"user\", \"content\": \"Who is not human?\\nAnswer in JSON:\\n\\\"trolls\\\": Which
      of them are trolls? (a list of any of) Atli | Hedda | Katla | Thordis\\n\\\"others\\\": Which are
      beasts, ghosts or spirits? (a list of any of) Atli | Hedda | Katla | Thordis\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"trolls\\\":[\\\"Atli\\\"],\\\"others\\\":[]}\"}, {\"role\": \"user\", \"content\":
      \"Whose side is Thordis on?\\nAnswer in JSON:\\n\\\"choice\\\": Atli | Hedda | Katla\"}], \"max_tokens\":
      55, \"temperature\": 0.7, \"stream_options\": {\"include_usage\": true}, \"response_format\": {\"type\":
      \"json_schema\", \"json_schema\": {\"name\": \"answer\", \"strict\": true, \"schema\": {\"type\":
      \"object\", \"properties\": {\"choice\": {\"type\": \"string\", \"enum\": [\"Atli\", \"Hedda\",
      \"Katla\"], \"description\": \"Choice\"}}, \"required\": [\"choice\"], \"additionalProperties\":
      false}}}, \"reasoning_effort\": \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "{\"choice\":\"Atli\"}"},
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
      \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the
      lighthouse.\\nWhat is the trouble here, today? Say who or what is being fought over, and why. Invent
      no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"The village quarrels
      over the lighthouse's upkeep. The troll claims it's hers, while villagers demand it be theirs.\"},
      {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where a troll secretly
      keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder 25 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The troll's horned disguise and secret nature remain unspoken.\"},
      {\"role\": \"user\", \"content\": \"What is the name of the town, ship or region where this happens?
      Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordholm\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Which living people or creatures does that speak of? Copy its own words for each, with commas between,
      and nothing else.\\nUnder 15 words.\"}, {\"role\": \"assistant\", \"content\": \"Whaling village,
      troll, lighthouse.\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe whaling
      village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless object | someone
      dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"}, {\"role\":
      \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a character | a place | a lifeless object | someone dead\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a character\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what
      is \u201Cthe lighthouse\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless
      object | someone dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"Give the troll a name. If they are many, choose one of them.
      They could be called Idunn or Atli.\\nAnswer like this: Name (she or he), the troll, and how they
      look.\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the troll, with horns
      and a shaggy mane\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Atli want done, today? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Atli wants to fix the lighthouse's broken glass.\"}, {\"role\": \"user\", \"content\":
      \"Who stands most against Atli, and has good reason? They could be called Hedda or Leif.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Hedda, the woman, who wants to make Atli
      leave the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Hedda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Hedda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Hedda wants to make Atli sell the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Who is close to both, and has a third answer? They could be called Katla or Illugi.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Katla, the man, who wants to negotiate a
      middle ground\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where
      a troll secretly keeps the lighthouse.\\nWhat odd third thing does Katla want? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Katla wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Katla wants to find a way to make the lighthouse useful to everyone.\"}, {\"role\":
      \"user\", \"content\": \"Who is caught between them, with most to lose? They could be called Thordis
      or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part in
      this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Thordis, the woman,
      who is the lighthouse keeper's daughter\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWhat does Thordis want? Give one
      thing that could be seen to happen.\\nUnder 12 words, starting \\\"Thordis wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Thordis wants to sell the lighthouse to prevent it from being destroyed.\"},
      {\"role\": \"user\", \"content\": \"Who is not human?\\nAnswer in JSON:\\n\\\"trolls\\\": Which
      of them are trolls? (a list of any of) Atli | Hedda | Katla | Thordis\\n\\\"others\\\": Which are
      beasts, ghosts or spirits? (a list of any of) Atli | Hedda | Katla | Thordis\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"trolls\\\":[\\\"Atli\\\"],\\\"others\\\":[]}\"}, {\"role\": \"user\", \"content\":
      \"Whose side is Thordis on?\\nAnswer in JSON:\\n\\\"choice\\\": Atli | Hedda | Katla\"}, {\"role\":
      \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Atli\\\"}\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nSay what
      the trouble is, and then what will happen by tomorrow if nobody acts.\\nUnder 40 words.\"}], \"max_tokens\":
      140, \"temperature\": 0.7, \"stream_options\": {\"include_usage\": true}, \"reasoning_effort\":
      \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Today, Atli
        is accused of keeping the lighthouse against villagers'' wishes. If no resolution, tomorrow, the
        lighthouse may be destroyed by Hedda, Thordis'' father, or a mob."}, "finish_reason": "stop"}],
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
      \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the
      lighthouse.\\nWhat is the trouble here, today? Say who or what is being fought over, and why. Invent
      no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"The village quarrels
      over the lighthouse's upkeep. The troll claims it's hers, while villagers demand it be theirs.\"},
      {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where a troll secretly
      keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder 25 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The troll's horned disguise and secret nature remain unspoken.\"},
      {\"role\": \"user\", \"content\": \"What is the name of the town, ship or region where this happens?
      Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordholm\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Which living people or creatures does that speak of? Copy its own words for each, with commas between,
      and nothing else.\\nUnder 15 words.\"}, {\"role\": \"assistant\", \"content\": \"Whaling village,
      troll, lighthouse.\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe whaling
      village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless object | someone
      dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"}, {\"role\":
      \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a character | a place | a lifeless object | someone dead\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a character\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what
      is \u201Cthe lighthouse\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless
      object | someone dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"Give the troll a name. If they are many, choose one of them.
      They could be called Idunn or Atli.\\nAnswer like this: Name (she or he), the troll, and how they
      look.\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the troll, with horns
      and a shaggy mane\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Atli want done, today? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Atli wants to fix the lighthouse's broken glass.\"}, {\"role\": \"user\", \"content\":
      \"Who stands most against Atli, and has good reason? They could be called Hedda or Leif.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Hedda, the woman, who wants to make Atli
      leave the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Hedda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Hedda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Hedda wants to make Atli sell the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Who is close to both, and has a third answer? They could be called Katla or Illugi.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Katla, the man, who wants to negotiate a
      middle ground\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where
      a troll secretly keeps the lighthouse.\\nWhat odd third thing does Katla want? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Katla wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Katla wants to find a way to make the lighthouse useful to everyone.\"}, {\"role\":
      \"user\", \"content\": \"Who is caught between them, with most to lose? They could be called Thordis
      or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part in
      this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Thordis, the woman,
      who is the lighthouse keeper's daughter\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWhat does Thordis want? Give one
      thing that could be seen to happen.\\nUnder 12 words, starting \\\"Thordis wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Thordis wants to sell the lighthouse to prevent it from being destroyed.\"},
      {\"role\": \"user\", \"content\": \"Who is not human?\\nAnswer in JSON:\\n\\\"trolls\\\": Which
      of them are trolls? (a list of any of) Atli | Hedda | Katla | Thordis\\n\\\"others\\\": Which are
      beasts, ghosts or spirits? (a list of any of) Atli | Hedda | Katla | Thordis\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"trolls\\\":[\\\"Atli\\\"],\\\"others\\\":[]}\"}, {\"role\": \"user\", \"content\":
      \"Whose side is Thordis on?\\nAnswer in JSON:\\n\\\"choice\\\": Atli | Hedda | Katla\"}, {\"role\":
      \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Atli\\\"}\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nSay what
      the trouble is, and then what will happen by tomorrow if nobody acts.\\nUnder 40 words.\"}, {\"role\":
      \"assistant\", \"content\": \"Today, Atli is accused of keeping the lighthouse against villagers'
      wishes. If no resolution, tomorrow, the lighthouse may be destroyed by Hedda, Thordis' father, or
      a mob.\"}, {\"role\": \"user\", \"content\": \"You help Atli to fix the lighthouse's broken glass.
      What one deed of yours wins it for Atli?\\nUnder 10 words, starting \\\"You must\\\".\"}], \"max_tokens\":
      50, \"temperature\": 0.7, \"stream_options\": {\"include_usage\": true}, \"reasoning_effort\": \"none\",
      \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "You must show
        the villagers the troll''s horned disguise and secret nature."}, "finish_reason": "stop"}], "object":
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
      \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the
      lighthouse.\\nWhat is the trouble here, today? Say who or what is being fought over, and why. Invent
      no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"The village quarrels
      over the lighthouse's upkeep. The troll claims it's hers, while villagers demand it be theirs.\"},
      {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where a troll secretly
      keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder 25 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The troll's horned disguise and secret nature remain unspoken.\"},
      {\"role\": \"user\", \"content\": \"What is the name of the town, ship or region where this happens?
      Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordholm\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Which living people or creatures does that speak of? Copy its own words for each, with commas between,
      and nothing else.\\nUnder 15 words.\"}, {\"role\": \"assistant\", \"content\": \"Whaling village,
      troll, lighthouse.\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe whaling
      village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless object | someone
      dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"}, {\"role\":
      \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a character | a place | a lifeless object | someone dead\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a character\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what
      is \u201Cthe lighthouse\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless
      object | someone dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"Give the troll a name. If they are many, choose one of them.
      They could be called Idunn or Atli.\\nAnswer like this: Name (she or he), the troll, and how they
      look.\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the troll, with horns
      and a shaggy mane\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Atli want done, today? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Atli wants to fix the lighthouse's broken glass.\"}, {\"role\": \"user\", \"content\":
      \"Who stands most against Atli, and has good reason? They could be called Hedda or Leif.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Hedda, the woman, who wants to make Atli
      leave the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Hedda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Hedda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Hedda wants to make Atli sell the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Who is close to both, and has a third answer? They could be called Katla or Illugi.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Katla, the man, who wants to negotiate a
      middle ground\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where
      a troll secretly keeps the lighthouse.\\nWhat odd third thing does Katla want? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Katla wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Katla wants to find a way to make the lighthouse useful to everyone.\"}, {\"role\":
      \"user\", \"content\": \"Who is caught between them, with most to lose? They could be called Thordis
      or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part in
      this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Thordis, the woman,
      who is the lighthouse keeper's daughter\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWhat does Thordis want? Give one
      thing that could be seen to happen.\\nUnder 12 words, starting \\\"Thordis wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Thordis wants to sell the lighthouse to prevent it from being destroyed.\"},
      {\"role\": \"user\", \"content\": \"Who is not human?\\nAnswer in JSON:\\n\\\"trolls\\\": Which
      of them are trolls? (a list of any of) Atli | Hedda | Katla | Thordis\\n\\\"others\\\": Which are
      beasts, ghosts or spirits? (a list of any of) Atli | Hedda | Katla | Thordis\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"trolls\\\":[\\\"Atli\\\"],\\\"others\\\":[]}\"}, {\"role\": \"user\", \"content\":
      \"Whose side is Thordis on?\\nAnswer in JSON:\\n\\\"choice\\\": Atli | Hedda | Katla\"}, {\"role\":
      \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Atli\\\"}\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nSay what
      the trouble is, and then what will happen by tomorrow if nobody acts.\\nUnder 40 words.\"}, {\"role\":
      \"assistant\", \"content\": \"Today, Atli is accused of keeping the lighthouse against villagers'
      wishes. If no resolution, tomorrow, the lighthouse may be destroyed by Hedda, Thordis' father, or
      a mob.\"}, {\"role\": \"user\", \"content\": \"You help Atli to fix the lighthouse's broken glass.
      What one deed of yours wins it for Atli?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"You must show the villagers the troll's horned disguise and secret
      nature.\"}, {\"role\": \"user\", \"content\": \"It is done, and Atli has won. How do things stand,
      and who pays for it?\\n\\nUnder 30 words.\"}], \"max_tokens\": 110, \"temperature\": 0.7, \"stream_options\":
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "The villagers
        accept the truth, Atli keeps the lighthouse. Hedda pays a fine, Thordis'' father is ashamed, and
        the village must rebuild trust."}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the
      lighthouse.\\nWhat is the trouble here, today? Say who or what is being fought over, and why. Invent
      no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"The village quarrels
      over the lighthouse's upkeep. The troll claims it's hers, while villagers demand it be theirs.\"},
      {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where a troll secretly
      keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder 25 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The troll's horned disguise and secret nature remain unspoken.\"},
      {\"role\": \"user\", \"content\": \"What is the name of the town, ship or region where this happens?
      Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordholm\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Which living people or creatures does that speak of? Copy its own words for each, with commas between,
      and nothing else.\\nUnder 15 words.\"}, {\"role\": \"assistant\", \"content\": \"Whaling village,
      troll, lighthouse.\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe whaling
      village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless object | someone
      dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"}, {\"role\":
      \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a character | a place | a lifeless object | someone dead\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a character\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what
      is \u201Cthe lighthouse\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless
      object | someone dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"Give the troll a name. If they are many, choose one of them.
      They could be called Idunn or Atli.\\nAnswer like this: Name (she or he), the troll, and how they
      look.\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the troll, with horns
      and a shaggy mane\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Atli want done, today? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Atli wants to fix the lighthouse's broken glass.\"}, {\"role\": \"user\", \"content\":
      \"Who stands most against Atli, and has good reason? They could be called Hedda or Leif.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Hedda, the woman, who wants to make Atli
      leave the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Hedda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Hedda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Hedda wants to make Atli sell the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Who is close to both, and has a third answer? They could be called Katla or Illugi.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Katla, the man, who wants to negotiate a
      middle ground\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where
      a troll secretly keeps the lighthouse.\\nWhat odd third thing does Katla want? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Katla wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Katla wants to find a way to make the lighthouse useful to everyone.\"}, {\"role\":
      \"user\", \"content\": \"Who is caught between them, with most to lose? They could be called Thordis
      or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part in
      this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Thordis, the woman,
      who is the lighthouse keeper's daughter\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWhat does Thordis want? Give one
      thing that could be seen to happen.\\nUnder 12 words, starting \\\"Thordis wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Thordis wants to sell the lighthouse to prevent it from being destroyed.\"},
      {\"role\": \"user\", \"content\": \"Who is not human?\\nAnswer in JSON:\\n\\\"trolls\\\": Which
      of them are trolls? (a list of any of) Atli | Hedda | Katla | Thordis\\n\\\"others\\\": Which are
      beasts, ghosts or spirits? (a list of any of) Atli | Hedda | Katla | Thordis\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"trolls\\\":[\\\"Atli\\\"],\\\"others\\\":[]}\"}, {\"role\": \"user\", \"content\":
      \"Whose side is Thordis on?\\nAnswer in JSON:\\n\\\"choice\\\": Atli | Hedda | Katla\"}, {\"role\":
      \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Atli\\\"}\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nSay what
      the trouble is, and then what will happen by tomorrow if nobody acts.\\nUnder 40 words.\"}, {\"role\":
      \"assistant\", \"content\": \"Today, Atli is accused of keeping the lighthouse against villagers'
      wishes. If no resolution, tomorrow, the lighthouse may be destroyed by Hedda, Thordis' father, or
      a mob.\"}, {\"role\": \"user\", \"content\": \"You help Atli to fix the lighthouse's broken glass.
      What one deed of yours wins it for Atli?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"You must show the villagers the troll's horned disguise and secret
      nature.\"}, {\"role\": \"user\", \"content\": \"It is done, and Atli has won. How do things stand,
      and who pays for it?\\n\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\": \"The villagers
      accept the truth, Atli keeps the lighthouse. Hedda pays a fine, Thordis' father is ashamed, and
      the village must rebuild trust.\"}, {\"role\": \"user\", \"content\": \"To help Atli, what small
      thing must you first talk Hedda into? Name Hedda.\\nUnder 10 words, starting \\\"You must\\\".\"}],
      \"max_tokens\": 50, \"temperature\": 0.7, \"stream_options\": {\"include_usage\": true}, \"reasoning_effort\":
      \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "You must make
        Hedda believe Atli is not a threat."}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the
      lighthouse.\\nWhat is the trouble here, today? Say who or what is being fought over, and why. Invent
      no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"The village quarrels
      over the lighthouse's upkeep. The troll claims it's hers, while villagers demand it be theirs.\"},
      {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where a troll secretly
      keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder 25 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The troll's horned disguise and secret nature remain unspoken.\"},
      {\"role\": \"user\", \"content\": \"What is the name of the town, ship or region where this happens?
      Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordholm\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Which living people or creatures does that speak of? Copy its own words for each, with commas between,
      and nothing else.\\nUnder 15 words.\"}, {\"role\": \"assistant\", \"content\": \"Whaling village,
      troll, lighthouse.\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe whaling
      village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless object | someone
      dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"}, {\"role\":
      \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a character | a place | a lifeless object | someone dead\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a character\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what
      is \u201Cthe lighthouse\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless
      object | someone dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"Give the troll a name. If they are many, choose one of them.
      They could be called Idunn or Atli.\\nAnswer like this: Name (she or he), the troll, and how they
      look.\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the troll, with horns
      and a shaggy mane\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Atli want done, today? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Atli wants to fix the lighthouse's broken glass.\"}, {\"role\": \"user\", \"content\":
      \"Who stands most against Atli, and has good reason? They could be called Hedda or Leif.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Hedda, the woman, who wants to make Atli
      leave the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Hedda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Hedda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Hedda wants to make Atli sell the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Who is close to both, and has a third answer? They could be called Katla or Illugi.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Katla, the man, who wants to negotiate a
      middle ground\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where
      a troll secretly keeps the lighthouse.\\nWhat odd third thing does Katla want? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Katla wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Katla wants to find a way to make the lighthouse useful to everyone.\"}, {\"role\":
      \"user\", \"content\": \"Who is caught between them, with most to lose? They could be called Thordis
      or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part in
      this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Thordis, the woman,
      who is the lighthouse keeper's daughter\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWhat does Thordis want? Give one
      thing that could be seen to happen.\\nUnder 12 words, starting \\\"Thordis wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Thordis wants to sell the lighthouse to prevent it from being destroyed.\"},
      {\"role\": \"user\", \"content\": \"Who is not human?\\nAnswer in JSON:\\n\\\"trolls\\\": Which
      of them are trolls? (a list of any of) Atli | Hedda | Katla | Thordis\\n\\\"others\\\": Which are
      beasts, ghosts or spirits? (a list of any of) Atli | Hedda | Katla | Thordis\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"trolls\\\":[\\\"Atli\\\"],\\\"others\\\":[]}\"}, {\"role\": \"user\", \"content\":
      \"Whose side is Thordis on?\\nAnswer in JSON:\\n\\\"choice\\\": Atli | Hedda | Katla\"}, {\"role\":
      \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Atli\\\"}\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nSay what
      the trouble is, and then what will happen by tomorrow if nobody acts.\\nUnder 40 words.\"}, {\"role\":
      \"assistant\", \"content\": \"Today, Atli is accused of keeping the lighthouse against villagers'
      wishes. If no resolution, tomorrow, the lighthouse may be destroyed by Hedda, Thordis' father, or
      a mob.\"}, {\"role\": \"user\", \"content\": \"You help Atli to fix the lighthouse's broken glass.
      What one deed of yours wins it for Atli?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"You must show the villagers the troll's horned disguise and secret
      nature.\"}, {\"role\": \"user\", \"content\": \"It is done, and Atli has won. How do things stand,
      and who pays for it?\\n\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\": \"The villagers
      accept the truth, Atli keeps the lighthouse. Hedda pays a fine, Thordis' father is ashamed, and
      the village must rebuild trust.\"}, {\"role\": \"user\", \"content\": \"To help Atli, what small
      thing must you first talk Hedda into? Name Hedda.\\nUnder 10 words, starting \\\"You must\\\".\"},
      {\"role\": \"assistant\", \"content\": \"You must make Hedda believe Atli is not a threat.\"}, {\"role\":
      \"user\", \"content\": \"You help Hedda to make Atli sell the lighthouse. What one deed of yours
      wins it for Hedda?\\nUnder 10 words, starting \\\"You must\\\".\"}], \"max_tokens\": 50, \"temperature\":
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "You must make
        Hedda believe Atli''s horned disguise is a curse."}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the
      lighthouse.\\nWhat is the trouble here, today? Say who or what is being fought over, and why. Invent
      no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"The village quarrels
      over the lighthouse's upkeep. The troll claims it's hers, while villagers demand it be theirs.\"},
      {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where a troll secretly
      keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder 25 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The troll's horned disguise and secret nature remain unspoken.\"},
      {\"role\": \"user\", \"content\": \"What is the name of the town, ship or region where this happens?
      Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordholm\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Which living people or creatures does that speak of? Copy its own words for each, with commas between,
      and nothing else.\\nUnder 15 words.\"}, {\"role\": \"assistant\", \"content\": \"Whaling village,
      troll, lighthouse.\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe whaling
      village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless object | someone
      dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"}, {\"role\":
      \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a character | a place | a lifeless object | someone dead\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a character\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what
      is \u201Cthe lighthouse\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless
      object | someone dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"Give the troll a name. If they are many, choose one of them.
      They could be called Idunn or Atli.\\nAnswer like this: Name (she or he), the troll, and how they
      look.\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the troll, with horns
      and a shaggy mane\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Atli want done, today? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Atli wants to fix the lighthouse's broken glass.\"}, {\"role\": \"user\", \"content\":
      \"Who stands most against Atli, and has good reason? They could be called Hedda or Leif.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Hedda, the woman, who wants to make Atli
      leave the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Hedda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Hedda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Hedda wants to make Atli sell the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Who is close to both, and has a third answer? They could be called Katla or Illugi.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Katla, the man, who wants to negotiate a
      middle ground\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where
      a troll secretly keeps the lighthouse.\\nWhat odd third thing does Katla want? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Katla wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Katla wants to find a way to make the lighthouse useful to everyone.\"}, {\"role\":
      \"user\", \"content\": \"Who is caught between them, with most to lose? They could be called Thordis
      or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part in
      this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Thordis, the woman,
      who is the lighthouse keeper's daughter\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWhat does Thordis want? Give one
      thing that could be seen to happen.\\nUnder 12 words, starting \\\"Thordis wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Thordis wants to sell the lighthouse to prevent it from being destroyed.\"},
      {\"role\": \"user\", \"content\": \"Who is not human?\\nAnswer in JSON:\\n\\\"trolls\\\": Which
      of them are trolls? (a list of any of) Atli | Hedda | Katla | Thordis\\n\\\"others\\\": Which are
      beasts, ghosts or spirits? (a list of any of) Atli | Hedda | Katla | Thordis\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"trolls\\\":[\\\"Atli\\\"],\\\"others\\\":[]}\"}, {\"role\": \"user\", \"content\":
      \"Whose side is Thordis on?\\nAnswer in JSON:\\n\\\"choice\\\": Atli | Hedda | Katla\"}, {\"role\":
      \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Atli\\\"}\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nSay what
      the trouble is, and then what will happen by tomorrow if nobody acts.\\nUnder 40 words.\"}, {\"role\":
      \"assistant\", \"content\": \"Today, Atli is accused of keeping the lighthouse against villagers'
      wishes. If no resolution, tomorrow, the lighthouse may be destroyed by Hedda, Thordis' father, or
      a mob.\"}, {\"role\": \"user\", \"content\": \"You help Atli to fix the lighthouse's broken glass.
      What one deed of yours wins it for Atli?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"You must show the villagers the troll's horned disguise and secret
      nature.\"}, {\"role\": \"user\", \"content\": \"It is done, and Atli has won. How do things stand,
      and who pays for it?\\n\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\": \"The villagers
      accept the truth, Atli keeps the lighthouse. Hedda pays a fine, Thordis' father is ashamed, and
      the village must rebuild trust.\"}, {\"role\": \"user\", \"content\": \"To help Atli, what small
      thing must you first talk Hedda into? Name Hedda.\\nUnder 10 words, starting \\\"You must\\\".\"},
      {\"role\": \"assistant\", \"content\": \"You must make Hedda believe Atli is not a threat.\"}, {\"role\":
      \"user\", \"content\": \"You help Hedda to make Atli sell the lighthouse. What one deed of yours
      wins it for Hedda?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must make Hedda believe Atli's horned disguise is a curse.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Hedda has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"}],
      \"max_tokens\": 110, \"temperature\": 0.7, \"stream_options\": {\"include_usage\": true}, \"reasoning_effort\":
      \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "The villagers
        accept Hedda''s claim, Atli sells the lighthouse. Hedda pays a fine, Thordis'' father is pleased,
        and the village must rebuild trust."}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the
      lighthouse.\\nWhat is the trouble here, today? Say who or what is being fought over, and why. Invent
      no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"The village quarrels
      over the lighthouse's upkeep. The troll claims it's hers, while villagers demand it be theirs.\"},
      {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where a troll secretly
      keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder 25 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The troll's horned disguise and secret nature remain unspoken.\"},
      {\"role\": \"user\", \"content\": \"What is the name of the town, ship or region where this happens?
      Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordholm\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Which living people or creatures does that speak of? Copy its own words for each, with commas between,
      and nothing else.\\nUnder 15 words.\"}, {\"role\": \"assistant\", \"content\": \"Whaling village,
      troll, lighthouse.\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe whaling
      village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless object | someone
      dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"}, {\"role\":
      \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a character | a place | a lifeless object | someone dead\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a character\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what
      is \u201Cthe lighthouse\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless
      object | someone dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"Give the troll a name. If they are many, choose one of them.
      They could be called Idunn or Atli.\\nAnswer like this: Name (she or he), the troll, and how they
      look.\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the troll, with horns
      and a shaggy mane\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Atli want done, today? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Atli wants to fix the lighthouse's broken glass.\"}, {\"role\": \"user\", \"content\":
      \"Who stands most against Atli, and has good reason? They could be called Hedda or Leif.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Hedda, the woman, who wants to make Atli
      leave the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Hedda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Hedda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Hedda wants to make Atli sell the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Who is close to both, and has a third answer? They could be called Katla or Illugi.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Katla, the man, who wants to negotiate a
      middle ground\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where
      a troll secretly keeps the lighthouse.\\nWhat odd third thing does Katla want? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Katla wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Katla wants to find a way to make the lighthouse useful to everyone.\"}, {\"role\":
      \"user\", \"content\": \"Who is caught between them, with most to lose? They could be called Thordis
      or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part in
      this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Thordis, the woman,
      who is the lighthouse keeper's daughter\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWhat does Thordis want? Give one
      thing that could be seen to happen.\\nUnder 12 words, starting \\\"Thordis wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Thordis wants to sell the lighthouse to prevent it from being destroyed.\"},
      {\"role\": \"user\", \"content\": \"Who is not human?\\nAnswer in JSON:\\n\\\"trolls\\\": Which
      of them are trolls? (a list of any of) Atli | Hedda | Katla | Thordis\\n\\\"others\\\": Which are
      beasts, ghosts or spirits? (a list of any of) Atli | Hedda | Katla | Thordis\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"trolls\\\":[\\\"Atli\\\"],\\\"others\\\":[]}\"}, {\"role\": \"user\", \"content\":
      \"Whose side is Thordis on?\\nAnswer in JSON:\\n\\\"choice\\\": Atli | Hedda | Katla\"}, {\"role\":
      \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Atli\\\"}\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nSay what
      the trouble is, and then what will happen by tomorrow if nobody acts.\\nUnder 40 words.\"}, {\"role\":
      \"assistant\", \"content\": \"Today, Atli is accused of keeping the lighthouse against villagers'
      wishes. If no resolution, tomorrow, the lighthouse may be destroyed by Hedda, Thordis' father, or
      a mob.\"}, {\"role\": \"user\", \"content\": \"You help Atli to fix the lighthouse's broken glass.
      What one deed of yours wins it for Atli?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"You must show the villagers the troll's horned disguise and secret
      nature.\"}, {\"role\": \"user\", \"content\": \"It is done, and Atli has won. How do things stand,
      and who pays for it?\\n\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\": \"The villagers
      accept the truth, Atli keeps the lighthouse. Hedda pays a fine, Thordis' father is ashamed, and
      the village must rebuild trust.\"}, {\"role\": \"user\", \"content\": \"To help Atli, what small
      thing must you first talk Hedda into? Name Hedda.\\nUnder 10 words, starting \\\"You must\\\".\"},
      {\"role\": \"assistant\", \"content\": \"You must make Hedda believe Atli is not a threat.\"}, {\"role\":
      \"user\", \"content\": \"You help Hedda to make Atli sell the lighthouse. What one deed of yours
      wins it for Hedda?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must make Hedda believe Atli's horned disguise is a curse.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Hedda has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"The villagers accept Hedda's claim, Atli sells the lighthouse.
      Hedda pays a fine, Thordis' father is pleased, and the village must rebuild trust.\"}, {\"role\":
      \"user\", \"content\": \"To help Hedda, what small thing must you first talk Atli into? Name Atli.\\nUnder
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "You must make
        Atli believe the horned disguise is a curse."}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the
      lighthouse.\\nWhat is the trouble here, today? Say who or what is being fought over, and why. Invent
      no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"The village quarrels
      over the lighthouse's upkeep. The troll claims it's hers, while villagers demand it be theirs.\"},
      {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where a troll secretly
      keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder 25 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The troll's horned disguise and secret nature remain unspoken.\"},
      {\"role\": \"user\", \"content\": \"What is the name of the town, ship or region where this happens?
      Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordholm\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Which living people or creatures does that speak of? Copy its own words for each, with commas between,
      and nothing else.\\nUnder 15 words.\"}, {\"role\": \"assistant\", \"content\": \"Whaling village,
      troll, lighthouse.\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe whaling
      village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless object | someone
      dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"}, {\"role\":
      \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a character | a place | a lifeless object | someone dead\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a character\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what
      is \u201Cthe lighthouse\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless
      object | someone dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"Give the troll a name. If they are many, choose one of them.
      They could be called Idunn or Atli.\\nAnswer like this: Name (she or he), the troll, and how they
      look.\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the troll, with horns
      and a shaggy mane\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Atli want done, today? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Atli wants to fix the lighthouse's broken glass.\"}, {\"role\": \"user\", \"content\":
      \"Who stands most against Atli, and has good reason? They could be called Hedda or Leif.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Hedda, the woman, who wants to make Atli
      leave the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Hedda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Hedda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Hedda wants to make Atli sell the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Who is close to both, and has a third answer? They could be called Katla or Illugi.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Katla, the man, who wants to negotiate a
      middle ground\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where
      a troll secretly keeps the lighthouse.\\nWhat odd third thing does Katla want? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Katla wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Katla wants to find a way to make the lighthouse useful to everyone.\"}, {\"role\":
      \"user\", \"content\": \"Who is caught between them, with most to lose? They could be called Thordis
      or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part in
      this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Thordis, the woman,
      who is the lighthouse keeper's daughter\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWhat does Thordis want? Give one
      thing that could be seen to happen.\\nUnder 12 words, starting \\\"Thordis wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Thordis wants to sell the lighthouse to prevent it from being destroyed.\"},
      {\"role\": \"user\", \"content\": \"Who is not human?\\nAnswer in JSON:\\n\\\"trolls\\\": Which
      of them are trolls? (a list of any of) Atli | Hedda | Katla | Thordis\\n\\\"others\\\": Which are
      beasts, ghosts or spirits? (a list of any of) Atli | Hedda | Katla | Thordis\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"trolls\\\":[\\\"Atli\\\"],\\\"others\\\":[]}\"}, {\"role\": \"user\", \"content\":
      \"Whose side is Thordis on?\\nAnswer in JSON:\\n\\\"choice\\\": Atli | Hedda | Katla\"}, {\"role\":
      \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Atli\\\"}\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nSay what
      the trouble is, and then what will happen by tomorrow if nobody acts.\\nUnder 40 words.\"}, {\"role\":
      \"assistant\", \"content\": \"Today, Atli is accused of keeping the lighthouse against villagers'
      wishes. If no resolution, tomorrow, the lighthouse may be destroyed by Hedda, Thordis' father, or
      a mob.\"}, {\"role\": \"user\", \"content\": \"You help Atli to fix the lighthouse's broken glass.
      What one deed of yours wins it for Atli?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"You must show the villagers the troll's horned disguise and secret
      nature.\"}, {\"role\": \"user\", \"content\": \"It is done, and Atli has won. How do things stand,
      and who pays for it?\\n\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\": \"The villagers
      accept the truth, Atli keeps the lighthouse. Hedda pays a fine, Thordis' father is ashamed, and
      the village must rebuild trust.\"}, {\"role\": \"user\", \"content\": \"To help Atli, what small
      thing must you first talk Hedda into? Name Hedda.\\nUnder 10 words, starting \\\"You must\\\".\"},
      {\"role\": \"assistant\", \"content\": \"You must make Hedda believe Atli is not a threat.\"}, {\"role\":
      \"user\", \"content\": \"You help Hedda to make Atli sell the lighthouse. What one deed of yours
      wins it for Hedda?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must make Hedda believe Atli's horned disguise is a curse.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Hedda has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"The villagers accept Hedda's claim, Atli sells the lighthouse.
      Hedda pays a fine, Thordis' father is pleased, and the village must rebuild trust.\"}, {\"role\":
      \"user\", \"content\": \"To help Hedda, what small thing must you first talk Atli into? Name Atli.\\nUnder
      10 words, starting \\\"You must\\\".\\nYour last reply could not be used. That is a Goal already.
      Give a smaller one.\"}], \"max_tokens\": 50, \"temperature\": 0.7, \"stream_options\": {\"include_usage\":
      true}, \"reasoning_effort\": \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "You must make
        Atli reveal how he hides his horns."}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the
      lighthouse.\\nWhat is the trouble here, today? Say who or what is being fought over, and why. Invent
      no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"The village quarrels
      over the lighthouse's upkeep. The troll claims it's hers, while villagers demand it be theirs.\"},
      {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where a troll secretly
      keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder 25 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The troll's horned disguise and secret nature remain unspoken.\"},
      {\"role\": \"user\", \"content\": \"What is the name of the town, ship or region where this happens?
      Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordholm\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Which living people or creatures does that speak of? Copy its own words for each, with commas between,
      and nothing else.\\nUnder 15 words.\"}, {\"role\": \"assistant\", \"content\": \"Whaling village,
      troll, lighthouse.\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe whaling
      village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless object | someone
      dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"}, {\"role\":
      \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a character | a place | a lifeless object | someone dead\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a character\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what
      is \u201Cthe lighthouse\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless
      object | someone dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"Give the troll a name. If they are many, choose one of them.
      They could be called Idunn or Atli.\\nAnswer like this: Name (she or he), the troll, and how they
      look.\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the troll, with horns
      and a shaggy mane\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Atli want done, today? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Atli wants to fix the lighthouse's broken glass.\"}, {\"role\": \"user\", \"content\":
      \"Who stands most against Atli, and has good reason? They could be called Hedda or Leif.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Hedda, the woman, who wants to make Atli
      leave the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Hedda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Hedda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Hedda wants to make Atli sell the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Who is close to both, and has a third answer? They could be called Katla or Illugi.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Katla, the man, who wants to negotiate a
      middle ground\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where
      a troll secretly keeps the lighthouse.\\nWhat odd third thing does Katla want? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Katla wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Katla wants to find a way to make the lighthouse useful to everyone.\"}, {\"role\":
      \"user\", \"content\": \"Who is caught between them, with most to lose? They could be called Thordis
      or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part in
      this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Thordis, the woman,
      who is the lighthouse keeper's daughter\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWhat does Thordis want? Give one
      thing that could be seen to happen.\\nUnder 12 words, starting \\\"Thordis wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Thordis wants to sell the lighthouse to prevent it from being destroyed.\"},
      {\"role\": \"user\", \"content\": \"Who is not human?\\nAnswer in JSON:\\n\\\"trolls\\\": Which
      of them are trolls? (a list of any of) Atli | Hedda | Katla | Thordis\\n\\\"others\\\": Which are
      beasts, ghosts or spirits? (a list of any of) Atli | Hedda | Katla | Thordis\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"trolls\\\":[\\\"Atli\\\"],\\\"others\\\":[]}\"}, {\"role\": \"user\", \"content\":
      \"Whose side is Thordis on?\\nAnswer in JSON:\\n\\\"choice\\\": Atli | Hedda | Katla\"}, {\"role\":
      \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Atli\\\"}\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nSay what
      the trouble is, and then what will happen by tomorrow if nobody acts.\\nUnder 40 words.\"}, {\"role\":
      \"assistant\", \"content\": \"Today, Atli is accused of keeping the lighthouse against villagers'
      wishes. If no resolution, tomorrow, the lighthouse may be destroyed by Hedda, Thordis' father, or
      a mob.\"}, {\"role\": \"user\", \"content\": \"You help Atli to fix the lighthouse's broken glass.
      What one deed of yours wins it for Atli?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"You must show the villagers the troll's horned disguise and secret
      nature.\"}, {\"role\": \"user\", \"content\": \"It is done, and Atli has won. How do things stand,
      and who pays for it?\\n\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\": \"The villagers
      accept the truth, Atli keeps the lighthouse. Hedda pays a fine, Thordis' father is ashamed, and
      the village must rebuild trust.\"}, {\"role\": \"user\", \"content\": \"To help Atli, what small
      thing must you first talk Hedda into? Name Hedda.\\nUnder 10 words, starting \\\"You must\\\".\"},
      {\"role\": \"assistant\", \"content\": \"You must make Hedda believe Atli is not a threat.\"}, {\"role\":
      \"user\", \"content\": \"You help Hedda to make Atli sell the lighthouse. What one deed of yours
      wins it for Hedda?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must make Hedda believe Atli's horned disguise is a curse.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Hedda has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"The villagers accept Hedda's claim, Atli sells the lighthouse.
      Hedda pays a fine, Thordis' father is pleased, and the village must rebuild trust.\"}, {\"role\":
      \"user\", \"content\": \"To help Hedda, what small thing must you first talk Atli into? Name Atli.\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must make
      Atli reveal how he hides his horns.\"}, {\"role\": \"user\", \"content\": \"You help Katla to find
      a way to make the lighthouse useful to everyone. What one deed of yours wins it for Katla?\\nUnder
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "You must find
        a use for the lighthouse that pleases both sides."}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the
      lighthouse.\\nWhat is the trouble here, today? Say who or what is being fought over, and why. Invent
      no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"The village quarrels
      over the lighthouse's upkeep. The troll claims it's hers, while villagers demand it be theirs.\"},
      {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where a troll secretly
      keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder 25 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The troll's horned disguise and secret nature remain unspoken.\"},
      {\"role\": \"user\", \"content\": \"What is the name of the town, ship or region where this happens?
      Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordholm\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Which living people or creatures does that speak of? Copy its own words for each, with commas between,
      and nothing else.\\nUnder 15 words.\"}, {\"role\": \"assistant\", \"content\": \"Whaling village,
      troll, lighthouse.\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe whaling
      village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless object | someone
      dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"}, {\"role\":
      \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a character | a place | a lifeless object | someone dead\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a character\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what
      is \u201Cthe lighthouse\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless
      object | someone dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"Give the troll a name. If they are many, choose one of them.
      They could be called Idunn or Atli.\\nAnswer like this: Name (she or he), the troll, and how they
      look.\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the troll, with horns
      and a shaggy mane\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Atli want done, today? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Atli wants to fix the lighthouse's broken glass.\"}, {\"role\": \"user\", \"content\":
      \"Who stands most against Atli, and has good reason? They could be called Hedda or Leif.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Hedda, the woman, who wants to make Atli
      leave the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Hedda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Hedda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Hedda wants to make Atli sell the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Who is close to both, and has a third answer? They could be called Katla or Illugi.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Katla, the man, who wants to negotiate a
      middle ground\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where
      a troll secretly keeps the lighthouse.\\nWhat odd third thing does Katla want? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Katla wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Katla wants to find a way to make the lighthouse useful to everyone.\"}, {\"role\":
      \"user\", \"content\": \"Who is caught between them, with most to lose? They could be called Thordis
      or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part in
      this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Thordis, the woman,
      who is the lighthouse keeper's daughter\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWhat does Thordis want? Give one
      thing that could be seen to happen.\\nUnder 12 words, starting \\\"Thordis wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Thordis wants to sell the lighthouse to prevent it from being destroyed.\"},
      {\"role\": \"user\", \"content\": \"Who is not human?\\nAnswer in JSON:\\n\\\"trolls\\\": Which
      of them are trolls? (a list of any of) Atli | Hedda | Katla | Thordis\\n\\\"others\\\": Which are
      beasts, ghosts or spirits? (a list of any of) Atli | Hedda | Katla | Thordis\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"trolls\\\":[\\\"Atli\\\"],\\\"others\\\":[]}\"}, {\"role\": \"user\", \"content\":
      \"Whose side is Thordis on?\\nAnswer in JSON:\\n\\\"choice\\\": Atli | Hedda | Katla\"}, {\"role\":
      \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Atli\\\"}\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nSay what
      the trouble is, and then what will happen by tomorrow if nobody acts.\\nUnder 40 words.\"}, {\"role\":
      \"assistant\", \"content\": \"Today, Atli is accused of keeping the lighthouse against villagers'
      wishes. If no resolution, tomorrow, the lighthouse may be destroyed by Hedda, Thordis' father, or
      a mob.\"}, {\"role\": \"user\", \"content\": \"You help Atli to fix the lighthouse's broken glass.
      What one deed of yours wins it for Atli?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"You must show the villagers the troll's horned disguise and secret
      nature.\"}, {\"role\": \"user\", \"content\": \"It is done, and Atli has won. How do things stand,
      and who pays for it?\\n\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\": \"The villagers
      accept the truth, Atli keeps the lighthouse. Hedda pays a fine, Thordis' father is ashamed, and
      the village must rebuild trust.\"}, {\"role\": \"user\", \"content\": \"To help Atli, what small
      thing must you first talk Hedda into? Name Hedda.\\nUnder 10 words, starting \\\"You must\\\".\"},
      {\"role\": \"assistant\", \"content\": \"You must make Hedda believe Atli is not a threat.\"}, {\"role\":
      \"user\", \"content\": \"You help Hedda to make Atli sell the lighthouse. What one deed of yours
      wins it for Hedda?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must make Hedda believe Atli's horned disguise is a curse.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Hedda has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"The villagers accept Hedda's claim, Atli sells the lighthouse.
      Hedda pays a fine, Thordis' father is pleased, and the village must rebuild trust.\"}, {\"role\":
      \"user\", \"content\": \"To help Hedda, what small thing must you first talk Atli into? Name Atli.\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must make
      Atli reveal how he hides his horns.\"}, {\"role\": \"user\", \"content\": \"You help Katla to find
      a way to make the lighthouse useful to everyone. What one deed of yours wins it for Katla?\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must find
      a use for the lighthouse that pleases both sides.\"}, {\"role\": \"user\", \"content\": \"It is
      done, and Katla has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"}], \"max_tokens\":
      110, \"temperature\": 0.7, \"stream_options\": {\"include_usage\": true}, \"reasoning_effort\":
      \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "The villagers
        agree to let Atli keep the lighthouse. Hedda is grateful, but Thordis'' father is annoyed. The
        village must rebuild trust, and Katla earns a reward."}, "finish_reason": "stop"}], "object":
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
      \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the
      lighthouse.\\nWhat is the trouble here, today? Say who or what is being fought over, and why. Invent
      no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"The village quarrels
      over the lighthouse's upkeep. The troll claims it's hers, while villagers demand it be theirs.\"},
      {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where a troll secretly
      keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder 25 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The troll's horned disguise and secret nature remain unspoken.\"},
      {\"role\": \"user\", \"content\": \"What is the name of the town, ship or region where this happens?
      Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordholm\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Which living people or creatures does that speak of? Copy its own words for each, with commas between,
      and nothing else.\\nUnder 15 words.\"}, {\"role\": \"assistant\", \"content\": \"Whaling village,
      troll, lighthouse.\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe whaling
      village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless object | someone
      dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"}, {\"role\":
      \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a character | a place | a lifeless object | someone dead\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a character\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what
      is \u201Cthe lighthouse\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless
      object | someone dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"Give the troll a name. If they are many, choose one of them.
      They could be called Idunn or Atli.\\nAnswer like this: Name (she or he), the troll, and how they
      look.\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the troll, with horns
      and a shaggy mane\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Atli want done, today? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Atli wants to fix the lighthouse's broken glass.\"}, {\"role\": \"user\", \"content\":
      \"Who stands most against Atli, and has good reason? They could be called Hedda or Leif.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Hedda, the woman, who wants to make Atli
      leave the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Hedda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Hedda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Hedda wants to make Atli sell the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Who is close to both, and has a third answer? They could be called Katla or Illugi.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Katla, the man, who wants to negotiate a
      middle ground\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where
      a troll secretly keeps the lighthouse.\\nWhat odd third thing does Katla want? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Katla wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Katla wants to find a way to make the lighthouse useful to everyone.\"}, {\"role\":
      \"user\", \"content\": \"Who is caught between them, with most to lose? They could be called Thordis
      or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part in
      this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Thordis, the woman,
      who is the lighthouse keeper's daughter\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWhat does Thordis want? Give one
      thing that could be seen to happen.\\nUnder 12 words, starting \\\"Thordis wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Thordis wants to sell the lighthouse to prevent it from being destroyed.\"},
      {\"role\": \"user\", \"content\": \"Who is not human?\\nAnswer in JSON:\\n\\\"trolls\\\": Which
      of them are trolls? (a list of any of) Atli | Hedda | Katla | Thordis\\n\\\"others\\\": Which are
      beasts, ghosts or spirits? (a list of any of) Atli | Hedda | Katla | Thordis\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"trolls\\\":[\\\"Atli\\\"],\\\"others\\\":[]}\"}, {\"role\": \"user\", \"content\":
      \"Whose side is Thordis on?\\nAnswer in JSON:\\n\\\"choice\\\": Atli | Hedda | Katla\"}, {\"role\":
      \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Atli\\\"}\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nSay what
      the trouble is, and then what will happen by tomorrow if nobody acts.\\nUnder 40 words.\"}, {\"role\":
      \"assistant\", \"content\": \"Today, Atli is accused of keeping the lighthouse against villagers'
      wishes. If no resolution, tomorrow, the lighthouse may be destroyed by Hedda, Thordis' father, or
      a mob.\"}, {\"role\": \"user\", \"content\": \"You help Atli to fix the lighthouse's broken glass.
      What one deed of yours wins it for Atli?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"You must show the villagers the troll's horned disguise and secret
      nature.\"}, {\"role\": \"user\", \"content\": \"It is done, and Atli has won. How do things stand,
      and who pays for it?\\n\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\": \"The villagers
      accept the truth, Atli keeps the lighthouse. Hedda pays a fine, Thordis' father is ashamed, and
      the village must rebuild trust.\"}, {\"role\": \"user\", \"content\": \"To help Atli, what small
      thing must you first talk Hedda into? Name Hedda.\\nUnder 10 words, starting \\\"You must\\\".\"},
      {\"role\": \"assistant\", \"content\": \"You must make Hedda believe Atli is not a threat.\"}, {\"role\":
      \"user\", \"content\": \"You help Hedda to make Atli sell the lighthouse. What one deed of yours
      wins it for Hedda?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must make Hedda believe Atli's horned disguise is a curse.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Hedda has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"The villagers accept Hedda's claim, Atli sells the lighthouse.
      Hedda pays a fine, Thordis' father is pleased, and the village must rebuild trust.\"}, {\"role\":
      \"user\", \"content\": \"To help Hedda, what small thing must you first talk Atli into? Name Atli.\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must make
      Atli reveal how he hides his horns.\"}, {\"role\": \"user\", \"content\": \"You help Katla to find
      a way to make the lighthouse useful to everyone. What one deed of yours wins it for Katla?\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must find
      a use for the lighthouse that pleases both sides.\"}, {\"role\": \"user\", \"content\": \"It is
      done, and Katla has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The villagers agree to let Atli keep the lighthouse. Hedda is grateful,
      but Thordis' father is annoyed. The village must rebuild trust, and Katla earns a reward.\"}, {\"role\":
      \"user\", \"content\": \"What object does Atli carry that Katla needs? Give only its name.\\nUnder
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "A horn"}, "finish_reason":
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
      \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the
      lighthouse.\\nWhat is the trouble here, today? Say who or what is being fought over, and why. Invent
      no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"The village quarrels
      over the lighthouse's upkeep. The troll claims it's hers, while villagers demand it be theirs.\"},
      {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where a troll secretly
      keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder 25 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The troll's horned disguise and secret nature remain unspoken.\"},
      {\"role\": \"user\", \"content\": \"What is the name of the town, ship or region where this happens?
      Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordholm\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Which living people or creatures does that speak of? Copy its own words for each, with commas between,
      and nothing else.\\nUnder 15 words.\"}, {\"role\": \"assistant\", \"content\": \"Whaling village,
      troll, lighthouse.\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe whaling
      village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless object | someone
      dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"}, {\"role\":
      \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a character | a place | a lifeless object | someone dead\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a character\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what
      is \u201Cthe lighthouse\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless
      object | someone dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"Give the troll a name. If they are many, choose one of them.
      They could be called Idunn or Atli.\\nAnswer like this: Name (she or he), the troll, and how they
      look.\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the troll, with horns
      and a shaggy mane\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Atli want done, today? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Atli wants to fix the lighthouse's broken glass.\"}, {\"role\": \"user\", \"content\":
      \"Who stands most against Atli, and has good reason? They could be called Hedda or Leif.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Hedda, the woman, who wants to make Atli
      leave the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Hedda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Hedda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Hedda wants to make Atli sell the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Who is close to both, and has a third answer? They could be called Katla or Illugi.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Katla, the man, who wants to negotiate a
      middle ground\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where
      a troll secretly keeps the lighthouse.\\nWhat odd third thing does Katla want? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Katla wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Katla wants to find a way to make the lighthouse useful to everyone.\"}, {\"role\":
      \"user\", \"content\": \"Who is caught between them, with most to lose? They could be called Thordis
      or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part in
      this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Thordis, the woman,
      who is the lighthouse keeper's daughter\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWhat does Thordis want? Give one
      thing that could be seen to happen.\\nUnder 12 words, starting \\\"Thordis wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Thordis wants to sell the lighthouse to prevent it from being destroyed.\"},
      {\"role\": \"user\", \"content\": \"Who is not human?\\nAnswer in JSON:\\n\\\"trolls\\\": Which
      of them are trolls? (a list of any of) Atli | Hedda | Katla | Thordis\\n\\\"others\\\": Which are
      beasts, ghosts or spirits? (a list of any of) Atli | Hedda | Katla | Thordis\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"trolls\\\":[\\\"Atli\\\"],\\\"others\\\":[]}\"}, {\"role\": \"user\", \"content\":
      \"Whose side is Thordis on?\\nAnswer in JSON:\\n\\\"choice\\\": Atli | Hedda | Katla\"}, {\"role\":
      \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Atli\\\"}\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nSay what
      the trouble is, and then what will happen by tomorrow if nobody acts.\\nUnder 40 words.\"}, {\"role\":
      \"assistant\", \"content\": \"Today, Atli is accused of keeping the lighthouse against villagers'
      wishes. If no resolution, tomorrow, the lighthouse may be destroyed by Hedda, Thordis' father, or
      a mob.\"}, {\"role\": \"user\", \"content\": \"You help Atli to fix the lighthouse's broken glass.
      What one deed of yours wins it for Atli?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"You must show the villagers the troll's horned disguise and secret
      nature.\"}, {\"role\": \"user\", \"content\": \"It is done, and Atli has won. How do things stand,
      and who pays for it?\\n\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\": \"The villagers
      accept the truth, Atli keeps the lighthouse. Hedda pays a fine, Thordis' father is ashamed, and
      the village must rebuild trust.\"}, {\"role\": \"user\", \"content\": \"To help Atli, what small
      thing must you first talk Hedda into? Name Hedda.\\nUnder 10 words, starting \\\"You must\\\".\"},
      {\"role\": \"assistant\", \"content\": \"You must make Hedda believe Atli is not a threat.\"}, {\"role\":
      \"user\", \"content\": \"You help Hedda to make Atli sell the lighthouse. What one deed of yours
      wins it for Hedda?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must make Hedda believe Atli's horned disguise is a curse.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Hedda has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"The villagers accept Hedda's claim, Atli sells the lighthouse.
      Hedda pays a fine, Thordis' father is pleased, and the village must rebuild trust.\"}, {\"role\":
      \"user\", \"content\": \"To help Hedda, what small thing must you first talk Atli into? Name Atli.\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must make
      Atli reveal how he hides his horns.\"}, {\"role\": \"user\", \"content\": \"You help Katla to find
      a way to make the lighthouse useful to everyone. What one deed of yours wins it for Katla?\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must find
      a use for the lighthouse that pleases both sides.\"}, {\"role\": \"user\", \"content\": \"It is
      done, and Katla has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The villagers agree to let Atli keep the lighthouse. Hedda is grateful,
      but Thordis' father is annoyed. The village must rebuild trust, and Katla earns a reward.\"}, {\"role\":
      \"user\", \"content\": \"What object does Atli carry that Katla needs? Give only its name.\\nUnder
      4 words.\"}, {\"role\": \"assistant\", \"content\": \"a horn\"}, {\"role\": \"user\", \"content\":
      \"At what spot is Atli found? Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}], \"max_tokens\":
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "the light"},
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
      \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the
      lighthouse.\\nWhat is the trouble here, today? Say who or what is being fought over, and why. Invent
      no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"The village quarrels
      over the lighthouse's upkeep. The troll claims it's hers, while villagers demand it be theirs.\"},
      {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where a troll secretly
      keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder 25 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The troll's horned disguise and secret nature remain unspoken.\"},
      {\"role\": \"user\", \"content\": \"What is the name of the town, ship or region where this happens?
      Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordholm\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Which living people or creatures does that speak of? Copy its own words for each, with commas between,
      and nothing else.\\nUnder 15 words.\"}, {\"role\": \"assistant\", \"content\": \"Whaling village,
      troll, lighthouse.\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe whaling
      village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless object | someone
      dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"}, {\"role\":
      \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a character | a place | a lifeless object | someone dead\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a character\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what
      is \u201Cthe lighthouse\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless
      object | someone dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"Give the troll a name. If they are many, choose one of them.
      They could be called Idunn or Atli.\\nAnswer like this: Name (she or he), the troll, and how they
      look.\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the troll, with horns
      and a shaggy mane\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Atli want done, today? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Atli wants to fix the lighthouse's broken glass.\"}, {\"role\": \"user\", \"content\":
      \"Who stands most against Atli, and has good reason? They could be called Hedda or Leif.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Hedda, the woman, who wants to make Atli
      leave the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Hedda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Hedda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Hedda wants to make Atli sell the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Who is close to both, and has a third answer? They could be called Katla or Illugi.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Katla, the man, who wants to negotiate a
      middle ground\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where
      a troll secretly keeps the lighthouse.\\nWhat odd third thing does Katla want? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Katla wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Katla wants to find a way to make the lighthouse useful to everyone.\"}, {\"role\":
      \"user\", \"content\": \"Who is caught between them, with most to lose? They could be called Thordis
      or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part in
      this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Thordis, the woman,
      who is the lighthouse keeper's daughter\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWhat does Thordis want? Give one
      thing that could be seen to happen.\\nUnder 12 words, starting \\\"Thordis wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Thordis wants to sell the lighthouse to prevent it from being destroyed.\"},
      {\"role\": \"user\", \"content\": \"Who is not human?\\nAnswer in JSON:\\n\\\"trolls\\\": Which
      of them are trolls? (a list of any of) Atli | Hedda | Katla | Thordis\\n\\\"others\\\": Which are
      beasts, ghosts or spirits? (a list of any of) Atli | Hedda | Katla | Thordis\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"trolls\\\":[\\\"Atli\\\"],\\\"others\\\":[]}\"}, {\"role\": \"user\", \"content\":
      \"Whose side is Thordis on?\\nAnswer in JSON:\\n\\\"choice\\\": Atli | Hedda | Katla\"}, {\"role\":
      \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Atli\\\"}\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nSay what
      the trouble is, and then what will happen by tomorrow if nobody acts.\\nUnder 40 words.\"}, {\"role\":
      \"assistant\", \"content\": \"Today, Atli is accused of keeping the lighthouse against villagers'
      wishes. If no resolution, tomorrow, the lighthouse may be destroyed by Hedda, Thordis' father, or
      a mob.\"}, {\"role\": \"user\", \"content\": \"You help Atli to fix the lighthouse's broken glass.
      What one deed of yours wins it for Atli?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"You must show the villagers the troll's horned disguise and secret
      nature.\"}, {\"role\": \"user\", \"content\": \"It is done, and Atli has won. How do things stand,
      and who pays for it?\\n\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\": \"The villagers
      accept the truth, Atli keeps the lighthouse. Hedda pays a fine, Thordis' father is ashamed, and
      the village must rebuild trust.\"}, {\"role\": \"user\", \"content\": \"To help Atli, what small
      thing must you first talk Hedda into? Name Hedda.\\nUnder 10 words, starting \\\"You must\\\".\"},
      {\"role\": \"assistant\", \"content\": \"You must make Hedda believe Atli is not a threat.\"}, {\"role\":
      \"user\", \"content\": \"You help Hedda to make Atli sell the lighthouse. What one deed of yours
      wins it for Hedda?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must make Hedda believe Atli's horned disguise is a curse.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Hedda has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"The villagers accept Hedda's claim, Atli sells the lighthouse.
      Hedda pays a fine, Thordis' father is pleased, and the village must rebuild trust.\"}, {\"role\":
      \"user\", \"content\": \"To help Hedda, what small thing must you first talk Atli into? Name Atli.\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must make
      Atli reveal how he hides his horns.\"}, {\"role\": \"user\", \"content\": \"You help Katla to find
      a way to make the lighthouse useful to everyone. What one deed of yours wins it for Katla?\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must find
      a use for the lighthouse that pleases both sides.\"}, {\"role\": \"user\", \"content\": \"It is
      done, and Katla has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The villagers agree to let Atli keep the lighthouse. Hedda is grateful,
      but Thordis' father is annoyed. The village must rebuild trust, and Katla earns a reward.\"}, {\"role\":
      \"user\", \"content\": \"What object does Atli carry that Katla needs? Give only its name.\\nUnder
      4 words.\"}, {\"role\": \"assistant\", \"content\": \"a horn\"}, {\"role\": \"user\", \"content\":
      \"At what spot is Atli found? Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"the light\"}, {\"role\": \"user\", \"content\": \"At what spot is
      Hedda found? Not the light. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}], \"max_tokens\":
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "the boat"},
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
      \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the
      lighthouse.\\nWhat is the trouble here, today? Say who or what is being fought over, and why. Invent
      no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"The village quarrels
      over the lighthouse's upkeep. The troll claims it's hers, while villagers demand it be theirs.\"},
      {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where a troll secretly
      keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder 25 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The troll's horned disguise and secret nature remain unspoken.\"},
      {\"role\": \"user\", \"content\": \"What is the name of the town, ship or region where this happens?
      Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordholm\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Which living people or creatures does that speak of? Copy its own words for each, with commas between,
      and nothing else.\\nUnder 15 words.\"}, {\"role\": \"assistant\", \"content\": \"Whaling village,
      troll, lighthouse.\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe whaling
      village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless object | someone
      dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"}, {\"role\":
      \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a character | a place | a lifeless object | someone dead\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a character\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what
      is \u201Cthe lighthouse\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless
      object | someone dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"Give the troll a name. If they are many, choose one of them.
      They could be called Idunn or Atli.\\nAnswer like this: Name (she or he), the troll, and how they
      look.\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the troll, with horns
      and a shaggy mane\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Atli want done, today? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Atli wants to fix the lighthouse's broken glass.\"}, {\"role\": \"user\", \"content\":
      \"Who stands most against Atli, and has good reason? They could be called Hedda or Leif.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Hedda, the woman, who wants to make Atli
      leave the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Hedda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Hedda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Hedda wants to make Atli sell the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Who is close to both, and has a third answer? They could be called Katla or Illugi.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Katla, the man, who wants to negotiate a
      middle ground\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where
      a troll secretly keeps the lighthouse.\\nWhat odd third thing does Katla want? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Katla wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Katla wants to find a way to make the lighthouse useful to everyone.\"}, {\"role\":
      \"user\", \"content\": \"Who is caught between them, with most to lose? They could be called Thordis
      or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part in
      this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Thordis, the woman,
      who is the lighthouse keeper's daughter\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWhat does Thordis want? Give one
      thing that could be seen to happen.\\nUnder 12 words, starting \\\"Thordis wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Thordis wants to sell the lighthouse to prevent it from being destroyed.\"},
      {\"role\": \"user\", \"content\": \"Who is not human?\\nAnswer in JSON:\\n\\\"trolls\\\": Which
      of them are trolls? (a list of any of) Atli | Hedda | Katla | Thordis\\n\\\"others\\\": Which are
      beasts, ghosts or spirits? (a list of any of) Atli | Hedda | Katla | Thordis\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"trolls\\\":[\\\"Atli\\\"],\\\"others\\\":[]}\"}, {\"role\": \"user\", \"content\":
      \"Whose side is Thordis on?\\nAnswer in JSON:\\n\\\"choice\\\": Atli | Hedda | Katla\"}, {\"role\":
      \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Atli\\\"}\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nSay what
      the trouble is, and then what will happen by tomorrow if nobody acts.\\nUnder 40 words.\"}, {\"role\":
      \"assistant\", \"content\": \"Today, Atli is accused of keeping the lighthouse against villagers'
      wishes. If no resolution, tomorrow, the lighthouse may be destroyed by Hedda, Thordis' father, or
      a mob.\"}, {\"role\": \"user\", \"content\": \"You help Atli to fix the lighthouse's broken glass.
      What one deed of yours wins it for Atli?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"You must show the villagers the troll's horned disguise and secret
      nature.\"}, {\"role\": \"user\", \"content\": \"It is done, and Atli has won. How do things stand,
      and who pays for it?\\n\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\": \"The villagers
      accept the truth, Atli keeps the lighthouse. Hedda pays a fine, Thordis' father is ashamed, and
      the village must rebuild trust.\"}, {\"role\": \"user\", \"content\": \"To help Atli, what small
      thing must you first talk Hedda into? Name Hedda.\\nUnder 10 words, starting \\\"You must\\\".\"},
      {\"role\": \"assistant\", \"content\": \"You must make Hedda believe Atli is not a threat.\"}, {\"role\":
      \"user\", \"content\": \"You help Hedda to make Atli sell the lighthouse. What one deed of yours
      wins it for Hedda?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must make Hedda believe Atli's horned disguise is a curse.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Hedda has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"The villagers accept Hedda's claim, Atli sells the lighthouse.
      Hedda pays a fine, Thordis' father is pleased, and the village must rebuild trust.\"}, {\"role\":
      \"user\", \"content\": \"To help Hedda, what small thing must you first talk Atli into? Name Atli.\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must make
      Atli reveal how he hides his horns.\"}, {\"role\": \"user\", \"content\": \"You help Katla to find
      a way to make the lighthouse useful to everyone. What one deed of yours wins it for Katla?\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must find
      a use for the lighthouse that pleases both sides.\"}, {\"role\": \"user\", \"content\": \"It is
      done, and Katla has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The villagers agree to let Atli keep the lighthouse. Hedda is grateful,
      but Thordis' father is annoyed. The village must rebuild trust, and Katla earns a reward.\"}, {\"role\":
      \"user\", \"content\": \"What object does Atli carry that Katla needs? Give only its name.\\nUnder
      4 words.\"}, {\"role\": \"assistant\", \"content\": \"a horn\"}, {\"role\": \"user\", \"content\":
      \"At what spot is Atli found? Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"the light\"}, {\"role\": \"user\", \"content\": \"At what spot is
      Hedda found? Not the light. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"the boat\"}, {\"role\": \"user\", \"content\": \"At what spot is Katla
      found? Not the light or the boat. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}],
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "the forge"},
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
      \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the
      lighthouse.\\nWhat is the trouble here, today? Say who or what is being fought over, and why. Invent
      no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"The village quarrels
      over the lighthouse's upkeep. The troll claims it's hers, while villagers demand it be theirs.\"},
      {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where a troll secretly
      keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder 25 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The troll's horned disguise and secret nature remain unspoken.\"},
      {\"role\": \"user\", \"content\": \"What is the name of the town, ship or region where this happens?
      Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordholm\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Which living people or creatures does that speak of? Copy its own words for each, with commas between,
      and nothing else.\\nUnder 15 words.\"}, {\"role\": \"assistant\", \"content\": \"Whaling village,
      troll, lighthouse.\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe whaling
      village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless object | someone
      dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"}, {\"role\":
      \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a character | a place | a lifeless object | someone dead\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a character\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what
      is \u201Cthe lighthouse\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless
      object | someone dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"Give the troll a name. If they are many, choose one of them.
      They could be called Idunn or Atli.\\nAnswer like this: Name (she or he), the troll, and how they
      look.\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the troll, with horns
      and a shaggy mane\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Atli want done, today? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Atli wants to fix the lighthouse's broken glass.\"}, {\"role\": \"user\", \"content\":
      \"Who stands most against Atli, and has good reason? They could be called Hedda or Leif.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Hedda, the woman, who wants to make Atli
      leave the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Hedda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Hedda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Hedda wants to make Atli sell the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Who is close to both, and has a third answer? They could be called Katla or Illugi.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Katla, the man, who wants to negotiate a
      middle ground\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where
      a troll secretly keeps the lighthouse.\\nWhat odd third thing does Katla want? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Katla wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Katla wants to find a way to make the lighthouse useful to everyone.\"}, {\"role\":
      \"user\", \"content\": \"Who is caught between them, with most to lose? They could be called Thordis
      or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part in
      this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Thordis, the woman,
      who is the lighthouse keeper's daughter\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWhat does Thordis want? Give one
      thing that could be seen to happen.\\nUnder 12 words, starting \\\"Thordis wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Thordis wants to sell the lighthouse to prevent it from being destroyed.\"},
      {\"role\": \"user\", \"content\": \"Who is not human?\\nAnswer in JSON:\\n\\\"trolls\\\": Which
      of them are trolls? (a list of any of) Atli | Hedda | Katla | Thordis\\n\\\"others\\\": Which are
      beasts, ghosts or spirits? (a list of any of) Atli | Hedda | Katla | Thordis\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"trolls\\\":[\\\"Atli\\\"],\\\"others\\\":[]}\"}, {\"role\": \"user\", \"content\":
      \"Whose side is Thordis on?\\nAnswer in JSON:\\n\\\"choice\\\": Atli | Hedda | Katla\"}, {\"role\":
      \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Atli\\\"}\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nSay what
      the trouble is, and then what will happen by tomorrow if nobody acts.\\nUnder 40 words.\"}, {\"role\":
      \"assistant\", \"content\": \"Today, Atli is accused of keeping the lighthouse against villagers'
      wishes. If no resolution, tomorrow, the lighthouse may be destroyed by Hedda, Thordis' father, or
      a mob.\"}, {\"role\": \"user\", \"content\": \"You help Atli to fix the lighthouse's broken glass.
      What one deed of yours wins it for Atli?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"You must show the villagers the troll's horned disguise and secret
      nature.\"}, {\"role\": \"user\", \"content\": \"It is done, and Atli has won. How do things stand,
      and who pays for it?\\n\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\": \"The villagers
      accept the truth, Atli keeps the lighthouse. Hedda pays a fine, Thordis' father is ashamed, and
      the village must rebuild trust.\"}, {\"role\": \"user\", \"content\": \"To help Atli, what small
      thing must you first talk Hedda into? Name Hedda.\\nUnder 10 words, starting \\\"You must\\\".\"},
      {\"role\": \"assistant\", \"content\": \"You must make Hedda believe Atli is not a threat.\"}, {\"role\":
      \"user\", \"content\": \"You help Hedda to make Atli sell the lighthouse. What one deed of yours
      wins it for Hedda?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must make Hedda believe Atli's horned disguise is a curse.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Hedda has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"The villagers accept Hedda's claim, Atli sells the lighthouse.
      Hedda pays a fine, Thordis' father is pleased, and the village must rebuild trust.\"}, {\"role\":
      \"user\", \"content\": \"To help Hedda, what small thing must you first talk Atli into? Name Atli.\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must make
      Atli reveal how he hides his horns.\"}, {\"role\": \"user\", \"content\": \"You help Katla to find
      a way to make the lighthouse useful to everyone. What one deed of yours wins it for Katla?\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must find
      a use for the lighthouse that pleases both sides.\"}, {\"role\": \"user\", \"content\": \"It is
      done, and Katla has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The villagers agree to let Atli keep the lighthouse. Hedda is grateful,
      but Thordis' father is annoyed. The village must rebuild trust, and Katla earns a reward.\"}, {\"role\":
      \"user\", \"content\": \"What object does Atli carry that Katla needs? Give only its name.\\nUnder
      4 words.\"}, {\"role\": \"assistant\", \"content\": \"a horn\"}, {\"role\": \"user\", \"content\":
      \"At what spot is Atli found? Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"the light\"}, {\"role\": \"user\", \"content\": \"At what spot is
      Hedda found? Not the light. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"the boat\"}, {\"role\": \"user\", \"content\": \"At what spot is Katla
      found? Not the light or the boat. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"},
      {\"role\": \"assistant\", \"content\": \"the forge\"}, {\"role\": \"user\", \"content\": \"At what
      spot is Thordis found? Not the light, the boat or the forge. Give only its name, starting \\\"the\\\".\\nUnder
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "the cottage"},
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
      \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the
      lighthouse.\\nWhat is the trouble here, today? Say who or what is being fought over, and why. Invent
      no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"The village quarrels
      over the lighthouse's upkeep. The troll claims it's hers, while villagers demand it be theirs.\"},
      {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where a troll secretly
      keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder 25 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The troll's horned disguise and secret nature remain unspoken.\"},
      {\"role\": \"user\", \"content\": \"What is the name of the town, ship or region where this happens?
      Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordholm\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Which living people or creatures does that speak of? Copy its own words for each, with commas between,
      and nothing else.\\nUnder 15 words.\"}, {\"role\": \"assistant\", \"content\": \"Whaling village,
      troll, lighthouse.\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe whaling
      village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless object | someone
      dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"}, {\"role\":
      \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a character | a place | a lifeless object | someone dead\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a character\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what
      is \u201Cthe lighthouse\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless
      object | someone dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"Give the troll a name. If they are many, choose one of them.
      They could be called Idunn or Atli.\\nAnswer like this: Name (she or he), the troll, and how they
      look.\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the troll, with horns
      and a shaggy mane\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Atli want done, today? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Atli wants to fix the lighthouse's broken glass.\"}, {\"role\": \"user\", \"content\":
      \"Who stands most against Atli, and has good reason? They could be called Hedda or Leif.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Hedda, the woman, who wants to make Atli
      leave the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Hedda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Hedda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Hedda wants to make Atli sell the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Who is close to both, and has a third answer? They could be called Katla or Illugi.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Katla, the man, who wants to negotiate a
      middle ground\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where
      a troll secretly keeps the lighthouse.\\nWhat odd third thing does Katla want? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Katla wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Katla wants to find a way to make the lighthouse useful to everyone.\"}, {\"role\":
      \"user\", \"content\": \"Who is caught between them, with most to lose? They could be called Thordis
      or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part in
      this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Thordis, the woman,
      who is the lighthouse keeper's daughter\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWhat does Thordis want? Give one
      thing that could be seen to happen.\\nUnder 12 words, starting \\\"Thordis wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Thordis wants to sell the lighthouse to prevent it from being destroyed.\"},
      {\"role\": \"user\", \"content\": \"Who is not human?\\nAnswer in JSON:\\n\\\"trolls\\\": Which
      of them are trolls? (a list of any of) Atli | Hedda | Katla | Thordis\\n\\\"others\\\": Which are
      beasts, ghosts or spirits? (a list of any of) Atli | Hedda | Katla | Thordis\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"trolls\\\":[\\\"Atli\\\"],\\\"others\\\":[]}\"}, {\"role\": \"user\", \"content\":
      \"Whose side is Thordis on?\\nAnswer in JSON:\\n\\\"choice\\\": Atli | Hedda | Katla\"}, {\"role\":
      \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Atli\\\"}\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nSay what
      the trouble is, and then what will happen by tomorrow if nobody acts.\\nUnder 40 words.\"}, {\"role\":
      \"assistant\", \"content\": \"Today, Atli is accused of keeping the lighthouse against villagers'
      wishes. If no resolution, tomorrow, the lighthouse may be destroyed by Hedda, Thordis' father, or
      a mob.\"}, {\"role\": \"user\", \"content\": \"You help Atli to fix the lighthouse's broken glass.
      What one deed of yours wins it for Atli?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"You must show the villagers the troll's horned disguise and secret
      nature.\"}, {\"role\": \"user\", \"content\": \"It is done, and Atli has won. How do things stand,
      and who pays for it?\\n\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\": \"The villagers
      accept the truth, Atli keeps the lighthouse. Hedda pays a fine, Thordis' father is ashamed, and
      the village must rebuild trust.\"}, {\"role\": \"user\", \"content\": \"To help Atli, what small
      thing must you first talk Hedda into? Name Hedda.\\nUnder 10 words, starting \\\"You must\\\".\"},
      {\"role\": \"assistant\", \"content\": \"You must make Hedda believe Atli is not a threat.\"}, {\"role\":
      \"user\", \"content\": \"You help Hedda to make Atli sell the lighthouse. What one deed of yours
      wins it for Hedda?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must make Hedda believe Atli's horned disguise is a curse.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Hedda has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"The villagers accept Hedda's claim, Atli sells the lighthouse.
      Hedda pays a fine, Thordis' father is pleased, and the village must rebuild trust.\"}, {\"role\":
      \"user\", \"content\": \"To help Hedda, what small thing must you first talk Atli into? Name Atli.\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must make
      Atli reveal how he hides his horns.\"}, {\"role\": \"user\", \"content\": \"You help Katla to find
      a way to make the lighthouse useful to everyone. What one deed of yours wins it for Katla?\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must find
      a use for the lighthouse that pleases both sides.\"}, {\"role\": \"user\", \"content\": \"It is
      done, and Katla has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The villagers agree to let Atli keep the lighthouse. Hedda is grateful,
      but Thordis' father is annoyed. The village must rebuild trust, and Katla earns a reward.\"}, {\"role\":
      \"user\", \"content\": \"What object does Atli carry that Katla needs? Give only its name.\\nUnder
      4 words.\"}, {\"role\": \"assistant\", \"content\": \"a horn\"}, {\"role\": \"user\", \"content\":
      \"At what spot is Atli found? Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"the light\"}, {\"role\": \"user\", \"content\": \"At what spot is
      Hedda found? Not the light. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"the boat\"}, {\"role\": \"user\", \"content\": \"At what spot is Katla
      found? Not the light or the boat. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"},
      {\"role\": \"assistant\", \"content\": \"the forge\"}, {\"role\": \"user\", \"content\": \"At what
      spot is Thordis found? Not the light, the boat or the forge. Give only its name, starting \\\"the\\\".\\nUnder
      4 words.\"}, {\"role\": \"assistant\", \"content\": \"the cottage\"}, {\"role\": \"user\", \"content\":
      \"Describe the light in a sentence, with a sound or a smell. Put nobody in it.\\nUnder 18 words.\"}],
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "The lighthouse
        shines bright, its glass glinting as the sea winds howl."}, "finish_reason": "stop"}], "object":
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
      \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the
      lighthouse.\\nWhat is the trouble here, today? Say who or what is being fought over, and why. Invent
      no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"The village quarrels
      over the lighthouse's upkeep. The troll claims it's hers, while villagers demand it be theirs.\"},
      {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where a troll secretly
      keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder 25 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The troll's horned disguise and secret nature remain unspoken.\"},
      {\"role\": \"user\", \"content\": \"What is the name of the town, ship or region where this happens?
      Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordholm\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Which living people or creatures does that speak of? Copy its own words for each, with commas between,
      and nothing else.\\nUnder 15 words.\"}, {\"role\": \"assistant\", \"content\": \"Whaling village,
      troll, lighthouse.\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe whaling
      village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless object | someone
      dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"}, {\"role\":
      \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a character | a place | a lifeless object | someone dead\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a character\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what
      is \u201Cthe lighthouse\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless
      object | someone dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"Give the troll a name. If they are many, choose one of them.
      They could be called Idunn or Atli.\\nAnswer like this: Name (she or he), the troll, and how they
      look.\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the troll, with horns
      and a shaggy mane\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Atli want done, today? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Atli wants to fix the lighthouse's broken glass.\"}, {\"role\": \"user\", \"content\":
      \"Who stands most against Atli, and has good reason? They could be called Hedda or Leif.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Hedda, the woman, who wants to make Atli
      leave the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Hedda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Hedda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Hedda wants to make Atli sell the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Who is close to both, and has a third answer? They could be called Katla or Illugi.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Katla, the man, who wants to negotiate a
      middle ground\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where
      a troll secretly keeps the lighthouse.\\nWhat odd third thing does Katla want? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Katla wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Katla wants to find a way to make the lighthouse useful to everyone.\"}, {\"role\":
      \"user\", \"content\": \"Who is caught between them, with most to lose? They could be called Thordis
      or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part in
      this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Thordis, the woman,
      who is the lighthouse keeper's daughter\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWhat does Thordis want? Give one
      thing that could be seen to happen.\\nUnder 12 words, starting \\\"Thordis wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Thordis wants to sell the lighthouse to prevent it from being destroyed.\"},
      {\"role\": \"user\", \"content\": \"Who is not human?\\nAnswer in JSON:\\n\\\"trolls\\\": Which
      of them are trolls? (a list of any of) Atli | Hedda | Katla | Thordis\\n\\\"others\\\": Which are
      beasts, ghosts or spirits? (a list of any of) Atli | Hedda | Katla | Thordis\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"trolls\\\":[\\\"Atli\\\"],\\\"others\\\":[]}\"}, {\"role\": \"user\", \"content\":
      \"Whose side is Thordis on?\\nAnswer in JSON:\\n\\\"choice\\\": Atli | Hedda | Katla\"}, {\"role\":
      \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Atli\\\"}\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nSay what
      the trouble is, and then what will happen by tomorrow if nobody acts.\\nUnder 40 words.\"}, {\"role\":
      \"assistant\", \"content\": \"Today, Atli is accused of keeping the lighthouse against villagers'
      wishes. If no resolution, tomorrow, the lighthouse may be destroyed by Hedda, Thordis' father, or
      a mob.\"}, {\"role\": \"user\", \"content\": \"You help Atli to fix the lighthouse's broken glass.
      What one deed of yours wins it for Atli?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"You must show the villagers the troll's horned disguise and secret
      nature.\"}, {\"role\": \"user\", \"content\": \"It is done, and Atli has won. How do things stand,
      and who pays for it?\\n\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\": \"The villagers
      accept the truth, Atli keeps the lighthouse. Hedda pays a fine, Thordis' father is ashamed, and
      the village must rebuild trust.\"}, {\"role\": \"user\", \"content\": \"To help Atli, what small
      thing must you first talk Hedda into? Name Hedda.\\nUnder 10 words, starting \\\"You must\\\".\"},
      {\"role\": \"assistant\", \"content\": \"You must make Hedda believe Atli is not a threat.\"}, {\"role\":
      \"user\", \"content\": \"You help Hedda to make Atli sell the lighthouse. What one deed of yours
      wins it for Hedda?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must make Hedda believe Atli's horned disguise is a curse.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Hedda has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"The villagers accept Hedda's claim, Atli sells the lighthouse.
      Hedda pays a fine, Thordis' father is pleased, and the village must rebuild trust.\"}, {\"role\":
      \"user\", \"content\": \"To help Hedda, what small thing must you first talk Atli into? Name Atli.\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must make
      Atli reveal how he hides his horns.\"}, {\"role\": \"user\", \"content\": \"You help Katla to find
      a way to make the lighthouse useful to everyone. What one deed of yours wins it for Katla?\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must find
      a use for the lighthouse that pleases both sides.\"}, {\"role\": \"user\", \"content\": \"It is
      done, and Katla has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The villagers agree to let Atli keep the lighthouse. Hedda is grateful,
      but Thordis' father is annoyed. The village must rebuild trust, and Katla earns a reward.\"}, {\"role\":
      \"user\", \"content\": \"What object does Atli carry that Katla needs? Give only its name.\\nUnder
      4 words.\"}, {\"role\": \"assistant\", \"content\": \"a horn\"}, {\"role\": \"user\", \"content\":
      \"At what spot is Atli found? Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"the light\"}, {\"role\": \"user\", \"content\": \"At what spot is
      Hedda found? Not the light. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"the boat\"}, {\"role\": \"user\", \"content\": \"At what spot is Katla
      found? Not the light or the boat. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"},
      {\"role\": \"assistant\", \"content\": \"the forge\"}, {\"role\": \"user\", \"content\": \"At what
      spot is Thordis found? Not the light, the boat or the forge. Give only its name, starting \\\"the\\\".\\nUnder
      4 words.\"}, {\"role\": \"assistant\", \"content\": \"the cottage\"}, {\"role\": \"user\", \"content\":
      \"Describe the light in a sentence, with a sound or a smell. Put nobody in it.\\nUnder 18 words.\"},
      {\"role\": \"assistant\", \"content\": \"The lighthouse shines bright, its glass glinting as the
      sea winds howl.\"}, {\"role\": \"user\", \"content\": \"What small thing has someone left at the
      light? Say where it lies, in a sentence.\\nUnder 18 words.\"}], \"max_tokens\": 74, \"temperature\":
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "A broken lantern
        lies on the lighthouse''s steps."}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the
      lighthouse.\\nWhat is the trouble here, today? Say who or what is being fought over, and why. Invent
      no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"The village quarrels
      over the lighthouse's upkeep. The troll claims it's hers, while villagers demand it be theirs.\"},
      {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where a troll secretly
      keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder 25 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The troll's horned disguise and secret nature remain unspoken.\"},
      {\"role\": \"user\", \"content\": \"What is the name of the town, ship or region where this happens?
      Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordholm\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Which living people or creatures does that speak of? Copy its own words for each, with commas between,
      and nothing else.\\nUnder 15 words.\"}, {\"role\": \"assistant\", \"content\": \"Whaling village,
      troll, lighthouse.\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe whaling
      village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless object | someone
      dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"}, {\"role\":
      \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a character | a place | a lifeless object | someone dead\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a character\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what
      is \u201Cthe lighthouse\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless
      object | someone dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"Give the troll a name. If they are many, choose one of them.
      They could be called Idunn or Atli.\\nAnswer like this: Name (she or he), the troll, and how they
      look.\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the troll, with horns
      and a shaggy mane\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Atli want done, today? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Atli wants to fix the lighthouse's broken glass.\"}, {\"role\": \"user\", \"content\":
      \"Who stands most against Atli, and has good reason? They could be called Hedda or Leif.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Hedda, the woman, who wants to make Atli
      leave the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Hedda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Hedda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Hedda wants to make Atli sell the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Who is close to both, and has a third answer? They could be called Katla or Illugi.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Katla, the man, who wants to negotiate a
      middle ground\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where
      a troll secretly keeps the lighthouse.\\nWhat odd third thing does Katla want? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Katla wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Katla wants to find a way to make the lighthouse useful to everyone.\"}, {\"role\":
      \"user\", \"content\": \"Who is caught between them, with most to lose? They could be called Thordis
      or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part in
      this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Thordis, the woman,
      who is the lighthouse keeper's daughter\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWhat does Thordis want? Give one
      thing that could be seen to happen.\\nUnder 12 words, starting \\\"Thordis wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Thordis wants to sell the lighthouse to prevent it from being destroyed.\"},
      {\"role\": \"user\", \"content\": \"Who is not human?\\nAnswer in JSON:\\n\\\"trolls\\\": Which
      of them are trolls? (a list of any of) Atli | Hedda | Katla | Thordis\\n\\\"others\\\": Which are
      beasts, ghosts or spirits? (a list of any of) Atli | Hedda | Katla | Thordis\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"trolls\\\":[\\\"Atli\\\"],\\\"others\\\":[]}\"}, {\"role\": \"user\", \"content\":
      \"Whose side is Thordis on?\\nAnswer in JSON:\\n\\\"choice\\\": Atli | Hedda | Katla\"}, {\"role\":
      \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Atli\\\"}\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nSay what
      the trouble is, and then what will happen by tomorrow if nobody acts.\\nUnder 40 words.\"}, {\"role\":
      \"assistant\", \"content\": \"Today, Atli is accused of keeping the lighthouse against villagers'
      wishes. If no resolution, tomorrow, the lighthouse may be destroyed by Hedda, Thordis' father, or
      a mob.\"}, {\"role\": \"user\", \"content\": \"You help Atli to fix the lighthouse's broken glass.
      What one deed of yours wins it for Atli?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"You must show the villagers the troll's horned disguise and secret
      nature.\"}, {\"role\": \"user\", \"content\": \"It is done, and Atli has won. How do things stand,
      and who pays for it?\\n\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\": \"The villagers
      accept the truth, Atli keeps the lighthouse. Hedda pays a fine, Thordis' father is ashamed, and
      the village must rebuild trust.\"}, {\"role\": \"user\", \"content\": \"To help Atli, what small
      thing must you first talk Hedda into? Name Hedda.\\nUnder 10 words, starting \\\"You must\\\".\"},
      {\"role\": \"assistant\", \"content\": \"You must make Hedda believe Atli is not a threat.\"}, {\"role\":
      \"user\", \"content\": \"You help Hedda to make Atli sell the lighthouse. What one deed of yours
      wins it for Hedda?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must make Hedda believe Atli's horned disguise is a curse.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Hedda has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"The villagers accept Hedda's claim, Atli sells the lighthouse.
      Hedda pays a fine, Thordis' father is pleased, and the village must rebuild trust.\"}, {\"role\":
      \"user\", \"content\": \"To help Hedda, what small thing must you first talk Atli into? Name Atli.\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must make
      Atli reveal how he hides his horns.\"}, {\"role\": \"user\", \"content\": \"You help Katla to find
      a way to make the lighthouse useful to everyone. What one deed of yours wins it for Katla?\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must find
      a use for the lighthouse that pleases both sides.\"}, {\"role\": \"user\", \"content\": \"It is
      done, and Katla has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The villagers agree to let Atli keep the lighthouse. Hedda is grateful,
      but Thordis' father is annoyed. The village must rebuild trust, and Katla earns a reward.\"}, {\"role\":
      \"user\", \"content\": \"What object does Atli carry that Katla needs? Give only its name.\\nUnder
      4 words.\"}, {\"role\": \"assistant\", \"content\": \"a horn\"}, {\"role\": \"user\", \"content\":
      \"At what spot is Atli found? Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"the light\"}, {\"role\": \"user\", \"content\": \"At what spot is
      Hedda found? Not the light. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"the boat\"}, {\"role\": \"user\", \"content\": \"At what spot is Katla
      found? Not the light or the boat. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"},
      {\"role\": \"assistant\", \"content\": \"the forge\"}, {\"role\": \"user\", \"content\": \"At what
      spot is Thordis found? Not the light, the boat or the forge. Give only its name, starting \\\"the\\\".\\nUnder
      4 words.\"}, {\"role\": \"assistant\", \"content\": \"the cottage\"}, {\"role\": \"user\", \"content\":
      \"Describe the light in a sentence, with a sound or a smell. Put nobody in it.\\nUnder 18 words.\"},
      {\"role\": \"assistant\", \"content\": \"The lighthouse shines bright, its glass glinting as the
      sea winds howl.\"}, {\"role\": \"user\", \"content\": \"What small thing has someone left at the
      light? Say where it lies, in a sentence.\\nUnder 18 words.\"}, {\"role\": \"assistant\", \"content\":
      \"A broken lantern lies on the lighthouse's steps.\"}, {\"role\": \"user\", \"content\": \"Remember
      the premise: A whaling village where a troll secretly keeps the lighthouse.\\nA stranger comes to
      the light. What are Atli and Hedda in the middle of doing? Show a struggle over something, not talk.\\nUnder
      28 words.\"}], \"max_tokens\": 104, \"temperature\": 0.7, \"stream_options\": {\"include_usage\":
      true}, \"reasoning_effort\": \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Hedda tries
        to push Atli''s horned head into the lighthouse, while villagers push Atli out."}, "finish_reason":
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
      \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the
      lighthouse.\\nWhat is the trouble here, today? Say who or what is being fought over, and why. Invent
      no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"The village quarrels
      over the lighthouse's upkeep. The troll claims it's hers, while villagers demand it be theirs.\"},
      {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where a troll secretly
      keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder 25 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The troll's horned disguise and secret nature remain unspoken.\"},
      {\"role\": \"user\", \"content\": \"What is the name of the town, ship or region where this happens?
      Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordholm\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Which living people or creatures does that speak of? Copy its own words for each, with commas between,
      and nothing else.\\nUnder 15 words.\"}, {\"role\": \"assistant\", \"content\": \"Whaling village,
      troll, lighthouse.\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe whaling
      village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless object | someone
      dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"}, {\"role\":
      \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a character | a place | a lifeless object | someone dead\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a character\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what
      is \u201Cthe lighthouse\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless
      object | someone dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"Give the troll a name. If they are many, choose one of them.
      They could be called Idunn or Atli.\\nAnswer like this: Name (she or he), the troll, and how they
      look.\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the troll, with horns
      and a shaggy mane\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Atli want done, today? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Atli wants to fix the lighthouse's broken glass.\"}, {\"role\": \"user\", \"content\":
      \"Who stands most against Atli, and has good reason? They could be called Hedda or Leif.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Hedda, the woman, who wants to make Atli
      leave the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Hedda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Hedda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Hedda wants to make Atli sell the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Who is close to both, and has a third answer? They could be called Katla or Illugi.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Katla, the man, who wants to negotiate a
      middle ground\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where
      a troll secretly keeps the lighthouse.\\nWhat odd third thing does Katla want? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Katla wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Katla wants to find a way to make the lighthouse useful to everyone.\"}, {\"role\":
      \"user\", \"content\": \"Who is caught between them, with most to lose? They could be called Thordis
      or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part in
      this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Thordis, the woman,
      who is the lighthouse keeper's daughter\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWhat does Thordis want? Give one
      thing that could be seen to happen.\\nUnder 12 words, starting \\\"Thordis wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Thordis wants to sell the lighthouse to prevent it from being destroyed.\"},
      {\"role\": \"user\", \"content\": \"Who is not human?\\nAnswer in JSON:\\n\\\"trolls\\\": Which
      of them are trolls? (a list of any of) Atli | Hedda | Katla | Thordis\\n\\\"others\\\": Which are
      beasts, ghosts or spirits? (a list of any of) Atli | Hedda | Katla | Thordis\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"trolls\\\":[\\\"Atli\\\"],\\\"others\\\":[]}\"}, {\"role\": \"user\", \"content\":
      \"Whose side is Thordis on?\\nAnswer in JSON:\\n\\\"choice\\\": Atli | Hedda | Katla\"}, {\"role\":
      \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Atli\\\"}\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nSay what
      the trouble is, and then what will happen by tomorrow if nobody acts.\\nUnder 40 words.\"}, {\"role\":
      \"assistant\", \"content\": \"Today, Atli is accused of keeping the lighthouse against villagers'
      wishes. If no resolution, tomorrow, the lighthouse may be destroyed by Hedda, Thordis' father, or
      a mob.\"}, {\"role\": \"user\", \"content\": \"You help Atli to fix the lighthouse's broken glass.
      What one deed of yours wins it for Atli?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"You must show the villagers the troll's horned disguise and secret
      nature.\"}, {\"role\": \"user\", \"content\": \"It is done, and Atli has won. How do things stand,
      and who pays for it?\\n\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\": \"The villagers
      accept the truth, Atli keeps the lighthouse. Hedda pays a fine, Thordis' father is ashamed, and
      the village must rebuild trust.\"}, {\"role\": \"user\", \"content\": \"To help Atli, what small
      thing must you first talk Hedda into? Name Hedda.\\nUnder 10 words, starting \\\"You must\\\".\"},
      {\"role\": \"assistant\", \"content\": \"You must make Hedda believe Atli is not a threat.\"}, {\"role\":
      \"user\", \"content\": \"You help Hedda to make Atli sell the lighthouse. What one deed of yours
      wins it for Hedda?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must make Hedda believe Atli's horned disguise is a curse.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Hedda has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"The villagers accept Hedda's claim, Atli sells the lighthouse.
      Hedda pays a fine, Thordis' father is pleased, and the village must rebuild trust.\"}, {\"role\":
      \"user\", \"content\": \"To help Hedda, what small thing must you first talk Atli into? Name Atli.\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must make
      Atli reveal how he hides his horns.\"}, {\"role\": \"user\", \"content\": \"You help Katla to find
      a way to make the lighthouse useful to everyone. What one deed of yours wins it for Katla?\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must find
      a use for the lighthouse that pleases both sides.\"}, {\"role\": \"user\", \"content\": \"It is
      done, and Katla has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The villagers agree to let Atli keep the lighthouse. Hedda is grateful,
      but Thordis' father is annoyed. The village must rebuild trust, and Katla earns a reward.\"}, {\"role\":
      \"user\", \"content\": \"What object does Atli carry that Katla needs? Give only its name.\\nUnder
      4 words.\"}, {\"role\": \"assistant\", \"content\": \"a horn\"}, {\"role\": \"user\", \"content\":
      \"At what spot is Atli found? Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"the light\"}, {\"role\": \"user\", \"content\": \"At what spot is
      Hedda found? Not the light. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"the boat\"}, {\"role\": \"user\", \"content\": \"At what spot is Katla
      found? Not the light or the boat. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"},
      {\"role\": \"assistant\", \"content\": \"the forge\"}, {\"role\": \"user\", \"content\": \"At what
      spot is Thordis found? Not the light, the boat or the forge. Give only its name, starting \\\"the\\\".\\nUnder
      4 words.\"}, {\"role\": \"assistant\", \"content\": \"the cottage\"}, {\"role\": \"user\", \"content\":
      \"Describe the light in a sentence, with a sound or a smell. Put nobody in it.\\nUnder 18 words.\"},
      {\"role\": \"assistant\", \"content\": \"The lighthouse shines bright, its glass glinting as the
      sea winds howl.\"}, {\"role\": \"user\", \"content\": \"What small thing has someone left at the
      light? Say where it lies, in a sentence.\\nUnder 18 words.\"}, {\"role\": \"assistant\", \"content\":
      \"A broken lantern lies on the lighthouse's steps.\"}, {\"role\": \"user\", \"content\": \"Remember
      the premise: A whaling village where a troll secretly keeps the lighthouse.\\nA stranger comes to
      the light. What are Atli and Hedda in the middle of doing? Show a struggle over something, not talk.\\nUnder
      28 words.\"}, {\"role\": \"assistant\", \"content\": \"Hedda tries to push Atli's horned head into
      the lighthouse, while villagers push Atli out.\"}, {\"role\": \"user\", \"content\": \"How does
      Atli talk?\\nUnder 7 words, starting \\\"Atli sounds\\\".\"}], \"max_tokens\": 41, \"temperature\":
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Atli sounds
        like a wild animal, his voice deep and harsh."}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the
      lighthouse.\\nWhat is the trouble here, today? Say who or what is being fought over, and why. Invent
      no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"The village quarrels
      over the lighthouse's upkeep. The troll claims it's hers, while villagers demand it be theirs.\"},
      {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where a troll secretly
      keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder 25 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The troll's horned disguise and secret nature remain unspoken.\"},
      {\"role\": \"user\", \"content\": \"What is the name of the town, ship or region where this happens?
      Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordholm\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Which living people or creatures does that speak of? Copy its own words for each, with commas between,
      and nothing else.\\nUnder 15 words.\"}, {\"role\": \"assistant\", \"content\": \"Whaling village,
      troll, lighthouse.\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe whaling
      village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless object | someone
      dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"}, {\"role\":
      \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a character | a place | a lifeless object | someone dead\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a character\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what
      is \u201Cthe lighthouse\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless
      object | someone dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"Give the troll a name. If they are many, choose one of them.
      They could be called Idunn or Atli.\\nAnswer like this: Name (she or he), the troll, and how they
      look.\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the troll, with horns
      and a shaggy mane\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Atli want done, today? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Atli wants to fix the lighthouse's broken glass.\"}, {\"role\": \"user\", \"content\":
      \"Who stands most against Atli, and has good reason? They could be called Hedda or Leif.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Hedda, the woman, who wants to make Atli
      leave the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Hedda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Hedda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Hedda wants to make Atli sell the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Who is close to both, and has a third answer? They could be called Katla or Illugi.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Katla, the man, who wants to negotiate a
      middle ground\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where
      a troll secretly keeps the lighthouse.\\nWhat odd third thing does Katla want? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Katla wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Katla wants to find a way to make the lighthouse useful to everyone.\"}, {\"role\":
      \"user\", \"content\": \"Who is caught between them, with most to lose? They could be called Thordis
      or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part in
      this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Thordis, the woman,
      who is the lighthouse keeper's daughter\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWhat does Thordis want? Give one
      thing that could be seen to happen.\\nUnder 12 words, starting \\\"Thordis wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Thordis wants to sell the lighthouse to prevent it from being destroyed.\"},
      {\"role\": \"user\", \"content\": \"Who is not human?\\nAnswer in JSON:\\n\\\"trolls\\\": Which
      of them are trolls? (a list of any of) Atli | Hedda | Katla | Thordis\\n\\\"others\\\": Which are
      beasts, ghosts or spirits? (a list of any of) Atli | Hedda | Katla | Thordis\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"trolls\\\":[\\\"Atli\\\"],\\\"others\\\":[]}\"}, {\"role\": \"user\", \"content\":
      \"Whose side is Thordis on?\\nAnswer in JSON:\\n\\\"choice\\\": Atli | Hedda | Katla\"}, {\"role\":
      \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Atli\\\"}\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nSay what
      the trouble is, and then what will happen by tomorrow if nobody acts.\\nUnder 40 words.\"}, {\"role\":
      \"assistant\", \"content\": \"Today, Atli is accused of keeping the lighthouse against villagers'
      wishes. If no resolution, tomorrow, the lighthouse may be destroyed by Hedda, Thordis' father, or
      a mob.\"}, {\"role\": \"user\", \"content\": \"You help Atli to fix the lighthouse's broken glass.
      What one deed of yours wins it for Atli?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"You must show the villagers the troll's horned disguise and secret
      nature.\"}, {\"role\": \"user\", \"content\": \"It is done, and Atli has won. How do things stand,
      and who pays for it?\\n\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\": \"The villagers
      accept the truth, Atli keeps the lighthouse. Hedda pays a fine, Thordis' father is ashamed, and
      the village must rebuild trust.\"}, {\"role\": \"user\", \"content\": \"To help Atli, what small
      thing must you first talk Hedda into? Name Hedda.\\nUnder 10 words, starting \\\"You must\\\".\"},
      {\"role\": \"assistant\", \"content\": \"You must make Hedda believe Atli is not a threat.\"}, {\"role\":
      \"user\", \"content\": \"You help Hedda to make Atli sell the lighthouse. What one deed of yours
      wins it for Hedda?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must make Hedda believe Atli's horned disguise is a curse.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Hedda has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"The villagers accept Hedda's claim, Atli sells the lighthouse.
      Hedda pays a fine, Thordis' father is pleased, and the village must rebuild trust.\"}, {\"role\":
      \"user\", \"content\": \"To help Hedda, what small thing must you first talk Atli into? Name Atli.\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must make
      Atli reveal how he hides his horns.\"}, {\"role\": \"user\", \"content\": \"You help Katla to find
      a way to make the lighthouse useful to everyone. What one deed of yours wins it for Katla?\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must find
      a use for the lighthouse that pleases both sides.\"}, {\"role\": \"user\", \"content\": \"It is
      done, and Katla has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The villagers agree to let Atli keep the lighthouse. Hedda is grateful,
      but Thordis' father is annoyed. The village must rebuild trust, and Katla earns a reward.\"}, {\"role\":
      \"user\", \"content\": \"What object does Atli carry that Katla needs? Give only its name.\\nUnder
      4 words.\"}, {\"role\": \"assistant\", \"content\": \"a horn\"}, {\"role\": \"user\", \"content\":
      \"At what spot is Atli found? Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"the light\"}, {\"role\": \"user\", \"content\": \"At what spot is
      Hedda found? Not the light. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"the boat\"}, {\"role\": \"user\", \"content\": \"At what spot is Katla
      found? Not the light or the boat. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"},
      {\"role\": \"assistant\", \"content\": \"the forge\"}, {\"role\": \"user\", \"content\": \"At what
      spot is Thordis found? Not the light, the boat or the forge. Give only its name, starting \\\"the\\\".\\nUnder
      4 words.\"}, {\"role\": \"assistant\", \"content\": \"the cottage\"}, {\"role\": \"user\", \"content\":
      \"Describe the light in a sentence, with a sound or a smell. Put nobody in it.\\nUnder 18 words.\"},
      {\"role\": \"assistant\", \"content\": \"The lighthouse shines bright, its glass glinting as the
      sea winds howl.\"}, {\"role\": \"user\", \"content\": \"What small thing has someone left at the
      light? Say where it lies, in a sentence.\\nUnder 18 words.\"}, {\"role\": \"assistant\", \"content\":
      \"A broken lantern lies on the lighthouse's steps.\"}, {\"role\": \"user\", \"content\": \"Remember
      the premise: A whaling village where a troll secretly keeps the lighthouse.\\nA stranger comes to
      the light. What are Atli and Hedda in the middle of doing? Show a struggle over something, not talk.\\nUnder
      28 words.\"}, {\"role\": \"assistant\", \"content\": \"Hedda tries to push Atli's horned head into
      the lighthouse, while villagers push Atli out.\"}, {\"role\": \"user\", \"content\": \"How does
      Atli talk?\\nUnder 7 words, starting \\\"Atli sounds\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"Atli sounds like a wild animal, his voice deep and harsh.\"}, {\"role\": \"user\", \"content\":
      \"What does Atli say to win a stranger over? Give only the spoken words.\\nUnder 20 words.\"}],
      \"max_tokens\": 80, \"temperature\": 0.7, \"stream_options\": {\"include_usage\": true}, \"reasoning_effort\":
      \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Atli says, \"If
        you see my horns, you see my secret. But I am not a threat. I am your friend.\""}, "finish_reason":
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
      \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the
      lighthouse.\\nWhat is the trouble here, today? Say who or what is being fought over, and why. Invent
      no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"The village quarrels
      over the lighthouse's upkeep. The troll claims it's hers, while villagers demand it be theirs.\"},
      {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where a troll secretly
      keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder 25 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The troll's horned disguise and secret nature remain unspoken.\"},
      {\"role\": \"user\", \"content\": \"What is the name of the town, ship or region where this happens?
      Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordholm\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Which living people or creatures does that speak of? Copy its own words for each, with commas between,
      and nothing else.\\nUnder 15 words.\"}, {\"role\": \"assistant\", \"content\": \"Whaling village,
      troll, lighthouse.\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe whaling
      village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless object | someone
      dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"}, {\"role\":
      \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a character | a place | a lifeless object | someone dead\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a character\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what
      is \u201Cthe lighthouse\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless
      object | someone dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"Give the troll a name. If they are many, choose one of them.
      They could be called Idunn or Atli.\\nAnswer like this: Name (she or he), the troll, and how they
      look.\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the troll, with horns
      and a shaggy mane\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Atli want done, today? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Atli wants to fix the lighthouse's broken glass.\"}, {\"role\": \"user\", \"content\":
      \"Who stands most against Atli, and has good reason? They could be called Hedda or Leif.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Hedda, the woman, who wants to make Atli
      leave the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Hedda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Hedda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Hedda wants to make Atli sell the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Who is close to both, and has a third answer? They could be called Katla or Illugi.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Katla, the man, who wants to negotiate a
      middle ground\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where
      a troll secretly keeps the lighthouse.\\nWhat odd third thing does Katla want? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Katla wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Katla wants to find a way to make the lighthouse useful to everyone.\"}, {\"role\":
      \"user\", \"content\": \"Who is caught between them, with most to lose? They could be called Thordis
      or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part in
      this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Thordis, the woman,
      who is the lighthouse keeper's daughter\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWhat does Thordis want? Give one
      thing that could be seen to happen.\\nUnder 12 words, starting \\\"Thordis wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Thordis wants to sell the lighthouse to prevent it from being destroyed.\"},
      {\"role\": \"user\", \"content\": \"Who is not human?\\nAnswer in JSON:\\n\\\"trolls\\\": Which
      of them are trolls? (a list of any of) Atli | Hedda | Katla | Thordis\\n\\\"others\\\": Which are
      beasts, ghosts or spirits? (a list of any of) Atli | Hedda | Katla | Thordis\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"trolls\\\":[\\\"Atli\\\"],\\\"others\\\":[]}\"}, {\"role\": \"user\", \"content\":
      \"Whose side is Thordis on?\\nAnswer in JSON:\\n\\\"choice\\\": Atli | Hedda | Katla\"}, {\"role\":
      \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Atli\\\"}\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nSay what
      the trouble is, and then what will happen by tomorrow if nobody acts.\\nUnder 40 words.\"}, {\"role\":
      \"assistant\", \"content\": \"Today, Atli is accused of keeping the lighthouse against villagers'
      wishes. If no resolution, tomorrow, the lighthouse may be destroyed by Hedda, Thordis' father, or
      a mob.\"}, {\"role\": \"user\", \"content\": \"You help Atli to fix the lighthouse's broken glass.
      What one deed of yours wins it for Atli?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"You must show the villagers the troll's horned disguise and secret
      nature.\"}, {\"role\": \"user\", \"content\": \"It is done, and Atli has won. How do things stand,
      and who pays for it?\\n\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\": \"The villagers
      accept the truth, Atli keeps the lighthouse. Hedda pays a fine, Thordis' father is ashamed, and
      the village must rebuild trust.\"}, {\"role\": \"user\", \"content\": \"To help Atli, what small
      thing must you first talk Hedda into? Name Hedda.\\nUnder 10 words, starting \\\"You must\\\".\"},
      {\"role\": \"assistant\", \"content\": \"You must make Hedda believe Atli is not a threat.\"}, {\"role\":
      \"user\", \"content\": \"You help Hedda to make Atli sell the lighthouse. What one deed of yours
      wins it for Hedda?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must make Hedda believe Atli's horned disguise is a curse.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Hedda has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"The villagers accept Hedda's claim, Atli sells the lighthouse.
      Hedda pays a fine, Thordis' father is pleased, and the village must rebuild trust.\"}, {\"role\":
      \"user\", \"content\": \"To help Hedda, what small thing must you first talk Atli into? Name Atli.\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must make
      Atli reveal how he hides his horns.\"}, {\"role\": \"user\", \"content\": \"You help Katla to find
      a way to make the lighthouse useful to everyone. What one deed of yours wins it for Katla?\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must find
      a use for the lighthouse that pleases both sides.\"}, {\"role\": \"user\", \"content\": \"It is
      done, and Katla has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The villagers agree to let Atli keep the lighthouse. Hedda is grateful,
      but Thordis' father is annoyed. The village must rebuild trust, and Katla earns a reward.\"}, {\"role\":
      \"user\", \"content\": \"What object does Atli carry that Katla needs? Give only its name.\\nUnder
      4 words.\"}, {\"role\": \"assistant\", \"content\": \"a horn\"}, {\"role\": \"user\", \"content\":
      \"At what spot is Atli found? Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"the light\"}, {\"role\": \"user\", \"content\": \"At what spot is
      Hedda found? Not the light. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"the boat\"}, {\"role\": \"user\", \"content\": \"At what spot is Katla
      found? Not the light or the boat. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"},
      {\"role\": \"assistant\", \"content\": \"the forge\"}, {\"role\": \"user\", \"content\": \"At what
      spot is Thordis found? Not the light, the boat or the forge. Give only its name, starting \\\"the\\\".\\nUnder
      4 words.\"}, {\"role\": \"assistant\", \"content\": \"the cottage\"}, {\"role\": \"user\", \"content\":
      \"Describe the light in a sentence, with a sound or a smell. Put nobody in it.\\nUnder 18 words.\"},
      {\"role\": \"assistant\", \"content\": \"The lighthouse shines bright, its glass glinting as the
      sea winds howl.\"}, {\"role\": \"user\", \"content\": \"What small thing has someone left at the
      light? Say where it lies, in a sentence.\\nUnder 18 words.\"}, {\"role\": \"assistant\", \"content\":
      \"A broken lantern lies on the lighthouse's steps.\"}, {\"role\": \"user\", \"content\": \"Remember
      the premise: A whaling village where a troll secretly keeps the lighthouse.\\nA stranger comes to
      the light. What are Atli and Hedda in the middle of doing? Show a struggle over something, not talk.\\nUnder
      28 words.\"}, {\"role\": \"assistant\", \"content\": \"Hedda tries to push Atli's horned head into
      the lighthouse, while villagers push Atli out.\"}, {\"role\": \"user\", \"content\": \"How does
      Atli talk?\\nUnder 7 words, starting \\\"Atli sounds\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"Atli sounds like a wild animal, his voice deep and harsh.\"}, {\"role\": \"user\", \"content\":
      \"What does Atli say to win a stranger over? Give only the spoken words.\\nUnder 20 words.\"}, {\"role\":
      \"assistant\", \"content\": \"If you see my horns, you see my secret. But I am not a threat. I am
      your friend.\"}, {\"role\": \"user\", \"content\": \"How does Hedda talk?\\nUnder 7 words, starting
      \\\"Hedda sounds\\\".\"}], \"max_tokens\": 41, \"temperature\": 0.7, \"stream_options\": {\"include_usage\":
      true}, \"reasoning_effort\": \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Hedda sounds
        like a woman, her voice soft and determined."}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the
      lighthouse.\\nWhat is the trouble here, today? Say who or what is being fought over, and why. Invent
      no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"The village quarrels
      over the lighthouse's upkeep. The troll claims it's hers, while villagers demand it be theirs.\"},
      {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where a troll secretly
      keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder 25 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The troll's horned disguise and secret nature remain unspoken.\"},
      {\"role\": \"user\", \"content\": \"What is the name of the town, ship or region where this happens?
      Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordholm\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Which living people or creatures does that speak of? Copy its own words for each, with commas between,
      and nothing else.\\nUnder 15 words.\"}, {\"role\": \"assistant\", \"content\": \"Whaling village,
      troll, lighthouse.\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe whaling
      village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless object | someone
      dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"}, {\"role\":
      \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a character | a place | a lifeless object | someone dead\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a character\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what
      is \u201Cthe lighthouse\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless
      object | someone dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"Give the troll a name. If they are many, choose one of them.
      They could be called Idunn or Atli.\\nAnswer like this: Name (she or he), the troll, and how they
      look.\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the troll, with horns
      and a shaggy mane\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Atli want done, today? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Atli wants to fix the lighthouse's broken glass.\"}, {\"role\": \"user\", \"content\":
      \"Who stands most against Atli, and has good reason? They could be called Hedda or Leif.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Hedda, the woman, who wants to make Atli
      leave the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Hedda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Hedda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Hedda wants to make Atli sell the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Who is close to both, and has a third answer? They could be called Katla or Illugi.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Katla, the man, who wants to negotiate a
      middle ground\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where
      a troll secretly keeps the lighthouse.\\nWhat odd third thing does Katla want? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Katla wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Katla wants to find a way to make the lighthouse useful to everyone.\"}, {\"role\":
      \"user\", \"content\": \"Who is caught between them, with most to lose? They could be called Thordis
      or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part in
      this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Thordis, the woman,
      who is the lighthouse keeper's daughter\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWhat does Thordis want? Give one
      thing that could be seen to happen.\\nUnder 12 words, starting \\\"Thordis wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Thordis wants to sell the lighthouse to prevent it from being destroyed.\"},
      {\"role\": \"user\", \"content\": \"Who is not human?\\nAnswer in JSON:\\n\\\"trolls\\\": Which
      of them are trolls? (a list of any of) Atli | Hedda | Katla | Thordis\\n\\\"others\\\": Which are
      beasts, ghosts or spirits? (a list of any of) Atli | Hedda | Katla | Thordis\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"trolls\\\":[\\\"Atli\\\"],\\\"others\\\":[]}\"}, {\"role\": \"user\", \"content\":
      \"Whose side is Thordis on?\\nAnswer in JSON:\\n\\\"choice\\\": Atli | Hedda | Katla\"}, {\"role\":
      \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Atli\\\"}\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nSay what
      the trouble is, and then what will happen by tomorrow if nobody acts.\\nUnder 40 words.\"}, {\"role\":
      \"assistant\", \"content\": \"Today, Atli is accused of keeping the lighthouse against villagers'
      wishes. If no resolution, tomorrow, the lighthouse may be destroyed by Hedda, Thordis' father, or
      a mob.\"}, {\"role\": \"user\", \"content\": \"You help Atli to fix the lighthouse's broken glass.
      What one deed of yours wins it for Atli?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"You must show the villagers the troll's horned disguise and secret
      nature.\"}, {\"role\": \"user\", \"content\": \"It is done, and Atli has won. How do things stand,
      and who pays for it?\\n\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\": \"The villagers
      accept the truth, Atli keeps the lighthouse. Hedda pays a fine, Thordis' father is ashamed, and
      the village must rebuild trust.\"}, {\"role\": \"user\", \"content\": \"To help Atli, what small
      thing must you first talk Hedda into? Name Hedda.\\nUnder 10 words, starting \\\"You must\\\".\"},
      {\"role\": \"assistant\", \"content\": \"You must make Hedda believe Atli is not a threat.\"}, {\"role\":
      \"user\", \"content\": \"You help Hedda to make Atli sell the lighthouse. What one deed of yours
      wins it for Hedda?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must make Hedda believe Atli's horned disguise is a curse.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Hedda has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"The villagers accept Hedda's claim, Atli sells the lighthouse.
      Hedda pays a fine, Thordis' father is pleased, and the village must rebuild trust.\"}, {\"role\":
      \"user\", \"content\": \"To help Hedda, what small thing must you first talk Atli into? Name Atli.\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must make
      Atli reveal how he hides his horns.\"}, {\"role\": \"user\", \"content\": \"You help Katla to find
      a way to make the lighthouse useful to everyone. What one deed of yours wins it for Katla?\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must find
      a use for the lighthouse that pleases both sides.\"}, {\"role\": \"user\", \"content\": \"It is
      done, and Katla has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The villagers agree to let Atli keep the lighthouse. Hedda is grateful,
      but Thordis' father is annoyed. The village must rebuild trust, and Katla earns a reward.\"}, {\"role\":
      \"user\", \"content\": \"What object does Atli carry that Katla needs? Give only its name.\\nUnder
      4 words.\"}, {\"role\": \"assistant\", \"content\": \"a horn\"}, {\"role\": \"user\", \"content\":
      \"At what spot is Atli found? Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"the light\"}, {\"role\": \"user\", \"content\": \"At what spot is
      Hedda found? Not the light. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"the boat\"}, {\"role\": \"user\", \"content\": \"At what spot is Katla
      found? Not the light or the boat. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"},
      {\"role\": \"assistant\", \"content\": \"the forge\"}, {\"role\": \"user\", \"content\": \"At what
      spot is Thordis found? Not the light, the boat or the forge. Give only its name, starting \\\"the\\\".\\nUnder
      4 words.\"}, {\"role\": \"assistant\", \"content\": \"the cottage\"}, {\"role\": \"user\", \"content\":
      \"Describe the light in a sentence, with a sound or a smell. Put nobody in it.\\nUnder 18 words.\"},
      {\"role\": \"assistant\", \"content\": \"The lighthouse shines bright, its glass glinting as the
      sea winds howl.\"}, {\"role\": \"user\", \"content\": \"What small thing has someone left at the
      light? Say where it lies, in a sentence.\\nUnder 18 words.\"}, {\"role\": \"assistant\", \"content\":
      \"A broken lantern lies on the lighthouse's steps.\"}, {\"role\": \"user\", \"content\": \"Remember
      the premise: A whaling village where a troll secretly keeps the lighthouse.\\nA stranger comes to
      the light. What are Atli and Hedda in the middle of doing? Show a struggle over something, not talk.\\nUnder
      28 words.\"}, {\"role\": \"assistant\", \"content\": \"Hedda tries to push Atli's horned head into
      the lighthouse, while villagers push Atli out.\"}, {\"role\": \"user\", \"content\": \"How does
      Atli talk?\\nUnder 7 words, starting \\\"Atli sounds\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"Atli sounds like a wild animal, his voice deep and harsh.\"}, {\"role\": \"user\", \"content\":
      \"What does Atli say to win a stranger over? Give only the spoken words.\\nUnder 20 words.\"}, {\"role\":
      \"assistant\", \"content\": \"If you see my horns, you see my secret. But I am not a threat. I am
      your friend.\"}, {\"role\": \"user\", \"content\": \"How does Hedda talk?\\nUnder 7 words, starting
      \\\"Hedda sounds\\\".\"}, {\"role\": \"assistant\", \"content\": \"Hedda sounds like a woman, her
      voice soft and determined.\"}, {\"role\": \"user\", \"content\": \"What does Hedda say to win a
      stranger over? Give only the spoken words.\\nUnder 20 words.\"}], \"max_tokens\": 80, \"temperature\":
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "If you think
        I''m bluffing, I''ll prove it by letting you see my horns. Trust me, I mean no harm."}, "finish_reason":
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
      \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the
      lighthouse.\\nWhat is the trouble here, today? Say who or what is being fought over, and why. Invent
      no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"The village quarrels
      over the lighthouse's upkeep. The troll claims it's hers, while villagers demand it be theirs.\"},
      {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where a troll secretly
      keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder 25 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The troll's horned disguise and secret nature remain unspoken.\"},
      {\"role\": \"user\", \"content\": \"What is the name of the town, ship or region where this happens?
      Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordholm\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Which living people or creatures does that speak of? Copy its own words for each, with commas between,
      and nothing else.\\nUnder 15 words.\"}, {\"role\": \"assistant\", \"content\": \"Whaling village,
      troll, lighthouse.\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe whaling
      village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless object | someone
      dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"}, {\"role\":
      \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a character | a place | a lifeless object | someone dead\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a character\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what
      is \u201Cthe lighthouse\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless
      object | someone dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"Give the troll a name. If they are many, choose one of them.
      They could be called Idunn or Atli.\\nAnswer like this: Name (she or he), the troll, and how they
      look.\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the troll, with horns
      and a shaggy mane\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Atli want done, today? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Atli wants to fix the lighthouse's broken glass.\"}, {\"role\": \"user\", \"content\":
      \"Who stands most against Atli, and has good reason? They could be called Hedda or Leif.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Hedda, the woman, who wants to make Atli
      leave the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Hedda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Hedda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Hedda wants to make Atli sell the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Who is close to both, and has a third answer? They could be called Katla or Illugi.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Katla, the man, who wants to negotiate a
      middle ground\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where
      a troll secretly keeps the lighthouse.\\nWhat odd third thing does Katla want? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Katla wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Katla wants to find a way to make the lighthouse useful to everyone.\"}, {\"role\":
      \"user\", \"content\": \"Who is caught between them, with most to lose? They could be called Thordis
      or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part in
      this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Thordis, the woman,
      who is the lighthouse keeper's daughter\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWhat does Thordis want? Give one
      thing that could be seen to happen.\\nUnder 12 words, starting \\\"Thordis wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Thordis wants to sell the lighthouse to prevent it from being destroyed.\"},
      {\"role\": \"user\", \"content\": \"Who is not human?\\nAnswer in JSON:\\n\\\"trolls\\\": Which
      of them are trolls? (a list of any of) Atli | Hedda | Katla | Thordis\\n\\\"others\\\": Which are
      beasts, ghosts or spirits? (a list of any of) Atli | Hedda | Katla | Thordis\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"trolls\\\":[\\\"Atli\\\"],\\\"others\\\":[]}\"}, {\"role\": \"user\", \"content\":
      \"Whose side is Thordis on?\\nAnswer in JSON:\\n\\\"choice\\\": Atli | Hedda | Katla\"}, {\"role\":
      \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Atli\\\"}\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nSay what
      the trouble is, and then what will happen by tomorrow if nobody acts.\\nUnder 40 words.\"}, {\"role\":
      \"assistant\", \"content\": \"Today, Atli is accused of keeping the lighthouse against villagers'
      wishes. If no resolution, tomorrow, the lighthouse may be destroyed by Hedda, Thordis' father, or
      a mob.\"}, {\"role\": \"user\", \"content\": \"You help Atli to fix the lighthouse's broken glass.
      What one deed of yours wins it for Atli?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"You must show the villagers the troll's horned disguise and secret
      nature.\"}, {\"role\": \"user\", \"content\": \"It is done, and Atli has won. How do things stand,
      and who pays for it?\\n\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\": \"The villagers
      accept the truth, Atli keeps the lighthouse. Hedda pays a fine, Thordis' father is ashamed, and
      the village must rebuild trust.\"}, {\"role\": \"user\", \"content\": \"To help Atli, what small
      thing must you first talk Hedda into? Name Hedda.\\nUnder 10 words, starting \\\"You must\\\".\"},
      {\"role\": \"assistant\", \"content\": \"You must make Hedda believe Atli is not a threat.\"}, {\"role\":
      \"user\", \"content\": \"You help Hedda to make Atli sell the lighthouse. What one deed of yours
      wins it for Hedda?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must make Hedda believe Atli's horned disguise is a curse.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Hedda has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"The villagers accept Hedda's claim, Atli sells the lighthouse.
      Hedda pays a fine, Thordis' father is pleased, and the village must rebuild trust.\"}, {\"role\":
      \"user\", \"content\": \"To help Hedda, what small thing must you first talk Atli into? Name Atli.\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must make
      Atli reveal how he hides his horns.\"}, {\"role\": \"user\", \"content\": \"You help Katla to find
      a way to make the lighthouse useful to everyone. What one deed of yours wins it for Katla?\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must find
      a use for the lighthouse that pleases both sides.\"}, {\"role\": \"user\", \"content\": \"It is
      done, and Katla has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The villagers agree to let Atli keep the lighthouse. Hedda is grateful,
      but Thordis' father is annoyed. The village must rebuild trust, and Katla earns a reward.\"}, {\"role\":
      \"user\", \"content\": \"What object does Atli carry that Katla needs? Give only its name.\\nUnder
      4 words.\"}, {\"role\": \"assistant\", \"content\": \"a horn\"}, {\"role\": \"user\", \"content\":
      \"At what spot is Atli found? Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"the light\"}, {\"role\": \"user\", \"content\": \"At what spot is
      Hedda found? Not the light. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"the boat\"}, {\"role\": \"user\", \"content\": \"At what spot is Katla
      found? Not the light or the boat. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"},
      {\"role\": \"assistant\", \"content\": \"the forge\"}, {\"role\": \"user\", \"content\": \"At what
      spot is Thordis found? Not the light, the boat or the forge. Give only its name, starting \\\"the\\\".\\nUnder
      4 words.\"}, {\"role\": \"assistant\", \"content\": \"the cottage\"}, {\"role\": \"user\", \"content\":
      \"Describe the light in a sentence, with a sound or a smell. Put nobody in it.\\nUnder 18 words.\"},
      {\"role\": \"assistant\", \"content\": \"The lighthouse shines bright, its glass glinting as the
      sea winds howl.\"}, {\"role\": \"user\", \"content\": \"What small thing has someone left at the
      light? Say where it lies, in a sentence.\\nUnder 18 words.\"}, {\"role\": \"assistant\", \"content\":
      \"A broken lantern lies on the lighthouse's steps.\"}, {\"role\": \"user\", \"content\": \"Remember
      the premise: A whaling village where a troll secretly keeps the lighthouse.\\nA stranger comes to
      the light. What are Atli and Hedda in the middle of doing? Show a struggle over something, not talk.\\nUnder
      28 words.\"}, {\"role\": \"assistant\", \"content\": \"Hedda tries to push Atli's horned head into
      the lighthouse, while villagers push Atli out.\"}, {\"role\": \"user\", \"content\": \"How does
      Atli talk?\\nUnder 7 words, starting \\\"Atli sounds\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"Atli sounds like a wild animal, his voice deep and harsh.\"}, {\"role\": \"user\", \"content\":
      \"What does Atli say to win a stranger over? Give only the spoken words.\\nUnder 20 words.\"}, {\"role\":
      \"assistant\", \"content\": \"If you see my horns, you see my secret. But I am not a threat. I am
      your friend.\"}, {\"role\": \"user\", \"content\": \"How does Hedda talk?\\nUnder 7 words, starting
      \\\"Hedda sounds\\\".\"}, {\"role\": \"assistant\", \"content\": \"Hedda sounds like a woman, her
      voice soft and determined.\"}, {\"role\": \"user\", \"content\": \"What does Hedda say to win a
      stranger over? Give only the spoken words.\\nUnder 20 words.\"}, {\"role\": \"assistant\", \"content\":
      \"If you think I'm bluffing, I'll prove it by letting you see my horns. Trust me, I mean no harm.\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nSum up the trouble, as gossip. Tell nothing of how it ends.\\nUnder 28 words.\"}],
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "The villagers
        say Atli is a troll in disguise, using the light to spy. They''re furious he won''t leave. The
        lighthouse is a point of contention, with Atli and Hedda in a battle to prove their claim."},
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
      \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the
      lighthouse.\\nWhat is the trouble here, today? Say who or what is being fought over, and why. Invent
      no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\", \"content\": \"The village quarrels
      over the lighthouse's upkeep. The troll claims it's hers, while villagers demand it be theirs.\"},
      {\"role\": \"user\", \"content\": \"The premise is: \u201Ca whaling village where a troll secretly
      keeps the lighthouse\u201D Tell whatever part of that you have left out.\\nUnder 25 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The troll's horned disguise and secret nature remain unspoken.\"},
      {\"role\": \"user\", \"content\": \"What is the name of the town, ship or region where this happens?
      Give only the name.\\nUnder 3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordholm\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Which living people or creatures does that speak of? Copy its own words for each, with commas between,
      and nothing else.\\nUnder 15 words.\"}, {\"role\": \"assistant\", \"content\": \"Whaling village,
      troll, lighthouse.\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe whaling
      village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless object | someone
      dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"}, {\"role\":
      \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a character | a place | a lifeless object | someone dead\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a character\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what
      is \u201Cthe lighthouse\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a character | a place | a lifeless
      object | someone dead\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"Give the troll a name. If they are many, choose one of them.
      They could be called Idunn or Atli.\\nAnswer like this: Name (she or he), the troll, and how they
      look.\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Atli, the troll, with horns
      and a shaggy mane\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Atli want done, today? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Atli wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Atli wants to fix the lighthouse's broken glass.\"}, {\"role\": \"user\", \"content\":
      \"Who stands most against Atli, and has good reason? They could be called Hedda or Leif.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Hedda, the woman, who wants to make Atli
      leave the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village
      where a troll secretly keeps the lighthouse.\\nWhat does Hedda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Hedda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Hedda wants to make Atli sell the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Who is close to both, and has a third answer? They could be called Katla or Illugi.\\nAnswer
      like this: Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder
      14 words.\"}, {\"role\": \"assistant\", \"content\": \"Katla, the man, who wants to negotiate a
      middle ground\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where
      a troll secretly keeps the lighthouse.\\nWhat odd third thing does Katla want? Give one thing that
      could be seen to happen.\\nUnder 12 words, starting \\\"Katla wants to\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"Katla wants to find a way to make the lighthouse useful to everyone.\"}, {\"role\":
      \"user\", \"content\": \"Who is caught between them, with most to lose? They could be called Thordis
      or Madoc.\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part in
      this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Thordis, the woman,
      who is the lighthouse keeper's daughter\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWhat does Thordis want? Give one
      thing that could be seen to happen.\\nUnder 12 words, starting \\\"Thordis wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Thordis wants to sell the lighthouse to prevent it from being destroyed.\"},
      {\"role\": \"user\", \"content\": \"Who is not human?\\nAnswer in JSON:\\n\\\"trolls\\\": Which
      of them are trolls? (a list of any of) Atli | Hedda | Katla | Thordis\\n\\\"others\\\": Which are
      beasts, ghosts or spirits? (a list of any of) Atli | Hedda | Katla | Thordis\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"trolls\\\":[\\\"Atli\\\"],\\\"others\\\":[]}\"}, {\"role\": \"user\", \"content\":
      \"Whose side is Thordis on?\\nAnswer in JSON:\\n\\\"choice\\\": Atli | Hedda | Katla\"}, {\"role\":
      \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Atli\\\"}\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nSay what
      the trouble is, and then what will happen by tomorrow if nobody acts.\\nUnder 40 words.\"}, {\"role\":
      \"assistant\", \"content\": \"Today, Atli is accused of keeping the lighthouse against villagers'
      wishes. If no resolution, tomorrow, the lighthouse may be destroyed by Hedda, Thordis' father, or
      a mob.\"}, {\"role\": \"user\", \"content\": \"You help Atli to fix the lighthouse's broken glass.
      What one deed of yours wins it for Atli?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"You must show the villagers the troll's horned disguise and secret
      nature.\"}, {\"role\": \"user\", \"content\": \"It is done, and Atli has won. How do things stand,
      and who pays for it?\\n\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\": \"The villagers
      accept the truth, Atli keeps the lighthouse. Hedda pays a fine, Thordis' father is ashamed, and
      the village must rebuild trust.\"}, {\"role\": \"user\", \"content\": \"To help Atli, what small
      thing must you first talk Hedda into? Name Hedda.\\nUnder 10 words, starting \\\"You must\\\".\"},
      {\"role\": \"assistant\", \"content\": \"You must make Hedda believe Atli is not a threat.\"}, {\"role\":
      \"user\", \"content\": \"You help Hedda to make Atli sell the lighthouse. What one deed of yours
      wins it for Hedda?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"You must make Hedda believe Atli's horned disguise is a curse.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Hedda has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"The villagers accept Hedda's claim, Atli sells the lighthouse.
      Hedda pays a fine, Thordis' father is pleased, and the village must rebuild trust.\"}, {\"role\":
      \"user\", \"content\": \"To help Hedda, what small thing must you first talk Atli into? Name Atli.\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must make
      Atli reveal how he hides his horns.\"}, {\"role\": \"user\", \"content\": \"You help Katla to find
      a way to make the lighthouse useful to everyone. What one deed of yours wins it for Katla?\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must find
      a use for the lighthouse that pleases both sides.\"}, {\"role\": \"user\", \"content\": \"It is
      done, and Katla has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"}, {\"role\":
      \"assistant\", \"content\": \"The villagers agree to let Atli keep the lighthouse. Hedda is grateful,
      but Thordis' father is annoyed. The village must rebuild trust, and Katla earns a reward.\"}, {\"role\":
      \"user\", \"content\": \"What object does Atli carry that Katla needs? Give only its name.\\nUnder
      4 words.\"}, {\"role\": \"assistant\", \"content\": \"a horn\"}, {\"role\": \"user\", \"content\":
      \"At what spot is Atli found? Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"the light\"}, {\"role\": \"user\", \"content\": \"At what spot is
      Hedda found? Not the light. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"the boat\"}, {\"role\": \"user\", \"content\": \"At what spot is Katla
      found? Not the light or the boat. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"},
      {\"role\": \"assistant\", \"content\": \"the forge\"}, {\"role\": \"user\", \"content\": \"At what
      spot is Thordis found? Not the light, the boat or the forge. Give only its name, starting \\\"the\\\".\\nUnder
      4 words.\"}, {\"role\": \"assistant\", \"content\": \"the cottage\"}, {\"role\": \"user\", \"content\":
      \"Describe the light in a sentence, with a sound or a smell. Put nobody in it.\\nUnder 18 words.\"},
      {\"role\": \"assistant\", \"content\": \"The lighthouse shines bright, its glass glinting as the
      sea winds howl.\"}, {\"role\": \"user\", \"content\": \"What small thing has someone left at the
      light? Say where it lies, in a sentence.\\nUnder 18 words.\"}, {\"role\": \"assistant\", \"content\":
      \"A broken lantern lies on the lighthouse's steps.\"}, {\"role\": \"user\", \"content\": \"Remember
      the premise: A whaling village where a troll secretly keeps the lighthouse.\\nA stranger comes to
      the light. What are Atli and Hedda in the middle of doing? Show a struggle over something, not talk.\\nUnder
      28 words.\"}, {\"role\": \"assistant\", \"content\": \"Hedda tries to push Atli's horned head into
      the lighthouse, while villagers push Atli out.\"}, {\"role\": \"user\", \"content\": \"How does
      Atli talk?\\nUnder 7 words, starting \\\"Atli sounds\\\".\"}, {\"role\": \"assistant\", \"content\":
      \"Atli sounds like a wild animal, his voice deep and harsh.\"}, {\"role\": \"user\", \"content\":
      \"What does Atli say to win a stranger over? Give only the spoken words.\\nUnder 20 words.\"}, {\"role\":
      \"assistant\", \"content\": \"If you see my horns, you see my secret. But I am not a threat. I am
      your friend.\"}, {\"role\": \"user\", \"content\": \"How does Hedda talk?\\nUnder 7 words, starting
      \\\"Hedda sounds\\\".\"}, {\"role\": \"assistant\", \"content\": \"Hedda sounds like a woman, her
      voice soft and determined.\"}, {\"role\": \"user\", \"content\": \"What does Hedda say to win a
      stranger over? Give only the spoken words.\\nUnder 20 words.\"}, {\"role\": \"assistant\", \"content\":
      \"If you think I'm bluffing, I'll prove it by letting you see my horns. Trust me, I mean no harm.\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nSum up the trouble, as gossip. Tell nothing of how it ends.\\nUnder 28 words.\"},
      {\"role\": \"assistant\", \"content\": \"The villagers say Atli is a troll in disguise, using the
      light to spy. They're furious he won't leave. The lighthouse is a point of contention, with Atli
      and Hedda in a battle to prove their claim.\"}, {\"role\": \"user\", \"content\": \"What is the
      adventure's title? Give only the title.\\nUnder 4 words.\"}], \"max_tokens\": 32, \"temperature\":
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "The Horned Lighthouse"},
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
      skull on a sinew. The place: Fjordholm. The Stakes: Today, Atli is accused of keeping the lighthouse
      against villagers' wishes. If no resolution, tomorrow, the lighthouse may be destroyed by Hedda,
      Thordis' father, or a mob. Atli wants to fix the lighthouse's broken glass. Hedda wants to make
      Atli sell the lighthouse. Katla wants to find a way to make the lighthouse useful to everyone.\"},
      {\"role\": \"user\", \"content\": \"Begin.\\n\\n[Now: At the light with Atli and Hedda.]\\n\\n[Scene
      1 \xB7 The light]\\n\\nOpen a new scene at the light. The lighthouse shines bright, its glass glinting
      as the sea winds howl.\\nAtli (he) is the troll, with horns and a shaggy mane.\\nHedda (she) is
      the woman, who wants to make Atli leave the lighthouse.\\nThis is happening: Hedda tries to push
      Atli's horned head into the lighthouse, while villagers push Atli out.\\nTell it in two or three
      sentences, and end with something that Atli says to you. Start with \\\"Hedda tries to push\\\".\"}],
      \"max_tokens\": 135, \"temperature\": 0.5, \"stream_options\": {\"include_usage\": true}, \"reasoning_effort\":
      \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Hedda tries
        to push Atli\u2019s horned head into the lighthouse, while villagers push Atli out, shouting \"Troll
        out, troll out, the light belongs to us!\" Atli, gritting his teeth, growls, \"Not without fixing
        the glass, I won''t budge.\""}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      skull on a sinew. The place: Fjordholm. The Stakes: Today, Atli is accused of keeping the lighthouse
      against villagers' wishes. If no resolution, tomorrow, the lighthouse may be destroyed by Hedda,
      Thordis' father, or a mob. Atli wants to fix the lighthouse's broken glass. Hedda wants to make
      Atli sell the lighthouse. Katla wants to find a way to make the lighthouse useful to everyone.\"},
      {\"role\": \"user\", \"content\": \"Begin.\\n\\n[Scene 1 \xB7 The light]\"}, {\"role\": \"assistant\",
      \"content\": \"Hedda tries to push Atli\u2019s horned head into the lighthouse, while villagers
      push Atli out, shouting \\\"Troll out, troll out, the light belongs to us!\\\" Atli, gritting his
      teeth, growls, \\\"Not without fixing the glass, I won't budge.\\\"\"}, {\"role\": \"user\", \"content\":
      \"[Now: At the light with Atli and Hedda.]\\n\\nPlayer: I try to get them to take me to the lighthouse.\\n\\nSay
      what comes of the player's next Goal if it succeeds. Choose only what the Goal itself says.\\nAnswer
      in JSON:\\n\\\"opponent\\\": Who stands in the way? Atli | Hedda | nobody | someone new\\n\\\"same_as\\\":
      Is it one of these Goals, in other words? none | make Hedda believe Atli is not a threat | make
      Atli reveal how he hides his horns | get the horn away from Atli\\n\\\"effect\\\": What does success
      do? nothing more | Atli gives the horn | Atli dies | Atli is held | Atli is stopped | Atli is won
      over | Atli leaves | Atli reveals a secret | Hedda dies | Hedda is held | Hedda is stopped | Hedda
      is won over | Hedda leaves | Hedda reveals a secret\"}, {\"role\": \"assistant\", \"content\": \"Ready.\"},
      {\"role\": \"user\", \"content\": \"My Goal is to get them to take me to the lighthouse.\"}], \"max_tokens\":
      155, \"temperature\": 0.0, \"stream_options\": {\"include_usage\": true}, \"response_format\": {\"type\":
      \"json_schema\", \"json_schema\": {\"name\": \"answer\", \"strict\": true, \"schema\": {\"type\":
      \"object\", \"properties\": {\"opponent\": {\"type\": \"string\", \"enum\": [\"Atli\", \"Hedda\",
      \"nobody\", \"someone new\"], \"description\": \"Who stands in the way?\"}, \"same_as\": {\"type\":
      \"string\", \"enum\": [\"none\", \"make Hedda believe Atli is not a threat\", \"make Atli reveal
      how he hides his horns\", \"get the horn away from Atli\"], \"description\": \"Is it one of these
      Goals, in other words?\"}, \"effect\": {\"type\": \"string\", \"enum\": [\"nothing more\", \"Atli
      gives the horn\", \"Atli dies\", \"Atli is held\", \"Atli is stopped\", \"Atli is won over\", \"Atli
      leaves\", \"Atli reveals a secret\", \"Hedda dies\", \"Hedda is held\", \"Hedda is stopped\", \"Hedda
      is won over\", \"Hedda leaves\", \"Hedda reveals a secret\"], \"description\": \"What does success
      do?\"}}, \"required\": [\"opponent\", \"same_as\", \"effect\"], \"additionalProperties\": false}}},
      \"reasoning_effort\": \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "{\n  \"opponent\":
        \"Hedda\",\n  \"same_as\": \"none\",\n  \"effect\": \"Atli gives the horn\"\n}"}, "finish_reason":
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
      skull on a sinew. The place: Fjordholm. The Stakes: Today, Atli is accused of keeping the lighthouse
      against villagers' wishes. If no resolution, tomorrow, the lighthouse may be destroyed by Hedda,
      Thordis' father, or a mob. Atli wants to fix the lighthouse's broken glass. Hedda wants to make
      Atli sell the lighthouse. Katla wants to find a way to make the lighthouse useful to everyone.\"},
      {\"role\": \"user\", \"content\": \"Begin.\\n\\n[Scene 1 \xB7 The light]\"}, {\"role\": \"assistant\",
      \"content\": \"Hedda tries to push Atli\u2019s horned head into the lighthouse, while villagers
      push Atli out, shouting \\\"Troll out, troll out, the light belongs to us!\\\" Atli, gritting his
      teeth, growls, \\\"Not without fixing the glass, I won't budge.\\\"\"}, {\"role\": \"user\", \"content\":
      \"[Now: At the light with Atli and Hedda. Jarna has the horn.]\\n\\nPlayer: I try to get them to
      take me to the lighthouse.\\n\\nThis has happened: you get them to take you to the lighthouse. Jarna
      has the horn.\\nHedda has given in. Show Hedda doing it. Start with \\\"Hedda\\\", and write two
      or three sentences.\"}], \"max_tokens\": 135, \"temperature\": 0.5, \"stream_options\": {\"include_usage\":
      true}, \"reasoning_effort\": \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Hedda sighs,
        \"Fine, you can come. But you''ll be in my way. Follow me.\" She grabs the horn from Jarna and
        leads her to the lighthouse, her massive hand wrapped tightly around the horn. Jarna follows,
        her eyes fixed on the glass, her mind racing with the task ahead."}, "finish_reason": "stop"}],
        "object": "chat.completion.chunk"}


        data: [DONE]


        '
