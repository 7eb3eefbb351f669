# Written by solo. Do not edit it.
format: 1
release: 0.2.0
rules: 2
gm: oracle
stretches:
  - came:
      - player: being.trait
        by: oracle
        answer: artist
      - gm: author.world
        by: oracle
        answer: {}
      - gm: prep.world
        by: oracle
        answer:
          sight: It rains once a day, on one person.
          morality: It is wrong to creep up on anyone, except to start a family.
          physics: Whatever is dropped comes by again at about teatime.
      - gm: prep.stakes
        by: oracle
        answer:
          quarrel: >-
            Toggle and Zib each want to be the only one. Voot has to choose by supper, and would
            rather not.
          urgency: ''
          title: One Too Many
          pitch: >-
            Owing to standing too long between two puddles, there are two of somebody. They have
            the same dent and the same memories, and there is one bed, one bowl and one best friend.
      - gm: prep.person
        by: oracle
        answer:
          carries: ''
          voice: peevish and exact
          says: ''
      - gm: prep.person
        by: oracle
        answer:
          carries: ''
          voice: peevish and exact, but trying to be nicer
          says: ''
      - gm: prep.person
        by: oracle
        answer:
          carries: ''
          voice: weary and fond
          says: ''
      - gm: scene.choose
        by: oracle
        answer: the supper table, with Toggle and Zib
      - gm: scene.frame
        by: oracle
        answer: |-
          There is a place for every Puff, and there has never been a reason to count them before. Toggle and Zib have both said “After you” and both gone first. They are still in the doorway.

          Toggle is a fussy Puff with a dent on the left. Zib is the same Puff with the dent on the right, going by a new name under protest.
      - player: turn
        by: oracle
        answer: look
      - gm: turn.look
        by: oracle
        answer: >-
          One stool has been sawn neatly in half, and is now no stools. Toggle has a second pillow,
          and it is not new.
      - player: turn
        by: oracle
        answer: pry:Toggle
      - player: conflict
        by: oracle
        answer: roll
      - roll: [1, 3]
        for: Talk
      - gm: conflict.failure
        by: oracle
        answer: >-
          Toggle says “No.” You had not prepared for that one. So much for trying to get the truth
          out of Toggle.
      - player: turn
        by: oracle
        answer: talk:Zib
      - gm: turn.reply
        by: oracle
        answer: >-
          Zib sighs a sigh several sizes too large. “I have been thinking that I could do it better
          this time. Being me. I have some notes.” The long and the short of it is that Zib hopes
          to keep the bed, the bowl and the friend.
      - player: scene.cut
        by: oracle
        answer: cut
      - gm: scene.choose
        by: oracle
        answer: the thinking rock, with Toggle and Voot
      - gm: scene.frame
        by: oracle
        answer: >-
          It has room for one, which is the attraction. Up pops Voot, a patient Puff who had been
          finding one of him plenty. You get a wave from Toggle. Voot looks left, looks right,
          and forgets to look at you.
      - player: turn
        by: oracle
        answer: talk:Toggle
      - gm: turn.reply
        by: oracle
        answer: >-
          Toggle holds it in for as long as possible. “I was here first. I remember it distinctly.
          So does he, but he is copying.” All that Toggle asks is to have Zib sent off to some
          other world.
      - gm: pressure.act
        by: oracle
        answer: It is no good. Voot starts walking off over the horizon for some peace.
      - player: conflict.goal
        by: oracle
        answer: stop
      - player: conflict
        by: oracle
        answer: roll
      - roll: [4, 5]
        for: Talk
      - gm: conflict.success
        by: oracle
        answer: >-
          Voot decides that it was her own idea all along. That is how you talk Voot into staying.
      - player: turn
        by: oracle
        answer: talk:Voot
      - gm: turn.reply
        by: oracle
        answer: >-
          Voot was hoping that you would ask. “They each take me aside to ask which I like best.
          They do it in the same words.” Nothing will do for her but to get the two of them to
          be different people.
      - player: scene.cut
        by: oracle
        answer: cut
      - roll: [8, 5]
        for: the Gift
      - gm: hunt.gift
        by: oracle
        answer: >-
          The Glimmers are running low, and every stomach knows what day it is. The Gong sounds
          one round note, which rolls off and has to be cornered. It takes Brisket just one try,
          and it is a whopper. The old ones go misty.
      - player: hunt.join
        by: oracle
        answer: go
      - roll: [1, 4]
        for: the Trek
      - gm: hunt.trek
        by: oracle
        answer: >-
          The way can be found only by not looking for it, so the hunters stroll about, whistling.
          You get there last, backwards, and the others have started without you. The Flaps come
          down all round you, like applause.
      - roll: [3, 3]
        for: Attack
      - roll: [1, 3]
        for: Attack
      - roll: [7, 4]
        for: Attack
      - roll: [1, 6]
        for: Opponent
      - roll: [3, 3]
        for: Opponent
      - roll: [5, 2]
        for: Opponent
      - player: fight.act
        by: oracle
        answer: attack
      - roll: [8, 3]
        for: Attack
      - roll: [5, 8]
        for: Attack
      - roll: [2, 1]
        for: Attack
      - roll: [6, 6]
        for: Attack
      - roll: [5, 7]
        for: Opponent
      - gm: fight.round
        by: oracle
        answer: >-
          That one crumples Stout Flap, who wants no more of it. You are still admiring the view
          when you are clouted.
      - player: fight.act
        by: oracle
        answer: wait
      - roll: [6, 7]
        for: Attack
      - roll: [1, 7]
        for: Attack
      - player: hunt.pass
        by: oracle
        answer: pass
      - roll: [2, 8]
        for: Gather
      - gm: hunt.harvest
        by: oracle
        answer: >-
          The last of the Flaps is out of the way, and the hunters let out a whoop. The Glimmers
          are scooped up, and sat on so that they do not get out. The note is let loose among
          the stalks, which grow toward it.
      - player: free_time
        by: oracle
        answer: art
      - player: art.kind
        by: oracle
        answer: moving
      - player: art.subject
        by: oracle
        answer: a lonely Flap
      - roll: [2, 7]
        for: Representational Art
      - gm: skill.tell
        by: oracle
        answer: You put your whole heart into a lonely Flap. Somebody asks whether it is a map.
      - player: free_time
        by: oracle
        answer: 'on'
      - gm: scene.choose
        by: oracle
        answer: the supper table, with Toggle and Zib
      - gm: scene.frame
        by: oracle
        answer: >-
          Somebody has been pacing at the supper table, and has worn a small groove. You have
          Toggle for company. Zib is counting under his breath, and has got to two.
      - player: turn
        by: oracle
        answer: step:2.0
      - player: conflict
        by: oracle
        answer: roll
      - roll: [5, 3]
        for: Talk
      - gm: conflict.success
        by: oracle
        answer: He hates it, but in an entirely new way. It is a start.
      - player: turn
        by: oracle
        answer: wait
      - gm: turn.reply
        by: oracle
        answer: >-
          Zib shuffles closer. “Wherever I go to be alone, he has had the same idea.” Zib hates
          to ask. Could you get Toggle to say what is eating him?
      - gm: pressure.act
        by: oracle
        answer: Before anyone can say “Um”, Zib makes a grab for the bowl.
      - player: conflict.goal
        by: oracle
        answer: stop
      - player: conflict
        by: oracle
        answer: roll
      - roll: [4, 3]
        for: Feat
      - gm: conflict.success
        by: oracle
        answer: >-
          You had no idea that you could bend there. Nor had Zib. You keep the bowl in one piece,
          and feel a whole size larger.
      - player: turn
        by: oracle
        answer: talk:Toggle
      - gm: turn.reply
        by: oracle
        answer: Toggle looks you very nearly in the eye. “I never asked for any of this.”
      - player: scene.cut
        by: oracle
        answer: cut
      - gm: scene.choose
        by: oracle
        answer: the thinking rock, with Voot
      - gm: scene.frame
        by: oracle
        answer: >-
          You are back at the thinking rock. It has not been tidied. Voot is lying on her back,
          enjoying the sound of nobody saying anything twice.
      - player: turn
        by: oracle
        answer: talk:Voot
      - gm: turn.reply
        by: oracle
        answer: >-
          Voot addresses a spot just above you. “If one of them would only take up a hobby.”
      - player: turn
        by: oracle
        answer: look
      - gm: turn.look
        by: oracle
        answer: Two identical bunches of flowers have been left here, with identical apologies.
      - player: turn
        by: oracle
        answer: wait
      - gm: turn.reply
        by: oracle
        answer: Voot has run out of words, and offers you one of the earlier ones again.
      - player: turn
        by: oracle
        answer: go:the supper table
      - gm: scene.frame
        by: oracle
        answer: >-
          You can hear the supper table well before you get there. Toggle is not speaking to Zib,
          at some length.
      - player: turn
        by: oracle
        answer: pry:Toggle
      - player: conflict
        by: oracle
        answer: roll
      - roll: [3, 8]
        for: Talk
      - gm: conflict.success
        by: oracle
        answer: Toggle makes you promise not to be cross, twice.
      - player: turn
        by: oracle
        answer: end:1
      - player: conflict
        by: oracle
        answer: roll
      - roll: [2, 5]
        for: Craft
      - gm: conflict.success
        by: oracle
        answer: >-
          You fiddle, you twiddle, and something goes “tink”. Toggle says a quiet “Oh.” You devise
          a test that Zib will pass, and feel a whole size larger.
      - gm: adventure.end
        by: oracle
        answer: >-
          Voot is already drawing up a plan for next time. One thing stands, whatever else is
          said: Tittle managed to get the truth out of Toggle.
prepared:
  game: bigpicture
  title: One Too Many
  pitch: >-
    Owing to standing too long between two puddles, there are two of somebody. They have the same
    dent and the same memories, and there is one bed, one bowl and one best friend.
  setting: the Stair
  stakes: >-
    Toggle and Zib each want to be the only one. Voot has to choose by supper, and would rather
    not.
  trouble: the-spare
  people:
    - name: Toggle
      pronoun: he
      about: a fussy Puff with a dent on the left
      wants: have Zib sent off to some other world
      voice: peevish and exact
      says:
        - I was here first. I remember it distinctly. So does he, but he is copying.
        - I had no idea that I made that noise when I eat.
      at: the one bed
      ties:
        - to: Zib
          how: cannot stand Zib and is beginning to see what that implies
      secret:
        truth: Toggle wished for somebody who would understand him, just before it happened.
        cover: I never asked for any of this.
        tell: Toggle has a second pillow, and it is not new.
      deeds:
        - does: bundles Zib into a parcel addressed to Anywhere
          stop: get the parcel open
          way: craft
          effects: [Zib is held]
    - name: Zib
      pronoun: he
      about: the same Puff with the dent on the right, going by a new name under protest
      wants: keep the bed, the bowl and the friend
      voice: peevish and exact, but trying to be nicer
      says:
        - >-
          I have been thinking that I could do it better this time. Being me. I have some notes.
        - Wherever I go to be alone, he has had the same idea.
      at: the supper table
      deeds:
        - does: makes a grab for the bowl
          stop: keep the bowl in one piece
          way: feat
          effects: [Zib takes the bowl]
    - name: Voot
      pronoun: she
      about: a patient Puff who had been finding one of him plenty
      wants: get the two of them to be different people
      voice: weary and fond
      says:
        - They each take me aside to ask which I like best. They do it in the same words.
        - If one of them would only take up a hobby.
      at: the thinking rock
      deeds:
        - does: starts walking off over the horizon for some peace
          stop: talk Voot into staying
          way: talk
      degree: difficult
  places:
    - name: the supper table
      about: >-
        There is a place for every Puff, and there has never been a reason to count them before.
      details: ['One stool has been sawn neatly in half, and is now no stools.']
    - name: the one bed
      about: The blanket has been pulled both ways until it is very long.
      details: [The diary has two entries for today. Both say “He started it.”]
    - name: the thinking rock
      about: It has room for one, which is the attraction.
      details:
        - Two identical bunches of flowers have been left here, with identical apologies.
  things:
    - name: the bowl
      held_by: Toggle
  openings:
    - place: the supper table
      people: [Toggle, Zib]
      happening: >-
        Toggle and Zib have both said “After you” and both gone first. They are still in the doorway.
    - place: the thinking rock
      people: [Voot]
      happening: Voot is lying on her back, enjoying the sound of nobody saying anything twice.
    - place: the one bed
      people: [Toggle]
      happening: >-
        Toggle is writing his name on everything, and has just realised that it will not help.
  consequences:
    - text: >-
        Zib is posted through a gap in the sky. Toggle has everything to himself again, and keeps
        leaving pauses for somebody to interrupt.
      wanted_by: [Toggle]
      goal: flag down a Joik to take Zib away
      way: feat
      effects: [Zib leaves]
      steps:
        - goal: get Voot to vouch for Toggle
          against: Voot
          way: talk
          won: She shuts her eyes and points. She does not open them for some time.
    - text: >-
        Zib gets the bed, and is a slight improvement. Toggle goes off to see the world, and sends
        back complaints about it.
      wanted_by: [Zib]
      goal: devise a test that Zib will pass
      way: craft
      effects: [Toggle leaves]
      steps:
        - goal: get Toggle to say what is eating him
          against: Toggle
          way: talk
          effects: [Toggle reveals a secret]
          won: It is the first thing that he has said all week that Zib did not say too.
    - text: >-
        One of them takes up the drum. Within a month they have nothing in common and are quite
        fond of each other, and Voot is a little left out.
      wanted_by: [Voot]
      goal: find something that only one of them likes
      way: gather
      steps:
        - goal: get Zib to try something that he knows he hates
          against: Zib
          way: talk
          won: He hates it, but in an entirely new way. It is a start.
  spare_names: [Mumbo, Whiffle, Lummox, Oddment, Yip, Jot]
  world:
    name: the Stair
    about: >-
      The Stair has nine steps, and the one above the ninth is the first. Here live the Puffs,
      who are soft and stout, and give off a little cloud when startled. At the centre of everything
      stands the Gong. Their Glimmers have to be won from the Flaps. It rains once a day, on one
      person.
    folk: Puffs
    one: Puff
    home: the Landing
    material: cobweb
    mortality: mortal
    leader:
      name: the Gong
      about: a great dish that rings by itself when something matters
      signs:
        - The Gong shivers without quite sounding.
        - The Gong says “Bong”, very softly.
    reproduction: A really good fright scatters spores, and some of them take.
    morality: It is wrong to creep up on anyone, except to start a family.
    accessibility: rarely
    movement: Down is easy, and gets you everywhere in the end.
    dimensions: Three, put together wrongly.
    physics: Whatever is dropped comes by again at about teatime.
    resources: Cobweb, splinters and lost things.
    hunt:
      food: Glimmers
      token: the note
      site: the Dim
      foe: Flaps
      gift:
        about: The Gong sounds one round note, which rolls off and has to be cornered.
        degree: simple
      trek:
        about: >-
          The way can be found only by not looking for it, so the hunters stroll about, whistling.
        degree: difficult
      encounter: The Flaps come down all round you, like applause.
      harvest:
        about: The Glimmers are scooped up, and sat on so that they do not get out.
        degree: simple
      passing: The note is let loose among the stalks, which grow toward it.
    foes:
      - name: Flaps
        one: Flap
        about: pairs of wings that have mislaid their birds
        attacks:
          - at: 10
            wound: scratch
          - at: 15
            wound: scratch
            dislodges: true
        flees: true
        population: 15
    ecology:
      feeds: true
    hero: Brisket
    knacks:
      - name: Smoke Screen
        helps: defence
    mystery:
      truth: The Gong only repeats, years late, whatever was shouted by the first Puffs.
      clue: If you listen to the very end of a bong, it has a giggle in it.
