version: 1
solo:
  format: 2
  values:
    classifier: true
    ? classifier won | get them to take you to the lighthouse | Kelda, her expression a mix of curiosity
      and wariness, nods and gestures for you to follow. She leads you through the fog, her steps firm
      and deliberate, the weight of her spear at her side. You follow, the fog pressing in on all sides,
      the only sound the creak of the lighthouse's hinges and the whisper of the fog.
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
      whaling village where a troll secretly keeps the lighthouse.\nWhat is the trouble here, today? Start
      from just what the premise says, and then tell who disagrees about it, and why. Invent no names
      yet.\nUnder 45 words."}], "max_tokens": 155, "temperature": 0.7, "stream_options": {"include_usage":
      true}, "reasoning_effort": "none", "chat_template_kwargs": {"enable_thinking": false}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "The lighthouse
        is a troll''s secret. Some villagers fear it is cursed, others say it''s an old human structure
        repurposed."}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      lighthouse.\\nWhat is the trouble here, today? Start from just what the premise says, and then tell
      who disagrees about it, and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse is a troll's secret. Some villagers fear it is cursed, others say
      it's an old human structure repurposed.\"}, {\"role\": \"user\", \"content\": \"\u201Ca whaling
      village where a troll secretly keeps the lighthouse\u201D Which living people or creatures does
      that speak of? Copy its own words for each, with commas between, and nothing else.\\nUnder 15 words.\"}],
      \"max_tokens\": 65, \"temperature\": 0.7, \"stream_options\": {\"include_usage\": true}, \"reasoning_effort\":
      \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Whaling village,
        troll, lighthouse."}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      lighthouse.\\nWhat is the trouble here, today? Start from just what the premise says, and then tell
      who disagrees about it, and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse is a troll's secret. Some villagers fear it is cursed, others say
      it's an old human structure repurposed.\"}, {\"role\": \"user\", \"content\": \"\u201Ca whaling
      village where a troll secretly keeps the lighthouse\u201D Which living people or creatures does
      that speak of? Copy its own words for each, with commas between, and nothing else.\\nUnder 15 words.\"},
      {\"role\": \"assistant\", \"content\": \"Whaling village, troll, lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"What is the name of the town, ship or region where this happens? Give only the name.\\nUnder
      3 words.\"}], \"max_tokens\": 29, \"temperature\": 0.7, \"stream_options\": {\"include_usage\":
      true}, \"reasoning_effort\": \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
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
      lighthouse.\\nWhat is the trouble here, today? Start from just what the premise says, and then tell
      who disagrees about it, and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse is a troll's secret. Some villagers fear it is cursed, others say
      it's an old human structure repurposed.\"}, {\"role\": \"user\", \"content\": \"\u201Ca whaling
      village where a troll secretly keeps the lighthouse\u201D Which living people or creatures does
      that speak of? Copy its own words for each, with commas between, and nothing else.\\nUnder 15 words.\"},
      {\"role\": \"assistant\", \"content\": \"Whaling village, troll, lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"What is the name of the town, ship or region where this happens? Give only the name.\\nUnder
      3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordview\"}, {\"role\": \"user\", \"content\":
      \"In this story, what is \u201Cthe whaling village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a
      person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}], \"max_tokens\": 55, \"temperature\": 0.0, \"stream_options\": {\"include_usage\":
      true}, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"answer\",
      \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"choice\": {\"type\": \"string\",
      \"enum\": [\"a person or creature\", \"a pair of people\", \"a group of people\", \"a herd of animals\",
      \"a place\", \"a lifeless object\", \"a dead person\"], \"description\": \"Choice\"}}, \"required\":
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
      lighthouse.\\nWhat is the trouble here, today? Start from just what the premise says, and then tell
      who disagrees about it, and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse is a troll's secret. Some villagers fear it is cursed, others say
      it's an old human structure repurposed.\"}, {\"role\": \"user\", \"content\": \"\u201Ca whaling
      village where a troll secretly keeps the lighthouse\u201D Which living people or creatures does
      that speak of? Copy its own words for each, with commas between, and nothing else.\\nUnder 15 words.\"},
      {\"role\": \"assistant\", \"content\": \"Whaling village, troll, lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"What is the name of the town, ship or region where this happens? Give only the name.\\nUnder
      3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordview\"}, {\"role\": \"user\", \"content\":
      \"In this story, what is \u201Cthe whaling village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a
      person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}], \"max_tokens\": 55, \"temperature\": 0.0, \"stream_options\": {\"include_usage\":
      true}, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"answer\",
      \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"choice\": {\"type\": \"string\",
      \"enum\": [\"a person or creature\", \"a pair of people\", \"a group of people\", \"a herd of animals\",
      \"a place\", \"a lifeless object\", \"a dead person\"], \"description\": \"Choice\"}}, \"required\":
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "{\"choice\":\"a
        person or creature\"}"}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      lighthouse.\\nWhat is the trouble here, today? Start from just what the premise says, and then tell
      who disagrees about it, and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse is a troll's secret. Some villagers fear it is cursed, others say
      it's an old human structure repurposed.\"}, {\"role\": \"user\", \"content\": \"\u201Ca whaling
      village where a troll secretly keeps the lighthouse\u201D Which living people or creatures does
      that speak of? Copy its own words for each, with commas between, and nothing else.\\nUnder 15 words.\"},
      {\"role\": \"assistant\", \"content\": \"Whaling village, troll, lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"What is the name of the town, ship or region where this happens? Give only the name.\\nUnder
      3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordview\"}, {\"role\": \"user\", \"content\":
      \"In this story, what is \u201Cthe whaling village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a
      person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a person
      or creature\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe lighthouse\u201D?\\nAnswer
      in JSON:\\n\\\"choice\\\": a person or creature | a pair of people | a group of people | a herd
      of animals | a place | a lifeless object | a dead person\"}], \"max_tokens\": 55, \"temperature\":
      0.0, \"stream_options\": {\"include_usage\": true}, \"response_format\": {\"type\": \"json_schema\",
      \"json_schema\": {\"name\": \"answer\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\":
      {\"choice\": {\"type\": \"string\", \"enum\": [\"a person or creature\", \"a pair of people\", \"a
      group of people\", \"a herd of animals\", \"a place\", \"a lifeless object\", \"a dead person\"],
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "{\"choice\":\"a
        lifeless object\"}"}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      lighthouse.\\nWhat is the trouble here, today? Start from just what the premise says, and then tell
      who disagrees about it, and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse is a troll's secret. Some villagers fear it is cursed, others say
      it's an old human structure repurposed.\"}, {\"role\": \"user\", \"content\": \"\u201Ca whaling
      village where a troll secretly keeps the lighthouse\u201D Which living people or creatures does
      that speak of? Copy its own words for each, with commas between, and nothing else.\\nUnder 15 words.\"},
      {\"role\": \"assistant\", \"content\": \"Whaling village, troll, lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"What is the name of the town, ship or region where this happens? Give only the name.\\nUnder
      3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordview\"}, {\"role\": \"user\", \"content\":
      \"In this story, what is \u201Cthe whaling village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a
      person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a person
      or creature\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe lighthouse\u201D?\\nAnswer
      in JSON:\\n\\\"choice\\\": a person or creature | a pair of people | a group of people | a herd
      of animals | a place | a lifeless object | a dead person\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a lifeless object\\\"}\"}, {\"role\": \"user\", \"content\": \"Which word
      suits the troll?\\nAnswer in JSON:\\n\\\"choice\\\": she | he | they | it\"}], \"max_tokens\": 55,
      \"temperature\": 0.0, \"stream_options\": {\"include_usage\": true}, \"response_format\": {\"type\":
      \"json_schema\", \"json_schema\": {\"name\": \"answer\", \"strict\": true, \"schema\": {\"type\":
      \"object\", \"properties\": {\"choice\": {\"type\": \"string\", \"enum\": [\"she\", \"he\", \"they\",
      \"it\"], \"description\": \"Choice\"}}, \"required\": [\"choice\"], \"additionalProperties\": false}}},
      \"reasoning_effort\": \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "{\"choice\":\"she\"}"},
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
      \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the
      lighthouse.\\nWhat is the trouble here, today? Start from just what the premise says, and then tell
      who disagrees about it, and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse is a troll's secret. Some villagers fear it is cursed, others say
      it's an old human structure repurposed.\"}, {\"role\": \"user\", \"content\": \"\u201Ca whaling
      village where a troll secretly keeps the lighthouse\u201D Which living people or creatures does
      that speak of? Copy its own words for each, with commas between, and nothing else.\\nUnder 15 words.\"},
      {\"role\": \"assistant\", \"content\": \"Whaling village, troll, lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"What is the name of the town, ship or region where this happens? Give only the name.\\nUnder
      3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordview\"}, {\"role\": \"user\", \"content\":
      \"In this story, what is \u201Cthe whaling village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a
      person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a person
      or creature\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe lighthouse\u201D?\\nAnswer
      in JSON:\\n\\\"choice\\\": a person or creature | a pair of people | a group of people | a herd
      of animals | a place | a lifeless object | a dead person\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a lifeless object\\\"}\"}, {\"role\": \"user\", \"content\": \"Which word
      suits the troll?\\nAnswer in JSON:\\n\\\"choice\\\": she | he | they | it\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"she\\\"}\"}, {\"role\": \"user\", \"content\": \"Remember the
      premise: A whaling village where a troll secretly keeps the lighthouse.\\nGive the troll a name.
      They could be called Idunn (she).\\nAnswer like this: Name (she or he), the troll, who ... (what
      the premise says of them, or else their part in this trouble).\\nUnder 14 words.\"}], \"max_tokens\":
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Idunn, the troll,
        secretly keeps the lighthouse."}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      lighthouse.\\nWhat is the trouble here, today? Start from just what the premise says, and then tell
      who disagrees about it, and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse is a troll's secret. Some villagers fear it is cursed, others say
      it's an old human structure repurposed.\"}, {\"role\": \"user\", \"content\": \"\u201Ca whaling
      village where a troll secretly keeps the lighthouse\u201D Which living people or creatures does
      that speak of? Copy its own words for each, with commas between, and nothing else.\\nUnder 15 words.\"},
      {\"role\": \"assistant\", \"content\": \"Whaling village, troll, lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"What is the name of the town, ship or region where this happens? Give only the name.\\nUnder
      3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordview\"}, {\"role\": \"user\", \"content\":
      \"In this story, what is \u201Cthe whaling village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a
      person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a person
      or creature\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe lighthouse\u201D?\\nAnswer
      in JSON:\\n\\\"choice\\\": a person or creature | a pair of people | a group of people | a herd
      of animals | a place | a lifeless object | a dead person\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a lifeless object\\\"}\"}, {\"role\": \"user\", \"content\": \"Which word
      suits the troll?\\nAnswer in JSON:\\n\\\"choice\\\": she | he | they | it\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"she\\\"}\"}, {\"role\": \"user\", \"content\": \"Remember the
      premise: A whaling village where a troll secretly keeps the lighthouse.\\nGive the troll a name.\\nAnswer
      like this: Name (she or he), the troll, who ... (what the premise says of them, or else their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the troll,
      secretly keeps the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling
      village where a troll secretly keeps the lighthouse.\\nIdunn is the troll. What does Idunn want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn wants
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Idunn wants
        to fix the lighthouse''s light"}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      lighthouse.\\nWhat is the trouble here, today? Start from just what the premise says, and then tell
      who disagrees about it, and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse is a troll's secret. Some villagers fear it is cursed, others say
      it's an old human structure repurposed.\"}, {\"role\": \"user\", \"content\": \"\u201Ca whaling
      village where a troll secretly keeps the lighthouse\u201D Which living people or creatures does
      that speak of? Copy its own words for each, with commas between, and nothing else.\\nUnder 15 words.\"},
      {\"role\": \"assistant\", \"content\": \"Whaling village, troll, lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"What is the name of the town, ship or region where this happens? Give only the name.\\nUnder
      3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordview\"}, {\"role\": \"user\", \"content\":
      \"In this story, what is \u201Cthe whaling village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a
      person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a person
      or creature\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe lighthouse\u201D?\\nAnswer
      in JSON:\\n\\\"choice\\\": a person or creature | a pair of people | a group of people | a herd
      of animals | a place | a lifeless object | a dead person\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a lifeless object\\\"}\"}, {\"role\": \"user\", \"content\": \"Which word
      suits the troll?\\nAnswer in JSON:\\n\\\"choice\\\": she | he | they | it\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"she\\\"}\"}, {\"role\": \"user\", \"content\": \"Remember the
      premise: A whaling village where a troll secretly keeps the lighthouse.\\nGive the troll a name.\\nAnswer
      like this: Name (she or he), the troll, who ... (what the premise says of them, or else their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the troll,
      secretly keeps the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling
      village where a troll secretly keeps the lighthouse.\\nIdunn is the troll. What does Idunn want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to fix the lighthouse's light.\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nWho stands most against Idunn, and has good reason? They could be called
      Kelda (she).\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Kelda, the priestess,
        who claims the light is cursed."}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      lighthouse.\\nWhat is the trouble here, today? Start from just what the premise says, and then tell
      who disagrees about it, and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse is a troll's secret. Some villagers fear it is cursed, others say
      it's an old human structure repurposed.\"}, {\"role\": \"user\", \"content\": \"\u201Ca whaling
      village where a troll secretly keeps the lighthouse\u201D Which living people or creatures does
      that speak of? Copy its own words for each, with commas between, and nothing else.\\nUnder 15 words.\"},
      {\"role\": \"assistant\", \"content\": \"Whaling village, troll, lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"What is the name of the town, ship or region where this happens? Give only the name.\\nUnder
      3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordview\"}, {\"role\": \"user\", \"content\":
      \"In this story, what is \u201Cthe whaling village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a
      person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a person
      or creature\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe lighthouse\u201D?\\nAnswer
      in JSON:\\n\\\"choice\\\": a person or creature | a pair of people | a group of people | a herd
      of animals | a place | a lifeless object | a dead person\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a lifeless object\\\"}\"}, {\"role\": \"user\", \"content\": \"Which word
      suits the troll?\\nAnswer in JSON:\\n\\\"choice\\\": she | he | they | it\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"she\\\"}\"}, {\"role\": \"user\", \"content\": \"Remember the
      premise: A whaling village where a troll secretly keeps the lighthouse.\\nGive the troll a name.\\nAnswer
      like this: Name (she or he), the troll, who ... (what the premise says of them, or else their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the troll,
      secretly keeps the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling
      village where a troll secretly keeps the lighthouse.\\nIdunn is the troll. What does Idunn want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to fix the lighthouse's light.\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nWho stands most against Idunn, and has good reason?\\nAnswer like this:
      Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"},
      {\"role\": \"assistant\", \"content\": \"Kelda, the priestess, who claims the light is cursed\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nKelda is the priestess. What does Kelda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Kelda wants to\\\".\"}], \"max_tokens\":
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Kelda wants
        to destroy the lighthouse"}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      lighthouse.\\nWhat is the trouble here, today? Start from just what the premise says, and then tell
      who disagrees about it, and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse is a troll's secret. Some villagers fear it is cursed, others say
      it's an old human structure repurposed.\"}, {\"role\": \"user\", \"content\": \"\u201Ca whaling
      village where a troll secretly keeps the lighthouse\u201D Which living people or creatures does
      that speak of? Copy its own words for each, with commas between, and nothing else.\\nUnder 15 words.\"},
      {\"role\": \"assistant\", \"content\": \"Whaling village, troll, lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"What is the name of the town, ship or region where this happens? Give only the name.\\nUnder
      3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordview\"}, {\"role\": \"user\", \"content\":
      \"In this story, what is \u201Cthe whaling village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a
      person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a person
      or creature\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe lighthouse\u201D?\\nAnswer
      in JSON:\\n\\\"choice\\\": a person or creature | a pair of people | a group of people | a herd
      of animals | a place | a lifeless object | a dead person\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a lifeless object\\\"}\"}, {\"role\": \"user\", \"content\": \"Which word
      suits the troll?\\nAnswer in JSON:\\n\\\"choice\\\": she | he | they | it\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"she\\\"}\"}, {\"role\": \"user\", \"content\": \"Remember the
      premise: A whaling village where a troll secretly keeps the lighthouse.\\nGive the troll a name.\\nAnswer
      like this: Name (she or he), the troll, who ... (what the premise says of them, or else their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the troll,
      secretly keeps the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling
      village where a troll secretly keeps the lighthouse.\\nIdunn is the troll. What does Idunn want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to fix the lighthouse's light.\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nWho stands most against Idunn, and has good reason?\\nAnswer like this:
      Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"},
      {\"role\": \"assistant\", \"content\": \"Kelda, the priestess, who claims the light is cursed\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nKelda is the priestess. What does Kelda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Kelda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Kelda wants to destroy the lighthouse.\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWho is
      close to both, and has a third answer? They could be called Halldis (she).\\nAnswer like this: Name
      (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"}],
      \"max_tokens\": 62, \"temperature\": 0.7, \"stream_options\": {\"include_usage\": true}, \"reasoning_effort\":
      \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Halldis, the
        fisherman, who sees both sides and tries to mediate"}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      lighthouse.\\nWhat is the trouble here, today? Start from just what the premise says, and then tell
      who disagrees about it, and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse is a troll's secret. Some villagers fear it is cursed, others say
      it's an old human structure repurposed.\"}, {\"role\": \"user\", \"content\": \"\u201Ca whaling
      village where a troll secretly keeps the lighthouse\u201D Which living people or creatures does
      that speak of? Copy its own words for each, with commas between, and nothing else.\\nUnder 15 words.\"},
      {\"role\": \"assistant\", \"content\": \"Whaling village, troll, lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"What is the name of the town, ship or region where this happens? Give only the name.\\nUnder
      3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordview\"}, {\"role\": \"user\", \"content\":
      \"In this story, what is \u201Cthe whaling village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a
      person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a person
      or creature\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe lighthouse\u201D?\\nAnswer
      in JSON:\\n\\\"choice\\\": a person or creature | a pair of people | a group of people | a herd
      of animals | a place | a lifeless object | a dead person\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a lifeless object\\\"}\"}, {\"role\": \"user\", \"content\": \"Which word
      suits the troll?\\nAnswer in JSON:\\n\\\"choice\\\": she | he | they | it\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"she\\\"}\"}, {\"role\": \"user\", \"content\": \"Remember the
      premise: A whaling village where a troll secretly keeps the lighthouse.\\nGive the troll a name.\\nAnswer
      like this: Name (she or he), the troll, who ... (what the premise says of them, or else their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the troll,
      secretly keeps the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling
      village where a troll secretly keeps the lighthouse.\\nIdunn is the troll. What does Idunn want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to fix the lighthouse's light.\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nWho stands most against Idunn, and has good reason?\\nAnswer like this:
      Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"},
      {\"role\": \"assistant\", \"content\": \"Kelda, the priestess, who claims the light is cursed\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nKelda is the priestess. What does Kelda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Kelda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Kelda wants to destroy the lighthouse.\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWho is
      close to both, and has a third answer?\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Halldis, the fisherman, who sees both sides and tries to mediate\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nHalldis
      is the fisherman. What odd third thing does Halldis want? Give one thing that could be seen to happen.\\nUnder
      12 words, starting \\\"Halldis wants to\\\".\"}], \"max_tokens\": 56, \"temperature\": 0.7, \"stream_options\":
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Halldis wants
        to buy Idunn''s secret from her."}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      lighthouse.\\nWhat is the trouble here, today? Start from just what the premise says, and then tell
      who disagrees about it, and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse is a troll's secret. Some villagers fear it is cursed, others say
      it's an old human structure repurposed.\"}, {\"role\": \"user\", \"content\": \"\u201Ca whaling
      village where a troll secretly keeps the lighthouse\u201D Which living people or creatures does
      that speak of? Copy its own words for each, with commas between, and nothing else.\\nUnder 15 words.\"},
      {\"role\": \"assistant\", \"content\": \"Whaling village, troll, lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"What is the name of the town, ship or region where this happens? Give only the name.\\nUnder
      3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordview\"}, {\"role\": \"user\", \"content\":
      \"In this story, what is \u201Cthe whaling village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a
      person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a person
      or creature\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe lighthouse\u201D?\\nAnswer
      in JSON:\\n\\\"choice\\\": a person or creature | a pair of people | a group of people | a herd
      of animals | a place | a lifeless object | a dead person\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a lifeless object\\\"}\"}, {\"role\": \"user\", \"content\": \"Which word
      suits the troll?\\nAnswer in JSON:\\n\\\"choice\\\": she | he | they | it\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"she\\\"}\"}, {\"role\": \"user\", \"content\": \"Remember the
      premise: A whaling village where a troll secretly keeps the lighthouse.\\nGive the troll a name.\\nAnswer
      like this: Name (she or he), the troll, who ... (what the premise says of them, or else their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the troll,
      secretly keeps the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling
      village where a troll secretly keeps the lighthouse.\\nIdunn is the troll. What does Idunn want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to fix the lighthouse's light.\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nWho stands most against Idunn, and has good reason?\\nAnswer like this:
      Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"},
      {\"role\": \"assistant\", \"content\": \"Kelda, the priestess, who claims the light is cursed\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nKelda is the priestess. What does Kelda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Kelda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Kelda wants to destroy the lighthouse.\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWho is
      close to both, and has a third answer?\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Halldis, the fisherman, who sees both sides and tries to mediate\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nHalldis
      is the fisherman. What odd third thing does Halldis want? Give one thing that could be seen to happen.\\nUnder
      12 words, starting \\\"Halldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Halldis
      wants to buy Idunn's secret from her.\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWho is caught between them, with
      most to lose? They could be called Finnbogi (he).\\nAnswer like this: Name (she or he), the ...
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Finnbogi, the
        shipbuilder, who risks losing his reputation"}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      lighthouse.\\nWhat is the trouble here, today? Start from just what the premise says, and then tell
      who disagrees about it, and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse is a troll's secret. Some villagers fear it is cursed, others say
      it's an old human structure repurposed.\"}, {\"role\": \"user\", \"content\": \"\u201Ca whaling
      village where a troll secretly keeps the lighthouse\u201D Which living people or creatures does
      that speak of? Copy its own words for each, with commas between, and nothing else.\\nUnder 15 words.\"},
      {\"role\": \"assistant\", \"content\": \"Whaling village, troll, lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"What is the name of the town, ship or region where this happens? Give only the name.\\nUnder
      3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordview\"}, {\"role\": \"user\", \"content\":
      \"In this story, what is \u201Cthe whaling village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a
      person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a person
      or creature\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe lighthouse\u201D?\\nAnswer
      in JSON:\\n\\\"choice\\\": a person or creature | a pair of people | a group of people | a herd
      of animals | a place | a lifeless object | a dead person\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a lifeless object\\\"}\"}, {\"role\": \"user\", \"content\": \"Which word
      suits the troll?\\nAnswer in JSON:\\n\\\"choice\\\": she | he | they | it\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"she\\\"}\"}, {\"role\": \"user\", \"content\": \"Remember the
      premise: A whaling village where a troll secretly keeps the lighthouse.\\nGive the troll a name.\\nAnswer
      like this: Name (she or he), the troll, who ... (what the premise says of them, or else their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the troll,
      secretly keeps the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling
      village where a troll secretly keeps the lighthouse.\\nIdunn is the troll. What does Idunn want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to fix the lighthouse's light.\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nWho stands most against Idunn, and has good reason?\\nAnswer like this:
      Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"},
      {\"role\": \"assistant\", \"content\": \"Kelda, the priestess, who claims the light is cursed\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nKelda is the priestess. What does Kelda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Kelda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Kelda wants to destroy the lighthouse.\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWho is
      close to both, and has a third answer?\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Halldis, the fisherman, who sees both sides and tries to mediate\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nHalldis
      is the fisherman. What odd third thing does Halldis want? Give one thing that could be seen to happen.\\nUnder
      12 words, starting \\\"Halldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Halldis
      wants to buy Idunn's secret from her.\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWho is caught between them, with
      most to lose?\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi, the shipbuilder,
      who risks losing his reputation\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A
      whaling village where a troll secretly keeps the lighthouse.\\nFinnbogi is the shipbuilder. What
      does Finnbogi want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Finnbogi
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Finnbogi wants
        to warn the villagers about the lighthouse, but not reveal Idunn''s secret."}, "finish_reason":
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
      lighthouse.\\nWhat is the trouble here, today? Start from just what the premise says, and then tell
      who disagrees about it, and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse is a troll's secret. Some villagers fear it is cursed, others say
      it's an old human structure repurposed.\"}, {\"role\": \"user\", \"content\": \"\u201Ca whaling
      village where a troll secretly keeps the lighthouse\u201D Which living people or creatures does
      that speak of? Copy its own words for each, with commas between, and nothing else.\\nUnder 15 words.\"},
      {\"role\": \"assistant\", \"content\": \"Whaling village, troll, lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"What is the name of the town, ship or region where this happens? Give only the name.\\nUnder
      3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordview\"}, {\"role\": \"user\", \"content\":
      \"In this story, what is \u201Cthe whaling village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a
      person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a person
      or creature\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe lighthouse\u201D?\\nAnswer
      in JSON:\\n\\\"choice\\\": a person or creature | a pair of people | a group of people | a herd
      of animals | a place | a lifeless object | a dead person\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a lifeless object\\\"}\"}, {\"role\": \"user\", \"content\": \"Which word
      suits the troll?\\nAnswer in JSON:\\n\\\"choice\\\": she | he | they | it\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"she\\\"}\"}, {\"role\": \"user\", \"content\": \"Remember the
      premise: A whaling village where a troll secretly keeps the lighthouse.\\nGive the troll a name.\\nAnswer
      like this: Name (she or he), the troll, who ... (what the premise says of them, or else their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the troll,
      secretly keeps the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling
      village where a troll secretly keeps the lighthouse.\\nIdunn is the troll. What does Idunn want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to fix the lighthouse's light.\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nWho stands most against Idunn, and has good reason?\\nAnswer like this:
      Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"},
      {\"role\": \"assistant\", \"content\": \"Kelda, the priestess, who claims the light is cursed\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nKelda is the priestess. What does Kelda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Kelda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Kelda wants to destroy the lighthouse.\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWho is
      close to both, and has a third answer?\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Halldis, the fisherman, who sees both sides and tries to mediate\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nHalldis
      is the fisherman. What odd third thing does Halldis want? Give one thing that could be seen to happen.\\nUnder
      12 words, starting \\\"Halldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Halldis
      wants to buy Idunn's secret from her.\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWho is caught between them, with
      most to lose?\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi, the shipbuilder,
      who risks losing his reputation\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A
      whaling village where a troll secretly keeps the lighthouse.\\nFinnbogi is the shipbuilder. What
      does Finnbogi want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Finnbogi
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi wants to warn the villagers
      about the lighthouse.\"}, {\"role\": \"user\", \"content\": \"What is Idunn, the troll, secretly
      keeps the lighthouse?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}], \"max_tokens\": 55, \"temperature\": 0.0, \"stream_options\": {\"include_usage\": true},
      \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"answer\", \"strict\":
      true, \"schema\": {\"type\": \"object\", \"properties\": {\"choice\": {\"type\": \"string\", \"enum\":
      [\"a human\", \"a troll\", \"a beast, ghost or spirit\"], \"description\": \"Choice\"}}, \"required\":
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "{\"choice\":\"a
        troll\"}"}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      lighthouse.\\nWhat is the trouble here, today? Start from just what the premise says, and then tell
      who disagrees about it, and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse is a troll's secret. Some villagers fear it is cursed, others say
      it's an old human structure repurposed.\"}, {\"role\": \"user\", \"content\": \"\u201Ca whaling
      village where a troll secretly keeps the lighthouse\u201D Which living people or creatures does
      that speak of? Copy its own words for each, with commas between, and nothing else.\\nUnder 15 words.\"},
      {\"role\": \"assistant\", \"content\": \"Whaling village, troll, lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"What is the name of the town, ship or region where this happens? Give only the name.\\nUnder
      3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordview\"}, {\"role\": \"user\", \"content\":
      \"In this story, what is \u201Cthe whaling village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a
      person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a person
      or creature\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe lighthouse\u201D?\\nAnswer
      in JSON:\\n\\\"choice\\\": a person or creature | a pair of people | a group of people | a herd
      of animals | a place | a lifeless object | a dead person\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a lifeless object\\\"}\"}, {\"role\": \"user\", \"content\": \"Which word
      suits the troll?\\nAnswer in JSON:\\n\\\"choice\\\": she | he | they | it\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"she\\\"}\"}, {\"role\": \"user\", \"content\": \"Remember the
      premise: A whaling village where a troll secretly keeps the lighthouse.\\nGive the troll a name.\\nAnswer
      like this: Name (she or he), the troll, who ... (what the premise says of them, or else their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the troll,
      secretly keeps the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling
      village where a troll secretly keeps the lighthouse.\\nIdunn is the troll. What does Idunn want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to fix the lighthouse's light.\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nWho stands most against Idunn, and has good reason?\\nAnswer like this:
      Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"},
      {\"role\": \"assistant\", \"content\": \"Kelda, the priestess, who claims the light is cursed\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nKelda is the priestess. What does Kelda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Kelda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Kelda wants to destroy the lighthouse.\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWho is
      close to both, and has a third answer?\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Halldis, the fisherman, who sees both sides and tries to mediate\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nHalldis
      is the fisherman. What odd third thing does Halldis want? Give one thing that could be seen to happen.\\nUnder
      12 words, starting \\\"Halldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Halldis
      wants to buy Idunn's secret from her.\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWho is caught between them, with
      most to lose?\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi, the shipbuilder,
      who risks losing his reputation\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A
      whaling village where a troll secretly keeps the lighthouse.\\nFinnbogi is the shipbuilder. What
      does Finnbogi want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Finnbogi
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi wants to warn the villagers
      about the lighthouse.\"}, {\"role\": \"user\", \"content\": \"What is Idunn, the troll, secretly
      keeps the lighthouse?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a troll\\\"}\"}, {\"role\":
      \"user\", \"content\": \"What is Kelda, the priestess, who claims the light is cursed?\\nAnswer
      in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or spirit\"}], \"max_tokens\": 55,
      \"temperature\": 0.0, \"stream_options\": {\"include_usage\": true}, \"response_format\": {\"type\":
      \"json_schema\", \"json_schema\": {\"name\": \"answer\", \"strict\": true, \"schema\": {\"type\":
      \"object\", \"properties\": {\"choice\": {\"type\": \"string\", \"enum\": [\"a human\", \"a troll\",
      \"a beast, ghost or spirit\"], \"description\": \"Choice\"}}, \"required\": [\"choice\"], \"additionalProperties\":
      false}}}, \"reasoning_effort\": \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "{\"choice\":\"a
        human\"}"}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      lighthouse.\\nWhat is the trouble here, today? Start from just what the premise says, and then tell
      who disagrees about it, and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse is a troll's secret. Some villagers fear it is cursed, others say
      it's an old human structure repurposed.\"}, {\"role\": \"user\", \"content\": \"\u201Ca whaling
      village where a troll secretly keeps the lighthouse\u201D Which living people or creatures does
      that speak of? Copy its own words for each, with commas between, and nothing else.\\nUnder 15 words.\"},
      {\"role\": \"assistant\", \"content\": \"Whaling village, troll, lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"What is the name of the town, ship or region where this happens? Give only the name.\\nUnder
      3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordview\"}, {\"role\": \"user\", \"content\":
      \"In this story, what is \u201Cthe whaling village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a
      person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a person
      or creature\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe lighthouse\u201D?\\nAnswer
      in JSON:\\n\\\"choice\\\": a person or creature | a pair of people | a group of people | a herd
      of animals | a place | a lifeless object | a dead person\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a lifeless object\\\"}\"}, {\"role\": \"user\", \"content\": \"Which word
      suits the troll?\\nAnswer in JSON:\\n\\\"choice\\\": she | he | they | it\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"she\\\"}\"}, {\"role\": \"user\", \"content\": \"Remember the
      premise: A whaling village where a troll secretly keeps the lighthouse.\\nGive the troll a name.\\nAnswer
      like this: Name (she or he), the troll, who ... (what the premise says of them, or else their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the troll,
      secretly keeps the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling
      village where a troll secretly keeps the lighthouse.\\nIdunn is the troll. What does Idunn want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to fix the lighthouse's light.\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nWho stands most against Idunn, and has good reason?\\nAnswer like this:
      Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"},
      {\"role\": \"assistant\", \"content\": \"Kelda, the priestess, who claims the light is cursed\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nKelda is the priestess. What does Kelda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Kelda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Kelda wants to destroy the lighthouse.\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWho is
      close to both, and has a third answer?\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Halldis, the fisherman, who sees both sides and tries to mediate\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nHalldis
      is the fisherman. What odd third thing does Halldis want? Give one thing that could be seen to happen.\\nUnder
      12 words, starting \\\"Halldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Halldis
      wants to buy Idunn's secret from her.\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWho is caught between them, with
      most to lose?\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi, the shipbuilder,
      who risks losing his reputation\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A
      whaling village where a troll secretly keeps the lighthouse.\\nFinnbogi is the shipbuilder. What
      does Finnbogi want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Finnbogi
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi wants to warn the villagers
      about the lighthouse.\"}, {\"role\": \"user\", \"content\": \"What is Idunn, the troll, secretly
      keeps the lighthouse?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a troll\\\"}\"}, {\"role\":
      \"user\", \"content\": \"What is Kelda, the priestess, who claims the light is cursed?\\nAnswer
      in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is
      Halldis, the fisherman, who sees both sides and tries to mediate?\\nAnswer in JSON:\\n\\\"choice\\\":
      a human | a troll | a beast, ghost or spirit\"}], \"max_tokens\": 55, \"temperature\": 0.0, \"stream_options\":
      {\"include_usage\": true}, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\":
      \"answer\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"choice\": {\"type\":
      \"string\", \"enum\": [\"a human\", \"a troll\", \"a beast, ghost or spirit\"], \"description\":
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
        human\"}"}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      lighthouse.\\nWhat is the trouble here, today? Start from just what the premise says, and then tell
      who disagrees about it, and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse is a troll's secret. Some villagers fear it is cursed, others say
      it's an old human structure repurposed.\"}, {\"role\": \"user\", \"content\": \"\u201Ca whaling
      village where a troll secretly keeps the lighthouse\u201D Which living people or creatures does
      that speak of? Copy its own words for each, with commas between, and nothing else.\\nUnder 15 words.\"},
      {\"role\": \"assistant\", \"content\": \"Whaling village, troll, lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"What is the name of the town, ship or region where this happens? Give only the name.\\nUnder
      3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordview\"}, {\"role\": \"user\", \"content\":
      \"In this story, what is \u201Cthe whaling village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a
      person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a person
      or creature\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe lighthouse\u201D?\\nAnswer
      in JSON:\\n\\\"choice\\\": a person or creature | a pair of people | a group of people | a herd
      of animals | a place | a lifeless object | a dead person\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a lifeless object\\\"}\"}, {\"role\": \"user\", \"content\": \"Which word
      suits the troll?\\nAnswer in JSON:\\n\\\"choice\\\": she | he | they | it\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"she\\\"}\"}, {\"role\": \"user\", \"content\": \"Remember the
      premise: A whaling village where a troll secretly keeps the lighthouse.\\nGive the troll a name.\\nAnswer
      like this: Name (she or he), the troll, who ... (what the premise says of them, or else their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the troll,
      secretly keeps the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling
      village where a troll secretly keeps the lighthouse.\\nIdunn is the troll. What does Idunn want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to fix the lighthouse's light.\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nWho stands most against Idunn, and has good reason?\\nAnswer like this:
      Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"},
      {\"role\": \"assistant\", \"content\": \"Kelda, the priestess, who claims the light is cursed\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nKelda is the priestess. What does Kelda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Kelda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Kelda wants to destroy the lighthouse.\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWho is
      close to both, and has a third answer?\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Halldis, the fisherman, who sees both sides and tries to mediate\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nHalldis
      is the fisherman. What odd third thing does Halldis want? Give one thing that could be seen to happen.\\nUnder
      12 words, starting \\\"Halldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Halldis
      wants to buy Idunn's secret from her.\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWho is caught between them, with
      most to lose?\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi, the shipbuilder,
      who risks losing his reputation\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A
      whaling village where a troll secretly keeps the lighthouse.\\nFinnbogi is the shipbuilder. What
      does Finnbogi want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Finnbogi
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi wants to warn the villagers
      about the lighthouse.\"}, {\"role\": \"user\", \"content\": \"What is Idunn, the troll, secretly
      keeps the lighthouse?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a troll\\\"}\"}, {\"role\":
      \"user\", \"content\": \"What is Kelda, the priestess, who claims the light is cursed?\\nAnswer
      in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is
      Halldis, the fisherman, who sees both sides and tries to mediate?\\nAnswer in JSON:\\n\\\"choice\\\":
      a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a
      human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is Finnbogi, the shipbuilder, who risks
      losing his reputation?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}], \"max_tokens\": 55, \"temperature\": 0.0, \"stream_options\": {\"include_usage\": true},
      \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"answer\", \"strict\":
      true, \"schema\": {\"type\": \"object\", \"properties\": {\"choice\": {\"type\": \"string\", \"enum\":
      [\"a human\", \"a troll\", \"a beast, ghost or spirit\"], \"description\": \"Choice\"}}, \"required\":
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "{\"choice\":\"a
        human\"}"}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      lighthouse.\\nWhat is the trouble here, today? Start from just what the premise says, and then tell
      who disagrees about it, and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse is a troll's secret. Some villagers fear it is cursed, others say
      it's an old human structure repurposed.\"}, {\"role\": \"user\", \"content\": \"\u201Ca whaling
      village where a troll secretly keeps the lighthouse\u201D Which living people or creatures does
      that speak of? Copy its own words for each, with commas between, and nothing else.\\nUnder 15 words.\"},
      {\"role\": \"assistant\", \"content\": \"Whaling village, troll, lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"What is the name of the town, ship or region where this happens? Give only the name.\\nUnder
      3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordview\"}, {\"role\": \"user\", \"content\":
      \"In this story, what is \u201Cthe whaling village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a
      person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a person
      or creature\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe lighthouse\u201D?\\nAnswer
      in JSON:\\n\\\"choice\\\": a person or creature | a pair of people | a group of people | a herd
      of animals | a place | a lifeless object | a dead person\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a lifeless object\\\"}\"}, {\"role\": \"user\", \"content\": \"Which word
      suits the troll?\\nAnswer in JSON:\\n\\\"choice\\\": she | he | they | it\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"she\\\"}\"}, {\"role\": \"user\", \"content\": \"Remember the
      premise: A whaling village where a troll secretly keeps the lighthouse.\\nGive the troll a name.\\nAnswer
      like this: Name (she or he), the troll, who ... (what the premise says of them, or else their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the troll,
      secretly keeps the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling
      village where a troll secretly keeps the lighthouse.\\nIdunn is the troll. What does Idunn want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to fix the lighthouse's light.\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nWho stands most against Idunn, and has good reason?\\nAnswer like this:
      Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"},
      {\"role\": \"assistant\", \"content\": \"Kelda, the priestess, who claims the light is cursed\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nKelda is the priestess. What does Kelda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Kelda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Kelda wants to destroy the lighthouse.\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWho is
      close to both, and has a third answer?\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Halldis, the fisherman, who sees both sides and tries to mediate\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nHalldis
      is the fisherman. What odd third thing does Halldis want? Give one thing that could be seen to happen.\\nUnder
      12 words, starting \\\"Halldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Halldis
      wants to buy Idunn's secret from her.\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWho is caught between them, with
      most to lose?\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi, the shipbuilder,
      who risks losing his reputation\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A
      whaling village where a troll secretly keeps the lighthouse.\\nFinnbogi is the shipbuilder. What
      does Finnbogi want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Finnbogi
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi wants to warn the villagers
      about the lighthouse.\"}, {\"role\": \"user\", \"content\": \"What is Idunn, the troll, secretly
      keeps the lighthouse?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a troll\\\"}\"}, {\"role\":
      \"user\", \"content\": \"What is Kelda, the priestess, who claims the light is cursed?\\nAnswer
      in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is
      Halldis, the fisherman, who sees both sides and tries to mediate?\\nAnswer in JSON:\\n\\\"choice\\\":
      a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a
      human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is Finnbogi, the shipbuilder, who risks
      losing his reputation?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\":
      \"user\", \"content\": \"Whose side is Finnbogi on?\\nAnswer in JSON:\\n\\\"choice\\\": Idunn |
      Kelda | Halldis\"}], \"max_tokens\": 55, \"temperature\": 0.0, \"stream_options\": {\"include_usage\":
      true}, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"answer\",
      \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"choice\": {\"type\": \"string\",
      \"enum\": [\"Idunn\", \"Kelda\", \"Halldis\"], \"description\": \"Choice\"}}, \"required\": [\"choice\"],
      \"additionalProperties\": false}}}, \"reasoning_effort\": \"none\", \"chat_template_kwargs\": {\"enable_thinking\":
      false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "{\"choice\":\"Idunn\"}"},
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
      - prep author.retell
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
      lighthouse.\\nWhat is the trouble here, today? Start from just what the premise says, and then tell
      who disagrees about it, and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse is a troll's secret. Some villagers fear it is cursed, others say
      it's an old human structure repurposed.\"}, {\"role\": \"user\", \"content\": \"\u201Ca whaling
      village where a troll secretly keeps the lighthouse\u201D Which living people or creatures does
      that speak of? Copy its own words for each, with commas between, and nothing else.\\nUnder 15 words.\"},
      {\"role\": \"assistant\", \"content\": \"Whaling village, troll, lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"What is the name of the town, ship or region where this happens? Give only the name.\\nUnder
      3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordview\"}, {\"role\": \"user\", \"content\":
      \"In this story, what is \u201Cthe whaling village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a
      person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a person
      or creature\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe lighthouse\u201D?\\nAnswer
      in JSON:\\n\\\"choice\\\": a person or creature | a pair of people | a group of people | a herd
      of animals | a place | a lifeless object | a dead person\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a lifeless object\\\"}\"}, {\"role\": \"user\", \"content\": \"Which word
      suits the troll?\\nAnswer in JSON:\\n\\\"choice\\\": she | he | they | it\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"she\\\"}\"}, {\"role\": \"user\", \"content\": \"Remember the
      premise: A whaling village where a troll secretly keeps the lighthouse.\\nGive the troll a name.\\nAnswer
      like this: Name (she or he), the troll, who ... (what the premise says of them, or else their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the troll,
      secretly keeps the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling
      village where a troll secretly keeps the lighthouse.\\nIdunn is the troll. What does Idunn want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to fix the lighthouse's light.\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nWho stands most against Idunn, and has good reason?\\nAnswer like this:
      Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"},
      {\"role\": \"assistant\", \"content\": \"Kelda, the priestess, who claims the light is cursed\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nKelda is the priestess. What does Kelda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Kelda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Kelda wants to destroy the lighthouse.\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWho is
      close to both, and has a third answer?\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Halldis, the fisherman, who sees both sides and tries to mediate\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nHalldis
      is the fisherman. What odd third thing does Halldis want? Give one thing that could be seen to happen.\\nUnder
      12 words, starting \\\"Halldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Halldis
      wants to buy Idunn's secret from her.\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWho is caught between them, with
      most to lose?\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi, the shipbuilder,
      who risks losing his reputation\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A
      whaling village where a troll secretly keeps the lighthouse.\\nFinnbogi is the shipbuilder. What
      does Finnbogi want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Finnbogi
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi wants to warn the villagers
      about the lighthouse.\"}, {\"role\": \"user\", \"content\": \"What is Idunn, the troll, secretly
      keeps the lighthouse?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a troll\\\"}\"}, {\"role\":
      \"user\", \"content\": \"What is Kelda, the priestess, who claims the light is cursed?\\nAnswer
      in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is
      Halldis, the fisherman, who sees both sides and tries to mediate?\\nAnswer in JSON:\\n\\\"choice\\\":
      a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a
      human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is Finnbogi, the shipbuilder, who risks
      losing his reputation?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\":
      \"user\", \"content\": \"Whose side is Finnbogi on?\\nAnswer in JSON:\\n\\\"choice\\\": Idunn |
      Kelda | Halldis\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Idunn\\\"}\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Retell that as what is happening here now. Keep every name, place and fact in it, and add none.
      Leave out wishes about the telling.\\nUnder 35 words.\"}], \"max_tokens\": 125, \"temperature\":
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "The whaling
        village struggles as a troll secretly keeps the lighthouse."}, "finish_reason": "stop"}], "object":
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
      lighthouse.\\nWhat is the trouble here, today? Start from just what the premise says, and then tell
      who disagrees about it, and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse is a troll's secret. Some villagers fear it is cursed, others say
      it's an old human structure repurposed.\"}, {\"role\": \"user\", \"content\": \"\u201Ca whaling
      village where a troll secretly keeps the lighthouse\u201D Which living people or creatures does
      that speak of? Copy its own words for each, with commas between, and nothing else.\\nUnder 15 words.\"},
      {\"role\": \"assistant\", \"content\": \"Whaling village, troll, lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"What is the name of the town, ship or region where this happens? Give only the name.\\nUnder
      3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordview\"}, {\"role\": \"user\", \"content\":
      \"In this story, what is \u201Cthe whaling village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a
      person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a person
      or creature\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe lighthouse\u201D?\\nAnswer
      in JSON:\\n\\\"choice\\\": a person or creature | a pair of people | a group of people | a herd
      of animals | a place | a lifeless object | a dead person\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a lifeless object\\\"}\"}, {\"role\": \"user\", \"content\": \"Which word
      suits the troll?\\nAnswer in JSON:\\n\\\"choice\\\": she | he | they | it\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"she\\\"}\"}, {\"role\": \"user\", \"content\": \"Remember the
      premise: A whaling village where a troll secretly keeps the lighthouse.\\nGive the troll a name.\\nAnswer
      like this: Name (she or he), the troll, who ... (what the premise says of them, or else their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the troll,
      secretly keeps the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling
      village where a troll secretly keeps the lighthouse.\\nIdunn is the troll. What does Idunn want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to fix the lighthouse's light.\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nWho stands most against Idunn, and has good reason?\\nAnswer like this:
      Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"},
      {\"role\": \"assistant\", \"content\": \"Kelda, the priestess, who claims the light is cursed\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nKelda is the priestess. What does Kelda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Kelda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Kelda wants to destroy the lighthouse.\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWho is
      close to both, and has a third answer?\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Halldis, the fisherman, who sees both sides and tries to mediate\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nHalldis
      is the fisherman. What odd third thing does Halldis want? Give one thing that could be seen to happen.\\nUnder
      12 words, starting \\\"Halldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Halldis
      wants to buy Idunn's secret from her.\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWho is caught between them, with
      most to lose?\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi, the shipbuilder,
      who risks losing his reputation\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A
      whaling village where a troll secretly keeps the lighthouse.\\nFinnbogi is the shipbuilder. What
      does Finnbogi want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Finnbogi
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi wants to warn the villagers
      about the lighthouse.\"}, {\"role\": \"user\", \"content\": \"What is Idunn, the troll, secretly
      keeps the lighthouse?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a troll\\\"}\"}, {\"role\":
      \"user\", \"content\": \"What is Kelda, the priestess, who claims the light is cursed?\\nAnswer
      in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is
      Halldis, the fisherman, who sees both sides and tries to mediate?\\nAnswer in JSON:\\n\\\"choice\\\":
      a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a
      human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is Finnbogi, the shipbuilder, who risks
      losing his reputation?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\":
      \"user\", \"content\": \"Whose side is Finnbogi on?\\nAnswer in JSON:\\n\\\"choice\\\": Idunn |
      Kelda | Halldis\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Idunn\\\"}\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Retell that as what is happening here now. Keep every name, place and fact in it, and add none.
      Leave out wishes about the telling.\\nUnder 35 words.\"}, {\"role\": \"assistant\", \"content\":
      \"The whaling village struggles as a troll secretly keeps the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWhat
      will happen by tomorrow if nobody acts? Start with \\\"If nobody acts\\\".\\nUnder 20 words.\"}],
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "If nobody acts,
        Idunn''s secret could be discovered tomorrow."}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      lighthouse.\\nWhat is the trouble here, today? Start from just what the premise says, and then tell
      who disagrees about it, and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse is a troll's secret. Some villagers fear it is cursed, others say
      it's an old human structure repurposed.\"}, {\"role\": \"user\", \"content\": \"\u201Ca whaling
      village where a troll secretly keeps the lighthouse\u201D Which living people or creatures does
      that speak of? Copy its own words for each, with commas between, and nothing else.\\nUnder 15 words.\"},
      {\"role\": \"assistant\", \"content\": \"Whaling village, troll, lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"What is the name of the town, ship or region where this happens? Give only the name.\\nUnder
      3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordview\"}, {\"role\": \"user\", \"content\":
      \"In this story, what is \u201Cthe whaling village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a
      person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a person
      or creature\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe lighthouse\u201D?\\nAnswer
      in JSON:\\n\\\"choice\\\": a person or creature | a pair of people | a group of people | a herd
      of animals | a place | a lifeless object | a dead person\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a lifeless object\\\"}\"}, {\"role\": \"user\", \"content\": \"Which word
      suits the troll?\\nAnswer in JSON:\\n\\\"choice\\\": she | he | they | it\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"she\\\"}\"}, {\"role\": \"user\", \"content\": \"Remember the
      premise: A whaling village where a troll secretly keeps the lighthouse.\\nGive the troll a name.\\nAnswer
      like this: Name (she or he), the troll, who ... (what the premise says of them, or else their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the troll,
      secretly keeps the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling
      village where a troll secretly keeps the lighthouse.\\nIdunn is the troll. What does Idunn want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to fix the lighthouse's light.\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nWho stands most against Idunn, and has good reason?\\nAnswer like this:
      Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"},
      {\"role\": \"assistant\", \"content\": \"Kelda, the priestess, who claims the light is cursed\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nKelda is the priestess. What does Kelda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Kelda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Kelda wants to destroy the lighthouse.\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWho is
      close to both, and has a third answer?\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Halldis, the fisherman, who sees both sides and tries to mediate\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nHalldis
      is the fisherman. What odd third thing does Halldis want? Give one thing that could be seen to happen.\\nUnder
      12 words, starting \\\"Halldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Halldis
      wants to buy Idunn's secret from her.\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWho is caught between them, with
      most to lose?\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi, the shipbuilder,
      who risks losing his reputation\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A
      whaling village where a troll secretly keeps the lighthouse.\\nFinnbogi is the shipbuilder. What
      does Finnbogi want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Finnbogi
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi wants to warn the villagers
      about the lighthouse.\"}, {\"role\": \"user\", \"content\": \"What is Idunn, the troll, secretly
      keeps the lighthouse?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a troll\\\"}\"}, {\"role\":
      \"user\", \"content\": \"What is Kelda, the priestess, who claims the light is cursed?\\nAnswer
      in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is
      Halldis, the fisherman, who sees both sides and tries to mediate?\\nAnswer in JSON:\\n\\\"choice\\\":
      a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a
      human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is Finnbogi, the shipbuilder, who risks
      losing his reputation?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\":
      \"user\", \"content\": \"Whose side is Finnbogi on?\\nAnswer in JSON:\\n\\\"choice\\\": Idunn |
      Kelda | Halldis\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Idunn\\\"}\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Retell that as what is happening here now. Keep every name, place and fact in it, and add none.
      Leave out wishes about the telling.\\nUnder 35 words.\"}, {\"role\": \"assistant\", \"content\":
      \"The whaling village struggles as a troll secretly keeps the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWhat
      will happen by tomorrow if nobody acts? Start with \\\"If nobody acts\\\".\\nUnder 20 words.\"},
      {\"role\": \"assistant\", \"content\": \"If nobody acts, Idunn's secret could be discovered tomorrow.\"},
      {\"role\": \"user\", \"content\": \"You help Idunn to fix the lighthouse's light. What one deed
      of yours wins it for Idunn?\\nUnder 10 words, starting \\\"You must\\\".\"}], \"max_tokens\": 50,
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "You must convince
        Kelda that the light is not cursed."}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      lighthouse.\\nWhat is the trouble here, today? Start from just what the premise says, and then tell
      who disagrees about it, and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse is a troll's secret. Some villagers fear it is cursed, others say
      it's an old human structure repurposed.\"}, {\"role\": \"user\", \"content\": \"\u201Ca whaling
      village where a troll secretly keeps the lighthouse\u201D Which living people or creatures does
      that speak of? Copy its own words for each, with commas between, and nothing else.\\nUnder 15 words.\"},
      {\"role\": \"assistant\", \"content\": \"Whaling village, troll, lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"What is the name of the town, ship or region where this happens? Give only the name.\\nUnder
      3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordview\"}, {\"role\": \"user\", \"content\":
      \"In this story, what is \u201Cthe whaling village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a
      person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a person
      or creature\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe lighthouse\u201D?\\nAnswer
      in JSON:\\n\\\"choice\\\": a person or creature | a pair of people | a group of people | a herd
      of animals | a place | a lifeless object | a dead person\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a lifeless object\\\"}\"}, {\"role\": \"user\", \"content\": \"Which word
      suits the troll?\\nAnswer in JSON:\\n\\\"choice\\\": she | he | they | it\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"she\\\"}\"}, {\"role\": \"user\", \"content\": \"Remember the
      premise: A whaling village where a troll secretly keeps the lighthouse.\\nGive the troll a name.\\nAnswer
      like this: Name (she or he), the troll, who ... (what the premise says of them, or else their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the troll,
      secretly keeps the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling
      village where a troll secretly keeps the lighthouse.\\nIdunn is the troll. What does Idunn want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to fix the lighthouse's light.\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nWho stands most against Idunn, and has good reason?\\nAnswer like this:
      Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"},
      {\"role\": \"assistant\", \"content\": \"Kelda, the priestess, who claims the light is cursed\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nKelda is the priestess. What does Kelda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Kelda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Kelda wants to destroy the lighthouse.\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWho is
      close to both, and has a third answer?\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Halldis, the fisherman, who sees both sides and tries to mediate\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nHalldis
      is the fisherman. What odd third thing does Halldis want? Give one thing that could be seen to happen.\\nUnder
      12 words, starting \\\"Halldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Halldis
      wants to buy Idunn's secret from her.\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWho is caught between them, with
      most to lose?\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi, the shipbuilder,
      who risks losing his reputation\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A
      whaling village where a troll secretly keeps the lighthouse.\\nFinnbogi is the shipbuilder. What
      does Finnbogi want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Finnbogi
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi wants to warn the villagers
      about the lighthouse.\"}, {\"role\": \"user\", \"content\": \"What is Idunn, the troll, secretly
      keeps the lighthouse?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a troll\\\"}\"}, {\"role\":
      \"user\", \"content\": \"What is Kelda, the priestess, who claims the light is cursed?\\nAnswer
      in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is
      Halldis, the fisherman, who sees both sides and tries to mediate?\\nAnswer in JSON:\\n\\\"choice\\\":
      a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a
      human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is Finnbogi, the shipbuilder, who risks
      losing his reputation?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\":
      \"user\", \"content\": \"Whose side is Finnbogi on?\\nAnswer in JSON:\\n\\\"choice\\\": Idunn |
      Kelda | Halldis\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Idunn\\\"}\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Retell that as what is happening here now. Keep every name, place and fact in it, and add none.
      Leave out wishes about the telling.\\nUnder 35 words.\"}, {\"role\": \"assistant\", \"content\":
      \"The whaling village struggles as a troll secretly keeps the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWhat
      will happen by tomorrow if nobody acts? Start with \\\"If nobody acts\\\".\\nUnder 20 words.\"},
      {\"role\": \"assistant\", \"content\": \"If nobody acts, Idunn's secret could be discovered tomorrow.\"},
      {\"role\": \"user\", \"content\": \"You help Idunn to fix the lighthouse's light. What one deed
      of yours wins it for Idunn?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"You must convince Kelda that the light is not cursed.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Idunn has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"}],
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Now the lighthouse''s
        light is fixed, and the villagers trust Idunn again. Kelda has withdrawn her curse claim, and
        the village is at peace."}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      lighthouse.\\nWhat is the trouble here, today? Start from just what the premise says, and then tell
      who disagrees about it, and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse is a troll's secret. Some villagers fear it is cursed, others say
      it's an old human structure repurposed.\"}, {\"role\": \"user\", \"content\": \"\u201Ca whaling
      village where a troll secretly keeps the lighthouse\u201D Which living people or creatures does
      that speak of? Copy its own words for each, with commas between, and nothing else.\\nUnder 15 words.\"},
      {\"role\": \"assistant\", \"content\": \"Whaling village, troll, lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"What is the name of the town, ship or region where this happens? Give only the name.\\nUnder
      3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordview\"}, {\"role\": \"user\", \"content\":
      \"In this story, what is \u201Cthe whaling village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a
      person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a person
      or creature\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe lighthouse\u201D?\\nAnswer
      in JSON:\\n\\\"choice\\\": a person or creature | a pair of people | a group of people | a herd
      of animals | a place | a lifeless object | a dead person\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a lifeless object\\\"}\"}, {\"role\": \"user\", \"content\": \"Which word
      suits the troll?\\nAnswer in JSON:\\n\\\"choice\\\": she | he | they | it\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"she\\\"}\"}, {\"role\": \"user\", \"content\": \"Remember the
      premise: A whaling village where a troll secretly keeps the lighthouse.\\nGive the troll a name.\\nAnswer
      like this: Name (she or he), the troll, who ... (what the premise says of them, or else their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the troll,
      secretly keeps the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling
      village where a troll secretly keeps the lighthouse.\\nIdunn is the troll. What does Idunn want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to fix the lighthouse's light.\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nWho stands most against Idunn, and has good reason?\\nAnswer like this:
      Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"},
      {\"role\": \"assistant\", \"content\": \"Kelda, the priestess, who claims the light is cursed\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nKelda is the priestess. What does Kelda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Kelda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Kelda wants to destroy the lighthouse.\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWho is
      close to both, and has a third answer?\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Halldis, the fisherman, who sees both sides and tries to mediate\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nHalldis
      is the fisherman. What odd third thing does Halldis want? Give one thing that could be seen to happen.\\nUnder
      12 words, starting \\\"Halldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Halldis
      wants to buy Idunn's secret from her.\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWho is caught between them, with
      most to lose?\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi, the shipbuilder,
      who risks losing his reputation\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A
      whaling village where a troll secretly keeps the lighthouse.\\nFinnbogi is the shipbuilder. What
      does Finnbogi want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Finnbogi
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi wants to warn the villagers
      about the lighthouse.\"}, {\"role\": \"user\", \"content\": \"What is Idunn, the troll, secretly
      keeps the lighthouse?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a troll\\\"}\"}, {\"role\":
      \"user\", \"content\": \"What is Kelda, the priestess, who claims the light is cursed?\\nAnswer
      in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is
      Halldis, the fisherman, who sees both sides and tries to mediate?\\nAnswer in JSON:\\n\\\"choice\\\":
      a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a
      human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is Finnbogi, the shipbuilder, who risks
      losing his reputation?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\":
      \"user\", \"content\": \"Whose side is Finnbogi on?\\nAnswer in JSON:\\n\\\"choice\\\": Idunn |
      Kelda | Halldis\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Idunn\\\"}\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Retell that as what is happening here now. Keep every name, place and fact in it, and add none.
      Leave out wishes about the telling.\\nUnder 35 words.\"}, {\"role\": \"assistant\", \"content\":
      \"The whaling village struggles as a troll secretly keeps the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWhat
      will happen by tomorrow if nobody acts? Start with \\\"If nobody acts\\\".\\nUnder 20 words.\"},
      {\"role\": \"assistant\", \"content\": \"If nobody acts, Idunn's secret could be discovered tomorrow.\"},
      {\"role\": \"user\", \"content\": \"You help Idunn to fix the lighthouse's light. What one deed
      of yours wins it for Idunn?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"You must convince Kelda that the light is not cursed.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Idunn has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"Now the lighthouse's light is fixed, and the villagers
      trust Idunn again. Kelda has withdrawn her curse claim, and the village is at peace.\"}, {\"role\":
      \"user\", \"content\": \"To help Idunn, what small thing must you first talk Kelda into? Name Kelda.\\nUnder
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "You must convince
        Kelda that Idunn is not a troll."}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      lighthouse.\\nWhat is the trouble here, today? Start from just what the premise says, and then tell
      who disagrees about it, and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse is a troll's secret. Some villagers fear it is cursed, others say
      it's an old human structure repurposed.\"}, {\"role\": \"user\", \"content\": \"\u201Ca whaling
      village where a troll secretly keeps the lighthouse\u201D Which living people or creatures does
      that speak of? Copy its own words for each, with commas between, and nothing else.\\nUnder 15 words.\"},
      {\"role\": \"assistant\", \"content\": \"Whaling village, troll, lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"What is the name of the town, ship or region where this happens? Give only the name.\\nUnder
      3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordview\"}, {\"role\": \"user\", \"content\":
      \"In this story, what is \u201Cthe whaling village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a
      person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a person
      or creature\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe lighthouse\u201D?\\nAnswer
      in JSON:\\n\\\"choice\\\": a person or creature | a pair of people | a group of people | a herd
      of animals | a place | a lifeless object | a dead person\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a lifeless object\\\"}\"}, {\"role\": \"user\", \"content\": \"Which word
      suits the troll?\\nAnswer in JSON:\\n\\\"choice\\\": she | he | they | it\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"she\\\"}\"}, {\"role\": \"user\", \"content\": \"Remember the
      premise: A whaling village where a troll secretly keeps the lighthouse.\\nGive the troll a name.\\nAnswer
      like this: Name (she or he), the troll, who ... (what the premise says of them, or else their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the troll,
      secretly keeps the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling
      village where a troll secretly keeps the lighthouse.\\nIdunn is the troll. What does Idunn want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to fix the lighthouse's light.\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nWho stands most against Idunn, and has good reason?\\nAnswer like this:
      Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"},
      {\"role\": \"assistant\", \"content\": \"Kelda, the priestess, who claims the light is cursed\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nKelda is the priestess. What does Kelda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Kelda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Kelda wants to destroy the lighthouse.\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWho is
      close to both, and has a third answer?\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Halldis, the fisherman, who sees both sides and tries to mediate\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nHalldis
      is the fisherman. What odd third thing does Halldis want? Give one thing that could be seen to happen.\\nUnder
      12 words, starting \\\"Halldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Halldis
      wants to buy Idunn's secret from her.\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWho is caught between them, with
      most to lose?\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi, the shipbuilder,
      who risks losing his reputation\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A
      whaling village where a troll secretly keeps the lighthouse.\\nFinnbogi is the shipbuilder. What
      does Finnbogi want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Finnbogi
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi wants to warn the villagers
      about the lighthouse.\"}, {\"role\": \"user\", \"content\": \"What is Idunn, the troll, secretly
      keeps the lighthouse?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a troll\\\"}\"}, {\"role\":
      \"user\", \"content\": \"What is Kelda, the priestess, who claims the light is cursed?\\nAnswer
      in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is
      Halldis, the fisherman, who sees both sides and tries to mediate?\\nAnswer in JSON:\\n\\\"choice\\\":
      a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a
      human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is Finnbogi, the shipbuilder, who risks
      losing his reputation?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\":
      \"user\", \"content\": \"Whose side is Finnbogi on?\\nAnswer in JSON:\\n\\\"choice\\\": Idunn |
      Kelda | Halldis\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Idunn\\\"}\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Retell that as what is happening here now. Keep every name, place and fact in it, and add none.
      Leave out wishes about the telling.\\nUnder 35 words.\"}, {\"role\": \"assistant\", \"content\":
      \"The whaling village struggles as a troll secretly keeps the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWhat
      will happen by tomorrow if nobody acts? Start with \\\"If nobody acts\\\".\\nUnder 20 words.\"},
      {\"role\": \"assistant\", \"content\": \"If nobody acts, Idunn's secret could be discovered tomorrow.\"},
      {\"role\": \"user\", \"content\": \"You help Idunn to fix the lighthouse's light. What one deed
      of yours wins it for Idunn?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"You must convince Kelda that the light is not cursed.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Idunn has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"Now the lighthouse's light is fixed, and the villagers
      trust Idunn again. Kelda has withdrawn her curse claim, and the village is at peace.\"}, {\"role\":
      \"user\", \"content\": \"To help Idunn, what small thing must you first talk Kelda into? Name Kelda.\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must convince
      Kelda that Idunn is not a troll.\"}, {\"role\": \"user\", \"content\": \"You help Kelda to destroy
      the lighthouse. What one deed of yours wins it for Kelda?\\nUnder 10 words, starting \\\"You must\\\".\"}],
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "You must convince
        Halldis to help Kelda destroy the lighthouse."}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      lighthouse.\\nWhat is the trouble here, today? Start from just what the premise says, and then tell
      who disagrees about it, and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse is a troll's secret. Some villagers fear it is cursed, others say
      it's an old human structure repurposed.\"}, {\"role\": \"user\", \"content\": \"\u201Ca whaling
      village where a troll secretly keeps the lighthouse\u201D Which living people or creatures does
      that speak of? Copy its own words for each, with commas between, and nothing else.\\nUnder 15 words.\"},
      {\"role\": \"assistant\", \"content\": \"Whaling village, troll, lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"What is the name of the town, ship or region where this happens? Give only the name.\\nUnder
      3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordview\"}, {\"role\": \"user\", \"content\":
      \"In this story, what is \u201Cthe whaling village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a
      person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a person
      or creature\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe lighthouse\u201D?\\nAnswer
      in JSON:\\n\\\"choice\\\": a person or creature | a pair of people | a group of people | a herd
      of animals | a place | a lifeless object | a dead person\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a lifeless object\\\"}\"}, {\"role\": \"user\", \"content\": \"Which word
      suits the troll?\\nAnswer in JSON:\\n\\\"choice\\\": she | he | they | it\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"she\\\"}\"}, {\"role\": \"user\", \"content\": \"Remember the
      premise: A whaling village where a troll secretly keeps the lighthouse.\\nGive the troll a name.\\nAnswer
      like this: Name (she or he), the troll, who ... (what the premise says of them, or else their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the troll,
      secretly keeps the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling
      village where a troll secretly keeps the lighthouse.\\nIdunn is the troll. What does Idunn want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to fix the lighthouse's light.\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nWho stands most against Idunn, and has good reason?\\nAnswer like this:
      Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"},
      {\"role\": \"assistant\", \"content\": \"Kelda, the priestess, who claims the light is cursed\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nKelda is the priestess. What does Kelda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Kelda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Kelda wants to destroy the lighthouse.\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWho is
      close to both, and has a third answer?\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Halldis, the fisherman, who sees both sides and tries to mediate\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nHalldis
      is the fisherman. What odd third thing does Halldis want? Give one thing that could be seen to happen.\\nUnder
      12 words, starting \\\"Halldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Halldis
      wants to buy Idunn's secret from her.\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWho is caught between them, with
      most to lose?\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi, the shipbuilder,
      who risks losing his reputation\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A
      whaling village where a troll secretly keeps the lighthouse.\\nFinnbogi is the shipbuilder. What
      does Finnbogi want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Finnbogi
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi wants to warn the villagers
      about the lighthouse.\"}, {\"role\": \"user\", \"content\": \"What is Idunn, the troll, secretly
      keeps the lighthouse?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a troll\\\"}\"}, {\"role\":
      \"user\", \"content\": \"What is Kelda, the priestess, who claims the light is cursed?\\nAnswer
      in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is
      Halldis, the fisherman, who sees both sides and tries to mediate?\\nAnswer in JSON:\\n\\\"choice\\\":
      a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a
      human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is Finnbogi, the shipbuilder, who risks
      losing his reputation?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\":
      \"user\", \"content\": \"Whose side is Finnbogi on?\\nAnswer in JSON:\\n\\\"choice\\\": Idunn |
      Kelda | Halldis\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Idunn\\\"}\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Retell that as what is happening here now. Keep every name, place and fact in it, and add none.
      Leave out wishes about the telling.\\nUnder 35 words.\"}, {\"role\": \"assistant\", \"content\":
      \"The whaling village struggles as a troll secretly keeps the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWhat
      will happen by tomorrow if nobody acts? Start with \\\"If nobody acts\\\".\\nUnder 20 words.\"},
      {\"role\": \"assistant\", \"content\": \"If nobody acts, Idunn's secret could be discovered tomorrow.\"},
      {\"role\": \"user\", \"content\": \"You help Idunn to fix the lighthouse's light. What one deed
      of yours wins it for Idunn?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"You must convince Kelda that the light is not cursed.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Idunn has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"Now the lighthouse's light is fixed, and the villagers
      trust Idunn again. Kelda has withdrawn her curse claim, and the village is at peace.\"}, {\"role\":
      \"user\", \"content\": \"To help Idunn, what small thing must you first talk Kelda into? Name Kelda.\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must convince
      Kelda that Idunn is not a troll.\"}, {\"role\": \"user\", \"content\": \"You help Kelda to destroy
      the lighthouse. What one deed of yours wins it for Kelda?\\nUnder 10 words, starting \\\"You must\\\".\"},
      {\"role\": \"assistant\", \"content\": \"You must convince Halldis to help Kelda destroy the lighthouse.\"},
      {\"role\": \"user\", \"content\": \"It is done, and Kelda has won. How do things stand, and who
      pays for it?\\n\\nUnder 30 words.\"}], \"max_tokens\": 110, \"temperature\": 0.7, \"stream_options\":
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Now the lighthouse
        is destroyed, and the villagers are angry. Kelda has withdrawn her curse claim, and the village
        is in fear."}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      lighthouse.\\nWhat is the trouble here, today? Start from just what the premise says, and then tell
      who disagrees about it, and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse is a troll's secret. Some villagers fear it is cursed, others say
      it's an old human structure repurposed.\"}, {\"role\": \"user\", \"content\": \"\u201Ca whaling
      village where a troll secretly keeps the lighthouse\u201D Which living people or creatures does
      that speak of? Copy its own words for each, with commas between, and nothing else.\\nUnder 15 words.\"},
      {\"role\": \"assistant\", \"content\": \"Whaling village, troll, lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"What is the name of the town, ship or region where this happens? Give only the name.\\nUnder
      3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordview\"}, {\"role\": \"user\", \"content\":
      \"In this story, what is \u201Cthe whaling village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a
      person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a person
      or creature\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe lighthouse\u201D?\\nAnswer
      in JSON:\\n\\\"choice\\\": a person or creature | a pair of people | a group of people | a herd
      of animals | a place | a lifeless object | a dead person\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a lifeless object\\\"}\"}, {\"role\": \"user\", \"content\": \"Which word
      suits the troll?\\nAnswer in JSON:\\n\\\"choice\\\": she | he | they | it\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"she\\\"}\"}, {\"role\": \"user\", \"content\": \"Remember the
      premise: A whaling village where a troll secretly keeps the lighthouse.\\nGive the troll a name.\\nAnswer
      like this: Name (she or he), the troll, who ... (what the premise says of them, or else their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the troll,
      secretly keeps the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling
      village where a troll secretly keeps the lighthouse.\\nIdunn is the troll. What does Idunn want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to fix the lighthouse's light.\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nWho stands most against Idunn, and has good reason?\\nAnswer like this:
      Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"},
      {\"role\": \"assistant\", \"content\": \"Kelda, the priestess, who claims the light is cursed\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nKelda is the priestess. What does Kelda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Kelda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Kelda wants to destroy the lighthouse.\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWho is
      close to both, and has a third answer?\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Halldis, the fisherman, who sees both sides and tries to mediate\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nHalldis
      is the fisherman. What odd third thing does Halldis want? Give one thing that could be seen to happen.\\nUnder
      12 words, starting \\\"Halldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Halldis
      wants to buy Idunn's secret from her.\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWho is caught between them, with
      most to lose?\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi, the shipbuilder,
      who risks losing his reputation\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A
      whaling village where a troll secretly keeps the lighthouse.\\nFinnbogi is the shipbuilder. What
      does Finnbogi want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Finnbogi
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi wants to warn the villagers
      about the lighthouse.\"}, {\"role\": \"user\", \"content\": \"What is Idunn, the troll, secretly
      keeps the lighthouse?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a troll\\\"}\"}, {\"role\":
      \"user\", \"content\": \"What is Kelda, the priestess, who claims the light is cursed?\\nAnswer
      in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is
      Halldis, the fisherman, who sees both sides and tries to mediate?\\nAnswer in JSON:\\n\\\"choice\\\":
      a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a
      human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is Finnbogi, the shipbuilder, who risks
      losing his reputation?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\":
      \"user\", \"content\": \"Whose side is Finnbogi on?\\nAnswer in JSON:\\n\\\"choice\\\": Idunn |
      Kelda | Halldis\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Idunn\\\"}\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Retell that as what is happening here now. Keep every name, place and fact in it, and add none.
      Leave out wishes about the telling.\\nUnder 35 words.\"}, {\"role\": \"assistant\", \"content\":
      \"The whaling village struggles as a troll secretly keeps the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWhat
      will happen by tomorrow if nobody acts? Start with \\\"If nobody acts\\\".\\nUnder 20 words.\"},
      {\"role\": \"assistant\", \"content\": \"If nobody acts, Idunn's secret could be discovered tomorrow.\"},
      {\"role\": \"user\", \"content\": \"You help Idunn to fix the lighthouse's light. What one deed
      of yours wins it for Idunn?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"You must convince Kelda that the light is not cursed.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Idunn has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"Now the lighthouse's light is fixed, and the villagers
      trust Idunn again. Kelda has withdrawn her curse claim, and the village is at peace.\"}, {\"role\":
      \"user\", \"content\": \"To help Idunn, what small thing must you first talk Kelda into? Name Kelda.\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must convince
      Kelda that Idunn is not a troll.\"}, {\"role\": \"user\", \"content\": \"You help Kelda to destroy
      the lighthouse. What one deed of yours wins it for Kelda?\\nUnder 10 words, starting \\\"You must\\\".\"},
      {\"role\": \"assistant\", \"content\": \"You must convince Halldis to help Kelda destroy the lighthouse.\"},
      {\"role\": \"user\", \"content\": \"It is done, and Kelda has won. How do things stand, and who
      pays for it?\\n\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\": \"Now the lighthouse
      is destroyed, and the villagers are angry. Kelda has withdrawn her curse claim, and the village
      is in fear.\"}, {\"role\": \"user\", \"content\": \"To help Kelda, what small thing must you first
      talk Idunn into? Name Idunn.\\nUnder 10 words, starting \\\"You must\\\".\"}], \"max_tokens\": 50,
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "You must convince
        Idunn to confess her secret."}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      lighthouse.\\nWhat is the trouble here, today? Start from just what the premise says, and then tell
      who disagrees about it, and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse is a troll's secret. Some villagers fear it is cursed, others say
      it's an old human structure repurposed.\"}, {\"role\": \"user\", \"content\": \"\u201Ca whaling
      village where a troll secretly keeps the lighthouse\u201D Which living people or creatures does
      that speak of? Copy its own words for each, with commas between, and nothing else.\\nUnder 15 words.\"},
      {\"role\": \"assistant\", \"content\": \"Whaling village, troll, lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"What is the name of the town, ship or region where this happens? Give only the name.\\nUnder
      3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordview\"}, {\"role\": \"user\", \"content\":
      \"In this story, what is \u201Cthe whaling village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a
      person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a person
      or creature\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe lighthouse\u201D?\\nAnswer
      in JSON:\\n\\\"choice\\\": a person or creature | a pair of people | a group of people | a herd
      of animals | a place | a lifeless object | a dead person\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a lifeless object\\\"}\"}, {\"role\": \"user\", \"content\": \"Which word
      suits the troll?\\nAnswer in JSON:\\n\\\"choice\\\": she | he | they | it\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"she\\\"}\"}, {\"role\": \"user\", \"content\": \"Remember the
      premise: A whaling village where a troll secretly keeps the lighthouse.\\nGive the troll a name.\\nAnswer
      like this: Name (she or he), the troll, who ... (what the premise says of them, or else their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the troll,
      secretly keeps the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling
      village where a troll secretly keeps the lighthouse.\\nIdunn is the troll. What does Idunn want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to fix the lighthouse's light.\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nWho stands most against Idunn, and has good reason?\\nAnswer like this:
      Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"},
      {\"role\": \"assistant\", \"content\": \"Kelda, the priestess, who claims the light is cursed\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nKelda is the priestess. What does Kelda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Kelda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Kelda wants to destroy the lighthouse.\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWho is
      close to both, and has a third answer?\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Halldis, the fisherman, who sees both sides and tries to mediate\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nHalldis
      is the fisherman. What odd third thing does Halldis want? Give one thing that could be seen to happen.\\nUnder
      12 words, starting \\\"Halldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Halldis
      wants to buy Idunn's secret from her.\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWho is caught between them, with
      most to lose?\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi, the shipbuilder,
      who risks losing his reputation\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A
      whaling village where a troll secretly keeps the lighthouse.\\nFinnbogi is the shipbuilder. What
      does Finnbogi want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Finnbogi
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi wants to warn the villagers
      about the lighthouse.\"}, {\"role\": \"user\", \"content\": \"What is Idunn, the troll, secretly
      keeps the lighthouse?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a troll\\\"}\"}, {\"role\":
      \"user\", \"content\": \"What is Kelda, the priestess, who claims the light is cursed?\\nAnswer
      in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is
      Halldis, the fisherman, who sees both sides and tries to mediate?\\nAnswer in JSON:\\n\\\"choice\\\":
      a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a
      human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is Finnbogi, the shipbuilder, who risks
      losing his reputation?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\":
      \"user\", \"content\": \"Whose side is Finnbogi on?\\nAnswer in JSON:\\n\\\"choice\\\": Idunn |
      Kelda | Halldis\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Idunn\\\"}\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Retell that as what is happening here now. Keep every name, place and fact in it, and add none.
      Leave out wishes about the telling.\\nUnder 35 words.\"}, {\"role\": \"assistant\", \"content\":
      \"The whaling village struggles as a troll secretly keeps the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWhat
      will happen by tomorrow if nobody acts? Start with \\\"If nobody acts\\\".\\nUnder 20 words.\"},
      {\"role\": \"assistant\", \"content\": \"If nobody acts, Idunn's secret could be discovered tomorrow.\"},
      {\"role\": \"user\", \"content\": \"You help Idunn to fix the lighthouse's light. What one deed
      of yours wins it for Idunn?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"You must convince Kelda that the light is not cursed.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Idunn has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"Now the lighthouse's light is fixed, and the villagers
      trust Idunn again. Kelda has withdrawn her curse claim, and the village is at peace.\"}, {\"role\":
      \"user\", \"content\": \"To help Idunn, what small thing must you first talk Kelda into? Name Kelda.\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must convince
      Kelda that Idunn is not a troll.\"}, {\"role\": \"user\", \"content\": \"You help Kelda to destroy
      the lighthouse. What one deed of yours wins it for Kelda?\\nUnder 10 words, starting \\\"You must\\\".\"},
      {\"role\": \"assistant\", \"content\": \"You must convince Halldis to help Kelda destroy the lighthouse.\"},
      {\"role\": \"user\", \"content\": \"It is done, and Kelda has won. How do things stand, and who
      pays for it?\\n\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\": \"Now the lighthouse
      is destroyed, and the villagers are angry. Kelda has withdrawn her curse claim, and the village
      is in fear.\"}, {\"role\": \"user\", \"content\": \"To help Kelda, what small thing must you first
      talk Idunn into? Name Idunn.\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"You must convince Idunn to confess her secret.\"}, {\"role\": \"user\", \"content\":
      \"You help Halldis to buy Idunn's secret from her. What one deed of yours wins it for Halldis?\\nUnder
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "You must convince
        Halldis that buying the secret is not the right thing to do."}, "finish_reason": "stop"}], "object":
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
      lighthouse.\\nWhat is the trouble here, today? Start from just what the premise says, and then tell
      who disagrees about it, and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse is a troll's secret. Some villagers fear it is cursed, others say
      it's an old human structure repurposed.\"}, {\"role\": \"user\", \"content\": \"\u201Ca whaling
      village where a troll secretly keeps the lighthouse\u201D Which living people or creatures does
      that speak of? Copy its own words for each, with commas between, and nothing else.\\nUnder 15 words.\"},
      {\"role\": \"assistant\", \"content\": \"Whaling village, troll, lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"What is the name of the town, ship or region where this happens? Give only the name.\\nUnder
      3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordview\"}, {\"role\": \"user\", \"content\":
      \"In this story, what is \u201Cthe whaling village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a
      person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a person
      or creature\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe lighthouse\u201D?\\nAnswer
      in JSON:\\n\\\"choice\\\": a person or creature | a pair of people | a group of people | a herd
      of animals | a place | a lifeless object | a dead person\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a lifeless object\\\"}\"}, {\"role\": \"user\", \"content\": \"Which word
      suits the troll?\\nAnswer in JSON:\\n\\\"choice\\\": she | he | they | it\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"she\\\"}\"}, {\"role\": \"user\", \"content\": \"Remember the
      premise: A whaling village where a troll secretly keeps the lighthouse.\\nGive the troll a name.\\nAnswer
      like this: Name (she or he), the troll, who ... (what the premise says of them, or else their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the troll,
      secretly keeps the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling
      village where a troll secretly keeps the lighthouse.\\nIdunn is the troll. What does Idunn want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to fix the lighthouse's light.\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nWho stands most against Idunn, and has good reason?\\nAnswer like this:
      Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"},
      {\"role\": \"assistant\", \"content\": \"Kelda, the priestess, who claims the light is cursed\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nKelda is the priestess. What does Kelda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Kelda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Kelda wants to destroy the lighthouse.\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWho is
      close to both, and has a third answer?\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Halldis, the fisherman, who sees both sides and tries to mediate\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nHalldis
      is the fisherman. What odd third thing does Halldis want? Give one thing that could be seen to happen.\\nUnder
      12 words, starting \\\"Halldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Halldis
      wants to buy Idunn's secret from her.\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWho is caught between them, with
      most to lose?\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi, the shipbuilder,
      who risks losing his reputation\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A
      whaling village where a troll secretly keeps the lighthouse.\\nFinnbogi is the shipbuilder. What
      does Finnbogi want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Finnbogi
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi wants to warn the villagers
      about the lighthouse.\"}, {\"role\": \"user\", \"content\": \"What is Idunn, the troll, secretly
      keeps the lighthouse?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a troll\\\"}\"}, {\"role\":
      \"user\", \"content\": \"What is Kelda, the priestess, who claims the light is cursed?\\nAnswer
      in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is
      Halldis, the fisherman, who sees both sides and tries to mediate?\\nAnswer in JSON:\\n\\\"choice\\\":
      a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a
      human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is Finnbogi, the shipbuilder, who risks
      losing his reputation?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\":
      \"user\", \"content\": \"Whose side is Finnbogi on?\\nAnswer in JSON:\\n\\\"choice\\\": Idunn |
      Kelda | Halldis\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Idunn\\\"}\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Retell that as what is happening here now. Keep every name, place and fact in it, and add none.
      Leave out wishes about the telling.\\nUnder 35 words.\"}, {\"role\": \"assistant\", \"content\":
      \"The whaling village struggles as a troll secretly keeps the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWhat
      will happen by tomorrow if nobody acts? Start with \\\"If nobody acts\\\".\\nUnder 20 words.\"},
      {\"role\": \"assistant\", \"content\": \"If nobody acts, Idunn's secret could be discovered tomorrow.\"},
      {\"role\": \"user\", \"content\": \"You help Idunn to fix the lighthouse's light. What one deed
      of yours wins it for Idunn?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"You must convince Kelda that the light is not cursed.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Idunn has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"Now the lighthouse's light is fixed, and the villagers
      trust Idunn again. Kelda has withdrawn her curse claim, and the village is at peace.\"}, {\"role\":
      \"user\", \"content\": \"To help Idunn, what small thing must you first talk Kelda into? Name Kelda.\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must convince
      Kelda that Idunn is not a troll.\"}, {\"role\": \"user\", \"content\": \"You help Kelda to destroy
      the lighthouse. What one deed of yours wins it for Kelda?\\nUnder 10 words, starting \\\"You must\\\".\"},
      {\"role\": \"assistant\", \"content\": \"You must convince Halldis to help Kelda destroy the lighthouse.\"},
      {\"role\": \"user\", \"content\": \"It is done, and Kelda has won. How do things stand, and who
      pays for it?\\n\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\": \"Now the lighthouse
      is destroyed, and the villagers are angry. Kelda has withdrawn her curse claim, and the village
      is in fear.\"}, {\"role\": \"user\", \"content\": \"To help Kelda, what small thing must you first
      talk Idunn into? Name Idunn.\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"You must convince Idunn to confess her secret.\"}, {\"role\": \"user\", \"content\":
      \"You help Halldis to buy Idunn's secret from her. What one deed of yours wins it for Halldis?\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must convince
      Halldis that buying the secret is not the right thing to do.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Halldis has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"}],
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Now Halldis
        has stopped the deal to buy the secret, and the villagers are happy. Idunn has kept her secret
        safe, and the village is at peace."}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      lighthouse.\\nWhat is the trouble here, today? Start from just what the premise says, and then tell
      who disagrees about it, and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse is a troll's secret. Some villagers fear it is cursed, others say
      it's an old human structure repurposed.\"}, {\"role\": \"user\", \"content\": \"\u201Ca whaling
      village where a troll secretly keeps the lighthouse\u201D Which living people or creatures does
      that speak of? Copy its own words for each, with commas between, and nothing else.\\nUnder 15 words.\"},
      {\"role\": \"assistant\", \"content\": \"Whaling village, troll, lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"What is the name of the town, ship or region where this happens? Give only the name.\\nUnder
      3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordview\"}, {\"role\": \"user\", \"content\":
      \"In this story, what is \u201Cthe whaling village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a
      person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a person
      or creature\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe lighthouse\u201D?\\nAnswer
      in JSON:\\n\\\"choice\\\": a person or creature | a pair of people | a group of people | a herd
      of animals | a place | a lifeless object | a dead person\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a lifeless object\\\"}\"}, {\"role\": \"user\", \"content\": \"Which word
      suits the troll?\\nAnswer in JSON:\\n\\\"choice\\\": she | he | they | it\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"she\\\"}\"}, {\"role\": \"user\", \"content\": \"Remember the
      premise: A whaling village where a troll secretly keeps the lighthouse.\\nGive the troll a name.\\nAnswer
      like this: Name (she or he), the troll, who ... (what the premise says of them, or else their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the troll,
      secretly keeps the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling
      village where a troll secretly keeps the lighthouse.\\nIdunn is the troll. What does Idunn want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to fix the lighthouse's light.\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nWho stands most against Idunn, and has good reason?\\nAnswer like this:
      Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"},
      {\"role\": \"assistant\", \"content\": \"Kelda, the priestess, who claims the light is cursed\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nKelda is the priestess. What does Kelda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Kelda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Kelda wants to destroy the lighthouse.\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWho is
      close to both, and has a third answer?\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Halldis, the fisherman, who sees both sides and tries to mediate\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nHalldis
      is the fisherman. What odd third thing does Halldis want? Give one thing that could be seen to happen.\\nUnder
      12 words, starting \\\"Halldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Halldis
      wants to buy Idunn's secret from her.\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWho is caught between them, with
      most to lose?\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi, the shipbuilder,
      who risks losing his reputation\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A
      whaling village where a troll secretly keeps the lighthouse.\\nFinnbogi is the shipbuilder. What
      does Finnbogi want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Finnbogi
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi wants to warn the villagers
      about the lighthouse.\"}, {\"role\": \"user\", \"content\": \"What is Idunn, the troll, secretly
      keeps the lighthouse?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a troll\\\"}\"}, {\"role\":
      \"user\", \"content\": \"What is Kelda, the priestess, who claims the light is cursed?\\nAnswer
      in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is
      Halldis, the fisherman, who sees both sides and tries to mediate?\\nAnswer in JSON:\\n\\\"choice\\\":
      a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a
      human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is Finnbogi, the shipbuilder, who risks
      losing his reputation?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\":
      \"user\", \"content\": \"Whose side is Finnbogi on?\\nAnswer in JSON:\\n\\\"choice\\\": Idunn |
      Kelda | Halldis\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Idunn\\\"}\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Retell that as what is happening here now. Keep every name, place and fact in it, and add none.
      Leave out wishes about the telling.\\nUnder 35 words.\"}, {\"role\": \"assistant\", \"content\":
      \"The whaling village struggles as a troll secretly keeps the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWhat
      will happen by tomorrow if nobody acts? Start with \\\"If nobody acts\\\".\\nUnder 20 words.\"},
      {\"role\": \"assistant\", \"content\": \"If nobody acts, Idunn's secret could be discovered tomorrow.\"},
      {\"role\": \"user\", \"content\": \"You help Idunn to fix the lighthouse's light. What one deed
      of yours wins it for Idunn?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"You must convince Kelda that the light is not cursed.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Idunn has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"Now the lighthouse's light is fixed, and the villagers
      trust Idunn again. Kelda has withdrawn her curse claim, and the village is at peace.\"}, {\"role\":
      \"user\", \"content\": \"To help Idunn, what small thing must you first talk Kelda into? Name Kelda.\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must convince
      Kelda that Idunn is not a troll.\"}, {\"role\": \"user\", \"content\": \"You help Kelda to destroy
      the lighthouse. What one deed of yours wins it for Kelda?\\nUnder 10 words, starting \\\"You must\\\".\"},
      {\"role\": \"assistant\", \"content\": \"You must convince Halldis to help Kelda destroy the lighthouse.\"},
      {\"role\": \"user\", \"content\": \"It is done, and Kelda has won. How do things stand, and who
      pays for it?\\n\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\": \"Now the lighthouse
      is destroyed, and the villagers are angry. Kelda has withdrawn her curse claim, and the village
      is in fear.\"}, {\"role\": \"user\", \"content\": \"To help Kelda, what small thing must you first
      talk Idunn into? Name Idunn.\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"You must convince Idunn to confess her secret.\"}, {\"role\": \"user\", \"content\":
      \"You help Halldis to buy Idunn's secret from her. What one deed of yours wins it for Halldis?\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must convince
      Halldis that buying the secret is not the right thing to do.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Halldis has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"Now Halldis has stopped the deal to buy the secret, and
      the villagers are happy. Idunn has kept her secret safe, and the village is at peace.\"}, {\"role\":
      \"user\", \"content\": \"What object does Idunn carry that Halldis needs? Give only its name.\\nUnder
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "A lantern"},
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
      lighthouse.\\nWhat is the trouble here, today? Start from just what the premise says, and then tell
      who disagrees about it, and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse is a troll's secret. Some villagers fear it is cursed, others say
      it's an old human structure repurposed.\"}, {\"role\": \"user\", \"content\": \"\u201Ca whaling
      village where a troll secretly keeps the lighthouse\u201D Which living people or creatures does
      that speak of? Copy its own words for each, with commas between, and nothing else.\\nUnder 15 words.\"},
      {\"role\": \"assistant\", \"content\": \"Whaling village, troll, lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"What is the name of the town, ship or region where this happens? Give only the name.\\nUnder
      3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordview\"}, {\"role\": \"user\", \"content\":
      \"In this story, what is \u201Cthe whaling village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a
      person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a person
      or creature\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe lighthouse\u201D?\\nAnswer
      in JSON:\\n\\\"choice\\\": a person or creature | a pair of people | a group of people | a herd
      of animals | a place | a lifeless object | a dead person\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a lifeless object\\\"}\"}, {\"role\": \"user\", \"content\": \"Which word
      suits the troll?\\nAnswer in JSON:\\n\\\"choice\\\": she | he | they | it\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"she\\\"}\"}, {\"role\": \"user\", \"content\": \"Remember the
      premise: A whaling village where a troll secretly keeps the lighthouse.\\nGive the troll a name.\\nAnswer
      like this: Name (she or he), the troll, who ... (what the premise says of them, or else their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the troll,
      secretly keeps the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling
      village where a troll secretly keeps the lighthouse.\\nIdunn is the troll. What does Idunn want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to fix the lighthouse's light.\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nWho stands most against Idunn, and has good reason?\\nAnswer like this:
      Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"},
      {\"role\": \"assistant\", \"content\": \"Kelda, the priestess, who claims the light is cursed\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nKelda is the priestess. What does Kelda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Kelda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Kelda wants to destroy the lighthouse.\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWho is
      close to both, and has a third answer?\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Halldis, the fisherman, who sees both sides and tries to mediate\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nHalldis
      is the fisherman. What odd third thing does Halldis want? Give one thing that could be seen to happen.\\nUnder
      12 words, starting \\\"Halldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Halldis
      wants to buy Idunn's secret from her.\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWho is caught between them, with
      most to lose?\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi, the shipbuilder,
      who risks losing his reputation\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A
      whaling village where a troll secretly keeps the lighthouse.\\nFinnbogi is the shipbuilder. What
      does Finnbogi want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Finnbogi
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi wants to warn the villagers
      about the lighthouse.\"}, {\"role\": \"user\", \"content\": \"What is Idunn, the troll, secretly
      keeps the lighthouse?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a troll\\\"}\"}, {\"role\":
      \"user\", \"content\": \"What is Kelda, the priestess, who claims the light is cursed?\\nAnswer
      in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is
      Halldis, the fisherman, who sees both sides and tries to mediate?\\nAnswer in JSON:\\n\\\"choice\\\":
      a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a
      human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is Finnbogi, the shipbuilder, who risks
      losing his reputation?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\":
      \"user\", \"content\": \"Whose side is Finnbogi on?\\nAnswer in JSON:\\n\\\"choice\\\": Idunn |
      Kelda | Halldis\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Idunn\\\"}\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Retell that as what is happening here now. Keep every name, place and fact in it, and add none.
      Leave out wishes about the telling.\\nUnder 35 words.\"}, {\"role\": \"assistant\", \"content\":
      \"The whaling village struggles as a troll secretly keeps the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWhat
      will happen by tomorrow if nobody acts? Start with \\\"If nobody acts\\\".\\nUnder 20 words.\"},
      {\"role\": \"assistant\", \"content\": \"If nobody acts, Idunn's secret could be discovered tomorrow.\"},
      {\"role\": \"user\", \"content\": \"You help Idunn to fix the lighthouse's light. What one deed
      of yours wins it for Idunn?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"You must convince Kelda that the light is not cursed.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Idunn has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"Now the lighthouse's light is fixed, and the villagers
      trust Idunn again. Kelda has withdrawn her curse claim, and the village is at peace.\"}, {\"role\":
      \"user\", \"content\": \"To help Idunn, what small thing must you first talk Kelda into? Name Kelda.\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must convince
      Kelda that Idunn is not a troll.\"}, {\"role\": \"user\", \"content\": \"You help Kelda to destroy
      the lighthouse. What one deed of yours wins it for Kelda?\\nUnder 10 words, starting \\\"You must\\\".\"},
      {\"role\": \"assistant\", \"content\": \"You must convince Halldis to help Kelda destroy the lighthouse.\"},
      {\"role\": \"user\", \"content\": \"It is done, and Kelda has won. How do things stand, and who
      pays for it?\\n\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\": \"Now the lighthouse
      is destroyed, and the villagers are angry. Kelda has withdrawn her curse claim, and the village
      is in fear.\"}, {\"role\": \"user\", \"content\": \"To help Kelda, what small thing must you first
      talk Idunn into? Name Idunn.\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"You must convince Idunn to confess her secret.\"}, {\"role\": \"user\", \"content\":
      \"You help Halldis to buy Idunn's secret from her. What one deed of yours wins it for Halldis?\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must convince
      Halldis that buying the secret is not the right thing to do.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Halldis has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"Now Halldis has stopped the deal to buy the secret, and
      the villagers are happy. Idunn has kept her secret safe, and the village is at peace.\"}, {\"role\":
      \"user\", \"content\": \"What object does Idunn carry that Halldis needs? Give only its name.\\nUnder
      4 words.\"}, {\"role\": \"assistant\", \"content\": \"a lantern\"}, {\"role\": \"user\", \"content\":
      \"At what spot is Idunn found? Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}], \"max_tokens\":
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "the fog"}, "finish_reason":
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
      lighthouse.\\nWhat is the trouble here, today? Start from just what the premise says, and then tell
      who disagrees about it, and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse is a troll's secret. Some villagers fear it is cursed, others say
      it's an old human structure repurposed.\"}, {\"role\": \"user\", \"content\": \"\u201Ca whaling
      village where a troll secretly keeps the lighthouse\u201D Which living people or creatures does
      that speak of? Copy its own words for each, with commas between, and nothing else.\\nUnder 15 words.\"},
      {\"role\": \"assistant\", \"content\": \"Whaling village, troll, lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"What is the name of the town, ship or region where this happens? Give only the name.\\nUnder
      3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordview\"}, {\"role\": \"user\", \"content\":
      \"In this story, what is \u201Cthe whaling village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a
      person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a person
      or creature\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe lighthouse\u201D?\\nAnswer
      in JSON:\\n\\\"choice\\\": a person or creature | a pair of people | a group of people | a herd
      of animals | a place | a lifeless object | a dead person\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a lifeless object\\\"}\"}, {\"role\": \"user\", \"content\": \"Which word
      suits the troll?\\nAnswer in JSON:\\n\\\"choice\\\": she | he | they | it\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"she\\\"}\"}, {\"role\": \"user\", \"content\": \"Remember the
      premise: A whaling village where a troll secretly keeps the lighthouse.\\nGive the troll a name.\\nAnswer
      like this: Name (she or he), the troll, who ... (what the premise says of them, or else their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the troll,
      secretly keeps the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling
      village where a troll secretly keeps the lighthouse.\\nIdunn is the troll. What does Idunn want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to fix the lighthouse's light.\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nWho stands most against Idunn, and has good reason?\\nAnswer like this:
      Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"},
      {\"role\": \"assistant\", \"content\": \"Kelda, the priestess, who claims the light is cursed\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nKelda is the priestess. What does Kelda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Kelda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Kelda wants to destroy the lighthouse.\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWho is
      close to both, and has a third answer?\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Halldis, the fisherman, who sees both sides and tries to mediate\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nHalldis
      is the fisherman. What odd third thing does Halldis want? Give one thing that could be seen to happen.\\nUnder
      12 words, starting \\\"Halldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Halldis
      wants to buy Idunn's secret from her.\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWho is caught between them, with
      most to lose?\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi, the shipbuilder,
      who risks losing his reputation\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A
      whaling village where a troll secretly keeps the lighthouse.\\nFinnbogi is the shipbuilder. What
      does Finnbogi want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Finnbogi
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi wants to warn the villagers
      about the lighthouse.\"}, {\"role\": \"user\", \"content\": \"What is Idunn, the troll, secretly
      keeps the lighthouse?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a troll\\\"}\"}, {\"role\":
      \"user\", \"content\": \"What is Kelda, the priestess, who claims the light is cursed?\\nAnswer
      in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is
      Halldis, the fisherman, who sees both sides and tries to mediate?\\nAnswer in JSON:\\n\\\"choice\\\":
      a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a
      human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is Finnbogi, the shipbuilder, who risks
      losing his reputation?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\":
      \"user\", \"content\": \"Whose side is Finnbogi on?\\nAnswer in JSON:\\n\\\"choice\\\": Idunn |
      Kelda | Halldis\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Idunn\\\"}\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Retell that as what is happening here now. Keep every name, place and fact in it, and add none.
      Leave out wishes about the telling.\\nUnder 35 words.\"}, {\"role\": \"assistant\", \"content\":
      \"The whaling village struggles as a troll secretly keeps the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWhat
      will happen by tomorrow if nobody acts? Start with \\\"If nobody acts\\\".\\nUnder 20 words.\"},
      {\"role\": \"assistant\", \"content\": \"If nobody acts, Idunn's secret could be discovered tomorrow.\"},
      {\"role\": \"user\", \"content\": \"You help Idunn to fix the lighthouse's light. What one deed
      of yours wins it for Idunn?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"You must convince Kelda that the light is not cursed.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Idunn has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"Now the lighthouse's light is fixed, and the villagers
      trust Idunn again. Kelda has withdrawn her curse claim, and the village is at peace.\"}, {\"role\":
      \"user\", \"content\": \"To help Idunn, what small thing must you first talk Kelda into? Name Kelda.\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must convince
      Kelda that Idunn is not a troll.\"}, {\"role\": \"user\", \"content\": \"You help Kelda to destroy
      the lighthouse. What one deed of yours wins it for Kelda?\\nUnder 10 words, starting \\\"You must\\\".\"},
      {\"role\": \"assistant\", \"content\": \"You must convince Halldis to help Kelda destroy the lighthouse.\"},
      {\"role\": \"user\", \"content\": \"It is done, and Kelda has won. How do things stand, and who
      pays for it?\\n\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\": \"Now the lighthouse
      is destroyed, and the villagers are angry. Kelda has withdrawn her curse claim, and the village
      is in fear.\"}, {\"role\": \"user\", \"content\": \"To help Kelda, what small thing must you first
      talk Idunn into? Name Idunn.\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"You must convince Idunn to confess her secret.\"}, {\"role\": \"user\", \"content\":
      \"You help Halldis to buy Idunn's secret from her. What one deed of yours wins it for Halldis?\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must convince
      Halldis that buying the secret is not the right thing to do.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Halldis has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"Now Halldis has stopped the deal to buy the secret, and
      the villagers are happy. Idunn has kept her secret safe, and the village is at peace.\"}, {\"role\":
      \"user\", \"content\": \"What object does Idunn carry that Halldis needs? Give only its name.\\nUnder
      4 words.\"}, {\"role\": \"assistant\", \"content\": \"a lantern\"}, {\"role\": \"user\", \"content\":
      \"At what spot is Idunn found? Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"the fog\"}, {\"role\": \"user\", \"content\": \"At what spot is Kelda
      found? Not the fog. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}], \"max_tokens\":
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "the stone"},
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
      lighthouse.\\nWhat is the trouble here, today? Start from just what the premise says, and then tell
      who disagrees about it, and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse is a troll's secret. Some villagers fear it is cursed, others say
      it's an old human structure repurposed.\"}, {\"role\": \"user\", \"content\": \"\u201Ca whaling
      village where a troll secretly keeps the lighthouse\u201D Which living people or creatures does
      that speak of? Copy its own words for each, with commas between, and nothing else.\\nUnder 15 words.\"},
      {\"role\": \"assistant\", \"content\": \"Whaling village, troll, lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"What is the name of the town, ship or region where this happens? Give only the name.\\nUnder
      3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordview\"}, {\"role\": \"user\", \"content\":
      \"In this story, what is \u201Cthe whaling village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a
      person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a person
      or creature\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe lighthouse\u201D?\\nAnswer
      in JSON:\\n\\\"choice\\\": a person or creature | a pair of people | a group of people | a herd
      of animals | a place | a lifeless object | a dead person\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a lifeless object\\\"}\"}, {\"role\": \"user\", \"content\": \"Which word
      suits the troll?\\nAnswer in JSON:\\n\\\"choice\\\": she | he | they | it\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"she\\\"}\"}, {\"role\": \"user\", \"content\": \"Remember the
      premise: A whaling village where a troll secretly keeps the lighthouse.\\nGive the troll a name.\\nAnswer
      like this: Name (she or he), the troll, who ... (what the premise says of them, or else their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the troll,
      secretly keeps the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling
      village where a troll secretly keeps the lighthouse.\\nIdunn is the troll. What does Idunn want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to fix the lighthouse's light.\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nWho stands most against Idunn, and has good reason?\\nAnswer like this:
      Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"},
      {\"role\": \"assistant\", \"content\": \"Kelda, the priestess, who claims the light is cursed\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nKelda is the priestess. What does Kelda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Kelda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Kelda wants to destroy the lighthouse.\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWho is
      close to both, and has a third answer?\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Halldis, the fisherman, who sees both sides and tries to mediate\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nHalldis
      is the fisherman. What odd third thing does Halldis want? Give one thing that could be seen to happen.\\nUnder
      12 words, starting \\\"Halldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Halldis
      wants to buy Idunn's secret from her.\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWho is caught between them, with
      most to lose?\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi, the shipbuilder,
      who risks losing his reputation\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A
      whaling village where a troll secretly keeps the lighthouse.\\nFinnbogi is the shipbuilder. What
      does Finnbogi want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Finnbogi
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi wants to warn the villagers
      about the lighthouse.\"}, {\"role\": \"user\", \"content\": \"What is Idunn, the troll, secretly
      keeps the lighthouse?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a troll\\\"}\"}, {\"role\":
      \"user\", \"content\": \"What is Kelda, the priestess, who claims the light is cursed?\\nAnswer
      in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is
      Halldis, the fisherman, who sees both sides and tries to mediate?\\nAnswer in JSON:\\n\\\"choice\\\":
      a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a
      human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is Finnbogi, the shipbuilder, who risks
      losing his reputation?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\":
      \"user\", \"content\": \"Whose side is Finnbogi on?\\nAnswer in JSON:\\n\\\"choice\\\": Idunn |
      Kelda | Halldis\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Idunn\\\"}\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Retell that as what is happening here now. Keep every name, place and fact in it, and add none.
      Leave out wishes about the telling.\\nUnder 35 words.\"}, {\"role\": \"assistant\", \"content\":
      \"The whaling village struggles as a troll secretly keeps the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWhat
      will happen by tomorrow if nobody acts? Start with \\\"If nobody acts\\\".\\nUnder 20 words.\"},
      {\"role\": \"assistant\", \"content\": \"If nobody acts, Idunn's secret could be discovered tomorrow.\"},
      {\"role\": \"user\", \"content\": \"You help Idunn to fix the lighthouse's light. What one deed
      of yours wins it for Idunn?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"You must convince Kelda that the light is not cursed.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Idunn has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"Now the lighthouse's light is fixed, and the villagers
      trust Idunn again. Kelda has withdrawn her curse claim, and the village is at peace.\"}, {\"role\":
      \"user\", \"content\": \"To help Idunn, what small thing must you first talk Kelda into? Name Kelda.\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must convince
      Kelda that Idunn is not a troll.\"}, {\"role\": \"user\", \"content\": \"You help Kelda to destroy
      the lighthouse. What one deed of yours wins it for Kelda?\\nUnder 10 words, starting \\\"You must\\\".\"},
      {\"role\": \"assistant\", \"content\": \"You must convince Halldis to help Kelda destroy the lighthouse.\"},
      {\"role\": \"user\", \"content\": \"It is done, and Kelda has won. How do things stand, and who
      pays for it?\\n\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\": \"Now the lighthouse
      is destroyed, and the villagers are angry. Kelda has withdrawn her curse claim, and the village
      is in fear.\"}, {\"role\": \"user\", \"content\": \"To help Kelda, what small thing must you first
      talk Idunn into? Name Idunn.\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"You must convince Idunn to confess her secret.\"}, {\"role\": \"user\", \"content\":
      \"You help Halldis to buy Idunn's secret from her. What one deed of yours wins it for Halldis?\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must convince
      Halldis that buying the secret is not the right thing to do.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Halldis has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"Now Halldis has stopped the deal to buy the secret, and
      the villagers are happy. Idunn has kept her secret safe, and the village is at peace.\"}, {\"role\":
      \"user\", \"content\": \"What object does Idunn carry that Halldis needs? Give only its name.\\nUnder
      4 words.\"}, {\"role\": \"assistant\", \"content\": \"a lantern\"}, {\"role\": \"user\", \"content\":
      \"At what spot is Idunn found? Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"the fog\"}, {\"role\": \"user\", \"content\": \"At what spot is Kelda
      found? Not the fog. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\": \"assistant\",
      \"content\": \"the stone\"}, {\"role\": \"user\", \"content\": \"At what spot is Halldis found?
      Not the fog or the stone. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}], \"max_tokens\":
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "the dock"},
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
      lighthouse.\\nWhat is the trouble here, today? Start from just what the premise says, and then tell
      who disagrees about it, and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse is a troll's secret. Some villagers fear it is cursed, others say
      it's an old human structure repurposed.\"}, {\"role\": \"user\", \"content\": \"\u201Ca whaling
      village where a troll secretly keeps the lighthouse\u201D Which living people or creatures does
      that speak of? Copy its own words for each, with commas between, and nothing else.\\nUnder 15 words.\"},
      {\"role\": \"assistant\", \"content\": \"Whaling village, troll, lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"What is the name of the town, ship or region where this happens? Give only the name.\\nUnder
      3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordview\"}, {\"role\": \"user\", \"content\":
      \"In this story, what is \u201Cthe whaling village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a
      person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a person
      or creature\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe lighthouse\u201D?\\nAnswer
      in JSON:\\n\\\"choice\\\": a person or creature | a pair of people | a group of people | a herd
      of animals | a place | a lifeless object | a dead person\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a lifeless object\\\"}\"}, {\"role\": \"user\", \"content\": \"Which word
      suits the troll?\\nAnswer in JSON:\\n\\\"choice\\\": she | he | they | it\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"she\\\"}\"}, {\"role\": \"user\", \"content\": \"Remember the
      premise: A whaling village where a troll secretly keeps the lighthouse.\\nGive the troll a name.\\nAnswer
      like this: Name (she or he), the troll, who ... (what the premise says of them, or else their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the troll,
      secretly keeps the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling
      village where a troll secretly keeps the lighthouse.\\nIdunn is the troll. What does Idunn want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to fix the lighthouse's light.\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nWho stands most against Idunn, and has good reason?\\nAnswer like this:
      Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"},
      {\"role\": \"assistant\", \"content\": \"Kelda, the priestess, who claims the light is cursed\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nKelda is the priestess. What does Kelda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Kelda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Kelda wants to destroy the lighthouse.\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWho is
      close to both, and has a third answer?\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Halldis, the fisherman, who sees both sides and tries to mediate\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nHalldis
      is the fisherman. What odd third thing does Halldis want? Give one thing that could be seen to happen.\\nUnder
      12 words, starting \\\"Halldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Halldis
      wants to buy Idunn's secret from her.\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWho is caught between them, with
      most to lose?\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi, the shipbuilder,
      who risks losing his reputation\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A
      whaling village where a troll secretly keeps the lighthouse.\\nFinnbogi is the shipbuilder. What
      does Finnbogi want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Finnbogi
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi wants to warn the villagers
      about the lighthouse.\"}, {\"role\": \"user\", \"content\": \"What is Idunn, the troll, secretly
      keeps the lighthouse?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a troll\\\"}\"}, {\"role\":
      \"user\", \"content\": \"What is Kelda, the priestess, who claims the light is cursed?\\nAnswer
      in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is
      Halldis, the fisherman, who sees both sides and tries to mediate?\\nAnswer in JSON:\\n\\\"choice\\\":
      a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a
      human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is Finnbogi, the shipbuilder, who risks
      losing his reputation?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\":
      \"user\", \"content\": \"Whose side is Finnbogi on?\\nAnswer in JSON:\\n\\\"choice\\\": Idunn |
      Kelda | Halldis\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Idunn\\\"}\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Retell that as what is happening here now. Keep every name, place and fact in it, and add none.
      Leave out wishes about the telling.\\nUnder 35 words.\"}, {\"role\": \"assistant\", \"content\":
      \"The whaling village struggles as a troll secretly keeps the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWhat
      will happen by tomorrow if nobody acts? Start with \\\"If nobody acts\\\".\\nUnder 20 words.\"},
      {\"role\": \"assistant\", \"content\": \"If nobody acts, Idunn's secret could be discovered tomorrow.\"},
      {\"role\": \"user\", \"content\": \"You help Idunn to fix the lighthouse's light. What one deed
      of yours wins it for Idunn?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"You must convince Kelda that the light is not cursed.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Idunn has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"Now the lighthouse's light is fixed, and the villagers
      trust Idunn again. Kelda has withdrawn her curse claim, and the village is at peace.\"}, {\"role\":
      \"user\", \"content\": \"To help Idunn, what small thing must you first talk Kelda into? Name Kelda.\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must convince
      Kelda that Idunn is not a troll.\"}, {\"role\": \"user\", \"content\": \"You help Kelda to destroy
      the lighthouse. What one deed of yours wins it for Kelda?\\nUnder 10 words, starting \\\"You must\\\".\"},
      {\"role\": \"assistant\", \"content\": \"You must convince Halldis to help Kelda destroy the lighthouse.\"},
      {\"role\": \"user\", \"content\": \"It is done, and Kelda has won. How do things stand, and who
      pays for it?\\n\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\": \"Now the lighthouse
      is destroyed, and the villagers are angry. Kelda has withdrawn her curse claim, and the village
      is in fear.\"}, {\"role\": \"user\", \"content\": \"To help Kelda, what small thing must you first
      talk Idunn into? Name Idunn.\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"You must convince Idunn to confess her secret.\"}, {\"role\": \"user\", \"content\":
      \"You help Halldis to buy Idunn's secret from her. What one deed of yours wins it for Halldis?\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must convince
      Halldis that buying the secret is not the right thing to do.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Halldis has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"Now Halldis has stopped the deal to buy the secret, and
      the villagers are happy. Idunn has kept her secret safe, and the village is at peace.\"}, {\"role\":
      \"user\", \"content\": \"What object does Idunn carry that Halldis needs? Give only its name.\\nUnder
      4 words.\"}, {\"role\": \"assistant\", \"content\": \"a lantern\"}, {\"role\": \"user\", \"content\":
      \"At what spot is Idunn found? Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"the fog\"}, {\"role\": \"user\", \"content\": \"At what spot is Kelda
      found? Not the fog. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\": \"assistant\",
      \"content\": \"the stone\"}, {\"role\": \"user\", \"content\": \"At what spot is Halldis found?
      Not the fog or the stone. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"the dock\"}, {\"role\": \"user\", \"content\": \"At what spot is Finnbogi
      found? Not the fog, the stone or the dock. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}],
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "the workshop"},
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
      lighthouse.\\nWhat is the trouble here, today? Start from just what the premise says, and then tell
      who disagrees about it, and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse is a troll's secret. Some villagers fear it is cursed, others say
      it's an old human structure repurposed.\"}, {\"role\": \"user\", \"content\": \"\u201Ca whaling
      village where a troll secretly keeps the lighthouse\u201D Which living people or creatures does
      that speak of? Copy its own words for each, with commas between, and nothing else.\\nUnder 15 words.\"},
      {\"role\": \"assistant\", \"content\": \"Whaling village, troll, lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"What is the name of the town, ship or region where this happens? Give only the name.\\nUnder
      3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordview\"}, {\"role\": \"user\", \"content\":
      \"In this story, what is \u201Cthe whaling village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a
      person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a person
      or creature\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe lighthouse\u201D?\\nAnswer
      in JSON:\\n\\\"choice\\\": a person or creature | a pair of people | a group of people | a herd
      of animals | a place | a lifeless object | a dead person\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a lifeless object\\\"}\"}, {\"role\": \"user\", \"content\": \"Which word
      suits the troll?\\nAnswer in JSON:\\n\\\"choice\\\": she | he | they | it\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"she\\\"}\"}, {\"role\": \"user\", \"content\": \"Remember the
      premise: A whaling village where a troll secretly keeps the lighthouse.\\nGive the troll a name.\\nAnswer
      like this: Name (she or he), the troll, who ... (what the premise says of them, or else their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the troll,
      secretly keeps the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling
      village where a troll secretly keeps the lighthouse.\\nIdunn is the troll. What does Idunn want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to fix the lighthouse's light.\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nWho stands most against Idunn, and has good reason?\\nAnswer like this:
      Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"},
      {\"role\": \"assistant\", \"content\": \"Kelda, the priestess, who claims the light is cursed\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nKelda is the priestess. What does Kelda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Kelda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Kelda wants to destroy the lighthouse.\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWho is
      close to both, and has a third answer?\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Halldis, the fisherman, who sees both sides and tries to mediate\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nHalldis
      is the fisherman. What odd third thing does Halldis want? Give one thing that could be seen to happen.\\nUnder
      12 words, starting \\\"Halldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Halldis
      wants to buy Idunn's secret from her.\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWho is caught between them, with
      most to lose?\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi, the shipbuilder,
      who risks losing his reputation\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A
      whaling village where a troll secretly keeps the lighthouse.\\nFinnbogi is the shipbuilder. What
      does Finnbogi want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Finnbogi
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi wants to warn the villagers
      about the lighthouse.\"}, {\"role\": \"user\", \"content\": \"What is Idunn, the troll, secretly
      keeps the lighthouse?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a troll\\\"}\"}, {\"role\":
      \"user\", \"content\": \"What is Kelda, the priestess, who claims the light is cursed?\\nAnswer
      in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is
      Halldis, the fisherman, who sees both sides and tries to mediate?\\nAnswer in JSON:\\n\\\"choice\\\":
      a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a
      human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is Finnbogi, the shipbuilder, who risks
      losing his reputation?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\":
      \"user\", \"content\": \"Whose side is Finnbogi on?\\nAnswer in JSON:\\n\\\"choice\\\": Idunn |
      Kelda | Halldis\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Idunn\\\"}\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Retell that as what is happening here now. Keep every name, place and fact in it, and add none.
      Leave out wishes about the telling.\\nUnder 35 words.\"}, {\"role\": \"assistant\", \"content\":
      \"The whaling village struggles as a troll secretly keeps the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWhat
      will happen by tomorrow if nobody acts? Start with \\\"If nobody acts\\\".\\nUnder 20 words.\"},
      {\"role\": \"assistant\", \"content\": \"If nobody acts, Idunn's secret could be discovered tomorrow.\"},
      {\"role\": \"user\", \"content\": \"You help Idunn to fix the lighthouse's light. What one deed
      of yours wins it for Idunn?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"You must convince Kelda that the light is not cursed.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Idunn has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"Now the lighthouse's light is fixed, and the villagers
      trust Idunn again. Kelda has withdrawn her curse claim, and the village is at peace.\"}, {\"role\":
      \"user\", \"content\": \"To help Idunn, what small thing must you first talk Kelda into? Name Kelda.\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must convince
      Kelda that Idunn is not a troll.\"}, {\"role\": \"user\", \"content\": \"You help Kelda to destroy
      the lighthouse. What one deed of yours wins it for Kelda?\\nUnder 10 words, starting \\\"You must\\\".\"},
      {\"role\": \"assistant\", \"content\": \"You must convince Halldis to help Kelda destroy the lighthouse.\"},
      {\"role\": \"user\", \"content\": \"It is done, and Kelda has won. How do things stand, and who
      pays for it?\\n\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\": \"Now the lighthouse
      is destroyed, and the villagers are angry. Kelda has withdrawn her curse claim, and the village
      is in fear.\"}, {\"role\": \"user\", \"content\": \"To help Kelda, what small thing must you first
      talk Idunn into? Name Idunn.\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"You must convince Idunn to confess her secret.\"}, {\"role\": \"user\", \"content\":
      \"You help Halldis to buy Idunn's secret from her. What one deed of yours wins it for Halldis?\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must convince
      Halldis that buying the secret is not the right thing to do.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Halldis has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"Now Halldis has stopped the deal to buy the secret, and
      the villagers are happy. Idunn has kept her secret safe, and the village is at peace.\"}, {\"role\":
      \"user\", \"content\": \"What object does Idunn carry that Halldis needs? Give only its name.\\nUnder
      4 words.\"}, {\"role\": \"assistant\", \"content\": \"a lantern\"}, {\"role\": \"user\", \"content\":
      \"At what spot is Idunn found? Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"the fog\"}, {\"role\": \"user\", \"content\": \"At what spot is Kelda
      found? Not the fog. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\": \"assistant\",
      \"content\": \"the stone\"}, {\"role\": \"user\", \"content\": \"At what spot is Halldis found?
      Not the fog or the stone. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"the dock\"}, {\"role\": \"user\", \"content\": \"At what spot is Finnbogi
      found? Not the fog, the stone or the dock. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"},
      {\"role\": \"assistant\", \"content\": \"the workshop\"}, {\"role\": \"user\", \"content\": \"Remember
      the premise: A whaling village where a troll secretly keeps the lighthouse.\\nIdunn is the troll.
      Kelda is the priestess. A stranger comes to the fog. What are Idunn and Kelda in the middle of doing?
      Show the trouble itself coming to a head, in deeds and not talk.\\nUnder 28 words.\"}], \"max_tokens\":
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Idunn works
        in the fog, fixing the lighthouse light. Kelda watches from the stone, waiting to curse it."},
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
      lighthouse.\\nWhat is the trouble here, today? Start from just what the premise says, and then tell
      who disagrees about it, and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse is a troll's secret. Some villagers fear it is cursed, others say
      it's an old human structure repurposed.\"}, {\"role\": \"user\", \"content\": \"\u201Ca whaling
      village where a troll secretly keeps the lighthouse\u201D Which living people or creatures does
      that speak of? Copy its own words for each, with commas between, and nothing else.\\nUnder 15 words.\"},
      {\"role\": \"assistant\", \"content\": \"Whaling village, troll, lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"What is the name of the town, ship or region where this happens? Give only the name.\\nUnder
      3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordview\"}, {\"role\": \"user\", \"content\":
      \"In this story, what is \u201Cthe whaling village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a
      person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a person
      or creature\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe lighthouse\u201D?\\nAnswer
      in JSON:\\n\\\"choice\\\": a person or creature | a pair of people | a group of people | a herd
      of animals | a place | a lifeless object | a dead person\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a lifeless object\\\"}\"}, {\"role\": \"user\", \"content\": \"Which word
      suits the troll?\\nAnswer in JSON:\\n\\\"choice\\\": she | he | they | it\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"she\\\"}\"}, {\"role\": \"user\", \"content\": \"Remember the
      premise: A whaling village where a troll secretly keeps the lighthouse.\\nGive the troll a name.\\nAnswer
      like this: Name (she or he), the troll, who ... (what the premise says of them, or else their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the troll,
      secretly keeps the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling
      village where a troll secretly keeps the lighthouse.\\nIdunn is the troll. What does Idunn want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to fix the lighthouse's light.\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nWho stands most against Idunn, and has good reason?\\nAnswer like this:
      Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"},
      {\"role\": \"assistant\", \"content\": \"Kelda, the priestess, who claims the light is cursed\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nKelda is the priestess. What does Kelda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Kelda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Kelda wants to destroy the lighthouse.\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWho is
      close to both, and has a third answer?\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Halldis, the fisherman, who sees both sides and tries to mediate\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nHalldis
      is the fisherman. What odd third thing does Halldis want? Give one thing that could be seen to happen.\\nUnder
      12 words, starting \\\"Halldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Halldis
      wants to buy Idunn's secret from her.\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWho is caught between them, with
      most to lose?\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi, the shipbuilder,
      who risks losing his reputation\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A
      whaling village where a troll secretly keeps the lighthouse.\\nFinnbogi is the shipbuilder. What
      does Finnbogi want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Finnbogi
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi wants to warn the villagers
      about the lighthouse.\"}, {\"role\": \"user\", \"content\": \"What is Idunn, the troll, secretly
      keeps the lighthouse?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a troll\\\"}\"}, {\"role\":
      \"user\", \"content\": \"What is Kelda, the priestess, who claims the light is cursed?\\nAnswer
      in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is
      Halldis, the fisherman, who sees both sides and tries to mediate?\\nAnswer in JSON:\\n\\\"choice\\\":
      a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a
      human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is Finnbogi, the shipbuilder, who risks
      losing his reputation?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\":
      \"user\", \"content\": \"Whose side is Finnbogi on?\\nAnswer in JSON:\\n\\\"choice\\\": Idunn |
      Kelda | Halldis\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Idunn\\\"}\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Retell that as what is happening here now. Keep every name, place and fact in it, and add none.
      Leave out wishes about the telling.\\nUnder 35 words.\"}, {\"role\": \"assistant\", \"content\":
      \"The whaling village struggles as a troll secretly keeps the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWhat
      will happen by tomorrow if nobody acts? Start with \\\"If nobody acts\\\".\\nUnder 20 words.\"},
      {\"role\": \"assistant\", \"content\": \"If nobody acts, Idunn's secret could be discovered tomorrow.\"},
      {\"role\": \"user\", \"content\": \"You help Idunn to fix the lighthouse's light. What one deed
      of yours wins it for Idunn?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"You must convince Kelda that the light is not cursed.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Idunn has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"Now the lighthouse's light is fixed, and the villagers
      trust Idunn again. Kelda has withdrawn her curse claim, and the village is at peace.\"}, {\"role\":
      \"user\", \"content\": \"To help Idunn, what small thing must you first talk Kelda into? Name Kelda.\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must convince
      Kelda that Idunn is not a troll.\"}, {\"role\": \"user\", \"content\": \"You help Kelda to destroy
      the lighthouse. What one deed of yours wins it for Kelda?\\nUnder 10 words, starting \\\"You must\\\".\"},
      {\"role\": \"assistant\", \"content\": \"You must convince Halldis to help Kelda destroy the lighthouse.\"},
      {\"role\": \"user\", \"content\": \"It is done, and Kelda has won. How do things stand, and who
      pays for it?\\n\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\": \"Now the lighthouse
      is destroyed, and the villagers are angry. Kelda has withdrawn her curse claim, and the village
      is in fear.\"}, {\"role\": \"user\", \"content\": \"To help Kelda, what small thing must you first
      talk Idunn into? Name Idunn.\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"You must convince Idunn to confess her secret.\"}, {\"role\": \"user\", \"content\":
      \"You help Halldis to buy Idunn's secret from her. What one deed of yours wins it for Halldis?\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must convince
      Halldis that buying the secret is not the right thing to do.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Halldis has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"Now Halldis has stopped the deal to buy the secret, and
      the villagers are happy. Idunn has kept her secret safe, and the village is at peace.\"}, {\"role\":
      \"user\", \"content\": \"What object does Idunn carry that Halldis needs? Give only its name.\\nUnder
      4 words.\"}, {\"role\": \"assistant\", \"content\": \"a lantern\"}, {\"role\": \"user\", \"content\":
      \"At what spot is Idunn found? Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"the fog\"}, {\"role\": \"user\", \"content\": \"At what spot is Kelda
      found? Not the fog. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\": \"assistant\",
      \"content\": \"the stone\"}, {\"role\": \"user\", \"content\": \"At what spot is Halldis found?
      Not the fog or the stone. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"the dock\"}, {\"role\": \"user\", \"content\": \"At what spot is Finnbogi
      found? Not the fog, the stone or the dock. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"},
      {\"role\": \"assistant\", \"content\": \"the workshop\"}, {\"role\": \"user\", \"content\": \"Remember
      the premise: A whaling village where a troll secretly keeps the lighthouse.\\nIdunn is the troll.
      Kelda is the priestess. A stranger comes to the fog. What are Idunn and Kelda in the middle of doing?
      Show the trouble itself coming to a head, in deeds and not talk.\\nUnder 28 words.\"}, {\"role\":
      \"assistant\", \"content\": \"Idunn works in the fog, fixing the lighthouse light. Kelda watches
      from the stone, waiting to curse it.\"}, {\"role\": \"user\", \"content\": \"Describe the fog in
      a sentence, with a sound or a smell. Put nobody in it.\\nUnder 18 words.\"}], \"max_tokens\": 74,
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "The fog swirls
        like a living thing, with a damp, heavy smell."}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      lighthouse.\\nWhat is the trouble here, today? Start from just what the premise says, and then tell
      who disagrees about it, and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse is a troll's secret. Some villagers fear it is cursed, others say
      it's an old human structure repurposed.\"}, {\"role\": \"user\", \"content\": \"\u201Ca whaling
      village where a troll secretly keeps the lighthouse\u201D Which living people or creatures does
      that speak of? Copy its own words for each, with commas between, and nothing else.\\nUnder 15 words.\"},
      {\"role\": \"assistant\", \"content\": \"Whaling village, troll, lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"What is the name of the town, ship or region where this happens? Give only the name.\\nUnder
      3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordview\"}, {\"role\": \"user\", \"content\":
      \"In this story, what is \u201Cthe whaling village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a
      person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a person
      or creature\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe lighthouse\u201D?\\nAnswer
      in JSON:\\n\\\"choice\\\": a person or creature | a pair of people | a group of people | a herd
      of animals | a place | a lifeless object | a dead person\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a lifeless object\\\"}\"}, {\"role\": \"user\", \"content\": \"Which word
      suits the troll?\\nAnswer in JSON:\\n\\\"choice\\\": she | he | they | it\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"she\\\"}\"}, {\"role\": \"user\", \"content\": \"Remember the
      premise: A whaling village where a troll secretly keeps the lighthouse.\\nGive the troll a name.\\nAnswer
      like this: Name (she or he), the troll, who ... (what the premise says of them, or else their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the troll,
      secretly keeps the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling
      village where a troll secretly keeps the lighthouse.\\nIdunn is the troll. What does Idunn want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to fix the lighthouse's light.\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nWho stands most against Idunn, and has good reason?\\nAnswer like this:
      Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"},
      {\"role\": \"assistant\", \"content\": \"Kelda, the priestess, who claims the light is cursed\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nKelda is the priestess. What does Kelda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Kelda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Kelda wants to destroy the lighthouse.\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWho is
      close to both, and has a third answer?\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Halldis, the fisherman, who sees both sides and tries to mediate\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nHalldis
      is the fisherman. What odd third thing does Halldis want? Give one thing that could be seen to happen.\\nUnder
      12 words, starting \\\"Halldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Halldis
      wants to buy Idunn's secret from her.\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWho is caught between them, with
      most to lose?\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi, the shipbuilder,
      who risks losing his reputation\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A
      whaling village where a troll secretly keeps the lighthouse.\\nFinnbogi is the shipbuilder. What
      does Finnbogi want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Finnbogi
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi wants to warn the villagers
      about the lighthouse.\"}, {\"role\": \"user\", \"content\": \"What is Idunn, the troll, secretly
      keeps the lighthouse?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a troll\\\"}\"}, {\"role\":
      \"user\", \"content\": \"What is Kelda, the priestess, who claims the light is cursed?\\nAnswer
      in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is
      Halldis, the fisherman, who sees both sides and tries to mediate?\\nAnswer in JSON:\\n\\\"choice\\\":
      a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a
      human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is Finnbogi, the shipbuilder, who risks
      losing his reputation?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\":
      \"user\", \"content\": \"Whose side is Finnbogi on?\\nAnswer in JSON:\\n\\\"choice\\\": Idunn |
      Kelda | Halldis\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Idunn\\\"}\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Retell that as what is happening here now. Keep every name, place and fact in it, and add none.
      Leave out wishes about the telling.\\nUnder 35 words.\"}, {\"role\": \"assistant\", \"content\":
      \"The whaling village struggles as a troll secretly keeps the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWhat
      will happen by tomorrow if nobody acts? Start with \\\"If nobody acts\\\".\\nUnder 20 words.\"},
      {\"role\": \"assistant\", \"content\": \"If nobody acts, Idunn's secret could be discovered tomorrow.\"},
      {\"role\": \"user\", \"content\": \"You help Idunn to fix the lighthouse's light. What one deed
      of yours wins it for Idunn?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"You must convince Kelda that the light is not cursed.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Idunn has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"Now the lighthouse's light is fixed, and the villagers
      trust Idunn again. Kelda has withdrawn her curse claim, and the village is at peace.\"}, {\"role\":
      \"user\", \"content\": \"To help Idunn, what small thing must you first talk Kelda into? Name Kelda.\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must convince
      Kelda that Idunn is not a troll.\"}, {\"role\": \"user\", \"content\": \"You help Kelda to destroy
      the lighthouse. What one deed of yours wins it for Kelda?\\nUnder 10 words, starting \\\"You must\\\".\"},
      {\"role\": \"assistant\", \"content\": \"You must convince Halldis to help Kelda destroy the lighthouse.\"},
      {\"role\": \"user\", \"content\": \"It is done, and Kelda has won. How do things stand, and who
      pays for it?\\n\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\": \"Now the lighthouse
      is destroyed, and the villagers are angry. Kelda has withdrawn her curse claim, and the village
      is in fear.\"}, {\"role\": \"user\", \"content\": \"To help Kelda, what small thing must you first
      talk Idunn into? Name Idunn.\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"You must convince Idunn to confess her secret.\"}, {\"role\": \"user\", \"content\":
      \"You help Halldis to buy Idunn's secret from her. What one deed of yours wins it for Halldis?\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must convince
      Halldis that buying the secret is not the right thing to do.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Halldis has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"Now Halldis has stopped the deal to buy the secret, and
      the villagers are happy. Idunn has kept her secret safe, and the village is at peace.\"}, {\"role\":
      \"user\", \"content\": \"What object does Idunn carry that Halldis needs? Give only its name.\\nUnder
      4 words.\"}, {\"role\": \"assistant\", \"content\": \"a lantern\"}, {\"role\": \"user\", \"content\":
      \"At what spot is Idunn found? Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"the fog\"}, {\"role\": \"user\", \"content\": \"At what spot is Kelda
      found? Not the fog. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\": \"assistant\",
      \"content\": \"the stone\"}, {\"role\": \"user\", \"content\": \"At what spot is Halldis found?
      Not the fog or the stone. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"the dock\"}, {\"role\": \"user\", \"content\": \"At what spot is Finnbogi
      found? Not the fog, the stone or the dock. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"},
      {\"role\": \"assistant\", \"content\": \"the workshop\"}, {\"role\": \"user\", \"content\": \"Remember
      the premise: A whaling village where a troll secretly keeps the lighthouse.\\nIdunn is the troll.
      Kelda is the priestess. A stranger comes to the fog. What are Idunn and Kelda in the middle of doing?
      Show the trouble itself coming to a head, in deeds and not talk.\\nUnder 28 words.\"}, {\"role\":
      \"assistant\", \"content\": \"Idunn works in the fog, fixing the lighthouse light. Kelda watches
      from the stone, waiting to curse it.\"}, {\"role\": \"user\", \"content\": \"Describe the fog in
      a sentence, with a sound or a smell. Put nobody in it.\\nUnder 18 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The fog swirls like a living thing, with a damp, heavy smell.\"}, {\"role\": \"user\",
      \"content\": \"What small thing has someone left at the fog? Say where it is, in a sentence.\\nUnder
      18 words.\"}], \"max_tokens\": 74, \"temperature\": 0.7, \"stream_options\": {\"include_usage\":
      true}, \"reasoning_effort\": \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "A torn fishing
        net hangs in the fog, half-eaten."}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      lighthouse.\\nWhat is the trouble here, today? Start from just what the premise says, and then tell
      who disagrees about it, and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse is a troll's secret. Some villagers fear it is cursed, others say
      it's an old human structure repurposed.\"}, {\"role\": \"user\", \"content\": \"\u201Ca whaling
      village where a troll secretly keeps the lighthouse\u201D Which living people or creatures does
      that speak of? Copy its own words for each, with commas between, and nothing else.\\nUnder 15 words.\"},
      {\"role\": \"assistant\", \"content\": \"Whaling village, troll, lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"What is the name of the town, ship or region where this happens? Give only the name.\\nUnder
      3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordview\"}, {\"role\": \"user\", \"content\":
      \"In this story, what is \u201Cthe whaling village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a
      person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a person
      or creature\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe lighthouse\u201D?\\nAnswer
      in JSON:\\n\\\"choice\\\": a person or creature | a pair of people | a group of people | a herd
      of animals | a place | a lifeless object | a dead person\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a lifeless object\\\"}\"}, {\"role\": \"user\", \"content\": \"Which word
      suits the troll?\\nAnswer in JSON:\\n\\\"choice\\\": she | he | they | it\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"she\\\"}\"}, {\"role\": \"user\", \"content\": \"Remember the
      premise: A whaling village where a troll secretly keeps the lighthouse.\\nGive the troll a name.\\nAnswer
      like this: Name (she or he), the troll, who ... (what the premise says of them, or else their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the troll,
      secretly keeps the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling
      village where a troll secretly keeps the lighthouse.\\nIdunn is the troll. What does Idunn want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to fix the lighthouse's light.\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nWho stands most against Idunn, and has good reason?\\nAnswer like this:
      Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"},
      {\"role\": \"assistant\", \"content\": \"Kelda, the priestess, who claims the light is cursed\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nKelda is the priestess. What does Kelda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Kelda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Kelda wants to destroy the lighthouse.\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWho is
      close to both, and has a third answer?\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Halldis, the fisherman, who sees both sides and tries to mediate\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nHalldis
      is the fisherman. What odd third thing does Halldis want? Give one thing that could be seen to happen.\\nUnder
      12 words, starting \\\"Halldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Halldis
      wants to buy Idunn's secret from her.\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWho is caught between them, with
      most to lose?\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi, the shipbuilder,
      who risks losing his reputation\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A
      whaling village where a troll secretly keeps the lighthouse.\\nFinnbogi is the shipbuilder. What
      does Finnbogi want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Finnbogi
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi wants to warn the villagers
      about the lighthouse.\"}, {\"role\": \"user\", \"content\": \"What is Idunn, the troll, secretly
      keeps the lighthouse?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a troll\\\"}\"}, {\"role\":
      \"user\", \"content\": \"What is Kelda, the priestess, who claims the light is cursed?\\nAnswer
      in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is
      Halldis, the fisherman, who sees both sides and tries to mediate?\\nAnswer in JSON:\\n\\\"choice\\\":
      a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a
      human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is Finnbogi, the shipbuilder, who risks
      losing his reputation?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\":
      \"user\", \"content\": \"Whose side is Finnbogi on?\\nAnswer in JSON:\\n\\\"choice\\\": Idunn |
      Kelda | Halldis\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Idunn\\\"}\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Retell that as what is happening here now. Keep every name, place and fact in it, and add none.
      Leave out wishes about the telling.\\nUnder 35 words.\"}, {\"role\": \"assistant\", \"content\":
      \"The whaling village struggles as a troll secretly keeps the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWhat
      will happen by tomorrow if nobody acts? Start with \\\"If nobody acts\\\".\\nUnder 20 words.\"},
      {\"role\": \"assistant\", \"content\": \"If nobody acts, Idunn's secret could be discovered tomorrow.\"},
      {\"role\": \"user\", \"content\": \"You help Idunn to fix the lighthouse's light. What one deed
      of yours wins it for Idunn?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"You must convince Kelda that the light is not cursed.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Idunn has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"Now the lighthouse's light is fixed, and the villagers
      trust Idunn again. Kelda has withdrawn her curse claim, and the village is at peace.\"}, {\"role\":
      \"user\", \"content\": \"To help Idunn, what small thing must you first talk Kelda into? Name Kelda.\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must convince
      Kelda that Idunn is not a troll.\"}, {\"role\": \"user\", \"content\": \"You help Kelda to destroy
      the lighthouse. What one deed of yours wins it for Kelda?\\nUnder 10 words, starting \\\"You must\\\".\"},
      {\"role\": \"assistant\", \"content\": \"You must convince Halldis to help Kelda destroy the lighthouse.\"},
      {\"role\": \"user\", \"content\": \"It is done, and Kelda has won. How do things stand, and who
      pays for it?\\n\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\": \"Now the lighthouse
      is destroyed, and the villagers are angry. Kelda has withdrawn her curse claim, and the village
      is in fear.\"}, {\"role\": \"user\", \"content\": \"To help Kelda, what small thing must you first
      talk Idunn into? Name Idunn.\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"You must convince Idunn to confess her secret.\"}, {\"role\": \"user\", \"content\":
      \"You help Halldis to buy Idunn's secret from her. What one deed of yours wins it for Halldis?\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must convince
      Halldis that buying the secret is not the right thing to do.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Halldis has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"Now Halldis has stopped the deal to buy the secret, and
      the villagers are happy. Idunn has kept her secret safe, and the village is at peace.\"}, {\"role\":
      \"user\", \"content\": \"What object does Idunn carry that Halldis needs? Give only its name.\\nUnder
      4 words.\"}, {\"role\": \"assistant\", \"content\": \"a lantern\"}, {\"role\": \"user\", \"content\":
      \"At what spot is Idunn found? Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"the fog\"}, {\"role\": \"user\", \"content\": \"At what spot is Kelda
      found? Not the fog. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\": \"assistant\",
      \"content\": \"the stone\"}, {\"role\": \"user\", \"content\": \"At what spot is Halldis found?
      Not the fog or the stone. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"the dock\"}, {\"role\": \"user\", \"content\": \"At what spot is Finnbogi
      found? Not the fog, the stone or the dock. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"},
      {\"role\": \"assistant\", \"content\": \"the workshop\"}, {\"role\": \"user\", \"content\": \"Remember
      the premise: A whaling village where a troll secretly keeps the lighthouse.\\nIdunn is the troll.
      Kelda is the priestess. A stranger comes to the fog. What are Idunn and Kelda in the middle of doing?
      Show the trouble itself coming to a head, in deeds and not talk.\\nUnder 28 words.\"}, {\"role\":
      \"assistant\", \"content\": \"Idunn works in the fog, fixing the lighthouse light. Kelda watches
      from the stone, waiting to curse it.\"}, {\"role\": \"user\", \"content\": \"Describe the fog in
      a sentence, with a sound or a smell. Put nobody in it.\\nUnder 18 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The fog swirls like a living thing, with a damp, heavy smell.\"}, {\"role\": \"user\",
      \"content\": \"What small thing has someone left at the fog? Say where it is, in a sentence.\\nUnder
      18 words.\"}, {\"role\": \"assistant\", \"content\": \"A torn fishing net hangs in the fog, half-eaten.\"},
      {\"role\": \"user\", \"content\": \"How does Idunn talk?\\nUnder 7 words, starting \\\"Idunn sounds\\\".\"}],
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Idunn sounds
        like a gentle breeze."}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      lighthouse.\\nWhat is the trouble here, today? Start from just what the premise says, and then tell
      who disagrees about it, and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse is a troll's secret. Some villagers fear it is cursed, others say
      it's an old human structure repurposed.\"}, {\"role\": \"user\", \"content\": \"\u201Ca whaling
      village where a troll secretly keeps the lighthouse\u201D Which living people or creatures does
      that speak of? Copy its own words for each, with commas between, and nothing else.\\nUnder 15 words.\"},
      {\"role\": \"assistant\", \"content\": \"Whaling village, troll, lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"What is the name of the town, ship or region where this happens? Give only the name.\\nUnder
      3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordview\"}, {\"role\": \"user\", \"content\":
      \"In this story, what is \u201Cthe whaling village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a
      person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a person
      or creature\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe lighthouse\u201D?\\nAnswer
      in JSON:\\n\\\"choice\\\": a person or creature | a pair of people | a group of people | a herd
      of animals | a place | a lifeless object | a dead person\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a lifeless object\\\"}\"}, {\"role\": \"user\", \"content\": \"Which word
      suits the troll?\\nAnswer in JSON:\\n\\\"choice\\\": she | he | they | it\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"she\\\"}\"}, {\"role\": \"user\", \"content\": \"Remember the
      premise: A whaling village where a troll secretly keeps the lighthouse.\\nGive the troll a name.\\nAnswer
      like this: Name (she or he), the troll, who ... (what the premise says of them, or else their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the troll,
      secretly keeps the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling
      village where a troll secretly keeps the lighthouse.\\nIdunn is the troll. What does Idunn want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to fix the lighthouse's light.\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nWho stands most against Idunn, and has good reason?\\nAnswer like this:
      Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"},
      {\"role\": \"assistant\", \"content\": \"Kelda, the priestess, who claims the light is cursed\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nKelda is the priestess. What does Kelda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Kelda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Kelda wants to destroy the lighthouse.\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWho is
      close to both, and has a third answer?\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Halldis, the fisherman, who sees both sides and tries to mediate\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nHalldis
      is the fisherman. What odd third thing does Halldis want? Give one thing that could be seen to happen.\\nUnder
      12 words, starting \\\"Halldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Halldis
      wants to buy Idunn's secret from her.\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWho is caught between them, with
      most to lose?\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi, the shipbuilder,
      who risks losing his reputation\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A
      whaling village where a troll secretly keeps the lighthouse.\\nFinnbogi is the shipbuilder. What
      does Finnbogi want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Finnbogi
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi wants to warn the villagers
      about the lighthouse.\"}, {\"role\": \"user\", \"content\": \"What is Idunn, the troll, secretly
      keeps the lighthouse?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a troll\\\"}\"}, {\"role\":
      \"user\", \"content\": \"What is Kelda, the priestess, who claims the light is cursed?\\nAnswer
      in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is
      Halldis, the fisherman, who sees both sides and tries to mediate?\\nAnswer in JSON:\\n\\\"choice\\\":
      a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a
      human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is Finnbogi, the shipbuilder, who risks
      losing his reputation?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\":
      \"user\", \"content\": \"Whose side is Finnbogi on?\\nAnswer in JSON:\\n\\\"choice\\\": Idunn |
      Kelda | Halldis\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Idunn\\\"}\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Retell that as what is happening here now. Keep every name, place and fact in it, and add none.
      Leave out wishes about the telling.\\nUnder 35 words.\"}, {\"role\": \"assistant\", \"content\":
      \"The whaling village struggles as a troll secretly keeps the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWhat
      will happen by tomorrow if nobody acts? Start with \\\"If nobody acts\\\".\\nUnder 20 words.\"},
      {\"role\": \"assistant\", \"content\": \"If nobody acts, Idunn's secret could be discovered tomorrow.\"},
      {\"role\": \"user\", \"content\": \"You help Idunn to fix the lighthouse's light. What one deed
      of yours wins it for Idunn?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"You must convince Kelda that the light is not cursed.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Idunn has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"Now the lighthouse's light is fixed, and the villagers
      trust Idunn again. Kelda has withdrawn her curse claim, and the village is at peace.\"}, {\"role\":
      \"user\", \"content\": \"To help Idunn, what small thing must you first talk Kelda into? Name Kelda.\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must convince
      Kelda that Idunn is not a troll.\"}, {\"role\": \"user\", \"content\": \"You help Kelda to destroy
      the lighthouse. What one deed of yours wins it for Kelda?\\nUnder 10 words, starting \\\"You must\\\".\"},
      {\"role\": \"assistant\", \"content\": \"You must convince Halldis to help Kelda destroy the lighthouse.\"},
      {\"role\": \"user\", \"content\": \"It is done, and Kelda has won. How do things stand, and who
      pays for it?\\n\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\": \"Now the lighthouse
      is destroyed, and the villagers are angry. Kelda has withdrawn her curse claim, and the village
      is in fear.\"}, {\"role\": \"user\", \"content\": \"To help Kelda, what small thing must you first
      talk Idunn into? Name Idunn.\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"You must convince Idunn to confess her secret.\"}, {\"role\": \"user\", \"content\":
      \"You help Halldis to buy Idunn's secret from her. What one deed of yours wins it for Halldis?\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must convince
      Halldis that buying the secret is not the right thing to do.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Halldis has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"Now Halldis has stopped the deal to buy the secret, and
      the villagers are happy. Idunn has kept her secret safe, and the village is at peace.\"}, {\"role\":
      \"user\", \"content\": \"What object does Idunn carry that Halldis needs? Give only its name.\\nUnder
      4 words.\"}, {\"role\": \"assistant\", \"content\": \"a lantern\"}, {\"role\": \"user\", \"content\":
      \"At what spot is Idunn found? Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"the fog\"}, {\"role\": \"user\", \"content\": \"At what spot is Kelda
      found? Not the fog. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\": \"assistant\",
      \"content\": \"the stone\"}, {\"role\": \"user\", \"content\": \"At what spot is Halldis found?
      Not the fog or the stone. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"the dock\"}, {\"role\": \"user\", \"content\": \"At what spot is Finnbogi
      found? Not the fog, the stone or the dock. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"},
      {\"role\": \"assistant\", \"content\": \"the workshop\"}, {\"role\": \"user\", \"content\": \"Remember
      the premise: A whaling village where a troll secretly keeps the lighthouse.\\nIdunn is the troll.
      Kelda is the priestess. A stranger comes to the fog. What are Idunn and Kelda in the middle of doing?
      Show the trouble itself coming to a head, in deeds and not talk.\\nUnder 28 words.\"}, {\"role\":
      \"assistant\", \"content\": \"Idunn works in the fog, fixing the lighthouse light. Kelda watches
      from the stone, waiting to curse it.\"}, {\"role\": \"user\", \"content\": \"Describe the fog in
      a sentence, with a sound or a smell. Put nobody in it.\\nUnder 18 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The fog swirls like a living thing, with a damp, heavy smell.\"}, {\"role\": \"user\",
      \"content\": \"What small thing has someone left at the fog? Say where it is, in a sentence.\\nUnder
      18 words.\"}, {\"role\": \"assistant\", \"content\": \"A torn fishing net hangs in the fog, half-eaten.\"},
      {\"role\": \"user\", \"content\": \"How does Idunn talk?\\nUnder 7 words, starting \\\"Idunn sounds\\\".\"},
      {\"role\": \"assistant\", \"content\": \"Idunn sounds like a gentle breeze.\"}, {\"role\": \"user\",
      \"content\": \"What does Idunn say to win a stranger over? Give only the spoken words.\\nUnder 20
      words.\"}], \"max_tokens\": 80, \"temperature\": 0.7, \"stream_options\": {\"include_usage\": true},
      \"reasoning_effort\": \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Idunn says,
        \"The lighthouse is not cursed. It guides us. Come closer.\""}, "finish_reason": "stop"}], "object":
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
      \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the
      lighthouse.\\nWhat is the trouble here, today? Start from just what the premise says, and then tell
      who disagrees about it, and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse is a troll's secret. Some villagers fear it is cursed, others say
      it's an old human structure repurposed.\"}, {\"role\": \"user\", \"content\": \"\u201Ca whaling
      village where a troll secretly keeps the lighthouse\u201D Which living people or creatures does
      that speak of? Copy its own words for each, with commas between, and nothing else.\\nUnder 15 words.\"},
      {\"role\": \"assistant\", \"content\": \"Whaling village, troll, lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"What is the name of the town, ship or region where this happens? Give only the name.\\nUnder
      3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordview\"}, {\"role\": \"user\", \"content\":
      \"In this story, what is \u201Cthe whaling village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a
      person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a person
      or creature\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe lighthouse\u201D?\\nAnswer
      in JSON:\\n\\\"choice\\\": a person or creature | a pair of people | a group of people | a herd
      of animals | a place | a lifeless object | a dead person\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a lifeless object\\\"}\"}, {\"role\": \"user\", \"content\": \"Which word
      suits the troll?\\nAnswer in JSON:\\n\\\"choice\\\": she | he | they | it\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"she\\\"}\"}, {\"role\": \"user\", \"content\": \"Remember the
      premise: A whaling village where a troll secretly keeps the lighthouse.\\nGive the troll a name.\\nAnswer
      like this: Name (she or he), the troll, who ... (what the premise says of them, or else their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the troll,
      secretly keeps the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling
      village where a troll secretly keeps the lighthouse.\\nIdunn is the troll. What does Idunn want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to fix the lighthouse's light.\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nWho stands most against Idunn, and has good reason?\\nAnswer like this:
      Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"},
      {\"role\": \"assistant\", \"content\": \"Kelda, the priestess, who claims the light is cursed\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nKelda is the priestess. What does Kelda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Kelda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Kelda wants to destroy the lighthouse.\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWho is
      close to both, and has a third answer?\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Halldis, the fisherman, who sees both sides and tries to mediate\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nHalldis
      is the fisherman. What odd third thing does Halldis want? Give one thing that could be seen to happen.\\nUnder
      12 words, starting \\\"Halldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Halldis
      wants to buy Idunn's secret from her.\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWho is caught between them, with
      most to lose?\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi, the shipbuilder,
      who risks losing his reputation\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A
      whaling village where a troll secretly keeps the lighthouse.\\nFinnbogi is the shipbuilder. What
      does Finnbogi want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Finnbogi
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi wants to warn the villagers
      about the lighthouse.\"}, {\"role\": \"user\", \"content\": \"What is Idunn, the troll, secretly
      keeps the lighthouse?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a troll\\\"}\"}, {\"role\":
      \"user\", \"content\": \"What is Kelda, the priestess, who claims the light is cursed?\\nAnswer
      in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is
      Halldis, the fisherman, who sees both sides and tries to mediate?\\nAnswer in JSON:\\n\\\"choice\\\":
      a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a
      human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is Finnbogi, the shipbuilder, who risks
      losing his reputation?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\":
      \"user\", \"content\": \"Whose side is Finnbogi on?\\nAnswer in JSON:\\n\\\"choice\\\": Idunn |
      Kelda | Halldis\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Idunn\\\"}\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Retell that as what is happening here now. Keep every name, place and fact in it, and add none.
      Leave out wishes about the telling.\\nUnder 35 words.\"}, {\"role\": \"assistant\", \"content\":
      \"The whaling village struggles as a troll secretly keeps the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWhat
      will happen by tomorrow if nobody acts? Start with \\\"If nobody acts\\\".\\nUnder 20 words.\"},
      {\"role\": \"assistant\", \"content\": \"If nobody acts, Idunn's secret could be discovered tomorrow.\"},
      {\"role\": \"user\", \"content\": \"You help Idunn to fix the lighthouse's light. What one deed
      of yours wins it for Idunn?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"You must convince Kelda that the light is not cursed.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Idunn has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"Now the lighthouse's light is fixed, and the villagers
      trust Idunn again. Kelda has withdrawn her curse claim, and the village is at peace.\"}, {\"role\":
      \"user\", \"content\": \"To help Idunn, what small thing must you first talk Kelda into? Name Kelda.\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must convince
      Kelda that Idunn is not a troll.\"}, {\"role\": \"user\", \"content\": \"You help Kelda to destroy
      the lighthouse. What one deed of yours wins it for Kelda?\\nUnder 10 words, starting \\\"You must\\\".\"},
      {\"role\": \"assistant\", \"content\": \"You must convince Halldis to help Kelda destroy the lighthouse.\"},
      {\"role\": \"user\", \"content\": \"It is done, and Kelda has won. How do things stand, and who
      pays for it?\\n\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\": \"Now the lighthouse
      is destroyed, and the villagers are angry. Kelda has withdrawn her curse claim, and the village
      is in fear.\"}, {\"role\": \"user\", \"content\": \"To help Kelda, what small thing must you first
      talk Idunn into? Name Idunn.\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"You must convince Idunn to confess her secret.\"}, {\"role\": \"user\", \"content\":
      \"You help Halldis to buy Idunn's secret from her. What one deed of yours wins it for Halldis?\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must convince
      Halldis that buying the secret is not the right thing to do.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Halldis has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"Now Halldis has stopped the deal to buy the secret, and
      the villagers are happy. Idunn has kept her secret safe, and the village is at peace.\"}, {\"role\":
      \"user\", \"content\": \"What object does Idunn carry that Halldis needs? Give only its name.\\nUnder
      4 words.\"}, {\"role\": \"assistant\", \"content\": \"a lantern\"}, {\"role\": \"user\", \"content\":
      \"At what spot is Idunn found? Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"the fog\"}, {\"role\": \"user\", \"content\": \"At what spot is Kelda
      found? Not the fog. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\": \"assistant\",
      \"content\": \"the stone\"}, {\"role\": \"user\", \"content\": \"At what spot is Halldis found?
      Not the fog or the stone. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"the dock\"}, {\"role\": \"user\", \"content\": \"At what spot is Finnbogi
      found? Not the fog, the stone or the dock. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"},
      {\"role\": \"assistant\", \"content\": \"the workshop\"}, {\"role\": \"user\", \"content\": \"Remember
      the premise: A whaling village where a troll secretly keeps the lighthouse.\\nIdunn is the troll.
      Kelda is the priestess. A stranger comes to the fog. What are Idunn and Kelda in the middle of doing?
      Show the trouble itself coming to a head, in deeds and not talk.\\nUnder 28 words.\"}, {\"role\":
      \"assistant\", \"content\": \"Idunn works in the fog, fixing the lighthouse light. Kelda watches
      from the stone, waiting to curse it.\"}, {\"role\": \"user\", \"content\": \"Describe the fog in
      a sentence, with a sound or a smell. Put nobody in it.\\nUnder 18 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The fog swirls like a living thing, with a damp, heavy smell.\"}, {\"role\": \"user\",
      \"content\": \"What small thing has someone left at the fog? Say where it is, in a sentence.\\nUnder
      18 words.\"}, {\"role\": \"assistant\", \"content\": \"A torn fishing net hangs in the fog, half-eaten.\"},
      {\"role\": \"user\", \"content\": \"How does Idunn talk?\\nUnder 7 words, starting \\\"Idunn sounds\\\".\"},
      {\"role\": \"assistant\", \"content\": \"Idunn sounds like a gentle breeze.\"}, {\"role\": \"user\",
      \"content\": \"What does Idunn say to win a stranger over? Give only the spoken words.\\nUnder 20
      words.\"}, {\"role\": \"assistant\", \"content\": \"The lighthouse is not cursed. It guides us.
      Come closer.\"}, {\"role\": \"user\", \"content\": \"How does Kelda talk?\\nUnder 7 words, starting
      \\\"Kelda sounds\\\".\"}], \"max_tokens\": 41, \"temperature\": 0.7, \"stream_options\": {\"include_usage\":
      true}, \"reasoning_effort\": \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Kelda sounds
        like a storm, full of anger."}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      lighthouse.\\nWhat is the trouble here, today? Start from just what the premise says, and then tell
      who disagrees about it, and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse is a troll's secret. Some villagers fear it is cursed, others say
      it's an old human structure repurposed.\"}, {\"role\": \"user\", \"content\": \"\u201Ca whaling
      village where a troll secretly keeps the lighthouse\u201D Which living people or creatures does
      that speak of? Copy its own words for each, with commas between, and nothing else.\\nUnder 15 words.\"},
      {\"role\": \"assistant\", \"content\": \"Whaling village, troll, lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"What is the name of the town, ship or region where this happens? Give only the name.\\nUnder
      3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordview\"}, {\"role\": \"user\", \"content\":
      \"In this story, what is \u201Cthe whaling village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a
      person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a person
      or creature\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe lighthouse\u201D?\\nAnswer
      in JSON:\\n\\\"choice\\\": a person or creature | a pair of people | a group of people | a herd
      of animals | a place | a lifeless object | a dead person\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a lifeless object\\\"}\"}, {\"role\": \"user\", \"content\": \"Which word
      suits the troll?\\nAnswer in JSON:\\n\\\"choice\\\": she | he | they | it\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"she\\\"}\"}, {\"role\": \"user\", \"content\": \"Remember the
      premise: A whaling village where a troll secretly keeps the lighthouse.\\nGive the troll a name.\\nAnswer
      like this: Name (she or he), the troll, who ... (what the premise says of them, or else their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the troll,
      secretly keeps the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling
      village where a troll secretly keeps the lighthouse.\\nIdunn is the troll. What does Idunn want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to fix the lighthouse's light.\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nWho stands most against Idunn, and has good reason?\\nAnswer like this:
      Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"},
      {\"role\": \"assistant\", \"content\": \"Kelda, the priestess, who claims the light is cursed\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nKelda is the priestess. What does Kelda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Kelda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Kelda wants to destroy the lighthouse.\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWho is
      close to both, and has a third answer?\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Halldis, the fisherman, who sees both sides and tries to mediate\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nHalldis
      is the fisherman. What odd third thing does Halldis want? Give one thing that could be seen to happen.\\nUnder
      12 words, starting \\\"Halldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Halldis
      wants to buy Idunn's secret from her.\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWho is caught between them, with
      most to lose?\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi, the shipbuilder,
      who risks losing his reputation\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A
      whaling village where a troll secretly keeps the lighthouse.\\nFinnbogi is the shipbuilder. What
      does Finnbogi want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Finnbogi
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi wants to warn the villagers
      about the lighthouse.\"}, {\"role\": \"user\", \"content\": \"What is Idunn, the troll, secretly
      keeps the lighthouse?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a troll\\\"}\"}, {\"role\":
      \"user\", \"content\": \"What is Kelda, the priestess, who claims the light is cursed?\\nAnswer
      in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is
      Halldis, the fisherman, who sees both sides and tries to mediate?\\nAnswer in JSON:\\n\\\"choice\\\":
      a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a
      human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is Finnbogi, the shipbuilder, who risks
      losing his reputation?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\":
      \"user\", \"content\": \"Whose side is Finnbogi on?\\nAnswer in JSON:\\n\\\"choice\\\": Idunn |
      Kelda | Halldis\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Idunn\\\"}\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Retell that as what is happening here now. Keep every name, place and fact in it, and add none.
      Leave out wishes about the telling.\\nUnder 35 words.\"}, {\"role\": \"assistant\", \"content\":
      \"The whaling village struggles as a troll secretly keeps the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWhat
      will happen by tomorrow if nobody acts? Start with \\\"If nobody acts\\\".\\nUnder 20 words.\"},
      {\"role\": \"assistant\", \"content\": \"If nobody acts, Idunn's secret could be discovered tomorrow.\"},
      {\"role\": \"user\", \"content\": \"You help Idunn to fix the lighthouse's light. What one deed
      of yours wins it for Idunn?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"You must convince Kelda that the light is not cursed.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Idunn has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"Now the lighthouse's light is fixed, and the villagers
      trust Idunn again. Kelda has withdrawn her curse claim, and the village is at peace.\"}, {\"role\":
      \"user\", \"content\": \"To help Idunn, what small thing must you first talk Kelda into? Name Kelda.\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must convince
      Kelda that Idunn is not a troll.\"}, {\"role\": \"user\", \"content\": \"You help Kelda to destroy
      the lighthouse. What one deed of yours wins it for Kelda?\\nUnder 10 words, starting \\\"You must\\\".\"},
      {\"role\": \"assistant\", \"content\": \"You must convince Halldis to help Kelda destroy the lighthouse.\"},
      {\"role\": \"user\", \"content\": \"It is done, and Kelda has won. How do things stand, and who
      pays for it?\\n\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\": \"Now the lighthouse
      is destroyed, and the villagers are angry. Kelda has withdrawn her curse claim, and the village
      is in fear.\"}, {\"role\": \"user\", \"content\": \"To help Kelda, what small thing must you first
      talk Idunn into? Name Idunn.\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"You must convince Idunn to confess her secret.\"}, {\"role\": \"user\", \"content\":
      \"You help Halldis to buy Idunn's secret from her. What one deed of yours wins it for Halldis?\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must convince
      Halldis that buying the secret is not the right thing to do.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Halldis has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"Now Halldis has stopped the deal to buy the secret, and
      the villagers are happy. Idunn has kept her secret safe, and the village is at peace.\"}, {\"role\":
      \"user\", \"content\": \"What object does Idunn carry that Halldis needs? Give only its name.\\nUnder
      4 words.\"}, {\"role\": \"assistant\", \"content\": \"a lantern\"}, {\"role\": \"user\", \"content\":
      \"At what spot is Idunn found? Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"the fog\"}, {\"role\": \"user\", \"content\": \"At what spot is Kelda
      found? Not the fog. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\": \"assistant\",
      \"content\": \"the stone\"}, {\"role\": \"user\", \"content\": \"At what spot is Halldis found?
      Not the fog or the stone. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"the dock\"}, {\"role\": \"user\", \"content\": \"At what spot is Finnbogi
      found? Not the fog, the stone or the dock. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"},
      {\"role\": \"assistant\", \"content\": \"the workshop\"}, {\"role\": \"user\", \"content\": \"Remember
      the premise: A whaling village where a troll secretly keeps the lighthouse.\\nIdunn is the troll.
      Kelda is the priestess. A stranger comes to the fog. What are Idunn and Kelda in the middle of doing?
      Show the trouble itself coming to a head, in deeds and not talk.\\nUnder 28 words.\"}, {\"role\":
      \"assistant\", \"content\": \"Idunn works in the fog, fixing the lighthouse light. Kelda watches
      from the stone, waiting to curse it.\"}, {\"role\": \"user\", \"content\": \"Describe the fog in
      a sentence, with a sound or a smell. Put nobody in it.\\nUnder 18 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The fog swirls like a living thing, with a damp, heavy smell.\"}, {\"role\": \"user\",
      \"content\": \"What small thing has someone left at the fog? Say where it is, in a sentence.\\nUnder
      18 words.\"}, {\"role\": \"assistant\", \"content\": \"A torn fishing net hangs in the fog, half-eaten.\"},
      {\"role\": \"user\", \"content\": \"How does Idunn talk?\\nUnder 7 words, starting \\\"Idunn sounds\\\".\"},
      {\"role\": \"assistant\", \"content\": \"Idunn sounds like a gentle breeze.\"}, {\"role\": \"user\",
      \"content\": \"What does Idunn say to win a stranger over? Give only the spoken words.\\nUnder 20
      words.\"}, {\"role\": \"assistant\", \"content\": \"The lighthouse is not cursed. It guides us.
      Come closer.\"}, {\"role\": \"user\", \"content\": \"How does Kelda talk?\\nUnder 7 words, starting
      \\\"Kelda sounds\\\".\"}, {\"role\": \"assistant\", \"content\": \"Kelda sounds like a storm, full
      of anger.\"}, {\"role\": \"user\", \"content\": \"What does Kelda say to win a stranger over? Give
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "The light is
        a curse. You must destroy it. Come closer."}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      lighthouse.\\nWhat is the trouble here, today? Start from just what the premise says, and then tell
      who disagrees about it, and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse is a troll's secret. Some villagers fear it is cursed, others say
      it's an old human structure repurposed.\"}, {\"role\": \"user\", \"content\": \"\u201Ca whaling
      village where a troll secretly keeps the lighthouse\u201D Which living people or creatures does
      that speak of? Copy its own words for each, with commas between, and nothing else.\\nUnder 15 words.\"},
      {\"role\": \"assistant\", \"content\": \"Whaling village, troll, lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"What is the name of the town, ship or region where this happens? Give only the name.\\nUnder
      3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordview\"}, {\"role\": \"user\", \"content\":
      \"In this story, what is \u201Cthe whaling village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a
      person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a person
      or creature\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe lighthouse\u201D?\\nAnswer
      in JSON:\\n\\\"choice\\\": a person or creature | a pair of people | a group of people | a herd
      of animals | a place | a lifeless object | a dead person\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a lifeless object\\\"}\"}, {\"role\": \"user\", \"content\": \"Which word
      suits the troll?\\nAnswer in JSON:\\n\\\"choice\\\": she | he | they | it\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"she\\\"}\"}, {\"role\": \"user\", \"content\": \"Remember the
      premise: A whaling village where a troll secretly keeps the lighthouse.\\nGive the troll a name.\\nAnswer
      like this: Name (she or he), the troll, who ... (what the premise says of them, or else their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the troll,
      secretly keeps the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling
      village where a troll secretly keeps the lighthouse.\\nIdunn is the troll. What does Idunn want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to fix the lighthouse's light.\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nWho stands most against Idunn, and has good reason?\\nAnswer like this:
      Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"},
      {\"role\": \"assistant\", \"content\": \"Kelda, the priestess, who claims the light is cursed\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nKelda is the priestess. What does Kelda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Kelda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Kelda wants to destroy the lighthouse.\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWho is
      close to both, and has a third answer?\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Halldis, the fisherman, who sees both sides and tries to mediate\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nHalldis
      is the fisherman. What odd third thing does Halldis want? Give one thing that could be seen to happen.\\nUnder
      12 words, starting \\\"Halldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Halldis
      wants to buy Idunn's secret from her.\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWho is caught between them, with
      most to lose?\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi, the shipbuilder,
      who risks losing his reputation\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A
      whaling village where a troll secretly keeps the lighthouse.\\nFinnbogi is the shipbuilder. What
      does Finnbogi want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Finnbogi
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi wants to warn the villagers
      about the lighthouse.\"}, {\"role\": \"user\", \"content\": \"What is Idunn, the troll, secretly
      keeps the lighthouse?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a troll\\\"}\"}, {\"role\":
      \"user\", \"content\": \"What is Kelda, the priestess, who claims the light is cursed?\\nAnswer
      in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is
      Halldis, the fisherman, who sees both sides and tries to mediate?\\nAnswer in JSON:\\n\\\"choice\\\":
      a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a
      human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is Finnbogi, the shipbuilder, who risks
      losing his reputation?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\":
      \"user\", \"content\": \"Whose side is Finnbogi on?\\nAnswer in JSON:\\n\\\"choice\\\": Idunn |
      Kelda | Halldis\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Idunn\\\"}\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Retell that as what is happening here now. Keep every name, place and fact in it, and add none.
      Leave out wishes about the telling.\\nUnder 35 words.\"}, {\"role\": \"assistant\", \"content\":
      \"The whaling village struggles as a troll secretly keeps the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWhat
      will happen by tomorrow if nobody acts? Start with \\\"If nobody acts\\\".\\nUnder 20 words.\"},
      {\"role\": \"assistant\", \"content\": \"If nobody acts, Idunn's secret could be discovered tomorrow.\"},
      {\"role\": \"user\", \"content\": \"You help Idunn to fix the lighthouse's light. What one deed
      of yours wins it for Idunn?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"You must convince Kelda that the light is not cursed.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Idunn has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"Now the lighthouse's light is fixed, and the villagers
      trust Idunn again. Kelda has withdrawn her curse claim, and the village is at peace.\"}, {\"role\":
      \"user\", \"content\": \"To help Idunn, what small thing must you first talk Kelda into? Name Kelda.\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must convince
      Kelda that Idunn is not a troll.\"}, {\"role\": \"user\", \"content\": \"You help Kelda to destroy
      the lighthouse. What one deed of yours wins it for Kelda?\\nUnder 10 words, starting \\\"You must\\\".\"},
      {\"role\": \"assistant\", \"content\": \"You must convince Halldis to help Kelda destroy the lighthouse.\"},
      {\"role\": \"user\", \"content\": \"It is done, and Kelda has won. How do things stand, and who
      pays for it?\\n\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\": \"Now the lighthouse
      is destroyed, and the villagers are angry. Kelda has withdrawn her curse claim, and the village
      is in fear.\"}, {\"role\": \"user\", \"content\": \"To help Kelda, what small thing must you first
      talk Idunn into? Name Idunn.\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"You must convince Idunn to confess her secret.\"}, {\"role\": \"user\", \"content\":
      \"You help Halldis to buy Idunn's secret from her. What one deed of yours wins it for Halldis?\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must convince
      Halldis that buying the secret is not the right thing to do.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Halldis has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"Now Halldis has stopped the deal to buy the secret, and
      the villagers are happy. Idunn has kept her secret safe, and the village is at peace.\"}, {\"role\":
      \"user\", \"content\": \"What object does Idunn carry that Halldis needs? Give only its name.\\nUnder
      4 words.\"}, {\"role\": \"assistant\", \"content\": \"a lantern\"}, {\"role\": \"user\", \"content\":
      \"At what spot is Idunn found? Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"the fog\"}, {\"role\": \"user\", \"content\": \"At what spot is Kelda
      found? Not the fog. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\": \"assistant\",
      \"content\": \"the stone\"}, {\"role\": \"user\", \"content\": \"At what spot is Halldis found?
      Not the fog or the stone. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"the dock\"}, {\"role\": \"user\", \"content\": \"At what spot is Finnbogi
      found? Not the fog, the stone or the dock. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"},
      {\"role\": \"assistant\", \"content\": \"the workshop\"}, {\"role\": \"user\", \"content\": \"Remember
      the premise: A whaling village where a troll secretly keeps the lighthouse.\\nIdunn is the troll.
      Kelda is the priestess. A stranger comes to the fog. What are Idunn and Kelda in the middle of doing?
      Show the trouble itself coming to a head, in deeds and not talk.\\nUnder 28 words.\"}, {\"role\":
      \"assistant\", \"content\": \"Idunn works in the fog, fixing the lighthouse light. Kelda watches
      from the stone, waiting to curse it.\"}, {\"role\": \"user\", \"content\": \"Describe the fog in
      a sentence, with a sound or a smell. Put nobody in it.\\nUnder 18 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The fog swirls like a living thing, with a damp, heavy smell.\"}, {\"role\": \"user\",
      \"content\": \"What small thing has someone left at the fog? Say where it is, in a sentence.\\nUnder
      18 words.\"}, {\"role\": \"assistant\", \"content\": \"A torn fishing net hangs in the fog, half-eaten.\"},
      {\"role\": \"user\", \"content\": \"How does Idunn talk?\\nUnder 7 words, starting \\\"Idunn sounds\\\".\"},
      {\"role\": \"assistant\", \"content\": \"Idunn sounds like a gentle breeze.\"}, {\"role\": \"user\",
      \"content\": \"What does Idunn say to win a stranger over? Give only the spoken words.\\nUnder 20
      words.\"}, {\"role\": \"assistant\", \"content\": \"The lighthouse is not cursed. It guides us.
      Come closer.\"}, {\"role\": \"user\", \"content\": \"How does Kelda talk?\\nUnder 7 words, starting
      \\\"Kelda sounds\\\".\"}, {\"role\": \"assistant\", \"content\": \"Kelda sounds like a storm, full
      of anger.\"}, {\"role\": \"user\", \"content\": \"What does Kelda say to win a stranger over? Give
      only the spoken words.\\nUnder 20 words.\"}, {\"role\": \"assistant\", \"content\": \"The light
      is a curse. You must destroy it. Come closer.\"}, {\"role\": \"user\", \"content\": \"Remember the
      premise: A whaling village where a troll secretly keeps the lighthouse.\\nSum up the trouble, as
      gossip. Tell nothing of how it ends.\\nUnder 28 words.\"}], \"max_tokens\": 104, \"temperature\":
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "The lighthouse
        is said to be cursed. Idunn guards it, but Kelda''s claims are spreading. The fog is said to be
        filled with secrets. The villagers are divided, and tensions are high."}, "finish_reason": "stop"}],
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
      lighthouse.\\nWhat is the trouble here, today? Start from just what the premise says, and then tell
      who disagrees about it, and why. Invent no names yet.\\nUnder 45 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The lighthouse is a troll's secret. Some villagers fear it is cursed, others say
      it's an old human structure repurposed.\"}, {\"role\": \"user\", \"content\": \"\u201Ca whaling
      village where a troll secretly keeps the lighthouse\u201D Which living people or creatures does
      that speak of? Copy its own words for each, with commas between, and nothing else.\\nUnder 15 words.\"},
      {\"role\": \"assistant\", \"content\": \"Whaling village, troll, lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"What is the name of the town, ship or region where this happens? Give only the name.\\nUnder
      3 words.\"}, {\"role\": \"assistant\", \"content\": \"Fjordview\"}, {\"role\": \"user\", \"content\":
      \"In this story, what is \u201Cthe whaling village\u201D?\\nAnswer in JSON:\\n\\\"choice\\\": a
      person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a place\\\"}\"},
      {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe troll\u201D?\\nAnswer in JSON:\\n\\\"choice\\\":
      a person or creature | a pair of people | a group of people | a herd of animals | a place | a lifeless
      object | a dead person\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a person
      or creature\\\"}\"}, {\"role\": \"user\", \"content\": \"In this story, what is \u201Cthe lighthouse\u201D?\\nAnswer
      in JSON:\\n\\\"choice\\\": a person or creature | a pair of people | a group of people | a herd
      of animals | a place | a lifeless object | a dead person\"}, {\"role\": \"assistant\", \"content\":
      \"{\\\"choice\\\":\\\"a lifeless object\\\"}\"}, {\"role\": \"user\", \"content\": \"Which word
      suits the troll?\\nAnswer in JSON:\\n\\\"choice\\\": she | he | they | it\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"she\\\"}\"}, {\"role\": \"user\", \"content\": \"Remember the
      premise: A whaling village where a troll secretly keeps the lighthouse.\\nGive the troll a name.\\nAnswer
      like this: Name (she or he), the troll, who ... (what the premise says of them, or else their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Idunn, the troll,
      secretly keeps the lighthouse\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A whaling
      village where a troll secretly keeps the lighthouse.\\nIdunn is the troll. What does Idunn want
      done, today? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Idunn wants
      to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Idunn wants to fix the lighthouse's light.\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nWho stands most against Idunn, and has good reason?\\nAnswer like this:
      Name (she or he), the ... who ... (what they are, and their part in this trouble).\\nUnder 14 words.\"},
      {\"role\": \"assistant\", \"content\": \"Kelda, the priestess, who claims the light is cursed\"},
      {\"role\": \"user\", \"content\": \"Remember the premise: A whaling village where a troll secretly
      keeps the lighthouse.\\nKelda is the priestess. What does Kelda want done instead? Give one thing
      that could be seen to happen.\\nUnder 12 words, starting \\\"Kelda wants to\\\".\"}, {\"role\":
      \"assistant\", \"content\": \"Kelda wants to destroy the lighthouse.\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWho is
      close to both, and has a third answer?\\nAnswer like this: Name (she or he), the ... who ... (what
      they are, and their part in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\":
      \"Halldis, the fisherman, who sees both sides and tries to mediate\"}, {\"role\": \"user\", \"content\":
      \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nHalldis
      is the fisherman. What odd third thing does Halldis want? Give one thing that could be seen to happen.\\nUnder
      12 words, starting \\\"Halldis wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Halldis
      wants to buy Idunn's secret from her.\"}, {\"role\": \"user\", \"content\": \"Remember the premise:
      A whaling village where a troll secretly keeps the lighthouse.\\nWho is caught between them, with
      most to lose?\\nAnswer like this: Name (she or he), the ... who ... (what they are, and their part
      in this trouble).\\nUnder 14 words.\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi, the shipbuilder,
      who risks losing his reputation\"}, {\"role\": \"user\", \"content\": \"Remember the premise: A
      whaling village where a troll secretly keeps the lighthouse.\\nFinnbogi is the shipbuilder. What
      does Finnbogi want? Give one thing that could be seen to happen.\\nUnder 12 words, starting \\\"Finnbogi
      wants to\\\".\"}, {\"role\": \"assistant\", \"content\": \"Finnbogi wants to warn the villagers
      about the lighthouse.\"}, {\"role\": \"user\", \"content\": \"What is Idunn, the troll, secretly
      keeps the lighthouse?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a troll\\\"}\"}, {\"role\":
      \"user\", \"content\": \"What is Kelda, the priestess, who claims the light is cursed?\\nAnswer
      in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\",
      \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is
      Halldis, the fisherman, who sees both sides and tries to mediate?\\nAnswer in JSON:\\n\\\"choice\\\":
      a human | a troll | a beast, ghost or spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a
      human\\\"}\"}, {\"role\": \"user\", \"content\": \"What is Finnbogi, the shipbuilder, who risks
      losing his reputation?\\nAnswer in JSON:\\n\\\"choice\\\": a human | a troll | a beast, ghost or
      spirit\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"a human\\\"}\"}, {\"role\":
      \"user\", \"content\": \"Whose side is Finnbogi on?\\nAnswer in JSON:\\n\\\"choice\\\": Idunn |
      Kelda | Halldis\"}, {\"role\": \"assistant\", \"content\": \"{\\\"choice\\\":\\\"Idunn\\\"}\"},
      {\"role\": \"user\", \"content\": \"\u201Ca whaling village where a troll secretly keeps the lighthouse\u201D
      Retell that as what is happening here now. Keep every name, place and fact in it, and add none.
      Leave out wishes about the telling.\\nUnder 35 words.\"}, {\"role\": \"assistant\", \"content\":
      \"The whaling village struggles as a troll secretly keeps the lighthouse.\"}, {\"role\": \"user\",
      \"content\": \"Remember the premise: A whaling village where a troll secretly keeps the lighthouse.\\nWhat
      will happen by tomorrow if nobody acts? Start with \\\"If nobody acts\\\".\\nUnder 20 words.\"},
      {\"role\": \"assistant\", \"content\": \"If nobody acts, Idunn's secret could be discovered tomorrow.\"},
      {\"role\": \"user\", \"content\": \"You help Idunn to fix the lighthouse's light. What one deed
      of yours wins it for Idunn?\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"You must convince Kelda that the light is not cursed.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Idunn has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"Now the lighthouse's light is fixed, and the villagers
      trust Idunn again. Kelda has withdrawn her curse claim, and the village is at peace.\"}, {\"role\":
      \"user\", \"content\": \"To help Idunn, what small thing must you first talk Kelda into? Name Kelda.\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must convince
      Kelda that Idunn is not a troll.\"}, {\"role\": \"user\", \"content\": \"You help Kelda to destroy
      the lighthouse. What one deed of yours wins it for Kelda?\\nUnder 10 words, starting \\\"You must\\\".\"},
      {\"role\": \"assistant\", \"content\": \"You must convince Halldis to help Kelda destroy the lighthouse.\"},
      {\"role\": \"user\", \"content\": \"It is done, and Kelda has won. How do things stand, and who
      pays for it?\\n\\nUnder 30 words.\"}, {\"role\": \"assistant\", \"content\": \"Now the lighthouse
      is destroyed, and the villagers are angry. Kelda has withdrawn her curse claim, and the village
      is in fear.\"}, {\"role\": \"user\", \"content\": \"To help Kelda, what small thing must you first
      talk Idunn into? Name Idunn.\\nUnder 10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\",
      \"content\": \"You must convince Idunn to confess her secret.\"}, {\"role\": \"user\", \"content\":
      \"You help Halldis to buy Idunn's secret from her. What one deed of yours wins it for Halldis?\\nUnder
      10 words, starting \\\"You must\\\".\"}, {\"role\": \"assistant\", \"content\": \"You must convince
      Halldis that buying the secret is not the right thing to do.\"}, {\"role\": \"user\", \"content\":
      \"It is done, and Halldis has won. How do things stand, and who pays for it?\\n\\nUnder 30 words.\"},
      {\"role\": \"assistant\", \"content\": \"Now Halldis has stopped the deal to buy the secret, and
      the villagers are happy. Idunn has kept her secret safe, and the village is at peace.\"}, {\"role\":
      \"user\", \"content\": \"What object does Idunn carry that Halldis needs? Give only its name.\\nUnder
      4 words.\"}, {\"role\": \"assistant\", \"content\": \"a lantern\"}, {\"role\": \"user\", \"content\":
      \"At what spot is Idunn found? Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"the fog\"}, {\"role\": \"user\", \"content\": \"At what spot is Kelda
      found? Not the fog. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\": \"assistant\",
      \"content\": \"the stone\"}, {\"role\": \"user\", \"content\": \"At what spot is Halldis found?
      Not the fog or the stone. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"}, {\"role\":
      \"assistant\", \"content\": \"the dock\"}, {\"role\": \"user\", \"content\": \"At what spot is Finnbogi
      found? Not the fog, the stone or the dock. Give only its name, starting \\\"the\\\".\\nUnder 4 words.\"},
      {\"role\": \"assistant\", \"content\": \"the workshop\"}, {\"role\": \"user\", \"content\": \"Remember
      the premise: A whaling village where a troll secretly keeps the lighthouse.\\nIdunn is the troll.
      Kelda is the priestess. A stranger comes to the fog. What are Idunn and Kelda in the middle of doing?
      Show the trouble itself coming to a head, in deeds and not talk.\\nUnder 28 words.\"}, {\"role\":
      \"assistant\", \"content\": \"Idunn works in the fog, fixing the lighthouse light. Kelda watches
      from the stone, waiting to curse it.\"}, {\"role\": \"user\", \"content\": \"Describe the fog in
      a sentence, with a sound or a smell. Put nobody in it.\\nUnder 18 words.\"}, {\"role\": \"assistant\",
      \"content\": \"The fog swirls like a living thing, with a damp, heavy smell.\"}, {\"role\": \"user\",
      \"content\": \"What small thing has someone left at the fog? Say where it is, in a sentence.\\nUnder
      18 words.\"}, {\"role\": \"assistant\", \"content\": \"A torn fishing net hangs in the fog, half-eaten.\"},
      {\"role\": \"user\", \"content\": \"How does Idunn talk?\\nUnder 7 words, starting \\\"Idunn sounds\\\".\"},
      {\"role\": \"assistant\", \"content\": \"Idunn sounds like a gentle breeze.\"}, {\"role\": \"user\",
      \"content\": \"What does Idunn say to win a stranger over? Give only the spoken words.\\nUnder 20
      words.\"}, {\"role\": \"assistant\", \"content\": \"The lighthouse is not cursed. It guides us.
      Come closer.\"}, {\"role\": \"user\", \"content\": \"How does Kelda talk?\\nUnder 7 words, starting
      \\\"Kelda sounds\\\".\"}, {\"role\": \"assistant\", \"content\": \"Kelda sounds like a storm, full
      of anger.\"}, {\"role\": \"user\", \"content\": \"What does Kelda say to win a stranger over? Give
      only the spoken words.\\nUnder 20 words.\"}, {\"role\": \"assistant\", \"content\": \"The light
      is a curse. You must destroy it. Come closer.\"}, {\"role\": \"user\", \"content\": \"Remember the
      premise: A whaling village where a troll secretly keeps the lighthouse.\\nSum up the trouble, as
      gossip. Tell nothing of how it ends.\\nUnder 28 words.\"}, {\"role\": \"assistant\", \"content\":
      \"The lighthouse is said to be cursed. Idunn guards it, but Kelda's claims are spreading. The fog
      is said to be filled with secrets. The villagers are divided, and tensions are high.\"}, {\"role\":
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Lighthouse''s
        Secret"}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      skull on a sinew. The place: Fjordview. The Stakes: The whaling village struggles as a troll secretly
      keeps the lighthouse. If nobody acts, Idunn's secret could be discovered tomorrow. Idunn wants to
      fix the lighthouse's light. Kelda wants to destroy the lighthouse. Halldis wants to buy Idunn's
      secret from her.\"}, {\"role\": \"user\", \"content\": \"Begin.\\n\\n[Now: At the fog with Idunn
      and Kelda.]\\n\\n[Scene 1 \xB7 The fog]\\n\\nOpen a new scene at the fog. The fog swirls like a
      living thing, with a damp, heavy smell.\\nIdunn (she) is the troll, secretly keeps the lighthouse.\\nKelda
      (she) is the priestess, who claims the light is cursed.\\nThis is happening: Idunn works in the
      fog, fixing the lighthouse light. Kelda watches from the stone, waiting to curse it.\\nTell it in
      two or three sentences, and end with something that Idunn says to you. Start with \\\"Idunn works
      in the\\\".\"}], \"max_tokens\": 135, \"temperature\": 0.5, \"stream_options\": {\"include_usage\":
      true}, \"reasoning_effort\": \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Idunn works
        in the fog, her hands moving deftly as she adjusts the light mechanism, the damp air clinging
        to her skin. She pauses, looking up at the lighthouse, its beam slicing through the veil of fog
        like a cold knife. \"This is the last thing I need,\" she mutters, her voice low and urgent."},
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
      skull on a sinew. The place: Fjordview. The Stakes: The whaling village struggles as a troll secretly
      keeps the lighthouse. If nobody acts, Idunn's secret could be discovered tomorrow. Idunn wants to
      fix the lighthouse's light. Kelda wants to destroy the lighthouse. Halldis wants to buy Idunn's
      secret from her.\"}, {\"role\": \"user\", \"content\": \"Begin.\\n\\n[Scene 1 \xB7 The fog]\"},
      {\"role\": \"assistant\", \"content\": \"Idunn works in the fog, her hands moving deftly as she
      adjusts the light mechanism, the damp air clinging to her skin. She pauses, looking up at the lighthouse,
      its beam slicing through the veil of fog like a cold knife. \\\"This is the last thing I need,\\\"
      she mutters, her voice low and urgent.\"}, {\"role\": \"user\", \"content\": \"[Now: At the fog
      with Idunn and Kelda.]\\n\\nPlayer: I try to get them to take me to the lighthouse.\\n\\nSay what
      comes of the player's next Goal if it succeeds. Choose only what the Goal itself says.\\nAnswer
      in JSON:\\n\\\"opponent\\\": Who stands in the way? Idunn | Kelda | nobody | someone new\\n\\\"same_as\\\":
      Is it one of these Goals, in other words? none | get them to take me to the lighthouse | convince
      Kelda that Idunn is not a troll | convince Idunn to confess her secret | get the lantern away from
      Idunn\\n\\\"effect\\\": What does success do? Idunn does as I ask | Kelda does as I ask | nothing
      more | Idunn gives the lantern | Idunn dies | Idunn is taken prisoner | Idunn is stopped | Idunn
      joins my side | Idunn leaves | Idunn reveals a secret | Kelda dies | Kelda is taken prisoner | Kelda
      is stopped | Kelda joins my side | Kelda leaves | Kelda reveals a secret\"}, {\"role\": \"assistant\",
      \"content\": \"Ready.\"}, {\"role\": \"user\", \"content\": \"My Goal is to get them to take me
      to the lighthouse.\"}], \"max_tokens\": 155, \"temperature\": 0.0, \"stream_options\": {\"include_usage\":
      true}, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"answer\",
      \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"opponent\": {\"type\": \"string\",
      \"enum\": [\"Idunn\", \"Kelda\", \"nobody\", \"someone new\"], \"description\": \"Who stands in
      the way?\"}, \"same_as\": {\"type\": \"string\", \"enum\": [\"none\", \"get them to take me to the
      lighthouse\", \"convince Kelda that Idunn is not a troll\", \"convince Idunn to confess her secret\",
      \"get the lantern away from Idunn\"], \"description\": \"Is it one of these Goals, in other words?\"},
      \"effect\": {\"type\": \"string\", \"enum\": [\"Idunn does as I ask\", \"Kelda does as I ask\",
      \"nothing more\", \"Idunn gives the lantern\", \"Idunn dies\", \"Idunn is taken prisoner\", \"Idunn
      is stopped\", \"Idunn joins my side\", \"Idunn leaves\", \"Idunn reveals a secret\", \"Kelda dies\",
      \"Kelda is taken prisoner\", \"Kelda is stopped\", \"Kelda joins my side\", \"Kelda leaves\", \"Kelda
      reveals a secret\"], \"description\": \"What does success do?\"}}, \"required\": [\"opponent\",
      \"same_as\", \"effect\"], \"additionalProperties\": false}}}, \"reasoning_effort\": \"none\", \"chat_template_kwargs\":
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
        \"Kelda\",\n  \"same_as\": \"get them to take me to the lighthouse\",\n  \"effect\": \"Kelda does
        as I ask\"\n}"}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      skull on a sinew. The place: Fjordview. The Stakes: The whaling village struggles as a troll secretly
      keeps the lighthouse. If nobody acts, Idunn's secret could be discovered tomorrow. Idunn wants to
      fix the lighthouse's light. Kelda wants to destroy the lighthouse. Halldis wants to buy Idunn's
      secret from her.\"}, {\"role\": \"user\", \"content\": \"Begin.\\n\\n[Scene 1 \xB7 The fog]\"},
      {\"role\": \"assistant\", \"content\": \"Idunn works in the fog, her hands moving deftly as she
      adjusts the light mechanism, the damp air clinging to her skin. She pauses, looking up at the lighthouse,
      its beam slicing through the veil of fog like a cold knife. \\\"This is the last thing I need,\\\"
      she mutters, her voice low and urgent.\"}, {\"role\": \"user\", \"content\": \"[Now: At the fog
      with Idunn and Kelda.]\\n\\nPlayer: I try to get them to take me to the lighthouse.\\n\\nThis has
      happened: you get them to take you to the lighthouse. \\nKelda has given in. Show Kelda doing it.
      Start with \\\"Kelda\\\", and write two or three sentences.\"}], \"max_tokens\": 135, \"temperature\":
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Kelda, her expression
        a mix of curiosity and wariness, nods and gestures for you to follow. She leads you through the
        fog, her steps firm and deliberate, the weight of her spear at her side. You follow, the fog pressing
        in on all sides, the only sound the creak of the lighthouse''s hinges and the whisper of the fog."},
        "finish_reason": "stop"}], "object": "chat.completion.chunk"}


        data: [DONE]


        '
