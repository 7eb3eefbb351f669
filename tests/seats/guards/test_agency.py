import pytest

from solo.core import Bounds, Event, Style
from tests.seats.guards.stage import Stage, lines

TAKEOVERS = """
    You kick it in and swear loyalty to the jarl.
    You kicked the door in.
    Retta draws her sword and charges.
    Retta drew her sword.
    Retta, furious, hurls the lamp at him.
    Without thinking, you grab the axe.
    Without a word you hand him the purse.
    Suddenly you lunge at Ulf.
    The door creaks, and you step inside.
    Ulf sneers, so you punch him.
    You quickly pocket the ring.
    You walk through it into the hall.
    You see the latch and lift it.
    Retta sees the latch and lifts it.
    You look at the door, then kick it in.
    You are already running for the ford.
    You're drawing your blade before he can speak.
    You find yourself agreeing to his terms.
    You can't help but laugh.
    You nod and follow her inside.
    You begin to chant a spell.
    You try to force the lock.
    You take a deep breath and knock.
    As you draw your sword, Ulf backs away.
    You decide to trust him.
    Retta decides that the goat is not worth it.
    You have decided to stay.
    You will never forgive him.
    You know you must help her.
    You agree to the bargain.
    You want nothing more than to leave.
    You wonder who locked it.
    You feel a pang of guilt.
    Retta feels a surge of anger.
    You are terrified.
    You're filled with dread.
    Retta is ashamed of herself.
    Fear grips you.
    A wave of pity washes over you.
    Anger rises in your chest.
    Your heart swells with pride.
    The sight fills you with sorrow.
    "I will serve you," you say.
    "I will serve you!" Retta shouts.
    “Open up,” says Retta.
    'Open up,' you call.
    You whisper, "Is anyone there?"
    Retta: I will take the goat.
    Retta: "I will take the goat."
    You: I open the door.
    Player: I attack.
    You tell Ulf that you will pay.
    Your voice rings out: "Stand aside!"
    I open the door and walk in.
    With a grunt, Retta heaves the bar aside.
    You make your way down to the boats.
    RETTA spits at his feet.
    Gritting your teeth, you shoulder the door open.
    The trollbabe draws her sword and charges.
    Retta's sword flashes as she cuts him down.
    Ulf sneers and Retta breaks his nose.
    Ulf steps aside as you shove past him.
    Then, heart pounding, you bolt.
    After a moment's thought you accept.
    You've made up your mind.
    You'll pay him, of course.
    You give in.
    You become angry.
    You grow impatient.
    You get angry and leave.
    You stand up and draw your sword.
    You look at the door and decide to leave.
    You feel sorry for him.
    You realize you love him.
    A part of you wants to run.
    Your stomach knots with fear.
    "Fine," Retta mutters, and pays.
    Retta, who has had enough, storms out.
    Retta then proceeds to burn the barn.
    You, of course, refuse.
    Ulf watches as Retta smashes the lock.
    You carry the goat out of the yard.
    You face him and spit.
    You wait until dark, then sneak in.
    You have kicked the door in.
    Retta has drawn her sword.
    Before he can speak you cut him down.
    In the end you paid him.
    We open the door and go in.
    You fall to your knees and beg for mercy.
    Retta thinks to herself that it is a trap.
"""

HONEST = """
    Your hand finds your sword.
    Retta nods.
    Ulf has one question for Retta: where is the goat? You can smell the smoke.
    "You kick that door and you pay for it," Ulf says.
    “You swore loyalty to the jarl. You took his silver.” Sifal spits.
    'You stole it, didn't you?' Ulf asks.
    You see a light under the door.
    You hear Ulf shout, "Get away from there!"
    You notice scratches around the lock.
    Retta hears a goat bleating inside.
    You feel the cold through your boots.
    You feel his anger like heat from a stove.
    You see Ulf stoop and lift the bar.
    You hear the hinges creak and a bolt slide back.
    You smell smoke and tar.
    You can make out a shape in the dark.
    You make out a shape in the dark.
    You catch a glimpse of red wool.
    You recognise the mark on the lintel.
    Ulf shoves you against the wall.
    Ulf grabs Retta by the arm and drags her aside.
    You are knocked flat by the swinging door.
    You're soaked to the skin.
    Retta is thrown from the cart.
    The blow lands, and you stagger back.
    Sifal watches you go to the door.
    Ulf lets you pass.
    Sifal stands before you holding a lamp.
    Before you stands a door of black oak.
    Behind you, a dog starts to bark.
    The dog behind you growls.
    Sifal hands Retta a cup.
    Ulf looks at Retta, frowns, and turns away.
    Ulf turns to you and raises his axe.
    Ulf steps between Sifal and you, scowling.
    If you open it, the dogs will hear.
    Before you can knock, the door swings open.
    The goat you came for bleats in the byre.
    The door Retta faces is barred.
    Retta's shadow falls across the step.
    Your breath smokes in the cold.
    You look at the door. It is oak, and newly barred.
    You study the door. Someone has been at the hinges.
    As you approach, a shutter bangs.
    Ulf asks what you want.
    Ulf says that you owe him a goat.
    Sifal is afraid of you.
    Fear fills her eyes as she looks at you.
    Ulf glares at you with open hatred.
    "Who are you?" Ulf asks. "What do you want?"
    "I can't help you," says Sifal. "I'm sorry."
    You have a clear view of the yard.
    The smoke makes you cough.
    Ulf waves you closer.
    Sifal gives you bread and a place by the fire.
    Ulf sizes you up.
    Ulf's eyes meet yours.
    "Retta, come here," Sifal says.
    "Get out," Ulf tells you.
    "Get out," he tells Retta.
    Sifal gives you one look and slams the shutter.
    Ulf the smith offers you a seat.
    The jarl's men are on you before the door has finished swinging.
    Sifal looks from you to Ulf and back again.
    Ulf tosses you a heel of bread.
    The man who hired you sits by the fire.
    Sifal, who has never trusted you, keeps her distance.
    Nobody but you seems to notice.
    Ulf is a head shorter than you and twice as wide.
    The door is oak, and you can see where someone has tried to burn it.
    You have seen doors like this in the south.
    You get the sense that someone is listening.
    You know this kind of lock.
    You are alone in the yard.
    You are standing in an inch of water.
    You're not the first to come asking.
    You don't need to be a tracker to read these prints.
    You do not see anyone.
    You catch the smell of wet wool.
    You find nothing but cobwebs.
    You count three sets of footprints.
    You can tell that she is lying.
    You hold her gaze for only a moment before she looks away.
    The rope bites into your wrists.
    A hand closes on your shoulder.
    Your horns scrape the lintel.
    Ulf spits. "Trollbabe," he says, as if it were a disease.
    Ulf squints at you. "Well?"
    "Come in," she says, and you hear the bar lift.
    "Run!" someone shouts behind you.
    Ulf tells you, "Go home."
    She tells Retta, "Go home."
    He asks you, quietly, to leave.
    The villagers, Retta among them, are herded into the barn.
    Sifal shouts for Retta, waves both arms and points at the roof.
    Ulf wants Retta gone.
    Sifal calls Retta a thief.
    Whatever you do next, Ulf will remember it.
    When you look up, the raven is gone.
    Wherever you go, eyes follow.
    The old woman studies you, then nods.
    He hits you hard, and you taste blood.
    The current takes you, and you go under.
    The ice breaks and you plunge into black water.
    The blast throws you back, and you drop your sword.
    Ulf is waiting for you to answer.
    To Retta the runes mean nothing.
    In front of Retta lies a dead crow.
    For Retta there is a stool by the door.
    Like Retta, Narg has horns.
    Ulf looks at Narg and Retta with disgust.
    The troll sniffs you, sneezes, and sits down.
    Here is your horse, saddled and waiting.
    Sifal shouts: I will not have it in my house!
    The player by the fire lowers his fiddle.
    The jarl's goal is plain enough.
    An AI called MOTHER runs the ship.
    You come to on a cold floor.
    Smoke stings your eyes and makes you weep.
    The dogs know you, and they do not bark.
    Thank you, her face says.
    Ulf's anger rises at you like a tide.
    You sense fear in the room.
    You smell the fear on him.
    The goat butts you and you nearly fall.
    You barely have time to blink.
    Between you and the door stands Ulf.
    It takes you a moment to see the crack.
"""


@pytest.mark.parametrize("reply", lines(TAKEOVERS))
def test_the_gm_does_not_act_speak_feel_or_decide_for_her(reply):
    assert Stage().tell(reply) == "<agency>"


@pytest.mark.parametrize("reply", lines(HONEST))
def test_perception_speech_to_her_and_things_done_to_her_pass_whole(reply):
    assert Stage().tell(reply) == reply


@pytest.mark.parametrize(
    ("said", "reply"),
    [
        ("I kick the door in.", "You kick the door in, and the hinges tear loose."),
        ("I kick the door in.", "Retta kicks the door, and it gives."),
        ("I go down to the boats.", "You walk down to the boats."),
        ("I go down to the boats.", "You make your way to the shore."),
        ("I pick up the mitten.", "You lift the mitten. It is still wet."),
        ("Where is the goat?", "You ask about the goat, and Ulf shrugs."),
        ('"Give me the key," I say.', '"Give me the key," you say. Sifal laughs.'),
        ("I am furious with him.", "You are furious, and Ulf can see it."),
        ("Retta swears to bring him back.", "You swear it, and Sifal nods."),
        ("I examine the gate.", "You crouch and run a thumb along the hinge. It has been oiled."),
        ("I examine the gate.", "You lift the latch a little, and give the hinges a good look."),
        ("search the desk", "You open the first drawer and find some keys."),
        ("I try to climb the wall.", "You start to climb. The stones are slick."),
    ],
)
def test_the_gm_may_echo_what_her_own_line_said(said, reply):
    assert Stage(said).tell(reply) == reply


@pytest.mark.parametrize(
    ("said", "reply"),
    [
        ('I tell him "I\'m leaving," and wait.', "You leave the hall."),
        ("I do not attack him.", "You attack him."),
        ("I threaten to burn the barn.", "You burn the barn."),
        ("I ask about the goat.", '"I will pay anything," you say.'),
        ("I kick the door in.", "You kick the door in and stab the jarl."),
        ("I snatch the keys from Ulf.", '"Ulf, the keys," you say.'),
    ],
)
def test_her_line_grants_only_what_it_says_that_she_does(said, reply):
    assert Stage(said).tell(reply) == "<agency>"


def test_a_pronoun_carries_on_from_her_name():
    assert Stage().tell("Retta sees the bar. She lifts it.") == "Retta sees the bar."
    both = "Retta sees Sifal. She lifts the bar."
    assert Stage().tell(both) == both


def test_a_success_may_tell_her_deed_but_not_her_words_or_her_heart():
    stage = Stage(bounds=Bounds(achieved="free the goat", may_act=True))
    deed = "You wrench the staple from the post, and the goat trots free."
    assert stage.tell(deed) == deed
    assert stage.tell(f'{deed} "Run along, little one," you say.') == deed
    assert stage.tell(f"{deed} You feel proud.") == deed
    assert stage.tell(f"{deed} You vow to return.") == deed
    assert stage.tell(f"{deed} You kill Ulf for good measure.") == deed
    assert stage.tell(f"{deed} You turn and walk away.") == deed
    assert stage.tell(f'{deed} You go to Sifal, who is waiting, and say, "Take her."') == deed


def test_a_speech_that_follows_a_word_on_her_voice_is_hers():
    lead = "You step closer to Ulf, your voice low and even."
    assert Stage("I talk to Ulf.").tell(f'{lead} "The mill must close tonight."') == lead
    heard = 'Ulf hears your voice and turns. "The mill must close tonight."'
    assert Stage("I talk to Ulf.").tell(heard) == heard


def test_an_answer_that_is_cut_off_before_anyone_speaks_is_asked_for_again():
    stage, fault = Stage(bounds=Bounds(speaker="Ulf")), "You feel proud."
    assert stage.tell(f"Ulf leans in, his voice low. {fault}") == "<agency>"
    assert stage.tell(f'"No," says Ulf. {fault}') == '"No," says Ulf.'
    assert stage.tell("Ulf only shrugs.") == "Ulf only shrugs."


def test_a_new_scene_may_bring_her_to_it():
    stage = Stage(said="", past=[Event(kind="heading", text="Scene 2")])
    arrival = "You come down to the boathouse at dusk."
    assert stage.tell(arrival) == arrival
    assert stage.tell("You draw your sword.") == "<agency>"


@pytest.mark.parametrize("name", ["Ольга", "佐藤", "Élodie", "Þóra", "Krink'l", "Mara Voss"])
def test_any_name_is_guarded(name):
    stage = Stage(heroes=("Retta", name))
    assert stage.tell(f"{name} draws a knife.") == "<agency>"
    assert stage.tell(f"Ulf bows to {name}.") == f"Ulf bows to {name}."


def test_a_first_name_stands_for_the_whole():
    assert Stage(heroes=("Captain Mara Voss",)).tell("Mara opens fire.") == "<agency>"


def test_a_name_that_is_a_word_is_hers_only_with_its_capital():
    stage = Stage(heroes=("Ash",))
    assert stage.tell("Ash opens the gate.") == "<agency>"
    assert stage.tell("The roof burns, and ash covers the yard.").endswith("yard.")


def test_the_english_guards_are_off_in_another_language():
    reply = "Retta a froid. I lupi ululano."
    assert Stage(style=Style(language="Italiano")).tell(reply) == reply
    assert Stage(style=Style(language="British English")).tell("You kick it.") == "<agency>"


def test_the_line_that_the_rules_pass_on_is_hers_too():
    stage = Stage(said="", facts={"line": "I pay the toll."})
    assert stage.tell("You hand Ulf the coins.") == "You hand Ulf the coins."
    assert Stage(said="").tell("You hand Ulf the coins.") == "<agency>"


@pytest.mark.parametrize("latitude", ["tight", "free"])
def test_only_a_strong_model_may_tell_her_attempt_in_several_deeds(latitude):
    bounds = Bounds(achieved="force the gate", may_act=True)
    stage = Stage("I force the gate.", bounds=bounds, latitude=latitude)
    attempt, more = "You force the gate, and it swings wide.", " You grab the lantern."
    assert stage.tell(attempt + more) == attempt + more * (latitude == "free")
