# Written by solo. Do not edit it.
format: 1
release: 0.2.0
gm: oracle
stretches:
  - came:
      - gm: scene.choose
        by: oracle
        answer: the bridge, with Mogga and Ragna
      - gm: scene.frame
        by: oracle
        answer: |-
          One mossy span crosses a loud brown river, with a toll bar at the crown. You find Mogga, the troll under the bridge, huge and dripping, with a man's nightshirt in her mending basket. A pony cart has stopped dead at the foot of the bridge, because an arm as thick as a tree is lying across the road. Ragna is hitting it with a ladle.

          Ragna turns out to be the toll-keeper's daughter, fifty years old and dressed for a funeral already. Ragna sees the horns first, and does not get any further.
      - player: turn
        by: oracle
        answer: talk:Ragna
      - gm: turn.reply
        by: oracle
        answer: >-
          You have to stoop to hear Ragna. “He went to collect a toll when I was nineteen. I kept
          his supper warm. I am only asking for the end of him.” You could be of use, if you would
          help her take Eyvind home and bury him beside her mother.
      - player: turn
        by: oracle
        answer: talk:Mogga
      - gm: turn.reply
        by: oracle
        answer: >-
          It takes Mogga a moment to decide which half of you to talk to. “We do not put our dead
          in a hole and walk off. We carry them. I have my mother in me, and her mother. There
          is room for him.” Mogga would give a winter's stores to keep Eyvind by her until the
          end, and then eat him as a troll wife should.
      - player: turn
        by: oracle
        answer: look
      - gm: turn.look
        by: oracle
        answer: >-
          Two hollows are worn in the parapet, side by side, one of them four times the size of
          the other. You watch Ragna. Her brooch is made from a toll penny, with a dent in it
          like the mark of a great tooth.
      - player: turn
        by: oracle
        answer: talk:Ragna
      - gm: turn.reply
        by: oracle
        answer: >-
          Ragna says it in one breath. “We never had a penny from this bridge, and never wanted
          one.”
      - player: turn
        by: oracle
        answer: step:1.0
      - player: conflict.fair
        by: oracle
        answer: roll
      - roll: 3
        for: Social
      - player: series.discommoded
        by: oracle
        answer: I lean in to make my point, and it is taken for a threat.
      - player: series.reroll
        by: oracle
        answer: spell
      - roll: 1
        for: Social
      - player: series.injured
        by: oracle
        answer: >-
          I give away something that I have never told anyone, and it is turned over like a bad
          coin and handed back.
      - player: series.reroll
        by: oracle
        answer: stop
      - player: turn
        by: oracle
        answer: talk:Mogga
      - gm: turn.reply
        by: oracle
        answer: >-
          Mogga tells you how it was. “I put a spell on him. Blame me. He could not leave.” When
          she speaks of her spell she cannot remember how it went, and tells it differently each
          time.
      - player: scene.cut
        by: oracle
        answer: cut
      - gm: scene.choose
        by: oracle
        answer: the milestone, with Mogga and Toki
      - gm: scene.frame
        by: oracle
        answer: >-
          From here you can see the smoke of a farm, a mile off and no more. This is Toki, Ragna's
          son, sixteen, with ink on his lip and a borrowed book. You will have Mogga to reckon
          with. There is a feeling of thunder about Toki, and everyone has moved a step away.
          Toki looks at your horns and sees someone whom the trolls might listen to.
      - player: turn
        by: oracle
        answer: talk:Toki
      - gm: turn.reply
        by: oracle
        answer: >-
          Toki turns full on you. “I have had a grandfather for four days. It is not enough. It
          is all in the book, it only wants a troll's tooth.” Toki has sworn to put Eyvind's life
          into a stone, so that there is time to know him.
      - gm: pressure.act
        by: oracle
        answer: >-
          Before anyone can speak, Toki creeps up on Mogga with a pair of farrier's pincers.
      - player: conflict.goal
        by: oracle
        answer: stop
      - gm: pace.set
        by: oracle
        answer: entire
      - player: conflict.fair
        by: oracle
        answer: roll
      - roll: 5
        for: Fighting
      - player: series.injured
        by: oracle
        answer: I go down on my side and hear a rib go, like a stick under snow.
      - player: series.reroll
        by: oracle
        answer: stop
      - player: turn
        by: oracle
        answer: rest
      - gm: rest.allow
        by: oracle
        answer: 'yes'
      - player: rest.tell
        by: oracle
        answer: >-
          I pack my hurts with moss and cobweb, mend my gear, and for one night let the world
          look after itself.
      - gm: scene.choose
        by: oracle
        answer: the cart, with Eyvind and Ragna
      - gm: scene.frame
        by: oracle
        answer: >-
          It stands in the road with its shafts down, while the pony eats the hedge. Close by
          is Eyvind, the old toll-keeper, light as a bundle of kindling. You have seen rams look
          as Ragna does, just before. Eyvind has heard that your kind bring luck, and is in need
          of some.
      - player: turn
        by: oracle
        answer: talk:Eyvind
      - gm: turn.reply
        by: oracle
        answer: >-
          Eyvind looks you up, and further up. “A penny for walkers, twopence for horns. No, go
          on, I am dying, it is free.” What Eyvind wants is to be left where he is, and have nobody
          shout.
      - gm: pressure.act
        by: oracle
        answer: >-
          The talking is over. Ragna rolls Eyvind in his blanket and starts hauling him toward
          the cart.
      - player: conflict.goal
        by: oracle
        answer: stop
      - gm: pace.set
        by: oracle
        answer: exchange
      - player: conflict.fair
        by: oracle
        answer: roll
      - roll: 7
        for: Social
      - gm: conflict.progress
        by: oracle
        answer: Ragna hesitates. It is not over, but you have been heard.
      - player: conflict.next
        by: oracle
        answer: roll
      - roll: 6
        for: Social
      - gm: conflict.success
        by: oracle
        answer: >-
          Ragna sees how it is going to go a moment before it does. You make her put him down,
          as you meant to.
      - player: turn
        by: oracle
        answer: pry:Ragna
      - player: conflict.fair
        by: oracle
        answer: roll
      - roll: 1
        for: Social
      - player: series.discommoded
        by: oracle
        answer: I lay a friendly hand on the nearest thing, and it breaks.
      - player: series.reroll
        by: oracle
        answer: stop
      - player: turn
        by: oracle
        answer: look
      - gm: turn.look
        by: oracle
        answer: >-
          The mattress is new, and stuffed with down that must have taken years to save. You watch
          Eyvind. He will not have a fire in the hut, though he is blue with cold.
      - player: scene.cut
        by: oracle
        answer: cut
      - gm: scene.choose
        by: oracle
        answer: the arch, with Mogga
      - gm: scene.frame
        by: oracle
        answer: >-
          Under the bridge it is green and dim, and tidier than you expected. Mogga is scouring
          a great black pot with sand, and crying into it steadily.
      - player: turn
        by: oracle
        answer: pry:Mogga
      - player: conflict.fair
        by: oracle
        answer: roll
      - roll: 7
        for: Social
      - gm: conflict.success
        by: oracle
        answer: >-
          Mogga starts on the old story once more, hears how it sounds, and stops. Then it all
          comes out.
      - player: turn
        by: oracle
        answer: look
      - gm: turn.look
        by: oracle
        answer: >-
          A row of clean skulls sits in a niche, each with a fresh flower. A space has been dusted
          at the end.
      - player: scene.cut
        by: oracle
        answer: cut
      - gm: scene.choose
        by: oracle
        answer: the bridge, with Eyvind, Mogga, Ragna and Toki
      - gm: scene.frame
        by: oracle
        answer: >-
          It all comes back to the bridge. You are not surprised to see Mogga and Ragna. Toki
          has run out of patience and of other ways. It is going to be settled here.
      - player: turn
        by: oracle
        answer: end:1
      - gm: pace.shift
        by: oracle
        answer: exchange
      - player: conflict.fair
        by: oracle
        answer: roll
      - roll: 4
        for: Social
      - player: series.discommoded
        by: oracle
        answer: >-
          I go on too long. I can see the place where I should have stopped, dwindling behind
          me.
      - player: series.reroll
        by: oracle
        answer: stop
      - player: conflict.next
        by: oracle
        answer: roll
      - roll: 6
        for: Social
      - gm: conflict.progress
        by: oracle
        answer: That one lands. Toki needs a moment to find another reason.
      - player: conflict.next
        by: oracle
        answer: roll
      - roll: 4
        for: Social
      - player: series.discommoded
        by: oracle
        answer: It comes out in the troll fashion, as a growl. I try again and make it worse.
      - player: series.reroll
        by: oracle
        answer: tie:Ragna
      - gm: relationship.relevant
        by: oracle
        answer: 'yes'
      - player: relationship.helps
        by: oracle
        answer: Word has gone ahead of me from Ragna, and it arrives just now.
      - roll: 2
        for: Social
      - player: series.injured
        by: oracle
        answer: >-
          I lose my temper and roar. I see the fear that it leaves, and know that the tale will
          travel.
      - player: series.reroll
        by: oracle
        answer: geography
      - roll: 3
        for: Social
      - player: series.incapacitated
        by: oracle
        answer: >-
          There is nothing left to say, and nobody left to be. I sink down where I am and do not
          answer to my name.
      - player: series.reroll
        by: oracle
        answer: found
      - roll: 1
        for: Social
      - player: fate.death
        by: oracle
        answer: live
      - gm: fate.where
        by: oracle
        answer: the milestone
      - gm: fate.gm
        by: oracle
        answer: >-
          Somebody sees a use for you. You are dragged by the horns to the milestone, and left
          where you will be blamed for whatever happens next.
      - gm: adventure.end
        by: oracle
        answer: >-
          Toki keeps saying that it is settled, to hear how it sounds. Ragna looks older by a
          winter. Mogga goes back over it and over it, looking for the place where it turned.
          People will remember this much: Ilka managed to get the truth out of Mogga.
