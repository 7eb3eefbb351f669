format: 1
game: storyhammer
title: Long Live the Queen
pitch: >-
  A plough has gone through the roof of a tomb at New Lazarus. Inside are four thousand clay spearmen,
  and a queen who would like to know what year it is. An older matter has followed you here. The
  new bell is the sweetest ever cast, and the river goes back behind its wall.
setting: New Lazarus
stakes: >-
  Nadia wants to be let die properly. Ulric wants her crowned, so that her army will march in
  a war that he is losing, and Farah only wants the crown.
trouble: the-tomb
people:
  - name: Nadia
    pronoun: she
    about: a queen eight centuries dead, sitting up in a great deal of linen
    wants: have her name struck off the door, so that she can die
    voice: dry, in every sense
    says:
      - >-
        They told me that I should be woken in the hour of need. It is always the hour of need.
      - I have heard every worm in this hill. I know some of them by name.
    at: the burial hall
    ties:
      - to: Emeric
        how: keeps correcting Emeric's grammar
    secret:
      truth: Nadia is the real queen's maid, who was walled up in her mistress's place.
      cover: I was born to this.
      tell: She dusts whatever is within reach.
    deeds:
      - does: lets you feel eight hundred years of lying awake
        stop: bear it without crying out
        way: will
        rating:
          trait: focal
          difficulty: 6
          factor: urgency
          rows: [harm ahead]
          risk: shock
  - name: Ulric
    pronoun: he
    about: a captain of militia, with forty men left out of six hundred
    wants: crown Nadia and march her army to the border
    voice: hoarse and very polite
    says:
      - >-
        The enemy will be here by harvest. I should like to meet them with someone who is dead
        already.
      - My youngest pikeman is twelve. Ask her again.
    at: the barley field
    ties:
      - to: Farah
        how: has promised Farah a pardon and a hanging on different days
    deeds:
      - does: starts beating the great war drum
        stop: wrestle the drumstick from him
        way: labor
        rating:
          trait: correl
          difficulty: 8
          risk: hurt
  - name: Farah
    pronoun: she
    about: a tomb robber, who says that she was only passing
    wants: get the crown to a buyer and the roof down behind her
    voice: cheerful, through a mouthful of lockpicks
    says:
      - No crown, no army, no argument. I am practically a peacemaker.
      - So you are Brannoch, Ysolde and Pipit. Word of you got here first.
      - >-
        I have heard the talk that follows you about. The new bell is the sweetest ever cast,
        and the river goes back behind its wall.
      - Do not tread on that one. Or do, and we will all learn something.
    at: the long stair
    ties:
      - to: Nadia
        how: curtsies to Nadia without meaning to
    secret:
      truth: Farah is paid by the enemy's general to see that nothing leaves this hill.
      cover: I work for nobody but myself.
      tell: Her coins are all new, and all foreign.
    deeds:
      - does: knocks the wedge out from under a hanging slab
        stop: hold the slab up until everyone is clear
        way: labor
        rating:
          trait: correl
          difficulty: 5
          factor: weight
          rows: [very heavy]
          risk: blast
  - name: Emeric
    pronoun: he
    about: the village schoolmaster, who is the only one able to read the walls
    wants: give Nadia her rest
    voice: thrilled and apologetic
    says:
      - It says either "beloved for ever" or "on duty for ever". It is the same word.
      - I have wanted to meet her all my life, and she has asked me to rub her out.
    at: the burial hall
places:
  - name: the barley field
    about: There is a hole in the crop, with the back half of a plough sticking out of it.
    details:
      - The militia have dug their own graves along the hedge
      - to save time later.
  - name: the long stair
    about: Two hundred steps go down, and every tenth one is suspiciously clean.
    details: [The paintings show the army going out. None shows it coming home.]
    across: 5
    hazard:
      sign: >-
        There is a row of small round holes along the wall, at about the height of the neck.
      strikes: A step sinks, and the wall coughs out a flight of darts.
      rating:
        trait: natural
        difficulty: 7
        risk: hurt
  - name: the burial hall
    about: >-
      The ranks go back farther than the torchlight, and every head is turned toward the bier.
    details: [The inside of the coffin lid is covered in tally marks.]
things:
  - name: the crown
    held_by: Farah
openings:
  - place: the burial hall
    people: [Nadia, Ulric]
    happening: >-
      Ulric is on one knee, halfway through a speech. Nadia is mouthing it along with him.
  - place: the long stair
    people: [Farah, Emeric]
    happening: >-
      Emeric is copying an inscription. Farah is trying to get past him with something round under
      her cloak.
consequences:
  - text: >-
      The queen and her army go to dust together. New Lazarus meets the war with forty men, and
      makes what terms it can.
    wanted_by: [Nadia, Emeric]
    goal: chisel the queen's name off the door
    way: operate
    effects: [Nadia dies]
    steps:
      - goal: read Ulric the end of the story on the walls
        against: Ulric
        way: think
        won: >-
          You take him along it with a torch. The last panel is only a field, with nobody in it.
        rating:
          trait: marvel
          difficulty: 6
          factor: concentration
          rows: [unfamiliar]
    rating:
      trait: focal
      difficulty: 8
      risk: strain
    won: As the last letter goes there is a long breath out, from the whole hill.
  - text: >-
      The dead march, and the war is over in nine days. Then they stand along the border, facing
      both ways, and wait to be needed again.
    wanted_by: [Ulric]
    goal: speak the old words of coronation
    way: communicate
    needs: [Nadia]
    steps:
      - goal: run Farah down and get the crown back
        against: Farah
        way: move
        effects: [Farah gives the crown]
        won: She knows where all the traps are, so you tread where she treads, only faster.
        rating:
          trait: correl
          difficulty: 7
          factor: terrain
          rows: [uneven]
          risk: strain
    rating:
      trait: natural
      difficulty: 5
      factor: act
      rows: [somewhat complicated]
      risk: shock
    won: At the last word every heel in the dark comes down together.
  - text: >-
      The roof comes down, and the crown is sold abroad by weight. Under the barley, somebody
      is still awake.
    wanted_by: [Farah]
    goal: bring the roof down and get out
    way: labor
    steps:
      - goal: slip past Ulric and rig the props
        against: Ulric
        way: move
        won: >-
          You stand still among the ranks whenever he turns round. One more makes no difference.
        rating:
          trait: natural
          difficulty: 9
          factor: camouflage
          rows:
            - moonlit
            - one object
            - one exit
    rating:
      trait: correl
      difficulty: 8
      risk: grave
    won: You come up through the furrows with the hill sitting down behind you.
spare_names: [Greer, Joaquin, Leonie, Anselm, Ilse, Cyrus]
genre: fantasy
