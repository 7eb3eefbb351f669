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
          tree is lying across the road. Ragna hits it with a ladle, her eyes fixed on the arm,
          which seems to be growing from the earth itself. "It's no use," she says, her voice
          low and urgent. "The cart's stuck. The arm won't budge."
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
          Mogga grunts, her voice low and rumbling. "The road is ours," she says. "We do not put
          our dead in a hole and walk off. We carry them. I have my mother in me, and her mother.
          There is room for him." She pauses, her eyes fixed on the arm, and then continues, her
          voice softer but still deep. "But you. You are not our dead. You are a man, and you
          are here to decide if we get our dead."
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
          about: A gruff but fair ferryman with a thick beard and a weathered face.
          wants: Wants to charge 10 silver pieces for the ferry ride.
          voice: Speaks in a gruff, direct tone.
      - gm: turn.reply
        by: model
        answer: >-
          Vemund wipes the sweat from his brow with the back of his hand, his eyes squinting at
          you through the haze of the river. "Ten silver pieces," he says, his voice low and gruff.
          "That's what I charge. Now, I'll take your coin, but you'd better be ready to pay if
          you want to cross." He gestures to the ferry, and you can see the lines of wear on his
          hands from years of hauling boats across the river.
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
          Vemund eyes the whistle warily, his grip tightening around it. "What's that?" he asks,
          his voice low and suspicious. "You're not giving me your coin, so you're trying to trick
          me? I don't like this." He looks you up and down, his gaze lingering on your hands and
          your expression. "Now, I'll let you cross, but I'm not taking this whistle. I need it
          for the midsummer fair." He holds the whistle out, his thumb and finger spread wide.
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
          Vemund sighs, his expression resigned. "Fine, I'll stand by you," he says, handing you
          the whistle. "But you'd better not be trying to trick me again." He looks at Ragna and
          Mogga, then back at you. "I've got a bad feeling about this, but I'll stand by you."
          He takes a step back from the bridge, his eyes scanning the surrounding area.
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
          Eyvind looks past you, his eyes narrowing as he takes in the sight of Ragna and Mogga,
          who are standing in the distance, watching you. He glances at you, his expression wary.
          "You're not alone," he says, his voice low and cautious.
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
          Eyvind takes a deep breath, his voice barely audible over the sound of the river. "I'd
          rather die where I've lived my life," he says, his eyes clouding with a mix of sadness
          and determination. He pauses, then adds, "But I reckon I'd be happier if I died in my
          own bed, surrounded by the people I love."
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
          Eyvind leans forward, his eyes fixed on the floor as if the weight of his secret is
          crushing him. "It was a foolish thing," he says, his voice barely above a whisper. "I
          was drunk, and I let my son go out into the fire. I thought I was protecting him, but
          I was just... I was just drunk." He pauses, his eyes meeting yours, and then continues,
          his voice taking on a desperate tone. "I thought I could hide it, but now everyone knows."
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
          Ragna and Mogga have been arguing for so long that they've given up trying to shout
          over each other. Ragna looks at you with a mixture of anger and desperation in her eyes.
          "You're not with us," she says, her voice laced with a note of pleading.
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
          Vemund puts the whistle out of sight under his seat, his eyes narrowing as he watches
          you approach.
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
          goal: convince Vemund to carry the old man home by boat
      - gm: conflict.terms
        by: model
        answer:
          opponent: Vemund
          same_as: none
          effect: Vemund is held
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
          Vemund sighs, his eyes fixed on the old man's frail form. "Alright, I'll do it," he
          says, his voice gruff but resigned. He picks up the old man's bedroll and carefully
          places it on his shoulders, his hands shaking slightly as he lifts the weight. "But
          I'm not doing this for you," he says, his voice low and bitter. "I'm doing it because
          I can't say no to you."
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
          Ragna stands between Mogga and the way out, her arms crossed and her face a mask of
          calm determination. "I'm not letting you leave," she says, her voice steady but cold.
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
          effect: Ragna is stopped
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
          Ragna's eyes flash with a mix of anger and sorrow as she looks at you. "Fine," she says,
          her voice low and even. "Let him die on the boat. But I want to be there." She steps
          forward, her hand reaching out to touch Eyvind's arm.
      - gm: adventure.end
        by: model
        answer: >-
          Vemund looks over at Ragna, his expression a mix of relief and regret. "I'll take him,"
          he says, his voice firm. Ragna's hand still rests on Eyvind's arm, her eyes locked on
          yours. "You'll be there," she says softly, her voice laced with a hint of finality.
