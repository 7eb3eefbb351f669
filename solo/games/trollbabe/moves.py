"""Trollbabe's own moves at the open turn. Some are also offered between adventures."""

from random import Random

from solo.core import Ask, Move, Note, Option, Pick, Procedure, Role, change, choose, notice
from solo.core.text import fold, listed, mentions, sentence
from solo.games.adventure import close
from solo.games.adventure.option_id import OptionId
from solo.games.trollbabe import duel, panels, relationships, threats
from solo.games.trollbabe.character import Sheet
from solo.games.trollbabe.creation import number_option
from solo.games.trollbabe.dice import HIGHEST, LOWEST
from solo.games.trollbabe.play import ASIDE, BACK, Play, agrees, which
from solo.games.trollbabe.state import TrollbabeState

MOST_THREADS = 12
LONGEST_THREAD = 300


def _unlisted(value: str, label: str, words: str = "", tags: tuple[str, ...] = ASIDE) -> Option:
    return Option(value, label, command=value, listed=False, words=words, tags=tags)


def options(play: Play) -> list[Option]:
    """List her moves. The menu shows one only when it is useful, but its command always works."""
    storyline, sheet, scene = play.storyline, play.lead, play.adventure.scene
    new = [who.name for who in relationships.candidates(play, sheet)]
    promising = len(storyline.bonds) < 2 and not all(relationships.is_needed(play, n) for n in new)
    calm = scene is not None and scene.plan is None and storyline.rest_asked < play.adventure.scenes
    worn = any(each.worn or each.shifted for each in play.state.living)
    found = [
        Option(
            "bond",
            "Make a relationship" if new else "see to her relationships",
            f"with {listed(new, 'or')}" if new else "",
            command="bond",
            listed=promising and calm,
            tags=("kind", *ASIDE),
        ),
        Option(
            "rest",
            "Ask for a rest",
            "heals her and refreshes her items; time passes",
            command="rest",
            listed=calm and bool(sheet.injuries or not sheet.items),
            tags=("cautious",),
        ),
        _unlisted("session", "start a new session", tags=("resume", *ASIDE) if worn else ASIDE),
        _unlisted("number", "move her number by one"),
        _unlisted("thread", "add or drop a thread for later adventures", "the thread"),
        _unlisted("declare", "have the GM declare a conflict now"),
    ]
    if len(storyline.heroes) > 1:
        found.append(_unlisted("challenge", "a conflict with another trollbabe", "your Goal"))
    if len(_playable(play)) > 1:
        found.append(_unlisted("as", "play another trollbabe", "her name"))
    return found


def typed_moves(play: Play) -> list[Option]:
    """List the moves that a typed line may be read as."""
    return [Option("rest", "asking for a rest", "sleeps or camps, to heal")] * play.lead.worn


def _playable(play: Play) -> list[str]:
    return [
        hero
        for storyline in play.state.tales
        if not storyline.adventure.ending
        for hero in storyline.heroes
    ]


def make(play: Play, move: Move) -> Procedure[None]:
    """Carry out one of `options`."""
    match move.choice:
        case "bond":
            yield from relationships.manage(play, play.lead)
        case "rest":
            yield from _rest(play)
        case "session":
            yield from new_session(play.state)
        case "number":
            yield from shift_number(play.lead)
        case "thread":
            yield from thread(play, move.text)
        case "declare":
            yield from threats.declare(play)
        case "challenge":
            yield from duel.challenge(play, move.text)
        case "as":
            yield from _play_as(play, move.text)


def new_session(state: TrollbabeState) -> Procedure[None]:
    """Start a new session, which refreshes every trollbabe who is not incapacitated."""
    state.session += 1
    for sheet in state.sheets:
        sheet.shifted = False
        if not sheet.incapacitated or sheet.dead:
            sheet.refresh()
    yield from change(f"Session {state.session} begins. Injuries heal, and re-rolls refresh.")


def _rest(play: Play) -> Procedure[None]:
    storyline, hero, scene = play.storyline, play.lead.name, play.director("").scene
    sheets = [play.state.sheet(name) for name in storyline.heroes]
    if not any(sheet.worn for sheet in sheets):
        yield from notice("There is nothing that a rest would heal or give back.")
        return
    again, storyline.rest_asked = (
        storyline.rest_asked == play.adventure.scenes,
        play.adventure.scenes,
    )
    needed = storyline.rests == 0 or any(sheet.injuries or not sheet.items for sheet in sheets)
    granted = not again and (
        yield from agrees(
            "rest.allow",
            f"{hero} asks for a rest, which heals her and refreshes her items. Is there time?",
            lambda _: needed and scene.plan is None,
            facts={"condition": play.lead.condition, "trouble": scene.plan is not None},
            topic="refresh",
        )
    )
    if not granted:
        yield from notice("The GM says that there is no time to rest in this scene.")
        return
    text = "You narrate. Where does she rest, and how?"
    yield from play.tell("rest.tell", hero, text, play.line("rest"), "refresh")
    storyline.rests += 1
    for sheet in sheets:
        sheet.refresh()
    yield from change(
        f"A rest for {listed(storyline.heroes)}: injuries heal, and re-rolls refresh."
    )
    yield from close(play.director(hero))


def shift_number(sheet: Sheet) -> Procedure[None]:
    """Let her move her number by one, once a session."""
    if sheet.shifted:
        yield from notice(f"{sheet.name}'s number has already moved in this session.")
        return
    near = [n for n in range(sheet.number - 1, sheet.number + 2) if LOWEST <= n <= HIGHEST]
    answer = yield from choose(
        "number.shift",
        Role.PLAYER,
        f"{sheet.name}'s number is {sheet.number}. It may move by one, once a session.",
        list(map(number_option, near)),
        default=str(sheet.number),
        who=sheet.name,
        topic="number",
    )
    if int(answer) != sheet.number:
        sheet.character.number, sheet.shifted = int(answer), True
        yield from change(f"{sheet.name}'s number is now {answer}: {panels.ranges(sheet.number)}.")


def thread(play: Play, words: str) -> Procedure[None]:
    """Let the player add a thread for later Stakes to draw on, or drop one."""
    threads = play.state.threads
    if not fold(words):
        drops = [
            Option(OptionId("drop", str(number)).value, f"drop: {text}")
            for number, text in enumerate(threads)
        ]

        def suggest(luck: Random) -> Pick:
            return Pick(choice="add", text=luck.choice(play.tables["phrases"]["thread"]))

        pick = yield from Ask(
            "thread.edit",
            Role.PLAYER,
            Pick,
            "Type a thread: a debt, a hope or a question that later adventures should take up.",
            suggest,
            options={"choice": [Option("add", "add", listed=False, words="it"), *drops, BACK]},
            typed="add",
            check=lambda p: "Type the thread." if p.choice == "add" and not fold(p.text) else None,
            topic="stakes",
        )
        if (picked := OptionId.parse(pick.choice)).kind == "drop":
            dropped = threads.pop(int(picked.name))
            play.state.trails.pop(dropped, None)
            yield from change(f"A thread is dropped: {dropped}")
        if pick.choice != "add":
            return
        words = pick.text
    text = sentence(" ".join(words.split()))
    if len(text) > LONGEST_THREAD:
        yield from notice(f"A thread is a line: keep it to {LONGEST_THREAD} characters.")
    elif len(threads) >= MOST_THREADS:
        yield from notice(f"She has {MOST_THREADS} threads already. Drop one first, with /thread.")
    elif text not in threads:
        threads.append(text)
        yield from change(f"A new thread: {text}", Note(kind="fact", text=text))


def _play_as(play: Play, words: str) -> Procedure[None]:
    others = [hero for hero in _playable(play) if hero != play.lead.name]
    hero = yield from which("spotlight.whom", "Whom?", mentions(words, others)[:1] or others)
    play.state.tales.sort(key=lambda storyline: hero not in storyline.heroes)
    play.state.tales[0].spotlight(hero)
    yield from announce(play.state)


def pass_to(play: Play, hero: str) -> Procedure[None]:
    """Make it another trollbabe's turn, in the same adventure."""
    play.storyline.spotlight(hero)
    yield from announce(play.state)


def announce(state: TrollbabeState) -> Procedure[None]:
    """Say who "you" is from here on."""
    storyline = state.tales[0]
    where = f", in {storyline.adventure.scenario.title}" if len(state.tales) > 1 else ""
    hero, *others = storyline.heroes
    company = f" {listed(others)} {'are' if others[1:] else 'is'} with her." if others else ""
    yield from change(f"The story turns to {hero}{where}.{company}")
