# The rules as /rules explains them. A lesson is shown once, the first time that its rule comes up.
overview:
  title: How The Big Big Picture is played
  lesson: >-
    You are a small being in a strange little world, and something has upset it. A Trait is what you
    do better than the others. A Hero is the hardest to hurt.
  text: |-
    You play one being, or up to four. The Referee plays the world, its Spiritual Leader and everyone else.

    Talk to people, take a side, and try things. When something could fail, you roll two eight-sided dice against a Degree. Every so often the food runs low, and there is a Hunt.

    There are no points. You get on by having a personality, learning skills and Breaking Out. /moves lists all that you can do just now.
scenes:
  title: Scenes
  lesson: >-
    Type what you do or say, or pick a number. Enter suggests something, /moves lists your skills,
    and /world tells you about the place.
  text: |-
    The Referee opens and closes scenes. You may ask for one (/scene), object to a cut, or walk away (/leave).

    /persuade, /feat, /craft, /gather and /attack start a conflict for a Goal of your own. /commune, /sing, /art, /invent and the like use a skill. Most skills get one try in a scene, and whatever takes a day ends the scene.
conflicts:
  title: Goals and endings (house rule)
  lesson: >-
    One roll decides a Goal. You see the odds and what is at stake first, and Enter rolls.
  text: |-
    The book does not say how a story ends, so this is a house rule. Everyone in an adventure wants something. Each Goal that you win or lose brings somebody's ending nearer, and one that settles the Stakes ends the adventure.

    A Goal is one roll, by Talk, Feat, Craft or Gather. An Attack on someone is a fight in rounds. A fitting skill gives +2, and a fitting tool +1. Winning a step for your side gives +1 to the last roll, and so does knowing your opponent's secret. A failed Goal stays failed for the scene.

    The Referee tells the result, unless you choose to. You always tell your own Whoops.
degrees:
  title: Degrees
  text: |-
    Roll 2d8, and add bonuses and penalties. Simple needs 8, Difficult 10, Tasking 12 and Limit 15. /sixes changes the dice to 3d6-1, which is a little easier.

    The Referee names every bonus before the roll. House rules: bonuses stop at +3, and a Goal made by 3 or more gives +2 to your next roll.
whoops:
  title: Whoops
  text: |-
    A total of 1 or less on a Simple roll is a Whoops. So is 2 or less on a Difficult one, 4 or less on a Tasking one, and 7 or less at the Limit.

    It has gone horribly wrong, and the Referee picks how: a Scratch, a broken tool, spoilt food, or it works after a fashion and you take a Krink'l.
traits:
  title: Traits and skills
  text: |-
    A Hero has Mighty Blow, Tactics and Warning, and is hard to hurt. An Artificer starts with Invent. An Artist has one of Representational Art, Abstract Art and Writing. A Musician starts with Sing. A Shaman has no skill of their own, but converses with a higher power. A Latent is none of these yet. Two Traits need the Referee's leave.

    Everybody has one of Gather, Attack and Commune, and may learn the rest in any order. Anyone may try those, or art, or music, unlearned, at one Degree harder. Hero and Artificer skills need the Trait.
combat:
  title: Combat
  lesson: >-
    Attack now, or hold back. Then the foes act, and if you held back you may defend, run or do
    something else. Enter takes a sensible action.
  text: |-
    A round has three Phases. In Advantage your side attacks. In Opponent each foe rolls on its own table. In Responsive those who did not attack choose, now that they have seen the foes act, to defend, gather, sing, give orders or run. Surprise costs you the first Advantage.

    Attack is Simple, for a Scratch. A Hero's Mighty Blow is Tasking, for a Krink'l. With a Special Weapon it is Difficult, or Tasking for a Krump'l; say which first.

    House rules: a defence covers the next round; Tactics is Difficult, and gives everyone +1; hunters fall back after eight rounds.
wounds:
  title: Wounds
  lesson: A Krump'l is the worst wound. Where beings can die, it kills unless somebody helps.
  text: |-
    Wounds are Scratches, Krink'ls and Krump'ls. One that finds its boxes full overflows to the next kind. A Hero holds 3/2/2, other Traits 2/1/0, and Latents and the rank and file 1/1/0.

    A Krink'l costs your next round, and -3 to rolls until it heals. A Krump'l puts you out of the action; in a Mortal world you die unless an ally or an onlooker helps. A Hero ignores Krink'ls, and suffers a Krump'l as others do a Krink'l. A Krump'led foe does nothing more, but one with boxes left can be hit until they overflow, which kills it.

    House rules: a Scratch heals in a day with food, a Krink'l in 3 and a Krump'l in 14. Heal makes those 1 and 3.
hunt:
  title: The Hunt
  lesson: >-
    The Hunt feeds everyone: take the Gift, make the Trek, drive off the guards, and Harvest.
  text: |-
    The Spiritual Leader gives a Gift, and getting it at the first try is a good omen. The hunters Trek to the food, overcome its guards in the Encounter, and Harvest. Once a guard is reeling you may grab some food in mid-fight. The Gift is then passed on, so that there is food next time.

    You may stay at home and play one of the rank and file. Some worlds count their foes, and never replace one that is killed.

    House rules: a Hunt is called when three days' food is left, or by /hunt. A Harvest is 3 to 7 days' food.
days:
  title: Days and food (house rule)
  lesson: Days heal wounds and use up food. Spare time is for your own being's pursuits.
  text: |-
    Each day uses a day's food. With none left, every roll is at -1 and Scratches do not heal. Hunting, inventing, building, learning and resting each take a day. /mend rests for as long as your wounds hamper you.
invent:
  title: Inventing
  lesson: Inventing is hard, and each try takes a day. What you invent gives +1 to what it is good for.
  text: |-
    Invent is Tasking and takes a day a try. The Referee may rule a thing impossible. Your first success brings Build and Repair, for your own inventions only; to copy another's, Invent it.

    Build takes a day, and a roll only for something complex. Repair is quick and Difficult, and a failure means that the thing is past mending. Deduce must be learned; it is Difficult, and gives a clue.

    House rules: a tool gives +1. A weapon becomes the Hero's Special Weapon, and two of them arm the rank and file.
arts:
  title: Art and music
  lesson: A work that moves people gives +2 to your next roll.
  text: |-
    A likeness is Simple, and a picture that moves people is Difficult. An abstract work is Simple, and each viewer needs a Simple roll to get it. Stories and songs are Simple.

    A Musician learns Sing, then Invent Instrument (Tasking, a day a try), then Play. House rule: a work that moves people gives each of your beings +2 to their next roll.
commune:
  title: Commune and Warning
  text: |-
    Commune has no roll. The Referee decides whether the Spiritual Leader answers, with advice, aid or a sign. A Shaman may be offered a secret, on the other party's terms, and once answered may say up to three things more.

    A Hero's Warning gauges the danger in whatever you name (/warning the bridge), or at large. It is Difficult, and the Referee rolls it out of sight. On a miss you are told the opposite of the truth. Sensing danger, rightly or not, keeps you from being surprised in that scene.
rulings:
  title: The Referee's rulings
  text: |-
    The Referee may make up a bonus or a penalty on the spot, so long as it is fair. /ruling asks for one, with your reason if you like: up to 2 on or off your next roll.

    Before a roll the Referee may also name its Degree anew, and at the start of a round have a foe give up or hold off, or say whom the foes go for. In a scene the Referee may have the Spiritual Leader start something, send Joiks, give a clue, change the stores or deal a Scratch.

    The oracle cannot weigh a reason, so once a scene it gives +1 or -1 at even odds.
powers:
  title: Funky Powers
  text: |-
    These are rare, and learning one takes a twist from your own world. Heal shortens wounds, with no roll. Heyoka clowns people through hard times, and may even feed them. Movement makes the Trek easy, and gives +2 to Feats. New View shows clues with no roll, but gives -2 to art and music.
growth:
  title: Learning and Breaking Out
  lesson: There are no points. You gain a skill or a Trait by playing out how it happens.
  text: |-
    /personality says who your being is becoming. /learn gains a skill, if you play out the learning and the Referee agrees. /breakout turns a Latent into something else, with one of that Trait's skills.

    Only one of your beings may be a Hero, and one an Artificer. Artists and Musicians need styles of their own, and Shamans contacts of their own. If you have no Shaman, the Referee will in time make one of your beings one.
joiks:
  title: Joiks
  text: |-
    Joiks are visitors from elsewhere in the Big Big Picture. They interfere, once in an adventure at most. How often they call is one of the nine things that define a world.

ground:
  title: Gaining ground (house rule)
  text: |-
    Everyone in an adventure wants it to end some way. When someone gains ground, their ending is the one that things are heading for: it comes about if you walk away or lose the last conflict. Winning a Goal that helps someone puts you on their side, and the last scenes are set up so that you can win their ending. It changes no odds.
