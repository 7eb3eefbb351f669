"""What follows her from one adventure into the next: old Consequences, and her own threads."""

from random import Random

from solo.core import Note, Procedure, change
from solo.games.adventure.authoring.ready_made.troubles import draw_name
from solo.games.trollbabe.character import Someone
from solo.games.trollbabe.play import Play, fill
from solo.games.trollbabe.state import Campaign, Echo

_THREADS, _CONSEQUENCES = 0.5, 0.4
"""How often new Stakes draw on a thread, if she has one, and else on an old Consequence."""


def left_by(play: Play, luck: Random) -> Echo:
    """A finished adventure's Consequences, with someone who has cause to remember her part."""
    adventure = play.adventure
    scenario = adventure.scenario
    echo = Echo(text=adventure.ending, place=scenario.setting)
    witnesses = [
        person.name
        for person in scenario.people
        if adventure.standings[person.name].met and adventure.can_act(person.name)
        if person.scale == 1 and any(person.name in c.wanted_by for c in scenario.consequences)
    ]
    if witnesses and adventure.backs is not None:
        echo.witness = play.someone(luck.choice(witnesses))
        echo.grateful = echo.witness.name in scenario.consequences[adventure.backs].wanted_by
    return echo


def seed(state: Campaign, place: str, luck: Random) -> Echo | None:
    """What the Stakes at a place grow from: each thread in its turn, the past, or nothing."""
    taken = [tale.echo for tale in state.tales]
    threads = [thread for thread in state.threads if Echo(text=thread, thread=True) not in taken]
    followed = [thread for thread in threads if state.trails.get(thread) == place]
    if followed or (threads and luck.random() < _THREADS):
        thread = (followed or threads)[0]
        state.threads.sort(key=lambda each: each == thread)
        state.trails.pop(thread, None)
        return Echo(text=thread, thread=True)
    past = [echo for echo in state.past[-3:] if echo not in taken]
    return luck.choice(past) if past and luck.random() < _CONSEQUENCES else None


def arrive(play: Play, echo: Echo, luck: Random) -> None:
    """Someone brings the old matter into the new adventure."""
    play.tale.echo = echo
    if echo.thread:
        _send_messenger(play, echo, luck)
    elif (who := echo.witness) and who.name not in play.in_use:
        mood, place = "grateful" if echo.grateful else "grudging", echo.place or "home"
        wants = fill(play.tables["phrases"][f"{mood}_wants"], hero=play.lead.name, place=place)
        old_face = who.model_copy(update={"about": f"an old acquaintance from {place}"})
        play.bring(old_face, wants, f"{mood}_says", place=place)


def _send_messenger(play: Play, echo: Echo, luck: Random) -> None:
    """They point her to someone in the Stakes, who will help with the thread if she helps them."""
    scenario, words = play.adventure.scenario, play.tables["phrases"]
    sides = [p for p in scenario.people if play.adventure.side(p.name) is not None]
    informant = luck.choice(sides or scenario.people)
    informant.says.insert(1, luck.choice(words["informant_says"]))
    play.tale.informant = informant.name
    drawn = words["messenger"][play.state.adventures % len(words["messenger"])]
    name = draw_name(play.tables, drawn["people"], drawn["pronoun"], play.in_use, luck)
    wants = f"see {play.lead.name} get to the bottom of it"
    play.bring(
        Someone(name=name, **drawn), wants, "messenger_says", thread=echo.text, name=informant.name
    )
    play.adventure.standings[name].met = False


def repay(play: Play, luck: Random) -> Procedure[None]:
    """If she has seen the informant through, she learns where her thread leads next."""
    tale, adventure, state = play.tale, play.adventure, play.state
    if not (tale.echo and tale.echo.text in state.threads and adventure.in_play(tale.informant)):
        return
    came_about = [each for each in adventure.scenario.consequences if each.text == adventure.ending]
    if came_about and tale.informant in came_about[0].wanted_by:
        places = [place["name"] for place in play.tables["gazetteer"]]
        place = luck.choice(
            [name for name in places if name != adventure.scenario.setting] or places
        )
        state.trails[tale.echo.text] = place
        text = f"{tale.informant} says that the thread leads on to {place}: {tale.echo.text}"
        yield from change(text, Note(kind="fact", subject=place, text=text))
