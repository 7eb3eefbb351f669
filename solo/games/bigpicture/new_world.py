"""The Referee invents a world: its beings, their leader, their Hunt and its foes."""

import re

from solo.core import Procedure
from solo.core.text import sentence
from solo.games.adventure.authoring import Label, Sentences, Writer
from solo.games.adventure.authoring.shapes import Introduction, definite
from solo.games.adventure.grammar import capitalized
from solo.games.bigpicture.referee import nouns
from solo.games.bigpicture.world import Leader, World

_LORE = {
    "reproduction": "Where do new {folk} come from?",
    "morality": "What do {folk} think is right, and wrong?",
    "movement": "How do {folk} get about?",
    "physics": "What is one strange law of nature there?",
}
_STAGES = {
    "gift": "How does {leader} give the hunters {gift}?",
    "trek": "How do the hunters get to {site}?",
    "harvest": "How are the {food} gathered?",
}


def write_world(writer: Writer, world: World, *, whole: bool) -> Procedure[bool]:
    """Have the Referee rewrite a world drawn from the tables, which keeps only its numbers.

    Returns False, having changed nothing, if the Referee cannot write, as the oracle cannot.
    """
    writer.doing = "making the world"
    question = "What small odd world is this, and what small beings live there?"
    if not (about := (yield from writer.write("world", question, Sentences(35, 2)))):
        return False
    world.about, hunt, foe = about, world.hunt, world.guard

    def name(question: str, usual: str) -> Procedure[str]:
        return (yield from writer.write("noun", question, Label(2, inner=True))) or usual

    def kind(question: str, usual: str) -> Procedure[str]:
        return capitalized((yield from name(question, usual)).removeprefix("the "))

    def one_of(plural: str) -> Procedure[str]:
        if re.search("[^es]s$", plural):
            return plural[:-1]
        one = yield from kind(f"What is just one of the {plural} called?", plural)
        return capitalized(re.sub("^An? ", "", one))

    world.folk = yield from kind("What are these beings called?", world.folk)
    world.one = yield from one_of(world.folk)
    world.name = writer.scenario.setting or (
        yield from name("What is the world called?", world.name)
    )
    world.home = definite((yield from name(f"Where do the {world.folk} sleep?", world.home)))
    world.material = (yield from name("What stuff do they make things of?", world.material)).lower()
    shape = Introduction()
    question = "What great, strange thing do they all look to for guidance?"
    if leader := (yield from writer.write("presence", question, shape)):
        called, _, about = shape.parts(leader)
        signs = [sentence(f"{called} stirs"), sentence(f"{called} is very still")]
        world.leader = Leader(name=called, about=about, signs=signs)
    hunt.food = yield from kind("What little things do they hunt for food?", hunt.food)
    hunt.site = definite((yield from name(f"Where are the {hunt.food} found?", hunt.site)))
    if guards := (
        yield from writer.write("presence", f"What creatures guard the {hunt.food}?", shape)
    ):
        called, _, foe.about = shape.parts(guards)
        foe.name = capitalized(called.removeprefix("the "))
        foe.one = yield from one_of(foe.name)
    hunt.foe, world.foes = foe.name, [foe]
    question = f"What small token does {world.leader.name} give the hunters, to leave in exchange?"
    hunt.token = definite((yield from name(question, hunt.token)))
    world.mystery, world.tools, world.knacks = None, [], []
    yield from _lore(writer, world, whole)
    return True


def _lore(writer: Writer, world: World, whole: bool) -> Procedure[None]:
    """Fill in the book's other questions on a world. The Referee is asked only for a handout."""
    slots = nouns(world)
    slots |= {slot.title(): capitalized(noun) for slot, noun in slots.items()}
    texts = {
        key: text.format_map(slots) for key, text in writer.tables["authoring"]["world"].items()
    }
    for key, question in (_LORE | _STAGES).items() if whole else ():
        written = yield from writer.write("world", question.format_map(slots), Sentences(15))
        texts[key] = written or texts[key]
    for key, text in texts.items():
        if key in _STAGES:
            getattr(world.hunt, key).about = text
        else:
            setattr(world if key in World.model_fields else world.hunt, key, text)
