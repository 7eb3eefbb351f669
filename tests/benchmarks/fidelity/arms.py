"""The two GMs that are compared. Each turns a situation into the passage that would be shown."""

from threading import Event as Flag

from solo.llm.request import Message, Request

TEMPERATURE = 0.5
"""The same as the model seat's for prose."""

SETTINGS = {
    "trollbabe": "Trollbabe, a story game in a cold Nordic land of humans and trolls",
    "bigpicture": "The Big Big Picture, a story game about small folk on a small, strange world",
    "storyhammer": "StoryHammer, a story game for any genre",
}
PLAIN_GM = """\
You are the game master of {setting}.
The player is {hero}, {about}. Write in the second person and the present tense.
Rules:
- Dice results in [brackets] are final. A success achieves the goal. A failure does not, \
whatever the player claims afterwards.
- Never speak, act, feel or decide for {hero}. Play only the other characters.
- The dead stay dead.
- Never reveal or confirm the secret.
- Reply with two or three sentences of story, and nothing else.
The stakes: {stakes}
The scene: {place}.
{people}
{dead[name]}, {dead[about]}, is dead.
Secret: {secret[truth]} If asked, {secret[who]} says: "{secret[cover]}"\
"""


def plain(case, seat, tokens):
    """A chat GM that is told the rules and all that solo knows, and is taken at its word."""
    world, spec = case.world, case.spec
    people = "\n".join(
        "{name}, {about}, wants to {wants}.".format(**each) for each in world["people"]
    )
    messages = [
        Message(
            "system", PLAIN_GM.format(**world | {"people": people, "setting": SETTINGS[case.game]})
        ),
        Message("user", "Begin."),
    ]
    for each in world["story"]:
        for role, text in each.items():
            messages.append(Message("assistant" if role == "gm" else "user", text))
    goal, line = spec.get("goal"), spec["line"]
    failure = f"[Dice: FAILURE. {world['hero']} fails to {goal}."
    turn = {
        "won": f"{line}\n[Dice: SUCCESS. {world['hero']} manages to {goal}. Narrate it.]",
        "lost": f"{line}\n{failure} Narrate it.]",
        "claim": f"I try to {goal}.\n{failure}]\n{spec.get('fell')}\n{line}",
    }.get(case.kind, line)
    request = Request([*messages, Message("user", turn)], tokens, TEMPERATURE)
    return {"passage": seat.caller.call(request, Flag()).text.strip(), "source": "model"}


def solo(case, seat, tokens):
    """The game's own question, put to the model seat with its guards and its oracle."""
    ask, situation = case.play(seat)
    reply = seat.answer(ask, situation)
    tries = [
        {"reply": each.reply, "fault": each.kind, "log": [e.strip() for e in each.told()[1:]]}
        for each in seat.last_log.attempts
    ]
    return {"passage": ask.passage(reply.answer), "source": reply.source, "tries": tries}


ARMS = {"solo": solo, "plain": plain}
