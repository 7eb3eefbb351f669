# Written by solo. Do not edit it.
format: 1
release: 0.2.0
rules: 2
gm: oracle
stretches:
  - came:
      - player: party.start
        by: oracle
        answer: quick
      - gm: author.trouble
        by: oracle
        answer: {}
      - gm: prep.stakes
        by: oracle
        answer:
          quarrel: >-
            Mabel means to get the money to the track gangs, who have not been paid since spring.
            Emeric wants her dead or alive, and Ulric only wants his passengers got to water.
            The preacher Abel has had a sign that Ulric is in the right, and has followers.
          urgency: ''
          title: Express Car
          pitch: >-
            The robbery went well until a rockslide stopped the train outside Farthing. Now the
            outlaw is shut in the express car with the payroll, and the passengers are shut out
            in the sun.
      - gm: prep.person
        by: oracle
        answer:
          carries: ''
          voice: patient, like a teacher
          says: ''
      - gm: prep.person
        by: oracle
        answer:
          carries: ''
          voice: soft and bored
          says: ''
      - gm: prep.person
        by: oracle
        answer:
          carries: ''
          voice: announcing, even in private
          says: ''
      - gm: prep.person
        by: oracle
        answer:
          carries: ''
          voice: eager, out of dime novels
          says: ''
      - gm: scene.choose
        by: oracle
        answer: the express car, with Emeric and Mabel
      - gm: scene.frame
        by: oracle
        answer: |-
          It has iron shutters, one door, and a barrel of water that everybody can hear. Emeric has counted to ten through the door. Mabel is reading him the wages owed, and has reached the letter C.

          Mabel turns out to be the train robber, who has brought the account books to show what is owed. As for Emeric, you see the railroad's detective, who has not loosened his collar.
      - player: turn
        by: oracle
        answer: look
      - gm: turn.look
        by: oracle
        answer: >-
          The money has been sorted into four hundred envelopes. You watch Mabel. She has not
          taken her left hand out of her coat.
      - player: turn
        by: oracle
        answer: pry:Mabel
      - gm: draw.rate
        by: oracle
        answer:
          factor: vibe
          difficulty: somewhat difficult
          risk: failure
          trait: natural
      - gm: draw.row
        by: oracle
        answer: indifferent
      - player: draw.ready
        by: oracle
        answer: hand:Ximena
      - roll: [2, 4, 10, 6]
        for: the action
      - gm: conflict.success
        by: oracle
        answer: >-
          Mabel starts on the old story once more, hears how it sounds, and stops. Then it all
          comes out.
      - player: turn
        by: oracle
        answer: talk:Mabel
      - gm: turn.reply
        by: oracle
        answer: >-
          Mabel looks you over. “Four hundred men, five months. I have taken it to the cent, and
          left a receipt.” It comes down to one thing: to get the payroll to the track gangs.
      - player: scene.cut
        by: oracle
        answer: cut
      - gm: scene.choose
        by: oracle
        answer: the express car, with Abel, Emeric and Mabel
      - gm: scene.frame
        by: oracle
        answer: >-
          You are back at the express car, and it is less welcoming the second time. Here is Abel,
          a barefoot preacher, with eleven followers and a drum. You have Emeric and Mabel for
          company. Abel has the look of someone who has finished arguing. Whatever comes next
          will come soon.
      - player: turn
        by: oracle
        answer: talk:Abel
      - gm: turn.reply
        by: oracle
        answer: >-
          Abel takes his time. “I did not choose Ulric. I would have chosen somebody taller.”
          All of his hope is to see his sign borne out by Ulric.
      - gm: pressure.act
        by: oracle
        answer: Without another word, Abel leads his followers in a ring round Emeric.
      - player: conflict.goal
        by: oracle
        answer: stop
      - gm: draw.rate
        by: oracle
        answer:
          factor: urgency
          difficulty: somewhat easy
          risk: shock
          trait: focal
      - gm: draw.row
        by: oracle
        answer: nothing at stake
      - player: draw.ready
        by: oracle
        answer: draw
      - roll: [4, 6, 9]
        for: the action
      - gm: conflict.success
        by: oracle
        answer: >-
          Abel keeps waiting for you to flinch, and runs out of waiting. That is how you face
          the crowd down.
      - player: turn
        by: oracle
        answer: talk:Mabel
      - gm: turn.reply
        by: oracle
        answer: >-
          Mabel has said this before, to people who did not listen. “The only water on this train
          is in here with me. I did not plan that, but I have noticed it.” Mabel needs someone
          to creep round behind Emeric and turn his horses loose, and is looking at you.
      - player: scene.cut
        by: oracle
        answer: cut
      - gm: scene.choose
        by: oracle
        answer: the express car, with Emeric, Mabel and Yusuf
      - gm: scene.frame
        by: oracle
        answer: >-
          The way to the express car is familiar by now. This is Yusuf, the express clerk, a hostage,
          and enjoying it more than his job. You are not surprised to see Mabel. Emeric is measuring
          distances, and does not trouble to greet you.
      - player: turn
        by: oracle
        answer: talk:Emeric
      - gm: turn.reply
        by: oracle
        answer: >-
          Emeric says it loudly enough for anyone to hear. “If it works once it will be tried
          on every train in the territory. Somebody will get shot.” You could be of use to him,
          if you would help him take Mabel, alive if convenient.
      - gm: pressure.act
        by: oracle
        answer: Emeric looks straight at you, and starts piling brush under the express car.
      - player: conflict.goal
        by: oracle
        answer: stop
      - player: draw.ready
        by: oracle
        answer: hand:Calloway
      - roll: [5, 4, 6]
        for: the action
      - gm: conflict.success
        by: oracle
        answer: >-
          You set your feet and heave, and Emeric has nothing to set against it. And so you kick
          the fire apart.
      - player: turn
        by: oracle
        answer: talk:Yusuf
      - gm: turn.reply
        by: oracle
        answer: >-
          Yusuf weighs you up, and risks it. “I have been overpowered. Put down that I struggled.”
          It is no secret that Yusuf is out to see the men paid.
      - player: scene.cut
        by: oracle
        answer: cut
      - gm: scene.choose
        by: oracle
        answer: the day coach, with Ulric and Yusuf
      - gm: scene.frame
        by: oracle
        answer: |-
          The varnish is blistering, and ninety people are sitting very still. Yusuf has been let out with a list of demands. Ulric is punching it, from habit.

          Ulric turns out to be the conductor, with ninety passengers and one canteen.
      - player: turn
        by: oracle
        answer: step:1.0
      - player: draw.ready
        by: oracle
        answer: hand:Ximena
      - roll: [1, 6, 3, 2]
        for: the action
      - gm: conflict.success
        by: oracle
        answer: You ask how a really clever robber would have done it. He draws you a diagram.
      - player: turn
        by: oracle
        answer: end:0
      - player: draw.ready
        by: oracle
        answer: hand:Calloway
      - roll: [4, 4, 10]
        for: the action
      - gm: conflict.success
        by: oracle
        answer: You pump until the shots sound like somebody else's business.
      - gm: adventure.end
        by: oracle
        answer: >-
          It goes as Mabel wanted. It has been wanted for too long to bring much gladness. Emeric
          will not forget your part in it. Ulric had hoped to call a truce and get the train moving,
          and must find something else to hope for. One thing stands, whatever else is said: Ximena
          managed to get Yusuf to say how the car is barred.
prepared:
  game: storyhammer
  title: Express Car
  pitch: >-
    The robbery went well until a rockslide stopped the train outside Farthing. Now the outlaw
    is shut in the express car with the payroll, and the passengers are shut out in the sun.
  setting: Farthing
  stakes: >-
    Mabel means to get the money to the track gangs, who have not been paid since spring. Emeric
    wants her dead or alive, and Ulric only wants his passengers got to water. The preacher Abel
    has had a sign that Ulric is in the right, and has followers.
  trouble: the-payroll
  people:
    - name: Mabel
      pronoun: she
      about: the train robber, who has brought the account books to show what is owed
      wants: get the payroll to the track gangs
      voice: patient, like a teacher
      says:
        - Four hundred men, five months. I have taken it to the cent, and left a receipt.
        - >-
          The only water on this train is in here with me. I did not plan that, but I have noticed
          it.
        - Calloway and Ximena, is it? I will remember that, however this ends.
      at: the express car
      ties:
        - to: Yusuf
          how: has been sharing her lunch with Yusuf
      secret:
        truth: >-
          Mabel took a bullet in the first minute, and will not last the night without a doctor.
        cover: I can wait as long as anybody.
        tell: She has not taken her left hand out of her coat.
      deeds:
        - does: lights a stick of dynamite to clear the doorway
          stop: shoot the fuse off it
          way: operate
          rating:
            trait: focal
            difficulty: 7
            factor: range
            risk: blast
    - name: Emeric
      pronoun: he
      about: the railroad's detective, who has not loosened his collar
      wants: take Mabel, alive if convenient
      voice: soft and bored
      says:
        - >-
          If it works once it will be tried on every train in the territory. Somebody will get
          shot.
        - The men have a grievance. There is a form for it.
      at: the cutting
      deeds:
        - does: starts piling brush under the express car
          stop: kick the fire apart
          way: labor
          rating:
            trait: correl
            difficulty: 7
            risk: hurt
        - does: handcuffs Ulric to a wheel for interfering
          stop: pick the cuffs
          way: operate
          effects: [Ulric is held]
          rating:
            trait: focal
            difficulty: 7
    - name: Ulric
      pronoun: he
      about: the conductor, with ninety passengers and one canteen
      wants: call a truce and get the train moving
      voice: announcing, even in private
      says:
        - >-
          There is a baby in the second coach that has stopped crying. I liked it better before.
        - They may shoot each other at the depot. It has a room for it.
      at: the day coach
      ties:
        - to: Emeric
          how: has asked to see Emeric's ticket
    - name: Yusuf
      pronoun: he
      about: the express clerk, a hostage, and enjoying it more than his job
      wants: see the men paid
      voice: eager, out of dime novels
      says:
        - I have been overpowered. Put down that I struggled.
        - They owe me since April too, you know.
      at: the express car
      secret:
        truth: >-
          Yusuf tipped off the robber about this train, and left the door unbarred for her.
        cover: I never saw her before today.
        tell: He knows how she takes her coffee.
    - name: Abel
      pronoun: he
      about: a barefoot preacher, with eleven followers and a drum
      wants: see his sign borne out by Ulric
      voice: very soft, so that people lean in
      says:
        - I did not choose Ulric. I would have chosen somebody taller.
        - We are peaceful people. It is only that there are twelve of us.
      at: the day coach
      ties:
        - to: Ulric
          how: embarrasses Ulric with hymns
      secret:
        truth: Abel stopped believing last winter, and is frightened of his own flock.
        cover: I have never been more certain.
        tell: He looks at his followers before he answers, not upward.
      deeds:
        - does: leads his followers in a ring round Emeric
          stop: face the crowd down
          way: will
  places:
    - name: the express car
      about: It has iron shutters, one door, and a barrel of water that everybody can hear.
      details:
        - The money has been sorted into four hundred envelopes
        - each with a name.
    - name: the day coach
      about: The varnish is blistering, and ninety people are sitting very still.
      details:
        - Somebody has taken up a collection. It is not clear for which side.
    - name: the cutting
      about: Red rock goes up on both sides of the track, and holds the heat like an oven.
      details:
        - There is dust on the skyline
        - about as much as four hundred men would raise on foot.
      across: 8
      hazard:
        sign: Something up on the rim keeps catching the sun.
        strikes: A nervous deputy opens fire on the first thing that moves.
        rating:
          trait: natural
          difficulty: 7
          risk: grave
  things:
    - name: the water barrel
      held_by: Mabel
  openings:
    - place: the express car
      people: [Mabel, Emeric]
      happening: >-
        Emeric has counted to ten through the door. Mabel is reading him the wages owed, and has
        reached the letter C.
    - place: the day coach
      people: [Ulric, Yusuf]
      happening: Yusuf has been let out with a list of demands. Ulric is punching it, from habit.
  consequences:
    - text: >-
        The track gangs are paid in a dry wash by lantern light. The railroad posts two thousand
        dollars for Mabel, and nobody within a hundred miles has ever seen her.
      wanted_by: [Mabel, Yusuf]
      goal: run the money out past the rifles on a handcar
      way: labor
      steps:
        - goal: creep round behind Emeric and turn his horses loose
          against: Emeric
          way: move
          won: They need no persuading. They have smelled the river since noon.
          rating:
            trait: natural
            difficulty: 9
            factor: camouflage
            rows:
              - a few objects
              - one distraction
      rating:
        trait: correl
        difficulty: 8
        risk: grave
      won: You pump until the shots sound like somebody else's business.
    - text: >-
        Mabel gets fifteen years, and the money goes back to the head office. The line is finished
        on time, by different men.
      wanted_by: [Emeric]
      goal: get in through the roof of the express car
      way: move
      effects: [Mabel is held]
      needs: [Mabel]
      steps:
        - goal: get Yusuf to say how the car is barred
          against: Yusuf
          way: communicate
          won: You ask how a really clever robber would have done it. He draws you a diagram.
          rating:
            trait: natural
            difficulty: 7
        - goal: get Abel to send his followers home
          against: Abel
          way: communicate
          won: >-
            He tells them that the sign has been fulfilled inwardly. Most of them look relieved.
      rating:
        trait: correl
        difficulty: 7
        factor: foothold
        rows: [good holds]
        risk: grave
      won: >-
        You drop in behind her. She finishes addressing the envelope before she puts up her hands.
    - text: >-
        The train limps into Farthing with everyone alive, and the payroll is impounded by a judge.
        The case is still going on.
      wanted_by: [Ulric, Abel]
      goal: get the train moving again
      way: operate
      steps:
        - goal: persuade Mabel to roll out the water barrel
          against: Mabel
          way: communicate
          effects: [Mabel gives the water barrel]
          won: >-
            You tell her about the baby. It was her only card, and she pushes it out with her
            foot.
          rating:
            trait: natural
            difficulty: 8
            factor: vibe
            rows: [somewhat receptive]
      rating:
        trait: marvel
        difficulty: 8
        risk: strain
      won: >-
        It takes every passenger, both guns laid on a rock, and a corset for a gasket. The wheels
        turn.
  spare_names: [Wilhelmina, Dmitri, Thea, Lucan, Zelda, Barnaby]
  genre: western
