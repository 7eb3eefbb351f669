"""The GM's answer to a turn that is no conflict: talk, a look around, time passing.

The engine decides what comes out, so that every seat tells the same adventure.
"""

from dataclasses import replace

from solo.core import Procedure, Role, narrate
from solo.core.text import fold, sentence
from solo.games.adventure import presumes
from solo.games.adventure.aims import open_steps
from solo.games.adventure.director import Director
from solo.games.adventure.voice import Line, bare, passage, phrase, plain, quoted


def talk(director: Director, name: str, line: str = "") -> Procedure[None]:
    """Someone answers her. They concede nothing that they oppose, and keep to their cover."""
    adventure = director.adventure
    person, standing = adventure.person(name), adventure.standings[name]
    director.scene.speaker = name
    if dead := presumes.dead_taken_for_living(director, line):
        yield from _tell_of_death(director, dead, line, name)
        return
    secret = None if standing.revealed else person.secret
    claimed = _claim(director, line, name)
    guessed = presumes.guesses(director, line, name)
    cover = quoted(secret.cover) if secret and guessed else ""
    asked_about = [
        b for b in person.ties if b.to in adventure.named(line) and adventure.in_play(b.to)
    ]
    says = [s for s in person.says if all(map(adventure.in_play, adventure.named(s)))]
    lines: list[Line] = []
    spoken: list[str] = []
    point = tell = ""

    def speak(speech: str, key: str = "speaks") -> None:
        spoken.append(quoted(speech))
        lines.append(phrase(director, key, name, speech=quoted(speech)))

    if secret and guessed:
        adventure.count(f"cover:{name}")
        tell = "" if standing.suspected else secret.tell
        standing.suspected = True
        speak(secret.cover, "unshaken")
        lines.append(plain(tell))
    elif standing.talks == 0:
        point = f"{name} wants to {bare(person.wants)}."
        if says:
            speak(says[adventure.count(f"says:{name}")])
        lines.append(phrase(director, "wants", name))
    elif asked_about and not adventure.count(f"tie:{name}:{asked_about[0].to}"):
        point = sentence(f"{name} {asked_about[0].how}")
        lines.append(phrase(director, "tie", name, how=bare(asked_about[0].how)))
    elif secret and not adventure.count(f"cover:{name}"):
        point, tell = f"{name} claims: {quoted(secret.cover)}", secret.tell
        tell = "" if standing.suspected else tell
        standing.suspected = True
        speak(secret.cover, "covers")
        lines.append(plain(tell))
    else:
        if (turn := adventure.count(f"says:{name}")) < len(says):
            speak(says[turn])
        point, more = _more(director, name, spent=not lines)
        lines.append(more)
    if claimed:
        lines.insert(0, phrase(director, "not_won", goal=bare(claimed)))
    # Someone accused at first sight has yet to say what they want.
    standing.talks += bool(standing.talks or not cover)
    standing.heard = True
    yield from narrate(
        "turn.reply",
        Role.GM,
        f"Answer as {name}. {point}",
        passage(lines),
        facts={
            "speaker": director.portrait(name),
            "line": line,
            "point": point,
            "says": " ".join(spoken),
            "tell": tell,
            "failed": list(director.failed_goals()),
            "claimed": claimed,
            "guessed": guessed,
        },
        bounds=replace(director.bounds(name), claimed=claimed, guessed=guessed, cover=cover),
    )


def _claim(director: Director, line: str, speaker: str = "") -> str:
    claimed = presumes.goal_taken_as_won(director, line, speaker)
    director.scene.absorbed = len(director.scene.failed)
    return claimed


def _tell_of_death(director: Director, dead: str, line: str, name: str = "") -> Procedure[None]:
    """Her line takes someone dead for living, and the whole answer is that they are not."""
    yield from narrate(
        "turn.dead",
        Role.GM,
        f"{f'Answer as {name}' if name else 'Tell what comes of that'}. {dead} is dead.",
        passage([phrase(director, "says_dead" if name else "no_answer", name, dead=dead)]),
        facts={
            "speaker": director.portrait(name) if name else None,
            "line": line,
            "dead": dead,
            "death": f"{dead} is dead.",
        },
        bounds=replace(director.bounds(name), dead=dead),
    )


def _more(director: Director, name: str, *, spent: bool) -> tuple[str, Line]:
    """What else someone has to offer: a favour to ask, or what they are to another."""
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


def look(director: Director, line: str = "") -> Procedure[None]:
    """She looks about, or does something that nobody opposes."""
    adventure, scene = director.adventure, director.scene
    if dead := presumes.dead_taken_for_living(director, line):
        yield from _tell_of_death(director, dead, line)
        return
    place = adventure.place(scene.place)
    scene.looks += 1
    found = []
    if (turn := adventure.count(f"look:{place.name}")) < len(place.details):
        detail = place.details[turn]
        if all(map(adventure.in_play, adventure.named(detail))):
            found.append(sentence(detail))
    for name in [*adventure.named(line), *scene.present]:
        standing, secret = adventure.standings[name], adventure.person(name).secret
        if name in scene.present and secret and not (standing.suspected or standing.revealed):
            standing.suspected = True
            named = name in adventure.named(secret.tell)
            found.append(("" if named else f"You watch {name}. ") + sentence(secret.tell))
            break
    lines = [plain(each) for each in found] or [phrase(director, "nothing", place=place.name)]
    looking = director.tables["oracle"]["line_words"]["look"]
    if claimed := _claim(director, line):
        lines = [phrase(director, "not_won", goal=bare(claimed)), *map(plain, found)]
    elif line.startswith("I ") and not any(fold(word) in looking for word in line.split()):
        lines.insert(0, phrase(director, "unhindered"))
    yield from narrate(
        "turn.look",
        Role.GM,
        " ".join([f"Tell what {director.hero} finds.", *found]),
        passage(lines),
        facts={
            "place": place.name,
            "line": line,
            "found": found,
            "failed": list(director.failed_goals()),
            "claimed": claimed,
        },
        bounds=replace(director.bounds(), claimed=claimed),
    )


def wait(director: Director) -> Procedure[None]:
    """She lets things happen. Whoever has not had their say has it; then patience runs short."""
    adventure, scene = director.adventure, director.scene
    scene.quiet += 1
    others = sorted(director.others(), key=lambda name: adventure.standings[name].talks)
    if others:
        yield from talk(director, others[0])
    else:
        yield from look(director)
