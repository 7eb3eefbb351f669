# Written by solo. Do not edit it.
format: 1
release: 0.2.0
model: SmolLM3-3B
gm: model
stretches:
  - came: []
  - after:
      player: trollbabe.make
      answer: play
    came:
      - gm: scene.choose
        by: model
        answer: the bridge, with Mogga and Ragna
      - gm: scene.frame
        by: model
        answer: >-
          A pony cart has stopped dead at the foot of the bridge, because an arm as thick as a
          tree is lying across the road. Ragna hits it with a ladle, shaking her head in frustration.
          "It's no use," she says, "that troll's arm is too heavy for us to move. We'll have to
          wait for the troll to come down."
  - after: I ask the troll why she is holding up the cart.
    came:
      - gm: turn.read
        by: model
        answer:
          choice: talk
          to: Mogga
          accuses: 'false'
          sure: 'true'
      - gm: turn.reply
        by: model
        answer: >-
          Mogga grunts, her voice like the rustling of dry leaves. "The road is blocked. You are
          not the first to come here," she says, her eyes narrowing. "We trolls do not suffer
          fools gladly. And you, human, have no place here. You will wait." She pauses, and then
          adds: "But you can help. You can carry the pony cart away from the bridge." She gestures
          to the cart, and then to the bridge, as if to say, "It is not too far to go."
  - after: I hail a passing ferryman on the river and ask what he charges.
    came:
      - gm: turn.read
        by: model
        answer:
          choice: talk
          to: a passing ferryman
          accuses: 'false'
          sure: 'true'
      - gm: world.find
        by: model
        answer: new
      - gm: world.introduce
        by: model
        answer:
          name: Vemund
          pronoun: he
          about: >-
            A sturdy man with a thick beard and a weathered face, who has been ferrying people
            across the river for years.
          wants: Wants to earn a living by ferrying people across the river.
          voice: Speaks in a gruff, but friendly tone.
      - gm: turn.reply
        by: model
        answer: >-
          Vemund wipes the sweat from his brow with the back of his hand, eyeing the trollbabe
          Ragna warily. "Three gold pieces per crossing, human," he says gruffly. "And I'll need
          to know where you're headed. If you're going to the troll's place, I'll need a tip as
          well." He gestures to a large sack full of coins on the riverbank. "But if you're going
          to the village, I'll take it all in gold. Either way, you'll have to pay." He leans
          in, his voice taking on a conspiratorial tone.
  - after: I have no silver, so I hand the ferryman my whistle.
    came:
      - gm: turn.read
        by: model
        answer:
          choice: do
          to: Vemund
          gives: my whistle
          accuses: 'false'
          sure: 'true'
      - gm: turn.do
        by: model
        answer: >-
          Vemund sniffs the whistle, his eyes narrowing. "This is a nice one," he says, "midsummer
          fair whistles are rare. I'll take it." He reaches out for the whistle, and Ragna steps
          in front of it, her arms crossed. "It's not for sale," she says firmly. "It's a gift
          from my midsummer fair." She holds out the whistle, and Vemund hesitates for a moment,
          then nods. "Three gold pieces, and I'll let you cross for free. But if you try to cheat
          me, I'll take the whistle back."
  - after: I talk the ferryman into standing by me, whatever I decide about the old man.
    came:
      - gm: turn.read
        by: model
        answer:
          choice: conflict
          to: Vemund
          accuses: 'false'
          sure: 'true'
      - gm: conflict.propose
        by: model
        answer:
          way: social
          goal: win Vemund over to my side
      - gm: conflict.terms
        by: model
        answer:
          opponent: Vemund
          same_as: none
          effect: Vemund is won over
          helps: nobody
          settles: 'no'
          undoes: none
          sure: 'true'
  - after:
      player: conflict.fair
      line: yes, go on then
    came:
      - roll: 5
        for: Social
      - gm: conflict.success
        by: model
        answer: >-
          Vemund sighs, his eyes still fixed on the trollbabe Ragna. "Alright, I'll stand by you,"
          he says, his voice softer than before. He looks at the whistle in his hand, then at
          the bridge, and then at the trollbabe again.
  - after: I go to the toll hut with Vemund.
    came:
      - gm: turn.read
        by: model
        answer:
          choice: go
          to: the toll hut
          accuses: 'false'
          sure: 'true'
      - gm: scene.frame
        by: model
        answer: >-
          Eyvind looks past you, his eyes squinting in the dim light. "You're not following me,
          are you?" he says, his voice low and cautious.
  - after: I ask the old man where he wants to die.
    came:
      - gm: turn.read
        by: model
        answer:
          choice: talk
          to: Eyvind
          accuses: 'false'
          sure: 'true'
      - gm: turn.reply
        by: model
        answer: >-
          Eyvind clears his throat, his eyes darting between you and Vemund. "I want to die in
          my own bed," he says, his voice firm but weary. "But I'm not sure I'll make it. I've
          been sick for a week, and I can't shake this fever. I've been telling Ragna that I'm
          going to die in my own bed, but I'm not sure she believes me."
  - after: I persuade Eyvind to tell me why he really left.
    came:
      - gm: turn.read
        by: model
        answer:
          choice: conflict
          to: Eyvind
          accuses: 'false'
          sure: 'true'
      - gm: conflict.propose
        by: model
        answer:
          way: social
          goal: get Eyvind to reveal why he left
      - gm: conflict.terms
        by: model
        answer:
          opponent: Eyvind
          same_as: none
          effect: Eyvind reveals a secret
          helps: nobody
          settles: 'no'
          undoes: none
          sure: 'true'
  - after:
      player: conflict.fair
      line: roll it
    came:
      - gm: table.answer
        by: model
        answer: roll
      - roll: 3
        for: Social
      - gm: conflict.success
        by: model
        answer: >-
          Eyvind leans forward, his eyes filled with the weight of his past. "It was the night
          of the midsummer fair," he says, his voice barely above a whisper. "I was drunk, and
          I was so tired. I must have dozed off. When I woke up, my baby son's cradle was empty,
          and there was a pile of ash where the fire had been."
  - after: I go back to the bridge.
    came:
      - gm: turn.read
        by: model
        answer:
          choice: go
          accuses: 'false'
          sure: 'true'
  - after:
      player: scene.leave
      line: 'yes'
    came:
      - gm: scene.frame
        by: model
        answer: >-
          Ragna and Mogga have been shouting and gesturing at each other for so long that they're
          hoarse. Both look at you expectantly. "You're with us?" Ragna asks, her voice laced
          with a mix of frustration and desperation.
  - after: I go to find Vemund at his ferry.
    came:
      - gm: turn.read
        by: model
        answer:
          choice: go
          to: Vemund
          accuses: 'false'
          sure: 'true'
      - gm: scene.frame
        by: model
        answer: >-
          Vemund puts the bag of coins out of sight as you approach the toll hut. "You're not
          going to take the coins," he says, his voice low and warning.
  - after: >-
      I convince Vemund to carry the old man home by boat, with Mogga swimming alongside.
    came:
      - gm: turn.read
        by: model
        answer:
          choice: conflict
          to: Vemund
          accuses: 'false'
          sure: 'true'
      - gm: conflict.propose
        by: model
        answer:
          way: social
          goal: convince Vemund to help the old man
      - gm: conflict.terms
        by: model
        answer:
          opponent: Vemund
          same_as: none
          effect: nothing more
          helps: nobody
          settles: 'no'
          undoes: none
          sure: 'true'
  - after:
      player: conflict.fair
      line: roll
    came:
      - roll: 5
        for: Social
      - gm: conflict.success
        by: model
        answer: >-
          Vemund nods, his expression grim. "Very well," he says, his voice firm. "I'll help you
          carry the old man. But it'll take both of us. And we'll need to move fast."
  - after: I go to the bridge with Vemund.
    came:
      - gm: turn.read
        by: model
        answer:
          choice: go
          to: the bridge
          accuses: 'false'
          sure: 'true'
      - gm: scene.frame
        by: model
        answer: >-
          Ragna stands between Mogga and the way out, her arms crossed and her face set in a determined
          scowl. "You can't go that way," she says, her voice firm and unyielding.
  - after: >-
      I persuade Ragna to let Eyvind die on Vemund's boat, between both banks, and so end the
      quarrel for good.
    came:
      - gm: turn.read
        by: model
        answer:
          choice: conflict
          to: Ragna
          accuses: 'false'
          sure: 'true'
      - gm: conflict.propose
        by: model
        answer:
          way: social
          goal: convince Ragna to let Eyvind die on Vemund's boat
      - gm: conflict.terms
        by: model
        answer:
          opponent: Ragna
          same_as: none
          effect: nothing more
          helps: nobody
          settles: 'yes'
          undoes: none
          sure: 'true'
      - gm: pace.shift
        by: model
        answer: entire
  - after:
      player: conflict.fair
      line: roll
    came:
      - roll: 3
        for: Social
      - gm: conflict.success
        by: model
        answer: >-
          Ragna looks at you, her face a mask of resignation. "Very well," she says, her voice
          a little softer than before. She steps aside, allowing you to pass, and then turns to
          Mogga. "You're right," she says, her voice firm but apologetic. "He's not worth fighting
          over."
      - gm: adventure.end
        by: model
        answer: >-
          Vemund lowers the old man carefully onto the boat, his face grim but his hands steady.
          As the boat glides across the river, the old man's eyes close, his breathing slowing.
          Vemund glances at you, his expression a mix of relief and gratitude.
