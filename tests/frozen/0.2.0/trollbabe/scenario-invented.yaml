format: 1
game: trollbabe
title: A Good Clean Blow
pitch: >-
  A troll has walked into a farmyard near Sforzya, laid his head on the chopping block and asked
  for the son of the house. That was four days ago.
setting: Sforzya
stakes: >-
  The troll Jorgle ate Njal's father, and has come to pay for it with his neck. Gyda has raised
  Njal for this one day, and he would rather keep doves. Bjarni, a stranger with too much silver,
  is paying for Gyda to win.
trouble: old-maneater
people:
  - name: Jorgle
    pronoun: he
    about: an old man-eater, toothless now and very polite
    wants: be killed by Njal, as is owed
    voice: courteous, with a cook's memory for detail
    says:
      - >-
        I ate forty-one, and I have been round all the families. The rest had moved, or said not
        to bother.
      - >-
        They talk, you know, afterwards. In here. His father has not stopped for eighteen years.
      - You could not do it for him, cousin. It is kind, but it would only be murder.
    at: the chopping block
    way: social
    ties:
      - to: Njal
        how: knows things about Njal that only a father could
    secret:
      truth: >-
        The father was fleeing the farm with the family's silver when Jorgle met him, and never
        meant to come back.
      cover: He died defending this house. He was very brave.
      tell: He tells of the brave death in exactly the old woman's words.
    deeds:
      - does: seizes Signy and opens his gums, to make the boy angry enough
        stop: get her out of his grip
        way: fighting
    people: troll
    takes_her_for: friend
  - name: Njal
    pronoun: he
    about: the dead man's son, broad as a door and gentle as a cow
    wants: let the troll live, and get on with his doves
    voice: slowly, looking at his hands
    says:
      - >-
        I was one year old. I have tried to miss him. I have stood on the spot and tried.
      - I can hit a thrown apple with that axe. I have never hit anything that minded.
      - People must expect things of you, with the horns. What do you do about it?
      - Ilka, is it? I will remember that, however this ends.
    at: the orchard
    way: social
    ties:
      - to: Gyda
        how: has never once told Gyda no
    deeds:
      - does: takes the axe down to the pond to sink it
        stop: get the axe from him
        way: fighting
        effects: [Njal takes the axe]
    people: human
    takes_her_for: friend
  - name: Gyda
    pronoun: she
    about: the dead man's mother, tiny and straight, with his bloody shirt over her arm
    wants: have the troll die slowly, by her own means and not at his own wish
    voice: like a judge
    says:
      - >-
        He comes here when he is old and tired and asks us for a favour. And I am to call that
        justice?
      - I want him to want to live. Then we will see about the axe.
      - >-
        I have aired this shirt every day for eighteen years. Do not tell me about letting go,
        half-breed.
    at: the hall
    way: fighting
    ties:
      - to: Njal
        how: has made Njal practise with the axe since he could stand
      - to: Jorgle
        how: is feeding Jorgle up on broth
    secret:
      truth: >-
        Gyda drove her son out of doors that night over a spilt pail, knowing that there was a
        troll about.
      cover: He went out to see to the lambs.
      tell: She bars the door at dusk, and then unbars it, and then bars it.
    deeds:
      - does: drops a logging chain over Jorgle and stakes it down
        stop: pull up the stake
        way: fighting
        effects: [Jorgle is held]
      - does: lays the bloody shirt on Njal's shoulders before everyone
        stop: get the shirt off him
        way: social
    people: human
    takes_her_for: foe
  - name: Signy
    pronoun: she
    about: the dead man's daughter, who was six and remembers
    wants: have it over, with one clean blow
    voice: sharp, and quick to leave a room
    says:
      - He used to carry me on his head. Nobody ever asks me to hold the axe.
      - I cannot marry until it is done. We cannot even paint the house.
      - You are the second monster this week. Is there a fair on?
    at: the orchard
    way: magic
    ties:
      - to: Jorgle
        how: creeps out at night to listen at Jorgle's belly
    deeds:
      - does: whispers a rage charm into Njal's ale
        stop: draw the charm out
        way: magic
    people: human
    takes_her_for: foe
  - name: Bjarni
    pronoun: he
    about: a comb pedlar, with a soldier's walk and no combs
    wants: put Gyda in his debt
    voice: mild, and all questions
    says:
      - I like to see the deserving get on. Gyda can thank me some other year.
      - How deep is the ford here, would you say? For a horse?
    at: the hall
    way: fighting
    ties:
      - to: Gyda
        how: presses gifts on Gyda
    secret:
      truth: Bjarni is scouting for a sea king, who wants a friend here when his ships come.
      cover: Combs have been good to me.
      tell: He paces out distances when he thinks that he is alone.
    deeds:
      - does: sets two hired spearmen on you
        stop: send the spearmen running
        way: fighting
    people: human
    takes_her_for: foe
places:
  - name: the chopping block
    about: The hens have got used to the troll, and one is sitting on him.
    details:
      - He has drawn a line on his own neck, in chalk, to be helpful.
      - >-
        The grass round the block is trodden in a ring, by someone who keeps not arriving.
  - name: the hall
    about: One chair is never sat in, and all the others face it.
    details:
      - A straw troll stands in the corner, patched at the neck a thousand times.
      - A boy's whittled animals have been swept behind the woodpile.
  - name: the orchard
    about: >-
      It is the only part of the farm where anything has been planted in eighteen years.
    details:
      - A bench has been built here, out of sight of the house.
      - Two people have been coming here to cry, at different times.
things:
  - name: the axe
    held_by: Gyda
openings:
  - place: the chopping block
    people: [Jorgle, Njal]
    happening: >-
      Jorgle kneels with his head on the block, offering advice about the angle. Njal has brought
      him a cushion.
  - place: the hall
    people: [Gyda, Signy]
    happening: >-
      Gyda is straining a rich broth, and Signy is asking her how long this is going to go on.
consequences:
  - text: >-
      Njal takes off Jorgle's head with one perfect stroke. The house is painted, and he is never
      again quite easy with living things.
    wanted_by: [Jorgle, Signy]
    goal: bring Njal to strike the blow
    way: social
    effects: [Jorgle dies]
    needs: [Njal]
    steps:
      - goal: get the axe from Gyda
        against: Gyda
        way: social
        effects: [Gyda gives the axe]
        won: >-
          She has slept with it for so long that she does not know how to stand without it.
      - goal: make Njal hear how his father died
        against: Njal
        way: social
        won: He listens to the end. His big hands close, slowly, for the first time.
  - text: >-
      Jorgle lives, and is put to scaring crows. Gyda never speaks to Njal again, and some evenings
      he sits by the troll and asks about his father.
    wanted_by: [Njal]
    goal: make the family let Jorgle live
    way: social
    needs: [Jorgle]
    steps:
      - goal: find out what Jorgle is leaving out
        against: Jorgle
        way: social
        effects: [Jorgle reveals a secret]
        won: He says that he had hoped to take it with him.
      - goal: make Gyda tell of that night
        against: Gyda
        way: social
        effects: [Gyda reveals a secret]
        won: She folds the shirt smaller and smaller while she tells it.
      - goal: turn out Bjarni's pack before witnesses
        against: Bjarni
        way: fighting
        won: >-
          Silver rolls everywhere, all of it new and all of it foreign. Nobody bends to pick it
          up.
  - text: >-
      Jorgle is chained in the root cellar and kept in excellent health. Gyda goes down every
      day, and the young people move away.
    wanted_by: [Gyda, Bjarni]
    goal: give Jorgle over to Gyda's keeping
    way: fighting
    effects: [Jorgle is held]
    steps:
      - goal: make Jorgle want to live
        against: Jorgle
        way: magic
        won: >-
          You give him back one spring morning from when he was small. He says, in horror, that
          he had forgotten about those.
      - goal: make Signy wait another year
        against: Signy
        way: social
        won: She laughs in a way that you do not like, and goes to unpick her wedding linen.
spare_names: [Frida, Kolbein, Drabba, Urk, Lodda, Orrin]
