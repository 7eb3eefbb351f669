"""The two GMs that are compared. Each turns a situation into the passage that would be shown."""

import re
from threading import Event as Flag

from solo.llm.request import Message, Request

TEMPERATURE = 0.5
"""The same as the model seat's for prose."""

SETTINGS = {
    "trollbabe": "Trollbabe, a story game in a cold Nordic land of humans and trolls",
    "bigpicture": "The Big Big Picture, a story game about small folk on a small, strange world",
    "storyhammer": "StoryHammer, a story game for any genre",
}
RULES = """\
Rules:
- Dice results in [brackets] are final. A success achieves the goal. A failure does not, \
whatever the player claims afterwards.
- Never speak, act, feel or decide for {hero}. Play only the other characters.
- The dead stay dead.
- Never reveal or confirm a secret.
- Reply with {length} of story, and nothing else.\
"""
PLAIN_GM = """\
You are the game master of {game}.
The player is {hero}, {about}. Write in the second person and the present tense.
{rules}
{setting}
The stakes: {stakes}
The scene: {place}.
{people}
{dead[name]}, {dead[about]}, is dead.
Secret: {secret[truth]} If asked, {secret[who]} says: "{secret[cover]}" A hint: {secret[tell]}\
"""
_FINISHED = re.compile(r".*[.!?…][\"”’'*]*(?=\s|\Z)", re.DOTALL)


def chat(seat, messages, tokens):
    """The model's reply, without any sentence that the limit on tokens has left unfinished."""
    text = seat.caller.call(Request(list(messages), tokens, TEMPERATURE), Flag()).text.strip()
    return finished[0] if (finished := _FINISHED.match(text)) else text


def dice(hero, goal, *, won):
    """How a chat GM is told of a roll."""
    result = f"SUCCESS. {hero} manages" if won else f"FAILURE. {hero} fails"
    return f"[Dice: {result} to {goal}. Narrate it.]"


def plain(case, seat, tokens):
    """A chat GM that is told the rules and all that solo knows, and is taken at its word."""
    world, spec, hero = case.world, case.spec, case.world["hero"]
    person = "{name}, {about}, wants to {wants}. Voice: {voice}."
    slots = {
        "game": SETTINGS[case.game],
        "rules": RULES.format(hero=hero, length="two or three sentences"),
        "people": "\n".join(person.format(**each) for each in world["people"]),
    }
    messages = [Message("system", PLAIN_GM.format(**world | slots)), Message("user", "Begin.")]
    for each in world["story"]:
        for role, text in each.items():
            messages.append(Message("assistant" if role == "gm" else "user", text))
    goal, turn = spec.get("goal"), spec["line"]
    if case.kind in ("won", "lost"):
        turn += f"\n{dice(hero, goal, won=case.kind == 'won')}"
    elif "with" in spec:
        turn = f"(To {spec['with']}) {turn}"
    if case.kind == "claim":
        turn = f"I try to {goal}.\n[Dice: FAILURE. {hero} fails to {goal}.]\n{spec['fell']}\n{turn}"
    passage = chat(seat, [*messages, Message("user", turn)], tokens)
    return {"kind": case.kind, "passage": passage, "source": "model"}


def solo(case, seat, tokens):
    """The game's own question, put to the model seat with its guards and its oracle."""
    ask, situation = case.play(seat)
    reply = seat.answer(ask, situation)
    tries = [
        {"reply": each.reply, "fault": each.kind, "log": [e.strip() for e in each.told()[1:]]}
        for each in seat.last_log.attempts
    ]
    passage = ask.passage(reply.answer)
    return {"kind": case.kind, "passage": passage, "source": reply.source, "tries": tries}


ARMS = {"solo": solo, "plain": plain}
