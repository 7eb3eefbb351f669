# The rules as /rules explains them. A lesson is shown once, the first time that its rule comes up.
overview:
  title: How Trollbabe is played
  lesson: >-
    You play a trollbabe: a big horned woman, neither troll nor human, who walks into other
    people's quarrels. Type what she does or says. When someone stands in her way, the dice decide.
  text: |-
    You play a trollbabe: a big horned woman who is neither troll nor human, in a cold land where those two peoples fear each other. Wherever she goes, people want something badly, and each of them takes her for a friend or a foe on sight. She owes them nothing. Whatever she does will tip the balance.

    The GM opens scenes and plays everyone else. You say what she does. When someone or something stands between her and what she wants, either of you declares a conflict, and you roll a ten-sided die against her one number.

    The GM tells her successes. You tell her failures, and after a failure you may bring something new into the story to roll again, at a growing risk. Nobody but you can kill her.
number:
  title: Her number and the three Action Types
  lesson: >-
    She has one number. Fighting succeeds under it, Magic over it, and Social on the better of those
    two sides plus the number itself. A high number makes a fighter, a low one a witch.
  text: |-
    She has one number, from 2 to 9, and rolls a d10. Fighting succeeds under the number and Magic over it. Social succeeds on whichever of those is likelier, and on the number itself. With a 7: Fighting 1-6, Magic 8-10, Social 1-7.

    Any of the three can attack or defend, honestly or by a trick. Her specialties, looks and gear change no roll.

    Once a session, outside a conflict, you may move her number up or down by one (/number).
destination:
  title: Where she is going
  lesson: You choose where she goes. The GM decides what trouble is waiting there.
  text: |-
    Each adventure starts with her on the road to a place that you name: one from the map, one of your own, or the place where she already is. The GM then prepares the Stakes there. Several trollbabes who name the same place share an adventure; otherwise play cuts between theirs.
scenes:
  title: Scenes
  lesson: >-
    Type what she does or says, or pick a move. Only the GM opens and closes scenes, but you may ask
    for one with /scene. Start a conflict yourself with /fight, /magic or /social and her Goal.
  text: |-
    A scene is a place, some people, and something about to happen. Only the GM opens and closes scenes. You may ask for one (/scene), ask to leave one, or object when the GM cuts away; the GM hears you out and decides. If what she does needs a new scene, such as following someone, she gets it.

    Conflicts happen only inside scenes, and a scene need not have one.
conflicts:
  title: Conflicts and Goals
  lesson: >-
    The dice settle her Goal, meaning what she wants out of this, not one blow or word. Nothing is
    binding until you roll, so change what you like first. Enter rolls.
  text: |-
    Anyone may declare a conflict, and nobody may refuse it. The declarer says who is opposed, over what, and which Action Type is rolled, so it pays to declare before the GM does. The GM declares when someone acts on a want, or at once if you type /declare. You always state her Goal yourself. A Goal is an outcome ("get the key"), never only an action ("cast a spell"), and its wording fixes what success means. It can even call up its own opposition: a Goal to spot the ambush means that there is one.

    Then comes "fair and clear". The GM says openly what the other side is doing, and what winning and losing will bring. You may change her Goal, add Action Types and adjust the Pace. Nothing has begun until you say to roll, and after that the GM may add no new threat.

    A Goal that fails stays failed for the rest of the scene.
pace:
  title: Pace
  lesson: >-
    Pace is how many Series decide a conflict: one, the best of three or the best of five. Slower
    means more story and more chances to be hurt.
  text: |-
    Entire conflict: one Series decides. Exchange by exchange: the first to two, won or lost. Action by action: the first to three. Being incapacitated loses the conflict at once, whatever the count.

    The declarer sets the Pace, and the other party may move it one step. An injury from one Series counts in the next, so giving up a Series can be wiser than risking a re-roll. Between Series you may ask to change Action Type.
series:
  title: The Series
  lesson: >-
    When she fails, you tell how: make it as clumsy or as unlucky as you like. The GM tells only her
    successes.
  text: |-
    A Series is a roll and up to three re-rolls. A success wins it, and the GM tells how. You tell each failure.

    First failure: she is discommoded, which leaves no mark. Second: she is injured. Third: she is incapacitated and the Goal is lost. You may stop after any failure, which loses the Series, or pay for a re-roll.

    A last re-roll after the third failure cannot win the Goal. It decides who says what becomes of her.
reroll:
  title: Re-rolls
  lesson: >-
    Check off an item and invent it on the spot to roll again. Each works once a session, and each
    further failure hurts more. Pick a number to take the idea shown, or add your own words after it.
  text: |-
    Each re-roll costs a relationship or one of five items: a carried object, a sudden ally, a found item, a remembered spell, or a handy piece of geography. You invent it then and there, even by flashback, and from then on it is part of the world. It need not suit the Action Type and does not change it: she rolls the same dice again.

    A sudden ally may be one of the GM's named people only if the GM agrees. If not, choose again; you have lost nothing.

    Items come back together, at a new session (/session) or after a rest that the GM grants (/rest).
injury:
  title: Injury
  lesson: >-
    An injury, to body, spirit or good name, makes later failures start further down the chart. It
    heals at a new session (/session) or with a rest (/rest).
  text: |-
    A Series that reaches "injured" or worse leaves her with one more injury, even if she goes on to win it. Injuries of body, spirit and standing are all alike, and count for every Action Type.

    The sheet shows one at once, but it counts only from the next Series. Injuries never change what she needs to roll. They change what the first failure costs: with one injury it injures her again, with two it incapacitates her, and with three it takes her to the end of the chart.

    All injuries heal when her items refresh.
fate:
  title: Incapacitation, fate and death
  lesson: >-
    An incapacitated trollbabe has lost her Goal. The GM says where she wakes, unless a last re-roll
    wins you that say. She never dies unless you choose it.
  text: |-
    An incapacitated trollbabe makes no choices until she comes round, still injured and still in the adventure. If you stop there, the GM says what becomes of her, and will put her deeper in the trouble.

    Or pay for a last re-roll. On a success you tell how she gets clear and where she wakes. On a failure the GM has her fate, unless you choose to tell her death. Nothing else can kill her.

    If someone comes for her while she is still down, she cannot win. She gets one free roll, for the say over her fate.
types:
  title: Several Action Types at once
  lesson: >-
    With more dice one success is enough, but if they all fail she is injured at once, and a failed
    re-roll ends the chart.
  text: |-
    You may add Action Types to a conflict, and the GM may veto them. Magic takes time, so it cannot be added in an emergency. A fight that she picks herself usually leaves her that time.

    Roll one die for each Type. One or two successes are an ordinary success. With three, you narrate it instead of the GM. If every die fails she is injured at once, and a failed re-roll goes to the end of the chart, with no roll for her fate. A Series keeps its dice throughout.
magic:
  title: Magic
  lesson: >-
    Troll magic moves the wild: weather, water, stone and beasts. Human magic is a scholar's art of
    bodies and minds. The wrong kind for the Goal rolls at -2.
  text: |-
    Every Magic action is of one kind. Troll magic calls on the wilderness and works on whole places and herds. Human magic is learned from books, and works on a body or a mind through potions, chants and the like. Many Goals suit either. If the GM finds the kind wrong for the Goal, the first roll is at -2.

    A Goal larger than the adventure's Scale is at -1 for each step. If it also reaches far or outlasts the scene, re-rolls are at -1. Only the Goal is measured, never the show: calling down winter to put out one campfire is personal.
modifiers:
  title: Modifiers
  lesson: Each -1 takes away one winning face. It usually touches only the first roll.
  text: |-
    A Modifier is always a penalty, and each -1 removes the winning face nearest her number. With no face left, that die fails its first roll without being thrown. A Modifier on the Type that her Social is based on hits her Social too.

    Re-rolls are normally unmodified, and never worse than -1.

    An opponent's Modifier is fixed before play and capped by Scale: none at the personal and small-group Scales, -1 up to a substantial community, and -2 beyond. Only the worst opponent counts. Magic's own Modifiers add to it, and have no cap.

    A Goal too big for one woman, such as killing an army, takes no Modifier. The GM says before the roll what a success will really amount to, unless she has a relationship of that size behind her.
relationships:
  title: Relationships
  lesson: >-
    Anyone who was there when she rolled can become a relationship, friendly or hostile. Each gives
    a re-roll in every conflict that it bears on, so this is how she grows stronger.
  text: |-
    After a conflict, she can make a relationship with anyone who was part of it, by putting it into words (/bond). The GM may veto someone whom the GM named, but never a face in the crowd or someone whom you invented. A veto lapses after her next conflict in their presence, or when the adventure ends. A group is allowed if it is no larger than the adventure's Scale. Each person belongs to one trollbabe at a time. You may end one whenever she says so.

    You say what they do, and the GM plays how they do it. The GM cannot make them careless or turn them against her.

    A relationship gives one re-roll in each conflict that the GM finds it relevant to. A no holds for one roll, and you may ask again for the next. As a guide: a sidekick helps in fights, in finding things out and in getting her away, but not in talk. A comrade helps where their own aims are at stake, and a follower while she lives up to their hopes. A mentor's lessons and an enemy's meddling fit wherever they are believable. A rival counts where the rivalry is at issue, a lover wherever the love is not slighted, and family against a threat from outside.
companions:
  title: The risk to a relationship
  lesson: >-
    If someone who is there gives her a re-roll and it fails, they end one step worse off than she
    does. That can kill them.
  text: |-
    If someone is there in person, or the GM finds them directly involved, and their re-roll fails, they end the Series one box worse than she does: incapacitated if she is injured, dead if she is incapacitated. An incapacitated companion is out until the next refresh, or until you tell their recovery (/bond).

    Someone far away can help by flashback, in perfect safety. Someone present can go in front, once a conflict: one extra roll before her first Series, which wins that Series or costs her nothing, though a failure puts them at the same risk.

    Either of those uses spends the relationship until the next refresh, or until she does something for it, such as sending word (/bond).
refresh:
  title: Sessions and rests
  lesson: A new session gives back her re-roll items and heals her injuries.
  text: |-
    Items and spent relationships come back, and injuries heal, all at once: at a new session (/session), or after a rest that the GM grants (/rest). Neither can happen during a conflict. Time passes in a rest, and others will use it. Opening a saved game refreshes nothing until you say so.
stakes:
  title: Stakes, Consequences and Scale
  lesson: >-
    Between adventures you may raise the Scale by one step, so that more people's fates hang on the
    next one. It never comes down again.
  text: |-
    The Stakes are something that people want and cannot easily get. The Consequences are what becomes of it. No ending is planned: an adventure ends when a conflict settles the Stakes or she walks away.

    Stakes have a Scale: personal, small group, organized group, village, substantial community, demesne, land. Play starts at the first. Between adventures any player may raise it one step, and it never falls.

    That is also the time to add, change or drop relationships, move her number, and name threads of your own for later Stakes to draw on (/thread). When one comes up, somebody in the adventure knows where it leads, and will say so if things end their way.
trollbabes:
  title: Several trollbabes
  lesson: >-
    Each trollbabe in a conflict rolls her own Series, for a Goal that they share or one of her own.
  text: |-
    The trollbabes take the lead in turn, scene by scene; /as NAME changes it at any time. A declaring GM says which of them are caught up in a conflict, and the others may join, each with her own Goal and Series. They act in the order that you agree on; if anyone dissents, the lowest first roll goes first, whether it succeeds or not. Trollbabes in different places have their own adventures, and play cuts between them.

    Two who both agree can have a relationship. Either can then give the other one of her own re-roll items or relationships, across any distance.

    When a trollbabe dies, every trollbabe who knew her gains a relationship with her. Her own relationships can then give them re-rolls, pass to them, or fade.
duel:
  title: Trollbabe against trollbabe
  lesson: >-
    The one who is challenged picks the Action Type and rolls, at -1 where the other is better. The
    GM tells all of it.
  text: |-
    Start it with /challenge. Both state their Goals, and check that they really clash. The one who did not start it picks the Action Type and does the rolling; the one who did sets the Pace, which the other may move a step. Either may add Types, and there is no veto.

    Each die on which the challenger is better is at -1, re-rolls included. A success with any failed die must leave the loser something. The GM narrates every outcome.

ground:
  title: Gaining ground (house rule)
  text: |-
    Everyone in an adventure wants it to end some way. When someone gains ground, their ending is the one that things are heading for: it comes about if you walk away or lose the last conflict. Winning a Goal that helps someone puts you on their side, and the last scenes are set up so that you can win their ending. It changes no odds.
