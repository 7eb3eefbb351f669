format: 1
game: trollbabe
scale: 1
title: The Bridge Wife
setting: Gravenford
pitch: An old toll-keeper is dying in the hut on Gravenford bridge. His daughter has come with
  a cart to take him home, and something under the bridge will not let the cart across.
stakes: Old Eyvind has a few days left. His daughter Ragna wants him to die in the house he walked
  out of, the troll Mogga wants him to die where he has lived for thirty years, and his grandson
  Toki has found someone who says that he need not die at all.

people:
  - name: Ragna
    pronoun: she
    people: human
    takes_her_for: foe
    about: the toll-keeper's daughter, fifty years old and dressed for a funeral already
    wants: take Eyvind home and bury him beside her mother
    voice: brisk, as if reading out a list
    at: the cart
    way: social
    says:
      - He went to collect a toll when I was nineteen. I kept his supper warm. I am only asking
        for the end of him.
      - My mother bought a grave for two. She has lain on her own side of it for eleven years.
      - I suppose you are what he would have had, if he had had one with her.
      - I am not angry. I have brought a mattress for the cart. Would an angry woman bring a mattress?
      - He knew the name of every carter on this road. He called my son Tosti.
    ties:
      - to: Eyvind
        how: has never forgiven Eyvind, and has never missed his name day
      - to: Mogga
        how: will not say Mogga's name
    secret:
      truth: Ragna has lived for years on silver left at her door, and she has always known that
        it was the troll who left it.
      cover: We never had a penny from this bridge, and never wanted one.
      tell: Her brooch is made from a toll penny, with a dent in it like the mark of a great tooth.
    deeds:
      - does: rolls Eyvind in his blanket and starts hauling him toward the cart
        stop: make her put him down
        way: social
      - does: lights a heap of wet straw under the arch to smoke Mogga out
        stop: put the fire out
        way: fighting

  - name: Mogga
    pronoun: she
    people: troll
    takes_her_for: friend
    about: the troll under the bridge, huge and dripping, with a man's nightshirt in her mending
      basket
    wants: keep Eyvind by her until the end, and then eat him as a troll wife should
    voice: soft and gravelly, and never in a hurry
    at: the arch
    way: magic
    says:
      - We do not put our dead in a hole and walk off. We carry them. I have my mother in me,
        and her mother. There is room for him.
      - He came down to tell me that I owed the toll. I have been meaning to pay it for thirty
        years.
      - You have a foot on each bank, little one. So you know that it is the middle that takes
        the weight.
      - The daughter has his way of standing. I like to look at her, though it makes her spit.
      - I will not enjoy it. People always think that we enjoy it.
    ties:
      - to: Eyvind
        how: has been Eyvind's wife in all but law
      - to: Ragna
        how: keeps every scrap of news about Ragna
    secret:
      truth: Every spring Mogga told Eyvind to go home to his family, and every spring he got
        as far as the milestone and lost his nerve.
      cover: I put a spell on him. Blame me. He could not leave.
      tell: When she speaks of her spell she cannot remember how it went, and tells it differently
        each time.
    deeds:
      - does: calls the river up over the road so that no wheel can pass
        stop: send the river back to its bed
        way: magic
      - does: reaches in at the window and lifts Eyvind out, bed and all
        stop: make her set him back
        way: fighting

  - name: Eyvind
    pronoun: he
    people: human
    takes_her_for: friend
    about: the old toll-keeper, light as a bundle of kindling
    wants: be left where he is, and have nobody shout
    voice: joking, between breaths
    at: the toll hut
    way: social
    says:
      - A penny for walkers, twopence for horns. No, go on, I am dying, it is free.
      - I have been a good husband and a bad one. It is a pity that it was not to the same woman.
      - Is that my daughter outside? Say that I am asleep. No. Say that I asked. No, say I am
        asleep.
      - The boy thinks that I am wise. It is only that I cannot get up.
    ties:
      - to: Ragna
        how: is more afraid of Ragna than of death
    secret:
      truth: Eyvind ran away because he was drunk on the night his baby son rolled into the fire,
        and he let everyone believe that Ragna had been minding the cradle.
      cover: There was no reason. A man goes for a walk, and it gets long.
      tell: He will not have a fire in the hut, though he is blue with cold.
    deeds:
      - does: crawls for the parapet, to save everyone the trouble
        stop: get him back to bed
        way: social

  - name: Toki
    pronoun: he
    people: human
    takes_her_for: friend
    about: Ragna's son, sixteen, with ink on his lip and a borrowed book
    wants: put Eyvind's life into a stone, so that there is time to know him
    voice: eager, and full of words he has only read
    at: the milestone
    way: magic
    says:
      - I have had a grandfather for four days. It is not enough. It is all in the book, it only
        wants a troll's tooth.
      - He would not be in pain. He would not be in anything, exactly. But he could talk.
      - Are you a natural phenomenon? Sorry. May I write you down?
      - Mother says that she has nothing to say to him. She has been practising it the whole way
        here.
    ties:
      - to: Eyvind
        how: hangs on Eyvind's every word
    deeds:
      - does: creeps up on Mogga with a pair of farrier's pincers
        stop: get the pincers away from him
        way: fighting
        effects: [Toki takes the loose tooth]
      - does: starts reading the binding over Eyvind, with half the words wrong
        stop: break off the spell safely
        way: magic

places:
  - name: the bridge
    about: One mossy span crosses a loud brown river, with a toll bar at the crown.
    details:
      - Two hollows are worn in the parapet, side by side, one of them four times the size of
        the other.
      - The toll box has no lock, and no bottom. The pennies drop straight through to whoever
        is below.
  - name: the toll hut
    about: There is just room for a bed, a stool and the sound of breathing.
    details:
      - A trapdoor by the bed has been rubbed smooth by a very large arm.
      - Thirty carved toys stand on the shelf, each for a slightly older child. None was ever
        sent.
      - The hearth has been bricked up, and the mortar is old.
  - name: the arch
    about: Under the bridge it is green and dim, and tidier than you expected.
    details:
      - A row of clean skulls sits in a niche, each with a fresh flower. A space has been dusted
        at the end.
      - A patch of onions grows on a ledge. Trolls cannot abide onions.
  - name: the cart
    about: It stands in the road with its shafts down, while the pony eats the hedge.
    details:
      - The mattress is new, and stuffed with down that must have taken years to save.
      - Under the seat is a man's supper bowl, wrapped in a cloth.
  - name: the milestone
    about: From here you can see the smoke of a farm, a mile off and no more.
    details:
      - A path from the bridge ends here, in a small bare circle.
      - Someone has been practising runes on the stone in charcoal, and correcting them.

things:
  - name: the loose tooth
    held_by: Mogga
  - name: the book
    held_by: Toki

openings:
  - place: the bridge
    people: [Ragna, Mogga]
    happening: A pony cart has stopped dead at the foot of the bridge, because an arm as thick
      as a tree is lying across the road. Ragna is hitting it with a ladle.
  - place: the toll hut
    people: [Eyvind, Toki]
    happening: Toki is measuring Eyvind's head with a piece of string. Eyvind is giving him the
      wrong numbers on purpose.
  - place: the arch
    people: [Mogga]
    happening: Mogga is scouring a great black pot with sand, and crying into it steadily.

consequences:
  - text: Eyvind dies in the bed he left, and is buried beside his first wife. All that winter
      something large sits outside the graveyard wall, and the bridge begins to crack.
    wanted_by: [Ragna]
    goal: get Eyvind onto the cart and home
    way: fighting
    effects: [Eyvind dies]
    steps:
      - goal: make Eyvind tell why he left
        against: Eyvind
        way: social
        effects: [Eyvind reveals a secret]
        won: He tries three jokes, and you do not laugh at any of them. Then he turns his face
          to the wall and says it.
      - goal: persuade Mogga to let the cart onto the bridge
        against: Mogga
        way: social
        won: She is quiet for so long that a wagtail lands on her. Then she says that he must
          be kept on his left side, because of the cough.
      - goal: get the book away from Toki
        against: Toki
        way: social
        effects: [Toki gives the book]
        won: He marks his place before he hands it over, and then sees what he has done, and takes
          the marker out.

  - text: Eyvind dies with one arm down the trapdoor, and Mogga does as a troll wife should. Ragna
      drives home with a clean mattress, and now and then a carter hears the troll tell one of
      his jokes.
    wanted_by: [Mogga, Eyvind]
    goal: win Eyvind a troll's funeral at the bridge
    way: social
    effects: [Eyvind dies]
    needs: [Mogga]
    steps:
      - goal: get Ragna to say what she owes the bridge
        against: Ragna
        way: social
        effects: [Ragna reveals a secret]
        won: She unpins her brooch and looks at it as if it had spoken out of turn.
      - goal: bring Ragna to sit with Eyvind
        against: Ragna
        way: social
        won: She sits. He says that she has got tall. She says that she is fifty, and straightens
          his blanket hard, and does not get up.
      - goal: ease Eyvind's breathing with a charm
        against: Eyvind
        way: magic
        won: You draw the rattle out of his chest and throw it in the river. It will find its
          way back, but he has an evening.

  - text: Eyvind's voice goes on in a river stone, which spends half the year at the farm and
      half at the bridge. Everyone has time to say everything, and in the ninth year he begins
      asking to be dropped in the water.
    wanted_by: [Toki]
    goal: bind Eyvind's life into a stone
    way: magic
    needs: [Eyvind]
    steps:
      - goal: get the loose tooth from Mogga
        against: Mogga
        way: social
        effects: [Mogga gives the loose tooth]
        won: She works it out with her tongue and holds it a moment. She asks whether a stone
          can feel it, if you hold it.
      - goal: get Eyvind to agree to the stone
        against: Eyvind
        way: social
        won: He says that he has put things off all his life, and he does not see why death should
          be any different.

spare_names: [Halldis, Orm, Brukka, Snorl, Jorunn, Ketil]
