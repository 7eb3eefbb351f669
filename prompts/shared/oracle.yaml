# The oracle's sentences. A game replaces any key in its own phrases.yaml, and may add
# success_WAY, progress_WAY and failure_WAY there for each of its kinds of conflict.
# {name}, {about}, {wants}, {them} and {their} describe the person concerned. There is no
# subject pronoun, because "they" would need other verbs.

times: [at first light, in the morning, at noon, late in the day, at dusk, after dark]

arrive:
  - You come to {place}.
  - Your way brings you to {place}.
  - It is not far to {place}.
  - You find {place} without having to ask.
return:
  - You are back at {place}, and it is less welcoming the second time.
  - Word of you has reached {place} before you.
  - Things have been moved at {place} since you last saw it.
  - The way to {place} is familiar by now.
  - You hear voices at {place} well before you get there.
  - It all comes back to {place}.
introduce:
  - Here is {name}, {about}.
  - You find {name}, {about}.
  - There is no missing {name}, {about}.
  - This is {name}, {about}.
  - Then there is {name}, {about}.
  - You get your first look at {name}, {about}.
  - Close by is {name}, {about}.
  - You learn the name soon enough — {name}, {about}.
explain:
  - "{name} is {about}."
  - "{name} turns out to be {about}."
  - "{name} is {about}."
  - As for {name}, you see {about}.
also_here:
  - You have {names} for company.
  - You recognise {names}.
  - You are not surprised to see {names}.
  - So this is where you find {names}.
  - A glance shows you {names}.
  - You will have {names} to reckon with.
at_odds:
  - "{name} is halfway through saying something unforgivable to {other}, and stops at the sight of you."
  - "{name} and {other} have been at it long enough to go hoarse. Both look to see whose side you are on."
  - "{name} has just made {other} an offer, and the answer is still hanging in the air."
  - "{name} stands between {other} and the way out, and is pretending not to."
  - "{name} is talking low and fast. {other} is not listening, and takes care that it shows."
  - Something lies broken on the ground between {name} and {other}. Neither will pick it up.
  - "{name} has given {other} until you arrived to think again. You have arrived."
  - "{name} and {other} fall silent together, which is the first thing they have agreed on."
waiting:
  - "{name} has been waiting for you, and has a speech ready."
  - "{name} puts something out of sight as you come near."
  - "{name} is making ready to go somewhere, in a hurry."
  - "{name} starts up, expecting someone else."
  - "{name} has been doing the same small task over and over, and is glad to stop."
  - "{name} looks past you, to see whether you were followed."
captive:
  - "{name} has been working at getting loose, and goes still."
  - "{name} lifts {their} head to see who it is this time."
  - "{name} has had a long time to think of what to say to you."
alone:
  - Nobody is about, though somebody was, and not long ago.
  - For once you have the place to yourself.
  - It is quiet enough to hear your own breath.
brewing:
  - "{name} has the look of someone who has finished arguing. Whatever comes next will come soon."
  - "{name} has not come to talk. You have about one breath to use."
  - "{name} is measuring distances, and does not trouble to greet you."
  - "{name} has made up {their} mind about something, and is only choosing the moment."
  - "{name} is very calm, and it is not a good calm."
  - "{name} sees you, and visibly decides to do it anyway."
forcing:
  - "{name} is done with waiting, and means to {wants} before anyone leaves."
  - Everyone knows why they are here. {name} will {wants} today, or never.
  - "{name} has run out of patience and of other ways. It is going to be settled here."
  - "{name} has brought it to a head, and wants witnesses."
enters:
  - "{name} comes in fast, and out of breath."
  - You had not heard {name} arrive.
  - Then {name} is there, and has clearly been listening.
  - "{name} picks this moment to turn up."
enters_new:
  - Someone new pushes in — {name}, {about}.
  - You are interrupted by {name}, {about}.
acts:
  - Without another word, {name} {does}.
  - The talking is over. {name} {does}.
  - "{name} looks straight at you, and {does}."
  - It happens quickly. {name} {does}.
  - "{name} has heard enough, and {does}."
  - Before anyone can speak, {name} {does}.
forces:
  - "“Enough,” says {name}, and {does}. Only you are in the way."
  - "{name} {does}, here and now. If anyone is going to stop it, it is you."
  - There will be no more delay. {name} {does}, and every face turns to you.

speaks:
  - "{name} looks you over. {speech}"
  - "{name} does not wait to be asked. {speech}"
  - "{name} takes {their} time. {speech}"
  - "{name} comes straight to it. {speech}"
  - "{name} lowers {their} voice. {speech}"
  - "{name} has said this before, to people who did not listen. {speech}"
  - "{name} answers without looking at you. {speech}"
  - "{name} says it loudly enough for anyone to hear. {speech}"
  - "{name} starts twice before it comes out. {speech}"
  - "{name} weighs you up, and risks it. {speech}"
  - "{name} lets out a long breath. {speech}"
  - "{name} watches to see how you take it. {speech}"
no_answer:
  - "{dead} is dead, and nothing you say or do will bring an answer."
  - "But {dead} is dead. The silence goes on a little too long."
  - "{dead} is dead. For a moment it was possible to forget it."
says_dead:
  - "{name} stares at you. “{dead} is dead. You know that.”"
  - "{name} is slow to answer. “{dead} is dead.”"
  - "“{dead} is dead,” {name} says, and waits for that to reach you."
not_won:
  - "You had hoped to {goal}, but one look around shows that nothing has changed."
  - "Saying so does not make it so. You tried to {goal}, and things stand as they stood."
not_given:
  - "{name} gives you a long look. “You tried, and it did not work. Nothing has changed.”"
  - "“No,” says {name}. “That is what you wanted. It is not what happened.”"
unshaken:
  - "{name} gives nothing away. {speech}"
  - "{name} hears you out, and does not shift. {speech}"
  - "{name} has only the one answer. {speech}"
covers:
  - "{name} has the answer ready. {speech}"
  - "{name} tells you how it was. {speech}"
  - "{name} wants one thing understood. {speech}"
  - "{name} explains, though you had not quite asked. {speech}"
  - "{name} goes over it patiently. {speech}"
  - "{name} says it in one breath. {speech}"
wants:
  - What {name} wants is to {wants}.
  - "It comes down to one thing: to {wants}."
  - "{name} means to {wants}, with your help or without it."
  - All of {their} hope is to {wants}.
  - Nothing will satisfy {them} but to {wants}.
  - "You could be of use to {them}, if you would help {them} {wants}."
  - It is no secret that {name} is out to {wants}.
  - Every road in {their} talk leads back to the wish to {wants}.
tie:
  - It comes out that {name} {how}.
  - You gather that {name} {how}.
  - "{name} {how}, and cannot keep it out of {their} voice."
  - Anyone can see that {name} {how}.
  - "One thing is plain: {name} {how}."
  - It does not take long to learn that {name} {how}.
asks:
  - "Then comes the favour: would you {goal}?"
  - "{name} needs someone to {goal}, and is looking at you."
  - There is one thing you could do for {them}, which is to {goal}.
  - It would be a start, {name} says, to {goal}.
  - "{name} hates to ask. Could you {goal}?"
  - If you want to help {them}, you can {goal}.
spent:
  - "{name} has said it all, and waits to see what you will do about it."
  - "{name} only asks whose side you are on."
  - "{name} is tired of talking. More words will not move {them}, unless you put something behind them."
  - "{name} tells you the same again, in fewer words."
no_such:
  - "You look for {what}, but there is none to be found here."
  - "There is no sign of {what}, here or anywhere near."
not_hers:
  - "You feel for {what}, but you have no such thing about you."
  - "You do not have {what}."
is_gone:
  - "{name} is gone, and will not be found."
  - "{name} has left, and has said nothing of coming back."
handed:
  - "{name} turns {thing} over, and puts it away with care."
  - "{name} looks at {thing}, and then at you, and takes it."
  - "{name} had not expected {thing}, and holds on to it."
picked_up:
  - "You stow {thing}."
  - "Nobody stops you, and {thing} is yours."
put_down:
  - "You leave {thing} where it can be found again."
watches:
  - "{name} watches you do it, and says nothing."
  - "{name} lets you, and looks thoughtful."
met:
  - "You have the attention of {about}, who goes by {name}."
  - "It is {about} who turns to you: {name}."
turns:
  - "{name} gave way to you once, and has had time to regret it. Not this, and not now."
  - "{name} has yielded all that {name} can bear to. Here it stops."
marked:
  - "People will remember this much: {mark}"
  - "One thing stands, whatever else is said: {mark}"
stood_by:
  - "{name} stays by you to the last."
  - "{name} took your side, and is not sorry."
unhindered:
  - Nobody stops you.
  - It passes without a word from anyone.
  - That is soon done.
  - No one objects.
nothing:
  - You have seen what there is to see at {place}. What is left to learn is in people's heads.
  - Nothing else here is going to tell you anything.
  - The light shifts a little. Nobody has changed their mind.
  - You notice mostly that you are being watched.

success:
  - "{name} opens {their} mouth to refuse, and finds that the refusal has gone."
  - "{name} holds out a little longer, for pride's sake, and then gives way."
  - "{name} looks around for support, and there is none."
  - You find the one thing that {name} has no answer to.
  - Something goes out of {name}'s shoulders.
  - "{name} is the first to look away."
  - It takes time, but you have more patience than {name} has.
  - "{name} sees how it is going to go a moment before it does."
confesses:
  - "{name} starts on the old story once more, hears how it sounds, and stops. Then it all comes out."
  - You say nothing, and go on saying it, until {name} cannot bear the quiet and fills it with the truth.
  - You tell {name} what you have noticed. It is almost a relief to {them} to be asked.
  - "{name} makes sure that nobody else is near, and tells you the truth with {their} eyes on the ground."
  - The third time that you ask, {name} is too tired to lie.
  - "{name} tells you the truth, quickly, as one pulls out a thorn."
success_violent:
  - "{name} commits too early, and you make {them} pay for it."
  - It is short and graceless, and it is {name} who ends up on the ground.
  - You take what {name} has to give, and keep coming.
  - "{name} is quick, but runs out of room."
  - "{name} leaves one opening. You need no more."
  - For a moment it could go either way. Then {name}'s footing goes.
success_unopposed:
  - You give it everything you have, and it is enough.
  - The first try shows you how. The second does it.
  - Luck leans your way at the moment it matters.
  - It is easier than you feared.
achieved:
  - And so you {goal}.
  - You {goal}, and nobody can say otherwise.
  - In the end you {goal}.
  - You {goal}, as you meant to.
  - That is how you {goal}.
achieved_clause:
  - "You have what you were after: {goal}."
  - "It goes as you meant it to: {goal}."
failed_clause:
  - It does not go as you meant it to.
  - What you were after is out of reach, for here and now.
progress:
  - "{name} hesitates. It is not over, but you have been heard."
  - That one lands. {name} needs a moment to find another reason.
  - "{name} gives an inch, and resents it."
  - You see the first doubt cross {name}'s face.
  - "{name} is still saying no, but more quietly."
  - "{name} changes {their} ground, which is a kind of retreat."
progress_violent:
  - "{name} gives ground, breathing hard, and comes on again more carefully."
  - You get through {name}'s guard. It is not enough to finish it.
  - "{name} had not expected that, and has to find {their} feet."
  - You force {name} back a step, and then another.
progress_unopposed:
  - Something gives. You are closer than you were.
  - That is the first part done, and the worst is still ahead.
failure:
  - "{name} hears you out, and is not moved at all."
  - You see the exact moment when you lose {name}.
  - "{name} was ready for that."
  - It is the wrong thing to try on {name}, and you know it too late.
failure_violent:
  - "{name} is faster than you allowed for."
  - You overreach, and {name} does not waste it.
  - "{name} takes the worst you can do, and is still there."
  - The ground betrays you, and {name} does the rest.
failure_unopposed:
  - It is harder than it looked, and then it is too late.
  - You come within a hand's breadth, and no nearer.
  - Everything that could be against you is.
failed:
  - "That is the end of it, for here and now: you do not {goal}."
  - You had meant to {goal}. It is not to be.
  - You will not {goal}, not this time.

left:
  - The news catches up with you days later.
  - It goes on without you, and does not take long.
mourned:
  - "{name} is not there to see it, and people keep leaving a space."
  - Nobody can speak of it for long without coming to {name}, and stopping.
  - There is a grave to be dug for {name}, and an argument about where.
winner:
  - So {name} has {their} way, and does not yet know what to do with {their} hands.
  - It goes as {name} wanted. It has been wanted for too long to bring much gladness.
  - In the end it is {name} who prevails, and who sleeps that night for the first time in weeks.
  - "{name} carries the day, and will tell the story for years. Your part in it will vary."
loser:
  - "{name} will not forget your part in it."
  - "{name} says nothing at all, and is the last to go home."
  - "{name} had hoped to {wants}, and must find something else to hope for."
  - "{name} is already explaining to anyone who will listen how it should have gone."
  - "{name} takes it standing up."
  - For {name} it is not over, and perhaps never will be.

# The rest is how the oracle takes a typed line. It does not read: it looks for these words, asks
# when it finds none, and is corrected with /as. A game adds its own in moves.yaml.
subjects: [i, we, he, she, they, it, the, a, an, nobody, everyone, my, his, her, their]
rules_words: [roll, re-roll, reroll, dice, d10, modifier, bonus, penalty, damage, rule, odds, stat,
  sheet, hp, initiative, advantage, disadvantage, perk, vim, mechanic, xp, round, action, check, dc]
line_words:
  conflict: [challenge, defy, confront, resist, stop, prevent, force, outwit, protect, defend, save]
  go: [go, head, walk, leave, run, follow, return, ride, travel, way, visit, enter, exit, hurry,
    march, wander, stroll, cross, depart, journey, continue, proceed, sail, drive, fly, race, rush,
    step, move, approach, descend, trudge, stride, skip, come, retreat]
  look: [look, search, examine, inspect, watch, study, check, peer, sniff, listen, scan, observe,
    glance, peek, investigate, survey, read, smell, see, stare, eye, explore, scout, rummage, gaze,
    find, seek]
  talk: [ask, tell, say, talk, speak, greet, answer, call, whisper, shout, explain, offer, reply,
    hail, thank, apologise, apologize, promise, agree, mention, question, chat, introduce, yell,
    suggest, warn, comfort, compliment, joke, accuse, smile, nod, wave, wink, bow, laugh, grin,
    beckon, address, mutter, admit, confess, invite, tease, inquire, enquire, respond, insult]
deed_words:
  give: [give, hand, pass, lend, pay, feed, return, present, offer, trade, swap, sell, donate]
  toss: [throw, toss, fling, hurl, slip]
  trade: [trade, swap, buy, purchase, accept, borrow]
  take: [take, pick, grab, pocket, collect, gather, snatch, seize, fetch, keep, scoop, pluck]
  steal: [steal, pickpocket, rob, swipe, pinch, filch, wrest]
  bribe: [bribe]
  drop: [drop, discard, abandon, leave, bury]
  visit: [visit, enter, follow, approach, find, seek]
  # These make a conflict only when they are done to someone, or to an obstacle.
  rough: [grab, seize, snatch, push, pull, shove, drag, swing, knock, tie, pin, heave, lift, haul,
    cut, hold, pick, catch, block, aim, fire, spit, bind, break]
  do: [sit, stand, lie, lay, kneel, crouch, rest, sleep, wait, eat, drink, wash, dress, wear, put,
    set, place, draw, sheathe, open, close, shut, light, pour, fill, empty, cook, write, sketch,
    wrap, cover, carry, hug, kiss, pat, stroke, touch, hold, lean, stretch, yawn, shrug, sigh, hum,
    sing, dance, play, whistle, pray, turn, use, tend, clean, wipe, dig, sharpen, pack, unpack,
    ready, raise, lower, remove, show, help, bandage, mend, build, make, get, stay, join, knock,
    ring, blow, tap, tuck, stir, dip, hang, fold, point, shake, rub, scratch, warm, dry, prepare]
# After "I", these are no deed but something said.
state_words: [am, was, have, had, think, know, understand, believe, hope, wish, need, want, like,
  love, hate, feel, guess, suppose, mean, heard, thought, did, do, can, could, should, must, a, an,
  the, not, here, sorry, sure, glad, afraid, so, very, all, "no", from, in, came, saw, said, told]
way_words:
  spoken: [persuade, convince, threaten, intimidate, bargain, demand, seduce, bluff, trick, scare,
    frighten, terrify, shame, beg, plead, bribe, coax, charm, deceive, haggle, negotiate, command,
    order, pressure, cajole, blackmail, interrogate, fool, distract, taunt, bully, urge, insist,
    befriend, recruit, calm, soothe, win]
  violent: [attack, fight, hit, punch, kick, strike, stab, shoot, kill, slay, wrestle, tackle,
    charge, shove, grab, seize, snatch, smash, subdue, beat, heave, push, drag, throw, knock, tie,
    pin, swing, slap, slash, bash, club, bite, choke, strangle, grapple, trip, disarm, restrain,
    capture, ambush, headbutt, lunge, thump, murder, hack, whack, break, hurl, fling, block,
    spit, aim, fire]
  risky: [climb, jump, leap, vault, sneak, hide, chase, outrun, dodge, swim, creep, dive, flee,
    escape, steal, pickpocket, rob, swipe, scale, rescue, free, pry, sabotage, clamber]
effect_words:
  dies: [kill, slay, murder, strangle, behead]
  is held: [capture, bind, tie, subdue, seize, arrest, trap]
  is freed: [free, release, rescue, unchain, untie]
  is stopped: [stop, prevent, block, restrain, disarm, halt]
  is won over: [befriend, recruit, help, join, trust, side, ally, charm, seduce, win]
  leaves: [banish, exile, leave, flee]
  reveals a secret: [truth, secret, confess, admit, hiding, lying]
nouns:
  she: [woman, girl, lady, maid, wife, mother, daughter, sister, widow, queen, witch, crone, nun]
  he: [man, boy, lad, fellow, husband, father, son, brother, king, lord, monk, ferryman, fisherman]
  they: [guard, crowd, people, child, stranger, passer-by, priest, smith, clerk, cook, thief, bandit,
    troll, goblin, merchant, peasant, sentry, captain, crew, chief, someone, somebody, anyone, local]
  it: [dog, cat, horse, pony, wolf, bear, bird, crow, raven, goat, sheep, cow, rat, boar, snake,
    beast, creature, monster, dragon, spider, mule, fox, owl, robot, drone]
  things: [water, letter, paper, dagger, hammer, silver, supper, dinner, lever, anchor, mirror,
    armor, leather, feather, flower, plant, board, shard, dress, mattress, computer, pincer, answer]
  obstacles: [lock, padlock, roof, cliff, storm, trap, chasm, ravine, torrent, avalanche, alarm,
    safe, firewall, barricade, chain, current, flood, blizzard]
  spots: [door, window, table, fire, edge, side, corner, wall, bed, counter, bar, floor, ground,
    parapet, stairs, front, back, middle, sleep, work, ladder, river, tower]
  gestures: [smile, grin, wink, nod, glance, look, wave, compliment, hug, kiss, word, thanks,
    greeting, salute, bow, apology, advice, name, answer]
  acts: [breath, seat, step, moment, rest, nap, sip, bite, swig, drink, break, turn, chance, side,
    hand, arm, lead, path, road, distance, watch]
newcomers:
  wants: [get home before dark, be paid for their trouble, keep out of other people's quarrels,
    hear the news and be first to pass it on, find someone who will do them a good turn]
  beast_wants: [be fed, be left alone, get at something that it can smell]
  voices: [slow and wary, quick and cheerful, short of breath and of words, loud and friendly]
