# Written by solo. Do not edit it.
format: 1
release: 0.2.0
gm: oracle
stretches:
  - came:
      - player: trollbabe.make
        by: oracle
        answer: play
      - player: road.destination
        by: oracle
        answer: to:the Blood Gate
      - gm: author.trouble
        by: oracle
        answer: {}
      - gm: prep.stakes
        by: oracle
        answer:
          quarrel: >-
            Morwen wants her dead husband Bjarni to lie down, so that she can marry Fionn. The
            troll Sloom, who lives in the burial mound, has grown fond of the company.
          urgency: ''
          title: Till Death, and Then Some
          pitch: >-
            The best-kept farm near the Blood Gate is worked at night, by a man who was buried
            two years ago. His widow has set a wedding day.
      - gm: prep.person
        by: oracle
        answer:
          carries: ''
          voice: dry, and too tired to be shocked
          says: ''
      - gm: prep.person
        by: oracle
        answer:
          carries: ''
          voice: one or two words, from a long way down
          says: ''
      - gm: prep.person
        by: oracle
        answer:
          carries: ''
          voice: apologetic, and always coming round to money
          says: ''
      - gm: prep.person
        by: oracle
        answer:
          carries: ''
          voice: chatty, from long want of a listener
          says: ''
      - gm: scene.choose
        by: oracle
        answer: the top field, with Bjarni and Morwen
      - gm: scene.frame
        by: oracle
        answer: |-
          The furrows are so straight that they are unpleasant to look at. Bjarni is ploughing without a horse. Morwen walks backward in front of him, telling him the date of the wedding, and he steers gently around her.

          Bjarni turns out to be the dead husband, blue-black and swollen, with his sleeves neatly rolled. As for Morwen, you see the widow, hollow-eyed from listening to wood being split all night. Bjarni does not know what you are, and does not like not knowing.
      - player: turn
        by: oracle
        answer: talk:Morwen
      - gm: turn.reply
        by: oracle
        answer: >-
          Morwen supposes that it can do no harm. “Two years since the kick of a cow, and he has
          not missed a milking. I cannot mourn a man who keeps mending the fence.” Morwen means
          to have Bjarni stay in his grave for good, with your help or without it.
      - player: turn
        by: oracle
        answer: talk:Bjarni
      - gm: turn.reply
        by: oracle
        answer: >-
          Bjarni has it out before you have finished asking. “Roof needs doing.” Bjarni will go
          on working his farm, or know the reason why.
      - player: turn
        by: oracle
        answer: step:0.0
      - player: conflict.fair
        by: oracle
        answer: roll
      - roll: 3
        for: Social
      - gm: conflict.success
        by: oracle
        answer: She says it to the back of his neck, while he works. His hands slow, and stop.
      - player: turn
        by: oracle
        answer: talk:Bjarni
      - gm: turn.reply
        by: oracle
        answer: >-
          You have to stoop to hear Bjarni. “Not ready. She is not ready. Hay is not in.” Bjarni
          keeps redoing whatever Fionn has mended, and cannot keep it out of his voice.
      - player: scene.cut
        by: oracle
        answer: cut
      - gm: scene.choose
        by: oracle
        answer: the byre, with Bjarni and Fionn
      - gm: scene.frame
        by: oracle
        answer: >-
          The cows are milked and the floor is swept, and it is as cold as a cellar. You get your
          first look at Fionn, the neighbour who means to marry her, a mild man with a new beard.
          Bjarni has made up his mind about something, and is only choosing the moment. Fionn
          makes the sign against trolls, low down, where you are meant to miss it.
      - player: turn
        by: oracle
        answer: talk:Fionn
      - gm: turn.reply
        by: oracle
        answer: >-
          It takes Fionn a moment to decide which half of you to talk to. “I do not say that it
          is nice. I say that he does the work of three and eats nothing.” It is no secret that
          Fionn is out to wed Morwen and keep the dead man on as a farmhand.
      - gm: pressure.act
        by: oracle
        answer: >-
          Bjarni looks straight at you, and picks up Fionn and carries him toward the boundary
          ditch.
      - player: conflict.goal
        by: oracle
        answer: stop
      - gm: pace.set
        by: oracle
        answer: entire
      - player: conflict.fair
        by: oracle
        answer: roll
      - roll: 7
        for: Fighting
      - player: series.discommoded
        by: oracle
        answer: I have a fine plan, and it needs Bjarni to be a yard to the left.
      - player: series.reroll
        by: oracle
        answer: spell
      - roll: 5
        for: Fighting
      - gm: conflict.success
        by: oracle
        answer: >-
          The moment that you gain from the stone-skin lullaby is enough. You get a hand on Bjarni,
          and after that it is only a matter of leaning. That is how you make him put the man
          down.
      - player: turn
        by: oracle
        answer: step:0.1
      - player: conflict.fair
        by: oracle
        answer: roll
      - roll: 6
        for: Fighting
      - player: series.discommoded
        by: oracle
        answer: >-
          I lunge, and the ground is not where I left it. I land on one knee in front of Bjarni.
      - player: series.reroll
        by: oracle
        answer: geography
      - roll: 2
        for: Fighting
      - gm: conflict.success
        by: oracle
        answer: >-
          But for the load overhead, that would have been the end of it. You take the tools out
          of his hands and do a night's work in an hour, badly. He inspects it, and grunts.
      - player: turn
        by: oracle
        answer: wait
      - gm: turn.reply
        by: oracle
        answer: >-
          Fionn wants one thing understood. “My own farm is doing very nicely.” There is mound
          clay on his knees, fresh every morning.
      - player: scene.cut
        by: oracle
        answer: cut
      - gm: scene.choose
        by: oracle
        answer: the mound, with Morwen and Sloom
      - gm: scene.frame
        by: oracle
        answer: >-
          The grave has a door now, well hung, and a boot scraper. Here is Sloom, the troll who
          lodges in the burial mound, small and dusty as a moth. You recognise Morwen. Sloom had
          hoped to be done before you came. Sloom sees someone who can walk into a farmyard and
          not be shot at, and has a use for that.
      - player: turn
        by: oracle
        answer: talk:Sloom
      - gm: turn.reply
        by: oracle
        answer: >-
          Sloom turns full on you. “Four hundred years I have lived with the dead, and he is the
          first that ever wiped his feet.” Sloom would give a winter's stores to take Bjarni away
          to the deep hills, where there is work for ever.
      - gm: pressure.act
        by: oracle
        answer: >-
          Sloom has heard enough, and sings the turf shut over the path, so that you walk in circles.
      - player: conflict.goal
        by: oracle
        answer: stop
      - gm: magic.kind
        by: oracle
        answer: either
      - gm: pace.set
        by: oracle
        answer: action
      - player: conflict.fair
        by: oracle
        answer: roll
      - roll: 4
        for: Magic
      - player: series.discommoded
        by: oracle
        answer: I draw the sign backwards. My hair stands on end and stays there.
      - player: series.reroll
        by: oracle
        answer: stop
      - player: conflict.next
        by: oracle
        answer: roll
      - roll: 10
        for: Magic
      - gm: conflict.progress
        by: oracle
        answer: You have the true name of the thing, or most of it. Sloom has begun to sweat.
      - player: conflict.next
        by: oracle
        answer: roll
      - roll: 7
        for: Magic
      - gm: conflict.progress
        by: oracle
        answer: The ground has begun to hum. Sloom can feel it in her teeth.
      - player: conflict.next
        by: oracle
        answer: roll
      - roll: 5
        for: Magic
      - player: series.discommoded
        by: oracle
        answer: >-
          For a breath it works. Then it snaps back, and I taste copper and see two of everything.
      - player: series.reroll
        by: oracle
        answer: stop
      - player: conflict.next
        by: oracle
        answer: roll
      - roll: 4
        for: Magic
      - player: series.discommoded
        by: oracle
        answer: >-
          I lose the third line of the charm. What I say instead turns the air sour and does nothing
          else.
      - player: series.reroll
        by: oracle
        answer: found
      - roll: 10
        for: Magic
      - gm: conflict.success
        by: oracle
        answer: >-
          It is the horseshoe nail that turns it. Your horns ring like struck bronze. Sloom claps
          both hands over her ears, too late. You find your way through her song, and nobody can
          say otherwise.
      - player: turn
        by: oracle
        answer: look
      - gm: turn.look
        by: oracle
        answer: Inside are two seats, and a game of pebbles half played.
      - player: scene.cut
        by: oracle
        answer: cut
      - gm: scene.choose
        by: oracle
        answer: the mound, with Sloom
      - gm: scene.frame
        by: oracle
        answer: >-
          Word of you has reached the mound before you. Sloom is laying out two cups, and when
          she sees you she runs for a third.
      - player: turn
        by: oracle
        answer: talk:Sloom
      - gm: turn.reply
        by: oracle
        answer: >-
          Sloom looks you up, and further up. “They want him flat or they want him cheap. I just
          want him. I have a whole mountain that needs shelves.” Sloom needs someone to find out
          what Fionn does at night, and is looking at you.
      - player: turn
        by: oracle
        answer: step:1.1
      - player: conflict.fair
        by: oracle
        answer: roll
      - roll: 3
        for: Social
      - gm: conflict.success
        by: oracle
        answer: >-
          She puts the pebbles back in their bag one at a time, and says that she was losing anyway.
      - player: turn
        by: oracle
        answer: look
      - gm: turn.look
        by: oracle
        answer: His burial gifts are all tools. Nobody could think of anything else he liked.
      - player: scene.cut
        by: oracle
        answer: cut
      - gm: scene.choose
        by: oracle
        answer: the mound, with Bjarni, Fionn and Morwen
      - gm: scene.frame
        by: oracle
        answer: >-
          You hear voices at the mound well before you get there. A glance shows you Fionn. Everyone
          knows why they are here. Morwen will have Bjarni stay in his grave for good today, or
          never.
      - player: turn
        by: oracle
        answer: pry:Fionn
      - player: conflict.fair
        by: oracle
        answer: roll
      - roll: 1
        for: Social
      - gm: conflict.success
        by: oracle
        answer: You tell Fionn what you have noticed. It is almost a relief to him to be asked.
      - player: turn
        by: oracle
        answer: look
      - gm: turn.look
        by: oracle
        answer: The light shifts a little. Nobody has changed their mind.
      - player: scene.cut
        by: oracle
        answer: cut
      - gm: scene.choose
        by: oracle
        answer: the mound, with Bjarni, Fionn and Morwen
      - gm: scene.frame
        by: oracle
        answer: >-
          It all comes back to the mound. You will have Fionn and Bjarni to reckon with. Morwen
          has brought it to a head, and wants witnesses.
      - player: turn
        by: oracle
        answer: step:1.0
      - player: conflict.fair
        by: oracle
        answer: roll
      - roll: 5
        for: Social
      - gm: conflict.success
        by: oracle
        answer: >-
          It takes a long time, and the living man's hand is numb for a week. The dead one shows
          him where the good whetstone is kept.
      - player: turn
        by: oracle
        answer: talk:Bjarni
      - gm: turn.reply
        by: oracle
        answer: Bjarni addresses a point between your horns. “You. Strong. Take the other end.”
      - player: scene.cut
        by: oracle
        answer: cut
      - gm: scene.choose
        by: oracle
        answer: the mound, with Bjarni, Fionn and Morwen
      - gm: scene.frame
        by: oracle
        answer: >-
          Things have been moved at the mound since you last saw it. You recognise Fionn. Morwen
          has run out of patience and of other ways. It is going to be settled here.
      - player: turn
        by: oracle
        answer: end:1
      - gm: pressure.turn
        by: oracle
        answer: Morwen has yielded all that Morwen can bear to. Here it stops.
      - gm: pace.shift
        by: oracle
        answer: entire
      - player: conflict.fair
        by: oracle
        answer: roll
      - roll: 6
        for: Social
      - gm: conflict.success
        by: oracle
        answer: >-
          You find the one thing that Morwen has no answer to. And so you make Morwen keep the
          dead man on.
      - gm: adventure.end
        by: oracle
        answer: >-
          Fionn has won, and looks round for someone to be glad with. Morwen takes it standing
          up. For Sloom it is not over, and perhaps never will be. One thing stands, whatever
          else is said: Ylva managed to get Bjarni to shake hands with Fionn.
prepared:
  game: trollbabe
  title: Till Death, and Then Some
  pitch: >-
    The best-kept farm near the Blood Gate is worked at night, by a man who was buried two years
    ago. His widow has set a wedding day.
  setting: the Blood Gate
  stakes: >-
    Morwen wants her dead husband Bjarni to lie down, so that she can marry Fionn. The troll Sloom,
    who lives in the burial mound, has grown fond of the company.
  trouble: walking-husband
  people:
    - name: Morwen
      pronoun: she
      about: the widow, hollow-eyed from listening to wood being split all night
      wants: have Bjarni stay in his grave for good
      voice: dry, and too tired to be shocked
      says:
        - >-
          Two years since the kick of a cow, and he has not missed a milking. I cannot mourn a
          man who keeps mending the fence.
        - >-
          He does not come in. He stands at the window until he sees that the fire is banked,
          and then he goes.
        - They say that your kind can talk to anything. Tell him thank you. Tell him stop.
        - Ylva, is it? I will remember that, however this ends.
      at: the byre
      way: social
      ties:
        - to: Bjarni
          how: still darns Bjarni's socks, and hates herself for it
        - to: Fionn
          how: is not sure that she loves Fionn, and would like the chance to find out
      secret:
        truth: >-
          Morwen made him swear on his deathbed never to leave her with all the work, and she
          has been ashamed ever since to release him.
        cover: He died in his sleep. We had no last words.
        tell: She starts to say something whenever he passes, and turns it into a cough.
      deeds:
        - does: takes a spade to Bjarni's neck, weeping with rage
          stop: get the spade from her
          way: fighting
      people: human
      takes_her_for: friend
    - name: Bjarni
      pronoun: he
      about: the dead husband, blue-black and swollen, with his sleeves neatly rolled
      wants: go on working his farm
      voice: one or two words, from a long way down
      says:
        - Roof needs doing.
        - Not ready. She is not ready. Hay is not in.
        - You. Strong. Take the other end.
        - Never said much. Did things. Thought she knew.
      at: the top field
      way: fighting
      ties:
        - to: Fionn
          how: keeps redoing whatever Fionn has mended
      deeds:
        - does: picks up Fionn and carries him toward the boundary ditch
          stop: make him put the man down
          way: fighting
        - does: begins walling up the farm gate so that no wedding guest can come
          stop: stop the wall going up
          way: magic
      people: other
      takes_her_for: foe
    - name: Fionn
      pronoun: he
      about: the neighbour who means to marry her, a mild man with a new beard
      wants: wed Morwen and keep the dead man on as a farmhand
      voice: apologetic, and always coming round to money
      says:
        - >-
          I do not say that it is nice. I say that he does the work of three and eats nothing.
        - I was his friend, you know. I carried the front left corner.
        - >-
          One uncanny thing on a farm is a talking point. With you here it begins to look like
          a habit.
      at: the byre
      way: social
      ties:
        - to: Morwen
          how: has loved Morwen since they were six
      secret:
        truth: >-
          Fionn has lost his own land at dice, and has been slipping out at night to whisper lists
          of jobs into the grave.
        cover: My own farm is doing very nicely.
        tell: There is mound clay on his knees, fresh every morning.
      deeds:
        - does: slips a halter of rowan bark over Bjarni's head
          stop: get the halter off him
          way: magic
          effects: [Bjarni is held]
      people: human
      takes_her_for: foe
    - name: Sloom
      pronoun: she
      about: the troll who lodges in the burial mound, small and dusty as a moth
      wants: take Bjarni away to the deep hills, where there is work for ever
      voice: chatty, from long want of a listener
      says:
        - >-
          Four hundred years I have lived with the dead, and he is the first that ever wiped his
          feet.
        - >-
          They want him flat or they want him cheap. I just want him. I have a whole mountain
          that needs shelves.
        - You will not stop for some beetles? No. Nobody does.
      at: the mound
      way: magic
      ties:
        - to: Bjarni
          how: saves up things to tell Bjarni
      deeds:
        - does: sings the turf shut over the path, so that you walk in circles
          stop: find your way through her song
          way: magic
      people: troll
      takes_her_for: friend
  places:
    - name: the byre
      about: The cows are milked and the floor is swept, and it is as cold as a cellar.
      details:
        - The milk from the night's milking has a skin of ice on it.
        - A new stool has been made, to fit a smaller woman than he remembered.
    - name: the top field
      about: The furrows are so straight that they are unpleasant to look at.
      details:
        - Every stone has been picked out, down to the size of a pea.
        - From the end of the last furrow one can see straight in at the kitchen window.
    - name: the mound
      about: The grave has a door now, well hung, and a boot scraper.
      details:
        - Inside are two seats, and a game of pebbles half played.
        - His burial gifts are all tools. Nobody could think of anything else he liked.
  openings:
    - place: the top field
      people: [Bjarni, Morwen]
      happening: >-
        Bjarni is ploughing without a horse. Morwen walks backward in front of him, telling him
        the date of the wedding, and he steers gently around her.
    - place: the mound
      people: [Sloom]
      happening: Sloom is laying out two cups, and when she sees you she runs for a third.
  consequences:
    - text: >-
        Bjarni lies down and stays down. The fence sags, the weeds come, and Morwen sits in the
        wreck of the hay and cries for him at last.
      wanted_by: [Morwen]
      goal: lay Bjarni to rest
      way: magic
      effects: [Bjarni leaves]
      steps:
        - goal: get Morwen to say what she has never said to Bjarni
          against: Morwen
          way: social
          effects: [Morwen reveals a secret]
          won: She says it to the back of his neck, while he works. His hands slow, and stop.
        - goal: show Bjarni that the farm can do without him
          against: Bjarni
          way: fighting
          won: >-
            You take the tools out of his hands and do a night's work in an hour, badly. He inspects
            it, and grunts.
    - text: >-
        There is a wedding, and Bjarni goes on working. The farm grows rich, and its shutters
        are never opened after dark.
      wanted_by: [Fionn, Bjarni]
      goal: make Morwen keep the dead man on
      way: social
      needs: [Morwen, Bjarni]
      steps:
        - goal: get Bjarni to shake hands with Fionn
          against: Bjarni
          way: social
          won: >-
            It takes a long time, and the living man's hand is numb for a week. The dead one shows
            him where the good whetstone is kept.
        - goal: make Sloom stop coaxing the dead man away
          against: Sloom
          way: social
          won: >-
            She puts the pebbles back in their bag one at a time, and says that she was losing
            anyway.
    - text: >-
        Bjarni follows Sloom into the hills with his tools on his back. There is no grave to visit,
        only a faint hammering on still nights.
      wanted_by: [Sloom]
      goal: lead Bjarni away to the deep hills
      way: magic
      effects:
        - Bjarni leaves
        - Sloom leaves
      steps:
        - goal: find out what Fionn does at night
          against: Fionn
          way: social
          effects: [Fionn reveals a secret]
          won: You look at his knees until he looks at them too.
        - goal: tell Bjarni about a mountain with no shelves
          against: Bjarni
          way: social
          won: Something stirs in the ruined face. He asks what kind of stone.
  spare_names: [Tove, Gisli, Kvetta, Hobnak, Jarna, Orrin]
