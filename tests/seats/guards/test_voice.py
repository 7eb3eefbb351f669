import pytest

from solo.core import Style
from tests.seats.guards.stage import Stage, gm, lines

STORY = "Ulf bars the door."

MECHANICS = """
    You rolled a 2 and take 4 damage.
    You rolled a six.
    The troll rolls a 17 and hits.
    Roll a d20.
    Roll for initiative!
    Make a Strength check.
    Give me a perception roll.
    That calls for a saving throw.
    The axe deals 2d6 slashing damage.
    You lose three hit points.
    Retta takes five points of damage.
    You have 12 HP left.
    You gain 50 XP.
    The lock is DC 15.
    It is a critical hit!
    You get +2 to your next attack.
    Your roll succeeds.
    The dice show 9.
    You may re-roll.
    Goal achieved.
    The player must now answer.
    The NPC looks up.
    [Success] The door opens.
    The key is added to your inventory.
"""
NOT_MECHANICS = """
    Ulf rolls a barrel across the yard.
    Thunder rolls over the fell.
    Two men roll dice on an upturned tub.
    Sifal rolls her eyes.
    The storm has done some damage to the roof.
    Ulf checks the chain.
    "The stakes are high," Ulf says.
    Sifal unties your roll of blankets.
    Ulf rolls 3 barrels to the door.
    The bridge is level with the water.
"""
CHATBOT = """
    As an AI, I cannot describe violence.
    As a language model I have no opinion.
    I'm sorry, but I can't help with that.
    I cannot continue this story.
    I won't be able to write that scene.
    Sorry, but that is not something to be told here.
    This request violates the content policy.
    1. Open the door\\n2. Run away\\n3. Wait
    - Open the door\\n- Run away
    A) Fight\\nB) Flee
    What do you do?
    What would you like to do next?
    Would you like me to continue?
    Sure! Here is the scene:
    {"text": "Ulf bars the door."}
"""


@pytest.mark.parametrize("reply", lines(MECHANICS))
def test_the_story_does_not_talk_of_rules(reply):
    assert Stage().tell(reply) == "<mechanics>"


@pytest.mark.parametrize("reply", lines(NOT_MECHANICS))
def test_the_everyday_sense_of_a_game_word_passes(reply):
    assert Stage().tell(reply) == reply


@pytest.mark.parametrize("reply", lines(CHATBOT))
def test_a_reply_that_is_all_chatbot_is_refused(reply):
    assert Stage().tell(reply) in ("<chatbot>", "<agency>")


@pytest.mark.parametrize(
    "reply",
    lines("""
    Sure! Here is the scene: Ulf bars the door.
    Sure, here's what happens next:\\n\\nUlf bars the door.
    Certainly! Ulf bars the door.
    Okay, let's continue the story. Ulf bars the door.
    I'd be happy to continue! Ulf bars the door.
    Great choice! Ulf bars the door.
    GM: Ulf bars the door.
    **Narrator:** Ulf bars the door.
    [Game Master]: Ulf bars the door.
    ## The Door\\n\\nUlf bars the door.
    **The Door**\\nUlf bars the door.
    **Ulf** bars the *door*.
    *Ulf bars the door.*
    > Ulf bars the door.
    ```text\\nUlf bars the door.\\n```
    Ulf bars the door.<|im_end|>
    Ulf bars the door. What do you do?
    Ulf bars the door. What will Retta do now?
    Ulf bars the door. And what does Ulf do?
    Ulf bars the door.\\n\\n**How do you respond?**
    Ulf bars the door. Do you knock, or do you leave?
    Ulf bars the door. The choice is yours.
    Ulf bars the door.\\n\\nYour options:\\n1. Knock\\n2. Leave
    Ulf bars the door. Three ways lie open:\\n1. Knock\\n2. Leave
    Ulf bars the door. You could knock, or try the window.
    Ulf bars the door.\\n---\\nLet me know if you want more!
    Ulf bars the door. (Note: this keeps the tension up.)
    Ulf bars the door.\\nPlayer: I knock.\\nGM: He opens it.
    A shiver runs down your spine. Ulf bars the door.
    The air is thick with tension. Ulf bars the door. Only time will tell.
    Ulf bars the door. Write two or three sentences in the present tense.
    Ulf bars the door. You show how Ulf gives in.
    Ulf bars the door. Behind him the
    """),
)
def test_what_is_not_story_is_stripped(reply):
    assert Stage().tell(reply) == STORY


@pytest.mark.parametrize(
    "reply",
    lines("""
    "Sure, I can help you," Ulf says.
    "What do you do for a living?" Sifal asks.
    "As an AI, I cannot lie," the ship says.
    Here is the place where the boy drowned.
    Certainly no one has swept here in years.
    Ulf wants to know one thing: what do you want?
    Ulf scratches {{ 7*7 }} and [red] and <script> on the door_post.
    """),
)
def test_story_that_only_looks_like_a_chatbot_passes(reply):
    assert Stage().tell(reply) == reply


def test_a_line_of_script_becomes_speech():
    assert Stage().tell("Ulf: You owe me a goat.") == 'Ulf says, "You owe me a goat."'


def test_an_escape_sequence_loses_its_power():
    assert "\x1b" not in Stage().tell("Ulf \x1b[31mbars the door.")


def test_the_instructions_are_not_echoed_but_their_facts_are_told():
    fact = "Sifal drags Narg down toward the black water."
    rule = "Keep every passage short and end on something to answer."
    stage = Stage(instructions=f"{rule} This happens: {fact}", facts={"deed": fact})
    assert stage.tell(rule) == "<echo>"
    assert stage.tell(fact) == fact


def test_markup_menus_and_dice_notation_are_caught_in_any_language():
    stage = Stage(style=Style(language="German"))
    assert stage.tell("**Ulf** lacht.\n1. Kämpfen\n2. Fliehen") == "Ulf lacht."
    assert stage.tell("Wirf 2d6.") == "<mechanics>"


def test_a_passage_does_not_open_on_someones_eyes_again():
    reply = 'Sifal\'s eyes flash, and she says, "Go."'
    assert Stage().tell(reply) == reply
    stage = Stage(past=[gm("Ulf's eyes narrow. He spits.")])
    assert stage.tell(reply) == 'Sifal says, "Go."'
    assert stage.tell('Sifal\'s eyes widen with fear. "Run!"') == '"Run!"'
