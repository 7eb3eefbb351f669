"""Plot hooks that link adventures: earlier Consequences, and the player's own threads."""

from random import Random

from solo.core import Note, Procedure, change
from solo.games.adventure.authoring.ready_made.troubles import draw_name
from solo.games.trollbabe.character import Someone
from solo.games.trollbabe.play import Play, fill
from solo.games.trollbabe.state import Hook, TrollbabeState

_THREADS, _CONSEQUENCES = 0.5, 0.4
"""How often new Stakes draw on a thread, if she has one, and else on an old Consequence."""


def from_ending(play: Play, luck: Random) -> Hook:
    """Make a hook of a finished adventure, with a witness who will remember her part."""
    adventure = play.adventure
    scenario = adventure.scenario
    hook = Hook(text=adventure.ending, place=scenario.setting)
    witnesses = [
        person.name
        for person in scenario.people
        if adventure.standings[person.name].met and adventure.can_act(person.name)
        if person.scale == 1 and any(person.name in c.wanted_by for c in scenario.consequences)
    ]
    if witnesses and adventure.backs is not None:
        hook.witness = play.someone(luck.choice(witnesses))
        hook.grateful = hook.witness.name in scenario.consequences[adventure.backs].wanted_by
    return hook


def pick(state: TrollbabeState, place: str, luck: Random) -> Hook | None:
    """Pick what the Stakes at a place grow from: a thread, an earlier Consequence, or nothing."""
    taken = [storyline.echo for storyline in state.tales]
    threads = [thread for thread in state.threads if Hook(text=thread, thread=True) not in taken]
    followed = [thread for thread in threads if state.trails.get(thread) == place]
    if followed or (threads and luck.random() < _THREADS):
        thread = (followed or threads)[0]
        state.threads.sort(key=lambda each: each == thread)
        state.trails.pop(thread, None)
        return Hook(text=thread, thread=True)
    past = [hook for hook in state.past[-3:] if hook not in taken]
    return luck.choice(past) if past and luck.random() < _CONSEQUENCES else None


def bring_in(play: Play, hook: Hook, luck: Random) -> None:
    """Add to the new adventure someone who brings the hook up."""
    play.storyline.echo = hook
    if hook.thread:
        _send_messenger(play, hook, luck)
    elif (who := hook.witness) and who.name not in play.in_use:
        mood, place = "grateful" if hook.grateful else "grudging", hook.place or "home"
        wants = fill(play.tables["phrases"][f"{mood}_wants"], hero=play.lead.name, place=place)
        old_face = who.model_copy(update={"about": f"an old acquaintance from {place}"})
        play.bring(old_face, wants, f"{mood}_says", place=place)


def _send_messenger(play: Play, hook: Hook, luck: Random) -> None:
    """Add a messenger, who names an informant. Helping the informant advances the thread."""
    scenario, words = play.adventure.scenario, play.tables["phrases"]
    sides = [p for p in scenario.people if play.adventure.side(p.name) is not None]
    informant = luck.choice(sides or scenario.people)
    informant.says.insert(1, luck.choice(words["informant_says"]))
    play.storyline.informant = informant.name
    drawn = words["messenger"][play.state.adventures % len(words["messenger"])]
    name = draw_name(play.tables, drawn["people"], drawn["pronoun"], play.in_use, luck)
    wants = f"see {play.lead.name} get to the bottom of it"
    play.bring(
        Someone(name=name, **drawn), wants, "messenger_says", thread=hook.text, name=informant.name
    )
    play.adventure.standings[name].met = False


def reveal_trail(play: Play, luck: Random) -> Procedure[None]:
    """If the informant got the ending that they wanted, tell her where her thread leads next."""
    storyline, adventure, state = play.storyline, play.adventure, play.state
    if not (
        storyline.echo
        and storyline.echo.text in state.threads
        and adventure.in_play(storyline.informant)
    ):
        return
    came_about = [each for each in adventure.scenario.consequences if each.text == adventure.ending]
    if came_about and storyline.informant in came_about[0].wanted_by:
        places = [place["name"] for place in play.tables["gazetteer"]]
        place = luck.choice(
            [name for name in places if name != adventure.scenario.setting] or places
        )
        state.trails[storyline.echo.text] = place
        text = (
            f"{storyline.informant} says that the thread leads on to {place}: {storyline.echo.text}"
        )
        yield from change(text, Note(kind="fact", subject=place, text=text))
