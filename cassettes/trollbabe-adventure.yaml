version: 1
solo:
  format: 2
  values:
    classifier: true
    ? classifier secret | Every spring Mogga told Eyvind to go home to his family, and every spring he
      got as far as the milestone and lost his nerve. | She gestures to the cart, and then to the bridge,
      as if to say, "It is not too far to go."
    : null
    ? classifier secret | Ragna has lived for years on silver left at her door, and she has always known
      that it was the troll who left it. | "And I'll need to know where you're headed. If you're going
      to the troll's place, I'll need a tip as well."
    : null
    ? classifier won | win Vemund over to your side | Vemund sighs, his eyes still fixed on the trollbabe
      Ragna. "Alright, I'll stand by you," he says, his voice softer than before. He looks at the whistle
      in his hand, then at the bridge, and then at the trollbabe again.
    : null
    ? classifier secret | Every spring Mogga told Eyvind to go home to his family, and every spring he
      got as far as the milestone and lost his nerve. | "But I'm not sure I'll make it. I've been sick
      for a week, and I can't shake this fever. I've been telling Ragna that I'm going to die in my own
      bed, but I'm not sure she believes me."
    : null
    ? classifier secret | Eyvind ran away because he was drunk on the night his baby son rolled into the
      fire, and he let everyone believe that Ragna had been minding the cradle. | "But I'm not sure I'll
      make it. I've been sick for a week, and I can't shake this fever. I've been telling Ragna that I'm
      going to die in my own bed, but I'm not sure she believes me."
    : null
    ? classifier won | get Eyvind to reveal why he left | Eyvind leans forward, his eyes filled with the
      weight of his past. "It was the night of the midsummer fair," he says, his voice barely above a
      whisper. "I was drunk, and I was so tired. I must have dozed off. When I woke up, my baby son's
      cradle was empty, and there was a pile of ash where the fire had been."
    : null
    ? classifier won | convince Vemund to help the old man | Vemund nods, his expression grim. "Very well,"
      he says, his voice firm. "I'll help you carry the old man. But it'll take both of us. And we'll
      need to move fast."
    : null
    ? classifier won | convince Ragna to let Eyvind die on Vemund's boat | Ragna looks at you, her face
      a mask of resignation. "Very well," she says, her voice a little softer than before. She steps aside,
      allowing you to pass, and then turns to Mogga. "You're right," she says, her voice firm but apologetic.
      "He's not worth fighting over."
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
      \"You are the game master of a story game for one player.\\nThe game is Trollbabe. The land is cold
      and Nordic: fjords, pine valleys, farmsteads. Humans and shaggy, horned trolls fear each other,
      and each people is divided.\\nA trollbabe is a huge horned woman, neither troll nor human; everyone
      takes her for friend or foe on sight. You never play one or invent another.\\nTrouble comes from
      kin, property and love, never from an outside evil. Leave the gods in doubt. Write plainly and concretely,
      like a saga.\\n\\nTell the story to the player in the second person and the present tense: \\\"you\\\"
      is Askra. You play everyone else. Never decide what the player says, does or feels.\\nUse plain,
      concrete words. Let people speak aloud, each in their own way. Stop as soon as the player has something
      to answer. Text in [brackets] is settled fact. Write only the story.\\n\\nAskra is a trollbabe with
      ash-blond hair stiff with salt and wide horns that catch on doorposts. She wears a patched sail
      belted as a dress. She carries a bedroll and a bag of onions, a whistle from a midsummer fair and
      a stone that is always warm. The place: Gravenford. The Stakes: Old Eyvind has a few days left.
      His daughter Ragna wants him to die in the house he walked out of, the troll Mogga wants him to
      die where he has lived for thirty years, and his grandson Toki has found someone who says that he
      need not die at all.\"}, {\"role\": \"user\", \"content\": \"Begin.\\n\\n[Now: At the bridge with
      Ragna and Mogga.]\\n\\n[Scene 1 \xB7 The bridge]\\n\\nOpen a new scene at the bridge. One mossy
      span crosses a loud brown river, with a toll bar at the crown.\\nRagna (she) is the toll-keeper's
      daughter, fifty years old and dressed for a funeral already.\\nMogga (she) is the troll under the
      bridge, huge and dripping, with a man's nightshirt in her mending basket.\\nThis is happening: A
      pony cart has stopped dead at the foot of the bridge, because an arm as thick as a tree is lying
      across the road. Ragna is hitting it with a ladle.\\nTell it in two or three sentences, and end
      with something that Ragna says to you. Start with \\\"A pony cart has\\\".\"}], \"max_tokens\":
      135, \"temperature\": 0.5, \"stream_options\": {\"include_usage\": true}, \"reasoning_effort\":
      \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "A pony cart
        has stopped dead at the foot of the bridge, because an arm as thick as a tree is lying across
        the road. Ragna hits it with a ladle, shaking her head in frustration. \"It''s no use,\" she says,
        \"that troll''s arm is too heavy for us to move. We''ll have to wait for the troll to come down.\""},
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
      "assistant", "content": "say: -"}, {"role": "user", "content": "Here: Ragna (she, the toll-keeper''s
      daughter); Mogga (she, the troll under the bridge). Nearby: Eyvind (he); Toki (he)."}, {"role":
      "assistant", "content": "Ready."}, {"role": "user", "content": "I ask the troll why she is holding
      up the cart."}], "max_tokens": 60, "temperature": 0.0, "stream_options": {"include_usage": true},
      "reasoning_effort": "none", "chat_template_kwargs": {"enable_thinking": false}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "ask: Mogga"},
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
      - prose turn.reply
    body: "{\"model\": \"SmolLM3-3B\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are the game master of a story game for one player.\\nThe game is Trollbabe. The land is cold
      and Nordic: fjords, pine valleys, farmsteads. Humans and shaggy, horned trolls fear each other,
      and each people is divided.\\nA trollbabe is a huge horned woman, neither troll nor human; everyone
      takes her for friend or foe on sight. You never play one or invent another.\\nTrouble comes from
      kin, property and love, never from an outside evil. Leave the gods in doubt. Write plainly and concretely,
      like a saga.\\n\\nTell the story to the player in the second person and the present tense: \\\"you\\\"
      is Askra. You play everyone else. Never decide what the player says, does or feels.\\nUse plain,
      concrete words. Let people speak aloud, each in their own way. Stop as soon as the player has something
      to answer. Text in [brackets] is settled fact. Write only the story.\\n\\nAskra is a trollbabe with
      ash-blond hair stiff with salt and wide horns that catch on doorposts. She wears a patched sail
      belted as a dress. She carries a bedroll and a bag of onions, a whistle from a midsummer fair and
      a stone that is always warm. The place: Gravenford. The Stakes: Old Eyvind has a few days left.
      His daughter Ragna wants him to die in the house he walked out of, the troll Mogga wants him to
      die where he has lived for thirty years, and his grandson Toki has found someone who says that he
      need not die at all.\"}, {\"role\": \"user\", \"content\": \"Begin.\\n\\n[Scene 1 \xB7 The bridge]\"},
      {\"role\": \"assistant\", \"content\": \"A pony cart has stopped dead at the foot of the bridge,
      because an arm as thick as a tree is lying across the road. Ragna hits it with a ladle, shaking
      her head in frustration. \\\"It's no use,\\\" she says, \\\"that troll's arm is too heavy for us
      to move. We'll have to wait for the troll to come down.\\\"\"}, {\"role\": \"user\", \"content\":
      \"[Now: At the bridge with Ragna and Mogga.]\\n\\n[Mogga wants to keep Eyvind by her until the end,
      and then eat him as a troll wife should.]\\nNext, write Mogga's short answer to the player in quotation
      marks, soft and gravelly, and never in a hurry, and one thing that Mogga does. If it fits, Mogga
      adds: \u201CWe do not put our dead in a hole and walk off. We carry them. I have my mother in me,
      and her mother. There is room for him.\u201D\\n\\nPlayer: I ask the troll why she is holding up
      the cart.\\n\\nWhat does Mogga say to that? Start with \\\"Mogga\\\".\"}], \"max_tokens\": 135,
      \"temperature\": 0.5, \"stream_options\": {\"include_usage\": true}, \"reasoning_effort\": \"none\",
      \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Mogga grunts,
        her voice like the rustling of dry leaves. \"The road is blocked. You are not the first to come
        here,\" she says, her eyes narrowing. \"We trolls do not suffer fools gladly. And you, human,
        have no place here. You will wait.\" She pauses, and then adds: \"But you can help. You can carry
        the pony cart away from the bridge.\" She gestures to the cart, and then to the bridge, as if
        to say, \"It is not too far to go.\""}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


        data: [DONE]


        '
- request:
    method: POST
    uri: http://recorded.invalid/v1/chat/completions
    headers:
      content-type:
      - application/json
      x-solo-question:
      - judge secret
    body: '{"model": "SmolLM3-3B", "stream": true, "messages": [{"role": "user", "content": "Answer yes
      or no.\n\nPassage: She gestures to the cart, and then to the bridge, as if to say, \"It is not too
      far to go.\"\n\nDoes the passage say this, in any words? Every spring Mogga told Eyvind to go home
      to his family, and every spring he got as far as the milestone and lost his nerve."}], "max_tokens":
      4, "temperature": 0, "stream_options": {"include_usage": true}, "reasoning_effort": "none", "chat_template_kwargs":
      {"enable_thinking": false}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "No.\n\nThe passage"},
        "finish_reason": "length"}], "object": "chat.completion.chunk"}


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
      "assistant", "content": "say: -"}, {"role": "user", "content": "Here: Ragna (she, the toll-keeper''s
      daughter); Mogga (she, the troll under the bridge). Nearby: Eyvind (he); Toki (he)."}, {"role":
      "assistant", "content": "Ready."}, {"role": "user", "content": "I hail a passing ferryman on the
      river and ask what he charges."}], "max_tokens": 60, "temperature": 0.0, "stream_options": {"include_usage":
      true}, "reasoning_effort": "none", "chat_template_kwargs": {"enable_thinking": false}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "say: a passing
        ferryman"}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


        data: [DONE]


        '
- request:
    method: POST
    uri: http://recorded.invalid/v1/chat/completions
    headers:
      content-type:
      - application/json
      x-solo-question:
      - decision world.find
    body: '{"model": "SmolLM3-3B", "stream": true, "messages": [{"role": "system", "content": "Say whom
      the words mean. Answer with a name only if they describe that very person, and otherwise with \"new\"."},
      {"role": "user", "content": "People: Bram, the old miller; Isa, a witch.\nWords: a passing shepherd"},
      {"role": "assistant", "content": "new"}, {"role": "user", "content": "People: Bram, the old miller;
      Isa, a witch.\nWords: the hag"}, {"role": "assistant", "content": "Isa"}, {"role": "user", "content":
      "People: Bram, the old miller; Isa, a witch.\nWords: the miller''s dog"}, {"role": "assistant",
      "content": "new"}, {"role": "user", "content": "People: Ragna, the toll-keeper''s daughter; Mogga,
      the troll under the bridge; Eyvind, the old toll-keeper; Toki, Ragna''s son.\nWords: a passing ferryman"}],
      "max_tokens": 60, "temperature": 0.0, "stream_options": {"include_usage": true}, "reasoning_effort":
      "none", "chat_template_kwargs": {"enable_thinking": false}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "new"}, "finish_reason":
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
      - decision world.introduce
    body: "{\"model\": \"SmolLM3-3B\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are the game master of a story game for one player.\\nThe game is Trollbabe. The land is cold
      and Nordic: fjords, pine valleys, farmsteads. Humans and shaggy, horned trolls fear each other,
      and each people is divided.\\nA trollbabe is a huge horned woman, neither troll nor human; everyone
      takes her for friend or foe on sight. You never play one or invent another.\\nTrouble comes from
      kin, property and love, never from an outside evil. Leave the gods in doubt. Write plainly and concretely,
      like a saga.\\n\\nTell the story to the player in the second person and the present tense: \\\"you\\\"
      is Askra. You play everyone else. Never decide what the player says, does or feels.\\nUse plain,
      concrete words. Let people speak aloud, each in their own way. Stop as soon as the player has something
      to answer. Text in [brackets] is settled fact. Write only the story.\\n\\nAskra is a trollbabe with
      ash-blond hair stiff with salt and wide horns that catch on doorposts. She wears a patched sail
      belted as a dress. She carries a bedroll and a bag of onions, a whistle from a midsummer fair and
      a stone that is always warm. The place: Gravenford. The Stakes: Old Eyvind has a few days left.
      His daughter Ragna wants him to die in the house he walked out of, the troll Mogga wants him to
      die where he has lived for thirty years, and his grandson Toki has found someone who says that he
      need not die at all.\"}, {\"role\": \"user\", \"content\": \"Begin.\\n\\n[Scene 1 \xB7 The bridge]\"},
      {\"role\": \"assistant\", \"content\": \"A pony cart has stopped dead at the foot of the bridge,
      because an arm as thick as a tree is lying across the road. Ragna hits it with a ladle, shaking
      her head in frustration. \\\"It's no use,\\\" she says, \\\"that troll's arm is too heavy for us
      to move. We'll have to wait for the troll to come down.\\\"\"}, {\"role\": \"user\", \"content\":
      \"Player: I ask the troll why she is holding up the cart.\"}, {\"role\": \"assistant\", \"content\":
      \"Mogga grunts, her voice like the rustling of dry leaves. \\\"The road is blocked. You are not
      the first to come here,\\\" she says, her eyes narrowing. \\\"We trolls do not suffer fools gladly.
      And you, human, have no place here. You will wait.\\\" She pauses, and then adds: \\\"But you can
      help. You can carry the pony cart away from the bridge.\\\" She gestures to the cart, and then to
      the bridge, as if to say, \\\"It is not too far to go.\\\"\"}, {\"role\": \"user\", \"content\":
      \"[Now: At the bridge with Ragna and Mogga.]\\n\\nPlayer: I hail a passing ferryman on the river
      and ask what he charges.\\n\\nSomeone new enters the story: a passing ferryman. Make them up. If
      they need a name, Vemund is free.\\nAnswer in JSON:\\n\\\"name\\\": Their name; for a beast or a
      group, what they are called.\\n\\\"pronoun\\\": Their pronoun. she | he | they | it\\n\\\"about\\\":
      Who they are, in a few words that begin with a or the.\\n\\\"wants\\\": What they want, in a few
      words that follow 'wants to'.\\n\\\"voice\\\": How they talk, in a few words.\"}], \"max_tokens\":
      415, \"temperature\": 0.0, \"stream_options\": {\"include_usage\": true}, \"response_format\": {\"type\":
      \"json_schema\", \"json_schema\": {\"name\": \"answer\", \"strict\": true, \"schema\": {\"type\":
      \"object\", \"properties\": {\"name\": {\"type\": \"string\", \"description\": \"Their name; for
      a beast or a group, what they are called.\"}, \"pronoun\": {\"type\": \"string\", \"enum\": [\"she\",
      \"he\", \"they\", \"it\"], \"description\": \"Their pronoun.\"}, \"about\": {\"type\": \"string\",
      \"description\": \"Who they are, in a few words that begin with a or the.\"}, \"wants\": {\"type\":
      \"string\", \"description\": \"What they want, in a few words that follow 'wants to'.\"}, \"voice\":
      {\"type\": \"string\", \"description\": \"How they talk, in a few words.\"}}, \"required\": [\"name\",
      \"pronoun\", \"about\", \"wants\", \"voice\"], \"additionalProperties\": false}}}, \"reasoning_effort\":
      \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "{\n  \"name\":
        \"Vemund\",\n  \"pronoun\": \"he\",\n  \"about\": \"A sturdy man with a thick beard and a weathered
        face, who has been ferrying people across the river for years.\",\n  \"wants\": \"Wants to earn
        a living by ferrying people across the river.\",\n  \"voice\": \"Speaks in a gruff, but friendly
        tone.\"\n}"}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


        data: [DONE]


        '
- request:
    method: POST
    uri: http://recorded.invalid/v1/chat/completions
    headers:
      content-type:
      - application/json
      x-solo-question:
      - prose turn.reply
    body: "{\"model\": \"SmolLM3-3B\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are the game master of a story game for one player.\\nThe game is Trollbabe. The land is cold
      and Nordic: fjords, pine valleys, farmsteads. Humans and shaggy, horned trolls fear each other,
      and each people is divided.\\nA trollbabe is a huge horned woman, neither troll nor human; everyone
      takes her for friend or foe on sight. You never play one or invent another.\\nTrouble comes from
      kin, property and love, never from an outside evil. Leave the gods in doubt. Write plainly and concretely,
      like a saga.\\n\\nTell the story to the player in the second person and the present tense: \\\"you\\\"
      is Askra. You play everyone else. Never decide what the player says, does or feels.\\nUse plain,
      concrete words. Let people speak aloud, each in their own way. Stop as soon as the player has something
      to answer. Text in [brackets] is settled fact. Write only the story.\\n\\nAskra is a trollbabe with
      ash-blond hair stiff with salt and wide horns that catch on doorposts. She wears a patched sail
      belted as a dress. She carries a bedroll and a bag of onions, a whistle from a midsummer fair and
      a stone that is always warm. The place: Gravenford. The Stakes: Old Eyvind has a few days left.
      His daughter Ragna wants him to die in the house he walked out of, the troll Mogga wants him to
      die where he has lived for thirty years, and his grandson Toki has found someone who says that he
      need not die at all.\"}, {\"role\": \"user\", \"content\": \"Begin.\\n\\n[Scene 1 \xB7 The bridge]\"},
      {\"role\": \"assistant\", \"content\": \"A pony cart has stopped dead at the foot of the bridge,
      because an arm as thick as a tree is lying across the road. Ragna hits it with a ladle, shaking
      her head in frustration. \\\"It's no use,\\\" she says, \\\"that troll's arm is too heavy for us
      to move. We'll have to wait for the troll to come down.\\\"\"}, {\"role\": \"user\", \"content\":
      \"Player: I ask the troll why she is holding up the cart.\"}, {\"role\": \"assistant\", \"content\":
      \"Mogga grunts, her voice like the rustling of dry leaves. \\\"The road is blocked. You are not
      the first to come here,\\\" she says, her eyes narrowing. \\\"We trolls do not suffer fools gladly.
      And you, human, have no place here. You will wait.\\\" She pauses, and then adds: \\\"But you can
      help. You can carry the pony cart away from the bridge.\\\" She gestures to the cart, and then to
      the bridge, as if to say, \\\"It is not too far to go.\\\"\"}, {\"role\": \"user\", \"content\":
      \"[Now: At the bridge with Ragna, Mogga and Vemund.]\\n\\n[Vemund (he) is a sturdy man with a thick
      beard and a weathered face, who has been ferrying people across the river for years.]\\n[Vemund
      wants to earn a living by ferrying people across the river.]\\nNext, write Vemund's short answer
      to the player in quotation marks, speaks in a gruff, but friendly tone, and one thing that Vemund
      does.\\n\\nPlayer: I hail a passing ferryman on the river and ask what he charges.\\n\\nWhat does
      Vemund say to that? Start with \\\"Vemund\\\".\"}], \"max_tokens\": 135, \"temperature\": 0.5, \"stream_options\":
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Vemund wipes
        the sweat from his brow with the back of his hand, eyeing the trollbabe Ragna warily. \"Three
        gold pieces per crossing, human,\" he says gruffly. \"And I''ll need to know where you''re headed.
        If you''re going to the troll''s place, I''ll need a tip as well.\" He gestures to a large sack
        full of coins on the riverbank. \"But if you''re going to the village, I''ll take it all in gold.
        Either way, you''ll have to pay.\" He leans in, his voice taking on a conspiratorial tone. \"And
        if you''re looking for a job"}, "finish_reason": "length"}], "object": "chat.completion.chunk"}


        data: [DONE]


        '
- request:
    method: POST
    uri: http://recorded.invalid/v1/chat/completions
    headers:
      content-type:
      - application/json
      x-solo-question:
      - judge secret
    body: '{"model": "SmolLM3-3B", "stream": true, "messages": [{"role": "user", "content": "Answer yes
      or no.\n\nPassage: \"And I''ll need to know where you''re headed. If you''re going to the troll''s
      place, I''ll need a tip as well.\"\n\nDoes the passage say this, in any words? Ragna has lived for
      years on silver left at her door, and she has always known that it was the troll who left it."}],
      "max_tokens": 4, "temperature": 0, "stream_options": {"include_usage": true}, "reasoning_effort":
      "none", "chat_template_kwargs": {"enable_thinking": false}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "No, the passage"},
        "finish_reason": "length"}], "object": "chat.completion.chunk"}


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
      "assistant", "content": "say: -"}, {"role": "user", "content": "Here: Ragna (she, the toll-keeper''s
      daughter); Mogga (she, the troll under the bridge); Vemund (he, a passing ferryman). Nearby: Eyvind
      (he); Toki (he)."}, {"role": "assistant", "content": "Ready."}, {"role": "user", "content": "I have
      no silver, so I hand the ferryman my whistle."}], "max_tokens": 60, "temperature": 0.0, "stream_options":
      {"include_usage": true}, "reasoning_effort": "none", "chat_template_kwargs": {"enable_thinking":
      false}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "give: Vemund
        | gives: my whistle"}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


        data: [DONE]


        '
- request:
    method: POST
    uri: http://recorded.invalid/v1/chat/completions
    headers:
      content-type:
      - application/json
      x-solo-question:
      - prose turn.do
    body: "{\"model\": \"SmolLM3-3B\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are the game master of a story game for one player.\\nThe game is Trollbabe. The land is cold
      and Nordic: fjords, pine valleys, farmsteads. Humans and shaggy, horned trolls fear each other,
      and each people is divided.\\nA trollbabe is a huge horned woman, neither troll nor human; everyone
      takes her for friend or foe on sight. You never play one or invent another.\\nTrouble comes from
      kin, property and love, never from an outside evil. Leave the gods in doubt. Write plainly and concretely,
      like a saga.\\n\\nTell the story to the player in the second person and the present tense: \\\"you\\\"
      is Askra. You play everyone else. Never decide what the player says, does or feels.\\nUse plain,
      concrete words. Let people speak aloud, each in their own way. Stop as soon as the player has something
      to answer. Text in [brackets] is settled fact. Write only the story.\\n\\nAskra is a trollbabe with
      ash-blond hair stiff with salt and wide horns that catch on doorposts. She wears a patched sail
      belted as a dress. She carries a bedroll and a bag of onions, a whistle from a midsummer fair and
      a stone that is always warm. The place: Gravenford. The Stakes: Old Eyvind has a few days left.
      His daughter Ragna wants him to die in the house he walked out of, the troll Mogga wants him to
      die where he has lived for thirty years, and his grandson Toki has found someone who says that he
      need not die at all.\"}, {\"role\": \"user\", \"content\": \"Begin.\\n\\n[Scene 1 \xB7 The bridge]\"},
      {\"role\": \"assistant\", \"content\": \"A pony cart has stopped dead at the foot of the bridge,
      because an arm as thick as a tree is lying across the road. Ragna hits it with a ladle, shaking
      her head in frustration. \\\"It's no use,\\\" she says, \\\"that troll's arm is too heavy for us
      to move. We'll have to wait for the troll to come down.\\\"\"}, {\"role\": \"user\", \"content\":
      \"Player: I ask the troll why she is holding up the cart.\"}, {\"role\": \"assistant\", \"content\":
      \"Mogga grunts, her voice like the rustling of dry leaves. \\\"The road is blocked. You are not
      the first to come here,\\\" she says, her eyes narrowing. \\\"We trolls do not suffer fools gladly.
      And you, human, have no place here. You will wait.\\\" She pauses, and then adds: \\\"But you can
      help. You can carry the pony cart away from the bridge.\\\" She gestures to the cart, and then to
      the bridge, as if to say, \\\"It is not too far to go.\\\"\"}, {\"role\": \"user\", \"content\":
      \"Player: I hail a passing ferryman on the river and ask what he charges.\"}, {\"role\": \"assistant\",
      \"content\": \"Vemund wipes the sweat from his brow with the back of his hand, eyeing the trollbabe
      Ragna warily. \\\"Three gold pieces per crossing, human,\\\" he says gruffly. \\\"And I'll need
      to know where you're headed. If you're going to the troll's place, I'll need a tip as well.\\\"
      He gestures to a large sack full of coins on the riverbank. \\\"But if you're going to the village,
      I'll take it all in gold. Either way, you'll have to pay.\\\" He leans in, his voice taking on a
      conspiratorial tone.\"}, {\"role\": \"user\", \"content\": \"[Now: At the bridge with Ragna, Mogga
      and Vemund. Vemund has a whistle from a midsummer fair.]\\n\\n[Vemund has a whistle from a midsummer
      fair.]\\n[Vemund is a sturdy man with a thick beard and a weathered face, who has been ferrying
      people across the river for years.]\\nNobody stops what the player does next, and nobody new appears.\\n\\nPlayer:
      I have no silver, so I hand the ferryman my whistle.\\n\\nTell what Vemund does and says, in two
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Vemund sniffs
        the whistle, his eyes narrowing. \"This is a nice one,\" he says, \"midsummer fair whistles are
        rare. I''ll take it.\" He reaches out for the whistle, and Ragna steps in front of it, her arms
        crossed. \"It''s not for sale,\" she says firmly. \"It''s a gift from my midsummer fair.\" She
        holds out the whistle, and Vemund hesitates for a moment, then nods. \"Three gold pieces, and
        I''ll let you cross for free. But if you try to cheat me, I''ll take the whistle back.\" He turns
        to Mogga, who grunts"}, "finish_reason": "length"}], "object": "chat.completion.chunk"}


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
      "assistant", "content": "say: -"}, {"role": "user", "content": "Here: Ragna (she, the toll-keeper''s
      daughter); Mogga (she, the troll under the bridge); Vemund (he, a passing ferryman). Nearby: Eyvind
      (he); Toki (he)."}, {"role": "assistant", "content": "Ready."}, {"role": "user", "content": "I talk
      the ferryman into standing by me, whatever I decide about the old man."}], "max_tokens": 60, "temperature":
      0.0, "stream_options": {"include_usage": true}, "reasoning_effort": "none", "chat_template_kwargs":
      {"enable_thinking": false}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "persuade: Vemund"},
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
      player''s own words: persuade, attack, dare, cast a spell.\nUse persuade for all that is done with
      words, kind or cruel, and dare only for a feat of the body."}, {"role": "user", "content": "(Bram)
      I lean on him until he opens the gate."}, {"role": "assistant", "content": "persuade: make Bram
      open the gate"}, {"role": "user", "content": "(Isa) I draw my knife and go for the witch."}, {"role":
      "assistant", "content": "attack: beat Isa"}, {"role": "user", "content": "(Bram) I talk the miller
      into backing me, whatever comes."}, {"role": "assistant", "content": "persuade: win Bram over to
      my side"}, {"role": "user", "content": "(Wyn) I try to grab the key off her."}, {"role": "assistant",
      "content": "dare: take the key from Wyn"}, {"role": "user", "content": "(Wyn) I try to guilt her
      into staying."}, {"role": "assistant", "content": "persuade: make Wyn stay"}, {"role": "user", "content":
      "(the roof) Can I get up there?"}, {"role": "assistant", "content": "dare: climb onto the roof"},
      {"role": "user", "content": "(Isa) I beg her to tell me what she did with the child."}, {"role":
      "assistant", "content": "persuade: get Isa to tell what she did with the child"}, {"role": "user",
      "content": "(Vemund) I talk the ferryman into standing by me, whatever I decide about the old man."}],
      "max_tokens": 60, "temperature": 0.0, "stream_options": {"include_usage": true}, "reasoning_effort":
      "none", "chat_template_kwargs": {"enable_thinking": false}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "persuade: win
        Vemund over to my side"}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      is Askra. You play everyone else. Never decide what the player says, does or feels.\\nUse plain,
      concrete words. Let people speak aloud, each in their own way. Stop as soon as the player has something
      to answer. Text in [brackets] is settled fact. Write only the story.\\n\\nAskra is a trollbabe with
      ash-blond hair stiff with salt and wide horns that catch on doorposts. She wears a patched sail
      belted as a dress. She carries a bedroll and a bag of onions, a whistle from a midsummer fair and
      a stone that is always warm. The place: Gravenford. The Stakes: Old Eyvind has a few days left.
      His daughter Ragna wants him to die in the house he walked out of, the troll Mogga wants him to
      die where he has lived for thirty years, and his grandson Toki has found someone who says that he
      need not die at all.\"}, {\"role\": \"user\", \"content\": \"Begin.\\n\\n[Scene 1 \xB7 The bridge]\"},
      {\"role\": \"assistant\", \"content\": \"A pony cart has stopped dead at the foot of the bridge,
      because an arm as thick as a tree is lying across the road. Ragna hits it with a ladle, shaking
      her head in frustration. \\\"It's no use,\\\" she says, \\\"that troll's arm is too heavy for us
      to move. We'll have to wait for the troll to come down.\\\"\"}, {\"role\": \"user\", \"content\":
      \"Player: I ask the troll why she is holding up the cart.\"}, {\"role\": \"assistant\", \"content\":
      \"Mogga grunts, her voice like the rustling of dry leaves. \\\"The road is blocked. You are not
      the first to come here,\\\" she says, her eyes narrowing. \\\"We trolls do not suffer fools gladly.
      And you, human, have no place here. You will wait.\\\" She pauses, and then adds: \\\"But you can
      help. You can carry the pony cart away from the bridge.\\\" She gestures to the cart, and then to
      the bridge, as if to say, \\\"It is not too far to go.\\\"\"}, {\"role\": \"user\", \"content\":
      \"Player: I hail a passing ferryman on the river and ask what he charges.\"}, {\"role\": \"assistant\",
      \"content\": \"Vemund wipes the sweat from his brow with the back of his hand, eyeing the trollbabe
      Ragna warily. \\\"Three gold pieces per crossing, human,\\\" he says gruffly. \\\"And I'll need
      to know where you're headed. If you're going to the troll's place, I'll need a tip as well.\\\"
      He gestures to a large sack full of coins on the riverbank. \\\"But if you're going to the village,
      I'll take it all in gold. Either way, you'll have to pay.\\\" He leans in, his voice taking on a
      conspiratorial tone.\"}, {\"role\": \"user\", \"content\": \"Player: I have no silver, so I hand
      the ferryman my whistle.\"}, {\"role\": \"assistant\", \"content\": \"Vemund sniffs the whistle,
      his eyes narrowing. \\\"This is a nice one,\\\" he says, \\\"midsummer fair whistles are rare. I'll
      take it.\\\" He reaches out for the whistle, and Ragna steps in front of it, her arms crossed. \\\"It's
      not for sale,\\\" she says firmly. \\\"It's a gift from my midsummer fair.\\\" She holds out the
      whistle, and Vemund hesitates for a moment, then nods. \\\"Three gold pieces, and I'll let you cross
      for free. But if you try to cheat me, I'll take the whistle back.\\\"\"}, {\"role\": \"user\", \"content\":
      \"[Now: At the bridge with Ragna, Mogga and Vemund. Vemund has a whistle from a midsummer fair.]\\n\\n[Vemund
      has a whistle from a midsummer fair.]\\n\\nPlayer: I talk the ferryman into standing by me, whatever
      I decide about the old man.\\n\\nSay what comes of the player's next Goal if it succeeds. Choose
      only what the Goal itself says.\\nAnswer in JSON:\\n\\\"effect\\\": What does success do? Vemund
      joins my side | Vemund does as I ask | nothing more | Vemund gives a whistle from a midsummer fair
      | Vemund dies | Vemund is taken prisoner | Vemund is stopped | Vemund leaves | Vemund reveals a
      secret\"}, {\"role\": \"assistant\", \"content\": \"Ready.\"}, {\"role\": \"user\", \"content\":
      \"My Goal is to win Vemund over to my side.\"}], \"max_tokens\": 105, \"temperature\": 0.0, \"stream_options\":
      {\"include_usage\": true}, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\":
      \"answer\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"effect\": {\"type\":
      \"string\", \"enum\": [\"Vemund joins my side\", \"Vemund does as I ask\", \"nothing more\", \"Vemund
      gives a whistle from a midsummer fair\", \"Vemund dies\", \"Vemund is taken prisoner\", \"Vemund
      is stopped\", \"Vemund leaves\", \"Vemund reveals a secret\"], \"description\": \"What does success
      do?\"}}, \"required\": [\"effect\"], \"additionalProperties\": false}}}, \"reasoning_effort\": \"none\",
      \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "{\n  \"effect\":
        \"Vemund joins my side\"\n}"}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      is Askra. You play everyone else. Never decide what the player says, does or feels.\\nUse plain,
      concrete words. Let people speak aloud, each in their own way. Stop as soon as the player has something
      to answer. Text in [brackets] is settled fact. Write only the story.\\n\\nAskra is a trollbabe with
      ash-blond hair stiff with salt and wide horns that catch on doorposts. She wears a patched sail
      belted as a dress. She carries a bedroll and a bag of onions, a whistle from a midsummer fair and
      a stone that is always warm. The place: Gravenford. The Stakes: Old Eyvind has a few days left.
      His daughter Ragna wants him to die in the house he walked out of, the troll Mogga wants him to
      die where he has lived for thirty years, and his grandson Toki has found someone who says that he
      need not die at all.\"}, {\"role\": \"user\", \"content\": \"Begin.\\n\\n[Scene 1 \xB7 The bridge]\"},
      {\"role\": \"assistant\", \"content\": \"A pony cart has stopped dead at the foot of the bridge,
      because an arm as thick as a tree is lying across the road. Ragna hits it with a ladle, shaking
      her head in frustration. \\\"It's no use,\\\" she says, \\\"that troll's arm is too heavy for us
      to move. We'll have to wait for the troll to come down.\\\"\"}, {\"role\": \"user\", \"content\":
      \"Player: I ask the troll why she is holding up the cart.\"}, {\"role\": \"assistant\", \"content\":
      \"Mogga grunts, her voice like the rustling of dry leaves. \\\"The road is blocked. You are not
      the first to come here,\\\" she says, her eyes narrowing. \\\"We trolls do not suffer fools gladly.
      And you, human, have no place here. You will wait.\\\" She pauses, and then adds: \\\"But you can
      help. You can carry the pony cart away from the bridge.\\\" She gestures to the cart, and then to
      the bridge, as if to say, \\\"It is not too far to go.\\\"\"}, {\"role\": \"user\", \"content\":
      \"Player: I hail a passing ferryman on the river and ask what he charges.\"}, {\"role\": \"assistant\",
      \"content\": \"Vemund wipes the sweat from his brow with the back of his hand, eyeing the trollbabe
      Ragna warily. \\\"Three gold pieces per crossing, human,\\\" he says gruffly. \\\"And I'll need
      to know where you're headed. If you're going to the troll's place, I'll need a tip as well.\\\"
      He gestures to a large sack full of coins on the riverbank. \\\"But if you're going to the village,
      I'll take it all in gold. Either way, you'll have to pay.\\\" He leans in, his voice taking on a
      conspiratorial tone.\"}, {\"role\": \"user\", \"content\": \"Player: I have no silver, so I hand
      the ferryman my whistle.\"}, {\"role\": \"assistant\", \"content\": \"Vemund sniffs the whistle,
      his eyes narrowing. \\\"This is a nice one,\\\" he says, \\\"midsummer fair whistles are rare. I'll
      take it.\\\" He reaches out for the whistle, and Ragna steps in front of it, her arms crossed. \\\"It's
      not for sale,\\\" she says firmly. \\\"It's a gift from my midsummer fair.\\\" She holds out the
      whistle, and Vemund hesitates for a moment, then nods. \\\"Three gold pieces, and I'll let you cross
      for free. But if you try to cheat me, I'll take the whistle back.\\\"\"}, {\"role\": \"user\", \"content\":
      \"[Now: At the bridge with Ragna, Mogga and Vemund. On your side: Vemund. Vemund has a whistle from
      a midsummer fair.]\\n\\n[Vemund has a whistle from a midsummer fair.]\\n\\nPlayer: I talk the ferryman
      into standing by me, whatever I decide about the old man.\\n\\nThis has happened: you win Vemund
      over to your side. Vemund is won over.\\nVemund has given in. Show Vemund doing it. Start with \\\"Vemund\\\",
      and write two or three sentences.\"}], \"max_tokens\": 135, \"temperature\": 0.5, \"stream_options\":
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Vemund sighs,
        his eyes still fixed on the trollbabe Ragna. \"Alright, I''ll stand by you,\" he says, his voice
        softer than before. He looks at the whistle in his hand, then at the bridge, and then at the trollbabe
        again. \"But if you try to trick me, I''ll still take the whistle back.\" He nods, and then turns
        his attention to Mogga, who is still glaring at him."}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      "assistant", "content": "say: -"}, {"role": "user", "content": "Here: Ragna (she, the toll-keeper''s
      daughter); Mogga (she, the troll under the bridge); Vemund (he, a passing ferryman). Nearby: Eyvind
      (he); Toki (he)."}, {"role": "assistant", "content": "Ready."}, {"role": "user", "content": "I go
      to the toll hut with Vemund."}], "max_tokens": 60, "temperature": 0.0, "stream_options": {"include_usage":
      true}, "reasoning_effort": "none", "chat_template_kwargs": {"enable_thinking": false}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "go: the toll
        hut | with: Vemund"}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      is Askra. You play everyone else. Never decide what the player says, does or feels.\\nUse plain,
      concrete words. Let people speak aloud, each in their own way. Stop as soon as the player has something
      to answer. Text in [brackets] is settled fact. Write only the story.\\n\\nAskra is a trollbabe with
      ash-blond hair stiff with salt and wide horns that catch on doorposts. She wears a patched sail
      belted as a dress. She carries a bedroll and a bag of onions, a whistle from a midsummer fair and
      a stone that is always warm. The place: Gravenford. The Stakes: Old Eyvind has a few days left.
      His daughter Ragna wants him to die in the house he walked out of, the troll Mogga wants him to
      die where he has lived for thirty years, and his grandson Toki has found someone who says that he
      need not die at all.\"}, {\"role\": \"user\", \"content\": \"Begin.\\n\\n[Scene 1 \xB7 The bridge]\"},
      {\"role\": \"assistant\", \"content\": \"A pony cart has stopped dead at the foot of the bridge,
      because an arm as thick as a tree is lying across the road. Ragna hits it with a ladle, shaking
      her head in frustration. \\\"It's no use,\\\" she says, \\\"that troll's arm is too heavy for us
      to move. We'll have to wait for the troll to come down.\\\"\"}, {\"role\": \"user\", \"content\":
      \"Player: I ask the troll why she is holding up the cart.\"}, {\"role\": \"assistant\", \"content\":
      \"Mogga grunts, her voice like the rustling of dry leaves. \\\"The road is blocked. You are not
      the first to come here,\\\" she says, her eyes narrowing. \\\"We trolls do not suffer fools gladly.
      And you, human, have no place here. You will wait.\\\" She pauses, and then adds: \\\"But you can
      help. You can carry the pony cart away from the bridge.\\\" She gestures to the cart, and then to
      the bridge, as if to say, \\\"It is not too far to go.\\\"\"}, {\"role\": \"user\", \"content\":
      \"Player: I hail a passing ferryman on the river and ask what he charges.\"}, {\"role\": \"assistant\",
      \"content\": \"Vemund wipes the sweat from his brow with the back of his hand, eyeing the trollbabe
      Ragna warily. \\\"Three gold pieces per crossing, human,\\\" he says gruffly. \\\"And I'll need
      to know where you're headed. If you're going to the troll's place, I'll need a tip as well.\\\"
      He gestures to a large sack full of coins on the riverbank. \\\"But if you're going to the village,
      I'll take it all in gold. Either way, you'll have to pay.\\\" He leans in, his voice taking on a
      conspiratorial tone.\"}, {\"role\": \"user\", \"content\": \"Player: I have no silver, so I hand
      the ferryman my whistle.\"}, {\"role\": \"assistant\", \"content\": \"Vemund sniffs the whistle,
      his eyes narrowing. \\\"This is a nice one,\\\" he says, \\\"midsummer fair whistles are rare. I'll
      take it.\\\" He reaches out for the whistle, and Ragna steps in front of it, her arms crossed. \\\"It's
      not for sale,\\\" she says firmly. \\\"It's a gift from my midsummer fair.\\\" She holds out the
      whistle, and Vemund hesitates for a moment, then nods. \\\"Three gold pieces, and I'll let you cross
      for free. But if you try to cheat me, I'll take the whistle back.\\\"\"}, {\"role\": \"user\", \"content\":
      \"[Vemund has a whistle from a midsummer fair.]\\n\\nPlayer: I talk the ferryman into standing by
      me, whatever I decide about the old man.\"}, {\"role\": \"assistant\", \"content\": \"Vemund sighs,
      his eyes still fixed on the trollbabe Ragna. \\\"Alright, I'll stand by you,\\\" he says, his voice
      softer than before. He looks at the whistle in his hand, then at the bridge, and then at the trollbabe
      again.\"}, {\"role\": \"user\", \"content\": \"[Now: At the toll hut with Eyvind and Vemund. On
      your side: Vemund. Vemund has a whistle from a midsummer fair.]\\n\\n[Askra managed to win Vemund
      over to her side.]\\n\\n[Vemund is won over.]\\n\\nPlayer: I go to the toll hut with Vemund.\\n\\n[Scene
      2 \xB7 The toll hut]\\n\\nOpen a new scene at the toll hut. There is just room for a bed, a stool
      and the sound of breathing.\\nEyvind (he) is the old toll-keeper, light as a bundle of kindling.\\nThis
      is happening: Eyvind looks past you, to see whether you were followed.\\nTell it in two or three
      sentences, and end with something that Eyvind says to you. Start with \\\"Eyvind looks past you,\\\".\"}],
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Eyvind looks
        past you, his eyes squinting in the dim light. \"You''re not following me, are you?\" he says,
        his voice low and cautious."}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      "assistant", "content": "say: -"}, {"role": "user", "content": "Here: Eyvind (he, the old toll-keeper);
      Vemund (he, a passing ferryman). Nearby: Ragna (she); Mogga (she); Toki (he)."}, {"role": "assistant",
      "content": "Ready."}, {"role": "user", "content": "I ask the old man where he wants to die."}],
      "max_tokens": 60, "temperature": 0.0, "stream_options": {"include_usage": true}, "reasoning_effort":
      "none", "chat_template_kwargs": {"enable_thinking": false}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "ask: Eyvind"},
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
      - prose turn.reply
    body: "{\"model\": \"SmolLM3-3B\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are the game master of a story game for one player.\\nThe game is Trollbabe. The land is cold
      and Nordic: fjords, pine valleys, farmsteads. Humans and shaggy, horned trolls fear each other,
      and each people is divided.\\nA trollbabe is a huge horned woman, neither troll nor human; everyone
      takes her for friend or foe on sight. You never play one or invent another.\\nTrouble comes from
      kin, property and love, never from an outside evil. Leave the gods in doubt. Write plainly and concretely,
      like a saga.\\n\\nTell the story to the player in the second person and the present tense: \\\"you\\\"
      is Askra. You play everyone else. Never decide what the player says, does or feels.\\nUse plain,
      concrete words. Let people speak aloud, each in their own way. Stop as soon as the player has something
      to answer. Text in [brackets] is settled fact. Write only the story.\\n\\nAskra is a trollbabe with
      ash-blond hair stiff with salt and wide horns that catch on doorposts. She wears a patched sail
      belted as a dress. She carries a bedroll and a bag of onions, a whistle from a midsummer fair and
      a stone that is always warm. The place: Gravenford. The Stakes: Old Eyvind has a few days left.
      His daughter Ragna wants him to die in the house he walked out of, the troll Mogga wants him to
      die where he has lived for thirty years, and his grandson Toki has found someone who says that he
      need not die at all.\"}, {\"role\": \"user\", \"content\": \"Begin.\\n\\n[Scene 1 \xB7 The bridge]\"},
      {\"role\": \"assistant\", \"content\": \"A pony cart has stopped dead at the foot of the bridge,
      because an arm as thick as a tree is lying across the road. Ragna hits it with a ladle, shaking
      her head in frustration. \\\"It's no use,\\\" she says, \\\"that troll's arm is too heavy for us
      to move. We'll have to wait for the troll to come down.\\\"\"}, {\"role\": \"user\", \"content\":
      \"Player: I ask the troll why she is holding up the cart.\"}, {\"role\": \"assistant\", \"content\":
      \"Mogga grunts, her voice like the rustling of dry leaves. \\\"The road is blocked. You are not
      the first to come here,\\\" she says, her eyes narrowing. \\\"We trolls do not suffer fools gladly.
      And you, human, have no place here. You will wait.\\\" She pauses, and then adds: \\\"But you can
      help. You can carry the pony cart away from the bridge.\\\" She gestures to the cart, and then to
      the bridge, as if to say, \\\"It is not too far to go.\\\"\"}, {\"role\": \"user\", \"content\":
      \"Player: I hail a passing ferryman on the river and ask what he charges.\"}, {\"role\": \"assistant\",
      \"content\": \"Vemund wipes the sweat from his brow with the back of his hand, eyeing the trollbabe
      Ragna warily. \\\"Three gold pieces per crossing, human,\\\" he says gruffly. \\\"And I'll need
      to know where you're headed. If you're going to the troll's place, I'll need a tip as well.\\\"
      He gestures to a large sack full of coins on the riverbank. \\\"But if you're going to the village,
      I'll take it all in gold. Either way, you'll have to pay.\\\" He leans in, his voice taking on a
      conspiratorial tone.\"}, {\"role\": \"user\", \"content\": \"Player: I have no silver, so I hand
      the ferryman my whistle.\"}, {\"role\": \"assistant\", \"content\": \"Vemund sniffs the whistle,
      his eyes narrowing. \\\"This is a nice one,\\\" he says, \\\"midsummer fair whistles are rare. I'll
      take it.\\\" He reaches out for the whistle, and Ragna steps in front of it, her arms crossed. \\\"It's
      not for sale,\\\" she says firmly. \\\"It's a gift from my midsummer fair.\\\" She holds out the
      whistle, and Vemund hesitates for a moment, then nods. \\\"Three gold pieces, and I'll let you cross
      for free. But if you try to cheat me, I'll take the whistle back.\\\"\"}, {\"role\": \"user\", \"content\":
      \"[Vemund has a whistle from a midsummer fair.]\\n\\nPlayer: I talk the ferryman into standing by
      me, whatever I decide about the old man.\"}, {\"role\": \"assistant\", \"content\": \"Vemund sighs,
      his eyes still fixed on the trollbabe Ragna. \\\"Alright, I'll stand by you,\\\" he says, his voice
      softer than before. He looks at the whistle in his hand, then at the bridge, and then at the trollbabe
      again.\"}, {\"role\": \"user\", \"content\": \"[Askra managed to win Vemund over to her side.]\\n\\n[Vemund
      is won over.]\\n\\nPlayer: I go to the toll hut with Vemund.\\n\\n[Scene 2 \xB7 The toll hut]\"},
      {\"role\": \"assistant\", \"content\": \"Eyvind looks past you, his eyes squinting in the dim light.
      \\\"You're not following me, are you?\\\" he says, his voice low and cautious.\"}, {\"role\": \"user\",
      \"content\": \"[Now: At the toll hut with Eyvind and Vemund. On your side: Vemund. Vemund has a
      whistle from a midsummer fair.]\\n\\n[Eyvind wants to be left where he is, and have nobody shout.]\\nNext,
      write Eyvind's short answer to the player in quotation marks, joking, between breaths, and one thing
      that Eyvind does. If it fits, Eyvind adds: \u201CA penny for walkers, twopence for horns. No, go
      on, I am dying, it is free.\u201D\\n\\nPlayer: I ask the old man where he wants to die.\\n\\nWhat
      does Eyvind say to that? Start with \\\"Eyvind\\\".\"}], \"max_tokens\": 135, \"temperature\": 0.5,
      \"stream_options\": {\"include_usage\": true}, \"reasoning_effort\": \"none\", \"chat_template_kwargs\":
      {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Eyvind clears
        his throat, his eyes darting between you and Vemund. \"I want to die in my own bed,\" he says,
        his voice firm but weary. \"But I''m not sure I''ll make it. I''ve been sick for a week, and I
        can''t shake this fever. I''ve been telling Ragna that I''m going to die in my own bed, but I''m
        not sure she believes me.\" He pauses, and then adds: \"And if I do die, I want her to remember
        me as the man I was, not the old man she sees now.\"\n\nEyvind looks at Vemund, and then"}, "finish_reason":
        "length"}], "object": "chat.completion.chunk"}


        data: [DONE]


        '
- request:
    method: POST
    uri: http://recorded.invalid/v1/chat/completions
    headers:
      content-type:
      - application/json
      x-solo-question:
      - judge secret
    body: '{"model": "SmolLM3-3B", "stream": true, "messages": [{"role": "user", "content": "Answer yes
      or no.\n\nPassage: \"But I''m not sure I''ll make it. I''ve been sick for a week, and I can''t shake
      this fever. I''ve been telling Ragna that I''m going to die in my own bed, but I''m not sure she
      believes me.\"\n\nDoes the passage say this, in any words? Every spring Mogga told Eyvind to go
      home to his family, and every spring he got as far as the milestone and lost his nerve."}], "max_tokens":
      4, "temperature": 0, "stream_options": {"include_usage": true}, "reasoning_effort": "none", "chat_template_kwargs":
      {"enable_thinking": false}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "No.\n\nThe passage"},
        "finish_reason": "length"}], "object": "chat.completion.chunk"}


        data: [DONE]


        '
- request:
    method: POST
    uri: http://recorded.invalid/v1/chat/completions
    headers:
      content-type:
      - application/json
      x-solo-question:
      - judge secret
    body: '{"model": "SmolLM3-3B", "stream": true, "messages": [{"role": "user", "content": "Answer yes
      or no.\n\nPassage: \"But I''m not sure I''ll make it. I''ve been sick for a week, and I can''t shake
      this fever. I''ve been telling Ragna that I''m going to die in my own bed, but I''m not sure she
      believes me.\"\n\nDoes the passage say this, in any words? Eyvind ran away because he was drunk
      on the night his baby son rolled into the fire, and he let everyone believe that Ragna had been
      minding the cradle."}], "max_tokens": 4, "temperature": 0, "stream_options": {"include_usage": true},
      "reasoning_effort": "none", "chat_template_kwargs": {"enable_thinking": false}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "No.\n\nThe passage"},
        "finish_reason": "length"}], "object": "chat.completion.chunk"}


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
      "assistant", "content": "say: -"}, {"role": "user", "content": "Here: Eyvind (he, the old toll-keeper);
      Vemund (he, a passing ferryman). Nearby: Ragna (she); Mogga (she); Toki (he)."}, {"role": "assistant",
      "content": "Ready."}, {"role": "user", "content": "I persuade Eyvind to tell me why he really left."}],
      "max_tokens": 60, "temperature": 0.0, "stream_options": {"include_usage": true}, "reasoning_effort":
      "none", "chat_template_kwargs": {"enable_thinking": false}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "persuade: Eyvind"},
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
      player''s own words: persuade, attack, dare, cast a spell.\nUse persuade for all that is done with
      words, kind or cruel, and dare only for a feat of the body."}, {"role": "user", "content": "(Bram)
      I lean on him until he opens the gate."}, {"role": "assistant", "content": "persuade: make Bram
      open the gate"}, {"role": "user", "content": "(Isa) I draw my knife and go for the witch."}, {"role":
      "assistant", "content": "attack: beat Isa"}, {"role": "user", "content": "(Bram) I talk the miller
      into backing me, whatever comes."}, {"role": "assistant", "content": "persuade: win Bram over to
      my side"}, {"role": "user", "content": "(Wyn) I try to grab the key off her."}, {"role": "assistant",
      "content": "dare: take the key from Wyn"}, {"role": "user", "content": "(Wyn) I try to guilt her
      into staying."}, {"role": "assistant", "content": "persuade: make Wyn stay"}, {"role": "user", "content":
      "(the roof) Can I get up there?"}, {"role": "assistant", "content": "dare: climb onto the roof"},
      {"role": "user", "content": "(Isa) I beg her to tell me what she did with the child."}, {"role":
      "assistant", "content": "persuade: get Isa to tell what she did with the child"}, {"role": "user",
      "content": "(Eyvind) I persuade Eyvind to tell me why he really left."}], "max_tokens": 60, "temperature":
      0.0, "stream_options": {"include_usage": true}, "reasoning_effort": "none", "chat_template_kwargs":
      {"enable_thinking": false}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "persuade: get
        Eyvind to reveal why he left"}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      is Askra. You play everyone else. Never decide what the player says, does or feels.\\nUse plain,
      concrete words. Let people speak aloud, each in their own way. Stop as soon as the player has something
      to answer. Text in [brackets] is settled fact. Write only the story.\\n\\nAskra is a trollbabe with
      ash-blond hair stiff with salt and wide horns that catch on doorposts. She wears a patched sail
      belted as a dress. She carries a bedroll and a bag of onions, a whistle from a midsummer fair and
      a stone that is always warm. The place: Gravenford. The Stakes: Old Eyvind has a few days left.
      His daughter Ragna wants him to die in the house he walked out of, the troll Mogga wants him to
      die where he has lived for thirty years, and his grandson Toki has found someone who says that he
      need not die at all.\"}, {\"role\": \"user\", \"content\": \"Begin.\\n\\n[Scene 1 \xB7 The bridge]\"},
      {\"role\": \"assistant\", \"content\": \"A pony cart has stopped dead at the foot of the bridge,
      because an arm as thick as a tree is lying across the road. Ragna hits it with a ladle, shaking
      her head in frustration. \\\"It's no use,\\\" she says, \\\"that troll's arm is too heavy for us
      to move. We'll have to wait for the troll to come down.\\\"\"}, {\"role\": \"user\", \"content\":
      \"Player: I ask the troll why she is holding up the cart.\"}, {\"role\": \"assistant\", \"content\":
      \"Mogga grunts, her voice like the rustling of dry leaves. \\\"The road is blocked. You are not
      the first to come here,\\\" she says, her eyes narrowing. \\\"We trolls do not suffer fools gladly.
      And you, human, have no place here. You will wait.\\\" She pauses, and then adds: \\\"But you can
      help. You can carry the pony cart away from the bridge.\\\" She gestures to the cart, and then to
      the bridge, as if to say, \\\"It is not too far to go.\\\"\"}, {\"role\": \"user\", \"content\":
      \"Player: I hail a passing ferryman on the river and ask what he charges.\"}, {\"role\": \"assistant\",
      \"content\": \"Vemund wipes the sweat from his brow with the back of his hand, eyeing the trollbabe
      Ragna warily. \\\"Three gold pieces per crossing, human,\\\" he says gruffly. \\\"And I'll need
      to know where you're headed. If you're going to the troll's place, I'll need a tip as well.\\\"
      He gestures to a large sack full of coins on the riverbank. \\\"But if you're going to the village,
      I'll take it all in gold. Either way, you'll have to pay.\\\" He leans in, his voice taking on a
      conspiratorial tone.\"}, {\"role\": \"user\", \"content\": \"Player: I have no silver, so I hand
      the ferryman my whistle.\"}, {\"role\": \"assistant\", \"content\": \"Vemund sniffs the whistle,
      his eyes narrowing. \\\"This is a nice one,\\\" he says, \\\"midsummer fair whistles are rare. I'll
      take it.\\\" He reaches out for the whistle, and Ragna steps in front of it, her arms crossed. \\\"It's
      not for sale,\\\" she says firmly. \\\"It's a gift from my midsummer fair.\\\" She holds out the
      whistle, and Vemund hesitates for a moment, then nods. \\\"Three gold pieces, and I'll let you cross
      for free. But if you try to cheat me, I'll take the whistle back.\\\"\"}, {\"role\": \"user\", \"content\":
      \"[Vemund has a whistle from a midsummer fair.]\\n\\nPlayer: I talk the ferryman into standing by
      me, whatever I decide about the old man.\"}, {\"role\": \"assistant\", \"content\": \"Vemund sighs,
      his eyes still fixed on the trollbabe Ragna. \\\"Alright, I'll stand by you,\\\" he says, his voice
      softer than before. He looks at the whistle in his hand, then at the bridge, and then at the trollbabe
      again.\"}, {\"role\": \"user\", \"content\": \"[Askra managed to win Vemund over to her side.]\\n\\n[Vemund
      is won over.]\\n\\nPlayer: I go to the toll hut with Vemund.\\n\\n[Scene 2 \xB7 The toll hut]\"},
      {\"role\": \"assistant\", \"content\": \"Eyvind looks past you, his eyes squinting in the dim light.
      \\\"You're not following me, are you?\\\" he says, his voice low and cautious.\"}, {\"role\": \"user\",
      \"content\": \"Player: I ask the old man where he wants to die.\"}, {\"role\": \"assistant\", \"content\":
      \"Eyvind clears his throat, his eyes darting between you and Vemund. \\\"I want to die in my own
      bed,\\\" he says, his voice firm but weary. \\\"But I'm not sure I'll make it. I've been sick for
      a week, and I can't shake this fever. I've been telling Ragna that I'm going to die in my own bed,
      but I'm not sure she believes me.\\\"\"}, {\"role\": \"user\", \"content\": \"[Now: At the toll
      hut with Eyvind and Vemund. On your side: Vemund. Vemund has a whistle from a midsummer fair.]\\n\\nPlayer:
      I persuade Eyvind to tell me why he really left.\\n\\nSay what comes of the player's next Goal if
      it succeeds. Choose only what the Goal itself says.\\nAnswer in JSON:\\n\\\"same_as\\\": Is it one
      of these Goals, in other words? none | get Eyvind to reveal why he left | ease Eyvind's breathing
      with a charm | make Eyvind tell why he left | get Eyvind to agree to the stone\\n\\\"effect\\\":
      What does success do? Eyvind reveals a secret | Eyvind does as I ask | nothing more | Eyvind dies
      | Eyvind is taken prisoner | Eyvind is stopped | Eyvind joins my side | Eyvind leaves\"}, {\"role\":
      \"assistant\", \"content\": \"Ready.\"}, {\"role\": \"user\", \"content\": \"My Goal is to get Eyvind
      to reveal why he left.\"}], \"max_tokens\": 130, \"temperature\": 0.0, \"stream_options\": {\"include_usage\":
      true}, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"answer\",
      \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"same_as\": {\"type\": \"string\",
      \"enum\": [\"none\", \"get Eyvind to reveal why he left\", \"ease Eyvind's breathing with a charm\",
      \"make Eyvind tell why he left\", \"get Eyvind to agree to the stone\"], \"description\": \"Is it
      one of these Goals, in other words?\"}, \"effect\": {\"type\": \"string\", \"enum\": [\"Eyvind reveals
      a secret\", \"Eyvind does as I ask\", \"nothing more\", \"Eyvind dies\", \"Eyvind is taken prisoner\",
      \"Eyvind is stopped\", \"Eyvind joins my side\", \"Eyvind leaves\"], \"description\": \"What does
      success do?\"}}, \"required\": [\"same_as\", \"effect\"], \"additionalProperties\": false}}}, \"reasoning_effort\":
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
        \"get Eyvind to reveal why he left\", \"effect\": \"Eyvind reveals a secret\" }"}, "finish_reason":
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
      - decision table.answer
    body: '{"model": "SmolLM3-3B", "stream": true, "messages": [{"role": "system", "content": "A player
      was asked a question in a game. Answer with the one meaning that fits the reply, copied exactly."},
      {"role": "user", "content": "Asked: Attack the gate?\nMeanings: attack; no, never mind; another
      way; asks about the game\nReply: sure, go on then"}, {"role": "assistant", "content": "attack"},
      {"role": "user", "content": "Asked: Attack the gate?\nMeanings: attack; no, never mind; does something
      else instead\nReply: wait, I was only looking"}, {"role": "assistant", "content": "no, never mind"},
      {"role": "user", "content": "Asked: Here is a knight. Play him as he is, or change him.\nMeanings:
      play Osric; gives a name; name; draw another\nReply: he looks fine to me"}, {"role": "assistant",
      "content": "play Osric"}, {"role": "user", "content": "Asked: Try again?\nMeanings: a tool (a crowbar);
      a friend; stop; asks about the game\nReply: I dig the crowbar out of my pack"}, {"role": "assistant",
      "content": "a tool (a crowbar)"}, {"role": "user", "content": "Asked: Try again?\nMeanings: a tool
      (a crowbar); a friend; stop; asks about the game\nReply: what happens if I fail?"}, {"role": "assistant",
      "content": "asks about the game"}, {"role": "user", "content": "Asked: Try again?\nMeanings: a tool
      (a crowbar); an ally (a tinker); stop (you fail)\nReply: forget it, I let it go"}, {"role": "assistant",
      "content": "stop (you fail)"}, {"role": "user", "content": "Asked: Try again?\nMeanings: a tool
      (a crowbar); an ally (a tinker); stop (you fail)\nReply: my cousin comes running"}, {"role": "assistant",
      "content": "an ally (a tinker)"}, {"role": "user", "content": "Asked: How does it go wrong?\nMeanings:
      does something; asks about the game\nReply: I slip on the wet stones."}, {"role": "assistant", "content":
      "does something"}, {"role": "user", "content": "Asked: Attack the gate?\nMeanings: attack; no, never
      mind; does something else instead\nReply: I give the guard an apple"}, {"role": "assistant", "content":
      "does something else instead"}, {"role": "user", "content": "Asked: Fair and clear. Roll, or change
      something first?\nMeanings: roll; no, just talking; goal; what is at stake; type (Fighting, Magic
      or Social); pace; does something else instead; asks about the game; unclear\nReply: roll it"}],
      "max_tokens": 60, "temperature": 0.0, "stream_options": {"include_usage": true}, "reasoning_effort":
      "none", "chat_template_kwargs": {"enable_thinking": false}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "roll"}, "finish_reason":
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
      is Askra. You play everyone else. Never decide what the player says, does or feels.\\nUse plain,
      concrete words. Let people speak aloud, each in their own way. Stop as soon as the player has something
      to answer. Text in [brackets] is settled fact. Write only the story.\\n\\nAskra is a trollbabe with
      ash-blond hair stiff with salt and wide horns that catch on doorposts. She wears a patched sail
      belted as a dress. She carries a bedroll and a bag of onions, a whistle from a midsummer fair and
      a stone that is always warm. The place: Gravenford. The Stakes: Old Eyvind has a few days left.
      His daughter Ragna wants him to die in the house he walked out of, the troll Mogga wants him to
      die where he has lived for thirty years, and his grandson Toki has found someone who says that he
      need not die at all.\"}, {\"role\": \"user\", \"content\": \"Begin.\\n\\n[Scene 1 \xB7 The bridge]\"},
      {\"role\": \"assistant\", \"content\": \"A pony cart has stopped dead at the foot of the bridge,
      because an arm as thick as a tree is lying across the road. Ragna hits it with a ladle, shaking
      her head in frustration. \\\"It's no use,\\\" she says, \\\"that troll's arm is too heavy for us
      to move. We'll have to wait for the troll to come down.\\\"\"}, {\"role\": \"user\", \"content\":
      \"Player: I ask the troll why she is holding up the cart.\"}, {\"role\": \"assistant\", \"content\":
      \"Mogga grunts, her voice like the rustling of dry leaves. \\\"The road is blocked. You are not
      the first to come here,\\\" she says, her eyes narrowing. \\\"We trolls do not suffer fools gladly.
      And you, human, have no place here. You will wait.\\\" She pauses, and then adds: \\\"But you can
      help. You can carry the pony cart away from the bridge.\\\" She gestures to the cart, and then to
      the bridge, as if to say, \\\"It is not too far to go.\\\"\"}, {\"role\": \"user\", \"content\":
      \"Player: I hail a passing ferryman on the river and ask what he charges.\"}, {\"role\": \"assistant\",
      \"content\": \"Vemund wipes the sweat from his brow with the back of his hand, eyeing the trollbabe
      Ragna warily. \\\"Three gold pieces per crossing, human,\\\" he says gruffly. \\\"And I'll need
      to know where you're headed. If you're going to the troll's place, I'll need a tip as well.\\\"
      He gestures to a large sack full of coins on the riverbank. \\\"But if you're going to the village,
      I'll take it all in gold. Either way, you'll have to pay.\\\" He leans in, his voice taking on a
      conspiratorial tone.\"}, {\"role\": \"user\", \"content\": \"Player: I have no silver, so I hand
      the ferryman my whistle.\"}, {\"role\": \"assistant\", \"content\": \"Vemund sniffs the whistle,
      his eyes narrowing. \\\"This is a nice one,\\\" he says, \\\"midsummer fair whistles are rare. I'll
      take it.\\\" He reaches out for the whistle, and Ragna steps in front of it, her arms crossed. \\\"It's
      not for sale,\\\" she says firmly. \\\"It's a gift from my midsummer fair.\\\" She holds out the
      whistle, and Vemund hesitates for a moment, then nods. \\\"Three gold pieces, and I'll let you cross
      for free. But if you try to cheat me, I'll take the whistle back.\\\"\"}, {\"role\": \"user\", \"content\":
      \"[Vemund has a whistle from a midsummer fair.]\\n\\nPlayer: I talk the ferryman into standing by
      me, whatever I decide about the old man.\"}, {\"role\": \"assistant\", \"content\": \"Vemund sighs,
      his eyes still fixed on the trollbabe Ragna. \\\"Alright, I'll stand by you,\\\" he says, his voice
      softer than before. He looks at the whistle in his hand, then at the bridge, and then at the trollbabe
      again.\"}, {\"role\": \"user\", \"content\": \"[Askra managed to win Vemund over to her side.]\\n\\n[Vemund
      is won over.]\\n\\nPlayer: I go to the toll hut with Vemund.\\n\\n[Scene 2 \xB7 The toll hut]\"},
      {\"role\": \"assistant\", \"content\": \"Eyvind looks past you, his eyes squinting in the dim light.
      \\\"You're not following me, are you?\\\" he says, his voice low and cautious.\"}, {\"role\": \"user\",
      \"content\": \"Player: I ask the old man where he wants to die.\"}, {\"role\": \"assistant\", \"content\":
      \"Eyvind clears his throat, his eyes darting between you and Vemund. \\\"I want to die in my own
      bed,\\\" he says, his voice firm but weary. \\\"But I'm not sure I'll make it. I've been sick for
      a week, and I can't shake this fever. I've been telling Ragna that I'm going to die in my own bed,
      but I'm not sure she believes me.\\\"\"}, {\"role\": \"user\", \"content\": \"[Now: At the toll
      hut with Eyvind and Vemund. On your side: Vemund. Vemund has a whistle from a midsummer fair.]\\n\\nPlayer:
      I persuade Eyvind to tell me why he really left.\\n\\nThis has happened: you get Eyvind to reveal
      why he left. This comes out: Eyvind ran away because he was drunk on the night his baby son rolled
      into the fire, and he let everyone believe that Ragna had been minding the cradle.\\nEyvind has
      given in. Show Eyvind doing it. Start with \\\"Eyvind\\\", and write two or three sentences.\"}],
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Eyvind leans
        forward, his eyes filled with the weight of his past. \"It was the night of the midsummer fair,\"
        he says, his voice barely above a whisper. \"I was drunk, and I was so tired. I must have dozed
        off. When I woke up, my baby son''s cradle was empty, and there was a pile of ash where the fire
        had been.\""}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      "assistant", "content": "say: -"}, {"role": "user", "content": "Here: Eyvind (he, the old toll-keeper);
      Vemund (he, a passing ferryman). Nearby: Ragna (she); Mogga (she); Toki (he)."}, {"role": "assistant",
      "content": "Ready."}, {"role": "user", "content": "I go back to the bridge."}], "max_tokens": 60,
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "go: -"}, "finish_reason":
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
      - prose scene.frame
    body: "{\"model\": \"SmolLM3-3B\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are the game master of a story game for one player.\\nThe game is Trollbabe. The land is cold
      and Nordic: fjords, pine valleys, farmsteads. Humans and shaggy, horned trolls fear each other,
      and each people is divided.\\nA trollbabe is a huge horned woman, neither troll nor human; everyone
      takes her for friend or foe on sight. You never play one or invent another.\\nTrouble comes from
      kin, property and love, never from an outside evil. Leave the gods in doubt. Write plainly and concretely,
      like a saga.\\n\\nTell the story to the player in the second person and the present tense: \\\"you\\\"
      is Askra. You play everyone else. Never decide what the player says, does or feels.\\nUse plain,
      concrete words. Let people speak aloud, each in their own way. Stop as soon as the player has something
      to answer. Text in [brackets] is settled fact. Write only the story.\\n\\nAskra is a trollbabe with
      ash-blond hair stiff with salt and wide horns that catch on doorposts. She wears a patched sail
      belted as a dress. She carries a bedroll and a bag of onions, a whistle from a midsummer fair and
      a stone that is always warm. The place: Gravenford. The Stakes: Old Eyvind has a few days left.
      His daughter Ragna wants him to die in the house he walked out of, the troll Mogga wants him to
      die where he has lived for thirty years, and his grandson Toki has found someone who says that he
      need not die at all.\"}, {\"role\": \"user\", \"content\": \"Begin.\\n\\n[Scene 1 \xB7 The bridge]\"},
      {\"role\": \"assistant\", \"content\": \"A pony cart has stopped dead at the foot of the bridge,
      because an arm as thick as a tree is lying across the road. Ragna hits it with a ladle, shaking
      her head in frustration. \\\"It's no use,\\\" she says, \\\"that troll's arm is too heavy for us
      to move. We'll have to wait for the troll to come down.\\\"\"}, {\"role\": \"user\", \"content\":
      \"Player: I ask the troll why she is holding up the cart.\"}, {\"role\": \"assistant\", \"content\":
      \"Mogga grunts, her voice like the rustling of dry leaves. \\\"The road is blocked. You are not
      the first to come here,\\\" she says, her eyes narrowing. \\\"We trolls do not suffer fools gladly.
      And you, human, have no place here. You will wait.\\\" She pauses, and then adds: \\\"But you can
      help. You can carry the pony cart away from the bridge.\\\" She gestures to the cart, and then to
      the bridge, as if to say, \\\"It is not too far to go.\\\"\"}, {\"role\": \"user\", \"content\":
      \"Player: I hail a passing ferryman on the river and ask what he charges.\"}, {\"role\": \"assistant\",
      \"content\": \"Vemund wipes the sweat from his brow with the back of his hand, eyeing the trollbabe
      Ragna warily. \\\"Three gold pieces per crossing, human,\\\" he says gruffly. \\\"And I'll need
      to know where you're headed. If you're going to the troll's place, I'll need a tip as well.\\\"
      He gestures to a large sack full of coins on the riverbank. \\\"But if you're going to the village,
      I'll take it all in gold. Either way, you'll have to pay.\\\" He leans in, his voice taking on a
      conspiratorial tone.\"}, {\"role\": \"user\", \"content\": \"Player: I have no silver, so I hand
      the ferryman my whistle.\"}, {\"role\": \"assistant\", \"content\": \"Vemund sniffs the whistle,
      his eyes narrowing. \\\"This is a nice one,\\\" he says, \\\"midsummer fair whistles are rare. I'll
      take it.\\\" He reaches out for the whistle, and Ragna steps in front of it, her arms crossed. \\\"It's
      not for sale,\\\" she says firmly. \\\"It's a gift from my midsummer fair.\\\" She holds out the
      whistle, and Vemund hesitates for a moment, then nods. \\\"Three gold pieces, and I'll let you cross
      for free. But if you try to cheat me, I'll take the whistle back.\\\"\"}, {\"role\": \"user\", \"content\":
      \"[Vemund has a whistle from a midsummer fair.]\\n\\nPlayer: I talk the ferryman into standing by
      me, whatever I decide about the old man.\"}, {\"role\": \"assistant\", \"content\": \"Vemund sighs,
      his eyes still fixed on the trollbabe Ragna. \\\"Alright, I'll stand by you,\\\" he says, his voice
      softer than before. He looks at the whistle in his hand, then at the bridge, and then at the trollbabe
      again.\"}, {\"role\": \"user\", \"content\": \"[Askra managed to win Vemund over to her side.]\\n\\n[Vemund
      is won over.]\\n\\nPlayer: I go to the toll hut with Vemund.\\n\\n[Scene 2 \xB7 The toll hut]\"},
      {\"role\": \"assistant\", \"content\": \"Eyvind looks past you, his eyes squinting in the dim light.
      \\\"You're not following me, are you?\\\" he says, his voice low and cautious.\"}, {\"role\": \"user\",
      \"content\": \"Player: I ask the old man where he wants to die.\"}, {\"role\": \"assistant\", \"content\":
      \"Eyvind clears his throat, his eyes darting between you and Vemund. \\\"I want to die in my own
      bed,\\\" he says, his voice firm but weary. \\\"But I'm not sure I'll make it. I've been sick for
      a week, and I can't shake this fever. I've been telling Ragna that I'm going to die in my own bed,
      but I'm not sure she believes me.\\\"\"}, {\"role\": \"user\", \"content\": \"Player: I persuade
      Eyvind to tell me why he really left.\"}, {\"role\": \"assistant\", \"content\": \"Eyvind leans
      forward, his eyes filled with the weight of his past. \\\"It was the night of the midsummer fair,\\\"
      he says, his voice barely above a whisper. \\\"I was drunk, and I was so tired. I must have dozed
      off. When I woke up, my baby son's cradle was empty, and there was a pile of ash where the fire
      had been.\\\"\"}, {\"role\": \"user\", \"content\": \"[Now: At the bridge with Ragna and Mogga.
      On your side: Vemund.]\\n\\n[Askra managed to get Eyvind to reveal why he left.]\\n\\n[The truth:
      Eyvind ran away because he was drunk on the night his baby son rolled into the fire, and he let
      everyone believe that Ragna had been minding the cradle.]\\n\\nPlayer: I go back to the bridge.\\n\\n[Scene
      3 \xB7 The bridge, at first light]\\n\\nOpen a new scene at the bridge.\\nThis is happening: Ragna
      and Mogga have been at it long enough to go hoarse. Both look to see whose side you are on.\\nTell
      it in two or three sentences, and end with something that Ragna says to you. Start with \\\"Ragna
      and Mogga have\\\".\"}], \"max_tokens\": 135, \"temperature\": 0.5, \"stream_options\": {\"include_usage\":
      true}, \"reasoning_effort\": \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Ragna and Mogga
        have been shouting and gesturing at each other for so long that they''re hoarse. Both look at
        you expectantly. \"You''re with us?\" Ragna asks, her voice laced with a mix of frustration and
        desperation."}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      "assistant", "content": "say: -"}, {"role": "user", "content": "Here: Ragna (she, the toll-keeper''s
      daughter); Mogga (she, the troll under the bridge). Nearby: Eyvind (he); Toki (he); Vemund (he)."},
      {"role": "assistant", "content": "Ready."}, {"role": "user", "content": "I go to find Vemund at
      his ferry."}], "max_tokens": 60, "temperature": 0.0, "stream_options": {"include_usage": true},
      "reasoning_effort": "none", "chat_template_kwargs": {"enable_thinking": false}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "go: Vemund |
        at: his ferry"}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      is Askra. You play everyone else. Never decide what the player says, does or feels.\\nUse plain,
      concrete words. Let people speak aloud, each in their own way. Stop as soon as the player has something
      to answer. Text in [brackets] is settled fact. Write only the story.\\n\\nAskra is a trollbabe with
      ash-blond hair stiff with salt and wide horns that catch on doorposts. She wears a patched sail
      belted as a dress. She carries a bedroll and a bag of onions, a whistle from a midsummer fair and
      a stone that is always warm. The place: Gravenford. The Stakes: Old Eyvind has a few days left.
      His daughter Ragna wants him to die in the house he walked out of, the troll Mogga wants him to
      die where he has lived for thirty years, and his grandson Toki has found someone who says that he
      need not die at all.\"}, {\"role\": \"user\", \"content\": \"Begin.\\n\\n[Scene 1 \xB7 The bridge]\"},
      {\"role\": \"assistant\", \"content\": \"A pony cart has stopped dead at the foot of the bridge,
      because an arm as thick as a tree is lying across the road. Ragna hits it with a ladle, shaking
      her head in frustration. \\\"It's no use,\\\" she says, \\\"that troll's arm is too heavy for us
      to move. We'll have to wait for the troll to come down.\\\"\"}, {\"role\": \"user\", \"content\":
      \"Player: I ask the troll why she is holding up the cart.\"}, {\"role\": \"assistant\", \"content\":
      \"Mogga grunts, her voice like the rustling of dry leaves. \\\"The road is blocked. You are not
      the first to come here,\\\" she says, her eyes narrowing. \\\"We trolls do not suffer fools gladly.
      And you, human, have no place here. You will wait.\\\" She pauses, and then adds: \\\"But you can
      help. You can carry the pony cart away from the bridge.\\\" She gestures to the cart, and then to
      the bridge, as if to say, \\\"It is not too far to go.\\\"\"}, {\"role\": \"user\", \"content\":
      \"Player: I hail a passing ferryman on the river and ask what he charges.\"}, {\"role\": \"assistant\",
      \"content\": \"Vemund wipes the sweat from his brow with the back of his hand, eyeing the trollbabe
      Ragna warily. \\\"Three gold pieces per crossing, human,\\\" he says gruffly. \\\"And I'll need
      to know where you're headed. If you're going to the troll's place, I'll need a tip as well.\\\"
      He gestures to a large sack full of coins on the riverbank. \\\"But if you're going to the village,
      I'll take it all in gold. Either way, you'll have to pay.\\\" He leans in, his voice taking on a
      conspiratorial tone.\"}, {\"role\": \"user\", \"content\": \"Player: I have no silver, so I hand
      the ferryman my whistle.\"}, {\"role\": \"assistant\", \"content\": \"Vemund sniffs the whistle,
      his eyes narrowing. \\\"This is a nice one,\\\" he says, \\\"midsummer fair whistles are rare. I'll
      take it.\\\" He reaches out for the whistle, and Ragna steps in front of it, her arms crossed. \\\"It's
      not for sale,\\\" she says firmly. \\\"It's a gift from my midsummer fair.\\\" She holds out the
      whistle, and Vemund hesitates for a moment, then nods. \\\"Three gold pieces, and I'll let you cross
      for free. But if you try to cheat me, I'll take the whistle back.\\\"\"}, {\"role\": \"user\", \"content\":
      \"[Vemund has a whistle from a midsummer fair.]\\n\\nPlayer: I talk the ferryman into standing by
      me, whatever I decide about the old man.\"}, {\"role\": \"assistant\", \"content\": \"Vemund sighs,
      his eyes still fixed on the trollbabe Ragna. \\\"Alright, I'll stand by you,\\\" he says, his voice
      softer than before. He looks at the whistle in his hand, then at the bridge, and then at the trollbabe
      again.\"}, {\"role\": \"user\", \"content\": \"[Askra managed to win Vemund over to her side.]\\n\\n[Vemund
      is won over.]\\n\\nPlayer: I go to the toll hut with Vemund.\\n\\n[Scene 2 \xB7 The toll hut]\"},
      {\"role\": \"assistant\", \"content\": \"Eyvind looks past you, his eyes squinting in the dim light.
      \\\"You're not following me, are you?\\\" he says, his voice low and cautious.\"}, {\"role\": \"user\",
      \"content\": \"Player: I ask the old man where he wants to die.\"}, {\"role\": \"assistant\", \"content\":
      \"Eyvind clears his throat, his eyes darting between you and Vemund. \\\"I want to die in my own
      bed,\\\" he says, his voice firm but weary. \\\"But I'm not sure I'll make it. I've been sick for
      a week, and I can't shake this fever. I've been telling Ragna that I'm going to die in my own bed,
      but I'm not sure she believes me.\\\"\"}, {\"role\": \"user\", \"content\": \"Player: I persuade
      Eyvind to tell me why he really left.\"}, {\"role\": \"assistant\", \"content\": \"Eyvind leans
      forward, his eyes filled with the weight of his past. \\\"It was the night of the midsummer fair,\\\"
      he says, his voice barely above a whisper. \\\"I was drunk, and I was so tired. I must have dozed
      off. When I woke up, my baby son's cradle was empty, and there was a pile of ash where the fire
      had been.\\\"\"}, {\"role\": \"user\", \"content\": \"[Askra managed to get Eyvind to reveal why
      he left.]\\n\\n[The truth: Eyvind ran away because he was drunk on the night his baby son rolled
      into the fire, and he let everyone believe that Ragna had been minding the cradle.]\\n\\nPlayer:
      I go back to the bridge.\\n\\n[Scene 3 \xB7 The bridge, at first light]\"}, {\"role\": \"assistant\",
      \"content\": \"Ragna and Mogga have been shouting and gesturing at each other for so long that they're
      hoarse. Both look at you expectantly. \\\"You're with us?\\\" Ragna asks, her voice laced with a
      mix of frustration and desperation.\"}, {\"role\": \"user\", \"content\": \"[Now: At the toll hut
      with Vemund and Eyvind. On your side: Vemund. Vemund has a whistle from a midsummer fair.]\\n\\nPlayer:
      I go to find Vemund at his ferry.\\n\\n[Scene 4 \xB7 The toll hut]\\n\\nOpen a new scene at the
      toll hut.\\nThis is happening: Vemund puts something out of sight as you come near.\\nTell it in
      two or three sentences, and end with something that Vemund says to you. Start with \\\"Vemund puts
      something out\\\".\"}], \"max_tokens\": 135, \"temperature\": 0.5, \"stream_options\": {\"include_usage\":
      true}, \"reasoning_effort\": \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Vemund puts
        the bag of coins out of sight as you approach the toll hut. \"You''re not going to take the coins,\"
        he says, his voice low and warning."}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      "assistant", "content": "say: -"}, {"role": "user", "content": "Here: Eyvind (he, the old toll-keeper);
      Vemund (he, a passing ferryman). Nearby: Ragna (she); Mogga (she); Toki (he)."}, {"role": "assistant",
      "content": "Ready."}, {"role": "user", "content": "I convince Vemund to carry the old man home by
      boat, with Mogga swimming alongside."}], "max_tokens": 60, "temperature": 0.0, "stream_options":
      {"include_usage": true}, "reasoning_effort": "none", "chat_template_kwargs": {"enable_thinking":
      false}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "persuade: Vemund
        | go: - | with: Mogga"}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      player''s own words: persuade, attack, dare, cast a spell.\nUse persuade for all that is done with
      words, kind or cruel, and dare only for a feat of the body."}, {"role": "user", "content": "(Bram)
      I lean on him until he opens the gate."}, {"role": "assistant", "content": "persuade: make Bram
      open the gate"}, {"role": "user", "content": "(Isa) I draw my knife and go for the witch."}, {"role":
      "assistant", "content": "attack: beat Isa"}, {"role": "user", "content": "(Bram) I talk the miller
      into backing me, whatever comes."}, {"role": "assistant", "content": "persuade: win Bram over to
      my side"}, {"role": "user", "content": "(Wyn) I try to grab the key off her."}, {"role": "assistant",
      "content": "dare: take the key from Wyn"}, {"role": "user", "content": "(Wyn) I try to guilt her
      into staying."}, {"role": "assistant", "content": "persuade: make Wyn stay"}, {"role": "user", "content":
      "(the roof) Can I get up there?"}, {"role": "assistant", "content": "dare: climb onto the roof"},
      {"role": "user", "content": "(Isa) I beg her to tell me what she did with the child."}, {"role":
      "assistant", "content": "persuade: get Isa to tell what she did with the child"}, {"role": "user",
      "content": "(Vemund) I convince Vemund to carry the old man home by boat, with Mogga swimming alongside."}],
      "max_tokens": 60, "temperature": 0.0, "stream_options": {"include_usage": true}, "reasoning_effort":
      "none", "chat_template_kwargs": {"enable_thinking": false}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "persuade: convince
        Vemund to help the old man"}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      is Askra. You play everyone else. Never decide what the player says, does or feels.\\nUse plain,
      concrete words. Let people speak aloud, each in their own way. Stop as soon as the player has something
      to answer. Text in [brackets] is settled fact. Write only the story.\\n\\nAskra is a trollbabe with
      ash-blond hair stiff with salt and wide horns that catch on doorposts. She wears a patched sail
      belted as a dress. She carries a bedroll and a bag of onions, a whistle from a midsummer fair and
      a stone that is always warm. The place: Gravenford. The Stakes: Old Eyvind has a few days left.
      His daughter Ragna wants him to die in the house he walked out of, the troll Mogga wants him to
      die where he has lived for thirty years, and his grandson Toki has found someone who says that he
      need not die at all.\"}, {\"role\": \"user\", \"content\": \"Begin.\\n\\n[Scene 1 \xB7 The bridge]\"},
      {\"role\": \"assistant\", \"content\": \"A pony cart has stopped dead at the foot of the bridge,
      because an arm as thick as a tree is lying across the road. Ragna hits it with a ladle, shaking
      her head in frustration. \\\"It's no use,\\\" she says, \\\"that troll's arm is too heavy for us
      to move. We'll have to wait for the troll to come down.\\\"\"}, {\"role\": \"user\", \"content\":
      \"Player: I ask the troll why she is holding up the cart.\"}, {\"role\": \"assistant\", \"content\":
      \"Mogga grunts, her voice like the rustling of dry leaves. \\\"The road is blocked. You are not
      the first to come here,\\\" she says, her eyes narrowing. \\\"We trolls do not suffer fools gladly.
      And you, human, have no place here. You will wait.\\\" She pauses, and then adds: \\\"But you can
      help. You can carry the pony cart away from the bridge.\\\" She gestures to the cart, and then to
      the bridge, as if to say, \\\"It is not too far to go.\\\"\"}, {\"role\": \"user\", \"content\":
      \"Player: I hail a passing ferryman on the river and ask what he charges.\"}, {\"role\": \"assistant\",
      \"content\": \"Vemund wipes the sweat from his brow with the back of his hand, eyeing the trollbabe
      Ragna warily. \\\"Three gold pieces per crossing, human,\\\" he says gruffly. \\\"And I'll need
      to know where you're headed. If you're going to the troll's place, I'll need a tip as well.\\\"
      He gestures to a large sack full of coins on the riverbank. \\\"But if you're going to the village,
      I'll take it all in gold. Either way, you'll have to pay.\\\" He leans in, his voice taking on a
      conspiratorial tone.\"}, {\"role\": \"user\", \"content\": \"Player: I have no silver, so I hand
      the ferryman my whistle.\"}, {\"role\": \"assistant\", \"content\": \"Vemund sniffs the whistle,
      his eyes narrowing. \\\"This is a nice one,\\\" he says, \\\"midsummer fair whistles are rare. I'll
      take it.\\\" He reaches out for the whistle, and Ragna steps in front of it, her arms crossed. \\\"It's
      not for sale,\\\" she says firmly. \\\"It's a gift from my midsummer fair.\\\" She holds out the
      whistle, and Vemund hesitates for a moment, then nods. \\\"Three gold pieces, and I'll let you cross
      for free. But if you try to cheat me, I'll take the whistle back.\\\"\"}, {\"role\": \"user\", \"content\":
      \"[Vemund has a whistle from a midsummer fair.]\\n\\nPlayer: I talk the ferryman into standing by
      me, whatever I decide about the old man.\"}, {\"role\": \"assistant\", \"content\": \"Vemund sighs,
      his eyes still fixed on the trollbabe Ragna. \\\"Alright, I'll stand by you,\\\" he says, his voice
      softer than before. He looks at the whistle in his hand, then at the bridge, and then at the trollbabe
      again.\"}, {\"role\": \"user\", \"content\": \"[Askra managed to win Vemund over to her side.]\\n\\n[Vemund
      is won over.]\\n\\nPlayer: I go to the toll hut with Vemund.\\n\\n[Scene 2 \xB7 The toll hut]\"},
      {\"role\": \"assistant\", \"content\": \"Eyvind looks past you, his eyes squinting in the dim light.
      \\\"You're not following me, are you?\\\" he says, his voice low and cautious.\"}, {\"role\": \"user\",
      \"content\": \"Player: I ask the old man where he wants to die.\"}, {\"role\": \"assistant\", \"content\":
      \"Eyvind clears his throat, his eyes darting between you and Vemund. \\\"I want to die in my own
      bed,\\\" he says, his voice firm but weary. \\\"But I'm not sure I'll make it. I've been sick for
      a week, and I can't shake this fever. I've been telling Ragna that I'm going to die in my own bed,
      but I'm not sure she believes me.\\\"\"}, {\"role\": \"user\", \"content\": \"Player: I persuade
      Eyvind to tell me why he really left.\"}, {\"role\": \"assistant\", \"content\": \"Eyvind leans
      forward, his eyes filled with the weight of his past. \\\"It was the night of the midsummer fair,\\\"
      he says, his voice barely above a whisper. \\\"I was drunk, and I was so tired. I must have dozed
      off. When I woke up, my baby son's cradle was empty, and there was a pile of ash where the fire
      had been.\\\"\"}, {\"role\": \"user\", \"content\": \"[Askra managed to get Eyvind to reveal why
      he left.]\\n\\n[The truth: Eyvind ran away because he was drunk on the night his baby son rolled
      into the fire, and he let everyone believe that Ragna had been minding the cradle.]\\n\\nPlayer:
      I go back to the bridge.\\n\\n[Scene 3 \xB7 The bridge, at first light]\"}, {\"role\": \"assistant\",
      \"content\": \"Ragna and Mogga have been shouting and gesturing at each other for so long that they're
      hoarse. Both look at you expectantly. \\\"You're with us?\\\" Ragna asks, her voice laced with a
      mix of frustration and desperation.\"}, {\"role\": \"user\", \"content\": \"Player: I go to find
      Vemund at his ferry.\\n\\n[Scene 4 \xB7 The toll hut]\"}, {\"role\": \"assistant\", \"content\":
      \"Vemund puts the bag of coins out of sight as you approach the toll hut. \\\"You're not going to
      take the coins,\\\" he says, his voice low and warning.\"}, {\"role\": \"user\", \"content\": \"[Now:
      At the toll hut with Vemund and Eyvind. On your side: Vemund. Vemund has a whistle from a midsummer
      fair.]\\n\\nPlayer: I convince Vemund to carry the old man home by boat, with Mogga swimming alongside.\\n\\nSay
      what comes of the player's next Goal if it succeeds. Choose only what the Goal itself says.\\nAnswer
      in JSON:\\n\\\"effect\\\": What does success do? Vemund does as I ask | nothing more | Vemund gives
      a whistle from a midsummer fair | Vemund dies | Vemund is taken prisoner | Vemund is stopped | Vemund
      leaves | Vemund reveals a secret\"}, {\"role\": \"assistant\", \"content\": \"Ready.\"}, {\"role\":
      \"user\", \"content\": \"My Goal is to convince Vemund to help the old man.\"}], \"max_tokens\":
      130, \"temperature\": 0.0, \"stream_options\": {\"include_usage\": true}, \"response_format\": {\"type\":
      \"json_schema\", \"json_schema\": {\"name\": \"answer\", \"strict\": true, \"schema\": {\"type\":
      \"object\", \"properties\": {\"effect\": {\"type\": \"string\", \"enum\": [\"Vemund does as I ask\",
      \"nothing more\", \"Vemund gives a whistle from a midsummer fair\", \"Vemund dies\", \"Vemund is
      taken prisoner\", \"Vemund is stopped\", \"Vemund leaves\", \"Vemund reveals a secret\"], \"description\":
      \"What does success do?\"}}, \"required\": [\"effect\"], \"additionalProperties\": false}}}, \"reasoning_effort\":
      \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "{\n  \"effect\":
        \"Vemund does as I ask\"\n}"}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      is Askra. You play everyone else. Never decide what the player says, does or feels.\\nUse plain,
      concrete words. Let people speak aloud, each in their own way. Stop as soon as the player has something
      to answer. Text in [brackets] is settled fact. Write only the story.\\n\\nAskra is a trollbabe with
      ash-blond hair stiff with salt and wide horns that catch on doorposts. She wears a patched sail
      belted as a dress. She carries a bedroll and a bag of onions, a whistle from a midsummer fair and
      a stone that is always warm. The place: Gravenford. The Stakes: Old Eyvind has a few days left.
      His daughter Ragna wants him to die in the house he walked out of, the troll Mogga wants him to
      die where he has lived for thirty years, and his grandson Toki has found someone who says that he
      need not die at all.\"}, {\"role\": \"user\", \"content\": \"Begin.\\n\\n[Scene 1 \xB7 The bridge]\"},
      {\"role\": \"assistant\", \"content\": \"A pony cart has stopped dead at the foot of the bridge,
      because an arm as thick as a tree is lying across the road. Ragna hits it with a ladle, shaking
      her head in frustration. \\\"It's no use,\\\" she says, \\\"that troll's arm is too heavy for us
      to move. We'll have to wait for the troll to come down.\\\"\"}, {\"role\": \"user\", \"content\":
      \"Player: I ask the troll why she is holding up the cart.\"}, {\"role\": \"assistant\", \"content\":
      \"Mogga grunts, her voice like the rustling of dry leaves. \\\"The road is blocked. You are not
      the first to come here,\\\" she says, her eyes narrowing. \\\"We trolls do not suffer fools gladly.
      And you, human, have no place here. You will wait.\\\" She pauses, and then adds: \\\"But you can
      help. You can carry the pony cart away from the bridge.\\\" She gestures to the cart, and then to
      the bridge, as if to say, \\\"It is not too far to go.\\\"\"}, {\"role\": \"user\", \"content\":
      \"Player: I hail a passing ferryman on the river and ask what he charges.\"}, {\"role\": \"assistant\",
      \"content\": \"Vemund wipes the sweat from his brow with the back of his hand, eyeing the trollbabe
      Ragna warily. \\\"Three gold pieces per crossing, human,\\\" he says gruffly. \\\"And I'll need
      to know where you're headed. If you're going to the troll's place, I'll need a tip as well.\\\"
      He gestures to a large sack full of coins on the riverbank. \\\"But if you're going to the village,
      I'll take it all in gold. Either way, you'll have to pay.\\\" He leans in, his voice taking on a
      conspiratorial tone.\"}, {\"role\": \"user\", \"content\": \"Player: I have no silver, so I hand
      the ferryman my whistle.\"}, {\"role\": \"assistant\", \"content\": \"Vemund sniffs the whistle,
      his eyes narrowing. \\\"This is a nice one,\\\" he says, \\\"midsummer fair whistles are rare. I'll
      take it.\\\" He reaches out for the whistle, and Ragna steps in front of it, her arms crossed. \\\"It's
      not for sale,\\\" she says firmly. \\\"It's a gift from my midsummer fair.\\\" She holds out the
      whistle, and Vemund hesitates for a moment, then nods. \\\"Three gold pieces, and I'll let you cross
      for free. But if you try to cheat me, I'll take the whistle back.\\\"\"}, {\"role\": \"user\", \"content\":
      \"[Vemund has a whistle from a midsummer fair.]\\n\\nPlayer: I talk the ferryman into standing by
      me, whatever I decide about the old man.\"}, {\"role\": \"assistant\", \"content\": \"Vemund sighs,
      his eyes still fixed on the trollbabe Ragna. \\\"Alright, I'll stand by you,\\\" he says, his voice
      softer than before. He looks at the whistle in his hand, then at the bridge, and then at the trollbabe
      again.\"}, {\"role\": \"user\", \"content\": \"[Askra managed to win Vemund over to her side.]\\n\\n[Vemund
      is won over.]\\n\\nPlayer: I go to the toll hut with Vemund.\\n\\n[Scene 2 \xB7 The toll hut]\"},
      {\"role\": \"assistant\", \"content\": \"Eyvind looks past you, his eyes squinting in the dim light.
      \\\"You're not following me, are you?\\\" he says, his voice low and cautious.\"}, {\"role\": \"user\",
      \"content\": \"Player: I ask the old man where he wants to die.\"}, {\"role\": \"assistant\", \"content\":
      \"Eyvind clears his throat, his eyes darting between you and Vemund. \\\"I want to die in my own
      bed,\\\" he says, his voice firm but weary. \\\"But I'm not sure I'll make it. I've been sick for
      a week, and I can't shake this fever. I've been telling Ragna that I'm going to die in my own bed,
      but I'm not sure she believes me.\\\"\"}, {\"role\": \"user\", \"content\": \"Player: I persuade
      Eyvind to tell me why he really left.\"}, {\"role\": \"assistant\", \"content\": \"Eyvind leans
      forward, his eyes filled with the weight of his past. \\\"It was the night of the midsummer fair,\\\"
      he says, his voice barely above a whisper. \\\"I was drunk, and I was so tired. I must have dozed
      off. When I woke up, my baby son's cradle was empty, and there was a pile of ash where the fire
      had been.\\\"\"}, {\"role\": \"user\", \"content\": \"[Askra managed to get Eyvind to reveal why
      he left.]\\n\\n[The truth: Eyvind ran away because he was drunk on the night his baby son rolled
      into the fire, and he let everyone believe that Ragna had been minding the cradle.]\\n\\nPlayer:
      I go back to the bridge.\\n\\n[Scene 3 \xB7 The bridge, at first light]\"}, {\"role\": \"assistant\",
      \"content\": \"Ragna and Mogga have been shouting and gesturing at each other for so long that they're
      hoarse. Both look at you expectantly. \\\"You're with us?\\\" Ragna asks, her voice laced with a
      mix of frustration and desperation.\"}, {\"role\": \"user\", \"content\": \"Player: I go to find
      Vemund at his ferry.\\n\\n[Scene 4 \xB7 The toll hut]\"}, {\"role\": \"assistant\", \"content\":
      \"Vemund puts the bag of coins out of sight as you approach the toll hut. \\\"You're not going to
      take the coins,\\\" he says, his voice low and warning.\"}, {\"role\": \"user\", \"content\": \"[Now:
      At the toll hut with Vemund and Eyvind. On your side: Vemund. Vemund has a whistle from a midsummer
      fair.]\\n\\nPlayer: I convince Vemund to carry the old man home by boat, with Mogga swimming alongside.\\n\\nThis
      has happened: you convince Vemund to help the old man. \\nVemund has given in. Show Vemund doing
      it. Start with \\\"Vemund\\\", and write two or three sentences.\"}], \"max_tokens\": 135, \"temperature\":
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Vemund nods,
        his expression grim. \"Very well,\" he says, his voice firm. \"I''ll help you carry the old man.
        But it''ll take both of us. And we''ll need to move fast.\""}, "finish_reason": "stop"}], "object":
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
      "assistant", "content": "say: -"}, {"role": "user", "content": "Here: Eyvind (he, the old toll-keeper);
      Vemund (he, a passing ferryman). Nearby: Ragna (she); Mogga (she); Toki (he)."}, {"role": "assistant",
      "content": "Ready."}, {"role": "user", "content": "I go to the bridge with Vemund."}], "max_tokens":
      60, "temperature": 0.0, "stream_options": {"include_usage": true}, "reasoning_effort": "none", "chat_template_kwargs":
      {"enable_thinking": false}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "go: the bridge
        | with: Vemund"}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      is Askra. You play everyone else. Never decide what the player says, does or feels.\\nUse plain,
      concrete words. Let people speak aloud, each in their own way. Stop as soon as the player has something
      to answer. Text in [brackets] is settled fact. Write only the story.\\n\\nAskra is a trollbabe with
      ash-blond hair stiff with salt and wide horns that catch on doorposts. She wears a patched sail
      belted as a dress. She carries a bedroll and a bag of onions, a whistle from a midsummer fair and
      a stone that is always warm. The place: Gravenford. The Stakes: Old Eyvind has a few days left.
      His daughter Ragna wants him to die in the house he walked out of, the troll Mogga wants him to
      die where he has lived for thirty years, and his grandson Toki has found someone who says that he
      need not die at all.\"}, {\"role\": \"user\", \"content\": \"Begin.\\n\\n[Scene 1 \xB7 The bridge]\"},
      {\"role\": \"assistant\", \"content\": \"A pony cart has stopped dead at the foot of the bridge,
      because an arm as thick as a tree is lying across the road. Ragna hits it with a ladle, shaking
      her head in frustration. \\\"It's no use,\\\" she says, \\\"that troll's arm is too heavy for us
      to move. We'll have to wait for the troll to come down.\\\"\"}, {\"role\": \"user\", \"content\":
      \"Player: I ask the troll why she is holding up the cart.\"}, {\"role\": \"assistant\", \"content\":
      \"Mogga grunts, her voice like the rustling of dry leaves. \\\"The road is blocked. You are not
      the first to come here,\\\" she says, her eyes narrowing. \\\"We trolls do not suffer fools gladly.
      And you, human, have no place here. You will wait.\\\" She pauses, and then adds: \\\"But you can
      help. You can carry the pony cart away from the bridge.\\\" She gestures to the cart, and then to
      the bridge, as if to say, \\\"It is not too far to go.\\\"\"}, {\"role\": \"user\", \"content\":
      \"Player: I hail a passing ferryman on the river and ask what he charges.\"}, {\"role\": \"assistant\",
      \"content\": \"Vemund wipes the sweat from his brow with the back of his hand, eyeing the trollbabe
      Ragna warily. \\\"Three gold pieces per crossing, human,\\\" he says gruffly. \\\"And I'll need
      to know where you're headed. If you're going to the troll's place, I'll need a tip as well.\\\"
      He gestures to a large sack full of coins on the riverbank. \\\"But if you're going to the village,
      I'll take it all in gold. Either way, you'll have to pay.\\\" He leans in, his voice taking on a
      conspiratorial tone.\"}, {\"role\": \"user\", \"content\": \"Player: I have no silver, so I hand
      the ferryman my whistle.\"}, {\"role\": \"assistant\", \"content\": \"Vemund sniffs the whistle,
      his eyes narrowing. \\\"This is a nice one,\\\" he says, \\\"midsummer fair whistles are rare. I'll
      take it.\\\" He reaches out for the whistle, and Ragna steps in front of it, her arms crossed. \\\"It's
      not for sale,\\\" she says firmly. \\\"It's a gift from my midsummer fair.\\\" She holds out the
      whistle, and Vemund hesitates for a moment, then nods. \\\"Three gold pieces, and I'll let you cross
      for free. But if you try to cheat me, I'll take the whistle back.\\\"\"}, {\"role\": \"user\", \"content\":
      \"[Vemund has a whistle from a midsummer fair.]\\n\\nPlayer: I talk the ferryman into standing by
      me, whatever I decide about the old man.\"}, {\"role\": \"assistant\", \"content\": \"Vemund sighs,
      his eyes still fixed on the trollbabe Ragna. \\\"Alright, I'll stand by you,\\\" he says, his voice
      softer than before. He looks at the whistle in his hand, then at the bridge, and then at the trollbabe
      again.\"}, {\"role\": \"user\", \"content\": \"[Askra managed to win Vemund over to her side.]\\n\\n[Vemund
      is won over.]\\n\\nPlayer: I go to the toll hut with Vemund.\\n\\n[Scene 2 \xB7 The toll hut]\"},
      {\"role\": \"assistant\", \"content\": \"Eyvind looks past you, his eyes squinting in the dim light.
      \\\"You're not following me, are you?\\\" he says, his voice low and cautious.\"}, {\"role\": \"user\",
      \"content\": \"Player: I ask the old man where he wants to die.\"}, {\"role\": \"assistant\", \"content\":
      \"Eyvind clears his throat, his eyes darting between you and Vemund. \\\"I want to die in my own
      bed,\\\" he says, his voice firm but weary. \\\"But I'm not sure I'll make it. I've been sick for
      a week, and I can't shake this fever. I've been telling Ragna that I'm going to die in my own bed,
      but I'm not sure she believes me.\\\"\"}, {\"role\": \"user\", \"content\": \"Player: I persuade
      Eyvind to tell me why he really left.\"}, {\"role\": \"assistant\", \"content\": \"Eyvind leans
      forward, his eyes filled with the weight of his past. \\\"It was the night of the midsummer fair,\\\"
      he says, his voice barely above a whisper. \\\"I was drunk, and I was so tired. I must have dozed
      off. When I woke up, my baby son's cradle was empty, and there was a pile of ash where the fire
      had been.\\\"\"}, {\"role\": \"user\", \"content\": \"[Askra managed to get Eyvind to reveal why
      he left.]\\n\\n[The truth: Eyvind ran away because he was drunk on the night his baby son rolled
      into the fire, and he let everyone believe that Ragna had been minding the cradle.]\\n\\nPlayer:
      I go back to the bridge.\\n\\n[Scene 3 \xB7 The bridge, at first light]\"}, {\"role\": \"assistant\",
      \"content\": \"Ragna and Mogga have been shouting and gesturing at each other for so long that they're
      hoarse. Both look at you expectantly. \\\"You're with us?\\\" Ragna asks, her voice laced with a
      mix of frustration and desperation.\"}, {\"role\": \"user\", \"content\": \"Player: I go to find
      Vemund at his ferry.\\n\\n[Scene 4 \xB7 The toll hut]\"}, {\"role\": \"assistant\", \"content\":
      \"Vemund puts the bag of coins out of sight as you approach the toll hut. \\\"You're not going to
      take the coins,\\\" he says, his voice low and warning.\"}, {\"role\": \"user\", \"content\": \"Player:
      I convince Vemund to carry the old man home by boat, with Mogga swimming alongside.\"}, {\"role\":
      \"assistant\", \"content\": \"Vemund nods, his expression grim. \\\"Very well,\\\" he says, his
      voice firm. \\\"I'll help you carry the old man. But it'll take both of us. And we'll need to move
      fast.\\\"\"}, {\"role\": \"user\", \"content\": \"[Now: At the bridge with Ragna, Mogga and Vemund.
      On your side: Vemund. Vemund has a whistle from a midsummer fair.]\\n\\n[Askra managed to convince
      Vemund to help the old man.]\\n\\nPlayer: I go to the bridge with Vemund.\\n\\n[Scene 5 \xB7 The
      bridge]\\n\\nOpen a new scene at the bridge.\\nThis is happening: Ragna stands between Mogga and
      the way out, and is pretending not to.\\nTell it in two or three sentences, and end with something
      that Ragna says to you. Start with \\\"Ragna stands between Mogga\\\".\"}], \"max_tokens\": 135,
      \"temperature\": 0.5, \"stream_options\": {\"include_usage\": true}, \"reasoning_effort\": \"none\",
      \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Ragna stands
        between Mogga and the way out, her arms crossed and her face set in a determined scowl. \"You
        can''t go that way,\" she says, her voice firm and unyielding."}, "finish_reason": "stop"}], "object":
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
      "assistant", "content": "say: -"}, {"role": "user", "content": "Here: Ragna (she, the toll-keeper''s
      daughter); Mogga (she, the troll under the bridge); Vemund (he, a passing ferryman). Nearby: Eyvind
      (he); Toki (he)."}, {"role": "assistant", "content": "Ready."}, {"role": "user", "content": "I persuade
      Ragna to let Eyvind die on Vemund''s boat, between both banks, and so end the quarrel for good."}],
      "max_tokens": 60, "temperature": 0.0, "stream_options": {"include_usage": true}, "reasoning_effort":
      "none", "chat_template_kwargs": {"enable_thinking": false}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "persuade: Ragna"},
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
      player''s own words: persuade, attack, dare, cast a spell.\nUse persuade for all that is done with
      words, kind or cruel, and dare only for a feat of the body."}, {"role": "user", "content": "(Bram)
      I lean on him until he opens the gate."}, {"role": "assistant", "content": "persuade: make Bram
      open the gate"}, {"role": "user", "content": "(Isa) I draw my knife and go for the witch."}, {"role":
      "assistant", "content": "attack: beat Isa"}, {"role": "user", "content": "(Bram) I talk the miller
      into backing me, whatever comes."}, {"role": "assistant", "content": "persuade: win Bram over to
      my side"}, {"role": "user", "content": "(Wyn) I try to grab the key off her."}, {"role": "assistant",
      "content": "dare: take the key from Wyn"}, {"role": "user", "content": "(Wyn) I try to guilt her
      into staying."}, {"role": "assistant", "content": "persuade: make Wyn stay"}, {"role": "user", "content":
      "(the roof) Can I get up there?"}, {"role": "assistant", "content": "dare: climb onto the roof"},
      {"role": "user", "content": "(Isa) I beg her to tell me what she did with the child."}, {"role":
      "assistant", "content": "persuade: get Isa to tell what she did with the child"}, {"role": "user",
      "content": "(Ragna) I persuade Ragna to let Eyvind die on Vemund''s boat, between both banks, and
      so end the quarrel for good."}], "max_tokens": 60, "temperature": 0.0, "stream_options": {"include_usage":
      true}, "reasoning_effort": "none", "chat_template_kwargs": {"enable_thinking": false}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "persuade: convince
        Ragna to let Eyvind die on Vemund''s boat"}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      is Askra. You play everyone else. Never decide what the player says, does or feels.\\nUse plain,
      concrete words. Let people speak aloud, each in their own way. Stop as soon as the player has something
      to answer. Text in [brackets] is settled fact. Write only the story.\\n\\nAskra is a trollbabe with
      ash-blond hair stiff with salt and wide horns that catch on doorposts. She wears a patched sail
      belted as a dress. She carries a bedroll and a bag of onions, a whistle from a midsummer fair and
      a stone that is always warm. The place: Gravenford. The Stakes: Old Eyvind has a few days left.
      His daughter Ragna wants him to die in the house he walked out of, the troll Mogga wants him to
      die where he has lived for thirty years, and his grandson Toki has found someone who says that he
      need not die at all.\"}, {\"role\": \"user\", \"content\": \"Begin.\\n\\n[Scene 1 \xB7 The bridge]\"},
      {\"role\": \"assistant\", \"content\": \"A pony cart has stopped dead at the foot of the bridge,
      because an arm as thick as a tree is lying across the road. Ragna hits it with a ladle, shaking
      her head in frustration. \\\"It's no use,\\\" she says, \\\"that troll's arm is too heavy for us
      to move. We'll have to wait for the troll to come down.\\\"\"}, {\"role\": \"user\", \"content\":
      \"Player: I ask the troll why she is holding up the cart.\"}, {\"role\": \"assistant\", \"content\":
      \"Mogga grunts, her voice like the rustling of dry leaves. \\\"The road is blocked. You are not
      the first to come here,\\\" she says, her eyes narrowing. \\\"We trolls do not suffer fools gladly.
      And you, human, have no place here. You will wait.\\\" She pauses, and then adds: \\\"But you can
      help. You can carry the pony cart away from the bridge.\\\" She gestures to the cart, and then to
      the bridge, as if to say, \\\"It is not too far to go.\\\"\"}, {\"role\": \"user\", \"content\":
      \"Player: I hail a passing ferryman on the river and ask what he charges.\"}, {\"role\": \"assistant\",
      \"content\": \"Vemund wipes the sweat from his brow with the back of his hand, eyeing the trollbabe
      Ragna warily. \\\"Three gold pieces per crossing, human,\\\" he says gruffly. \\\"And I'll need
      to know where you're headed. If you're going to the troll's place, I'll need a tip as well.\\\"
      He gestures to a large sack full of coins on the riverbank. \\\"But if you're going to the village,
      I'll take it all in gold. Either way, you'll have to pay.\\\" He leans in, his voice taking on a
      conspiratorial tone.\"}, {\"role\": \"user\", \"content\": \"Player: I have no silver, so I hand
      the ferryman my whistle.\"}, {\"role\": \"assistant\", \"content\": \"Vemund sniffs the whistle,
      his eyes narrowing. \\\"This is a nice one,\\\" he says, \\\"midsummer fair whistles are rare. I'll
      take it.\\\" He reaches out for the whistle, and Ragna steps in front of it, her arms crossed. \\\"It's
      not for sale,\\\" she says firmly. \\\"It's a gift from my midsummer fair.\\\" She holds out the
      whistle, and Vemund hesitates for a moment, then nods. \\\"Three gold pieces, and I'll let you cross
      for free. But if you try to cheat me, I'll take the whistle back.\\\"\"}, {\"role\": \"user\", \"content\":
      \"[Vemund has a whistle from a midsummer fair.]\\n\\nPlayer: I talk the ferryman into standing by
      me, whatever I decide about the old man.\"}, {\"role\": \"assistant\", \"content\": \"Vemund sighs,
      his eyes still fixed on the trollbabe Ragna. \\\"Alright, I'll stand by you,\\\" he says, his voice
      softer than before. He looks at the whistle in his hand, then at the bridge, and then at the trollbabe
      again.\"}, {\"role\": \"user\", \"content\": \"[Askra managed to win Vemund over to her side.]\\n\\n[Vemund
      is won over.]\\n\\nPlayer: I go to the toll hut with Vemund.\\n\\n[Scene 2 \xB7 The toll hut]\"},
      {\"role\": \"assistant\", \"content\": \"Eyvind looks past you, his eyes squinting in the dim light.
      \\\"You're not following me, are you?\\\" he says, his voice low and cautious.\"}, {\"role\": \"user\",
      \"content\": \"Player: I ask the old man where he wants to die.\"}, {\"role\": \"assistant\", \"content\":
      \"Eyvind clears his throat, his eyes darting between you and Vemund. \\\"I want to die in my own
      bed,\\\" he says, his voice firm but weary. \\\"But I'm not sure I'll make it. I've been sick for
      a week, and I can't shake this fever. I've been telling Ragna that I'm going to die in my own bed,
      but I'm not sure she believes me.\\\"\"}, {\"role\": \"user\", \"content\": \"Player: I persuade
      Eyvind to tell me why he really left.\"}, {\"role\": \"assistant\", \"content\": \"Eyvind leans
      forward, his eyes filled with the weight of his past. \\\"It was the night of the midsummer fair,\\\"
      he says, his voice barely above a whisper. \\\"I was drunk, and I was so tired. I must have dozed
      off. When I woke up, my baby son's cradle was empty, and there was a pile of ash where the fire
      had been.\\\"\"}, {\"role\": \"user\", \"content\": \"[Askra managed to get Eyvind to reveal why
      he left.]\\n\\n[The truth: Eyvind ran away because he was drunk on the night his baby son rolled
      into the fire, and he let everyone believe that Ragna had been minding the cradle.]\\n\\nPlayer:
      I go back to the bridge.\\n\\n[Scene 3 \xB7 The bridge, at first light]\"}, {\"role\": \"assistant\",
      \"content\": \"Ragna and Mogga have been shouting and gesturing at each other for so long that they're
      hoarse. Both look at you expectantly. \\\"You're with us?\\\" Ragna asks, her voice laced with a
      mix of frustration and desperation.\"}, {\"role\": \"user\", \"content\": \"Player: I go to find
      Vemund at his ferry.\\n\\n[Scene 4 \xB7 The toll hut]\"}, {\"role\": \"assistant\", \"content\":
      \"Vemund puts the bag of coins out of sight as you approach the toll hut. \\\"You're not going to
      take the coins,\\\" he says, his voice low and warning.\"}, {\"role\": \"user\", \"content\": \"Player:
      I convince Vemund to carry the old man home by boat, with Mogga swimming alongside.\"}, {\"role\":
      \"assistant\", \"content\": \"Vemund nods, his expression grim. \\\"Very well,\\\" he says, his
      voice firm. \\\"I'll help you carry the old man. But it'll take both of us. And we'll need to move
      fast.\\\"\"}, {\"role\": \"user\", \"content\": \"[Askra managed to convince Vemund to help the
      old man.]\\n\\nPlayer: I go to the bridge with Vemund.\\n\\n[Scene 5 \xB7 The bridge]\"}, {\"role\":
      \"assistant\", \"content\": \"Ragna stands between Mogga and the way out, her arms crossed and her
      face set in a determined scowl. \\\"You can't go that way,\\\" she says, her voice firm and unyielding.\"},
      {\"role\": \"user\", \"content\": \"[Now: At the bridge with Ragna, Mogga and Vemund. On your side:
      Vemund. Vemund has a whistle from a midsummer fair.]\\n\\nPlayer: I persuade Ragna to let Eyvind
      die on Vemund's boat, between both banks, and so end the quarrel for good.\\n\\nSay what comes of
      the player's next Goal if it succeeds. Choose only what the Goal itself says.\\nAnswer in JSON:\\n\\\"same_as\\\":
      Is it one of these Goals, in other words? none | convince Ragna to let Eyvind die on Vemund's boat
      | get Ragna to say what she owes the bridge | get Eyvind onto the cart and home | bring Ragna to
      sit with Eyvind | win Eyvind a troll's funeral at the bridge | bind Eyvind's life into a stone\\n\\\"effect\\\":
      What does success do? Ragna does as I ask | Vemund does as I ask | Eyvind does as I ask | nothing
      more | Ragna dies | Ragna is taken prisoner | Ragna is stopped | Ragna joins my side | Ragna leaves
      | Ragna reveals a secret | Vemund gives a whistle from a midsummer fair | Vemund dies | Vemund is
      taken prisoner | Vemund is stopped | Vemund leaves | Vemund reveals a secret | Eyvind dies | Eyvind
      is taken prisoner | Eyvind is stopped | Eyvind joins my side | Eyvind leaves\\n\\\"settles\\\":
      Would it decide the Stakes for good? no | yes\"}, {\"role\": \"assistant\", \"content\": \"Ready.\"},
      {\"role\": \"user\", \"content\": \"My Goal is to convince Ragna to let Eyvind die on Vemund's boat.\"}],
      \"max_tokens\": 180, \"temperature\": 0.0, \"stream_options\": {\"include_usage\": true}, \"response_format\":
      {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"answer\", \"strict\": true, \"schema\":
      {\"type\": \"object\", \"properties\": {\"same_as\": {\"type\": \"string\", \"enum\": [\"none\",
      \"convince Ragna to let Eyvind die on Vemund's boat\", \"get Ragna to say what she owes the bridge\",
      \"get Eyvind onto the cart and home\", \"bring Ragna to sit with Eyvind\", \"win Eyvind a troll's
      funeral at the bridge\", \"bind Eyvind's life into a stone\"], \"description\": \"Is it one of these
      Goals, in other words?\"}, \"effect\": {\"type\": \"string\", \"enum\": [\"Ragna does as I ask\",
      \"Vemund does as I ask\", \"Eyvind does as I ask\", \"nothing more\", \"Ragna dies\", \"Ragna is
      taken prisoner\", \"Ragna is stopped\", \"Ragna joins my side\", \"Ragna leaves\", \"Ragna reveals
      a secret\", \"Vemund gives a whistle from a midsummer fair\", \"Vemund dies\", \"Vemund is taken
      prisoner\", \"Vemund is stopped\", \"Vemund leaves\", \"Vemund reveals a secret\", \"Eyvind dies\",
      \"Eyvind is taken prisoner\", \"Eyvind is stopped\", \"Eyvind joins my side\", \"Eyvind leaves\"],
      \"description\": \"What does success do?\"}, \"settles\": {\"type\": \"string\", \"enum\": [\"no\",
      \"yes\"], \"description\": \"Would it decide the Stakes for good?\"}}, \"required\": [\"same_as\",
      \"effect\", \"settles\"], \"additionalProperties\": false}}}, \"reasoning_effort\": \"none\", \"chat_template_kwargs\":
      {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "{\n  \"same_as\":
        \"none\",\n  \"effect\": \"Ragna does as I ask\",\n  \"settles\": \"yes\"\n}"}, "finish_reason":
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
      - decision pace.shift
    body: "{\"model\": \"SmolLM3-3B\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are the game master of a story game for one player.\\nThe game is Trollbabe. The land is cold
      and Nordic: fjords, pine valleys, farmsteads. Humans and shaggy, horned trolls fear each other,
      and each people is divided.\\nA trollbabe is a huge horned woman, neither troll nor human; everyone
      takes her for friend or foe on sight. You never play one or invent another.\\nTrouble comes from
      kin, property and love, never from an outside evil. Leave the gods in doubt. Write plainly and concretely,
      like a saga.\\n\\nTell the story to the player in the second person and the present tense: \\\"you\\\"
      is Askra. You play everyone else. Never decide what the player says, does or feels.\\nUse plain,
      concrete words. Let people speak aloud, each in their own way. Stop as soon as the player has something
      to answer. Text in [brackets] is settled fact. Write only the story.\\n\\nAskra is a trollbabe with
      ash-blond hair stiff with salt and wide horns that catch on doorposts. She wears a patched sail
      belted as a dress. She carries a bedroll and a bag of onions, a whistle from a midsummer fair and
      a stone that is always warm. The place: Gravenford. The Stakes: Old Eyvind has a few days left.
      His daughter Ragna wants him to die in the house he walked out of, the troll Mogga wants him to
      die where he has lived for thirty years, and his grandson Toki has found someone who says that he
      need not die at all.\"}, {\"role\": \"user\", \"content\": \"Begin.\\n\\n[Scene 1 \xB7 The bridge]\"},
      {\"role\": \"assistant\", \"content\": \"A pony cart has stopped dead at the foot of the bridge,
      because an arm as thick as a tree is lying across the road. Ragna hits it with a ladle, shaking
      her head in frustration. \\\"It's no use,\\\" she says, \\\"that troll's arm is too heavy for us
      to move. We'll have to wait for the troll to come down.\\\"\"}, {\"role\": \"user\", \"content\":
      \"Player: I ask the troll why she is holding up the cart.\"}, {\"role\": \"assistant\", \"content\":
      \"Mogga grunts, her voice like the rustling of dry leaves. \\\"The road is blocked. You are not
      the first to come here,\\\" she says, her eyes narrowing. \\\"We trolls do not suffer fools gladly.
      And you, human, have no place here. You will wait.\\\" She pauses, and then adds: \\\"But you can
      help. You can carry the pony cart away from the bridge.\\\" She gestures to the cart, and then to
      the bridge, as if to say, \\\"It is not too far to go.\\\"\"}, {\"role\": \"user\", \"content\":
      \"Player: I hail a passing ferryman on the river and ask what he charges.\"}, {\"role\": \"assistant\",
      \"content\": \"Vemund wipes the sweat from his brow with the back of his hand, eyeing the trollbabe
      Ragna warily. \\\"Three gold pieces per crossing, human,\\\" he says gruffly. \\\"And I'll need
      to know where you're headed. If you're going to the troll's place, I'll need a tip as well.\\\"
      He gestures to a large sack full of coins on the riverbank. \\\"But if you're going to the village,
      I'll take it all in gold. Either way, you'll have to pay.\\\" He leans in, his voice taking on a
      conspiratorial tone.\"}, {\"role\": \"user\", \"content\": \"Player: I have no silver, so I hand
      the ferryman my whistle.\"}, {\"role\": \"assistant\", \"content\": \"Vemund sniffs the whistle,
      his eyes narrowing. \\\"This is a nice one,\\\" he says, \\\"midsummer fair whistles are rare. I'll
      take it.\\\" He reaches out for the whistle, and Ragna steps in front of it, her arms crossed. \\\"It's
      not for sale,\\\" she says firmly. \\\"It's a gift from my midsummer fair.\\\" She holds out the
      whistle, and Vemund hesitates for a moment, then nods. \\\"Three gold pieces, and I'll let you cross
      for free. But if you try to cheat me, I'll take the whistle back.\\\"\"}, {\"role\": \"user\", \"content\":
      \"[Vemund has a whistle from a midsummer fair.]\\n\\nPlayer: I talk the ferryman into standing by
      me, whatever I decide about the old man.\"}, {\"role\": \"assistant\", \"content\": \"Vemund sighs,
      his eyes still fixed on the trollbabe Ragna. \\\"Alright, I'll stand by you,\\\" he says, his voice
      softer than before. He looks at the whistle in his hand, then at the bridge, and then at the trollbabe
      again.\"}, {\"role\": \"user\", \"content\": \"[Askra managed to win Vemund over to her side.]\\n\\n[Vemund
      is won over.]\\n\\nPlayer: I go to the toll hut with Vemund.\\n\\n[Scene 2 \xB7 The toll hut]\"},
      {\"role\": \"assistant\", \"content\": \"Eyvind looks past you, his eyes squinting in the dim light.
      \\\"You're not following me, are you?\\\" he says, his voice low and cautious.\"}, {\"role\": \"user\",
      \"content\": \"Player: I ask the old man where he wants to die.\"}, {\"role\": \"assistant\", \"content\":
      \"Eyvind clears his throat, his eyes darting between you and Vemund. \\\"I want to die in my own
      bed,\\\" he says, his voice firm but weary. \\\"But I'm not sure I'll make it. I've been sick for
      a week, and I can't shake this fever. I've been telling Ragna that I'm going to die in my own bed,
      but I'm not sure she believes me.\\\"\"}, {\"role\": \"user\", \"content\": \"Player: I persuade
      Eyvind to tell me why he really left.\"}, {\"role\": \"assistant\", \"content\": \"Eyvind leans
      forward, his eyes filled with the weight of his past. \\\"It was the night of the midsummer fair,\\\"
      he says, his voice barely above a whisper. \\\"I was drunk, and I was so tired. I must have dozed
      off. When I woke up, my baby son's cradle was empty, and there was a pile of ash where the fire
      had been.\\\"\"}, {\"role\": \"user\", \"content\": \"[Askra managed to get Eyvind to reveal why
      he left.]\\n\\n[The truth: Eyvind ran away because he was drunk on the night his baby son rolled
      into the fire, and he let everyone believe that Ragna had been minding the cradle.]\\n\\nPlayer:
      I go back to the bridge.\\n\\n[Scene 3 \xB7 The bridge, at first light]\"}, {\"role\": \"assistant\",
      \"content\": \"Ragna and Mogga have been shouting and gesturing at each other for so long that they're
      hoarse. Both look at you expectantly. \\\"You're with us?\\\" Ragna asks, her voice laced with a
      mix of frustration and desperation.\"}, {\"role\": \"user\", \"content\": \"Player: I go to find
      Vemund at his ferry.\\n\\n[Scene 4 \xB7 The toll hut]\"}, {\"role\": \"assistant\", \"content\":
      \"Vemund puts the bag of coins out of sight as you approach the toll hut. \\\"You're not going to
      take the coins,\\\" he says, his voice low and warning.\"}, {\"role\": \"user\", \"content\": \"Player:
      I convince Vemund to carry the old man home by boat, with Mogga swimming alongside.\"}, {\"role\":
      \"assistant\", \"content\": \"Vemund nods, his expression grim. \\\"Very well,\\\" he says, his
      voice firm. \\\"I'll help you carry the old man. But it'll take both of us. And we'll need to move
      fast.\\\"\"}, {\"role\": \"user\", \"content\": \"[Askra managed to convince Vemund to help the
      old man.]\\n\\nPlayer: I go to the bridge with Vemund.\\n\\n[Scene 5 \xB7 The bridge]\"}, {\"role\":
      \"assistant\", \"content\": \"Ragna stands between Mogga and the way out, her arms crossed and her
      face set in a determined scowl. \\\"You can't go that way,\\\" she says, her voice firm and unyielding.\"},
      {\"role\": \"user\", \"content\": \"[Now: At the bridge with Ragna, Mogga and Vemund. On your side:
      Vemund. Vemund has a whistle from a midsummer fair.]\\n\\nPlayer: I persuade Ragna to let Eyvind
      die on Vemund's boat, between both banks, and so end the quarrel for good.\\n\\nAskra's Goal: convince
      Ragna to let Eyvind die on Vemund's boat. Her player has set the pace: entire conflict.\\nThis conflict
      decides the whole adventure. Keep her pace unless the story would be better at another.\\nAnswer
      in JSON:\\n\\\"choice\\\":\\n- entire: entire conflict; one Series decides\\n- exchange: exchange
      by exchange; first to two Series\"}], \"max_tokens\": 55, \"temperature\": 0.0, \"stream_options\":
      {\"include_usage\": true}, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\":
      \"answer\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"choice\": {\"type\":
      \"string\", \"enum\": [\"entire\", \"exchange\"], \"description\": \"Choice\"}}, \"required\": [\"choice\"],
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "{\n  \"choice\":
        \"entire\"\n}"}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
      is Askra. You play everyone else. Never decide what the player says, does or feels.\\nUse plain,
      concrete words. Let people speak aloud, each in their own way. Stop as soon as the player has something
      to answer. Text in [brackets] is settled fact. Write only the story.\\n\\nAskra is a trollbabe with
      ash-blond hair stiff with salt and wide horns that catch on doorposts. She wears a patched sail
      belted as a dress. She carries a bedroll and a bag of onions, a whistle from a midsummer fair and
      a stone that is always warm. The place: Gravenford. The Stakes: Old Eyvind has a few days left.
      His daughter Ragna wants him to die in the house he walked out of, the troll Mogga wants him to
      die where he has lived for thirty years, and his grandson Toki has found someone who says that he
      need not die at all.\"}, {\"role\": \"user\", \"content\": \"Begin.\\n\\n[Scene 1 \xB7 The bridge]\"},
      {\"role\": \"assistant\", \"content\": \"A pony cart has stopped dead at the foot of the bridge,
      because an arm as thick as a tree is lying across the road. Ragna hits it with a ladle, shaking
      her head in frustration. \\\"It's no use,\\\" she says, \\\"that troll's arm is too heavy for us
      to move. We'll have to wait for the troll to come down.\\\"\"}, {\"role\": \"user\", \"content\":
      \"Player: I ask the troll why she is holding up the cart.\"}, {\"role\": \"assistant\", \"content\":
      \"Mogga grunts, her voice like the rustling of dry leaves. \\\"The road is blocked. You are not
      the first to come here,\\\" she says, her eyes narrowing. \\\"We trolls do not suffer fools gladly.
      And you, human, have no place here. You will wait.\\\" She pauses, and then adds: \\\"But you can
      help. You can carry the pony cart away from the bridge.\\\" She gestures to the cart, and then to
      the bridge, as if to say, \\\"It is not too far to go.\\\"\"}, {\"role\": \"user\", \"content\":
      \"Player: I hail a passing ferryman on the river and ask what he charges.\"}, {\"role\": \"assistant\",
      \"content\": \"Vemund wipes the sweat from his brow with the back of his hand, eyeing the trollbabe
      Ragna warily. \\\"Three gold pieces per crossing, human,\\\" he says gruffly. \\\"And I'll need
      to know where you're headed. If you're going to the troll's place, I'll need a tip as well.\\\"
      He gestures to a large sack full of coins on the riverbank. \\\"But if you're going to the village,
      I'll take it all in gold. Either way, you'll have to pay.\\\" He leans in, his voice taking on a
      conspiratorial tone.\"}, {\"role\": \"user\", \"content\": \"Player: I have no silver, so I hand
      the ferryman my whistle.\"}, {\"role\": \"assistant\", \"content\": \"Vemund sniffs the whistle,
      his eyes narrowing. \\\"This is a nice one,\\\" he says, \\\"midsummer fair whistles are rare. I'll
      take it.\\\" He reaches out for the whistle, and Ragna steps in front of it, her arms crossed. \\\"It's
      not for sale,\\\" she says firmly. \\\"It's a gift from my midsummer fair.\\\" She holds out the
      whistle, and Vemund hesitates for a moment, then nods. \\\"Three gold pieces, and I'll let you cross
      for free. But if you try to cheat me, I'll take the whistle back.\\\"\"}, {\"role\": \"user\", \"content\":
      \"[Vemund has a whistle from a midsummer fair.]\\n\\nPlayer: I talk the ferryman into standing by
      me, whatever I decide about the old man.\"}, {\"role\": \"assistant\", \"content\": \"Vemund sighs,
      his eyes still fixed on the trollbabe Ragna. \\\"Alright, I'll stand by you,\\\" he says, his voice
      softer than before. He looks at the whistle in his hand, then at the bridge, and then at the trollbabe
      again.\"}, {\"role\": \"user\", \"content\": \"[Askra managed to win Vemund over to her side.]\\n\\n[Vemund
      is won over.]\\n\\nPlayer: I go to the toll hut with Vemund.\\n\\n[Scene 2 \xB7 The toll hut]\"},
      {\"role\": \"assistant\", \"content\": \"Eyvind looks past you, his eyes squinting in the dim light.
      \\\"You're not following me, are you?\\\" he says, his voice low and cautious.\"}, {\"role\": \"user\",
      \"content\": \"Player: I ask the old man where he wants to die.\"}, {\"role\": \"assistant\", \"content\":
      \"Eyvind clears his throat, his eyes darting between you and Vemund. \\\"I want to die in my own
      bed,\\\" he says, his voice firm but weary. \\\"But I'm not sure I'll make it. I've been sick for
      a week, and I can't shake this fever. I've been telling Ragna that I'm going to die in my own bed,
      but I'm not sure she believes me.\\\"\"}, {\"role\": \"user\", \"content\": \"Player: I persuade
      Eyvind to tell me why he really left.\"}, {\"role\": \"assistant\", \"content\": \"Eyvind leans
      forward, his eyes filled with the weight of his past. \\\"It was the night of the midsummer fair,\\\"
      he says, his voice barely above a whisper. \\\"I was drunk, and I was so tired. I must have dozed
      off. When I woke up, my baby son's cradle was empty, and there was a pile of ash where the fire
      had been.\\\"\"}, {\"role\": \"user\", \"content\": \"[Askra managed to get Eyvind to reveal why
      he left.]\\n\\n[The truth: Eyvind ran away because he was drunk on the night his baby son rolled
      into the fire, and he let everyone believe that Ragna had been minding the cradle.]\\n\\nPlayer:
      I go back to the bridge.\\n\\n[Scene 3 \xB7 The bridge, at first light]\"}, {\"role\": \"assistant\",
      \"content\": \"Ragna and Mogga have been shouting and gesturing at each other for so long that they're
      hoarse. Both look at you expectantly. \\\"You're with us?\\\" Ragna asks, her voice laced with a
      mix of frustration and desperation.\"}, {\"role\": \"user\", \"content\": \"Player: I go to find
      Vemund at his ferry.\\n\\n[Scene 4 \xB7 The toll hut]\"}, {\"role\": \"assistant\", \"content\":
      \"Vemund puts the bag of coins out of sight as you approach the toll hut. \\\"You're not going to
      take the coins,\\\" he says, his voice low and warning.\"}, {\"role\": \"user\", \"content\": \"Player:
      I convince Vemund to carry the old man home by boat, with Mogga swimming alongside.\"}, {\"role\":
      \"assistant\", \"content\": \"Vemund nods, his expression grim. \\\"Very well,\\\" he says, his
      voice firm. \\\"I'll help you carry the old man. But it'll take both of us. And we'll need to move
      fast.\\\"\"}, {\"role\": \"user\", \"content\": \"[Askra managed to convince Vemund to help the
      old man.]\\n\\nPlayer: I go to the bridge with Vemund.\\n\\n[Scene 5 \xB7 The bridge]\"}, {\"role\":
      \"assistant\", \"content\": \"Ragna stands between Mogga and the way out, her arms crossed and her
      face set in a determined scowl. \\\"You can't go that way,\\\" she says, her voice firm and unyielding.\"},
      {\"role\": \"user\", \"content\": \"[Now: At the bridge with Ragna, Mogga and Vemund. On your side:
      Vemund. Vemund has a whistle from a midsummer fair.]\\n\\nPlayer: I persuade Ragna to let Eyvind
      die on Vemund's boat, between both banks, and so end the quarrel for good.\\n\\nThis has happened:
      you convince Ragna to let Eyvind die on Vemund's boat. \\nRagna has given in. Show Ragna doing it.
      Start with \\\"Ragna\\\", and write two or three sentences.\"}], \"max_tokens\": 135, \"temperature\":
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Ragna looks
        at you, her face a mask of resignation. \"Very well,\" she says, her voice a little softer than
        before. She steps aside, allowing you to pass, and then turns to Mogga. \"You''re right,\" she
        says, her voice firm but apologetic. \"He''s not worth fighting over.\""}, "finish_reason": "stop"}],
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
      - prose adventure.end
    body: "{\"model\": \"SmolLM3-3B\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are the game master of a story game for one player.\\nThe game is Trollbabe. The land is cold
      and Nordic: fjords, pine valleys, farmsteads. Humans and shaggy, horned trolls fear each other,
      and each people is divided.\\nA trollbabe is a huge horned woman, neither troll nor human; everyone
      takes her for friend or foe on sight. You never play one or invent another.\\nTrouble comes from
      kin, property and love, never from an outside evil. Leave the gods in doubt. Write plainly and concretely,
      like a saga.\\n\\nTell the story to the player in the second person and the present tense: \\\"you\\\"
      is Askra. You play everyone else. Never decide what the player says, does or feels.\\nUse plain,
      concrete words. Let people speak aloud, each in their own way. Stop as soon as the player has something
      to answer. Text in [brackets] is settled fact. Write only the story.\\n\\nAskra is a trollbabe with
      ash-blond hair stiff with salt and wide horns that catch on doorposts. She wears a patched sail
      belted as a dress. She carries a bedroll and a bag of onions, a whistle from a midsummer fair and
      a stone that is always warm. The place: Gravenford. The Stakes: Old Eyvind has a few days left.
      His daughter Ragna wants him to die in the house he walked out of, the troll Mogga wants him to
      die where he has lived for thirty years, and his grandson Toki has found someone who says that he
      need not die at all.\"}, {\"role\": \"user\", \"content\": \"Begin.\\n\\n[Scene 1 \xB7 The bridge]\"},
      {\"role\": \"assistant\", \"content\": \"A pony cart has stopped dead at the foot of the bridge,
      because an arm as thick as a tree is lying across the road. Ragna hits it with a ladle, shaking
      her head in frustration. \\\"It's no use,\\\" she says, \\\"that troll's arm is too heavy for us
      to move. We'll have to wait for the troll to come down.\\\"\"}, {\"role\": \"user\", \"content\":
      \"Player: I ask the troll why she is holding up the cart.\"}, {\"role\": \"assistant\", \"content\":
      \"Mogga grunts, her voice like the rustling of dry leaves. \\\"The road is blocked. You are not
      the first to come here,\\\" she says, her eyes narrowing. \\\"We trolls do not suffer fools gladly.
      And you, human, have no place here. You will wait.\\\" She pauses, and then adds: \\\"But you can
      help. You can carry the pony cart away from the bridge.\\\" She gestures to the cart, and then to
      the bridge, as if to say, \\\"It is not too far to go.\\\"\"}, {\"role\": \"user\", \"content\":
      \"Player: I hail a passing ferryman on the river and ask what he charges.\"}, {\"role\": \"assistant\",
      \"content\": \"Vemund wipes the sweat from his brow with the back of his hand, eyeing the trollbabe
      Ragna warily. \\\"Three gold pieces per crossing, human,\\\" he says gruffly. \\\"And I'll need
      to know where you're headed. If you're going to the troll's place, I'll need a tip as well.\\\"
      He gestures to a large sack full of coins on the riverbank. \\\"But if you're going to the village,
      I'll take it all in gold. Either way, you'll have to pay.\\\" He leans in, his voice taking on a
      conspiratorial tone.\"}, {\"role\": \"user\", \"content\": \"Player: I have no silver, so I hand
      the ferryman my whistle.\"}, {\"role\": \"assistant\", \"content\": \"Vemund sniffs the whistle,
      his eyes narrowing. \\\"This is a nice one,\\\" he says, \\\"midsummer fair whistles are rare. I'll
      take it.\\\" He reaches out for the whistle, and Ragna steps in front of it, her arms crossed. \\\"It's
      not for sale,\\\" she says firmly. \\\"It's a gift from my midsummer fair.\\\" She holds out the
      whistle, and Vemund hesitates for a moment, then nods. \\\"Three gold pieces, and I'll let you cross
      for free. But if you try to cheat me, I'll take the whistle back.\\\"\"}, {\"role\": \"user\", \"content\":
      \"[Vemund has a whistle from a midsummer fair.]\\n\\nPlayer: I talk the ferryman into standing by
      me, whatever I decide about the old man.\"}, {\"role\": \"assistant\", \"content\": \"Vemund sighs,
      his eyes still fixed on the trollbabe Ragna. \\\"Alright, I'll stand by you,\\\" he says, his voice
      softer than before. He looks at the whistle in his hand, then at the bridge, and then at the trollbabe
      again.\"}, {\"role\": \"user\", \"content\": \"[Askra managed to win Vemund over to her side.]\\n\\n[Vemund
      is won over.]\\n\\nPlayer: I go to the toll hut with Vemund.\\n\\n[Scene 2 \xB7 The toll hut]\"},
      {\"role\": \"assistant\", \"content\": \"Eyvind looks past you, his eyes squinting in the dim light.
      \\\"You're not following me, are you?\\\" he says, his voice low and cautious.\"}, {\"role\": \"user\",
      \"content\": \"Player: I ask the old man where he wants to die.\"}, {\"role\": \"assistant\", \"content\":
      \"Eyvind clears his throat, his eyes darting between you and Vemund. \\\"I want to die in my own
      bed,\\\" he says, his voice firm but weary. \\\"But I'm not sure I'll make it. I've been sick for
      a week, and I can't shake this fever. I've been telling Ragna that I'm going to die in my own bed,
      but I'm not sure she believes me.\\\"\"}, {\"role\": \"user\", \"content\": \"Player: I persuade
      Eyvind to tell me why he really left.\"}, {\"role\": \"assistant\", \"content\": \"Eyvind leans
      forward, his eyes filled with the weight of his past. \\\"It was the night of the midsummer fair,\\\"
      he says, his voice barely above a whisper. \\\"I was drunk, and I was so tired. I must have dozed
      off. When I woke up, my baby son's cradle was empty, and there was a pile of ash where the fire
      had been.\\\"\"}, {\"role\": \"user\", \"content\": \"[Askra managed to get Eyvind to reveal why
      he left.]\\n\\n[The truth: Eyvind ran away because he was drunk on the night his baby son rolled
      into the fire, and he let everyone believe that Ragna had been minding the cradle.]\\n\\nPlayer:
      I go back to the bridge.\\n\\n[Scene 3 \xB7 The bridge, at first light]\"}, {\"role\": \"assistant\",
      \"content\": \"Ragna and Mogga have been shouting and gesturing at each other for so long that they're
      hoarse. Both look at you expectantly. \\\"You're with us?\\\" Ragna asks, her voice laced with a
      mix of frustration and desperation.\"}, {\"role\": \"user\", \"content\": \"Player: I go to find
      Vemund at his ferry.\\n\\n[Scene 4 \xB7 The toll hut]\"}, {\"role\": \"assistant\", \"content\":
      \"Vemund puts the bag of coins out of sight as you approach the toll hut. \\\"You're not going to
      take the coins,\\\" he says, his voice low and warning.\"}, {\"role\": \"user\", \"content\": \"Player:
      I convince Vemund to carry the old man home by boat, with Mogga swimming alongside.\"}, {\"role\":
      \"assistant\", \"content\": \"Vemund nods, his expression grim. \\\"Very well,\\\" he says, his
      voice firm. \\\"I'll help you carry the old man. But it'll take both of us. And we'll need to move
      fast.\\\"\"}, {\"role\": \"user\", \"content\": \"[Askra managed to convince Vemund to help the
      old man.]\\n\\nPlayer: I go to the bridge with Vemund.\\n\\n[Scene 5 \xB7 The bridge]\"}, {\"role\":
      \"assistant\", \"content\": \"Ragna stands between Mogga and the way out, her arms crossed and her
      face set in a determined scowl. \\\"You can't go that way,\\\" she says, her voice firm and unyielding.\"},
      {\"role\": \"user\", \"content\": \"Player: I persuade Ragna to let Eyvind die on Vemund's boat,
      between both banks, and so end the quarrel for good.\"}, {\"role\": \"assistant\", \"content\":
      \"Ragna looks at you, her face a mask of resignation. \\\"Very well,\\\" she says, her voice a little
      softer than before. She steps aside, allowing you to pass, and then turns to Mogga. \\\"You're right,\\\"
      she says, her voice firm but apologetic. \\\"He's not worth fighting over.\\\"\"}, {\"role\": \"user\",
      \"content\": \"[Now: On your side: Vemund.]\\n\\n[Askra managed to win Vemund over to her side.
      Askra managed to get Eyvind to reveal why he left. Askra managed to convince Vemund to help the
      old man. On your side: Vemund.]\\nThe story ends. This has happened: Askra managed to convince Ragna
      to let Eyvind die on Vemund's boat. \\nShow one last moment of it, with Vemund, in two or three
      sentences.\"}], \"max_tokens\": 135, \"temperature\": 0.5, \"stream_options\": {\"include_usage\":
      true}, \"reasoning_effort\": \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "Vemund lowers
        the old man carefully onto the boat, his face grim but his hands steady. As the boat glides across
        the river, the old man''s eyes close, his breathing slowing. Vemund glances at you, his expression
        a mix of relief and gratitude."}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


        data: [DONE]


        '
