# Written by solo. Do not edit it.
format: 1
release: 0.2.0
rules: 2
gm: oracle
stretches:
  - came:
      - gm: scene.choose
        by: oracle
        answer: the foot of the Spike, with Noodle, Poppy and Zygnatz
      - gm: scene.frame
        by: oracle
        answer: |-
          The Spike goes up, and up, and then rather sideways. It creaks. Zygnatz has arrested Noodle for bending it. Poppy is hanging from his arm and shouting, and he has not yet noticed.

          Zygnatz is the Hero, twice the size of anyone and worried in proportion. Noodle is an elderly Snakebird, tied in a bow so that he cannot get away. Poppy is the newest Bagel, who was a Snakebird until last week and still tries to perch.
      - player: turn
        by: oracle
        answer: talk:Zygnatz
      - gm: turn.reply
        by: oracle
        answer: >-
          Zygnatz rocks to and fro a bit. “They perch on it. Things that are perched on, bend.
          I have thought about this for nearly a minute.” Zygnatz is going to thin out the Snakebirds
          before they bend the Spike flat, or burst.
      - player: turn
        by: oracle
        answer: talk:Poppy
      - gm: turn.reply
        by: oracle
        answer: >-
          Poppy addresses a spot just above you. “The trees want to go round. They have always
          gone round. Now some of them are not going round, and it is giving the whole sky a headache.”
          Poppy means to cut every rope and let the sky sort itself out, and would love some help.
      - player: turn
        by: oracle
        answer: step:2.0
      - player: conflict
        by: oracle
        answer: roll
      - roll: [4, 5]
        for: Feat
      - gm: conflict.success
        by: oracle
        answer: >-
          One tug undoes the bow. Noodle hangs in the air a moment, still bow-shaped, and gives
          you a long look that may be thanks.
      - player: turn
        by: oracle
        answer: look
      - gm: turn.look
        by: oracle
        answer: >-
          High above, something thin and taut runs from the tip off into the clouds, and twangs.
          Zygnatz talks about the top of the Spike without once looking up at it.
      - player: scene.cut
        by: oracle
        answer: cut
      - gm: scene.choose
        by: oracle
        answer: the ropewalk, with Poppy and Twine
      - gm: scene.frame
        by: oracle
        answer: >-
          Rope hangs everywhere, sorted by thickness, length and temperament. And there is Twine,
          the Ropemaker, so wound about with samples that only his eyes show. You have Poppy for
          company. Twine looks left, looks right, and forgets to look at you.
      - player: turn
        by: oracle
        answer: talk:Twine
      - gm: turn.reply
        by: oracle
        answer: >-
          Twine has it all worked out. “Why do we go up to the trees? Why do the trees not stay
          down with us? It only wants enough rope.” Nothing will do for him but to tie the trees
          to the ground so that nobody need ever jump again.
      - gm: pressure.act
        by: oracle
        answer: >-
          Twine takes a deep breath, and throws a loop over a passing tree and starts winding
          it in.
      - player: conflict.goal
        by: oracle
        answer: stop
      - player: conflict
        by: oracle
        answer: roll
      - roll: [3, 1]
        for: Craft
      - gm: conflict.failure
        by: oracle
        answer: >-
          It was going so well until you needed a third hand. Twine does not lend one. You had
          meant to slip the loop off the tree, and you sit down for a bit instead.
      - player: turn
        by: oracle
        answer: look
      - gm: turn.look
        by: oracle
        answer: >-
          One short string has forty-one knots in it, and is worn smooth with handling. Twine's
          longest rope is missing from its peg, and he keeps standing in front of the peg.
      - player: scene.cut
        by: oracle
        answer: cut
      - roll: [8, 5]
        for: the Gift
      - gm: hunt.gift
        by: oracle
        answer: >-
          The Berries are running low, and every stomach knows what day it is. The Spike puts
          out a little spur, just at the height of a Hero's hole. It has to be threaded, and twisted
          off sideways. It takes Zygnatz just one try, and it is a whopper. The old ones go misty.
      - player: hunt.join
        by: oracle
        answer: go
      - roll: [1, 4]
        for: the Trek
      - gm: hunt.trek
        by: oracle
        answer: >-
          Everyone climbs the Spike. The Ropers tie on at the top, wait for a tree to drift by,
          and all jump together. You get there last, backwards, and the others have started without
          you. The leaves open their eyes. The Snakebirds must be driven off while the other Bagels
          come over the ropes.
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
        answer: That one crumples Stout Snakebird, who wants no more of it.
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
          All at once there are no Snakebirds in the way, only Berries. The ropes are cut. Heavy
          with Bagels, the tree sinks to the ground and takes root, and everybody picks. The spur
          is planted to feed it. Tomorrow the tree will float off, and leave its roots behind
          for rope.
      - player: free_time
        by: oracle
        answer: commune
      - gm: commune.answer
        by: oracle
        answer: silence
      - gm: commune.tell
        by: oracle
        answer: Nothing comes from the Spike. Your foot goes to sleep.
      - player: free_time
        by: oracle
        answer: 'on'
      - gm: scene.choose
        by: oracle
        answer: the foot of the Spike, with Noodle and Zygnatz
      - gm: scene.frame
        by: oracle
        answer: >-
          The gossip has reached the foot of the Spike ahead of you, and has grown on the way.
          It is a small world, so you run into Noodle. Zygnatz has gone quiet in the way that
          comes just before a noise.
      - player: turn
        by: oracle
        answer: talk:Noodle
      - gm: turn.reply
        by: oracle
        answer: >-
          Noodle holds it in for as long as possible. “Sss. Was eating. Was minding own leaf.”
          All that Noodle asks is to get back to his tree and finish his lunch.
      - gm: pressure.act
        by: oracle
        answer: >-
          “Right,” says Zygnatz, and starts stuffing Noodle into a sack, as an example to the
          others.
      - player: conflict.goal
        by: oracle
        answer: stop
      - player: conflict
        by: oracle
        answer: roll
      - roll: [4, 5]
        for: Feat
      - gm: conflict.success
        by: oracle
        answer: >-
          Zygnatz goes left. You go under. To general surprise, you get the sack away from Zygnatz.
      - player: turn
        by: oracle
        answer: pry:Zygnatz
      - player: conflict
        by: oracle
        answer: roll
      - roll: [5, 3]
        for: Talk
      - gm: conflict.success
        by: oracle
        answer: >-
          You just keep looking. Zygnatz goes pink, then blotchy, and then tells you everything.
      - player: turn
        by: oracle
        answer: wait
      - gm: turn.reply
        by: oracle
        answer: >-
          Zygnatz puffs up. “I do not like squashing things. But I am the one who has to tell
          the little ones that there is no supper.” If you want to help him, you can get the sharp
          stone away from Poppy.
      - player: scene.cut
        by: oracle
        answer: cut
      - gm: joiks.choose
        by: oracle
        answer: break
      - gm: joiks.tell
        by: oracle
        answer: >-
          With a smell of burnt elsewhere, a Joik lands on its head and asks you to sign for something.
          “Ooh, what does this do?” is heard, and then a snap. That was rope. The sky shuts rather
          quickly.
      - gm: scene.choose
        by: oracle
        answer: the stuck tree, with Poppy and Tangle
      - gm: scene.frame
        by: oracle
        answer: |-
          A tree hangs dead still, low enough to touch, and strains to be off. Poppy is hissing politely up at Tangle, who thinks that her accent is dreadful.

          Tangle is a knot of three Snakebirds who go everywhere together and answer to one name.
      - player: turn
        by: oracle
        answer: talk:Tangle
      - gm: turn.reply
        by: oracle
        answer: >-
          Tangle shuffles closer. “Tree has stopped. Tree never stops. Same view all day!” What
          Tangle wants is to have Noodle back and the trees let go.
      - player: turn
        by: oracle
        answer: talk:Tangle
      - gm: turn.reply
        by: oracle
        answer: >-
          Tangle rocks to and fro a bit. “Give back the old one. He is boring. He is ours.” Then
          comes the favour: would you make Twine say where his longest rope has gone?
      - player: turn
        by: oracle
        answer: talk:Poppy
      - gm: turn.reply
        by: oracle
        answer: >-
          Poppy droops. “I remember being long. I remember that we were doing something important
          up there. With our mouths.” You gather that Poppy used to share a branch with Noodle
          and cannot get him to recognise her.
      - player: turn
        by: oracle
        answer: look
      - gm: turn.look
        by: oracle
        answer: >-
          On the side that the Snakebirds have left, the leaves are thick and perfect, and there
          is not one Berry.
      - player: turn
        by: oracle
        answer: wait
      - gm: turn.reply
        by: oracle
        answer: Tangle just looks at you hopefully. It may be time to do something.
      - gm: pressure.act
        by: oracle
        answer: >-
          Part of the scenery turns out to be Twine, listening. It is no good. Twine ties Poppy
          to a peg, for her own safety.
      - player: conflict.goal
        by: oracle
        answer: stop
      - player: conflict
        by: oracle
        answer: roll
      - roll: [8, 4]
        for: Talk
      - gm: conflict.success
        by: oracle
        answer: >-
          Twine decides that it was his own idea all along. To general surprise, you talk Twine
          out of tying up Poppy.
      - player: turn
        by: oracle
        answer: talk:Twine
      - gm: turn.reply
        by: oracle
        answer: >-
          Twine answers a question that you had not asked. “Droop? Things do droop. I expect it
          is the damp.”
      - player: scene.cut
        by: oracle
        answer: cut
      - gm: scene.choose
        by: oracle
        answer: the foot of the Spike, with Noodle, Poppy, Tangle and Zygnatz
      - gm: scene.frame
        by: oracle
        answer: >-
          You can hear the foot of the Spike well before you get there. You have Poppy and Tangle
          for company. Zygnatz has just called Noodle a thing that there was no word for until
          now.
      - player: turn
        by: oracle
        answer: end:2
      - player: conflict
        by: oracle
        answer: roll
      - roll: [3, 2]
        for: Feat
      - gm: conflict.failure
        by: oracle
        answer: >-
          You go left. So does Zygnatz. You do not climb the Spike and cut whatever is holding
          it. Not this time.
      - gm: adventure.end
        by: oracle
        answer: >-
          It has all gone Zygnatz's way, and Zygnatz keeps checking that it still has. Twine says
          that it is fine, in a very small voice. Poppy is already drawing up a plan for next
          time. One thing stands, whatever else is said: Cinnamon managed to talk Twine out of
          tying up Poppy.
