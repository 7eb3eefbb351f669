# The rules as /rules explains them. A lesson is shown once, the first time that its rule comes up.
overview:
  title: How StoryHammer is played
  lesson: >-
    You play one protagonist or a small party, and type what they do. When it could fail, the
    Narrator (the GM) rates it and you draw cards.
  text: |-
    You are the Lead for a party of up to four protagonists, in any genre. One of them is in the lead at a time, and the story calls that one "you". The Narrator plays the world.

    An action that cannot fail simply happens. For a risky one the Narrator names a target, and you draw as many cards as your ability: the highest must reach it. A miss earns a Perk Card, to rescue a later draw with.

    You alone decide what a protagonist does. The Narrator tells every result.
scenes:
  title: Scenes and the party
  lesson: >-
    Type anything, or pick a move. To call for a draw yourself, name an ability and your Goal:
    /move climb the wall. /sheet lists the abilities.
  text: |-
    The Narrator opens and closes scenes. You may ask for one (/scene), object to a cut, or walk away from the adventure (/leave).

    A line that starts with a name, such as "Pipit picks the lock", passes the lead to that protagonist, and so does /lead. /join adds one. The others may offer advice before a draw, but the choice is always yours.

    House rule: an adventure ends with a draw that settles the Stakes, or when you move on and whoever has the upper hand gets their way.
conflicts:
  title: Draws
  lesson: >-
    Your highest card must reach the target. If it does not, the Goal fails and what is at risk
    lands, but you earn a Perk Card.
  text: |-
    The deck has 28 cards: four each of ace to 5, three 6s, two 7s, and one 8, 9 and 10. The ace is low. It is shuffled for every draw. With /dice manual you draw from your own pack, and the other 24 cards are the Perk Deck.

    An action pairs an ability with a trait, as in Move(Correl). Draw as many cards as the ability. The target is the Narrator's difficulty, plus at most one factor, less the trait. The highest card must reach it.

    The Narrator may waive any draw, or call for one (/call).

    Success at a price is an override that you may ask for (/ruling): one short achieves the Goal, but the harm at risk lands, or else 1 Fatigue. Two short fails, but no harm lands and nobody gains ground. A hazard, or a draw that settles the Stakes, stays pass or fail.

    A failed Goal stays failed for that protagonist until the scene ends. Another may try it.
abilities:
  title: Abilities and traits
  lesson: An ability is how many cards you draw. A trait comes off the target.
  text: |-
    Seven abilities run from 1 to 5, and an ordinary person has 2: Will to endure, Communicate to move others, Think to reason, Labor for force, Move to get about, Operate for tools and weapons, Sense to perceive.

    Four traits run from 0 to 3 and share five points: Correl for coordination and context, Focal for focus and precision, Marvel for invention and craft, Natural for instinct and performance.

    You choose the ability, by how you go about it. The Narrator says which trait it calls on.
difficulty:
  title: Difficulty and the Generic Human
  text: |-
    The Narrator rates an action for the Generic Human, who is able but untrained, never for the protagonist: 4 easy, 5 somewhat easy, 6 medium, 7 somewhat difficult, 8 difficult, 9 extremely difficult, 10 nearly impossible. 11 is beyond an average person, 12 beyond most, 13 beyond all but a few, and 14 needs magic or technology.

    The Narrator keeps one such person in mind for each ability, and does not say who. No card is higher than 10, so a final target above that takes face cards from your Perks.
factors:
  title: Factor tables
  text: |-
    The Narrator may apply one of fifteen tables, and never two.

    Auditory Noise -3 to +4. Complexity of Instructions +1 to +5. Difficulty of Act +1 to +5. Familiarity of Part 0 to -3. Foothold 0 to +3. Jump Class 0 to +3. Quality -2 to +3. Scene Vibe -3 to +3. Size Class -2 to +3. Terrain -1 to +6. Urgency 0 to +3. Weight Class 0 to +3. Zone Range 0 to +3.

    Environmental Camouflage scores darkness, cover, exits and distractions, and gives 0 to -4. Environmental Noise scores Fatigue, Clot, weather, the place, strangers and antagonists, and gives -1 to +4.
perks:
  title: Perk Cards
  lesson: >-
    After a draw you may spend Perks. A number card joins the cards drawn; a face card adds 1.
  text: |-
    Every missed target earns a card from the Perk Deck: a 6, two 7s, three each of 8, 9 and 10, and twelve face cards. After seeing a draw, spend as many as you like. A number card joins the cards drawn, and each face card adds 1 to one of them.

    House rules: the party shares one hand. Resisting harm earns none, and neither does an attempt that no card could win. Perks are offered for resisting only when the harm could put someone down.
harm:
  title: Vim, Clot and Fatigue
  lesson: >-
    Vim is your strength to go on. A wound turns some of it to Clot, unless a draw resists it. At
    1 Vim you are unconscious.
  text: |-
    Max Vim is Move + Think + Will + Labor. Trauma moves Vim to Clot, and tiredness moves it to Fatigue. Both make it harder to concentrate.

    When harm lands you resist with a draw at 10: Labor(Correl) for the body, Think(Natural) for the mind. A success lets 10% through, one short 75%, two short 90%. At 1 Vim a protagonist is unconscious. At 0 a Will-to-Live draw decides, and more Clot than the Vim that is left kills. You are told before a draw if it could.

    House rules: a wound or a shock is 30% of Max Vim, and a grave wound 60%. Will-to-Live is Will(Focal) at 7. Every third scene brings 1 Fatigue. /rest clears Fatigue and 1 Clot, but ends the scene and lets someone act unopposed. All mends between adventures.
zones:
  title: Zones, scouts and surprise
  lesson: >-
    A surprise finds the front or the rear; a blast hits everyone in one zone. A scout may see
    either coming.
  text: |-
    A zone is about three metres across. Where position matters you place each protagonist, and /zones does so anywhere. A surprise, whether a hazard or a person's attack, takes the front or the rear. An attack on a whole zone takes everyone in it.

    House rules: where several share a surprised zone, the ablest meets it. Someone alone two or more zones ahead is a scout, and draws Sense(Focal) to spare everyone. Only a protagonist within one zone can step in and make a draw for another.

    The Narrator names a shot's range, or has it counted: close to 1 zone, mid to 3, long to 7 and extreme beyond.
consistency:
  title: Rulings and overrides
  text: |-
    The Narrator must be consistent. The same action in the same place keeps its rating, and the rating of a like action is offered again. /ratings lists them.

    The Narrator may change a rule, but only aloud and before cards are drawn, and it holds until it is lifted: lower every target by 1, rule out death, allow success at a price, or drop the factor tables. /ruling asks for one of these or, before a draw, for a second look at the rating.

    For any other change, word a house rule: /ruling the gravity is low here. You say which draws it covers, and what it adds to the target and to the cards. The engine applies the numbers, and the Narrator keeps to the words.

ground:
  title: Gaining ground (house rule)
  text: |-
    Everyone in an adventure wants it to end some way. When someone gains ground, their ending is the one that things are heading for: it comes about if you walk away or lose the last conflict. Winning a Goal that helps someone puts you on their side, and the last scenes are set up so that you can win their ending. It changes no odds.
