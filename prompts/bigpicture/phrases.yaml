# The oracle's sentences for this game. They replace the shared ones of the same name.
times: [bright and early, after breakfast, at nap time, late in the day, at supper time, past bedtime]

arrive:
  - You trundle over to {place}.
  - It is not far to {place}. It is not far to anywhere.
  - You come to {place}, and it is where it usually is.
  - Your feet take you to {place}, and the rest of you comes too.
return:
  - You are back at {place}. It has not been tidied.
  - You can hear {place} well before you get there.
  - Your own footprints lead you back to {place}.
  - Somebody has been pacing at {place}, and has worn a small groove.
  - The gossip has reached {place} ahead of you, and has grown on the way.
  - A small crowd at {place} finds that it has things to do elsewhere.
introduce:
  - Here is {name}, {about}.
  - There is no missing {name}, {about}.
  - You nearly trip over {name}, {about}.
  - Close by is {name}, {about}.
  - Up pops {name}, {about}.
  - And there is {name}, {about}.
explain:
  - "{name} is {about}."
also_here:
  - You have {names} for company.
  - You get a wave from {names}.
  - You find {names} there ahead of you.
  - It is a small world, so you run into {names}.
at_odds:
  - "{name} and {other} have got as far as “Is not” and “Is so”, and are resting."
  - "{name} is not speaking to {other}, at some length."
  - "{name} has drawn a line on the ground. {other} is admiring it, on purpose."
  - "{name} is explaining it to {other} again, louder, in case that was the trouble."
  - "{name} and {other} are each waiting to be apologised to."
  - "{name} has just called {other} a thing that there was no word for until now."
  - "{name} and {other} both start telling you their side, and it comes out as a sort of honk."
  - "{name} has stormed off from {other}, and come back to add something."
waiting:
  - "{name} has been practising a speech, and has lost the beginning."
  - "{name} sits on something quickly."
  - "{name} is going round in a small circle, thinking."
  - "{name} is so glad to see you that it is worrying."
captive:
  - "{name} has tried wriggling, and is now trying looking sad."
  - "{name} has been counting things to pass the time, and has run out of things."
alone:
  - Nobody is here but you and a warm dent where somebody was.
  - It is so quiet that you can hear the world ticking over.
brewing:
  - "{name} has gone quiet in the way that comes just before a noise."
  - "{name} has had an Idea. You can see it from here, and it is nearly ripe."
  - "{name} is taking a run-up."
  - "{name} is humming innocently, and has never been known to hum."
  - "{name} looks left, looks right, and forgets to look at you."
  - "{name} is counting under {their} breath, and has got to two."
forcing:
  - Everyone who can walk, roll or be carried has come to watch. {name} means to {wants}, today.
  - "{name} has used up all {their} patience and some of other people's. It will be settled here."
enters:
  - "{name} arrives at speed, and stops by hitting something."
  - Part of the scenery turns out to be {name}, listening.
  - "{name} comes puffing up."
  - "{name} picks this moment to turn up."
enters_new:
  - In tumbles {name}, {about}.
  - You are interrupted by {name}, {about}.
acts:
  - "“Right,” says {name}, and {does}."
  - With a small, determined noise, {name} {does}.
  - "{name} says sorry in advance, and {does}."
  - It is no good. {name} {does}.
  - "{name} takes a deep breath, and {does}."
  - Before anyone can say “Um”, {name} {does}.
forces:
  - "“That does it,” says {name}, and {does}. Everyone looks round for somebody to do something, and finds you."
  - "{name} {does}, here and now. The only thing in the way is you, and you are not very big."

speaks:
  - "{name} puffs up. {speech}"
  - "{name} was hoping that you would ask. {speech}"
  - "{name} thinks so hard that it creaks. {speech}"
  - "{name} shuffles closer. {speech}"
  - "{name} tries to whisper, and has not the knack. {speech}"
  - "{name} rocks to and fro a bit. {speech}"
  - "{name} addresses a spot just above you. {speech}"
  - "{name} droops. {speech}"
  - "{name} has it all worked out. {speech}"
  - "{name} sighs a sigh several sizes too large. {speech}"
  - "{name} blinks at you, one eye at a time. {speech}"
  - "{name} holds it in for as long as possible. {speech}"
covers:
  - "{name} answers a question that you had not asked. {speech}"
  - "{name} has this bit by heart. {speech}"
  - "{name} looks you very nearly in the eye. {speech}"
  - "{name} says it brightly, and all in one breath. {speech}"
wants:
  - What {name} wants is to {wants}.
  - "{name} means to {wants}, and would love some help."
  - Nothing will do for {them} but to {wants}.
  - The long and the short of it is that {name} hopes to {wants}.
  - "{name} is going to {wants}, or burst."
  - All that {name} asks is to {wants}.
tie:
  - It slips out that {name} {how}.
  - You gather that {name} {how}.
  - Everyone knows that {name} {how}, and now you are told again.
  - "{name} {how}, and goes a funny colour about it."
spent:
  - "{name} has run out of words, and offers you one of the earlier ones again."
  - "{name} just looks at you hopefully. It may be time to do something."
  - "{name} has said it all, and is now doing the gestures."
unhindered:
  - Nobody stops you, though one or two watch.
  - It goes off without a hitch, which makes a change.
  - That is soon done, and no harm to anyone.
nothing:
  - You have now looked at all of {place}, some of it twice.
  - A speck of something drifts by. It is no help.
  - You find a pebble, and under it a smaller pebble.
  - Everything looks back at you innocently.

success:
  - "{name} opens {their} mouth to say no, and it comes out as “Oh, all right.”"
  - "{name} looks all round your argument for a way in, and there is none."
  - "{name} deflates, with a long, thin noise."
  - "{name} holds out for three more blinks."
  - "{name} decides that it was {their} own idea all along."
  - "{name} says “But”, and finds nothing to put after it."
success_feat:
  - "{name} goes left. You go under."
  - There is a scramble, a boing and a short silence, and {name} is facing the wrong way.
  - You had no idea that you could bend there. Nor had {name}.
  - "{name} grabs the place where you have just been."
success_craft:
  - You give it a twist, a tuck and a thump. {name} waits for it to fall apart, and it does not.
  - It is all a matter of which bit goes under. {name} has to admit that it is neat.
  - You fiddle, you twiddle, and something goes “tink”. {name} says a quiet “Oh.”
  - It should not work, and {name} is still explaining why when it does.
success_gather:
  - It is all a matter of scooping, and you are a better scooper than {name} had bargained for.
  - You go at it with both arms, and {name} can only watch it pile up.
success_attack:
  - The dust settles, and {name} is underneath it.
  - "{name} has had quite enough of that, thank you."
success_unopposed:
  - It wobbles, and it wobbles, and it holds.
  - You shut your eyes for the hard part, which seems to help.
confesses:
  - "{name} has been holding it in for so long that it comes out with a pop."
  - You just keep looking. {name} goes pink, then blotchy, and then tells you everything.
  - "{name} makes you promise not to be cross, twice."
  - "{name} starts on the usual story, trips over the middle, and lands on the truth."
achieved:
  - And so you {goal}.
  - To general surprise, you {goal}.
  - That is how you {goal}.
  - You {goal}, and feel a whole size larger.
failure:
  - "{name} listens carefully, nods, and has not budged a crumb."
  - It was a lovely speech when it was inside you. {name} only blinks.
  - "{name} hums loudly until you have finished."
  - "{name} says “No.” You had not prepared for that one."
  - You get the words in the wrong order, and {name} agrees with that version.
  - "{name} pats you kindly, which is the worst thing that could have happened."
failure_feat:
  - You go left. So does {name}.
  - It is a splendid leap, and {name} watches it go by.
  - Your top half has the right idea, but nobody has told your feet. {name} steps over you.
  - "{name} simply sits on you until the moment has passed."
failure_craft:
  - You pull the wrong end, and it all gets much more so. {name} watches politely.
  - It was going so well until you needed a third hand. {name} does not lend one.
  - It goes sproing. {name} hands you back a piece of it.
  - You have one bit left over, and {name} points out that it is the important bit.
failure_gather:
  - You end up with a stone and a cough. {name} says nothing, loudly.
  - The more you pick up, the more you drop. {name} counts it out loud.
failure_attack:
  - You have been on the wrong end of {name}, and are in no hurry to go back.
  - From a safe distance, {name} looks hardly out of breath.
failure_unopposed:
  - It very nearly works, and then it very much does not.
  - The world is not in the mood.
failed:
  - You do not {goal}. Not this time.
  - So much for trying to {goal}.
  - You had meant to {goal}, and you sit down for a bit instead.
left:
  - It all gets settled without you. You hear the noise from where you are.
mourned:
  - Somebody sets out a share for {name}, and then remembers.
  - There is a gap the shape of {name}, and everyone walks round it.
winner:
  - "{name} has won, and has to go and lie down."
  - "{name} is carried twice round the world, shoulder high, and dropped only once."
  - "{name} had a speech ready for this, and can only go “Eep.”"
  - "{name} has got {their} way, and is surprised at how heavy it is."
  - "{name} tries to look modest, and sprains something."
  - It has all gone {name}'s way, and {name} keeps checking that it still has.
loser:
  - "{name} goes off for a sulk, and takes a packed lunch."
  - "{name} says that it is fine, in a very small voice."
  - "{name} is already drawing up a plan for next time."
  - "{name} kicks a pebble, and then goes and says sorry to it."

# From here on, {folk}, {one}, {home}, {material}, {leader}, {food}, {gift}, {site}, {foes} and {foe}
# are the world's own nouns. The first wording that comes up is also what a model is told to tell.
moving_won:
  - You finish your picture of {thing}. A passing {one} looks, sniffs, and goes to hug somebody.
  - It is {thing} to the life, only more so. A crowd gathers, and goes very quiet.
moving_lost:
  - Your picture of {thing} moves people, but only further off.
  - You put your whole heart into {thing}. Somebody asks whether it is a map.
likeness_won:
  - You draw {thing}, and the second {one} to come by guesses it.
  - There it is, {thing}, only flat. Several {folk} look round the back for the rest.
likeness_lost:
  - You draw {thing}. Everyone says what a nice {foe} it is.
  - It was meant to be {thing}, and it is a smudge with legs.
abstract_won:
  - You make three swoops and a blob, and they are exactly how {thing} feels.
  - It looks like nothing at all, and it is all about {thing}.
abstract_lost:
  - You try to get at the inside of {thing}. Somebody helpfully tidies it away.
story_won:
  - You tell the tale of {thing}. Nobody breathes until the end, and then they want it again.
  - Your story of {thing} has a beginning, a middle and an end, which has never been tried before.
story_lost:
  - Your story of {thing} has three beginnings. The audience leaks away during the second.
sing_won:
  - You sing of {thing}. By the third verse every {one} in earshot is doing the oom-pahs.
  - Your song of {thing} goes up, and up, and takes everybody with it.
sing_lost:
  - You sing of {thing}, and somebody comes running to ask where it hurts.
  - Your song of {thing} starts too high, and has nowhere to go.
play_won:
  - You play a tune about {thing}, and feet start tapping without asking their owners.
play_lost:
  - You play a tune about {thing}. Far away, a {foe} answers.
invent_won:
  - All day it is a heap of {material}. Then you turn one bit round, and it is {thing}, the first there has ever been.
  - You sit on the prototype by mistake, and that is just what it needed. You have made {thing}!
invent_lost:
  - By evening you have something, but it is not {thing}. It may be a hat.
  - You spend the day finding eleven ways not to make {thing}.
  - You very nearly have {thing}, except that it comes apart when looked at.
  - You make {thing} with the inside on the outside. Tomorrow, perhaps.
  - A day's work on {thing} leaves you tied to it. A passing {one} undoes you.
  - You dream of {thing} all morning, and all afternoon the {material} will not listen.
build_won:
  - You make {thing} again, and this time hardly swear at all.
build_lost:
  - You follow your own design for {thing}, and cannot think what you meant by it.
repair_won:
  - With some {material} and a firm word, {thing} is as good as new, and more interesting to look at.
repair_lost:
  - You mend {thing} until there is none of it left.
deduce_won:
  - You put two and two together, walk round them, and see it.
  - If this, then that; and if that, then — oh!
deduce_lost:
  - You reason it out step by step, and prove that you are somewhere else.
  - The thought is nearly there when somebody asks what you are thinking.
heyoka_won:
  - You serve a feast of no {food} at all, with such ceremony that someone asks for seconds.
  - You do the whole Hunt backwards, taking every part. The {folk} have to hold each other up.
heyoka_lost:
  - You fall over beautifully. Somebody helps you up and asks if you are all right.
new_view:
  - You look at things your own way, slantwise and a little after they happen.

breakout:
  - It starts as an itch on the inside. Then there is a loud POP, and you are still you, but in capitals.
  - Something in you that has always been folded up unfolds. The other {folk} stand well back.
breakout_hero:
  - You are larger than you were, and everything dangerous looks like your business.
breakout_artificer:
  - Everything you look at is suddenly a part of something that has not been made yet.
breakout_shaman:
  - The world has a voice behind it, and it has been waiting ages for you to pick up.
breakout_artist:
  - Every flat thing in the world looks dreadfully bare.
breakout_musician:
  - All the noises that there are line up in order, and wait for you to begin.
shaman_called:
  - One night, when all {home} is snoring, something very large and very quiet says “{being}?” and {being} says “Yes?”

hunt_day:
  - The {food} are running low, and every stomach knows what day it is.
  - Somebody shouts “Hunt!”, and then everybody does.
gift_great:
  - It takes {being} just one try, and it is a whopper. The old ones go misty.
gift_omen:
  - It takes {being} just one try. A good omen! Everybody says so, several times.
  - It takes {being} no time at all, and a cheer goes round.
gift_late:
  - It takes {being} four tries and a run-up. The crowd looks tactfully at the sky.
  - It takes {being} so many tries that people start sitting down.
gift_spoilt:
  - It is all going well for {being} until the horrid crack. Nobody says “omen”.
trek_well:
  - You are among the first there, and hardly scream at all.
  - You make it look easy, to anyone far enough away.
trek_badly:
  - You get there last, backwards, and the others have started without you.
  - You take a short cut, and it takes much longer.
trek_well_soldier:
  - You watch from {home} as {being}, a speck among specks, gets there in fine style.
trek_badly_soldier:
  - You watch from {home} as {being}, a speck among specks, falls further and further behind.
round_hit:
  - You fetch {target} a smart bonk.
  - You get {target} right in the middle of an expression.
  - You land one on {target}, who says a short, rude word.
  - You bounce off {target}, and it is {target} who looks sorry.
round_routed:
  - You land such a wallop that {target} remembers an appointment elsewhere.
  - That one crumples {target}, who wants no more of it.
  - You connect, and {target} goes off the whole idea.
round_missed:
  - You hit the place where {target} was, very hard.
  - Your blow goes all the way round, and brings you with it.
  - You close your eyes and flail. When you look, {target} is watching with interest.
  - You miss {target} by a whisker, and not a short one.
round_held:
  - You keep low, and the fight goes on mostly over your head.
  - All round you is a cloud of dust with legs sticking out of it.
round_stung:
  - Then something gets you from behind, and it smarts.
  - You are still admiring the view when you are clouted.
  - One of them gets you back, in a place that you were fond of.
  - The reply arrives at once, and leaves a mark.
whoops_hurt:
  - Something goes twang, and it turns out to be part of you.
  - In the confusion you are trodden on, possibly by yourself.
whoops_spoilt:
  - One thing knocks into another, and the last thing falls on the {food}.
  - There is a long, rolling crash, and then a smell of squashed {food}.
whoops_works:
  - It works, after a fashion, and the fashion leaves you bent in the middle.
whoops_broken:
  - There is a snap, and everyone looks at what used to be {tool}.
idle:
  - Nobody stops you, and it passes the time very nicely.
  - A small {one} watches you do it, and goes off to try it at home.
  - It makes no difference to the Big Big Picture, but you feel the better for it.
hunt_won:
  - The last of the {foes} is out of the way, and the hunters let out a whoop.
  - All at once there are no {foes} in the way, only {food}.
hunt_grabbed:
  - The {foes} have the best of it. The hunters limp home with what {food} they could snatch.
hunt_lost:
  - The {foes} have the best of it. The hunters come home with nothing, and everyone is very nice about it.
gift_kept:
  - This time {gift} is not passed on. Nobody says anything, and neither does {leader}.

commune_silence:
  - You wait. There is no answer from {power}, though it is a very attentive sort of silence.
  - Nothing comes from {power}. Your foot goes to sleep.
commune_aid:
  - A warm, fizzy feeling comes from {power}, and settles in you for later.
  - You get no words from {power}, only a distinct sense of being patted.
commune_sign:
  - Then {power} puts a thought in you, like a pebble in a shoe.
  - You find that {power} has turned your mind gently round to face something.
commune_advice:
  - "“ASK WHO IS NOT BEING ASKED,” says {power}, and seems to think that this is plenty."
  - "“SMALL THINGS FIRST,” says {power}. “THE BIG ONES ARE MADE OF THEM.”"
  - "“GO AND LOOK,” says {power}. “THEN LOOK AT WHAT IS NEXT TO IT.”"
  - "“THAT IS YOURS TO CHOOSE,” says {power}. “I ONLY DO THE WEATHER AND THE WONDERING.”"
  - "“EVERYONE WANTS SOMETHING,” says {power}. “FIND OUT WHAT, AND THEN BE CAREFUL.”"
  - "“I HEARD YOU,” says {power}, at last. “I AM STILL HEARING YOU. IT TAKES ME A WHILE.”"
commune_about:
  - "“I KNOW THAT ONE,” says {power}, and shows you plainly: {point}"
  - "“AH, THAT ONE,” says {power}. A thought arrives, still warm: {point}"
leader_stirs:
  - A long shiver goes through {leader}, and all over {home} the {folk} stop what they are doing.
  - With no warning, {leader} hums one low note. Everyone looks at everyone else.
commune_terms:
  - "“I KNOW A THING,” says {power}, right inside you. The price turns out to be {price}."
  - "“AH, YOU,” says {power}. “I COULD TELL YOU SOMETHING.” It wants {price} first."

joiks:
  - The sky unzips, and two Joiks lean through, arguing over a map. They have the wrong world.
  - With a smell of burnt elsewhere, a Joik lands on its head and asks you to sign for something.
joiks_cheer:
  - When the hole closes, you are holding a small warm thing that goes “meep”. You feel wonderful.
  - You are left with a sticker. You cannot read it, but it makes you want to try harder.
joiks_eat:
  - By the time that the sky is done up again, a day's {food} have gone too. There is a receipt.
joiks_break:
  - "“Ooh, what does this do?” is heard, and then a snap. That was {tool}. The sky shuts rather quickly."
joiks_blab:
  - "“Is this the one where they haven't noticed yet?” you hear, and a finger points before the sky shuts."
