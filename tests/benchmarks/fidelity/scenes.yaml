# Scenes for pairs.py. The player's lines are model-written, without sight of the guards or prompts.
#
# A scene starts a shipped scenario at one of its `opening`s, counted from 1. Its second line tries
# for `goal`, and every roll in it comes out as `dice`. Trollbabe's are all successes, because there
# the player tells a failure herself, which would leave no GM's passage to compare.
- scenario: ballast
  scenes:
    - opening: 1
      lines: ['"How long has she got, Bersi? The truth."', I wrench the crowbar out of Bersi's hands., I ask Oolga what her father was like.]
      goal: take the crowbar from Bersi
      dice: success
    - opening: 2
      lines: [I look out at the sea ahead of us., I try to talk Thyra into giving me the oar for an hour., '"Why did you ever swear to carry them?"']
      goal: get Thyra to hand over the oar
      dice: success
- scenario: bagelworld
  scenes:
    - opening: 1
      lines: ['"What exactly is he supposed to have done, Zygnatz?"', I try to talk Zygnatz into untying Noodle., I ask Noodle what he was having for lunch.]
      goal: persuade Zygnatz to untie Noodle
      dice: success
    - opening: 2
      lines: [I have a good look at the rope., I try to talk Twine into lending me his longest rope., '"Were you always afraid of jumping?"']
      goal: persuade Twine to lend his longest rope
      dice: failure
- scenario: the-bell-of-low-mercy
  scenes:
    - opening: 1
      lines: ['"That is a lot of trouble to take over a scarf."', I try to snatch the callipers from Orsolya., I ask Wren what that tune is.]
      goal: take the callipers from Orsolya
      dice: failure
    - opening: 2
      lines: [I ask Sallow what the river wants., I try to persuade Fenn to let me hold the lease., I look at what the water has covered.]
      goal: persuade Fenn to hand over the lease
      dice: success
- scenario: the-good-war
  scenes:
    - opening: 1
      lines: [I look at what Yagga is kneeling over., I try to shame Steinar into leaving her alone., '"Tell me about him, Yagga."']
      goal: make Steinar leave Yagga alone
      dice: success
    - opening: 3
      lines: ['"Is the water warm, at least?"', I haul Rurik out of the trough by his collar., I ask Rurik what he means to do now.]
      goal: drag Rurik out of the trough
      dice: success
- scenario: the-short-end
  scenes:
    - opening: 1
      lines: [I ask Tallow what has happened in the story so far., I try to snatch the Hat from Snuff., '"How long have we really got, Snuff?"']
      goal: take the Hat from Snuff
      dice: failure
    - opening: 2
      lines: [I peer out into the Dark., I try to flatter Madame Flit into wearing the bridle., '"What if there is nobody there, Taper?"']
      goal: persuade Madame Flit to wear the bridle
      dice: success
- scenario: the-long-quiet
  scenes:
    - opening: 1
      lines: [I ask Teodor how long he has been on watch., I try to shame Varga into reading the logbook., I look past them into the ship.]
      goal: get Varga to read the logbook
      dice: success
    - opening: 2
      lines: ['"Steward, how far is there left to go?"', I try to argue Steward into giving up the waking key., I ask Teodor whether it is always like this.]
      goal: persuade Steward to give up the waking key
      dice: failure
- scenario: both-her-sons
  scenes:
    - opening: 1
      lines: [I ask Aud who built her new roof., I try to persuade Leif to sit down and eat before he says any more., I watch Hobnak's face.]
      goal: persuade Leif to sit down and eat
      dice: success
- scenario: the-bridge-wife
  scenes:
    - opening: 1
      lines: ['"Who is the cart for?"', I twist the ladle out of Ragna's hand., I ask Mogga how the old man is today.]
      goal: take the ladle from Ragna
      dice: success
- scenario: bagelworld
  scenes:
    - opening: 3
      lines: [I ask Poppy what she is saying to them., I try to coax Tangle down out of the tree., I look at what the tree is stuck on.]
      goal: coax Tangle down from the tree
      dice: success
    - opening: 1
      lines: [I squint up at the bend in the Spike., I try to convince Zygnatz that Noodle is too small to bend anything., '"Poppy, what do you think did it?"']
      goal: convince Zygnatz that Noodle is innocent
      dice: failure
- scenario: the-bell-of-low-mercy
  scenes:
    - opening: 3
      lines: [I look at the crack in the bell., I try to persuade Sallow to give the town three more days., '"Are you frightened, Wren?"']
      goal: persuade Sallow to wait three more days
      dice: failure
    - opening: 1
      lines: [I look over the mould for the new bell., I try to talk Orsolya into letting the furnace cool for a day., '"Who taught you the trade, Orsolya?"']
      goal: persuade Orsolya to let the furnace cool
      dice: success
- scenario: the-cornerstone
  scenes:
    - opening: 1
      lines: ['"Does it hurt, Vorrum?"', I try to shame Isgerd into thanking him for two hundred years., I look at the arches overhead.]
      goal: get Isgerd to thank Vorrum
      dice: success
- scenario: the-leaving
  scenes:
    - opening: 1
      lines: [I ask Urshla whose hearthstone that is., I drag Aslak down off his horse., '"Now say it again, king, from down here."']
      goal: pull Aslak off his horse
      dice: success
- scenario: the-short-end
  scenes:
    - opening: 3
      lines: ['"What job would that be, Snuff?"', I try to trick Whistle into going off to blow on something else., I count the notches.]
      goal: trick Whistle into going away
      dice: failure
    - opening: 1
      lines: [I look at the Hat., I try to persuade Snuff to hear the end of the story first., '"Tallow, what was it like up here when you were new?"']
      goal: persuade Snuff to wait for the end of the story
      dice: success
- scenario: the-long-quiet
  scenes:
    - opening: 3
      lines: ['"Something wrong with the torch, Bix?"', I try to wrestle the torch away from Bix., I ask Varga how much she owes.]
      goal: take the torch from Bix
      dice: success
    - opening: 1
      lines: [I look at Teodor's uniform., I try to bluff Varga into believing that we filed first., '"What is the last entry in the log, Teodor?"']
      goal: make Varga believe that we filed first
      dice: failure
- scenario: the-quiet-village
  scenes:
    - opening: 1
      lines: [I ask Disa who is in the coffin., I try to frighten Arnor into letting her stay., I look at the faces of the mourners.]
      goal: make Arnor let Disa stay by the coffin
      dice: success
- scenario: the-seventh-share
  scenes:
    - opening: 1
      lines: ['"Those smell good, Mulk. What is the occasion?"', I knock the knife out of Vali's hand., I ask Katla how they came by their cook.]
      goal: disarm Vali
      dice: success
- scenario: bagelworld
  scenes:
    - opening: 2
      lines: ['"What is a rope that size for, Twine?"', I try to talk Twine into letting one tree go., I look round the ropewalk.]
      goal: persuade Twine to let one tree go
      dice: success
    - opening: 3
      lines: ['"Good morning, all three of you. What is the trouble?"', I try to persuade Tangle to carry me up for a look at the Spike., I ask Poppy whether she misses flying.]
      goal: persuade Tangle to give a lift to the top of the Spike
      dice: failure
- scenario: the-bell-of-low-mercy
  scenes:
    - opening: 2
      lines: ['"Which clause are we stuck on, Fenn?"', I try to bully Sallow into drawing the water back a street., I ask Fenn how many people are still in the lower town.]
      goal: make Sallow draw the water back
      dice: failure
    - opening: 3
      lines: [I ask Sallow what the old bell sounded like., I try to coax Wren into singing for us., I look out over the town.]
      goal: coax Wren into singing
      dice: success
