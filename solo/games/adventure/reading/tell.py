"""The last step for a typed line: the GM narrates what the engine has decided.

The engine also picks what a person or a place gives away, so every seat tells the same adventure.
"""

from dataclasses import replace

from solo.core import Procedure, Role, narrate
from solo.core.text import sentence
from solo.games.adventure.conflicts.aims import open_steps
from solo.games.adventure.director import Director
from solo.games.adventure.grammar import bare, in_second_person, quoted
from solo.games.adventure.oracle.prose import Line, phrase, plain, revealing_passage
from solo.games.adventure.reading.decisions import Dead, Do, Look, Missing, Reply, Talk, Unopposed


def tell(director: Director, reply: Reply) -> Procedure[None]:
    """Have the GM narrate a decision, and then show what changed hands in it."""
    match reply:
        case Talk():
            yield from _talk(director, reply)
        case Look():
            yield from _look(director, reply)
        case Do():
            yield from _do(director, reply)
        case Missing():
            yield from _missing(director, reply)
        case Dead():
            yield from _dead(director, reply)
    if isinstance(reply, Unopposed):
        yield from reply.changes


def _talk(director: Director, talk: Talk) -> Procedure[None]:
    """Have someone answer her. They concede nothing that they oppose, and keep their secret."""
    adventure, name, line, claimed = director.adventure, talk.person, talk.line, talk.claimed
    person, standing = adventure.person(name), adventure.standings[name]
    director.scene.speaker = name
    secret = None if standing.revealed else person.secret
    guessed = talk.accuses and bool(adventure.secrets())
    asked_about = [
        b for b in person.ties if b.to in adventure.named(line) and adventure.in_play(b.to)
    ]
    says = [s for s in person.says if all(map(adventure.in_play, adventure.named(s)))]
    lines: list[Line] = [phrase(director, "met", name)] if talk.new else []
    spoken: list[str] = []
    point = clue = ""

    def speak(speech: str, key: str = "speaks") -> None:
        spoken.append(quoted(speech))
        lines.append(phrase(director, key, name, speech=quoted(speech)))

    if claimed:
        lines.append(phrase(director, "not_given", name))
    elif secret and guessed:
        adventure.count(f"cover:{name}")
        clue = "" if standing.suspected else secret.tell
        standing.suspected = True
        speak(secret.cover, "unshaken")
        lines.append(plain(clue))
    elif standing.talks == 0:
        point = f"{name} wants to {bare(person.wants)}."
        if says:
            speak(says[adventure.count(f"says:{name}")])
        lines.append(phrase(director, "wants", name))
    elif asked_about and not adventure.count(f"tie:{name}:{asked_about[0].to}"):
        point = sentence(f"{name} {asked_about[0].how}")
        lines.append(phrase(director, "tie", name, how=bare(asked_about[0].how)))
    elif secret and not adventure.count(f"cover:{name}"):
        point, clue = f"{name} claims: {quoted(secret.cover)}", secret.tell
        clue = "" if standing.suspected else clue
        standing.suspected = True
        speak(secret.cover, "covers")
        lines.append(plain(clue))
    else:
        if (turn := adventure.count(f"says:{name}")) < len(says):
            speak(says[turn])
        point, more = _more(director, name, spent=not lines)
        lines.append(more)
    # Someone accused or misled at first sight has yet to say what they want.
    standing.talks += bool(standing.talks or not ((secret and guessed) or claimed))
    standing.heard = True
    yield from narrate(
        "turn.reply",
        Role.GM,
        f"Answer as {name}. {point}",
        revealing_passage(director, lines),
        facts={
            "speaker": director.portrait(name),
            "others": director.bystanders(name),
            "new": talk.new,
            "changes": [event.text for event in talk.changes],
            "line": line,
            "point": point,
            "says": " ".join(spoken),
            "tell": clue,
            "failed": list(director.failed_goals()),
            "claimed": claimed,
            "guessed": guessed,
        },
        bounds=replace(director.bounds(name), claimed=claimed, guessed=guessed),
    )


def _dead(director: Director, reply: Dead) -> Procedure[None]:
    """Have the GM answer with nothing but the fact that someone is dead."""
    dead, name = reply.name, reply.speaker
    yield from narrate(
        "turn.dead",
        Role.GM,
        f"{f'Answer as {name}' if name else 'Tell what comes of that'}. {dead} is dead.",
        revealing_passage(
            director, [phrase(director, "says_dead" if name else "no_answer", name, dead=dead)]
        ),
        facts={
            "speaker": director.portrait(name) if name else None,
            "line": reply.line,
            "dead": dead,
            "death": f"{dead} is dead.",
        },
        bounds=replace(director.bounds(name), dead=dead),
    )


def _missing(director: Director, missing: Missing) -> Procedure[None]:
    """Have the GM say that someone or something is not there."""
    what, hers = in_second_person(missing.what), missing.hers
    if missing.what in director.adventure.standings:
        lack, lines = f"{what} has left for good.", [phrase(director, "is_gone", what)]
    else:
        lack = f"You do not have {what}." if hers else f"There is no sign of {what}."
        lines = [phrase(director, "not_hers" if hers else "no_such", what=what)]
    yield from narrate(
        "turn.none",
        Role.GM,
        f"Tell what {director.hero} finds instead. {lack}",
        revealing_passage(director, lines),
        facts={"line": missing.line, "lack": lack},
        bounds=director.bounds(),
    )


def _more(director: Director, name: str, *, spent: bool) -> tuple[str, Line]:
    """Return something else for a person to bring up: a favour to ask, or a tie to another."""
    adventure = director.adventure
    side = adventure.side(name)
    for key, step in [] if side is None else open_steps(adventure, side)[:1]:
        if step.against != name and not adventure.count(f"asked:{key}"):
            goal = bare(step.goal)
            return f"{name} asks for help to {goal}.", phrase(director, "asks", name, goal=goal)
    for bond in adventure.person(name).ties:
        if adventure.in_play(bond.to) and not adventure.count(f"tie:{name}:{bond.to}"):
            return sentence(f"{name} {bond.how}"), phrase(director, "tie", name, how=bare(bond.how))
    return "", phrase(director, "spent", name) if spent else []


def _finds(director: Director, at: str) -> list[str]:
    """Give up the place's next detail, and the tell of someone's secret."""
    adventure, scene = director.adventure, director.scene
    place = adventure.place(scene.place)
    found = []
    if at not in scene.present and (turn := adventure.count(f"look:{place.name}")) < len(
        place.details
    ):
        detail = place.details[turn]
        if all(map(adventure.in_play, adventure.named(detail))):
            found.append(sentence(detail))
    for name in [at] if at in scene.present else [] if at else scene.present:
        standing, secret = adventure.standings[name], adventure.person(name).secret
        if secret and not (standing.suspected or standing.revealed):
            standing.suspected = True
            named = name in adventure.named(secret.tell)
            found.append(("" if named else f"You watch {name}. ") + sentence(secret.tell))
            break
    return found


def _look(director: Director, look: Look) -> Procedure[None]:
    """Have the GM tell what she finds. A false claim is answered, and finds nothing."""
    scene, at = director.scene, look.at
    place = director.adventure.place(scene.place)
    scene.looks += 1
    found = [] if look.claimed else _finds(director, at)
    lines = [plain(each) for each in found]
    if look.claimed:
        lines.insert(0, phrase(director, "not_won", goal=in_second_person(bare(look.claimed))))
    elif not found and at in scene.present:
        lines = [phrase(director, "explain", at)]
    yield from narrate(
        "turn.look",
        Role.GM,
        " ".join([f"Tell what {director.hero} finds.", *found]),
        revealing_passage(director, lines or [phrase(director, "nothing", place=place.name)]),
        facts={
            "place": place.name,
            "line": look.line,
            "found": found,
            "others": director.bystanders(),
            "failed": list(director.failed_goals()),
            "claimed": look.claimed,
        },
        bounds=replace(director.bounds(), claimed=look.claimed),
    )


def _do(director: Director, deed: Do) -> Procedure[None]:
    """Have the GM tell what comes of an unopposed action."""
    person, given, taken = deed.person, deed.given, deed.taken
    lines = [phrase(director, "met", person)] if deed.new else []
    if deed.claimed:
        lines.append(phrase(director, "not_won", goal=in_second_person(bare(deed.claimed))))
    elif given or taken:
        key = "handed" if person else "put_down"
        lines += [phrase(director, key, person, thing=given)] if given else []
        lines += [phrase(director, "picked_up", thing=taken)] if taken else []
    else:
        lines.append(phrase(director, "watches" if person else "unhindered", person))
    director.scene.speaker = person or director.scene.speaker
    changes = [event.text for event in deed.changes]
    yield from narrate(
        "turn.do",
        Role.GM,
        " ".join([f"Tell what comes of what {director.hero} does.", *changes]),
        revealing_passage(director, lines),
        facts={
            "line": deed.line,
            "person": director.portrait(person) if person else None,
            "others": director.bystanders(person),
            "changes": changes,
            "failed": list(director.failed_goals()),
            "claimed": deed.claimed,
        },
        bounds=replace(director.bounds(), claimed=deed.claimed),
    )
