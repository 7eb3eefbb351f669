"""The GM's answer to a turn that is no conflict: talk, a look around, time passing.

The engine decides what comes out, so that every seat tells the same adventure.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from solo.core import Ask, Choice, Event, Option, Procedure, Role, narrate
from solo.core.text import sentence
from solo.games.adventure.conflicts.aims import open_steps
from solo.games.adventure.director import Director
from solo.games.adventure.oracle import presumes
from solo.games.adventure.oracle.prose import (
    Line,
    bare,
    heard,
    in_second_person,
    phrase,
    plain,
    quoted,
)

NOTHING = "nothing"


@dataclass(frozen=True, slots=True)
class Said:
    """Her line, and what the GM's reading found in it."""

    line: str = ""
    won: str = ""
    """A failed Goal that it takes as reached."""
    accuses: bool = False
    new: bool = False
    """Whoever it is aimed at has only now been introduced."""
    changes: Sequence[Event] = ()
    """What has changed hands."""


@dataclass(frozen=True, slots=True)
class Presumed:
    """What a line takes for granted that the rules know better."""

    dead: str = ""
    won: str = ""


def presumption(director: Director, line: str, speaker: str = "") -> Procedure[Presumed]:
    """Ask the GM whether her line takes the dead for living, or a failed Goal for won."""
    adventure = director.adventure
    dead = [name for name in adventure.named(line) if adventure.standings[name].status == "dead"]
    found = {f"that {name} is alive": Presumed(dead=name) for name in dead}
    found |= {f"that I did {goal}": Presumed(won=goal) for goal in director.failed_goals()}
    if not (found and line):
        return Presumed()
    guessed = Presumed(dead=presumes.dead_taken_for_living(director, line))
    if not guessed.dead:
        guessed = Presumed(won=presumes.goal_taken_as_won(director, line, speaker))
    guess = Choice(choice=next((key for key in found if found[key] == guessed), NOTHING))
    answer = yield from Ask(
        "turn.presumes",
        Role.GM,
        Choice,
        "What does the line take for granted that is not so?",
        lambda _: guess,
        options={"choice": [Option(key, key) for key in [NOTHING, *found]]},
        default=guess,
        facts={"line": line, "dead": dead, "failed": list(director.failed_goals())},
        assumed=guess,
    )
    return found.get(answer.choice, Presumed())


def address(director: Director, name: str, line: str) -> Procedure[None]:
    """Answer words whose kind she has given herself: said to someone, or else a look."""
    presumed = yield from presumption(director, line, name)
    said = Said(line, presumed.won, bool(name) and presumes.guesses(director, line, name))
    if presumed.dead:
        yield from tell_of_death(director, presumed.dead, line, name)
    else:
        yield from talk(director, name, said) if name else look(director, said)


def talk(director: Director, name: str, said: Said) -> Procedure[None]:
    """Someone answers her. They concede nothing that they oppose, and keep to their cover."""
    adventure, line, claimed = director.adventure, said.line, said.won
    person, standing = adventure.person(name), adventure.standings[name]
    director.scene.speaker = name
    secret = None if standing.revealed else person.secret
    guessed = said.accuses and bool(adventure.secrets())
    asked_about = [
        b for b in person.ties if b.to in adventure.named(line) and adventure.in_play(b.to)
    ]
    says = [s for s in person.says if all(map(adventure.in_play, adventure.named(s)))]
    lines: list[Line] = [phrase(director, "met", name)] if said.new else []
    spoken: list[str] = []
    point = tell = ""

    def speak(speech: str, key: str = "speaks") -> None:
        spoken.append(quoted(speech))
        lines.append(phrase(director, key, name, speech=quoted(speech)))

    if claimed:
        lines.append(phrase(director, "not_given", name))
    elif secret and guessed:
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
    # Someone accused or misled at first sight has yet to say what they want.
    standing.talks += bool(standing.talks or not ((secret and guessed) or claimed))
    standing.heard = True
    yield from narrate(
        "turn.reply",
        Role.GM,
        f"Answer as {name}. {point}",
        heard(director, lines),
        facts={
            "speaker": director.portrait(name),
            "others": director.bystanders(name),
            "new": said.new,
            "changes": [event.text for event in said.changes],
            "line": line,
            "point": point,
            "says": " ".join(spoken),
            "tell": tell,
            "failed": list(director.failed_goals()),
            "claimed": claimed,
            "guessed": guessed,
        },
        bounds=replace(director.bounds(name), claimed=claimed, guessed=guessed),
    )


def tell_of_death(director: Director, dead: str, line: str, name: str = "") -> Procedure[None]:
    """Her line takes someone dead for living, and the whole answer is that they are not."""
    yield from narrate(
        "turn.dead",
        Role.GM,
        f"{f'Answer as {name}' if name else 'Tell what comes of that'}. {dead} is dead.",
        heard(director, [phrase(director, "says_dead" if name else "no_answer", name, dead=dead)]),
        facts={
            "speaker": director.portrait(name) if name else None,
            "line": line,
            "dead": dead,
            "death": f"{dead} is dead.",
        },
        bounds=replace(director.bounds(name), dead=dead),
    )


def absent(director: Director, what: str, line: str, *, hers: bool = False) -> Procedure[None]:
    """She reaches for someone or something that is not there. `hers` if it is on her own person."""
    standing = director.adventure.standings.get(what)
    if standing and standing.status == "dead":
        yield from tell_of_death(director, what, line)
        return
    what = in_second_person(what)
    if standing:
        lack, lines = f"{what} has left for good.", [phrase(director, "is_gone", what)]
    else:
        lack = f"You do not have {what}." if hers else f"There is no sign of {what}."
        lines = [phrase(director, "not_hers" if hers else "no_such", what=what)]
    yield from narrate(
        "turn.none",
        Role.GM,
        f"Tell what {director.hero} finds instead. {lack}",
        heard(director, lines),
        facts={"line": line, "lack": lack},
        bounds=director.bounds(),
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


def look(director: Director, said: Said, at: str = "") -> Procedure[None]:
    """She looks about her, or `at` someone or something."""
    adventure, scene = director.adventure, director.scene
    place = adventure.place(scene.place)
    scene.looks += 1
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
    lines = [plain(each) for each in found]
    if said.won:
        lines.insert(0, phrase(director, "not_won", goal=in_second_person(bare(said.won))))
    elif not found and at in scene.present:
        lines = [phrase(director, "explain", at)]
    yield from narrate(
        "turn.look",
        Role.GM,
        " ".join([f"Tell what {director.hero} finds.", *found]),
        heard(director, lines or [phrase(director, "nothing", place=place.name)]),
        facts={
            "place": place.name,
            "line": said.line,
            "found": found,
            "others": director.bystanders(),
            "failed": list(director.failed_goals()),
            "claimed": said.won,
        },
        bounds=replace(director.bounds(), claimed=said.won),
    )


def do(
    director: Director, said: Said, person: str = "", given: str = "", taken: str = ""
) -> Procedure[None]:
    """She does something that nobody opposes, perhaps to or for a `person`."""
    lines = [phrase(director, "met", person)] if said.new else []
    if said.won:
        lines.append(phrase(director, "not_won", goal=in_second_person(bare(said.won))))
    elif given or taken:
        key = "handed" if person else "put_down"
        lines += [phrase(director, key, person, thing=given)] if given else []
        lines += [phrase(director, "picked_up", thing=taken)] if taken else []
    else:
        lines.append(phrase(director, "watches" if person else "unhindered", person))
    director.scene.speaker = person or director.scene.speaker
    changes = [event.text for event in said.changes]
    yield from narrate(
        "turn.do",
        Role.GM,
        " ".join([f"Tell what comes of what {director.hero} does.", *changes]),
        heard(director, lines),
        facts={
            "line": said.line,
            "person": director.portrait(person) if person else None,
            "others": director.bystanders(person),
            "changes": changes,
            "failed": list(director.failed_goals()),
            "claimed": said.won,
        },
        bounds=replace(director.bounds(), claimed=said.won),
    )


def wait(director: Director) -> Procedure[None]:
    """She lets things happen. Whoever has not had their say has it; then patience runs short."""
    adventure, scene = director.adventure, director.scene
    scene.quiet += 1
    others = sorted(director.others(), key=lambda name: adventure.standings[name].talks)
    yield from talk(director, others[0], Said()) if others else look(director, Said())
