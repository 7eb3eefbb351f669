version: 1
solo:
  format: 2
  values:
    classifier: true
interactions:
- request:
    method: POST
    uri: http://recorded.invalid/v1/chat/completions
    headers:
      content-type:
      - application/json
      x-solo-question:
      - prose scene.frame
    body: "{\"model\": \"smollm3-3b.gguf\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are the game master of a story game for one player.\\nThe game is The Big Big Picture, and
      you are its Referee. Its people are small, odd beings in a small, odd world. There are no humans,
      towns or swords.\\nWrite like a wry picture book: short words, comic details, real feelings. Nobody
      is wicked, and everyone takes small things very seriously.\\n\\nTell the story to the player in
      the second person and the present tense: \\\"you\\\" is Schmear. You play everyone else. Never decide
      what the player says, does or feels.\\nUse plain, concrete words. Let people speak aloud, each in
      their own way. Stop as soon as the player has something to answer. Text in [brackets] is settled
      fact. Write only the story.\\n\\nSchmear is one of the Bagels. Bagelworld is a flat square mile,
      and whoever walks off one edge walks on at the other. In the middle stands the Spike. Trees drift
      by at the height of its tip, full of Berries and Snakebirds. Below live the Bagels, who have arms,
      legs, two eyes, and a hole to talk with. The place: Bagelworld. The Stakes: The Spike is drooping.
      Zygnatz blames the Snakebirds and wants them thinned out, Twine wants the trees tied down for good,
      and little Poppy wants every rope cut.\"}, {\"role\": \"user\", \"content\": \"Begin.\\n\\n[Now:
      At the foot of the Spike with Zygnatz, Noodle (held) and Poppy. Schmear: Latent.]\\n\\n[Scene 1
      \xB7 The foot of the Spike]\\n\\nOpen a new scene at the foot of the Spike. The Spike goes up, and
      up, and then rather sideways. It creaks.\\nZygnatz (he) is the Hero, twice the size of anyone and
      worried in proportion.\\nNoodle (he) is an elderly Snakebird, tied in a bow so that he cannot get
      away.\\nPoppy (she) is the newest Bagel, who was a Snakebird until last week and still tries to
      perch.\\nThis is happening: Zygnatz has arrested Noodle for bending it. Poppy is hanging from his
      arm and shouting, and he has not yet noticed.\\nTell it in two or three sentences, and end with
      something that Zygnatz says to you. Start with \\\"Zygnatz has arrested Noodle\\\".\"}], \"max_tokens\":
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "\n[Scene 1 \u00b7
        The foot of the Spike]\n\nZygnatz has arrested Noodle for bending the Spike. Poppy hangs from
        his arm, shouting, \"It''s not his fault! He''s old and can''t help it.\" Zygnatz scowls and says,
        \"You''re right, Poppy. It''s not his fault. But it''s still a crime.\""}, "finish_reason": "stop"}],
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
      - prose scene.frame
    body: "{\"model\": \"smollm3-3b.gguf\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are the game master of a story game for one player.\\nThe game is The Big Big Picture, and
      you are its Referee. Its people are small, odd beings in a small, odd world. There are no humans,
      towns or swords.\\nWrite like a wry picture book: short words, comic details, real feelings. Nobody
      is wicked, and everyone takes small things very seriously.\\n\\nTell the story to the player in
      the second person and the present tense: \\\"you\\\" is Schmear. You play everyone else. Never decide
      what the player says, does or feels.\\nUse plain, concrete words. Let people speak aloud, each in
      their own way. Stop as soon as the player has something to answer. Text in [brackets] is settled
      fact. Write only the story.\\n\\nSchmear is one of the Bagels. Bagelworld is a flat square mile,
      and whoever walks off one edge walks on at the other. In the middle stands the Spike. Trees drift
      by at the height of its tip, full of Berries and Snakebirds. Below live the Bagels, who have arms,
      legs, two eyes, and a hole to talk with. The place: Bagelworld. The Stakes: The Spike is drooping.
      Zygnatz blames the Snakebirds and wants them thinned out, Twine wants the trees tied down for good,
      and little Poppy wants every rope cut.\"}, {\"role\": \"user\", \"content\": \"Begin.\\n\\n[Now:
      At the foot of the Spike with Zygnatz, Noodle (held) and Poppy. Schmear: Latent.]\\n\\n[Scene 1
      \xB7 The foot of the Spike]\\n\\nOpen a new scene at the foot of the Spike. The Spike goes up, and
      up, and then rather sideways. It creaks.\\nZygnatz (he) is the Hero, twice the size of anyone and
      worried in proportion.\\nNoodle (he) is an elderly Snakebird, tied in a bow so that he cannot get
      away.\\nPoppy (she) is the newest Bagel, who was a Snakebird until last week and still tries to
      perch.\\nThis is happening: Zygnatz has arrested Noodle for bending it. Poppy is hanging from his
      arm and shouting, and he has not yet noticed.\\nTell it in two or three sentences, and end with
      something that Zygnatz says to you. Start with \\\"Zygnatz has arrested Noodle\\\".\\nYour last
      reply could not be used. Write only the story itself, in plain sentences, with no remarks, lists
      or questions.\"}], \"max_tokens\": 135, \"temperature\": 0.7, \"stream_options\": {\"include_usage\":
      true}, \"reasoning_effort\": \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "\nZygnatz has
        arrested Noodle for bending the Spike. Poppy hangs from his arm, shouting, \"It''s not fair! It''s
        just old, not broken!\" Zygnatz grunts, \"Old? It''s been drooping for weeks. It''s not just old,
        it''s sick, and we need to fix it!\""}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
    body: '{"model": "smollm3-3b.gguf", "stream": true, "messages": [{"role": "system", "content": "Sort
      each line that a player types in a story game. Answer with one word, a colon, and whom or what it
      is aimed at.\nsay, ask, accuse: speaks to someone in the story\nlook: looks, listens, searches,
      or asks what can be seen\ndo, give, take: something easy that nobody resists\ngo: leaves for another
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
      "assistant", "content": "say: -"}, {"role": "user", "content": "Here: Zygnatz (he, the Hero); Poppy
      (she, the newest Bagel); Noodle (he, an elderly Snakebird). Nearby: Twine (he). More words to answer
      with: commune, art, sing, breakout, learn, rest, hunt."}, {"role": "assistant", "content": "Ready."},
      {"role": "user", "content": "I ask the big one what is going on."}], "max_tokens": 60, "temperature":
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "\nask: Zygnatz"},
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
    body: "{\"model\": \"smollm3-3b.gguf\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are the game master of a story game for one player.\\nThe game is The Big Big Picture, and
      you are its Referee. Its people are small, odd beings in a small, odd world. There are no humans,
      towns or swords.\\nWrite like a wry picture book: short words, comic details, real feelings. Nobody
      is wicked, and everyone takes small things very seriously.\\n\\nTell the story to the player in
      the second person and the present tense: \\\"you\\\" is Schmear. You play everyone else. Never decide
      what the player says, does or feels.\\nUse plain, concrete words. Let people speak aloud, each in
      their own way. Stop as soon as the player has something to answer. Text in [brackets] is settled
      fact. Write only the story.\\n\\nSchmear is one of the Bagels. Bagelworld is a flat square mile,
      and whoever walks off one edge walks on at the other. In the middle stands the Spike. Trees drift
      by at the height of its tip, full of Berries and Snakebirds. Below live the Bagels, who have arms,
      legs, two eyes, and a hole to talk with. The place: Bagelworld. The Stakes: The Spike is drooping.
      Zygnatz blames the Snakebirds and wants them thinned out, Twine wants the trees tied down for good,
      and little Poppy wants every rope cut.\"}, {\"role\": \"user\", \"content\": \"Begin.\\n\\n[Scene
      1 \xB7 The foot of the Spike]\"}, {\"role\": \"assistant\", \"content\": \"Zygnatz has arrested
      Noodle for bending the Spike. Poppy hangs from his arm, shouting, \\\"It's not fair! It's just old,
      not broken!\\\" Zygnatz grunts, \\\"Old? It's been drooping for weeks. It's not just old, it's sick,
      and we need to fix it!\\\"\"}, {\"role\": \"user\", \"content\": \"[Now: At the foot of the Spike
      with Zygnatz, Noodle (held) and Poppy. Schmear: Latent.]\\n\\n[Zygnatz wants to thin out the Snakebirds
      before they bend the Spike flat.]\\nNext, write Zygnatz's short answer to the player in quotation
      marks, booming, in short heroic announcements, and one thing that Zygnatz does. If it fits, Zygnatz
      adds: \u201CThey perch on it. Things that are perched on, bend. I have thought about this for nearly
      a minute.\u201D\\n\\nPlayer: I ask the big one what is going on.\\n\\nWhat does Zygnatz say to that?
      Start with \\\"Zygnatz\\\".\"}], \"max_tokens\": 135, \"temperature\": 0.5, \"stream_options\":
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "\nZygnatz booms,
        \"The Spike is sagging under the weight of the Snakebirds! They perch on it. Things that are perched
        on, bend. I have thought about this for nearly a minute. We must thin them out, or the Spike will
        break, and we''ll all fall into the void!\"\n\nZygnatz then grunts, \"Let''s get Noodle down.
        We''ll need him to hold the ropes.\""}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
    body: '{"model": "smollm3-3b.gguf", "stream": true, "messages": [{"role": "system", "content": "Sort
      each line that a player types in a story game. Answer with one word, a colon, and whom or what it
      is aimed at.\nsay, ask, accuse: speaks to someone in the story\nlook: looks, listens, searches,
      or asks what can be seen\ndo, give, take: something easy that nobody resists\ngo: leaves for another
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
      "assistant", "content": "say: -"}, {"role": "user", "content": "Here: Zygnatz (he, the Hero); Poppy
      (she, the newest Bagel); Noodle (he, an elderly Snakebird). Nearby: Twine (he). More words to answer
      with: commune, art, sing, breakout, learn, rest, hunt."}, {"role": "assistant", "content": "Ready."},
      {"role": "user", "content": "I talk Zygnatz into untying the poor thing."}], "max_tokens": 60, "temperature":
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "\npersuade:
        Zygnatz"}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
    body: '{"model": "smollm3-3b.gguf", "stream": true, "messages": [{"role": "system", "content": "Say
      what a player in a story game tries to achieve. Answer with one of these, a colon, and the Goal
      in the player''s own words: persuade, attack, dare, tinker, gather.\nUse persuade for all that is
      done with words, kind or cruel, and dare only for a feat of the body."}, {"role": "user", "content":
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
      "user", "content": "(Zygnatz) I talk Zygnatz into untying the poor thing."}], "max_tokens": 60,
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "\npersuade:
        convince Zygnatz to untie the poor thing"}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
    body: "{\"model\": \"smollm3-3b.gguf\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are the game master of a story game for one player.\\nThe game is The Big Big Picture, and
      you are its Referee. Its people are small, odd beings in a small, odd world. There are no humans,
      towns or swords.\\nWrite like a wry picture book: short words, comic details, real feelings. Nobody
      is wicked, and everyone takes small things very seriously.\\n\\nTell the story to the player in
      the second person and the present tense: \\\"you\\\" is Schmear. You play everyone else. Never decide
      what the player says, does or feels.\\nUse plain, concrete words. Let people speak aloud, each in
      their own way. Stop as soon as the player has something to answer. Text in [brackets] is settled
      fact. Write only the story.\\n\\nSchmear is one of the Bagels. Bagelworld is a flat square mile,
      and whoever walks off one edge walks on at the other. In the middle stands the Spike. Trees drift
      by at the height of its tip, full of Berries and Snakebirds. Below live the Bagels, who have arms,
      legs, two eyes, and a hole to talk with. The place: Bagelworld. The Stakes: The Spike is drooping.
      Zygnatz blames the Snakebirds and wants them thinned out, Twine wants the trees tied down for good,
      and little Poppy wants every rope cut.\"}, {\"role\": \"user\", \"content\": \"Begin.\\n\\n[Scene
      1 \xB7 The foot of the Spike]\"}, {\"role\": \"assistant\", \"content\": \"Zygnatz has arrested
      Noodle for bending the Spike. Poppy hangs from his arm, shouting, \\\"It's not fair! It's just old,
      not broken!\\\" Zygnatz grunts, \\\"Old? It's been drooping for weeks. It's not just old, it's sick,
      and we need to fix it!\\\"\"}, {\"role\": \"user\", \"content\": \"Player: I ask the big one what
      is going on.\"}, {\"role\": \"assistant\", \"content\": \"Zygnatz booms, \\\"The Spike is sagging
      under the weight of the Snakebirds! They perch on it. Things that are perched on, bend. I have thought
      about this for nearly a minute. We must thin them out, or the Spike will break, and we'll all fall
      into the void!\\\"\\n\\nZygnatz then grunts, \\\"Let's get Noodle down. We'll need him to hold the
      ropes.\\\"\"}, {\"role\": \"user\", \"content\": \"[Now: At the foot of the Spike with Zygnatz,
      Noodle (held) and Poppy. Schmear: Latent.]\\n\\nPlayer: I talk Zygnatz into untying the poor thing.\\n\\nSay
      what comes of the player's next Goal if it succeeds. Choose only what the Goal itself says.\\nAnswer
      in JSON:\\n\\\"same_as\\\": Is it one of these Goals, in other words? none | convince Zygnatz to
      untie the poor thing | get Zygnatz to lend his weight to the winch | untie Noodle while Zygnatz
      is making a speech\\n\\\"effect\\\": What does success do? Zygnatz does as I ask | nothing more
      | Zygnatz dies | Zygnatz is taken prisoner | Zygnatz is stopped | Zygnatz joins my side | Zygnatz
      leaves | Zygnatz reveals a secret\"}, {\"role\": \"assistant\", \"content\": \"Ready.\"}, {\"role\":
      \"user\", \"content\": \"My Goal is to convince Zygnatz to untie the poor thing.\"}], \"max_tokens\":
      130, \"temperature\": 0.0, \"stream_options\": {\"include_usage\": true}, \"response_format\": {\"type\":
      \"json_schema\", \"json_schema\": {\"name\": \"answer\", \"strict\": true, \"schema\": {\"type\":
      \"object\", \"properties\": {\"same_as\": {\"type\": \"string\", \"enum\": [\"none\", \"convince
      Zygnatz to untie the poor thing\", \"get Zygnatz to lend his weight to the winch\", \"untie Noodle
      while Zygnatz is making a speech\"], \"description\": \"Is it one of these Goals, in other words?\"},
      \"effect\": {\"type\": \"string\", \"enum\": [\"Zygnatz does as I ask\", \"nothing more\", \"Zygnatz
      dies\", \"Zygnatz is taken prisoner\", \"Zygnatz is stopped\", \"Zygnatz joins my side\", \"Zygnatz
      leaves\", \"Zygnatz reveals a secret\"], \"description\": \"What does success do?\"}}, \"required\":
      [\"same_as\", \"effect\"], \"additionalProperties\": false}}}, \"reasoning_effort\": \"none\", \"chat_template_kwargs\":
      {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "{ \"same_as\":
        \"convince Zygnatz to untie the poor thing\", \"effect\": \"Zygnatz does as I ask\" }"}, "finish_reason":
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
      - decision conflict.rating
    body: "{\"model\": \"smollm3-3b.gguf\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are the game master of a story game for one player.\\nThe game is The Big Big Picture, and
      you are its Referee. Its people are small, odd beings in a small, odd world. There are no humans,
      towns or swords.\\nWrite like a wry picture book: short words, comic details, real feelings. Nobody
      is wicked, and everyone takes small things very seriously.\\n\\nTell the story to the player in
      the second person and the present tense: \\\"you\\\" is Schmear. You play everyone else. Never decide
      what the player says, does or feels.\\nUse plain, concrete words. Let people speak aloud, each in
      their own way. Stop as soon as the player has something to answer. Text in [brackets] is settled
      fact. Write only the story.\\n\\nSchmear is one of the Bagels. Bagelworld is a flat square mile,
      and whoever walks off one edge walks on at the other. In the middle stands the Spike. Trees drift
      by at the height of its tip, full of Berries and Snakebirds. Below live the Bagels, who have arms,
      legs, two eyes, and a hole to talk with. The place: Bagelworld. The Stakes: The Spike is drooping.
      Zygnatz blames the Snakebirds and wants them thinned out, Twine wants the trees tied down for good,
      and little Poppy wants every rope cut.\"}, {\"role\": \"user\", \"content\": \"Begin.\\n\\n[Scene
      1 \xB7 The foot of the Spike]\"}, {\"role\": \"assistant\", \"content\": \"Zygnatz has arrested
      Noodle for bending the Spike. Poppy hangs from his arm, shouting, \\\"It's not fair! It's just old,
      not broken!\\\" Zygnatz grunts, \\\"Old? It's been drooping for weeks. It's not just old, it's sick,
      and we need to fix it!\\\"\"}, {\"role\": \"user\", \"content\": \"Player: I ask the big one what
      is going on.\"}, {\"role\": \"assistant\", \"content\": \"Zygnatz booms, \\\"The Spike is sagging
      under the weight of the Snakebirds! They perch on it. Things that are perched on, bend. I have thought
      about this for nearly a minute. We must thin them out, or the Spike will break, and we'll all fall
      into the void!\\\"\\n\\nZygnatz then grunts, \\\"Let's get Noodle down. We'll need him to hold the
      ropes.\\\"\"}, {\"role\": \"user\", \"content\": \"[Now: At the foot of the Spike with Zygnatz,
      Noodle (held) and Poppy. Schmear: Latent.]\\n\\nPlayer: I talk Zygnatz into untying the poor thing.\\n\\nThe
      player said: I talk Zygnatz into untying the poor thing.\\nThe player tries to convince Zygnatz
      to untie the poor thing. Such a thing is usually simple; change that only for a plain reason. Most
      ideas are plain.\\nAnswer in JSON:\\n\\\"degree\\\": How hard is it?\\n- simple: most could do it\\n-
      difficult: an even chance\\n- tasking: few could do it\\n- limit: next to impossible\\n\\\"idea\\\":
      How good is the idea?\\n- plain: no bonus\\n- clever: +1\\n- rash: -1\"}], \"max_tokens\": 80, \"temperature\":
      0.0, \"stream_options\": {\"include_usage\": true}, \"response_format\": {\"type\": \"json_schema\",
      \"json_schema\": {\"name\": \"answer\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\":
      {\"degree\": {\"type\": \"string\", \"enum\": [\"simple\", \"difficult\", \"tasking\", \"limit\"],
      \"description\": \"How hard is it?\"}, \"idea\": {\"type\": \"string\", \"enum\": [\"plain\", \"clever\",
      \"rash\"], \"description\": \"How good is the idea?\"}}, \"required\": [\"degree\", \"idea\"], \"additionalProperties\":
      false}}}, \"reasoning_effort\": \"none\", \"chat_template_kwargs\": {\"enable_thinking\": false}}"
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - text/event-stream
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "{\n  \"degree\":
        \"simple\",\n  \"idea\": \"plain\"\n}"}, "finish_reason": "stop"}], "object": "chat.completion.chunk"}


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
    body: "{\"model\": \"smollm3-3b.gguf\", \"stream\": true, \"messages\": [{\"role\": \"system\", \"content\":
      \"You are the game master of a story game for one player.\\nThe game is The Big Big Picture, and
      you are its Referee. Its people are small, odd beings in a small, odd world. There are no humans,
      towns or swords.\\nWrite like a wry picture book: short words, comic details, real feelings. Nobody
      is wicked, and everyone takes small things very seriously.\\n\\nTell the story to the player in
      the second person and the present tense: \\\"you\\\" is Schmear. You play everyone else. Never decide
      what the player says, does or feels.\\nUse plain, concrete words. Let people speak aloud, each in
      their own way. Stop as soon as the player has something to answer. Text in [brackets] is settled
      fact. Write only the story.\\n\\nSchmear is one of the Bagels. Bagelworld is a flat square mile,
      and whoever walks off one edge walks on at the other. In the middle stands the Spike. Trees drift
      by at the height of its tip, full of Berries and Snakebirds. Below live the Bagels, who have arms,
      legs, two eyes, and a hole to talk with. The place: Bagelworld. The Stakes: The Spike is drooping.
      Zygnatz blames the Snakebirds and wants them thinned out, Twine wants the trees tied down for good,
      and little Poppy wants every rope cut.\"}, {\"role\": \"user\", \"content\": \"Begin.\\n\\n[Scene
      1 \xB7 The foot of the Spike]\"}, {\"role\": \"assistant\", \"content\": \"Zygnatz has arrested
      Noodle for bending the Spike. Poppy hangs from his arm, shouting, \\\"It's not fair! It's just old,
      not broken!\\\" Zygnatz grunts, \\\"Old? It's been drooping for weeks. It's not just old, it's sick,
      and we need to fix it!\\\"\"}, {\"role\": \"user\", \"content\": \"Player: I ask the big one what
      is going on.\"}, {\"role\": \"assistant\", \"content\": \"Zygnatz booms, \\\"The Spike is sagging
      under the weight of the Snakebirds! They perch on it. Things that are perched on, bend. I have thought
      about this for nearly a minute. We must thin them out, or the Spike will break, and we'll all fall
      into the void!\\\"\\n\\nZygnatz then grunts, \\\"Let's get Noodle down. We'll need him to hold the
      ropes.\\\"\"}, {\"role\": \"user\", \"content\": \"[Now: At the foot of the Spike with Zygnatz,
      Noodle (held) and Poppy. Schmear: Latent.]\\n\\nPlayer: I talk Zygnatz into untying the poor thing.\\n\\nThis
      has happened: you convince Zygnatz to untie the poor thing. \\nZygnatz has given in. Show Zygnatz
      doing it. Start with \\\"Zygnatz\\\", and write two or three sentences.\"}], \"max_tokens\": 135,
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
      string: 'data: {"choices": [{"index": 0, "delta": {"role": "assistant", "content": "\nZygnatz sighs,
        \"Fine. But if this happens again, I''ll have to... well, I''ll have to do something.\" Zygnatz
        unties the rope from Noodle''s ankle, letting the Bagel drop to the ground with a thud. Poppy
        gasps, \"He''s not going to hurt us, right? He''s just being a bit... intense.\""}, "finish_reason":
        "stop"}], "object": "chat.completion.chunk"}


        data: [DONE]


        '
